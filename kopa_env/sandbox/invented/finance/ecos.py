"""The Bank of Korea's ECOS: real tables of statistics, filled with invented figures."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.finance.ecos_series import (
    CALENDARS,
    Dataset,
    Item,
    Statistic,
    dataset,
    in_cycle,
    outline,
)
from kopa_env.support.documents import Model, read_document
from kopa_env.support.seeding import stream

_CYCLES = {"A": "연", "Q": "분기", "M": "월", "D": "일"}
_SERIES = (
    *("STAT_CODE", "STAT_NAME", "CYCLE", "ITEM_CODE1", "ITEM_NAME1", "ITEM_CODE2", "ITEM_NAME2", "UNIT_NAME", "WGT"),
    *("first", "scale", "figures"),
)
_ITEMS = (
    *("STAT_CODE", "STAT_NAME", "GRP_CODE", "GRP_NAME", "ITEM_CODE", "ITEM_NAME", "P_ITEM_CODE", "P_ITEM_NAME"),
    *("CYCLE", "START_TIME", "END_TIME", "DATA_CNT", "UNIT_NAME", "WEIGHT"),
)
Rows = Iterator[tuple[object, ...]]


class Glossary(Model):
    terms: dict[str, str]


def tables(seed: int) -> Iterator[Table | View]:
    statistics = [(statistic, dataset(seed, statistic.code)) for statistic in outline().statistics]
    columns = ("P_STAT_CODE", "STAT_CODE", "STAT_NAME", "CYCLE", "SRCH_YN", "ORG_NAME")
    yield Table("list_statistic_tables", _tree(seed), columns)
    yield Table("list_statistic_items", [row for pair in statistics for row in _items(*pair)], _ITEMS)

    # A series is one row, with its figures as a JSON array: a row per figure would take ten times the space.
    periods = [(calendar, time) for calendar, times in CALENDARS.items() for time in times]
    yield Table("periods", periods, ("calendar", "TIME"))
    firsts = {calendar: periods.index((calendar, times[0])) + 1 for calendar, times in CALENDARS.items()}
    series = [row for pair in statistics for row in _series(*pair, firsts)]
    yield Table("series", series, _SERIES, indexes=("STAT_CODE",))
    yield View(
        "get_statistic_series",
        f"""SELECT s._row * 10000 + f.key AS _row, {", ".join(_SERIES[:-3])}, TIME,
            '' AS ITEM_CODE3, '' AS ITEM_NAME3, '' AS ITEM_CODE4, '' AS ITEM_NAME4,
            rtrim(rtrim(printf('%.3f', 1.0 * f.value / scale), '0'), '.') AS DATA_VALUE
        FROM series s CROSS JOIN json_each(figures) f CROSS JOIN periods p ON p._row = s.first + f.key""",
    )

    headline = ("CLASS_NAME", "KEYSTAT_NAME", "DATA_VALUE", "CYCLE", "UNIT_NAME")
    yield Table("list_key_statistics", [row for pair in statistics for row in _headlines(*pair)], headline)
    terms = read_document(Path(__file__).with_name("ecos_terms.yaml"), Glossary).terms
    yield Table("search_statistic_terms", sorted(terms.items()), ("WORD", "CONTENT"))
    described = {_subject(pair[0]): pair for pair in reversed(statistics)}
    notes = [row for pair in described.values() for row in _notes(*pair)]
    yield Table("get_statistic_notes", notes, ("subject", "LVL", "P_CONT_CODE", "CONT_CODE", "CONT_NAME", "META_DATA"))


def _tree(seed: int) -> Rows:
    folders = outline().folders
    numbers = stream(seed, "list_statistic_tables").sample(range(1, 1_000), len(folders))
    codes = {place: f"{number:010}" for place, number in zip(folders, numbers, strict=True)}
    nodes = {place: (codes[place], f"{place}. {name}", "", "N", "") for place, name in folders.items()}
    for one in outline().statistics:
        nodes[one.name.partition(". ")[0]] = one.code, one.name, one.cycles[0], "Y", one.source
    for place in sorted(nodes, key=lambda place: list(map(int, place.split(".")))):
        above = [folder for folder in folders if place.startswith(f"{folder}.")]
        yield codes[max(above, key=len)] if above else "*", *nodes[place]


def _unit(statistic: Statistic, data: Dataset, item: Item) -> str:
    return data.units.get(item.name, statistic.unit)


def _weight(statistic: Statistic, data: Dataset, item: Item) -> str:
    """Out of 1,000."""
    return f"{round(1000 * item.level / data.items[0].level, 1):g}" if statistic.weighted else ""


def _items(statistic: Statistic, data: Dataset) -> Rows:
    sample = next(iter(data.series.values()))
    spans = {cycle: in_cycle(statistic, sample, cycle).times for cycle in sorted(statistic.cycles)}
    groups = [("Group1", "계정항목", top) for top in data.items]
    for group, title, top in groups + ([("Group2", statistic.axis, data.division)] if data.division else []):
        for item, parent in top.tree():
            names = item.code, item.name, parent.code if parent else "", parent.name if parent else ""
            measure = (_unit(statistic, data, item), _weight(statistic, data, item)) if group == "Group1" else ("", "")
            for cycle, times in spans.items():
                yield (
                    statistic.code,
                    statistic.name,
                    group,
                    title,
                    *names,
                    cycle,
                    times[0],
                    times[-1],
                    len(times),
                    *measure,
                )


def _series(statistic: Statistic, data: Dataset, firsts: dict[str, int]) -> Rows:
    for (item, part), shortest in data.series.items():
        names = item.code, item.name, part.code if part else "", part.name if part else ""
        measure = _unit(statistic, data, item), _weight(statistic, data, item)
        for cycle in statistic.cycles:
            series = in_cycle(statistic, shortest, cycle)
            figures = json.dumps(series.values, separators=(",", ":"))
            stored = firsts[series.calendar] + series.start, 10**statistic.decimals, figures
            yield statistic.code, statistic.name, cycle, *names, *measure, *stored


def _headlines(statistic: Statistic, data: Dataset) -> Rows:
    wholes = {item.name: (item, series) for (item, part), series in data.series.items() if part is data.division}
    for title, name in statistic.headlines.items():
        item, series = wholes[name]
        value = f"{series.values[-1] / 10**statistic.decimals:.3f}".rstrip("0").rstrip(".")
        yield statistic.topic, title, value, series.times[-1], _unit(statistic, data, item)


def _subject(statistic: Statistic) -> str:
    return re.sub(r"^[\d.]+ |\(.*\)$", "", statistic.name)


def _notes(statistic: Statistic, data: Dataset) -> Rows:
    times = in_cycle(statistic, next(iter(data.series.values())), statistic.cycles[0]).times
    sections = {
        "기본정보": {
            "통계명": _subject(statistic),
            "작성기관": statistic.source,
            "작성주기": _CYCLES[statistic.cycles[0]],
        },
        "수록정보": {
            "통계표": statistic.name,
            "수록기간": f"{times[0]} ~ {times[-1]}",
            "단위": statistic.unit,
            "주요 항목": ", ".join(item.name for item in data.items[0].children or data.items),
        },
        "기타": {"이용 시 유의사항": "수치는 실제 통계가 아니라 지어낸 값입니다."},
    }
    for number, (section, entries) in enumerate(sections.items(), 1):
        yield _subject(statistic), 1, "", f"N{number:02}", section, ""
        for place, (title, text) in enumerate(entries.items(), 1):
            yield _subject(statistic), 2, f"N{number:02}", f"{number * 10 + place:010}", title, text
