# Model-written. See tests/second_route.py.
shadowed-act-sanction:
  answer: |
    SELECT extract(조문내용 || 항내용, '([\d,]+)만원 이하의 ' || sanction), 시행일자
    FROM get_statute_article, (SELECT extract(:offence_label, '\S+$') AS sanction)
    WHERE 법령명_한글 = :act_법령명한글 AND instr(조문내용 || 항내용, '이하의 ' || sanction)
first-fine-share-of-cap:
  answer: |
    SELECT 100.0 * num(extract(d.조문내용, '1차 위반의 경우 ([\d,]+)만원')) / num(extract(a.항내용, '에게는 ([\d,]+)만원 이하'))
    FROM get_statute_article a, get_statute_article d
    WHERE a.법령명_한글 = :act_법령명한글 AND a.항내용 LIKE '%신고를 하지 아니한%'
      AND d.법령명_한글 = :act_법령명한글 || ' 시행령' AND d.조문내용 LIKE '%1차 위반%'
registration-fees-together:
  answer: |
    SELECT sum(num(extract(조문내용, '등록 수수료는 ([\d,]+)원'))) FROM get_statute_article
    WHERE 법령명_한글 IN (:one_법령명한글, :other_법령명한글)
notice-period-in-next-version:
  answer: |
    SELECT extract(조문내용, '바뀌면 (\d+)일 이내'), 공포일자 FROM (
      SELECT 조문내용, 공포일자, rank() OVER (ORDER BY 시행일자) AS place FROM get_statute_version
      WHERE 법령명_한글 = :act_법령명한글 AND 조문내용 LIKE '%등록한 사항이 바뀌면%' AND 시행일자 > :day
    ) WHERE place = 2
fine-cap-change-since-enactment:
  answer: |
    SELECT change FROM (
      SELECT 공포일자, cap - first_value(cap) OVER (ORDER BY 시행일자) AS change FROM (
        SELECT 공포일자, 시행일자, num(extract(항내용, '에게는 ([\d,]+)만원 이하의 과태료')) AS cap FROM get_statute_version
        WHERE 법령명_한글 = :act_법령명한글 AND 항내용 LIKE '%과태료를 부과%'
      )
    ) WHERE 공포일자 = :act_공포일자
alert-coming-amendment:
  # The article whose words differ from those in force.
  answer: |
    SELECT 조문제목 FROM (
      SELECT 조문제목, 조문내용, 항내용, 호내용 FROM get_statute_version
      WHERE 법령명_한글 = :act_법령명한글 AND 시행일자 > ymd(:today) AND 조문여부 = '조문'
      EXCEPT
      SELECT 조문제목, 조문내용, 항내용, 호내용 FROM get_statute_article WHERE 법령명_한글 = :act_법령명한글
    )
  writes:
    - |
      SELECT :alert, 'date', 시행일자 FROM search_statute_versions
      WHERE 법령명한글 = :act_법령명한글 AND 시행일자 > ymd(:today)
ministry-most-amended-statute:
  answer: |
    SELECT 법령명한글, n, 시행일자 FROM (
      SELECT v.법령명한글, s.시행일자, count(*) AS n, rank() OVER (ORDER BY count(*) DESC) AS place
      FROM search_statutes s JOIN search_statute_versions v ON instr(v.소관부처명, s.소관부처명)
      WHERE s.법령명한글 = :act_법령명한글 AND v.제개정구분명 = '일부개정'
        AND num(substr(v.공포일자, 1, 4)) - num(:year) BETWEEN 0 AND 7
      GROUP BY v.법령ID
    ) WHERE place = 1
decrees-without-annexed-tables:
  answer: |
    SELECT count(*), sum(법령명한글 NOT IN (SELECT 관련법령명 FROM search_statute_annexes WHERE 별표종류 = '별표'))
    FROM search_statutes WHERE 법령구분명 = '대통령령' AND substr(공포일자, 1, 6) BETWEEN :start AND :end
abbreviated-act-ministry-rules:
  answer: |
    SELECT sum(행정규칙종류 = '고시'), sum(행정규칙종류 = '훈령') FROM search_statutes s JOIN search_admin_rules r USING (소관부처명)
    WHERE s.법령약칭명 = :act_법령약칭명 AND r.발령일자 BETWEEN :year || '0101' AND ymd(:today) GROUP BY s.법령ID
large-facility-definition:
  # From the defining article rather than the dictionary.
  answer: |
    SELECT extract(호내용, '면적이 (\d+)제곱미터'), 법령명_한글 FROM get_statute_article
    WHERE instr(호내용, '"' || :term_법령용어명 || '"')
save-precedents-by-kind:
  writes:
    - |
      SELECT :table, 사건종류명, count(*) FROM search_precedents
      WHERE (법원명 = '대법원') = (:court_label = '대법원') AND num(substr(선고일자, 1, 4)) - num(:year) IN (0, 1)
      GROUP BY 사건종류명
sentence-beside-statutory-fine:
  answer: |
    SELECT extract(판례내용, '피고인을 벌금 ([\d,]+)만원'), extract(조문내용, '또는 ([\d,]+)만원 이하의 벌금')
    FROM get_precedent p JOIN get_statute_article a ON a.법령명_한글 = p.참조법령명
    WHERE 법원명 = :case_법원명 AND 사건번호 = :case_사건번호 AND 조문내용 LIKE '%벌금에 처한다%'
save-earliest-civil-awards:
  writes:
    - |
      SELECT :table, 사건번호, extract(판례내용, '원고에게 ([\d,]+)원') FROM (
        SELECT *, rank() OVER (ORDER BY 선고일자) AS place FROM get_precedent
        WHERE 참조조문 LIKE :law || ' 제%' AND 법원명 != '대법원' AND 사건종류명 = '민사'
      ) WHERE place IN (2, 3)
precedents-since-a-ruling:
  answer: |
    SELECT sum(later.법원명 = '대법원'), sum(later.법원명 != '대법원')
    FROM search_precedents one JOIN search_precedents later USING (참조법령명)
    WHERE one.사건번호 = :case_사건번호 AND later.선고일자 > one.선고일자 AND ymd(later.선고일자) <= ymd(:today)
latest-decision-and-interpretation:
  answer: |
    SELECT 사건번호, 안건번호 FROM (
      SELECT 사건번호, rank() OVER (ORDER BY 종국일자 DESC) AS place FROM get_constitutional_decision
      WHERE 심판대상조문 LIKE :law || ' 제%'
    ) d, (
      SELECT 안건번호, rank() OVER (ORDER BY 해석일자 DESC) AS place FROM get_statute_interpretation
      WHERE extract(안건명, '「(.+)」') = :law
    ) i WHERE d.place = 1 AND i.place = 1
suspension-cut-on-appeal:
  answer: |
    SELECT extract(청구취지, '\d+'), extract(주문, '(\d+)일로 변경') FROM get_admin_appeal
    WHERE 재결청 = :case_재결청 AND 의결일자 = ymd(:case_의결일자) AND 사건명 = :case_사건명
appeal-waits-central-and-local:
  answer: |
    SELECT avg(wait) FILTER (WHERE 재결청 = '중앙행정심판위원회'), avg(wait) FILTER (WHERE 재결청 = :board_재결청) FROM (
      SELECT 재결청, julianday(replace(의결일자, '.', '-')) - julianday(replace(처분일자, '.', '-')) AS wait
      FROM search_admin_appeals WHERE num(substr(의결일자, 1, 4)) - num(:year) BETWEEN 0 AND 2
    )
province-top-ordinance-maker:
  # A province's short name is its first two letters, or its first and third.
  answer: |
    SELECT 지자체기관명, n FROM (
      SELECT 지자체기관명, count(*) AS n, rank() OVER (ORDER BY count(*) DESC) AS place FROM search_ordinances
      WHERE :province_label IN (substr(지자체기관명, 1, 2), substr(지자체기관명, 1, 1) || substr(지자체기관명, 3, 1))
        AND 자치법규종류 = '조례' AND 공포일자 BETWEEN :year || '0101' AND ymd(:today)
      GROUP BY 지자체기관명
    ) WHERE place = 1
ordinances-enacted-and-amended:
  answer: |
    SELECT sum(제개정구분명 = '제정'), sum(제개정구분명 = '일부개정') FROM search_ordinances
    WHERE :province_label IN (substr(지자체기관명, 1, 2), substr(지자체기관명, 1, 1) || substr(지자체기관명, 3, 1))
      AND 자치법규종류 = '조례' AND 공포일자 LIKE :year || '%'
grant-change-on-moving:
  answer: |
    SELECT num(extract(there.조내용, '연간 ([\d,]+)만원')) - num(extract(here.조내용, '연간 ([\d,]+)만원'))
    FROM get_ordinance here, get_ordinance there
    WHERE here.자치법규명 = :here_자치법규명 AND here.조내용 LIKE '%한 곳당%'
      AND there.자치법규명 = :there_자치법규명 AND there.조내용 LIKE '%한 곳당%'
consent-to-recent-treaties:
  answer: |
    SELECT count(*), avg(
      julianday(printf('%.4s-%.2s-%s', consent, substr(consent, 5), substr(consent, 7)))
      - julianday(printf('%.4s-%.2s-%s', signed, substr(signed, 5), substr(signed, 7)))
    ) FROM (
      SELECT 서명일자 AS signed, 국회비준동의일자 AS consent, rank() OVER (ORDER BY 발효일자 DESC) AS place FROM get_treaty
      WHERE 체결대상국가한글 = :country AND substr(발효일자, 1, 4) <= :year
    ) WHERE place <= 5 AND consent != ''
treaty-wait-and-term:
  answer: |
    SELECT extract(조약내용, '이 조약은 (\d+)년간'),
      julianday(printf('%.4s-%.2s-%s', 발효일자, substr(발효일자, 5), substr(발효일자, 7)))
      - julianday(printf('%.4s-%.2s-%s', since, substr(since, 5), substr(since, 7)))
    FROM (SELECT *, coalesce(nullif(국회비준동의일자, ''), 서명일자) AS since FROM get_treaty)
    WHERE 조약명_한글 = :treaty_조약명
