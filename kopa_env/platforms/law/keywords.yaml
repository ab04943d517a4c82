# Everyday words for tool search that the spec lacks. Model-written.
platform: 법제처 legal
tools:
  search_statutes: 법 법률 시행령 시행규칙 조문 조항 현행법 근거 근거법 법에서 law act decree ministry article effective promulgated current parent number changed deadline
  search_statute_versions: 법 법률 개정 이력 예전 옛 바뀐 처음 최초 당시 고친 조문 개정안 공포번호 옛날 바꾸는 시행일 시행 현행법 개정법 가결 시행되는 law act amendment history former upcoming effective enacted change promulgated number decree amended current amendments statute past No.
  list_statute_changes: 법 법률 바뀐 공포 새 law act amended enacted promulgated day
  list_statute_abbreviations: 줄임말 약어 줄여 부르는 정식 명칭 약칭명 시행규칙 시행령 법명 법이름 law act short title official full name abbreviated text statute effect
  get_statute: 법 법률 전문 조항 내용 규정 현행법 시행령 시행규칙 벌칙 과태료 징역 벌금 유효기간 신고 기한 law act full text articles provisions decree enforcement rule penalty fine prison deadline valid
  get_statute_version: 법 개정 당시 예전 옛 조항 현행법 벌칙 처벌 징역 벌금 과태료 수수료 기한 바뀐 근거 현행 영업정지 제재 법에서 정한 시행령 요건 옛법 law act former amended text articles penalty fine prison fee deadline decree current parent enacted amendment effect administrative
  get_statute_article: 법 법률 조항 몇 조 내용 규정 law act provision section clause text
  search_statute_annexes: 법 별지 양식 신청서 첨부 신고서 부과기준 결과표 시행규칙 시행령 law act form schedule appendix table
  search_legal_terms: 법률 사전 뜻 의미 glossary definition word define
  get_legal_term: 법률 뜻 의미 말하는 법 법에서 definition meaning defined source counts minimum
  search_precedents: 대법원 판결 재판 소송 판결문 court case ruling judgment supreme
  get_precedent: 대법원 판결문 사건 인용 쟁점 court case ruling judgment holding cited
  search_constitutional_decisions: 헌재 위헌 합헌 헌법소원 court case unconstitutional
  get_constitutional_decision: 헌법재판소 위헌 합헌 헌법소원 주문 court case reviewed provision holding
  search_admin_appeals: 불복 처분 취소 청구 사건 administrative tribunal ruling case
  get_admin_appeal: 인용 기각 각하 사건 administrative tribunal ruling order reasons
  search_labor_rulings: 노동위 부당해고 구제 판정 징계 labour relations commission unfair dismissal case
  get_labor_ruling: 노동위 부당해고 구제 사건 labour relations commission unfair dismissal outcome
  search_statute_interpretations: 유권해석 질의 회신 law ministry of government legislation opinion inquiry
  get_statute_interpretation: 유권해석 답변 회신 law opinion inquiry reply reasons
  search_labor_interpretations: 노동부 질의회시 유권해석 근로 임금 labour employment ministry guidance
  get_labor_interpretation: 노동부 질의회시 답변 labour employment ministry guidance reply
  search_ordinances: 시청 구청 군청 제정 local government municipal bylaw
  get_ordinance: 조항 내용 규정 local municipal bylaw text articles
  search_admin_rules: 지침 공고 규정 기준 관리규정 administrative notice directive regulation ministry guideline
  get_admin_rule: 고시 훈령 예규 조문 부서 연락처 규정 지침 근거 관리규정 administrative notice directive text contact guideline officer
  search_admin_rule_annexes: 고시 훈령 예규 별지 양식 administrative notice form appendix table
  search_treaties: 협정 협약 체결 국제 외국 agreement convention international signed in force
  get_treaty: 협정 협약 체결 상대국 agreement convention text signed ratification consent
lookups:
  그 판의 시행일자: [search_statute_versions]
  법령일련번호: [search_statutes, list_statute_abbreviations]
  법령ID: [search_statutes, search_statute_versions]
  정확한 용어명: [search_legal_terms]
  판례일련번호: [search_precedents]
  헌재결정례일련번호: [search_constitutional_decisions]
  행정심판재결례일련번호: [search_admin_appeals]
  결정문일련번호: [search_labor_rulings]
  법령해석례일련번호: [search_statute_interpretations]
  법령해석일련번호: [search_labor_interpretations]
  자치법규일련번호: [search_ordinances]
  행정규칙일련번호: [search_admin_rules]
  조약일련번호: [search_treaties]
