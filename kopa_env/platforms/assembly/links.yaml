# This platform's true links in the sandbox, model-labelled. kopa_env/sandbox/links.py explains the format.
format: 1
kinds:
  member code:
    fields: {assembly: MONA_CD NAAS_CD RST_MONA_CD}
    params: {assembly: MONA_CD NAAS_CD}
  member name:
    fields:
      assembly: HG_NM NAAS_NM RST_PROPOSER INTD_ASBLM_NM APPROVER MAIN_MEM RE_MEM PN CHM_PN ESSENTIAL_PERSON PERSON
        USER_NM LAWMAKER ASBLM_NM ETC_CHAR7
      list_bill_proposers: PPSR_NM
      search_member_biographies: NAME
      -list_committees: HG_NM
      -search_assembly_retiree_jobs: PN
      -list_member_office_events: NAAS_NM
    params:
      assembly: HG_NM HG_NM_LIST NAAS_NM APPROVER MAIN_MEM RE_MEM OBJ_MEM PN PROPOSER CHM_PN ESSENTIAL_PERSON PERSON
        LAWMAKER ASBLM_NM ETC_CHAR7 HOST_INS_NAME DEPT_NM_V PUBLISHER
      search_member_seminars: NAME
      search_member_biographies: NAME
      -search_*_petitions: PROPOSER
      -search_assembly_retiree_jobs: PN
      -search_plenary_motions: PROPOSER
      -search_committee_drafted_bills: PROPOSER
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
    fields:
      assembly: HR_DEPT_CD DEPT_CD COMMITTEE_ID CURR_COMMITTEE_ID CMIT_CD
      -list_special_committee_minutes: CMIT_CD
      -list_investigation_minutes: CMIT_CD
      -list_inaugural_address_minutes: CMIT_CD
      -list_budget_address_minutes: CMIT_CD
      -list_foreign_guest_address_minutes: CMIT_CD
    params:
      assembly: HR_DEPT_CD DEPT_CD COMMITTEE_ID CURR_COMMITTEE_ID CMIT_CD
      -list_special_committee_minutes: CMIT_CD
      -list_investigation_minutes: CMIT_CD
      -list_inaugural_address_minutes: CMIT_CD
      -list_budget_address_minutes: CMIT_CD
      -list_foreign_guest_address_minutes: CMIT_CD
  committee name:
    fields:
      assembly: CMIT_NM CMITS BLNG_CMIT_NM COMMITTEE_NAME DEPT_NM COMMITTEE CURR_COMMITTEE COMMITTEE_NM JRCMIT_NM
        COMM_NAME ADCMIT_NM BDG_CMIT_NM
      search_committee_library: WRITER_NM
      -list_special_committee_minutes: CMIT_NM
      -list_investigation_minutes: CMIT_NM
      -list_inaugural_address_minutes: CMIT_NM
      -list_member_plenary_schedule: CMIT_NM
      -list_budget_address_minutes: CMIT_NM
      -list_foreign_guest_address_minutes: CMIT_NM
    params:
      assembly: CMITS BLNG_CMIT_NM COMMITTEE_NAME DEPT_NM COMMITTEE CURR_COMMITTEE COMMITTEE_NM COMM_NAME CMIT_NM
      search_committee_library: WRITER_NM
      search_sitting_member_committee_history: PROFILE_SJ
  term code:
    fields: {assembly: UNIT_CD PROFILE_UNIT_CD, -search_whole_house_schedule: UNIT_CD}
    params: {assembly: UNIT_CD PROFILE_UNIT_CD, -search_whole_house_schedule: UNIT_CD}
  term number:
    fields:
      assembly: AGE DAE_NUM REGDAESU DAESU CT1 TH
      -search_plenary_settlement_bills: AGE
      -search_plenary_motions: AGE
      -search_assembly_confirmation_requests: AGE
      -search_whole_house_minutes: DAE_NUM
    params:
      assembly: AGE DAE_NUM REGDAESU DAESU CT1 TH
      -search_plenary_settlement_bills: AGE
      -search_plenary_motions: AGE
      -search_assembly_confirmation_requests: AGE
      -search_whole_house_minutes: DAE_NUM
  term name:
    fields:
      assembly: ERACO UNIT_NM PROFILE_UNIT_NM UNITS GTELT_ERACO ORD_NO DAE_NM
      -list_special_committee_minutes: ERACO
      -list_investigation_minutes: ERACO
      -list_joint_meeting_minutes: ERACO
      -list_inaugural_address_minutes: ERACO
      -search_investigation_reports: ERACO
      -search_whole_house_schedule: UNIT_NM
    params:
      assembly: ERACO ORD_NO DAE_NM UNIT_NM
      -list_special_committee_minutes: ERACO
      -list_investigation_minutes: ERACO
      -list_joint_meeting_minutes: ERACO
      -list_inaugural_address_minutes: ERACO
  bill id:
    fields:
      assembly: BILL_ID
      -search_*_petitions: BILL_ID
      -search_plenary_settlement_bills: BILL_ID
      -search_plenary_motions: BILL_ID
      -search_assembly_confirmation_requests: BILL_ID
      -search_investigation_reports: BILL_ID
    params:
      assembly: BILL_ID
      -search_*_petitions: BILL_ID
      -search_plenary_settlement_bills: BILL_ID
      -search_plenary_motions: BILL_ID
      -search_assembly_confirmation_requests: BILL_ID
  bill number:
    fields:
      assembly: BILL_NO
      -search_*_petitions: BILL_NO
      -search_plenary_settlement_bills: BILL_NO
      -search_plenary_motions: BILL_NO
      -search_assembly_confirmation_requests: BILL_NO
      -search_investigation_reports: BILL_NO
    params:
      assembly: BILL_NO
      -search_*_petitions: BILL_NO
      -search_plenary_settlement_bills: BILL_NO
      -search_plenary_motions: BILL_NO
      -search_assembly_confirmation_requests: BILL_NO
  bill name:
    fields:
      assembly: BILL_NAME BILL_NM
      -search_*_petitions: BILL_NAME
      -search_vote_tallies: BILL_NAME
      -search_plenary_settlement_bills: BILL_NAME
      -search_assembly_confirmation_requests: BILL_NAME
      -search_plenary_motions: BILL_NM
      -search_investigation_reports: BILL_NM
    params:
      assembly: BILL_NAME BILL_NM SUB_NAME
      -search_*_petitions: BILL_NAME
      -search_plenary_settlement_bills: BILL_NAME
      -search_assembly_confirmation_requests: BILL_NAME
      -search_plenary_motions: BILL_NM
      -search_investigation_reports: BILL_NM
      -search_whole_house_minutes: SUB_NAME
  bill proposer:
    fields: {assembly: PROPOSER PPSR PPSR_CN, get_bill_by_number: PPSR_NM, -search_*_petitions: PROPOSER}
    params: {assembly: PROPOSER, -search_*_petitions: PROPOSER}
  kind of proposer:
    fields: {assembly: PROPOSER_KIND PROPOSER_KIND_CD PPSR_KIND PPSR_KND PPSR_KIND_NM PRPSR_DIV_NM}
    params: {assembly: PROPOSER_KIND PROPOSER_KIND_CD}
  kind of bill:
    fields:
      assembly: BILL_KIND BILL_KND BILL_KIND_CD BIL_DIV_NM
      -search_plenary_settlement_bills: BILL_KIND
      -search_plenary_motions: BILL_KIND
    params: {assembly: BILL_KIND_CD, list_bill_events_of_day: BILL_KIND}
  fate of a bill:
    fields:
      assembly: PROC_RESULT PROC_RESULT_CD RGS_CONF_RSLT
      list_received_bills: PROC_RSLT
      -*petition*: PROC_RESULT_CD RGS_CONF_RSLT
      -search_assembly_confirmation_requests: PROC_RESULT
    params: {assembly: PROC_RESULT PROC_RESULT_CD, -search_settled_petitions: PROC_RESULT_CD}
  day a bill was proposed:
    fields:
      assembly: PROPOSE_DT PPSL_DT
      -search_*_petitions: PROPOSE_DT
      -search_plenary_settlement_bills: PROPOSE_DT
      -search_plenary_motions: PROPOSE_DT
      -search_assembly_confirmation_requests: PROPOSE_DT
      -search_investigation_reports: PPSL_DT
    params:
      assembly: PROPOSE_DT
      list_bill_events_of_day: DT
      -search_plenary_settlement_bills: PROPOSE_DT
      -search_plenary_motions: PROPOSE_DT
  day a bill was decided:
    fields:
      assembly: PROC_DT RGS_PROC_DT RGS_RSLN_DT MSESS_RSLN_DT
      -get_petition_detail: RGS_RSLN_DT
      -search_plenary_settlement_bills: RGS_PROC_DT
      -search_plenary_motions: RGS_PROC_DT
      -search_assembly_confirmation_requests: PROC_DT
      -search_investigation_reports: RGS_RSLN_DT
    params:
      assembly: PROC_DT RGS_PROC_DT
      list_bill_events_of_day: DT
      -search_plenary_settlement_bills: RGS_PROC_DT
      -search_plenary_motions: RGS_PROC_DT
  day a bill was promulgated:
    fields: {assembly: PROM_DT ANNOUNCE_DT, -search_plenary_motions: ANNOUNCE_DT}
    params: {assembly: ANNOUNCE_DT, list_bill_events_of_day: DT}
  meeting id:
    fields:
      assembly: CONF_ID
      -list_special_committee_minutes: CONF_ID
      -list_investigation_minutes: CONF_ID
      -list_joint_meeting_minutes: CONF_ID
      -list_inaugural_address_minutes: CONF_ID
      -list_subcommittee_minutes: CONF_ID
      -search_whole_house_minutes: CONF_ID
    params: {assembly: CONF_ID}
  day of a plenary sitting:
    fields:
      assembly: CONF_DATE RGS_PRSNT_DT RGS_RSLN_DT RGS_PROC_DT PROC_DT SCH_DT MSESS_RSLN_DT
      list_bill_minutes: CONF_DT
      get_minutes_detail: CONF_DT
      search_plenary_schedule: MEETTING_DATE
      list_budget_address_minutes: CONF_DT
      list_foreign_guest_address_minutes: CONF_DT
      search_assembly_meeting_videos: CONF_DT
      -search_committee_sitting_days: CONF_DATE
      -search_committee_minutes: CONF_DATE
      -search_whole_house_minutes: CONF_DATE
      -list_member_committee_schedule: SCH_DT
      -search_speaker_and_deputy_schedule: SCH_DT
      -search_plenary_settlement_bills: RGS_PROC_DT
      -search_plenary_motions: RGS_PROC_DT
      -search_assembly_confirmation_requests: PROC_DT
      -search_investigation_reports: RGS_PRSNT_DT RGS_RSLN_DT
    params:
      assembly: CONF_DATE SCH_DT
      search_plenary_schedule: MEETTING_DATE
      search_assembly_meeting_videos: CONF_DT
      -search_committee_sitting_days: CONF_DATE
      -search_committee_minutes: CONF_DATE
      -search_whole_house_minutes: CONF_DATE
      -search_speaker_and_deputy_schedule: SCH_DT
  day of a committee meeting:
    fields:
      assembly: MEETING_DATE CONF_DT JRCMIT_CONF_DT SCH_DT CMT_PRESENT_DT CMT_PROC_DT COMMITTEE_PRESENT_DT
        COMMITTEE_PROC_DT JRCMIT_PRSNT_DT JRCMIT_PROC_DT LAW_PRESENT_DT LAW_PRSNT_DT LAW_PROC_DT LWCMIT_CONF_DT
        BDG_CONF_DT ADCMIT_PRSNT_DT ADCMIT_PROC_DT
      search_committee_sitting_days: CONF_DATE
      search_committee_minutes: CONF_DATE
      search_member_speech_videos: TAKING_DATE
      -search_pending_bills: CMT_PROC_DT LAW_PRESENT_DT LAW_PROC_DT
      -list_special_committee_minutes: CONF_DT
      -list_investigation_minutes: CONF_DT
      -list_joint_meeting_minutes: CONF_DT
      -list_inaugural_address_minutes: CONF_DT
      -list_budget_address_minutes: CONF_DT
      -list_foreign_guest_address_minutes: CONF_DT
      -list_member_plenary_schedule: SCH_DT
      -search_speaker_and_deputy_schedule: SCH_DT
      -search_plenary_motions: COMMITTEE_PRESENT_DT COMMITTEE_PROC_DT
      -search_all_pending_bills: CMT_PROC_DT LAW_PRESENT_DT LAW_PROC_DT
    params:
      assembly: MEETING_DATE SCH_DT
      search_committee_sitting_days: CONF_DATE
      search_committee_minutes: CONF_DATE
      search_member_speech_videos: TAKING_DATE
      search_assembly_meeting_videos: CONF_DT
      -search_speaker_and_deputy_schedule: SCH_DT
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
    fields:
      list_member_petitions: RSLN_RSLT
      get_petition_detail: JRCMIT_PROC_RSLT RGS_CONF_RSLT
      list_petition_reviews: JRCMIT_PROC_RSLT
    params: {search_settled_petitions: PROC_RESULT_CD}
  seminar title:
    fields:
      assembly: SCH_CN EV_TTL
      search_member_seminar_speakers: TITLE
      search_member_seminars: TITLE
      search_assembly_regional_debates: ARTICLE_TITLE
      -list_member_plenary_schedule: SCH_CN
      -list_member_committee_schedule: SCH_CN
      -search_speaker_and_deputy_schedule: SCH_CN
    params: {search_member_seminars: TITLE, search_member_seminar_speakers: TITLE}
  seminar host:
    fields: {assembly: EV_INST_NM HOST_INS_NAME, list_member_office_events: NAAS_NM, search_member_seminars: NAME}
    params: {search_member_seminars: NAME, assembly: HOST_INS_NAME}
  seminar room:
    fields: {assembly: EV_PLC HOST_PLACE_NAME ETC_CHAR12}
    params: {search_member_seminars: LOCATION}
  research group:
    fields: {assembly: RE_NAME GRP ORG_NM, -list_assembly_open_apis: ORG_NM}
    params: {assembly: RE_NAME GRP ORG_NM}
  statute name:
    fields: {assembly: PROM_LAW_NM LAW_TITLE}
  number of a statute:
    fields: {assembly: PROM_NO}
  member name in English:
    fields: {assembly: ENG_NM NAAS_EN_NM}
    params: {assembly: NAAS_EN_NM}
  research field:
    fields: {assembly: RE_TOPIC_NAME FLD MAJR}
    params: {assembly: RE_TOPIC_NAME FLD MAJR}
  activity in the Assembly's budget:
    fields: {assembly: ACTV_NM}
    params: {assembly: ACTV_NM}
  section of the Assembly's revenue:
    fields: {assembly: IHANG_NM}
    params: {assembly: IHANG_NM}
  Budget Office publication:
    fields: {assembly: SUBJECT}
    params: {search_nabo_publications: MTR_TTL}
  Research Service publication:
    fields: {assembly: BOOKNM}
    params: {search_nars_publications: MTR_TTL}
