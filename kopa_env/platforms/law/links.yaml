# This platform's true links in the sandbox, model-labelled. kopa_env/sandbox/links.py explains the format.
format: 1
kinds:
  full name of a place:
    fields: {law: 지자체기관명}
  statute serial:
    fields: {law: 법령일련번호 관련법령일련번호 삼단비교일련번호 구조문_기본정보.법령일련번호, search_statute_comparisons: 신구법일련번호}
    params: {"get_statute*": MST}
  statute id:
    fields: {law: 법령ID 관련법령ID 기준법령ID lsId, search_statute_comparisons: 신구법ID}
    params:
      {law: LID, get_statute_article: ID, "list_statute_*": ID, list_related_statutes: ID,
       list_legal_terms_of_article: ID}
  statute name:
    fields:
      {law: 법령명한글 법령명_한글 관련법령명 법령명 기준법령명 법률.기본정보.법령명 시행령.기본정보.법령명 시행규칙.기본정보.법령명,
       search_statute_comparisons: 신구법명}
    params:
      {"search_statute*": query, suggest_statute_articles: query,
       "-search_statute_interpretations*": query, "search_precedents*": JO}
  number of a statute:
    fields: {"*statute*": 공포번호 ancNo, "-search_ordinance_statute_links": 공포번호}
    params: {"search_statute*": nb}
  day a statute was promulgated:
    fields: {"*statute*": 공포일자 ancYd, "-search_ordinance_statute_links": 공포일자}
    params: {"search_statute*": date, law: regDt}
  day a statute took effect:
    fields: {"*statute*": 시행일자 조문시행일자 조문변경일 구조문_기본정보.시행일자, "-search_ordinance_statute_links": 시행일자}
    params: {"get_statute_version*": efYd}
  ministry:
    fields: {law: 소관부처코드 질의기관코드 해석기관코드, -search_labor_interpretations: 질의기관코드}
    params: {'*statute*': org, search_admin_rule*: org}
  provincial government:
    fields: {search_statute_interpretations*: 질의기관코드}
    params: {search_ordinances*: org}
  legal term:
    fields: {law: 법령용어명 법령용어명_한글}
    params: {"*legal_term*": query, "-list_legal_terms_of_everyday_word": query}
  precedent serial:
    fields: {law: 판례일련번호 판례정보일련번호}
    params: {get_precedent*: ID}
  precedent's case number:
    fields: {'*precedent*': 사건번호}
    params: {search_precedents*: nb}
  precedent's title:
    fields: {'*precedent*': 사건명}
    params: {search_precedents*: query}
  day of a judgment:
    fields: {get_precedent*: 선고일자}
    params: {search_precedents*: date}
  court:
    fields: {law: 법원명}
    params: {law: curt}
  level of court:
    fields: {get_precedent*: 법원종류코드}
    params: {search_precedents*: org}
  constitutional serial:
    fields: {law: 헌재결정례일련번호}
    params: {get_constitutional_decision*: ID}
  constitutional case number:
    fields: {'*constitutional*': 사건번호}
    params: {search_constitutional_decisions*: nb}
  constitutional title:
    fields: {'*constitutional*': 사건명}
    params: {search_constitutional_decisions*: query}
  day of a constitutional decision:
    fields: {get_constitutional_decision*: 종국일자}
    params: {search_constitutional_decisions*: date}
  appeal serial:
    fields: {law: 행정심판재결례일련번호 행정심판례일련번호}
    params: {get_admin_appeal*: ID}
  appeal title:
    fields: {'*admin_appeal*': 사건명}
    params: {search_admin_appeals*: query}
  day an appeal was decided:
    fields: {get_admin_appeal*: 의결일자}
    params: {search_admin_appeals*: date}
  labour ruling serial:
    fields: {"*labor_ruling*": 결정문일련번호}
    params: {get_labor_ruling: ID}
  labour ruling title:
    fields: {"*labor_ruling*": 제목}
    params: {search_labor_rulings: query}
  interpretation serial:
    fields: {law: 법령해석례일련번호, "*legislation_ministry*": 법령해석일련번호}
    params: {"get_statute_interpretation*": ID, get_legislation_ministry_interpretation: ID}
  interpretation title:
    fields: {"*statute_interpretation*": 안건명, "*legislation_ministry*": 안건명}
    params: {"search_statute_interpretations*": query, search_legislation_ministry_interpretations: query}
  labour interpretation serial:
    fields: {"*labor_interpretation*": 법령해석일련번호}
    params: {get_labor_interpretation: ID}
  labour interpretation title:
    fields: {'*labor_interpretation*': 안건명}
    params: {search_labor_interpretations: query}
  ordinance serial:
    fields: {law: 자치법규일련번호 관련자치법규일련번호}
    params: {"get_ordinance*": MST}
  ordinance name:
    fields: {law: 자치법규명 관련자치법규명}
    params: {"search_ordinance*": query}
  day an ordinance was promulgated:
    fields: {"*ordinance*": 공포일자, "-search_statutes_with_ordinances": 공포일자}
    params: {"search_ordinances*": date}
  rule serial:
    fields: {"*admin_rule*": 행정규칙일련번호 관련행정규칙일련번호 신구법일련번호}
    params: {"get_admin_rule*": ID}
  rule name:
    fields: {"*admin_rule*": 행정규칙명 관련행정규칙명 신구법명}
    params: {"search_admin_rule*": query}
  day a rule was issued:
    fields: {"*admin_rule*": 발령일자}
    params: {"search_admin_rule*": date}
  treaty serial:
    fields: {law: 조약일련번호}
    params: {get_treaty*: ID}
  treaty name:
    fields: {law: 조약명 조약명_한글}
    params: {search_treaties*: query}
  country:
    fields: {law: 국가번호 국가코드}
    params: {law: natCd}
  everyday word:
    fields: {law: 일상용어명}
    params: {search_everyday_law_words: query, list_legal_terms_of_everyday_word: query}
  campus rule serial:
    fields: {"*campus_rule*": 행정규칙일련번호}
    params: {get_campus_rule: ID}
  campus rule name:
    fields: {"*campus_rule*": 행정규칙명}
    params: {search_campus_rules: query}
  day a campus rule was issued:
    fields: {"*campus_rule*": 발령일자}
    params: {search_campus_rules: date}
  fair trade decision serial:
    fields: {search_fair_trade_decisions: 결정문일련번호}
    params: {get_fair_trade_decision: ID}
  fair trade decision title:
    fields: {get_fair_trade_decision: 사건명}
    params: {search_fair_trade_decisions: query}
  privacy decision serial:
    fields: {search_privacy_decisions: 결정문일련번호}
    params: {get_privacy_decision: ID}
  privacy decision title:
    fields: {get_privacy_decision: 안건명}
    params: {search_privacy_decisions: query}
  financial commission decision serial:
    fields: {search_financial_commission_decisions: 결정문일련번호}
    params: {get_financial_commission_decision: ID}
  financial commission decision title:
    fields: {get_financial_commission_decision: 안건명}
    params: {search_financial_commission_decisions: query}
  securities commission decision serial:
    fields: {search_securities_commission_decisions: 결정문일련번호}
    params: {get_securities_commission_decision: ID}
  securities commission decision title:
    fields: {get_securities_commission_decision: 안건명}
    params: {search_securities_commission_decisions: query}
  broadcasting decision serial:
    fields: {search_broadcasting_decisions: 결정문일련번호}
    params: {get_broadcasting_decision: ID}
  broadcasting decision title:
    fields: {get_broadcasting_decision: 안건명}
    params: {search_broadcasting_decisions: query}
  grievance decision serial:
    fields: {search_grievance_decisions: 결정문일련번호}
    params: {get_grievance_decision: ID}
  grievance decision title:
    fields: {get_grievance_decision: 제목}
    params: {search_grievance_decisions: query}
  human rights decision serial:
    fields: {search_human_rights_decisions: 결정문일련번호}
    params: {get_human_rights_decision: ID}
  human rights decision title:
    fields: {get_human_rights_decision: 사건명}
    params: {search_human_rights_decisions: query}
  environment dispute decision serial:
    fields: {search_environment_dispute_decisions: 결정문일련번호}
    params: {get_environment_dispute_decision: ID}
  environment dispute decision title:
    fields: {get_environment_dispute_decision: 사건명}
    params: {search_environment_dispute_decisions: query}
  land expropriation decision serial:
    fields: {search_land_expropriation_decisions: 결정문일련번호}
    params: {get_land_expropriation_decision: ID}
  land expropriation decision title:
    fields: {get_land_expropriation_decision: 제목}
    params: {search_land_expropriation_decisions: query}
  employment insurance decision serial:
    fields: {search_employment_insurance_decisions: 결정문일련번호}
    params: {get_employment_insurance_decision: ID}
  employment insurance decision title:
    fields: {get_employment_insurance_decision: 사건명}
    params: {search_employment_insurance_decisions: query}
  work injury decision serial:
    fields: {search_work_injury_decisions: 결정문일련번호}
    params: {get_work_injury_decision: ID}
  work injury decision title:
    fields: {get_work_injury_decision: 사건}
    params: {search_work_injury_decisions: query}
  tax tribunal ruling serial:
    fields: {search_tax_tribunal_rulings: 특별행정심판재결례일련번호}
    params: {get_tax_tribunal_ruling: ID}
  tax tribunal ruling title:
    fields: {get_tax_tribunal_ruling: 사건명}
    params: {search_tax_tribunal_rulings: query}
  day of a tax tribunal ruling:
    fields: {get_tax_tribunal_ruling: 의결일자}
    params: {search_tax_tribunal_rulings: date}
  marine accident ruling serial:
    fields: {search_marine_accident_rulings: 특별행정심판재결례일련번호}
    params: {get_marine_accident_ruling: ID}
  marine accident ruling title:
    fields: {get_marine_accident_ruling: 사건명}
    params: {search_marine_accident_rulings: query}
  day of a marine accident ruling:
    fields: {get_marine_accident_ruling: 의결일자}
    params: {search_marine_accident_rulings: date}
  civil rights special ruling serial:
    fields: {search_civil_rights_special_rulings: 특별행정심판재결례일련번호}
    params: {get_civil_rights_special_ruling: ID}
  civil rights special ruling title:
    fields: {get_civil_rights_special_ruling: 사건명}
    params: {search_civil_rights_special_rulings: query}
  day of a civil rights special ruling:
    fields: {get_civil_rights_special_ruling: 의결일자}
    params: {search_civil_rights_special_rulings: date}
  civil servant ruling serial:
    fields: {search_civil_servant_rulings: 특별행정심판재결례일련번호}
    params: {get_civil_servant_ruling: ID}
  civil servant ruling title:
    fields: {get_civil_servant_ruling: 사건명}
    params: {search_civil_servant_rulings: query}
  day of a civil servant ruling:
    fields: {get_civil_servant_ruling: 의결일자}
    params: {search_civil_servant_rulings: date}
  audit opinion serial:
    fields: {search_audit_consulting_opinions: 감사원사전컨설팅의견서일련번호}
    params: {get_audit_consulting_opinion: ID}
  audit opinion title:
    fields: {get_audit_consulting_opinion: 의견서명}
    params: {search_audit_consulting_opinions: query}
  customs interpretation serial:
    fields: {search_customs_interpretations: 법령해석일련번호}
    params: {get_customs_interpretation: ID}
  customs interpretation title:
    fields: {get_customs_interpretation: 안건명}
    params: {search_customs_interpretations: query}
  procurement interpretation serial:
    fields: {search_procurement_interpretations: 법령해석일련번호}
    params: {get_procurement_interpretation: ID}
  procurement interpretation title:
    fields: {get_procurement_interpretation: 안건명}
    params: {search_procurement_interpretations: query}
  data ministry interpretation serial:
    fields: {search_data_ministry_interpretations: 법령해석일련번호}
    params: {get_data_ministry_interpretation: ID}
  data ministry interpretation title:
    fields: {get_data_ministry_interpretation: 안건명}
    params: {search_data_ministry_interpretations: query}
  education ministry interpretation serial:
    fields: {search_education_ministry_interpretations: 법령해석일련번호}
    params: {get_education_ministry_interpretation: ID}
  education ministry interpretation title:
    fields: {get_education_ministry_interpretation: 안건명}
    params: {search_education_ministry_interpretations: query}
  science ministry interpretation serial:
    fields: {search_science_ministry_interpretations: 법령해석일련번호}
    params: {get_science_ministry_interpretation: ID}
  science ministry interpretation title:
    fields: {get_science_ministry_interpretation: 안건명}
    params: {search_science_ministry_interpretations: query}
  foreign ministry interpretation serial:
    fields: {search_foreign_ministry_interpretations: 법령해석일련번호}
    params: {get_foreign_ministry_interpretation: ID}
  foreign ministry interpretation title:
    fields: {get_foreign_ministry_interpretation: 안건명}
    params: {search_foreign_ministry_interpretations: query}
  overseas koreans interpretation serial:
    fields: {search_overseas_koreans_interpretations: 법령해석일련번호}
    params: {get_overseas_koreans_interpretation: ID}
  overseas koreans interpretation title:
    fields: {get_overseas_koreans_interpretation: 안건명}
    params: {search_overseas_koreans_interpretations: query}
  unification interpretation serial:
    fields: {search_unification_interpretations: 법령해석일련번호}
    params: {get_unification_interpretation: ID}
  unification interpretation title:
    fields: {get_unification_interpretation: 안건명}
    params: {search_unification_interpretations: query}
  justice ministry interpretation serial:
    fields: {search_justice_ministry_interpretations: 법령해석일련번호}
    params: {get_justice_ministry_interpretation: ID}
  justice ministry interpretation title:
    fields: {get_justice_ministry_interpretation: 안건명}
    params: {search_justice_ministry_interpretations: query}
  defense ministry interpretation serial:
    fields: {search_defense_ministry_interpretations: 법령해석일련번호}
    params: {get_defense_ministry_interpretation: ID}
  defense ministry interpretation title:
    fields: {get_defense_ministry_interpretation: 안건명}
    params: {search_defense_ministry_interpretations: query}
  military manpower interpretation serial:
    fields: {search_military_manpower_interpretations: 법령해석일련번호}
    params: {get_military_manpower_interpretation: ID}
  military manpower interpretation title:
    fields: {get_military_manpower_interpretation: 안건명}
    params: {search_military_manpower_interpretations: query}
  defense acquisition interpretation serial:
    fields: {search_defense_acquisition_interpretations: 법령해석일련번호}
    params: {get_defense_acquisition_interpretation: ID}
  defense acquisition interpretation title:
    fields: {get_defense_acquisition_interpretation: 안건명}
    params: {search_defense_acquisition_interpretations: query}
  interior ministry interpretation serial:
    fields: {search_interior_ministry_interpretations: 법령해석일련번호}
    params: {get_interior_ministry_interpretation: ID}
  interior ministry interpretation title:
    fields: {get_interior_ministry_interpretation: 안건명}
    params: {search_interior_ministry_interpretations: query}
  police interpretation serial:
    fields: {search_police_interpretations: 법령해석일련번호}
    params: {get_police_interpretation: ID}
  police interpretation title:
    fields: {get_police_interpretation: 안건명}
    params: {search_police_interpretations: query}
  fire agency interpretation serial:
    fields: {search_fire_agency_interpretations: 법령해석일련번호}
    params: {get_fire_agency_interpretation: ID}
  fire agency interpretation title:
    fields: {get_fire_agency_interpretation: 안건명}
    params: {search_fire_agency_interpretations: query}
  veterans interpretation serial:
    fields: {search_veterans_interpretations: 법령해석일련번호}
    params: {get_veterans_interpretation: ID}
  veterans interpretation title:
    fields: {get_veterans_interpretation: 안건명}
    params: {search_veterans_interpretations: query}
  culture ministry interpretation serial:
    fields: {search_culture_ministry_interpretations: 법령해석일련번호}
    params: {get_culture_ministry_interpretation: ID}
  culture ministry interpretation title:
    fields: {get_culture_ministry_interpretation: 안건명}
    params: {search_culture_ministry_interpretations: query}
  heritage interpretation serial:
    fields: {search_heritage_interpretations: 법령해석일련번호}
    params: {get_heritage_interpretation: ID}
  heritage interpretation title:
    fields: {get_heritage_interpretation: 안건명}
    params: {search_heritage_interpretations: query}
  agriculture ministry interpretation serial:
    fields: {search_agriculture_ministry_interpretations: 법령해석일련번호}
    params: {get_agriculture_ministry_interpretation: ID}
  agriculture ministry interpretation title:
    fields: {get_agriculture_ministry_interpretation: 안건명}
    params: {search_agriculture_ministry_interpretations: query}
  rural development interpretation serial:
    fields: {search_rural_development_interpretations: 법령해석일련번호}
    params: {get_rural_development_interpretation: ID}
  rural development interpretation title:
    fields: {get_rural_development_interpretation: 안건명}
    params: {search_rural_development_interpretations: query}
  forest interpretation serial:
    fields: {search_forest_interpretations: 법령해석일련번호}
    params: {get_forest_interpretation: ID}
  forest interpretation title:
    fields: {get_forest_interpretation: 안건명}
    params: {search_forest_interpretations: query}
  trade ministry interpretation serial:
    fields: {search_trade_ministry_interpretations: 법령해석일련번호}
    params: {get_trade_ministry_interpretation: ID}
  trade ministry interpretation title:
    fields: {get_trade_ministry_interpretation: 안건명}
    params: {search_trade_ministry_interpretations: query}
  small business interpretation serial:
    fields: {search_small_business_interpretations: 법령해석일련번호}
    params: {get_small_business_interpretation: ID}
  small business interpretation title:
    fields: {get_small_business_interpretation: 안건명}
    params: {search_small_business_interpretations: query}
  intellectual property interpretation serial:
    fields: {search_intellectual_property_interpretations: 법령해석일련번호}
    params: {get_intellectual_property_interpretation: ID}
  intellectual property interpretation title:
    fields: {get_intellectual_property_interpretation: 안건명}
    params: {search_intellectual_property_interpretations: query}
  health ministry interpretation serial:
    fields: {search_health_ministry_interpretations: 법령해석일련번호}
    params: {get_health_ministry_interpretation: ID}
  health ministry interpretation title:
    fields: {get_health_ministry_interpretation: 안건명}
    params: {search_health_ministry_interpretations: query}
  disease control interpretation serial:
    fields: {search_disease_control_interpretations: 법령해석일련번호}
    params: {get_disease_control_interpretation: ID}
  disease control interpretation title:
    fields: {get_disease_control_interpretation: 안건명}
    params: {search_disease_control_interpretations: query}
  food drug interpretation serial:
    fields: {search_food_drug_interpretations: 법령해석일련번호}
    params: {get_food_drug_interpretation: ID}
  food drug interpretation title:
    fields: {get_food_drug_interpretation: 안건명}
    params: {search_food_drug_interpretations: query}
  environment ministry interpretation serial:
    fields: {search_environment_ministry_interpretations: 법령해석일련번호}
    params: {get_environment_ministry_interpretation: ID}
  environment ministry interpretation title:
    fields: {get_environment_ministry_interpretation: 안건명}
    params: {search_environment_ministry_interpretations: query}
  meteorological interpretation serial:
    fields: {search_meteorological_interpretations: 법령해석일련번호}
    params: {get_meteorological_interpretation: ID}
  meteorological interpretation title:
    fields: {get_meteorological_interpretation: 안건명}
    params: {search_meteorological_interpretations: query}
  gender equality interpretation serial:
    fields: {search_gender_equality_interpretations: 법령해석일련번호}
    params: {get_gender_equality_interpretation: ID}
  gender equality interpretation title:
    fields: {get_gender_equality_interpretation: 안건명}
    params: {search_gender_equality_interpretations: query}
  land ministry interpretation serial:
    fields: {search_land_ministry_interpretations: 법령해석일련번호}
    params: {get_land_ministry_interpretation: ID}
  land ministry interpretation title:
    fields: {get_land_ministry_interpretation: 안건명}
    params: {search_land_ministry_interpretations: query}
  administrative city interpretation serial:
    fields: {search_administrative_city_interpretations: 법령해석일련번호}
    params: {get_administrative_city_interpretation: ID}
  administrative city interpretation title:
    fields: {get_administrative_city_interpretation: 안건명}
    params: {search_administrative_city_interpretations: query}
  oceans ministry interpretation serial:
    fields: {search_oceans_ministry_interpretations: 법령해석일련번호}
    params: {get_oceans_ministry_interpretation: ID}
  oceans ministry interpretation title:
    fields: {get_oceans_ministry_interpretation: 안건명}
    params: {search_oceans_ministry_interpretations: query}
  coast guard interpretation serial:
    fields: {search_coast_guard_interpretations: 법령해석일련번호}
    params: {get_coast_guard_interpretation: ID}
  coast guard interpretation title:
    fields: {get_coast_guard_interpretation: 안건명}
    params: {search_coast_guard_interpretations: query}
  personnel ministry interpretation serial:
    fields: {search_personnel_ministry_interpretations: 법령해석일련번호}
    params: {get_personnel_ministry_interpretation: ID}
  personnel ministry interpretation title:
    fields: {get_personnel_ministry_interpretation: 안건명}
    params: {search_personnel_ministry_interpretations: query}
