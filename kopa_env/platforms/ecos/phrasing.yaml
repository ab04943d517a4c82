# Model-written. Language only: docs/reference/training-tasks.md explains the keys.
format: 1
platform: ecos
terms: [자료 수 = 수록 자료 수(건), 가중치]
tools:
  list_statistic_tables: {noun: 통계표/개, name: STAT_NAME, one: "한국은행 경제통계 「{STAT_NAME}」"}
  list_statistic_items:
    noun: 항목/개
    name: ITEM_NAME
    rows: "<통계표코드>에서 주기 코드가 ‘{CYCLE}’인 세부 항목"
    one: "<통계표코드>에서 주기 코드가 ‘{CYCLE}’인 ‘{ITEM_NAME}’ 항목"
