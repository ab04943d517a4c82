format: 1
credit: 경기도, 경기데이터드림.
spellings:
  "00000": [SIGUN_CD]
  YYYYMMDD:
    [CLSBIZ_DAY, list_pharmacy_licences.LICENSG_DE, list_hospitals.LICENSG_DE, list_restaurant_licences.LICENSG_DE,
     list_pharmacy_licences.CLSBIZ_DE, list_hospitals.CLSBIZ_DE, list_restaurant_licences.CLSBIZ_DE,
     SUSPNBIZ_BEGIN_DE, SUSPNBIZ_END_DE, REOPENBIZ_DE, APPONT_DE, REGIST_DE, RECEPT_DE, PBLANC_BEGIN_DE]
  "00": [LEAD_TAX_MAN_STATE_CD, DIV_CD]
  YYYY-MM-DD: [DATA_STD_DE, FACLT_INSTL_DETAIL_DE, RECRUT_BEGIN_DE, RECRUT_END_DE]
headers:
  BIZPLC_NM: 사업장명
  CHRG_INFO: 요금정보
  FACLT_DIV_NM: 시설구분명
  LEGALDONG_NM: 법정동명
  MEDINST_ASORTMT_NM: 의료기관종별명
  TREAT_SBJECT_CONT_INFO: 진료과목내용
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
