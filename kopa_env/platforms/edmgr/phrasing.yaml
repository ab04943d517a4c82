# Model-written. Language only: docs/reference/training-tasks.md explains the keys.
format: 1
platform: edmgr
terms: [학교급, 설립 구분, 본교·분교 구분, 시도명 = 시도, 전체 학생 수(명), 전체 학급 수(개), 교원 수(명), 전체 여학생 수 = 여학생 수(명), 특수학급 학생 수(명),
  입학자 수(명), 졸업자 수(명), 특수학급 수(개), 기술이전 계약 건수(건), 기술이전 수입료, 국내 특허 출원 건수(건), 국내 특허 등록 건수(건),
  해외 특허 출원 건수(건), 해외 특허 등록 건수(건)]
tools:
  list_school_attributes: {noun: 학교/곳, name: schlNm, rows: "{crtrYr}년 교육통계의 {ctpvNm} 지역 학교(분교 포함)"}
  list_school_headcounts: {noun: 학교/곳, name: schlNm, rows: "{crtrYr}년 교육통계의 {ctpvNm} 지역 {scsmTypeNm}"}
  list_class_statistics: {noun: 학교/곳, name: schlNm, rows: "{crtrYr}년 교육통계의 {ctpvNm} 지역 {scsmTypeNm}"}
  list_pupil_statistics: {noun: 학교/곳, name: schlNm, rows: "{crtrYr}년 교육통계의 {ctpvNm} 지역 {scsmTypeNm}"}
  list_special_class_statistics: {noun: 학교/곳, name: schlNm, rows: "{trgtYr}년 교육통계의 {ctpvNm} {sggNm} 소재 학교"}
  list_university_tech_transfers: {noun: 대학/곳, name: schlNm, rows: "{exmnYr}년 대학정보공시에 실린 대학(분교 포함)"}
  list_university_patents: {noun: 대학/곳, name: schlNm, rows: "{exmnYr}년 대학정보공시에 실린 대학(분교 포함)"}
