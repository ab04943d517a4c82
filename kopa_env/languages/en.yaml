# What the agent reads in English, apart from the tools' descriptions, the questions and the data.
# It says what ko.yaml says and no more, since the two languages are compared on the same tasks.
texts:
  instructions: Answer using the tools. Calls may be made in parallel. At the end, make no call and write one answer inside \boxed{{}}. If the data cannot answer, write \boxed{{no answer}}.
  request: |-
    Today is {today} ({weekday}). At most {max_calls} calls in all
    {question}
  weekdays: Mon Tue Wed Thu Fri Sat Sun
  tools: |-
    Available tools:
    <tools>
    {tools}
    </tools>
    Call a tool like this:
    <tool_call>
    {{"name": "tool name", "arguments": {{"argument": "value"}}}}
    </tool_call>
  ending_answer: The answer was submitted.
  ending_turn_limit: Ended at the limit on turns.
  ending_call_limit: Ended, as the limit on calls was passed.
  ending_context_limit: Ended, as the limit on the conversation's length was passed.
  ending_outage: Stopped, as the service is unavailable.

  # Tool schemas
  submit_tool: Submit the final answer and end the task. Call it once, after all other tools.
  key_tool: Issue an API key
  key_param: From {tool}
  realtime: ' (real time)'
  page_start: Page, from {first}
  page_size: Rows, default {default}{most}
  offset_start: First row, from {first}
  offset_size: Rows, default {default}{most}
  range_start: First row, from {first}
  range_size: Last row, default {default} rows{most}
  at_most: ', at most {size}'

  # Calls that cannot be read or run
  unclosed: The call is not wholly between an opening and a closing tool_call tag.
  unclosed_thought: There is only a thought, with no call or answer. Close the thought, and then call or answer.
  foreign_call: 'This form of call cannot be read. Write {{"name": "tool name", "arguments": {{"argument": "value"}}}} between an opening and a closing tool_call tag.'
  bad_json: 'The call cannot be read as JSON: {reason}'
  bad_xml: A function or parameter tag is not properly opened and closed.
  no_name: The call has no tool name (name).
  bad_arguments: arguments must be an object of names and values.
  repeated_argument: 'An argument is given twice: {name}'
  unknown_tool: 'No such tool: {name}'
  unknown_param: 'No such argument: {name}. Available: {known}'
  missing_param: 'Missing argument: {name}'
  missing_api_param: '{message} Missing argument: {name}'
  wrong_value: '{name} must be {expected}.'
  type_string: a string
  type_integer: an integer
  type_number: a number
  type_boolean: true or false
  type_array: a list
  type_object: an object
  one_of: one of {values}
  in_form: in the right form ({hint})
  shorter: at most {limit} characters long
  between: from {low} to {high}
  page_too_large: '{message} ({name}, at most {size})'
  as_described: as the tool describes it
  needs_list: '{name} must be a JSON list, such as ["a", "b"].'
  needs_json: 'The value of {name} cannot be read as JSON: {reason}'
  get_key: '{message} For {name}, pass the value that {tool} gives.'
  miss: No reply is stored for this call.
  try_again: '{message} You may send the same call again, and it does not count towards the limit.'

  # The scripted user, and the oracle's question
  user: 'User: {words}'
  nothing_to_add: I have nothing to add for now. Ask me if the data shows several that fit.
  which_one: 'Several fit: {candidates}. Which do you mean?'

  # A search for tools
  tool_found: '{name} ({platform}): {description}'
  tool_found_before: '{name}: shown earlier'
  tool_params: '  Arguments: {params}'
  no_tool_found: No tool matches. Try other words.

  # Replies
  error: 'Error[{kind}]: {message}'
  value: 'Result: {value}'
  done: 'Done: {name}'
  head: '{id}: total rows {total}{held}{shown}'
  held: ', fetched {first}~{last}'
  held_none: ', none fetched'
  shown: ', {count} shown'
  unknown_total: '?'
  common: 'Common: '
  note: '※ '
  more_pages: 'Rows not fetched: {how}'
  maybe_more_pages: There may be more rows. {how}
  next_page: the next page is {args}
  examples: Example values (rows through query_results)
  more_rows: 'Rows not shown: query_results'
  more_rows_by_page: To see the rows that are not shown, fetch fewer rows at a time.
  more_columns: '{count} more columns{how}'
  find_columns: ': search with find_columns, by words of their labels, which are in the language of the data'
  found_columns: Columns found, with example values
  more_found: '{count} more columns match. Add words to narrow them.'
  no_column_found: No column is like that.
  unread: 'Values that are not numbers were left out, such as: {value}'
  partial: This is a part of the result. Its end was not reached, so narrow the rows with API arguments and call again.
  tied: Some rows tie on the sort key.

  # Refusals of the local tools
  unknown_result: 'No such result: {id}. There are: {ids}'
  no_results: 'No such result: {id}. First fetch rows with an API tool.'
  not_from_api: 'Not the result of an API call: {id}'
  unknown_column: 'No such column: {name}'
  other_columns: 'No such column: {name}. There are: {names}'
  close_columns: 'No such column: {name}. Similar: {names}'
  disjoint_results: The results passed together have no column in common.
  one_join_column: join matches on one column. To match on several, combine them into one with derive.
  repeated_column: 'A column name is used twice: {name}'
  bad_column_name: 'The name of a new column may have only letters, digits and underscores: {name}'
  bad_aggregate: 'An aggregate is one of count, sum(column), avg(column), min(column), max(column) and count_distinct(column): {text}'
  list_needs_in: 'A list of values goes only with in and not_in: {name}'
  find_alone: find_columns goes only with one result in results.
  too_large: That is too much to handle at once. Use select for fewer columns, set a limit, filter and aggregate in separate calls, or narrow the rows with API arguments.
  budget_spent: Too many large results have been handled, so only small calls work now. Shrink the result with limit or aggregate, or narrow the rows with API arguments.
  too_many_rows: That is more rows than can be fetched. Narrow them with API arguments.
  bad_expression: The expression cannot be evaluated. Use only numbers, + - * / % ** ( ) and {functions}.
  ambiguous_comma: The comma in {text} is ambiguous. Write numbers without commas, and put a space after a comma between arguments.
  long_expression: An expression may have {characters} characters, and {terms} numbers and signs.
  no_value: There is no value. Something was divided by 0, a number is too large, or a function has the wrong arguments.
  not_in_workspace: 'Not in the workspace: {name}'
  ragged_rows: All rows must have the same number of cells.

  # Failures that the live client finds
  repeated_page: The service sent the rows of the previous page again.
  total_changed: The total changed between pages. Start again from the first page.
  short_page: The service sent fewer rows than its total.
  no_way_on: The service gives no way to fetch the rows after these. Narrow the conditions and call again.
  foreign_link: The next page is not at this service's address, so it was not fetched.
  request_too_long: A value of the request is too long.
  quota_spent: Today's quota of calls is used up.
  redirected: The service redirected the request to another address.
  unreachable: The service cannot be reached.
  timeout: The service did not reply in time.
  no_reply: No reply came from the service.
  no_key: This service cannot be used now.
  not_recorded: This call was not recorded, so it cannot be answered.
  no_known_field: The reply has no known field.
  too_many_failures: The service kept failing, so this call was not sent. Call with other conditions.
  rows_changed: The data has changed, so these rows cannot be fetched. Call for the first page.
  broken_text: The value of {name} has broken characters.
  too_many_pages: The result has over {pages} pages, and cannot be fetched at once. Narrow the conditions and call again.
  over_quota: Fetching the remaining pages would pass today's quota. Narrow the conditions and call again.

# The local tools, and those of their arguments that need a word.
tools:
  evaluate_expression:
    description: +-*/% ** abs round min max sqrt days(YYYYMMDD, ..)
  query_results:
    description: Process fetched rows, in the order of the arguments. Separate several by commas
    arguments:
      results: r1, r2
      join: '{results, on: A, to: B, keep: matched|unmatched}'
      derive: '{C: A / B}, left(A, n), word(A, n), days(A, B)'
      where: '{column, op: = != > >= < <= contains not_contains starts_with in not_in, value}'
      aggregate: count, sum(A) gives sum_A, avg min max count_distinct
      sort: A, -B
  ask_user:
    description: Ask the user when several things fit
  search_tools:
    description: Find public API tools by Korean or English words. Does not count as a call. In the results, * marks a required argument
    arguments:
      limit: Default 5, at most 20
  call_tool:
    description: Call a tool that was found, or the tool that issues its key
  fetch_all_pages:
    description: Fetch every page
    arguments:
      result: r1
  add_to_watchlist:
    description: Add to a watch list, which is made if it does not exist
  save_table:
    description: Save a table, replacing one of the same name
    arguments:
      rows: Values only, with no header. Cells in the order requested
  set_alert:
    description: Set an alert, replacing one with the same target and condition
    arguments:
      name: Target
      condition: At least, at most, on that date
      value: Threshold or date
  delete_from_workspace:
    description: Delete
    arguments:
      items: Only these, from the list

# The services' own messages, and those of our client. One that is not listed is shown as it came.
messages:
  인증키가 유효하지 않습니다. 인증키가 없는 경우, 홈페이지에서 인증키를 신청하십시오.: The key is not valid. If you have no key, apply for one on the website.
  필수 값이 누락되어 있습니다. 요청인자를 참고 하십시오.: A required value is missing. See the request parameters.
  요청 값이 올바르지 않습니다.: A request value is not correct.
  데이터요청은 한번에 최대 1,000건을 넘을 수 없습니다.: A data request cannot exceed 1,000 rows at a time.
  서버 오류입니다. 지속적으로 발생시 홈페이지로 문의(Q&A) 바랍니다.: Server error. If it persists, ask on the website (Q&A).
  데이터베이스 연결 오류입니다. 지속적으로 발생시 홈페이지로 문의(Q&A) 바랍니다.: Database connection error. If it persists, ask on the website (Q&A).
  인증키가 유효하지 않습니다.: The key is not valid.
  필수 값이 누락되어 있습니다.: A required value is missing.
  주기와 다른 형식의 날짜 형식입니다.: The date format does not match the frequency.
  조회건수 값의 타입이 유효하지 않습니다.: The type of the row count value is not valid.
  서버 오류입니다.: Server error.
  DB Connection 오류입니다.: DB connection error.
  과도한 OpenAPI호출로 이용이 제한되었습니다. 잠시후 이용해주시기 바랍니다.: Use is restricted because of excessive OpenAPI calls. Please try again shortly.
  인증키가 없거나 올바르지 않습니다.: The key is missing or not correct.
  필수 값이 누락되었습니다.: A required value is missing.
  한 번에 요청할 수 있는 건수를 넘었습니다.: More rows than can be requested at a time.
  일시적인 서버 오류입니다.: Temporary server error.
  요청위치 값의 타입이 유효하지 않습니다.: The type of the request position value is not valid.
  데이터베이스 연결 오류입니다.: Database connection error.
  한 페이지 결과 수는 50을 넘을 수 없습니다.: Results per page cannot exceed 50.
  사용자 정보 검증에 실패하였습니다.: Verification of user information failed.
  필수입력요소 검증에 실패하였습니다.: Verification of required inputs failed.
  서비스 점검 중입니다.: The service is under maintenance.
  요청 값의 타입이 유효하지 않습니다.: The type of a request value is not valid.
  등록되지 않은 인증키입니다.: The key is not registered.
  필수값이 누락되었습니다.: A required value is missing.
  필드의 부적절한 값입니다.: A field has an improper value.
  시스템 점검으로 인한 서비스가 중지 중입니다.: The service is suspended for system maintenance.
  정의되지 않은 오류가 발생하였습니다.: An undefined error occurred.
  corp_code가 없는 경우 검색기간은 3개월만 가능합니다.: Without corp_code, the search period is limited to 3 months.
  조회 가능한 회사 개수가 초과하였습니다.: More companies than can be queried.
  데이터요청은 한번에 최대 1000건을 넘을 수 없습니다.: A data request cannot exceed 1000 rows at a time.
  서비스가 인증을 거부했습니다.: The service refused the key.
  서비스가 요청을 거부했습니다.: The service refused the request.
  오늘의 호출 한도를 넘었습니다.: Today's quota of calls is passed.
  서비스가 정상적인 응답을 보내지 않았습니다.: The service did not send a proper reply.
  요청이 차단되었습니다.: The request was blocked.
  응답이 너무 큽니다. 조건을 좁혀 다시 조회하세요.: The reply is too large. Narrow the conditions and call again.
  응답에 XML 엔티티 선언이 있어 읽지 않았습니다.: The reply declares an XML entity, so it was not read.
  응답의 압축 방식을 지원하지 않습니다.: The reply's compression is not supported.
  '''.''이나 ''..''은 값으로 쓸 수 없습니다.': '''.'' and ''..'' cannot be values.'
