"""A document's descriptions, which may be HTML or Markdown, as plain labels."""

import html
import re

from kopa_env.openapi.schemas import NOTHING

_LONGEST = 4000
_BREAK = re.compile(r"</?(?:p|br|div|li|[uo]l|h[1-6]|t[rdh]|table|tbody|thead|pre|hr)\b[^<>]*>|\\[rn]", re.I)
_MARKUP = re.compile(r"</?(?:a|b|i|u|em|strong|span|code|font|small|su[bp]|img)\b[^<>]*>|\*\*|`|^#+ ", re.I | re.M)
_CONTROLS = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f]")
_LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()\s]*\)")
_SENTENCE_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)(?<!\b[A-Z])(?<!\b(?:No|no|ex|Ex|vs))\.(?= )")


def plain(*texts: object) -> str:
    """The first of the texts that is given, on one line and without its markup."""
    text = str(next((text for text in texts if text and text not in NOTHING), ""))[:_LONGEST]
    text = html.unescape(_LINK.sub(r"\1", _MARKUP.sub("", _BREAK.sub(" ", text))))
    return " ".join(_CONTROLS.sub("", text).split())


def brief(*texts: object, limit: int) -> str:
    """`plain`, cut after the last sentence that fits in `limit`, or else after the last word."""
    if len(text := plain(*texts)) <= limit:
        return text
    if ends := [end.end() for end in _SENTENCE_END.finditer(text[: limit + 1])]:
        return text[: ends[-1]]
    cut = text[: limit + 1].rpartition(" ")[0] or text[:limit]
    return re.sub(r"(?<=\S) ?[(\[][^)\]]*$", "", cut).rstrip(" ,;:-")
