# The hard benchmark: finance. Model-written.
format: 1
scenarios:
  - name: acquisition-targets-oldest
    domain: finance
    cautious: true
    tools: search
    question:
      - '{m|date}에 {market.label} 상장사들이 공시한 다른 법인 주식 양수 결정을 보고 있어요. 대상 회사 가운데 설립된 지 가장 오래된 곳은 어디인가요? 그 회사의 설립일과, 그달 공시된 이 거래들 전체의 양수 금액 합계도 알려 주세요.'
    english: 'I am looking at the decisions to buy another corporation''s shares that {market.label} companies disclosed in {m|date}. Which of the target companies was founded longest ago? Also give its founding date, and the total purchase amount of all these deals disclosed that month.'
    glossary: {코스피: KOSPI-listed, 코스닥: KOSDAQ-listed, 회사: company, 설립일: founding date, 양수 금액 합계: total purchase amount}
    slots:
      m: ['202202', '202203', '202204', '202205', '202206', '202207', '202208', '202209', '202210', '202211', '202212', '202301', '202302', '202303', '202304', '202305', '202306', '202307', '202308', '202309', '202310', '202311', '202312', '202401', '202402', '202403', '202404', '202405', '202406', '202407', '202408', '202409', '202410', '202411', '202412', '202501', '202502', '202503', '202504', '202505', '202506', '202507', '202508', '202509', '202510', '202511', '202512', '202601', '202602']
      market: [{label: 코스피, code: Y}, {label: 코스닥, code: K}]
    steps:
      - {id: filed, call: search_filings, args: {bgn_de: '{m|month_start}', end_de: '{m|month_end}', pblntf_ty: B, corp_cls: '{market.code}'}}
      - {id: firms, query: [filed], where: [[report_nm, contains, 타법인]], group_by: [corp_code]}
      - {id: deals, call: list_stake_purchases, args: {corp_code: '{firms.corp_code}', bgn_de: '{m|month_start}', end_de: '{m|month_end}'}, each: firms, most: 12}
      - {id: hits, call: find_company, args: {corp_name: '{deals.iscmp_cmpnm|without:(주)|without:주식회사}'}, each: deals, most: 12}
      - {id: alike, query: [hits], where: [[corp_name, in, '{deals.iscmp_cmpnm|without:(주)|without:주식회사}']]}
      - {id: profiles, call: get_company, args: {corp_code: '{alike.corp_code}'}, each: alike, most: 12}
      - {id: oldest, query: [profiles], where: [[ceo_nm, in, '{deals.iscmp_rp}']], sort: [est_dt], limit: 1}
      - {id: total, query: [deals], aggregate: [sum(inhdtl_inhprc)]}
    require: [['{deals.#}', '>=', '3']]
    answer: {record: {회사: {name: '{oldest.stock_name}', aliases: ['{oldest.corp_name}']}, 설립일: {date: '{oldest.est_dt}'}, 양수 금액 합계: {number: '{total.sum_inhdtl_inhprc}', unit: 원}}}
  - name: acquisition-targets-outside-capital
    domain: finance
    cautious: true
    tools: search
    question:
      - '상장사의 인수 자금이 지방 기업으로 얼마나 가는지 보려고 합니다. {m|date}부터 {m|days:35|month|date}까지 코스피·코스닥 상장사들이 공시한 다른 법인 주식 양수 결정 가운데, 대상 회사의 주소가 DART 기업 개황상 수도권(서울·경기·인천) 밖인 거래는 몇 건이고 양수 금액은 모두 얼마입니까?'
    english: 'I want to see how much of listed companies'' acquisition money goes to regional firms. Of the decisions to buy another corporation''s shares that KOSPI and KOSDAQ companies disclosed from {m|date} through {m|days:35|month|date}, how many deals had a target company whose address in its DART company overview is outside the capital area (Seoul, Gyeonggi and Incheon), and what is their total purchase amount?'
    glossary: {건수: deals, 양수 금액: total purchase amount}
    slots:
      m: ['202203', '202204', '202205', '202206', '202207', '202208', '202209', '202210', '202211', '202212', '202301', '202302', '202303', '202304', '202305', '202306', '202307', '202308', '202309', '202310', '202311', '202312', '202401', '202402', '202403', '202404', '202405', '202406', '202407', '202408', '202409', '202410', '202411', '202412', '202501', '202502', '202503', '202504', '202505', '202506', '202507', '202508', '202509', '202510', '202511', '202512', '202601']
    steps:
      - {id: filed, call: search_filings, args: {bgn_de: '{m|month_start}', end_de: '{m|days:35|month_end}', pblntf_ty: B}}
      - {id: firms, query: [filed], where: [[report_nm, contains, 타법인주식], [corp_cls, in, [Y, K]]], group_by: [corp_code, stock_code]}
      - {id: deals, call: list_stake_purchases, args: {corp_code: '{firms.corp_code}', bgn_de: '{m|month_start}', end_de: '{m|days:35|month_end}'}, each: firms, most: 18}
      - {id: hits, call: find_company, args: {corp_name: '{deals.iscmp_cmpnm|without:(주)|without:주식회사}'}, each: deals, most: 20}
      - {id: alike, query: [hits], where: [[corp_name, in, '{deals.iscmp_cmpnm|without:(주)|without:주식회사}']]}
      - {id: profiles, call: get_company, args: {corp_code: '{alike.corp_code}'}, each: alike, most: 24}
      - {id: targets, query: [profiles], join: {results: [deals], 'on': ceo_nm, to: iscmp_rp}, derive: {province: 'left(adres, 2)'}, select: [province, inhdtl_inhprc, rcept_no]}
      - {id: total, query: [targets], where: [[province, '!=', 서울], [province, '!=', 경기], [province, '!=', 인천]], aggregate: [sum(inhdtl_inhprc), count]}
    require: [['{deals.#}', '>=', '10'], ['{targets.#}', '=', '{deals.#}'], ['{alike.#}', '>', '{deals.#}']]
    answer: {record: {건수: {number: '{total.count}', unit: 건}, 양수 금액: {number: '{total.sum_inhdtl_inhprc}', unit: 원}}}
  - name: asset-managers-month-purchases
    domain: finance
    cautious: true
    tools: search
    question:
      - '자산운용사들이 한 달 동안 큰 지분을 얼마나 담았는지 정리하고 있어. {m|date}에 접수된 코스피·코스닥 종목의 주식 대량보유 보고 공시 중 이름에 자산운용이 들어간 기관이 낸 것만 볼게. 그 보고서들에서 이들이 돈을 내고 사들인 주식은 어제 종가로 모두 몇억 원어치야? 수량은 보고서에 적힌 증감분을 쓰고, 판 건 차감하지 마.'
    english: 'I am tallying how much asset managers added to large stakes in one month. Of the large holding reports on KOSPI and KOSDAQ stocks received in {m|date}, take only those filed by institutions with ‘자산운용’ (asset management) in their name. What are the shares that they paid to buy in those reports worth in total at yesterday''s closing prices? For quantities, use the changes stated in the reports, and do not subtract sales.'
    slots:
      m: ['202203', '202204', '202205', '202206', '202207', '202208', '202209', '202210', '202211', '202212', '202301', '202302', '202303', '202304', '202305', '202306', '202307', '202308', '202309', '202310', '202311', '202312', '202401', '202402', '202403', '202404', '202405', '202406', '202407', '202408', '202409', '202410', '202411', '202412', '202501', '202502', '202503', '202504', '202505', '202506', '202507', '202508', '202509', '202510', '202511', '202512', '202601', '202602']
    steps:
      - {id: large, call: search_filings, args: {bgn_de: '{m|month_start}', end_de: '{m|month_end}', pblntf_detail_ty: D001, corp_cls: Y}}
      - {id: small, call: search_filings, args: {bgn_de: '{m|month_start}', end_de: '{m|month_end}', pblntf_detail_ty: D001, corp_cls: K}}
      - {id: filed, query: [large, small], where: [[flr_nm, contains, 자산운용]], select: [rcept_no, corp_code, stock_code]}
      - {id: firms, query: [filed], group_by: [corp_code, stock_code]}
      - {id: reports, call: list_major_holdings, args: {corp_code: '{firms.corp_code}'}, each: firms, most: 28}
      - {id: moves, query: [reports], join: {results: [filed], 'on': rcept_no}}
      - {id: kospi, call: list_kospi_prices, args: {basDd: '{today|days:-1}'}}
      - {id: kosdaq, call: list_kosdaq_prices, args: {basDd: '{today|days:-1}'}}
      - {id: quoted, query: [kospi, kosdaq], join: {results: [firms], 'on': ISU_CD, to: stock_code}, select: [corp_code, TDD_CLSPRC]}
      - {id: rises, query: [moves], join: {results: [quoted], 'on': corp_code}, derive: {worth: stkqy_irds * TDD_CLSPRC / 100000000}, where: [[stkqy_irds, '>', '0']], aggregate: [sum(worth)]}
      - {id: free, query: [moves], join: {results: [quoted], 'on': corp_code}, derive: {worth: stkqy_irds * TDD_CLSPRC / 100000000}, where: [[report_resn, contains, 무상]], aggregate: [sum(worth)]}
      - {id: total, calculate: '{rises.sum_worth} - {free.sum_worth}'}
    require: [['{firms.#}', '>=', '12']]
    answer: {number: '{total}', unit: 억 원, decimals: 1}
  - name: buyback-firms-executives-own-purchases
    domain: finance
    cautious: true
    tools: search
    question:
      - '{m|date}부터 {m|days:35|month|date}까지 자기주식 취득 결정을 공시한 코스피·코스닥 회사들에서 임원들도 지갑을 열었는지 취재 중입니다. 각 회사 DART 공시로 볼 때 이 회사들의 임원(미등기 포함)이 {year}년에 자기 돈으로 사들인 자사 주식은 어제 종가로 모두 몇억 원어치입니까? 시점은 소유 보고 접수일로 보고, 판 주식은 차감하지 마십시오.'
    english: 'I am reporting on whether executives also opened their own wallets at the KOSPI and KOSDAQ companies that, from {m|date} through {m|days:35|month|date}, disclosed a decision to acquire treasury shares. Going by each company''s DART disclosures, what are the shares in their own company that these companies'' executives (unregistered ones included) bought with their own money in {year} worth in total at yesterday''s closing prices? Date each purchase by the receipt date of its holdings report, and do not subtract shares sold.'
    slots:
      m: ['202301', '202302', '202303', '202304', '202305', '202306', '202307', '202308', '202309', '202310', '202311', '202312', '202401', '202402', '202403', '202404', '202405', '202406', '202407', '202408', '202409', '202410', '202411', '202412', '202501', '202502', '202503', '202504', '202505', '202506', '202507', '202508', '202509', '202510', '202511']
      year: ['{m|year}']
    steps:
      - {id: filed, call: search_filings, args: {bgn_de: '{m|month_start}', end_de: '{m|days:35|month_end}', pblntf_ty: B}}
      - {id: firms, query: [filed], where: [[report_nm, contains, 자기주식취득결정], [corp_cls, in, [Y, K]]], group_by: [corp_code, stock_code]}
      - {id: reports, call: list_insider_holdings, args: {corp_code: '{firms.corp_code}'}, each: firms, most: 22}
      - {id: moves, query: [reports], where: [[rcept_dt, '>=', '{year|year_start}'], [rcept_dt, <=, '{year|year_end}'], [sp_stock_lmp_irds_cnt, '>', '0'], [isu_exctv_rgist_at, contains, 임원]]}
      - {id: movers, query: [moves], group_by: [corp_code]}
      - {id: bonus, call: list_bonus_issues, args: {corp_code: '{movers.corp_code}', bgn_de: '{year|plus:-1|year_start}', end_de: '{year|year_end}'}, each: movers, most: 30}
      - {id: free, query: [moves], join: {results: [bonus], 'on': corp_code}, derive: {gap: 'days(rcept_dt, nstk_lstprd)'}, where: [[gap, '=', '0']], select: [rcept_no]}
      - {id: paid, query: [moves], join: {results: [free], 'on': rcept_no, keep: unmatched}}
      - {id: kospi, call: list_kospi_prices, args: {basDd: '{today|days:-1}'}}
      - {id: kosdaq, call: list_kosdaq_prices, args: {basDd: '{today|days:-1}'}}
      - {id: quoted, query: [kospi, kosdaq], join: {results: [firms], 'on': ISU_CD, to: stock_code}, select: [corp_code, TDD_CLSPRC]}
      - {id: total, query: [paid], join: {results: [quoted], 'on': corp_code}, derive: {worth: sp_stock_lmp_irds_cnt * TDD_CLSPRC / 100000000}, aggregate: [sum(worth)]}
    require: [['{firms.#}', '>=', '10'], ['{free.#}', '>', '0'], ['{quoted.#}', '=', '{firms.#}']]
    answer: {number: '{total.sum_worth}', unit: 억 원, decimals: 1}
  - name: buyback-period-excess-return
    domain: finance
    cautious: true
    tools: search
    question:
      - '상장사 {firm.corp_name|이/가} {year}년에 공시한 자사주 매입이 주가에 도움이 됐는지 궁금해요. 공시된 취득 기간의 첫날 종가 대비 마지막 날 종가 수익률은 그 회사가 속한 주식시장 종합지수의 같은 기간 수익률보다 몇 %p 높았나요? 지수는 한국은행 경제통계나 거래소 수치로 보고, 낮았으면 음수로 답해 주세요.'
    english: 'I wonder whether the share buyback that the listed company {firm.corp_name} disclosed in {year} helped its share price. By how many percentage points did the stock''s return, from the close on the first day of the disclosed acquisition period to the close on the last day, exceed the return over the same period of the composite index of the market on which it is listed? Take the index from the Bank of Korea''s economic statistics or the exchange''s figures, and give a negative number if the stock''s return was lower.'
    slots:
      m: ['202501', '202502', '202503', '202504', '202505', '202506', '202507', '202508', '202509', '202510', '202511']
      firm: {from: search_filings, args: {bgn_de: '{m|month_start}', end_de: '{m|month_end}', pblntf_ty: B, corp_cls: K}, where: [[report_nm, contains, 자기주식]]}
      year: ['2025']
    steps:
      - {id: a_hits, call: find_company, args: {corp_name: '{firm.corp_name}'}}
      - {id: a_firm, query: [a_hits], where: [[corp_name, '=', '{firm.corp_name}'], [stock_code, '!=', '']]}
      - {id: plan, call: list_buybacks, args: {corp_code: '{a_firm.corp_code}', bgn_de: '{year|year_start}', end_de: '{year|year_end}'}}
      - {id: start_prices, call: list_kosdaq_prices, args: {basDd: '{plan.aqexpd_bgd|ymd}'}}
      - {id: start_share, query: [start_prices], where: [[ISU_CD, '=', '{a_firm.stock_code}']]}
      - {id: end_prices, call: list_kosdaq_prices, args: {basDd: '{plan.aqexpd_edd|ymd}'}}
      - {id: end_share, query: [end_prices], where: [[ISU_CD, '=', '{a_firm.stock_code}']]}
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], where: [[STAT_NAME, contains, 시장], [CYCLE, '=', D], [STAT_NAME, contains, 주식], [SRCH_YN, '=', Y]]}
      - {id: levels, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: D, 검색시작일자: '{plan.aqexpd_bgd|ymd}', 검색종료일자: '{plan.aqexpd_edd|ymd}'}}
      - {id: start_index, query: [levels], where: [[ITEM_NAME1, contains, KOSDAQ], [TIME, '=', '{plan.aqexpd_bgd|ymd}']]}
      - {id: end_index, query: [levels], where: [[ITEM_NAME1, contains, KOSDAQ], [TIME, '=', '{plan.aqexpd_edd|ymd}']]}
      - {id: excess, calculate: '({end_share.TDD_CLSPRC} / {start_share.TDD_CLSPRC} - {end_index.DATA_VALUE} / {start_index.DATA_VALUE}) * 100'}
    require: [['{plan.#}', '=', '1']]
    answer: {number: '{excess}', unit: '%p', decimals: 2}
    traps:
      - {kind: near_twin, steps: [{id: start_indices, call: list_kospi_indices, args: {basDd: '{plan.aqexpd_bgd|ymd}'}}, {id: end_indices, call: list_kospi_indices, args: {basDd: '{plan.aqexpd_edd|ymd}'}}, {where: [[IDX_NM, '=', 코스피]], id: start_index, query: [start_indices]}, {where: [[IDX_NM, '=', 코스피]], id: end_index, query: [end_indices]}, {id: excess, calculate: '({end_share.TDD_CLSPRC} / {start_share.TDD_CLSPRC} - {end_index.CLSPRC_IDX} / {start_index.CLSPRC_IDX}) * 100'}]}
    decline: {slots: {firm: {where: [[report_nm, contains, 자기주식]], from: search_filings, args: {bgn_de: '20230401', end_de: '20230630', pblntf_ty: B, corp_cls: K}}}, after: plan, also: [search_filings]}
  - name: company-pair-earnings-day-turnover
    domain: finance
    cautious: true
    tools: search
    question:
      - '코스닥 상장사 {a.corp_name|과/와} {b.ISU_NM}의 정기보고서 공시일 거래 규모가 궁금해요. 각 회사가 {year}년 1분기, 반기, 3분기 보고서를 처음 낸 날 그 회사 주식의 거래대금을 두 회사 것 모두 더하면 얼마인가요?'
    english: 'I am curious how heavily the KOSDAQ-listed companies {a.corp_name} and {b.ISU_NM} are traded on the days that they file periodic reports. Take the trading value of each company''s stock on the days when it first filed each of its Q1, half-year and Q3 reports for {year}. What is the total for both companies together?'
    slots:
      m: ['202505', '202508', '202511']
      a: {from: search_filings, args: {bgn_de: '{m|month_start}', end_de: '{m|month_end}', pblntf_ty: A, corp_cls: K}, where: [[rm, contains, 정]]}
      b: {from: list_kosdaq_prices, args: {basDd: '20241230'}}
      year: ['2025']
    steps:
      - {id: a_hits, call: find_company, args: {corp_name: '{a.corp_name}'}}
      - {id: a_firm, query: [a_hits], where: [[corp_name, '=', '{a.corp_name}'], [stock_code, '!=', '']]}
      - {id: b_hits, call: find_company, args: {corp_name: '{b.ISU_NM}'}}
      - {id: b_firm, query: [b_hits], where: [[corp_name, '=', '{b.ISU_NM}'], [stock_code, '!=', '']]}
      - {id: a_filed, call: search_filings, args: {corp_code: '{a_firm.corp_code}', bgn_de: '{year|year_start|on:0401}', end_de: '{year|year_end}', pblntf_ty: A}}
      - {id: b_filed, call: search_filings, args: {corp_code: '{b_firm.corp_code}', bgn_de: '{year|year_start|on:0401}', end_de: '{year|year_end}', pblntf_ty: A}}
      - {id: reports, query: [a_filed, b_filed], where: [[report_nm, not_contains, 정정]], select: [stock_code, rcept_dt]}
      - {id: prices, call: list_kosdaq_prices, args: {basDd: '{reports.rcept_dt}'}, each: reports, most: 12}
      - {id: total, query: [prices], join: {results: [reports], 'on': ISU_CD, to: stock_code}, derive: {gap: 'days(rcept_dt, BAS_DD)'}, where: [[gap, '=', '0']], aggregate: [sum(ACC_TRDVAL), count]}
    require: [['{total.count}', '=', '6']]
    answer: {number: '{total.sum_ACC_TRDVAL}', unit: 원}
    traps:
      - {kind: amended, steps: [{where: [[rm, not_contains, 정]], select: [stock_code, rcept_dt], id: reports, query: [a_filed, b_filed]}]}
  - name: convertible-issuers-owner-net-purchases
    domain: finance
    cautious: true
    tools: search
    question:
      - '{m|date}부터 {m|days:70|month|date}까지 전환사채 발행 결정을 공시한 코스피·코스닥 회사들의 최대주주가 그해 주식을 사 모았는지 내다 팔았는지 궁금해요. 각 회사 DART 공시로 볼 때, 특수관계인을 뺀 최대주주 본인이 {year}년 한 해 동안 돈을 주고 산 주식 수에서 판 주식 수를 빼면 이 회사들을 통틀어 몇 주인가요? 판 쪽이 많으면 음수로 답해 주세요.'
    english: 'Take the KOSPI and KOSDAQ companies that, from {m|date} through {m|days:70|month|date}, disclosed a decision to issue convertible bonds. I wonder whether their largest shareholders were buying or selling that year. Going by each company''s DART disclosures, what is the number of shares that the largest shareholders themselves, excluding related parties, paid to buy during {year} minus the number that they sold, over all these companies together? Give a negative number if they sold more.'
    slots:
      m: ['202201', '202202', '202203', '202204', '202205', '202206', '202207', '202208', '202209', '202210', '202301', '202302', '202303', '202304', '202305', '202306', '202307', '202308', '202309', '202310', '202401', '202402', '202403', '202404', '202405', '202406', '202407', '202408', '202409', '202410']
      year: ['{m|year}']
    steps:
      - {id: filed, call: search_filings, args: {bgn_de: '{m|month_start}', end_de: '{m|days:70|month_end}', pblntf_ty: B}}
      - {id: firms, query: [filed], where: [[report_nm, contains, 전환사채], [corp_cls, in, [Y, K]]], group_by: [corp_code, stock_code]}
      - {id: owners, call: list_largest_shareholders, args: {corp_code: '{firms.corp_code}', bsns_year: '{year}', reprt_code: '11011'}, each: firms, most: 16}
      - {id: owner, query: [owners], where: [[relate, '=', 본인]], select: [corp_code, nm]}
      - {id: reports, call: list_insider_holdings, args: {corp_code: '{firms.corp_code}'}, each: firms, most: 16}
      - {id: moves, query: [reports], join: {results: [owner], 'on': repror, to: nm}, derive: {other: corp_code - corp_code_2}, where: [[other, '=', '0'], [rcept_dt, '>=', '{year|year_start}'], [rcept_dt, <=, '{year|year_end}']]}
      - {id: movers, query: [moves], group_by: [corp_code]}
      - {id: bonus, call: list_bonus_issues, args: {corp_code: '{movers.corp_code}', bgn_de: '{year|plus:-1|year_start}', end_de: '{year|year_end}'}, each: movers, most: 30}
      - {id: free, query: [moves], join: {results: [bonus], 'on': corp_code}, derive: {gap: 'days(rcept_dt, nstk_lstprd)'}, where: [[gap, '=', '0']], select: [rcept_no]}
      - {id: paid, query: [moves], join: {results: [free], 'on': rcept_no, keep: unmatched}}
      - {id: total, query: [paid], aggregate: [sum(sp_stock_lmp_irds_cnt)]}
    require: [['{firms.#}', '>=', '8'], ['{free.#}', '>', '0'], ['{owner.#}', '=', '{firms.#}']]
    answer: {number: '{total.sum_sp_stock_lmp_irds_cnt}', unit: 주}
  - name: convertibles-worst-case-dilution
    domain: finance
    cautious: true
    tools: search
    question:
      - '{m|date}부터 {m|days:70|month|date}까지 코스피·코스닥 상장사들이 발행 결정을 공시한 전환사채의 최악의 희석 규모를 구하고 있어요. 사채마다 공시된 조건에서 가능한 가장 낮은 전환가액으로 전액 전환된다면 새로 나올 주식은 어제 종가로 모두 몇억 원어치인가요? 최저 조정가액이 없는 사채는 전환가액이 그대로이고 이미 전환되거나 상환된 물량은 없다고 치며, 공시 뒤의 증자에 따른 조정은 무시해 주세요.'
    english: 'I am working out the worst-case dilution from the convertible bonds of KOSPI and KOSDAQ companies whose issue decisions were disclosed from {m|date} through {m|days:70|month|date}. If each bond were converted in full at the lowest conversion price that its disclosed terms allow, what would the new shares be worth in total at yesterday''s closing prices? Assume that a bond with no minimum refixing price keeps its conversion price and that nothing has already been converted or redeemed, and ignore adjustments for capital increases after the disclosure.'
    slots:
      m: ['202305', '202306', '202307', '202308', '202309', '202310', '202311', '202312', '202401', '202402', '202403', '202404', '202405', '202406', '202407', '202408', '202409', '202410', '202411', '202412', '202501', '202502', '202503', '202504', '202505', '202506', '202507', '202508', '202509', '202510']
    steps:
      - {id: large, call: search_filings, args: {bgn_de: '{m|month_start}', end_de: '{m|days:70|month_end}', pblntf_ty: B, corp_cls: Y}}
      - {id: small, call: search_filings, args: {bgn_de: '{m|month_start}', end_de: '{m|days:70|month_end}', pblntf_ty: B, corp_cls: K}}
      - {id: firms, query: [large, small], where: [[report_nm, contains, 전환사채]], group_by: [corp_code, stock_code]}
      - {id: bonds, call: list_convertible_bonds, args: {corp_code: '{firms.corp_code}', bgn_de: '{m|month_start}', end_de: '{m|days:70|month_end}'}, each: firms, most: 30}
      - {id: kospi, call: list_kospi_prices, args: {basDd: '{today|days:-1}'}}
      - {id: kosdaq, call: list_kosdaq_prices, args: {basDd: '{today|days:-1}'}}
      - {id: quoted, query: [kospi, kosdaq], join: {results: [firms], 'on': ISU_CD, to: stock_code}, select: [corp_code, TDD_CLSPRC]}
      - {id: floored, query: [bonds], where: [[act_mktprcfl_cvprc_lwtrsprc, '>', '0']]}
      - {id: fixed, query: [bonds], join: {results: [floored], 'on': rcept_no, keep: unmatched}}
      - {id: low, query: [floored], join: {results: [quoted], 'on': corp_code}, derive: {worth: bd_fta / act_mktprcfl_cvprc_lwtrsprc * TDD_CLSPRC / 100000000}, aggregate: [sum(worth)]}
      - {id: same, query: [fixed], join: {results: [quoted], 'on': corp_code}, derive: {worth: cvisstk_cnt * TDD_CLSPRC / 100000000}, aggregate: [sum(worth)]}
      - {id: total, calculate: '{low.sum_worth} + {same.sum_worth}'}
    require: [['{firms.#}', '>=', '10']]
    answer: {number: '{total}', unit: 억 원, decimals: 0}
  - name: fund-latest-holdings-value
    domain: finance
    cautious: true
    tools: search
    question:
      - '{fund.flr_nm|이/가} {m|date}부터 {m|days:70|month|date}까지 주식 대량보유 보고를 낸 코스피·코스닥 종목들을 따라 사 볼까 해요. 그 종목들에서 이 기관이 공시상 지금 보유 중인 주식은 어제 종가로 모두 몇억 원어치인가요?'
    english: 'I am thinking of following {fund.flr_nm} into the KOSPI and KOSDAQ stocks on which it filed large holding reports from {m|date} through {m|days:70|month|date}. What are the shares that this institution now holds in those stocks, according to the disclosures, worth in total at yesterday''s closing prices?'
    slots:
      m: ['202301', '202304', '202307', '202310', '202401', '202404', '202407', '202410', '202501', '202504', '202507']
      fund: {from: search_filings, args: {bgn_de: '{m|month_start}', end_de: '{m|days:70|month_end}', pblntf_detail_ty: D001}, where: [[flr_nm, contains, 자산운용]]}
    steps:
      - {id: filed, call: search_filings, args: {bgn_de: '{m|month_start}', end_de: '{m|days:70|month_end}', pblntf_detail_ty: D001}}
      - {id: firms, query: [filed], where: [[flr_nm, '=', '{fund.flr_nm}'], [corp_cls, in, [Y, K]]], group_by: [corp_code, stock_code]}
      - {id: reports, call: list_major_holdings, args: {corp_code: '{firms.corp_code}'}, each: firms, most: 12}
      - {id: own, query: [reports], where: [[repror, '=', '{fund.flr_nm}']]}
      - {id: last_keys, query: [own], group_by: [corp_code], aggregate: [max(rcept_no)]}
      - {id: last, query: [own], where: [[rcept_no, in, '{last_keys.max_rcept_no}']]}
      - {id: kospi, call: list_kospi_prices, args: {basDd: '{today|days:-1}'}}
      - {id: kosdaq, call: list_kosdaq_prices, args: {basDd: '{today|days:-1}'}}
      - {id: quoted, query: [kospi, kosdaq], join: {results: [firms], 'on': ISU_CD, to: stock_code}, select: [corp_code, TDD_CLSPRC]}
      - {id: total, query: [last], join: {results: [quoted], 'on': corp_code}, derive: {worth: stkqy * TDD_CLSPRC / 100000000}, aggregate: [sum(worth), count]}
    require: [['{firms.#}', '>=', '5'], ['{total.count}', '=', '{firms.#}']]
    answer: {number: '{total.sum_worth}', unit: 억 원, decimals: 1}
    traps:
      - {kind: amended, steps: [{where: [[repror, '=', '{fund.flr_nm}'], [rcept_dt, <=, '{m|days:70|month_end}']], id: own, query: [reports]}]}
  - name: industry-index-on-weakest-won-day
    domain: finance
    cautious: true
    tools: search
    question:
      - '환율이 튄 날 업종 주가가 어땠는지 기사에 넣으려고요. 한국은행 경제통계의 원/{money} 일별 환율이 {m|date} 중 가장 높았던 날, 국내 증시 {ix.IDX_NM} 업종지수의 종가와 거래대금은 얼마였나요?'
    english: 'For an article, I want to show how an industry''s shares did on the day that the exchange rate spiked. On the day in {m|date} when the daily won/{money} exchange rate in the Bank of Korea''s economic statistics was highest, what were the close and the trading value of the Korean stock market''s {ix.IDX_NM} industry index?'
    english_reply: 'The industry index for {market.label|quote} ({market.code}).'
    glossary: {유로: euro, 일본엔: Japanese yen, 영국파운드: British pound, 스위스프랑: Swiss franc, 종가: close, 거래대금: trading value}
    slots:
      m: ['202501', '202502', '202503', '202504', '202505', '202506', '202507', '202508', '202509', '202510', '202511', '202512', '202601', '202602']
      ix: {from: list_kosdaq_indices, args: {basDd: '20241230'}, where: [[IDX_NM, not_contains, 코스닥]]}
      money: [유로, 일본엔, 영국파운드, 스위스프랑]
      market: [{label: 코스닥, code: KOSDAQ}]
    steps:
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], where: [[STAT_NAME, contains, 환율], [CYCLE, '=', D]]}
      - {id: items, call: list_statistic_items, args: {통계표코드: '{table.STAT_CODE}'}}
      - {id: item, query: [items], where: [[ITEM_NAME, contains, '{money}']]}
      - {id: rates, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: D, 검색시작일자: '{m|month_start}', 검색종료일자: '{m|month_end}', 통계항목코드1: '{item.ITEM_CODE}'}}
      - {id: peak, query: [rates], sort: [-DATA_VALUE], limit: 1}
      - {id: kospi, call: list_kospi_indices, args: {basDd: '{peak.TIME}'}}
      - {id: kosdaq, call: list_kosdaq_indices, args: {basDd: '{peak.TIME}'}}
      - {id: main, query: [kospi], where: [[IDX_NM, '=', '{ix.IDX_NM}']]}
      - {id: twin, query: [kosdaq], where: [[IDX_NM, '=', '{main.IDX_NM}']]}
      - {id: index, query: [main, twin], where: [[IDX_CLSS, '=', '{market.code}']], ask: '{market.label}({market.code}) 쪽 업종지수요.'}
    answer: {record: {종가: {number: '{index.CLSPRC_IDX}'}, 거래대금: {number: '{index.ACC_TRDVAL}', unit: 원}}}
  - name: kosdaq-gainers-board-to-staff-pay
    domain: finance
    cautious: true
    tools: search
    question:
      - '{day.TIME|date} 코스닥 {sect} 상승률 상위 5개사 가운데 {year}년 이사·감사 1인 평균 보수가 직원 1인당 급여에 비해 가장 높았던 회사는 어디이고 몇 배인가요? 직원 1인당 급여는 급여총액을 전체 직원 수로 나눠 주시고, 다섯 회사 직원이 모두 몇 명인지도 알려 주세요.'
    english: 'Of the five top percentage gainers in the KOSDAQ section {sect|quote} on {day.TIME|date}, which company had the highest {year} mean pay per person for directors and statutory auditors relative to its salary per employee, and how many times as much was it? Take salary per employee as total salaries divided by the total number of employees. Also tell me how many employees the five companies had in all.'
    glossary: {회사: company, 배수: multiple, 전체 직원 수: employees of all five}
    slots:
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20250901', 검색종료일자: '20260317', 통계항목코드1: '0000001'}}
      sect: [우량기업부, 벤처기업부, 중견기업부, 기술성장기업부]
      year: ['2022', '2023', '2024']
    steps:
      - {id: prices, call: list_kosdaq_prices, args: {basDd: '{day.TIME}'}}
      - {id: top, query: [prices], where: [[SECT_TP_NM, '=', '{sect}']], sort: [-FLUC_RT], limit: 5}
      - {id: firms, call: find_company, args: {stock_code: '{top.ISU_CD}'}, each: top, most: 12}
      - {id: boards, call: get_board_pay, args: {corp_code: '{firms.corp_code}', bsns_year: '{year}', reprt_code: '11011'}, each: firms, most: 12}
      - {id: staff, call: get_company_employees, args: {corp_code: '{firms.corp_code}', bsns_year: '{year}', reprt_code: '11011'}, each: firms, most: 12}
      - {id: sums, query: [staff], where: [[fo_bbm, not_contains, 합계]], group_by: [corp_code], aggregate: [sum(sm), sum(fyer_salary_totamt)]}
      - {id: widest, query: [boards], join: {results: [sums], 'on': corp_code}, derive: {times: jan_avrg_mendng_am * sum_sm / sum_fyer_salary_totamt}, sort: [-times], limit: 1}
      - {id: total, query: [sums], aggregate: [sum(sum_sm)]}
    require: [['{boards.#}', '=', '5']]
    answer: {record: {회사: {name: '{widest.corp_name}'}, 배수: {number: '{widest.times}', unit: 배, decimals: 2}, 전체 직원 수: {number: '{total.sum_sum_sm}', unit: 명}}}
    traps:
      - {kind: total_row, steps: [{group_by: [corp_code], aggregate: [sum(sm), sum(fyer_salary_totamt)], id: sums, query: [staff]}]}
  - name: kosdaq-gainers-owner-stake-value
    domain: finance
    cautious: true
    tools: search
    question:
      - '{day.TIME|date} 코스닥 상승률 상위 7개 종목의 최대주주 측 지분이 얼마어치인지 궁금해요. 2024년 사업보고서에 실린 최대주주와 특수관계인의 기말 주식을 그날 종가로 평가하면 일곱 회사를 합쳐 몇억 원인가요?'
    english: 'I wonder what the largest shareholders'' side holds in the seven top percentage gainers on KOSDAQ on {day.TIME|date}. If the period-end shares of the largest shareholder and related parties in the 2024 business reports are valued at that day''s closing prices, what is the total for the seven companies?'
    slots:
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20250901', 검색종료일자: '20260317', 통계항목코드1: '0000001'}}
    steps:
      - {id: prices, call: list_kosdaq_prices, args: {basDd: '{day.TIME}'}}
      - {id: top, query: [prices], sort: [-FLUC_RT], limit: 7}
      - {id: firms, call: find_company, args: {stock_code: '{top.ISU_CD}'}, each: top, most: 12}
      - {id: owners, call: list_largest_shareholders, args: {corp_code: '{firms.corp_code}', bsns_year: '2024', reprt_code: '11011'}, each: firms, most: 12}
      - {id: quoted, query: [firms], join: {results: [top], 'on': stock_code, to: ISU_CD}, select: [corp_code, stock_code, TDD_CLSPRC, LIST_SHRS]}
      - {id: total, query: [owners], join: {results: [quoted], 'on': corp_code}, derive: {worth: trmend_posesn_stock_co * TDD_CLSPRC / 100000000}, where: [[nm, '=', 계]], aggregate: [sum(worth), count_distinct(corp_code)]}
    require: [['{total.count_distinct_corp_code}', '=', '7']]
    answer: {number: '{total.sum_worth}', unit: 억 원, decimals: 1}
    traps:
      - {kind: total_row, steps: [{join: {results: [quoted], 'on': corp_code}, derive: {worth: trmend_posesn_stock_co * TDD_CLSPRC / 100000000}, aggregate: [sum(worth), count_distinct(corp_code)], id: total, query: [owners]}]}
  - name: kosdaq-leaders-women-on-contract
    domain: finance
    cautious: true
    tools: search
    question:
      - '{day.TIME|date} 코스닥 {measure} 상위 7개사의 고용 현황을 정리하고 있어요. 각 회사 {year}년 DART 사업보고서 기준으로 일곱 곳의 여성 계약직 직원은 모두 몇 명인가요?'
    english: 'I am summarising employment at the seven KOSDAQ companies with the highest {measure} on {day.TIME|date}. Going by each company''s {year} business report on DART, how many female contract employees do the seven have in all?'
    glossary: {거래량: trading volume, 외국인 순매수: net buying by foreign investors, 기관 순매수: net buying by institutions, 개인 순매수: net buying by individuals, 공매도 잔고: short-selling balance, 대차잔고: stock lending balance, 외국인 보유율: foreign ownership ratio, 프로그램 순매수: net buying through program trading, 연기금 순매수: net buying by pension funds}
    slots:
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20250901', 검색종료일자: '20260317', 통계항목코드1: '0000001'}}
      year: ['2022', '2023', '2024']
      measure: [거래량]
    steps:
      - {id: prices, call: list_kosdaq_prices, args: {basDd: '{day.TIME}'}}
      - {id: top, query: [prices], sort: [-ACC_TRDVOL], limit: 7}
      - {id: firms, call: find_company, args: {stock_code: '{top.ISU_CD}'}, each: top, most: 12}
      - {id: staff, call: get_company_employees, args: {corp_code: '{firms.corp_code}', bsns_year: '{year}', reprt_code: '11011'}, each: firms, most: 12}
      - {id: total, query: [staff], where: [[fo_bbm, not_contains, 합계], [sexdstn, '=', 여]], aggregate: [sum(cnttk_co), count_distinct(corp_code)]}
    require: [['{total.count_distinct_corp_code}', '=', '7']]
    answer: {number: '{total.sum_cnttk_co}', unit: 명}
    traps:
      - {kind: total_row, steps: [{where: [[sexdstn, '=', 여]], aggregate: [sum(cnttk_co)], id: total, query: [staff]}]}
    decline: {slots: {measure: [외국인 순매수, 기관 순매수, 개인 순매수, 공매도 잔고, 대차잔고, 외국인 보유율, 프로그램 순매수, 연기금 순매수]}, after: prices, unserved: '{measure}'}
  - name: kosdaq-losers-convertible-overhang
    domain: finance
    cautious: true
    tools: search
    question:
      - '{day.TIME|date} 코스닥 하락률 상위 5개사의 전환사채 물량 부담을 보고 있어. 각 회사 DART 공시에 {year}년부터 그날까지 발행 결정이 올라온 전환사채 중 그날 기준 만기가 남은 것이 전부 공시된 전환가액대로 주식이 된다면, 그 주식은 그날 종가로 모두 몇억 원어치야?'
    english: 'I am looking at the convertible bond overhang of the five top percentage losers on KOSDAQ on {day.TIME|date}. Take the convertible bonds whose issue decisions appear in each company''s DART disclosures from the start of {year} through that day, and that had not yet matured as of that day. If they all became shares at the disclosed conversion prices, what would those shares be worth in total at that day''s closing prices?'
    slots:
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20250901', 검색종료일자: '20260317', 통계항목코드1: '0000001'}}
      year: ['2022']
    steps:
      - {id: prices, call: list_kosdaq_prices, args: {basDd: '{day.TIME}'}}
      - {id: top, query: [prices], derive: {fall: 0 - FLUC_RT}, sort: [-fall], limit: 5}
      - {id: firms, call: find_company, args: {stock_code: '{top.ISU_CD}'}, each: top, most: 12}
      - {id: bonds, call: list_convertible_bonds, args: {corp_code: '{firms.corp_code}', bgn_de: '{year|year_start}', end_de: '{day.TIME}'}, each: firms, most: 12}
      - {id: quoted, query: [firms], join: {results: [top], 'on': stock_code, to: ISU_CD}, select: [corp_code, stock_code, TDD_CLSPRC, LIST_SHRS]}
      - {id: total, query: [bonds], join: {results: [quoted], 'on': corp_code}, derive: {worth: cvisstk_cnt * TDD_CLSPRC / 100000000}, where: [[bd_mtd, '>', '{day.TIME}']], aggregate: [sum(worth), count]}
    require: [['{total.count}', '>=', '3']]
    answer: {number: '{total.sum_worth}', unit: 억 원, decimals: 0}
  - name: kosdaq-losers-current-small-holders
    domain: finance
    cautious: true
    tools: search
    question:
      - '{day.TIME|date} 코스닥에서 하락률이 가장 컸던 5개 종목에 소액주주가 얼마나 물려 있는지 알고 싶어요. 회사마다 오늘까지 나온 가장 최근 사업보고서 기준으로 소액주주 수를 더하면 몇 명인가요?'
    english: 'I want to know how many minority shareholders are stuck in the five KOSDAQ stocks that fell by the highest percentage on {day.TIME|date}. Using each company''s most recent business report published as of today, what do their numbers of minority shareholders add up to?'
    slots:
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20250901', 검색종료일자: '20260317', 통계항목코드1: '0000001'}}
    steps:
      - {id: prices, call: list_kosdaq_prices, args: {basDd: '{day.TIME}'}}
      - {id: top, query: [prices], derive: {fall: 0 - FLUC_RT}, sort: [-fall], limit: 5}
      - {id: firms, call: find_company, args: {stock_code: '{top.ISU_CD}'}, each: top, most: 12}
      - {id: new, call: get_minority_shareholders, args: {corp_code: '{firms.corp_code}', bsns_year: '{today|year|plus:-1}', reprt_code: '11011'}, each: firms, most: 12}
      - {id: old, call: get_minority_shareholders, args: {corp_code: '{firms.corp_code}', bsns_year: '{today|year|plus:-2}', reprt_code: '11011'}, each: firms, most: 12}
      - {id: late, query: [old], join: {results: [new], 'on': corp_code, keep: unmatched}}
      - {id: total, query: [new, late], aggregate: [sum(shrholdr_co), count]}
    require: [['{total.count}', '=', '5'], ['{late.#}', '>', '0']]
    answer: {number: '{total.sum_shrholdr_co}', unit: 명}
    traps:
      - {kind: amended, steps: [{aggregate: [sum(shrholdr_co)], id: total, query: [old]}]}
  - name: kosdaq-section-gainers-block-holdings
    domain: finance
    cautious: true
    tools: search
    question:
      - '{day.TIME|date} 코스닥 {sect} 상승률 상위 7개사에 큰손 지분이 얼마나 묶여 있었는지 보려고 합니다. 그날까지 DART 공시로 접수된 각 회사 대량보유 보고상 그 시점에 5% 이상을 들고 있던 보고자들의 주식은 그날 종가로 모두 몇억 원입니까? 보고가 없는 주주는 빼 주십시오.'
    english: 'I want to see how much big investors had tied up in the seven top percentage gainers in the KOSDAQ section {sect|quote} on {day.TIME|date}. Going by the large holding reports on each company that DART had received up to and including that day, what were the shares of the filers who held 5% or more at that time worth in total at that day''s closing prices? Leave out shareholders with no report.'
    slots:
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20250203', 검색종료일자: '20251230', 통계항목코드1: '0000001'}}
      sect: [우량기업부, 벤처기업부, 중견기업부, 기술성장기업부]
    steps:
      - {id: prices, call: list_kosdaq_prices, args: {basDd: '{day.TIME}'}}
      - {id: top, query: [prices], where: [[SECT_TP_NM, '=', '{sect}']], sort: [-FLUC_RT], limit: 7}
      - {id: firms, call: find_company, args: {stock_code: '{top.ISU_CD}'}, each: top, most: 12}
      - {id: reports, call: list_major_holdings, args: {corp_code: '{firms.corp_code}'}, each: firms, most: 12}
      - {id: keys, query: [reports], where: [[rcept_dt, <=, '{day.TIME}']], group_by: [corp_code, repror], aggregate: [max(rcept_no)]}
      - {id: last, query: [reports], join: {results: [keys], 'on': rcept_no, to: max_rcept_no}}
      - {id: quoted, query: [firms], join: {results: [top], 'on': stock_code, to: ISU_CD}, select: [corp_code, stock_code, TDD_CLSPRC, LIST_SHRS]}
      - {id: total, query: [last], join: {results: [quoted], 'on': corp_code}, derive: {worth: stkqy * TDD_CLSPRC / 100000000}, where: [[stkrt, '>=', '5']], aggregate: [sum(worth)]}
    answer: {number: '{total.sum_worth}', unit: 억 원, decimals: 1}
    traps:
      - {kind: amended, steps: [{where: [[rcept_dt, <=, '{day.TIME}']], id: last, query: [reports]}]}
  - name: kosdaq-section-leaders-audit-burden
    domain: finance
    cautious: true
    tools: search
    question:
      - '{day.TIME|date} 코스닥 {sect} 거래대금 상위 6개사의 감사 비용 부담이 궁금합니다. {year} 사업연도에 여섯 회사가 실제로 낸 감사 보수의 합은 같은 해 별도 매출액 합계 1억 원당 몇 원입니까?'
    english: 'I am curious about the audit cost burden of the six companies with the highest trading value in the KOSDAQ section {sect|quote} on {day.TIME|date}. How much were the total audit fees that the six actually paid for business year {year}, per 100 million won of their total revenue on a separate basis for the same year?'
    slots:
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20250901', 검색종료일자: '20260317', 통계항목코드1: '0000001'}}
      sect: [우량기업부, 벤처기업부, 중견기업부, 기술성장기업부]
      year: ['2022', '2023', '2024']
    steps:
      - {id: prices, call: list_kosdaq_prices, args: {basDd: '{day.TIME}'}}
      - {id: top, query: [prices], where: [[SECT_TP_NM, '=', '{sect}']], sort: [-ACC_TRDVAL], limit: 6}
      - {id: firms, call: find_company, args: {stock_code: '{top.ISU_CD}'}, each: top, most: 12}
      - {id: audits, call: get_audit_fees, args: {corp_code: '{firms.corp_code}', bsns_year: '{year}', reprt_code: '11011'}, each: firms, most: 12}
      - {id: fees, query: [audits], where: [[bsns_year, contains, 당기]], aggregate: [sum(real_exc_dtls_mendng), count]}
      - {id: books, call: compare_key_accounts, args: {corp_code: '{firms.corp_code|join}', bsns_year: '{year}', reprt_code: '11011'}}
      - {id: sales, query: [books], where: [[fs_div, '=', OFS], [account_nm, '=', 매출액]], aggregate: [sum(thstrm_amount)]}
      - {id: ratio, calculate: '{fees.sum_real_exc_dtls_mendng} * 1000000 / {sales.sum_thstrm_amount} * 100000000'}
    require: [['{fees.count}', '=', '6']]
    answer: {number: '{ratio}', unit: 원, decimals: 0}
    traps:
      - {kind: unit, steps: [{id: ratio, calculate: '{fees.sum_real_exc_dtls_mendng} * 1000 / {sales.sum_thstrm_amount} * 100000000'}]}
  - name: kosdaq-section-leaders-sales-to-gdp
    domain: finance
    cautious: true
    tools: search
    question:
      - '{day.TIME|date} 코스닥 {sect} 시가총액 상위 7개사의 {year}년 매출액을 합치면 명목 기준으로 그해 우리나라 GDP의 몇 %이고, 제조업 GDP의 몇 %예요? 매출액은 연결 기준으로 하되, 연결재무제표가 없는 회사는 별도로 봐 주세요.'
    english: 'Add up the {year} revenue of the seven companies with the largest market cap in the KOSDAQ section {sect|quote} on {day.TIME|date}. In nominal terms, what percentage is that of Korea''s GDP that year, and what percentage of its manufacturing GDP? Use consolidated revenue, or separate revenue for a company with no consolidated statements.'
    glossary: {GDP 대비: share of gdp, 제조업 대비: share of manufacturing gdp}
    slots:
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20250901', 검색종료일자: '20260317', 통계항목코드1: '0000001'}}
      sect: [우량기업부, 벤처기업부, 중견기업부, 기술성장기업부]
      year: ['2023', '2024', '2022']
    steps:
      - {id: prices, call: list_kosdaq_prices, args: {basDd: '{day.TIME}'}}
      - {id: top, query: [prices], where: [[SECT_TP_NM, '=', '{sect}']], sort: [-MKTCAP], limit: 7}
      - {id: firms, call: find_company, args: {stock_code: '{top.ISU_CD}'}, each: top, most: 12}
      - {id: books, call: compare_key_accounts, args: {corp_code: '{firms.corp_code|join}', bsns_year: '{year}', reprt_code: '11011'}}
      - {id: chosen_group, query: [books], where: [[account_nm, '=', 매출액], [fs_div, '=', CFS]]}
      - {id: chosen_alone, query: [books], join: {results: [chosen_group], 'on': stock_code, keep: unmatched}, where: [[account_nm, '=', 매출액]]}
      - {id: sales, query: [chosen_group, chosen_alone], aggregate: [sum(thstrm_amount), count]}
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], where: [[STAT_NAME, contains, GDP], [STAT_NAME, contains, 명목], [SRCH_YN, '=', Y]]}
      - {id: output, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: A, 검색시작일자: '{year}', 검색종료일자: '{year}'}}
      - {id: gdp, query: [output], where: [[ITEM_NAME1, contains, GDP]]}
      - {id: share, calculate: '{sales.sum_thstrm_amount} / ({gdp.DATA_VALUE} * 1000000000) * 100'}
      - {id: making, query: [output], where: [[ITEM_NAME1, '=', 제조업]]}
      - {id: part, calculate: '{sales.sum_thstrm_amount} / ({making.DATA_VALUE} * 1000000000) * 100'}
    require: [['{sales.count}', '=', '7']]
    answer: {record: {GDP 대비: {number: '{share}', unit: '%', decimals: 3}, 제조업 대비: {number: '{part}', unit: '%', decimals: 3}}}
    traps:
      - {kind: unit, steps: [{id: share, calculate: '{sales.sum_thstrm_amount} / ({gdp.DATA_VALUE} * 100000000) * 100'}, {id: part, calculate: '{sales.sum_thstrm_amount} / ({making.DATA_VALUE} * 100000000) * 100'}]}
      - {kind: near_twin, steps: [{where: [[STAT_NAME, contains, GDP], [STAT_NAME, contains, 실질], [SRCH_YN, '=', Y]], id: table, query: [tables]}]}
  - name: kosdaq-section-leaders-shareholder-return
    domain: finance
    cautious: true
    tools: search
    question:
      - '{day.TIME|date} 코스닥 {sect} 시가총액 상위 4개사의 {year}년 주주환원 규모는 모두 몇억 원인가요? 각 회사 {year} 사업연도 현금배당금 총액에, 그해 DART 공시로 밝힌 자사주 취득 결정의 취득 예정 금액을 더해서 봐 주세요.'
    english: 'Take the four companies with the largest market cap in the KOSDAQ section {sect|quote} on {day.TIME|date}. How much in total did they return to shareholders for {year}? Count each company''s total cash dividends for business year {year}, plus the planned amounts of the decisions to acquire treasury shares that it disclosed on DART that year.'
    slots:
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20250901', 검색종료일자: '20260317', 통계항목코드1: '0000001'}}
      sect: [우량기업부, 벤처기업부, 중견기업부, 기술성장기업부]
      year: ['2022', '2023', '2024']
    steps:
      - {id: prices, call: list_kosdaq_prices, args: {basDd: '{day.TIME}'}}
      - {id: top, query: [prices], where: [[SECT_TP_NM, '=', '{sect}']], sort: [-MKTCAP], limit: 4}
      - {id: firms, call: find_company, args: {stock_code: '{top.ISU_CD}'}, each: top, most: 12}
      - {id: dividends, call: get_dividends, args: {corp_code: '{firms.corp_code}', bsns_year: '{year}', reprt_code: '11011'}, each: firms, most: 12}
      - {id: paid, query: [dividends], where: [[se, contains, 현금배당금총액]], aggregate: [sum(thstrm), count]}
      - {id: buybacks, call: list_buybacks, args: {corp_code: '{firms.corp_code}', bgn_de: '{year|year_start}', end_de: '{year|year_end}'}, each: firms, most: 12}
      - {id: bought, query: [buybacks], aggregate: [sum(aqpln_prc_ostk)]}
      - {id: total, calculate: '{paid.sum_thstrm} / 100 + {bought.sum_aqpln_prc_ostk} / 100000000'}
    require: [['{paid.count}', '=', '4']]
    answer: {number: '{total}', unit: 억 원, decimals: 1}
    traps:
      - {kind: unit, steps: [{id: total, calculate: '({paid.sum_thstrm} + {bought.sum_aqpln_prc_ostk}) / 100000000'}]}
  - name: kosdaq-section-traded-board-pay-table
    domain: finance
    cautious: true
    tools: search
    question:
      - '{day.TIME|date} 코스닥 {sect} 거래대금 상위 4개사의 이사·감사 보수를 {sheet|quote} 표에 저장해 줘. 회사마다 오늘까지 나온 가장 최근 사업보고서를 쓰고, 첫 칸은 회사명, 둘째 칸은 이사·감사 전체의 보수총액(원)으로 해 줘.'
    english: 'Save to the table {sheet|quote} the pay of directors and statutory auditors at the four companies with the highest trading value in the KOSDAQ section {sect|quote} on {day.TIME|date}. Use each company''s most recent business report published as of today. Put the company name in the first column, and the total pay (won) of all directors and statutory auditors in the second.'
    slots:
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20250901', 검색종료일자: '20260317', 통계항목코드1: '0000001'}}
      sect: [우량기업부, 벤처기업부, 중견기업부, 기술성장기업부]
      sheet: [이사 보수, 주총 점검]
    steps:
      - {id: prices, call: list_kosdaq_prices, args: {basDd: '{day.TIME}'}}
      - {id: top, query: [prices], where: [[SECT_TP_NM, '=', '{sect}']], sort: [-ACC_TRDVAL], limit: 4}
      - {id: firms, call: find_company, args: {stock_code: '{top.ISU_CD}'}, each: top, most: 12}
      - {id: new, call: get_board_pay, args: {corp_code: '{firms.corp_code}', bsns_year: '{today|year|plus:-1}', reprt_code: '11011'}, each: firms, most: 12}
      - {id: old, call: get_board_pay, args: {corp_code: '{firms.corp_code}', bsns_year: '{today|year|plus:-2}', reprt_code: '11011'}, each: firms, most: 12}
      - {id: late, query: [old], join: {results: [new], 'on': corp_code, keep: unmatched}}
      - {id: current, query: [new, late]}
      - {id: save, args: {name: '{sheet}', rows: ['{current.corp_name}', '{current.mendng_totamt}']}, write: save_table}
    require: [['{current.#}', '=', '4'], ['{late.#}', '>', '0']]
    traps:
      - {kind: amended, steps: [{id: current, query: [old]}]}
  - name: kosdaq-section-traded-trailing-multiple
    domain: finance
    cautious: true
    tools: search
    question:
      - '{day.TIME|date} 코스닥 {sect} 거래대금 상위 7개사의 그날 시가총액 합계는 이 회사들의 2024년 10월~2025년 9월 매출 합계의 몇 배인가요? 매출은 연결 기준으로 하고, 연결이 없는 회사만 별도로 봐 주세요.'
    english: 'Take the seven companies with the highest trading value in the KOSDAQ section {sect|quote} on {day.TIME|date}. Their combined market cap that day is how many times their combined revenue from October 2024 through September 2025? Use consolidated revenue, and separate revenue only for a company with no consolidated figures.'
    slots:
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20251201', 검색종료일자: '20260317', 통계항목코드1: '0000001'}}
      sect: [우량기업부, 벤처기업부, 중견기업부, 기술성장기업부]
    steps:
      - {id: prices, call: list_kosdaq_prices, args: {basDd: '{day.TIME}'}}
      - {id: top, query: [prices], where: [[SECT_TP_NM, '=', '{sect}']], sort: [-ACC_TRDVAL], limit: 7}
      - {id: firms, call: find_company, args: {stock_code: '{top.ISU_CD}'}, each: top, most: 12}
      - {id: annual, call: compare_key_accounts, args: {corp_code: '{firms.corp_code|join}', bsns_year: '2024', reprt_code: '11011'}}
      - {id: interim, call: compare_key_accounts, args: {corp_code: '{firms.corp_code|join}', bsns_year: '2025', reprt_code: '11014'}}
      - {id: year_group, query: [annual], where: [[account_nm, '=', 매출액], [fs_div, '=', CFS]]}
      - {id: year_alone, query: [annual], join: {results: [year_group], 'on': stock_code, keep: unmatched}, where: [[account_nm, '=', 매출액]]}
      - {id: nine_group, query: [interim], where: [[account_nm, '=', 매출액], [fs_div, '=', CFS]]}
      - {id: nine_alone, query: [interim], join: {results: [nine_group], 'on': stock_code, keep: unmatched}, where: [[account_nm, '=', 매출액]]}
      - {id: whole, query: [year_group, year_alone], aggregate: [sum(thstrm_amount), count]}
      - {id: part, query: [nine_group, nine_alone], aggregate: [sum(thstrm_add_amount), sum(frmtrm_add_amount), count]}
      - {id: size, query: [top], aggregate: [sum(MKTCAP)]}
      - {id: times, calculate: '{size.sum_MKTCAP} / ({whole.sum_thstrm_amount} + {part.sum_thstrm_add_amount} - {part.sum_frmtrm_add_amount})'}
    require: [['{whole.count}', '=', '7'], ['{part.count}', '=', '7']]
    answer: {number: '{times}', unit: 배, decimals: 3}
  - name: linked-bonds-exercisable-on-day
    domain: finance
    cautious: true
    tools: search
    question:
      - '{m|date}부터 {m|days:70|month|date}까지 코스닥 상장사들이 발행 결정을 공시한 전환사채와 신주인수권부사채의 잠재 매물을 따져 보고 있어요. 이 가운데 {day.TIME|date}에 주식으로 바꿔 달라고 청구할 수 있었던 사채가 전부 공시된 주식 수대로 주식이 된다면, 그날 종가로 모두 몇억 원어치인가요? 그 전에 전환·행사되거나 조기 상환된 물량은 없다고 쳐 주세요.'
    english: 'I am sizing up the potential overhang from the convertible bonds and bonds with warrants of KOSDAQ companies whose issue decisions were disclosed from {m|date} through {m|days:70|month|date}. If all of these bonds whose holders were able to claim shares on {day.TIME|date} turned into the disclosed numbers of shares, what would those shares be worth in total at that day''s closing prices? Assume that nothing was converted, exercised or redeemed early before then.'
    slots:
      m: ['202201', '202202', '202203', '202204', '202205', '202206', '202207', '202208', '202209', '202210', '202211', '202212', '202301']
      firm: {from: search_filings, args: {bgn_de: '{m|month_start}', end_de: '{m|days:70|month_end}', pblntf_ty: B, corp_cls: K}, where: [[report_nm, contains, 전환사채]]}
      bond: {from: list_convertible_bonds, args: {corp_code: '{firm.corp_code}', bgn_de: '{m|month_start}', end_de: '{m|days:70|month_end}'}, where: [[cvrqpd_edd, '>=', '20250101'], [cvrqpd_edd, <, '20260301']]}
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '{bond.cvrqpd_edd|days:2}', 검색종료일자: '{bond.cvrqpd_edd|days:25}', 통계항목코드1: '0000001'}}
    steps:
      - {id: filed, call: search_filings, args: {bgn_de: '{m|month_start}', end_de: '{m|days:70|month_end}', pblntf_ty: B, corp_cls: K}}
      - {id: cb_firms, query: [filed], where: [[report_nm, contains, 전환사채]], group_by: [corp_code, stock_code]}
      - {id: bw_firms, query: [filed], where: [[report_nm, contains, 신주인수권부사채]], group_by: [corp_code, stock_code]}
      - {id: cb, call: list_convertible_bonds, args: {corp_code: '{cb_firms.corp_code}', bgn_de: '{m|month_start}', end_de: '{m|days:70|month_end}'}, each: cb_firms, most: 22}
      - {id: bw, call: list_warrant_bonds, args: {corp_code: '{bw_firms.corp_code}', bgn_de: '{m|month_start}', end_de: '{m|days:70|month_end}'}, each: bw_firms, most: 16}
      - {id: kosdaq, call: list_kosdaq_prices, args: {basDd: '{day.TIME}'}}
      - {id: cb_quoted, query: [kosdaq], join: {results: [cb_firms], 'on': ISU_CD, to: stock_code}, select: [corp_code, TDD_CLSPRC]}
      - {id: bw_quoted, query: [kosdaq], join: {results: [bw_firms], 'on': ISU_CD, to: stock_code}, select: [corp_code, TDD_CLSPRC]}
      - {id: cb_open, query: [cb], join: {results: [cb_quoted], 'on': corp_code}, derive: {worth: cvisstk_cnt * TDD_CLSPRC / 100000000}, where: [[cvrqpd_bgd, <=, '{day.TIME}'], [cvrqpd_edd, '>=', '{day.TIME}']], aggregate: [sum(worth), count]}
      - {id: bw_open, query: [bw], join: {results: [bw_quoted], 'on': corp_code}, derive: {worth: nstk_isstk_cnt * TDD_CLSPRC / 100000000}, where: [[expd_bgd, <=, '{day.TIME}'], [expd_edd, '>=', '{day.TIME}']], aggregate: [sum(worth), count]}
      - {id: total, calculate: '{cb_open.sum_worth} + {bw_open.sum_worth}'}
    require: [['{cb_open.count}', <, '{cb.#}']]
    answer: {number: '{total}', unit: 억 원, decimals: 1}
  - name: market-week-turnover-to-deposits
    domain: finance
    cautious: true
    tools: search
    question:
      - '{day.TIME|weekday:1|date}부터 닷새 동안 코스피와 코스닥 두 시장 주식의 거래대금을 합친 하루 평균은 증시주변자금 통계에 나온 그 전달 말 투자자 예탁금의 몇 %, 신용융자 잔고의 몇 %였습니까?'
    english: 'Take the daily average of the combined trading value of stocks on the KOSPI and KOSDAQ markets over the five days starting {day.TIME|weekday:1|date}. What percentage was it of investor deposits, and what percentage of the margin loan balance, at the end of the previous month as given in the statistics on stock market funds (‘증시주변자금’)?'
    glossary: {예탁금 대비: share of deposits, 신용융자 대비: share of margin loans}
    slots:
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20250203', 검색종료일자: '20260227', 통계항목코드1: '0000001'}}
    steps:
      - {id: kospi1, call: list_kospi_indices, args: {basDd: '{day.TIME|weekday:1|days:0}'}}
      - {id: kospi2, call: list_kospi_indices, args: {basDd: '{day.TIME|weekday:1|days:1}'}}
      - {id: kospi3, call: list_kospi_indices, args: {basDd: '{day.TIME|weekday:1|days:2}'}}
      - {id: kospi4, call: list_kospi_indices, args: {basDd: '{day.TIME|weekday:1|days:3}'}}
      - {id: kospi5, call: list_kospi_indices, args: {basDd: '{day.TIME|weekday:1|days:4}'}}
      - {id: kosdaq1, call: list_kosdaq_indices, args: {basDd: '{day.TIME|weekday:1|days:0}'}}
      - {id: kosdaq2, call: list_kosdaq_indices, args: {basDd: '{day.TIME|weekday:1|days:1}'}}
      - {id: kosdaq3, call: list_kosdaq_indices, args: {basDd: '{day.TIME|weekday:1|days:2}'}}
      - {id: kosdaq4, call: list_kosdaq_indices, args: {basDd: '{day.TIME|weekday:1|days:3}'}}
      - {id: kosdaq5, call: list_kosdaq_indices, args: {basDd: '{day.TIME|weekday:1|days:4}'}}
      - {id: main, query: [kospi1, kospi2, kospi3, kospi4, kospi5], where: [[IDX_NM, '=', 코스피]], aggregate: [sum(ACC_TRDVAL), count]}
      - {id: growth, query: [kosdaq1, kosdaq2, kosdaq3, kosdaq4, kosdaq5], where: [[IDX_NM, '=', 코스닥]], aggregate: [sum(ACC_TRDVAL)]}
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], where: [[STAT_NAME, contains, 증시주변자금], [SRCH_YN, '=', Y]]}
      - {id: funds, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: M, 검색시작일자: '{day.TIME|weekday:1|month_start|days:-1|month}', 검색종료일자: '{day.TIME|weekday:1|month_start|days:-1|month}'}}
      - {id: deposits, query: [funds], where: [[ITEM_NAME1, '=', 투자자 예탁금]]}
      - {id: share, calculate: '({main.sum_ACC_TRDVAL} + {growth.sum_ACC_TRDVAL}) / 5 / ({deposits.DATA_VALUE} * 1000000000) * 100'}
      - {id: loans, query: [funds], where: [[ITEM_NAME1, '=', 신용융자 잔고]]}
      - {id: part, calculate: '({main.sum_ACC_TRDVAL} + {growth.sum_ACC_TRDVAL}) / 5 / ({loans.DATA_VALUE} * 1000000000) * 100'}
    require: [['{main.count}', '=', '5'], ['{day.TIME|weekday:1|month}', '=', '{day.TIME|weekday:5|month}']]
    answer: {record: {예탁금 대비: {number: '{share}', unit: '%', decimals: 2}, 신용융자 대비: {number: '{part}', unit: '%', decimals: 2}}}
    traps:
      - {kind: near_name, steps: [{where: [[IDX_NM, contains, 코스피]], aggregate: [sum(ACC_TRDVAL), count], id: main, query: [kospi1, kospi2, kospi3, kospi4, kospi5]}, {where: [[IDX_NM, contains, 코스닥]], aggregate: [sum(ACC_TRDVAL)], id: growth, query: [kosdaq1, kosdaq2, kosdaq3, kosdaq4, kosdaq5]}]}
      - {kind: unit, steps: [{id: share, calculate: '({main.sum_ACC_TRDVAL} + {growth.sum_ACC_TRDVAL}) / 5 / ({deposits.DATA_VALUE} * 100000000) * 100'}, {id: part, calculate: '({main.sum_ACC_TRDVAL} + {growth.sum_ACC_TRDVAL}) / 5 / ({loans.DATA_VALUE} * 100000000) * 100'}]}
  - name: parent-listed-subsidiaries-value
    domain: finance
    cautious: true
    tools: search
    question:
      - '상장사 {p.ISU_NM}의 2024년 사업보고서에 나온 출자 법인 가운데 코스피나 코스닥에 상장된 곳들의 지분 가치를 알고 싶습니다. 기말 보유 주식을 {day.TIME|date} 종가로 평가하면 모두 몇억 원입니까?'
    english: 'Of the corporations that the listed company {p.ISU_NM} has invested in according to its 2024 business report, I want to know the value of its stakes in those listed on KOSPI or KOSDAQ. What are the shares that it held at the end of the period worth in total at the closing prices on {day.TIME|date}?'
    slots:
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20250901', 검색종료일자: '20260317', 통계항목코드1: '0000001'}}
      p: {from: list_kospi_prices, args: {basDd: '20241230'}, where: [[MKTCAP, '>', '1500000000000'], [MKTCAP, <, '20000000000000']]}
    steps:
      - {id: p_hits, call: find_company, args: {corp_name: '{p.ISU_NM}'}}
      - {id: p_firm, query: [p_hits], where: [[corp_name, '=', '{p.ISU_NM}'], [stock_code, '!=', '']]}
      - {id: stakes, call: list_company_investments, args: {corp_code: '{p_firm.corp_code}', bsns_year: '2024', reprt_code: '11011'}}
      - {id: kospi, call: list_kospi_prices, args: {basDd: '{day.TIME}'}}
      - {id: kosdaq, call: list_kosdaq_prices, args: {basDd: '{day.TIME}'}}
      - {id: quoted, query: [kospi, kosdaq], where: [[ISU_NM, in, '{stakes.inv_prm|without:(주)|without:주식회사}']], select: [ISU_CD, TDD_CLSPRC]}
      - {id: firms, call: find_company, args: {stock_code: '{quoted.ISU_CD}'}, each: quoted, most: 12}
      - {id: owners, call: list_largest_shareholders, args: {corp_code: '{firms.corp_code}', bsns_year: '2024', reprt_code: '11011'}, each: firms, most: 12}
      - {id: priced, query: [firms], join: {results: [quoted], 'on': stock_code, to: ISU_CD}}
      - {id: total, query: [owners], join: {results: [priced], 'on': corp_code}, derive: {worth: trmend_posesn_stock_co * TDD_CLSPRC / 100000000}, where: [[nm, contains, '{p.ISU_NM}']], aggregate: [sum(worth), count]}
    require: [['{total.count}', '=', '{quoted.#}']]
    answer: {number: '{total.sum_worth}', unit: 억 원, decimals: 1}
  - name: parents-double-listing-small-holders
    domain: finance
    cautious: true
    tools: search
    question:
      - '중복 상장의 영향을 받는 개인 투자자가 얼마나 되는지 추산하고 있습니다. 상장사 {a.ISU_NM}, {b.ISU_NM}, {c.ISU_NM}, {d.ISU_NM|이/가} {year}년 사업보고서 기준으로 직접 출자한 법인 중 지금 코스피나 코스닥에 상장된 회사는 모두 몇 곳이고, 그 회사들의 {year}년 말 소액주주 수를 단순 합산하면 몇 명입니까?'
    english: 'I am estimating how many individual investors are affected by parent and subsidiary both being listed. Of the corporations in which the listed companies {a.ISU_NM}, {b.ISU_NM}, {c.ISU_NM} and {d.ISU_NM} have directly invested according to their {year} business reports, how many in all are now listed on KOSPI or KOSDAQ, and what is the simple sum of those companies'' numbers of minority shareholders at the end of {year}?'
    glossary: {상장사 수: listed companies, 소액주주 수: minority shareholders}
    slots:
      a: {from: list_kospi_prices, args: {basDd: '20241230'}, where: [[MKTCAP, '>', '2500000000000']]}
      b: {from: list_kospi_prices, args: {basDd: '20241230'}, where: [[MKTCAP, '>', '2500000000000']]}
      c: {from: list_kospi_prices, args: {basDd: '20241230'}, where: [[MKTCAP, '>', '2500000000000']]}
      d: {from: list_kospi_prices, args: {basDd: '20241230'}, where: [[MKTCAP, '>', '2500000000000']]}
      year: ['2022', '2023', '2024']
    steps:
      - {id: a_hits, call: find_company, args: {corp_name: '{a.ISU_NM}'}}
      - {id: b_hits, call: find_company, args: {corp_name: '{b.ISU_NM}'}}
      - {id: c_hits, call: find_company, args: {corp_name: '{c.ISU_NM}'}}
      - {id: d_hits, call: find_company, args: {corp_name: '{d.ISU_NM}'}}
      - {id: parents, query: [a_hits, b_hits, c_hits, d_hits], where: [[corp_name, in, ['{a.ISU_NM}', '{b.ISU_NM}', '{c.ISU_NM}', '{d.ISU_NM}']], [stock_code, '!=', '']]}
      - {id: stakes, call: list_company_investments, args: {corp_code: '{parents.corp_code}', bsns_year: '{year}', reprt_code: '11011'}, each: parents}
      - {id: kospi, call: list_kospi_prices, args: {basDd: '{today|days:-1}'}}
      - {id: kosdaq, call: list_kosdaq_prices, args: {basDd: '{today|days:-1}'}}
      - {id: alike, query: [kospi, kosdaq], where: [[ISU_NM, in, '{stakes.inv_prm|without:(주)|without:주식회사}']], select: [ISU_CD, ISU_NM]}
      - {id: firms, call: find_company, args: {stock_code: '{alike.ISU_CD}'}, each: alike, most: 18}
      - {id: owners, call: list_largest_shareholders, args: {corp_code: '{firms.corp_code}', bsns_year: '{year}', reprt_code: '11011'}, each: firms, most: 18}
      - {id: held, query: [owners], join: {results: [stakes], 'on': trmend_posesn_stock_co, to: trmend_blce_qy}, where: [[relate, '=', 본인]], select: [corp_code, trmend_blce_qy]}
      - {id: small, call: get_minority_shareholders, args: {corp_code: '{held.corp_code}', bsns_year: '{year}', reprt_code: '11011'}, each: held, most: 18}
      - {id: total, query: [small], aggregate: [sum(shrholdr_co), count]}
    require: [['{parents.#}', '=', '4'], ['{held.#}', <, '{alike.#}'], ['{held.#}', '>=', '6']]
    answer: {record: {상장사 수: {number: '{total.count}', unit: 곳}, 소액주주 수: {number: '{total.sum_shrholdr_co}', unit: 명}}}
  - name: parents-listed-affiliates-headcount
    domain: finance
    cautious: true
    tools: search
    question:
      - '상장사 {a.ISU_NM}, {b.ISU_NM}, {c.ISU_NM|이/가} 거느린 상장 계열사의 고용 규모를 기사에 쓰려고 해요. 세 회사의 {year}년 사업보고서에 나온 출자 법인 가운데 지금 코스피나 코스닥에 상장돼 있고 {year}년 말 최대주주가 세 회사 중 하나였던 회사들의 그해 말 직원 수를 모두 더하면 몇 명인가요?'
    english: 'I am writing an article on employment at the listed affiliates controlled by the listed companies {a.ISU_NM}, {b.ISU_NM} and {c.ISU_NM}. Of the corporations that the three have invested in according to their {year} business reports, take those that are now listed on KOSPI or KOSDAQ and whose largest shareholder at the end of {year} was one of the three. How many employees did they have in total at the end of that year?'
    slots:
      a: {from: list_kospi_prices, args: {basDd: '20241230'}, where: [[MKTCAP, '>', '2500000000000']]}
      b: {from: list_kospi_prices, args: {basDd: '20241230'}, where: [[MKTCAP, '>', '2500000000000']]}
      c: {from: list_kospi_prices, args: {basDd: '20241230'}, where: [[MKTCAP, '>', '2500000000000']]}
      year: ['2022', '2023', '2024']
    steps:
      - {id: a_hits, call: find_company, args: {corp_name: '{a.ISU_NM}'}}
      - {id: b_hits, call: find_company, args: {corp_name: '{b.ISU_NM}'}}
      - {id: c_hits, call: find_company, args: {corp_name: '{c.ISU_NM}'}}
      - {id: parents, query: [a_hits, b_hits, c_hits], where: [[corp_name, in, ['{a.ISU_NM}', '{b.ISU_NM}', '{c.ISU_NM}']], [stock_code, '!=', '']]}
      - {id: stakes, call: list_company_investments, args: {corp_code: '{parents.corp_code}', bsns_year: '{year}', reprt_code: '11011'}, each: parents}
      - {id: kospi, call: list_kospi_prices, args: {basDd: '{today|days:-1}'}}
      - {id: kosdaq, call: list_kosdaq_prices, args: {basDd: '{today|days:-1}'}}
      - {id: alike, query: [kospi, kosdaq], where: [[ISU_NM, in, '{stakes.inv_prm|without:(주)|without:주식회사}']], select: [ISU_CD, ISU_NM]}
      - {id: firms, call: find_company, args: {stock_code: '{alike.ISU_CD}'}, each: alike, most: 18}
      - {id: owners, call: list_largest_shareholders, args: {corp_code: '{firms.corp_code}', bsns_year: '{year}', reprt_code: '11011'}, each: firms, most: 18}
      - {id: held, query: [owners], join: {results: [stakes], 'on': trmend_posesn_stock_co, to: trmend_blce_qy}, where: [[relate, '=', 본인]], select: [corp_code, trmend_blce_qy]}
      - {id: staff, call: get_company_employees, args: {corp_code: '{held.corp_code}', bsns_year: '{year}', reprt_code: '11011'}, each: held, most: 18}
      - {id: total, query: [staff], where: [[fo_bbm, not_contains, 합계]], aggregate: [sum(sm)]}
    require: [['{parents.#}', '=', '3'], ['{held.#}', <, '{alike.#}'], ['{held.#}', '>=', '5']]
    answer: {number: '{total.sum_sm}', unit: 명}
    traps:
      - {kind: total_row, steps: [{aggregate: [sum(sm)], id: total, query: [staff]}]}
  - name: peers-founding-to-listing-days
    domain: finance
    cautious: true
    tools: search
    question:
      - '회사 세우고 상장까지 보통 얼마나 걸리는지 사례를 모으고 있어. 상장사 {b.ISU_NM}, {c.ISU_ABBRV}, {a.corp_name}, {d.ISU_NM|은/는} DART 기준 설립일부터 보통주 상장일까지 평균 며칠이 걸렸어? 상장일에서 설립일을 뺀 날수로 계산해 줘.'
    english: 'I am collecting examples of how long it usually takes from founding a company to listing it. For the listed companies {b.ISU_NM}, {c.ISU_ABBRV}, {a.corp_name} and {d.ISU_NM}, how many days did it take on average from the founding date given by DART to the listing date of the common stock? Count the days as the listing date minus the founding date.'
    slots:
      tail: [홀딩스, 서비스, 판매, 이엔지, 인터내셔널]
      off: {from: find_company, args: {corp_name: '{tail}'}}
      base: ['{off.corp_name|without:홀딩스|without:서비스|without:판매|without:이엔지|without:인터내셔널}']
      a: {from: find_company, args: {corp_name: '{base}'}, where: [[corp_name, '=', '{base}'], [stock_code, '!=', ''], [corp_code, '>', '{off.corp_code}']]}
      b: {from: list_kosdaq_prices, args: {basDd: '20241230'}}
      c: {from: list_kospi_issues, args: {basDd: '20241230'}, where: [[KIND_STKCERT_TP_NM, '=', 보통주]]}
      d: {from: list_kosdaq_prices, args: {basDd: '20241230'}}
    steps:
      - {id: kospi, call: list_kospi_issues, args: {basDd: '{today|days:-1}'}}
      - {id: kosdaq, call: list_kosdaq_issues, args: {basDd: '{today|days:-1}'}}
      - {id: a_hits, call: find_company, args: {corp_name: '{a.corp_name}'}}
      - {id: a_firm, query: [a_hits], where: [[corp_name, '=', '{a.corp_name}'], [stock_code, '!=', '']]}
      - {id: a_profile, call: get_company, args: {corp_code: '{a_firm.corp_code}'}}
      - {id: b_hits, call: find_company, args: {corp_name: '{b.ISU_NM}'}}
      - {id: b_firm, query: [b_hits], where: [[corp_name, '=', '{b.ISU_NM}'], [stock_code, '!=', '']]}
      - {id: b_profile, call: get_company, args: {corp_code: '{b_firm.corp_code}'}}
      - {id: c_hits, call: find_company, args: {corp_name: '{c.ISU_ABBRV}'}}
      - {id: c_firm, query: [c_hits], where: [[corp_name, '=', '{c.ISU_ABBRV}'], [stock_code, '!=', '']]}
      - {id: c_profile, call: get_company, args: {corp_code: '{c_firm.corp_code}'}}
      - {id: d_hits, call: find_company, args: {corp_name: '{d.ISU_NM}'}}
      - {id: d_firm, query: [d_hits], where: [[corp_name, '=', '{d.ISU_NM}'], [stock_code, '!=', '']]}
      - {id: d_profile, call: get_company, args: {corp_code: '{d_firm.corp_code}'}}
      - {id: founded, query: [a_profile, b_profile, c_profile, d_profile], derive: {age: 'days(est_dt, {today|ymd})'}, aggregate: [avg(age)]}
      - {id: listed, query: [kospi, kosdaq], derive: {age: 'days(LIST_DD, {today|ymd})'}, where: [[ISU_ABBRV, in, ['{a.corp_name}', '{b.ISU_NM}', '{c.ISU_ABBRV}', '{d.ISU_NM}']]], aggregate: [avg(age), count]}
      - {id: mean, calculate: '{founded.avg_age} - {listed.avg_age}'}
    require: [['{listed.count}', '=', '4']]
    answer: {number: '{mean}', unit: 일, decimals: 2}
    traps:
      - {kind: near_name, steps: [{where: [[corp_name, contains, '{a.corp_name}']], sort: [corp_code], limit: 1, id: a_firm, query: [a_hits]}]}
  - name: portfolio-return-with-bonus-shares
    domain: finance
    cautious: true
    tools: search
    question:
      - '{bought|date} 종가에 {b.ISU_NM}, {a.corp_name}, {c.ISU_ABBRV}, {d.ISU_NM} 보통주를 1,000주씩 사서 그대로 뒀어요. 그동안 각 회사 DART 공시에 나온 대로 받은 무상증자 신주까지 쳐서 어제 종가로 평가하면 손익이 얼마인가요? 배당과 세금은 빼고, 손실이면 음수로 알려 주세요.'
    english: 'I bought 1,000 common shares each of {b.ISU_NM}, {a.corp_name}, {c.ISU_ABBRV} and {d.ISU_NM} at the close on {bought|date} and have left them untouched. Counting the new shares that I have received since then from bonus issues, as set out in each company''s DART disclosures, what is my profit or loss at yesterday''s closing prices? Leave out dividends and taxes, and give a loss as a negative number.'
    slots:
      m: ['202502', '202505', '202508']
      a: {from: search_filings, args: {bgn_de: '{m|month_start}', end_de: '{m|days:70|month_end}', pblntf_ty: B}, where: [[report_nm, contains, 무상증자], [corp_cls, in, [Y, K]]]}
      b: {from: list_kosdaq_prices, args: {basDd: '20241230'}}
      c: {from: list_kospi_issues, args: {basDd: '20241230'}, where: [[KIND_STKCERT_TP_NM, '=', 보통주]]}
      d: {from: list_kosdaq_prices, args: {basDd: '20241230'}}
      bought: ['20250102']
    steps:
      - {id: hits1, call: find_company, args: {corp_name: '{b.ISU_NM}'}}
      - {id: hits2, call: find_company, args: {corp_name: '{a.corp_name}'}}
      - {id: hits3, call: find_company, args: {corp_name: '{c.ISU_ABBRV}'}}
      - {id: hits4, call: find_company, args: {corp_name: '{d.ISU_NM}'}}
      - {id: firms, query: [hits1, hits2, hits3, hits4], where: [[corp_name, in, ['{b.ISU_NM}', '{a.corp_name}', '{c.ISU_ABBRV}', '{d.ISU_NM}']], [stock_code, '!=', '']]}
      - {id: cost_kospi, call: list_kospi_prices, args: {basDd: '{bought}'}}
      - {id: cost_kosdaq, call: list_kosdaq_prices, args: {basDd: '{bought}'}}
      - {id: cost, query: [cost_kospi, cost_kosdaq], join: {results: [firms], 'on': ISU_CD, to: stock_code}, select: [corp_code, TDD_CLSPRC]}
      - {id: cost_sum, query: [cost], aggregate: [sum(TDD_CLSPRC), count]}
      - {id: now_kospi, call: list_kospi_prices, args: {basDd: '{today|days:-1}'}}
      - {id: now_kosdaq, call: list_kosdaq_prices, args: {basDd: '{today|days:-1}'}}
      - {id: now, query: [now_kospi, now_kosdaq], join: {results: [firms], 'on': ISU_CD, to: stock_code}, select: [corp_code, TDD_CLSPRC]}
      - {id: now_sum, query: [now], aggregate: [sum(TDD_CLSPRC), count]}
      - {id: bonus, call: list_bonus_issues, args: {corp_code: '{firms.corp_code}', bgn_de: '{bought|days:-60|month_start}', end_de: '{today|ymd}'}, each: firms, most: 4}
      - {id: extra, query: [bonus], join: {results: [now], 'on': corp_code}, derive: {worth: nstk_ascnt_ps_ostk * TDD_CLSPRC}, where: [[nstk_asstd, '>', '{bought|days:7}'], [nstk_lstprd, <, '{today|days:-1}']], aggregate: [sum(worth), count_distinct(corp_code)]}
      - {id: profit, calculate: '({now_sum.sum_TDD_CLSPRC} + {extra.sum_worth} - {cost_sum.sum_TDD_CLSPRC}) * 1000'}
    require: [['{cost_sum.count}', '=', '4'], ['{extra.count_distinct_corp_code}', '=', '{bonus.#}']]
    answer: {number: '{profit}', unit: 원}
  - name: preferred-deepest-discount-yield
    domain: finance
    cautious: true
    tools: search
    question:
      - '{day.TIME|date} 종가로 보통주보다 가장 큰 비율로 쌌던 코스피 우선주 다섯 종목을 그날 종가에 한 주씩 샀다고 해요. 각 회사 DART 공시에 나온 2024 사업연도만큼 주당 현금배당을 받는다면 매수 금액 전체에 대한 세전 배당수익률은 몇 %인가요?'
    english: 'Suppose that I bought one share each, at that day''s close, of the five KOSPI preferred stocks that closed at the largest percentage discount to their common stock on {day.TIME|date}. If I receive the same cash dividend per share as each company''s DART disclosures show for business year 2024, what is the pre-tax dividend yield on the whole purchase amount?'
    slots:
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20250102', 검색종료일자: '20260317', 통계항목코드1: '0000001'}}
    steps:
      - {id: prices, call: list_kospi_prices, args: {basDd: '{day.TIME}'}}
      - {id: stocks, query: [prices], derive: {stem: 'left(ISU_CD, 5)'}, select: [stem, ISU_CD, TDD_CLSPRC]}
      - {id: top, query: [stocks], join: {results: [stocks], 'on': stem}, derive: {ratio: TDD_CLSPRC / TDD_CLSPRC_2}, sort: [ratio], limit: 5}
      - {id: firms, call: find_company, args: {stock_code: '{top.ISU_CD_2}'}, each: top, most: 12}
      - {id: dividends, call: get_dividends, args: {corp_code: '{firms.corp_code}', bsns_year: '2024', reprt_code: '11011'}, each: firms, most: 12}
      - {id: paid, query: [dividends], where: [[se, contains, 주당 현금배당금], [stock_knd, '=', 우선주]], aggregate: [sum(thstrm), count]}
      - {id: cost, query: [top], aggregate: [sum(TDD_CLSPRC)]}
      - {id: rate, calculate: '{paid.sum_thstrm} / {cost.sum_TDD_CLSPRC} * 100'}
    require: [['{paid.count}', '=', '5']]
    answer: {number: '{rate}', unit: '%', decimals: 2}
  - name: purpose-convertible-payment-day-value
    domain: finance
    cautious: true
    tools: search
    question:
      - '코스닥 상장사 {firm.corp_name|이/가} 시설자금을 마련하려고 {year}년에 발행 결정을 공시한 전환사채를 살펴보고 있어요. 이 사채가 공시된 전환가액대로 전부 주식이 된다면, 그 주식은 납입일 종가로 몇억 원어치였나요?'
    english: 'In {year}, the KOSDAQ-listed company {firm.corp_name} disclosed a decision to issue a convertible bond to raise funds for facilities. If the whole bond became shares at the disclosed conversion price, what would those shares have been worth at the closing price on the payment date?'
    slots:
      m: ['202501', '202504', '202507', '202510']
      year: ['2025']
      firm: {from: search_filings, args: {bgn_de: '{m|month_start}', end_de: '{m|days:70|month_end}', pblntf_ty: B, corp_cls: K}, where: [[report_nm, contains, 전환사채]]}
    steps:
      - {id: hits, call: find_company, args: {corp_name: '{firm.corp_name}'}}
      - {id: company, query: [hits], where: [[corp_name, '=', '{firm.corp_name}'], [stock_code, '!=', '']]}
      - {id: bonds, call: list_convertible_bonds, args: {corp_code: '{company.corp_code}', bgn_de: '{year|year_start}', end_de: '{year|year_end}'}}
      - {id: bond, query: [bonds], where: [[fdpp_fclt, '>', '0']]}
      - {id: prices, call: list_kosdaq_prices, args: {basDd: '{bond.pymd|ymd}'}}
      - {id: quote, query: [prices], where: [[ISU_CD, '=', '{company.stock_code}']]}
      - {id: worth, calculate: '{bond.cvisstk_cnt} * {quote.TDD_CLSPRC} / 100000000'}
    require: [['{bond.#}', '=', '1']]
    answer: {number: '{worth}', unit: 억 원, decimals: 1}
    decline: {slots: {firm: {where: [[report_nm, contains, 전환사채]], from: search_filings, args: {bgn_de: '{m|month_start}', end_de: '{m|days:70|month_end}', pblntf_ty: B, corp_cls: K}}}, after: bond}
  - name: rights-issuers-quarter-cash-flow
    domain: finance
    cautious: true
    tools: search
    question:
      - '{m|date}부터 {m|days:35|month|date}까지 유상증자 결정을 공시한 코스피·코스닥 회사들이 본업에서 현금을 벌고 있는지 보려고 합니다. 전체 재무제표 기준으로 이 회사들의 {year}년 {q.label} 영업활동현금흐름을 모두 더하면 몇억 원입니까? 연결 기준으로 하되 연결재무제표가 없는 회사는 별도로 하고, 순유출이면 음수로 적어 주십시오.'
    english: 'I want to see whether the KOSPI and KOSDAQ companies whose decision on a paid-in capital increase was disclosed from {m|date} through {m|days:35|month|date} generate cash from their core business. Going by the full financial statements, what is the sum of these companies'' cash flows from operating activities for the {q.label} of {year}? Use consolidated figures, or separate ones for a company with no consolidated statements, and give a net outflow as a negative number.'
    glossary: {2분기(4~6월): second quarter (April to June), 3분기(7~9월): third quarter (July to September)}
    slots:
      m: ['202301', '202302', '202303', '202304', '202305', '202306', '202307', '202308', '202309', '202310', '202311', '202312', '202401', '202402', '202403', '202404', '202405', '202406', '202407', '202408', '202409', '202410', '202411', '202412', '202501', '202502', '202503', '202504', '202505', '202506', '202507', '202508', '202509', '202510', '202511']
      year: ['{m|year}']
      q: [{label: 2분기(4~6월), now: '11012', before: '11013'}, {label: 3분기(7~9월), now: '11014', before: '11012'}]
    steps:
      - {id: filed, call: search_filings, args: {bgn_de: '{m|month_start}', end_de: '{m|days:35|month_end}', pblntf_ty: B}}
      - {id: firms, query: [filed], where: [[report_nm, contains, 유상증자], [corp_cls, in, [Y, K]]], group_by: [corp_code, stock_code]}
      - {id: group_now, call: get_full_statements, args: {corp_code: '{firms.corp_code}', bsns_year: '{year}', reprt_code: '{q.now}', fs_div: CFS}, each: firms, most: 18}
      - {id: groups, query: [group_now], where: [[account_nm, '=', 영업활동현금흐름]], select: [corp_code, thstrm_amount]}
      - {id: singles, query: [firms], join: {results: [groups], 'on': corp_code, keep: unmatched}}
      - {id: single_now, call: get_full_statements, args: {corp_code: '{singles.corp_code}', bsns_year: '{year}', reprt_code: '{q.now}', fs_div: OFS}, each: singles, most: 18}
      - {id: group_before, call: get_full_statements, args: {corp_code: '{groups.corp_code}', bsns_year: '{year}', reprt_code: '{q.before}', fs_div: CFS}, each: groups, most: 18}
      - {id: single_before, call: get_full_statements, args: {corp_code: '{singles.corp_code}', bsns_year: '{year}', reprt_code: '{q.before}', fs_div: OFS}, each: singles, most: 18}
      - {id: now, query: [group_now, single_now], where: [[account_nm, '=', 영업활동현금흐름]], aggregate: [sum(thstrm_amount), count]}
      - {id: before, query: [group_before, single_before], where: [[account_nm, '=', 영업활동현금흐름]], aggregate: [sum(thstrm_amount), count]}
      - {id: flow, calculate: '({now.sum_thstrm_amount} - {before.sum_thstrm_amount}) / 100000000'}
    require: [['{firms.#}', '>=', '9'], ['{now.count}', '=', '{firms.#}'], ['{before.count}', '=', '{firms.#}']]
    answer: {number: '{flow}', unit: 억 원, decimals: 1}
  - name: short-named-stock-report-day-moves
    domain: finance
    cautious: true
    tools: search
    question:
      - '코스닥에 있는 {m.stem} 주식을 갖고 있는데, 보고서 나오는 날마다 출렁이는 것 같아. 이 회사가 {year}년 중에 정기보고서를 낸 날들의 주가 등락률은 단순 평균으로 몇 %야? 정정본 낸 날은 빼 줘.'
    english: 'I own shares in {m.stem} on KOSDAQ, and they seem to swing every time a report comes out. What is the simple average of the stock''s daily change rate on the days during {year} when this company filed a periodic report? Leave out the days when it filed corrections.'
    english_reply: 'I mean {m.ISU_NM}.'
    slots:
      m: {from: list_kosdaq_prices, args: {basDd: '20241230'}, derive: {stem: 'left(ISU_NM, 3)'}, namesakes: stem}
      year: ['2025']
    steps:
      - {id: market, call: list_kosdaq_issues, args: {basDd: '{today|days:-1}'}}
      - {id: alike, query: [market], where: [[ISU_ABBRV, starts_with, '{m.stem}']], select: [ISU_ABBRV, ISU_SRT_CD]}
      - {id: stock, query: [alike], where: [[ISU_ABBRV, '=', '{m.ISU_NM}']], ask: '{m.ISU_NM} 말하는 거야.'}
      - {id: firm, call: find_company, args: {stock_code: '{stock.ISU_SRT_CD}'}}
      - {id: filed, call: search_filings, args: {corp_code: '{firm.corp_code}', bgn_de: '{year|year_start}', end_de: '{year|year_end}', pblntf_ty: A}}
      - {id: reports, query: [filed], where: [[report_nm, not_contains, 정정]]}
      - {id: prices, call: list_kosdaq_prices, args: {basDd: '{reports.rcept_dt}'}, each: reports, most: 12}
      - {id: mean, query: [prices], where: [[ISU_CD, '=', '{stock.ISU_SRT_CD}']], aggregate: [avg(FLUC_RT)]}
    answer: {number: '{mean.avg_FLUC_RT}', unit: '%', decimals: 3}
  - name: sri-issuers-all-male-boards
    domain: finance
    cautious: true
    tools: search
    question:
      - '사회책임투자채권을 낸 코스피·코스닥 회사들의 이사회 다양성을 점검하고 있어요. 어제 기준 상장돼 있는 녹색·사회적·지속가능채권 중 {m|date}부터 {m|days:345|month|date}까지 발행된 채권의 발행사들 가운데, {year}년 사업보고서의 임원 명단상 이사회에 여성이 한 명도 없는 회사를 모두 알려 주세요. 그해 사업보고서가 없는 회사는 빼 주세요.'
    english: 'I am checking board diversity at the KOSPI and KOSDAQ companies that have issued socially responsible investment bonds. Of the green, social and sustainability bonds that were listed as of yesterday, take those issued from {m|date} through {m|days:345|month|date}. List all of their issuers that have no woman on the board of directors according to the list of executives in the {year} business report. Leave out companies with no business report for that year.'
    slots:
      m: ['202206', '202207', '202208', '202209', '202210', '202211', '202212', '202301', '202302', '202303', '202304', '202305', '202306', '202307', '202308', '202309', '202310', '202311', '202312', '202401', '202402', '202403', '202404', '202405', '202406', '202407', '202408', '202409', '202410', '202411', '202412', '202501', '202502', '202503']
      year: ['2022', '2023', '2024']
    steps:
      - {id: bonds, call: list_sri_bonds, args: {basDd: '{today|days:-1}'}}
      - {id: issuers, query: [bonds], where: [[ISU_DD, '>=', '{m|month_start}'], [ISU_DD, <=, '{m|days:345|month_end}']], group_by: [ISUR_NM]}
      - {id: kospi, call: list_kospi_prices, args: {basDd: '{today|days:-1}'}}
      - {id: kosdaq, call: list_kosdaq_prices, args: {basDd: '{today|days:-1}'}}
      - {id: stocks, query: [kospi, kosdaq], join: {results: [issuers], 'on': ISU_NM, to: ISUR_NM}, select: [ISU_CD, ISU_NM]}
      - {id: firms, call: find_company, args: {stock_code: '{stocks.ISU_CD}'}, each: stocks, most: 28}
      - {id: officers, call: list_executives, args: {corp_code: '{firms.corp_code}', bsns_year: '{year}', reprt_code: '11011'}, each: firms, most: 28}
      - {id: boards, query: [officers], group_by: [corp_code, corp_name]}
      - {id: women, query: [officers], where: [[sexdstn, '=', 여], [rgist_exctv_at, in, [사내이사, 사외이사]]], group_by: [corp_code]}
      - {id: none, query: [boards], join: {results: [women], 'on': corp_code, keep: unmatched}}
    require: [['{issuers.#}', '>=', '10'], ['{firms.#}', '=', '{issuers.#}'], ['{none.#}', '>=', '3']]
    answer: {set: '{none.corp_name}'}
  - name: sri-issuers-bond-balance
    domain: finance
    cautious: true
    tools: search
    question:
      - '어제 기준 상장돼 있는 {kind} 가운데 {m|date}부터 {m|days:250|month|date}까지 발행된 채권의 발행사들을 살펴보고 있습니다. 이 회사들의 2024년 말 회사채 미상환 잔액은 공모와 사모를 통틀어 모두 얼마이고, 그중 잔여만기가 1년 초과 2년 이하인 금액은 얼마입니까?'
    english: 'Of the {kind} that were listed as of yesterday, I am looking at the issuers of those issued from {m|date} through {m|days:250|month|date}. What was these companies'' total outstanding corporate bond balance at the end of 2024, public and private placements together, and how much of it had a remaining maturity of more than 1 year and up to 2 years?'
    glossary: {녹색채권: green bonds, 사회적채권: social bonds, 지속가능채권: sustainability bonds, 미상환 잔액: outstanding balance, 1년 초과 2년 이하: over 1 and up to 2 years}
    slots:
      kind: [녹색채권, 사회적채권, 지속가능채권]
      m: ['202202', '202203', '202204', '202205', '202206', '202207', '202208', '202209', '202210', '202211', '202212', '202301', '202302', '202303', '202304', '202305', '202306', '202307', '202308', '202309', '202310', '202311', '202312', '202401', '202402', '202403', '202404']
    steps:
      - {id: bonds, call: list_sri_bonds, args: {basDd: '{today|days:-1}'}}
      - {id: issuers, query: [bonds], where: [[SRI_BND_TP_NM, '=', '{kind}'], [ISU_DD, '>=', '{m|month_start}'], [ISU_DD, <=, '{m|days:250|month_end}']], group_by: [ISUR_NM]}
      - {id: hits, call: find_company, args: {corp_name: '{issuers.ISUR_NM}'}, each: issuers, most: 12}
      - {id: firms, query: [hits], where: [[corp_name, in, '{issuers.ISUR_NM}'], [stock_code, '!=', '']]}
      - {id: owed, call: get_bond_maturities, args: {corp_code: '{firms.corp_code}', bsns_year: '2024', reprt_code: '11011'}, each: firms, most: 6}
      - {id: total, query: [owed], where: [[remndr_exprtn2, '=', 합계]], aggregate: [sum(sm), sum(yy1_excess_yy2_below), count_distinct(corp_code)]}
    require: [['{issuers.#}', '>=', '4'], ['{total.count_distinct_corp_code}', '=', '{issuers.#}']]
    answer: {record: {미상환 잔액: {number: '{total.sum_sm}', unit: 원}, 1년 초과 2년 이하: {number: '{total.sum_yy1_excess_yy2_below}', unit: 원}}}
    traps:
      - {kind: total_row, steps: [{aggregate: [sum(sm), sum(yy1_excess_yy2_below), count_distinct(corp_code)], id: total, query: [owed]}]}
  - name: subsidiary-stake-to-parent-value
    domain: finance
    cautious: true
    tools: search
    question:
      - '코스닥 상장사 {c.ISU_NM}의 모회사 주가가 싼지 보려고 해. 2024년 사업보고서에 최대주주로 나오는 상장사가 특수관계인과 함께 기말에 가진 이 회사 주식은, {day.TIME|date} 종가로 그 상장사 보통주 시가총액의 몇 %야?'
    english: 'I want to see whether shares in the parent of the KOSDAQ-listed company {c.ISU_NM} are cheap. Take the listed company named as the largest shareholder in the 2024 business report of {c.ISU_NM}, and the shares in {c.ISU_NM} that this parent and its related parties held together at the end of the period. At the closing prices on {day.TIME|date}, what percentage of the market cap of the parent''s common stock are those shares worth?'
    slots:
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20250901', 검색종료일자: '20260317', 통계항목코드1: '0000001'}}
      c: {from: list_kosdaq_prices, args: {basDd: '20241230'}, where: [[MKTCAP, <, '80000000000']]}
    steps:
      - {id: c_hits, call: find_company, args: {corp_name: '{c.ISU_NM}'}}
      - {id: c_firm, query: [c_hits], where: [[corp_name, '=', '{c.ISU_NM}'], [stock_code, '!=', '']]}
      - {id: owners, call: list_largest_shareholders, args: {corp_code: '{c_firm.corp_code}', bsns_year: '2024', reprt_code: '11011'}}
      - {id: owner, query: [owners], where: [[relate, '=', 본인], [nm, contains, 주]]}
      - {id: side, query: [owners], where: [[nm, '!=', 계]], aggregate: [sum(trmend_posesn_stock_co)]}
      - {id: parent_hits, call: find_company, args: {corp_name: '{owner.nm|without:(주)|without:주식회사}'}}
      - {id: parent_firm, query: [parent_hits], where: [[corp_name, '=', '{owner.nm|without:(주)|without:주식회사}'], [stock_code, '!=', '']]}
      - {id: kospi, call: list_kospi_prices, args: {basDd: '{day.TIME}'}}
      - {id: kosdaq, call: list_kosdaq_prices, args: {basDd: '{day.TIME}'}}
      - {id: child, query: [kosdaq], where: [[ISU_CD, '=', '{c_firm.stock_code}']]}
      - {id: mother, query: [kospi], where: [[ISU_CD, '=', '{parent_firm.stock_code}']]}
      - {id: share, calculate: '{side.sum_trmend_posesn_stock_co} * {child.TDD_CLSPRC} / {mother.MKTCAP} * 100'}
    answer: {number: '{share}', unit: '%', decimals: 2}
    traps:
      - {kind: total_row, steps: [{aggregate: [sum(trmend_posesn_stock_co)], id: side, query: [owners]}]}
    decline: {slots: {c: {where: [[MKTCAP, <, '80000000000']], from: list_kosdaq_prices, args: {basDd: '20241230'}}}, after: owner, also: [list_executives]}
  - name: supplier-namesake-region-defaults
    domain: finance
    cautious: true
    tools: search
    question:
      - '{m.corp_name|이라는/라는} 회사에서 어음을 받게 됐어요. 이 회사는 언제 설립됐고, 한국은행 경제통계에서 본사가 있는 시도의 {year}년 월별 어음부도율은 가장 높았을 때 몇 %였나요?'
    english: 'I am going to receive a promissory note from a company called {m.corp_name}. When was this company founded, and in the Bank of Korea''s economic statistics, what was the highest monthly dishonoured bill rate in {year} for the province where it has its head office?'
    english_reply: 'It is the company whose CEO is {p.ceo_nm}.'
    glossary: {설립일: founding date, 최고 어음부도율: highest dishonoured bill rate}
    slots:
      m: {from: find_company, where: [[stock_code, '=', '']], namesakes: corp_name}
      p: {from: get_company, args: {corp_code: '{m.corp_code}'}}
      year: ['2023', '2024', '2025']
    steps:
      - {id: hits, call: find_company, args: {corp_name: '{m.corp_name}'}}
      - {id: alike, query: [hits], where: [[corp_name, '=', '{m.corp_name}']]}
      - {id: profiles, call: get_company, args: {corp_code: '{alike.corp_code}'}, each: alike, most: 12}
      - {id: firm, query: [profiles], where: [[ceo_nm, '=', '{p.ceo_nm}']], ask: '대표가 {p.ceo_nm} 씨인 회사예요.'}
      - {id: tables, call: list_statistic_tables}
      - {id: table, query: [tables], where: [[STAT_NAME, contains, 어음부도율], [SRCH_YN, '=', Y]]}
      - {id: items, call: list_statistic_items, args: {통계표코드: '{table.STAT_CODE}'}}
      - {id: place, query: [items], where: [[ITEM_NAME, '=', '{firm.adres|word:1|without:청|without:라|without:상|left:2}'], [CYCLE, '=', M]]}
      - {id: rates, call: get_statistic_series, args: {통계표코드: '{table.STAT_CODE}', 주기: M, 검색시작일자: '{year|year_start|left:6}', 검색종료일자: '{year|year_end|left:6}', 통계항목코드1: '{place.ITEM_CODE}'}}
      - {id: peak, query: [rates], aggregate: [max(DATA_VALUE)]}
    answer: {record: {설립일: {date: '{firm.est_dt}'}, 최고 어음부도율: {number: '{peak.max_DATA_VALUE}', unit: '%'}}}
  - name: two-market-gainers-fourth-quarter-profit
    domain: finance
    cautious: true
    tools: search
    question:
      - '{day.TIME|date} 코스피와 코스닥을 통틀어 상승률이 가장 높았던 보통주 여섯 종목의 실적이 받쳐 줬는지 보고 싶습니다. 이 회사들의 2024년 4분기(10~12월) 영업이익 합계는 몇억 원입니까? 연결 기준으로 하되 연결재무제표가 없는 회사는 별도로 하고, 적자면 음수로 적어 주십시오.'
    english: 'I want to see whether earnings backed up the six common stocks that rose by the highest percentage on {day.TIME|date} across KOSPI and KOSDAQ combined. What was these companies'' total operating profit for the fourth quarter (October to December) of 2024? Use consolidated figures, or separate ones for a company with no consolidated statements, and give a loss as a negative number.'
    slots:
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20250901', 검색종료일자: '20260317', 통계항목코드1: '0000001'}}
    steps:
      - {id: kospi, call: list_kospi_prices, args: {basDd: '{day.TIME}'}}
      - {id: kosdaq, call: list_kosdaq_prices, args: {basDd: '{day.TIME}'}}
      - {id: top, query: [kospi, kosdaq], sort: [-FLUC_RT], limit: 6}
      - {id: firms, call: find_company, args: {stock_code: '{top.ISU_CD}'}, each: top, most: 12}
      - {id: annual, call: compare_key_accounts, args: {corp_code: '{firms.corp_code|join}', bsns_year: '2024', reprt_code: '11011'}}
      - {id: interim, call: compare_key_accounts, args: {corp_code: '{firms.corp_code|join}', bsns_year: '2024', reprt_code: '11014'}}
      - {id: year_group, query: [annual], where: [[account_nm, '=', 영업이익], [fs_div, '=', CFS]]}
      - {id: year_alone, query: [annual], join: {results: [year_group], 'on': stock_code, keep: unmatched}, where: [[account_nm, '=', 영업이익]]}
      - {id: nine_group, query: [interim], where: [[account_nm, '=', 영업이익], [fs_div, '=', CFS]]}
      - {id: nine_alone, query: [interim], join: {results: [nine_group], 'on': stock_code, keep: unmatched}, where: [[account_nm, '=', 영업이익]]}
      - {id: whole, query: [year_group, year_alone], aggregate: [sum(thstrm_amount), count]}
      - {id: part, query: [nine_group, nine_alone], aggregate: [sum(thstrm_add_amount), count]}
      - {id: profit, calculate: '({whole.sum_thstrm_amount} - {part.sum_thstrm_add_amount}) / 100000000'}
    require: [['{whole.count}', '=', '6'], ['{part.count}', '=', '6']]
    answer: {number: '{profit}', unit: 억 원, decimals: 1}
  - name: warrant-leaders-bond-total
    domain: finance
    cautious: true
    tools: search
    question:
      - '{day.TIME|date}에 거래대금이 가장 컸던 신주인수권증권 다섯 종목의 발행 회사들을 보고 있습니다. 이 회사들이 {since}년 초부터 오늘까지 발행 결정을 공시한 신주인수권부사채의 권면총액은 모두 얼마이고, 그중 운영자금 용도는 얼마입니까?'
    english: 'I am looking at the companies that issued the five subscription warrants with the highest trading value on {day.TIME|date}. What is the total face value of these companies'' bonds with warrants whose issue decisions were disclosed from the start of {since} through today, and how much of it is for operating funds?'
    glossary: {권면총액: total face value, 운영자금: operating funds}
    slots:
      day: {from: get_statistic_series, args: {통계표코드: 731Y001, 주기: D, 검색시작일자: '20250901', 검색종료일자: '20260317', 통계항목코드1: '0000001'}}
      since: ['2022', '2023']
    steps:
      - {id: warrants, call: list_warrant_prices, args: {basDd: '{day.TIME}'}}
      - {id: top, query: [warrants], sort: [-ACC_TRDVAL], limit: 5}
      - {id: firms, call: find_company, args: {stock_code: '{top.TARSTK_ISU_SRT_CD}'}, each: top, most: 12}
      - {id: bonds, call: list_warrant_bonds, args: {corp_code: '{firms.corp_code}', bgn_de: '{since|year_start}', end_de: '{today|ymd}'}, each: firms, most: 12}
      - {id: total, query: [bonds], aggregate: [sum(bd_fta), sum(fdpp_op)]}
    answer: {record: {권면총액: {number: '{total.sum_bd_fta}', unit: 원}, 운영자금: {number: '{total.sum_fdpp_op}', unit: 원}}}
    traps:
      - {kind: near_twin, steps: [{id: bonds, call: list_convertible_bonds, args: {corp_code: '{firms.corp_code}', bgn_de: '{since|year_start}', end_de: '{today|ymd}'}, each: firms, most: 12}]}
