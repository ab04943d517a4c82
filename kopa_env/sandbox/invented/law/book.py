"""The statute book: each act with its decree and its rule, in every version."""

import datetime as dt
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from kopa_env.sandbox.invented.common.statutes import MINISTRIES, Act, Ministry, acts
from kopa_env.sandbox.invented.law import provisions
from kopa_env.sandbox.invented.law.notation import cited, ends_in_consonant, particle, serials, weekday_after
from kopa_env.sandbox.invented.law.provisions import Provision
from kopa_env.sandbox.worlds import TODAY
from kopa_env.support.seeding import stream

ACT, DECREE = "법률", "대통령령"


@dataclass(frozen=True, slots=True)
class Version:
    promulgated: dt.date
    effective: dt.date
    number: int = 0
    serial: int = 0


@dataclass(frozen=True, slots=True)
class Wording:
    """An article as it reads from one promulgation until its next wording."""

    number: int
    branch: int
    provision: Provision
    text: str
    since: dt.date


@dataclass(frozen=True)
class Statute:
    id: str
    name: str
    short: str
    kind: str
    act: Act
    ministries: tuple[Ministry, ...]
    versions: tuple[Version, ...]
    wordings: tuple[Wording, ...]
    articles: Mapping[str, str]
    """The act's articles by provision, as they are cited: `제7조`."""

    @property
    def current(self) -> Version:
        return next(version for version in reversed(self.versions) if version.effective <= TODAY)

    @property
    def in_force_since(self) -> dt.date:
        return self.versions[0].effective


@cache
def statutes(seed: int) -> tuple[Statute, ...]:
    """In order of name."""
    rng = stream(seed, "statutes")
    ids = iter(rng.sample(range(1000, 15_000), 3 * len(acts(seed))))
    found: list[Statute] = []
    older: list[str] = []
    for act in sorted(acts(seed), key=lambda act: act.revisions[0].number):
        chosen = [one for one in provisions.ACT if rng.random() < one.share and (older or one.key != "other")]
        articles = {one.key: f"제{number}조" for number, one in enumerate(chosen, 1)}
        minister = act.ministry.name + ("장관" if act.ministry.name.endswith("부") else "")
        slots = articles | {
            "act": act.name,
            "subject": act.subject,
            "called": "이란" if ends_in_consonant(act.subject) else "란",
            "head": particle(minister, "은는"),
            "other": rng.choice(older) if older else "",
        }
        older.append(f"「{act.name}」 {articles['register']}")
        partners = [rng.choice(MINISTRIES)] if rng.random() < 0.05 else []
        ministries = tuple(dict.fromkeys([act.ministry, *partners]))
        short = f"{act.subject}법" if "관한" in act.name or "위한" in act.name else ""

        versions = tuple(Version(one.promulgated, one.effective, one.number) for one in act.revisions)
        family = [("", ACT, chosen, versions)]
        rule = minister.removesuffix("장관") + "령" if minister.endswith("장관") else "총리령"
        for suffix, kind, parts in ((" 시행령", DECREE, provisions.DECREE), (" 시행규칙", rule, provisions.RULE)):
            if kind != DECREE and rng.random() < 0.3:
                break
            family.append((suffix, kind, [one for one in parts if rng.random() < one.share], _history(rng, act)))
        for suffix, kind, own, history in family:
            wordings = _wordings(rng, own, history, slots)
            name, abbreviation = act.name + suffix, short and short + suffix
            found.append(
                Statute(f"{next(ids):06}", name, abbreviation, kind, act, ministries, history, wordings, articles)
            )
    return tuple(sorted(_numbered(rng, found), key=lambda statute: statute.name))


@cache
def litigated(seed: int) -> tuple[list[Statute], list[float]]:
    """The acts, each with its weight. A case needs time to arise, so the newest acts have none."""
    old = [one for one in statutes(seed) if one.kind == ACT and (TODAY - one.in_force_since).days > 800]
    return old, [one.act.weight for one in old]


def _history(rng: random.Random, act: Act) -> tuple[Version, ...]:
    """Of a decree or a rule, which first takes effect with its act."""
    start = act.revisions[0].effective
    versions = [Version(start - dt.timedelta(7), start)]
    for day in sorted(weekday_after(rng, start) for _ in range(rng.randint(0, min(len(act.revisions), 6)))):
        if day > versions[-1].effective:
            versions.append(Version(day, day + dt.timedelta(rng.choice((0, 0, 30, 92)))))
    return tuple(versions)


def _wordings(
    rng: random.Random, chosen: Sequence[Provision], versions: Sequence[Version], slots: Mapping[str, str]
) -> tuple[Wording, ...]:
    """Each revision changes the figure of one article, or inserts one."""
    places = {one.key: (number, 0, one) for number, one in enumerate(chosen, 1)}
    figures: dict[str, object] = {}
    found = []

    def word(key: str, day: dt.date, note: str = "") -> None:
        number, branch, provision = places[key]
        before = figures.get(key)
        while provision.figures and figures.get(key) == before:
            figures[key] = rng.choice(provision.figures)
        first, newline, rest = provision.text.format(n=figures.get(key), **slots).partition("\n")
        text = f"{first} <{note} {cited(day)}>{newline}{rest}" if note else first + newline + rest
        found.append(Wording(number, branch, provision, text, day))

    for key in places:
        word(key, versions[0].promulgated)
    for version in versions[1:]:
        if "notify" in places and provisions.INSERTED.key not in places and rng.random() < 0.12:
            places[provisions.INSERTED.key] = places["notify"][0], 2, provisions.INSERTED
            word(provisions.INSERTED.key, version.promulgated, "신설")
        else:
            word(rng.choice(list(figures)), version.promulgated, "개정")
    return tuple(sorted(found, key=lambda one: (one.number, one.branch, one.since)))


def _numbered(rng: random.Random, drafts: list[Statute]) -> list[Statute]:
    """Serials rise with the date over the whole book, and promulgation numbers within each kind of statute."""
    events = sorted((version.promulgated, one.id, one.kind) for one in drafts for version in one.versions)
    counters = Counter({DECREE: rng.randint(18_000, 22_000)})
    marks = {}
    for (day, statute, kind), serial in zip(events, serials(rng, len(events), 60_000), strict=True):
        counters[kind] += rng.randint(1, 14)
        marks[statute, day] = counters[kind], serial

    def marked(statute: Statute, version: Version) -> Version:
        number, serial = marks[statute.id, version.promulgated]
        return Version(version.promulgated, version.effective, version.number or number, serial)

    return [replace(one, versions=tuple(marked(one, version) for version in one.versions)) for one in drafts]
