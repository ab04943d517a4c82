"""What must hold of each reader on any input, and the inputs from which fuzzing starts. The rows are invented."""

import datetime
import json
from collections.abc import Callable
from dataclasses import asdict
from decimal import Decimal
from functools import cache, partial
from typing import NamedTuple

from kopa_env import Arena, load_tasks
from kopa_env.catalog import Catalog
from kopa_env.dialects.dialect import HttpResponse, WireCall
from kopa_env.dialects.records import project
from kopa_env.dialects.registry import DIALECTS, dialect_of, read_reply
from kopa_env.specs.backend import Window
from kopa_env.specs.spec import Message
from kopa_env.support.errors import CallError
from kopa_env.tools import actions, calculator
from kopa_env.tools.replies import join_replies, parse_reply, split_replies
from kopa_env.tools.workspace import Workspace
from kopa_rewards import Code, Date, Name, Number, Ranking, Record, SetOf, Time
from kopa_rewards.answers import write
from kopa_rewards.context import in_context
from kopa_rewards.environment import check_state
from kopa_rewards.response import check_response
from kopa_rewards.thoughts import MARK


class Target(NamedTuple):
    check: Callable[[int, bytes], None]
    """Takes a number that chooses among the target's settings, and the input."""
    seeds: Callable[[], list[tuple[int, bytes]]]
    words: str
    """What the fuzzer may splice in, parted by spaces."""


def _texts(*texts):
    return lambda: [(choice, text.encode()) for choice, text in enumerate(texts)]


def check_action(choice, raw):
    text = actions.as_text(raw.decode(errors="ignore"))
    calls = actions.parse(text).calls
    json.dumps([[call.name, call.args, call.error] for call in calls], ensure_ascii=False, allow_nan=False).encode()
    assert calls or "<tool_call>" not in text or MARK.search(text), "a call was taken for a final answer"
    sound = [call for call in calls if not call.error]
    assert list(actions.parse(actions.write(sound)).calls) == sound


def _number(value, *rest):
    return Number(Decimal(value), *rest)


# Each answer beside a rival that differs from it in one value.
RIVALS = [
    (_number(12000, "원"), _number(13000, "원")),
    (_number(12, "건"), _number(2, "건")),
    (_number(120, "억 원"), _number(-120, "억 원")),
    (_number("3.52", "%", 2), _number("3.5", "%", 2)),
    (_number(90, "분"), _number(30, "분")),
    (Name("강남구"), Name("서초구")),
    (Name("김가나"), Name("이다라")),
    (Name("남해선"), Name("남해선(영암순천)")),
    (Name("안성휴게소"), Name("안성휴게소(부산방향)")),
    (Name("한빛"), Name("한빛대표")),
    (Code("00126380"), Code("126380")),
    (Date(datetime.date(2026, 1, 30)), Date(datetime.date(2026, 1, 3))),
    (Time("07:30"), Time("19:30")),
    (SetOf((Name("가구"), Name("나구"))), SetOf((Name("가구"), Name("나구"), Name("다구")))),
    (SetOf((_number(1), _number(2), _number(3))), SetOf((_number(1), _number(2)))),
    (Ranking((Name("가구"), Name("나구"), Name("다구"))), Ranking((Name("나구"), Name("가구"), Name("다구")))),
    *(
        (Record((("찬성", _number(15, "표")), ("반대", _number(2, "표")))), Record((("찬성", one), ("반대", other))))
        for one, other in [(_number(2, "표"), _number(15, "표")), (_number(15, "표"), _number(3, "표"))]
    ),
    tuple(Record((("위원회", Name(name)), ("건수", _number(4, "건")))) for name in ("교육위원회", "정무위원회")),
    tuple(Record((("위원회", Name("교육위원회")), ("건수", _number(count, "건")))) for count in (4, 5)),
    (_number("0.5", "억 원"), _number(50_000_000, "억 원")),
    (_number(15000, "만 원"), _number("10000.5", "만 원")),
    (_number(11, "월"), _number(2011, "월")),
    (Name("윤온원"), Name("환경부")),
    (_number(987, "개"), _number(971, "개")),
    tuple(
        in_context(_number(value, "만 원"), "과태료는 최대 얼마나 줄었고, 최대 얼마인가요?") for value in (350, -350)
    ),
    tuple(
        Record((("편의점 수", _number(one, "곳")), ("약국 수", _number(other, "곳"))))
        for one, other in [(98, 45), (45, 98)]
    ),
]


def check_answer(choice, raw):
    text = raw.decode(errors="ignore")
    verdicts = [check_response(expected, text) for expected in RIVALS[choice % len(RIVALS)]]
    json.dumps(verdicts, ensure_ascii=False).encode()
    assert not all(passed for passed, _ in verdicts), "one reply passes for two answers"


def answer_seeds():
    forms = (
        "\\boxed{{{0}}}",
        "답은 $\\boxed{{\\text{{{0}}}}}$입니다.",
        "\\boxed{{{0} ({1})}}",
        "\\boxed{{{0}, {1}}}",
        "\\fbox{{구한 값: {0} (전체 {1}, 폐업 포함)}}",
        "\\boxed{{2011년 성남시 합계 {0} 상품 [비교: {1}]}}",
    )
    pairs = enumerate(RIVALS)
    seeds = [(at, form.format(write(one), write(other))) for at, (one, other) in pairs for form in forms]
    phrases = {
        -7: ["5천만", "5千萬"],
        -6: ["1억 5,000", "1.5×10^4"],
        -5: ["2011년 11월"],
        -4: ["담당자 윤온원(환경부)", "환경부 윤온원 사무관"],
        -3: ["987개 (금융투자 971개, 종금 16개)", "987 (971 + 16 = 987)"],
        -2: ["350만원 이하", "감소액 350만 원"],
        -1: ["편의점 98곳 (폐업 포함), 약국 45곳", "편의점: 98}이고, 성남시의 약국은 모두 \\boxed{45"],
    }
    seeds += [(at % len(RIVALS), f"\\boxed{{{box}}}") for at, boxes in phrases.items() for box in boxes]
    seeds.append((len(RIVALS) - 1, "그곳의 편의점은 \\boxed{98}곳이고, 같은 조건의 약국은 모두 \\boxed{45}곳입니다."))
    return [(at, text.encode()) for at, text in seeds]


def check_calculator(choice, raw):
    text = raw.decode(errors="ignore")
    try:
        formula = calculator.compile_formula(text, ("A", "날짜"))
    except CallError:
        return
    cell = ("1,200원", "2024-05-01", "-", "가 나")[choice % 4]
    assert len(formula([cell] * len(formula.columns))) <= 100


@cache
def _watch_lists():
    states = []
    for item in ("김온설", "송해수", "환경부", "120", "12000000000", "20240501", "20240502", "0730", "1930"):
        workspace = Workspace()
        workspace.write("add_to_watchlist", {"name": "목록", "items": [item]})
        states.append(workspace.state)
    return states


def check_workspace(choice, raw):
    workspace = Workspace()
    item = raw.decode(errors="ignore")
    try:
        workspace.write("add_to_watchlist", {"name": "목록", "items": [item, item]})
    except CallError:
        return
    assert len(workspace.state) == 1
    workspace.state[0].encode()
    assert sum(check_state(target, workspace.state)[0] for target in _watch_lists()) <= 1, "one item passes for two"
    workspace.write("delete_from_workspace", {"kind": "watchlist", "name": "목록", "items": [item]})
    assert not workspace.state


@cache
def _arena():
    tasks = [task for task in load_tasks("bench") if task.platforms == ("assembly",)]
    tools = ("get_assembly_api_key", "search_bills", "evaluate_expression", "save_table", "set_alert")
    return Arena([tasks[0].model_copy(update={"tools": tools, "max_calls": 9})], reward="shaped")


def _call(tool, **args):
    return actions.write([actions.ToolCall(tool, args)])


def check_episode(choice, raw):
    """One turn after a first page, with `@` for the key. It must not raise, void the episode or earn anything."""
    episode = _arena().start(_arena().tasks[0].id)
    key = parse_reply(*episode.step(_call("get_assembly_api_key"))).value
    episode.step(_call("search_bills", KEY=key, AGE=21, pSize=5))
    replies = episode.step(raw.decode(errors="ignore").replace("@", key))
    assert split_replies(join_replies(replies)) == list(replies)
    if not episode.done:
        episode.step("모르겠습니다.")
    assert episode.trace.valid and episode.reward == 0
    json.dumps(asdict(episode.trace), ensure_ascii=False, allow_nan=False).encode()


@cache
def _tools(name):
    """A tool for each way in which the dialect's rows are found, and None for an operation without a spec."""
    spoken = [tool for tool in Catalog() if name == "rest" or dialect_of(tool) is DIALECTS[name]]
    kinds = {(tool.wire.rows, tool.wire.carry, tool.wire.format): tool for tool in spoken}
    return [*list(kinds.values())[:12], None]


def check_reply(name, choice, raw):
    tools = _tools(name)
    tool = tools[choice % len(tools)]
    result = read_reply(DIALECTS[name], HttpResponse(raw, (200, 200, 429, 500)[choice >> 6]), tool)
    json.dumps(result.to_json(), ensure_ascii=False).encode()
    assert not (result.error_class and result.rows)
    assert all(type(cell) is str and cell == cell.strip() for row in result.rows for cell in row)
    assert len(project(result.columns, result.rows, list(tool.fields) if tool else [])) == len(result.rows)


def reply_seeds(name):
    dialect, seeds = DIALECTS[name], []
    for choice, tool in enumerate(_tools(name)[:-1]):
        for form in dict.fromkeys(("json", "xml", tool.wire.format)):
            call = WireCall(tool, form, "key", Window(0, 10) if tool.paging else None)
            rows = [dict.fromkeys(list(tool.fields)[:2], value) for value in ("1", "둘")]
            counts = range(3 if tool.paging or tool.wire.rows not in (None, ".") else 2)  # A document is one row.
            replies = [dialect.answer(call, [dict(row) for row in rows[:count]], count) for count in counts]
            replies += [dialect.refuse(call, "bad_key", Message(code="30", message="인증키")), *dialect.faults(call)]
            seeds += [(choice, reply.body) for reply in replies]
    return list(dict.fromkeys(seeds))


_MARKUP = '{} [] "" null true [[]] {"a":{}} {"content":"1"} <a/> <a> </a> <!-- --> <![CDATA[ ]]> &amp; &#1; \\ud800 '
_ENVELOPES = (
    "header body items item row list head RESULT CODE result status group code message error data totalCount "
    "resultCode cmmMsgHeader exception content 일치하는 없습니다 건"
)
TARGETS = {
    "action": Target(
        check_action,
        _texts(
            '<think>음</think><tool_call>{"name": "f", "arguments": {"a": [1.5, "가", null]}}</tool_call>',
            "<tool_call><function=f><parameter=a>001</parameter><parameter=b>가</parameter></function></tool_call>",
            '{"role": "assistant", "content": "", "tool_calls": [{"function": {"name": "f", "arguments": "{}"}}]}',
            "\\boxed{120}",
        ),
        "<tool_call> </tool_call> <think> </think> <function= </function> <parameter= </parameter> NaN 1e999 \\ud800 "
        '"name": "arguments": "content": [] {} null \\boxed',
    ),
    "answer": Target(
        check_answer,
        answer_seeds,
        "\\boxed{ \\text{ \\frac{ \\\\ \\, ** = ≈ ~ → ; : <think> </think> 12 15 e99 1. 2. 1위 2위 (주) 의원 입니다 "
        "또는 및 즉 약 총 만 억 천 원 건 표 분 1시간 30분 오전 오후 감소 기준 "
        "찬성 반대 건수 위원회 강남구 서초구 가구 나구 다구 김가나 이다라 "
        "\\fbox{ ( ) [ ] 윤온원 환경부 담당자 편의점 약국 98 45 987 971 곳 개 이하 최대 감소액 은 는 이고 萬 10^4 열흘",
    ),
    "calculator": Target(
        check_calculator,
        _texts("round(A / 3 * 100, 2)", "days(날짜, 20240601) % 7", "max(1, 2) ** sqrt(9e9)", "left(word(A, 1), 2)"),
        "abs( sqrt( round( min( max( days( left( word( ** 9e59 1e-60 1,000 A 날짜",
    ),
    "episode": Target(
        check_episode,
        _texts(
            _call("search_bills", KEY="@", AGE="21", BILL_NAME="법", pIndex=2, pSize=3),
            _call("query_results", results=["r1"], where=[{"column": "PROPOSE_DT", "op": ">", "value": "2024"}]),
            _call("query_results", results="r1", derive={"x": "BILL_NO * 2"}, sort=["-x"], limit=2, select=["x"]),
            _call("query_results", results="r1", group_by=["AGE"], aggregate=["count", "avg(BILL_NO)"], offset=0),
            _call("query_results", results="r1", join={"results": ["r1"], "on": "AGE", "keep": "matched"}),
            _call("save_table", name="표", rows=[["가", 1.5]])
            + _call("set_alert", name="가", condition="date", value=1),
        ),
        '[] {} "" null true -1 1e99 \\u0000 \\n % _ "in" "contains" "AGE" "BILL_NO" "PROPOSE_DT" sum( min( </',
    ),
    "workspace": Target(
        check_workspace,
        _texts(
            "120억 원",
            "2024년 5월 1일",
            "7시 30분",
            "(주)가나",
            "△1,234.5(천 원)",
            "김온설 의원 (환경부)",
            "120 (2024. 5. 1.)",
        ),
        "십 백 천 만 억 조 년 월 일 시 분 주식회사 (유) , . : ( ) 송해수 오후 (수)",
    ),
    **{
        f"reply-{name}": Target(partial(check_reply, name), partial(reply_seeds, name), _MARKUP + _ENVELOPES)
        for name in DIALECTS
    },
}
