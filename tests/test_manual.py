"""The manual's Python examples run, and its links and tables match the product."""

import re
from collections import Counter
from pathlib import Path

import pytest

from kopa_env.tools.catalog import Catalog

ROOT = Path(__file__).parent.parent
PAGES = {page: page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}


@pytest.mark.parametrize("name", ["README.md", "docs/environment.md", "docs/rewards.md"])
def test_the_examples_run(name):
    examples = re.findall(r"```python\n(.*?)```", PAGES[ROOT / name], re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#\s]+)(?:#[^)]*)?\)", re.sub(r"```.*?```", "", PAGES[page], flags=re.S))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_platform_table_counts_the_specs():
    page, catalog = PAGES[ROOT / "docs" / "platforms.md"], Catalog()
    assert f"{len(list(catalog))} real operations" in page
    for name in catalog.platform_names:
        counts = Counter(tool.attested for tool in catalog.spec(name).tools)
        cell = f"| {counts.total()} ({counts['recorded']} / {counts['documented']} / {counts['client']}) |"
        assert cell in re.search(rf"\| `{name}` .*", page)[0]
