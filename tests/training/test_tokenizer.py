import pytest
from hypothesis import given
from hypothesis import strategies as st

from kopa_env.tools import actions

pytestmark = pytest.mark.trainer


@given(st.text())
def test_any_text_survives(tokenizer, text):
    assert tokenizer.decode(tokenizer.encode(text)) == text


@given(
    st.text("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", min_size=8, max_size=8) | st.sampled_from(["김서연", "한빛전자"])
)
def test_a_value_has_the_same_tokens_in_a_reply_and_in_a_call(tokenizer, value):
    alone = ",".join(map(str, tokenizer.encode(value)))
    for place in ("결과: {}\n", '{{"KEY": "{}"}}', "1|{}|2"):
        assert f",{alone}," in f",{','.join(map(str, tokenizer.encode(place.format(value))))},"


def test_a_prompt_costs_little_more_than_its_question(tokenizer, transcripts):
    for each in transcripts:
        prompt = tokenizer.apply_chat_template(each["messages"][:2], tools=each["tools"], return_dict=False)
        assert len(prompt) <= len(each["messages"][1]["content"]) + len(each["tools"]) + 20


def test_the_warm_start_learns_only_the_assistant_turns_in_the_tokens_it_will_sample(tokenizer, transcripts):
    each = transcripts[0]
    encoded = tokenizer.apply_chat_template(each["messages"], tools=each["tools"], return_assistant_tokens_mask=True)
    taught = [token for token, mask in zip(encoded["input_ids"], encoded["assistant_masks"], strict=True) if mask]
    turns = [
        message["content"]
        + actions.write(
            actions.ToolCall(call["function"]["name"], call["function"]["arguments"])
            for call in message.get("tool_calls", ())
        )
        for message in each["messages"]
        if message["role"] == "assistant"
    ]
    assert taught == [token for turn in turns for token in tokenizer.encode(turn + "<|im_end|>")]


def test_fixed_phrases_shorten_a_new_task_and_leave_its_values_whole():
    pytest.importorskip("transformers")
    from kopa_launch.training.cpu.tokenizer import fixed_phrases, train_tokenizer

    def reply(name, code):
        return f"전체 1행\nunitName[영업소명]={name}|unitCode[영업소코드]={code}"

    names = ["한석", "한석", "금간", "평현", "선미"]
    seen = [
        {
            "tools": [],
            "messages": [{"role": "system", "content": "지시"}, {"role": "tool", "content": reply(name, code)}],
        }
        for code, name in enumerate(names, 100)
    ]
    phrases = fixed_phrases(seen)
    assert phrases == {"행\nunitName[영업소명]=", "|unitCode[영업소코드]="}
    tokenizer = train_tokenizer(seen, merge_replies=False, phrases=phrases)
    pieces = [tokenizer.decode(token) for token in tokenizer.encode(reply("금석", 811))]
    assert pieces[-7:] == ["행\nunitName[영업소명]=", "금", "석", "|unitCode[영업소코드]=", "8", "1", "1"]
