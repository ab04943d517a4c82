# Model-written families. Those tagged `plain` end in one sum and name no place, which suits the tiny model.
format: 1
scenarios:
  - name: exchange-rate-period-mean
    domain: finance
    cautious: true
    question:
      - "{first|date}부터 {last|date}까지 {fx.ITEM_NAME} 일별 환율(통계표 731Y001, 항목 {fx.ITEM_CODE})은 평균 얼마였나요?"
      - "장기 계약의 기준 환율을 정하려고 해. 한국은행 통계표 731Y001의 {fx.ITEM_NAME} 환율(항목 {fx.ITEM_CODE})을 {first|date}부터 {last|date}까지 일별 값으로 평균 내 줘."
    english: "What is the mean of the daily {fx.ITEM_NAME} exchange rate (Bank of Korea table 731Y001, item {fx.ITEM_CODE}) from {first|iso} to {last|iso}?"
    slots:
      fx: {from: list_statistic_items, args: {통계표코드: 731Y001}}
      first: [20200102, 20200701, 20210104, 20210701]
      last: [20251231, 20260130, 20260227]
    steps:
      - {id: rows, call: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: "{first}", 검색종료일자: "{last}", 통계항목코드1: "{fx.ITEM_CODE}"}}
      - {id: mean, query: rows, aggregate: avg(DATA_VALUE)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {number: "{mean.avg_DATA_VALUE}", unit: 원, decimals: 2}

  - name: market-rates-highest-mean
    domain: finance
    cautious: true
    question:
      - "한국은행 일별 시장금리(통계표 817Y002)에서 {first|date}부터 {last|date}까지 평균이 가장 높은 금리 항목은 무엇이고, 평균 몇 %인가요?"
      - "조달 비용을 비교하고 있습니다. {first|date}부터 {last|date}까지 일별 시장금리(통계표 817Y002)를 항목별로 평균했을 때 가장 높은 항목과 그 평균을 알려 주십시오."
    english: "In the Bank of Korea's daily market rates (table 817Y002), which item has the highest mean from {first|iso} to {last|iso}, and what is that mean?"
    glossary: {항목: item, 평균 금리: mean rate}
    slots:
      first: [20200102, 20210104, 20220103, 20220701, 20230102]
      last: [20250630, 20251231, 20260227]
    steps:
      - {id: rows, call: get_statistic_series, args: {통계표코드: 817Y002, 주기: D, 검색시작일자: "{first}", 검색종료일자: "{last}"}}
      - {id: top, query: rows, group_by: ITEM_NAME1, aggregate: avg(DATA_VALUE), sort: -avg_DATA_VALUE, limit: 1}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000]}
    answer: {record: {항목: {name: "{top.ITEM_NAME1}"}, 평균 금리: {number: "{top.avg_DATA_VALUE}", unit: "%", decimals: 3}}}

  - name: stock-index-highest-day
    domain: finance
    cautious: true
    question:
      - "{first|date}부터 {last|date}까지 {index.ITEM_NAME}(한국은행 통계표 802Y001, 항목 {index.ITEM_CODE})가 가장 높았던 날은 언제이고, 지수는 얼마였나요?"
      - "증시 고점을 짚어 보려고 해. 한국은행 통계표 802Y001의 일별 {index.ITEM_NAME}(항목 {index.ITEM_CODE})가 {first|date}부터 {last|date} 사이에 제일 높았던 날과 그 값을 알려 줘."
    english: "From {first|iso} to {last|iso}, on which day was the daily {index.ITEM_NAME} (Bank of Korea table 802Y001, item {index.ITEM_CODE}) highest, and what was its value?"
    glossary: {날짜: date, 지수: index}
    slots:
      index: {from: list_statistic_items, args: {통계표코드: 802Y001}}
      first: [20200102, 20200401, 20200701]
      last: [20241230, 20250331, 20250630, 20251230]
    steps:
      - {id: rows, call: get_statistic_series, args: {통계표코드: 802Y001, 주기: D, 검색시작일자: "{first}", 검색종료일자: "{last}", 통계항목코드1: "{index.ITEM_CODE}"}}
      - {id: top, query: rows, sort: -DATA_VALUE, limit: 1}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {record: {날짜: {date: "{top.TIME}"}, 지수: {number: "{top.DATA_VALUE}"}}}

  - name: sector-most-protected-products
    domain: finance
    cautious: true
    question:
      - "{sector} 권역에서 예금자보호 대상 상품이 가장 많은 금융회사는 어디이고, 몇 개인가요? 판매가 중단된 상품도 세어 주세요."
      - "예금자보호 상품 현황을 정리하고 있어. {sector} 권역에서 판매 중단된 것까지 합쳐 보호 상품이 제일 많은 회사와 그 개수를 알려 줘."
    english: "Which financial company in the {sector} sector has the most deposit-protected products, discontinued ones included, and how many?"
    glossary: {금융회사: company, 상품 수: products}
    slots:
      sector: [은행, 저축은행, 생명보험, 손해보험]
    steps:
      - {id: rows, call: list_sector_products, args: {regnNm: "{sector}"}}
      - {id: top, query: rows, group_by: fncIstNm, aggregate: count, sort: -count, limit: 1}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {record: {금융회사: {name: "{top.fncIstNm}"}, 상품 수: {number: "{top.count}", unit: 개}}}

  - name: protected-products-discontinued-since
    domain: finance
    cautious: true
    question:
      - "예금자보호 대상 상품 가운데 {since|date} 이후(당일 포함) 판매가 중단된 것은 몇 개이고, 그중 가장 최근의 판매중단일은 언제인가요?"
      - "단종된 금융상품을 조사하고 있어. 판매중단일이 {since|date} 또는 그 뒤인 예금자보호 상품의 개수와 가장 최근 중단일을 알려 줘."
    english: "How many deposit-protected products were discontinued on or after {since|iso}, and what is the latest of their discontinuation dates?"
    glossary: {상품 수: products, 최근 중단일: latest date}
    slots:
      since: [20090101, 20100101, 20110101, 20120101, 20130101, 20140101, 20150101, 20160101, 20170101, 20180101]
    steps:
      - {id: rows, call: search_protected_products}
      - {id: ended, query: rows, where: [[prdSalDscnDt, ">=", "{since}"]], aggregate: [count, max(prdSalDscnDt)]}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000]}
    answer: {record: {상품 수: {number: "{ended.count}", unit: 개}, 최근 중단일: {date: "{ended.max_prdSalDscnDt}"}}}

  - name: filings-most-disclosed-company
    domain: finance
    cautious: true
    question:
      - "{span.first|date}부터 {span.last|date}까지 DART에 접수된 공시가 가장 많은 회사는 어디이고, 몇 건인가요? 제출인이 누구든, 정정 전후를 모두 세어 주세요."
      - "공시가 잦은 회사를 찾고 있어. {span.first|date}부터 {span.last|date} 사이 DART 공시를 제출인과 정정 여부에 상관없이 회사별로 세면 1위가 어디고 몇 건이야?"
    english: "Which company has the most DART filings received from {span.first|iso} to {span.last|iso}, whoever submitted them and counting both originals and amendments, and how many?"
    glossary: {회사: company, 건수: filings}
    slots:
      span: [{first: 20220101, last: 20220331}, {first: 20220401, last: 20220630}, {first: 20220701, last: 20220930}, {first: 20221001, last: 20221231}, {first: 20240401, last: 20240630}, {first: 20240701, last: 20240930}, {first: 20241001, last: 20241231}, {first: 20250401, last: 20250630}, {first: 20250701, last: 20250930}, {first: 20251001, last: 20251231}]
    steps:
      - {id: rows, call: search_filings, args: {bgn_de: "{span.first}", end_de: "{span.last}"}}
      - {id: top, query: rows, group_by: [corp_code, corp_name], aggregate: count, sort: -count, limit: 1}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {record: {회사: {name: "{top.corp_name}"}, 건수: {number: "{top.count}", unit: 건}}}

  - name: annual-filers-board-pay
    domain: finance
    cautious: true
    question:
      - "{span.first|date}부터 {span.last|date} 사이에 {span.year}년 사업보고서를 낸 {market.name} 상장사들의 이사·감사 보수총액을 모두 더하면 얼마인가요?"
      - "임원 보수 기사를 준비 중이야. {span.first|date}부터 {span.last|date}까지 {span.year}년 사업보고서를 제출한 {market.name} 상장사들이 그해 이사와 감사에게 준 보수총액의 합계를 알려 줘."
    english: "What is the sum of the total pay of directors and auditors at the {market.name} listed companies that filed their {span.year} annual report from {span.first|iso} to {span.last|iso}?"
    slots:
      span: [{year: 2022, first: 20230306, last: 20230313}, {year: 2022, first: 20230314, last: 20230322}, {year: 2023, first: 20240304, last: 20240311}, {year: 2023, first: 20240312, last: 20240320}, {year: 2024, first: 20250305, last: 20250313}, {year: 2024, first: 20250314, last: 20250321}]
      market: [{name: 유가증권시장, code: Y}, {name: 코스닥, code: K}]
    steps:
      - {id: filings, call: search_filings, args: {bgn_de: "{span.first}", end_de: "{span.last}", pblntf_detail_ty: A001, corp_cls: "{market.code}"}}
      - {id: ids, query: filings, select: [corp_code]}
      - {id: pay, call: get_board_pay, each: ids, most: 30, args: {corp_code: "{ids.corp_code}", bsns_year: "{span.year}", reprt_code: 11011}}
      - {id: total, query: pay, aggregate: sum(mendng_totamt)}
    ladder: {step: filings, rungs: [1, 2, 5, 10, 20, 30]}
    answer: {number: "{total.sum_mendng_totamt}", unit: 원}

  - name: market-rate-highest-year
    domain: finance
    cautious: true
    question:
      - "{first}년부터 {last}년까지 {rate.ITEM_NAME} 일별 금리(통계표 817Y002, 항목 {rate.ITEM_CODE})의 평균이 가장 높았던 해는 언제이고, 평균 몇 %였나요?"
      - "금리가 정점이던 해를 알고 싶어. 통계표 817Y002의 {rate.ITEM_NAME}(항목 {rate.ITEM_CODE}) 일별 금리를 {first}년부터 {last}년까지 해마다 평균 내면 제일 높은 해와 그 평균이 뭐야?"
    english: "From {first} to {last}, in which year was the mean of the daily {rate.ITEM_NAME} rate (Bank of Korea table 817Y002, item {rate.ITEM_CODE}) highest, and what was that mean?"
    glossary: {연도: year, 평균 금리: mean rate}
    slots:
      rate: {from: list_statistic_items, args: {통계표코드: 817Y002}}
      first: [2020, 2021]
      last: [2025]
    steps:
      - {id: rows, call: get_statistic_series, args: {통계표코드: 817Y002, 주기: D, 검색시작일자: "{first|year_start}", 검색종료일자: "{last|year_end}", 통계항목코드1: "{rate.ITEM_CODE}"}}
      - {id: top, query: rows, derive: {year: "left(TIME, 4)"}, group_by: year, aggregate: avg(DATA_VALUE), sort: -avg_DATA_VALUE, limit: 1}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {record: {연도: {number: "{top.year}", unit: 년}, 평균 금리: {number: "{top.avg_DATA_VALUE}", unit: "%", decimals: 3}}}

  - name: company-name-mean-founding-year
    domain: finance
    cautious: true
    question:
      - "DART에 등록된 회사 중 이름에 {word|quote|이/가} 들어가는 곳의 설립 연도를 평균하면 얼마인가요?"
      - "업계가 얼마나 오래됐는지 가늠하려고 해. 회사명에 {word|quote|이/가} 들어간 DART 등록 회사의 평균 설립 연도를 알려 줘."
    english: "What is the mean founding year of the companies registered with DART whose name contains ‘{word}’?"
    slots:
      word: [패션, 물류, 조선, 제과, 통운, 방직, 토건, 해운, 철강, 건설, 섬유, 금속, 화학, 음료, 식품, 광학]
    steps:
      - {id: hits, call: find_company, args: {corp_name: "{word}"}}
      - {id: ids, query: hits, where: [[corp_name, contains, "{word}"]], select: [corp_code]}
      - {id: profiles, call: get_company, each: ids, most: 30, args: {corp_code: "{ids.corp_code}"}}
      - {id: mean, query: profiles, derive: {year: "left(est_dt, 4)"}, aggregate: avg(year)}
    ladder: {step: hits, rungs: [1, 2, 5, 10, 20, 30]}
    answer: {number: "{mean.avg_year}", decimals: 2}
