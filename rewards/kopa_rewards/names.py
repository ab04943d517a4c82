"""Comparing names, codes and free text. They match whole, never as substrings."""

import re
from functools import lru_cache

from kopa_rewards.answers import Code, Name
from kopa_rewards.latex import normalise

_IGNORED = re.compile(r"""[\s"'`“”‘’「」『』《》〈〉【】{}$]|(?<![0-9])[~·]|[~·](?![0-9])""")
_WRAPPED = re.compile(r"<([^<>]+)>|\[([^\[\]]+)\]")
_LEGAL_FORMS = {
    "주식회사": "주",
    "유한회사": "유",
    "합자회사": "합",
    "사단법인": "사",
    "재단법인": "재",
    "학교법인": "학",
}
_FORM = "|".join(f"{word}|\\({mark}\\)" for word, mark in _LEGAL_FORMS.items())
_LEADING_FORM = re.compile(f"({_FORM})(.+)")
_TRAILING_FORM = re.compile(f"(.+)({_FORM})")
_TITLE = "국회의원|의원|위원장|위원|국회의장|부의장|의장|간사|대표이사|대표|부회장|회장|사장|장관|교장|판사|대법관"
_PERSON = re.compile("[가-힣]{2,5}")
_SHORT_ENDINGS = ("씨", "님", "임")


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """What is left of a text without its spacing, case, quotes and full stop."""
    text = normalise(text).casefold()
    # 5·18 is also written 5.18, but it is not 518.
    plain = _IGNORED.sub("", text).replace("·", ".").removesuffix(",").removesuffix(".")
    if found := _WRAPPED.fullmatch(plain):
        return found[1] or found[2]
    return plain or text


@lru_cache(maxsize=4096)
def company(text: str) -> tuple[str, str]:
    """The key without its legal form, and that form."""
    name, form = key(text), ""
    if found := _LEADING_FORM.fullmatch(name):
        form, name = found.groups()
    elif found := _TRAILING_FORM.fullmatch(name):
        name, form = found.groups()
    return name, _LEGAL_FORMS.get(form, form.strip("()"))


def matches_name(expected: Name, text: str) -> bool:
    return any(_same_name(name, text) for name in (expected.value, *expected.aliases))


def stems(expected: Name) -> list[str]:
    """The key of any text that states the name holds one of these."""
    return [company(name)[0] for name in (expected.value, *expected.aliases)]


def _same_name(expected: str, text: str) -> bool:
    (name, form), (written, written_form) = company(expected), company(text)
    if written == name:
        return not form or not written_form or form == written_form
    if name not in written or not _PERSON.fullmatch(name):
        return False
    before, _, after = written.partition(name)
    if after in _SHORT_ENDINGS and not before:
        # 김정임 is not 김정 with an ending.
        return len(name) > 2 or text.endswith(" " + after)
    if before:
        return not after and before in ("국회의원", "의원", "대표이사")
    return bool(re.fullmatch(rf"(?:전|현)?(?:{_TITLE})님?|\((?:{_TITLE})\)", after)) and (
        len(name) > 2 or after[0] not in "전현"
    )


def matches_code(expected: Code, text: str) -> bool:
    code, written = key(expected.value), key(text)
    if written in (code, f"제{code}호", f"{code}호", f"{code}번"):
        return True
    # Long numbers are written with and without hyphens. A short one with a hyphen is a range or another code.
    return len(code) >= 8 and (written == code.replace("-", "") or written.replace("-", "") == code)
