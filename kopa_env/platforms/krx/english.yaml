# Model-written, from spec.yaml.
format: 1
title: Korea Exchange Open API
tools:
  list_kospi_prices:
    description: One day's prices of all issues on the main board (KOSPI), with close, change rate, volume and market cap
    params:
      basDd: &base_date {label: Base date, hint: YYYYMMDD. A trading day up to yesterday}
  list_kospi_issues:
    description: Basic information on all issues on the main board (KOSPI), with standard code, short code, listing date, par value and listed shares
    params:
      basDd: *base_date
  list_kosdaq_prices:
    description: One day's prices of all KOSDAQ issues, with close, change rate, volume and market cap
    params:
      basDd: *base_date
  list_kosdaq_issues:
    description: Basic information on all KOSDAQ issues, with standard code, short code, listing date, par value and listed shares
    params:
      basDd: *base_date
  list_konex_prices:
    description: One day's prices of all KONEX issues, with close, change rate, volume and market cap
    params:
      basDd: *base_date
  list_konex_issues:
    description: Basic information on all KONEX issues, with standard code, short code, listing date, par value and listed shares
    params:
      basDd: *base_date
  list_kospi_indices:
    description: All KOSPI series indices for one day, with close, change rate, trading value and market cap
    params:
      basDd: *base_date
  list_kosdaq_indices:
    description: All KOSDAQ series indices for one day, with close, change rate, trading value and market cap
    params:
      basDd: *base_date
  list_krx_indices:
    description: All KRX series indices for one day, with close, change rate, trading value and market cap
    params:
      basDd: *base_date
  list_etf_prices:
    description: One day's prices of all ETFs, with close, net asset value and underlying index
    params:
      basDd: *base_date
  list_etn_prices:
    description: One day's prices of all ETNs, with close, indicative value and underlying index
    params:
      basDd: *base_date
  list_warrant_prices:
    description: One day's prices of subscription warrants, also with exercise price and the underlying stock's close
    params:
      basDd: *base_date
  list_treasury_bond_prices:
    description: One day's prices on the government bond trading market, with maturity, price and yield of treasury bonds
    params:
      basDd: *base_date
  list_corporate_bond_prices:
    description: Price, yield and trading value of corporate bonds etc. traded on the general bond market in one day
    params:
      basDd: *base_date
  list_sri_bonds:
    description: Green, social and sustainability bonds listed on the base date, with issuer, interest rate and issue amount
    params:
      basDd: *base_date
  list_gold_prices:
    description: One day's prices on the KRX gold market, with price per 1g and volume
    params:
      basDd: *base_date
  list_emission_prices:
    description: One day's prices of greenhouse gas emission permits, with price per tonne and volume by issue
    params:
      basDd: *base_date
  list_oil_market_prices:
    description: One day's weighted average price and volume on the KRX oil market, by fuel type
    params:
      basDd: *base_date
  list_bond_indices:
    description: Bond indices on one day, with total return index, clean price index and duration
    params: {basDd: *base_date}
  list_derivative_indices:
    description: Indices of derivatives, such as futures indices, on one day. Stock indices themselves are not among them
    params: {basDd: *base_date}
  list_subscription_right_prices:
    description: One day's prices of subscription rights, which trade briefly during a rights issue. They are not warrants
    params: {basDd: *base_date}
  list_elw_prices:
    description: One day's prices of equity-linked warrants (ELW), with their underlying assets
    params: {basDd: *base_date}
  list_small_bond_prices:
    description: One day's prices on the small-lot bond market, such as those of national housing and urban rail bonds
    params: {basDd: *base_date}
  list_futures_prices:
    description: One day's prices of futures other than single-stock futures, with settlement price and open interest
    params: {basDd: *base_date}
  list_kospi_stock_futures:
    description: One day's single-stock futures on shares of the main board, with settlement price and open interest
    params: {basDd: *base_date}
  list_kosdaq_stock_futures:
    description: One day's single-stock futures on KOSDAQ shares, with settlement price and open interest
    params: {basDd: *base_date}
  list_option_prices:
    description: One day's prices of options other than single-stock options, with implied volatility and open interest
    params: {basDd: *base_date}
  list_kospi_stock_options:
    description: One day's single-stock options on shares of the main board, with implied volatility
    params: {basDd: *base_date}
  list_kosdaq_stock_options:
    description: One day's single-stock options on KOSDAQ shares, with implied volatility
    params: {basDd: *base_date}
  list_esg_indices:
    description: ESG indices on one day, with their numbers of constituents
    params: {basDd: *base_date}
  list_esg_products:
    description: One day's prices of exchange-traded products on ESG themes
    params: {basDd: *base_date}
