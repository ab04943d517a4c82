# This platform's true links in the sandbox, model-labelled. kopa_env/sandbox/links.py explains the format.
format: 1
kinds:
  province:
    fields: {neis: LCTN_SC_NM}
    params: {neis: LCTN_SC_NM}
  district:
    fields: {neis: ADMST_ZONE_NM}
    params: {neis: ADMST_ZONE_NM}
  education office:
    fields: {neis: ATPT_OFCDC_SC_CODE}
    params: {neis: ATPT_OFCDC_SC_CODE}
  school code:
    fields: {neis: SD_SCHUL_CODE}
    params: {neis: SD_SCHUL_CODE}
  school name:
    fields: {neis: SCHUL_NM}
    params: {neis: SCHUL_NM}
  level of school:
    fields: {neis: SCHUL_KND_SC_NM SCHUL_CRSE_SC_NM}
    params: {neis: SCHUL_KND_SC_NM SCHUL_CRSE_SC_NM}
  founder of a school:
    params: {neis: FOND_SC_NM}
  school year:
    fields: {neis: AY, -get_archived_*: AY}
    params: {neis: AY, -get_archived_*: AY}
  semester:
    fields: {neis: SEM}
    params: {neis: SEM}
  grade:
    fields: {neis: GRADE}
    params: {neis: GRADE}
  class:
    fields: {neis: CLASS_NM}
    params: {neis: CLASS_NM}
  period of the day:
    fields: {neis: PERIO}
    params: {neis: PERIO}
  classroom:
    fields: {neis: CLRM_NM}
    params: {neis: CLRM_NM}
  day or evening:
    fields: {neis: DGHT_CRSE_SC_NM DGHT_SC_NM}
    params: {neis: DGHT_CRSE_SC_NM}
  track:
    fields: {neis: ORD_SC_NM}
    params: {neis: ORD_SC_NM}
  major:
    fields: {neis: DDDEP_NM}
    params: {neis: DDDEP_NM}
  day of a school's calendar:
    fields: {neis: AA_YMD MLSV_YMD ALL_TI_YMD, -get_archived_*: ALL_TI_YMD}
    params:
      neis: AA_YMD AA_FROM_YMD AA_TO_YMD MLSV_YMD MLSV_FROM_YMD MLSV_TO_YMD ALL_TI_YMD TI_FROM_YMD TI_TO_YMD
      -get_archived_*: ALL_TI_YMD TI_FROM_YMD TI_TO_YMD
  archived school year:
    fields: {get_archived_*: AY}
    params: {get_archived_*: AY}
  archived school day:
    fields: {get_archived_*: ALL_TI_YMD}
    params: {get_archived_*: ALL_TI_YMD TI_FROM_YMD TI_TO_YMD}
