# The tables of this platform's further tools. Model-written, and every row is invented.
# What the statute book, the cases and the rules already hold is shown from their tables, so that all tools agree.
format: 1
locale: ko_KR
entities:
  # Statutes
  statute: {from: search_statutes}
  statute_text: {from: get_statute}
  current_article:
    from: >-
      SELECT 법령명_한글 AS 법령명, 법령ID, 법령일련번호, 조문번호, 조문가지번호, 조문제목, 법종구분 AS 법령종류명,
        trim(조문내용 || char(10) || 항내용 || 호내용, char(10)) AS 조문내용, 소관부처명, 소관부처코드,
        a.공포일자, a.공포번호, a.시행일자, 제개정구분명
      FROM get_statute_article a JOIN search_statutes USING (법령ID, 법령일련번호) ORDER BY a._row
  article_change:
    from: >-
      SELECT 법령일련번호, v.법령ID, 법령명한글, 법령구분명, 소관부처명, 소관부처코드, v.공포일자, v.공포번호, v.시행일자,
        제개정구분명, JO AS 조문번호, iif(제개정구분명 = '제정', '제정', '조문변경') AS 변경사유
      FROM search_statute_versions v JOIN get_statute a USING (법령일련번호)
      WHERE JO != '' AND (조문변경여부 = 'Y' OR 제개정구분명 = '제정') ORDER BY v.공포일자, 법령일련번호, JO
  version_change:
    from: >-
      SELECT 법령일련번호, 법령ID, 법령명한글, 법령구분명, 소관부처명, 소관부처코드, 공포일자, 공포번호, 시행일자, 제개정구분명,
        iif(제개정구분명 = '제정', '제정', '조문변경') AS 변경사유,
        (SELECT group_concat(JO, char(10)) FROM (
          SELECT JO FROM get_statute a WHERE a.법령일련번호 = v.법령일련번호 AND JO != ''
            AND (조문변경여부 = 'Y' OR 제개정구분 = '제정') ORDER BY JO)) AS 조문번호
      FROM search_statute_versions v ORDER BY 공포일자, 법령일련번호
  # A revision changes or inserts one article.
  amendment:
    from: >-
      WITH v AS (
        SELECT *, lag(법령일련번호) OVER w AS old_serial, lag(시행일자) OVER w AS old_effective
        FROM search_statute_versions WINDOW w AS (PARTITION BY 법령ID ORDER BY 공포일자))
      SELECT v.법령일련번호, v.법령ID, 법령명한글 AS 법령명, v.공포일자, v.공포번호, v.시행일자, 제개정구분명, old_serial, old_effective,
        a.조문내용 || char(10) || a.항내용 || a.호내용 AS new_text,
        coalesce((SELECT b.조문내용 || char(10) || b.항내용 || b.호내용 FROM get_statute b
          WHERE b.법령일련번호 = old_serial AND b.JO = a.JO), '<신설>') AS old_text
      FROM v JOIN get_statute a USING (법령일련번호) WHERE a.조문변경여부 = 'Y' ORDER BY v._row
  # An article of a decree or a rule is made under the act's article that it cites.
  three_tier:
    from: >-
      WITH a AS MATERIALIZED (SELECT * FROM get_statute_article),
      cites AS MATERIALIZED (SELECT 법령명_한글 AS name, 조문내용 AS text,
        CAST(substr(조문내용, instr(조문내용, ' 법 제') + 4) AS INTEGER) AS number FROM a WHERE instr(조문내용, ' 법 제'))
      SELECT 법령일련번호, 법령ID, 법령명_한글 AS 법령명, substr(JO, 1, 4) AS 조번호, substr(JO, 5) AS 조가지번호, 조문제목 AS 조제목,
        조문내용 || char(10) || 항내용 || 호내용 AS 조내용, d.text AS decree_text, r.text AS rule_text
      FROM a
        LEFT JOIN cites d ON d.name = 법령명_한글 || ' 시행령' AND printf('%04d00', d.number) = JO
        LEFT JOIN cites r ON r.name = 법령명_한글 || ' 시행규칙' AND printf('%04d00', r.number) = JO
      WHERE 법종구분 = '법률' ORDER BY a._row
  hierarchy:
    from: >-
      WITH s AS MATERIALIZED (
        SELECT *, replace(replace(법령명한글, ' 시행령', ''), ' 시행규칙', '') AS act FROM search_statutes)
      SELECT s.법령일련번호, s.법령ID, s.법령명한글 AS 법령명, s.법령구분명 AS 법종구분, s.공포일자, s.공포번호, s.시행일자,
        s.제개정구분명 AS 제개정구분, s.act, d.법령명한글 AS decree, r.법령명한글 AS rule
      FROM s LEFT JOIN s d ON d.법령명한글 = s.act || ' 시행령' LEFT JOIN s r ON r.법령명한글 = s.act || ' 시행규칙'
      ORDER BY s._row
  relation:
    from: >-
      WITH s AS MATERIALIZED (
        SELECT *, replace(replace(법령명한글, ' 시행령', ''), ' 시행규칙', '') AS act FROM search_statutes)
      SELECT a.법령ID AS 기준법령ID, a.법령명한글 AS 기준법령명, b.법령ID AS 관련법령ID, b.법령명한글 AS 관련법령명,
        '6유형(하위법)' AS 법령간관계, '140506' AS 법령간관계코드
      FROM s a JOIN s b ON b.act = a.법령명한글 AND b.법령ID != a.법령ID ORDER BY a._row, b._row
  delegation:
    from: >-
      WITH a AS MATERIALIZED (SELECT * FROM get_statute_article),
      made AS MATERIALIZED (
        SELECT '「' || replace(replace(법령명_한글, ' 시행령', ''), ' 시행규칙', '') || '」 제'
            || CAST(substr(조문내용, instr(조문내용, ' 법 제') + 4) AS INTEGER) || '조' AS basis,
          iif(법종구분 = '대통령령', '시행령', '시행규칙') AS kind, 법령명_한글 AS statute, 조문번호 AS number,
          NULL AS rule, NULL AS ordinance
        FROM a WHERE instr(조문내용, ' 법 제')
        UNION ALL SELECT substr(조문내용, 9, instr(조문내용, '의 시행에') - 9), '위임행정규칙', NULL, NULL, 행정규칙명, NULL
        FROM get_admin_rule
        UNION ALL SELECT basis, '위임자치법규', NULL, NULL, NULL, 자치법규명 FROM search_ordinances)
      SELECT 법령일련번호, 법령ID, 법령명_한글 AS 법령명, 조문번호, 조문제목,
        replace(group_concat(DISTINCT kind), ',', char(10)) AS 위임구분, group_concat(statute, char(10)) AS 위임법령제목,
        group_concat(number, char(10)) AS 위임법령조문번호, group_concat(rule, char(10)) AS 위임행정규칙제목,
        group_concat(ordinance, char(10)) AS 위임자치법규제목
      FROM a JOIN made ON basis = '「' || 법령명_한글 || '」 제' || 조문번호 || '조'
      WHERE 조문가지번호 = '' GROUP BY a._row ORDER BY a._row
  translated_act:
    from: >-
      SELECT s.*, 'ACT ON ' || replace(법령용어명_한글, ' 운영자', '') AS 법령명영문
      FROM get_legal_term JOIN search_statutes s ON 법령명한글 = substr(출처, 1, instr(출처, '[') - 1)
      WHERE 법령용어명_한글 LIKE '% 운영자' AND 법령ID % 4 = 0 ORDER BY s._row
  # Each article's figure is cut out of the Korean text, from between two words. Names and sums stay in Korean.
  translated_article:
    from: >-
      WITH english (heading, opens, closes, title, sentence) AS (VALUES
        ('목적', '이 법은 ', '의 건전한', 'Purpose', 'This Act aims at the sound operation of {} and at protecting its users.'),
        ('정의', '면적이 ', '제곱미터', 'Definitions', 'An operator is a registered person. A large facility has at least {} square metres.'),
        ('다른 법률과의 관계', '절차는 ', '를 준용', 'Other Acts', 'Where this Act is silent on registration, {} applies.'),
        ('기본계획', '은 ', '년마다', 'Master Plan', 'The Minister shall draw up a master plan every {} years.'),
        ('심의위원회', '위원회는 ', '명 이내', 'Review Committee', 'The review committee has at most {} members.'),
        ('등록', '(등록) ', ' 운영을', 'Registration', 'Whoever intends to operate {} shall meet the standards of the Decree and register.'),
        ('등록의 유효기간', '기간은 ', '년으로', 'Term of Registration', 'A registration is valid for {} years.'),
        ('변경신고', '바뀌면 ', '일 이내', 'Report of Changes', 'A change in a registered matter shall be reported within {} days.'),
        ('사고의 보고', '나면 ', '시간 이내', 'Report of Accidents', 'An operator shall report an accident within {} hours.'),
        ('안전교육', '해마다 ', '시간 이상', 'Safety Training', 'Workers shall take at least {} hours of safety training a year.'),
        ('기록의 보존', '기록을 ', '년간', 'Records', 'An operator shall keep its records for {} years.'),
        ('지방자치단체의 지원', '', '', 'Local Support', 'A local government may subsidise operating costs by ordinance.'),
        ('영업정지', '운영자에게 ', '개월', 'Suspension', 'The Minister may suspend an offending operator for up to {} months.'),
        ('과징금', '갈음하여 ', ' 이하의 과징금', 'Surcharges', 'A surcharge of up to {} may replace a suspension.'),
        ('벌칙', '자는 ', ' 이하의 벌금', 'Penalties', 'The heaviest penalty for operating unregistered is {}.'),
        ('과태료', '자에게는 ', ' 이하의 과태료', 'Administrative Fines', 'Failing to report a change is fined up to {}.')),
      cut AS (
        SELECT *, substr(조문내용 || 항내용 || 호내용, 1, instr(조문내용 || 항내용 || 호내용, closes) - 1) AS start
        FROM get_statute_article JOIN english ON heading = 조문제목 WHERE 법종구분 = '법률' AND 법령ID % 4 = 0)
      SELECT 법령일련번호, 법령ID AS lsId, 공포일자 AS ancYd, 공포번호 AS ancNo, substr(JO, 1, 4) AS joNo, substr(JO, 5) AS joBrNo,
        title AS joTtl, 'ACT ON ' || replace(법령용어명_한글, ' 운영자', '') AS lsNmEng,
        replace(sentence, '{}', iif(heading = '기본계획', substr(start, length(rtrim(start, '0123456789')) + 1),
          substr(start, instr(start, opens) + length(opens)))) AS joCts
      FROM cut JOIN get_legal_term ON 법령명_한글 = substr(출처, 1, instr(출처, '[') - 1)
      WHERE 법령용어명_한글 LIKE '% 운영자' ORDER BY cut._row
  infographic:
    from: >-
      SELECT 법령일련번호, 법령명_한글 AS 법령명, 공포일자, 공포번호, 시행일자, 시행일자 AS 제공일자, 1 AS 제공건수,
        JO AS 조번호, 조문제목 AS 조제목, 조문제목 || ' 절차 흐름도' AS 콘텐츠제목, 조문제목 AS 링크텍스트
      FROM get_statute_article WHERE 조문제목 IN ('등록', '등록 신청') AND 법령ID % 5 = 0 ORDER BY _row
    columns: {패턴일련번호: "key #####"}
  # The serials lie outside those of the records that remain.
  deleted_record:
    rows: 1500
    columns:
      knd: ["3", "2", "1", "13"]
      구분명: sql CASE knd WHEN '1' THEN '법령' WHEN '2' THEN '행정규칙' WHEN '3' THEN '자치법규' ELSE '학칙공단' END
      number: "key #####"
      일련번호: sql CASE knd WHEN '1' THEN '9' WHEN '2' THEN '21000009' WHEN '3' THEN '90' ELSE '22000009' END || number
      삭제일자: date YYYYMMDD 2024-01-01..2026-03-17
  term:
    from: >-
      WITH a AS MATERIALIZED (SELECT * FROM get_statute_article WHERE 조문제목 = '정의')
      SELECT 법령용어명_한글 AS 법령용어명, replace(replace(법령용어명_한글, ' 운영자', ' 주인'), '대형 ', '큰 ') AS 일상용어명,
        'N' AS 동음이의어존재여부, '' AS 비고, '' AS 출처, '동의어' AS 용어관계, '140301' AS 용어관계코드, '핵심용어' AS 용어구분,
        법령명_한글 AS 법령명, 법령ID, JO, substr(JO, 1, 4) AS 조번호, substr(JO, 5) AS 조가지번호,
        조문내용 || char(10) || 호내용 AS 조문내용
      FROM get_legal_term t JOIN a ON 법령명_한글 = substr(t.출처, 1, instr(t.출처, '[') - 1) ORDER BY t._row

  # Ordinances and rules. A custom collection is a ministry's or a province's documents, with their first article.
  act_with_ordinances:
    from: search_statutes
    where: 법령명한글 IN (SELECT substr(basis, 2, instr(basis, '」') - 2) FROM search_ordinances)
  ordinance:
    from: >-
      SELECT o.*, 법령명한글, 법령ID, 'O000000' || org AS vcode, 조문번호, 조제목 AS 조문제목, 조내용 AS 조문내용
      FROM search_ordinances o JOIN search_statutes ON 법령명한글 = substr(basis, 2, instr(basis, '」') - 2)
        JOIN get_ordinance USING (자치법규일련번호)
      WHERE 조문번호 = '000100' ORDER BY o._row
  ordinance_annex:
    from: >-
      WITH annex (number, knd, kind, title) AS (VALUES
        (1, 1, '별표', '이용료 감면 대상'), (1, 2, '서식', '지원금 교부 신청서'), (2, 2, '서식', '지원금 정산 보고서'))
      SELECT subject || ' ' || title AS 별표명, kind AS 별표종류, knd, printf('%04d00', number) AS 별표번호,
        자치법규명 AS 관련자치법규명, 자치법규일련번호 AS 관련자치법규일련번호, 지자체기관명, 공포일자, 공포번호,
        시행일자 AS 자치법규시행일자, 제개정구분명
      FROM search_ordinances o, annex WHERE 자치법규일련번호 % 8 = 0 AND (knd = 2 OR CAST(articles AS INTEGER) > 3)
      ORDER BY 별표명, o._row
    columns: {별표일련번호: "key 19######"}
  amended_rule:
    from: get_admin_rule
    where: 제개정구분명 != '제정'
    columns:
      old_text: sql substr(조문내용, 1, instr(조문내용, '제2조(기준)') - 1) || '제2조(기준) 세부 기준은 따로 정한다.'
  campus_rule:
    from: >-
      WITH rule (title, kind, desk, opens, closes) AS (VALUES
        ('학칙', '학칙', '교무처', '일반휴학은 모두 합하여', '학기를 넘을 수 없다.'),
        ('학사운영 규정', '학교규정', '교무처', '계절학기에는', '학점까지 신청할 수 있다.'),
        ('도서관 규정', '학교규정', '도서관', '학부생은 한 번에', '권까지 빌릴 수 있다.'))
      SELECT DISTINCT schlNm AS 소관부처명, schlNm || ' ' || title AS 행정규칙명, kind AS 행정규칙종류, desk AS 담당부서기관명,
        opens, closes
      FROM list_university_patents, rule ORDER BY 행정규칙명
    columns:
      행정규칙일련번호: "key 22000001#####"
      발령일자: date YYYYMMDD 2019..2025
      시행일자: sql 발령일자
      발령번호: integer 100..2400
      제개정구분명: [일부개정, 전부개정, 제정]
      figure: integer 4..9
      조문내용: sql '제1조(목적) ' || 소관부처명 || '의 운영에 필요한 사항을 정한다.' || char(10) || '제2조(한도) ' || opens || ' ' || figure || closes
  custom_statute:
    from: >-
      SELECT *, 'L000000' || substr(소관부처코드, 1, 7) AS vcode, 1 AS 조문번호, '목적' AS 조문제목
      FROM search_statutes ORDER BY _row
  custom_rule:
    from: >-
      SELECT *, 'A000000' || 소관부처코드 AS vcode, 1 AS 조문번호, 행정규칙종류 AS 행정규칙구분명 FROM get_admin_rule ORDER BY _row

  # Decisions. Each concerns the business that one of the older acts regulates, and names no party, like the real ones.
  fair_trade_decision:
    from: &subjects >-
      SELECT replace(법령용어명_한글, ' 운영자', '') AS subject
      FROM get_legal_term t JOIN search_statute_versions ON 법령명한글 = substr(출처, 1, instr(출처, '[') - 1)
      WHERE 법령용어명_한글 LIKE '% 운영자' AND 제개정구분명 = '제정' AND 시행일자 < '2016' ORDER BY t._row
    columns:
      결정문일련번호: "key 51####"
      issue: [부당한 공동행위, 불공정 하도급거래, 부당한 광고행위, 거래상 지위 남용]
      사건명: sql subject || ' 사업자의 ' || issue || '에 대한 건'
      결정일자: &decided date YYYY.MM.DD 2017..2025
      number: &number "key ####"
      사건번호: sql (substr(결정일자, 1, 4) - 1) || '서경' || number
      결정번호: sql '의결 제' || substr(결정일자, 1, 4) || '-' || number || '호'
      문서유형: [의결서]
      회의종류: [제1소회의, 제2소회의, 전원회의]
      피심정보내용: [주식회사 ○○]
      amount: integer 5..900
      결정요지: sql issue || '의 중지를 명하고 ' || amount || '백만원을 납부하게 한다.'
  privacy_decision:
    from: *subjects
    columns:
      결정문일련번호: "key 52####"
      issue: [안전조치 소홀, 동의 없는 제3자 제공, 유출 통지 지연, 파기 의무 위반]
      안건명: sql subject || ' 사업자의 개인정보 ' || issue || '에 관한 건'
      의결일: date YYYY.MM.DD 2021..2025
      의결일자: sql 의결일
      number: *number
      의안번호: sql '제' || substr(의결일, 1, 4) || '-' || number || '호'
      안건번호: sql 의안번호
      결정구분: [심의ㆍ의결]
      회의종류: [전체회의, 소위원회]
      주문: [시정조치를 명한다., 개선을 권고한다., 처분 결과를 공표한다.]
      people: integer 100..90000
      이유: sql '이용자 ' || printf('%,d', people) || '명의 정보에 대한 ' || issue || ' 사실이 확인된다.'
      기관명: [개인정보보호위원회]
  financial_commission_decision:
    rows: 200
    columns:
      결정문일련번호: "key 53####"
      조치대상자의인적사항: [○○은행, ○○증권, ○○저축은행, ○○생명보험, ○○자산운용, ○○카드]
      issue: [설명의무 위반, 내부통제기준 미비, 신용공여 한도 초과, 고객확인의무 위반]
      안건명: sql 조치대상자의인적사항 || '의 ' || issue || '에 대한 조치안'
      year: &year integer 2017..2025
      number: *number
      의결번호: &resolution sql '제' || year || '-' || number || '호'
      조치내용: [기관주의, 기관경고, 임원 문책경고, 시정명령]
      조치이유: sql '검사에서 ' || issue || ' 사실이 확인되었다.'
      기관명: [금융위원회]
  securities_commission_decision:
    rows: 200
    columns:
      결정문일련번호: "key 54####"
      조치대상자의인적사항: [주식회사 ○○, ○○전자, ○○바이오, ○○건설, ○○홀딩스]
      issue: [매출 과대계상, 시세조종, 미공개정보 이용, 공시의무 위반]
      안건명: sql 조치대상자의인적사항 || '의 ' || issue || '에 대한 조사결과 조치안'
      year: *year
      number: *number
      의결번호: *resolution
      조치내용: [경고, 증권발행 제한, 검찰 통보, 검찰 고발]
      조치이유: sql '조사에서 ' || issue || ' 사실이 확인되었다.'
      기관명: [증권선물위원회]
  broadcasting_decision:
    rows: 200
    columns:
      결정문일련번호: "key 55####"
      피심인: [○○텔레콤, ○○방송, ○○케이블, ○○모바일, ○○홈쇼핑]
      issue: [해지 제한, 중요사항 미고지, 지원금 차별 지급, 방송광고 기준 위반]
      안건명: sql 피심인 || '의 ' || issue || '에 대한 시정조치 건'
      의결일자: *decided
      number: *number
      안건번호: sql '제' || substr(의결일자, 1, 4) || '-' || number || '호'
      주문: [위반행위를 즉시 중지한다., 업무처리 절차를 개선한다., 시정명령을 받은 사실을 공표한다.]
      이유: sql issue || ' 행위가 이용자의 이익을 해쳤다.'
      기관명: [방송미디어통신위원회]
  grievance_decision:
    from: *subjects
    columns:
      결정문일련번호: "key 56####"
      issue: [진입로 개설 요구, 배수시설 설치 요구, 사용료 환급 요구, 이전 대책 요구]
      제목: sql subject || ' ' || issue
      의결일: *decided
      number: *number
      의안번호: sql '제' || substr(의결일, 1, 4) || '-' || number || '호'
      결정구분: [의견표명, 시정권고]
      회의종류: [소위원회, 전원위원회]
      피신청인: [○○시장, ○○군수, ○○구청장, ○○공사 사장]
      주문: sql '피신청인에게 ' || issue || '를 받아들일 것을 ' || 결정구분 || '한다.'
      이유: [신청인에게 책임을 물을 사정이 없다., 비슷한 사례와 형평에 맞지 않는다.]
      기관명: [국민권익위원회]
  human_rights_decision:
    from: *subjects
    columns:
      결정문일련번호: "key 57####"
      issue: [장애를 이유로 한 이용 거부, 나이를 이유로 한 채용 배제, 국적을 이유로 한 출입 제한, 과도한 영상 감시]
      사건명: sql subject || '의 ' || issue
      의결일자: *decided
      number: *number
      사건번호: sql (substr(의결일자, 3, 2) - 1) || '진정0' || number || '00'
      결정유형: [권고, 기각, 각하]
      주문: sql iif(결정유형 = '권고', '재발 방지 대책을 세울 것을 권고한다.', '진정을 ' || 결정유형 || '한다.')
      판단요지: sql CASE 결정유형 WHEN '권고' THEN '합리적인 이유가 없다.' WHEN '기각' THEN '증거가 부족하다.' ELSE '조사 대상이 아니다.' END
      위원회명: [차별시정위원회, 침해구제제1위원회, 전원위원회]
      기관명: [국가인권위원회]
  environment_dispute_decision:
    from: *subjects
    columns:
      결정문일련번호: "key 58####"
      issue: [소음, 진동, 먼지, 일조 방해, 악취]
      사건명: sql subject || ' 공사장 ' || issue || ' 피해 분쟁사건'
      year: *year
      number: *number
      의결번호: sql '중앙환조 ' || substr(year, 3) || '-3-' || number
      people: integer 2..300
      사건의개요: sql '주민 ' || people || '명이 ' || issue || ' 피해의 배상을 구하였다.'
      사실조사결과: [참을 한도를 넘었다., 참을 한도 이내였다.]
      each_gets: integer 150..1200
      주문: sql iif(instr(사실조사결과, '넘었다'), printf('%,d', people * each_gets * 1000) || '원을 배상한다.', '신청을 기각한다.')
  land_expropriation_decision:
    from: *subjects
    columns:
      결정문일련번호: "key 59####"
      issue: [잔여지 매수, 영업손실 보상, 지장물 이전비, 주거이전비]
      제목: sql subject || ' 부지의 ' || issue || ' 청구'
      판단: [청구를 받아들이지 않는다., 청구를 받아들인다., 청구의 일부를 받아들인다.]
      관련법리: sql issue || ' 청구는 사업인정 당시의 이용 상황을 기준으로 판단한다.'
  employment_insurance_decision:
    rows: 200
    columns:
      결정문일련번호: "key 60####"
      사건의분류: [구직급여, 육아휴직급여, 조기재취업수당, 고용유지지원금]
      measure: [부지급, 반환명령, 지급제한]
      사건명: sql 사건의분류 || ' ' || measure || ' 처분 재심사'
      의결일자: *decided
      number: *number
      사건번호: &review sql substr(의결일자, 1, 4) || '재결 제' || number || '호'
      청구취지: sql 사건의분류 || ' ' || measure || ' 처분의 취소를 구한다.'
      주문: &order [청구를 기각한다., 원처분을 취소한다.]
      이유: &reason sql iif(instr(주문, '기각'), '원처분에 잘못이 없다.', '원처분은 사실을 잘못 보았다.')
      기관명: [고용보험심사위원회]
  work_injury_decision:
    from: *subjects
    columns:
      결정문일련번호: "key 61####"
      쟁점: [업무상 사고, 업무상 질병, 출퇴근 재해, 장해등급]
      사건: sql subject || ' 근로자의 ' || 쟁점 || ' 불인정 재심사'
      의결일자: *decided
      number: *number
      사건번호: *review
      원처분기관: [근로복지공단]
      청구취지: sql 쟁점 || ' 불인정 처분의 취소를 구한다.'
      주문: *order
      이유: *reason
  tax_tribunal_ruling:
    from: *subjects
    columns:
      특별행정심판재결례일련번호: "key 71####"
      세목: [부가가치세, 종합소득세, 취득세, 재산세, 양도소득세]
      사건명: sql subject || ' 사업자에게 ' || 세목 || '를 부과한 처분의 당부'
      day: &day date YYYYMMDD 2017..2025
      의결일자: &dotted sql substr(day, 1, 4) || '.' || substr(day, 5, 2) || '.' || substr(day, 7)
      number: *number
      청구번호: sql '조심 ' || (substr(day, 1, 4) - 1) || '서' || number
      재결청: [조세심판원]
      주문: *order
      재결요지: &outcome sql iif(instr(주문, '기각'), '기각', '인용')
      이유: *reason
  marine_accident_ruling:
    rows: 200
    columns:
      특별행정심판재결례일련번호: "key 72####"
      선박유형: [어선, 화물선, 예인선, 여객선, 유조선]
      사고유형: [충돌, 좌초, 화재, 전복, 침몰]
      ship: integer 1..99
      사건명: sql 선박유형 || ' 제' || ship || '○○호 ' || 사고유형 || '사건'
      day: *day
      의결일자: *dotted
      number: *number
      place: [부산, 목포, 인천, 동해]
      재결번호: sql place || '해심 제' || substr(day, 1, 4) || '-' || number || '호'
      재결청: sql place || '지방해양안전심판원'
      주문: [선장에게 시정을 권고한다., 선장을 견책한다., 선박 소유자에게 개선을 권고한다.]
      이유: [당직을 소홀히 하여 일어났다., 출항 전 점검을 소홀히 하여 일어났다., 기상 악화에 대비하지 않아 일어났다.]
  civil_rights_special_ruling:
    rows: 120
    columns:
      특별행정심판재결례일련번호: "key 73####"
      issue: [신고자 보상금, 신고자 보호조치, 구조금, 포상금]
      사건명: sql issue || ' 거부 결정에 대한 불복'
      day: *day
      의결일자: *dotted
      number: *number
      사건번호: sql substr(day, 1, 4) || '특' || number
      재결청: [국민권익위원회]
      주문: *order
      재결요지: *outcome
      이유: *reason
  civil_servant_ruling:
    rows: 200
    columns:
      특별행정심판재결례일련번호: "key 74####"
      issue: [품위 손상, 직무 태만, 음주운전, 금품 수수]
      measure: [견책, 강등, 해임, 파면]
      사건명: sql '공무원의 ' || issue || '에 따른 ' || measure || ' 소청'
      day: *day
      의결일자: *dotted
      number: *number
      사건번호: sql substr(day, 1, 4) || '소청' || number
      재결청: [소청심사위원회]
      주문: *order
      재결요지: *outcome
      이유: *reason
  audit_opinion:
    from: *subjects
    columns:
      감사원사전컨설팅의견서일련번호: "key 75####"
      issue: [계약기간 연장, 수의계약 체결, 설계 변경, 부지 무상 사용]
      의견서명: sql subject || ' 조성사업의 ' || issue || ' 가능 여부'
      day: date YYYYMMDD 2019..2025
      회신일자: *dotted
      number: *number
      접수번호: sql substr(day, 1, 4) || '-컨설팅-' || number
      신청기관명: [국토교통부, 행정안전부, 경기도, 서울특별시, 해양수산부, 부산광역시]
      개요: sql '사업 여건이 바뀌어 ' || issue || '에 관한 의견을 구하였다.'
      종합의견: [신청한 대로 처리할 수 있다., 심의를 거치면 처리할 수 있다., 신청한 대로 처리하기 어렵다.]

  # Interpretations
  moleg_interpretation:
    from: >-
      SELECT 법령해석례일련번호 AS 법령해석일련번호, 안건명, 안건번호, 회신일자 AS 해석일자, 해석일자 AS day, 해석기관명, 질의기관명,
        질의요지, 회답, 이유, substr(안건명, instr(안건명, '「'), instr(안건명, ' 관련)') - instr(안건명, '「')) AS 관련법령
      FROM get_statute_interpretation ORDER BY _row
  # How a ministry's own rules bear on the business that an act regulates.
  ministry_interpretation:
    from: >-
      WITH ministry (code, name, desk, topics) AS (VALUES
        (1, '재정경제부', '경제정책과', '["국유재산 사용료", "국가계약 선금", "세액공제 대상"]'),
        (2, '국세청', '법규과', '["부가가치세 면제", "감가상각 방법", "원천징수 시기"]'),
        (3, '관세청', '통관기획과', '["수입 장비 품목분류", "관세 감면", "원산지 표시"]'),
        (4, '조달청', '계약정책과', '["입찰 참가자격", "물가변동 계약금액 조정", "하자보수보증금"]'),
        (5, '국가데이터처', '통계정책과', '["표준산업분류 적용", "통계작성 승인", "조사 자료 제공"]'),
        (6, '교육부', '교육시설과', '["교육환경보호구역 내 설치", "현장실습 인정", "학교시설 사용허가"]'),
        (7, '과학기술정보통신부', '전파정책과', '["무선국 개설", "연구개발비 사용", "정보보호 인증"]'),
        (8, '외교부', '영사정책과', '["영사확인 서류", "여권 사본 보관", "국제협력사업 참여"]'),
        (9, '재외동포청', '동포정책과', '["동포단체 지원", "아포스티유 발급", "재외국민 이용 자격"]'),
        (10, '통일부', '교류총괄과', '["물품 반출 승인", "북한이탈주민 고용지원", "협력사업 승인"]'),
        (11, '법무부', '법무심의관실', '["상가 임대차 갱신", "외국인 체류자격", "집합건물 관리단 동의"]'),
        (12, '국방부', '시설기획과', '["군사시설 보호구역 협의", "예비군 편성", "군용지 사용"]'),
        (13, '병무청', '사회복무과', '["사회복무요원 배치", "병역지정업체 선정", "산업기능요원 전직"]'),
        (14, '방위사업청', '방산정책과', '["방산물자 지정", "원가 산정", "전략물자 수출허가"]'),
        (15, '행정안전부', '공유재산정책과', '["공유재산 대부", "취득세 감면", "옥외광고물 표시"]'),
        (16, '경찰청', '범죄예방정책과', '["경비원 배치", "주정차 금지구역", "습득물 처리"]'),
        (17, '소방청', '화재예방총괄과', '["스프링클러 설치", "방염 대상 물품", "위험물 저장"]'),
        (18, '국가보훈부', '보상정책과', '["국가유공자 우대", "보훈대상자 의무고용", "현충시설 지정"]'),
        (19, '문화체육관광부', '저작권정책과', '["배경음악 저작권료", "관광사업 해당 여부", "미술작품 설치"]'),
        (20, '국가유산청', '유적발굴과', '["매장유산 지표조사", "보존지역 현상변경", "발굴 비용 부담"]'),
        (21, '농림축산식품부', '농지과', '["농지 전용", "농업법인 사업 범위", "가축 방역시설"]'),
        (22, '농촌진흥청', '농자재산업과', '["농약 보관", "비료 공정규격", "농업기계 검정"]'),
        (23, '산림청', '산지정책과', '["산지 전용", "입목 벌채", "임도 사용"]'),
        (24, '산업통상부', '입지총괄과', '["산업단지 입주", "공장 설립 승인", "제품 안전인증"]'),
        (25, '중소벤처기업부', '창업정책과', '["창업기업 인정", "소상공인 확인", "직접생산 확인"]'),
        (26, '지식재산처', '상표심사정책과', '["상표 사용", "직무발명 보상", "영업비밀 보호"]'),
        (27, '보건복지부', '건강정책과', '["장애인 편의시설", "금연구역 지정", "자동심장충격기 비치"]'),
        (28, '질병관리청', '감염병정책과', '["소독 의무", "결핵검진 대상", "역학조사 협조"]'),
        (29, '식품의약품안전처', '식품안전정책과', '["집단급식소 해당 여부", "소비기한 표시", "의약외품 판매"]'),
        (30, '기후에너지환경부', '자원순환정책과', '["폐기물 위탁 처리", "폐수 배출시설", "환경영향평가 대상"]'),
        (31, '기상청', '관측정책과', '["관측장비 검정", "기상정보 재제공", "지진 경보 전달"]'),
        (32, '성평등가족부', '청소년정책과', '["청소년 출입 제한", "가족친화 인증", "성희롱 예방조치"]'),
        (33, '국토교통부', '건축정책과', '["건폐율 산정", "건축물 용도변경", "도로 점용"]'),
        (34, '행정중심복합도시건설청', '도시정책과', '["지구단위계획 적용", "조성토지 공급", "공동구 점용"]'),
        (35, '해양수산부', '연안정책과', '["공유수면 점용", "항만시설 사용", "어항구역 내 설치"]'),
        (36, '해양경찰청', '수상레저과', '["수상레저기구 비치", "연안체험활동 운영", "방제자재 비치"]'),
        (37, '인사혁신처', '복무과', '["공무원 겸직 허가", "근무경력 호봉 인정", "퇴직공직자 취업심사"]')),
      act AS MATERIALIZED (
        SELECT replace(법령용어명_한글, ' 운영자', '') AS subject, 법령명한글, 법령ID
        FROM get_legal_term JOIN search_statute_versions ON 법령명한글 = substr(출처, 1, instr(출처, '[') - 1)
        WHERE 법령용어명_한글 LIKE '% 운영자' AND 제개정구분명 = '제정' AND 시행일자 < '2016')
      SELECT name AS 해석기관명, desk, subject || '의 ' || topic.value AS 안건명, topic.value AS topic, 법령명한글 AS 관련법령
      FROM ministry, json_each(topics) topic, act WHERE (법령ID * (3 * code + topic.key + 7)) % 1009 < 70
      ORDER BY 안건명, code
    columns:
      법령해석일련번호: "key 8######"
      day: *day
      해석일자: *dotted
      number: *number
      안건번호: sql desk || '-' || number
      질의기관명: ["", 경기도, 서울특별시, 경상남도, 부산광역시]
      case_of: [증축하는 경우, 임차하여 쓰는 경우, 다른 시설과 함께 쓰는 경우, 법인으로 바꾸는 경우]
      질의요지: sql case_of || '에도 ' || topic || '에 관한 기준이 같은지'
      회답: [같은 기준을 따릅니다., 사안마다 따로 판단합니다., 그 기준을 따르지 않습니다.]
      이유: sql topic || '에 관한 기준은 실제 이용 형태에 따라 판단합니다.'

  # The mobile service
  statute_annexes_list: {from: search_statute_annexes}
  legal_terms_list: {from: search_legal_terms}
  precedents_list: {from: search_precedents}
  precedent_text: {from: get_precedent}
  constitutional_decisions_list: {from: search_constitutional_decisions}
  constitutional_decision_text: {from: get_constitutional_decision}
  admin_appeals_list: {from: search_admin_appeals}
  admin_appeal_text: {from: get_admin_appeal}
  statute_interpretations_list: {from: search_statute_interpretations}
  statute_interpretation_text: {from: get_statute_interpretation}
  ordinances_list: {from: search_ordinances}
  ordinance_text: {from: get_ordinance}
  admin_rules_list: {from: search_admin_rules}
  admin_rule_text: {from: get_admin_rule}
  admin_rule_annexes_list: {from: search_admin_rule_annexes}
  treaties_list: {from: search_treaties}
  treaty_text: {from: get_treaty}
tools:
  get_statute_version_article: {entity: statute_text, where: "JO != ''"}
  list_statute_article_history: {entity: article_change, columns: {조문변경일: 시행일자}}
  list_statute_article_changes: {entity: version_change}
  search_statute_comparisons:
    {entity: statute, columns: {신구법일련번호: 법령일련번호, 신구법ID: 법령ID, 신구법명: 법령명한글, 현행연혁구분: 현행연혁코드},
     where: "제개정구분명 != '제정'"}
  get_statute_comparison:
    {entity: amendment,
     columns: {구조문목록.조문: old_text, 신조문목록.조문: new_text, 구조문_기본정보.법령일련번호: old_serial, 구조문_기본정보.시행일자: old_effective}}
  search_statute_three_tier_tables: {entity: statute, columns: {삼단비교일련번호: 법령일련번호}, where: "법령구분명 = '법률'"}
  get_statute_three_tier_table: {entity: three_tier, columns: {시행령조문.조내용: decree_text, 시행규칙조문.조내용: rule_text}}
  search_statute_hierarchies: {entity: statute, columns: {법령명: 법령명한글}}
  get_statute_hierarchy:
    {entity: hierarchy, columns: {법률.기본정보.법령명: act, 시행령.기본정보.법령명: decree, 시행규칙.기본정보.법령명: rule}}
  list_statute_delegations: {entity: delegation}
  list_related_statutes: {entity: relation}
  search_statute_articles_by_text: {entity: current_article}
  suggest_statute_articles: {entity: current_article, columns: {조문내용: 조문내용}}
  search_statute_translations: {entity: translated_act}
  get_statute_translation: {entity: translated_article}
  search_statute_infographics: {entity: infographic}
  get_statute_infographics: {entity: infographic, columns: {최초제공일자: 제공일자}}
  list_deleted_law_records: {entity: deleted_record}
  search_legal_term_thesaurus: {entity: term}
  search_everyday_law_words: {entity: term}
  list_everyday_words_of_legal_term: {entity: term}
  list_legal_terms_of_everyday_word: {entity: term}
  list_articles_of_legal_term: {entity: term}
  list_legal_terms_of_article: {entity: term}
  search_statutes_with_ordinances: {entity: act_with_ordinances}
  search_ordinance_statute_links: {entity: ordinance}
  search_ordinance_annexes: {entity: ordinance_annex}
  search_admin_rule_comparisons:
    {entity: amended_rule, columns: {신구법일련번호: 행정규칙일련번호, 신구법ID: 행정규칙ID, 신구법명: 행정규칙명, 법령구분명: 행정규칙종류}}
  get_admin_rule_comparison: {entity: amended_rule, columns: {구조문목록.조문: old_text, 신조문목록.조문: 조문내용}}
  search_campus_rules: {entity: campus_rule}
  get_campus_rule: {entity: campus_rule}
  list_custom_statutes: {entity: custom_statute}
  list_custom_statute_articles: {entity: custom_statute}
  list_custom_admin_rules: {entity: custom_rule}
  list_custom_admin_rule_articles: {entity: custom_rule}
  list_custom_ordinances: {entity: ordinance}
  list_custom_ordinance_articles: {entity: ordinance}
  search_fair_trade_decisions: {entity: fair_trade_decision}
  get_fair_trade_decision: {entity: fair_trade_decision}
  search_privacy_decisions: {entity: privacy_decision}
  get_privacy_decision: {entity: privacy_decision}
  search_financial_commission_decisions: {entity: financial_commission_decision}
  get_financial_commission_decision: {entity: financial_commission_decision}
  search_securities_commission_decisions: {entity: securities_commission_decision}
  get_securities_commission_decision: {entity: securities_commission_decision}
  search_broadcasting_decisions: {entity: broadcasting_decision}
  get_broadcasting_decision: {entity: broadcasting_decision}
  search_grievance_decisions: {entity: grievance_decision}
  get_grievance_decision: {entity: grievance_decision}
  search_human_rights_decisions: {entity: human_rights_decision}
  get_human_rights_decision: {entity: human_rights_decision}
  search_environment_dispute_decisions: {entity: environment_dispute_decision}
  get_environment_dispute_decision: {entity: environment_dispute_decision}
  search_land_expropriation_decisions: {entity: land_expropriation_decision}
  get_land_expropriation_decision: {entity: land_expropriation_decision}
  search_employment_insurance_decisions: {entity: employment_insurance_decision}
  get_employment_insurance_decision: {entity: employment_insurance_decision}
  search_work_injury_decisions: {entity: work_injury_decision}
  get_work_injury_decision: {entity: work_injury_decision}
  search_tax_tribunal_rulings: {entity: tax_tribunal_ruling}
  get_tax_tribunal_ruling: {entity: tax_tribunal_ruling, columns: {의결일자: day}}
  search_marine_accident_rulings: {entity: marine_accident_ruling}
  get_marine_accident_ruling: {entity: marine_accident_ruling, columns: {의결일자: day}}
  search_civil_rights_special_rulings: {entity: civil_rights_special_ruling}
  get_civil_rights_special_ruling: {entity: civil_rights_special_ruling, columns: {의결일자: day}}
  search_civil_servant_rulings: {entity: civil_servant_ruling}
  get_civil_servant_ruling: {entity: civil_servant_ruling, columns: {의결일자: day}}
  search_audit_consulting_opinions: {entity: audit_opinion}
  get_audit_consulting_opinion: {entity: audit_opinion}
  search_finance_ministry_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '재정경제부'"}
  search_tax_service_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '국세청'"}
  search_customs_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '관세청'"}
  get_customs_interpretation: {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '관세청'"}
  search_procurement_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '조달청'"}
  get_procurement_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '조달청'"}
  search_data_ministry_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '국가데이터처'"}
  get_data_ministry_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '국가데이터처'"}
  search_education_ministry_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '교육부'"}
  get_education_ministry_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '교육부'"}
  search_science_ministry_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '과학기술정보통신부'"}
  get_science_ministry_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '과학기술정보통신부'"}
  search_foreign_ministry_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '외교부'"}
  get_foreign_ministry_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '외교부'"}
  search_overseas_koreans_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '재외동포청'"}
  get_overseas_koreans_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '재외동포청'"}
  search_unification_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '통일부'"}
  get_unification_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '통일부'"}
  search_justice_ministry_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '법무부'"}
  get_justice_ministry_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '법무부'"}
  search_defense_ministry_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '국방부'"}
  get_defense_ministry_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '국방부'"}
  search_military_manpower_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '병무청'"}
  get_military_manpower_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '병무청'"}
  search_defense_acquisition_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '방위사업청'"}
  get_defense_acquisition_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '방위사업청'"}
  search_interior_ministry_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '행정안전부'"}
  get_interior_ministry_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '행정안전부'"}
  search_police_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '경찰청'"}
  get_police_interpretation: {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '경찰청'"}
  search_fire_agency_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '소방청'"}
  get_fire_agency_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '소방청'"}
  search_veterans_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '국가보훈부'"}
  get_veterans_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '국가보훈부'"}
  search_culture_ministry_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '문화체육관광부'"}
  get_culture_ministry_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '문화체육관광부'"}
  search_heritage_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '국가유산청'"}
  get_heritage_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '국가유산청'"}
  search_agriculture_ministry_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '농림축산식품부'"}
  get_agriculture_ministry_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '농림축산식품부'"}
  search_rural_development_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '농촌진흥청'"}
  get_rural_development_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '농촌진흥청'"}
  search_forest_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '산림청'"}
  get_forest_interpretation: {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '산림청'"}
  search_trade_ministry_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '산업통상부'"}
  get_trade_ministry_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '산업통상부'"}
  search_small_business_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '중소벤처기업부'"}
  get_small_business_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '중소벤처기업부'"}
  search_intellectual_property_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '지식재산처'"}
  get_intellectual_property_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '지식재산처'"}
  search_health_ministry_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '보건복지부'"}
  get_health_ministry_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '보건복지부'"}
  search_disease_control_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '질병관리청'"}
  get_disease_control_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '질병관리청'"}
  search_food_drug_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '식품의약품안전처'"}
  get_food_drug_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '식품의약품안전처'"}
  search_environment_ministry_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '기후에너지환경부'"}
  get_environment_ministry_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '기후에너지환경부'"}
  search_meteorological_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '기상청'"}
  get_meteorological_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '기상청'"}
  search_gender_equality_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '성평등가족부'"}
  get_gender_equality_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '성평등가족부'"}
  search_land_ministry_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '국토교통부'"}
  get_land_ministry_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '국토교통부'"}
  search_administrative_city_interpretations:
    {entity: ministry_interpretation, where: "해석기관명 = '행정중심복합도시건설청'"}
  get_administrative_city_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '행정중심복합도시건설청'"}
  search_oceans_ministry_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '해양수산부'"}
  get_oceans_ministry_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '해양수산부'"}
  search_coast_guard_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '해양경찰청'"}
  get_coast_guard_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '해양경찰청'"}
  search_personnel_ministry_interpretations: {entity: ministry_interpretation, where: "해석기관명 = '인사혁신처'"}
  get_personnel_ministry_interpretation:
    {entity: ministry_interpretation, columns: {해석일자: day}, where: "해석기관명 = '인사혁신처'"}
  search_legislation_ministry_interpretations: {entity: moleg_interpretation}
  get_legislation_ministry_interpretation: {entity: moleg_interpretation, columns: {해석일자: day}}
  search_statutes_mobile: {entity: statute}
  get_statute_mobile: {entity: statute_text}
  search_statute_annexes_mobile: {entity: statute_annexes_list}
  search_legal_terms_mobile: {entity: legal_terms_list}
  search_precedents_mobile: {entity: precedents_list}
  get_precedent_mobile: {entity: precedent_text}
  search_constitutional_decisions_mobile: {entity: constitutional_decisions_list}
  get_constitutional_decision_mobile: {entity: constitutional_decision_text}
  search_admin_appeals_mobile: {entity: admin_appeals_list}
  get_admin_appeal_mobile: {entity: admin_appeal_text}
  search_statute_interpretations_mobile: {entity: statute_interpretations_list}
  get_statute_interpretation_mobile: {entity: statute_interpretation_text}
  search_ordinances_mobile: {entity: ordinances_list}
  get_ordinance_mobile: {entity: ordinance_text}
  search_admin_rules_mobile: {entity: admin_rules_list}
  get_admin_rule_mobile: {entity: admin_rule_text}
  search_admin_rule_annexes_mobile: {entity: admin_rule_annexes_list}
  search_treaties_mobile: {entity: treaties_list}
  get_treaty_mobile: {entity: treaty_text}
  search_ordinance_annexes_mobile: {entity: ordinance_annex}
