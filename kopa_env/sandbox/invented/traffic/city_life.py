"""Seoul's smaller registers: libraries, good-price shops, pharmacies, crowded places and the portal's own datasets."""

import itertools
import random
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table
from kopa_env.sandbox.invented.common.people import phone
from kopa_env.sandbox.invented.common.regions import address
from kopa_env.sandbox.invented.traffic import words
from kopa_env.sandbox.invented.traffic.boroughs import BOROUGHS, Borough, scatter
from kopa_env.sandbox.invented.traffic.draws import NOW, codes, heavy, past
from kopa_env.sandbox.invented.traffic.seoul_map import BUSY_PLACES
from kopa_env.support.seeding import stream

Row = dict[str, object]


def tables(seed: int) -> Iterator[Table]:
    yield Table("search_seoul_libraries", _libraries(seed))
    yield from _shops(seed)
    yield Table("search_seoul_pharmacies", _pharmacies(seed))
    yield Table("get_seoul_crowding", _crowds(seed))
    yield Table("list_seoul_datasets", _datasets(seed), ("INF_ID", "INF_NM", "CATE_NM", "MNG_ORGAN_NAME"))


def _stems(rng: random.Random) -> list[str]:
    """Few enough that some names occur twice in the city."""
    return [*words.NATIVE, *words.places(rng, 1200)]


def _street(rng: random.Random, borough: Borough) -> str:
    return f"{address(rng, borough.district)} ({borough.town(rng)})"


def _libraries(seed: int) -> Iterator[Row]:
    rng = stream(seed, "search_seoul_libraries")
    boroughs, stems = sorted(scatter(rng, 1400), key=lambda borough: borough.name), _stems(rng)
    borough_codes = codes(rng, len(BOROUGHS), 1, 26, 4)
    for number, borough in zip(codes(rng, len(boroughs), 1, 3000), boroughs, strict=True):
        latitude, longitude = borough.spot(rng)
        kind = rng.choices(("작은도서관", "도서관", "어린이도서관", "마을문고", "정보도서관"), (6, 2, 1, 2, 1))[0]
        yield {
            "LBRRY_SEQ_NO": number,
            "LBRRY_NAME": rng.choice(stems) + kind,
            "GU_CODE": borough_codes[borough.number],
            "CODE_VALUE": borough.name,
            "ADRES": address(rng, borough.district),
            "FDRM_CLOSE_DATE": rng.choices(words.CLOSING_DAYS, (4, 2, 6, 3, 1, 1))[0],
            "TEL_NO": phone(rng),
            "XCNTS": latitude,
            "YDNTS": longitude,
        }


def _shops(seed: int) -> Iterator[Table]:
    rng = stream(seed, "good-price shops")
    boroughs, stems = scatter(rng, 2050), _stems(rng)
    trades = rng.choices(words.TRADES, [trade[2] for trade in words.TRADES], k=len(boroughs))
    shops, items = [], []
    for number, borough, trade in zip(codes(rng, len(boroughs), 1, 11_000, 8), boroughs, trades, strict=True):
        code, name, _, endings, goods = trade
        shop: Row = {
            "SH_ID": number,
            "SH_NAME": rng.choice(stems) + rng.choice(endings),
            "INDUTY_CODE_SE": code,
            "INDUTY_CODE_SE_NAME": name,
            "SH_ADDR": _street(rng, borough),
            "SH_PHONE": phone(rng),
            "SH_RCMN": int(heavy(rng, 4, 900)) - 4,
        }
        notes = {
            "SH_INFO": f"영업시간 {rng.randint(7, 11):02}:00~{rng.randint(18, 23)}:00",
            "SH_WAY": f"{rng.choice(words.NATIVE)}{rng.choice(words.LANDMARKS)} {rng.choice(words.FRONTS)}",
            "SH_PRIDE": rng.choice(words.SHOP_PRIDES),
            "BASE_YM": f"{past(rng, 500):%y-%m}",
        }
        shops.append(shop | notes)
        for item, price in rng.sample(goods, rng.randint(1, min(4, len(goods)))):
            items.append(shop | {"IM_NAME": item, "IM_PRICE": round(price * rng.uniform(0.65, 1.3) / 100) * 100})
    yield Table("list_seoul_good_price_shops", shops)
    yield Table("list_seoul_good_price_items", items)


def _pharmacies(seed: int) -> Iterator[Row]:
    rng, week = stream(seed, "search_seoul_pharmacies"), stream(seed, "pharmacy weeks")
    stems = _stems(rng)
    for borough in scatter(rng, 2600):
        closes = int(heavy(rng, 36, 49))
        row: Row = {
            "DUTYNAME": f"{rng.choice(stems)}약국",
            "DUTYADDR": _street(rng, borough),
            "DUTYTEL1": phone(rng),
            "DUTYTIME1S": rng.choice(("0800", "0830", "0900", "0900", "0930", "1000")),
            "DUTYTIME1C": f"{closes // 2}{closes % 2 * 3}0",
        }
        for day, chance in enumerate((1, 1, 1, 1, 0.85, 0.2, 0.15), 2):  # Tuesday to Sunday, then holidays
            ends = row["DUTYTIME1C"] if day < 6 else week.choice(("1300", "1500", "1700", row["DUTYTIME1C"]))
            hours = (row["DUTYTIME1S"], ends) if week.random() < chance else ("", "")
            row[f"DUTYTIME{day}S"], row[f"DUTYTIME{day}C"] = hours
        yield row


def _crowds(seed: int) -> Iterator[Row]:
    rng = stream(seed, "get_seoul_crowding")
    places = [place.strip() for place in BUSY_PLACES.split(",")]
    for place, number in zip(places, codes(rng, len(places), 1, 130, 3), strict=True):
        least = round(heavy(rng, 8, 180)) * 500
        men, residents = rng.randrange(400, 580), rng.randrange(50, 600)
        ages = [int(usual * rng.uniform(50, 150)) for usual in (2, 7, 24, 22, 17, 14, 9, 5)]
        # Rounding the running total, not each share, makes them add up to 100.
        bounds = [0, *(1000 * total // sum(ages) for total in itertools.accumulate(ages))]
        permille = {f"PPLTN_RATE_{10 * i}": high - low for i, (low, high) in enumerate(itertools.pairwise(bounds))} | {
            "MALE_PPLTN_RATE": men,
            "FEMALE_PPLTN_RATE": 1000 - men,
            "RESNT_PPLTN_RATE": residents,
            "NON_RESNT_PPLTN_RATE": 1000 - residents,
        }
        yield {
            "AREA_NM": place,
            "AREA_CD": f"POI{number}",
            "AREA_CONGEST_LVL": rng.choice(("여유", "보통", "약간 붐빔", "붐빔")),
            "AREA_PPLTN_MIN": least,
            "AREA_PPLTN_MAX": least + (500 if least < 10_000 else 2000),
            "PPLTN_TIME": f"{NOW:%Y-%m-%d %H}:00",
            **{name: f"{share / 10:.1f}" for name, share in permille.items()},
        }


def _datasets(seed: int) -> Iterator[tuple[str, ...]]:
    rng = stream(seed, "list_seoul_datasets")
    subjects = list(itertools.product(words.DATASET_TOPICS, words.DATASET_KINDS))
    sets = [(b.name, *subject) for b in BOROUGHS for subject in rng.sample(subjects, round(heavy(rng, 25, 96)))]
    for number, (borough, topic, kind) in sorted(zip(codes(rng, len(sets), 10_000, 23_000), sets, strict=True)):
        yield f"OA-{number}", f"서울시 {borough} {topic} {kind}", "통계" if kind == "통계" else "공공데이터", borough
