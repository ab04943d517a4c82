# Model-written families that only `ladder-test` has.
format: 1
scenarios:
  - name: term-committee-meeting-days
    domain: politics
    tags: unseen
    cautious: true
    question:
      - "제{term}대 국회에서, 어느 위원회든 전체회의가 잡힌 날은 며칠이고 그 마지막 날은 언제인가요?"
      - "위원회를 가리지 않고, 제{term}대 국회에서 전체회의 일정이 있었던 날의 수와 마지막 날짜를 알려 줘."
    english: "In term {term} of the National Assembly, on how many different days was a full meeting of any committee scheduled, and which was the last of those days?"
    glossary: {일수: days, 마지막 날: last day}
    slots:
      term: [20, 21]
    steps:
      - {id: meetings, call: search_committee_meetings, args: {UNIT_CD: "1000{term}"}}
      - {id: held, query: meetings, aggregate: [count_distinct(MEETING_DATE), max(MEETING_DATE)]}
    ladder: {step: meetings, rungs: [1, 10, 100, 1000]}
    answer:
      record:
        일수: {number: "{held.count_distinct_MEETING_DATE}", unit: 일}
        마지막 날: {date: "{held.max_MEETING_DATE}"}

  - name: admin-rules-busiest-ministry
    domain: law
    tags: unseen
    cautious: true
    question:
      - "현행 행정규칙 가운데 시행일이 {since|date} 이후(당일 포함)인 것이 가장 많은 소관 부처는 어디이고, 몇 건인가요?"
      - "시행일이 {since|date} 당일이거나 그 뒤인 현행 고시·훈령·예규를 소관 부처별로 세면 어디가 제일 많아? 건수도 알려 줘."
    english: "Among current administrative rules whose effective date is on or after {since|iso}, which ministry is responsible for the most, and for how many?"
    glossary: {부처: ministry, 건수: rules}
    slots:
      since: [20170101, 20170701, 20180101, 20180701, 20190101, 20190701, 20200101, 20200701, 20210101, 20220101]
    steps:
      - {id: rules, call: search_admin_rules}
      - {id: top, query: rules, where: [[시행일자, ">=", "{since}"]], group_by: 소관부처명, aggregate: count, sort: -count, limit: 1}
    ladder: {step: rules, rungs: [1, 10, 100, 1000]}
    answer:
      record:
        부처: {name: "{top.소관부처명}"}
        건수: {number: "{top.count}", unit: 건}

  - name: treaties-mean-days-from-cabinet
    domain: law
    tags: unseen
    cautious: true
    question:
      - "{since|date}부터 {until|date}까지 발효된 양자조약은 국무회의 심의일부터 발효일까지 평균 며칠이 걸렸나요?"
      - "발효일이 {since|date}부터 {until|date}까지인 양자조약이 국무회의 심의를 거친 뒤 발효되기까지 걸린 평균 일수를 구해 줘."
    english: "For bilateral treaties that entered into force from {since|iso} to {until|iso}, how many days passed on average from the cabinet's deliberation to entry into force?"
    slots:
      since: [20000101, 20030101, 20050101, 20080101, 20100101]
      until: [20201231, 20221231, 20241231, 20251231]
    steps:
      - {id: treaties, call: search_treaties, args: {cls: 1, eftYd: "{since}~{until}"}}
      - {id: ids, query: treaties, select: [조약일련번호]}
      - {id: texts, call: get_treaty, each: ids, most: 30, args: {ID: "{ids.조약일련번호}"}}
      - {id: mean, query: texts, derive: {wait: "days(국무회의심의일자, 발효일자)"}, aggregate: avg(wait)}
    ladder: {step: treaties, rungs: [1, 2, 5, 10, 20, 30]}
    answer: {number: "{mean.avg_wait}", unit: 일, decimals: 1}

  - name: school-office-largest-academy
    domain: education
    tags: unseen
    cautious: true
    question:
      - "{s.SCHUL_NM|이/가} 속한 시도교육청 관내의 학원과 교습소 가운데 정원이 가장 많은 곳의 이름과 정원을 알려 주세요. 등록상태는 상관없습니다."
      - "등록상태를 가리지 않고, {s.SCHUL_NM|을/를} 관할하는 시도교육청 전체에서 정원이 제일 큰 학원·교습소는 어디고 정원은 몇 명이야?"
    english: "Across the provincial education office to which {s.SCHUL_NM} belongs, which academy or tutoring centre has the largest enrolment capacity, whatever its registration status, and what is that capacity?"
    glossary: {학원: academy, 정원: capacity}
    slots:
      office: [B10, J10]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: "{office}", SCHUL_KND_SC_NM: 고등학교}, where: [[HS_SC_NM, "=", 특성화고]]}
    require: [["{school.#}", "=", "1"]]
    steps:
      - {id: school, call: search_schools, args: {SCHUL_NM: "{s.SCHUL_NM}"}}
      - {id: academies, call: search_academies, args: {ATPT_OFCDC_SC_CODE: "{school.ATPT_OFCDC_SC_CODE}"}}
      - {id: top, query: academies, sort: -TOFOR_SMTOT, limit: 1, select: [ACA_NM, TOFOR_SMTOT]}
    ladder: {step: academies, rungs: [1, 10, 100, 1000]}
    answer:
      record:
        학원: {name: "{top.ACA_NM}"}
        정원: {number: "{top.TOFOR_SMTOT}", unit: 명}

  - name: rest-area-dearest-route
    domain: traffic
    tags: unseen
    cautious: true
    question:
      - "휴게소 메뉴의 평균 가격이 가장 비싼 고속도로 노선은 어디이고, 평균 얼마인가요?"
      - "휴게소 밥값 기사를 쓰고 있어. 노선별로 휴게소 메뉴 가격을 평균 내면 제일 비싼 노선이 어디고 얼마야?"
    english: "Which expressway route has the highest mean price over its rest areas' menu items, and what is that mean?"
    glossary: {노선: route, 평균 가격: mean price}
    steps:
      - {id: rows, call: list_rest_area_menus}
      - {id: top, query: rows, group_by: routeNm, aggregate: avg(foodCost), sort: -avg_foodCost, limit: 1}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {record: {노선: {name: "{top.routeNm}"}, 평균 가격: {number: "{top.avg_foodCost}", unit: 원, decimals: 0}}}

  - name: city-bus-stops-mean-wait
    domain: traffic
    tags: unseen
    cautious: true
    question:
      - "{city.cityname}의 정류소에 지금 도착 예정으로 안내되는 시내버스는 도착까지 평균 몇 초 남았나요? 안내 한 건씩을 기준으로 평균해 주세요."
      - "{city.cityname} 버스 대기 시간을 점검하고 있어. 지금 정류소마다 뜨는 시내버스 도착 안내를 전부 모으면 남은 시간이 한 건당 평균 몇 초야?"
    english: "Over all the city bus arrival notices shown right now at the stops of {city.cityname}, what is the mean time left, in seconds?"
    slots:
      city: {from: list_city_bus_cities, where: [[cityname, not_contains, /]]}
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: place, query: cities, where: [[cityname, "=", "{city.cityname}"]]}
      - {id: stops, call: search_city_bus_stops, args: {cityCode: "{place.citycode}"}}
      - {id: ids, query: stops, select: [nodeid]}
      - {id: arrivals, call: list_city_bus_arrivals, each: ids, most: 30, args: {cityCode: "{place.citycode}", nodeId: "{ids.nodeid}"}}
      - {id: mean, query: arrivals, aggregate: avg(arrtime)}
    ladder: {step: stops, rungs: [1, 2, 5, 10, 20, 30]}
    answer: {number: "{mean.avg_arrtime}", unit: 초, decimals: 1}

  - name: library-district-dearest-dong
    domain: district
    tags: unseen
    cautious: true
    question:
      - "서울 {library.LBRRY_NAME|이/가} 있는 자치구에서 {year}년 필지별 ㎡당 개별공시지가의 평균이 가장 높은 법정동은 어디이고, 평균 얼마인가요?"
      - "서울 {library.LBRRY_NAME} 근처에 사는데 우리 구 땅값이 궁금해. {year}년 필지별 ㎡당 개별공시지가 평균이 제일 높은 법정동과 그 평균을 알려 줘."
    english: "In the Seoul district where the library {library.LBRRY_NAME} is, which legal dong has the highest mean {year} official land price per square metre over its parcels, and what is that mean?"
    glossary: {법정동: dong, 평균 공시지가: mean price}
    slots:
      gu: {from: search_seoul_property_sales, group_by: CGG_NM, aggregate: count, sort: -count, limit: 4}
      library: {from: search_seoul_libraries, where: [[CODE_VALUE, "=", "{gu.CGG_NM}"], [LBRRY_NAME, not_contains, "{gu.CGG_NM|left:2}"]]}
      year: [2022, 2023, 2024, 2025]
    steps:
      - {id: place, call: search_seoul_libraries, args: {LBRRY_NAME: "{library.LBRRY_NAME}"}}
      - {id: rows, call: search_seoul_land_prices, args: {SIGUNGU_NM: "{place.CODE_VALUE}", YEAR: "{year}"}}
      - {id: top, query: rows, group_by: BJDONG_NM, aggregate: avg(JIGA), sort: -avg_JIGA, limit: 1}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {record: {법정동: {name: "{top.BJDONG_NM}"}, 평균 공시지가: {number: "{top.avg_JIGA}", unit: 원, decimals: 0}}}

  - name: merchants-leading-tax-office
    domain: district
    tags: unseen
    cautious: true
    question:
      - "경기지역화폐 가맹점의 사업자등록번호 앞 세 자리(세무서 코드) 가운데 가장 많은 것은 무엇이고, 몇 곳인가요? 휴·폐업한 곳은 빼고, 수가 같으면 작은 코드로 해 주세요."
      - "세무서별 가맹점 분포를 보고 있어. 휴·폐업을 뺀 경기지역화폐 가맹점에서 제일 흔한 사업자등록번호 앞 세 자리와 그 가맹점 수를 알려 줘. 동률이면 작은 코드로."
    english: "Among the Gyeonggi local currency merchants that are still in business (‘계속사업자’), which tax office code (the first three digits of the business registration number) is the commonest, and how many have it? If codes tie, take the smallest."
    glossary: {세무서 코드: tax office code, 가맹점 수: merchants}
    steps:
      - {id: rows, call: search_local_currency_merchants}
      - {id: top, query: rows, derive: {office: "left(BIZREGNO, 3)"}, where: [[LEAD_TAX_MAN_STATE, "=", 계속사업자]], group_by: office, aggregate: count, sort: [-count, office], limit: 1}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000, 100000]}
    answer: {record: {세무서 코드: {code: "{top.office}"}, 가맹점 수: {number: "{top.count}", unit: 곳}}}

  - name: filings-busiest-day
    domain: finance
    tags: unseen
    cautious: true
    question:
      - "{span.first|date}부터 {span.last|date}까지 DART에 공시가 가장 많이 접수된 날은 언제이고, 몇 건인가요? 정정 전후의 공시를 모두 세어 주세요."
      - "공시가 몰리는 날을 알고 싶어. {span.first|date}부터 {span.last|date} 사이에 정정 전후를 다 세어 DART 접수가 제일 많았던 날과 건수를 알려 줘."
    english: "From {span.first|iso} to {span.last|iso}, on which day did DART receive the most filings, counting both originals and amendments, and how many?"
    glossary: {접수일: date, 건수: filings}
    slots:
      span: [{first: 20230101, last: 20230331}, {first: 20230401, last: 20230630}, {first: 20230701, last: 20230930}, {first: 20231001, last: 20231231}, {first: 20240101, last: 20240331}, {first: 20240401, last: 20240630}, {first: 20240701, last: 20240930}, {first: 20241001, last: 20241231}, {first: 20250101, last: 20250331}, {first: 20250401, last: 20250630}, {first: 20250701, last: 20250930}, {first: 20251001, last: 20251231}]
    steps:
      - {id: rows, call: search_filings, args: {bgn_de: "{span.first}", end_de: "{span.last}"}}
      - {id: top, query: rows, group_by: rcept_dt, aggregate: count, sort: -count, limit: 1}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {record: {접수일: {date: "{top.rcept_dt}"}, 건수: {number: "{top.count}", unit: 건}}}
