# This platform's true links in the sandbox, model-labelled. kopa_env/sandbox/links.py explains the format.
format: 1
kinds:
  statistic table:
    fields: {ecos: STAT_CODE}
    params: {ecos: 통계표코드}
  statistic cycle:
    fields: {list_statistic_*: CYCLE}
    params: {ecos: 주기}
  statistic period:
    fields: {ecos: START_TIME END_TIME, list_key_statistics: CYCLE}
    params: {ecos: 검색시작일자 검색종료일자}
  statistic item:
    fields: {ecos: ITEM_CODE P_ITEM_CODE}
    params: {ecos: 통계항목코드1 통계항목코드2}
