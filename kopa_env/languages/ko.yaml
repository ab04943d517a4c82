# What the agent reads in Korean, apart from the specs, the questions and the data.
# A name in braces is filled in, and a literal brace is doubled.
texts:
  # The prompt. The instructions do not say to look codes up or to fetch every page: those are what we measure.
  instructions: 도구로 답하세요. 동시 호출도 됩니다. 마지막에는 호출 없이 답 하나를 \boxed{{}} 안에 쓰세요. 자료로 답할 수 없으면 \boxed{{답 없음}}.
  request: |-
    오늘 {today}({weekday}), 호출 총 {max_calls}번까지
    {question}
  weekdays: 월 화 수 목 금 토 일
  tools: |-
    쓸 수 있는 도구:
    <tools>
    {tools}
    </tools>
    도구는 이렇게 부릅니다:
    <tool_call>
    {{"name": "도구 이름", "arguments": {{"인자": "값"}}}}
    </tool_call>
  ending_answer: 답을 제출했습니다.
  ending_turn_limit: 차례 한도에 이르러 끝났습니다.
  ending_call_limit: 호출 한도를 넘어 끝났습니다.
  ending_context_limit: 대화 길이 한도를 넘어 끝났습니다.
  ending_outage: 서비스를 쓸 수 없어 중단했습니다.

  # Tool schemas
  submit_tool: 최종 답을 제출하고 과제를 끝냅니다. 다른 도구를 모두 쓴 뒤 한 번만 부르세요.
  key_tool: API 키 발급
  key_param: '{tool} 값'
  realtime: ' (실시간)'
  page_start: '{first}쪽부터'
  page_size: 기본 {default}행{most}
  offset_start: 첫 행, {first}부터
  offset_size: 행 수, 기본 {default}{most}
  range_start: 첫 행, {first}부터
  range_size: 끝 행, 기본 {default}행{most}
  at_most: ', 최대 {size}'

  # Calls that cannot be read or run
  unclosed: 호출이 여는 tool_call 태그와 닫는 tool_call 태그 사이에 온전히 들어 있지 않습니다.
  unclosed_thought: 생각만 있고 호출이나 답이 없습니다. 생각을 닫은 뒤에 호출하거나 답하세요.
  foreign_call: '읽을 수 없는 호출 형식입니다. 여는 tool_call 태그와 닫는 tool_call 태그 사이에 {{"name": "도구 이름", "arguments": {{"인자": "값"}}}} 꼴로 쓰세요.'
  bad_json: '호출을 JSON으로 읽을 수 없습니다: {reason}'
  bad_xml: function 태그나 parameter 태그가 제대로 열리고 닫히지 않았습니다.
  no_name: 호출에 도구 이름(name)이 없습니다.
  bad_arguments: arguments는 인자 이름과 값을 담은 객체여야 합니다.
  repeated_argument: '인자가 두 번 나옵니다: {name}'
  unknown_tool: '없는 도구입니다: {name}'
  unknown_param: '없는 인자입니다: {name}. 쓸 수 있는 인자: {known}'
  missing_param: '빠진 인자: {name}'
  missing_api_param: '{message} 빠진 인자: {name}'
  wrong_value: '{name}에는 {expected} 값이 필요합니다.'
  type_string: 문자열
  type_integer: 정수
  type_number: 숫자
  type_boolean: true 또는 false
  type_array: 목록
  type_object: 객체
  one_of: '{values} 중 한'
  in_form: 형식({hint})에 맞는
  shorter: '{limit}자 이하의'
  between: '{low} 이상 {high} 이하의'
  page_too_large: '{message} ({name}, 최대 {size})'
  as_described: 도구 설명에 맞는
  needs_list: '{name}에는 ["가", "나"] 꼴의 JSON 목록이 필요합니다.'
  needs_json: '{name}의 값을 JSON으로 읽을 수 없습니다: {reason}'
  get_key: '{message} {name}에는 {tool}로 받은 값을 넣으세요.'
  miss: 저장된 응답이 없는 호출입니다.
  try_again: '{message} 같은 호출을 다시 보낼 수 있으며, 호출 횟수에는 들지 않습니다.'

  # The scripted user, and the oracle's question. A user who has something to add says it in the task's own words.
  user: '사용자: {words}'
  nothing_to_add: 지금은 덧붙일 내용이 없습니다. 자료에서 해당하는 대상이 여럿 나오면 그때 물어보세요.
  which_one: '해당하는 대상이 여럿입니다: {candidates}. 어느 쪽인가요?'

  # A search for tools
  tool_found: '{name} ({platform}): {description}'
  tool_found_before: '{name}: 앞에 나온 도구'
  tool_params: '  인자: {params}'
  no_tool_found: 맞는 도구가 없습니다. 다른 낱말로 찾아보세요.

  # Replies
  error: '오류[{kind}]: {message}'
  value: '결과: {value}'
  done: '완료: {name}'
  head: '{id}: 전체 {total}행{held}{shown}'
  held: ', 받은 행 {first}~{last}'
  held_none: ', 받은 행 없음'
  shown: ', 표시 {count}행'
  unknown_total: '?'
  common: '공통: '
  note: '※ '
  more_pages: '안 받은 행: {how}'
  maybe_more_pages: 받지 않은 행이 더 있을 수 있습니다. {how}
  next_page: 다음 쪽은 {args}
  examples: 값의 예 (행은 query_results로)
  more_rows: '안 보인 행: query_results'
  more_rows_by_page: 표시되지 않은 행을 보려면 한 번에 받는 행 수를 줄이세요.
  more_columns: 열 {count}개 더{how}
  find_columns: ': find_columns에 낱말로 검색'
  found_columns: 찾은 열과 값의 예
  more_found: 맞는 열이 {count}개 더 있습니다. 낱말을 더해 좁히세요.
  no_column_found: 비슷한 열이 없습니다.
  unread: '숫자가 아닌 값은 빼고 계산했습니다. 예: {value}'
  partial: 결과의 일부입니다. 끝까지 받지 못했으므로 API 인자로 행을 줄여 다시 조회하세요.
  tied: 정렬 기준 값이 같은 행이 있습니다.

  # Refusals of the local tools
  unknown_result: '없는 결과입니다: {id}. 쓸 수 있는 결과: {ids}'
  no_results: '없는 결과입니다: {id}. 먼저 API 도구로 행을 받으세요.'
  not_from_api: 'API 호출의 결과가 아닙니다: {id}'
  unknown_column: '없는 열입니다: {name}'
  other_columns: '없는 열입니다: {name}. 있는 열: {names}'
  close_columns: '없는 열입니다: {name}. 비슷한 열: {names}'
  disjoint_results: 함께 넘긴 결과에 공통된 열이 없습니다.
  one_join_column: join은 열 하나로만 맞춥니다. 여러 열로 맞추려면 derive로 한 열에 합치세요.
  repeated_column: '열 이름이 겹칩니다: {name}'
  bad_column_name: '새 열의 이름에는 글자, 숫자, 밑줄만 쓸 수 있습니다: {name}'
  bad_aggregate: '집계는 count, sum(열), avg(열), min(열), max(열), count_distinct(열) 중 하나입니다: {text}'
  list_needs_in: '값의 목록은 in과 not_in에만 쓸 수 있습니다: {name}'
  find_alone: find_columns는 results의 결과 하나와만 함께 씁니다.
  too_large: 한 번에 다룰 수 있는 크기를 넘습니다. select로 열을 줄이거나, limit를 두거나, 조건과 집계를 나누어 부르거나, API 인자로 행을 줄이세요.
  budget_spent: 큰 결과를 너무 많이 다루어 이제 작은 호출만 됩니다. limit나 aggregate로 결과를 줄이거나, API 인자로 행을 줄이세요.
  too_many_rows: 받을 수 있는 행 수를 넘습니다. API 인자로 행을 줄이세요.
  bad_expression: 계산할 수 없는 식입니다. 숫자, + - * / % ** ( ), {functions}만 쓸 수 있습니다.
  ambiguous_comma: '{text}의 쉼표가 모호합니다. 수에는 쉼표를 넣지 말고, 인자 사이의 쉼표 뒤는 띄어 쓰세요.'
  long_expression: 식은 {characters}자, 수와 기호 {terms}개까지입니다.
  no_value: 값을 구할 수 없습니다. 0으로 나누었거나, 수가 너무 크거나, 함수의 인자가 맞지 않습니다.
  not_in_workspace: '작업 공간에 없습니다: {name}'
  ragged_rows: 모든 행의 칸 수가 같아야 합니다.

  # Failures that the live client finds
  repeated_page: 서비스가 앞 페이지와 같은 행을 다시 보냈습니다.
  total_changed: 페이지를 넘기는 사이에 전체 건수가 바뀌었습니다. 첫 페이지부터 다시 조회하세요.
  short_page: 서비스가 전체 건수보다 적은 행을 보냈습니다.
  no_way_on: 서비스가 그 뒤의 행을 가져올 방법을 알려 주지 않습니다. 조건을 좁혀 다시 조회하세요.
  foreign_link: 다음 페이지가 이 서비스의 주소에 있지 않아 가져오지 않았습니다.
  request_too_long: 요청 값이 너무 깁니다.
  quota_spent: 오늘의 호출 한도를 모두 썼습니다.
  redirected: 서비스가 요청을 다른 주소로 돌려보냈습니다.
  unreachable: 서비스에 연결할 수 없습니다.
  timeout: 서비스가 제시간에 응답하지 않았습니다.
  no_reply: 서비스의 응답을 받지 못했습니다.
  no_key: 이 서비스는 지금 쓸 수 없습니다.
  not_recorded: 이 호출은 기록되어 있지 않아 답할 수 없습니다.
  no_known_field: 응답에 아는 항목이 하나도 없습니다.
  too_many_failures: 서비스 오류가 거듭되어 이 호출은 보내지 않았습니다. 다른 조건으로 조회하세요.
  rows_changed: 자료가 바뀌어 이 범위의 행은 가져올 수 없습니다. 첫 페이지를 조회하세요.
  broken_text: '{name} 값에 깨진 글자가 있습니다.'
  too_many_pages: 결과가 {pages}페이지를 넘어 한 번에 가져올 수 없습니다. 조건을 좁혀 다시 조회하세요.
  over_quota: 남은 페이지를 모두 가져오면 오늘의 호출 한도를 넘습니다. 조건을 좁혀 다시 조회하세요.

# Patterns and their replacements, which turn a spec's description into the noun phrases that the agent reads.
terse:
  - ['(?:[을를] | )(?:조회합니다|보여 줍니다|찾습니다|나열합니다)\.', '.']
  - ['[이가] 나옵니다\.', '']
  - ['(?<=YYYY), 예: \d+| 중 하나(?=\))', '']
  - ['\.$', '']

# The local tools, and those of their arguments that need a word.
tools:
  evaluate_expression:
    description: +-*/% ** abs round min max sqrt days(YYYYMMDD, ..)
  query_results:
    description: 받은 행을 인자 순서대로 처리. 여럿은 쉼표로
    arguments:
      results: r1, r2
      join: '{results, on: A, to: B, keep: matched|unmatched}'
      derive: '{C: A / B}, left(A, n), word(A, n), days(A, B)'
      where: '{column, op: = != > >= < <= contains not_contains starts_with in not_in, value}'
      aggregate: count, sum(A) gives sum_A, avg min max count_distinct
      sort: A, -B
  ask_user:
    description: 대상이 여럿일 때 사용자에게 묻기
  search_tools:
    description: 공공 API 도구를 한국어나 영어 낱말로 찾기. 호출 횟수에 들지 않음. 결과에서 *는 필수 인자
    arguments:
      limit: 기본 5, 최대 20
  call_tool:
    description: 찾은 도구나 그 도구의 키 발급 도구 부르기
  fetch_all_pages:
    description: 모든 쪽 받기
    arguments:
      result: r1
  add_to_watchlist:
    description: 관심 목록에 추가. 목록이 없으면 만듦
  save_table:
    description: 표 저장. 같은 이름은 덮어씀
    arguments:
      rows: 머리글 없이 값만. 칸은 요청 순서대로
  set_alert:
    description: 알림 설정. 대상과 조건이 같으면 덮어씀
    arguments:
      name: 대상
      condition: 이상, 이하, 그 날짜에
      value: 기준값 또는 날짜
  delete_from_workspace:
    description: 삭제
    arguments:
      items: 목록에서 이것만
