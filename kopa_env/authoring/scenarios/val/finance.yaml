# Validation scenarios, none of which is in `train`: finance. Model-written, along call graphs that EDGE sampled.
format: 1
scenarios:
  - name: currency-cheapest-day
    domain: finance
    cautious: true
    question:
      - '{month|date}에 {money} 환율이 가장 낮았던 날은 언제이고, 그날 몇 원이었나요?'
      - '환전 타이밍을 놓친 것 같아. {month|date}에 {money|이/가} 제일 쌌던 날이 언제고, 그날 환율은 얼마였어?'
      - '한국은행 통계에서 {month|date} 중 {money} 환율이 가장 낮았던 날과 그날 환율을 알려 주십시오.'
    english: 'On which day of {month} was the won rate of {money} lowest in the Bank of Korea''s daily figures, and what was it?'
    slots:
      money: [유로, 영국파운드, 캐나다달러, 스위스프랑, 호주달러, 싱가포르달러, 뉴질랜드달러, 홍콩달러, 미국달러]
      month: ['202403', '202405', '202407', '202409', '202411', '202502', '202504', '202506', '202508', '202510', '202512', '202601']
    steps:
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], where: [[STAT_NAME, contains, 환율], [CYCLE, '=', D], [SRCH_YN, '=', Y]]}
      - {id: series, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: D, 검색시작일자: '{month|month_start}', 검색종료일자: '{month|month_end}'}}
      - {id: low, query: [series], where: [[ITEM_NAME1, contains, '{money}']], sort: [DATA_VALUE], limit: 1}
    answer: {record: {날짜: {date: '{low.TIME}'}, 환율: {number: '{low.DATA_VALUE}', unit: 원}}}
