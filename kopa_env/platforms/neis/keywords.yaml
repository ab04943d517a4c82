# Everyday words for tool search that the spec lacks. Model-written.
platform: 교육부 NEIS education
tools:
  search_schools: 초등학교 중학교 개교 급식 시간표 학사일정 학급 elementary middle high address founded meals timetable
  list_school_classes: 반 몇 개 편성 homeroom grade
  list_school_majors: 고등학교 전공 특성화고 마이스터고 departments vocational high
  list_school_tracks: 인문계 실업계 상업계 수산해운계 농업계 농생명계 고교 stream academic vocational high
  get_school_schedule: 학부모총회 공개수업 개학 입학식 졸업식 중간고사 기말고사 여름방학 겨울방학 학예회 체육대회 축제 학기 academic calendar vacation holiday exam event opening closing ceremony term closure days graduation midterm final semester
  get_school_meals: 점심 중식 석식 조식 메뉴 반찬 칼로리 알레르기 lunch dinner menu calories cafeteria
  get_elementary_school_timetable: 과목 초등학생 primary lessons period subject class
  get_middle_school_timetable: 과목 중학생 lessons period subject class
  get_high_school_timetable: 과목 고교 고등학생 lessons period subject class
  get_special_school_timetable: 과목 장애 lessons period subject class
  list_school_classrooms: 교실 실습실 lecture rooms
  search_academies: 학원비 사교육 입시 보습 과외 hagwon cram school private tutoring tuition
minor:
  get_archived_elementary_timetable: 과거 예전 former old
  get_archived_middle_timetable: 과거 예전 former old
  get_archived_high_timetable: 과거 예전 former old
  get_archived_special_timetable: 과거 예전 former old
lookups:
  학교 행정표준코드: [search_schools]
