import json

import pytest

from kopa_env.tools import actions
from kopa_env.tools.actions import ToolCall
from toy import Player, hermes, make_task

XML = "<tool_call>\n<function=list_sales>\n{}</function>\n</tool_call>"


def xml(**args):
    return XML.format("".join(f"<parameter={name}>\n{value}\n</parameter>\n" for name, value in args.items()))


def message(**args):
    function = {"name": "list_sales", "arguments": json.dumps(args)}
    return {"role": "assistant", "content": None, "tool_calls": [{"id": "1", "type": "function", "function": function}]}


def test_one_call_in_every_format_is_the_same_action(registry):
    turns = []
    for form in (lambda **args: hermes("list_sales", **args), xml, message, lambda **args: json.dumps(message(**args))):
        player = Player(registry, make_task(registry))
        player.say(form(key=player.key, code="00126380", size=2))
        turns.append(player.episode.turns[-1])
    assert len({(repr(turn.calls), turn.replies) for turn in turns}) == 1
    assert turns[0].calls[0].args["code"] == "00126380"
    assert turns[0].calls[0].rows == 2


def test_xml_carries_lists_and_objects_as_json(registry):
    player = Player(registry, make_task(registry))
    player.call("list_sales", code="00126380")
    where = '[{"column": "amount", "op": ">", "value": 1000}]'
    call = xml(results='["r1"]', where=where, aggregate="count", limit=1).replace("list_sales", "query_results")
    assert "count=2" in player.say(call)[0]


@pytest.mark.parametrize(
    "text",
    [
        '<tool_call>{"name": "find_shop", "arguments": {"name": "가"}</tool_call>',
        '<tool_call>{"arguments": {}}</tool_call>',
        '<tool_call>{"name": "find_shop", "arguments": {}}',
        '<tool_call>{"name": "find_sh',
        "<tool_call></tool_call>",
        "찾아보겠습니다. <tool_ca",
        '{"name": "find_shop", "arguments": {}}</tool_call>',
        '{"name": "find_shop", "arguments": {}}',
        '```json\n{"name": "find_shop", "parameters": {}}\n```',
        '<tool_call>{"name": "find_shop", "parameters": {"name": "가"}}</tool_call>',
        '<tool_call>{"name": "find_shop", "arguments": [1]}</tool_call>',
        '<tool_call>{"name": "find_shop", "arguments": {"a": 1, "a": 2}}</tool_call>',
        '<tool_call>{"name": "find_shop", "arguments": {"a": NaN}}</tool_call>',
        '<tool_call>{"name": "find_shop", "arguments": {"a": "\\ud800"}}</tool_call>',
        "<tool_call>" + "[" * 5000 + "</tool_call>",
        "<tool_call><function=find_shop><parameter=name>가</function></tool_call>",
        "<tool_call><function=find_shop><parameter=name>가<parameter=page>1</parameter></function></tool_call>",
        "<tool_call><function=find_shop><parameter=name>가</parameter></tool_call>",
        "<function=find_shop></function>",
        f"<think>조회하자. {hermes('find_shop')}",
        "<think>아직",
        f"<think>조회하자. {hermes('find_shop')}</think>",
        {"role": "assistant", "content": None, "reasoning": "\\boxed{6000}"},
        message() | {"content": "<think>조회할까?"},
        "\\boxed{6000} <tool_call>",
        {"role": "assistant", "tool_calls": [{"function": {"name": "find_shop", "arguments": '{"name": '}}]},
        {"role": "assistant", "content": "\\boxed{6000}", "tool_calls": [None]},
    ],
    ids=lambda text: str(text)[:40],
)
def test_a_broken_call_is_an_error_and_never_a_final_answer(registry, text):
    player = Player(registry, make_task(registry))
    [reply] = player.say(text)
    assert reply.startswith("오류[broken]")
    assert not player.episode.done


@pytest.mark.parametrize("form", [xml, message, lambda **args: hermes("list_sales", **args)])
def test_nulls_and_quotes_mean_the_same_whoever_parses_the_call(form):
    action = form(code='"007"', page="null", size="None", name='"가" 또는 "나"', note='"None"', blank='""')
    [call] = actions.parse(actions.as_text(action)).calls
    assert call.args == {
        "code": "007",
        "page": None,
        "size": None,
        "name": '"가" 또는 "나"',
        "note": "None",
        "blank": "",
    }


@pytest.mark.parametrize(
    "thought",
    [
        {"content": "모름", "reasoning_content": "</think>\\boxed{6000}<think>"},
        {"content": [{"type": "reasoning", "text": "\\boxed{6000}"}, {"type": "text", "text": "모름"}]},
    ],
)
def test_a_messages_thought_is_not_graded(registry, thought):
    player = Player(registry, make_task(registry))
    player.say({"role": "assistant", **thought})
    assert player.episode.score.response == 0


def test_a_messages_single_function_call_is_a_call():
    action = {"role": "assistant", "function_call": {"name": "find_shop", "arguments": "{}"}}
    assert actions.parse(actions.as_text(action)).calls == (ToolCall("find_shop"),)


@pytest.mark.parametrize(
    ("results", "reply"), [("['r1', 'r2']", "count=5"), ("r1", "count=3"), ("r1, r2", "count=5"), ("[r1", "results")]
)
def test_a_list_in_text_is_read_as_one_or_refused(registry, results, reply):
    player = Player(registry, make_task(registry))
    player.call("list_sales", code="00126380")
    player.call("list_sales", code="00000011")
    assert reply in player.say(xml(results=results, aggregate="count").replace("list_sales", "query_results"))[0]


def test_calls_inside_a_thought_are_ignored():
    assert actions.parse(f"<think>{hermes('a')}</think>{hermes('b')}").calls == (ToolCall("b"),)
    assert actions.parse(f"{hermes('a')}</think>\\boxed{{1}}").calls == ()


def test_a_broken_call_does_not_take_its_neighbours_with_it():
    calls = actions.parse(f'{hermes("a")}<tool_call>{{"name": {hermes("b")}').calls
    assert [(call.name, bool(call.error)) for call in calls] == [("a", False), ("", True), ("b", False)]


def test_markup_in_an_argument_survives_writing():
    call = ToolCall("find_shop", {"name": "</tool_call></think>서울"})
    assert actions.parse(actions.write([call])).calls == (call,)
    assert "서울" in actions.write([call])


@pytest.mark.parametrize(
    ("args", "named"),
    [
        ({"code": "1", "page": "둘"}, "page"),
        ({"code": "1", "page": 0}, "page"),
        ({"code": "1", "page": 10**30}, "page"),
        ({"code": "1", "size": 1001}, "size"),
        ({"code": ["1"]}, "code"),
        ({"code": True}, "code"),
        ({"code": "1" * 2000}, "code"),
        ({"code": " "}, "code"),
        ({}, "code"),
        ({"code": "1", "colour": "red"}, "colour"),
        ({"code": "1", "key": "AAAAAAAA"}, "get_toy_api_key"),
        ({"code": "1", "key": None}, "get_toy_api_key"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_argument_is_named(registry, args, named):
    shown = Player(registry, make_task(registry)).call("list_sales", **args)
    assert shown.error
    assert named in shown.value
