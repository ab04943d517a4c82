# Four agencies behind one gateway and one key, each with its own format switch, envelope and page limit.
format: 1
platform:
  name: datago
  title: 공공데이터포털
  domain: district
  base_url: https://apis.data.go.kr
  dialect: datago
  key: {param: serviceKey, apply_at: "https://www.data.go.kr"}
  # The gateway counts per operation: 10,000 a day for TAGO and vote results, but only 500 for AirKorea.
  quota: {per_second: 30, per_day: 10000}
  probe: {tool: list_city_bus_cities}
  licence: Set per dataset, and each service needs its own application. Vote results are unrestricted; AirKorea
    requires credit to 환경부/한국환경공단 and use for the stated purpose only; the rest are unconfirmed.
  messages:
    bad_key: {code: 30, message: SERVICE_KEY_IS_NOT_REGISTERED_ERROR}
    missing: {code: 11, message: NO_MANDATORY_REQUEST_PARAMETERS_ERROR}
    bad_value: {code: 10, message: INVALID_REQUEST_PARAMETER_ERROR}
    page_size: {code: 10, message: INVALID_REQUEST_PARAMETER_ERROR}
    transient:
      - {code: 01, message: APPLICATION_ERROR}
      - {code: 05, message: SERVICETIMEOUT_ERROR}
      - {code: 23, message: LIMITED_NUMBER_OF_SERVICE_REQUESTS_PER_SECOND_EXCEEDS_ERROR}
# TAGO and AirKorea state no largest page.
paging: {params: [pageNo, numOfRows], default_size: 10}
tools:
  - name: search_legal_dong_codes
    operation: 1741000/StanReginCd/getStanReginCdList
    description: 주소에 들어가는 지명으로 열 자리 법정동코드를 찾습니다. 앞 다섯 자리가 시군구 코드입니다.
    attested: client
    wire: {path: /1741000/StanReginCd/getStanReginCdList, dialect: hub, root: StanReginCd, constants: {type: json}}
    paging: {params: [pageNo, numOfRows], default_size: 10, max_size: 1000}
    params:
      locatadd_nm: {label: 지역 주소명, hint: "예: 경기도 수원시", match: contains}
    fields: {
      region_cd: 법정동코드, locatadd_nm: 지역 주소명, locallow_nm: 최하위 지역명, sido_cd: 시도 부분(두 자리),
      sgg_cd: 시군구 부분(세 자리), umd_cd: 읍면동 부분(세 자리), ri_cd: 리 부분(두 자리),
      locathigh_cd: 상위 지역 코드, locat_order: 서열, locat_rm: 비고, adpt_de: 생성일,
    }

  # TAGO: city buses
  - name: list_city_bus_cities
    domain: traffic
    operation: 1613000/BusRouteInfoInqireService/getCtyCodeList
    description: 시내버스 정보가 있는 도시와 그 도시코드를 조회합니다. 서울은 없습니다.
    attested: documented
    wire: {path: /1613000/BusRouteInfoInqireService/getCtyCodeList, constants: {_type: json}}
    paging: none
    fields: {citycode: 버스 도시코드, cityname: 도시명}

  - name: search_city_bus_routes
    domain: traffic
    operation: 1613000/BusRouteInfoInqireService/getRouteNoList
    description: 한 도시의 시내버스 노선을 찾습니다. 노선ID, 기점과 종점, 첫차와 막차가 나옵니다.
    attested: recorded
    wire: {path: /1613000/BusRouteInfoInqireService/getRouteNoList, constants: {_type: json}}
    params:
      cityCode: &bus_city {label: 버스 도시코드, required: true}
      routeNo: {label: 노선번호, match: contains}
    fields: {
      routeid: 노선ID, routeno: 노선번호, routetp: 노선 유형, startnodenm: 기점, endnodenm: 종점,
      startvehicletime: 첫차 시각(HHMM), endvehicletime: 막차 시각(HHMM),
    }

  - name: get_city_bus_route
    domain: traffic
    operation: 1613000/BusRouteInfoInqireService/getRouteInfoIem
    description: 시내버스 노선 하나의 요일별 배차 간격과 운행 시간을 조회합니다.
    attested: documented
    wire: {path: /1613000/BusRouteInfoInqireService/getRouteInfoIem, constants: {_type: json}}
    paging: none
    params:
      cityCode: *bus_city
      routeId: &route {label: 노선ID, required: true}
    fields: {
      routeid: 노선ID, routeno: 노선번호, routetp: 노선 유형, startnodenm: 기점, endnodenm: 종점,
      startvehicletime: 첫차 시각(HHMM), endvehicletime: 막차 시각(HHMM), intervaltime: 평일 배차 간격(분),
      intervalsattime: 토요일 배차 간격(분), intervalsuntime: 일요일 배차 간격(분),
    }

  - name: list_city_bus_route_stops
    domain: traffic
    operation: 1613000/BusRouteInfoInqireService/getRouteAcctoThrghSttnList
    description: 시내버스 노선이 서는 정류소를 운행 순서대로 조회합니다.
    attested: recorded
    wire: {path: /1613000/BusRouteInfoInqireService/getRouteAcctoThrghSttnList, constants: {_type: json}}
    params:
      cityCode: *bus_city
      routeId: *route
    fields: {
      nodeord: 정류소 순번, nodeid: 정류소ID, nodenm: 정류소명, nodeno: 정류소번호, updowncd: "방향(0 상행, 1 하행)",
      routeid: 노선ID, gpslati: 위도, gpslong: 경도,
    }

  - name: search_city_bus_stops
    domain: traffic
    operation: 1613000/BusSttnInfoInqireService/getSttnNoList
    description: 한 도시의 버스 정류소를 이름이나 번호로 찾습니다. 정류소ID와 좌표가 나옵니다.
    attested: recorded
    wire: {path: /1613000/BusSttnInfoInqireService/getSttnNoList, constants: {_type: json}}
    params:
      cityCode: *bus_city
      nodeNm: {label: 정류소명, match: contains}
      nodeNo: {label: 정류소번호}
    fields: {nodeid: 정류소ID, nodenm: 정류소명, nodeno: 정류소번호, gpslati: 위도, gpslong: 경도}

  - name: find_city_bus_stops_nearby
    domain: traffic
    operation: 1613000/BusSttnInfoInqireService/getCrdntPrxmtSttnList
    description: 위도·경도에서 500m 안에 있는 버스 정류소를 찾습니다.
    attested: documented
    wire: {path: /1613000/BusSttnInfoInqireService/getCrdntPrxmtSttnList, constants: {_type: json}}
    order: >-
      (gpslati - :gpsLati) * (gpslati - :gpsLati) * 111 * 111 + (gpslong - :gpsLong) * (gpslong - :gpsLong) * 89 * 89
    params:
      gpsLati:
        label: 위도
        type: number
        required: true
        # Kilometres to a degree, at Korea's latitude.
        sql: >-
          (gpslati - :gpsLati) * (gpslati - :gpsLati) * 111 * 111
          + (gpslong - :gpsLong) * (gpslong - :gpsLong) * 89 * 89 <= 0.5 * 0.5
      gpsLong: {label: 경도, type: number, required: true, sql: "gpslong != ''"}
    fields: {nodeid: 정류소ID, nodenm: 정류소명, citycode: 버스 도시코드, gpslati: 위도, gpslong: 경도}

  - name: list_city_bus_routes_at_stop
    domain: traffic
    operation: 1613000/BusSttnInfoInqireService/getSttnThrghRouteList
    description: 한 정류소에 서는 시내버스 노선을 조회합니다.
    attested: documented
    wire: {path: /1613000/BusSttnInfoInqireService/getSttnThrghRouteList, constants: {_type: json}}
    params:
      cityCode: *bus_city
      nodeid: &stop {label: 정류소ID, required: true}
    fields: {routeid: 노선ID, routeno: 노선번호, routetp: 노선 유형, startnodenm: 기점, endnodenm: 종점}

  - name: list_city_bus_arrivals
    domain: traffic
    operation: 1613000/ArvlInfoInqireService/getSttnAcctoArvlPrearngeInfoList
    description: 한 정류소에 곧 도착할 시내버스와 남은 시간을 조회합니다.
    attested: documented
    wire: {path: /1613000/ArvlInfoInqireService/getSttnAcctoArvlPrearngeInfoList, constants: {_type: json}}
    realtime: true
    params:
      cityCode: *bus_city
      nodeId: *stop
    fields: &arrival {
      routeno: 노선번호, routeid: 노선ID, arrtime: 도착까지 남은 시간(초), arrprevstationcnt: 남은 정류소 수,
      vehicletp: 차량 유형, routetp: 노선 유형, nodeid: 정류소ID, nodenm: 정류소명,
    }

  - name: get_city_bus_route_arrival
    domain: traffic
    operation: 1613000/ArvlInfoInqireService/getSttnAcctoSpcifyRouteBusArvlPrearngeInfoList
    description: 한 노선의 버스가 한 정류소에 언제 도착하는지 조회합니다.
    attested: documented
    wire:
      path: /1613000/ArvlInfoInqireService/getSttnAcctoSpcifyRouteBusArvlPrearngeInfoList
      constants: {_type: json}
    realtime: true
    params:
      cityCode: *bus_city
      nodeId: *stop
      routeId: *route
    fields: *arrival

  - name: list_city_bus_positions
    domain: traffic
    operation: 1613000/BusLcInfoInqireService/getRouteAcctoBusLcList
    description: 한 노선에서 지금 운행 중인 버스의 차량번호와 위치를 조회합니다.
    attested: documented
    wire: {path: /1613000/BusLcInfoInqireService/getRouteAcctoBusLcList, constants: {_type: json}}
    realtime: true
    params:
      cityCode: *bus_city
      routeId: *route
    fields: {
      vehicleno: 차량번호, nodeord: 정류소 순번, nodenm: 정류소명, nodeid: 정류소ID, routenm: 노선번호,
      routetp: 노선 유형, gpslati: 위도, gpslong: 경도,
    }

  # TAGO: trains, express buses and metros
  - name: list_train_provinces
    domain: traffic
    operation: 1613000/TrainInfo/GetCtyCodeList
    description: 기차역을 찾을 때 쓰는 시도 코드를 조회합니다.
    attested: client
    wire: {path: /1613000/TrainInfo/GetCtyCodeList, constants: {_type: json}}
    paging: none
    fields: {citycode: 열차 시도코드, cityname: 시도명}

  - name: list_train_stations
    domain: traffic
    operation: 1613000/TrainInfo/GetCtyAcctoTrainSttnList
    description: 한 시도에 있는 기차역과 그 ID를 조회합니다.
    attested: client
    wire: {path: /1613000/TrainInfo/GetCtyAcctoTrainSttnList, constants: {_type: json}}
    params:
      cityCode: {label: 열차 시도코드, required: true}
    fields: {nodeid: 기차역ID, nodename: 기차역명}

  - name: list_train_grades
    domain: traffic
    operation: 1613000/TrainInfo/GetVhcleKndList
    description: KTX, 무궁화호 같은 열차 종류와 그 코드를 조회합니다.
    attested: client
    wire: {path: /1613000/TrainInfo/GetVhcleKndList, constants: {_type: json}}
    paging: none
    fields: {vehiclekndid: 열차 종류 코드, vehiclekndnm: 열차 종류}

  - name: search_train_timetable
    domain: traffic
    operation: 1613000/TrainInfo/GetStrtpntAlocFndTrainInfo
    description: 두 기차역 사이를 하루 동안 다니는 열차의 출발·도착 시각과 운임을 찾습니다.
    attested: client
    wire: {path: /1613000/TrainInfo/GetStrtpntAlocFndTrainInfo, constants: {_type: json}}
    params:
      depPlaceId: {label: 출발 기차역ID, required: true}
      arrPlaceId: {label: 도착 기차역ID, required: true}
      depPlandTime: &travel_day {label: 출발일, hint: "YYYYMMDD, 비우면 오늘", default: "{today}", column: day}
      trainGradeCode: {label: 열차 종류 코드}
    fields: {
      trainno: 열차번호, traingradename: 열차 종류, depplandtime: 출발 시각(YYYYMMDDHHMMSS),
      arrplandtime: 도착 시각(YYYYMMDDHHMMSS), adultcharge: 어른 운임(원), depplacename: 출발역,
      arrplacename: 도착역,
    }

  - name: search_express_bus_terminals
    domain: traffic
    operation: 1613000/ExpBusInfo/GetExpBusTrminlList
    description: 고속버스 터미널을 이름으로 찾습니다.
    attested: client
    wire: {path: /1613000/ExpBusInfo/GetExpBusTrminlList, constants: {_type: json}}
    params:
      terminalNm: {label: 터미널명, match: contains}
    fields: {terminalId: 터미널ID, terminalNm: 터미널명}

  - name: list_express_bus_grades
    domain: traffic
    operation: 1613000/ExpBusInfo/GetExpBusGradList
    description: 우등, 프리미엄 같은 고속버스 등급과 그 코드를 조회합니다.
    attested: client
    wire: {path: /1613000/ExpBusInfo/GetExpBusGradList, constants: {_type: json}}
    paging: none
    fields: {gradeId: 버스 등급 코드, gradeNm: 버스 등급}

  - name: search_express_bus_timetable
    domain: traffic
    operation: 1613000/ExpBusInfo/GetStrtpntAlocFndExpbusInfo
    description: 두 터미널 사이를 하루 동안 다니는 고속버스의 출발·도착 시각과 운임을 찾습니다.
    attested: client
    wire: {path: /1613000/ExpBusInfo/GetStrtpntAlocFndExpbusInfo, constants: {_type: json}}
    params:
      depTerminalId: {label: 출발 터미널ID, required: true}
      arrTerminalId: {label: 도착 터미널ID, required: true}
      depPlandTime: *travel_day
      busGradeId: {label: 버스 등급 코드}
    fields: {
      depPlandTime: 출발 시각(YYYYMMDDHHMM), arrPlandTime: 도착 시각(YYYYMMDDHHMM), gradeNm: 버스 등급,
      charge: 운임(원), depPlaceNm: 출발 터미널, arrPlaceNm: 도착 터미널, routeId: 고속버스 노선ID,
    }

  - name: search_metro_stations
    domain: traffic
    operation: 1613000/SubwayInfo/GetKwrdFndSubwaySttnList
    description: 부산, 대구, 광주, 대전 등의 도시철도역을 이름으로 찾습니다. 환승역은 노선마다 ID가 다릅니다.
    attested: client
    wire: {path: /1613000/SubwayInfo/GetKwrdFndSubwaySttnList, constants: {_type: json}}
    params:
      subwayStationName: {label: 역명, hint: 끝의 '역'은 뺍니다, match: contains}
    fields: {subwayStationId: 도시철도역ID, subwayStationName: 역명, subwayRouteName: 노선명}

  - name: get_metro_timetable
    domain: traffic
    operation: 1613000/SubwayInfo/GetSubwaySttnAcctoSchdulList
    description: 도시철도역 하나의 요일·방향별 열차 시간표를 조회합니다.
    attested: client
    wire: {path: /1613000/SubwayInfo/GetSubwaySttnAcctoSchdulList, constants: {_type: json}}
    params:
      subwayStationId: &metro_station {label: 도시철도역ID, required: true}
      dailyTypeCode: {label: 요일 구분, required: true, enum: {01: 평일, 02: 토요일, 03: 일요일}}
      upDownTypeCode: {label: 방향, required: true, enum: {U: 상행, D: 하행}}
    fields: {
      depTime: 출발 시각(HHMMSS), arrTime: 도착 시각(HHMMSS), endSubwayStationNm: 종착역, subwayStationNm: 역명,
      subwayStationId: 도시철도역ID, subwayRouteId: 도시철도 노선ID, dailyTypeCode: 요일 구분, upDownTypeCode: 방향,
    }

  - name: list_metro_exit_buses
    domain: traffic
    operation: 1613000/SubwayInfo/GetSubwaySttnExitAcctoBusRouteList
    description: 도시철도역의 출구마다 갈아탈 수 있는 버스 번호를 조회합니다.
    attested: client
    wire: {path: /1613000/SubwayInfo/GetSubwaySttnExitAcctoBusRouteList, constants: {_type: json}}
    params:
      subwayStationId: *metro_station
    fields: {exitNo: 출구번호, busRouteNo: 버스 노선번호}

  - name: list_metro_exit_facilities
    domain: traffic
    operation: 1613000/SubwayInfo/GetSubwaySttnExitAcctoCfrFcltyList
    description: 도시철도역의 출구마다 가까운 시설을 조회합니다.
    attested: client
    wire: {path: /1613000/SubwayInfo/GetSubwaySttnExitAcctoCfrFcltyList, constants: {_type: json}}
    params:
      subwayStationId: *metro_station
    fields: {exitNo: 출구번호, dirDesc: 시설명}

  # AirKorea
  - name: find_tm_coordinates
    operation: B552584/MsrstnInfoInqireSvc/getTMStdrCrdnt
    description: 읍면동 이름으로 그곳의 TM 좌표를 찾습니다. 이름이 같은 다른 지역도 함께 나옵니다.
    attested: documented
    wire: {path: /B552584/MsrstnInfoInqireSvc/getTMStdrCrdnt, rows: body.items, constants: {returnType: json}}
    params:
      umdName: {label: 읍면동명, required: true, match: contains}
    fields: {sidoName: 시도명, sggName: 시군구명, umdName: 읍면동명, tmX: TM X좌표, tmY: TM Y좌표}

  - name: find_nearest_air_stations
    operation: B552584/MsrstnInfoInqireSvc/getNearbyMsrstnList
    description: TM 좌표에서 가장 가까운 대기 측정소 세 곳을 가까운 순서로 찾습니다.
    attested: documented
    wire: {path: /B552584/MsrstnInfoInqireSvc/getNearbyMsrstnList, rows: body.items, constants: {returnType: json}}
    paging: none
    order: "(tmX - :tmX) * (tmX - :tmX) + (tmY - :tmY) * (tmY - :tmY)"
    limit: 3
    # The reply's distance, `tm`, is left out: it depends on the arguments, so no table can hold it.
    params:
      tmX: {label: TM X좌표, type: number, required: true, sql: "tmX != ''"}
      tmY: {label: TM Y좌표, type: number, required: true, sql: "tmY != ''"}
    fields: {stationName: 측정소명, addr: 측정소 주소}

  - name: search_air_stations
    operation: B552584/MsrstnInfoInqireSvc/getMsrstnList
    description: 대기 측정소를 주소나 이름으로 찾습니다. 측정망, 설치 연도, 좌표가 나옵니다.
    attested: documented
    wire: {path: /B552584/MsrstnInfoInqireSvc/getMsrstnList, rows: body.items, constants: {returnType: json}}
    params:
      addr: {label: 주소, hint: "예: 경기 수원시", match: contains}
      stationName: {label: 측정소명, match: contains}
    fields: {
      stationName: 측정소명, addr: 측정소 주소, mangName: 측정망, year: 설치 연도, item: 측정 항목, dmX: 위도,
      dmY: 경도,
    }

  - name: list_air_station_readings
    operation: B552584/ArpltnInforInqireSvc/getMsrstnAcctoRltmMesureDnsty
    description: 대기 측정소 한 곳의 시간별 오염물질 농도와 등급을 최근 것부터 조회합니다.
    attested: documented
    wire:
      path: /B552584/ArpltnInforInqireSvc/getMsrstnAcctoRltmMesureDnsty
      rows: body.items
      constants: {returnType: json, ver: 1.0}
    realtime: true
    params:
      stationName: {label: 측정소명, required: true}
      dataTerm:
        label: 조회 기간
        required: true
        enum: {DAILY: 최근 하루, MONTH: 최근 한 달, 3MONTH: 최근 석 달}
        sql: "age + 0 < 24 * CASE :dataTerm WHEN 'DAILY' THEN 1 WHEN 'MONTH' THEN 30 ELSE 90 END"
    fields: {
      dataTime: 측정 일시, pm10Value: 미세먼지 농도(㎍/㎥), pm25Value: 초미세먼지 농도(㎍/㎥),
      o3Value: 오존 농도(ppm), no2Value: 이산화질소 농도(ppm), coValue: 일산화탄소 농도(ppm),
      so2Value: 아황산가스 농도(ppm), khaiValue: 통합대기환경수치,
      khaiGrade: "통합 등급(1 좋음, 2 보통, 3 나쁨, 4 매우 나쁨)", pm10Grade: 미세먼지 등급,
      pm25Grade: 초미세먼지 등급, o3Grade: 오존 등급, no2Grade: 이산화질소 등급, coGrade: 일산화탄소 등급,
      so2Grade: 아황산가스 등급, pm10Flag: 미세먼지 측정 이상 사유, pm25Flag: 초미세먼지 측정 이상 사유,
      o3Flag: 오존 측정 이상 사유, no2Flag: 이산화질소 측정 이상 사유, coFlag: 일산화탄소 측정 이상 사유,
      so2Flag: 아황산가스 측정 이상 사유,
    }

  - name: list_air_province_readings
    operation: B552584/ArpltnInforInqireSvc/getCtprvnRltmMesureDnsty
    description: 한 시도에 있는 모든 대기 측정소의 지금 오염물질 농도와 등급을 조회합니다.
    attested: recorded
    wire:
      path: /B552584/ArpltnInforInqireSvc/getCtprvnRltmMesureDnsty
      rows: body.items
      constants: {returnType: json, ver: 1.0}
    realtime: true
    params:
      sidoName:
        label: 시도명
        hint: "두 글자 이름 또는 전국, 예: 서울, 경기, 충북"
        required: true
        sql: ":sidoName IN (sidoName, '전국')"
    fields: {
      stationName: 측정소명, sidoName: 시도명, dataTime: 측정 일시, pm10Value: 미세먼지 농도(㎍/㎥),
      pm25Value: 초미세먼지 농도(㎍/㎥), o3Value: 오존 농도(ppm), no2Value: 이산화질소 농도(ppm),
      coValue: 일산화탄소 농도(ppm), so2Value: 아황산가스 농도(ppm), khaiValue: 통합대기환경수치,
      khaiGrade: "통합 등급(1 좋음, 2 보통, 3 나쁨, 4 매우 나쁨)", pm10Grade: 미세먼지 등급,
      pm25Grade: 초미세먼지 등급, o3Grade: 오존 등급, no2Grade: 이산화질소 등급, coGrade: 일산화탄소 등급,
      so2Grade: 아황산가스 등급, pm10Flag: 미세먼지 측정 이상 사유, pm25Flag: 초미세먼지 측정 이상 사유,
      o3Flag: 오존 측정 이상 사유, no2Flag: 이산화질소 측정 이상 사유, coFlag: 일산화탄소 측정 이상 사유,
      so2Flag: 아황산가스 측정 이상 사유,
    }

  - name: list_bad_air_stations
    operation: B552584/ArpltnInforInqireSvc/getUnityAirEnvrnIdexSnstiveAboveMsrstnList
    description: 지금 통합대기환경지수가 나쁨 이상인 전국의 측정소를 조회합니다.
    attested: documented
    wire:
      path: /B552584/ArpltnInforInqireSvc/getUnityAirEnvrnIdexSnstiveAboveMsrstnList
      rows: body.items
      constants: {returnType: json}
    realtime: true
    fields: {stationName: 측정소명, addr: 측정소 주소}

  - name: list_air_daily_means
    operation: B552584/ArpltnStatsSvc/getMsrstnAcctoRDyrg
    description: 기간을 정해 대기 측정소의 일평균 오염물질 농도를 조회합니다.
    attested: documented
    wire: {path: /B552584/ArpltnStatsSvc/getMsrstnAcctoRDyrg, rows: body.items, constants: {returnType: json}}
    params:
      inqBginDt: {label: 조회 시작일, hint: YYYYMMDD, required: true, pattern: '\d{8}', match: gte, column: day}
      inqEndDt: {label: 조회 종료일, hint: YYYYMMDD, required: true, pattern: '\d{8}', match: lte, column: day}
      msrstnName: {label: 측정소명}
    fields: {
      msurDt: 측정일, msrstnName: 측정소명, pm10Value: 미세먼지 평균(㎍/㎥), pm25Value: 초미세먼지 평균(㎍/㎥),
      o3Value: 오존 평균(ppm), no2Value: 이산화질소 평균(ppm), coValue: 일산화탄소 평균(ppm),
      so2Value: 아황산가스 평균(ppm),
    }

  - name: list_air_monthly_means
    operation: B552584/ArpltnStatsSvc/getMsrstnAcctoRMmrg
    description: 기간을 정해 대기 측정소의 월평균 오염물질 농도를 조회합니다.
    attested: documented
    wire: {path: /B552584/ArpltnStatsSvc/getMsrstnAcctoRMmrg, rows: body.items, constants: {returnType: json}}
    params:
      inqBginMm: {label: 조회 시작월, hint: YYYYMM, required: true, pattern: '\d{6}', match: gte, column: month}
      inqEndMm: {label: 조회 종료월, hint: YYYYMM, required: true, pattern: '\d{6}', match: lte, column: month}
      msrstnName: {label: 측정소명}
    fields: {
      msurMm: 측정월, msrstnName: 측정소명, pm10Value: 미세먼지 평균(㎍/㎥), pm25Value: 초미세먼지 평균(㎍/㎥),
      o3Value: 오존 평균(ppm), no2Value: 이산화질소 평균(ppm), coValue: 일산화탄소 평균(ppm),
      so2Value: 아황산가스 평균(ppm),
    }

  - name: list_fine_dust_alerts
    operation: B552584/UlfptcaAlarmInqireSvc/getUlfptcaAlarmInfo
    description: 한 해에 내려진 미세먼지 주의보와 경보를 조회합니다. 지역, 발령·해제 시각, 농도가 나옵니다.
    attested: documented
    wire: {path: /B552584/UlfptcaAlarmInqireSvc/getUlfptcaAlarmInfo, rows: body.items, constants: {returnType: json}}
    params:
      year: {label: 연도, hint: YYYY, required: true}
      itemCode: {label: 항목, enum: {PM10: 미세먼지, PM25: 초미세먼지}}
    fields: {
      sn: 관리번호, districtName: 지역명, moveName: 권역명, itemCode: 항목, issueGbn: 경보 단계, issueDate: 발령일,
      issueTime: 발령 시각, issueVal: 발령 농도(㎍/㎥), clearDate: 해제일, clearTime: 해제 시각,
      clearVal: 해제 농도(㎍/㎥), dataDate: 자료 일자,
    }

  # The National Election Commission
  - name: list_elections
    domain: politics
    operation: 9760000/CommonCodeService/getCommonSgCodeList
    description: 역대 선거의 선거ID와 선거종류코드를 조회합니다. 코드가 0인 행은 그날 선거 전체의 이름입니다.
    attested: client
    wire: {path: /9760000/CommonCodeService/getCommonSgCodeList, constants: {resultType: json}}
    paging: &hundred {params: [pageNo, numOfRows], default_size: 10, max_size: 100, over: clamp}
    fields: {sgId: 선거ID, sgTypecode: 선거종류코드, sgName: 선거명, sgVotedate: 선거일}

  - name: list_election_counties
    domain: politics
    operation: 9760000/CommonCodeService/getCommonGusigunCodeList
    description: 한 선거 당시의 시도와 구시군 이름을 조회합니다.
    attested: client
    wire: {path: /9760000/CommonCodeService/getCommonGusigunCodeList, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: &election {label: 선거ID, required: true}
      sdName: &province {label: 시도명, hint: "선거 당시의 정식 이름, 예: 서울특별시"}
    fields: {sdName: 시도명, wiwName: 구시군명, wOrder: 순서}

  - name: list_election_constituencies
    domain: politics
    operation: 9760000/CommonCodeService/getCommonSggCodeList
    description: 한 선거의 선거구와 선출 정수를 조회합니다.
    attested: client
    wire: {path: /9760000/CommonCodeService/getCommonSggCodeList, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sgTypecode: &office {label: 선거종류코드, required: true}
    fields: {sggName: 선거구명, sdName: 시도명, wiwName: 구시군명, sggJungsu: 선출 정수, sOrder: 순서}

  - name: list_election_parties
    domain: politics
    operation: 9760000/CommonCodeService/getCommonPartyCodeList
    description: 한 선거에 참여한 정당을 조회합니다.
    attested: client
    wire: {path: /9760000/CommonCodeService/getCommonPartyCodeList, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
    fields: {jdName: 정당명, pOrder: 순서}

  - name: list_election_candidates
    domain: politics
    operation: 9760000/PofelcddInfoInqireService/getPofelcddRegistSttusInfoInqire
    description: 한 선거에 등록한 후보자를 조회합니다. 정당, 나이, 직업, 사퇴 여부가 나옵니다.
    attested: client
    wire: {path: /9760000/PofelcddInfoInqireService/getPofelcddRegistSttusInfoInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sgTypecode: *office
      sdName: *province
      sggName: &constituency {label: 선거구명}
      jdName: {label: 정당명}
    fields: {
      huboid: 후보자ID, name: 성명, jdName: 정당명, sdName: 시도명, sggName: 선거구명, status: 등록 상태, giho: 기호,
      gender: 성별, age: 선거 당시 나이, birthday: 생년월일, job: 직업, edu: 학력, career1: 경력 1, career2: 경력 2,
      hanjaName: 한자 성명, wiwName: 구시군명, gihoSangse: 기호 상세, addr: 주소,
    }

  - name: search_election_candidacies
    domain: politics
    operation: 9760000/CndaSrchService/getCndaSrchInqire
    description: 이름으로 역대 선거의 출마 이력과 당선 여부를 찾습니다. 동명이인도 함께 나옵니다.
    attested: client
    wire: {path: /9760000/CndaSrchService/getCndaSrchInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      name: {label: 성명, required: true}
    fields: {
      huboid: 후보자ID, name: 성명, jdName: 정당명, sdName: 시도명, sggName: 선거구명, sgId: 선거ID,
      sgTypecode: 선거종류코드, elctNm: 선거명, elcoYn: 당선 여부, giho: 기호, gender: 성별, age: 선거 당시 나이,
      birthday: 생년월일, job: 직업, edu: 학력, career1: 경력 1, career2: 경력 2, hanjaName: 한자 성명,
      wiwName: 구시군명, gihoSangse: 기호 상세,
    }

  - name: list_election_winners
    domain: politics
    operation: 9760000/WinnerInfoInqireService2/getWinnerInfoInqire
    description: 한 선거의 당선인과 득표수, 득표율을 조회합니다.
    attested: client
    wire: {path: /9760000/WinnerInfoInqireService2/getWinnerInfoInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sgTypecode: *office
      sdName: *province
      sggName: *constituency
    fields: {
      huboid: 후보자ID, name: 성명, jdName: 정당명, sdName: 시도명, sggName: 선거구명, dugsu: 득표수,
      dugyul: 득표율(%), giho: 기호, gender: 성별, age: 선거 당시 나이, birthday: 생년월일, job: 직업, edu: 학력,
      career1: 경력 1, career2: 경력 2, hanjaName: 한자 성명, wiwName: 구시군명, gihoSangse: 기호 상세, addr: 주소,
    }

  - name: list_election_tallies
    domain: politics
    operation: 9760000/VoteXmntckInfoInqireService2/getXmntckSttusInfoInqire
    description: 선거구의 구시군별 개표 결과를 합계 행과 함께 조회합니다. 후보는 15명까지 열로 나옵니다.
    attested: documented
    wire: {path: /9760000/VoteXmntckInfoInqireService2/getXmntckSttusInfoInqire, constants: {resultType: json}}
    # A reply has 50 sets of candidate columns, of which only a party list fills more than these.
    paging: *hundred
    params:
      sgId: *election
      sgTypecode: *office
      sdName: *province
      sggName: *constituency
      wiwName: &county {label: 구시군명}
    fields: {
      sggName: 선거구명, sdName: 시도명, wiwName: 구시군명, sunsu: 선거인 수, tusu: 투표수, yutusu: 유효 투표수,
      mutusu: 무효 투표수, gigwonsu: 기권 수, hbj01: 후보 1, jd01: 정당 1, dugsu01: 득표수 1, hbj02: 후보 2,
      jd02: 정당 2, dugsu02: 득표수 2, hbj03: 후보 3, jd03: 정당 3, dugsu03: 득표수 3, hbj04: 후보 4, jd04: 정당 4,
      dugsu04: 득표수 4, hbj05: 후보 5, jd05: 정당 5, dugsu05: 득표수 5, hbj06: 후보 6, jd06: 정당 6,
      dugsu06: 득표수 6, hbj07: 후보 7, jd07: 정당 7, dugsu07: 득표수 7, hbj08: 후보 8, jd08: 정당 8,
      dugsu08: 득표수 8, hbj09: 후보 9, jd09: 정당 9, dugsu09: 득표수 9, hbj10: 후보 10, jd10: 정당 10,
      dugsu10: 득표수 10, hbj11: 후보 11, jd11: 정당 11, dugsu11: 득표수 11, hbj12: 후보 12, jd12: 정당 12,
      dugsu12: 득표수 12, hbj13: 후보 13, jd13: 정당 13, dugsu13: 득표수 13, hbj14: 후보 14, jd14: 정당 14,
      dugsu14: 득표수 14, hbj15: 후보 15, jd15: 정당 15, dugsu15: 득표수 15,
      hbj16: 후보 16, jd16: 정당 16, dugsu16: 득표수 16, hbj17: 후보 17, jd17: 정당 17, dugsu17: 득표수 17,
      hbj18: 후보 18, jd18: 정당 18, dugsu18: 득표수 18, hbj19: 후보 19, jd19: 정당 19, dugsu19: 득표수 19,
      hbj20: 후보 20, jd20: 정당 20, dugsu20: 득표수 20, hbj21: 후보 21, jd21: 정당 21, dugsu21: 득표수 21,
      hbj22: 후보 22, jd22: 정당 22, dugsu22: 득표수 22, hbj23: 후보 23, jd23: 정당 23, dugsu23: 득표수 23,
      hbj24: 후보 24, jd24: 정당 24, dugsu24: 득표수 24, hbj25: 후보 25, jd25: 정당 25, dugsu25: 득표수 25,
      hbj26: 후보 26, jd26: 정당 26, dugsu26: 득표수 26, hbj27: 후보 27, jd27: 정당 27, dugsu27: 득표수 27,
      hbj28: 후보 28, jd28: 정당 28, dugsu28: 득표수 28, hbj29: 후보 29, jd29: 정당 29, dugsu29: 득표수 29,
      hbj30: 후보 30, jd30: 정당 30, dugsu30: 득표수 30, hbj31: 후보 31, jd31: 정당 31, dugsu31: 득표수 31,
      hbj32: 후보 32, jd32: 정당 32, dugsu32: 득표수 32, hbj33: 후보 33, jd33: 정당 33, dugsu33: 득표수 33,
      hbj34: 후보 34, jd34: 정당 34, dugsu34: 득표수 34, hbj35: 후보 35, jd35: 정당 35, dugsu35: 득표수 35,
      hbj36: 후보 36, jd36: 정당 36, dugsu36: 득표수 36, hbj37: 후보 37, jd37: 정당 37, dugsu37: 득표수 37,
      hbj38: 후보 38, jd38: 정당 38, dugsu38: 득표수 38, hbj39: 후보 39, jd39: 정당 39, dugsu39: 득표수 39,
      hbj40: 후보 40, jd40: 정당 40, dugsu40: 득표수 40, hbj41: 후보 41, jd41: 정당 41, dugsu41: 득표수 41,
      hbj42: 후보 42, jd42: 정당 42, dugsu42: 득표수 42, hbj43: 후보 43, jd43: 정당 43, dugsu43: 득표수 43,
      hbj44: 후보 44, jd44: 정당 44, dugsu44: 득표수 44, hbj45: 후보 45, jd45: 정당 45, dugsu45: 득표수 45,
      hbj46: 후보 46, jd46: 정당 46, dugsu46: 득표수 46, hbj47: 후보 47, jd47: 정당 47, dugsu47: 득표수 47,
      hbj48: 후보 48, jd48: 정당 48, dugsu48: 득표수 48, hbj49: 후보 49, jd49: 정당 49, dugsu49: 득표수 49,
      hbj50: 후보 50, jd50: 정당 50, dugsu50: 득표수 50,
    }

  - name: list_election_turnout
    domain: politics
    operation: 9760000/VoteXmntckInfoInqireService2/getVoteSttusInfoInqire
    description: 한 선거의 구시군별 선거인 수, 투표자 수, 투표율을 합계 행과 함께 조회합니다.
    attested: documented
    wire: {path: /9760000/VoteXmntckInfoInqireService2/getVoteSttusInfoInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sgTypecode: *office
      sdName: *province
      wiwName: *county
    fields: {
      sdName: 시도명, wiwName: 구시군명, totSunsu: 총 선거인 수, totTusu: 총 투표자 수, turnout: 투표율(%),
      psSunsu: 선거일 선거인 수, psTusu: 선거일 투표자 수, psEtcSunsu: 사전·거소·선상·재외 선거인 수,
      psEtcTusu: 사전·거소·선상·재외 투표자 수,
    }

  - name: list_early_voting_turnout
    domain: politics
    operation: 9760000/ErVotingSttusInfoInqireService/getErVotingSttusInfoInqire
    description: 한 선거의 구시군별 사전투표자 수와 사전투표율을 합계 행과 함께 조회합니다.
    attested: client
    wire: {path: /9760000/ErVotingSttusInfoInqireService/getErVotingSttusInfoInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      erVotingDiv: {label: 사전투표일, required: true, enum: {0: 전체, 1: 첫째 날, 2: 둘째 날}}
      sdName: *province
      wiwName: *county
    fields: {
      sdName: 시도명, wiwName: 구시군명, votersCnt: 선거인 수, erVotingCnt: 사전투표자 수, erTurnout: 사전투표율(%),
    }

  - name: list_polling_places
    domain: politics
    operation: 9760000/PolplcInfoInqireService2/getPolplcOtlnmapTrnsportInfoInqire
    description: 한 선거의 선거일 투표소와 그 건물, 층을 조회합니다.
    attested: client
    wire: {path: /9760000/PolplcInfoInqireService2/getPolplcOtlnmapTrnsportInfoInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sdName: {<<: *province, required: true}
      wiwName: *county
    fields: {
      psName: 투표소명, sdName: 시도명, wiwName: 구시군명, emdName: 읍면동명, placeName: 건물명, floor: 층,
      addr: 주소,
    }

  - name: get_election_pledges
    domain: politics
    operation: 9760000/ElecPrmsInfoInqireService/getCnddtElecPrmsInfoInqire
    description: 대통령·단체장·교육감 당선인의 선거 공약을 조회합니다. 공약은 열 개까지 열로 나옵니다.
    attested: client
    wire: {path: /9760000/ElecPrmsInfoInqireService/getCnddtElecPrmsInfoInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sgTypecode: *office
      cnddtId: {label: 후보자ID, required: true}
    fields: {
      krName: 성명, partyName: 정당명, sidoName: 시도명, sggName: 선거구명, prmsCnt: 공약 수,
      prmsRealmName1: 공약 1 분야, prmsTitle1: 공약 1 제목, prmmCont1: 공약 1 내용, prmsRealmName2: 공약 2 분야,
      prmsTitle2: 공약 2 제목, prmmCont2: 공약 2 내용, prmsRealmName3: 공약 3 분야, prmsTitle3: 공약 3 제목,
      prmmCont3: 공약 3 내용, prmsRealmName4: 공약 4 분야, prmsTitle4: 공약 4 제목, prmmCont4: 공약 4 내용,
      prmsRealmName5: 공약 5 분야, prmsTitle5: 공약 5 제목, prmmCont5: 공약 5 내용, prmsRealmName6: 공약 6 분야,
      prmsTitle6: 공약 6 제목, prmmCont6: 공약 6 내용, prmsRealmName7: 공약 7 분야, prmsTitle7: 공약 7 제목,
      prmmCont7: 공약 7 내용, prmsRealmName8: 공약 8 분야, prmsTitle8: 공약 8 제목, prmmCont8: 공약 8 내용,
      prmsRealmName9: 공약 9 분야, prmsTitle9: 공약 9 제목, prmmCont9: 공약 9 내용, prmsRealmName10: 공약 10 분야,
      prmsTitle10: 공약 10 제목, prmmCont10: 공약 10 내용,
    }

  - name: list_party_policies
    domain: politics
    operation: 9760000/PartyPlcInfoInqireService/getPartyPlcInfoInqire
    description: 정당이 한 선거에 내놓은 정책 공약을 조회합니다. 공약은 열 개까지 열로 나옵니다.
    attested: client
    wire: {path: /9760000/PartyPlcInfoInqireService/getPartyPlcInfoInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      partyName: {label: 정당명}
    fields: {
      partyName: 정당명, prmsCnt: 공약 수, prmsRealmName1: 공약 1 분야, prmsTitle1: 공약 1 제목,
      prmmCont1: 공약 1 내용, prmsRealmName2: 공약 2 분야, prmsTitle2: 공약 2 제목, prmmCont2: 공약 2 내용,
      prmsRealmName3: 공약 3 분야, prmsTitle3: 공약 3 제목, prmmCont3: 공약 3 내용, prmsRealmName4: 공약 4 분야,
      prmsTitle4: 공약 4 제목, prmmCont4: 공약 4 내용, prmsRealmName5: 공약 5 분야, prmsTitle5: 공약 5 제목,
      prmmCont5: 공약 5 내용, prmsRealmName6: 공약 6 분야, prmsTitle6: 공약 6 제목, prmmCont6: 공약 6 내용,
      prmsRealmName7: 공약 7 분야, prmsTitle7: 공약 7 제목, prmmCont7: 공약 7 내용, prmsRealmName8: 공약 8 분야,
      prmsTitle8: 공약 8 제목, prmmCont8: 공약 8 내용, prmsRealmName9: 공약 9 분야, prmsTitle9: 공약 9 제목,
      prmmCont9: 공약 9 내용, prmsRealmName10: 공약 10 분야, prmsTitle10: 공약 10 제목, prmmCont10: 공약 10 내용,
    }
