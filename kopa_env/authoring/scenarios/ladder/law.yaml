# Model-written families. Those tagged `plain` end in one sum and name no place, which suits the tiny model.
format: 1
scenarios:
  - name: appeals-mean-days-to-ruling
    domain: law
    cautious: true
    question:
      - "{since|date}부터 {until|date}까지 의결된 행정심판 재결례는 처분일부터 의결일까지 평균 며칠이 걸렸나요?"
      - "의뢰인에게 예상 기간을 알려 주려고 해. 의결일이 {since|date}부터 {until|date}까지인 행정심판 재결례에서 처분일과 의결일 사이의 평균 일수를 구해 줘."
    english: "For administrative appeal rulings decided from {since|iso} to {until|iso}, how many days passed on average from the disposition date to the decision date?"
    slots:
      since: [20100101, 20110101, 20120101, 20130101, 20140101]
      until: [20251130, 20251231, 20260131, 20260228]
    steps:
      - {id: appeals, call: search_admin_appeals, args: {rslYd: "{since}~{until}"}}
      - {id: mean, query: appeals, derive: {wait: "days(처분일자, 의결일자)"}, aggregate: avg(wait)}
    ladder: {step: appeals, rungs: [1, 10, 100, 1000]}
    answer: {number: "{mean.avg_wait}", unit: 일, decimals: 1}

  - name: appeals-most-challenged-agency
    domain: law
    cautious: true
    question:
      - "처분일이 {since|date}부터 {until|date}까지인 행정심판 재결례에 처분청으로 가장 많이 나오는 곳은 어디이고, 몇 건인가요?"
      - "{since|date}부터 {until|date}까지 내려진 처분을 다툰 행정심판 재결례를 처분청별로 세면 어디가 제일 많아? 건수도 알려 줘."
    english: "Among administrative appeal rulings on dispositions dated from {since|iso} to {until|iso}, which disposing agency appears most often, and in how many rulings?"
    glossary: {처분청: agency, 건수: rulings}
    slots:
      since: [20090101, 20100101, 20110101, 20120101, 20130101]
      until: [20250630, 20250930, 20251231]
    steps:
      - {id: appeals, call: search_admin_appeals, args: {dpaYd: "{since}~{until}"}}
      - {id: top, query: appeals, group_by: 처분청, aggregate: count, sort: -count, limit: 1}
    ladder: {step: appeals, rungs: [1, 10, 100, 1000]}
    answer:
      record:
        처분청: {name: "{top.처분청}"}
        건수: {number: "{top.count}", unit: 건}

  - name: supreme-court-days-since-constitutional-decision
    domain: law
    cautious: true
    question:
      - "헌법재판소 {case.사건번호} 사건의 종국일부터 오늘까지, 사건을 가리지 않고 대법원 판례가 선고된 날은 며칠이고 그중 첫날은 언제인가요? 종국일 당일도 포함해 주세요."
      - "헌법재판소가 {case.사건번호} 사건을 끝낸 날(당일 포함)부터 오늘까지 어떤 사건이든 대법원 판례 선고가 있었던 날의 수와 그 첫날을 알려 줘."
    english: "From the day on which the Constitutional Court closed case {case.사건번호} (inclusive) until today, on how many different days were Supreme Court (‘대법원’) precedents on any matter handed down, and which was the first of those days?"
    glossary: {일수: days, 첫날: first day}
    slots:
      case: {from: search_constitutional_decisions, args: {edYd: 20100101~20191231}}
    steps:
      - {id: decision, call: search_constitutional_decisions, args: {nb: "{case.사건번호}"}}
      - {id: cases, call: search_precedents, args: {curt: 대법원, prncYd: "{decision.종국일자|ymd}~{today|ymd}"}}
      - {id: sat, query: cases, aggregate: [count_distinct(선고일자), min(선고일자)]}
    ladder: {step: cases, rungs: [1, 10, 100, 1000]}
    answer:
      record:
        일수: {number: "{sat.count_distinct_선고일자}", unit: 일}
        첫날: {date: "{sat.min_선고일자}"}

  - name: ordinances-busiest-government-since-statute
    domain: law
    cautious: true
    question:
      - "현행 {law.법령명한글|title}의 공포일부터 오늘까지(당일 포함) 공포된 현행 자치법규가 가장 많은 지방자치단체는 어디이고, 몇 건인가요? 자치법규의 분야는 상관없습니다."
      - "현행 {law.법령명한글|title|이/가} 공포된 날(당일 포함)부터 오늘까지 공포된 현행 조례·규칙을 주제와 상관없이 지자체별로 세면 어디가 제일 많아? 건수도 알려 줘."
    english: "Count the local ordinances and rules in force, on any subject, that were promulgated from the promulgation date of the current {law.법령명한글|title} (inclusive) until today. Which local government has the most, and how many?"
    glossary: {지방자치단체: local government, 건수: ordinances}
    slots:
      law: {from: search_statutes, args: {ancYd: 20120101~20221231, query: 시행규칙}}
    require: [["{statute.#}", "=", "1"]]
    steps:
      - {id: statute, call: search_statutes, args: {query: "{law.법령명한글}"}}
      - {id: rules, call: search_ordinances, args: {ancYd: "{statute.공포일자}~{today|ymd}"}}
      - {id: top, query: rules, group_by: 지자체기관명, aggregate: count, sort: -count, limit: 1}
    ladder: {step: rules, rungs: [1, 10, 100, 1000]}
    answer:
      record:
        지방자치단체: {name: "{top.지자체기관명}"}
        건수: {number: "{top.count}", unit: 건}

  - name: statute-versions-mean-grace-period
    domain: law
    cautious: true
    question:
      - "{since|date}부터 {until|date}까지 공포된 법령의 판(연혁·현행·시행예정 모두) 가운데 공포일보다 늦게 시행되는 것은 공포일부터 시행일까지 평균 며칠인가요?"
      - "법령의 유예 기간이 궁금해. 연혁·현행·시행예정을 가리지 않고 {since|date}부터 {until|date}까지 공포된 판에서, 시행일이 공포일 뒤인 것만 골라 그 사이 평균 일수를 구해 줘."
    english: "Take the versions of statutes (past, current and pending alike) promulgated from {since|iso} to {until|iso}. For those that take effect later than their promulgation date, what is the mean number of days from promulgation to effect?"
    slots:
      since: [20100101, 20120101, 20140101, 20160101, 20180101]
      until: [20221231, 20231231, 20241231, 20251231]
    steps:
      - {id: versions, call: search_statute_versions, args: {ancYd: "{since}~{until}"}}
      - {id: mean, query: versions, derive: {grace: "days(공포일자, 시행일자)"}, where: [[grace, ">", "0"]], aggregate: avg(grace)}
    ladder: {step: versions, rungs: [1, 10, 100, 1000]}
    answer: {number: "{mean.avg_grace}", unit: 일, decimals: 1}

  - name: statutes-first-effective-since-treaty
    domain: law
    cautious: true
    question:
      - "{pact.조약명|title}의 발효일부터 오늘까지(당일 포함) 공포된 현행 법령 가운데 시행일이 가장 이른 것의 이름과 시행일을 알려 주세요. 조약과 관련 없는 법령도 포함합니다."
      - "조약 {pact.조약명|title|이/가} 발효된 날(당일 포함)부터 오늘까지 공포된 현행 법령 중, 분야와 상관없이 제일 먼저 시행된 건 뭐고 시행일은 언제야?"
    english: "Among current statutes on any subject that were promulgated from the day the treaty {pact.조약명|title} entered into force (inclusive) until today, which has the earliest effective date? Give its name and that date."
    glossary: {법령: statute, 시행일: effective date}
    slots:
      pact: {from: search_treaties, args: {eftYd: 20100101~20181231}}
    require: [["{treaty.#}", "=", "1"]]
    steps:
      - {id: treaty, call: search_treaties, args: {query: "{pact.조약명}"}}
      - {id: statutes, call: search_statutes, args: {ancYd: "{treaty.발효일자}~{today|ymd}"}}
      - {id: first, query: statutes, sort: 시행일자, limit: 1, select: [법령명한글, 시행일자]}
    ladder: {step: statutes, rungs: [1, 10, 100, 1000]}
    answer:
      record:
        법령: {name: "{first.법령명한글}"}
        시행일: {date: "{first.시행일자}"}

  - name: appeals-contested-suspension-days
    domain: law
    cautious: true
    question:
      - "{since|date}부터 {until|date}까지 의결된 행정심판 재결례에서 청구인이 취소해 달라고 한 영업정지 일수를 다 더하면 며칠인가요? 인용 여부는 상관없습니다."
      - "결과와 상관없이, {since|date}부터 {until|date}까지 의결된 행정심판 재결례의 청구취지에 적힌 영업정지 일수 합계를 구해 줘."
    english: "In the administrative appeal rulings decided from {since|iso} to {until|iso}, how many days of business suspension did the claimants ask to have cancelled in total, whatever the outcome?"
    slots:
      since: [20220101, 20220701, 20230101, 20230701, 20240101]
      until: [20241231, 20250630, 20251231]
    steps:
      - {id: appeals, call: search_admin_appeals, args: {rslYd: "{since}~{until}"}}
      - {id: ids, query: appeals, select: [행정심판재결례일련번호]}
      - {id: rulings, call: get_admin_appeal, each: ids, most: 30, args: {ID: "{ids.행정심판재결례일련번호}"}}
      - {id: total, query: rulings, derive: {term: "word(청구취지, 2) + 0"}, aggregate: sum(term)}
    ladder: {step: appeals, rungs: [1, 2, 5, 10, 20, 30]}
    answer: {number: "{total.sum_term}", unit: 일}
