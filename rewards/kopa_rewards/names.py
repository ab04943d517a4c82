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
TITLES = (
    "국회의원|의원|위원장|위원|국회의장|부의장|의장|간사|대표이사|대표자?|부회장|회장|부?사장|장관|차관|교장|판사|대법관|"
    "담당자|주무관|사무관|서기관|[국과팀실]장|전무|상무|(?:사[내외])?이사|감사|교수|후보자?|당선[인자]"
)
_PROVINCES = (
    "서울 서울시 서울특별시,부산 부산시 부산광역시,대구 대구시 대구광역시,인천 인천시 인천광역시,광주 광주광역시,"
    "대전 대전시 대전광역시,울산 울산시 울산광역시,세종 세종특별자치시,경기 경기도,강원 강원도 강원특별자치도,"
    "충북 충청북도,충남 충청남도,전북 전라북도 전북특별자치도,전남 전라남도,경북 경상북도,경남 경상남도,"
    "제주 제주도 제주특별자치도"
)
PROVINCES = tuple(tuple(names.split()) for names in _PROVINCES.split(","))
_SURNAMES = (
    "김이박최정강조윤장임한오서신권황안송류유전홍고문양손배백허남심노하곽성차주우구민진지엄채원천방공현함변"
    "염여추도소석선설마길연위표명기반라나왕금옥육인맹제모탁국어은편용"
)
_FULL_NAME = re.compile(f"(?:남궁|황보|제갈|선우|독고|[{_SURNAMES}])[가-힣]{{1,2}}")
_PLACE_OR_BODY = re.compile(
    ".+(?:[시군구도읍면부청처과팀국선]|[시군구][갑을병정]|(?<!배)당|위원회|연구원|법원|공단|공사|방향)|"
    "코스피|코스닥|코넥스|무소속|[국공사]립|" + "|".join(names[0] for names in PROVINCES)
)
_PERSON = re.compile("[가-힣]{2,5}")
_AREA_CODE = re.compile(r"^\(?(0[0-9]{1,2})\)")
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


def is_person(name: str) -> bool:
    """Whether the name is shaped like a Korean person's: a surname and a syllable or two, and no city or district."""
    return bool(_FULL_NAME.fullmatch(name)) and name[-1] not in "시군구"


def is_place_or_body(word: str) -> bool:
    """Whether a word names a place, an office, a party or a market: what a name is said to belong to."""
    return bool(_PLACE_OR_BODY.fullmatch(word))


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
    return bool(re.fullmatch(rf"(?:전|현)?(?:{TITLES})님?|\((?:{TITLES})\)", after)) and (
        len(name) > 2 or after[0] not in "전현"
    )


def matches_code(expected: Code, text: str) -> bool:
    code, written = key(expected.value), key(text)
    if _AREA_CODE.sub(r"\1-", written) == code or written in (code, f"제{code}호", f"{code}호", f"{code}번"):
        return True
    # Long numbers are written with and without hyphens. A short one with a hyphen is a range or another code.
    return len(code) >= 8 and (written == code.replace("-", "") or written.replace("-", "") == code)
