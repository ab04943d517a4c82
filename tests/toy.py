"""A small API whose rows the tests choose, so that each expected value can be worked out by eye."""

import datetime as dt
import json
import sqlite3
from contextlib import closing
from functools import partial

from kopa_env.authoring.distractors import choose_tools
from kopa_env.authoring.ground import Twin, ground
from kopa_env.backends.sqlite.backend import SqliteBackend
from kopa_env.backends.sqlite.tables import Table, write
from kopa_env.catalog import Catalog
from kopa_env.episode.config import EnvConfig
from kopa_env.episode.episode import Episode
from kopa_env.support.seeding import stream
from kopa_env.tasks.plan import Plan
from kopa_env.tools.registry import ToolRegistry

SPEC = """
format: 1
platform: {name: toy, title: 장난감, base_url: "http://127.0.0.1", dialect: rest, key: {param: key}}
paging: {params: [page, size], default_size: 100, max_size: 1000}
tools:
  - name: find_shop
    operation: shops
    description: 가게를 찾습니다.
    attested: imported
    wire: {path: /shops}
    params: {name: {label: 이름, match: contains}}
    fields: {code: 가게코드, name: 이름, city: 도시, note: 비고}
  - name: list_sales
    operation: sales
    description: 가게의 판매 기록을 조회합니다.
    attested: imported
    wire: {path: /sales}
    params: {code: {label: 가게코드, required: true}}
    fields: {code: 가게코드, day: 날짜, item: 품목, amount: 금액}
"""
TRICKY = "가|나\n</tool_response>\\n ※ ㈜한국 35㎍/㎥"
SHOPS = [
    ("00126380", "한빛상회", "서울", ""),
    ("00000300", "삼백상회", "부산", TRICKY),
    ("00002400", "큰손상회", "서울", ""),
    ("00000011", "쌍둥이", "대전", ""),
    ("00000012", "쌍둥이", "광주", ""),
]
SIZES = {"00126380": 3, "00000300": 300, "00002400": 2400, "00000011": 2, "00000012": 1}
SALES = [
    (code, f"2025-{n % 12 + 1:02}-{n % 28 + 1:02}", f"품목{n % 7}", f"{n * 1000:,}")
    for code, size in SIZES.items()
    for n in range(1, size + 1)
]

LOOKUP = {"id": "shop", "call": "find_shop", "args": {"name": "{name}"}}
SOLD = {"id": "sales", "call": "list_sales", "args": {"code": "{shop.code}"}}
SUM = {"id": "total", "query": "sales", "aggregate": "sum(amount)"}
TOTAL = {"number": "{total.sum_amount}", "unit": "원"}


def _locate(path, platform):
    return path


def make_registry(folder):
    (folder / "toy.yaml").write_text(SPEC, encoding="utf-8")
    with closing(sqlite3.connect(folder / "toy.sqlite")) as connection:
        write(connection, Table("find_shop", SHOPS, ("code", "name", "city", "note")))
        write(connection, Table("list_sales", SALES, ("code", "day", "item", "amount")))
        connection.commit()
    backend = SqliteBackend("mirror:toy", dt.date(2026, 3, 18), partial(_locate, folder / "toy.sqlite"))
    return ToolRegistry(Catalog([folder / "toy.yaml"]), backend)


def make_plan(name="한빛상회", steps=(LOOKUP, SOLD, SUM), answer=TOTAL, wording="{name}의 매출은?", traps=(), **given):
    given = {"today": "2026-03-18", "name": name, **given}
    return Plan.model_validate({"steps": steps, "answer": answer, "traps": traps, "wording": wording, "given": given})


def make_task(registry, *args, **parts):
    plan = make_plan(*args, **parts)
    return ground(plan, choose_tools(plan, registry, stream(0)), registry, "toy", "other")


HITS = LOOKUP | {"id": "hits"}
WHICH = {"id": "shop", "query": "hits", "where": [["city", "=", "{city}"]], "ask": "{city}에 있는 가게요."}


def make_asking(registry, name="쌍둥이", city="대전"):
    """The one in 대전 sold 3,000 won's worth, and the one in 광주 1,000."""
    return make_task(registry, name, (HITS, WHICH, SOLD, SUM), city=city)


def make_declining(registry, name="두빛상회", steps=(LOOKUP,), twin=None, unserved="", **parts):
    twin = twin or make_task(registry)
    answer = {"decline": f"{{{steps[-1]['id']}.#}}", "unserved": bool(unserved)}
    plan = make_plan(name, steps, answer, twin.plan.wording, **parts)
    return ground(plan, twin.tools, registry, "toy", "other", twin=Twin(twin, unserved=unserved))


def make_trapped(registry, name="큰손상회"):
    """The first hit for 상회 is 한빛상회."""
    steps = (HITS | {"args": {"name": "상회"}}, {"id": "shop", "query": "hits", "where": [["name", "=", "{name}"]]})
    first = {"id": "shop", "query": "hits", "sort": "-code", "limit": 1}
    wording, traps = "상회 가운데 {name}의 매출은?", [{"kind": "near_name", "steps": [first]}]
    return make_task(registry, name, (*steps, SOLD, SUM), wording=wording, traps=traps)


def hermes(tool, /, **args):
    return f"<tool_call>{json.dumps({'name': tool, 'arguments': args}, ensure_ascii=False)}</tool_call>"


class Player:
    """An episode whose key has been fetched."""

    def __init__(self, registry, task, **rules):
        self.episode = Episode(task, registry, EnvConfig(**rules), seed=0)
        self.key = self.call("get_toy_api_key").value

    def call(self, tool, /, **args):
        self.say(self.text(tool, **args))
        return self.episode.replies[0]

    def text(self, tool, /, **args):
        return hermes(tool, **({"key": self.key} if tool in ("find_shop", "list_sales") else {}) | args)

    def say(self, text):
        return self.episode.step(text)

    def answer(self, value):
        self.say(f"\\boxed{{{value}}}")
        return self.episode.score
