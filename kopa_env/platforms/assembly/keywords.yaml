# Everyday words for tool search that the spec lacks. Model-written.
platform: 국회 National Assembly parliament
tools:
  search_sitting_members: 소개 청원 국회의원 의원 지역구 의원님 재선 초선 보좌관 사무실 현역 의원실 전화번호 겸직 상임위 lawmaker legislator current MP representative district party contact office phone constituency served secretary
  search_term_members: 의원님 소속 특위 특별위원회 임기 위원회 표결 당시 지역구 나이 출생 초선 재선 청원 소개 발의 lawmaker legislator MP district party born age vote plenary
  search_all_members: 역대 전직 몇 선 생년월일 영문 former lawmaker legislator MP ever elected terms served English name
  search_member_tenures: 임기 의원직 시작 사퇴 승계 당시 정당 소속 lawmaker time in office took left seat served party
  search_member_committee_careers: 상임위 경력 이력 몸담은 lawmaker served past assignments history
  list_party_seats: 원내 다수당 제1당 교섭단체 largest party proportional district
  list_committees: 상임위 특위 정원 standing chair secretary size vacancies
  list_committee_members: 상임위 소속 의원 구성 간사 위원장 소관위 roster lawmakers sit on chair secretary
  list_committee_bill_counts: 상임위 법안 통계 실적 처리율 received processed pending backlog
  search_bills: 법안 개정안 낸 입법 발의일 발의안 의원안 의안번호 개정된 대표발의 lawmaker sponsored proposed introduced amendment lead sponsor passed led filed members member absorbed
  search_all_bills: 법안 개정안 정부 제출 대안 통과 가결 government submitted proposed alternative amendment passed substitute filed sponsor
  search_pending_bills: 밀려 밀린 법안 상임위 묶인 심사 대기 committee waiting stalled referred amendment lead sponsor
  search_plenary_bills: 법안 본회의 통과 가결 부결 폐기 passed rejected processed promulgated voted down approved
  search_open_bill_notices: 법안 의견 제출 마감 legislative public comment deadline
  get_bill_detail: 법안 진행 상황 단계 법사위 통과 개정안 가결 개정 시행 개정된 대표발의 progress status stages passed promulgated amendment law amended
  get_bill_by_number: 법안 진행 상황 통과 개정안 가결 progress status promulgated amended
  get_bill_summary: 법안 요약 취지 골자 개정안 배경 문제점 미흡 purpose reason content about amendment provision shortcomings background lacking
  list_bill_proposers: 법안 공동발의자 명단 서명 발의자 누구 sponsors cosponsors signed lawmakers
  list_bill_committee_reviews: 법안 상임위 소위 상정 의결 subcommittee meeting examined tabled sitting session adopted
  search_vote_tallies: 가결 통과 부결 법률안 법안 찬반 투표 득표 찬성률 bill plenary ayes noes abstentions for against
  get_roll_call: 법안 찬성 반대 기권 불참 반대표 찬성표 반대한 찬성한 누가 lawmaker voted yes no abstained absent bill legislator member against amendment
  list_bill_minutes: 통과 개정안 법안 회의록 논의 본회의 의결 meetings discussed transcript plenary sitting session
  get_minutes_detail: 회의록 개의 산회 회의장 meeting venue start end time hearing
  list_meeting_bills: 법안 안건 상정 agenda items tabled
  search_plenary_minutes: 속기록 meeting sitting transcript agenda
  list_audit_minutes: 국감 회의록 inspection of state affairs meeting
  search_committee_meetings: 상임위 열린 개최 schedule agenda held
  search_assembly_schedule: 회의 중계 달력 예정 calendar events upcoming plenary committee met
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
minor:
  search_committee_sitting_days: 상임위 개회일 convened
  search_sitting_member_committee_history: 상임위 이력 assignments
  search_sitting_member_tenure_history: 재임 incumbency
  search_member_social_media: SNS 소셜미디어 계정 채널 account
  search_member_english_profiles: 로마자 romanized
  list_member_office_events: 행사 목록
  list_member_plenary_schedule: 의사일정 diary
  list_member_committee_schedule: 의사일정 diary
  search_member_press_conferences: 소통관 브리핑 briefing
  search_member_staff_vacancies: 인턴 구인 모집 hiring intern
  search_member_constituency_reports: 의정보고 소식지 newsletter
  search_member_policy_papers: 발제문 booklet
  search_member_seminar_speakers: 패널 발표자 panelist
  search_member_biographies: 인명록 아호 biography
  search_speaker_press_releases: 의장실 statement
  list_assembly_speakers: 의장단 전반기 후반기 presiding
  search_speaker_and_deputy_schedule: 의장단 접견 diary
  search_speaker_schedule: 접견 예방 diary
  search_speaker_english_activities: 의장 영어
  search_speaker_english_speeches: 개회사 축사 address remarks
  list_assembly_seniority_counts: 다선 분포 freshmen
  list_assembly_terms: 총선일 개원
  list_assembly_women_counts: 여성 비율 female
  list_assembly_party_regions: 권역 분포 regional distribution
  list_bill_totals_by_term: 역대 통계 historical
  list_assembly_election_results: 총선 성적
  list_received_bills: 접수 대장 register
  search_all_pending_bills: 미처리 undecided
  search_closed_bills: 처리의안 disposed
  search_recently_voted_bills: 최신 newest
  search_bills_on_plenary_docket: 부의안건 floor
  search_committee_drafted_bills: 위원장안
  search_closed_bill_notices: 지난 예고 expired
  search_plenary_budget_bills: 추경 본예산 supplementary
  search_plenary_settlement_bills: 결산안 승인
  search_plenary_motions: 비준 건의안 ratification
  search_assembly_confirmation_requests: 장관 임명동의 minister appointment
  search_bills_on_english_site: 영어 translated
  list_bill_committee_outcomes: 심사정보
  list_bill_judiciary_reviews: 체계자구
  list_budget_bill_reviews: 예결산 심사정보
  list_budget_bill_preliminary_reviews: 예결산
  list_budget_bill_meetings: 예결산
  list_bill_events_of_day: 날짜별 의정활동 daily
  list_bill_counts_by_kind: 총괄 overview
  list_pending_bill_counts: 계류 통계
  list_processed_bill_counts: 처리 통계
  list_bill_outcome_counts_by_committee: 반영률
  list_bill_outcome_counts_by_proposer: 발의주체 반영률
  list_petition_counts: 청원 통계
  list_petition_reviews: 청원 심사정보
  list_committee_unconstitutional_law_counts: 개정시한 overdue
  search_committee_minutes: 상임위 속기록
  search_whole_house_minutes: 전원위
  list_minutes_agenda_items: 의사일정 순서
  list_public_hearing_minutes: 진술인
  list_confirmation_hearing_minutes: 후보자 nominee
  list_inquiry_hearing_minutes: 증인 witness
  list_investigation_minutes: 국조 probe
  list_budget_address_minutes: 예산 연설 speech
  list_inaugural_address_minutes: 취임사 inauguration
  list_foreign_guest_address_minutes: 외국 정상 국빈 dignitary
  list_joint_meeting_minutes: 합동
  list_budget_committee_minutes: 예결위 예결특위
  list_special_committee_minutes: 특위
  list_subcommittee_minutes: 법안소위
  list_committees_with_minutes: 색인 index
  list_minutes_corrective_reports: 첨부 attachment
  list_minutes_audiovisual_files: 슬라이드 presentation
  list_minutes_proposal_statements: 첨부 attachment
  list_minutes_written_answers: 서면답변 attachment
  list_minutes_appendices: 첨부 annex
  search_plenary_schedule: 개의 예정
  search_whole_house_schedule: 전원위
  search_public_hearing_schedule: 의견 청취
  search_subcommittee_schedule: 법안소위
  search_committee_calendar: 통합 combined
  search_assembly_english_schedule: 영어
  list_committee_english_profiles: 영어
  search_assembly_meeting_videos: 다시보기 VOD replay
  search_member_speech_videos: 질의 클립 remarks
  list_assembly_live_webcasts: 의사중계 라이브 broadcast
  search_assembly_agenda_notices: 공고 announcement
  search_assembly_political_calendars: 주간 weekly
  search_committee_library: 검토보고서 업무보고 게시판
  search_investigation_reports: 국조 probe
  search_assembly_audit_reports: 국감 findings
  search_assembly_audit_responses: 국감 후속 조치 follow-up
  search_reports_to_assembly: 법정 보고 statutory
  search_nabo_publications: 예정처 NABO
  search_nabo_commissioned_studies: 위탁 예정처
  search_nabo_focus_briefs: 포커스 예정처
  search_nabo_settlement_analyses: 집행 실적 예정처
  search_nabo_economic_analyses: 경제현안 예정처
  search_nabo_industry_trends: 월간 예정처
  search_nabo_fiscal_handbooks: 핸드북 예정처
  search_nabo_economic_outlooks: 중기 forecast 예정처
  search_nabo_public_institution_yearbooks: 공기업 예정처
  search_nabo_public_finance_yearbooks: 나라살림 예정처
  search_nabo_local_finance_yearbooks: 지자체 살림 예정처
  search_nabo_economy_yearbooks: 경제 개관 예정처
  search_nabo_tax_yearbooks: 세금 제도 예정처
  search_nabo_cost_estimates: 재정소요 예정처
  search_nabo_budget_analyses: 예산 심의 자료 예정처
  search_nabo_fiscal_trends: 재정수지 예정처
  search_nabo_programme_evaluations: 사업 성과 program 예정처
  search_nabo_tax_studies: 세법 세수 예정처
  search_nabo_tax_handbooks: 핸드북 예정처
  search_nabo_estimate_and_tax_issues: 계간 예정처
  search_nabo_brochures: 리플릿 예정처
  search_nabo_journal_issues: 논문 예정처
  search_nabo_magazine_issues: 잡지 예정처
  search_nabo_debate_reports: 토론 요지 예정처
  search_nabo_annual_reports: 백서 예정처
  search_nars_publications: 입조처 NARS
  search_nars_foreign_policy_analyses: 해외 제도 입조처
  search_nars_other_materials: 단행본 입조처
  search_nars_seminar_papers: 발표문 입조처
  search_nars_newsletters: 알림지 입조처
  search_nars_brochures: 리플릿 입조처
  search_nars_issue_analyses: 심층 입조처
  search_nars_audit_guides: 국감 쟁점 입조처
  search_nars_international_statistics: OECD 비교 입조처
  search_nars_foreign_legislation_trends: 해외 입법례 입조처
  search_nars_issue_briefs: 쟁점 요약 입조처
  search_nars_policy_reports: 입법과제 입조처
  search_nars_impact_analyses: 사후 평가 assessment 입조처
  search_nars_indicator_briefs: 그래프 입조처
  search_nars_commissioned_studies: 위탁 입조처
  search_nars_journal_issues: 논문 입조처
  search_nars_diplomacy_analyses: 국제 정세 입조처
  search_nars_annual_reports: 백서 입조처
  search_nafi_publications: 미래연 NAFI
  list_nafi_briefs: 인사이트 미래연
  list_nafi_research_reports: 미래 전망 foresight 미래연
  list_nafi_forums: 미래연 NAFI
  list_nafi_book_reviews: 독서 미래연
  list_nafi_essays: 에세이 미래연
  list_nafi_columns: 기고 미래연
  search_nafi_annual_reports: 백서 미래연
  search_assembly_library_publications: 간행물 NANET
  search_assembly_library_foreign_law_briefs: 해외 입법례
  search_assembly_library_overseas_briefs: 외국에선
  search_assembly_library_annual_reports: 백서
  search_assembly_library_studies: 위탁
  search_assembly_publications: 국회보 편람 manual
  search_assembly_counsel_publications: 법제 실무 drafting
  search_assembly_counsel_case_studies: 입안
  search_assembly_delegated_rule_reviews: 위임 범위
  search_assembly_unconstitutional_law_bulletins: 개정대상
  search_assembly_regional_debates: 지역 순회
  search_assembly_press_releases: 언론 배포 media
  search_assembly_english_news: 외신
  list_assembly_press_room_bookings: 소통관 예약
  search_natv_other_news: 단신 TV
  search_natv_plenary_news: 보도 TV
  search_natv_committee_news: 보도 TV
  search_natv_speaker_news: 보도 TV
  search_natv_people_news: 인터뷰 TV
  search_natv_party_news: 여야 TV
  search_natv_seminar_news: 보도 TV
  list_natv_programmes: NATV 방송 시간표 TV listings
  search_naon_current_articles: 근황
  search_naon_other_articles: 단신
  search_naon_explainers: 해설 팩트체크
  search_naon_publication_articles: 신간
  search_naon_staff_stories: 일상
  search_naon_deputy_speaker_articles: 동정
  search_naon_secretary_general_articles: 동정
  search_naon_meeting_articles: 현장
  search_naon_guest_columns: 오피니언
  search_naon_legislation_articles: 화제
  search_naon_event_articles: 현장
  search_naon_lifestyle_articles: 맛집
  search_naon_speaker_articles: 동정
  search_assembly_diplomacy_records: 의회외교 대표단 delegation
  search_assembly_diplomacy_forum_reports: 양자 bilateral
  search_assembly_diplomacy_trends: 외국 의회
  search_assembly_english_terms: 번역 용어집 glossary translation
  search_assembly_foreign_law_news: 해외 제개정 주재관
  search_assembly_diplomacy_council_rosters: 협의회
  search_assembly_friendship_group_rosters: 친선
  list_research_group_output: 연구단체 통계
  list_research_group_counts: 연구단체 통계
  search_research_group_awards: 시상 수상 최우수
  search_research_group_spending: 지원금 expenses
  search_member_commissioned_studies: 위탁 outsourced
  search_assembly_local_council_courses: 의정연수원 training
  search_assembly_citizen_courses: 의정연수원 training
  search_assembly_art_exhibitions: 미술 작품
  search_assembly_open_days: 벚꽃 축제 festival
  search_assembly_theatre_shows: 음악회 concert
  search_assembly_theatre_films: 무료 movie
  search_assembly_museum_events: 체험 특별전
  search_childrens_assembly_results: 초등학생 모의국회 mock
  search_childrens_assembly_best_proposals: 우수법률안 모의국회 mock
  list_assembly_buildings: 의사당 시설물
  search_assembly_library_policy_disclosures: 사전정보공표
  search_assembly_library_project_disclosures: 사전정보공표
  search_assembly_library_oversight_disclosures: 사전정보공표
  search_assembly_library_other_disclosures: 사전정보공표
  search_assembly_library_disclosure_lists: 사전정보공표
  search_assembly_library_record_lists: 문서 대장
  search_assembly_secretariat_record_lists: 문서 대장
  list_nabo_record_lists: 문서 대장
  list_nars_record_lists: 문서 대장
  search_assembly_library_expense_files: 판공비
  search_assembly_secretariat_expense_files: 판공비
  search_nabo_expense_files: 판공비
  search_nars_expense_files: 판공비
  search_assembly_library_information_requests: 비공개 FOI
  search_assembly_secretariat_information_requests: 비공개 FOI
  search_nabo_information_requests: 비공개 FOI
  search_nars_information_requests: 비공개 FOI
  search_assembly_information_objections: 불복 FOI
  search_assembly_information_appeals: 불복 FOI
  search_assembly_information_lawsuits: 불복 FOI
  list_assembly_assets: 보유 자산
  list_assembly_land_holdings: 부지 자산
  list_assembly_building_values: 청사 자산
  search_assembly_large_contracts: 입찰 조달 procurement
  search_assembly_private_contracts: 조달 no-bid
  search_assembly_spending_by_project: 세출 집행 expenditure
  search_assembly_spending_by_activity: 세출 집행 expenditure
  search_assembly_revenue_by_section: 세입 징수
  search_assembly_revenue_by_item: 세입 징수
  list_assembly_project_budgets: 편성 규모 allocation
  list_member_office_allowances: 수당 운영비 stipend
  list_assembly_subsidies: 사단법인 grant
  search_assembly_retiree_jobs: 재취업 전관 revolving door
  search_assembly_job_postings: 구인 모집 hiring vacancy
  list_assembly_recruitment: 국회직 공채
  list_assembly_grade5_recruitment: 국회직 사무관
  list_assembly_grade8_recruitment: 국회직
  list_assembly_grade9_recruitment: 국회직 속기 경위
  list_assembly_open_apis: 오픈API 데이터셋 dataset
lookups:
  의안ID: [search_all_bills, search_bills]
  회의ID: [list_bill_minutes]
  청원ID: [list_petitions]
  국회의원코드: [search_sitting_members, search_term_members]
