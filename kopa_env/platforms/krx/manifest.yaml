format: 1
spellings:
  "000000":
    [list_kosdaq_prices.ISU_CD, list_konex_prices.ISU_CD, list_kosdaq_issues.ISU_SRT_CD, list_konex_issues.ISU_SRT_CD,
     TARSTK_ISU_SRT_CD]
  "00000000": [list_warrant_prices.ISU_CD, list_gold_prices.ISU_CD, list_emission_prices.ISU_CD]
  YYYYMMDD: [BAS_DD, LIST_DD, EXST_STRT_DD, EXST_END_DD, ISU_DD, REDMPT_DD]
