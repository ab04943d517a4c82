"""Comparing names, codes and free text. They match whole, never as substrings."""

import re
from functools import lru_cache

from kopa_rewards import english
from kopa_rewards.answers import Code, Name
from kopa_rewards.latex import normalise

_IGNORED = re.compile(r"""[\s"'`“”‘’「」『』《》〈〉【】{}$]|(?<![0-9])[~·]|[~·](?![0-9])""")
MARKS = " ,.\"'`“”‘’「」『』《》〈〉【】<>{}$~·"
"""What may stand at either end of a name and be no part of it."""
_WRAPPED = re.compile(r"<([^<>]+)>|\[([^\[\]]+)\]")
_LEGAL_FORMS = {word: word[0] for word in ("주식회사", "유한회사", "합자회사", "사단법인", "재단법인", "학교법인")}
_FORM = "|".join(f"{word}|\\({mark}\\)" for word, mark in _LEGAL_FORMS.items())
_LEADING_FORM = re.compile(f"({_FORM})(.+)")
_TRAILING_FORM = re.compile(f"(.+)({_FORM})")
TITLES = (
    "국회의원|의원|위원장|위원|국회의장|부의장|의장|간사|대표이사|대표자?|부회장|회장|부?사장|장관|차관|교장|판사|대법관|"
    "담당자|공무원|(?:주무|사무|서기|연구|조사|행정|비서|보좌|심의|담당|전문|장학)관|연구사|장학사|주사보?|센터장|"
    "[국과팀실부차계청처원소]장|전무|상무|(?:사[내외])?이사|감사|교수|교사|변호사|후보자?|당선[인자]"
)
_PROVINCES = (
    "서울 서울시 서울특별시,부산 부산시 부산광역시,대구 대구시 대구광역시,인천 인천시 인천광역시,광주 광주광역시,"
    "대전 대전시 대전광역시,울산 울산시 울산광역시,세종 세종특별자치시,경기 경기도,강원 강원도 강원특별자치도,"
    "충북 충청북도,충남 충청남도,전북 전라북도 전북특별자치도,전남 전라남도,경북 경상북도,경남 경상남도,"
    "제주 제주도 제주특별자치도"
)
PROVINCES = tuple(tuple(names.split()) for names in _PROVINCES.split(","))
_ENGLISH_PROVINCES = (
    "Seoul,Busan,Daegu,Incheon,Gwangju,Daejeon,Ulsan,Sejong,Gyeonggi,Gangwon,North Chungcheong|Chungbuk,"
    "South Chungcheong|Chungnam,North Jeolla|Jeonbuk,South Jeolla|Jeonnam,North Gyeongsang|Gyeongbuk,"
    "South Gyeongsang|Gyeongnam,Jeju"
)
ENGLISH_PROVINCES = tuple(_ENGLISH_PROVINCES.split(","))
_SURNAMES = (
    "김이박최정강조윤장임한오서신권황안송류유전홍고문양손배백허남심노하곽성차주우구민진지엄채원천방공현함변"
    "염여추도소석선설마길연위표명기반라나왕금옥육인맹제모탁국어은편용예경봉사부복태목형피두감음빈동온호범좌팽승간상갈"
)
_PERSON = f"(?:남궁|황보|제갈|선우|독고|[{_SURNAMES}])[가-힣]{{1,2}}"
_TITLED = re.compile(
    rf"(?:(?:국회의원|의원|대표이사|{english.TITLE}) )?({_PERSON})(?: (?:[전현] ?)?(?:{TITLES})(?: ?님)?| [씨님])?"
)
_PROVINCE = "|".join(word for names in PROVINCES for word in names)
_PARTY = re.compile("[가-힣]{2,}(?<![배식])당|무소속|비례대표")
_OFFICE = re.compile("[가-힣]{2,}(?:[부처과팀]|(?<![시군구도])청|.국|위원회|연구원|법원|공단|공사)")
_DISTRICT = re.compile(f"(?:{_PROVINCE}) ?[가-힣]+[시군구][갑을병정]?|[가-힣]+[시군구][갑을병정]")
_ROUTE = re.compile(r"^(?:bus)?(?:route|line)?(?:no\.|#)?")
_AREA_CODE = re.compile(r"^\(?(0[0-9]{1,2})\)")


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
    return bool(re.fullmatch(_PERSON, name)) and name[-1] not in "시군구"


def is_affiliation(person: str, text: str) -> bool:
    """Whether the text is an office, a party or a constituency, and the name one that could belong to it."""
    # Places look like people, and their brackets are a part of their names: 양재(서초구청), 신사동(서울 강남구).
    office = len(person) > 2 and _OFFICE.fullmatch(text)
    district = len(person) > 2 and person[-1] not in "읍면동리선역로" and _DISTRICT.fullmatch(text)
    return is_person(person) and bool(office or district or _PARTY.fullmatch(text))


def matches_name(expected: Name, text: str) -> bool:
    return any(_same_name(name, text) for name in (expected.value, *expected.aliases))


def stems(expected: Name) -> list[str]:
    """The key of any text that states the name holds one of these."""
    return [company(name)[0] for name in (expected.value, *expected.aliases)]


def _same_name(expected: str, text: str) -> bool:
    (name, form), (written, written_form) = company(expected), company(text)
    # A space sets a title off, so that `한빛 대표` is a person and `한빛대표` is another name.
    if " " in (bare := text.strip(MARKS)) and bare != expected and (titled := _TITLED.fullmatch(bare)):
        return titled[1] == name
    if name[:1].isdigit() and name.isascii():
        written = _ROUTE.sub("", written)
    if written == name:
        return not form or not written_form or form == written_form
    # 김정임 is not 김정 with an ending.
    return len(name) > 2 and written in (f"{name}임", *((f"{name}씨", f"{name}님") if is_person(name) else ()))


def matches_code(expected: Code, text: str) -> bool:
    code, written = key(expected.value), key(text)
    if _AREA_CODE.sub(r"\1-", written) == code or written in (code, f"제{code}호", f"{code}호", f"{code}번"):
        return True
    if code in (re.sub(f"^{english.NUMBERED}", "", written), _ROUTE.sub("", written)):
        return True
    # Long numbers are written with and without hyphens. A short one with a hyphen is a range or another code.
    return len(code) >= 8 and (written == code.replace("-", "") or written.replace("-", "") == code)
