format: 1
credit: 한국도로공사.
spellings:
  "000": [search_toll_gates.unitCode]
  "0000": [routeCd]
  "000000": [svarCd, stdRestCd]
  integer: [cocrPrkgTrcn, fscarPrkgTrcn, dspnPrkgTrcn]
tools:
  search_highway_facilities:
    files: rest_facilities.csv.gz
    date: 2022-11-01
  search_toll_gates:
    files: toll_gates.csv.gz
    date: 2025-08-01
    note: The published list of codes, which includes virtual and closed gates.
unmatched:
  routes.csv.gz: It was derived from the facilities, and no tool lists routes.
  rest_areas_standard.csv.gz: It is the national standard data set, which has none of the codes that the rest area tools chain on.
