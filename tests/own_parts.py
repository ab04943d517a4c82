"""A researcher's own files: instructions, a reward with a helper, and tasks with no plan."""

import json
import re
from pathlib import Path

INSTRUCTIONS = "[역할] 도구로 찾으세요, 꼭.\n답은 \\boxed{} 안에. {name} ${x}"
REWARD = """\
def brief(score):
    from own_costs import per_call
    return score.success * (1 - per_call.COST * score.calls)

def sampled(score):
    return score.sampled_tokens
"""
SEATS = {
    "question": "새벽연합의 의석은 몇 석인가요?",
    "answer": 163,
    "tools": ["list_party_seats"],
    "source": "sandbox:0",
}
LARGEST = SEATS | {"question": "의석이 가장 많은 정당은?", "answer": "새벽연합", "id": "largest"}


def write_lines(path, *tasks):
    Path(path).write_text("".join(json.dumps(task, ensure_ascii=False) + "\n" for task in tasks), "utf-8")
    return path


def write_parts(folder):
    (folder / "own_costs").mkdir(parents=True)
    (folder / "own_costs" / "per_call.py").write_text("from . import tenth\nCOST = tenth.VALUE\n")
    (folder / "own_costs" / "tenth.py").write_text("VALUE = 0.1\n")
    (folder / "unused.py").write_text("")
    (folder / "pay.py").write_text(REWARD)
    (folder / "prompt.txt").write_text(INSTRUCTIONS, "utf-8")
    write_lines(folder / "mine.jsonl", SEATS, LARGEST)


def solve(messages, tools):
    """Fetches a key and the table, and answers the question on seats from it. It gets the other one wrong."""
    replies = [message["content"] for message in messages if message["role"] == "tool"]
    if not replies:
        return '<tool_call>{"name": "get_assembly_api_key"}</tool_call>'
    if len(replies) == 1:
        call = {"name": "list_party_seats", "arguments": {"KEY": replies[0].split()[-1]}}
        return f"<tool_call>{json.dumps(call)}</tool_call>"
    return "\\boxed{%s석}" % re.search(r"(?m)^새벽연합\|.*\|(\d+)\|[\d.]+$", replies[1])[1]  # noqa: UP031
