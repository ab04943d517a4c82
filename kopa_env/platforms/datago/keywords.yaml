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
  search_election_candidacies: 단체장 구청장 후보 낙선 도전 경력 교육감 시장 군수 인물 ran stood candidate history won lost superintendent mayor elected local winner head
  list_election_winners: 총선 대선 지방선거 당선자 이긴 승리 뽑힌 군수 시장 도지사 구청장 교육감 누구 elected won vote share mayor governor head superintendent
  list_election_tallies: 총선 대선 득표 표차 무효표 무효 기표 무효율 vote count results margin invalid
  list_election_turnout: 총선 대선 유권자 voters electorate participation
  list_early_voting_turnout: 총선 대선 미리 advance voters election
  list_polling_places: 투표장 투표하는 곳 장소 station where vote election
  get_election_pledges: 시장 도지사 군수 구청장 약속 campaign promises manifesto mayor governor pledge superintendent
  list_party_policies: 정강 약속 platform manifesto pledges election
lookups:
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
