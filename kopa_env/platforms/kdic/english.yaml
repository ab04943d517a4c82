# Model-written, from spec.yaml.
format: 1
title: Korea Deposit Insurance Corporation
tools:
  search_protected_companies:
    description: Financial companies that sell deposit-protected products, by sector or name, with company name spelt as registered
    params:
      regnNm: &financial_sector
        label: Financial sector
        hint: "‘은행’ bank, ‘저축은행’ savings bank, ‘금융투자’ financial investment, ‘생명보험’ life insurance, ‘손해보험’ non-life insurance, ‘종금’ merchant bank"
      fncIstNm: {label: Financial company name}
  search_protected_products:
    description: Deposit-protected financial products by sector, company or product name, with discontinuation date and registration date
    params:
      regnNm: *financial_sector
      fncIstNm: {label: Financial company name}
      prdNm: {label: Financial product name}
  list_protected_companies:
    description: Full latest list of financial companies that sell deposit-protected products. Company names only
    params: {}
  list_sector_products:
    description: All deposit-protected products of one financial sector, with company, product type and discontinuation date
    params:
      regnNm:
        label: Financial sector
        hint: "‘은행’ bank, ‘저축은행’ savings bank, ‘금융투자’ financial investment, ‘생명보험’ (or ‘생보’) life insurance, ‘손해보험’ (or ‘손보’) non-life insurance, ‘종금’ merchant bank"
  list_insured_institutions:
    description: All financial companies insured by deposit insurance, with financial sector, address, contacts and website
    params: {}
  list_failed_bank_properties:
    description: Real estate that bankrupt financial companies have for sale, with its address
    params: {progStutNm: {label: Stage of the sale, hint: "e.g. ‘매각검토’ under review"}}
