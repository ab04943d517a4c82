# This platform's true links in the sandbox, model-labelled. kopa_env/sandbox/links.py explains the format.
format: 1
kinds:
  trading day:
    fields: {krx: BAS_DD}
    params: {krx: basDd}
  stock code:
    fields: {krx: ISU_SRT_CD TARSTK_ISU_SRT_CD, list_ko*_prices: ISU_CD}
  company name:
    fields: {krx: ISU_ABBRV TARSTK_ISU_NM ISUR_NM ULY_NM, list_ko*_prices: ISU_NM, -list_esg_products: ISU_ABBRV}
