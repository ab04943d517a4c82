# Filters are path segments, so an operation's parameters are all listed, in wire order in its path.
format: 1
platform:
  name: seoul
  title: 서울 열린데이터광장
  domain: traffic
  base_url: http://openapi.seoul.go.kr:8088
  dialect: seoul
  key: {param: KEY, place: path, apply_at: "https://data.seoul.go.kr"}
  quota: {per_second: 5}
  probe: {tool: search_subway_stations, args: {STATION_NM: 서울역}}
  licence: Set per dataset; every sheet that was read says KOGL Type 1 (attribution), and the others are unconfirmed.
  messages:
    bad_key: {code: INFO-100, message: 인증키가 유효하지 않습니다.}
    missing: {code: ERROR-300, message: 필수 값이 누락되어 있습니다.}
    page_size: {code: ERROR-336, message: 데이터요청은 한번에 최대 1000건을 넘을 수 없습니다.}
    transient:
      - {code: ERROR-500, message: 서버 오류입니다.}
      - {code: ERROR-600, message: 데이터베이스 연결 오류입니다.}
paging: &range {style: range, params: [START_INDEX, END_INDEX], default_size: 100, max_size: 1000}
sandbox: sandbox.yaml

tools:
  - name: search_subway_stations
    operation: SearchInfoBySubwayNameService
    description: 지하철역을 이름으로 찾아 전철역코드와 호선을 알려 줍니다. 환승역은 호선마다 한 줄씩 나옵니다.
    attested: recorded
    wire: {path: "/{KEY}/json/SearchInfoBySubwayNameService/{START_INDEX}/{END_INDEX}/{STATION_NM}"}
    params:
      STATION_NM: &station_name {label: 역명, hint: "끝의 '역'은 뺌, 서울역은 그대로"}
    fields: &station_fields
      STATION_CD: 전철역코드
      STATION_NM: 역명
      LINE_NUM: 호선
      FR_CODE: 외부코드

  - name: list_subway_line_stations
    operation: SearchSTNBySubwayLineInfo
    description: 지하철 한 호선에 속한 역들을 조회합니다. 전철역코드나 역명 일부로도 찾을 수 있습니다.
    attested: client
    wire: {path: "/{KEY}/json/SearchSTNBySubwayLineInfo/{START_INDEX}/{END_INDEX}/{STATION_CD}/{STATION_NM}/{LINE_NUM}"}
    params:
      STATION_CD: {label: 전철역코드}
      STATION_NM: {label: 역명, match: contains}
      LINE_NUM: {label: 호선, hint: "예: 2호선", match: contains}
    fields: *station_fields

  - name: list_subway_station_locations
    operation: subwayStationMaster
    description: 모든 지하철역의 위도와 경도를 호선별로 나열합니다.
    attested: client
    wire: {path: "/{KEY}/json/subwayStationMaster/{START_INDEX}/{END_INDEX}"}
    fields:
      BLDN_ID: 전철역코드
      BLDN_NM: 역명
      ROUTE: 호선
      LAT: 위도
      LOT: 경도

  - name: list_subway_segments
    operation: StationDstncReqreTimeHm
    description: 지하철 1~8호선의 역마다 바로 앞 역에서 오는 거리와 소요시간을 조회합니다.
    attested: client
    wire: {path: "/{KEY}/json/StationDstncReqreTimeHm/{START_INDEX}/{END_INDEX}/{SBWY_ROUT_LN}/{SBWY_STNS_NM}"}
    params:
      SBWY_ROUT_LN: {label: 호선, hint: "숫자만, 예: 2"}
      SBWY_STNS_NM: *station_name
    fields:
      SBWY_ROUT_LN: 호선
      SBWY_STNS_NM: 역명
      HM: 앞 역에서의 소요시간(분:초)
      DIST_KM: 앞 역에서의 거리(km)
      ACML_DIST: 누계 거리(km)

  - name: get_subway_timetable
    operation: SearchSTNTimeTableByIDService
    description: 한 지하철역의 열차 시간표를 요일과 방향별로 조회합니다. 자정 뒤의 시각은 24시를 넘겨 적습니다.
    attested: recorded
    wire: {path: "/{KEY}/json/SearchSTNTimeTableByIDService/{START_INDEX}/{END_INDEX}/{STATION_CD}/{WEEK_TAG}/{INOUT_TAG}"}
    params:
      STATION_CD: {label: 전철역코드, required: true}
      WEEK_TAG: &day_type {label: 요일, required: true, enum: {1: 평일, 2: 토요일, 3: 일요일·공휴일}}
      INOUT_TAG: &bound {label: 방향, required: true, enum: {1: 상행·내선, 2: 하행·외선}}
    fields:
      STATION_NM: 역명
      TRAIN_NO: 열차번호
      LEFTTIME: 출발 시각
      ARRIVETIME: 도착 시각
      SUBWAYSNAME: 시발역명
      SUBWAYENAME: 종착역명
      ORIGINSTATION: 시발역 코드
      DESTSTATION: 종착역 코드
      LINE_NUM: 호선
      STATION_CD: 전철역코드
      FR_CODE: 외부코드
      WEEK_TAG: 요일
      INOUT_TAG: 방향
      EXPRESS_YN: 급행 여부(G 일반, D 급행)

  - name: get_subway_first_last_trains
    operation: SearchFirstAndLastTrainbyLineServiceNew
    description: 한 호선의 역별 첫차와 막차를 요일과 방향별로 조회합니다. 자정 뒤의 시각은 24시를 넘겨 적습니다.
    attested: recorded
    wire:
      path: "/{KEY}/json/SearchFirstAndLastTrainbyLineServiceNew/{START_INDEX}/{END_INDEX}/{SBWY_ROUT_LN}/{UPLN_DNLN}/{DOW}/{SUBW_CD}/{OTSD_CD}"
    params:
      # Asked for as 2호선, answered as 02호선.
      SBWY_ROUT_LN: {label: 호선, hint: "예: 2호선", required: true, match: contains}
      UPLN_DNLN: *bound
      DOW: *day_type
      SUBW_CD: {label: 전철역코드}
      OTSD_CD: {label: 외부코드}
    fields:
      STTN: 역명
      SUBW_CD: 전철역코드
      FSTT_HRM: 첫차 시각(HHMMSS)
      FSTT_ARVL_STTN: 첫차 종착역명
      LSTTM_HRM: 막차 시각(HHMMSS)
      LSTTM_ARVL_STTN: 막차 종착역명
      FSTT_DPTRE_STTN: 첫차 시발역명
      LSTTM_DPTRE_STTN: 막차 시발역명
      SBWY_ROUT_LN: 호선
      UPLN_DNLN: 방향
      DOW: 요일
      OTSD_CD: 외부코드
      FSTT_DPTRE_STTN_CD: 첫차 시발역 코드
      FSTT_ARVL_STTN_CD: 첫차 종착역 코드
      LSTTM_DPTRE_STTN_CD: 막차 시발역 코드
      LSTTM_ARVL_CD: 막차 종착역 코드

  - name: get_subway_arrivals
    operation: realtimeStationArrival
    description: 한 지하철역에 곧 도착할 열차들을 조회합니다. 남은 시간, 행선지, 현재 위치가 나옵니다.
    attested: recorded
    realtime: true
    wire:
      <<: &subway_host {dialect: seoul_subway, base_url: "http://swopenapi.seoul.go.kr"}
      path: "/api/subway/{KEY}/json/realtimeStationArrival/{START_INDEX}/{END_INDEX}/{statnNm}"
      rows: realtimeArrivalList
    paging: &from_zero {<<: *range, first: 0}
    params:
      statnNm: {label: 역명, hint: "끝의 '역'은 뺌, 서울역은 서울", required: true}
    fields:
      statnNm: 역명
      subwayId: 호선 ID(1001은 1호선)
      updnLine: 방향
      trainLineNm: 행선지와 방면
      barvlDt: 도착까지 남은 시간(초)
      btrainNo: 열차번호
      bstatnNm: 종착역명
      arvlMsg2: 도착 안내
      arvlMsg3: 열차의 현재 위치
      btrainSttus: 열차 종류
      lstcarAt: 막차 여부(1 막차)
      arvlCd: 도착 코드
      trnsitCo: 환승 노선 수
      subwayList: 연계 호선 ID
      statnId: 역 ID
      statnFid: 이전 역 ID
      statnTid: 다음 역 ID
      bstatnId: 종착역 ID
      statnList: 연계 역 ID
      ordkey: 도착 순번 키
      recptnDt: 수신 시각

  - name: get_subway_train_positions
    operation: realtimePosition
    description: 지하철 한 호선에서 지금 운행 중인 열차들의 위치를 조회합니다.
    attested: client
    realtime: true
    wire:
      <<: *subway_host
      path: "/api/subway/{KEY}/json/realtimePosition/{START_INDEX}/{END_INDEX}/{subwayNm}"
      rows: realtimePositionList
    paging: *from_zero
    params:
      subwayNm: {label: 호선, hint: "예: 2호선", required: true}
    fields:
      trainNo: 열차번호
      statnNm: 현재 역명
      statnTnm: 종착역명
      updnLine: 방향(0 상행·내선, 1 하행·외선)
      trainSttus: 상태(0 진입, 1 도착, 2 출발)
      subwayNm: 호선
      subwayId: 호선 ID
      statnId: 현재 역 ID
      statnTid: 종착역 ID
      directAt: 급행 여부(1 급행)
      lstcarAt: 막차 여부(1 막차)
      recptnDt: 수신 시각

  - name: get_subway_daily_ridership
    operation: CardSubwayStatsNew
    description: 하루 동안의 지하철 승차·하차 인원을 호선과 역별로 조회합니다. 사흘 전 자료까지 있습니다.
    attested: recorded
    wire: {path: "/{KEY}/json/CardSubwayStatsNew/{START_INDEX}/{END_INDEX}/{USE_YMD}/{SBWY_ROUT_LN_NM}/{SBWY_STNS_NM}"}
    params:
      USE_YMD: &day {label: 사용일자, hint: YYYYMMDD, required: true, pattern: '\d{8}'}
      SBWY_ROUT_LN_NM: &line_name {label: 호선명, hint: "예: 2호선"}
      SBWY_STNS_NM: &full_station_name {label: 역명, hint: 부역명이 있으면 괄호까지 적음}
    fields:
      USE_YMD: 사용일자
      SBWY_ROUT_LN_NM: 호선명
      SBWY_STNS_NM: 역명
      GTON_TNOPE: 승차 인원(명)
      GTOFF_TNOPE: 하차 인원(명)
      REG_YMD: 등록일자

  - name: get_subway_hourly_ridership
    operation: CardSubwayTime
    description: 한 달 동안의 지하철 승차·하차 인원을 역과 시간대별로 조회합니다. 지난달 자료까지 있습니다.
    attested: recorded
    wire: {path: "/{KEY}/json/CardSubwayTime/{START_INDEX}/{END_INDEX}/{USE_MM}/{SBWY_ROUT_LN_NM}/{STTN}"}
    params:
      USE_MM: {label: 사용월, hint: YYYYMM, required: true, pattern: '\d{6}'}
      SBWY_ROUT_LN_NM: *line_name
      STTN: *full_station_name
    fields:
      SBWY_ROUT_LN_NM: 호선명
      STTN: 역명
      USE_MM: 사용월
      HR_4_GET_ON_NOPE: 4시대 승차(명)
      HR_4_GET_OFF_NOPE: 4시대 하차(명)
      HR_5_GET_ON_NOPE: 5시대 승차(명)
      HR_5_GET_OFF_NOPE: 5시대 하차(명)
      HR_6_GET_ON_NOPE: 6시대 승차(명)
      HR_6_GET_OFF_NOPE: 6시대 하차(명)
      HR_7_GET_ON_NOPE: 7시대 승차(명)
      HR_7_GET_OFF_NOPE: 7시대 하차(명)
      HR_8_GET_ON_NOPE: 8시대 승차(명)
      HR_8_GET_OFF_NOPE: 8시대 하차(명)
      HR_9_GET_ON_NOPE: 9시대 승차(명)
      HR_9_GET_OFF_NOPE: 9시대 하차(명)
      HR_10_GET_ON_NOPE: 10시대 승차(명)
      HR_10_GET_OFF_NOPE: 10시대 하차(명)
      HR_11_GET_ON_NOPE: 11시대 승차(명)
      HR_11_GET_OFF_NOPE: 11시대 하차(명)
      HR_12_GET_ON_NOPE: 12시대 승차(명)
      HR_12_GET_OFF_NOPE: 12시대 하차(명)
      HR_13_GET_ON_NOPE: 13시대 승차(명)
      HR_13_GET_OFF_NOPE: 13시대 하차(명)
      HR_14_GET_ON_NOPE: 14시대 승차(명)
      HR_14_GET_OFF_NOPE: 14시대 하차(명)
      HR_15_GET_ON_NOPE: 15시대 승차(명)
      HR_15_GET_OFF_NOPE: 15시대 하차(명)
      HR_16_GET_ON_NOPE: 16시대 승차(명)
      HR_16_GET_OFF_NOPE: 16시대 하차(명)
      HR_17_GET_ON_NOPE: 17시대 승차(명)
      HR_17_GET_OFF_NOPE: 17시대 하차(명)
      HR_18_GET_ON_NOPE: 18시대 승차(명)
      HR_18_GET_OFF_NOPE: 18시대 하차(명)
      HR_19_GET_ON_NOPE: 19시대 승차(명)
      HR_19_GET_OFF_NOPE: 19시대 하차(명)
      HR_20_GET_ON_NOPE: 20시대 승차(명)
      HR_20_GET_OFF_NOPE: 20시대 하차(명)
      HR_21_GET_ON_NOPE: 21시대 승차(명)
      HR_21_GET_OFF_NOPE: 21시대 하차(명)
      HR_22_GET_ON_NOPE: 22시대 승차(명)
      HR_22_GET_OFF_NOPE: 22시대 하차(명)
      HR_23_GET_ON_NOPE: 23시대 승차(명)
      HR_23_GET_OFF_NOPE: 23시대 하차(명)
      HR_0_GET_ON_NOPE: 0시대 승차(명)
      HR_0_GET_OFF_NOPE: 0시대 하차(명)
      HR_1_GET_ON_NOPE: 1시대 승차(명)
      HR_1_GET_OFF_NOPE: 1시대 하차(명)
      HR_2_GET_ON_NOPE: 2시대 승차(명)
      HR_2_GET_OFF_NOPE: 2시대 하차(명)
      HR_3_GET_ON_NOPE: 3시대 승차(명)
      HR_3_GET_OFF_NOPE: 3시대 하차(명)
      JOB_YMD: 작업일자

  - name: list_subway_elevators
    operation: SeoulMetroFaciInfo
    description: 지하철 1~8호선 역의 엘리베이터와 에스컬레이터가 지금 가동 중인지 나열합니다.
    attested: client
    realtime: true
    wire: {path: "/{KEY}/json/SeoulMetroFaciInfo/{START_INDEX}/{END_INDEX}"}
    fields:
      STN_CD: 전철역코드
      STN_NM: 역명(호선)
      ELVTR_SE: 종류(EV 엘리베이터, ES 에스컬레이터)
      USE_YN: 운행 상태
      ELVTR_NM: 승강기명
      INSTL_PSTN: 설치 위치
      OPR_SEC: 운행 구간

  - name: search_seoul_bus_stops
    operation: busStopLocationXyInfo
    description: 서울의 버스 정류소를 이름으로 찾습니다. 정류소 ID, ARS 번호, 좌표가 나옵니다.
    attested: client
    wire: {path: "/{KEY}/json/busStopLocationXyInfo/{START_INDEX}/{END_INDEX}/{STOPS_NM}"}
    params:
      STOPS_NM: {label: 정류소명, match: contains}
    fields:
      STOPS_NO: 정류소 ID
      STOPS_NM: 정류소명
      NODE_ID: ARS 번호
      STOPS_TYPE: 정류소 유형
      XCRD: 경도
      YCRD: 위도

  - name: get_seoul_bus_ridership
    operation: CardBusStatisticsServiceNew
    description: 하루 동안의 서울 버스 승차·하차 인원을 노선과 정류소별로 조회합니다. 사흘 전 자료까지 있습니다.
    attested: recorded
    wire: {path: "/{KEY}/json/CardBusStatisticsServiceNew/{START_INDEX}/{END_INDEX}/{USE_YMD}"}
    params:
      USE_YMD: *day
    fields:
      RTE_NO: 노선번호
      SBWY_STNS_NM: 정류소명(경유 순번)
      GTON_TNOPE: 승차 인원(명)
      GTOFF_TNOPE: 하차 인원(명)
      STOPS_ID: 정류소 ID
      STOPS_ARS_NO: ARS 번호
      RTE_NM: 노선명
      RTE_ID: 노선 ID
      USE_YMD: 사용일자
      REG_YMD: 등록일자

  - name: list_bike_availability
    operation: bikeList
    description: 따릉이 대여소마다 지금 빌릴 수 있는 자전거 수를 나열합니다.
    attested: recorded
    realtime: true
    wire: {path: "/{KEY}/json/bikeList/{START_INDEX}/{END_INDEX}", root: rentBikeStatus}
    paging: {<<: *range, counts: false}
    fields:
      stationId: 대여소 ID
      stationName: 대여소명
      parkingBikeTotCnt: 남은 자전거 수(대)
      rackTotCnt: 거치대 수
      shared: 거치율(%)
      stationLatitude: 위도
      stationLongitude: 경도

  - name: list_bike_stations
    operation: tbCycleStationInfo
    description: 따릉이 대여소의 자치구, 번호, 거치대 수를 나열합니다. 문을 닫은 곳도 들어 있습니다.
    attested: client
    wire: {path: "/{KEY}/json/tbCycleStationInfo/{START_INDEX}/{END_INDEX}", root: stationInfo}
    fields:
      RENT_ID: 대여소 ID
      RENT_NM: 대여소명
      STA_LOC: 자치구
      HOLD_NUM: 거치대 수
      RENT_NO: 대여소 번호
      RENT_ID_NM: 번호와 대여소명
      STA_ADD1: 주소
      STA_ADD2: 상세 주소
      STA_LAT: 위도
      STA_LONG: 경도

  - name: list_bike_station_addresses
    operation: bikeStationMaster
    description: 따릉이 대여소의 주소와 좌표를 나열합니다. 문을 닫은 곳은 좌표가 0일 수 있습니다.
    attested: client
    wire: {path: "/{KEY}/json/bikeStationMaster/{START_INDEX}/{END_INDEX}"}
    fields:
      RNTLS_ID: 대여소 ID
      ADDR1: 주소
      ADDR2: 상세 주소
      LAT: 위도
      LOT: 경도

  - name: search_seoul_parking_lots
    operation: GetParkInfo
    description: 서울의 공영주차장을 주소나 코드로 찾습니다. 주차면 수, 요금, 운영 시간이 나옵니다.
    attested: recorded
    wire: {path: "/{KEY}/json/GetParkInfo/{START_INDEX}/{END_INDEX}/{ADDR}/{PKLT_CD}/{PRK_NOW_INFO_PVSN_YN}"}
    params:
      ADDR: &parking_address {label: 주소, hint: 자치구나 동 이름, match: contains}
      PKLT_CD: {label: 주차장코드}
      PRK_NOW_INFO_PVSN_YN: {label: 실시간 정보 제공 여부, enum: {0: 미연계, 1: 제공, 2: 수집 중}}
    fields:
      PKLT_CD: 주차장코드
      PKLT_NM: 주차장명
      ADDR: 주소
      TPKCT: 총 주차면
      PRK_CRG: 기본 요금(원)
      PRK_HM: 기본 시간(분)
      ADD_CRG: 추가 요금(원)
      ADD_UNIT_TM_MNT: 추가 단위 시간(분)
      DLY_MAX_CRG: 일 최대 요금(원, 없으면 0)
      MNTL_CMUT_CRG: 월 정기권(원)
      CHGD_FREE_NM: 유·무료
      PKLT_KND_NM: 주차장 종류
      WD_OPER_BGNG_TM: 평일 시작(HHMM)
      WD_OPER_END_TM: 평일 종료(HHMM)
      WE_OPER_BGNG_TM: 주말 시작(HHMM)
      WE_OPER_END_TM: 주말 종료(HHMM)
      SAT_CHGD_FREE_NM: 토요일 유·무료
      LHLDY_NM: 공휴일 유·무료
      NGHT_FREE_OPN_YN: 야간 무료 개방 여부
      PRK_NOW_INFO_PVSN_YN: 실시간 정보(0 미연계, 1 제공, 2 수집 중)
      TELNO: 전화번호
      LAT: 위도
      LOT: 경도

  - name: get_seoul_parking_occupancy
    operation: GetParkingInfo
    description: 서울 시영주차장에 지금 주차된 차량 수를 조회합니다.
    attested: recorded
    realtime: true
    wire: {path: "/{KEY}/json/GetParkingInfo/{START_INDEX}/{END_INDEX}/{ADDR}"}
    params:
      ADDR: *parking_address
    fields:
      PKLT_CD: 주차장코드
      PKLT_NM: 주차장명
      ADDR: 주소
      TPKCT: 총 주차면
      NOW_PRK_VHCL_CNT: 현재 주차 대수
      NOW_PRK_VHCL_UPDT_TM: 갱신 시각
      BSC_PRK_CRG: 기본 요금(원)
      BSC_PRK_HR: 기본 시간(분)
      ADD_PRK_CRG: 추가 요금(원)
      ADD_PRK_HR: 추가 단위 시간(분)
      DAY_MAX_CRG: 일 최대 요금(원, 없으면 0)
      PRD_AMT: 월 정기권(원)
      PAY_YN_NM: 유·무료
      PRK_TYPE_NM: 주차장 종류
      WD_OPER_BGNG_TM: 평일 시작(HHMM)
      WD_OPER_END_TM: 평일 종료(HHMM)
      TELNO: 전화번호

  # The road services refuse JSON.
  - name: list_traffic_count_spots
    operation: SpotInfo
    description: 서울의 교통량 조사 지점과 그 지점번호를 나열합니다.
    attested: client
    wire: {path: "/{KEY}/xml/SpotInfo/{START_INDEX}/{END_INDEX}", format: xml}
    fields:
      spot_num: 지점번호
      spot_nm: 지점명
      grs80tm_x: TM 좌표 X(m)
      grs80tm_y: TM 좌표 Y(m)

  - name: get_spot_traffic_volume
    operation: VolInfo
    description: 교통량 조사 지점 한 곳을 한 시간 동안 지난 차량 수를 방향과 차로별로 조회합니다.
    attested: client
    wire: {path: "/{KEY}/xml/VolInfo/{START_INDEX}/{END_INDEX}/{spot_num}/{ymd}/{hh}", format: xml}
    params:
      spot_num: {label: 지점번호, required: true}
      ymd: {<<: *day, label: 날짜}
      hh: {label: 시, hint: 00~23, required: true, pattern: '\d{2}'}
    fields:
      spot_num: 지점번호
      ymd: 날짜
      hh: 시
      io_type: 유입·유출 구분
      lane_num: 차로 번호
      vol: 교통량(대)

  - name: list_seoul_road_classes
    operation: RoadDivInfo
    description: 서울 도로의 구분(도시고속도로 등)과 그 코드를 나열합니다.
    attested: client
    wire: {path: "/{KEY}/xml/RoadDivInfo/{START_INDEX}/{END_INDEX}", format: xml}
    fields:
      road_div_cd: 도로구분코드
      road_div_nm: 도로구분명

  - name: list_seoul_roads
    operation: RoadInfo
    description: 한 도로구분에 속한 서울의 도로와 그 도로축코드를 나열합니다.
    attested: client
    wire: {path: "/{KEY}/xml/RoadInfo/{START_INDEX}/{END_INDEX}/{road_div_cd}", format: xml}
    params:
      road_div_cd: {label: 도로구분코드, required: true}
    fields:
      axis_cd: 도로축코드
      axis_name: 도로명

  - name: list_road_links
    operation: LinkWithLoad
    description: 서울의 도로 하나를 이루는 구간(링크)들을 방향별로 차례대로 나열합니다.
    attested: client
    wire: {path: "/{KEY}/xml/LinkWithLoad/{START_INDEX}/{END_INDEX}/{axis_cd}", format: xml}
    params:
      axis_cd: {label: 도로축코드, required: true}
    fields:
      link_id: 링크 ID
      axis_dir: 방향
      link_seq: 링크 순서
      axis_cd: 도로축코드

  - name: get_road_link
    operation: LinkInfo
    description: 서울 도로 구간(링크) 하나의 도로명, 시작과 끝 지점, 길이를 조회합니다.
    attested: client
    wire: {path: "/{KEY}/xml/LinkInfo/{START_INDEX}/{END_INDEX}/{link_id}", format: xml}
    params: &link
      link_id: {label: 링크 ID, required: true}
    fields:
      link_id: 링크 ID
      road_name: 도로명
      st_node_nm: 시작 지점
      ed_node_nm: 끝 지점
      map_dist: 길이(m)
      reg_cd: 권역코드

  - name: get_road_link_speed
    operation: TrafficInfo
    description: 서울 도로 구간(링크) 하나의 현재 속도와 통과 시간을 조회합니다. 전면 통제된 구간은 자료가 없습니다.
    attested: client
    realtime: true
    wire: {path: "/{KEY}/xml/TrafficInfo/{START_INDEX}/{END_INDEX}/{link_id}", format: xml}
    params: *link
    fields:
      link_id: 링크 ID
      prcs_spd: 속도(km/h)
      prcs_trv_time: 통과 시간(초)

  - name: list_seoul_road_regions
    operation: RegionInfo
    description: 서울 도로 정보에 쓰이는 권역코드와 그 자치구 이름을 나열합니다.
    attested: client
    wire: {path: "/{KEY}/xml/RegionInfo/{START_INDEX}/{END_INDEX}", format: xml}
    fields:
      reg_cd: 권역코드
      reg_name: 자치구명

  - name: list_seoul_road_incidents
    operation: AccInfo
    description: 서울 도로에서 지금 진행 중인 사고, 공사, 행사 등 돌발상황을 나열합니다.
    attested: recorded
    realtime: true
    wire: {path: "/{KEY}/xml/AccInfo/{START_INDEX}/{END_INDEX}", format: xml}
    fields:
      acc_id: 돌발 ID
      acc_type: 돌발 유형 코드
      link_id: 링크 ID
      acc_info: 내용
      occr_date: 발생일
      occr_time: 발생 시각(HHMM)
      exp_clr_date: 해제 예정일
      exp_clr_time: 해제 예정 시각(HHMMSS)
      acc_dtype: 세부 유형 코드
      grs80tm_x: TM 좌표 X(m)
      grs80tm_y: TM 좌표 Y(m)

  - name: list_road_incident_types
    operation: AccMainCode
    description: 서울 도로 돌발상황의 유형 코드와 그 이름을 나열합니다.
    attested: client
    wire: {path: "/{KEY}/xml/AccMainCode/{START_INDEX}/{END_INDEX}", format: xml}
    fields:
      acc_type: 돌발 유형 코드
      acc_type_nm: 돌발 유형명

  - name: get_seoul_crowding
    operation: citydata_ppltn
    description: 서울 주요 장소 한 곳의 현재 인구와 혼잡도, 성별·연령대 비율을 조회합니다.
    attested: recorded
    realtime: true
    wire: {path: "/{KEY}/json/citydata_ppltn/1/5/{AREA_NM}", root: SeoulRtd.citydata_ppltn, rows: .}
    paging: none
    params:
      AREA_NM: {label: 장소명, hint: "예: 강남역, 명동 관광특구", required: true}
    fields:
      AREA_NM: 장소명
      AREA_CONGEST_LVL: 혼잡도
      AREA_PPLTN_MIN: 인구 하한(명)
      AREA_PPLTN_MAX: 인구 상한(명)
      MALE_PPLTN_RATE: 남성 비율(%)
      FEMALE_PPLTN_RATE: 여성 비율(%)
      PPLTN_RATE_0: 10세 미만 비율(%)
      PPLTN_RATE_10: 10대 비율(%)
      PPLTN_RATE_20: 20대 비율(%)
      PPLTN_RATE_30: 30대 비율(%)
      PPLTN_RATE_40: 40대 비율(%)
      PPLTN_RATE_50: 50대 비율(%)
      PPLTN_RATE_60: 60대 비율(%)
      PPLTN_RATE_70: 70세 이상 비율(%)
      RESNT_PPLTN_RATE: 상주 인구 비율(%)
      NON_RESNT_PPLTN_RATE: 비상주 인구 비율(%)
      AREA_CD: 장소코드
      PPLTN_TIME: 기준 시각

  - name: search_seoul_land_prices
    operation: IndividuallyPostedLandPriceService
    description: 서울 한 자치구의 필지별 개별공시지가를 연도별로 조회합니다. 자치구코드와 법정동코드도 나옵니다.
    attested: recorded
    wire:
      path: "/{KEY}/json/IndividuallyPostedLandPriceService/{START_INDEX}/{END_INDEX}/{SIGUNGU_NM}/{BJDONG_NM}/{BONBEON}/{BUBEON}/{PILGI_CD}/{YEAR}"
    params:
      SIGUNGU_NM: {label: 자치구명, required: true}
      BJDONG_NM: {label: 법정동명}
      BONBEON: &main_number {label: 본번, hint: 앞을 0으로 채운 4자리}
      BUBEON: &sub_number {label: 부번, hint: 앞을 0으로 채운 4자리}
      PILGI_CD: {label: 필지구분, enum: {1: 토지, 2: 임야}}
      YEAR: {label: 기준연도, hint: YYYY, required: true, pattern: '\d{4}'}
    fields:
      SIGUNGU_NM: 자치구명
      BJDONG_NM: 법정동명
      BONBEON: 본번
      BUBEON: 부번
      JIGA: 공시지가(원/㎡)
      SIGUNGU_CD: 자치구코드
      BJDONG_CD: 법정동코드
      PILGI_NM: 필지구분명
      PILGI_CD: 필지구분코드
      YEAR: 기준연도
      BASE_MON: 기준일

  - name: search_seoul_property_sales
    operation: tbLnOpendataRtmsV
    description: 서울의 부동산 매매 실거래를 최근 계약부터 조회합니다. 취소된 거래에는 취소일이 적혀 있습니다.
    attested: recorded
    wire:
      path: "/{KEY}/json/tbLnOpendataRtmsV/{START_INDEX}/{END_INDEX}/{RCPT_YR}/{CGG_CD}/{CGG_NM}/{STDG_CD}\
        /{LOTNO_SE}/{LOTNO_SE_NM}/{MNO}/{SNO}/{BLDG_NM}/{CTRT_DAY}/{BLDG_USG}"
    params:
      <<: &deal_filters
        RCPT_YR: {label: 접수연도, hint: YYYY, pattern: '\d{4}'}
        CGG_CD: {label: 자치구코드}
        CGG_NM: {label: 자치구명}
        STDG_CD: {label: 법정동코드, hint: "5자리, 자치구 안에서만 고유함"}
        LOTNO_SE: {label: 지번구분, enum: {1: 대지, 2: 산}}
        MNO: *main_number
        SNO: *sub_number
        BLDG_NM: {label: 건물명, match: contains}
        CTRT_DAY: {label: 계약일, hint: YYYYMMDD, pattern: '\d{8}'}
        BLDG_USG: {label: 건물용도, enum: {아파트: "", 연립다세대: "", 오피스텔: "", 단독다가구: ""}}
      LOTNO_SE_NM: {label: 지번구분명, enum: {대지: "", 산: ""}}
    fields:
      CGG_NM: 자치구명
      STDG_NM: 법정동명
      BLDG_NM: 건물명
      CTRT_DAY: 계약일
      THING_AMT: 거래금액(만 원)
      ARCH_AREA: 건물면적(㎡)
      FLR: 층
      BLDG_USG: 건물용도
      RTRCN_DAY: 취소일
      ARCH_YR: 건축연도
      MNO: 본번
      SNO: 부번
      LAND_AREA: 토지면적(㎡)
      DCLR_SE: 신고구분
      RCPT_YR: 접수연도
      CGG_CD: 자치구코드
      STDG_CD: 법정동코드
      LOTNO_SE: 지번구분
      LOTNO_SE_NM: 지번구분명
      RGHT_SE: 권리구분
      OPBIZ_RESTAGNT_SGG_NM: 중개사 소재지

  - name: search_seoul_property_rents
    operation: tbLnOpendataRentV
    description: 서울의 전세와 월세 계약을 최근 계약부터 조회합니다. 보증금, 월세, 면적, 갱신 여부가 나옵니다.
    attested: recorded
    wire:
      path: "/{KEY}/json/tbLnOpendataRentV/{START_INDEX}/{END_INDEX}/{RCPT_YR}/{CGG_CD}/{CGG_NM}/{STDG_CD}\
        /{LOTNO_SE}/{MNO}/{SNO}/{CTRT_DAY}/{BLDG_NM}/{BLDG_USG}"
    params: *deal_filters
    fields:
      CGG_NM: 자치구명
      STDG_NM: 법정동명
      BLDG_NM: 건물명
      CTRT_DAY: 계약일
      RENT_SE: 전월세 구분
      GRFE: 보증금(만 원)
      RTFE: 월세(만 원)
      RENT_AREA: 임대면적(㎡)
      FLR: 층
      BLDG_USG: 건물용도
      ARCH_YR: 건축연도
      NEW_UPDT_YN: 신규·갱신 구분
      BFR_GRFE: 종전 보증금(만 원)
      BFR_RTFE: 종전 월세(만 원)
      CTRT_UPDT_USE_YN: 갱신권 사용 여부
      CTRT_PRD: 계약기간
      MNO: 본번
      SNO: 부번
      RCPT_YR: 접수연도
      CGG_CD: 자치구코드
      STDG_CD: 법정동코드
      LOTNO_SE: 지번구분
      LOTNO_SE_NM: 지번구분명

  - name: list_seoul_air_by_area
    operation: RealtimeCityAir
    description: 서울 25개 자치구의 현재 대기질을 권역과 함께 나열합니다. 측정하지 못한 값은 0입니다.
    attested: recorded
    realtime: true
    wire: {path: "/{KEY}/json/RealtimeCityAir/{START_INDEX}/{END_INDEX}"}
    fields:
      MSRSTN_NM: 측정소명(자치구)
      SAREA_NM: 권역명
      PM: 미세먼지(㎍/㎥)
      FPM: 초미세먼지(㎍/㎥)
      CAI_IDX: 통합대기환경지수
      CAI_GRD: 지수 등급
      CRST_SBSTN: 지수 결정 물질
      OZON: 오존(ppm)
      NTDX: 이산화질소(ppm)
      CBMX: 일산화탄소(ppm)
      SPDX: 아황산가스(ppm)
      MSRMT_DT: 측정일시

  - name: get_seoul_district_air
    operation: ListAirQualityByDistrictService
    description: 서울 자치구 측정소의 현재 대기질을 조회합니다. 코드를 비우면 모든 측정소가 나옵니다.
    attested: documented
    realtime: true
    wire: {path: "/{KEY}/json/ListAirQualityByDistrictService/{START_INDEX}/{END_INDEX}/{MSRSTN_PBADMS_CD}"}
    params:
      MSRSTN_PBADMS_CD: {label: 측정소 행정코드}
    fields:
      MSRSTN_PBADMS_CD: 측정소 행정코드
      MSRSTN_NM: 측정소명(자치구)
      PM: 미세먼지(㎍/㎥)
      FPM: 초미세먼지(㎍/㎥)
      CAI: 통합대기환경지수
      CAI_GRD: 지수 등급
      CRST_SBSTN: 지수 결정 물질
      OZON: 오존(ppm)
      NTDX: 이산화질소(ppm)
      CBMX: 일산화탄소(ppm)
      SPDX: 아황산가스(ppm)
      MSRMT_YMD: 측정일시

  - name: get_seoul_hourly_air
    operation: TimeAverageAirQuality
    description: 지난 어느 시각의 서울 측정소별 대기오염 농도를 조회합니다.
    attested: client
    wire: {path: "/{KEY}/json/TimeAverageAirQuality/{START_INDEX}/{END_INDEX}/{MSRMT_DT}/{MSRSTN_NM}"}
    params:
      MSRMT_DT: {label: 측정일시, hint: YYYYMMDDHH00, required: true, match: prefix}
      MSRSTN_NM: {label: 자치구}
    fields:
      MSRMT_DT: 측정일시
      MSRSTN_NM: 측정소명(자치구)
      NTDX: 이산화질소(ppm)
      OZON: 오존(ppm)
      PM: 미세먼지(㎍/㎥)
      FPM: 초미세먼지(㎍/㎥)
      CBMX: 일산화탄소(ppm)
      SPDX: 아황산가스(ppm)

  - name: search_seoul_libraries
    operation: SeoulLibraryTimeInfo
    description: 서울의 도서관을 이름이나 일련번호로 찾습니다. 자치구, 주소, 정기 휴관일이 나옵니다.
    attested: documented
    wire: {path: "/{KEY}/json/SeoulLibraryTimeInfo/{START_INDEX}/{END_INDEX}/{LBRRY_SEQ_NO}/{LBRRY_NAME}"}
    params:
      LBRRY_SEQ_NO: {label: 도서관 일련번호}
      LBRRY_NAME: {label: 도서관명, match: contains}
    fields:
      LBRRY_SEQ_NO: 도서관 일련번호
      LBRRY_NAME: 도서관명
      CODE_VALUE: 자치구명
      FDRM_CLOSE_DATE: 정기 휴관일
      ADRES: 주소
      TEL_NO: 전화번호
      GU_CODE: 구 코드
      XCNTS: 위도
      YDNTS: 경도

  - name: list_seoul_good_price_shops
    operation: ListPriceModelStoreService
    description: 서울의 착한가격업소를 업종별로 조회합니다. 업소 ID, 주소, 추천수가 나옵니다.
    attested: documented
    wire: {path: "/{KEY}/json/ListPriceModelStoreService/{START_INDEX}/{END_INDEX}/{INDUTY_CODE_SE}"}
    params:
      INDUTY_CODE_SE:
        label: 업종 코드
        enum:
          {001: 한식, 002: 중식, 003: 경양식/일식, 004: 기타외식업, 005: 이미용, 006: 목욕업, 007: 세탁, 008: 숙박업,
           013: 기타서비스업}
    fields:
      SH_ID: 업소 ID
      SH_NAME: 업소명
      INDUTY_CODE_SE_NAME: 업종명
      SH_ADDR: 주소
      SH_RCMN: 추천수
      SH_PHONE: 전화번호
      SH_INFO: 업소 정보
      SH_WAY: 찾아오는 길
      SH_PRIDE: 자랑거리
      INDUTY_CODE_SE: 업종 코드
      BASE_YM: 기준년월

  - name: list_seoul_good_price_items
    operation: ListPriceModelStoreProductService
    description: 서울 착한가격업소가 파는 품목과 가격을 조회합니다.
    attested: client
    wire: {path: "/{KEY}/json/ListPriceModelStoreProductService/{START_INDEX}/{END_INDEX}/{SH_ID}"}
    params:
      SH_ID: {label: 업소 ID}
    fields:
      SH_ID: 업소 ID
      SH_NAME: 업소명
      IM_NAME: 품목명
      IM_PRICE: 가격(원)
      INDUTY_CODE_SE_NAME: 업종명
      SH_ADDR: 주소
      SH_RCMN: 추천수
      SH_PHONE: 전화번호
      INDUTY_CODE_SE: 업종 코드

  - name: search_seoul_pharmacies
    operation: TbPharmacyOperateInfo
    description: 서울의 약국을 주소나 이름으로 찾습니다. 전화번호와 요일별 운영 시간이 나옵니다.
    attested: client
    wire: {path: "/{KEY}/json/TbPharmacyOperateInfo/{START_INDEX}/{END_INDEX}/{DUTYADDR}/{DUTYNAME}"}
    params:
      DUTYADDR: {label: 주소, hint: 자치구나 동 이름, match: contains}
      DUTYNAME: {label: 약국명, match: contains}
    fields:
      DUTYNAME: 약국명
      DUTYADDR: 주소
      DUTYTEL1: 전화번호
      DUTYTIME1S: 월요일 시작(HHMM)
      DUTYTIME1C: 월요일 종료(HHMM)
      DUTYTIME2S: 화요일 시작(HHMM)
      DUTYTIME2C: 화요일 종료(HHMM)
      DUTYTIME3S: 수요일 시작(HHMM)
      DUTYTIME3C: 수요일 종료(HHMM)
      DUTYTIME4S: 목요일 시작(HHMM)
      DUTYTIME4C: 목요일 종료(HHMM)
      DUTYTIME5S: 금요일 시작(HHMM)
      DUTYTIME5C: 금요일 종료(HHMM)
      DUTYTIME6S: 토요일 시작(HHMM)
      DUTYTIME6C: 토요일 종료(HHMM)
      DUTYTIME7S: 일요일 시작(HHMM)
      DUTYTIME7C: 일요일 종료(HHMM)
      DUTYTIME8S: 공휴일 시작(HHMM)
      DUTYTIME8C: 공휴일 종료(HHMM)

  - name: list_seoul_datasets
    operation: SearchCatalogService
    description: 서울 열린데이터광장이 개방한 데이터셋의 이름과 제공 기관을 조회합니다.
    attested: client
    wire: {path: "/{KEY}/json/SearchCatalogService/{START_INDEX}/{END_INDEX}/{INF_ID}"}
    params:
      INF_ID: {label: 서비스 ID}
    fields:
      INF_ID: 서비스 ID
      INF_NM: 서비스명
      CATE_NM: 대분류
      MNG_ORGAN_NAME: 제공 기관

  # These have generated tables
  - name: get_seoul_place_snapshot
    domain: district
    operation: citydata
    description: 서울 명소 한 곳의 기온, 주변 차량 흐름, 붐빔 정도를 한 줄로 요약합니다.
    attested: client
    realtime: true
    wire: {path: "/{KEY}/json/citydata/1/5/{AREA_NM}", rows: CITYDATA}
    paging: none
    params:
      AREA_NM: &hotspot {label: 장소명, hint: "예: 강남역, 명동 관광특구", required: true}
    fields: {
      AREA_NM: 장소명, AREA_CONGEST_LVL: 혼잡도, AREA_PPLTN_MIN: 인구 하한(명), AREA_PPLTN_MAX: 인구 상한(명),
      TEMP: 기온(℃), HUMIDITY: 습도(%), PRECPT_TYPE: 강수 형태, ROAD_TRAFFIC_IDX: 주변 소통 단계, AREA_CD: 장소코드,
    }

  - name: get_seoul_place_spending
    domain: district
    operation: citydata_cmrcl
    description: 서울 명소 한 곳의 실시간 카드 결제 건수와 상권 활기입니다.
    attested: client
    realtime: true
    wire: {path: "/{KEY}/json/citydata_cmrcl/1/5/{AREA_NM}", rows: LIVE_CMRCL_STTS, carry: [.]}
    paging: none
    params:
      AREA_NM: *hotspot
    fields: {
      AREA_NM: 장소명, AREA_CMRCL_LVL: 상권 활기, AREA_SH_PAYMENT_CNT: 결제 건수,
      AREA_SH_PAYMENT_AMT_MIN: 결제액 하한(원), AREA_SH_PAYMENT_AMT_MAX: 결제액 상한(원), CMRCL_TIME: 기준 시각,
    }

  - name: list_seoul_cultural_events
    domain: district
    operation: culturalEventInfo
    description: 서울에서 열리는 공연, 전시, 축제의 기간과 장소, 관람료입니다.
    attested: client
    wire: {path: "/{KEY}/json/culturalEventInfo/{START_INDEX}/{END_INDEX}"}
    fields: {
      TITLE: 행사명, CODENAME: 분류, GUNAME: 자치구명, PLACE: 장소, DATE: 기간, USE_FEE: 관람료, STRTDATE: 시작일,
      END_DATE: 종료일, LAT: 위도, LOT: 경도, ORG_LINK: 주최 측 누리집, HMPG_ADDR: 안내 누리집,
    }

  - name: list_seoul_cultural_venues
    domain: district
    operation: culturalSpaceInfo
    description: 서울의 공연장, 미술관, 박물관 같은 문화공간입니다.
    attested: client
    wire: {path: "/{KEY}/json/culturalSpaceInfo/{START_INDEX}/{END_INDEX}"}
    fields: {FAC_NAME: 시설명, SUBJCODE: 분류, ADDR: 주소}

  - name: list_seoul_dong_living_population
    domain: district
    operation: SPOP_LOCAL_RESD_DONG
    description: 통신 자료로 추계한 서울 행정동의 시간대별 내국인 생활인구입니다.
    attested: client
    wire: {
      path: "/{KEY}/json/SPOP_LOCAL_RESD_DONG/{START_INDEX}/{END_INDEX}/{STDR_DE_ID}/{TMZON_PD_SE}/{ADSTRD_CODE_SE}",
    }
    params:
      STDR_DE_ID: {label: 기준일, hint: YYYYMMDD, pattern: '\d{8}'}
      TMZON_PD_SE: {label: 시간대, hint: 00~23, pattern: '\d{2}'}
      ADSTRD_CODE_SE: {label: 행정동코드, hint: 8자리}
    fields: {STDR_DE_ID: 기준일, TMZON_PD_SE: 시간대, ADSTRD_CODE_SE: 행정동코드, TOT_LVPOP_CO: 생활인구(명)}

  - name: list_seoul_daily_living_population
    domain: district
    operation: SPOP_DAILYSUM_JACHI
    description: 서울 자치구의 날짜별 생활인구 추계입니다. 주민등록 인구가 아닙니다.
    attested: client
    wire: {path: "/{KEY}/json/SPOP_DAILYSUM_JACHI/{START_INDEX}/{END_INDEX}"}
    fields: {STDR_DE_ID: 기준일, SIGNGU_NM: 자치구명, TOT_LVPOP_CO: 생활인구(명), SIGNGU_CODE_SE: 자치구코드}

  - name: list_seoul_wifi_hotspots
    domain: district
    operation: TbPublicWifiInfo
    description: 서울의 공공 와이파이가 설치된 곳입니다.
    attested: client
    wire: {path: "/{KEY}/json/TbPublicWifiInfo/{START_INDEX}/{END_INDEX}"}
    fields: {X_SWIFI_MAIN_NM: 와이파이명, X_SWIFI_WRDOFC: 자치구명, X_SWIFI_ADRES1: 주소, X_SWIFI_MGR_NO: 관리번호}

  - name: list_seoul_heat_shelters
    domain: district
    operation: TbGtnHwcwP
    description: 폭염 때 개방하는 서울의 무더위쉼터입니다.
    attested: client
    wire: {path: "/{KEY}/json/TbGtnHwcwP/{START_INDEX}/{END_INDEX}"}
    fields: {
      R_AREA_NM: 쉼터명, R_DETL_ADD: 주소, FACILITY_TYPE1: 시설 구분, FACILITY_TYPE2: 세부 구분, AREA_CD: 위치코드,
      YEAR: 지정 연도,
    }

  - name: list_seoul_cold_shelters
    domain: district
    operation: TbGtnCwP
    description: 한파 때 개방하는 서울의 쉼터와 수용 인원입니다.
    attested: client
    wire: {path: "/{KEY}/json/TbGtnCwP/{START_INDEX}/{END_INDEX}"}
    fields: {
      RESTAREA_NM: 쉼터명, ROAD_NM_ADDR: 주소, UTZTN_PSBLTY_NOPE: 수용 인원(명), FACILITY_TYPE2: 세부 구분, RMRK: 비고,
    }

  - name: list_seoul_climate_shelters
    domain: district
    operation: tbClicomCnt
    description: 더위와 추위를 피하도록 민간 점포가 내준 서울의 기후동행쉼터입니다.
    attested: client
    wire: {path: "/{KEY}/json/tbClicomCnt/{START_INDEX}/{END_INDEX}"}
    fields: {CNT_NM: 쉼터명, CNT_GB: 점포 구분, GU_NM: 자치구명, ROAD_NM_ADDR: 주소, OPER_HR: 개방 시간}

  - name: list_seoul_trade_area_sales
    domain: district
    operation: VwsmTrdarSelngQq
    description: 서울 상권의 분기별, 업종별 추정 매출입니다.
    attested: client
    wire: {path: "/{KEY}/json/VwsmTrdarSelngQq/{START_INDEX}/{END_INDEX}"}
    fields: {
      STDR_YYQU_CD: 연도와 분기, TRDAR_CD_NM: 상권명, SVC_INDUTY_CD_NM: 업종명, THSMON_SELNG_AMT: 추정 매출(원),
      THSMON_SELNG_CO: 매출 건수, TRDAR_SE_CD_NM: 상권 구분, TRDAR_SE_CD: 상권 구분 코드, TRDAR_CD: 상권 코드,
    }

  - name: list_seoul_traditional_markets
    domain: district
    operation: ListTraditionalMarket
    description: 서울의 전통시장과 상점가입니다.
    attested: client
    wire: {path: "/{KEY}/json/ListTraditionalMarket/{START_INDEX}/{END_INDEX}"}
    fields: {MRKT_NM: 시장명, CGG: 자치구명, ADDR: 주소, SHP: 형태, TYPE: 유형, TELNO: 전화번호}

  - name: list_seoul_grocery_prices
    domain: district
    operation: ListNecessariesPricesService
    description: 서울의 시장과 마트에서 조사한 농수산물과 생필품의 값입니다.
    attested: client
    wire: {path: "/{KEY}/json/ListNecessariesPricesService/{START_INDEX}/{END_INDEX}"}
    fields: {
      M_NAME: 시장·마트명, A_NAME: 품목명, A_PRICE: 가격(원), A_UNIT: 판매 규격, M_GU_NAME: 자치구명, P_DATE: 조사일,
      P_SEQ: 일련번호,
    }

  - name: list_seoul_city_parks
    domain: district
    operation: SearchParkInfoService
    description: 서울의 주요 공원과 그 면적, 개원일입니다.
    attested: client
    wire: {path: "/{KEY}/json/SearchParkInfoService/{START_INDEX}/{END_INDEX}"}
    fields: {PARK_NM: 공원명, AREA: 면적, OPEN_YMD: 개원일, PARK_OTLN: 개요}

  - name: list_seoul_library_addresses
    domain: district
    operation: SeoulPublicLibraryInfo
    description: 서울 공공도서관의 주소록 전체입니다. 검색 조건이 없습니다.
    attested: client
    wire: {path: "/{KEY}/json/SeoulPublicLibraryInfo/{START_INDEX}/{END_INDEX}"}
    fields: {LBRRY_NAME: 도서관명, ADRES: 주소, GU_CODE: 구 코드}

  - name: list_seoul_good_price_signatures
    domain: district
    operation: goodPrices
    description: 착한가격업소마다 대표 메뉴 하나만 보여 줍니다. 나머지 품목은 없습니다.
    attested: client
    wire: {path: "/{KEY}/json/goodPrices/{START_INDEX}/{END_INDEX}"}
    fields: {COMM_NM: 업소명, SGG_NM: 자치구명, TPBIZ: 업종명, MENU_01: 대표 메뉴, PRC_01: 대표 메뉴 가격(원)}

  - name: list_seoul_medical_providers
    domain: district
    operation: TbHospitalInfo
    description: 서울에서 진료 중인 병·의원과 그 분류입니다.
    attested: client
    wire: {path: "/{KEY}/json/TbHospitalInfo/{START_INDEX}/{END_INDEX}"}
    fields: {DUTYNAME: 기관명, DUTYDIVNAM: 기관 분류, DUTYADDR: 주소, HPID: 기관ID}

  - name: list_seoul_emergency_rooms
    domain: district
    operation: TvEmgcHospitalInfo
    description: 서울의 응급실과 그 직통 전화입니다.
    attested: client
    wire: {path: "/{KEY}/json/TvEmgcHospitalInfo/{START_INDEX}/{END_INDEX}"}
    fields: {
      DUTYNAME: 기관명, DUTYEMCLSNAME: 응급의료기관 분류, DUTYTEL3: 응급실 전화, DUTYADDR: 주소,
      DUTYERYN: "응급실 운영(1 운영, 2 미운영)",
    }

  - name: list_seoul_paediatric_network
    domain: district
    operation: mgis1708328729039Point
    description: 서울형 소아의료체계에 참여하는 기관입니다.
    attested: client
    wire: {path: "/{KEY}/json/mgis1708328729039Point/{START_INDEX}/{END_INDEX}"}
    fields: {
      CONTS_NAME: 기관명, GU_NAME: 자치구명, ADDR_NEW: 주소, TEL_NO: 전화번호, VALUE_01: 안내 1, VALUE_02: 안내 2,
    }

  - name: list_seoul_hospital_permits
    domain: district
    operation: LOCALDATA_010101
    description: 서울의 병원급 인허가 대장입니다. 문 닫은 기록도 남아 있습니다.
    attested: client
    wire: {path: "/{KEY}/json/LOCALDATA_010101/{START_INDEX}/{END_INDEX}"}
    fields: &permit {
      BPLCNM: 사업장명, TRDSTATENM: 영업 상태, RDNWHLADDR: 도로명주소, SITEWHLADDR: 지번주소, APVPERMYMD: 인허가일,
      MGTNO: 관리번호, LASTMODTS: 최종 수정일, X: TM 좌표 X(m), Y: TM 좌표 Y(m),
    }

  - name: list_seoul_clinic_permits
    domain: district
    operation: LOCALDATA_010102
    description: 서울의 의원급 인허가 대장입니다. 문 닫은 기록도 남아 있습니다.
    attested: client
    wire: {path: "/{KEY}/json/LOCALDATA_010102/{START_INDEX}/{END_INDEX}"}
    fields: *permit

  - name: list_seoul_gym_permits
    domain: district
    operation: LOCALDATA_104201
    description: 서울의 체력단련장 인허가 대장입니다. 문 닫은 기록도 남아 있습니다.
    attested: client
    wire: {path: "/{KEY}/json/LOCALDATA_104201/{START_INDEX}/{END_INDEX}"}
    fields: *permit

  - name: list_seoul_vet_permits
    domain: district
    operation: LOCALDATA_020301
    description: 서울의 동물병원 인허가 대장입니다. 문 닫은 기록도 남아 있습니다.
    attested: client
    wire: {path: "/{KEY}/json/LOCALDATA_020301/{START_INDEX}/{END_INDEX}"}
    fields: {BPLCNM: 사업장명, TRDSTATENM: 영업 상태, RDNWHLADDR: 도로명주소, SITETEL: 전화번호}

  - name: list_seoul_daycare_centres
    domain: district
    operation: ChildCareInfo
    description: 서울의 보육시설과 그 유형, 정원, 현원입니다.
    attested: client
    wire: {path: "/{KEY}/json/ChildCareInfo/{START_INDEX}/{END_INDEX}"}
    fields: {
      CRNAME: 어린이집명, SIGUNNAME: 자치구명, CRTYPENAME: 유형, CRCAPAT: 정원(명), CRCHCNT: 현원(명), CRADDR: 주소,
    }

  - name: search_seoul_kids_cafes
    domain: district
    operation: tnFcltySttusInfo1011
    description: 공공 실내 놀이터인 서울형 키즈카페를 찾습니다.
    attested: client
    wire: {path: "/{KEY}/json/tnFcltySttusInfo1011/{START_INDEX}/{END_INDEX}/{FCLTY_NM}"}
    params:
      FCLTY_NM: {label: 시설명, match: contains}
    fields: {
      FCLTY_NM: 시설명, ATDRC_NM: 자치구명, BASS_ADRES: 주소, POSBL_AGRDE: 이용 연령, OPEN_WEEK: 운영 요일,
      RNTFEE_FREE_AT: 무료 여부,
    }

  - name: search_seoul_senior_halls
    domain: district
    operation: OdsnBuildingInfo
    description: 서울의 경로당을 이름으로 찾습니다.
    attested: client
    wire: {path: "/{KEY}/json/OdsnBuildingInfo/{START_INDEX}/{END_INDEX}/{SISUL_NM}"}
    params:
      SISUL_NM: {label: 시설명, match: contains}
    fields: {SISUL_NM: 시설명, SIGUN_NM: 자치구명, ADDRESS: 주소, TEL_NUMBER: 전화번호}

  - name: list_seoul_restrooms
    domain: district
    operation: mgisToiletPoi
    description: 서울 지도에 등록된 공중화장실입니다.
    attested: client
    wire: {path: "/{KEY}/json/mgisToiletPoi/{START_INDEX}/{END_INDEX}"}
    fields: {CONTS_NAME: 건물명, GU_NAME: 자치구명, ADDR_NEW: 주소, VALUE_02: 개방 시간, VALUE_05: 장애인용 칸}

  - name: search_seoul_culture_bookings
    domain: district
    operation: ListPublicReservationCulture
    description: 서울시 공공서비스예약에 올라온 문화체험의 접수 상태입니다.
    attested: client
    wire: {path: "/{KEY}/json/ListPublicReservationCulture/{START_INDEX}/{END_INDEX}/{MINCLASSNM}"}
    params:
      MINCLASSNM: &subcategory {label: 소분류명, match: contains}
    fields: &booking {
      SVCNM: 서비스명, MINCLASSNM: 소분류명, SVCSTATNM: 접수 상태, PAYATNM: 유·무료, AREANM: 자치구명,
      SVCURL: 예약 누리집,
    }

  - name: search_seoul_sport_bookings
    domain: district
    operation: ListPublicReservationSport
    description: 서울시 공공서비스예약에 올라온 운동장과 코트의 접수 상태입니다.
    attested: client
    wire: {path: "/{KEY}/json/ListPublicReservationSport/{START_INDEX}/{END_INDEX}/{MINCLASSNM}"}
    params:
      MINCLASSNM: *subcategory
    fields: *booking

  - name: search_seoul_room_bookings
    domain: district
    operation: ListPublicReservationInstitution
    description: 서울시 공공서비스예약에 올라온 대관 공간의 접수 상태입니다.
    attested: client
    wire: {path: "/{KEY}/json/ListPublicReservationInstitution/{START_INDEX}/{END_INDEX}/{MINCLASSNM}"}
    params:
      MINCLASSNM: *subcategory
    fields: *booking

  - name: search_seoul_course_bookings
    domain: district
    operation: ListPublicReservationEducation
    description: 서울시 공공서비스예약에 올라온 교육 강좌의 접수 상태입니다.
    attested: client
    wire: {
     
      path: "/{KEY}/json/ListPublicReservationEducation/{START_INDEX}/{END_INDEX}/{MINCLASSNM}/{SVCNM}/{USETGTINFO}/{AREANM}",
    }
    params:
      MINCLASSNM: *subcategory
      SVCNM: {label: 서비스명, match: contains}
      USETGTINFO: {label: 대상, match: contains}
      AREANM: {label: 자치구명}
    fields: *booking

  - name: search_seoul_health_bookings
    domain: district
    operation: ListPublicReservationMedical
    description: 서울시 공공서비스예약에 올라온 진료·복지 프로그램의 접수 상태입니다.
    attested: client
    wire: {path: "/{KEY}/json/ListPublicReservationMedical/{START_INDEX}/{END_INDEX}/{MINCLASSNM}"}
    params:
      MINCLASSNM: *subcategory
    fields: *booking

  - name: list_seoul_rain_gauges
    domain: district
    operation: AiRainfallService
    description: 서울 강우량계의 10분 단위 관측값입니다.
    attested: client
    realtime: true
    wire: {path: "/{KEY}/json/AiRainfallService/{START_INDEX}/{END_INDEX}/{GU_NM}/{DATA_CLCT_TM}"}
    params:
      GU_NM: {label: 자치구명}
      DATA_CLCT_TM: {label: 수집일, hint: YYYY-MM-DD, match: prefix}
    fields: {RF_NM: 강우량계명, GU_NM: 자치구명, RN_10M: 10분 강우량(mm), DATA_CLCT_TM: 수집 시각}

  - name: list_seoul_river_levels
    domain: district
    operation: ListRiverStageService
    description: 서울 하천의 현재 수위를 홍수 기준 수위와 함께 보여 줍니다.
    attested: client
    realtime: true
    wire: {path: "/{KEY}/json/ListRiverStageService/{START_INDEX}/{END_INDEX}/{RVR_NM}"}
    params:
      RVR_NM: {label: 하천명}
    fields: {
      WATG_NM: 수위계명, RVR_NM: 하천명, RLTM_RVR_WATL_CNT: 현재 수위(m), CNTRL_WATL: 통제 수위(m),
      PLAN_FLDE: 계획 홍수위(m),
    }

  - name: list_seoul_api_endpoints
    domain: district
    operation: SearchOpenAPIService
    description: 열린데이터광장 OpenAPI의 영문 호출명과 요청 URL입니다.
    attested: client
    wire: {path: "/{KEY}/json/SearchOpenAPIService/{START_INDEX}/{END_INDEX}"}
    fields: {INF_ID: 서비스 ID, INF_NM: 서비스명, API_SERVICE_NM: 호출명, REQ_URL: 요청 URL, EXM_NM: 예제 이름}

  - name: list_seoul_api_arguments
    domain: district
    operation: SearchOpenAPIIOValueService
    description: 열린데이터광장 OpenAPI 하나의 요청 인자와 출력 항목입니다.
    attested: client
    wire: {path: "/{KEY}/json/SearchOpenAPIIOValueService/{START_INDEX}/{END_INDEX}/{INF_ID}"}
    params:
      INF_ID: {label: 서비스 ID, required: true}
    fields: {
      PTYPE_NM: 입출력 구분, COL_ENG_NM: 영문 항목명, COL_KOR_NM: 한글 항목명, REQ_VALTYPE: 자료형, COL_EXP: 설명,
    }
