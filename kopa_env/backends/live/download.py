"""One call's rows from the service: within a budget of pages, and all from one state of its data."""

from collections.abc import Mapping
from dataclasses import replace

from kopa_env.backends.live import client, pages, quota
from kopa_env.backends.live.pages import Stretch
from kopa_env.backends.live.settings import LiveConfig
from kopa_env.backends.live.snapshot import OVER_BUDGET
from kopa_env.catalog import Catalog
from kopa_env.dialects.dialect import Dialect
from kopa_env.dialects.envelopes import plainly
from kopa_env.dialects.records import project, sources
from kopa_env.dialects.registry import dialect_of
from kopa_env.specs.backend import Result, Window
from kopa_env.specs.spec import Platform, Tool
from kopa_env.support.errors import KopaError
from kopa_env.support.phrases import Phrase

_READINGS = 2


def probe(catalog: Catalog, platform: Platform, dialect: Dialect | None = None) -> Result | None:
    """The cheap call of a platform, or of its service in that dialect, never from the cache; None if it has none."""
    tools = {tool.name: tool for tool in catalog.spec(platform.name).tools}
    call = next((call for call in (dialect and dialect.probe, platform.probe) if call and call.tool in tools), None)
    if call is None:
        return None
    tool = tools[call.tool]
    args = {name: value for name, value in call.args.items() if not is_local(tool, name)}
    return client.fetch(tool, args, Window(0, 1) if tool.paging else None)


def is_local(tool: Tool, name: str) -> bool:
    return name in tool.params and tool.params[name].local


def _may_be_a_page(tool: Tool, reply: Result) -> bool:
    """Whether a reply that tells of no end has as many rows as a page might, and the tool may have a way to others.

    That way can have any name, so every parameter counts that is not known to be a filter.
    """
    if reply.total is not None or reply.onward.more is False or not pages.is_round(len(reply.rows)):
        return False
    if tool.paging:  # A number or a size can be put to the test. A cursor that was not recognised cannot.
        return not (tool.paging.numbered or tool.paging.size_param)
    columns = {plainly(column.rpartition(".")[2]) for column in (*reply.columns, *tool.fields)}
    return any(
        plainly(name) not in columns and (param.type == "integer" or not param.required)
        for name, param in tool.params.items()
        if not (param.enum or param.hint or param.column or param.sql or param.type == "boolean")
    )


class Download:
    def __init__(
        self, catalog: Catalog, tool: Tool, args: Mapping[str, str], settings: LiveConfig, most_pages: int | None
    ) -> None:
        self.pages = 0
        """Those asked for so far, without the second readings and those that the quota did not allow."""
        self._catalog = catalog
        self._tool = tool
        self._args = args
        self._settings = settings
        self._wary = tool.attested == "imported"
        self._most_pages = settings.max_pages if most_pages is None else min(most_pages, settings.max_pages)

    def stretch(self, window: Window | None) -> Stretch | Result:
        """Rows that cover the window, or all rows."""
        for _ in range(_READINGS):
            answered: list[tuple[Window, Result]] = []
            found = self._gather(window, answered)
            if isinstance(found, Result) or (found := self._second_reading(answered) or found) is not pages.SHIFTED:
                break
        if isinstance(found, Result):
            # A quota that runs out among the further pages was spent by the size of the query.
            self_spent = bool(answered) and found.error_class == "quota"
            return replace(found, outage=not self_spent and self._is_down(found))
        if found.rows and not any(sources(found.columns, field) for field in self._tool.fields or found.columns):
            return Result(error_class="bad_request", code="unknown_fields", message=Phrase("no_known_field"))
        return found

    def _gather(self, window: Window | None, answered: list[tuple[Window, Result]]) -> Stretch | Result:
        def ask(where: Window) -> Result:
            page = client.fetch(self._tool, self._args, where)
            self.pages += page.error_class != "quota"
            if not page.error_class:
                answered.append((where, page))
            return page

        found = pages.gather(self._tool.paging, window, ask, self._permit, self._wary)
        alone = self._wary and len(answered) == 1
        if alone and isinstance(found, Stretch) and _may_be_a_page(self._tool, answered[0][1]):
            return replace(found, total=None, last=False)
        return found

    def _permit(self, fetched: int, needed: int) -> Result | None:
        if fetched + needed > self._most_pages:
            message = Phrase("too_many_pages", pages=f"{self._most_pages:,}")
            return Result(error_class="bad_request", code="page_limit", message=message)
        again = 0 if self._tool.realtime else fetched + needed - 1
        left = quota.remaining(self._tool.platform.name, self._settings)
        if left is not None and needed + again > left:
            return Result(error_class="bad_request", code=OVER_BUDGET, message=Phrase("over_quota"))
        return None

    def _second_reading(self, answered: list[tuple[Window, Result]]) -> Result | None:
        """A failure, unless the earlier pages still read as they did when the last one had come.

        Rows can move from page to page while the total stays. An empty last page may be a slip, so it is read too.
        """
        if self._wary and len(answered) > 1 and not answered[-1][1].rows and answered[-2][1].total:
            answered = answered[:-1]  # It only bore out the total.
        if len(answered) < 2 or self._tool.realtime:  # A real-time table would never hold still for long enough.
            return None
        for where, page in answered[:-1] if answered[-1][1].rows else answered:
            again = client.fetch(self._tool, self._args, where)
            if again.error_class:
                return again
            fields = tuple(self._tool.fields) or page.columns
            if project(again.columns, again.rows, fields) != project(page.columns, page.rows, fields):
                return pages.SHIFTED
        return None

    def _is_down(self, failure: Result) -> bool:
        """It takes a second failure, of a call that the caller did not write, to tell an outage."""
        if failure.error_class == "bad_request" or failure in (pages.REPEATED, pages.SHIFTED, pages.SHORT):
            return False
        # A quota is often told by its wording, which may be the caller's own, repeated.
        words = [word for value in self._args.values() for word in value.lower().split() if len(word) > 1]
        echoed = any(word in failure.message.lower() for word in words)
        if failure.error_class == "quota" and not echoed:
            return True
        try:
            checked = probe(self._catalog, self._tool.platform, dialect_of(self._tool))
        except KopaError:  # The tool had a key of its own, and the probe has none.
            checked = None
        if checked is None:
            return failure.code == client.UNREACHABLE
        if checked.error_class == "auth":  # Keys are approved per service, and the probe's need not be among them.
            return failure.error_class == "auth"
        return checked.error_class not in (None, "bad_request")
