# Few of these services have a saved reply, so most field lists come from public clients and may be incomplete.
format: 1
platform:
  name: gg
  title: 경기데이터드림
  domain: district
  base_url: https://openapi.gg.go.kr
  dialect: hub
  key: {param: KEY, apply_at: "https://data.gg.go.kr/portal/openapi/insertApikeyPage.do"}
  quota: {per_second: 5}
  probe: {tool: list_fishing_spots, args: {SIGUN_NM: 안성시}}
  licence: Set per dataset and unconfirmed for these; some of the portal's datasets forbid changes (KOGL type 3).
  messages:
    bad_key: {code: ERROR-290, message: 인증키가 유효하지 않습니다.}
    # The rest are NEIS's, which shares the envelope.
    missing: {code: ERROR-300, message: 필수 값이 누락되어 있습니다.}
    bad_value: {code: ERROR-333, message: 요청위치 값의 타입이 유효하지 않습니다.}
    page_size: {code: ERROR-336, message: "데이터요청은 한번에 최대 1,000건을 넘을 수 없습니다."}
    transient:
      - {code: ERROR-500, message: 서버 오류입니다.}
      - {code: ERROR-600, message: 데이터베이스 연결 오류입니다.}
paging: {params: [pIndex, pSize], default_size: 100, max_size: 1000}
tools:
  - name: search_local_currency_merchants
    operation: RegionMnyFacltStus
    description: 경기지역화폐 가맹점을 찾습니다. 상호, 업종, 휴·폐업 상태, 사업자등록번호, 주소가 나옵니다.
    attested: recorded
    wire: {path: /RegionMnyFacltStus, constants: {Type: json}}
    params:
      SIGUN_NM: &city {label: 시군명, hint: "예: 수원시, 양평군"}
      SIGUN_CD:
        label: 시군코드
        hint: 숫자 다섯 자리
        # The rows name their city but carry no code.
        sql: >-
          SIGUN_NM = CASE :SIGUN_CD
          WHEN '41820' THEN '가평군' WHEN '41280' THEN '고양시' WHEN '41290' THEN '과천시'
          WHEN '41210' THEN '광명시' WHEN '41610' THEN '광주시' WHEN '41310' THEN '구리시'
          WHEN '41410' THEN '군포시' WHEN '41570' THEN '김포시' WHEN '41360' THEN '남양주시'
          WHEN '41250' THEN '동두천시' WHEN '41190' THEN '부천시' WHEN '41130' THEN '성남시'
          WHEN '41110' THEN '수원시' WHEN '41390' THEN '시흥시' WHEN '41270' THEN '안산시'
          WHEN '41550' THEN '안성시' WHEN '41170' THEN '안양시' WHEN '41630' THEN '양주시'
          WHEN '41830' THEN '양평군' WHEN '41670' THEN '여주시' WHEN '41800' THEN '연천군'
          WHEN '41370' THEN '오산시' WHEN '41460' THEN '용인시' WHEN '41430' THEN '의왕시'
          WHEN '41150' THEN '의정부시' WHEN '41500' THEN '이천시' WHEN '41480' THEN '파주시'
          WHEN '41220' THEN '평택시' WHEN '41650' THEN '포천시' WHEN '41450' THEN '하남시'
          WHEN '41590' THEN '화성시' END
      CMPNM_NM: {label: 상호명, match: contains}
    fields: {
      CMPNM_NM: 상호명, SIGUN_NM: 시군명, INDUTYPE_NM: 업종명, LEAD_TAX_MAN_STATE: 사업자 상태, CLSBIZ_DAY: 폐업일자,
      BIZREGNO: 사업자등록번호, FRCS_NO: 가맹점번호, INDUTYPE_CD: 업종코드, LEAD_TAX_MAN_STATE_CD: 사업자 상태코드,
      REFINE_LOTNO_ADDR: 지번주소, REFINE_ROADNM_ADDR: 도로명주소, REFINE_ZIPNO: 우편번호, REFINE_WGS84_LAT: 위도,
      REFINE_WGS84_LOGT: 경도,
    }

  - name: search_pharmacy_hours
    operation: ParmacyInfo
    description: 경기도에서 운영 중인 약국의 요일별·공휴일 영업시간과 전화번호를 찾습니다.
    attested: client
    wire: {path: /ParmacyInfo, constants: {Type: json}}
    params:
      SIGUN_NM: *city
      SIGUN_CD: &city_code {label: 시군코드, hint: 숫자 다섯 자리}
      INST_NM: {label: 약국명, match: contains}
    fields: {
      INST_NM: 약국명, SIGUN_NM: 시군명, REPRSNT_TELNO: 대표전화번호, MON_BEGIN_TREAT_TM: 월요일 시작 시각,
      MON_END_TREAT_TM: 월요일 종료 시각, TUES_BEGIN_TREAT_TM: 화요일 시작 시각, TUES_END_TREAT_TM: 화요일 종료 시각,
      WED_BEGIN_TREAT_TM: 수요일 시작 시각, WED_END_TREAT_TM: 수요일 종료 시각,
      THUR_BEGIN_TREAT_TM: 목요일 시작 시각, THUR_END_TREAT_TM: 목요일 종료 시각,
      FRI_BEGIN_TREAT_TM: 금요일 시작 시각, FRI_END_TREAT_TM: 금요일 종료 시각, SAT_BEGIN_TREAT_TM: 토요일 시작 시각,
      SAT_END_TREAT_TM: 토요일 종료 시각, SUN_BEGIN_TREAT_TM: 일요일 시작 시각, SUN_END_TREAT_TM: 일요일 종료 시각,
      HOLIDAY_BEGIN_TREAT_TM: 공휴일 시작 시각, HOLIDAY_END_TREAT_TM: 공휴일 종료 시각, REFINE_LOTNO_ADDR: 지번주소,
      REFINE_ROADNM_ADDR: 도로명주소, REFINE_WGS84_LAT: 위도, REFINE_WGS84_LOGT: 경도,
    }

  - name: list_pharmacy_licences
    operation: Parmacy
    description: 경기도 약국의 인허가 내역을 폐업한 곳까지 조회합니다. 인허가일, 영업상태, 영업면적, 휴업 기간이 나옵니다.
    attested: recorded
    wire: {path: /Parmacy, constants: {Type: json}}
    params:
      SIGUN_NM: *city
    fields: {
      BIZPLC_NM: 약국명, SIGUN_NM: 시군명, SIGUN_CD: 시군코드, BSN_STATE_NM: 영업상태, LICENSG_DE: 인허가일자,
      CLSBIZ_DE: 폐업일자, PARMACY_BSN_AR: 약국 영업면적(㎡), SUSPNBIZ_BEGIN_DE: 휴업 시작일자,
      SUSPNBIZ_END_DE: 휴업 종료일자, REOPENBIZ_DE: 재개업일자, APPONT_DE: 지정일자, LICENSG_DIV_NM: 인허가 구분,
      LOCPLC_AR: 소재지 면적(㎡), LOCPLC_LOTNO_ADDR: 지번주소, LOCPLC_ROADNM_ADDR: 도로명주소,
      LOCPLC_ZIP_CD: 우편번호, WGS84_LAT: 위도, WGS84_LOGT: 경도,
    }

  - name: list_hospitals
    operation: GgHosptlM
    description: 경기도 병원급 의료기관의 인허가 내역을 조회합니다. 종별, 영업상태, 병상 수, 의료인 수, 진료과목이 나옵니다.
    attested: client
    wire: {path: /GgHosptlM, constants: {Type: json}}
    params:
      SIGUN_NM: *city
      SIGUN_CD: *city_code
    fields: {
      BIZPLC_NM: 병원명, SIGUN_NM: 시군명, SIGUN_CD: 시군코드, MEDINST_ASORTMT_NM: 의료기관 종별,
      BSN_STATE_NM: 영업상태, LICENSG_DE: 인허가일자, CLSBIZ_DE: 폐업일자, SICKBD_CNT: 병상 수,
      MEDSTAF_CNT: 의료인 수, HOSPTLRM_CNT: 입원실 수, TOT_AR: 총면적(㎡), GENRL_AMBLNC_CNT: 일반 구급차 수,
      SPECL_AMBLNC_CNT: 특수 구급차 수, TREAT_SBJECT_CONT_INFO: 진료과목, LOCPLC_FACLT_TELNO: 전화번호,
      REFINE_LOTNO_ADDR: 지번주소, REFINE_ROADNM_ADDR: 도로명주소, REFINE_ZIP_CD: 우편번호, REFINE_WGS84_LAT: 위도,
      REFINE_WGS84_LOGT: 경도,
    }

  - name: list_clinics
    operation: AsembyStus
    description: 경기도에서 인허가를 받은 의원·치과의원·한의원의 이름, 전화번호, 주소를 조회합니다.
    attested: client
    wire: {path: /AsembyStus, constants: {Type: json}}
    params:
      SIGUN_NM: *city
    fields: {
      BIZPLC_NM: 의원명, LOCPLC_FACLT_TELNO: 전화번호, REFINE_LOTNO_ADDR: 지번주소, REFINE_ROADNM_ADDR: 도로명주소,
      REFINE_WGS84_LAT: 위도, REFINE_WGS84_LOGT: 경도,
    }

  - name: list_child_night_clinics
    operation: ChildNightTreatHosptl
    description: 경기도에서 밤에도 소아 진료를 하는 병·의원을 조회합니다.
    attested: client
    wire: {path: /ChildNightTreatHosptl, constants: {Type: json}}
    params:
      SIGUN_NM: *city
    fields: {
      MEDCARE_FACLT_NM: 의료기관명, SIGUN_NM: 시군명, INDUTYPE_NM: 기관 종류, MEDCARE_FACLT_TELNO: 전화번호,
      REFINE_LOTNO_ADDR: 지번주소, REFINE_ROADNM_ADDR: 도로명주소, REFINE_ZIP_CD: 우편번호, REFINE_WGS84_LAT: 위도,
      REFINE_WGS84_LOGT: 경도,
    }

  - name: list_restaurant_licences
    operation: GENRESTRT
    description: 경기도 일반음식점 전체의 인허가 내역을 조회합니다. 업태, 영업상태, 인허가일, 면적, 종업원 수가 나옵니다.
    attested: client
    wire: {path: /GENRESTRT, constants: {Type: json}}
    params:
      # Accepted, but a client's check of August 2026 got the whole province whatever the value.
      SIGUN_NM: {<<: *city, match: ignored}
    fields: {
      BIZPLC_NM: 사업장명, SIGUN_NM: 시군명, MANAGE_NO: 관리번호, BIZCOND_DIV_NM_INFO: 업태, BSN_STATE_NM: 영업상태,
      LICENSG_DE: 인허가일자, CLSBIZ_DE: 폐업일자, LOCPLC_AR_INFO: 소재지 면적(㎡), TOT_EMPLY_CNT: 총 종업원 수,
      MALE_ENFLPSN_CNT: 남성 종사자 수, FEMALE_ENFLPSN_CNT: 여성 종사자 수, UNITY_BSN_STATE_NM: 통합 영업상태,
      LOCPLC_FACLT_TELNO: 전화번호, REFINE_LOTNO_ADDR: 지번주소, REFINE_ROADNM_ADDR: 도로명주소,
      REFINE_ZIP_CD: 우편번호, REFINE_WGS84_LAT: 위도, REFINE_WGS84_LOGT: 경도,
    }

  - name: list_cafes
    operation: Genrestrtcate
    description: 경기도 일반음식점 가운데 카페의 인허가 내역을 조회합니다. 영업상태, 인허가일, 면적, 종업원 수가 나옵니다.
    attested: client
    wire: {path: /Genrestrtcate, constants: {Type: json}}
    params:
      SIGUN_NM: *city
    fields: &kitchen {
      BIZPLC_NM: 사업장명, SIGUN_NM: 시군명, SIGUN_CD: 시군코드, BSN_STATE_NM: 영업상태, LICENSG_DE: 인허가일자,
      CLSBIZ_DE: 폐업일자, LOCPLC_AR: 소재지 면적(㎡), TOT_EMPLY_CNT: 총 종업원 수, MALE_ENFLPSN_CNT: 남성 종사자 수,
      FEMALE_ENFLPSN_CNT: 여성 종사자 수, MULTI_USE_BIZESTBL_YN: 다중이용업소 여부,
      TOT_FACLT_SCALE: 총 시설 규모(㎡), SANITTN_INDUTYPE_NM: 위생 업종, SANITTN_BIZCOND_NM: 위생 업태,
      GRAD_FACLT_DIV_NM: 급수시설 구분, GRAD_DIV_NM: 등급 구분, BSNSITE_CIRCUMFR_DIV_NM: 영업장 주변 구분, YY: 연도,
      REFINE_LOTNO_ADDR: 지번주소, REFINE_ROADNM_ADDR: 도로명주소, REFINE_ZIP_CD: 우편번호, REFINE_WGS84_LAT: 위도,
      REFINE_WGS84_LOGT: 경도,
    }

  - name: list_fast_food_restaurants
    operation: Genrestrtfastfood
    description: 경기도 일반음식점 가운데 패스트푸드점의 인허가 내역을 조회합니다.
    attested: client
    wire: {path: /Genrestrtfastfood, constants: {Type: json}}
    params:
      SIGUN_NM: *city
    fields: *kitchen

  - name: list_soup_restaurants
    operation: Genrestrtsoup
    description: 경기도 일반음식점 가운데 탕류 전문점의 인허가 내역을 조회합니다.
    attested: client
    wire: {path: /Genrestrtsoup, constants: {Type: json}}
    params:
      SIGUN_NM: *city
    fields: *kitchen

  - name: list_convenience_stores
    operation: Resrestrtcvnstr
    description: 경기도에서 휴게음식점으로 신고한 편의점의 인허가 내역을 조회합니다.
    attested: client
    wire: {path: /Resrestrtcvnstr, constants: {Type: json}}
    params:
      SIGUN_NM: *city
      SIGUN_CD: *city_code
    fields: *kitchen

  - name: list_food_trucks
    operation: Resrestrtfodtuck
    description: 경기도 푸드트럭의 상호, 영업상태, 영업 장소를 조회합니다.
    attested: client
    wire: {path: /Resrestrtfodtuck, constants: {Type: json}}
    params:
      SIGUN_NM: *city
      SIGUN_CD: *city_code
    fields: {
      BIZPLC_NM: 사업장명, BSN_STATE_NM: 영업상태, REFINE_LOTNO_ADDR: 지번주소, REFINE_ROADNM_ADDR: 도로명주소,
      REFINE_WGS84_LAT: 위도, REFINE_WGS84_LOGT: 경도,
    }

  - name: list_snack_bars
    operation: RESRESTRT
    description: 경기도 휴게음식점 전체의 업태와 위치를 조회합니다. 상호는 나오지 않습니다.
    attested: client
    wire: {path: /RESRESTRT, constants: {Type: json}}
    fields: {
      BIZCOND_DIV_NM_INFO: 업태, REFINE_LOTNO_ADDR: 지번주소, REFINE_ROADNM_ADDR: 도로명주소, REFINE_WGS84_LAT: 위도,
      REFINE_WGS84_LOGT: 경도,
    }

  - name: list_karaoke_rooms
    operation: sngrumIndutype
    description: 경기도 노래연습장의 상호, 영업상태, 주소를 조회합니다.
    attested: client
    wire: {path: /sngrumIndutype, constants: {Type: json}}
    fields: {
      BIZPLC_NM: 사업장명, SIGUN_NM: 시군명, BSN_STATE_NM: 영업상태, REFINE_ROADNM_ADDR: 도로명주소,
      REFINE_ZIP_CD: 우편번호, REFINE_WGS84_LAT: 위도, REFINE_WGS84_LOGT: 경도,
    }

  - name: list_real_estate_agents
    operation: Rlestatebrkragofc
    description: 경기도 부동산 중개사무소를 조회합니다. 등록번호, 대표 중개사, 영업상태, 등록일이 나옵니다.
    attested: client
    wire: {path: /Rlestatebrkragofc, constants: {Type: json}}
    params:
      SIGUN_NM: *city
      SIGUN_CD: *city_code
    fields: {
      BIZMAN_CMPNM_INFO: 사무소명, SIGUN_NM: 시군명, COPRTN_REG_NO: 등록번호, BRKR_NM: 중개업자명,
      STATE_DIV_NM: 영업상태, REGIST_DE: 등록일자, LEGALDONG_NM: 소재 지역, TELNO_INFO: 전화번호,
    }

  - name: list_sports_facilities
    operation: TBGGPHSTRNFACLTM
    description: 경기도의 공공·민간 체육시설 전체를 조회합니다. 시설 유형, 운영 상태, 실내외 구분이 나옵니다.
    attested: client
    wire: {path: /TBGGPHSTRNFACLTM, constants: {Type: json}}
    fields: {
      SI_DESC: 시설명, SIGNGU_NM: 시군구명, FACLT_DIV_NM: 시설 구분, FACLT_TYPE_NM: 시설 유형, INDUTYPE_NM: 업종명,
      FACLT_STATE_NM: 시설 상태, INOUTDR_DIV_NM: 실내외 구분, LIVELH_OPENPUBL_YN: 생활 개방 여부,
      FACLT_TELNO: 전화번호, SIDO_NM: 시도명, REFINE_ROADNM_ADDR: 도로명주소, REFINE_WGS84_LAT: 위도,
      REFINE_WGS84_LOGT: 경도,
    }

  - name: list_public_swimming_pools
    operation: PublicSwimmingPool
    description: 경기도 공공 수영장 전체를 조회합니다. 소유 기관과 경영장의 길이, 레인 수가 나옵니다.
    attested: client
    wire: {path: /PublicSwimmingPool, constants: {Type: json}}
    fields: {
      FACLT_NM: 시설명, SIGUN_NM: 시군명, POSESN_INST_NM: 소유 기관, INOUTDR_DIV_NM: 실내외 구분,
      REGULR_RELYSWIMPL_LENG: 정규 경영장 길이(m), REGULR_RELYSWIMPL_BT: 정규 경영장 폭(m),
      REGULR_RELYSWIMPL_LANE_CNT: 정규 경영장 레인 수, IRREGULR_RELYSWIMPL_LENG: 비정규 경영장 길이(m),
      IRREGULR_RELYSWIMPL_BT: 비정규 경영장 폭(m), IRREGULR_RELYSWIMPL_LANE_CNT: 비정규 경영장 레인 수,
      CONTCT_NO: 연락처, REFINE_LOTNO_ADDR: 지번주소, REFINE_ROADNM_ADDR: 도로명주소,
    }

  - name: list_fishing_spots
    operation: FISHPLCINFO
    description: 경기도 낚시터를 조회합니다. 수면적, 수용 인원, 요금, 어종이 나옵니다.
    attested: client
    wire: {path: /FISHPLCINFO, constants: {Type: json}}
    params:
      SIGUN_NM: *city
    fields: {
      FACLT_NM: 낚시터명, SIGUN_NM: 시군명, SIGUN_CD: 시군코드, FACLT_DIV_NM: 낚시터 유형, WTR_AR: 수면적(㎡),
      ACEPTNC_POSBL_PSN_CNT: 수용 가능 인원, CHRG_INFO: 이용 요금, FISHKIND_NM: 어종, CONVNCE_FACLT_INFO: 편의시설,
      FACLT_TELNO: 전화번호, REFINE_ROADNM_ADDR: 도로명주소, REFINE_WGS84_LAT: 위도, REFINE_WGS84_LOGT: 경도,
    }

  - name: list_splash_fountains
    operation: TBWTRWTRPLYHYDRDTAM
    description: 경기도의 바닥분수 같은 물놀이형 수경시설 전체와 운영 기간을 조회합니다.
    attested: client
    wire: {path: /TBWTRWTRPLYHYDRDTAM, constants: {Type: json}}
    fields: {
      HYDR_NM: 시설명, SIGUN_NM: 시군명, HYDR_KIND: 시설 종류, OPR_INST: 운영 기관, OPR_PRD: 운영 기간,
      HYDR_ADDR: 주소,
    }

  - name: list_public_toilets
    operation: Publtolt
    description: 경기도 공중·개방 화장실을 조회합니다. 남녀·장애인용 변기 수와 개방 시간이 나옵니다.
    attested: client
    wire: {path: /Publtolt, constants: {Type: json}}
    params:
      SIGUN_CD: *city_code
    fields: {
      PBCTLT_PLC_NM: 화장실명, SIGUN_NM: 시군명, PUBLFACLT_DIV_NM: 화장실 구분, MALE_WTRCLS_CNT: 남성용 대변기 수,
      MALE_UIL_CNT: 남성용 소변기 수, FEMALE_WTRCLS_CNT: 여성용 대변기 수,
      MALE_DSPSN_WTRCLS_CNT: 남성 장애인용 대변기 수, MALE_DSPSN_UIL_CNT: 남성 장애인용 소변기 수,
      FEMALE_DSPSN_WTRCLS_CNT: 여성 장애인용 대변기 수, MALE_FEMALE_TOILET_YN: 남녀 공용 여부,
      OPEN_TM_INFO: 개방 시간, MANAGE_INST_NM: 관리 기관, MANAGE_INST_TELNO: 관리 기관 전화번호,
      REFINE_LOTNO_ADDR: 지번주소, REFINE_ROADNM_ADDR: 도로명주소, REFINE_WGS84_LAT: 위도, REFINE_WGS84_LOGT: 경도,
    }

  - name: list_fire_hydrants
    operation: FirefgtFacltDevice
    description: 경기도의 소화전 같은 소방용수시설 전체를 조회합니다. 설치 연도, 사용 가능 여부, 관할 소방서가 나옵니다.
    attested: client
    wire: {path: /FirefgtFacltDevice, constants: {Type: json}}
    fields: {
      FACLT_NO: 시설번호, SIGUN_NM: 시군명, SIGUN_CD: 시군코드, FACLT_DEVICE_DIV_NM: 시설 구분,
      FACLT_DEVICE_DETAIL_DIV_NM: 시설 상세 구분, USE_POSBL_YN: 사용 가능 여부, INSTL_YY: 설치 연도,
      PIPNG_DMTR: 배관 지름(mm), PIPNG_DEPH: 배관 깊이(m), PROTECT_OUTLN_EXTNO: 보호틀 유무,
      JURISD_FIRESTTN_NM: 관할 소방서, JURISD_FIRESTTN_TELNO: 관할 소방서 전화번호, DATA_STD_DE: 자료 기준일,
      REFINE_LOTNO_ADDR: 지번주소, REFINE_ROADNM_ADDR: 도로명주소, REFINE_WGS84_LAT: 위도, REFINE_WGS84_LOGT: 경도,
    }

  - name: list_emergency_bells
    operation: Safeemrgncbell
    description: 경기도에 설치된 안전비상벨 전체의 위치를 조회합니다.
    attested: client
    wire: {path: /Safeemrgncbell, constants: {Type: json}}
    fields: {REFINE_ROADNM_ADDR: 도로명주소, REFINE_WGS84_LAT: 위도, REFINE_WGS84_LOGT: 경도}

  - name: list_gyeonggi_bus_stations
    operation: BusStation
    description: 경기도 버스정류소의 이름, 번호, 좌표를 조회합니다.
    attested: client
    wire: {path: /BusStation, constants: {Type: json}}
    params:
      SIGUN_NM: *city
    fields: {
      STATION_NM_INFO: 정류소명, STATION_ID: 경기도 정류소ID, STATION_MANAGE_NO: 정류소번호, SIGUN_NM: 시군명,
      SIGUN_CD: 시군코드, STATION_DIV_NM: 정류소 구분, LOCPLC_LOC: 위치, WGS84_LAT: 위도, WGS84_LOGT: 경도,
    }

  - name: list_gyeonggi_colleges
    operation: Jnclluniv
    description: 경기도에 있는 전문대학과 대학교 전체의 이름과 위치를 조회합니다.
    attested: client
    wire: {path: /Jnclluniv, constants: {Type: json}}
    fields: {
      FACLT_NM: 학교명, SIGUN_NM: 시군명, REFINE_LOTNO_ADDR: 지번주소, REFINE_WGS84_LAT: 위도,
      REFINE_WGS84_LOGT: 경도,
    }

  - name: search_stray_animals
    operation: AbdmAnimalProtect
    description: 경기도 보호소에 들어온 유기동물 공고를 찾습니다. 접수일, 품종, 체중, 보호 상태, 보호소가 나옵니다.
    attested: client
    wire: {path: /AbdmAnimalProtect, constants: {Type: json}}
    params:
      SIGUN_CD: *city_code
      PBLANC_END_DE: {label: 공고 종료일자, hint: YYYYMMDD}
    fields: {
      ABDM_IDNTFY_NO: 유기동물 고유번호, SIGUN_NM: 시군명, SIGUN_CD: 시군코드, RECEPT_DE: 접수일자,
      STATE_NM: 보호 상태, SPECIES_NM: 품종, AGE_INFO: 출생 연도, BDWGH_INFO: 체중(kg),
      SEX_NM: "성별(M 수컷, F 암컷, Q 미상)", NEUT_YN: 중성화 여부(U 미상), COLOR_NM: 털색, SHTER_NM: 보호소명,
      PBLANC_IDNTFY_NO: 공고번호, PBLANC_BEGIN_DE: 공고 시작일자, PBLANC_END_DE: 공고 종료일자,
      DISCVRY_PLC_INFO: 발견 장소, SFETR_INFO: 특징, SHTER_TELNO: 보호소 전화번호,
      REFINE_LOTNO_ADDR: 보호소 지번주소, REFINE_ROADNM_ADDR: 보호소 도로명주소, REFINE_WGS84_LAT: 보호소 위도,
      REFINE_WGS84_LOGT: 보호소 경도,
    }

  - name: list_elderly_home_care
    operation: HtygdWelfaclt
    description: 경기도 재가노인복지시설을 조회합니다. 서비스 종류, 정원과 현원, 종사자 수, 설치일이 나옵니다.
    attested: client
    wire: {path: /HtygdWelfaclt, constants: {Type: json}}
    params:
      SIGUNGU_NM: *city
    fields: {
      FACLT_NM: 시설명, SIGUNGU_NM: 시군명, FACLT_KIND_NM: 시설 종류, ENTRNC_PSN_CAPA: 이용 정원,
      ENTRNC_PSTPSN_SUM: 이용 현원, ENTRNC_PSTPSN_MALE_CNT: 남성 현원, ENTRNC_PSTPSN_FEMALE_CNT: 여성 현원,
      FYR_USE_PSNNUM_SUM: 연간 이용 인원, ENFLPSN_PSN_CAPA: 종사자 정원, ENFLPSN_PSTPSN_SUM: 종사자 현원,
      ENFLPSN_PSTPSN_RGLLBR_CNT: 정규직 수, ENFLPSN_PSTPSN_IRGLLBR_CNT: 비정규직 수, FACLT_INSTL_DETAIL_DE: 설치일자,
      INSTL_MAINBD_DIV_NM: 운영 주체 구분, PRFTMK_DIV_NM: 영리 구분,
      LNGTR_RECPER_APPONT_INST_YN_NM: 장기요양기관 지정 여부, DETAIL_TELNO: 전화번호, REFINE_LOTNO_ADDR: 지번주소,
      REFINE_ROADNM_ADDR: 도로명주소, REFINE_ZIP_CD: 우편번호, REFINE_WGS84_LAT: 위도, REFINE_WGS84_LOGT: 경도,
    }

  - name: list_job_support_programmes
    operation: JobFndtnSportPolocy
    description: 경기도와 시군의 일자리 지원 사업 공고를 조회합니다. 기관, 분류, 모집 기간이 나옵니다.
    attested: client
    wire: {path: /JobFndtnSportPolocy, constants: {Type: json}}
    params:
      DIV_CD: {label: 분류코드, hint: 숫자 두 자리}
      REGION_CD: {label: 지역코드, hint: 숫자 네 자리}
    fields: {
      PBLANC_TITLE: 공고명, INST_NM: 기관명, RECRUT_BEGIN_DE: 모집 시작일, RECRUT_END_DE: 모집 종료일,
      DIV_NM: 분류명, DIV_CD: 분류코드, REGION_NM: 지역명, REGION_CD: 지역코드,
    }
