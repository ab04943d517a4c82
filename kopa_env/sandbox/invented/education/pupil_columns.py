"""The pupil table's 269 figures, as SQL on a row `r` of `rolls`.

Every figure is a sum of parts, and its girls are the sum of the parts' girls, so totals agree with their details.
"""

from collections.abc import Sequence

from kopa_env.sandbox.invented.education.enrolment import COURSES
from kopa_env.sandbox.invented.education.schools import ELEMENTARY, HIGH, MIDDLE, SPECIAL
from kopa_env.sandbox.invented.education.words import words

PREFIXES = {ELEMENTARY: "elscCrs", MIDDLE: "mdscCrs", HIGH: "hgscCrs"}

_GRADES = (1, 2, 3)
_ROUTES = ("Grst", "Etc", "Stdrg")
# What the invented world lacks: kindergartens, night and itinerant classes, and the rarer ways in and out of school.
_ZERO = (
    *words("""
        mdscCrsDblsClasStdntNope mdscCrsDblsClasFstuNope hgscCrsDblsClasStdntNope hgscCrsDblsClasFstuNope
        tourClasStdntNope tourClasFstuNope kescSchlKnchNope fmalKnchNope kescSchlNwmbKnchNope fmalNwmbKnchNope
        rrctmNope fmalRrctmNope agold7KnchNope agold7FmalKnchNope yrld6KnchNope yrld6FmalKnchNope yrld5KnchNope
        yrld5FmalKnchNope yrld4KnchNope fmalYrld4KnchNope yrld3KnchNope fmalYrld3KnchNope
        pstpLtagChldMtcltnTrgtNope fmalPstpLtagChldMtcltnTrgtNope pstpLtagChldAdstNope fmalPstpLtagChldAdstNope
        erprAdstNope erprMtcltnGirlNope erprMtcltnAplyNope erprMtcltnAplyGirlNope
        etcAdstNope fmalEtcAdstNope etcMtcltnSprtNope etcFmalMtcltnSprtNope
        stdrgAdstNope stdrgFmalAdstNope stdrgMtcltnSprtNope stdrgFmalMtcltnSprtNope nghtMtcltnPscpNope
        etcEnscStdntNope etcEnscFstuNope etcEnscHopeStdntNope etcEnscHopeFstuNope otntJnclEnscStdntNope
        otntJnclEnscFstuNope dmstMsscEnscStdntNope dmstMsscEnscFstuNope dthStdntNope dthFstuNope slrdStdntNope
        slrdFstuNope nerusStdntNope nerusFstuNope gbtsStdntNope gbtsFstuNope rdmsStdntNope rdmsFstuNope trstdNope
        fmalTrstdNope pstpStdntNope pstpFstuNope exmptnStdntNope exmptnFstuNope
    """),
    *(
        f"{course}Crs{who}Nope"
        for course in ("kndr", "mjr")
        for who in ("Stdnt", "Fstu", "Adst", "FmalAdst", "Grst", "FmalGrst")
    ),
    *(f"grdr{grade}Nght{who}Nope" for grade in _GRADES for who in ("Stdnt", "Fstu")),
    *(f"nght{route}{sex}{what}Nope" for route in _ROUTES for sex in ("", "Fmal") for what in ("Adst", "MtcltnSprt")),
    *(f"dtm{route}{sex}AdstNope" for route in _ROUTES[1:] for sex in ("", "Fmal")),
    *(f"wk{route}{sex}MtcltnSprtNope" for route in _ROUTES[1:] for sex in ("", "Fmal")),
)


class _Columns(dict[str, str]):
    def __init__(self) -> None:
        super().__init__()
        self._draws = 0

    def add(self, name: str, parts: Sequence[str], girls: str | None = None) -> None:
        """A figure and, unless `girls` is empty, the column of its girls."""
        self[name] = " + ".join(parts)
        if girls != "":
            column = girls or name.replace("Stdnt", "Fstu")
            self[column] = " + ".join(f"({part} * r.girls + 50) / 100" for part in parts)

    def share(self, whole: str, low: int, high: int) -> str:
        """Between `low` and `high` thousandths of `whole`, differing from row to row and from figure to figure."""
        self._draws += 1
        return f"({whole} * ({low} + r.salt * {7919 * self._draws} % 1000003 % {high - low + 1}) / 1000)"


def pupil_columns() -> dict[str, str]:
    columns = _Columns()
    _on_the_roll(columns)
    _entrants(columns)
    _graduates(columns)
    _movements(columns)
    _aid(columns)
    return columns | dict.fromkeys(_ZERO, "0")


def _grade(index: int) -> list[str]:
    return [f"r.regular{index}", f"r.special{index}"]


def _only(kind: str, figure: str) -> str:
    return f"((r.scsmTypeNm = '{kind}') * {figure})"


def _on_the_roll(columns: _Columns) -> None:
    single = [f"(r.regular{index} * (1 - r.merged))" if index < 2 else f"r.regular{index}" for index in range(12)]
    multi = [f"(r.regular{index} * r.merged)" for index in range(2)]
    columns.add("kescStdntNope", [part for index in range(12) for part in _grade(index)], "fstuNope")
    columns.add("sclsStdntNope", [f"r.special{index}" for index in range(12)])
    columns.add("fstnClasStdntNope", single)
    columns.add("dblsClasStdntNope", multi)
    columns.add("elscCrsDblsClasStdntNope", multi)
    for course, indexes in COURSES.items():
        for grade, index in enumerate(indexes, 1):
            columns.add(f"{PREFIXES[course]}Grdr{grade}StdntNope", _grade(index))
    for grade in range(1, 7):
        parts = [single[indexes[grade - 1]] for indexes in COURSES.values() if grade <= len(indexes)]
        columns.add(f"grdr{grade}FstnClasStdntNope", parts)
    for grade in _GRADES:
        columns.add(f"grdr{grade}WkStdntNope", _grade(COURSES[HIGH][grade - 1]))


def _entrants(columns: _Columns) -> None:
    first, middle, high = (_grade(indexes.start) for indexes in COURSES.values())
    columns.add("adstNope", first + middle + high, "fmalAdstNope")
    for course, parts in (("elmt", first), ("mdcl", middle), ("hglv", high)):
        columns.add(f"{course}CrsAdstNope", [_only(SPECIAL, part) for part in parts], f"{course}CrsFmalAdstNope")

    due = [*first, columns.share(first[0], 0, 60)]
    columns.add("apraChldAdstNope", first, "fmalApraChldAdstNope")
    columns.add("apraChldMtcltnTrgtNope", due, "fmalApraChldMtcltnTrgtNope")
    columns.add("mtcltnTrgtNope", due, "fmalMtcltnTrgtNope")

    applicants = [*high, columns.share(high[0], 0, 900)]
    places = [*high, columns.share(high[0], 0, 150)]
    columns.add("grstAdstNope", high, "grstFmalAdstNope")
    columns.add("dtmGrstAdstNope", high, "dtmGrstFmalAdstNope")
    columns.add("mtcltnAplcNope", applicants, "fmalMtcltnAplcNope")
    columns.add("grstMtcltnSprtNope", applicants, "grstFmalMtcltnSprtNope")
    columns.add("wkGrstMtcltnSprtNope", applicants, "wkGrstFmalMtcltnSprtNope")
    columns.add("mtcltnPscpNope", places, "")
    columns.add("dtmMtcltnPscpNope", places, "")


def _graduates(columns: _Columns) -> None:
    def divide(whole: str, shares: dict[str, tuple[int, int]], rest: str) -> dict[str, str]:
        parts = {name: columns.share(whole, *bounds) for name, bounds in shares.items()}
        return parts | {rest: f"({whole} - {' - '.join(parts.values())})"}

    to_high = divide("r.leavers1", {"vcsc": (60, 260), "spclpHgsc": (10, 90), "slctlHgsc": (0, 110)}, "rghsc")
    onward = {"dmstJncl": (100, 300), "dmstEduUnst": (0, 20), "otntUnst": (0, 15)}
    elsewhere = {"empm": (0, 170), "enlstm": (0, 12), "unemp": (10, 90), "unkn": (20, 130)}
    after_high = divide("r.leavers2", onward | elsewhere, "dmstUnst")
    to_college = {name: after_high[name] for name in (*onward, "dmstUnst")}

    columns.add("grstNope", ["r.leavers0", *to_high.values(), *after_high.values()], "fmalGrstNope")
    columns.add("enscStdntNope", ["r.leavers0", *to_high.values(), *to_college.values()])
    columns.add("mdscEnscStdntNope", ["r.leavers0"])
    columns.add("hglvEduEnscStdntNope", [*to_college.values()])
    for name, part in (to_high | to_college).items():
        columns.add(f"{name}EnscStdntNope", [part])
    columns.add("empmNope", [after_high["empm"]], "fmalEmpmNope")
    columns.add("unempNope", [after_high["unemp"]], "fmalUnempNope")
    columns.add("unknStdntNope", [after_high["unkn"]])
    columns.add("enlstmStdntNope", [after_high["enlstm"]], "")
    for number, course in enumerate(("elmt", "mdcl", "hglv")):
        columns.add(f"{course}CrsGrstNope", [_only(SPECIAL, f"r.leavers{number}")], f"{course}CrsFmalGrstNope")

    hopes = {"vcscEnsc": (60, 240), "spclpHgsc": (30, 160), "slctlHgscEnsc": (10, 140)}
    wishes = divide("r.leavers1", hopes, "rghscEnsc")
    columns.add("enscHopeStdntNope", [*wishes.values()])
    for name, part in wishes.items():
        columns.add(f"{name}HopeStdntNope", [part])


def _movements(columns: _Columns) -> None:
    for name in ("prvncMvin", "prvncMvout", "outpMvin", "outpMvout"):
        columns.add(f"{name}StdntNope", [columns.share("r.pupils", 2, 70 if name.startswith("prvnc") else 35)])
    columns.add("stdyadEmgrStdntNope", [columns.share("r.pupils", 0, 9)], "")
    for cause, most in (("mala", 14), ("etc", 16), ("dss", 5), ("hswr", 4), ("cond", 3)):
        columns.add(f"{cause}StudItrpStdntNope", [_only(HIGH, columns.share("r.pupils", 0, most))])


def _aid(columns: _Columns) -> None:
    """High schools' scholarships and fee reductions: how many pupils, and how many won."""
    for grade in _GRADES:
        for source in ("GovSshp", "LclSshp", "EtcSshp", "SmsexRdct"):
            pupils = columns.share(f"r.regular{COURSES[HIGH][grade - 1]}", 0, 140)
            columns.add(f"grdr{grade}{source}{'Bnft' if source.endswith('Sshp') else ''}StdntNope", [pupils], "")
            columns[f"grdr{grade}{source}Amt"] = f"{pupils} * {columns.share('1000', 200, 1500)} * 1000"
