# Model-written, from spec.yaml.
format: 1
title: Korean Law Information Center
tools:
  search_statutes:
    description: Current statutes, with statute serial number, statute ID, competent ministry, promulgation date and effective date
    params:
      query: {label: Statute name}
      org: {label: Competent ministry code}
      knd: &kind_of_statute {label: Kind of statute, hint: "A0002 for Acts, A0007 for Presidential Decrees"}
      rrClsCd: &kind_of_enactment_or_amendment
        label: Kind of enactment or amendment
        enum: {"300201": enactment, "300202": partial amendment, "300203": whole amendment}
      nb: {label: Promulgation number}
      date: &promulgation_date {label: Promulgation date, hint: YYYYMMDD}
      ancYd: &promulgation_date_range {label: Promulgation date range, hint: YYYYMMDD~YYYYMMDD}
      efYd: &effective_date_range {label: Effective date range, hint: YYYYMMDD~YYYYMMDD}
  search_statute_versions:
    description: Past, current and upcoming versions of statutes, each with statute serial number, promulgation date and effective date
    params:
      query: {label: Statute name}
      LID: {label: Statute ID}
      nw: {label: Status in force, hint: "1 past, 2 upcoming, 3 current. Separate several with commas"}
      org: {label: Competent ministry code}
      knd: *kind_of_statute
      rrClsCd: *kind_of_enactment_or_amendment
      nb: {label: Promulgation number}
      date: *promulgation_date
      ancYd: *promulgation_date_range
      efYd: *effective_date_range
  list_statute_changes:
    description: Statutes enacted or amended on one day
    params:
      regDt: {label: Date of change, hint: YYYYMMDD}
      org: {label: Competent ministry code}
  list_statute_abbreviations:
    description: Abbreviation, full name and statute serial number of statutes that have an abbreviation
    params:
      stdDt: {label: Registration date from, hint: YYYYMMDD}
      endDt: {label: Registration date to, hint: YYYYMMDD}
  get_statute:
    description: Text of a statute by statute serial number. A row per article
    params:
      MST: {label: Statute serial number}
      JO: &article_number
        label: Article number
        hint: "4 digits for the article and 2 for the branch, 003500 for Article 35, 000402 for Article 4-2"
  get_statute_version:
    description: Text of a version by statute serial number and effective date. A row per article
    params:
      MST: {label: Statute serial number}
      efYd: {label: Effective date of that version, hint: YYYYMMDD}
      JO: *article_number
  get_statute_article:
    description: One article of a current statute, by statute ID and article number
    params:
      ID: {label: Statute ID}
      JO: *article_number
  search_statute_annexes:
    description: Annexes and forms attached to statutes, with the related statute's name, ID and serial number
    params:
      query: {label: Keyword}
      search: {label: Search scope, enum: {"1": annex or form name, "2": statute name}}
      org: {label: Competent ministry code}
      knd: &kind {label: Kind, enum: {"1": annex, "2": form}}
  search_legal_terms:
    description: Terms defined in statutes, by name
    params:
      query: {label: Term name}
  get_legal_term:
    description: Definition and source statute of a statutory term
    params:
      query: {label: Exact term name}
  search_precedents:
    description: Court precedents, with precedent serial number, case number, court, judgment date and kind of case
    params:
      query: {label: Case name}
      JO: {label: Cited statute name}
      nb: {label: Case number}
      curt: {label: Court name}
      org: {label: Kind of court, enum: {"400201": ‘대법원’ Supreme Court, "400202": lower courts}}
      date: {label: Judgment date, hint: YYYYMMDD}
      prncYd: {label: Judgment date range, hint: YYYYMMDD~YYYYMMDD}
  get_precedent:
    description: Issues, holdings, articles and precedents cited, and judgment text, by precedent serial number
    params:
      ID: {label: Precedent serial number}
  search_constitutional_decisions:
    description: Constitutional Court decisions, with serial number, case number and final decision date
    params:
      query: {label: Case name}
      nb: {label: Case number}
      date: {label: Final decision date, hint: YYYYMMDD}
      edYd: {label: Final decision date range, hint: YYYYMMDD~YYYYMMDD}
  get_constitutional_decision:
    description: Articles under review, decision summary and full text, by Constitutional Court decision serial number
    params:
      ID: {label: Constitutional Court decision serial number}
  search_admin_appeals:
    description: Administrative appeal rulings, with serial number, disposing agency, ruling agency, disposition date and resolution date
    params:
      query: {label: Case name}
      date: {label: Resolution date, hint: YYYYMMDD}
      rslYd: {label: Resolution date range, hint: YYYYMMDD~YYYYMMDD}
      dpaYd: {label: Disposition date range, hint: YYYYMMDD~YYYYMMDD}
  get_admin_appeal:
    description: Relief sought, order, ruling summary and reasons, by administrative appeal ruling serial number
    params:
      ID: {label: Administrative appeal ruling serial number}
  search_labor_rulings:
    description: Labor Relations Commission decisions by title, with serial number, case number and registration date
    params:
      query: {label: Title}
  get_labor_ruling:
    description: Issues, summary and result of a Labor Relations Commission ruling, by decision serial number
    params:
      ID: {label: Decision serial number}
  search_statute_interpretations:
    description: Statute interpretations by the Ministry of Government Legislation, with serial number, agenda item number, inquiring institution and reply date
    params:
      query: {label: Agenda item name}
      explYd: &interpretation_date_range {label: Interpretation date range, hint: YYYYMMDD~YYYYMMDD}
  get_statute_interpretation:
    description: Question summary, reply and reasons, by statute interpretation serial number
    params:
      ID: {label: Statute interpretation serial number}
  search_labor_interpretations:
    description: Administrative interpretations by the Ministry of Employment and Labor, with serial number, agenda item number and interpretation date
    params:
      query: {label: Agenda item name}
      explYd: *interpretation_date_range
  get_labor_interpretation:
    description: Question summary, reply and related statutes of a Ministry of Employment and Labor administrative interpretation, by interpretation serial number
    params:
      ID: {label: Interpretation serial number}
  search_ordinances:
    description: Current ordinances and rules of local governments, with local law serial number, local government and promulgation date
    params:
      query: {label: Local law name}
      org:
        label: Province
        enum:
          "6110000": ‘서울’ Seoul
          "6260000": ‘부산’ Busan
          "6270000": ‘대구’ Daegu
          "6280000": ‘인천’ Incheon
          "6290000": ‘광주’ Gwangju
          "6300000": ‘대전’ Daejeon
          "6310000": ‘울산’ Ulsan
          "5690000": ‘세종’ Sejong
          "6410000": ‘경기’ Gyeonggi
          "6430000": ‘충북’ Chungbuk
          "6440000": ‘충남’ Chungnam
          "6460000": ‘전남’ Jeonnam
          "6470000": ‘경북’ Gyeongbuk
          "6480000": ‘경남’ Gyeongnam
          "6500000": ‘제주’ Jeju
          "6530000": ‘강원’ Gangwon
          "6540000": ‘전북’ Jeonbuk
      rrClsCd: *kind_of_enactment_or_amendment
      date: *promulgation_date
      ancYd: *promulgation_date_range
      efYd: *effective_date_range
  get_ordinance:
    description: Text of an ordinance or rule by local law serial number. A row per article
    params:
      MST: {label: Local law serial number}
  search_admin_rules:
    description: Current public notices, directives and established rules of central ministries, with administrative rule serial number, competent ministry and issue date
    params:
      query: {label: Administrative rule name}
      org: {label: Competent ministry code}
      knd: {label: Kind, enum: {"1": directive, "2": established rule, "3": public notice}}
      date: {label: Issue date, hint: YYYYMMDD}
      prmlYd: {label: Issue date range, hint: YYYYMMDD~YYYYMMDD}
  get_admin_rule:
    description: Text of an administrative rule and its official in charge, by administrative rule serial number
    params:
      ID: {label: Administrative rule serial number}
  search_admin_rule_annexes:
    description: Annexes and forms attached to administrative rules, with the related administrative rule's name and serial number
    params:
      query: {label: Keyword}
      search: {label: Search scope, enum: {"1": annex or form name, "2": administrative rule name}}
      org: {label: Competent ministry code}
      knd: *kind
  search_treaties:
    description: Treaties concluded by the Republic of Korea, with treaty serial number, treaty number, signing date and entry-into-force date
    params:
      query: {label: Treaty name}
      cls: {label: Kind of treaty, enum: {"1": bilateral, "2": multilateral}}
      natCd: {label: Country code}
      eftYd: {label: Entry-into-force date range, hint: YYYYMMDD~YYYYMMDD}
      concYd: {label: Conclusion date range, hint: YYYYMMDD~YYYYMMDD}
  get_treaty:
    description: Text of a treaty, place of signing and whether the Assembly consented to ratification, by treaty serial number
    params:
      ID: {label: Treaty serial number}
  get_statute_version_article:
    description: One article of a version, by statute serial number, effective date and article number
    params:
      MST: &statute_serial_number {label: Statute serial number}
      efYd: {label: Effective date of that version, hint: YYYYMMDD}
      JO: &article_number_2
        {label: Article number,
         hint: "4 digits for the article and 2 for the branch, 003500 for Article 35, 000402 for Article 4-2"}
  list_statute_article_history:
    description: Change history of one article, by statute ID and article number. A row per version that enacted or changed it, without its text
    params: &list_statute_article_history_params
      ID: &statute_id {label: Statute ID}
      JO: *article_number_2
  list_statute_article_changes:
    description: Which articles were amended on a day. A row per version of a statute, with a line per changed article number
    params:
      regDt: {label: Date of amendment, hint: YYYYMMDD}
      fromRegDt: {label: Date of amendment from, hint: YYYYMMDD}
      toRegDt: {label: Date of amendment to, hint: YYYYMMDD}
      ID: *statute_id
      JO: *article_number_2
      org: &competent_ministry_code {label: Competent ministry code}
  search_statute_comparisons:
    description: Current statutes that have an old-and-new comparison table. Those never amended are not listed
    params: &search_statute_comparisons_params
      query: &statute_name {label: Statute name}
      org: *competent_ministry_code
      knd: {label: Kind of statute, hint: "A0002 for Acts, A0007 for Presidential Decrees"}
      rrClsCd: &kind_of_enactment_or_amendment_2
        {label: Kind of enactment or amendment,
         enum: {300201: enactment, 300202: partial amendment, 300203: whole amendment}}
      nb: {label: Promulgation number}
      date: &promulgation_date_2 {label: Promulgation date, hint: YYYYMMDD}
      ancYd: &promulgation_date_range_2 {label: Promulgation date range, hint: YYYYMMDD~YYYYMMDD}
      efYd: &effective_date_range_2 {label: Effective date range, hint: YYYYMMDD~YYYYMMDD}
  get_statute_comparison:
    description: Old-and-new comparison table of a version, by statute serial number. One row with the changed articles before and after
    params: &get_statute_comparison_params
      MST: *statute_serial_number
  search_statute_three_tier_tables:
    description: Current Acts that have a three-tier comparison table
    params: *search_statute_comparisons_params
  get_statute_three_tier_table:
    description: Three-tier table of a current Act, by statute serial number. A row per article, beside the decree and rule articles made under it
    params: *get_statute_comparison_params
  search_statute_hierarchies:
    description: Current statutes whose hierarchy chart can be opened
    params: *search_statute_comparisons_params
  get_statute_hierarchy:
    description: Hierarchy chart of a current statute, by statute serial number. One row with the names of the statutes above and below it
    params: *get_statute_comparison_params
  list_statute_delegations:
    description: Articles of a current Act that delegate, by statute ID. A row per article, with a line per statute, administrative rule or local law made under it
    params: &list_statute_delegations_params
      ID: *statute_id
  list_related_statutes:
    description: Statutes on record as related to one, by statute ID, with the type of relation
    params: *list_statute_delegations_params
  search_statute_articles_by_text:
    description: Intelligent search for current articles that match keywords, with their text
    params: &search_statute_articles_by_text_params
      query: {label: Keywords}
  suggest_statute_articles:
    description: Intelligent search that suggests the numbers and titles of current articles related to keywords
    params: *search_statute_articles_by_text_params
  search_statute_translations:
    description: Statutes that have an English translation
    params: *search_statute_comparisons_params
  get_statute_translation:
    description: English translation of a statute, by statute serial number. A row per article
    params: *get_statute_comparison_params
  search_statute_infographics:
    description: Statutes that have at-a-glance pictures of their articles
    params: &search_statute_infographics_params
      query: *statute_name
  get_statute_infographics:
    description: Titles of at-a-glance pictures and their articles, by statute serial number. A line per picture
    params: *get_statute_comparison_params
  list_deleted_law_records:
    description: Serial numbers of records removed from the law database, with the date. Removal is not repeal
    params:
      knd:
        {label: Kind of record,
         enum: {1: statute, 2: administrative rule, 3: local law, 13: institution rule}}
      delDt: {label: Date of removal, hint: YYYYMMDD}
      frmDt: {label: Date of removal from, hint: YYYYMMDD}
      toDt: {label: Date of removal to, hint: YYYYMMDD}
  search_legal_term_thesaurus:
    description: Statutory terms in the knowledge base and whether they have homonyms, without definitions
    params: &search_legal_term_thesaurus_params
      query: {label: Term name}
  search_everyday_law_words:
    description: Everyday words that people use in place of statutory terms
    params:
      query: {label: Everyday word}
  list_everyday_words_of_legal_term:
    description: Everyday words linked to one statutory term
    params:
      query: &exact_term_name {label: Exact term name}
      trmRltCd: &relation
        {label: Relation,
         enum: {140301: synonym, 140302: antonym, 140303: broader, 140304: narrower, 140305: related}}
  list_legal_terms_of_everyday_word:
    description: Statutory terms linked to one everyday word
    params:
      query: {label: Exact everyday word}
      trmRltCd: *relation
  list_articles_of_legal_term:
    description: Articles linked to one statutory term
    params:
      query: *exact_term_name
  list_legal_terms_of_article:
    description: Statutory terms linked to one article, by statute ID and article number
    params: *list_statute_article_history_params
  search_statutes_with_ordinances:
    description: Current statutes to which local laws are linked. A row per statute
    params: *search_statute_infographics_params
  search_ordinance_statute_links:
    description: Local laws that are linked to a statute, by name, with the name and ID of that statute
    params:
      query: &local_law_name {label: Local law name}
  search_ordinance_annexes:
    description: Annexes and forms attached to local laws, with the related local law's name and serial number
    params: &search_ordinance_annexes_params
      query: &keyword {label: Keyword}
      search: {label: Search scope, enum: {1: annex or form name, 2: local law name}}
      knd: &kind_2 {label: Kind, enum: {1: annex, 2: form}}
  search_admin_rule_comparisons:
    description: Current administrative rules that have an old-and-new comparison table. Those never amended are not listed
    params: &search_admin_rule_comparisons_params
      query: {label: Administrative rule name}
      org: *competent_ministry_code
      knd: {label: Kind, enum: {1: directive, 2: established rule, 3: public notice}}
      date: &issue_date {label: Issue date, hint: YYYYMMDD}
      prmlYd: &issue_date_range {label: Issue date range, hint: YYYYMMDD~YYYYMMDD}
  get_admin_rule_comparison:
    description: Old-and-new comparison table, by administrative rule serial number. One row with the text before and after
    params: &get_admin_rule_comparison_params
      ID: {label: Administrative rule serial number}
  search_campus_rules:
    description: School regulations and internal rules of universities
    params:
      query: {label: Name of the regulation}
      date: *issue_date
      prmlYd: *issue_date_range
  get_campus_rule:
    description: Text of a university's regulation, by school regulation serial number
    params:
      ID: {label: School regulation serial number}
  list_custom_statutes:
    description: The statutes that a user has put in a custom collection
    params: &list_custom_statutes_params
      vcode: {label: Code of the custom collection, hint: "14 characters, beginning with L"}
  list_custom_statute_articles:
    description: Articles of statutes that a user has put in a custom collection. A row per document, with a line per article
    params: *list_custom_statutes_params
  list_custom_admin_rules:
    description: The administrative rules that a user has put in a custom collection
    params: &list_custom_admin_rules_params
      vcode: {label: Code of the custom collection, hint: "14 characters, beginning with A"}
  list_custom_admin_rule_articles:
    description: Articles of administrative rules that a user has put in a custom collection. A row per document, with a line per article
    params: *list_custom_admin_rules_params
  list_custom_ordinances:
    description: The local laws that a user has put in a custom collection
    params: &list_custom_ordinances_params
      vcode: {label: Code of the custom collection, hint: "14 characters, beginning with O"}
  list_custom_ordinance_articles:
    description: Articles of local laws that a user has put in a custom collection. A row per document, with a line per article
    params: *list_custom_ordinances_params
  search_fair_trade_decisions:
    description: Decisions of the Fair Trade Commission on cartels and unfair trade
    params: &search_fair_trade_decisions_params
      query: &case_name {label: Case name}
  get_fair_trade_decision:
    description: Text of one decision of the Fair Trade Commission
    params: &get_fair_trade_decision_params
      ID: {label: Decision serial number}
  search_privacy_decisions:
    description: Decisions of the Personal Information Protection Commission on breaches of privacy
    params: &search_privacy_decisions_params
      query: &agenda_item_name {label: Agenda item name}
  get_privacy_decision:
    description: Text of one decision of the Personal Information Protection Commission
    params: *get_fair_trade_decision_params
  search_financial_commission_decisions:
    description: Decisions of the Financial Services Commission on sanctions on financial firms
    params: *search_privacy_decisions_params
  get_financial_commission_decision:
    description: Text of one decision of the Financial Services Commission
    params: *get_fair_trade_decision_params
  search_securities_commission_decisions:
    description: Decisions of the Securities and Futures Commission on accounting fraud and market abuse
    params: *search_privacy_decisions_params
  get_securities_commission_decision:
    description: Text of one decision of the Securities and Futures Commission
    params: *get_fair_trade_decision_params
  search_broadcasting_decisions:
    description: Decisions of the media and communications commission on sanctions on broadcasters and carriers
    params: *search_privacy_decisions_params
  get_broadcasting_decision:
    description: Text of one decision of the media and communications commission
    params: *get_fair_trade_decision_params
  search_grievance_decisions:
    description: Decisions of the Anti-Corruption and Civil Rights Commission on civil grievances
    params: &search_grievance_decisions_params
      query: {label: Title}
  get_grievance_decision:
    description: Text of one decision of the Anti-Corruption and Civil Rights Commission
    params: *get_fair_trade_decision_params
  search_human_rights_decisions:
    description: Decisions of the National Human Rights Commission on rights violations and discrimination
    params: *search_fair_trade_decisions_params
  get_human_rights_decision:
    description: Text of one decision of the National Human Rights Commission
    params: *get_fair_trade_decision_params
  search_environment_dispute_decisions:
    description: Decisions of the National Environmental Dispute Resolution Commission on compensation for environmental harm
    params: *search_fair_trade_decisions_params
  get_environment_dispute_decision:
    description: Text of one decision of the National Environmental Dispute Resolution Commission
    params: *get_fair_trade_decision_params
  search_land_expropriation_decisions:
    description: Decisions of the Central Land Tribunal on compensation for expropriation
    params: *search_grievance_decisions_params
  get_land_expropriation_decision:
    description: Text of one decision of the Central Land Tribunal
    params: *get_fair_trade_decision_params
  search_employment_insurance_decisions:
    description: Decisions of the Employment Insurance Review Committee on unemployment benefit reviews
    params: *search_fair_trade_decisions_params
  get_employment_insurance_decision:
    description: Text of one decision of the Employment Insurance Review Committee
    params: *get_fair_trade_decision_params
  search_work_injury_decisions:
    description: Decisions of the Industrial Accident Compensation Reexamination Committee on work injury benefits
    params: *search_fair_trade_decisions_params
  get_work_injury_decision:
    description: Text of one decision of the Industrial Accident Compensation Reexamination Committee
    params: *get_fair_trade_decision_params
  search_tax_tribunal_rulings:
    description: Rulings of the Tax Tribunal on tax assessments
    params: &search_tax_tribunal_rulings_params
      query: *case_name
      date: &resolution_date {label: Resolution date, hint: YYYYMMDD}
      rslYd: &resolution_date_range {label: Resolution date range, hint: YYYYMMDD~YYYYMMDD}
  get_tax_tribunal_ruling:
    description: Text of one ruling of the Tax Tribunal
    params: &get_tax_tribunal_ruling_params
      ID: {label: Ruling serial number}
  search_marine_accident_rulings:
    description: Rulings of the Maritime Safety Tribunal on marine accidents
    params: *search_tax_tribunal_rulings_params
  get_marine_accident_ruling:
    description: Text of one ruling of the Maritime Safety Tribunal
    params: *get_tax_tribunal_ruling_params
  search_civil_rights_special_rulings:
    description: Rulings of the Anti-Corruption and Civil Rights Commission on special appeals
    params: *search_tax_tribunal_rulings_params
  get_civil_rights_special_ruling:
    description: Text of one ruling of the Anti-Corruption and Civil Rights Commission
    params: *get_tax_tribunal_ruling_params
  search_civil_servant_rulings:
    description: Rulings of the Civil Service Appeals Commission on measures against civil servants
    params: *search_tax_tribunal_rulings_params
  get_civil_servant_ruling:
    description: Text of one ruling of the Civil Service Appeals Commission
    params: *get_tax_tribunal_ruling_params
  search_audit_consulting_opinions:
    description: Advance consulting opinions that the Board of Audit and Inspection gave to agencies
    params:
      query: {label: Title of the opinion}
      date: {label: Reply date, hint: YYYYMMDD}
      rslYd: {label: Reply date range, hint: YYYYMMDD~YYYYMMDD}
  get_audit_consulting_opinion:
    description: Text of one advance consulting opinion of the Board of Audit and Inspection
    params:
      ID: {label: Opinion serial number}
  search_finance_ministry_interpretations:
    description: First-instance interpretations by the Ministry of Finance and Economy. Only the list is available
    params: &ministry_list_params
      query: *agenda_item_name
      explYd: {label: Interpretation date range, hint: YYYYMMDD~YYYYMMDD}
  search_tax_service_interpretations:
    description: First-instance interpretations by the National Tax Service. Only the list is available
    params: *ministry_list_params
  search_customs_interpretations:
    description: First-instance interpretations by the Korea Customs Service
    params: *ministry_list_params
  get_customs_interpretation:
    description: Text of one first-instance interpretation by the Korea Customs Service
    params: &ministry_text_params
      ID: {label: Interpretation serial number}
  search_procurement_interpretations:
    description: First-instance interpretations by the Public Procurement Service
    params: *ministry_list_params
  get_procurement_interpretation:
    description: Text of one first-instance interpretation by the Public Procurement Service
    params: *ministry_text_params
  search_data_ministry_interpretations:
    description: First-instance interpretations by the Ministry of Data and Statistics
    params: *ministry_list_params
  get_data_ministry_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Data and Statistics
    params: *ministry_text_params
  search_education_ministry_interpretations:
    description: First-instance interpretations by the Ministry of Education
    params: *ministry_list_params
  get_education_ministry_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Education
    params: *ministry_text_params
  search_science_ministry_interpretations:
    description: First-instance interpretations by the Ministry of Science and ICT
    params: *ministry_list_params
  get_science_ministry_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Science and ICT
    params: *ministry_text_params
  search_foreign_ministry_interpretations:
    description: First-instance interpretations by the Ministry of Foreign Affairs
    params: *ministry_list_params
  get_foreign_ministry_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Foreign Affairs
    params: *ministry_text_params
  search_overseas_koreans_interpretations:
    description: First-instance interpretations by the Overseas Koreans Agency
    params: *ministry_list_params
  get_overseas_koreans_interpretation:
    description: Text of one first-instance interpretation by the Overseas Koreans Agency
    params: *ministry_text_params
  search_unification_interpretations:
    description: First-instance interpretations by the Ministry of Unification
    params: *ministry_list_params
  get_unification_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Unification
    params: *ministry_text_params
  search_justice_ministry_interpretations:
    description: First-instance interpretations by the Ministry of Justice
    params: *ministry_list_params
  get_justice_ministry_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Justice
    params: *ministry_text_params
  search_defense_ministry_interpretations:
    description: First-instance interpretations by the Ministry of National Defense
    params: *ministry_list_params
  get_defense_ministry_interpretation:
    description: Text of one first-instance interpretation by the Ministry of National Defense
    params: *ministry_text_params
  search_military_manpower_interpretations:
    description: First-instance interpretations by the Military Manpower Administration
    params: *ministry_list_params
  get_military_manpower_interpretation:
    description: Text of one first-instance interpretation by the Military Manpower Administration
    params: *ministry_text_params
  search_defense_acquisition_interpretations:
    description: First-instance interpretations by the Defense Acquisition Program Administration
    params: *ministry_list_params
  get_defense_acquisition_interpretation:
    description: Text of one first-instance interpretation by the Defense Acquisition Program Administration
    params: *ministry_text_params
  search_interior_ministry_interpretations:
    description: First-instance interpretations by the Ministry of the Interior and Safety
    params: *ministry_list_params
  get_interior_ministry_interpretation:
    description: Text of one first-instance interpretation by the Ministry of the Interior and Safety
    params: *ministry_text_params
  search_police_interpretations:
    description: First-instance interpretations by the National Police Agency
    params: *ministry_list_params
  get_police_interpretation:
    description: Text of one first-instance interpretation by the National Police Agency
    params: *ministry_text_params
  search_fire_agency_interpretations:
    description: First-instance interpretations by the National Fire Agency
    params: *ministry_list_params
  get_fire_agency_interpretation:
    description: Text of one first-instance interpretation by the National Fire Agency
    params: *ministry_text_params
  search_veterans_interpretations:
    description: First-instance interpretations by the Ministry of Patriots and Veterans Affairs
    params: *ministry_list_params
  get_veterans_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Patriots and Veterans Affairs
    params: *ministry_text_params
  search_culture_ministry_interpretations:
    description: First-instance interpretations by the Ministry of Culture, Sports and Tourism
    params: *ministry_list_params
  get_culture_ministry_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Culture, Sports and Tourism
    params: *ministry_text_params
  search_heritage_interpretations:
    description: First-instance interpretations by the Korea Heritage Service
    params: *ministry_list_params
  get_heritage_interpretation:
    description: Text of one first-instance interpretation by the Korea Heritage Service
    params: *ministry_text_params
  search_agriculture_ministry_interpretations:
    description: First-instance interpretations by the Ministry of Agriculture, Food and Rural Affairs
    params: *ministry_list_params
  get_agriculture_ministry_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Agriculture, Food and Rural Affairs
    params: *ministry_text_params
  search_rural_development_interpretations:
    description: First-instance interpretations by the Rural Development Administration
    params: *ministry_list_params
  get_rural_development_interpretation:
    description: Text of one first-instance interpretation by the Rural Development Administration
    params: *ministry_text_params
  search_forest_interpretations:
    description: First-instance interpretations by the Korea Forest Service
    params: *ministry_list_params
  get_forest_interpretation:
    description: Text of one first-instance interpretation by the Korea Forest Service
    params: *ministry_text_params
  search_trade_ministry_interpretations:
    description: First-instance interpretations by the Ministry of Trade, Industry and Resources
    params: *ministry_list_params
  get_trade_ministry_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Trade, Industry and Resources
    params: *ministry_text_params
  search_small_business_interpretations:
    description: First-instance interpretations by the Ministry of SMEs and Startups
    params: *ministry_list_params
  get_small_business_interpretation:
    description: Text of one first-instance interpretation by the Ministry of SMEs and Startups
    params: *ministry_text_params
  search_intellectual_property_interpretations:
    description: First-instance interpretations by the Ministry of Intellectual Property
    params: *ministry_list_params
  get_intellectual_property_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Intellectual Property
    params: *ministry_text_params
  search_health_ministry_interpretations:
    description: First-instance interpretations by the Ministry of Health and Welfare
    params: *ministry_list_params
  get_health_ministry_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Health and Welfare
    params: *ministry_text_params
  search_disease_control_interpretations:
    description: First-instance interpretations by the Korea Disease Control and Prevention Agency
    params: *ministry_list_params
  get_disease_control_interpretation:
    description: Text of one first-instance interpretation by the Korea Disease Control and Prevention Agency
    params: *ministry_text_params
  search_food_drug_interpretations:
    description: First-instance interpretations by the Ministry of Food and Drug Safety
    params: *ministry_list_params
  get_food_drug_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Food and Drug Safety
    params: *ministry_text_params
  search_environment_ministry_interpretations:
    description: First-instance interpretations by the Ministry of Climate, Energy and Environment
    params: *ministry_list_params
  get_environment_ministry_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Climate, Energy and Environment
    params: *ministry_text_params
  search_meteorological_interpretations:
    description: First-instance interpretations by the Korea Meteorological Administration
    params: *ministry_list_params
  get_meteorological_interpretation:
    description: Text of one first-instance interpretation by the Korea Meteorological Administration
    params: *ministry_text_params
  search_gender_equality_interpretations:
    description: First-instance interpretations by the Ministry of Gender Equality and Family
    params: *ministry_list_params
  get_gender_equality_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Gender Equality and Family
    params: *ministry_text_params
  search_land_ministry_interpretations:
    description: First-instance interpretations by the Ministry of Land, Infrastructure and Transport
    params: *ministry_list_params
  get_land_ministry_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Land, Infrastructure and Transport
    params: *ministry_text_params
  search_administrative_city_interpretations:
    description: First-instance interpretations by the National Agency for Administrative City Construction
    params: *ministry_list_params
  get_administrative_city_interpretation:
    description: Text of one first-instance interpretation by the National Agency for Administrative City Construction
    params: *ministry_text_params
  search_oceans_ministry_interpretations:
    description: First-instance interpretations by the Ministry of Oceans and Fisheries
    params: *ministry_list_params
  get_oceans_ministry_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Oceans and Fisheries
    params: *ministry_text_params
  search_coast_guard_interpretations:
    description: First-instance interpretations by the Korea Coast Guard
    params: *ministry_list_params
  get_coast_guard_interpretation:
    description: Text of one first-instance interpretation by the Korea Coast Guard
    params: *ministry_text_params
  search_personnel_ministry_interpretations:
    description: First-instance interpretations by the Ministry of Personnel Management
    params: *ministry_list_params
  get_personnel_ministry_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Personnel Management
    params: *ministry_text_params
  search_legislation_ministry_interpretations:
    description: First-instance interpretations by the Ministry of Government Legislation
    params: *ministry_list_params
  get_legislation_ministry_interpretation:
    description: Text of one first-instance interpretation by the Ministry of Government Legislation
    params: *ministry_text_params
  search_statutes_mobile:
    description: Mobile list of statutes, with the same content as the usual one
    params: *search_statute_comparisons_params
  get_statute_mobile:
    description: Mobile text of a statute, with the same content as the usual one
    params:
      MST: *statute_serial_number
      JO: *article_number_2
  search_statute_annexes_mobile:
    description: Mobile list of statute annexes, with the same content as the usual one
    params:
      query: *keyword
      search: {label: Search scope, enum: {1: annex or form name, 2: statute name}}
      org: *competent_ministry_code
      knd: *kind_2
  search_legal_terms_mobile:
    description: Mobile list of terms, with the same content as the usual one
    params: *search_legal_term_thesaurus_params
  search_precedents_mobile:
    description: Mobile list of precedents, with the same content as the usual one
    params:
      query: *case_name
      JO: {label: Cited statute name}
      nb: &case_number {label: Case number}
      curt: {label: Court name}
      org: {label: Kind of court, enum: {400201: ‘대법원’ Supreme Court, 400202: lower courts}}
      date: {label: Judgment date, hint: YYYYMMDD}
      prncYd: {label: Judgment date range, hint: YYYYMMDD~YYYYMMDD}
  get_precedent_mobile:
    description: Mobile text of a precedent, with the same content as the usual one
    params:
      ID: {label: Precedent serial number}
  search_constitutional_decisions_mobile:
    description: Mobile list of constitutional decisions, with the same content as the usual one
    params:
      query: *case_name
      nb: *case_number
      date: {label: Final decision date, hint: YYYYMMDD}
  get_constitutional_decision_mobile:
    description: Mobile text of a constitutional decision, with the same content as the usual one
    params:
      ID: {label: Constitutional Court decision serial number}
  search_admin_appeals_mobile:
    description: Mobile list of appeals, with the same content as the usual one
    params:
      query: *case_name
      date: *resolution_date
      rslYd: *resolution_date_range
      dpaYd: {label: Disposition date range, hint: YYYYMMDD~YYYYMMDD}
  get_admin_appeal_mobile:
    description: Mobile text of an appeal, with the same content as the usual one
    params:
      ID: {label: Administrative appeal ruling serial number}
  search_statute_interpretations_mobile:
    description: Mobile list of interpretations, with the same content as the usual one
    params: *ministry_list_params
  get_statute_interpretation_mobile:
    description: Mobile text of an interpretation, with the same content as the usual one
    params:
      ID: {label: Statute interpretation serial number}
  search_ordinances_mobile:
    description: Mobile list of local laws, with the same content as the usual one
    params:
      query: *local_law_name
      org:
        {label: Province,
         enum: {6110000: ‘서울’ Seoul, 6260000: ‘부산’ Busan, 6270000: ‘대구’ Daegu, 6280000: ‘인천’ Incheon, 6290000: ‘광주’ Gwangju, 6300000: ‘대전’ Daejeon, 6310000: ‘울산’ Ulsan, 5690000: ‘세종’ Sejong, 6410000: ‘경기’ Gyeonggi, 6430000: ‘충북’ Chungbuk, 6440000: ‘충남’ Chungnam, 6460000: ‘전남’ Jeonnam, 6470000: ‘경북’ Gyeongbuk, 6480000: ‘경남’ Gyeongnam, 6500000: ‘제주’ Jeju, 6530000: ‘강원’ Gangwon, 6540000: ‘전북’ Jeonbuk}}
      rrClsCd: *kind_of_enactment_or_amendment_2
      date: *promulgation_date_2
      ancYd: *promulgation_date_range_2
      efYd: *effective_date_range_2
  get_ordinance_mobile:
    description: Mobile text of a local law, with the same content as the usual one
    params:
      MST: {label: Local law serial number}
  search_admin_rules_mobile:
    description: Mobile list of administrative rules, with the same content as the usual one
    params: *search_admin_rule_comparisons_params
  get_admin_rule_mobile:
    description: Mobile text of an administrative rule, with the same content as the usual one
    params: *get_admin_rule_comparison_params
  search_admin_rule_annexes_mobile:
    description: Mobile list of administrative rule annexes, with the same content as the usual one
    params:
      query: *keyword
      search: {label: Search scope, enum: {1: annex or form name, 2: administrative rule name}}
      org: *competent_ministry_code
      knd: *kind_2
  search_treaties_mobile:
    description: Mobile list of treaties, with the same content as the usual one
    params:
      query: {label: Treaty name}
      cls: {label: Kind of treaty, enum: {1: bilateral, 2: multilateral}}
      eftYd: {label: Entry-into-force date range, hint: YYYYMMDD~YYYYMMDD}
      concYd: {label: Conclusion date range, hint: YYYYMMDD~YYYYMMDD}
  get_treaty_mobile:
    description: Mobile text of a treaty, with the same content as the usual one
    params:
      ID: {label: Treaty serial number}
  search_ordinance_annexes_mobile:
    description: Mobile list of local law annexes, with the same content as the usual one
    params: *search_ordinance_annexes_params
