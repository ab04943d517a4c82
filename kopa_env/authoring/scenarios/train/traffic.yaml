# Training scenarios: traffic. Model-written, along call graphs that EDGE sampled.
format: 1
scenarios:
  - name: bus-arrival-at-numbered-stop
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 {route.routeno}번 버스를 기다리고 있어요. 도착까지 얼마나 남았고, 지금 몇 정거장 전인가요?'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})인데 {route.routeno}번 버스 얼마나 기다려야 와? 몇 정거장 전인지도 알려 줘.'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 {route.routeno}번 버스를 타려고 합니다. 얼마 뒤에 도착하고, 지금 몇 정거장 전에 있습니까?'
    english: 'I am waiting for bus {route.routeno} at the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname}. How long until it arrives, and how many stops away is it now?'
    glossary: {남은 시간: time left, 남은 정거장: stops away}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{route.routeno}'}}
      - {id: line, query: [lines], where: [[routeno, '=', '{route.routeno}']]}
      - {id: due, call: get_city_bus_route_arrival, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}', nodeId: '{here.nodeid}'}}
    answer: {record: {남은 시간: {number: '{due.arrtime}', unit: 초}, 남은 정거장: {number: '{due.arrprevstationcnt}', unit: 개}}}
  - name: bus-arrival-by-stop-name-and-direction
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {stop.nodenm} 정류장에서 {route.routeno}번 하행 버스를 타려는데 얼마나 기다려야 하나요? 몇 정거장 전인지도 궁금해요.'
      - '지금 {city.cityname} {stop.nodenm} 정류장으로 뛰어가는 중이야. {route.routeno}번 하행 오려면 얼마나 남았고 몇 정거장 전이야?'
      - '{city.cityname} {stop.nodenm} 정류장에서 {route.routeno}번 하행 버스를 기다리고 있습니다. 도착까지 얼마나 남았고, 지금 몇 정거장 전입니까?'
    english: 'I want to catch downbound bus {route.routeno} at the {stop.nodenm} stop in {city.cityname}. How long do I have to wait, and how many stops away is it?'
    glossary: {남은 시간: wait, 남은 정거장: stops away}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}, where: [[updowncd, '=', '1']]}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{route.routeno}'}}
      - {id: line, query: [lines], where: [[routeno, '=', '{route.routeno}']]}
      - {id: path, call: list_city_bus_route_stops, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}'}}
      - {id: at, query: [path], where: [[updowncd, '=', '1'], [nodenm, '=', '{stop.nodenm}']]}
      - {id: due, call: get_city_bus_route_arrival, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}', nodeId: '{at.nodeid}'}}
    answer: {record: {남은 시간: {number: '{due.arrtime}', unit: 초}, 남은 정거장: {number: '{due.arrprevstationcnt}', unit: 개}}}
  - name: bus-city-earliest-route
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} 시내버스 중 첫차가 가장 이른 노선은 몇 번이고, 몇 시에 어디서 출발하나요?'
      - '새벽 첫차 풍경을 찍으려고 해. {city.cityname}에서 첫차가 제일 이른 버스 번호랑 첫차 시각, 기점 알려 줘.'
      - '새벽 첫차 승객을 취재하려 합니다. {city.cityname}에서 가장 일찍 출발하는 시내버스는 몇 번이고, 몇 시에 어디서 출발합니까?'
    english: 'Which city bus route in {city.cityname} has the earliest first bus, and at what time and from where does it leave?'
    glossary: {버스: route number, 첫차: first bus time, 기점: starting stop}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}'}}
      - {id: line, query: [lines], sort: [startvehicletime], limit: 1}
    answer: {record: {버스: {name: '{line.routeno}', aliases: ['{line.routeno}번', '{line.routeno}번 버스']}, 첫차: {time: '{line.startvehicletime}'}, 기점: {name: '{line.startnodenm}', aliases: ['{line.startnodenm} 정류소', '{line.startnodenm} 정류장']}}}
  - name: bus-low-floor-or-fallback
    domain: traffic
    cautious: true
    question:
      - '휠체어를 타고 {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 있어요. 이번 {want.routeno}번이 저상버스면 타고, 아니면 {spare.routeno}번을 타려는데 얼마나 기다려야 하나요?'
      - '유모차 때문에 이번 {want.routeno}번이 저상이면 타고, 아니면 {spare.routeno}번 탈 거야. {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 얼마나 기다리면 돼?'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 보행기를 끌고 기다리는 중입니다. 이번 {want.routeno}번이 저상버스면 타고 아니면 {spare.routeno}번을 타려는데, 얼마나 기다려야 합니까?'
    english: 'I am in a wheelchair at the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname}. I will take the coming bus {want.routeno} if it is a low-floor bus, and bus {spare.routeno} if not. How long do I have to wait?'
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
      want: {from: list_city_bus_arrivals, args: {cityCode: '{city.citycode}', nodeId: '{stop.nodeid}'}}
      spare: {from: list_city_bus_arrivals, args: {cityCode: '{city.citycode}', nodeId: '{stop.nodeid}'}, where: [[routeno, '!=', '{want.routeno}'], [vehicletp, '=', 저상버스], [arrtime, '>', '{want.arrtime}']]}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: coming, call: list_city_bus_arrivals, args: {cityCode: '{town.citycode}', nodeId: '{here.nodeid}'}}
      - {id: first, query: [coming], where: [[routeno, '=', '{want.routeno}']]}
      - {id: taken, when: ['{first.vehicletp}', '=', 저상버스], query: [first]}
      - {id: taken, when: ['{first.vehicletp}', '!=', 저상버스], query: [coming], where: [[routeno, '=', '{spare.routeno}']]}
    answer: {number: '{taken.arrtime}', unit: 초}
  - name: bus-route-median-lane-stops
    domain: traffic
    cautious: true
    question:
      - '다음 주부터 {city.cityname} {route.routeno}번 버스를 운전하게 됐어요. 중앙차로에 있는 정류장은 어디어디인가요?'
      - '아이가 길 가운데서 내릴까 봐 걱정돼. {city.cityname} {route.routeno}번 버스 정류장 중에 중앙차로 정류장이 어디어디야?'
      - '승강장 안전 점검을 준비 중입니다. {city.cityname} {route.routeno}번 노선의 정류장 가운데 중앙차로 정류장의 이름을 모두 알려 주십시오.'
    english: 'I start driving bus {route.routeno} in {city.cityname} next week. Which of its stops are in a median lane (‘중앙차로’)?'
    slots:
      city: {from: list_city_bus_cities, where: [[citycode, starts_with, '31'], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{route.routeno}'}}
      - {id: line, query: [lines], where: [[routeno, '=', '{route.routeno}']]}
      - {id: path, call: list_city_bus_route_stops, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}'}}
      - {id: posts, call: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{city.cityname}'}}
      - {id: median, query: [path], join: {results: [posts], 'on': nodeno, to: STATION_MANAGE_NO}, where: [[STATION_DIV_NM, '=', 중앙차로]], group_by: [nodenm]}
    require: [['{median.#}', <=, '6']]
    answer: {set: '{median.nodenm}'}
  - name: bus-route-saturday-interval-and-last-bus
    domain: traffic
    cautious: true
    rivals: [search_gbis_routes]
    question:
      - '토요일 저녁에 약속이 있는데요, {city.cityname} {route.routeno}번 버스는 토요일 배차 간격이 몇 분이고 막차는 몇 시인가요?'
      - '{city.cityname} {route.routeno}번 버스 막차 시간이랑 토요일 배차 간격 좀 알려 줘.'
      - '주말 나들이에 {city.cityname} {route.routeno}번 버스를 타려고 합니다. 토요일에는 몇 분마다 오고, 막차는 몇 시입니까?'
    english: 'I have plans on Saturday evening. How many minutes is the Saturday headway of bus {route.routeno} in {city.cityname}, and what time is its last bus?'
    glossary: {배차 간격: headway, 막차: last bus time}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{route.routeno}'}}
      - {id: line, query: [lines], where: [[routeno, '=', '{route.routeno}']]}
      - {id: detail, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}'}}
    answer: {record: {배차 간격: {number: '{detail.intervalsattime}', unit: 분}, 막차: {time: '{detail.endvehicletime}'}}}
    decline: {slots: {elsewhere: {from: list_city_bus_cities}, route: {from: search_city_bus_routes, args: {cityCode: '{elsewhere.citycode}'}}}, after: line}
  - name: bus-route-stop-before-mine
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {route.routeno}번 하행 버스로 {stop.nodenm} 정류장까지 가요. 미리 내릴 준비를 하고 싶은데 바로 전 정류장이 어디예요?'
      - '{city.cityname} {route.routeno}번 하행 타고 {stop.nodenm} 정류장에서 내릴 건데, 미리 벨 누르게 바로 전 정류장 이름 좀 알려 줘.'
      - '한 정거장 일찍 내려 걸으려고 합니다. {city.cityname} {route.routeno}번 하행 버스가 {stop.nodenm} 정류장 직전에 서는 정류장은 어디입니까?'
    english: 'I am taking downbound bus {route.routeno} in {city.cityname} to the {stop.nodenm} stop. I want to be ready to get off, so which stop comes just before it?'
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}, where: [[updowncd, '=', '1']]}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{route.routeno}'}}
      - {id: line, query: [lines], where: [[routeno, '=', '{route.routeno}']]}
      - {id: path, call: list_city_bus_route_stops, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}'}}
      - {id: at, query: [path], where: [[updowncd, '=', '1'], [nodenm, '=', '{stop.nodenm}']]}
      - {id: order, calculate: '{at.nodeord} - 1'}
      - {id: 'off', query: [path], where: [[nodeord, '=', '{order}']]}
    answer: {name: '{off.nodenm}', aliases: ['{off.nodenm} 정류소', '{off.nodenm} 정류장']}
  - name: bus-route-stop-number-for-direction
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {stop.nodenm} 정류장이 길 양쪽에 있어서 헷갈려요. {route.routeno}번 하행 버스가 서는 쪽은 정류장 번호가 몇 번인가요?'
      - '{city.cityname} {stop.nodenm} 정류장에서 {route.routeno}번 하행 타야 하는데 어느 쪽인지 모르겠어. 그쪽 정류장 번호가 몇 번이야?'
      - '손님께 버스 타는 곳을 안내하려 합니다. {city.cityname} {stop.nodenm} 정류장 중 {route.routeno}번 하행 버스가 서는 쪽의 정류장 번호를 알려 주십시오.'
    english: 'The {stop.nodenm} stop in {city.cityname} is on both sides of the road, which confuses me. What is the stop number on the side where downbound bus {route.routeno} stops?'
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}, where: [[updowncd, '=', '1']]}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{route.routeno}'}}
      - {id: line, query: [lines], where: [[routeno, '=', '{route.routeno}']]}
      - {id: path, call: list_city_bus_route_stops, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}'}}
      - {id: at, query: [path], where: [[updowncd, '=', '1'], [nodenm, '=', '{stop.nodenm}']]}
    answer: {code: '{at.nodeno}'}
  - name: bus-route-stop-some-stops-on
    domain: traffic
    cautious: true
    question:
      - '{stop.nodenm} 정류장에서 {city.cityname} {route.routeno}번 하행 버스를 타고 {count}정거장 가서 내리라는데, 거기가 무슨 정류장이에요?'
      - '친구가 {city.cityname} {stop.nodenm} 정류장에서 {route.routeno}번 하행 타고 {count}정거장 가서 내리래. 어디서 내리면 돼?'
      - '{city.cityname} {stop.nodenm} 정류장에서 {route.routeno}번 하행 버스를 타고 {count}정거장 가서 내리라고 안내받았습니다. 내릴 정류장 이름을 알려 주십시오.'
    english: 'I was told to board downbound bus {route.routeno} in {city.cityname} at the {stop.nodenm} stop, ride {count} stops and get off. Which stop is that?'
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}, where: [[updowncd, '=', '1']]}
      count: ['3', '4', '5', '6', '7']
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{route.routeno}'}}
      - {id: line, query: [lines], where: [[routeno, '=', '{route.routeno}']]}
      - {id: path, call: list_city_bus_route_stops, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}'}}
      - {id: at, query: [path], where: [[updowncd, '=', '1'], [nodenm, '=', '{stop.nodenm}']]}
      - {id: order, calculate: '{at.nodeord} + {count}'}
      - {id: 'off', query: [path], where: [[nodeord, '=', '{order}']]}
    answer: {name: '{off.nodenm}', aliases: ['{off.nodenm} 정류소', '{off.nodenm} 정류장']}
  - name: bus-route-stops-in-neighbourhood
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {route.routeno}번 버스로 {spot.LOCPLC_LOC|find:\S+$}에 가려고 해요. 그 동네에서 이 버스가 서는 정류장을 모두 알려 주세요.'
      - '{city.cityname} {route.routeno}번 버스 정류장 중에 {spot.LOCPLC_LOC|find:\S+$}에 있는 거 이름 다 알려 줘.'
      - '{spot.LOCPLC_LOC|find:\S+$}에서 집을 구하고 있습니다. {city.cityname} {route.routeno}번 노선이 이 동네에서 서는 정류장은 어디어디입니까?'
    english: 'I want to take bus {route.routeno} in {city.cityname} to {spot.LOCPLC_LOC|find:\S+$}. List all the stops that this bus serves in that neighbourhood.'
    slots:
      city: {from: list_city_bus_cities, where: [[citycode, starts_with, '31'], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      spot: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{city.cityname}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{route.routeno}'}}
      - {id: line, query: [lines], where: [[routeno, '=', '{route.routeno}']]}
      - {id: path, call: list_city_bus_route_stops, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}'}}
      - {id: posts, call: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{city.cityname}'}}
      - {id: local, query: [path], join: {results: [posts], 'on': nodeno, to: STATION_MANAGE_NO}, where: [[LOCPLC_LOC, contains, ' {spot.LOCPLC_LOC|find:\S+$}']], group_by: [nodenm]}
    require: [['{local.#}', <=, '6']]
    answer: {set: '{local.nodenm}'}
  - name: bus-route-transfers-at-stop
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {route.routeno}번 하행 버스를 타고 가다 {stop.nodenm} 정류장에서 내릴 거예요. 내린 자리에서 갈아탈 수 있는 다른 버스를 모두 알려 주세요.'
      - '{city.cityname} {route.routeno}번 하행 타고 {stop.nodenm} 정류장에 내리면, 그 자리에서 갈아탈 수 있는 다른 버스 뭐 있어?'
      - '{city.cityname} {route.routeno}번 하행 버스로 {stop.nodenm} 정류장까지 갑니다. 길을 건너지 않고 환승할 수 있는 다른 노선을 모두 알려 주십시오.'
    english: 'I am riding downbound bus {route.routeno} in {city.cityname} and will get off at the {stop.nodenm} stop. List all the other buses that I can change to right where I get off.'
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}, where: [[updowncd, '=', '1']]}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{route.routeno}'}}
      - {id: line, query: [lines], where: [[routeno, '=', '{route.routeno}']]}
      - {id: path, call: list_city_bus_route_stops, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}'}}
      - {id: at, query: [path], where: [[updowncd, '=', '1'], [nodenm, '=', '{stop.nodenm}']]}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{at.nodeid}'}}
      - {id: others, query: [served], where: [[routeno, '!=', '{route.routeno}']]}
    require: [['{others.#}', <=, '7']]
    answer: {set: '{others.routeno}', of: code}
  - name: bus-route-weekday-and-sunday-interval
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {route.routeno}번 버스는 평일과 일요일에 각각 몇 분 간격으로 다니나요?'
      - '일요일에도 출근하게 됐어. {city.cityname} {route.routeno}번 버스 배차 간격이 평일엔 몇 분이고 일요일엔 몇 분이야?'
      - '{city.cityname} {route.routeno}번 버스로 출퇴근하려고 합니다. 평일과 일요일 배차 간격을 각각 알려 주십시오.'
    english: 'How many minutes apart do buses on route {route.routeno} in {city.cityname} run on weekdays, and on Sundays?'
    glossary: {평일: weekday, 일요일: sunday}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}, where: [[routeno, in, ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12', '13', '14', '15', '16', '17', '18', '19', '20', '21', '22', '23', '24', '25', '26', '27', '28', '29', '30', '31', '32', '33', '34', '35', '36', '37', '38', '39', '40', '41', '42', '43', '44', '45', '46', '47', '48', '49', '50', '51', '52', '53', '54', '55', '56', '57', '58', '59']]]}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{route.routeno}'}}
      - {id: line, query: [lines], where: [[routeno, '=', '{route.routeno}']]}
      - {id: detail, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}'}}
    answer: {record: {평일: {number: '{detail.intervaltime}', unit: 분}, 일요일: {number: '{detail.intervalsuntime}', unit: 분}}}
    traps:
      - {kind: near_name, steps: [{id: line, query: [lines]}]}
  - name: bus-routes-transfer-stops
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {route.routeno}번 버스에서 {other.routeno}번 버스로 갈아타려고 해요. 두 노선이 함께 서는 정류장 이름을 모두 알려 주세요.'
      - '{city.cityname} {route.routeno}번 타고 가다 {other.routeno}번으로 갈아타려는데, 둘 다 서는 정류장이 어디어디야?'
      - '{city.cityname} {route.routeno}번 버스에서 {other.routeno}번 버스로 환승하려고 합니다. 두 버스가 같이 서는 정류장을 모두 알려 주십시오.'
    english: 'I want to change from bus {route.routeno} to bus {other.routeno} in {city.cityname}. Give the names of all the stops that both routes serve.'
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      other: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}, where: [[routeno, '!=', '{route.routeno}']]}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{route.routeno}'}}
      - {id: line, query: [lines], where: [[routeno, '=', '{route.routeno}']]}
      - {id: seconds, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{other.routeno}'}}
      - {id: second, query: [seconds], where: [[routeno, '=', '{other.routeno}']]}
      - {id: path, call: list_city_bus_route_stops, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}'}}
      - {id: path2, call: list_city_bus_route_stops, args: {cityCode: '{town.citycode}', routeId: '{second.routeid}'}}
      - {id: shared, query: [path], join: {results: [path2], 'on': nodeid}, group_by: [nodenm]}
    require: [['{shared.#}', <=, '6']]
    answer: {set: '{shared.nodenm}'}
  - name: bus-routes-weekday-intervals
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {route.routeno}번 버스와 {other.routeno}번 버스는 평일에 각각 몇 분 간격으로 다니나요?'
      - '출근할 때 {city.cityname} {route.routeno}번이랑 {other.routeno}번 중에 뭘 탈지 고민이야. 평일 배차 간격이 각각 몇 분이야?'
      - '아이가 타고 다닐 버스를 고르고 있습니다. {city.cityname} {route.routeno}번과 {other.routeno}번 버스의 평일 배차 간격을 각각 알려 주십시오.'
    english: 'How many minutes apart do bus {route.routeno} and bus {other.routeno} in {city.cityname} each run on weekdays?'
    glossary: {먼저 말한 버스: first route, 나중에 말한 버스: second route}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      other: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}, where: [[routeno, '!=', '{route.routeno}']]}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{route.routeno}'}}
      - {id: line, query: [lines], where: [[routeno, '=', '{route.routeno}']]}
      - {id: seconds, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{other.routeno}'}}
      - {id: second, query: [seconds], where: [[routeno, '=', '{other.routeno}']]}
      - {id: one, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}'}}
      - {id: two, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{second.routeid}'}}
    require: [['{one.intervaltime}', '!=', '{two.intervaltime}']]
    answer: {record: {먼저 말한 버스: {number: '{one.intervaltime}', unit: 분}, 나중에 말한 버스: {number: '{two.intervaltime}', unit: 분}}}
  - name: bus-stop-arrival-by-terminus
    domain: traffic
    cautious: true
    rivals: [list_city_bus_arrivals, list_gbis_predictions, get_gbis_prediction]
    question:
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 종점이 {route.endnodenm}인 버스를 타라는데 번호를 잊었어요. 몇 번이고, 얼마나 기다려야 하나요?'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})인데, 종점이 {route.endnodenm}인 버스가 몇 번이야? 오려면 얼마나 남았어?'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 종점이 {route.endnodenm}인 버스를 타려고 합니다. 몇 번 버스이고, 얼마 뒤에 도착합니까?'
    english: 'I was told to take the bus whose terminus is {route.endnodenm} from the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname}, but I forgot its number. Which number is it, and how long do I have to wait?'
    glossary: {버스: bus number, 남은 시간: wait}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}, where: [[updowncd, '=', '0'], [nodenm, '!=', '{route.endnodenm}']]}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: line, query: [served], where: [[endnodenm, '=', '{route.endnodenm}']]}
      - {id: due, call: get_city_bus_route_arrival, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}', nodeId: '{here.nodeid}'}}
    require: [['{served.#}', '>=', '2']]
    answer: {record: {버스: {name: '{line.routeno}', aliases: ['{line.routeno}번', '{line.routeno}번 버스']}, 남은 시간: {number: '{due.arrtime}', unit: 초}}}
  - name: bus-stop-by-direction-soonest-bus
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {stop.nodenm} 정류장에서 {route.routeno}번 하행이 서는 쪽에 있어요. 아무 버스나 타면 되는데, 제일 빨리 오는 건 몇 번이고 얼마나 남았나요?'
      - '{city.cityname} {route.routeno}번 하행을 타려고 {stop.nodenm} 정류장에 왔는데 그냥 아무거나 탈래. 여기 제일 빨리 오는 버스 몇 번이고 얼마나 남았어?'
      - '{city.cityname} {stop.nodenm} 정류장에서 {route.routeno}번 하행을 기다리고 있는데 다른 노선도 괜찮습니다. 가장 빨리 오는 버스는 몇 번이고, 얼마 뒤에 도착합니까?'
    english: 'I am at the {stop.nodenm} stop in {city.cityname}, on the side where downbound bus {route.routeno} stops. Any bus will do. Which bus number comes soonest, and how long until it arrives?'
    glossary: {버스: bus number, 남은 시간: time left}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, in, [부산광역시, 대구광역시, 광주광역시]]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}, where: [[nodenm, contains, 역], [updowncd, '=', '1']]}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{route.routeno}'}}
      - {id: line, query: [lines], where: [[routeno, '=', '{route.routeno}']]}
      - {id: path, call: list_city_bus_route_stops, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}'}}
      - {id: at, query: [path], where: [[updowncd, '=', '1'], [nodenm, '=', '{stop.nodenm}']]}
      - {id: coming, call: list_city_bus_arrivals, args: {cityCode: '{town.citycode}', nodeId: '{at.nodeid}'}}
      - {id: soonest, query: [coming], sort: [arrtime], limit: 1}
    require: [['{coming.#}', '>=', '4']]
    answer: {record: {버스: {name: '{soonest.routeno}', aliases: ['{soonest.routeno}번', '{soonest.routeno}번 버스']}, 남은 시간: {number: '{soonest.arrtime}', unit: 초}}}
  - name: bus-stop-frequent-routes-only
    domain: traffic
    cautious: true
    question:
      - '오래 기다리기 싫어서요. {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 서는 버스 중 평일 배차 간격이 {limit}분 이하인 노선을 모두 알려 주세요.'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 자주 오는 버스만 알아 두려고. 평일 배차 간격이 {limit}분 이하인 거 다 알려 줘.'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 출근할 버스를 고르고 있습니다. 평일 배차 간격이 {limit}분 이내인 노선을 모두 알려 주십시오.'
    english: 'I hate long waits. Of the buses that serve the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname}, list all the routes with a weekday headway of {limit} minutes or less.'
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
      limit: ['10', '15', '20']
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: details, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{served.routeid}'}, each: served}
      - {id: often, query: [details], where: [[intervaltime, <=, '{limit}']]}
    require: [['{served.#}', '>=', '3']]
    answer: {set: '{often.routeno}', of: code}
  - name: bus-stop-latest-last-bus
    domain: traffic
    cautious: true
    rivals: [search_city_bus_routes]
    question:
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 서는 버스 중에 가장 늦게까지 다니는 건 몇 번이에요? 그 노선 막차 시간도 알려 주세요.'
      - '회식이 늦게 끝날 것 같아. {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 서는 버스 중에 막차가 제일 늦은 노선은 몇 번이고, 몇 시야?'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno}) 앞 가게에서 마감 근무를 합니다. 여기 서는 노선 중 막차가 가장 늦은 버스와 그 막차 시각을 알려 주십시오.'
    english: 'Of the buses that serve the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname}, which number runs latest? Also give the time of that route''s last bus.'
    glossary: {버스: bus number, 막차: last bus time}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: details, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{served.routeid}'}, each: served}
      - {id: best, query: [details], sort: [-endvehicletime], limit: 1}
    require: [['{served.#}', '>=', '3']]
    answer: {record: {버스: {name: '{best.routeno}', aliases: ['{best.routeno}번', '{best.routeno}번 버스']}, 막차: {time: '{best.endvehicletime}'}}}
  - name: bus-stop-most-frequent-route
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 서는 버스 중 평일에 가장 자주 오는 건 몇 번이고, 배차 간격은 몇 분인가요?'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno}) 앞으로 이사 가. 거기 서는 버스 중에 평일 배차 간격이 제일 짧은 게 몇 번이고 몇 분이야?'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno}) 근처에 집을 보고 있습니다. 여기 서는 버스 중 평일에 가장 자주 오는 것은 몇 번이고, 몇 분 간격입니까?'
    english: 'Of the buses that serve the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname}, which number comes most often on weekdays, and how many minutes is its headway?'
    glossary: {버스: bus number, 배차 간격: headway}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, in, [연천군, 가평군, 양평군, 여주시, 동두천시, 포천시, 안성시, 이천시, 춘천시, 여수시, 제주도]]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: details, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{served.routeid}'}, each: served}
      - {id: best, query: [details], sort: [intervaltime], limit: 1}
    require: [['{served.#}', '>=', '4']]
    answer: {record: {버스: {name: '{best.routeno}', aliases: ['{best.routeno}번', '{best.routeno}번 버스']}, 배차 간격: {number: '{best.intervaltime}', unit: 분}}}
  - name: bus-stop-opposite-low-floor
    domain: traffic
    cautious: true
    rivals: [search_city_bus_stops, search_city_bus_routes]
    question:
      - '유모차를 끌고 {city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 건너편에서 버스를 타려고요. 지금 오고 있는 버스 중에 저상버스는 몇 번 몇 번인가요?'
      - '{city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 건너편에서 휠체어로 타야 해. 지금 오는 버스 중에 저상버스 번호 다 알려 줘.'
      - '휠체어를 타신 어머니와 {city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 맞은편 정류장으로 가고 있습니다. 그곳에 도착 예정인 저상버스를 모두 알려 주십시오.'
    english: 'I want to catch a bus with a pushchair at the stop across the road from the {b.STATION_NM_INFO} stop (no. {b.STATION_MANAGE_NO}) in {city|quote}. Of the buses on their way there now, which numbers are low-floor buses?'
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시]
      b: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{city}'}, offset: 100}
      twin: {from: find_city_bus_stops_nearby, args: {gpsLati: '{b.WGS84_LAT}', gpsLong: '{b.WGS84_LOGT}'}, where: [[nodenm, '=', '{b.STATION_NM_INFO}'], [gpslati, '!=', '{b.WGS84_LAT}']]}
      bus: {from: list_city_bus_arrivals, args: {cityCode: '{twin.citycode}', nodeId: '{twin.nodeid}'}, offset: 1}
    steps:
      - {id: stations, call: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{city}'}}
      - {id: station, query: [stations], where: [[STATION_MANAGE_NO, '=', '{b.STATION_MANAGE_NO}']]}
      - {id: near, call: find_city_bus_stops_nearby, args: {gpsLati: '{station.WGS84_LAT}', gpsLong: '{station.WGS84_LOGT}'}}
      - {id: across, query: [near], where: [[nodenm, '=', '{station.STATION_NM_INFO}'], [gpslati, '!=', '{station.WGS84_LAT}']]}
      - {id: due, call: list_city_bus_arrivals, args: {cityCode: '{across.citycode}', nodeId: '{across.nodeid}'}}
      - {id: low, query: [due], where: [[vehicletp, '=', 저상버스]]}
    answer: {set: '{low.routeno}', of: code}
  - name: bus-stop-opposite-next-bus
    domain: traffic
    cautious: true
    rivals: [search_city_bus_stops, search_city_bus_routes]
    question:
      - '{city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO})에 있는데 방향을 잘못 봤어요. 건너편 정류장에는 몇 번 버스가 제일 빨리 오고, 얼마나 남았나요?'
      - '{city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 건너편에서 버스 탈 건데, 제일 빨리 오는 게 몇 번이고 얼마나 기다려야 돼?'
      - '{city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 맞은편 정류장으로 건너가는 중입니다. 그쪽에 가장 빨리 오는 버스는 몇 번이고, 도착까지 얼마나 남았습니까?'
    english: 'I am at the {b.STATION_NM_INFO} stop (no. {b.STATION_MANAGE_NO}) in {city|quote}, but I got the direction wrong. Which bus number comes soonest to the stop across the road, and how long until it arrives?'
    glossary: {버스: bus number, 남은 시간: time left}
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시]
      b: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{city}'}, offset: 100}
      twin: {from: find_city_bus_stops_nearby, args: {gpsLati: '{b.WGS84_LAT}', gpsLong: '{b.WGS84_LOGT}'}, where: [[nodenm, '=', '{b.STATION_NM_INFO}'], [gpslati, '!=', '{b.WGS84_LAT}']]}
      bus: {from: list_city_bus_arrivals, args: {cityCode: '{twin.citycode}', nodeId: '{twin.nodeid}'}, offset: 2}
    steps:
      - {id: stations, call: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{city}'}}
      - {id: station, query: [stations], where: [[STATION_MANAGE_NO, '=', '{b.STATION_MANAGE_NO}']]}
      - {id: near, call: find_city_bus_stops_nearby, args: {gpsLati: '{station.WGS84_LAT}', gpsLong: '{station.WGS84_LOGT}'}}
      - {id: across, query: [near], where: [[nodenm, '=', '{station.STATION_NM_INFO}'], [gpslati, '!=', '{station.WGS84_LAT}']]}
      - {id: due, call: list_city_bus_arrivals, args: {cityCode: '{across.citycode}', nodeId: '{across.nodeid}'}}
      - {id: next, query: [due], sort: [arrtime], limit: 1}
    answer: {record: {버스: {code: '{next.routeno}'}, 남은 시간: {number: '{next.arrtime}', unit: 초}}}
  - name: bus-stop-opposite-next-bus-headway
    domain: traffic
    cautious: true
    rivals: [search_city_bus_stops, search_city_bus_routes]
    question:
      - '{city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 건너편에 곧 올 버스를 놓칠 것 같아요. 제일 빨리 오는 게 몇 번이고, 그 버스는 평일에 몇 분마다 다니나요?'
      - '{city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 건너편에 지금 제일 빨리 오는 버스가 몇 번이야? 놓칠까 봐 그러는데 평일 배차 간격도 알려 줘.'
      - '{city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 맞은편 정류장에 가장 빨리 오는 버스는 몇 번입니까? 놓칠 경우에 대비해 평일 배차 간격도 알고 싶습니다.'
    english: 'I think I will miss the bus that is about to reach the stop across the road from the {b.STATION_NM_INFO} stop (no. {b.STATION_MANAGE_NO}) in {city|quote}. Which bus number comes there soonest, and how many minutes apart does it run on weekdays?'
    glossary: {노선: bus number, 배차 간격: weekday headway}
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시]
      b: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{city}'}, offset: 100}
      twin: {from: find_city_bus_stops_nearby, args: {gpsLati: '{b.WGS84_LAT}', gpsLong: '{b.WGS84_LOGT}'}, where: [[nodenm, '=', '{b.STATION_NM_INFO}'], [gpslati, '!=', '{b.WGS84_LAT}']]}
      bus: {from: list_city_bus_arrivals, args: {cityCode: '{twin.citycode}', nodeId: '{twin.nodeid}'}, offset: 2}
    steps:
      - {id: stations, call: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{city}'}}
      - {id: station, query: [stations], where: [[STATION_MANAGE_NO, '=', '{b.STATION_MANAGE_NO}']]}
      - {id: near, call: find_city_bus_stops_nearby, args: {gpsLati: '{station.WGS84_LAT}', gpsLong: '{station.WGS84_LOGT}'}}
      - {id: across, query: [near], where: [[nodenm, '=', '{station.STATION_NM_INFO}'], [gpslati, '!=', '{station.WGS84_LAT}']]}
      - {id: due, call: list_city_bus_arrivals, args: {cityCode: '{across.citycode}', nodeId: '{across.nodeid}'}}
      - {id: next, query: [due], sort: [arrtime], limit: 1}
      - {id: route, call: get_city_bus_route, args: {cityCode: '{across.citycode}', routeId: '{next.routeid}'}}
    answer: {record: {노선: {code: '{next.routeno}'}, 배차 간격: {number: '{route.intervaltime}', unit: 분}}}
  - name: bus-stop-opposite-next-bus-last-run
    domain: traffic
    cautious: true
    rivals: [search_city_bus_stops, search_city_bus_routes]
    question:
      - '{city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 건너편에서 제일 빨리 오는 버스를 타고 나갔다가 밤에 같은 버스로 돌아오려고요. 몇 번이고, 그 노선 막차는 몇 시인가요?'
      - '{city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 건너편에 지금 제일 빨리 오는 버스가 몇 번이야? 밤에 올 때도 탈 거라 그 노선 막차 시간도 알려 줘.'
      - '{city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 맞은편에 가장 빨리 오는 버스를 타려 합니다. 몇 번입니까? 늦게 돌아올 예정이라 그 노선의 막차 시각도 알고 싶습니다.'
    english: 'I plan to go out on the bus that comes soonest to the stop across the road from the {b.STATION_NM_INFO} stop (no. {b.STATION_MANAGE_NO}) in {city|quote}, and to come back on the same route at night. Which number is it, and what time is that route''s last bus?'
    glossary: {노선: bus number, 막차 시각: last bus time}
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시]
      b: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{city}'}, offset: 100}
      twin: {from: find_city_bus_stops_nearby, args: {gpsLati: '{b.WGS84_LAT}', gpsLong: '{b.WGS84_LOGT}'}, where: [[nodenm, '=', '{b.STATION_NM_INFO}'], [gpslati, '!=', '{b.WGS84_LAT}']]}
      bus: {from: list_city_bus_arrivals, args: {cityCode: '{twin.citycode}', nodeId: '{twin.nodeid}'}, offset: 2}
    steps:
      - {id: stations, call: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{city}'}}
      - {id: station, query: [stations], where: [[STATION_MANAGE_NO, '=', '{b.STATION_MANAGE_NO}']]}
      - {id: near, call: find_city_bus_stops_nearby, args: {gpsLati: '{station.WGS84_LAT}', gpsLong: '{station.WGS84_LOGT}'}}
      - {id: across, query: [near], where: [[nodenm, '=', '{station.STATION_NM_INFO}'], [gpslati, '!=', '{station.WGS84_LAT}']]}
      - {id: due, call: list_city_bus_arrivals, args: {cityCode: '{across.citycode}', nodeId: '{across.nodeid}'}}
      - {id: next, query: [due], sort: [arrtime], limit: 1}
      - {id: route, call: get_city_bus_route, args: {cityCode: '{across.citycode}', routeId: '{next.routeid}'}}
    answer: {record: {노선: {code: '{next.routeno}'}, 막차 시각: {time: '{route.endvehicletime}'}}}
  - name: bus-stop-opposite-route-stops-away
    domain: traffic
    cautious: true
    rivals: [search_city_bus_stops, search_city_bus_routes]
    question:
      - '{city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 건너편에서 {bus.routeno}번을 타야 하는데 뛰어야 할까요? 지금 몇 정거장 전이고, 얼마 뒤에 도착하나요?'
      - '{city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 건너편으로 오는 {bus.routeno}번 버스 지금 몇 정거장 전이야? 도착까지 얼마나 남았어?'
      - '{city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 맞은편에서 {bus.routeno}번 버스를 기다리고 있습니다. 몇 정거장 전에 있고, 얼마 뒤에 도착합니까?'
    english: 'I need to catch bus {bus.routeno} at the stop across the road from the {b.STATION_NM_INFO} stop (no. {b.STATION_MANAGE_NO}) in {city|quote}, and may have to run. How many stops away is it now, and how long until it arrives?'
    glossary: {남은 정거장: stops away, 남은 시간: time left}
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시]
      b: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{city}'}, offset: 100}
      twin: {from: find_city_bus_stops_nearby, args: {gpsLati: '{b.WGS84_LAT}', gpsLong: '{b.WGS84_LOGT}'}, where: [[nodenm, '=', '{b.STATION_NM_INFO}'], [gpslati, '!=', '{b.WGS84_LAT}']]}
      bus: {from: list_city_bus_arrivals, args: {cityCode: '{twin.citycode}', nodeId: '{twin.nodeid}'}, offset: 1}
    steps:
      - {id: stations, call: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{city}'}}
      - {id: station, query: [stations], where: [[STATION_MANAGE_NO, '=', '{b.STATION_MANAGE_NO}']]}
      - {id: near, call: find_city_bus_stops_nearby, args: {gpsLati: '{station.WGS84_LAT}', gpsLong: '{station.WGS84_LOGT}'}}
      - {id: across, query: [near], where: [[nodenm, '=', '{station.STATION_NM_INFO}'], [gpslati, '!=', '{station.WGS84_LAT}']]}
      - {id: due, call: list_city_bus_arrivals, args: {cityCode: '{across.citycode}', nodeId: '{across.nodeid}'}}
      - {id: mine, query: [due], where: [[routeno, '=', '{bus.routeno}']]}
    answer: {record: {남은 정거장: {number: '{mine.arrprevstationcnt}', unit: 개}, 남은 시간: {number: '{mine.arrtime}', unit: 초}}}
  - name: bus-stop-opposite-route-wait
    domain: traffic
    cautious: true
    rivals: [search_city_bus_stops, search_city_bus_routes]
    question:
      - '{city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO})에 왔는데 반대 방향이네요. 건너편 정류장에는 {bus.routeno}번 버스가 얼마 뒤에 오나요?'
      - '{city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 건너편에서 {bus.routeno}번 타야 하는데, 도착까지 얼마나 남았어?'
      - '{bus.routeno}번 버스를 {city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 맞은편에서 타려고 합니다. 얼마나 기다려야 합니까?'
    english: 'I came to the {b.STATION_NM_INFO} stop (no. {b.STATION_MANAGE_NO}) in {city|quote}, but it is for the opposite direction. How long until bus {bus.routeno} reaches the stop across the road?'
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시]
      b: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{city}'}, offset: 100}
      twin: {from: find_city_bus_stops_nearby, args: {gpsLati: '{b.WGS84_LAT}', gpsLong: '{b.WGS84_LOGT}'}, where: [[nodenm, '=', '{b.STATION_NM_INFO}'], [gpslati, '!=', '{b.WGS84_LAT}']]}
      bus: {from: list_city_bus_arrivals, args: {cityCode: '{twin.citycode}', nodeId: '{twin.nodeid}'}, offset: 1}
    steps:
      - {id: stations, call: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{city}'}}
      - {id: station, query: [stations], where: [[STATION_MANAGE_NO, '=', '{b.STATION_MANAGE_NO}']]}
      - {id: near, call: find_city_bus_stops_nearby, args: {gpsLati: '{station.WGS84_LAT}', gpsLong: '{station.WGS84_LOGT}'}}
      - {id: across, query: [near], where: [[nodenm, '=', '{station.STATION_NM_INFO}'], [gpslati, '!=', '{station.WGS84_LAT}']]}
      - {id: due, call: list_city_bus_arrivals, args: {cityCode: '{across.citycode}', nodeId: '{across.nodeid}'}}
      - {id: mine, query: [due], where: [[routeno, '=', '{bus.routeno}']]}
    answer: {number: '{mine.arrtime}', unit: 초}
  - name: bus-stop-opposite-route-wait-and-headway
    domain: traffic
    cautious: true
    rivals: [search_city_bus_stops, search_city_bus_routes]
    question:
      - '{city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 건너편에 {bus.routeno}번 버스가 얼마 뒤에 오나요? 놓치면 얼마나 기다려야 할지 평일 배차 간격도 알려 주세요.'
      - '{city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 건너편에서 {bus.routeno}번 탈 건데 얼마나 남았어? 그거 평일엔 몇 분마다 와?'
      - '{city} {b.STATION_NM_INFO} 정류장({b.STATION_MANAGE_NO}) 맞은편에서 {bus.routeno}번 버스로 출근합니다. 지금 오는 차는 얼마 뒤에 도착하고, 평일 배차 간격은 몇 분입니까?'
    english: 'How long until bus {bus.routeno} reaches the stop across the road from the {b.STATION_NM_INFO} stop (no. {b.STATION_MANAGE_NO}) in {city|quote}? Also give its weekday headway, so that I know how long I would wait if I missed it.'
    glossary: {남은 시간: time left, 배차 간격: weekday headway}
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시]
      b: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{city}'}, offset: 100}
      twin: {from: find_city_bus_stops_nearby, args: {gpsLati: '{b.WGS84_LAT}', gpsLong: '{b.WGS84_LOGT}'}, where: [[nodenm, '=', '{b.STATION_NM_INFO}'], [gpslati, '!=', '{b.WGS84_LAT}']]}
      bus: {from: list_city_bus_arrivals, args: {cityCode: '{twin.citycode}', nodeId: '{twin.nodeid}'}, offset: 1}
    steps:
      - {id: stations, call: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{city}'}}
      - {id: station, query: [stations], where: [[STATION_MANAGE_NO, '=', '{b.STATION_MANAGE_NO}']]}
      - {id: near, call: find_city_bus_stops_nearby, args: {gpsLati: '{station.WGS84_LAT}', gpsLong: '{station.WGS84_LOGT}'}}
      - {id: across, query: [near], where: [[nodenm, '=', '{station.STATION_NM_INFO}'], [gpslati, '!=', '{station.WGS84_LAT}']]}
      - {id: due, call: list_city_bus_arrivals, args: {cityCode: '{across.citycode}', nodeId: '{across.nodeid}'}}
      - {id: mine, query: [due], where: [[routeno, '=', '{bus.routeno}']]}
      - {id: route, call: get_city_bus_route, args: {cityCode: '{across.citycode}', routeId: '{mine.routeid}'}}
    answer: {record: {남은 시간: {number: '{mine.arrtime}', unit: 초}, 배차 간격: {number: '{route.intervaltime}', unit: 분}}}
  - name: bus-stop-rarest-sunday-route
    domain: traffic
    cautious: true
    question:
      - '일요일엔 버스가 너무 안 와서 민원을 넣으려고요. {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 서는 버스 중 일요일에 가장 뜸한 건 몇 번이고, 몇 분 간격인가요?'
      - '휴일 증차를 건의하려고 합니다. {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 서는 버스 중 일요일 배차 간격이 가장 긴 것은 몇 번이고, 몇 분입니까?'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 서는 버스 중에 일요일에 제일 안 오는 게 몇 번이야? 늘려 달라고 건의하게 배차 간격도 알려 줘.'
    english: 'Buses come so rarely on Sundays that I want to file a complaint. Of the buses that serve the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname}, which number runs least often on Sundays, and how many minutes apart?'
    glossary: {버스: bus number, 배차 간격: sunday headway}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: details, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{served.routeid}'}, each: served}
      - {id: worst, query: [details], sort: [-intervalsuntime], limit: 1}
    require: [['{served.#}', '>=', '3']]
    answer: {record: {버스: {name: '{worst.routeno}', aliases: ['{worst.routeno}번', '{worst.routeno}번 버스']}, 배차 간격: {number: '{worst.intervalsuntime}', unit: 분}}}
  - name: bus-stop-save-saturday-intervals
    domain: traffic
    cautious: true
    question:
      - '토요일마다 {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 버스를 타요. 여기 서는 버스를 {table|quote} 표로 저장해 주세요. 첫 칸엔 번호, 둘째 칸엔 토요일 배차 간격(분)을 넣어 주세요.'
      - '가게에 붙여 두게 {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 서는 버스를 {table|quote} 표로 저장해 줘. 첫 칸엔 번호, 둘째 칸엔 토요일에 몇 분마다 오는지 적어 줘.'
      - '주말 방문객에게 안내하려 합니다. {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 서는 버스마다 번호와 토요일 배차 간격(분)을 차례로 적어 {table|quote} 표로 저장해 주십시오.'
    english: 'Every Saturday I catch a bus at the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname}. Save the buses that serve it in the table {table|quote}, with the bus number in the first column and the Saturday headway (minutes) in the second.'
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
      table: [토요일 버스, 주말 배차, 버스 안내]
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: details, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{served.routeid}'}, each: served}
      - {id: save, args: {name: '{table}', rows: ['{details.routeno}', '{details.intervalsattime}']}, write: save_table}
    require: [['{served.#}', '>=', '3']]
  - name: bus-stop-save-weekday-intervals
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno}) 앞으로 이사했어요. 여기 서는 버스를 {table|quote} 표로 저장해 주세요. 첫 칸엔 번호, 둘째 칸엔 평일 배차 간격(분)을 넣어 주세요.'
      - '출근할 때 보게 {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 서는 버스 좀 {table|quote} 표로 저장해 줘. 첫 칸엔 번호, 둘째 칸엔 평일에 몇 분마다 오는지 적어 줘.'
      - '신입 직원에게 안내하려고 합니다. {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 서는 버스마다 번호와 평일 배차 간격(분)을 차례로 적어 {table|quote} 표로 저장해 주십시오.'
    english: 'I have moved next to the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname}. Save the buses that serve it in the table {table|quote}, with the bus number in the first column and the weekday headway (minutes) in the second.'
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
      table: [출근 버스, 통근 버스]
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: details, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{served.routeid}'}, each: served}
      - {id: save, args: {name: '{table}', rows: ['{details.routeno}', '{details.intervaltime}']}, write: save_table}
    require: [['{served.#}', '>=', '3']]
  - name: bus-stop-soonest-bus
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 지금 제일 빨리 오는 버스는 몇 번이고, 얼마나 기다려야 하나요?'
      - '너무 추워서 아무거나 타려고. {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 제일 빨리 오는 버스 몇 번이야? 얼마나 남았어?'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 기다리는 중입니다. 가장 빨리 도착할 버스의 번호와 남은 시간을 알려 주십시오.'
    english: 'Which bus number comes soonest right now to the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname}, and how long do I have to wait?'
    glossary: {버스: bus number, 남은 시간: wait}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: coming, call: list_city_bus_arrivals, args: {cityCode: '{town.citycode}', nodeId: '{here.nodeid}'}}
      - {id: soonest, query: [coming], sort: [arrtime], limit: 1}
    require: [['{coming.#}', '>=', '3']]
    answer: {record: {버스: {name: '{soonest.routeno}', aliases: ['{soonest.routeno}번', '{soonest.routeno}번 버스']}, 남은 시간: {number: '{soonest.arrtime}', unit: 초}}}
  - name: bus-stop-soonest-bus-interval
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 제일 빨리 오는 버스가 몇 번인가요? 놓칠 수도 있어서 평일 배차 간격도 알고 싶어요.'
      - '지금 {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 제일 빨리 오는 버스 몇 번이야? 놓칠까 봐 그러는데 평일엔 몇 분마다 와?'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 가는 중입니다. 가장 빨리 오는 버스는 몇 번입니까? 놓칠 때를 대비해 평일 배차 간격도 알려 주십시오.'
    english: 'Which bus number comes soonest to the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname}? I might miss it, so I would also like its weekday headway.'
    glossary: {버스: bus number, 배차 간격: weekday headway}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: coming, call: list_city_bus_arrivals, args: {cityCode: '{town.citycode}', nodeId: '{here.nodeid}'}}
      - {id: soonest, query: [coming], sort: [arrtime], limit: 1}
      - {id: detail, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{soonest.routeid}'}}
    require: [['{coming.#}', '>=', '3']]
    answer: {record: {버스: {name: '{soonest.routeno}', aliases: ['{soonest.routeno}번', '{soonest.routeno}번 버스']}, 배차 간격: {number: '{detail.intervaltime}', unit: 분}}}
  - name: bus-stop-soonest-low-floor-bus
    domain: traffic
    cautious: true
    question:
      - '유모차를 끌고 {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 나와 있어요. 제일 빨리 오는 저상버스는 몇 번이고, 얼마나 기다려야 하나요?'
      - '휠체어 타고 {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 나왔는데 저상버스 언제 와? 제일 빨리 오는 거 번호랑 남은 시간 알려 줘.'
      - '다리가 불편해서 저상버스를 타야 합니다. {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 가장 빨리 오는 저상버스는 몇 번이고, 얼마 뒤에 도착합니까?'
    english: 'I am out with a pushchair at the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname}. Which number is the low-floor bus that comes soonest, and how long do I have to wait?'
    glossary: {버스: bus number, 남은 시간: wait}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: coming, call: list_city_bus_arrivals, args: {cityCode: '{town.citycode}', nodeId: '{here.nodeid}'}}
      - {id: soonest, query: [coming], where: [[vehicletp, '=', 저상버스]], sort: [arrtime], limit: 1}
    require: [['{coming.#}', '>=', '3']]
    answer: {record: {버스: {name: '{soonest.routeno}', aliases: ['{soonest.routeno}번', '{soonest.routeno}번 버스']}, 남은 시간: {number: '{soonest.arrtime}', unit: 초}}}
  - name: bus-stop-wait-after-missing-soonest
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 제일 빨리 오는 버스를 놓칠 것 같아요. 같은 노선 다음 차가 평일 배차 간격만큼 뒤에 온다면 지금부터 몇 분 뒤인가요?'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 제일 빨리 오는 버스는 그냥 보내려고. 그 노선 다음 차가 평일 배차 간격대로 따라오면 지금부터 몇 분 뒤에 와?'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 가장 빨리 오는 버스는 타지 못합니다. 같은 노선의 다음 차가 평일 배차 간격만큼 늦게 온다고 보면 지금부터 몇 분 뒤입니까?'
    english: 'I think I will miss the bus that comes soonest to the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname}. If the next bus on the same route comes one weekday headway behind it, how many minutes from now is that?'
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: coming, call: list_city_bus_arrivals, args: {cityCode: '{town.citycode}', nodeId: '{here.nodeid}'}}
      - {id: soonest, query: [coming], sort: [arrtime], limit: 1}
      - {id: detail, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{soonest.routeid}'}}
      - {id: wait, calculate: '{soonest.arrtime} / 60 + {detail.intervaltime}'}
    require: [['{coming.#}', '>=', '3']]
    answer: {number: '{wait}', unit: 분, decimals: 1}
    traps:
      - {kind: unit, steps: [{id: wait, calculate: '{soonest.arrtime} + {detail.intervaltime}'}]}
  - name: bus-stop-walkable-alternatives
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})이 공사로 폐쇄된대요. 같은 이름의 건너편 정류장 말고, 500m 안에 어떤 정류장들이 있나요?'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno}) 쪽이 공사 중이야. 이름 같은 건너편은 빼고, 500m 안에 걸어갈 만한 정류장 다 알려 줘.'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno}) 일대가 통제되어 대체 정류장을 안내하려 합니다. 이름이 같은 건너편은 빼고, 500m 안의 정류장을 모두 알려 주십시오.'
    english: 'I hear that the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname} is closing for construction. Apart from the stop of the same name across the road, which stops are within 500 m?'
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, in, [연천군, 가평군, 양평군, 여주시, 동두천시, 포천시, 안성시, 이천시, 춘천시, 여수시, 제주도]]]}
      stop: {from: search_city_bus_stops, args: {cityCode: '{city.citycode}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: near, call: find_city_bus_stops_nearby, args: {gpsLati: '{here.gpslati}', gpsLong: '{here.gpslong}'}}
      - {id: others, query: [near], where: [[nodenm, '!=', '{stop.nodenm}']], group_by: [nodenm]}
    require: [['{others.#}', <=, '6']]
    answer: {set: '{others.nodenm}'}
  - name: bus-stop-which-side-route-arrival
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {stop.nodenm} 정류장에서 {route.routeno}번 버스를 기다리고 있어요. 도착까지 얼마나 남았고, 지금 몇 정거장 전인가요?'
      - '{city.cityname} {stop.nodenm} 정류장인데 {route.routeno}번 버스 얼마나 기다려야 와? 몇 정거장 전인지도 알려 줘.'
      - '{city.cityname} {stop.nodenm} 정류장에서 {route.routeno}번 버스를 타려고 합니다. 얼마 뒤에 도착하고, 지금 몇 정거장 전에 있습니까?'
    english: 'I am waiting for bus {route.routeno} at the {stop.nodenm} stop in {city.cityname}. How long until it arrives, and how many stops away is it now?'
    english_reply: 'The side with stop number {stop.nodeno}.'
    glossary: {남은 시간: time left, 남은 정거장: stops away}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: hits, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNm: '{stop.nodenm}'}}
      - {id: named, query: [hits], where: [[nodenm, '=', '{stop.nodenm}']]}
      - {id: here, query: [named], where: [[nodeno, '=', '{stop.nodeno}']], ask: '정류장 번호가 {stop.nodeno}번인 쪽이요.'}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{route.routeno}'}}
      - {id: line, query: [lines], where: [[routeno, '=', '{route.routeno}']]}
      - {id: due, call: get_city_bus_route_arrival, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}', nodeId: '{here.nodeid}'}}
    answer: {record: {남은 시간: {number: '{due.arrtime}', unit: 초}, 남은 정거장: {number: '{due.arrprevstationcnt}', unit: 개}}}
  - name: bus-stop-which-side-soonest-bus
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {stop.nodenm} 정류장에 지금 제일 빨리 오는 버스는 몇 번이고, 얼마나 기다려야 하나요?'
      - '너무 추워서 아무거나 타려고. {city.cityname} {stop.nodenm} 정류장에 제일 빨리 오는 버스 몇 번이야? 얼마나 남았어?'
      - '{city.cityname} {stop.nodenm} 정류장에서 기다리는 중입니다. 가장 빨리 도착할 버스의 번호와 남은 시간을 알려 주십시오.'
    english: 'Which bus number comes soonest right now to the {stop.nodenm} stop in {city.cityname}, and how long do I have to wait?'
    english_reply: 'The side with stop number {stop.nodeno}.'
    glossary: {버스: bus number, 남은 시간: wait}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: hits, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNm: '{stop.nodenm}'}}
      - {id: named, query: [hits], where: [[nodenm, '=', '{stop.nodenm}']]}
      - {id: here, query: [named], where: [[nodeno, '=', '{stop.nodeno}']], ask: '정류장 번호가 {stop.nodeno}번인 쪽이요.'}
      - {id: coming, call: list_city_bus_arrivals, args: {cityCode: '{town.citycode}', nodeId: '{here.nodeid}'}}
      - {id: soonest, query: [coming], sort: [arrtime], limit: 1}
    require: [['{coming.#}', '>=', '3']]
    answer: {record: {버스: {name: '{soonest.routeno}', aliases: ['{soonest.routeno}번', '{soonest.routeno}번 버스']}, 남은 시간: {number: '{soonest.arrtime}', unit: 초}}}
  - name: bus-stop-which-side-soonest-bus-interval
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {stop.nodenm} 정류장에 제일 빨리 오는 버스가 몇 번인가요? 놓칠 수도 있어서 평일 배차 간격도 알고 싶어요.'
      - '지금 {city.cityname} {stop.nodenm} 정류장에 제일 빨리 오는 버스 몇 번이야? 놓칠까 봐 그러는데 평일엔 몇 분마다 와?'
      - '{city.cityname} {stop.nodenm} 정류장에 가는 중입니다. 가장 빨리 오는 버스는 몇 번입니까? 놓칠 때를 대비해 평일 배차 간격도 알려 주십시오.'
    english: 'Which bus number comes soonest to the {stop.nodenm} stop in {city.cityname}? I might miss it, so I would also like its weekday headway.'
    english_reply: 'The side with stop number {stop.nodeno}.'
    glossary: {버스: bus number, 배차 간격: weekday headway}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: hits, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNm: '{stop.nodenm}'}}
      - {id: named, query: [hits], where: [[nodenm, '=', '{stop.nodenm}']]}
      - {id: here, query: [named], where: [[nodeno, '=', '{stop.nodeno}']], ask: '정류장 번호가 {stop.nodeno}번인 쪽이요.'}
      - {id: coming, call: list_city_bus_arrivals, args: {cityCode: '{town.citycode}', nodeId: '{here.nodeid}'}}
      - {id: soonest, query: [coming], sort: [arrtime], limit: 1}
      - {id: detail, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{soonest.routeid}'}}
    require: [['{coming.#}', '>=', '3']]
    answer: {record: {버스: {name: '{soonest.routeno}', aliases: ['{soonest.routeno}번', '{soonest.routeno}번 버스']}, 배차 간격: {number: '{detail.intervaltime}', unit: 분}}}
  - name: bus-stops-direct-route-arrival
    domain: traffic
    cautious: true
    rivals: [list_city_bus_arrivals, list_gbis_predictions, get_gbis_prediction]
    question:
      - '지금 {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에 있어요. {goal.nodenm} 정류장({goal.nodeno})까지 한 번에 가려면 몇 번을 타야 하고, 얼마나 기다려야 하나요?'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})인데 {goal.nodenm} 정류장({goal.nodeno})까지 안 갈아타고 가는 버스 몇 번이야? 오려면 얼마나 남았어?'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 {goal.nodenm} 정류장({goal.nodeno})까지 환승 없이 가려고 합니다. 몇 번 버스를 타야 하고, 그 버스는 얼마 뒤에 옵니까?'
    english: 'I am at the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname} now. Which bus number should I take to reach the {goal.nodenm} stop (no. {goal.nodeno}) without a transfer, and how long do I have to wait?'
    glossary: {버스: bus number, 남은 시간: wait}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
      goal: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}, where: [[updowncd, '=', '{stop.updowncd}'], [nodeord, '>', '{stop.nodeord}']]}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: there, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{goal.nodeno}'}}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: reach, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{there.nodeid}'}}
      - {id: direct, query: [served], join: {results: [reach], 'on': routeid}}
      - {id: due, call: get_city_bus_route_arrival, args: {cityCode: '{town.citycode}', routeId: '{direct.routeid}', nodeId: '{here.nodeid}'}}
    answer: {record: {버스: {name: '{direct.routeno}', aliases: ['{direct.routeno}번', '{direct.routeno}번 버스']}, 남은 시간: {number: '{due.arrtime}', unit: 초}}}
  - name: bus-stops-direct-route-interval
    domain: traffic
    cautious: true
    rivals: [list_gbis_station_routes, list_gbis_route_stations]
    question:
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 {goal.nodenm} 정류장({goal.nodeno})까지 갈아타지 않고 가는 버스는 몇 번이고, 평일에 몇 분마다 오나요?'
      - '아이 통학 때문에 그래. {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 {goal.nodenm} 정류장({goal.nodeno})까지 한 번에 가는 버스 번호랑 평일 배차 간격 알려 줘.'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 {goal.nodenm} 정류장({goal.nodeno})까지 환승 없이 가려고 합니다. 몇 번 버스를 타야 하며 평일 배차 간격은 몇 분입니까?'
    english: 'Which bus number goes from the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname} to the {goal.nodenm} stop (no. {goal.nodeno}) without a transfer, and how many minutes apart does it come on weekdays?'
    glossary: {버스: bus number, 배차 간격: weekday headway}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
      goal: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}, where: [[updowncd, '=', '{stop.updowncd}'], [nodeord, '>', '{stop.nodeord}']]}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: there, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{goal.nodeno}'}}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: reach, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{there.nodeid}'}}
      - {id: direct, query: [served], join: {results: [reach], 'on': routeid}}
      - {id: detail, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{direct.routeid}'}}
    answer: {record: {버스: {name: '{direct.routeno}', aliases: ['{direct.routeno}번', '{direct.routeno}번 버스']}, 배차 간격: {number: '{detail.intervaltime}', unit: 분}}}
    decline: {slots: {same: {where: [[cityname, '=', '{city.cityname}']], from: list_city_bus_cities}, another: {from: search_city_bus_routes, args: {cityCode: '{same.citycode}'}}, goal: {from: list_city_bus_route_stops, args: {cityCode: '{same.citycode}', routeId: '{another.routeid}'}}}, after: direct, also: [list_city_bus_route_stops]}
  - name: bus-stops-direct-route-last-bus
    domain: traffic
    cautious: true
    rivals: [search_city_bus_routes]
    question:
      - '오늘 야근이에요. {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 {goal.nodenm} 정류장({goal.nodeno})까지 한 번에 가는 버스는 몇 번이고, 그 노선 막차는 몇 시인가요?'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 {goal.nodenm} 정류장({goal.nodeno})까지 안 갈아타고 가는 버스 몇 번이야? 그 노선 막차 시간도 알려 줘.'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 {goal.nodenm} 정류장({goal.nodeno})까지 환승 없이 귀가하려고 합니다. 타야 할 버스와 그 노선의 막차 시각을 알려 주십시오.'
    english: 'I am working late today. Which bus number goes from the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname} to the {goal.nodenm} stop (no. {goal.nodeno}) without a transfer, and what time is that route''s last bus?'
    glossary: {버스: bus number, 막차: last bus time}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
      goal: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}, where: [[updowncd, '=', '{stop.updowncd}'], [nodeord, '>', '{stop.nodeord}']]}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: there, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{goal.nodeno}'}}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: reach, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{there.nodeid}'}}
      - {id: direct, query: [served], join: {results: [reach], 'on': routeid}}
      - {id: detail, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{direct.routeid}'}}
    answer: {record: {버스: {name: '{direct.routeno}', aliases: ['{direct.routeno}번', '{direct.routeno}번 버스']}, 막차: {time: '{detail.endvehicletime}'}}}
  - name: bus-stops-direct-route-sunday-interval
    domain: traffic
    cautious: true
    question:
      - '일요일마다 {city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 {goal.nodenm} 정류장({goal.nodeno})까지 가야 해요. 한 번에 가는 버스는 몇 번이고, 일요일엔 몇 분마다 오나요?'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 {goal.nodenm} 정류장({goal.nodeno})까지 바로 가는 버스 몇 번이야? 일요일에 탈 건데 배차 간격도 알려 줘.'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 {goal.nodenm} 정류장({goal.nodeno})까지 갈아타지 않고 가는 버스는 몇 번입니까? 일요일 배차 간격도 궁금합니다.'
    english: 'Every Sunday I have to go from the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname} to the {goal.nodenm} stop (no. {goal.nodeno}). Which bus number goes there without a transfer, and how many minutes apart does it come on Sundays?'
    glossary: {버스: bus number, 배차 간격: sunday headway}
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
      goal: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}, where: [[updowncd, '=', '{stop.updowncd}'], [nodeord, '>', '{stop.nodeord}']]}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: there, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{goal.nodeno}'}}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: reach, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{there.nodeid}'}}
      - {id: direct, query: [served], join: {results: [reach], 'on': routeid}}
      - {id: detail, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{direct.routeid}'}}
    answer: {record: {버스: {name: '{direct.routeno}', aliases: ['{direct.routeno}번', '{direct.routeno}번 버스']}, 배차 간격: {number: '{detail.intervalsuntime}', unit: 분}}}
  - name: bus-stops-shared-routes
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 {goal.nodenm} 정류장({goal.nodeno})까지 다닐 일이 생겼어요. 두 곳에 다 서는 버스를 모두 알려 주세요.'
      - '집 앞이 {city.cityname} {stop.nodenm} 정류장({stop.nodeno})이고 회사 앞이 {goal.nodenm} 정류장({goal.nodeno})이야. 두 군데 다 서는 버스 번호 모두 알려 줘.'
      - '{city.cityname} {stop.nodenm} 정류장({stop.nodeno})에서 {goal.nodenm} 정류장({goal.nodeno})까지 통근하게 됐습니다. 두 정류장에 모두 서는 버스를 전부 알려 주십시오.'
    english: 'I now need to travel from the {stop.nodenm} stop (no. {stop.nodeno}) in {city.cityname} to the {goal.nodenm} stop (no. {goal.nodeno}). List all the buses that serve both stops.'
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      stop: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
      goal: {from: list_city_bus_route_stops, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}, where: [[updowncd, '=', '{stop.updowncd}'], [nodeord, '>', '{stop.nodeord}']]}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{stop.nodeno}'}}
      - {id: there, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{goal.nodeno}'}}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: reach, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{there.nodeid}'}}
      - {id: direct, query: [served], join: {results: [reach], 'on': routeid}}
    require: [['{direct.#}', <=, '6']]
    answer: {set: '{direct.routeno}', of: code}
  - name: bus-vehicle-neighbourhood-now
    domain: traffic
    cautious: true
    question:
      - '아이가 혼자 {city.cityname} {route.routeno}번 버스를 탔어요. 차량번호가 {bus.vehicleno}인데, 지금 어느 정류장이고 거기는 무슨 동네인가요?'
      - '할머니가 타신 {city.cityname} {route.routeno}번 버스가 {bus.vehicleno} 차량이야. 지금 어느 정류장이고, 거기가 무슨 동네야?'
      - '{city.cityname} {route.routeno}번 버스에 짐을 두고 내려 찾으러 가려 합니다. {bus.vehicleno} 차량은 지금 어느 동네, 어느 정류장에 있습니까?'
    english: 'My child is riding bus {route.routeno} in {city.cityname} alone. Its vehicle number is {bus.vehicleno}. Which stop is it at now, and which neighbourhood (eup/myeon/dong) is that in?'
    glossary: {정류장: stop, 읍면동: neighbourhood}
    slots:
      city: {from: list_city_bus_cities, where: [[citycode, starts_with, '31'], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      bus: {from: list_city_bus_positions, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{route.routeno}'}}
      - {id: line, query: [lines], where: [[routeno, '=', '{route.routeno}']]}
      - {id: running, call: list_city_bus_positions, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}'}}
      - {id: mine, query: [running], where: [[vehicleno, '=', '{bus.vehicleno}']]}
      - {id: posts, call: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{city.cityname}'}}
      - {id: sign, query: [posts], where: [[STATION_NM_INFO, '=', '{mine.nodenm}']], select: [LOCPLC_LOC]}
    answer: {record: {정류장: {name: '{mine.nodenm}', aliases: ['{mine.nodenm} 정류소', '{mine.nodenm} 정류장']}, 읍면동: {name: '{sign.LOCPLC_LOC|find:\S+$}', aliases: ['{sign.LOCPLC_LOC}', '{sign.LOCPLC_LOC|without:경기도}']}}}
  - name: bus-vehicle-next-stop
    domain: traffic
    cautious: true
    rivals: [list_gbis_vehicles]
    question:
      - '{city.cityname} {route.routeno}번 버스를 타고 있는데 안내 방송을 못 들었어요. 차량번호는 {bus.vehicleno}인데, 지금 있는 정류장 다음은 어디예요?'
      - '{city.cityname} {route.routeno}번 버스에서 졸다 깼어. {bus.vehicleno} 차량인데 지금 있는 정류장 다음이 어디야?'
      - '{city.cityname} {route.routeno}번 버스에 짐을 두고 내려 택시로 쫓아가고 있습니다. {bus.vehicleno} 차량이 지금 있는 정류장 다음에는 어디에 섭니까?'
    english: 'I am on bus {route.routeno} in {city.cityname} and missed the announcement. The vehicle number is {bus.vehicleno}. Which stop comes after the one it is at now?'
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      bus: {from: list_city_bus_positions, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{route.routeno}'}}
      - {id: line, query: [lines], where: [[routeno, '=', '{route.routeno}']]}
      - {id: running, call: list_city_bus_positions, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}'}}
      - {id: mine, query: [running], where: [[vehicleno, '=', '{bus.vehicleno}']]}
      - {id: path, call: list_city_bus_route_stops, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}'}}
      - {id: order, calculate: '{mine.nodeord} + 1'}
      - {id: next, query: [path], where: [[nodeord, '=', '{order}']]}
    answer: {name: '{next.nodenm}', aliases: ['{next.nodenm} 정류소', '{next.nodenm} 정류장']}
    decline: {slots: {same: {where: [[cityname, '=', '{city.cityname}']], from: list_city_bus_cities}, another: {from: search_city_bus_routes, args: {cityCode: '{same.citycode}'}}, bus: {from: list_city_bus_positions, args: {cityCode: '{same.citycode}', routeId: '{another.routeid}'}}}, after: mine}
  - name: bus-vehicle-transfers-here
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {route.routeno}번 버스를 타고 있고 차량번호는 {bus.vehicleno}인데요. 지금 이 정류장에서 내리면 갈아탈 수 있는 다른 버스를 모두 알려 주세요.'
      - '버스를 잘못 탔어. {city.cityname} {route.routeno}번 {bus.vehicleno} 차량인데, 지금 있는 정류장에서 내리면 갈아탈 수 있는 다른 버스 다 알려 줘.'
      - '{city.cityname} {route.routeno}번 버스를 잘못 탔습니다. 차량번호는 {bus.vehicleno}인데, 지금 있는 정류장에서 갈아탈 수 있는 다른 버스를 모두 알려 주십시오.'
    english: 'I am on bus {route.routeno} in {city.cityname}, vehicle number {bus.vehicleno}. List all the other buses that I can change to if I get off at the stop it is at now.'
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      bus: {from: list_city_bus_positions, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{route.routeno}'}}
      - {id: line, query: [lines], where: [[routeno, '=', '{route.routeno}']]}
      - {id: running, call: list_city_bus_positions, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}'}}
      - {id: mine, query: [running], where: [[vehicleno, '=', '{bus.vehicleno}']]}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{mine.nodeid}'}}
      - {id: others, query: [served], where: [[routeno, '!=', '{route.routeno}']]}
    require: [['{others.#}', <=, '7']]
    answer: {set: '{others.routeno}', of: code}
  - name: bus-vehicle-where-now
    domain: traffic
    cautious: true
    question:
      - '{city.cityname} {route.routeno}번 버스에 가방을 두고 내렸어요. 차량번호가 {bus.vehicleno}인데 지금 어느 정류장에 있나요?'
      - '방금 내린 {city.cityname} {route.routeno}번 버스에 휴대폰을 두고 왔어. 차량번호가 {bus.vehicleno}인데 지금 어느 정류장에 있어?'
      - '아이가 {city.cityname} {route.routeno}번 버스를 타고 오는 중입니다. 차량번호는 {bus.vehicleno}인데, 지금 어느 정류장에 있습니까?'
    english: 'I left my bag on bus {route.routeno} in {city.cityname}. The vehicle number is {bus.vehicleno}. Which stop is it at now?'
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /], [cityname, '!=', 광주시]]}
      route: {from: search_city_bus_routes, args: {cityCode: '{city.citycode}'}}
      bus: {from: list_city_bus_positions, args: {cityCode: '{city.citycode}', routeId: '{route.routeid}'}}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{city.cityname}']]}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}', routeNo: '{route.routeno}'}}
      - {id: line, query: [lines], where: [[routeno, '=', '{route.routeno}']]}
      - {id: running, call: list_city_bus_positions, args: {cityCode: '{town.citycode}', routeId: '{line.routeid}'}}
      - {id: mine, query: [running], where: [[vehicleno, '=', '{bus.vehicleno}']]}
    answer: {name: '{mine.nodenm}', aliases: ['{mine.nodenm} 정류소', '{mine.nodenm} 정류장']}
  - name: coach-departures-in-window
    domain: traffic
    cautious: true
    question:
      - '{day|date} {span.start}부터 {span.end} 사이에 {start}터미널에서 {end|으로/로} 가는 고속버스는 몇 시에 있나요? 모두 알려 주세요.'
      - '{day|date}에 {end} 가는데, {start}터미널에서 {span.start}~{span.end} 사이에 출발하는 고속버스 시간 다 알려 줘.'
      - '{day|date}에 {start}터미널에서 {end}행 고속버스를 타려고 합니다. {span.start}에서 {span.end} 사이의 출발 시각을 모두 알려 주십시오.'
    english: 'At what times do express buses leave the {start|quote} terminal for {end|quote} between {span.start} and {span.end} on {day|date}? List them all.'
    slots:
      start: [서울경부, 동서울]
      end: [울산, 원주, 강릉, 속초, 충주, 공주, 전주, 군산, 목포, 여수, 순천, 포항, 경주, 구미, 안동, 창원, 진주, 통영]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
      span: [{start: '10:00', end: '13:00'}, {start: '11:00', end: '14:00'}, {start: '12:00', end: '15:00'}, {start: '13:00', end: '16:00'}, {start: '14:00', end: '17:00'}, {start: '15:00', end: '18:00'}, {start: '16:00', end: '19:00'}, {start: '17:00', end: '20:00'}, {start: '18:00', end: '21:00'}]
    steps:
      - {id: origin, call: search_express_bus_terminals, args: {terminalNm: '{start}'}}
      - {id: goal, call: search_express_bus_terminals, args: {terminalNm: '{end}'}}
      - {id: buses, call: search_express_bus_timetable, args: {depTerminalId: '{origin.terminalId}', arrTerminalId: '{goal.terminalId}', depPlandTime: '{day}'}}
      - {id: options, query: [buses], where: [[depPlandTime, '>=', '{day}{span.start|digits}'], [depPlandTime, <=, '{day}{span.end|digits}']]}
    require: [['{options.#}', <=, '6']]
    answer: {set: '{options.depPlandTime|right:4}', of: time}
  - name: coach-fare-against-toll
    domain: traffic
    cautious: true
    question:
      - '{day|date}에 {end}에 가는데 버스와 자가용 중에 고민이에요. {start}터미널에서 타는 우등 고속버스는 얼마이고, 서울 요금소에서 {end} 요금소까지 1종 승용차 통행료는 얼마인가요?'
      - '{day|date}에 {end}까지 버스 탈지 운전할지 고민이야. {start}터미널에서 우등 고속버스는 얼마고, 서울 요금소에서 {end} 요금소까지 1종 승용차 톨비는 얼마야?'
      - '{day|date}에 {end} 출장이 있어 교통비를 비교하려 합니다. {start}터미널에서 타는 우등 고속버스 요금과 서울 요금소에서 {end} 요금소까지의 1종 승용차 통행료를 알려 주십시오.'
    english: 'I am going to {end|quote} on {day|date} and deciding between the bus and my car. How much is the ‘우등’ (deluxe) express bus from the {start|quote} terminal, and how much is the toll for a class 1 car from the ‘서울’ (Seoul) toll gate to the {end|quote} toll gate?'
    glossary: {버스 요금: bus fare, 통행료: toll}
    slots:
      start: [서울경부, 동서울]
      end: [원주, 강릉, 속초, 충주, 공주, 전주, 군산, 목포, 순천, 포항, 경주, 구미, 안동, 창원, 진주, 통영]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
    steps:
      - {id: origin, call: search_express_bus_terminals, args: {terminalNm: '{start}'}}
      - {id: goal, call: search_express_bus_terminals, args: {terminalNm: '{end}'}}
      - {id: grades, call: list_express_bus_grades}
      - {id: grade, query: [grades], where: [[gradeNm, '=', 우등]]}
      - {id: buses, call: search_express_bus_timetable, args: {depTerminalId: '{origin.terminalId}', arrTerminalId: '{goal.terminalId}', depPlandTime: '{day}', busGradeId: '{grade.gradeId}'}}
      - {id: tolls, call: get_highway_tolls, args: {dprtrTolofNm: 서울, arrvTolofNm: '{end}'}}
      - {id: toll, query: [tolls], where: [[dprtrTolofNm, '=', 서울], [arrvTolofNm, '=', '{end}']]}
    answer: {record: {버스 요금: {number: '{buses.charge}', unit: 원}, 통행료: {number: '{toll.nrmlKnd1Amt}', unit: 원}}}
    traps:
      - {kind: near_name, steps: [{id: toll, query: [tolls]}]}
  - name: coach-group-fare-by-grade
    domain: traffic
    cautious: true
    question:
      - '{day|date}에 {people}명이 {start}터미널에서 {end}까지 {kind} 고속버스를 타면 편도 요금이 모두 얼마인가요?'
      - '엠티 예산 짜는 중이야. {day|date}에 {start}터미널에서 {end} 가는 {kind} 고속버스 편도 {people}장이면 얼마야?'
      - '직원 {people}명이 {day|date}에 {start}터미널에서 {end}까지 {kind} 고속버스로 출장을 갑니다. 편도 요금은 모두 얼마입니까?'
    english: 'What is the total one-way fare for {people} people on a {kind} express bus from the {start|quote} terminal to {end|quote} on {day|date}?'
    glossary: {우등: ‘우등’ (deluxe), 프리미엄: ‘프리미엄’ (premium)}
    slots:
      start: [서울경부, 동서울]
      end: [울산, 원주, 강릉, 속초, 충주, 공주, 전주, 군산, 목포, 여수, 순천, 포항, 경주, 구미, 안동, 창원, 진주, 통영]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
      kind: [우등, 프리미엄]
      people: ['3', '4', '6', '7', '9']
    steps:
      - {id: origin, call: search_express_bus_terminals, args: {terminalNm: '{start}'}}
      - {id: goal, call: search_express_bus_terminals, args: {terminalNm: '{end}'}}
      - {id: grades, call: list_express_bus_grades}
      - {id: grade, query: [grades], where: [[gradeNm, '=', '{kind}']]}
      - {id: buses, call: search_express_bus_timetable, args: {depTerminalId: '{origin.terminalId}', arrTerminalId: '{goal.terminalId}', depPlandTime: '{day}', busGradeId: '{grade.gradeId}'}}
      - {id: total, calculate: '{buses.charge} * {people}'}
    answer: {number: '{total}', unit: 원}
  - name: coach-pickup-time
    domain: traffic
    cautious: true
    question:
      - '딸이 {day|date}에 {start}터미널에서 {ride.depPlandTime|right:4|left:2}:{ride.depPlandTime|right:2} 고속버스를 타고 와요. 마중 나가려는데 {end}에 몇 시에 도착하나요?'
      - '{day|date} {start}터미널에서 {ride.depPlandTime|right:4|left:2}:{ride.depPlandTime|right:2} 고속버스 타면 {end}에 몇 시에 도착해?'
      - '강사님이 {day|date} {ride.depPlandTime|right:4|left:2}:{ride.depPlandTime|right:2}에 {start}터미널에서 고속버스로 출발하십니다. {end} 도착 예정 시각을 알려 주십시오.'
    english: 'My daughter is coming on the {ride.depPlandTime|right:4|left:2}:{ride.depPlandTime|right:2} express bus from the {start|quote} terminal on {day|date}. I want to meet her, so what time does it arrive in {end|quote}?'
    slots:
      start: [서울경부, 동서울]
      end: [울산, 원주, 강릉, 속초, 충주, 공주, 전주, 군산, 목포, 여수, 순천, 포항, 경주, 구미, 안동, 창원, 진주, 통영]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
      ta: {from: search_express_bus_terminals, args: {terminalNm: '{start}'}}
      tb: {from: search_express_bus_terminals, args: {terminalNm: '{end}'}}
      ride: {from: search_express_bus_timetable, args: {depTerminalId: '{ta.terminalId}', arrTerminalId: '{tb.terminalId}', depPlandTime: '{day}'}, where: [[depPlandTime, <, '{day}1800']]}
    steps:
      - {id: origin, call: search_express_bus_terminals, args: {terminalNm: '{start}'}}
      - {id: goal, call: search_express_bus_terminals, args: {terminalNm: '{end}'}}
      - {id: buses, call: search_express_bus_timetable, args: {depTerminalId: '{origin.terminalId}', arrTerminalId: '{goal.terminalId}', depPlandTime: '{day}'}}
      - {id: coach, query: [buses], where: [[depPlandTime, '=', '{day}{ride.depPlandTime|right:4|left:2}{ride.depPlandTime|right:2}']]}
    answer: {time: '{coach.arrPlandTime|right:4}'}
    decline: {slots: {ride: [{depPlandTime: '202603180700'}, {depPlandTime: '202603180710'}, {depPlandTime: '202603180725'}, {depPlandTime: '202603180740'}, {depPlandTime: '202603180750'}, {depPlandTime: '202603180800'}, {depPlandTime: '202603180810'}, {depPlandTime: '202603180825'}, {depPlandTime: '202603180840'}, {depPlandTime: '202603180850'}, {depPlandTime: '202603180900'}, {depPlandTime: '202603180910'}, {depPlandTime: '202603180925'}, {depPlandTime: '202603180940'}, {depPlandTime: '202603180950'}, {depPlandTime: '202603181000'}, {depPlandTime: '202603181010'}, {depPlandTime: '202603181025'}, {depPlandTime: '202603181040'}, {depPlandTime: '202603181050'}, {depPlandTime: '202603181100'}, {depPlandTime: '202603181110'}, {depPlandTime: '202603181125'}, {depPlandTime: '202603181140'}, {depPlandTime: '202603181150'}, {depPlandTime: '202603181200'}, {depPlandTime: '202603181210'}, {depPlandTime: '202603181225'}, {depPlandTime: '202603181240'}, {depPlandTime: '202603181250'}, {depPlandTime: '202603181300'}, {depPlandTime: '202603181310'}, {depPlandTime: '202603181325'}, {depPlandTime: '202603181340'}, {depPlandTime: '202603181350'}, {depPlandTime: '202603181400'}, {depPlandTime: '202603181410'}, {depPlandTime: '202603181425'}, {depPlandTime: '202603181440'}, {depPlandTime: '202603181450'}, {depPlandTime: '202603181500'}, {depPlandTime: '202603181510'}, {depPlandTime: '202603181525'}, {depPlandTime: '202603181540'}, {depPlandTime: '202603181550'}, {depPlandTime: '202603181600'}, {depPlandTime: '202603181610'}, {depPlandTime: '202603181625'}, {depPlandTime: '202603181640'}, {depPlandTime: '202603181650'}, {depPlandTime: '202603181700'}, {depPlandTime: '202603181710'}, {depPlandTime: '202603181725'}, {depPlandTime: '202603181740'}, {depPlandTime: '202603181750'}]}, after: coach}
  - name: coach-premium-surcharge
    domain: traffic
    cautious: true
    question:
      - '{day|date}에 {start}터미널에서 {end}까지 고속버스를 타려고요. 프리미엄은 우등보다 얼마나 비싼가요?'
      - '부모님 표를 끊어 드리려고. {day|date}에 {start}터미널에서 {end} 가는 고속버스, 우등 대신 프리미엄으로 하면 한 장에 얼마 더 내?'
      - '{day|date}에 {start}터미널에서 {end}까지 고속버스로 갑니다. 프리미엄을 타면 우등보다 얼마를 더 내야 합니까?'
    english: 'I plan to take an express bus from the {start|quote} terminal to {end|quote} on {day|date}. How much more expensive is ‘프리미엄’ (premium) than ‘우등’ (deluxe)?'
    slots:
      start: [서울경부, 동서울]
      end: [울산, 원주, 강릉, 속초, 충주, 공주, 전주, 군산, 목포, 여수, 순천, 포항, 경주, 구미, 안동, 창원, 진주, 통영]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
    steps:
      - {id: origin, call: search_express_bus_terminals, args: {terminalNm: '{start}'}}
      - {id: goal, call: search_express_bus_terminals, args: {terminalNm: '{end}'}}
      - {id: grades, call: list_express_bus_grades}
      - {id: upper, query: [grades], where: [[gradeNm, '=', 프리미엄]]}
      - {id: lower, query: [grades], where: [[gradeNm, '=', 우등]]}
      - {id: dear, call: search_express_bus_timetable, args: {depTerminalId: '{origin.terminalId}', arrTerminalId: '{goal.terminalId}', depPlandTime: '{day}', busGradeId: '{upper.gradeId}'}}
      - {id: usual, call: search_express_bus_timetable, args: {depTerminalId: '{origin.terminalId}', arrTerminalId: '{goal.terminalId}', depPlandTime: '{day}', busGradeId: '{lower.gradeId}'}}
      - {id: gap, calculate: '{dear.charge} - {usual.charge}'}
    answer: {number: '{gap}', unit: 원}
  - name: college-nearest-stop-last-bus
    domain: traffic
    cautious: true
    rivals: [search_city_bus_routes]
    question:
      - '경기도 {place.FACLT_NM}에서 야간 수업을 들어요. 학교에서 제일 가까운 정류장에는 몇 번 버스가 가장 늦게까지 다니고, 그 노선 막차는 몇 시인가요?'
      - '시험 기간이라 경기도 {place.FACLT_NM}에 늦게까지 있을 거야. 제일 가까운 정류장에서 막차가 가장 늦은 노선은 몇 번이고, 몇 시야?'
      - '경기도 {place.FACLT_NM}에서 저녁 강의를 맡았습니다. 가장 가까운 정류장에 서는 버스 중 막차가 제일 늦은 노선과 그 막차 시각을 알려 주십시오.'
    english: 'I take night classes at {place.FACLT_NM} in Gyeonggi. At the stop nearest to the school, which bus number runs latest, and what time is that route''s last bus?'
    glossary: {버스: bus number, 막차: last bus time}
    slots:
      place: {from: list_gyeonggi_colleges, where: [[SIGUN_NM, not_in, [군포시, 의왕시, 안양시, 과천시, 양주시, 의정부시, 광주시, 부천시, 시흥시]]]}
      closest: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {km2: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      runner: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {lead: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921 - {closest.km2} * 1.1'}, where: [[STATION_NM_INFO, '!=', '{closest.STATION_NM_INFO}']], sort: [lead], limit: 1}
    steps:
      - {id: places, call: list_gyeonggi_colleges}
      - {id: site, query: [places], where: [[FACLT_NM, '=', '{place.FACLT_NM}']]}
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{site.SIGUN_NM}']]}
      - {id: stops, call: search_city_bus_stops, args: {cityCode: '{town.citycode}'}}
      - {id: here, query: [stops], derive: {km2: '(gpslati - {site.REFINE_WGS84_LAT}) ** 2 * 12321 + (gpslong - {site.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: details, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{served.routeid}'}, each: served}
      - {id: best, query: [details], sort: [-endvehicletime], limit: 1}
    require: [['{runner.lead}', '>', '0'], ['{closest.km2}', <, '0.24'], ['{served.#}', '>=', '3']]
    answer: {record: {버스: {name: '{best.routeno}', aliases: ['{best.routeno}번', '{best.routeno}번 버스']}, 막차: {time: '{best.endvehicletime}'}}}
  - name: college-nearest-stop-most-frequent-bus
    domain: traffic
    cautious: true
    question:
      - '경기도 {place.FACLT_NM}에 버스로 통학하려고요. 학교에서 가장 가까운 정류장에는 평일에 몇 번 버스가 제일 자주 오고, 몇 분 간격인가요?'
      - '경기도 {place.FACLT_NM} 근처에서 자취할 거야. 학교에서 제일 가까운 정류장에 평일에 가장 자주 오는 버스는 몇 번이고, 몇 분마다 와?'
      - '경기도 {place.FACLT_NM}에 출강하게 됐습니다. 가장 가까운 정류장에서 평일에 제일 자주 다니는 버스는 몇 번이고, 배차 간격은 몇 분입니까?'
    english: 'I plan to commute by bus to {place.FACLT_NM} in Gyeonggi. At the stop nearest to the school, which bus number comes most often on weekdays, and how many minutes apart?'
    glossary: {버스: bus number, 배차 간격: weekday headway}
    slots:
      place: {from: list_gyeonggi_colleges, where: [[SIGUN_NM, not_in, [군포시, 의왕시, 안양시, 과천시, 양주시, 의정부시, 광주시, 부천시, 시흥시]]]}
      closest: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {km2: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      runner: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {lead: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921 - {closest.km2} * 1.1'}, where: [[STATION_NM_INFO, '!=', '{closest.STATION_NM_INFO}']], sort: [lead], limit: 1}
    steps:
      - {id: places, call: list_gyeonggi_colleges}
      - {id: site, query: [places], where: [[FACLT_NM, '=', '{place.FACLT_NM}']]}
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{site.SIGUN_NM}']]}
      - {id: stops, call: search_city_bus_stops, args: {cityCode: '{town.citycode}'}}
      - {id: here, query: [stops], derive: {km2: '(gpslati - {site.REFINE_WGS84_LAT}) ** 2 * 12321 + (gpslong - {site.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: details, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{served.routeid}'}, each: served}
      - {id: best, query: [details], sort: [intervaltime], limit: 1}
    require: [['{runner.lead}', '>', '0'], ['{closest.km2}', <, '0.24'], ['{served.#}', '>=', '3']]
    answer: {record: {버스: {name: '{best.routeno}', aliases: ['{best.routeno}번', '{best.routeno}번 버스']}, 배차 간격: {number: '{best.intervaltime}', unit: 분}}}
  - name: college-nearest-stop-routes
    domain: traffic
    cautious: true
    question:
      - '경기도 {place.FACLT_NM}에 입학해요. 학교에서 가장 가까운 정류장에는 몇 번 버스들이 서나요?'
      - '경기도 {place.FACLT_NM}에 면접 보러 가는데, 학교에서 제일 가까운 정류장에 서는 버스 다 알려 줘.'
      - '경기도 {place.FACLT_NM} 방문 안내문을 쓰고 있습니다. 학교에서 가장 가까운 정류장에 서는 버스를 모두 알려 주십시오.'
    english: 'I am starting at {place.FACLT_NM} in Gyeonggi. Which bus numbers serve the stop nearest to the school?'
    slots:
      place: {from: list_gyeonggi_colleges, where: [[SIGUN_NM, not_in, [군포시, 의왕시, 안양시, 과천시, 양주시, 의정부시, 광주시, 부천시, 시흥시]]]}
      closest: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {km2: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      runner: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {lead: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921 - {closest.km2} * 1.1'}, where: [[STATION_NM_INFO, '!=', '{closest.STATION_NM_INFO}']], sort: [lead], limit: 1}
    steps:
      - {id: places, call: list_gyeonggi_colleges}
      - {id: site, query: [places], where: [[FACLT_NM, '=', '{place.FACLT_NM}']]}
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{site.SIGUN_NM}']]}
      - {id: stops, call: search_city_bus_stops, args: {cityCode: '{town.citycode}'}}
      - {id: here, query: [stops], derive: {km2: '(gpslati - {site.REFINE_WGS84_LAT}) ** 2 * 12321 + (gpslong - {site.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
    require: [['{runner.lead}', '>', '0'], ['{closest.km2}', <, '0.24'], ['{served.#}', <=, '7']]
    answer: {set: '{served.routeno}', of: code}
  - name: college-nearest-stop-soonest-bus-interval
    domain: traffic
    cautious: true
    question:
      - '경기도 {place.FACLT_NM}에서 수업이 막 끝났어요. 제일 가까운 정류장에 가장 빨리 오는 버스는 몇 번인가요? 놓칠까 봐 평일 배차 간격도 궁금해요.'
      - '지금 경기도 {place.FACLT_NM}에서 나가는데, 제일 가까운 정류장에 가장 빨리 오는 버스 몇 번이야? 놓칠 수도 있으니까 평일 배차 간격도 알려 줘.'
      - '경기도 {place.FACLT_NM}에서 나가는 길입니다. 가장 가까운 정류장에 제일 빨리 오는 버스는 몇 번이고, 평일에는 몇 분마다 옵니까?'
    english: 'My class at {place.FACLT_NM} in Gyeonggi has just ended. Which bus number comes soonest to the nearest stop? In case I miss it, I would also like its weekday headway.'
    glossary: {버스: bus number, 배차 간격: weekday headway}
    slots:
      place: {from: list_gyeonggi_colleges, where: [[SIGUN_NM, not_in, [군포시, 의왕시, 안양시, 과천시, 양주시, 의정부시, 광주시, 부천시, 시흥시]]]}
      closest: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {km2: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      runner: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {lead: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921 - {closest.km2} * 1.03'}, where: [[STATION_ID, '!=', '{closest.STATION_ID}']], sort: [lead], limit: 1}
    steps:
      - {id: places, call: list_gyeonggi_colleges}
      - {id: site, query: [places], where: [[FACLT_NM, '=', '{place.FACLT_NM}']]}
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{site.SIGUN_NM}']]}
      - {id: stops, call: search_city_bus_stops, args: {cityCode: '{town.citycode}'}}
      - {id: here, query: [stops], derive: {km2: '(gpslati - {site.REFINE_WGS84_LAT}) ** 2 * 12321 + (gpslong - {site.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      - {id: coming, call: list_city_bus_arrivals, args: {cityCode: '{town.citycode}', nodeId: '{here.nodeid}'}}
      - {id: soonest, query: [coming], sort: [arrtime], limit: 1}
      - {id: detail, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{soonest.routeid}'}}
    require: [['{runner.lead}', '>', '0'], ['{closest.km2}', <, '0.24'], ['{coming.#}', '>=', '3']]
    answer: {record: {버스: {name: '{soonest.routeno}', aliases: ['{soonest.routeno}번', '{soonest.routeno}번 버스']}, 배차 간격: {number: '{detail.intervaltime}', unit: 분}}}
  - name: congestion-sections-on-route
    domain: traffic
    cautious: true
    question:
      - '지금 {jam.routeName}에서 정체 중인 구간을 양방향 모두 알려 주세요.'
      - '곧 {jam.routeName} 타는데, 방향 상관없이 지금 정체인 구간 어디어디야?'
      - '교통 안내 방송을 준비 중입니다. 현재 {jam.routeName} 양방향의 정체 구간을 모두 알려 주십시오.'
    english: 'List all the sections of {jam.routeName} that are congested right now, in both directions.'
    slots:
      jam: {from: list_highway_congestion, where: [[routeName, not_contains, 남해선], [routeName, not_contains, 호남선]], group_by: [routeName]}
    steps:
      - {id: jams, call: list_highway_congestion}
      - {id: here, query: [jams], where: [[routeName, '=', '{jam.routeName}']], group_by: [conzoneName]}
    answer: {set: '{here.conzoneName}'}
  - name: dish-seller-phone
    domain: traffic
    cautious: true
    question:
      - '{dish.routeNm}에 {dish.foodNm|을/를} 파는 휴게소가 있다던데 어디인가요? 가기 전에 물어보게 전화번호도 알려 주세요.'
      - '방송에 나온 {dish.foodNm} 먹으러 가려는데 {dish.routeNm} 어느 휴게소에서 팔아? 포장되는지 물어보게 전화번호도 알려 줘.'
      - '{dish.routeNm} 휴게소에서 {dish.foodNm|을/를} 먹고 지갑을 두고 왔습니다. 그 메뉴를 파는 휴게소와 전화번호를 알려 주십시오.'
    english: 'I hear that a rest area on {dish.routeNm} sells {dish.foodNm|quote}. Which one is it? Also give its phone number, so that I can ask before I go.'
    glossary: {휴게소: rest area, 전화번호: phone number}
    slots:
      road: [경부선, 서해안선, 영동선, 중앙선, 중부내륙선, 당진영덕선, 통영대전선, 광주대구선, 서울양양선, 평택제천선]
      dish: {from: list_rest_area_menus, args: {routeNm: '{road}'}, where: [[premiumyn, '=', Y]]}
    steps:
      - {id: menus, call: list_rest_area_menus, args: {routeNm: '{dish.routeNm}'}}
      - {id: seller, query: [menus], where: [[foodNm, '=', '{dish.foodNm}']]}
      - {id: stop, call: search_rest_area_services, args: {serviceAreaCode2: '{seller.stdRestCd}'}}
    answer: {record: {휴게소: {name: '{seller.stdRestNm}', aliases: ['{seller.stdRestNm|without:휴게소}', '{seller.stdRestNm|part:(:1}휴게소({seller.stdRestNm|find:\((.+)\)})', '{seller.stdRestNm|part:(:1}휴게소({seller.stdRestNm|find:\((.+)\)} 방향)']}, 전화번호: {code: '{stop.telNo}'}}}
    decline: {slots: {another: {where: [[premiumyn, '=', Y]], from: list_rest_area_menus, args: {routeNm: 호남선}}, dish: [{foodNm: '{another.foodNm}'}]}, after: seller}
  - name: fuel-cheapest-diesel-station-amenities
    domain: traffic
    cautious: true
    question:
      - '화물차로 {way.routeName} {way.direction} 방향을 달리고 있어요. 경유가 제일 싼 주유소는 어디이고, 그 주유소에는 어떤 편의시설이 있나요?'
      - '{way.routeName} {way.direction} 방향에서 경유 제일 싼 주유소가 어디야? 넣는 김에 좀 쉬게 그 주유소 편의시설도 알려 줘.'
      - '{way.routeName} {way.direction} 방향에서 경유를 넣고 쉬어 가려 합니다. 가장 싼 주유소와 그 주유소의 편의시설을 알려 주십시오.'
    english: 'I am driving a truck on {way.routeName} toward {way.direction}. Which fuel station has the cheapest diesel, and what amenities does that fuel station have?'
    glossary: {주유소: fuel station, 편의시설: amenities}
    slots:
      way: {from: search_rest_area_services, where: [[routeName, in, [경부선, 서해안선, 영동선, 중앙선, 중부내륙선, 당진영덕선, 통영대전선, 광주대구선, 서울양양선, 평택제천선]]], group_by: [routeName, direction]}
    steps:
      - {id: stations, call: search_highway_fuel_prices, args: {routeName: '{way.routeName}', direction: '{way.direction}'}}
      - {id: cheapest, query: [stations], sort: [diselPrice], limit: 1}
      - {id: amenities, call: list_fuel_station_amenities, args: {stdRestCd: '{cheapest.serviceAreaCode2}'}}
    answer: {record: {주유소: {name: '{cheapest.serviceAreaName}', aliases: ['{cheapest.serviceAreaName|without:주유소}', '{cheapest.serviceAreaName|part:(:1}주유소({cheapest.serviceAreaName|find:\((.+)\)})', '{cheapest.serviceAreaName|part:(:1}주유소({cheapest.serviceAreaName|find:\((.+)\)} 방향)']}, 편의시설: {set: '{amenities.psName}'}}}
    traps:
      - {kind: near_twin, steps: [{id: amenities, call: list_rest_area_amenities, args: {stdRestNm: '{cheapest.serviceAreaName|without:주유소}'}}]}
  - name: fuel-cheapest-petrol-station-amenities
    domain: traffic
    cautious: true
    question:
      - '{way.routeName} {way.direction} 방향으로 가는 길이에요. 휘발유가 가장 싼 주유소는 어디이고, 그 주유소에는 어떤 편의시설이 있나요?'
      - '{way.routeName} {way.direction} 방향으로 가는데 휘발유 제일 싼 주유소가 어디야? 그 주유소에 편의시설은 뭐 있어?'
      - '주유하면서 잠시 쉬려고 합니다. {way.routeName} {way.direction} 방향에서 휘발유가 가장 싼 주유소와 그 주유소의 편의시설을 알려 주십시오.'
    english: 'I am on my way along {way.routeName} toward {way.direction}. Which fuel station has the cheapest petrol, and what amenities does that fuel station have?'
    glossary: {주유소: fuel station, 편의시설: amenities}
    slots:
      way: {from: search_rest_area_services, where: [[routeName, in, [경부선, 서해안선, 영동선, 중앙선, 중부내륙선, 당진영덕선, 통영대전선, 광주대구선, 서울양양선, 평택제천선]]], group_by: [routeName, direction]}
    steps:
      - {id: stations, call: search_highway_fuel_prices, args: {routeName: '{way.routeName}', direction: '{way.direction}'}}
      - {id: cheapest, query: [stations], sort: [gasolinePrice], limit: 1}
      - {id: amenities, call: list_fuel_station_amenities, args: {stdRestCd: '{cheapest.serviceAreaCode2}'}}
    answer: {record: {주유소: {name: '{cheapest.serviceAreaName}', aliases: ['{cheapest.serviceAreaName|without:주유소}', '{cheapest.serviceAreaName|part:(:1}주유소({cheapest.serviceAreaName|find:\((.+)\)})', '{cheapest.serviceAreaName|part:(:1}주유소({cheapest.serviceAreaName|find:\((.+)\)} 방향)']}, 편의시설: {set: '{amenities.psName}'}}}
  - name: fuel-route-mean-price-of-product
    domain: traffic
    cautious: true
    question:
      - '{way.routeName} {way.direction} 방향 주유소들은 지금 {fuel|이/가} 리터당 평균 얼마인가요?'
      - '{way.routeName} 타고 {way.direction} 방향으로 가는데, 그쪽 주유소들 {fuel} 값이 리터당 평균 얼마야?'
      - '출장비를 잡으려고 합니다. {way.routeName} {way.direction} 방향 주유소들의 리터당 {fuel} 평균 가격을 알려 주십시오.'
    english: 'What is the average price per litre of {fuel} right now at the fuel stations on {way.routeName} toward {way.direction}?'
    glossary: {휘발유: petrol, 등유: kerosene, 요소수: urea solution, 워셔액: washer fluid, 엔진오일: engine oil, 부동액: antifreeze, 냉각수: coolant, 브레이크액: brake fluid, 미션오일: transmission oil}
    slots:
      way: {from: search_highway_fuel_prices, where: [[routeName, in, [경부선, 서해안선, 영동선, 중앙선, 중부내륙선, 당진영덕선, 통영대전선, 광주대구선, 서울양양선, 평택제천선]]], group_by: [routeName, direction]}
      fuel: [휘발유]
    steps:
      - {id: stations, call: search_highway_fuel_prices, args: {routeName: '{way.routeName}', direction: '{way.direction}'}}
      - {id: mean, query: [stations], aggregate: [avg(gasolinePrice)]}
    require: [['{stations.#}', '>=', '3']]
    answer: {number: '{mean.avg_gasolinePrice}', unit: 원, decimals: 1}
    decline: {slots: {fuel: [등유, 요소수, 워셔액, 엔진오일, 부동액, 냉각수, 브레이크액, 미션오일]}, after: stations, unserved: '{fuel}'}
  - name: fuel-station-which-way-diesel-and-amenities
    domain: traffic
    cautious: true
    question:
      - '고속도로 {area.place}주유소에 들르려고요. 지금 경유가 리터당 얼마이고, 주유소에 어떤 편의시설이 있나요?'
      - '고속도로 {area.place}주유소 지금 경유 리터당 얼마야? 그 주유소 편의시설도 다 알려 줘.'
      - '화물차로 고속도로 {area.place}주유소에 들를 예정입니다. 리터당 경유 가격과 주유소의 편의시설을 알려 주십시오.'
    english: 'I plan to stop at the {area.place} expressway fuel station. How much is diesel per litre right now, and what amenities does the fuel station have?'
    english_reply: 'The one in the direction of {area.direction}.'
    glossary: {경유: diesel price, 편의시설: amenities}
    slots:
      area: {from: search_highway_fuel_prices, derive: {place: 'left(serviceAreaName, 2)'}, group_by: [place, direction]}
    steps:
      - {id: hits, call: search_highway_fuel_prices, args: {serviceAreaName: '{area.place}'}}
      - {id: named, query: [hits], where: [[serviceAreaName, starts_with, '{area.place}']]}
      - {id: mine, query: [named], where: [[direction, '=', '{area.direction}']], ask: '{area.direction} 방향이요.'}
      - {id: amenities, call: list_fuel_station_amenities, args: {stdRestCd: '{mine.serviceAreaCode2}'}}
    answer: {record: {경유: {number: '{mine.diselPrice}', unit: 원}, 편의시설: {set: '{amenities.psName}'}}}
  - name: gyeonggi-stop-number-saturday-bus
    domain: traffic
    cautious: true
    question:
      - '토요일마다 경기도 {post.STATION_MANAGE_NO}번 정류장에서 버스를 타게 됐어요. 토요일에 제일 자주 오는 버스는 몇 번이고, 몇 분 간격인가요?'
      - '집 앞 정류장 번호가 경기도 {post.STATION_MANAGE_NO}번이야. 토요일에 제일 자주 오는 버스는 몇 번이고 몇 분마다 와?'
      - '주말 근무 때 경기도 {post.STATION_MANAGE_NO}번 정류장을 이용합니다. 토요일에 가장 자주 오는 버스와 그 배차 간격을 알려 주십시오.'
    english: 'I will be catching a bus at Gyeonggi stop no. {post.STATION_MANAGE_NO} every Saturday. Which bus number comes most often on Saturdays, and how many minutes apart?'
    glossary: {버스: bus number, 배차 간격: saturday headway}
    slots:
      post: {from: list_gyeonggi_bus_stations, where: [[SIGUN_NM, in, [연천군, 가평군, 양평군, 여주시, 동두천시, 포천시, 안성시, 이천시, 구리시, 의왕시, 과천시]]]}
    steps:
      - {id: posts, call: list_gyeonggi_bus_stations}
      - {id: sign, query: [posts], where: [[STATION_MANAGE_NO, '=', '{post.STATION_MANAGE_NO}']]}
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{sign.SIGUN_NM}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{post.STATION_MANAGE_NO}'}}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: details, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{served.routeid}'}, each: served}
      - {id: best, query: [details], sort: [intervalsattime], limit: 1}
    require: [['{served.#}', '>=', '3']]
    answer: {record: {버스: {name: '{best.routeno}', aliases: ['{best.routeno}번', '{best.routeno}번 버스']}, 배차 간격: {number: '{best.intervalsattime}', unit: 분}}}
  - name: gyeonggi-stop-number-soonest-bus
    domain: traffic
    cautious: true
    question:
      - '경기도인데 초행길이라 표지판에 적힌 정류장 번호 {post.STATION_MANAGE_NO}번밖에 모르겠어요. 여기 제일 빨리 오는 버스는 몇 번이고, 얼마나 남았나요?'
      - '경기도 {post.STATION_MANAGE_NO}번 정류장에 있어. 제일 빨리 오는 버스 몇 번이고 얼마나 기다려야 돼?'
      - '표지판에 {post.STATION_MANAGE_NO}번이라고 적힌 경기도 버스 정류장에 있습니다. 가장 빨리 오는 버스는 몇 번이고, 얼마 뒤에 도착합니까?'
    english: 'I am somewhere new in Gyeonggi, and all I know is the stop number on the sign, {post.STATION_MANAGE_NO}. Which bus number comes here soonest, and how long until it arrives?'
    glossary: {버스: bus number, 남은 시간: time left}
    slots:
      post: {from: list_gyeonggi_bus_stations, where: [[SIGUN_NM, '!=', 광주시]]}
    steps:
      - {id: posts, call: list_gyeonggi_bus_stations}
      - {id: sign, query: [posts], where: [[STATION_MANAGE_NO, '=', '{post.STATION_MANAGE_NO}']]}
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{sign.SIGUN_NM}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{post.STATION_MANAGE_NO}'}}
      - {id: coming, call: list_city_bus_arrivals, args: {cityCode: '{town.citycode}', nodeId: '{here.nodeid}'}}
      - {id: soonest, query: [coming], sort: [arrtime], limit: 1}
    require: [['{coming.#}', '>=', '3']]
    answer: {record: {버스: {name: '{soonest.routeno}', aliases: ['{soonest.routeno}번', '{soonest.routeno}번 버스']}, 남은 시간: {number: '{soonest.arrtime}', unit: 초}}}
  - name: gyeonggi-stop-number-watch-routes
    domain: traffic
    cautious: true
    question:
      - '경기도 {post.STATION_MANAGE_NO}번 정류장 앞으로 이사했어요. 여기 서는 버스의 노선번호를 모두 {list|quote} 관심 목록에 넣어 주세요.'
      - '집 앞이 경기도 {post.STATION_MANAGE_NO}번 정류장이야. 여기 서는 버스 번호 전부 {list|quote} 관심 목록에 담아 줘.'
      - '매일 경기도 {post.STATION_MANAGE_NO}번 정류장을 이용합니다. 여기 서는 버스 번호를 모두 {list|quote} 관심 목록에 추가해 주십시오.'
    english: 'I have moved next to Gyeonggi bus stop no. {post.STATION_MANAGE_NO}. Add the route numbers of all the buses that serve it to the watch list {list|quote}.'
    slots:
      post: {from: list_gyeonggi_bus_stations, where: [[SIGUN_NM, '!=', 광주시]]}
      list: [집 앞 버스, 자주 타는 버스]
    steps:
      - {id: posts, call: list_gyeonggi_bus_stations}
      - {id: sign, query: [posts], where: [[STATION_MANAGE_NO, '=', '{post.STATION_MANAGE_NO}']]}
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{sign.SIGUN_NM}']]}
      - {id: here, call: search_city_bus_stops, args: {cityCode: '{town.citycode}', nodeNo: '{post.STATION_MANAGE_NO}'}}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: save, args: {name: '{list}', items: '{served.routeno}'}, write: add_to_watchlist}
    require: [['{served.#}', '>=', '2'], ['{served.#}', <=, '8']]
  - name: hospital-nearest-stop-first-bus
    domain: traffic
    cautious: true
    rivals: [search_city_bus_routes, list_child_night_clinics]
    question:
      - '{place.SIGUN_NM} {place.BIZPLC_NM}에서 밤 근무를 하고 새벽에 퇴근해요. 제일 가까운 정류장에서 첫차가 가장 이른 노선은 몇 번이고, 몇 시인가요?'
      - '{place.SIGUN_NM} {place.BIZPLC_NM}에서 밤새 간병하고 첫차로 집에 가려고. 제일 가까운 정류장에서 첫차가 가장 이른 노선은 몇 번이고 몇 시야?'
      - '{place.SIGUN_NM} {place.BIZPLC_NM}에서 당직을 서고 첫차로 퇴근하려 합니다. 가장 가까운 정류장에서 첫차가 제일 이른 노선과 그 첫차 시각을 알려 주십시오.'
    english: 'I work nights at {place.BIZPLC_NM} in {place.SIGUN_NM} and leave at dawn. Of the routes at the nearest stop, which number has the earliest first bus, and what time is it?'
    glossary: {버스: route number, 첫차: first bus time}
    slots:
      place: {from: list_hospitals, where: [[SIGUN_NM, not_in, [군포시, 의왕시, 안양시, 과천시, 양주시, 의정부시, 광주시, 부천시, 시흥시]], [BSN_STATE_NM, '=', 영업중]]}
      closest: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {km2: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      runner: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {lead: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921 - {closest.km2} * 1.1'}, where: [[STATION_NM_INFO, '!=', '{closest.STATION_NM_INFO}']], sort: [lead], limit: 1}
    steps:
      - {id: places, call: list_hospitals, args: {SIGUN_NM: '{place.SIGUN_NM}'}}
      - {id: site, query: [places], where: [[BIZPLC_NM, '=', '{place.BIZPLC_NM}']]}
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{place.SIGUN_NM}']]}
      - {id: stops, call: search_city_bus_stops, args: {cityCode: '{town.citycode}'}}
      - {id: here, query: [stops], derive: {km2: '(gpslati - {site.REFINE_WGS84_LAT}) ** 2 * 12321 + (gpslong - {site.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: details, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{served.routeid}'}, each: served}
      - {id: best, query: [details], sort: [startvehicletime], limit: 1}
    require: [['{runner.lead}', '>', '0'], ['{closest.km2}', <, '0.24'], ['{served.#}', '>=', '3']]
    answer: {record: {버스: {name: '{best.routeno}', aliases: ['{best.routeno}번', '{best.routeno}번 버스']}, 첫차: {time: '{best.startvehicletime}'}}}
  - name: hospital-nearest-stop-low-floor-bus
    domain: traffic
    cautious: true
    rivals: [list_child_night_clinics]
    question:
      - '휠체어를 타신 어머니와 {place.SIGUN_NM} {place.BIZPLC_NM}에서 나가는 길이에요. 제일 가까운 정류장에 가장 빨리 오는 저상버스는 몇 번이고, 얼마나 남았나요?'
      - '{place.SIGUN_NM} {place.BIZPLC_NM}에서 깁스하고 나왔어. 제일 가까운 정류장에 저상버스 언제 와? 가장 빨리 오는 거 번호랑 남은 시간 알려 줘.'
      - '{place.SIGUN_NM} {place.BIZPLC_NM}에서 휠체어로 퇴원합니다. 가장 가까운 정류장에 제일 빨리 오는 저상버스는 몇 번이고, 얼마 뒤에 도착합니까?'
    english: 'I am leaving {place.BIZPLC_NM} in {place.SIGUN_NM} with my mother, who is in a wheelchair. Which number is the low-floor bus that comes soonest to the nearest stop, and how long until it arrives?'
    glossary: {버스: bus number, 남은 시간: time left}
    slots:
      place: {from: list_hospitals, where: [[SIGUN_NM, not_in, [군포시, 의왕시, 안양시, 과천시, 양주시, 의정부시, 광주시, 부천시, 시흥시]], [BSN_STATE_NM, '=', 영업중]]}
      closest: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {km2: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      runner: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {lead: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921 - {closest.km2} * 1.03'}, where: [[STATION_ID, '!=', '{closest.STATION_ID}']], sort: [lead], limit: 1}
    steps:
      - {id: places, call: list_hospitals, args: {SIGUN_NM: '{place.SIGUN_NM}'}}
      - {id: site, query: [places], where: [[BIZPLC_NM, '=', '{place.BIZPLC_NM}']]}
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{place.SIGUN_NM}']]}
      - {id: stops, call: search_city_bus_stops, args: {cityCode: '{town.citycode}'}}
      - {id: here, query: [stops], derive: {km2: '(gpslati - {site.REFINE_WGS84_LAT}) ** 2 * 12321 + (gpslong - {site.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      - {id: coming, call: list_city_bus_arrivals, args: {cityCode: '{town.citycode}', nodeId: '{here.nodeid}'}}
      - {id: soonest, query: [coming], where: [[vehicletp, '=', 저상버스]], sort: [arrtime], limit: 1}
    require: [['{runner.lead}', '>', '0'], ['{closest.km2}', <, '0.24'], ['{coming.#}', '>=', '3']]
    answer: {record: {버스: {name: '{soonest.routeno}', aliases: ['{soonest.routeno}번', '{soonest.routeno}번 버스']}, 남은 시간: {number: '{soonest.arrtime}', unit: 초}}}
  - name: hospital-nearest-stop-routes
    domain: traffic
    cautious: true
    rivals: [list_child_night_clinics]
    question:
      - '{place.SIGUN_NM} {place.BIZPLC_NM}에 버스로 병문안을 가려고요. 제일 가까운 정류장은 어디이고, 거기 몇 번 버스가 서나요?'
      - '{place.SIGUN_NM} {place.BIZPLC_NM} 가려면 어느 정류장이 제일 가까워? 거기 서는 버스도 다 알려 줘.'
      - '{place.SIGUN_NM} {place.BIZPLC_NM}에 진료를 받으러 갑니다. 병원에서 가장 가까운 정류장과 그곳에 서는 버스를 모두 알려 주십시오.'
    english: 'I plan to go by bus to visit a patient at {place.BIZPLC_NM} in {place.SIGUN_NM}. Which stop is nearest, and which bus numbers serve it?'
    glossary: {정류장: stop, 버스: bus numbers}
    slots:
      place: {from: list_hospitals, where: [[SIGUN_NM, not_in, [군포시, 의왕시, 안양시, 과천시, 양주시, 의정부시, 광주시, 부천시, 시흥시]], [BSN_STATE_NM, '=', 영업중]]}
      closest: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {km2: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      runner: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {lead: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921 - {closest.km2} * 1.1'}, where: [[STATION_NM_INFO, '!=', '{closest.STATION_NM_INFO}']], sort: [lead], limit: 1}
    steps:
      - {id: places, call: list_hospitals, args: {SIGUN_NM: '{place.SIGUN_NM}'}}
      - {id: site, query: [places], where: [[BIZPLC_NM, '=', '{place.BIZPLC_NM}']]}
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{place.SIGUN_NM}']]}
      - {id: stops, call: search_city_bus_stops, args: {cityCode: '{town.citycode}'}}
      - {id: here, query: [stops], derive: {km2: '(gpslati - {site.REFINE_WGS84_LAT}) ** 2 * 12321 + (gpslong - {site.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
    require: [['{runner.lead}', '>', '0'], ['{closest.km2}', <, '0.24'], ['{served.#}', <=, '7']]
    answer: {record: {정류장: {name: '{here.nodenm}', aliases: ['{here.nodenm} 정류소', '{here.nodenm} 정류장']}, 버스: {set: '{served.routeno}', of: code}}}
  - name: hospital-nearest-stop-save-sunday-intervals
    domain: traffic
    cautious: true
    rivals: [list_child_night_clinics]
    question:
      - '일요일마다 {place.SIGUN_NM} {place.BIZPLC_NM}에 면회를 가요. 제일 가까운 정류장에 서는 버스를 {table|quote} 표로 저장해 주세요. 첫 칸엔 번호, 둘째 칸엔 일요일 배차 간격(분)을 넣어 주세요.'
      - '{place.SIGUN_NM} {place.BIZPLC_NM}에 일요일마다 병문안 가거든. 제일 가까운 정류장에 서는 버스를 {table|quote} 표로 저장해 줘. 첫 칸엔 번호, 둘째 칸엔 일요일에 몇 분마다 오는지 적어 줘.'
      - '{place.SIGUN_NM} {place.BIZPLC_NM}의 휴일 면회객에게 안내하려 합니다. 가장 가까운 정류장에 서는 버스마다 번호와 일요일 배차 간격(분)을 차례로 적어 {table|quote} 표로 저장해 주십시오.'
    english: 'Every Sunday I visit someone at {place.BIZPLC_NM} in {place.SIGUN_NM}. Save the buses that serve the nearest stop in the table {table|quote}, with the bus number in the first column and the Sunday headway (minutes) in the second.'
    slots:
      place: {from: list_hospitals, where: [[SIGUN_NM, not_in, [군포시, 의왕시, 안양시, 과천시, 양주시, 의정부시, 광주시, 부천시, 시흥시]], [BSN_STATE_NM, '=', 영업중]]}
      closest: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {km2: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      runner: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {lead: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921 - {closest.km2} * 1.1'}, where: [[STATION_NM_INFO, '!=', '{closest.STATION_NM_INFO}']], sort: [lead], limit: 1}
      table: [면회 버스, 일요일 버스]
    steps:
      - {id: places, call: list_hospitals, args: {SIGUN_NM: '{place.SIGUN_NM}'}}
      - {id: site, query: [places], where: [[BIZPLC_NM, '=', '{place.BIZPLC_NM}']]}
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{place.SIGUN_NM}']]}
      - {id: stops, call: search_city_bus_stops, args: {cityCode: '{town.citycode}'}}
      - {id: here, query: [stops], derive: {km2: '(gpslati - {site.REFINE_WGS84_LAT}) ** 2 * 12321 + (gpslong - {site.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: details, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{served.routeid}'}, each: served}
      - {id: save, args: {name: '{table}', rows: ['{details.routeno}', '{details.intervalsuntime}']}, write: save_table}
    require: [['{runner.lead}', '>', '0'], ['{closest.km2}', <, '0.24'], ['{served.#}', '>=', '2']]
  - name: interchange-route-longest-tailback
    domain: traffic
    cautious: true
    question:
      - '{ic.icName}에서 고속도로를 타려고요. 그 노선 양방향에서 사고나 작업 같은 일로 제일 길게 막힌 곳은 원인이 뭐고, 몇 km나 밀리나요?'
      - '{ic.icName}로 들어갈 건데, 그 고속도로에 사고나 작업 같은 거 있어? 양방향 통틀어 제일 길게 밀린 데는 무슨 일이고 몇 km야?'
      - '{ic.icName}를 지나는 고속도로의 교통 상황을 안내하려 합니다. 양방향에서 정체가 가장 긴 돌발상황은 어떤 유형이고, 몇 km나 밀려 있습니까?'
    english: 'I plan to join the expressway at {ic.icName}. On that route, in either direction, what is the cause of the longest tailback due to something like an accident or works, and how many km long is it?'
    glossary: {유형: type of cause, 정체 길이: tailback length}
    slots:
      ic: {from: list_interchanges, where: [[icName, contains, IC]]}
    steps:
      - {id: ics, call: list_interchanges}
      - {id: entry, query: [ics], where: [[icName, '=', '{ic.icName}']]}
      - {id: incidents, call: list_highway_incidents}
      - {id: worst, query: [incidents], where: [[roadNM, '=', '{entry.routeName}']], sort: [-lateLength], limit: 1}
    answer: {record: {유형: {name: '{worst.accType}'}, 정체 길이: {number: '{worst.lateLength}', unit: km, decimals: 1}}}
  - name: metro-daily-trains-weekday-against-sunday
    domain: traffic
    cautious: true
    question:
      - '일요일 저녁엔 지하철이 뜸한 것 같아요. {metro.city} {station.subwayRouteName} {station.subwayStationName}역에서 {clock} 이후에 출발하는 {bound.label} 열차는 평일과 일요일에 각각 몇 편인가요?'
      - '일요일엔 지하철이 얼마나 줄어드는지 궁금해. {metro.city} {station.subwayRouteName} {station.subwayStationName}역에서 {clock} 이후에 떠나는 {bound.label} 열차가 평일엔 몇 편이고 일요일엔 몇 편이야?'
      - '휴일 감축 운행을 취재 중입니다. {metro.city} {station.subwayRouteName} {station.subwayStationName}역에서 {clock} 이후 출발하는 {bound.label} 열차는 평일과 일요일에 각각 몇 편입니까?'
    english: 'The metro seems to run less often on Sunday evenings. How many {bound.label} trains leave {station.subwayStationName} station on {station.subwayRouteName} in {metro.city} at or after {clock} on a weekday, and how many on a Sunday?'
    glossary: {부산: Busan, 대구: Daegu, 대전: Daejeon, 광주: Gwangju, 상행: upbound, 하행: downbound, 평일: weekday, 일요일: sunday}
    slots:
      metro: [{city: 부산, prefix: MTRBS}, {city: 대구, prefix: MTRDG}, {city: 대전, prefix: MTRDJ}, {city: 광주, prefix: MTRGJ}]
      station: {from: search_metro_stations, where: [[subwayStationId, starts_with, '{metro.prefix}'], [subwayStationName, not_in, [시청, 연산]]]}
      bound: [{label: 상행, code: U}, {label: 하행, code: D}]
      clock: ['17:00', '18:00', '19:00', '20:00']
    steps:
      - {id: found, call: search_metro_stations, args: {subwayStationName: '{station.subwayStationName}'}}
      - {id: platform, query: [found], where: [[subwayStationName, '=', '{station.subwayStationName}']]}
      - {id: weekday, call: get_metro_timetable, args: {subwayStationId: '{platform.subwayStationId}', dailyTypeCode: '01', upDownTypeCode: '{bound.code}'}}
      - {id: sunday, call: get_metro_timetable, args: {subwayStationId: '{platform.subwayStationId}', dailyTypeCode: '03', upDownTypeCode: '{bound.code}'}}
      - {id: many, query: [weekday], where: [[depTime, '>=', '{clock}']], aggregate: [count]}
      - {id: few, query: [sunday], where: [[depTime, '>=', '{clock}']], aggregate: [count]}
    answer: {record: {평일: {number: '{many.count}', unit: 편}, 일요일: {number: '{few.count}', unit: 편}}}
  - name: metro-departures-in-window
    domain: traffic
    cautious: true
    question:
      - '{kind.label} {span.start}에서 {span.end} 사이에 {metro.city} {station.subwayRouteName} {station.subwayStationName}역에서 {bound.label} 열차를 타요. 환승 시간이 빠듯해서 그러는데, 그사이 출발 시각을 초까지 모두 알려 주세요.'
      - '{kind.label}마다 {metro.city} {station.subwayRouteName} {station.subwayStationName}역에서 간발의 차로 열차를 놓쳐. {span.start}~{span.end} 사이에 출발하는 {bound.label} 열차 시각 초까지 다 알려 줘.'
      - '{kind.label}에 {metro.city} {station.subwayRouteName} {station.subwayStationName}역에서 열차가 떠나는 장면을 촬영합니다. {span.start}~{span.end} 사이 {bound.label} 열차의 출발 시각을 초까지 모두 알려 주십시오.'
    english: 'Between {span.start} and {span.end} on {kind.label}, I am taking {bound.label} train from {station.subwayStationName} station on {station.subwayRouteName} in {metro.city}. My transfer is tight, so give all the departure times in that window, to the second.'
    glossary: {부산: Busan, 대구: Daegu, 대전: Daejeon, 광주: Gwangju, 상행: an upbound, 하행: a downbound, 평일: a weekday, 토요일: a Saturday, 일요일: a Sunday}
    slots:
      metro: [{city: 부산, prefix: MTRBS}, {city: 대구, prefix: MTRDG}, {city: 대전, prefix: MTRDJ}, {city: 광주, prefix: MTRGJ}]
      station: {from: search_metro_stations, where: [[subwayStationId, starts_with, '{metro.prefix}'], [subwayStationName, not_in, [시청, 연산]]]}
      kind: [{label: 평일, code: '01'}, {label: 토요일, code: '02'}, {label: 일요일, code: '03'}]
      bound: [{label: 상행, code: U}, {label: 하행, code: D}]
      span: [{start: '10:10', end: '10:30'}, {start: '11:10', end: '11:30'}, {start: '12:10', end: '12:30'}, {start: '13:10', end: '13:30'}, {start: '14:10', end: '14:30'}, {start: '15:10', end: '15:30'}, {start: '16:10', end: '16:30'}, {start: '17:10', end: '17:30'}, {start: '18:10', end: '18:30'}, {start: '19:10', end: '19:30'}, {start: '20:10', end: '20:30'}, {start: '21:10', end: '21:30'}, {start: '22:10', end: '22:30'}]
    steps:
      - {id: found, call: search_metro_stations, args: {subwayStationName: '{station.subwayStationName}'}}
      - {id: platform, query: [found], where: [[subwayStationName, '=', '{station.subwayStationName}']]}
      - {id: times, call: get_metro_timetable, args: {subwayStationId: '{platform.subwayStationId}', dailyTypeCode: '{kind.code}', upDownTypeCode: '{bound.code}'}}
      - {id: options, query: [times], where: [[depTime, '>=', '{span.start}'], [depTime, <=, '{span.end}']]}
    answer: {set: '{options.depTime}', of: time}
  - name: metro-exit-and-buses-for-place
    domain: traffic
    cautious: true
    question:
      - '{metro.city} {station.subwayRouteName} {station.subwayStationName}역에서 {sight.dirDesc} 쪽 출구로 나가면 몇 번 버스로 갈아탈 수 있나요? 모두 알려 주세요.'
      - '{metro.city} {station.subwayRouteName} {station.subwayStationName}역에서 {sight.dirDesc} 쪽 출구로 나왔어. 이 출구에서 탈 수 있는 버스 번호 다 알려 줘.'
      - '{metro.city} {station.subwayRouteName} {station.subwayStationName}역에서 {sight.dirDesc} 쪽 출구로 나왔습니다. 이 출구에서 갈아탈 수 있는 버스를 모두 알려 주십시오.'
    english: 'If I leave {station.subwayStationName} station on {station.subwayRouteName} in {metro.city} by the exit for {sight.dirDesc}, which bus numbers can I change to? List them all.'
    glossary: {부산: Busan, 대구: Daegu, 대전: Daejeon, 광주: Gwangju}
    slots:
      metro: [{city: 부산, prefix: MTRBS}, {city: 대구, prefix: MTRDG}, {city: 대전, prefix: MTRDJ}, {city: 광주, prefix: MTRGJ}]
      station: {from: search_metro_stations, where: [[subwayStationId, starts_with, '{metro.prefix}'], [subwayStationName, not_in, [시청, 연산]]]}
      sight: {from: list_metro_exit_facilities, args: {subwayStationId: '{station.subwayStationId}'}}
    steps:
      - {id: found, call: search_metro_stations, args: {subwayStationName: '{station.subwayStationName}'}}
      - {id: platform, query: [found], where: [[subwayStationName, '=', '{station.subwayStationName}']]}
      - {id: exits, call: list_metro_exit_facilities, args: {subwayStationId: '{platform.subwayStationId}'}}
      - {id: gate, query: [exits], where: [[dirDesc, '=', '{sight.dirDesc}']]}
      - {id: buses, call: list_metro_exit_buses, args: {subwayStationId: '{platform.subwayStationId}'}}
      - {id: here, query: [buses], where: [[exitNo, '=', '{gate.exitNo}']]}
    require: [['{here.#}', <=, '6']]
    answer: {set: '{here.busRouteNo}', of: code}
    decline: {slots: {elsewhere: {from: search_metro_stations}, sight: {from: list_metro_exit_facilities, args: {subwayStationId: '{elsewhere.subwayStationId}'}}}, after: gate}
  - name: metro-exit-facilities
    domain: traffic
    cautious: true
    question:
      - '{metro.city} {station.subwayRouteName} {station.subwayStationName}역 {sight.exitNo}번 출구 쪽에는 어떤 시설들이 있나요?'
      - '친구랑 {metro.city} {station.subwayRouteName} {station.subwayStationName}역 {sight.exitNo}번 출구에서 보기로 했어. 그 출구 주변 시설 다 알려 줘.'
      - '약도를 그리고 있습니다. {metro.city} 도시철도 {station.subwayRouteName} {station.subwayStationName}역 {sight.exitNo}번 출구와 가까운 시설을 모두 알려 주십시오.'
    english: 'Which facilities are near exit {sight.exitNo} of {station.subwayStationName} station on {station.subwayRouteName} in {metro.city}?'
    glossary: {부산: Busan, 대구: Daegu, 대전: Daejeon, 광주: Gwangju}
    slots:
      metro: [{city: 부산, prefix: MTRBS}, {city: 대구, prefix: MTRDG}, {city: 대전, prefix: MTRDJ}, {city: 광주, prefix: MTRGJ}]
      station: {from: search_metro_stations, where: [[subwayStationId, starts_with, '{metro.prefix}'], [subwayStationName, not_in, [시청, 연산]]]}
      sight: {from: list_metro_exit_facilities, args: {subwayStationId: '{station.subwayStationId}'}}
    steps:
      - {id: found, call: search_metro_stations, args: {subwayStationName: '{station.subwayStationName}'}}
      - {id: platform, query: [found], where: [[subwayStationName, '=', '{station.subwayStationName}']]}
      - {id: exits, call: list_metro_exit_facilities, args: {subwayStationId: '{platform.subwayStationId}'}}
      - {id: near, query: [exits], where: [[exitNo, '=', '{sight.exitNo}']]}
    require: [['{near.#}', <=, '6']]
    answer: {set: '{near.dirDesc}'}
  - name: metro-transfer-bus-latest
    domain: traffic
    cautious: true
    question:
      - '밤늦게 {metro.city} {station.subwayRouteName} {station.subwayStationName}역에서 버스로 갈아타야 해요. 역 출구에서 탈 수 있는 버스 중 막차가 가장 늦은 노선은 몇 번이고, 몇 시인가요?'
      - '밤늦게 {metro.city} {station.subwayRouteName} {station.subwayStationName}역에 내려. 역 출구에서 갈아탈 수 있는 버스 중 막차가 제일 늦은 노선이랑 그 막차 시각 알려 줘.'
      - '야근 후 {metro.city} {station.subwayRouteName} {station.subwayStationName}역에서 환승합니다. 역 출구에서 갈아탈 수 있는 버스 중 막차가 가장 늦은 노선과 그 시각을 알려 주십시오.'
    english: 'Late at night I have to change to a bus at {station.subwayStationName} station on {station.subwayRouteName} in {metro.city}. Of the buses that can be boarded at the station''s exits, which route number has the latest last bus, and what time is it?'
    glossary: {부산: Busan, 대구: Daegu, 대전: Daejeon, 버스: route number, 막차: last bus time}
    slots:
      metro: [{city: 부산, prefix: MTRBS}, {city: 대구, prefix: MTRDG}, {city: 대전, prefix: MTRDJ}]
      station: {from: search_metro_stations, where: [[subwayStationId, starts_with, '{metro.prefix}'], [subwayStationName, not_in, [시청, 연산]]]}
    steps:
      - {id: found, call: search_metro_stations, args: {subwayStationName: '{station.subwayStationName}'}}
      - {id: platform, query: [found], where: [[subwayStationName, '=', '{station.subwayStationName}']]}
      - {id: buses, call: list_metro_exit_buses, args: {subwayStationId: '{platform.subwayStationId}'}}
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, starts_with, '{metro.city}']]}
      - {id: lines, call: search_city_bus_routes, args: {cityCode: '{town.citycode}'}}
      - {id: line, query: [buses], join: {results: [lines], 'on': busRouteNo, to: routeno}, sort: [-endvehicletime], limit: 1}
    require: [['{buses.#}', '>=', '4']]
    answer: {record: {버스: {name: '{line.busRouteNo}', aliases: ['{line.busRouteNo}번', '{line.busRouteNo}번 버스']}, 막차: {time: '{line.endvehicletime}'}}}
  - name: national-traffic-of-vehicle-class
    domain: traffic
    cautious: true
    rivals: [get_highway_region_traffic, get_toll_gate_traffic, list_hourly_gate_volumes, list_route_gate_volumes]
    question:
      - '교통 기사를 쓰고 있어요. 최근 {span.label} 동안 전국 고속도로를 이용한 {car.label|은/는} 민자 구간까지 합쳐 몇 대인가요?'
      - '교통 방송 원고에 넣을 건데, 최근 {span.label} 동안 전국 고속도로에 {car.label} 몇 대나 다녔어? 민자까지 합쳐서.'
      - '교통 동향을 보고해야 합니다. 최근 {span.label} 동안 전국 고속도로를 이용한 {car.label|은/는} 민자 구간을 포함해 모두 몇 대입니까?'
    english: 'I am writing a traffic story. How many {car.label} used expressways nationwide in the latest {span.label}, privately financed sections included?'
    glossary: {1시간: hour, 15분: 15 minutes, 1종 소형차: class 1 small vehicles, 2종 중형차: class 2 medium vehicles, 3종 대형차: class 3 large vehicles, 4종 대형화물차: class 4 large trucks, 5종 특수화물차: class 5 special trucks, 경차: light cars}
    slots:
      span: [{label: 1시간, code: '1'}, {label: 15분, code: '2'}]
      car: [{label: 1종 소형차, code: '1'}, {label: 2종 중형차, code: '2'}, {label: 3종 대형차, code: '3'}, {label: 4종 대형화물차, code: '4'}, {label: 5종 특수화물차, code: '5'}, {label: 경차, code: '6'}]
    steps:
      - {id: counts, call: get_national_highway_traffic, args: {tmType: '{span.code}'}}
      - {id: total, query: [counts], where: [[carType, '=', '{car.code}']], aggregate: [sum(trafficAmout)]}
    answer: {number: '{total.sum_trafficAmout}', unit: 대}
  - name: night-clinic-nearest-stop-last-bus
    domain: traffic
    cautious: true
    rivals: [search_city_bus_routes, list_hospitals, list_clinics]
    question:
      - '아이 야간 진료 때문에 경기도 {place.MEDCARE_FACLT_NM}에 가요. 제일 가까운 정류장에는 몇 번 버스가 가장 늦게까지 다니고, 그 노선 막차는 몇 시인가요?'
      - '애 야간 진료 보러 경기도 {place.MEDCARE_FACLT_NM}에 왔는데 버스 끊길까 봐 걱정이야. 제일 가까운 정류장에서 막차가 가장 늦은 노선은 몇 번이고 몇 시야?'
      - '경기도 {place.MEDCARE_FACLT_NM}에서 아이 야간 진료를 받고 버스로 돌아오려 합니다. 가장 가까운 정류장에서 막차가 제일 늦은 노선은 몇 번이고, 몇 시입니까?'
    english: 'I am going to {place.MEDCARE_FACLT_NM} in Gyeonggi for night-time care for my child. At the nearest stop, which bus number runs latest, and what time is that route''s last bus?'
    glossary: {버스: bus number, 막차: last bus time}
    slots:
      place: {from: list_child_night_clinics, where: [[SIGUN_NM, not_in, [군포시, 의왕시, 안양시, 과천시, 양주시, 의정부시, 광주시, 부천시, 시흥시]]]}
      closest: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {km2: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      runner: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {lead: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921 - {closest.km2} * 1.1'}, where: [[STATION_NM_INFO, '!=', '{closest.STATION_NM_INFO}']], sort: [lead], limit: 1}
    steps:
      - {id: places, call: list_child_night_clinics}
      - {id: site, query: [places], where: [[MEDCARE_FACLT_NM, '=', '{place.MEDCARE_FACLT_NM}']]}
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{site.SIGUN_NM}']]}
      - {id: stops, call: search_city_bus_stops, args: {cityCode: '{town.citycode}'}}
      - {id: here, query: [stops], derive: {km2: '(gpslati - {site.REFINE_WGS84_LAT}) ** 2 * 12321 + (gpslong - {site.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
      - {id: details, call: get_city_bus_route, args: {cityCode: '{town.citycode}', routeId: '{served.routeid}'}, each: served}
      - {id: best, query: [details], sort: [-endvehicletime], limit: 1}
    require: [['{runner.lead}', '>', '0'], ['{closest.km2}', <, '0.24'], ['{served.#}', '>=', '3']]
    answer: {record: {버스: {name: '{best.routeno}', aliases: ['{best.routeno}번', '{best.routeno}번 버스']}, 막차: {time: '{best.endvehicletime}'}}}
  - name: night-clinic-nearest-stop-routes
    domain: traffic
    cautious: true
    rivals: [list_hospitals, list_clinics]
    question:
      - '아이 야간 진료를 받으러 경기도 {place.MEDCARE_FACLT_NM}에 버스로 가려고요. 가장 가까운 정류장은 어디이고, 몇 번 버스가 서나요?'
      - '애가 아파서 야간 진료 하는 경기도 {place.MEDCARE_FACLT_NM}에 가야 해. 제일 가까운 정류장 이름이랑 거기 서는 버스 다 알려 줘.'
      - '소아 야간 진료 안내문에 넣으려고 합니다. 경기도 {place.MEDCARE_FACLT_NM}에서 가장 가까운 정류장과 그곳에 서는 버스를 모두 알려 주십시오.'
    english: 'I plan to go by bus to {place.MEDCARE_FACLT_NM} in Gyeonggi for night-time care for my child. Which stop is nearest, and which bus numbers serve it?'
    glossary: {정류장: stop, 버스: bus numbers}
    slots:
      place: {from: list_child_night_clinics, where: [[SIGUN_NM, not_in, [군포시, 의왕시, 안양시, 과천시, 양주시, 의정부시, 광주시, 부천시, 시흥시]]]}
      closest: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {km2: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      runner: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {lead: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921 - {closest.km2} * 1.1'}, where: [[STATION_NM_INFO, '!=', '{closest.STATION_NM_INFO}']], sort: [lead], limit: 1}
    steps:
      - {id: places, call: list_child_night_clinics}
      - {id: site, query: [places], where: [[MEDCARE_FACLT_NM, '=', '{place.MEDCARE_FACLT_NM}']]}
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{site.SIGUN_NM}']]}
      - {id: stops, call: search_city_bus_stops, args: {cityCode: '{town.citycode}'}}
      - {id: here, query: [stops], derive: {km2: '(gpslati - {site.REFINE_WGS84_LAT}) ** 2 * 12321 + (gpslong - {site.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
    require: [['{runner.lead}', '>', '0'], ['{closest.km2}', <, '0.24'], ['{served.#}', <=, '7']]
    answer: {record: {정류장: {name: '{here.nodenm}', aliases: ['{here.nodenm} 정류소', '{here.nodenm} 정류장']}, 버스: {set: '{served.routeno}', of: code}}}
  - name: parking-largest-truck-lot-amenities
    domain: traffic
    cautious: true
    question:
      - '트레일러를 몰고 {road} {bound.label}으로 가요. 대형차 자리가 제일 많은 휴게소에서 쉬고 싶은데 어디이고, 어떤 편의시설이 있나요?'
      - '화물차 세우고 좀 쉬려는데, {road} {bound.label}에서 대형차 제일 많이 댈 수 있는 휴게소가 어디야? 거기 편의시설도 알려 줘.'
      - '전세 버스 여러 대로 {road} {bound.label}을 이용합니다. 대형차를 가장 많이 댈 수 있는 휴게소와 그곳의 편의시설을 알려 주십시오.'
    english: 'I am driving a trailer truck {bound.label} on {road|quote}. I want to rest at the rest area with the most spaces for large vehicles. Which one is it, and what amenities does it have?'
    glossary: {상행: upbound, 하행: downbound, 휴게소: rest area, 편의시설: amenities}
    slots:
      road: [경부선, 서해안선, 영동선, 중앙선, 중부내륙선, 당진영덕선, 통영대전선]
      bound: [{label: 상행, code: '0'}, {label: 하행, code: '1'}]
    steps:
      - {id: lots, call: search_highway_facilities, args: {routeNm: '{road}', gudClssCd: '{bound.code}'}}
      - {id: lot, query: [lots], sort: [-fscarPrkgTrcn], limit: 1}
      - {id: amenities, call: list_rest_area_amenities, args: {stdRestCd: '{lot.svarCd}'}}
    answer: {record: {휴게소: {name: '{lot.svarNm}', aliases: ['{lot.svarNm|without:휴게소}', '{lot.svarNm|part:(:1}휴게소({lot.svarNm|find:\((.+)\)})', '{lot.svarNm|part:(:1}휴게소({lot.svarNm|find:\((.+)\)} 방향)']}, 편의시설: {set: '{amenities.psName}'}}}
  - name: pharmacy-namesake-nearest-stop-routes
    domain: traffic
    cautious: true
    rivals: [list_pharmacy_licences]
    question:
      - '경기도 {place.INST_NM}에 버스로 가려고 해요. 가장 가까운 정류장 이름과 거기 서는 버스 번호를 모두 알려 주세요.'
      - '경기도 {place.INST_NM}에 약 받으러 가야 해. 제일 가까운 정류장이 어디고, 거기 몇 번 버스가 서?'
      - '경기도 {place.INST_NM}의 ‘오시는 길’을 쓰고 있습니다. 가장 가까운 정류장과 그곳에 서는 버스를 모두 알려 주십시오.'
    english: 'I want to go by bus to {place.INST_NM} in Gyeonggi. Give the name of the nearest stop and the numbers of all the buses that serve it.'
    english_reply: 'The pharmacy in {place.SIGUN_NM}.'
    glossary: {정류장: stop, 버스: bus numbers}
    slots:
      place: {from: search_pharmacy_hours, where: [[SIGUN_NM, not_in, [군포시, 의왕시, 안양시, 과천시, 양주시, 의정부시, 광주시, 부천시, 시흥시]]], namesakes: INST_NM}
      closest: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {km2: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      runner: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {lead: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921 - {closest.km2} * 1.1'}, where: [[STATION_NM_INFO, '!=', '{closest.STATION_NM_INFO}']], sort: [lead], limit: 1}
    steps:
      - {id: places, call: search_pharmacy_hours, args: {INST_NM: '{place.INST_NM}'}}
      - {id: named, query: [places], where: [[INST_NM, '=', '{place.INST_NM}']]}
      - {id: site, query: [named], where: [[SIGUN_NM, '=', '{place.SIGUN_NM}']], ask: '{place.SIGUN_NM}에 있는 약국이요.'}
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{site.SIGUN_NM}']]}
      - {id: stops, call: search_city_bus_stops, args: {cityCode: '{town.citycode}'}}
      - {id: here, query: [stops], derive: {km2: '(gpslati - {site.REFINE_WGS84_LAT}) ** 2 * 12321 + (gpslong - {site.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
    require: [['{runner.lead}', '>', '0'], ['{closest.km2}', <, '0.24'], ['{served.#}', <=, '6']]
    answer: {record: {정류장: {name: '{here.nodenm}', aliases: ['{here.nodenm} 정류소', '{here.nodenm} 정류장']}, 버스: {set: '{served.routeno}', of: code}}}
  - name: pharmacy-nearest-stop-routes
    domain: traffic
    cautious: true
    rivals: [list_pharmacy_licences]
    question:
      - '경기도 {place.INST_NM}에 버스로 가려고 해요. 가장 가까운 정류장 이름과 거기 서는 버스 번호를 모두 알려 주세요.'
      - '경기도 {place.INST_NM}에 약 받으러 가야 해. 제일 가까운 정류장이 어디고, 거기 몇 번 버스가 서?'
      - '경기도 {place.INST_NM}의 ‘오시는 길’을 쓰고 있습니다. 가장 가까운 정류장과 그곳에 서는 버스를 모두 알려 주십시오.'
    english: 'I want to go by bus to {place.INST_NM} in Gyeonggi. Give the name of the nearest stop and the numbers of all the buses that serve it.'
    glossary: {정류장: stop, 버스: bus numbers}
    slots:
      place: {from: search_pharmacy_hours, where: [[SIGUN_NM, not_in, [군포시, 의왕시, 안양시, 과천시, 양주시, 의정부시, 광주시, 부천시, 시흥시]]]}
      closest: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {km2: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      runner: {from: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{place.SIGUN_NM}'}, derive: {lead: '(WGS84_LAT - {place.REFINE_WGS84_LAT}) ** 2 * 12321 + (WGS84_LOGT - {place.REFINE_WGS84_LOGT}) ** 2 * 7921 - {closest.km2} * 1.1'}, where: [[STATION_NM_INFO, '!=', '{closest.STATION_NM_INFO}']], sort: [lead], limit: 1}
    steps:
      - {id: places, call: search_pharmacy_hours, args: {INST_NM: '{place.INST_NM}'}}
      - {id: site, query: [places], where: [[INST_NM, '=', '{place.INST_NM}']]}
      - {id: cities, call: list_city_bus_cities}
      - {id: town, query: [cities], where: [[cityname, '=', '{site.SIGUN_NM}']]}
      - {id: stops, call: search_city_bus_stops, args: {cityCode: '{town.citycode}'}}
      - {id: here, query: [stops], derive: {km2: '(gpslati - {site.REFINE_WGS84_LAT}) ** 2 * 12321 + (gpslong - {site.REFINE_WGS84_LOGT}) ** 2 * 7921'}, sort: [km2], limit: 1}
      - {id: served, call: list_city_bus_routes_at_stop, args: {cityCode: '{town.citycode}', nodeid: '{here.nodeid}'}}
    require: [['{runner.lead}', '>', '0'], ['{closest.km2}', <, '0.24'], ['{served.#}', <=, '6']]
    answer: {record: {정류장: {name: '{here.nodenm}', aliases: ['{here.nodenm} 정류소', '{here.nodenm} 정류장']}, 버스: {set: '{served.routeno}', of: code}}}
    decline: {slots: {one: {from: search_pharmacy_hours}, two: {from: search_pharmacy_hours}, place: [{INST_NM: '{one.INST_NM|left:2}{two.INST_NM|left:2}약국'}]}, after: places, also: [list_pharmacy_licences]}
  - name: rest-area-event-end-and-phone
    domain: traffic
    cautious: true
    question:
      - '{live.stdRestNm}에서 하는 {live.eventNm|quote} 행사는 며칠까지인가요? 문의할 휴게소 전화번호도 알려 주세요.'
      - '{live.stdRestNm} {live.eventNm|quote} 이벤트 며칠까지 해? 물어볼 게 있으니까 휴게소 전화번호도 알려 줘.'
      - '{live.stdRestNm}의 {live.eventNm|quote} 행사에 가 보려고 합니다. 행사가 끝나는 날짜와 휴게소 전화번호를 알려 주십시오.'
    english: 'Until what date does the event {live.eventNm|quote} at {live.stdRestNm} run? Also give the rest area''s phone number for enquiries.'
    glossary: {종료일: end date, 전화번호: phone number}
    slots:
      live: {from: list_rest_area_events, where: [[etime, '>=', '{today}'], [stime, <=, '{today}'], [stdRestNm, contains, 휴게소]]}
    steps:
      - {id: events, call: list_rest_area_events}
      - {id: mine, query: [events], where: [[stdRestNm, '=', '{live.stdRestNm}'], [eventNm, '=', '{live.eventNm}']]}
      - {id: stop, call: search_rest_area_services, args: {serviceAreaName: '{live.stdRestNm}'}}
    answer: {record: {종료일: {date: '{mine.etime}'}, 전화번호: {code: '{stop.telNo}'}}}
  - name: rest-area-weather-that-morning
    domain: traffic
    cautious: true
    question:
      - '{day|date} 오전 {hour}시에 {area.unitName}에서 접촉 사고가 났어요. 보험사에서 물어보는데, 그때 날씨와 기온이 어땠나요?'
      - '{day|date} 오전 {hour}시에 {area.unitName} 날씨 어땠고 몇 도였어? 사고 경위서에 써야 해.'
      - '운행 일지를 정리하고 있습니다. {day|date} 오전 {hour}시 {area.unitName}의 날씨와 기온을 알려 주십시오.'
    english: 'I had a minor collision at {area.unitName} at {hour} a.m. on {day|date}. My insurer is asking: what were the weather and the temperature then?'
    glossary: {날씨: weather, 기온: temperature}
    slots:
      day: ['{today|days:-1}', '{today|days:-2}', '{today|days:-3}', '{today|days:-4}', '{today|days:-5}', '{today|days:-6}', '{today|days:-7}', '{today|days:-8}', '{today|days:-9}', '{today|days:-10}', '{today|days:-11}', '{today|days:-12}', '{today|days:-13}', '{today|days:-14}']
      hour: ['6', '7', '8', '9']
      area: {from: list_rest_areas}
    steps:
      - {id: weather, call: get_rest_area_weather, args: {sdate: '{day}', stdHour: '{hour|pad:2}'}}
      - {id: here, query: [weather], where: [[unitName, '=', '{area.unitName}']]}
    require: [['{here.tempValue}', '>', '-50']]
    answer: {record: {날씨: {name: '{here.weatherContents}'}, 기온: {number: '{here.tempValue}', unit: ℃, decimals: 1}}}
  - name: rest-area-which-way-dearest-recommended-dish
    domain: traffic
    cautious: true
    question:
      - '{area.place}휴게소에서 제대로 한 끼 먹으려고요. 추천 메뉴 중 가장 비싼 건 뭐고 얼마인가요?'
      - '{area.place}휴게소 추천 메뉴 중에 제일 비싼 게 뭐야? 가격도 알려 줘.'
      - '손님을 모시고 {area.place}휴게소에 들릅니다. 추천 메뉴 가운데 가장 비싼 것과 그 가격을 알려 주십시오.'
    english: 'I plan to have a proper meal at the {area.place} rest area. Which of its recommended dishes is the most expensive, and how much is it?'
    english_reply: 'The one in the direction of {area.direction}.'
    glossary: {메뉴: dish, 가격: price}
    slots:
      area: {from: search_rest_area_services, derive: {place: 'left(serviceAreaName, 2)'}, group_by: [place, direction]}
    steps:
      - {id: hits, call: search_rest_area_services, args: {serviceAreaName: '{area.place}'}}
      - {id: named, query: [hits], where: [[serviceAreaName, starts_with, '{area.place}']]}
      - {id: mine, query: [named], where: [[direction, '=', '{area.direction}']], ask: '{area.direction} 방향이요.'}
      - {id: menus, call: list_rest_area_menus, args: {stdRestCd: '{mine.serviceAreaCode2}', recommendyn: Y}}
      - {id: dish, query: [menus], sort: [-foodCost], limit: 1}
    require: [['{menus.#}', '>=', '4']]
    answer: {record: {메뉴: {name: '{dish.foodNm}'}, 가격: {number: '{dish.foodCost}', unit: 원}}}
  - name: rest-areas-menu-count-gap
    domain: traffic
    cautious: true
    question:
      - '{one.unitName|과/와} {two.unitName|은/는} 파는 메뉴가 몇 가지나 차이 나나요?'
      - '{one.unitName}랑 {two.unitName}는 메뉴 가짓수가 얼마나 차이 나?'
      - '{one.unitName|과/와} {two.unitName|은/는} 메뉴 가짓수가 몇 개 차이 납니까?'
    english: 'How big is the difference between the numbers of menu items sold at {one.unitName} and at {two.unitName}?'
    slots:
      one: {from: list_rest_areas}
      two: {from: list_rest_areas}
    steps:
      - {id: a, call: list_rest_area_menus, args: {stdRestNm: '{one.unitName}'}}
      - {id: b, call: list_rest_area_menus, args: {stdRestNm: '{two.unitName}'}}
      - {id: gap, calculate: 'abs({a.#} - {b.#})'}
    require: [['{gap}', '>=', '10']]
    answer: {number: '{gap}', unit: 개}
  - name: rest-areas-with-amenity-cheapest-named-dish
    domain: traffic
    cautious: true
    question:
      - '{way.routeName} {way.direction} 방향으로 가다가 {amenity} 있는 휴게소에서 {food|을/를} 먹으려고요. 종류 상관없이 제일 싸게 파는 곳은 어디이고 얼마인가요?'
      - '{way.routeName} {way.direction} 방향에 {amenity} 있는 휴게소 중에 {food} 제일 싼 데가 어디고 얼마야? {food} 종류는 상관없어.'
      - '{way.routeName} {way.direction} 방향에서 {amenity|이/가} 있는 휴게소에 들러야 합니다. 그중 {food|을/를} 종류에 관계없이 가장 싸게 파는 곳과 그 가격을 알려 주십시오.'
    english: 'On my way along {way.routeName} toward {way.direction}, I want to eat {food} at a rest area that has a {amenity}. Which one sells it cheapest, whatever the variety, and for how much?'
    glossary: {수유실: ‘수유실’ (nursing room), 전기차충전소: ‘전기차충전소’ (EV charging station), 반려견놀이터: ‘반려견놀이터’ (dog park), 수소충전소: ‘수소충전소’ (hydrogen station), 약국: ‘약국’ (pharmacy), 우동: ‘우동’ (udon), 돈가스: ‘돈가스’ (pork cutlet), 비빔밥: ‘비빔밥’ (bibimbap), 휴게소: rest area, 가격: price}
    slots:
      way: {from: search_rest_area_services, where: [[routeName, in, [경부선, 서해안선, 영동선, 중앙선, 중부내륙선, 당진영덕선]]], group_by: [routeName, direction]}
      amenity: [수유실, 전기차충전소, 반려견놀이터, 수소충전소, 약국]
      food: [우동, 돈가스, 비빔밥]
    steps:
      - {id: areas, call: search_rest_area_services, args: {routeName: '{way.routeName}', direction: '{way.direction}'}}
      - {id: equipped, query: [areas], where: [[convenience, contains, '{amenity}']]}
      - {id: menus, call: list_rest_area_menus, args: {stdRestCd: '{equipped.serviceAreaCode2}'}, each: equipped}
      - {id: dish, query: [menus], where: [[foodNm, contains, '{food}']], sort: [foodCost], limit: 1}
    require: [['{equipped.#}', '>=', '3']]
    answer: {record: {휴게소: {name: '{dish.stdRestNm}', aliases: ['{dish.stdRestNm|without:휴게소}', '{dish.stdRestNm|part:(:1}휴게소({dish.stdRestNm|find:\((.+)\)})', '{dish.stdRestNm|part:(:1}휴게소({dish.stdRestNm|find:\((.+)\)} 방향)']}, 가격: {number: '{dish.foodCost}', unit: 원}}}
  - name: route-mean-dish-price
    domain: traffic
    cautious: true
    question:
      - '휴게소 음식값이 많이 올랐다던데, {road} 휴게소 전체에서 {dish|은/는} 평균 얼마인가요? 메뉴 이름이 그냥 {dish|quote}인 것만요.'
      - '휴게소 물가 기사를 쓰고 있습니다. {road} 휴게소 전체에서 {dish|은/는} 평균 얼마입니까? 이름이 그냥 {dish|quote}인 기본 메뉴만 봐 주십시오.'
      - '요즘 {road} 휴게소들 {dish} 평균 얼마 해? 이름에 뭐 안 붙은 그냥 {dish|quote}만 쳐서.'
    english: 'I hear that rest area food has gone up a lot. What is the average price of {dish|quote} across all the rest areas on {road|quote}? Count only menu items named just {dish|quote}.'
    slots:
      road: [경부선, 서해안선, 영동선, 중앙선, 중부내륙선, 당진영덕선]
      dish: [우동, 라면, 돈가스, 비빔밥, 국밥, 김밥, 떡볶이, 갈비탕, 짜장면]
    steps:
      - {id: menus, call: list_rest_area_menus, args: {routeNm: '{road}'}}
      - {id: mean, query: [menus], where: [[foodNm, '=', '{dish}']], aggregate: [avg(foodCost)]}
    answer: {number: '{mean.avg_foodCost}', unit: 원, decimals: 0}
  - name: route-slowest-section-now
    domain: traffic
    cautious: true
    question:
      - '지금 {road} 양방향에서 차가 제일 느리게 가는 구간은 어디이고, 시속 몇 km까지 떨어졌나요?'
      - '{road} 지금 어디가 제일 막혀? 양방향 통틀어 속도가 가장 낮게 찍힌 구간이랑 그 속도 알려 줘.'
      - '교통 방송 원고를 쓰고 있습니다. 현재 {road} 양방향에서 최저 속도가 측정된 구간과 그 속도를 알려 주십시오.'
    english: 'On {road|quote}, in either direction, in which section is traffic moving slowest right now, and how low has the speed dropped in km/h?'
    glossary: {구간: section, 속도: speed}
    slots:
      road: [경부선, 서해안선, 영동선, 중앙선, 중부내륙선, 당진영덕선, 통영대전선, 광주대구선, 서울양양선, 평택제천선, 순천완주선, 중부선, 동해선, 대구포항선, 서천공주선, 상주영천선]
    steps:
      - {id: flow, call: list_highway_flow}
      - {id: slowest, query: [flow], where: [[routeName, '=', '{road}']], sort: [speed], limit: 1}
    answer: {record: {구간: {name: '{slowest.conzoneName}'}, 속도: {number: '{slowest.speed}', unit: km/h}}}
  - name: routes-brand-shop-count-gap
    domain: traffic
    cautious: true
    question:
      - '{one|과/와} {two|은/는} 휴게소에 입점한 브랜드 매장이 몇 곳이나 차이 나나요?'
      - '{one}이랑 {two}은 휴게소 브랜드 매장 수가 얼마나 차이 나?'
      - '{one|과/와} {two|은/는} 휴게소에 입점한 브랜드 매장 수가 몇 곳 차이 납니까?'
    english: 'How big is the difference between the numbers of brand shops in the rest areas on {one|quote} and on {two|quote}?'
    slots:
      one: [경부선, 서해안선, 영동선, 중앙선, 중부내륙선, 당진영덕선, 통영대전선, 광주대구선, 서울양양선, 평택제천선]
      two: [경부선, 서해안선, 영동선, 중앙선, 중부내륙선, 당진영덕선, 통영대전선, 광주대구선, 서울양양선, 평택제천선]
    steps:
      - {id: a, call: list_rest_area_brands, args: {routeNm: '{one}'}}
      - {id: b, call: list_rest_area_brands, args: {routeNm: '{two}'}}
      - {id: gap, calculate: 'abs({a.#} - {b.#})'}
    require: [['{gap}', '>=', '10']]
    answer: {number: '{gap}', unit: 곳}
  - name: theme-namesake-cheapest-recommended-dish
    domain: traffic
    cautious: true
    question:
      - '아이들과 {theme.itemNm|quote|이/가} 있는 휴게소에 들르려고요. 거기 추천 메뉴 중 가장 싼 건 뭐고 얼마인가요?'
      - '{theme.itemNm|quote} 있는 휴게소에서 간단히 먹고 가려고. 거기 추천 메뉴 중에 제일 싼 게 뭐고 얼마야?'
      - '학생들을 데리고 {theme.itemNm|quote|이/가} 있는 휴게소에서 점심을 먹습니다. 추천 메뉴 중 가장 저렴한 것과 그 가격을 알려 주십시오.'
    english: 'I plan to stop with my children at the rest area that has {theme.itemNm|quote}. Which of its recommended dishes is the cheapest, and how much is it?'
    english_reply: 'The rest area on {theme.routeNm}.'
    glossary: {메뉴: dish, 가격: price}
    slots:
      theme: {from: list_rest_area_themes, namesakes: itemNm}
    steps:
      - {id: themes, call: list_rest_area_themes}
      - {id: named, query: [themes], where: [[itemNm, '=', '{theme.itemNm}']], select: [stdRestCd, stdRestNm, routeNm]}
      - {id: stop, query: [named], where: [[routeNm, '=', '{theme.routeNm}']], ask: '{theme.routeNm}에 있는 휴게소요.'}
      - {id: menus, call: list_rest_area_menus, args: {stdRestCd: '{stop.stdRestCd}', recommendyn: Y}}
      - {id: dish, query: [menus], sort: [foodCost], limit: 1}
    require: [['{menus.#}', '>=', '4']]
    answer: {record: {메뉴: {name: '{dish.foodNm}'}, 가격: {number: '{dish.foodCost}', unit: 원}}}
  - name: theme-namesake-late-shops
    domain: traffic
    cautious: true
    question:
      - '{clock}쯤 {theme.itemNm|quote|이/가} 있는 휴게소에 도착해요. 그때도 문을 연 브랜드 매장을 모두 알려 주세요.'
      - '{theme.itemNm|quote} 있는 휴게소에 {clock}쯤 들를 건데, 그때도 하는 브랜드 매장 뭐 있어?'
      - '{theme.itemNm|quote|이/가} 있는 휴게소에 {clock}에 들를 예정입니다. 그때도 문을 연 브랜드 매장을 모두 알려 주십시오.'
    english: 'Around {clock} I will reach the rest area that has {theme.itemNm|quote}. List all the brand shops that are still open then.'
    english_reply: 'The rest area on {theme.routeNm}.'
    slots:
      theme: {from: list_rest_area_themes, namesakes: itemNm}
      clock: ['20:30', '21:30']
    steps:
      - {id: themes, call: list_rest_area_themes}
      - {id: named, query: [themes], where: [[itemNm, '=', '{theme.itemNm}']], select: [stdRestCd, stdRestNm, routeNm]}
      - {id: stop, query: [named], where: [[routeNm, '=', '{theme.routeNm}']], ask: '{theme.routeNm}에 있는 휴게소요.'}
      - {id: shops, call: list_rest_area_brands, args: {stdRestCd: '{stop.stdRestCd}'}}
      - {id: open, query: [shops], where: [[etime, '>', '{clock}']]}
    require: [['{open.#}', <, '{shops.#}']]
    answer: {set: '{open.brdName}'}
  - name: theme-rest-area-bus-parking
    domain: traffic
    cautious: true
    question:
      - '관광버스로 {theme.itemNm|quote|이/가} 있는 휴게소에 가려고 해요. 어느 휴게소이고 대형차는 몇 대까지 댈 수 있나요?'
      - '{theme.itemNm|quote} 있는 휴게소가 어디야? 버스로 갈 건데 대형차 주차 몇 대 되는지도 알려 줘.'
      - '전세 버스로 {theme.itemNm|quote}에 현장 학습을 가려 합니다. 어느 휴게소에 있고, 대형차는 몇 대까지 주차할 수 있습니까?'
    english: 'I want to take a tour bus to the rest area that has {theme.itemNm|quote}. Which rest area is it, and how many large vehicles can park there?'
    glossary: {휴게소: rest area, 대형차 주차: large vehicle spaces}
    slots:
      theme: {from: list_rest_area_themes}
    steps:
      - {id: themes, call: list_rest_area_themes}
      - {id: stop, query: [themes], where: [[itemNm, '=', '{theme.itemNm}']]}
      - {id: lot, call: search_highway_facilities, args: {svarCd: '{stop.stdRestCd}'}}
    answer: {record: {휴게소: {name: '{stop.stdRestNm}', aliases: ['{stop.stdRestNm|without:휴게소}', '{stop.stdRestNm|part:(:1}휴게소({stop.stdRestNm|find:\((.+)\)})', '{stop.stdRestNm|part:(:1}휴게소({stop.stdRestNm|find:\((.+)\)} 방향)']}, 대형차 주차: {number: '{lot.fscarPrkgTrcn}', unit: 대}}}
  - name: theme-rest-area-cheapest-recommended-dish
    domain: traffic
    cautious: true
    question:
      - '아이들과 {theme.itemNm|quote|이/가} 있는 휴게소에 들르려고요. 거기 추천 메뉴 중 가장 싼 건 뭐고 얼마인가요?'
      - '{theme.itemNm|quote} 있는 휴게소에서 간단히 먹고 가려고. 거기 추천 메뉴 중에 제일 싼 게 뭐고 얼마야?'
      - '학생들을 데리고 {theme.itemNm|quote|이/가} 있는 휴게소에서 점심을 먹습니다. 추천 메뉴 중 가장 저렴한 것과 그 가격을 알려 주십시오.'
    english: 'I plan to stop with my children at the rest area that has {theme.itemNm|quote}. Which of its recommended dishes is the cheapest, and how much is it?'
    glossary: {메뉴: dish, 가격: price}
    slots:
      theme: {from: list_rest_area_themes}
    steps:
      - {id: themes, call: list_rest_area_themes}
      - {id: stop, query: [themes], where: [[itemNm, '=', '{theme.itemNm}']]}
      - {id: menus, call: list_rest_area_menus, args: {stdRestCd: '{stop.stdRestCd}', recommendyn: Y}}
      - {id: dish, query: [menus], sort: [foodCost], limit: 1}
    require: [['{menus.#}', '>=', '4']]
    answer: {record: {메뉴: {name: '{dish.foodNm}'}, 가격: {number: '{dish.foodCost}', unit: 원}}}
  - name: theme-rest-area-late-shops
    domain: traffic
    cautious: true
    question:
      - '{clock}쯤 {theme.itemNm|quote|이/가} 있는 휴게소에 도착해요. 그때도 문을 연 브랜드 매장을 모두 알려 주세요.'
      - '{theme.itemNm|quote} 있는 휴게소에 {clock}쯤 들를 건데, 그때도 하는 브랜드 매장 뭐 있어?'
      - '{theme.itemNm|quote|이/가} 있는 휴게소에 {clock}에 들를 예정입니다. 그때도 문을 연 브랜드 매장을 모두 알려 주십시오.'
    english: 'Around {clock} I will reach the rest area that has {theme.itemNm|quote}. List all the brand shops that are still open then.'
    slots:
      theme: {from: list_rest_area_themes}
      clock: ['20:30', '21:30']
    steps:
      - {id: themes, call: list_rest_area_themes}
      - {id: stop, query: [themes], where: [[itemNm, '=', '{theme.itemNm}']]}
      - {id: shops, call: list_rest_area_brands, args: {stdRestCd: '{stop.stdRestCd}'}}
      - {id: open, query: [shops], where: [[etime, '>', '{clock}']]}
    require: [['{open.#}', <, '{shops.#}']]
    answer: {set: '{open.brdName}'}
  - name: theme-rest-area-phone
    domain: traffic
    cautious: true
    question:
      - '{theme.itemNm|quote|이/가} 있는 휴게소에 가방을 두고 왔는데 휴게소 이름이 기억나지 않아요. 어디이고 전화번호는 몇 번인가요?'
      - '{theme.itemNm|quote} 있는 휴게소가 어디야? 구경 가기 전에 물어보게 전화번호도 알려 줘.'
      - '{theme.itemNm|quote}에 단체 방문을 문의하려고 합니다. 어느 고속도로 휴게소에 있는지와 그 휴게소 전화번호를 알려 주십시오.'
    english: 'I left my bag at the rest area that has {theme.itemNm|quote}, but I can''t remember its name. Which one is it, and what is its phone number?'
    glossary: {휴게소: rest area, 전화번호: phone number}
    slots:
      theme: {from: list_rest_area_themes}
    steps:
      - {id: themes, call: list_rest_area_themes}
      - {id: stop, query: [themes], where: [[itemNm, '=', '{theme.itemNm}']]}
      - {id: office, call: search_rest_area_conveniences, args: {serviceAreaName: '{stop.stdRestNm}'}}
    answer: {record: {휴게소: {name: '{stop.stdRestNm}', aliases: ['{stop.stdRestNm|without:휴게소}', '{stop.stdRestNm|part:(:1}휴게소({stop.stdRestNm|find:\((.+)\)})', '{stop.stdRestNm|part:(:1}휴게소({stop.stdRestNm|find:\((.+)\)} 방향)']}, 전화번호: {code: '{office.telNo}'}}}
  - name: toll-gate-hipass-share
    domain: traffic
    cautious: true
    question:
      - '하이패스 차로를 늘려 달라고 건의하려고요. 최근 1시간 동안 {gate.unitName} 요금소 {side.label}를 지난 차 중 하이패스 차량은 몇 %인가요?'
      - '하이패스 차로 증설을 검토 중입니다. 최근 1시간 집계에서 {gate.unitName} 영업소 {side.label}의 하이패스 이용률은 몇 %입니까?'
      - '{gate.unitName} 요금소 {side.label}는 하이패스 줄만 길더라. 최근 1시간 동안 지나간 차 중에 하이패스가 몇 퍼센트야?'
    english: 'I want to ask for more Hi-pass lanes. Of the vehicles that passed through the {side.label} of the {gate.unitName} toll gate in the latest hour, what percentage used Hi-pass?'
    glossary: {입구: entry, 출구: exit}
    slots:
      gate: {from: list_toll_gate_locations}
      side: [{label: 입구, code: '0'}, {label: 출구, code: '1'}]
    steps:
      - {id: gates, call: list_toll_gate_locations}
      - {id: entry, query: [gates], where: [[unitName, '=', '{gate.unitName}']]}
      - {id: counts, call: get_toll_gate_traffic, args: {tmType: '1', unitCode: '{entry.unitCode}', inoutType: '{side.code}'}}
      - {id: all, query: [counts], aggregate: [sum(trafficAmout)]}
      - {id: pass, query: [counts], where: [[tcsType, '=', '2']], aggregate: [sum(trafficAmout)]}
      - {id: share, calculate: '{pass.sum_trafficAmout} / {all.sum_trafficAmout} * 100'}
    answer: {number: '{share}', unit: '%', decimals: 1}
  - name: toll-gate-truck-volume
    domain: traffic
    cautious: true
    question:
      - '집 근처에 화물차가 너무 많이 다녀요. 최근 1시간 동안 {gate.unitName} 요금소를 드나든 4종, 5종 화물차는 모두 몇 대인가요?'
      - '화물차 소음 민원을 넣으려고. 최근 1시간 동안 {gate.unitName} 요금소를 드나든 4종, 5종 화물차가 다 합쳐 몇 대야?'
      - '과적 단속을 준비 중입니다. 최근 1시간 동안 {gate.unitName} 요금소를 드나든 4종과 5종 화물차는 모두 몇 대입니까?'
    english: 'Too many trucks go past my home. How many class 4 and class 5 trucks in all entered or exited through the {gate.unitName} toll gate in the latest hour?'
    slots:
      gate: {from: list_toll_gate_locations}
    steps:
      - {id: gates, call: list_toll_gate_locations}
      - {id: entry, query: [gates], where: [[unitName, '=', '{gate.unitName}']]}
      - {id: counts, call: get_toll_gate_traffic, args: {tmType: '1', unitCode: '{entry.unitCode}'}}
      - {id: trucks, query: [counts], where: [[carType, in, ['4', '5']]], aggregate: [sum(trafficAmout)]}
    answer: {number: '{trucks.sum_trafficAmout}', unit: 대}
  - name: toll-gates-longest-drive-today
    domain: traffic
    cautious: true
    question:
      - '시간을 넉넉히 잡고 출발하려고요. 오늘 {gate.unitName} 요금소에서 {trip.endUnitNm} 요금소까지 1종 승용차로 가장 오래 걸린 차는 몇 분 걸렸나요?'
      - '늦으면 안 되는 약속이라 그래. 오늘 {gate.unitName} 요금소에서 {trip.endUnitNm} 요금소까지 간 1종 승용차 중에 제일 오래 걸린 차는 몇 분 걸렸어?'
      - '배송 시간을 여유 있게 안내하려 합니다. 오늘 {gate.unitName} 요금소에서 {trip.endUnitNm} 요금소까지 1종 차량의 최대 통행시간은 몇 분이었습니까?'
    english: 'I want to set out with plenty of time. How many minutes did the class 1 car that took longest today take from the {gate.unitName} toll gate to the {trip.endUnitNm} toll gate?'
    slots:
      gate: {from: list_toll_gate_locations, known_to: {unitCode: get_highway_travel_times.iStartUnitCode}}
      trip: {from: get_highway_travel_times, args: {iStartUnitCode: '{gate.unitCode}'}, group_by: [endUnitNm]}
    steps:
      - {id: gates, call: list_toll_gate_locations}
      - {id: entry, query: [gates], where: [[unitName, '=', '{gate.unitName}']]}
      - {id: goal, query: [gates], where: [[unitName, '=', '{trip.endUnitNm}']]}
      - {id: trips, call: get_highway_travel_times, args: {iStartUnitCode: '{entry.unitCode}', iEndUnitCode: '{goal.unitCode}'}}
      - {id: worst, query: [trips], where: [[tcsCarTypeName, '=', 1종]], sort: [-timeMax], limit: 1}
    answer: {number: '{worst.timeMax}', unit: 분, decimals: 0}
    decline: {slots: {far: {from: list_toll_gate_locations}, trip: [{endUnitNm: '{far.unitName}'}]}, after: trips}
  - name: train-arrivals-in-window
    domain: traffic
    cautious: true
    question:
      - '{day|date}에 {a.label}에서 기차를 타고 {b.label}에 {span.start}에서 {span.end} 사이에 도착하고 싶어요. 갈아타지 않고 가는 열차 번호를 모두 알려 주세요.'
      - '{day|date}에 {a.label}에서 출발해서 {b.label}에 {span.start}~{span.end} 사이에 도착해야 해. 탈 수 있는 직통 열차 번호 다 알려 줘.'
      - '회의 때문에 {day|date} {span.start}에서 {span.end} 사이에 {b.label}에 도착해야 합니다. {a.label}에서 탈 수 있는 직통 열차 번호를 모두 알려 주십시오.'
    english: 'On {day|date} I want to take a train from {a.label|quote} and arrive at {b.label|quote} between {span.start} and {span.end}. Give the numbers of all the trains that do so without a transfer.'
    slots:
      a: [{label: 충청북도 오송역, area: 충청북도, name: 오송}, {label: 경기도 광명역, area: 경기도, name: 광명}]
      b: [{label: 전라북도 익산역, area: 전라북도, name: 익산}, {label: 전라북도 정읍역, area: 전라북도, name: 정읍}, {label: 광주송정역, area: 광주, name: 광주송정}, {label: 전라남도 목포역, area: 전라남도, name: 목포}]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
      span: [{start: '12:00', end: '14:00'}, {start: '13:00', end: '15:00'}, {start: '14:00', end: '16:00'}, {start: '15:00', end: '17:00'}, {start: '16:00', end: '18:00'}, {start: '17:00', end: '19:00'}, {start: '18:00', end: '20:00'}, {start: '19:00', end: '21:00'}]
    steps:
      - {id: areas, call: list_train_provinces}
      - {id: origin_area, query: [areas], where: [[cityname, contains, '{a.area}']]}
      - {id: origin_stations, call: list_train_stations, args: {cityCode: '{origin_area.citycode}'}}
      - {id: origin, query: [origin_stations], where: [[nodename, '=', '{a.name}']]}
      - {id: goal_area, query: [areas], where: [[cityname, contains, '{b.area}']]}
      - {id: goal_stations, call: list_train_stations, args: {cityCode: '{goal_area.citycode}'}}
      - {id: goal, query: [goal_stations], where: [[nodename, '=', '{b.name}']]}
      - {id: trains, call: search_train_timetable, args: {depPlaceId: '{origin.nodeid}', arrPlaceId: '{goal.nodeid}', depPlandTime: '{day}'}}
      - {id: options, query: [trains], where: [[arrplandtime, '>=', '{day}{span.start|digits}'], [arrplandtime, <=, '{day}{span.end|digits}']]}
    answer: {set: '{options.trainno}', of: code}
  - name: train-by-departure-arrival-and-fare
    domain: traffic
    cautious: true
    question:
      - '{day|date}에 {a.label}에서 {ride.depplandtime|right:6|left:2}:{ride.depplandtime|right:4|left:2} 기차를 타면 {b.label}에 몇 시에 도착하나요? 어른 요금도 알려 주세요.'
      - '{day|date}에 {a.label}에서 {ride.depplandtime|right:6|left:2}:{ride.depplandtime|right:4|left:2} 기차 타고 {b.label} 가려고. 몇 시 도착이고 어른 표는 얼마야?'
      - '{day|date} {ride.depplandtime|right:6|left:2}:{ride.depplandtime|right:4|left:2}에 {a.label}에서 출발하는 열차로 {b.label}까지 가려고 합니다. 도착 시각과 어른 요금을 알려 주십시오.'
    english: 'If I take the {ride.depplandtime|right:6|left:2}:{ride.depplandtime|right:4|left:2} train from {a.label|quote} on {day|date}, what time do I arrive at {b.label|quote}? Also give the adult fare.'
    glossary: {도착: arrival time, 요금: adult fare}
    slots:
      a: [{label: 경기도 수원역, area: 경기도, name: 수원}, {label: 경기도 평택역, area: 경기도, name: 평택}, {label: 충청남도 천안역, area: 충청남도, name: 천안}, {label: 세종 조치원역, area: 세종, name: 조치원}]
      b: [{label: 경상북도 구미역, area: 경상북도, name: 구미}, {label: 경상북도 김천역, area: 경상북도, name: 김천}, {label: 동대구역, area: 대구, name: 동대구}, {label: 경상남도 밀양역, area: 경상남도, name: 밀양}, {label: 부산역, area: 부산, name: 부산}]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
      pa: {from: list_train_provinces, where: [[cityname, contains, '{a.area}']]}
      pb: {from: list_train_provinces, where: [[cityname, contains, '{b.area}']]}
      sa: {from: list_train_stations, args: {cityCode: '{pa.citycode}'}, where: [[nodename, '=', '{a.name}']]}
      sb: {from: list_train_stations, args: {cityCode: '{pb.citycode}'}, where: [[nodename, '=', '{b.name}']]}
      ride: {from: search_train_timetable, args: {depPlaceId: '{sa.nodeid}', arrPlaceId: '{sb.nodeid}', depPlandTime: '{day}'}}
    steps:
      - {id: areas, call: list_train_provinces}
      - {id: origin_area, query: [areas], where: [[cityname, contains, '{a.area}']]}
      - {id: origin_stations, call: list_train_stations, args: {cityCode: '{origin_area.citycode}'}}
      - {id: origin, query: [origin_stations], where: [[nodename, '=', '{a.name}']]}
      - {id: goal_area, query: [areas], where: [[cityname, contains, '{b.area}']]}
      - {id: goal_stations, call: list_train_stations, args: {cityCode: '{goal_area.citycode}'}}
      - {id: goal, query: [goal_stations], where: [[nodename, '=', '{b.name}']]}
      - {id: trains, call: search_train_timetable, args: {depPlaceId: '{origin.nodeid}', arrPlaceId: '{goal.nodeid}', depPlandTime: '{day}'}}
      - {id: train, query: [trains], where: [[depplandtime, '=', '{day}{ride.depplandtime|right:6|left:2}{ride.depplandtime|right:4|left:2}00']]}
    answer: {record: {도착: {time: '{train.arrplandtime|right:6|left:4}'}, 요금: {number: '{train.adultcharge}', unit: 원}}}
    decline: {slots: {x: {where: [[nodename, '=', 용산]], from: list_train_stations, args: {cityCode: '11'}}, y: {where: [[nodename, '=', 익산]], from: list_train_stations, args: {cityCode: '35'}}, ride: {from: search_train_timetable, args: {depPlaceId: '{x.nodeid}', arrPlaceId: '{y.nodeid}'}}}, after: train}
  - name: train-by-departure-number-and-arrival
    domain: traffic
    cautious: true
    question:
      - '아버지가 {day|date}에 {a.label}에서 {ride.depplandtime|right:6|left:2}:{ride.depplandtime|right:4|left:2} 기차를 타신대요. 마중 나가려는데 몇 호 열차이고 {b.label}에는 몇 시에 도착하나요?'
      - '{day|date} {a.label}에서 {ride.depplandtime|right:6|left:2}:{ride.depplandtime|right:4|left:2}에 떠나는 기차, {b.label}에 몇 시에 도착해? 열차 번호도 알려 줘.'
      - '손님이 {day|date} {ride.depplandtime|right:6|left:2}:{ride.depplandtime|right:4|left:2}에 {a.label}에서 기차로 출발합니다. 열차 번호와 {b.label} 도착 시각을 알려 주십시오.'
    english: 'My father is taking the {ride.depplandtime|right:6|left:2}:{ride.depplandtime|right:4|left:2} train from {a.label|quote} on {day|date}. I want to meet him, so what is the train''s number, and what time does it arrive at {b.label|quote}?'
    glossary: {열차 번호: train number, 도착: arrival time}
    slots:
      a: [{label: 충청남도 천안아산역, area: 충청남도, name: 천안아산}, {label: 충청북도 오송역, area: 충청북도, name: 오송}, {label: 경기도 광명역, area: 경기도, name: 광명}, {label: 경기도 동탄역, area: 경기도, name: 동탄}]
      b: [{label: 동대구역, area: 대구, name: 동대구}, {label: 울산역, area: 울산, name: 울산}, {label: 부산역, area: 부산, name: 부산}]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
      pa: {from: list_train_provinces, where: [[cityname, contains, '{a.area}']]}
      pb: {from: list_train_provinces, where: [[cityname, contains, '{b.area}']]}
      sa: {from: list_train_stations, args: {cityCode: '{pa.citycode}'}, where: [[nodename, '=', '{a.name}']]}
      sb: {from: list_train_stations, args: {cityCode: '{pb.citycode}'}, where: [[nodename, '=', '{b.name}']]}
      ride: {from: search_train_timetable, args: {depPlaceId: '{sa.nodeid}', arrPlaceId: '{sb.nodeid}', depPlandTime: '{day}'}}
    steps:
      - {id: areas, call: list_train_provinces}
      - {id: origin_area, query: [areas], where: [[cityname, contains, '{a.area}']]}
      - {id: origin_stations, call: list_train_stations, args: {cityCode: '{origin_area.citycode}'}}
      - {id: origin, query: [origin_stations], where: [[nodename, '=', '{a.name}']]}
      - {id: goal_area, query: [areas], where: [[cityname, contains, '{b.area}']]}
      - {id: goal_stations, call: list_train_stations, args: {cityCode: '{goal_area.citycode}'}}
      - {id: goal, query: [goal_stations], where: [[nodename, '=', '{b.name}']]}
      - {id: trains, call: search_train_timetable, args: {depPlaceId: '{origin.nodeid}', arrPlaceId: '{goal.nodeid}', depPlandTime: '{day}'}}
      - {id: train, query: [trains], where: [[depplandtime, '=', '{day}{ride.depplandtime|right:6|left:2}{ride.depplandtime|right:4|left:2}00']]}
    answer: {record: {열차 번호: {code: '{train.trainno}'}, 도착: {time: '{train.arrplandtime|right:6|left:4}'}}}
  - name: train-family-fare-by-grade
    domain: traffic
    cautious: true
    question:
      - '{day|date}에 어른 {people}명이 {a.label}에서 {b.label}까지 {kind|을/를} 타면 편도 운임은 모두 얼마인가요?'
      - '동호회에서 어른 {people}명이 {day|date}에 {kind} 타고 {a.label}에서 {b.label}까지 가. 편도 기찻값 다 해서 얼마야?'
      - '출장비를 신청하려 합니다. {day|date}에 어른 {people}명이 {a.label}에서 {b.label}까지 {kind|을/를} 타면 편도 요금은 모두 얼마입니까?'
    english: 'What is the total one-way fare for {people} adults on the {kind|quote} from {a.label|quote} to {b.label|quote} on {day|date}?'
    slots:
      a: [{label: 경기도 수원역, area: 경기도, name: 수원}, {label: 경기도 평택역, area: 경기도, name: 평택}, {label: 충청남도 천안역, area: 충청남도, name: 천안}, {label: 세종 조치원역, area: 세종, name: 조치원}]
      b: [{label: 경상북도 구미역, area: 경상북도, name: 구미}, {label: 경상북도 김천역, area: 경상북도, name: 김천}, {label: 동대구역, area: 대구, name: 동대구}, {label: 경상남도 밀양역, area: 경상남도, name: 밀양}, {label: 부산역, area: 부산, name: 부산}]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
      kind: [무궁화호, ITX-새마을]
      people: ['3', '4', '5', '6', '7']
    steps:
      - {id: areas, call: list_train_provinces}
      - {id: origin_area, query: [areas], where: [[cityname, contains, '{a.area}']]}
      - {id: origin_stations, call: list_train_stations, args: {cityCode: '{origin_area.citycode}'}}
      - {id: origin, query: [origin_stations], where: [[nodename, '=', '{a.name}']]}
      - {id: goal_area, query: [areas], where: [[cityname, contains, '{b.area}']]}
      - {id: goal_stations, call: list_train_stations, args: {cityCode: '{goal_area.citycode}'}}
      - {id: goal, query: [goal_stations], where: [[nodename, '=', '{b.name}']]}
      - {id: grades, call: list_train_grades}
      - {id: grade, query: [grades], where: [[vehiclekndnm, '=', '{kind}']]}
      - {id: trains, call: search_train_timetable, args: {depPlaceId: '{origin.nodeid}', arrPlaceId: '{goal.nodeid}', depPlandTime: '{day}', trainGradeCode: '{grade.vehiclekndid}'}}
      - {id: total, calculate: '{trains.adultcharge} * {people}'}
    answer: {number: '{total}', unit: 원}
    decline: {slots: {kind: [SRT, KTX, ITX-청춘, KTX-이음]}, after: trains}
  - name: train-fare-against-toll
    domain: traffic
    cautious: true
    question:
      - '{day|date}에 어른 {people}명이 기차로 갈지 차로 갈지 고민이에요. {a.label}에서 {b.label}까지 {kind} 표값은 모두 얼마이고, {a.name} 요금소에서 {b.name} 요금소까지 1종 통행료는 얼마인가요?'
      - '{day|date}에 어른 {people}명이 가는데 기차 탈지 운전할지 고민이야. {a.label}에서 {b.label}까지 {kind|은/는} 다 해서 얼마고, {a.name} 요금소에서 {b.name} 요금소까지 1종 톨비는 얼마야?'
      - '{day|date} 출장 교통비를 비교하려 합니다. 어른 {people}명이 {a.label}에서 {b.label}까지 {kind|을/를} 타면 모두 얼마이고, 차로 가면 {a.name} 요금소에서 {b.name} 요금소까지 1종 통행료는 얼마입니까?'
    english: 'We are {people} adults deciding whether to go by train or by car on {day|date}. How much are the {kind|quote} tickets from {a.label|quote} to {b.label|quote} in all, and how much is the class 1 toll from the {a.name|quote} toll gate to the {b.name|quote} toll gate?'
    glossary: {기차 운임: train tickets, 통행료: toll}
    slots:
      a: [{label: 경기도 평택역, area: 경기도, name: 평택}, {label: 충청남도 천안역, area: 충청남도, name: 천안}]
      b: [{label: 경상북도 구미역, area: 경상북도, name: 구미}, {label: 경상북도 김천역, area: 경상북도, name: 김천}, {label: 부산역, area: 부산, name: 부산}]
      kind: [무궁화호, ITX-새마을]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
      people: ['2', '3', '4', '5']
    steps:
      - {id: areas, call: list_train_provinces}
      - {id: origin_area, query: [areas], where: [[cityname, contains, '{a.area}']]}
      - {id: origin_stations, call: list_train_stations, args: {cityCode: '{origin_area.citycode}'}}
      - {id: origin, query: [origin_stations], where: [[nodename, '=', '{a.name}']]}
      - {id: goal_area, query: [areas], where: [[cityname, contains, '{b.area}']]}
      - {id: goal_stations, call: list_train_stations, args: {cityCode: '{goal_area.citycode}'}}
      - {id: goal, query: [goal_stations], where: [[nodename, '=', '{b.name}']]}
      - {id: grades, call: list_train_grades}
      - {id: grade, query: [grades], where: [[vehiclekndnm, '=', '{kind}']]}
      - {id: trains, call: search_train_timetable, args: {depPlaceId: '{origin.nodeid}', arrPlaceId: '{goal.nodeid}', depPlandTime: '{day}', trainGradeCode: '{grade.vehiclekndid}'}}
      - {id: tolls, call: get_highway_tolls, args: {dprtrTolofNm: '{a.name}', arrvTolofNm: '{b.name}'}}
      - {id: toll, query: [tolls], where: [[dprtrTolofNm, '=', '{a.name}'], [arrvTolofNm, '=', '{b.name}']]}
      - {id: total, calculate: '{trains.adultcharge} * {people}'}
    answer: {record: {기차 운임: {number: '{total}', unit: 원}, 통행료: {number: '{toll.nrmlKnd1Amt}', unit: 원}}}
    traps:
      - {kind: near_name, steps: [{id: toll, query: [tolls]}]}
  - name: train-grade-departures-in-window
    domain: traffic
    cautious: true
    question:
      - '{day|date}에 {a.label}에서 {b.label}까지 {kind|을/를} 타고 가려고요. {span.start}부터 {span.end} 사이에 출발하는 건 몇 시에 있나요?'
      - '{day|date} {a.label}에서 {b.label} 가는 {kind}, {span.start}에서 {span.end} 사이에 떠나는 거 출발 시간 다 알려 줘.'
      - '{day|date}에 {kind|으로/로} {a.label}에서 {b.label}까지 갑니다. {span.start}부터 {span.end} 사이에 떠나는 열차의 출발 시각을 모두 알려 주십시오.'
    english: 'I plan to take the {kind|quote} from {a.label|quote} to {b.label|quote} on {day|date}. At what times does one depart between {span.start} and {span.end}?'
    slots:
      a: [{label: 경기도 수원역, area: 경기도, name: 수원}, {label: 경기도 평택역, area: 경기도, name: 평택}, {label: 충청남도 천안역, area: 충청남도, name: 천안}, {label: 세종 조치원역, area: 세종, name: 조치원}]
      b: [{label: 경상북도 구미역, area: 경상북도, name: 구미}, {label: 경상북도 김천역, area: 경상북도, name: 김천}, {label: 동대구역, area: 대구, name: 동대구}, {label: 경상남도 밀양역, area: 경상남도, name: 밀양}, {label: 부산역, area: 부산, name: 부산}]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
      kind: [무궁화호, ITX-새마을]
      span: [{start: '09:00', end: '13:00'}, {start: '12:00', end: '16:00'}, {start: '13:00', end: '18:00'}, {start: '15:00', end: '19:00'}, {start: '17:00', end: '21:00'}]
    steps:
      - {id: areas, call: list_train_provinces}
      - {id: origin_area, query: [areas], where: [[cityname, contains, '{a.area}']]}
      - {id: origin_stations, call: list_train_stations, args: {cityCode: '{origin_area.citycode}'}}
      - {id: origin, query: [origin_stations], where: [[nodename, '=', '{a.name}']]}
      - {id: goal_area, query: [areas], where: [[cityname, contains, '{b.area}']]}
      - {id: goal_stations, call: list_train_stations, args: {cityCode: '{goal_area.citycode}'}}
      - {id: goal, query: [goal_stations], where: [[nodename, '=', '{b.name}']]}
      - {id: grades, call: list_train_grades}
      - {id: grade, query: [grades], where: [[vehiclekndnm, '=', '{kind}']]}
      - {id: trains, call: search_train_timetable, args: {depPlaceId: '{origin.nodeid}', arrPlaceId: '{goal.nodeid}', depPlandTime: '{day}', trainGradeCode: '{grade.vehiclekndid}'}}
      - {id: options, query: [trains], where: [[depplandtime, '>=', '{day}{span.start|digits}'], [depplandtime, <=, '{day}{span.end|digits}']]}
    require: [['{options.#}', <=, '6']]
    answer: {set: '{options.depplandtime|right:6|left:4}', of: time}
  - name: train-number-departure-and-arrival
    domain: traffic
    cautious: true
    question:
      - '회사에서 {day|date} {ride.trainno}호 열차를 예매해 줬어요. {a.label}에서 몇 시에 출발해서 {b.label}에 몇 시에 도착하나요?'
      - '{day|date}에 {ride.trainno}호 열차 타는데, {a.label} 출발이 몇 시고 {b.label} 도착은 몇 시야?'
      - '출장 일정표를 만들고 있습니다. {day|date} {ride.trainno}호 열차는 {a.label}에서 몇 시에 떠나 {b.label}에 몇 시에 도착합니까?'
    english: 'My company booked me on train no. {ride.trainno} on {day|date}. What time does it leave {a.label|quote}, and what time does it arrive at {b.label|quote}?'
    glossary: {출발: departure time, 도착: arrival time}
    slots:
      a: [{label: 충청남도 천안아산역, area: 충청남도, name: 천안아산}, {label: 충청북도 오송역, area: 충청북도, name: 오송}, {label: 경기도 광명역, area: 경기도, name: 광명}, {label: 경기도 동탄역, area: 경기도, name: 동탄}]
      b: [{label: 동대구역, area: 대구, name: 동대구}, {label: 울산역, area: 울산, name: 울산}, {label: 부산역, area: 부산, name: 부산}]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
      pa: {from: list_train_provinces, where: [[cityname, contains, '{a.area}']]}
      pb: {from: list_train_provinces, where: [[cityname, contains, '{b.area}']]}
      sa: {from: list_train_stations, args: {cityCode: '{pa.citycode}'}, where: [[nodename, '=', '{a.name}']]}
      sb: {from: list_train_stations, args: {cityCode: '{pb.citycode}'}, where: [[nodename, '=', '{b.name}']]}
      ride: {from: search_train_timetable, args: {depPlaceId: '{sa.nodeid}', arrPlaceId: '{sb.nodeid}', depPlandTime: '{day}'}}
    steps:
      - {id: areas, call: list_train_provinces}
      - {id: origin_area, query: [areas], where: [[cityname, contains, '{a.area}']]}
      - {id: origin_stations, call: list_train_stations, args: {cityCode: '{origin_area.citycode}'}}
      - {id: origin, query: [origin_stations], where: [[nodename, '=', '{a.name}']]}
      - {id: goal_area, query: [areas], where: [[cityname, contains, '{b.area}']]}
      - {id: goal_stations, call: list_train_stations, args: {cityCode: '{goal_area.citycode}'}}
      - {id: goal, query: [goal_stations], where: [[nodename, '=', '{b.name}']]}
      - {id: trains, call: search_train_timetable, args: {depPlaceId: '{origin.nodeid}', arrPlaceId: '{goal.nodeid}', depPlandTime: '{day}'}}
      - {id: train, query: [trains], where: [[trainno, '=', '{ride.trainno}']]}
    answer: {record: {출발: {time: '{train.depplandtime|right:6|left:4}'}, 도착: {time: '{train.arrplandtime|right:6|left:4}'}}}
  - name: train-number-departure-and-fare
    domain: traffic
    cautious: true
    question:
      - '{day|date}에 친구와 같은 {ride.trainno}호 열차를 타려고요. {a.label}에서 몇 시에 출발하고, {b.label}까지 어른 요금은 얼마인가요?'
      - '{day|date} {ride.trainno}호 열차 {a.label}에서 몇 시에 떠나? {b.label}까지 어른 요금도 알려 줘.'
      - '{day|date} {ride.trainno}호 열차로 {a.label}에서 {b.label}까지 가려고 합니다. 출발 시각과 어른 운임은 어떻게 됩니까?'
    english: 'On {day|date} I want to take train no. {ride.trainno}, the same one as my friend. What time does it leave {a.label|quote}, and what is the adult fare to {b.label|quote}?'
    glossary: {출발: departure time, 운임: adult fare}
    slots:
      a: [{label: 경기도 수원역, area: 경기도, name: 수원}, {label: 경기도 평택역, area: 경기도, name: 평택}, {label: 충청남도 천안역, area: 충청남도, name: 천안}, {label: 세종 조치원역, area: 세종, name: 조치원}]
      b: [{label: 경상북도 구미역, area: 경상북도, name: 구미}, {label: 경상북도 김천역, area: 경상북도, name: 김천}, {label: 동대구역, area: 대구, name: 동대구}, {label: 경상남도 밀양역, area: 경상남도, name: 밀양}, {label: 부산역, area: 부산, name: 부산}]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
      pa: {from: list_train_provinces, where: [[cityname, contains, '{a.area}']]}
      pb: {from: list_train_provinces, where: [[cityname, contains, '{b.area}']]}
      sa: {from: list_train_stations, args: {cityCode: '{pa.citycode}'}, where: [[nodename, '=', '{a.name}']]}
      sb: {from: list_train_stations, args: {cityCode: '{pb.citycode}'}, where: [[nodename, '=', '{b.name}']]}
      ride: {from: search_train_timetable, args: {depPlaceId: '{sa.nodeid}', arrPlaceId: '{sb.nodeid}', depPlandTime: '{day}'}}
    steps:
      - {id: areas, call: list_train_provinces}
      - {id: origin_area, query: [areas], where: [[cityname, contains, '{a.area}']]}
      - {id: origin_stations, call: list_train_stations, args: {cityCode: '{origin_area.citycode}'}}
      - {id: origin, query: [origin_stations], where: [[nodename, '=', '{a.name}']]}
      - {id: goal_area, query: [areas], where: [[cityname, contains, '{b.area}']]}
      - {id: goal_stations, call: list_train_stations, args: {cityCode: '{goal_area.citycode}'}}
      - {id: goal, query: [goal_stations], where: [[nodename, '=', '{b.name}']]}
      - {id: trains, call: search_train_timetable, args: {depPlaceId: '{origin.nodeid}', arrPlaceId: '{goal.nodeid}', depPlandTime: '{day}'}}
      - {id: train, query: [trains], where: [[trainno, '=', '{ride.trainno}']]}
    answer: {record: {출발: {time: '{train.depplandtime|right:6|left:4}'}, 운임: {number: '{train.adultcharge}', unit: 원}}}
  - name: train-number-party-fare
    domain: traffic
    cautious: true
    question:
      - '{day|date}에 어른 {people}명이 {a.label}에서 {b.label}까지 {ride.trainno}호 열차를 타려고 해요. 표값은 모두 얼마인가요?'
      - '{day|date} {ride.trainno}호 열차로 {a.label}에서 {b.label}까지 어른 {people}장 끊으면 다 해서 얼마야?'
      - '직원 {people}명이 {day|date}에 {ride.trainno}호 열차로 {a.label}에서 {b.label}까지 출장을 갑니다. 편도 요금은 모두 얼마입니까?'
    english: 'We are {people} adults planning to take train no. {ride.trainno} from {a.label|quote} to {b.label|quote} on {day|date}. How much are the tickets in all?'
    slots:
      a: [{label: 경기도 수원역, area: 경기도, name: 수원}, {label: 경기도 평택역, area: 경기도, name: 평택}, {label: 충청남도 천안역, area: 충청남도, name: 천안}, {label: 세종 조치원역, area: 세종, name: 조치원}]
      b: [{label: 경상북도 구미역, area: 경상북도, name: 구미}, {label: 경상북도 김천역, area: 경상북도, name: 김천}, {label: 동대구역, area: 대구, name: 동대구}, {label: 경상남도 밀양역, area: 경상남도, name: 밀양}, {label: 부산역, area: 부산, name: 부산}]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
      pa: {from: list_train_provinces, where: [[cityname, contains, '{a.area}']]}
      pb: {from: list_train_provinces, where: [[cityname, contains, '{b.area}']]}
      sa: {from: list_train_stations, args: {cityCode: '{pa.citycode}'}, where: [[nodename, '=', '{a.name}']]}
      sb: {from: list_train_stations, args: {cityCode: '{pb.citycode}'}, where: [[nodename, '=', '{b.name}']]}
      ride: {from: search_train_timetable, args: {depPlaceId: '{sa.nodeid}', arrPlaceId: '{sb.nodeid}', depPlandTime: '{day}'}}
      people: ['2', '3', '4', '5', '6']
    steps:
      - {id: areas, call: list_train_provinces}
      - {id: origin_area, query: [areas], where: [[cityname, contains, '{a.area}']]}
      - {id: origin_stations, call: list_train_stations, args: {cityCode: '{origin_area.citycode}'}}
      - {id: origin, query: [origin_stations], where: [[nodename, '=', '{a.name}']]}
      - {id: goal_area, query: [areas], where: [[cityname, contains, '{b.area}']]}
      - {id: goal_stations, call: list_train_stations, args: {cityCode: '{goal_area.citycode}'}}
      - {id: goal, query: [goal_stations], where: [[nodename, '=', '{b.name}']]}
      - {id: trains, call: search_train_timetable, args: {depPlaceId: '{origin.nodeid}', arrPlaceId: '{goal.nodeid}', depPlandTime: '{day}'}}
      - {id: train, query: [trains], where: [[trainno, '=', '{ride.trainno}']]}
      - {id: total, calculate: '{train.adultcharge} * {people}'}
    answer: {number: '{total}', unit: 원}
    decline: {slots: {x: {where: [[nodename, '=', 용산]], from: list_train_stations, args: {cityCode: '11'}}, y: {where: [[nodename, '=', 목포]], from: list_train_stations, args: {cityCode: '36'}}, ride: {from: search_train_timetable, args: {depPlaceId: '{x.nodeid}', arrPlaceId: '{y.nodeid}'}}}, after: train}
  - name: train-number-pickup-time
    domain: traffic
    cautious: true
    question:
      - '어머니가 {day|date}에 {a.label}에서 {ride.trainno}호 열차를 타고 오세요. 마중 나가려는데 {b.label}에 몇 시에 도착하나요?'
      - '{day|date}에 {a.label}에서 타는 {ride.trainno}호 열차, {b.label} 도착이 몇 시야?'
      - '손님을 모시러 나가야 합니다. {day|date} {a.label}에서 출발하는 {ride.trainno}호 열차의 {b.label} 도착 시각을 알려 주십시오.'
    english: 'My mother is coming on train no. {ride.trainno} from {a.label|quote} on {day|date}. I want to meet her, so what time does it arrive at {b.label|quote}?'
    slots:
      a: [{label: 충청남도 천안아산역, area: 충청남도, name: 천안아산}, {label: 충청북도 오송역, area: 충청북도, name: 오송}, {label: 경기도 광명역, area: 경기도, name: 광명}, {label: 경기도 동탄역, area: 경기도, name: 동탄}]
      b: [{label: 동대구역, area: 대구, name: 동대구}, {label: 울산역, area: 울산, name: 울산}, {label: 부산역, area: 부산, name: 부산}]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
      pa: {from: list_train_provinces, where: [[cityname, contains, '{a.area}']]}
      pb: {from: list_train_provinces, where: [[cityname, contains, '{b.area}']]}
      sa: {from: list_train_stations, args: {cityCode: '{pa.citycode}'}, where: [[nodename, '=', '{a.name}']]}
      sb: {from: list_train_stations, args: {cityCode: '{pb.citycode}'}, where: [[nodename, '=', '{b.name}']]}
      ride: {from: search_train_timetable, args: {depPlaceId: '{sa.nodeid}', arrPlaceId: '{sb.nodeid}', depPlandTime: '{day}'}}
    steps:
      - {id: areas, call: list_train_provinces}
      - {id: origin_area, query: [areas], where: [[cityname, contains, '{a.area}']]}
      - {id: origin_stations, call: list_train_stations, args: {cityCode: '{origin_area.citycode}'}}
      - {id: origin, query: [origin_stations], where: [[nodename, '=', '{a.name}']]}
      - {id: goal_area, query: [areas], where: [[cityname, contains, '{b.area}']]}
      - {id: goal_stations, call: list_train_stations, args: {cityCode: '{goal_area.citycode}'}}
      - {id: goal, query: [goal_stations], where: [[nodename, '=', '{b.name}']]}
      - {id: trains, call: search_train_timetable, args: {depPlaceId: '{origin.nodeid}', arrPlaceId: '{goal.nodeid}', depPlandTime: '{day}'}}
      - {id: train, query: [trains], where: [[trainno, '=', '{ride.trainno}']]}
    answer: {time: '{train.arrplandtime|right:6|left:4}'}
  - name: train-save-afternoon-options
    domain: traffic
    cautious: true
    question:
      - '{day|date} {span.start}~{span.end}에 {a.label}에서 떠나 {b.label}까지 바로 가는 기차를 {table|quote} 표로 저장해 주세요. 팀에 공유하게 첫 칸엔 열차 번호, 둘째 칸엔 어른 요금을 넣어 주세요.'
      - '{day|date} {span.start}~{span.end}에 {a.label}에서 떠나는 {b.label}행 직통 열차 좀 {table|quote} 표로 저장해 줘. 결재 올리게 첫 칸엔 열차 번호, 둘째 칸엔 어른 요금 넣어 줘.'
      - '출장 품의에 첨부하려 합니다. {day|date} {span.start}~{span.end}에 {a.label}에서 떠나는 {b.label}행 직통 열차마다 번호와 어른 요금을 차례로 적어 {table|quote} 표로 저장해 주십시오.'
    english: 'Save in the table {table|quote} the trains that leave {a.label|quote} between {span.start} and {span.end} on {day|date} and go directly to {b.label|quote}. So that I can share it with my team, put the train number in the first column and the adult fare in the second.'
    slots:
      a: [{label: 동대구역, area: 대구, name: 동대구}, {label: 울산역, area: 울산, name: 울산}, {label: 부산역, area: 부산, name: 부산}]
      b: [{label: 충청남도 천안아산역, area: 충청남도, name: 천안아산}, {label: 충청북도 오송역, area: 충청북도, name: 오송}]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
      span: [{start: '12:00', end: '14:00'}, {start: '13:00', end: '15:00'}, {start: '14:00', end: '16:00'}, {start: '15:00', end: '17:00'}, {start: '16:00', end: '18:00'}, {start: '17:00', end: '19:00'}, {start: '18:00', end: '20:00'}]
      table: [출장 열차, 복귀 열차]
    steps:
      - {id: areas, call: list_train_provinces}
      - {id: origin_area, query: [areas], where: [[cityname, contains, '{a.area}']]}
      - {id: origin_stations, call: list_train_stations, args: {cityCode: '{origin_area.citycode}'}}
      - {id: origin, query: [origin_stations], where: [[nodename, '=', '{a.name}']]}
      - {id: goal_area, query: [areas], where: [[cityname, contains, '{b.area}']]}
      - {id: goal_stations, call: list_train_stations, args: {cityCode: '{goal_area.citycode}'}}
      - {id: goal, query: [goal_stations], where: [[nodename, '=', '{b.name}']]}
      - {id: trains, call: search_train_timetable, args: {depPlaceId: '{origin.nodeid}', arrPlaceId: '{goal.nodeid}', depPlandTime: '{day}'}}
      - {id: options, query: [trains], where: [[depplandtime, '>=', '{day}{span.start|digits}'], [depplandtime, <=, '{day}{span.end|digits}']]}
      - {id: save, args: {name: '{table}', rows: ['{options.trainno}', '{options.adultcharge}']}, write: save_table}
    require: [['{options.#}', '>=', '2'], ['{options.#}', <=, '8']]
  - name: train-saving-by-slower-grade
    domain: traffic
    cautious: true
    question:
      - '{day|date}에 {a.label}에서 {b.label}까지 ITX-새마을 대신 무궁화호를 타면 어른 한 명이 얼마를 아끼나요?'
      - '{day|date} {a.label}에서 {b.label} 가는 기차, 무궁화호가 ITX-새마을보다 어른 요금으로 얼마나 싸?'
      - '여비를 줄이려고 합니다. {day|date}에 {a.label}에서 {b.label}까지 무궁화호를 타면 ITX-새마을보다 어른 요금이 얼마나 쌉니까?'
    english: 'How much does one adult save from {a.label|quote} to {b.label|quote} on {day|date} by taking the ‘무궁화호’ (Mugunghwa) instead of the ‘ITX-새마을’ (ITX-Saemaeul)?'
    slots:
      a: [{label: 경기도 수원역, area: 경기도, name: 수원}, {label: 경기도 평택역, area: 경기도, name: 평택}, {label: 충청남도 천안역, area: 충청남도, name: 천안}, {label: 세종 조치원역, area: 세종, name: 조치원}]
      b: [{label: 경상북도 구미역, area: 경상북도, name: 구미}, {label: 경상북도 김천역, area: 경상북도, name: 김천}, {label: 동대구역, area: 대구, name: 동대구}, {label: 경상남도 밀양역, area: 경상남도, name: 밀양}, {label: 부산역, area: 부산, name: 부산}]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
    steps:
      - {id: areas, call: list_train_provinces}
      - {id: origin_area, query: [areas], where: [[cityname, contains, '{a.area}']]}
      - {id: origin_stations, call: list_train_stations, args: {cityCode: '{origin_area.citycode}'}}
      - {id: origin, query: [origin_stations], where: [[nodename, '=', '{a.name}']]}
      - {id: goal_area, query: [areas], where: [[cityname, contains, '{b.area}']]}
      - {id: goal_stations, call: list_train_stations, args: {cityCode: '{goal_area.citycode}'}}
      - {id: goal, query: [goal_stations], where: [[nodename, '=', '{b.name}']]}
      - {id: grades, call: list_train_grades}
      - {id: fast, query: [grades], where: [[vehiclekndnm, '=', ITX-새마을]]}
      - {id: slow, query: [grades], where: [[vehiclekndnm, '=', 무궁화호]]}
      - {id: dear, call: search_train_timetable, args: {depPlaceId: '{origin.nodeid}', arrPlaceId: '{goal.nodeid}', depPlandTime: '{day}', trainGradeCode: '{fast.vehiclekndid}'}}
      - {id: cheap, call: search_train_timetable, args: {depPlaceId: '{origin.nodeid}', arrPlaceId: '{goal.nodeid}', depPlandTime: '{day}', trainGradeCode: '{slow.vehiclekndid}'}}
      - {id: gap, calculate: '{dear.adultcharge} - {cheap.adultcharge}'}
    answer: {number: '{gap}', unit: 원}
  - name: train-shortest-ride
    domain: traffic
    cautious: true
    question:
      - '{day|date}에 {a.label}에서 {b.label}까지 갈아타지 않고 가려고요. 제일 적게 걸리는 기차는 몇 시에 출발하고, 몇 분 걸리나요?'
      - '아기랑 가서 기차를 오래 못 타. {day|date} {a.label}에서 {b.label}까지 제일 적게 걸리는 직통 열차는 몇 시 출발이고 몇 분 걸려?'
      - '{day|date}에 {a.label}에서 {b.label}까지 직통 열차로 가려 합니다. 시간이 가장 적게 걸리는 열차는 몇 시에 출발하고, 몇 분 걸립니까?'
    english: 'I plan to go from {a.label|quote} to {b.label|quote} on {day|date} without a transfer. What time does the train that takes the least time depart, and how many minutes does it take?'
    glossary: {출발: departure time, 소요 시간: journey time}
    slots:
      a: [{label: 경기도 수원역, area: 경기도, name: 수원}, {label: 경기도 평택역, area: 경기도, name: 평택}, {label: 충청남도 천안역, area: 충청남도, name: 천안}, {label: 세종 조치원역, area: 세종, name: 조치원}]
      b: [{label: 경상북도 구미역, area: 경상북도, name: 구미}, {label: 경상북도 김천역, area: 경상북도, name: 김천}, {label: 동대구역, area: 대구, name: 동대구}, {label: 경상남도 밀양역, area: 경상남도, name: 밀양}, {label: 부산역, area: 부산, name: 부산}]
      day: ['{today|days:1}', '{today|days:2}', '{today|days:3}', '{today|days:4}', '{today|days:5}', '{today|days:6}', '{today|days:7}', '{today|days:8}', '{today|days:9}', '{today|days:10}', '{today|days:11}', '{today|days:12}', '{today|days:13}']
    steps:
      - {id: areas, call: list_train_provinces}
      - {id: origin_area, query: [areas], where: [[cityname, contains, '{a.area}']]}
      - {id: origin_stations, call: list_train_stations, args: {cityCode: '{origin_area.citycode}'}}
      - {id: origin, query: [origin_stations], where: [[nodename, '=', '{a.name}']]}
      - {id: goal_area, query: [areas], where: [[cityname, contains, '{b.area}']]}
      - {id: goal_stations, call: list_train_stations, args: {cityCode: '{goal_area.citycode}'}}
      - {id: goal, query: [goal_stations], where: [[nodename, '=', '{b.name}']]}
      - {id: trains, call: search_train_timetable, args: {depPlaceId: '{origin.nodeid}', arrPlaceId: '{goal.nodeid}', depPlandTime: '{day}'}}
      - {id: train, query: [trains], derive: {minutes: (arrplandtime % 1000000 - arrplandtime % 10000) / 10000 * 60 + arrplandtime % 10000 / 100 - ((depplandtime % 1000000 - depplandtime % 10000) / 10000 * 60 + depplandtime % 10000 / 100)}, sort: [minutes], limit: 1}
    answer: {record: {출발: {time: '{train.depplandtime|right:6|left:4}'}, 소요 시간: {number: '{train.minutes}', unit: 분}}}
