"""OpenDART: the register of companies, their filings, and what the filings say."""

from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import compact
from kopa_env.sandbox.invented.finance import dart_capital, dart_events, dart_sections, dart_staff, dart_statements
from kopa_env.sandbox.invented.finance.companies import all_companies
from kopa_env.sandbox.invented.finance.dart_filings import Register, file_notices, file_reports
from kopa_env.sandbox.invented.finance.days import working_day
from kopa_env.support.seeding import stream


def tables(seed: int) -> Iterator[Table | View]:
    yield Table("get_company", _profiles(seed))
    yield View(
        "find_company",
        "SELECT _row, corp_code, stock_name AS corp_name, corp_name_eng AS corp_eng_name, stock_code, modify_date"
        " FROM get_company",
    )
    register = Register(seed)
    reports = file_reports(seed, register)
    yield from dart_statements.tables(seed, reports)
    yield from dart_sections.tables(seed, reports, dart_staff.SECTIONS | dart_capital.SECTIONS)
    yield from dart_events.tables(seed, register)
    file_notices(seed, register)
    yield from register.tables()


def _profiles(seed: int) -> Iterator[dict[str, str]]:
    rng = stream(seed, "get_company")
    for company in all_companies(seed):
        listed = company.market != "E"
        yield {
            "corp_code": company.code,
            "corp_name": company.legal_name,
            "corp_name_eng": company.english,
            "stock_name": company.name,
            "stock_code": company.ticker,
            "ceo_nm": company.chief,
            "corp_cls": company.market,
            # No registry office or tax office has a number that starts with 00.
            "jurir_no": f"00{rng.randrange(10**11):011}",
            "bizr_no": f"00{rng.randrange(10)}81{rng.randrange(10**5):05}",
            "adres": company.address,
            "hm_url": company.site if listed or company.industry.index == "금융" or rng.random() < 0.4 else "",
            "ir_url": f"{company.site}/ir" if listed and rng.random() < 0.3 else "",
            "phn_no": company.phone,
            "fax_no": f"{company.phone[:-4]}{rng.randrange(10_000):04}",
            "induty_code": company.industry.code,
            "est_dt": compact(company.founded),
            "acc_mt": "12",
            "modify_date": compact(working_day(rng)),
        }
