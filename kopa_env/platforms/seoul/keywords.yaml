# Everyday words for tool search that the spec lacks. Model-written.
platform: 서울시 Seoul
tools:
  search_subway_stations: 역 전철 첫차 막차 시간표 metro line code transfer
  list_subway_line_stations: 역 전철 노선도 metro stops
  list_subway_station_locations: 역 전철 좌표 위치 metro latitude longitude coordinates
  list_subway_segments: 역간 구간 걸리는 metro distance travel time between stations
  get_subway_timetable: 역 전철 출발 평일 주말 상행 하행 급행 metro train schedule departures
  get_subway_first_last_trains: 지하철 전철 새벽 끊기는 metro earliest latest
  get_subway_arrivals: 역 전철 실시간 다음 언제 오는 metro next train coming
  get_subway_train_positions: 전철 실시간 어디쯤 metro running location now
  get_subway_daily_ridership: 역 이용객 승객 승하차 탄 내린 metro passengers boarded alighted station
  get_subway_hourly_ridership: 역 이용객 승객 승하차 출근 퇴근 붐비는 metro passengers rush hour boarded station
  list_subway_elevators: 승강기 고장 점검 휠체어 metro lift escalator out of service
  search_seoul_bus_stops: 정류장 station number
  get_seoul_bus_ridership: 정류장 이용객 승객 승하차 passengers boarded alighted route stop
  list_bike_availability: 공공자전거 남은 대여 가능 실시간 Ttareungi bicycles available rental
  list_bike_stations: 공공자전거 Ttareungi bicycle rental docks racks district
  list_bike_station_addresses: 공공자전거 위치 Ttareungi bicycle rental location coordinates
  search_seoul_parking_lots: 주차비 주차료 정기권 public car park fee spaces
  get_seoul_parking_occupancy: 빈자리 여유 만차 실시간 car park lot free spaces available
  list_traffic_count_spots: 통행량 측정 차량 survey point counter
  get_spot_traffic_volume: 통행량 몇 대 vehicles passed lane count
  list_seoul_road_classes: 간선도로 종류 category type arterial
  list_seoul_roads: 대로 간선 길 street avenue axis
  list_road_links: 상행 하행 segments sections direction
  get_road_link: 거리 시점 종점 segment section length
  get_road_link_speed: 막히는 정체 소통 실시간 segment section traffic travel time
  list_seoul_road_regions: 구간 도로 구별 지역 district area code
  list_seoul_road_incidents: 통제 집회 교통사고 accident roadworks closure
  list_road_incident_types: 사고 공사 종류 accident category code
  get_seoul_crowding: 붐비는 인파 사람 많은 실시간 명소 crowded busy population visitors place
  search_seoul_land_prices: 땅값 토지 지번 제곱미터 official assessed value parcel lot
  search_seoul_property_sales: 아파트 집값 매매가 주택 오피스텔 팔린 apartment house home price real estate sold transaction
  search_seoul_property_rents: 아파트 전월세 전셋값 임대 임대료 apartment lease jeonse deposit monthly rental contracts
  list_seoul_air_by_area: 미세먼지 초미세먼지 오존 공기 quality pollution fine dust PM ozone region
  get_seoul_district_air: 미세먼지 초미세먼지 오존 공기 quality pollution fine dust PM ozone
  get_seoul_hourly_air: 미세먼지 초미세먼지 오존 공기 시간별 과거 past quality pollution fine dust PM ozone
  search_seoul_libraries: 책 열람실 쉬는 날 구립 문고 작은도서관 books closed days
  list_seoul_good_price_shops: 저렴한 싼 가성비 가게 식당 cheap affordable restaurant store
  list_seoul_good_price_items: 메뉴 저렴한 싼 가성비 cheap affordable menu
  search_seoul_pharmacies: 문 여는 일요일 주말 야간 공휴일 drugstore open hours Sunday
  list_seoul_datasets: 공공데이터 목록 자료 open data catalog provider
minor:
  get_seoul_place_snapshot: 도시데이터 핫스팟 weather
  get_seoul_place_spending: 소비 장사 commerce
  list_seoul_cultural_events: 문화행사 콘서트 concert
  list_seoul_cultural_venues: 갤러리 극장 arts
  list_seoul_dong_living_population: 유동인구 floating
  list_seoul_daily_living_population: 유동인구 floating
  list_seoul_wifi_hotspots: 무선 인터넷 wireless
  list_seoul_heat_shelters: 냉방 cooling
  list_seoul_cold_shelters: 난방 추위 warming
  list_seoul_climate_shelters: 피서 companion refuge
  list_seoul_trade_area_sales: 골목상권 창업 revenue
  list_seoul_traditional_markets: 재래시장 bazaar
  list_seoul_grocery_prices: 장바구니 물가 달걀 배추 eggs cabbage
  list_seoul_city_parks: 녹지 산책 garden
  list_seoul_library_addresses: 명부 directory
  list_seoul_good_price_signatures: 간판 featured
  list_seoul_medical_providers: 의사 doctor
  list_seoul_emergency_rooms: 응급의료 ER trauma
  list_seoul_paediatric_network: 우리아이 안심 pediatric
  list_seoul_hospital_permits: 개설 허가 establishment
  list_seoul_clinic_permits: 개원 신고 establishment
  list_seoul_gym_permits: 헬스장 피트니스 fitness
  list_seoul_vet_permits: 수의사 반려동물 pet
  list_seoul_daycare_centres: 어린이집 childcare
  search_seoul_kids_cafes: 놀이방 playroom
  search_seoul_senior_halls: 노인정 사랑방 clubhouse
  list_seoul_restrooms: 변소 lavatory WC
  search_seoul_culture_bookings: 견학 탐방 tour
  search_seoul_sport_bookings: 테니스장 풋살장 축구장 tennis
  search_seoul_room_bookings: 회의실 강당 캠핑장 hall
  search_seoul_course_bookings: 수강 배우기 workshop
  search_seoul_health_bookings: 검진 상담 checkup
  list_seoul_rain_gauges: 호우 강수 rainfall
  list_seoul_river_levels: 범람 침수 stream
  list_seoul_api_endpoints: 엔드포인트 developer
  list_seoul_api_arguments: 명세 파라미터 schema
lookups:
  서비스 ID: [list_seoul_api_endpoints]
  전철역코드: [search_subway_stations]
  지점번호: [list_traffic_count_spots]
  도로구분코드: [list_seoul_road_classes]
  도로축코드: [list_seoul_roads, list_seoul_road_classes]
  링크 ID: [list_road_links, list_seoul_roads]
