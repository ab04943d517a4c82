"""Glosses: the English that a reply may give for a Korean name, as in `국민은행 (Kookmin Bank)`.

A romanised word is checked against the name's sound, so `한서윤 (Song Hae-su)` names a second person and fails. A
translation cannot be checked. It only has to look like one title, and it never earns the reward.
"""

import re
from functools import lru_cache

from kopa_rewards import english
from kopa_rewards.answers import Name
from kopa_rewards.names import company, is_person

# The usual spellings of each part of a syllable, in Unicode's order. They cover Lee, Park and Choi, and sound changes.
_SOUNDS = (
    "[gk] kk|gg|k [nlr] [dt] tt|dd|t [rln]? m [bp] pp|bb|p sh? ss?h? [lr]?h? j|ch jj|j|t?ch ch k t p h?",
    "a[hr]? ae|ai|e ya yae eo|u|o e yeo|yo?u|yo y?e oh? wa wae oe|oi|we yo w?oo|w?u|ou w[ou]|weo we wi|ui|wee "
    "yu|yoo|you eu|u|oo ui|ee|i|eui y?i|ee|y",
    " [kg]|ng kk?|g k [nl] n n [td] l|r [klg] m [lp] l l [lp] l m [pbm] p [tsn] t|ss ng [tj] t|ch k t p h?t?",
)
_INITIALS, _VOWELS, _FINALS = (sounds.split(" ") for sounds in _SOUNDS)

_SYLLABLE = (
    "(?:ch|sh|kk|tt|pp|ss|jj|[gkndtrmbpsjh]|(?<=l)l)?(?:[wy]?(?:ae|eo|eu|oo|oe|ui|[aeiou])|hee|(?<=b)it)(?:ng|[knlmp])?"
)
_ROMANISED = re.compile(f"(?:{_SYLLABLE}){{1,8}}|lee|lim|park|[nr]?oh|ahn")
_ENGLISH = re.compile(
    r"(?:[^aeouy]e|[aiu]re|ing|ian|[nrt]al|ain|ual|el)$|ti|di|i[aeou]|ea|oa|ee[^$]|"
    "^(?:korean?|japan|china|human|data|museum|menu|open|urban|book|room|item|auto|oil|shop|ship|pool|tool|soup|"
    "women|men|origin|golden|minimum|agenda|pupil|non)$"
)
_JOINING = "of|on|and|for|the|in|to|with|at|&"
_TITLE = re.compile(rf"(?:the )?[A-Z][\w'’.-]*(?: (?:[A-Z0-9][\w'’.-]*|{_JOINING}))*", re.ASCII)
_NO_GLOSS = re.compile(
    rf"\b(?:{english.OR}|{english.DOUBT}|no|none|other|more|approx|excluded|except|runner|tied?|first|second|third|last)\b",
    re.I,
)


def _sound(letter: str) -> str:
    if not "가" <= letter <= "힣":
        return re.escape(letter.lower())
    initial, rest = divmod(ord(letter) - ord("가"), 21 * 28)
    return f"(?:{_INITIALS[initial]})(?:{_VOWELS[rest // 28]})(?:{_FINALS[rest % 28]})"


@lru_cache(maxsize=4096)
def _spelt_from(word: str, name: str) -> int | None:
    """Where the first run of the name's syllables starts that a word spells."""
    word = re.sub("[-'’. ]", "", word.lower())
    runs: set[tuple[int, int]] = set()
    for at, letter in enumerate(name):
        sound = re.compile(_sound(letter))
        runs = {
            (first, end)
            for first, start in runs | {(at, 0)}
            for end in range(start + 1, min(start + 8, len(word)) + 1)
            if sound.fullmatch(word, start, end)
        }
        if whole := [first for first, end in runs if end == len(word)]:
            return min(whole)
    return None


def _is_romanised(word: str) -> bool:
    first, *rest = word.lower().split("-")
    if len(word) > 24 or not _ROMANISED.fullmatch(first):
        return False
    return first == "lee" or not _ENGLISH.search(first) or any(map(_ROMANISED.fullmatch, rest))


def _is_name_and_noun(words: list[str], name: str) -> bool:
    """`Gangnam district`: the name's sound comes first, so what follows need not look like a title."""
    if not 1 < len(words) < 4 or is_person(name) or not all(map(english.is_plain, words)):
        return False
    return len(words[0]) > 3 and _spelt_from(words[0], name) == 0


def is_gloss(expected: Name, text: str, *, sounded: bool = False) -> bool:
    """Whether the text is English for the name and for no other. With `sounded`, a translation is not enough."""
    if not text.isascii() or not re.search("[a-z]", text) or not re.search("[가-힣]", expected.value):
        return False
    name = company(expected.value)[0]
    if len(text) > 3 and _spelt_from(text, name) == 0:
        return True
    words = [word for word in text.split(" ") if not re.fullmatch(_JOINING, word, re.I)]
    titled = _TITLE.fullmatch(text) or _is_name_and_noun(words, name)
    if not words or not titled or _NO_GLOSS.search(text) or len(set(words)) < len(words):
        return False
    # A letter or a figure tells one product from another: `정기예금 (Type B)`.
    if any(mark.lower() not in name for mark in re.findall(r"[0-9]+|\b[A-Z]\b", text)):
        return False
    starts = [_spelt_from(word, name) for word in words]
    # Some English words look romanised, so in a long translation only the first is taken for a name.
    checked = words if 0 in starts or len(words) < 4 else words[:1]
    if any(
        _is_romanised(word) and (start is None or 0 not in starts) for word, start in zip(checked, starts, strict=False)
    ):
        return False
    if 0 in starts:
        return " and " not in text.lower() or len(words) > 3
    rival = re.search(
        rf"\b(?:or|and) {re.escape(text)}|{re.escape(text)},? (?:or|and)\b", expected.wording.question, re.I
    )
    return not (sounded or rival or (is_person(name) and len(name) == 3))
