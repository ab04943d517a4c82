# Model-written. Language only: docs/reference/training-tasks.md explains the keys.
format: 1
platform: datago
terms: [노선 유형, 기점, 종점, 평일 배차 간격, 토요일 배차 간격, 일요일 배차 간격, 도착까지 남은 시간, 남은 정류소 수(개), 차량 유형, 열차 종류, 어른 운임,
  버스 등급, 운임, 종착역, 측정망, 미세먼지 농도, 초미세먼지 농도, 오존 농도, 이산화질소 농도, 통합대기환경수치 = 통합대기환경지수,
  지역명 = 지역, 경보 단계, 발령일, 발령 농도, 해제 농도, 정당명 = 정당,
  성별, 선거 당시 나이(세), 직업, 등록 상태, 득표수(표), 득표율, 선출 정수(명), 총 선거인 수(명), 총 투표자 수(명), 투표율, 사전투표자 수(명), 사전투표율,
  읍면동명 = 읍면동, 공약 수(개)]
roles:
  선거ID: "{}"
tools:
  list_city_bus_cities: {noun: 도시/곳, name: cityname, one: "{cityname}"}
  search_city_bus_routes: {noun: 노선/개, rows: <cityCode>의 시내버스 노선, one: "<cityCode>의 {routeno}번 시내버스 노선"}
  get_city_bus_route: {noun: 노선/개, one: <routeId>}
  list_city_bus_route_stops: {noun: 정류소/곳, name: nodenm, rows: "<routeId>[이/가] 정차하는 정류소(상행과 하행을 각각 셈)"}
  search_city_bus_stops: {noun: 정류소/곳, name: nodenm, rows: <cityCode>의 버스 정류소, one: "<cityCode>의 ‘{nodenm}’ 정류소"}
  list_city_bus_routes_at_stop: {noun: 노선/개, rows: <nodeid>에 서는 시내버스 노선}
  list_city_bus_arrivals: {noun: 버스/대, rows: <nodeId>에 지금 도착 예정인 버스}
  list_city_bus_positions: {noun: 버스/대, rows: <routeId>에서 지금 운행 중인 버스}
  list_train_provinces: {noun: 시도/곳, name: cityname, one: "{cityname}"}
  list_train_stations: {noun: 역/곳, name: nodename, rows: <cityCode>의 기차역, one: "<cityCode>의 {nodename}역"}
  search_train_timetable: {noun: 열차/편, rows: "{depPlandTime|date}에 <depPlaceId>에서 <arrPlaceId>까지 가는 열차"}
  search_express_bus_terminals: {noun: 터미널/곳, name: terminalNm, one: "{terminalNm} 터미널"}
  search_express_bus_timetable: {noun: 버스/편, rows: "{depPlandTime|date}에 <depTerminalId>에서 <arrTerminalId>까지 가는 고속버스"}
  search_metro_stations: {noun: 역/곳, name: subwayStationName, one: "도시철도 {subwayRouteName} {subwayStationName}역"}
  get_metro_timetable: {noun: 열차/편, rows: "<subwayStationId>의 {dailyTypeCode} 시간표에 있는 {upDownTypeCode} 열차"}
  search_air_stations: {noun: 측정소/곳, name: stationName, rows: "{mangName} 측정망의 대기 측정소"}
  list_air_station_readings: {noun: 측정 기록, rows: "<stationName>의 {dataTerm} 시간별 측정 기록", countable: false}
  list_air_province_readings: {noun: 측정소/곳, name: stationName, rows: "{sidoName} 지역의 대기 측정소(현재 측정값 기준)"}
  list_fine_dust_alerts: {noun: 특보, rows: ["{year}년에 내려진 {itemCode} 주의보·경보"]}
  list_elections: {noun: 선거, name: sgName, one: "{sgVotedate|date}에 치른 {sgName}"}
  list_election_constituencies: {noun: 선거구/곳, name: sggName, rows: "<sgId>의 {sdName} 지역 선거구"}
  list_election_candidates: {noun: 후보/명, name: name, rows: ["<sgId>에 등록한 {jdName} 후보(사퇴자 등 포함)", "<sgId>에 등록한 {sdName} 지역 후보(사퇴자 등 포함)"]}
  list_election_winners: {noun: 당선인/명, name: name, rows: [<sgId>의 당선인, "<sgId>의 {sdName} 지역 당선인"]}
  list_election_turnout: {noun: 지역/곳, one: "<sgId> 당시 {sdName} {wiwName}"}
  list_early_voting_turnout: {noun: 지역/곳, one: "<sgId>의 사전투표 {erVotingDiv} 집계에서 {sdName} {wiwName}"}
  list_polling_places: {noun: 투표소/곳, name: psName, rows: "<sgId> 당시 {sdName} {wiwName}의 선거일 투표소"}
