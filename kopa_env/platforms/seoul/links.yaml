# This platform's true links in the sandbox, model-labelled. kopa_env/sandbox/links.py explains the format.
format: 1
kinds:
  district:
    fields:
      seoul: STA_LOC reg_name SIGUNGU_NM CGG_NM MSRSTN_NM CODE_VALUE MNG_ORGAN_NAME GUNAME SIGNGU_NM X_SWIFI_WRDOFC GU_NM CGG
        M_GU_NAME SGG_NM GU_NAME SIGUNNAME ATDRC_NM SIGUN_NM AREANM
    params: {seoul: SIGUNGU_NM CGG_NM ADDR DUTYADDR AREANM GU_NM}
  town:
    fields: {seoul: BJDONG_NM STDG_NM}
    params: {seoul: BJDONG_NM ADDR}
  air station:
    fields: {seoul: MSRSTN_NM}
  subway station code:
    fields:
      seoul: STATION_CD BLDN_ID ORIGINSTATION DESTSTATION SUBW_CD STN_CD FSTT_DPTRE_STTN_CD FSTT_ARVL_STTN_CD LSTTM_DPTRE_STTN_CD
        LSTTM_ARVL_CD
    params: {seoul: STATION_CD SUBW_CD}
  subway station's outer code:
    fields: {seoul: FR_CODE OTSD_CD}
    params: {seoul: OTSD_CD}
  subway station name:
    fields:
      '*subway*': STATION_NM BLDN_NM SBWY_STNS_NM SUBWAYSNAME SUBWAYENAME STTN FSTT_ARVL_STTN LSTTM_ARVL_STTN FSTT_DPTRE_STTN
        LSTTM_DPTRE_STTN statnNm bstatnNm statnTnm arvlMsg3
    params: {seoul: STATION_NM SBWY_STNS_NM STTN statnNm}
  subway line:
    fields: {seoul: ROUTE subwayNm SBWY_ROUT_LN_NM}
    params: {seoul: subwayNm SBWY_ROUT_LN_NM}
  subway line in any spelling:
    fields: {seoul: ROUTE subwayNm SBWY_ROUT_LN_NM LINE_NUM SBWY_ROUT_LN}
    params: {list_subway_line_stations: LINE_NUM, get_subway_first_last_trains: SBWY_ROUT_LN}
  kind of day:
    fields: {seoul: WEEK_TAG DOW}
    params: {seoul: WEEK_TAG DOW}
  up or down:
    fields: {seoul: INOUT_TAG UPLN_DNLN}
    params: {seoul: INOUT_TAG UPLN_DNLN}
  day of travel:
    fields: {seoul: USE_YMD}
    params: {seoul: USE_YMD}
  car park code:
    fields: {seoul: PKLT_CD}
    params: {seoul: PKLT_CD}
  car park address:
    fields: {'*seoul_parking*': ADDR}
    params: {'*seoul_parking*': ADDR}
  counting spot:
    fields: {seoul: spot_num}
    params: {seoul: spot_num}
  class of road:
    fields: {seoul: road_div_cd}
    params: {seoul: road_div_cd}
  road:
    fields: {seoul: axis_cd}
    params: {seoul: axis_cd}
  road link:
    fields: {seoul: link_id}
    params: {seoul: link_id}
  borough code:
    fields: {seoul: SIGUNGU_CD CGG_CD SIGNGU_CODE_SE}
    params: {seoul: CGG_CD}
  dong code:
    fields: {seoul: BJDONG_CD STDG_CD}
    params: {seoul: STDG_CD}
  lot number:
    fields: {seoul: BONBEON MNO}
    params: {seoul: BONBEON MNO}
  lot's sub-number:
    fields: {seoul: BUBEON SNO}
    params: {seoul: BUBEON SNO}
  kind of lot:
    fields: {seoul: PILGI_CD LOTNO_SE}
    params: {seoul: PILGI_CD LOTNO_SE}
  name of a kind of lot:
    fields: {seoul: LOTNO_SE_NM}
    params: {seoul: LOTNO_SE_NM}
  building:
    fields: {seoul: BLDG_NM}
    params: {seoul: BLDG_NM}
  use of a building:
    fields: {seoul: BLDG_USG}
    params: {seoul: BLDG_USG}
  year of a contract:
    fields: {seoul: RCPT_YR}
    params: {seoul: RCPT_YR}
  day of a contract:
    fields: {seoul: CTRT_DAY}
    params: {seoul: CTRT_DAY}
  hour of an air reading:
    fields: {seoul: MSRMT_DT MSRMT_YMD}
    params: {seoul: MSRMT_DT}
  shop:
    fields: {seoul: SH_ID}
    params: {seoul: SH_ID}
  trade of a shop:
    fields: {seoul: INDUTY_CODE_SE}
    params: {seoul: INDUTY_CODE_SE}
  hotspot:
    fields: {seoul: AREA_NM}
    params: {seoul: AREA_NM}
  day of a population estimate:
    fields: {seoul: STDR_DE_ID}
    params: {seoul: STDR_DE_ID}
  senior hall:
    fields: {seoul: R_AREA_NM RESTAREA_NM}
    params: {seoul: SISUL_NM}
  Seoul dataset:
    fields: {seoul: INF_ID}
    params: {seoul: INF_ID}
  library in Seoul:
    fields: {seoul: LBRRY_NAME}
    params: {seoul: LBRRY_NAME}
