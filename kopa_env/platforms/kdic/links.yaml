# This platform's true links in the sandbox, model-labelled. kopa_env/sandbox/links.py explains the format.
format: 1
kinds:
  financial sector:
    fields: {kdic: fncsecDscdNm}
    params: {kdic: regnNm}
  insured firm:
    fields: {kdic: fncIstNm fnccmpNm}
    params: {kdic: fncIstNm}
  protected product:
    fields: {kdic: prdNm}
    params: {kdic: prdNm}
  company name:
    fields: {kdic: fncIstNm fnccmpNm}
