# Model-written, from spec.yaml.
format: 1
title: Public Data Portal
tools:
  search_legal_dong_codes:
    description: Ten-digit legal dong codes, by a place name in the address. The first five digits are the municipality code
    params:
      locatadd_nm: {label: Area address, hint: e.g. ‘경기도 수원시’}
  list_city_bus_cities:
    description: Cities with city bus information, and their city codes. Seoul is absent
    params: {}
  search_city_bus_routes:
    description: City bus routes of one city, with route ID, origin and terminus, and first and last bus
    params:
      cityCode: {label: Bus city code}
      routeNo: {label: Route number}
  get_city_bus_route:
    description: Headways by day of week and service hours of one city bus route
    params:
      cityCode: {label: Bus city code}
      routeId: {label: Route ID}
  list_city_bus_route_stops:
    description: Stops of a city bus route, in running order
    params:
      cityCode: {label: Bus city code}
      routeId: {label: Route ID}
  search_city_bus_stops:
    description: Bus stops of one city by name or number, with stop ID and coordinates
    params:
      cityCode: {label: Bus city code}
      nodeNm: {label: Stop name}
      nodeNo: {label: Stop number}
  find_city_bus_stops_nearby:
    description: Bus stops within 500m of a latitude and longitude
    params:
      gpsLati: {label: Latitude}
      gpsLong: {label: Longitude}
  list_city_bus_routes_at_stop:
    description: City bus routes that serve one stop
    params:
      cityCode: {label: Bus city code}
      nodeid: {label: Stop ID}
  list_city_bus_arrivals:
    description: City buses arriving soon at one stop, and time left
    params:
      cityCode: {label: Bus city code}
      nodeId: {label: Stop ID}
  get_city_bus_route_arrival:
    description: When one route's bus arrives at one stop
    params:
      cityCode: {label: Bus city code}
      nodeId: {label: Stop ID}
      routeId: {label: Route ID}
  list_city_bus_positions:
    description: Vehicle numbers and positions of the buses now running on one route
    params:
      cityCode: {label: Bus city code}
      routeId: {label: Route ID}
  list_train_provinces:
    description: Province codes used to find train stations
    params: {}
  list_train_stations:
    description: Train stations in one province, and their IDs
    params:
      cityCode: {label: Train province code}
  list_train_grades:
    description: Kinds of train, such as KTX and Mugunghwa, and their codes
    params: {}
  search_train_timetable:
    description: Departure and arrival times and fares of one day's trains between two train stations
    params:
      depPlaceId: {label: Departure train station ID}
      arrPlaceId: {label: Arrival train station ID}
      depPlandTime: &departure_date {label: Departure date, hint: "YYYYMMDD, today if empty"}
      trainGradeCode: {label: Train kind code}
  search_express_bus_terminals:
    description: Express bus terminals by name
    params:
      terminalNm: {label: Terminal name}
  list_express_bus_grades:
    description: Express bus grades, such as deluxe and premium, and their codes
    params: {}
  search_express_bus_timetable:
    description: Departure and arrival times and fares of one day's express buses between two terminals
    params:
      depTerminalId: {label: Departure terminal ID}
      arrTerminalId: {label: Arrival terminal ID}
      depPlandTime: *departure_date
      busGradeId: {label: Bus grade code}
  search_metro_stations:
    description: Metro stations in Busan, Daegu, Gwangju, Daejeon etc. by name. A transfer station has a different ID on each line
    params:
      subwayStationName: {label: Station name, hint: drop the final ‘역’ (station)}
  get_metro_timetable:
    description: Train timetable of one metro station, by day of week and direction
    params:
      subwayStationId: {label: Metro station ID}
      dailyTypeCode: {label: Day of week, enum: {"01": weekday, "02": Saturday, "03": Sunday}}
      upDownTypeCode: {label: Direction, enum: {U: upbound, D: downbound}}
  list_metro_exit_buses:
    description: Numbers of connecting buses at each exit of a metro station
    params:
      subwayStationId: {label: Metro station ID}
  list_metro_exit_facilities:
    description: Facilities near each exit of a metro station
    params:
      subwayStationId: {label: Metro station ID}
  find_tm_coordinates:
    description: TM coordinates of an eup/myeon/dong by name. Includes other areas of the same name
    params:
      umdName: {label: Eup/myeon/dong name}
  find_nearest_air_stations:
    description: The three air monitoring stations nearest to TM coordinates, nearest first
    params:
      tmX: {label: TM X coordinate}
      tmY: {label: TM Y coordinate}
  search_air_stations:
    description: Air monitoring stations by address or name, with network, year installed and coordinates
    params:
      addr: {label: Address, hint: e.g. ‘경기 수원시’}
      stationName: {label: Monitoring station name}
  list_air_station_readings:
    description: Hourly pollutant concentrations and grades at one air monitoring station, latest first
    params:
      stationName: {label: Monitoring station name}
      dataTerm: {label: Query period, enum: {DAILY: past day, MONTH: past month, 3MONTH: past three months}}
  list_air_province_readings:
    description: Current pollutant concentrations and grades at all air monitoring stations in one province
    params:
      sidoName: {label: Province name, hint: "two-character name or ‘전국’ nationwide, e.g. ‘서울’, ‘경기’, ‘충북’"}
  list_bad_air_stations:
    description: Monitoring stations nationwide whose comprehensive air quality index is now bad or worse
    params: {}
  list_air_daily_means:
    description: Daily mean pollutant concentrations at air monitoring stations over a given period
    params:
      inqBginDt: {label: Query start date, hint: YYYYMMDD}
      inqEndDt: {label: Query end date, hint: YYYYMMDD}
      msrstnName: {label: Monitoring station name}
  list_air_monthly_means:
    description: Monthly mean pollutant concentrations at air monitoring stations over a given period
    params:
      inqBginMm: {label: Query start month, hint: YYYYMM}
      inqEndMm: {label: Query end month, hint: YYYYMM}
      msrstnName: {label: Monitoring station name}
  list_fine_dust_alerts:
    description: Fine dust advisories and warnings issued in one year, with region, times issued and lifted, and concentration
    params:
      year: {label: Year, hint: YYYY}
      itemCode: {label: Item, enum: {PM10: fine dust, PM25: ultrafine dust}}
  list_elections:
    description: Election IDs and election type codes of past elections. A row with code 0 names that day's elections as a whole
    params: {}
  list_election_counties:
    description: Province and municipality names at the time of one election
    params:
      sgId: {label: Election ID}
      sdName: &province_name {label: Province name, hint: "full name at the time of the election, e.g. ‘서울특별시’"}
  list_election_constituencies:
    description: Constituencies of one election, and seats to fill
    params:
      sgId: {label: Election ID}
      sgTypecode: {label: Election type code}
  list_election_parties:
    description: Parties that took part in one election
    params:
      sgId: {label: Election ID}
  list_election_candidates:
    description: Candidates registered in one election, with party, age, occupation and withdrawal status
    params:
      sgId: {label: Election ID}
      sgTypecode: {label: Election type code}
      sdName: *province_name
      sggName: {label: Constituency name}
      jdName: {label: Party name}
  search_election_candidacies:
    description: Candidacies in past elections and whether elected, by name. Includes namesakes
    params:
      name: {label: Full name}
  list_election_winners:
    description: Winners of one election, their votes and vote share
    params:
      sgId: {label: Election ID}
      sgTypecode: {label: Election type code}
      sdName: *province_name
      sggName: {label: Constituency name}
  list_election_tallies:
    description: Vote counts of constituencies by municipality, with total rows. Up to 15 candidates, as columns
    params:
      sgId: {label: Election ID}
      sgTypecode: {label: Election type code}
      sdName: *province_name
      sggName: {label: Constituency name}
      wiwName: {label: Municipality name}
  list_election_turnout:
    description: Electors, voters and turnout of one election by municipality, with total rows
    params:
      sgId: {label: Election ID}
      sgTypecode: {label: Election type code}
      sdName: *province_name
      wiwName: {label: Municipality name}
  list_early_voting_turnout:
    description: Early voters and early voting turnout of one election by municipality, with total rows
    params:
      sgId: {label: Election ID}
      erVotingDiv: {label: Early voting day, enum: {"0": all, "1": first day, "2": second day}}
      sdName: *province_name
      wiwName: {label: Municipality name}
  list_polling_places:
    description: Election-day polling places of one election, and their buildings and floors
    params:
      sgId: {label: Election ID}
      sdName: *province_name
      wiwName: {label: Municipality name}
  get_election_pledges:
    description: Election pledges of winners for president, local government head or education superintendent. Up to ten pledges, as columns
    params:
      sgId: {label: Election ID}
      sgTypecode: {label: Election type code}
      cnddtId: {label: Candidate ID}
  list_party_policies:
    description: Policy pledges that a party made in one election. Up to ten pledges, as columns
    params:
      sgId: {label: Election ID}
      partyName: {label: Party name}
