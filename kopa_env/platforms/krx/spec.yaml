format: 1
platform:
  name: krx
  title: 한국거래소 Open API
  domain: finance
  base_url: https://data-dbg.krx.co.kr
  dialect: krx
  key: {param: AUTH_KEY, place: header, apply_at: "https://openapi.krx.co.kr"}
  quota: {per_second: 5, per_day: 10000}
  probe: {tool: list_kospi_indices, args: {basDd: "20260102"}}
  licence: Reported as non-commercial use only, with no redistribution and with credit to 한국거래소 통계정보; the terms were not read.
  messages:
    bad_key: {code: "401", message: Unauthorized Key}
sandbox: sandbox.yaml
tools:
  - name: list_kospi_prices
    operation: stk_bydd_trd
    description: 하루 동안의 유가증권시장(코스피) 전 종목 시세를 조회합니다. 종가, 등락률, 거래량, 시가총액이 나옵니다.
    attested: documented
    wire: {path: /svc/apis/sto/stk_bydd_trd}
    params: &day
      basDd: {label: 기준일자, hint: YYYYMMDD. 어제까지의 거래일, required: true, pattern: '\d{8}', column: BAS_DD}
    fields: &prices
      ISU_CD: 종목코드
      ISU_NM: 종목명
      TDD_CLSPRC: 종가(원)
      CMPPREVDD_PRC: 전일 대비(원)
      FLUC_RT: 등락률(%)
      TDD_OPNPRC: 시가(원)
      TDD_HGPRC: 고가(원)
      TDD_LWPRC: 저가(원)
      ACC_TRDVOL: 거래량
      ACC_TRDVAL: 거래대금(원)
      MKTCAP: 시가총액(원)
      LIST_SHRS: 상장주식수
      MKT_NM: 시장구분
      SECT_TP_NM: 소속부
      BAS_DD: 기준일자

  - name: list_kospi_issues
    operation: stk_isu_base_info
    description: 유가증권시장(코스피) 전 종목의 기본정보를 조회합니다. 표준코드, 단축코드, 상장일, 액면가, 상장주식수가 나옵니다.
    attested: documented
    wire: {path: /svc/apis/sto/stk_isu_base_info}
    params: *day
    fields: &issues
      ISU_CD: 표준코드
      ISU_SRT_CD: 단축코드
      ISU_NM: 한글 종목명
      ISU_ABBRV: 한글 종목약명
      ISU_ENG_NM: 영문 종목명
      LIST_DD: 상장일
      MKT_TP_NM: 시장구분
      SECUGRP_NM: 증권구분
      KIND_STKCERT_TP_NM: 주식종류
      PARVAL: 액면가(원)
      LIST_SHRS: 상장주식수
      SECT_TP_NM: 소속부

  - name: list_kosdaq_prices
    operation: ksq_bydd_trd
    description: 하루 동안의 코스닥시장 전 종목 시세를 조회합니다. 종가, 등락률, 거래량, 시가총액이 나옵니다.
    attested: documented
    wire: {path: /svc/apis/sto/ksq_bydd_trd}
    params: *day
    fields: *prices

  - name: list_kosdaq_issues
    operation: ksq_isu_base_info
    description: 코스닥시장 전 종목의 기본정보를 조회합니다. 표준코드, 단축코드, 상장일, 액면가, 상장주식수가 나옵니다.
    attested: documented
    wire: {path: /svc/apis/sto/ksq_isu_base_info}
    params: *day
    fields: *issues

  - name: list_konex_prices
    operation: knx_bydd_trd
    description: 하루 동안의 코넥스시장 전 종목 시세를 조회합니다. 종가, 등락률, 거래량, 시가총액이 나옵니다.
    attested: documented
    wire: {path: /svc/apis/sto/knx_bydd_trd}
    params: *day
    fields: *prices

  - name: list_konex_issues
    operation: knx_isu_base_info
    description: 코넥스시장 전 종목의 기본정보를 조회합니다. 표준코드, 단축코드, 상장일, 액면가, 상장주식수가 나옵니다.
    attested: documented
    wire: {path: /svc/apis/sto/knx_isu_base_info}
    params: *day
    fields: *issues

  - name: list_kospi_indices
    operation: kospi_dd_trd
    description: 하루 동안의 코스피 계열 지수를 모두 조회합니다. 종가, 등락률, 거래대금, 시가총액이 나옵니다.
    attested: documented
    wire: {path: /svc/apis/idx/kospi_dd_trd}
    params: *day
    fields: &indices
      IDX_NM: 지수명
      CLSPRC_IDX: 종가
      CMPPREVDD_IDX: 지수 전일 대비
      FLUC_RT: 등락률(%)
      OPNPRC_IDX: 시가
      HGPRC_IDX: 고가
      LWPRC_IDX: 저가
      ACC_TRDVOL: 거래량
      ACC_TRDVAL: 거래대금(원)
      MKTCAP: 시가총액(원)
      IDX_CLSS: 계열구분
      BAS_DD: 기준일자

  - name: list_kosdaq_indices
    operation: kosdaq_dd_trd
    description: 하루 동안의 코스닥 계열 지수를 모두 조회합니다. 종가, 등락률, 거래대금, 시가총액이 나옵니다.
    attested: documented
    wire: {path: /svc/apis/idx/kosdaq_dd_trd}
    params: *day
    fields: *indices

  - name: list_krx_indices
    operation: krx_dd_trd
    description: 하루 동안의 KRX 계열 지수를 모두 조회합니다. 종가, 등락률, 거래대금, 시가총액이 나옵니다.
    attested: documented
    wire: {path: /svc/apis/idx/krx_dd_trd}
    params: *day
    fields: *indices

  - name: list_etf_prices
    operation: etf_bydd_trd
    description: 하루 동안의 ETF 전 종목 시세를 조회합니다. 종가, 순자산가치, 기초지수가 나옵니다.
    attested: documented
    wire: {path: /svc/apis/etp/etf_bydd_trd}
    params: *day
    fields:
      ISU_CD: 종목코드
      ISU_NM: 종목명
      TDD_CLSPRC: 종가(원)
      CMPPREVDD_PRC: 전일 대비(원)
      FLUC_RT: 등락률(%)
      NAV: 좌당 순자산가치(원)
      TDD_OPNPRC: 시가(원)
      TDD_HGPRC: 고가(원)
      TDD_LWPRC: 저가(원)
      ACC_TRDVOL: 거래량
      ACC_TRDVAL: 거래대금(원)
      MKTCAP: 시가총액(원)
      INVSTASST_NETASST_TOTAMT: 순자산총액(원)
      LIST_SHRS: 상장좌수
      IDX_IND_NM: 기초지수명
      OBJ_STKPRC_IDX: 기초지수 종가
      CMPPREVDD_IDX: 지수 전일 대비
      FLUC_RT_IDX: 기초지수 등락률(%)
      BAS_DD: 기준일자

  - name: list_etn_prices
    operation: etn_bydd_trd
    description: 하루 동안의 ETN 전 종목 시세를 조회합니다. 종가, 지표가치, 기초지수가 나옵니다.
    attested: documented
    wire: {path: /svc/apis/etp/etn_bydd_trd}
    params: *day
    fields:
      ISU_CD: 종목코드
      ISU_NM: 종목명
      TDD_CLSPRC: 종가(원)
      CMPPREVDD_PRC: 전일 대비(원)
      FLUC_RT: 등락률(%)
      PER1SECU_INDIC_VAL: 증권당 지표가치(원)
      TDD_OPNPRC: 시가(원)
      TDD_HGPRC: 고가(원)
      TDD_LWPRC: 저가(원)
      ACC_TRDVOL: 거래량
      ACC_TRDVAL: 거래대금(원)
      MKTCAP: 시가총액(원)
      INDIC_VAL_AMT: 지표가치총액(원)
      LIST_SHRS: 상장증권수
      IDX_IND_NM: 기초지수명
      OBJ_STKPRC_IDX: 기초지수 종가
      CMPPREVDD_IDX: 지수 전일 대비
      FLUC_RT_IDX: 기초지수 등락률(%)
      BAS_DD: 기준일자

  - name: list_warrant_prices
    operation: sw_bydd_trd
    description: 하루 동안의 신주인수권증권 시세를 조회합니다. 행사가격과 목적주권의 종가도 나옵니다.
    attested: documented
    wire: {path: /svc/apis/sto/sw_bydd_trd}
    params: *day
    fields:
      ISU_CD: 종목코드
      ISU_NM: 종목명
      TDD_CLSPRC: 종가(원)
      CMPPREVDD_PRC: 전일 대비(원)
      FLUC_RT: 등락률(%)
      TDD_OPNPRC: 시가(원)
      TDD_HGPRC: 고가(원)
      TDD_LWPRC: 저가(원)
      ACC_TRDVOL: 거래량
      ACC_TRDVAL: 거래대금(원)
      MKTCAP: 시가총액(원)
      LIST_SHRS: 상장증권수
      EXER_PRC: 행사가격(원)
      EXST_STRT_DD: 존속기간 시작일
      EXST_END_DD: 존속기간 종료일
      TARSTK_ISU_SRT_CD: 목적주권 종목코드
      TARSTK_ISU_NM: 목적주권 종목명
      TARSTK_ISU_PRSNT_PRC: 목적주권 종가(원)
      MKT_NM: 시장구분
      BAS_DD: 기준일자

  - name: list_treasury_bond_prices
    operation: kts_bydd_trd
    description: 하루 동안의 국채전문유통시장 시세를 조회합니다. 국고채의 만기, 가격, 수익률이 나옵니다.
    attested: documented
    wire: {path: /svc/apis/bon/kts_bydd_trd}
    params: *day
    fields:
      ISU_CD: 종목코드
      ISU_NM: 종목명
      BND_EXP_TP_NM: 만기년수
      GOVBND_ISU_TP_NM: 종목구분
      CLSPRC: 종가(원)
      CMPPREVDD_PRC: 전일 대비(원)
      CLSPRC_YD: 종가 수익률(%)
      OPNPRC: 시가(원)
      OPNPRC_YD: 시가 수익률(%)
      HGPRC: 고가(원)
      HGPRC_YD: 고가 수익률(%)
      LWPRC: 저가(원)
      LWPRC_YD: 저가 수익률(%)
      ACC_TRDVOL: 거래량
      ACC_TRDVAL: 거래대금(원)
      MKT_NM: 시장구분
      BAS_DD: 기준일자

  - name: list_corporate_bond_prices
    operation: bnd_bydd_trd
    description: 하루 동안 일반채권시장에서 거래된 회사채 등의 가격, 수익률, 거래대금을 조회합니다.
    attested: documented
    wire: {path: /svc/apis/bon/bnd_bydd_trd}
    params: *day
    fields:
      ISU_CD: 종목코드
      ISU_NM: 종목명
      CLSPRC: 종가(원)
      CMPPREVDD_PRC: 전일 대비(원)
      CLSPRC_YD: 종가 수익률(%)
      OPNPRC: 시가(원)
      OPNPRC_YD: 시가 수익률(%)
      HGPRC: 고가(원)
      HGPRC_YD: 고가 수익률(%)
      LWPRC: 저가(원)
      LWPRC_YD: 저가 수익률(%)
      ACC_TRDVOL: 거래량
      ACC_TRDVAL: 거래대금(원)
      MKT_NM: 시장구분
      BAS_DD: 기준일자

  - name: list_sri_bonds
    operation: sri_bond_info
    description: 기준일에 상장되어 있는 녹색·사회적·지속가능채권을 조회합니다. 발행기관, 이자율, 발행금액이 나옵니다.
    attested: documented
    wire: {path: /svc/apis/esg/sri_bond_info}
    params: *day
    fields:
      ISUR_NM: 발행기관
      ISU_CD: 표준코드
      SRI_BND_TP_NM: 채권종류
      ISU_NM: 종목명
      LIST_DD: 상장일
      ISU_DD: 발행일
      REDMPT_DD: 상환일
      ISU_RT: 표면이자율(%)
      ISU_AMT: 발행금액(원)
      LIST_AMT: 상장금액(원)
      BND_TP_NM: 채권유형
      BAS_DD: 기준일자

  - name: list_gold_prices
    operation: gold_bydd_trd
    description: 하루 동안의 KRX 금시장 시세를 조회합니다. 1g당 가격과 거래량이 나옵니다.
    attested: documented
    wire: {path: /svc/apis/gen/gold_bydd_trd}
    params: *day
    fields: &commodity
      ISU_CD: 종목코드
      ISU_NM: 종목명
      TDD_CLSPRC: 종가(원)
      CMPPREVDD_PRC: 전일 대비(원)
      FLUC_RT: 등락률(%)
      TDD_OPNPRC: 시가(원)
      TDD_HGPRC: 고가(원)
      TDD_LWPRC: 저가(원)
      ACC_TRDVOL: 거래량
      ACC_TRDVAL: 거래대금(원)
      BAS_DD: 기준일자

  - name: list_emission_prices
    operation: ets_bydd_trd
    description: 하루 동안의 온실가스 배출권 시세를 조회합니다. 종목별 1톤당 가격과 거래량이 나옵니다.
    attested: documented
    wire: {path: /svc/apis/gen/ets_bydd_trd}
    params: *day
    fields: *commodity

  - name: list_oil_market_prices
    operation: oil_bydd_trd
    description: 하루 동안의 KRX 석유시장 유종별 가중평균가격과 거래량을 조회합니다.
    attested: documented
    wire: {path: /svc/apis/gen/oil_bydd_trd}
    params: *day
    fields:
      OIL_NM: 유종구분
      WT_AVG_PRC: 경쟁매매 가중평균가격(원/L)
      WT_DIS_AVG_PRC: 협의매매 가중평균가격(원/L)
      ACC_TRDVOL: 거래량
      ACC_TRDVAL: 거래대금(원)
      BAS_DD: 기준일자

  # These have generated tables
  - name: list_bond_indices
    operation: bon_dd_trd
    description: 하루 동안의 채권지수를 조회합니다. 총수익지수, 순가격지수, 듀레이션이 나옵니다.
    attested: documented
    wire: {path: /svc/apis/idx/bon_dd_trd}
    params: *day
    fields: {BND_IDX_GRP_NM: 채권지수명, TOT_EARNG_IDX: 총수익지수 종가, TOT_EARNG_IDX_CMPPREVDD: 총수익지수 대비,
      NETPRC_IDX: 순가격지수 종가, NETPRC_IDX_CMPPREVDD: 순가격지수 대비, ZERO_REINVST_IDX: 제로재투자지수 종가,
      ZERO_REINVST_IDX_CMPPREVDD: 제로재투자지수 대비, CALL_REINVST_IDX: 콜재투자지수 종가,
      CALL_REINVST_IDX_CMPPREVDD: 콜재투자지수 대비, MKT_PRC_IDX: 시장가격지수 종가,
      MKT_PRC_IDX_CMPPREVDD: 시장가격지수 대비, AVG_DURATION: 듀레이션, AVG_CONVEXITY_PRC: 컨벡시티,
      BND_IDX_AVG_YD: 만기수익률(%), BAS_DD: 기준일자}

  - name: list_derivative_indices
    operation: drvprod_dd_trd
    description: 하루 동안의 선물지수 같은 파생상품지수를 조회합니다. 주가지수 자체는 나오지 않습니다.
    attested: documented
    wire: {path: /svc/apis/idx/drvprod_dd_trd}
    params: *day
    fields: {IDX_NM: 지수명, CLSPRC_IDX: 종가, CMPPREVDD_IDX: 지수 전일 대비, FLUC_RT: 등락률(%),
      OPNPRC_IDX: 시가, HGPRC_IDX: 고가, LWPRC_IDX: 저가, IDX_CLSS: 계열구분, BAS_DD: 기준일자}

  - name: list_subscription_right_prices
    operation: sr_bydd_trd
    description: 유상증자 때 잠시 거래되는 신주인수권증서의 하루 시세를 조회합니다. 신주인수권증권과는 다릅니다.
    attested: documented
    wire: {path: /svc/apis/sto/sr_bydd_trd}
    params: *day
    fields: {ISU_CD: 종목코드, ISU_NM: 종목명, TDD_CLSPRC: 종가(원), CMPPREVDD_PRC: 전일 대비(원),
      FLUC_RT: 등락률(%), TDD_OPNPRC: 시가(원), TDD_HGPRC: 고가(원), TDD_LWPRC: 저가(원), ACC_TRDVOL: 거래량,
      ACC_TRDVAL: 거래대금(원), MKTCAP: 시가총액(원), LIST_SHRS: 상장증서수, ISU_PRC: 신주발행가(원),
      DELIST_DD: 상장폐지일, TARSTK_ISU_SRT_CD: 목적주권 종목코드, TARSTK_ISU_NM: 목적주권 종목명,
      TARSTK_ISU_PRSNT_PRC: 목적주권 종가(원), MKT_NM: 시장구분, BAS_DD: 기준일자}

  - name: list_elw_prices
    operation: elw_bydd_trd
    description: 하루 동안의 주식워런트증권(ELW) 시세를 기초자산과 함께 조회합니다.
    attested: documented
    wire: {path: /svc/apis/etp/elw_bydd_trd}
    params: *day
    fields: {ISU_CD: 종목코드, ISU_NM: 종목명, TDD_CLSPRC: 종가(원), CMPPREVDD_PRC: 전일 대비(원),
      TDD_OPNPRC: 시가(원), TDD_HGPRC: 고가(원), TDD_LWPRC: 저가(원), ACC_TRDVOL: 거래량, ACC_TRDVAL: 거래대금(원),
      MKTCAP: 시가총액(원), LIST_SHRS: 상장증권수, ULY_NM: 기초자산명, ULY_PRC: 기초자산 종가,
      CMPPREVDD_PRC_ULY: 기초자산 대비, FLUC_RT_ULY: 기초자산 등락률(%), BAS_DD: 기준일자}

  - name: list_small_bond_prices
    operation: smb_bydd_trd
    description: 하루 동안의 소액채권시장 시세를 조회합니다. 국민주택채권, 도시철도채권 등이 나옵니다.
    attested: documented
    wire: {path: /svc/apis/bon/smb_bydd_trd}
    params: *day
    fields: {ISU_CD: 종목코드, ISU_NM: 종목명, CLSPRC: 종가(원), CMPPREVDD_PRC: 전일 대비(원),
      CLSPRC_YD: 종가 수익률(%), OPNPRC: 시가(원), OPNPRC_YD: 시가 수익률(%), HGPRC: 고가(원),
      HGPRC_YD: 고가 수익률(%), LWPRC: 저가(원), LWPRC_YD: 저가 수익률(%), ACC_TRDVOL: 거래량,
      ACC_TRDVAL: 거래대금(원), MKT_NM: 시장구분, BAS_DD: 기준일자}

  - name: list_futures_prices
    operation: fut_bydd_trd
    description: 주식선물을 뺀 선물의 하루 시세를 조회합니다. 정산가와 미결제약정이 나옵니다.
    attested: documented
    wire: {path: /svc/apis/drv/fut_bydd_trd}
    params: *day
    fields: &futures {ISU_CD: 종목코드, ISU_NM: 종목명, TDD_CLSPRC: 종가, CMPPREVDD_PRC: 전일 대비,
      TDD_OPNPRC: 시가, TDD_HGPRC: 고가, TDD_LWPRC: 저가, SPOT_PRC: 현물가, SETL_PRC: 정산가, ACC_TRDVOL: 거래량,
      ACC_TRDVAL: 거래대금(원), ACC_OPNINT_QTY: 미결제약정, PROD_NM: 상품구분, MKT_NM: 시장구분(정규/야간),
      BAS_DD: 기준일자}

  - name: list_kospi_stock_futures
    operation: eqsfu_stk_bydd_trd
    description: 유가증권시장 종목을 기초자산으로 하는 주식선물의 하루 시세를 조회합니다.
    attested: documented
    wire: {path: /svc/apis/drv/eqsfu_stk_bydd_trd}
    params: *day
    fields: *futures

  - name: list_kosdaq_stock_futures
    operation: eqkfu_ksq_bydd_trd
    description: 코스닥 종목을 기초자산으로 하는 주식선물의 하루 시세를 조회합니다.
    attested: documented
    wire: {path: /svc/apis/drv/eqkfu_ksq_bydd_trd}
    params: *day
    fields: *futures

  - name: list_option_prices
    operation: opt_bydd_trd
    description: 주식옵션을 뺀 옵션의 하루 시세를 조회합니다. 내재변동성과 미결제약정이 나옵니다.
    attested: documented
    wire: {path: /svc/apis/drv/opt_bydd_trd}
    params: *day
    fields: &options {RGHT_TP_NM: 권리유형(CALL/PUT), ISU_CD: 종목코드, ISU_NM: 종목명, TDD_CLSPRC: 종가,
      CMPPREVDD_PRC: 전일 대비, TDD_OPNPRC: 시가, TDD_HGPRC: 고가, TDD_LWPRC: 저가, IMP_VOLT: 내재변동성(%),
      NXTDD_BAS_PRC: 익일정산가, ACC_TRDVOL: 거래량, ACC_TRDVAL: 거래대금(원), ACC_OPNINT_QTY: 미결제약정,
      PROD_NM: 상품구분, BAS_DD: 기준일자}

  - name: list_kospi_stock_options
    operation: eqsop_bydd_trd
    description: 유가증권시장 종목을 기초자산으로 하는 주식옵션의 하루 시세를 조회합니다.
    attested: documented
    wire: {path: /svc/apis/drv/eqsop_bydd_trd}
    params: *day
    fields: *options

  - name: list_kosdaq_stock_options
    operation: eqkop_bydd_trd
    description: 코스닥 종목을 기초자산으로 하는 주식옵션의 하루 시세를 조회합니다.
    attested: documented
    wire: {path: /svc/apis/drv/eqkop_bydd_trd}
    params: *day
    fields: *options

  - name: list_esg_indices
    operation: esg_index_info
    description: 하루 동안의 ESG 지수를 구성종목 수와 함께 조회합니다.
    attested: documented
    wire: {path: /svc/apis/esg/esg_index_info}
    params: *day
    fields: {IDX_NM: 지수명, CLSPRC_IDX: 종가, PRV_DD_CMPR: 지수 전일 대비, UPDN_RATE: 등락률(%),
      TRD_ISU_CNT: 구성종목수, ACC_TRDVOL: 거래량(천주), ACC_TRDVAL: 거래대금(백만원), BAS_DD: 기준일자}

  - name: list_esg_products
    operation: esg_etp_info
    description: ESG를 주제로 한 상장 증권상품의 하루 시세를 조회합니다.
    attested: documented
    wire: {path: /svc/apis/esg/esg_etp_info}
    params: *day
    fields: {ISU_ABBRV: 종목명, TDD_CLSPRC: 종가(원), CMPPREVDD_PRC: 전일 대비(원), FLUC_RT: 등락률(%),
      LIST_SHRS: 상장좌수, ACC_TRDVOL: 거래량(좌), ACC_TRDVAL: 거래대금(원), BAS_DD: 기준일자}
