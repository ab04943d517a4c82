format: 1
credit: 법제처 국가법령정보센터.
spellings:
  YYYYMMDD:
    [search_statutes.공포일자, search_statutes.시행일자, 공포일자, 시행일자, list_statute_abbreviations.등록일, 조문시행일자,
     get_precedent.선고일자, get_constitutional_decision.종국일자, get_admin_appeal.처분일자, get_admin_appeal.의결일자,
     get_statute_interpretation.해석일자, get_labor_interpretation.해석일자, 발령일자, 생성일자, 서명일자, 발효일자, 관보게제일자, 국회비준동의일자,
     국무회의심의일자, 관보게재일자]
  "000000": [법령ID, get_ordinance.조문번호, 별표번호, 관련법령ID]
  "0": [법령일련번호]
  YYYY.MM.DD:
    [search_labor_rulings.등록일, get_labor_ruling.등록일, search_precedents.선고일자, search_constitutional_decisions.종국일자,
     search_admin_appeals.처분일자, search_admin_appeals.의결일자, 회신일자, search_labor_interpretations.해석일자]
  "000": [국가번호, 국가코드]
tools:
  search_statutes:
    files: statutes.csv.gz
    date: 2025-08-06
    rename: {법령MST: 법령일련번호}
    derive: {공포번호: "trim(공포번호, '제호')"}
