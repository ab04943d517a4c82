# This platform's true links in the sandbox, model-labelled. kopa_env/sandbox/links.py explains the format.
format: 1
kinds:
  province:
    fields: {gg: SIDO_NM}
  district:
    fields: {gg: SIGUN_NM SIGNGU_NM SIGUNGU_NM REGION_NM POSESN_INST_NM}
    params: {gg: SIGUN_NM SIGUNGU_NM}
  full name of a place:
    fields: {gg: LEGALDONG_NM LOCPLC_LOC}
  bus stop name:
    fields: {gg: STATION_NM_INFO}
  bus stop number:
    fields: {gg: STATION_MANAGE_NO}
  latitude near buses:
    fields: {gg: WGS84_LAT REFINE_WGS84_LAT}
  longitude near buses:
    fields: {gg: WGS84_LOGT REFINE_WGS84_LOGT}
  city code:
    fields: {gg: SIGUN_CD}
    params: {gg: SIGUN_CD}
  pharmacy in Gyeonggi:
    fields: {list_pharmacy_licences: BIZPLC_NM}
    params: {search_pharmacy_hours: INST_NM}
