format: 1
credit: 예금보험공사, through data.go.kr.
spellings:
  YYYYMMDD: [regDate, prdSalDscnDt]
headers:
  num: 번호
  prdSalDscnDt: 상품판매중단일자
tools:
  search_protected_products:
    files: insured_products.csv.gz
    date: 2026-07-18
    note: A fifth of the list, and none of the discontinued products.
  list_protected_companies:
    files: product_companies.csv.gz
    date: 2026-09-23
  list_insured_institutions:
    files: insured_institutions_20200331.csv.gz
    date: 2020-03-31
    rename: {URL: hmpgUrladr}
    note: The same list as a file data set.
