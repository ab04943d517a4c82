# Everyday words for tool search that the spec lacks. Model-written.
platform: 증시 Korea Exchange market
tools:
  list_kospi_prices: 주가 주식 시총 상승 하락 주식가격 보통주 stock share closing market cap volume
  list_kospi_issues: 주식 상장사 종목코드 우선주 stock listed ticker listing date par value
  list_kosdaq_prices: 주가 주식 시총 상승 하락 보통주 stock share closing market cap volume
  list_kosdaq_issues: 주식 상장사 종목코드 stock listed ticker listing date par value
  list_konex_prices: 주가 주식 시총 stock share closing market cap volume
  list_konex_issues: 주식 상장사 종목코드 stock listed ticker listing date par value
  list_kospi_indices: 종합주가지수 업종 포인트 index sector close
  list_kosdaq_indices: 업종 포인트 index sector close
  list_krx_indices: 섹터 테마 포인트 index sector close
  list_etf_prices: 상장지수펀드 NAV exchange traded fund net asset value
  list_etn_prices: 상장지수증권 exchange traded note indicative value
  list_warrant_prices: 워런트 exercise strike underlying
  list_treasury_bond_prices: 국채 금리 government yield maturity
  list_corporate_bond_prices: 채권 금리 yield traded
  list_sri_bonds: 사회책임투자 그린본드 ESG green social sustainability issuer coupon
  list_gold_prices: 금값 금 현물 골드 그램 gram bullion
  list_emission_prices: 탄소 할당 KAU carbon allowance credit tonne
  list_oil_market_prices: 기름값 유가 휘발유 경유 등유 도매 petroleum gasoline diesel kerosene wholesale
minor:
  list_bond_indices: 볼록성 convexity
  list_derivative_indices: 전략지수 strategy
  list_subscription_right_prices: 청약권 preemptive
  list_elw_prices: 콜 풋 call put
  list_small_bond_prices: 지역개발채권 첨가소화채 municipal
  list_futures_prices: 지수선물 파생 derivatives
  list_kospi_stock_futures: 개별주식 파생 derivatives
  list_kosdaq_stock_futures: 개별주식 파생 derivatives
  list_option_prices: 지수옵션 콜 풋 파생 call put
  list_kospi_stock_options: 개별주식 콜 풋 call put
  list_kosdaq_stock_options: 개별주식 콜 풋 call put
  list_esg_indices: 지배구조 탄소효율 governance
  list_esg_products: ETP 책임투자 sustainable
