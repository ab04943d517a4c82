format: 1
credit: 금융감독원 전자공시시스템 (OpenDART).
spellings:
  YYYYMMDD: [modify_date, est_dt, search_filings.rcept_dt]
  "00000000": [corp_code]
  "000000": [stock_code]
  "00000000000000": [rcept_no]
  "0": [bsns_year, reprt_code, ord]
  number:
    - get_full_statements.thstrm_amount
    - get_full_statements.thstrm_add_amount
    - get_full_statements.frmtrm_amount
    - get_full_statements.frmtrm_q_amount
    - get_full_statements.frmtrm_add_amount
    - get_full_statements.bfefrmtrm_amount
tools:
  find_company:
    files: corp_codes_all.csv.gz
    date: 2025-05-09
  get_full_statements:
    files: fnlttSinglAcntAll.csv.gz
    date: 2025-05-09
unmatched:
  corp_codes_listed.csv.gz: It is the listed part of find_company's table at another date, and the whole is loaded instead.
  annual_key_figures.csv.gz: It is a third party's unverified extraction from statements, not the rows of an operation.
