# Model-written. Language only: docs/reference/training-tasks.md explains the keys.
format: 1
platform: seoul
terms: [앞 역에서의 거리 = 앞 역과의 거리, 종착역명 = 종착역, 승차 인원, 하차 인원, 남은 자전거 수, 거치대 수(개), 총 주차면 = 주차면 수(면), 월 정기권 = 월 정기권 요금,
  현재 주차 대수(대), 교통량, 길이, 시작 지점, 끝 지점, 속도 = 현재 속도, 공시지가, 법정동명 = 법정동, 계약일, 거래금액, 건물면적, 건물용도 = 건물 용도, 보증금, 임대면적,
  전월세 구분, 미세먼지 = 미세먼지 농도, 초미세먼지 = 초미세먼지 농도, 통합대기환경지수, 정기 휴관일, 추천수 = 추천 수(건), 가격]
tools:
  search_subway_stations: {noun: 역/곳, name: STATION_NM, one: "서울 지하철 {STATION_NM}역"}
  list_subway_segments: {noun: 역/곳, name: SBWY_STNS_NM, rows: "서울 지하철 {SBWY_ROUT_LN}호선의 역"}
  get_subway_timetable: {noun: 열차/편, rows: "<STATION_CD>의 {WEEK_TAG} 시간표에 있는 {INOUT_TAG} 열차"}
  get_subway_daily_ridership: {noun: 역/곳, name: SBWY_STNS_NM, rows: "{USE_YMD|date} 서울 지하철 {SBWY_ROUT_LN_NM}의 역", countable: false}
  list_bike_stations: {noun: 대여소/곳, name: RENT_NM, rows: "{STA_LOC}의 따릉이 대여소(문 닫은 곳 포함)"}
  search_seoul_parking_lots: {noun: 주차장/곳, name: PKLT_NM, rows: "서울의 {CHGD_FREE_NM} 공영주차장"}
  get_seoul_parking_occupancy: {noun: 주차장/곳, name: PKLT_NM, rows: 실시간 주차 정보가 나오는 서울 시영주차장}
  list_traffic_count_spots: {noun: 지점/곳, name: spot_nm, one: "서울 교통량 조사 지점 ‘{spot_nm}’"}
  get_spot_traffic_volume: {noun: 차로/개, rows: "<spot_num>에서 {ymd|date} {hh}시대에 집계한 양방향 차로"}
  list_seoul_road_classes: {noun: 도로 구분/개, name: road_div_nm, one: "서울의 {road_div_nm}"}
  list_seoul_roads: {noun: 도로/개, name: axis_name, rows: "<road_div_cd>[으로/로] 분류되는 도로", one: "<road_div_cd>인 {axis_name}"}
  list_road_links: {noun: 구간/개, rows: "<axis_cd>의 {axis_dir} 구간"}
  get_road_link: {noun: 구간/개, one: <link_id>}
  search_seoul_land_prices: {noun: 필지/개, rows: "{YEAR}년 개별공시지가가 있는 서울 {SIGUNGU_NM}의 필지"}
  search_seoul_property_sales: {noun: 거래, rows: "{RCPT_YR}년에 접수된 서울 {CGG_NM}의 부동산 매매(취소분 포함)"}
  search_seoul_property_rents: {noun: 계약, rows: "{RCPT_YR}년에 접수된 서울 {CGG_NM}의 전월세 계약"}
  search_seoul_libraries: {noun: 도서관/곳, name: LBRRY_NAME, rows: "서울 {CODE_VALUE}의 도서관"}
  list_seoul_good_price_shops: {noun: 업소/곳, name: SH_NAME, rows: "서울의 {INDUTY_CODE_SE} 착한가격업소", one: "서울의 착한가격업소 ‘{SH_NAME}’"}
  list_seoul_good_price_items: {noun: 품목/개, name: IM_NAME, rows: <SH_ID>에서 파는 품목, unsaid: [추천수]}
