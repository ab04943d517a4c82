# Model-written. Language only: docs/reference/training-tasks.md explains the keys.
format: 1
platform: law
terms: [법령 종류, 공포일자 = 공포일, 시행일자 = 시행일, 제개정 구분 = 제·개정 구분, 시행 상태, 별표종류 = 종류, 선고일자 = 선고일, 법원명 = 법원,
  사건종류명 = 사건 종류, 종국일자 = 종국일, 처분일자 = 처분일, 의결일자 = 의결일, 처분청, 재결청, 등록일, 회신일자 = 회신일, 해석일자 = 해석일,
  자치법규종류 = 종류, 행정규칙종류 = 종류, 발령일자 = 발령일, 담당자명 = 담당자, 서명일자 = 서명일, 발효일자 = 발효일, 관보 게재일, 서명장소 = 서명 장소,
  국회비준동의일자 = 국회 비준동의일, 국무회의심의일자 = 국무회의 심의일, 상대 국가, 소관부처명 = 소관 부처, 기관명 = 판정 기관]
roles:
  소관부처코드: "{}의 소관 부처"
  국가코드: "{}의 상대국"
tools:
  search_statutes:
    noun: 법령
    name: 법령명한글
    rows: ["<org>[이/가] 관장하는 현행 법령", "{소관부처명} 소관 현행 법령"]
    one: 현행 「{법령명한글}」
  search_statute_versions:
    noun: 판본/개
    rows: ["<LID>의 판본(연혁·현행·시행예정 모두)"]
    unsaid: [소관부처명, 법령 종류]
  list_statute_abbreviations: {noun: 법령, name: 법령명한글, one: "약칭이 ‘{법령약칭명}’인 법령"}
  search_statute_annexes:
    noun: 별표·서식
    name: 별표명
    rows: ["<org>[이/가] 관장하는 법령에 딸린 별표·서식"]
    unsaid: [공포일자, 제개정 구분]
  search_precedents:
    noun: 판례
    rows: ["{법원명}의 판례", "{date|date}에 선고된 판례"]
    one: 사건번호가 {사건번호}인 판례
  search_constitutional_decisions: {noun: 결정례, rows: 헌법재판소 결정례, one: "헌법재판소 {사건번호} 결정"}
  search_admin_appeals:
    noun: 재결례
    rows: ["{재결청}의 행정심판 재결례", "처분청이 {처분청}인 행정심판 재결례"]
    one: 사건번호가 {사건번호}인 행정심판 재결례
  search_labor_rulings: {noun: 결정문, rows: 노동위원회 결정문, one: "사건번호가 {사건번호}인 노동위원회 결정문"}
  get_labor_ruling: {noun: 결정문, one: <ID>}
  search_statute_interpretations: {noun: 법령해석례, rows: "{질의기관명}에서 질의한 법제처 법령해석례", one: "법제처 법령해석례 {안건번호}"}
  search_labor_interpretations: {noun: 행정해석, rows: 고용노동부 행정해석}
  search_ordinances:
    noun: 자치법규
    name: 자치법규명
    rows: ["{org} 지역(관내 시·군·구 포함)의 현행 자치법규"]
    one: 「{자치법규명}」
  get_ordinance: {noun: 조문/개, rows: <MST>의 조문, unsaid: [공포일자, 시행일자, 제개정 구분]}
  search_admin_rules:
    noun: 행정규칙
    name: 행정규칙명
    rows: ["<org>[이/가] 발령한 현행 행정규칙", "<org>[이/가] 발령한 현행 {knd}", "{소관부처명}의 현행 행정규칙"]
    one: 행정규칙 「{행정규칙명}」
  get_admin_rule: {noun: 행정규칙, one: <ID>}
  search_admin_rule_annexes:
    noun: 별표·서식
    name: 별표명
    rows: ["<org>[이/가] 발령한 행정규칙에 딸린 별표·서식", "{소관부처명} 소관 행정규칙에 딸린 별표·서식"]
    unsaid: [발령일자, 행정규칙종류]
  search_treaties:
    noun: 조약
    name: 조약명
    rows: ["우리나라가 맺은 {cls}", "<natCd>[과/와] 우리나라가 맺은 조약"]
    one: ["조약 「{조약명}」", "조약 제{조약번호}호"]
  get_treaty: {noun: 조약, one: <ID>}
