# Everyday words for tool search that the spec lacks. Model-written.
platform: 국회 National Assembly parliament
tools:
  search_sitting_members: 지역구 의원님 재선 초선 보좌관 사무실 현역 의원실 전화번호 겸직 상임위 lawmaker legislator current MP representative district party contact office phone constituency served secretary
  search_term_members: 의원님 소속 특위 특별위원회 임기 위원회 표결 당시 지역구 나이 출생 초선 재선 청원 소개 발의 lawmaker legislator MP district party born age
  search_all_members: 역대 전직 몇 선 생년월일 영문 former lawmaker legislator MP ever elected terms served English name
  search_member_tenures: 임기 의원직 시작 사퇴 승계 당시 정당 소속 lawmaker time in office took left seat served party
  search_member_committee_careers: 상임위 경력 이력 몸담은 lawmaker served past assignments history
  list_party_seats: 원내 다수당 제1당 교섭단체 largest party proportional district
  list_committees: 상임위 특위 정원 standing chair secretary size vacancies
  list_committee_members: 상임위 소속 의원 구성 간사 위원장 소관위 roster lawmakers sit on chair secretary
  list_committee_bill_counts: 상임위 법안 통계 실적 처리율 received processed pending backlog
  search_bills: 법안 개정안 낸 입법 발의일 발의안 의원안 의안번호 개정된 대표발의 lawmaker sponsored proposed introduced amendment lead sponsor passed led filed members member absorbed
  search_all_bills: 법안 개정안 정부 제출 대안 통과 가결 government submitted proposed alternative amendment passed substitute filed sponsor
  search_pending_bills: 법안 상임위 묶인 심사 대기 committee waiting stalled referred amendment lead sponsor
  search_plenary_bills: 법안 본회의 통과 가결 부결 폐기 passed rejected processed promulgated voted down approved
  search_open_bill_notices: 법안 의견 제출 마감 legislative public comment deadline
  get_bill_detail: 법안 진행 상황 단계 법사위 통과 개정안 가결 개정 시행 개정된 대표발의 progress status stages passed promulgated amendment law amended
  get_bill_by_number: 법안 진행 상황 통과 개정안 가결 progress status promulgated amended
  get_bill_summary: 법안 요약 취지 골자 개정안 배경 문제점 미흡 purpose reason content about amendment provision shortcomings background lacking
  list_bill_proposers: 법안 공동발의자 명단 서명 발의자 누구 sponsors cosponsors signed lawmakers
  list_bill_committee_reviews: 법안 상임위 소위 상정 의결 subcommittee meeting examined tabled sitting session adopted
  search_vote_tallies: 가결 통과 부결 법률안 법안 찬반 투표 득표 찬성률 bill plenary ayes noes abstentions for against
  get_roll_call: 법안 찬성 반대 기권 불참 반대표 찬성표 반대한 찬성한 누가 lawmaker voted yes no abstained absent bill legislator member against amendment
  list_bill_minutes: 법안 회의록 논의 본회의 의결 meetings discussed transcript plenary sitting session
  get_minutes_detail: 회의록 개의 산회 회의장 meeting venue start end time hearing
  list_meeting_bills: 법안 안건 상정 agenda items tabled
  search_plenary_minutes: 속기록 meeting sitting transcript agenda
  list_audit_minutes: 국감 회의록 inspection of state affairs meeting
  search_committee_meetings: 상임위 열린 개최 schedule agenda held
  search_assembly_schedule: 달력 예정 calendar events upcoming plenary committee met
  list_assembly_sessions: 정기국회 임시국회 임시회 개회 폐회 regular extraordinary opening closing
  list_petitions: 국민청원 서명 public signatures filed received
  search_pending_petitions: 심사 대기 미처리 waiting unresolved committee
  search_settled_petitions: 채택 폐기 불부의 processed closed adopted discarded outcome
  get_petition_detail: 진행 상황 서명 progress signatures outcome tabled committee
  list_petition_sponsors: 소개의원 명단 introduced lawmakers
  list_member_petitions: 소개의원 lawmaker introduced sponsored
  search_member_seminars: 간담회 포럼 공청회 개최 forum debate hosted lawmaker
  search_research_groups: 연구모임 포럼 회원 caucus study lawmakers leader
  search_research_group_reports: 연구 실적 발간 caucus published papers
  search_member_trips: 해외 출장 외유 방문국 overseas travel abroad destination lawmaker
  search_member_outside_posts: 겸임 외부 직책 사직 권고 concurrent side job second position lawmaker
lookups:
  의안ID: [search_all_bills, search_bills]
  회의ID: [list_bill_minutes]
  청원ID: [list_petitions]
  국회의원코드: [search_sitting_members, search_term_members]
