# This platform's true links in the sandbox, model-labelled. kopa_env/sandbox/links.py explains the format.
format: 1
kinds:
  province:
    fields:
      datago: sdName
      list_train_provinces: cityname
      find_tm_coordinates: sidoName
      get_election_pledges: sidoName
    params: {datago: sdName locatadd_nm}
  short name of a province:
    fields: {list_air_province_readings: sidoName, datago: districtName}
    params: {datago: sidoName addr}
  district:
    fields: {datago: wiwName sggName, list_city_bus_cities: cityname}
    params: {datago: wiwName sggName locatadd_nm addr}
  town:
    fields: {datago: locallow_nm umdName emdName}
    params: {datago: umdName locatadd_nm}
  full name of a place:
    params: {datago: locatadd_nm}
  bus city:
    fields: {'*city_bus*': citycode}
    params: {'*city_bus*': cityCode}
  bus route id:
    fields: {'*city_bus*': routeid}
    params: {'*city_bus*': routeId}
  bus route number:
    fields: {datago: routeno routenm busRouteNo}
    params: {datago: routeNo}
  bus stop id:
    fields: {'*city_bus*': nodeid}
    params: {'*city_bus*': nodeid nodeId}
  bus stop name:
    fields: {datago: nodenm startnodenm endnodenm}
    params: {datago: nodeNm}
  bus stop number:
    fields: {datago: nodeno}
    params: {datago: nodeNo}
  latitude near buses:
    fields: {datago: gpslati dmX}
    params: {datago: gpsLati}
  longitude near buses:
    fields: {datago: gpslong dmY}
    params: {datago: gpsLong}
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
    fields: {datago: terminalId}
    params: {datago: depTerminalId arrTerminalId}
  terminal name:
    fields: {datago: depPlaceNm arrPlaceNm}
    params: {datago: terminalNm}
  express bus grade:
    fields: {datago: gradeId}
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
    fields: {datago: stationName msrstnName}
    params: {datago: stationName msrstnName}
  address of an air station:
    fields: {'*_air_stations': addr}
    params: {datago: addr}
  election:
    fields: {datago: sgId sgVotedate}
    params: {datago: sgId}
  office at stake:
    fields: {datago: sgTypecode}
    params: {datago: sgTypecode}
  party on the ballot:
    fields: {datago: jdName partyName jd01 jd02 jd03 jd04 jd05 jd06 jd07}
    params: {datago: jdName partyName}
  candidate name:
    fields: {datago: name krName hbj01 hbj02 hbj03 hbj04 hbj05 hbj06 hbj07}
    params: {datago: name}
  candidate id:
    fields: {datago: huboid}
    params: {datago: cnddtId}
