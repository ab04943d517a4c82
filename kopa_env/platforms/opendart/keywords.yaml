# Everyday words for tool search that the spec lacks. Model-written.
platform: 기업 전자공시 company corporate DART
tools:
  find_company: 기업 상장사 법인 종목명 재무 공시 corp code ticker listed filings
  get_company: 대표이사 사장 본사 홈페이지 결산월 창립 연락처 전화 연락 전화번호 문의 상장사 profile CEO headquarters founded industry phone contact
  search_filings: 사업보고서 정정 제출 disclosure report filed amended
  get_key_accounts: 실적 재무제표 순이익 적자 흑자 revenue sales operating profit net income assets liabilities equity earnings
  compare_key_accounts: 비교 실적 매출 영업이익 순이익 자산 revenue sales profit assets several
  get_full_statements: 전체 재무제표 현금 재고 원가 판관비 financial balance sheet income cash flow inventory
  get_financial_indicators: 수익성 안정성 성장성 이익률 유동비율 ratio margin debt growth profitability
  compare_financial_indicators: 비교 부채비율 이익률 ROE ratio margin debt several
  get_dividends: 현금배당 주주환원 payout yield per share
  get_company_employees: 연봉 월급 임직원 정규직 계약직 인원 staff headcount salary tenure workers
  list_executives: 경영진 이사진 대표이사 사장 임기 officers directors board management
  get_outside_directors: 이사회 선임 해임 independent board
  get_board_pay: 임원 연봉 등기이사 directors executive compensation remuneration
  list_top_director_pay: 임원 고액 연봉 개인별 highest paid executive compensation salary
  get_unregistered_executive_pay: 연봉 보수 officers compensation salary
  list_largest_shareholders: 대주주 오너 총수 지배 owner controlling stake related parties
  get_minority_shareholders: 개미 개인 투자자 small retail investors
  get_share_totals: 주식 총수 보통주 우선주 자사주 stock issued outstanding float
  list_share_issues: 자본금 변동 신주 capital increase reduction history
  get_treasury_shares: 자사주 보유 own stock acquired disposed cancelled
  list_company_investments: 자회사 계열사 타법인 투자 subsidiaries affiliates stake book value
  get_audit_opinions: 회계법인 외부감사 적정 한정 auditor accounting firm
  get_audit_fees: 회계법인 감사비 용역 auditor paid hours
  list_debt_issues: 회사채 기업어음 채권 금리 bonds commercial paper coupon underwriter
  get_bond_maturities: 갚을 빚 상환 outstanding balance due
  list_major_holdings: 지분 큰손 기관 large shareholder stake five percent
  list_insider_holdings: 내부자 지분 매수 매도 executives officers shares bought sold
  list_convertible_bonds: 메자닌 CB conversion price refixing
  list_warrant_bonds: 메자닌 BW exercise price
  list_paid_in_increases: 유증 자금 주주배정 제3자배정 rights offering capital raise new shares
  list_bonus_issues: 무증 free new shares record date
  list_buybacks: 자사주 매입 share repurchase treasury stock
  list_stake_purchases: 타법인 지분 인수 양수 취득 acquisition takeover buy shares
  list_company_lawsuits: 피소 재판 분쟁 litigation sued plaintiff court
  list_business_suspensions: 영업 중단 제재 halt operations
lookups:
  고유번호: [find_company]
