"""The English words that may stand beside a value, and those that would change it.

A word must be known: the question's own, or one of `_VOCABULARY`. Since a question may say "not" or "at least" too,
`CHANGING` takes such words out again. Only a counter after a number may be a noun that is in neither.
"""

import re
from functools import lru_cache

from kopa_rewards.answers import Date, Name, Number, Scalar, Text, Time, Wording
from kopa_rewards.dates import MONTH, PART_OF_DAY, WEEKDAY
from kopa_rewards.numerals import NUMBER_WORD
from kopa_rewards.units import conversion, is_counter, is_measure, read_unit

WORD = re.compile("[A-Za-z]+(?:['’-][A-Za-z]+)*")

OR = "or|vs|versus|otherwise|alternatively"
DOUBT = (
    "not|cannot|[a-z]+n['’]t|maybe|perhaps|possibl[ey]|probabl[ey]|presumably|likely|unlikely|might|could|guess(?:es)?|"
    "unsure|uncertain|unknown|unverified|unconfirmed|tentative|either|actually|wrong|incorrect|false|estimates?|"
    "estimated|assum(?:ed?|ing)|example|placeholder|etc|others|rough|ignored?|disregard"
)
LOSS = "loss|deficit|decrease|decline|drop|fall|reduction"
GAIN = "gain|profit|surplus|increase|rise|growth"
LESS = "down|lower|less|fewer|decreased|declined|dropped|fell"
MORE = "up|higher|more|increased|rose|grew"
ABOUT = "about|approximately|approx|roughly|around"
SUPERLATIVE = "max(?:imum)?|min(?:imum)?|most|least|fewest|(?:high|low|larg|small|long|short|lat|earli|cheap)est"
CHANGING = (
    f"{OR}|{DOUBT}|{LOSS}|{LESS}|up|higher|more|{ABOUT}|{SUPERLATIVE}|{NUMBER_WORD}|"
    "no|non|none|nothing|nor|never|neither|without|except|exclud[a-z]+|other|another|else|instead|rather|but|unless|if|"
    "than|over|under|above|below|beyond|within|between|exceed[a-z]*|greater|larger|smaller|upper|limit|cap|ceiling|"
    "plus|minus|negative|losses|short|off|out|"
    "nearly|almost|near|circa|some|several|few|many|much|so|odd|ish|top|bound|(?:up|down|on|back|for)ward|thereabouts|"
    "before|after|earlier|later|prior|previous|next|following|last|until|till|since|ago|eve|lunar|utc|gmt|"
    "half|halves|quarter|dozen|double|triple|lakh|crore|teen|decade|centuries|reversed?"
)
_CHANGING = re.compile(f"(?:{CHANGING})s?", re.I)
_ONLY_BEFORE_A_NOUN = ("to", "from", "by", "and")
PLURAL = rf"(?!(?:{CHANGING}|doe|ye|alway|sometime|mil|won|yen|percent)s?\b)[a-z]{{2,}}[^\Wsui0-9]s\b"
"""By its form, a noun that counts things."""
_COUNTER = re.compile(f"{PLURAL}|[A-Z]{{2,}}s|children|men|women|staff|personnel|crew|fish|cattle|aircraft|menus|taxis")

NUMBERED = r"(?i:(?:(?:act|law|bill|treaty|decree|case|train) ?)?no\.|#)"
TITLE = r"Rep\.|Representative|Lawmaker|Assembly(?: ?member|man|woman)|Mayor|Chair(?:man|woman)?|CEO|Mrs?\.|Ms\.|Dr\."
ROLE = (
    "(?:name|title|list|ranking|order|member|lawmaker|representative|sponsor|chair|officer|director|shareholder|"
    "winner|person|committee|party|ministry|company|bank|school|district|city|region|station|route|product|act|law)s?"
)
_SPARE = "the a an of in on at for number count total name date value"
SPARE = frozenset(_SPARE.split())
"""A label means the same with these words and without them."""
_VOCABULARY = (
    f"{_SPARE} {' '.join(_ONLY_BEFORE_A_NOUN)} as per with is are was were has have had there it its that "
    "this these those which who all both each sum amount figure result average mean difference rate ratio percentage "
    "price fee fare cost length area duration period time day month year annual daily monthly code phone contact "
    "based basis data record according including included current combined overall distinct registered found matching "
    "consolidated separate closing open closed start end effective departure arrival weekday weekend x "
    "monday tuesday wednesday thursday friday saturday sunday"
)
_CALENDAR = re.compile(f"(?:{MONTH}|{WEEKDAY})s?", re.I)
_CLOCK = re.compile(f"{PART_OF_DAY}|noon|midnight", re.I)


def stem(word: str) -> str:
    """What the singular and the plural have in common."""
    return re.sub("(?<=...)(?:['’]s|ies|[esy])+$", "", word.lower())


_STEMS = frozenset(map(stem, _VOCABULARY.split()))


@lru_cache(maxsize=1024)
def _asked(wording: Wording, proper: bool) -> frozenset[str]:
    words = [word for word in WORD.findall(wording.question) if proper or word.islower()] + WORD.findall(wording.labels)
    return frozenset(stem(part) for word in words for part in (word, *word.split("-")))


@lru_cache(maxsize=4096)
def is_plain(word: str) -> bool:
    """Whether a word holds no number, sign, bound, doubt or negation."""
    return bool(WORD.fullmatch(word)) and not any(map(_CHANGING.fullmatch, word.split("-")))


def is_vocabulary(word: str) -> bool:
    return is_plain(word) and (stem(word) in _STEMS or bool(re.fullmatch(ROLE, word, re.I)))


def is_asked(expected: Scalar | Text, word: str, *, proper: bool = True) -> bool:
    """Whether the question or a label has the word. The question's capitalised words count only with `proper`."""
    return stem(word) in _asked(expected.wording, proper)


def is_known(expected: Scalar | Text, word: str, *, proper: bool = True) -> bool:
    """Whether a word is known, and says nothing of a value of this kind: no weekday of a date, no other unit."""
    if isinstance(expected, Number):
        scale, base = read_unit(expected.unit)
        if base and is_measure(word):
            # `Hours: 90` gives a unit, and `(that year)` does not.
            if (rate := conversion(word, base)) or word.lower() not in ("hour", "day", "week", "month", "year"):
                return rate == scale and is_plain(word)
        elif base == "월" and _CALENDAR.fullmatch(word):
            return False
    elif isinstance(expected, Date | Time) and (_CLOCK if isinstance(expected, Time) else _CALENDAR).fullmatch(word):
        return False
    # The question's proper nouns may be a name's rivals.
    asked = is_asked(expected, word, proper=proper and not isinstance(expected, Name))
    return is_vocabulary(word) or (asked and is_plain(word))


def may_lead(word: str) -> bool:
    """Whether a word may be the last before a value. `by` and `from` would make it a bound."""
    return word.lower() not in _ONLY_BEFORE_A_NOUN


def as_counter(expected: Number, noun: str) -> str | None:
    """The unit that a noun after a number stands for: itself if it is listed, or else the asked counter."""
    base = read_unit(expected.unit)[1]
    if conversion(noun, ""):
        return None if is_measure(noun) else noun
    if base and not is_counter(base):
        return None
    asked = is_plain(noun) and stem(noun) in _plurals(f"{expected.wording.question} {expected.wording.labels} {base}")
    return base if asked or _COUNTER.fullmatch(noun) else None


@lru_cache(maxsize=256)
def _plurals(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in WORD.findall(text) if _COUNTER.fullmatch(word))


def is_general(expected: Number, noun: str) -> bool:
    """Whether a noun could count any field of a record: a listed unit, a label's word, or what "how many" asks for."""
    asked = re.findall(r"[Hh]ow many ((?:[\w-]+ ?){1,3})", expected.wording.question)
    said = WORD.findall(" ".join([expected.wording.labels, *asked]))
    return bool(conversion(noun, "")) or is_vocabulary(noun) or stem(noun) in map(stem, said) or not is_plain(noun)
