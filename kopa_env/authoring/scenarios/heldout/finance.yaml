# Scenarios on the platforms that training leaves out: finance. Model-written, along call graphs that EDGE sampled.
format: 1
scenarios:
  - name: company-audit-hours
    domain: finance
    cautious: true
    question:
      - '상장사 {firm.corp_name|은/는} {year} 사업연도까지 3년 동안 외부감사를 실제로 모두 몇 시간 받았나요?'
      - '감사 수임 제안서를 쓰는 중이야. 상장사 {firm.corp_name} 감사에 {year} 사업연도까지 3년간 실제로 총 몇 시간이 들었어?'
      - '{year}년 사업보고서에 실린 상장사 {firm.corp_name}의 3개 연도 실제 감사시간을 합하면 몇 시간입니까?'
    english: 'How many hours of external audit did the listed company {firm.corp_name} actually undergo in total over the three years up to and including business year {year}?'
    slots:
      firm: {from: find_company, where: [[stock_code, '!=', '']], known_to: {corp_code: get_board_pay.corp_code}}
      year: ['2024']
    steps:
      - {id: firms, call: find_company, args: {corp_name: '{firm.corp_name}'}}
      - {id: listed, query: [firms], where: [[corp_name, '=', '{firm.corp_name}'], [stock_code, '!=', '']]}
      - {id: fees, call: get_audit_fees, args: {corp_code: '{listed.corp_code}', bsns_year: '{year}', reprt_code: '11011'}}
      - {id: total, query: [fees], aggregate: [sum(real_exc_dtls_time)]}
    require: [['{fees.#}', '=', '3']]
    answer: {number: '{total.sum_real_exc_dtls_time}', unit: 시간}
  - name: company-average-pay
    domain: finance
    cautious: true
    question:
      - '상장사 {firm.corp_name}의 {year}년 급여총액을 전체 직원 수로 나누면 평균 연봉이 얼마인가요?'
      - '상장사 {firm.corp_name}에 지원하려고 해. {year}년 전체 직원 급여총액을 직원 수로 나누면 1인당 얼마야?'
      - '{year}년 사업보고서의 급여총액과 직원 수를 기준으로 상장사 {firm.corp_name} 전 직원의 1인당 평균 급여를 알려 주십시오.'
    english: 'What is the average annual salary at the listed company {firm.corp_name} if its total salaries for {year} are divided by its total number of employees?'
    slots:
      firm: {from: find_company, where: [[stock_code, '!=', '']], known_to: {corp_code: get_board_pay.corp_code}}
      year: ['2022', '2023', '2024']
    steps:
      - {id: firms, call: find_company, args: {corp_name: '{firm.corp_name}'}}
      - {id: listed, query: [firms], where: [[corp_name, '=', '{firm.corp_name}'], [stock_code, '!=', '']]}
      - {id: staff, call: get_company_employees, args: {corp_code: '{listed.corp_code}', bsns_year: '{year}', reprt_code: '11011'}}
      - {id: total, query: [staff], where: [[fo_bbm, not_contains, 합계]], aggregate: [sum(sm), sum(fyer_salary_totamt)]}
      - {id: mean, calculate: '{total.sum_fyer_salary_totamt} / {total.sum_sm} / 10000'}
    answer: {number: '{mean}', unit: 만 원, decimals: 1}
  - name: company-biggest-holding-increase
    domain: finance
    cautious: true
    rivals: [list_insider_holdings]
    question:
      - '상장사 {firm.corp_name}의 주식 대량보유 보고 중 보유 주식이 한 번에 가장 많이 늘어난 건은 누가 냈고, 몇 주 늘었나요?'
      - '큰손 움직임이 궁금해. 상장사 {firm.corp_name} 대량보유 보고 중에 한 번에 주식을 제일 많이 늘린 건 누구고, 몇 주 늘렸어?'
      - '상장사 {firm.corp_name}의 대량보유 보고를 보면 한 번에 주식을 가장 많이 늘린 보고자는 누구이고, 몇 주를 늘렸습니까?'
    english: 'Of the large holding reports on the listed company {firm.corp_name}, who filed the one with the largest single increase in shares held, and by how many shares did the holding increase?'
    glossary: {보고자: filer, 증가 주식 수: increase in shares}
    slots:
      firm: {from: find_company, where: [[stock_code, '!=', '']], known_to: {corp_code: list_major_holdings.corp_code}}
    steps:
      - {id: firms, call: find_company, args: {corp_name: '{firm.corp_name}'}}
      - {id: listed, query: [firms], where: [[corp_name, '=', '{firm.corp_name}'], [stock_code, '!=', '']]}
      - {id: reports, call: list_major_holdings, args: {corp_code: '{listed.corp_code}'}}
      - {id: top, query: [reports], sort: [-stkqy_irds], limit: 1}
    require: [['{reports.#}', '>=', '4'], ['{top.stkqy_irds}', '>', '0']]
    answer: {record: {보고자: {name: '{top.repror}'}, 증가 주식 수: {number: '{top.stkqy_irds}', unit: 주}}}
  - name: company-buyback-budget
    domain: finance
    cautious: true
    question:
      - '상장사 {firm.corp_name|이/가} {since}년 초부터 지금까지 사들이겠다고 공시한 보통주 자사주는 모두 얼마어치인가요?'
      - '자사주에 얼마나 쓰는지 궁금해. 상장사 {firm.corp_name|이/가} {since}년 초부터 지금까지 사겠다고 공시한 자사주(보통주)는 다 합쳐 얼마어치야?'
      - '{since}년 초부터 오늘까지 상장사 {firm.corp_name|이/가} 공시한 보통주 자사주 취득 예정금액의 합계를 알려 주십시오.'
    english: 'From the start of {since} until now, how much in total has the listed company {firm.corp_name} disclosed that it would spend on buying back its own common shares?'
    slots:
      firm: {from: find_company, where: [[stock_code, '!=', '']], known_to: {corp_code: list_buybacks.corp_code}}
      since: ['2022', '2023', '2024']
    steps:
      - {id: firms, call: find_company, args: {corp_name: '{firm.corp_name}'}}
      - {id: listed, query: [firms], where: [[corp_name, '=', '{firm.corp_name}'], [stock_code, '!=', '']]}
      - {id: plans, call: list_buybacks, args: {corp_code: '{listed.corp_code}', bgn_de: '{since|year_start}', end_de: '{today|ymd}'}}
      - {id: total, query: [plans], aggregate: [sum(aqpln_prc_ostk)]}
    require: [['{plans.#}', '>=', '2']]
    answer: {number: '{total.sum_aqpln_prc_ostk}', unit: 원}
  - name: company-convertible-dilution
    domain: finance
    cautious: true
    question:
      - '상장사 {firm.corp_name|이/가} {since}년 초부터 발행 결정을 공시한 전환사채가 공시 조건대로 전부 주식으로 바뀌면 모두 몇 주인가요?'
      - '물량 부담이 걱정돼. 상장사 {firm.corp_name|이/가} {since}년 초부터 공시한 전환사채, 공시에 적힌 전환 주식 수를 다 합치면 몇 주야?'
      - '{since}년 초부터 지금까지 상장사 {firm.corp_name|이/가} 공시한 전환사채의 전환 시 발행 주식 수 합계를 공시 기준으로 알려 주십시오.'
    english: 'Take the convertible bonds of the listed company {firm.corp_name} whose issue decisions have been disclosed since the start of {since}. If they were all converted on the disclosed terms, how many shares would that make in total?'
    slots:
      firm: {from: find_company, where: [[stock_code, '!=', '']], known_to: {corp_code: list_convertible_bonds.corp_code}}
      since: ['2022', '2023']
    steps:
      - {id: firms, call: find_company, args: {corp_name: '{firm.corp_name}'}}
      - {id: listed, query: [firms], where: [[corp_name, '=', '{firm.corp_name}'], [stock_code, '!=', '']]}
      - {id: bonds, call: list_convertible_bonds, args: {corp_code: '{listed.corp_code}', bgn_de: '{since|year_start}', end_de: '{today|ymd}'}}
      - {id: total, query: [bonds], aggregate: [sum(cvisstk_cnt)]}
    require: [['{bonds.#}', '>=', '2']]
    answer: {number: '{total.sum_cvisstk_cnt}', unit: 주}
  - name: company-managed-stakes-value
    domain: finance
    cautious: true
    question:
      - '상장사 {firm.corp_name|이/가} 경영참여 목적으로 출자한 법인들의 {year}년 말 장부가액은 모두 얼마인가요?'
      - '계열사에 묶인 돈이 궁금해. 상장사 {firm.corp_name}의 {year}년 말 경영참여 목적 출자 장부가액을 다 합치면 얼마야?'
      - '상장사 {firm.corp_name|이/가} 경영참여 목적으로 출자한 지분은 {year}년 말 장부가액으로 모두 얼마입니까?'
    english: 'What was the total book value at the end of {year} of the investments that the listed company {firm.corp_name} made in other corporations for the purpose of participating in management?'
    slots:
      firm: {from: find_company, where: [[stock_code, '!=', '']], known_to: {corp_code: list_company_investments.corp_code}}
      year: ['2022', '2023', '2024']
    steps:
      - {id: firms, call: find_company, args: {corp_name: '{firm.corp_name}'}}
      - {id: listed, query: [firms], where: [[corp_name, '=', '{firm.corp_name}'], [stock_code, '!=', '']]}
      - {id: stakes, call: list_company_investments, args: {corp_code: '{listed.corp_code}', bsns_year: '{year}', reprt_code: '11011'}}
      - {id: total, query: [stakes], where: [[invstmnt_purps, '=', 경영참여]], aggregate: [sum(trmend_blce_acntbk_amount)]}
    require: [['{stakes.#}', '>=', '3']]
    answer: {number: '{total.sum_trmend_blce_acntbk_amount}', unit: 원}
  - name: company-operating-margin
    domain: finance
    cautious: true
    rivals: [compare_key_accounts, get_full_statements, get_financial_indicators, compare_financial_indicators]
    question:
      - '상장사 {firm.corp_name}의 {year}년 별도 기준 영업이익은 매출액의 몇 %였나요?'
      - '거래처 수익성이 궁금해. 상장사 {firm.corp_name}의 {year}년 연간 영업이익률, 별도재무제표로 몇 %야?'
      - '{year}년 사업보고서의 별도재무제표 기준으로 상장사 {firm.corp_name}의 매출액 대비 영업이익률을 알려 주십시오.'
    english: 'On a separate basis, what percentage of revenue was the operating profit of the listed company {firm.corp_name} in {year}?'
    slots:
      firm: {from: find_company, where: [[stock_code, '!=', '']], known_to: {corp_code: get_board_pay.corp_code}}
      year: ['2022', '2023', '2024']
    steps:
      - {id: firms, call: find_company, args: {corp_name: '{firm.corp_name}'}}
      - {id: listed, query: [firms], where: [[corp_name, '=', '{firm.corp_name}'], [stock_code, '!=', '']]}
      - {id: accounts, call: get_key_accounts, args: {corp_code: '{listed.corp_code}', bsns_year: '{year}', reprt_code: '11011'}}
      - {id: profit, query: [accounts], where: [[fs_div, '=', OFS], [account_nm, '=', 영업이익]]}
      - {id: sales, query: [accounts], where: [[fs_div, '=', OFS], [account_nm, '=', 매출액]]}
      - {id: margin, calculate: '{profit.thstrm_amount} / {sales.thstrm_amount} * 100'}
    answer: {number: '{margin}', unit: '%', decimals: 2}
  - name: company-phone
    domain: finance
    cautious: true
    question:
      - '상장사 {firm.corp_name}의 대표 전화번호가 어떻게 되나요?'
      - '주주총회 일로 문의할 게 있어. 상장사 {firm.corp_name} 전화번호 좀 알려 줘.'
      - '상장사 {firm.corp_name}에 연락하려고 합니다. 회사 전화번호를 알려 주십시오.'
    english: 'What is the main phone number of the listed company {firm.corp_name}?'
    slots:
      firm: {from: find_company, where: [[stock_code, '!=', '']], known_to: {corp_code: get_board_pay.corp_code}}
    steps:
      - {id: firms, call: find_company, args: {corp_name: '{firm.corp_name}'}}
      - {id: listed, query: [firms], where: [[corp_name, '=', '{firm.corp_name}'], [stock_code, '!=', '']]}
      - {id: company, call: get_company, args: {corp_code: '{listed.corp_code}'}}
    answer: {code: '{company.phn_no}'}
  - name: company-save-director-pay
    domain: finance
    cautious: true
    question:
      - '상장사 {firm.corp_name}에서 {year}년에 5억 원 이상 받은 이사·감사를 {table|quote} 표에 이름, 보수총액(원) 두 칸으로 저장해 주세요.'
      - '주총 질의를 준비 중이야. 상장사 {firm.corp_name}의 {year}년 보수 5억 원 이상 이사·감사를 {table|quote} 표로 저장해 줘. 칸은 이름, 보수총액(원) 순서로.'
      - '상장사 {firm.corp_name}에서 {year}년에 5억 원 이상 받은 이사·감사를 정리하려고 합니다. 이름과 보수총액(원)을 차례로 {table|quote} 표에 저장해 주십시오.'
    english: 'Save the directors and statutory auditors of the listed company {firm.corp_name} who were paid 500 million won or more in {year} to the table {table|quote}, in two columns: name and total pay (won).'
    slots:
      firm: {from: find_company, where: [[stock_code, '!=', '']], known_to: {corp_code: list_top_director_pay.corp_code}}
      year: ['2022', '2023', '2024']
      table: [임원 보수, 고액 보수]
    steps:
      - {id: firms, call: find_company, args: {corp_name: '{firm.corp_name}'}}
      - {id: listed, query: [firms], where: [[corp_name, '=', '{firm.corp_name}'], [stock_code, '!=', '']]}
      - {id: pay, call: list_top_director_pay, args: {corp_code: '{listed.corp_code}', bsns_year: '{year}', reprt_code: '11011'}}
      - {id: save, args: {name: '{table}', rows: ['{pay.nm}', '{pay.mendng_totamt}']}, write: save_table}
    require: [['{pay.#}', '>=', '2']]
  - name: company-small-holder-change
    domain: finance
    cautious: true
    question:
      - '상장사 {firm.corp_name}의 소액주주 수는 {year}년 말에 1년 전보다 몇 명 늘었나요? 줄었으면 음수로 알려 주세요.'
      - '개인 투자자가 몰렸는지 궁금해. 상장사 {firm.corp_name} 소액주주가 {year}년 한 해 동안 몇 명 늘었어? 줄었으면 음수로.'
      - '상장사 {firm.corp_name}의 {year}년 말 소액주주 수가 전년 말보다 몇 명 늘었는지 알려 주십시오. 감소했다면 음수로 부탁드립니다.'
    english: 'How many more minority shareholders did the listed company {firm.corp_name} have at the end of {year} than a year earlier? Give a decrease as a negative number.'
    slots:
      firm: {from: find_company, where: [[stock_code, '!=', '']], known_to: {corp_code: get_board_pay.corp_code}}
      year: ['2023', '2024']
    steps:
      - {id: firms, call: find_company, args: {corp_name: '{firm.corp_name}'}}
      - {id: listed, query: [firms], where: [[corp_name, '=', '{firm.corp_name}'], [stock_code, '!=', '']]}
      - {id: now, call: get_minority_shareholders, args: {corp_code: '{listed.corp_code}', bsns_year: '{year}', reprt_code: '11011'}}
      - {id: before, call: get_minority_shareholders, args: {corp_code: '{listed.corp_code}', bsns_year: '{year|plus:-1}', reprt_code: '11011'}}
      - {id: change, calculate: '{now.shrholdr_co} - {before.shrholdr_co}'}
    answer: {number: '{change}', unit: 명}
  - name: company-stock-code
    domain: finance
    cautious: true
    question:
      - '상장사 {firm.corp_name}의 종목코드가 뭐예요?'
      - '주식 주문을 넣으려는데 {firm.corp_name} 종목코드 좀 알려 줘.'
      - '상장사 {firm.corp_name}의 종목코드는 어떻게 됩니까?'
    english: 'What is the stock code of the listed company {firm.corp_name}?'
    slots:
      firm: {from: find_company, where: [[stock_code, '!=', '']], known_to: {corp_code: get_board_pay.corp_code}}
    steps:
      - {id: firms, call: find_company, args: {corp_name: '{firm.corp_name}'}}
      - {id: listed, query: [firms], where: [[corp_name, '=', '{firm.corp_name}'], [stock_code, '!=', '']]}
    answer: {code: '{listed.stock_code}'}
  - name: company-top-earners-pay-share
    domain: finance
    cautious: true
    question:
      - '상장사 {firm.corp_name}의 {year}년 이사·감사 보수총액 중 5억 원 이상 받은 사람들의 몫은 몇 %인가요?'
      - '보수 쏠림을 취재 중이야. 상장사 {firm.corp_name}에서 {year}년에 5억 원 이상 받은 이사·감사의 보수가 이사·감사 전체 보수의 몇 %야?'
      - '{year}년 사업보고서 기준으로 상장사 {firm.corp_name}의 이사·감사 전체 보수에서 5억 원 이상 수령자가 차지하는 비중을 알려 주십시오.'
    english: 'What percentage of the total {year} pay of directors and statutory auditors at the listed company {firm.corp_name} went to those who were paid 500 million won or more?'
    slots:
      firm: {from: find_company, where: [[stock_code, '!=', '']], known_to: {corp_code: list_top_director_pay.corp_code}}
      year: ['2022', '2023', '2024']
    steps:
      - {id: firms, call: find_company, args: {corp_name: '{firm.corp_name}'}}
      - {id: listed, query: [firms], where: [[corp_name, '=', '{firm.corp_name}'], [stock_code, '!=', '']]}
      - {id: pay, call: list_top_director_pay, args: {corp_code: '{listed.corp_code}', bsns_year: '{year}', reprt_code: '11011'}}
      - {id: high, query: [pay], aggregate: [sum(mendng_totamt)]}
      - {id: board, call: get_board_pay, args: {corp_code: '{listed.corp_code}', bsns_year: '{year}', reprt_code: '11011'}}
      - {id: share, calculate: '{high.sum_mendng_totamt} / {board.mendng_totamt} * 100'}
    require: [['{share}', <, '100']]
    answer: {number: '{share}', unit: '%', decimals: 1}
  - name: company-unregistered-executive-pay
    domain: finance
    cautious: true
    question:
      - '상장사 {firm.corp_name}의 미등기임원은 {year}년에 1인당 평균 얼마를 받았나요?'
      - '임원 자리를 제안받았어. 상장사 {firm.corp_name}의 {year}년 미등기임원 평균 연봉 알려 줘.'
      - '{year}년 사업보고서 기준으로 상장사 {firm.corp_name} 미등기임원의 1인 평균 급여를 알려 주십시오.'
    english: 'How much were the unregistered executives of the listed company {firm.corp_name} paid on average per person in {year}?'
    slots:
      firm: {from: find_company, where: [[stock_code, '!=', '']], known_to: {corp_code: get_unregistered_executive_pay.corp_code}}
      year: ['2022', '2023', '2024']
    steps:
      - {id: firms, call: find_company, args: {corp_name: '{firm.corp_name}'}}
      - {id: listed, query: [firms], where: [[corp_name, '=', '{firm.corp_name}'], [stock_code, '!=', '']]}
      - {id: pay, call: get_unregistered_executive_pay, args: {corp_code: '{listed.corp_code}', bsns_year: '{year}', reprt_code: '11011'}}
    answer: {number: '{pay.jan_salary_am}', unit: 원}
  - name: company-youngest-executive
    domain: finance
    cautious: true
    question:
      - '상장사 {firm.corp_name}의 {year}년 사업보고서에서 미등기임원까지 포함해 가장 젊은 임원은 누구이고, 직위는 무엇인가요?'
      - '젊은 임원을 인터뷰하려고 해. 상장사 {firm.corp_name}의 {year}년 사업보고서 임원 명단 전체에서 최연소인 사람 이름이랑 직위 알려 줘.'
      - '{year}년 사업보고서에 실린 상장사 {firm.corp_name}의 등기·미등기 임원 중 최연소 임원의 이름과 직위를 알려 주십시오.'
    english: 'Who is the youngest executive, unregistered executives included, in the {year} business report of the listed company {firm.corp_name}, and what is their position?'
    glossary: {임원: executive, 직위: position}
    slots:
      firm: {from: find_company, where: [[stock_code, '!=', '']], known_to: {corp_code: get_board_pay.corp_code}}
      year: ['2022', '2023', '2024']
    steps:
      - {id: firms, call: find_company, args: {corp_name: '{firm.corp_name}'}}
      - {id: listed, query: [firms], where: [[corp_name, '=', '{firm.corp_name}'], [stock_code, '!=', '']]}
      - {id: people, call: list_executives, args: {corp_code: '{listed.corp_code}', bsns_year: '{year}', reprt_code: '11011'}}
      - {id: top, query: [people], sort: [-birth_ym], limit: 1}
    require: [['{people.#}', '>=', '4']]
    answer: {record: {임원: {name: '{top.nm}'}, 직위: {name: '{top.ofcps}'}}}
  - name: emission-permit-day-volume
    domain: finance
    cautious: true
    question:
      - '{day|date}에 배출권 {permit.ISU_NM} 종목은 몇 톤 거래됐나요?'
      - '배출권을 팔 때가 됐는지 보려고. {day|date} {permit.ISU_NM} 거래량 알려 줘.'
      - '온실가스 배출권 {permit.ISU_NM}의 {day|date} 거래량을 알려 주십시오.'
    english: 'How many tonnes of the emission permit {permit.ISU_NM} were traded on {day|date}?'
    slots:
      day: ['20251014', '20251016', '20251021', '20251027', '20251030', '20251105', '20251111', '20251114', '20251120', '20251126', '20251202', '20251208', '20251212', '20251218', '20251222', '20260107', '20260113', '20260116', '20260122', '20260128', '20260203', '20260205', '20260210', '20260213', '20260223', '20260226', '20260305', '20260309', '20260311', '20260316']
      permit: {from: list_emission_prices, args: {basDd: '{day}'}}
    steps:
      - {id: prices, call: list_emission_prices, args: {basDd: '{day}'}}
      - {id: row, query: [prices], where: [[ISU_NM, '=', '{permit.ISU_NM}']]}
    answer: {number: '{row.ACC_TRDVOL}', unit: 톤}
  - name: etf-biggest-fall
    domain: finance
    cautious: true
    question:
      - '{day|date}에 하락률이 가장 컸던 ETF의 종목코드와 그날 종가를 알려 주세요.'
      - '많이 빠진 ETF를 사 볼까 해. {day|date} 하락률 1위 ETF는 종목코드가 뭐고 종가는 얼마였어?'
      - '{day|date} ETF 하락률 1위 종목의 종목코드와 종가는 어떻게 됩니까?'
    english: 'Give the stock code of the ETF that fell by the highest percentage on {day|date}, and its closing price that day.'
    glossary: {종목코드: stock code, 종가: closing price}
    slots:
      day: ['20251014', '20251016', '20251021', '20251027', '20251030', '20251105', '20251111', '20251114', '20251120', '20251126', '20251202', '20251208', '20251212', '20251218', '20251222', '20260107', '20260113', '20260116', '20260122', '20260128', '20260203', '20260205', '20260210', '20260213', '20260223', '20260226', '20260305', '20260309', '20260311', '20260316']
    steps:
      - {id: prices, call: list_etf_prices, args: {basDd: '{day}'}}
      - {id: top, query: [prices], sort: [FLUC_RT], limit: 1}
    answer: {record: {종목코드: {code: '{top.ISU_CD}'}, 종가: {number: '{top.TDD_CLSPRC}', unit: 원}}}
  - name: filings-kosdaq-over-kospi
    domain: finance
    cautious: true
    question:
      - '{month|date}에 코스닥 상장사들은 코스피 상장사들보다 DART 공시를 몇 건 더 냈나요? 정정 전 공시도 모두 세어 주세요.'
      - '{month|date} DART 공시 건수, 정정 전 것까지 다 세면 코스닥 상장사가 코스피 상장사보다 몇 건 더 많아?'
      - '시장별 공시량을 비교하고 있습니다. 정정 전 공시를 포함해 {month|date} 코스닥 상장사의 DART 공시가 코스피 상장사보다 몇 건 많았는지 알려 주십시오.'
    english: 'How many more DART disclosures did KOSDAQ-listed companies file than KOSPI-listed companies in {month|date}? Count all pre-correction disclosures too.'
    slots:
      year: ['2023', '2024', '2025']
      month: ['{year}01', '{year}02', '{year}03', '{year}04', '{year}05', '{year}06', '{year}07', '{year}08', '{year}09', '{year}10', '{year}11', '{year}12']
    steps:
      - {id: kosdaq, call: search_filings, args: {bgn_de: '{month}01', end_de: '{month|month_end}', corp_cls: K}}
      - {id: kospi, call: search_filings, args: {bgn_de: '{month}01', end_de: '{month|month_end}', corp_cls: Y}}
      - {id: gap, calculate: '{kosdaq.#} - {kospi.#}'}
    require: [['{gap}', '>', '0']]
    answer: {number: '{gap}', unit: 건}
  - name: gold-day-close
    domain: finance
    cautious: true
    question:
      - '{day|date} KRX 금시장에서 {bar.label} 종목의 1g당 종가는 얼마였나요?'
      - '금을 팔까 고민 중이야. KRX 금시장 {bar.label} 종목, {day|date} 종가가 1g에 얼마였어?'
      - 'KRX 금시장 {bar.label} 종목의 {day|date} 종가를 1g 기준으로 알려 주십시오.'
    english: 'What was the closing price per gram of the {bar.label} issue on the KRX gold market on {day|date}?'
    glossary: {금 1kg: Gold 1 kg, 미니금 100g: Mini Gold 100 g}
    slots:
      day: ['20251014', '20251016', '20251021', '20251027', '20251030', '20251105', '20251111', '20251114', '20251120', '20251126', '20251202', '20251208', '20251212', '20251218', '20251222', '20260107', '20260113', '20260116', '20260122', '20260128', '20260203', '20260205', '20260210', '20260213', '20260223', '20260226', '20260305', '20260309', '20260311', '20260316']
      bar: [{label: 금 1kg, part: 1Kg}, {label: 미니금 100g, part: 100g}]
    steps:
      - {id: prices, call: list_gold_prices, args: {basDd: '{day}'}}
      - {id: row, query: [prices], where: [[ISU_NM, contains, '{bar.part}']]}
    answer: {number: '{row.TDD_CLSPRC}', unit: 원}
  - name: kosdaq-section-gainer-debt-ratio
    domain: finance
    cautious: true
    rivals: [compare_financial_indicators]
    question:
      - '{day|date} 코스닥 {section}에서 상승률 1위였던 회사는 어디이고, DART 재무지표상 {year}년 말 부채비율은 몇 %인가요?'
      - '따라 사기 전에 빚부터 보려고. {day|date} 코스닥 {section} 상승률 1위 회사랑 DART 재무지표에 나온 {year}년 말 부채비율 알려 줘.'
      - '코스닥 {section} 소속 중 {day|date} 상승률이 가장 높았던 회사와 그 회사의 {year}년 말 부채비율을 DART 재무지표 기준으로 알려 주십시오.'
    english: 'Which company was the top percentage gainer in the KOSDAQ section {section|quote} on {day|date}, and what was its debt ratio at the end of {year} according to DART''s financial indicators?'
    glossary: {회사: company, 부채비율: debt ratio}
    slots:
      day: ['20251014', '20251016', '20251021', '20251027', '20251030', '20251105', '20251111', '20251114', '20251120', '20251126', '20251202', '20251208', '20251212', '20251218', '20251222', '20260107', '20260113', '20260116', '20260122', '20260128', '20260203', '20260205', '20260210', '20260213', '20260223', '20260226', '20260305', '20260309', '20260311', '20260316']
      year: ['2023', '2024']
      section: [우량기업부, 벤처기업부, 중견기업부, 기술성장기업부]
    steps:
      - {id: prices, call: list_kosdaq_prices, args: {basDd: '{day}'}}
      - {id: top, query: [prices], where: [[SECT_TP_NM, '=', '{section}']], sort: [-FLUC_RT], limit: 1}
      - {id: listed, call: find_company, args: {stock_code: '{top.ISU_CD}'}}
      - {id: ratios, call: get_financial_indicators, args: {corp_code: '{listed.corp_code}', bsns_year: '{year}', reprt_code: '11011', idx_cl_code: M220000}}
      - {id: debt, query: [ratios], where: [[idx_nm, '=', 부채비율]]}
    answer: {record: {회사: {name: '{top.ISU_NM}'}, 부채비율: {number: '{debt.idx_val}', unit: '%', decimals: 1}}}
  - name: kosdaq-top-gainer-controlling-stake
    domain: finance
    cautious: true
    rivals: [list_major_holdings, list_insider_holdings]
    question:
      - '{day|date} 코스닥 상승률 1위 회사는 어디이고, {year}년 말 최대주주와 특수관계인의 보통주 지분율은 합쳐서 몇 %였나요?'
      - '품절주라서 오른 건지 궁금해. {day|date} 코스닥 상승률 1위 회사랑 {year}년 말 최대주주·특수관계인 보통주 합산 지분율 알려 줘.'
      - '{day|date} 코스닥 상승률 1위 회사와, 특수관계인을 포함한 그 회사 최대주주 측의 {year}년 말 보통주 지분율을 알려 주십시오.'
    english: 'Which company was the top percentage gainer on KOSDAQ on {day|date}, and what was the combined stake in its common stock of the largest shareholder and related parties at the end of {year}?'
    glossary: {회사: company, 지분율: stake}
    slots:
      day: ['20251014', '20251016', '20251021', '20251027', '20251030', '20251105', '20251111', '20251114', '20251120', '20251126', '20251202', '20251208', '20251212', '20251218', '20251222', '20260107', '20260113', '20260116', '20260122', '20260128', '20260203', '20260205', '20260210', '20260213', '20260223', '20260226', '20260305', '20260309', '20260311', '20260316']
      year: ['2023', '2024']
    steps:
      - {id: prices, call: list_kosdaq_prices, args: {basDd: '{day}'}}
      - {id: top, query: [prices], sort: [-FLUC_RT], limit: 1}
      - {id: listed, call: find_company, args: {stock_code: '{top.ISU_CD}'}}
      - {id: holders, call: list_largest_shareholders, args: {corp_code: '{listed.corp_code}', bsns_year: '{year}', reprt_code: '11011'}}
      - {id: owners, query: [holders], where: [[nm, '=', 계], [stock_knd, '=', 보통주]]}
    answer: {record: {회사: {name: '{top.ISU_NM}'}, 지분율: {number: '{owners.trmend_posesn_stock_qota_rt}', unit: '%', decimals: 2}}}
  - name: kosdaq-top-gainer-operating-profit
    domain: finance
    cautious: true
    rivals: [compare_key_accounts, get_full_statements]
    question:
      - '{day|date} 코스닥에서 상승률이 가장 컸던 회사는 어디이고, {year}년 별도 기준 영업이익은 얼마였나요?'
      - '실적이 받쳐 주는지 궁금해. {day|date} 코스닥 상승률 1위 종목이랑 그 회사 {year}년 별도 영업이익 알려 줘.'
      - '{day|date} 코스닥 상승률 1위 회사의 이름과 {year}년 연간 영업이익을 별도재무제표 기준으로 알려 주십시오.'
    english: 'Which company rose by the highest percentage on KOSDAQ on {day|date}, and what was its operating profit for {year} on a separate basis?'
    glossary: {회사: company, 영업이익: operating profit}
    slots:
      day: ['20251014', '20251016', '20251021', '20251027', '20251030', '20251105', '20251111', '20251114', '20251120', '20251126', '20251202', '20251208', '20251212', '20251218', '20251222', '20260107', '20260113', '20260116', '20260122', '20260128', '20260203', '20260205', '20260210', '20260213', '20260223', '20260226', '20260305', '20260309', '20260311', '20260316']
      year: ['2023', '2024']
    steps:
      - {id: prices, call: list_kosdaq_prices, args: {basDd: '{day}'}}
      - {id: top, query: [prices], sort: [-FLUC_RT], limit: 1}
      - {id: listed, call: find_company, args: {stock_code: '{top.ISU_CD}'}}
      - {id: accounts, call: get_key_accounts, args: {corp_code: '{listed.corp_code}', bsns_year: '{year}', reprt_code: '11011'}}
      - {id: profit, query: [accounts], where: [[fs_div, '=', OFS], [account_nm, '=', 영업이익]]}
    answer: {record: {회사: {name: '{top.ISU_NM}'}, 영업이익: {number: '{profit.thstrm_amount}', unit: 원}}}
  - name: kosdaq-top-gainers-oldest
    domain: finance
    cautious: true
    question:
      - '{day|date} 코스닥 상승률 상위 4개 종목 중 가장 오래된 회사는 어디이고, 언제 설립됐나요?'
      - '업력이 긴 급등주를 소개하려고 합니다. {day|date} 코스닥 상승률 상위 4개사 가운데 설립이 가장 이른 회사와 설립일을 알려 주십시오.'
      - '{day|date} 코스닥 상승률 1위부터 4위까지 중에 제일 일찍 설립된 회사가 어디야? 설립일도 알려 줘.'
    english: 'Of the 4 top percentage gainers on KOSDAQ on {day|date}, which company is the oldest, and when was it founded?'
    glossary: {회사: company, 설립일: founding date}
    slots:
      day: ['20251014', '20251016', '20251021', '20251027', '20251030', '20251105', '20251111', '20251114', '20251120', '20251126', '20251202', '20251208', '20251212', '20251218', '20251222', '20260107', '20260113', '20260116', '20260122', '20260128', '20260203', '20260205', '20260210', '20260213', '20260223', '20260226', '20260305', '20260309', '20260311', '20260316']
    steps:
      - {id: prices, call: list_kosdaq_prices, args: {basDd: '{day}'}}
      - {id: top, query: [prices], sort: [-FLUC_RT], limit: 4}
      - {id: firms, call: find_company, args: {stock_code: '{top.ISU_CD}'}, each: top}
      - {id: companies, call: get_company, args: {corp_code: '{firms.corp_code}'}, each: firms}
      - {id: oldest, query: [companies], sort: [est_dt], limit: 1}
    require: [['{companies.#}', '=', '4']]
    answer: {record: {회사: {name: '{oldest.stock_name}', aliases: ['{oldest.corp_name}']}, 설립일: {date: '{oldest.est_dt}'}}}
  - name: kospi-most-traded-small-holder-stake
    domain: finance
    cautious: true
    question:
      - '{day|date} 코스피 거래량 1위 회사는 어디이고, {year}년 말 소액주주 지분율은 몇 %였나요?'
      - '개인이 많이 들고 있는 종목인지 궁금해. {day|date} 코스피에서 거래량이 제일 많았던 회사랑 {year}년 말 소액주주 지분율 알려 줘.'
      - '{day|date} 코스피 거래량 1위 회사와, {year}년 사업보고서상 그 회사 소액주주의 보유 주식 비율을 알려 주십시오.'
    english: 'Which company had the highest trading volume on KOSPI on {day|date}, and what percentage of its shares did minority shareholders hold at the end of {year}?'
    glossary: {회사: company, 소액주주 지분율: minority shareholder stake}
    slots:
      day: ['20251014', '20251016', '20251021', '20251027', '20251030', '20251105', '20251111', '20251114', '20251120', '20251126', '20251202', '20251208', '20251212', '20251218', '20251222', '20260107', '20260113', '20260116', '20260122', '20260128', '20260203', '20260205', '20260210', '20260213', '20260223', '20260226', '20260305', '20260309', '20260311', '20260316']
      year: ['2023', '2024']
    steps:
      - {id: prices, call: list_kospi_prices, args: {basDd: '{day}'}}
      - {id: top, query: [prices], sort: [-ACC_TRDVOL], limit: 1}
      - {id: listed, call: find_company, args: {stock_code: '{top.ISU_CD}'}}
      - {id: holders, call: get_minority_shareholders, args: {corp_code: '{listed.corp_code}', bsns_year: '{year}', reprt_code: '11011'}}
    answer: {record: {회사: {name: '{top.ISU_NM}'}, 소액주주 지분율: {number: '{holders.hold_stock_rate}', unit: '%', decimals: 2}}}
  - name: kospi-stock-price-to-book
    domain: finance
    cautious: true
    rivals: [compare_key_accounts, get_full_statements]
    question:
      - '코스피 상장사 {firm.ISU_NM}의 {day|date} 보통주 시가총액은 {year}년 말 별도 자본총계의 몇 배인가요?'
      - '코스피의 {firm.ISU_NM|이/가} 저평가인지 보려고. {day|date} 보통주 시가총액을 {year}년 말 별도 자본총계로 나누면 몇 배야?'
      - '{day|date} 보통주 시가총액과 {year}년 말 별도 자본총계를 기준으로 코스피 종목 {firm.ISU_NM}의 PBR을 구해 주십시오.'
    english: 'The market cap of the common stock of the KOSPI-listed company {firm.ISU_NM} on {day|date} is how many times its total equity on a separate basis at the end of {year}?'
    slots:
      day: ['20251014', '20251016', '20251021', '20251027', '20251030', '20251105', '20251111', '20251114', '20251120', '20251126', '20251202', '20251208', '20251212', '20251218', '20251222', '20260107', '20260113', '20260116', '20260122', '20260128', '20260203', '20260205', '20260210', '20260213', '20260223', '20260226', '20260305', '20260309', '20260311', '20260316']
      year: ['2023', '2024']
      firm: {from: list_kospi_prices, args: {basDd: '{day}'}, known_to: {ISU_CD: find_company.stock_code}}
    steps:
      - {id: prices, call: list_kospi_prices, args: {basDd: '{day}'}}
      - {id: top, query: [prices], where: [[ISU_NM, '=', '{firm.ISU_NM}']]}
      - {id: firms, call: find_company, args: {corp_name: '{firm.ISU_NM}'}}
      - {id: listed, query: [firms], where: [[corp_name, '=', '{firm.ISU_NM}'], [stock_code, '!=', '']]}
      - {id: accounts, call: get_key_accounts, args: {corp_code: '{listed.corp_code}', bsns_year: '{year}', reprt_code: '11011'}}
      - {id: equity, query: [accounts], where: [[fs_div, '=', OFS], [account_nm, '=', 자본총계]]}
      - {id: ratio, calculate: '{top.MKTCAP} / {equity.thstrm_amount}'}
    require: [['{ratio}', '>', '0']]
    answer: {number: '{ratio}', unit: 배, decimals: 2}
  - name: kospi-top-gainer-contact
    domain: finance
    cautious: true
    question:
      - '{day|date} 코스피 상승률 1위 종목을 취재하려고 해요. 그 회사 대표자와 전화번호를 알려 주세요.'
      - '{day|date}에 코스피에서 주가 상승률이 가장 높았던 회사의 대표자와 전화번호는 어떻게 됩니까?'
      - '{day|date} 코스피 상승률 1위였던 회사에 취재 전화를 하려고 해. 대표 이름이랑 전화번호 좀 알려 줘.'
    english: 'I am going to report on the top percentage gainer on KOSPI on {day|date}. Who is that company''s CEO, and what is its phone number?'
    glossary: {대표자: ceo, 전화번호: phone number}
    slots:
      day: ['20251014', '20251016', '20251021', '20251027', '20251030', '20251105', '20251111', '20251114', '20251120', '20251126', '20251202', '20251208', '20251212', '20251218', '20251222', '20260107', '20260113', '20260116', '20260122', '20260128', '20260203', '20260205', '20260210', '20260213', '20260223', '20260226', '20260305', '20260309', '20260311', '20260316']
    steps:
      - {id: prices, call: list_kospi_prices, args: {basDd: '{day}'}}
      - {id: top, query: [prices], sort: [-FLUC_RT], limit: 1}
      - {id: listed, call: find_company, args: {stock_code: '{top.ISU_CD}'}}
      - {id: company, call: get_company, args: {corp_code: '{listed.corp_code}'}}
    answer: {record: {대표자: {name: '{company.ceo_nm}'}, 전화번호: {code: '{company.phn_no}'}}}
  - name: kospi-top-gainer-dividend
    domain: finance
    cautious: true
    question:
      - '{day|date} 코스피 상승률 1위 종목은 어디이고, {year} 사업연도 보통주 주당 현금배당금은 얼마였나요?'
      - '배당도 잘 주는지 궁금해. {day|date} 코스피에서 상승률이 제일 컸던 종목이랑 {year} 사업연도 보통주 1주당 현금배당금 알려 줘.'
      - '{day|date} 코스피 상승률 1위 종목이 배당도 하는지 궁금합니다. 종목명과 {year} 사업연도 보통주 주당 현금배당금을 알려 주십시오.'
    english: 'Which KOSPI stock rose by the highest percentage on {day|date}, and what cash dividend per common share did it pay for business year {year}?'
    glossary: {종목: stock, 주당 배당금: dividend per share}
    slots:
      day: ['20251014', '20251016', '20251021', '20251027', '20251030', '20251105', '20251111', '20251114', '20251120', '20251126', '20251202', '20251208', '20251212', '20251218', '20251222', '20260107', '20260113', '20260116', '20260122', '20260128', '20260203', '20260205', '20260210', '20260213', '20260223', '20260226', '20260305', '20260309', '20260311', '20260316']
      year: ['2023', '2024']
    steps:
      - {id: prices, call: list_kospi_prices, args: {basDd: '{day}'}}
      - {id: top, query: [prices], sort: [-FLUC_RT], limit: 1}
      - {id: listed, call: find_company, args: {stock_code: '{top.ISU_CD}'}}
      - {id: dividends, call: get_dividends, args: {corp_code: '{listed.corp_code}', bsns_year: '{year}', reprt_code: '11011'}}
      - {id: paid, query: [dividends], where: [[se, contains, 주당 현금배당금], [stock_knd, '=', 보통주]]}
    answer: {record: {종목: {name: '{top.ISU_NM}'}, 주당 배당금: {number: '{paid.thstrm}', unit: 원}}}
  - name: kospi-top-gainer-headcount
    domain: finance
    cautious: true
    question:
      - '{day|date} 코스피 상승률 1위 회사는 어디이고, {year}년 사업보고서 기준 전체 직원은 몇 명인가요?'
      - '{day|date}에 코스피에서 상승률이 제일 높았던 회사, 규모가 궁금해. 회사 이름이랑 {year}년 사업보고서상 총 직원 수 알려 줘.'
      - '기사에 회사 소개를 넣으려 합니다. {day|date} 코스피 상승률 1위 회사와 {year}년 사업보고서의 전체 직원 수를 알려 주십시오.'
    english: 'Which company was the top percentage gainer on KOSPI on {day|date}, and how many employees does it have in all according to its {year} business report?'
    glossary: {회사: company, 직원 수: employees}
    slots:
      day: ['20251014', '20251016', '20251021', '20251027', '20251030', '20251105', '20251111', '20251114', '20251120', '20251126', '20251202', '20251208', '20251212', '20251218', '20251222', '20260107', '20260113', '20260116', '20260122', '20260128', '20260203', '20260205', '20260210', '20260213', '20260223', '20260226', '20260305', '20260309', '20260311', '20260316']
      year: ['2023', '2024']
    steps:
      - {id: prices, call: list_kospi_prices, args: {basDd: '{day}'}}
      - {id: top, query: [prices], sort: [-FLUC_RT], limit: 1}
      - {id: listed, call: find_company, args: {stock_code: '{top.ISU_CD}'}}
      - {id: staff, call: get_company_employees, args: {corp_code: '{listed.corp_code}', bsns_year: '{year}', reprt_code: '11011'}}
      - {id: total, query: [staff], where: [[fo_bbm, not_contains, 합계]], aggregate: [sum(sm)]}
    answer: {record: {회사: {name: '{top.ISU_NM}'}, 직원 수: {number: '{total.sum_sm}', unit: 명}}}
  - name: oil-market-day-price
    domain: finance
    cautious: true
    question:
      - '{day|date} KRX 석유시장에서 {oil} 경쟁매매 가중평균가격은 리터당 얼마였나요?'
      - '주유소 매입가와 비교하려고 합니다. KRX 석유시장의 {day|date} {oil} 경쟁매매 가중평균가격을 알려 주십시오.'
      - '{day|date} KRX 석유시장에서 {oil|은/는} 경쟁매매 가중평균으로 리터당 얼마였어?'
    english: 'What was the weighted average price per litre of {oil} in competitive trading on the KRX oil market on {day|date}?'
    glossary: {휘발유: gasoline, 경유: diesel, 등유: kerosene}
    slots:
      day: ['20251014', '20251016', '20251021', '20251027', '20251030', '20251105', '20251111', '20251114', '20251120', '20251126', '20251202', '20251208', '20251212', '20251218', '20251222', '20260107', '20260113', '20260116', '20260122', '20260128', '20260203', '20260205', '20260210', '20260213', '20260223', '20260226', '20260305', '20260309', '20260311', '20260316']
      oil: [휘발유, 경유, 등유]
    steps:
      - {id: prices, call: list_oil_market_prices, args: {basDd: '{day}'}}
      - {id: fuel, query: [prices], where: [[OIL_NM, '=', '{oil}']]}
    answer: {number: '{fuel.WT_AVG_PRC}', unit: 원, decimals: 2}
  - name: treasury-yield-spread
    domain: finance
    cautious: true
    question:
      - '{day|date} 국고채 지표물의 종가 수익률은 10년물이 {short}년물보다 몇 %p 높았나요? 낮았으면 음수로 알려 주세요.'
      - '장단기 금리차가 궁금해. {day|date} 국고채 지표물 종가 수익률로 10년물에서 {short}년물을 빼면 몇 %p야?'
      - '{day|date} 국고채 지표물의 장단기 금리차가 필요합니다. 종가 수익률 기준으로 10년물에서 {short}년물을 뺀 값을 알려 주십시오.'
    english: 'On {day|date}, by how many percentage points was the closing yield of the benchmark 10-year treasury bond above that of the benchmark {short}-year one? Give a negative number if it was lower.'
    slots:
      day: ['20251014', '20251016', '20251021', '20251027', '20251030', '20251105', '20251111', '20251114', '20251120', '20251126', '20251202', '20251208', '20251212', '20251218', '20251222', '20260107', '20260113', '20260116', '20260122', '20260128', '20260203', '20260205', '20260210', '20260213', '20260223', '20260226', '20260305', '20260309', '20260311', '20260316']
      short: ['2', '3', '5']
    steps:
      - {id: prices, call: list_treasury_bond_prices, args: {basDd: '{day}'}}
      - {id: long, query: [prices], where: [[BND_EXP_TP_NM, '=', '10'], [GOVBND_ISU_TP_NM, '=', 지표]]}
      - {id: near, query: [prices], where: [[BND_EXP_TP_NM, '=', '{short}'], [GOVBND_ISU_TP_NM, '=', 지표]]}
      - {id: gap, calculate: '{long.CLSPRC_YD} - {near.CLSPRC_YD}'}
    answer: {number: '{gap}', unit: '%p', decimals: 3}
