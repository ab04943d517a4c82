# Training scenarios: finance. Model-written, along call graphs that EDGE sampled.
format: 1
scenarios:
  - name: bank-product-types-on-sale
    domain: finance
    cautious: true
    question:
      - '{bank}에서 지금 파는 예금자보호 상품은 유형별로 예금이 몇 개, 적금이 몇 개인가요?'
      - '{bank|으로/로} 옮길까 하는데 고를 게 많은지 궁금해. 지금 파는 예금자보호 상품 중에 예금 유형이랑 적금 유형이 각각 몇 개야?'
      - '경쟁사 상품 구성을 조사하고 있습니다. {bank|이/가} 판매 중인 예금자보호 상품은 예금 유형과 적금 유형이 각각 몇 개입니까?'
    english: 'By product type, how many of the deposit-protected products that {bank} now has on sale are deposits (‘예금’), and how many are instalment savings (‘적금’)?'
    glossary: {예금: deposits, 적금: instalment savings}
    slots:
      seller: {from: search_protected_companies, args: {regnNm: 저축은행}}
      bank: ['{seller.fncIstNm|find:\w+행}']
    steps:
      - {id: products, call: list_sector_products, args: {regnNm: 저축은행}}
      - {id: deposits, query: [products], where: [[fncIstNm, contains, '{bank}'], [prdSalDscnDt, '=', ''], [prdPttn, '=', 예금]], aggregate: [count]}
      - {id: savings, query: [products], where: [[fncIstNm, contains, '{bank}'], [prdSalDscnDt, '=', ''], [prdPttn, '=', 적금]], aggregate: [count]}
    answer: {record: {예금: {number: '{deposits.count}', unit: 개}, 적금: {number: '{savings.count}', unit: 개}}}
  - name: bond-yield-monthly-peak
    domain: finance
    cautious: true
    question:
      - '한국은행 시장금리 통계에서 {month|date}에 {bond} 금리가 가장 높았던 날은 언제이고, 그날 몇 %였나요?'
      - '시장금리 흐름을 보는 중이야. {bond} 금리가 {month|date}에 고점을 찍은 날이 언제고, 그날 몇 %였어?'
      - '월간 시장금리 동향을 정리하고 있습니다. {month|date} 중 {bond} 금리가 가장 높았던 날과 그날 금리를 알려 주십시오.'
    english: 'In the Bank of Korea''s market interest rate statistics, on which date in {month|date} was the rate on {bond} highest, and what was it that day?'
    glossary: {국고채(3년): 3-year treasury bonds, 국고채(5년): 5-year treasury bonds, 국고채(10년): 10-year treasury bonds, 국고채(30년): 30-year treasury bonds, CD(91일): 91-day CDs, CP(91일): 91-day CP, 통안증권(1년): 1-year monetary stabilisation bonds (‘통안증권’), 산금채(1년): 1-year industrial finance bonds (‘산금채’), 날짜: date, 금리: rate}
    slots:
      bond: [국고채(3년), 국고채(5년), 국고채(10년), 국고채(30년), CD(91일), CP(91일), 통안증권(1년), 산금채(1년)]
      month: ['202403', '202405', '202407', '202409', '202411', '202502', '202504', '202506', '202508', '202510', '202512', '202601']
    steps:
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], where: [[STAT_NAME, contains, 시장금리], [CYCLE, '=', D], [SRCH_YN, '=', Y]]}
      - {id: series, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: D, 검색시작일자: '{month|month_start}', 검색종료일자: '{month|month_end}'}}
      - {id: top, query: [series], where: [[ITEM_NAME1, '=', '{bond}']], sort: [-DATA_VALUE], limit: 1}
    answer: {record: {날짜: {date: '{top.TIME}'}, 금리: {number: '{top.DATA_VALUE}', unit: '%'}}}
  - name: country-trade-balance
    domain: finance
    cautious: true
    question:
      - '국가별 수출입 통계로 보면 {year}년 우리나라의 {country} 상대 무역수지는 얼마였나요? 적자면 음수로 알려 주세요.'
      - '{country} 시장 보고서를 쓰고 있어. 국가별 수출입 통계에서 {year}년 우리나라의 {country} 상대 무역수지가 얼마야? 적자면 마이너스로 적어 줘.'
      - '{year}년에 우리나라가 {country|과/와}의 교역에서 낸 무역수지를 국가별 수출입 통계로 알려 주십시오. 적자라면 음수로 적어 주십시오.'
    english: 'According to the statistics on exports and imports by country, what was Korea''s trade balance with {country} in {year}? Give a deficit as a negative number.'
    glossary: {중국: China, 베트남: Vietnam, 일본: Japan, 대만: Taiwan, 인도: India, 미국: the United States, 캐나다: Canada, 독일: Germany, 영국: the United Kingdom, 프랑스: France, 멕시코: Mexico, 브라질: Brazil, 호주: Australia, 폴란드: Poland, 스페인: Spain, 스웨덴: Sweden, 스위스: Switzerland, 노르웨이: Norway, 튀르키예: Türkiye, 아르헨티나: Argentina, 필리핀: the Philippines, 덴마크: Denmark, 이집트: Egypt, 페루: Peru}
    slots:
      country: [중국, 베트남, 일본, 대만, 인도, 미국, 캐나다, 독일, 영국, 프랑스, 멕시코, 브라질, 호주, 폴란드]
      year: ['2022', '2023', '2024', '2025']
    steps:
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], where: [[STAT_NAME, contains, 국가별 수출입], [SRCH_YN, '=', Y]]}
      - {id: series, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: A, 검색시작일자: '{year}', 검색종료일자: '{year}'}}
      - {id: sold, query: [series], where: [[ITEM_NAME1, '=', 수출금액], [ITEM_NAME2, '=', '{country}']]}
      - {id: bought, query: [series], where: [[ITEM_NAME1, '=', 수입금액], [ITEM_NAME2, '=', '{country}']]}
      - {id: gap, calculate: '{sold.DATA_VALUE} - {bought.DATA_VALUE}'}
    answer: {number: '{gap}', unit: 천달러}
    decline: {slots: {country: [스페인, 스웨덴, 스위스, 노르웨이, 튀르키예, 아르헨티나, 필리핀, 덴마크, 이집트, 페루]}, after: sold, also: [list_statistic_items]}
  - name: cpi-group-highest-index
    domain: finance
    cautious: true
    question:
      - '{group} 부문에서 기준연도보다 값이 가장 많이 오른 품목은 뭔가요? {month|date} 소비자물가지수로 보고, 그 지수도 알려 주세요.'
      - '{group} 중에서 뭐가 제일 많이 올랐는지 궁금해. {month|date} 소비자물가지수가 가장 높은 품목이 뭐고, 지수는 얼마야?'
      - '물가 기사를 준비하고 있습니다. {month|date}에 {group} 부문에서 소비자물가지수가 가장 높았던 품목과 그 지수를 알려 주십시오.'
    english: 'Which item in the {group|quote} group has risen most in price since the base year? Go by the consumer price index for {month|date}, and give that item''s index too.'
    glossary: {품목: item, 지수: index}
    slots:
      group: [빵 및 곡물, 육류, 어류 및 수산, 과일, 채소 및 해조, 비주류 음료, 주류 및 담배, 의류 및 신발, 보건, 교통, 오락 및 문화, 교육, 음식 및 숙박, 가정용품 및 가사 서비스]
      month: ['202403', '202405', '202407', '202409', '202411', '202502', '202504', '202506', '202508', '202510', '202512', '202601']
    steps:
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], derive: {title: 'word(STAT_NAME, 2)'}, where: [[title, '=', 소비자물가지수], [SRCH_YN, '=', Y]]}
      - {id: items, call: list_statistic_items, args: {통계표코드: '{table.STAT_CODE}'}}
      - {id: members, query: [items], where: [[P_ITEM_NAME, '=', '{group}']], group_by: [ITEM_CODE]}
      - {id: series, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: M, 검색시작일자: '{month}', 검색종료일자: '{month}'}}
      - {id: top, query: [series], where: [[ITEM_CODE1, in, '{members.ITEM_CODE}']], sort: [-DATA_VALUE], limit: 1}
    answer: {record: {품목: {name: '{top.ITEM_NAME1}'}, 지수: {number: '{top.DATA_VALUE}'}}}
  - name: cpi-heaviest-item-yearly-rise
    domain: finance
    cautious: true
    question:
      - '소비자물가지수의 {group} 부문에서 가중치가 가장 큰 품목은 뭔가요? 그 품목의 {year}년 연간 물가 등락률도 알려 주세요.'
      - '{year}년 물가 기사에 {group} 부문 대표 품목을 하나 넣으려고. 소비자물가지수 가중치가 제일 큰 품목이 뭐고, 그해 전년 대비 등락률은 몇 %였어?'
      - '{group} 부문 소비자물가지수를 분석하고 있습니다. 가중치가 가장 큰 품목은 무엇이고, 그 품목의 {year}년 전년 대비 등락률은 얼마입니까?'
    english: 'Which item has the largest weight in the {group|quote} group of the consumer price index? Also give that item''s annual rate of price change for {year}.'
    glossary: {품목: item, 등락률: rate of change}
    slots:
      group: [빵 및 곡물, 육류, 어류 및 수산, 과일, 채소 및 해조, 비주류 음료, 주류 및 담배, 의류 및 신발, 보건, 교통, 오락 및 문화, 교육, 음식 및 숙박, 가정용품 및 가사 서비스]
      year: ['2022', '2023', '2024', '2025']
    steps:
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], derive: {title: 'word(STAT_NAME, 2)'}, where: [[title, '=', 소비자물가지수], [SRCH_YN, '=', Y]]}
      - {id: items, call: list_statistic_items, args: {통계표코드: '{table.STAT_CODE}'}}
      - {id: top, query: [items], where: [[P_ITEM_NAME, '=', '{group}']], group_by: [ITEM_CODE, ITEM_NAME, WEIGHT], sort: [-WEIGHT], limit: 1}
      - {id: series, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: A, 검색시작일자: '{year|plus:-1}', 검색종료일자: '{year}', 통계항목코드1: '{top.ITEM_CODE}'}}
      - {id: now, query: [series], where: [[TIME, '=', '{year}']]}
      - {id: then, query: [series], where: [[TIME, '=', '{year|plus:-1}']]}
      - {id: rise, calculate: '({now.DATA_VALUE} / {then.DATA_VALUE} - 1) * 100'}
    answer: {record: {품목: {name: '{top.ITEM_NAME}'}, 등락률: {number: '{rise}', unit: '%', decimals: 1}}}
  - name: cpi-heaviest-items-table
    domain: finance
    cautious: true
    question:
      - '{group} 부문에서 가중치가 가장 큰 세 품목의 {month|date} 소비자물가지수를 {sheet|quote} 표로 저장해 주세요. 품목명과 지수만 있으면 돼요.'
      - '{month|date} 물가 보고서에 {group} 주요 품목을 넣으려고. 가중치가 제일 큰 세 개만 골라서 품목명이랑 그달 소비자물가지수를 {sheet|quote} 표에 정리해 줘.'
      - '{group} 부문의 {month|date} 소비자물가지수를 보고해야 합니다. 가중치가 가장 큰 세 품목의 이름과 지수를 {sheet|quote} 표로 정리해 주십시오.'
    english: 'Save to the table {sheet|quote} the consumer price index for {month|date} of the three items with the largest weights in the {group|quote} group. I only need the item name and the index.'
    slots:
      group: [빵 및 곡물, 육류, 어류 및 수산, 과일, 채소 및 해조, 비주류 음료, 주류 및 담배, 의류 및 신발, 보건, 교통, 오락 및 문화, 교육, 음식 및 숙박, 가정용품 및 가사 서비스]
      month: ['202403', '202405', '202407', '202409', '202411', '202502', '202504', '202506', '202508', '202510', '202512', '202601']
      sheet: [주요 품목 물가, 물가 점검]
    steps:
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], derive: {title: 'word(STAT_NAME, 2)'}, where: [[title, '=', 소비자물가지수], [SRCH_YN, '=', Y]]}
      - {id: items, call: list_statistic_items, args: {통계표코드: '{table.STAT_CODE}'}}
      - {id: top, query: [items], where: [[P_ITEM_NAME, '=', '{group}'], [CYCLE, '=', M]], sort: [-WEIGHT], limit: 3}
      - {id: series, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: M, 검색시작일자: '{month}', 검색종료일자: '{month}', 통계항목코드1: '{top.ITEM_CODE}'}, each: top}
      - {id: save, args: {name: '{sheet}', rows: ['{series.ITEM_NAME1}', '{series.DATA_VALUE}']}, write: save_table}
  - name: cpi-ingredient-price-then
    domain: finance
    cautious: true
    question:
      - '{first}년에 {won|comma}원어치 사던 {food|을/를} 2025년에 똑같이 사려면 얼마가 드나요? {food} 소비자물가지수로 계산해 주세요.'
      - '식당 재료비를 따져 보는 중이야. {first}년에 {food} 사는 데 {won|comma}원 들었으면, 이 품목 소비자물가지수로 따져서 2025년엔 얼마야?'
      - '{first}년에는 {food} 구입비가 {won|comma}원이었습니다. 이 품목의 연간 소비자물가지수 변동을 반영하면 2025년에는 얼마가 됩니까?'
    english: 'In {first} I used to buy {won|comma} won''s worth of {food}. How much would the same amount cost in 2025? Work it out with the consumer price index for that item.'
    glossary: {돼지고기: ‘돼지고기’ (pork), 닭고기: ‘닭고기’ (chicken), 고등어: ‘고등어’ (mackerel), 오징어: ‘오징어’ (squid), 달걀: ‘달걀’ (eggs), 배추: ‘배추’ (napa cabbage), 양파: ‘양파’ (onions), 마늘: ‘마늘’ (garlic), 두부: ‘두부’ (tofu), 밀가루: ‘밀가루’ (flour), 상추: ‘상추’ (lettuce), 감자: ‘감자’ (potatoes), 아보카도: ‘아보카도’ (avocados), 브로콜리: ‘브로콜리’ (broccoli), 파프리카: ‘파프리카’ (bell peppers), 연어: ‘연어’ (salmon), 망고: ‘망고’ (mangoes), 메추리알: ‘메추리알’ (quail eggs), 고구마: ‘고구마’ (sweet potatoes), 당근: ‘당근’ (carrots), 전복: ‘전복’ (abalone)}
    slots:
      food: [돼지고기, 닭고기, 고등어, 오징어, 달걀, 배추, 양파, 마늘, 두부, 밀가루, 상추, 감자]
      first: ['2019', '2020', '2021', '2022']
      won: ['50000', '100000', '300000']
    steps:
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], derive: {title: 'word(STAT_NAME, 2)'}, where: [[title, '=', 소비자물가지수], [SRCH_YN, '=', Y]]}
      - {id: series, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: A, 검색시작일자: '{first}', 검색종료일자: '2025'}}
      - {id: now, query: [series], where: [[ITEM_NAME1, '=', '{food}'], [TIME, '=', '2025']]}
      - {id: then, query: [series], where: [[ITEM_NAME1, '=', '{food}'], [TIME, '=', '{first}']]}
      - {id: cost, calculate: '{won} * {now.DATA_VALUE} / {then.DATA_VALUE}'}
    answer: {number: '{cost}', unit: 원, decimals: 0}
    decline: {slots: {food: [아보카도, 브로콜리, 파프리카, 연어, 망고, 메추리알, 고구마, 당근, 전복]}, after: now, also: [list_statistic_items]}
  - name: cpi-short-named-food-price-then
    domain: finance
    cautious: true
    question:
      - '{first}년에 {won|comma}원어치 사던 {food|을/를} 2025년에 똑같이 사려면 얼마가 드나요? {food} 소비자물가지수로 계산해 주세요.'
      - '식당 재료비를 따져 보는 중이야. {first}년에 {food} 사는 데 {won|comma}원 들었으면, 이 품목 소비자물가지수로 따져서 2025년엔 얼마야?'
      - '{first}년에는 {food} 구입비가 {won|comma}원이었습니다. 이 품목의 연간 소비자물가지수 변동을 반영하면 2025년에는 얼마가 됩니까?'
    english: 'In {first} I used to buy {won|comma} won''s worth of {food}. How much would the same amount cost in 2025? Work it out with the consumer price index for that item.'
    glossary: {파: ‘파’ (spring onions), 빵: ‘빵’ (bread)}
    slots:
      food: [파, 빵]
      first: ['2017', '2018', '2019', '2020', '2021', '2022', '2023']
      won: ['40000', '80000', '150000', '250000']
    steps:
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], derive: {title: 'word(STAT_NAME, 2)'}, where: [[title, '=', 소비자물가지수], [SRCH_YN, '=', Y]]}
      - {id: series, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: A, 검색시작일자: '{first}', 검색종료일자: '2025'}}
      - {id: now, query: [series], where: [[ITEM_NAME1, '=', '{food}'], [TIME, '=', '2025']]}
      - {id: then, query: [series], where: [[ITEM_NAME1, '=', '{food}'], [TIME, '=', '{first}']]}
      - {id: cost, calculate: '{won} * {now.DATA_VALUE} / {then.DATA_VALUE}'}
    answer: {number: '{cost}', unit: 원, decimals: 0}
    traps:
      - {kind: near_name, steps: [{where: [[ITEM_NAME1, contains, '{food}'], [TIME, '=', '2025']], id: now, query: [series]}, {where: [[ITEM_NAME1, contains, '{food}'], [TIME, '=', '{first}']], id: then, query: [series]}]}
  - name: currency-cheapest-day
    domain: finance
    cautious: true
    question:
      - '{month|date}에 {money} 환율이 가장 낮았던 날은 언제이고, 그날 몇 원이었나요?'
      - '환전 타이밍을 놓친 것 같아. {month|date}에 {money|이/가} 제일 쌌던 날이 언제고, 그날 환율은 얼마였어?'
      - '한국은행 통계에서 {month|date} 중 {money} 환율이 가장 낮았던 날과 그날 환율을 알려 주십시오.'
    english: 'On which date in {month|date} was the exchange rate of the {money} in won lowest, and what was the rate that day?'
    glossary: {유로: euro, 영국파운드: British pound, 캐나다달러: Canadian dollar, 스위스프랑: Swiss franc, 호주달러: Australian dollar, 싱가포르달러: Singapore dollar, 뉴질랜드달러: New Zealand dollar, 홍콩달러: Hong Kong dollar, 미국달러: US dollar, 날짜: date, 환율: exchange rate}
    slots:
      money: [유로, 영국파운드, 캐나다달러, 스위스프랑, 호주달러, 싱가포르달러, 뉴질랜드달러, 홍콩달러, 미국달러]
      month: ['202403', '202405', '202407', '202409', '202411', '202502', '202504', '202506', '202508', '202510', '202512', '202601']
    steps:
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], where: [[STAT_NAME, contains, 환율], [CYCLE, '=', D], [SRCH_YN, '=', Y]]}
      - {id: series, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: D, 검색시작일자: '{month|month_start}', 검색종료일자: '{month|month_end}'}}
      - {id: low, query: [series], where: [[ITEM_NAME1, contains, '{money}']], sort: [DATA_VALUE], limit: 1}
    answer: {record: {날짜: {date: '{low.TIME}'}, 환율: {number: '{low.DATA_VALUE}', unit: 원}}}
  - name: currency-invoice-in-won
    domain: finance
    cautious: true
    question:
      - '{day.TIME|date}에 수출 대금으로 {amount|comma}{money|을/를} 받았어요. 그날 한국은행 환율로 계산하면 원화로 얼마인가요?'
      - '장부에 올려야 해서 그러는데, {amount|comma}{money|은/는} {day.TIME|date} 한국은행 환율로 몇 원이야?'
      - '{day.TIME|date}에 해외로 {amount|comma}{money|을/를} 송금했습니다. 한국은행 통계의 당일 환율로 환산하면 원화로 얼마입니까?'
    english: 'On {day.TIME|date} we received {amount|comma} {money} in payment for exports. How much is that in won at the Bank of Korea''s exchange rate for that day?'
    glossary: {유로: euros, 영국파운드: British pounds, 캐나다달러: Canadian dollars, 스위스프랑: Swiss francs, 호주달러: Australian dollars, 싱가포르달러: Singapore dollars, 태국바트: Thai baht, 홍콩달러: Hong Kong dollars}
    slots:
      money: [유로, 영국파운드, 캐나다달러, 스위스프랑, 호주달러, 싱가포르달러, 태국바트, 홍콩달러]
      amount: ['1200', '3500', '8400', '27000']
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20250601', 검색종료일자: '20260313', 통계항목코드1: '0000001'}}
    steps:
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], where: [[STAT_NAME, contains, 환율], [CYCLE, '=', D], [SRCH_YN, '=', Y]]}
      - {id: series, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: D, 검색시작일자: '{day.TIME}', 검색종료일자: '{day.TIME}'}}
      - {id: rate, query: [series], where: [[ITEM_NAME1, contains, '{money}']]}
      - {id: won, calculate: '{amount} * {rate.DATA_VALUE}'}
    answer: {number: '{won}', unit: 원, decimals: 0}
  - name: currency-per-hundred-invoice-in-won
    domain: finance
    cautious: true
    question:
      - '{day.TIME|date}에 {money.country} 거래처에서 수출 대금으로 {amount|comma}{money.unit|을/를} 받았어요. 그날 한국은행 환율로 계산하면 원화로 얼마인가요?'
      - '장부에 올려야 해서 그러는데, {money.country} 돈 {amount|comma}{money.unit|은/는} {day.TIME|date} 한국은행 환율로 몇 원이야?'
      - '{day.TIME|date}에 {money.country|으로/로} {amount|comma}{money.unit|을/를} 송금했습니다. 한국은행 통계의 당일 환율로 환산하면 원화로 얼마입니까?'
    english: 'On {day.TIME|date} we received {amount|comma} {money.unit} from a customer in {money.country} in payment for exports. How much is that in won at the Bank of Korea''s exchange rate for that day?'
    glossary: {일본: Japan, 베트남: Vietnam, 인도네시아: Indonesia, 엔: yen, 동: dong, 루피아: rupiah}
    slots:
      money: [{country: 일본, unit: 엔}, {country: 베트남, unit: 동}, {country: 인도네시아, unit: 루피아}]
      amount: ['2400000', '8500000', '13000000', '47000000']
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20250601', 검색종료일자: '20260313', 통계항목코드1: '0000001'}}
    steps:
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], where: [[STAT_NAME, contains, 환율], [CYCLE, '=', D], [SRCH_YN, '=', Y]]}
      - {id: series, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: D, 검색시작일자: '{day.TIME}', 검색종료일자: '{day.TIME}'}}
      - {id: rate, query: [series], where: [[ITEM_NAME1, contains, '{money.country}']]}
      - {id: won, calculate: '{amount} * {rate.DATA_VALUE} / 100'}
    answer: {number: '{won}', unit: 원, decimals: 0}
    traps:
      - {kind: unit, steps: [{id: won, calculate: '{amount} * {rate.DATA_VALUE}'}]}
  - name: delinquency-province-yearly-peak
    domain: finance
    cautious: true
    question:
      - '예금은행 지역별 연체율을 보고 있어요. {year}년에 {place.ITEM_NAME}의 {loan} 연체율은 최고 몇 %까지 올랐나요?'
      - '은행 지역별 연체율로 기사를 쓰는 중이야. {year}년에 {place.ITEM_NAME} {loan} 연체율이 제일 높았던 달엔 몇 %였어?'
      - '예금은행의 지역별 연체율을 점검하고 있습니다. {year}년 중 {place.ITEM_NAME}의 {loan} 연체율은 가장 높았을 때 몇 %였습니까?'
    english: 'I am looking at deposit banks'' delinquency rates by region. How high did the delinquency rate on {loan} in {place.ITEM_NAME} get at its peak in {year}?'
    glossary: {기업대출: corporate loans, 가계대출: household loans, 주택담보대출: home mortgage loans}
    slots:
      loan: [기업대출, 가계대출, 주택담보대출]
      year: ['2022', '2023', '2024', '2025']
      place: {from: list_statistic_items, args: {통계표코드: 901Y064}, where: [[ITEM_NAME, '!=', 전국], [CYCLE, '=', M]]}
    steps:
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], where: [[STAT_NAME, contains, 지역별 연체율], [SRCH_YN, '=', Y]]}
      - {id: series, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: M, 검색시작일자: '{year|year_start|left:6}', 검색종료일자: '{year|year_end|left:6}'}}
      - {id: top, query: [series], where: [[ITEM_NAME1, contains, '{loan}'], [ITEM_NAME2, '=', '{place.ITEM_NAME}']], aggregate: [max(DATA_VALUE)]}
    answer: {number: '{top.max_DATA_VALUE}', unit: '%'}
  - name: key-rate-trip-budget
    domain: finance
    cautious: true
    question:
      - '한국은행 주요 경제지표의 최신 매매기준율로 {amount|comma}{money|은/는} 원화로 얼마인가요?'
      - '여행 예산을 짜는 중인데 {amount|comma}{money|이/가} 우리 돈으로 얼마야? 한국은행 주요 지표에 나온 최신 환율로 계산해 줘.'
      - '{amount|comma}{money}짜리 견적을 받았습니다. 한국은행 주요 경제지표의 가장 최근 환율을 적용한 원화 금액을 알려 주십시오.'
    english: 'How much is {amount|comma} {money} in won at the latest basic exchange rate in the Bank of Korea''s key economic indicators?'
    glossary: {달러: US dollars, 유로: euros, 위안: yuan}
    slots:
      money: [달러, 유로, 위안]
      amount: ['850', '1300', '2400', '3750', '5200', '9800', '14500']
    steps:
      - {id: keys, call: list_key_statistics}
      - {id: rate, query: [keys], where: [[KEYSTAT_NAME, contains, '{money}']]}
      - {id: won, calculate: '{amount} * {rate.DATA_VALUE}'}
    answer: {number: '{won}', unit: 원, decimals: 0}
  - name: land-price-province-against-nation
    domain: finance
    cautious: true
    question:
      - '{month|date} 한 달 동안 {place.ITEM_NAME} 땅값은 얼마나 움직였나요? 지가변동률을 전국 수치와 함께 알려 주세요.'
      - '{place.ITEM_NAME}에 땅이 좀 있어. {month|date} 한 달 지가변동률이 여기는 몇 %고 전국은 몇 %였어?'
      - '{place.ITEM_NAME} 땅값 흐름을 전국과 비교하려 합니다. {month|date} 월간 지가변동률은 각각 몇 %였습니까?'
    english: 'How much did land prices in {place.ITEM_NAME} move over the month of {month|date}? Give the land price change rate for that region along with the nationwide figure.'
    glossary: {해당 지역: region, 전국: nationwide}
    slots:
      month: ['202403', '202405', '202407', '202409', '202411', '202502', '202504', '202506', '202508', '202510', '202512', '202601']
      place: {from: list_statistic_items, args: {통계표코드: 901Y064}, where: [[ITEM_NAME, '!=', 전국], [CYCLE, '=', M]]}
    steps:
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], where: [[STAT_NAME, contains, 지가변동률], [SRCH_YN, '=', Y]]}
      - {id: series, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: M, 검색시작일자: '{month}', 검색종료일자: '{month}'}}
      - {id: here, query: [series], where: [[ITEM_NAME1, '=', '{place.ITEM_NAME}']]}
      - {id: nation, query: [series], where: [[ITEM_NAME1, '=', 전국]]}
    answer: {record: {해당 지역: {number: '{here.DATA_VALUE}', unit: '%'}, 전국: {number: '{nation.DATA_VALUE}', unit: '%'}}}
  - name: loan-deposit-rate-gap
    domain: finance
    cautious: true
    question:
      - '대출금리와 수신금리 차이가 궁금해요. {month|date} 예금은행 신규취급액 기준으로 {loan} 금리는 {saving}보다 몇 %p 높았나요?'
      - '대출금리는 높은데 수신금리는 너무 낮은 것 같아. {month|date} 예금은행 신규취급액 기준으로 {loan} 금리가 {saving}보다 몇 %p 높았어?'
      - '예금은행의 대출금리와 수신금리 격차를 취재하고 있습니다. {month|date}에 새로 취급한 {loan|과/와} {saving}의 금리는 몇 %p 차이가 났습니까?'
    english: 'I am curious about the gap between lending and deposit rates. For new business at deposit banks in {month|date}, by how many percentage points was the rate on {loan} above the rate on {saving}?'
    glossary: {주택담보대출: home mortgage loans (‘주택담보대출’), 일반신용대출: general unsecured loans (‘일반신용대출’), 보증대출: guaranteed loans (‘보증대출’), 중소기업대출: loans to small and medium-sized enterprises (‘중소기업대출’), 소액대출: small loans (‘소액대출’), 정기예금: time deposits (‘정기예금’), 정기적금: instalment savings (‘정기적금’)}
    slots:
      loan: [주택담보대출, 일반신용대출, 보증대출, 중소기업대출, 소액대출]
      saving: [정기예금, 정기적금]
      month: ['202403', '202405', '202407', '202409', '202411', '202502', '202504', '202506', '202508', '202510', '202512', '202601']
    steps:
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], where: [[STAT_NAME, contains, 대출금리], [SRCH_YN, '=', Y]]}
      - {id: other, query: [tables], where: [[STAT_NAME, contains, 수신금리], [STAT_NAME, contains, 예금은행]]}
      - {id: loans, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: M, 검색시작일자: '{month}', 검색종료일자: '{month}'}}
      - {id: savings, call: get_statistic_series, args: {통계표코드: '{other.STAT_CODE}', 주기: M, 검색시작일자: '{month}', 검색종료일자: '{month}'}}
      - {id: paid, query: [loans], where: [[ITEM_NAME1, '=', '{loan}']]}
      - {id: earned, query: [savings], where: [[ITEM_NAME1, '=', '{saving}']]}
      - {id: gap, calculate: '{paid.DATA_VALUE} - {earned.DATA_VALUE}'}
    answer: {number: '{gap}', unit: '%p', decimals: 2}
  - name: ppi-sector-rise-on-year
    domain: finance
    cautious: true
    question:
      - '납품 단가 협상을 앞두고 있어요. {month|date} {item.ITEM_NAME} 생산자물가지수의 전년 동월 대비 등락률은 몇 %인가요?'
      - '{month|date} {item.ITEM_NAME} 생산자물가지수는 1년 전 같은 달이랑 비교하면 등락률이 몇 %야?'
      - '원가 보고서를 쓰고 있습니다. {item.ITEM_NAME} 생산자물가지수의 {month|date} 전년 동월 대비 등락률을 알려 주십시오.'
    english: 'I am about to negotiate supply prices. What was the percentage change in the producer price index for {item.ITEM_NAME} in {month|date} from the same month a year earlier?'
    slots:
      month: ['202503', '202504', '202505', '202506', '202507', '202508', '202509', '202510', '202511', '202512', '202601']
      item: {from: list_statistic_items, args: {통계표코드: 404Y014}, where: [[P_ITEM_NAME, '=', 공산품], [CYCLE, '=', M]]}
    steps:
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], where: [[STAT_NAME, contains, 생산자물가지수], [SRCH_YN, '=', Y]]}
      - {id: new, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: M, 검색시작일자: '{month}', 검색종료일자: '{month}'}}
      - {id: old, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: M, 검색시작일자: '{month|plus:-100}', 검색종료일자: '{month|plus:-100}'}}
      - {id: now, query: [new], where: [[ITEM_NAME1, '=', '{item.ITEM_NAME}']]}
      - {id: then, query: [old], where: [[ITEM_NAME1, '=', '{item.ITEM_NAME}']]}
      - {id: rise, calculate: '({now.DATA_VALUE} / {then.DATA_VALUE} - 1) * 100'}
    answer: {number: '{rise}', unit: '%', decimals: 1}
  - name: savings-bank-caller-products
    domain: finance
    cautious: true
    question:
      - '{firm.cttpc} 번호로 {word} 가입 권유 전화가 왔어요. 어느 저축은행 번호인가요? 거기서 지금 파는 {word} 중 예금자보호가 되는 상품도 알려 주세요.'
      - '{word} 전단지에 {firm.cttpc} 번호만 적혀 있네. 여기 어느 저축은행이야? 지금 파는 {word} 중에 예금자보호 되는 건 뭐가 있어?'
      - '부모님이 {firm.cttpc} 번호로 {word} 가입을 권유받으셨습니다. 어느 저축은행인지, 그곳에서 판매 중인 {word} 가운데 예금자보호 대상은 무엇인지 알려 주십시오.'
    english: 'I got a call from {firm.cttpc} urging me to sign up for a {word} product. Which savings bank''s number is that? Also list the products of that kind that it now has on sale and that are deposit-protected.'
    glossary: {파킹통장: ‘파킹통장’ (parking account), 자유적금: ‘자유적금’ (flexible instalment savings), 회전정기예금: ‘회전정기예금’ (revolving time deposit), 저축은행: savings bank, 상품: products}
    slots:
      firm: {from: list_insured_institutions, where: [[fncsecDscdNm, '=', 저축은행]]}
      word: [파킹통장, 자유적금, 회전정기예금]
    steps:
      - {id: firms, call: list_insured_institutions}
      - {id: found, query: [firms], where: [[cttpc, '=', '{firm.cttpc}']]}
      - {id: products, call: search_protected_products, args: {fncIstNm: '{found.fnccmpNm|find:\w+행}'}}
      - {id: sale, query: [products], where: [[prdSalDscnDt, '=', ''], [prdNm, contains, '{word}']]}
    require: [['{sale.#}', '>=', '1'], ['{sale.#}', <=, '6']]
    answer: {record: {저축은행: {name: '{found.fnccmpNm|find:\w+행}', aliases: ['{found.fnccmpNm}', '{products.fncIstNm}']}, 상품: {set: '{sale.prdNm}'}}}
  - name: savings-bank-in-town-products
    domain: finance
    cautious: true
    question:
      - '{firm.fncIstAdr|word:1} {firm.fncIstAdr|word:2}에 있는 저축은행에서 {word}에 가입하고 싶어요. 지금 파는 {word} 중 예금자보호가 되는 상품을 모두 알려 주세요.'
      - '{firm.fncIstAdr|word:1} {firm.fncIstAdr|word:2|으로/로} 이사 왔어. 여기 있는 저축은행에서 지금 가입할 수 있는 {word} 중에 예금자보호 되는 건 뭐가 있어?'
      - '{firm.fncIstAdr|word:1} {firm.fncIstAdr|word:2}에 있는 저축은행이 현재 판매하는 {word} 가운데 예금자보호 대상은 어떤 상품들입니까?'
    english: 'I want to sign up for a {word} product at the savings bank located in {firm.fncIstAdr|word:2}, {firm.fncIstAdr|word:1}. List all the products of that kind that it now has on sale and that are deposit-protected.'
    glossary: {파킹통장: ‘파킹통장’ (parking account), 자유적금: ‘자유적금’ (flexible instalment savings), 회전정기예금: ‘회전정기예금’ (revolving time deposit)}
    slots:
      firm: {from: list_insured_institutions, where: [[fncsecDscdNm, '=', 저축은행], [fncIstAdr, not_contains, 서울]]}
      word: [파킹통장, 자유적금, 회전정기예금]
    steps:
      - {id: firms, call: list_insured_institutions}
      - {id: found, query: [firms], where: [[fncIstAdr, starts_with, '{firm.fncIstAdr|word:1} {firm.fncIstAdr|word:2}'], [fncsecDscdNm, '=', 저축은행]]}
      - {id: products, call: search_protected_products, args: {fncIstNm: '{found.fnccmpNm|find:\w+행}'}}
      - {id: sale, query: [products], where: [[prdSalDscnDt, '=', ''], [prdNm, contains, '{word}']]}
    require: [['{sale.#}', '>=', '1'], ['{sale.#}', <=, '7']]
    answer: {set: '{sale.prdNm}'}
  - name: savings-bank-products-and-phone
    domain: finance
    cautious: true
    question:
      - '{bank}에서 지금 가입할 수 있는 {word} 중 예금자보호가 되는 상품은 뭐가 있나요? 문의할 전화번호도 알려 주세요.'
      - '{bank}에서 {word} 하나 만들려고. 지금 파는 것 중에 예금자보호 되는 상품이랑 은행 전화번호 좀 알려 줘.'
      - '{bank} {word}에 가입하려고 합니다. 판매 중인 {word} 가운데 예금자보호 대상 상품과 은행 연락처를 알려 주십시오.'
    english: 'Which of the {word} products that I can sign up for now at {bank} are deposit-protected? Also give me a phone number for enquiries.'
    glossary: {파킹통장: ‘파킹통장’ (parking account), 자유적금: ‘자유적금’ (flexible instalment savings), 회전정기예금: ‘회전정기예금’ (revolving time deposit), 상품: products, 전화번호: phone number}
    slots:
      firm: {from: list_insured_institutions, where: [[fncsecDscdNm, '=', 저축은행]]}
      word: [파킹통장, 자유적금, 회전정기예금]
      bank: ['{firm.fnccmpNm|find:\w+행}']
    steps:
      - {id: firms, call: list_insured_institutions}
      - {id: found, query: [firms], where: [[fnccmpNm, contains, '{bank}']]}
      - {id: products, call: search_protected_products, args: {fncIstNm: '{bank}'}}
      - {id: sale, query: [products], where: [[prdSalDscnDt, '=', ''], [prdNm, contains, '{word}']]}
    require: [['{sale.#}', '>=', '1'], ['{sale.#}', <=, '6']]
    answer: {record: {상품: {set: '{sale.prdNm}'}, 전화번호: {code: '{found.cttpc}'}}}
  - name: unsold-homes-province-range
    domain: finance
    cautious: true
    question:
      - '{year}년에 {place.ITEM_NAME} 미분양 주택은 가장 많았던 달과 가장 적었던 달에 각각 몇 호였나요?'
      - '{place.ITEM_NAME} 쪽 청약을 고민 중이야. {year}년에 미분양이 제일 많았던 달이랑 제일 적었던 달에 각각 몇 호였어?'
      - '{place.ITEM_NAME} 분양 시장을 조사하고 있습니다. {year}년 월별 미분양 주택은 최대 몇 호, 최소 몇 호였습니까?'
    english: 'In {year}, how many unsold homes did {place.ITEM_NAME} have in its highest month, and how many in its lowest month?'
    glossary: {최대: highest, 최소: lowest}
    slots:
      year: ['2022', '2023', '2024', '2025']
      place: {from: list_statistic_items, args: {통계표코드: 901Y074}, where: [[ITEM_NAME, '!=', 전국], [CYCLE, '=', M]]}
    steps:
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], where: [[STAT_NAME, contains, 미분양], [SRCH_YN, '=', Y]]}
      - {id: series, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: M, 검색시작일자: '{year|year_start|left:6}', 검색종료일자: '{year|year_end|left:6}'}}
      - {id: range, query: [series], where: [[ITEM_NAME1, '=', '{place.ITEM_NAME}']], aggregate: [max(DATA_VALUE), min(DATA_VALUE)]}
    answer: {record: {최대: {number: '{range.max_DATA_VALUE}', unit: 호}, 최소: {number: '{range.min_DATA_VALUE}', unit: 호}}}
  - name: unsold-homes-top-three-provinces
    domain: finance
    cautious: true
    question:
      - '{month|date}에 미분양 주택이 가장 많았던 시도 세 곳의 물량을 합치면 몇 호인가요?'
      - '미분양이 어디에 몰려 있는지 보는 중이야. {month|date} 미분양 주택이 제일 많은 시도 세 곳을 합치면 몇 호야?'
      - '분양 시장 기사를 준비하고 있습니다. {month|date} 미분양 주택 상위 3개 시도의 물량은 모두 몇 호였습니까?'
    english: 'In {month|date}, how many unsold homes were there in total in the three provinces that had the most?'
    slots:
      month: ['202201', '202202', '202203', '202204', '202205', '202206', '202207', '202208', '202209', '202210', '202211', '202212', '202301', '202302', '202303', '202304', '202305', '202306', '202307', '202308', '202309', '202310', '202311', '202312', '202401', '202402', '202403', '202404', '202405', '202406', '202407', '202408', '202409', '202410', '202411', '202412', '202501', '202502', '202503', '202504', '202505', '202506', '202507', '202508', '202509', '202510', '202511', '202512']
    steps:
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], where: [[STAT_NAME, contains, 미분양], [SRCH_YN, '=', Y]]}
      - {id: series, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: M, 검색시작일자: '{month}', 검색종료일자: '{month}'}}
      - {id: top, query: [series], where: [[ITEM_NAME1, '!=', 전국]], sort: [-DATA_VALUE], limit: 3}
      - {id: total, query: [top], aggregate: [sum(DATA_VALUE)]}
    answer: {number: '{total.sum_DATA_VALUE}', unit: 호}
    traps:
      - {kind: total_row, steps: [{sort: [-DATA_VALUE], limit: 3, id: top, query: [series]}]}
