"""Scripted policies behind model servers on loopback, and what Gymnasium gives the same policies."""

import functools
import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import gymnasium as gym

import chat_server
import loopback
from kopa_env import Arena, load_tasks
from kopa_env.tools.replies import join_replies, split_replies
from kopa_policies import scripted
from manual import PAGES, ROOT


def _shortest(name, wanted):
    return min(filter(wanted, load_tasks(name)), key=lambda task: (task.optimal_calls, task.id))


TASKS = [
    _shortest("val", lambda task: task.writes and not task.search),
    _shortest("val", lambda task: task.search and task.answer and not task.proof),
    _shortest("hard", lambda task: task.clarification),
    _shortest("hard", lambda task: task.proof),
]
OPTIONS = {"reward": "shaped", "distractors": 1}
FIGURES = ("reward", "success", "response", "environment", "action", "ending")

_SUM = '<tool_call>\n{"name": "evaluate_expression", "arguments": {"expression": "1 + 1"}}\n</tool_call>'
_SLIPS = {
    "wasteful": f"{_SUM}\n{_SUM}",
    "bad-json": '<tool_call>\n{"name": "evaluate_expression", "arguments": {"expression": }\n</tool_call>',
    "unknown-tool": '<tool_call>\n{"name": "look_it_up", "arguments": {}}\n</tool_call>',
    "unclosed": '\\boxed{0} <tool_call>\n{"name": "evaluate_expression"',
}
"""A first turn, after which the oracle plays."""
POLICIES = ("oracle", "silent", "looping", *_SLIPS)
_CALL = re.compile(r'<tool_call>\n\{"name": "(\w+)", "arguments": (.*)\}\n</tool_call>')


class Player:
    """Knows only the conversation so far, as a model does. `cut-off` runs out of tokens at its right answer."""

    def __init__(self, tasks=TASKS):
        self._arena, self._lock = Arena(tasks), threading.Lock()
        self._requests = {self._arena.prompt(each).request: each for each in self._arena.task_ids}

    def turn(self, policy, prompt, observations):
        """The text of the next turn, and whether it was cut off."""
        if policy == "looping":
            return _SUM, False
        if policy == "guessing":
            return r"Six times seven is \boxed{42}", False
        if policy in _SLIPS:
            if not observations:
                return _SLIPS[policy], False
            observations = observations[1:]
        [task_id] = [each for request, each in self._requests.items() if request in prompt]
        with self._lock:
            act = scripted("silent" if policy == "silent" else "oracle", self._arena.start(task_id))
            *_, text = map(act, [prompt, *observations])
        return text, policy == "cut-off" and "<tool_call>" not in text


@functools.cache
def in_gymnasium(policy, tasks=None):
    """Each task's figures, by its id."""
    env, player, found = gym.make("KOPA-v0", tasks=tasks or TASKS, **OPTIONS), Player(tasks or TASKS), {}
    for task_id in env.unwrapped.arena.task_ids:
        (prompt, info), seen = env.reset(seed=0, options={"task_id": task_id}), []
        while "score" not in info:
            observation, reward, _, _, info = env.step(player.turn(policy, prompt, seen)[0])
            seen.append(observation)
        found[task_id] = figures(info["score"] | {"reward": reward, "ending": info["ending"]})
    return found


def figures(verdict):
    return {name: verdict[name] for name in FIGURES}


def assert_as_in_gymnasium(policy, found):
    if policy == "cut-off":
        assert {(each["reward"], each["ending"]) for each in found.values()} == {(0, "context_limit")}
        return
    assert found == in_gymnasium(policy)
    rewards = {each["reward"] for each in found.values()}
    assert {each["success"] for each in found.values()} == {policy not in ("silent", "looping")}
    assert policy != "oracle" or rewards == {1}
    assert policy != "wasteful" or any(0 < reward < 1 for reward in rewards)


def own_figures(sampled_tokens):
    """Of `guessing`, on the fixture `own`."""
    axes = {"success": True, "response": 1, "environment": None, "action": None}
    return {"mine": axes | {"reward": 100 + sampled_tokens, "ending": "answer"}}


def chat_model(tasks=TASKS):
    """An OpenAI-compatible server, whose models are the policies. Like vLLM, it refuses a history with bad JSON."""
    player = Player(tasks)

    def answer(body):
        policy, (_, user, *history) = body["model"], body["messages"]
        turns = []
        for message in history:
            if message["role"] == "assistant":
                turns.append([])
                for call in message.get("tool_calls") or ():
                    json.loads(call["function"]["arguments"])
            else:
                turns[-1] += split_replies(message["content"]) or [message["content"]]
        if policy == "down":
            return chat_server.refusal(404, "no such model")
        if policy == "busy":
            return chat_server.refusal(503, "try later")
        if policy == "overflowing":
            error = {"message": "This model's maximum context length is 9 tokens", "code": "context_length_exceeded"}
            return 400, {"error": error}
        text, cut_off = player.turn(
            policy if policy in (*POLICIES, "cut-off", "guessing") else "oracle",
            user["content"],
            [*map(join_replies, turns)],
        )
        calls = _CALL.findall(text)
        finish = "length" if cut_off else "tool_calls" if calls else "stop"
        status, reply = chat_server.completion(None if calls else text, calls, finish)
        for number, call in enumerate(reply["choices"][0]["message"]["tool_calls"]):
            call["id"] = f"call_{len(turns)}_{number}"
        reply["choices"][0]["index"], reply["usage"]["total_tokens"] = 0, 107
        return status, reply | {"id": "x", "object": "chat.completion", "created": 0, "model": policy}

    return chat_server.serving(answer)


@contextmanager
def token_model(tokenizer, tasks=TASKS):
    """vLLM's routes that take and give token ids. It plays the `policy` of what it yields."""
    player, seen = Player(tasks), SimpleNamespace(policy="oracle")

    def choice(ids):
        prompt, *turns = tokenizer.decode(ids).split("<|im_start|>assistant")[:-1]
        text, cut_off = player.turn(seen.policy, prompt, [join_replies(split_replies(turn)) for turn in turns])
        said = tokenizer.encode(text + "\0" * seen.padding * cut_off) + [tokenizer.eos_token_id] * (not cut_off)
        scores = [{"token": f"token_id:{token}", "logprob": -1.0, "top_logprobs": []} for token in said]
        tops = [{score["token"]: -1.0} for score in scores]
        log_probs = {"content": scores, "top_logprobs": tops, "token_logprobs": [-1.0] * len(said)}
        finish = "length" if cut_off else "stop"
        return {"prompt_token_ids": ids, "token_ids": said, "logprobs": log_probs, "finish_reason": finish}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            settings = {"logprobs_mode": "processed_logprobs", "return_sampling_mask": False}
            self.reply({"data": [{"id": "tiny"}], "vllm_config": {"model_config": settings}})

        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            seen.padding = body.get("max_tokens", 0)
            prompts = body.get("prompt") or [body["token_ids"]]
            self.reply({"choices": [choice(ids) for ids in prompts for _ in range(body.get("n", 1))]})

        def reply(self, body):
            text = json.dumps(body).encode()
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(text)))
            self.end_headers()
            self.wfile.write(text)

        def log_message(self, *args):
            pass

    with loopback.serving(ThreadingHTTPServer(("127.0.0.1", 0), Handler)) as server:
        seen.url = f"http://127.0.0.1:{server.server_port}"
        yield seen


def example(heading, language):
    """The first block of that language under a heading of the manual's page."""
    section = PAGES[ROOT / "docs" / "guides" / "other-trainers.md"].split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.search(rf"```{language}\n(.*?)```", section, re.DOTALL)[1]
