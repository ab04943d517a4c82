"""A small invented API with one of each trap that a graph must see through."""

import datetime as dt
import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partial

from kopa_env.backends.sqlite.backend import SqliteBackend
from kopa_env.backends.sqlite.tables import Table, write
from kopa_env.catalog import Catalog
from kopa_env.edge.graph import GraphConfig
from kopa_env.edge.graph.service import Service
from kopa_env.edge.graph.skeleton import build_skeleton
from kopa_env.edge.graph.thompson import probe
from kopa_env.specs.backend import Backend
from kopa_env.support.seeding import stream
from kopa_env.tools.registry import ToolRegistry

SPEC = """
format: 1
platform: {name: traps, title: 함정, base_url: "http://127.0.0.1", dialect: rest, key: {param: key}}
paging: {params: [page, size], default_size: 10, max_size: 20}
tools:
  - &tool
    name: t_shops
    operation: x
    description: 한 지역의 가게를 찾습니다.
    attested: imported
    wire: {path: /x}
    params: {area: {label: 지역, required: true, enum: {N: 북, S: 남}}}
    fields: {shopCd: 가게코드, shopNm: 가게명, unitNo: 층번호, ownerId: 대표주인코드}
  - <<: *tool
    name: t_sales
    description: 지역과 가게코드가 모두 필요합니다.
    params:
      zone: {label: 지역, required: true, enum: {N: 북, S: 남}}
      STORE: {label: 가게코드, required: true}
      from: {label: 시작일, hint: YYYY-MM-DD, required: true, match: gte, column: day}
    fields: {day: 판매일, slip: 전표번호, till: 계산대코드}
  - <<: *tool
    name: t_slip
    description: 계산대마다 전표번호를 따로 매깁니다.
    params: {till: {label: 계산대코드, required: true}, slip: {label: 전표번호, required: true}}
    fields: {amount: 금액}
  - <<: *tool
    name: t_notices
    description: 가게코드를 받지만 쓰지 않습니다.
    params: {shopCd: {label: 가게코드, match: ignored}}
    fields: {text: 공지}
  - <<: *tool
    name: t_gates
    description: 번호가 층번호와 우연히 겹칩니다.
    params: {unitNo: {label: 요금소번호, required: true}}
    fields: {toll: 통행료}
  - <<: *tool
    name: t_suits
    description: 열에 하나만 소송이 있습니다.
    params: {shopCd: {label: 가게코드, required: true}}
    fields: {court: 법원}
  - <<: *tool
    name: t_owner
    description: 이름이 조금 다른 같은 코드를 받습니다.
    params: {person: {label: 주인코드, required: true}}
    fields: {age: 나이}
  - <<: *tool
    name: t_stops
    description: 이름의 일부로 찾습니다.
    params: {shopNm: {label: 정류소명, match: contains}}
    fields: {line: 노선}
  - <<: *tool
    name: t_parcels
    description: 이름만 같은 다른 코드를 받습니다.
    params: {shopCd: {label: 송장코드, required: true, pattern: "P[0-9]+"}}
    fields: {weight: 무게}
"""
SALES = "t_shops.shopCd → t_sales.STORE"
SLIP = "t_sales.slip+till → t_slip.slip+till"
SUITS = "t_shops.shopCd → t_suits.shopCd"
OWNER = "t_shops.ownerId → t_owner.person"
IGNORED = "t_shops.shopCd → t_notices.shopCd"
COLLISION = "t_shops.unitNo → t_gates.unitNo"
SUBSTRING = "t_shops.shopNm → t_stops.shopNm"
HOMONYM = "t_shops.shopCd → t_parcels.shopCd"
TRUE = {SALES, SLIP, SUITS, OWNER}


def _locate(path, platform):
    return path if platform == "traps" else None


def make_registry(folder, spec=SPEC):
    rng = stream(0, "traps")
    codes = map(str, rng.sample(range(10**7, 10**8), 200))
    shops = [
        {"area": "NS"[n % 2], "shopCd": next(codes), "shopNm": f"가람{chr(0xAC00 + n * 28)}", "unitNo": n % 9 + 1}
        | {"ownerId": f"H{next(codes)}"}
        for n in range(100)
    ]
    sales = [
        {"zone": shop["area"], "STORE": shop["shopCd"], "day": f"2026-03-1{n}", "slip": n, "till": f"T{shop['shopCd']}"}
        for shop in shops
        for n in (6, 7)
    ]
    tables = {
        "t_shops": shops,
        "t_sales": sales,
        "t_slip": [sale | {"amount": rng.randrange(10**5)} for sale in sales],
        "t_notices": [{"text": "휴무"}],
        "t_gates": [{"unitNo": n, "toll": n * 100} for n in range(1, 10)],
        "t_suits": [shop | {"court": "가람법원"} for shop in shops[5::9]],
        "t_owner": [{"person": shop["ownerId"], "age": rng.randrange(30, 70)} for shop in shops],
        "t_stops": [{"shopNm": f"{shop['shopNm']}사거리", "line": n} for n, shop in enumerate(shops)],
        "t_parcels": [{"shopCd": "P1", "weight": 3}],
    }
    folder.mkdir(exist_ok=True)
    (folder / "traps.yaml").write_text(spec, encoding="utf-8")
    with closing(sqlite3.connect(folder / "traps.sqlite")) as connection:
        for name, rows in tables.items():
            write(connection, Table(name, rows))
        connection.commit()
    backend = SqliteBackend("mirror:traps", dt.date(2026, 3, 18), partial(_locate, folder / "traps.sqlite"))
    return ToolRegistry(Catalog([folder / "traps.yaml"]), backend)


class Watched(Backend):
    """A backend that records its calls, and lets `change(tool, args, result)` replace an answer."""

    def __init__(self, backend, change=lambda tool, args, result: result):
        self.source, self.offer = backend.source, backend.offer
        self.calls = []
        self._backend, self._change = backend, change

    @property
    def today(self):
        return self._backend.today

    def call(self, tool, args, window=None):
        self.calls.append((tool.name, dict(args), window))
        return self._change(tool.name, args, self._backend.call(tool, args, window))


def watched(registry, *change):
    return ToolRegistry(registry.catalog, Watched(registry.backend, *change))


def failing(name, error_class):
    return lambda tool, args, result: replace(result, rows=(), error_class=error_class) if tool == name else result


def service(registry, **given):
    return Service(registry, ["traps"], **given)


def learnt(registry, rounds=4, **settings):
    served = service(registry)
    graph = build_skeleton(list(served.signatures.values()), served.source, GraphConfig(paths=100, **settings))
    probe(graph, served, rounds)
    return graph


def named(graph):
    return {edge.name: edge for edge in graph.edges}


def usable(graph):
    return {edge.name for edge in graph.usable()}
