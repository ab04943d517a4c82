# The hard benchmark: district. Model-written.
format: 1
scenarios:
  - name: area-record-prices-later-cancelled
    domain: district
    cautious: true
    tools: search
    question:
      - '신고가로 계약했다가 취소하는 집값 띄우기를 취재 중이에요. 서울시 대기질 자료의 구분으로 {area}에 속한 구들에서 계약일이 {year}년이고 그 뒤 언제든 취소된 {use} 가운데, 2024년부터 그 계약 전날까지 같은 단지·같은 면적이 실제로 팔린 최고가보다 비쌌던 것은 몇 건이고, 그 최고가를 웃돈 금액은 모두 합쳐 얼마인가요? 앞서 팔린 적이 없으면 세지 않아요.'
    english: 'I am reporting on price rigging in which a home is contracted at a record price and the deal is then cancelled. In the districts that Seoul''s air quality data place in the region {area|quote}, take the {use} with a contract date in {year} that were cancelled at any time afterwards. How many were priced above the highest price at which a unit of the same complex and the same floor area had actually sold from 2024 up to the day before that contract, and by how much in all did they exceed those highest prices? Do not count those with no earlier sale.'
    glossary: {취소된 신고가: cancelled record sales, 웃돈 금액 합계: total excess, 아파트 매매(입주권 포함): apartment sales (occupancy rights included), 연립다세대 매매: sales of row or multi-unit houses, 오피스텔 매매: officetel sales}
    slots:
      area: [동북권, 서남권, 동남권, 서북권, 도심권]
      year: ['2024', '2025']
      kind: [{code: 아파트, label: 아파트 매매(입주권 포함)}, {code: 연립다세대, label: 연립다세대 매매}, {code: 오피스텔, label: 오피스텔 매매}]
      use: ['{kind.label}']
    steps:
      - {id: air, call: list_seoul_air_by_area}
      - {id: boroughs, query: [air], where: [[SAREA_NM, '=', '{area}']], select: [MSRSTN_NM]}
      - {id: sales, call: search_seoul_property_sales, args: {CGG_NM: '{boroughs.MSRSTN_NM}', BLDG_USG: '{kind.code}'}, each: boroughs, most: 8}
      - {id: undone, query: [sales], derive: {flat: ((STDG_CD * 1000 + MNO) * 100 + SNO) * 100000 + ARCH_AREA * 100}, where: [[CTRT_DAY, starts_with, '{year}'], [RTRCN_DAY, '!=', '']], select: [flat, FLR, CTRT_DAY, THING_AMT]}
      - {id: sold, query: [sales], derive: {flat: ((STDG_CD * 1000 + MNO) * 100 + SNO) * 100000 + ARCH_AREA * 100}, where: [[RTRCN_DAY, '=', '']], select: [flat, FLR, CTRT_DAY, THING_AMT]}
      - {id: records, query: [undone], join: {results: [sold], 'on': flat}, derive: {since: 'max(days(CTRT_DAY_2, CTRT_DAY), 0)'}, where: [[since, '>', '0']], group_by: [flat, FLR, CTRT_DAY, THING_AMT], aggregate: [max(THING_AMT_2)]}
      - {id: total, query: [records], derive: {excess: THING_AMT - max_THING_AMT_2}, where: [[excess, '>', '0']], aggregate: [count, sum(excess)]}
    answer: {record: {취소된 신고가: {number: '{total.count}', unit: 건}, 웃돈 금액 합계: {number: '{total.sum_excess}', unit: 만 원}}}
  - name: area-sales-followed-by-jeonse
    domain: district
    cautious: true
    tools: search
    question:
      - '갭투자 의심 거래를 세어 보려 합니다. 서울시 대기질 자료의 구분으로 {area}에 속한 구들에서 {year}년에 계약된 아파트 매매(입주권 포함) 가운데, 계약 당일부터 {span}일 뒤까지 같은 단지·같은 층·같은 면적의 신규 전세 계약이 있었던 매매는 몇 건이고, 그 매매가 합계는 얼마입니까?'
    english: 'I want to count suspected gap investments. In the districts that Seoul''s air quality data place in the region {area|quote}, how many of the apartment sales contracted in {year} (occupancy rights included) had a new jeonse contract for the same complex, the same floor and the same floor area on the day of the sale contract or up to {span} days after it, and what is the total price of those sales?'
    glossary: {매매: sales, 매매가 합계: total price}
    slots:
      area: [동북권, 서남권, 동남권, 서북권, 도심권]
      year: ['2024', '2025']
      span: ['90', '100', '120', '150', '180']
    steps:
      - {id: air, call: list_seoul_air_by_area}
      - {id: boroughs, query: [air], where: [[SAREA_NM, '=', '{area}']], select: [MSRSTN_NM]}
      - {id: sales, call: search_seoul_property_sales, args: {CGG_NM: '{boroughs.MSRSTN_NM}', BLDG_USG: 아파트}, each: boroughs, most: 8}
      - {id: rents, call: search_seoul_property_rents, args: {CGG_NM: '{boroughs.MSRSTN_NM}', BLDG_USG: 아파트}, each: boroughs, most: 8}
      - {id: deals, query: [sales], derive: {flat: ((STDG_CD * 1000 + MNO) * 100 + SNO) * 100000 + ARCH_AREA * 100}, where: [[CTRT_DAY, starts_with, '{year}'], [RTRCN_DAY, '=', '']], select: [flat, CGG_CD, FLR, CTRT_DAY, THING_AMT]}
      - {id: leases, query: [rents], derive: {flat: ((STDG_CD * 1000 + MNO) * 100 + SNO) * 100000 + RENT_AREA * 100}, where: [[RENT_SE, '=', 전세], [NEW_UPDT_YN, '=', 신규]], select: [flat, CGG_CD, FLR, CTRT_DAY, GRFE]}
      - {id: followed, query: [deals], join: {results: [leases], 'on': flat}, derive: {apart: abs(FLR - FLR_2) + abs(CGG_CD - CGG_CD_2), wait: 'max(days(CTRT_DAY, CTRT_DAY_2), -1)'}, where: [[apart, '=', '0'], [wait, '>=', '0'], [wait, <=, '{span}']], group_by: [flat, FLR, CTRT_DAY, THING_AMT]}
      - {id: total, query: [followed], aggregate: [count, sum(THING_AMT)]}
    answer: {record: {매매: {number: '{total.count}', unit: 건}, 매매가 합계: {number: '{total.sum_THING_AMT}', unit: 만 원}}}
  - name: city-hospitals-bus-routes-sunday-waits
    domain: district
    cautious: true
    tools: search
    question:
      - '{city}에서 휴일에 버스로 문병 가기가 어떤지 살펴보고 있어요. 지금 입원할 수 있는 그 시의 {kind} 가운데 어느 한 곳에서라도 500m 안 정류소에 서는 시내버스 노선은 마을버스와 직행좌석버스까지 합쳐 모두 몇 개이고, 그 노선들의 일요일 배차 간격은 평균 몇 분인가요?'
    english: 'I am looking at how easy it is to visit patients by bus on a day off in {city|quote}. Take that city''s hospitals of the kind {kind} that can admit patients now. How many city bus routes in all, village buses and express seated buses included, serve a stop within 500 m of at least one of them, and what is the mean Sunday headway of those routes?'
    glossary: {노선: routes, 평균 배차 간격: mean headway, 요양병원: ‘요양병원’ (long-term care hospital), 한방병원: ‘한방병원’ (Korean medicine hospital), 종합병원: ‘종합병원’ (general hospital)}
    slots:
      city: [남양주시, 부천시, 안산시, 안양시, 평택시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
      kind: [요양병원, 한방병원, 종합병원]
    steps:
      - {id: hospitals, call: list_hospitals, args: {SIGUN_NM: '{city}'}}
      - {id: open, query: [hospitals], where: [[MEDINST_ASORTMT_NM, starts_with, '{kind}'], [BSN_STATE_NM, '=', 영업중]], select: [REFINE_WGS84_LAT, REFINE_WGS84_LOGT]}
      - {id: near, call: find_city_bus_stops_nearby, args: {gpsLati: '{open.REFINE_WGS84_LAT}', gpsLong: '{open.REFINE_WGS84_LOGT}'}, each: open, most: 10}
      - {id: stops, query: [near], select: [citycode, nodeid]}
      - {id: calling, call: list_city_bus_routes_at_stop, args: {cityCode: '{stops.citycode}', nodeid: '{stops.nodeid}'}, each: stops, most: 30}
      - {id: routes, call: get_city_bus_route, args: {cityCode: '{stops.citycode|join}', routeId: '{calling.routeid}'}, each: calling, most: 30}
      - {id: mean, query: [routes], aggregate: [count, avg(intervalsuntime)]}
    require: [['{open.#}', '>=', '3'], ['{routes.#}', '>=', '8']]
    answer: {record: {노선: {number: '{mean.count}', unit: 개}, 평균 배차 간격: {number: '{mean.avg_intervalsuntime}', unit: 분, decimals: 2}}}
  - name: college-city-oldest-pharmacies-saturday-list
    domain: district
    cautious: true
    tools: search
    question:
      - '경기도 {c.FACLT_NM} 학보사에서 학교가 있는 시의 오래된 약국을 토요일 오후에 돌며 취재하려고 해. 지금 운영 중인 약국 가운데 인허가가 가장 이른 열 곳 중에서, 토요일 종료 시각이 {clock}보다 늦은 곳의 전화번호를 {list|quote} 관심 목록에 넣어 줘.'
    english: 'The student paper of {c.FACLT_NM} in Gyeonggi plans to spend a Saturday afternoon visiting old pharmacies in the city where the school is. Take the ten earliest licensed of the pharmacies now operating there, and add the phone numbers of those among them whose Saturday closing time is later than {clock} to the watch list {list|quote}.'
    slots:
      c: {from: list_gyeonggi_colleges, where: [[SIGUN_NM, contains, 시], [SIGUN_NM, '!=', 수원시]]}
      clock: ['15:00', '16:00', '17:00']
      list: [노포 약국, 토요일 취재처]
    steps:
      - {id: colleges, call: list_gyeonggi_colleges}
      - {id: college, query: [colleges], where: [[FACLT_NM, '=', '{c.FACLT_NM}']]}
      - {id: licences, call: list_pharmacy_licences, args: {SIGUN_NM: '{college.SIGUN_NM}'}}
      - {id: oldest, query: [licences], where: [[BSN_STATE_NM, '=', 운영중]], sort: [LICENSG_DE], limit: 10, select: [BIZPLC_NM, SIGUN_NM, LOCPLC_LOTNO_ADDR]}
      - {id: hours, call: search_pharmacy_hours, args: {SIGUN_NM: '{oldest.SIGUN_NM}', INST_NM: '{oldest.BIZPLC_NM}'}, each: oldest, most: 10}
      - {id: late, query: [hours], where: [[REFINE_LOTNO_ADDR, in, '{oldest.LOCPLC_LOTNO_ADDR}'], [SAT_END_TREAT_TM, '>', '{clock}']]}
      - {id: watch, args: {name: '{list}', items: '{late.REPRSNT_TELNO}'}, write: add_to_watchlist}
    require: [['{late.#}', '>=', '2']]
  - name: college-city-ordinance-waiting-months
    domain: district
    cautious: true
    tools: search
    question:
      - '경기도 {c.FACLT_NM} 앞에서 {subject|을/를} 운영하려고 해요. 학교가 있는 시군의 {subject} 조례가 지원 조건으로 요구하는 관내 운영 기간은, 같은 주제의 조례를 둔 경기도의 다른 시군들 평균보다 몇 개월 긴가요? 짧으면 음수로 답해 주세요.'
    english: 'I plan to run a {subject} in front of {c.FACLT_NM} in Gyeonggi. The ordinance on {subject} of the city or county where the school is requires a period of local operation as a condition for support. How many months longer is that period than the mean for the other Gyeonggi cities and counties that have an ordinance on the same subject? Give a negative number if it is shorter.'
    slots:
      q: [공공, 민간, 스마트, 소규모, 도시형, 농어촌, 광역, 친환경, 개방형, 협동]
      o: {from: search_ordinances, args: {org: '6410000'}, where: [[자치법규명, contains, '시 {q}']]}
      c: {from: list_gyeonggi_colleges, where: [[SIGUN_NM, '=', '{o.지자체기관명|word:2}']]}
      subject: ['{o.자치법규명|word:2}']
    steps:
      - {id: colleges, call: list_gyeonggi_colleges}
      - {id: college, query: [colleges], where: [[FACLT_NM, '=', '{c.FACLT_NM}']]}
      - {id: own, call: search_ordinances, args: {query: '{college.SIGUN_NM} {subject}'}}
      - {id: text, call: get_ordinance, args: {MST: '{own.자치법규일련번호}'}}
      - {id: ours, query: [text], where: [[조제목, '=', 지원 대상], [지자체기관명, '=', '경기도 {college.SIGUN_NM}']]}
      - {id: found, call: search_ordinances, args: {org: '6410000', query: '{subject}'}}
      - {id: others, query: [found], where: [[자치법규명, contains, '{subject}'], [지자체기관명, not_in, [경기도, '경기도 {college.SIGUN_NM}']]], select: [자치법규일련번호]}
      - {id: texts, call: get_ordinance, args: {MST: '{others.자치법규일련번호}'}, each: others, most: 24}
      - {id: terms, query: [texts], where: [[조제목, '=', 지원 대상]], select: [지자체기관명, 조내용]}
      - {id: mean, query: [terms], derive: {months: 'left(word(조내용, 4), 2)'}, aggregate: [count, sum(months)]}
      - {id: gap, calculate: '{ours.조내용|find:(\d+)개월} - {mean.sum_months} / {mean.count}'}
    require: [['{others.#}', '>=', '3']]
    answer: {number: '{gap}', unit: 개월, decimals: 1}
    decline: {slots: {other: {where: [[자치법규명, contains, '시 {q}']], from: search_ordinances, args: {org: '6410000'}}, subject: ['{other.자치법규명|word:2}']}, after: own, also: [search_ordinances_mobile, relay_ordinance_list]}
  - name: complexes-top-turnover-land-price-rise
    domain: district
    cautious: true
    tools: search
    question:
      - '{quarter.first|date}부터 {quarter.last|date}까지의 계약분으로 서울에서 아파트 매매 거래금액 합계(입주권 포함)가 가장 컸던 20개 단지의 땅값을 표로 정리하고 있습니다. 각 단지 필지의 ㎡당 개별공시지가가 {base}년에서 2025년 사이에 오른 금액을 모두 더하면 얼마이고, 상승률이 가장 높은 단지는 어디입니까?'
    english: 'I am tabulating land values for the 20 complexes in Seoul with the largest total value of apartment sales (occupancy rights included) contracted from {quarter.first|date} to {quarter.last|date}. What is the sum of the amounts by which the official individual land price per ㎡ of each complex''s parcel rose between {base} and 2025, and which complex had the highest rate of increase?'
    glossary: {오른 금액 합계: sum of rises, 단지: complex}
    slots:
      quarter: [{first: '20241001', last: '20241231'}, {first: '20251001', last: '20251231'}, {first: '20241201', last: '20241231'}, {first: '20251201', last: '20251231'}, {first: '20240701', last: '20241231'}, {first: '20250701', last: '20251231'}]
      base: ['2021', '2022']
    steps:
      - {id: sales, call: search_seoul_property_sales, args: {BLDG_USG: 아파트}}
      - {id: complexes, query: [sales], where: [[CTRT_DAY, '>=', '{quarter.first}'], [CTRT_DAY, <=, '{quarter.last}'], [RTRCN_DAY, '=', '']], group_by: [CGG_NM, STDG_NM, STDG_CD, MNO, SNO, BLDG_NM], aggregate: [sum(THING_AMT)]}
      - {id: top, query: [complexes], derive: {lot: (STDG_CD * 1000 + MNO) * 100 + SNO}, sort: [-sum_THING_AMT], limit: 20, select: [CGG_NM, STDG_NM, MNO, SNO, BLDG_NM, lot]}
      - {id: before, call: search_seoul_land_prices, args: {SIGUNGU_NM: '{top.CGG_NM}', BJDONG_NM: '{top.STDG_NM}', BONBEON: '{top.MNO}', BUBEON: '{top.SNO}', YEAR: '{base}'}, each: top, most: 20}
      - {id: after, call: search_seoul_land_prices, args: {SIGUNGU_NM: '{top.CGG_NM}', BJDONG_NM: '{top.STDG_NM}', BONBEON: '{top.MNO}', BUBEON: '{top.SNO}', YEAR: '2025'}, each: top, most: 20}
      - {id: rises, query: [before], join: {results: [after], 'on': BONBEON}, derive: {apart: abs(BUBEON - BUBEON_2) + abs(BJDONG_CD - BJDONG_CD_2), lot: (BJDONG_CD * 1000 + BONBEON) * 100 + BUBEON, rise: JIGA_2 - JIGA, rate: JIGA_2 / JIGA}, where: [[apart, '=', '0']], select: [lot, rise, rate]}
      - {id: total, query: [rises], aggregate: [count, sum(rise)]}
      - {id: best, query: [rises], join: {results: [top], 'on': lot}, sort: [-rate], limit: 1}
    require: [['{total.count}', '=', '{top.#}']]
    answer: {record: {오른 금액 합계: {number: '{total.sum_rise}', unit: 원}, 단지: {name: '{best.BLDG_NM}'}}}
  - name: home-care-top-cities-day-dust
    domain: district
    cautious: true
    tools: search
    question:
      - '어르신 재가복지 시설 가운데 {owner|이/가} 운영하는 {kind} 시설만 따져 {measure} 합계가 가장 큰 경기도 시군 세 곳에 미세먼지 안내를 보내려 합니다. 그 합계로 세 곳은 경기도 전체의 몇 %를 차지합니까? 또 시군별로 관내 모든 측정소의 {day|date} 미세먼지 일평균 농도를 단순 평균하고, 그 세 값을 다시 단순 평균하면 얼마입니까?'
    english: 'Counting only the home care facilities for the elderly that are of the kind {kind} and run by {owner}, I plan to send fine dust guidance to the three Gyeonggi cities or counties with the largest total number of {measure}. What percentage of that total for all of Gyeonggi do the three account for? And if, for each of the three, you take the simple mean of the daily mean fine dust (PM10) concentrations on {day|date} at all its monitoring stations, what is the simple mean of those three values?'
    glossary: {비중: share, 미세먼지: mean fine dust, 방문요양: ‘방문요양’ (home-visit care), 주야간보호: ‘주야간보호’ (day and night care), 방문목욕: ‘방문목욕’ (home-visit bathing), 단기보호: ‘단기보호’ (short-term care), 개인: individuals, 법인: corporations, 현재 이용 인원: current users, 이용 대기자 수: people on the waiting list, 낙상 사고 건수: fall accidents, 치매 환자 수: dementia patients, 천식 환자 수: asthma patients, 독거 이용자 수: users who live alone, 기초수급자 수: basic welfare recipients, 공기청정기 대수: air purifiers, 자원봉사자 수: volunteers}
    slots:
      kind: [방문요양, 주야간보호, 방문목욕, 단기보호]
      owner: [개인, 법인]
      measure: [현재 이용 인원]
      day: ['20260103', '20260108', '20260112', '20260117', '20260121', '20260126', '20260203', '20260208', '20260212', '20260221', '20260226', '20260305', '20260314']
    steps:
      - {id: centres, call: list_elderly_home_care}
      - {id: totals, query: [centres], where: [[FACLT_KIND_NM, '=', '{kind}'], [INSTL_MAINBD_DIV_NM, '=', '{owner}']], group_by: [SIGUNGU_NM], aggregate: [sum(ENTRNC_PSTPSN_SUM)]}
      - {id: cities, query: [totals], sort: [-sum_ENTRNC_PSTPSN_SUM], limit: 3}
      - {id: three, query: [cities], aggregate: [sum(sum_ENTRNC_PSTPSN_SUM)]}
      - {id: whole, query: [totals], aggregate: [sum(sum_ENTRNC_PSTPSN_SUM)]}
      - {id: share, calculate: '100 * {three.sum_sum_ENTRNC_PSTPSN_SUM} / {whole.sum_sum_ENTRNC_PSTPSN_SUM}'}
      - {id: found, call: search_air_stations, args: {addr: '경기 {cities.SIGUNGU_NM}'}, each: cities}
      - {id: stations, query: [found], derive: {city: 'word(addr, 2)'}, where: [[addr, starts_with, 경기]], select: [stationName, city]}
      - {id: days, call: list_air_daily_means, args: {inqBginDt: '{day}', inqEndDt: '{day}', msrstnName: '{stations.stationName}'}, each: stations, most: 12}
      - {id: means, query: [days], join: {results: [stations], 'on': msrstnName, to: stationName}, group_by: [city], aggregate: [avg(pm10Value)]}
      - {id: overall, query: [means], aggregate: [avg(avg_pm10Value)]}
    require: [['{days.#}', '=', '{stations.#}']]
    answer: {record: {비중: {number: '{share}', unit: '%', decimals: 1}, 미세먼지: {number: '{overall.avg_avg_pm10Value}', unit: ㎍/㎥, decimals: 1}}}
    decline: {slots: {measure: [이용 대기자 수, 낙상 사고 건수, 치매 환자 수, 천식 환자 수, 독거 이용자 수, 기초수급자 수, 공기청정기 대수, 자원봉사자 수]}, after: centres, unserved: '{measure}'}
  - name: hospitals-large-nearby-stations-dust
    domain: district
    cautious: true
    tools: search
    question:
      - '환자들이 마시는 공기를 취재합니다. 경기도에서 지금 입원할 수 있는 {kind.code} 가운데 병상이 {kind.beds}개 이상인 곳마다, 주소의 읍면동에서 가장 가까운 대기 측정소 세 곳을 고르겠습니다. 이렇게 고른 측정소는 겹치는 곳을 한 번만 세어 몇 곳이고, 그 측정소들의 {month|date} 초미세먼지 월평균을 단순 평균하면 얼마입니까?'
    english: 'I am reporting on the air that patients breathe. For each Gyeonggi hospital of the kind {kind.code} that can admit patients now and has {kind.beds} beds or more, pick the three air monitoring stations nearest to the eup, myeon or dong of its address. How many stations are picked, counting each only once, and what is the simple mean of their monthly mean ultrafine dust (PM2.5) for {month|date}?'
    glossary: {측정소: stations, 초미세먼지: mean ultrafine dust, 요양병원: ‘요양병원’ (long-term care hospital), 한방병원: ‘한방병원’ (Korean medicine hospital), 종합병원: ‘종합병원’ (general hospital)}
    slots:
      kind: [{code: 요양병원, beds: '230'}, {code: 요양병원, beds: '250'}, {code: 요양병원, beds: '270'}, {code: 요양병원, beds: '290'}, {code: 요양병원, beds: '310'}, {code: 종합병원, beds: '420'}, {code: 종합병원, beds: '460'}, {code: 종합병원, beds: '500'}, {code: 종합병원, beds: '550'}, {code: 종합병원, beds: '600'}, {code: 한방병원, beds: '170'}, {code: 한방병원, beds: '190'}, {code: 한방병원, beds: '210'}, {code: 한방병원, beds: '230'}]
      month: ['202512', '202601', '202602']
    steps:
      - {id: hospitals, call: list_hospitals}
      - {id: top, query: [hospitals], where: [[MEDINST_ASORTMT_NM, starts_with, '{kind.code}'], [BSN_STATE_NM, '=', 영업중], [SICKBD_CNT, '>=', '{kind.beds}']], select: [SIGUN_NM, REFINE_LOTNO_ADDR]}
      - {id: towns, call: find_tm_coordinates, args: {umdName: '{top.REFINE_LOTNO_ADDR|find:(\S+) \S+$}'}, each: top, most: 22}
      - {id: own, query: [towns], derive: {city: 'word(sggName, 1)'}, where: [[umdName, in, '{top.REFINE_LOTNO_ADDR|find:(\S+) \S+$}'], [city, in, '{top.SIGUN_NM}']], group_by: [sggName, umdName, tmX, tmY]}
      - {id: near, call: find_nearest_air_stations, args: {tmX: '{own.tmX}', tmY: '{own.tmY}'}, each: own, most: 22}
      - {id: months, call: list_air_monthly_means, args: {inqBginMm: '{month}', inqEndMm: '{month}'}}
      - {id: mean, query: [months], where: [[msrstnName, in, '{near.stationName}']], aggregate: [count, avg(pm25Value)]}
    require: [['{top.SIGUN_NM|join}', not_contains, 광주시], ['{top.#}', '>=', '9']]
    answer: {record: {측정소: {number: '{mean.count}', unit: 곳}, 초미세먼지: {number: '{mean.avg_pm25Value}', unit: ㎍/㎥, decimals: 2}}}
  - name: library-borough-villa-price-over-land
    domain: district
    cautious: true
    tools: search
    question:
      - '서울 {l.LBRRY_NAME|이/가} 있는 구에서 빌라를 사려는데 땅값에 비해 얼마나 비싸게 팔리는지 궁금해요. {year}년에 계약된 그 구의 연립다세대 매매가 합계는, 거래마다 토지면적에 그 필지의 그해 공시지가를 곱해 더한 금액의 몇 배인가요? 취소된 거래는 빼고요.'
    english: 'I want to buy a low-rise flat in the Seoul district where {l.LBRRY_NAME} is, and wonder how expensive they are relative to their land. For that district''s sales of row or multi-unit houses contracted in {year}, multiply each sale''s land area by its parcel''s official land price for that year and add these up. What multiple of that sum is the total price of those sales? Leave out cancelled sales.'
    english_reply: 'It is the one at ‘{l.ADRES|word:2} {l.ADRES|word:3}’.'
    slots:
      l: {from: search_seoul_libraries, namesakes: LBRRY_NAME}
      year: ['2024', '2025']
    steps:
      - {id: hits, call: search_seoul_libraries, args: {LBRRY_NAME: '{l.LBRRY_NAME}'}}
      - {id: library, query: [hits], where: [[ADRES, contains, '{l.ADRES|word:2} {l.ADRES|word:3}']], ask: '{l.ADRES|word:2} {l.ADRES|word:3}에 있는 곳이에요.'}
      - {id: sales, call: search_seoul_property_sales, args: {CGG_NM: '{library.CODE_VALUE}', BLDG_USG: 연립다세대}}
      - {id: deals, query: [sales], where: [[CTRT_DAY, starts_with, '{year}'], [RTRCN_DAY, '=', '']], select: [STDG_CD, MNO, SNO, THING_AMT, LAND_AREA]}
      - {id: land, call: search_seoul_land_prices, args: {SIGUNGU_NM: '{library.CODE_VALUE}', YEAR: '{year}'}}
      - {id: sums, query: [deals], join: {results: [land], 'on': MNO, to: BONBEON}, derive: {worth: LAND_AREA * JIGA, gap: abs(SNO - BUBEON) + abs(STDG_CD - BJDONG_CD)}, where: [[gap, '=', '0']], aggregate: [count, sum(THING_AMT), sum(worth)]}
      - {id: times, calculate: '10000 * {sums.sum_THING_AMT} / {sums.sum_worth}'}
    require: [['{sums.count}', '=', '{deals.#}']]
    answer: {number: '{times}', unit: 배, decimals: 3}
    traps:
      - {kind: unit, steps: [{id: times, calculate: '{sums.sum_THING_AMT} / {sums.sum_worth}'}]}
  - name: night-clinic-pharmacies-without-local-currency
    domain: district
    cautious: true
    tools: search
    question:
      - '경기도에서 늦게 아이 진료를 받고 같은 건물에서 약까지 지을 수 있는 곳을 정리하고 있어요. 소아 야간진료 기관과 지번 주소가 같고 {day} 종료 시각이 {clock}이거나 더 늦은 약국은 모두 몇 곳이고, 그중 경기지역화폐 가맹점이 아닌 약국은 어디어디인가요?'
    english: 'I am listing places in Gyeonggi where a child can see a doctor late and get the medicine in the same building. How many pharmacies in all have the same lot address as a hospital or clinic that treats children at night and a {day} closing time of {clock} or later, and which of them are not Gyeonggi local currency merchants?'
    glossary: {약국: pharmacies, 가맹점이 아닌 약국: non-merchant pharmacies, 월요일: Monday, 화요일: Tuesday, 수요일: Wednesday, 목요일: Thursday, 금요일: Friday, 토요일: Saturday}
    slots:
      visit: [{day: 월요일, clock: '18:20'}, {day: 월요일, clock: '18:30'}, {day: 월요일, clock: '18:40'}, {day: 월요일, clock: '19:00'}, {day: 월요일, clock: '19:30'}, {day: 화요일, clock: '18:20'}, {day: 화요일, clock: '18:30'}, {day: 화요일, clock: '18:40'}, {day: 화요일, clock: '19:00'}, {day: 화요일, clock: '19:30'}, {day: 수요일, clock: '18:20'}, {day: 수요일, clock: '18:30'}, {day: 수요일, clock: '18:40'}, {day: 수요일, clock: '19:00'}, {day: 수요일, clock: '19:30'}, {day: 목요일, clock: '18:20'}, {day: 목요일, clock: '18:30'}, {day: 목요일, clock: '18:40'}, {day: 목요일, clock: '19:00'}, {day: 목요일, clock: '19:30'}, {day: 금요일, clock: '18:20'}, {day: 금요일, clock: '18:30'}, {day: 금요일, clock: '18:40'}, {day: 금요일, clock: '19:00'}, {day: 금요일, clock: '19:30'}, {day: 토요일, clock: '14:00'}, {day: 토요일, clock: '14:30'}, {day: 토요일, clock: '15:00'}, {day: 토요일, clock: '15:30'}, {day: 토요일, clock: '16:00'}, {day: 토요일, clock: '16:30'}, {day: 토요일, clock: '17:00'}]
      day: ['{visit.day}']
      clock: ['{visit.clock}']
    steps:
      - {id: clinics, call: list_child_night_clinics}
      - {id: hours, call: search_pharmacy_hours}
      - {id: late, when: ['{day}', '=', 월요일], query: [hours], join: {results: [clinics], 'on': REFINE_LOTNO_ADDR}, where: [[MON_END_TREAT_TM, '>=', '{clock}']], group_by: [INST_NM, SIGUN_NM, REPRSNT_TELNO, REFINE_WGS84_LAT]}
      - {id: late, when: ['{day}', '=', 수요일], query: [hours], join: {results: [clinics], 'on': REFINE_LOTNO_ADDR}, where: [[WED_END_TREAT_TM, '>=', '{clock}']], group_by: [INST_NM, SIGUN_NM, REPRSNT_TELNO, REFINE_WGS84_LAT]}
      - {id: late, when: ['{day}', '=', 금요일], query: [hours], join: {results: [clinics], 'on': REFINE_LOTNO_ADDR}, where: [[FRI_END_TREAT_TM, '>=', '{clock}']], group_by: [INST_NM, SIGUN_NM, REPRSNT_TELNO, REFINE_WGS84_LAT]}
      - {id: late, when: ['{day}', '=', 화요일], query: [hours], join: {results: [clinics], 'on': REFINE_LOTNO_ADDR}, where: [[TUES_END_TREAT_TM, '>=', '{clock}']], group_by: [INST_NM, SIGUN_NM, REPRSNT_TELNO, REFINE_WGS84_LAT]}
      - {id: late, when: ['{day}', '=', 목요일], query: [hours], join: {results: [clinics], 'on': REFINE_LOTNO_ADDR}, where: [[THUR_END_TREAT_TM, '>=', '{clock}']], group_by: [INST_NM, SIGUN_NM, REPRSNT_TELNO, REFINE_WGS84_LAT]}
      - {id: late, when: ['{day}', '=', 토요일], query: [hours], join: {results: [clinics], 'on': REFINE_LOTNO_ADDR}, where: [[SAT_END_TREAT_TM, '>=', '{clock}']], group_by: [INST_NM, SIGUN_NM, REPRSNT_TELNO, REFINE_WGS84_LAT]}
      - {id: shops, call: search_local_currency_merchants, args: {CMPNM_NM: '{late.INST_NM}'}, each: late, most: 30}
      - {id: members, query: [shops], join: {results: [late], 'on': CMPNM_NM, to: INST_NM}, derive: {apart: 10000000 * abs(REFINE_WGS84_LAT - REFINE_WGS84_LAT_2)}, where: [[CMPNM_NM, contains, 약국], [apart, '=', '0']], select: [REPRSNT_TELNO]}
      - {id: others, query: [late], join: {results: [members], 'on': REPRSNT_TELNO, keep: unmatched}}
    answer: {record: {약국: {number: '{late.#}', unit: 곳}, 가맹점이 아닌 약국: {set: '{others.INST_NM}'}}}
  - name: nursing-hospital-sunday-bus-interval
    domain: district
    cautious: true
    tools: search
    question:
      - '아버지가 {city} {h.BIZPLC_NM}에 입원하셔서 일요일마다 버스로 찾아뵈려고 해요. 병원에서 500m 안의 정류소에 서는 시내버스는 모두 몇 개 노선이고, 그 노선들의 일요일 배차 간격은 평균 몇 분인가요?'
    english: 'My father has been admitted to {h.BIZPLC_NM} in {city|quote}, and I plan to visit him by bus every Sunday. How many city bus routes in all serve the stops within 500 m of the hospital, and what is the mean Sunday headway of those routes?'
    glossary: {노선: routes, 평균 배차 간격: mean headway}
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
      h: {from: list_hospitals, args: {SIGUN_NM: '{city}'}, where: [[BSN_STATE_NM, '=', 영업중], [MEDINST_ASORTMT_NM, contains, 요양병원]]}
    steps:
      - {id: hospitals, call: list_hospitals, args: {SIGUN_NM: '{city}'}}
      - {id: nursing, query: [hospitals], where: [[BIZPLC_NM, '=', '{h.BIZPLC_NM}']]}
      - {id: stops, call: find_city_bus_stops_nearby, args: {gpsLati: '{nursing.REFINE_WGS84_LAT}', gpsLong: '{nursing.REFINE_WGS84_LOGT}'}}
      - {id: calling, call: list_city_bus_routes_at_stop, args: {cityCode: '{stops.citycode}', nodeid: '{stops.nodeid}'}, each: stops, most: 14}
      - {id: routes, call: get_city_bus_route, args: {cityCode: '{stops.citycode}', routeId: '{calling.routeid}'}, each: calling, most: 12}
      - {id: mean, query: [routes], aggregate: [count, avg(intervalsuntime)]}
    answer: {record: {노선: {number: '{mean.count}', unit: 개}, 평균 배차 간격: {number: '{mean.avg_intervalsuntime}', unit: 분, decimals: 1}}}
  - name: ordinances-two-cities-grant-table
    domain: district
    cautious: true
    tools: search
    question:
      - '{city|과/와} {home}의 보조금 조례를 비교하려고 합니다. 두 시의 현행 조례 가운데 공포일이 {year}년 1월 1일 이후인 것마다 조례 이름과 한 곳당 연간 지원금 한도(만 원 단위의 숫자)를 {table|quote} 표에 저장해 주십시오.'
    english: 'I want to compare the subsidy ordinances of {city|quote} and {home|quote}. For each current ordinance of the two cities that was promulgated on or after January 1, {year}, save the ordinance''s name and its yearly grant limit per recipient (as a number in units of 10,000 won) in the table {table|quote}.'
    slots:
      home: [양주시]
      city: [고양시, 부천시, 성남시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 구리시, 안성시, 포천시, 동두천시]
      year: ['2023', '2024', '2025']
      table: [보조금 조례 비교, 지원금 한도]
    steps:
      - {id: theirs, call: search_ordinances, args: {query: '{city}'}}
      - {id: ours, call: search_ordinances, args: {query: '{home}'}}
      - {id: recent, query: [theirs, ours], where: [[자치법규명, contains, 조례], [지자체기관명, in, ['경기도 {city}', '경기도 {home}']], [공포일자, '>=', '{year|year_start}']], select: [자치법규일련번호]}
      - {id: texts, call: get_ordinance, args: {MST: '{recent.자치법규일련번호}'}, each: recent, most: 16}
      - {id: grants, query: [texts], where: [[조제목, '=', 지원 금액]], select: [자치법규명, 조내용]}
      - {id: save, args: {name: '{table}', rows: ['{grants.자치법규명}', '{grants.조내용|find:([\d,]+)만원}']}, write: save_table}
    require: [['{recent.#}', '>=', '6']]
    traps:
      - {kind: near_name, steps: [{where: [[공포일자, '>=', '{year|year_start}']], select: [자치법규일련번호], id: recent, query: [theirs, ours]}, {id: texts, call: get_ordinance, args: {MST: '{recent.자치법규일련번호}'}, each: recent, most: 30}]}
  - name: restaurant-oldest-in-city-bus-routes
    domain: district
    cautious: true
    tools: search
    question:
      - '{city}에서 지금 영업 중인 {kind} 일반음식점 중에 인허가일이 제일 오래된 노포를 버스로 찾아가려고. 그 가게 이름이랑, 가게에서 500m 안 정류소에 서는 시내버스 노선 번호를 전부 알려 줘.'
    english: 'Of the general restaurants of the type {kind} now in business in {city|quote}, I want to take a bus to the one with the earliest licence date. Tell me its name and the numbers of all the city bus routes that serve a stop within 500 m of it.'
    glossary: {가게: restaurant, 노선 번호: route numbers, 한식: ‘한식’ (Korean food), 중국식: ‘중국식’ (Chinese food), 분식: ‘분식’ (snack food), 일식: ‘일식’ (Japanese food), 경양식: ‘경양식’ (casual Western food)}
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
      kind: [한식, 중국식, 분식, 일식, 경양식]
    steps:
      - {id: licences, call: list_restaurant_licences, args: {SIGUN_NM: '{city}'}}
      - {id: oldest, query: [licences], where: [[SIGUN_NM, '=', '{city}'], [BIZCOND_DIV_NM_INFO, '=', '{kind}'], [BSN_STATE_NM, '=', 영업]], sort: [LICENSG_DE], limit: 1}
      - {id: stops, call: find_city_bus_stops_nearby, args: {gpsLati: '{oldest.REFINE_WGS84_LAT}', gpsLong: '{oldest.REFINE_WGS84_LOGT}'}}
      - {id: calling, call: list_city_bus_routes_at_stop, args: {cityCode: '{stops.citycode}', nodeid: '{stops.nodeid}'}, each: stops, most: 24}
    answer: {record: {가게: {name: '{oldest.BIZPLC_NM}'}, 노선 번호: {set: '{calling.routeno}', of: code}}}
    traps:
      - {kind: ignored_filter, steps: [{where: [[BIZCOND_DIV_NM_INFO, '=', '{kind}'], [BSN_STATE_NM, '=', 영업]], sort: [LICENSG_DE], limit: 1, id: oldest, query: [licences]}]}
  - name: school-borough-class-hours-dust-week
    domain: district
    cautious: true
    tools: search
    question:
      - '서울 {s.SCHUL_NM}의 야외 체육 수업을 실내로 옮길지 검토 중입니다. 서울시가 내는 자치구별 대기 자료로 볼 때, {day|date}부터 닷새 동안 학교가 있는 구의 {hours.first}시와 {hours.second}시 미세먼지 농도는 평균 얼마였습니까? 0으로 적힌 값은 측정되지 않은 것이니 빼고, 그렇게 빠진 값이 몇 개인지도 알려 주십시오.'
    english: 'We are considering moving the outdoor PE classes of {s.SCHUL_NM} in Seoul indoors. Going by the district air data that the city of Seoul publishes, what was the mean fine dust (PM10) concentration at {hours.first}:00 and {hours.second}:00 in the school''s district over the five days starting on {day|date}? Values recorded as 0 were not measured, so leave them out, and tell me how many values were left out that way.'
    glossary: {평균 농도: mean concentration, 빠진 값: values left out}
    slots:
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: B10, SCHUL_KND_SC_NM: 고등학교}}
      day: ['20260309']
      hours: [{first: '10', second: '11'}, {first: '11', second: '12'}, {first: '13', second: '14'}, {first: '14', second: '15'}, {first: '15', second: '16'}]
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: B10, SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: first0, call: get_seoul_hourly_air, args: {MSRMT_DT: '{day}{hours.first}00', MSRSTN_NM: '{school.ORG_RDNMA|word:2}'}}
      - {id: second0, call: get_seoul_hourly_air, args: {MSRMT_DT: '{day}{hours.second}00', MSRSTN_NM: '{school.ORG_RDNMA|word:2}'}}
      - {id: first1, call: get_seoul_hourly_air, args: {MSRMT_DT: '{day|days:1}{hours.first}00', MSRSTN_NM: '{school.ORG_RDNMA|word:2}'}}
      - {id: second1, call: get_seoul_hourly_air, args: {MSRMT_DT: '{day|days:1}{hours.second}00', MSRSTN_NM: '{school.ORG_RDNMA|word:2}'}}
      - {id: first2, call: get_seoul_hourly_air, args: {MSRMT_DT: '{day|days:2}{hours.first}00', MSRSTN_NM: '{school.ORG_RDNMA|word:2}'}}
      - {id: second2, call: get_seoul_hourly_air, args: {MSRMT_DT: '{day|days:2}{hours.second}00', MSRSTN_NM: '{school.ORG_RDNMA|word:2}'}}
      - {id: first3, call: get_seoul_hourly_air, args: {MSRMT_DT: '{day|days:3}{hours.first}00', MSRSTN_NM: '{school.ORG_RDNMA|word:2}'}}
      - {id: second3, call: get_seoul_hourly_air, args: {MSRMT_DT: '{day|days:3}{hours.second}00', MSRSTN_NM: '{school.ORG_RDNMA|word:2}'}}
      - {id: first4, call: get_seoul_hourly_air, args: {MSRMT_DT: '{day|days:4}{hours.first}00', MSRSTN_NM: '{school.ORG_RDNMA|word:2}'}}
      - {id: second4, call: get_seoul_hourly_air, args: {MSRMT_DT: '{day|days:4}{hours.second}00', MSRSTN_NM: '{school.ORG_RDNMA|word:2}'}}
      - {id: week, query: [first0, second0, first1, second1, first2, second2, first3, second3, first4, second4], select: [MSRMT_DT, PM]}
      - {id: missing, query: [week], where: [[PM, '=', '0']], aggregate: [count]}
      - {id: mean, query: [week], where: [[PM, '>', '0']], aggregate: [avg(PM)]}
    answer: {record: {평균 농도: {number: '{mean.avg_PM}', unit: ㎍/㎥, decimals: 1}, 빠진 값: {number: '{missing.count}', unit: 개}}}
    traps:
      - {kind: near_twin, steps: [{id: readings, call: list_air_station_readings, args: {stationName: '{school.ORG_RDNMA|word:2}', dataTerm: MONTH}}, {derive: {PM: pm10Value * 1, hour: 'left(word(dataTime, 2), 2)'}, where: [[dataTime, '>=', '{day}'], [dataTime, <=, '{day|days:4}'], [hour, in, ['{hours.first}', '{hours.second}']]], aggregate: [count, avg(PM)], id: mean, query: [readings]}]}
  - name: school-borough-jeonse-against-last-sale
    domain: district
    cautious: true
    tools: search
    question:
      - '서울 {s.SCHUL_NM|이/가} 있는 구의 깡통전세 위험을 따져 보려고 합니다. 그 구에서 {half.first|date}부터 {half.last|date}까지 계약된 아파트 전세(갱신 포함)마다, 같은 단지·같은 면적의 매매(입주권 포함) 가운데 전세 계약일 전날까지의 가장 최근 것(같은 날 여러 건이면 그 평균)을 시세로 삼겠습니다. 이렇게 시세를 구할 수 있는 전세는 몇 건이고, 그 전세들의 시세에서 보증금을 뺀 금액을 모두 더하면 얼마입니까?'
    english: 'I want to gauge the risk of underwater jeonse deposits in the Seoul district where {s.SCHUL_NM} is. For each apartment jeonse contract (renewals included) signed in that district from {half.first|date} to {half.last|date}, take as its market price the most recent sale (occupancy rights included) of the same complex and the same floor area up to the day before the jeonse contract date (the mean, if there are several on that day). How many jeonse contracts can be given a market price this way, and what is the sum over them of market price minus deposit?'
    glossary: {전세: jeonse contracts, 차액 합계: sum of differences}
    slots:
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: B10, SCHUL_KND_SC_NM: 중학교}}
      half: [{first: '20250101', last: '20250630'}, {first: '20250701', last: '20251231'}, {first: '20250101', last: '20251231'}]
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: B10, SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: sales, call: search_seoul_property_sales, args: {CGG_NM: '{school.ORG_RDNMA|word:2}', BLDG_USG: 아파트}}
      - {id: rents, call: search_seoul_property_rents, args: {CGG_NM: '{school.ORG_RDNMA|word:2}', BLDG_USG: 아파트}}
      - {id: sold, query: [sales], derive: {flat: ((STDG_CD * 1000 + MNO) * 100 + SNO) * 100000 + ARCH_AREA * 100}, where: [[RTRCN_DAY, '=', '']], select: [flat, CTRT_DAY, THING_AMT]}
      - {id: leases, query: [rents], derive: {flat: ((STDG_CD * 1000 + MNO) * 100 + SNO) * 100000 + RENT_AREA * 100}, where: [[RENT_SE, '=', 전세], [CTRT_DAY, '>=', '{half.first}'], [CTRT_DAY, <=, '{half.last}']], select: [flat, FLR, CTRT_DAY, GRFE]}
      - {id: latest, query: [leases], join: {results: [sold], 'on': flat}, derive: {since: 'max(days(CTRT_DAY_2, CTRT_DAY), 0)'}, where: [[since, '>', '0']], group_by: [flat, FLR, CTRT_DAY, GRFE], aggregate: [max(CTRT_DAY_2)]}
      - {id: valued, query: [latest], join: {results: [sold], 'on': flat}, derive: {apart: 'days(max_CTRT_DAY_2, CTRT_DAY_2)', margin: THING_AMT - GRFE}, where: [[apart, '=', '0']], group_by: [flat, FLR, CTRT_DAY, GRFE], aggregate: [avg(margin)]}
      - {id: total, query: [valued], aggregate: [count, sum(avg_margin)]}
    require: [['{total.count}', '>=', '15']]
    answer: {record: {전세: {number: '{total.count}', unit: 건}, 차액 합계: {number: '{total.sum_avg_margin}', unit: 만 원, decimals: 0}}}
  - name: school-namesake-bad-air-days
    domain: district
    cautious: true
    tools: search
    question:
      - '경기도 {s.SCHUL_NM} 학부모인데 공기청정기 예산을 건의하려고요. 학교 주소의 읍면동에서 가장 가까운 대기 측정소 세 곳을 기준으로, {first|date}부터 {last|date}까지 초미세먼지 일평균이 한 곳이라도 {limit}㎍/㎥를 넘은 날과 세 곳 모두 넘은 날은 각각 며칠인가요?'
    english: 'I am a parent at {s.SCHUL_NM} in Gyeonggi and want to propose a budget for air purifiers. Take the three air monitoring stations nearest to the eup, myeon or dong of the school''s address. From {first|date} to {last|date}, on how many days did the daily mean ultrafine dust (PM2.5) exceed {limit} ㎍/㎥ at one or more of them, and on how many days at all three?'
    english_reply: 'It is the school in {s.ORG_RDNMA|word:2}.'
    glossary: {한 곳이라도 넘은 날: days at one or more, 세 곳 모두 넘은 날: days at all three}
    slots:
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: J10}, namesakes: SCHUL_NM}
      first: ['20251201', '20251215', '20260101']
      last: ['20260228', '20260315']
      limit: ['25', '30']
    steps:
      - {id: hits, call: search_schools, args: {ATPT_OFCDC_SC_CODE: J10, SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: school, query: [hits], where: [[ORG_RDNMA, contains, '{s.ORG_RDNMA|word:2}']], ask: '{s.ORG_RDNMA|word:2}에 있는 학교예요.'}
      - {id: towns, call: find_tm_coordinates, args: {umdName: '{school.ORG_RDNDA|find:[가-힣0-9]+}'}}
      - {id: town, query: [towns], where: [[umdName, '=', '{school.ORG_RDNDA|find:[가-힣0-9]+}'], [sidoName, '=', 경기도], [sggName, starts_with, '{school.ORG_RDNMA|word:2}']]}
      - {id: near, call: find_nearest_air_stations, args: {tmX: '{town.tmX}', tmY: '{town.tmY}'}}
      - {id: days, call: list_air_daily_means, args: {inqBginDt: '{first}', inqEndDt: '{last}', msrstnName: '{near.stationName}'}, each: near}
      - {id: bad, query: [days], where: [[pm25Value, '>', '{limit}']], group_by: [msurDt], aggregate: [count]}
      - {id: everywhere, query: [bad], where: [[count, '=', '{near.#}']]}
    answer: {record: {한 곳이라도 넘은 날: {number: '{bad.#}', unit: 일}, 세 곳 모두 넘은 날: {number: '{everywhere.#}', unit: 일}}}
  - name: school-reunion-restaurants-local-currency
    domain: district
    cautious: true
    tools: search
    question:
      - '경기도 {s.SCHUL_NM} 동창회를 학교가 있는 시에서 열고 지역화폐로 계산하려고 해요. 그 시에서 영업 중인 {kind} 일반음식점 가운데 면적이 가장 넓은 열 곳 중, 바로 그 가게가 경기지역화폐 가맹점인 곳은 어디어디인가요?'
    english: 'We plan to hold a reunion of {s.SCHUL_NM} in Gyeonggi in the city where the school is, and to pay in local currency. Of the ten largest by area among the general restaurants of the type {kind} in business in that city, which ones are themselves Gyeonggi local currency merchants?'
    glossary: {한식: ‘한식’ (Korean food), 중국식: ‘중국식’ (Chinese food), 호프/통닭: ‘호프/통닭’ (beer and chicken)}
    slots:
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: J10, SCHUL_KND_SC_NM: 고등학교}, where: [[ORG_RDNMA, contains, '시 ']]}
      kind: [한식, 중국식, 호프/통닭]
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: J10, SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: licences, call: list_restaurant_licences, args: {SIGUN_NM: '{school.ORG_RDNMA|word:2}'}}
      - {id: open, query: [licences], where: [[SIGUN_NM, '=', '{school.ORG_RDNMA|word:2}'], [BIZCOND_DIV_NM_INFO, '=', '{kind}'], [BSN_STATE_NM, '=', 영업]], select: [BIZPLC_NM, SIGUN_NM, LOCPLC_AR_INFO, REFINE_LOTNO_ADDR]}
      - {id: top, query: [open], sort: [-LOCPLC_AR_INFO], limit: 10}
      - {id: shops, call: search_local_currency_merchants, args: {SIGUN_NM: '{top.SIGUN_NM}', CMPNM_NM: '{top.BIZPLC_NM}'}, each: top, most: 10}
      - {id: members, query: [shops], join: {results: [top], 'on': REFINE_LOTNO_ADDR}, where: [[CMPNM_NM, in, '{top.BIZPLC_NM}']], group_by: [BIZPLC_NM]}
    require: [['{open.#}', '>', '14'], ['{members.#}', <, '10'], ['{members.#}', <=, '{shops.#}']]
    answer: {set: '{members.BIZPLC_NM}'}
    traps:
      - {kind: ignored_filter, steps: [{where: [[BIZCOND_DIV_NM_INFO, '=', '{kind}'], [BSN_STATE_NM, '=', 영업]], select: [BIZPLC_NM, SIGUN_NM, LOCPLC_AR_INFO, REFINE_LOTNO_ADDR], id: open, query: [licences]}]}
  - name: school-town-complex-price-rise-and-land
    domain: district
    cautious: true
    tools: search
    question:
      - '아이가 다닐 서울 {s.SCHUL_NM|과/와} 같은 동에 있는 아파트 단지 {b.BLDG_NM|quote|을/를} 사려고 합니다. 이 단지의 건물면적 ㎡당 매매가(거래금액 합계 ÷ 면적 합계, 취소분만 제외)는 2024년 계약분보다 2025년 계약분이 몇 % 올랐고, 2025년 값은 그 필지의 같은 해 ㎡당 공시지가보다 얼마나 높습니까?'
    english: 'I plan to buy in the apartment complex {b.BLDG_NM|quote}, which is in the same dong as {s.SCHUL_NM}, the Seoul school my child will attend. By what percentage did this complex''s sale price per ㎡ of building area (total price divided by total area, leaving out only cancelled sales) rise from the contracts of 2024 to those of 2025, and by how much does the 2025 figure exceed its parcel''s official land price per ㎡ for the same year?'
    glossary: {상승률: rise, 공시지가와의 차이: excess over land price}
    slots:
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: B10, SCHUL_KND_SC_NM: 중학교}}
      b: {from: search_seoul_property_sales, args: {CGG_NM: '{s.ORG_RDNMA|word:2}', BLDG_USG: 아파트}, where: [[STDG_NM, '=', '{s.ORG_RDNDA|find:[가-힣0-9]+}']]}
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: B10, SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: sales, call: search_seoul_property_sales, args: {CGG_NM: '{school.ORG_RDNMA|word:2}', BLDG_NM: '{b.BLDG_NM}'}}
      - {id: lot, query: [sales], where: [[STDG_NM, '=', '{school.ORG_RDNDA|find:[가-힣0-9]+}']], group_by: [CGG_NM, STDG_NM, MNO, SNO]}
      - {id: years, query: [sales], derive: {year: 'left(CTRT_DAY, 4)'}, where: [[STDG_NM, '=', '{lot.STDG_NM}'], [RTRCN_DAY, '=', '']], group_by: [year], aggregate: [sum(THING_AMT), sum(ARCH_AREA)]}
      - {id: before, query: [years], where: [[year, '=', '2024']]}
      - {id: after, query: [years], where: [[year, '=', '2025']]}
      - {id: land, call: search_seoul_land_prices, args: {SIGUNGU_NM: '{lot.CGG_NM}', BJDONG_NM: '{lot.STDG_NM}', BONBEON: '{lot.MNO}', BUBEON: '{lot.SNO}', YEAR: '2025'}}
      - {id: rise, calculate: '100 * ({after.sum_THING_AMT} / {after.sum_ARCH_AREA} / ({before.sum_THING_AMT} / {before.sum_ARCH_AREA}) - 1)'}
      - {id: gap, calculate: '{after.sum_THING_AMT} / {after.sum_ARCH_AREA} - {land.JIGA} / 10000'}
    require: [['{rise}', '>', '0'], ['{gap}', '>', '0']]
    answer: {record: {상승률: {number: '{rise}', unit: '%', decimals: 1}, 공시지가와의 차이: {number: '{gap}', unit: 만 원, decimals: 0}}}
    traps:
      - {kind: unit, steps: [{id: gap, calculate: '{after.sum_THING_AMT} / {after.sum_ARCH_AREA} - {land.JIGA}'}]}
    decline: {slots: {b: {where: [[CGG_NM, '!=', '{s.ORG_RDNMA|word:2}']], from: search_seoul_property_sales, args: {RCPT_YR: '2026', BLDG_USG: 아파트}}}, after: sales, also: [search_seoul_property_rents]}
  - name: schools-two-cities-station-dust
    domain: district
    cautious: true
    tools: search
    question:
      - '경기도 {a.SCHUL_NM|과/와} {b.SCHUL_NM} 중 어디로 전근을 신청할지 고민이야. 각 학교가 있는 시의 모든 대기 측정소에서 잰 {month|date} 미세먼지 월평균을 시별로 단순 평균하면 각각 얼마야?'
    english: 'I cannot decide whether to ask for a transfer to {a.SCHUL_NM} or to {b.SCHUL_NM}, both in Gyeonggi. For each school''s city, what is the simple mean of the monthly mean fine dust (PM10) for {month|date} at all the air monitoring stations in that city?'
    glossary: {첫째 학교 쪽: city of first school, 둘째 학교 쪽: city of second school}
    slots:
      a: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: J10}, where: [[ORG_RDNMA, not_contains, 양주시], [ORG_RDNMA, contains, '시 ']]}
      b: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: J10}, where: [[ORG_RDNMA, starts_with, 경기도 양주시]]}
      month: ['202512', '202601', '202602']
    steps:
      - {id: one, call: search_schools, args: {ATPT_OFCDC_SC_CODE: J10, SCHUL_NM: '{a.SCHUL_NM}'}}
      - {id: two, call: search_schools, args: {ATPT_OFCDC_SC_CODE: J10, SCHUL_NM: '{b.SCHUL_NM}'}}
      - {id: found1, call: search_air_stations, args: {addr: '{one.ORG_RDNMA|word:2}'}}
      - {id: found2, call: search_air_stations, args: {addr: '{two.ORG_RDNMA|word:2}'}}
      - {id: local1, query: [found1], where: [[addr, starts_with, '경기 {one.ORG_RDNMA|word:2}']]}
      - {id: local2, query: [found2], where: [[addr, starts_with, '경기 {two.ORG_RDNMA|word:2}']]}
      - {id: months1, call: list_air_monthly_means, args: {inqBginMm: '{month}', inqEndMm: '{month}', msrstnName: '{local1.stationName}'}, each: local1}
      - {id: months2, call: list_air_monthly_means, args: {inqBginMm: '{month}', inqEndMm: '{month}', msrstnName: '{local2.stationName}'}, each: local2, most: 8}
      - {id: mean1, query: [months1], aggregate: [avg(pm10Value)]}
      - {id: mean2, query: [months2], aggregate: [avg(pm10Value)]}
    answer: {record: {첫째 학교 쪽: {number: '{mean1.avg_pm10Value}', unit: ㎍/㎥, decimals: 1}, 둘째 학교 쪽: {number: '{mean2.avg_pm10Value}', unit: ㎍/㎥, decimals: 1}}}
    traps:
      - {kind: near_name, steps: [{select: [stationName], id: local2, query: [found2]}]}
  - name: town-good-price-item-mean
    domain: district
    cautious: true
    tools: search
    question:
      - '서울 {town}에 가게를 내면서 값을 정하려고요. 그 동네 착한가격업소 가운데 {item.name|을/를} 파는 곳은 몇 곳이고, 가격은 평균 얼마인가요?'
    english: 'I am opening a place in {town|quote}, Seoul, and need to set my prices. How many Good Price shops in that neighbourhood sell {item.name}, and what is its mean price there?'
    glossary: {업소: shops, 평균 가격: mean price, 김치찌개: ‘김치찌개’ (kimchi stew), 된장찌개: ‘된장찌개’ (soybean paste stew), 백반: ‘백반’ (set meal), 비빔밥: ‘비빔밥’ (bibimbap), 칼국수: ‘칼국수’ (knife-cut noodles)}
    slots:
      town: [목동, 정동, 초동, 대방동, 도림동]
      item: [{name: 김치찌개, code: '001'}, {name: 된장찌개, code: '001'}, {name: 백반, code: '001'}, {name: 비빔밥, code: '001'}, {name: 칼국수, code: '001'}]
    steps:
      - {id: shops, call: list_seoul_good_price_shops, args: {INDUTY_CODE_SE: '001'}}
      - {id: local, query: [shops], where: [[SH_ADDR, contains, '({town})']], select: [SH_ID]}
      - {id: items, call: list_seoul_good_price_items, args: {SH_ID: '{local.SH_ID}'}, each: local, most: 30}
      - {id: price, query: [items], where: [[IM_NAME, '=', '{item.name}']], aggregate: [count, avg(IM_PRICE)]}
    require: [['{price.count}', '>=', '2']]
    answer: {record: {업소: {number: '{price.count}', unit: 곳}, 평균 가격: {number: '{price.avg_IM_PRICE}', unit: 원, decimals: 0}}}
    traps:
      - {kind: near_name, steps: [{id: items, call: list_seoul_good_price_items}, {where: [[SH_ADDR, contains, '{town}'], [IM_NAME, '=', '{item.name}']], aggregate: [count, avg(IM_PRICE)], id: price, query: [items]}]}
  - name: town-namesake-stray-animals-share
    domain: district
    cautious: true
    tools: search
    question:
      - '경기도 {town}에서 동물 보호 활동을 하고 있어요. {since|date}부터 {until|date}까지 보호소에 접수된 유기동물 가운데 이 동네에서 발견된 {kind|은/는} 몇 마리이고, 그중 입양된 것은 몇 마리인가요?'
    english: 'I do animal welfare work in {town|quote}, Gyeonggi. Of the stray animals received by shelters from {since|date} to {until|date}, how many were {kind} found in this neighbourhood, and how many of those were adopted?'
    english_reply: 'It is the neighbourhood in {city|quote}.'
    glossary: {발견: found, 입양: adopted, 개: dogs}
    slots:
      town: [장지동]
      city: [화성시, 광주시]
      since: ['20250101', '20250201', '20250301', '20250401', '20250501', '20250601', '20250701']
      until: ['20251231', '20260131', '20260228']
      kind: [개]
    steps:
      - {id: places, call: search_legal_dong_codes, args: {locatadd_nm: '{town}'}}
      - {id: named, query: [places], where: [[locatadd_nm, starts_with, 경기도]]}
      - {id: place, query: [named], where: [[locatadd_nm, contains, '{city}']], ask: '{city}에 있는 동네예요.'}
      - {id: animals, call: search_stray_animals, args: {SIGUN_CD: '{place.region_cd|left:5}'}}
      - {id: found, query: [animals], where: [[DISCVRY_PLC_INFO, starts_with, '{town}'], [RECEPT_DE, '>=', '{since}'], [RECEPT_DE, <=, '{until}'], [SPECIES_NM, starts_with, '[{kind}]']]}
      - {id: adopted, query: [found], where: [[STATE_NM, contains, 입양]], aggregate: [count]}
    answer: {record: {발견: {number: '{found.#}', unit: 마리}, 입양: {number: '{adopted.count}', unit: 마리}}}
