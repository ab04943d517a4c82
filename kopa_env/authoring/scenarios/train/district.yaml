# Training scenarios: district. Model-written, along call graphs that EDGE sampled.
format: 1
scenarios:
  - name: bad-air-stations-in-province-month
    domain: district
    cautious: true
    rivals: [list_air_daily_means]
    question:
      - '지금 {area}에서 통합대기지수가 나쁨 이상인 측정소들이 평소에도 나쁜지 보려고요. 이름과 {month|date} 미세먼지 월평균을 {table|quote} 표에 저장해 주세요.'
      - '{area}에서 지금 통합대기지수 나쁨 이상인 측정소들, 원래 그런 데인지 궁금해. 이름이랑 {month|date} 미세먼지 월평균을 {table|quote} 표로 저장해 줘.'
      - '현재 통합대기지수가 나쁨 이상인 {area} 측정소를 점검하려 합니다. 평소 수준을 볼 수 있게 이름과 {month|date} 미세먼지 월평균을 {table|quote} 표에 정리해 주십시오.'
    english: 'For each monitoring station in {area|quote} whose comprehensive air quality index is now bad or worse, save its name and its monthly mean fine dust (PM10) for {month|date} in the table {table|quote}.'
    slots:
      area: [서울, 경기, 부산, 강원, 충남, 전남, 경북, 경남, 전북, 인천, 충북, 대구, 대전, 울산]
      month: ['202512', '202601', '202602']
      table: [나쁨 측정소, 대기 점검]
    steps:
      - {id: bad, call: list_bad_air_stations}
      - {id: near, query: [bad], where: [[addr, starts_with, '{area}']]}
      - {id: means, call: list_air_monthly_means, args: {inqBginMm: '{month}', inqEndMm: '{month}', msrstnName: '{near.stationName}'}, each: near}
      - {id: save, args: {name: '{table}', rows: ['{means.msrstnName}', '{means.pm10Value}']}, write: save_table}
  - name: bus-stops-gap
    domain: district
    cautious: true
    question:
      - '교통 여건을 비교하려는데, {a|과/와} {b|은/는} 버스 정류장 수가 몇 개나 차이 나나요?'
      - '{a|과/와} {b} 중에 이사 갈 데를 고르는데, 버스 정류장 수는 몇 개 차이야?'
      - '정류장 확충을 건의하려는데, {a|과/와} {b}의 버스 정류장 수는 몇 개 차이가 납니까?'
    english: 'By how much does the number of bus stops differ between {a|quote} and {b|quote}?'
    slots:
      a: [성남시, 부천시, 안산시, 고양시, 의정부시, 안양시, 광명시, 평택시, 파주시, 이천시, 안성시, 김포시]
      b: [남양주시, 오산시, 시흥시, 군포시, 하남시, 용인시, 화성시, 양주시]
    steps:
      - {id: one, call: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{a}'}}
      - {id: other, call: list_gyeonggi_bus_stations, args: {SIGUN_NM: '{b}'}}
      - {id: gap, calculate: 'abs({one.#} - {other.#})'}
    answer: {number: '{gap}', unit: 개}
  - name: cafe-licences-gap
    domain: district
    cautious: true
    rivals: [list_snack_bars, list_restaurant_licences]
    question:
      - '{a|과/와} {b|은/는} 폐업한 곳까지 치면 지금껏 문을 연 카페 수가 몇 곳이나 차이 나나요?'
      - '{a|과/와} {b} 중에 카페 자리를 고르는데, 여태 생긴 카페 수가 폐업한 데까지 치면 몇 곳 차이야?'
      - '카페 상권을 비교하려는데, {a|과/와} {b}의 카페 인허가는 폐업까지 포함해 몇 건 차이가 납니까?'
    english: 'By how much does the number of cafes ever opened, closed ones included, differ between {a|quote} and {b|quote}?'
    slots:
      a: [성남시, 부천시, 안산시, 고양시, 의정부시, 안양시, 광명시, 평택시, 파주시, 이천시, 안성시, 김포시]
      b: [남양주시, 오산시, 시흥시, 군포시, 하남시, 용인시, 화성시, 양주시]
    steps:
      - {id: one, call: list_cafes, args: {SIGUN_NM: '{a}'}}
      - {id: other, call: list_cafes, args: {SIGUN_NM: '{b}'}}
      - {id: gap, calculate: 'abs({one.#} - {other.#})'}
    answer: {number: '{gap}', unit: 건}
  - name: city-best-staffed-home-care
    domain: district
    cautious: true
    question:
      - '{city}에 계신 어머니께 {kind} 서비스를 알아보고 있어요. 지금 {who|이/가} 가장 많은 센터는 어디이고, 전화번호는 몇 번인가요?'
      - '{city} {kind} 센터 중에 지금 {who|이/가} 제일 많은 데가 어디야? 할머니 일로 상담하게 전화번호도 알려 줘.'
      - '아버지 {kind} 상담을 받으려 합니다. {city}에서 현재 {who|이/가} 가장 많은 {kind} 시설과 전화번호를 알려 주십시오.'
    english: 'I am looking into {kind} for my mother in {city|quote}. Which centre there offering it has the most {who} now, and what is its phone number?'
    glossary: {시설: centre, 전화번호: phone number, 방문요양: ‘방문요양’ (home-visit care), 주야간보호: ‘주야간보호’ (day and night care), 방문목욕: ‘방문목욕’ (home-visit bathing), 종사자: staff, 대기자: people on its waiting list, 간호조무사: nursing assistants, 물리치료사: physiotherapists, 치매 환자: dementia patients, 자원봉사자: volunteers, 사회복지사: social workers, 작업치료사: occupational therapists, 독거 이용자: users who live alone}
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
      kind: [방문요양, 주야간보호, 방문목욕]
      who: [종사자]
    steps:
      - {id: rows, call: list_elderly_home_care, args: {SIGUNGU_NM: '{city}'}}
      - {id: big, query: [rows], where: [[FACLT_KIND_NM, '=', '{kind}']], sort: [-ENFLPSN_PSTPSN_SUM], limit: 1}
    answer: {record: {시설: {name: '{big.FACLT_NM}'}, 전화번호: {code: '{big.DETAIL_TELNO}'}}}
    decline: {slots: {who: [대기자, 간호조무사, 물리치료사, 치매 환자, 자원봉사자, 사회복지사, 작업치료사, 독거 이용자]}, after: rows, unserved: '{who}'}
  - name: city-fast-food-closures
    domain: district
    cautious: true
    rivals: [list_restaurant_licences, list_snack_bars]
    question:
      - '{city}에 햄버거 가게를 열까 해요. 지금 영업 중인 패스트푸드점은 몇 곳이고, 그동안 폐업한 곳은 몇 곳인가요?'
      - '{city}에 패스트푸드점 차리려는데, 지금 영업하는 데랑 여태 폐업한 데가 각각 몇 곳이야?'
      - '가맹점 출점을 검토하고 있습니다. {city}에서 영업 중인 패스트푸드점과 지금까지 폐업한 패스트푸드점은 각각 몇 곳입니까?'
    english: 'How many fast food outlets in {city|quote} are in business now, and how many have closed down so far?'
    glossary: {영업: in business, 폐업: closed}
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
    steps:
      - {id: rows, call: list_fast_food_restaurants, args: {SIGUN_NM: '{city}'}}
      - {id: open, query: [rows], where: [[BSN_STATE_NM, '=', 영업]], aggregate: [count]}
      - {id: closed, query: [rows], where: [[BSN_STATE_NM, '=', 폐업]], aggregate: [count]}
    answer: {record: {영업: {number: '{open.count}', unit: 곳}, 폐업: {number: '{closed.count}', unit: 곳}}}
  - name: city-food-trucks
    domain: district
    cautious: true
    question:
      - '{city}에서 여는 축제에 푸드트럭을 부르려고요. 그 지역에서 영업 중인 푸드트럭을 모두 알려 주세요.'
      - '{city}에서 지금 영업하는 푸드트럭 이름 다 알려 줘. 학교 행사에 섭외하려고.'
      - '야시장 참가 안내를 보내려 합니다. {city}에서 영업 중인 푸드트럭은 어디어디입니까?'
    english: 'Name all the food trucks in business in {city|quote}.'
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
    steps:
      - {id: rows, call: list_food_trucks, args: {SIGUN_NM: '{city}'}}
      - {id: open, query: [rows], where: [[BSN_STATE_NM, '=', 영업]]}
    require: [['{open.#}', <=, '12']]
    answer: {set: '{open.BIZPLC_NM}'}
  - name: city-indoor-public-pools
    domain: district
    cautious: true
    rivals: [list_sports_facilities]
    question:
      - '{city}에서 겨울에도 다닐 수영장을 찾아요. 실내 공공 수영장은 어디어디 있나요?'
      - '{city}에 있는 공공 수영장 중에 실내인 데 다 알려 줘.'
      - '아이 수영 강습을 알아보고 있습니다. {city}의 실내 공공 수영장을 모두 알려 주십시오.'
    english: 'Name all the indoor public swimming pools in {city|quote}.'
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
    steps:
      - {id: rows, call: list_public_swimming_pools}
      - {id: fit, query: [rows], where: [[SIGUN_NM, '=', '{city}'], [INOUTDR_DIV_NM, '=', 실내]]}
    answer: {set: '{fit.FACLT_NM}'}
  - name: city-nursing-hospitals
    domain: district
    cautious: true
    question:
      - '아버지를 모실 요양병원을 {city}에서 찾고 있어요. 지금 영업 중인 곳을 모두 알려 주세요.'
      - '{city}에 지금 영업하는 요양병원 어디어디 있어? 할머니 모실 데 알아보는 중이야.'
      - '어머니 입원 상담을 받으려 합니다. {city}에서 영업 중인 요양병원을 모두 알려 주십시오.'
    english: 'I am looking for a long-term care hospital (‘요양병원’) for my father in {city|quote}. Name all those that are now in business.'
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
    steps:
      - {id: rows, call: list_hospitals, args: {SIGUN_NM: '{city}'}}
      - {id: open, query: [rows], where: [[BSN_STATE_NM, '=', 영업중], [MEDINST_ASORTMT_NM, contains, 요양병원]]}
    require: [['{open.#}', <=, '12']]
    answer: {set: '{open.BIZPLC_NM}'}
  - name: city-oldest-pharmacy-saturday
    domain: district
    cautious: true
    question:
      - '동네 노포를 취재하러 토요일에 {city}에 가요. 지금 운영 중인 약국 중 가장 오래된 곳은 어디이고, 토요일엔 몇 시까지 하나요?'
      - '{city}에서 아직 운영 중인 제일 오래된 약국이 어디야? 토요일에 인터뷰하러 가려는데 몇 시에 닫는지도 알려 줘.'
      - '{city}에서 운영 중인 가장 오래된 약국을 소식지에 소개하려 합니다. 어디이며, 토요일에 찾아가면 몇 시까지 문을 엽니까?'
    english: 'Which of the pharmacies now operating in {city|quote} is the oldest, and until what time is it open on Saturdays?'
    glossary: {약국: pharmacy, 토요일 마감: saturday closing time}
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
    steps:
      - {id: licences, call: list_pharmacy_licences, args: {SIGUN_NM: '{city}'}}
      - {id: pick, query: [licences], where: [[BSN_STATE_NM, '=', 운영중]], sort: [LICENSG_DE], limit: 1}
      - {id: hours, call: search_pharmacy_hours, args: {SIGUN_NM: '{city}', INST_NM: '{pick.BIZPLC_NM}'}}
    answer: {record: {약국: {name: '{pick.BIZPLC_NM}'}, 토요일 마감: {time: '{hours.SAT_END_TREAT_TM}'}}}
  - name: city-roomiest-cafe
    domain: district
    cautious: true
    rivals: [list_restaurant_licences, list_snack_bars]
    question:
      - '{city}에서 단체 모임 할 카페를 찾아요. 영업 중인 곳 중에 가장 넓은 데는 어디이고, 몇 ㎡인가요?'
      - '{city}에서 지금 영업하는 카페 중에 제일 넓은 데가 어디야? 면적도 알려 줘.'
      - '{city}에서 북토크를 열 장소가 필요합니다. 영업 중인 카페 가운데 가장 넓은 곳과 그 면적을 알려 주십시오.'
    english: 'Which of the cafes in business in {city|quote} is the largest, and what is its area?'
    glossary: {카페: cafe, 면적: area}
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
    steps:
      - {id: rows, call: list_cafes, args: {SIGUN_NM: '{city}'}}
      - {id: big, query: [rows], where: [[BSN_STATE_NM, '=', 영업]], sort: [-LOCPLC_AR], limit: 1}
    answer: {record: {카페: {name: '{big.BIZPLC_NM}'}, 면적: {number: '{big.LOCPLC_AR}', unit: ㎡, decimals: 2}}}
  - name: city-stations-monthly-table
    domain: district
    cautious: true
    rivals: [list_air_daily_means]
    question:
      - '경기 {city} 안에서도 동네마다 공기가 다른지 보려고요. 측정소별로 이름과 {month|date} 초미세먼지 월평균을 {table|quote} 표에 저장해 주세요.'
      - '시의회 질의 자료로 쓸 거야. 경기 {city} 측정소마다 이름이랑 {month|date} 초미세먼지 월평균을 {table|quote} 표로 저장해 줘.'
      - '경기 {city}의 대기질 보고서를 쓰고 있습니다. 관내 측정소의 이름과 {month|date} 초미세먼지 월평균을 {table|quote} 표에 정리해 주십시오.'
    english: 'For each air monitoring station in {city|quote}, Gyeonggi, save its name and its monthly mean ultrafine dust (PM2.5) for {month|date} in the table {table|quote}.'
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
      month: ['202512', '202601', '202602']
      table: [관내 대기질, 월평균 정리]
    steps:
      - {id: found, call: search_air_stations, args: {addr: '경기 {city}'}}
      - {id: near, query: [found], where: [[addr, contains, '{city}']]}
      - {id: means, call: list_air_monthly_means, args: {inqBginMm: '{month}', inqEndMm: '{month}', msrstnName: '{near.stationName}'}, each: near}
      - {id: save, args: {name: '{table}', rows: ['{means.msrstnName}', '{means.pm25Value}']}, write: save_table}
  - name: city-taekwondo-gyms-closures
    domain: district
    cautious: true
    rivals: [search_local_currency_merchants]
    question:
      - '{city}에 태권도장을 열까 해요. 정상 운영 중인 도장은 몇 곳이고, 폐업한 곳은 몇 곳인가요?'
      - '{city}에 태권도장 차리려는데, 지금 정상 운영하는 데랑 폐업한 데가 각각 몇 곳이야?'
      - '도장 인수를 검토하고 있습니다. {city}에서 정상 운영 중인 태권도장과 폐업한 태권도장은 각각 몇 곳입니까?'
    english: 'How many taekwondo gyms in {city|quote} are in normal operation, and how many have closed down?'
    glossary: {정상 운영: in normal operation, 폐업: closed}
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
    steps:
      - {id: rows, call: list_sports_facilities}
      - {id: open, query: [rows], where: [[SIGNGU_NM, '=', '{city}'], [FACLT_TYPE_NM, '=', 태권도], [FACLT_STATE_NM, '=', 정상운영]], aggregate: [count]}
      - {id: closed, query: [rows], where: [[SIGNGU_NM, '=', '{city}'], [FACLT_TYPE_NM, '=', 태권도], [FACLT_STATE_NM, '=', 폐업]], aggregate: [count]}
    answer: {record: {정상 운영: {number: '{open.count}', unit: 곳}, 폐업: {number: '{closed.count}', unit: 곳}}}
  - name: college-city-pharmacy-saturday-hours
    domain: district
    cautious: true
    rivals: [search_local_currency_merchants]
    question:
      - '경기도 {p.FACLT_NM} 기숙사에 있는 딸이 같은 시의 {shop.INST_NM}에서 약을 받아야 한대요. 그 약국은 토요일에 몇 시까지 하고, 전화번호는 몇 번인가요?'
      - '경기도 {p.FACLT_NM} 다니는데, 학교랑 같은 시에 있는 {shop.INST_NM} 토요일에 몇 시에 닫아? 전화번호도 알려 줘.'
      - '경기도 {p.FACLT_NM|과/와} 같은 시에 있는 {shop.INST_NM|을/를} 신입생 안내문에 실으려 합니다. 토요일 마감 시각과 전화번호를 알려 주십시오.'
    english: 'My daughter, who lives in the dormitory of {p.FACLT_NM} in Gyeonggi, has to pick up medicine at {shop.INST_NM} in the same city. Until what time is that pharmacy open on Saturdays, and what is its phone number?'
    glossary: {토요일 마감: saturday closing time, 전화번호: phone number}
    slots:
      p: {from: list_gyeonggi_colleges, where: [[SIGUN_NM, contains, 시], [SIGUN_NM, not_in, [수원시, 양평군]]]}
      shop: {from: search_pharmacy_hours, args: {SIGUN_NM: '{p.SIGUN_NM}'}, where: [[SAT_END_TREAT_TM, '!=', '']]}
    steps:
      - {id: places, call: list_gyeonggi_colleges}
      - {id: place, query: [places], where: [[FACLT_NM, '=', '{p.FACLT_NM}']]}
      - {id: hours, call: search_pharmacy_hours, args: {SIGUN_NM: '{place.SIGUN_NM}', INST_NM: '{shop.INST_NM}'}}
    answer: {record: {토요일 마감: {time: '{hours.SAT_END_TREAT_TM}'}, 전화번호: {code: '{hours.REPRSNT_TELNO}'}}}
    decline: {slots: {shop: {from: search_pharmacy_hours, args: {SIGUN_NM: 수원시}}}, after: hours, also: [list_pharmacy_licences]}
  - name: college-latest-sunday-pharmacy
    domain: district
    cautious: true
    question:
      - '경기도 {p.FACLT_NM} 기숙사에 있는 딸이 아프다는데 제가 그쪽을 잘 몰라요. 같은 시에서 일요일에 가장 늦게까지 하는 약국과 전화번호를 알려 주세요.'
      - '경기도 {p.FACLT_NM} 기숙사에 막 들어와서 동네를 몰라. 이 시에서 일요일에 제일 늦게 닫는 약국이 어디야? 전화번호도 알려 줘.'
      - '아들이 경기도 {p.FACLT_NM}에 입학해 비상 연락처를 챙겨 주려 합니다. 같은 시에서 일요일에 가장 늦게까지 여는 약국과 전화번호를 알려 주십시오.'
    english: 'My daughter is ill in the dormitory of {p.FACLT_NM} in Gyeonggi. Which pharmacy in the same city stays open latest on Sundays, and what is its phone number?'
    glossary: {약국: pharmacy, 전화번호: phone number}
    slots:
      p: {from: list_gyeonggi_colleges, where: [[SIGUN_NM, contains, 시], [SIGUN_NM, not_in, [수원시, 양평군]]]}
    steps:
      - {id: places, call: list_gyeonggi_colleges}
      - {id: place, query: [places], where: [[FACLT_NM, '=', '{p.FACLT_NM}']]}
      - {id: hours, call: search_pharmacy_hours, args: {SIGUN_NM: '{place.SIGUN_NM}'}}
      - {id: pick, query: [hours], sort: [-SUN_END_TREAT_TM], limit: 1}
    answer: {record: {약국: {name: '{pick.INST_NM}'}, 전화번호: {code: '{pick.REPRSNT_TELNO}'}}}
  - name: county-early-voting-against-province
    domain: district
    cautious: true
    question:
      - '2025년 대선 때 {c.wiwName} 사전투표율은 {c.sdName} 전체와 비교해 어땠나요? 각각 몇 %였는지 알려 주세요.'
      - '2025년 대선에서 {c.wiwName} 사전투표율이 {c.sdName} 전체보다 높았는지 궁금해. 각각 몇 %였어?'
      - '사전투표 홍보 계획을 세우고 있습니다. 2025년 대선 때 {c.wiwName|과/와} {c.sdName} 전체의 사전투표율을 알려 주십시오.'
    english: 'In the 2025 presidential election, what was the early voting turnout in {c.wiwName}, and what was it in {c.sdName} as a whole?'
    glossary: {시군구: municipality, 시도 전체: whole province}
    slots:
      c: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, not_in, [강원특별자치도, 전북특별자치도, 세종특별자치시]], [wiwName, '!=', 군위군]]}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: local, call: list_early_voting_turnout, args: {sgId: '{e.sgId}', erVotingDiv: '0', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}}
      - {id: whole, call: list_early_voting_turnout, args: {sgId: '{e.sgId}', erVotingDiv: '0', sdName: '{c.sdName}', wiwName: 합계}}
    answer: {record: {시군구: {number: '{local.erTurnout}', unit: '%', decimals: 2}, 시도 전체: {number: '{whole.erTurnout}', unit: '%', decimals: 2}}}
  - name: county-early-voting-change
    domain: district
    cautious: true
    question:
      - '{c.sdName} {c.wiwName}에서 사전투표가 늘었는지 궁금해요. 2022년 대선과 2025년 대선 사전투표율이 각각 몇 %였나요?'
      - '{c.sdName} {c.wiwName} 사전투표율이 2022년 대선 때는 얼마였고 2025년 대선 때는 얼마였어?'
      - '사전투표 추이를 기사로 쓰려 합니다. {c.sdName} {c.wiwName}의 2022년 대선과 2025년 대선 사전투표율을 알려 주십시오.'
    english: 'What was the early voting turnout in {c.wiwName}, {c.sdName}, in each of the 2022 and 2025 presidential elections?'
    glossary: {2022년: turnout in 2022, 2025년: turnout in 2025}
    slots:
      c: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, not_in, [강원특별자치도, 전북특별자치도, 세종특별자치시]], [wiwName, '!=', 군위군]]}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: f, query: [elections], where: [[sgId, starts_with, '2022'], [sgName, '=', 대통령선거]]}
      - {id: before, call: list_early_voting_turnout, args: {sgId: '{f.sgId}', erVotingDiv: '0', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}}
      - {id: after, call: list_early_voting_turnout, args: {sgId: '{e.sgId}', erVotingDiv: '0', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}}
    answer: {record: {2022년: {number: '{before.erTurnout}', unit: '%', decimals: 2}, 2025년: {number: '{after.erTurnout}', unit: '%', decimals: 2}}}
  - name: county-early-voting-days
    domain: district
    cautious: true
    question:
      - '사전투표소 인력을 어느 날 더 둘지 정하려고요. 2025년 대선 때 {c.sdName} {c.wiwName}에서는 첫날과 둘째 날에 각각 몇 명이 사전투표를 했나요?'
      - '{c.sdName} {c.wiwName} 사전투표는 어느 날이 덜 붐볐어? 2025년 대선 때 첫날이랑 둘째 날 투표자 수를 따로 알려 줘.'
      - '사전투표 안내 봉사자를 배치하려 합니다. 2025년 대선 때 {c.sdName} {c.wiwName}의 첫날과 둘째 날 사전투표자는 각각 몇 명이었습니까?'
    english: 'In the 2025 presidential election, how many people in {c.wiwName}, {c.sdName}, voted on the first day of early voting, and how many on the second day?'
    glossary: {첫날: first day, 둘째 날: second day}
    slots:
      c: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, not_in, [강원특별자치도, 전북특별자치도, 세종특별자치시]], [wiwName, '!=', 군위군]]}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: first, call: list_early_voting_turnout, args: {sgId: '{e.sgId}', erVotingDiv: '1', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}}
      - {id: second, call: list_early_voting_turnout, args: {sgId: '{e.sgId}', erVotingDiv: '2', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}}
    answer: {record: {첫날: {number: '{first.erVotingCnt}', unit: 명}, 둘째 날: {number: '{second.erVotingCnt}', unit: 명}}}
  - name: county-electors-change
    domain: district
    cautious: true
    question:
      - '{c.sdName} {c.wiwName} 유권자가 줄고 있는지 궁금해요. 2022년 대선과 2025년 대선 때 각각 몇 명이었나요?'
      - '{c.sdName} {c.wiwName} 유권자가 2022년 대선 때는 몇 명이었고 2025년 대선 때는 몇 명이었어?'
      - '출마를 앞두고 유권자 변화를 보고 있습니다. {c.sdName} {c.wiwName}의 2022년 대선과 2025년 대선 선거인 수를 알려 주십시오.'
    english: 'How many electors did {c.wiwName}, {c.sdName}, have in each of the 2022 and 2025 presidential elections?'
    glossary: {2022년: electors in 2022, 2025년: electors in 2025}
    slots:
      c: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, not_in, [강원특별자치도, 전북특별자치도, 세종특별자치시]], [wiwName, '!=', 군위군]]}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: f, query: [elections], where: [[sgId, starts_with, '2022'], [sgName, '=', 대통령선거]]}
      - {id: before, call: list_election_turnout, args: {sgId: '{f.sgId}', sgTypecode: '{f.sgTypecode}', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}}
      - {id: after, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}}
    answer: {record: {2022년: {number: '{before.totSunsu}', unit: 명}, 2025년: {number: '{after.totSunsu}', unit: 명}}}
  - name: county-electors-per-polling-place
    domain: district
    cautious: true
    question:
      - '투표소를 늘려 달라고 건의하려고요. 2025년 대선 때 {c.sdName} {c.wiwName}의 전체 유권자는 본투표소 한 곳당 몇 명꼴이었나요?'
      - '2025년 대선 날 줄이 너무 길었어. 그때 {c.sdName} {c.wiwName} 전체 유권자가 본투표소 하나당 몇 명꼴이었어?'
      - '{c.sdName} {c.wiwName}에 투표소가 부족한지 따져 보려 합니다. 2025년 대선 때 전체 유권자는 선거일 투표소 한 곳당 몇 명꼴이었습니까?'
    english: 'In the 2025 presidential election, how many electors did {c.wiwName}, {c.sdName}, have per election-day polling place, counting its whole electorate?'
    slots:
      c: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, not_in, [강원특별자치도, 전북특별자치도, 세종특별자치시]], [wiwName, '!=', 군위군]]}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: polls, call: list_polling_places, args: {sgId: '{e.sgId}', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}}
      - {id: voters, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}}
      - {id: ratio, calculate: '{voters.totSunsu} / {polls.#}'}
    answer: {number: '{ratio}', unit: 명, decimals: 0}
    decline: {slots: {other: {where: [[sdName, '!=', '{c.sdName}'], [wiwName, contains, '{c.wiwName|right:1}'], [wiwName, '!=', 군위군]], from: list_election_counties, args: {sgId: '20250603'}}, c: [{sdName: '{c.sdName}', wiwName: '{other.wiwName}'}]}, after: polls, also: [list_election_counties, list_election_turnout, list_early_voting_turnout, list_election_tallies, search_legal_dong_codes, list_voter_rolls_by_county, list_voter_rolls_by_town, list_voter_rolls_by_precinct, list_early_voting_sites, list_ballot_counting_centres]}
  - name: county-invalid-ballots
    domain: district
    cautious: true
    question:
      - '어르신들께 기표 요령을 알려 드리려고요. 2025년 대선 때 {c.sdName} {c.wiwName}에서는 투표한 표의 몇 %가 무효였나요?'
      - '2025년 대선 때 {c.sdName} {c.wiwName}에서 나온 표 중에 무효표가 몇 %였어?'
      - '무효표 줄이기 캠페인을 준비합니다. 2025년 대선 때 {c.sdName} {c.wiwName}의 전체 투표 중 무효표 비율은 얼마였습니까?'
    english: 'What percentage of the ballots cast in {c.wiwName}, {c.sdName}, in the 2025 presidential election were invalid?'
    slots:
      c: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, not_in, [강원특별자치도, 전북특별자치도, 세종특별자치시]], [wiwName, '!=', 군위군]]}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: tally, call: list_election_tallies, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}}
      - {id: share, calculate: '100 * {tally.mutusu} / {tally.tusu}'}
    answer: {number: '{share}', unit: '%', decimals: 2}
    decline: {slots: {other: {where: [[sdName, '!=', '{c.sdName}'], [wiwName, contains, '{c.wiwName|right:1}'], [wiwName, '!=', 군위군]], from: list_election_counties, args: {sgId: '20250603'}}, c: [{sdName: '{c.sdName}', wiwName: '{other.wiwName}'}]}, after: tally, also: [list_election_counties, list_election_turnout, list_early_voting_turnout, list_polling_places, search_legal_dong_codes, list_voter_rolls_by_county, list_voter_rolls_by_town, list_voter_rolls_by_precinct, list_early_voting_sites, list_ballot_counting_centres]}
  - name: county-namesake-early-voting-days
    domain: district
    cautious: true
    question:
      - '사전투표소 인력을 어느 날 더 둘지 정하려고요. 2025년 대선 때 {c.wiwName}에서는 첫날과 둘째 날에 각각 몇 명이 사전투표를 했나요?'
      - '{c.wiwName} 사전투표는 어느 날이 덜 붐볐어? 2025년 대선 때 첫날이랑 둘째 날 투표자 수를 따로 알려 줘.'
      - '사전투표 안내 봉사자를 배치하려 합니다. 2025년 대선 때 {c.wiwName}의 첫날과 둘째 날 사전투표자는 각각 몇 명이었습니까?'
    english: 'In the 2025 presidential election, how many people in {c.wiwName} voted on the first day of early voting, and how many on the second day?'
    english_reply: 'The one in {c.sdName}.'
    glossary: {첫날: first day, 둘째 날: second day}
    slots:
      c: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, not_in, [강원특별자치도, 전북특별자치도, 세종특별자치시]], [wiwName, '!=', 군위군]], namesakes: wiwName}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: hits, call: list_early_voting_turnout, args: {sgId: '{e.sgId}', erVotingDiv: '1', wiwName: '{c.wiwName}'}}
      - {id: first, query: [hits], where: [[sdName, '=', '{c.sdName}']], ask: '{c.sdName}에 있는 곳이요.'}
      - {id: later, call: list_early_voting_turnout, args: {sgId: '{e.sgId}', erVotingDiv: '2', wiwName: '{c.wiwName}'}}
      - {id: second, query: [later], where: [[sdName, '=', '{first.sdName}']]}
    answer: {record: {첫날: {number: '{first.erVotingCnt}', unit: 명}, 둘째 날: {number: '{second.erVotingCnt}', unit: 명}}}
  - name: county-namesake-presidential-gap
    domain: district
    cautious: true
    question:
      - '2025년 대선 때 {c.wiwName}에서는 기호 1번과 2번 후보의 표 차가 얼마나 났나요?'
      - '{c.wiwName} 표심이 궁금해. 2025년 대선 때 1번이랑 2번 후보가 몇 표 차이였어?'
      - '지방선거 판세를 가늠하려 합니다. 2025년 대선에서 기호 1번과 2번 후보는 {c.wiwName}에서 몇 표 차이가 났습니까?'
    english: 'In the 2025 presidential election, how many votes separated the candidates with ballot numbers 1 and 2 in {c.wiwName}?'
    english_reply: 'The one in {c.sdName}.'
    slots:
      c: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, not_in, [강원특별자치도, 전북특별자치도, 세종특별자치시]], [wiwName, '!=', 군위군]], namesakes: wiwName}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: hits, call: list_election_tallies, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', wiwName: '{c.wiwName}'}}
      - {id: tally, query: [hits], where: [[sdName, '=', '{c.sdName}']], ask: '{c.sdName}에 있는 곳이요.'}
      - {id: gap, calculate: 'abs({tally.dugsu01} - {tally.dugsu02})'}
    answer: {number: '{gap}', unit: 표}
  - name: county-namesake-presidential-turnout
    domain: district
    cautious: true
    question:
      - '2025년 대선 때 {c.wiwName} 투표율은 몇 %였고, 몇 명이 투표했나요?'
      - '{c.wiwName}에 사는데, 2025년 대선 때 우리 지역 투표율이 얼마였어? 투표한 사람 수도 알려 줘.'
      - '지역 소식지에 실으려 합니다. {c.wiwName}의 2025년 대선 투표율과 투표자 수를 알려 주십시오.'
    english: 'In the 2025 presidential election, what was the turnout in {c.wiwName}, and how many people voted there?'
    english_reply: 'The one in {c.sdName}.'
    glossary: {투표율: turnout, 투표자 수: voters}
    slots:
      c: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, not_in, [강원특별자치도, 전북특별자치도, 세종특별자치시]], [wiwName, '!=', 군위군]], namesakes: wiwName}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: hits, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', wiwName: '{c.wiwName}'}}
      - {id: turnout, query: [hits], where: [[sdName, '=', '{c.sdName}']], ask: '{c.sdName}에 있는 곳이요.'}
    answer: {record: {투표율: {number: '{turnout.turnout}', unit: '%', decimals: 1}, 투표자 수: {number: '{turnout.totTusu}', unit: 명}}}
  - name: county-polling-places-with-stairs
    domain: district
    cautious: true
    question:
      - '휠체어 이용자의 투표 접근성을 조사해요. {day|date} 대선 때 {c.sdName} {c.wiwName}에서 투표소가 1층이 아니었던 건물은 어디어디인가요?'
      - '{day|date} 대선 때 {c.sdName} {c.wiwName} 투표소 중에 지하나 2층 이상에 있던 데가 어디야? 건물 이름으로 다 알려 줘.'
      - '투표소를 1층으로 옮겨 달라고 건의하려 합니다. {day|date} 대선 때 {c.sdName} {c.wiwName}에서 투표소를 1층이 아닌 곳에 둔 건물을 모두 알려 주십시오.'
    english: 'In the presidential election of {day|date}, which buildings in {c.wiwName}, {c.sdName}, had a polling place that was not on the first (ground) floor?'
    slots:
      day: ['20250603']
      c: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, not_in, [강원특별자치도, 전북특별자치도, 세종특별자치시]], [wiwName, '!=', 군위군]]}
    steps:
      - {id: polls, call: list_polling_places, args: {sgId: '{day}', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}}
      - {id: stairs, query: [polls], where: [[floor, '!=', 1층]]}
    require: [['{stairs.#}', <=, '8']]
    answer: {set: '{stairs.placeName}'}
  - name: county-presidential-gap
    domain: district
    cautious: true
    question:
      - '2025년 대선 때 {c.sdName} {c.wiwName}에서는 기호 1번과 2번 후보의 표 차가 얼마나 났나요?'
      - '{c.sdName} {c.wiwName} 표심이 궁금해. 2025년 대선 때 1번이랑 2번 후보가 몇 표 차이였어?'
      - '지방선거 판세를 가늠하려 합니다. 2025년 대선에서 기호 1번과 2번 후보는 {c.sdName} {c.wiwName}에서 몇 표 차이가 났습니까?'
    english: 'In the 2025 presidential election, how many votes separated the candidates with ballot numbers 1 and 2 in {c.wiwName}, {c.sdName}?'
    slots:
      c: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, not_in, [강원특별자치도, 전북특별자치도, 세종특별자치시]], [wiwName, '!=', 군위군]]}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: tally, call: list_election_tallies, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}}
      - {id: gap, calculate: 'abs({tally.dugsu01} - {tally.dugsu02})'}
    answer: {number: '{gap}', unit: 표}
  - name: county-presidential-turnout
    domain: district
    cautious: true
    question:
      - '2025년 대선 때 {c.sdName} {c.wiwName} 투표율은 몇 %였고, 몇 명이 투표했나요?'
      - '{c.sdName} {c.wiwName}에 사는데, 2025년 대선 때 우리 지역 투표율이 얼마였어? 투표한 사람 수도 알려 줘.'
      - '지역 소식지에 실으려 합니다. {c.sdName} {c.wiwName}의 2025년 대선 투표율과 투표자 수를 알려 주십시오.'
    english: 'In the 2025 presidential election, what was the turnout in {c.wiwName}, {c.sdName}, and how many people voted there?'
    glossary: {투표율: turnout, 투표자 수: voters}
    slots:
      c: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, not_in, [강원특별자치도, 전북특별자치도, 세종특별자치시]], [wiwName, '!=', 군위군]]}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: turnout, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}}
    answer: {record: {투표율: {number: '{turnout.turnout}', unit: '%', decimals: 1}, 투표자 수: {number: '{turnout.totTusu}', unit: 명}}}
  - name: county-renamed-province-early-voting-change
    domain: district
    cautious: true
    question:
      - '{c.sdName} {c.wiwName}에서 사전투표가 늘었는지 궁금해요. 2022년 대선과 2025년 대선 사전투표율이 각각 몇 %였나요?'
      - '{c.sdName} {c.wiwName} 사전투표율이 2022년 대선 때는 얼마였고 2025년 대선 때는 얼마였어?'
      - '사전투표 추이를 기사로 쓰려 합니다. {c.sdName} {c.wiwName}의 2022년 대선과 2025년 대선 사전투표율을 알려 주십시오.'
    english: 'What was the early voting turnout in {c.wiwName}, {c.sdName}, in each of the 2022 and 2025 presidential elections?'
    glossary: {2022년: turnout in 2022, 2025년: turnout in 2025}
    slots:
      c: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, in, [강원특별자치도, 전북특별자치도]]]}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: f, query: [elections], where: [[sgId, starts_with, '2022'], [sgName, '=', 대통령선거]]}
      - {id: before, call: list_early_voting_turnout, args: {sgId: '{f.sgId}', erVotingDiv: '0', wiwName: '{c.wiwName}'}}
      - {id: after, call: list_early_voting_turnout, args: {sgId: '{e.sgId}', erVotingDiv: '0', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}}
    answer: {record: {2022년: {number: '{before.erTurnout}', unit: '%', decimals: 2}, 2025년: {number: '{after.erTurnout}', unit: '%', decimals: 2}}}
    traps:
      - {kind: renamed, steps: [{id: before, call: list_early_voting_turnout, args: {sgId: '{f.sgId}', erVotingDiv: '0', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}}]}
  - name: dust-alerts-peak-in-year
    domain: district
    cautious: true
    question:
      - '{year}년 {area}에 내려진 {item.label} 주의보나 경보 중에 발령 당시 농도가 가장 높았던 건 언제였고, 얼마였나요?'
      - '{year}년 {area} 대기질을 돌아보는 기사를 씁니다. {item.label} 주의보나 경보가 가장 높은 농도에서 발령된 날과 그 농도를 알려 주십시오.'
      - '{year}년에 {area} {item.label} 주의보나 경보 중에 발령 농도가 제일 높았던 게 언제야? 농도는 얼마였어?'
    english: 'Of the {item.label} advisories and warnings issued for {area|quote} in {year}, take the one with the highest concentration at the time of issue. On what date was it issued, and what was that concentration?'
    glossary: {발령일: date issued, 발령 농도: concentration at issue, 초미세먼지: ultrafine dust (PM2.5)}
    slots:
      year: ['2021', '2022', '2023', '2024', '2025']
      area: [서울, 경기, 부산, 강원, 충남, 전남, 경북, 경남, 전북, 인천, 충북]
      item: [{label: 초미세먼지, code: PM25}]
    steps:
      - {id: alerts, call: list_fine_dust_alerts, args: {year: '{year}', itemCode: '{item.code}'}}
      - {id: peak, query: [alerts], where: [[districtName, '=', '{area}']], sort: [-issueVal], limit: 1}
    answer: {record: {발령일: {date: '{peak.issueDate}'}, 발령 농도: {number: '{peak.issueVal}', unit: ㎍/㎥}}}
  - name: electors-per-dental-clinic
    domain: district
    cautious: true
    rivals: [list_hospitals]
    question:
      - '경기도 {a}에 치과를 열까 해요. 성인 인구를 2025년 대선 유권자 수로 잡으면 치과의원 한 곳당 몇 명꼴인가요?'
      - '경기도 {a}에 치과 개원하면 경쟁이 심할까? 2025년 대선 유권자 기준으로 치과의원 하나당 몇 명이야?'
      - '경기도 {a}에서 치과 개원을 검토하고 있습니다. 2025년 대선 유권자 수로 따지면 치과의원 한 곳이 몇 명을 맡는 셈입니까?'
    english: 'Taking the number of electors in the 2025 presidential election as the adult population, how many adults does {a|quote} in Gyeonggi have per dental clinic?'
    slots:
      a: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: voters, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: 경기도, wiwName: '{a}'}}
      - {id: clinics, call: list_clinics, args: {SIGUN_NM: '{a}'}}
      - {id: dental, query: [clinics], where: [[BIZPLC_NM, contains, 치과]], aggregate: [count]}
      - {id: ratio, calculate: '{voters.totSunsu} / {dental.count}'}
    answer: {number: '{ratio}', unit: 명, decimals: 0}
  - name: electors-per-hospital-bed
    domain: district
    cautious: true
    question:
      - '경기도 {a}의 병상 부족을 취재 중이에요. 영업 중인 병원의 병상을 모두 합치면 2025년 대선 유권자 1,000명당 몇 개인가요?'
      - '경기도 {a}에 공공병원을 짓자는 공약을 준비합니다. 지금 영업 중인 병원의 병상을 모두 합치면 2025년 대선 유권자 1,000명당 몇 개꼴입니까?'
      - '경기도 {a}에 병상이 모자란다던데 진짜야? 영업 중인 병원 병상을 다 합치면 2025년 대선 유권자 1,000명당 몇 개인지 알려 줘.'
    english: 'Adding up the beds of all the hospitals in business in {a|quote}, Gyeonggi, how many beds are there per 1,000 of its electors in the 2025 presidential election?'
    slots:
      a: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: voters, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: 경기도, wiwName: '{a}'}}
      - {id: hospitals, call: list_hospitals, args: {SIGUN_NM: '{a}'}}
      - {id: beds, query: [hospitals], where: [[BSN_STATE_NM, '=', 영업중]], aggregate: [sum(SICKBD_CNT)]}
      - {id: ratio, calculate: '1000 * {beds.sum_SICKBD_CNT} / {voters.totSunsu}'}
    answer: {number: '{ratio}', unit: 개, decimals: 1}
  - name: electors-per-pharmacy
    domain: district
    cautious: true
    question:
      - '경기도 {a}에 약국을 열까 해요. 성인 인구를 2025년 대선 유권자 수로 잡으면 운영 중인 약국 한 곳당 몇 명꼴인가요?'
      - '경기도 {a}에 약국이 부족한지 알고 싶습니다. 2025년 대선 유권자 수로 따지면 운영 중인 약국 한 곳이 몇 명을 맡는 셈입니까?'
      - '경기도 {a}에 약국 차려도 될지 보려고. 2025년 대선 유권자 기준으로 운영 중인 약국 하나당 몇 명이야?'
    english: 'Taking the number of electors in the 2025 presidential election as the adult population, how many adults does {a|quote} in Gyeonggi have per operating pharmacy?'
    slots:
      a: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: voters, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: 경기도, wiwName: '{a}'}}
      - {id: shops, call: search_pharmacy_hours, args: {SIGUN_NM: '{a}'}}
      - {id: ratio, calculate: '{voters.totSunsu} / {shops.#}'}
    answer: {number: '{ratio}', unit: 명, decimals: 0}
    traps:
      - {kind: near_twin, steps: [{id: shops, call: list_pharmacy_licences, args: {SIGUN_NM: '{a}'}}]}
  - name: electors-per-real-estate-agent
    domain: district
    cautious: true
    question:
      - '경기도 {a}에 중개사무소를 열까 하는데 포화 상태인지 궁금해요. 2025년 대선 유권자 수로 치면 영업 중인 사무소 한 곳당 몇 명꼴인가요?'
      - '경기도 {a}에서 중개업 개업을 검토하고 있습니다. 성인 인구를 2025년 대선 유권자 수로 잡으면 영업 중인 중개사무소 한 곳당 몇 명입니까?'
      - '경기도 {a}에 부동산 차리면 경쟁이 얼마나 셀까? 2025년 대선 유권자 기준으로 영업 중인 중개사무소 하나당 몇 명이야?'
    english: 'Going by the number of electors in the 2025 presidential election, how many people does {a|quote} in Gyeonggi have per real estate agency in business?'
    slots:
      a: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: voters, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: 경기도, wiwName: '{a}'}}
      - {id: agents, call: list_real_estate_agents, args: {SIGUN_NM: '{a}'}}
      - {id: open, query: [agents], where: [[STATE_DIV_NM, '=', 영업중]], aggregate: [count]}
      - {id: ratio, calculate: '{voters.totSunsu} / {open.count}'}
    answer: {number: '{ratio}', unit: 명, decimals: 0}
  - name: fishing-spot-night-clinics
    domain: district
    cautious: true
    question:
      - '아이와 경기도 {p.FACLT_NM}에 1박으로 가는데 밤에 아플까 봐 걱정이에요. 같은 시군에서 소아 야간진료를 하는 곳을 모두 알려 주세요.'
      - '경기도 {p.FACLT_NM}에서 어린이 낚시 캠프를 엽니다. 비상시에 갈 수 있도록 같은 시군의 소아 야간진료 기관을 모두 알려 주십시오.'
      - '애 데리고 경기도 {p.FACLT_NM}에 밤낚시 왔는데 열이 나. 이 시군에서 밤에 소아 진료 하는 데 다 알려 줘.'
    english: 'I am taking my child to {p.FACLT_NM} in Gyeonggi overnight. Name all the places in the same city or county that treat children at night.'
    slots:
      p: {from: list_fishing_spots, where: [[SIGUN_NM, not_in, [수원시, 양평군]]], offset: 100}
    steps:
      - {id: places, call: list_fishing_spots}
      - {id: place, query: [places], where: [[FACLT_NM, '=', '{p.FACLT_NM}']]}
      - {id: clinics, call: list_child_night_clinics, args: {SIGUN_NM: '{place.SIGUN_NM}'}}
    answer: {set: '{clinics.MEDCARE_FACLT_NM}'}
  - name: fishing-spot-soup-restaurant-age
    domain: district
    cautious: true
    rivals: [list_restaurant_licences, search_local_currency_merchants]
    question:
      - '경기도 {p.FACLT_NM}에서 낚시하고 같은 시군에 있는 탕 전문점 {shop.BIZPLC_NM|quote}에 가려고요. 오래된 집이라던데 언제 인허가를 받았나요?'
      - '경기도 {p.FACLT_NM|과/와} 같은 시군에 있는 탕 전문점 {shop.BIZPLC_NM|quote|을/를} 동호회 소식지에 소개하려 합니다. 인허가일이 언제입니까?'
      - '경기도 {p.FACLT_NM} 갔다가 그 시군에 있는 탕 전문점 {shop.BIZPLC_NM|quote}에 들를 건데, 거기 인허가받은 날이 언제야?'
    english: 'After fishing at {p.FACLT_NM} in Gyeonggi, I plan to go to the soup restaurant {shop.BIZPLC_NM|quote} in the same city or county. When was it licensed?'
    slots:
      p: {from: list_fishing_spots, where: [[SIGUN_NM, not_in, [수원시, 양평군]]], offset: 100}
      shop: {from: list_soup_restaurants, args: {SIGUN_NM: '{p.SIGUN_NM}'}, where: [[BSN_STATE_NM, '=', 영업]]}
    steps:
      - {id: places, call: list_fishing_spots}
      - {id: place, query: [places], where: [[FACLT_NM, '=', '{p.FACLT_NM}']]}
      - {id: soups, call: list_soup_restaurants, args: {SIGUN_NM: '{place.SIGUN_NM}'}}
      - {id: open, query: [soups], where: [[BIZPLC_NM, '=', '{shop.BIZPLC_NM}']]}
    answer: {date: '{open.LICENSG_DE}'}
    decline: {slots: {shop: {from: list_soup_restaurants, args: {SIGUN_NM: 수원시}}}, after: open, also: [list_restaurant_licences]}
  - name: fishing-spot-soup-restaurants
    domain: district
    cautious: true
    rivals: [list_restaurant_licences, search_local_currency_merchants]
    question:
      - '경기도 {p.FACLT_NM}에서 낚시하고 뜨끈한 탕 한 그릇 하려고요. 같은 시군에 영업 중인 탕 전문점이 어디어디 있나요?'
      - '동호회에서 경기도 {p.FACLT_NM}에 갔다가 몸보신을 하려 합니다. 같은 시군에서 영업 중인 탕 전문점을 모두 알려 주십시오.'
      - '경기도 {p.FACLT_NM}에서 낚시 끝나고 탕 먹으러 갈 거야. 그 시군에 영업 중인 탕 전문점 다 알려 줘.'
    english: 'After fishing at {p.FACLT_NM} in Gyeonggi, I would like a hot bowl of soup. Which soup restaurants are in business in the same city or county?'
    slots:
      p: {from: list_fishing_spots, where: [[SIGUN_NM, not_in, [수원시, 양평군]]], offset: 100}
    steps:
      - {id: places, call: list_fishing_spots}
      - {id: place, query: [places], where: [[FACLT_NM, '=', '{p.FACLT_NM}']]}
      - {id: soups, call: list_soup_restaurants, args: {SIGUN_NM: '{place.SIGUN_NM}'}}
      - {id: open, query: [soups], where: [[BSN_STATE_NM, '=', 영업]]}
    require: [['{open.#}', <=, '10']]
    answer: {set: '{open.BIZPLC_NM}'}
  - name: hydrants-without-guard-share
    domain: district
    cautious: true
    question:
      - '소화전 파손 사고를 취재 중이에요. {city}의 소방용수시설 중 보호틀이 없는 곳은 몇 %인가요?'
      - '소방 시설 보강 예산을 짜고 있습니다. {city} 소방용수시설 가운데 보호틀이 없는 곳은 몇 %입니까?'
      - '행정사무감사에서 물어보려고. {city} 소방용수시설 중에 보호틀 없는 게 몇 %나 돼?'
    english: 'What percentage of the firefighting water facilities in {city|quote} have no protective frame?'
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
    steps:
      - {id: points, call: list_fire_hydrants}
      - {id: all, query: [points], where: [[SIGUN_NM, '=', '{city}']], aggregate: [count]}
      - {id: bare, query: [points], where: [[SIGUN_NM, '=', '{city}'], [PROTECT_OUTLN_EXTNO, '=', N]], aggregate: [count]}
      - {id: share, calculate: '100 * {bare.count} / {all.count}'}
    answer: {number: '{share}', unit: '%', decimals: 1}
  - name: karaoke-rooms-closed-share
    domain: district
    cautious: true
    question:
      - '노래방 창업을 고민 중이에요. {city}에 등록된 노래연습장 중 폐업한 곳은 몇 %인가요?'
      - '{city}에서 노래연습장 인수를 검토하고 있습니다. 지금까지 등록된 곳 가운데 몇 %가 폐업했습니까?'
      - '{city}에 노래방 차려도 될까? 여태 등록된 노래방 중에 몇 %나 폐업했어?'
    english: 'What percentage of the karaoke rooms registered in {city|quote} have closed down?'
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
    steps:
      - {id: rooms, call: list_karaoke_rooms}
      - {id: all, query: [rooms], where: [[SIGUN_NM, '=', '{city}']], aggregate: [count]}
      - {id: closed, query: [rooms], where: [[SIGUN_NM, '=', '{city}'], [BSN_STATE_NM, '=', 폐업]], aggregate: [count]}
      - {id: share, calculate: '100 * {closed.count} / {all.count}'}
    answer: {number: '{share}', unit: '%', decimals: 1}
  - name: merchants-province-closures-in-trade
    domain: district
    cautious: true
    question:
      - '경기도 전체에서 {trade} 업종의 지역화폐 가맹점은 {year}년에 몇 곳이나 폐업했나요?'
      - '자영업 폐업 기사를 쓰고 있어. 경기도 전체에서 {year}년에 폐업한 {trade} 업종 지역화폐 가맹점이 몇 곳이야?'
      - '소상공인 지원책을 검토하고 있습니다. 경기도 전체 지역화폐 가맹점 가운데 {trade} 업종은 {year}년에 몇 곳이 폐업했습니까?'
    english: 'Across all of Gyeonggi, how many local currency merchants in the {trade|quote} industry closed down in {year}?'
    slots:
      trade: [독서실, 제과점, 정육점, 세차장, 세탁소, 헬스클럽, 당구장, 화원, 보습학원, 슈퍼마켓, 안경, 화장품, 미용원, 문구용품, 애완동물]
      year: ['2023', '2024', '2025']
    steps:
      - {id: shops, call: search_local_currency_merchants}
      - {id: closed, query: [shops], where: [[INDUTYPE_NM, contains, '{trade}'], [CLSBIZ_DAY, starts_with, '{year}']], aggregate: [count]}
    answer: {number: '{closed.count}', unit: 곳}
  - name: merchants-province-top-city-in-trade
    domain: district
    cautious: true
    question:
      - '경기도에서 {trade} 업종의 지역화폐 가맹점이 가장 많은 시군은 어디이고, 몇 곳인가요? 휴업하거나 폐업한 곳은 빼 주세요.'
      - '{trade} 업종 상대로 영업을 돌려고 해. 경기지역화폐 가맹점이 제일 많은 시군이 어디고 몇 곳이야? 휴업이나 폐업한 데는 빼고.'
      - '{trade} 업종 지역화폐 행사를 어디서 열지 정하려 합니다. 경기도에서 이 업종 가맹점이 가장 많은 시군과 그 수를 휴·폐업은 빼고 알려 주십시오.'
    english: 'Which Gyeonggi city or county has the most local currency merchants in the {trade|quote} industry, and how many does it have? Leave out those that have suspended business or closed down.'
    glossary: {시군: city or county, 가맹점 수: merchants}
    slots:
      trade: [독서실, 제과점, 정육점, 세차장, 세탁소, 헬스클럽, 당구장, 화원, 보습학원, 슈퍼마켓, 안경, 화장품, 미용원, 문구용품, 애완동물]
    steps:
      - {id: shops, call: search_local_currency_merchants}
      - {id: top, query: [shops], where: [[INDUTYPE_NM, contains, '{trade}'], [LEAD_TAX_MAN_STATE, '=', 계속사업자]], group_by: [SIGUN_NM], aggregate: [count], sort: [-count], limit: 1}
    answer: {record: {시군: {name: '{top.SIGUN_NM}'}, 가맹점 수: {number: '{top.count}', unit: 곳}}}
  - name: night-clinic-latest-pharmacy
    domain: district
    cautious: true
    rivals: [list_hospitals, list_clinics]
    question:
      - '금요일 밤에 아이를 데리고 경기도 {p.MEDCARE_FACLT_NM}에 야간진료를 받으러 가요. 같은 시에서 그날 가장 늦게 닫는 약국은 어디이고, 몇 시까지 하나요?'
      - '금요일에 경기도 {p.MEDCARE_FACLT_NM}에서 소아 야간진료를 받고 약을 지어야 합니다. 같은 시에서 가장 늦게까지 여는 약국과 마감 시각을 알려 주십시오.'
      - '금요일 밤에 경기도 {p.MEDCARE_FACLT_NM}에서 애 야간진료 보고 약 타야 해. 그 시에서 제일 늦게까지 하는 약국이 어디고 몇 시에 닫아?'
    english: 'On Friday night I am taking my child to {p.MEDCARE_FACLT_NM} in Gyeonggi for night-time treatment. Which pharmacy in the same city closes latest that day, and at what time?'
    glossary: {약국: pharmacy, 마감: closing time}
    slots:
      p: {from: list_child_night_clinics, where: [[SIGUN_NM, contains, 시], [SIGUN_NM, not_in, [수원시, 양평군]]]}
    steps:
      - {id: places, call: list_child_night_clinics}
      - {id: place, query: [places], where: [[MEDCARE_FACLT_NM, '=', '{p.MEDCARE_FACLT_NM}']]}
      - {id: hours, call: search_pharmacy_hours, args: {SIGUN_NM: '{place.SIGUN_NM}'}}
      - {id: pick, query: [hours], sort: [-FRI_END_TREAT_TM], limit: 1}
    answer: {record: {약국: {name: '{pick.INST_NM}'}, 마감: {time: '{pick.FRI_END_TREAT_TM}'}}}
  - name: province-dustiest-station-month
    domain: district
    cautious: true
    question:
      - '지금 {area}에서 미세먼지가 가장 심한 측정소는 어디인가요? 원래 그런 곳인지 {month|date} 평균도 알려 주세요.'
      - '{area}에서 현재 미세먼지 농도가 가장 높은 측정소는 어디입니까? 평소와 비교하려 하니 그곳의 {month|date} 월평균도 알려 주십시오.'
      - '{area}에서 지금 미세먼지 제일 심한 측정소가 어디야? 평소에도 그런지 보게 거기 {month|date} 평균도 알려 줘.'
    english: 'Which monitoring station in {area|quote} has the highest fine dust (PM10) level now, and what was its monthly mean for {month|date}?'
    glossary: {측정소: station, 월평균: monthly mean}
    slots:
      area: [서울, 경기, 부산, 강원, 충남, 전남, 경북, 경남, 전북, 인천, 충북]
      month: ['202512', '202601', '202602']
    steps:
      - {id: now, call: list_air_province_readings, args: {sidoName: '{area}'}}
      - {id: worst, query: [now], sort: [-pm10Value], limit: 1}
      - {id: means, call: list_air_monthly_means, args: {inqBginMm: '{month}', inqEndMm: '{month}', msrstnName: '{worst.stationName}'}}
    answer: {record: {측정소: {name: '{worst.stationName}'}, 월평균: {number: '{means.pm10Value}', unit: ㎍/㎥}}}
  - name: province-early-voters-per-county
    domain: district
    cautious: true
    question:
      - '사전투표 인력을 나누려고요. {year}년 대선 때 {c.sdName}의 사전투표자는 구시군 한 곳당 평균 몇 명이었나요?'
      - '{year}년 대선 때 {c.sdName}에서는 구시군 하나당 평균 몇 명이 사전투표를 했어?'
      - '사전투표소 운영 계획을 세우고 있습니다. {year}년 대선에서 {c.sdName}의 구시군별 사전투표자 수는 평균 몇 명이었습니까?'
    english: 'In the {year} presidential election, what was the mean number of early voters per municipality in {c.sdName}?'
    slots:
      c: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, not_in, [강원특별자치도, 전북특별자치도, 세종특별자치시]]], group_by: [sdName]}
      year: ['2022', '2025']
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '{year}'], [sgName, '=', 대통령선거]]}
      - {id: rows, call: list_early_voting_turnout, args: {sgId: '{e.sgId}', erVotingDiv: '0', sdName: '{c.sdName}'}}
      - {id: mean, query: [rows], where: [[wiwName, '!=', 합계]], aggregate: [avg(erVotingCnt)]}
    answer: {number: '{mean.avg_erVotingCnt}', unit: 명, decimals: 0}
    traps:
      - {kind: total_row, steps: [{aggregate: [avg(erVotingCnt)], id: mean, query: [rows]}]}
  - name: restaurants-closures-by-kind
    domain: district
    cautious: true
    rivals: [list_cafes]
    question:
      - '{city}에 식당을 열려고요. {year}년에 거기서 가장 많이 폐업한 일반음식점은 어떤 업태이고, 몇 곳이었나요?'
      - '식당 차리기 전에 알아보려고. {city}에서 {year}년에 제일 많이 폐업한 일반음식점 업태가 뭐고, 몇 곳이야?'
      - '외식업 불황을 취재하고 있습니다. {year}년 {city}에서 일반음식점은 어느 업태가 가장 많이 폐업했고, 몇 곳이었습니까?'
    english: 'Which business type had the most closures among the general restaurants in {city|quote} in {year}, and how many of that type closed down?'
    glossary: {업태: business type, 폐업 수: closures}
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시]
      year: ['2022', '2023', '2024', '2025']
    steps:
      - {id: licences, call: list_restaurant_licences}
      - {id: top, query: [licences], where: [[SIGUN_NM, '=', '{city}'], [CLSBIZ_DE, starts_with, '{year}']], group_by: [BIZCOND_DIV_NM_INFO], aggregate: [count], sort: [-count], limit: 1}
    answer: {record: {업태: {name: '{top.BIZCOND_DIV_NM_INFO}'}, 폐업 수: {number: '{top.count}', unit: 곳}}}
    traps:
      - {kind: ignored_filter, steps: [{id: licences, call: list_restaurant_licences, args: {SIGUN_NM: '{city}'}}, {where: [[CLSBIZ_DE, starts_with, '{year}']], group_by: [BIZCOND_DIV_NM_INFO], aggregate: [count], sort: [-count], limit: 1, id: top, query: [licences]}]}
  - name: splash-fountains-by-operator
    domain: district
    cautious: true
    question:
      - '바닥분수 같은 물놀이 시설의 수질 점검을 준비해요. {city}에는 지자체가 운영하는 곳과 민간이 운영하는 곳이 각각 몇 곳인가요?'
      - '여름철 점검 계획을 세우고 있습니다. {city}의 물놀이형 수경시설은 지자체와 민간이 각각 몇 곳을 운영합니까?'
      - '{city} 물놀이형 수경시설에 점검 공문 보내야 해. 지자체가 운영하는 데랑 민간이 운영하는 데가 각각 몇 곳이야?'
    english: 'How many water play facilities, such as ground fountains, in {city|quote} are run by the local government, and how many are run privately?'
    glossary: {지자체: local government, 민간: private}
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시, 광명시, 군포시, 하남시, 오산시, 이천시, 양주시, 구리시, 안성시]
    steps:
      - {id: spots, call: list_splash_fountains}
      - {id: public, query: [spots], where: [[SIGUN_NM, '=', '{city}'], [OPR_INST, '=', 지자체]], aggregate: [count]}
      - {id: private, query: [spots], where: [[SIGUN_NM, '=', '{city}'], [OPR_INST, '=', 민간]], aggregate: [count]}
    answer: {record: {지자체: {number: '{public.count}', unit: 곳}, 민간: {number: '{private.count}', unit: 곳}}}
  - name: station-bad-hours-in-quarter
    domain: district
    cautious: true
    question:
      - '공기청정기를 살지 고민이에요. 집 근처 {st.stationName} 측정소에서 최근 {term.label} 동안 초미세먼지가 {limit}㎍/㎥를 넘은 게 모두 몇 시간인가요?'
      - '환기 설비를 들일지 고민이야. 최근 {term.label} 동안 {st.stationName} 측정소 초미세먼지가 {limit}㎍/㎥ 넘은 게 총 몇 시간이야?'
      - '야외 작업 지침을 손보고 있습니다. {st.stationName} 측정소에서 최근 {term.label} 동안 초미세먼지가 {limit}㎍/㎥를 넘은 시간은 모두 몇 시간입니까?'
    english: 'Over the past {term.label}, for how many hours in all did ultrafine dust (PM2.5) at the {st.stationName} monitoring station exceed {limit} ㎍/㎥?'
    glossary: {한 달: month, 석 달: three months}
    slots:
      st: {from: search_air_stations}
      term: [{label: 한 달, code: MONTH}, {label: 석 달, code: 3MONTH}]
      limit: ['35', '50']
    steps:
      - {id: hours, call: list_air_station_readings, args: {stationName: '{st.stationName}', dataTerm: '{term.code}'}}
      - {id: bad, query: [hours], where: [[pm25Value, '>', '{limit}']], aggregate: [count]}
    answer: {number: '{bad.count}', unit: 시간}
  - name: strays-adoption-rate
    domain: district
    cautious: true
    question:
      - '{year}년에 {city}에서 접수된 유기동물 중 입양으로 보호가 끝난 비율은 몇 %인가요?'
      - '동물복지 예산 질의를 준비 중입니다. {city}의 {year}년 접수 유기동물 가운데 입양된 비율을 알려 주십시오.'
      - '{city}에서 {year}년에 접수된 유기동물은 몇 %나 입양됐어?'
    english: 'What percentage of the stray animals received in {city|quote} in {year} had their care end in adoption?'
    slots:
      city: [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시, 시흥시, 파주시, 김포시, 의정부시]
      year: ['2025']
    steps:
      - {id: animals, call: search_stray_animals}
      - {id: all, query: [animals], where: [[SIGUN_NM, '=', '{city}'], [RECEPT_DE, starts_with, '{year}']], aggregate: [count]}
      - {id: homed, query: [animals], where: [[SIGUN_NM, '=', '{city}'], [RECEPT_DE, starts_with, '{year}'], [STATE_NM, contains, 입양]], aggregate: [count]}
      - {id: share, calculate: '100 * {homed.count} / {all.count}'}
    answer: {number: '{share}', unit: '%', decimals: 1}
  - name: town-namesake-stations-bad-days
    domain: district
    cautious: true
    rivals: [list_air_station_readings]
    question:
      - '{t.locallow_nm}에 사는데 아이가 천식이에요. {month|date}에 초미세먼지 일평균이 35㎍/㎥를 넘은 날이 언제언제였나요? 가장 가까운 측정소 세 곳 중 한 곳이라도 넘었으면 쳐 주세요.'
      - '{month|date}에 {t.locallow_nm} 초미세먼지 일평균이 35㎍/㎥ 넘은 날이 언제언제야? 제일 가까운 측정소 세 곳 중에 하나라도 넘은 날은 다 알려 줘.'
      - '{t.locallow_nm}에 있는 어린이집입니다. {month|date}에 가장 가까운 측정소 세 곳 중 한 곳이라도 초미세먼지 일평균이 35㎍/㎥를 넘은 날을 모두 알려 주십시오.'
    english: 'I live in {t.locallow_nm}. On which days of {month|date} did the daily mean ultrafine dust (PM2.5) exceed 35 ㎍/㎥ at one or more of the three nearest monitoring stations?'
    english_reply: 'The one in ‘{t.locatadd_nm|word:1} {t.locatadd_nm|word:2}’.'
    slots:
      t: {from: search_legal_dong_codes, where: [[umd_cd, '!=', '000'], [sido_cd, '!=', '36']], namesakes: locallow_nm}
      month: ['202512', '202601', '202602']
    steps:
      - {id: towns, call: find_tm_coordinates, args: {umdName: '{t.locallow_nm}'}}
      - {id: named, query: [towns], where: [[umdName, '=', '{t.locallow_nm}']]}
      - {id: town, query: [named], where: [[sidoName, '=', '{t.locatadd_nm|word:1}'], [sggName, starts_with, '{t.locatadd_nm|word:2}']], ask: '{t.locatadd_nm|word:1} {t.locatadd_nm|word:2}에 있는 곳이에요.'}
      - {id: near, call: find_nearest_air_stations, args: {tmX: '{town.tmX}', tmY: '{town.tmY}'}}
      - {id: days, call: list_air_daily_means, args: {inqBginDt: '{month|month_start}', inqEndDt: '{month|month_end}', msrstnName: '{near.stationName}'}, each: near}
      - {id: bad, query: [days], where: [[pm25Value, '>', '35']], group_by: [msurDt], aggregate: [count]}
    require: [['{bad.#}', <=, '12']]
    answer: {set: '{bad.msurDt}', of: date}
  - name: town-namesake-stations-day-table
    domain: district
    cautious: true
    rivals: [list_air_station_readings]
    question:
      - '{t.locallow_nm} 공사장 먼지로 민원을 넣으려고요. 가장 가까운 측정소 세 곳의 이름과 {day|date} 미세먼지 일평균을 {table|quote} 표로 저장해 주세요.'
      - '{day|date}에 {t.locallow_nm} 먼지가 심했다는 민원이 왔어. 제일 가까운 측정소 세 곳 이름이랑 그날 미세먼지 평균을 {table|quote} 표로 저장해 줘.'
      - '{t.locallow_nm} 주민 민원에 답변해야 합니다. 가장 가까운 측정소 세 곳의 이름과 {day|date} 미세먼지 일평균을 {table|quote} 표에 정리해 주십시오.'
    english: 'For each of the three monitoring stations nearest to {t.locallow_nm}, save its name and its daily mean fine dust (PM10) on {day|date} in the table {table|quote}.'
    english_reply: 'The one in ‘{t.locatadd_nm|word:1} {t.locatadd_nm|word:2}’.'
    slots:
      t: {from: search_legal_dong_codes, where: [[umd_cd, '!=', '000'], [sido_cd, '!=', '36']], namesakes: locallow_nm}
      day: ['20260103', '20260108', '20260112', '20260117', '20260121', '20260126', '20260203', '20260208', '20260212', '20260217', '20260221', '20260226', '20260305', '20260314']
      table: [먼지 민원, 동네 미세먼지]
    steps:
      - {id: towns, call: find_tm_coordinates, args: {umdName: '{t.locallow_nm}'}}
      - {id: named, query: [towns], where: [[umdName, '=', '{t.locallow_nm}']]}
      - {id: town, query: [named], where: [[sidoName, '=', '{t.locatadd_nm|word:1}'], [sggName, starts_with, '{t.locatadd_nm|word:2}']], ask: '{t.locatadd_nm|word:1} {t.locatadd_nm|word:2}에 있는 곳이에요.'}
      - {id: near, call: find_nearest_air_stations, args: {tmX: '{town.tmX}', tmY: '{town.tmY}'}}
      - {id: days, call: list_air_daily_means, args: {inqBginDt: '{day}', inqEndDt: '{day}', msrstnName: '{near.stationName}'}, each: near}
      - {id: save, args: {name: '{table}', rows: ['{days.msrstnName}', '{days.pm10Value}']}, write: save_table}
  - name: town-namesake-stations-monthly-dust
    domain: district
    cautious: true
    rivals: [list_air_daily_means]
    question:
      - '{t.locallow_nm} 쪽으로 이사하려는데 공기가 걱정이에요. 가장 가까운 측정소 세 곳을 평균하면 {month|date} 초미세먼지가 얼마였나요?'
      - '{t.locallow_nm}에 요양할 집을 알아보고 있습니다. {month|date} 초미세먼지 농도는 가장 가까운 측정소 세 곳 평균으로 얼마였습니까?'
      - '{month|date}에 {t.locallow_nm} 초미세먼지 어느 정도였어? 제일 가까운 측정소 세 곳 평균으로 알려 줘.'
    english: 'What was the ultrafine dust (PM2.5) level for {month|date}, averaged over the three monitoring stations nearest to {t.locallow_nm}?'
    english_reply: 'The one in ‘{t.locatadd_nm|word:1} {t.locatadd_nm|word:2}’.'
    slots:
      t: {from: search_legal_dong_codes, where: [[umd_cd, '!=', '000'], [sido_cd, '!=', '36']], namesakes: locallow_nm}
      month: ['202512', '202601', '202602']
    steps:
      - {id: towns, call: find_tm_coordinates, args: {umdName: '{t.locallow_nm}'}}
      - {id: named, query: [towns], where: [[umdName, '=', '{t.locallow_nm}']]}
      - {id: town, query: [named], where: [[sidoName, '=', '{t.locatadd_nm|word:1}'], [sggName, starts_with, '{t.locatadd_nm|word:2}']], ask: '{t.locatadd_nm|word:1} {t.locatadd_nm|word:2}에 있는 곳이에요.'}
      - {id: near, call: find_nearest_air_stations, args: {tmX: '{town.tmX}', tmY: '{town.tmY}'}}
      - {id: means, call: list_air_monthly_means, args: {inqBginMm: '{month}', inqEndMm: '{month}', msrstnName: '{near.stationName}'}, each: near}
      - {id: mean, query: [means], aggregate: [avg(pm25Value)]}
    answer: {number: '{mean.avg_pm25Value}', unit: ㎍/㎥, decimals: 1}
  - name: town-nearby-stations-bad-days
    domain: district
    cautious: true
    rivals: [list_air_station_readings]
    question:
      - '{t.locatadd_nm}에 사는데 아이가 천식이에요. {month|date}에 초미세먼지 일평균이 35㎍/㎥를 넘은 날이 언제언제였나요? 가장 가까운 측정소 세 곳 중 한 곳이라도 넘었으면 쳐 주세요.'
      - '{month|date}에 {t.locatadd_nm} 초미세먼지 일평균이 35㎍/㎥ 넘은 날이 언제언제야? 제일 가까운 측정소 세 곳 중에 하나라도 넘은 날은 다 알려 줘.'
      - '{t.locatadd_nm}에 있는 어린이집입니다. {month|date}에 가장 가까운 측정소 세 곳 중 한 곳이라도 초미세먼지 일평균이 35㎍/㎥를 넘은 날을 모두 알려 주십시오.'
    english: 'I live in {t.locatadd_nm}. On which days of {month|date} did the daily mean ultrafine dust (PM2.5) exceed 35 ㎍/㎥ at one or more of the three nearest monitoring stations?'
    slots:
      t: {from: search_legal_dong_codes, where: [[umd_cd, '!=', '000'], [sido_cd, '!=', '36']]}
      month: ['202512', '202601', '202602']
    steps:
      - {id: towns, call: find_tm_coordinates, args: {umdName: '{t.locatadd_nm|find:(\S+)$}'}}
      - {id: town, query: [towns], where: [[umdName, '=', '{t.locatadd_nm|find:(\S+)$}'], [sidoName, '=', '{t.locatadd_nm|word:1}']]}
      - {id: near, call: find_nearest_air_stations, args: {tmX: '{town.tmX}', tmY: '{town.tmY}'}}
      - {id: days, call: list_air_daily_means, args: {inqBginDt: '{month|month_start}', inqEndDt: '{month|month_end}', msrstnName: '{near.stationName}'}, each: near}
      - {id: bad, query: [days], where: [[pm25Value, '>', '35']], group_by: [msurDt], aggregate: [count]}
    require: [['{bad.#}', <=, '12']]
    answer: {set: '{bad.msurDt}', of: date}
  - name: town-nearby-stations-day-table
    domain: district
    cautious: true
    rivals: [list_air_station_readings]
    question:
      - '{t.locatadd_nm} 공사장 먼지로 민원을 넣으려고요. 가장 가까운 측정소 세 곳의 이름과 {day|date} 미세먼지 일평균을 {table|quote} 표로 저장해 주세요.'
      - '{day|date}에 {t.locatadd_nm} 먼지가 심했다는 민원이 왔어. 제일 가까운 측정소 세 곳 이름이랑 그날 미세먼지 평균을 {table|quote} 표로 저장해 줘.'
      - '{t.locatadd_nm} 주민 민원에 답변해야 합니다. 가장 가까운 측정소 세 곳의 이름과 {day|date} 미세먼지 일평균을 {table|quote} 표에 정리해 주십시오.'
    english: 'For each of the three monitoring stations nearest to {t.locatadd_nm}, save its name and its daily mean fine dust (PM10) on {day|date} in the table {table|quote}.'
    slots:
      t: {from: search_legal_dong_codes, where: [[umd_cd, '!=', '000'], [sido_cd, '!=', '36']]}
      day: ['20260103', '20260108', '20260112', '20260117', '20260121', '20260126', '20260203', '20260208', '20260212', '20260217', '20260221', '20260226', '20260305', '20260314']
      table: [먼지 민원, 동네 미세먼지]
    steps:
      - {id: towns, call: find_tm_coordinates, args: {umdName: '{t.locatadd_nm|find:(\S+)$}'}}
      - {id: town, query: [towns], where: [[umdName, '=', '{t.locatadd_nm|find:(\S+)$}'], [sidoName, '=', '{t.locatadd_nm|word:1}']]}
      - {id: near, call: find_nearest_air_stations, args: {tmX: '{town.tmX}', tmY: '{town.tmY}'}}
      - {id: days, call: list_air_daily_means, args: {inqBginDt: '{day}', inqEndDt: '{day}', msrstnName: '{near.stationName}'}, each: near}
      - {id: save, args: {name: '{table}', rows: ['{days.msrstnName}', '{days.pm10Value}']}, write: save_table}
  - name: town-nearby-stations-monthly-dust
    domain: district
    cautious: true
    rivals: [list_air_daily_means]
    question:
      - '{t.locatadd_nm} 쪽으로 이사하려는데 공기가 걱정이에요. 가장 가까운 측정소 세 곳을 평균하면 {month|date} 초미세먼지가 얼마였나요?'
      - '{t.locatadd_nm}에 요양할 집을 알아보고 있습니다. {month|date} 초미세먼지 농도는 가장 가까운 측정소 세 곳 평균으로 얼마였습니까?'
      - '{month|date}에 {t.locatadd_nm} 초미세먼지 어느 정도였어? 제일 가까운 측정소 세 곳 평균으로 알려 줘.'
    english: 'What was the ultrafine dust (PM2.5) level for {month|date}, averaged over the three monitoring stations nearest to {t.locatadd_nm}?'
    slots:
      t: {from: search_legal_dong_codes, where: [[umd_cd, '!=', '000'], [sido_cd, '!=', '36']]}
      month: ['202512', '202601', '202602']
    steps:
      - {id: towns, call: find_tm_coordinates, args: {umdName: '{t.locatadd_nm|find:(\S+)$}'}}
      - {id: town, query: [towns], where: [[umdName, '=', '{t.locatadd_nm|find:(\S+)$}'], [sidoName, '=', '{t.locatadd_nm|word:1}']]}
      - {id: near, call: find_nearest_air_stations, args: {tmX: '{town.tmX}', tmY: '{town.tmY}'}}
      - {id: means, call: list_air_monthly_means, args: {inqBginMm: '{month}', inqEndMm: '{month}', msrstnName: '{near.stationName}'}, each: near}
      - {id: mean, query: [means], aggregate: [avg(pm25Value)]}
    answer: {number: '{mean.avg_pm25Value}', unit: ㎍/㎥, decimals: 1}
  - name: town-nearby-stations-watchlist
    domain: district
    cautious: true
    question:
      - '{t.locatadd_nm}에 살아요. 우리 동네에서 가장 가까운 대기 측정소 세 곳의 이름을 {list|quote} 관심 목록에 넣어 주세요.'
      - '{list|quote} 관심 목록에 {t.locatadd_nm}에서 제일 가까운 대기 측정소 세 곳 이름 좀 담아 줘.'
      - '{t.locatadd_nm}의 어린이집에서 공기질을 챙기려 합니다. 가장 가까운 대기 측정소 세 곳의 이름을 {list|quote} 관심 목록에 추가해 주십시오.'
    english: 'Add the names of the three air monitoring stations nearest to {t.locatadd_nm} to the watch list {list|quote}.'
    slots:
      t: {from: search_legal_dong_codes, where: [[umd_cd, '!=', '000'], [sido_cd, '!=', '36']]}
      list: [우리 동네 공기, 측정소]
    steps:
      - {id: towns, call: find_tm_coordinates, args: {umdName: '{t.locatadd_nm|find:(\S+)$}'}}
      - {id: town, query: [towns], where: [[umdName, '=', '{t.locatadd_nm|find:(\S+)$}'], [sidoName, '=', '{t.locatadd_nm|word:1}']]}
      - {id: near, call: find_nearest_air_stations, args: {tmX: '{town.tmX}', tmY: '{town.tmY}'}}
      - {id: watch, args: {name: '{list}', items: '{near.stationName}'}, write: add_to_watchlist}
  - name: town-polling-places
    domain: district
    cautious: true
    question:
      - '{c.sdName} {c.wiwName} {p.emdName}에 이사 왔어요. {day|date} 대선 때 이 동네 투표소는 어느 건물에 있었나요? 여러 곳이면 다 알려 주세요.'
      - '{day|date} 대선 때 {c.sdName} {c.wiwName} {p.emdName} 투표소가 어디였어? 건물 이름 다 알려 줘.'
      - '선거일에 어르신들을 모셔다 드리려 합니다. {day|date} 대선 때 {c.sdName} {c.wiwName} {p.emdName}의 투표소가 있던 건물을 모두 알려 주십시오.'
    english: 'I have moved to {p.emdName} in {c.wiwName}, {c.sdName}. Which building housed this neighbourhood''s polling place in the presidential election of {day|date}? If there were several, name them all.'
    slots:
      day: ['20250603']
      c: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, not_in, [강원특별자치도, 전북특별자치도, 세종특별자치시]], [wiwName, '!=', 군위군]]}
      p: {from: list_polling_places, args: {sgId: '20250603', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}, offset: 1}
    steps:
      - {id: polls, call: list_polling_places, args: {sgId: '{day}', sdName: '{c.sdName}', wiwName: '{c.wiwName}'}}
      - {id: own, query: [polls], where: [[emdName, '=', '{p.emdName}']]}
    answer: {set: '{own.placeName}'}
