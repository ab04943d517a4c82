# Model-written families. Those tagged `plain` end in one sum and name no place, which suits the tiny model.
format: 1
scenarios:
  - name: land-price-total
    domain: district
    cautious: true
    question:
      - "{year}년 서울 {gu.CGG_NM}의 필지별 ㎡당 개별공시지가를 모두 더하면 얼마인가요?"
      - "공시지가 자료를 검산하고 있어. 서울 {gu.CGG_NM} 필지들의 {year}년 ㎡당 개별공시지가 합계를 알려 줘."
    english: "What is the sum of the {year} official land prices per square metre over the parcels of {gu.CGG_NM}, Seoul?"
    slots:
      gu: {from: search_seoul_property_sales, group_by: CGG_NM, aggregate: count, sort: -count, limit: 4}
      year: [2021, 2022, 2023, 2024, 2025]
    steps:
      - {id: rows, call: search_seoul_land_prices, args: {SIGUNGU_NM: "{gu.CGG_NM}", YEAR: "{year}"}}
      - {id: total, query: rows, aggregate: sum(JIGA)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {number: "{total.sum_JIGA}", unit: 원}

  - name: air-daily-pm10-total
    domain: district
    tags: plain
    cautious: true
    question:
      - "{first|date}부터 {last|date}까지 전국 측정소의 일평균 미세먼지(PM10) 농도를 모두 더하면 얼마인가요?"
      - "누적 오염도를 계산하려고 해. 전국 측정소가 {first|date}부터 {last|date}까지 기록한 일평균 미세먼지(PM10) 농도의 합계를 알려 줘."
    english: "What is the sum of the daily mean PM10 concentrations that the country's air stations recorded from {first|iso} to {last|iso}?"
    slots:
      first: [20251201, 20251205, 20251210, 20251215, 20251220, 20251226, 20260102, 20260108]
      last: [20260210, 20260215, 20260220, 20260228, 20260305, 20260310, 20260315]
    steps:
      - {id: rows, call: list_air_daily_means, args: {inqBginDt: "{first}", inqEndDt: "{last}"}}
      - {id: total, query: rows, aggregate: sum(pm10Value)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000]}
    answer: {number: "{total.sum_pm10Value}"}

  - name: air-daily-pm25-total
    domain: district
    tags: plain
    cautious: true
    question:
      - "전국 측정소의 일평균 초미세먼지(PM2.5) 농도를 {first|date}부터 {last|date}까지 합산하면 얼마인가요?"
      - "겨울철 대기질 보고서에 넣을 누적값이 필요합니다. {first|date}부터 {last|date}까지 전국 측정소의 일평균 초미세먼지(PM2.5) 농도를 모두 더해 주십시오."
    english: "What is the sum of the daily mean PM2.5 concentrations that the country's air stations recorded from {first|iso} to {last|iso}?"
    slots:
      first: [20251202, 20251208, 20251212, 20251217, 20251222, 20251229, 20260101, 20260105]
      last: [20260209, 20260213, 20260218, 20260223, 20260227, 20260303, 20260312]
    steps:
      - {id: rows, call: list_air_daily_means, args: {inqBginDt: "{first}", inqEndDt: "{last}"}}
      - {id: total, query: rows, aggregate: sum(pm25Value)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000]}
    answer: {number: "{total.sum_pm25Value}"}

  - name: air-station-pm10-exposure
    domain: district
    cautious: true
    question:
      - "{station.stationName} 측정소에서 최근 석 달 동안 잰 시간별 미세먼지(PM10) 농도를 모두 더하면 얼마인가요?"
      - "우리 동네 누적 노출량을 따져 보려고 해. {station.stationName} 측정소의 최근 석 달 시간별 미세먼지(PM10) 농도 합계를 알려 줘."
    english: "What is the sum of the hourly PM10 concentrations that the {station.stationName} air station measured over the last three months?"
    slots:
      station: {from: search_air_stations}
    steps:
      - {id: rows, call: list_air_station_readings, args: {stationName: "{station.stationName}", dataTerm: 3MONTH}}
      - {id: total, query: rows, aggregate: sum(pm10Value)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {number: "{total.sum_pm10Value}"}

  - name: property-sales-amount
    domain: district
    cautious: true
    question:
      - "서울 {gu.CGG_NM}에 신고된 부동산 매매의 거래금액을 기간 구분 없이 모두 더하면 얼마인가요? 취소된 거래도 넣어 주세요."
      - "서울 {gu.CGG_NM}의 부동산 매매 규모가 궁금해. 취소된 거래까지 포함해서 전체 기간의 거래금액 합계를 알려 줘."
    english: "What is the total amount of all property sales on record in {gu.CGG_NM}, Seoul, cancelled ones included, in units of 10,000 won?"
    slots:
      gu: {from: search_seoul_property_sales, group_by: CGG_NM, aggregate: count, sort: -count, limit: 5}
    steps:
      - {id: rows, call: search_seoul_property_sales, args: {CGG_NM: "{gu.CGG_NM}"}}
      - {id: total, query: rows, aggregate: sum(THING_AMT)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {number: "{total.sum_THING_AMT}", unit: 만 원}

  - name: property-rents-deposits
    domain: district
    cautious: true
    question:
      - "서울 {gu.CGG_NM}에 신고된 전월세 계약의 보증금을 기간 구분 없이 모두 더하면 얼마인가요?"
      - "임대차 시장 규모를 가늠하려 합니다. 서울 {gu.CGG_NM}의 전체 기간 전월세 계약 보증금 합계를 알려 주십시오."
    english: "What is the total of the deposits of all rental contracts on record in {gu.CGG_NM}, Seoul, in units of 10,000 won?"
    slots:
      gu: {from: search_seoul_property_rents, group_by: CGG_NM, aggregate: count, sort: -count, limit: 4}
    steps:
      - {id: rows, call: search_seoul_property_rents, args: {CGG_NM: "{gu.CGG_NM}"}}
      - {id: total, query: rows, aggregate: sum(GRFE)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {number: "{total.sum_GRFE}", unit: 만 원}

  - name: air-station-by-address-mean-pm25
    domain: district
    cautious: true
    question:
      - "{station.addr}에 있는 대기 측정소의 최근 석 달 시간별 초미세먼지 농도는 평균 얼마인가요?"
      - "이사 갈 집 근처 공기가 궁금해. 주소가 {station.addr}인 측정소에서 최근 석 달 동안 잰 시간별 초미세먼지 농도의 평균을 알려 줘."
    english: "What is the mean of the hourly PM2.5 concentrations over the last three months at the air station whose address is {station.addr}?"
    slots:
      station: {from: search_air_stations}
    steps:
      - {id: found, call: search_air_stations, args: {addr: "{station.addr}"}}
      - {id: rows, call: list_air_station_readings, args: {stationName: "{found.stationName}", dataTerm: 3MONTH}}
      - {id: mean, query: rows, aggregate: avg(pm25Value)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {number: "{mean.avg_pm25Value}", decimals: 2}

  - name: province-stations-day-mean-pm10
    domain: district
    cautious: true
    question:
      - "{province} 지역 대기 측정소들이 최근 하루 동안 잰 시간별 미세먼지(PM10) 농도를 모두 모아 평균하면 얼마인가요?"
      - "{province} 지역 공기가 어땠는지 숫자 하나로 전하려고 해. 그 지역 측정소의 최근 하루 시간별 미세먼지(PM10) 측정값 전체의 평균을 알려 줘."
    english: "What is the mean of all the hourly PM10 readings of the last day at the air stations whose address is in {province}?"
    slots:
      province: [서울, 경기]
    steps:
      - {id: stations, call: search_air_stations, args: {addr: "{province}"}}
      - {id: names, query: stations, where: [[addr, starts_with, "{province}"]], select: [stationName]}
      - {id: readings, call: list_air_station_readings, each: names, most: 30, args: {stationName: "{names.stationName}", dataTerm: DAILY}}
      - {id: mean, query: readings, aggregate: avg(pm10Value)}
    ladder: {step: stations, rungs: [1, 2, 5, 10, 20, 30]}
    answer: {number: "{mean.avg_pm10Value}", decimals: 2}

  - name: sold-parcels-mean-land-price
    domain: district
    cautious: true
    question:
      - "{filed}년에 서울에서 {use} 매매가 접수된 필지들의 {year}년 ㎡당 개별공시지가는 평균 얼마인가요? 취소된 거래의 필지도 넣어 주세요."
      - "거래가 있었던 땅의 공시지가 수준을 보려고 해. 취소 건까지 포함해 {filed}년에 접수된 서울 {use} 매매의 필지들은 {year}년 ㎡당 개별공시지가가 평균 얼마야?"
    english: "What is the mean {year} official land price per square metre of the Seoul parcels on which a sale of the building type {use} was reported in {filed}, cancelled sales included?"
    slots:
      filed: [2024, 2025, 2026]
      use: [연립다세대, 아파트]
      year: [2024, 2025]
    steps:
      - {id: sales, call: search_seoul_property_sales, args: {RCPT_YR: "{filed}", BLDG_USG: "{use}"}}
      - {id: lots, query: sales, select: [CGG_NM, STDG_NM, MNO, SNO]}
      - {id: prices, call: search_seoul_land_prices, each: lots, most: 30, args: {SIGUNGU_NM: "{lots.CGG_NM}", BJDONG_NM: "{lots.STDG_NM}", BONBEON: "{lots.MNO}", BUBEON: "{lots.SNO}", YEAR: "{year}"}}
      - {id: mean, query: prices, aggregate: avg(JIGA)}
    ladder: {step: sales, rungs: [1, 2, 5, 10, 20, 30]}
    answer: {number: "{mean.avg_JIGA}", unit: 원, decimals: 0}

  - name: merchants-leading-trade
    domain: district
    cautious: true
    question:
      - "경기지역화폐 가맹점이 가장 많은 업종은 무엇이고, 몇 곳인가요? 휴업하거나 폐업한 곳은 빼 주세요."
      - "지역화폐를 주로 어디서 쓸 수 있는지 궁금해. 휴·폐업한 곳을 빼면 경기도 전체에서 가맹점이 제일 많은 업종이 뭐고 몇 곳이야?"
    english: "Which trade has the most Gyeonggi local currency merchants that are still in business (‘계속사업자’), and how many?"
    glossary: {업종: trade, 가맹점 수: merchants}
    steps:
      - {id: rows, call: search_local_currency_merchants}
      - {id: top, query: rows, where: [[LEAD_TAX_MAN_STATE, "=", 계속사업자]], group_by: INDUTYPE_NM, aggregate: count, sort: -count, limit: 1}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000, 100000]}
    answer: {record: {업종: {name: "{top.INDUTYPE_NM}", aliases: ["{top.INDUTYPE_NM|part:/:2}"]}, 가맹점 수: {number: "{top.count}", unit: 곳}}}

  - name: merchants-category-centre
    domain: district
    cautious: true
    question:
      - "업종 대분류가 {trade|quote}인 경기지역화폐 가맹점의 평균 위도와 평균 경도는 얼마인가요? 휴업하거나 폐업한 곳은 빼 주세요."
      - "납품 거점을 거래처 한가운데에 두려고 해. 휴·폐업을 뺀 대분류 {trade|quote} 업종 경기지역화폐 가맹점의 위도와 경도를 각각 평균 내 줘."
    english: "What are the mean latitude and mean longitude of the Gyeonggi local currency merchants that are still in business (‘계속사업자’) and whose trade name starts with ‘{trade}’?"
    glossary: {위도: latitude, 경도: longitude}
    slots:
      trade: [보건위생, 음료식품, 학원]
    steps:
      - {id: rows, call: search_local_currency_merchants}
      - {id: centre, query: rows, where: [[INDUTYPE_NM, starts_with, "{trade}"], [LEAD_TAX_MAN_STATE, "=", 계속사업자]], aggregate: [avg(REFINE_WGS84_LAT), avg(REFINE_WGS84_LOGT)]}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000, 100000]}
    answer: {record: {위도: {number: "{centre.avg_REFINE_WGS84_LAT}", decimals: 4}, 경도: {number: "{centre.avg_REFINE_WGS84_LOGT}", decimals: 4}}}

  - name: merchants-first-closure
    domain: district
    cautious: true
    question:
      - "경기지역화폐 가맹점 가운데 폐업한 곳은 몇 곳이고, 가장 이른 폐업일은 언제인가요?"
      - "가맹점 명부에 폐업한 가게가 얼마나 오래 남아 있는지 점검하고 있습니다. 경기지역화폐 가맹점 중 폐업한 곳의 수와 가장 오래된 폐업일을 알려 주십시오."
    english: "How many Gyeonggi local currency merchants have closed down (‘폐업자’), and what is the earliest closing date?"
    glossary: {폐업 가맹점 수: closed merchants, 가장 이른 폐업일: earliest date}
    steps:
      - {id: rows, call: search_local_currency_merchants}
      - {id: closed, query: rows, where: [[LEAD_TAX_MAN_STATE, "=", 폐업자]], aggregate: [count, min(CLSBIZ_DAY)]}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000, 100000]}
    answer: {record: {폐업 가맹점 수: {number: "{closed.count}", unit: 곳}, 가장 이른 폐업일: {date: "{closed.min_CLSBIZ_DAY}"}}}

  - name: merchants-mean-days-closed
    domain: district
    cautious: true
    question:
      - "{day|date}보다 앞서 폐업한 경기지역화폐 가맹점은 그날 기준으로 폐업한 지 평균 며칠이 지나 있었나요? 전날 폐업은 1일로 쳐 주세요."
      - "폐업 가맹점 정리가 얼마나 밀려 있었는지 보려고 해. {day|date}보다 앞서 폐업한 경기지역화폐 가맹점의 폐업일부터 그날까지 지난 날수를 평균 내 줘. 전날 폐업은 1일이야."
    english: "For the Gyeonggi local currency merchants that closed down before {day|iso}, what is the mean number of days from the closing date to that day? A closure on the day before counts as 1."
    slots:
      day: [20240701, 20240801, 20240901, 20241001, 20241101, 20241201, 20250101, 20250201, 20250301, 20250401]
    steps:
      - {id: rows, call: search_local_currency_merchants}
      - {id: mean, query: rows, derive: {elapsed: "days(CLSBIZ_DAY, {day})"}, where: [[CLSBIZ_DAY, "<", "{day}"]], aggregate: avg(elapsed)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000, 100000]}
    answer: {number: "{mean.avg_elapsed}", unit: 일, decimals: 1}

  - name: merchants-mean-distance-from-depot
    domain: district
    cautious: true
    question:
      - "위도 {lat}, 경도 {lon}의 창고에서 경기지역화폐 가맹점까지의 직선거리는 평균 몇 km인가요? 휴·폐업한 곳은 빼고, 위도 1도는 111km, 경도 1도는 88km로 쳐 주세요."
      - "위도 {lat}, 경도 {lon}에 배송 창고를 내려고 해. 휴·폐업을 뺀 경기지역화폐 가맹점까지 직선거리가 평균 몇 km야? 위도 1도는 111km, 경도 1도는 88km로 계산해 줘."
    english: "What is the mean straight-line distance in km from a depot at latitude {lat}, longitude {lon} to the Gyeonggi local currency merchants that are still in business (‘계속사업자’)? Take a degree of latitude as 111 km and a degree of longitude as 88 km."
    slots:
      lat: [37.25, 37.35, 37.45, 37.65]
      lon: [126.85, 126.95, 127.15, 127.25]
    steps:
      - {id: rows, call: search_local_currency_merchants}
      - {id: mean, query: rows, derive: {north: "(REFINE_WGS84_LAT - {lat}) * 111", east: "(REFINE_WGS84_LOGT - {lon}) * 88", km: "sqrt(north * north + east * east)"}, where: [[LEAD_TAX_MAN_STATE, "=", 계속사업자]], aggregate: avg(km)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000, 100000]}
    answer: {number: "{mean.avg_km}", unit: km, decimals: 3}

  - name: merchants-category-highest-number
    domain: district
    cautious: true
    question:
      - "업종 대분류가 {trade|quote}인 경기지역화폐 가맹점 중 가맹점번호가 가장 큰 곳의 상호와 그 번호는 무엇인가요? 휴·폐업한 곳도 넣어 주세요."
      - "받아 둔 가맹점 명부가 끝까지 들어왔는지 대조하려고 해. 휴·폐업 포함해서 대분류 {trade|quote} 업종의 경기지역화폐 가맹점 중 가맹점번호가 제일 큰 곳의 상호와 번호를 알려 줘."
    english: "Among the Gyeonggi local currency merchants whose trade name starts with ‘{trade}’, paused and closed ones included, which has the highest merchant number, and what is that number?"
    glossary: {상호: shop name, 가맹점번호: merchant number}
    slots:
      trade: [보건위생, 음료식품, 학원]
    steps:
      - {id: rows, call: search_local_currency_merchants}
      - {id: top, query: rows, where: [[INDUTYPE_NM, starts_with, "{trade}"]], sort: -FRCS_NO, limit: 1}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000, 100000]}
    answer: {record: {상호: {name: "{top.CMPNM_NM}"}, 가맹점번호: {code: "{top.FRCS_NO}"}}}

  - name: merchants-commonest-shop-name
    domain: district
    cautious: true
    question:
      - "경기지역화폐 가맹점에서 가장 흔한 상호는 무엇이고, 몇 곳이 쓰나요? 휴·폐업한 곳도 세고, 수가 같으면 그중 가맹점번호가 가장 작은 가게의 상호로 해 주세요."
      - "가게 이름을 짓는데 흔한 건 피하고 싶어. 휴·폐업까지 포함해 경기지역화폐 가맹점이 제일 많이 쓰는 상호와 그 수를 알려 줘. 동률이면 그중 가맹점번호가 제일 작은 가게의 상호로."
    english: "What is the commonest shop name among Gyeonggi local currency merchants, paused and closed ones included, and how many use it? If names tie, take the one whose shops include the smallest merchant number."
    glossary: {상호: shop name, 가맹점 수: merchants}
    steps:
      - {id: rows, call: search_local_currency_merchants}
      - {id: top, query: rows, group_by: CMPNM_NM, aggregate: [count, min(FRCS_NO)], sort: [-count, min_FRCS_NO], limit: 1}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000, 100000]}
    answer: {record: {상호: {name: "{top.CMPNM_NM}"}, 가맹점 수: {number: "{top.count}", unit: 곳}}}

  - name: merchants-category-addresses-and-north-end
    domain: district
    cautious: true
    question:
      - "업종 대분류가 {trade|quote}인 경기지역화폐 가맹점의 지번주소는 중복을 빼면 몇 곳이고, 가장 북쪽 가맹점의 위도는 얼마인가요? 휴·폐업한 곳도 넣어 주세요."
      - "대분류 {trade|quote} 업종의 경기지역화폐 가맹점을 휴·폐업한 곳까지 현장 점검해야 해. 찾아갈 서로 다른 지번주소가 몇 곳이고, 제일 북쪽은 위도 몇 도야?"
    english: "How many distinct lot addresses do the Gyeonggi local currency merchants whose trade name starts with ‘{trade}’ have, paused and closed ones included, and what is the latitude of the northernmost?"
    glossary: {주소 수: addresses, 최북단 위도: northernmost latitude}
    slots:
      trade: [보건위생, 음료식품, 학원]
    steps:
      - {id: rows, call: search_local_currency_merchants}
      - {id: sites, query: rows, where: [[INDUTYPE_NM, starts_with, "{trade}"]], aggregate: [count_distinct(REFINE_LOTNO_ADDR), max(REFINE_WGS84_LAT)]}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000, 100000]}
    answer: {record: {주소 수: {number: "{sites.count_distinct_REFINE_LOTNO_ADDR}", unit: 곳}, 최북단 위도: {number: "{sites.max_REFINE_WGS84_LAT}", decimals: 4}}}

  - name: merchants-city-most-closures
    domain: district
    cautious: true
    question:
      - "{since|date} 이후(당일 포함) 폐업한 경기지역화폐 가맹점이 가장 많은 시군은 어디이고, 몇 곳인가요? 수가 같으면 더 최근에 폐업이 나온 시군으로 해 주세요."
      - "골목상권 폐업 기사를 쓰고 있어. 폐업일이 {since|date} 또는 그 뒤인 경기지역화폐 가맹점이 제일 많은 시군과 그 수를 알려 줘. 동률이면 더 최근에 폐업이 나온 시군으로."
    english: "Which city or county has the most Gyeonggi local currency merchants that closed down on or after {since|iso}, and how many? If several tie, take the one with the latest closure."
    glossary: {시군: city, 폐업 가맹점 수: closed merchants}
    slots:
      since: [20210101, 20210701, 20220101, 20220301, 20220501, 20220701]
    steps:
      - {id: rows, call: search_local_currency_merchants}
      - {id: top, query: rows, where: [[CLSBIZ_DAY, ">=", "{since}"]], group_by: SIGUN_NM, aggregate: [count, max(CLSBIZ_DAY)], sort: [-count, -max_CLSBIZ_DAY], limit: 1}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000, 100000]}
    answer: {record: {시군: {name: "{top.SIGUN_NM}"}, 폐업 가맹점 수: {number: "{top.count}", unit: 곳}}}

  - name: merchants-east-count-and-south-end
    domain: district
    cautious: true
    question:
      - "경기지역화폐 가맹점 중 경도 {lon}도 이상인 동쪽 지역에서 영업 중인 곳은 몇 곳이고, 그중 가장 남쪽 가맹점의 위도는 얼마인가요? 휴업한 곳도 빼 주세요."
      - "경도 {lon}도부터 동쪽의 배달을 맡게 됐어. 그 지역에서 휴·폐업하지 않은 경기지역화폐 가맹점이 몇 곳이고, 제일 남쪽 가맹점은 위도 몇 도야?"
    english: "How many Gyeonggi local currency merchants at longitude {lon} or further east are still in business (‘계속사업자’), and what is the latitude of the southernmost of them?"
    glossary: {가맹점 수: merchants, 최남단 위도: southernmost latitude}
    slots:
      lon: [126.85, 126.90, 126.95, 127.00, 127.05, 127.10]
    steps:
      - {id: rows, call: search_local_currency_merchants}
      - {id: east, query: rows, where: [[REFINE_WGS84_LOGT, ">=", "{lon}"], [LEAD_TAX_MAN_STATE, "=", 계속사업자]], aggregate: [count, min(REFINE_WGS84_LAT)]}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000, 100000]}
    answer: {record: {가맹점 수: {number: "{east.count}", unit: 곳}, 최남단 위도: {number: "{east.min_REFINE_WGS84_LAT}", decimals: 4}}}

  - name: merchants-nearest-to-point
    domain: district
    cautious: true
    question:
      - "위도 {lat}, 경도 {lon}에서 직선거리로 가장 가까운 경기지역화폐 가맹점의 상호는 무엇인가요? 휴·폐업한 곳도 넣고, 위도 1도는 111km, 경도 1도는 88km로 치되, 거리가 같으면 가맹점번호가 작은 곳으로 해 주세요."
      - "현장 조사를 위도 {lat}, 경도 {lon}에서 시작해. 휴·폐업 상관없이 직선거리로 제일 가까운 경기지역화폐 가맹점 상호가 뭐야? 위도 1도는 111km, 경도 1도는 88km고, 같으면 가맹점번호가 작은 곳으로."
    english: "What is the name of the Gyeonggi local currency merchant, paused and closed ones included, nearest in a straight line to latitude {lat}, longitude {lon}? Take a degree of latitude as 111 km and a degree of longitude as 88 km. If several tie, take the smallest merchant number."
    slots:
      lat: [37.27, 37.32, 37.39, 37.66]
      lon: [126.83, 126.93, 127.03, 127.12]
    steps:
      - {id: rows, call: search_local_currency_merchants}
      - {id: near, query: rows, derive: {north: "(REFINE_WGS84_LAT - {lat}) * 111", east: "(REFINE_WGS84_LOGT - {lon}) * 88", km: "sqrt(north * north + east * east)"}, sort: [km, FRCS_NO], limit: 1}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000, 100000]}
    answer: {name: "{near.CMPNM_NM}"}
