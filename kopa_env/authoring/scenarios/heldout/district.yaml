# Scenarios on the platforms that training leaves out: district. Model-written, along call graphs that EDGE sampled.
format: 1
scenarios:
  - name: library-borough-jeonse
    domain: district
    cautious: true
    question:
      - '서울 {library.LBRRY_NAME}에서 일하게 돼 같은 구에 집을 구해요. {year}년에 접수된 그 구의 {use} 전세 보증금은 평균 얼마인가요?'
      - '서울 {library.LBRRY_NAME|으로/로} 발령이 나서 같은 구에 집을 구하려고. 그 구 {use} 전세 보증금은 {year}년 접수분으로 평균 얼마야?'
      - '서울 {library.LBRRY_NAME}에 근무하게 되어 같은 구로 이사하려고 합니다. {year}년에 접수된 그 구의 {use} 전세 보증금은 평균 얼마입니까?'
    english: 'I am starting work at {library.LBRRY_NAME} in Seoul and looking for a home in the same district. What is the mean deposit of that district''s jeonse contracts for {use} with the receipt year {year}?'
    glossary: {아파트: apartments, 오피스텔: officetels, 연립다세대: row or multi-unit houses}
    slots:
      library: {from: search_seoul_libraries}
      year: ['2024', '2025']
      use: [아파트, 오피스텔, 연립다세대]
    steps:
      - {id: found, call: search_seoul_libraries, args: {LBRRY_NAME: '{library.LBRRY_NAME}'}}
      - {id: place, query: [found], where: [[LBRRY_NAME, '=', '{library.LBRRY_NAME}']]}
      - {id: rents, call: search_seoul_property_rents, args: {RCPT_YR: '{year}', CGG_NM: '{place.CODE_VALUE}', BLDG_USG: '{use}'}}
      - {id: mean, query: [rents], where: [[RENT_SE, '=', 전세]], aggregate: [avg(GRFE)]}
    answer: {number: '{mean.avg_GRFE}', unit: 만 원, decimals: 1}
  - name: library-phone
    domain: district
    cautious: true
    question:
      - '서울 {library.LBRRY_NAME} 전화번호가 어떻게 되나요?'
      - '반납을 미뤄야 해서 그런데, 서울 {library.LBRRY_NAME} 전화번호 좀 알려 줘.'
      - '서울 {library.LBRRY_NAME}에 대관을 문의하려고 합니다. 전화번호를 알려 주십시오.'
    english: 'What is the phone number of {library.LBRRY_NAME} in Seoul?'
    slots:
      library: {from: search_seoul_libraries}
    steps:
      - {id: found, call: search_seoul_libraries, args: {LBRRY_NAME: '{library.LBRRY_NAME}'}}
      - {id: place, query: [found], where: [[LBRRY_NAME, '=', '{library.LBRRY_NAME}']]}
    answer: {code: '{place.TEL_NO}'}
  - name: rents-two-boroughs-gap
    domain: district
    cautious: true
    question:
      - '{year}년에 접수된 전월세 계약은 서울 {borough.reg_name|이/가} {other.reg_name}보다 몇 건 많나요?'
      - '중개사무소 자리를 고르는 중이야. 서울 {borough.reg_name}의 {year}년 전월세 접수 건수가 {other.reg_name}보다 몇 건 많아?'
      - '{year}년 접수분 기준으로 서울 {borough.reg_name}의 전월세 계약이 {other.reg_name}보다 몇 건 더 많은지 알려 주십시오.'
    english: 'How many more jeonse and monthly rent contracts with the receipt year {year} are there in Seoul''s {borough.reg_name} than in {other.reg_name}?'
    slots:
      year: ['2024', '2025']
      borough: {from: list_seoul_road_regions}
      other: {from: list_seoul_road_regions}
    steps:
      - {id: here, call: search_seoul_property_rents, args: {RCPT_YR: '{year}', CGG_NM: '{borough.reg_name}'}}
      - {id: there, call: search_seoul_property_rents, args: {RCPT_YR: '{year}', CGG_NM: '{other.reg_name}'}}
      - {id: gap, calculate: '{here.#} - {there.#}'}
    require: [['{gap}', '>', '10']]
    answer: {number: '{gap}', unit: 건}
  - name: sale-priciest-land-price
    domain: district
    cautious: true
    question:
      - '{year}년에 접수된 {borough.reg_name} 부동산 매매 중 최고가는 취소된 거래까지 치면 얼마인가요? 그 땅의 그해 ㎡당 공시지가도 궁금해요.'
      - '최고가 거래를 취재 중이야. 취소분까지 쳐서 {year}년 접수된 {borough.reg_name} 매매 중 제일 비싼 건의 거래금액이랑 그 필지의 그해 ㎡당 공시지가 알려 줘.'
      - '{borough.reg_name}에서 {year}년에 접수된 매매 가운데 취소분을 포함한 최고 거래금액과, 그 필지의 같은 해 ㎡당 개별공시지가를 알려 주십시오.'
    english: 'What is the highest price among the real estate sales in {borough.reg_name} with the receipt year {year}, cancelled sales included, and what was that parcel''s official land price per ㎡ that year?'
    glossary: {거래금액: sale price, 공시지가: official land price}
    slots:
      borough: {from: list_seoul_road_regions}
      year: ['2024', '2025']
    steps:
      - {id: sales, call: search_seoul_property_sales, args: {RCPT_YR: '{year}', CGG_NM: '{borough.reg_name}'}}
      - {id: top, query: [sales], sort: [-THING_AMT], limit: 1}
      - {id: land, call: search_seoul_land_prices, args: {SIGUNGU_NM: '{borough.reg_name}', BJDONG_NM: '{top.STDG_NM}', BONBEON: '{top.MNO}', BUBEON: '{top.SNO}', YEAR: '{year}'}}
    answer: {record: {거래금액: {number: '{top.THING_AMT}', unit: 만 원}, 공시지가: {number: '{land.JIGA}', unit: 원}}}
