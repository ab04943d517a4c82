import functools
import os
import random
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

from kopa_env import KopaError, load_tasks
from kopa_env.env import spec_digest
from kopa_env.tasks.sets import save_tasks
from kopa_launch.rollout.arenas import ArenaConfig
from kopa_launch.rollout.libraries import missing_extra
from kopa_launch.training import job_archive
from kopa_launch.training.recipe import compose
from toy import SPEC

pytestmark = pytest.mark.skipif(bool(missing_extra("")), reason="needs the train extra")

ROOT = Path(__file__).parents[2]
compose_once = functools.cache(compose)


@pytest.fixture
def pack(tmp_path, monkeypatch):
    """Packs from an empty folder. The code is left out, as it takes a second to compress."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(job_archive, "compose", compose_once)
    monkeypatch.setattr(job_archive, "PACKAGES", ())
    monkeypatch.setattr(job_archive, "RECIPES", tmp_path / "none")

    def pack(recipe="cpu", overrides=(), **setting):
        return job_archive.pack(tmp_path / "job.zip", recipe, ArenaConfig(**setting), ("kopa.plugins=[]", *overrides))

    return pack


def contents(shipment):
    with zipfile.ZipFile(shipment.archive) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


@pytest.fixture
def mirror(kopa, pack):
    rows = random.Random(0)
    write({"rows.csv": "corp_code,corp_name\n" + "".join(f"{n:08},{rows.getrandbits(256):x}\n" for n in range(500))})
    assert kopa("mirror", "load", "rows.csv", "--tool", "find_company", "--mirror", "real.db").exit_code == 0
    return Path("real.db").absolute()


def test_the_packages_are_those_of_the_wheel():
    """But for `kopa`, by which only other frameworks find their adapters."""
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]["targets"]["wheel"]
    assert {*job_archive.PACKAGES, "kopa"} == {Path(package).name for package in wheel["packages"]}


@pytest.mark.slow
def test_a_checkout_and_an_installed_wheel_ship_the_same_bytes(tmp_path):
    first = job_archive.pack(tmp_path / "first.zip", "cpu", ArenaConfig())
    names = contents(first).keys()
    assert {"kopa_launch/recipes/common/grpo.yaml", "kopa_env/tasks/shipped/train.zip"} <= names
    assert not [name for name in names if name.endswith(".pyc")]
    shutil.unpack_archive(first.archive, tmp_path / "site")
    again = (
        "from kopa_launch.training.job_archive import *; pack(Path('again.zip'), 'cpu', ArenaConfig()); print(RECIPES)"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    said = subprocess.check_output([sys.executable, "-c", again], env=environment, cwd=tmp_path, text=True)
    assert said.strip() == str(tmp_path / "site" / "kopa_launch" / "recipes")
    assert (tmp_path / "again.zip").read_bytes() == first.archive.read_bytes()


def test_an_archive_of_tasks_is_still_one_in_the_job(pack):
    save_tasks(load_tasks("val")[:2], Path("mine.zip"))
    shipment = pack(tasks="mine.zip")
    assert (shipment.setting.tasks, *contents(shipment)) == ("inputs/tasks.zip",) * 2


def test_tasks_specs_and_a_mirror_travel_and_are_named_as_the_job_finds_them(pack, mirror):
    save_tasks(load_tasks("val")[:2], Path("내 tasks.jsonl"))
    other = SPEC.replace("name: toy", "name: other").replace("find_shop", "find_it").replace("list_sales", "list_it")
    write({"a/spec.yaml": SPEC, "b/spec.yaml": other})
    specs = ("a/spec.yaml", "b/spec.yaml")
    shipment = pack(tasks="내 tasks.jsonl", specs=specs, backend=f"mirror:{mirror}", reward="shaped")
    sent = [Path(name).read_bytes() for name in ("내 tasks.jsonl", *specs, mirror)]
    assert [contents(shipment)[name] for name in shipment.setting.files()] == sent
    assert (len(contents(shipment)), shipment.left_behind, shipment.setting.reward) == (4, (), "shaped")


def test_validation_tasks_and_a_plugin_of_the_users_own_travel(pack, tmp_path, monkeypatch):
    save_tasks(load_tasks("val")[:2], Path("mine.jsonl"))
    write({"alone.py": "", "lab/__init__.py": "", "lab/hook.py": "", "lab/.env": "", "unused.py": ""})
    monkeypatch.syspath_prepend(tmp_path)
    shipment = pack(overrides=("kopa.val_tasks=mine.jsonl", "kopa.plugins=[alone,lab.hook,yaml,json,only_there]"))
    assert contents(shipment).keys() == {"alone.py", "lab/__init__.py", "lab/hook.py", "inputs/val.jsonl"}
    assert compose(shipment.recipe, shipment.overrides)[1].val_tasks == "inputs/val.jsonl"


def test_names_and_the_clusters_own_paths_stay_as_they_are(pack):
    assert pack(tasks="val", backend="live:/data/c.db").setting == ArenaConfig(tasks="val", backend="live:/data/c.db")
    shipment = pack(tasks="/nodes/t.jsonl", backend="mirror:/nodes/m.db")
    assert (shipment.recipe, shipment.setting.files()) == ("cpu", ["/nodes/t.jsonl", "/nodes/m.db"])
    assert [note.split()[0] for note in shipment.left_behind] == shipment.setting.files()
    assert contents(shipment) == {}


def test_a_mirror_that_is_too_large_is_refused_unless_the_nodes_could_have_it(pack, mirror, monkeypatch):
    monkeypatch.setattr(job_archive, "LARGEST_ARCHIVE", 10_000)
    with pytest.raises(KopaError, match=r"real.db is over .* absolute path"):
        pack(backend="mirror:real.db")
    shipment = pack(backend=f"mirror:{mirror}")
    assert (shipment.setting.backend, contents(shipment)) == (f"mirror:{mirror}", {})
    assert "every node must have it" in shipment.left_behind[0]
    save_tasks(load_tasks("val"), Path("many.jsonl"))
    with pytest.raises(KopaError, match=r"the largest is many.jsonl"):
        pack(tasks="many.jsonl")


def test_a_recipe_takes_what_it_builds_on_and_nothing_else_of_its_folder(pack, tmp_path):
    used = {
        "mine.yaml": "defaults: [base, {optional size@trainer: long}, _self_]\nkopa: {seed: 5}",
        "base.yaml": "defaults: [cpu, parts/env@kopa.env, _self_]",
        "parts/env.yaml": "defaults: [near@_here_, _self_]\nreward: shaped",
        "parts/near.yaml": "fault_rate: 0.25",
        "size/long.yaml": "total_training_steps: 77",
    }
    write({f"lab/{name}": text for name, text in (used | {"private.yaml": "a: b", "size/short.yaml": ""}).items()})
    shipment = pack("lab/mine.yaml")
    assert contents(shipment) == {f"inputs/recipe/{name}": text.encode() for name, text in used.items()}

    shutil.rmtree("lab")
    shutil.unpack_archive(shipment.archive)
    config, options = compose(shipment.recipe)
    assert (options.seed, options.env.reward, options.env.fault_rate) == (5, "shaped", 0.25)
    assert config.trainer.total_training_steps == 77


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"tasks": "absent.jsonl"}, "absent.jsonl: no such file here"),
        ({"tasks": "text.txt"}, "text.txt, line 1"),
        ({"specs": ("text.txt",)}, "text.txt"),
        ({"backend": "mirror:text.txt"}, "text.txt is not a mirror"),
        ({"backend": "live:cache.db"}, "live:cache.db needs an absolute path"),
        ({"recipe": "absent"}, "unknown recipe"),
        ({"recipe": "lab/up.yaml"}, "base.yaml cannot travel"),
        ({"overrides": ("+env.KOPA_NEIS_KEY=hush",)}, "an override sets KOPA_NEIS_KEY"),
        ({"overrides": ("actor_rollout_ref.model.path=lab",)}, "a model does not travel"),
        ({"recipe": "indirect.yaml"}, "keyed.yaml sets WANDB_API_KEY"),
    ],
)
def test_what_cannot_travel_is_named(pack, arguments, message):
    write({"text.txt": "text", "lab/up.yaml": "defaults: [cpu, ../base]", "base.yaml": ""})
    write({"indirect.yaml": "defaults: [cpu, keyed]", "keyed.yaml": "env_vars: {WANDB_API_KEY: hush}"})
    with pytest.raises(KopaError) as refusal:
        pack(**arguments)
    assert message in str(refusal.value)
    assert "hush" not in str(refusal.value)


def test_a_specs_data_model_and_its_mirrors_travel_and_are_in_its_digest(pack, tmp_path):
    spec = "format: 1\nsandbox: model/sandbox.yaml\n"
    spec += "platform: {name: own, title: a, base_url: 'https://a.example', dialect: rest}\n"
    spec += "tools: [{name: own_a, operation: a, description: a, attested: imported, wire: {}, fields: {id: id}}]"
    model = "format: 1\nentities: {a: {from: own_a, mirror: ../../rows.sqlite}}\ntools: {own_a: {entity: a}}"
    write({"api/spec.yaml": spec, "api/model/sandbox.yaml": model, "rows.sqlite": "rows"})
    shipment = pack(specs=["api/spec.yaml"])
    shutil.unpack_archive(shipment.archive, "node")
    there = [Path("node", name) for name in shipment.setting.specs]
    assert [Path(name).read_text() for name in ArenaConfig(specs=map(str, there)).files()] == [spec, model, "rows"]
    assert spec_digest(there[0]) == spec_digest(Path("api/spec.yaml"))
    write({"rows.sqlite": "other rows"})
    assert spec_digest(there[0]) != spec_digest(Path("api/spec.yaml"))

    write({"api/model/sandbox.yaml": model.replace("../..", str(tmp_path))})
    assert f"{tmp_path / 'rows.sqlite'} by its full path" in pack(specs=["api/spec.yaml"]).left_behind[0]
    write({"api/model/sandbox.yaml": model.replace("rows.", "lost.")})
    with pytest.raises(KopaError, match=r"lost\.sqlite: no such file"):
        pack(specs=["api/spec.yaml"])
