"""The manual's Python examples run, and its links and tables match the product."""

import json
import re
from collections import Counter

import pytest

from kopa_env import Arena
from kopa_env.catalog import Catalog
from kopa_env.episode.transcript import transcript
from kopa_env.sandbox.generated.model import load_model
from kopa_policies import play_scripted
from manual import PAGES, ROOT, files

# tests/adapters runs that page's examples, where its frameworks are installed.
WITH_EXAMPLES = [page for page in PAGES if "```python" in PAGES[page] and page.name != "other-trainers.md"]


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_the_examples_run(page, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", PAGES[page], re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})


def test_the_readmes_episode_is_the_oracles():
    question, *shown = re.search(r"```text\n(.*?)```", PAGES[ROOT / "README.md"], re.DOTALL)[1].splitlines()
    arena = Arena()
    (task,) = [task for task in arena.tasks if task.question == question]
    played = transcript(play_scripted("oracle", arena.start(task.id))).replace("\n", "")
    shown = [line for line in shown if not line.startswith("# ")]  # the English gloss
    assert [piece for line in shown for piece in line.split("…") if piece not in played] == []


def test_the_readme_lists_every_page():
    paths = [page.relative_to(ROOT).as_posix() for page in list(PAGES)[1:]]
    assert [path for path in paths if f"({path})" not in PAGES[ROOT / "README.md"]] == []


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#\s]*)(?:#([^)]*))?\)", prose(page))
    targets = [(page.parent / path if path else page, anchor) for path, anchor in links]
    assert [path for path, _ in targets if not path.exists()] == []
    assert [(path.name, anchor) for path, anchor in targets if anchor and anchor not in anchors(path)] == []


def test_the_platform_table_counts_the_specs():
    page, catalog = PAGES[ROOT / "docs" / "reference" / "platforms.md"], Catalog()
    assert f"{len(list(catalog))} real operations" in page
    for name in catalog.platform_names:
        counts = Counter(tool.attested for tool in catalog.spec(name).tools)
        cell = f"| {counts.total()} ({counts['recorded']} / {counts['documented']} / {counts['client']}) |"
        generated = load_model(file, catalog.spec(name).tools).tools if (file := catalog.model_file(name)) else ()
        assert f"{cell} {len(generated)} |" in re.search(rf"\| `{name}` .*", page)[0]


def test_the_curriculum_guide_shows_the_committed_sweep_and_its_results():
    from kopa_launch.reporting import tables

    folder, page = ROOT / "launch" / "benchmarks" / "curricula", PAGES[ROOT / "docs/guides/curriculum-experiment.md"]
    sweep = files(page)["sweep.yaml"]
    assert sweep == (folder / "sweep.yaml").read_text("utf-8")
    assert len(sweep.splitlines()) < 30
    assert tables.table(*tables.sweep_results(json.loads((folder / "results.json").read_text("utf-8")))) in page
