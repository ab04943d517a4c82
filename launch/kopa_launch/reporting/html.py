"""Filling the templates. Every value is escaped."""

from pathlib import Path

import jinja2

from kopa_env import KopaError
from kopa_env.support import printable, user_path
from kopa_launch.reporting import plots, tables

TEMPLATES = Path(__file__).with_name("templates")


def page_path(out: Path) -> Path:
    """So that a page never replaces one of a run's own files."""
    if out.suffix.lower() not in (".html", ".htm"):
        raise KopaError(f"{out}: the report's name must end in .html")
    return user_path(out)


def fill(template: str, **values: object) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"percent": tables.percent, "span": tables.span, "printable": printable}
    environment.globals["geometry"] = plots
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    page = environment.get_template(template).render(values, style=(TEMPLATES / "report.css").read_text("utf-8"))
    return page.encode(errors="replace").decode()
