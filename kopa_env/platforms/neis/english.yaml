# Model-written, from spec.yaml.
format: 1
title: NEIS Open Education Information Portal
tools:
  search_schools:
    description: Elementary, middle, high and special schools by name, region or kind, with education office code, school code, address and founding date
    params:
      ATPT_OFCDC_SC_CODE: &provincial_education_office_code
        label: Provincial education office code
        enum:
          B10: ‘서울’ Seoul
          C10: ‘부산’ Busan
          D10: ‘대구’ Daegu
          E10: ‘인천’ Incheon
          F10: ‘광주’ Gwangju
          G10: ‘대전’ Daejeon
          H10: ‘울산’ Ulsan
          I10: ‘세종’ Sejong
          J10: ‘경기’ Gyeonggi
          K10: ‘강원’ Gangwon
          M10: ‘충북’ Chungbuk
          N10: ‘충남’ Chungnam
          P10: ‘전북’ Jeonbuk
          Q10: ‘전남’ Jeonnam
          R10: ‘경북’ Gyeongbuk
          S10: ‘경남’ Gyeongnam
          T10: ‘제주’ Jeju
          V10: ‘재외한국학교’ overseas Korean schools
      SD_SCHUL_CODE: &school_standard_administrative_code {label: School's standard administrative code, hint: 7 digits}
      SCHUL_NM: {label: School name, hint: a part will do}
      SCHUL_KND_SC_NM:
        label: Kind of school
        hint: "e.g. ‘초등학교’ elementary, ‘중학교’ middle, ‘고등학교’ high, ‘특수학교’ special"
      LCTN_SC_NM: {label: Province name, hint: "full name, e.g. ‘경상북도’"}
      FOND_SC_NM: {label: Kind of establishment, hint: "e.g. ‘공립’ public, ‘사립’ private, ‘국립’ national"}
  list_school_classes:
    description: Classes of one school by school year and grade, a row each. For high schools, also the class's track and department
    params:
      ATPT_OFCDC_SC_CODE: *provincial_education_office_code
      SD_SCHUL_CODE: *school_standard_administrative_code
      AY: &school_year {label: School year, hint: YYYY}
      GRADE: &grade {label: Grade, hint: "digits only, e.g. 1"}
      DGHT_CRSE_SC_NM: &day_or_night_course {label: Day or night course, hint: "e.g. ‘주간’ day, ‘야간’ night"}
      SCHUL_CRSE_SC_NM: &school_course_name
        label: School course name
        hint: "e.g. ‘초등학교’ elementary, ‘중학교’ middle, ‘고등학교’ high"
      ORD_SC_NM: {label: Track name}
      DDDEP_NM: {label: Department name}
  list_school_majors:
    description: Departments offered under one education office or at one high school, and their tracks
    params:
      ATPT_OFCDC_SC_CODE: *provincial_education_office_code
      SD_SCHUL_CODE: *school_standard_administrative_code
      DGHT_CRSE_SC_NM: *day_or_night_course
      ORD_SC_NM: {label: Track name}
  list_school_tracks:
    description: Tracks (general, industrial etc.) run under one education office or at one high school
    params:
      ATPT_OFCDC_SC_CODE: *provincial_education_office_code
      SD_SCHUL_CODE: *school_standard_administrative_code
      DGHT_CRSE_SC_NM: *day_or_night_course
  get_school_schedule:
    description: Academic calendar of one school by date, with events, exams, vacations, closed days and the grades concerned
    params:
      ATPT_OFCDC_SC_CODE: *provincial_education_office_code
      SD_SCHUL_CODE: *school_standard_administrative_code
      AA_YMD: {label: Academic calendar date, hint: YYYYMMDD}
      AA_FROM_YMD: {label: Academic calendar start date, hint: YYYYMMDD}
      AA_TO_YMD: {label: Academic calendar end date, hint: YYYYMMDD}
  get_school_meals:
    description: Meal menus of one school by date and meal, with dishes, calories, people served and nutrients
    params:
      ATPT_OFCDC_SC_CODE: *provincial_education_office_code
      SD_SCHUL_CODE: *school_standard_administrative_code
      MMEAL_SC_CODE: {label: Meal code, enum: {"1": breakfast, "2": lunch, "3": dinner}}
      MLSV_YMD: {label: Meal date, hint: YYYYMMDD}
      MLSV_FROM_YMD: {label: Meal start date, hint: YYYYMMDD}
      MLSV_TO_YMD: {label: Meal end date, hint: YYYYMMDD}
  get_elementary_school_timetable:
    description: Elementary school timetable. A row of lesson content per date, grade, class and period
    params:
      ATPT_OFCDC_SC_CODE: *provincial_education_office_code
      SD_SCHUL_CODE: *school_standard_administrative_code
      ALL_TI_YMD: &timetable_date {label: Timetable date, hint: YYYYMMDD}
      TI_FROM_YMD: &timetable_start_date {label: Timetable start date, hint: YYYYMMDD}
      TI_TO_YMD: &timetable_end_date {label: Timetable end date, hint: YYYYMMDD}
      AY: *school_year
      SEM: &semester {label: Semester, enum: {"1": first semester, "2": second semester}}
      GRADE: *grade
      CLASS_NM: &class_name {label: Class name, hint: "the class, e.g. 2"}
      PERIO: &period {label: Period, hint: "digits only, e.g. 3"}
  get_middle_school_timetable:
    description: Middle school timetable. A row of lesson content per date, grade, class and period
    params:
      ATPT_OFCDC_SC_CODE: *provincial_education_office_code
      SD_SCHUL_CODE: *school_standard_administrative_code
      ALL_TI_YMD: *timetable_date
      TI_FROM_YMD: *timetable_start_date
      TI_TO_YMD: *timetable_end_date
      AY: *school_year
      SEM: *semester
      GRADE: *grade
      CLASS_NM: *class_name
      PERIO: *period
  get_high_school_timetable:
    description: High school timetable, with lesson content by date, grade, class and period, department and classroom
    params:
      ATPT_OFCDC_SC_CODE: *provincial_education_office_code
      SD_SCHUL_CODE: *school_standard_administrative_code
      ALL_TI_YMD: *timetable_date
      TI_FROM_YMD: *timetable_start_date
      TI_TO_YMD: *timetable_end_date
      AY: *school_year
      SEM: *semester
      GRADE: *grade
      CLASS_NM: *class_name
      ORD_SC_NM: {label: Track name}
      DDDEP_NM: {label: Department name}
      CLRM_NM: {label: Classroom name}
  get_special_school_timetable:
    description: Special school timetable, with lesson content of each date, grade, class and period, by elementary, middle or high course
    params:
      ATPT_OFCDC_SC_CODE: *provincial_education_office_code
      SD_SCHUL_CODE: *school_standard_administrative_code
      ALL_TI_YMD: *timetable_date
      TI_FROM_YMD: *timetable_start_date
      TI_TO_YMD: *timetable_end_date
      AY: *school_year
      SEM: *semester
      GRADE: *grade
      CLASS_NM: *class_name
      PERIO: *period
      SCHUL_CRSE_SC_NM: *school_course_name
      CLRM_NM: {label: Classroom name}
  list_school_classrooms:
    description: Classrooms that a high or special school uses in its timetable, by school year, semester and grade
    params:
      ATPT_OFCDC_SC_CODE: *provincial_education_office_code
      SD_SCHUL_CODE: *school_standard_administrative_code
      AY: *school_year
      SEM: *semester
      GRADE: *grade
      SCHUL_CRSE_SC_NM: *school_course_name
      ORD_SC_NM: {label: Track name}
      DDDEP_NM: {label: Department name}
  search_academies:
    description: Private academies and tutoring centres under one education office by municipality, name or field, with capacity, teaching course and fees
    params:
      ATPT_OFCDC_SC_CODE: *provincial_education_office_code
      ADMST_ZONE_NM: {label: Municipality name, hint: "e.g. ‘강남구’, ‘수원시’"}
      ACA_ASNUM: {label: Academy designation number}
      ACA_NM: {label: Academy name, hint: a part will do}
      REALM_SC_NM:
        label: Field name
        hint: "e.g. ‘입시.검정 및 보습’ entrance and equivalency exams and tutoring, ‘국제화’ international, ‘예능(대)’ arts, ‘기예(대)’ crafts, ‘직업기술’ vocational skills, ‘독서실’ study room"
      LE_ORD_NM:
        label: Teaching track name
        hint: "e.g. ‘보통교과’ general subjects, ‘외국어’ foreign languages, ‘예능(중)’ arts"
      LE_CRSE_NM: {label: Teaching course name, hint: "e.g. ‘보습’ tutoring, ‘음악’ music, ‘미술’ fine art"}
  get_archived_elementary_timetable:
    description: Archived elementary school timetable, from 2019 to July 2023. It has no later date
    params: {<<: &timetable {ATPT_OFCDC_SC_CODE: *provincial_education_office_code,
      SD_SCHUL_CODE: *school_standard_administrative_code, ALL_TI_YMD: *timetable_date,
      TI_FROM_YMD: *timetable_start_date, TI_TO_YMD: *timetable_end_date, AY: *school_year, SEM: *semester,
      GRADE: *grade, CLASS_NM: *class_name}, PERIO: *period}
  get_archived_middle_timetable:
    description: Archived middle school timetable, from 2019 to July 2023. It has no later date
    params: {<<: *timetable, PERIO: *period}
  get_archived_high_timetable:
    description: Archived high school timetable, from 2019 to July 2023. It has no later date
    params: {<<: *timetable, ORD_SC_NM: {label: Track name}, DDDEP_NM: {label: Department name}, CLRM_NM: {label: Classroom name}}
  get_archived_special_timetable:
    description: Archived special school timetable, from 2019 to July 2023. It has no later date
    params: {<<: *timetable, PERIO: *period, SCHUL_CRSE_SC_NM: *school_course_name, CLRM_NM: {label: Classroom name}}
