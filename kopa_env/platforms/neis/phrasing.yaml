# Model-written. Language only: docs/reference/training-tasks.md explains the keys.
format: 1
platform: neis
terms: [설립 구분, 남녀공학 구분, 설립일자 = 설립일, 계열명 = 계열, 학사일자 = 날짜, 수업공제일 구분, 급식일자 = 급식일, 열량, 급식 인원, 수업내용 = 수업 내용,
  학원·교습소 구분, 분야명 = 분야, 교습과정명 = 교습과정, 정원 합계 = 정원, 일시 수용 인원, 개설일자 = 개설일, 등록상태 = 등록 상태]
tools:
  search_schools:
    noun: 학교/곳
    name: SCHUL_NM
    rows: ["나이스에 등록된 {LCTN_SC_NM}의 {SCHUL_KND_SC_NM}", "{JU_ORG_NM} 관할 {SCHUL_KND_SC_NM}"]
    one: ["{SCHUL_NM}", "{LCTN_SC_NM}에 있는 {SCHUL_NM}"]
  list_school_classes: {noun: 학급/개, rows: ["<SD_SCHUL_CODE>의 {AY}학년도 학급", "<SD_SCHUL_CODE>의 {AY}학년도 {GRADE}학년 학급"]}
  list_school_majors: {noun: 학과/개, name: DDDEP_NM, rows: <SD_SCHUL_CODE>에 개설된 학과}
  get_school_schedule: {noun: 일정, rows: "<SD_SCHUL_CODE>의 {AY}학년도 학사일정"}
  get_school_meals:
    noun: 급식
    rows: "<SD_SCHUL_CODE>의 {MMEAL_SC_CODE} 급식(조회되는 전체 기간)"
    one: "<SD_SCHUL_CODE>의 {MLSV_YMD|date} {MMEAL_SC_NM}"
  get_elementary_school_timetable: &timetable
    noun: 칸/칸
    rows: "<SD_SCHUL_CODE>의 {ALL_TI_YMD|date} {GRADE}학년 전체 시간표에 적힌 칸(반·교시마다 한 칸)"
  get_middle_school_timetable: *timetable
  get_high_school_timetable: *timetable
  search_academies:
    noun: 학원·교습소/곳
    name: ACA_NM
    rows: ["{ATPT_OFCDC_SC_CODE} {ADMST_ZONE_NM}의 학원·교습소(등록 상태 불문)"]
