"""DART's financial statements and indicators, as views on one stored row per set of books."""

import json
from collections.abc import Iterator

from kopa_env.backends.sqlite.tables import Table, View
from kopa_env.sandbox.invented.common.dates import dotted
from kopa_env.sandbox.invented.finance.books import Book, accounts
from kopa_env.sandbox.invented.finance.dart_filings import Report

_STATEMENTS = {"BS": "재무상태표", "IS": "손익계산서", "CF": "현금흐름표"}
_LINES = {
    "BS": (
        ("current_assets", "유동자산", "ifrs-full_CurrentAssets"),
        ("cash", "현금및현금성자산", "ifrs-full_CashAndCashEquivalents"),
        ("receivables", "매출채권", "dart_ShortTermTradeReceivable"),
        ("inventories", "재고자산", "ifrs-full_Inventories"),
        ("fixed_assets", "비유동자산", "ifrs-full_NoncurrentAssets"),
        ("plant", "유형자산", "ifrs-full_PropertyPlantAndEquipment"),
        ("intangibles", "무형자산", "ifrs-full_IntangibleAssetsOtherThanGoodwill"),
        ("other_assets", "기타비유동자산", "ifrs-full_OtherNoncurrentAssets"),
        ("assets", "자산총계", "ifrs-full_Assets"),
        ("current_liabilities", "유동부채", "ifrs-full_CurrentLiabilities"),
        ("payables", "매입채무", "ifrs-full_TradeAndOtherCurrentPayables"),
        ("short_loans", "단기차입금", "-표준계정코드 미사용-"),
        ("fixed_liabilities", "비유동부채", "ifrs-full_NoncurrentLiabilities"),
        ("bonds", "사채", "ifrs-full_BondsIssued"),
        ("long_loans", "장기차입금", "dart_LongTermBorrowingsGross"),
        ("liabilities", "부채총계", "ifrs-full_Liabilities"),
        ("capital", "자본금", "ifrs-full_IssuedCapital"),
        ("surplus", "자본잉여금", "dart_CapitalSurplus"),
        ("retained", "이익잉여금", "ifrs-full_RetainedEarnings"),
        ("equity", "자본총계", "ifrs-full_Equity"),
        ("assets", "자본과부채총계", "ifrs-full_EquityAndLiabilities"),
    ),
    "IS": (
        ("revenue", "매출액", "ifrs-full_Revenue"),
        ("cost", "매출원가", "ifrs-full_CostOfSales"),
        ("gross_profit", "매출총이익", "ifrs-full_GrossProfit"),
        ("overheads", "판매비와관리비", "dart_TotalSellingGeneralAdministrativeExpenses"),
        ("operating_profit", "영업이익", "dart_OperatingIncomeLoss"),
        ("finance_income", "금융수익", "ifrs-full_FinanceIncome"),
        ("finance_cost", "금융원가", "ifrs-full_FinanceCosts"),
        ("pretax_profit", "법인세차감전 순이익", "ifrs-full_ProfitLossBeforeTax"),
        ("tax", "법인세비용", "ifrs-full_IncomeTaxExpenseContinuingOperations"),
        ("profit", "당기순이익", "ifrs-full_ProfitLoss"),
    ),
    "CF": (
        ("operating_flow", "영업활동현금흐름", "ifrs-full_CashFlowsFromUsedInOperatingActivities"),
        ("profit", "당기순이익", "ifrs-full_ProfitLoss"),
        ("investing_flow", "투자활동현금흐름", "ifrs-full_CashFlowsFromUsedInInvestingActivities"),
        ("financing_flow", "재무활동현금흐름", "ifrs-full_CashFlowsFromUsedInFinancingActivities"),
        ("dividends_paid", "배당금의 지급", "ifrs-full_DividendsPaidClassifiedAsFinancingActivities"),
        ("cash_change", "현금및현금성자산의순증감", "ifrs-full_IncreaseDecreaseInCashAndCashEquivalents"),
        ("opening_cash", "기초현금및현금성자산", "dart_CashAndCashEquivalentsAtBeginningOfPeriodCf"),
        ("cash", "기말현금및현금성자산", "dart_CashAndCashEquivalentsAtEndOfPeriodCf"),
    ),
}
_KEY_ACCOUNTS = (
    *("유동자산", "비유동자산", "자산총계", "유동부채", "비유동부채", "부채총계", "자본금", "이익잉여금", "자본총계"),
    *("매출액", "영업이익", "법인세차감전 순이익", "당기순이익"),
)
_CLASSES = {"M21": "수익성지표", "M22": "안정성지표", "M23": "성장성지표", "M24": "활동성지표"}
_INDICATORS = (
    # The divisor is this period's figure, its mean with the last year end's, or (for growth) the earlier figure.
    ("M211100", "세전계속사업이익률", "pretax_profit", "revenue", "now"),
    ("M211200", "순이익률", "profit", "revenue", "now"),
    ("M211300", "매출총이익률", "gross_profit", "revenue", "now"),
    ("M211550", "ROE", "profit", "equity", "mean"),
    ("M211800", "판관비율", "overheads", "revenue", "now"),
    ("M212000", "총자산영업이익률", "operating_profit", "assets", "mean"),
    ("M212600", "납입자본이익률", "profit", "capital", "mean"),
    ("M221000", "자기자본비율", "equity", "assets", "now"),
    ("M221100", "부채비율", "liabilities", "equity", "now"),
    ("M221200", "유동비율", "current_assets", "current_liabilities", "now"),
    ("M231000", "매출액증가율(YoY)", "revenue", "revenue", "growth"),
    ("M231400", "영업이익증가율(YoY)", "operating_profit", "operating_profit", "growth"),
    ("M231800", "순이익증가율(YoY)", "profit", "profit", "growth"),
    ("M241000", "총자산회전율", "revenue", "assets", "mean"),
)
_POINTERS = ("now", "before", "year_ago", "year_ago_before", "year_end", "two_year_ends")


def tables(seed: int, reports: list[Report]) -> Iterator[Table | View]:
    yield from _stored(seed, reports)
    lines = [
        (statement, _STATEMENTS[statement], name, account, _path(field), statement != "CF" and name in _KEY_ACCOUNTS)
        for statement, group in _LINES.items()
        for field, name, account in group
    ]
    yield Table("lines", lines, ("sj_div", "sj_nm", "account_nm", "account_id", "path", "is_key"))
    indicators = [
        (f"{code[:3]}0000", _CLASSES[code[:3]], code, name, _path(top), _path(bottom), rule)
        for code, name, top, bottom, rule in _INDICATORS
    ]
    yield Table("indicators", indicators, ("idx_cl_code", "idx_cl_nm", "idx_code", "idx_nm", "top", "bottom", "rule"))
    yield View("get_full_statements", _full_statements())
    for name in ("get_key_accounts", "compare_key_accounts"):
        yield View(name, _key_accounts())
    for name in ("get_financial_indicators", "compare_financial_indicators"):
        yield View(name, _indicators())


def _stored(seed: int, reports: list[Report]) -> Iterator[Table]:
    """`statements` has a row per report and basis, which points at the rows of `books` that it shows."""
    places: dict[Book, int] = {}
    statements = []
    for report in reports:
        year, quarter, company = report.year, report.quarter, report.listing.company
        previous = quarter - 1 if quarter < 4 else 0  # An annual report shows the year, and the others three months.
        periods = (year, quarter), (year, previous), (year - 1, quarter), (year - 1, previous), (year - 1, 4)
        for rank, (basis, books) in enumerate(accounts(seed, report.listing).books.items()):
            shown = [books.get(period) for period in (*periods, (year - 2, 4 if quarter == 4 else 0))]
            pointers = [places.setdefault(book, len(places) + 1) if book else 0 for book in shown]
            heading = report.receipt, company.code, company.ticker, year, report.code, basis
            statements.append((*heading, rank, report.term, dotted(report.end)[4:], *pointers))
    yield Table("books", [(json.dumps(book, separators=(",", ":")),) for book in places], ("figures",))
    columns = ("rcept_no", "corp_code", "stock_code", "bsns_year", "reprt_code", "fs_div", "rank", "term", "closing")
    yield Table("statements", statements, (*columns, *_POINTERS), indexes=("corp_code",))


def _path(field: str) -> str:
    return f"$[{Book._fields.index(field)}]"


def _figure(pointer: str, path: str = "path") -> str:
    return f"coalesce((SELECT json_extract(figures, l.{path}) FROM books WHERE books._row = s.{pointer}), 0)"


def _only(condition: str, value: str) -> str:
    return f"CASE WHEN {condition} THEN {value} ELSE '' END"


_ANNUAL = "reprt_code = '11011'"
_INTERIM_INCOME = f"NOT {_ANNUAL} AND sj_div = 'IS'"
_PART = "CASE reprt_code WHEN '11013' THEN ' 1분기' WHEN '11012' THEN ' 반기' WHEN '11014' THEN ' 3분기' ELSE '' END"
_THIS_TERM = f"{_figure('now')} - CASE sj_div WHEN 'IS' THEN {_figure('before')} ELSE 0 END"
_YEAR_AGO = f"{_figure('year_ago')} - CASE sj_div WHEN 'IS' THEN {_figure('year_ago_before')} ELSE 0 END"


def _shared_columns(form: str) -> str:
    return f"""s._row * 100 + l._row AS _row, rcept_no, corp_code, stock_code, bsns_year, reprt_code, fs_div,
        sj_div, sj_nm, account_nm, CAST(l._row AS TEXT) AS ord, 'KRW' AS currency,
        '제 ' || term || ' 기' || {_PART} AS thstrm_nm, printf('{form}', {_THIS_TERM}) AS thstrm_amount,
        {_only(_INTERIM_INCOME, f"printf('{form}', {_figure('now')})")} AS thstrm_add_amount,
        {_only(_INTERIM_INCOME, f"printf('{form}', {_figure('year_ago')})")} AS frmtrm_add_amount,
        {_only(_ANNUAL, "'제 ' || (term - 2) || ' 기'")} AS bfefrmtrm_nm,
        {_only(_ANNUAL, f"printf('{form}', {_figure('two_year_ends')})")} AS bfefrmtrm_amount"""


def _full_statements() -> str:
    by_year, last_term = f"({_ANNUAL} OR sj_div = 'BS')", "'제 ' || (term - 1) || ' 기'"
    return f"""SELECT {_shared_columns("%d")}, account_id, '-' AS account_detail,
        {_only(by_year, last_term)} AS frmtrm_nm,
        {_only(by_year, f"printf('%d', {_figure('year_end')})")} AS frmtrm_amount,
        {_only(f"NOT {by_year}", f"{last_term} || {_PART}")} AS frmtrm_q_nm,
        {_only(f"NOT {by_year}", f"printf('%d', {_YEAR_AGO})")} AS frmtrm_q_amount
    FROM statements s CROSS JOIN lines l"""


def _key_accounts() -> str:
    def dates(back: int) -> str:
        year, day = f"(bsns_year - {back})", "'.12.31'" if back else "closing"
        period = f"{year} || '.01.01 ~ ' || {year} || closing"
        return f"CASE sj_div WHEN 'BS' THEN {year} || {day} || ' 현재' ELSE {period} END"

    return f"""SELECT {_shared_columns("%,d")},
        CASE fs_div WHEN 'CFS' THEN '연결재무제표' ELSE '재무제표' END AS fs_nm,
        '제 ' || (term - 1) || ' 기' || {_only("sj_div = 'IS'", _PART)} AS frmtrm_nm,
        printf('%,d', CASE sj_div WHEN 'BS' THEN {_figure("year_end")} ELSE {_YEAR_AGO} END) AS frmtrm_amount,
        {dates(0)} AS thstrm_dt, {dates(1)} AS frmtrm_dt, {_only(_ANNUAL, dates(2))} AS bfefrmtrm_dt
    FROM statements s CROSS JOIN lines l WHERE is_key = '1'"""


def _indicators() -> str:
    top, now, earlier = _figure("now", "top"), _figure("now", "bottom"), _figure("year_ago", "bottom")
    # Whole thousandths, because SQLite's rounding of a float differs between its versions.
    thousandths = f"""CAST(0.5 + 1e9 + 1e5 * CASE rule
        WHEN 'now' THEN 1.0 * {top} / {now}
        WHEN 'mean' THEN 2.0 * {top} / ({now} + {_figure("year_end", "bottom")})
        ELSE 1.0 * {top} / {earlier} - 1 END AS INTEGER) - 1000000000"""
    defined = f"rule != 'growth' OR min({top}, {earlier}) > 0"
    return f"""SELECT s._row * 100 + l._row AS _row, corp_code, stock_code, bsns_year, reprt_code,
        bsns_year || replace(closing, '.', '-') AS stlm_dt, idx_cl_code, idx_cl_nm, idx_code, idx_nm,
        {_only(defined, f"printf('%.3f', ({thousandths}) / 1000.0)")} AS idx_val
    FROM statements s CROSS JOIN indicators l WHERE rank = '0'"""
