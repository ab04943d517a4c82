# Model-written. See tests/second_route.py.
bill-filing-year-on-year:
  answer: |
    SELECT 100.0 * sum(month = :filed_month) / sum(month = strftime('%Y-%m', :filed_month || '-01', '-1 year')) - 100
    FROM (SELECT strftime('%Y-%m', PROPOSE_DT) AS month FROM search_all_bills WHERE AGE = :term AND PROPOSER_KIND = '의원')
absorbed-bills-average-wait:
  answer: |
    SELECT avg(julianday(RGS_PROC_DT) - julianday(PROPOSE_DT)) FROM search_plenary_bills
    WHERE AGE = '21' AND PROC_RESULT_CD = '대안반영폐기' AND PROPOSER LIKE '%의원 등%'
      AND strftime('%Y-%m', RGS_PROC_DT) = :decided_month
namesake-cosponsored-bills:
  answer: |
    SELECT count(*) FROM search_term_members m JOIN search_bills b ON b.AGE = :term
    WHERE m.UNIT_NM = '제' || :term || '대' AND m.HG_NM = :who_HG_NM AND m.ORIG_NM = :who_ORIG_NM
      AND instr(b.PUBL_MONA_CD, m.MONA_CD) AND NOT instr(b.RST_MONA_CD, m.MONA_CD)
    GROUP BY m.MONA_CD
women-led-bills-of-month:
  answer: |
    SELECT count(*), count(DISTINCT RST_MONA_CD) FROM search_bills
    WHERE AGE = :term AND strftime('%Y-%m', PROPOSE_DT) = :filed_month
      AND RST_MONA_CD IN (SELECT NAAS_CD FROM search_all_members WHERE NTR_DIV = '여')
save-most-filed-bill-titles:
  writes:
    - |
      SELECT :table, BILL_NAME, n FROM (
        SELECT BILL_NAME, count(*) AS n, rank() OVER (ORDER BY count(*) DESC) AS place FROM search_bills
        WHERE AGE = :term AND strftime('%Y-%m', PROPOSE_DT) = :filed_month GROUP BY BILL_NAME
      ) WHERE place <= 3
busiest-filing-day:
  answer: |
    SELECT PPSL_DT, n FROM (
      SELECT PPSL_DT, count(*) AS n, rank() OVER (ORDER BY count(*) DESC) AS place FROM get_bill_by_number
      WHERE ERACO = '제' || :term || '대' AND strftime('%Y-%m', PPSL_DT) = :filed_month GROUP BY PPSL_DT
    ) WHERE place = 1
party-absence-rate-on-bill:
  answer: |
    SELECT 100 * avg(RESULT_VOTE_MOD = '불참') FROM get_roll_call WHERE BILL_NO = :bill_BILL_NO AND POLY_NM = :party_POLY_NM
save-member-votes-on-act:
  writes:
    - |
      SELECT :table, BILL_NO, RESULT_VOTE_MOD FROM get_roll_call
      WHERE AGE = :term AND LAW_TITLE = :act AND BILL_NAME LIKE '%일부개정법률안%'
        AND HG_NM = :who_HG_NM AND ORIG_NM = :who_ORIG_NM
ayes-turned-noes:
  answer: |
    SELECT count(*) FROM (
      SELECT MONA_CD, substr(VOTE_DATE, 1, 8) FROM get_roll_call WHERE BILL_NO = :bill_BILL_NO AND RESULT_VOTE_MOD = '찬성'
      INTERSECT
      SELECT MONA_CD, substr(VOTE_DATE, 1, 8) FROM get_roll_call WHERE BILL_NO = :contested_BILL_NO AND RESULT_VOTE_MOD = '반대'
    )
party-split-on-most-opposed-bill:
  answer: |
    SELECT ayes, noes FROM (
      SELECT sum(POLY_NM = :party_POLY_NM AND RESULT_VOTE_MOD = '찬성') AS ayes,
        sum(POLY_NM = :party_POLY_NM AND RESULT_VOTE_MOD = '반대') AS noes,
        rank() OVER (ORDER BY sum(RESULT_VOTE_MOD = '반대') DESC) AS place
      FROM get_roll_call WHERE AGE = :term AND CURR_COMMITTEE = :committee_CURR_COMMITTEE GROUP BY BILL_NO
    ) WHERE place = 1
committee-bill-origin-share:
  answer: |
    SELECT 100.0 * (
      SELECT count(*) FROM get_bill_by_number b
      WHERE b.ERACO = c.ERACO AND JRCMIT_NM = c.CMIT_NM AND :origin_label LIKE PPSR_KND || '%'
    ) / num(RCP_CNT)
    FROM list_committee_bill_counts c WHERE ERACO = '제' || :term || '대' AND CMIT_NM = :committee_CURR_COMMITTEE
committee-long-untabled-bills:
  answer: |
    SELECT count(*) FROM get_bill_by_number
    WHERE JRCMIT_NM = :committee_CURR_COMMITTEE AND RGS_CONF_RSLT = '' AND JRCMIT_PRSNT_DT = ''
      AND JRCMIT_CMMT_DT != '' AND JRCMIT_CMMT_DT <= date(:today, '-' || :days || ' days')
save-committee-leaders-bill-counts:
  writes:
    - |
      SELECT :table, HG_NM, (
        SELECT count(*) FROM search_bills
        WHERE AGE = '22' AND RST_MONA_CD = m.MONA_CD AND strftime('%Y', PROPOSE_DT) = :year
      )
      FROM list_committee_members m WHERE DEPT_NM = :committee_DEPT_NM AND JOB_RES_NM != '위원'
latest-running-early-audit:
  answer: |
    SELECT CONF_DT, ED_PTM FROM (
      SELECT *, rank() OVER (ORDER BY ED_PTM DESC) AS lateness FROM (
        SELECT CONF_DT, ED_PTM, rank() OVER (ORDER BY CONF_DT) AS turn FROM get_minutes_detail
        WHERE CONF_KND LIKE '국정감사%' AND CMIT_NM = :audit_CMIT_NM AND strftime('%Y', CONF_DT) = :audit_year
      ) WHERE turn <= 3
    ) WHERE lateness = 1
alert-bill-notice-deadline:
  writes:
    - |
      SELECT n.BILL_NO, 'date', n.NOTI_ED_DT FROM search_open_bill_notices n JOIN search_bills b USING (BILL_ID)
      WHERE b.BILL_NAME = :bill_BILL_NAME AND instr(',' || b.RST_PROPOSER || ',', ',' || :lead || ',')
cross-party-cosponsors:
  answer: |
    SELECT signer.HG_NM FROM search_bills b
    JOIN search_term_members lead ON lead.UNIT_CD = '1000' || b.AGE AND lead.MONA_CD = b.RST_MONA_CD
    JOIN search_term_members signer ON signer.UNIT_CD = lead.UNIT_CD AND instr(b.PUBL_MONA_CD, signer.MONA_CD)
    WHERE b.BILL_NO = :bill_BILL_NO AND signer.POLY_NM != lead.POLY_NM
joint-leads-constituencies:
  answer: |
    SELECT m.ORIG_NM FROM search_bills b JOIN search_term_members m ON instr(b.RST_MONA_CD, m.MONA_CD)
    WHERE b.BILL_NO = :bill_BILL_NO AND m.UNIT_NM = '제22대'
article-changed-by-bill:
  # By the law's name and day of promulgation, and by the note that an amended article carries.
  answer: |
    SELECT a.조문제목, v.시행일자 FROM get_bill_by_number b
    JOIN search_statute_versions v ON v.법령명한글 = b.PROM_LAW_NM AND v.공포일자 = ymd(b.PROM_DT)
    JOIN get_statute a ON a.법령일련번호 = v.법령일련번호
    WHERE b.BILL_NO = :bill_BILL_NO AND ymd(extract(a.조문내용 || a.항내용, '<(?:개정|신설) ([^>]+)>')) = v.공포일자
member-law-last-in-force:
  answer: |
    SELECT 시행일자, 법령명한글 FROM (
      SELECT v.법령명한글, v.시행일자, rank() OVER (ORDER BY v.시행일자 DESC) AS place
      FROM search_term_members m
      CROSS JOIN search_bills b ON b.AGE = :term AND instr(b.RST_MONA_CD, m.MONA_CD)
      CROSS JOIN get_bill_detail d ON d.BILL_ID = b.BILL_ID
      CROSS JOIN search_statute_versions v ON v.법령명한글 = d.PROM_LAW_NM AND v.공포일자 = replace(d.PROM_DT, '-', '')
      WHERE m.UNIT_NM = '제' || :term || '대' AND m.HG_NM = :who_HG_NM AND m.ORIG_NM = :who_ORIG_NM
        AND b.PROC_RESULT IN ('원안가결', '수정가결')
    ) WHERE place = 1
short-named-member-bills:
  answer: |
    SELECT count(*), min(PROPOSE_DT) FROM search_bills
    WHERE AGE = :term AND instr(',' || RST_PROPOSER || ',', ',' || :who_HG_NM || ',')
constituency-then-and-now:
  answer: |
    SELECT earlier.HG_NM, present.HG_NM FROM search_member_tenures earlier, search_member_tenures present
    WHERE earlier.PROFILE_UNIT_NM = '제' || :term || '대' AND earlier.PROFILE_SJ LIKE '% ' || :seat_ORIG_NM
      AND present.FRTO_DATE LIKE '%~' AND present.PROFILE_SJ LIKE '% ' || :seat_ORIG_NM
reports-of-member-research-group:
  answer: |
    SELECT RE_NAME, count(*) FROM search_research_groups JOIN search_research_group_reports USING (REGDAESU, RE_NAME)
    WHERE REGDAESU = :term AND MAIN_MEM = :group_MAIN_MEM GROUP BY RE_NAME
trips-without-a-report:
  answer: |
    SELECT DISTINCT PN FROM search_member_trips
    WHERE UNIT_NM = '제' || :term || '대' AND REPORT_YN != '제출'
      AND instr(', ' || DSTN_NM || ', ', ', ' || :trip_DSTN_NM || ', ')
most-signed-petition-of-month:
  answer: |
    SELECT signed, JRCMIT_NM FROM (
      SELECT num(CITZN_AGM_CNT) AS signed, JRCMIT_NM, rank() OVER (ORDER BY num(CITZN_AGM_CNT) DESC) AS place
      FROM get_petition_detail
      WHERE ERACO = '제' || :term || '대' AND PTT_KIND = '국민동의청원' AND strftime('%Y-%m', RCP_DT) = :received_month
    ) WHERE place = 1
petition-days-in-committee:
  answer: |
    SELECT julianday(iif(JRCMIT_PROC_RSLT = '', :today, JRCMIT_PROC_DT)) - julianday(RCP_DT) FROM get_petition_detail
    WHERE ERACO = '제22대' AND PTT_NM = :petition_PTT_NM
