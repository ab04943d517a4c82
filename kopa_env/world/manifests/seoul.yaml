format: 1
credit: 서울특별시 and 서울교통공사, 서울 열린데이터광장.
spellings:
  YYYYMMDD: [USE_YMD, REG_YMD, JOB_YMD]
  "000": [INDUTY_CODE_SE]
  "0000": [STATION_CD, BLDN_ID, GU_CODE]
  "00000": [search_seoul_bus_stops.NODE_ID]
  "00000000": [SH_ID]
  integer: [GTON_TNOPE, GTOFF_TNOPE]
  number: [LAT, LOT, XCRD, YCRD, DIST_KM, ACML_DIST]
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
