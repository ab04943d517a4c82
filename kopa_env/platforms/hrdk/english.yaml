# Model-written, from spec.yaml.
format: 1
title: Human Resources Development Service of Korea
tools:
  list_qualifications:
    description: Full list of national technical and national professional qualifications, with qualification code, series and job field
    params: {}
  get_qualification_guide:
    description: Guide to one qualification's exam trends and how to acquire it
    params:
      jmCd: &qualification_code {label: Qualification code, hint: 4 digits}
  list_qualification_profiles:
    description: Overview, duties, careers and history of the national technical qualifications in one series
    params:
      seriesCd:
        label: Series code
        enum:
          "01": Professional Engineer
          "02": Master Craftsman
          "03": Engineer/Industrial Engineer
          "04": Craftsman
  get_qualification_fee:
    description: Exam fees of one qualification. For technical qualifications, stage 1 is written and stage 2 practical
    params:
      jmCd: *qualification_code
  list_exam_subjects:
    description: Written and practical exam subjects, question counts and exam durations of one national technical qualification
    params:
      jmCd: *qualification_code
  list_practical_exam_equipment:
    description: Items to bring to a given round of one qualification's practical exam, and their specifications
    params:
      jmCd: *qualification_code
      implYY: &year_held {label: Year held, hint: YYYY}
      implSeq: {label: Round, hint: digits only}
  get_qualification_schedule:
    description: This year's exam schedule of one national technical qualification by round, with application, exam and result dates
    params:
      jmCd: *qualification_code
  list_professional_engineer_exams:
    description: This year's regular Professional Engineer exam schedule by round, not split by qualification
    params: {}
  list_master_craftsman_exams:
    description: This year's regular Master Craftsman exam schedule by round, not split by qualification
    params: {}
  list_engineer_exams:
    description: This year's regular Engineer and Industrial Engineer exam schedule by round, not split by qualification
    params: {}
  list_craftsman_exams:
    description: This year's regular Craftsman exam schedule by round, not split by qualification
    params: {}
  get_professional_exam_schedule:
    description: This year's exam schedule of one national professional qualification series, by stage
    params:
      seriesCd: {label: Series code, hint: 2-digit series code of a national professional qualification}
  search_qualification_exams:
    description: One year's national qualification exam schedule, by kind of qualification or qualification. A row per round and application period
    params:
      implYy: *year_held
      qualgbCd:
        label: Qualification kind code
        enum: {T: national technical, S: national professional, C: course-based, W: work-study}
      jmCd: *qualification_code
  list_exam_eligibility:
    description: All eligibility conditions for national technical qualifications, by grade
    params: {}
  list_exam_series_rules:
    description: Whether exam rules, such as publishing answers, apply to each qualification series
    params: {}
  list_department_job_fields:
    description: National technical qualification job fields for which university departments count as related, a row per department and field
    params: {}
  list_career_recognition_bodies:
    description: Institutions whose work experience is recognised in eligibility review, and the recognition rate
    params: {}
  list_exam_sites:
    description: Exam sites under one branch of the Human Resources Development Service of Korea, with address and phone number
    params:
      brchCd:
        label: Branch code
        enum:
          "01": ‘서울’ Seoul
          "02": ‘서울서부’ Seoul West
          "03": ‘부산’ Busan
          "04": ‘대구’ Daegu
          "05": ‘인천’ Incheon
          "06": ‘광주’ Gwangju
          "07": ‘서울남부’ Seoul South
          08: ‘충남’ Chungnam
          09: ‘울산’ Ulsan
          "10": ‘경기’ Gyeonggi
          "11": ‘강원’ Gangwon
          "12": ‘충북’ Chungbuk
          "13": ‘대전’ Daejeon
          "14": ‘전북’ Jeonbuk
          "15": ‘전남’ Jeonnam
          "16": ‘경북’ Gyeongbuk
          "17": ‘경남’ Gyeongnam
          "18": ‘제주’ Jeju
          "19": ‘강원동부’ Gangwon East
          "20": ‘전남서부’ Jeonnam West
          "21": ‘부산남부’ Busan South
          "22": ‘경북동부’ Gyeongbuk East
          "23": ‘경기북부’ Gyeonggi North
          "24": ‘경기동부’ Gyeonggi East
  list_exam_site_facilities:
    description: Uses of qualification exam sites nationwide, and whether they have computer-based test (CBT) facilities
    params: {}
  list_qualification_pass_rates:
    description: National technical qualification examinees, passers and pass rates in one year and one grade, by qualification, round and written or practical
    params:
      baseYY: &base_year {label: Base year, hint: YYYY}
      grdCd: &grade_code
        label: Grade code
        enum:
          "10": Professional Engineer
          "20": Master Craftsman
          "30": Engineer
          "31": Industrial Engineer
          "32": Grade 1
          "33": Grade 2
          "40": Craftsman
      jmCd: *qualification_code
  list_passes_by_eligibility:
    description: Applicants and written and practical passers in one year and one grade, by round and eligibility
    params:
      baseYY: *base_year
      grdCd: *grade_code
  list_applicants_by_residence:
    description: National technical qualification applicants in one year and one grade, by qualification, round, residence and branch applied to
    params:
      baseYY: *base_year
      grdCd: *grade_code
  list_exam_score_distributions:
    description: Mean score per subject and headcount per score band in one year and one grade, by qualification and round
    params:
      baseYY: *base_year
      grdCd: *grade_code
  get_written_exam_history:
    description: Written exam applicants, examinees and passers of one national technical qualification, for 5 years to the base year
    params:
      baseYY: *base_year
      jmCd: *qualification_code
  get_practical_exam_history:
    description: Practical exam applicants, examinees and passers of one national technical qualification, for 5 years to the base year
    params:
      baseYY: *base_year
      jmCd: *qualification_code
  get_qualification_acquisitions:
    description: Acquirers of one national technical qualification by gender, for 5 years to the base year
    params:
      baseYY: *base_year
      jmCd: *qualification_code
  get_national_exam_totals:
    description: Written and practical examinees and passers over all national technical qualifications, for 5 years to the base year
    params:
      baseYY: *base_year
  list_written_examinees_by_grade:
    description: Written exam examinees by national technical qualification grade, for 5 years to the base year
    params:
      baseYY: *base_year
  list_written_pass_rates_by_grade:
    description: Written exam pass rates by national technical qualification grade, for 5 years to the base year
    params:
      baseYY: *base_year
  list_practical_examinees_by_grade:
    description: Practical exam examinees by national technical qualification grade, for 5 years to the base year
    params:
      baseYY: *base_year
  list_practical_pass_rates_by_grade:
    description: Practical exam pass rates by national technical qualification grade, for 5 years to the base year
    params:
      baseYY: *base_year
  list_acquisitions_by_grade:
    description: Acquirers of national technical qualifications by grade, for 5 years to the base year
    params:
      baseYY: *base_year
  list_acquisitions_by_age:
    description: Acquirers of national technical qualifications by age group, for 5 years to the base year
    params:
      baseYY: *base_year
  list_course_based_qualifications:
    description: Qualification codes and names of course-based qualifications
    params: {}
  list_work_study_qualifications:
    description: Qualification codes and names of work-study qualifications
    params: {}
  list_ncs_major_classes:
    description: Major class codes and names of the National Competency Standards (NCS), by revision
    params:
      NCS_LCLAS_CD: &major_class_code {label: Major class code, hint: 2 digits}
      NCS_DEGR: {label: NCS revision number}
      USG_YN: &whether_the_latest_revision {label: Whether the latest revision, enum: {Y: latest, N: earlier}}
  list_ncs_middle_classes:
    description: Middle class codes and names under an NCS major class, by revision
    params:
      NCS_LCLAS_CD: *major_class_code
  list_ncs_minor_classes:
    description: Minor class codes and names under an NCS middle class, by revision
    params:
      NCS_LCLAS_CD: *major_class_code
      NCS_MCLAS_CD: &middle_class_code {label: Middle class code, hint: "2 digits, numbered within the major class"}
  list_ncs_jobs:
    description: Codes, names and definitions of NCS subclasses (jobs) with their parent classes, by revision
    params:
      NCS_LCLAS_CD: *major_class_code
      NCS_MCLAS_CD: *middle_class_code
      NCS_SCLAS_CD: &minor_class_code {label: Minor class code, hint: "2 digits, numbered within the middle class"}
      NCS_SUBD_CD: &subclass_code {label: Subclass code, hint: "2 digits, numbered within the minor class"}
      NCS_DEGR: {label: NCS revision number}
      USG_YN: *whether_the_latest_revision
  list_ncs_units:
    description: Codes, names and levels of the competency units in an NCS class. Includes versions before revision
    params:
      NCS_LCLAS_CD: *major_class_code
      NCS_MCLAS_CD: *middle_class_code
      NCS_SCLAS_CD: *minor_class_code
      NCS_SUBD_CD: *subclass_code
  list_ncs_unit_elements:
    description: Elements that make up one NCS competency unit, and their levels
    params:
      NCS_CL_CD: &competency_unit_code
        label: Competency unit code
        hint: "as is, including the version after the underscore"
      COMPE_UNIT_FACTR_NO: {label: Element number}
      USG_YN: *whether_the_latest_revision
  search_ncs_units:
    description: NCS competency units by keyword, with names and definitions of the unit and its job
    params:
      SWRD: {label: Keyword}
  list_qualifications_by_ncs_unit:
    description: Qualifications whose curriculum has one NCS competency unit, whether required or elective, and training hours
    params:
      ncsClCd: *competency_unit_code
  list_ncs_training_courses:
    description: Training hours, facilities, methods and goals by competency unit in one NCS major class
    params:
      ncsLclasCd: *major_class_code
  list_ncs_basic_skills:
    description: Basic vocational skills needed for each competency unit in one NCS major class, a row each
    params:
      ncsLclasCd: *major_class_code
  search_ncs_study_modules:
    description: NCS study modules by major class or module name, with module number, content and classes
    params:
      ncsLclasCd: *major_class_code
      modulNm: {label: Study module name, hint: a part will do}
  list_department_series:
    description: Departments that count as related to a whole series of qualifications, not to one job field. A row per series and department
    params: {}
  list_certificate_handovers:
    description: How many holders of national technical qualifications have and have not collected their certificate
    params: {baseYY: *base_year}
  list_qualification_durations:
    description: Mean number of days that it took to earn each national technical qualification
    params: {baseYY: *base_year}
  search_open_exam_questions:
    description: Posts of published exam questions, by qualification. It has their titles, not the questions
    params:
      qualgbCd: {label: Qualification kind code, enum: {T: national technical, C: course-based, W: work-study}}
      seriesCd: {label: Series code, hint: 2 digits}
      jmCd: *qualification_code
      jmNm: {label: Qualification name}
