"""The scripted user, who answers `ask_user` from the task."""

import json
from dataclasses import dataclass

from kopa_rewards.trace import Call


@dataclass(frozen=True, slots=True)
class User:
    """One who says which candidate is meant, the `clarification`, once the agent can have met the candidates.

    That is when rows came from one of the `tools` that list them, from a call about one of their `names`, or in a reply
    that shows the `marks` by which the right one differs.
    """

    clarification: str = ""
    tools: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()
    marks: frozenset[str] = frozenset()

    def is_about_candidates(self, call: Call, reply: str) -> bool:
        if not (self.clarification and call.rows):
            return False
        asked = json.dumps(call.args, ensure_ascii=False)
        named = any(name in asked for name in self.names)
        return call.tool in self.tools or named or (bool(self.marks) and all(mark in reply for mark in self.marks))
