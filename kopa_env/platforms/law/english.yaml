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
