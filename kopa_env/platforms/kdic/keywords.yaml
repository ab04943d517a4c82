# Everyday words for tool search that the spec lacks. Model-written.
platform: 예보 deposit insurance
tools:
  search_protected_companies: 은행 저축은행 보험사 증권사 bank insurer financial firm
  search_protected_products: 예금 적금 통장 은행 보장 savings account insured bank discontinued
  list_protected_companies: 은행 저축은행 목록 banks financial firms
  list_sector_products: 예금 적금 은행 저축은행 보험 savings insured type discontinued
  list_insured_institutions: 은행 저축은행 보험사 증권사 전화번호 bank address phone website
minor:
  list_failed_bank_properties: 파산재단 공매 estate auction
