# Model-written. Language only: docs/reference/training-tasks.md explains the keys.
format: 1
platform: kdic
terms: [판매중단일, 상품 유형, 금융권, 금융회사명 = 금융회사]
roles:
  금융회사명: "{}[을/를] 내놓은 금융회사"
tools:
  search_protected_companies: {noun: 금융회사/곳, name: fncIstNm, rows: "예금자보호 상품을 파는 {regnNm} 권역 금융회사"}
  search_protected_products:
    noun: 상품/개
    name: prdNm
    rows: ["‘{fncIstNm}’의 예금자보호 상품(판매중단 포함)", <fncIstNm>의 예금자보호 상품(판매중단 포함)]
    one: ["‘{fncIstNm}’의 예금자보호 상품 ‘{prdNm}’"]
  list_sector_products:
    noun: 상품/개
    name: prdNm
    rows: ["{regnNm} 권역의 예금자보호 상품(판매중단 포함)"]
    unsaid: [금융회사명]
  list_insured_institutions: {noun: 금융회사/곳, name: fnccmpNm, rows: [예금보험에 가입한 부보금융회사, "{fncsecDscdNm} 권역의 부보금융회사"]}
