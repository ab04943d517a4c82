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
    english: 'I have moved to {city|quote} and am looking for a clinic. Name all the clinics there that have {word} in their name.'
    glossary: {정형외과: ‘정형외과’ (orthopaedics), 이비인후과: ‘이비인후과’ (otolaryngology), 피부과: ‘피부과’ (dermatology)}
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
      word: [정형외과, 이비인후과, 피부과]
    steps:
      - {id: rows, call: list_clinics, args: {SIGUN_NM: '{city}'}}
      - {id: fit, query: [rows], where: [[BIZPLC_NM, contains, '{word}']]}
    require: [['{fit.#}', <=, '10']]
    answer: {set: '{fit.BIZPLC_NM}'}
  - name: fishing-spot-accessible-toilets
    domain: district
    cautious: true
    question:
      - '휠체어를 타는 아내와 경기도 {p.FACLT_NM}에 밤낚시를 가요. 그 시군에 공중·개방 화장실이 몇 곳 있고, 그중 여성 장애인용 칸을 24시간 쓸 수 있는 곳은 몇 곳인가요?'
      - '경기도 {p.FACLT_NM}에서 장애인 밤낚시 대회를 엽니다. 그 시군의 공중·개방 화장실은 모두 몇 곳이고, 여성 장애인용 칸을 24시간 쓸 수 있는 곳은 몇 곳입니까?'
      - '휠체어 타는 엄마랑 경기도 {p.FACLT_NM}에서 1박 할 거야. 그 시군에 공중·개방 화장실이 몇 곳이고, 그중 여성 장애인용 칸 있고 24시간 여는 데는 몇 곳이야?'
    english: 'I am going night fishing at {p.FACLT_NM} in Gyeonggi with my wife, who uses a wheelchair. How many public and open-access toilets are there in that city or county, and at how many of them can a stall for disabled women be used 24 hours a day?'
    glossary: {전체: all toilets, 24시간 장애인용: with 24-hour disabled stall}
    slots:
      p: {from: list_fishing_spots, where: [[SIGUN_NM, in, [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시, 의왕시, 포천시, 여주시]]]}
    steps:
      - {id: places, call: list_fishing_spots}
      - {id: place, query: [places], where: [[FACLT_NM, '=', '{p.FACLT_NM}']]}
      - {id: toilets, call: list_public_toilets, args: {SIGUN_CD: '{place.SIGUN_CD}'}}
      - {id: fit, query: [toilets], where: [[OPEN_TM_INFO, '=', 24시간], [FEMALE_DSPSN_WTRCLS_CNT, '>', '0']], aggregate: [count]}
    answer: {record: {전체: {number: '{toilets.#}', unit: 곳}, 24시간 장애인용: {number: '{fit.count}', unit: 곳}}}
  - name: town-legal-dong-code
    domain: district
    cautious: true
    question:
      - '실거래가를 조회하려는데 법정동코드를 넣으래요. {t.locatadd_nm} 코드가 뭔가요?'
      - '{t.locatadd_nm} 법정동코드 열 자리 좀 알려 줘. 신고서에 적어야 해.'
      - '부동산 서류에 적어야 합니다. {t.locatadd_nm}의 법정동코드는 무엇입니까?'
    english: 'What is the legal dong code of {t.locatadd_nm}?'
    slots:
      t: {from: search_legal_dong_codes, where: [[umd_cd, '!=', '000'], [sido_cd, '!=', '36']]}
    steps:
      - {id: codes, call: search_legal_dong_codes, args: {locatadd_nm: '{t.locatadd_nm}'}}
    answer: {code: '{codes.region_cd}'}
  - name: town-nearby-stations-now
    domain: district
    cautious: true
    rivals: [list_air_daily_means]
    question:
      - '{t.locatadd_nm}에 사는데 어제부터 목이 칼칼해요. 가장 가까운 측정소 세 곳에서 최근 24시간 동안 잰 미세먼지는 평균 얼마인가요?'
      - '{t.locatadd_nm}에 있는 어린이집인데 바깥 놀이를 해도 될지 고민입니다. 최근 24시간 미세먼지는 가장 가까운 측정소 세 곳 평균으로 얼마입니까?'
      - '{t.locatadd_nm} 미세먼지 요즘 어때? 제일 가까운 측정소 세 곳에서 최근 24시간 동안 잰 값 평균으로 알려 줘.'
    english: 'I live in {t.locatadd_nm}. What is the mean of the fine dust (PM10) readings taken over the last 24 hours at the three nearest monitoring stations?'
    slots:
      t: {from: search_legal_dong_codes, where: [[umd_cd, '!=', '000'], [sido_cd, '!=', '36']]}
    steps:
      - {id: towns, call: find_tm_coordinates, args: {umdName: '{t.locatadd_nm|find:(\S+)$}'}}
      - {id: town, query: [towns], where: [[umdName, '=', '{t.locatadd_nm|find:(\S+)$}'], [sidoName, '=', '{t.locatadd_nm|word:1}']]}
      - {id: near, call: find_nearest_air_stations, args: {tmX: '{town.tmX}', tmY: '{town.tmY}'}}
      - {id: hours, call: list_air_station_readings, args: {stationName: '{near.stationName}', dataTerm: DAILY}, each: near}
      - {id: mean, query: [hours], aggregate: [avg(pm10Value)]}
    answer: {number: '{mean.avg_pm10Value}', unit: ㎍/㎥, decimals: 1}
