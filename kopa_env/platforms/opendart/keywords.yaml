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
  list_bonus_issues: 공시 무증 free new shares record date
  list_buybacks: 자사주 매입 share repurchase treasury stock
  list_stake_purchases: 타법인 지분 인수 양수 취득 acquisition takeover buy shares
  list_company_lawsuits: 피소 재판 분쟁 litigation sued plaintiff court
  list_business_suspensions: 영업 중단 제재 halt operations
minor:
  list_non_audit_services: 세무자문 컨설팅 tax advisory consulting
  get_contingent_capital_balances: 코코본드 CoCo
  get_approved_pay_limit: 보수한도 ceiling cap
  get_board_pay_by_seat: 유형별 breakdown
  get_commercial_paper_balances: CP 어음 promissory
  list_director_pay_with_stock: 스톡옵션 options
  list_largest_shareholder_changes: 경영권 control
  list_top_five_earners: 연봉킹 earners
  list_top_five_earners_with_stock: 스톡옵션 options
  get_hybrid_bond_balances: 영구채 perpetual
  list_private_placement_uses: 사용처 proceeds spent
  list_public_offering_uses: 사용처 proceeds spent
  get_short_term_note_balances: 전단채 전자단기사채 electronic
  list_xbrl_accounts: 택사노미 taxonomy IFRS
  list_putback_option_reports: 풋옵션 put
  list_creditor_workout_starts: 워크아웃 채권단 restructuring
  list_creditor_workout_ends: 워크아웃 졸업 채권단 restructuring
  list_business_purchases: 영업양수 사업부 division
  list_business_sales: 영업양도 사업부 매각 divestiture
  list_company_splits: 물적분할 인적분할 spin-off demerger
  list_split_mergers: 흡수분할 demerger
  list_company_mergers: 흡수합병 M&A absorb
  list_capital_reductions: 무상감자 유상감자 consolidation
  list_rehabilitation_petitions: 법정관리 기업회생 receivership
  list_company_defaults: 당좌거래정지 dishonoured insolvency
  list_company_dissolutions: 청산 liquidation
  list_exchangeable_bonds: 교환청구 EB swap
  list_stake_sales: 양도 매각 divest
  list_overseas_delistings: 상폐 abroad
  list_overseas_delisting_plans: 상폐 abroad
  list_overseas_listings: 나스닥 abroad
  list_overseas_listing_plans: 나스닥 abroad
  list_combined_share_issues: 병행 together
  list_share_swaps: 완전자회사 wholly owned
  list_linked_bond_purchases: 양수 mezzanine
  list_linked_bond_sales: 양도 mezzanine
  list_tangible_asset_purchases: 사옥 부지 양수 premises
  list_tangible_asset_sales: 사옥 부지 양도 premises
  list_buyback_trust_terminations: 해약 cancel
  list_buyback_trusts: 간접 trustee
  list_treasury_share_disposals: 매각 sell
  list_write_down_bonds: 코코본드 CoCo
  list_debt_registrations: 투자설명서 prospectus
  list_split_registrations: 투자설명서 prospectus
  list_equity_registrations: 투자설명서 공모가 prospectus IPO
  list_share_swap_registrations: 투자설명서 prospectus
  list_merger_registrations: 투자설명서 prospectus
  list_depositary_receipt_registrations: 투자설명서 prospectus
lookups:
  고유번호: [find_company]
