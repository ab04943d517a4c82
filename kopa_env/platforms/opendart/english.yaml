# Model-written, from spec.yaml.
format: 1
title: Financial Supervisory Service OpenDART
tools:
  find_company:
    description: DART corp code by company name or stock code. Several companies may share a name
    params:
      corp_name: {label: Company name, hint: "without ‘(주)’ (Inc.) etc., a part will do"}
      stock_code: {label: Stock code, hint: 6 digits}
  get_company:
    description: Overview of one company, with CEO, corporation class, address, industry code and founding date
    params:
      corp_code: &corp_code {label: Corp code, hint: DART's 8-digit company number}
  search_filings:
    description: Disclosures received in a period, with company, report name, receipt number and receipt date
    params:
      corp_code: {label: Corp code, hint: "DART's 8-digit company number. If absent, the period is at most 3 months"}
      bgn_de: {label: Start date, hint: YYYYMMDD. The end date if absent}
      end_de: {label: End date, hint: YYYYMMDD. Today if absent}
      last_reprt_at: {label: Search final reports only, enum: {Y: exclude pre-correction reports, N: all}}
      pblntf_ty:
        label: Disclosure type
        enum:
          A: periodic
          B: material event report
          C: issuance
          D: shareholding
          E: other
          F: external audit
          G: fund
          H: asset securitisation
          I: exchange
          J: Fair Trade Commission
      pblntf_detail_ty:
        label: Detailed disclosure type
        hint: "A001 business report, A002 half-year report, A003 quarterly report, B001 material event report, D001 large holding, D002 executive and major shareholder holdings, F001 audit report, I001 timely disclosure, I002 fair disclosure and others"
      corp_cls: {label: Corporation class, enum: {Y: KOSPI, K: KOSDAQ, N: KONEX, E: other}}
      sort: {label: Sort key, enum: {date: receipt date, crp: company name, rpt: report name}}
      sort_mth: {label: Sort direction, enum: {asc: ascending, desc: descending}}
  get_key_accounts:
    description: Key accounts, such as assets, liabilities, equity, revenue and operating profit, from one company's periodic report, with both consolidated and separate amounts
    params:
      corp_code: *corp_code
      bsns_year: &business_year {label: Business year, hint: YYYY}
      reprt_code: &report_code
        label: Report code
        enum: {"11011": business report, "11012": half-year report, "11013": Q1 report, "11014": Q3 report}
  compare_key_accounts:
    description: Key accounts of several companies at once, with consolidated and separate amounts for each
    params:
      corp_code: &list_of_corp_codes {label: List of corp codes, hint: "up to 100 8-digit numbers, joined by commas"}
      bsns_year: *business_year
      reprt_code: *report_code
  get_full_statements:
    description: All accounts and amounts in one company's statements of financial position, income, cash flows and others
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
      fs_div: {label: Whether consolidated, enum: {CFS: consolidated statements, OFS: separate statements}}
  get_financial_indicators:
    description: One company's financial indicators, such as ROE, debt ratio and revenue growth, by category
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
      idx_cl_code: &indicator_category
        label: Indicator category
        enum: {M210000: profitability, M220000: stability, M230000: growth, M240000: activity}
  compare_financial_indicators:
    description: Financial indicators of several companies at once, one category at a time
    params:
      corp_code: *list_of_corp_codes
      bsns_year: *business_year
      reprt_code: *report_code
      idx_cl_code: *indicator_category
  get_dividends:
    description: One company's dividend per share, total dividends, payout ratio and dividend yield over 3 years
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
  get_company_employees:
    description: One company's employee count, mean years of service and salaries, by business division and gender
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
  list_executives:
    description: Executives of one company, with position, whether registered, duties and tenure
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
  get_outside_directors:
    description: One company's counts of directors and outside directors, and that year's changes in outside directors
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
  get_board_pay:
    description: Total pay and mean per person of all directors and statutory auditors of one company
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
  list_top_director_pay:
    description: Names and pay of directors and statutory auditors paid 500 million won or more
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
  get_unregistered_executive_pay:
    description: Headcount, total salary and mean per person of one company's unregistered executives
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
  list_largest_shareholders:
    description: Shares held and stakes of the largest shareholder and related parties, at period start and end
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
  get_minority_shareholders:
    description: One company's count of minority shareholders, and the number and proportion of shares they hold
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
  get_share_totals:
    description: One company's issued, treasury and outstanding shares, by share class
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
  list_share_issues:
    description: History of capital increases and reductions in a periodic report, with date, form, quantity and issue price
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
  get_treasury_shares:
    description: One company's treasury shares at period start and end, and acquisitions, disposals and cancellations in between
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
  list_company_investments:
    description: Other corporations that one company has invested in, with stake, book value and their total assets and net profit
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
  get_audit_opinions:
    description: One company's auditors, audit opinions and key audit matters for the last 3 years
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
  get_audit_fees:
    description: One company's audit fees and audit hours for the last 3 years, contracted and actual
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
  list_debt_issues:
    description: Debt securities issued by one company, with issue date, amount, interest rate, maturity date and lead manager
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
  get_bond_maturities:
    description: One company's outstanding corporate bond balance, by remaining maturity
    params:
      corp_code: *corp_code
      bsns_year: *business_year
      reprt_code: *report_code
  list_major_holdings:
    description: Large holding reports by holders of 5% or more of one company's shares, with reporter, holding ratio and change
    params:
      corp_code: *corp_code
  list_insider_holdings:
    description: Shares held and changes reported by one company's executives and major shareholders
    params:
      corp_code: *corp_code
  list_convertible_bonds:
    description: One company's decisions to issue convertible bonds (CB), with total face value, interest rate, conversion price and minimum refixing price
    params:
      corp_code: *corp_code
      bgn_de: &receipt_start_date {label: Receipt start date, hint: YYYYMMDD}
      end_de: &receipt_end_date {label: Receipt end date, hint: YYYYMMDD}
  list_warrant_bonds:
    description: One company's decisions to issue bonds with warrants (BW), with total face value, interest rate and exercise price
    params:
      corp_code: *corp_code
      bgn_de: *receipt_start_date
      end_de: *receipt_end_date
  list_paid_in_increases:
    description: One company's decisions on paid-in capital increases, with new share count, method of increase and funds raised by use
    params:
      corp_code: *corp_code
      bgn_de: *receipt_start_date
      end_de: *receipt_end_date
  list_bonus_issues:
    description: One company's decisions on bonus issues, with new share count, allotment per share, record date and planned listing date
    params:
      corp_code: *corp_code
      bgn_de: *receipt_start_date
      end_de: *receipt_end_date
  list_buybacks:
    description: One company's decisions to acquire treasury shares, with planned quantity and amount, period and purpose
    params:
      corp_code: *corp_code
      bgn_de: *receipt_start_date
      end_de: *receipt_end_date
  list_stake_purchases:
    description: One company's decisions to buy another corporation's shares, with target company, amount, stake and counterparty
    params:
      corp_code: *corp_code
      bgn_de: *receipt_start_date
      end_de: *receipt_end_date
  list_company_lawsuits:
    description: Lawsuits disclosed by one company, with case name, plaintiff, competent court and filing date
    params:
      corp_code: *corp_code
      bgn_de: *receipt_start_date
      end_de: *receipt_end_date
  list_business_suspensions:
    description: One company's disclosures of business suspension, with field, amount, ratio to revenue and reason
    params:
      corp_code: *corp_code
      bgn_de: *receipt_start_date
      end_de: *receipt_end_date
  list_non_audit_services:
    description: Non-audit service contracts between one company and its auditor. Audit fees are not among them
    params: &section {corp_code: *corp_code, bsns_year: *business_year, reprt_code: *report_code}
  get_contingent_capital_balances:
    description: One company's outstanding contingent capital securities, by remaining term
    params: *section
  get_approved_pay_limit:
    description: The limit on directors' and auditors' pay that the general meeting approved. It is not what was paid
    params: *section
  get_board_pay_by_seat:
    description: Board pay split by kind of seat, into inside directors, outside directors and auditors
    params: *section
  get_commercial_paper_balances:
    description: One company's outstanding commercial paper, by remaining term
    params: *section
  list_director_pay_with_stock:
    description: Pay of directors and auditors paid 500 million won or more, in the new form of 2026 that adds share-based pay
    params: *section
  list_largest_shareholder_changes:
    description: Changes concerning the largest shareholder in a periodic report, with date, cause and the stake afterwards
    params: *section
  list_top_five_earners:
    description: The five best-paid people of a company among those paid 500 million won or more, whether directors or not
    params: *section
  list_top_five_earners_with_stock:
    description: The five best-paid people among those paid 500 million won or more, in the new form of 2026 that adds share-based pay
    params: *section
  get_hybrid_bond_balances:
    description: One company's outstanding hybrid capital securities, by remaining term
    params: *section
  list_private_placement_uses:
    description: The planned and the actual use of money raised by private placement
    params: *section
  list_public_offering_uses:
    description: The planned and the actual use of money raised by public offering
    params: *section
  get_short_term_note_balances:
    description: One company's outstanding short-term notes, by remaining term, with the limit on issuing them
    params: *section
  list_xbrl_accounts:
    description: The standard XBRL accounts of one form of financial statement. It has no company's amounts
    params:
      sj_div:
        label: Form
        hint: BS financial position, IS income, CIS comprehensive income, DCIS single statement of comprehensive income, CF cash flows, SCE changes in equity
  list_putback_option_reports:
    description: One company's reports of other asset transfers or putback options, with only the reason and the value
    params: &event {corp_code: *corp_code, bgn_de: *receipt_start_date, end_de: *receipt_end_date}
  list_creditor_workout_starts:
    description: Reports that creditor banks began to manage one company
    params: *event
  list_creditor_workout_ends:
    description: Reports that creditor banks stopped managing one company
    params: *event
  list_business_purchases:
    description: One company's decisions to take over another's line of business. Purchases of shares are not among them
    params: *event
  list_business_sales:
    description: One company's decisions to transfer a line of its business, with price and counterparty
    params: *event
  list_company_splits:
    description: One company's decisions to split, with the method, the new company and the date
    params: *event
  list_split_mergers:
    description: One company's decisions to split off a part and merge it with another company
    params: *event
  list_company_mergers:
    description: One company's decisions to merge, with the other company, the ratio and the date
    params: *event
  list_capital_reductions:
    description: One company's decisions to reduce its capital, with ratio, method, reason and the capital before and after
    params: *event
  list_rehabilitation_petitions:
    description: Reports that a court was asked to open rehabilitation proceedings for one company
    params: *event
  list_company_defaults:
    description: One company's reports of a default, with amount, bank and cause
    params: *event
  list_company_dissolutions:
    description: Reports that a ground arose for dissolving one company
    params: *event
  list_exchangeable_bonds:
    description: One company's decisions to issue exchangeable bonds (EB), with the exchange price and the shares offered
    params: *event
  list_stake_sales:
    description: One company's decisions to sell shares that it holds in another corporation
    params: *event
  list_overseas_delistings:
    description: Reports that one company's shares were delisted from a foreign exchange
    params: *event
  list_overseas_delisting_plans:
    description: One company's decisions to delist from a foreign exchange
    params: *event
  list_overseas_listings:
    description: Reports that one company's shares were listed on a foreign exchange
    params: *event
  list_overseas_listing_plans:
    description: One company's decisions to list on a foreign exchange
    params: *event
  list_combined_share_issues:
    description: Only decisions that combine a paid-in increase with a bonus issue
    params: *event
  list_share_swaps:
    description: One company's decisions on a comprehensive exchange or transfer of shares, with the other corporation and the ratio
    params: *event
  list_linked_bond_purchases:
    description: One company's decisions to buy equity-linked bonds of another. They are not decisions to issue
    params: *event
  list_linked_bond_sales:
    description: One company's decisions to sell equity-linked bonds of another that it holds
    params: *event
  list_tangible_asset_purchases:
    description: One company's decisions to buy tangible assets, such as land or buildings
    params: *event
  list_tangible_asset_sales:
    description: One company's decisions to sell tangible assets, such as land or buildings
    params: *event
  list_buyback_trust_terminations:
    description: One company's decisions to end a trust contract for its own shares
    params: *event
  list_buyback_trusts:
    description: One company's decisions to enter a trust contract for its own shares. Direct purchases are not among them
    params: *event
  list_treasury_share_disposals:
    description: One company's decisions to dispose of its own shares, with planned number, amount and purpose
    params: *event
  list_write_down_bonds:
    description: One company's decisions to issue write-down contingent capital securities
    params: *event
  list_debt_registrations:
    description: Summaries of registration statements for offering debt securities. Each section, such as general terms or underwriters, has its own rows
    params: *event
  list_split_registrations:
    description: Summaries of registration statements for a company split. Each section has its own rows
    params: *event
  list_equity_registrations:
    description: Summaries of registration statements for offering equity securities. Each section, such as the securities or the use of funds, has its own rows
    params: *event
  list_share_swap_registrations:
    description: Summaries of registration statements for a comprehensive exchange or transfer of shares. Each section has its own rows
    params: *event
  list_merger_registrations:
    description: Summaries of registration statements for a merger. Each section has its own rows
    params: *event
  list_depositary_receipt_registrations:
    description: Summaries of registration statements for offering depositary receipts (DR). Each section has its own rows
    params: *event
