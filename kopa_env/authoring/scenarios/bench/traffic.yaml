# Model-written. Ten scenarios on Seoul's transport, then twelve on the expressways.
format: 1
scenarios:
  - name: subway-train-by-time
    domain: traffic
    question:
      - "{day.label}에 {line}호선 {station.STATION_NM}역에서 늦어도 {clock}까지는 출발해야 하는데 한 대는 여유를 두고 싶어요. 시간표상 그 시각(0초)이나 그 전에 출발하는 {bound.label} 열차 중 끝에서 두 번째 열차는 몇 시 몇 분 몇 초에 떠나고, 종착역은 어디인가요?"
    english: 'On {day.label} I have to leave {station.STATION_NM} station on Line {line} by {clock} at the latest, and I want one train to spare. Of the {bound.label} trains timetabled to depart at or before that time (at 0 seconds), exactly when, to the second, does the second-to-last one leave, and what is its terminus?'
    glossary: {평일: a weekday, 토요일: a Saturday, 일요일: a Sunday, 상행: upbound, 하행: downbound, 출발: departure, 종착역: terminus}
    slots:
      # The circle line has no up and down, and no single distance between two stations.
      line: &straight_lines [1, 3, 4, 5, 6, 7, 8]
      station: {from: list_subway_line_stations, args: {LINE_NUM: "{line}호선"}, where: [[STATION_NM, "!=", 서울역]]}
      day: [{label: 평일, code: 1}, {label: 토요일, code: 2}, {label: 일요일, code: 3}]
      bound: [{label: 상행, code: 1}, {label: 하행, code: 2}]
      clock: ["18:40", "19:25", "20:10", "20:50", "21:35", "22:15", "22:45"]
    steps:
      - {id: found, call: search_subway_stations, args: {STATION_NM: "{station.STATION_NM}"}}
      - {id: platform, query: found, where: [[LINE_NUM, contains, "{line}호선"]]}
      - id: timetable
        call: get_subway_timetable
        args: {STATION_CD: "{platform.STATION_CD}", WEEK_TAG: "{day.code}", INOUT_TAG: "{bound.code}"}
      - {id: train, query: timetable, where: [[LEFTTIME, "<=", "{clock}"]], sort: -LEFTTIME, offset: 1, limit: 1}
    answer:
      record:
        출발: {time: "{train.LEFTTIME}"}
        종착역: {name: "{train.SUBWAYENAME}", aliases: ["{train.SUBWAYENAME}역", "{train.SUBWAYENAME}행"]}

  - name: subway-boardings-week-on-week
    domain: traffic
    question:
      - 사흘 전 {station.SBWY_ROUT_LN_NM} {station.SBWY_STNS_NM}역의 승차 인원을 그보다 일주일 앞선 날과 비교하면 증감률이 몇 %입니까? 이 호선의 인원만 세고, 줄었으면 음수로 답해 주십시오.
    english: 'What is the percentage change in boardings at {station.SBWY_STNS_NM} station on {station.SBWY_ROUT_LN_NM} three days ago, compared with the day one week before that? Count only this line''s passengers, and give a negative number if they fell.'
    slots:
      station:
        from: get_subway_daily_ridership
        args: {USE_YMD: "{today|days:-3}"}
        where: [[SBWY_STNS_NM, "!=", 서울역]]
    steps:
      - id: recent
        call: get_subway_daily_ridership
        args:
          USE_YMD: "{today|days:-3}"
          SBWY_ROUT_LN_NM: "{station.SBWY_ROUT_LN_NM}"
          SBWY_STNS_NM: "{station.SBWY_STNS_NM}"
      - id: earlier
        call: get_subway_daily_ridership
        args:
          USE_YMD: "{today|days:-10}"
          SBWY_ROUT_LN_NM: "{station.SBWY_ROUT_LN_NM}"
          SBWY_STNS_NM: "{station.SBWY_STNS_NM}"
      - {id: change, calculate: "({recent.GTON_TNOPE} - {earlier.GTON_TNOPE}) / {earlier.GTON_TNOPE} * 100"}
    answer: {number: "{change}", unit: "%", decimals: 2}

  - name: subway-morning-peak-station
    domain: traffic
    question:
      - "{month|date} 한 달 동안 서울 지하철 {line}호선에서 오전 7시대와 8시대 하차 인원의 합이 가장 많았던 역은 어디이고, 그 합은 몇 명인가요? 환승역도 이 호선의 인원만 셉니다."
    english: 'Over the month of {month|date}, which station on Seoul subway Line {line} had the largest sum of alightings in the 7 a.m. and 8 a.m. hours, and what was that sum? At transfer stations too, count only this line''s passengers.'
    glossary: {역: station, 인원: alightings}
    slots:
      month: [202512, 202601, 202602]
      line: [1, 2, 3, 4, 5, 6, 7, 8, 9]
    steps:
      - {id: stations, call: get_subway_hourly_ridership, args: {USE_MM: "{month}", SBWY_ROUT_LN_NM: "{line}호선"}}
      - {id: top, query: stations, derive: {peak: HR_7_GET_OFF_NOPE + HR_8_GET_OFF_NOPE}, sort: -peak, limit: 1}
    answer:
      record:
        역: {name: "{top.STTN}", aliases: ["{top.STTN}역", "{top.STTN|part:(:1}", "{top.STTN|part:(:1}역"]}
        인원: {number: "{top.peak}", unit: 명}

  - name: subway-distance-between-stations
    domain: traffic
    question:
      - 서울 지하철 {line}호선만 타고 {start.SBWY_STNS_NM}역에서 {end.SBWY_STNS_NM}역까지 가면 선로를 따라 몇 km를 가는 거야?
    english: 'If I ride only Seoul subway Line {line} from {start.SBWY_STNS_NM} station to {end.SBWY_STNS_NM} station, how many km do I travel along the track?'
    slots:
      line: *straight_lines
      start: &on_the_line {from: list_subway_segments, args: {SBWY_ROUT_LN: "{line}"}, where: [[SBWY_STNS_NM, "!=", 서울역]]}
      end: *on_the_line
    steps:
      - {id: first, call: list_subway_segments, args: {SBWY_ROUT_LN: "{line}", SBWY_STNS_NM: "{start.SBWY_STNS_NM}"}}
      - {id: last, call: list_subway_segments, args: {SBWY_ROUT_LN: "{line}", SBWY_STNS_NM: "{end.SBWY_STNS_NM}"}}
      - {id: distance, calculate: "abs({last.ACML_DIST} - {first.ACML_DIST})"}
    require: [["{distance}", ">", 4]]
    answer: {number: "{distance}", unit: km, decimals: 1}

  - name: subway-last-listed-arrival
    domain: traffic
    question:
      - 지금 {line}호선 {station.STATION_NM}역에서 도착 안내판을 점검 중이야. 이 역의 실시간 도착 정보에 나오는 이 호선의 열차 중 방향과 상관없이 가장 나중에 들어올 열차의 번호가 뭐고, 몇 초 남았는지 알려 줘.
    english: 'I am checking the arrival board at {station.STATION_NM} station on Line {line} right now. Of this line''s trains in the station''s real-time arrival information, in either direction, what is the number of the train that will come in last, and how many seconds are left until it does?'
    glossary: {열차번호: train number, 남은 시간: time left}
    slots:
      line: *straight_lines
      station: {from: list_subway_line_stations, args: {LINE_NUM: "{line}호선"}, where: [[STATION_NM, "!=", 서울역]]}
    steps:
      - {id: board, call: get_subway_arrivals, args: {statnNm: "{station.STATION_NM}"}}
      - {id: train, query: board, where: [[subwayId, "=", "100{line}"]], sort: -barvlDt, limit: 1}
    answer:
      record:
        열차번호: {code: "{train.btrainNo}"}
        남은 시간: {number: "{train.barvlDt}", unit: 초}

  - name: save-bus-route-busiest-stops
    domain: traffic
    question:
      - "{day|date}에 서울 {route.RTE_NO}번 버스의 승차 인원이 가장 많았던 정류소 세 곳을 {table|quote} 표로 저장해 주세요. 칸은 정류소의 ARS 번호, 이 노선의 승차 인원 순입니다. 이름이 같아도 ARS 번호가 다르면 다른 정류소로 봅니다."
    english: 'Save in the table {table|quote} the three stops with the most boardings on Seoul bus route {route.RTE_NO} on {day|date}. The columns are the stop''s ARS number, then this route''s boardings. Stops with the same name but different ARS numbers count as different stops.'
    slots:
      day: [20260109, 20260121, 20260203, 20260212, 20260227, 20260305, 20260311]
      route: {from: get_seoul_bus_ridership, args: {USE_YMD: 20260305}, group_by: RTE_NO}
      table: [혼잡 정류소, 증차 검토, 승차 상위]
    steps:
      - {id: riders, call: get_seoul_bus_ridership, args: {USE_YMD: "{day}"}}
      - {id: top, query: riders, where: [[RTE_NO, "=", "{route.RTE_NO}"]], sort: -GTON_TNOPE, limit: 3}
      - {id: save, write: save_table, args: {name: "{table}", rows: ["{top.STOPS_ARS_NO}", "{top.GTON_TNOPE}"]}}

  - name: bikes-left-in-borough
    domain: traffic
    question:
      - "{borough.reg_name}에 있는 따릉이 대여소 가운데 거치대가 {racks}개 이상인 곳에 지금 남아 있는 자전거는 모두 몇 대인가요?"
    english: 'How many bikes in all are available right now at those Ttareungi rental stations in {borough.reg_name} that have {racks} or more racks?'
    slots:
      borough: &borough {from: list_seoul_road_regions}
      racks: [10, 15, 20, 30]
    steps:
      - {id: live, call: list_bike_availability}
      - {id: register, call: list_bike_stations}
      - id: bikes
        query: live
        join: {results: [register], "on": stationId, to: RENT_ID}
        where: [[STA_LOC, "=", "{borough.reg_name}"], [rackTotCnt, ">=", "{racks}"]]
        aggregate: sum(parkingBikeTotCnt)
    answer: {number: "{bikes.sum_parkingBikeTotCnt}", unit: 대}

  - name: cheapest-monthly-parking
    domain: traffic
    question:
      - "{home.reg_name|이나/나} {work.reg_name}에 월 정기권으로 차를 대려고 합니다. 두 구의 유료 공영주차장(시영·구영 모두) 중 주차면이 {spaces}면 이상인 곳은 모두 몇 곳인가요? 그중 월 정기권이 가장 싼 주차장은 어디이고, 얼마인가요?"
    english: 'I want to park with a monthly pass in {home.reg_name} or {work.reg_name}. How many paid public parking lots (both city-run and district-run) in the two districts have {spaces} or more spaces? Which of them has the cheapest monthly pass, and how much is it?'
    glossary: {후보 수: number of lots, 주차장: cheapest lot, 요금: pass price}
    slots:
      home: *borough
      work: *borough
      spaces: [50, 100, 150, 200, 300]
    steps:
      - {id: near_home, call: search_seoul_parking_lots, args: {ADDR: "{home.reg_name}"}}
      - {id: near_work, call: search_seoul_parking_lots, args: {ADDR: "{work.reg_name}"}}
      - id: lots
        query: [near_home, near_work]
        where: [[CHGD_FREE_NM, "=", 유료], [TPKCT, ">=", "{spaces}"]]
        select: [PKLT_NM, MNTL_CMUT_CRG]
      - {id: lot, query: lots, sort: MNTL_CMUT_CRG, limit: 1}
    require: [["{near_home.#}", "<=", 100], ["{near_work.#}", "<=", 100]]
    answer:
      record:
        후보 수: {number: "{lots.#}", unit: 곳}
        주차장: {name: "{lot.PKLT_NM}", aliases: ["{lot.PKLT_NM|part:(:1}", "{lot.PKLT_NM|part:공영주차장:1}"]}
        요금: {number: "{lot.MNTL_CMUT_CRG}", unit: 원}

  - name: spot-volume-evening-against-morning
    domain: traffic
    question:
      - 서울시 교통량 조사 지점 {spot.spot_nm|quote}의 어제 {evening}시대 교통량은 같은 날 {morning}시대보다 몇 대 늘거나 줄었습니까? 양방향의 모든 차로를 합하고, 줄었으면 음수로 적어 주십시오.
    english: 'At the Seoul traffic count spot {spot.spot_nm|quote}, by how many vehicles did yesterday''s traffic in the hour starting at {evening}:00 rise or fall from that in the hour starting at {morning}:00 the same day? Add up all lanes in both directions, and give a negative number if it fell.'
    slots:
      spot: {from: list_traffic_count_spots}
      morning: [7, 8, 9]
      evening: [17, 18, 19, 20]
    steps:
      - {id: spots, call: list_traffic_count_spots}
      - {id: place, query: spots, where: [[spot_nm, "=", "{spot.spot_nm}"]]}
      - id: early
        call: get_spot_traffic_volume
        args: {spot_num: "{place.spot_num}", ymd: "{today|days:-1}", hh: "{morning|pad:2}"}
      - id: late
        call: get_spot_traffic_volume
        args: {spot_num: "{place.spot_num}", ymd: "{today|days:-1}", hh: "{evening}"}
      - {id: hours, query: [early, late], group_by: hh, aggregate: sum(vol)}
      - {id: before, query: hours, where: [[hh, "=", "{morning|pad:2}"]]}
      - {id: after, query: hours, where: [[hh, "=", "{evening}"]]}
      - {id: change, calculate: "{after.sum_vol} - {before.sum_vol}"}
    answer: {number: "{change}", unit: 대}

  - name: road-end-to-end-time
    domain: traffic
    question:
      - 서울의 {class.road_div_nm}인 {road.axis_name|을/를} 지금 {bound} 방향으로 처음부터 끝까지 달리면 몇 초가 걸리나요? 구간별 현재 통과 시간을 모두 더해 주세요.
    english: 'How many seconds would it take right now to drive {road.axis_name}, a Seoul road of the class {class.road_div_nm}, from end to end in the {bound} direction? Add up the current travel times of all its sections.'
    glossary: {상행: upbound, 하행: downbound}
    slots:
      class: {from: list_seoul_road_classes, where: [[road_div_nm, contains, 간선도로]]}
      road: {from: list_seoul_roads, args: {road_div_cd: "{class.road_div_cd}"}}
      bound: [상행, 하행]
    steps:
      - {id: classes, call: list_seoul_road_classes}
      - {id: kind, query: classes, where: [[road_div_nm, "=", "{class.road_div_nm}"]]}
      - {id: roads, call: list_seoul_roads, args: {road_div_cd: "{kind.road_div_cd}"}}
      - {id: axis, query: roads, where: [[axis_name, "=", "{road.axis_name}"]]}
      - {id: links, call: list_road_links, args: {axis_cd: "{axis.axis_cd}"}}
      - {id: way, query: links, where: [[axis_dir, "=", "{bound}"]]}
      - {id: speeds, call: get_road_link_speed, each: way, args: {link_id: "{way.link_id}"}}
      - {id: time, query: speeds, aggregate: sum(prcs_trv_time)}
    # A closed link has no time.
    require: [["{speeds.#}", "=", "{way.#}"], ["{way.#}", "=", 5]]
    answer: {number: "{time.sum_prcs_trv_time}", unit: 초}

  - name: toll-for-two-legs
    domain: traffic
    question:
      - 4종 대형화물차로 {start.unitName} 영업소에서 고속도로에 올라 {stop.unitName} 영업소로 나가 짐을 내리고, 같은 영업소로 다시 들어가 {end.unitName} 영업소까지 갑니다. 할인 없는 통행료는 모두 얼마입니까?
    english: 'In a class 4 large truck, I enter the expressway at the {start.unitName} toll gate, exit at the {stop.unitName} toll gate to unload, then re-enter at that same gate and drive to the {end.unitName} toll gate. What is the total toll, without discounts?'
    slots:
      start: &closed_gate {from: search_toll_gates, where: [[openClName, "=", 폐쇄식]]}
      stop: *closed_gate
      end: *closed_gate
    steps:
      - {id: outward, call: get_highway_tolls, args: {dprtrTolofNm: "{start.unitName}", arrvTolofNm: "{stop.unitName}"}}
      - {id: onward, call: get_highway_tolls, args: {dprtrTolofNm: "{stop.unitName}", arrvTolofNm: "{end.unitName}"}}
      - {id: first, query: outward, where: [[dprtrTolofNm, "=", "{start.unitName}"], [arrvTolofNm, "=", "{stop.unitName}"]]}
      - {id: second, query: onward, where: [[dprtrTolofNm, "=", "{stop.unitName}"], [arrvTolofNm, "=", "{end.unitName}"]]}
      - {id: toll, calculate: "{first.nrmlKnd4Amt} + {second.nrmlKnd4Amt}"}
    answer: {number: "{toll}", unit: 원}

  - name: fastest-trip-between-gates
    domain: traffic
    question:
      - 오늘 고속도로 {start.unitName} 영업소에서 {end.endUnitNm} 영업소까지 달린 4종 차량의 평균 통행시간이 가장 짧았던 집계 시각은 언제이고, 그때 평균 몇 분이 걸렸나요?
    english: 'For class 4 vehicles that drove the expressway from the {start.unitName} toll gate to the {end.endUnitNm} toll gate today, at which aggregation time was the average travel time shortest, and how many minutes was the average then?'
    glossary: {집계: aggregation time, 통행시간: average travel time}
    slots:
      start: *closed_gate
      end: {from: get_highway_travel_times, args: {iStartUnitCode: "{start.unitCode}"}, group_by: endUnitNm}
    steps:
      - {id: starts, call: search_toll_gates, args: {unitName: "{start.unitName}"}}
      - {id: ends, call: search_toll_gates, args: {unitName: "{end.endUnitNm}"}}
      - {id: origin, query: starts, where: [[unitName, "=", "{start.unitName}"]]}
      - {id: destination, query: ends, where: [[unitName, "=", "{end.endUnitNm}"]]}
      - id: trips
        call: get_highway_travel_times
        args: {iStartUnitCode: "{origin.unitCode}", iEndUnitCode: "{destination.unitCode}"}
      - {id: fastest, query: trips, where: [[tcsCarTypeName, "=", 4종]], sort: timeAvg, limit: 1}
    require: [["{trips.#}", ">", 99]]
    answer:
      record:
        집계: {time: "{fastest.stdTime}"}
        통행시간: {number: "{fastest.timeAvg}", unit: 분}

  - name: gate-exits-against-entries
    domain: traffic
    question:
      - 가장 최근의 1시간 집계에서 고속도로 {gate.unitName} 영업소의 하이패스 출구 교통량은 하이패스 입구 교통량의 몇 %입니까? 차종은 모두 합해 주십시오.
    english: 'In the latest 1-hour count at the {gate.unitName} expressway toll gate, what is the Hi-pass exit traffic as a percentage of the Hi-pass entry traffic? Add up all vehicle classes.'
    slots:
      gate: *closed_gate
    steps:
      - {id: gates, call: search_toll_gates, args: {unitName: "{gate.unitName}"}}
      - {id: exact, query: gates, where: [[unitName, "=", "{gate.unitName}"]]}
      - {id: entries, call: get_toll_gate_traffic, args: {tmType: 1, unitCode: "{exact.unitCode}", inoutType: 0, tcsType: 2}}
      - {id: exits, call: get_toll_gate_traffic, args: {tmType: 1, unitCode: "{exact.unitCode}", inoutType: 1, tcsType: 2}}
      - {id: ways, query: [entries, exits], group_by: inoutType, aggregate: sum(trafficAmout)}
      - {id: entered, query: ways, where: [[inoutType, "=", 0]]}
      - {id: left, query: ways, where: [[inoutType, "=", 1]]}
      - {id: ratio, calculate: "{left.sum_trafficAmout} / {entered.sum_trafficAmout} * 100"}
    answer: {number: "{ratio}", unit: "%", decimals: 1}

  - name: alert-on-cheapest-diesel
    domain: traffic
    question:
      - "{way.routeName} {way.direction} 방향 주유소 중 지금 경유가 가장 싼 곳을 찾아서, 리터당 값이 지금보다 {drop}원 내린 가격 이하가 되면 울리는 알림을 걸어 줘. 알림 대상에는 주유소 이름을 조회된 그대로 적고, 그 주유소의 지금 휘발유 값이 리터당 얼마인지도 알려 줘."
    english: 'Find the fuel station on {way.routeName} toward {way.direction} with the cheapest diesel right now, and set an alert that goes off when its diesel price per litre falls to {drop} won below the current price, or lower. Name the alert with the fuel station''s name exactly as retrieved. Also tell me that station''s current petrol price per litre.'
    slots:
      # 남해선 and 호남선 each have a branch under nearly the same name, which may or may not be meant.
      way:
        from: search_highway_fuel_prices
        where: &plain_routes [[routeName, not_contains, 남해선], [routeName, not_contains, 호남선]]
        group_by: [routeName, direction]
      drop: [20, 30, 50]
    steps:
      - {id: stations, call: search_highway_fuel_prices, args: {routeName: "{way.routeName}", direction: "{way.direction}"}}
      - {id: cheapest, query: stations, sort: diselPrice, limit: 1}
      - {id: price, calculate: "{cheapest.diselPrice} - {drop}"}
      - {id: alert, write: set_alert, args: {name: "{cheapest.serviceAreaName}", condition: below, value: "{price}"}}
    require: [["{stations.#}", ">=", 4]]
    answer: {number: "{cheapest.gasolinePrice}", unit: 원}

  - name: lpg-fill-with-fallback
    domain: traffic
    question:
      - "{first.routeName}에서 LPG {litres}L를 넣으려고 해요. {first.serviceAreaName}에서 LPG를 팔면 거기서 넣고, 팔지 않으면 {second.serviceAreaName}에서 넣을 거예요. 지금 가격으로 얼마가 드나요? 어디서 넣든 {first.serviceAreaName}의 전화번호도 알려 주세요."
    english: 'I want to buy {litres} litres of LPG on {first.routeName}. I will fill up at {first.serviceAreaName} if it sells LPG, and at {second.serviceAreaName} if it does not. How much will it cost at current prices? Wherever I fill up, also give the phone number of {first.serviceAreaName}.'
    glossary: {비용: cost, 전화번호: phone number}
    slots:
      first: {from: search_highway_fuel_prices, where: *plain_routes}
      second:
        from: search_highway_fuel_prices
        args: {routeCode: "{first.routeCode}", direction: "{first.direction}"}
        where: [[lpgYn, "=", Y], [serviceAreaName, "!=", "{first.serviceAreaName}"]]
      litres: [28, 35, 42, 47, 55]
    steps:
      - {id: preferred, call: search_highway_fuel_prices, args: {serviceAreaName: "{first.serviceAreaName}"}}
      - id: other
        when: ["{preferred.lpgYn}", "=", N]
        call: search_highway_fuel_prices
        args: {serviceAreaName: "{second.serviceAreaName}"}
      - {id: cost, when: ["{preferred.lpgYn}", "=", Y], calculate: "{preferred.lpgPrice} * {litres}"}
      - {id: cost, when: ["{preferred.lpgYn}", "=", N], calculate: "{other.lpgPrice} * {litres}"}
    answer:
      record:
        비용: {number: "{cost}", unit: 원}
        전화번호: {code: "{preferred.telNo}"}

  - name: rest-stop-parking-and-diesel
    domain: traffic
    question:
      - 트럭을 몰고 {stop.serviceAreaName|without:주유소}휴게소에 들르려는데요, 대형차는 몇 대까지 댈 수 있고 같은 자리 주유소의 경유는 지금 리터당 얼마인가요?
    english: 'I plan to stop at the {stop.serviceAreaName|without:주유소} rest area in my truck. How many large vehicles can park there, and how much is diesel per litre right now at the fuel station on the same site?'
    glossary: {대형차 주차: large vehicle spaces, 경유: diesel price}
    slots:
      stop: {from: search_highway_fuel_prices}
    steps:
      - {id: area, call: search_highway_facilities, args: {svarNm: "{stop.serviceAreaName|without:주유소}휴게소"}}
      - {id: station, call: search_highway_fuel_prices, args: {serviceAreaName: "{stop.serviceAreaName|without:주유소}"}}
    answer:
      record:
        대형차 주차: {number: "{area.fscarPrkgTrcn}", unit: 대}
        경유: {number: "{station.diselPrice}", unit: 원}

  - name: truck-spaces-at-equipped-rest-areas
    domain: traffic
    question:
      - 화물차 운전자의 휴식 여건을 조사하고 있습니다. {way.routeName} {way.direction} 방향 휴게소 가운데 {amenity|이/가} 있는 곳들의 대형차 주차대수를 모두 더하면 몇 대입니까? 주유소에 딸린 시설은 치지 않습니다.
    english: 'I am surveying rest conditions for truck drivers. How many large-vehicle parking spaces are there in all at the rest areas on {way.routeName} toward {way.direction} that have a {amenity}? Facilities that belong to a fuel station do not count.'
    glossary: {샤워실: ‘샤워실’ (shower room), 수면실: ‘수면실’ (sleeping room), 세탁실: ‘세탁실’ (laundry room), 경정비소: ‘경정비소’ (light repair shop)}
    slots:
      way: {from: search_rest_area_services, where: *plain_routes, group_by: [routeName, direction]}
      amenity: [샤워실, 수면실, 세탁실, 경정비소]
    steps:
      - {id: areas, call: search_rest_area_services, args: {routeName: "{way.routeName}", direction: "{way.direction}"}}
      - {id: equipped, query: areas, where: [[convenience, contains, "{amenity}"]]}
      - {id: lots, call: search_highway_facilities, each: equipped, args: {svarCd: "{equipped.serviceAreaCode2}"}}
      - {id: spaces, query: lots, aggregate: sum(fscarPrkgTrcn)}
    require: [["{equipped.#}", "<", "{areas.#}"], ["{equipped.#}", "<=", 3]]
    answer: {number: "{spaces.sum_fscarPrkgTrcn}", unit: 대}

  - name: cheapest-dish-on-route
    domain: traffic
    question:
      - "{route} 휴게소(양방향 모두)에서 파는 메뉴 중 이름에 {dish|quote|이/가} 들어간 것을 가장 싸게 파는 휴게소는 어디고, 그 값은 얼마야?"
    english: 'Of the menu items sold at the rest areas on {route|quote} (both directions), take those with {dish|quote} in their name. Which rest area sells one cheapest, and at what price?'
    glossary: {휴게소: rest area, 가격: price}
    slots:
      route: &long_routes [경부선, 서해안선, 영동선, 중앙선, 중부내륙선, 당진영덕선, 통영대전선, 광주대구선, 서울양양선, 평택제천선]
      dish: [돈가스, 비빔밥, 국밥, 우동, 냉면, 라면]
    steps:
      - {id: menus, call: list_rest_area_menus, args: {routeNm: "{route}"}}
      - id: cheapest
        query: menus
        where: [[foodNm, contains, "{dish}"]]
        group_by: stdRestNm
        aggregate: min(foodCost)
        sort: min_foodCost
        limit: 1
    require: [["{menus.#}", ">", 99]]
    answer:
      record:
        휴게소:
          name: "{cheapest.stdRestNm}"
          aliases:
            - "{cheapest.stdRestNm|without:휴게소}"
            - '{cheapest.stdRestNm|part:(:1}휴게소({cheapest.stdRestNm|find:\((.+)\)})'
            - '{cheapest.stdRestNm|part:(:1}휴게소({cheapest.stdRestNm|find:\((.+)\)} 방향)'
        가격: {number: "{cheapest.min_foodCost}", unit: 원}

  - name: alert-on-rest-area-event
    domain: traffic
    question:
      - "{area.stdRestNm}에서 오늘 진행 중인 이벤트 가운데 가장 먼저 끝나는 것의 종료일에 알림을 걸어 주세요. 알림 대상에는 이벤트 이름만 그대로 적어 주세요."
    english: 'Of the events running today at {area.stdRestNm}, take the one that ends first and set an alert for its end date. Name the alert with just the event''s name, exactly as it is.'
    slots:
      area: {from: list_rest_area_events, where: [[etime, ">", "{today}"]]}
    steps:
      - {id: events, call: list_rest_area_events}
      - id: soonest
        query: events
        where: [[stdRestNm, "=", "{area.stdRestNm}"], [stime, "<=", "{today}"], [etime, ">=", "{today}"]]
        sort: etime
        limit: 1
      - {id: alert, write: set_alert, args: {name: "{soonest.eventNm}", condition: date, value: "{soonest.etime}"}}

  - name: route-mean-temperature
    domain: traffic
    question:
      - "{day|date} 오전 {hour}시에 {route.routeName} 휴게소들(양방향 모두)에서 관측된 기온의 평균은 몇 도였습니까? 기온을 관측하지 못한 휴게소는 빼 주십시오."
    english: 'What was the average of the temperatures observed at the rest areas on {route.routeName} (both directions) at {hour} a.m. on {day|date}? Leave out rest areas where the temperature could not be observed.'
    slots:
      day: ["{today|days:-2}", "{today|days:-4}", "{today|days:-7}", "{today|days:-11}", "{today|days:-16}"]
      hour: [5, 6, 7, 8, 9]
      # A route on which a reading is missing, so that -99 has to be left out.
      route:
        from: get_rest_area_weather
        args: {sdate: "{day}", stdHour: "{hour|pad:2}"}
        where: [[tempValue, "=", -99], [routeName, in, *long_routes]]
    steps:
      - {id: weather, call: get_rest_area_weather, args: {sdate: "{day}", stdHour: "{hour|pad:2}"}}
      - id: mean
        query: weather
        where: [[routeName, "=", "{route.routeName}"], [tempValue, "!=", -99]]
        aggregate: avg(tempValue)
    answer: {number: "{mean.avg_tempValue}", unit: 도, decimals: 2}

  - name: rest-area-warming-since-dawn
    domain: traffic
    question:
      - 어제 {area.unitName}의 기온은 새벽 {dawn}시에 몇 도였고, 같은 날 {afternoon}시에는 그보다 몇 도 높았나요?
    english: 'What was the temperature at {area.unitName} at {dawn} a.m. yesterday, and how many degrees higher was it at {afternoon}:00 the same day?'
    glossary: {새벽 기온: early morning temperature, 상승 폭: degrees higher}
    slots:
      area: {from: list_rest_areas}
      dawn: [3, 4, 5]
      afternoon: [13, 14, 15, 16]
    steps:
      - {id: early, call: get_rest_area_weather, args: {sdate: "{today|days:-1}", stdHour: "{dawn|pad:2}"}}
      - {id: late, call: get_rest_area_weather, args: {sdate: "{today|days:-1}", stdHour: "{afternoon}"}}
      - id: here
        query: [early, late]
        where: [[unitName, "=", "{area.unitName}"], [tempValue, "!=", -99]]
        select: [stdHour, tempValue]
      - {id: cold, query: here, where: [[stdHour, "=", "{dawn|pad:2}"]]}
      - {id: warm, query: here, where: [[stdHour, "=", "{afternoon}"]]}
      - {id: rise, calculate: "{warm.tempValue} - {cold.tempValue}"}
    require: [["{rise}", ">", 0]]
    answer:
      record:
        새벽 기온: {number: "{cold.tempValue}", unit: 도, decimals: 1}
        상승 폭: {number: "{rise}", unit: 도, decimals: 1}

  - name: route-incidents-and-speed
    domain: traffic
    question:
      - "{way.roadNM} 상황을 보고해야 합니다. 이 노선 {way.startEndTypeCode}의 돌발상황 안내 가운데 유형이 ‘작업’인 것은 몇 건이고, 이 노선 양방향의 모든 검지기가 지금 잰 속도의 단순 평균은 얼마입니까?"
    english: 'I have to report on conditions on {way.roadNM}. How many of this route''s incident notices for the direction {way.startEndTypeCode} are of the type ‘작업’ (works), and what is the simple average of the speeds now measured by all the detectors on this route in both directions?'
    glossary: {작업: works notices, 평균 속도: average speed}
    slots:
      way:
        from: list_highway_incidents
        where: [[roadNM, not_contains, 남해선], [roadNM, not_contains, 호남선], [accType, "=", 작업]]
        group_by: [roadNM, startEndTypeCode]
    steps:
      - {id: incidents, call: list_highway_incidents}
      - {id: flow, call: list_highway_flow}
      - id: works
        query: incidents
        where: [[roadNM, "=", "{way.roadNM}"], [startEndTypeCode, "=", "{way.startEndTypeCode}"], [accType, "=", 작업]]
        aggregate: count
      - {id: speed, query: flow, where: [[routeName, "=", "{way.roadNM}"]], aggregate: avg(speed)}
    answer:
      record:
        작업: {number: "{works.count}", unit: 건}
        평균 속도: {number: "{speed.avg_speed}", unit: km/h, decimals: 1}
