"""Released names keep working, and `KOPA-v0` stays the same problem. Additions pass; `make record` pins them too."""

import sqlite3
from contextlib import closing

import click
import pytest

from released import FINGERPRINTS, SURFACE, broken, fingerprints, recorded, surface


def test_the_public_surface_has_lost_nothing():
    assert broken(recorded(SURFACE), surface.facts()) == []


@pytest.mark.parametrize(
    ("kind", "facts"),
    [
        ("set", fingerprints.sets),
        pytest.param("world", fingerprints.worlds, marks=pytest.mark.slow),
        pytest.param("episode", fingerprints.episodes, marks=pytest.mark.slow),
    ],
)
def test_kopa_v0_is_as_released(kind, facts):
    """A change here changes published scores, so it needs a new release and a line in the changelog."""
    before = {fact for fact in recorded(FINGERPRINTS) if fact.startswith(f"{kind} ")}
    assert before
    assert broken(before, facts()) == []


@pytest.mark.parametrize(
    ("function", "passes"),
    [
        (lambda a, b=1, c=2: 0, True),
        (lambda a=0, b=1: 0, True),
        (lambda a: 0, False),
        (lambda a, c=1: 0, False),
        (lambda a, b=2: 0, False),
        (lambda a, b: 0, False),
        (lambda a, c=2, b=1: 0, False),
        (lambda a, *, b=1: 0, False),
        (lambda a, b=1, *, c: 0, False),
    ],
)
def test_a_signature_may_only_grow(function, passes):
    before = set(surface.of_object("f", lambda a, b=1: 0))
    now = {*surface.of_object("f", function), *surface.of_object("new", lambda needed: 0)}
    assert (not broken(before, now)) == passes


@pytest.mark.parametrize(
    ("options", "passes"),
    [
        ([click.Option(["--by", "-b"], type=click.Choice("abc")), click.Option(["--new"])], True),
        ([], False),
        ([click.Option(["--per"], type=click.Choice("ab"))], False),
        ([click.Option(["--by"], type=click.Choice("a"))], False),
        ([click.Option(["--by"], is_flag=True)], False),
        ([click.Option(["--by"], type=click.Choice("ab"), required=True)], False),
    ],
)
def test_a_command_may_only_grow(options, passes):
    before = set(surface.of_command("c", click.Command("c", params=[click.Option(["--by"], type=click.Choice("ab"))])))
    assert (not broken(before, set(surface.of_command("c", click.Command("c", params=options))))) == passes


@pytest.mark.parametrize(
    ("change", "changed"),
    [
        ("UPDATE b SET x = '2'", ["b"]),
        ("DROP VIEW c; CREATE VIEW c AS SELECT x + 1 FROM a", ["c"]),
        ("CREATE INDEX quicker ON a (x)", []),
    ],
)
def test_a_change_alters_its_own_tables_fingerprint(change, changed):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(
            "CREATE TABLE a AS SELECT '1' x; CREATE TABLE b AS SELECT '1' x; CREATE VIEW c AS SELECT x FROM a"
        )
        before = set(fingerprints.tables(connection))
        connection.executescript(change)
        assert [name for name, _ in before - set(fingerprints.tables(connection))] == changed
