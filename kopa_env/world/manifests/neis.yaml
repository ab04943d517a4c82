format: 1
credit: 교육부 and the 시도교육청, 나이스 교육정보 개방 포털.
spellings:
  YYYYMMDD: [FOND_YMD, FOAS_MEMRD, search_schools.LOAD_DTM]
  "00000": [ORG_RDNZC]
  "0000000": [SD_SCHUL_CODE]
tools:
  search_schools:
    files: schools.csv.gz
    date: 2026-05-31
unmatched:
  offices.csv.gz: It was counted from the schools, and no tool lists offices.
