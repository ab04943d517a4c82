"""Filling a scenario's slots from a backend's rows."""

import json
import random

from kopa_env.authoring.scenario import Draw, Scenario, slot_templates
from kopa_env.authoring.tables import rows_of
from kopa_env.support.errors import CallError, Rejected
from kopa_env.tasks import templates
from kopa_env.tasks.plan import Plan
from kopa_env.tasks.values import Values
from kopa_env.tools.budget import unlimited
from kopa_env.tools.frames import Frame
from kopa_env.tools.pushdown import reduce_lazily
from kopa_env.tools.reducer import Query
from kopa_env.tools.registry import ToolRegistry

_MANY = 500


class SlotSampler:
    def __init__(self, scenario: Scenario, registry: ToolRegistry) -> None:
        self._scenario = scenario
        self._registry = registry
        self._frames: dict[str, Frame] = {}
        tested = [text for test in scenario.require for text in test[::2]]
        self._used = {r.key for r in (*templates.references(*tested, scenario.english or ""), *scenario.references())}
        texts = [*scenario.question, *(text for slot in scenario.slots.values() for text in slot_templates(slot))]
        self._named = sorted(self._used | {reference.key for reference in templates.references(*texts)})

    def plan(self, rng: random.Random) -> Plan:
        scenario = self._scenario
        given = {"today": self._registry.backend.today.isoformat()}
        values = Values(given)
        drawn: list[object] = []
        for name, slot in scenario.slots.items():
            if isinstance(slot, Draw):
                frame = self._candidates(
                    slot, values, [key.partition(".")[2] for key in self._named if key.startswith(f"{name}.")]
                )
                if not frame.rows:
                    raise Rejected("empty", f"slot {name} has no rows to draw")
                choice: str | dict[str, str] = dict(zip(frame.columns, rng.choice(frame.rows), strict=True))
            elif isinstance(option := rng.choice(slot), str):
                choice = values.fill(option)
            else:
                choice = {key: values.fill(text) for key, text in option.items()}
            if (slot, choice) in drawn:
                raise Rejected("repeated", f"slot {name} drew what an earlier slot did")
            drawn.append((slot, choice))
            given |= {name: choice} if isinstance(choice, str) else {f"{name}.{k}": v for k, v in choice.items()}
            self._check_fields(name, given)

        wording = rng.choice(scenario.question)
        used = self._used | {reference.key for reference in templates.references(wording)}
        kept = {key: value for key, value in given.items() if key in used or key == "today"}
        return Plan(steps=scenario.steps, answer=scenario.answer, wording=wording, given=kept)

    def _check_fields(self, slot: str, given: dict[str, str]) -> None:
        for reference in (*templates.references(*self._scenario.wordings()), *self._scenario.references()):
            if reference.name == slot and reference.key not in given:
                raise Rejected("unavailable", f"slot {slot} has no {reference.field or 'single value'}")

    def _candidates(self, draw: Draw, values: Values, fields: list[str]) -> Frame:
        """Of a large result, only `fields` are read."""
        args = {name: values.fill(text) for name, text in draw.args.items()}
        query = values.query(draw)
        key = json.dumps([draw.tool, args, query, draw.known_to, fields])
        if key not in self._frames:
            result = rows_of(self._registry.backend, tool := self._registry.tool(draw.tool), args)
            if result.partial and query:  # Any of the rows may be drawn, but not the largest of a part.
                raise Rejected("partial", f"{tool.name} gave a result whose end was not seen")
            frame = Frame(result.columns or tuple(tool.fields), result.rows, {}, None)
            if len(result.rows) > _MANY and not (draw.group_by or draw.aggregate or draw.derive or draw.select):
                query["select"] = [name for name in frame.columns if name in (*fields, *draw.known_to)]
            try:
                drawn = reduce_lazily([frame], Query.model_validate(query), [], unlimited())
                self._frames[key] = self._known(drawn, draw)
            except CallError as error:
                raise Rejected("error", f"drawing from {tool.name}: {error}") from error
        return self._frames[key]

    def _known(self, frame: Frame, draw: Draw) -> Frame:
        rows = frame.rows
        for name, target in draw.known_to.items():
            tool, _, param = target.partition(".")
            if (known := self._registry.backend.values(self._registry.tool(tool), param)) is not None:
                place = frame.place(name)
                rows = [row for row in rows if row[place] in known]
        return Frame(frame.columns, rows, {}, None)
