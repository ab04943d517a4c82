# Left out: document and fnlttXbrl, which send a filing as a ZIP file and have no rows.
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
sandbox: sandbox.yaml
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

  # These have generated tables
  - name: list_non_audit_services
    operation: accnutAdtorNonAdtServcCnclsSttus
    description: 한 회사가 회계감사인에게 맡긴 비감사용역 계약을 조회합니다. 감사 보수는 여기에 들지 않습니다.
    attested: documented
    wire: {path: /api/accnutAdtorNonAdtServcCnclsSttus.json}
    params: *section
    fields: {servc_cn: 용역내용, servc_mendng: 용역보수(대개 백만원), cntrct_cncls_de: 계약체결일,
      servc_exc_pd: 용역수행기간, bsns_year: 사업연도(기수), rm: 비고, stlm_dt: 결산기준일, rcept_no: 접수번호,
      corp_name: 회사명, corp_code: 고유번호, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: get_contingent_capital_balances
    operation: cndlCaplScritsNrdmpBlce
    description: 한 회사의 조건부자본증권 미상환 잔액을 잔여만기별로 조회합니다.
    attested: documented
    wire: {path: /api/cndlCaplScritsNrdmpBlce.json}
    params: *section
    fields: {remndr_exprtn1: 구분, remndr_exprtn2: 공모·사모 구분, yy1_below: 잔여만기 1년 이하(원),
      yy1_excess_yy2_below: 잔여만기 1년초과 2년이하(원), yy2_excess_yy3_below: 잔여만기 2년초과 3년이하(원),
      yy3_excess_yy4_below: 잔여만기 3년초과 4년이하(원), yy4_excess_yy5_below: 잔여만기 4년초과 5년이하(원),
      yy5_excess_yy10_below: 잔여만기 5년초과 10년이하(원), yy10_excess_yy20_below: 잔여만기 10년초과 20년이하(원),
      yy20_excess_yy30_below: 잔여만기 20년초과 30년이하(원), yy30_excess: 잔여만기 30년초과(원), sm: 합계(원),
      stlm_dt: 결산기준일, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: get_approved_pay_limit
    operation: drctrAdtAllMendngSttusGmtsckConfmAmount
    description: 주주총회가 승인한 이사·감사 보수의 한도를 조회합니다. 실제로 지급한 금액이 아닙니다.
    attested: documented
    wire: {path: /api/drctrAdtAllMendngSttusGmtsckConfmAmount.json}
    params: *section
    fields: {se: 구분, nmpr: 인원수, gmtsck_confm_amount: 주주총회 승인금액(원), rm: 비고, fscl_year: 사업연도,
      stlm_dt: 결산기준일, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: get_board_pay_by_seat
    operation: drctrAdtAllMendngSttusMendngPymntamtTyCl
    description: 이사·감사의 보수를 등기이사, 사외이사, 감사의 유형으로 나누어 조회합니다.
    attested: documented
    wire: {path: /api/drctrAdtAllMendngSttusMendngPymntamtTyCl.json}
    params: *section
    fields: {se: 구분, nmpr: 인원수, pymnt_totamt: 보수총액(원), psn1_avrg_pymntamt: 1인 평균 보수(원), rm: 비고,
      fscl_year: 사업연도, stk_bsd_pd_mendng_totamt: 보수총액 중 주식기준보상 지급액,
      stk_opt_exrcsbl_qty: 주식매수선택권 행사가능수량, stk_opt_unexrcsbl_qty: 주식매수선택권 행사불가수량,
      stk_opt_rmn_blce: 주식매수선택권 잔여금액, othr_stk_bsd_cmpn_unpyd_qty: 그 외 주식기준 보상 미지급수량,
      othr_stk_bsd_cmpn_mkt_vl: 그 외 주식기준 보상 시장가치, stlm_dt: 결산기준일, rcept_no: 접수번호,
      corp_name: 회사명, corp_code: 고유번호, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: get_commercial_paper_balances
    operation: entrprsBilScritsNrdmpBlce
    description: 한 회사의 기업어음 미상환 잔액을 잔여만기별로 조회합니다.
    attested: documented
    wire: {path: /api/entrprsBilScritsNrdmpBlce.json}
    params: *section
    fields: {remndr_exprtn1: 구분, remndr_exprtn2: 공모·사모 구분, de10_below: 잔여만기 10일 이하(원),
      de10_excess_de30_below: 잔여만기 10일초과 30일이하(원), de30_excess_de90_below: 잔여만기 30일초과 90일이하(원),
      de90_excess_de180_below: 잔여만기 90일초과 180일이하(원), de180_excess_yy1_below: 잔여만기 180일초과 1년이하(원),
      yy1_excess_yy2_below: 잔여만기 1년초과 2년이하(원), yy2_excess_yy3_below: 잔여만기 2년초과 3년이하(원),
      yy3_excess: 잔여만기 3년 초과(원), sm: 합계(원), stlm_dt: 결산기준일, rcept_no: 접수번호, corp_name: 회사명,
      corp_code: 고유번호, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_director_pay_with_stock
    operation: hmvAuditIndvdlBySttusV2
    description: 보수 5억 원 이상인 이사·감사의 보수를 주식기준보상까지 담은 2026년 새 서식으로 조회합니다.
    attested: documented
    wire: {path: /api/hmvAuditIndvdlBySttusV2.json, rows: group}
    params: *section
    fields: &stock_pay {nm: 성명, ofcps: 직위, mendng_totamt: 보수총액(원), fscl_year: 사업연도,
      stk_bsd_pd_mendng_totamt_knd: 보수총액 중 주식기준보상 지급액-종류,
      stk_bsd_pd_mendng_totamt_qty: 보수총액 중 주식기준보상 지급액-수량,
      stk_bsd_pd_mendng_totamt_amt: 보수총액 중 주식기준보상 지급액-금액, stk_opt_exrcsbl_qty: 주식매수선택권 행사가능수량,
      stk_opt_unexrcsbl_qty: 주식매수선택권 행사불가수량, stk_opt_exrc_pr: 주식매수선택권 행사가격,
      stk_opt_rmn_blce: 주식매수선택권 잔여금액, othr_stk_bsd_cmpn_unpyd_qty: 그 외 주식기준 보상 미지급수량,
      othr_stk_bsd_cmpn_mkt_vl: 그 외 주식기준 보상 시장가치, rm: 비고, stlm_dt: 결산기준일, rcept_no: 접수번호,
      corp_name: 회사명, corp_code: 고유번호, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_largest_shareholder_changes
    operation: hyslrChgSttus
    description: 정기보고서에 실린 최대주주의 변동 내역을 조회합니다. 변동일과 원인, 변동 뒤의 지분율이 나옵니다.
    attested: documented
    wire: {path: /api/hyslrChgSttus.json}
    params: *section
    fields: {change_on: 변동일, mxmm_shrholdr_nm: 최대주주명, posesn_stock_co: 소유 주식수, qota_rt: 지분율(%),
      change_cause: 변동 원인, rm: 비고, stlm_dt: 결산기준일, rcept_no: 접수번호, corp_name: 회사명,
      corp_code: 고유번호, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_top_five_earners
    operation: indvdlByPay
    description: 보수가 5억 원 이상인 임직원 가운데 상위 5명을 조회합니다. 이사가 아닌 사람도 대상입니다.
    attested: documented
    wire: {path: /api/indvdlByPay.json}
    params: *section
    fields: {nm: 성명, ofcps: 직위, mendng_totamt: 보수총액(원), mendng_totamt_ct_incls_mendng: 보수총액에 들지 않는 보수,
      stlm_dt: 결산기준일, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_top_five_earners_with_stock
    operation: indvdlByPayV2
    description: 보수 5억 원 이상인 임직원 상위 5명을 주식기준보상까지 담은 2026년 새 서식으로 조회합니다.
    attested: documented
    wire: {path: /api/indvdlByPayV2.json, rows: group}
    params: *section
    fields: *stock_pay

  - name: get_hybrid_bond_balances
    operation: newCaplScritsNrdmpBlce
    description: 한 회사의 신종자본증권 미상환 잔액을 잔여만기별로 조회합니다.
    attested: documented
    wire: {path: /api/newCaplScritsNrdmpBlce.json}
    params: *section
    fields: {remndr_exprtn1: 구분, remndr_exprtn2: 공모·사모 구분, yy1_below: 잔여만기 1년 이하(원),
      yy1_excess_yy5_below: 잔여만기 1년초과 5년이하(원), yy5_excess_yy10_below: 잔여만기 5년초과 10년이하(원),
      yy10_excess_yy15_below: 잔여만기 10년초과 15년이하(원), yy15_excess_yy20_below: 잔여만기 15년초과 20년이하(원),
      yy20_excess_yy30_below: 잔여만기 20년초과 30년이하(원), yy30_excess: 잔여만기 30년초과(원), sm: 합계(원),
      stlm_dt: 결산기준일, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_private_placement_uses
    operation: prvsrpCptalUseDtls
    description: 사모로 조달한 자금을 어디에 쓰기로 했고 실제로 어디에 썼는지 조회합니다.
    attested: documented
    wire: {path: /api/prvsrpCptalUseDtls.json}
    params: *section
    fields: {se_nm: 구분, tm: 회차, pay_de: 납입일, mtrpt_cptal_use_plan_useprps: 주요사항보고서의 자금사용 계획 사용용도,
      mtrpt_cptal_use_plan_prcure_amount: 주요사항보고서의 자금사용 계획 조달금액,
      real_cptal_use_dtls_cn: 실제 자금사용 내역 내용, real_cptal_use_dtls_amount: 실제 자금사용 내역 금액,
      pay_amount: 납입금액, cptal_use_plan: 자금사용 계획, real_cptal_use_sttus: 실제 자금사용 현황,
      dffrnc_occrrnc_resn: 차이발생 사유 등, stlm_dt: 결산기준일, rcept_no: 접수번호, corp_name: 회사명,
      corp_code: 고유번호, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_public_offering_uses
    operation: pssrpCptalUseDtls
    description: 공모로 조달한 자금을 어디에 쓰기로 했고 실제로 어디에 썼는지 조회합니다.
    attested: documented
    wire: {path: /api/pssrpCptalUseDtls.json}
    params: *section
    fields: {se_nm: 구분, tm: 회차, pay_de: 납입일, rs_cptal_use_plan_useprps: 증권신고서 등의 자금사용 계획 사용용도,
      rs_cptal_use_plan_prcure_amount: 증권신고서 등의 자금사용 계획 조달금액,
      real_cptal_use_dtls_cn: 실제 자금사용 내역 내용, real_cptal_use_dtls_amount: 실제 자금사용 내역 금액,
      pay_amount: 납입금액, on_dclrt_cptal_use_plan: 신고서상 자금사용 계획, real_cptal_use_sttus: 실제 자금사용 현황,
      dffrnc_occrrnc_resn: 차이발생 사유 등, stlm_dt: 결산기준일, rcept_no: 접수번호, corp_name: 회사명,
      corp_code: 고유번호, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: get_short_term_note_balances
    operation: srtpdPsndbtNrdmpBlce
    description: 한 회사의 단기사채 미상환 잔액을 잔여만기별로 조회합니다. 발행 한도도 나옵니다.
    attested: documented
    wire: {path: /api/srtpdPsndbtNrdmpBlce.json}
    params: *section
    fields: {remndr_exprtn1: 구분, remndr_exprtn2: 공모·사모 구분, de10_below: 잔여만기 10일 이하(원),
      de10_excess_de30_below: 잔여만기 10일초과 30일이하(원), de30_excess_de90_below: 잔여만기 30일초과 90일이하(원),
      de90_excess_de180_below: 잔여만기 90일초과 180일이하(원), de180_excess_yy1_below: 잔여만기 180일초과 1년이하(원),
      sm: 합계(원), isu_lmt: 발행 한도(원), remndr_lmt: 잔여 한도(원), stlm_dt: 결산기준일, rcept_no: 접수번호,
      corp_name: 회사명, corp_code: 고유번호, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_xbrl_accounts
    operation: xbrlTaxonomy
    description: 재무제표 양식 하나의 XBRL 표준 계정과목을 조회합니다. 회사별 금액은 없습니다.
    attested: documented
    wire: {path: /api/xbrlTaxonomy.json}
    params:
      sj_div:
        label: 양식
        hint: BS 재무상태표, IS 손익계산서, CIS 포괄손익계산서, DCIS 단일 포괄손익계산서, CF 현금흐름표, SCE 자본변동표
        required: true
        enum: {BS1: "", BS2: "", BS3: "", BS4: "", IS1: "", IS2: "", IS3: "", IS4: "", CIS1: "", CIS2: "",
          CIS3: "", CIS4: "", DCIS1: "", DCIS2: "", DCIS3: "", DCIS4: "", DCIS5: "", DCIS6: "", DCIS7: "",
          DCIS8: "", CF1: "", CF2: "", CF3: "", CF4: "", SCE1: "", SCE2: ""}
    fields: {account_id: 계정ID, label_kor: 한글 출력명, label_eng: 영문 출력명, account_nm: 계정의 XBRL 이름,
      sj_div: 양식, bsns_de: 기준일, data_tp: 데이터 유형, ifrs_ref: IFRS 근거}

  - name: list_putback_option_reports
    operation: astInhtrfEtcPtbkOpt
    description: 한 회사가 그 밖의 자산양수도나 풋백옵션 계약을 알린 공시를 조회합니다. 사유와 가액만 나옵니다.
    attested: documented
    wire: {path: /api/astInhtrfEtcPtbkOpt.json}
    params: *event
    fields: {rp_rsn: 보고 사유, ast_inhtrf_prc: 자산양수ㆍ도 가액, rcept_no: 접수번호, corp_name: 회사명,
      corp_code: 고유번호, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_creditor_workout_starts
    operation: bnkMngtPcbg
    description: 한 회사에 채권은행 등의 관리절차가 시작되었다는 공시를 조회합니다.
    attested: documented
    wire: {path: /api/bnkMngtPcbg.json}
    params: *event
    fields: {mngt_pcbg_dd: 관리절차개시 결정일자, mngt_int: 관리기관, mngt_pd: 관리기간, mngt_rs: 관리사유,
      cfd: 확인일자, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_creditor_workout_ends
    operation: bnkMngtPcsp
    description: 한 회사에 대한 채권은행 등의 관리절차가 중단되었다는 공시를 조회합니다.
    attested: documented
    wire: {path: /api/bnkMngtPcsp.json}
    params: *event
    fields: {mngt_pcsp_dd: 관리절차중단 결정일자, mngt_int: 관리기관, sp_rs: 중단사유, ft_ctp: 향후대책,
      cfd: 확인일자, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_business_purchases
    operation: bsnInhDecsn
    description: 한 회사가 다른 회사의 영업을 넘겨받기로 한 결정을 조회합니다. 주식을 사는 결정은 들지 않습니다.
    attested: documented
    wire: {path: /api/bsnInhDecsn.json}
    params: *event
    fields: {inh_bsn: 양수영업, inh_prc: 양수가액(원), dlptn_cmpnm: 거래상대방, bddd: 이사회 결의일,
      inh_pp: 양수목적, inh_prd_inh_std: 양수기준일, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호,
      inh_bsn_mc: 양수영업 주요내용, absn_inh_atn: 영업전부의 양수 여부, ast_inh_bsn: 자산액 양수대상 영업부문(원),
      ast_cmp_all: 자산액 당사전체(원), ast_rt: 자산액 비중(%), sl_inh_bsn: 매출액 양수대상 영업부문(원),
      sl_cmp_all: 매출액 당사전체(원), sl_rt: 매출액 비중(%), dbt_inh_bsn: 부채액 양수대상 영업부문(원),
      dbt_cmp_all: 부채액 당사전체(원), dbt_rt: 부채액 비중(%), inh_af: 양수영향, inh_prd_ctr_cnsd: 계약체결일,
      dlptn_cpt: 거래상대방 자본금(원), dlptn_mbsn: 거래상대방 주요사업, dlptn_hoadd: 거래상대방 주소,
      dlptn_rl_cmpn: 거래상대방과의 관계, inh_pym: 양수대금지급, exevl_atn: 외부평가 여부,
      exevl_bs_rs: 근거 및 사유, exevl_intn: 외부평가기관의 명칭, exevl_pd: 외부평가 기간, exevl_op: 외부평가 의견,
      gmtsck_spd_atn: 주주총회 특별결의 여부, gmtsck_prd: 주주총회 예정일자, aprskh_plnprc: 매수예정가격,
      aprskh_pym_plpd_mth: "주식매수청구 지급예정시기, 지급방법", aprskh_lmt: 주식매수청구권 제한 관련 내용,
      aprskh_ctref: 주식매수청구 계약에 미치는 효력, od_a_at_t: 참석 사외이사 수, od_a_at_b: 불참 사외이사 수,
      adt_a_atn: 감사 참석 여부, bdlst_atn: 우회상장 해당 여부, n6m_tpai_plann: 향후 6월이내 제3자배정 증자 등 계획,
      otcpr_bdlst_sf_atn: 타법인의 우회상장 요건 충족여부, ftc_stt_atn: 공정거래위원회 신고대상 여부,
      popt_ctr_atn: 풋옵션 등 계약 체결여부, popt_ctr_cn: 계약내용, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_business_sales
    operation: bsnTrfDecsn
    description: 한 회사가 자기 영업을 넘기기로 한 결정을 조회합니다. 가액과 거래상대방이 나옵니다.
    attested: documented
    wire: {path: /api/bsnTrfDecsn.json}
    params: *event
    fields: {trf_bsn: 양도영업, trf_prc: 양도가액(원), dlptn_cmpnm: 거래상대방, bddd: 이사회 결의일,
      trf_pp: 양도목적, trf_prd_trf_std: 양도기준일, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호,
      trf_bsn_mc: 양도영업 주요내용, ast_trf_bsn: 자산액 양도대상 영업부문(원), ast_cmp_all: 자산액 당사전체(원),
      ast_rt: 자산액 비중(%), sl_trf_bsn: 매출액 양도대상 영업부문(원), sl_cmp_all: 매출액 당사전체(원),
      sl_rt: 매출액 비중(%), trf_af: 양도영향, trf_prd_ctr_cnsd: 계약체결일, dlptn_cpt: 거래상대방 자본금(원),
      dlptn_mbsn: 거래상대방 주요사업, dlptn_hoadd: 거래상대방 주소, dlptn_rl_cmpn: 거래상대방과의 관계,
      trf_pym: 양도대금지급, exevl_atn: 외부평가 여부, exevl_bs_rs: 근거 및 사유, exevl_intn: 외부평가기관의 명칭,
      exevl_pd: 외부평가 기간, exevl_op: 외부평가 의견, gmtsck_spd_atn: 주주총회 특별결의 여부,
      gmtsck_prd: 주주총회 예정일자, aprskh_plnprc: 매수예정가격, aprskh_pym_plpd_mth: "주식매수청구 지급예정시기, 지급방법",
      aprskh_lmt: 주식매수청구권 제한 관련 내용, aprskh_ctref: 주식매수청구 계약에 미치는 효력,
      od_a_at_t: 참석 사외이사 수, od_a_at_b: 불참 사외이사 수, adt_a_atn: 감사 참석 여부,
      ftc_stt_atn: 공정거래위원회 신고대상 여부, popt_ctr_atn: 풋옵션 등 계약 체결여부, popt_ctr_cn: 계약내용,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_company_splits
    operation: cmpDvDecsn
    description: 한 회사의 회사분할 결정을 조회합니다. 분할 방법과 새로 세울 회사, 분할기일이 나옵니다.
    attested: documented
    wire: {path: /api/cmpDvDecsn.json}
    params: *event
    fields: {dv_mth: 분할방법, dvfcmp_cmpnm: 분할설립회사 회사명, bddd: 이사회 결의일, dvdt: 분할기일,
      dv_rt: 분할비율, dv_trfbsnprt_cn: 분할로 이전할 사업 및 재산의 내용, ffdtl_tast: 분할설립회사 자산총계(원),
      rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호, dv_impef: 분할의 중요영향 및 효과,
      atdv_excmp_cmpnm: 분할 후 존속회사 회사명, atdvfdtl_tast: 분할 후 존속회사 자산총계(원),
      atdvfdtl_tdbt: 분할 후 존속회사 부채총계(원), atdvfdtl_teqt: 분할 후 존속회사 자본총계(원),
      atdvfdtl_cpt: 분할 후 존속회사 자본금(원), atdvfdtl_std: 분할 후 존속회사 현재기준(원),
      atdv_excmp_exbsn_rsl: 분할 후 존속회사 존속사업부문 최근 사업연도매출액(원),
      atdv_excmp_mbsn: 분할 후 존속회사 주요사업, atdv_excmp_atdv_lstmn_atn: 분할 후 존속회사 분할 후 상장유지 여부,
      ffdtl_tdbt: 분할설립회사 부채총계(원), ffdtl_teqt: 분할설립회사 자본총계(원), ffdtl_cpt: 분할설립회사 자본금(원),
      ffdtl_std: 분할설립회사 현재기준(원), dvfcmp_nbsn_rsl: 분할설립회사 신설사업부문 최근 사업연도 매출액(원),
      dvfcmp_mbsn: 분할설립회사 주요사업, dvfcmp_rlst_atn: 분할설립회사 재상장신청 여부, abcr_crrt: 감자비율(%),
      abcr_osprpd_bgd: 구주권 제출기간 시작일, abcr_osprpd_edd: 구주권 제출기간 종료일,
      abcr_trspprpd_bgd: 매매거래정지 예정기간 시작일, abcr_trspprpd_edd: 매매거래정지 예정기간 종료일,
      abcr_nstkascnd: 신주배정조건, abcr_shstkcnt_rt_at_rs: 주주 주식수 비례여부 및 사유,
      abcr_nstkasstd: 신주배정기준일, abcr_nstkdlprd: 신주권교부예정일, abcr_nstklstprd: 신주의 상장예정일,
      gmtsck_prd: 주주총회 예정일, cdobprpd_bgd: 채권자 이의제출기간 시작일, cdobprpd_edd: 채권자 이의제출기간 종료일,
      dvrgsprd: 분할등기 예정일, od_a_at_t: 참석 사외이사 수, od_a_at_b: 불참 사외이사 수, adt_a_atn: 감사 참석 여부,
      popt_ctr_atn: 풋옵션 등 계약 체결여부, popt_ctr_cn: 계약내용, rs_sm_atn: 증권신고서 제출대상 여부,
      ex_sm_r: 신고서 면제 사유, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_split_mergers
    operation: cmpDvmgDecsn
    description: 한 회사가 사업 일부를 떼어 다른 회사와 합치기로 한 분할합병 결정을 조회합니다.
    attested: documented
    wire: {path: /api/cmpDvmgDecsn.json}
    params: *event
    fields: {dvmg_mth: 분할합병 방법, mgptncmp_cmpnm: 합병상대 회사 회사명, bddd: 이사회 결의일,
      dvmg_rt: 분할합병비율, dvmgsc_dvmgdt: 분할합병기일, dv_trfbsnprt_cn: 분할로 이전할 사업 및 재산의 내용,
      rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호, dvmg_impef: 분할합병의 중요영향 및 효과,
      atdv_excmp_cmpnm: 분할 후 존속회사 회사명, atdvfdtl_tast: 분할 후 존속회사 자산총계(원),
      atdvfdtl_tdbt: 분할 후 존속회사 부채총계(원), atdvfdtl_teqt: 분할 후 존속회사 자본총계(원),
      atdvfdtl_cpt: 분할 후 존속회사 자본금(원), atdvfdtl_std: 분할 후 존속회사 현재기준(원),
      atdv_excmp_exbsn_rsl: 분할 후 존속회사 존속사업부문 최근 사업연도매출액(원),
      atdv_excmp_mbsn: 분할 후 존속회사 주요사업, atdv_excmp_atdv_lstmn_atn: 분할 후 존속회사 분할 후 상장유지 여부,
      dvfcmp_cmpnm: 분할설립 회사 회사명, ffdtl_tast: 분할설립 회사 자산총계(원), ffdtl_tdbt: 분할설립 회사 부채총계(원),
      ffdtl_teqt: 분할설립 회사 자본총계(원), ffdtl_cpt: 분할설립 회사 자본금(원), ffdtl_std: 분할설립 회사 현재기준(원),
      dvfcmp_nbsn_rsl: 분할설립 회사 신설사업부문 최근 사업연도 매출액(원), dvfcmp_mbsn: 분할설립 회사 주요사업,
      dvfcmp_atdv_lstmn_at: 분할설립 회사 분할후 상장유지여부, abcr_crrt: 감자비율(%),
      abcr_osprpd_bgd: 구주권 제출기간 시작일, abcr_osprpd_edd: 구주권 제출기간 종료일,
      abcr_trspprpd_bgd: 매매거래정지 예정기간 시작일, abcr_trspprpd_edd: 매매거래정지 예정기간 종료일,
      abcr_nstkascnd: 신주배정조건, abcr_shstkcnt_rt_at_rs: 주주 주식수 비례여부 및 사유,
      abcr_nstkasstd: 신주배정기준일, abcr_nstkdlprd: 신주권교부예정일, abcr_nstklstprd: 신주의 상장예정일,
      mg_stn: 합병형태, mgptncmp_mbsn: 합병상대 회사 주요사업, mgptncmp_rl_cmpn: 합병상대 회사 회사와의 관계,
      rbsnfdtl_tast: 합병상대 회사 자산총계(원), rbsnfdtl_tdbt: 합병상대 회사 부채총계(원),
      rbsnfdtl_teqt: 합병상대 회사 자본총계(원), rbsnfdtl_cpt: 합병상대 회사 자본금(원),
      rbsnfdtl_sl: 합병상대 회사 매출액(원), rbsnfdtl_nic: 합병상대 회사 당기순이익(원),
      eadtat_intn: 합병상대 회사 기관명, eadtat_op: 합병상대 회사 감사의견, dvmgnstk_ostk_cnt: 분할합병신주 보통주식(주),
      dvmgnstk_cstk_cnt: 분할합병신주 종류주식(주), nmgcmp_cmpnm: 합병신설 회사 회사명,
      nmgcmp_cpt: 합병신설 회사 자본금(원), nmgcmp_mbsn: 합병신설 회사 주요사업,
      nmgcmp_rlst_atn: 합병신설 회사 재상장신청 여부, dvmg_rt_bs: 분할합병비율 산출근거, exevl_atn: 외부평가 여부,
      exevl_bs_rs: 근거 및 사유, exevl_intn: 외부평가기관의 명칭, exevl_pd: 외부평가 기간, exevl_op: 외부평가 의견,
      dvmgsc_dvmgctrd: 분할합병계약일, dvmgsc_shddstd: 주주확정기준일, dvmgsc_shclspd_bgd: 주주명부 폐쇄기간 시작일,
      dvmgsc_shclspd_edd: 주주명부 폐쇄기간 종료일, dvmgsc_dvmgop_rcpd_bgd: 분할합병반대의사통지 접수기간 시작일,
      dvmgsc_dvmgop_rcpd_edd: 분할합병반대의사통지 접수기간 종료일, dvmgsc_gmtsck_prd: 주주총회예정일자,
      dvmgsc_aprskh_expd_bgd: 주식매수청구권 행사기간 시작일, dvmgsc_aprskh_expd_edd: 주식매수청구권 행사기간 종료일,
      dvmgsc_cdobprpd_bgd: 채권자 이의 제출기간 시작일, dvmgsc_cdobprpd_edd: 채권자 이의 제출기간 종료일,
      dvmgsc_ergmd: 종료보고 총회일, dvmgsc_dvmgrgsprd: 분할합병등기예정일, bdlst_atn: 우회상장 해당 여부,
      otcpr_bdlst_sf_atn: 타법인의 우회상장 요건 충족여부, aprskh_exrq: 주식매수청구 행사요건,
      aprskh_plnprc: 매수예정가격, aprskh_ex_pc_mth_pd_pl: "주식매수청구 행사절차, 방법, 기간, 장소",
      aprskh_pym_plpd_mth: "주식매수청구 지급예정시기, 지급방법", aprskh_lmt: 주식매수청구권 제한 관련 내용,
      aprskh_ctref: 주식매수청구 계약에 미치는 효력, od_a_at_t: 참석 사외이사 수, od_a_at_b: 불참 사외이사 수,
      adt_a_atn: 감사 참석 여부, popt_ctr_atn: 풋옵션 등 계약 체결여부, popt_ctr_cn: 계약내용,
      rs_sm_atn: 증권신고서 제출대상 여부, ex_sm_r: 신고서 면제 사유,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_company_mergers
    operation: cmpMgDecsn
    description: 한 회사의 합병 결정을 조회합니다. 상대 회사, 합병비율, 합병기일이 나옵니다.
    attested: documented
    wire: {path: /api/cmpMgDecsn.json}
    params: *event
    fields: {mgptncmp_cmpnm: 합병상대회사 회사명, bddd: 이사회 결의일, mg_mth: 합병방법, mg_stn: 합병형태,
      mg_rt: 합병비율, mgsc_mgdt: 합병기일, mg_pp: 합병목적, rcept_no: 접수번호, corp_name: 회사명,
      corp_code: 고유번호, mg_rt_bs: 합병비율 산출근거, exevl_atn: 외부평가 여부, exevl_bs_rs: 근거 및 사유,
      exevl_intn: 외부평가기관의 명칭, exevl_pd: 외부평가 기간, exevl_op: 외부평가 의견,
      mgnstk_ostk_cnt: 합병신주 보통주식(주), mgnstk_cstk_cnt: 합병신주 종류주식(주),
      mgptncmp_mbsn: 합병상대회사 주요사업, mgptncmp_rl_cmpn: 합병상대회사 회사와의 관계,
      rbsnfdtl_tast: 합병상대회사 자산총계(원), rbsnfdtl_tdbt: 합병상대회사 부채총계(원),
      rbsnfdtl_teqt: 합병상대회사 자본총계(원), rbsnfdtl_cpt: 합병상대회사 자본금(원),
      rbsnfdtl_sl: 합병상대회사 매출액(원), rbsnfdtl_nic: 합병상대회사 당기순이익(원), eadtat_intn: 합병상대회사 기관명,
      eadtat_op: 합병상대회사 감사의견, nmgcmp_cmpnm: 신설합병회사 회사명, ffdtl_tast: 신설합병회사 자산총계(원),
      ffdtl_tdbt: 신설합병회사 부채총계(원), ffdtl_teqt: 신설합병회사 자본총계(원), ffdtl_cpt: 신설합병회사 자본금(원),
      ffdtl_std: 신설합병회사 현재기준(원), nmgcmp_nbsn_rsl: 신설합병회사 신설사업부문 최근 사업연도 매출액(원),
      nmgcmp_mbsn: 신설합병회사 주요사업, nmgcmp_rlst_atn: 신설합병회사 재상장신청 여부, mgsc_mgctrd: 합병계약일,
      mgsc_shddstd: 주주확정기준일, mgsc_shclspd_bgd: 주주명부 폐쇄기간 시작일,
      mgsc_shclspd_edd: 주주명부 폐쇄기간 종료일, mgsc_mgop_rcpd_bgd: 합병반대의사통지 접수기간 시작일,
      mgsc_mgop_rcpd_edd: 합병반대의사통지 접수기간 종료일, mgsc_gmtsck_prd: 주주총회예정일자,
      mgsc_aprskh_expd_bgd: 주식매수청구권 행사기간 시작일, mgsc_aprskh_expd_edd: 주식매수청구권 행사기간 종료일,
      mgsc_osprpd_bgd: 구주권 제출기간 시작일, mgsc_osprpd_edd: 구주권 제출기간 종료일,
      mgsc_trspprpd_bgd: 매매거래 정지예정기간 시작일, mgsc_trspprpd_edd: 매매거래 정지예정기간 종료일,
      mgsc_cdobprpd_bgd: 채권자이의 제출기간 시작일, mgsc_cdobprpd_edd: 채권자이의 제출기간 종료일,
      mgsc_ergmd: 종료보고 총회일, mgsc_mgrgsprd: 합병등기예정일자, mgsc_nstkdlprd: 신주권교부예정일,
      mgsc_nstklstprd: 신주의 상장예정일, bdlst_atn: 우회상장 해당 여부, otcpr_bdlst_sf_atn: 타법인의 우회상장 요건 충족여부,
      aprskh_plnprc: 매수예정가격, aprskh_pym_plpd_mth: "주식매수청구 지급예정시기, 지급방법",
      aprskh_ctref: 주식매수청구 계약에 미치는 효력, od_a_at_t: 참석 사외이사 수, od_a_at_b: 불참 사외이사 수,
      adt_a_atn: 감사 참석 여부, popt_ctr_atn: 풋옵션 등 계약 체결여부, popt_ctr_cn: 계약내용,
      rs_sm_atn: 증권신고서 제출대상 여부, ex_sm_r: 신고서 면제 사유,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_capital_reductions
    operation: crDecsn
    description: 한 회사의 감자 결정을 조회합니다. 감자비율, 방법, 사유, 전후의 자본금이 나옵니다.
    attested: documented
    wire: {path: /api/crDecsn.json}
    params: *event
    fields: {bddd: 이사회 결의일, cr_rt_ostk: 감자비율 보통주식(%), crstk_ostk_cnt: 감자주식 보통주식(주),
      bfcr_cpt: 감자 전 자본금(원), atcr_cpt: 감자 후 자본금(원), cr_mth: 감자방법, cr_rs: 감자사유,
      cr_std: 감자기준일, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호,
      crstk_estk_cnt: 감자주식 기타주식(주), fv_ps: 1주당 액면가액(원), bfcr_tisstk_ostk: 감자 전 보통주 수,
      atcr_tisstk_ostk: 감자 후 보통주 수, bfcr_tisstk_estk: 감자 전 기타주식 수,
      atcr_tisstk_estk: 감자 후 기타주식 수, cr_rt_estk: 감자비율 기타주식(%), crsc_gmtsck_prd: 주주총회 예정일,
      crsc_trnmsppd: 명의개서정지기간, crsc_osprpd: 구주권 제출기간, crsc_trspprpd: 매매거래 정지예정기간,
      crsc_osprpd_bgd: 구주권 제출기간 시작일, crsc_osprpd_edd: 구주권 제출기간 종료일,
      crsc_trspprpd_bgd: 매매거래 정지예정기간 시작일, crsc_trspprpd_edd: 매매거래 정지예정기간 종료일,
      crsc_nstkdlprd: 신주권교부예정일, crsc_nstklstprd: 신주상장예정일, cdobprpd_bgd: 채권자 이의제출기간 시작일,
      cdobprpd_edd: 채권자 이의제출기간 종료일, ospr_nstkdl_pl: 구주권제출 및 신주권교부장소,
      od_a_at_t: 참석 사외이사 수, od_a_at_b: 불참 사외이사 수, adt_a_atn: 감사 참석 여부,
      ftc_stt_atn: 공정거래위원회 신고대상 여부, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_rehabilitation_petitions
    operation: ctrcvsBgrq
    description: 한 회사의 회생절차 개시를 법원에 신청했다는 공시를 조회합니다.
    attested: documented
    wire: {path: /api/ctrcvsBgrq.json}
    params: *event
    fields: {apcnt: 신청인, cpct: 관할법원, rq_rs: 신청사유, rqd: 신청일자, ft_ctp_sc: 향후대책 및 일정,
      rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_company_defaults
    operation: dfOcr
    description: 한 회사의 부도 발생 공시를 조회합니다. 금액, 은행, 사유가 나옵니다.
    attested: documented
    wire: {path: /api/dfOcr.json}
    params: *event
    fields: {df_cn: 부도내용, df_amt: 부도금액, df_bnk: 부도발생은행, dfd: 최종부도일자, df_rs: 부도사유 및 경위,
      rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_company_dissolutions
    operation: dsRsOcr
    description: 한 회사에 해산 사유가 생겼다는 공시를 조회합니다.
    attested: documented
    wire: {path: /api/dsRsOcr.json}
    params: *event
    fields: {ds_rs: 해산사유, ds_rsd: 해산사유 발생일, od_a_at_t: 참석 사외이사 수, od_a_at_b: 불참 사외이사 수,
      adt_a_atn: 감사 참석 여부, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_exchangeable_bonds
    operation: exbdIsDecsn
    description: 한 회사의 교환사채(EB) 발행 결정을 조회합니다. 교환가액과 교환 대상 주식이 나옵니다.
    attested: documented
    wire: {path: /api/exbdIsDecsn.json}
    params: *event
    fields: {bd_tm: 회차, bddd: 이사회 결의일, bd_fta: 권면총액(원), ex_prc: 교환가액(원/주), extg: 교환대상 종류,
      extg_stkcnt: 교환대상 주식수, bd_intr_ex: 표면이자율(%), bd_intr_sf: 만기이자율(%), bd_mtd: 사채만기일,
      pymd: 납입일, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호, bd_knd: 사채 종류,
      ovis_fta: 해외발행 권면총액, ovis_fta_crn: 해외발행 통화, ovis_ster: 해외발행 기준환율,
      ovis_isar: 해외발행 지역, ovis_mktnm: 해외 상장 시장, fdpp_fclt: 시설자금(원), fdpp_bsninh: 영업양수자금(원),
      fdpp_op: 운영자금(원), fdpp_dtrp: 채무상환자금(원), fdpp_ocsa: 타법인 증권 취득자금(원),
      fdpp_etc: 기타자금(원), bdis_mthn: 사채발행방법, ex_rt: 교환비율(%), ex_prc_dmth: 교환가액 결정방법,
      extg_tisstk_vs: 교환대상 주식총수 대비 비율(%), exrqpd_bgd: 교환청구기간 시작일, exrqpd_edd: 교환청구기간 종료일,
      sbd: 청약일, rpmcmp: 대표주관회사, grint: 보증기관, od_a_at_t: 참석 사외이사 수, od_a_at_b: 불참 사외이사 수,
      adt_a_atn: 감사 참석 여부, rs_sm_atn: 증권신고서 제출대상 여부, ex_sm_r: 신고서 면제 사유,
      ovis_ltdtl: 해외발행 연계 대차거래, ftc_stt_atn: 공정거래위원회 신고대상 여부,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_stake_sales
    operation: otcprStkInvscrTrfDecsn
    description: 한 회사가 가지고 있던 다른 법인의 주식을 팔기로 한 결정을 조회합니다.
    attested: documented
    wire: {path: /api/otcprStkInvscrTrfDecsn.json}
    params: *event
    fields: {iscmp_cmpnm: 대상 회사명, bddd: 이사회 결의일, trfdtl_trfprc: 양도금액(원),
      trfdtl_stkcnt: 양도주식수(주), attrf_eqrt: 양도 후 지분율(%), trf_pp: 양도목적, trf_prd: 양도예정일자,
      dlptn_cmpnm: 거래상대방, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호, iscmp_nt: 대상 회사 국적,
      iscmp_rp: 대상 회사 대표자, iscmp_cpt: 대상 회사 자본금(원), iscmp_rl_cmpn: 대상 회사와의 관계,
      iscmp_tisstk: 대상 회사 발행주식수, iscmp_mbsn: 대상 회사 주요사업, trfdtl_tast: 총자산(원),
      trfdtl_tast_vs: 총자산대비(%), trfdtl_ecpt: 자기자본(원), trfdtl_ecpt_vs: 자기자본대비(%),
      attrf_owstkcnt: 양도 후 소유주식수, dlptn_cpt: 거래상대방 자본금(원), dlptn_mbsn: 거래상대방 주요사업,
      dlptn_hoadd: 거래상대방 주소, dlptn_rl_cmpn: 거래상대방과의 관계, dl_pym: 거래대금지급,
      exevl_atn: 외부평가 여부, exevl_bs_rs: 근거 및 사유, exevl_intn: 외부평가기관의 명칭, exevl_pd: 외부평가 기간,
      exevl_op: 외부평가 의견, od_a_at_t: 참석 사외이사 수, od_a_at_b: 불참 사외이사 수, adt_a_atn: 감사 참석 여부,
      ftc_stt_atn: 공정거래위원회 신고대상 여부, popt_ctr_atn: 풋옵션 등 계약 체결여부, popt_ctr_cn: 계약내용,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_overseas_delistings
    operation: ovDlst
    description: 한 회사의 주권이 해외 증권시장에서 상장폐지되었다는 공시를 조회합니다.
    attested: documented
    wire: {path: /api/ovDlst.json}
    params: *event
    fields: {lstex_nt: 해외 상장거래소, dlststk_ostk_cnt: 상장폐지주식의 종류 보통주식(주),
      dlststk_estk_cnt: 상장폐지주식의 종류 기타주식(주), tredd: 매매거래종료일, dlst_rs: 폐지사유, cfd: 확인일자,
      rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_overseas_delisting_plans
    operation: ovDlstDecsn
    description: 한 회사가 해외 증권시장에서 상장을 폐지하기로 한 결정을 조회합니다.
    attested: documented
    wire: {path: /api/ovDlstDecsn.json}
    params: *event
    fields: {lstex_nt: 해외 상장거래소, bddd: 이사회 결의일, dlst_prd: 폐지 예정 일자, dlst_rs: 폐지사유,
      dlststk_ostk_cnt: 상장폐지주식 보통주식(주), dlststk_estk_cnt: 상장폐지주식 기타주식(주),
      dlstrq_prd: 폐지신청예정일자, od_a_at_t: 참석 사외이사 수, od_a_at_b: 불참 사외이사 수,
      adt_a_atn: 감사 참석 여부, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_overseas_listings
    operation: ovLst
    description: 한 회사의 주권이 해외 증권시장에 상장되었다는 공시를 조회합니다.
    attested: documented
    wire: {path: /api/ovLst.json}
    params: *event
    fields: {lstex_nt: 해외 상장거래소, lstd: 상장일자, lststk_ostk_cnt: 상장주식 보통주식(주),
      lststk_estk_cnt: 상장주식 기타주식(주), stk_cd: 해외 종목명, cfd: 확인일자, rcept_no: 접수번호,
      corp_name: 회사명, corp_code: 고유번호, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_overseas_listing_plans
    operation: ovLstDecsn
    description: 한 회사가 해외 증권시장에 상장하기로 한 결정을 조회합니다.
    attested: documented
    wire: {path: /api/ovLstDecsn.json}
    params: *event
    fields: {lstex_nt: 해외 상장거래소, bddd: 이사회 결의일, lstprd: 상장예정일자,
      lstprstk_ostk_cnt: 상장예정주식 보통주식(주), lstpp: 해외상장목적, lstprstk_estk_cnt: 상장예정주식 기타주식(주),
      tisstk_ostk: 발행주식 총수 보통주식(주), tisstk_estk: 발행주식 총수 기타주식(주),
      psmth_nstk_sl: 공모방법 신주발행(주), psmth_ostk_sl: 공모방법 구주매출(주), fdpp: 자금조달 신주발행 목적,
      lststk_orlst: 상장증권 원주상장(주), lststk_drlst: 상장증권 DR상장(주), od_a_at_t: 참석 사외이사 수,
      od_a_at_b: 불참 사외이사 수, adt_a_atn: 감사 참석 여부, rcept_no: 접수번호, corp_name: 회사명,
      corp_code: 고유번호, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_combined_share_issues
    operation: pifricDecsn
    description: 유상과 무상을 한 번에 결의한 유무상증자 결정만 조회합니다.
    attested: documented
    wire: {path: /api/pifricDecsn.json}
    params: *event
    fields: {fric_bddd: 이사회 결의일, piic_ic_mthn: 유상 증자방식, piic_nstk_ostk_cnt: 유상 신주 보통주식(주),
      fric_nstk_ostk_cnt: 무상 신주 보통주식(주), fric_nstk_ascnt_ps_ostk: 무상 1주당 신주배정 주식수 보통주식(주),
      fric_nstk_asstd: 무상 신주배정기준일, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호,
      piic_nstk_estk_cnt: 유상 신주 기타주식(주), piic_fv_ps: 유상 1주당 액면가액(원),
      piic_bfic_tisstk_ostk: 유상 증자전 발행주식총수 보통주식(주),
      piic_bfic_tisstk_estk: 유상 증자전 발행주식총수 기타주식(주), piic_fdpp_fclt: 유상 자금조달의 목적 시설자금(원),
      piic_fdpp_bsninh: 유상 자금조달의 목적 영업양수자금(원), piic_fdpp_op: 유상 자금조달의 목적 운영자금(원),
      piic_fdpp_dtrp: 유상 자금조달의 목적 채무상환자금(원), piic_fdpp_ocsa: 유상 자금조달의 목적 타법인 증권 취득자금(원),
      piic_fdpp_etc: 유상 자금조달의 목적 기타자금(원), fric_nstk_estk_cnt: 무상 신주 기타주식(주),
      fric_fv_ps: 무상 1주당 액면가액(원), fric_bfic_tisstk_ostk: 무상 증자전 발행주식총수 보통주식(주),
      fric_bfic_tisstk_estk: 무상 증자전 발행주식총수 기타주식(주),
      fric_nstk_ascnt_ps_estk: 무상 1주당 신주배정 주식수 기타주식(주), fric_nstk_dividrk: 무상 신주의 배당기산일,
      fric_nstk_dlprd: 무상 신주권교부예정일, fric_nstk_lstprd: 무상 신주의 상장 예정일,
      fric_od_a_at_t: 참석 사외이사 수, fric_od_a_at_b: 불참 사외이사 수, fric_adt_a_atn: 감사 참석 여부,
      ssl_at: 공매도 해당여부, ssl_bgd: 공매도 시작일, ssl_edd: 공매도 종료일,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_share_swaps
    operation: stkExtrDecsn
    description: 한 회사의 포괄적 주식교환이나 주식이전 결정을 조회합니다. 대상 법인과 비율이 나옵니다.
    attested: documented
    wire: {path: /api/stkExtrDecsn.json}
    params: *event
    fields: {extr_sen: 구분, extr_tgcmp_cmpnm: 교환ㆍ이전 대상법인 회사명, bddd: 이사회 결의일,
      extr_rt: 교환ㆍ이전 비율, extrsc_extrdt: 교환ㆍ이전일자, extr_pp: 교환ㆍ이전 목적, rcept_no: 접수번호,
      corp_name: 회사명, corp_code: 고유번호, extr_stn: 교환ㆍ이전 형태, extr_tgcmp_rp: 교환ㆍ이전 대상법인 대표자,
      extr_tgcmp_mbsn: 교환ㆍ이전 대상법인 주요사업, extr_tgcmp_rl_cmpn: 교환ㆍ이전 대상법인 회사와의 관계,
      extr_tgcmp_tisstk_ostk: 교환ㆍ이전 대상법인 발행주식총수 보통주식(주),
      extr_tgcmp_tisstk_cstk: 교환ㆍ이전 대상법인 발행주식총수 종류주식(주), rbsnfdtl_tast: 교환ㆍ이전 대상법인 자산총계(원),
      rbsnfdtl_tdbt: 교환ㆍ이전 대상법인 부채총계(원), rbsnfdtl_teqt: 교환ㆍ이전 대상법인 자본총계(원),
      rbsnfdtl_cpt: 교환ㆍ이전 대상법인 자본금(원), extr_rt_bs: 교환ㆍ이전 비율 산출근거, exevl_atn: 외부평가 여부,
      exevl_bs_rs: 근거 및 사유, exevl_intn: 외부평가기관의 명칭, exevl_pd: 외부평가 기간, exevl_op: 외부평가 의견,
      extrsc_extrctrd: 교환ㆍ이전계약일, extrsc_shddstd: 주주확정기준일, extrsc_shclspd_bgd: 주주명부 폐쇄기간 시작일,
      extrsc_shclspd_edd: 주주명부 폐쇄기간 종료일, extrsc_extrop_rcpd_bgd: 주식교환ㆍ이전 반대의사 통지접수기간 시작일,
      extrsc_extrop_rcpd_edd: 주식교환ㆍ이전 반대의사 통지접수기간 종료일, extrsc_gmtsck_prd: 주주총회 예정일자,
      extrsc_aprskh_expd_bgd: 주식매수청구권 행사기간 시작일, extrsc_aprskh_expd_edd: 주식매수청구권 행사기간 종료일,
      extrsc_osprpd_bgd: 구주권제출기간 시작일, extrsc_osprpd_edd: 구주권제출기간 종료일,
      extrsc_trspprpd: 매매거래정지예정기간, extrsc_trspprpd_bgd: 매매거래정지예정기간 시작일,
      extrsc_trspprpd_edd: 매매거래정지예정기간 종료일, extrsc_nstkdlprd: 신주권교부예정일,
      extrsc_nstklstprd: 신주의 상장예정일, atextr_cpcmpnm: 교환ㆍ이전 후 완전모회사명, aprskh_plnprc: 매수예정가격,
      aprskh_pym_plpd_mth: "주식매수청구 지급예정시기, 지급방법", aprskh_lmt: 주식매수청구권 제한 관련 내용,
      aprskh_ctref: 주식매수청구 계약에 미치는 효력, bdlst_atn: 우회상장 해당 여부,
      otcpr_bdlst_sf_atn: 타법인의 우회상장 요건 충족 여부, od_a_at_t: 참석 사외이사 수, od_a_at_b: 불참 사외이사 수,
      adt_a_atn: 감사 참석 여부, popt_ctr_atn: 풋옵션 등 계약 체결여부, popt_ctr_cn: 계약내용,
      rs_sm_atn: 증권신고서 제출대상 여부, ex_sm_r: 신고서 면제 사유,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_linked_bond_purchases
    operation: stkrtbdInhDecsn
    description: 한 회사가 다른 회사의 주권 관련 사채권을 사기로 한 결정을 조회합니다. 발행 결정이 아닙니다.
    attested: documented
    wire: {path: /api/stkrtbdInhDecsn.json}
    params: *event
    fields: {bdiscmp_cmpnm: 사채권 발행회사 회사명, stkrtbd_kndn: 사채권 종류, bddd: 이사회 결의일,
      inhdtl_inhprc: 양수금액(원), inh_pp: 양수목적, inh_prd: 양수예정일자, dlptn_cmpnm: 거래상대방,
      rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호, tm: 회차, knd: 사채권 세부 종류,
      bdiscmp_nt: 사채권 발행회사 국적, bdiscmp_rp: 사채권 발행회사 대표자, bdiscmp_cpt: 사채권 발행회사 자본금(원),
      bdiscmp_rl_cmpn: 사채권 발행회사 회사와 관계, bdiscmp_tisstk: 사채권 발행회사 발행주식 총수(주),
      bdiscmp_mbsn: 사채권 발행회사 주요사업, l6m_tpa_nstkaq_atn: 최근 6월 이내 제3자 배정에 의한 신주취득 여부,
      inhdtl_bd_fta: 사채의 권면총액(원), inhdtl_tast: 총자산(원), inhdtl_tast_vs: 총자산 대비(%),
      inhdtl_ecpt: 자기자본(원), inhdtl_ecpt_vs: 자기자본 대비(%), dlptn_cpt: 거래상대방 자본금(원),
      dlptn_mbsn: 거래상대방 주요사업, dlptn_hoadd: 거래상대방 주소, dlptn_rl_cmpn: 거래상대방과의 관계,
      dl_pym: 거래대금지급, exevl_atn: 외부평가 여부, exevl_bs_rs: 근거 및 사유, exevl_intn: 외부평가기관의 명칭,
      exevl_pd: 외부평가 기간, exevl_op: 외부평가 의견, od_a_at_t: 참석 사외이사 수, od_a_at_b: 불참 사외이사 수,
      adt_a_atn: 감사 참석 여부, ftc_stt_atn: 공정거래위원회 신고대상 여부, popt_ctr_atn: 풋옵션 등 계약 체결여부,
      popt_ctr_cn: 계약내용, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_linked_bond_sales
    operation: stkrtbdTrfDecsn
    description: 한 회사가 가지고 있던 다른 회사의 주권 관련 사채권을 팔기로 한 결정을 조회합니다.
    attested: documented
    wire: {path: /api/stkrtbdTrfDecsn.json}
    params: *event
    fields: {bdiscmp_cmpnm: 사채권 발행회사 회사명, stkrtbd_kndn: 사채권 종류, bddd: 이사회 결의일,
      trfdtl_trfprc: 양도금액(원), trf_pp: 양도목적, trf_prd: 양도예정일자, dlptn_cmpnm: 거래상대방,
      rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호, tm: 회차, knd: 사채권 세부 종류, aqd: 취득일자,
      bdiscmp_nt: 사채권 발행회사 국적, bdiscmp_rp: 사채권 발행회사 대표자, bdiscmp_cpt: 사채권 발행회사 자본금(원),
      bdiscmp_rl_cmpn: 사채권 발행회사 회사와 관계, bdiscmp_tisstk: 사채권 발행회사 발행주식 총수(주),
      bdiscmp_mbsn: 사채권 발행회사 주요사업, trfdtl_bd_fta: 사채의 권면총액(원), trfdtl_tast: 총자산(원),
      trfdtl_tast_vs: 총자산대비(%), trfdtl_ecpt: 자기자본(원), trfdtl_ecpt_vs: 자기자본대비(%),
      dlptn_cpt: 거래상대방 자본금(원), dlptn_mbsn: 거래상대방 주요사업, dlptn_hoadd: 거래상대방 주소,
      dlptn_rl_cmpn: 거래상대방과의 관계, dl_pym: 거래대금지급, exevl_atn: 외부평가 여부, exevl_bs_rs: 근거 및 사유,
      exevl_intn: 외부평가기관의 명칭, exevl_pd: 외부평가 기간, exevl_op: 외부평가 의견, od_a_at_t: 참석 사외이사 수,
      od_a_at_b: 불참 사외이사 수, adt_a_atn: 감사 참석 여부, ftc_stt_atn: 공정거래위원회 신고대상 여부,
      popt_ctr_atn: 풋옵션 등 계약 체결여부, popt_ctr_cn: 계약내용, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_tangible_asset_purchases
    operation: tgastInhDecsn
    description: 한 회사가 토지, 건물 같은 유형자산을 사기로 한 결정을 조회합니다.
    attested: documented
    wire: {path: /api/tgastInhDecsn.json}
    params: *event
    fields: {ast_sen: 자산구분, ast_nm: 자산명, inhdtl_inhprc: 양수금액(원), bddd: 이사회 결의일,
      dlptn_cmpnm: 거래상대방, inh_pp: 양수목적, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호,
      inhdtl_tast: 총자산(원), inhdtl_tast_vs: 총자산 대비(%), inh_af: 양수영향, inh_prd_ctr_cnsd: 계약체결일,
      inh_prd_inh_std: 양수기준일, inh_prd_rgs_prd: 등기예정일, dlptn_cpt: 거래상대방 자본금(원),
      dlptn_mbsn: 거래상대방 주요사업, dlptn_hoadd: 거래상대방 주소, dlptn_rl_cmpn: 거래상대방과의 관계,
      dl_pym: 거래대금지급, exevl_atn: 외부평가 여부, exevl_bs_rs: 근거 및 사유, exevl_intn: 외부평가기관의 명칭,
      exevl_pd: 외부평가 기간, exevl_op: 외부평가 의견, gmtsck_spd_atn: 주주총회 특별결의 여부,
      gmtsck_prd: 주주총회 예정일자, aprskh_exrq: 주식매수청구 행사요건, aprskh_plnprc: 매수예정가격,
      aprskh_ex_pc_mth_pd_pl: "주식매수청구 행사절차, 방법, 기간, 장소",
      aprskh_pym_plpd_mth: "주식매수청구 지급예정시기, 지급방법", aprskh_lmt: 주식매수청구권 제한 관련 내용,
      aprskh_ctref: 주식매수청구 계약에 미치는 효력, od_a_at_t: 참석 사외이사 수, od_a_at_b: 불참 사외이사 수,
      adt_a_atn: 감사 참석 여부, ftc_stt_atn: 공정거래위원회 신고대상 여부, popt_ctr_atn: 풋옵션 등 계약 체결여부,
      popt_ctr_cn: 계약내용, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_tangible_asset_sales
    operation: tgastTrfDecsn
    description: 한 회사가 토지, 건물 같은 유형자산을 팔기로 한 결정을 조회합니다.
    attested: documented
    wire: {path: /api/tgastTrfDecsn.json}
    params: *event
    fields: {ast_sen: 자산구분, ast_nm: 자산명, trfdtl_trfprc: 양도금액(원), bddd: 이사회 결의일,
      dlptn_cmpnm: 거래상대방, trf_pp: 양도목적, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호,
      trfdtl_tast: 자산총액(원), trfdtl_tast_vs: 자산총액대비(%), trf_af: 양도영향, trf_prd_ctr_cnsd: 계약체결일,
      trf_prd_trf_std: 양도기준일, trf_prd_rgs_prd: 등기예정일, dlptn_cpt: 거래상대방 자본금(원),
      dlptn_mbsn: 거래상대방 주요사업, dlptn_hoadd: 거래상대방 주소, dlptn_rl_cmpn: 거래상대방과의 관계,
      dl_pym: 거래대금지급, exevl_atn: 외부평가 여부, exevl_bs_rs: 근거 및 사유, exevl_intn: 외부평가기관의 명칭,
      exevl_pd: 외부평가 기간, exevl_op: 외부평가 의견, gmtsck_spd_atn: 주주총회 특별결의 여부,
      gmtsck_prd: 주주총회 예정일자, aprskh_exrq: 주식매수청구 행사요건, aprskh_plnprc: 매수예정가격,
      aprskh_ex_pc_mth_pd_pl: "주식매수청구 행사절차, 방법, 기간, 장소",
      aprskh_pym_plpd_mth: "주식매수청구 지급예정시기, 지급방법", aprskh_lmt: 주식매수청구권 제한 관련 내용,
      aprskh_ctref: 주식매수청구 계약에 미치는 효력, od_a_at_t: 참석 사외이사 수, od_a_at_b: 불참 사외이사 수,
      adt_a_atn: 감사 참석 여부, ftc_stt_atn: 공정거래위원회 신고대상 여부, popt_ctr_atn: 풋옵션 등 계약 체결여부,
      popt_ctr_cn: 계약내용, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_buyback_trust_terminations
    operation: tsstkAqTrctrCcDecsn
    description: 한 회사가 자기주식 신탁계약을 해지하기로 한 결정을 조회합니다.
    attested: documented
    wire: {path: /api/tsstkAqTrctrCcDecsn.json}
    params: *event
    fields: {bddd: 이사회 결의일, ctr_prc_bfcc: 해지 전 계약금액(원), cc_pp: 해지목적, cc_int: 해지기관,
      cc_prd: 해지예정일자, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호,
      ctr_prc_atcc: 해지 후 계약금액(원), ctr_pd_bfcc_bgd: 해지 전 계약기간 시작일,
      ctr_pd_bfcc_edd: 해지 전 계약기간 종료일, tp_rm_atcc: 해지후 신탁재산의 반환방법,
      aq_wtn_div_ostk: 보유 보통주 수, aq_wtn_div_ostk_rt: 보유 보통주 비율(%), aq_wtn_div_estk: 보유 기타주식 수,
      aq_wtn_div_estk_rt: 보유 기타주식 비율(%), eaq_ostk: 기타취득 보통주 수, eaq_ostk_rt: 기타취득 보통주 비율(%),
      eaq_estk: 기타취득 기타주식 수, eaq_estk_rt: 기타취득 기타주식 비율(%), od_a_at_t: 참석 사외이사 수,
      od_a_at_b: 불참 사외이사 수, adt_a_atn: 감사 참석 여부, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_buyback_trusts
    operation: tsstkAqTrctrCnsDecsn
    description: 한 회사가 자기주식 신탁계약을 맺기로 한 결정을 조회합니다. 직접 사는 결정은 들지 않습니다.
    attested: documented
    wire: {path: /api/tsstkAqTrctrCnsDecsn.json}
    params: *event
    fields: {bddd: 이사회 결의일, ctr_prc: 계약금액(원), rcept_no: 접수번호, corp_name: 회사명,
      corp_code: 고유번호, ctr_pd_bgd: 계약기간 시작일, ctr_pd_edd: 계약기간 종료일, ctr_pp: 계약목적,
      ctr_cns_int: 계약체결기관, ctr_cns_prd: 계약체결 예정일자, aq_wtn_div_ostk: 보유 보통주 수,
      aq_wtn_div_ostk_rt: 보유 보통주 비율(%), aq_wtn_div_estk: 보유 기타주식 수,
      aq_wtn_div_estk_rt: 보유 기타주식 비율(%), eaq_ostk: 기타취득 보통주 수, eaq_ostk_rt: 기타취득 보통주 비율(%),
      eaq_estk: 기타취득 기타주식 수, eaq_estk_rt: 기타취득 기타주식 비율(%), od_a_at_t: 참석 사외이사 수,
      od_a_at_b: 불참 사외이사 수, adt_a_atn: 감사 참석 여부, cs_iv_bk: 위탁투자중개업자,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_treasury_share_disposals
    operation: tsstkDpDecsn
    description: 한 회사의 자기주식 처분 결정을 조회합니다. 예정 수량과 금액, 목적이 나옵니다.
    attested: documented
    wire: {path: /api/tsstkDpDecsn.json}
    params: *event
    fields: {dp_dd: 처분결정일, dppln_stk_ostk: 처분예정주식 보통주식(주), dpstk_prc_ostk: 처분 대상 주식가격 보통주식(원),
      dppln_prc_ostk: 처분예정금액 보통주식(원), dp_pp: 처분목적, dpprpd_bgd: 처분예정기간 시작일,
      dpprpd_edd: 처분예정기간 종료일, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호,
      dppln_stk_estk: 처분예정주식 기타주식(주), dpstk_prc_estk: 처분 대상 주식가격 기타주식(원),
      dppln_prc_estk: 처분예정금액 기타주식(원), dp_m_mkt: 처분방법 시장을 통한 매도(주),
      dp_m_ovtm: 처분방법 시간외대량매매(주), dp_m_otc: 처분방법 장외처분(주), dp_m_etc: 처분방법 기타(주),
      cs_iv_bk: 위탁투자중개업자, aq_wtn_div_ostk: 보유 보통주 수, aq_wtn_div_ostk_rt: 보유 보통주 비율(%),
      aq_wtn_div_estk: 보유 기타주식 수, aq_wtn_div_estk_rt: 보유 기타주식 비율(%), eaq_ostk: 기타취득 보통주 수,
      eaq_ostk_rt: 기타취득 보통주 비율(%), eaq_estk: 기타취득 기타주식 수, eaq_estk_rt: 기타취득 기타주식 비율(%),
      od_a_at_t: 참석 사외이사 수, od_a_at_b: 불참 사외이사 수, adt_a_atn: 감사 참석 여부,
      d1_slodlm_ostk: 1일 매도 주문수량 한도 보통주식, d1_slodlm_estk: 1일 매도 주문수량 한도 기타주식,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_write_down_bonds
    operation: wdCocobdIsDecsn
    description: 한 회사의 상각형 조건부자본증권 발행 결정을 조회합니다.
    attested: documented
    wire: {path: /api/wdCocobdIsDecsn.json}
    params: *event
    fields: {bd_tm: 회차, bddd: 이사회 결의일, bd_fta: 권면총액(원), bd_intr_sf: 표면이자율(%),
      bd_intr_ex: 만기이자율(%), bd_mtd: 사채만기일, pymd: 납입일, dbtrs_sc: 채무재조정의 범위, rcept_no: 접수번호,
      corp_name: 회사명, corp_code: 고유번호, bd_knd: 사채 종류, ovis_fta: 해외발행 권면총액,
      ovis_fta_crn: 해외발행 통화, ovis_ster: 해외발행 기준환율, ovis_isar: 해외발행 지역,
      ovis_mktnm: 해외 상장 시장, fdpp_fclt: 시설자금(원), fdpp_bsninh: 영업양수자금(원), fdpp_op: 운영자금(원),
      fdpp_dtrp: 채무상환자금(원), fdpp_ocsa: 타법인 증권 취득자금(원), fdpp_etc: 기타자금(원), sbd: 청약일,
      rpmcmp: 대표주관회사, grint: 보증기관, od_a_at_t: 참석 사외이사 수, od_a_at_b: 불참 사외이사 수,
      adt_a_atn: 감사 참석 여부, rs_sm_atn: 증권신고서 제출대상 여부, ex_sm_r: 신고서 면제 사유,
      ovis_ltdtl: 해외발행 연계 대차거래, ftc_stt_atn: 공정거래위원회 신고대상 여부,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_debt_registrations
    operation: bdRs
    description: 채무증권을 공모하려고 낸 증권신고서의 요약을 조회합니다. 일반사항, 인수인 같은 묶음마다 줄이 나뉩니다.
    attested: recorded
    wire: {path: /api/bdRs.json, rows: group.list}
    params: *event
    fields: {title: 묶음, bdnmn: 채무증권 명칭, fta: 권면총액, intr: 이자율(%), pymd: 납입일, rpd: 상환기일,
      actnmn: 인수인명, udtamt: 인수금액, rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호, tm: 회차,
      slmth: 모집방법, slta: 모집총액, isprc: 발행가액, isrr: 발행수익률, print_pymint: 원리금지급대행기관,
      mngt_cmp: 사채관리회사, cdrt_int: 신용등급, sbd: 청약일, sband: 청약공고일, asand: 배정공고일,
      asstd: 배정기준일, dpcrn: 표시통화, dpcr_amt: 표시통화기준발행규모, usarn: 사용지역, usntn: 사용국가,
      wnexpl_at: 원화 교환 예정 여부, udtintnm: 인수기관명, grt_int: 보증기관, grt_amt: 보증금액,
      icmg_mgknd: 담보의 종류, icmg_mgamt: 담보금액, estk_exstk: 행사대상증권, estk_exrt: 권리행사비율,
      estk_exprc: 권리행사가격, estk_expd: 권리행사기간, rpt_rcpn: 주요사항보고서 접수번호,
      drcb_at: 파생결합사채해당여부, drcb_uast: 파생결합사채 기초자산, drcb_optknd: 파생결합사채 옵션종류,
      drcb_mtd: 파생결합사채 만기일, actsen: 인수인구분, stksen: 증권의종류, udtcnt: 인수수량, udtprc: 인수대가,
      udtmth: 인수방법, se: 구분, amt: 금액, hdr: 보유자, rl_cmp: 회사와의관계, bfsl_hdstk: 매출전보유증권수,
      slstk: 매출증권수, atsl_hdstk: 매출후보유증권수, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_split_registrations
    operation: dvRs
    description: 회사분할을 위해 낸 증권신고서의 요약을 조회합니다. 묶음마다 줄이 나뉩니다.
    attested: documented
    wire: {path: /api/dvRs.json, rows: group.list}
    params: *event
    fields: &restructuring {title: 묶음, stn: 형태, bddd: 이사회 결의일, ctrd: 계약일,
      gmtsck_shddstd: 주주총회를 위한 주주확정일, ap_gmtsck: 승인을 위한 주주총회일, aprskh_pd_bgd: 주식매수청구 시작일,
      aprskh_pd_edd: 주식매수청구 종료일, aprskh_prc: 주식매수청구가격, mgdt_etc: 합병기일등, rt_vl: 비율 또는 가액,
      exevl_int: 외부평가기관, grtmn_etc: 지급 교부금 등, rpt_rcpn: 주요사항보고서 접수번호, kndn: 종류,
      cnt: 수량, fv: 액면가액, slprc: 모집가액, slta: 모집총액, cmpnm: 회사명, sen: 구분, tast: 총자산,
      cpt: 자본금, isstk_knd: 발행주식수 주식의종류, isstk_cnt: 발행주식수 주식수, rcept_no: 접수번호,
      corp_name: 회사명, corp_code: 고유번호, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_equity_registrations
    operation: estkRs
    description: 지분증권을 공모하려고 낸 증권신고서의 요약을 조회합니다. 증권의 종류, 자금의 사용 목적 같은 묶음마다 줄이 나뉩니다.
    attested: recorded
    wire: {path: /api/estkRs.json, rows: group.list}
    params: *event
    fields: {title: 묶음, stksen: 증권의종류, stkcnt: 증권수량, slprc: 모집가액, slta: 모집총액, slmthn: 모집방법,
      se: 구분, amt: 금액, rpt_rcpn: 주요사항보고서 접수번호, rcept_no: 접수번호, corp_name: 회사명,
      corp_code: 고유번호, sbd: 청약일, pymd: 납입일, sband: 청약공고일, asand: 배정공고일, asstd: 배정기준일,
      exstk: 행사대상증권, exprc: 행사가격, expd: 행사기간, fv: 액면가액, actsen: 인수인구분, actnmn: 인수인명,
      udtcnt: 인수수량, udtamt: 인수금액, udtprc: 인수대가, udtmth: 인수방법, hdr: 보유자, rl_cmp: 회사와의관계,
      bfsl_hdstk: 매출전보유증권수, slstk: 매출증권수, atsl_hdstk: 매출후보유증권수, grtrs: 부여사유,
      exavivr: 행사가능 투자자, grtcnt: 부여수량, corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}

  - name: list_share_swap_registrations
    operation: extrRs
    description: 주식의 포괄적 교환·이전을 위해 낸 증권신고서의 요약을 조회합니다. 묶음마다 줄이 나뉩니다.
    attested: documented
    wire: {path: /api/extrRs.json, rows: group.list}
    params: *event
    fields: *restructuring

  - name: list_merger_registrations
    operation: mgRs
    description: 합병을 위해 낸 증권신고서의 요약을 조회합니다. 묶음마다 줄이 나뉩니다.
    attested: documented
    wire: {path: /api/mgRs.json, rows: group.list}
    params: *event
    fields: *restructuring

  - name: list_depositary_receipt_registrations
    operation: stkdpRs
    description: 증권예탁증권(DR)을 공모하려고 낸 증권신고서의 요약을 조회합니다. 묶음마다 줄이 나뉩니다.
    attested: documented
    wire: {path: /api/stkdpRs.json, rows: group.list}
    params: *event
    fields: {title: 묶음, stksen: 증권의종류, stkcnt: 증권수량, slprc: 모집가액, slta: 모집총액, slmthn: 모집방법,
      rcept_no: 접수번호, corp_name: 회사명, corp_code: 고유번호, sbd: 청약일, pymd: 납입일, sband: 청약공고일,
      asand: 배정공고일, asstd: 배정기준일, exstk: 행사대상증권, exprc: 행사가격, expd: 행사기간,
      rpt_rcpn: 주요사항보고서 접수번호, fv: 액면가액, actsen: 인수인구분, actnmn: 인수인명, udtcnt: 인수수량,
      udtamt: 인수금액, udtprc: 인수대가, udtmth: 인수방법, se: 구분, amt: 금액, hdr: 보유자, rl_cmp: 회사와의관계,
      bfsl_hdstk: 매출전보유증권수, slstk: 매출증권수, atsl_hdstk: 매출후보유증권수,
      corp_cls: "법인구분(Y 유가, K 코스닥, N 코넥스, E 기타)"}
