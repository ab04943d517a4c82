# The local tools as the agent sees them. Their argument models are in reducer.py, workspace.py and toolbox.py.
query_results:
  description: 받아 둔 결과의 행을 join, derive, where, group_by와 aggregate, sort, limit, select 순으로 처리합니다. 받지 않은 쪽의 행은 들어가지 않습니다. 쉼표가 든 수와 날짜는 크기로 비교합니다.
  required: [results]
  properties:
    results: {type: array, items: {type: string}, description: '결과 id. 여럿이면 이어 붙입니다. 예: ["r1"]'}
    join:
      type: object
      description: '예: {"results": ["r2"], "on": "이쪽 열", "to": "저쪽 열"}. 겹치는 열에는 _2가 붙습니다. "keep": "unmatched"는 짝이 없는 행만 남깁니다.'
    derive:
      type: object
      description: '새 열과 그 식. 예: {"rate": "A / B * 100"}. left(열, 글자 수), word(열, 몇째 낱말), days(날짜, 날짜)도 됩니다.'
    where:
      type: array
      items: {type: object}
      description: '모두 만족할 조건. 예: [{"column": "A", "op": "=", "value": "가"}]. op: = != > >= < <= contains not_contains starts_with in not_in'
    group_by: {type: array, items: {type: string}}
    aggregate:
      type: array
      items: {type: string}
      description: count, sum(열), avg(열), min(열), max(열), count_distinct(열). 결과 열의 이름은 count, sum_열 꼴입니다.
    sort: {type: array, items: {type: string}, description: '내림차순은 앞에 -. 예: ["-count"]'}
    offset: {type: integer}
    limit: {type: integer}
    select: {type: array, items: {type: string}, description: 남길 열. 세 열 이하면 긴 글도 보입니다.}
fetch_all_pages:
  description: 한 API 결과의 모든 쪽을 받아 새 결과로 만듭니다.
  required: [result]
  properties:
    result: {type: string, description: "결과 id. 예: r1"}
evaluate_expression:
  description: 식을 계산합니다. + - * / % **, abs, round, min, max, sqrt, days(YYYYMMDD, YYYYMMDD)를 쓸 수 있습니다.
  required: [expression]
  properties:
    expression: {type: string}
add_to_watchlist:
  description: 작업 공간의 관심 목록에 항목을 더합니다. 목록이 없으면 만듭니다.
  required: [name, items]
  properties:
    name: {type: string, description: 목록 이름}
    items: {type: array, items: {type: string}}
save_table:
  description: 작업 공간에 표를 저장합니다. 이름이 같은 표는 덮어씁니다.
  required: [name, rows]
  properties:
    name: {type: string, description: 표 이름}
    rows: {type: array, items: {type: array, items: {type: string}}, description: 머리글 없이 값만. 칸은 요청받은 순서대로.}
set_alert:
  description: 작업 공간에 알림을 겁니다. 대상과 조건이 같은 알림은 덮어씁니다.
  required: [name, condition, value]
  properties:
    name: {type: string, description: 알림의 대상}
    condition: {type: string, enum: [above, below, date], description: "above: 기준값 이상, below: 기준값 이하, date: 그 날짜에"}
    value: {type: string, description: 기준값 또는 날짜}
delete_from_workspace:
  description: 작업 공간의 관심 목록, 표, 알림을 지웁니다.
  required: [kind, name]
  properties:
    kind: {type: string, enum: [watchlist, table, alert]}
    name: {type: string}
    items: {type: array, items: {type: string}, description: 관심 목록에서 이 항목만 뺍니다.}
