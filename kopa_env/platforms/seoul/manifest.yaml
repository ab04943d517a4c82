format: 1
credit: 서울특별시 and 서울교통공사, 서울 열린데이터광장.
spellings:
  YYYYMMDD: [USE_YMD, REG_YMD, JOB_YMD, occr_date, exp_clr_date, RTRCN_DAY]
  "000": [INDUTY_CODE_SE]
  "0000":
    [STATION_CD, BLDN_ID, GU_CODE, DESTSTATION, SUBW_CD, FSTT_DPTRE_STTN_CD, FSTT_ARVL_STTN_CD, LSTTM_DPTRE_STTN_CD,
     LSTTM_ARVL_CD, STN_CD, WD_OPER_BGNG_TM, WD_OPER_END_TM, WE_OPER_BGNG_TM, WE_OPER_END_TM, occr_time, DUTYTIME1S,
     DUTYTIME1C, ORIGINSTATION]
  "00000": [search_seoul_bus_stops.NODE_ID, STOPS_ARS_NO, RENT_NO]
  "00000000": [SH_ID]
  integer: [GTON_TNOPE, GTOFF_TNOPE]
  number: [LAT, LOT, XCRD, YCRD, DIST_KM, ACML_DIST]
  "000000": [FSTT_HRM, exp_clr_time, LSTTM_HRM]
  YYYYMM: [USE_MM]
  "00": [hh, road_div_cd]
  YYYY-MM-DD: [BASE_MON]
  "0": [STOPS_NO]
headers:
  STTN: 지하철역
  STOPS_NO: [노드 ID, 표준ID]
  search_seoul_bus_stops.NODE_ID: 정류소번호
  STOPS_ID: 표준버스정류장ID
  STOPS_ARS_NO: 버스정류장ARS번호
  get_seoul_bus_ridership.SBWY_STNS_NM: 역명
  RENT_NM: 보관소(대여소)명
  ADD_CRG: 추가 단위 요금
  MNTL_CMUT_CRG: 월 정기권 금액
  PRD_AMT: 월 정기권 금액
  ADD_PRK_CRG: 추가 단위 요금
  NOW_PRK_VHCL_CNT: 현재 주차 차량수
  PRK_NOW_INFO_PVSN_YN: 주차현황 정보 제공여부
  THING_AMT: 물건금액
  OPBIZ_RESTAGNT_SGG_NM: 신고한 개업공인중개사 시군구명
  RTFE: 임대료
  BFR_RTFE: 종전 임대료
  NEW_UPDT_YN: 신규계약구분
  CTRT_UPDT_USE_YN: 갱신청구권사용
  CAI_GRD: 통합대기환경지수 등급
  CODE_VALUE: 구명
  INDUTY_CODE_SE: 분류코드
  INDUTY_CODE_SE_NAME: 분류코드명
  SH_WAY: 찾아오시는 길
tools:
  search_subway_stations: &stations
    files: subway_station_codes.csv.gz
    date: 2026-04-01
    rename: {전철역명: STATION_NM}
  list_subway_line_stations: *stations
  list_subway_station_locations:
    files: subway_station_master.csv.gz
    date: 2025-05-01
    rename: {역사_ID: BLDN_ID, 역사명: BLDN_NM}
    forms: {BLDN_ID: text}
    where: length(BLDN_ID) = 4
    note: The copy lists 123 stations a second time, under their codes without the leading zero. Those rows are left out.
  list_subway_segments:
    files: subway_segment_times.csv.gz
    date: 2024-08-10
    rename: {소요시간: HM, 역간거리(km): DIST_KM, 호선별누계(km): ACML_DIST}
  get_subway_daily_ridership:
    files: subway_daily_ridership_202102.csv.gz
    date: 2021-03-03
    rename: {노선명: SBWY_ROUT_LN_NM, 승차총승객수: GTON_TNOPE, 하차총승객수: GTOFF_TNOPE}
  search_seoul_bus_stops:
    files: bus_stops.csv.gz
    date: 2025-05-13
    # The file's NODE_ID is the API's STOPS_NO, and the API's NODE_ID is the number on the sign.
    rename: {NODE_ID: STOPS_NO, ARS_ID: NODE_ID, X좌표: XCRD, Y좌표: YCRD, 정류소타입: STOPS_TYPE}
  list_bike_station_addresses:
    files: bike_stations.csv.gz
    date: 2026-06-01
    rename: {주소1: ADDR1, 주소2: ADDR2}
  search_seoul_libraries:
    files: libraries.csv.gz
    date: 2026-05-01
  list_seoul_good_price_shops:
    files: good_price_shops.csv.gz
    date: 2026-04-21
  list_seoul_good_price_items:
    files: good_price_products.csv.gz
    date: 2026-04-21
  list_seoul_datasets:
    files: dataset_list.csv.gz
    date: 2026-01-01
    rename: {id: INF_ID, name: INF_NM, category: CATE_NM}
unmatched:
  subway_hourly_ridership.csv.gz: The tool requires the month, and this copy has lost that column.
  subway_realtime_station_ids.csv.gz: It lists the ids of the real-time arrival service, and has no arrivals.
  air_district_codes.csv.gz: It lists a filter's values, and has no readings.
