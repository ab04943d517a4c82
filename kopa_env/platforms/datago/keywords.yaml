# Everyday words for tool search that the spec lacks. Model-written.
platform: 공공 public data portal
tools:
  search_legal_dong_codes: 동네 행정구역 지역코드 자치구 neighbourhood district area address
  list_city_bus_cities: 지방 노선 정류장 정류소 도착 배차 첫차 막차 정거장 버스 code route stop buses stops
  search_city_bus_routes: 번 버스 종착 배차 정류장 노선번호 line number terminus first last route
  get_city_bus_route: 평일 주말 몇 분 headway interval frequency weekday weekend
  list_city_bus_route_stops: 정류장 경유지 거치는 정거장 중앙차로 노선도 다음 정차 버스정류장 order sequence passes downbound upbound serves
  search_city_bus_stops: 정류장 정류장번호 station coordinates
  find_city_bus_stops_nearby: 정류장 근처 주변 가까운 반경 건너편 맞은편 nearest around within opposite across
  list_city_bus_routes_at_stop: 정류장 경유 지나는 다니는 서는 번 직통 자주 환승 막차 배차 첫차 갈아타기 lines serving direct change terminus interval
  list_city_bus_arrivals: 정류장 실시간 언제 오는 다음 저상버스 next coming wait minutes soonest due reach low floor
  get_city_bus_route_arrival: 정류장 실시간 남은 몇 분 next coming wait minutes
  list_city_bus_positions: 실시간 어디쯤 몇 대 vehicles running location now
  list_train_provinces: 열차 철도 지역 KTX railway region station code
  list_train_stations: 열차 철도 출발역 도착역 KTX railway rail
  list_train_grades: SRT 기차 운임 새마을호 차종 등급 ITX type class
  search_train_timetable: 기차표 철도 시간표 요금 첫차 막차 무궁화호 새마을호 기찻값 편도 KTX rail fare ticket departure schedule Mugunghwa Saemaeul ITX
  search_express_bus_terminals: 출발지 도착지 coach intercity
  list_express_bus_grades: 일반 심야 좌석 coach class premium
  search_express_bus_timetable: 버스표 시간표 요금 첫차 막차 coach fare ticket departure schedule
  search_metro_stations: 지하철 전철 호선 출구 subway Busan Daegu Gwangju Daejeon line
  get_metro_timetable: 지하철 전철 첫차 막차 출발 평일 하행 상행 subway first last train schedule
  list_metro_exit_buses: 지하철 환승 subway transfer
  list_metro_exit_facilities: 지하철 주변 근처 건물 subway nearby landmarks
  find_tm_coordinates: 동네 근처 가까운 측정소 neighbourhood nearest air monitoring
  find_nearest_air_stations: 근처 주변 미세먼지 거리 closest monitoring distance
  search_air_stations: 미세먼지 관측소 monitoring address installed network
  list_air_station_readings: 미세먼지 초미세먼지 오존 공기 대기질 hourly fine dust PM ozone pollution quality
  list_air_province_readings: 미세먼지 초미세먼지 오존 공기 대기질 현재 current fine dust PM ozone pollution quality PM10
  list_bad_air_stations: 공기 대기질 나쁜 unhealthy poor quality index pollution
  list_air_daily_means: 미세먼지 오존 일별 하루 average fine dust PM ozone pollution
  list_air_monthly_means: 미세먼지 오존 월별 average fine dust PM ozone pollution
  list_fine_dust_alerts: 초미세먼지 특보 warning advisory issued lifted PM
  list_elections: 총선 대선 지방선거 보궐 선거일 당선 후보 투표 general presidential local date
  list_election_counties: 대선 지방선거 시장 군수 구청장 지역 시군구 districts municipalities
  list_election_constituencies: 지역구 의석 정원 electoral districts seats
  list_election_parties: 총선 대선 기호 참가 political took part
  list_election_candidates: 총선 대선 출마 기호 학력 ran running age occupation withdrew registered
  search_election_candidacies: 교육감 당선인 단체장 구청장 후보 낙선 도전 경력 교육감 시장 군수 인물 ran stood candidate history won lost superintendent mayor elected local winner head
  list_election_winners: 총선 대선 지방선거 당선자 이긴 승리 뽑힌 군수 시장 도지사 구청장 교육감 누구 elected won vote share mayor governor head superintendent
  list_election_tallies: 총선 대선 득표 표차 무효표 무효 기표 무효율 vote count results margin invalid
  list_election_turnout: 총선 대선 유권자 voters electorate participation
  list_early_voting_turnout: 총선 대선 미리 advance voters election
  list_polling_places: 투표장 투표하는 곳 장소 station where vote election
  get_election_pledges: 시장 도지사 군수 구청장 약속 campaign promises manifesto mayor governor pledge superintendent
  list_party_policies: 정강 약속 platform manifesto pledges election
minor:
  relay_statute_list: 포털 relay gateway
  relay_admin_rule_list: 포털 relay gateway
  relay_ordinance_list: 포털 relay gateway
  relay_constitutional_decision_list: 포털 relay gateway
  relay_statute_interpretation_list: 포털 relay gateway
  relay_legal_term_list: 포털 relay gateway
  relay_treaty_list: 포털 relay gateway
  search_government_agency_codes: 행정표준코드 organisation
  list_tago_arrival_coverage: 지원 범위 supported
  list_tago_position_coverage: 지원 범위 supported
  list_tago_stop_coverage: 지원 범위 supported
  locate_approaching_city_bus: 접근 approach
  search_car_share_zones_by_address: 공유차 쏘카 그린카 Socar
  search_car_share_zones_by_name: 공유차 쏘카존 그린존 Socar
  find_car_share_zones_nearby: 공유차 쏘카 그린카 Socar
  list_domestic_airlines: 비행기 carrier
  list_domestic_airports: 비행기 plane
  search_domestic_flights: 비행기 항공권 plane airfare
  search_ferry_ports: 선착장 배편 harbour
  list_ferry_terminals: 선착장 배편 boat
  list_ferry_vessel_types: 카페리 쾌속선 ship
  search_ferry_sailings: 배편 섬 출항 boat island
  search_coach_tracking_terminals: 위치 조회용 tracker
  list_coach_destinations: 연결 reachable
  track_coaches_en_route: 마중 ETA pickup
  list_coach_region_codes: 권역 번호 province
  list_intercity_region_codes: 권역 번호 province
  search_intercity_terminals: 직행 suburban
  list_intercity_grades: 직행 suburban
  search_intercity_departures: 직행 완행 suburban
  list_scooter_operators: 개인형 이동장치 kickboard
  list_shared_scooters: 개인형 이동장치 kickboard
  search_gbis_routes: 경기도 provincial
  get_gbis_route: 경기도 운수회사 operator
  list_gbis_route_stations: 경기도 turnaround
  list_gbis_route_shape: 경기도 polyline geometry
  search_gbis_stations: 경기도 provincial
  get_gbis_station: 경기도 provincial
  find_gbis_stations_around: 경기도 provincial
  list_gbis_station_routes: 경기도 provincial
  list_gbis_predictions: 경기도 만차 packed
  get_gbis_prediction: 경기도 provincial
  list_gbis_vehicles: 경기도 잔여 좌석 vacant
  list_air_forecasts: 미세먼지 예보 전망 tomorrow outlook
  list_weekly_dust_outlooks: 다음 주 forecast
  list_high_dust_forecasts: 고농도 비상저감조치 severe
  compare_provinces_air: 시도별 비교 comparison
  compare_counties_air: 시군구별 비교 comparison
  get_air_index_driver: 원인 물질 dominant
  list_ozone_advisories: 여름 smog
  list_yellow_sand_advisories: 모래바람 Asian sandstorm
  list_airkorea_key_usage: 트래픽 호출량 quota
  list_candidate_withdrawals: 중도 하차 dropout
  list_preliminary_candidates: 경선 hopeful
  list_preliminary_withdrawals: 경선 탈락 dropout
  list_nec_education_codes: 분류표 classification
  list_nec_occupation_codes: 분류표 classification
  list_ballot_counting_centres: 개표장 venue
  list_early_voting_sites: 사전투표장 advance
  list_voter_rolls_by_constituency: 성비 register
  list_voter_rolls_by_county: 성비 register
  list_voter_rolls_by_town: 성비 register
  list_voter_rolls_by_precinct: 성비 register
  list_campaign_offices: 캠프 headquarters
  list_preliminary_campaign_offices: 캠프 headquarters
  list_party_campaign_offices: 정당선거사무소 branch
  list_unopposed_candidates: 무투표 단독 uncontested
  list_unopposed_winners: 단독 uncontested acclamation
  list_presidential_poll_history: 연표 timeline
  list_assembly_poll_history: 연표 timeline
  list_local_poll_history: 연표 timeline
  list_by_election_days: 재보선 special
  list_by_election_seats: 재보선 궐원 special
  list_confirmed_by_elections: 재보선 공석 vacancy
lookups:
  경기도 노선ID: [search_gbis_routes]
  경기도 정류소ID: [search_gbis_stations]
  공항ID: [list_domestic_airports]
  항구ID: [search_ferry_ports]
  터미널코드: [search_coach_tracking_terminals]
  시외터미널 번호: [search_intercity_terminals]
  킥보드 지역번호: [list_scooter_operators]
  노선ID: [search_city_bus_routes]
  정류소ID: [search_city_bus_stops]
  버스 도시코드: [list_city_bus_cities]
  열차 시도코드: [list_train_provinces]
  기차역ID: [list_train_stations, list_train_provinces]
  터미널ID: [search_express_bus_terminals]
  도시철도역ID: [search_metro_stations]
  TM X좌표: [find_tm_coordinates]
  측정소명: [search_air_stations]
  후보자ID: [list_election_winners]
  선거ID: [list_elections]
