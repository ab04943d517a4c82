"""Filling a scenario's slots from a backend's rows."""

import json
import random
from collections import Counter
from collections.abc import Mapping

from kopa_env.authoring.scenario import Draw, Scenario, Slot, slot_templates
from kopa_env.authoring.tables import rows_of
from kopa_env.specs.backend import Row
from kopa_env.support.errors import CallError, Rejected
from kopa_env.tasks import templates
from kopa_env.tasks.plan import Method, Plan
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
        self._shared: dict[int, list[Row]] = {}
        tested = [text for test in scenario.require for text in test[::2]]
        self._false = false = scenario.decline.slots if scenario.decline else {}
        tested += [text for slot in false.values() for text in slot_templates(slot)]
        references = (*templates.references(*tested, scenario.english or ""), *scenario.all_references())
        self._needed = [*templates.references(*scenario.wordings()), *references]
        self._used = {reference.key for reference in references}
        texts = [*scenario.question, *(text for slot in scenario.slots.values() for text in slot_templates(slot))]
        self._named = sorted(self._used | {reference.key for reference in templates.references(*texts)})

    def plan(self, rng: random.Random) -> Plan:
        scenario = self._scenario
        given = self._filled(scenario.slots, {"today": self._registry.backend.today.isoformat()}, rng)
        return self._plan(scenario, rng.choice(scenario.question), given)

    def false_plan(self, twin: Plan, rng: random.Random) -> Plan:
        """The twin's question with a premise that may be false, and the steps that would show it."""
        return self._plan(self._scenario.declining(), twin.wording, self._filled(self._false, dict(twin.given), rng))

    def _plan(self, method: Method, wording: str, given: Mapping[str, str]) -> Plan:
        used = self._used | {reference.key for reference in templates.references(wording)}
        kept = {key: value for key, value in given.items() if key in used or key == "today"}
        return Plan(
            steps=method.steps,
            answer=method.answer,
            traps=method.traps,
            wording=wording,
            given=kept,
            english=self._scenario.english_for(given),
        )

    def _filled(self, slots: Mapping[str, Slot], given: dict[str, str], rng: random.Random) -> dict[str, str]:
        values = Values(given)
        drawn: list[object] = []
        for name, slot in slots.items():
            if isinstance(slot, Draw):
                fields = [key.partition(".")[2] for key in self._named if key.startswith(f"{name}.")]
                frame = self._candidates(slot, values, fields)
                rows = self._namesakes(frame, slot.namesakes) if slot.namesakes and rng.random() < 2 / 3 else frame.rows
                if not rows:
                    raise Rejected("empty", f"slot {name} has no rows to draw")
                choice: str | dict[str, str] = dict(zip(frame.columns, rng.choice(rows), strict=True))
            elif isinstance(option := rng.choice(slot), str):
                choice = values.fill(option)
            else:
                choice = {key: values.fill(text) for key, text in option.items()}
            if (slot, choice) in drawn:
                raise Rejected("repeated", f"slot {name} drew what an earlier slot did")
            drawn.append((slot, choice))
            given |= {name: choice} if isinstance(choice, str) else {f"{name}.{k}": v for k, v in choice.items()}
            if slots is self._scenario.slots:
                self._check_fields(name, given)
        return given

    def _namesakes(self, frame: Frame, field: str) -> list[Row]:
        if field not in frame.columns:
            raise Rejected("unavailable", f"there is no {field} to find namesakes by")
        if id(frame) not in self._shared:
            place = frame.place(field)
            counts = Counter(row[place] for row in frame.rows)
            self._shared[id(frame)] = [row for row in frame.rows if counts[row[place]] > 1]
        return self._shared[id(frame)]

    def _check_fields(self, slot: str, given: dict[str, str]) -> None:
        for reference in self._needed:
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
                query["select"] = [name for name in frame.columns if name in (*fields, *draw.known_to, draw.namesakes)]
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
