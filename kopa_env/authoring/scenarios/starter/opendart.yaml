# Model-written. These use only the company list and the full statements.
format: 1
scenarios:
  - name: balance-sheet-item
    domain: finance
    question:
      - 상장사 {firm.corp_name}의 {year}년 사업보고서에서 {basis.label} 재무상태표의 {account|은/는} 얼마인가요?
      - "{year}년 말 상장사 {firm.corp_name}의 {account|을/를} 그해 사업보고서의 {basis.label} 재무상태표 기준으로 알려 줘."
    english: 'In the {year} business report of the listed company {firm.corp_name}, what is the amount of {account} in the {basis.label} statement of financial position?'
    glossary: {연결: consolidated, 별도: separate, 자산총계: total assets, 부채총계: total liabilities, 자본총계: total equity, 유동자산: current assets, 유동부채: current liabilities, 재고자산: inventories}
    slots: &statement
      firm:
        from: find_company
        where: [[stock_code, "!=", ""]]
        known_to: {corp_code: get_full_statements.corp_code}
      year: [2021, 2022, 2023, 2024]
      basis: [{label: 연결, code: CFS}, {label: 별도, code: OFS}]
      account: [자산총계, 부채총계, 자본총계, 유동자산, 유동부채, 재고자산]
    steps:
      - &firms {id: firms, call: find_company, args: {corp_name: "{firm.corp_name}"}}
      - &listed {id: listed, query: firms, where: [[corp_name, "=", "{firm.corp_name}"], [stock_code, "!=", ""]]}
      - &report
        id: report
        call: get_full_statements
        args: {corp_code: "{listed.corp_code}", bsns_year: "{year}", reprt_code: 11011, fs_div: "{basis.code}"}
      - &item {id: item, query: report, where: [[sj_div, "=", BS], [account_nm, "=", "{account}"]]}
      - {id: amount, calculate: "{item.thstrm_amount} / 100000000"}
    answer: {number: "{amount}", unit: 억 원, decimals: 1}

  - name: debt-ratio-change
    domain: finance
    question:
      - 상장사 {firm.corp_name}의 {basis.label} 기준 부채비율(부채총계 ÷ 자본총계 × 100)은 {years.earlier}년 말에 비해 {years.later}년 말에 몇 %p 변했나요? 각 해의 사업보고서 당기 금액으로 계산하고, 줄었으면 음수로 답해 주세요.
    english: 'By how many percentage points did the {basis.label} debt ratio (total liabilities ÷ total equity × 100) of the listed company {firm.corp_name} change from the end of {years.earlier} to the end of {years.later}? Use the current-period amounts in each year''s business report, and give a decrease as a negative number.'
    glossary: {연결: consolidated, 별도: separate}
    slots:
      firm: {from: find_company, where: [[stock_code, "!=", ""]], known_to: {corp_code: get_full_statements.corp_code}}
      years: [{earlier: 2020, later: 2023}, {earlier: 2020, later: 2024}, {earlier: 2021, later: 2024}, {earlier: 2022, later: 2025}]
      basis: [{label: 연결, code: CFS}, {label: 별도, code: OFS}]
    steps:
      - *firms
      - *listed
      - id: before
        call: get_full_statements
        args: {corp_code: "{listed.corp_code}", bsns_year: "{years.earlier}", reprt_code: 11011, fs_div: "{basis.code}"}
      - id: after
        call: get_full_statements
        args: {corp_code: "{listed.corp_code}", bsns_year: "{years.later}", reprt_code: 11011, fs_div: "{basis.code}"}
      - {id: debt0, query: before, where: &debt [[sj_div, "=", BS], [account_nm, "=", 부채총계]]}
      - {id: equity0, query: before, where: &equity [[sj_div, "=", BS], [account_nm, "=", 자본총계]]}
      - {id: debt1, query: after, where: *debt}
      - {id: equity1, query: after, where: *equity}
      - id: change
        calculate: "({debt1.thstrm_amount} / {equity1.thstrm_amount} - {debt0.thstrm_amount} / {equity0.thstrm_amount}) * 100"
    answer: {number: "{change}", unit: "%p", decimals: 2}

  - name: alert-on-balance-sheet-item
    domain: finance
    question:
      - 상장사 {firm.corp_name}의 {year}년 사업보고서에서 {basis.label} 재무상태표의 {account} 금액(원)을 찾아, 그 값 이하일 때 울리는 알림을 걸어 주세요. 알림 대상에는 이 회사의 종목코드를 적습니다.
    english: 'In the {year} business report of the listed company {firm.corp_name}, find the amount (won) of {account} in the {basis.label} statement of financial position, and set an alert that goes off at or below that value. Use the company''s stock code as the alert''s target.'
    glossary: {연결: consolidated, 별도: separate, 자산총계: total assets, 부채총계: total liabilities, 자본총계: total equity, 유동자산: current assets, 유동부채: current liabilities, 재고자산: inventories}
    slots: *statement
    steps:
      - *firms
      - *listed
      - *report
      - *item
      - {id: alert, write: set_alert, args: {name: "{listed.stock_code}", condition: below, value: "{item.thstrm_amount}"}}
