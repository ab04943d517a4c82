"""The National Competency Standards: real major classes, under which the invented trades are the jobs."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.education.draws import skewed
from kopa_env.sandbox.invented.education.qualifications import Trade, programmes, trades, trades_of
from kopa_env.sandbox.invented.education.trades import BASIC_SKILLS, NCS_CLASSES, NCS_ONLY_FIELDS, STEPS, TASKS
from kopa_env.sandbox.invented.education.views import taken, view
from kopa_env.support.seeding import stream

_LEVELS = {
    "LCLAS": "list_ncs_major_classes",
    "MCLAS": "list_ncs_middle_classes",
    "SCLAS": "list_ncs_minor_classes",
    "SUBD": "list_ncs_jobs",
}
_PATH = [f"NCS_{level}_{part}" for level in _LEVELS for part in ("CD", "CDNM")]
_EDITIONS = (("27", "N"), ("28", "Y"))
"""Every class is listed once in each edition, so an unfiltered count is double."""


@dataclass(frozen=True)
class _Job:
    trade: Trade
    path: tuple[str, ...]
    """The code and the name of each of the four levels."""


@dataclass(frozen=True)
class _Unit:
    job: _Job
    code: str
    task: str
    level: int
    hours: int
    current: bool


def tables(seed: int) -> Iterator[Table | View]:
    jobs = _jobs(seed)
    yield from _classes(jobs)
    rng = stream(seed, "ncs units")
    units = [unit for job in jobs for unit in _units(rng, job)]
    yield from _unit_tables(rng, units)
    yield Table("list_qualifications_by_ncs_unit", _requirements(seed, units))


def _jobs(seed: int) -> list[_Job]:
    """Classes are numbered within their parent, in an order that differs from seed to seed."""
    rng = stream(seed, "ncs jobs")
    everything = [*trades(seed), *trades_of(rng, NCS_ONLY_FIELDS)]
    children: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
    jobs = []
    for trade in rng.sample(everything, len(everything)):
        path: tuple[str, ...] = (trade.field.ncs, NCS_CLASSES[trade.field.ncs])
        for name in (trade.field.name.replace(".", "·"), trade.topic, trade.name):
            siblings = children[path]
            path += (siblings.setdefault(name, f"{len(siblings) + 1:02}"), name)
        jobs.append(_Job(trade, path))
    return sorted(jobs, key=lambda job: job.path)


def _duty(job: _Job) -> str:
    return f"{job.trade.field.name} 분야에서 {job.trade.name} 업무를 계획하고 수행하며 그 결과를 점검하는 일이다."


def _classes(jobs: list[_Job]) -> Iterator[Table]:
    for depth, name in enumerate(list(_LEVELS.values())[:-1], 1):
        paths = dict.fromkeys(job.path[: 2 * depth] for job in jobs)
        rows = [(*path, *edition) for path in paths for edition in _EDITIONS]
        yield Table(name, rows, [*_PATH[: 2 * depth], "NCS_DEGR", "USG_YN"])
    duties = [(*job.path, *edition, _duty(job), int(job.path[-2])) for job in jobs for edition in _EDITIONS]
    yield Table("list_ncs_jobs", duties, [*_PATH, "NCS_DEGR", "USG_YN", "DUTY_DEF", "DUTY_ORD"])


def _units(rng: random.Random, job: _Job) -> Iterator[_Unit]:
    for number, task in enumerate(rng.sample(TASKS, skewed(rng, 5, len(TASKS) + 1, 1)), 1):
        stem = f"{''.join(job.path[::2])}{number:02}"
        year, version, level = rng.randint(17, 25), rng.randint(1, 5), rng.randint(2, 7)
        if version > 1 and rng.random() < 0.15:
            yield _Unit(job, f"{stem}_{year - rng.randint(2, 3)}v{version - 1}", task, level, 0, False)
        yield _Unit(job, f"{stem}_{year}v{version}", task, level, 5 * skewed(rng, 2, 40, 2), True)


def _unit_tables(rng: random.Random, units: list[_Unit]) -> Iterator[Table | View]:
    modules = rng.sample(range(10_000, 100_000), len(units))
    rows = [
        (
            *(*unit.job.path, unit.code, f"{unit.job.trade.name} {unit.task}", unit.level, unit.code[-1]),
            f"{unit.job.trade.topic} 현장에서 {unit.task} 업무를 기준에 맞게 처리하는 능력이다.",
            *("Y" if unit.current else "N", unit.task, unit.hours, rng.randint(2, len(STEPS))),
            rng.choice(("강의실", "실습실", "컴퓨터실", "강의실,실습실")),
            rng.choice(("집체훈련", "현장훈련", "원격훈련", "집체훈련,현장훈련")),
            module if unit.current and rng.random() < 0.8 else "",
        )
        for unit, module in zip(units, modules, strict=True)
    ]
    own = "NCS_CL_CD COMPE_UNIT_NAME COMPE_UNIT_LEVEL VER_NO COMPE_UNIT_DEF USG_YN task hours steps room method module"
    yield Table("list_ncs_units", rows, [*_PATH, *own.split()], ["NCS_CL_CD"])

    yield Table("ncs_steps", [(step,) for step in STEPS], ["name"])
    yield view(
        "list_ncs_unit_elements",
        taken("u", "NCS_CL_CD USG_YN")
        | {
            "COMPE_UNIT_FACTR_NO": "+s._row",
            "COMPE_UNIT_FACTR_NAME": "u.task || ' ' || s.name",
            "COMPE_UNIT_FACTR_LEVEL": "u.COMPE_UNIT_LEVEL - (s._row = 1)",
        },
        "list_ncs_units u CROSS JOIN ncs_steps s ON s._row <= u.steps + 0",
        "u._row * 10 + s._row",
    )
    same_job = " AND ".join(f"j.{code} = u.{code}" for code in _PATH[::2])
    yield view(
        "search_ncs_units",
        taken("u", "NCS_SUBD_CDNM COMPE_UNIT_NAME COMPE_UNIT_DEF") | taken("j", "DUTY_DEF"),
        f"list_ncs_units u CROSS JOIN list_ncs_jobs j ON {same_job} AND j.USG_YN = 'Y' WHERE u.USG_YN = 'Y'",
        "u._row",
    )
    yield from _training(rng, units)


def _training(rng: random.Random, units: list[_Unit]) -> Iterator[Table | View]:
    """The `openapiNN` services, which spell the same columns in camel case."""
    path = {name.replace("_", ""): f"u.{name}" for name in _PATH}
    named = path | {"ncsClCd": "u.NCS_CL_CD", "compeUnitName": "u.COMPE_UNIT_NAME"}
    course = {
        "compeUnitLevel": "u.COMPE_UNIT_LEVEL",
        "trainGoal": "u.task || ' 업무를 스스로 해내는 능력을 기른다.'",
        "trainTime": "u.hours",
        "facName": "u.room",
        "methName": "u.method",
    }
    yield view("list_ncs_training_courses", named | course, "list_ncs_units u WHERE u.USG_YN = 'Y'", "u._row")
    module = {
        "learnModulSeq": "u.module",
        "learnModulName": "u.COMPE_UNIT_NAME",
        "learnModulText": "u.task || '의 절차와 점검 방법을 익힌다.'",
    }
    yield view("search_ncs_study_modules", path | module, "list_ncs_units u WHERE u.module != ''", "u._row")

    skills = [
        (unit.code, skill, BASIC_SKILLS[skill])
        for unit in units
        if unit.current
        for skill in rng.sample(tuple(BASIC_SKILLS), rng.randint(1, 5))
    ]
    yield Table("basic_skills", skills, ["unit", "name", "factors"], ["unit"])
    yield view(
        "list_ncs_basic_skills",
        named | {"jobBasCompeName": "b.name", "jobBasCompeFactrNm": "b.factors"},
        "list_ncs_units u CROSS JOIN basic_skills b ON b.unit = u.NCS_CL_CD",
        "b._row",
    )


def _requirements(seed: int, units: list[_Unit]) -> Iterator[dict[str, object]]:
    """A programme requires units of its own job, and offers some from the rest of its field."""
    rng = stream(seed, "list_qualifications_by_ncs_unit")
    fields = defaultdict(list)
    for unit in units:
        if unit.current:
            fields[unit.job.trade.field.name].append(unit)
    for programme in programmes(seed):
        field = fields[programme.trade.field.name]
        required = [unit for unit in field if unit.job.trade.name == programme.trade.name and rng.random() < 0.75]
        others = [unit for unit in field if unit.job.trade.name != programme.trade.name]
        optional = rng.sample(others, min(len(others), rng.randint(1, 5)))
        hours = [rng.choice((20, 30, 40)), sum(unit.hours for unit in required), sum(unit.hours for unit in optional)]
        about = dict(zip(("jobBasisAbltStdTm", "mandAbltUnitStdTm", "selAbltUnitStdTm"), hours, strict=True))
        version = f"{rng.randint(21, 25)}V{rng.randint(1, 2)}"
        for code, name, group in (("MAND", "필수", required), ("SEL", "선택", optional)):
            for unit in group:
                yield {
                    "ncsClCd": unit.code,
                    "compeUnitName": f"{unit.job.trade.name} {unit.task}",
                    "jmCd": programme.code,
                    "jmNm": programme.name,
                    "organStdVerCd": version,
                    "examInstiNm": "한국산업인력공단",
                    "abltUnitTypCd": code,
                    "abltUnitTypNm": name,
                    "minEduTrngTm": unit.hours,
                    "eduTrngStdTmSum": sum(hours),
                    **about,
                }
