format: 1
credit: 경기도, 경기데이터드림.
spellings:
  "00000": [SIGUN_CD]
tools:
  list_pharmacy_licences:
    files: pharmacies_2017.csv.gz
    date: 2017-06-01
    rename:
      사업장명: BIZPLC_NM
      소재지지번주소: LOCPLC_LOTNO_ADDR
      소재지도로명주소: LOCPLC_ROADNM_ADDR
      영업상태명: BSN_STATE_NM
      소재지우편번호: LOCPLC_ZIP_CD
      인허가구분명: LICENSG_DIV_NM
      WGS84경도: WGS84_LOGT
      WGS84위도: WGS84_LAT
    note: Only the pharmacies that were open.
