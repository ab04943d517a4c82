"""The true links are labels, so each is held against the tables."""

import sqlite3
from functools import cache

import pytest

from kopa_env.backends.sqlite.sql import Bindings, _condition
from kopa_env.backends.sqlite.tables import quote
from kopa_env.catalog import Catalog
from kopa_env.sandbox.links import LinkKind, kinds, true_links
from kopa_env.support.errors import KopaError
from samples import file_of

CATALOG = Catalog()
# What a parameter's condition reads besides its own value.
BESIDE = {"query": {"search": "2"}}
# A place is found by both of its coordinates, so one alone is only compared with the extent of the stops.
COORDINATES = ("gpsLati", "gpsLong", "latitude", "longitude", "x", "y")


@cache
def connection(file):
    return sqlite3.connect(f"{file.as_uri()}?mode=ro&immutable=1", uri=True)


def query(tool, select, rest, bound=()):
    file = file_of(CATALOG.tool(tool))
    return connection(file).execute(f"SELECT {select} FROM {quote(tool)} {rest}", bound).fetchall()


@cache
def cells(tool, column, rows):
    found = query(tool, quote(column), f"WHERE {quote(column)} NOT IN ('', '-') LIMIT {rows}")
    return list(dict.fromkeys(str(value) for (value,) in found))


@cache
def accepts(tool, name, value):
    spec = CATALOG.tool(tool)
    if name in COORDINATES:
        return bool(query(tool, "1", f"WHERE abs({name} - ?) < 0.004 LIMIT 1", [value]))
    bound = Bindings({name: value} | BESIDE.get(name, {}))
    return bool(
        query(tool, "1", f"WHERE {_condition(spec.params[name], spec.column_of(name), f':{name}')} LIMIT 1", bound)
    )


def linked(fields, params):
    """Whether a value of one of the fields selects rows as one of the parameters."""
    pairs = [(field, param) for field in sorted(fields) for param in sorted(params) if field[0] != param[0]]
    # Reading columns settles most, and is much quicker than asking a view for each value.
    for rows in (20, 1500):
        for field, (tool, name) in pairs:
            param = CATALOG.tool(tool).params[name]
            if not param.sql and not set(cells(*field, rows)).isdisjoint(
                cells(tool, CATALOG.tool(tool).column_of(name), rows)
            ):
                return True
    return any(accepts(*param, value) for field, param in pairs for value in spread(cells(*field, 20000)))


def spread(values):
    return values[:: max(1, len(values) // 40)]


def unfounded(kind):
    lonely = [field for field in kind.fields if {param[0] for param in kind.params} - {field[0]}]
    fed = [param for param in kind.params if {field[0] for field in kind.fields} - {param[0]}]
    return sorted(
        [f"field {field}" for field in lonely if not linked([field], kind.params)]
        + [f"param {param}" for param in fed if not linked(kind.fields, [param])]
    )


@pytest.mark.slow
def test_every_labelled_field_and_parameter_shares_values_with_its_kind():
    assert {kind.name: faults for kind in kinds(CATALOG) if (faults := unfounded(kind))} == {}


@pytest.mark.slow
def test_the_check_notices_a_wrong_label():
    wrong = LinkKind(
        "", frozenset({("list_train_stations", "nodeid")}), frozenset({("list_city_bus_arrivals", "nodeId")})
    )
    assert len(unfounded(wrong)) == 2


def test_a_name_with_two_meanings_and_an_ignored_filter_are_not_links():
    links = true_links(CATALOG)
    assert (("search_pending_petitions", "BILL_ID"), ("get_petition_detail", "PTT_ID")) in links
    assert (("search_pending_petitions", "BILL_ID"), ("get_bill_detail", "BILL_ID")) not in links
    assert (("list_cafes", "SIGUN_NM"), ("list_clinics", "SIGUN_NM")) in links
    assert (("list_cafes", "SIGUN_NM"), ("list_restaurant_licences", "SIGUN_NM")) not in links


def test_a_label_that_names_nothing_is_reported(tmp_path):
    path = tmp_path / "assembly" / "links.yaml"
    path.parent.mkdir()
    path.write_text("format: 1\nkinds: {bill: {fields: {assembly: BILL_IDD}, params: {assembly: BILL_ID}}}")
    with pytest.raises(KopaError, match="no tool in assembly has BILL_IDD"):
        kinds(CATALOG, tmp_path)
