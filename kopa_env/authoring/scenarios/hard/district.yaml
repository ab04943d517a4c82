# The hard benchmark: district. Model-written.
format: 1
scenarios:
  - name: area-libraries-open-per-elector
    domain: district
    cautious: true
    tools: search
    question:
      - '서울 {area}에서 공휴일이 아닌 {day.label}에 실제로 문을 여는 도서관은 {year}년 대통령 선거의 선거인 수로 따져 10만 명당 몇 곳이고, 권역 안에서 이 수준에 못 미치는 구는 어디어디입니까? 작은도서관과 문고도 포함하며, 권역은 서울시 대기질 자료의 구분을 따릅니다.'
    english: 'In Seoul''s {area}, as its air data divide the city, how many libraries of any kind are really open on an ordinary {day.label} per 100,000 electors of the {year} presidential election, and which of its boroughs fall short of that?'
    slots:
      area: [동북권, 서남권, 동남권, 서북권, 도심권]
      day: [{label: 월요일, key: 월요일}, {label: 금요일, key: 금요일}, {label: 토요일, key: 토}]
      year: ['2022', '2025']
    steps:
      - {id: air, call: list_seoul_air_by_area}
      - {id: boroughs, query: [air], where: [[SAREA_NM, '=', '{area}']], select: [MSRSTN_NM]}
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '{year}'], [sgName, '=', 대통령선거]]}
      - {id: voters, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: 서울특별시, wiwName: '{boroughs.MSRSTN_NM}'}, each: boroughs, most: 8}
      - {id: libraries, call: search_seoul_libraries}
      - {id: open, query: [libraries], where: [[FDRM_CLOSE_DATE, not_contains, '{day.label|left:1}'], [FDRM_CLOSE_DATE, not_contains, 휴관중]], group_by: [CODE_VALUE], aggregate: [count]}
      - {id: both, query: [voters], join: {results: [open], 'on': wiwName, to: CODE_VALUE}, derive: {rate: 100000 * count / totSunsu}, select: [wiwName, count, totSunsu, rate]}
      - {id: sums, query: [both], aggregate: [sum(count), sum(totSunsu)]}
      - {id: rate, calculate: '100000 * {sums.sum_count} / {sums.sum_totSunsu}'}
      - {id: short, query: [both], where: [[rate, <, '{rate}']]}
    answer: {record: {10만 명당 도서관: {number: '{rate}', unit: 곳, decimals: 2}, 못 미치는 구: {set: '{short.wiwName}'}}}
  - name: boroughs-large-sunday-pharmacies
    domain: district
    cautious: true
    tools: search
    question:
      - '{year}년 대통령 선거 때 선거인 수가 {least|korean} 명 이상이던 서울 자치구들은 휴일에 약 사기가 얼마나 어려운지 보고 있어. 일요일 종료 시각이 {hour}시이거나 더 늦은 약국은 그 구들을 통틀어 선거인 10만 명당 몇 곳이고, 그중 이 수준에 못 미치는 구는 어디어디야?'
    english: 'In the Seoul boroughs with at least {least|korean} electors in the {year} presidential election, how many pharmacies per 100,000 electors close at {hour}:00 or later on Sundays, all together, and which of them fall short of that?'
    slots:
      year: ['2022', '2025']
      least: ['340000', '350000', '360000', '380000', '400000', '420000']
      hour: ['15', '17', '18', '19']
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '{year}'], [sgName, '=', 대통령선거]]}
      - {id: voters, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: 서울특별시}}
      - {id: large, query: [voters], where: [[wiwName, '!=', 합계], [totSunsu, '>=', '{least}']], select: [wiwName, totSunsu]}
      - {id: shops, call: search_seoul_pharmacies, args: {DUTYADDR: '{large.wiwName}'}, each: large, most: 12}
      - {id: late, query: [shops], derive: {borough: 'word(DUTYADDR, 2)'}, where: [[DUTYADDR, starts_with, 서울], [DUTYTIME7C, '>=', '{hour}00']], group_by: [borough], aggregate: [count]}
      - {id: total, query: [late], aggregate: [sum(count)]}
      - {id: people, query: [large], aggregate: [sum(totSunsu)]}
      - {id: rate, calculate: '100000 * {total.sum_count} / {people.sum_totSunsu}'}
      - {id: short, query: [late], join: {results: [large], 'on': borough, to: wiwName}, derive: {own: 100000 * count / totSunsu}, where: [[own, <, '{rate}']]}
    require: [['{late.#}', '=', '{large.#}'], ['{large.#}', '>=', '4']]
    answer: {record: {10만 명당 약국: {number: '{rate}', unit: 곳, decimals: 2}, 못 미치는 구: {set: '{short.borough}'}}}
    traps:
      - {kind: total_row, steps: [{where: [[totSunsu, '>=', '{least}']], aggregate: [sum(totSunsu)], id: people, query: [voters]}], answer: {number: '{rate}', unit: 곳, decimals: 2}}
  - name: boroughs-turnout-extremes-home-prices
    domain: district
    cautious: true
    tools: search
    question:
      - '집값과 투표율의 관계를 기사로 쓰고 있습니다. {year}년 대선에서 발표된 투표율이 서울 전체보다 {gap}%포인트 이상 높았던 구들과 {gap}%포인트 이상 낮았던 구들은 {sold}년에 계약된 {use}의 건물면적 ㎡당 매매가가 각각 얼마입니까? 취소된 거래만 빼고, 묶음마다 거래금액 합계를 건물면적 합계로 나눠 주십시오.'
    english: 'For the boroughs whose published turnout in the {year} presidential election was at least {gap} points above Seoul''s, and those at least as far below, what is the total price over the total floor area of {use} sales contracted in {sold}, leaving out only cancelled ones?'
    slots:
      year: ['2022', '2025']
      sold: ['2024', '2025']
      gap: ['3', '4', '5', '6']
      use: [아파트, 연립다세대, 오피스텔]
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '{year}'], [sgName, '=', 대통령선거]]}
      - {id: voters, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: 서울특별시}}
      - {id: whole, query: [voters], where: [[wiwName, '=', 합계]]}
      - {id: high, query: [voters], derive: {lead: 'turnout - {whole.turnout}'}, where: [[lead, '>=', '{gap}']], select: [wiwName]}
      - {id: low, query: [voters], derive: {lag: '{whole.turnout} - turnout'}, where: [[lag, '>=', '{gap}']], select: [wiwName]}
      - {id: sales1, call: search_seoul_property_sales, args: {CGG_NM: '{high.wiwName}', BLDG_USG: '{use}'}, each: high, most: 7}
      - {id: sales2, call: search_seoul_property_sales, args: {CGG_NM: '{low.wiwName}', BLDG_USG: '{use}'}, each: low, most: 7}
      - {id: sums1, query: [sales1], where: [[CTRT_DAY, starts_with, '{sold}'], [RTRCN_DAY, '=', '']], aggregate: [sum(THING_AMT), sum(ARCH_AREA)]}
      - {id: sums2, query: [sales2], where: [[CTRT_DAY, starts_with, '{sold}'], [RTRCN_DAY, '=', '']], aggregate: [sum(THING_AMT), sum(ARCH_AREA)]}
      - {id: price1, calculate: '{sums1.sum_THING_AMT} / {sums1.sum_ARCH_AREA}'}
      - {id: price2, calculate: '{sums2.sum_THING_AMT} / {sums2.sum_ARCH_AREA}'}
    answer: {record: {높았던 구들: {number: '{price1}', unit: 만 원, decimals: 1}, 낮았던 구들: {number: '{price2}', unit: 만 원, decimals: 1}}}
  - name: cities-midsize-department-beds-per-elector
    domain: district
    cautious: true
    tools: search
    question:
      - '{year}년 대통령 선거 때 선거인 수가 {band.least|korean} 명 이상 {band.most|korean} 명 미만이던 경기도 시들의 의료 여건을 취재합니다. 진료과목에 {department|이/가} 있는 영업 중인 병원급 의료기관의 병상은 이 시들을 통틀어 선거인 1만 명당 몇 개이고, 같은 기준으로 가장 적은 시는 어디입니까?'
    english: 'In the Gyeonggi cities with at least {band.least|korean} and under {band.most|korean} electors in the {year} presidential election, how many beds per 10,000 electors do open hospitals with {department} have, all together, and which city has the fewest?'
    slots:
      year: ['2022', '2025']
      band: [{least: '300000', most: '500000'}, {least: '350000', most: '600000'}, {least: '400000', most: '700000'}, {least: '200000', most: '400000'}]
      department: [정형외과, 소아청소년과, 산부인과, 이비인후과, 정신건강의학과]
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '{year}'], [sgName, '=', 대통령선거]]}
      - {id: voters, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: 경기도}}
      - {id: large, query: [voters], where: [[totSunsu, '>=', '{band.least}'], [totSunsu, <, '{band.most}']], select: [wiwName, totSunsu]}
      - {id: hospitals, call: list_hospitals, args: {SIGUN_NM: '{large.wiwName}'}, each: large, most: 10}
      - {id: beds, query: [hospitals], where: [[BSN_STATE_NM, '=', 영업중], [TREAT_SBJECT_CONT_INFO, contains, '{department}']], group_by: [SIGUN_NM], aggregate: [sum(SICKBD_CNT)]}
      - {id: fewest, query: [beds], join: {results: [large], 'on': SIGUN_NM, to: wiwName}, derive: {rate: sum_SICKBD_CNT / totSunsu}, sort: [rate], limit: 1}
      - {id: total, query: [beds], aggregate: [sum(sum_SICKBD_CNT)]}
      - {id: people, query: [large], aggregate: [sum(totSunsu)]}
      - {id: rate, calculate: '10000 * {total.sum_sum_SICKBD_CNT} / {people.sum_totSunsu}'}
    require: [['{beds.#}', '=', '{large.#}']]
    answer: {record: {1만 명당 병상: {number: '{rate}', unit: 개, decimals: 1}, 가장 적은 시: {name: '{fewest.SIGUN_NM}'}}}
  - name: college-city-oldest-pharmacies-saturday-list
    domain: district
    cautious: true
    tools: search
    question:
      - '경기도 {c.FACLT_NM} 학보사에서 학교가 있는 시의 오래된 약국을 토요일 오후에 돌며 취재하려고 해. 지금 운영 중인 약국 가운데 인허가가 가장 이른 열 곳 중에서, 토요일 종료 시각이 {clock}보다 늦은 곳의 전화번호를 {list|quote} 관심 목록에 넣어 줘.'
    english: 'Of the ten earliest licensed pharmacies still open in the Gyeonggi city of {c.FACLT_NM}, add the phone numbers of those that close after {clock} on Saturdays to the watch list {list|quote}.'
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
    english: 'By how many months does the time in operation that the ordinance on {subject} of the Gyeonggi city of {c.FACLT_NM} requires exceed the mean of the other Gyeonggi cities and counties with such an ordinance? Negative if shorter.'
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
    decline: {slots: {other: {where: [[자치법규명, contains, '시 {q}']], from: search_ordinances, args: {org: '6410000'}}, subject: ['{other.자치법규명|word:2}']}, after: own}
  - name: complex-neighbours-price-over-land
    domain: district
    cautious: true
    tools: search
    question:
      - '서울의 아파트 단지 {b.BLDG_NM|quote}에 사는데, 우리 동네 아파트 값이 땅의 개별공시지가와 얼마나 벌어져 있는지 궁금해요. 같은 법정동의 아파트 단지마다 2025년에 계약된 매매의 ㎡당 가격(거래금액 합계 ÷ 건물면적 합계, 취소분만 제외)이 그 필지의 2025년 개별공시지가의 몇 배인지 따져 단순 평균하면 얼마인가요? 그해 거래가 없는 단지는 빼 주세요.'
    english: 'For each apartment complex in the legal dong of {b.BLDG_NM|quote} in Seoul with sales contracted in 2025, take total price over total floor area (leaving out only cancelled sales) as a multiple of its lot''s 2025 official land price. What is the plain mean?'
    slots:
      b: {from: search_seoul_property_sales, args: {BLDG_USG: 아파트}, group_by: [BLDG_NM, CGG_NM, STDG_NM], namesakes: BLDG_NM}
    steps:
      - {id: hits, call: search_seoul_property_sales, args: {BLDG_NM: '{b.BLDG_NM}', BLDG_USG: 아파트}}
      - {id: places, query: [hits], where: [[BLDG_NM, '=', '{b.BLDG_NM}']], group_by: [CGG_NM, STDG_NM, CGG_CD, STDG_CD]}
      - {id: home, query: [places], where: [[STDG_NM, '=', '{b.STDG_NM}']], ask: '{b.STDG_NM}에 있는 단지예요.'}
      - {id: sales, call: search_seoul_property_sales, args: {CGG_CD: '{home.CGG_CD}', STDG_CD: '{home.STDG_CD}', BLDG_USG: 아파트}}
      - {id: lots, query: [sales], where: [[CTRT_DAY, starts_with, '2025'], [RTRCN_DAY, '=', '']], group_by: [MNO, SNO], aggregate: [sum(THING_AMT), sum(ARCH_AREA)]}
      - {id: land, call: search_seoul_land_prices, args: {SIGUNGU_NM: '{home.CGG_NM}', BJDONG_NM: '{home.STDG_NM}', YEAR: '2025'}}
      - {id: mean, query: [lots], join: {results: [land], 'on': MNO, to: BONBEON}, derive: {gap: SNO - BUBEON, times: 10000 * sum_THING_AMT / sum_ARCH_AREA / JIGA}, where: [[gap, '=', '0']], aggregate: [count, avg(times)]}
    require: [['{mean.count}', '=', '{lots.#}'], ['{lots.#}', '>=', '4']]
    answer: {number: '{mean.avg_times}', unit: 배, decimals: 3}
    traps:
      - {kind: unit, steps: [{join: {results: [land], 'on': MNO, to: BONBEON}, derive: {gap: SNO - BUBEON, times: sum_THING_AMT / sum_ARCH_AREA / JIGA}, where: [[gap, '=', '0']], aggregate: [count, avg(times)], id: mean, query: [lots]}]}
  - name: counties-small-pharmacies-local-currency-share
    domain: district
    cautious: true
    tools: search
    question:
      - '{year}년 대통령 선거 때 선거인 수가 {least|korean} 명 이상 {most|korean} 명 미만이던 경기도 시군을 통틀어, 운영 중인 약국 가운데 경기지역화폐 가맹점은 몇 %인가요? 그런 가맹 약국 한 곳당 그때 선거인이 몇 명꼴인지도 궁금해요.'
    english: 'In all the Gyeonggi cities and counties with at least {least|korean} and under {most|korean} electors in the {year} presidential election, what percentage of the pharmacies now open are local currency merchants, and how many of those electors are there for each such merchant?'
    slots:
      year: ['2022', '2025']
      band: [{a: '30000', b: '100000'}, {a: '50000', b: '110000'}, {a: '60000', b: '130000'}, {a: '80000', b: '160000'}, {a: '100000', b: '180000'}, {a: '120000', b: '200000'}, {a: '150000', b: '220000'}, {a: '170000', b: '250000'}, {a: '200000', b: '300000'}, {a: '220000', b: '380000'}, {a: '250000', b: '420000'}, {a: '300000', b: '450000'}, {a: '400000', b: '550000'}]
      least: ['{band.a}']
      most: ['{band.b}']
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '{year}'], [sgName, '=', 대통령선거]]}
      - {id: voters, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: 경기도}}
      - {id: small, query: [voters], where: [[totSunsu, '>=', '{least}'], [totSunsu, <, '{most}']], select: [wiwName, totSunsu]}
      - {id: shops, call: search_local_currency_merchants, args: {SIGUN_NM: '{small.wiwName}', CMPNM_NM: 약국}, each: small, most: 6}
      - {id: members, query: [shops], where: [[CMPNM_NM, contains, 약국], [LEAD_TAX_MAN_STATE, '=', 계속사업자]], aggregate: [count]}
      - {id: open, call: search_pharmacy_hours, args: {SIGUN_NM: '{small.wiwName}'}, each: small, most: 6}
      - {id: share, calculate: '100 * {members.count} / {open.#}'}
      - {id: people, query: [small], aggregate: [sum(totSunsu)]}
      - {id: load, calculate: '{people.sum_totSunsu} / {members.count}'}
    answer: {record: {가맹 비율: {number: '{share}', unit: '%', decimals: 1}, 한 곳당 선거인: {number: '{load}', unit: 명, decimals: 0}}}
    traps:
      - {kind: near_twin, steps: [{id: open, call: list_pharmacy_licences, args: {SIGUN_NM: '{small.wiwName}'}, each: small, most: 6}]}
  - name: counties-without-night-clinic-late-pharmacies
    domain: district
    cautious: true
    tools: search
    question:
      - '경기도에서 소아 야간진료 기관이 한 곳도 없는 시군은 밤에 약이라도 살 수 있는지 궁금해요. 그런 시군을 통틀어 금요일 종료 시각이 {clock}이거나 더 늦은 약국은 몇 곳이고, {year}년 대통령 선거의 선거인 수로 치면 그런 약국 한 곳당 몇 명꼴인가요?'
    english: 'In all the Gyeonggi cities and counties with no children''s night clinic, how many pharmacies close at {clock} or later on Fridays, and how many electors of the {year} presidential election is that for each?'
    slots:
      year: ['2022', '2025']
      clock: ['18:30', '18:40', '19:00', '19:10', '19:20', '19:30', '20:00', '20:10', '20:30', '21:00', '21:30', '22:00']
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '{year}'], [sgName, '=', 대통령선거]]}
      - {id: voters, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: 경기도}}
      - {id: clinics, call: list_child_night_clinics}
      - {id: bare, query: [voters], join: {results: [clinics], 'on': wiwName, to: SIGUN_NM, keep: unmatched}, where: [[wiwName, '!=', 합계]], select: [wiwName, totSunsu]}
      - {id: hours, call: search_pharmacy_hours, args: {SIGUN_NM: '{bare.wiwName}'}, each: bare, most: 12}
      - {id: late, query: [hours], where: [[FRI_END_TREAT_TM, '>=', '{clock}']], aggregate: [count]}
      - {id: people, query: [bare], aggregate: [sum(totSunsu)]}
      - {id: load, calculate: '{people.sum_totSunsu} / {late.count}'}
    answer: {record: {약국: {number: '{late.count}', unit: 곳}, 한 곳당 선거인: {number: '{load}', unit: 명, decimals: 0}}}
    traps:
      - {kind: total_row, steps: [{join: {results: [clinics], 'on': wiwName, to: SIGUN_NM, keep: unmatched}, aggregate: [sum(totSunsu)], id: people, query: [voters]}]}
  - name: home-care-top-cities-day-dust
    domain: district
    cautious: true
    tools: search
    question:
      - '어르신 재가복지 시설 가운데 {owner|이/가} 운영하는 {kind} 시설만 따져 {measure} 합계가 가장 큰 경기도 시군 세 곳에 미세먼지 안내를 보내려 합니다. 그 합계로 세 곳은 경기도 전체의 몇 %를 차지합니까? 또 시군별로 관내 모든 측정소의 {day|date} 미세먼지 일평균 농도를 단순 평균하고, 그 세 값을 다시 단순 평균하면 얼마입니까?'
    english: 'Take the three Gyeonggi cities with the highest total of {measure} at {kind} home care facilities run by {owner}. What share of the province''s total do they hold? And averaging the PM10 daily means of {day|date} over each one''s stations, what is the plain mean of the three?'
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
  - name: library-borough-villa-price-over-land
    domain: district
    cautious: true
    tools: search
    question:
      - '서울 {l.LBRRY_NAME|이/가} 있는 구에서 빌라를 사려는데 땅값에 비해 얼마나 비싸게 팔리는지 궁금해요. {year}년에 계약된 그 구의 연립다세대 매매가 합계는, 거래마다 토지면적에 그 필지의 그해 공시지가를 곱해 더한 금액의 몇 배인가요? 취소된 거래는 빼고요.'
    english: 'In the Seoul borough of {l.LBRRY_NAME}, how many times is the total price of the row-house sales contracted in {year} the total of each sale''s land area times its lot''s official land price of that year? Leave out cancelled sales.'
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
  - name: nursing-hospital-sunday-bus-interval
    domain: district
    cautious: true
    tools: search
    question:
      - '아버지가 {city} {h.BIZPLC_NM}에 입원하셔서 일요일마다 버스로 찾아뵈려고 해요. 병원에서 500m 안의 정류소에 서는 시내버스는 모두 몇 개 노선이고, 그 노선들의 일요일 배차 간격은 평균 몇 분인가요?'
    english: 'How many city bus routes stop within 500 m of {h.BIZPLC_NM} in {city}, and what is their mean Sunday interval?'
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
  - name: ordinance-subject-most-generous-mayor
    domain: district
    cautious: true
    tools: search
    question:
      - '{p.name} 시군들의 {subject} 조례를 비교하는 기사를 씁니다. 어르신 이용료 감면 조항을 둔 시군은 몇 곳이고 그 감면율은 평균 몇 %이며, 감면율이 가장 높은 시군에서 2022년 지방선거 때 단체장으로 당선된 사람은 누구입니까?'
    english: 'Among the cities and counties of {p.name} with an ordinance on {subject}, how many give the elderly a fee discount, what is its mean, and who was elected head of the one with the highest in the 2022 local elections?'
    slots:
      p: [{name: 경기도, code: '6410000'}, {name: 충청남도, code: '6440000'}, {name: 전라남도, code: '6460000'}, {name: 경상북도, code: '6470000'}, {name: 경상남도, code: '6480000'}]
      q: [공공, 민간, 스마트, 소규모, 도시형, 농어촌, 광역, 친환경, 개방형, 협동]
      o: {from: search_ordinances, args: {org: '{p.code}'}, where: [[자치법규명, contains, '시 {q}']]}
      subject: ['{o.자치법규명|word:2}']
    steps:
      - {id: found, call: search_ordinances, args: {org: '{p.code}', query: '{subject}'}}
      - {id: local, query: [found], where: [[자치법규명, contains, '{subject}'], [지자체기관명, '!=', '{p.name}']], select: [자치법규일련번호]}
      - {id: texts, call: get_ordinance, args: {MST: '{local.자치법규일련번호}'}, each: local, most: 18}
      - {id: grants, query: [texts], where: [[조제목, contains, 감면]], select: [지자체기관명, 조내용]}
      - {id: rates, query: [grants], derive: {rate: 'left(word(조내용, 8), 2)'}, select: [지자체기관명, rate]}
      - {id: mean, query: [rates], aggregate: [count, avg(rate)]}
      - {id: top, query: [rates], sort: [-rate], limit: 1}
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2022'], [sgName, '=', 구·시·군의 장선거]]}
      - {id: mayors, call: list_election_winners, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{top.지자체기관명|word:1}'}}
      - {id: mayor, query: [mayors], where: [[sggName, '=', '{top.지자체기관명|word:2}']]}
    require: [['{local.#}', '>=', '4']]
    answer: {record: {시군 수: {number: '{mean.count}', unit: 곳}, 평균 감면율: {number: '{mean.avg_rate}', unit: '%', decimals: 1}, 당선인: {name: '{mayor.name}'}}}
  - name: ordinances-two-cities-grant-table
    domain: district
    cautious: true
    tools: search
    question:
      - '{city|과/와} {home}의 보조금 조례를 비교하려고 합니다. 두 시의 현행 조례 가운데 공포일이 {year}년 1월 1일 이후인 것마다 조례 이름과 한 곳당 연간 지원금 한도(만 원 단위의 숫자)를 {table|quote} 표에 저장해 주십시오.'
    english: 'For every ordinance in force of {city} and {home} promulgated on or after 1 January {year}, save its name and its yearly grant limit, in units of 10,000 won, as the table {table|quote}.'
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
    english: 'Which open restaurant of the kind {kind} in {city} was licensed first, and which city bus routes stop within 500 m of it?'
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
  - name: school-borough-busiest-complexes-jeonse-ratio
    domain: district
    cautious: true
    tools: search
    question:
      - '서울 {s.SCHUL_NM|으로/로} 발령이 나서 학교 주소와 같은 구의 아파트를 보고 있어요. {year}년 계약분으로 그 구에서 매매가 가장 많았던 다섯 단지의 전세가율을 단순 평균하면 몇 %인가요? 전세가율은 단지별로 그해 계약된 전세의 보증금 평균을 매매가 평균으로 나눈 값이고, 매매는 입주권까지 치되 취소된 거래는 빼 주세요.'
    english: 'In the Seoul borough of {s.SCHUL_NM}, take the five apartment complexes with the most sales contracted in {year} (occupancy rights included, cancelled sales left out). What is the plain mean of their jeonse ratios, each being that year''s mean jeonse deposit over its mean sale price?'
    slots:
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: B10, SCHUL_KND_SC_NM: 중학교}}
      year: ['2024', '2025']
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: B10, SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: sales, call: search_seoul_property_sales, args: {CGG_NM: '{school.ORG_RDNMA|word:2}', BLDG_USG: 아파트}}
      - {id: complexes, query: [sales], where: [[CTRT_DAY, starts_with, '{year}'], [RTRCN_DAY, '=', '']], group_by: [CGG_CD, STDG_CD, MNO, SNO, BLDG_NM], aggregate: [count, avg(THING_AMT)]}
      - {id: top, query: [complexes], sort: [-count], limit: 5}
      - {id: rents, call: search_seoul_property_rents, args: {CGG_CD: '{top.CGG_CD}', STDG_CD: '{top.STDG_CD}', MNO: '{top.MNO}', SNO: '{top.SNO}'}, each: top}
      - {id: deposits, query: [rents], where: [[CTRT_DAY, starts_with, '{year}'], [RENT_SE, '=', 전세]], group_by: [BLDG_NM], aggregate: [avg(GRFE)]}
      - {id: mean, query: [top], join: {results: [deposits], 'on': BLDG_NM}, derive: {ratio: 100 * avg_GRFE / avg_THING_AMT}, aggregate: [avg(ratio)]}
    require: [['{deposits.#}', '=', '5']]
    answer: {number: '{mean.avg_ratio}', unit: '%', decimals: 1}
  - name: school-borough-class-hours-dust-week
    domain: district
    cautious: true
    tools: search
    question:
      - '서울 {s.SCHUL_NM}의 야외 체육 수업을 실내로 옮길지 검토 중입니다. 서울시가 내는 자치구별 대기 자료로 볼 때, {day|date}부터 닷새 동안 학교가 있는 구의 {hours.first}시와 {hours.second}시 미세먼지 농도는 평균 얼마였습니까? 측정되지 않은 값은 빼고, 그렇게 빠진 값이 몇 개인지도 알려 주십시오.'
    english: 'By the city of Seoul''s own borough readings, what was the mean PM10 at {hours.first}:00 and {hours.second}:00 over the five days from {day|date} in the borough of {s.SCHUL_NM}, leaving out values that were not measured, and how many values were left out?'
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
  - name: school-namesake-bad-air-days
    domain: district
    cautious: true
    tools: search
    question:
      - '경기도 {s.SCHUL_NM} 학부모인데 공기청정기 예산을 건의하려고요. 학교 주소의 읍면동에서 가장 가까운 대기 측정소 세 곳을 기준으로, {first|date}부터 {last|date}까지 초미세먼지 일평균이 한 곳이라도 {limit}㎍/㎥를 넘은 날과 세 곳 모두 넘은 날은 각각 며칠인가요?'
    english: 'From {first|date} to {last|date}, on how many days did the PM2.5 daily mean exceed {limit} at any of the three stations nearest the town of {s.SCHUL_NM} in Gyeonggi, and on how many at all three?'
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
    english: 'Of the ten largest open restaurants of the kind {kind} in the Gyeonggi city of {s.SCHUL_NM}, which are themselves local currency merchants?'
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
    english: 'For the apartment complex {b.BLDG_NM|quote} in the same dong as {s.SCHUL_NM} in Seoul, by what percentage did total price over total floor area (leaving out only cancelled sales) rise from contracts of 2024 to those of 2025, and by how many won does the 2025 figure exceed its lot''s official land price of that year?'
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
    english: 'For the Gyeonggi cities of {a.SCHUL_NM} and of {b.SCHUL_NM}, what is the plain mean of the {month|date} PM10 monthly means at each city''s air stations?'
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
  - name: schools-two-neighbourhoods-winter-air
    domain: district
    cautious: true
    tools: search
    question:
      - '천식이 있는 아이의 전학을 두고 경기 {a.SCHUL_NM|과/와} {p.label} {b.SCHUL_NM} 사이에서 고민 중입니다. 학교가 있는 읍면동에서 가장 가까운 대기 측정소 세 곳의 초미세먼지 월평균을 {first|date}부터 {last|date}까지 모두 단순 평균하면 각각 얼마입니까?'
    english: 'For {a.SCHUL_NM} in Gyeonggi and {b.SCHUL_NM} in {p.label}, what is the plain mean of the monthly means of PM2.5 from {first|date} to {last|date} at the three air stations nearest each school''s town?'
    slots:
      a: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: J10, SCHUL_KND_SC_NM: 중학교}}
      p: [{label: 부산, code: C10}, {label: 대구, code: D10}, {label: 대전, code: G10}, {label: 울산, code: H10}]
      b: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{p.code}', SCHUL_KND_SC_NM: 중학교}}
      first: ['202512']
      last: ['202602']
    steps:
      - {id: one, call: search_schools, args: {ATPT_OFCDC_SC_CODE: J10, SCHUL_NM: '{a.SCHUL_NM}'}}
      - {id: two, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{p.code}', SCHUL_NM: '{b.SCHUL_NM}'}}
      - {id: towns1, call: find_tm_coordinates, args: {umdName: '{one.ORG_RDNDA|find:[가-힣0-9]+}'}}
      - {id: towns2, call: find_tm_coordinates, args: {umdName: '{two.ORG_RDNDA|find:[가-힣0-9]+}'}}
      - {id: town1, query: [towns1], where: [[umdName, '=', '{one.ORG_RDNDA|find:[가-힣0-9]+}'], [sidoName, '=', '{one.ORG_RDNMA|word:1}'], [sggName, starts_with, '{one.ORG_RDNMA|word:2}']]}
      - {id: town2, query: [towns2], where: [[umdName, '=', '{two.ORG_RDNDA|find:[가-힣0-9]+}'], [sidoName, '=', '{two.ORG_RDNMA|word:1}'], [sggName, starts_with, '{two.ORG_RDNMA|word:2}']]}
      - {id: near1, call: find_nearest_air_stations, args: {tmX: '{town1.tmX}', tmY: '{town1.tmY}'}}
      - {id: near2, call: find_nearest_air_stations, args: {tmX: '{town2.tmX}', tmY: '{town2.tmY}'}}
      - {id: months1, call: list_air_monthly_means, args: {inqBginMm: '{first}', inqEndMm: '{last}', msrstnName: '{near1.stationName}'}, each: near1}
      - {id: months2, call: list_air_monthly_means, args: {inqBginMm: '{first}', inqEndMm: '{last}', msrstnName: '{near2.stationName}'}, each: near2}
      - {id: mean1, query: [months1], aggregate: [avg(pm25Value)]}
      - {id: mean2, query: [months2], aggregate: [avg(pm25Value)]}
    answer: {record: {경기 학교: {number: '{mean1.avg_pm25Value}', unit: ㎍/㎥, decimals: 1}, 다른 학교: {number: '{mean2.avg_pm25Value}', unit: ㎍/㎥, decimals: 1}}}
  - name: town-good-price-item-mean
    domain: district
    cautious: true
    tools: search
    question:
      - '서울 {town}에 가게를 내면서 값을 정하려고요. 그 동네 착한가격업소 가운데 {item.name|을/를} 파는 곳은 몇 곳이고, 가격은 평균 얼마인가요?'
    english: 'How many good-price shops in {town}, Seoul, sell {item.name}, and at what mean price?'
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
