format: 1
platform:
  name: kdic
  title: 예금보험공사
  domain: finance
  base_url: https://apis.data.go.kr
  dialect: datago
  key: {param: ServiceKey, apply_at: "https://www.data.go.kr/data/3037352/openapi.do", shared_with: datago}
  quota: {per_second: 5}
  probe: {tool: list_protected_companies}
  licence: The portal's licence line for these services was not found; another KDIC dataset is reported as unrestricted.
  messages:
    bad_key: {code: "30", message: SERVICE_KEY_IS_NOT_REGISTERED_ERROR}
    missing: {code: "11", message: NO_MANDATORY_REQUEST_PARAMETERS_ERROR}
    bad_value: &invalid {code: "10", message: INVALID_REQUEST_PARAMETER_ERROR}
    page_size: *invalid
    transient:
      - {code: "01", message: APPLICATION_ERROR}
      - {code: "05", message: SERVICETIMEOUT_ERROR}
# No largest page is documented, but the size may have four digits at most.
paging: {params: [pageNo, numOfRows], default_size: 100, max_size: 9999}
sandbox: sandbox.yaml
tools:
  - name: search_protected_companies
    operation: getCompanyList202008
    description: 예금자보호 상품을 파는 금융회사를 권역이나 이름으로 찾습니다. 등록된 표기 그대로의 회사명이 나옵니다.
    attested: documented
    wire:
      <<: &bare {rows: item, constants: {resultType: json}}
      path: /B190017/service/GetInsuredProductService202008/getCompanyList202008
      root: getCompanyList
    params: &company
      regnNm: {label: 금융권역, hint: "은행, 저축은행, 금융투자, 생명보험, 손해보험, 종금 중 하나"}
      fncIstNm: {label: 금융회사명, match: contains}
    fields: {fncIstNm: 금융회사명, num: 순번}

  - name: search_protected_products
    operation: getProductList202008
    description: 예금자보호 대상 금융상품을 권역, 회사, 상품 이름으로 찾습니다. 판매중단일과 등록일이 나옵니다.
    attested: documented
    wire:
      <<: *bare
      path: /B190017/service/GetInsuredProductService202008/getProductList202008
      root: getProductList
    params:
      <<: *company
      prdNm: {label: 금융상품명, match: contains}
    fields:
      fncIstNm: 금융회사명
      prdNm: 금융상품명
      prdSalDscnDt: &stopped 판매중단일(판매 중이면 빈칸)
      regDate: 등록일
      num: 순번

  - name: list_protected_companies
    operation: getCompanyList202607
    description: 예금자보호 상품을 파는 금융회사의 최신 명단 전체를 조회합니다. 회사명만 나옵니다.
    attested: client
    wire:
      <<: *bare
      path: /B190017/service/GetInsuredProductService202607/getCompanyList202607
      root: getCompanyList202607
    fields: {fncIstNm: 금융회사명, num: 순번}

  - name: list_sector_products
    operation: getProductList202607
    description: 한 금융권역의 예금자보호 대상 상품 전체를 조회합니다. 회사, 상품 유형, 판매중단일이 나옵니다.
    attested: client
    wire:
      <<: *bare
      path: /B190017/service/GetInsuredProductService202607/getProductList202607
      root: getProductList202607
    params:
      regnNm:
        label: 금융권역
        hint: 은행, 저축은행, 금융투자, 생명보험(또는 생보), 손해보험(또는 손보), 종금 중 하나
        # Clients disagree on whether this version wants the insurers' short names.
        sql: "regnNm = CASE :regnNm WHEN '생보' THEN '생명보험' WHEN '손보' THEN '손해보험' ELSE :regnNm END"
    fields: {fncIstNm: 금융회사명, prdNm: 금융상품명, prdPttn: 상품 유형, prdSalDscnDt: *stopped, regDate: 등록일}

  - name: list_insured_institutions
    operation: getInsurgTrgetFnltInfoList
    description: 예금보험에 가입한 부보금융회사 전체를 조회합니다. 금융권, 주소, 연락처, 홈페이지가 나옵니다.
    attested: client
    wire:
      <<: *bare
      path: /B190017/service/GetInsurgTrgetFnltInfoService/getInsurgTrgetFnltInfoList
      root: getInsurgTrgetFnltInfoList
    fields:
      fnccmpNm: 금융회사명
      fncsecDscdNm: 금융권
      fncIstAdr: 주소
      cttpc: 연락처
      hmpgUrladr: 홈페이지
      isrgTgtYn: 부보 대상 여부

  # These have generated tables
  - name: list_failed_bank_properties
    operation: getRealEstateList2020081
    description: 파산한 금융회사가 팔려고 내놓은 부동산 매물을 조회합니다. 소재지가 나옵니다.
    attested: client
    wire:
      <<: *bare
      path: /B190017/service/GetBankruptcyEstatesGoodsService2020081/getRealEstateList2020081
      root: getRealEstateList
    params:
      progStutNm: {label: 매각 진행상태, hint: "예: 매각검토"}
    # The only field that a client is known to read.
    fields: {arnoAdr: 매물 소재지}
