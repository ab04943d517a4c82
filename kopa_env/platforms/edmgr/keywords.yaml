# Everyday words for tool search that the spec lacks. Model-written.
platform: 교육부 education statistics
tools:
  list_school_attributes: 공립 사립 국립 public private branch campus level
  list_school_headcounts: 전교생 재학생 교사 선생님 규모 반 평균 인원 number of students pupils teachers classes enrolment
  list_class_statistics: 반 개수 학급수 classes per grade combined multigrade
  list_pupil_statistics: 대학 전문대 남학생 여학생 신입생 졸업생 전학 취업자 지원자 학업중단 특목고 학년 반 정원 학년별 1학년 중학교 고등학교 students boys girls entrants graduates transfers enrolment applicants dropouts employed places
  list_special_class_statistics: 특수교육 장애 학생 지역 중학교 고등학교 education needs pupils students district
  list_school_registry: 문 닫은 개교 목록 통폐합 합쳐진 통합 closed opened register directory latitude merged
  list_school_locations: 위치 좌표 latitude longitude coordinates address
  list_university_tech_transfers: 대학교 산학협력 기술료 college technology licensing contracts income
  list_university_patents: 대학교 지식재산 발명 해외 college filed registered applications
