format: 1
credit: 한국도로공사.
spellings:
  text: [redDtime]
  "000": [search_toll_gates.unitCode, get_rest_area_weather.unitCode]
  "0000":
    [routeCd, routeNo, routeCode, list_highway_flow.stdHour, list_highway_congestion.stdHour, odn1DcStrtHhmm,
     odn1DcEndHhmm, odn2DcStrtHhmm, odn2DcEndHhmm]
  "000000": [svarCd, stdRestCd, serviceAreaCode2]
  integer: [cocrPrkgTrcn, fscarPrkgTrcn, dspnPrkgTrcn]
  YYYY-MM-DD: [list_rest_area_menus.lastDtime, lsttmAltrDttm, list_rest_area_events.stime, list_rest_area_events.etime]
  "00": [brdCode, psCode, get_rest_area_weather.stdHour, hoinstCd, exDivCode]
  YYYYMMDD: [stdDate, sumDate]
  YYYY.MM.DD: [accDate]
headers:
  xValue: X좌표값
  yValue: Y좌표값
  svarCd: 휴게소코드
  svarNm: 휴게소명
  serviceAreaName: 휴게소/주유소명
  stdRestNm: 휴게소/주유소명
  oilCompany: 정유사
  recommendyn: 추천메뉴 구분
  bestfoodyn: 베스트푸드 구분
  premiumyn: 프리미엄메뉴 구분
  psName: 시설명
  hoinstCd: 고속도로운영기관코드
  hoinstNm: 고속도로운영기관명
  nrmlKnd1Amt: 정상1종금액
  nrmlKnd2Amt: 정상2종금액
  nrmlKnd3Amt: 정상3종금액
  nrmlKnd4Amt: 정상4종금액
  nrmlKnd5Amt: 정상5종금액
  nrmlKnd6Amt: 정상6종금액
  nrmlKnd7Amt: 정상7종금액
  nrmlKnd8Amt: 정상8종금액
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
