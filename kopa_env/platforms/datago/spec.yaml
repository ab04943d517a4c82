# Several agencies behind one gateway and one key, each with its own format switch, envelope and page limit.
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
sandbox: sandbox.yaml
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

  # These have generated tables
  - name: relay_statute_list
    domain: law
    operation: 1170000/law/lawSearchList.do
    description: 공공데이터포털이 중계하는 현행 법령 목록입니다. 이름으로만 거르며 본문은 없습니다.
    attested: client
    wire: {path: /1170000/law/lawSearchList.do, format: xml, constants: {target: law}, root: LawSearch, rows: law}
    params:
      query: {label: 법령명, hint: "*는 전체", required: true, match: contains, column: 법령명한글,
        sql: ":query = '*' OR instr(법령명한글, :query)"}
    fields: {
      법령일련번호: 법령일련번호, 법령ID: 법령ID, 법령명한글: 법령명, 법령약칭명: 약칭, 법령구분명: 법령 종류,
      소관부처명: 소관부처명, 소관부처코드: 소관부처코드, 공포일자: 공포일자, 공포번호: 공포번호, 시행일자: 시행일자,
      제개정구분명: 제개정 구분,
    }

  - name: relay_admin_rule_list
    domain: law
    operation: 1170000/law/admrulSearchList.do
    description: 공공데이터포털이 중계하는 행정규칙 목록입니다. 이름으로만 거르며 본문은 없습니다.
    attested: client
    wire: {
      path: /1170000/law/admrulSearchList.do,
      format: xml, constants: {target: admrul}, root: AdmRulSearch, rows: admrul,
    }
    params:
      query: {label: 행정규칙명, hint: "*는 전체", required: true, match: contains, column: 행정규칙명,
        sql: ":query = '*' OR instr(행정규칙명, :query)"}
    fields: {
      행정규칙일련번호: 행정규칙일련번호, 행정규칙ID: 행정규칙ID, 행정규칙명: 행정규칙명, 행정규칙종류: 행정규칙종류,
      소관부처명: 소관부처명, 발령일자: 발령일자, 발령번호: 발령번호, 시행일자: 시행일자, 제개정구분명: 제개정 구분,
    }

  - name: relay_ordinance_list
    domain: law
    operation: 1170000/law/ordinSearchList.do
    description: 공공데이터포털이 중계하는 자치법규 목록입니다. 이름으로만 거르며 본문은 없습니다.
    attested: client
    wire: {path: /1170000/law/ordinSearchList.do, format: xml, constants: {target: ordin}, root: OrdinSearch, rows: law}
    params:
      query: {label: 자치법규명, hint: "*는 전체", required: true, match: contains, column: 자치법규명,
        sql: ":query = '*' OR instr(자치법규명, :query)"}
    fields: {
      자치법규일련번호: 자치법규일련번호, 자치법규ID: 자치법규ID, 자치법규명: 자치법규명, 지자체기관명: 지방자치단체,
      자치법규종류: 자치법규종류, 공포일자: 공포일자, 공포번호: 공포번호, 시행일자: 시행일자,
      제개정구분명: 제개정 구분,
    }

  - name: relay_constitutional_decision_list
    domain: law
    operation: 1170000/law/detcSearchList.do
    description: 공공데이터포털이 중계하는 헌재결정례 목록입니다. 이름으로만 거르며 본문은 없습니다.
    attested: client
    wire: {path: /1170000/law/detcSearchList.do, format: xml, constants: {target: detc}, root: DetcSearch, rows: Detc}
    params:
      query: {label: 사건명, hint: "*는 전체", required: true, match: contains, column: 사건명,
        sql: ":query = '*' OR instr(사건명, :query)"}
    fields: {헌재결정례일련번호: 헌재결정례일련번호, 사건번호: 사건번호, 사건명: 사건명, 종국일자: 종국일자}

  - name: relay_statute_interpretation_list
    domain: law
    operation: 1170000/law/expcSearchList.do
    description: 공공데이터포털이 중계하는 법령해석례 목록입니다. 이름으로만 거르며 본문은 없습니다.
    attested: client
    wire: {path: /1170000/law/expcSearchList.do, format: xml, constants: {target: expc}, root: Expc, rows: expc}
    params:
      query: {label: 안건명, hint: "*는 전체", required: true, match: contains, column: 안건명,
        sql: ":query = '*' OR instr(안건명, :query)"}
    fields: {
      법령해석례일련번호: 법령해석례일련번호, 안건명: 안건명, 안건번호: 안건번호, 회신일자: 회신일자,
      질의기관명: 질의기관명, 질의기관코드: 질의기관코드, 회신기관명: 회신기관명, 회신기관코드: 회신기관코드,
    }

  - name: relay_legal_term_list
    domain: law
    operation: 1170000/law/lstrmSearchList.do
    description: 공공데이터포털이 중계하는 법령용어 목록입니다. 이름으로만 거르며 본문은 없습니다.
    attested: client
    wire: {
      path: /1170000/law/lstrmSearchList.do, format: xml, constants: {target: lstrm}, root: LsTrmSearch, rows: lstrm,
    }
    params:
      query: {label: 용어명, hint: "*는 전체", required: true, match: contains, column: 법령용어명,
        sql: ":query = '*' OR instr(법령용어명, :query)"}
    fields: {법령용어ID: 법령용어ID, 법령용어명: 용어명, 사전구분코드: 사전구분코드, 법령종류코드: 법령종류코드}

  - name: relay_treaty_list
    domain: law
    operation: 1170000/law/trtySearchList.do
    description: 공공데이터포털이 중계하는 조약 목록입니다. 이름으로만 거르며 본문은 없습니다.
    attested: client
    wire: {path: /1170000/law/trtySearchList.do, format: xml, constants: {target: trty}, root: TrtySearch, rows: Trty}
    params:
      query: {label: 조약명, hint: "*는 전체", required: true, match: contains, column: 조약명,
        sql: ":query = '*' OR instr(조약명, :query)"}
    fields: {
      조약일련번호: 조약일련번호, 조약명: 조약명, 조약구분명: 조약구분명, 조약번호: 조약번호, 서명일자: 서명일자,
      발효일자: 발효일자, 관보게제일자: 관보 게재일,
    }

  - name: search_government_agency_codes
    operation: 1741000/StanOrgCd2/getStanOrgCdList2
    description: 행정기관의 일곱 자리 표준 기관코드를 이름으로 찾습니다.
    attested: client
    wire: {path: /1741000/StanOrgCd2/getStanOrgCdList2, dialect: hub, root: StanOrgCd, constants: {type: json}}
    paging: {params: [pageNo, numOfRows], default_size: 10, max_size: 1000}
    params:
      full_nm: {label: 기관명, match: contains}
      org_cd: {label: 기관코드}
      stop_selt: {label: 폐지 여부, enum: {0: 사용, 1: 폐지}}
    fields: {org_cd: 기관코드, full_nm: 기관명, typebig_nm: 기관 유형}

  - name: list_tago_arrival_coverage
    domain: traffic
    operation: 1613000/ArvlInfoInqireService/getCtyCodeList
    description: TAGO 도착정보 서비스가 제공되는 지역과 그 코드입니다.
    attested: documented
    wire: {path: /1613000/ArvlInfoInqireService/getCtyCodeList, constants: {_type: json}}
    paging: none
    fields: &coverage {citycode: 버스 도시코드, cityname: 도시명}

  - name: list_tago_position_coverage
    domain: traffic
    operation: 1613000/BusLcInfoInqireService/getCtyCodeList
    description: TAGO 위치정보 서비스가 제공되는 지역과 그 코드입니다.
    attested: documented
    wire: {path: /1613000/BusLcInfoInqireService/getCtyCodeList, constants: {_type: json}}
    paging: none
    fields: *coverage

  - name: list_tago_stop_coverage
    domain: traffic
    operation: 1613000/BusSttnInfoInqireService/getCtyCodeList
    description: TAGO 정류소정보 서비스가 제공되는 지역과 그 코드입니다.
    attested: documented
    wire: {path: /1613000/BusSttnInfoInqireService/getCtyCodeList, constants: {_type: json}}
    paging: none
    fields: *coverage

  - name: locate_approaching_city_bus
    domain: traffic
    operation: 1613000/BusLcInfoInqireService/getRouteAcctoSpcifySttnAccesBusLcInfo
    description: 정해 준 노선에서 한 정류소로 접근 중인 차량의 현재 좌표입니다.
    attested: documented
    realtime: true
    wire: {path: /1613000/BusLcInfoInqireService/getRouteAcctoSpcifySttnAccesBusLcInfo, constants: {_type: json}}
    params:
      cityCode: *bus_city
      routeId: *route
      nodeId: *stop
    fields: {routenm: 노선번호, nodenm: 차량이 있는 정류소명, gpslati: 위도, gpslong: 경도, routetp: 노선 유형}

  - name: search_car_share_zones_by_address
    domain: traffic
    operation: 1613000/CarSharingInfo/GetCarZoneListByAddr
    description: 카셰어링 차고지를 주소 일부로 찾습니다.
    attested: client
    wire: {path: /1613000/CarSharingInfo/GetCarZoneListByAddr, constants: {_type: json}}
    params:
      zoneAddr: {label: 주소, hint: "예: 서울, 수원시", required: true, match: contains, column: address}
    fields: &car_zone {
      zoneName: 차고지명, zoneId: 차고지ID, type: "운영사(1 쏘카, 2 그린카)", address: 주소, latitude: 위도,
      longitude: 경도,
    }

  - name: search_car_share_zones_by_name
    domain: traffic
    operation: 1613000/CarSharingInfo/GetCarZoneListByName
    description: 카셰어링 차고지를 그 이름으로 찾습니다.
    attested: client
    wire: {path: /1613000/CarSharingInfo/GetCarZoneListByName, constants: {_type: json}}
    params:
      zoneName: {label: 차고지명, hint: "예: 공영주차장, 우체국", required: true, match: contains}
    fields: *car_zone

  - name: find_car_share_zones_nearby
    domain: traffic
    operation: 1613000/CarSharingInfo/GetCarZoneListByCoord
    description: 한 좌표 둘레의 카셰어링 차고지를 찾습니다.
    attested: client
    wire: {path: /1613000/CarSharingInfo/GetCarZoneListByCoord, constants: {_type: json}}
    params:
      latitude: {label: 위도, type: number, required: true, sql: "(latitude - :latitude) * (latitude - :latitude) * 111 * 111
          + (longitude - :longitude) * (longitude - :longitude) * 89 * 89 <= :radius * :radius"}
      longitude: {label: 경도, type: number, required: true, sql: "longitude != ''"}
      radius: {label: 반경(km), hint: 10 이하, type: number, default: 2, match: ignored}
    fields: *car_zone

  - name: list_domestic_airlines
    domain: traffic
    operation: 1613000/DmstcFlightNvgInfo/GetAirmanList
    description: 국내선을 운항하는 항공사와 그 ID입니다.
    attested: client
    wire: {path: /1613000/DmstcFlightNvgInfo/GetAirmanList, constants: {_type: json}}
    fields: {airlineId: 항공사ID, airlineNm: 항공사명}

  - name: list_domestic_airports
    domain: traffic
    operation: 1613000/DmstcFlightNvgInfo/GetArprtList
    description: 국내선이 뜨는 공항과 그 ID입니다.
    attested: client
    wire: {path: /1613000/DmstcFlightNvgInfo/GetArprtList, constants: {_type: json}}
    fields: {airportId: 공항ID, airportNm: 공항명}

  - name: search_domestic_flights
    domain: traffic
    operation: 1613000/DmstcFlightNvgInfo/GetFlightOpratInfoList
    description: 두 공항을 잇는 하루치 국내선 항공편과 좌석별 운임입니다.
    attested: client
    wire: {path: /1613000/DmstcFlightNvgInfo/GetFlightOpratInfoList, constants: {_type: json}}
    params:
      depAirportId: {label: 출발 공항ID, required: true}
      arrAirportId: {label: 도착 공항ID, required: true}
      depPlandTime: *travel_day
      airlineId: {label: 항공사ID}
    fields: {
      vihicleId: 항공편명, airlineNm: 항공사명, depPlandTime: 출발 시각(YYYYMMDDHHMM),
      arrPlandTime: 도착 시각(YYYYMMDDHHMM), economyCharge: 일반석 운임(원), prestigeCharge: 비즈니스석 운임(원),
      depAirportNm: 출발 공항, arrAirportNm: 도착 공항,
    }

  - name: search_ferry_ports
    domain: traffic
    operation: 1613000/DmstcShipNvgInfo/GetPortList
    description: 연안 여객선이 드나드는 항구와 그 ID를 찾습니다.
    attested: client
    wire: {path: /1613000/DmstcShipNvgInfo/GetPortList, constants: {_type: json}}
    params:
      nodeNm: {label: 항구명, match: contains}
    fields: {nodeId: 항구ID, nodeNm: 항구명}

  - name: list_ferry_terminals
    domain: traffic
    operation: 1613000/DmstcShipNvgInfo/GetPsnshipTrminlList
    description: 여객선 터미널의 주소와 연락처입니다.
    attested: client
    wire: {path: /1613000/DmstcShipNvgInfo/GetPsnshipTrminlList, constants: {_type: json}}
    fields: {terminalNm: 여객선 터미널명, terminalId: 여객선 터미널 번호, address: 주소, tel: 전화번호}

  - name: list_ferry_vessel_types
    domain: traffic
    operation: 1613000/DmstcShipNvgInfo/GetShipKndList
    description: 여객선의 선박 종류와 그 코드입니다.
    attested: client
    wire: {path: /1613000/DmstcShipNvgInfo/GetShipKndList, constants: {_type: json}}
    fields: {shipKndId: 선박 종류 코드, shipKndNm: 선박 종류}

  - name: search_ferry_sailings
    domain: traffic
    operation: 1613000/DmstcShipNvgInfo/GetShipOpratInfoList
    description: 한 항구에서 하루 동안 떠나는 여객선의 행선지와 뱃삯입니다.
    attested: client
    wire: {path: /1613000/DmstcShipNvgInfo/GetShipOpratInfoList, constants: {_type: json}}
    params:
      depNodeId: {label: 출발 항구ID, required: true}
      depPlandTime: *travel_day
    fields: {
      vihicleNm: 선박명, depPlaceNm: 출발 항구, arrPlaceNm: 도착 항구, depPlandTime: 출발 시각(YYYYMMDDHHMM),
      arrPlandTime: 도착 시각(YYYYMMDDHHMM), charge: 운임(원),
    }

  - name: search_coach_tracking_terminals
    domain: traffic
    operation: 1613000/ExpBusArrInfo/GetExpBusTmnList
    description: 고속버스 운행 추적에 쓰는 세 자리 터미널코드를 찾습니다. 시간표용 ID와 다릅니다.
    attested: client
    wire: {path: /1613000/ExpBusArrInfo/GetExpBusTmnList, constants: {_type: json}}
    params:
      tmnNm: {label: 터미널명, match: contains}
    fields: {tmnCd: 터미널코드, tmnNm: 터미널명}

  - name: list_coach_destinations
    domain: traffic
    operation: 1613000/ExpBusArrInfo/GetArrTmnFromDepTmn
    description: 한 터미널에서 고속버스로 갈 수 있는 행선지와 그 터미널코드입니다.
    attested: client
    wire: {path: /1613000/ExpBusArrInfo/GetArrTmnFromDepTmn, constants: {_type: json}}
    params:
      depTmnCd: &departure_terminal_code {label: 출발 터미널코드, hint: 세 자리 숫자, required: true}
    fields: {arrTmnCd: 도착 터미널코드, arrTmnNm: 도착 터미널}

  - name: track_coaches_en_route
    domain: traffic
    operation: 1613000/ExpBusArrInfo/GetExpBusArrPrdtInfo
    description: 오늘 이미 떠난 고속버스의 현 위치와 도착 예정입니다. 앞으로 떠날 편은 없습니다.
    attested: client
    realtime: true
    wire: {path: /1613000/ExpBusArrInfo/GetExpBusArrPrdtInfo, constants: {_type: json}}
    params:
      depTmnCd: *departure_terminal_code
      arrTmnCd: {label: 도착 터미널코드, hint: 세 자리 숫자, required: true}
    fields: {
      depTm: 출발 시각, arrPrdtTm: 도착 예정 일시, rmnTm: 남은 시간, curLocNm: 현 위치, busGrdNm: 버스 등급,
      corpNm: 운수회사, depTmnNm: 출발 터미널, arrTmnNm: 도착 터미널,
    }

  - name: list_coach_region_codes
    domain: traffic
    operation: 1613000/ExpBusInfo/GetCtyCodeList
    description: TAGO 고속버스 서비스가 쓰는 지역코드 표입니다.
    attested: client
    wire: {path: /1613000/ExpBusInfo/GetCtyCodeList, constants: {_type: json}}
    fields: &region_code {cityCode: 터미널 지역코드, cityName: 시도명}

  - name: list_intercity_region_codes
    domain: traffic
    operation: 1613000/SuburbsBusInfo/GetCtyCodeList
    description: 시외버스 터미널을 거를 때 쓰는 지역코드 표입니다.
    attested: client
    wire: {path: /1613000/SuburbsBusInfo/GetCtyCodeList, constants: {_type: json}}
    fields: *region_code

  - name: search_intercity_terminals
    domain: traffic
    operation: 1613000/SuburbsBusInfo/GetSuberbsBusTrminlList
    description: 시외버스 터미널과 그 번호를 찾습니다.
    attested: client
    wire: {path: /1613000/SuburbsBusInfo/GetSuberbsBusTrminlList, constants: {_type: json}}
    params:
      terminalNm: {label: 터미널명, match: contains}
      cityCode: {label: 터미널 지역코드}
    fields: {terminalId: 시외터미널 번호, terminalNm: 시외터미널명, cityName: 시도명}

  - name: list_intercity_grades
    domain: traffic
    operation: 1613000/SuburbsBusInfo/GetSuberbsBusGradList
    description: 시외버스의 등급 코드 표입니다.
    attested: client
    wire: {path: /1613000/SuburbsBusInfo/GetSuberbsBusGradList, constants: {_type: json}}
    fields: {gradeId: 시외 등급 코드, gradeNm: 시외 등급}

  - name: search_intercity_departures
    domain: traffic
    operation: 1613000/SuburbsBusInfo/GetStrtpntAlocFndSuberbsBusInfo
    description: 두 시외터미널을 잇는 하루치 시외버스 운행편입니다.
    attested: client
    wire: {path: /1613000/SuburbsBusInfo/GetStrtpntAlocFndSuberbsBusInfo, constants: {_type: json}}
    params:
      depTerminalId: {label: 출발 시외터미널 번호, required: true}
      arrTerminalId: {label: 도착 시외터미널 번호, required: true}
      depPlandTime: *travel_day
    fields: {
      depPlandTime: 출발 시각(YYYYMMDDHHMM), arrPlandTime: 도착 시각(YYYYMMDDHHMM), gradeNm: 시외 등급,
      charge: 운임(원), depPlaceNm: 출발지, arrPlaceNm: 도착지, routeId: 시외 노선 번호,
    }

  - name: list_scooter_operators
    domain: traffic
    operation: 1613000/PersonalMobilityInfo/GetPMProvider
    description: 공유 전동킥보드 대여사를 지역별로 나열합니다.
    attested: client
    wire: {path: /1613000/PersonalMobilityInfo/GetPMProvider, constants: {_type: json}}
    params:
      providerName: {label: 대여사명}
      cityName: {label: 지역명, match: contains}
    fields: {providername: 대여사명, cityname: 지역명, citycode: 킥보드 지역번호}

  - name: list_shared_scooters
    domain: traffic
    operation: 1613000/PersonalMobilityInfo/GetPMListByProvider
    description: 한 대여사가 한 지역에 둔 공유 전동킥보드의 좌표와 배터리입니다.
    attested: client
    realtime: true
    wire: {path: /1613000/PersonalMobilityInfo/GetPMListByProvider, constants: {_type: json}}
    params:
      providerName: {label: 대여사명, required: true}
      cityCode: {label: 킥보드 지역번호, required: true}
    fields: {
      vehicleid: 장치ID, battery: 배터리 잔량(%), latitude: 위도, longitude: 경도, providername: 대여사명,
      cityname: 지역명, citycode: 킥보드 지역번호,
    }

  - name: search_gbis_routes
    domain: traffic
    operation: 6410000/busrouteservice/v2/getBusRouteListv2
    description: 경기버스정보(GBIS)에서 도 전체의 노선을 번호로 찾습니다.
    attested: client
    wire: {path: /6410000/busrouteservice/v2/getBusRouteListv2, rows: msgBody.busRouteList, constants: {format: json}}
    paging: none
    params:
      keyword: {label: 노선번호, required: true, match: contains, column: routeName}
    fields: {
      routeId: 경기도 노선ID, routeName: 노선번호, routeTypeName: 노선 유형, regionName: 운행 지역,
      startStationName: 기점, endStationName: 종점, routeTypeCd: 노선 유형 코드,
    }

  - name: get_gbis_route
    domain: traffic
    operation: 6410000/busrouteservice/v2/getBusRouteInfoItemv2
    description: 경기버스정보(GBIS)의 노선 하나입니다. 운수업체와 그 연락처, 배차가 나옵니다.
    attested: client
    wire: {
      path: /6410000/busrouteservice/v2/getBusRouteInfoItemv2,
      rows: msgBody.busRouteInfoItem, constants: {format: json},
    }
    paging: none
    params:
      routeId: &gyeonggi_route_id {label: 경기도 노선ID, hint: GGB 없이 숫자만, required: true}
    fields: {
      routeId: 경기도 노선ID, routeName: 노선번호, routeTypeName: 노선 유형, regionName: 운행 지역,
      startStationName: 기점, endStationName: 종점, companyName: 운수업체명, companyTel: 운수업체 전화번호,
      upFirstTime: 기점 운행 시작, upLastTime: 기점 운행 종료, peekAlloc: 평일 최소 배차(분),
      satPeekAlloc: 토요일 최소 배차(분), sunPeekAlloc: 일요일 최소 배차(분),
    }

  - name: list_gbis_route_stations
    domain: traffic
    operation: 6410000/busrouteservice/v2/getBusRouteStationListv2
    description: 경기버스정보(GBIS) 노선 하나의 경유 정류소와 회차점입니다.
    attested: client
    wire: {
      path: /6410000/busrouteservice/v2/getBusRouteStationListv2,
      rows: msgBody.busRouteStationList, constants: {format: json},
    }
    paging: none
    params:
      routeId: *gyeonggi_route_id
    fields: {
      stationSeq: 정류소 순번, stationId: 경기도 정류소ID, stationName: 정류소명, mobileNo: 정류소번호,
      regionName: 지역명, centerYn: 중앙차로 여부, y: 위도, x: 경도, turnYn: 회차점 여부,
    }

  - name: list_gbis_route_shape
    domain: traffic
    operation: 6410000/busrouteservice/v2/getBusRouteLineListv2
    description: 경기버스정보(GBIS) 노선 하나를 지도에 그리는 형상 좌표입니다.
    attested: client
    wire: {
      path: /6410000/busrouteservice/v2/getBusRouteLineListv2,
      rows: msgBody.busRouteLineList, constants: {format: json},
    }
    paging: none
    params:
      routeId: *gyeonggi_route_id
    fields: {lineSeq: 좌표 순서, y: 위도, x: 경도}

  - name: search_gbis_stations
    domain: traffic
    operation: 6410000/busstationservice/v2/getBusStationListv2
    description: 경기버스정보(GBIS)에서 도 전체의 정류소를 검색어로 찾습니다.
    attested: client
    wire: {
      path: /6410000/busstationservice/v2/getBusStationListv2, rows: msgBody.busStationList, constants: {format: json},
    }
    paging: none
    params:
      keyword: {label: 정류소명 또는 정류소번호, required: true, match: contains, column: stationName,
        sql: "instr(stationName, :keyword) OR mobileNo = :keyword"}
    fields: &gbis_station {
      stationId: 경기도 정류소ID, stationName: 정류소명, mobileNo: 정류소번호, regionName: 지역명,
      centerYn: 중앙차로 여부, y: 위도, x: 경도,
    }

  - name: get_gbis_station
    domain: traffic
    operation: 6410000/busstationservice/v2/busStationInfov2
    description: 경기버스정보(GBIS)의 정류소 하나를 ID로 조회합니다.
    attested: client
    wire: {
      path: /6410000/busstationservice/v2/busStationInfov2, rows: msgBody.busStationInfo, constants: {format: json},
    }
    paging: none
    params:
      stationId: &gyeonggi_stop_id {label: 경기도 정류소ID, hint: GGB 없이 숫자만, required: true}
    fields: *gbis_station

  - name: find_gbis_stations_around
    domain: traffic
    operation: 6410000/busstationservice/v2/getBusStationAroundListv2
    description: 경기버스정보(GBIS)에서 한 좌표의 500m 둘레에 든 정류소입니다.
    attested: client
    wire: {
      path: /6410000/busstationservice/v2/getBusStationAroundListv2,
      rows: msgBody.busStationAroundList, constants: {format: json},
    }
    paging: none
    order: "(y - :y) * (y - :y) * 111 * 111 + (x - :x) * (x - :x) * 89 * 89"
    params:
      x: {label: 경도, type: number, required: true, sql: "x != ''"}
      y: {label: 위도, type: number, required: true,
        sql: "(y - :y) * (y - :y) * 111 * 111 + (x - :x) * (x - :x) * 89 * 89 <= 0.5 * 0.5"}
    fields: *gbis_station

  - name: list_gbis_station_routes
    domain: traffic
    operation: 6410000/busstationservice/v2/getBusStationViaRouteListv2
    description: 경기버스정보(GBIS) 정류소 하나의 경유 노선과 진행 방향입니다.
    attested: client
    wire: {
      path: /6410000/busstationservice/v2/getBusStationViaRouteListv2,
      rows: msgBody.busRouteList, constants: {format: json},
    }
    paging: none
    params:
      stationId: *gyeonggi_stop_id
    fields: {
      routeId: 경기도 노선ID, routeName: 노선번호, routeTypeName: 노선 유형, regionName: 운행 지역,
      routeDestName: 진행 방향의 끝 정류소, staOrder: 정류소 순번, routeTypeCd: 노선 유형 코드,
    }

  - name: list_gbis_predictions
    domain: traffic
    operation: 6410000/busarrivalservice/v2/getBusArrivalListv2
    description: 경기버스정보(GBIS) 정류소 하나의 노선별 도착 예측과 차내 혼잡도입니다.
    attested: client
    realtime: true
    wire: {
      path: /6410000/busarrivalservice/v2/getBusArrivalListv2, rows: msgBody.busArrivalList, constants: {format: json},
    }
    paging: none
    params:
      stationId: *gyeonggi_stop_id
    fields: &gbis_prediction {
      routeName: 노선번호, routeId: 경기도 노선ID, predictTimeSec1: 첫 차량 도착까지(초),
      locationNo1: 첫 차량의 남은 정류소 수, plateNo1: 첫 차량번호, lowPlate1: "첫 차량 종류(0 일반, 1 저상)",
      crowded1: 첫 차량 혼잡도(1 여유~4 매우 혼잡), predictTimeSec2: 둘째 차량 도착까지(초),
      locationNo2: 둘째 차량의 남은 정류소 수, staOrder: 정류소 순번, stationId: 경기도 정류소ID, flag: 운행 상태,
    }

  - name: get_gbis_prediction
    domain: traffic
    operation: 6410000/busarrivalservice/v2/getBusArrivalItemv2
    description: 경기버스정보(GBIS)에서 노선, 정류소, 순번을 모두 정한 도착 예측 한 건입니다.
    attested: client
    realtime: true
    wire: {
      path: /6410000/busarrivalservice/v2/getBusArrivalItemv2, rows: msgBody.busArrivalItem, constants: {format: json},
    }
    paging: none
    params:
      stationId: *gyeonggi_stop_id
      routeId: *gyeonggi_route_id
      staOrder: {label: 정류소 순번, required: true}
    fields: *gbis_prediction

  - name: list_gbis_vehicles
    domain: traffic
    operation: 6410000/buslocationservice/v2/getBusLocationListv2
    description: 경기버스정보(GBIS) 노선 하나에 투입된 차량의 빈자리와 혼잡도입니다.
    attested: client
    realtime: true
    wire: {
      path: /6410000/buslocationservice/v2/getBusLocationListv2,
      rows: msgBody.busLocationList, constants: {format: json},
    }
    paging: none
    params:
      routeId: *gyeonggi_route_id
    fields: {
      plateNo: 차량번호, stationSeq: 정류소 순번, stationId: 경기도 정류소ID, remainSeatCnt: 빈자리 수(모르면 -1),
      crowded: 혼잡도(1 여유~4 매우 혼잡), lowPlate: "차량 종류(0 일반, 1 저상)", routeId: 경기도 노선ID,
    }

  - name: list_air_forecasts
    operation: B552584/ArpltnInforInqireSvc/getMinuDustFrcstDspth
    description: 에어코리아가 발표한 오늘과 내일의 권역별 대기질 예보입니다. 측정값이 아닙니다.
    attested: documented
    wire: {path: /B552584/ArpltnInforInqireSvc/getMinuDustFrcstDspth, rows: body.items, constants: {returnType: json}}
    params:
      searchDate: &issue_day {label: 발표일, hint: YYYY-MM-DD, pattern: '\d{4}-\d{2}-\d{2}'}
      informCode: {label: 항목, enum: {PM10: 미세먼지, PM25: 초미세먼지, O3: 오존}}
    fields: {
      dataTime: 발표 시각, informData: 예보 대상일, informCode: 항목, informGrade: 권역별 예보 등급,
      informOverall: 예보 개황, informCause: 발생 원인, actionKnack: 행동 요령,
    }

  - name: list_weekly_dust_outlooks
    operation: B552584/ArpltnInforInqireSvc/getMinuDustWeekFrcstDspth
    description: 사흘 뒤부터 나흘간의 초미세먼지 주간 예보를 낮음과 높음으로 알려 줍니다.
    attested: documented
    wire: {
      path: /B552584/ArpltnInforInqireSvc/getMinuDustWeekFrcstDspth, rows: body.items, constants: {returnType: json},
    }
    params:
      searchDate: *issue_day
    fields: {
      presnatnDt: 발표일, gwthcnd: 전망, frcstOneDt: 첫째 날, frcstOneCn: 첫째 날 예보, frcstTwoDt: 둘째 날,
      frcstTwoCn: 둘째 날 예보, frcstThreeDt: 셋째 날, frcstThreeCn: 셋째 날 예보, frcstFourDt: 넷째 날,
      frcstFourCn: 넷째 날 예보,
    }

  - name: list_high_dust_forecasts
    operation: B552584/MinuDustFrcstDspthSvc/getMinuDustFrcstDspth50Over
    description: 초미세먼지가 50㎍/㎥를 넘을 것으로 예보된 수도권 지역을 O로 표시합니다.
    attested: client
    wire: {
      path: /B552584/MinuDustFrcstDspthSvc/getMinuDustFrcstDspth50Over,
      rows: body.items, constants: {returnType: json},
    }
    params:
      searchDate: *issue_day
    fields: {dataTime: 발표 시각, informData: 예보 대상일, seoul50Over: 서울 초과 예보, incheon50Over: 인천 초과 예보}

  - name: compare_provinces_air
    operation: B552584/ArpltnStatsSvc/getCtprvnMesureLIst
    description: 오염물질 하나의 최근 평균을 17개 시도가 나란한 열로 보여 줍니다.
    attested: documented
    wire: {path: /B552584/ArpltnStatsSvc/getCtprvnMesureLIst, rows: body.items, constants: {returnType: json}}
    params:
      itemCode: {label: 항목, enum: {PM10: 미세먼지, PM25: 초미세먼지, O3: 오존, NO2: 이산화질소, CO: 일산화탄소, SO2: 아황산가스}, required: true}
      dataGubun: {label: 자료 구분, enum: {HOUR: 시간 평균, DAILY: 일평균}, required: true}
      searchCondition: {label: 일평균의 기간, enum: {WEEK: 일주일, MONTH: 한 달}, default: MONTH,
        sql: "dataGubun = 'HOUR' OR age + 0 <= CASE :searchCondition WHEN 'WEEK' THEN 7 ELSE 30 END"}
    fields: {
      dataTime: 측정 일시, seoul: 서울, busan: 부산, daegu: 대구, incheon: 인천, gwangju: 광주, daejeon: 대전,
      ulsan: 울산, sejong: 세종, gyeonggi: 경기, gangwon: 강원, chungbuk: 충북, chungnam: 충남, jeonbuk: 전북,
      jeonnam: 전남, gyeongbuk: 경북, gyeongnam: 경남, jeju: 제주, itemCode: 항목,
    }

  - name: compare_counties_air
    operation: B552584/ArpltnStatsSvc/getCtprvnMesureSidoLIst
    description: 한 시도의 시군구마다 관내 측정값을 평균한 시간별 농도입니다.
    attested: documented
    realtime: true
    wire: {path: /B552584/ArpltnStatsSvc/getCtprvnMesureSidoLIst, rows: body.items, constants: {returnType: json}}
    params:
      sidoName: {label: 시도명, hint: "두 글자 이름, 예: 서울, 경기, 충북", required: true}
      searchCondition: {label: 조회 기간, enum: {HOUR: 최근 한 시간, DAILY: 최근 하루}, required: true,
        sql: "age + 0 < CASE :searchCondition WHEN 'HOUR' THEN 1 ELSE 24 END"}
    fields: {
      cityName: 시군구명, dataTime: 측정 일시, pm10Value: 미세먼지 평균(㎍/㎥), pm25Value: 초미세먼지 평균(㎍/㎥),
      o3Value: 오존 평균(ppm), no2Value: 이산화질소 평균(ppm), coValue: 일산화탄소 평균(ppm),
      so2Value: 아황산가스 평균(ppm), sidoName: 시도명,
    }

  - name: get_air_index_driver
    operation: B552584/RltmKhaiInfoSvc/getMsrstnKhaiRltmDnsty
    description: 한 측정소의 현재 CAI 값과 그 값을 좌우한 주 오염물질입니다.
    attested: documented
    realtime: true
    wire: {path: /B552584/RltmKhaiInfoSvc/getMsrstnKhaiRltmDnsty, rows: body.items, constants: {returnType: json}}
    params:
      stationName: {label: 측정소명, required: true}
    fields: {
      stationName: 측정소명, dataTime: 측정 일시, khaiValue: 통합대기환경수치,
      khaiGrade: "통합 등급(1 좋음, 2 보통, 3 나쁨, 4 매우 나쁨)", khaiItem: 주 오염물질, mangName: 측정망,
      stationCode: 측정소 코드,
    }

  - name: list_ozone_advisories
    operation: B552584/OzYlwsndOccrrncInforInqireSvc/getOzAdvsryOccrrncInfo
    description: 오존주의보가 내려졌던 날과 권역, 최고 농도입니다.
    attested: documented
    wire: {
      path: /B552584/OzYlwsndOccrrncInforInqireSvc/getOzAdvsryOccrrncInfo,
      rows: body.items, constants: {returnType: json},
    }
    params:
      year: &year {label: 연도, hint: YYYY}
    fields: {
      dataDate: 발령일, districtName: 지역명, moveName: 권역명, issueTime: 발령 시(時), clearTime: 해제 시(時),
      issueVal: 발령 농도(ppm), maxVal: 최고 농도(ppm), clearVal: 해제 농도(ppm),
      issueLvl: "단계(1 주의보, 2 경보, 3 중대경보)", sn: 관리번호,
    }

  - name: list_yellow_sand_advisories
    operation: B552584/OzYlwsndOccrrncInforInqireSvc/getYlwsndAdvsryOccrrncInfo
    description: 황사가 발생했던 날과 그 지역입니다.
    attested: documented
    wire: {
      path: /B552584/OzYlwsndOccrrncInforInqireSvc/getYlwsndAdvsryOccrrncInfo,
      rows: body.items, constants: {returnType: json},
    }
    params:
      year: *year
    fields: {dataTime: 발령일, tmCnt: 회차, tmArea: 황사 지역}

  - name: list_airkorea_key_usage
    operation: B552584/UserSportSvc/getSvckeyDalyStats
    description: 내 인증키로 에어코리아의 각 기능을 하루에 몇 번 호출했는지 알려 줍니다.
    attested: documented
    wire: {path: /B552584/UserSportSvc/getSvckeyDalyStats, rows: body.items, constants: {returnType: json}}
    params:
      searchDate: {label: 조회일, hint: YYYY-MM-DD, required: true, column: conectDe}
    fields: {conectDe: 접속일, conectOprtinNm: 호출한 기능, conectCo: 호출 횟수}

  - name: list_candidate_withdrawals
    domain: politics
    operation: 9760000/CndaRegInvdInqireService/getCndaRsgtDthInvdInqire
    description: 정식 등록 뒤에 사퇴, 사망, 등록무효로 빠진 기록과 사유입니다.
    attested: client
    wire: {path: /9760000/CndaRegInvdInqireService/getCndaRsgtDthInvdInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sgTypecode: *office
      sdName: *province
      sggName: *constituency
    fields: {
      name: 성명, jdName: 정당명, sdName: 시도명, sggName: 선거구명, regStatusName: 등록 상태,
      rsgtDthRgivdYmd: 사퇴·사망·무효 일자, rsgtDthRgivdRsn: 사유, giho: 기호, age: 선거 당시 나이,
    }

  - name: list_preliminary_candidates
    domain: politics
    operation: 9760000/PofelcddInfoInqireService/getPoelpcddRegistSttusInfoInqire
    description: 정식 등록 전에 활동한 예비후보자입니다. 투표용지에 오르지 않은 사람도 있습니다.
    attested: client
    wire: {path: /9760000/PofelcddInfoInqireService/getPoelpcddRegistSttusInfoInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sgTypecode: *office
      sdName: *province
      sggName: *constituency
    fields: {
      huboid: 예비 등록 번호, name: 성명, jdName: 정당명, sdName: 시도명, sggName: 선거구명, status: 등록 상태,
      gender: 성별, age: 선거 당시 나이, birthday: 생년월일, job: 직업, edu: 학력,
    }

  - name: list_preliminary_withdrawals
    domain: politics
    operation: 9760000/CndaRegInvdInqireService/getRsreCndaRsgtDthInvdInqire
    description: 예비 등록 단계에서 그만두거나 자격을 잃은 기록과 사유입니다.
    attested: client
    wire: {path: /9760000/CndaRegInvdInqireService/getRsreCndaRsgtDthInvdInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sgTypecode: *office
      sdName: *province
      sggName: *constituency
    fields: {
      name: 성명, jdName: 정당명, sdName: 시도명, sggName: 선거구명, regStatusName: 등록 상태,
      rsgtDthRgivdYmd: 사퇴·사망·무효 일자, rsgtDthRgivdRsn: 사유, hanjaName: 한자 성명, birthday: 생년월일,
      age: 선거 당시 나이,
    }

  - name: list_nec_education_codes
    domain: politics
    operation: 9760000/CommonCodeService/getCommonEduBckgrdCodeList
    description: 선관위가 학력을 분류하는 코드 표입니다.
    attested: client
    wire: {path: /9760000/CommonCodeService/getCommonEduBckgrdCodeList, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
    fields: {eduId: 학력 코드, eduName: 학력 분류, eOrder: 순서}

  - name: list_nec_occupation_codes
    domain: politics
    operation: 9760000/CommonCodeService/getCommonJobCodeList
    description: 선관위가 직업을 분류하는 코드 표입니다.
    attested: client
    wire: {path: /9760000/CommonCodeService/getCommonJobCodeList, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
    fields: {jobId: 직업 코드, jobName: 직업 분류, jOrder: 순서}

  - name: list_ballot_counting_centres
    domain: politics
    operation: 9760000/CountingSttnInfoInqireService/getCountingSttnInfoInqire
    description: 투표함을 모아 여는 개표소의 건물과 주소입니다.
    attested: client
    wire: {path: /9760000/CountingSttnInfoInqireService/getCountingSttnInfoInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sdName: &province_required {label: 시도명, hint: "선거 당시의 정식 이름, 예: 서울특별시", required: true}
      wiwName: *county
    fields: {
      countingSttnName: 개표소명, sdName: 시도명, wiwName: 구시군명, placeName: 건물명, placeAddr: 주소,
      placeFloor: 층,
    }

  - name: list_early_voting_sites
    domain: politics
    operation: 9760000/PolplcInfoInqireService2/getPrePolplcOtlnmapTrnsportInfoInqire
    description: 읍면동마다 설치된 사전투표소입니다. 선거일 당일의 장소와 다릅니다.
    attested: client
    wire: {path: /9760000/PolplcInfoInqireService2/getPrePolplcOtlnmapTrnsportInfoInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sdName: *province_required
      wiwName: *county
    fields: {
      evPsName: 사전투표소명, sdName: 시도명, wiwName: 구시군명, emdName: 읍면동명, placeName: 건물명, floor: 층,
      addr: 주소,
    }

  - name: list_voter_rolls_by_constituency
    domain: politics
    operation: 9760000/ElcntInfoInqireService/getElpcElcntInfoInqire
    description: 확정된 선거인명부의 남녀 인원을 선거구 단위로 집계합니다.
    attested: client
    wire: {path: /9760000/ElcntInfoInqireService/getElpcElcntInfoInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sgTypecode: *office
      sdName: *province
      wiwName: *county
    fields: {
      sggName: 선거구명, sdName: 시도명, cfmtnElcnt: 선거인 수, cfmtnManElcnt: 남성 선거인 수,
      cfmtnFmlElcnt: 여성 선거인 수, ppltCnt: 명부 작성일의 인구, tpgCount: 투표구 수,
    }

  - name: list_voter_rolls_by_county
    domain: politics
    operation: 9760000/ElcntInfoInqireService/getGsigElcntInfoInqire
    description: 확정된 선거인명부의 남녀 인원을 구시군 단위로 집계합니다.
    attested: client
    wire: {path: /9760000/ElcntInfoInqireService/getGsigElcntInfoInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sdName: *province_required
    fields: {
      wiwName: 구시군명, sdName: 시도명, cfmtnElcnt: 선거인 수, cfmtnManElcnt: 남성 선거인 수,
      cfmtnFmlElcnt: 여성 선거인 수, ppltCnt: 명부 작성일의 인구, emdCount: 읍면동 수, tpgCount: 투표구 수,
    }

  - name: list_voter_rolls_by_town
    domain: politics
    operation: 9760000/ElcntInfoInqireService/getEmdElcntInfoInqire
    description: 확정된 선거인명부의 남녀 인원을 읍면동 단위로 집계합니다.
    attested: client
    wire: {path: /9760000/ElcntInfoInqireService/getEmdElcntInfoInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sdName: *province_required
      wiwName: &municipality_required {label: 구시군명, required: true}
    fields: {
      emdName: 읍면동명, wiwName: 구시군명, sdName: 시도명, cfmtnElcnt: 선거인 수, cfmtnManElcnt: 남성 선거인 수,
      cfmtnFmlElcnt: 여성 선거인 수, ppltCnt: 명부 작성일의 인구, tpgCount: 투표구 수,
    }

  - name: list_voter_rolls_by_precinct
    domain: politics
    operation: 9760000/ElcntInfoInqireService/getVtdsElcntInfoInqire
    description: 확정된 선거인명부의 남녀 인원을 투표구 단위로 집계합니다.
    attested: client
    wire: {path: /9760000/ElcntInfoInqireService/getVtdsElcntInfoInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sdName: *province_required
      wiwName: *municipality_required
    fields: {
      tpgName: 투표구명, emdName: 읍면동명, wiwName: 구시군명, sdName: 시도명, cfmtnElcnt: 선거인 수,
      cfmtnManElcnt: 남성 선거인 수, cfmtnFmlElcnt: 여성 선거인 수, ppltCnt: 명부 작성일의 인구,
    }

  - name: list_campaign_offices
    domain: politics
    operation: 9760000/ElctWrkInstlInqireService1/getCndaElctWrktInstlInqire
    description: 정식 등록을 마친 사람이 신고한 선거운동기구와 그 설치 지역입니다.
    attested: client
    wire: {path: /9760000/ElctWrkInstlInqireService1/getCndaElctWrktInstlInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sgTypecode: *office
      sdName: *province_required
      wiwName: *county
    fields: {
      elwkorName: 선거운동기구명, name: 성명, jdName: 정당명, sdName: 시도명, sggName: 선거구명, wiwName: 구시군명,
      instlRgnName: 설치 지역, zip: 우편번호,
    }

  - name: list_preliminary_campaign_offices
    domain: politics
    operation: 9760000/ElctWrkInstlInqireService1/getRsreCndaElctWrktInstlInqire
    description: 예비 등록 단계에서 선거운동기구 설치를 신고한 내역입니다.
    attested: client
    wire: {path: /9760000/ElctWrkInstlInqireService1/getRsreCndaElctWrktInstlInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sgTypecode: *office
      sdName: *province_required
      wiwName: *county
    fields: {name: 성명, jdName: 정당명, sdName: 시도명, wiwName: 구시군명, instlDclrDate: 설치 신고일}

  - name: list_party_campaign_offices
    domain: politics
    operation: 9760000/ElctWrkInstlInqireService1/getPlprElctOffcInstlInqire
    description: 정당이 선거 기간에 구시군마다 둔 사무소의 소재지입니다. 의원 개인의 사무실이 아닙니다.
    attested: client
    wire: {path: /9760000/ElctWrkInstlInqireService1/getPlprElctOffcInstlInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sdName: *province_required
    fields: {jdName: 정당명, sdName: 시도명, wiwName: 구시군명, addr: 주소, telNo: 전화번호}

  - name: list_unopposed_candidates
    domain: politics
    operation: 9760000/WtvtelpcInfoInqireService/getWtvtelpccndaInfoInqire
    description: 경쟁자가 없어 투표를 치르지 않은 선거구에 등록한 사람입니다.
    attested: client
    wire: {path: /9760000/WtvtelpcInfoInqireService/getWtvtelpccndaInfoInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sgTypecode: &council_office {label: 선거종류코드, hint: "시·도의원과 구·시·군의원의 예: 5, 6", required: true}
      sdName: *province
    fields: &unopposed {
      name: 성명, jdName: 정당명, sdName: 시도명, sggName: 선거구명, gender: 성별, age: 선거 당시 나이,
      birthday: 생년월일, job: 직업, edu: 학력,
    }

  - name: list_unopposed_winners
    domain: politics
    operation: 9760000/WtvtelpcInfoInqireService/getWtvtelpcsccnInfoInqire
    description: 무투표로 자리가 확정된 사람입니다. 표를 얻어 뽑힌 사람은 없습니다.
    attested: client
    wire: {path: /9760000/WtvtelpcInfoInqireService/getWtvtelpcsccnInfoInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      sgId: *election
      sgTypecode: *council_office
      sdName: *province
    fields: *unopposed

  - name: list_presidential_poll_history
    domain: politics
    operation: 9760000/ScgnPresElctExctSttnService/getScgnPresElctExctSttnInqire
    description: 대통령선거의 연혁입니다. 대수마다 요일과 당선인이 나옵니다.
    attested: client
    wire: {path: /9760000/ScgnPresElctExctSttnService/getScgnPresElctExctSttnInqire, constants: {resultType: json}}
    paging: *hundred
    fields: {elctNm: 선거명, elctNotmNm: 대수, elctYmd: 선거일, elctDywk: 요일, sccnNm: 당선인}

  - name: list_assembly_poll_history
    domain: politics
    operation: 9760000/ScgnConElctExctSttnService/getScgnConElctExctSttnInqire
    description: 국회의원선거의 연혁입니다. 대수마다 요일과 선거기간이 나옵니다.
    attested: client
    wire: {path: /9760000/ScgnConElctExctSttnService/getScgnConElctExctSttnInqire, constants: {resultType: json}}
    paging: *hundred
    fields: {elctNm: 선거명, elctNotmNm: 대수, elctYmd: 선거일, elctDywk: 요일, elctPrdDys: 선거기간(일)}

  - name: list_local_poll_history
    domain: politics
    operation: 9760000/ScgnLocElctExctSttnService/getScgnLocElctExctSttnInqire
    description: 동시지방선거의 연혁입니다. 회차와 직위마다 정수와 전국 투표율이 나옵니다.
    attested: client
    wire: {path: /9760000/ScgnLocElctExctSttnService/getScgnLocElctExctSttnInqire, constants: {resultType: json}}
    paging: *hundred
    fields: {
      elctNm: 선거명, elctNotmNm: 대수, elctYmd: 선거일, elctDywk: 요일, fdno: 선출 정수, voteRt: 투표율(%),
      rmrk: 비고,
    }

  - name: list_by_election_days
    domain: politics
    operation: 9760000/ScgnRpbeElctExctSttnService/getScgnRpbeElctExctSttnInqire
    description: 한 해에 치른 재·보궐선거의 날짜와 직위별 정수입니다.
    attested: client
    wire: {path: /9760000/ScgnRpbeElctExctSttnService/getScgnRpbeElctExctSttnInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      elctYear: &year_of_the_poll {label: 선거연도, hint: YYYY, required: true}
    fields: {
      elctYmd: 선거일, elctDywk: 요일, elctNm: 선거명, elctKndCd: 선거종류코드, fdno: 선출 정수, elctYear: 선거연도,
      rmrk: 비고,
    }

  - name: list_by_election_seats
    domain: politics
    operation: 9760000/ScgnRpbeExctRsnService/getScgnRpbeElctExctRsnInqire
    description: 한 해의 재·보궐선거를 선거구마다 재선거인지 보궐인지와 함께 보여 줍니다.
    attested: client
    wire: {path: /9760000/ScgnRpbeExctRsnService/getScgnRpbeElctExctRsnInqire, constants: {resultType: json}}
    paging: *hundred
    params:
      elctYear: *year_of_the_poll
    fields: {
      elctYmd: 선거일, elctNm: 선거명, seNm: 재·보궐 구분, ctpvNm: 시도명, cmtNm: 구시군명, elpcNm: 선거구명,
      rsnOcrnYmd: 사유 발생일, rsnCfmtnYmd: 사유 확정일, elctKndCd: 선거종류코드,
    }

  - name: list_confirmed_by_elections
    domain: politics
    operation: 9760000/RpbeExctRsnInqireService/RpbeExctRsnInqireService/getRpbeExctRsnCfmtnInfoInqire
    description: 재·보궐선거를 치르기로 확정된 선거구와 자리가 빈 까닭입니다.
    attested: client
    wire: {
      path: /9760000/RpbeExctRsnInqireService/RpbeExctRsnInqireService/getRpbeExctRsnCfmtnInfoInqire,
      constants: {resultType: json},
    }
    paging: *hundred
    params:
      sgExctDate: {label: 선거일, hint: YYYYMMDD}
    fields: {
      sgExctDate: 선거일, sgName: 선거명, sgGubunName: 재·보궐 구분, sdName: 시도명, wiwName: 구시군명,
      sggName: 선거구명, rsnCn: 사유, sgTypecode: 선거종류코드,
    }
