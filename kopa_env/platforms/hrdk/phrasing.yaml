# Model-written. Language only: docs/reference/training-tasks.md explains the keys.
format: 1
platform: hrdk
terms: [계열명 = 계열, 중직무분야명 = 중직무분야, 검정 방법, 필기 원서접수 시작일, 필기 원서접수 마감일, 필기시험 시작일, 필기 합격 발표일, 실기시험 시작일,
  시험장 구분, 시험장 용도, 응시자 수(명), 합격자 수(명), 합격률, 접수자 수(명), 필기 합격자 수(명), 실기 합격자 수(명), 평균 점수(점),
  기준연도 접수자 수 = 접수자 수(명), 기준연도 응시자 수 = 응시자 수(명), 기준연도 합격자 수 = 합격자 수(명), 기준연도 취득자 수 = 취득자 수(명),
  훈련시간, 훈련시설, 능력단위 최소 훈련시간 = 해당 능력단위 최소 훈련시간, 소분류명 = 소분류, 중분류명 = 중분류, 세분류명 = 세분류]
tools:
  list_qualifications: {noun: 종목/개, name: jmfldnm, rows: ["중직무분야가 ‘{mdobligfldnm}’인 국가기술자격 종목", "대직무분야가 ‘{obligfldnm}’인 국가기술자격 종목"], one: "{jmfldnm}"}
  list_qualification_profiles: {noun: 종목/개, name: jmNm, one: "{seriesCd} 계열 종목인 {jmNm}"}
  list_exam_subjects: {noun: 과목/개, name: kmNm, rows: "<jmCd>의 시험 과목(필기·실기 모두)"}
  list_practical_exam_equipment: {noun: 지참물/개, name: mtrlNm, rows: "<jmCd>의 {implYY}년 제{implSeq}회 실기시험 지참물"}
  get_qualification_schedule: {noun: 회차/개, rows: <jmCd>의 올해 시험 회차, countable: false}
  list_exam_sites: {noun: 시험장/곳, name: examAreaNm, rows: "한국산업인력공단 {brchCd} 지사가 관할하는 시험장"}
  list_qualification_pass_rates:
    noun: 시험
    rows: ["{baseYY}년 {grdCd} 등급의 종목·회차별 {examTypCcd}시험"]
  list_passes_by_eligibility: {noun: 회차/개, rows: "{baseYY}년 {grdCd} 시험에서 응시자격 ‘{emqualDispNm}’[으로/로] 접수를 받은 회차"}
  get_written_exam_history: {noun: 필기시험, one: "<jmCd> {baseYY}년 필기시험"}
  get_practical_exam_history: {noun: 실기시험, one: "<jmCd> {baseYY}년 실기시험"}
  list_acquisitions_by_grade: {noun: 등급/개, name: gradename, rows: "{baseYY}년 국가기술자격 통계의 등급", countable: false}
  list_acquisitions_by_age: {noun: 연령대/개, name: agenm, rows: "{baseYY}년 국가기술자격 통계의 연령대", countable: false}
  list_ncs_major_classes: {noun: 대분류/개, name: NCS_LCLAS_CDNM, one: "NCS {NCS_DEGR}차 대분류 ‘{NCS_LCLAS_CDNM}’"}
  list_ncs_training_courses: {noun: 능력단위/개, name: compeUnitName, rows: "<ncsLclasCd>의 훈련 기준에 실린 능력단위"}
  list_ncs_unit_elements: {noun: 능력단위요소/개, name: COMPE_UNIT_FACTR_NAME, rows: <NCS_CL_CD>의 능력단위요소}
  list_qualifications_by_ncs_unit: {noun: 종목/개, name: jmNm, rows: "<ncsClCd>[을/를] 교육과정에 넣은 자격 종목"}
  search_ncs_study_modules: {noun: 학습모듈/개, name: learnModulName, rows: <ncsLclasCd>에 속한 학습모듈}
