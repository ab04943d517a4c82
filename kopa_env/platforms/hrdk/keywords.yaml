# Everyday words for tool search that the spec lacks. Model-written.
platform: 자격증 HRD Korea certificate
tools:
  list_qualifications: 기사 기능사 산업기사 기능장 기술사 시험 관리사 지도사 상담사 과목 national technical certification engineer craftsman exam code field stage
  get_qualification_guide: 공부 준비 합격 기준 검정 방법 exam trends how obtain
  list_qualification_profiles: 관리기사 설계기사 하는 일 전망 취업 소개 연혁 기사 기능사 기능장 기술사 산업기사 종목 자격 자격시험 overview duties career history craftsman engineer exam
  get_qualification_fee: 응시료 접수비 시험 비용 검정료 exam cost written practical
  list_exam_subjects: 문제 개수 questions papers duration
  list_practical_exam_equipment: 준비물 공구 도구 챙길 필기구 챙겨 tools bring items
  get_qualification_schedule: written practical regular start year 시험일 접수일 필기 실기 마감 exam dates registration results round
  list_professional_engineer_exams: 필기 면접 원서접수 발표 schedule dates round
  list_master_craftsman_exams: 필기 실기 원서접수 발표 schedule dates round
  list_engineer_exams: 필기 실기 원서접수 발표 industrial schedule dates round
  list_craftsman_exams: 필기 실기 원서접수 발표 schedule dates round
  get_professional_exam_schedule: 공인중개사 세무사 노무사 1차 2차 원서접수 licence dates stage
  search_qualification_exams: work-study course-based written practical start 시험일 원서접수 필기 실기 발표 정기 회차 실기시험 응시 기사 기능사 기능장 schedule dates registration round regular practical written
  list_exam_eligibility: 요건 학력 경력 requirements who may sit
  list_exam_series_rules: 정답 가답안 answer key published
  list_department_job_fields: 전공 university major related
  list_career_recognition_bodies: 실무 경력 인정률 work experience recognised organisation rate
  list_exam_sites: 고사장 장소 test centre venue branch office
  list_exam_site_facilities: 고사장 test centre venue computer based
  list_qualification_pass_rates: 기사 기능사 난이도 붙은 exam examinees passed written practical
  list_passes_by_eligibility: 학력 경력 요건 applicants passed route
  list_applicants_by_residence: 지역 사는 지원자 region live registered
  list_exam_score_distributions: 성적 분포 과락 average marks subject
  get_written_exam_history: 연도별 추이 합격률 yearly applicants examinees passed
  get_practical_exam_history: 연도별 추이 합격률 yearly applicants examinees passed
  get_qualification_acquisitions: 남성 여성 딴 사람 연도별 holders earned obtained men women
  get_national_exam_totals: 연도별 합계 총 overall examinees passed
  list_written_examinees_by_grade: 연도별 기사 기능사 candidates sat level
  list_written_pass_rates_by_grade: 연도별 기사 기능사 level yearly
  list_practical_examinees_by_grade: 연도별 기사 기능사 candidates sat level
  list_practical_pass_rates_by_grade: 연도별 기사 기능사 level yearly
  list_acquisitions_by_grade: 연도별 기사 기능사 holders earned obtained level
  list_acquisitions_by_age: 나이 20대 세대 holders earned obtained group
  list_course_based_qualifications: 교육 이수 training assessed
  list_work_study_qualifications: 도제 apprenticeship dual
  list_ncs_major_classes: 산업 분야 competency standards top category
  list_ncs_middle_classes: 분야 competency standards category
  list_ncs_minor_classes: 분야 competency standards subcategory
  list_ncs_jobs: 직업 직종 occupation definition competency standards
  list_ncs_units: 직무 역량 레벨 competency level job
  list_ncs_unit_elements: 역량 구성 competency components level
  search_ncs_units: 역량 키워드 competency keyword definition
  list_qualifications_by_ncs_unit: 과정평가형 competency required elective curriculum hours
  list_ncs_training_courses: 직업훈련 과정 원격 집체 competency hours facility method remotely taught
  list_ncs_basic_skills: 의사소통 문제해결 수리 core vocational competency
  search_ncs_study_modules: 교재 자료 learning textbook
minor:
  list_department_series: 전공 major
  list_certificate_handovers: 발급 수령 uncollected
  list_qualification_durations: 소요기간 how long
  search_open_exam_questions: 기출 past papers
lookups:
  종목코드: [list_qualifications, list_qualification_profiles]
  계열코드: [list_qualifications]
  능력단위코드: [search_ncs_units]
  대분류코드: [list_ncs_major_classes]
