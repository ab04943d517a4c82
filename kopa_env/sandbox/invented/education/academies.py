"""Invented private academies and tutoring rooms, as NEIS lists them."""

import random
from collections.abc import Iterator

from kopa_env.sandbox.invented.common.people import phone
from kopa_env.sandbox.invented.common.regions import PROVINCES, District, address, districts_of
from kopa_env.sandbox.invented.education.draws import date_in, skewed
from kopa_env.sandbox.invented.education.offices import OFFICE_CODES, office, postcodes
from kopa_env.sandbox.invented.education.schools import STEMS
from kopa_env.sandbox.invented.education.words import ACADEMIES
from kopa_env.support.seeding import stream


def academies(seed: int) -> Iterator[dict[str, object]]:
    rng = stream(seed, "academies")
    stems = tuple(STEMS)
    numbers = iter(rng.sample(range(3_000_000_000, 3_000_900_000), 12_000))
    for province in PROVINCES:
        districts = districts_of(province.short)
        weights = [(1 if district.name.endswith("군") else 6) * skewed(rng, 3, 100) for district in districts]
        count = int(150 * province.weight * rng.uniform(0.9, 1.1))
        places = rng.choices(districts, weights, k=count)
        kinds = rng.choices(ACADEMIES, [kind[-1] for kind in ACADEMIES], k=count)
        zips = rng.choices(postcodes(province), k=count)
        for stem, district, kind, postcode in zip(
            sorted(rng.choices(stems, k=count)), places, kinds, zips, strict=True
        ):
            realm, track, course, subjects, _ = kind
            yield _academy(rng, district, stem, rng.choice(subjects)) | {
                "ATPT_OFCDC_SC_CODE": OFFICE_CODES[province.short],
                "ATPT_OFCDC_SC_NM": office(province),
                "ACA_ASNUM": next(numbers),
                "REALM_SC_NM": realm,
                "LE_ORD_NM": track,
                "LE_CRSE_NM": course,
                "FA_RDNZC": f"{postcode:05}",
            }


def _academy(rng: random.Random, district: District, stem: str, subject: str) -> dict[str, object]:
    reading = subject == "열람"
    tutor = not reading and rng.random() < 0.33
    seats = skewed(rng, 4, 10, 1) if tutor else skewed(rng, 15, 900)
    opened = date_in(rng, 2025 - skewed(rng, 0, 36, 2))
    resting = opened < "2025" and rng.random() < 0.03
    discloses = rng.random() < 0.8
    levels = [f"{level}{subject}" for level in ("초급", "중급", "고급")[: 1 + int(rng.random() * 3)]]
    fee = skewed(rng, 70, 600, 2)
    fees = (f"{level}:{(fee + step * (fee // 6)) * 1000}" for step, level in enumerate(levels))
    return {
        "ADMST_ZONE_NM": district.name,
        "ACA_INSTI_SC_NM": "교습소" if tutor else "학원",
        "ACA_NM": f"{stem}독서실" if reading else f"{stem}{subject}{'교습소' if tutor else '학원'}",
        "ESTBL_YMD": opened,
        "REG_YMD": opened,
        "REG_STTUS_NM": "휴원" if resting else "개원",
        "CAA_BEGIN_YMD": date_in(rng, 2025) if resting else "",
        "CAA_END_YMD": f"2026{rng.randint(4, 12):02}28" if resting else "",
        "TOFOR_SMTOT": int(seats * (1 + 5 * rng.random())),
        "DTM_RCPTN_ABLTY_NMPR_SMTOT": seats,
        "LE_CRSE_LIST_NM": ", ".join(levels),
        "PSNBY_THCC_CNTNT": ", ".join(fees) if discloses else "",
        "THCC_OTHBC_YN": "Y" if discloses else "N",
        "BRHS_ACA_YN": "Y" if subject == "재수" and not tutor and rng.random() < 0.4 else "N",
        "FA_RDNMA": address(rng, district),
        "FA_RDNDA": f", {1 + int(rng.random() * 7)}층 ({rng.choice(district.towns)[1]})",
        "FA_TELNO": phone(rng, district.province.area_code) if rng.random() < 0.7 else "",
        "LOAD_DTM": "20260315",
    }
