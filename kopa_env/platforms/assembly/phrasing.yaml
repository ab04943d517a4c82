# Model-written. Language only: docs/reference/training-tasks.md explains the keys.
format: 1
platform: assembly
terms: [정당명 = 정당, 선거구, 선거구구분 = 선거구 구분, 선수 = 당선 횟수, 성별, 생년월일, 위원정수 = 위원 정수(명), 현원(명), 위원회 직책,
  접수건수 = 의안 접수 건수(건), 처리건수 = 의안 처리 건수(건), 계류건수 = 의안 계류 건수(건), 소관위원회, 제안일, 본회의 심의 결과, 의결일, 대표발의자,
  제안자구분 = 제안자 구분, 소관위회부일 = 소관위 회부일, 소관위상정일 = 소관위 상정일, 소관위처리일 = 소관위 처리일, 본회의 의결일, 공포일,
  찬성 = 찬성표 수, 반대 = 반대표 수, 기권 = 기권표 수, 총투표수 = 총투표 수, 표결 결과, 입법예고 종료일, 소관위원회 회부일, 소관위원회 상정일,
  소관위원회 처리일, 정부 이송일, 제안자정당명 = 정당, 회의일, 표결 = 표결 내용, 회의일자 = 회의일, 위원회명 = 위원회, 청원종류 = 청원 종류, 국민동의 수,
  접수일, 접수일자 = 접수일, 처리 결과, 연구 분야, 구성인원 = 구성 인원, 대표의원, 목적지, 직위, 결정 내용, 공개날짜 = 공개일, 개최일, 개최장소 = 개최 장소]
roles:
  대표발의자코드: "{}[을/를] 대표발의한 의원"
  소관위원회코드: "{}의 소관위원회"
tools:
  search_sitting_members:
    noun: 의원/명
    name: HG_NM
    rows: ["{POLY_NM} 소속 현직 국회의원"]
    one: ["현직 국회의원 {HG_NM}"]
  search_term_members:
    noun: 의원/명
    name: HG_NM
    rows: ["제{UNIT_CD|right:2}대 국회에 재직한 {POLY_NM} 소속 의원"]
    one: ["제{UNIT_CD|right:2}대 국회의원 {HG_NM}"]
  search_all_members: {noun: 의원/명, name: NAAS_NM, one: "{NAAS_NM} 의원", unsaid: [정당명, 선거구, 위원회명]}
  list_committees: {noun: 위원회/곳, name: COMMITTEE_NAME, rows: "국회 {CMT_DIV_NM}", one: "{COMMITTEE_NAME}"}
  list_committee_members: {noun: 위원/명, name: HG_NM, rows: ["<DEPT_CD>의 현재 위원", "국회 {DEPT_NM}의 현재 위원"]}
  list_committee_bill_counts: {noun: 위원회/곳, name: CMIT_NM, rows: "{ERACO} 국회의 위원회", countable: false}
  search_bills:
    noun: 법률안
    name: BILL_NAME
    rows:
      - 제{AGE}대 국회에서 {RST_PROPOSER} 의원이 대표발의한 법률안
      - 제{AGE}대 국회의 {COMMITTEE} 소관 의원 발의 법률안
      - <COMMITTEE_ID>[이/가] 맡은 제{AGE}대 국회의 의원 발의 법률안
    one: ["제{AGE}대 국회의 의원 발의 법률안 「{BILL_NAME}」", "제{AGE}대 국회의 의안번호 {BILL_NO}번 법률안"]
  search_all_bills:
    noun: 의안
    name: BILL_NAME
    rows: ["제{AGE}대 국회의 {CURR_COMMITTEE} 소관 의안(정부안·위원장안 포함)", "<CURR_COMMITTEE_ID>[이/가] 맡은 제{AGE}대 국회의 의안(정부안·위원장안 포함)"]
    one: ["제{AGE}대 국회의 의안 「{BILL_NAME}」"]
  search_pending_bills: {noun: 법률안, name: BILL_NAME, rows: "{CURR_COMMITTEE}에 계류 중인 법률안"}
  search_plenary_bills:
    noun: 법률안
    name: BILL_NM
    rows: ["제{AGE}대 국회에서 처리가 끝난 {COMMITTEE_NM} 소관 법률안"]
    unsaid: [찬성, 반대, 기권, 총투표수]
  search_open_bill_notices:
    noun: 법률안
    name: BILL_NAME
    rows: ["지금 입법예고 중인 {CURR_COMMITTEE} 소관 법률안", "<CURR_COMMITTEE_ID>[이/가] 맡고 있는 입법예고 중인 법률안"]
    one: 지금 입법예고 중인 「{BILL_NAME}」
  get_bill_detail: {noun: 의안, one: <BILL_ID>}
  get_bill_by_number: {noun: 의안, one: [<BILL_NO>, "의안번호 {BILL_NO}번 의안"]}
  list_bill_proposers: {noun: 의원/명, name: PPSR_NM, rows: "<BILL_ID>[을/를] 발의한 의원(대표발의자 포함)"}
  list_bill_committee_reviews: {noun: 회의, rows: "<BILL_ID>[을/를] 심사한 소관위원회 회의", unsaid: [제안일]}
  search_vote_tallies:
    noun: 의안
    name: BILL_NAME
    rows: ["제{AGE}대 국회 본회의에서 표결한 {CURR_COMMITTEE} 소관 의안", "<CURR_COMMITTEE_ID>[이/가] 맡은 제{AGE}대 국회의 본회의 표결 의안"]
    one: [<BILL_ID>, "제{AGE}대 국회 본회의에서 표결한 「{BILL_NAME}」"]
  get_roll_call: {noun: 의원/명, name: HG_NM, rows: "<BILL_ID>의 본회의 표결에서 {RESULT_VOTE_MOD}한 의원", unsaid: [선거구, 소관위원회]}
  list_bill_minutes: {noun: 회의, rows: "<BILL_ID>[을/를] 다룬 회의(회의록 기준)"}
  list_meeting_bills: {noun: 의안, name: BILL_NM, rows: <CONF_ID>에 오른 의안}
  list_audit_minutes: {noun: 회의, rows: ["<CMIT_CD>[이/가] {ERACO} 국회에서 연 국정감사 회의", "{ERACO} 국회의 국정감사 회의"]}
  search_committee_meetings: {noun: 회의, rows: ["<HR_DEPT_CD>의 제{UNIT_CD|right:2}대 국회 전체회의 일정"]}
  list_petitions: {noun: 청원, name: PTT_NM, rows: "{ERACO} 국회에 접수된 청원", one: "{ERACO} 국회에 접수된 「{PTT_NM}」"}
  search_pending_petitions:
    noun: 청원
    name: BILL_NAME
    rows: ["{CURR_COMMITTEE}에 계류 중인 청원", <CURR_COMMITTEE_ID>에 계류 중인 청원]
    one: 국회에 계류 중인 「{BILL_NAME}」
  search_settled_petitions:
    noun: 청원
    name: BILL_NAME
    rows: ["제{AGE}대 국회에서 처리가 끝난 {CURR_COMMITTEE} 소관 청원", "<CURR_COMMITTEE_ID>[이/가] 맡았던 제{AGE}대 국회의 처리 완료 청원"]
    one: 제{AGE}대 국회에서 처리가 끝난 「{BILL_NAME}」
  get_petition_detail: {noun: 청원, one: <PTT_ID>}
  list_petition_sponsors: {noun: 의원/명, name: INTD_ASBLM_NM, rows: "<PTT_ID>[을/를] 소개한 의원"}
  list_member_petitions: {noun: 청원, name: PTT_TTL, rows: "<NAAS_CD>[이/가] 지금까지 소개한 청원"}
  search_member_seminars: {noun: 행사, name: TITLE, rows: "{NAME}[이/가] 주최한 세미나·토론회 등의 행사(예정 포함)"}
  search_research_groups:
    noun: 연구단체/곳
    name: RE_NAME
    rows: ["제{REGDAESU}대 국회의 의원 연구단체", "제{REGDAESU}대 국회의 {RE_TOPIC_NAME} 분야 의원 연구단체"]
    one: 제{REGDAESU}대 국회의 의원 연구단체 ‘{RE_NAME}’
  search_research_group_reports: {noun: 보고서, name: REPORT_TITLE, rows: "제{REGDAESU}대 국회의 의원 연구단체가 낸 {YEAR}년도 보고서"}
  search_member_outside_posts: {noun: 겸직 신고, rows: "{YR}년에 결정된 국회의원 겸직 신고"}
