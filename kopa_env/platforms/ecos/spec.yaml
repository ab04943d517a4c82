# Arguments are path segments without wire names, so they go by their names in the official guide.
format: 1
platform:
  name: ecos
  title: 한국은행 경제통계시스템
  domain: finance
  base_url: https://ecos.bok.or.kr
  dialect: ecos
  key: {param: 인증키, place: path, apply_at: "https://ecos.bok.or.kr/api/"}
  quota: {per_second: 1.5}
  probe: {tool: list_key_statistics}
  licence: No statement of the data licence was found; some tables are produced by other agencies.
  messages:
    bad_key: {code: INFO-100, message: 인증키가 유효하지 않습니다.}
    missing: {code: ERROR-100, message: 필수 값이 누락되어 있습니다.}
    bad_value: &bad_period {code: ERROR-101, message: 주기와 다른 형식의 날짜 형식입니다.}
    page_size: {code: ERROR-301, message: 조회건수 값의 타입이 유효하지 않습니다.}
    transient:
      - {code: ERROR-500, message: 서버 오류입니다.}
      - {code: ERROR-600, message: DB Connection 오류입니다.}
      - {code: ERROR-602, message: 과도한 OpenAPI호출로 이용이 제한되었습니다. 잠시후 이용해주시기 바랍니다.}
# No largest page is documented; this is the most that clients ask for.
paging: {style: range, params: [요청시작건수, 요청종료건수], default_size: 100, max_size: 100000}
tools:
  - name: list_statistic_tables
    operation: StatisticTableList
    description: 경제통계의 분류와 통계표 목록을 조회합니다. 통계표코드, 통계명, 주기가 나오며 이름으로는 검색할 수 없습니다.
    attested: recorded
    wire: {path: "/api/StatisticTableList/{인증키}/json/kr/{요청시작건수}/{요청종료건수}/{통계표코드}"}
    params:
      통계표코드: {label: 통계표코드, hint: 없으면 전체 목록, column: STAT_CODE}
    fields:
      STAT_CODE: 통계표코드
      STAT_NAME: 통계명
      CYCLE: 주기
      SRCH_YN: 조회 가능 여부(N은 분류)
      P_STAT_CODE: 상위 통계표코드
      ORG_NAME: 출처

  - name: list_statistic_items
    operation: StatisticItemList
    description: 한 통계표의 세부 항목을 주기별로 조회합니다. 항목코드, 수록 기간, 단위, 가중치가 나옵니다.
    attested: recorded
    wire: {path: "/api/StatisticItemList/{인증키}/json/kr/{요청시작건수}/{요청종료건수}/{통계표코드}"}
    params:
      통계표코드: &table {label: 통계표코드, required: true, column: STAT_CODE}
    fields:
      ITEM_CODE: 통계항목코드
      ITEM_NAME: 통계항목명
      GRP_CODE: 항목그룹(Group1은 항목코드1, Group2는 항목코드2)
      CYCLE: 주기
      START_TIME: 수록 시작 시점
      END_TIME: 수록 종료 시점
      DATA_CNT: 자료 수
      UNIT_NAME: 단위
      WEIGHT: 가중치
      P_ITEM_CODE: 상위 항목코드
      P_ITEM_NAME: 상위 항목명
      GRP_NAME: 항목그룹명
      STAT_CODE: 통계표코드
      STAT_NAME: 통계명

  - name: get_statistic_series
    operation: StatisticSearch
    description: 한 통계표의 기간별 값을 조회합니다. 항목코드를 주면 그 항목만, 주지 않으면 합계를 포함한 모든 항목이 나옵니다.
    attested: recorded
    wire:
      path: "/api/StatisticSearch/{인증키}/json/kr/{요청시작건수}/{요청종료건수}/{통계표코드}/{주기}/{검색시작일자}/{검색종료일자}\
        /{통계항목코드1}/{통계항목코드2}/{통계항목코드3}/{통계항목코드4}"
    params:
      통계표코드: *table
      주기: {label: 주기, required: true, column: CYCLE, enum: {A: 연, S: 반기, Q: 분기, M: 월, SM: 반월, D: 일}}
      검색시작일자:
        label: 시작 시점
        hint: 주기에 맞게 YYYY, YYYYS1, YYYYQ1, YYYYMM, YYYYMMS1, YYYYMMDD
        required: true
        match: gte
        column: TIME
      검색종료일자: {label: 종료 시점, hint: 시작 시점과 같은 형식, required: true, match: lte, column: TIME}
      통계항목코드1: {label: 통계항목코드1, column: ITEM_CODE1, sql: ":통계항목코드1 IN ('?', ITEM_CODE1)"}
      통계항목코드2: {label: 통계항목코드2, column: ITEM_CODE2, sql: ":통계항목코드2 IN ('?', ITEM_CODE2)"}
      통계항목코드3: {label: 통계항목코드3, column: ITEM_CODE3, sql: ":통계항목코드3 IN ('?', ITEM_CODE3)"}
      통계항목코드4: {label: 통계항목코드4, column: ITEM_CODE4, sql: ":통계항목코드4 IN ('?', ITEM_CODE4)"}
    refusals:
      - <<: *bad_period
        when: >-
          EXISTS (SELECT 1 FROM (SELECT :검색시작일자 AS period UNION SELECT :검색종료일자)
          WHERE period NOT GLOB '[0-9][0-9][0-9][0-9]' || CASE :주기
          WHEN 'A' THEN '' WHEN 'S' THEN 'S[12]' WHEN 'Q' THEN 'Q[1-4]' WHEN 'M' THEN '[01][0-9]'
          WHEN 'SM' THEN '[01][0-9]S[12]' ELSE '[01][0-9][0-3][0-9]' END)
    fields:
      TIME: 시점
      DATA_VALUE: 값
      UNIT_NAME: 단위
      ITEM_NAME1: 항목명1
      ITEM_CODE1: 항목코드1
      ITEM_NAME2: 항목명2
      ITEM_CODE2: 항목코드2
      ITEM_NAME3: 항목명3
      ITEM_CODE3: 항목코드3
      ITEM_NAME4: 항목명4
      ITEM_CODE4: 항목코드4
      WGT: 가중치
      STAT_CODE: 통계표코드
      STAT_NAME: 통계명

  - name: list_key_statistics
    operation: KeyStatisticList
    description: 금리, 환율, 물가, 고용 등 주요 경제지표의 가장 최근 값과 그 시점을 조회합니다.
    attested: recorded
    wire: {path: "/api/KeyStatisticList/{인증키}/json/kr/{요청시작건수}/{요청종료건수}"}
    fields: {KEYSTAT_NAME: 지표명, DATA_VALUE: 값, UNIT_NAME: 단위, CYCLE: 시점, CLASS_NAME: 지표 분류}

  - name: search_statistic_terms
    operation: StatisticWord
    description: 경제·통계 용어의 뜻을 찾습니다.
    attested: documented
    wire: {path: "/api/StatisticWord/{인증키}/json/kr/{요청시작건수}/{요청종료건수}/{용어}"}
    params:
      용어: {label: 용어, required: true, match: contains, column: WORD}
    fields: {WORD: 용어, CONTENT: 용어 설명}

  - name: get_statistic_notes
    operation: StatisticMeta
    description: 한 통계의 설명 자료를 조회합니다. 작성기관, 작성주기 같은 항목과 그 내용이 나옵니다.
    attested: documented
    wire: {path: "/api/StatisticMeta/{인증키}/json/kr/{요청시작건수}/{요청종료건수}/{데이터명}"}
    params:
      데이터명: {label: 통계 이름, hint: 앞의 번호와 끝의 괄호를 뺀 통계명, required: true, column: subject}
    fields: {CONT_NAME: 항목명, META_DATA: 내용, LVL: 단계, CONT_CODE: 항목코드, P_CONT_CODE: 상위 항목코드}
