# Model-written, from spec.yaml.
format: 1
title: Open Assembly Information
tools:
  search_sitting_members:
    description: Sitting Assembly members, with member code, party, constituency, committees, times elected and contacts
    params:
      HG_NM: {label: Member name}
      POLY_NM: {label: Party name}
      ORIG_NM: {label: Constituency}
      CMITS: {label: List of member's committees}
      SEX_GBN_NM: &gender {label: Gender, enum: {남: male, 여: female}}
      MONA_CD: {label: Member code}
  search_term_members:
    description: Assembly members who served in one term, with member code and their party, constituency and times elected then, and birth date
    params:
      UNIT_CD: &term_code {label: Term code, hint: 100021 for the 21st}
      MONA_CD: {label: Member code}
      HG_NM: {label: Member name}
      SEX_GBN_NM: *gender
      POLY_NM: {label: Party name}
      ORIG_NM: {label: Constituency}
  search_all_members:
    description: Former and sitting Assembly members of any term, a row per person, with member code, terms elected, and party and constituency by term
    params:
      NAAS_CD: {label: Member code}
      NAAS_NM: {label: Member name}
      PLPT_NM: {label: Party name}
      BLNG_CMIT_NM: {label: Member's committee name}
  search_member_tenures:
    description: Periods that members served in one term
    params:
      PROFILE_UNIT_CD: *term_code
      MONA_CD: {label: Member code}
      HG_NM: {label: Member name}
  search_member_committee_careers:
    description: Committees that members served on in one term, with periods
    params:
      PROFILE_UNIT_CD: *term_code
      HG_NM: {label: Member name}
      MONA_CD: {label: Member code}
  list_party_seats:
    description: Current seats by party, split into constituency and proportional
    params:
      POLY_GROUP_NM: {label: Negotiating group}
      POLY_NM: {label: Party name}
  list_committees:
    description: Assembly committees, with committee code, chair, secretaries, and authorised and current size
    params:
      CMT_DIV_NM: {label: Kind of committee, hint: e.g. ‘상임위원회’ standing committee}
      HR_DEPT_CD: {label: Committee code}
      COMMITTEE_NAME: {label: Committee name}
      HG_NM: {label: Chair}
      HG_NM_LIST: {label: Secretary}
  list_committee_members:
    description: Current members of committees, with member code, post, party and constituency
    params:
      DEPT_CD: {label: Committee code}
      DEPT_NM: {label: Committee name}
      JOB_RES_NM: {label: Committee post, enum: {위원장: chair, 간사: secretary, 위원: member}}
      MONA_CD: {label: Member code}
      HG_NM: {label: Member name}
      POLY_NM: {label: Party name}
      ORIG_NM: {label: Constituency}
  list_committee_bill_counts:
    description: Counts of bills received, processed and pending in one term, by committee
    params:
      ERACO: &term {label: Term, hint: e.g. ‘제21대’ 21st}
  search_bills:
    description: Legislative bills sponsored by members in one term, with bill ID, competent committee, proposal date, deliberation result, lead sponsor and co-sponsors
    params:
      AGE: &term_2 {label: Term, hint: "digits only, e.g. 21"}
      BILL_ID: {label: Bill ID}
      BILL_NO: {label: Bill number}
      BILL_NAME: {label: Bill name}
      COMMITTEE: {label: Competent committee}
      PROC_RESULT: &plenary_deliberation_result
        label: Plenary deliberation result
        hint: "‘원안가결’ passed as proposed, ‘수정가결’ passed as amended, ‘부결’ rejected, ‘대안반영폐기’ discarded as merged into an alternative, ‘수정안반영폐기’ discarded as merged into an amendment, ‘철회’ withdrawn, ‘폐기’ discarded, ‘임기만료폐기’ discarded at term end"
      PROPOSER: {label: Proposer}
      COMMITTEE_ID: {label: Competent committee code}
  search_all_bills:
    description: Bills of one term, including government and committee chair bills, with bill ID, kind of proposer, competent committee and deliberation result
    params:
      AGE: *term_2
      BILL_ID: {label: Bill ID}
      BILL_NO: {label: Bill number}
      BILL_NAME: {label: Bill name}
      PROPOSER: {label: Proposer}
      PROPOSER_KIND: {label: Kind of proposer, hint: "‘의원’ member, ‘위원장’ chair, ‘정부’ government"}
      CURR_COMMITTEE: {label: Competent committee}
      CURR_COMMITTEE_ID: {label: Competent committee code}
      PROC_RESULT_CD: *plenary_deliberation_result
      PROC_DT: {label: Resolution date, hint: YYYY-MM-DD}
  search_pending_bills:
    description: Legislative bills pending in one committee, with bill ID, lead sponsor, referral date and tabling date
    params:
      CURR_COMMITTEE: {label: Competent committee}
      BILL_ID: {label: Bill ID}
      BILL_NO: {label: Bill number}
      BILL_NAME: {label: Bill name}
      PROPOSER: {label: Proposer}
      PROPOSE_DT: {label: Proposal date, hint: YYYY-MM-DD}
      CURR_COMMITTEE_ID: {label: Competent committee code}
  search_plenary_bills:
    description: Legislative bills fully processed in one term, with resolution result, vote counts, date of each stage and promulgation date
    params:
      AGE: *term_2
      BILL_ID: {label: Bill ID}
      BILL_NO: {label: Bill number}
      BILL_NM: {label: Bill name}
      PROPOSER: {label: Proposer}
      COMMITTEE_NM: {label: Competent committee}
      CURR_COMMITTEE_ID: {label: Competent committee code}
      PROC_RESULT_CD: *plenary_deliberation_result
      RGS_PROC_DT: {label: Plenary resolution date, hint: YYYY-MM-DD}
      ANNOUNCE_DT: {label: Promulgation date, hint: YYYY-MM-DD}
  search_open_bill_notices:
    description: Legislative bills now under legislative notice, with bill ID, competent committee and notice end date
    params:
      BILL_ID: {label: Bill ID}
      BILL_NO: {label: Bill number}
      BILL_NAME: {label: Bill name}
      PROPOSER: {label: Proposer}
      CURR_COMMITTEE: {label: Competent committee}
      CURR_COMMITTEE_ID: {label: Competent committee code}
      NOTI_ED_DT: {label: Legislative notice end date, hint: YYYY-MM-DD}
  get_bill_detail:
    description: Review history of one bill by bill ID, with committee and plenary dates and results, promulgated Act name and promulgation number
    params:
      BILL_ID: {label: Bill ID}
  get_bill_by_number:
    description: One bill by bill number, with bill ID, term, review history, promulgation date and number
    params:
      BILL_NO: {label: Bill number}
  get_bill_summary:
    description: Reasons for proposal and main content of a legislative bill, by bill number
    params:
      BILL_NO: {label: Bill number}
  list_bill_proposers:
    description: Name, party and lead sponsor status of every member who sponsored one bill
    params:
      BILL_ID: {label: Bill ID}
  list_bill_committee_reviews:
    description: Dates and results of the competent committee's meetings that reviewed one bill
    params:
      BILL_ID: {label: Bill ID}
  search_vote_tallies:
    description: Counts for, against and abstaining on bills voted on in plenary
    params:
      AGE: *term_2
      BILL_ID: {label: Bill ID}
      BILL_NO: {label: Bill number}
      BILL_NAME: {label: Bill name}
      CURR_COMMITTEE: {label: Competent committee}
      CURR_COMMITTEE_ID: {label: Competent committee code}
      PROC_RESULT_CD: {label: Vote result, hint: "‘원안가결’ passed as proposed, ‘수정가결’ passed as amended, ‘부결’ rejected"}
      BILL_KIND_CD: {label: Kind of bill, hint: "e.g. ‘법률안’ legislative bill, ‘예산안’ budget bill"}
  get_roll_call:
    description: How each member voted in the plenary vote on one bill
    params:
      AGE: *term_2
      BILL_ID: {label: Bill ID}
      MONA_CD: {label: Member code}
      HG_NM: {label: Member name}
      POLY_NM: {label: Party name}
      RESULT_VOTE_MOD: {label: Vote, enum: {찬성: for, 반대: against, 기권: abstained, 불참: absent}}
  list_bill_minutes:
    description: Meeting ID, kind and date of the meetings that dealt with one bill
    params:
      BILL_ID: {label: Bill ID}
  get_minutes_detail:
    description: Committee, venue, start and end times and hearing status of one meeting, by meeting ID
    params:
      CONF_ID: {label: Meeting ID}
  list_meeting_bills:
    description: Bill IDs and names of the bills before one meeting
    params:
      CONF_ID: {label: Meeting ID}
      BILL_ID: {label: Bill ID}
  search_plenary_minutes:
    description: Plenary minutes by date, a row per agenda item, with meeting ID
    params:
      DAE_NUM: *term_2
      CONF_DATE: {label: Meeting date, hint: YYYY-MM-DD or YYYY}
      TITLE: {label: Meeting name}
      SUB_NAME: {label: Agenda item name}
  list_audit_minutes:
    description: State audit meetings of one term, with meeting ID, committee and date
    params:
      ERACO: *term
      CMIT_CD: {label: Committee code}
  search_committee_meetings:
    description: Schedule of full committee meetings in one term, with date, time, session and sitting number, and agenda
    params:
      UNIT_CD: *term_code
      HR_DEPT_CD: {label: Committee code}
      COMMITTEE_NAME: {label: Committee name}
      MEETING_DATE: {label: Meeting date, hint: YYYY-MM-DD}
  search_assembly_schedule:
    description: Assembly schedule of plenaries, committees, events etc., by date and kind
    params:
      SCH_KIND: {label: Kind of schedule entry, hint: "e.g. ‘본회의’ plenary, ‘위원회’ committee, ‘국회행사’ Assembly event"}
      SCH_DT: {label: Date, hint: YYYY-MM-DD}
  list_assembly_sessions:
    description: Start and end dates of all Assembly sessions
    params: {}
  list_petitions:
    description: All petitions received in one term, with petition ID, kind of petition, public consent count and introducing members
    params:
      ERACO: *term
  search_pending_petitions:
    description: Pending petitions, with petition ID, petitioner, introducing members and competent committee
    params:
      BILL_ID: {label: Petition ID}
      BILL_NO: {label: Petition number}
      BILL_NAME: {label: Petition name}
      PROPOSER: {label: Petitioner}
      APPROVER: {label: Introducing member}
      CURR_COMMITTEE: {label: Competent committee}
      CURR_COMMITTEE_ID: {label: Competent committee code}
  search_settled_petitions:
    description: Petitions fully processed in one term, with petition ID, competent committee and processing result
    params:
      AGE: *term_2
      BILL_ID: {label: Petition ID}
      BILL_NO: {label: Petition number}
      BILL_NAME: {label: Petition name}
      PROPOSER: {label: Petitioner}
      APPROVER: {label: Introducing member}
      PROC_RESULT_CD:
        label: Processing result
        hint: "e.g. ‘채택’ adopted, ‘본회의불부의’ not referred to plenary, ‘임기만료폐기’ discarded at term end"
      CURR_COMMITTEE: {label: Competent committee}
      CURR_COMMITTEE_ID: {label: Competent committee code}
  get_petition_detail:
    description: Public consent count of one petition and its processing history in committee, plenary and government, by petition ID
    params:
      PTT_ID: {label: Petition ID}
  list_petition_sponsors:
    description: Members who introduced one petition
    params:
      PTT_ID: {label: Petition ID}
  list_member_petitions:
    description: Petitions that one member introduced, and their results
    params:
      NAAS_CD: {label: Member code}
  search_member_seminars:
    description: Seminars and forums held by members' offices, with date, time, host and venue
    params:
      TITLE: {label: Title}
      SDATE: {label: Date held, hint: YYYY.MM.DD}
      NAME: {label: Host}
      LOCATION: {label: Venue}
  search_research_groups:
    description: Members' research groups of one term, with field, lead member, group members and headcount
    params:
      REGDAESU: *term_2
      RE_NAME: {label: Research group name}
      RE_TOPIC_NAME: {label: Research field}
      MAIN_MEM: {label: Lead member}
      RE_MEM: {label: Member in charge of research}
      OBJ_MEM: {label: Group member}
  search_research_group_reports:
    description: Reports issued by members' research groups
    params:
      REGDAESU: *term_2
      REPORT_TITLE: {label: Report name}
      YEAR: &year {label: Year, hint: YYYY}
      RE_NAME: {label: Research group name}
  search_member_trips:
    description: Official overseas activities declared by members, with destination, schedule and funding institution
    params:
      UNIT_CD: *term_code
      PN: {label: Member name}
      DSTN_NM: {label: Destination}
  search_member_outside_posts:
    description: Decisions on members' declarations of concurrent posts, with institution, position and decision
    params:
      ORD_NUM: {label: Term, hint: e.g. ‘21대’ 21st}
      YR: *year
      PN: {label: Member name}
      CCOF_INST_NM: {label: Name of concurrent post's institution}
  search_committee_sitting_days:
    description: Days on which committees sat in one term, with audits among them as a kind of meeting, but no attendance
    params: {
      DAE_NUM: &dae_num {label: Term, hint: "digits only, e.g. 21"}, SES_NUM: &ses_num {label: Session},
      DEGREE_NUM: &degree_num {label: Sitting number}, COMM_NAME: &comm_name {label: Committee name},
      CONF_DATE: &conf_date {label: Meeting date, hint: YYYY-MM-DD},
      CLASS_NAME: &class_name {label: Kind of meeting},
    }
  search_sitting_member_committee_history:
    description: Committees on which sitting members have served over all their terms, with periods. No former members
    params: {
      HG_NM: &hg_nm {label: Member name}, PROFILE_SJ: {label: Committee served on},
      MONA_CD: &mona_cd {label: Member code},
      PROFILE_UNIT_CD: &profile_unit_cd {label: Term code, hint: 100021 for the 21st},
    }
  search_sitting_member_tenure_history:
    description: Periods in office of sitting members, a row per term. No former members
    params: {HG_NM: *hg_nm, PROFILE_SJ: {label: Tenure}, MONA_CD: *mona_cd}
  search_member_social_media:
    description: Twitter, Facebook, YouTube and blog addresses of sitting members
    params: {HG_NM: *hg_nm, MONA_CD: *mona_cd}
  search_member_english_profiles:
    description: Members' profiles on the Assembly's English website, by romanised name
    params: {NAAS_EN_NM: {label: English name}, NAAS_CD: *mona_cd}
  list_member_office_events:
    description: Every event held by members' offices, with no filter by title or date
  list_member_plenary_schedule:
    description: One sitting member's plenary calendar in the present term, by member code, without attendance
    params: &member_plenary_schedule_params {NAAS_CD: *mona_cd}
  list_member_committee_schedule:
    description: The calendar of one sitting member's committees in the present term, by member code, without attendance
    params: *member_plenary_schedule_params
  search_member_press_conferences:
    description: Videos of members' press conferences, by day
    params: {
      TAKING_DATE: {label: Day of the press conference, hint: YYYY-MM-DD}, TITLE: &title {label: Title},
      PERSON: &person {label: Speaker},
    }
  search_member_staff_vacancies:
    description: Job advertisements for staff in members' offices
    params: {
      TITLE_V: *title, USE_YN: {label: Status}, REG_DT_D: &reg_dt_d {label: Date written, hint: YYYY-MM-DD},
      DT: {label: Application period}, CONTENT_L: &content_l {label: Text}, DEPT_NM_V: {label: Member's office},
    }
  search_member_constituency_reports:
    description: Reports in which members tell voters of their work
    params: {
      TITLE: *title, PUBLISHER: &publisher {label: Publisher},
      UPDATE_DT: {label: Date revised, hint: YYYY-MM-DD},
      PUBLISH_DT: &publish_dt {label: Year of publication, hint: YYYY},
    }
  search_member_policy_papers:
    description: Policy papers that members' offices have published
    params: {TITLE: *title, PUBLISHER: *publisher, PUBLISH_DT: *publish_dt}
  search_member_seminar_speakers:
    description: Presenters and discussants at members' policy seminars, by date
    params: {
      HOST_DT: {label: Date held, hint: YYYY-MM-DD}, TITLE: *title, HOST_INS_NAME: {label: Host},
      ATTENDANCE_NAME1: {label: Presenter}, ATTENDANCE_NAME2: {label: Discussant},
    }
  search_member_biographies:
    description: Biographies of one term's members, kept by the former members' society. Pen names, books and honours may be empty
    params: {
      DAESU: *dae_num, DAE: {label: Term and party}, DAE_NM: {label: Name of the term}, NAME: *hg_nm,
      BIRTH: {label: Birth date, hint: YYYY-MM-DD}, BON: {label: Ancestral clan seat}, POSI: {label: Birthplace},
    }
  search_speaker_press_releases:
    description: Press releases of the Speaker and the Deputy Speakers
    params: {
      CHM_DIV: &chm_div {label: Speaker or deputy, hint: "e.g. ‘의장’ Speaker, ‘부의장’ Deputy Speaker"},
      ARTC_TTL: *title,
    }
  list_assembly_speakers:
    description: Speakers and Deputy Speakers of each term, with their periods in office
    params: {DIV: *chm_div, CHM_PN: *hg_nm, CHM_APTM_YS: {label: Period in office}, UNIT_NM: &unit_nm {label: Term}}
  search_speaker_and_deputy_schedule:
    description: Official engagements of the Speaker and the Deputy Speakers, by date
    params: {SCH_DT: &sch_dt {label: Date, hint: YYYY-MM-DD}, CHM_DIV: *chm_div}
  search_speaker_schedule:
    description: Official engagements of the Speaker alone, without the deputies'
    params: {CONTENTS: {label: Engagement}, SCHEDULEDATE: *sch_dt, SCHEDULETIME: &scheduletime {label: Time}}
  search_speaker_english_activities:
    description: Posts on the Speaker's activities on the Assembly's English website
    params: {MN_ACTV_TTL: *title}
  search_speaker_english_speeches:
    description: The Speaker's speeches in English
    params: {SPC_TTL: *title}
  list_assembly_seniority_counts:
    description: Members of each term counted by times elected, without names
    params: {ERACO: &eraco {label: Term, hint: e.g. ‘제21대’ 21st}, DIV: &div {label: Kind}}
  list_assembly_terms:
    description: Each term's general election day, number of seats, and first and last day
    params: {ERACO: *eraco, GCL_ELEC_DIV: {label: Kind of election}}
  list_assembly_women_counts:
    description: Women in each term, counted and named, for constituency and list seats
    params: &assembly_women_counts_params {ERACO: *eraco}
  list_assembly_party_regions:
    description: Members of each term and party, counted in a column for each province
    params: {ERACO: *eraco, PLPT_NM: &plpt_nm {label: Party name}}
  list_bill_totals_by_term:
    description: A row per term with the numbers of bills submitted, passed, rejected, discarded and withdrawn
    params: *assembly_women_counts_params
  list_assembly_election_results:
    description: Each party's vote share and seats at past general elections, not counting members who came in later
    params: {ORD_NO: *unit_nm, PLPT_NM: *plpt_nm}
  list_received_bills:
    description: Every bill received, filtered by term alone, and not by name or proposer
    params: *assembly_women_counts_params
  search_all_pending_bills:
    description: Legislative bills that are still pending, with no need to name a committee
    params: {
      BILL_ID: &bill_id {label: Bill ID}, BILL_NO: &bill_no {label: Bill number},
      BILL_NAME: &bill_name {label: Bill name}, PROPOSER: &proposer {label: Proposer},
      PROPOSER_KIND: &proposer_kind {label: Kind of proposer, hint: "‘의원’ member, ‘위원장’ chair, ‘정부’ government"},
      CURR_COMMITTEE_ID: &curr_committee_id {label: Competent committee code},
      CURR_COMMITTEE: &curr_committee {label: Competent committee},
    }
  search_closed_bills:
    description: Legislative bills of one term that ended in any way, lapsed ones included, without votes or promulgation
    params: {
      AGE: *dae_num, BILL_ID: *bill_id, BILL_NO: *bill_no, BILL_NAME: *bill_name, PROPOSER: *proposer,
      PROPOSER_KIND: *proposer_kind,
      PROC_RESULT_CD: {label: Plenary result, hint: "‘원안가결’ passed as proposed, ‘수정가결’ passed as amended, ‘부결’ rejected, ‘대안반영폐기’ discarded as merged into an alternative, ‘수정안반영폐기’ discarded as merged into an amendment, ‘철회’ withdrawn, ‘폐기’ discarded, ‘임기만료폐기’ discarded at term end"},
      CURR_COMMITTEE_ID: *curr_committee_id, CURR_COMMITTEE: *curr_committee,
    }
  search_recently_voted_bills:
    description: Legislative bills of one term that reached a plenary decision, latest first, without votes or promulgation
    params: {
      AGE: *dae_num, BILL_ID: *bill_id, BILL_NO: *bill_no, BILL_NAME: *bill_name, PROPOSER: *proposer,
      PROPOSER_KIND: *proposer_kind, PROPOSE_DT: &propose_dt {label: Proposal date, hint: YYYY-MM-DD},
      PROC_RESULT_CD: &proc_result_cd {label: Plenary result, hint: "‘원안가결’ passed as proposed, ‘수정가결’ passed as amended, ‘부결’ rejected"},
      CURR_COMMITTEE_ID: *curr_committee_id, CURR_COMMITTEE: *curr_committee,
      COMMITTEE_DT: {label: Date referred to committee, hint: YYYY-MM-DD},
      PROC_DT: {label: Resolution date, hint: YYYY-MM-DD},
    }
  search_bills_on_plenary_docket:
    description: Only the legislative bills most lately sent to the plenary after committee
    params: {
      BILL_ID: *bill_id, BILL_NO: *bill_no, BILL_NAME: *bill_name, CURR_COMMITTEE_ID: *curr_committee_id,
      CURR_COMMITTEE: *curr_committee, COMMITTEE_RESULT: {label: Committee result},
    }
  search_committee_drafted_bills:
    description: Bills and substitutes that committees drew up themselves in the present term
    params: {
      BILL_ID: *bill_id, BILL_NO: *bill_no, BILL_NAME: *bill_name, PROPOSER: *proposer, PROPOSE_DT: *propose_dt,
      CURR_COMMITTEE_ID: *curr_committee_id, CURR_COMMITTEE: *curr_committee,
    }
  search_closed_bill_notices:
    description: Legislative bills of one term whose notice period has ended, with its last day
    params: {
      AGE: *dae_num, BILL_ID: *bill_id, BILL_NO: *bill_no, BILL_NAME: *bill_name,
      PROPOSER_KIND_CD: *proposer_kind, PROPOSER: *proposer, CURR_COMMITTEE: *curr_committee,
      CURR_COMMITTEE_ID: *curr_committee_id,
    }
  search_plenary_budget_bills:
    description: Budget bills that the plenary decided in one term, with the budget committee's dates and the votes
    params: {
      AGE: *dae_num, BILL_NO: *bill_no, BILL_NAME: *bill_name, PROC_RESULT_CD: *proc_result_cd,
      PROPOSE_DT: *propose_dt, RGS_PROC_DT: &rgs_proc_dt {label: Plenary resolution date, hint: YYYY-MM-DD},
      BILL_ID: *bill_id,
    }
  search_plenary_settlement_bills:
    description: Settlements of a fiscal year's accounts that the plenary decided in one term
    params: {
      AGE: *dae_num, BILL_NO: *bill_no, BILL_NAME: *bill_name, BILL_KIND: &bill_kind {label: Kind of bill},
      PROC_RESULT_CD: *proc_result_cd, PROPOSE_DT: *propose_dt, RGS_PROC_DT: *rgs_proc_dt, BILL_ID: *bill_id,
    }
  search_plenary_motions:
    description: Resolutions, consents and other motions that the plenary decided in one term. No legislative bills, budgets or accounts
    params: {
      AGE: *dae_num, BILL_NO: *bill_no, BILL_NM: *bill_name, PROPOSER_KIND_CD: *proposer_kind,
      PROPOSER: *proposer, COMMITTEE_NM: *curr_committee, PROC_RESULT_CD: *proc_result_cd,
      PROPOSE_DT: *propose_dt, RGS_PROC_DT: *rgs_proc_dt, BILL_ID: *bill_id,
      CURR_COMMITTEE_ID: *curr_committee_id,
    }
  search_assembly_confirmation_requests:
    description: Requests for confirmation hearings, by post or nominee
    params: {
      APPOINT_GRADE: {label: Post}, APPOINT_NAME: {label: Nominee}, BILL_NAME: *bill_name, BILL_NO: *bill_no,
      AGE: *dae_num, CURR_COMMITTEE_ID: *curr_committee_id, BILL_ID: *bill_id,
    }
  search_bills_on_english_site:
    description: Bills passed in the present term, as the Assembly's English website lists them
    params: &bills_on_english_site_params {BILL_NM: *bill_name}
  list_bill_committee_outcomes:
    description: Dates and outcomes of bills' committee stage, filtered by term alone. No budgets or accounts
    params: *assembly_women_counts_params
  list_bill_judiciary_reviews:
    description: Dates and outcomes of the judiciary committee's checks of one bill's wording
    params: &bill_judiciary_reviews_params {BILL_ID: *bill_id}
  list_budget_bill_reviews:
    description: Days on which budgets and accounts were referred to, tabled in and decided by the budget committee
    params: *assembly_women_counts_params
  list_budget_bill_preliminary_reviews:
    description: Each standing committee's preliminary review of one budget or settlement
    params: *bill_judiciary_reviews_params
  list_budget_bill_meetings:
    description: The budget committee's meetings on one budget or settlement
    params: *bill_judiciary_reviews_params
  list_bill_events_of_day:
    description: What happened to bills on one day, with a row for each receipt, decision and promulgation
    params: {
      DT: *sch_dt, AGE: *dae_num, BILL_KIND: *bill_kind, BILL_NO: *bill_no, BILL_NM: *bill_name,
      STAGE: {label: Stage}, DTL_STAGE: {label: Step within the stage}, COMMITTEE: *curr_committee,
      ACT_STATUS: {label: Outcome}, BILL_ID: *bill_id, COMMITTEE_ID: *curr_committee_id,
    }
  list_bill_counts_by_kind:
    description: Bills received, processed and pending in one term, by kind of bill and its subdivisions
    params: *assembly_women_counts_params
  list_pending_bill_counts:
    description: Bills now pending in each committee, counted in a column for each kind
  list_processed_bill_counts:
    description: Bills processed by each committee in one term, counted in a column for each kind
    params: *assembly_women_counts_params
  list_bill_outcome_counts_by_committee:
    description: One term's legislative bills in each committee, counted in a column for each outcome. Budgets and the like are not counted
    params: *assembly_women_counts_params
  list_bill_outcome_counts_by_proposer:
    description: One term's legislative bills from members, chairs and the government, counted in a column for each outcome
    params: *assembly_women_counts_params
  list_petition_counts:
    description: One term's petitions in each committee, counted in a column for each outcome
    params: *assembly_women_counts_params
  list_petition_reviews:
    description: Dates and outcomes of petitions' committee stage, filtered by term alone
    params: *assembly_women_counts_params
  list_committee_unconstitutional_law_counts:
    description: For each Assembly committee, the number of laws found unconstitutional and not yet mended
  search_committee_minutes:
    description: Committee minutes by date. A row is an agenda item, so a meeting may come several times
    params: {
      DAE_NUM: *dae_num, CONF_DATE: &conf_date_2 {label: Meeting date, hint: YYYY-MM-DD or YYYY},
      TITLE: &title_2 {label: Meeting name}, CLASS_NAME: *class_name, COMM_NAME: *comm_name,
      SUB_NAME: &sub_name {label: Agenda item name}, DEPT_CD: &dept_cd {label: Committee code},
    }
  search_whole_house_minutes:
    description: Minutes of the Committee of the Whole House, by date
    params: {
      DAE_NUM: *dae_num, CONF_DATE: *conf_date_2, TITLE: *title_2, CLASS_NAME: *class_name,
      SUB_NUM: {label: Agenda item number}, SUB_NAME: *sub_name,
    }
  list_minutes_agenda_items:
    description: One meeting's agenda in order, by meeting ID, without bill IDs
    params: &minutes_agenda_items_params {CONF_ID: &conf_id {label: Meeting ID}}
  list_public_hearing_minutes:
    description: Minutes of one term's meetings that held a public hearing
    params: &public_hearing_minutes_params {ERACO: *eraco, CMIT_CD: *dept_cd}
  list_confirmation_hearing_minutes:
    description: Minutes of one term's meetings that held a confirmation hearing
    params: *public_hearing_minutes_params
  list_inquiry_hearing_minutes:
    description: Minutes of one term's meetings that held an inquiry hearing. Confirmation and public hearings are listed apart
    params: *public_hearing_minutes_params
  list_investigation_minutes:
    description: Minutes of one term's parliamentary investigations, which are not the yearly audits
    params: *public_hearing_minutes_params
  list_budget_address_minutes:
    description: Minutes of one term's sittings at which the President gave a budget address
    params: *public_hearing_minutes_params
  list_inaugural_address_minutes:
    description: Minutes of one term that hold a President's inaugural address
    params: *public_hearing_minutes_params
  list_foreign_guest_address_minutes:
    description: Minutes of one term's sittings at which a foreign guest spoke
    params: *public_hearing_minutes_params
  list_joint_meeting_minutes:
    description: Minutes of one term's joint meetings of several committees
    params: *public_hearing_minutes_params
  list_budget_committee_minutes:
    description: Minutes of the Special Committee on Budget and Accounts in one term
    params: *public_hearing_minutes_params
  list_special_committee_minutes:
    description: Minutes of one term's temporary special committees. The budget committee's are listed apart
    params: *public_hearing_minutes_params
  list_subcommittee_minutes:
    description: Minutes of the committees' subcommittees
    params: *public_hearing_minutes_params
  list_committees_with_minutes:
    description: Names and codes of the committees that have minutes, by term and kind of meeting
    params: {TH: *dae_num, CLASS_ID: {label: Code of the kind of meeting}, CMIT_NM: *comm_name}
  list_minutes_corrective_reports:
    description: Reports on corrective action that are attached to minutes
    params: &minutes_corrective_reports_params {CONF_ID: *conf_id, ERACO: *eraco}
  list_minutes_audiovisual_files:
    description: Slides and clips that were shown at meetings and attached to the minutes
    params: *minutes_corrective_reports_params
  list_minutes_proposal_statements:
    description: Written explanations of proposals that are attached to minutes
    params: *minutes_corrective_reports_params
  list_minutes_written_answers:
    description: Written questions and answers that are attached to minutes
    params: {ERACO: *eraco, CONF_ID: *conf_id}
  list_minutes_appendices:
    description: The appendix files of one meeting's minutes, by meeting ID
    params: *minutes_agenda_items_params
  search_plenary_schedule:
    description: One term's plenary calendar, a row per sitting
    params: &plenary_schedule_params {
      UNIT_CD: *profile_unit_cd, MEETINGSESSION: *ses_num, CHA: *degree_num, TITLE: *title,
      MEETTING_DATE: *sch_dt,
    }
  search_whole_house_schedule:
    description: One term's calendar of the Committee of the Whole House
    params: *plenary_schedule_params
  search_public_hearing_schedule:
    description: Public hearings that Assembly committees scheduled in one term
    params: &public_hearing_schedule_params {
      UNIT_CD: *profile_unit_cd, MEETING_DATE: *conf_date, MEETING_TIME: *scheduletime, SESS: *ses_num,
      DEGREE: *degree_num, TITLE: *div, COMMITTEE_NAME: *comm_name, HR_DEPT_CD: *dept_cd,
    }
  search_subcommittee_schedule:
    description: Subcommittee meetings scheduled in one term
    params: *public_hearing_schedule_params
  search_committee_calendar:
    description: One term's committee calendar with subcommittees and public hearings together, but no audits
    params: *public_hearing_schedule_params
  search_assembly_english_schedule:
    description: The calendar of meetings on the Assembly's English website
    params: {CONF_SCH_DIV: {label: Kind of schedule entry}, SCH_DT: {label: Date}}
  list_committee_english_profiles:
    description: Committees' profiles on the Assembly's English website
    params: {CMIT_DIV_CD: {label: Kind of committee}, CMIT_NM: *comm_name}
  search_assembly_meeting_videos:
    description: Video recordings of Assembly meetings, by term and date
    params: {ERACO: *eraco, CONF_DT: *conf_date}
  search_member_speech_videos:
    description: Clips of members speaking, by the day of the meeting. Not every speaker has one
    params: {CT1: *dae_num, TAKING_DATE: *conf_date, TITLE: *title_2, ESSENTIAL_PERSON: *person}
  list_assembly_live_webcasts:
    description: Whether each of the Assembly's chambers is being streamed now
  search_assembly_agenda_notices:
    description: Notices in which the Assembly announces its order of business
    params: &assembly_agenda_notices_params {
      NOTICE_TITLE: *title, DEPT_NAME: &dept_name {label: Department}, WRITE_DATE: *reg_dt_d,
      CONTENT: *content_l,
    }
  search_assembly_political_calendars:
    description: Posts in which the Assembly sums up the main political dates
    params: *assembly_agenda_notices_params
  search_committee_library:
    description: Posts in the document libraries of Assembly committees
    params: {WRITER_NM: *comm_name, ARTICLE_TITLE: *title, DEPT_CD: *dept_cd}
  search_investigation_reports:
    description: Final reports of parliamentary investigations, as put to the plenary
    params: *bills_on_english_site_params
  search_assembly_audit_reports:
    description: The final reports that committees adopt after each year's audit of state affairs
    params: &assembly_audit_reports_params {
      RPT_YR: &rpt_yr {label: Year, hint: YYYY}, RPT_TTL: &rpt_ttl {label: Report name},
    }
  search_assembly_audit_responses:
    description: Reports in which agencies say how they met the demands of an audit of state affairs
    params: *assembly_audit_reports_params
  search_reports_to_assembly:
    description: Annual reports that agencies must by law submit to the Assembly
    params: {ERACO: *eraco, CMIT_NM: *comm_name}
  search_nabo_publications:
    description: Publications of the Assembly's Budget Office, of every series at once
    params: &nabo_publications_params {MTR_DIV: {label: Series}, MTR_TTL: *title}
  search_nabo_commissioned_studies:
    description: "From the Assembly's Budget Office: studies commissioned from outside"
    params: &nabo_commissioned_studies_params {
      REG_DATE: {label: Publication date, hint: YYYY-MM-DD}, DEPARTMENT_NAME: *dept_name, SUBJECT: *rpt_ttl,
    }
  search_nabo_focus_briefs:
    description: "From the Assembly's Budget Office: NABO Focus, short briefs on current issues"
    params: &nabo_focus_briefs_params {DEPARTMENT_NAME: *dept_name, SUBJECT: *rpt_ttl}
  search_nabo_settlement_analyses:
    description: "From the Assembly's Budget Office: analyses of a fiscal year's settled accounts"
    params: *nabo_focus_briefs_params
  search_nabo_economic_analyses:
    description: "From the Assembly's Budget Office: analyses of economic policy and trends"
    params: *nabo_focus_briefs_params
  search_nabo_industry_trends:
    description: "From the Assembly's Budget Office: the periodical on economic and industrial trends"
    params: *nabo_focus_briefs_params
  search_nabo_fiscal_handbooks:
    description: "From the Assembly's Budget Office: pocket handbooks of economic and fiscal figures"
    params: *nabo_focus_briefs_params
  search_nabo_economic_outlooks:
    description: "From the Assembly's Budget Office: economic outlooks"
    params: *nabo_focus_briefs_params
  search_nabo_public_institution_yearbooks:
    description: "From the Assembly's Budget Office: yearbooks on Korea's public institutions"
    params: *nabo_focus_briefs_params
  search_nabo_public_finance_yearbooks:
    description: "From the Assembly's Budget Office: yearbooks on Korea's public finance"
    params: *nabo_focus_briefs_params
  search_nabo_local_finance_yearbooks:
    description: "From the Assembly's Budget Office: yearbooks on Korea's local finance"
    params: *nabo_focus_briefs_params
  search_nabo_economy_yearbooks:
    description: "From the Assembly's Budget Office: yearbooks on Korea's economy"
    params: &nabo_economy_yearbooks_params {PBLM_TTL: *title}
  search_nabo_tax_yearbooks:
    description: "From the Assembly's Budget Office: yearbooks on Korea's taxes"
    params: *nabo_economy_yearbooks_params
  search_nabo_cost_estimates:
    description: "From the Assembly's Budget Office: cost estimates and fiscal projections"
    params: *nabo_focus_briefs_params
  search_nabo_budget_analyses:
    description: "From the Assembly's Budget Office: analyses of the government's budget proposals"
    params: *nabo_focus_briefs_params
  search_nabo_fiscal_trends:
    description: "From the Assembly's Budget Office: the periodical on fiscal trends"
    params: *nabo_focus_briefs_params
  search_nabo_programme_evaluations:
    description: "From the Assembly's Budget Office: evaluations of spending programmes"
    params: *nabo_focus_briefs_params
  search_nabo_tax_studies:
    description: "From the Assembly's Budget Office: analyses and studies of taxation"
    params: *nabo_focus_briefs_params
  search_nabo_tax_handbooks:
    description: "From the Assembly's Budget Office: pocket handbooks of tax figures"
    params: *nabo_focus_briefs_params
  search_nabo_estimate_and_tax_issues:
    description: "From the Assembly's Budget Office: the periodical on estimates and tax policy"
    params: *nabo_focus_briefs_params
  search_nabo_brochures:
    description: "From the Assembly's Budget Office: brochures about itself"
    params: {DEPARTMENT_NAME: *dept_name, SUBJECT: *title}
  search_nabo_journal_issues:
    description: "From the Assembly's Budget Office: issues of its academic journal on budget policy"
    params: *nabo_commissioned_studies_params
  search_nabo_magazine_issues:
    description: "From the Assembly's Budget Office: issues of its magazine"
    params: *nabo_commissioned_studies_params
  search_nabo_debate_reports:
    description: "From the Assembly's Budget Office: proceedings of its debates"
    params: *nabo_economy_yearbooks_params
  search_nabo_annual_reports:
    description: "From the Assembly's Budget Office: annual reports on its own work"
    params: *nabo_focus_briefs_params
  search_nars_publications:
    description: Publications of the Assembly's Research Service, of every series at once
    params: *nabo_publications_params
  search_nars_foreign_policy_analyses:
    description: "From the Assembly's Research Service: analyses of foreign legislation and policy"
    params: &nars_foreign_policy_analyses_params {BOOKNM: *title}
  search_nars_other_materials:
    description: "From the Assembly's Research Service: materials outside its regular series"
    params: &nars_other_materials_params {BOOKNM: *title, INSERTDT: &insertdt {label: Date posted, hint: YYYY-MM-DD}}
  search_nars_seminar_papers:
    description: "From the Assembly's Research Service: papers from its seminars and round tables"
    params: *nars_other_materials_params
  search_nars_newsletters:
    description: "From the Assembly's Research Service: issues of its newsletter"
    params: *nars_other_materials_params
  search_nars_brochures:
    description: "From the Assembly's Research Service: brochures about itself"
    params: *nars_other_materials_params
  search_nars_issue_analyses:
    description: "From the Assembly's Research Service: in-depth analyses of current issues"
    params: *nars_other_materials_params
  search_nars_audit_guides:
    description: "From the Assembly's Research Service: guides to issues for the audit of state affairs"
    params: *nars_other_materials_params
  search_nars_international_statistics:
    description: "From the Assembly's Research Service: analyses of international statistics"
    params: *nars_other_materials_params
  search_nars_foreign_legislation_trends:
    description: "From the Assembly's Research Service: reports on trends in foreign legislation"
    params: *nars_other_materials_params
  search_nars_issue_briefs:
    description: "From the Assembly's Research Service: Issues and Perspectives, its short briefs"
    params: *nars_other_materials_params
  search_nars_policy_reports:
    description: "From the Assembly's Research Service: long reports on legislation and policy"
    params: *nars_other_materials_params
  search_nars_impact_analyses:
    description: "From the Assembly's Research Service: analyses of the effects of legislation"
    params: *nars_other_materials_params
  search_nars_indicator_briefs:
    description: "From the Assembly's Research Service: briefs that read an issue through indicators"
    params: *nars_other_materials_params
  search_nars_commissioned_studies:
    description: "From the Assembly's Research Service: studies commissioned from outside"
    params: *nars_other_materials_params
  search_nars_journal_issues:
    description: "From the Assembly's Research Service: issues of its academic journal on legislation and policy"
    params: *nars_other_materials_params
  search_nars_diplomacy_analyses:
    description: "From the Assembly's Research Service: analyses for parliamentary diplomacy"
    params: *nars_other_materials_params
  search_nars_annual_reports:
    description: "From the Assembly's Research Service: annual reports on its own work"
    params: *nars_foreign_policy_analyses_params
  search_nafi_publications:
    description: Publications and forums of the Assembly's Futures Institute, of every series at once
    params: *nabo_publications_params
  list_nafi_briefs:
    description: "From the Assembly's Futures Institute: analytical briefs"
  list_nafi_research_reports:
    description: "From the Assembly's Futures Institute: research reports on long-term questions"
  list_nafi_forums:
    description: Every forum of the Assembly's Futures Institute, with its date and panel
  list_nafi_book_reviews:
    description: "From the Assembly's Futures Institute: book reviews"
  list_nafi_essays:
    description: "From the Assembly's Futures Institute: short essays by its researchers"
  list_nafi_columns:
    description: "From the Assembly's Futures Institute: opinion columns"
  search_nafi_annual_reports:
    description: "From the Assembly's Futures Institute: annual reports on its own work"
    params: {TITLE: *title, WRITER: &writer {label: Author}}
  search_assembly_library_publications:
    description: Publications of the Assembly's Library, of every series at once
    params: *nabo_publications_params
  search_assembly_library_foreign_law_briefs:
    description: The Assembly Library's briefs on new legislation abroad
    params: *nabo_economy_yearbooks_params
  search_assembly_library_overseas_briefs:
    description: The Assembly Library's briefs on how other countries handle Korea's current issues
    params: *nabo_economy_yearbooks_params
  search_assembly_library_annual_reports:
    description: The Assembly Library's annual reports on its own work
    params: *nabo_economy_yearbooks_params
  search_assembly_library_studies:
    description: Studies that the Assembly Library commissioned from outside
    params: {TITLE: *title}
  search_assembly_publications:
    description: The Assembly's own publications, by series and title. Its research bodies' reports are listed apart
    params: *nabo_publications_params
  search_assembly_counsel_publications:
    description: Publications of the Assembly's Legislative Counsel Office
    params: {ARTICLE_TITLE: *title, CATEGORY_ID: {label: Category number}, CATEGORY_NM: *div, CREATE_DT: *insertdt}
  search_assembly_counsel_case_studies:
    description: Case studies in drafting from the Assembly's Legislative Counsel Office
    params: {ARTICLE_TITLE: *title, WRITER_NM: *writer, CREATE_DT: *insertdt}
  search_assembly_delegated_rule_reviews:
    description: The Assembly's studies of whether delegated legislation keeps to its statute
    params: &assembly_delegated_rule_reviews_params {ARTICLE_TITLE: *title, CATEGORY_NM: *div}
  search_assembly_unconstitutional_law_bulletins:
    description: The Assembly's bulletins on laws that must be mended after constitutional rulings
    params: {REV_LAW_SITU_TTLL: *title}
  search_assembly_regional_debates:
    description: Only the debates on local issues that the Legislative Counsel Office held with members
    params: {ARTICLE_TITLE: *title, CATEGORY_NM: *unit_nm, ETC_CHAR7: *hg_nm, ETC_CHAR12: {label: Venue}}
  search_assembly_press_releases:
    description: Press releases of the Assembly and its bodies
    params: {NUM: {label: Post number}, TITLE: *title, WRITE_DATE: *reg_dt_d, CONTENT: *content_l, BBS_TITLE: *div}
  search_assembly_english_news:
    description: The Assembly's news and press releases in English
    params: &assembly_english_news_params {ARTC_TTL: *title}
  list_assembly_press_room_bookings:
    description: Every booking of the Assembly's press room, with who used it and when
  search_natv_other_news:
    description: "From the Assembly's television channel: news that fits no other section"
    params: &natv_other_news_params {COMP_MAIN_TITLE: *title, COMP_CONTENT: *content_l}
  search_natv_plenary_news:
    description: "From the Assembly's television channel: news of plenary sittings"
    params: *natv_other_news_params
  search_natv_committee_news:
    description: "From the Assembly's television channel: one day's news of committees"
    params: &natv_committee_news_params {REG_DATE: *insertdt, COMP_MAIN_TITLE: *title, COMP_CONTENT: *content_l}
  search_natv_speaker_news:
    description: "From the Assembly's television channel: news of the Speaker and the deputies"
    params: *natv_other_news_params
  search_natv_people_news:
    description: "From the Assembly's television channel: news about people"
    params: *natv_other_news_params
  search_natv_party_news:
    description: "From the Assembly's television channel: one day's news of parties"
    params: *natv_committee_news_params
  search_natv_seminar_news:
    description: "From the Assembly's television channel: news of debates and seminars"
    params: {COMP_MAIN_TITLE: *title, REG_DATE: *insertdt, COMP_CONTENT: *content_l}
  list_natv_programmes:
    description: One day's programme schedule of the Assembly's television channel
    params: {
      FORMATION_DT: {label: Day of broadcast, hint: YYYY-MM-DD}, ADD_DISCRIPT: {label: Subtitle},
      PRO_TITLE: &pro_title {label: Programme}, FORMATION_TIME: {label: Time of broadcast},
    }
  search_naon_current_articles:
    description: "From the Assembly's news site: articles on what the Assembly is doing now"
    params: &naon_current_articles_params {V_TITLE: *title}
  search_naon_other_articles:
    description: "From the Assembly's news site: articles on other Assembly affairs"
    params: {V_TITLE: *title, V_BODY: *content_l}
  search_naon_explainers:
    description: "From the Assembly's news site: articles that explain how the Assembly works"
    params: *naon_current_articles_params
  search_naon_publication_articles:
    description: "From the Assembly's news site: articles on new publications and reports"
    params: *naon_current_articles_params
  search_naon_staff_stories:
    description: "From the Assembly's news site: stories of members' staff"
    params: *naon_current_articles_params
  search_naon_deputy_speaker_articles:
    description: "From the Assembly's news site: articles on the Deputy Speakers"
    params: *naon_current_articles_params
  search_naon_secretary_general_articles:
    description: "From the Assembly's news site: articles on the Secretary General"
    params: *naon_current_articles_params
  search_naon_meeting_articles:
    description: "From the Assembly's news site: articles on committee and plenary meetings"
    params: *naon_current_articles_params
  search_naon_guest_columns:
    description: "From the Assembly's news site: columns by outside writers"
    params: *naon_current_articles_params
  search_naon_legislation_articles:
    description: "From the Assembly's news site: articles on selected members' proposals"
    params: *naon_current_articles_params
  search_naon_event_articles:
    description: "From the Assembly's news site: articles on selected events of members' offices"
    params: *naon_current_articles_params
  search_naon_lifestyle_articles:
    description: "From the Assembly's news site: articles on members' favourite food and pastimes"
    params: *naon_current_articles_params
  search_naon_speaker_articles:
    description: "From the Assembly's news site: articles on the Speaker"
    params: *naon_current_articles_params
  search_assembly_diplomacy_records:
    description: Posts on the Assembly's official visits, invitations and conferences. Not the trips that members report themselves
    params: &assembly_diplomacy_records_params {ARTICLE_TITLE: *title, WRITER_NM: *writer, UPDATE_DT: *reg_dt_d}
  search_assembly_diplomacy_forum_reports:
    description: Activity reports of the parliamentary diplomacy forums
    params: *assembly_diplomacy_records_params
  search_assembly_diplomacy_trends:
    description: Posts on developments in parliamentary diplomacy
    params: {DPLM_TRD_TTL: *title}
  search_assembly_english_terms:
    description: How a parliamentary term is put in English
    params: {DPLM_WORD: {label: Term in Korean}}
  search_assembly_foreign_law_news:
    description: The Assembly's posts on major laws made or amended abroad
    params: {FR_LAW_REV_TTL: *title}
  search_assembly_diplomacy_council_rosters:
    description: Titles and dates of the files that list the parliamentary diplomacy councils, but not the names in them
    params: &assembly_diplomacy_council_rosters_params {
      RPT_TITLE: *title, STND_DT: {label: As-of date, hint: YYYY-MM-DD}, WRT_NM: *writer, UNIT_NM: *unit_nm,
    }
  search_assembly_friendship_group_rosters:
    description: Titles and dates of the files that list the parliamentary friendship groups, but not the names in them
    params: *assembly_diplomacy_council_rosters_params
  list_research_group_output:
    description: Yearly totals of what all members' research groups did, with no figures for one group
    params: {DIV: *unit_nm, POL_RSC_RPT: {label: Number of policy reports}, DIV2: *rpt_yr}
  list_research_group_counts:
    description: The number of members' research groups in each year
    params: {GUBUN: *unit_nm, YEAR: *rpt_yr}
  search_research_group_awards:
    description: Members' research groups that won a yearly award, with the prize money
    params: {
      YEAR: *rpt_yr, DIV: {label: Class of award}, FLD: &fld {label: Research field},
      GRP: &grp {label: Research group name}, LAWMAKER: {label: Lead member},
    }
  search_research_group_spending:
    description: What each members' research group spent in a year, by head of expense
    params: {YEAR: *rpt_yr, MAJR: *fld, ORG_NM: *grp}
  search_member_commissioned_studies:
    description: Reports of the small studies that members commissioned in one term
    params: {
      UNIT_CD: *profile_unit_cd, YEAR: *rpt_yr, ASBLM_NM: *hg_nm, UNIT_NM: *unit_nm, RPT_TITLE: *rpt_ttl,
      QUARTER: {label: Quarter}, DIV_NM: *div,
    }
  search_assembly_local_council_courses:
    description: Courses that the Assembly runs for local councillors and their staff
    params: &assembly_local_council_courses_params {
      EDU_TITLE_NM: {label: Course name}, EDU_OJR: {label: Intended for}, EDU_PLC_NM: &edu_plc_nm {label: Place},
      EDU_GUBUN_NM: {label: Kind of participant}, EDU_DT: {label: Course dates},
    }
  search_assembly_citizen_courses:
    description: Courses on parliament that the Assembly runs for citizens
    params: *assembly_local_council_courses_params
  search_assembly_art_exhibitions:
    description: Exhibitions at the Assembly's art gallery
    params: {ARTICLE_TITLE: *title, DT: &dt {label: Date and time}, ETC_CHAR11: *edu_plc_nm}
  search_assembly_open_days:
    description: Events at which the Assembly opens its grounds to the public
    params: *assembly_delegated_rule_reviews_params
  search_assembly_theatre_shows:
    description: Performances at the Assembly's theatre, with booking periods
    params: &assembly_theatre_shows_params {
      ARTICLE_TITLE: *title, RE_DT: {label: Booking period}, DT: *dt, ETC_CHAR11: *edu_plc_nm,
    }
  search_assembly_theatre_films:
    description: Film screenings at the Assembly's theatre, with booking periods
    params: *assembly_theatre_shows_params
  search_assembly_museum_events:
    description: Events at the Assembly's museum, with dates and places
    params: *assembly_english_news_params
  search_childrens_assembly_results:
    description: Posts on how each year's Children's Assembly went
    params: &childrens_assembly_results_params {BRDI_TTL: *title}
  search_childrens_assembly_best_proposals:
    description: Posts on the best proposals that pupils made at the Children's Assembly
    params: *childrens_assembly_results_params
  list_assembly_buildings:
    description: The Assembly's buildings, with floor area, storeys and completion date
    params: {FCLT_NM: &fclt_nm {label: Building name}, COMPLTN_DYS: {label: Completion date}}
  search_assembly_library_policy_disclosures:
    description: Files on policy that the Assembly Library discloses unasked
    params: &assembly_library_policy_disclosures_params {
      PRDC_YM: &prdc_ym {label: Month made, hint: YYYYMM}, OPB_FL_NM: &opb_fl_nm {label: File name},
    }
  search_assembly_library_project_disclosures:
    description: Files on projects that the Assembly Library discloses unasked
    params: &assembly_library_project_disclosures_params {
      PRDC_YM: *prdc_ym, PRDC_YM_NM: &prdc_ym_nm {label: Month made, hint: e.g. ‘2025년 03월’ March 2025},
      OPB_FL_NM: *opb_fl_nm,
    }
  search_assembly_library_oversight_disclosures:
    description: Files that the Assembly Library discloses unasked for public oversight
    params: &assembly_library_oversight_disclosures_params {
      PRDC_YM_NM: *prdc_ym_nm, OPB_FL_NM: *opb_fl_nm, INST_NM: &inst_nm {label: Institution},
    }
  search_assembly_library_other_disclosures:
    description: Files that the Assembly Library discloses unasked, other than on policy, projects and oversight
    params: *assembly_library_project_disclosures_params
  search_assembly_library_disclosure_lists:
    description: Files that list what the Assembly Library discloses unasked
    params: &assembly_library_disclosure_lists_params {PRDC_YM_NM: *prdc_ym_nm, OPB_FL_NM: *opb_fl_nm}
  search_assembly_library_record_lists:
    description: Files that list the records made by the Assembly Library
    params: *assembly_library_disclosure_lists_params
  search_assembly_secretariat_record_lists:
    description: Files that list the records made by the Assembly Secretariat
    params: *assembly_library_disclosure_lists_params
  list_nabo_record_lists:
    description: Every file that lists the records made by the Assembly's Budget Office
  list_nars_record_lists:
    description: Every file that lists the records made by the Assembly's Research Service
  search_assembly_library_expense_files:
    description: Monthly files of the Assembly Library's business expenses, without the amounts
    params: *assembly_library_policy_disclosures_params
  search_assembly_secretariat_expense_files:
    description: Monthly files of the Assembly Secretariat's business expenses, without the amounts
    params: *assembly_library_disclosure_lists_params
  search_nabo_expense_files:
    description: Monthly files of the business expenses of the Assembly's Budget Office, without the amounts
    params: *assembly_library_policy_disclosures_params
  search_nars_expense_files:
    description: Monthly files of the business expenses of the Assembly's Research Service, without the amounts
    params: *assembly_library_oversight_disclosures_params
  search_assembly_library_information_requests:
    description: Freedom of information requests to the Assembly Library, with the decisions
    params: {
      YR: *rpt_yr, SN: &sn {label: Serial number}, DEMD_RSON: &demd_rson {label: What was requested},
      OPB_FOM_NM: &opb_fom_nm {label: Form of disclosure},
      CHRG_DEPT_NM: &chrg_dept_nm {label: Department in charge}, DCS_DIV: &dcs_div {label: Decision},
      OPB_RSON: &opb_rson {label: What was disclosed}, CLSD_RSON: &clsd_rson {label: Reason for withholding},
      OPB_MTH: {label: Means of disclosure},
    }
  search_assembly_secretariat_information_requests:
    description: Freedom of information requests to the Assembly Secretariat, with the decisions
    params: {
      YR: *rpt_yr, SN: *sn, DEMD_RSON: *demd_rson, CHRG_DEPT_NM: *chrg_dept_nm, DCS_DIV: *dcs_div,
      OPB_RSON: *opb_rson, CLSD_RSON: *clsd_rson,
      DCS_NTC_DT: &dcs_ntc_dt {label: Date of notice, hint: YYYY-MM-DD},
    }
  search_nabo_information_requests:
    description: Freedom of information requests to the Assembly's Budget Office, with the decisions
    params: {
      YR: *rpt_yr, SN: *sn, DEMD_RSON: *demd_rson, OPB_FOM_NM: *opb_fom_nm, CHRG_DEPT_NM: *chrg_dept_nm,
      DCS_DIV: *dcs_div, OPB_RSON: *opb_rson, CLSD_RSON: *clsd_rson,
    }
  search_nars_information_requests:
    description: Freedom of information requests to the Assembly's Research Service, with the decisions
    params: {
      YR: *rpt_yr, SN: *sn, DEMD_RSON: *demd_rson, OPB_FOM_NM: *opb_fom_nm, CHRG_DEPT_NM: *chrg_dept_nm,
      DCS_DIV: *dcs_div, OPB_RSON: *opb_rson, CLSD_RSON: *clsd_rson, DCS_NTC_DT: *dcs_ntc_dt,
    }
  search_assembly_information_objections:
    description: Objections to Assembly bodies' freedom of information decisions, with outcomes
    params: {
      YR: *rpt_yr, INST_CD: *inst_nm, SN: *sn, IND_NM: &ind_nm {label: Case name},
      ORDG_RSON: &ordg_rson {label: Ruling}, APL_MEAN: &apl_mean {label: Remedy sought},
      DEAL_RSLT_MTH: &deal_rslt_mth {label: Summary of the outcome},
    }
  search_assembly_information_appeals:
    description: Only the administrative appeals against Assembly bodies' freedom of information decisions
    params: {
      YR: *rpt_yr, INST_CD: *inst_nm, SN: *sn, IND_NM: *ind_nm,
      RSLN_DT: {label: Date of the ruling, hint: YYYY-MM-DD}, OJ_DEMD_PN: {label: Respondent},
      ORDG_RSON: *ordg_rson, DEMD_MEAN: *apl_mean, JUD_RSLT_MTH: *deal_rslt_mth,
    }
  search_assembly_information_lawsuits:
    description: Only the lawsuits against Assembly bodies' freedom of information decisions
    params: {
      YR: *rpt_yr, INST_CD: *inst_nm, SN: *sn, IND_NM: *ind_nm,
      RSLT_DT: {label: Date of judgment, hint: YYYY-MM-DD}, OJ_PN: {label: Defendant}, ORDG_RSON: *ordg_rson,
      DEMD_MEAN: *apl_mean,
    }
  list_assembly_assets:
    description: Totals of the state property that the Assembly holds, by kind
    params: {DIV_NM: *div, YR: *rpt_yr}
  list_assembly_land_holdings:
    description: Land that the Assembly holds, with address, area and value
    params: {DIV_NM: *div, ADDR: {label: Address}, YR: *rpt_yr}
  list_assembly_building_values:
    description: Buildings that the Assembly holds, with area and book value
    params: {DIV_NM: *div, BLDG_NM: *fclt_nm, YR: *rpt_yr}
  search_assembly_large_contracts:
    description: Contracts of 100 million won or more that the Assembly Secretariat made
    params: {
      CTR_NM: &ctr_nm {label: Contract name}, CTR_OJ_NM: &ctr_oj_nm {label: Contractor},
      CTR_MTH: &ctr_mth {label: Method of award},
    }
  search_assembly_private_contracts:
    description: Contracts of 20 million won or more that the Assembly Secretariat made without competition, with reasons
    params: {
      CTR_NM: *ctr_nm, CTR_OJ_NM: *ctr_oj_nm, CTR_MTH: *ctr_mth,
      PRVCTRT_RSON: {label: Reason for no competition},
    }
  search_assembly_spending_by_project:
    description: The Assembly's own spending in a fiscal year, by detailed project and day
    params: {
      FSCL_YY: &fscl_yy {label: Fiscal year, hint: YYYY}, EXE_DATE: {label: Day of spending, hint: YYYY-MM-DD},
      FSCL_NM: &fscl_nm {label: Account}, FLD_NM: &fld_nm {label: Field}, SECT_NM: &sect_nm {label: Sector},
      PGM_NM: *pro_title, ACTV_NM: &actv_nm {label: Activity},
    }
  search_assembly_spending_by_activity:
    description: The Assembly's own spending, by activity and month
    params: {
      FSCL_YY: *fscl_yy, EXE_M: {label: Month of spending, hint: MM}, FSCL_NM: *fscl_nm, FLD_NM: *fld_nm,
      SECT_NM: *sect_nm, PGM_NM: *pro_title, ACTV_NM: *actv_nm,
    }
  search_assembly_revenue_by_section:
    description: The Assembly's own revenue, by section and month
    params: {
      FSCL_YY: *fscl_yy, EXE_M: &exe_m {label: Fiscal month, hint: MM}, FSCL_NM: *fscl_nm,
      IKWAN_NM: &ikwan_nm {label: Revenue chapter}, IHANG_NM: &ihang_nm {label: Revenue section},
    }
  search_assembly_revenue_by_item:
    description: The Assembly's own revenue, by month and item, which is finer than a section
    params: {
      FSCL_YY: *fscl_yy, EXE_M: *exe_m, FSCL_NM: *fscl_nm, IKWAN_NM: *ikwan_nm, IHANG_NM: *ihang_nm,
      IMOK_NM: {label: Revenue item},
    }
  list_assembly_project_budgets:
    description: The yearly budget of each of the Assembly's own projects
    params: {YR: *rpt_yr, BZ_NM: {label: Project name}}
  list_member_office_allowances:
    description: The allowances that every member's office receives, with amounts
    params: {
      YR: *rpt_yr, FST_DIV_ETC: {label: Main category}, SND_DIV_ETC: {label: Subcategory},
      TRD_DIV_ETC: {label: Item}, PYM_MTH: {label: How it is paid},
    }
  list_assembly_subsidies:
    description: Yearly subsidies budgeted for the associations under the Assembly
    params: {YR: *rpt_yr, INST_NM: *inst_nm}
  search_assembly_retiree_jobs:
    description: Where officials who left the Assembly have taken jobs
    params: {
      YR: *rpt_yr, PN: {label: Retiree's name}, RTR_THEN_PSIT_NM: {label: Post on leaving},
      GETJOB_INST_NM: {label: New employer}, PSIT_NM: {label: New post},
    }
  search_assembly_job_postings:
    description: Job advertisements of the Assembly's bodies. Those of members' offices are listed apart
    params: {BLNG_INST_NM: *inst_nm, BRDI_SJ: *title, BRDI_CN: *content_l, RDT: *reg_dt_d}
  list_assembly_recruitment:
    description: Hires and competition ratios in the Assembly's civil service examinations, for every grade
    params: {YR: *rpt_yr, JGRD_NM: {label: Grade}, JBTP_NM: &jbtp_nm {label: Track}}
  list_assembly_grade5_recruitment:
    description: Hires and competition ratios in the Assembly's grade 5 legislative examination, by track
    params: &assembly_grade5_recruitment_params {YR: *rpt_yr, JBTP_NM: *jbtp_nm}
  list_assembly_grade8_recruitment:
    description: Hires and competition ratios in the Assembly's grade 8 examination, by track
    params: *assembly_grade5_recruitment_params
  list_assembly_grade9_recruitment:
    description: Hires and competition ratios in the Assembly's grade 9 examination, by track
    params: *assembly_grade5_recruitment_params
  list_assembly_open_apis:
    description: Every API service of the Open Assembly portal, with its provider
