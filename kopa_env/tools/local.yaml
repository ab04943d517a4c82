# The local tools as the agent sees them, in the order in which they are offered: those that most tasks share first.
# Their argument models are in reducer.py, workspace.py and toolbox.py.
evaluate_expression:
  description: "+-*/% ** abs round min max sqrt days(YYYYMMDD, ..)"
  required: [expression]
  properties:
    expression: {type: string}
query_results:
  description: 받은 행을 인자 순서대로 처리. 여럿은 쉼표로
  required: [results]
  properties:
    results: {type: string, description: "r1, r2"}
    join: {type: object, description: "{results, on: A, to: B, keep: matched|unmatched}"}
    derive: {type: object, description: "{C: A / B}, left(A, n), word(A, n), days(A, B)"}
    where:
      type: array
      items: {type: object}
      description: "{column, op: = != > >= < <= contains not_contains starts_with in not_in, value}"
    group_by: {type: string}
    aggregate: {type: string, description: "count, sum(A) gives sum_A, avg min max count_distinct"}
    sort: {type: string, description: "A, -B"}
    offset: {type: integer}
    limit: {type: integer}
    select: {type: string}
    find_columns: {type: string}
fetch_all_pages:
  description: 모든 쪽 받기
  required: [result]
  properties:
    result: {type: string, description: r1}
add_to_watchlist:
  description: 관심 목록에 추가. 목록이 없으면 만듦
  required: [name, items]
  properties:
    name: {type: string}
    items: {type: array, items: {type: string}}
save_table:
  description: 표 저장. 같은 이름은 덮어씀
  required: [name, rows]
  properties:
    name: {type: string}
    rows: {type: array, items: {type: array, items: {type: string}}, description: 머리글 없이 값만. 칸은 요청 순서대로}
set_alert:
  description: 알림 설정. 대상과 조건이 같으면 덮어씀
  required: [name, condition, value]
  properties:
    name: {type: string, description: 대상}
    condition: {type: string, enum: [above, below, date], description: "이상, 이하, 그 날짜에"}
    value: {type: string, description: 기준값 또는 날짜}
delete_from_workspace:
  description: 삭제
  required: [kind, name]
  properties:
    kind: {type: string, enum: [watchlist, table, alert]}
    name: {type: string}
    items: {type: array, items: {type: string}, description: 목록에서 이것만}
