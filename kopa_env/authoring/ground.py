"""From a plan to a task: run it on a backend, keep what came out, and reject it if it is not fair."""

import datetime as dt
import hashlib
from typing import NamedTuple

from kopa_env.authoring import fairness, pitfalls
from kopa_env.episode.prompt import request
from kopa_env.specs.spec import Domain, Platform
from kopa_env.support.errors import Rejected
from kopa_env.support.text import estimate_tokens
from kopa_env.tasks import english, korean, templates
from kopa_env.tasks.dry_run import DryRun, dry_run
from kopa_env.tasks.plan import CallStep, Plan, Test, WriteStep
from kopa_env.tasks.runner import PlanRunner, needed_tools
from kopa_env.tasks.shape import measure
from kopa_env.tasks.shortcuts import SkipLookup
from kopa_env.tasks.task import Invocation, Task
from kopa_env.tasks.validity import also_solves, check_first_page
from kopa_env.tools.local import ASK
from kopa_env.tools.registry import ToolRegistry, without_repeats
from kopa_rewards.answers import Answer
from kopa_rewards.trace import GoldenCall, Proof

CALL_LIMIT_RATIO = 2.45
TOKEN_BUDGET, SEARCH_TOKEN_BUDGET = 16_000, 32_000
"""Of the oracle's episode, without its searches. The second is for scenarios that are written for search mode."""


class Twin(NamedTuple):
    """The answerable `task` whose prompt one with no answer shares. The other two are as in `Proof`."""

    task: Task
    also: tuple[str, ...] = ()
    unserved: str = ""


def ground(
    plan: Plan,
    tools: tuple[str, ...],
    registry: ToolRegistry,
    scenario: str,
    domain: Domain,
    require: tuple[Test, ...] = (),
    casual: bool = False,
    twin: Twin | None = None,
    budget: int = TOKEN_BUDGET,
) -> Task:
    """Raises Rejected with the first reason against the task. With `casual`, 반말 is answered in kind."""
    backend = registry.backend
    needed = needed_tools(twin.task.plan if twin else plan, registry)
    platforms = tuple(dict.fromkeys(tool.platform.name for tool in needed))
    pitfalls.check_unsaid(plan)
    offers = without_repeats(registry.offers(tools, platforms, helpers=True))
    played = dry_run(PlanRunner(plan, offers), offers, backend)
    for test in require:
        if not played.runner.holds(test):
            raise Rejected("require", " ".join(test))

    asked = plan.say(plan.wording)
    must_ask, proof = bool(played.runner.candidates), twin and _proof(played, asked, twin, registry)
    # Neither the answer's form nor the call limit may tell that the agent has to ask or to decline.
    if twin:
        question = asked + twin.task.question.removeprefix(twin.task.plan.say(plan.wording))
        max_calls = twin.task.max_calls
    else:
        question = f"{asked} {_form(played.answer, plan, casual and korean.is_casual(asked))}"
        max_calls = round(CALL_LIMIT_RATIO * (played.calls - must_ask))
    if played.calls > max_calls or (proof and not played.would_pass(played.answer, (), proof)):
        raise Rejected("unproven", "the plan's own calls do not show that there is no answer")
    today = dt.date.fromisoformat(plan.given["today"])
    asking = request(question, today, max_calls, registry.phrases)
    prompt = "\n".join([registry.phrases("instructions"), *(offer.schema for offer in offers.values()), asking])
    if played.answer is None and not played.state:
        raise Rejected("empty", "there is nothing to grade")
    if played.answer and not twin:
        fairness.check_answer(played.answer, asked)
    written = [call for p in played.runner.performed if isinstance(p.step, WriteStep) for call in p.calls]
    fairness.check_writes(written, asked)
    fairness.check_derivable(played, prompt)
    if (tokens := estimate_tokens(prompt) + played.tokens) > budget:
        raise Rejected("too_long", f"the episode takes {tokens} tokens")

    shape = measure(played.runner)
    check_first_page(played, offers, backend, shape.beyond_first_page, shape.reach, proof)
    if shape.junctions and also_solves(SkipLookup(plan, offers), offers, backend, played, proof):
        raise Rejected("skipped_lookup", "the lookup makes no difference")
    if must_ask:
        pitfalls.check_candidates(played, offers, backend)
    decoys = pitfalls.decoys(played, registry)
    bare = registry.offers(tools, platforms, helpers=False)
    unaided = also_solves(
        PlanRunner(plan, bare), bare, backend, played, proof, max_calls, budget - estimate_tokens(prompt)
    )

    keys = [call.tool for turn in played.turns for call in turn if isinstance(offers[call.tool].target, Platform)]
    made = [(p.step, Invocation(tool=c.name, args=dict(c.args))) for p in played.runner.performed for c in p.calls]
    writes = [call for step, call in made if isinstance(step, WriteStep)]
    reads = [call for step, call in made if not isinstance(step, WriteStep)]
    if len({call.model_dump_json() for call in reads}) < len(reads):
        raise Rejected("repeated", "the plan makes one call twice")
    return Task(
        format=1,
        id=f"{scenario}-{hashlib.sha256(f'{backend.source} {question}'.encode()).hexdigest()[:8]}",
        question=question,
        source=backend.source,
        digests={tool.name: digest for tool in needed if (digest := backend.digest(tool))},
        today=today,
        scenario=scenario,
        domain=domain,
        platforms=platforms,
        tools=tools,
        plan=plan,
        answer=played.answer,
        writes=tuple(writes),
        clarification=plan.say(step.ask) if must_ask and (step := plan.asking()) else "",
        proof=proof,
        decoys=decoys,
        # What a write holds is for ENVIRONMENT to judge, so only its tool is golden.
        golden=(
            *(Invocation(tool=name) for name in (*keys, *[ASK] * must_ask)),
            *reads,
            *(Invocation(tool=call.tool) for call in writes),
        ),
        optimal_calls=played.calls,
        max_calls=max_calls,
        unaided_calls=unaided.calls if unaided and (not twin or twin.task.unaided_calls) else None,
        pattern=shape.pattern,
        junctions=shape.junctions,
        cardinality=twin.task.cardinality if twin else shape.cardinality,
        reach=shape.reach,
        parallel=any(sum(call.tool not in keys for call in turn) > 1 for turn in played.turns),
        tokens=tokens,
        english=english_question(plan, twin.task.answer if twin else played.answer),
    )


def english_question(plan: Plan, answer: Answer | None) -> str:
    """With the form of `answer`. It is empty if the plan has no translation."""
    if not (words := plan.english):
        return ""
    form = english.answer_form(answer and english.relabelled(answer, words.glossary))
    return f"{english.fill(words.question, plan.given, words.glossary)} {form}"


def _form(answer: Answer | None, plan: Plan, casual: bool) -> str:
    if english.is_english(plan.wording):
        return english.answer_form(answer)
    return korean.casually(korean.answer_form(answer)) if casual else korean.answer_form(answer)


def _proof(played: DryRun, asked: str, twin: Twin, registry: ToolRegistry) -> Proof:
    """The calls whose rows the plan's last step takes."""
    plan, performed = played.runner.plan, played.runner.performed
    behind = [step for reference in plan.answer_references() for step in plan.behind(reference.name)]
    made = [
        call for each in performed if isinstance(each.step, CallStep) and each.step in behind for call in each.calls
    ]
    tools = [registry.catalog.tool(name) for name in dict.fromkeys([*(call.name for call in made), *twin.also])]
    matches = {name: param.match for tool in reversed(tools) for name, param in tool.params.items()}
    ignored = {name for name, match in matches.items() if match == "ignored"}
    for tool in tools:
        ignored.update(tool.paging.arguments if tool.paging else (), [key.param] if (key := tool.platform.key) else ())
    values = [value for each in performed for call in each.calls for value in call.args.values()]
    values += [text for step in twin.task.plan.steps for text in step.literals() if not templates.references(text)]
    return Proof(
        tuple(GoldenCall(call.name, {k: v for k, v in call.args.items() if k not in ignored}) for call in made),
        twin.also,
        "\n".join(dict.fromkeys([asked, *plan.given.values(), *values])),
        tuple(sorted(ignored)),
        {name: match for name, match in matches.items() if match in ("gte", "lte", "between")},
        twin.unserved,
    )
