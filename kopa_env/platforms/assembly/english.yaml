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
