# Model-written. Language only: docs/reference/training-tasks.md explains the keys.
format: 1
platform: opendart
terms: [대표자명 = 대표자, 설립일, 당기금액 = 당기 금액, 지표값 = 수치, 직위, 성별, 등기임원 여부, 이사의 수 = 이사 수(명), 보수총액, 1인 평균 보수, 연간 급여총액, 1인 평균 급여,
  주주수 = 인원(명), 보유 주식수(주), 기말 장부가액, 기말 지분율, 최초 취득일, 권면총액, 이자율, 만기일, 발행일자 = 발행일, 접수일자 = 접수일, 보유비율, 전환가액, 행사가액,
  이사회 결의일, 보통주 신주 수(주), 취득 예정 보통주 수(주), 보통주 취득 예정금액, 양수금액]
tools:
  find_company: {noun: 회사/곳, name: corp_name, one: ["{corp_name}", "종목코드가 {stock_code}인 회사"]}
  get_company: {noun: 회사/곳, one: <corp_code>}
  get_full_statements: {noun: 계정/개, one: "<corp_code>의 {bsns_year}년 {reprt_code} {fs_div}에서 ‘{account_nm}’"}
  get_financial_indicators: {noun: 지표/개, one: "<corp_code>의 {bsns_year}년 {reprt_code} 기준 {idx_cl_code} 지표 ‘{idx_nm}’"}
  list_executives: {noun: 임원/명, name: nm, rows: "<corp_code>의 {bsns_year}년 {reprt_code}에 실린 임원"}
  get_board_pay: {noun: 이사·감사, one: "<corp_code>의 {bsns_year}년 {reprt_code} 기준 이사·감사 전체"}
  get_unregistered_executive_pay: {noun: 미등기임원, one: "<corp_code>의 {bsns_year}년 {reprt_code} 기준 미등기임원"}
  get_minority_shareholders: {noun: 소액주주, one: "<corp_code>의 {bsns_year}년 {reprt_code} 기준 소액주주"}
  list_company_investments: {noun: 법인/곳, name: inv_prm, rows: "<corp_code>의 {bsns_year}년 {reprt_code}에 실린 출자 법인"}
  list_debt_issues: {noun: 채무증권, rows: "<corp_code>의 {bsns_year}년 {reprt_code}에 실린 채무증권"}
  list_major_holdings: {noun: 보고, rows: <corp_code>에 대한 주식 대량보유 보고, unsaid: [보유 주식수]}
  list_insider_holdings: {noun: 보고, rows: <corp_code>의 임원·주요주주 소유 보고, unsaid: [직위, 등기임원 여부]}
  list_convertible_bonds: {noun: 전환사채, rows: "<corp_code>[이/가] {bgn_de|date}부터 {end_de|date}까지 발행 결정을 공시한 전환사채"}
  list_buybacks: {noun: 취득 결정, rows: "<corp_code>[이/가] {bgn_de|date}부터 {end_de|date}까지 공시한 자기주식 취득 결정"}
