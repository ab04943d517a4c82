# This platform's true links in the sandbox, model-labelled. kopa_env/sandbox/links.py explains the format.
format: 1
kinds:
  province:
    fields:
      datago: sdName ctpvNm
      list_train_provinces: cityname
      find_tm_coordinates: sidoName
      get_election_pledges: sidoName
    params: {datago: sdName locatadd_nm}
  short name of a province:
    fields: {list_air_province_readings: sidoName, compare_counties_air: sidoName, datago: districtName}
    params: {datago: sidoName addr zoneAddr}
  district:
    fields:
      datago: wiwName sggName cmtNm regionName
      list_city_bus_cities: cityname
      list_tago_*: cityname
      '*scooter*': cityname
      compare_counties_air: cityName
      -list_unopposed_*: sggName
      -list_confirmed_by_elections: sggName
    params: {datago: wiwName sggName locatadd_nm addr zoneAddr, list_scooter_operators: cityName}
  town:
    fields: {datago: locallow_nm umdName emdName}
    params: {datago: umdName locatadd_nm}
  full name of a place:
    fields: {datago: 지자체기관명}
    params: {datago: locatadd_nm}
  bus city:
    fields: {'*city_bus*': citycode, list_tago_*: citycode, '*scooter*': citycode}
    params: {'*city_bus*': cityCode, list_shared_scooters: cityCode}
  bus route id:
    fields: {'*city_bus*': routeid}
    params: {'*city_bus*': routeId}
  bus route number:
    fields: {datago: routeno routenm busRouteNo routeName}
    params: {datago: routeNo, search_gbis_routes: keyword}
  bus stop id:
    fields: {'*city_bus*': nodeid}
    params: {'*city_bus*': nodeid nodeId}
  bus stop name:
    fields: {datago: nodenm startnodenm endnodenm startStationName endStationName routeDestName, '*gbis*': stationName}
    params: {datago: nodeNm, search_gbis_stations: keyword, -search_ferry_ports: nodeNm}
  bus stop number:
    fields: {datago: nodeno mobileNo}
    params: {datago: nodeNo, search_gbis_stations: keyword}
  latitude near buses:
    fields: {datago: gpslati dmX y latitude}
    params: {datago: gpsLati y latitude}
  longitude near buses:
    fields: {datago: gpslong dmY x longitude}
    params: {datago: gpsLong x longitude}
  train province:
    fields: {list_train_provinces: citycode}
    params: {list_train_stations: cityCode}
  train station:
    fields: {list_train_stations: nodeid}
    params: {datago: depPlaceId arrPlaceId}
  train grade:
    fields: {datago: vehiclekndid}
    params: {datago: trainGradeCode}
  terminal id:
    fields: {'*express_bus*': terminalId}
    params: {'*express_bus*': depTerminalId arrTerminalId}
  terminal name:
    fields: {'*express_bus*': depPlaceNm arrPlaceNm terminalNm, datago: tmnNm depTmnNm arrTmnNm}
    params: {'*express_bus*': terminalNm, datago: tmnNm}
  express bus grade:
    fields: {'*express_bus*': gradeId}
    params: {datago: busGradeId}
  metro station id:
    fields: {datago: subwayStationId}
    params: {datago: subwayStationId}
  metro station name:
    fields: {datago: subwayStationNm endSubwayStationNm}
    params: {datago: subwayStationName}
  TM x:
    fields: {datago: tmX}
    params: {datago: tmX}
  TM y:
    fields: {datago: tmY}
    params: {datago: tmY}
  air station:
    fields: {datago: stationName msrstnName, '-*gbis*': stationName}
    params: {datago: stationName msrstnName}
  address of an air station:
    fields: {'*_air_stations': addr}
    params: {datago: addr}
  election:
    fields: {datago: sgId sgVotedate, list_presidential_poll_history: elctYmd, list_local_poll_history: elctYmd}
    params: {datago: sgId}
  office at stake:
    fields: {list_elections: sgTypecode, search_election_candidacies: sgTypecode}
    params: {datago: sgTypecode, -list_unopposed_*: sgTypecode}
  party on the ballot:
    fields: {datago: jdName partyName jd01 jd02 jd03 jd04 jd05 jd06 jd07}
    params: {datago: jdName partyName}
  candidate name:
    fields:
      datago: name krName sccnNm hbj01 hbj02 hbj03 hbj04 hbj05 hbj06 hbj07
      -list_unopposed_*: name
      -list_preliminary_withdrawals: name
    params: {datago: name}
  candidate id:
    fields: {datago: huboid}
    params: {datago: cnddtId}
  council seat:
    fields: {datago: elctKndCd, list_confirmed_by_elections: sgTypecode}
    params: {list_unopposed_*: sgTypecode}
  year of a by-election:
    fields: {datago: elctYear}
    params: {datago: elctYear}
  day of a by-election:
    fields: {list_by_election_*: elctYmd}
    params: {datago: sgExctDate}
  day of a forecast:
    fields: {datago: presnatnDt informData}
    params: {datago: searchDate, -list_airkorea_key_usage: searchDate}
  Gyeonggi route id:
    fields: {'*gbis*': routeId}
    params: {'*gbis*': routeId}
  Gyeonggi stop id:
    fields: {datago: stationId}
    params: {datago: stationId}
  place of a stop on its route:
    fields: {datago: staOrder stationSeq}
    params: {datago: staOrder}
  car-sharing zone:
    fields: {datago: zoneName}
    params: {datago: zoneName}
  address of a car-sharing zone:
    fields: {'*car_share*': address}
    params: {datago: zoneAddr}
  airline:
    fields: {datago: airlineId}
    params: {datago: airlineId}
  airport:
    fields: {datago: airportId}
    params: {datago: depAirportId arrAirportId}
  port id:
    fields: {search_ferry_ports: nodeId}
    params: {datago: depNodeId}
  port name:
    fields: {search_ferry_sailings: depPlaceNm arrPlaceNm}
    params: {search_ferry_ports: nodeNm}
  terminal code for tracking:
    fields: {datago: tmnCd arrTmnCd}
    params: {datago: depTmnCd arrTmnCd}
  region of a terminal:
    fields: {'*_region_codes': cityCode, list_train_provinces: citycode}
    params: {search_intercity_terminals: cityCode}
  intercity terminal id:
    fields: {search_intercity_terminals: terminalId}
    params: {search_intercity_departures: depTerminalId arrTerminalId}
  intercity terminal name:
    fields: {search_intercity_departures: depPlaceNm arrPlaceNm}
    params: {search_intercity_terminals: terminalNm}
  scooter operator:
    fields: {datago: providername}
    params: {datago: providerName}
  ministry:
    fields: {datago: 소관부처코드 질의기관코드 org_cd}
    params: {datago: org_cd}
  provincial government:
    fields: {datago: 질의기관코드 org_cd}
    params: {datago: org_cd}
  name of a government body:
    fields: {datago: 소관부처명 질의기관명}
    params: {datago: full_nm}
  statute serial:
    fields: {datago: 법령일련번호}
  statute id:
    fields: {datago: 법령ID}
  statute name:
    fields: {datago: 법령명한글}
    params: {relay_statute_list: query}
  number of a statute:
    fields: {relay_statute_list: 공포번호}
  day a statute was promulgated:
    fields: {relay_statute_list: 공포일자}
  day a statute took effect:
    fields: {relay_statute_list: 시행일자}
  legal term:
    fields: {datago: 법령용어명}
    params: {relay_legal_term_list: query}
  constitutional serial:
    fields: {datago: 헌재결정례일련번호}
  constitutional case number:
    fields: {datago: 사건번호}
  constitutional title:
    fields: {datago: 사건명}
    params: {relay_constitutional_decision_list: query}
  interpretation serial:
    fields: {datago: 법령해석례일련번호}
  interpretation title:
    fields: {datago: 안건명}
    params: {relay_statute_interpretation_list: query}
  ordinance serial:
    fields: {datago: 자치법규일련번호}
  ordinance name:
    fields: {datago: 자치법규명}
    params: {relay_ordinance_list: query}
  day an ordinance was promulgated:
    fields: {relay_ordinance_list: 공포일자}
  rule serial:
    fields: {datago: 행정규칙일련번호}
  rule name:
    fields: {datago: 행정규칙명}
    params: {relay_admin_rule_list: query}
  day a rule was issued:
    fields: {datago: 발령일자}
  treaty serial:
    fields: {datago: 조약일련번호}
  treaty name:
    fields: {datago: 조약명}
    params: {relay_treaty_list: query}
