# Validation scenarios, none of which is in `train`: district. Model-written, along call graphs that EDGE sampled.
format: 1
scenarios:
  - name: city-specialist-clinics
    domain: district
    cautious: true
    rivals: [list_hospitals]
    question:
      - '{city}에 이사 와서 다닐 {word|을/를} 찾고 있어요. {word} 간판을 단 의원을 모두 알려 주세요.'
      - '{city}에 {word} 의원 어디어디 있어? 이름 다 알려 줘.'
      - '{city} 주민에게 나눠 줄 의료 안내문을 만듭니다. 관내 {word} 의원의 이름을 모두 알려 주십시오.'
    english: 'Name all the {word} clinics in {city}.'
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
      word: [정형외과, 이비인후과, 피부과]
    steps:
      - {id: rows, call: list_clinics, args: {SIGUN_NM: '{city}'}}
      - {id: fit, query: [rows], where: [[BIZPLC_NM, contains, '{word}']]}
    require: [['{fit.#}', <=, '10']]
    answer: {set: '{fit.BIZPLC_NM}'}
  - name: county-early-voting-days
    domain: district
    cautious: true
    question:
      - '사전투표소 인력을 어느 날 더 둘지 정하려고요. 2025년 대선 때 {c.sdName} {c.wiwName}에서는 첫날과 둘째 날에 각각 몇 명이 사전투표를 했나요?'
      - '{c.sdName} {c.wiwName} 사전투표는 어느 날이 덜 붐볐어? 2025년 대선 때 첫날이랑 둘째 날 투표자 수를 따로 알려 줘.'
      - '사전투표 안내 봉사자를 배치하려 합니다. 2025년 대선 때 {c.sdName} {c.wiwName}의 첫날과 둘째 날 사전투표자는 각각 몇 명이었습니까?'
    english: 'How many voted on the first and on the second day of early voting in {c.sdName} {c.wiwName} in the 2025 presidential election?'
    slots:
      c: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, not_in, [강원특별자치도, 전북특별자치도, 세종특별자치시]], [wiwName, '!=', 군위군]]}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: first, call: list_early_voting_turnout, args: {sgId: '{e.sgId}', erVotingDiv: '1', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}}
      - {id: second, call: list_early_voting_turnout, args: {sgId: '{e.sgId}', erVotingDiv: '2', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}}
    answer: {record: {첫날: {number: '{first.erVotingCnt}', unit: 명}, 둘째 날: {number: '{second.erVotingCnt}', unit: 명}}}
  - name: town-nearby-stations-now
    domain: district
    cautious: true
    rivals: [list_air_daily_means]
    question:
      - '{t.locatadd_nm}에 사는데 어제부터 목이 칼칼해요. 가장 가까운 측정소 세 곳에서 최근 24시간 동안 잰 미세먼지는 평균 얼마인가요?'
      - '{t.locatadd_nm}에 있는 어린이집인데 바깥 놀이를 해도 될지 고민입니다. 최근 24시간 미세먼지는 가장 가까운 측정소 세 곳 평균으로 얼마입니까?'
      - '{t.locatadd_nm} 미세먼지 요즘 어때? 제일 가까운 측정소 세 곳에서 최근 24시간 동안 잰 값 평균으로 알려 줘.'
    english: 'What is the mean of all hourly PM10 readings of the last 24 hours at the three stations nearest {t.locatadd_nm}?'
    slots:
      t: {from: search_legal_dong_codes, where: [[umd_cd, '!=', '000'], [sido_cd, '!=', '36']]}
    steps:
      - {id: towns, call: find_tm_coordinates, args: {umdName: '{t.locatadd_nm|find:(\S+)$}'}}
      - {id: town, query: [towns], where: [[umdName, '=', '{t.locatadd_nm|find:(\S+)$}'], [sidoName, '=', '{t.locatadd_nm|word:1}']]}
      - {id: near, call: find_nearest_air_stations, args: {tmX: '{town.tmX}', tmY: '{town.tmY}'}}
      - {id: hours, call: list_air_station_readings, args: {stationName: '{near.stationName}', dataTerm: DAILY}, each: near}
      - {id: mean, query: [hours], aggregate: [avg(pm10Value)]}
    answer: {number: '{mean.avg_pm10Value}', unit: ㎍/㎥, decimals: 1}
