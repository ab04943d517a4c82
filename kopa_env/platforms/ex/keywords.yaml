# Everyday words for tool search that the spec lacks. Model-written.
platform: expressway highway motorway
tools:
  list_rest_areas: 쉼터 위치 service stop code route coordinates
  search_highway_facilities: 주차장 주차면 전화번호 rest area fuel station parking spaces address
  search_rest_area_services: dish food 상행 하행 정비 트럭 전화번호 충전소 direction repair truck brands phone toward
  search_rest_area_conveniences: 수유실 샤워실 수면실 전화번호 facilities summary phone
  search_highway_fuel_prices: 기름값 유가 디젤 가솔린 리터 gas petrol gasoline diesel station cheapest
  list_rest_area_signature_dishes: 명물 맛집 대표 메뉴 speciality food price meals eat
  list_rest_area_menus: 식당 먹거리 밥 식사 국밥 백반 라면 우동 돈가스 갈비탕 비빔밥 김밥 떡볶이 먹으러 food dish price eat recommended sells
  list_rest_area_brands: 가게 커피 프랜차이즈 shops stores chain opening hours
  list_rest_area_amenities: 수유실 샤워실 수면실 쉼터 facilities nursing room shower hours
  list_fuel_station_amenities: 세차장 쉼터 gas petrol facilities car wash hours
  list_rest_area_themes: 볼거리 공원 특색 산책로 정원 연못 역사관 전망대 놀이터 도서관 체험 전통 themed attractions garden trail
  list_rest_area_events: 행사 할인 프로모션 promotion discount
  get_rest_area_weather: 기온 온도 습도 바람 강수량 비 눈 temperature humidity wind rain
  search_toll_gates: 톨게이트 통행료 요금 교통량 tollgate plaza booth
  list_toll_gate_locations: 톨게이트 위치 tollgate plaza coordinates route
  list_interchanges: 진출입로 인터체인지 junction exit
  get_highway_tolls: 톨비 통행료 톨게이트 승용차 경차 화물차 fee charge cost discount
  get_highway_travel_times: 소요시간 걸리는 톨게이트 driving duration journey minutes
  list_highway_flow: 소통 실시간 원활 서행 traffic speed volume section
  list_highway_congestion: 막히는 밀리는 길 체증 traffic jam congested slow
  list_highway_incidents: 공사 고장 통제 accident roadworks closure
  get_toll_gate_traffic: 톨게이트 하이패스 통행량 진입 진출 차량 tollgate vehicles volume hipass entering
  get_highway_region_traffic: 본부 지역 하이패스 통행량 vehicles volume hipass
  get_national_highway_traffic: 하이패스 통행량 민자 nationwide vehicles volume hipass
minor:
  list_highway_route_lengths: 길이 이정 kilometres
  list_hourly_gate_volumes: 아까 earlier
  list_route_gate_volumes: 노선별 along
  list_holiday_highway_profiles: 설날 추석 귀성 Chuseok
  list_safe_driving_notices: 주의 운전 navigation
  list_highway_message_signs: 전광표지 표출 billboard
lookups:
  영업소코드: [search_toll_gates]
