# This platform's true links in the sandbox, model-labelled. kopa_env/sandbox/links.py explains the format.
format: 1
kinds:
  full name of a place:
    fields: {law: 지자체기관명}
  statute serial:
    fields: {law: 법령일련번호 관련법령일련번호}
    params: {get_statute*: MST}
  statute id:
    fields: {law: 법령ID 관련법령ID}
    params: {law: LID, get_statute_article: ID}
  statute name:
    fields: {law: 법령명한글 법령명_한글 관련법령명}
    params:
      search_statutes: query
      search_statute_versions: query
      search_statute_annexes: query
      search_precedents: JO
  number of a statute:
    fields: {'*statute*': 공포번호}
    params: {search_statute*: nb}
  day a statute was promulgated:
    fields: {'*statute*': 공포일자}
    params: {search_statute*: date, law: regDt}
  day a statute took effect:
    fields: {'*statute*': 시행일자 조문시행일자}
    params: {get_statute_version: efYd}
  ministry:
    fields: {law: 소관부처코드 질의기관코드 해석기관코드, -search_labor_interpretations: 질의기관코드}
    params: {'*statute*': org, search_admin_rule*: org}
  provincial government:
    fields: {search_statute_interpretations: 질의기관코드}
    params: {search_ordinances: org}
  legal term:
    fields: {law: 법령용어명 법령용어명_한글}
    params: {'*legal_term*': query}
  precedent serial:
    fields: {law: 판례일련번호 판례정보일련번호}
    params: {get_precedent: ID}
  precedent's case number:
    fields: {'*precedent*': 사건번호}
    params: {search_precedents: nb}
  precedent's title:
    fields: {'*precedent*': 사건명}
    params: {search_precedents: query}
  day of a judgment:
    fields: {get_precedent: 선고일자}
    params: {search_precedents: date}
  court:
    fields: {law: 법원명}
    params: {law: curt}
  level of court:
    fields: {get_precedent: 법원종류코드}
    params: {search_precedents: org}
  constitutional serial:
    fields: {law: 헌재결정례일련번호}
    params: {get_constitutional_decision: ID}
  constitutional case number:
    fields: {'*constitutional*': 사건번호}
    params: {search_constitutional_decisions: nb}
  constitutional title:
    fields: {'*constitutional*': 사건명}
    params: {search_constitutional_decisions: query}
  day of a constitutional decision:
    fields: {get_constitutional_decision: 종국일자}
    params: {search_constitutional_decisions: date}
  appeal serial:
    fields: {law: 행정심판재결례일련번호 행정심판례일련번호}
    params: {get_admin_appeal: ID}
  appeal title:
    fields: {'*admin_appeal*': 사건명}
    params: {search_admin_appeals: query}
  day an appeal was decided:
    fields: {get_admin_appeal: 의결일자}
    params: {search_admin_appeals: date}
  labour ruling serial:
    fields: {law: 결정문일련번호}
    params: {get_labor_ruling: ID}
  labour ruling title:
    fields: {law: 제목}
    params: {search_labor_rulings: query}
  interpretation serial:
    fields: {law: 법령해석례일련번호}
    params: {get_statute_interpretation: ID}
  interpretation title:
    fields: {'*statute_interpretation*': 안건명}
    params: {search_statute_interpretations: query}
  labour interpretation serial:
    fields: {law: 법령해석일련번호}
    params: {get_labor_interpretation: ID}
  labour interpretation title:
    fields: {'*labor_interpretation*': 안건명}
    params: {search_labor_interpretations: query}
  ordinance serial:
    fields: {law: 자치법규일련번호}
    params: {get_ordinance: MST}
  ordinance name:
    fields: {law: 자치법규명}
    params: {search_ordinances: query}
  day an ordinance was promulgated:
    fields: {'*ordinance*': 공포일자}
    params: {search_ordinances: date}
  rule serial:
    fields: {law: 행정규칙일련번호 관련행정규칙일련번호}
    params: {get_admin_rule: ID}
  rule name:
    fields: {law: 행정규칙명 관련행정규칙명}
    params: {search_admin_rule*: query}
  day a rule was issued:
    fields: {law: 발령일자}
    params: {search_admin_rules: date}
  treaty serial:
    fields: {law: 조약일련번호}
    params: {get_treaty: ID}
  treaty name:
    fields: {law: 조약명 조약명_한글}
    params: {search_treaties: query}
  country:
    fields: {law: 국가번호 국가코드}
    params: {law: natCd}
