format: 1
platform:
  name: neis
  title: 나이스 교육정보 개방 포털
  domain: education
  base_url: https://open.neis.go.kr
  dialect: hub
  key: {param: KEY, apply_at: "https://open.neis.go.kr"}
  quota: {per_second: 5}
  probe: {tool: search_schools, args: {ATPT_OFCDC_SC_CODE: T10}}
  licence: The portal's terms of use apply and a key is personal; no KOGL type was confirmed.
  messages:
    bad_key: {code: ERROR-290, message: 인증키가 유효하지 않습니다.}
    missing: {code: ERROR-300, message: 필수 값이 누락되어 있습니다.}
    bad_value: {code: ERROR-333, message: 요청 값의 타입이 유효하지 않습니다.}
    page_size: {code: ERROR-336, message: "데이터요청은 한번에 최대 1,000건을 넘을 수 없습니다."}
    transient:
      - {code: ERROR-500, message: 서버 오류입니다.}
      - {code: ERROR-600, message: 데이터베이스 연결 오류입니다.}
paging: {params: [pIndex, pSize], default_size: 100, max_size: 1000}
sandbox: sandbox.yaml
tools:
  - name: search_schools
    operation: schoolInfo
    description: 초·중·고등학교와 특수학교를 이름, 지역, 종류로 찾습니다. 교육청 코드, 학교 코드, 주소, 설립일이 나옵니다.
    attested: recorded
    wire: {path: /hub/schoolInfo, constants: &json {Type: json}}
    params:
      ATPT_OFCDC_SC_CODE: &any_office
        label: 시도교육청코드
        enum: {B10: 서울, C10: 부산, D10: 대구, E10: 인천, F10: 광주, G10: 대전, H10: 울산, I10: 세종, J10: 경기, K10: 강원,
               M10: 충북, N10: 충남, P10: 전북, Q10: 전남, R10: 경북, S10: 경남, T10: 제주, V10: 재외한국학교}
      SD_SCHUL_CODE: &any_school {label: 학교 행정표준코드, hint: 숫자 7자리}
      SCHUL_NM: {label: 학교명, hint: 이름의 일부도 됨, match: contains}
      SCHUL_KND_SC_NM: {label: 학교종류명, hint: "예: 초등학교, 중학교, 고등학교, 특수학교"}
      LCTN_SC_NM: {label: 시도명, hint: "정식 이름, 예: 경상북도"}
      FOND_SC_NM: {label: 설립 구분, hint: "예: 공립, 사립, 국립"}
    fields:
      SD_SCHUL_CODE: 학교 행정표준코드
      SCHUL_NM: 학교명
      ATPT_OFCDC_SC_CODE: 시도교육청코드
      SCHUL_KND_SC_NM: 학교종류명
      LCTN_SC_NM: 시도명
      ORG_RDNMA: 도로명주소
      FOND_SC_NM: 설립 구분
      COEDU_SC_NM: 남녀공학 구분
      FOND_YMD: 설립일자
      FOAS_MEMRD: 개교기념일
      JU_ORG_NM: 관할조직명
      HS_SC_NM: 고등학교 유형
      ORG_TELNO: 전화번호
      ORG_RDNZC: 우편번호
      HMPG_ADRES: 홈페이지 주소
      ENG_SCHUL_NM: 영문 학교명
      ATPT_OFCDC_SC_NM: 시도교육청명
      HS_GNRL_BUSNS_SC_NM: 일반계·전문계 구분
      SPCLY_PURPS_HS_ORD_NM: 특수목적고 계열명
      ENE_BFE_SEHF_SC_NM: 입시 전후기 구분
      DGHT_SC_NM: 주야 구분
      INDST_SPECL_CCCCL_EXST_YN: 산업체 특별학급 유무
      ORG_RDNDA: 상세주소
      ORG_FAXNO: 팩스번호
      LOAD_DTM: 수정일자

  - name: list_school_classes
    operation: classInfo
    description: 한 학교의 학급을 학년도와 학년별로 한 줄씩 보여 줍니다. 고등학교는 학급의 계열과 학과도 나옵니다.
    attested: client
    wire: {path: /hub/classInfo, constants: *json}
    params:
      ATPT_OFCDC_SC_CODE: &office {<<: *any_office, required: true}
      SD_SCHUL_CODE: &school {<<: *any_school, required: true}
      AY: &year {label: 학년도, hint: YYYY, pattern: '\d{4}'}
      GRADE: &grade {label: 학년, hint: "숫자만, 예: 1"}
      DGHT_CRSE_SC_NM: &shift {label: 주야과정명, hint: "예: 주간, 야간"}
      SCHUL_CRSE_SC_NM: &course {label: 학교과정명, hint: "예: 초등학교, 중학교, 고등학교"}
      ORD_SC_NM: &track {label: 계열명}
      DDDEP_NM: &major {label: 학과명}
    fields:
      <<: &whose {SD_SCHUL_CODE: 학교 행정표준코드, SCHUL_NM: 학교명, ATPT_OFCDC_SC_CODE: 시도교육청코드}
      AY: 학년도
      GRADE: 학년
      CLASS_NM: 학급명
      ORD_SC_NM: 계열명
      DDDEP_NM: 학과명
      SCHUL_CRSE_SC_NM: 학교과정명
      DGHT_CRSE_SC_NM: 주야과정명
      ATPT_OFCDC_SC_NM: 시도교육청명
      LOAD_DTM: 수정일자

  - name: list_school_majors
    operation: schoolMajorinfo
    description: 한 교육청 관내 또는 한 고등학교에 개설된 학과와 그 계열을 보여 줍니다.
    attested: client
    wire: {path: /hub/schoolMajorinfo, constants: *json}
    params: {ATPT_OFCDC_SC_CODE: *office, SD_SCHUL_CODE: *any_school, DGHT_CRSE_SC_NM: *shift, ORD_SC_NM: *track}
    fields: {<<: *whose, DDDEP_NM: 학과명, ORD_SC_NM: 계열명, DGHT_CRSE_SC_NM: 주야과정명, ATPT_OFCDC_SC_NM: 시도교육청명,
             LOAD_DTM: 수정일자}

  - name: list_school_tracks
    operation: schulAflcoinfo
    description: 한 교육청 관내 또는 한 고등학교가 운영하는 계열(일반계, 공업계 등)을 보여 줍니다.
    attested: client
    wire: {path: /hub/schulAflcoinfo, constants: *json}
    params: {ATPT_OFCDC_SC_CODE: *office, SD_SCHUL_CODE: *any_school, DGHT_CRSE_SC_NM: *shift}
    fields: {<<: *whose, ORD_SC_NM: 계열명, DGHT_CRSE_SC_NM: 주야과정명, ATPT_OFCDC_SC_NM: 시도교육청명, LOAD_DTM: 수정일자}

  - name: get_school_schedule
    operation: SchoolSchedule
    description: 한 학교의 학사일정을 날짜별로 조회합니다. 행사, 시험, 방학, 휴업일과 해당 학년이 나옵니다.
    attested: client
    wire: {path: /hub/SchoolSchedule, constants: *json}
    params:
      ATPT_OFCDC_SC_CODE: *office
      SD_SCHUL_CODE: *school
      AA_YMD: {<<: &date {hint: YYYYMMDD, pattern: '\d{8}'}, label: 학사일자}
      AA_FROM_YMD: {<<: *date, label: 학사 시작일자, match: gte, column: AA_YMD}
      AA_TO_YMD: {<<: *date, label: 학사 종료일자, match: lte, column: AA_YMD}
    fields:
      <<: *whose
      AA_YMD: 학사일자
      EVENT_NM: 행사명
      SBTR_DD_SC_NM: 수업공제일 구분
      AY: 학년도
      ONE_GRADE_EVENT_YN: 1학년 해당 여부
      TW_GRADE_EVENT_YN: 2학년 해당 여부
      THREE_GRADE_EVENT_YN: 3학년 해당 여부
      FR_GRADE_EVENT_YN: 4학년 해당 여부
      FIV_GRADE_EVENT_YN: 5학년 해당 여부
      SIX_GRADE_EVENT_YN: 6학년 해당 여부
      EVENT_CNTNT: 행사내용
      SCHUL_CRSE_SC_NM: 학교과정명
      DGHT_CRSE_SC_NM: 주야과정명
      ATPT_OFCDC_SC_NM: 시도교육청명
      LOAD_DTM: 수정일자

  - name: get_school_meals
    operation: mealServiceDietInfo
    description: 한 학교의 급식 식단을 날짜와 끼니별로 조회합니다. 요리, 열량, 급식 인원, 영양 성분이 나옵니다.
    attested: recorded
    wire: {path: /hub/mealServiceDietInfo, constants: *json}
    params:
      ATPT_OFCDC_SC_CODE: *office
      SD_SCHUL_CODE: *school
      MMEAL_SC_CODE: {label: 식사코드, enum: {1: 조식, 2: 중식, 3: 석식}}
      MLSV_YMD: {<<: *date, label: 급식일자}
      MLSV_FROM_YMD: {<<: *date, label: 급식 시작일자, match: gte, column: MLSV_YMD}
      MLSV_TO_YMD: {<<: *date, label: 급식 종료일자, match: lte, column: MLSV_YMD}
    fields:
      <<: *whose
      MLSV_YMD: 급식일자
      MMEAL_SC_NM: 식사명
      CAL_INFO: 열량(Kcal)
      MLSV_FGR: 급식 인원(명)
      DDISH_NM: 요리명(알레르기 번호)
      MMEAL_SC_CODE: 식사코드
      NTR_INFO: 영양정보
      ORPLC_INFO: 원산지정보
      ATPT_OFCDC_SC_NM: 시도교육청명
      LOAD_DTM: 수정일자

  - name: get_elementary_school_timetable
    operation: elsTimetable
    description: 초등학교의 시간표를 조회합니다. 날짜, 학년, 반, 교시마다 수업 내용이 한 줄씩 나옵니다.
    attested: recorded
    wire: {path: /hub/elsTimetable, constants: *json}
    params:
      <<: &timetable
        ATPT_OFCDC_SC_CODE: *office
        SD_SCHUL_CODE: *school
        ALL_TI_YMD: {<<: *date, label: 시간표일자}
        TI_FROM_YMD: {<<: *date, label: 시간표 시작일자, match: gte, column: ALL_TI_YMD}
        TI_TO_YMD: {<<: *date, label: 시간표 종료일자, match: lte, column: ALL_TI_YMD}
        AY: *year
        SEM: &semester {label: 학기, enum: {1: 1학기, 2: 2학기}}
        GRADE: *grade
        CLASS_NM: {label: 학급명, hint: "반, 예: 2"}
      PERIO: &period {label: 교시, hint: "숫자만, 예: 3"}
    fields: &lessons
      <<: *whose
      ALL_TI_YMD: 시간표일자
      GRADE: 학년
      CLASS_NM: 학급명
      PERIO: 교시
      ITRT_CNTNT: 수업내용
      AY: 학년도
      SEM: 학기
      ATPT_OFCDC_SC_NM: 시도교육청명
      LOAD_DTM: 수정일자

  - name: get_middle_school_timetable
    operation: misTimetable
    description: 중학교의 시간표를 조회합니다. 날짜, 학년, 반, 교시마다 수업 내용이 한 줄씩 나옵니다.
    attested: recorded
    wire: {path: /hub/misTimetable, constants: *json}
    params: {<<: *timetable, PERIO: *period}
    fields: {<<: *lessons, DGHT_CRSE_SC_NM: 주야과정명}

  - name: get_high_school_timetable
    operation: hisTimetable
    description: 고등학교의 시간표를 조회합니다. 날짜, 학년, 반, 교시별 수업 내용과 학과, 강의실이 나옵니다.
    attested: recorded
    wire: {path: /hub/hisTimetable, constants: *json}
    params: {<<: *timetable, ORD_SC_NM: *track, DDDEP_NM: *major, CLRM_NM: &room {label: 강의실명}}
    fields: {<<: *lessons, ORD_SC_NM: 계열명, DDDEP_NM: 학과명, CLRM_NM: 강의실명, DGHT_CRSE_SC_NM: 주야과정명}

  - name: get_special_school_timetable
    operation: spsTimetable
    description: 특수학교의 시간표를 조회합니다. 초·중·고 과정별로 날짜, 학년, 반, 교시의 수업 내용이 나옵니다.
    attested: client
    wire: {path: /hub/spsTimetable, constants: *json}
    params: {<<: *timetable, PERIO: *period, SCHUL_CRSE_SC_NM: *course, CLRM_NM: *room}
    fields: {<<: *lessons, SCHUL_CRSE_SC_NM: 학교과정명, CLRM_NM: 강의실명}

  - name: list_school_classrooms
    operation: tiClrminfo
    description: 고등학교나 특수학교가 시간표에 쓰는 강의실을 학년도, 학기, 학년별로 보여 줍니다.
    attested: client
    wire: {path: /hub/tiClrminfo, constants: *json}
    params: {ATPT_OFCDC_SC_CODE: *office, SD_SCHUL_CODE: *school, AY: *year, SEM: *semester, GRADE: *grade,
             SCHUL_CRSE_SC_NM: *course, ORD_SC_NM: *track, DDDEP_NM: *major}
    fields:
      <<: *whose
      CLRM_NM: 강의실명
      AY: 학년도
      SEM: 학기
      GRADE: 학년
      ORD_SC_NM: 계열명
      DDDEP_NM: 학과명
      SCHUL_CRSE_SC_NM: 학교과정명
      DGHT_CRSE_SC_NM: 주야과정명
      ATPT_OFCDC_SC_NM: 시도교육청명
      LOAD_DTM: 수정일자

  - name: search_academies
    operation: acaInsTiInfo
    description: 한 교육청 관내의 학원과 교습소를 시군구, 이름, 분야로 찾습니다. 정원, 교습과정, 수강료가 나옵니다.
    attested: client
    wire: {path: /hub/acaInsTiInfo, constants: *json}
    params:
      ATPT_OFCDC_SC_CODE: *office
      ADMST_ZONE_NM: {label: 시군구명, hint: "예: 강남구, 수원시"}
      ACA_ASNUM: {label: 학원지정번호}
      ACA_NM: {label: 학원명, hint: 이름의 일부도 됨, match: contains}
      REALM_SC_NM: {label: 분야명, hint: "예: 입시.검정 및 보습, 국제화, 예능(대), 기예(대), 직업기술, 독서실"}
      LE_ORD_NM: {label: 교습계열명, hint: "예: 보통교과, 외국어, 예능(중)"}
      LE_CRSE_NM: {label: 교습과정명, hint: "예: 보습, 음악, 미술"}
    fields:
      ACA_ASNUM: 학원지정번호
      ACA_NM: 학원명
      ACA_INSTI_SC_NM: 학원·교습소 구분
      ADMST_ZONE_NM: 시군구명
      REALM_SC_NM: 분야명
      LE_CRSE_NM: 교습과정명
      TOFOR_SMTOT: 정원 합계(명)
      DTM_RCPTN_ABLTY_NMPR_SMTOT: 일시 수용 인원(명)
      ESTBL_YMD: 개설일자
      REG_STTUS_NM: 등록상태
      PSNBY_THCC_CNTNT: 과정별 1인 수강료(원)
      FA_RDNMA: 도로명주소
      LE_ORD_NM: 교습계열명
      THCC_OTHBC_YN: 수강료 공개 여부
      BRHS_ACA_YN: 기숙학원 여부
      FA_TELNO: 전화번호
      REG_YMD: 등록일자
      CAA_BEGIN_YMD: 휴원 시작일자
      CAA_END_YMD: 휴원 종료일자
      LE_CRSE_LIST_NM: 교습과정 목록
      FA_RDNDA: 상세주소
      FA_RDNZC: 우편번호
      ATPT_OFCDC_SC_CODE: 시도교육청코드
      ATPT_OFCDC_SC_NM: 시도교육청명
      LOAD_DTM: 수정일자

  # These have generated tables
  - name: get_archived_elementary_timetable
    operation: elsTimetablebgs
    description: 2019년부터 2023년 7월까지 보관된 초등학교의 옛 시간표를 조회합니다. 그 뒤의 날짜는 없습니다.
    attested: client
    wire: {path: /hub/elsTimetablebgs, constants: *json}
    params: {<<: *timetable, PERIO: *period}
    fields: *lessons

  - name: get_archived_middle_timetable
    operation: misTimetablebgs
    description: 2019년부터 2023년 7월까지 보관된 중학교의 옛 시간표를 조회합니다. 그 뒤의 날짜는 없습니다.
    attested: client
    wire: {path: /hub/misTimetablebgs, constants: *json}
    params: {<<: *timetable, PERIO: *period}
    fields: {<<: *lessons, DGHT_CRSE_SC_NM: 주야과정명}

  - name: get_archived_high_timetable
    operation: hisTimetablebgs
    description: 2019년부터 2023년 7월까지 보관된 고등학교의 옛 시간표를 조회합니다. 그 뒤의 날짜는 없습니다.
    attested: client
    wire: {path: /hub/hisTimetablebgs, constants: *json}
    params: {<<: *timetable, ORD_SC_NM: *track, DDDEP_NM: *major, CLRM_NM: *room}
    fields: {<<: *lessons, ORD_SC_NM: 계열명, DDDEP_NM: 학과명, CLRM_NM: 강의실명, DGHT_CRSE_SC_NM: 주야과정명}

  - name: get_archived_special_timetable
    operation: spsTimetablebgs
    description: 2019년부터 2023년 7월까지 보관된 특수학교의 옛 시간표를 조회합니다. 그 뒤의 날짜는 없습니다.
    attested: client
    wire: {path: /hub/spsTimetablebgs, constants: *json}
    params: {<<: *timetable, PERIO: *period, SCHUL_CRSE_SC_NM: *course, CLRM_NM: *room}
    fields: {<<: *lessons, SCHUL_CRSE_SC_NM: 학교과정명, CLRM_NM: 강의실명}
