format: 1
credit: 대한민국 국회, 열린국회정보 (출처표시), through kyusik-yang's assemblykor and korean-assembly-bills (CC BY 4.0).
date: 2026-03-12
spellings:
  YYYY-MM-DD: [PROPOSE_DT, PROC_DT, BTH_DATE, COMMITTEE_DT, CMT_PRESENT_DT, CMT_PROC_DT, LAW_SUBMIT_DT, LAW_PRESENT_DT, LAW_PROC_DT]
  "00000000": [MONA_CD, RST_MONA_CD, NAAS_CD]
  "0": [AGE, BILL_NO]
  integer: [MEMBER_TCNT, VOTE_TCNT, YES_TCNT, NO_TCNT, BLANK_TCNT]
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
unmatched:
  committee_names.csv.gz: It was counted from members' bills alone, and has none of the committee tools' codes or figures.
  services.csv.gz: It is the portal's list of services, which no tool serves.
