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
