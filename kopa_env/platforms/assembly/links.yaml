# This platform's true links in the sandbox, model-labelled. kopa_env/sandbox/links.py explains the format.
format: 1
kinds:
  member code:
    fields: {assembly: MONA_CD NAAS_CD RST_MONA_CD}
    params: {assembly: MONA_CD NAAS_CD}
  member name:
    fields:
      assembly: HG_NM NAAS_NM RST_PROPOSER INTD_ASBLM_NM APPROVER MAIN_MEM RE_MEM PN
      list_bill_proposers: PPSR_NM
      -list_committees: HG_NM
    params:
      assembly: HG_NM HG_NM_LIST NAAS_NM APPROVER MAIN_MEM RE_MEM OBJ_MEM PN PROPOSER
      search_member_seminars: NAME
      -search_*_petitions: PROPOSER
  assembly party:
    fields: {assembly: POLY_NM PLPT_NM PPSR_POLY_NM POLY_GROUP_NM}
    params: {assembly: POLY_NM PLPT_NM POLY_GROUP_NM}
  assembly constituency:
    fields: {assembly: ORIG_NM ELECD_NM}
    params: {assembly: ORIG_NM}
  member sex:
    fields: {assembly: SEX_GBN_NM NTR_DIV}
    params: {assembly: SEX_GBN_NM}
  committee role:
    fields: {assembly: JOB_RES_NM DTY_NM}
    params: {assembly: JOB_RES_NM}
  committee code:
    fields: {assembly: HR_DEPT_CD DEPT_CD COMMITTEE_ID CURR_COMMITTEE_ID CMIT_CD}
    params: {assembly: HR_DEPT_CD DEPT_CD COMMITTEE_ID CURR_COMMITTEE_ID CMIT_CD}
  committee name:
    fields:
      assembly: CMIT_NM CMITS BLNG_CMIT_NM COMMITTEE_NAME DEPT_NM COMMITTEE CURR_COMMITTEE COMMITTEE_NM JRCMIT_NM
    params: {assembly: CMITS BLNG_CMIT_NM COMMITTEE_NAME DEPT_NM COMMITTEE CURR_COMMITTEE COMMITTEE_NM}
  term code:
    fields: {assembly: UNIT_CD PROFILE_UNIT_CD}
    params: {assembly: UNIT_CD PROFILE_UNIT_CD}
  term number:
    fields: {assembly: AGE DAE_NUM REGDAESU}
    params: {assembly: AGE DAE_NUM REGDAESU}
  term name:
    fields: {assembly: ERACO UNIT_NM PROFILE_UNIT_NM UNITS GTELT_ERACO}
    params: {assembly: ERACO}
  bill id:
    fields: {assembly: BILL_ID, -search_*_petitions: BILL_ID}
    params: {assembly: BILL_ID, -search_*_petitions: BILL_ID}
  bill number:
    fields: {assembly: BILL_NO, -search_*_petitions: BILL_NO}
    params: {assembly: BILL_NO, -search_*_petitions: BILL_NO}
  bill name:
    fields: {assembly: BILL_NAME BILL_NM, -search_*_petitions: BILL_NAME, -search_vote_tallies: BILL_NAME}
    params: {assembly: BILL_NAME BILL_NM SUB_NAME, -search_*_petitions: BILL_NAME}
  bill proposer:
    fields: {assembly: PROPOSER PPSR PPSR_CN, get_bill_by_number: PPSR_NM, -search_*_petitions: PROPOSER}
    params: {assembly: PROPOSER, -search_*_petitions: PROPOSER}
  kind of proposer:
    fields: {assembly: PROPOSER_KIND PROPOSER_KIND_CD PPSR_KIND PPSR_KND}
    params: {assembly: PROPOSER_KIND}
  kind of bill:
    fields: {assembly: BILL_KIND BILL_KND BILL_KIND_CD}
    params: {assembly: BILL_KIND_CD}
  fate of a bill:
    fields: {assembly: PROC_RESULT PROC_RESULT_CD RGS_CONF_RSLT, -*petition*: PROC_RESULT_CD RGS_CONF_RSLT}
    params: {assembly: PROC_RESULT PROC_RESULT_CD, -search_settled_petitions: PROC_RESULT_CD}
  day a bill was proposed:
    fields: {assembly: PROPOSE_DT PPSL_DT, -search_*_petitions: PROPOSE_DT}
    params: {assembly: PROPOSE_DT}
  day a bill was decided:
    fields: {assembly: PROC_DT RGS_PROC_DT RGS_RSLN_DT, -get_petition_detail: RGS_RSLN_DT}
    params: {assembly: PROC_DT RGS_PROC_DT}
  day a bill was promulgated:
    fields: {assembly: PROM_DT ANNOUNCE_DT}
    params: {assembly: ANNOUNCE_DT}
  meeting id:
    fields: {assembly: CONF_ID}
    params: {assembly: CONF_ID}
  day of a plenary sitting:
    fields:
      assembly: CONF_DATE RGS_PRSNT_DT RGS_RSLN_DT RGS_PROC_DT PROC_DT SCH_DT
      list_bill_minutes: CONF_DT
      get_minutes_detail: CONF_DT
    params: {assembly: CONF_DATE SCH_DT}
  day of a committee meeting:
    fields:
      assembly: MEETING_DATE CONF_DT JRCMIT_CONF_DT SCH_DT CMT_PRESENT_DT CMT_PROC_DT COMMITTEE_PRESENT_DT COMMITTEE_PROC_DT
        JRCMIT_PRSNT_DT JRCMIT_PROC_DT LAW_PRESENT_DT LAW_PRSNT_DT LAW_PROC_DT
      -search_pending_bills: CMT_PROC_DT LAW_PRESENT_DT LAW_PROC_DT
    params: {assembly: MEETING_DATE SCH_DT}
  petition id:
    fields: {assembly: PTT_ID, search_*_petitions: BILL_ID}
    params: {assembly: PTT_ID, search_*_petitions: BILL_ID}
  petition number:
    fields: {assembly: PTT_NO}
    params: {search_*_petitions: BILL_NO}
  petition name:
    fields: {assembly: PTT_NM PTT_TTL, search_*_petitions: BILL_NAME}
    params: {search_*_petitions: BILL_NAME}
  petitioner:
    fields: {assembly: PTTR_NM}
    params: {search_*_petitions: PROPOSER}
  fate of a petition:
    fields: {list_member_petitions: RSLN_RSLT, get_petition_detail: JRCMIT_PROC_RSLT RGS_CONF_RSLT}
    params: {search_settled_petitions: PROC_RESULT_CD}
  seminar title:
    fields: {assembly: SCH_CN}
    params: {search_member_seminars: TITLE}
  seminar host:
    fields: {assembly: EV_INST_NM}
    params: {search_member_seminars: NAME}
  seminar room:
    fields: {assembly: EV_PLC}
    params: {search_member_seminars: LOCATION}
  research group:
    fields: {assembly: RE_NAME}
    params: {assembly: RE_NAME}
  statute name:
    fields: {assembly: PROM_LAW_NM LAW_TITLE}
  number of a statute:
    fields: {assembly: PROM_NO}
