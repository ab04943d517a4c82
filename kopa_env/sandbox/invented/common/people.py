"""Invented people and their contact details. A name that a real person also bears is a coincidence."""

import random

_SURNAMES = "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민"
_WEIGHTS = (21, 15, 8, 5, 4, 2.5, 2.1, 2, 2, 1.7, *(1.3,) * 10, *(0.7,) * 20)
_FIRST = "가건경규기나다도동명미민범보상서선성세소수승시아여연영예온용우원유윤은이인재정종주준지진찬채태하한해현혜호효"
_SECOND = "겸결경규균근담람린림미민별빈서석선설솔수슬아안연열오온완우욱운원윤율은을인재제준진찬하헌혁현호환후훈휘희"


def person(rng: random.Random) -> str:
    first = rng.choice(_FIRST)
    return rng.choices(_SURNAMES, _WEIGHTS)[0] + first + rng.choice(_SECOND.replace(first, ""))


def people(rng: random.Random, count: int) -> list[str]:
    """Distinct names. A generator plants its namesakes on purpose."""
    names: dict[str, None] = {}
    while len(names) < count:
        names[person(rng)] = None
    return list(names)


def phone(rng: random.Random, area_code: str = "02") -> str:
    """A number whose exchange starts with 0, so that it rings nobody."""
    return f"{area_code}-0{rng.randrange(100):02}-{rng.randrange(10_000):04}"
