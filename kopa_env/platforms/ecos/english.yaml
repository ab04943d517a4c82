# Model-written, from spec.yaml.
format: 1
title: Bank of Korea Economic Statistics System
tools:
  list_statistic_tables:
    description: Categories and tables of economic statistics, with table code, statistic name and frequency. Not searchable by name
    params:
      통계표코드: {label: Statistical table code, hint: the full list if absent}
  list_statistic_items:
    description: Detailed items of one statistical table by frequency, with item code, period covered, unit and weight
    params:
      통계표코드: {label: Statistical table code}
  get_statistic_series:
    description: Values of one statistical table by period. With an item code only that item, without one all items including totals
    params:
      통계표코드: {label: Statistical table code}
      주기: {label: Frequency, enum: {A: annual, S: half-yearly, Q: quarterly, M: monthly, SM: half-monthly, D: daily}}
      검색시작일자: {label: Start period, hint: "to suit the frequency: YYYY, YYYYS1, YYYYQ1, YYYYMM, YYYYMMS1, YYYYMMDD"}
      검색종료일자: {label: End period, hint: same format as the start period}
      통계항목코드1: {label: Statistical item code 1}
      통계항목코드2: {label: Statistical item code 2}
      통계항목코드3: {label: Statistical item code 3}
      통계항목코드4: {label: Statistical item code 4}
  list_key_statistics:
    description: Latest values of key economic indicators, such as interest rates, exchange rates, prices and employment, and their periods
    params: {}
  search_statistic_terms:
    description: Meanings of economic and statistical terms
    params:
      용어: {label: Term}
  get_statistic_notes:
    description: Explanatory notes on one statistic, with items such as compiling institution and frequency, and their content
    params:
      데이터명: {label: Statistic name, hint: the statistic name without its leading number and final parentheses}
