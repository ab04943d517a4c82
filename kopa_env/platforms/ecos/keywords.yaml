# Everyday words for tool search that the spec lacks. Model-written.
platform: 한은 Bank of Korea economy statistics
tools:
  list_statistic_tables: 금리 환율 물가 지수 수출 고용 통화량 시장금리 무역 주택 지가 economic interest exchange rate price index GDP trade balance land housing
  list_statistic_items: 품목 금리 환율 물가 지수 component weight interest exchange rate price index
  get_statistic_series: 시계열 추이 월별 분기 기준금리 환율 달러 소비자물가 상승률 실업률 성장률 미분양 연체율 대출 지가변동률 무역수지 생산자물가지수 시장금리 국고채 외화 history interest exchange rate inflation CPI GDP unemployment consumer price unsold homes loan delinquency trade balance land producer market rates won currency daily
  list_key_statistics: 기준금리 달러 실업률 성장률 100대 latest indicators interest exchange rate inflation GDP unemployment
  search_statistic_terms: 사전 의미 정의 개념 glossary definition meaning economic
  get_statistic_notes: 메타데이터 개요 조사 방법 metadata methodology compiled agency
lookups:
  통계표코드: [list_statistic_tables]
