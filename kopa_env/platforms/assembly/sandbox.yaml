# Model-written. Every row that it gives is invented.
# What a bespoke table has is shown from that table, in its spelling even by the tools of the English website.
# Those tables have all the bills and full meetings of the 20th to the 22nd term, so kinds that they lack are in the 19th.
format: 1
locale: ko_KR
entities:
  # Members
  sitting_member:
    from: search_sitting_members
    columns:
      handle: code ??####
      twitter: sql iif(substr(handle, -1) < '4', 'https://twitter.example/' || lower(handle), '')
      facebook: sql iif(substr(handle, -2, 1) < '9', 'https://facebook.example/' || lower(handle), '')
      youtube: sql iif(substr(handle, -3, 1) < '7', 'https://youtube.example/' || lower(handle), '')
  english_profile:
    from: SELECT *, length(GTELT_ERACO) - length(replace(GTELT_ERACO, '대', '')) AS GTELT_TMS FROM search_all_members
  biography:
    from: >-
      SELECT t.*, t.UNIT_NM || ' ' || t.POLY_NM AS DAE, a.BRF_HST AS HAK
      FROM search_term_members t JOIN search_all_members a ON a.NAAS_CD = t.MONA_CD ORDER BY t._row
    # Shipped tasks are rewarded for finding that nothing gives a member's birthplace, clan seat or religion.
    columns: {JA: blank, HO: blank, BON: blank, POSI: blank, HOBBY: blank, BOOK: blank, SANG: blank, DEAD: blank}
  tenure:
    from: search_member_tenures
    where: MONA_CD IN (SELECT MONA_CD FROM search_sitting_members)
  committee_career:
    from: search_member_committee_careers
    where: MONA_CD IN (SELECT MONA_CD FROM search_sitting_members)
  plenary_diary:
    from: >-
      SELECT MONA_CD AS NAAS_CD, s.* FROM search_sitting_members m CROSS JOIN search_assembly_schedule s
      WHERE SCH_KIND = '본회의' AND SCH_DT >= '2024-05-30' ORDER BY m._row, s._row
  committee_diary:
    from: >-
      SELECT MONA_CD AS NAAS_CD, s.* FROM list_committee_members m JOIN search_assembly_schedule s ON CMIT_NM = DEPT_NM
      WHERE SCH_DT >= '2024-05-30' ORDER BY MONA_CD, s._row
  seminar:
    from: search_member_seminars
    columns: {presenter: person, discussant: person, time: sql SDATE || ' ' || STIME}
  regional_debate:
    from: search_member_seminars
    where: DESCRIPTION = '토론회' AND TITLE LIKE '%지역%' AND NAME NOT LIKE '%·%'
    columns: {term: [제22대], host: "sql replace(NAME, ' 의원실', '')"}
  press_conference:
    from: SELECT day FROM search_member_seminars WHERE day < '2026-03-18' AND _row % 2 ORDER BY _row
    columns:
      member: -> settled_member
      topic: &topics [인구변화, 지역균형, 기후적응, 물가안정, 청년주거, 돌봄경제, 디지털전환, 해양안전, 식량자립, 산업전환, 노후소득, 생활안전,
        교육격차, 문화다양성, 에너지자립, 공공의료, 골목경제, 우주산업, 일터혁신, 재정건전, 교통복지, 물관리]
      stand: [대책 촉구, 현안 입장 발표, 예산 확대 요구, 정책 제안]
      title: sql topic || ' ' || stand || ' 기자회견'
      time: ["10:00", "09:40", "10:20", "11:00", "11:20", "13:40", "14:00", "15:20"]
      start: sql day || ' ' || time
      seconds: integer 120..1200
      length: sql time(seconds, 'unixepoch')
      link: url
  settled_member: # They have sat since the term began, so any day of it is theirs.
    from: search_sitting_members
    where: MONA_CD IN (SELECT MONA_CD FROM search_member_tenures WHERE FRTO_DATE = '2024.05.30 ~')
  staff_vacancy:
    rows: 700
    columns:
      member: -> settled_member
      post: [인턴, 9급 비서관, 선임비서관, 보좌관, 8급 비서관, 6급 비서관, 입법보조원]
      work: [정책, 홍보, 행정, 수행]
      DEPT_NM_V: sql `member.HG_NM` || ' 의원실'
      TITLE_V: sql DEPT_NM_V || ' ' || post || ' 모집'
      CONTENT_L: sql work || ' 업무를 맡을 ' || post || ' 1명을 서류와 면접으로 뽑습니다.'
      REG_DT_D: date YYYY-MM-DD 2024-06-01..2026-03-17
      DT: sql REG_DT_D || ' ~ ' || date(REG_DT_D, '+14 days')
      USE_YN: sql iif(REG_DT_D >= '2026-03-04', '진행중', '마감')
  member_paper:
    rows: 1500
    columns:
      member: -> settled_member
      series: [의정보고서, 정책자료]
      topic: *topics
      aspect: &aspects [현황과 과제, 쟁점과 대안, 제도 개선 방향, 해외 사례와 시사점, 중장기 전망, 정책 효과]
      UPDATE_DT: date YYYY-MM-DD 2024-07-01..2026-03-17
      PUBLISH_DT: sql substr(UPDATE_DT, 1, 4)
      PUBLISHER: sql `member.HG_NM` || ' 의원실'
      TITLE: sql iif(series = '정책자료', topic || ' ' || aspect, PUBLISH_DT || ' ' || `member.HG_NM` || ' 의정보고서')
      DETAIL_VIEW_URL: url
    unique: [PUBLISHER, TITLE]
  member_study:
    from: >-
      SELECT HG_NM AS ASBLM_NM, PROFILE_UNIT_CD AS UNIT_CD, PROFILE_UNIT_NM AS UNIT_NM, FRTO_DATE FROM search_member_tenures
      WHERE FRTO_DATE LIKE '____.05.30 ~' OR FRTO_DATE LIKE '____.05.30 ~ ____.05.29' ORDER BY _row
    columns:
      topic: *topics
      aspect: *aspects
      days: integer 60..640
      RG_DE: sql date(substr(FRTO_DATE, 1, 4) || '-05-30', days || ' days')
      YEAR: sql substr(RG_DE, 1, 4)
      QUARTER: sql ((substr(RG_DE, 6, 2) + 2) / 3) || '분기'
      RPT_TITLE: sql topic || ' ' || aspect || ' 연구'
      DIV_NM: [소규모 연구용역]
      FILE_ID: key 1#######

  # The Speaker, and past terms
  speaker: # Two of the largest party and one of the second, by seniority, for each half of a term.
    from: >-
      WITH party AS (
        SELECT AGE, POLY_NM, row_number() OVER (PARTITION BY AGE ORDER BY count(*) DESC, POLY_NM) AS size
        FROM search_term_members GROUP BY AGE, POLY_NM),
      senior AS (
        SELECT m.HG_NM, UNIT_NM, 1936 + 4 * AGE AS year, size,
          row_number() OVER (PARTITION BY AGE, size ORDER BY length(UNITS) DESC, BTH_DATE, m.MONA_CD) AS place
        FROM search_term_members m JOIN party USING (AGE, POLY_NM)
        JOIN search_member_tenures t ON t.MONA_CD = m.MONA_CD AND PROFILE_UNIT_CD = UNIT_CD
        WHERE FRTO_DATE LIKE '____.05.30 ~' OR FRTO_DATE LIKE '____.05.30 ~ ____.05.29'),
      post (DIV, size, place, later) AS (VALUES
        ('의장', 1, 1, 0), ('부의장', 1, 3, 0), ('부의장', 2, 1, 0), ('의장', 1, 2, 2), ('부의장', 1, 4, 2), ('부의장', 2, 2, 2))
      SELECT DIV, HG_NM AS CHM_PN, UNIT_NM, iif(later, '후반기', '전반기') AS CHM_RMK,
        (year + later) || '.05.30 ~ ' || (year + later + 2) || '.05.29' AS CHM_APTM_YS
      FROM senior JOIN post USING (size, place) WHERE year + later < 2026 ORDER BY year + later DESC, size, place
  engagement:
    from: SELECT day FROM search_member_seminars WHERE _row % 3 = 0 ORDER BY _row
    columns:
      who: [의장, 의장, 부의장]
      time: ["10:00", "14:00", "11:00", "15:30", "09:00", "16:30"]
      topic: *topics
      act: [관련 단체 접견, 현장 방문, 전문가 오찬, 유공자 시상식, 기념식 축사]
      what: sql topic || ' ' || act
  term:
    from: >-
      SELECT UNIT_NM AS ERACO, '-' AS GCL_ELEC_DIV, 300 AS ASBLM_PSNUM, '4년' AS PROD, '' AS RMK,
        CASE AGE WHEN '20' THEN '2016. 4. 13.' WHEN '21' THEN '2020. 4. 15.' ELSE '2024. 4. 10.' END AS ELEC_DE,
        (1936 + 4 * AGE) || '. 5. 30.' AS TERM_BG, (1940 + 4 * AGE) || '. 5. 29.' AS TERM_ED
      FROM search_term_members GROUP BY AGE ORDER BY AGE DESC
  seniority_count:
    from: >-
      SELECT UNIT_NM AS ERACO, '재직 의원' AS DIV, count(*) AS YEARPECT, sum(n = '초선') AS NEWELCT, sum(n = '재선') AS TWOTERM,
        sum(n = '3선') AS THRTERM, sum(n = '4선') AS FOURTERM, sum(n = '5선') AS FIVTERM, sum(n = '6선') AS SIXTERM,
        sum(n = '7선') AS SEVTERM, sum(n = '8선') AS EIGTERM, sum(n = '9선') AS NINTERM
      FROM (SELECT UNIT_NM, REELE_GBN_NM AS n FROM search_term_members) GROUP BY 1 ORDER BY 1 DESC
  women_count:
    from: >-
      SELECT UNIT_NM AS ERACO, count(*) AS SUM, '' AS RMK, sum(NOT listed) AS LCST_FMLAWMKCT, sum(listed) AS NATION_FMLAWMKCT,
        group_concat(iif(listed, NULL, HG_NM), ', ') AS LCST_FMLAWMKNM,
        group_concat(iif(listed, HG_NM, NULL), ', ') AS NATION_FMLAWMKNM
      FROM (SELECT *, ORIG_NM = '비례대표' AS listed FROM search_term_members WHERE SEX_GBN_NM = '여') GROUP BY 1 ORDER BY 1 DESC
  region_count:
    from: >-
      SELECT UNIT_NM AS ERACO, POLY_NM AS PLPT_NM, count(*) AS SUM, sum(r = '비례') AS PRPR, sum(r = '서울') AS SEOUL,
        sum(r = '부산') AS BUSAN, sum(r = '대구') AS DEAGU, sum(r = '인천') AS INCHUN, sum(r = '광주') AS GWANGJU,
        sum(r = '대전') AS DEAJUN, sum(r = '울산') AS ULSAN, sum(r = '세종') AS SEJONG, sum(r = '경기') AS GYUNGGI,
        sum(r = '강원') AS GANGWON, sum(r = '충북') AS CHUNGBUK, sum(r = '충남') AS CHUNGNAM, sum(r = '전북') AS JUNBUK,
        sum(r = '전남') AS JUNNAM, sum(r = '경북') AS KYUNGBUK, sum(r = '경남') AS KYUNGNAM, sum(r = '제주') AS JEJU,
        0 AS TNCFUCT, '승계·보궐 포함' AS RMK
      FROM (SELECT *, substr(ORIG_NM, 1, 2) AS r FROM search_term_members) GROUP BY 1, 2 ORDER BY 1 DESC, 3 DESC, 2
  election_result:
    from: >-
      SELECT UNIT_NM AS ORD_NO, POLY_NM AS PLPT_NM, count(*) AS PLMST_PSNCNT, sum(ORIG_NM = '비례대표') AS PRPRR_PSNCNT,
        round((count(*) + 10) / 3.9, 1) AS NFVP_RT
      FROM search_term_members m JOIN search_member_tenures t ON t.MONA_CD = m.MONA_CD AND PROFILE_UNIT_CD = UNIT_CD
      WHERE FRTO_DATE LIKE (1936 + 4 * AGE) || '.05.30%' GROUP BY 1, 2 ORDER BY 1 DESC, 3 DESC, 2

  # Bills
  bill:
    from: >-
      SELECT '제' || AGE || '대' AS ERACO, AGE, BILL_ID, BILL_NO, BILL_NAME, BILL_KIND, PROPOSER, PROPOSER_KIND, PROPOSE_DT,
        CURR_COMMITTEE, CURR_COMMITTEE_ID, COMMITTEE_DT, CMT_PRESENT_DT, CMT_PROC_DT, CMT_PROC_RESULT_CD, LAW_SUBMIT_DT,
        LAW_PRESENT_DT, LAW_PROC_DT, LAW_PROC_RESULT_CD, PROC_RESULT_CD, PROC_DT, RST_PROPOSER, RST_MONA_CD,
        iif(NOTI_ED_DT = '' AND COMMITTEE_DT != '',
          min(date(PROPOSE_DT, (12 + BILL_NO % 8) || ' days'), '2026-03-17'), '') AS NOTI_ED_DT
      FROM search_all_bills ORDER BY _row
  pending_bill:
    from: search_all_bills
    where: PROC_RESULT_CD = ''
  voted_bill:
    from: >-
      SELECT b.*, VOTE_TCNT, YES_TCNT, NO_TCNT, BLANK_TCNT, '제' || b.AGE || '대' AS ERACO,
        b.PROC_DT = max(b.PROC_DT) OVER () AS latest
      FROM search_vote_tallies t JOIN search_all_bills b USING (BILL_ID) ORDER BY t._row
  judiciary_review:
    from: >-
      SELECT b.*, ERACO, SESS || ' ' || DGR || ' 전체회의' AS meeting, '상정/의결(' || LAW_PROC_RESULT_CD || ')' AS outcome
      FROM search_all_bills b JOIN get_minutes_detail ON CONF_DT = LAW_PROC_DT AND CMIT_NM = '법제사법위원회'
      WHERE LAW_PROC_DT != '' AND CONF_KND != '국정감사 회의록' ORDER BY b._row
  budget_meeting:
    from: >-
      SELECT r.* FROM search_all_bills b CROSS JOIN list_bill_committee_reviews r USING (BILL_ID)
      WHERE BILL_KIND = '예산안' ORDER BY r._row
  preliminary_review:
    from: >-
      SELECT b.*, ERACO, CMIT_NM AS ADCMIT_NM, min(CONF_DT) AS ADCMIT_PRSNT_DT, max(CONF_DT) AS ADCMIT_PROC_DT
      FROM search_all_bills b CROSS JOIN get_minutes_detail ON CONF_DT > COMMITTEE_DT AND CONF_DT <= CMT_PROC_DT
      WHERE BILL_KIND = '예산안' AND CONF_KND = '상임위원회 회의록' GROUP BY BILL_ID, CMIT_NM ORDER BY b._row, CMIT_NM
    columns: {ADCMIT_PROC_RSLT: [수정가결, 원안가결]}
  bill_event:
    from: >-
      WITH step (n, STAGE, DTL_STAGE) AS (VALUES (1, '접수', '접수'), (2, '위원회 심사', '의결'), (3, '최종 처리', '처리'), (4, '공포', '공포'))
      SELECT CASE n WHEN 1 THEN PROPOSE_DT WHEN 2 THEN CMT_PROC_DT WHEN 3 THEN PROC_DT ELSE PROM_DT END AS DT,
        CASE n WHEN 2 THEN CMT_PROC_RESULT_CD WHEN 3 THEN PROC_RESULT_CD ELSE DTL_STAGE END AS ACT_STATUS,
        STAGE, DTL_STAGE, AGE, BILL_ID, BILL_NO, BILL_NAME AS BILL_NM, BILL_KIND, COMMITTEE, COMMITTEE_ID
      FROM search_all_bills CROSS JOIN step WHERE DT != '' ORDER BY DT DESC, n, BILL_NO
  earlier_motion:
    from: >-
      WITH kind (BILL_KIND, pattern, every) AS (VALUES
        ('결의안', '{} 대책 촉구 결의안', 3), ('동의안', '{} 협력 협정 비준동의안', 5), ('건의안', '{} 지원 확대 건의안', 11),
        ('인사청문요청안', '{post} 후보자({nominee}) 인사청문요청안', 7), ('국정조사', '{} 실태 국정조사 결과보고서 채택의 건', 37))
      SELECT BILL_KIND, pattern, date('2016-03-01', (-8 * m._row - every) || ' days') AS PROPOSE_DT,
        1918000 - 90 * m._row - every AS BILL_NO, COMMITTEE_NAME AS COMMITTEE_NM, HR_DEPT_CD AS CURR_COMMITTEE_ID
      FROM search_sitting_members m JOIN kind ON m._row % every = 0 JOIN list_committees c ON c._row = 1 + m._row % 17
      WHERE m._row <= 160
      UNION ALL SELECT '결산', (2015 - _row) || '회계연도 결산', (2016 - _row) || '-05-31', 1920000 - 4900 * _row + 1,
        '예산결산특별위원회', '9700049' FROM list_committees WHERE _row <= 3
      ORDER BY 4 DESC
    columns:
      AGE: ["19"]
      ERACO: [제19대]
      BILL_ID: key PRC_?#?#?#?#?#?#?#?#?#?#?#?#?#?#?#
      topic: *topics
      APPOINT_NAME: person
      APPOINT_GRADE: sql CASE COMMITTEE_NM WHEN '법제사법위원회' THEN '검찰총장' WHEN '정보위원회' THEN '국가정보원장' ELSE '국무위원' END
      BILL_NM: sql replace(replace(replace(pattern, '{}', topic), '{post}', APPOINT_GRADE), '{nominee}', APPOINT_NAME)
      PROPOSER_KIND_CD: sql iif(BILL_KIND IN ('결의안', '건의안', '국정조사'), '위원장', '정부')
      PROPOSER: sql iif(PROPOSER_KIND_CD = '정부', '정부', replace(COMMITTEE_NM, '위원회', '위원장'))
      COMMITTEE_SUBMIT_DT: sql date(PROPOSE_DT, 'weekday 1')
      COMMITTEE_PRESENT_DT: sql date(COMMITTEE_SUBMIT_DT, '8 days')
      COMMITTEE_PROC_DT: sql date(COMMITTEE_SUBMIT_DT, '15 days')
      RGS_PROC_DT: sql date(COMMITTEE_SUBMIT_DT, '24 days')
      CURR_TRANS_DT: sql date(RGS_PROC_DT, '1 day')
      ANNOUNCE_DT: blank
      PROC_RESULT_CD: [원안가결, 수정가결]
      hearing_result: [경과보고서 채택, 경과보고서 미채택]
      YES_TCNT: integer 155..240
      NO_TCNT: integer 0..30
      BLANK_TCNT: integer 0..15
      VOTE_TCNT: sql YES_TCNT + NO_TCNT + BLANK_TCNT
      HWP_DWLD_URL: url
      PDF_DWLD_URL: url

  # Counts
  term_total:
    from: >-
      SELECT '제' || AGE || '대' AS ERACO, count(*) AS SBM, sum(r LIKE '%가결') AS DEAL_CN_PSSG, sum(r = '부결') AS DEAL_CN_RJCTN,
        sum(r LIKE '%폐기' AND r != '임기만료폐기') AS DEAL_CN_DSU, sum(r = '철회') AS DEAL_CN_WTHD, 0 AS DEAL_CN_GVB,
        sum(r = '') AS DEAL_CN_RSVT, sum(r = '임기만료폐기') AS TERM_EXPR_DSU
      FROM (SELECT AGE, PROC_RESULT_CD AS r FROM search_all_bills) GROUP BY 1 ORDER BY 1 DESC
  kind_count:
    from: >-
      SELECT '제' || AGE || '대' AS ERACO, BILL_KIND AS BIL_DIV_NM, PROPOSER_KIND AS BIL_DIV_NM2, count(*) AS RCP_CNT,
        sum(PROC_RESULT_CD != '') AS PROC_CNT, sum(PROC_RESULT_CD = '') AS RSVT_CNT
      FROM search_all_bills GROUP BY 1, 2, 3
  committee_count:
    from: >-
      SELECT '제' || AGE || '대' AS ERACO, CURR_COMMITTEE AS CMIT_NM, PROC_RESULT_CD = '' AS pending, count(*) AS CMIT_BY_SUM,
        sum(law) AS LGSLB_SUM, sum(law AND PROPOSER_KIND != '정부') AS LGSLB_ASBLM_PRPSR_CNT,
        sum(law AND PROPOSER_KIND = '정부') AS LGSLB_GVRN_PRPSR_CNT, sum(BILL_KIND = '예산안') AS DRFBD_CNT, 0 AS none
      FROM (SELECT *, BILL_KIND = '법률안' AS law FROM search_all_bills) WHERE CURR_COMMITTEE != '' GROUP BY 1, 2, 3
  outcome_count:
    from: >-
      WITH law AS (SELECT *, PROC_RESULT_CD AS r FROM search_all_bills WHERE BILL_KIND = '법률안')
      SELECT '제' || AGE || '대' AS ERACO, side, name, count(*) AS RCP_CNT, sum(r != '') AS PROC_CNT, sum(r = '') AS RSVT_CNT,
        sum(r LIKE '%가결' OR r LIKE '%반영폐기') AS REFT_SUBT, sum(r = '원안가결') AS OBIL_PSSG_CNT,
        sum(r = '수정가결') AS AMND_PSSG_CNT, sum(r = '대안반영폐기') AS ALTPL_REFT_CNT, sum(r = '수정안반영폐기') AS AMND_REFT_CNT,
        sum(r IN ('부결', '폐기', '임기만료폐기', '철회')) AS UN_REFT_SUBT, sum(r = '부결') AS RJCTN_CNT,
        sum(r IN ('폐기', '임기만료폐기')) AS DSU_CNT, sum(r = '철회') AS WTHD_CNT, 0 AS GVB_CNT, 0 AS ETC_CNT
      FROM (SELECT AGE, r, 'committee' AS side, CURR_COMMITTEE AS name FROM law
        UNION ALL SELECT AGE, r, 'proposer', PROPOSER_KIND FROM law)
      WHERE name != '' GROUP BY 1, 2, 3
  petition: {from: get_petition_detail}
  petition_count:
    from: >-
      SELECT ERACO, JRCMIT_NM AS CMIT_NM, count(*) AS RCP_CNT, sum(result = '채택') AS ACP_CNT,
        sum(result = '본회의불부의') AS NOT_SUBMIT_CNT, sum(result = '철회') AS WTHD_CNT, sum(result LIKE '%폐기') AS DSU_CNT,
        sum(result != '') AS REFT_SUBT, sum(result = '') AS NOT_FINISH_CNT
      FROM get_petition_detail GROUP BY 1, 2
  committee:
    from: list_committees
    columns:
      UNCS_CNT: integer 0..3
      CLAW_MIS_CNT: integer 1..4
      OVER_CLAW_MIS_CNT: integer 0..1
      CONF_NM: blank
      LBRD_STAT: [중계 없음]

  # Meetings
  meeting:
    from: get_minutes_detail
    columns:
      kind: sql replace(CONF_KND, ' 회의록', '')
      code: sql '1000' || term
      title: sql SESS || ' ' || DGR || ' ' || CMIT_NM || iif(kind = '국정감사', ' 국정감사', '')
      link: url
  schedule_entry:
    from: search_assembly_schedule
    where: SCH_KIND != '국회행사'
  committee_meeting: # A subcommittee meets early on a day when its committee has bills before it.
    from: >-
      SELECT *, '전체회의' AS TITLE, called AS time, CONF_ID AS id, '' AS SB_CMIT_CD, '' AS subcommittee, DGR AS degree,
        iif(PBHRG_YN = 'Y' AND business != '공청회', '공청회, ', '') || business AS ANGUN, '1000' || term AS code
      FROM get_minutes_detail WHERE CMIT_NM != '본회의' AND CONF_KND != '국정감사 회의록'
      UNION ALL SELECT *, '소위원회', '08:00', 'N1' || substr(CONF_ID, 3), CMIT_CD || '1', '법안심사소위원회',
        '제' || row_number() OVER (PARTITION BY CMIT_CD, SESS ORDER BY CONF_DT) || '차', '법률안 축조 심사', '1000' || term
      FROM get_minutes_detail WHERE CONF_KND = '상임위원회 회의록' AND business LIKE '의안 __건%'
      ORDER BY CONF_DT DESC, CMIT_NM, time
    columns: {kind: [소위원회 회의록]}
  agenda_item:
    from: >-
      SELECT m.CONF_ID, m.ERACO, m.SESS, m.DGR, m.CONF_DT AS CONF_DATE, term AS DAE_NUM, CMIT_NM AS COMM_NAME, CMIT_CD AS DEPT_CD,
        replace(m.CONF_KND, ' 회의록', '') AS CLASS_NAME, ltrim(m.CONF_ID, 'N0') AS CONFER_NUM, 1 AS BLL_LV,
        m.ERACO || ' ' || m.SESS || ' ' || m.DGR || ' ' || CMIT_NM AS TITLE,
        row_number() OVER (PARTITION BY m.CONF_ID ORDER BY a._row) AS BLL_NO,
        coalesce(a.BILL_NM || '(의안번호 ' || b.BILL_NO || ')', business) AS item
      FROM get_minutes_detail m LEFT JOIN (SELECT * FROM list_meeting_bills LIMIT -1) a USING (CONF_ID)
      LEFT JOIN search_all_bills b ON b.BILL_ID = a.BILL_ID ORDER BY m._row, a._row
  minutes_index:
    from: >-
      SELECT term AS TH, CMIT_NM, CMIT_CD, replace(CONF_KND, ' 회의록', '') AS CLASS_NM, '' AS SUB_CMIT_CD, '' AS SUB_CMIT_NM,
        dense_rank() OVER (ORDER BY CONF_KND) AS CLASS_ID
      FROM get_minutes_detail GROUP BY term, CONF_KND, CMIT_NM ORDER BY term DESC, CONF_KND, CMIT_NM
  attachment:
    from: >-
      WITH kind (FILE_KND, every, among) AS (VALUES
        ('보고사항', 1, '%'), ('서면질의답변서', 5, '%'), ('제안설명서', 4, '의안%'), ('시청각자료', 17, '%'), ('시정조치 결과보고서', 5, '국정감사'))
      SELECT m.*, FILE_KND, CMIT_NM || ' ' || FILE_KND AS FILE_CN, ltrim(CONF_ID, 'N0') AS CONFER_NUM
      FROM get_minutes_detail m JOIN kind ON m._row % every = 0 AND business LIKE among ORDER BY m._row, FILE_KND
    columns: {DOWN_URL: url}
  speech_clip:
    from: >-
      SELECT m.*, HG_NM, SESS || ' ' || DGR || ' ' || CMIT_NM AS TITLE
      FROM get_minutes_detail m JOIN search_member_committee_careers c ON PROFILE_SJ = ERACO || ' ' || CMIT_NM
      WHERE (m._row + c._row) % 16 = 0 AND replace(CONF_DT, '-', '.') >= substr(FRTO_DATE, 1, 10)
        AND replace(CONF_DT, '-', '.') <= substr(FRTO_DATE || ' 9', 14) ORDER BY m._row, c._row
    columns: {seconds: integer 60..420, REC_TIME: "sql time(seconds, 'unixepoch')", LINK_URL: url}
  earlier_meeting:
    from: >-
      WITH kind (kind, body, every) AS (VALUES
        ('특별위원회', '정치개혁 특별위원회', 4), ('국정조사', '공공사업 국정조사 특별위원회', 7), ('연석회의', NULL, 13), ('전원위원회', '전원위원회', 41))
      SELECT kind, coalesce(body, COMMITTEE_NAME) AS CMIT_NM, iif(body IS NULL, HR_DEPT_CD, 9700400 - every) AS CMIT_CD,
        date('2016-03-01', (-8 * m._row) || ' days', 'weekday 3') AS CONF_DT, '제' || (340 - m._row / 5) || '회' AS SESS,
        '제' || (5 - m._row % 5) || '차' AS DGR
      FROM search_sitting_members m JOIN kind ON m._row % every = 0 JOIN list_committees c ON c._row = 1 + m._row % 17
      WHERE m._row <= 160
      UNION ALL SELECT '국회본회의', '본회의', '', '2013-02-25', '제313회', '제1차' ORDER BY 4 DESC, 1
    columns:
      ERACO: [제19대]
      DAE_NUM: ["19"]
      UNIT_CD: ["100019"]
      CONFER_NUM: key 2####
      CONF_ID: sql 'N0' || CONFER_NUM
      CONF_KND: sql kind || ' 회의록'
      TITLE: sql ERACO || ' ' || SESS || ' ' || DGR || ' ' || CMIT_NM
      topic: *topics
      SUB_NUM: ["1"]
      SUB_NAME: sql '1. ' || topic || ' 대책에 관한 건'
      MEETTING_TIME: ["14:00", "10:00"]
  committee_post:
    rows: 1500
    columns:
      committee: -> standing_committee
      topic: *topics
      kind: [검토보고서, 업무보고 자료, 정책연구 자료, 현안 참고자료]
      ARTICLE_TITLE: sql topic || ' 관련 ' || kind
      CREATE_DT: date YYYY-MM-DD 2016-07-01..2026-03-17
  standing_committee: {from: list_committees, where: CMT_DIV_NM = '상임위원회'}
  audit_report:
    from: >-
      SELECT substr(CONF_DT, 1, 4) AS RPT_YR, CMIT_NM FROM list_audit_minutes GROUP BY 1, 2 ORDER BY 1 DESC, 2
    columns:
      report: sql RPT_YR || '년도 ' || CMIT_NM || ' 국정감사 결과보고서'
      response: sql RPT_YR || '년도 ' || CMIT_NM || ' 국정감사 시정 요구 처리 결과'
      report_link: url
      response_link: url
  agency_report:
    from: >-
      SELECT DISTINCT substr(CONF_DT, 1, 4) AS year, ERACO, CMIT_NM, GVRN_OC_NM AS SBM_INST_NM
      FROM list_audit_minutes JOIN (SELECT DISTINCT JRCMIT_NM, GVRN_OC_NM FROM get_petition_detail) ON JRCMIT_NM = CMIT_NM
      WHERE GVRN_OC_NM != '' ORDER BY 1 DESC, 4
    columns:
      topic: *topics
      days: integer 0..90
      RPT_TTL: sql (year - 1) || '년도 ' || topic || ' 시책에 관한 연차보고서'
      RCP_DT: sql date(year || '-06-15', days || ' days', 'weekday 2')
      TRSF_DT: sql date(RCP_DT, '2 days')

  # Publications and news. A series has an issue on every so many of a year's meeting days.
  nabo_publication:
    from: >-
      WITH series (series, pattern, every) AS (VALUES
        ('정책연구용역', '{} 연구', 12), ('NABO Focus', '[NABO Focus 제{n}호] {}', 16),
        ('결산 분석', '{last}회계연도 결산 분석: {topic}', 40), ('경제 분석', '{}', 30),
        ('경제·산업동향', '경제·산업동향 & 이슈 제{n}호', 21), ('경제재정수첩', '{year} 경제재정수첩', 300),
        ('경제전망', '{year}년 경제전망 제{n}호', 120), ('대한민국 공공기관', '{year} 대한민국 공공기관', 300),
        ('대한민국 재정', '{year} 대한민국 재정', 300), ('대한민국 지방재정', '{year} 대한민국 지방재정', 300),
        ('대한민국 경제', '{year} 대한민국 경제', 300), ('대한민국 조세', '{year} 대한민국 조세', 300),
        ('비용추계·재정전망', '{topic} 재정소요 추계', 35), ('예산 분석', '{year}년도 {topic} 예산 분석', 20),
        ('재정동향', '재정동향 & 이슈 제{n}호', 80), ('재정사업 평가', '{topic} 사업 평가', 14),
        ('조세 분석', '{topic} 조세 지원 분석', 25), ('조세수첩', '{year} 조세수첩', 300),
        ('추계·세제', '추계&세제 이슈 제{n}호', 70), ('홍보물', '{year} 국회예산정책처 안내', 300),
        ('예산정책연구', '예산정책연구 제{n}호', 90), ('예산춘추', '예산춘추 제{n}호', 60), ('토론회', '{topic} 토론회 결과보고서', 75),
        ('연차보고서', '{last} 국회예산정책처 연차보고서', 300)),
      days AS (
        SELECT CONF_DT AS day, substr(CONF_DT, 1, 4) AS y, row_number() OVER (PARTITION BY substr(CONF_DT, 1, 4) ORDER BY CONF_DT) AS n
        FROM get_minutes_detail GROUP BY 1)
      SELECT series, day, replace(replace(replace(pattern, '{year}', y), '{last}', y - 1),
        '{n}', row_number() OVER (PARTITION BY series ORDER BY day)) AS pattern
      FROM days JOIN series ON n % every = (20 + length(pattern)) % every ORDER BY day DESC, series
    columns:
      topic: *topics
      aspect: *aspects
      title: sql replace(replace(pattern, '{}', '{topic} ' || aspect), '{topic}', topic)
      link: url
      department: [예산분석실, 경제분석국, 추계세제분석실, 기획관리관실]
      field: [기관 운영]
  nars_publication:
    from: >-
      WITH series (series, pattern, every) AS (VALUES
        ('외국입법·정책 분석', '주요국의 {topic} 정책', 45), ('기타자료', '{topic} 자료집', 30),
        ('세미나·간담회', '{topic} 전문가 간담회', 11), ('국회입법조사처보', '국회입법조사처보 제{n}호', 60),
        ('홍보책자', '{year} 국회입법조사처 안내', 300), ('NARS 현안분석', '{}', 10),
        ('국정감사 관련', '{year} 국정감사 이슈: {topic}', 50), ('국제통계', '국제통계로 본 {topic}', 110),
        ('외국입법 동향', '{topic} 관련 외국의 입법 동향', 35), ('이슈와 논점', '{}', 5), ('입법·정책보고서', '{}', 18),
        ('입법영향분석', '{topic} 제도의 입법영향분석', 32), ('지표로 보는 이슈', '지표로 보는 {topic}', 24),
        ('정책연구용역', '{} 연구', 15), ('입법과 정책', '입법과 정책 제{n}호', 80),
        ('의회외교 동향', '{topic} 분야 의회외교의 과제', 40), ('연차보고서', '{last} 국회입법조사처 연차보고서', 300)),
      days AS (
        SELECT CONF_DT AS day, substr(CONF_DT, 1, 4) AS y, row_number() OVER (PARTITION BY substr(CONF_DT, 1, 4) ORDER BY CONF_DT) AS n
        FROM get_minutes_detail GROUP BY 1)
      SELECT series, day, replace(replace(replace(pattern, '{year}', y), '{last}', y - 1),
        '{n}', row_number() OVER (PARTITION BY series ORDER BY day)) AS pattern
      FROM days JOIN series ON n % every = (20 + length(pattern)) % every ORDER BY day DESC, series
    columns:
      topic: *topics
      aspect: *aspects
      title: sql replace(replace(pattern, '{}', '{topic} ' || aspect), '{topic}', topic)
      link: url
      id: key 1??##??####
  other_publication:
    from: >-
      WITH series (body, series, pattern, every) AS (VALUES
        ('미래연구원', '브리프', '{}', 20), ('미래연구원', '연구보고서', '{} 연구', 18),
        ('미래연구원', '미래포럼', '제{n}회 미래포럼: {topic}', 40), ('미래연구원', '미래서평', '{topic}의 미래를 읽다', 110),
        ('미래연구원', '미래생각', '{topic}에 관한 생각', 14), ('미래연구원', '미래칼럼', '{topic}, 다음 세대의 선택', 22),
        ('미래연구원', '연차보고서', '{last} 국회미래연구원 연차보고서', 300),
        ('도서관', '최신외국입법정보', '{topic} 관련 해외 입법례', 16),
        ('도서관', '현안, 외국에선', '{topic}, 외국에선 어떻게 하나', 25), ('도서관', '연간보고서', '{last} 국회도서관 연간보고서', 300),
        ('도서관', '정책연구용역', '{topic} 정보 서비스 연구', 70), ('국회', '국회보', '국회보 제{n}호', 21),
        ('국회', '편람', '{year} 의정 실무 편람', 300), ('법제실', '법제 자료', '{topic} 분야 입법 과제', 20),
        ('법제실', '법제사례', '{topic} 법제 사례 연구', 70), ('법제실', '행정입법', '{topic} 분야 행정입법 분석', 75),
        ('법제실', '헌재결정', '최근 헌재결정과 개정대상 법률 제{n}호', 100)),
      days AS (
        SELECT CONF_DT AS day, substr(CONF_DT, 1, 4) AS y, row_number() OVER (PARTITION BY substr(CONF_DT, 1, 4) ORDER BY CONF_DT) AS n
        FROM get_minutes_detail GROUP BY 1)
      SELECT body, dense_rank() OVER (ORDER BY series) AS number, series, day, replace(replace(replace(pattern, '{year}', y), '{last}', y - 1),
        '{n}', row_number() OVER (PARTITION BY series ORDER BY day)) AS pattern
      FROM days JOIN series ON n % every = (20 + length(pattern)) % every ORDER BY day DESC, series
    columns:
      topic: *topics
      aspect: *aspects
      title: sql replace(replace(pattern, '{}', '{topic} ' || aspect), '{topic}', topic)
      link: url
      author: person
      panel: person
      publisher: sql '국회' || body
      press: name 출판사
      year: sql substr(day, 1, 4)
      forum_day: sql iif(series = '미래포럼', day, '')
      forum_panel: sql iif(series = '미래포럼', panel, '')
  post:
    from: >-
      WITH series (series, pattern, every) AS (VALUES
        ('보도자료', '국회, {topic} 정책 자료 공개', 9), ('의장단 보도자료', '{who}, {topic} 현장 의견 청취', 15),
        ('영문 소식', 'National Assembly Bulletin No. {n}', 20),
        ('영문 동정', 'The Speaker receives visitors ({day})', 40),
        ('영문 연설', 'Remarks by the Speaker ({day})', 110), ('방송 기타', '{}', 20),
        ('방송 의장단', '{who}, {topic} 대책 당부', 20), ('방송 인물', '{topic} 전문가에게 듣는다', 25),
        ('방송 정당', '여야, {topic} 해법 두고 공방', 3), ('국회는 지금', '국회, {topic} 논의 이어가', 20),
        ('국회 동향', '국회 직원 {topic} 학습 모임', 60), ('그건 이렇습니다', '{topic} 제도, 그건 이렇습니다', 30),
        ('발간물 소개', '새 보고서로 본 {topic}', 25), ('보좌진 이야기', '{topic} 정책을 맡은 보좌진의 하루', 60),
        ('부의장 동향', '부의장, {topic} 관계자 격려', 35), ('사무총장 동향', '사무총장, {topic} 업무 점검', 35),
        ('외부 기고', '[기고] {}', 30), ('맛과 멋', '의원의 맛과 멋 제{n}화', 70), ('의장 동향', '의장, {topic} 협력 강조', 20),
        ('의사일정 공지', '의사일정 안내 ({day})', 40), ('주요 정치일정', '주요 정치일정 ({day})', 20),
        ('의회외교', '{topic} 협력 {visit} 결과', 12), ('의회외교포럼', '의회외교포럼 {topic} 활동 보고', 50),
        ('의회외교 동향', '의회외교 동향 제{n}호', 50), ('해외 법률', '{land}, {topic} 관련 법률 개정', 15),
        ('어린이국회 결과', '{last}년 어린이국회 개최 결과', 300), ('어린이국회 우수작', '어린이가 제안한 {topic} 법안', 80)),
      days AS (
        SELECT CONF_DT AS day, substr(CONF_DT, 1, 4) AS y, row_number() OVER (PARTITION BY substr(CONF_DT, 1, 4) ORDER BY CONF_DT) AS n
        FROM get_minutes_detail GROUP BY 1)
      SELECT series, day, replace(replace(replace(replace(pattern, '{year}', y), '{last}', y - 1),
        '{n}', row_number() OVER (PARTITION BY series ORDER BY day)), '{day}', day) AS pattern
      FROM days JOIN series ON n % every = (20 + length(pattern)) % every ORDER BY day DESC, series
    columns:
      topic: *topics
      aspect: *aspects
      who: [의장, 부의장]
      visit: [방문외교, 초청외교, 국제회의]
      land: [미국, 일본, 독일, 프랑스, 영국, 호주]
      title: sql replace(replace(replace(replace(replace(pattern, '{}', '{topic} ' || aspect), '{topic}', topic), '{who}', who), '{visit}', visit), '{land}', land)
      link: url
      id: key 1#####
      author: person
      department: [의사과]
      body: &bodies [국회사무처, 국회도서관, 국회예산정책처, 국회입법조사처]
      text: sql title || '. 자세한 내용은 링크에 있습니다.'
  article:
    from: >-
      SELECT '의원 입법안' AS series, PROPOSE_DT AS day, RST_PROPOSER || ' 의원, ' || BILL_NAME || ' 발의' AS title
      FROM search_bills WHERE _row % 40 = 0
      UNION ALL SELECT '의원실 행사', day, NAME || ', ' || TITLE || ' 열어' FROM search_member_seminars
      WHERE _row % 8 = 0 AND day < '2026-03-18'
      UNION ALL SELECT iif(CMIT_NM = '본회의', '본회의', '위원회'), CONF_DT, CMIT_NM || ', ' || business FROM get_minutes_detail
      WHERE term = '22' OR CMIT_NM = '본회의'
      ORDER BY 2 DESC, 3
    columns: {text: sql day || ' 국회 소식입니다. ' || title || '.', link: url}
  programme:
    from: >-
      WITH slot (FORMATION_TIME, PRO_TITLE) AS (VALUES
        ('07:00', '아침 의정 뉴스'), ('10:00', '회의 중계'), ('13:00', '정책 대담'), ('18:00', '저녁 의정 뉴스'), ('21:00', '입법 다큐'))
      SELECT date('2026-03-26', -_row || ' days') AS FORMATION_DT, slot.* FROM get_minutes_detail CROSS JOIN slot
      WHERE _row <= 450 ORDER BY 1 DESC, 2
    columns: {topic: *topics, ADD_DISCRIPT: "sql iif(PRO_TITLE IN ('정책 대담', '입법 다큐'), topic || ' 편', '')"}
  english_term:
    rows: 20
    columns:
      DPLM_WORD: [본회의, 상임위원회, 소위원회, 교섭단체, 국정감사, 국정조사, 인사청문회, 공청회, 정기회, 임시회, 의사정족수, 대표발의자, 수정안, 청원, 기권,
        산회, 회의록, 무제한토론, 비례대표, 원내대표]
      DPLM_WORD_EN: [plenary session, standing committee, subcommittee, negotiating group, inspection of state administration,
        investigation of state administration, confirmation hearing, public hearing, regular session, extraordinary session,
        quorum, lead sponsor, amendment, petition, abstention, adjournment, minutes, filibuster, proportional representation,
        floor leader]
  diplomacy_roster:
    from: >-
      SELECT SESS_BG_DT AS STND_DT, ERACO AS UNIT_NM, '1000' || substr(ERACO, 2, 2) AS UNIT_CD, value AS body,
        ERACO || ' 국회 ' || value || ' 명단' AS RPT_TITLE
      FROM list_assembly_sessions, json_each('["의원외교협의회", "의원친선협회"]') WHERE SESS_BG_DT LIKE '%-09-01' ORDER BY 1 DESC, 4
    columns: {WRT_NM: [국제국], FILE_ID: key 2#######}

  # Research groups
  group_year:
    from: >-
      SELECT g.*, year, row_number() OVER (PARTITION BY year ORDER BY (g._row * 37 + year * year) % 101, g._row) AS place
      FROM search_research_groups g JOIN (SELECT DISTINCT REGDAESU, YEAR AS year FROM search_research_group_reports) y
      USING (REGDAESU) ORDER BY year DESC, place
    columns:
      NOR_ENTERATM: integer 500000..6000000
      BUS_GOATM: integer 500000..5000000
      SPE_WORKATM: integer 100000..2000000
      POLICY_RESRCH_ATM: integer 2000000..15000000
      award: sql iif(place + 0 <= 2, '최우수', '우수')
      PRZ_MONEY: sql iif(place + 0 <= 2, 5000000, 3000000)
  group_total:
    from: >-
      SELECT YEAR, '제' || REGDAESU || '대' AS term, sum(REPORT_CLASSIFICATION_NM = '정책연구보고서') AS POL_RSC_RPT,
        (SELECT count(*) FROM search_research_groups g WHERE g.REGDAESU = r.REGDAESU) AS GROUP_CNT
      FROM search_research_group_reports r GROUP BY 1, 2 ORDER BY 1 DESC
    columns: {LEG_INIT: integer 80..260, SEMINAR: integer 150..420, CONF: integer 90..300, RESC: integer 20..90}

  # Visitors
  course:
    rows: 200
    columns:
      EDU_GUBUN_NM: [지방의회 의원, 지방의회 직원, 일반 시민, 대학생]
      EDU_GUBUN_CD: sql CASE EDU_GUBUN_NM WHEN '지방의회 의원' THEN 1 WHEN '지방의회 직원' THEN 2 WHEN '대학생' THEN 4 ELSE 3 END
      subject: [의회 운영, 예산 심사, 입법 실무, 정책 분석, 토론 기법]
      day: date YYYY-MM-DD 2021-01-01..2026-04-30
      start: sql date(day, 'weekday 2')
      EDU_TITLE_NM: sql substr(start, 1, 4) || '년 ' || subject || ' 과정'
      EDU_OJR: sql EDU_GUBUN_NM || ' 가운데 희망자'
      EDU_PLC_NM: [국회의정관, 국회의정연수원, 온라인]
      EDU_FXDNOPPL: ["40", "30", "60", "80"]
      EDU_DPSTG_EXPENSE: ["120000", "90000", "180000"]
      EDU_INQ_CNT: integer 40..5000
      CRT_DT: sql date(start, '-50 days')
      EDU_DT: sql start || ' ~ ' || date(start, '2 days')
      EDU_APL_DT: sql date(start, '-35 days') || ' ~ ' || date(start, '-14 days')
      EDU_APL_CNC_DT: sql date(start, '-35 days') || ' ~ ' || date(start, '-7 days')
  public_event:
    rows: 320
    columns:
      series: [전시, 공연, 영화, 박물관 체험, 개방행사]
      place: name
      theme: [의 봄, 의 기억, 에서 온 편지, 의 사계, 의 밤]
      title: sql place || theme || ' ' || series
      start: date YYYY-MM-DD 2019-01-01..2026-04-30
      finish: sql date(start, iif(series IN ('공연', '영화'), 0, 12) || ' days')
      dates: sql iif(start = finish, start || ' 19:00', start || ' ~ ' || finish)
      booking: sql date(start, '-14 days') || ' ~ ' || date(start, '-2 days')
      venue: sql CASE series WHEN '전시' THEN '국회 아트갤러리' WHEN '개방행사' THEN '국회 잔디마당' WHEN '박물관 체험' THEN '국회박물관' ELSE '국회문화극장' END
      text: sql venue || '에서 여는 무료 행사입니다.'
      link: url
  building:
    rows: 9
    columns:
      FCLT_NM: [본관, 의원회관, 도서관, 의정관, 소통관, 박물관, 어린이집, 연수원, 경비대 청사]
      storeys: integer 2..10
      basements: integer 1..4
      FLOR_SZ: sql storeys || '/' || basements
      ARCTC_ARE: integer 900..14000
      YY_ARE: sql ARCTC_ARE * (storeys + basements) * 8 / 10
      pyeong: sql round(YY_ARE / 3.3058)
      price: integer 900000..2400000
      AMT: sql YY_ARE * price
      COMPLTN_DYS: date YYYY-MM-DD 1975..2019
      DIV_NM: [건물]
      YR: ["2025"]
      RMK: blank
  land:
    rows: 12
    columns:
      DIV_NM: [청사 부지, 연수원 부지, 공관 부지]
      ADDR: address
      ARE: integer 800..200000
      FLSP: sql round(ARE / 3.3058)
      price: integer 100000..9000000
      AMT: sql ARE * price
      YR: ["2025"]
  asset: # Of the year before that of the land and the buildings, so they need not add up to it.
    rows: 5
    columns:
      DIV_NM: [토지, 건물, 공작물, 입목죽, 무체재산]
      ARE: integer 100..400000
      AMT: integer 1000000000..900000000000
      YR: ["2024"]

  # Freedom of information
  disclosure:
    from: >-
      WITH body (INST_NM, INST_CD) AS (VALUES
        ('국회사무처', 9710000), ('국회도서관', 9720000), ('국회예산정책처', 9730000), ('국회입법조사처', 9735000)),
      kind (CTGR_CD, CTGR_NM, subject, every, bodies) AS (VALUES
        (1, '업무추진비', '업무추진비 집행내역', 1, '%'), (2, '정보목록', '정보목록', 3, '%'), (3, '정책', '주요 정책 추진 계획', 2, '%도서관'),
        (4, '사업', '사업 추진 현황', 2, '%도서관'), (5, '행정감시', '자체 감사 결과', 4, '%도서관'), (6, '기타', '이용 통계', 1, '%도서관'),
        (7, '공표목록', '행정정보 공표목록', 12, '%도서관'))
      SELECT *, year || month AS PRDC_YM, year || '년 ' || month || '월' AS PRDC_YM_NM
      FROM (SELECT DISTINCT substr(CONF_DT, 1, 4) AS year, substr(CONF_DT, 6, 2) AS month FROM get_minutes_detail
        WHERE CONF_DT < '2026-03') JOIN kind ON month % every = 0 JOIN body ON INST_NM LIKE bodies
      ORDER BY PRDC_YM DESC, INST_CD, CTGR_CD
    columns: {OPB_FL_NM: sql PRDC_YM_NM || ' ' || INST_NM || ' ' || subject, FILE_ID: key 1########, OPB_FL_PH: url}
  information_request:
    rows: 1600
    columns:
      body: *bodies
      SN: "key ####"
      record: &records [업무추진비 증빙, 연구용역 계약서, 출장 결과 보고, 채용 심사 기준, 시설 공사 내역, 내부 운영 지침, 물품 구매 내역]
      DCS_NTC_DT: date YYYY-MM-DD 2019-01-01..2026-03-10
      YR: sql substr(DCS_NTC_DT, 1, 4)
      DEMD_RSON: sql (YR - 1) || '년 ' || record
      OPB_FOM_NM: [전자파일, 사본, 열람]
      CHRG_DEPT_NM: [운영지원과, 기획담당관실, 총무담당관실, 정보화담당관실]
      DCS_DIV: [공개, 부분공개, 비공개, 부존재]
      ground: [개인정보 포함, 내부 검토 중, 영업상 비밀]
      OPB_RSON: sql CASE DCS_DIV WHEN '공개' THEN record WHEN '부분공개' THEN record || ' 일부' END
      CLSD_RSON: sql iif(DCS_DIV IN ('부분공개', '비공개'), ground, '')
      OPB_DT: sql iif(OPB_RSON = '', '', date(DCS_NTC_DT, '2 days'))
      OPB_MTH: sql iif(OPB_RSON = '', '', iif(OPB_FOM_NM = '전자파일', '정보통신망', '직접 방문'))
  information_dispute:
    rows: 200
    columns:
      stage: [이의신청, 행정심판, 행정소송]
      INST_CD: *bodies
      head: sql iif(INST_CD = '국회사무처', '국회사무총장', INST_CD || '장')
      SN: "key ###"
      record: *records
      day: date YYYY-MM-DD 2016..2025
      YR: sql substr(day, 1, 4)
      IND_NM: sql record || ' 비공개 결정 ' || stage
      remedy: sql record || ' 비공개 결정의 취소'
      ORDG_RSON: [기각, 일부 인용, 인용, 각하]
      reason: sql CASE ORDG_RSON WHEN '기각' THEN '비공개 사유가 있음' WHEN '각하' THEN '기간이 지남' WHEN '인용' THEN '비공개 사유가 없음' ELSE '개인정보만 가리면 됨' END

  # The Assembly's own money and staff
  contract:
    rows: 220
    columns:
      site: [본관, 의원회관, 의정관, 소통관, 연수원]
      work: [냉난방 설비 교체, 청소 용역, 정보시스템 유지관리, 방송 장비 구매, 승강기 보수, 조경 관리]
      CTR_RDT: date YYYY-MM-DD 2022-01-01..2026-03-17
      CTR_NM: sql substr(CTR_RDT, 1, 4) || '년 ' || site || ' ' || work
      thousands: integer 20000..2000000
      CTR_AMT: sql thousands * 1000
      CTR_OJ_NM: company
      CTR_MTH: [수의계약, 일반경쟁, 제한경쟁]
      PRVCTRT_RSON: [재공고 유찰, 기존 설비와의 호환, 긴급 보수, 특허 제품]
  spending: # An activity has one project, which spends once a month, so that the three tools agree.
    from: >-
      WITH project (PGM_NM, ACTV_NM, SACTV_NM, millions) AS (VALUES
        ('의정활동지원', '의정지원', '입법활동 지원', 61000), ('의정활동지원', '위원회운영', '위원회 활동 지원', 14000),
        ('의정활동지원', '의회외교', '국제 교류', 9000), ('국회행정지원', '청사관리', '청사 유지 보수', 33000),
        ('국회행정지원', '정보화', '입법정보시스템 운영', 17000), ('국회행정지원', '국회방송', '방송 제작', 12000),
        ('국회도서관운영', '자료확충', '도서 구입', 7000)),
      month AS (
        SELECT substr(CONF_DT, 1, 4) AS FSCL_YY, substr(CONF_DT, 6, 2) AS EXE_M, max(CONF_DT) AS EXE_DATE
        FROM get_minutes_detail WHERE CONF_DT >= '2017' GROUP BY 1, 2)
      SELECT *, sum(EP_AMT) OVER (PARTITION BY FSCL_YY, ACTV_NM ORDER BY EXE_M) AS THISM_AGGR_EP_AMT
      FROM (SELECT *, millions * (FSCL_YY - 1990) * 30000 AS budget,
        millions * (FSCL_YY - 1990) * (1700 + (millions / 1000 + replace(EXE_DATE, '-', '')) * 37 % 800) AS EP_AMT
        FROM month CROSS JOIN project)
      ORDER BY EXE_DATE DESC, millions DESC
    columns: {FSCL_NM: [일반회계], FLD_NM: [일반·지방행정], SECT_NM: [입법및선거관리]}
  revenue: # Likewise, a section has one item.
    from: >-
      WITH item (IKWAN_NM, IHANG_NM, IMOK_NM, millions) AS (VALUES
        ('재산수입', '관유물대여료', '건물대여료', 1300), ('경상이전수입', '변상금및위약금', '위약금', 60),
        ('경상이전수입', '기타경상이전수입', '기타경상이전수입', 700), ('재화및용역판매수입', '잡수입', '기타잡수입', 240)),
      month AS (
        SELECT substr(CONF_DT, 1, 4) AS FSCL_YY, substr(CONF_DT, 6, 2) AS EXE_M, count(*) AS n
        FROM get_minutes_detail WHERE CONF_DT >= '2017' GROUP BY 1, 2)
      SELECT *, sum(RC_AMT) OVER (PARTITION BY FSCL_YY, IMOK_NM ORDER BY EXE_M) AS RC_AGGR_AMT
      FROM (SELECT *, millions * (FSCL_YY - 1990) * 30000 AS budget,
        millions * (FSCL_YY - 1990) * (1500 + (millions + n) * 137 % 1900) AS RC_AMT FROM month CROSS JOIN item)
      ORDER BY FSCL_YY DESC, EXE_M DESC, millions DESC
    columns: {FSCL_NM: [일반회계]}
  allowance:
    from: >-
      WITH item (FST_DIV_ETC, SND_DIV_ETC, TRD_DIV_ETC, PYM_MTH, base) AS (VALUES
        ('사무실 운영', '운영비', '사무실 운영비', '매월 정액', 15000), ('사무실 운영', '운영비', '소모품비', '신청 시 지급', 4000),
        ('공무 출장', '차량', '차량 유류비', '매월 정액', 31000), ('공무 출장', '여비', '국내 출장비', '신청 시 지급', 26000),
        ('입법·정책', '정책개발', '입법 및 정책개발비', '신청 시 지급', 72000), ('입법·정책', '홍보', '정책자료 발간비', '신청 시 지급', 35000))
      SELECT YR, item.*, base * (YR - 1700) AS PYM_EXEAMT
      FROM (SELECT DISTINCT substr(SESS_BG_DT, 1, 4) AS YR FROM list_assembly_sessions) CROSS JOIN item ORDER BY YR DESC, base
  association:
    rows: 6
    columns: {name: name 의정연구회}
  subsidy:
    rows: 120
    columns: {association: -> association, YR: integer 2018..2026, BDG_TAMT: integer 40000..900000}
    unique: [association, YR]
  retiree:
    rows: 400
    columns:
      PN: person
      RTR_DT: date YYYY-MM-DD 2016-01-01..2025-11-30
      GETJOB_DT: after RTR_DT
      YR: sql substr(GETJOB_DT, 1, 4)
      RTR_THEN_PSIT_NM: [보좌관, 서기관, 부이사관, 전문위원, 수석전문위원]
      GETJOB_INST_NM: company
      PSIT_NM: [고문, 상무, 부장, 사외이사, 자문위원]
  job_posting:
    rows: 500
    columns:
      BLNG_INST_NM: *bodies
      post: [공무직 근로자, 임기제 공무원, 전문경력관, 청년 인턴, 기간제 연구원]
      RDT: date YYYY-MM-DD 2019-01-01..2026-03-17
      BRDI_SJ: sql substr(RDT, 1, 4) || '년 ' || BLNG_INST_NM || ' ' || post || ' 채용 공고'
      BRDI_CN: sql '원서는 ' || date(RDT, '10 days') || '까지 받습니다.'
      HOME_URL: url
  recruitment:
    from: >-
      WITH track (JGRD_NM, JBTP_NM) AS (VALUES
        ('5급', '일반행정'), ('5급', '법제'), ('5급', '재경'), ('8급', '행정'), ('9급', '속기'), ('9급', '경위'), ('9급', '사서'), ('9급', '전산'))
      SELECT * FROM (SELECT DISTINCT substr(CONF_DT, 1, 4) AS YR FROM list_audit_minutes) CROSS JOIN track ORDER BY 1 DESC, 2, 3
    columns: {ADPT_NOP: integer 2..18, CMPT_RT: decimal 25.0..320.0}
  service:
    rows: 12
    columns:
      INF_ID: key O??###00####??#####
      INF_NM: [현직 의원, 역대 의원, 위원회 명단, 의원 발의 법률안, 의안 심사 경과, 본회의 표결, 본회의 회의록, 국회 일정, 청원, 연구단체, 보도자료, 채용 공고]
      INF_EXP: sql INF_NM || ' 자료를 조회하는 서비스입니다.'
      CATE_NM: [의정활동별 공개]
      OPEN_DTTM: date YYYY-MM-DD 2019..2023
      LOAD_DTTM: date YYYY-MM-DD 2026-03-01..2026-03-17
      ORG_NM: [국회사무처]
      SRC_EXP: [국회 누리집]
      CCL_NM: [출처표시]
      LOAD_NM: [수시]
      LOAD_CONT: [자료가 생길 때]

tools:
  search_committee_sitting_days:
    entity: meeting
    where: COMM_NAME != '본회의'
    columns: {CONF_DATE: CONF_DT, COMM_NAME: CMIT_NM, DAE_NUM: term, SES_NUM: SESS, DEGREE_NUM: DGR, CLASS_NAME: kind}
  search_sitting_member_committee_history: {entity: committee_career}
  search_sitting_member_tenure_history: {entity: tenure, columns: {UNIT_CD: PROFILE_UNIT_CD, UNIT_NM: PROFILE_UNIT_NM}}
  search_member_social_media:
    entity: sitting_member
    columns: {T_URL: twitter, F_URL: facebook, Y_URL: youtube, B_URL: HOMEPAGE}
  search_member_english_profiles: {entity: english_profile, columns: {BTH_GBN_NM: BIRDY_DIV_CD, CMIT_DTY_NM: DTY_NM}}
  list_member_office_events: {entity: seminar, columns: {EV_TTL: TITLE, EV_DTM: time, NAAS_NM: NAME, EV_PLC: LOCATION}}
  list_member_plenary_schedule: {entity: plenary_diary}
  list_member_committee_schedule: {entity: committee_diary}
  search_member_press_conferences:
    entity: press_conference
    columns: {TAKING_DATE: day, OPEN_TIME: time, TITLE: title, PERSON: member.HG_NM, REC_TIME: length, LINK_URL: link}
  search_member_staff_vacancies: {entity: staff_vacancy}
  search_member_constituency_reports: {entity: member_paper, where: series = '의정보고서', columns: {series: series}}
  search_member_policy_papers: {entity: member_paper, where: series = '정책자료', columns: {series: series}}
  search_member_seminar_speakers:
    entity: seminar
    columns: {
      SEMINAR_DIV_CODE: DESCRIPTION, HOST_DT: day, HOST_PLACE_NAME: LOCATION, HOST_INS_NAME: NAME,
      ATTENDANCE_NAME1: presenter, ATTENDANCE_NAME2: discussant,
    }
  search_member_biographies:
    entity: biography
    columns: {NAME: HG_NM, DAESU: AGE, BIRTH: BTH_DATE, DAE_NM: UNIT_NM, NAME_HAN: HJ_NM}
  search_speaker_press_releases:
    entity: post
    where: series = '의장단 보도자료'
    columns: {ARTC_TTL: title, CHM_DIV: who, WRT_DT: day, LINK_URL: link, series: series}
  list_assembly_speakers: {entity: speaker}
  search_speaker_and_deputy_schedule:
    entity: engagement
    columns: {SCH_DT: day, SCH_TM: time, CHM_DIV: who, SCH_CN: what}
  search_speaker_schedule:
    entity: engagement
    where: who = '의장'
    columns: {SCHEDULEDATE: day, SCHEDULETIME: time, CONTENTS: what, who: who}
  search_speaker_english_activities:
    entity: post
    where: series = '영문 동정'
    columns: {MN_ACTV_TTL: title, WRT_DT: day, LINK_URL: link, series: series}
  search_speaker_english_speeches:
    entity: post
    where: series = '영문 연설'
    columns: {SPC_TTL: title, WRT_DT: day, LINK_URL: link, series: series}
  list_assembly_seniority_counts: {entity: seniority_count}
  list_assembly_terms: {entity: term}
  list_assembly_women_counts: {entity: women_count}
  list_assembly_party_regions: {entity: region_count}
  list_bill_totals_by_term: {entity: term_total}
  list_assembly_election_results: {entity: election_result}
  list_received_bills:
    entity: bill
    columns: {BILL_NM: BILL_NAME, PPSR_KIND: PROPOSER_KIND, PPSL_DT: PROPOSE_DT, PROC_RSLT: PROC_RESULT_CD}
  search_all_pending_bills: {entity: pending_bill}
  search_closed_bills:
    entity: bill
    where: BILL_KIND = '법률안' AND PROC_RESULT_CD != ''
    columns: {BILL_KIND: BILL_KIND}
  search_recently_voted_bills: {entity: voted_bill, where: BILL_KIND = '법률안', columns: {BILL_KIND: BILL_KIND}}
  search_bills_on_plenary_docket:
    entity: voted_bill
    where: BILL_KIND = '법률안' AND latest = '1'
    columns: {COMMITTEE_RESULT: CMT_PROC_RESULT_CD, BILL_KIND: BILL_KIND, latest: latest}
  search_committee_drafted_bills:
    entity: voted_bill
    where: AGE = '22' AND PROPOSER_KIND = '위원장'
    columns: {COMMITTEE_RESULT: CMT_PROC_RESULT_CD}
  search_closed_bill_notices:
    entity: bill
    where: BILL_KIND = '법률안' AND NOTI_ED_DT != ''
    columns: {PROPOSER_KIND_CD: PROPOSER_KIND, BILL_KIND: BILL_KIND}
  search_plenary_budget_bills:
    entity: voted_bill
    where: BILL_KIND = '예산안'
    columns: {
      RGS_PROC_DT: PROC_DT, BDG_SUBMIT_DT: COMMITTEE_DT, BDG_PRESENT_DT: CMT_PRESENT_DT,
      BDG_PROC_DT: CMT_PROC_DT, RGS_PRESENT_DT: voted, CURR_TRANS_DT: GVRN_TRSF_DT, COMMITTEE_NM: CURR_COMMITTEE,
    }
  search_plenary_settlement_bills:
    entity: earlier_motion
    where: BILL_KIND = '결산'
    columns: {
      BILL_NAME: BILL_NM, BDG_SUBMIT_DT: COMMITTEE_SUBMIT_DT, BDG_PRESENT_DT: COMMITTEE_PRESENT_DT,
      BDG_PROC_DT: COMMITTEE_PROC_DT, RGS_PRESENT_DT: RGS_PROC_DT,
    }
  search_plenary_motions:
    entity: earlier_motion
    where: "BILL_KIND NOT IN ('결산', '인사청문요청안')"
    columns: {RGS_PRESENT_DT: RGS_PROC_DT}
  search_assembly_confirmation_requests:
    entity: earlier_motion
    where: BILL_KIND = '인사청문요청안'
    columns: {
      BILL_NAME: BILL_NM, CURR_COMMITTEE: COMMITTEE_NM, SUBMIT_DT: COMMITTEE_SUBMIT_DT,
      PRESENT_DT: COMMITTEE_PRESENT_DT, PROC_DT: COMMITTEE_PROC_DT, PROC_RESULT: hearing_result,
      BILL_KIND: BILL_KIND,
    }
  search_bills_on_english_site:
    entity: voted_bill
    where: AGE = '22' AND PROC_RESULT_CD LIKE '%가결'
    columns: {
      BILL_NM: BILL_NAME, PPSR_KIND_NM: PROPOSER_KIND, PPSL_DT: PROPOSE_DT, CMIT_NM: CURR_COMMITTEE,
      MSESS_RSLN_DT: PROC_DT, AGE: AGE, PROC_RESULT_CD: PROC_RESULT_CD,
    }
  list_bill_committee_outcomes:
    entity: bill
    where: BILL_KIND = '법률안' AND JRCMIT_NM != ''
    columns: {
      BILL_NM: BILL_NAME, JRCMIT_NM: CURR_COMMITTEE, JRCMIT_PROC_RSLT: CMT_PROC_RESULT_CD,
      PPSR_KIND: PROPOSER_KIND, PPSL_DT: PROPOSE_DT, BDG_CMMT_DT: COMMITTEE_DT, JRCMIT_PRSNT_DT: CMT_PRESENT_DT,
      JRCMIT_PROC_DT: CMT_PROC_DT, BILL_KIND: BILL_KIND,
    }
  list_bill_judiciary_reviews:
    entity: judiciary_review
    columns: {
      LWCMIT_CONF_NM: meeting, LWCMIT_CONF_DT: LAW_PROC_DT, LWCMIT_CONF_RSLT: outcome, BILL_NM: BILL_NAME,
      PPSR: PROPOSER, PPSL_DT: PROPOSE_DT,
    }
  list_budget_bill_reviews:
    entity: voted_bill
    where: BILL_KIND = '예산안'
    columns: {
      BILL_NM: BILL_NAME, BDG_PROC_RSLT: CMT_PROC_RESULT_CD, PPSR_KIND: PROPOSER_KIND, PPSL_DT: PROPOSE_DT,
      BDG_CMIT_NM: CURR_COMMITTEE, BDG_CMMT_DT: COMMITTEE_DT, BDG_PRSNT_DT: CMT_PRESENT_DT,
      BDG_RSLN_DT: CMT_PROC_DT, BILL_KIND: BILL_KIND,
    }
  list_budget_bill_preliminary_reviews:
    entity: preliminary_review
    columns: {ADCMIT_CMMT_DT: COMMITTEE_DT, BILL_NM: BILL_NAME, PPSR_KIND: PROPOSER_KIND, PPSL_DT: PROPOSE_DT}
  list_budget_bill_meetings:
    entity: budget_meeting
    columns: {BDG_CONF_NM: JRCMIT_CONF_NM, BDG_CONF_DT: JRCMIT_CONF_DT, BDG_CONF_RSLT: JRCMIT_CONF_RSLT}
  list_bill_events_of_day: {entity: bill_event}
  list_bill_counts_by_kind: {entity: kind_count}
  list_pending_bill_counts:
    entity: committee_count
    where: pending = '1'
    columns: {
      CONSTI_RFBIL_CNT: none, STL_CNT: none, AGMB_CNT: none, RSLNB_CNT: none, PRPSTB_CNT: none, RULB_CNT: none,
      ELCTB_CNT: none, IMPT_AGM_CNT: none, CMTM_DSCP_CNT: none, CMTM_QLF_INSC_CNT: none, ETC_CNT: none,
      pending: pending,
    }
  list_processed_bill_counts:
    entity: committee_count
    where: pending = '0'
    columns: {
      STL_CNT: none, AGMB_CNT: none, RSLNB_GN_CNT: none, RSLNB_ADIT_REQ_CNT: none, RSLNB_SUBT: none,
      PRPSTB_CNT: none, RULB_CNT: none, ELCTB_CNT: none, IMPT_AGM_CNT: none, CMTM_DSCP_CNT: none,
      CMTM_QLF_INSC_CNT: none, pending: pending,
    }
  list_bill_outcome_counts_by_committee:
    entity: outcome_count
    where: side = 'committee'
    columns: {CMIT_NM: name, side: side}
  list_bill_outcome_counts_by_proposer:
    entity: outcome_count
    where: side = 'proposer'
    columns: {PRPSR_DIV_NM: name, side: side}
  list_petition_counts: {entity: petition_count}
  list_petition_reviews: {entity: petition}
  list_committee_unconstitutional_law_counts:
    entity: committee
    where: CMT_DIV_NM = '상임위원회'
    columns: &committee {CMIT_NM: COMMITTEE_NAME, CMT_DIV_NM: CMT_DIV_NM}
  search_committee_minutes: {entity: agenda_item, where: COMM_NAME != '본회의', columns: {SUB_NAME: item}}
  search_whole_house_minutes:
    entity: earlier_meeting
    where: kind = '전원위원회'
    columns: {CONF_DATE: CONF_DT, CLASS_NAME: kind, kind: kind}
  list_minutes_agenda_items: {entity: agenda_item, columns: {BLL_NM: item}}
  list_public_hearing_minutes: {entity: meeting, where: PBHRG_YN = 'Y', columns: {PBHRG_YN: PBHRG_YN}}
  list_confirmation_hearing_minutes: {entity: meeting, where: HR_HRG_YN = 'Y', columns: {HR_HRG_YN: HR_HRG_YN}}
  list_inquiry_hearing_minutes: {entity: meeting, where: HRG_YN = 'Y', columns: {HRG_YN: HRG_YN}}
  list_investigation_minutes: {entity: earlier_meeting, where: kind = '국정조사', columns: {kind: kind}}
  list_budget_address_minutes: {entity: meeting, where: RDJM_SPH_YN = 'Y', columns: {RDJM_SPH_YN: RDJM_SPH_YN}}
  list_inaugural_address_minutes: {entity: earlier_meeting, where: kind = '국회본회의', columns: {kind: kind}}
  list_foreign_guest_address_minutes:
    entity: meeting
    where: FRNGUS_SPH_YN = 'Y'
    columns: {FRNGUS_SPH_YN: FRNGUS_SPH_YN}
  list_joint_meeting_minutes: {entity: earlier_meeting, where: kind = '연석회의', columns: {kind: kind}}
  list_budget_committee_minutes: {entity: meeting, where: CMIT_NM = '예산결산특별위원회'}
  list_special_committee_minutes: {entity: earlier_meeting, where: kind = '특별위원회', columns: {kind: kind}}
  list_subcommittee_minutes:
    entity: committee_meeting
    where: TITLE = '소위원회'
    columns: {CONF_ID: id, SB_CMIT_NM: subcommittee, DGR: degree, CONF_KND: kind, TITLE: TITLE}
  list_committees_with_minutes: {entity: minutes_index}
  list_minutes_corrective_reports: {entity: attachment, where: FILE_KND = '시정조치 결과보고서', columns: {FILE_KND: FILE_KND}}
  list_minutes_audiovisual_files: {entity: attachment, where: FILE_KND = '시청각자료', columns: {FILE_KND: FILE_KND}}
  list_minutes_proposal_statements: {entity: attachment, where: FILE_KND = '제안설명서', columns: {FILE_KND: FILE_KND}}
  list_minutes_written_answers: {entity: attachment, where: FILE_KND = '서면질의답변서'}
  list_minutes_appendices: {entity: attachment}
  search_plenary_schedule:
    entity: meeting
    where: CMIT_NM = '본회의'
    columns: {
      MEETTING_DATE: CONF_DT, MEETTING_TIME: called, MEETINGSESSION: SESS, CHA: DGR, TITLE: title, UNIT_CD: code,
      UNIT_NM: ERACO, CONTS: business, CMIT_NM: CMIT_NM,
    }
  search_whole_house_schedule:
    entity: earlier_meeting
    where: kind = '전원위원회'
    columns: {MEETTING_DATE: CONF_DT, UNIT_NM: ERACO, MEETINGSESSION: SESS, CHA: DGR, kind: kind}
  search_public_hearing_schedule:
    entity: committee_meeting
    where: ANGUN LIKE '공청회%'
    columns: &committee_meeting {
      MEETING_DATE: CONF_DT, MEETING_TIME: time, COMMITTEE_NAME: CMIT_NM, DEGREE: degree, UNIT_CD: code,
      UNIT_NM: ERACO, HR_DEPT_CD: CMIT_CD,
    }
  search_subcommittee_schedule: {entity: committee_meeting, where: TITLE = '소위원회', columns: *committee_meeting}
  search_committee_calendar: {entity: committee_meeting, columns: *committee_meeting}
  search_assembly_english_schedule:
    entity: schedule_entry
    columns: {CONF_SCH_DIV: SCH_KIND, SESS: CONF_SESS, DGR: CONF_DGR}
  list_committee_english_profiles:
    entity: committee
    columns: {
      CMIT_NM: COMMITTEE_NAME, CMIT_DIV_CD: CMT_DIV_NM, CRMN_NM: HG_NM, CMTM_PSNUM: LIMIT_CNT,
      CMTM_CNT: CURR_CNT,
    }
  search_assembly_meeting_videos: {entity: meeting, columns: {CONF_NM: title, LINK_URL: link}}
  search_member_speech_videos:
    entity: speech_clip
    columns: {ESSENTIAL_PERSON: HG_NM, TAKING_DATE: CONF_DT, CT1: term, CT2: SESS, CT3: DGR}
  list_assembly_live_webcasts: {entity: committee, where: CMT_DIV_NM = '상임위원회', columns: *committee}
  search_assembly_agenda_notices:
    entity: post
    where: series = '의사일정 공지'
    columns: {
      NOTICE_TITLE: title, DEPT_NAME: department, WRITE_DATE: day, CONTENT: text, ATTACH_FILE_URL: link,
      series: series,
    }
  search_assembly_political_calendars:
    entity: post
    where: series = '주요 정치일정'
    columns: {
      NOTICE_TITLE: title, DEPT_NAME: department, WRITE_DATE: day, NOTICE_NM: series, CONTENT: text,
      ATTACH_FILE_URL: link, series: series,
    }
  search_committee_library:
    entity: committee_post
    columns: {WRITER_NM: committee.COMMITTEE_NAME, DEPT_CD: committee.HR_DEPT_CD}
  search_investigation_reports:
    entity: earlier_motion
    where: BILL_KIND = '국정조사'
    columns: {PPSL_DT: PROPOSE_DT, RGS_PRSNT_DT: RGS_PROC_DT, RGS_RSLN_DT: RGS_PROC_DT, BILL_KIND: BILL_KIND}
  search_assembly_audit_reports: {entity: audit_report, columns: {RPT_TTL: report, PDF_DWLD_URL: report_link}}
  search_assembly_audit_responses:
    entity: audit_report
    where: RPT_YR < '2025'
    columns: {RPT_TTL: response, PDF_DWLD_URL: response_link}
  search_reports_to_assembly: {entity: agency_report}
  search_nabo_publications:
    entity: nabo_publication
    columns: {MTR_TTL: title, MTR_DIV: series, WRT_DT: day, WRT_DEPT: department, LINK_URL: link}
  search_nabo_commissioned_studies:
    entity: nabo_publication
    where: series = '정책연구용역'
    columns: {SUBJECT: title, REG_DATE: day, DEPARTMENT_NAME: department, series: series}
  search_nabo_focus_briefs:
    entity: nabo_publication
    where: series = 'NABO Focus'
    columns: &nabo_publication {
      SUBJECT: title, REG_DATE: day, DEPARTMENT_NAME: department, LINK_URL: link, series: series,
    }
  search_nabo_settlement_analyses: {entity: nabo_publication, where: series = '결산 분석', columns: *nabo_publication}
  search_nabo_economic_analyses: {entity: nabo_publication, where: series = '경제 분석', columns: *nabo_publication}
  search_nabo_industry_trends: {entity: nabo_publication, where: series = '경제·산업동향', columns: *nabo_publication}
  search_nabo_fiscal_handbooks: {entity: nabo_publication, where: series = '경제재정수첩', columns: *nabo_publication}
  search_nabo_economic_outlooks: {entity: nabo_publication, where: series = '경제전망', columns: *nabo_publication}
  search_nabo_public_institution_yearbooks:
    entity: nabo_publication
    where: series = '대한민국 공공기관'
    columns: *nabo_publication
  search_nabo_public_finance_yearbooks:
    entity: nabo_publication
    where: series = '대한민국 재정'
    columns: *nabo_publication
  search_nabo_local_finance_yearbooks:
    entity: nabo_publication
    where: series = '대한민국 지방재정'
    columns: *nabo_publication
  search_nabo_economy_yearbooks:
    entity: nabo_publication
    where: series = '대한민국 경제'
    columns: &nabo_publication_2 {PBLM_TTL: title, WRT_DEPT: department, WRT_DT: day, LINK_URL: link, series: series}
  search_nabo_tax_yearbooks: {entity: nabo_publication, where: series = '대한민국 조세', columns: *nabo_publication_2}
  search_nabo_cost_estimates: {entity: nabo_publication, where: series = '비용추계·재정전망', columns: *nabo_publication}
  search_nabo_budget_analyses: {entity: nabo_publication, where: series = '예산 분석', columns: *nabo_publication}
  search_nabo_fiscal_trends: {entity: nabo_publication, where: series = '재정동향', columns: *nabo_publication}
  search_nabo_programme_evaluations: {entity: nabo_publication, where: series = '재정사업 평가', columns: *nabo_publication}
  search_nabo_tax_studies: {entity: nabo_publication, where: series = '조세 분석', columns: *nabo_publication}
  search_nabo_tax_handbooks: {entity: nabo_publication, where: series = '조세수첩', columns: *nabo_publication}
  search_nabo_estimate_and_tax_issues: {entity: nabo_publication, where: series = '추계·세제', columns: *nabo_publication}
  search_nabo_brochures: {entity: nabo_publication, where: series = '홍보물', columns: *nabo_publication}
  search_nabo_journal_issues: {entity: nabo_publication, where: series = '예산정책연구', columns: *nabo_publication}
  search_nabo_magazine_issues: {entity: nabo_publication, where: series = '예산춘추', columns: *nabo_publication}
  search_nabo_debate_reports: {entity: nabo_publication, where: series = '토론회', columns: *nabo_publication_2}
  search_nabo_annual_reports:
    entity: nabo_publication
    where: series = '연차보고서'
    columns: {
      SUBJECT: title, REG_DATE: day, DEPARTMENT_NAME: department, ETC_CATE2: field, LINK_URL: link,
      series: series,
    }
  search_nars_publications:
    entity: nars_publication
    columns: {MTR_TTL: title, MTR_DIV: series, WRT_DT: day, LINK_URL: link}
  search_nars_foreign_policy_analyses:
    entity: nars_publication
    where: series = '외국입법·정책 분석'
    columns: {BOOKNM: title, INSERTDT: day, DATAID: id, DIVNM: series, PDFFILEURL: link, series: series}
  search_nars_other_materials:
    entity: nars_publication
    where: series = '기타자료'
    columns: &nars_publication {BOOKNM: title, INSERTDT: day, PDFFILEURL: link, series: series}
  search_nars_seminar_papers: {entity: nars_publication, where: series = '세미나·간담회', columns: *nars_publication}
  search_nars_newsletters: {entity: nars_publication, where: series = '국회입법조사처보', columns: *nars_publication}
  search_nars_brochures: {entity: nars_publication, where: series = '홍보책자', columns: *nars_publication}
  search_nars_issue_analyses: {entity: nars_publication, where: series = 'NARS 현안분석', columns: *nars_publication}
  search_nars_audit_guides: {entity: nars_publication, where: series = '국정감사 관련', columns: *nars_publication}
  search_nars_international_statistics: {entity: nars_publication, where: series = '국제통계', columns: *nars_publication}
  search_nars_foreign_legislation_trends:
    entity: nars_publication
    where: series = '외국입법 동향'
    columns: *nars_publication
  search_nars_issue_briefs: {entity: nars_publication, where: series = '이슈와 논점', columns: *nars_publication}
  search_nars_policy_reports: {entity: nars_publication, where: series = '입법·정책보고서', columns: *nars_publication}
  search_nars_impact_analyses: {entity: nars_publication, where: series = '입법영향분석', columns: *nars_publication}
  search_nars_indicator_briefs: {entity: nars_publication, where: series = '지표로 보는 이슈', columns: *nars_publication}
  search_nars_commissioned_studies: {entity: nars_publication, where: series = '정책연구용역', columns: *nars_publication}
  search_nars_journal_issues: {entity: nars_publication, where: series = '입법과 정책', columns: *nars_publication}
  search_nars_diplomacy_analyses: {entity: nars_publication, where: series = '의회외교 동향', columns: *nars_publication}
  search_nars_annual_reports: {entity: nars_publication, where: series = '연차보고서', columns: *nars_publication}
  search_nafi_publications:
    entity: other_publication
    where: body = '미래연구원'
    columns: {
      MTR_TTL: title, MTR_DIV: series, WRT_DT: day, PUBLCO_NM: publisher, PUBLCO_YEAR: year, AUT_NM: author,
      FRUM_PANL_NM: forum_panel, FRUM_OPB_DT: forum_day, LINK_URL: link, body: body,
    }
  list_nafi_briefs:
    entity: other_publication
    where: series = '브리프'
    columns: &other_publication {TITLE: title, CHIEF_RESRCH: author, REG_DTTM: day, DETAIL_URL: link, series: series}
  list_nafi_research_reports: {entity: other_publication, where: series = '연구보고서', columns: *other_publication}
  list_nafi_forums:
    entity: other_publication
    where: series = '미래포럼'
    columns: {TITLE: title, OPEN_DTTM: day, PLANNER: author, PANAL: panel, REG_DTTM: day, DIV: series, series: series}
  list_nafi_book_reviews:
    entity: other_publication
    where: series = '미래서평'
    columns: {TITLE: title, WRITER: author, PUBLISHER: press, REG_DTTM: day, DETAIL_URL: link, series: series}
  list_nafi_essays:
    entity: other_publication
    where: series = '미래생각'
    columns: &other_publication_2 {TITLE: title, WRITER: author, REG_DTTM: day, DETAIL_URL: link, series: series}
  list_nafi_columns: {entity: other_publication, where: series = '미래칼럼', columns: *other_publication_2}
  search_nafi_annual_reports: {entity: other_publication, where: series = '연차보고서', columns: *other_publication_2}
  search_assembly_library_publications:
    entity: other_publication
    where: body = '도서관'
    columns: &other_publication_3 {MTR_TTL: title, MTR_DIV: series, WRT_DT: day, LINK_URL: link, body: body}
  search_assembly_library_foreign_law_briefs:
    entity: other_publication
    where: series = '최신외국입법정보'
    columns: {PBLM_TTL: title, PBL_DT: day, LINK_URL: link, series: series}
  search_assembly_library_overseas_briefs:
    entity: other_publication
    where: "series = '현안, 외국에선'"
    columns: {PBLM_TTL: title, WRT_DT: day, LINK_URL: link, series: series}
  search_assembly_library_annual_reports:
    entity: other_publication
    where: series = '연간보고서'
    columns: {PBLM_TTL: title, WRT_DT: day, DWLD_URL: link, series: series}
  search_assembly_library_studies:
    entity: other_publication
    where: series = '정책연구용역'
    columns: {TITLE: title, REG_DATE: day, SYSATTACH1: link, series: series}
  search_assembly_publications: {entity: other_publication, where: body = '국회', columns: *other_publication_3}
  search_assembly_counsel_publications:
    entity: other_publication
    where: series = '법제 자료'
    columns: &other_publication_4 {
      ARTICLE_TITLE: title, WRITER_NM: author, CATEGORY_ID: number, CATEGORY_NM: series, CREATE_DT: day,
      LINK_URL: link, series: series,
    }
  search_assembly_counsel_case_studies:
    entity: other_publication
    where: series = '법제사례'
    columns: *other_publication_4
  search_assembly_delegated_rule_reviews:
    entity: other_publication
    where: series = '행정입법'
    columns: {
      ARTICLE_TITLE: title, WRITER_NM: author, CATEGORY_NM: series, CREATE_DT: day, LINK_URL: link,
      series: series,
    }
  search_assembly_unconstitutional_law_bulletins:
    entity: other_publication
    where: series = '헌재결정'
    columns: {REV_LAW_SITU_TTLL: title, WRT_DT: day, LINK_URL: link, series: series}
  search_assembly_regional_debates:
    entity: regional_debate
    columns: {
      ARTICLE_TITLE: TITLE, ETC_CHAR1: day, CATEGORY_NM: term, ETC_CHAR7: host, ETC_CHAR12: LOCATION,
      ETC_CHAR2: STIME,
    }
  search_assembly_press_releases:
    entity: post
    where: series = '보도자료'
    columns: {TITLE: title, WRITE_DATE: day, BBS_TITLE: body, NUM: id, CONTENT: text, CONTENT_URL: link, series: series}
  search_assembly_english_news:
    entity: post
    where: series = '영문 소식'
    columns: {ARTC_TTL: title, WRT_DT: day, LINK_URL: link, series: series}
  list_assembly_press_room_bookings:
    entity: press_conference
    columns: {USE_START_DT: start, USER_NM: member.HG_NM, POLY_NM: member.POLY_NM, CONT: title}
  search_natv_other_news:
    entity: post
    where: series = '방송 기타'
    columns: &post {COMP_MAIN_TITLE: title, REG_DATE: day, COMP_CONTENT: text, LINK_URL: link, series: series}
  search_natv_plenary_news: {entity: article, where: series = '본회의', columns: *post}
  search_natv_committee_news: {entity: article, where: series = '위원회', columns: *post}
  search_natv_speaker_news: {entity: post, where: series = '방송 의장단', columns: *post}
  search_natv_people_news: {entity: post, where: series = '방송 인물', columns: *post}
  search_natv_party_news: {entity: post, where: series = '방송 정당', columns: *post}
  search_natv_seminar_news: {entity: article, where: series = '의원실 행사', columns: *post}
  list_natv_programmes: {entity: programme}
  search_naon_current_articles:
    entity: post
    where: series = '국회는 지금'
    columns: &post_2 {
      V_TITLE: title, DATE_RELEASED: day, V_BODY: text, DATE_LASTMODIFIED: day, URL_LINK: link, series: series,
    }
  search_naon_other_articles: {entity: post, where: series = '국회 동향', columns: *post_2}
  search_naon_explainers: {entity: post, where: series = '그건 이렇습니다', columns: *post_2}
  search_naon_publication_articles: {entity: post, where: series = '발간물 소개', columns: *post_2}
  search_naon_staff_stories: {entity: post, where: series = '보좌진 이야기', columns: *post_2}
  search_naon_deputy_speaker_articles: {entity: post, where: series = '부의장 동향', columns: *post_2}
  search_naon_secretary_general_articles: {entity: post, where: series = '사무총장 동향', columns: *post_2}
  search_naon_meeting_articles: {entity: article, where: "series IN ('본회의', '위원회')", columns: *post_2}
  search_naon_guest_columns: {entity: post, where: series = '외부 기고', columns: *post_2}
  search_naon_legislation_articles: {entity: article, where: series = '의원 입법안', columns: *post_2}
  search_naon_event_articles: {entity: article, where: series = '의원실 행사', columns: *post_2}
  search_naon_lifestyle_articles: {entity: post, where: series = '맛과 멋', columns: *post_2}
  search_naon_speaker_articles: {entity: post, where: series = '의장 동향', columns: *post_2}
  search_assembly_diplomacy_records:
    entity: post
    where: series = '의회외교'
    columns: {
      ARTICLE_TITLE: title, WRITER_NM: author, CATEGORY_NM: visit, UPDATE_DT: day, MASTER_NM: series,
      LINK_URL: link, series: series,
    }
  search_assembly_diplomacy_forum_reports:
    entity: post
    where: series = '의회외교포럼'
    columns: {ARTICLE_TITLE: title, WRITER_NM: author, UPDATE_DT: day, series: series}
  search_assembly_diplomacy_trends:
    entity: post
    where: series = '의회외교 동향'
    columns: {DPLM_TRD_TTL: title, WRT_DT: day, LINK_URL: link, series: series}
  search_assembly_english_terms: {entity: english_term}
  search_assembly_foreign_law_news:
    entity: post
    where: series = '해외 법률'
    columns: {FR_LAW_REV_TTL: title, WRT_NM: author, WRT_DT: day, LINK_URL: link, series: series}
  search_assembly_diplomacy_council_rosters: {entity: diplomacy_roster, where: body = '의원외교협의회', columns: {body: body}}
  search_assembly_friendship_group_rosters: {entity: diplomacy_roster, where: body = '의원친선협회', columns: {body: body}}
  list_research_group_output: {entity: group_total, columns: {DIV2: YEAR, DIV: term}}
  list_research_group_counts: {entity: group_total, columns: {GUBUN: term}}
  search_research_group_awards:
    entity: group_year
    where: place + 0 <= 10
    columns: {GRP: RE_NAME, YEAR: year, DIV: award, FLD: RE_TOPIC_NAME, LAWMAKER: MAIN_MEM, place: place}
  search_research_group_spending: {entity: group_year, columns: {ORG_NM: RE_NAME, YEAR: year, MAJR: RE_TOPIC_NAME}}
  search_member_commissioned_studies: {entity: member_study}
  search_assembly_local_council_courses: {entity: course, where: EDU_GUBUN_NM LIKE '지방의회%'}
  search_assembly_citizen_courses: {entity: course, where: EDU_GUBUN_NM NOT LIKE '지방의회%'}
  search_assembly_art_exhibitions:
    entity: public_event
    where: series = '전시'
    columns: {ARTICLE_TITLE: title, DT: dates, ETC_CHAR11: venue, ARTICLE_TEXT: text, LINK_URL: link, series: series}
  search_assembly_open_days:
    entity: public_event
    where: series = '개방행사'
    columns: {
      ARTICLE_TITLE: title, DT: dates, ETC_CHAR11: venue, ARTICLE_TEXT: text, CATEGORY_NM: series,
      LINK_URL: link, series: series,
    }
  search_assembly_theatre_shows:
    entity: public_event
    where: series = '공연'
    columns: &public_event {
      ARTICLE_TITLE: title, RE_DT: booking, DT: dates, ETC_CHAR11: venue, LINK_URL: link, series: series,
    }
  search_assembly_theatre_films: {entity: public_event, where: series = '영화', columns: *public_event}
  search_assembly_museum_events:
    entity: public_event
    where: series = '박물관 체험'
    columns: {ARTC_TTL: title, AVDV_START_DT: start, AVDV_END_DT: finish, PLC_NM: venue, LINK_URL: link, series: series}
  search_childrens_assembly_results:
    entity: post
    where: series = '어린이국회 결과'
    columns: &post_3 {BRDI_TTL: title, WRT_DT: day, LINK_URL: link, series: series}
  search_childrens_assembly_best_proposals: {entity: post, where: series = '어린이국회 우수작', columns: *post_3}
  list_assembly_buildings: {entity: building}
  search_assembly_library_policy_disclosures: {entity: disclosure, where: CTGR_NM = '정책'}
  search_assembly_library_project_disclosures: {entity: disclosure, where: CTGR_NM = '사업'}
  search_assembly_library_oversight_disclosures: {entity: disclosure, where: CTGR_NM = '행정감시'}
  search_assembly_library_other_disclosures: {entity: disclosure, where: CTGR_NM = '기타'}
  search_assembly_library_disclosure_lists: {entity: disclosure, where: CTGR_NM = '공표목록'}
  search_assembly_library_record_lists:
    entity: disclosure
    where: CTGR_NM = '정보목록' AND INST_NM = '국회도서관'
    columns: {CTGR_NM: CTGR_NM}
  search_assembly_secretariat_record_lists:
    entity: disclosure
    where: CTGR_NM = '정보목록' AND INST_NM = '국회사무처'
    columns: {CTGR_NM: CTGR_NM}
  list_nabo_record_lists:
    entity: disclosure
    where: CTGR_NM = '정보목록' AND INST_NM = '국회예산정책처'
    columns: {CTGR_NM: CTGR_NM}
  list_nars_record_lists:
    entity: disclosure
    where: CTGR_NM = '정보목록' AND INST_NM = '국회입법조사처'
    columns: {CTGR_NM: CTGR_NM}
  search_assembly_library_expense_files:
    entity: disclosure
    where: CTGR_NM = '업무추진비' AND INST_NM = '국회도서관'
    columns: {CTGR_NM: CTGR_NM}
  search_assembly_secretariat_expense_files:
    entity: disclosure
    where: CTGR_NM = '업무추진비' AND INST_NM = '국회사무처'
    columns: {CTGR_NM: CTGR_NM}
  search_nabo_expense_files:
    entity: disclosure
    where: CTGR_NM = '업무추진비' AND INST_NM = '국회예산정책처'
    columns: {CTGR_NM: CTGR_NM}
  search_nars_expense_files:
    entity: disclosure
    where: CTGR_NM = '업무추진비' AND INST_NM = '국회입법조사처'
    columns: {CTGR_NM: CTGR_NM}
  search_assembly_library_information_requests:
    entity: information_request
    where: body = '국회도서관'
    columns: {body: body}
  search_assembly_secretariat_information_requests:
    entity: information_request
    where: body = '국회사무처'
    columns: {body: body}
  search_nabo_information_requests: {entity: information_request, where: body = '국회예산정책처', columns: {body: body}}
  search_nars_information_requests: {entity: information_request, where: body = '국회입법조사처', columns: {body: body}}
  search_assembly_information_objections:
    entity: information_dispute
    where: stage = '이의신청'
    columns: {APL_DT: day, APL_MEAN: remedy, DEAL_RSLT_MTH: reason, stage: stage}
  search_assembly_information_appeals:
    entity: information_dispute
    where: stage = '행정심판'
    columns: {RSLN_DT: day, OJ_DEMD_PN: head, DEMD_MEAN: remedy, JUD_RSLT_MTH: reason, stage: stage}
  search_assembly_information_lawsuits:
    entity: information_dispute
    where: stage = '행정소송'
    columns: {RSLT_DT: day, OJ_PN: head, DEMD_MEAN: remedy, RSLT_MTH: reason, stage: stage}
  list_assembly_assets: {entity: asset}
  list_assembly_land_holdings: {entity: land}
  list_assembly_building_values: {entity: building, columns: {BLDG_NM: FCLT_NM, ARE: YY_ARE, FLSP: pyeong}}
  search_assembly_large_contracts: {entity: contract, where: CTR_AMT + 0 >= 100000000}
  search_assembly_private_contracts: {entity: contract, where: CTR_MTH = '수의계약'}
  search_assembly_spending_by_project:
    entity: spending
    columns: {ANEXP_BDG_CAMT: budget, ANEXP_BDGAMT: budget, THISM_AGGR_EP_NAMT: THISM_AGGR_EP_AMT}
  search_assembly_spending_by_activity: {entity: spending, columns: {ANEXP_BDG_CAMT: budget}}
  search_assembly_revenue_by_section: {entity: revenue, columns: {BDG_AMT: budget}}
  search_assembly_revenue_by_item: {entity: revenue, columns: {BDG_CAMT: budget}}
  list_assembly_project_budgets:
    entity: spending
    where: EXE_M = '02'
    columns: {YR: FSCL_YY, BZ_NM: SACTV_NM, BDG_TAMT: budget, EXE_M: EXE_M}
  list_member_office_allowances: {entity: allowance}
  list_assembly_subsidies: {entity: subsidy, columns: {INST_NM: association.name}}
  search_assembly_retiree_jobs: {entity: retiree}
  search_assembly_job_postings: {entity: job_posting}
  list_assembly_recruitment: {entity: recruitment}
  list_assembly_grade5_recruitment: {entity: recruitment, where: JGRD_NM = '5급', columns: {JGRD_NM: JGRD_NM}}
  list_assembly_grade8_recruitment: {entity: recruitment, where: JGRD_NM = '8급', columns: {JGRD_NM: JGRD_NM}}
  list_assembly_grade9_recruitment: {entity: recruitment, where: JGRD_NM = '9급', columns: {JGRD_NM: JGRD_NM}}
  list_assembly_open_apis: {entity: service}
