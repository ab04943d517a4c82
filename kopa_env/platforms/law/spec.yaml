format: 1
platform:
  name: law
  title: 국가법령정보센터
  domain: law
  base_url: https://www.law.go.kr
  dialect: law
  key: {param: OC, apply_at: "https://open.law.go.kr"}
  quota: {per_second: 5}
  probe: {tool: search_statutes, args: {query: 관리법}}
  licence: Korean statutes and rulings are outside copyright (저작권법 제7조); the service's own terms are unconfirmed.
  messages:
    bad_key: {message: 사용자 정보 검증에 실패하였습니다.}
    missing: {message: 필수입력요소 검증에 실패하였습니다.}
    transient:
      - {message: 서비스 점검 중입니다.}
paging: {params: [page, display], default_size: 20, max_size: 100, over: clamp}
sandbox: sandbox.yaml
tools:
  # Statutes
  - name: search_statutes
    operation: lsNwListGuide
    description: 현행 법령을 찾습니다. 법령일련번호, 법령ID, 소관부처, 공포일자와 시행일자가 나옵니다.
    attested: recorded
    wire:
      path: /DRF/lawSearch.do
      format: xml
      constants: {target: law, type: XML}
      root: LawSearch
      rows: law
    params:
      query: {label: 법령명, match: contains, column: 법령명한글}
      org: {label: 소관부처코드, match: contains, column: 소관부처코드}
      knd: {label: 법령 종류, hint: "법률은 A0002, 대통령령은 A0007", column: 법령구분코드}
      rrClsCd: {label: 제개정 종류, enum: {300201: 제정, 300202: 일부개정, 300203: 전부개정}}
      nb: {label: 공포번호, column: 공포번호, sql: "CAST(공포번호 AS INTEGER) = CAST(:nb AS INTEGER)"}
      date: {label: 공포일자, hint: YYYYMMDD, column: 공포일자}
      ancYd: {label: 공포일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: &range "[0-9]{8}~[0-9]{8}", match: between, column: 공포일자}
      efYd: {label: 시행일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: *range, match: between, column: 시행일자}
    fields: &statute
      법령일련번호: 법령일련번호
      법령ID: 법령ID
      법령명한글: 법령명
      법령약칭명: 약칭
      법령구분명: 법령 종류
      소관부처명: 소관부처명
      소관부처코드: 소관부처코드
      공포일자: 공포일자
      공포번호: 공포번호
      시행일자: 시행일자
      제개정구분명: 제개정 구분
      현행연혁코드: 시행 상태
      자법타법여부: 자법타법여부
  - name: search_statute_versions
    operation: lsEfYdListGuide
    description: 법령의 연혁, 현행, 시행예정 판을 찾습니다. 판마다 법령일련번호와 공포일자, 시행일자가 나옵니다.
    attested: recorded
    wire:
      path: /DRF/lawSearch.do
      format: xml
      constants: {target: eflaw, type: XML}
      root: LawSearch
      rows: law
    params:
      query: {label: 법령명, match: contains, column: 법령명한글}
      LID: {label: 법령ID, column: 법령ID}
      nw: {label: 시행 상태, hint: "1 연혁, 2 시행예정, 3 현행. 여럿이면 쉼표로 구분", match: any_of}
      org: {label: 소관부처코드, match: contains, column: 소관부처코드}
      knd: {label: 법령 종류, hint: "법률은 A0002, 대통령령은 A0007", column: 법령구분코드}
      rrClsCd: {label: 제개정 종류, enum: {300201: 제정, 300202: 일부개정, 300203: 전부개정}}
      nb: {label: 공포번호, column: 공포번호, sql: "CAST(공포번호 AS INTEGER) = CAST(:nb AS INTEGER)"}
      date: {label: 공포일자, hint: YYYYMMDD, column: 공포일자}
      ancYd: {label: 공포일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: *range, match: between, column: 공포일자}
      efYd: {label: 시행일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: *range, match: between, column: 시행일자}
    fields: *statute
  - name: list_statute_changes
    operation: lsChgListGuide
    description: 하루 동안 제정되거나 개정된 법령을 보여 줍니다.
    attested: documented
    wire:
      path: /DRF/lawSearch.do
      format: xml
      constants: {target: lsHstInf, type: XML}
      root: LawSearch
      rows: law
    params:
      regDt: {label: 변경일, hint: YYYYMMDD, column: 공포일자, required: true}
      org: {label: 소관부처코드, match: contains, column: 소관부처코드}
    fields:
      법령일련번호: 법령일련번호
      법령ID: 법령ID
      법령명한글: 법령명
      법령구분명: 법령 종류
      소관부처명: 소관부처명
      소관부처코드: 소관부처코드
      공포일자: 공포일자
      공포번호: 공포번호
      시행일자: 시행일자
      제개정구분명: 제개정 구분
      현행연혁코드: 시행 상태
      자법타법여부: 자법타법여부
  - name: list_statute_abbreviations
    operation: lsAbrvListGuide
    description: 약칭이 있는 법령의 약칭과 정식 이름, 법령일련번호를 보여 줍니다.
    attested: documented
    wire:
      path: /DRF/lawSearch.do
      format: xml
      constants: {target: lsAbrv, type: XML}
      root: LawSearch
      rows: law
    paging: none
    params:
      stdDt: {label: 등록일 시작, hint: YYYYMMDD, match: gte, column: 등록일}
      endDt: {label: 등록일 끝, hint: YYYYMMDD, match: lte, column: 등록일}
    fields:
      법령일련번호: 법령일련번호
      법령ID: 법령ID
      법령명한글: 법령명
      법령약칭명: 약칭
      법령구분명: 법령 종류
      소관부처명: 소관부처명
      소관부처코드: 소관부처코드
      공포일자: 공포일자
      공포번호: 공포번호
      시행일자: 시행일자
      제개정구분명: 제개정 구분
      현행연혁코드: 시행 상태
      자법타법여부: 자법타법여부
      등록일: 등록일
  - name: get_statute
    operation: lsNwInfoGuide
    description: 법령일련번호로 법령의 본문을 조회합니다. 조문마다 한 행이 나옵니다.
    attested: documented
    wire:
      path: /DRF/lawService.do
      format: xml
      constants: {target: law, type: XML}
      root: 법령
      rows: 조문.조문단위
      carry: [기본정보]
    paging: none
    params:
      MST: {label: 법령일련번호, required: true, column: 법령일련번호}
      JO: {label: 조 번호, hint: "조 4자리와 가지 2자리, 제35조는 003500, 제4조의2는 000402", pattern: "[0-9]{6}"}
    fields: &article
      조문번호: 조 번호
      조문가지번호: 가지 번호
      조문여부: 조문인지 장 제목인지의 구분
      조문제목: 조문 제목
      조문내용: 조문 내용
      항내용: 항 내용
      호내용: 호 내용
      조문변경여부: 이 판에서 바뀌었는지 여부
      조문시행일자: 조문시행일자
      법령ID: 법령ID
      법령명_한글: 법령명
      법령명약칭: 약칭
      법종구분: 법령 종류
      소관부처: 소관부처
      공포일자: 공포일자
      공포번호: 공포번호
      시행일자: 시행일자
      제개정구분: 제개정 구분
  - name: get_statute_version
    operation: lsEfYdInfoGuide
    description: 법령일련번호와 시행일자로 그 판의 본문을 조회합니다. 조문마다 한 행이 나옵니다.
    attested: recorded
    wire:
      path: /DRF/lawService.do
      format: xml
      constants: {target: eflaw, type: XML}
      root: 법령
      rows: 조문.조문단위
      carry: [기본정보]
    paging: none
    params:
      MST: {label: 법령일련번호, required: true, column: 법령일련번호}
      efYd: {label: 그 판의 시행일자, hint: YYYYMMDD, column: 시행일자, required: true}
      JO: {label: 조 번호, hint: "조 4자리와 가지 2자리, 제35조는 003500, 제4조의2는 000402", pattern: "[0-9]{6}"}
    fields: *article
  - name: get_statute_article
    operation: lsNwJoListGuide
    description: 법령ID와 조 번호로 현행 법령의 한 조문을 조회합니다.
    attested: documented
    wire:
      path: /DRF/lawService.do
      format: xml
      constants: {target: lawjosub, type: XML}
      root: 법령
      rows: 조문.조문단위
      carry: [기본정보]
    paging: none
    params:
      ID: {label: 법령ID, required: true, column: 법령ID}
      JO: {label: 조 번호, hint: "조 4자리와 가지 2자리, 제35조는 003500, 제4조의2는 000402", pattern: "[0-9]{6}", required: true}
    fields:
      조문번호: 조 번호
      조문여부: 조문인지 장 제목인지의 구분
      조문제목: 조문 제목
      조문내용: 조문 내용
      항내용: 항 내용
      호내용: 호 내용
      조문변경여부: 이 판에서 바뀌었는지 여부
      조문시행일자: 조문시행일자
      법령ID: 법령ID
      법령명_한글: 법령명
      법종구분명: 법령 종류
      소관부처: 소관부처
      공포일자: 공포일자
      공포번호: 공포번호
      시행일자: 시행일자
      제개정구분: 제개정 구분
  - name: search_statute_annexes
    operation: lsBylListGuide
    description: 법령에 딸린 별표와 서식을 찾습니다. 관련 법령의 이름, ID, 일련번호가 나옵니다.
    attested: recorded
    wire:
      path: /DRF/lawSearch.do
      format: xml
      constants: {target: licbyl, type: XML}
      root: licBylSearch
      rows: licbyl
    params:
      query:
        label: 검색어
        column: 별표명
        match: contains
        sql: "instr(CASE :search WHEN '2' THEN 관련법령명 ELSE 별표명 END, :query) > 0"
      search: {label: 검색 범위, enum: {1: 별표·서식명, 2: 법령명}, default: 1, match: ignored}
      org: {label: 소관부처코드}
      knd: {label: 종류, enum: {1: 별표, 2: 서식}}
    fields:
      별표일련번호: 별표일련번호
      별표명: 별표명
      별표종류: 별표종류
      별표번호: 별표번호
      관련법령명: 관련법령명
      관련법령ID: 관련법령ID
      관련법령일련번호: 관련법령일련번호
      법령종류: 법령종류
      소관부처명: 소관부처명
      공포일자: 공포일자
      공포번호: 공포번호
      제개정구분명: 제개정 구분
  - name: search_legal_terms
    operation: lsTrmListGuide
    description: 법령에서 정의한 용어를 이름으로 찾습니다.
    attested: recorded
    wire:
      path: /DRF/lawSearch.do
      format: xml
      constants: {target: lstrm, type: XML}
      root: LsTrmSearch
      rows: lstrm
    params:
      query: {label: 용어명, match: contains, column: 법령용어명}
    fields:
      법령용어ID: 법령용어ID
      법령용어명: 용어명
      사전구분코드: 사전구분코드
      법령종류코드: 법령종류코드
  - name: get_legal_term
    operation: lsTrmInfoGuide
    description: 법령 용어의 정의와 출처 법령을 조회합니다.
    attested: documented
    wire:
      path: /DRF/lawService.do
      format: xml
      constants: {target: lstrm, type: XML}
      root: LsTrmService
      rows: .
    paging: none
    params:
      query: {label: 정확한 용어명, required: true, column: 법령용어명_한글}
    fields:
      법령용어일련번호: 법령용어일련번호
      법령용어명_한글: 용어명
      법령용어정의: 법령용어정의
      출처: 출처
      법령용어명_한자: 한자 용어명
      법령용어코드: 법령용어코드
      법령용어코드명: 법령용어코드명

  # Cases
  - name: search_precedents
    operation: precListGuide
    description: 법원 판례를 찾습니다. 판례일련번호, 사건번호, 법원, 선고일자, 사건 종류가 나옵니다.
    attested: recorded
    wire:
      path: /DRF/lawSearch.do
      format: xml
      constants: {target: prec, type: XML}
      root: PrecSearch
      rows: prec
    params:
      query: {label: 사건명, match: contains, column: 사건명}
      JO: {label: 참조 법령명, column: 참조법령명}
      nb: {label: 사건번호, column: 사건번호}
      curt: {label: 법원명, column: 법원명}
      org: {label: 법원 종류, enum: {400201: 대법원, 400202: 하위법원}}
      date: {label: 선고일자, hint: YYYYMMDD, column: day}
      prncYd: {label: 선고일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: *range, match: between, column: day}
    fields:
      판례일련번호: 판례일련번호
      사건명: 사건명
      사건번호: 사건번호
      선고일자: 선고일자
      법원명: 법원명
      사건종류명: 사건종류명
      판결유형: 판결유형
      데이터출처명: 데이터출처명
      선고: 선고
      사건종류코드: 사건종류코드
      법원종류코드: 법원종류코드
  - name: get_precedent
    operation: precInfoGuide
    description: 판례일련번호로 판시사항, 판결요지, 참조조문, 참조판례와 판결 내용을 조회합니다.
    attested: client
    wire:
      path: /DRF/lawService.do
      format: xml
      constants: {target: prec, type: XML}
      root: PrecService
      rows: .
    paging: none
    params:
      ID: {label: 판례일련번호, required: true, column: 판례정보일련번호}
    fields:
      판례정보일련번호: 판례일련번호
      사건명: 사건명
      사건번호: 사건번호
      선고일자: 선고일자
      법원명: 법원명
      사건종류명: 사건종류명
      판시사항: 판시사항
      판결요지: 판결요지
      참조조문: 참조조문
      참조판례: 참조판례
      판례내용: 판례내용
      판결유형: 판결유형
      선고: 선고
      사건종류코드: 사건종류코드
      법원종류코드: 법원종류코드
  - name: search_constitutional_decisions
    operation: detcListGuide
    description: 헌법재판소 결정례를 찾습니다. 일련번호, 사건번호, 종국일자가 나옵니다.
    attested: recorded
    wire:
      path: /DRF/lawSearch.do
      format: xml
      constants: {target: detc, type: XML}
      root: DetcSearch
      rows: Detc
    params:
      query: {label: 사건명, match: contains, column: 사건명}
      nb: {label: 사건번호, column: 사건번호}
      date: {label: 종국일자, hint: YYYYMMDD, column: day}
      edYd: {label: 종국일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: *range, match: between, column: day}
    fields:
      헌재결정례일련번호: 헌재결정례일련번호
      사건번호: 사건번호
      사건명: 사건명
      종국일자: 종국일자
  - name: get_constitutional_decision
    operation: detcInfoGuide
    description: 헌재결정례일련번호로 심판대상조문, 결정요지와 결정 전문을 조회합니다.
    attested: client
    wire:
      path: /DRF/lawService.do
      format: xml
      constants: {target: detc, type: XML}
      root: DetcService
      rows: .
    paging: none
    params:
      ID: {label: 헌재결정례일련번호, required: true, column: 헌재결정례일련번호}
    fields:
      헌재결정례일련번호: 헌재결정례일련번호
      사건번호: 사건번호
      사건명: 사건명
      종국일자: 종국일자
      사건종류명: 사건종류명
      심판대상조문: 심판대상조문
      판시사항: 판시사항
      결정요지: 결정요지
      참조조문: 참조조문
      참조판례: 참조판례
      전문: 전문
  - name: search_admin_appeals
    operation: deccListGuide
    description: 행정심판 재결례를 찾습니다. 일련번호, 처분청, 재결청, 처분일자와 의결일자가 나옵니다.
    attested: documented
    wire:
      path: /DRF/lawSearch.do
      format: xml
      constants: {target: decc, type: XML}
      root: Decc
      rows: decc
    params:
      query: {label: 사건명, match: contains, column: 사건명}
      date: {label: 의결일자, hint: YYYYMMDD, column: day}
      rslYd: {label: 의결일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: *range, match: between, column: day}
      dpaYd: {label: 처분일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: *range, match: between, column: disposed}
    fields:
      행정심판재결례일련번호: 행정심판재결례일련번호
      사건명: 사건명
      사건번호: 사건번호
      처분일자: 처분일자
      의결일자: 의결일자
      처분청: 처분청
      재결청: 재결청
  - name: get_admin_appeal
    operation: deccInfoGuide
    description: 행정심판재결례일련번호로 청구취지, 주문, 재결요지와 이유를 조회합니다.
    attested: client
    wire:
      path: /DRF/lawService.do
      format: xml
      constants: {target: decc, type: XML}
      root: PrecService
      rows: .
    paging: none
    params:
      ID: {label: 행정심판재결례일련번호, required: true, column: 행정심판례일련번호}
    fields:
      행정심판례일련번호: 행정심판재결례일련번호
      사건명: 사건명
      사건번호: 사건번호
      처분일자: 처분일자
      의결일자: 의결일자
      처분청: 처분청
      재결청: 재결청
      청구취지: 청구취지
      주문: 주문
      재결요지: 재결요지
      이유: 이유
  - name: search_labor_rulings
    operation: nlrcListGuide
    description: 노동위원회 결정문을 제목으로 찾습니다. 일련번호, 사건번호, 등록일이 나옵니다.
    attested: documented
    wire:
      path: /DRF/lawSearch.do
      format: xml
      constants: {target: nlrc, type: XML}
      root: Nlrc
      rows: nlrc
    params:
      query: {label: 제목, match: contains, column: 제목}
    fields:
      결정문일련번호: 결정문일련번호
      제목: 제목
      사건번호: 사건번호
      등록일: 등록일
  - name: get_labor_ruling
    operation: nlrcInfoGuide
    description: 결정문일련번호로 노동위원회의 판정사항, 판정요지와 판정결과를 조회합니다.
    attested: documented
    wire:
      path: /DRF/lawService.do
      format: xml
      constants: {target: nlrc, type: XML}
      root: NlrcService
      rows: .
    paging: none
    params:
      ID: {label: 결정문일련번호, required: true, column: 결정문일련번호}
    fields:
      결정문일련번호: 결정문일련번호
      제목: 제목
      사건번호: 사건번호
      기관명: 기관명
      판정결과: 판정결과
      판정사항: 판정사항
      판정요지: 판정요지
      등록일: 등록일
      자료구분: 자료구분
      담당부서: 담당부서
      내용: 내용

  # Interpretations
  - name: search_statute_interpretations
    operation: expcListGuide
    description: 법제처의 법령해석례를 찾습니다. 일련번호, 안건번호, 질의기관, 회신일자가 나옵니다.
    attested: recorded
    wire:
      path: /DRF/lawSearch.do
      format: xml
      constants: {target: expc, type: XML}
      root: Expc
      rows: expc
    params:
      query: {label: 안건명, match: contains, column: 안건명}
      explYd: {label: 해석일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: *range, match: between, column: day}
    fields:
      법령해석례일련번호: 법령해석례일련번호
      안건명: 안건명
      안건번호: 안건번호
      회신일자: 회신일자
      질의기관명: 질의기관명
      질의기관코드: 질의기관코드
      회신기관명: 회신기관명
      회신기관코드: 회신기관코드
  - name: get_statute_interpretation
    operation: expcInfoGuide
    description: 법령해석례일련번호로 질의요지, 회답과 이유를 조회합니다.
    attested: client
    wire:
      path: /DRF/lawService.do
      format: xml
      constants: {target: expc, type: XML}
      root: ExpcService
      rows: .
    paging: none
    params:
      ID: {label: 법령해석례일련번호, required: true, column: 법령해석례일련번호}
    fields:
      법령해석례일련번호: 법령해석례일련번호
      안건명: 안건명
      안건번호: 안건번호
      해석일자: 해석일자
      질의기관명: 질의기관명
      해석기관명: 해석기관명
      질의요지: 질의요지
      회답: 회답
      이유: 이유
  - name: search_labor_interpretations
    operation: cgmExpcMoelListGuide
    description: 고용노동부의 행정해석을 찾습니다. 일련번호, 안건번호, 해석일자가 나옵니다.
    attested: documented
    wire:
      path: /DRF/lawSearch.do
      format: xml
      constants: {target: moelCgmExpc, type: XML}
      root: CgmExpc
      rows: cgmExpc
    params:
      query: {label: 안건명, match: contains, column: 안건명}
      explYd: {label: 해석일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: *range, match: between, column: day}
    fields:
      법령해석일련번호: 법령해석일련번호
      안건명: 안건명
      안건번호: 안건번호
      해석일자: 해석일자
      해석기관명: 해석기관명
      해석기관코드: 해석기관코드
      질의기관명: 질의기관명
      질의기관코드: 질의기관코드
  - name: get_labor_interpretation
    operation: cgmExpcMoelInfoGuide
    description: 법령해석일련번호로 고용노동부 행정해석의 질의요지, 회답, 관련 법령을 조회합니다.
    attested: client
    wire:
      path: /DRF/lawService.do
      format: xml
      constants: {target: moelCgmExpc, type: XML}
      root: CgmExpcService
      rows: .
    paging: none
    params:
      ID: {label: 법령해석일련번호, required: true, column: 법령해석일련번호}
    fields:
      법령해석일련번호: 법령해석일련번호
      안건명: 안건명
      안건번호: 안건번호
      해석일자: 해석일자
      해석기관명: 해석기관명
      질의요지: 질의요지
      회답: 회답
      이유: 이유
      관련법령: 관련법령

  # Ordinances and administrative rules
  - name: search_ordinances
    operation: ordinListGuide
    description: 지방자치단체의 현행 조례와 규칙을 찾습니다. 자치법규일련번호, 지자체, 공포일자가 나옵니다.
    attested: recorded
    wire:
      path: /DRF/lawSearch.do
      format: xml
      constants: {target: ordin, type: XML}
      root: OrdinSearch
      rows: law
    params:
      query: {label: 자치법규명, match: contains, column: 자치법규명}
      org:
        label: 시도
        enum:
          6110000: 서울
          6260000: 부산
          6270000: 대구
          6280000: 인천
          6290000: 광주
          6300000: 대전
          6310000: 울산
          5690000: 세종
          6410000: 경기
          6430000: 충북
          6440000: 충남
          6460000: 전남
          6470000: 경북
          6480000: 경남
          6500000: 제주
          6530000: 강원
          6540000: 전북
      rrClsCd: {label: 제개정 종류, enum: {300201: 제정, 300202: 일부개정, 300203: 전부개정}}
      date: {label: 공포일자, hint: YYYYMMDD, column: 공포일자}
      ancYd: {label: 공포일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: *range, match: between, column: 공포일자}
      efYd: {label: 시행일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: *range, match: between, column: 시행일자}
    fields:
      자치법규일련번호: 자치법규일련번호
      자치법규ID: 자치법규ID
      자치법규명: 자치법규명
      지자체기관명: 지방자치단체
      자치법규종류: 자치법규종류
      공포일자: 공포일자
      공포번호: 공포번호
      시행일자: 시행일자
      제개정구분명: 제개정 구분
      자치법규분야명: 자치법규분야명
  - name: get_ordinance
    operation: ordinInfoGuide
    description: 자치법규일련번호로 조례나 규칙의 본문을 조회합니다. 조문마다 한 행이 나옵니다.
    attested: client
    wire:
      path: /DRF/lawService.do
      format: xml
      constants: {target: ordin, type: XML}
      root: LawService
      rows: 조문.조
      carry: [자치법규기본정보]
    paging: none
    params:
      MST: {label: 자치법규일련번호, required: true, column: 자치법규일련번호}
    fields:
      조문번호: 조 번호
      조제목: 조문 제목
      조내용: 조문 내용
      조문여부: 조문인지 장 제목인지의 구분
      자치법규일련번호: 자치법규일련번호
      자치법규ID: 자치법규ID
      자치법규명: 자치법규명
      지자체기관명: 지방자치단체
      공포일자: 공포일자
      공포번호: 공포번호
      시행일자: 시행일자
      제개정정보: 제개정 구분
      담당부서명: 담당부서명
      전화번호: 전화번호
  - name: search_admin_rules
    operation: admrulListGuide
    description: 중앙부처의 현행 고시, 훈령, 예규를 찾습니다. 행정규칙일련번호, 소관부처, 발령일자가 나옵니다.
    attested: recorded
    wire:
      path: /DRF/lawSearch.do
      format: xml
      constants: {target: admrul, type: XML}
      root: AdmRulSearch
      rows: admrul
    params:
      query: {label: 행정규칙명, match: contains, column: 행정규칙명}
      org: {label: 소관부처코드, column: 소관부처코드}
      knd: {label: 종류, enum: {1: 훈령, 2: 예규, 3: 고시}}
      date: {label: 발령일자, hint: YYYYMMDD, column: 발령일자}
      prmlYd: {label: 발령일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: *range, match: between, column: 발령일자}
    fields:
      행정규칙일련번호: 행정규칙일련번호
      행정규칙ID: 행정규칙ID
      행정규칙명: 행정규칙명
      행정규칙종류: 행정규칙종류
      소관부처명: 소관부처명
      발령일자: 발령일자
      발령번호: 발령번호
      시행일자: 시행일자
      제개정구분명: 제개정 구분
      제개정구분코드: 제개정구분코드
      현행연혁구분: 현행연혁구분
      생성일자: 생성일자
  - name: get_admin_rule
    operation: admrulInfoGuide
    description: 행정규칙일련번호로 행정규칙의 본문과 담당자를 조회합니다.
    attested: documented
    wire:
      path: /DRF/lawService.do
      format: xml
      constants: {target: admrul, type: XML}
      root: AdmRulService
      rows: .
      carry: [행정규칙기본정보]
    paging: none
    params:
      ID: {label: 행정규칙일련번호, required: true, column: 행정규칙일련번호}
    fields:
      행정규칙일련번호: 행정규칙일련번호
      행정규칙ID: 행정규칙ID
      행정규칙명: 행정규칙명
      행정규칙종류: 행정규칙종류
      조문내용: 조문 내용
      소관부처명: 소관부처명
      소관부처코드: 소관부처코드
      발령일자: 발령일자
      발령번호: 발령번호
      시행일자: 시행일자
      제개정구분명: 제개정 구분
      제개정구분코드: 제개정구분코드
      현행여부: 현행여부
      담당자명: 담당자명
      전화번호: 전화번호
      생성일자: 생성일자
  - name: search_admin_rule_annexes
    operation: admrulBylListGuide
    description: 행정규칙에 딸린 별표와 서식을 찾습니다. 관련 행정규칙의 이름과 일련번호가 나옵니다.
    attested: documented
    wire:
      path: /DRF/lawSearch.do
      format: xml
      constants: {target: admbyl, type: XML}
      root: admRulBylSearch
      rows: admrulbyl
    params:
      query:
        label: 검색어
        column: 별표명
        match: contains
        sql: "instr(CASE :search WHEN '2' THEN 관련행정규칙명 ELSE 별표명 END, :query) > 0"
      search: {label: 검색 범위, enum: {1: 별표·서식명, 2: 행정규칙명}, default: 1, match: ignored}
      org: {label: 소관부처코드}
      knd: {label: 종류, enum: {1: 별표, 2: 서식}}
    fields:
      별표일련번호: 별표일련번호
      별표명: 별표명
      별표종류: 별표종류
      별표번호: 별표번호
      관련행정규칙명: 관련행정규칙명
      관련행정규칙일련번호: 관련행정규칙일련번호
      행정규칙종류: 행정규칙종류
      소관부처명: 소관부처명
      발령일자: 발령일자
      발령번호: 발령번호

  # Treaties
  - name: search_treaties
    operation: trtyListGuide
    description: 대한민국이 맺은 조약을 찾습니다. 조약일련번호, 조약번호, 서명일자와 발효일자가 나옵니다.
    attested: recorded
    wire:
      path: /DRF/lawSearch.do
      format: xml
      constants: {target: trty, type: XML}
      root: TrtySearch
      rows: Trty
    params:
      query: {label: 조약명, match: contains, column: 조약명}
      cls: {label: 조약 구분, enum: {1: 양자조약, 2: 다자조약}}
      natCd: {label: 국가코드, column: 국가번호}
      eftYd: {label: 발효일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: *range, match: between, column: 발효일자}
      concYd: {label: 체결일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: *range, match: between, column: 서명일자}
    fields:
      조약일련번호: 조약일련번호
      조약명: 조약명
      조약구분명: 조약구분명
      조약번호: 조약번호
      서명일자: 서명일자
      발효일자: 발효일자
      관보게제일자: 관보 게재일
      국가번호: 국가코드
      조약구분코드: 조약구분코드
  - name: get_treaty
    operation: trtyInfoGuide
    description: 조약일련번호로 조약의 본문, 서명 장소, 국회 비준동의 여부를 조회합니다.
    attested: documented
    wire:
      path: /DRF/lawService.do
      format: xml
      constants: {target: trty, type: XML}
      root: BothTrtyService
      rows: .
      carry: [조약기본정보, 추가정보]
    paging: none
    params:
      ID: {label: 조약일련번호, required: true, column: 조약일련번호}
    fields:
      조약일련번호: 조약일련번호
      조약명_한글: 조약명
      조약번호: 조약번호
      체결대상국가한글: 상대 국가
      서명일자: 서명일자
      서명장소: 서명장소
      발효일자: 발효일자
      국회비준동의여부: 국회비준동의여부
      국회비준동의일자: 국회비준동의일자
      조약내용: 조약내용
      양자조약분야명: 양자조약분야명
      다자조약분야명: 다자조약분야명
      국무회의심의일자: 국무회의심의일자
      관보게재일자: 관보 게재일
      조약명_영문: 영문 조약명
      조약구분코드: 조약구분코드
      국가코드: 국가코드

  # These have generated tables

  # Comparisons, histories and maps of statutes
  - name: get_statute_version_article
    operation: lsEfYdJoListGuide
    description: 법령일련번호, 시행일자와 조 번호로 그 판의 한 조문만 조회합니다.
    attested: documented
    wire:
      {<<: &service {path: /DRF/lawService.do, format: xml},
       constants: {target: eflawjosub, type: XML}, root: 법령, rows: 조문.조문단위, carry: [기본정보]}
    paging: none
    params:
      MST: &statute_serial_number {label: 법령일련번호, required: true, column: 법령일련번호}
      efYd: {label: 그 판의 시행일자, hint: YYYYMMDD, column: 시행일자, required: true}
      JO: &article_number_2
        {label: 조 번호, hint: "조 4자리와 가지 2자리, 제35조는 003500, 제4조의2는 000402", pattern: "[0-9]{6}",
         required: true}
    fields:
      {조문번호: 조 번호, 조문여부: 조문인지 장 제목인지의 구분, 조문제목: 조문 제목, 조문내용: 조문 내용, 항내용: 항 내용, 호내용: 호 내용,
       조문변경여부: 이 판에서 바뀌었는지 여부, 조문시행일자: 조문시행일자, 법령ID: 법령ID, 법령명_한글: 법령명, 법종구분: 법령 종류, 소관부처: 소관부처,
       공포일자: 공포일자, 공포번호: 공포번호, 시행일자: 시행일자, 제개정구분: 제개정 구분}
  - name: list_statute_article_history
    operation: lsJoChgListGuide
    description: 법령ID와 조 번호로 그 조의 변경 이력을 조회합니다. 그 조에 손을 댄 판마다 한 행이며 본문은 없습니다.
    attested: documented
    wire:
      {<<: *service, constants: {target: lsJoHstInf, type: XML}, root: LawService, rows: law,
       carry: [.]}
    params:
      ID: &statute_id {label: 법령ID, required: true, column: 법령ID}
      JO:
        {label: 조 번호, hint: "조 4자리와 가지 2자리, 제35조는 003500, 제4조의2는 000402", pattern: "[0-9]{6}",
         required: true, column: 조문번호}
    fields:
      {법령일련번호: 법령일련번호, 조문번호: 조 번호, 변경사유: 변경사유, 조문변경일: 바뀐 조문의 시행일, 공포일자: 공포일자, 공포번호: 공포번호, 시행일자: 시행일자,
       제개정구분명: 제개정 구분, 법령ID: 법령ID, 법령명한글: 법령명, 법령구분명: 법령 종류, 소관부처명: 소관부처명, 소관부처코드: 소관부처코드}
  - name: list_statute_article_changes
    operation: lsDayJoRvsListGuide
    description: 날짜별로 어느 조문이 개정되었는지 보여 줍니다. 법령의 판마다 한 행이고, 바뀐 조 번호가 한 줄씩 나옵니다.
    attested: documented
    wire:
      {<<: &search {path: /DRF/lawSearch.do, format: xml},
       constants: {target: lsJoHstInf, type: XML}, root: LawSearch, rows: law}
    paging: {params: [page], default_size: 20}
    params:
      regDt: {label: 조문 개정일, hint: YYYYMMDD, column: 공포일자}
      fromRegDt: {label: 개정일 시작, hint: YYYYMMDD, column: 공포일자, match: gte}
      toRegDt: {label: 개정일 끝, hint: YYYYMMDD, column: 공포일자, match: lte}
      ID: {label: 법령ID, column: 법령ID}
      JO:
        {label: 조 번호, hint: "조 4자리와 가지 2자리, 제35조는 003500, 제4조의2는 000402", pattern: "[0-9]{6}",
         match: contains, column: 조문번호}
      org: &competent_ministry_code {label: 소관부처코드, match: contains, column: 소관부처코드}
    fields:
      {법령일련번호: 법령일련번호, 법령ID: 법령ID, 법령명한글: 법령명, 조문번호: 조 번호, 변경사유: 변경사유, 공포일자: 공포일자, 공포번호: 공포번호,
       시행일자: 시행일자, 제개정구분명: 제개정 구분, 법령구분명: 법령 종류, 소관부처명: 소관부처명, 소관부처코드: 소관부처코드}
  - name: search_statute_comparisons
    operation: oldAndNewListGuide
    description: 신구 대비표가 있는 현행 법령을 찾습니다. 제정 뒤 개정되지 않은 법령은 나오지 않습니다.
    attested: documented
    wire:
      {<<: *search, constants: {target: oldAndNew, type: XML}, root: OldAndNewLawSearch,
       rows: oldAndNew}
    params:
      query: {label: 법령명, match: contains, column: 신구법명}
      org: *competent_ministry_code
      knd: &kind_of_statute_2 {label: 법령 종류, hint: "법률은 A0002, 대통령령은 A0007", column: 법령구분코드}
      rrClsCd: &kind_of_enactment_or_amendment_2
        {label: 제개정 종류, enum: {300201: 제정, 300202: 일부개정, 300203: 전부개정}}
      nb: &promulgation_number
        {label: 공포번호, column: 공포번호, sql: "CAST(공포번호 AS INTEGER) = CAST(:nb AS INTEGER)"}
      date: &promulgation_date_2 {label: 공포일자, hint: YYYYMMDD, column: 공포일자}
      ancYd: &promulgation_date_range_2
        {label: 공포일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: "[0-9]{8}~[0-9]{8}", match: between,
         column: 공포일자}
      efYd: &effective_date_range_2
        {label: 시행일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: "[0-9]{8}~[0-9]{8}", match: between,
         column: 시행일자}
    fields:
      {신구법일련번호: 법령일련번호, 신구법ID: 법령ID, 신구법명: 법령명, 법령구분명: 법령 종류, 소관부처명: 소관부처명, 소관부처코드: 소관부처코드,
       공포일자: 공포일자, 공포번호: 공포번호, 시행일자: 시행일자, 제개정구분명: 제개정 구분, 현행연혁구분: 현행연혁구분}
  - name: get_statute_comparison
    operation: oldAndNewInfoGuide
    description: 법령일련번호로 그 판의 신구 대비표를 조회합니다. 종전 문구와 새 문구가 한 행에 나옵니다.
    attested: documented
    wire:
      {<<: *service, constants: {target: oldAndNew, type: XML}, root: OldAndNewService, rows: .,
       carry: [신조문_기본정보]}
    paging: none
    params: &get_statute_comparison_params
      MST: *statute_serial_number
    fields:
      {법령일련번호: 법령일련번호, 법령명: 법령명, 구조문목록.조문: 개정 전 조문, 신조문목록.조문: 개정 후 조문, 공포일자: 공포일자, 공포번호: 공포번호,
       시행일자: 시행일자, 제개정구분명: 제개정 구분, 법령ID: 법령ID, 구조문_기본정보.법령일련번호: 직전 판의 법령일련번호,
       구조문_기본정보.시행일자: 직전 판의 시행일자}
  - name: search_statute_three_tier_tables
    operation: thdCmpListGuide
    description: 3단 비교표가 있는 현행 법률을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: thdCmp, type: XML}, root: thdCmpLawSearch, rows: thdCmp}
    params: &search_statute_three_tier_tables_params
      query: &statute_name {label: 법령명, match: contains, column: 법령명한글}
      org: *competent_ministry_code
      knd: *kind_of_statute_2
      rrClsCd: *kind_of_enactment_or_amendment_2
      nb: *promulgation_number
      date: *promulgation_date_2
      ancYd: *promulgation_date_range_2
      efYd: *effective_date_range_2
    fields:
      {삼단비교일련번호: 법령일련번호, 법령ID: 법령ID, 법령명한글: 법령명, 법령구분명: 법령 종류, 소관부처명: 소관부처명, 소관부처코드: 소관부처코드,
       공포일자: 공포일자, 공포번호: 공포번호, 시행일자: 시행일자, 제개정구분명: 제개정 구분}
  - name: get_statute_three_tier_table
    operation: thdCmpInfoGuide
    description: 현행 법률의 법령일련번호로 3단 비교표를 조회합니다. 조마다 한 행이고, 그 위임을 받은 하위법령의 조가 옆에 나옵니다.
    attested: documented
    wire:
      {<<: *service, constants: {target: thdCmp, type: XML, knd: 2}, root: LspttnThdCmpLawXService,
       rows: 위임조문삼단비교.법률조문, carry: [기본정보]}
    paging: none
    params: *get_statute_comparison_params
    fields:
      {조번호: 조 번호, 조가지번호: 가지 번호, 조제목: 조문 제목, 조내용: 조문 내용, 시행령조문.조내용: 시행령 조문, 시행규칙조문.조내용: 시행규칙 조문,
       법령명: 법령명, 법령ID: 법령ID}
  - name: search_statute_hierarchies
    operation: lsStmdListGuide
    description: 체계도를 볼 수 있는 현행 법령을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: lsStmd, type: XML}, root: LsStmdSearch, rows: law}
    params:
      query: &statute_name_2 {label: 법령명, match: contains, column: 법령명}
      org: *competent_ministry_code
      knd: *kind_of_statute_2
      rrClsCd: *kind_of_enactment_or_amendment_2
      nb: *promulgation_number
      date: *promulgation_date_2
      ancYd: *promulgation_date_range_2
      efYd: *effective_date_range_2
    fields:
      {법령일련번호: 법령일련번호, 법령ID: 법령ID, 법령명: 법령명, 법령구분명: 법령 종류, 소관부처명: 소관부처명, 소관부처코드: 소관부처코드, 공포일자: 공포일자,
       공포번호: 공포번호, 시행일자: 시행일자, 제개정구분명: 제개정 구분}
  - name: get_statute_hierarchy
    operation: lsStmdInfoGuide
    description: 현행 법령의 법령일련번호로 체계도를 조회합니다. 한 행에 그 법령의 상하위법 이름이 나옵니다.
    attested: client
    wire: {<<: *service, constants: {target: lsStmd, type: XML}, root: 법령체계도, rows: ., carry: [기본정보]}
    paging: none
    params: *get_statute_comparison_params
    fields:
      {법령일련번호: 법령일련번호, 법령명: 법령명, 법률.기본정보.법령명: 법률 이름, 시행령.기본정보.법령명: 시행령 이름, 시행규칙.기본정보.법령명: 시행규칙 이름,
       법종구분: 법령 종류, 법령ID: 법령ID, 공포일자: 공포일자, 공포번호: 공포번호, 시행일자: 시행일자, 제개정구분: 제개정 구분}
  - name: list_statute_delegations
    operation: lsDelegated
    description: 현행 법률의 법령ID로 하위 법규에 위임한 내역을 조회합니다. 조마다 한 행이고, 위임받은 법령, 행정규칙, 자치법규가 한 줄씩 나옵니다.
    attested: documented
    wire:
      {<<: *service, constants: {target: lsDelegated, type: XML}, root: lsDelegated,
       rows: 법령.위임조문정보, carry: [법령.법령정보]}
    paging: none
    params:
      ID: *statute_id
    fields:
      {조문번호: 조 번호, 조문제목: 조문 제목, 위임구분: 위임구분, 위임법령제목: 위임법령제목, 위임법령조문번호: 위임법령조문번호, 위임행정규칙제목: 위임행정규칙제목,
       위임자치법규제목: 위임자치법규제목, 법령명: 법령명, 법령ID: 법령ID, 법령일련번호: 법령일련번호}
  - name: list_related_statutes
    operation: lsRltGuide
    description: 법령ID로 그 법령과 관계가 등록된 법령을 조회합니다. 하위법 같은 관계 유형이 나옵니다.
    attested: documented
    wire:
      {<<: *search, constants: {target: lsRlt, type: XML}, root: lsRltSearch, rows: 법령.관련법령,
       carry: [법령]}
    paging: none
    params:
      ID: {label: 법령ID, required: true, column: 기준법령ID}
    fields: {관련법령ID: 관련법령ID, 관련법령명: 관련법령명, 법령간관계: 법령간관계, 법령간관계코드: 법령간관계코드, 기준법령ID: 기준법령ID, 기준법령명: 기준법령명}
  - name: search_statute_articles_by_text
    operation: aiSearchGuide
    description: 지능형 검색으로 검색어에 맞는 현행 조문을 내용과 함께 찾습니다.
    attested: client
    wire: {<<: *search, constants: {target: aiSearch, type: XML, search: 0}, root: aiSearch, rows: 법령조문}
    params: &search_statute_articles_by_text_params
      query:
        {label: 검색어, required: true, column: 법령명, match: contains,
         sql: "NOT EXISTS (SELECT 1 FROM json_each('[' || replace(json_quote(:query), ' ', '\",\"') || ']') WHERE instr(법령명 || ' ' || 조문내용, value) = 0)"}
    fields:
      {법령명: 법령명, 조문번호: 조 번호, 조문가지번호: 가지 번호, 조문제목: 조문 제목, 조문내용: 조문 내용, 법령ID: 법령ID, 법령일련번호: 법령일련번호,
       법령종류명: 법령 종류, 소관부처명: 소관부처명, 소관부처코드: 소관부처코드, 공포일자: 공포일자, 공포번호: 공포번호, 시행일자: 시행일자,
       제개정구분명: 제개정 구분}
  - name: suggest_statute_articles
    operation: aiRltLsGuide
    description: 지능형 검색으로 검색어와 연관된 현행 조문의 번호와 제목만 추천받습니다.
    attested: client
    wire: {<<: *search, constants: {target: aiRltLs, type: XML, search: 0}, root: aiRltLsSearch, rows: 법령조문}
    paging: none
    params: *search_statute_articles_by_text_params
    fields: {법령명: 법령명, 조문번호: 조 번호, 조문가지번호: 가지 번호, 조문제목: 조문 제목, 법령ID: 법령ID, 공포일자: 공포일자, 공포번호: 공포번호, 시행일자: 시행일자}
  - name: search_statute_translations
    operation: lsEngListGuide
    description: 영문 번역본이 있는 법령을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: elaw, type: XML}, root: LawSearch, rows: law}
    params: *search_statute_three_tier_tables_params
    fields:
      {법령일련번호: 법령일련번호, 법령ID: 법령ID, 법령명한글: 법령명, 법령명영문: 영문 법령명, 법령구분명: 법령 종류, 소관부처명: 소관부처명, 공포일자: 공포일자,
       공포번호: 공포번호, 시행일자: 시행일자, 제개정구분명: 제개정 구분, 현행연혁코드: 시행 상태}
  - name: get_statute_translation
    operation: lsEngInfoGuide
    description: 법령일련번호로 영문 번역본을 조회합니다. 조문마다 한 행이 나옵니다.
    attested: client
    wire:
      {<<: *service, constants: {target: elaw, type: XML}, root: Law, rows: JoSection.Jo,
       carry: [InfSection]}
    paging: none
    params: *get_statute_comparison_params
    fields:
      {joNo: 조 번호, joBrNo: 가지 번호, joTtl: 영문 제목, joCts: 영문 내용, lsNmEng: 영문 법령명, lsId: 법령ID,
       ancYd: 공포일자, ancNo: 공포번호}
  - name: search_statute_infographics
    operation: oneViewListGuide
    description: 조문을 그림으로 풀어 주는 한눈보기가 있는 법령을 찾습니다.
    attested: client
    wire: {<<: *search, constants: {target: oneview, type: XML}, root: items, rows: 법령}
    params:
      query: *statute_name_2
    fields: {법령일련번호: 법령일련번호, 법령명: 법령명, 제공건수: 제공건수, 제공일자: 제공일자, 공포일자: 공포일자, 공포번호: 공포번호, 시행일자: 시행일자}
  - name: get_statute_infographics
    operation: oneViewInfoGuide
    description: 법령일련번호로 한눈보기 그림의 제목과 해당 조문을 조회합니다. 그림마다 한 줄씩 나옵니다.
    attested: client
    wire: {<<: *service, constants: {target: oneview, type: XML}, root: items, rows: .}
    paging: none
    params: *get_statute_comparison_params
    fields:
      {콘텐츠제목: 콘텐츠제목, 조번호: 조 번호, 조제목: 조문 제목, 링크텍스트: 링크텍스트, 최초제공일자: 최초제공일자, 패턴일련번호: 패턴일련번호,
       법령일련번호: 법령일련번호, 법령명: 법령명, 공포일자: 공포일자, 공포번호: 공포번호}
  - name: list_deleted_law_records
    operation: datDelHstGuide
    description: 법령정보 데이터베이스에서 지워진 레코드의 일련번호와 삭제일을 보여 줍니다. 폐지와는 다릅니다.
    attested: client
    wire: {<<: *search, constants: {target: delHst, type: XML}, root: LawSearch, rows: law}
    params:
      knd: {label: 데이터 종류, enum: {1: 법령, 2: 행정규칙, 3: 자치법규, 13: 학칙공단}}
      delDt: {label: 삭제일자, hint: YYYYMMDD, column: 삭제일자}
      frmDt: {label: 삭제일자 시작, hint: YYYYMMDD, column: 삭제일자, match: gte}
      toDt: {label: 삭제일자 끝, hint: YYYYMMDD, column: 삭제일자, match: lte}
    fields: {일련번호: 지워진 레코드의 일련번호, 구분명: 데이터 종류, 삭제일자: 삭제일자}

  # The thesaurus of legal and everyday terms
  - name: search_legal_term_thesaurus
    operation: lstrmAIGuide
    description: 지식베이스에 실린 법령용어와 동음이의어 여부를 찾습니다. 정의는 나오지 않습니다.
    attested: documented
    wire: {<<: *search, constants: {target: lstrmAI, type: XML}, root: lstrmAISearch, rows: 법령용어}
    params: &search_legal_term_thesaurus_params
      query: {label: 용어명, match: contains, column: 법령용어명}
    fields: {법령용어명: 용어명, 동음이의어존재여부: 동음이의어존재여부, 비고: 비고}
  - name: search_everyday_law_words
    operation: dlytrmGuide
    description: 법령용어 대신 흔히 쓰는 일상용어를 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: dlytrm, type: XML}, root: dlytrmSearch, rows: 일상용어}
    params:
      query: {label: 일상용어명, match: contains, column: 일상용어명}
    fields: {일상용어명: 일상용어명, 출처: 출처}
  - name: list_everyday_words_of_legal_term
    operation: lstrmRltGuide
    description: 한 법령용어에 연계된 일상용어를 조회합니다.
    attested: documented
    wire:
      {<<: *service, constants: {target: lstrmRlt, type: XML}, root: lstrmRltService,
       rows: 법령용어.연계용어, carry: [법령용어]}
    paging: none
    params:
      query: &exact_term_name {label: 정확한 용어명, required: true, column: 법령용어명}
      trmRltCd: &relation
        {label: 용어 관계, column: 용어관계코드,
         enum: {140301: 동의어, 140302: 반의어, 140303: 상위어, 140304: 하위어, 140305: 연관어}}
    fields: {일상용어명: 일상용어명, 용어관계: 용어관계, 용어관계코드: 용어관계코드, 법령용어명: 용어명}
  - name: list_legal_terms_of_everyday_word
    operation: dlytrmRltGuide
    description: 한 일상용어에 연계된 법령용어를 조회합니다.
    attested: documented
    wire:
      {<<: *service, constants: {target: dlytrmRlt, type: XML}, root: dlytrmRltService,
       rows: 일상용어.연계용어, carry: [일상용어]}
    paging: none
    params:
      query: {label: 정확한 일상용어명, required: true, column: 일상용어명}
      trmRltCd: *relation
    fields: {법령용어명: 용어명, 용어관계: 용어관계, 용어관계코드: 용어관계코드, 일상용어명: 일상용어명}
  - name: list_articles_of_legal_term
    operation: lstrmRltJoGuide
    description: 한 법령용어에 연계된 조문을 조회합니다.
    attested: documented
    wire:
      {<<: *service, constants: {target: lstrmRltJo, type: XML}, root: lstrmRltJoService,
       rows: 법령용어.연계법령, carry: [법령용어]}
    paging: none
    params:
      query: *exact_term_name
    fields: {법령명: 법령명, 조번호: 조 번호, 조가지번호: 가지 번호, 조문내용: 조문 내용, 용어구분: 용어구분, 법령용어명: 용어명}
  - name: list_legal_terms_of_article
    operation: joRltLstrmGuide
    description: 법령ID와 조 번호로 그 조문에 연계된 법령용어를 조회합니다.
    attested: documented
    wire:
      {<<: *service, constants: {target: joRltLstrm, type: XML}, root: joRltLstrmService,
       rows: 법령조문.연계용어, carry: [법령조문]}
    paging: none
    params:
      ID: *statute_id
      JO: *article_number_2
    fields: {법령용어명: 용어명, 용어구분: 용어구분, 법령명: 법령명, 조번호: 조 번호, 조가지번호: 가지 번호}

  # More of ordinances and rules
  - name: search_statutes_with_ordinances
    operation: lsOrdinConListGuide
    description: 자치법규가 연계되어 있는 현행 법령을 찾습니다. 법령마다 한 행입니다.
    attested: client
    wire: {<<: *search, constants: {target: lnkLs, type: XML}, root: LawSearch, rows: law}
    params:
      query: *statute_name
    fields: {법령ID: 법령ID, 법령명한글: 법령명, 공포일자: 공포일자, 공포번호: 공포번호, 시행일자: 시행일자, 제개정구분명: 제개정 구분}
  - name: search_ordinance_statute_links
    operation: ordinLsConListGuide
    description: 법령에 연계된 자치법규를 이름으로 찾습니다. 연계된 법령의 이름과 ID가 함께 나옵니다.
    attested: client
    wire: {<<: *search, constants: {target: lnkOrd, type: XML}, root: OrdinSearch, rows: law}
    params:
      query: &local_law_name {label: 자치법규명, match: contains, column: 자치법규명}
    fields:
      {자치법규일련번호: 자치법규일련번호, 자치법규ID: 자치법규ID, 자치법규명: 자치법규명, 법령명한글: 법령명, 법령ID: 법령ID, 자치법규종류: 자치법규종류,
       공포일자: 공포일자, 공포번호: 공포번호, 시행일자: 시행일자, 제개정구분명: 제개정 구분}
  - name: search_ordinance_annexes
    operation: ordinBylListGuide
    description: 자치법규에 딸린 별표와 서식을 찾습니다. 관련 자치법규의 이름과 일련번호가 나옵니다.
    attested: documented
    wire: {<<: *search, constants: {target: ordinbyl, type: XML}, root: licBylSearch, rows: ordinbyl}
    params: &search_ordinance_annexes_params
      query:
        {label: 검색어, column: 별표명, match: contains,
         sql: "instr(CASE :search WHEN '2' THEN 관련자치법규명 ELSE 별표명 END, :query) > 0"}
      search: {label: 검색 범위, enum: {1: 별표·서식명, 2: 자치법규명}, default: 1, match: ignored}
      knd: &kind_2 {label: 종류, enum: {1: 별표, 2: 서식}}
    fields: &search_ordinance_annexes_fields
      {별표일련번호: 별표일련번호, 별표명: 별표명, 별표종류: 별표종류, 별표번호: 별표번호, 관련자치법규명: 관련자치법규명, 관련자치법규일련번호: 관련자치법규일련번호,
       지자체기관명: 지방자치단체, 공포일자: 공포일자, 공포번호: 공포번호, 자치법규시행일자: 자치법규시행일자, 제개정구분명: 제개정 구분}
  - name: search_admin_rule_comparisons
    operation: admrulOldAndNewListGuide
    description: 신구 대비표가 있는 현행 행정규칙을 찾습니다. 개정된 적이 없는 것은 나오지 않습니다.
    attested: documented
    wire:
      {<<: *search, constants: {target: admrulOldAndNew, type: XML}, root: OldAndNewLawSearch,
       rows: oldAndNew}
    params:
      query: {label: 행정규칙명, match: contains, column: 신구법명}
      org: &competent_ministry_code_2 {label: 소관부처코드, column: 소관부처코드}
      knd: &kind_3 {label: 종류, enum: {1: 훈령, 2: 예규, 3: 고시}}
      date: &issue_date {label: 발령일자, hint: YYYYMMDD, column: 발령일자}
      prmlYd: &issue_date_range
        {label: 발령일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: "[0-9]{8}~[0-9]{8}", match: between,
         column: 발령일자}
    fields:
      {신구법일련번호: 행정규칙일련번호, 신구법ID: 행정규칙ID, 신구법명: 행정규칙명, 법령구분명: 행정규칙종류, 소관부처명: 소관부처명, 소관부처코드: 소관부처코드,
       발령일자: 발령일자, 발령번호: 발령번호, 시행일자: 시행일자, 제개정구분명: 제개정 구분}
  - name: get_admin_rule_comparison
    operation: admrulOldAndNewInfoGuide
    description: 행정규칙일련번호로 신구 대비표를 조회합니다. 종전 문구와 새 문구가 한 행에 나옵니다.
    attested: documented
    wire:
      {<<: *service, constants: {target: admrulOldAndNew, type: XML}, root: AdmRulOldAndNewService,
       rows: ., carry: [신조문_기본정보]}
    paging: none
    params:
      ID: {label: 행정규칙일련번호, required: true, column: 행정규칙일련번호}
    fields:
      {행정규칙일련번호: 행정규칙일련번호, 행정규칙명: 행정규칙명, 구조문목록.조문: 개정 전 조문, 신조문목록.조문: 개정 후 조문, 행정규칙종류: 행정규칙종류,
       발령일자: 발령일자, 발령번호: 발령번호, 시행일자: 시행일자, 제개정구분명: 제개정 구분, 행정규칙ID: 행정규칙ID}
  - name: search_campus_rules
    operation: schlPubRulListGuide
    description: 대학의 학칙과 학내 규정을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: school, type: XML}, root: AdmRulSearch, rows: admrul}
    params:
      query: {label: 규정명, match: contains, column: 행정규칙명}
      date: *issue_date
      prmlYd: *issue_date_range
    fields:
      {행정규칙일련번호: 학칙일련번호, 행정규칙명: 규정명, 행정규칙종류: 규정 종류, 소관부처명: 대학 이름, 발령일자: 발령일자, 발령번호: 발령번호, 시행일자: 시행일자,
       제개정구분명: 제개정 구분}
  - name: get_campus_rule
    operation: schlPubRulInfoGuide
    description: 학칙일련번호로 대학 학칙이나 학내 규정의 본문을 조회합니다.
    attested: documented
    wire:
      {<<: *service, constants: {target: school, type: XML}, root: AdmRulService, rows: .,
       carry: [행정규칙기본정보]}
    paging: none
    params:
      ID: {label: 학칙일련번호, required: true, column: 행정규칙일련번호}
    fields:
      {행정규칙일련번호: 학칙일련번호, 행정규칙명: 규정명, 조문내용: 조문 내용, 행정규칙종류: 규정 종류, 소관부처명: 대학 이름, 담당부서기관명: 담당부서,
       발령일자: 발령일자, 발령번호: 발령번호, 제개정구분명: 제개정 구분}

  # Collections that an account has registered, each under a code
  - name: list_custom_statutes
    operation: custLsListGuide
    description: 이용자가 맞춤형 분류에 담아 둔 법령 목록입니다.
    attested: client
    wire: {<<: *search, constants: {target: couseLs, type: XML}, root: 맞춤형분류, rows: 법령}
    params: &list_custom_statutes_params
      vcode: {label: 맞춤형 분류코드, hint: L로 시작하는 14자리, required: true}
    fields:
      {법령일련번호: 법령일련번호, 법령ID: 법령ID, 법령명한글: 법령명, 법령구분명: 법령 종류, 공포일자: 공포일자, 공포번호: 공포번호, 시행일자: 시행일자,
       제개정구분명: 제개정 구분, 소관부처명: 소관부처명, 소관부처코드: 소관부처코드}
  - name: list_custom_statute_articles
    operation: custLsJoListGuide
    description: 이용자가 맞춤형 분류에 담아 둔 법령의 조 목록입니다. 문서마다 한 행이고 조는 한 줄씩입니다.
    attested: client
    wire: {<<: *search, constants: {target: couseLs, type: XML, lj: jo}, root: 맞춤형분류, rows: 법령}
    params: *list_custom_statutes_params
    fields:
      {법령ID: 법령ID, 법령명한글: 법령명, 조문번호: 조 번호, 조문제목: 조문 제목, 법령구분명: 법령 종류, 공포일자: 공포일자, 공포번호: 공포번호,
       시행일자: 시행일자, 제개정구분명: 제개정 구분}
  - name: list_custom_admin_rules
    operation: custAdmrulListGuide
    description: 이용자가 맞춤형 분류에 담아 둔 행정규칙 목록입니다.
    attested: client
    wire: {<<: *search, constants: {target: couseAdmrul, type: XML}, root: 맞춤형분류, rows: 행정규칙}
    params: &list_custom_admin_rules_params
      vcode: {label: 맞춤형 분류코드, hint: A로 시작하는 14자리, required: true}
    fields:
      {행정규칙일련번호: 행정규칙일련번호, 행정규칙명: 행정규칙명, 행정규칙ID: 행정규칙ID, 행정규칙구분명: 행정규칙종류, 소관부처명: 소관부처명, 발령일자: 발령일자,
       발령번호: 발령번호, 제개정구분명: 제개정 구분, 소관부처코드: 소관부처코드}
  - name: list_custom_admin_rule_articles
    operation: custAdmrulJoListGuide
    description: 이용자가 맞춤형 분류에 담아 둔 행정규칙의 조 목록입니다. 문서마다 한 행이고 조는 한 줄씩입니다.
    attested: client
    wire: {<<: *search, constants: {target: couseAdmrul, type: XML, lj: jo}, root: 맞춤형분류, rows: 행정규칙}
    params: *list_custom_admin_rules_params
    fields:
      {행정규칙일련번호: 행정규칙일련번호, 행정규칙명: 행정규칙명, 조문번호: 조 번호, 담당자명: 담당자명, 전화번호: 전화번호, 행정규칙ID: 행정규칙ID,
       행정규칙구분명: 행정규칙종류, 소관부처명: 소관부처명, 발령일자: 발령일자, 발령번호: 발령번호, 제개정구분명: 제개정 구분}
  - name: list_custom_ordinances
    operation: custOrdinListGuide
    description: 이용자가 맞춤형 분류에 담아 둔 자치법규 목록입니다.
    attested: client
    wire: {<<: *search, constants: {target: couseOrdin, type: XML}, root: 맞춤형분류, rows: 자치법규}
    params: &list_custom_ordinances_params
      vcode: {label: 맞춤형 분류코드, hint: O로 시작하는 14자리, required: true}
    fields:
      {자치법규일련번호: 자치법규일련번호, 자치법규명: 자치법규명, 자치법규ID: 자치법규ID, 지자체기관명: 지방자치단체, 자치법규종류: 자치법규종류, 공포일자: 공포일자,
       공포번호: 공포번호, 시행일자: 시행일자, 제개정구분명: 제개정 구분}
  - name: list_custom_ordinance_articles
    operation: custOrdinJoListGuide
    description: 이용자가 맞춤형 분류에 담아 둔 자치법규의 조 목록입니다. 문서마다 한 행이고 조는 한 줄씩입니다.
    attested: client
    wire: {<<: *search, constants: {target: couseOrdin, type: XML, lj: jo}, root: 맞춤형분류, rows: 자치법규}
    params: *list_custom_ordinances_params
    fields:
      {자치법규일련번호: 자치법규일련번호, 자치법규명: 자치법규명, 조문번호: 조 번호, 조문제목: 조문 제목, 조문내용: 조문 내용, 자치법규ID: 자치법규ID,
       지자체기관명: 지방자치단체, 자치법규종류: 자치법규종류, 공포일자: 공포일자, 공포번호: 공포번호, 시행일자: 시행일자, 제개정구분명: 제개정 구분}

  # Decisions of commissions
  - name: search_fair_trade_decisions
    operation: ftcListGuide
    description: 공정거래위원회의 담합, 불공정거래 결정문을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: ftc, type: XML}, root: Ftc, rows: ftc}
    params: &search_fair_trade_decisions_params
      query: &case_name {label: 사건명, match: contains, column: 사건명}
    fields: {결정문일련번호: 공정거래위원회 결정문 번호, 사건명: 사건명, 사건번호: 사건번호, 결정번호: 결정번호, 결정일자: 결정일자, 문서유형: 문서유형, 회의종류: 회의종류}
  - name: get_fair_trade_decision
    operation: ftcInfoGuide
    description: 공정거래위원회 결정문 한 건의 내용을 조회합니다.
    attested: documented
    wire: {<<: *service, constants: {target: ftc, type: XML}, root: FtcService, rows: .}
    paging: none
    params:
      ID: {label: 공정거래위원회 결정문 번호, required: true, column: 결정문일련번호}
    fields: {결정문일련번호: 공정거래위원회 결정문 번호, 사건명: 사건명, 사건번호: 사건번호, 문서유형: 문서유형, 결정요지: 결정요지, 피심정보내용: 피심인}
  - name: search_privacy_decisions
    operation: ppcListGuide
    description: 개인정보보호위원회의 개인정보 침해 결정문을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: ppc, type: XML}, root: Ppc, rows: ppc}
    params: &search_privacy_decisions_params
      query: &agenda_item_name {label: 안건명, match: contains, column: 안건명}
    fields: {결정문일련번호: 개인정보보호위원회 결정문 번호, 안건명: 안건명, 의안번호: 의안번호, 의결일: 의결일, 결정구분: 결정구분, 회의종류: 회의종류}
  - name: get_privacy_decision
    operation: ppcInfoGuide
    description: 개인정보보호위원회 결정문 한 건의 내용을 조회합니다.
    attested: documented
    wire: {<<: *service, constants: {target: ppc, type: XML}, root: PpcService, rows: .}
    paging: none
    params:
      ID: {label: 개인정보보호위원회 결정문 번호, required: true, column: 결정문일련번호}
    fields:
      {결정문일련번호: 개인정보보호위원회 결정문 번호, 안건명: 안건명, 안건번호: 안건번호, 의결일자: 의결일자, 주문: 주문, 이유: 이유, 회의종류: 회의종류,
       기관명: 기관명}
  - name: search_financial_commission_decisions
    operation: fscListGuide
    description: 금융위원회의 금융회사 제재 결정문을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: fsc, type: XML}, root: Fsc, rows: fsc}
    params: *search_privacy_decisions_params
    fields: {결정문일련번호: 금융위원회 결정문 번호, 안건명: 안건명, 의결번호: 의결번호}
  - name: get_financial_commission_decision
    operation: fscInfoGuide
    description: 금융위원회 결정문 한 건의 내용을 조회합니다.
    attested: documented
    wire: {<<: *service, constants: {target: fsc, type: XML}, root: FscService, rows: .}
    paging: none
    params:
      ID: {label: 금융위원회 결정문 번호, required: true, column: 결정문일련번호}
    fields:
      {결정문일련번호: 금융위원회 결정문 번호, 안건명: 안건명, 의결번호: 의결번호, 조치대상자의인적사항: 조치 대상자, 조치내용: 조치내용, 조치이유: 조치이유,
       기관명: 기관명}
  - name: search_securities_commission_decisions
    operation: sfcListGuide
    description: 증권선물위원회의 회계 부정, 시세조종 결정문을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: sfc, type: XML}, root: Sfc, rows: sfc}
    params: *search_privacy_decisions_params
    fields: {결정문일련번호: 증권선물위원회 결정문 번호, 안건명: 안건명, 의결번호: 의결번호}
  - name: get_securities_commission_decision
    operation: sfcInfoGuide
    description: 증권선물위원회 결정문 한 건의 내용을 조회합니다.
    attested: documented
    wire: {<<: *service, constants: {target: sfc, type: XML}, root: SfcService, rows: .}
    paging: none
    params:
      ID: {label: 증권선물위원회 결정문 번호, required: true, column: 결정문일련번호}
    fields:
      {결정문일련번호: 증권선물위원회 결정문 번호, 안건명: 안건명, 의결번호: 의결번호, 조치대상자의인적사항: 조치 대상자, 조치내용: 조치내용, 조치이유: 조치이유,
       기관명: 기관명}
  - name: search_broadcasting_decisions
    operation: kccListGuide
    description: 방송미디어통신위원회의 방송ㆍ통신 사업자 제재 결정문을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: kcc, type: XML}, root: Kcc, rows: kcc}
    params: *search_privacy_decisions_params
    fields: {결정문일련번호: 방송미디어통신위원회 결정문 번호, 안건명: 안건명, 안건번호: 안건번호, 의결일자: 의결일자}
  - name: get_broadcasting_decision
    operation: kccInfoGuide
    description: 방송미디어통신위원회 결정문 한 건의 내용을 조회합니다.
    attested: documented
    wire: {<<: *service, constants: {target: kcc, type: XML}, root: KccService, rows: .}
    paging: none
    params:
      ID: {label: 방송미디어통신위원회 결정문 번호, required: true, column: 결정문일련번호}
    fields: {결정문일련번호: 방송미디어통신위원회 결정문 번호, 안건명: 안건명, 안건번호: 안건번호, 의결일자: 의결일자, 피심인: 피심인, 주문: 주문, 이유: 이유, 기관명: 기관명}
  - name: search_grievance_decisions
    operation: acrListGuide
    description: 국민권익위원회의 고충민원 결정문을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: acr, type: XML}, root: Acr, rows: acr}
    params: &search_grievance_decisions_params
      query: {label: 제목, match: contains, column: 제목}
    fields: {결정문일련번호: 국민권익위원회 결정문 번호, 제목: 제목, 의안번호: 의안번호, 의결일: 의결일, 결정구분: 결정구분, 회의종류: 회의종류}
  - name: get_grievance_decision
    operation: acrInfoGuide
    description: 국민권익위원회 결정문 한 건의 내용을 조회합니다.
    attested: documented
    wire: {<<: *service, constants: {target: acr, type: XML}, root: AcrService, rows: .}
    paging: none
    params:
      ID: {label: 국민권익위원회 결정문 번호, required: true, column: 결정문일련번호}
    fields:
      {결정문일련번호: 국민권익위원회 결정문 번호, 제목: 제목, 의안번호: 의안번호, 의결일: 의결일, 결정구분: 결정구분, 피신청인: 피신청인, 주문: 주문, 이유: 이유,
       회의종류: 회의종류, 기관명: 기관명}
  - name: search_human_rights_decisions
    operation: nhrckListGuide
    description: 국가인권위원회의 인권침해, 차별 진정 결정문을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: nhrck, type: XML}, root: Nhrck, rows: nhrck}
    params: *search_fair_trade_decisions_params
    fields: {결정문일련번호: 국가인권위원회 결정문 번호, 사건명: 사건명, 사건번호: 사건번호, 의결일자: 의결일자}
  - name: get_human_rights_decision
    operation: nhrckInfoGuide
    description: 국가인권위원회 결정문 한 건의 내용을 조회합니다.
    attested: documented
    wire: {<<: *service, constants: {target: nhrck, type: XML}, root: NhrckService, rows: .}
    paging: none
    params:
      ID: {label: 국가인권위원회 결정문 번호, required: true, column: 결정문일련번호}
    fields:
      {결정문일련번호: 국가인권위원회 결정문 번호, 사건명: 사건명, 사건번호: 사건번호, 의결일자: 의결일자, 결정유형: 결정유형, 주문: 주문, 판단요지: 판단요지,
       위원회명: 위원회명, 기관명: 기관명}
  - name: search_environment_dispute_decisions
    operation: eccListGuide
    description: 중앙환경분쟁조정위원회의 환경 피해 배상 결정문을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: ecc, type: XML}, root: Ecc, rows: ecc}
    params: *search_fair_trade_decisions_params
    fields: {결정문일련번호: 중앙환경분쟁조정위원회 결정문 번호, 사건명: 사건명, 의결번호: 의결번호}
  - name: get_environment_dispute_decision
    operation: eccInfoGuide
    description: 중앙환경분쟁조정위원회 결정문 한 건의 내용을 조회합니다.
    attested: documented
    wire: {<<: *service, constants: {target: ecc, type: XML}, root: EccService, rows: .}
    paging: none
    params:
      ID: {label: 중앙환경분쟁조정위원회 결정문 번호, required: true, column: 결정문일련번호}
    fields: {결정문일련번호: 중앙환경분쟁조정위원회 결정문 번호, 사건명: 사건명, 의결번호: 의결번호, 사건의개요: 사건의개요, 사실조사결과: 사실조사결과, 주문: 주문}
  - name: search_land_expropriation_decisions
    operation: ocltListGuide
    description: 중앙토지수용위원회의 수용 보상 결정문을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: oclt, type: XML}, root: Oclt, rows: oclt}
    params: *search_grievance_decisions_params
    fields: {결정문일련번호: 중앙토지수용위원회 결정문 번호, 제목: 제목}
  - name: get_land_expropriation_decision
    operation: ocltInfoGuide
    description: 중앙토지수용위원회 결정문 한 건의 내용을 조회합니다.
    attested: documented
    wire: {<<: *service, constants: {target: oclt, type: XML}, root: OcltService, rows: .}
    paging: none
    params:
      ID: {label: 중앙토지수용위원회 결정문 번호, required: true, column: 결정문일련번호}
    fields: {결정문일련번호: 중앙토지수용위원회 결정문 번호, 제목: 제목, 판단: 판단, 관련법리: 관련법리}
  - name: search_employment_insurance_decisions
    operation: eiacListGuide
    description: 고용보험심사위원회의 실업급여 재심사 결정문을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: eiac, type: XML}, root: Eiac, rows: eiac}
    params: *search_fair_trade_decisions_params
    fields: {결정문일련번호: 고용보험심사위원회 결정문 번호, 사건명: 사건명, 사건번호: 사건번호, 의결일자: 의결일자}
  - name: get_employment_insurance_decision
    operation: eiacInfoGuide
    description: 고용보험심사위원회 결정문 한 건의 내용을 조회합니다.
    attested: documented
    wire: {<<: *service, constants: {target: eiac, type: XML}, root: EiacService, rows: .}
    paging: none
    params:
      ID: {label: 고용보험심사위원회 결정문 번호, required: true, column: 결정문일련번호}
    fields:
      {결정문일련번호: 고용보험심사위원회 결정문 번호, 사건명: 사건명, 사건번호: 사건번호, 의결일자: 의결일자, 사건의분류: 사건의분류, 청구취지: 청구취지, 주문: 주문,
       이유: 이유, 기관명: 기관명}
  - name: search_work_injury_decisions
    operation: iaciacListGuide
    description: 산업재해보상보험재심사위원회의 산재 급여 결정문을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: iaciac, type: XML}, root: Iaciac, rows: iaciac}
    params:
      query: {label: 사건명, match: contains, column: 사건}
    fields: {결정문일련번호: 산업재해보상보험재심사위원회 결정문 번호, 사건: 사건명, 사건번호: 사건번호, 의결일자: 의결일자}
  - name: get_work_injury_decision
    operation: iaciacInfoGuide
    description: 산업재해보상보험재심사위원회 결정문 한 건의 내용을 조회합니다.
    attested: documented
    wire: {<<: *service, constants: {target: iaciac, type: XML}, root: IaciacService, rows: .}
    paging: none
    params:
      ID: {label: 산업재해보상보험재심사위원회 결정문 번호, required: true, column: 결정문일련번호}
    fields:
      {결정문일련번호: 산업재해보상보험재심사위원회 결정문 번호, 사건: 사건명, 사건번호: 사건번호, 의결일자: 의결일자, 쟁점: 쟁점, 원처분기관: 원처분기관,
       청구취지: 청구취지, 주문: 주문, 이유: 이유}

  # Special tribunals, and opinions of the Board of Audit and Inspection
  - name: search_tax_tribunal_rulings
    operation: specialDeccTtListGuide
    description: 조세심판원의 과세 불복 재결을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: ttSpecialDecc, type: XML}, root: Decc, rows: decc}
    params: &search_tax_tribunal_rulings_params
      query: *case_name
      date: &resolution_date {label: 의결일자, hint: YYYYMMDD, column: day}
      rslYd: &resolution_date_range
        {label: 의결일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: "[0-9]{8}~[0-9]{8}", match: between,
         column: day}
    fields: {특별행정심판재결례일련번호: 조세심판원 재결례 번호, 사건명: 사건명, 청구번호: 청구번호, 의결일자: 의결일자, 재결청: 재결청}
  - name: get_tax_tribunal_ruling
    operation: specialDeccTtInfoGuide
    description: 조세심판원 재결 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: ttSpecialDecc, type: XML}, root: SpecialDeccService, rows: .}
    paging: none
    params:
      ID: {label: 조세심판원 재결례 번호, required: true, column: 특별행정심판재결례일련번호}
    fields: {특별행정심판재결례일련번호: 조세심판원 재결례 번호, 사건명: 사건명, 의결일자: 의결일자, 재결청: 재결청, 세목: 세목, 재결요지: 재결요지, 주문: 주문, 이유: 이유}
  - name: search_marine_accident_rulings
    operation: specialDeccKmstListGuide
    description: 해양안전심판원의 해양사고 재결을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: kmstSpecialDecc, type: XML}, root: Decc, rows: decc}
    params: *search_tax_tribunal_rulings_params
    fields: {특별행정심판재결례일련번호: 해양안전심판원 재결례 번호, 사건명: 사건명, 재결번호: 재결번호, 의결일자: 의결일자, 재결청: 재결청}
  - name: get_marine_accident_ruling
    operation: specialDeccKmstInfoGuide
    description: 해양안전심판원 재결 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: kmstSpecialDecc, type: XML}, root: SpecialDeccService, rows: .}
    paging: none
    params:
      ID: {label: 해양안전심판원 재결례 번호, required: true, column: 특별행정심판재결례일련번호}
    fields:
      {특별행정심판재결례일련번호: 해양안전심판원 재결례 번호, 사건명: 사건명, 의결일자: 의결일자, 재결청: 재결청, 사고유형: 사고유형, 선박유형: 선박유형, 주문: 주문,
       이유: 이유}
  - name: search_civil_rights_special_rulings
    operation: specialDeccAcrListGuide
    description: 국민권익위원회의 특별심판 재결을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: acrSpecialDecc, type: XML}, root: Decc, rows: decc}
    params: *search_tax_tribunal_rulings_params
    fields: {특별행정심판재결례일련번호: 국민권익위원회 재결례 번호, 사건명: 사건명, 사건번호: 사건번호, 의결일자: 의결일자, 재결청: 재결청}
  - name: get_civil_rights_special_ruling
    operation: specialDeccAcrInfoGuide
    description: 국민권익위원회 재결 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: acrSpecialDecc, type: XML}, root: SpecialDeccService, rows: .}
    paging: none
    params:
      ID: {label: 국민권익위원회 재결례 번호, required: true, column: 특별행정심판재결례일련번호}
    fields: {특별행정심판재결례일련번호: 국민권익위원회 재결례 번호, 사건명: 사건명, 의결일자: 의결일자, 재결청: 재결청, 재결요지: 재결요지, 주문: 주문, 이유: 이유}
  - name: search_civil_servant_rulings
    operation: specialDeccAdapListGuide
    description: 소청심사위원회의 공무원 소청 재결을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: adapSpecialDecc, type: XML}, root: Decc, rows: decc}
    params: *search_tax_tribunal_rulings_params
    fields: {특별행정심판재결례일련번호: 소청심사위원회 재결례 번호, 사건명: 사건명, 사건번호: 사건번호, 의결일자: 의결일자, 재결청: 재결청}
  - name: get_civil_servant_ruling
    operation: specialDeccAdapInfoGuide
    description: 소청심사위원회 재결 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: adapSpecialDecc, type: XML}, root: SpecialDeccService, rows: .}
    paging: none
    params:
      ID: {label: 소청심사위원회 재결례 번호, required: true, column: 특별행정심판재결례일련번호}
    fields: {특별행정심판재결례일련번호: 소청심사위원회 재결례 번호, 사건명: 사건명, 의결일자: 의결일자, 재결청: 재결청, 재결요지: 재결요지, 주문: 주문, 이유: 이유}
  - name: search_audit_consulting_opinions
    operation: baiPvcsListGuide
    description: 감사원이 기관의 신청에 답한 사전컨설팅 의견서를 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: baiPvcs, type: XML}, root: BaiPvcs, rows: baiPvcs}
    params:
      query: {label: 의견서명, match: contains, column: 의견서명}
      date: {label: 회신일자, hint: YYYYMMDD, column: day}
      rslYd:
        {label: 회신일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: "[0-9]{8}~[0-9]{8}", match: between,
         column: day}
    fields: {감사원사전컨설팅의견서일련번호: 사전컨설팅 의견서 번호, 의견서명: 의견서명, 접수번호: 접수번호, 회신일자: 회신일자, 신청기관명: 신청기관명}
  - name: get_audit_consulting_opinion
    operation: baiPvcsInfoGuide
    description: 감사원 사전컨설팅 의견서 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: baiPvcs, type: XML}, root: BaiPvcsService, rows: .}
    paging: none
    params:
      ID: {label: 사전컨설팅 의견서 번호, required: true, column: 감사원사전컨설팅의견서일련번호}
    fields: {의견서명: 의견서명, 접수번호: 접수번호, 회신일자: 회신일자, 신청기관명: 신청기관명, 개요: 개요, 종합의견: 종합의견}

  # Each ministry's own interpretations
  - name: search_finance_ministry_interpretations
    operation: cgmExpcMoefListGuide
    description: 재정경제부 1차 해석을 찾습니다. 목록만 제공됩니다.
    attested: documented
    wire: {<<: *search, constants: {target: moefCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: &ministry_list_params
      query: *agenda_item_name
      explYd:
        {label: 해석일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: "[0-9]{8}~[0-9]{8}", match: between,
         column: day}
    fields: {법령해석일련번호: 재정경제부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: search_tax_service_interpretations
    operation: cgmExpcNtsListGuide
    description: 국세청 1차 해석을 찾습니다. 목록만 제공됩니다.
    attested: documented
    wire: {<<: *search, constants: {target: ntsCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 국세청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: search_customs_interpretations
    operation: cgmExpcKcsListGuide
    description: 관세청 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: kcsCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 관세청 해석 번호, 안건명: 안건명, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_customs_interpretation
    operation: cgmExpcKcsInfoGuide
    description: 관세청 1차 해석 한 건의 내용을 조회합니다.
    attested: documented
    wire: {<<: *service, constants: {target: kcsCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 관세청 해석 번호, required: true, column: 법령해석일련번호}
    fields: {법령해석일련번호: 관세청 해석 번호, 안건명: 안건명, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답, 이유: 이유, 관련법령: 관련법령}
  - name: search_procurement_interpretations
    operation: cgmExpcPpsListGuide
    description: 조달청 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: ppsCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 조달청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_procurement_interpretation
    operation: cgmExpcPpsInfoGuide
    description: 조달청 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: ppsCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 조달청 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 조달청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_data_ministry_interpretations
    operation: cgmExpcKostatListGuide
    description: 국가데이터처 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: kostatCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 국가데이터처 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_data_ministry_interpretation
    operation: cgmExpcKostatInfoGuide
    description: 국가데이터처 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: kostatCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 국가데이터처 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 국가데이터처 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_education_ministry_interpretations
    operation: cgmExpcMoeListGuide
    description: 교육부 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: moeCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 교육부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_education_ministry_interpretation
    operation: cgmExpcMoeInfoGuide
    description: 교육부 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: moeCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 교육부 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 교육부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_science_ministry_interpretations
    operation: cgmExpcMsitListGuide
    description: 과학기술정보통신부 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: msitCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 과학기술정보통신부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_science_ministry_interpretation
    operation: cgmExpcMsitInfoGuide
    description: 과학기술정보통신부 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: msitCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 과학기술정보통신부 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 과학기술정보통신부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_foreign_ministry_interpretations
    operation: cgmExpcMofaListGuide
    description: 외교부 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: mofaCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 외교부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_foreign_ministry_interpretation
    operation: cgmExpcMofaInfoGuide
    description: 외교부 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: mofaCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 외교부 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 외교부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_overseas_koreans_interpretations
    operation: cgmExpcOkaListGuide
    description: 재외동포청 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: okaCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 재외동포청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_overseas_koreans_interpretation
    operation: cgmExpcOkaInfoGuide
    description: 재외동포청 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: okaCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 재외동포청 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 재외동포청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_unification_interpretations
    operation: cgmExpcMouListGuide
    description: 통일부 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: mouCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 통일부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_unification_interpretation
    operation: cgmExpcMouInfoGuide
    description: 통일부 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: mouCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 통일부 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 통일부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_justice_ministry_interpretations
    operation: cgmExpcMojListGuide
    description: 법무부 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: mojCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 법무부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_justice_ministry_interpretation
    operation: cgmExpcMojInfoGuide
    description: 법무부 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: mojCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 법무부 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 법무부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_defense_ministry_interpretations
    operation: cgmExpcMndListGuide
    description: 국방부 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: mndCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 국방부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_defense_ministry_interpretation
    operation: cgmExpcMndInfoGuide
    description: 국방부 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: mndCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 국방부 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 국방부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_military_manpower_interpretations
    operation: cgmExpcMmaListGuide
    description: 병무청 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: mmaCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 병무청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_military_manpower_interpretation
    operation: cgmExpcMmaInfoGuide
    description: 병무청 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: mmaCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 병무청 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 병무청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_defense_acquisition_interpretations
    operation: cgmExpcDapaListGuide
    description: 방위사업청 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: dapaCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 방위사업청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_defense_acquisition_interpretation
    operation: cgmExpcDapaInfoGuide
    description: 방위사업청 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: dapaCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 방위사업청 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 방위사업청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_interior_ministry_interpretations
    operation: cgmExpcMoisListGuide
    description: 행정안전부 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: moisCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 행정안전부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_interior_ministry_interpretation
    operation: cgmExpcMoisInfoGuide
    description: 행정안전부 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: moisCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 행정안전부 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 행정안전부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_police_interpretations
    operation: cgmExpcNpaListGuide
    description: 경찰청 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: npaCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 경찰청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_police_interpretation
    operation: cgmExpcNpaInfoGuide
    description: 경찰청 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: npaCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 경찰청 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 경찰청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_fire_agency_interpretations
    operation: cgmExpcNfaListGuide
    description: 소방청 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: nfaCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 소방청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_fire_agency_interpretation
    operation: cgmExpcNfaInfoGuide
    description: 소방청 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: nfaCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 소방청 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 소방청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_veterans_interpretations
    operation: cgmExpcMpvaListGuide
    description: 국가보훈부 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: mpvaCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 국가보훈부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_veterans_interpretation
    operation: cgmExpcMpvaInfoGuide
    description: 국가보훈부 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: mpvaCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 국가보훈부 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 국가보훈부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_culture_ministry_interpretations
    operation: cgmExpcMcstListGuide
    description: 문화체육관광부 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: mcstCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 문화체육관광부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_culture_ministry_interpretation
    operation: cgmExpcMcstInfoGuide
    description: 문화체육관광부 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: mcstCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 문화체육관광부 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 문화체육관광부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_heritage_interpretations
    operation: cgmExpcKhsListGuide
    description: 국가유산청 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: khsCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 국가유산청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_heritage_interpretation
    operation: cgmExpcKhsInfoGuide
    description: 국가유산청 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: khsCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 국가유산청 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 국가유산청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_agriculture_ministry_interpretations
    operation: cgmExpcMafraListGuide
    description: 농림축산식품부 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: mafraCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 농림축산식품부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_agriculture_ministry_interpretation
    operation: cgmExpcMafraInfoGuide
    description: 농림축산식품부 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: mafraCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 농림축산식품부 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 농림축산식품부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_rural_development_interpretations
    operation: cgmExpcRdaListGuide
    description: 농촌진흥청 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: rdaCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 농촌진흥청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_rural_development_interpretation
    operation: cgmExpcRdaInfoGuide
    description: 농촌진흥청 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: rdaCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 농촌진흥청 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 농촌진흥청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_forest_interpretations
    operation: cgmExpcKfsListGuide
    description: 산림청 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: kfsCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 산림청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_forest_interpretation
    operation: cgmExpcKfsInfoGuide
    description: 산림청 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: kfsCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 산림청 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 산림청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_trade_ministry_interpretations
    operation: cgmExpcMotieListGuide
    description: 산업통상부 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: motieCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 산업통상부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_trade_ministry_interpretation
    operation: cgmExpcMotieInfoGuide
    description: 산업통상부 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: motieCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 산업통상부 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 산업통상부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_small_business_interpretations
    operation: cgmExpcMssListGuide
    description: 중소벤처기업부 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: mssCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 중소벤처기업부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_small_business_interpretation
    operation: cgmExpcMssInfoGuide
    description: 중소벤처기업부 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: mssCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 중소벤처기업부 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 중소벤처기업부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_intellectual_property_interpretations
    operation: cgmExpcKipoListGuide
    description: 지식재산처 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: kipoCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 지식재산처 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_intellectual_property_interpretation
    operation: cgmExpcKipoInfoGuide
    description: 지식재산처 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: kipoCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 지식재산처 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 지식재산처 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_health_ministry_interpretations
    operation: cgmExpcMohwListGuide
    description: 보건복지부 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: mohwCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 보건복지부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_health_ministry_interpretation
    operation: cgmExpcMohwInfoGuide
    description: 보건복지부 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: mohwCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 보건복지부 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 보건복지부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_disease_control_interpretations
    operation: cgmExpcKdcaListGuide
    description: 질병관리청 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: kdcaCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 질병관리청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_disease_control_interpretation
    operation: cgmExpcKdcaInfoGuide
    description: 질병관리청 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: kdcaCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 질병관리청 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 질병관리청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_food_drug_interpretations
    operation: cgmExpcMfdsListGuide
    description: 식품의약품안전처 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: mfdsCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 식품의약품안전처 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_food_drug_interpretation
    operation: cgmExpcMfdsInfoGuide
    description: 식품의약품안전처 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: mfdsCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 식품의약품안전처 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 식품의약품안전처 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_environment_ministry_interpretations
    operation: cgmExpcMeListGuide
    description: 기후에너지환경부 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: meCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 기후에너지환경부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_environment_ministry_interpretation
    operation: cgmExpcMeInfoGuide
    description: 기후에너지환경부 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: meCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 기후에너지환경부 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 기후에너지환경부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_meteorological_interpretations
    operation: cgmExpcKmaListGuide
    description: 기상청 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: kmaCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 기상청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_meteorological_interpretation
    operation: cgmExpcKmaInfoGuide
    description: 기상청 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: kmaCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 기상청 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 기상청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_gender_equality_interpretations
    operation: cgmExpcMogefListGuide
    description: 성평등가족부 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: mogefCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 성평등가족부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_gender_equality_interpretation
    operation: cgmExpcMogefInfoGuide
    description: 성평등가족부 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: mogefCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 성평등가족부 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 성평등가족부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_land_ministry_interpretations
    operation: cgmExpcMolitListGuide
    description: 국토교통부 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: molitCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 국토교통부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_land_ministry_interpretation
    operation: cgmExpcMolitInfoGuide
    description: 국토교통부 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: molitCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 국토교통부 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 국토교통부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_administrative_city_interpretations
    operation: cgmExpcNaaccListGuide
    description: 행정중심복합도시건설청 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: naaccCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 행정중심복합도시건설청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_administrative_city_interpretation
    operation: cgmExpcNaaccInfoGuide
    description: 행정중심복합도시건설청 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: naaccCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 행정중심복합도시건설청 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 행정중심복합도시건설청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지,
       회답: 회답, 이유: 이유, 관련법령: 관련법령}
  - name: search_oceans_ministry_interpretations
    operation: cgmExpcMofListGuide
    description: 해양수산부 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: mofCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 해양수산부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_oceans_ministry_interpretation
    operation: cgmExpcMofInfoGuide
    description: 해양수산부 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: mofCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 해양수산부 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 해양수산부 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_coast_guard_interpretations
    operation: cgmExpcKcgListGuide
    description: 해양경찰청 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: kcgCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 해양경찰청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_coast_guard_interpretation
    operation: cgmExpcKcgInfoGuide
    description: 해양경찰청 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: kcgCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 해양경찰청 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 해양경찰청 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_personnel_ministry_interpretations
    operation: cgmExpcMpmListGuide
    description: 인사혁신처 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: mpmCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 인사혁신처 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_personnel_ministry_interpretation
    operation: cgmExpcMpmInfoGuide
    description: 인사혁신처 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: mpmCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 인사혁신처 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 인사혁신처 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}
  - name: search_legislation_ministry_interpretations
    operation: cgmExpcMolegListGuide
    description: 법제처 1차 해석을 찾습니다.
    attested: documented
    wire: {<<: *search, constants: {target: molegCgmExpc, type: XML}, root: CgmExpc, rows: cgmExpc}
    params: *ministry_list_params
    fields: {법령해석일련번호: 법제처 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의기관명: 질의기관명}
  - name: get_legislation_ministry_interpretation
    operation: cgmExpcMolegInfoGuide
    description: 법제처 1차 해석 한 건의 내용을 조회합니다.
    attested: client
    wire: {<<: *service, constants: {target: molegCgmExpc, type: XML}, root: CgmExpcService, rows: .}
    paging: none
    params:
      ID: {label: 법제처 해석 번호, required: true, column: 법령해석일련번호}
    fields:
      {법령해석일련번호: 법제처 해석 번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 해석기관명: 해석기관명, 질의요지: 질의요지, 회답: 회답,
       이유: 이유, 관련법령: 관련법령}

  # The mobile service, which has the same rows. Its guides offer documents only as HTML: their XML is that of the usual service
  - name: search_statutes_mobile
    operation: mobLsListGuide
    description: 모바일용 법령 목록입니다. 일반용과 내용이 같습니다.
    attested: documented
    wire: {<<: *search, constants: {target: law, type: XML, mobileYn: Y}, root: LawSearch, rows: law}
    params: *search_statute_three_tier_tables_params
    fields: *statute
  - name: get_statute_mobile
    operation: mobLsInfoGuide
    description: 모바일용 법령 본문입니다. 일반용과 내용이 같습니다.
    attested: client
    wire:
      {<<: *service, constants: {target: law, type: XML, mobileYn: Y}, root: 법령, rows: 조문.조문단위,
       carry: [기본정보]}
    paging: none
    params:
      MST: {label: 법령일련번호, required: true, column: 법령일련번호}
      JO: {label: 조 번호, hint: "조 4자리와 가지 2자리, 제35조는 003500, 제4조의2는 000402", pattern: "[0-9]{6}"}
    fields: *article
  - name: search_statute_annexes_mobile
    operation: mobLsBylListGuide
    description: 모바일용 법령 첨부문서 목록입니다. 일반용과 내용이 같습니다.
    attested: documented
    wire:
      {<<: *search, constants: {target: licbyl, type: XML, mobileYn: Y}, root: licBylSearch,
       rows: licbyl}
    params:
      query:
        {label: 검색어, column: 별표명, match: contains,
         sql: "instr(CASE :search WHEN '2' THEN 관련법령명 ELSE 별표명 END, :query) > 0"}
      search: {label: 검색 범위, enum: {1: 별표·서식명, 2: 법령명}, default: 1, match: ignored}
      org: &competent_ministry_code_3 {label: 소관부처코드}
      knd: *kind_2
    fields:
      {별표일련번호: 별표일련번호, 별표명: 별표명, 별표종류: 별표종류, 별표번호: 별표번호, 관련법령명: 관련법령명, 관련법령ID: 관련법령ID,
       관련법령일련번호: 관련법령일련번호, 법령종류: 법령종류, 소관부처명: 소관부처명, 공포일자: 공포일자, 공포번호: 공포번호, 제개정구분명: 제개정 구분}
  - name: search_legal_terms_mobile
    operation: mobLsTrmListGuide
    description: 모바일용 법령용어 목록입니다. 일반용과 내용이 같습니다.
    attested: documented
    wire: {<<: *search, constants: {target: lstrm, type: XML, mobileYn: Y}, root: LsTrmSearch, rows: lstrm}
    params: *search_legal_term_thesaurus_params
    fields: {법령용어ID: 법령용어ID, 법령용어명: 용어명, 사전구분코드: 사전구분코드, 법령종류코드: 법령종류코드}
  - name: search_precedents_mobile
    operation: mobPrecListGuide
    description: 모바일용 판례 목록입니다. 일반용과 내용이 같습니다.
    attested: documented
    wire: {<<: *search, constants: {target: prec, type: XML, mobileYn: Y}, root: PrecSearch, rows: prec}
    params:
      query: *case_name
      JO: {label: 참조 법령명, column: 참조법령명}
      nb: &case_number {label: 사건번호, column: 사건번호}
      curt: {label: 법원명, column: 법원명}
      org: {label: 법원 종류, enum: {400201: 대법원, 400202: 하위법원}}
      date: {label: 선고일자, hint: YYYYMMDD, column: day}
      prncYd:
        {label: 선고일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: "[0-9]{8}~[0-9]{8}", match: between,
         column: day}
    fields:
      {판례일련번호: 판례일련번호, 사건명: 사건명, 사건번호: 사건번호, 선고일자: 선고일자, 법원명: 법원명, 사건종류명: 사건종류명, 판결유형: 판결유형,
       데이터출처명: 데이터출처명, 선고: 선고, 사건종류코드: 사건종류코드, 법원종류코드: 법원종류코드}
  - name: get_precedent_mobile
    operation: mobPrecInfoGuide
    description: 모바일용 판례 본문입니다. 일반용과 내용이 같습니다.
    attested: client
    wire: {<<: *service, constants: {target: prec, type: XML, mobileYn: Y}, root: PrecService, rows: .}
    paging: none
    params:
      ID: {label: 판례일련번호, required: true, column: 판례정보일련번호}
    fields:
      {판례정보일련번호: 판례일련번호, 사건명: 사건명, 사건번호: 사건번호, 선고일자: 선고일자, 법원명: 법원명, 사건종류명: 사건종류명, 판시사항: 판시사항,
       판결요지: 판결요지, 참조조문: 참조조문, 참조판례: 참조판례, 판례내용: 판례내용, 판결유형: 판결유형, 선고: 선고, 사건종류코드: 사건종류코드,
       법원종류코드: 법원종류코드}
  - name: search_constitutional_decisions_mobile
    operation: mobDetcListGuide
    description: 모바일용 헌재결정례 목록입니다. 일반용과 내용이 같습니다.
    attested: documented
    wire: {<<: *search, constants: {target: detc, type: XML, mobileYn: Y}, root: DetcSearch, rows: Detc}
    params:
      query: *case_name
      nb: *case_number
      date: {label: 종국일자, hint: YYYYMMDD, column: day}
    fields: {헌재결정례일련번호: 헌재결정례일련번호, 사건번호: 사건번호, 사건명: 사건명, 종국일자: 종국일자}
  - name: get_constitutional_decision_mobile
    operation: mobDetcInfoGuide
    description: 모바일용 헌재결정례 본문입니다. 일반용과 내용이 같습니다.
    attested: client
    wire: {<<: *service, constants: {target: detc, type: XML, mobileYn: Y}, root: DetcService, rows: .}
    paging: none
    params:
      ID: {label: 헌재결정례일련번호, required: true, column: 헌재결정례일련번호}
    fields:
      {헌재결정례일련번호: 헌재결정례일련번호, 사건번호: 사건번호, 사건명: 사건명, 종국일자: 종국일자, 사건종류명: 사건종류명, 심판대상조문: 심판대상조문,
       판시사항: 판시사항, 결정요지: 결정요지, 참조조문: 참조조문, 참조판례: 참조판례, 전문: 전문}
  - name: search_admin_appeals_mobile
    operation: mobDeccListGuide
    description: 모바일용 행정심판례 목록입니다. 일반용과 내용이 같습니다.
    attested: documented
    wire: {<<: *search, constants: {target: decc, type: XML, mobileYn: Y}, root: Decc, rows: decc}
    params:
      query: *case_name
      date: *resolution_date
      rslYd: *resolution_date_range
      dpaYd:
        {label: 처분일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: "[0-9]{8}~[0-9]{8}", match: between,
         column: disposed}
    fields: {행정심판재결례일련번호: 행정심판재결례일련번호, 사건명: 사건명, 사건번호: 사건번호, 처분일자: 처분일자, 의결일자: 의결일자, 처분청: 처분청, 재결청: 재결청}
  - name: get_admin_appeal_mobile
    operation: mobDeccInfoGuide
    description: 모바일용 행정심판례 본문입니다. 일반용과 내용이 같습니다.
    attested: client
    wire: {<<: *service, constants: {target: decc, type: XML, mobileYn: Y}, root: PrecService, rows: .}
    paging: none
    params:
      ID: {label: 행정심판재결례일련번호, required: true, column: 행정심판례일련번호}
    fields:
      {행정심판례일련번호: 행정심판재결례일련번호, 사건명: 사건명, 사건번호: 사건번호, 처분일자: 처분일자, 의결일자: 의결일자, 처분청: 처분청, 재결청: 재결청,
       청구취지: 청구취지, 주문: 주문, 재결요지: 재결요지, 이유: 이유}
  - name: search_statute_interpretations_mobile
    operation: mobExpcListGuide
    description: 모바일용 해석례 목록입니다. 일반용과 내용이 같습니다.
    attested: documented
    wire: {<<: *search, constants: {target: expc, type: XML, mobileYn: Y}, root: Expc, rows: expc}
    params: *ministry_list_params
    fields:
      {법령해석례일련번호: 법령해석례일련번호, 안건명: 안건명, 안건번호: 안건번호, 회신일자: 회신일자, 질의기관명: 질의기관명, 질의기관코드: 질의기관코드,
       회신기관명: 회신기관명, 회신기관코드: 회신기관코드}
  - name: get_statute_interpretation_mobile
    operation: mobExpcInfoGuide
    description: 모바일용 해석례 본문입니다. 일반용과 내용이 같습니다.
    attested: client
    wire: {<<: *service, constants: {target: expc, type: XML, mobileYn: Y}, root: ExpcService, rows: .}
    paging: none
    params:
      ID: {label: 법령해석례일련번호, required: true, column: 법령해석례일련번호}
    fields:
      {법령해석례일련번호: 법령해석례일련번호, 안건명: 안건명, 안건번호: 안건번호, 해석일자: 해석일자, 질의기관명: 질의기관명, 해석기관명: 해석기관명,
       질의요지: 질의요지, 회답: 회답, 이유: 이유}
  - name: search_ordinances_mobile
    operation: mobOrdinListGuide
    description: 모바일용 자치법규 목록입니다. 일반용과 내용이 같습니다.
    attested: documented
    wire: {<<: *search, constants: {target: ordin, type: XML, mobileYn: Y}, root: OrdinSearch, rows: law}
    params:
      query: *local_law_name
      org:
        {label: 시도,
         enum: {6110000: 서울, 6260000: 부산, 6270000: 대구, 6280000: 인천, 6290000: 광주, 6300000: 대전, 6310000: 울산, 5690000: 세종, 6410000: 경기, 6430000: 충북, 6440000: 충남, 6460000: 전남, 6470000: 경북, 6480000: 경남, 6500000: 제주, 6530000: 강원, 6540000: 전북}}
      rrClsCd: *kind_of_enactment_or_amendment_2
      date: *promulgation_date_2
      ancYd: *promulgation_date_range_2
      efYd: *effective_date_range_2
    fields:
      {자치법규일련번호: 자치법규일련번호, 자치법규ID: 자치법규ID, 자치법규명: 자치법규명, 지자체기관명: 지방자치단체, 자치법규종류: 자치법규종류, 공포일자: 공포일자,
       공포번호: 공포번호, 시행일자: 시행일자, 제개정구분명: 제개정 구분, 자치법규분야명: 자치법규분야명}
  - name: get_ordinance_mobile
    operation: mobOrdinInfoGuide
    description: 모바일용 자치법규 본문입니다. 일반용과 내용이 같습니다.
    attested: client
    wire:
      {<<: *service, constants: {target: ordin, type: XML, mobileYn: Y}, root: LawService,
       rows: 조문.조, carry: [자치법규기본정보]}
    paging: none
    params:
      MST: {label: 자치법규일련번호, required: true, column: 자치법규일련번호}
    fields:
      {조문번호: 조 번호, 조제목: 조문 제목, 조내용: 조문 내용, 조문여부: 조문인지 장 제목인지의 구분, 자치법규일련번호: 자치법규일련번호, 자치법규ID: 자치법규ID,
       자치법규명: 자치법규명, 지자체기관명: 지방자치단체, 공포일자: 공포일자, 공포번호: 공포번호, 시행일자: 시행일자, 제개정정보: 제개정 구분, 담당부서명: 담당부서명,
       전화번호: 전화번호}
  - name: search_admin_rules_mobile
    operation: mobAdmrulListguide
    description: 모바일용 행정규칙 목록입니다. 일반용과 내용이 같습니다.
    attested: documented
    wire:
      {<<: *search, constants: {target: admrul, type: XML, mobileYn: Y}, root: AdmRulSearch,
       rows: admrul}
    params:
      query: {label: 행정규칙명, match: contains, column: 행정규칙명}
      org: *competent_ministry_code_2
      knd: *kind_3
      date: *issue_date
      prmlYd: *issue_date_range
    fields:
      {행정규칙일련번호: 행정규칙일련번호, 행정규칙ID: 행정규칙ID, 행정규칙명: 행정규칙명, 행정규칙종류: 행정규칙종류, 소관부처명: 소관부처명, 발령일자: 발령일자,
       발령번호: 발령번호, 시행일자: 시행일자, 제개정구분명: 제개정 구분, 제개정구분코드: 제개정구분코드, 현행연혁구분: 현행연혁구분, 생성일자: 생성일자}
  - name: get_admin_rule_mobile
    operation: mobAdmrulInfoGuide
    description: 모바일용 행정규칙 본문입니다. 일반용과 내용이 같습니다.
    attested: client
    wire:
      {<<: *service, constants: {target: admrul, type: XML, mobileYn: Y}, root: AdmRulService,
       rows: ., carry: [행정규칙기본정보]}
    paging: none
    params:
      ID: {label: 행정규칙일련번호, required: true, column: 행정규칙일련번호}
    fields:
      {행정규칙일련번호: 행정규칙일련번호, 행정규칙ID: 행정규칙ID, 행정규칙명: 행정규칙명, 행정규칙종류: 행정규칙종류, 조문내용: 조문 내용, 소관부처명: 소관부처명,
       소관부처코드: 소관부처코드, 발령일자: 발령일자, 발령번호: 발령번호, 시행일자: 시행일자, 제개정구분명: 제개정 구분, 제개정구분코드: 제개정구분코드,
       현행여부: 현행여부, 담당자명: 담당자명, 전화번호: 전화번호, 생성일자: 생성일자}
  - name: search_admin_rule_annexes_mobile
    operation: mobAdmrulBylListGuide
    description: 모바일용 행정규칙 첨부문서 목록입니다. 일반용과 내용이 같습니다.
    attested: documented
    wire:
      {<<: *search, constants: {target: admbyl, type: XML, mobileYn: Y}, root: admRulBylSearch,
       rows: admrulbyl}
    params:
      query:
        {label: 검색어, column: 별표명, match: contains,
         sql: "instr(CASE :search WHEN '2' THEN 관련행정규칙명 ELSE 별표명 END, :query) > 0"}
      search: {label: 검색 범위, enum: {1: 별표·서식명, 2: 행정규칙명}, default: 1, match: ignored}
      org: *competent_ministry_code_3
      knd: *kind_2
    fields:
      {별표일련번호: 별표일련번호, 별표명: 별표명, 별표종류: 별표종류, 별표번호: 별표번호, 관련행정규칙명: 관련행정규칙명, 관련행정규칙일련번호: 관련행정규칙일련번호,
       행정규칙종류: 행정규칙종류, 소관부처명: 소관부처명, 발령일자: 발령일자, 발령번호: 발령번호}
  - name: search_treaties_mobile
    operation: mobTrtyListGuide
    description: 모바일용 조약 목록입니다. 일반용과 내용이 같습니다.
    attested: documented
    wire: {<<: *search, constants: {target: trty, type: XML, mobileYn: Y}, root: TrtySearch, rows: Trty}
    params:
      query: {label: 조약명, match: contains, column: 조약명}
      cls: {label: 조약 구분, enum: {1: 양자조약, 2: 다자조약}}
      eftYd:
        {label: 발효일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: "[0-9]{8}~[0-9]{8}", match: between,
         column: 발효일자}
      concYd:
        {label: 체결일자 범위, hint: YYYYMMDD~YYYYMMDD, pattern: "[0-9]{8}~[0-9]{8}", match: between,
         column: 서명일자}
    fields:
      {조약일련번호: 조약일련번호, 조약명: 조약명, 조약구분명: 조약구분명, 조약번호: 조약번호, 서명일자: 서명일자, 발효일자: 발효일자, 관보게제일자: 관보 게재일,
       국가번호: 국가코드, 조약구분코드: 조약구분코드}
  - name: get_treaty_mobile
    operation: mobTrtyInfoGuide
    description: 모바일용 조약 본문입니다. 일반용과 내용이 같습니다.
    attested: client
    wire:
      {<<: *service, constants: {target: trty, type: XML, mobileYn: Y}, root: BothTrtyService,
       rows: ., carry: [조약기본정보, 추가정보]}
    paging: none
    params:
      ID: {label: 조약일련번호, required: true, column: 조약일련번호}
    fields:
      {조약일련번호: 조약일련번호, 조약명_한글: 조약명, 조약번호: 조약번호, 체결대상국가한글: 상대 국가, 서명일자: 서명일자, 서명장소: 서명장소, 발효일자: 발효일자,
       국회비준동의여부: 국회비준동의여부, 국회비준동의일자: 국회비준동의일자, 조약내용: 조약내용, 양자조약분야명: 양자조약분야명, 다자조약분야명: 다자조약분야명,
       국무회의심의일자: 국무회의심의일자, 관보게재일자: 관보 게재일, 조약명_영문: 영문 조약명, 조약구분코드: 조약구분코드, 국가코드: 국가코드}
  - name: search_ordinance_annexes_mobile
    operation: mobOrdinBylListGuide
    description: 모바일용 자치법규 첨부문서 목록입니다. 일반용과 내용이 같습니다.
    attested: documented
    wire:
      {<<: *search, constants: {target: ordinbyl, type: XML, mobileYn: Y}, root: licBylSearch,
       rows: ordinbyl}
    params: *search_ordinance_annexes_params
    fields: *search_ordinance_annexes_fields
