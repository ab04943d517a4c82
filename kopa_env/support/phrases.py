"""The Korean that the agent reads, apart from the specs and the questions."""

INSTRUCTIONS = "도구로 답하세요. 동시 호출도 됩니다. 마지막에는 호출 없이 답 하나를 \\boxed{} 안에 쓰세요."
"""The same for every task. It does not say to look codes up or to fetch every page: those are what we measure."""
REQUEST = "오늘 {today}, 호출 총 {max_calls}번까지\n{question}"
TOOLS = """\
쓸 수 있는 도구:
<tools>
{tools}
</tools>
도구는 이렇게 부릅니다:
<tool_call>
{{"name": "도구 이름", "arguments": {{"인자": "값"}}}}
</tool_call>"""
ENDINGS = {
    "answer": "답을 제출했습니다.",
    "turn_limit": "차례 한도에 이르러 끝났습니다.",
    "call_limit": "호출 한도를 넘어 끝났습니다.",
    "context_limit": "대화 길이 한도를 넘어 끝났습니다.",
    "outage": "서비스를 쓸 수 없어 중단했습니다.",
}

SUBMIT_TOOL = "최종 답을 제출하고 과제를 끝냅니다. 다른 도구를 모두 쓴 뒤 한 번만 부르세요."
KEY_TOOL = "API 키 발급"
KEY_PARAM = "{tool} 값"
TERSE = (
    (r"(?:[을를] | )(?:조회합니다|보여 줍니다|찾습니다|나열합니다)\.", "."),
    (r"[이가] 나옵니다\.", ""),
    (r"(?<=YYYY), 예: \d+| 중 하나(?=\))", ""),
    (r"\.$", ""),
)
"""Patterns and their replacements, which turn a spec's description into the noun phrases that the agent reads."""
REALTIME = " (실시간)"
PAGING = {
    "page": ("{first}쪽부터", "기본 {default}행{most}"),
    "offset": ("첫 행, {first}부터", "행 수, 기본 {default}{most}"),
    "range": ("첫 행, {first}부터", "끝 행, 기본 {default}행{most}"),
}
AT_MOST = ", 최대 {size}"

UNCLOSED = "호출이 여는 tool_call 태그와 닫는 tool_call 태그 사이에 온전히 들어 있지 않습니다."
UNCLOSED_THOUGHT = "생각만 있고 호출이나 답이 없습니다. 생각을 닫은 뒤에 호출하거나 답하세요."
FOREIGN_CALL = (
    "읽을 수 없는 호출 형식입니다. 여는 tool_call 태그와 닫는 tool_call 태그 사이에 "
    '{"name": "도구 이름", "arguments": {"인자": "값"}} 꼴로 쓰세요.'
)
BAD_JSON = "호출을 JSON으로 읽을 수 없습니다: {reason}"
BAD_XML = "function 태그나 parameter 태그가 제대로 열리고 닫히지 않았습니다."
NO_NAME = "호출에 도구 이름(name)이 없습니다."
BAD_ARGUMENTS = "arguments는 인자 이름과 값을 담은 객체여야 합니다."
REPEATED_ARGUMENT = "인자가 두 번 나옵니다: {name}"
UNKNOWN_TOOL = "없는 도구입니다: {name}"
UNKNOWN_PARAM = "없는 인자입니다: {name}. 쓸 수 있는 인자: {known}"
MISSING_PARAM = "빠진 인자: {name}"
WRONG_VALUE = "{name}에는 {expected} 값이 필요합니다."
EXPECTED = {
    "string": "문자열",
    "integer": "정수",
    "number": "숫자",
    "boolean": "true 또는 false",
    "array": "목록",
    "object": "객체",
}
ONE_OF = "{values} 중 한"
IN_FORM = "형식({hint})에 맞는"
SHORTER = "{limit}자 이하의"
BETWEEN = "{low} 이상 {high} 이하의"
AS_DESCRIBED = "도구 설명에 맞는"
NEEDS_LIST = '{name}에는 ["가", "나"] 꼴의 JSON 목록이 필요합니다.'
NEEDS_JSON = "{name}의 값을 JSON으로 읽을 수 없습니다: {reason}"
GET_KEY = "{name}에는 {tool}로 받은 값을 넣으세요."
MISS = "저장된 응답이 없는 호출입니다."
TRY_AGAIN = "같은 호출을 다시 보낼 수 있으며, 호출 횟수에는 들지 않습니다."

ERROR = "오류[{kind}]: {message}"
VALUE = "결과: {value}"
DONE = "완료: {name}"
HEAD = "{id}: 전체 {total}행{held}{shown}"
HELD = ", 받은 행 {first}~{last}"
HELD_NONE = ", 받은 행 없음"
SHOWN = ", 표시 {count}행"
UNKNOWN_TOTAL = "?"
COMMON = "공통: "
NOTE = "※ "
MORE_PAGES = "안 받은 행: {how}"
MAYBE_MORE_PAGES = "받지 않은 행이 더 있을 수 있습니다. {how}"
NEXT_PAGE = "다음 쪽은 {args}"
EXAMPLES = "값의 예 (행은 query_results로)"
MORE_ROWS = "안 보인 행: query_results"
MORE_ROWS_BY_PAGE = "표시되지 않은 행을 보려면 한 번에 받는 행 수를 줄이세요."
MORE_COLUMNS = "열 {count}개 더{how}"
FIND_COLUMNS = ": find_columns에 낱말로 검색"
FOUND_COLUMNS = "찾은 열과 값의 예"
MORE_FOUND = "맞는 열이 {count}개 더 있습니다. 낱말을 더해 좁히세요."
NO_COLUMN_FOUND = "비슷한 열이 없습니다."
UNREAD = "숫자가 아닌 값은 빼고 계산했습니다. 예: {value}"
PARTIAL = "결과의 일부입니다. 끝까지 받지 못했으므로 API 인자로 행을 줄여 다시 조회하세요."
TIED = "정렬 기준 값이 같은 행이 있습니다."

UNKNOWN_RESULT = "없는 결과입니다: {id}"
NOT_FROM_API = "API 호출의 결과가 아닙니다: {id}"
UNKNOWN_COLUMN = "없는 열입니다: {name}"
CLOSE_COLUMNS = ". 비슷한 열: {names}"
DISJOINT_RESULTS = "함께 넘긴 결과에 공통된 열이 없습니다."
REPEATED_COLUMN = "열 이름이 겹칩니다: {name}"
BAD_COLUMN_NAME = "새 열의 이름에는 글자, 숫자, 밑줄만 쓸 수 있습니다: {name}"
BAD_AGGREGATE = "집계는 count, sum(열), avg(열), min(열), max(열), count_distinct(열) 중 하나입니다: {text}"
LIST_NEEDS_IN = "값의 목록은 in과 not_in에만 쓸 수 있습니다: {name}"
FIND_ALONE = "find_columns는 results의 결과 하나와만 함께 씁니다."
TOO_LARGE = (
    "한 번에 다룰 수 있는 크기를 넘습니다. select로 열을 줄이거나, limit를 두거나, 조건과 집계를 나누어 부르거나, "
    "API 인자로 행을 줄이세요."
)
BUDGET_SPENT = (
    "큰 결과를 너무 많이 다루어 이제 작은 호출만 됩니다. limit나 aggregate로 결과를 줄이거나, API 인자로 행을 줄이세요."
)
TOO_MANY_ROWS = "받을 수 있는 행 수를 넘습니다. API 인자로 행을 줄이세요."

BAD_EXPRESSION = "계산할 수 없는 식입니다. 숫자, + - * / % ** ( ), {functions}만 쓸 수 있습니다."
AMBIGUOUS_COMMA = "{text}의 쉼표가 모호합니다. 수에는 쉼표를 넣지 말고, 인자 사이의 쉼표 뒤는 띄어 쓰세요."
LONG_EXPRESSION = "식은 {characters}자, 수와 기호 {terms}개까지입니다."
NO_VALUE = "값을 구할 수 없습니다. 0으로 나누었거나, 수가 너무 크거나, 함수의 인자가 맞지 않습니다."

NOT_IN_WORKSPACE = "작업 공간에 없습니다: {name}"
RAGGED_ROWS = "모든 행의 칸 수가 같아야 합니다."
