"""What an imported operation's inputs are for: the key, the reply's format, paging, or the agent."""

import re

from kopa_env.dialects.envelopes import plainly
from kopa_env.openapi.prose import brief
from kopa_env.openapi.schemas import NOTHING, Node, as_dict, as_list, is_true, kind_of, scalar
from kopa_env.specs.nouns import is_korean

Inputs = dict[str, Node]
"""By the name that the agent uses. Each has its schema's keywords, its place as `in`, and its own `name`."""

_KEY_NAMES = {"servicekey", "apikey", "authkey", "crtfckey", "accesskey", "xapikey", "authorization", "key"}
_PORTAL_SWITCHES = ("returntype", "resulttype", "datatype", "dataformat")
_SWITCHES = (*_PORTAL_SWITCHES, "format", "type", "outputformat", "responseformat", "output", "f")


def is_key(name: str, about: Node) -> bool:
    likely = plainly(name) in _KEY_NAMES and (plainly(name) != "key" or "인증" in str(about.get("description")))
    return likely and about["in"] in ("query", "header", "path")


def choose_key(schemes: Node, demands: list[Node]) -> tuple[Node | None, list[str]]:
    """The key of the security scheme that is simplest to satisfy among those demanded, and notes on the rest."""
    used = {name: as_dict(scheme) for name, scheme in schemes.items() if any(name in demand for demand in demands)}
    keys = {name: _key(as_dict(scheme)) for name, scheme in (used or schemes).items()}
    # A document does not say what goes before the key in `Authorization`.
    usable = sorted(filter(None, keys.values()), key=lambda key: key["param"].lower() == "authorization")
    notes = [] if usable else [f"The security scheme {name} is not supported." for name in keys]
    if together := next((demand for demand in demands if len(demand) > 1), None):
        notes.append(f"Some operations need {' and '.join(together)} together, and only one key can be sent.")
    return next(iter(usable), None), notes


def take_format(inputs: Inputs) -> dict[str, str]:
    """The switch to set so that the reply is JSON or XML. One that the service does not need is not sent."""
    for name, about in inputs.items():
        if plainly(name) not in _SWITCHES or about["in"] not in ("query", "path"):
            continue
        options = [str(option) for option in as_list(about.get("enum"))]
        said = " ".join(options or [str(about.get(key)) for key in ("description", "default", "example")])
        # These names are as often filters, so they count only if they mention a format.
        sure = not options and name.lower() in ("_type", "returntype", "resulttype", "dataformat")
        if not sure and not re.search("json|xml", said, re.IGNORECASE):
            continue
        patterns = ("^json$", "json", "^xml$", "xml")
        offered = (one for wanted in patterns for one in options if re.search(wanted, one, re.IGNORECASE))
        switch = {name: next(offered, "json" if sure or "json" in said.lower() else "xml")}
        # On the Korean portals the switch is optional, and its absence means XML.
        portal = sure or plainly(name) in _PORTAL_SWITCHES
        default = str(about.get("default") or "json").lower()
        if portal or about["in"] == "path" or is_true(about.get("required")) or "json" not in default:
            del inputs[name]
            return switch
        if options and all(re.search("json|xml", option, re.IGNORECASE) for option in options):
            del inputs[name]
            break
    return {}


def fixed_value(about: Node) -> str | None:
    """The value of an input that leaves no choice, or that comes with a default."""
    options = as_list(about.get("enum"))
    given = (about.get("const"), options[0] if len(options) == 1 else None, about.get("default"))
    return next((scalar(value) for value in given if value not in NOTHING), None)


def takes_commas(about: Node, swagger: bool) -> bool:
    """Of a list. OpenAPI 3 repeats the parameter unless it says otherwise, and Swagger 2 joins the values."""
    if swagger:
        return bool(about.get("collectionFormat", "csv") == "csv")
    return about["in"] == "path" or (about.get("style", "form") == "form" and not is_true(about.get("explode", True)))


def param(name: str, about: Node) -> Node:
    kind = kind_of(about)
    options = [scalar(option) for option in as_list(about.get("enum")) if option not in NOTHING]
    written = {
        "label": brief(about.get("description"), about.get("title"), limit=120) or name,
        "type": kind if kind in ("integer", "number", "boolean") else None,
        "required": about["in"] == "path" or is_true(about.get("required")),
        "enum": dict.fromkeys(options, ""),
        "hint": "YYYY-MM-DD" if about.get("format") == "date" else None,
        "sent_as": about["name"] if about["name"] != name else None,
    }
    if kind == "array":
        commas = "쉼표로 구분" if is_korean(str(written["label"])) else "comma-separated"
        written |= {"enum": None, "match": "any_of", "hint": f"{commas}: {', '.join(options)}".removesuffix(": ")}
    return {key: value for key, value in written.items() if value}


def _key(scheme: Node) -> Node | None:
    if scheme.get("type") == "apiKey" and scheme.get("in") in ("query", "header") and scheme.get("name"):
        return {"param": str(scheme["name"]), "place": scheme["in"]}
    if scheme.get("type") in ("oauth2", "openIdConnect") or str(scheme.get("scheme")).lower() == "bearer":
        return {"param": "Authorization", "place": "header", "prefix": "Bearer "}
    return None
