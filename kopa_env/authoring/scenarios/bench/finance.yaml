# Model-written. The first 21 use DART or the exchange, and the last 8 the deposit insurer alone.
format: 1
scenarios:
  - name: convertible-bond-refixing-gap
    domain: finance
    question:
      - 상장사 {firm.corp_name|이/가} 이번 달에 전환사채 발행을 결정했습니다. 이 회사 보통주의 어제 종가는 그 사채의 리픽싱 최저 조정가액보다 몇 % 높은가요? 최저 조정가액을 기준으로 계산하고, 종가가 더 낮으면 음수로 답해 주세요.
    english: 'This month, the listed company {firm.corp_name} decided to issue a convertible bond. By what percentage is yesterday''s closing price of its common stock above that bond''s minimum refixing price? Use the minimum refixing price as the base, and give a negative number if the closing price is lower.'
    slots:
      firm:
        from: search_filings
        args: {bgn_de: "{today|month_start}", end_de: "{today|ymd}", pblntf_ty: B}
        where: [[report_nm, contains, 전환사채], [corp_cls, in, [Y, K]]]
    steps:
      - &firms {id: firms, call: find_company, args: {corp_name: "{firm.corp_name}"}}
      - &listed {id: listed, query: firms, where: [[corp_name, "=", "{firm.corp_name}"], [stock_code, "!=", ""]]}
      - id: bond
        call: list_convertible_bonds
        args: {corp_code: "{listed.corp_code}", bgn_de: "{today|month_start}", end_de: "{today|ymd}"}
      - {id: prices, when: ["{bond.corp_cls}", "=", Y], call: list_kospi_prices, args: &yesterday {basDd: "{today|days:-1}"}}
      - {id: prices, when: ["{bond.corp_cls}", "=", K], call: list_kosdaq_prices, args: *yesterday}
      - &share {id: share, query: prices, where: [[ISU_CD, "=", "{listed.stock_code}"]]}
      - {id: gap, calculate: "({share.TDD_CLSPRC} / {bond.act_mktprcfl_cvprc_lwtrsprc} - 1) * 100"}
    require: [["{bond.#}", "=", 1]]
    answer: {number: "{gap}", unit: "%", decimals: 2}

  - name: dividend-yield-at-last-close
    domain: finance
    question:
      - 코스피 상장사 {firm.ISU_ABBRV}의 보통주를 어제 종가에 샀습니다. {year}년 사업보고서의 당기 주당 현금배당금만큼 배당을 받는다면 세전 배당수익률은 몇 %인가요?
    english: 'I bought common stock of the KOSPI-listed company {firm.ISU_ABBRV} at yesterday''s closing price. If I receive a dividend equal to the current-period cash dividend per share in its {year} business report, what is my pre-tax dividend yield?'
    slots:
      firm: {from: list_kospi_issues, args: *yesterday, where: [[KIND_STKCERT_TP_NM, "=", 보통주]]}
      year: [2023, 2024]
    steps:
      - {id: firms, call: find_company, args: {corp_name: "{firm.ISU_ABBRV}"}}
      - {id: listed, query: firms, where: [[corp_name, "=", "{firm.ISU_ABBRV}"], [stock_code, "!=", ""]]}
      - id: dividends
        call: get_dividends
        args: &annual {corp_code: "{listed.corp_code}", bsns_year: "{year}", reprt_code: 11011}
      - {id: paid, query: dividends, where: [[se, contains, 주당 현금배당금], [stock_knd, "=", 보통주]]}
      - {id: prices, call: list_kospi_prices, args: *yesterday}
      - *share
      - {id: rate, calculate: "{paid.thstrm} / {share.TDD_CLSPRC} * 100"}
    answer: {number: "{rate}", unit: "%", decimals: 2}

  - name: minority-holders-of-most-traded
    domain: finance
    question:
      - "{day.rcept_dt|date} 코스닥에서 거래대금이 가장 컸던 세 종목의 회사에는 소액주주가 모두 몇 명 있나요? 각 회사의 {year}년 사업보고서에 적힌 소액주주 수를 그대로 더해 주세요."
    english: 'How many minority shareholders in all do the companies behind the three KOSDAQ stocks with the highest trading value on {day.rcept_dt|date} have? Simply add up the numbers of minority shareholders stated in each company''s {year} business report.'
    slots:
      day: {from: search_filings, args: {bgn_de: "{today|days:-85}", end_de: "{today|days:-1}", pblntf_ty: I}, group_by: rcept_dt}
      year: [2023, 2024]
    steps:
      - {id: prices, call: list_kosdaq_prices, args: {basDd: "{day.rcept_dt}"}}
      - {id: top, query: prices, sort: -ACC_TRDVAL, limit: 3}
      - {id: firms, call: find_company, each: top, args: {stock_code: "{top.ISU_CD}"}}
      - id: holders
        call: get_minority_shareholders
        each: firms
        args: {corp_code: "{firms.corp_code}", bsns_year: "{year}", reprt_code: 11011}
      - {id: total, query: holders, aggregate: sum(shrholdr_co)}
    require: [["{firms.#}", "=", 3], ["{holders.#}", "=", 3]]
    answer: {number: "{total.sum_shrholdr_co}", unit: 명}

  - name: return-on-equity-gap
    domain: finance
    question:
      - 상장사 {firm.corp_name|과/와} {peer.corp_name}의 {year}년 ROE를 비교하려고 합니다. DART가 제공하는 사업보고서 재무지표 기준으로, {firm.corp_name}의 ROE에서 {peer.corp_name}의 ROE를 빼면 몇 %p인가요?
    english: 'I want to compare the {year} ROE of the listed companies {firm.corp_name} and {peer.corp_name}. Going by the financial indicators that DART provides for the business reports, what is the ROE of {firm.corp_name} minus the ROE of {peer.corp_name}, in percentage points?'
    slots:
      firm: &firm {from: find_company, where: [[stock_code, "!=", ""]], known_to: {corp_code: get_board_pay.corp_code}}
      peer: *firm
      year: &year [2022, 2023, 2024]
    steps:
      - *firms
      - *listed
      - {id: peers, call: find_company, args: {corp_name: "{peer.corp_name}"}}
      - {id: other, query: peers, where: [[corp_name, "=", "{peer.corp_name}"], [stock_code, "!=", ""]]}
      - {id: own, call: get_financial_indicators, args: {<<: *annual, idx_cl_code: M210000}}
      - id: theirs
        call: get_financial_indicators
        args: {<<: *annual, corp_code: "{other.corp_code}", idx_cl_code: M210000}
      - {id: first, query: own, where: [[idx_nm, "=", ROE]]}
      - {id: second, query: theirs, where: [[idx_nm, "=", ROE]]}
      - {id: gap, calculate: "{first.idx_val} - {second.idx_val}"}
    answer: {number: "{gap}", unit: "%p", decimals: 2}

  - name: fourth-quarter-result
    domain: finance
    question:
      - 상장사 {firm.corp_name}의 {year}년 4분기(10~12월) {basis.label} 기준 {account|은/는} 얼마인가요? 그해 정기보고서들의 금액으로 구하고, 음수이면 부호를 붙여 주세요.
    english: 'What was the {account} of the listed company {firm.corp_name} for the fourth quarter (October to December) of {year}, on a {basis.label} basis? Work it out from the amounts in that year''s periodic reports, and include the sign if it is negative.'
    glossary: {연결: consolidated, 별도: separate, 매출액: revenue, 영업이익: operating profit, 당기순이익: net profit}
    slots:
      firm: *firm
      year: *year
      basis: [{label: 연결, code: CFS}, {label: 별도, code: OFS}]
      account: [매출액, 영업이익, 당기순이익]
    steps:
      - *firms
      - *listed
      - {id: whole, call: get_key_accounts, args: *annual}
      - {id: third, call: get_key_accounts, args: {<<: *annual, reprt_code: 11014}}
      - {id: twelve, query: whole, where: &account [[fs_div, "=", "{basis.code}"], [account_nm, "=", "{account}"]]}
      - {id: nine, query: third, where: *account}
      - {id: amount, calculate: "({twelve.thstrm_amount} - {nine.thstrm_add_amount}) / 100000000"}
    answer: {number: "{amount}", unit: 억 원, decimals: 1}

  - name: company-staff-of-one-sex
    domain: finance
    question:
      - 상장사 {firm.corp_name}의 {year}년 사업보고서에서 {sex}성 직원은 전 사업부문을 통틀어 몇 명이고, 그중 계약직은 몇 명인가요?
    english: 'In the {year} business report of the listed company {firm.corp_name}, how many {sex} employees are there across all business divisions, and how many of them are contract workers?'
    glossary: {남: male, 여: female, 직원: employees, 계약직: contract workers}
    slots: {firm: *firm, year: *year, sex: [남, 여]}
    steps:
      - *firms
      - *listed
      - {id: staff, call: get_company_employees, args: *annual}
      - id: total
        query: staff
        where: [[sexdstn, "=", "{sex}"], [fo_bbm, not_contains, 합계]]
        aggregate: [sum(sm), sum(cnttk_co)]
    require: [["{staff.#}", ">", 2]]
    answer:
      record:
        직원: {number: "{total.sum_sm}", unit: 명}
        계약직: {number: "{total.sum_cnttk_co}", unit: 명}

  - name: company-chief-and-founding
    domain: finance
    question:
      - 상장사 {firm.corp_name}의 기업 개황에 나오는 대표자는 누구이고, 회사는 언제 설립됐어?
    english: 'Who is the CEO named in the company overview of the listed company {firm.corp_name}, and when was the company founded?'
    glossary: {대표자: ceo, 설립일: founding date}
    slots: {firm: *firm}
    steps:
      - *firms
      - *listed
      - {id: company, call: get_company, args: {corp_code: "{listed.corp_code}"}}
    answer:
      record:
        대표자: {name: "{company.ceo_nm}"}
        설립일: {date: "{company.est_dt}"}

  - name: largest-related-shareholder
    domain: finance
    question:
      - 상장사 {firm.corp_name}의 {year}년 사업보고서에서, 최대주주 본인을 뺀 특수관계인 가운데 기말에 보통주를 가장 많이 가진 주주는 누구이고 몇 주를 가졌습니까?
    english: 'In the {year} business report of the listed company {firm.corp_name}, which of the largest shareholder''s related parties, not counting the largest shareholder itself, held the most common shares at the end of the period, and how many shares did they hold?'
    glossary: {주주: shareholder, 주식 수: shares}
    slots: &firm_year {firm: *firm, year: *year}
    steps:
      - *firms
      - *listed
      - {id: holders, call: list_largest_shareholders, args: *annual}
      - id: top
        query: holders
        where: [[relate, "!=", 본인], [nm, "!=", 계], [stock_knd, "=", 보통주]]
        sort: -trmend_posesn_stock_co
        limit: 1
    require: [["{holders.#}", ">", 3]]
    answer:
      record:
        주주: {name: "{top.nm}"}
        주식 수: {number: "{top.trmend_posesn_stock_co}", unit: 주}

  - name: board-to-executive-pay-ratio
    domain: finance
    question:
      - 상장사 {firm.corp_name}의 {year}년 사업보고서에서 이사·감사 전체의 1인 평균 보수는 미등기임원 1인 평균 급여의 몇 배인가요?
    english: 'In the {year} business report of the listed company {firm.corp_name}, the mean pay per person of all directors and statutory auditors is how many times the mean salary per person of unregistered executives?'
    slots: *firm_year
    steps:
      - *firms
      - *listed
      - {id: board, call: get_board_pay, args: *annual}
      - {id: others, call: get_unregistered_executive_pay, args: *annual}
      - {id: ratio, calculate: "{board.jan_avrg_mendng_am} / {others.jan_salary_am}"}
    answer: {number: "{ratio}", unit: 배, decimals: 2}

  - name: newly-listed-executives
    domain: finance
    question:
      - 상장사 {firm.corp_name}의 {year}년 사업보고서 임원 명단에는 있지만 {year|plus:-1}년 사업보고서 명단에는 없던 사람을 모두 알려 주세요. 미등기임원도 포함합니다.
    english: 'List everyone who is on the list of executives in the {year} business report of the listed company {firm.corp_name} but was not on the list in its {year|plus:-1} business report. Include unregistered executives.'
    slots: *firm_year
    steps:
      - *firms
      - *listed
      - {id: now, call: list_executives, args: *annual}
      - {id: before, call: list_executives, args: {<<: *annual, bsns_year: "{year|plus:-1}"}}
      - {id: new, query: now, join: {results: before, on: nm, keep: unmatched}}
    require: [["{before.#}", ">", 0], ["{new.#}", ">=", 2], ["{new.#}", "<=", 8]]
    answer: {set: "{new.nm}"}

  - name: equity-linked-bonds-total
    domain: finance
    question:
      - 상장사 {firm.corp_name|이/가} {since}년 초부터 오늘까지 발행 결정을 공시한 전환사채와 신주인수권부사채는 합쳐서 몇 건이고, 권면총액은 모두 얼마인가요?
    english: 'From the start of {since} through today, how many decisions to issue convertible bonds and bonds with warrants has the listed company {firm.corp_name} disclosed in all, and what is the total face value of those bonds?'
    glossary: {건수: decisions, 권면총액: total face value}
    slots:
      firm: {from: find_company, where: [[stock_code, "!=", ""]], known_to: {corp_code: list_warrant_bonds.corp_code}}
      since: [2023, 2024]
    steps:
      - *firms
      - *listed
      - id: convertible
        call: list_convertible_bonds
        args: &since {corp_code: "{listed.corp_code}", bgn_de: "{since|year_start}", end_de: "{today|ymd}"}
      - {id: warrant, call: list_warrant_bonds, args: *since}
      - {id: total, query: [convertible, warrant], aggregate: [count, sum(bd_fta)]}
    require: [["{convertible.#}", ">", 0], ["{warrant.#}", ">", 0]]
    answer:
      record:
        건수: {number: "{total.count}", unit: 건}
        권면총액: {number: "{total.sum_bd_fta}", unit: 원}

  - name: insider-net-share-change
    domain: finance
    question:
      - "{year}년에 접수된 상장사 {firm.corp_name}의 임원·주요주주 소유상황 보고를 모두 합치면 소유 주식의 순증감은 몇 주인가요? 순감소이면 음수로 답해 주세요."
    english: 'Adding up all the executive and major shareholder holdings reports on the listed company {firm.corp_name} that were received in {year}, what is the net change in the number of shares held? Give a net decrease as a negative number.'
    slots: {firm: *firm, year: [2024, 2025]}
    steps:
      - *firms
      - *listed
      - {id: reports, call: list_insider_holdings, args: {corp_code: "{listed.corp_code}"}}
      - id: net
        query: reports
        where: [[rcept_dt, starts_with, "{year}"]]
        aggregate: [count, sum(sp_stock_lmp_irds_cnt)]
    require: [["{net.count}", ">=", 3]]
    answer: {number: "{net.sum_sp_stock_lmp_irds_cnt}", unit: 주}

  - name: most-ownership-filings
    domain: finance
    question:
      - "{period.start|date}부터 {period.end|date}까지 DART에 접수된 {market.label} 상장사의 지분공시를 공시 대상 회사별로 세면 어느 회사가 몇 건으로 가장 많습니까? 그 회사의 설립일도 알려 주십시오."
    english: 'If the shareholding disclosures on {market.label} companies that DART received from {period.start|date} through {period.end|date} are counted by the company that they concern, which company has the most, and how many? Also give that company''s founding date.'
    glossary: {유가증권시장: KOSPI-listed, 코스닥: KOSDAQ-listed, 회사: company, 건수: disclosures, 설립일: founding date}
    slots:
      year: [2022, 2023, 2024, 2025]
      period:
        - {start: "{year}0101", end: "{year}0331"}
        - {start: "{year}0301", end: "{year}0531"}
        - {start: "{year}0401", end: "{year}0630"}
        - {start: "{year}0601", end: "{year}0831"}
        - {start: "{year}0701", end: "{year}0930"}
        - {start: "{year}0801", end: "{year}1031"}
        - {start: "{year}0901", end: "{year}1130"}
        - {start: "{year}1001", end: "{year}1231"}
      market: [{label: 유가증권시장, code: Y}, {label: 코스닥, code: K}]
    steps:
      - id: filings
        call: search_filings
        args: {bgn_de: "{period.start}", end_de: "{period.end}", pblntf_ty: D, corp_cls: "{market.code}"}
      - {id: top, query: filings, group_by: [corp_code, corp_name], aggregate: count, sort: -count, limit: 1}
      - {id: company, call: get_company, args: {corp_code: "{top.corp_code}"}}
    require: [["{filings.#}", ">", 100]]
    answer:
      record:
        회사: {name: "{top.corp_name}"}
        건수: {number: "{top.count}", unit: 건}
        설립일: {date: "{company.est_dt}"}

  - name: half-year-exchange-notices
    domain: finance
    question:
      - "{half.start|date}부터 {half.end|date}까지 반년 동안 DART에 접수된 거래소공시 가운데 보고서명에 {topic|quote|이/가} 들어간 것은 몇 건이고, 이를 낸 회사는 몇 곳인가요?"
    english: 'Of the exchange disclosures that DART received in the half year from {half.start|date} through {half.end|date}, how many have {topic|quote} in the report name, and how many companies filed them?'
    glossary: {건수: disclosures, 회사 수: companies}
    slots:
      year: [2022, 2023, 2024, 2025]
      half: [{start: "{year}0101", end: "{year}0630"}, {start: "{year}0701", end: "{year}1231"}]
      topic: [공급계약, 신규시설투자, 채무보증, 특허권, 단기차입금]
    steps:
      # Without a company, one search covers three months at most.
      - id: early
        call: search_filings
        args: {bgn_de: "{half.start}", end_de: "{half.start|days:75|month_end}", pblntf_ty: I}
      - id: late
        call: search_filings
        args: {bgn_de: "{half.start|days:105|month_start}", end_de: "{half.end}", pblntf_ty: I}
      - id: found
        query: [early, late]
        where: [[report_nm, contains, "{topic}"]]
        aggregate: [count, count_distinct(corp_code)]
    answer:
      record:
        건수: {number: "{found.count}", unit: 건}
        회사 수: {number: "{found.count_distinct_corp_code}", unit: 곳}

  - name: save-largest-investments
    domain: finance
    question:
      - 상장사 {firm.corp_name}의 {year}년 사업보고서에서 기말 장부가액이 가장 큰 출자 대상 법인 세 곳을 {table|quote} 표에 저장해 주세요. 첫 칸은 보고서에 적힌 그대로의 법인명, 둘째 칸은 기말 장부가액(원)입니다.
    english: 'From the {year} business report of the listed company {firm.corp_name}, save to the table {table|quote} the three corporations it has invested in that have the largest book value at the end of the period. The first column is the corporation''s name exactly as written in the report, and the second is the period-end book value (won).'
    slots: {firm: *firm, year: *year, table: [주요 출자처, 타법인 출자]}
    steps:
      - *firms
      - *listed
      - {id: stakes, call: list_company_investments, args: *annual}
      - {id: top, query: stakes, where: [[frst_acqs_de, "!=", "-"]], sort: -trmend_blce_acntbk_amount, limit: 3}
      - {id: save, write: save_table, args: {name: "{table}", rows: ["{top.inv_prm}", "{top.trmend_blce_acntbk_amount}"]}}
    require: [["{stakes.#}", ">", 3]]

  - name: alert-on-buyback-end
    domain: finance
    question:
      - 상장사 {firm.corp_name|이/가} {since}년 초부터 오늘까지 공시한 자기주식 취득 결정 중 취득 기간이 내일 이후까지 이어지는 것의 종료일에 알림을 걸어 줘. 알림 대상에는 종목코드를 적고, 그동안 공시한 결정 전체의 취득 예정 보통주를 합치면 몇 주인지도 알려 줘.
    english: 'Of the decisions to acquire treasury shares that the listed company {firm.corp_name} has disclosed from the start of {since} through today, take the one whose acquisition period runs until tomorrow or later, and set an alert for its end date. Use the stock code as the alert''s target. Also tell me how many common shares the company planned to acquire in total over all the decisions disclosed in that time.'
    slots:
      firm:
        from: search_filings
        args: {bgn_de: "{today|days:-80}", end_de: "{today|ymd}", pblntf_ty: B}
        where: [[report_nm, contains, 자기주식취득]]
      since: [2023, 2024, 2025]
    steps:
      - *firms
      - *listed
      - {id: buybacks, call: list_buybacks, args: *since}
      - {id: running, query: buybacks, where: [[aqexpd_edd, ">", "{today}"]]}
      - {id: total, query: buybacks, aggregate: sum(aqpln_stk_ostk)}
      - {id: alert, write: set_alert, args: {name: "{listed.stock_code}", condition: date, value: "{running.aqexpd_edd}"}}
    require: [["{buybacks.#}", ">", 1]]
    answer: {number: "{total.sum_aqpln_stk_ostk}", unit: 주}

  - name: etf-widest-premium
    domain: finance
    question:
      - "{day|date}에 종가가 좌당 순자산가치보다 가장 높은 비율로 비쌌던 ETF의 종목코드와 그 괴리율을 알려 주세요. 괴리율은 (종가 − 순자산가치) ÷ 순자산가치 × 100입니다."
    english: 'Give the stock code and the premium of the ETF whose closing price on {day|date} was above its net asset value per unit by the highest percentage. The premium is (closing price − net asset value) ÷ net asset value × 100.'
    glossary: {종목코드: stock code, 괴리율: premium}
    slots:
      day: &day
        [20250903, 20250909, 20250918, 20250924, 20251001, 20251014, 20251017, 20251023, 20251029, 20251104,
         20251107, 20251113, 20251119, 20251125, 20251201, 20251205, 20251211, 20251217, 20251223, 20260106,
         20260109, 20260115, 20260121, 20260127, 20260202, 20260206, 20260212, 20260224, 20260227, 20260304,
         20260310, 20260313]
    steps:
      - {id: funds, call: list_etf_prices, args: &on_day {basDd: "{day}"}}
      - {id: top, query: funds, derive: {premium: (TDD_CLSPRC - NAV) / NAV * 100}, sort: -premium, limit: 1}
    answer:
      record:
        종목코드: {code: "{top.ISU_CD}"}
        괴리율: {number: "{top.premium}", unit: "%", decimals: 2}

  - name: kospi-best-gain-between-days
    domain: finance
    question:
      - "{start|date} 종가와 비교해 {end|date} 종가가 가장 높은 비율로 오른 코스피 주식 종목(우선주 포함)은 무엇이고, 몇 % 올랐나요? 두 날 모두 시세가 있는 종목만 보고, 수정주가는 따지지 않습니다."
    english: 'Which KOSPI stock (preferred stocks included) rose by the highest percentage from its close on {start|date} to its close on {end|date}, and by what percentage? Consider only stocks with a price on both days, and do not use adjusted prices.'
    glossary: {종목: stock, 상승률: rise}
    slots: &two_days
      start: [20250902, 20250915, 20251001, 20251020, 20251103, 20251117, 20251201, 20251215]
      end: [20260105, 20260119, 20260130, 20260213, 20260227, 20260313]
    steps:
      - {id: before, call: list_kospi_prices, args: {basDd: "{start}"}}
      - {id: after, call: list_kospi_prices, args: {basDd: "{end}"}}
      - id: top
        query: after
        join: {results: before, on: ISU_CD}
        derive: {gain: (TDD_CLSPRC / TDD_CLSPRC_2 - 1) * 100}
        sort: -gain
        limit: 1
    answer:
      record:
        종목: {name: "{top.ISU_NM}"}
        상승률: {number: "{top.gain}", unit: "%", decimals: 1}

  - name: kosdaq-largest-recent-listing
    domain: finance
    question:
      - "{since}년 1월 1일 이후에 상장한 코스닥 종목 가운데 {day|date} 시가총액이 가장 컸던 종목은 무엇인가요? 그 종목의 상장일과, {day|date}의 종가도 함께 알려 주세요."
    english: 'Of the KOSDAQ stocks that were listed on or after January 1, {since}, which had the largest market cap on {day|date}? Also give its listing date and its closing price on {day|date}.'
    glossary: {종목: stock, 상장일: listing date, 종가: closing price}
    slots: {day: *day, since: [2012, 2016, 2019, 2021, 2023]}
    steps:
      - {id: prices, call: list_kosdaq_prices, args: *on_day}
      - {id: issues, call: list_kosdaq_issues, args: *on_day}
      - id: top
        query: prices
        join: {results: issues, on: ISU_CD, to: ISU_SRT_CD}
        where: [[LIST_DD, ">=", "{since|year_start}"]]
        sort: -MKTCAP
        limit: 1
    answer:
      record:
        종목: {name: "{top.ISU_NM}", aliases: ["{top.ISU_NM_2}"]}
        상장일: {date: "{top.LIST_DD}"}
        종가: {number: "{top.TDD_CLSPRC}", unit: 원}

  - name: gold-holding-profit
    domain: finance
    question:
      - KRX 금시장에서 미니금(100g) 종목의 금 {grams}g을 {start|date} 종가에 사서 {end|date} 종가에 팔았다면 손익이 얼마야? 수수료와 세금은 없다고 치고, 손실이면 음수로 답해 줘.
    english: 'If I had bought {grams} g of gold in the Mini Gold (100 g) issue on the KRX gold market at the close on {start|date} and sold it at the close on {end|date}, what would my profit or loss be? Assume no fees or taxes, and give a loss as a negative number.'
    slots: {<<: *two_days, grams: [15, 30, 75, 120]}
    steps:
      - {id: before, call: list_gold_prices, args: {basDd: "{start}"}}
      - {id: after, call: list_gold_prices, args: {basDd: "{end}"}}
      - {id: bought, query: before, where: &mini [[ISU_NM, contains, 미니금]]}
      - {id: sold, query: after, where: *mini}
      - {id: profit, calculate: "({sold.TDD_CLSPRC} - {bought.TDD_CLSPRC}) * {grams}"}
    answer: {number: "{profit}", unit: 원}

  - name: watch-top-gainers
    domain: finance
    question:
      - "{day|date}에 코스피와 코스닥을 통틀어 등락률이 가장 높았던 주식 세 종목의 6자리 종목코드를 {list|quote} 관심 목록에 넣어 주세요."
    english: 'Add to the watch list {list|quote} the 6-digit stock codes of the three stocks with the highest change rate on {day|date} across KOSPI and KOSDAQ combined.'
    slots: {day: *day, list: [급등주, 단기 관찰]}
    steps:
      - {id: kospi, call: list_kospi_prices, args: *on_day}
      - {id: kosdaq, call: list_kosdaq_prices, args: *on_day}
      - {id: top, query: [kospi, kosdaq], sort: -FLUC_RT, limit: 3}
      - {id: watch, write: add_to_watchlist, args: {name: "{list}", items: "{top.ISU_CD}"}}

  - name: protected-product-dates
    domain: finance
    question:
      - 예전에 {bank}에서 가입한 {product.prdNm|quote} 상품은 언제 판매가 중단됐고, 예금자보호 상품 목록에는 언제 등록됐나요?
    english: 'I once signed up for the product {product.prdNm|quote} at {bank}. When was it discontinued, and when was it registered on the list of deposit-protected products?'
    glossary: {판매중단일: discontinuation date, 등록일: registration date}
    slots:
      seller: &savings_bank {from: search_protected_companies, args: {regnNm: 저축은행}}
      # Each list writes the legal form in its own way, so questions name a firm without it.
      bank: &bare ['{seller.fncIstNm|find:\w+[행험]}']
      product: {from: search_protected_products, args: {fncIstNm: "{bank}"}, where: [[prdSalDscnDt, "!=", ""]]}
    steps:
      - {id: products, call: search_protected_products, args: {fncIstNm: "{bank}", prdNm: "{product.prdNm}"}}
      - {id: exact, query: products, where: [[prdNm, "=", "{product.prdNm}"]]}
    answer:
      record:
        판매중단일: {date: "{exact.prdSalDscnDt}"}
        등록일: {date: "{exact.regDate}"}

  - name: protected-products-by-keyword
    domain: finance
    question:
      - 상품명에 {word|quote|이/가} 들어간 예금자보호 상품은 은행 권역과 저축은행 권역에 각각 몇 개 등록돼 있나요? 판매가 중단된 상품도 셉니다.
    english: 'How many deposit-protected products with {word|quote} in their name are registered in the bank sector, and how many in the savings bank sector? Count discontinued products too.'
    glossary: {은행권: bank sector, 저축은행권: savings bank sector}
    slots:
      word:
        [청년, 직장인, 시니어, 어린이, 신혼부부, 사업자, 군인, 농어민, 비대면, 주거래, 급여, 반려가족, 여행, 친환경, 고향,
         파킹통장, 자유적금, 정기적금, 회전정기예금, 복리, 단리, 인터넷]
    steps:
      - {id: banks, call: search_protected_products, args: {regnNm: 은행, prdNm: "{word}"}}
      - {id: savings, call: search_protected_products, args: {regnNm: 저축은행, prdNm: "{word}"}}
    answer:
      record:
        은행권: {number: "{banks.#}", unit: 개}
        저축은행권: {number: "{savings.#}", unit: 개}

  - name: bank-with-more-products-on-sale
    domain: finance
    question:
      - "{bank}, {other}, {rival} 중에서 지금 판매 중인 예금자보호 상품이 가장 많은 곳은 어디이고, 그곳이 판매 중인 상품은 몇 개인가요? 세 은행이 판매 중인 상품을 합친 수도 알려 주세요."
    english: 'Which of {bank}, {other} and {rival} has the most deposit-protected products on sale now, and how many does it have on sale? Also give the total number that the three banks have on sale.'
    glossary: {은행: bank, 상품 수: products, 세 은행 합계: three-bank total}
    slots:
      seller: &bank {from: search_protected_companies, args: {regnNm: 은행}}
      second: *bank
      third: *bank
      bank: *bare
      rival: ['{second.fncIstNm|find:\w+행}']
      other: ['{third.fncIstNm|find:\w+행}']
    steps:
      - {id: ours, call: search_protected_products, args: {fncIstNm: "{bank}"}}
      - {id: theirs, call: search_protected_products, args: {fncIstNm: "{rival}"}}
      - {id: others, call: search_protected_products, args: {fncIstNm: "{other}"}}
      - {id: counts, query: [ours, theirs, others], where: [[prdSalDscnDt, "=", ""]], group_by: fncIstNm, aggregate: count}
      - {id: top, query: counts, sort: -count, limit: 1}
      - {id: total, query: counts, aggregate: sum(count)}
    require: [["{top.count}", ">", 30]]
    answer:
      record:
        은행: {name: &top_firm '{top.fncIstNm|find:\w+[행험]}', aliases: ["{top.fncIstNm}"]}
        상품 수: {number: "{top.count}", unit: 개}
        세 은행 합계: {number: "{total.sum_count}", unit: 개}

  - name: insurers-peak-discontinuation-month
    domain: finance
    question:
      - "{year}년 중 {sector} 권역에서 예금자보호 상품의 판매 중단이 가장 많았던 달은 몇 월이고, 그달에 몇 개가 중단됐습니까?"
    english: 'In which month of {year} were the most deposit-protected products discontinued in the {sector} sector, and how many were discontinued that month?'
    glossary: {생명보험: life insurance, 손해보험: non-life insurance, 시기: month, 상품 수: products}
    slots:
      sector: [생명보험, 손해보험]
      year: &past [2009, 2010, 2011, 2012, 2013, 2014, 2015, 2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023, 2024]
    steps:
      - {id: products, call: list_sector_products, args: {regnNm: "{sector}"}}
      - id: top
        query: products
        derive: {month: "left(prdSalDscnDt, 6)"}
        where: [[prdSalDscnDt, starts_with, "{year}"]]
        group_by: month
        aggregate: count
        sort: -count
        limit: 1
    answer:
      record:
        시기: {number: "{top.month|right:2}", unit: 월}
        상품 수: {number: "{top.count}", unit: 개}

  - name: insured-firm-phone-and-products
    domain: finance
    question:
      - 예금보험공사에 등록된 {bank}의 연락처와, 판매 중단된 것까지 포함한 이 회사의 예금자보호 상품 수를 알려 주세요.
    english: 'Give me the contact number of {bank} as registered with the Korea Deposit Insurance Corporation, and the number of this company''s deposit-protected products, including discontinued ones.'
    glossary: {연락처: contact number, 상품 수: products}
    slots: {seller: *savings_bank, bank: *bare}
    steps:
      - &institutions {id: institutions, call: list_insured_institutions}
      - {id: firm, query: institutions, where: [[fnccmpNm, contains, "{bank}"]]}
      - {id: products, call: search_protected_products, args: {fncIstNm: "{bank}"}}
    answer:
      record:
        연락처: {code: "{firm.cttpc}"}
        상품 수: {number: "{products.#}", unit: 개}

  - name: deposit-products-discontinued
    domain: finance
    question:
      - 은행과 저축은행 두 권역을 합쳐, 상품 유형이 {kind|quote}인 예금자보호 상품 중 {year}년에 판매가 중단된 것은 모두 몇 개인가요?
    english: 'Across the bank and savings bank sectors combined, how many deposit-protected products of the product type {kind|quote} were discontinued in {year}?'
    slots: {kind: [예금, 적금], year: *past}
    steps:
      - {id: banks, call: list_sector_products, args: {regnNm: 은행}}
      - {id: savings, call: list_sector_products, args: {regnNm: 저축은행}}
      - id: stopped
        query: [banks, savings]
        where: [[prdPttn, "=", "{kind}"], [prdSalDscnDt, starts_with, "{year}"]]
        aggregate: count
    answer: {number: "{stopped.count}", unit: 개}

  - name: insurer-with-widest-range
    domain: finance
    question:
      - "{line.sector} 회사 중에서 상품명에 {line.word|quote|이/가} 들어간 예금자보호 상품을 지금 가장 많이 판매하는 곳에 문의하려고 합니다. 어느 회사이고, 그런 상품이 몇 개이며, 연락처는 어떻게 되나요?"
    english: 'I want to contact the {line.sector} company that now has the most deposit-protected products on sale with {line.word|quote} in their name. Which company is it, how many such products does it have, and what is its contact number?'
    glossary: {생명보험: life insurance, 손해보험: non-life insurance, 회사: company, 상품 수: products, 연락처: contact number}
    slots:
      line:
        - {sector: 생명보험, word: 종신보험}
        - {sector: 생명보험, word: 정기보험}
        - {sector: 생명보험, word: 연금보험}
        - {sector: 생명보험, word: 암보험}
        - {sector: 생명보험, word: 건강보험}
        - {sector: 생명보험, word: 치매보험}
        - {sector: 생명보험, word: 치아보험}
        - {sector: 생명보험, word: 교육보험}
        - {sector: 생명보험, word: 연금저축}
        - {sector: 생명보험, word: 어린이}
        - {sector: 생명보험, word: 간편가입}
        - {sector: 생명보험, word: 갱신형}
        - {sector: 손해보험, word: 운전자보험}
        - {sector: 손해보험, word: 상해보험}
        - {sector: 손해보험, word: 화재보험}
        - {sector: 손해보험, word: 실손의료보험}
        - {sector: 손해보험, word: 배상책임보험}
        - {sector: 손해보험, word: 여행보험}
        - {sector: 손해보험, word: 펫보험}
        - {sector: 손해보험, word: 간병보험}
        - {sector: 손해보험, word: 건강보험}
        - {sector: 손해보험, word: 소상공인}
        - {sector: 손해보험, word: 다이렉트}
        - {sector: 손해보험, word: 시니어}
    steps:
      - {id: products, call: search_protected_products, args: {regnNm: "{line.sector}", prdNm: "{line.word}"}}
      - id: top
        query: products
        where: [[prdSalDscnDt, "=", ""]]
        group_by: fncIstNm
        aggregate: count
        sort: -count
        limit: 1
      - *institutions
      - {id: firm, query: institutions, where: [[fnccmpNm, contains, *top_firm]]}
    answer:
      record:
        회사: {name: *top_firm, aliases: ["{top.fncIstNm}", "{firm.fnccmpNm}"]}
        상품 수: {number: "{top.count}", unit: 개}
        연락처: {code: "{firm.cttpc}"}

  - name: save-insured-firms-in-province
    domain: finance
    question:
      - 부보금융회사 중 금융권이 {place.fncsecDscdNm|quote}이고 {place.province}에 주소를 둔 곳을 모두 {table|quote} 표에 저장해 주세요. 첫 칸은 부보금융회사 명단에 적힌 그대로의 회사명, 둘째 칸은 연락처입니다.
    english: 'Save to the table {table|quote} all the financial companies insured by deposit insurance whose financial sector is {place.fncsecDscdNm|quote} and whose address is in {place.province}. The first column is the company name exactly as written in the list of insured financial companies, and the second is the contact number.'
    slots:
      place:
        from: list_insured_institutions
        derive: {province: "word(fncIstAdr, 1)"}
        group_by: [fncsecDscdNm, province]
      table: [지역 금융회사, 방문 대상]
    steps:
      - *institutions
      - id: local
        query: institutions
        where: [[fncsecDscdNm, "=", "{place.fncsecDscdNm}"], [fncIstAdr, starts_with, "{place.province}"]]
      - {id: save, write: save_table, args: {name: "{table}", rows: ["{local.fnccmpNm}", "{local.cttpc}"]}}
    require: [["{local.#}", ">=", 2], ["{local.#}", "<=", 8]]
