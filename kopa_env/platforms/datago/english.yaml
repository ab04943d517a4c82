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
  relay_statute_list:
    description: The data portal's relay of the list of statutes in force. It filters by name only and has no texts
    params:
      query: {label: Statute name, hint: "* for all"}
  relay_admin_rule_list:
    description: The data portal's relay of the list of administrative rules. It filters by name only and has no texts
    params:
      query: {label: Rule name, hint: "* for all"}
  relay_ordinance_list:
    description: The data portal's relay of the list of local ordinances. It filters by name only and has no texts
    params:
      query: {label: Ordinance name, hint: "* for all"}
  relay_constitutional_decision_list:
    description: The data portal's relay of the list of Constitutional Court decisions. It filters by name only and has no texts
    params:
      query: {label: Case name, hint: "* for all"}
  relay_statute_interpretation_list:
    description: The data portal's relay of the list of statutory interpretations. It filters by name only and has no texts
    params:
      query: {label: Title of the matter, hint: "* for all"}
  relay_legal_term_list:
    description: The data portal's relay of the list of legal terms. It filters by name only and has no texts
    params:
      query: {label: Term, hint: "* for all"}
  relay_treaty_list:
    description: The data portal's relay of the list of treaties. It filters by name only and has no texts
    params:
      query: {label: Treaty name, hint: "* for all"}
  search_government_agency_codes:
    description: Seven-digit standard codes of government bodies, by name
    params:
      full_nm: {label: Agency name}
      org_cd: {label: Agency code}
      stop_selt: {label: Abolished or not, enum: {0: in use, 1: abolished}}
  list_tago_arrival_coverage:
    description: Areas that TAGO's arrival service covers, with their codes
    params: {}
  list_tago_position_coverage:
    description: Areas that TAGO's position service covers, with their codes
    params: {}
  list_tago_stop_coverage:
    description: Areas that TAGO's stop service covers, with their codes
    params: {}
  locate_approaching_city_bus:
    description: Current coordinates of the vehicle that is approaching one stop on a given route
    params:
      cityCode: {label: Bus city code}
      routeId: {label: Route ID}
      nodeId: {label: Stop ID}
  search_car_share_zones_by_address:
    description: Car-sharing zones by a part of their address
    params:
      zoneAddr: {label: Address, hint: "e.g. ‘서울’, ‘수원시’"}
  search_car_share_zones_by_name:
    description: Car-sharing zones by their name
    params:
      zoneName: {label: Name of the car-sharing zone, hint: "e.g. ‘공영주차장’, ‘우체국’"}
  find_car_share_zones_nearby:
    description: Car-sharing zones within a radius of a point
    params:
      latitude: {label: Latitude}
      longitude: {label: Longitude}
      radius: {label: Radius (km), hint: at most 10}
  list_domestic_airlines:
    description: Airlines that fly domestic routes, with their IDs
    params: {}
  list_domestic_airports:
    description: Airports with domestic flights, with their IDs
    params: {}
  search_domestic_flights:
    description: One day's domestic flights between two airports, with fares by cabin
    params:
      depAirportId: {label: Departure airport ID}
      arrAirportId: {label: Arrival airport ID}
      depPlandTime: {label: Departure date, hint: "YYYYMMDD, today if empty"}
      airlineId: {label: Airline ID}
  search_ferry_ports:
    description: Ports of call of coastal ferries, with their IDs
    params:
      nodeNm: {label: Port name}
  list_ferry_terminals:
    description: Addresses and phone numbers of ferry terminals
    params: {}
  list_ferry_vessel_types:
    description: Kinds of passenger vessel, with their codes
    params: {}
  search_ferry_sailings:
    description: Ferries that leave one port on one day, with destination and price
    params:
      depNodeId: {label: Departure port ID}
      depPlandTime: {label: Departure date, hint: "YYYYMMDD, today if empty"}
  search_coach_tracking_terminals:
    description: Three-digit terminal codes for tracking express buses. They differ from the IDs for timetables
    params:
      tmnNm: {label: Terminal name}
  list_coach_destinations:
    description: Places that express buses reach from one terminal, with their terminal codes
    params:
      depTmnCd: {label: Departure terminal code, hint: three digits}
  track_coaches_en_route:
    description: Whereabouts and expected arrival of express buses that have already left today. Later departures are absent
    params:
      depTmnCd: {label: Departure terminal code, hint: three digits}
      arrTmnCd: {label: Arrival terminal code, hint: three digits}
  list_coach_region_codes:
    description: The table of region codes of TAGO's express bus service
    params: {}
  list_intercity_region_codes:
    description: The table of region codes by which intercity terminals are filtered
    params: {}
  search_intercity_terminals:
    description: Intercity (‘시외’) terminals and their numbers
    params:
      terminalNm: {label: Terminal name}
      cityCode: {label: Region code of the terminal}
  list_intercity_grades:
    description: The table of grade codes of intercity (‘시외’) services
    params: {}
  search_intercity_departures:
    description: One day's intercity (‘시외’) services between two intercity terminals
    params:
      depTerminalId: {label: Departure intercity terminal number}
      arrTerminalId: {label: Arrival intercity terminal number}
      depPlandTime: {label: Departure date, hint: "YYYYMMDD, today if empty"}
  list_scooter_operators:
    description: Operators of shared electric scooters, by area
    params:
      providerName: {label: Operator name}
      cityName: {label: Area name}
  list_shared_scooters:
    description: Coordinates and battery of one operator's shared scooters in one area
    params:
      providerName: {label: Operator name}
      cityCode: {label: Scooter area number}
  search_gbis_routes:
    description: Routes across Gyeonggi by number, in its own bus system (GBIS)
    params:
      keyword: {label: Route number}
  get_gbis_route:
    description: One route in GBIS, with its operating company, phone number and headways
    params:
      routeId: {label: Gyeonggi route ID, hint: "digits only, without GGB"}
  list_gbis_route_stations:
    description: The stations of one GBIS route, and where it turns back
    params:
      routeId: {label: Gyeonggi route ID, hint: "digits only, without GGB"}
  list_gbis_route_shape:
    description: The points that draw one GBIS route on a map
    params:
      routeId: {label: Gyeonggi route ID, hint: "digits only, without GGB"}
  search_gbis_stations:
    description: Stations across Gyeonggi by a keyword, in GBIS
    params:
      keyword: {label: Stop name or number}
  get_gbis_station:
    description: One GBIS station by its ID
    params:
      stationId: {label: Gyeonggi stop ID, hint: "digits only, without GGB"}
  find_gbis_stations_around:
    description: GBIS stations within 500m of a point
    params:
      x: {label: Longitude}
      y: {label: Latitude}
  list_gbis_station_routes:
    description: The routes through one GBIS station, and where each is heading
    params:
      stationId: {label: Gyeonggi stop ID, hint: "digits only, without GGB"}
  list_gbis_predictions:
    description: Predictions and crowding on board at one GBIS station, by route
    params:
      stationId: {label: Gyeonggi stop ID, hint: "digits only, without GGB"}
  get_gbis_prediction:
    description: One GBIS prediction, for a given route, station and place on the route
    params:
      stationId: {label: Gyeonggi stop ID, hint: "digits only, without GGB"}
      routeId: {label: Gyeonggi route ID, hint: "digits only, without GGB"}
      staOrder: {label: Place of the stop on the route}
  list_gbis_vehicles:
    description: Free seats and crowding of the vehicles on one GBIS route
    params:
      routeId: {label: Gyeonggi route ID, hint: "digits only, without GGB"}
  list_air_forecasts:
    description: AirKorea's forecasts by region for the day of issue and the next. They are not measurements
    params:
      searchDate: {label: Day of issue, hint: YYYY-MM-DD}
      informCode: {label: Pollutant, enum: {PM10: fine dust, PM25: ultrafine dust, O3: ozone}}
  list_weekly_dust_outlooks:
    description: The weekly outlook for PM2.5, as low or high, over four days that start three days ahead
    params:
      searchDate: {label: Day of issue, hint: YYYY-MM-DD}
  list_high_dust_forecasts:
    description: Marks with O the parts of the capital area where PM2.5 is forecast to exceed 50㎍/㎥
    params:
      searchDate: {label: Day of issue, hint: YYYY-MM-DD}
  compare_provinces_air:
    description: One pollutant's recent averages, with the 17 provinces side by side as columns
    params:
      itemCode: {label: Pollutant, enum: {PM10: fine dust, PM25: ultrafine dust, O3: ozone, NO2: nitrogen dioxide, CO: carbon monoxide, SO2: sulphur dioxide}}
      dataGubun: {label: Averaging period, enum: {HOUR: hourly, DAILY: daily}}
      searchCondition: {label: Span of the daily figures, enum: {WEEK: a week, MONTH: a month}}
  compare_counties_air:
    description: Hourly concentrations for each municipality of a province, averaged over the municipality's monitors
    params:
      sidoName: {label: Province, hint: "two-syllable name, e.g. ‘서울’, ‘경기’, ‘충북’"}
      searchCondition: {label: Period, enum: {HOUR: the last hour, DAILY: the last day}}
  get_air_index_driver:
    description: One monitor's current CAI value, and the main pollutant behind it
    params:
      stationName: {label: Station name}
  list_ozone_advisories:
    description: Days and zones of past ozone advisories, with the peak level
    params:
      year: {label: Year, hint: YYYY}
  list_yellow_sand_advisories:
    description: Days and areas of past yellow sand events
    params:
      year: {label: Year, hint: YYYY}
  list_airkorea_key_usage:
    description: How often the caller's key called each AirKorea operation on one day
    params:
      searchDate: {label: Day, hint: YYYY-MM-DD}
  list_candidate_withdrawals:
    description: Registered candidates who withdrew, died or were disqualified, with the day and the reason
    params:
      sgId: {label: Election ID}
      sgTypecode: {label: Election type code}
      sdName: {label: Province, hint: "full name at the time of the election, e.g. ‘서울특별시’"}
      sggName: {label: Constituency}
  list_preliminary_candidates:
    description: Preliminary candidates, who campaigned before formal registration. Some never reached the ballot
    params:
      sgId: {label: Election ID}
      sgTypecode: {label: Election type code}
      sdName: {label: Province, hint: "full name at the time of the election, e.g. ‘서울특별시’"}
      sggName: {label: Constituency}
  list_preliminary_withdrawals:
    description: People who quit or were disqualified while preliminary candidates, with the day and the reason
    params:
      sgId: {label: Election ID}
      sgTypecode: {label: Election type code}
      sdName: {label: Province, hint: "full name at the time of the election, e.g. ‘서울특별시’"}
      sggName: {label: Constituency}
  list_nec_education_codes:
    description: The election commission's code table for schooling
    params:
      sgId: {label: Election ID}
  list_nec_occupation_codes:
    description: The election commission's code table for jobs
    params:
      sgId: {label: Election ID}
  list_ballot_counting_centres:
    description: Buildings and addresses of the centres where ballot boxes are opened
    params:
      sgId: {label: Election ID}
      sdName: {label: Province, hint: "full name at the time of the election, e.g. ‘서울특별시’"}
      wiwName: {label: Municipality}
  list_early_voting_sites:
    description: The early voting site of each town. They differ from the places used on election day
    params:
      sgId: {label: Election ID}
      sdName: {label: Province, hint: "full name at the time of the election, e.g. ‘서울특별시’"}
      wiwName: {label: Municipality}
  list_voter_rolls_by_constituency:
    description: Men and women on the final roll, by constituency
    params:
      sgId: {label: Election ID}
      sgTypecode: {label: Election type code}
      sdName: {label: Province, hint: "full name at the time of the election, e.g. ‘서울특별시’"}
      wiwName: {label: Municipality}
  list_voter_rolls_by_county:
    description: Men and women on the final roll, by municipality
    params:
      sgId: {label: Election ID}
      sdName: {label: Province, hint: "full name at the time of the election, e.g. ‘서울특별시’"}
  list_voter_rolls_by_town:
    description: Men and women on the final roll, by town
    params:
      sgId: {label: Election ID}
      sdName: {label: Province, hint: "full name at the time of the election, e.g. ‘서울특별시’"}
      wiwName: {label: Municipality}
  list_voter_rolls_by_precinct:
    description: Men and women on the final roll, by precinct
    params:
      sgId: {label: Election ID}
      sdName: {label: Province, hint: "full name at the time of the election, e.g. ‘서울특별시’"}
      wiwName: {label: Municipality}
  list_campaign_offices:
    description: Campaign offices that registered candidates reported, and where they are
    params:
      sgId: {label: Election ID}
      sgTypecode: {label: Election type code}
      sdName: {label: Province, hint: "full name at the time of the election, e.g. ‘서울특별시’"}
      wiwName: {label: Municipality}
  list_preliminary_campaign_offices:
    description: Filings by preliminary candidates that they set up a campaign office
    params:
      sgId: {label: Election ID}
      sgTypecode: {label: Election type code}
      sdName: {label: Province, hint: "full name at the time of the election, e.g. ‘서울특별시’"}
      wiwName: {label: Municipality}
  list_party_campaign_offices:
    description: Offices that parties kept in each municipality during a campaign. They are not any legislator's own
    params:
      sgId: {label: Election ID}
      sdName: {label: Province, hint: "full name at the time of the election, e.g. ‘서울특별시’"}
  list_unopposed_candidates:
    description: People who registered in constituencies where no poll was held for want of a rival
    params:
      sgId: {label: Election ID}
      sgTypecode: {label: Election type code, hint: "for provincial and municipal councils, e.g. 5, 6"}
      sdName: {label: Province, hint: "full name at the time of the election, e.g. ‘서울특별시’"}
  list_unopposed_winners:
    description: People who took a seat without a poll. Those chosen by ballot are absent
    params:
      sgId: {label: Election ID}
      sgTypecode: {label: Election type code, hint: "for provincial and municipal councils, e.g. 5, 6"}
      sdName: {label: Province, hint: "full name at the time of the election, e.g. ‘서울특별시’"}
  list_presidential_poll_history:
    description: The chronology of presidential polls, with the weekday and the winner of each
    params: {}
  list_assembly_poll_history:
    description: The chronology of parliamentary polls, with the weekday and the campaign length of each
    params: {}
  list_local_poll_history:
    description: The chronology of nationwide local polls, with the seats and national turnout for each office
    params: {}
  list_by_election_days:
    description: One year's by-elections, with the day and the seats for each office
    params:
      elctYear: {label: Year of the poll, hint: YYYY}
  list_by_election_seats:
    description: The seats of one year's by-elections, and whether each was a rerun or a vacancy
    params:
      elctYear: {label: Year of the poll, hint: YYYY}
  list_confirmed_by_elections:
    description: Seats for which a by-election has been confirmed, and why each fell vacant
    params:
      sgExctDate: {label: Day of the poll, hint: YYYYMMDD}
