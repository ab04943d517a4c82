format: 1
credit: 대한민국 국회, 열린국회정보 (출처표시), through kyusik-yang's assemblykor and korean-assembly-bills (CC BY 4.0).
date: 2026-03-12
spellings:
  YYYY-MM-DD:
    [PROPOSE_DT, PROC_DT, BTH_DATE, COMMITTEE_DT, CMT_PRESENT_DT, CMT_PROC_DT, LAW_SUBMIT_DT, LAW_PRESENT_DT,
     LAW_PROC_DT, BIRDY_DT, COMMITTEE_PROC_DT, COMMITTEE_SUBMIT_DT, COMMITTEE_PRESENT_DT, RGS_PRESENT_DT,
     CURR_TRANS_DT, PPSL_DT, RGS_RSLN_DT, PROM_DT, JRCMIT_CMMT_DT, JRCMIT_PRSNT_DT, JRCMIT_PROC_DT, LAW_CMMT_DT,
     LAW_PRSNT_DT, RGS_PRSNT_DT, GVRN_TRSF_DT, JRCMIT_CONF_DT, CONF_DT, CONF_DATE, SESS_BG_DT, SESS_ED_DT, RCP_DT,
     GVRN_RSLT_DT, PROC_NTC_DT, RSLN_DT, OPB_DAY]
  "00000000": [MONA_CD, RST_MONA_CD, NAAS_CD]
  "0": [AGE, BILL_NO]
  integer: [MEMBER_TCNT, VOTE_TCNT, YES_TCNT, NO_TCNT, BLANK_TCNT]
  "000": [CMT_DIV_CD]
  YYYY.MM.DD: [SDATE]
headers:
  AGE: [대, 대(현)]
  BILL_NAME: 법률안명
  BILL_KIND: 의안활동구분
  search_pending_petitions.BILL_ID: 의안ID
  BIRDY_DIV_CD: 생일구분코드
  BIRDY_DT: 생일일자
  CITZN_AGM_CNT: 국민동의건수
  CMT_PROC_DT: 소관위처리일
  COMMITTEE_ID: 소관위원회ID
  COMMITTEE_SUBMIT_DT: 위원회심사_회부일
  COMMITTEE_PRESENT_DT: 위원회심사_상정일
  COMMITTEE_PROC_DT: [위원회심사_의결일, 위원회심사_처리일]
  CURR_COMMITTEE_ID: [소관위원회ID, 소관위ID]
  HG_NM: [위원명, 성명]
  JOB_RES_NM: [직책명, 구성]
  JRCMIT_CONF_NM: 소관위원회 심사 회의명
  JRCMIT_CONF_DT: 소관위원회 심사 회의일
  JRCMIT_CONF_RSLT: 소관위원회 심사 회의결과
  N1: 지역구
  N2: 비례대표
  N3: 계
  N4: 비고(%)
  NOTI_ED_DT: 게시종료일
  PN: 성명
  PROC_RESULT_CD: 의결결과
  PROFILE_UNIT_CD: 경력대수코드
  PROFILE_UNIT_NM: 경력대수
  REELE_GBN_NM: 재선
  RESULT_VOTE_MOD: 표결결과
  RLCT_DIV_NM: 재선구분명
  RSVT_CNT: 보류건수
  UNITS: 당선
  UNIT_CD: 대별코드
  UNIT_NM: 대
  search_vote_tallies.PROC_DT: 처리일
tools:
  search_bills:
    files: [bills_20.csv.gz, bills_21.csv.gz, bills_22.csv.gz]
    derive: {PROPOSER: RST_PROPOSER}
    note: PROPOSER holds the lead sponsors' names alone, without the number of co-sponsors.
  search_term_members:
    files: members_20_22.csv.gz
    derive: {UNIT_CD: 100000 + AGE, UNIT_NM: "'제' || AGE || '대'"}
  search_all_members:
    files: members_all_terms.csv.gz
    query: |
      SELECT MONA_CD AS NAAS_CD, HG_NM AS NAAS_NM, group_concat(iif(AGE = '1', '제헌', '제' || AGE || '대'), ', ') AS GTELT_ERACO
      FROM (SELECT * FROM own ORDER BY MONA_CD, HG_NM, AGE + 0) GROUP BY MONA_CD, HG_NM ORDER BY HG_NM, MONA_CD
    note: A member's terms are gathered into one row.
  search_vote_tallies:
    files: vote_tallies.csv.gz
  get_roll_call:
    files: roll_calls_22.csv.gz
    joins:
      member: {files: members_20_22.csv.gz, on: [AGE, MONA_CD]}
      tally: {files: vote_tallies.csv.gz, on: [AGE, BILL_ID]}
    derive:
      HG_NM: member.HG_NM
      HJ_NM: member.HJ_NM
      POLY_NM: member.POLY_NM
      ORIG_NM: member.ORIG_NM
      BILL_NO: tally.BILL_NO
      BILL_NAME: tally.BILL_NAME
      CURR_COMMITTEE: tally.CURR_COMMITTEE
      VOTE_DATE: replace(tally.PROC_DT, '-', '')
    note: A party is the member's in the members' table, not on the day of the vote. VOTE_DATE has no time of day.
  list_assembly_open_apis:
    files: services.csv.gz
unmatched:
  committee_names.csv.gz: It was counted from members' bills alone, and has none of the committee tools' codes or figures.
