"""The manifest: which files feed which tool, and how the columns that they lack follow from those that they have."""

import datetime as dt
import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from kopa_env.catalog import PLATFORMS
from kopa_env.mirror.cell_formats import FORM, DateOrder
from kopa_env.mirror.rows import Choice
from kopa_env.support.documents import Model, read_document
from kopa_env.support.errors import KopaError

Names = Annotated[tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


def _is_form(form: str) -> str:
    if not re.fullmatch(FORM, form):
        raise ValueError(
            "a form is a date such as YYYY-MM-DD or YYYYMM, a zero for each digit, integer, number or text"
        )
    return form


Form = Annotated[str, AfterValidator(_is_form)]


class SourceFile(Model):
    """Files that have the same columns."""

    files: Names = Field(min_length=1)
    rename: dict[str, str] = Field(default_factory=dict)
    """Headers with the field that each holds. An empty name leaves the column out."""
    forms: dict[str, Form] = Field(default_factory=dict)
    date_order: DateOrder | None = None
    sheets: Names = ()
    """Of a workbook in which several fit."""
    totals: Choice | None = None
    """What to do with rows that say they are totals. By default their shape and their sums decide."""
    remarks: Choice | None = None
    """What to do with a row of one cell, which may be a title or a remark. By default it is an error."""


class FileJoin(SourceFile):
    """A look-up. A row that finds nothing keeps blanks, and one that finds several rows is an error."""

    on: Names = Field(min_length=1)


class TableSource(SourceFile):
    """One tool's rows. SQL sees its files as the table `own`, and each join under its name."""

    joins: dict[str, FileJoin] = Field(default_factory=dict)
    derive: dict[str, str] = Field(default_factory=dict)
    constants: dict[str, str] = Field(default_factory=dict)
    where: str | None = None
    query: str | None = None
    """A SELECT whose rows take the place of `own`, for a table of another shape."""
    date: dt.date | None = None
    note: str = ""
    """Where the rows differ from the API's."""


class PortalDownload(Model):
    """A portal's file whose columns are not the API's, known by its headers."""

    columns: dict[str, Names]
    """The names that the SQL uses, each with the headers that it may have. The file has them all."""
    derive: dict[str, str] = Field(default_factory=dict)
    where: str | None = None
    note: str = ""


class Manifest(Model):
    """A `manifest.yaml`: a folder's files by tool, and what holds for any file of the platform."""

    format: Annotated[int, Field(ge=1, le=1)]
    credit: str = ""
    date: dt.date | None = None
    """The day that the tables are current on; by default the day of the load."""
    spellings: dict[Form, Names] = Field(default_factory=dict)
    """The fields of each form. A shipped manifest's apply to every load for its platform."""
    headers: dict[str, Names] = Field(default_factory=dict)
    """The portal's headers for a field, or for `TOOL.FIELD`, where the label does not lead to them."""
    with_totals: Names = ()
    """The tools whose API gives rows of totals too."""
    downloads: dict[str, tuple[PortalDownload, ...]] = Field(default_factory=dict)
    """By tool. Of a shipped manifest, these and the two above apply to every load for its platform."""
    tools: dict[str, TableSource] = Field(default_factory=dict)
    unmatched: dict[str, str] = Field(default_factory=dict)
    """Files that come with these and feed no tool, each with the reason."""


def shipped_names() -> list[str]:
    return sorted(path.parent.name for path in PLATFORMS.glob("*/manifest.yaml"))


@cache
def shipped(name: str) -> Manifest:
    return read_document(PLATFORMS / name / "manifest.yaml", Manifest)


def open_manifest(name: str) -> Manifest:
    """A shipped manifest by its platform's name, or the user's by its path."""
    if name in shipped_names():
        return shipped(name)
    if not Path(name).is_file():
        raise KopaError(f"{name} is neither a file nor a shipped manifest ({', '.join(shipped_names())})")
    return read_document(Path(name), Manifest)


def locate(folder: Path, name: str) -> Path | None:
    """A manifest's file, whether or not it has been unpacked, or named on macOS."""
    plain = name.removesuffix(".gz")
    names = [name, plain, f"{plain}.gz"]
    names += [unicodedata.normalize("NFD", name) for name in names]
    return next((folder / name for name in names if (folder / name).is_file()), None)
