format: 1
credit: 법제처 국가법령정보센터.
spellings:
  YYYYMMDD: [search_statutes.공포일자, search_statutes.시행일자]
  "000000": [법령ID]
  "0": [법령일련번호]
tools:
  search_statutes:
    files: statutes.csv.gz
    date: 2025-08-06
    rename: {법령MST: 법령일련번호}
    derive: {공포번호: "trim(공포번호, '제호')"}
