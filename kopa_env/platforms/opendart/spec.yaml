format: 1
platform:
  name: opendart
  title: 금융감독원 OpenDART
  domain: finance
  base_url: https://opendart.fss.or.kr
  dialect: dart
  key: {param: crtfc_key, apply_at: "https://opendart.fss.or.kr"}
  quota: {per_second: 5, per_day: 20000}
  probe: {tool: search_filings}
  licence: No statement of the data licence was found.
  messages:
    bad_key: {code: "010", message: 등록되지 않은 인증키입니다.}
    missing: {code: "100", message: 필수값이 누락되었습니다.}
    bad_value: {code: "100", message: 필드의 부적절한 값입니다.}
    transient:
      - {code: "800", message: 시스템 점검으로 인한 서비스가 중지 중입니다.}
      - {code: "900", message: 정의되지 않은 오류가 발생하였습니다.}
tools:
  - name: find_company
    operation: corpCode
    description: 회사 이름이나 종목코드로 DART 고유번호를 찾습니다. 이름이 같은 회사가 여럿일 수 있습니다.
    attested: recorded
    wire: {path: /api/corpCode.xml, format: zip}
    params:
      corp_name: {label: 회사명, hint: "(주) 등을 뺀 이름, 일부만 써도 됨", match: contains, local: true}
      stock_code: {label: 종목코드, hint: 6자리, local: true}
    fields:
      corp_code: 고유번호
      corp_name: 회사명
      stock_code: 종목코드
      corp_eng_name: 영문 정식명칭
      modify_date: 최종변경일자

  - name: get_company
    operation: company
    description: 한 회사의 개황을 조회합니다. 대표자, 법인구분, 주소, 업종코드, 설립일이 나옵니다.
    attested: recorded
    wire: {path: /api/company.json, rows: .}
    params:
      corp_code: &corp {label: 고유번호, hint: DART의 8자리 회사 번호, required: true}
    fields:
      corp_code: 고유번호
      corp_name: 정식명칭
      stock_name: 종목명 또는 약칭
      stock_code: 종목코드
      ceo_nm: 대표자명
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)
      est_dt: 설립일
      adres: 주소
      induty_code: 업종코드
      corp_name_eng: 영문명칭
      jurir_no: 법인등록번호
      bizr_no: 사업자등록번호
      hm_url: 홈페이지
      ir_url: IR홈페이지
      phn_no: 전화번호
      fax_no: 팩스번호
      acc_mt: 결산월

  - name: search_filings
    operation: list
    description: 기간 안에 접수된 공시를 찾습니다. 회사, 보고서명, 접수번호, 접수일자가 나옵니다.
    attested: recorded
    wire: {path: /api/list.json}
    params:
      corp_code: {label: 고유번호, hint: DART의 8자리 회사 번호. 없으면 기간은 3개월까지}
      bgn_de: {label: 시작일, hint: YYYYMMDD. 없으면 종료일과 같음, pattern: '\d{8}', default: "{end_de}", match: gte, column: rcept_dt}
      end_de: {label: 종료일, hint: YYYYMMDD. 없으면 오늘, pattern: '\d{8}', default: "{today}", match: lte, column: rcept_dt}
      last_reprt_at:
        label: 최종보고서만 검색
        enum: {Y: 정정 전 보고서 제외, N: 모두}
        sql: ":last_reprt_at = 'N' OR last_reprt_at = 'Y'"
      pblntf_ty:
        label: 공시유형
        enum: {A: 정기공시, B: 주요사항보고, C: 발행공시, D: 지분공시, E: 기타공시, F: 외부감사관련, G: 펀드공시, H: 자산유동화, I: 거래소공시, J: 공정위공시}
      pblntf_detail_ty:
        label: 공시상세유형
        hint: A001 사업보고서, A002 반기보고서, A003 분기보고서, B001 주요사항보고서, D001 대량보유, D002 임원·주요주주 소유, F001 감사보고서, I001 수시공시, I002 공정공시 등
        pattern: '[A-J]\d{3}'
      corp_cls: {label: 법인구분, enum: {Y: 유가증권, K: 코스닥, N: 코넥스, E: 기타}}
      sort: {label: 정렬 기준, enum: {date: 접수일자, crp: 회사명, rpt: 보고서명}, default: date, match: ignored}
      sort_mth: {label: 정렬 방향, enum: {asc: 오름차순, desc: 내림차순}, default: desc, match: ignored}
    order: >-
      CASE :sort_mth WHEN 'asc' THEN CASE :sort WHEN 'crp' THEN corp_name WHEN 'rpt' THEN report_nm ELSE rcept_no END END,
      CASE :sort WHEN 'crp' THEN corp_name WHEN 'rpt' THEN report_nm ELSE rcept_dt END DESC
    refusals:
      # Months in hundreds plus days, since SQLite puts three months before 31 May in March.
      - when: >-
          :corp_code IS NULL AND 1200 * (substr(:end_de, 1, 4) - substr(:bgn_de, 1, 4))
          + substr(:end_de, 5) - substr(:bgn_de, 5) > 300
        code: "100"
        message: corp_code가 없는 경우 검색기간은 3개월만 가능합니다.
    paging: {params: [page_no, page_count], default_size: 10, max_size: 100, over: clamp}
    fields:
      rcept_no: 접수번호
      rcept_dt: 접수일자
      corp_name: 회사명
      corp_code: 고유번호
      stock_code: 종목코드
      report_nm: 보고서명
      flr_nm: 제출인
      rm: "비고(정: 뒤에 정정됨, 연: 연결 포함)"
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: get_key_accounts
    operation: fnlttSinglAcnt
    description: 한 회사의 정기보고서에서 자산, 부채, 자본, 매출액, 영업이익 등 주요 계정을 조회합니다. 연결과 별도 금액이 함께 나옵니다.
    attested: recorded
    wire: {path: /api/fnlttSinglAcnt.json}
    params: &statement
      corp_code: *corp
      bsns_year: &year {label: 사업연도, hint: YYYY, required: true, pattern: '\d{4}'}
      reprt_code: &report
        label: 보고서 코드
        required: true
        enum: {11011: 사업보고서, 11012: 반기보고서, 11013: 1분기보고서, 11014: 3분기보고서}
    fields:
      account_nm: 계정명
      fs_div: 연결 여부(CFS 연결, OFS 별도)
      thstrm_amount: 당기금액(원)
      frmtrm_amount: 전기금액(원)
      bfefrmtrm_amount: 전전기금액(원)
      thstrm_add_amount: 당기 누적금액(원)
      frmtrm_add_amount: 전기 누적금액(원)
      corp_code: 고유번호
      stock_code: 종목코드
      bsns_year: 사업연도
      reprt_code: 보고서 코드
      fs_nm: 연결 여부명
      sj_div: 재무제표구분
      sj_nm: 재무제표명
      thstrm_nm: 당기명
      thstrm_dt: 당기일자
      frmtrm_nm: 전기명
      frmtrm_dt: 전기일자
      bfefrmtrm_nm: 전전기명
      bfefrmtrm_dt: 전전기일자
      ord: 정렬순서
      currency: 통화
      rcept_no: 접수번호

  - name: compare_key_accounts
    operation: fnlttMultiAcnt
    description: 여러 회사의 주요 계정을 한 번에 조회합니다. 회사마다 연결과 별도 금액이 나옵니다.
    attested: documented
    wire: {path: /api/fnlttMultiAcnt.json}
    params:
      <<: *statement
      corp_code: &corps {label: 고유번호 목록, hint: 8자리 번호를 쉼표로 이어 100개까지, required: true, match: any_of}
    refusals: &too_many
      - when: "length(:corp_code) - length(replace(:corp_code, ',', '')) >= 100"
        code: "021"
        message: 조회 가능한 회사 개수가 초과하였습니다.
    fields:
      stock_code: 종목코드
      account_nm: 계정명
      fs_div: 연결 여부(CFS 연결, OFS 별도)
      thstrm_amount: 당기금액(원)
      frmtrm_amount: 전기금액(원)
      bfefrmtrm_amount: 전전기금액(원)
      thstrm_add_amount: 당기 누적금액(원)
      frmtrm_add_amount: 전기 누적금액(원)
      bsns_year: 사업연도
      reprt_code: 보고서 코드
      fs_nm: 연결 여부명
      sj_div: 재무제표구분
      sj_nm: 재무제표명
      thstrm_nm: 당기명
      thstrm_dt: 당기일자
      frmtrm_nm: 전기명
      frmtrm_dt: 전기일자
      bfefrmtrm_nm: 전전기명
      bfefrmtrm_dt: 전전기일자
      ord: 정렬순서
      currency: 통화
      rcept_no: 접수번호

  - name: get_full_statements
    operation: fnlttSinglAcntAll
    description: 한 회사의 재무상태표, 손익계산서, 현금흐름표 등의 모든 계정과 금액을 조회합니다.
    attested: recorded
    wire: {path: /api/fnlttSinglAcntAll.json}
    params:
      <<: *statement
      fs_div: {label: 연결 여부, required: true, enum: {CFS: 연결재무제표, OFS: 별도재무제표}}
    fields:
      sj_div: 재무제표구분
      account_nm: 계정명
      thstrm_amount: 당기금액(원)
      frmtrm_amount: 전기금액(원)
      bfefrmtrm_amount: 전전기금액(원)
      thstrm_add_amount: 당기 누적금액(원)
      frmtrm_q_amount: 전년 동기 금액(원)
      frmtrm_add_amount: 전기 누적금액(원)
      account_id: 계정ID
      reprt_code: 보고서 코드
      bsns_year: 사업연도
      sj_nm: 재무제표명
      account_detail: 계정상세
      thstrm_nm: 당기명
      frmtrm_nm: 전기명
      frmtrm_q_nm: 전년 동기명
      bfefrmtrm_nm: 전전기명
      ord: 정렬순서
      currency: 통화
      rcept_no: 접수번호
      corp_code: 고유번호

  - name: get_financial_indicators
    operation: fnlttSinglIndx
    description: 한 회사의 ROE, 부채비율, 매출액증가율 같은 재무지표를 분류별로 조회합니다.
    attested: recorded
    wire: {path: /api/fnlttSinglIndx.json}
    params:
      <<: *statement
      idx_cl_code: &indicators
        label: 지표분류
        required: true
        enum: {M210000: 수익성, M220000: 안정성, M230000: 성장성, M240000: 활동성}
    fields:
      idx_nm: 지표명
      idx_val: 지표값(%)
      idx_code: 지표코드
      reprt_code: 보고서 코드
      bsns_year: 사업연도
      stock_code: 종목코드
      idx_cl_code: 지표분류코드
      idx_cl_nm: 지표분류명
      stlm_dt: 결산기준일
      corp_code: 고유번호

  - name: compare_financial_indicators
    operation: fnlttCmpnyIndx
    description: 여러 회사의 재무지표를 한 분류씩 한 번에 조회합니다.
    attested: documented
    wire: {path: /api/fnlttCmpnyIndx.json}
    params:
      <<: *statement
      corp_code: *corps
      idx_cl_code: *indicators
    refusals: *too_many
    fields:
      corp_code: 고유번호
      stock_code: 종목코드
      idx_nm: 지표명
      idx_val: 지표값(%)
      idx_code: 지표코드
      reprt_code: 보고서 코드
      bsns_year: 사업연도
      idx_cl_code: 지표분류코드
      idx_cl_nm: 지표분류명
      stlm_dt: 결산기준일

  - name: get_dividends
    operation: alotMatter
    description: 한 회사의 주당 배당금, 배당총액, 배당성향, 배당수익률을 3개 연도에 걸쳐 조회합니다.
    attested: recorded
    wire: {path: /api/alotMatter.json}
    params: &section
      <<: *statement
      bsns_year: {<<: *year, column: report_year}
    fields:
      se: 구분
      stock_knd: 주식 종류
      thstrm: 당기
      frmtrm: 전기
      lwfr: 전전기
      stlm_dt: 결산기준일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: get_company_employees
    operation: empSttus
    description: 한 회사의 직원 수, 평균 근속연수, 급여를 사업부문과 성별로 조회합니다.
    attested: recorded
    wire: {path: /api/empSttus.json}
    params: *section
    fields:
      fo_bbm: 사업부문
      sexdstn: 성별
      sm: 직원 수 합계
      rgllbr_co: 정규직 수
      cnttk_co: 계약직 수
      avrg_cnwk_sdytrn: 평균 근속연수
      fyer_salary_totamt: 연간 급여총액(원)
      jan_salary_am: 1인 평균 급여(원)
      reform_bfe_emp_co_rgllbr: 개정 전 직원 수 정규직
      reform_bfe_emp_co_cnttk: 개정 전 직원 수 계약직
      reform_bfe_emp_co_etc: 개정 전 직원 수 기타
      rgllbr_abacpt_labrr_co: 정규직 단시간 근로자 수
      cnttk_abacpt_labrr_co: 계약직 단시간 근로자 수
      rm: 비고
      stlm_dt: 결산기준일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: list_executives
    operation: exctvSttus
    description: 한 회사의 임원 명단을 조회합니다. 직위, 등기 여부, 담당 업무, 재직기간이 나옵니다.
    attested: documented
    wire: {path: /api/exctvSttus.json}
    params: *section
    fields:
      nm: 성명
      sexdstn: 성별
      birth_ym: 출생연월
      ofcps: 직위
      rgist_exctv_at: 등기임원 여부
      fte_at: 상근 여부
      chrg_job: 담당 업무
      main_career: 주요 경력
      mxmm_shrholdr_relate: 최대주주와의 관계
      hffc_pd: 재직기간
      tenure_end_on: 임기 만료일
      stlm_dt: 결산기준일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: get_outside_directors
    operation: outcmpnyDrctrNdChangeSttus
    description: 한 회사의 이사 수와 사외이사 수, 그해의 사외이사 변동을 조회합니다.
    attested: documented
    wire: {path: /api/outcmpnyDrctrNdChangeSttus.json}
    params: *section
    fields:
      drctr_co: 이사의 수
      otcmp_drctr_co: 사외이사 수
      apnt: 선임된 사외이사 수
      rlsofc: 해임된 사외이사 수
      mdstrm_resig: 중도퇴임한 사외이사 수
      stlm_dt: 결산기준일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: get_board_pay
    operation: hmvAuditAllSttus
    description: 한 회사의 이사와 감사 전체가 받은 보수총액과 1인 평균을 조회합니다.
    attested: documented
    wire: {path: /api/hmvAuditAllSttus.json}
    params: *section
    fields:
      nmpr: 인원수
      mendng_totamt: 보수총액(원)
      jan_avrg_mendng_am: 1인 평균 보수(원)
      rm: 비고
      fscl_year: 사업연도
      stk_bsd_pd_mendng_totamt: 보수총액 중 주식기준보상 지급액
      stk_opt_exrcsbl_qty: 주식매수선택권 행사가능수량
      stk_opt_unexrcsbl_qty: 주식매수선택권 행사불가수량
      stk_opt_rmn_blce: 주식매수선택권 잔여금액
      othr_stk_bsd_cmpn_unpyd_qty: 그 외 주식기준 보상 미지급수량
      othr_stk_bsd_cmpn_mkt_vl: 그 외 주식기준 보상 시장가치
      stlm_dt: 결산기준일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: list_top_director_pay
    operation: hmvAuditIndvdlBySttus
    description: 보수가 5억 원 이상인 이사와 감사의 이름과 보수를 조회합니다.
    attested: documented
    wire: {path: /api/hmvAuditIndvdlBySttus.json}
    params: *section
    fields:
      nm: 이름
      ofcps: 직위
      mendng_totamt: 보수총액(원)
      mendng_totamt_ct_incls_mendng: 보수총액에 들지 않는 보수
      stlm_dt: 결산기준일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: get_unregistered_executive_pay
    operation: unrstExctvMendngSttus
    description: 한 회사 미등기임원의 인원과 급여총액, 1인 평균을 조회합니다.
    attested: documented
    wire: {path: /api/unrstExctvMendngSttus.json}
    params: *section
    fields:
      se: 구분
      nmpr: 인원수
      fyer_salary_totamt: 연간 급여총액(원)
      jan_salary_am: 1인 평균 급여(원)
      rm: 비고
      stlm_dt: 결산기준일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: list_largest_shareholders
    operation: hyslrSttus
    description: 최대주주와 특수관계인의 기초·기말 소유주식수와 지분율을 조회합니다.
    attested: documented
    wire: {path: /api/hyslrSttus.json}
    params: *section
    fields:
      nm: 성명
      relate: 관계
      stock_knd: 주식 종류
      bsis_posesn_stock_co: 기초 소유주식수
      bsis_posesn_stock_qota_rt: 기초 지분율(%)
      trmend_posesn_stock_co: 기말 소유주식수
      trmend_posesn_stock_qota_rt: 기말 지분율(%)
      rm: 비고
      stlm_dt: 결산기준일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: get_minority_shareholders
    operation: mrhlSttus
    description: 한 회사의 소액주주 수와 이들이 가진 주식의 수와 비율을 조회합니다.
    attested: documented
    wire: {path: /api/mrhlSttus.json}
    params: *section
    fields:
      se: 구분
      shrholdr_co: 주주수
      shrholdr_tot_co: 전체 주주수
      shrholdr_rate: 주주 비율
      hold_stock_co: 보유 주식수
      stock_tot_co: 총발행 주식수
      hold_stock_rate: 보유 주식 비율
      stlm_dt: 결산기준일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: get_share_totals
    operation: stockTotqySttus
    description: 한 회사의 발행주식수, 자기주식수, 유통주식수를 주식 종류별로 조회합니다.
    attested: documented
    wire: {path: /api/stockTotqySttus.json}
    params: *section
    fields:
      se: 구분
      istc_totqy: 발행주식의 총수
      tesstk_co: 자기주식수
      distb_stock_co: 유통주식수
      isu_stock_totqy: 발행할 주식의 총수
      now_to_isu_stock_totqy: 현재까지 발행한 주식의 총수
      now_to_dcrs_stock_totqy: 현재까지 감소한 주식의 총수
      redc: 감자
      profit_incnr: 이익소각
      rdmstk_repy: 상환주식의 상환
      etc: 기타
      stlm_dt: 결산기준일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: list_share_issues
    operation: irdsSttus
    description: 정기보고서에 실린 증자와 감자 이력을 조회합니다. 날짜, 형태, 수량, 발행가가 나옵니다.
    attested: documented
    wire: {path: /api/irdsSttus.json}
    params: *section
    fields:
      isu_dcrs_de: 발행(감소)일
      isu_dcrs_stle: 발행(감소) 형태
      isu_dcrs_stock_knd: 주식 종류
      isu_dcrs_qy: 발행(감소) 수량
      isu_dcrs_mstvdv_fval_amount: 주당 액면가(원)
      isu_dcrs_mstvdv_amount: 주당 발행가(원)
      stlm_dt: 결산기준일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: get_treasury_shares
    operation: tesstkAcqsDspsSttus
    description: 한 회사의 자기주식 기초·기말 수량과 그사이의 취득, 처분, 소각을 조회합니다.
    attested: documented
    wire: {path: /api/tesstkAcqsDspsSttus.json}
    params: *section
    fields:
      acqs_mth1: 취득방법 대분류
      acqs_mth2: 취득방법 중분류
      acqs_mth3: 취득방법 소분류
      stock_knd: 주식 종류
      bsis_qy: 기초 수량
      change_qy_acqs: 취득 수량
      change_qy_dsps: 처분 수량
      change_qy_incnr: 소각 수량
      trmend_qy: 기말 수량
      rm: 비고
      stlm_dt: 결산기준일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: list_company_investments
    operation: otrCprInvstmntSttus
    description: 한 회사가 출자한 다른 법인을 조회합니다. 지분율, 장부가액, 그 법인의 총자산과 순이익이 나옵니다.
    attested: documented
    wire: {path: /api/otrCprInvstmntSttus.json}
    params: *section
    fields:
      inv_prm: 출자 대상 법인명
      trmend_blce_qota_rt: 기말 지분율(%)
      trmend_blce_acntbk_amount: 기말 장부가액(원)
      trmend_blce_qy: 기말 수량
      frst_acqs_de: 최초 취득일
      invstmnt_purps: 출자 목적
      frst_acqs_amount: 최초 취득금액(원)
      bsis_blce_qy: 기초 수량
      bsis_blce_qota_rt: 기초 지분율(%)
      bsis_blce_acntbk_amount: 기초 장부가액(원)
      incrs_dcrs_acqs_dsps_qy: 취득(처분) 수량
      incrs_dcrs_acqs_dsps_amount: 취득(처분) 금액(원)
      incrs_dcrs_evl_lstmn: 평가손익(원)
      recent_bsns_year_fnnr_sttus_tot_assets: 대상 법인 총자산(원)
      recent_bsns_year_fnnr_sttus_thstrm_ntpf: 대상 법인 당기순이익(원)
      stlm_dt: 결산기준일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: get_audit_opinions
    operation: accnutAdtorNmNdAdtOpinion
    description: 한 회사의 최근 3개 연도 감사인과 감사의견, 핵심감사사항을 조회합니다.
    attested: documented
    wire: {path: /api/accnutAdtorNmNdAdtOpinion.json}
    params: *section
    fields:
      bsns_year: 사업연도(기수)
      adtor: 감사인
      adt_opinion: 감사의견
      adt_reprt_spcmnt_matter: 감사보고서 특기사항
      emphs_matter: 강조사항 등
      core_adt_matter: 핵심감사사항
      stlm_dt: 결산기준일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: get_audit_fees
    operation: adtServcCnclsSttus
    description: 한 회사의 최근 3개 연도 감사 보수와 감사시간을 계약과 실제로 나누어 조회합니다.
    attested: documented
    wire: {path: /api/adtServcCnclsSttus.json}
    params: *section
    fields:
      bsns_year: 사업연도(기수)
      adtor: 감사인
      adt_cntrct_dtls_mendng: 계약 보수(대개 백만원)
      adt_cntrct_dtls_time: 계약 감사시간
      real_exc_dtls_mendng: 실제 보수(대개 백만원)
      real_exc_dtls_time: 실제 감사시간
      cn: 내용
      mendng: 보수
      tot_reqre_time: 총소요시간
      stlm_dt: 결산기준일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: list_debt_issues
    operation: detScritsIsuAcmslt
    description: 한 회사가 발행한 채무증권을 조회합니다. 발행일, 금액, 이자율, 만기일, 주관회사가 나옵니다.
    attested: documented
    wire: {path: /api/detScritsIsuAcmslt.json}
    params: *section
    fields:
      isu_cmpny: 발행회사
      scrits_knd_nm: 증권종류
      isu_mth_nm: 발행방법
      isu_de: 발행일자
      facvalu_totamt: 권면총액(원)
      intrt: 이자율(%)
      evl_grad_instt: 평가등급(평가기관)
      mtd: 만기일
      repy_at: 상환여부
      mngt_cmpny: 주관회사
      stlm_dt: 결산기준일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: get_bond_maturities
    operation: cprndNrdmpBlce
    description: 한 회사의 회사채 미상환 잔액을 잔여만기별로 조회합니다.
    attested: documented
    wire: {path: /api/cprndNrdmpBlce.json}
    params: *section
    fields:
      remndr_exprtn1: 구분
      remndr_exprtn2: 공모·사모 구분
      yy1_below: 잔여만기 1년 이하(원)
      yy1_excess_yy2_below: 잔여만기 1년초과 2년이하(원)
      yy2_excess_yy3_below: 잔여만기 2년초과 3년이하(원)
      yy3_excess_yy4_below: 잔여만기 3년초과 4년이하(원)
      yy4_excess_yy5_below: 잔여만기 4년초과 5년이하(원)
      yy5_excess_yy10_below: 잔여만기 5년초과 10년이하(원)
      yy10_excess: 잔여만기 10년초과(원)
      sm: 합계(원)
      stlm_dt: 결산기준일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: list_major_holdings
    operation: majorstock
    description: 한 회사 주식을 5% 이상 가진 주주의 대량보유 보고를 조회합니다. 보고자, 보유비율, 증감이 나옵니다.
    attested: documented
    wire: {path: /api/majorstock.json}
    params: {corp_code: *corp}
    fields:
      rcept_dt: 접수일자
      report_tp: 보고구분
      repror: 대표보고자
      stkqy: 보유 주식수
      stkqy_irds: 보유 주식 증감
      stkrt: 보유비율(%)
      stkrt_irds: 보유비율 증감(%p)
      ctr_stkqy: 주요체결 주식등의 수
      ctr_stkrt: 주요체결 보유비율
      report_resn: 보고사유
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호

  - name: list_insider_holdings
    operation: elestock
    description: 한 회사의 임원과 주요주주가 보고한 소유 주식수와 증감을 조회합니다.
    attested: documented
    wire: {path: /api/elestock.json}
    params: {corp_code: *corp}
    fields:
      rcept_dt: 접수일자
      repror: 보고자
      isu_exctv_rgist_at: 등기임원 여부
      isu_exctv_ofcps: 직위
      isu_main_shrholdr: 주요주주 여부
      sp_stock_lmp_cnt: 소유 주식수
      sp_stock_lmp_irds_cnt: 소유 주식 증감
      sp_stock_lmp_rate: 소유 비율(%)
      sp_stock_lmp_irds_rate: 소유 비율 증감(%p)
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호

  - name: list_convertible_bonds
    operation: cvbdIsDecsn
    description: 한 회사의 전환사채(CB) 발행 결정을 조회합니다. 권면총액, 이자율, 전환가액, 리픽싱 최저 조정가액이 나옵니다.
    attested: documented
    wire: {path: /api/cvbdIsDecsn.json}
    params: &event
      corp_code: *corp
      bgn_de: {label: 접수 시작일, hint: YYYYMMDD, required: true, pattern: '\d{8}', match: gte, column: rcept_dt}
      end_de: {label: 접수 종료일, hint: YYYYMMDD, required: true, pattern: '\d{8}', match: lte, column: rcept_dt}
    fields:
      bd_tm: 회차
      bddd: 이사회 결의일
      bd_fta: 권면총액(원)
      cv_prc: 전환가액(원/주)
      act_mktprcfl_cvprc_lwtrsprc: 리픽싱 최저 조정가액(원)
      bd_intr_ex: 표면이자율(%)
      bd_intr_sf: 만기이자율(%)
      bd_mtd: 사채만기일
      pymd: 납입일
      bdis_mthn: 사채발행방법
      cvisstk_cnt: 전환 시 발행 주식수
      cvisstk_tisstk_vs: 주식총수 대비 비율(%)
      cvrqpd_bgd: 전환청구 시작일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      fdpp_op: 운영자금(원)
      fdpp_fclt: 시설자금(원)
      fdpp_dtrp: 채무상환자금(원)
      fdpp_ocsa: 타법인 증권 취득자금(원)
      fdpp_bsninh: 영업양수자금(원)
      fdpp_etc: 기타자금(원)
      rpmcmp: 대표주관회사
      bd_knd: 사채 종류
      atcsc_rmislmt: 정관상 잔여 발행한도(원)
      ovis_fta: 해외발행 권면총액
      ovis_fta_crn: 해외발행 통화
      ovis_ster: 해외발행 기준환율
      ovis_isar: 해외발행 지역
      ovis_mktnm: 해외 상장 시장
      cv_rt: 전환비율(%)
      cvisstk_knd: 전환 주식 종류
      cvrqpd_edd: 전환청구 종료일
      act_mktprcfl_cvprc_lwtrsprc_bs: 최저 조정가액 근거
      rmislmt_lt70p: 70% 미만 조정 가능 잔여한도(원)
      abmg: 합병 관련 사항
      sbd: 청약일
      grint: 보증기관
      od_a_at_t: 참석 사외이사 수
      od_a_at_b: 불참 사외이사 수
      adt_a_atn: 감사 참석 여부
      rs_sm_atn: 증권신고서 제출대상 여부
      ex_sm_r: 신고서 면제 사유
      ovis_ltdtl: 해외발행 연계 대차거래
      ftc_stt_atn: 공정거래위원회 신고대상 여부
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: list_warrant_bonds
    operation: bdwtIsDecsn
    description: 한 회사의 신주인수권부사채(BW) 발행 결정을 조회합니다. 권면총액, 이자율, 행사가액이 나옵니다.
    attested: documented
    wire: {path: /api/bdwtIsDecsn.json}
    params: *event
    fields:
      bd_tm: 회차
      bddd: 이사회 결의일
      bd_fta: 권면총액(원)
      ex_prc: 행사가액(원/주)
      act_mktprcfl_cvprc_lwtrsprc: 리픽싱 최저 조정가액(원)
      bd_intr_ex: 표면이자율(%)
      bd_intr_sf: 만기이자율(%)
      bd_mtd: 사채만기일
      pymd: 납입일
      bdis_mthn: 사채발행방법
      nstk_isstk_cnt: 행사 시 발행 주식수
      nstk_isstk_tisstk_vs: 주식총수 대비 비율(%)
      expd_bgd: 권리행사 시작일
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      fdpp_op: 운영자금(원)
      fdpp_fclt: 시설자금(원)
      fdpp_dtrp: 채무상환자금(원)
      fdpp_ocsa: 타법인 증권 취득자금(원)
      fdpp_bsninh: 영업양수자금(원)
      fdpp_etc: 기타자금(원)
      rpmcmp: 대표주관회사
      bd_knd: 사채 종류
      atcsc_rmislmt: 정관상 잔여 발행한도(원)
      ovis_fta: 해외발행 권면총액
      ovis_fta_crn: 해외발행 통화
      ovis_ster: 해외발행 기준환율
      ovis_isar: 해외발행 지역
      ovis_mktnm: 해외 상장 시장
      ex_rt: 행사비율(%)
      ex_prc_dmth: 행사가액 결정방법
      bdwt_div_atn: 사채와 인수권의 분리여부
      nstk_pym_mth: 신주대금 납입방법
      nstk_isstk_knd: 행사 주식 종류
      expd_edd: 권리행사 종료일
      act_mktprcfl_cvprc_lwtrsprc_bs: 최저 조정가액 근거
      rmislmt_lt70p: 70% 미만 조정 가능 잔여한도(원)
      abmg: 합병 관련 사항
      sbd: 청약일
      grint: 보증기관
      od_a_at_t: 참석 사외이사 수
      od_a_at_b: 불참 사외이사 수
      adt_a_atn: 감사 참석 여부
      rs_sm_atn: 증권신고서 제출대상 여부
      ex_sm_r: 신고서 면제 사유
      ovis_ltdtl: 해외발행 연계 대차거래
      ftc_stt_atn: 공정거래위원회 신고대상 여부
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: list_paid_in_increases
    operation: piicDecsn
    description: 한 회사의 유상증자 결정을 조회합니다. 신주 수, 증자방식, 용도별 조달 금액이 나옵니다.
    attested: recorded
    wire: {path: /api/piicDecsn.json}
    params: *event
    fields:
      rcept_no: 접수번호
      ic_mthn: 증자방식
      nstk_ostk_cnt: 보통주 신주 수
      nstk_estk_cnt: 기타주식 신주 수
      fv_ps: 1주당 액면가액(원)
      bfic_tisstk_ostk: 증자 전 보통주 수
      bfic_tisstk_estk: 증자 전 기타주식 수
      fdpp_fclt: 시설자금(원)
      fdpp_bsninh: 영업양수자금(원)
      fdpp_op: 운영자금(원)
      fdpp_dtrp: 채무상환자금(원)
      fdpp_ocsa: 타법인 증권 취득자금(원)
      fdpp_etc: 기타자금(원)
      ssl_at: 공매도 해당여부
      ssl_bgd: 공매도 시작일
      ssl_edd: 공매도 종료일
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: list_bonus_issues
    operation: fricDecsn
    description: 한 회사의 무상증자 결정을 조회합니다. 신주 수, 1주당 배정 수, 기준일, 상장 예정일이 나옵니다.
    attested: documented
    wire: {path: /api/fricDecsn.json}
    params: *event
    fields:
      bddd: 이사회 결의일
      nstk_ostk_cnt: 보통주 신주 수
      nstk_estk_cnt: 기타주식 신주 수
      fv_ps: 1주당 액면가액(원)
      bfic_tisstk_ostk: 증자 전 보통주 수
      bfic_tisstk_estk: 증자 전 기타주식 수
      nstk_asstd: 신주배정기준일
      nstk_ascnt_ps_ostk: 보통주 1주당 배정 주식수
      nstk_ascnt_ps_estk: 기타주식 1주당 배정 주식수
      nstk_dividrk: 신주의 배당기산일
      nstk_dlprd: 신주권교부예정일
      nstk_lstprd: 신주의 상장 예정일
      od_a_at_t: 참석 사외이사 수
      od_a_at_b: 불참 사외이사 수
      adt_a_atn: 감사 참석 여부
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: list_buybacks
    operation: tsstkAqDecsn
    description: 한 회사의 자기주식 취득 결정을 조회합니다. 예정 수량과 금액, 기간, 목적이 나옵니다.
    attested: documented
    wire: {path: /api/tsstkAqDecsn.json}
    params: *event
    fields:
      aq_dd: 취득결정일
      aqpln_stk_ostk: 취득 예정 보통주 수
      aqpln_prc_ostk: 보통주 취득 예정금액(원)
      aqexpd_bgd: 취득 시작일
      aqexpd_edd: 취득 종료일
      aq_pp: 취득목적
      aq_mth: 취득방법
      cs_iv_bk: 위탁투자중개업자
      aq_wtn_div_ostk: 취득 전 보유 보통주 수
      aq_wtn_div_ostk_rt: 취득 전 보유 보통주 비율(%)
      d1_prodlm_ostk: 보통주 1일 매수한도
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      od_a_at_t: 참석 사외이사 수
      od_a_at_b: 불참 사외이사 수
      adt_a_atn: 감사 참석 여부
      aqpln_stk_estk: 취득 예정 기타주식 수
      aqpln_prc_estk: 기타주식 취득 예정금액(원)
      hdexpd_bgd: 보유 시작일
      hdexpd_edd: 보유 종료일
      aq_wtn_div_estk: 취득 전 보유 기타주식 수
      aq_wtn_div_estk_rt: 취득 전 보유 기타주식 비율(%)
      eaq_ostk: 기타취득 보통주 수
      eaq_ostk_rt: 기타취득 보통주 비율(%)
      eaq_estk: 기타취득 기타주식 수
      eaq_estk_rt: 기타취득 기타주식 비율(%)
      d1_prodlm_estk: 기타주식 1일 매수한도
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: list_stake_purchases
    operation: otcprStkInvscrInhDecsn
    description: 한 회사가 다른 법인의 주식을 사기로 한 결정을 조회합니다. 대상 회사, 금액, 지분율, 거래상대방이 나옵니다.
    attested: documented
    wire: {path: /api/otcprStkInvscrInhDecsn.json}
    params: *event
    fields:
      iscmp_cmpnm: 대상 회사명
      bddd: 이사회 결의일
      inhdtl_inhprc: 양수금액(원)
      inhdtl_stkcnt: 양수 주식수
      atinh_eqrt: 양수 후 지분율(%)
      inhdtl_tast_vs: 총자산 대비(%)
      inhdtl_ecpt_vs: 자기자본 대비(%)
      inh_pp: 양수목적
      inh_prd: 양수예정일자
      dlptn_cmpnm: 거래상대방
      exevl_intn: 외부평가기관의 명칭
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      inhdtl_tast: 총자산(원)
      inhdtl_ecpt: 자기자본(원)
      iscmp_nt: 대상 회사 국적
      iscmp_rp: 대상 회사 대표자
      iscmp_cpt: 대상 회사 자본금(원)
      iscmp_rl_cmpn: 대상 회사와의 관계
      iscmp_tisstk: 대상 회사 발행주식수
      iscmp_mbsn: 대상 회사 주요사업
      l6m_tpa_nstkaq_atn: 최근 6월 이내 제3자 배정에 의한 신주취득 여부
      atinh_owstkcnt: 양수 후 소유주식수
      dlptn_cpt: 거래상대방 자본금(원)
      dlptn_mbsn: 거래상대방 주요사업
      dlptn_hoadd: 거래상대방 주소
      dlptn_rl_cmpn: 거래상대방과의 관계
      dl_pym: 거래대금지급
      exevl_atn: 외부평가 여부
      exevl_bs_rs: 근거 및 사유
      exevl_pd: 외부평가 기간
      exevl_op: 외부평가 의견
      od_a_at_t: 참석 사외이사 수
      od_a_at_b: 불참 사외이사 수
      adt_a_atn: 감사 참석 여부
      bdlst_atn: 우회상장 해당 여부
      n6m_tpai_plann: 향후 6월이내 제3자배정 증자 등 계획
      iscmp_bdlst_sf_atn: 발행회사(타법인)의 우회상장 요건 충족여부
      ftc_stt_atn: 공정거래위원회 신고대상 여부
      popt_ctr_atn: 풋옵션 등 계약 체결여부
      popt_ctr_cn: 계약내용
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: list_company_lawsuits
    operation: lwstLg
    description: 한 회사가 공시한 소송을 조회합니다. 사건명, 원고, 관할법원, 제기일이 나옵니다.
    attested: documented
    wire: {path: /api/lwstLg.json}
    params: *event
    fields:
      icnm: 사건의 명칭
      ac_ap: 원고ㆍ신청인
      rq_cn: 청구내용
      cpct: 관할법원
      ft_ctp: 향후대책
      lgd: 제기일자
      cfd: 확인일자
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)

  - name: list_business_suspensions
    operation: bsnSp
    description: 한 회사의 영업정지 공시를 조회합니다. 분야, 금액, 매출액 대비 비율, 사유가 나옵니다.
    attested: documented
    wire: {path: /api/bsnSp.json}
    params: *event
    fields:
      bsnsp_rm: 영업정지 분야
      bsnsp_amt: 영업정지 금액(원)
      rsl: 최근 매출총액(원)
      sl_vs: 매출액 대비(%)
      ls_atn: 대규모법인여부
      krx_stt_atn: 거래소 의무공시 해당 여부
      bsnsp_cn: 영업정지 내용
      bsnsp_rs: 영업정지사유
      ft_ctp: 향후대책
      bsnsp_af: 영업정지영향
      bsnspd: 영업정지일자
      bddd: 이사회 결의일
      od_a_at_t: 참석 사외이사 수
      od_a_at_b: 불참 사외이사 수
      adt_a_atn: 감사 참석 여부
      rcept_no: 접수번호
      corp_name: 회사명
      corp_code: 고유번호
      corp_cls: 법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)
