# The data model of the tools with generated tables. It is model-written, and all of its rows are invented.
# The archives hold one day, 6 March 2023, of the first class of the first grade in every school.
format: 1
locale: ko_KR
entities:
  elementary:
    from: |
      SELECT DISTINCT ATPT_OFCDC_SC_CODE, ATPT_OFCDC_SC_NM, SD_SCHUL_CODE, SCHUL_NM, GRADE, CLASS_NM, PERIO,
        ITRT_CNTNT
      FROM get_elementary_school_timetable WHERE AY = '2026' AND GRADE = '1' AND CLASS_NM = '1' AND ALL_TI_YMD = '20260309'
        AND SD_SCHUL_CODE IN (SELECT SD_SCHUL_CODE FROM search_schools WHERE FOND_YMD < '2023')
      ORDER BY SD_SCHUL_CODE, PERIO
    columns: &day {AY: [2023], SEM: [1], ALL_TI_YMD: [20230306], LOAD_DTM: [20230306]}
  middle:
    from: |
      SELECT DISTINCT ATPT_OFCDC_SC_CODE, ATPT_OFCDC_SC_NM, SD_SCHUL_CODE, SCHUL_NM, GRADE, CLASS_NM, PERIO,
        ITRT_CNTNT, DGHT_CRSE_SC_NM
      FROM get_middle_school_timetable WHERE AY = '2026' AND GRADE = '1' AND CLASS_NM = '1' AND ALL_TI_YMD = '20260309'
        AND SD_SCHUL_CODE IN (SELECT SD_SCHUL_CODE FROM search_schools WHERE FOND_YMD < '2023')
      ORDER BY SD_SCHUL_CODE, PERIO
    columns: *day
  high:
    from: |
      SELECT DISTINCT ATPT_OFCDC_SC_CODE, ATPT_OFCDC_SC_NM, SD_SCHUL_CODE, SCHUL_NM, GRADE, CLASS_NM, PERIO,
        ITRT_CNTNT, DGHT_CRSE_SC_NM, ORD_SC_NM, DDDEP_NM, CLRM_NM
      FROM get_high_school_timetable WHERE AY = '2026' AND GRADE = '1' AND CLASS_NM = '1' AND ALL_TI_YMD = '20260309'
        AND SD_SCHUL_CODE IN (SELECT SD_SCHUL_CODE FROM search_schools WHERE FOND_YMD < '2023')
      ORDER BY SD_SCHUL_CODE, PERIO
    columns: *day
  special:
    from: |
      SELECT DISTINCT ATPT_OFCDC_SC_CODE, ATPT_OFCDC_SC_NM, SD_SCHUL_CODE, SCHUL_NM, GRADE, CLASS_NM, PERIO,
        ITRT_CNTNT, SCHUL_CRSE_SC_NM, CLRM_NM
      FROM get_special_school_timetable WHERE AY = '2026' AND GRADE = '1' AND CLASS_NM = '1' AND ALL_TI_YMD = '20260309'
        AND SD_SCHUL_CODE IN (SELECT SD_SCHUL_CODE FROM search_schools WHERE FOND_YMD < '2023')
      ORDER BY SD_SCHUL_CODE, PERIO
    columns: *day
tools:
  get_archived_elementary_timetable: {entity: elementary}
  get_archived_middle_timetable: {entity: middle}
  get_archived_high_timetable: {entity: high}
  get_archived_special_timetable: {entity: special}
