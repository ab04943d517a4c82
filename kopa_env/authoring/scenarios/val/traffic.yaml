# Validation scenarios, none of which is in `train`: traffic. Model-written, along call graphs that EDGE sampled.
format: 1
scenarios:
  - name: gyeonggi-stop-number-neighbours
    domain: traffic
    cautious: true
    question:
      - '경기도 {post.STATION_MANAGE_NO}번 정류장이 임시 폐쇄됐어요. 같은 이름의 건너편 정류장 말고, 500m 안에 어떤 정류장들이 있나요?'
      - '경기도 {post.STATION_MANAGE_NO}번 정류장에 왔는데 공사 중이야. 이름 같은 건너편은 빼고, 500m 안에 있는 정류장 다 알려 줘.'
      - '경기도 {post.STATION_MANAGE_NO}번 정류장의 폐쇄 안내문을 쓰고 있습니다. 이름이 같은 건너편은 빼고, 500m 안에서 대신 이용할 정류장을 모두 알려 주십시오.'
    english: 'Gyeonggi bus stop no. {post.STATION_MANAGE_NO} is temporarily closed. Apart from the stop of the same name across the road, which stops are within 500 m?'
    slots:
      post: {from: list_gyeonggi_bus_stations, where: [[SIGUN_NM, '!=', 광주시]]}
    steps:
      - {id: posts, call: list_gyeonggi_bus_stations}
      - {id: sign, query: [posts], where: [[STATION_MANAGE_NO, '=', '{post.STATION_MANAGE_NO}']]}
      - {id: near, call: find_city_bus_stops_nearby, args: {gpsLati: '{sign.WGS84_LAT}', gpsLong: '{sign.WGS84_LOGT}'}}
      - {id: others, query: [near], where: [[nodenm, '!=', '{sign.STATION_NM_INFO}']], group_by: [nodenm]}
    require: [['{others.#}', <=, '6']]
    answer: {set: '{others.nodenm}'}
  - name: rest-area-signature-dish
    domain: traffic
    cautious: true
    question:
      - '{area.serviceAreaName}에서 점심을 먹으려고요. 거기 대표 음식은 뭐고 얼마인가요?'
      - '곧 {area.serviceAreaName} 들를 건데, 거기 대표 음식이 뭐야? 가격도 알려 줘.'
      - '{area.serviceAreaName}의 대표 음식은 무엇이고 가격은 얼마입니까?'
    english: 'I plan to have lunch at {area.serviceAreaName}. What is its signature dish, and how much is it?'
    glossary: {대표 음식: signature dish, 가격: price}
    slots:
      area: {from: list_rest_area_signature_dishes}
    steps:
      - {id: dishes, call: list_rest_area_signature_dishes}
      - {id: dish, query: [dishes], where: [[serviceAreaName, '=', '{area.serviceAreaName}']]}
    answer: {record: {대표 음식: {name: '{dish.batchMenu}'}, 가격: {number: '{dish.salePrice}', unit: 원}}}
  - name: theme-rest-area-night-amenities
    domain: traffic
    cautious: true
    question:
      - '{clock}에 {theme.itemNm|quote|이/가} 있는 휴게소에서 쉬려고요. 그 시각에 이용할 수 있는 휴게소 편의시설을 모두 알려 주세요.'
      - '{theme.itemNm|quote} 있는 휴게소에 {clock}쯤 도착하는데, 그때도 쓸 수 있는 휴게소 편의시설 뭐 있어?'
      - '{theme.itemNm|quote|이/가} 있는 휴게소에 {clock}에 도착합니다. 그때도 이용할 수 있는 휴게소 편의시설을 모두 알려 주십시오.'
    english: 'I plan to take a break at {clock} at the rest area that has {theme.itemNm|quote}. List all the rest area amenities available at that time.'
    slots:
      theme: {from: list_rest_area_themes}
      clock: ['20:30', '21:30', '22:30']
    steps:
      - {id: themes, call: list_rest_area_themes}
      - {id: stop, query: [themes], where: [[itemNm, '=', '{theme.itemNm}']]}
      - {id: amenities, call: list_rest_area_amenities, args: {stdRestCd: '{stop.stdRestCd}'}}
      - {id: open, query: [amenities], where: [[etime, '>', '{clock}']]}
    require: [['{open.#}', <, '{amenities.#}']]
    answer: {set: '{open.psName}'}
  - name: toll-light-car-monthly-saving
    domain: traffic
    cautious: true
    question:
      - '{start.unitName} 요금소에서 {end.unitName} 요금소까지 한 달에 편도로 {trips}번 다녀요. 1종 승용차를 경차로 바꾸면 통행료가 한 달에 얼마 줄어드나요? 시간대 할인은 빼고요.'
      - '경차로 바꿀까 고민 중이야. {start.unitName} 요금소에서 {end.unitName} 요금소까지 편도로 {trips}번 가면 1종보다 톨비를 얼마 아껴? 시간대 할인은 빼고.'
      - '업무 차량을 1종 승용차에서 경차로 바꾸려 합니다. {start.unitName} 요금소에서 {end.unitName} 요금소까지 편도로 {trips}번 다니면 정상 요금 기준으로 통행료가 얼마 줄어듭니까?'
    english: 'I make {trips} one-way trips a month from the {start.unitName} toll gate to the {end.unitName} toll gate. If I swap my class 1 car for a light car, how much less will I pay in tolls a month? Leave out time-of-day discounts.'
    slots:
      start: {from: search_toll_gates, where: [[openClName, '=', 폐쇄식]]}
      end: {from: search_toll_gates, where: [[openClName, '=', 폐쇄식]]}
      trips: ['4', '6', '8', '12']
    steps:
      - {id: tolls, call: get_highway_tolls, args: {dprtrTolofNm: '{start.unitName}', arrvTolofNm: '{end.unitName}'}}
      - {id: toll, query: [tolls], where: [[dprtrTolofNm, '=', '{start.unitName}'], [arrvTolofNm, '=', '{end.unitName}']]}
      - {id: saving, calculate: '({toll.nrmlKnd1Amt} - {toll.nrmlKnd6Amt}) * {trips}'}
    answer: {number: '{saving}', unit: 원}
