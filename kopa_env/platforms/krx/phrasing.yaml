# Model-written. Language only: docs/reference/training-tasks.md explains the keys.
format: 1
platform: krx
terms: [종가, 등락률, 거래량, 거래대금, 시가총액, 상장일, 상장주식수(주), 좌당 순자산가치, 종가 수익률, 채권종류 = 채권 종류, 표면이자율, 발행금액, 발행일]
tools:
  list_kospi_prices: {noun: 종목/개, name: ISU_NM, rows: "{basDd|date} 기준 코스피 종목", countable: false}
  list_kosdaq_prices: {noun: 종목/개, name: ISU_NM, rows: "{basDd|date} 기준 코스닥 종목", countable: false}
  list_konex_prices: {noun: 종목/개, name: ISU_NM, rows: "{basDd|date} 기준 코넥스 종목", countable: false}
  list_etf_prices: {noun: 종목/개, name: ISU_NM, rows: "{basDd|date} 기준 ETF 종목", countable: false}
  list_etn_prices: {noun: 종목/개, name: ISU_NM, rows: "{basDd|date} 기준 ETN 종목", countable: false}
  list_corporate_bond_prices: {noun: 채권/개, name: ISU_NM, rows: "{basDd|date} 일반채권시장에서 거래된 채권"}
  list_sri_bonds: {noun: 채권/개, name: ISU_NM, rows: "{basDd|date}에 상장되어 있는 사회책임투자채권"}
  list_emission_prices: {noun: 종목/개, name: ISU_NM, rows: "{basDd|date} 기준 온실가스 배출권 종목", countable: false}
