# Model-written. Language only: docs/reference/training-tasks.md explains the keys.
format: 1
platform: ex
terms: [소형차 주차대수(대), 대형차 주차대수(대), 장애인 주차대수(대), 본부명 = 관할 본부, 휘발유 가격, 경유 가격, 대표음식, 판매가격 = 대표음식 가격, 가격,
  날씨, 기온, 습도, 풍속, 1종(소형차) 요금(원), 2종(중형차) 요금(원), 3종(대형차) 요금(원), 4종(대형화물차) 요금(원), 6종(경차) 요금(원), 교통량, 돌발 유형,
  정체 길이, 시작일, 종료일, 도공/민자 구분 = 운영 구분]
roles:
  노선코드: "{}[이/가] 있는 노선"
tools:
  list_rest_areas: {noun: 휴게소/곳, name: unitName, rows: ["<routeNo>의 휴게소", "{routeName}의 휴게소"], one: "{unitName}"}
  search_highway_facilities:
    noun: 시설/곳
    name: svarNm
    rows: ["{routeNm}의 휴게소·주유소·졸음쉼터", <routeCd>의 휴게소·주유소·졸음쉼터]
    one: ["{svarNm}", <svarCd>]
  search_rest_area_services: {noun: 휴게소/곳, name: serviceAreaName, rows: "{routeName} {direction} 방향의 휴게소", one: "{serviceAreaName}"}
  search_rest_area_conveniences: {noun: 휴게소/곳, name: serviceAreaName, one: "{serviceAreaName}"}
  search_highway_fuel_prices:
    noun: 주유소/곳
    name: serviceAreaName
    rows: ["{routeName}의 주유소", <routeCode>의 주유소, "{routeName} {direction} 방향의 주유소"]
    one: ["{serviceAreaName}", <serviceAreaCode2>]
  list_rest_area_signature_dishes: {noun: 휴게소/곳, name: serviceAreaName, rows: "{routeName}의 휴게소", one: "{serviceAreaName}"}
  list_rest_area_menus: {noun: 메뉴/개, name: foodNm, rows: [<stdRestCd>에서 파는 메뉴, "{stdRestNm}에서 파는 메뉴"]}
  list_rest_area_brands: {noun: 매장/곳, name: brdName, rows: [<stdRestCd>에 입점한 브랜드 매장, <routeCd>의 휴게소에 입점한 브랜드 매장, "{routeNm}의 휴게소에 입점한 브랜드 매장"]}
  list_rest_area_amenities: {noun: 편의시설/개, name: psName, rows: [<stdRestCd>의 편의시설]}
  list_fuel_station_amenities: {noun: 편의시설/개, name: psName, rows: [<stdRestCd>의 편의시설]}
  list_rest_area_themes: {noun: 휴게소/곳, name: stdRestNm, rows: "{routeNm}의 테마휴게소", one: "테마가 ‘{itemNm}’인 휴게소"}
  list_rest_area_events: {noun: 이벤트, name: eventNm, rows: "{routeNm} 휴게소의 이벤트(끝난 것 포함)"}
  get_rest_area_weather: {noun: 휴게소/곳, name: unitName, rows: "{sdate|date} {stdHour}시 날씨 관측 자료의 {routeName} 휴게소"}
  search_toll_gates: {noun: 영업소/곳, name: unitName, one: "{unitName} 영업소"}
  list_toll_gate_locations: {noun: 영업소/곳, name: unitName, rows: "{routeName}의 영업소", one: <unitCode>}
  list_interchanges: {noun: 나들목·분기점/곳, name: icName, rows: [<routeNo>의 나들목·분기점, "{routeName}의 나들목·분기점"], one: "{icName}"}
  get_highway_tolls: {noun: 구간/개, one: "<dprtrTolofCd>에서 <arrvTolofCd>까지"}
  list_highway_incidents: {noun: 돌발상황, rows: "지금 안내 중인 {roadNM}의 돌발상황"}
