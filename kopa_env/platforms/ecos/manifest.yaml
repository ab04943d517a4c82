format: 1
credit: 한국은행 경제통계시스템 (ECOS).
date: 2023-08-08
spellings:
  integer: [DATA_CNT]
with_totals: [list_statistic_items, get_statistic_series]
tools:
  list_statistic_tables:
    files: tables.csv.gz
    date: 2026-06-01
  list_statistic_items:
    files: series_index.csv.gz
    rename: {ITEM_CODE1: ITEM_CODE, ITEM_NAME1: ITEM_NAME}
    note: Only the twelve items whose series are loaded, with the periods and counts of those copies.
  get_statistic_series:
    files: series.csv.gz
unmatched:
  item_units.csv.gz: Its items have no names and nearly none has a series here, so list_statistic_items takes series_index.
