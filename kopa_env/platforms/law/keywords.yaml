# Everyday words for tool search that the spec lacks. Model-written.
platform: 법제처 legal
tools:
  search_statutes: 법 법률 시행령 시행규칙 조문 조항 현행법 근거 근거법 법에서 law act decree ministry article effective promulgated current parent number changed deadline
  search_statute_versions: 법 법률 개정 이력 예전 옛 바뀐 처음 최초 당시 고친 조문 개정안 공포번호 옛날 바꾸는 시행일 시행 현행법 개정법 가결 시행되는 law act amendment history former upcoming effective enacted change promulgated number decree amended current amendments statute past No.
  list_statute_changes: 법 법률 바뀐 공포 새 law act amended enacted promulgated day
  list_statute_abbreviations: 줄임말 약어 줄여 부르는 정식 명칭 약칭명 시행규칙 시행령 법명 법이름 law act short title official full name abbreviated text statute effect
  get_statute: 조문 개정 법 법률 전문 조항 내용 규정 현행법 시행령 시행규칙 벌칙 과태료 징역 벌금 유효기간 신고 기한 law act full text articles provisions decree enforcement rule penalty fine prison deadline valid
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
minor:
  get_statute_version_article: 조항호목 subparagraph
  list_statute_article_history: 조문별 timeline
  list_statute_article_changes: 일자별 daily revised
  search_statute_comparisons: 신구법 신구대조표 redline
  get_statute_comparison: 신구법 신구대조표 전후 redline diff
  search_statute_three_tier_tables: 삼단비교 three-column
  get_statute_three_tier_table: 삼단비교 three-column
  search_statute_hierarchies: 법체계 tree
  get_statute_hierarchy: 법체계 모법 하위법령 tree subordinate
  list_statute_delegations: 위임입법 delegated legislation
  list_related_statutes: 연관 법령 associated
  search_statute_articles_by_text: ai 본문검색 semantic
  suggest_statute_articles: 인공지능 ai semantic recommend
  search_statute_translations: 영어 번역 translated
  get_statute_translation: 영어 번역 translated
  search_statute_infographics: 시각 콘텐츠 illustration
  get_statute_infographics: 시각 콘텐츠 illustration
  list_deleted_law_records: 동기화 withdrawn sync
  search_legal_term_thesaurus: 시소러스 vocabulary
  search_everyday_law_words: 쉬운 말 colloquial
  list_everyday_words_of_legal_term: 쉬운 말 유의어 colloquial synonym
  list_legal_terms_of_everyday_word: 쉬운 말 유의어 colloquial synonym
  list_articles_of_legal_term: 쓰인 곳 usage
  list_legal_terms_of_article: 핵심어 keywords
  search_statutes_with_ordinances: 연계법령 linkage
  search_ordinance_statute_links: 연계조례 linkage
  search_ordinance_annexes: 조례 별지 bylaw
  search_admin_rule_comparisons: 신구법 신구대조표 redline
  get_admin_rule_comparison: 신구법 신구대조표 전후 redline diff
  search_campus_rules: 교칙 학사규정 college
  get_campus_rule: 교칙 학사규정 college
  list_custom_statutes: 즐겨찾기 bookmarked
  list_custom_statute_articles: 즐겨찾기 bookmarked
  list_custom_admin_rules: 즐겨찾기 bookmarked
  list_custom_admin_rule_articles: 즐겨찾기 bookmarked
  list_custom_ordinances: 즐겨찾기 bookmarked
  list_custom_ordinance_articles: 즐겨찾기 bookmarked
  search_fair_trade_decisions: 공정위 하도급 antitrust kftc
  get_fair_trade_decision: 공정위 하도급 antitrust kftc
  search_privacy_decisions: 개인정보위 유출 leak pipc
  get_privacy_decision: 개인정보위 유출 leak pipc
  search_financial_commission_decisions: 금융위 fsc
  get_financial_commission_decision: 금융위 fsc
  search_securities_commission_decisions: 증선위 분식회계 sfc
  get_securities_commission_decision: 증선위 분식회계 sfc
  search_broadcasting_decisions: 방통위 방미통위 telecom kcc
  get_broadcasting_decision: 방통위 방미통위 telecom kcc
  search_grievance_decisions: 권익위 ombudsman acrc
  get_grievance_decision: 권익위 ombudsman acrc
  search_human_rights_decisions: 인권위 nhrck
  get_human_rights_decision: 인권위 nhrck
  search_environment_dispute_decisions: 소음 진동 noise pollution
  get_environment_dispute_decision: 소음 진동 noise pollution
  search_land_expropriation_decisions: 중토위 eminent domain
  get_land_expropriation_decision: 중토위 eminent domain
  search_employment_insurance_decisions: 구직급여 육아휴직급여 jobseeker
  get_employment_insurance_decision: 구직급여 육아휴직급여 jobseeker
  search_work_injury_decisions: 요양급여 장해등급 occupational
  get_work_injury_decision: 요양급여 장해등급 occupational
  search_tax_tribunal_rulings: 세금 조심 taxpayer
  get_tax_tribunal_ruling: 세금 조심 taxpayer
  search_marine_accident_rulings: 선박 충돌 ship collision
  get_marine_accident_ruling: 선박 충돌 ship collision
  search_civil_rights_special_rulings: 권익위 acrc
  get_civil_rights_special_ruling: 권익위 acrc
  search_civil_servant_rulings: 견책 파면 reprimand
  get_civil_servant_ruling: 견책 파면 reprimand
  search_audit_consulting_opinions: 적극행정 면책 bai
  get_audit_consulting_opinion: 적극행정 면책 bai
  search_finance_ministry_interpretations: 재경부 기재부 기획재정부 moef
  search_tax_service_interpretations: nts 세법
  search_customs_interpretations: 통관 tariff
  get_customs_interpretation: 통관 tariff
  search_procurement_interpretations: 나라장터 pps
  get_procurement_interpretation: 나라장터 pps
  search_data_ministry_interpretations: 통계청 kostat
  get_data_ministry_interpretation: 통계청 kostat
  search_education_ministry_interpretations: 교육청 moe
  get_education_ministry_interpretation: 교육청 moe
  search_science_ministry_interpretations: 과기정통부 msit
  get_science_ministry_interpretation: 과기정통부 msit
  search_foreign_ministry_interpretations: 외무 mofa
  get_foreign_ministry_interpretation: 외무 mofa
  search_overseas_koreans_interpretations: 교포 diaspora
  get_overseas_koreans_interpretation: 교포 diaspora
  search_unification_interpretations: 남북 inter-korean
  get_unification_interpretation: 남북 inter-korean
  search_justice_ministry_interpretations: 출입국 moj
  get_justice_ministry_interpretation: 출입국 moj
  search_defense_ministry_interpretations: 군사 mnd
  get_defense_ministry_interpretation: 군사 mnd
  search_military_manpower_interpretations: 병역 conscription
  get_military_manpower_interpretation: 병역 conscription
  search_defense_acquisition_interpretations: 방사청 dapa
  get_defense_acquisition_interpretation: 방사청 dapa
  search_interior_ministry_interpretations: 행안부 mois
  get_interior_ministry_interpretation: 행안부 mois
  search_police_interpretations: 치안 npa
  get_police_interpretation: 치안 npa
  search_fire_agency_interpretations: 화재 sprinkler
  get_fire_agency_interpretation: 화재 sprinkler
  search_veterans_interpretations: 보훈처 유공자 mpva
  get_veterans_interpretation: 보훈처 유공자 mpva
  search_culture_ministry_interpretations: 문체부 mcst
  get_culture_ministry_interpretation: 문체부 mcst
  search_heritage_interpretations: 문화재청 문화재 relics
  get_heritage_interpretation: 문화재청 문화재 relics
  search_agriculture_ministry_interpretations: 농식품부 mafra
  get_agriculture_ministry_interpretation: 농식품부 mafra
  search_rural_development_interpretations: 농진청 rda
  get_rural_development_interpretation: 농진청 rda
  search_forest_interpretations: 임야 forestry
  get_forest_interpretation: 임야 forestry
  search_trade_ministry_interpretations: 산업부 산자부 motie
  get_trade_ministry_interpretation: 산업부 산자부 motie
  search_small_business_interpretations: 중기부 mss
  get_small_business_interpretation: 중기부 mss
  search_intellectual_property_interpretations: 특허청 kipo
  get_intellectual_property_interpretation: 특허청 kipo
  search_health_ministry_interpretations: 복지부 mohw
  get_health_ministry_interpretation: 복지부 mohw
  search_disease_control_interpretations: 질병청 kdca
  get_disease_control_interpretation: 질병청 kdca
  search_food_drug_interpretations: 식약처 mfds
  get_food_drug_interpretation: 식약처 mfds
  search_environment_ministry_interpretations: 환경부 기후부 waste
  get_environment_ministry_interpretation: 환경부 기후부 waste
  search_meteorological_interpretations: 예보 kma
  get_meteorological_interpretation: 예보 kma
  search_gender_equality_interpretations: 여가부 여성가족부 mogef
  get_gender_equality_interpretation: 여가부 여성가족부 mogef
  search_land_ministry_interpretations: 국토부 molit
  get_land_ministry_interpretation: 국토부 molit
  search_administrative_city_interpretations: 행복청 naacc
  get_administrative_city_interpretation: 행복청 naacc
  search_oceans_ministry_interpretations: 해수부 maritime
  get_oceans_ministry_interpretation: 해수부 maritime
  search_coast_guard_interpretations: 해경 kcg
  get_coast_guard_interpretation: 해경 kcg
  search_personnel_ministry_interpretations: 인사처 mpm
  get_personnel_ministry_interpretation: 인사처 mpm
  search_legislation_ministry_interpretations: 법제 moleg
  get_legislation_ministry_interpretation: 법제 moleg
  search_statutes_mobile: 스마트폰 smartphone
  get_statute_mobile: 스마트폰 smartphone
  search_statute_annexes_mobile: 스마트폰 smartphone
  search_legal_terms_mobile: 스마트폰 smartphone
  search_precedents_mobile: 스마트폰 smartphone
  get_precedent_mobile: 스마트폰 smartphone
  search_constitutional_decisions_mobile: 스마트폰 smartphone
  get_constitutional_decision_mobile: 스마트폰 smartphone
  search_admin_appeals_mobile: 스마트폰 smartphone
  get_admin_appeal_mobile: 스마트폰 smartphone
  search_statute_interpretations_mobile: 스마트폰 smartphone
  get_statute_interpretation_mobile: 스마트폰 smartphone
  search_ordinances_mobile: 스마트폰 smartphone
  get_ordinance_mobile: 스마트폰 smartphone
  search_admin_rules_mobile: 스마트폰 smartphone
  get_admin_rule_mobile: 스마트폰 smartphone
  search_admin_rule_annexes_mobile: 스마트폰 smartphone
  search_treaties_mobile: 스마트폰 smartphone
  get_treaty_mobile: 스마트폰 smartphone
  search_ordinance_annexes_mobile: 스마트폰 smartphone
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
  공정거래위원회 결정문 번호: [search_fair_trade_decisions]
  개인정보보호위원회 결정문 번호: [search_privacy_decisions]
  금융위원회 결정문 번호: [search_financial_commission_decisions]
  증권선물위원회 결정문 번호: [search_securities_commission_decisions]
  방송미디어통신위원회 결정문 번호: [search_broadcasting_decisions]
  국민권익위원회 결정문 번호: [search_grievance_decisions]
  국가인권위원회 결정문 번호: [search_human_rights_decisions]
  중앙환경분쟁조정위원회 결정문 번호: [search_environment_dispute_decisions]
  중앙토지수용위원회 결정문 번호: [search_land_expropriation_decisions]
  고용보험심사위원회 결정문 번호: [search_employment_insurance_decisions]
  산업재해보상보험재심사위원회 결정문 번호: [search_work_injury_decisions]
  조세심판원 재결례 번호: [search_tax_tribunal_rulings]
  해양안전심판원 재결례 번호: [search_marine_accident_rulings]
  국민권익위원회 재결례 번호: [search_civil_rights_special_rulings]
  소청심사위원회 재결례 번호: [search_civil_servant_rulings]
  사전컨설팅 의견서 번호: [search_audit_consulting_opinions]
  관세청 해석 번호: [search_customs_interpretations]
  조달청 해석 번호: [search_procurement_interpretations]
  국가데이터처 해석 번호: [search_data_ministry_interpretations]
  교육부 해석 번호: [search_education_ministry_interpretations]
  과학기술정보통신부 해석 번호: [search_science_ministry_interpretations]
  외교부 해석 번호: [search_foreign_ministry_interpretations]
  재외동포청 해석 번호: [search_overseas_koreans_interpretations]
  통일부 해석 번호: [search_unification_interpretations]
  법무부 해석 번호: [search_justice_ministry_interpretations]
  국방부 해석 번호: [search_defense_ministry_interpretations]
  병무청 해석 번호: [search_military_manpower_interpretations]
  방위사업청 해석 번호: [search_defense_acquisition_interpretations]
  행정안전부 해석 번호: [search_interior_ministry_interpretations]
  경찰청 해석 번호: [search_police_interpretations]
  소방청 해석 번호: [search_fire_agency_interpretations]
  국가보훈부 해석 번호: [search_veterans_interpretations]
  문화체육관광부 해석 번호: [search_culture_ministry_interpretations]
  국가유산청 해석 번호: [search_heritage_interpretations]
  농림축산식품부 해석 번호: [search_agriculture_ministry_interpretations]
  농촌진흥청 해석 번호: [search_rural_development_interpretations]
  산림청 해석 번호: [search_forest_interpretations]
  산업통상부 해석 번호: [search_trade_ministry_interpretations]
  중소벤처기업부 해석 번호: [search_small_business_interpretations]
  지식재산처 해석 번호: [search_intellectual_property_interpretations]
  보건복지부 해석 번호: [search_health_ministry_interpretations]
  질병관리청 해석 번호: [search_disease_control_interpretations]
  식품의약품안전처 해석 번호: [search_food_drug_interpretations]
  기후에너지환경부 해석 번호: [search_environment_ministry_interpretations]
  기상청 해석 번호: [search_meteorological_interpretations]
  성평등가족부 해석 번호: [search_gender_equality_interpretations]
  국토교통부 해석 번호: [search_land_ministry_interpretations]
  행정중심복합도시건설청 해석 번호: [search_administrative_city_interpretations]
  해양수산부 해석 번호: [search_oceans_ministry_interpretations]
  해양경찰청 해석 번호: [search_coast_guard_interpretations]
  인사혁신처 해석 번호: [search_personnel_ministry_interpretations]
  법제처 해석 번호: [search_legislation_ministry_interpretations]
  학칙일련번호: [search_campus_rules]
  정확한 일상용어명: [search_everyday_law_words]
