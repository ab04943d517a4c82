# Model-written. All are on Gyeonggi's registers.
format: 1
scenarios:
  - name: merchant-registration-number
    domain: district
    question:
      - 경비 처리에 필요해서요. {city}의 경기지역화폐 가맹점 {shop.CMPNM_NM|quote}의 사업자등록번호를 알려 주세요.
    english: 'I need this for an expense claim. What is the business registration number of {shop.CMPNM_NM|quote}, a Gyeonggi local currency merchant in {city|quote}?'
    slots:
      city: &small_cities [가평군, 과천시, 구리시, 동두천시, 안성시, 양평군, 여주시, 연천군, 의왕시, 이천시, 포천시]
      shop:
        from: search_local_currency_merchants
        args: {SIGUN_NM: "{city}", CMPNM_NM: 문}
        where: [[LEAD_TAX_MAN_STATE, "=", 계속사업자]]
    steps:
      - {id: shops, call: search_local_currency_merchants, args: {SIGUN_NM: "{city}", CMPNM_NM: "{shop.CMPNM_NM}"}}
      - {id: exact, query: shops, where: [[CMPNM_NM, "=", "{shop.CMPNM_NM}"]]}
    answer: {code: "{exact.BIZREGNO}"}

  - name: merchants-trading-in-a-trade
    domain: district
    question:
      - "{city}의 경기지역화폐 가맹점 가운데 업종이 {trade|quote}이고 휴업이나 폐업을 하지 않은 곳은 몇 곳입니까?"
    english: 'How many Gyeonggi local currency merchants in {city|quote} are in the industry {trade|quote} and have neither suspended business nor closed down?'
    slots:
      city: *small_cities
      trade: [보건위생/미용원, 학원/보습학원, 학원/예체능학원, 유통업/슈퍼마켓, 음료식품/제과점, 음료식품/정육점]
    steps:
      - {id: shops, call: search_local_currency_merchants, args: {SIGUN_NM: "{city}"}}
      - id: trading
        query: shops
        where: [[INDUTYPE_NM, "=", "{trade}"], [LEAD_TAX_MAN_STATE, "=", 계속사업자]]
        aggregate: count
    require: [["{shops.#}", ">", 1000]]
    answer: {number: "{trading.count}", unit: 곳}

  - name: merchant-signs-in-two-cities
    domain: district
    question:
      - 상호에 {word|quote|이/가} 들어간 경기지역화폐 가맹점은 {first|이/가} {second}보다 몇 곳 더 많아? 휴업하거나 폐업한 곳도 다 세고, 더 적으면 음수로 답해 줘.
    english: 'How many more Gyeonggi local currency merchants with {word|quote} in their business name are there in {first|quote} than in {second|quote}? Count suspended and closed ones too, and give a negative number if there are fewer.'
    slots:
      word: [헤어, 마트, 학원, 반찬, 세탁소, 필라테스]
      first: &large_cities [고양시, 남양주시, 부천시, 성남시, 수원시, 안산시, 안양시, 용인시, 평택시, 화성시]
      second: *large_cities
    steps:
      - {id: here, call: search_local_currency_merchants, args: {SIGUN_NM: "{first}", CMPNM_NM: "{word}"}}
      - {id: there, call: search_local_currency_merchants, args: {SIGUN_NM: "{second}", CMPNM_NM: "{word}"}}
      - {id: gap, calculate: "{here.#} - {there.#}"}
    answer: {number: "{gap}", unit: 곳}

  - name: restaurant-mean-floor-area
    domain: district
    question:
      - "{city}에 가게를 내려고 규모를 알아보는 중이에요. 이곳에서 지금 영업 중인 일반음식점 중 업태가 {kind|quote}인 곳은 몇 곳이고, 소재지 면적은 평균 몇 ㎡인가요?"
    english: 'I am planning to open a restaurant in {city|quote} and looking into sizes. How many general restaurants now in business there have the business type {kind}, and what is the mean area of their premises?'
    glossary: {업소: restaurants, 평균 면적: mean area, 한식: ‘한식’ (Korean food), 분식: ‘분식’ (snack food), 중국식: ‘중국식’ (Chinese food), 호프/통닭: ‘호프/통닭’ (beer and chicken)}
    slots:
      city: &middle_cities [광명시, 군포시, 김포시, 시흥시, 안산시, 안양시, 양주시, 오산시, 의정부시, 파주시, 평택시, 하남시]
      kind: [한식, 분식, 중국식, 호프/통닭]
    steps:
      # The service accepts a city, but answers with the whole province.
      - {id: licences, call: list_restaurant_licences}
      - id: open
        query: licences
        where: [[SIGUN_NM, "=", "{city}"], [BIZCOND_DIV_NM_INFO, "=", "{kind}"], [BSN_STATE_NM, "=", 영업]]
        aggregate: [count, avg(LOCPLC_AR_INFO)]
    require: [["{open.count}", ">=", 5]]
    answer:
      record:
        업소: {number: "{open.count}", unit: 곳}
        평균 면적: {number: "{open.avg_LOCPLC_AR_INFO}", unit: ㎡, decimals: 1}

  - name: cafe-openings-and-closures
    domain: district
    question:
      - "{city}의 카페(일반음식점으로 인허가받은 곳) 가운데 {year}년 1월 1일부터 지금까지 새로 인허가받은 곳과 폐업한 곳은 각각 몇 곳입니까? 인허가는 그 뒤 폐업했더라도 세고, 폐업은 언제 인허가받았든 셉니다."
    english: 'Among the cafes in {city|quote} (those licensed as general restaurants), how many were newly licensed and how many closed down from January 1, {year} until now? Count a licence even if the cafe closed later, and count a closure whenever the cafe was licensed.'
    glossary: {인허가: licensed, 폐업: closed}
    slots:
      city: *large_cities
      year: [2015, 2017, 2018, 2019, 2020, 2021, 2022]
    steps:
      - {id: cafes, call: list_cafes, args: {SIGUN_NM: "{city}"}}
      - {id: opened, query: cafes, where: [[LICENSG_DE, ">=", "{year|year_start}"]], aggregate: count}
      - {id: closed, query: cafes, where: [[CLSBIZ_DE, ">=", "{year|year_start}"]], aggregate: count}
    require: [["{cafes.#}", ">", 100]]
    answer:
      record:
        인허가: {number: "{opened.count}", unit: 곳}
        폐업: {number: "{closed.count}", unit: 곳}

  - name: quick-food-jobs
    domain: district
    question:
      - "{city}에서 지금 영업 중인 패스트푸드점(일반음식점)과 편의점(휴게음식점) 가운데 소재지 면적이 {area}㎡ 이상인 곳의 종업원은 인허가 자료상 모두 몇 명인가요?"
    english: 'Take the fast food outlets (general restaurants) and convenience stores (snack bars) now in business in {city|quote} whose premises are {area} ㎡ or larger. According to the licence records, how many employees do they have in all?'
    slots:
      city: *middle_cities
      area: [30, 50, 66, 100]
    steps:
      - {id: fast_food, call: list_fast_food_restaurants, args: {SIGUN_NM: "{city}"}}
      - {id: stores, call: list_convenience_stores, args: {SIGUN_NM: "{city}"}}
      - id: staff
        query: [fast_food, stores]
        where: [[BSN_STATE_NM, "=", 영업], [LOCPLC_AR, ">=", "{area}"]]
        aggregate: sum(TOT_EMPLY_CNT)
    require: [["{staff.sum_TOT_EMPLY_CNT}", ">", 30]]
    answer: {number: "{staff.sum_TOT_EMPLY_CNT}", unit: 명}

  - name: largest-hospital-with-department
    domain: district
    question:
      - "{home|과/와} {away}에서 영업 중인 병원급 의료기관 중 종별이 종합병원인 곳은 빼고 보겠습니다. 두 도시를 통틀어 진료과목에 {department|이/가} 있는 곳은 몇 곳인가요? 그중 병상이 가장 많은 곳은 어디이고 병상은 몇 개인가요?"
    english: 'Consider the hospital-level medical institutions in business in {home|quote} and {away|quote}, leaving out those whose kind is ‘종합병원’ (general hospital). Across the two cities, how many have {department} among their specialties? Which of those has the most beds, and how many beds does it have?'
    glossary: {후보 수: matching hospitals, 병원: hospital with most beds, 병상: beds, 정형외과: ‘정형외과’ (orthopaedics), 신경외과: ‘신경외과’ (neurosurgery), 소아청소년과: ‘소아청소년과’ (paediatrics), 산부인과: ‘산부인과’ (obstetrics and gynaecology), 이비인후과: ‘이비인후과’ (otolaryngology), 정신건강의학과: ‘정신건강의학과’ (psychiatry)}
    slots:
      home: *middle_cities
      away: *middle_cities
      department: [정형외과, 신경외과, 소아청소년과, 산부인과, 이비인후과, 정신건강의학과]
    steps:
      - {id: near, call: list_hospitals, args: {SIGUN_NM: "{home}"}}
      - {id: far, call: list_hospitals, args: {SIGUN_NM: "{away}"}}
      - id: hospitals
        query: [near, far]
        where:
          - [BSN_STATE_NM, "=", 영업중]
          - [MEDINST_ASORTMT_NM, "!=", 종합병원]
          - [TREAT_SBJECT_CONT_INFO, contains, "{department}"]
        select: [BIZPLC_NM, SICKBD_CNT]
      - {id: largest, query: hospitals, sort: -SICKBD_CNT, limit: 1}
    answer:
      record:
        후보 수: {number: "{hospitals.#}", unit: 곳}
        병원: {name: "{largest.BIZPLC_NM}"}
        병상: {number: "{largest.SICKBD_CNT}", unit: 개}

  - name: toilets-around-hospital
    domain: district
    question:
      - "{city}의 {hospital.BIZPLC_NM|과/와} 지번주소의 읍·면·동이 같은 공중·개방 화장실 가운데 24시간 여는 곳은 몇 곳이고, 그곳들의 여성용 대변기(장애인용은 더하지 않음)는 모두 몇 개입니까?"
    english: 'Of the public and open-access toilets whose lot address is in the same eup, myeon or dong as that of {hospital.BIZPLC_NM} in {city|quote}, how many are open 24 hours, and how many women''s toilet bowls do those have in all (not adding the ones for disabled people)?'
    glossary: {화장실: toilets open 24 hours, 여성용 대변기: toilet bowls for women}
    slots:
      city: *middle_cities
      hospital: {from: list_hospitals, args: {SIGUN_NM: "{city}"}, where: [[BSN_STATE_NM, "=", 영업중]]}
    steps:
      - {id: hospitals, call: list_hospitals, args: {SIGUN_NM: "{city}"}}
      - {id: place, query: hospitals, where: [[BIZPLC_NM, "=", "{hospital.BIZPLC_NM}"]]}
      - {id: toilets, call: list_public_toilets, args: {SIGUN_CD: "{place.SIGUN_CD}"}}
      - id: nearby
        query: toilets
        where: [[REFINE_LOTNO_ADDR, starts_with, '{place.REFINE_LOTNO_ADDR|find:^(.+) \S+$}'], [OPEN_TM_INFO, "=", 24시간]]
        aggregate: [count, sum(FEMALE_WTRCLS_CNT)]
    answer:
      record:
        화장실: {number: "{nearby.count}", unit: 곳}
        여성용 대변기: {number: "{nearby.sum_FEMALE_WTRCLS_CNT}", unit: 개}

  - name: pharmacy-age-and-saturday-hours
    domain: district
    question:
      - "{city}에서 지금 운영 중인 {pharmacy.INST_NM|은/는} 언제 인허가를 받았고, 토요일에는 몇 시 몇 분에 문을 닫나요?"
    english: 'When was {pharmacy.INST_NM}, a pharmacy now operating in {city|quote}, licensed, and at what time does it close on Saturdays?'
    glossary: {인허가일: licence date, 토요일 마감: saturday closing time}
    slots:
      city: *middle_cities
      pharmacy: {from: search_pharmacy_hours, args: {SIGUN_NM: "{city}"}, where: [[SAT_END_TREAT_TM, "!=", ""]]}
    steps:
      - {id: licences, call: list_pharmacy_licences, args: {SIGUN_NM: "{city}"}}
      - {id: hours, call: search_pharmacy_hours, args: {SIGUN_NM: "{city}", INST_NM: "{pharmacy.INST_NM}"}}
      - {id: licence, query: licences, where: [[BIZPLC_NM, "=", "{pharmacy.INST_NM}"], [BSN_STATE_NM, "=", 운영중]]}
      - {id: shop, query: hours, where: [[INST_NM, "=", "{pharmacy.INST_NM}"]]}
    answer:
      record:
        인허가일: {date: "{licence.LICENSG_DE}"}
        토요일 마감: {time: "{shop.SAT_END_TREAT_TM}"}

  - name: save-late-pharmacies-after-closures
    domain: district
    question:
      - 경기도에서 {year}년에 폐업한 약국이 가장 많았던 두 시군의 야간 약국 사정을 점검하려 합니다. 이 두 곳에서 지금 운영 중인 약국 중 금요일 종료 시각이 {clock}이거나 그보다 늦은 곳을 시군별로 세어, 시군명과 약국 수 두 칸으로 {table|quote} 표에 저장해 주십시오.
    english: 'I want to check night-time pharmacy access in the two Gyeonggi cities or counties where the most pharmacies closed down in {year}. For each of the two, count the pharmacies now operating whose Friday closing time is {clock} or later, and save the counts in the table {table|quote} with two columns, city or county name and number of pharmacies.'
    slots:
      year: [2014, 2015, 2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023, 2024, 2025]
      clock: ["19:00", "19:30", "20:00", "20:30", "21:00", "21:30", "22:00", "22:30"]
      table: [야간 약국 점검, 약국 접근성]
    steps:
      - {id: licences, call: list_pharmacy_licences}
      - id: cities
        query: licences
        where: [[CLSBIZ_DE, starts_with, "{year}"]]
        group_by: SIGUN_NM
        aggregate: count
        sort: -count
        limit: 2
      - {id: hours, call: search_pharmacy_hours, each: cities, args: {SIGUN_NM: "{cities.SIGUN_NM}"}}
      - {id: late, query: hours, where: [[FRI_END_TREAT_TM, ">=", "{clock}"]], group_by: SIGUN_NM, aggregate: count}
      - {id: save, write: save_table, args: {name: "{table}", rows: ["{late.SIGUN_NM}", "{late.count}"]}}
    require: [["{late.#}", "=", 2]]

  - name: saturday-pharmacies-in-chosen-city
    domain: district
    question:
      - 아이가 어려서 {first|과/와} {second} 중 소아 야간 진료 병·의원이 더 많은 쪽으로 이사하려고 해요. 그게 어느 시이고, 그런 병·의원이 다른 쪽보다 몇 곳 더 많나요? 또 이사할 그 시에서 토요일 종료 시각이 {clock}이거나 그보다 늦은 약국은 몇 곳인가요?
    english: 'My child is small, so I plan to move to whichever of {first|quote} and {second|quote} has more hospitals and clinics that treat children at night. Which city is that, and how many more of them does it have than the other? And in the city I will move to, how many pharmacies have a Saturday closing time of {clock} or later?'
    glossary: {도시: city, 차이: difference in clinics, 약국: pharmacies}
    slots:
      first: *large_cities
      second: *large_cities
      clock: ["14:00", "15:00", "16:00", "17:00", "18:00"]
    steps:
      - {id: here, call: list_child_night_clinics, args: {SIGUN_NM: "{first}"}}
      - {id: there, call: list_child_night_clinics, args: {SIGUN_NM: "{second}"}}
      - {id: city, when: ["{here.#}", ">", "{there.#}"], value: "{first}"}
      - {id: city, when: ["{here.#}", "<", "{there.#}"], value: "{second}"}
      - {id: gap, calculate: "abs({here.#} - {there.#})"}
      - {id: hours, call: search_pharmacy_hours, args: {SIGUN_NM: "{city}"}}
      - {id: open, query: hours, where: [[SAT_END_TREAT_TM, ">=", "{clock}"]], aggregate: count}
    answer:
      record:
        도시: {name: "{city}", aliases: ["{city|find:^(.+)시$}", "경기도 {city}"]}
        차이: {number: "{gap}", unit: 곳}
        약국: {number: "{open.count}", unit: 곳}

  - name: shelter-record-behind-notice
    domain: district
    question:
      - 공고 종료일이 {animal.PBLANC_END_DE|date}인 유기동물 공고 {animal.PBLANC_IDNTFY_NO|quote|을/를} 봤어요. 이 동물이 있는 보호소는 어디이고, 2025년에 접수되어 그 보호소에 들어간 동물 중 {outcome|으로/로} 보호가 종료된 것은 몇 마리인가요?
    english: 'I saw the stray animal notice {animal.PBLANC_IDNTFY_NO|quote}, whose end date is {animal.PBLANC_END_DE|date}. Which shelter is this animal in, and of the animals received in 2025 that went to that shelter, how many had their care end in {outcome}?'
    glossary: {보호소: shelter, 마릿수: animals, 입양: adoption, 반환: return to the owner}
    slots:
      animal: {from: search_stray_animals, where: [[PBLANC_END_DE, ">=", "{today|ymd}"]]}
      outcome: [입양, 반환]
    steps:
      - {id: notices, call: search_stray_animals, args: {PBLANC_END_DE: "{animal.PBLANC_END_DE}"}}
      - {id: notice, query: notices, where: [[PBLANC_IDNTFY_NO, "=", "{animal.PBLANC_IDNTFY_NO}"]]}
      - {id: animals, call: search_stray_animals, args: {SIGUN_CD: "{notice.SIGUN_CD}"}}
      - id: placed
        query: animals
        where: [[SHTER_NM, "=", "{notice.SHTER_NM}"], [RECEPT_DE, starts_with, 2025], [STATE_NM, contains, "{outcome}"]]
        aggregate: count
    answer:
      record:
        보호소: {name: "{notice.SHTER_NM}"}
        마릿수: {number: "{placed.count}", unit: 마리}

  - name: watch-strays-near-deadline
    domain: district
    question:
      - 입양을 생각하고 있어. 경기도 유기동물 중 공고가 {day.PBLANC_END_DE|date}이나 그다음 날에 끝나는 {sex.label} {species|을/를} 모두 찾아서 공고번호를 {list|quote} 관심 목록에 넣어 줘.
    english: 'I am thinking of adopting. Among Gyeonggi''s stray animals, find all the {sex.label} {species} whose notice ends on {day.PBLANC_END_DE|date} or the day after, and add their notice numbers to the watch list {list|quote}.'
    glossary: {개: dogs, 고양이: cats, 수컷: male, 암컷: female}
    slots:
      day:
        from: search_stray_animals
        where: [[PBLANC_END_DE, ">=", "{today|ymd}"], [PBLANC_END_DE, "<", "{today|days:9}"]]
        group_by: PBLANC_END_DE
      species: [개, 고양이]
      sex: [{label: 수컷, code: M}, {label: 암컷, code: F}]
      list: [입양 후보, 보러 갈 아이들]
    steps:
      - {id: sooner, call: search_stray_animals, args: {PBLANC_END_DE: "{day.PBLANC_END_DE}"}}
      - {id: later, call: search_stray_animals, args: {PBLANC_END_DE: "{day.PBLANC_END_DE|days:1}"}}
      - {id: animals, query: [sooner, later], where: [[SPECIES_NM, starts_with, "[{species}]"], [SEX_NM, "=", "{sex.code}"]]}
      - {id: watch, write: add_to_watchlist, args: {name: "{list}", items: "{animals.PBLANC_IDNTFY_NO}"}}
    require: [["{animals.#}", ">=", 2], ["{animals.#}", "<=", 14]]

  - name: old-hydrants-out-of-order
    domain: district
    question:
      - "{city}의 소방용수시설 중 시설 구분이 소화전인 것만 보겠습니다. {year}년이나 그 전에 설치된 노후 소화전은 몇 개이며, 설치 연도와 상관없이 사용할 수 없는 소화전은 몇 개입니까?"
    english: 'Of the firefighting water facilities in {city|quote}, consider only those whose facility type is ‘소화전’ (hydrant). How many are old hydrants, installed in {year} or earlier, and how many hydrants are unusable, whatever year they were installed?'
    glossary: {노후: old, 사용 불가: unusable}
    slots:
      city: *large_cities
      year: [1995, 2000, 2005, 2010, 2015]
    steps:
      - {id: facilities, call: list_fire_hydrants}
      - id: old
        query: facilities
        where: [[SIGUN_NM, "=", "{city}"], [FACLT_DEVICE_DIV_NM, "=", 소화전], [INSTL_YY, "<=", "{year}"]]
        aggregate: count
      - id: broken
        query: facilities
        where: [[SIGUN_NM, "=", "{city}"], [FACLT_DEVICE_DIV_NM, "=", 소화전], [USE_POSBL_YN, "=", N]]
        aggregate: count
    answer:
      record:
        노후: {number: "{old.count}", unit: 개}
        사용 불가: {number: "{broken.count}", unit: 개}

  - name: save-commonest-sports-facilities
    domain: district
    question:
      - "{city}에서 정상 운영 중인 {setting} 체육시설(공공·민간 모두)을 시설 유형별로 세어, 가장 많은 두 유형을 유형 이름과 시설 수 두 칸으로 {table|quote} 표에 저장해 주세요. 그런 {setting} 시설이 유형을 통틀어 몇 곳인지도 알려 주세요."
    english: 'Count the {setting} sports facilities (public and private) in normal operation in {city|quote} by facility type, and save the two most common types in the table {table|quote} with two columns, type name and number of facilities. Also tell me how many such {setting} facilities there are across all types.'
    glossary: {실내: indoor, 실외: outdoor}
    slots:
      city:
        [고양시, 광명시, 군포시, 김포시, 남양주시, 부천시, 성남시, 수원시, 시흥시, 안산시, 안양시, 양주시, 오산시, 용인시,
         의정부시, 파주시, 평택시, 하남시, 화성시]
      setting: [실내, 실외]
      table: [체육시설 현황, 생활체육 기초자료]
    steps:
      - {id: facilities, call: list_sports_facilities}
      - id: top
        query: facilities
        where: &running [[SIGNGU_NM, "=", "{city}"], [INOUTDR_DIV_NM, "=", "{setting}"], [FACLT_STATE_NM, "=", 정상운영]]
        group_by: FACLT_TYPE_NM
        aggregate: count
        sort: -count
        limit: 2
      - {id: all, query: facilities, where: *running, aggregate: count}
      - {id: save, write: save_table, args: {name: "{table}", rows: ["{top.FACLT_TYPE_NM}", "{top.count}"]}}
    answer: {number: "{all.count}", unit: 곳}

  - name: widest-fishing-spot-in-budget
    domain: district
    question:
      - 주말에 경기도 {city}에서 {fish} 낚시를 하려고. {fish|이/가} 나오고 이용 요금이 {fee|comma}원 이하인 낚시터 중 수면적이 가장 넓은 데는 어디고, 몇 명까지 받아?
    english: 'I want to fish for {fish} in {city|quote}, Gyeonggi, this weekend. Of the fishing spots that have {fish} and charge {fee|comma} won or less, which has the largest water area, and how many people can it take?'
    glossary: {낚시터: fishing spot, 수용 인원: capacity, 붕어: ‘붕어’ (crucian carp), 잉어: ‘잉어’ (common carp), 향어: ‘향어’ (leather carp), 메기: ‘메기’ (catfish), 송어: ‘송어’ (trout)}
    slots:
      city: *small_cities
      fish: [붕어, 잉어, 향어, 메기, 송어]
      fee: [30000, 40000, 50000]
    steps:
      - {id: spots, call: list_fishing_spots, args: {SIGUN_NM: "{city}"}}
      - id: widest
        query: spots
        where: [[FISHKIND_NM, contains, "{fish}"], [CHRG_INFO, "<=", "{fee}"]]
        sort: -WTR_AR
        limit: 1
    answer:
      record:
        낚시터: {name: "{widest.FACLT_NM}"}
        수용 인원: {number: "{widest.ACEPTNC_POSBL_PSN_CNT}", unit: 명}

  - name: job-programme-recruiting-days
    domain: district
    question:
      - 지역이 {city}이고 분류가 {category|quote}인 일자리 지원 사업 공고 중 2024년에 모집을 시작한 것은 몇 건이고, 모집 기간(종료일 − 시작일)은 평균 며칠입니까? 지역이 경기도 전체인 공고는 뺍니다.
    english: 'Of the job support programme notices whose area is {city|quote} and whose category is {category}, how many began taking applications in 2024, and how many days long is their application period (end date minus start date) on average? Leave out notices whose area is the whole of Gyeonggi.'
    glossary: {공고: notices, 평균 기간: mean period, 구직활동 지원: ‘구직활동 지원’ (job search support), 생활 지원: ‘생활 지원’ (living support), 재직 지원: ‘재직 지원’ (in-work support), 기업 지원: ‘기업 지원’ (business support)}
    slots:
      city: *large_cities
      category: [구직활동 지원, 생활 지원, 재직 지원, 기업 지원]
    steps:
      - {id: programmes, call: list_job_support_programmes}
      - id: begun
        query: programmes
        derive: {length: "days(RECRUT_BEGIN_DE, RECRUT_END_DE)"}
        where: [[REGION_NM, "=", "{city}"], [DIV_NM, "=", "{category}"], [RECRUT_BEGIN_DE, starts_with, 2024]]
        aggregate: [count, avg(length)]
    require: [["{begun.count}", ">=", 3]]
    answer:
      record:
        공고: {number: "{begun.count}", unit: 건}
        평균 기간: {number: "{begun.avg_length}", unit: 일, decimals: 1}
