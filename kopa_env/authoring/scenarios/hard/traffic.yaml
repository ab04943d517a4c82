# The hard benchmark: traffic. Model-written.
format: 1
scenarios:
  - name: arterial-slow-length-in-borough
    domain: traffic
    cautious: true
    tools: search
    question:
      - '구의회에 낼 정체 자료가 필요합니다. 주간선도로 {road.axis_name} {bound} 가운데 자치구 권역이 {gu.reg_name}인 구간만 놓고 보면 길이는 모두 몇 m이고, 그 길이를 현재 통과 시간의 합으로 나눈 평균 속도는 시속 몇 km입니까?'
    english: 'I need congestion figures for the district council. On the ‘주간선도로’ (main arterial road) {road.axis_name}, {bound}, take only the sections whose district region is {gu.reg_name}. How many metres long are they in all, and what is the average speed in km/h, as that length divided by the sum of their current travel times?'
    glossary: {상행: upbound, 하행: downbound, 길이: length, 평균 속도: average speed}
    slots:
      road: {from: list_seoul_roads, args: {road_div_cd: '03'}}
      bound: [상행, 하행]
      link: {from: list_road_links, args: {axis_cd: '{road.axis_cd}'}, where: [[link_seq, '>=', '5']]}
      at: {from: get_road_link, args: {link_id: '{link.link_id}'}}
      gu: {from: list_seoul_road_regions, where: [[reg_cd, '=', '{at.reg_cd}']]}
    steps:
      - {id: classes, call: list_seoul_road_classes}
      - {id: kind, query: [classes], where: [[road_div_nm, '=', 주간선도로]]}
      - {id: roads, call: list_seoul_roads, args: {road_div_cd: '{kind.road_div_cd}'}}
      - {id: axis, query: [roads], where: [[axis_name, '=', '{road.axis_name}']]}
      - {id: links, call: list_road_links, args: {axis_cd: '{axis.axis_cd}'}}
      - {id: way, query: [links], where: [[axis_dir, '=', '{bound}']]}
      - {id: details, call: get_road_link, args: {link_id: '{way.link_id}'}, each: way, most: 12}
      - {id: regions, call: list_seoul_road_regions}
      - {id: region, query: [regions], where: [[reg_name, '=', '{gu.reg_name}']]}
      - {id: part, query: [details], where: [[reg_cd, '=', '{region.reg_cd}']]}
      - {id: speeds, call: get_road_link_speed, args: {link_id: '{part.link_id}'}, each: part, most: 12}
      - {id: length, query: [part], aggregate: [sum(map_dist)]}
      - {id: time, query: [speeds], aggregate: [sum(prcs_trv_time)]}
      - {id: speed, calculate: '{length.sum_map_dist} / {time.sum_prcs_trv_time} * 3.6'}
    require: [['{speeds.#}', '=', '{part.#}'], ['{part.#}', <, '{way.#}']]
    answer: {record: {길이: {number: '{length.sum_map_dist}', unit: m}, 평균 속도: {number: '{speed}', unit: km/h, decimals: 1}}}
    traps:
      - {kind: unit, steps: [{id: speed, calculate: '{length.sum_map_dist} / {time.sum_prcs_trv_time}'}]}
  - name: arterial-then-expressway-drive-time
    domain: traffic
    cautious: true
    tools: search
    question:
      - '서울 주간선도로 {road.axis_name} {bound} 전 구간을 지금 소통 상황대로 달린 뒤, 고속도로로 {gate.unitName} 요금소에서 {trip.endUnitNm} 요금소까지 갑니다. 고속도로는 오늘 1종 차량의 시각별 평균 통행시간 가운데 가장 큰 평균값으로 잡으면, 두 길에서 보내는 시간은 합쳐서 몇 분입니까?'
    english: 'I drive the whole of Seoul''s ‘주간선도로’ (main arterial road) {road.axis_name}, {bound}, in current traffic, then take the expressway from the {gate.unitName} toll gate to the {trip.endUnitNm} toll gate. If for the expressway I take the highest of today''s average travel times by time of day for class 1 vehicles, how many minutes do I spend on the two roads together?'
    glossary: {상행: upbound, 하행: downbound}
    slots:
      road: {from: list_seoul_roads, args: {road_div_cd: '03'}}
      bound: [상행, 하행]
      gate: {from: search_toll_gates, where: [[unitName, in, [서울, 성남, 하남, 안산, 인천]]]}
      trip: {from: get_highway_travel_times, args: {iStartUnitCode: '{gate.unitCode}'}, group_by: [endUnitNm]}
    steps:
      - {id: classes, call: list_seoul_road_classes}
      - {id: kind, query: [classes], where: [[road_div_nm, '=', 주간선도로]]}
      - {id: roads, call: list_seoul_roads, args: {road_div_cd: '{kind.road_div_cd}'}}
      - {id: axis, query: [roads], where: [[axis_name, '=', '{road.axis_name}']]}
      - {id: links, call: list_road_links, args: {axis_cd: '{axis.axis_cd}'}}
      - {id: way, query: [links], where: [[axis_dir, '=', '{bound}']]}
      - {id: speeds, call: get_road_link_speed, args: {link_id: '{way.link_id}'}, each: way, most: 12}
      - {id: street, query: [speeds], aggregate: [sum(prcs_trv_time)]}
      - {id: gates, call: search_toll_gates}
      - {id: entry, query: [gates], where: [[unitName, '=', '{gate.unitName}']]}
      - {id: exit, query: [gates], where: [[unitName, '=', '{trip.endUnitNm}']]}
      - {id: trips, call: get_highway_travel_times, args: {iStartUnitCode: '{entry.unitCode}', iEndUnitCode: '{exit.unitCode}'}}
      - {id: worst, query: [trips], where: [[tcsCarTypeName, '=', 1종]], aggregate: [max(timeAvg)]}
      - {id: total, calculate: '{street.sum_prcs_trv_time} / 60 + {worst.max_timeAvg}'}
    require: [['{speeds.#}', '=', '{way.#}'], ['{way.#}', '>=', '5']]
    answer: {number: '{total}', unit: 분, decimals: 1}
    traps:
      - {kind: unit, steps: [{id: total, calculate: '{street.sum_prcs_trv_time} + {worst.max_timeAvg}'}]}
  - name: branch-visits-rail-fares-against-tolls
    domain: traffic
    cautious: true
    tools: search
    question:
      - '{day|date}에 {t.a} 본사에서 {t.b}, {t.c}, {t.d} 지점으로 {n}명씩 출장을 보냅니다. 팀마다 가장 싼 직통 열차를 탈 때의 편도 어른 운임 총액과, 팀마다 1종 승용차 한 대로 갈 때의 편도 정상 통행료 총액은 각각 얼마입니까? 역과 요금소는 모두 도시 이름과 똑같은 곳을 이용합니다.'
    english: 'On {day|date} we are sending a team of {n} people from our head office in {t.a|quote} to each of our branches in {t.b|quote}, {t.c|quote} and {t.d|quote}. What is the total of the one-way adult fares if each team takes its cheapest direct train, and what is the total of the one-way normal tolls if each team goes in one class 1 car? All the stations and toll gates used have exactly the same name as the city.'
    glossary: {열차 운임: train fares, 통행료: tolls}
    slots:
      t: [{a: 천안, b: 대전, c: 구미, d: 부산, a_area: 충청남도, b_area: 대전광역시, c_area: 경상북도, d_area: 부산광역시}, {a: 대전, b: 평택, c: 김천, d: 대구, a_area: 대전광역시, b_area: 경기도, c_area: 경상북도, d_area: 대구광역시}, {a: 구미, b: 천안, c: 대전, d: 부산, a_area: 경상북도, b_area: 충청남도, c_area: 대전광역시, d_area: 부산광역시}, {a: 평택, b: 대전, c: 구미, d: 대구, a_area: 경기도, b_area: 대전광역시, c_area: 경상북도, d_area: 대구광역시}, {a: 대구, b: 김천, c: 대전, d: 천안, a_area: 대구광역시, b_area: 경상북도, c_area: 대전광역시, d_area: 충청남도}, {a: 김천, b: 평택, c: 천안, d: 부산, a_area: 경상북도, b_area: 경기도, c_area: 충청남도, d_area: 부산광역시}, {a: 부산, b: 대구, c: 구미, d: 천안, a_area: 부산광역시, b_area: 대구광역시, c_area: 경상북도, d_area: 충청남도}, {a: 서울, b: 천안, c: 김천, d: 대구, a_area: 서울특별시, b_area: 충청남도, c_area: 경상북도, d_area: 대구광역시}]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
      n: ['2', '3', '4']
    steps:
      - {id: areas, call: list_train_provinces}
      - {id: wanted, query: [areas], where: [[cityname, in, ['{t.a_area}', '{t.b_area}', '{t.c_area}', '{t.d_area}']]]}
      - {id: stations, call: list_train_stations, args: {cityCode: '{wanted.citycode}'}, each: wanted, most: 12}
      - {id: origin, query: [stations], where: [[nodename, '=', '{t.a}']]}
      - {id: goals, query: [stations], where: [[nodename, in, ['{t.b}', '{t.c}', '{t.d}']]]}
      - {id: trains, call: search_train_timetable, args: {depPlaceId: '{origin.nodeid}', arrPlaceId: '{goals.nodeid}', depPlandTime: '{day}'}, each: goals, most: 12}
      - {id: cheapest, query: [trains], group_by: [arrplacename], aggregate: [min(adultcharge)]}
      - {id: fares, query: [cheapest], aggregate: [sum(min_adultcharge)]}
      - {id: rail, calculate: '{fares.sum_min_adultcharge} * {n}'}
      - {id: tolls, call: get_highway_tolls, args: {dprtrTolofNm: '{t.a}', arrvTolofNm: '{goals.nodename}'}, each: goals, most: 12}
      - {id: road, query: [tolls], where: [[dprtrTolofNm, '=', '{t.a}'], [arrvTolofNm, in, ['{t.b}', '{t.c}', '{t.d}']]], aggregate: [sum(nrmlKnd1Amt)]}
    require: [['{cheapest.#}', '=', '3']]
    answer: {record: {열차 운임: {number: '{rail}', unit: 원}, 통행료: {number: '{road.sum_nrmlKnd1Amt}', unit: 원}}}
    traps:
      - {kind: near_name, steps: [{where: [[dprtrTolofNm, '=', '{t.a}']], aggregate: [sum(nrmlKnd1Amt)], id: road, query: [tolls]}]}
  - name: coach-to-seoul-then-subway-home
    domain: traffic
    cautious: true
    tools: search
    question:
      - '{day|date}에 동생이랑 {a.terminalNm}에서 {ride.depPlandTime|right:4|left:2}시 {ride.depPlandTime|right:2}분 고속버스로 서울경부터미널에 가서 고속터미널역에서 {line}호선을 탈 거야. 버스 도착 {walk}분 뒤부터 출발하는 지하철을 탈 수 있고 더는 환승하지 않으면, 시간표상 나는 {one.SBWY_STNS_NM}역에, 동생은 {two.SBWY_STNS_NM}역에 빨라야 몇 시 몇 분 몇 초에 도착해?'
    english: 'On {day|date} my sibling and I will take the {ride.depPlandTime|right:4|left:2}:{ride.depPlandTime|right:2} express bus from {a.terminalNm} to the ‘서울경부’ (Seoul Gyeongbu) terminal, then take Line {line} from ‘고속터미널’ (Express Bus Terminal) station. If we can catch subway trains that depart {walk} minutes or more after the bus arrives, and make no more transfers, what is the earliest time by the timetable, to the second, that I reach {one.SBWY_STNS_NM} station and that my sibling reaches {two.SBWY_STNS_NM} station?'
    glossary: {나: me, 동생: sibling}
    slots:
      a: {from: search_express_bus_terminals, where: [[terminalNm, in, [원주, 강릉, 속초, 충주, 공주, 전주, 군산, 목포, 순천, 포항, 경주, 구미, 안동, 창원, 진주, 통영]]]}
      day: ['{today|days:1}', '{today|days:2}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:12}', '{today|days:13}']
      line: ['3', '7']
      walk: ['10', '15', '20']
      sb: {from: search_express_bus_terminals, where: [[terminalNm, '=', 서울경부]]}
      ride: {from: search_express_bus_timetable, args: {depTerminalId: '{a.terminalId}', arrTerminalId: '{sb.terminalId}', depPlandTime: '{day}'}, where: [[arrPlandTime, '>=', '{day|iso} 15:00'], [arrPlandTime, <, '{day|iso} 23:00']]}
      hub: {from: list_subway_segments, args: {SBWY_ROUT_LN: '{line}', SBWY_STNS_NM: 고속터미널}}
      one: {from: list_subway_segments, args: {SBWY_ROUT_LN: '{line}'}, where: [[ACML_DIST, <, '{hub.ACML_DIST}'], [SBWY_STNS_NM, not_in, [도봉산, 온수, 불암산, 남태령, 구파발, 오금, 서울역, 총신대입구, 이수]]]}
      two: {from: list_subway_segments, args: {SBWY_ROUT_LN: '{line}'}, where: [[ACML_DIST, '>', '{hub.ACML_DIST}'], [SBWY_STNS_NM, not_in, [도봉산, 온수, 불암산, 남태령, 구파발, 오금, 서울역, 총신대입구, 이수]]]}
      code: {from: search_subway_stations, args: {STATION_NM: 고속터미널}, where: [[LINE_NUM, contains, '{line}호선']]}
      one_ends: {from: get_subway_timetable, args: {STATION_CD: '{code.STATION_CD}', WEEK_TAG: '1', INOUT_TAG: '1'}, where: [[SUBWAYENAME, '=', '{one.SBWY_STNS_NM}']], aggregate: [count]}
      two_ends: {from: get_subway_timetable, args: {STATION_CD: '{code.STATION_CD}', WEEK_TAG: '1', INOUT_TAG: '2'}, where: [[SUBWAYENAME, '=', '{two.SBWY_STNS_NM}']], aggregate: [count]}
    steps:
      - {id: origin, call: search_express_bus_terminals, args: {terminalNm: '{a.terminalNm}'}}
      - {id: end, call: search_express_bus_terminals, args: {terminalNm: 서울경부}}
      - {id: buses, call: search_express_bus_timetable, args: {depTerminalId: '{origin.terminalId}', arrTerminalId: '{end.terminalId}', depPlandTime: '{day}'}}
      - {id: at, query: [buses], derive: {h: (arrPlandTime % 10000 - arrPlandTime % 100) / 100, m: arrPlandTime % 100}, where: [[depPlandTime, contains, '{day|ymd}{ride.depPlandTime|right:4|left:2}{ride.depPlandTime|right:2}']]}
      - {id: hour, calculate: '({at.h} * 60 + {at.m} + {walk} - ({at.m} + {walk}) % 60) / 60'}
      - {id: minute, calculate: '({at.m} + {walk}) % 60'}
      - {id: platforms, call: list_subway_line_stations, args: {LINE_NUM: '{line}호선'}}
      - {id: here, query: [platforms], where: [[STATION_NM, '=', 고속터미널]]}
      - {id: one_stop, query: [platforms], where: [[STATION_NM, '=', '{one.SBWY_STNS_NM}']]}
      - {id: one_leaving, call: get_subway_timetable, args: {STATION_CD: '{here.STATION_CD}', WEEK_TAG: '1', INOUT_TAG: '1'}}
      - {id: one_calling, call: get_subway_timetable, args: {STATION_CD: '{one_stop.STATION_CD}', WEEK_TAG: '1', INOUT_TAG: '1'}}
      - {id: one_home, query: [one_leaving], join: {results: [one_calling], 'on': TRAIN_NO}, where: [[LEFTTIME, '>=', '{hour|pad:2}:{minute|pad:2}']], group_by: [STATION_NM_2], aggregate: [min(ARRIVETIME_2)]}
      - {id: two_stop, query: [platforms], where: [[STATION_NM, '=', '{two.SBWY_STNS_NM}']]}
      - {id: two_leaving, call: get_subway_timetable, args: {STATION_CD: '{here.STATION_CD}', WEEK_TAG: '1', INOUT_TAG: '2'}}
      - {id: two_calling, call: get_subway_timetable, args: {STATION_CD: '{two_stop.STATION_CD}', WEEK_TAG: '1', INOUT_TAG: '2'}}
      - {id: two_home, query: [two_leaving], join: {results: [two_calling], 'on': TRAIN_NO}, where: [[LEFTTIME, '>=', '{hour|pad:2}:{minute|pad:2}']], group_by: [STATION_NM_2], aggregate: [min(ARRIVETIME_2)]}
    require: [['{one_ends.count}', '=', '0'], ['{two_ends.count}', '=', '0']]
    answer: {record: {나: {time: '{one_home.min_ARRIVETIME_2}'}, 동생: {time: '{two_home.min_ARRIVETIME_2}'}}}
  - name: college-walkable-low-floor-arrivals
    domain: traffic
    cautious: true
    tools: search
    question:
      - '휠체어를 타는 학생의 통학 여건을 알아보고 있어. 경기도 {place.FACLT_NM} 500m 안의 정류소 어디에든 지금 {mins}분 안에 저상버스가 도착할 예정인 노선은 몇 개이고, 그 노선들의 평일 배차 간격은 평균 몇 분이야?'
    english: 'I am looking into the commute for a student who uses a wheelchair. How many routes have a low-floor bus due within {mins} minutes from now at any stop within 500 m of {place.FACLT_NM} in Gyeonggi, and how many minutes is those routes'' average weekday headway?'
    glossary: {노선 수: routes, 배차 간격: average headway}
    slots:
      place: {from: list_gyeonggi_colleges}
      mins: ['10', '15', '20']
    steps:
      - {id: places, call: list_gyeonggi_colleges}
      - {id: site, query: [places], where: [[FACLT_NM, '=', '{place.FACLT_NM}']]}
      - {id: near, call: find_city_bus_stops_nearby, args: {gpsLati: '{site.REFINE_WGS84_LAT}', gpsLong: '{site.REFINE_WGS84_LOGT}'}}
      - {id: due, call: list_city_bus_arrivals, args: {cityCode: '{near.citycode}', nodeId: '{near.nodeid}'}, each: near, most: 14}
      - {id: soon, query: [due], derive: {minutes: arrtime / 60}, where: [[vehicletp, '=', 저상버스], [minutes, <=, '{mins}']], select: [routeid]}
      - {id: details, call: get_city_bus_route, args: {cityCode: '{near.citycode}', routeId: '{soon.routeid}'}, each: soon, most: 12}
      - {id: mean, query: [details], aggregate: [count, avg(intervaltime)]}
    require: [['{near.#}', '>=', '4']]
    answer: {record: {노선 수: {number: '{mean.count}', unit: 개}, 배차 간격: {number: '{mean.avg_intervaltime}', unit: 분, decimals: 1}}}
  - name: count-spots-busiest-and-its-air
    domain: traffic
    cautious: true
    tools: search
    question:
      - '서울 교통량 조사 지점 {a.spot_nm}, {b.spot_nm}, {c.spot_nm} 가운데 {day|date} {hour}시부터 세 시간 동안 양방향 차량이 가장 많았던 곳의 공기를 취재합니다. 그 지점의 세 시간 교통량은 몇 대이고, 거기서 가장 가까운 대기 측정소 세 곳의 {month|date} 월평균 미세먼지(PM10)를 평균하면 얼마입니까?'
    english: 'I am reporting on the air at whichever of the Seoul traffic count spots {a.spot_nm}, {b.spot_nm} and {c.spot_nm} had the most vehicles, both directions together, in the three hours from {hour}:00 on {day|date}. What was that spot''s three-hour traffic volume, and what is the average of the {month|date} monthly mean fine dust (PM10) at the three air monitoring stations nearest to it?'
    glossary: {교통량: traffic volume, 미세먼지: fine dust}
    slots:
      a: {from: list_traffic_count_spots}
      b: {from: list_traffic_count_spots}
      c: {from: list_traffic_count_spots}
      day: ['{today|days:-1}', '{today|days:-2}', '{today|days:-5}', '{today|days:-6}', '{today|days:-7}', '{today|days:-8}']
      month: ['202512', '202601', '202602']
      hour: ['7', '17']
    steps:
      - {id: spots, call: list_traffic_count_spots}
      - {id: chosen, query: [spots], where: [[spot_nm, in, ['{a.spot_nm}', '{b.spot_nm}', '{c.spot_nm}']]]}
      - {id: hour0, call: get_spot_traffic_volume, args: {spot_num: '{chosen.spot_num}', ymd: '{day}', hh: '{hour|plus:0|pad:2}'}, each: chosen, most: 12}
      - {id: hour1, call: get_spot_traffic_volume, args: {spot_num: '{chosen.spot_num}', ymd: '{day}', hh: '{hour|plus:1|pad:2}'}, each: chosen, most: 12}
      - {id: hour2, call: get_spot_traffic_volume, args: {spot_num: '{chosen.spot_num}', ymd: '{day}', hh: '{hour|plus:2|pad:2}'}, each: chosen, most: 12}
      - {id: top, query: [hour0, hour1, hour2], group_by: [spot_num], aggregate: [sum(vol)], sort: [-sum_vol], limit: 1}
      - {id: site, query: [spots], where: [[spot_num, '=', '{top.spot_num}']]}
      - {id: spot_near, call: find_nearest_air_stations, args: {tmX: '{site.grs80tm_x}', tmY: '{site.grs80tm_y}'}}
      - {id: spot_air, call: list_air_monthly_means, args: {inqBginMm: '{month}', inqEndMm: '{month}', msrstnName: '{spot_near.stationName}'}, each: spot_near, most: 12}
      - {id: spot_dust, query: [spot_air], aggregate: [avg(pm10Value)]}
    require: [['{spot_air.#}', '=', '3']]
    answer: {record: {교통량: {number: '{top.sum_vol}', unit: 대}, 미세먼지: {number: '{spot_dust.avg_pm10Value}', unit: ㎍/㎥, decimals: 1}}}
  - name: depot-toll-budget-reach-and-freight
    domain: traffic
    cautious: true
    tools: search
    question:
      - '{gate.unitName} 요금소 옆에 물류센터를 두면 배송권이 얼마나 되는지 보고 있습니다. 거기서 4종 대형화물차로 출발해 편도 정상 통행료 {budget|comma}원 이하로 갈 수 있는 요금소는 몇 곳이고, 그곳들까지 내는 돈은 평균 얼마입니까? 수요도 가늠하게, 최근 1시간 동안 그곳들의 출구로 나간 4종 차량이 모두 몇 대인지도 알려 주십시오.'
    english: 'I am looking at the delivery range of a distribution centre next to the {gate.unitName} toll gate. Starting there in a class 4 large truck, how many toll gates can be reached for a one-way normal toll of {budget|comma} won or less, and what is the average toll to them? To gauge demand, also tell me how many class 4 vehicles in all left through those gates'' exits in the latest hour.'
    glossary: {요금소: toll gates, 평균 통행료: average toll, 교통량: vehicles}
    slots:
      side: {from: search_toll_gates, where: [[unitName, in, [동성남, 서성남, 남성남, 북성남, 동용인, 서용인, 남용인, 북용인, 동안성, 서안성, 남안성, 북안성, 동천안, 서천안, 남천안, 북천안, 동청주, 서청주, 남청주, 북청주, 동대전, 서대전, 남대전, 북대전, 동옥천, 서옥천, 남옥천, 북옥천, 동김천, 서김천, 남김천, 북김천, 동구미, 서구미, 남구미, 북구미, 동대구, 서대구, 남대구, 북대구, 동영천, 서영천, 남영천, 북영천, 동경주, 서경주, 남경주, 북경주, 동양산, 서양산, 남양산, 북양산, 동순천, 서순천, 남순천, 북순천, 동진주, 서진주, 남진주, 북진주, 동창원, 서창원, 남창원, 북창원, 동김해, 서김해, 남김해, 북김해, 동남원, 서남원, 남남원, 북남원, 동함양, 서함양, 남함양, 북함양, 동군산, 서군산, 남군산, 북군산, 동보령, 서보령, 남보령, 북보령, 동당진, 서당진, 남당진, 북당진, 동평택, 서평택, 남평택, 북평택, 동안산, 서안산, 남안산, 북안산, 동전주, 서전주, 남전주, 북전주, 동논산, 서논산, 남논산, 북논산, 동공주, 서공주, 남공주, 북공주, 동상주, 서상주, 남상주, 북상주, 동안동, 서안동, 남안동, 북안동, 동진천, 서진천, 남진천, 북진천, 동이천, 서이천, 남이천, 북이천, 동충주, 서충주, 남충주, 북충주, 동제천, 서제천, 남제천, 북제천, 동문경, 서문경, 남문경, 북문경, 동여주, 서여주, 남여주, 북여주, 동원주, 서원주, 남원주, 북원주, 동홍천, 서홍천, 남홍천, 북홍천, 동영주, 서영주, 남영주, 북영주, 동정읍, 서정읍, 남정읍, 북정읍, 동거창, 서거창, 남거창, 북거창]]]}
      gate: {from: search_toll_gates, args: {unitName: '{side.unitName|right:2}'}, sort: [unitCode], limit: 1}
      budget: ['7000', '7500', '8000', '8500', '9000', '10000']
    steps:
      - {id: tolls, call: get_highway_tolls, args: {dprtrTolofNm: '{gate.unitName}'}}
      - {id: reach, query: [tolls], where: [[dprtrTolofNm, '=', '{gate.unitName}'], [nrmlKnd4Amt, <=, '{budget}']], select: [arrvTolofCd, nrmlKnd4Amt]}
      - {id: mean, query: [reach], aggregate: [count, avg(nrmlKnd4Amt)]}
      - {id: counts, call: get_toll_gate_traffic, args: {tmType: '1', inoutType: '1', carType: '4'}}
      - {id: lorries, query: [counts], join: {results: [reach], 'on': unitCode, to: arrvTolofCd}, aggregate: [sum(trafficAmout)]}
    require: [['{gate.unitName}', '=', '{side.unitName|right:2}']]
    answer: {record: {요금소: {number: '{mean.count}', unit: 곳}, 평균 통행료: {number: '{mean.avg_nrmlKnd4Amt}', unit: 원, decimals: 0}, 교통량: {number: '{lorries.sum_trafficAmout}', unit: 대}}}
    traps:
      - {kind: near_name, steps: [{where: [[nrmlKnd4Amt, <=, '{budget}']], select: [arrvTolofCd, nrmlKnd4Amt], id: reach, query: [tolls]}]}
  - name: fuel-stations-with-amenity-truck-stop
    domain: traffic
    cautious: true
    tools: search
    question:
      - '화물차 운전자의 휴식 여건을 취재합니다. {way.routeName} 양방향 주유소 가운데 주유소 안에 {amenity|이/가} 있는 곳들의 경유 값은 리터당 평균 얼마이고, 그 주유소들과 같은 자리에 있는 휴게소의 대형차 주차대수는 모두 몇 대입니까?'
    english: 'I am reporting on rest conditions for truck drivers. Among the fuel stations on {way.routeName} in both directions, take those with a {amenity} in the fuel station itself. What is their average diesel price per litre, and how many large-vehicle parking spaces are there in all at the rest areas on the same sites as those stations?'
    glossary: {샤워실: ‘샤워실’ (shower room), 수면실: ‘수면실’ (sleeping room), 세탁실: ‘세탁실’ (laundry room), 평균 경유: average diesel price, 대형차 주차: large vehicle spaces}
    slots:
      way: {from: search_highway_fuel_prices, where: [[routeName, in, [경부선, 서해안선, 영동선, 중앙선, 중부내륙선, 당진영덕선, 통영대전선, 광주대구선, 서울양양선, 평택제천선]]], group_by: [routeName]}
      amenity: [샤워실, 수면실, 세탁실]
    steps:
      - {id: stations, call: search_highway_fuel_prices, args: {routeName: '{way.routeName}'}}
      - {id: amenities, call: list_fuel_station_amenities, args: {routeNm: '{way.routeName}'}}
      - {id: equipped, query: [stations], join: {results: [amenities], 'on': serviceAreaCode2, to: stdRestCd}, where: [[psName, '=', '{amenity}']], select: [serviceAreaName, diselPrice]}
      - {id: price, query: [equipped], aggregate: [avg(diselPrice)]}
      - {id: areas, call: search_highway_facilities, args: {svarNm: '{equipped.serviceAreaName|without:주유소}휴게소'}, each: equipped, most: 12}
      - {id: spaces, query: [areas], aggregate: [sum(fscarPrkgTrcn)]}
    answer: {record: {평균 경유: {number: '{price.avg_diselPrice}', unit: 원, decimals: 1}, 대형차 주차: {number: '{spaces.sum_fscarPrkgTrcn}', unit: 대}}}
    traps:
      - {kind: near_twin, steps: [{id: amenities, call: list_rest_area_amenities, args: {routeNm: '{way.routeName}'}}, {join: {results: [amenities], 'on': svarAddr}, where: [[psName, '=', '{amenity}']], select: [serviceAreaName, diselPrice], id: equipped, query: [stations]}]}
  - name: gates-between-fuel-with-amenity
    domain: traffic
    cautious: true
    tools: search
    question:
      - '화물차로 {road.name} {a.unitName} 요금소에서 {b.unitName} 요금소까지 갑니다. 가는 길에 진행 방향으로 지나치는 휴게소 옆 주유소 중 주유소 안에 {amenity|이/가} 있는 곳에서만 기름을 넣는데, 그런 곳은 몇 곳이고 경유 값은 리터당 평균 얼마입니까?'
    english: 'I am driving a truck on {road.name|quote} from the {a.unitName} toll gate to the {b.unitName} toll gate. Of the fuel stations beside the rest areas that I pass on the way in my direction of travel, I only fill up at those with a {amenity} in the fuel station itself. How many such stations are there, and what is their average diesel price per litre?'
    glossary: {샤워실: ‘샤워실’ (shower room), 수면실: ‘수면실’ (sleeping room), 세탁실: ‘세탁실’ (laundry room), 쉼터: ‘쉼터’ (lounge), 주유소 수: fuel stations, 평균 경유: average diesel price}
    slots:
      road: [{name: 서해안선, to: 서울, below: '36.1'}, {name: 중부내륙선, to: 양평, below: '36.2'}, {name: 중앙선, to: 춘천, below: '36.6'}, {name: 통영대전선, to: 대전, below: '35.1'}]
      a: {from: list_toll_gate_locations, where: [[routeName, '=', '{road.name}'], [yValue, <, '{road.below}']]}
      b: {from: list_toll_gate_locations, derive: {gap: 'yValue - {a.yValue}'}, where: [[routeName, '=', '{road.name}'], [gap, '>', '1']]}
      amenity: [샤워실, 수면실, 세탁실, 쉼터]
    steps:
      - {id: gates, call: list_toll_gate_locations}
      - {id: entry, query: [gates], where: [[unitName, '=', '{a.unitName}']]}
      - {id: exit, query: [gates], where: [[unitName, '=', '{b.unitName}']]}
      - {id: areas, call: list_rest_areas, args: {routeNo: '{entry.routeNo}'}}
      - {id: passed, query: [areas], where: [[yValue, '>', '{entry.yValue}'], [yValue, <, '{exit.yValue}'], [unitName, contains, '({road.to})']]}
      - {id: stations, call: search_highway_fuel_prices, args: {serviceAreaName: '{passed.unitName|without:휴게소}'}, each: passed, most: 12}
      - {id: amenities, call: list_fuel_station_amenities, args: {routeNm: '{road.name}'}}
      - {id: mean, query: [stations], join: {results: [amenities], 'on': serviceAreaCode2, to: stdRestCd}, where: [[psName, '=', '{amenity}']], aggregate: [count, avg(diselPrice)]}
    require: [['{passed.#}', '>=', '4']]
    answer: {record: {주유소 수: {number: '{mean.count}', unit: 곳}, 평균 경유: {number: '{mean.avg_diselPrice}', unit: 원, decimals: 1}}}
    traps:
      - {kind: near_twin, steps: [{id: amenities, call: list_rest_area_amenities, args: {routeNm: '{road.name}'}}, {join: {results: [amenities], 'on': svarAddr}, where: [[psName, '=', '{amenity}']], aggregate: [count, avg(diselPrice)], id: mean, query: [stations]}]}
  - name: gates-between-rest-areas-coach-parking
    domain: traffic
    cautious: true
    tools: search
    question:
      - '관광버스 여러 대로 {road.name} {a.unitName} 요금소에서 {b.unitName} 요금소까지 가요. 가는 길에 진행 방향으로 지나치는 휴게소(졸음쉼터 제외)의 대형차 주차 공간은 다 합쳐 몇 대이고, 3종 버스 {n}대의 정상 통행료는 모두 얼마예요?'
    english: 'We are taking several tour buses on {road.name|quote} from the {a.unitName} toll gate to the {b.unitName} toll gate. How many large-vehicle parking spaces are there in all at the rest areas that we pass on the way in our direction of travel, excluding ‘졸음쉼터’ (drowsy-driver lay-bys)? And what is the total normal toll for {n} buses of class 3?'
    glossary: {대형차 주차: large vehicle spaces, 통행료: total toll}
    slots:
      road: [{name: 서해안선, to: 서울, below: '36.1'}, {name: 중부내륙선, to: 양평, below: '36.2'}, {name: 중앙선, to: 춘천, below: '36.6'}, {name: 통영대전선, to: 대전, below: '35.1'}]
      a: {from: list_toll_gate_locations, where: [[routeName, '=', '{road.name}'], [yValue, <, '{road.below}']]}
      b: {from: list_toll_gate_locations, derive: {gap: 'yValue - {a.yValue}'}, where: [[routeName, '=', '{road.name}'], [gap, '>', '1']]}
      n: ['3', '4', '6']
    steps:
      - {id: gates, call: list_toll_gate_locations}
      - {id: entry, query: [gates], where: [[unitName, '=', '{a.unitName}']]}
      - {id: exit, query: [gates], where: [[unitName, '=', '{b.unitName}']]}
      - {id: areas, call: list_rest_areas, args: {routeNo: '{entry.routeNo}'}}
      - {id: passed, query: [areas], where: [[yValue, '>', '{entry.yValue}'], [yValue, <, '{exit.yValue}'], [unitName, contains, '({road.to})']]}
      - {id: lots, call: search_highway_facilities, args: {svarCd: '{passed.stdRestCd}'}, each: passed, most: 12}
      - {id: spaces, query: [lots], aggregate: [sum(fscarPrkgTrcn)]}
      - {id: toll, call: get_highway_tolls, args: {dprtrTolofCd: '{entry.unitCode}', arrvTolofCd: '{exit.unitCode}'}}
      - {id: cost, calculate: '{toll.nrmlKnd3Amt} * {n}'}
    require: [['{passed.#}', '>=', '3']]
    answer: {record: {대형차 주차: {number: '{spaces.sum_fscarPrkgTrcn}', unit: 대}, 통행료: {number: '{cost}', unit: 원}}}
  - name: gates-between-save-fuel-prices
    domain: traffic
    cautious: true
    tools: search
    question:
      - '{road.name} {a.unitName} 요금소로 들어가 {b.unitName} 요금소로 나갈 거야. 그 사이 내 진행 방향 휴게소마다 딸린 주유소를 모두 {table|quote} 표로 저장해 줘. 칸은 조회된 그대로의 주유소 이름, 리터당 휘발유 값(숫자만) 순이야.'
    english: 'I will enter {road.name|quote} at the {a.unitName} toll gate and exit at the {b.unitName} toll gate. Save in the table {table|quote} all the fuel stations attached to the rest areas between them in my direction of travel. The columns are the fuel station''s name exactly as retrieved, then the petrol price per litre (digits only).'
    slots:
      road: [{name: 서해안선, to: 서울, below: '36.1'}, {name: 중부내륙선, to: 양평, below: '36.2'}, {name: 중앙선, to: 춘천, below: '36.6'}, {name: 통영대전선, to: 대전, below: '35.1'}]
      a: {from: list_toll_gate_locations, where: [[routeName, '=', '{road.name}'], [yValue, <, '{road.below}']]}
      b: {from: list_toll_gate_locations, derive: {gap: 'yValue - {a.yValue}'}, where: [[routeName, '=', '{road.name}'], [gap, '>', '1']]}
      table: [가는 길 주유소, 주유 후보, 출장길 기름값]
    steps:
      - {id: gates, call: list_toll_gate_locations}
      - {id: entry, query: [gates], where: [[unitName, '=', '{a.unitName}']]}
      - {id: exit, query: [gates], where: [[unitName, '=', '{b.unitName}']]}
      - {id: areas, call: list_rest_areas, args: {routeNo: '{entry.routeNo}'}}
      - {id: passed, query: [areas], where: [[yValue, '>', '{entry.yValue}'], [yValue, <, '{exit.yValue}'], [unitName, contains, '({road.to})']]}
      - {id: stations, call: search_highway_fuel_prices, args: {serviceAreaName: '{passed.unitName|without:휴게소}'}, each: passed, most: 12}
      - {id: save, args: {name: '{table}', rows: ['{stations.serviceAreaName}', '{stations.gasolinePrice|digits}']}, write: save_table}
    require: [['{stations.#}', '>=', '3']]
  - name: gwangju-late-routes-interval-and-fleet
    domain: traffic
    cautious: true
    tools: search
    question:
      - '광주에서 새벽에 나가 밤늦게 돌아오는 사람들의 버스 사정을 취재하고 있어요. 마을버스까지 포함해 첫차가 {early} 이전이고 막차가 {clock} 이후인(둘 다 정각 포함) 노선들은 {kind} 배차 간격이 평균 몇 분이고, 그 노선들에서 지금 운행 중인 버스는 모두 몇 대인가요?'
    english: 'I am reporting on bus service for people in ‘광주’ (Gwangju) who leave at dawn and come home late at night. Take the routes, village buses included, whose first bus is at or before {early} and whose last bus is at or after {clock}. How many minutes is their average {kind} headway, and how many buses in all are running on those routes right now?'
    english_reply: '{city.cityname|quote}, {city.where}.'
    glossary: {평일: weekday, 토요일: Saturday, 일요일: Sunday, 경기도에 있는: the one in Gyeonggi, 호남에 있는: the one in the Honam region, 배차 간격: average headway, 운행 대수: buses running}
    slots:
      city: [{cityname: 광주시, where: 경기도에 있는}, {cityname: 광주광역시, where: 호남에 있는}]
      clock: ['21:00', '21:20', '21:40', '22:00', '22:20', '22:40', '23:00']
      early: ['05:40', '06:00', '06:20', '06:40']
      kind: [평일, 토요일, 일요일]
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: named, query: [cities], where: [[cityname, contains, 광주]]}
      - {id: town, query: [named], where: [[cityname, contains, '{city.cityname|right:2}']], ask: '{city.where} {city.cityname}요.'}
      - {id: routes, call: search_city_bus_routes, args: {cityCode: '{town.citycode}'}}
      - {id: late, query: [routes], where: [[startvehicletime, <=, '{early}'], [endvehicletime, '>=', '{clock}']], select: [routeid]}
      - {id: details, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{late.routeid}'}, each: late, most: 24}
      - {id: running, call: list_city_bus_positions, args: {cityCode: '{town.citycode}', routeId: '{late.routeid}'}, each: late, most: 24}
      - {id: mean, when: ['{kind}', '=', 평일], query: [details], derive: {gap: intervaltime}, aggregate: [avg(gap)]}
      - {id: mean, when: ['{kind}', '=', 토요일], query: [details], derive: {gap: intervalsattime}, aggregate: [avg(gap)]}
      - {id: mean, when: ['{kind}', '=', 일요일], query: [details], derive: {gap: intervalsuntime}, aggregate: [avg(gap)]}
      - {id: fleet, query: [running], aggregate: [count]}
    require: [['{late.#}', '>=', '3']]
    answer: {record: {배차 간격: {number: '{mean.avg_gap}', unit: 분, decimals: 1}, 운행 대수: {number: '{fleet.count}', unit: 대}}}
  - name: headquarters-dining-stops-truck-spaces
    domain: traffic
    cautious: true
    tools: search
    question:
      - '화물차 기사들이 밥 먹으러 들를 휴게소에 차 댈 곳이 없다고 합니다. {a.unitName|과/와} {b.unitName|을/를} 각각 관할하는 두 본부의 휴게소를 통틀어, 식사 메뉴를 파는 휴게소 가운데 대형차 주차대수가 {few}대 미만인 곳은 몇 곳입니까? 방향이 다르면 따로 세고, 식사 메뉴를 파는 휴게소 한 곳당 평균 대형차 주차대수도 알려 주십시오.'
    english: 'Truck drivers say that there is nowhere to park at the rest areas where they stop to eat. Across all the rest areas of the two headquarters in charge of {a.unitName} and of {b.unitName}, how many of those that sell meals have fewer than {few} large-vehicle parking spaces? Count different directions separately. Also give the average number of large-vehicle parking spaces per rest area that sells meals.'
    glossary: {부족한 곳: rest areas with fewer spaces, 평균: average spaces}
    slots:
      a: {from: list_rest_areas}
      fa: {from: search_highway_facilities, args: {svarCd: '{a.stdRestCd}'}}
      fb: {from: search_highway_facilities, where: [[hdqrNm, '!=', '{fa.hdqrNm}'], [svarNm, contains, 휴게소]]}
      b: {from: list_rest_areas, args: {stdRestCd: '{fb.svarCd}'}}
      few: ['30', '35', '40', '50']
    steps:
      - {id: all, call: search_highway_facilities, args: {svarGsstClssCd: '0'}}
      - {id: named, query: [all], where: [[svarNm, in, ['{a.unitName}', '{b.unitName}']]], select: [hdqrNm]}
      - {id: dishes, call: list_rest_area_signature_dishes}
      - {id: dining, query: [all], join: {results: [dishes], 'on': svarCd, to: serviceAreaCode2}, where: [[hdqrNm, in, '{named.hdqrNm}']], select: [svarNm, fscarPrkgTrcn]}
      - {id: tight, query: [dining], where: [[fscarPrkgTrcn, <, '{few}']], aggregate: [count]}
      - {id: mean, query: [dining], aggregate: [avg(fscarPrkgTrcn)]}
    answer: {record: {부족한 곳: {number: '{tight.count}', unit: 곳}, 평균: {number: '{mean.avg_fscarPrkgTrcn}', unit: 대, decimals: 1}}}
    traps:
      - {kind: near_twin, steps: [{where: [[hdqrNm, in, '{named.hdqrNm}']], select: [svarNm, fscarPrkgTrcn], id: dining, query: [all]}]}
  - name: hospital-walkable-routes-sunday-gap
    domain: traffic
    cautious: true
    tools: search
    question:
      - '{place.SIGUN_NM} {place.BIZPLC_NM}의 주말 면회객 교통을 점검합니다. 병원에서 500m 안의 정류소에 서는 버스는 마을버스와 좌석버스까지 합쳐 모두 몇 개 노선이고, 그 노선들의 일요일 배차 간격은 평일보다 노선당 평균 몇 분 깁니까?'
    english: 'I am checking transport for weekend visitors to {place.BIZPLC_NM} in {place.SIGUN_NM}. How many bus routes in all, village buses and seat buses included, serve the stops within 500 m of the hospital, and by how many minutes on average per route is their Sunday headway longer than their weekday one?'
    glossary: {노선 수: routes, 평균 차이: average minutes longer}
    slots:
      place: {from: list_hospitals, where: [[SIGUN_NM, in, [이천시, 안성시, 포천시, 여주시, 양평군, 오산시, 하남시, 광명시, 구리시, 김포시, 파주시, 평택시, 동두천시, 남양주시]], [BSN_STATE_NM, '=', 영업중]]}
    steps:
      - {id: places, call: list_hospitals, args: {SIGUN_NM: '{place.SIGUN_NM}'}}
      - {id: site, query: [places], where: [[BIZPLC_NM, '=', '{place.BIZPLC_NM}']]}
      - {id: near, call: find_city_bus_stops_nearby, args: {gpsLati: '{site.REFINE_WGS84_LAT}', gpsLong: '{site.REFINE_WGS84_LOGT}'}}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{near.citycode}', nodeid: '{near.nodeid}'}, each: near, most: 10}
      - {id: details, call: get_city_bus_route, args: {cityCode: '{near.citycode}', routeId: '{served.routeid}'}, each: served, most: 12}
      - {id: gap, query: [details], derive: {longer: intervalsuntime - intervaltime}, aggregate: [count, avg(longer)]}
    require: [['{near.#}', '>=', '4'], ['{details.#}', '>=', '3']]
    answer: {record: {노선 수: {number: '{gap.count}', unit: 개}, 평균 차이: {number: '{gap.avg_longer}', unit: 분, decimals: 1}}}
  - name: library-fair-borough-parking-bill
    domain: traffic
    cautious: true
    tools: search
    question:
      - '{day|date}에 서울 {lib.LBRRY_NAME}에서 여는 책 축제의 주차비 예산을 짭니다. 도서관이 있는 자치구의 공영주차장 가운데 주차면이 {size}면 이상인 곳마다 안내 차량을 한 대씩 오전 10시부터 {span.hours}시간 세워 둘 계획입니다. 차량은 몇 대가 필요하고, 그날 내게 될 주차 요금은 모두 얼마입니까?'
    english: 'I am budgeting parking for a book festival at {lib.LBRRY_NAME} in Seoul on {day|date}. We plan to park one guide car for {span.hours} hours from 10 a.m. in every public parking lot with {size} or more spaces in the library''s district. How many cars do we need, and how much will we pay in parking fees in all that day?'
    glossary: {차량: cars, 주차 요금: parking fees}
    slots:
      day: ['{today|days:3}', '{today|days:10}', '{today|days:17}', '{today|days:24}']
      lib: {from: search_seoul_libraries}
      size: ['30', '40', '50']
      span: [{hours: '7'}, {hours: '8'}]
    steps:
      - {id: hits, call: search_seoul_libraries, args: {LBRRY_NAME: '{lib.LBRRY_NAME}'}}
      - {id: site, query: [hits], where: [[LBRRY_NAME, '=', '{lib.LBRRY_NAME}']]}
      - {id: lots, call: search_seoul_parking_lots, args: {ADDR: '{site.CODE_VALUE}'}}
      - {id: large, query: [lots], where: [[ADDR, starts_with, '{site.CODE_VALUE}'], [TPKCT, '>=', '{size}']], aggregate: [count]}
      - {id: bill, query: [lots], derive: {fee: 'min(PRK_CRG + ({span.hours} * 60 - PRK_HM) / ADD_UNIT_TM_MNT * ADD_CRG, DLY_MAX_CRG + 1000000 * (1 - min(DLY_MAX_CRG, 1)))'}, where: [[ADDR, starts_with, '{site.CODE_VALUE}'], [TPKCT, '>=', '{size}'], [SAT_CHGD_FREE_NM, '=', 유료]], aggregate: [sum(fee)]}
    require: [['{site.#}', '=', '1']]
    answer: {record: {차량: {number: '{large.count}', unit: 대}, 주차 요금: {number: '{bill.sum_fee}', unit: 원}}}
  - name: metro-exit-bus-to-named-stop
    domain: traffic
    cautious: true
    tools: search
    question:
      - '{metro.city} 도시철도 {station.subwayStationName}역에서 버스로 갈아타고 다닐 집을 보는 중이야. 역 출구에서 탈 수 있는 버스 중 집 앞 {goal.nodenm} 정류장({goal.nodeno})에도 서는 노선들은 배차 간격이 평일과 일요일에 각각 평균 몇 분이야?'
    english: 'I am looking at a home that I would reach by changing to a bus at {station.subwayStationName} station on the {metro.city} metro. Of the buses that can be boarded at the station''s exits, take the routes that also serve the {goal.nodenm} stop (no. {goal.nodeno}) outside the home. How many minutes is their average headway on weekdays, and on Sundays?'
    glossary: {부산: Busan, 대구: Daegu, 대전: Daejeon, 평일: weekday, 일요일: sunday}
    slots:
      metro: [{city: 부산, prefix: MTRBS}, {city: 대구, prefix: MTRDG}, {city: 대전, prefix: MTRDJ}]
      station: {from: search_metro_stations, where: [[subwayStationId, starts_with, '{metro.prefix}'], [subwayStationName, not_in, [시청, 연산]]]}
      city: {from: list_city_bus_cities, where: [[cityname, starts_with, '{metro.city}']]}
      bus: {from: list_metro_exit_buses, args: {subwayStationId: '{station.subwayStationId}'}}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}, where: [[routeno, '=', '{bus.busRouteNo}']]}
      goal: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}, where: [[nodenm, not_contains, '{station.subwayStationName}']]}
    steps:
      - {id: found, call: search_metro_stations, args: {subwayStationName: '{station.subwayStationName}'}}
      - {id: platform, query: [found], where: [[subwayStationName, '=', '{station.subwayStationName}']]}
      - {id: buses, call: list_metro_exit_buses, args: {subwayStationId: '{platform.subwayStationId}'}}
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, starts_with, '{metro.city}']]}
      - {id: end_stop, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{goal.nodeno}'}}
      - {id: end_served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{end_stop.nodeid}'}}
      - {id: direct, query: [end_served], where: [[routeno, in, '{buses.busRouteNo}']], select: [routeid]}
      - {id: details, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{direct.routeid}'}, each: direct, most: 12}
      - {id: mean, query: [details], aggregate: [avg(intervaltime), avg(intervalsuntime)]}
    answer: {record: {평일: {number: '{mean.avg_intervaltime}', unit: 분, decimals: 1}, 일요일: {number: '{mean.avg_intervalsuntime}', unit: 분, decimals: 1}}}
    decline: {slots: {same: {where: [[cityname, starts_with, '{metro.city}']], from: list_city_bus_cities}, other: {from: search_city_bus_routes, args: {cityCode: '{same.citycode}'}}, goal: {from: list_city_bus_route_stops, args: {cityCode: '{same.citycode}', routeId: '{other.routeid}'}}}, after: direct, also: [list_city_bus_route_stops]}
  - name: pharmacy-walkable-saturday-buses
    domain: traffic
    cautious: true
    tools: search
    question:
      - '경기도 {place.INST_NM}에서 토요일 근무를 하게 됐어요. 약국 500m 안 정류소에 서는 버스는 마을버스와 좌석버스까지 합쳐 몇 개 노선이고, 그 노선들의 토요일 배차 간격은 평균 몇 분이에요?'
    english: 'I will be working Saturdays at {place.INST_NM} in Gyeonggi. How many bus routes, village buses and seat buses included, serve the stops within 500 m of the pharmacy, and how many minutes is those routes'' average Saturday headway?'
    english_reply: 'The pharmacy in {place.SIGUN_NM}.'
    glossary: {노선 수: routes, 배차 간격: average headway}
    slots:
      place: {from: search_pharmacy_hours, where: [[SIGUN_NM, in, [이천시, 안성시, 포천시, 여주시, 양평군, 오산시, 하남시, 광명시, 구리시, 김포시, 파주시, 평택시, 동두천시, 남양주시]]], namesakes: INST_NM}
    steps:
      - {id: hits, call: search_pharmacy_hours, args: {INST_NM: '{place.INST_NM}'}}
      - {id: named, query: [hits], where: [[INST_NM, '=', '{place.INST_NM}']]}
      - {id: site, query: [named], where: [[SIGUN_NM, '=', '{place.SIGUN_NM}']], ask: '{place.SIGUN_NM}에 있는 약국이에요.'}
      - {id: near, call: find_city_bus_stops_nearby, args: {gpsLati: '{site.REFINE_WGS84_LAT}', gpsLong: '{site.REFINE_WGS84_LOGT}'}}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{near.citycode}', nodeid: '{near.nodeid}'}, each: near, most: 14}
      - {id: details, call: get_city_bus_route, args: {cityCode: '{near.citycode}', routeId: '{served.routeid}'}, each: served, most: 12}
      - {id: best, query: [details], aggregate: [count, avg(intervalsattime)]}
    require: [['{details.#}', '>=', '3']]
    answer: {record: {노선 수: {number: '{best.count}', unit: 개}, 배차 간격: {number: '{best.avg_intervalsattime}', unit: 분, decimals: 1}}}
  - name: provinces-direct-trains-and-station-pairs
    domain: traffic
    cautious: true
    tools: search
    question:
      - '지역 간 철도 연결을 진단하는 보고서를 씁니다. {day|date} {clock} 이후(정각 포함)에 {p.a}의 어느 기차역에서든 타서 갈아타지 않고 {p.b}의 어느 기차역에든 내릴 수 있는 열차는 모두 몇 편입니까? 그렇게 이어지는 출발역·도착역 짝은 몇 가지이고, 짝마다 그 시각 이후 가장 싼 어른 운임을 골라 평균하면 얼마입니까?'
    english: 'I am writing a report on rail links between regions. How many trains in all can be boarded at or after {clock} on {day|date} at any train station in {p.a|quote} and ridden without a transfer to any train station in {p.b|quote}? How many pairs of departure and arrival stations are linked that way, and what is the average over the pairs of each pair''s cheapest adult fare from that time on?'
    glossary: {열차: trains, 역 짝: station pairs, 평균 운임: average fare}
    slots:
      p: [{a: 서울특별시, b: 전라북도}, {a: 전라북도, b: 서울특별시}, {a: 서울특별시, b: 충청북도}, {a: 충청북도, b: 서울특별시}, {a: 경기도, b: 대전광역시}, {a: 대전광역시, b: 경기도}, {a: 충청북도, b: 경상북도}, {a: 경상북도, b: 충청북도}, {a: 충청남도, b: 대구광역시}, {a: 대구광역시, b: 충청남도}, {a: 충청북도, b: 전라북도}, {a: 전라북도, b: 충청북도}, {a: 충청북도, b: 전라남도}, {a: 전라남도, b: 충청북도}, {a: 충청남도, b: 대전광역시}, {a: 대전광역시, b: 충청남도}]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
      clock: ['10:00', '12:00', '14:00', '16:00']
    steps:
      - {id: areas, call: list_train_provinces}
      - {id: from_area, query: [areas], where: [[cityname, '=', '{p.a}']]}
      - {id: to_area, query: [areas], where: [[cityname, '=', '{p.b}']]}
      - {id: starts, call: list_train_stations, args: {cityCode: '{from_area.citycode}'}}
      - {id: ends, call: list_train_stations, args: {cityCode: '{to_area.citycode}'}}
      - {id: left, query: [starts], derive: {k: 'left(nodeid, 3)'}}
      - {id: right, query: [ends], derive: {k: 'left(nodeid, 3)'}}
      - {id: pairs, query: [left], join: {results: [right], 'on': k}, select: [nodeid, nodeid_2]}
      - {id: trains, call: search_train_timetable, args: {depPlaceId: '{pairs.nodeid}', arrPlaceId: '{pairs.nodeid_2}', depPlandTime: '{day}'}, each: pairs, most: 30}
      - {id: late, query: [trains], where: [[depplandtime, '>=', '{day|iso} {clock}']], select: [trainno, depplacename, arrplacename, adultcharge]}
      - {id: runs, query: [late], aggregate: [count_distinct(trainno)]}
      - {id: fares, query: [late], group_by: [depplacename, arrplacename], aggregate: [min(adultcharge)]}
      - {id: mean, query: [fares], aggregate: [count, avg(min_adultcharge)]}
    require: [['{fares.#}', '>=', '4']]
    answer: {record: {열차: {number: '{runs.count_distinct_trainno}', unit: 편}, 역 짝: {number: '{mean.count}', unit: 가지}, 평균 운임: {number: '{mean.avg_min_adultcharge}', unit: 원, decimals: 0}}}
  - name: rest-area-recommended-menu-against-route
    domain: traffic
    cautious: true
    tools: search
    question:
      - '{area.serviceAreaName|part:(:1}휴게소 음식값이 비싸다는 제보를 받았어요. 여기 추천 메뉴의 평균 가격은 얼마이고, 같은 노선 같은 방향의 다른 휴게소들이 파는 추천 메뉴를 모두 모아 낸 평균 가격은 얼마인가요?'
    english: 'I got a tip that the food at the {area.serviceAreaName|part:(:1} rest area is expensive. What is the average price of its recommended dishes, and what is the average price of all the recommended dishes, pooled together, sold by the other rest areas on the same route in the same direction?'
    english_reply: 'The rest area in the direction of {area.direction}.'
    glossary: {이 휴게소: this rest area, 다른 휴게소: other rest areas}
    slots:
      area: {from: search_rest_area_services, where: [[routeName, in, [경부선, 서해안선, 영동선, 중앙선, 중부내륙선, 당진영덕선, 통영대전선, 광주대구선, 서울양양선, 평택제천선]]]}
    steps:
      - {id: hits, call: search_rest_area_services, args: {serviceAreaName: '{area.serviceAreaName|part:(:1}'}}
      - {id: named, query: [hits], where: [[serviceAreaName, starts_with, '{area.serviceAreaName|part:(:1}']]}
      - {id: mine, query: [named], where: [[direction, '=', '{area.direction}']], ask: '{area.direction} 방향 휴게소요.'}
      - {id: peers, call: search_rest_area_services, args: {routeCode: '{mine.routeCode}', direction: '{mine.direction}'}}
      - {id: menus, call: list_rest_area_menus, args: {stdRestCd: '{peers.serviceAreaCode2}', recommendyn: Y}, each: peers, most: 9}
      - {id: here, query: [menus], where: [[stdRestCd, '=', '{mine.serviceAreaCode2}']], aggregate: [avg(foodCost)]}
      - {id: others, query: [menus], where: [[stdRestCd, '!=', '{mine.serviceAreaCode2}']], aggregate: [avg(foodCost)]}
    answer: {record: {이 휴게소: {number: '{here.avg_foodCost}', unit: 원, decimals: 0}, 다른 휴게소: {number: '{others.avg_foodCost}', unit: 원, decimals: 0}}}
  - name: rest-areas-neighbourhood-dust-gap
    domain: traffic
    cautious: true
    tools: search
    question:
      - '{a.serviceAreaName|과/와} {b.serviceAreaName} 야외 근무자의 미세먼지 노출을 비교하고 있어요. 휴게소 주소지 읍면동에서 가장 가까운 대기 측정소 세 곳의 {month|date} 월평균 PM10을 평균하면 각각 얼마인가요?'
    english: 'I am comparing the fine dust exposure of outdoor workers at {a.serviceAreaName} and {b.serviceAreaName}. For each, what is the average of the {month|date} monthly mean PM10 at the three air monitoring stations nearest to the eup/myeon/dong in the rest area''s address?'
    glossary: {먼저 말한 휴게소: first rest area, 나중에 말한 휴게소: second rest area}
    slots:
      a: {from: search_rest_area_services}
      b: {from: search_rest_area_services}
      month: ['202512', '202601', '202602']
    steps:
      - {id: a_area, call: search_rest_area_services, args: {serviceAreaName: '{a.serviceAreaName}'}}
      - {id: a_towns, call: find_tm_coordinates, args: {umdName: '{a_area.svarAddr|word:3}'}}
      - {id: a_town, query: [a_towns], where: [[umdName, '=', '{a_area.svarAddr|word:3}'], [sggName, starts_with, '{a_area.svarAddr|word:2}']]}
      - {id: a_near, call: find_nearest_air_stations, args: {tmX: '{a_town.tmX}', tmY: '{a_town.tmY}'}}
      - {id: a_air, call: list_air_monthly_means, args: {inqBginMm: '{month}', inqEndMm: '{month}', msrstnName: '{a_near.stationName}'}, each: a_near, most: 12}
      - {id: a_dust, query: [a_air], aggregate: [avg(pm10Value)]}
      - {id: b_area, call: search_rest_area_services, args: {serviceAreaName: '{b.serviceAreaName}'}}
      - {id: b_towns, call: find_tm_coordinates, args: {umdName: '{b_area.svarAddr|word:3}'}}
      - {id: b_town, query: [b_towns], where: [[umdName, '=', '{b_area.svarAddr|word:3}'], [sggName, starts_with, '{b_area.svarAddr|word:2}']]}
      - {id: b_near, call: find_nearest_air_stations, args: {tmX: '{b_town.tmX}', tmY: '{b_town.tmY}'}}
      - {id: b_air, call: list_air_monthly_means, args: {inqBginMm: '{month}', inqEndMm: '{month}', msrstnName: '{b_near.stationName}'}, each: b_near, most: 12}
      - {id: b_dust, query: [b_air], aggregate: [avg(pm10Value)]}
    require: [['{a_air.#}', '=', '3'], ['{b_air.#}', '=', '3']]
    answer: {record: {먼저 말한 휴게소: {number: '{a_dust.avg_pm10Value}', unit: ㎍/㎥, decimals: 1}, 나중에 말한 휴게소: {number: '{b_dust.avg_pm10Value}', unit: ㎍/㎥, decimals: 1}}}
    traps:
      - {kind: near_name, steps: [{id: a_town, query: [a_towns]}, {id: b_town, query: [b_towns]}]}
  - name: round-trip-car-time-against-rail
    domain: traffic
    cautious: true
    tools: search
    question:
      - '{p.a|과/와} {p.b} 사이를 왕복하는데 차와 기차를 견줘 보려고 해. {p.a} 요금소와 {p.b} 요금소 사이 {car}종 차량의 오늘 시각별 평균 통행시간 가운데 가장 큰 평균값을 방향마다 잡으면 왕복 몇 분이고, {p.a}역과 {p.b}역 사이를 방향마다 오늘 소요시간이 가장 짧은 {grade|으로/로} 다녀오면 왕복 몇 분이야?'
    english: 'I want to compare car and train for a round trip between {p.a|quote} and {p.b|quote}. How many minutes is the round trip between the {p.a|quote} toll gate and the {p.b|quote} toll gate, taking in each direction the highest of today''s average travel times by time of day for class {car} vehicles? And how many minutes is the round trip between {p.a|quote} station and {p.b|quote} station, taking in each direction today''s {grade} train with the shortest journey time?'
    glossary: {무궁화호: ‘무궁화호’ (Mugunghwa), ITX-새마을: ‘ITX-새마을’ (ITX-Saemaeul), 자동차: car, 기차: train}
    slots:
      p: [{a: 대전, b: 천안, a_area: 대전광역시, b_area: 충청남도}, {a: 천안, b: 대전, a_area: 충청남도, b_area: 대전광역시}, {a: 대전, b: 김천, a_area: 대전광역시, b_area: 경상북도}, {a: 김천, b: 대전, a_area: 경상북도, b_area: 대전광역시}, {a: 대전, b: 구미, a_area: 대전광역시, b_area: 경상북도}, {a: 구미, b: 대전, a_area: 경상북도, b_area: 대전광역시}, {a: 김천, b: 대구, a_area: 경상북도, b_area: 대구광역시}, {a: 대구, b: 김천, a_area: 대구광역시, b_area: 경상북도}, {a: 구미, b: 대구, a_area: 경상북도, b_area: 대구광역시}, {a: 대구, b: 구미, a_area: 대구광역시, b_area: 경상북도}, {a: 천안, b: 서울, a_area: 충청남도, b_area: 서울특별시}, {a: 서울, b: 천안, a_area: 서울특별시, b_area: 충청남도}, {a: 김천, b: 구미, a_area: 경상북도, b_area: 경상북도}, {a: 구미, b: 김천, a_area: 경상북도, b_area: 경상북도}, {a: 천안, b: 김천, a_area: 충청남도, b_area: 경상북도}, {a: 김천, b: 천안, a_area: 경상북도, b_area: 충청남도}, {a: 대구, b: 부산, a_area: 대구광역시, b_area: 부산광역시}, {a: 부산, b: 대구, a_area: 부산광역시, b_area: 대구광역시}, {a: 대전, b: 대구, a_area: 대전광역시, b_area: 대구광역시}, {a: 대구, b: 대전, a_area: 대구광역시, b_area: 대전광역시}]
      car: ['1', '2']
      grade: [무궁화호, ITX-새마을]
    steps:
      - {id: gates, call: search_toll_gates}
      - {id: ga, query: [gates], where: [[unitName, '=', '{p.a}']]}
      - {id: gb, query: [gates], where: [[unitName, '=', '{p.b}']]}
      - {id: out, call: get_highway_travel_times, args: {iStartUnitCode: '{ga.unitCode}', iEndUnitCode: '{gb.unitCode}'}}
      - {id: back, call: get_highway_travel_times, args: {iStartUnitCode: '{gb.unitCode}', iEndUnitCode: '{ga.unitCode}'}}
      - {id: worst, query: [out, back], where: [[tcsCarTypeName, '=', '{car}종']], group_by: [startUnitNm], aggregate: [max(timeAvg)]}
      - {id: drive, query: [worst], aggregate: [sum(max_timeAvg)]}
      - {id: areas, call: list_train_provinces}
      - {id: wanted, query: [areas], where: [[cityname, in, ['{p.a_area}', '{p.b_area}']]]}
      - {id: stations, call: list_train_stations, args: {cityCode: '{wanted.citycode}'}, each: wanted, most: 12}
      - {id: sa, query: [stations], where: [[nodename, '=', '{p.a}']]}
      - {id: sb, query: [stations], where: [[nodename, '=', '{p.b}']]}
      - {id: down, call: search_train_timetable, args: {depPlaceId: '{sa.nodeid}', arrPlaceId: '{sb.nodeid}'}}
      - {id: up, call: search_train_timetable, args: {depPlaceId: '{sb.nodeid}', arrPlaceId: '{sa.nodeid}'}}
      - {id: best, query: [down, up], derive: {minutes: (arrplandtime % 1000000 - arrplandtime % 10000) / 10000 * 60 + arrplandtime % 10000 / 100 - ((depplandtime % 1000000 - depplandtime % 10000) / 10000 * 60 + depplandtime % 10000 / 100)}, where: [[traingradename, '=', '{grade}']], group_by: [depplacename], aggregate: [min(minutes)]}
      - {id: ride, query: [best], aggregate: [sum(min_minutes)]}
    require: [['{worst.#}', '=', '2'], ['{best.#}', '=', '2']]
    answer: {record: {자동차: {number: '{drive.sum_max_timeAvg}', unit: 분, decimals: 2}, 기차: {number: '{ride.sum_min_minutes}', unit: 분}}}
    traps:
      - {kind: unit, steps: [{derive: {minutes: (arrplandtime - depplandtime) / 100}, where: [[traingradename, '=', '{grade}']], group_by: [depplacename], aggregate: [min(minutes)], id: best, query: [down, up]}]}
  - name: route-busiest-freight-gate-toll
    domain: traffic
    cautious: true
    tools: search
    question:
      - '{road} 요금소 가운데 최근 1시간 집계에서 출구로 나간 {car.label}가 가장 많은 곳 옆에 물류창고를 알아보고 있습니다. 그 요금소는 어디이고 몇 대가 나갔으며, {home} 요금소에서 거기까지 이 차종의 정상 통행료는 얼마입니까?'
    english: 'I am looking for a warehouse next to whichever toll gate on {road|quote} had the most {car.label} leave through its exit in the latest 1-hour count. Which toll gate is it, how many left, and what is the normal toll for this vehicle class from the {home|quote} toll gate to there?'
    glossary: {4종 대형화물차: class 4 large trucks, 요금소: toll gate, 교통량: vehicles, 통행료: normal toll}
    slots:
      road: [영동선, 중앙선, 중부내륙선, 당진영덕선, 통영대전선, 광주대구선, 서울양양선, 평택제천선, 순천완주선, 동해선]
      car: [{label: 4종 대형화물차, code: '4'}]
      home: [서울, 부산, 인천, 대전, 천안, 대구, 평택, 창원]
    steps:
      - {id: gates, call: list_toll_gate_locations}
      - {id: own, query: [gates], where: [[routeName, '=', '{road}']]}
      - {id: counts, call: get_toll_gate_traffic, args: {tmType: '1', unitCode: '{own.unitCode}', inoutType: '1', carType: '{car.code}'}, each: own, most: 14}
      - {id: top, query: [counts], group_by: [unitCode, unitName], aggregate: [sum(trafficAmout)], sort: [-sum_trafficAmout], limit: 1}
      - {id: tolls, call: get_highway_tolls, args: {dprtrTolofNm: '{home}', arrvTolofCd: '{top.unitCode}'}}
      - {id: toll, query: [tolls], where: [[dprtrTolofNm, '=', '{home}']]}
    answer: {record: {요금소: {name: '{top.unitName}', aliases: ['{top.unitName} 요금소', '{top.unitName} 영업소']}, 교통량: {number: '{top.sum_trafficAmout}', unit: 대}, 통행료: {number: '{toll.nrmlKnd4Amt}', unit: 원}}}
    traps:
      - {kind: near_name, steps: [{id: toll, query: [tolls]}]}
  - name: route-cheap-dishes-share-and-fuel
    domain: traffic
    cautious: true
    tools: search
    question:
      - '{road.name} {road.a}~{road.b} 전 구간의 휴게소 밥값을 점검하는 기사를 써요. 양방향 휴게소의 메뉴를 모두 모으면(휴게소가 다르면 따로 셈) {price|comma}원 이하 메뉴는 몇 개이고 전체의 몇 %인가요? 그런 메뉴가 가장 많은 휴게소에 딸린 주유소의 휘발유 값도 알려 주세요.'
    english: 'I am writing a story on rest area meal prices along the whole of {road.name|quote}, from {road.a|quote} to {road.b|quote}. Pooling all the menu items of the rest areas in both directions (counted separately at different rest areas), how many cost {price|comma} won or less, and what percentage of the total is that? Also give the petrol price at the fuel station attached to the rest area with the most such items.'
    glossary: {메뉴 수: menu items, 비율: percentage, 휘발유: petrol price}
    slots:
      road: [{name: 호남선, a: 순천, b: 천안}, {name: 호남선, a: 천안, b: 순천}, {name: 남해선, a: 순천, b: 부산}]
      price: ['5000', '5500', '6000', '6500', '7000', '7500', '8000', '8500', '9000', '9500', '10000', '10500', '11000']
    steps:
      - {id: menus, call: list_rest_area_menus, args: {routeNm: '{road.name}'}}
      - {id: own, query: [menus], where: [[routeNm, '=', '{road.name}']], select: [stdRestNm, foodNm, foodCost]}
      - {id: cheap, query: [own], where: [[foodCost, <=, '{price}']]}
      - {id: share, calculate: '{cheap.#} / {own.#} * 100'}
      - {id: top, query: [cheap], group_by: [stdRestNm], aggregate: [count], sort: [-count], limit: 1}
      - {id: fuel, call: search_highway_fuel_prices, args: {serviceAreaName: '{top.stdRestNm|without:휴게소}'}}
    answer: {record: {메뉴 수: {number: '{cheap.#}', unit: 개}, 비율: {number: '{share}', unit: '%', decimals: 1}, 휘발유: {number: '{fuel.gasolinePrice|digits}', unit: 원}}}
    traps:
      - {kind: near_name, steps: [{select: [stdRestNm, foodNm, foodCost], id: own, query: [menus]}]}
  - name: seoul-all-stations-and-terminals-departures
    domain: traffic
    cautious: true
    tools: search
    question:
      - '{goal.name} 가는 교통편을 취재 중입니다. {day|date} {clock} 이후(정각 포함)에 서울 시내 어느 기차역에서든 탈 수 있는 {goal.name}역행 직통 열차는 몇 편이고, 서울의 고속버스 터미널 전체에서 {goal.name} 터미널로 떠나는 버스는 몇 편입니까? 서울에서 여러 역에 서는 열차는 한 편으로 셉니다.'
    english: 'I am reporting on transport to {goal.name|quote}. At or after {clock} on {day|date}, how many direct trains to {goal.name|quote} station can be boarded at any train station in the city of Seoul, and how many buses leave for the {goal.name|quote} terminal from all of Seoul''s express bus terminals together? A train that stops at several stations in Seoul counts once.'
    glossary: {열차: trains, 고속버스: express buses}
    slots:
      goal: [{name: 천안, area: 충청남도}, {name: 구미, area: 경상북도}, {name: 목포, area: 전라남도}, {name: 군산, area: 전라북도}, {name: 강릉, area: 강원도}, {name: 춘천, area: 강원도}, {name: 전주, area: 전라북도}, {name: 순천, area: 전라남도}, {name: 안동, area: 경상북도}, {name: 동대구, area: 대구광역시}, {name: 울산, area: 울산광역시}]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
      clock: ['09:00', '11:00', '13:00', '15:00']
    steps:
      - {id: areas, call: list_train_provinces}
      - {id: capital, query: [areas], where: [[cityname, contains, 서울]]}
      - {id: area, query: [areas], where: [[cityname, '=', '{goal.area}']]}
      - {id: starts, call: list_train_stations, args: {cityCode: '{capital.citycode}'}}
      - {id: stations, call: list_train_stations, args: {cityCode: '{area.citycode}'}}
      - {id: end, query: [stations], where: [[nodename, '=', '{goal.name}']]}
      - {id: trains, call: search_train_timetable, args: {depPlaceId: '{starts.nodeid}', arrPlaceId: '{end.nodeid}', depPlandTime: '{day}'}, each: starts, most: 12}
      - {id: rail, query: [trains], where: [[depplandtime, '>=', '{day|iso} {clock}']], aggregate: [count_distinct(trainno)]}
      - {id: hubs, call: search_express_bus_terminals, args: {terminalNm: 서울}}
      - {id: seoul, query: [hubs], where: [[terminalNm, contains, 서울]]}
      - {id: terminal, call: search_express_bus_terminals, args: {terminalNm: '{goal.name}'}}
      - {id: buses, call: search_express_bus_timetable, args: {depTerminalId: '{seoul.terminalId}', arrTerminalId: '{terminal.terminalId}', depPlandTime: '{day}'}, each: seoul, most: 12}
      - {id: road, query: [buses], where: [[depPlandTime, '>=', '{day|iso} {clock}']], aggregate: [count]}
    answer: {record: {열차: {number: '{rail.count_distinct_trainno}', unit: 편}, 고속버스: {number: '{road.count}', unit: 편}}}
  - name: seoul-coach-day-trips-time-on-site
    domain: traffic
    cautious: true
    tools: search
    question:
      - '고속버스 당일치기 여행 기사를 써요. {day|date}에 서울에서 {t.a}, {t.b}, {t.c}, {t.d}, {t.e}, {t.f}에 각각 가장 일찍 도착하는 버스로 갔다가, 그날 밤 11시 59분까지 서울에 도착하는 버스 중 가장 늦게 떠나는 편으로 돌아온다고 할게요. 서울 터미널은 갈 때와 올 때 어디든 괜찮아요. 현지에 머무는 시간은 여섯 곳을 합쳐 몇 분이고, 가장 짧은 곳은 몇 분인가요?'
    english: 'I am writing a story on day trips by express bus. Suppose that on {day|date} you go from Seoul to each of {t.a|quote}, {t.b|quote}, {t.c|quote}, {t.d|quote}, {t.e|quote} and {t.f|quote} on the bus that arrives earliest, and return on the latest-departing bus that reaches Seoul by 11:59 p.m. that night. Any Seoul terminal will do, going or returning. How many minutes do you spend at the destination in total over the six places, and how many at the one with the shortest stay?'
    glossary: {합계: total, 가장 짧은 곳: shortest stay}
    slots:
      t: [{a: 목포, b: 강릉, c: 순천, d: 구미, e: 진주, f: 충주}, {a: 여수, b: 강릉, c: 진주, d: 안동, e: 경주, f: 충주}, {a: 구미, b: 공주, c: 속초, d: 군산, e: 여수, f: 안동}, {a: 순천, b: 목포, c: 전주, d: 군산, e: 공주, f: 구미}, {a: 구미, b: 안동, c: 군산, d: 공주, e: 전주, f: 순천}, {a: 창원, b: 공주, c: 포항, d: 여수, e: 목포, f: 안동}, {a: 충주, b: 여수, c: 포항, d: 안동, e: 군산, f: 진주}, {a: 경주, b: 진주, c: 구미, d: 통영, e: 여수, f: 목포}, {a: 충주, b: 여수, c: 창원, d: 강릉, e: 공주, f: 통영}, {a: 군산, b: 포항, c: 안동, d: 구미, e: 창원, f: 강릉}, {a: 포항, b: 순천, c: 여수, d: 충주, e: 속초, f: 구미}, {a: 안동, b: 강릉, c: 속초, d: 여수, e: 구미, f: 순천}, {a: 포항, b: 목포, c: 순천, d: 공주, e: 충주, f: 창원}, {a: 구미, b: 속초, c: 공주, d: 전주, e: 안동, f: 충주}, {a: 경주, b: 목포, c: 여수, d: 군산, e: 창원, f: 속초}, {a: 순천, b: 여수, c: 충주, d: 속초, e: 경주, f: 진주}, {a: 안동, b: 목포, c: 강릉, d: 전주, e: 구미, f: 속초}, {a: 포항, b: 속초, c: 강릉, d: 여수, e: 창원, f: 전주}, {a: 군산, b: 창원, c: 여수, d: 포항, e: 진주, f: 구미}, {a: 속초, b: 순천, c: 강릉, d: 여수, e: 통영, f: 포항}]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
    steps:
      - {id: terminals, call: search_express_bus_terminals}
      - {id: hubs, query: [terminals], derive: {k: 'left(terminalId, 4)'}, where: [[terminalNm, contains, 서울]]}
      - {id: towns, query: [terminals], derive: {k: 'left(terminalId, 4)'}, where: [[terminalNm, in, ['{t.a}', '{t.b}', '{t.c}', '{t.d}', '{t.e}', '{t.f}']]]}
      - {id: pairs, query: [hubs], join: {results: [towns], 'on': k}, select: [terminalId, terminalId_2]}
      - {id: out, call: search_express_bus_timetable, args: {depTerminalId: '{pairs.terminalId}', arrTerminalId: '{pairs.terminalId_2}', depPlandTime: '{day}'}, each: pairs, most: 18}
      - {id: back, call: search_express_bus_timetable, args: {depTerminalId: '{pairs.terminalId_2}', arrTerminalId: '{pairs.terminalId}', depPlandTime: '{day}'}, each: pairs, most: 18}
      - {id: first, query: [out], derive: {came: (arrPlandTime % 10000 - arrPlandTime % 100) / 100 * 60 + arrPlandTime % 100}, where: [[arrPlandTime, starts_with, '{day|ymd}']], group_by: [arrPlaceNm], aggregate: [min(came)]}
      - {id: last, query: [back], derive: {went: (depPlandTime % 10000 - depPlandTime % 100) / 100 * 60 + depPlandTime % 100}, where: [[arrPlandTime, starts_with, '{day|ymd}']], group_by: [depPlaceNm], aggregate: [max(went)]}
      - {id: stay, query: [first], join: {results: [last], 'on': arrPlaceNm, to: depPlaceNm}, derive: {stay: max_went - min_came}, aggregate: [count, sum(stay), min(stay)]}
    require: [['{stay.count}', '=', '6'], ['{stay.min_stay}', '>', '60']]
    answer: {record: {합계: {number: '{stay.sum_stay}', unit: 분}, 가장 짧은 곳: {number: '{stay.min_stay}', unit: 분}}}
  - name: subway-closure-stretch-boardings
    domain: traffic
    cautious: true
    tools: search
    question:
      - '서울 지하철 {line}호선 {start.SBWY_STNS_NM}역~{end.SBWY_STNS_NM}역 구간(양 끝 포함)이 멈출 때의 대체 버스를 계획합니다. {day|date}에 이 구간 역들의 {line}호선 승차 인원은 모두 몇 명이었고, 그날 승차가 가장 많았던 역에서 {month|date} 한 달 동안 8시대에 이 호선을 탄 사람은 몇 명입니까?'
    english: 'I am planning replacement buses for when Seoul subway Line {line} stops running from {start.SBWY_STNS_NM} station to {end.SBWY_STNS_NM} station (both ends included). How many people in all boarded Line {line} at the stations of this stretch on {day|date}? And at the one with the most boardings that day, how many people boarded this line in the hour starting at 8:00 over the month of {month|date}?'
    glossary: {구간 승차: stretch boardings, 아침 승차: boardings in the 8 am hour}
    slots:
      line: ['3', '4', '5', '6', '7', '8']
      start: {from: list_subway_segments, args: {SBWY_ROUT_LN: '{line}'}, where: [[SBWY_STNS_NM, '!=', 서울역]]}
      end: {from: list_subway_segments, args: {SBWY_ROUT_LN: '{line}'}, derive: {gap: 'ACML_DIST - {start.ACML_DIST}'}, where: [[gap, '>=', '6'], [gap, <=, '11'], [SBWY_STNS_NM, '!=', 서울역]]}
      day: ['{today|days:-5}', '{today|days:-6}', '{today|days:-7}', '{today|days:-8}', '{today|days:-9}', '{today|days:-12}', '{today|days:-13}', '{today|days:-14}', '{today|days:-15}', '{today|days:-19}', '{today|days:-20}']
      month: ['202601', '202602']
    steps:
      - {id: segments, call: list_subway_segments, args: {SBWY_ROUT_LN: '{line}'}}
      - {id: first, query: [segments], where: [[SBWY_STNS_NM, '=', '{start.SBWY_STNS_NM}']]}
      - {id: last, query: [segments], where: [[SBWY_STNS_NM, '=', '{end.SBWY_STNS_NM}']]}
      - {id: part, query: [segments], where: [[ACML_DIST, '>=', '{first.ACML_DIST}'], [ACML_DIST, <=, '{last.ACML_DIST}']]}
      - {id: platforms, call: list_subway_line_stations, args: {LINE_NUM: '{line}호선'}}
      - {id: coded, query: [platforms], where: [[STATION_NM, in, '{part.SBWY_STNS_NM}']]}
      - {id: places, call: list_subway_station_locations}
      - {id: named, query: [coded], join: {results: [places], 'on': STATION_CD, to: BLDN_ID}, select: [BLDN_NM]}
      - {id: riders, call: get_subway_daily_ridership, args: {USE_YMD: '{day}', SBWY_ROUT_LN_NM: '{line}호선', SBWY_STNS_NM: '{named.BLDN_NM}'}, each: named, most: 12}
      - {id: total, query: [riders], aggregate: [sum(GTON_TNOPE)]}
      - {id: top, query: [riders], sort: [-GTON_TNOPE], limit: 1}
      - {id: hours, call: get_subway_hourly_ridership, args: {USE_MM: '{month}', SBWY_ROUT_LN_NM: '{line}호선', STTN: '{top.SBWY_STNS_NM}'}}
    answer: {record: {구간 승차: {number: '{total.sum_GTON_TNOPE}', unit: 명}, 아침 승차: {number: '{hours.HR_8_GET_ON_NOPE}', unit: 명}}}
    traps:
      - {kind: renamed, steps: [{id: riders, call: get_subway_daily_ridership, args: {USE_YMD: '{day}', SBWY_ROUT_LN_NM: '{line}호선', SBWY_STNS_NM: '{part.SBWY_STNS_NM}'}, each: part, most: 12}]}
  - name: subway-late-trains-home-from-busiest
    domain: traffic
    cautious: true
    tools: search
    question:
      - '심야 귀갓길 기사를 씁니다. 서울 지하철 {line}호선에서 {month|date}에 {hour}시대 승차 인원이 가장 많았던 역을 출발해, 갈아타지 않고 {up.SUBWAYENAME}역이나 {down.SUBWAYENAME}역으로 가는 두 경우를 봅니다. 평일 {clock} 이후(정각 포함)에 출발해 타고 갈 수 있는 열차는 목적지마다 몇 편이고, 그중 첫 열차는 시간표상 몇 시 몇 분 몇 초에 목적지에 도착합니까?'
    english: 'I am writing a story on getting home late at night. Start from the station on Seoul subway Line {line} that had the most boardings in the hour starting at {hour}:00 in {month|date}, and consider two trips without a transfer: to {up.SUBWAYENAME} station, and to {down.SUBWAYENAME} station. For each destination, how many trains departing at or after {clock} on a weekday will take you there, and when, to the second, does the first of them reach the destination by the timetable?'
    glossary: {첫 목적지 열차: trains to first destination, 첫 목적지 도착: arrival at first destination, 둘째 목적지 열차: trains to second destination, 둘째 목적지 도착: arrival at second destination}
    slots:
      line: ['1', '3', '4', '5', '6', '7']
      month: ['202512', '202601', '202602']
      hour: ['22']
      clock: ['19:00', '20:00', '20:30', '21:00', '21:30', '22:00']
      top: {from: get_subway_hourly_ridership, args: {USE_MM: '{month}', SBWY_ROUT_LN_NM: '{line}호선'}, sort: [-HR_22_GET_ON_NOPE], limit: 1}
      code: {from: list_subway_station_locations, where: [[BLDN_NM, '=', '{top.STTN}'], [ROUTE, '=', '{line}호선']]}
      up: {from: get_subway_timetable, args: {STATION_CD: '{code.BLDN_ID}', WEEK_TAG: '1', INOUT_TAG: '1'}, where: [[SUBWAYENAME, not_in, [도봉산, 온수, 불암산, 남태령, 구파발, 오금, 방화, 강일, 응암, 신내, 서울역, 총신대입구, 이수]], [LEFTTIME, '>=', '{clock}']], group_by: [SUBWAYENAME]}
      down: {from: get_subway_timetable, args: {STATION_CD: '{code.BLDN_ID}', WEEK_TAG: '1', INOUT_TAG: '2'}, where: [[SUBWAYENAME, not_in, [도봉산, 온수, 불암산, 남태령, 구파발, 오금, 방화, 강일, 응암, 신내, 서울역, 총신대입구, 이수]], [LEFTTIME, '>=', '{clock}']], group_by: [SUBWAYENAME]}
      up_next: {from: get_subway_timetable, args: {STATION_CD: '{code.BLDN_ID}', WEEK_TAG: '1', INOUT_TAG: '1'}, where: [[LEFTTIME, '>=', '{clock}']], sort: [LEFTTIME], limit: 1}
      down_next: {from: get_subway_timetable, args: {STATION_CD: '{code.BLDN_ID}', WEEK_TAG: '1', INOUT_TAG: '2'}, where: [[LEFTTIME, '>=', '{clock}']], sort: [LEFTTIME], limit: 1}
      up_usual: {from: get_subway_timetable, args: {STATION_CD: '{code.BLDN_ID}', WEEK_TAG: '1', INOUT_TAG: '1'}, group_by: [SUBWAYENAME], aggregate: [count], sort: [-count], limit: 1}
      down_usual: {from: get_subway_timetable, args: {STATION_CD: '{code.BLDN_ID}', WEEK_TAG: '1', INOUT_TAG: '2'}, group_by: [SUBWAYENAME], aggregate: [count], sort: [-count], limit: 1}
    steps:
      - {id: riders, call: get_subway_hourly_ridership, args: {USE_MM: '{month}', SBWY_ROUT_LN_NM: '{line}호선'}}
      - {id: busiest, query: [riders], sort: [-HR_22_GET_ON_NOPE], limit: 1, select: [STTN]}
      - {id: platforms, call: list_subway_line_stations, args: {LINE_NUM: '{line}호선'}}
      - {id: here, query: [platforms], where: [[STATION_NM, '=', '{busiest.STTN|part:(:1}']]}
      - {id: segments, call: list_subway_segments, args: {SBWY_ROUT_LN: '{line}'}}
      - {id: up_goal, query: [segments], where: [[SBWY_STNS_NM, '=', '{up.SUBWAYENAME}']]}
      - {id: up_leaving, call: get_subway_timetable, args: {STATION_CD: '{here.STATION_CD}', WEEK_TAG: '1', INOUT_TAG: '1'}}
      - {id: up_trains, query: [up_leaving], join: {results: [segments], 'on': SUBWAYENAME, to: SBWY_STNS_NM}, where: [[LEFTTIME, '>=', '{clock}'], [ACML_DIST, <=, '{up_goal.ACML_DIST}']], select: [TRAIN_NO, LEFTTIME]}
      - {id: up_stop, query: [platforms], where: [[STATION_NM, '=', '{up.SUBWAYENAME}']]}
      - {id: up_calling, call: get_subway_timetable, args: {STATION_CD: '{up_stop.STATION_CD}', WEEK_TAG: '1', INOUT_TAG: '1'}}
      - {id: up_ride, query: [up_calling], where: [[TRAIN_NO, in, '{up_trains.TRAIN_NO}']], group_by: [STATION_NM], aggregate: [min(ARRIVETIME)]}
      - {id: down_goal, query: [segments], where: [[SBWY_STNS_NM, '=', '{down.SUBWAYENAME}']]}
      - {id: down_leaving, call: get_subway_timetable, args: {STATION_CD: '{here.STATION_CD}', WEEK_TAG: '1', INOUT_TAG: '2'}}
      - {id: down_trains, query: [down_leaving], join: {results: [segments], 'on': SUBWAYENAME, to: SBWY_STNS_NM}, where: [[LEFTTIME, '>=', '{clock}'], [ACML_DIST, '>=', '{down_goal.ACML_DIST}']], select: [TRAIN_NO, LEFTTIME]}
      - {id: down_stop, query: [platforms], where: [[STATION_NM, '=', '{down.SUBWAYENAME}']]}
      - {id: down_calling, call: get_subway_timetable, args: {STATION_CD: '{down_stop.STATION_CD}', WEEK_TAG: '1', INOUT_TAG: '2'}}
      - {id: down_ride, query: [down_calling], where: [[TRAIN_NO, in, '{down_trains.TRAIN_NO}']], group_by: [STATION_NM], aggregate: [min(ARRIVETIME)]}
    require: [['{up_next.SUBWAYENAME}', '=', '{up_usual.SUBWAYENAME}'], ['{down_next.SUBWAYENAME}', '=', '{down_usual.SUBWAYENAME}']]
    answer: {record: {첫 목적지 열차: {number: '{up_trains.#}', unit: 편}, 첫 목적지 도착: {time: '{up_ride.min_ARRIVETIME}'}, 둘째 목적지 열차: {number: '{down_trains.#}', unit: 편}, 둘째 목적지 도착: {time: '{down_ride.min_ARRIVETIME}'}}}
  - name: subway-stretch-late-night-daily-mean
    domain: traffic
    cautious: true
    tools: search
    question:
      - '심야버스 노선을 제안하려고요. {month.ym|date}에 서울 지하철 {line}호선 {start.SBWY_STNS_NM}역~{end.SBWY_STNS_NM}역 구간(양 끝 포함)의 역들에서 22시대와 23시대에 이 호선에서 내린 사람은 다 합쳐 하루 평균 몇 명이었나요? 주말과 공휴일도 포함해 주세요.'
    english: 'I want to propose a night bus route. In {month.ym|date}, how many people per day on average got off Seoul subway Line {line} in the hours starting at 22:00 and 23:00, added up over the stations from {start.SBWY_STNS_NM} to {end.SBWY_STNS_NM} (both ends included)? Include weekends and holidays.'
    slots:
      line: ['3', '4', '5', '6', '7']
      start: {from: list_subway_segments, args: {SBWY_ROUT_LN: '{line}'}, where: [[SBWY_STNS_NM, '!=', 서울역]]}
      end: {from: list_subway_segments, args: {SBWY_ROUT_LN: '{line}'}, derive: {gap: 'ACML_DIST - {start.ACML_DIST}'}, where: [[gap, '>=', '6'], [gap, <=, '11'], [SBWY_STNS_NM, '!=', 서울역]]}
      month: [{ym: '202512'}, {ym: '202601'}]
    steps:
      - {id: segments, call: list_subway_segments, args: {SBWY_ROUT_LN: '{line}'}}
      - {id: first, query: [segments], where: [[SBWY_STNS_NM, '=', '{start.SBWY_STNS_NM}']]}
      - {id: last, query: [segments], where: [[SBWY_STNS_NM, '=', '{end.SBWY_STNS_NM}']]}
      - {id: part, query: [segments], where: [[ACML_DIST, '>=', '{first.ACML_DIST}'], [ACML_DIST, <=, '{last.ACML_DIST}']]}
      - {id: platforms, call: list_subway_line_stations, args: {LINE_NUM: '{line}호선'}}
      - {id: coded, query: [platforms], where: [[STATION_NM, in, '{part.SBWY_STNS_NM}']]}
      - {id: places, call: list_subway_station_locations}
      - {id: named, query: [coded], join: {results: [places], 'on': STATION_CD, to: BLDN_ID}, select: [BLDN_NM]}
      - {id: riders, call: get_subway_hourly_ridership, args: {USE_MM: '{month.ym}', SBWY_ROUT_LN_NM: '{line}호선', STTN: '{named.BLDN_NM}'}, each: named, most: 12}
      - {id: total, query: [riders], derive: {late: HR_22_GET_OFF_NOPE + HR_23_GET_OFF_NOPE}, aggregate: [sum(late)]}
      - {id: mean, calculate: '{total.sum_late} / 31'}
    answer: {number: '{mean}', unit: 명, decimals: 1}
    traps:
      - {kind: renamed, steps: [{id: riders, call: get_subway_hourly_ridership, args: {USE_MM: '{month.ym}', SBWY_ROUT_LN_NM: '{line}호선', STTN: '{part.SBWY_STNS_NM}'}, each: part, most: 12}]}
      - {kind: unit, answer: {number: '{total.sum_late}', unit: 명, decimals: 1}}
  - name: subway-stretch-transfer-lines-alightings
    domain: traffic
    cautious: true
    tools: search
    question:
      - '{line}호선 {start.SBWY_STNS_NM}역부터 {end.SBWY_STNS_NM}역까지(양 끝 포함) 역마다 광고를 걸 건데, 환승역은 다른 호선 손님도 보잖아. {day|date}에 이 역들에서 내린 사람은 서울 지하철 1~9호선을 다 합쳐 몇 명이고, 그중 {line}호선은 몇 %야?'
    english: 'I am putting ads in every Line {line} station from {start.SBWY_STNS_NM} to {end.SBWY_STNS_NM} (both ends included), and at transfer stations other lines'' passengers will see them too. How many people got off at these stations on {day|date}, adding up all of Seoul subway Lines 1 to 9, and what percentage of them were on Line {line}?'
    glossary: {하차 인원: people who got off, 비중: percentage}
    slots:
      line: ['3', '5', '6', '8']
      start: {from: list_subway_segments, args: {SBWY_ROUT_LN: '{line}'}, where: [[SBWY_STNS_NM, '!=', 서울역]]}
      end: {from: list_subway_segments, args: {SBWY_ROUT_LN: '{line}'}, derive: {gap: 'ACML_DIST - {start.ACML_DIST}'}, where: [[gap, '>=', '6'], [gap, <=, '11'], [SBWY_STNS_NM, '!=', 서울역]]}
      day: ['{today|days:-5}', '{today|days:-6}', '{today|days:-7}', '{today|days:-8}', '{today|days:-9}', '{today|days:-12}', '{today|days:-13}', '{today|days:-14}', '{today|days:-15}', '{today|days:-19}', '{today|days:-20}']
    steps:
      - {id: segments, call: list_subway_segments, args: {SBWY_ROUT_LN: '{line}'}}
      - {id: first, query: [segments], where: [[SBWY_STNS_NM, '=', '{start.SBWY_STNS_NM}']]}
      - {id: last, query: [segments], where: [[SBWY_STNS_NM, '=', '{end.SBWY_STNS_NM}']]}
      - {id: part, query: [segments], where: [[ACML_DIST, '>=', '{first.ACML_DIST}'], [ACML_DIST, <=, '{last.ACML_DIST}']]}
      - {id: platforms, call: list_subway_line_stations, args: {LINE_NUM: '{line}호선'}}
      - {id: coded, query: [platforms], where: [[STATION_NM, in, '{part.SBWY_STNS_NM}']]}
      - {id: places, call: list_subway_station_locations}
      - {id: named, query: [coded], join: {results: [places], 'on': STATION_CD, to: BLDN_ID}, select: [BLDN_NM]}
      - {id: riders, call: get_subway_daily_ridership, args: {USE_YMD: '{day}', SBWY_STNS_NM: '{named.BLDN_NM}'}, each: named, most: 12}
      - {id: total, query: [riders], aggregate: [sum(GTOFF_TNOPE)]}
      - {id: own, query: [riders], where: [[SBWY_ROUT_LN_NM, '=', '{line}호선']], aggregate: [sum(GTOFF_TNOPE)]}
      - {id: share, calculate: '{own.sum_GTOFF_TNOPE} / {total.sum_GTOFF_TNOPE} * 100'}
    require: [['{share}', <, '100']]
    answer: {record: {하차 인원: {number: '{total.sum_GTOFF_TNOPE}', unit: 명}, 비중: {number: '{share}', unit: '%', decimals: 1}}}
    traps:
      - {kind: renamed, steps: [{id: riders, call: get_subway_daily_ridership, args: {USE_YMD: '{day}', SBWY_STNS_NM: '{part.SBWY_STNS_NM}'}, each: part, most: 12}]}
  - name: subway-strike-parallel-bus-routes
    domain: traffic
    cautious: true
    tools: search
    question:
      - '서울 지하철 {line}호선 {start.SBWY_STNS_NM}역~{end.SBWY_STNS_NM}역 구간(양 끝 포함)이 파업으로 멈출 때 증차할 버스를 고릅니다. 역 이름을 그대로 딴 ‘○○역’ 정류소에 서면 그 역을 지나는 것으로 볼 때, {day|date} 버스 승하차 자료에서 이 구간의 역을 {k}곳 이상 지나는 노선은 몇 개입니까? 그 버스 노선들이 그날 기점부터 종점까지 모든 정류소에서 태운 승차 인원의 합계도 알려 주십시오.'
    english: 'I am choosing buses to reinforce for when a strike halts Seoul subway Line {line} from {start.SBWY_STNS_NM} station to {end.SBWY_STNS_NM} station (both ends included). Say that a route passes a station if it serves a stop named exactly after it, as ‘○○역’. In the bus boarding and alighting data for {day|date}, how many routes pass {k} or more stations of this stretch? Also give the total boardings on those bus routes that day, at all their stops from origin to terminus.'
    glossary: {노선: routes, 승차 인원: total boardings}
    slots:
      line: ['5', '6', '7', '3']
      start: {from: list_subway_segments, args: {SBWY_ROUT_LN: '{line}'}}
      end: {from: list_subway_segments, args: {SBWY_ROUT_LN: '{line}'}, derive: {gap: 'ACML_DIST - {start.ACML_DIST}'}, where: [[gap, '>=', '14'], [gap, <=, '22']]}
      day: ['{today|days:-5}', '{today|days:-6}', '{today|days:-7}', '{today|days:-8}', '{today|days:-9}', '{today|days:-12}', '{today|days:-13}', '{today|days:-14}', '{today|days:-15}', '{today|days:-19}', '{today|days:-20}']
      k: ['3', '4']
    steps:
      - {id: segments, call: list_subway_segments, args: {SBWY_ROUT_LN: '{line}'}}
      - {id: first, query: [segments], where: [[SBWY_STNS_NM, '=', '{start.SBWY_STNS_NM}']]}
      - {id: last, query: [segments], where: [[SBWY_STNS_NM, '=', '{end.SBWY_STNS_NM}']]}
      - {id: part, query: [segments], where: [[ACML_DIST, '>=', '{first.ACML_DIST}'], [ACML_DIST, <=, '{last.ACML_DIST}']], select: [SBWY_STNS_NM]}
      - {id: found, call: search_seoul_bus_stops, args: {STOPS_NM: '{part.SBWY_STNS_NM}역'}, each: part, most: 24}
      - {id: stops, query: [found], where: [[STOPS_NM, in, '{part.SBWY_STNS_NM}역']], group_by: [STOPS_NO, STOPS_NM]}
      - {id: riders, call: get_seoul_bus_ridership, args: {USE_YMD: '{day}'}}
      - {id: passing, query: [riders], join: {results: [stops], 'on': STOPS_ID, to: STOPS_NO}, group_by: [RTE_NO], aggregate: [count_distinct(STOPS_NM), count]}
      - {id: chosen, query: [passing], where: [[count_distinct_STOPS_NM, '>=', '{k}']], select: [RTE_NO]}
      - {id: total, query: [riders], where: [[RTE_NO, in, '{chosen.RTE_NO}']], aggregate: [count_distinct(RTE_NO), sum(GTON_TNOPE)]}
    require: [['{chosen.#}', '>=', '3']]
    answer: {record: {노선: {number: '{total.count_distinct_RTE_NO}', unit: 개}, 승차 인원: {number: '{total.sum_GTON_TNOPE}', unit: 명}}}
  - name: toll-gates-against-city-spots-same-hour
    domain: traffic
    cautious: true
    tools: search
    question:
      - '고속도로 {g.a}, {g.b} 요금소 두 곳의 가장 최근 1시간 집계에서 출구로 나간 차는 모두 몇 대예요? 집계 시각을 그 한 시간이 시작되는 때로 보고, 오늘 같은 시간대에 서울 교통량 조사 지점 {a.spot_nm}, {b.spot_nm}, {c.spot_nm}의 양방향 교통량 합계도 비교하게 알려 주세요.'
    english: 'In the latest 1-hour count, how many vehicles in all left through the exits of the two expressway toll gates {g.a|quote} and {g.b|quote}? For comparison, taking the aggregation time as the start of that hour, also give the total traffic in both directions at the Seoul traffic count spots {a.spot_nm}, {b.spot_nm} and {c.spot_nm} in the same hour today.'
    glossary: {요금소: toll gates, 조사 지점: count spots}
    slots:
      g: [{a: 서울, b: 성남}, {a: 서울, b: 하남}, {a: 인천, b: 안산}, {a: 성남, b: 용인}, {a: 하남, b: 인천}, {a: 서울, b: 안산}, {a: 용인, b: 하남}, {a: 성남, b: 인천}, {a: 서울, b: 용인}]
      a: {from: list_traffic_count_spots}
      b: {from: list_traffic_count_spots}
      c: {from: list_traffic_count_spots}
    steps:
      - {id: first, call: search_toll_gates, args: {unitName: '{g.a}'}}
      - {id: second, call: search_toll_gates, args: {unitName: '{g.b}'}}
      - {id: gates, query: [first, second], where: [[unitName, in, ['{g.a}', '{g.b}']]]}
      - {id: counts, call: get_toll_gate_traffic, args: {tmType: '1', unitCode: '{gates.unitCode}', inoutType: '1'}, each: gates, most: 12}
      - {id: exits, query: [counts], group_by: [sumTm], aggregate: [sum(trafficAmout)]}
      - {id: spots, call: list_traffic_count_spots}
      - {id: chosen, query: [spots], where: [[spot_nm, in, ['{a.spot_nm}', '{b.spot_nm}', '{c.spot_nm}']]]}
      - {id: volumes, call: get_spot_traffic_volume, args: {spot_num: '{chosen.spot_num}', ymd: '{today|ymd}', hh: '{exits.sumTm}'}, each: chosen, most: 12}
      - {id: city, query: [volumes], aggregate: [sum(vol)]}
    answer: {record: {요금소: {number: '{exits.sum_trafficAmout}', unit: 대}, 조사 지점: {number: '{city.sum_vol}', unit: 대}}}
    traps:
      - {kind: near_name, steps: [{id: gates, query: [first, second]}]}
  - name: train-legs-shortest-riding-time
    domain: traffic
    cautious: true
    tools: search
    question:
      - '{day|date}에 {t.a}역→{t.b}역, {t.b}역→{t.c}역, {t.c}역→{t.d}역 세 구간으로 기차역에서 기차역까지 가는 특송 화물을 따로 보냅니다. 구간마다 그날 소요시간이 가장 짧은 직통 열차에 실으면, 세 구간의 소요시간은 합쳐서 몇 분입니까?'
    english: 'On {day|date} I am sending separate station-to-station express parcels over three legs: {t.a|quote} station to {t.b|quote} station, {t.b|quote} station to {t.c|quote} station, and {t.c|quote} station to {t.d|quote} station. If each goes on that day''s direct train with the shortest journey time for its leg, how many minutes do the three legs take in all?'
    slots:
      t: [{a: 천안, b: 구미, c: 평택, d: 밀양, a_area: 충청남도, b_area: 경상북도, c_area: 경기도, d_area: 경상남도}, {a: 평택, b: 밀양, c: 대전, d: 부산, a_area: 경기도, b_area: 경상남도, c_area: 대전광역시, d_area: 부산광역시}, {a: 대전, b: 밀양, c: 대구, d: 김천, a_area: 대전광역시, b_area: 경상남도, c_area: 대구광역시, d_area: 경상북도}, {a: 전주, b: 오송, c: 광주송정, d: 수원, a_area: 전라북도, b_area: 충청북도, c_area: 광주광역시, d_area: 경기도}, {a: 오송, b: 부산, c: 천안, d: 광주송정, a_area: 충청북도, b_area: 부산광역시, c_area: 충청남도, d_area: 광주광역시}, {a: 평택, b: 부산, c: 천안, d: 목포, a_area: 경기도, b_area: 부산광역시, c_area: 충청남도, d_area: 전라남도}, {a: 울산, b: 대전, c: 동대구, d: 구미, a_area: 울산광역시, b_area: 대전광역시, c_area: 대구광역시, d_area: 경상북도}, {a: 수원, b: 구미, c: 부산, d: 동대구, a_area: 경기도, b_area: 경상북도, c_area: 부산광역시, d_area: 대구광역시}, {a: 울산, b: 부산, c: 천안, d: 밀양, a_area: 울산광역시, b_area: 부산광역시, c_area: 충청남도, d_area: 경상남도}, {a: 밀양, b: 부산, c: 천안, d: 대구, a_area: 경상남도, b_area: 부산광역시, c_area: 충청남도, d_area: 대구광역시}, {a: 구미, b: 동대구, c: 대전, d: 울산, a_area: 경상북도, b_area: 대구광역시, c_area: 대전광역시, d_area: 울산광역시}, {a: 순천, b: 익산, c: 수원, d: 천안, a_area: 전라남도, b_area: 전라북도, c_area: 경기도, d_area: 충청남도}, {a: 익산, b: 수원, c: 밀양, d: 대전, a_area: 전라북도, b_area: 경기도, c_area: 경상남도, d_area: 대전광역시}, {a: 밀양, b: 서울, c: 수원, d: 대전, a_area: 경상남도, b_area: 서울특별시, c_area: 경기도, d_area: 대전광역시}, {a: 오송, b: 경주, c: 서울, d: 수원, a_area: 충청북도, b_area: 경상북도, c_area: 서울특별시, d_area: 경기도}, {a: 울산, b: 대전, c: 동대구, d: 오송, a_area: 울산광역시, b_area: 대전광역시, c_area: 대구광역시, d_area: 충청북도}, {a: 대전, b: 밀양, c: 부산, d: 울산, a_area: 대전광역시, b_area: 경상남도, c_area: 부산광역시, d_area: 울산광역시}, {a: 수원, b: 부산, c: 대구, d: 대전, a_area: 경기도, b_area: 부산광역시, c_area: 대구광역시, d_area: 대전광역시}, {a: 구미, b: 평택, c: 천안, d: 대구, a_area: 경상북도, b_area: 경기도, c_area: 충청남도, d_area: 대구광역시}, {a: 대전, b: 구미, c: 밀양, d: 천안, a_area: 대전광역시, b_area: 경상북도, c_area: 경상남도, d_area: 충청남도}, {a: 수원, b: 구미, c: 부산, d: 대전, a_area: 경기도, b_area: 경상북도, c_area: 부산광역시, d_area: 대전광역시}, {a: 밀양, b: 부산, c: 대전, d: 천안, a_area: 경상남도, b_area: 부산광역시, c_area: 대전광역시, d_area: 충청남도}, {a: 천안, b: 대전, c: 동대구, d: 평택, a_area: 충청남도, b_area: 대전광역시, c_area: 대구광역시, d_area: 경기도}, {a: 목포, b: 오송, c: 공주, d: 익산, a_area: 전라남도, b_area: 충청북도, c_area: 충청남도, d_area: 전라북도}, {a: 밀양, b: 평택, c: 김천, d: 대전, a_area: 경상남도, b_area: 경기도, c_area: 경상북도, d_area: 대전광역시}, {a: 수원, b: 대구, c: 대전, d: 구미, a_area: 경기도, b_area: 대구광역시, c_area: 대전광역시, d_area: 경상북도}, {a: 김천, b: 밀양, c: 대전, d: 오송, a_area: 경상북도, b_area: 경상남도, c_area: 대전광역시, d_area: 충청북도}, {a: 경주, b: 서울, c: 대전, d: 오송, a_area: 경상북도, b_area: 서울특별시, c_area: 대전광역시, d_area: 충청북도}, {a: 부산, b: 천안, c: 밀양, d: 동대구, a_area: 부산광역시, b_area: 충청남도, c_area: 경상남도, d_area: 대구광역시}, {a: 밀양, b: 수원, c: 용산, d: 전주, a_area: 경상남도, b_area: 경기도, c_area: 서울특별시, d_area: 전라북도}]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
    steps:
      - {id: areas, call: list_train_provinces}
      - {id: wanted, query: [areas], where: [[cityname, in, ['{t.a_area}', '{t.b_area}', '{t.c_area}', '{t.d_area}']]]}
      - {id: stations, call: list_train_stations, args: {cityCode: '{wanted.citycode}'}, each: wanted, most: 12}
      - {id: sa, query: [stations], where: [[nodename, '=', '{t.a}']]}
      - {id: sb, query: [stations], where: [[nodename, '=', '{t.b}']]}
      - {id: sc, query: [stations], where: [[nodename, '=', '{t.c}']]}
      - {id: sd, query: [stations], where: [[nodename, '=', '{t.d}']]}
      - {id: ab, call: search_train_timetable, args: {depPlaceId: '{sa.nodeid}', arrPlaceId: '{sb.nodeid}', depPlandTime: '{day}'}}
      - {id: bc, call: search_train_timetable, args: {depPlaceId: '{sb.nodeid}', arrPlaceId: '{sc.nodeid}', depPlandTime: '{day}'}}
      - {id: cd, call: search_train_timetable, args: {depPlaceId: '{sc.nodeid}', arrPlaceId: '{sd.nodeid}', depPlandTime: '{day}'}}
      - {id: best, query: [ab, bc, cd], derive: {minutes: (arrplandtime % 1000000 - arrplandtime % 10000) / 10000 * 60 + arrplandtime % 10000 / 100 - ((depplandtime % 1000000 - depplandtime % 10000) / 10000 * 60 + depplandtime % 10000 / 100)}, group_by: [depplacename], aggregate: [min(minutes)]}
      - {id: ride, query: [best], aggregate: [sum(min_minutes)]}
    require: [['{best.#}', '=', '3']]
    answer: {number: '{ride.sum_min_minutes}', unit: 분}
    traps:
      - {kind: unit, steps: [{derive: {minutes: (arrplandtime - depplandtime) / 100}, group_by: [depplacename], aggregate: [min(minutes)], id: best, query: [ab, bc, cd]}]}
    decline: {slots: {t: [{a: 순천, b: 용산, c: 군산, d: 평택, a_area: 전라남도, b_area: 서울특별시, c_area: 전라북도, d_area: 경기도}, {a: 김천, b: 부산, c: 대전, d: 군산, a_area: 경상북도, b_area: 부산광역시, c_area: 대전광역시, d_area: 전라북도}, {a: 울산, b: 부산, c: 평택, d: 전주, a_area: 울산광역시, b_area: 부산광역시, c_area: 경기도, d_area: 전라북도}, {a: 전주, b: 용산, c: 순천, d: 대전, a_area: 전라북도, b_area: 서울특별시, c_area: 전라남도, d_area: 대전광역시}, {a: 동대구, b: 서울, c: 밀양, d: 경주, a_area: 대구광역시, b_area: 서울특별시, c_area: 경상남도, d_area: 경상북도}, {a: 김천, b: 대전, c: 서울, d: 광주송정, a_area: 경상북도, b_area: 대전광역시, c_area: 서울특별시, d_area: 광주광역시}, {a: 구미, b: 동대구, c: 울산, d: 공주, a_area: 경상북도, b_area: 대구광역시, c_area: 울산광역시, d_area: 충청남도}, {a: 서울, b: 부산, c: 구미, d: 목포, a_area: 서울특별시, b_area: 부산광역시, c_area: 경상북도, d_area: 전라남도}, {a: 김천, b: 서울, c: 강릉, d: 대전, a_area: 경상북도, b_area: 서울특별시, c_area: 강원도, d_area: 대전광역시}, {a: 동대구, b: 천안, c: 군산, d: 목포, a_area: 대구광역시, b_area: 충청남도, c_area: 전라북도, d_area: 전라남도}, {a: 오송, b: 부산, c: 서울, d: 광주송정, a_area: 충청북도, b_area: 부산광역시, c_area: 서울특별시, d_area: 광주광역시}, {a: 수원, b: 밀양, c: 대구, d: 목포, a_area: 경기도, b_area: 경상남도, c_area: 대구광역시, d_area: 전라남도}, {a: 수원, b: 용산, c: 익산, d: 밀양, a_area: 경기도, b_area: 서울특별시, c_area: 전라북도, d_area: 경상남도}, {a: 서울, b: 경주, c: 오송, d: 대구, a_area: 서울특별시, b_area: 경상북도, c_area: 충청북도, d_area: 대구광역시}, {a: 김천, b: 대구, c: 대전, d: 광주송정, a_area: 경상북도, b_area: 대구광역시, c_area: 대전광역시, d_area: 광주광역시}, {a: 구미, b: 서울, c: 밀양, d: 순천, a_area: 경상북도, b_area: 서울특별시, c_area: 경상남도, d_area: 전라남도}]}, after: cd}
  - name: train-to-seoul-then-subway-home
    domain: traffic
    cautious: true
    tools: search
    question:
      - '{day|date}에 동생과 {a.name} 기차역에서 {ride.trainno}호 열차로 서울역에 올라와 {line}호선으로 갈아타요. 열차 도착 {walk}분 뒤부터 출발하는 지하철을 탈 수 있고 더는 환승하지 않는다면, 시간표상 저는 {one.SBWY_STNS_NM}역에, 동생은 {two.SBWY_STNS_NM}역에 가장 빨리 몇 시 몇 분 몇 초에 도착하나요?'
    english: 'On {day|date} my sibling and I take train no. {ride.trainno} from {a.name|quote} train station to ‘서울역’ (Seoul Station) and change to Line {line}. If we can catch subway trains that depart {walk} minutes or more after the train arrives, and make no more transfers, what is the earliest time by the timetable, to the second, that I reach {one.SBWY_STNS_NM} station and that my sibling reaches {two.SBWY_STNS_NM} station?'
    glossary: {나: me, 동생: sibling}
    slots:
      a: [{name: 부산, area: 부산광역시}, {name: 동대구, area: 대구광역시}, {name: 대전, area: 대전광역시}, {name: 강릉, area: 강원도}, {name: 경주, area: 경상북도}, {name: 울산, area: 울산광역시}, {name: 구미, area: 경상북도}]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:12}', '{today|days:13}']
      line: ['1', '4']
      walk: ['10', '12', '15']
      pa: {from: list_train_provinces, where: [[cityname, '=', '{a.area}']]}
      sa: {from: list_train_stations, args: {cityCode: '{pa.citycode}'}, where: [[nodename, '=', '{a.name}']]}
      sb: {from: list_train_stations, args: {cityCode: '11'}, where: [[nodename, '=', 서울]]}
      ride: {from: search_train_timetable, args: {depPlaceId: '{sa.nodeid}', arrPlaceId: '{sb.nodeid}', depPlandTime: '{day}'}, where: [[arrplandtime, '>=', '{day|iso} 16:00'], [arrplandtime, <, '{day|iso} 23:00']]}
      hub: {from: list_subway_segments, args: {SBWY_ROUT_LN: '{line}', SBWY_STNS_NM: 서울역}}
      one: {from: list_subway_segments, args: {SBWY_ROUT_LN: '{line}'}, where: [[ACML_DIST, <, '{hub.ACML_DIST}'], [SBWY_STNS_NM, not_in, [도봉산, 온수, 불암산, 남태령, 구파발, 오금, 서울역, 총신대입구, 이수]]]}
      two: {from: list_subway_segments, args: {SBWY_ROUT_LN: '{line}'}, where: [[ACML_DIST, '>', '{hub.ACML_DIST}'], [SBWY_STNS_NM, not_in, [도봉산, 온수, 불암산, 남태령, 구파발, 오금, 서울역, 총신대입구, 이수]]]}
      code: {from: search_subway_stations, args: {STATION_NM: 서울역}, where: [[LINE_NUM, contains, '{line}호선']]}
      one_ends: {from: get_subway_timetable, args: {STATION_CD: '{code.STATION_CD}', WEEK_TAG: '1', INOUT_TAG: '1'}, where: [[SUBWAYENAME, '=', '{one.SBWY_STNS_NM}']], aggregate: [count]}
      two_ends: {from: get_subway_timetable, args: {STATION_CD: '{code.STATION_CD}', WEEK_TAG: '1', INOUT_TAG: '2'}, where: [[SUBWAYENAME, '=', '{two.SBWY_STNS_NM}']], aggregate: [count]}
    steps:
      - {id: areas, call: list_train_provinces}
      - {id: wanted, query: [areas], where: [[cityname, in, ['{a.area}', 서울특별시]]]}
      - {id: stations, call: list_train_stations, args: {cityCode: '{wanted.citycode}'}, each: wanted, most: 12}
      - {id: origin, query: [stations], where: [[nodename, '=', '{a.name}']]}
      - {id: end, query: [stations], where: [[nodename, '=', 서울]]}
      - {id: trains, call: search_train_timetable, args: {depPlaceId: '{origin.nodeid}', arrPlaceId: '{end.nodeid}', depPlandTime: '{day}'}}
      - {id: train, query: [trains], where: [[trainno, '=', '{ride.trainno}']]}
      - {id: at, query: [train], derive: {h: (arrplandtime % 1000000 - arrplandtime % 10000) / 10000, m: arrplandtime % 10000 / 100}}
      - {id: hour, calculate: '({at.h} * 60 + {at.m} + {walk} - ({at.m} + {walk}) % 60) / 60'}
      - {id: minute, calculate: '({at.m} + {walk}) % 60'}
      - {id: platforms, call: list_subway_line_stations, args: {LINE_NUM: '{line}호선'}}
      - {id: here, query: [platforms], where: [[STATION_NM, '=', 서울역]]}
      - {id: one_stop, query: [platforms], where: [[STATION_NM, '=', '{one.SBWY_STNS_NM}']]}
      - {id: one_leaving, call: get_subway_timetable, args: {STATION_CD: '{here.STATION_CD}', WEEK_TAG: '1', INOUT_TAG: '1'}}
      - {id: one_calling, call: get_subway_timetable, args: {STATION_CD: '{one_stop.STATION_CD}', WEEK_TAG: '1', INOUT_TAG: '1'}}
      - {id: one_home, query: [one_leaving], join: {results: [one_calling], 'on': TRAIN_NO}, where: [[LEFTTIME, '>=', '{hour|pad:2}:{minute|pad:2}']], group_by: [STATION_NM_2], aggregate: [min(ARRIVETIME_2)]}
      - {id: two_stop, query: [platforms], where: [[STATION_NM, '=', '{two.SBWY_STNS_NM}']]}
      - {id: two_leaving, call: get_subway_timetable, args: {STATION_CD: '{here.STATION_CD}', WEEK_TAG: '1', INOUT_TAG: '2'}}
      - {id: two_calling, call: get_subway_timetable, args: {STATION_CD: '{two_stop.STATION_CD}', WEEK_TAG: '1', INOUT_TAG: '2'}}
      - {id: two_home, query: [two_leaving], join: {results: [two_calling], 'on': TRAIN_NO}, where: [[LEFTTIME, '>=', '{hour|pad:2}:{minute|pad:2}']], group_by: [STATION_NM_2], aggregate: [min(ARRIVETIME_2)]}
    require: [['{one_ends.count}', '=', '0'], ['{two_ends.count}', '=', '0']]
    answer: {record: {나: {time: '{one_home.min_ARRIVETIME_2}'}, 동생: {time: '{two_home.min_ARRIVETIME_2}'}}}
