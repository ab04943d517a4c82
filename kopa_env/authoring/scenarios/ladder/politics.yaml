# Model-written families. Those tagged `plain` end in one sum and name no place, which suits the tiny model.
format: 1
scenarios:
  - name: member-bills-busiest-committee
    domain: politics
    cautious: true
    question:
      - "제21대 국회의 의원 발의 법률안 가운데 {since|date} 이후(당일 포함) 제안된 것을 가장 많이 맡은 소관위원회는 어디이고, 몇 건인가요?"
      - "{since|date}부터 제21대 국회가 끝날 때까지 의원들이 발의한 법률안을 소관위원회별로 세면 어디가 제일 많아? 건수도 알려 줘."
    english: "Of the bills that members proposed in the 21st National Assembly on or after {since|iso}, which committee was responsible for the most, and for how many?"
    glossary: {위원회: committee, 건수: bills}
    slots:
      since: [20200901, 20201101, 20210101, 20210301, 20210501, 20210701, 20210901, 20211101, 20220101, 20220301]
    steps:
      - {id: bills, call: search_bills, args: {AGE: 21}}
      - {id: top, query: bills, where: [[PROPOSE_DT, ">=", "{since|iso}"]], group_by: COMMITTEE, aggregate: count, sort: -count, limit: 1}
    ladder: {step: bills, rungs: [1, 10, 100, 1000, 10000]}
    answer:
      record:
        위원회: {name: "{top.COMMITTEE}"}
        건수: {number: "{top.count}", unit: 건}

  - name: slow-bills-mean-wait
    domain: politics
    cautious: true
    question:
      - "제21대 국회 의안(정부안·위원장안 포함) 중 제안일부터 의결일까지 {floor}일 넘게 걸린 것은 평균 며칠이 걸렸나요? 폐기나 철회로 끝난 의안도 포함해 주세요."
      - "입법 지연 기사를 쓰고 있어. 정부안·위원장안과 폐기·철회된 것까지 포함해서, 제안일에서 의결일까지 {floor}일을 넘긴 제21대 국회 의안의 평균 소요 일수를 구해 줘."
    english: "Among bills of the 21st National Assembly that took more than {floor} days from proposal date to resolution date, how many days did that take on average? Include government and committee chairs' bills, and those discarded or withdrawn."
    slots:
      floor: [60, 90, 100, 120, 150, 180, 200, 250, 300, 365]
    steps:
      - {id: bills, call: search_all_bills, args: {AGE: 21}}
      - {id: mean, query: bills, derive: {wait: "days(PROPOSE_DT, PROC_DT)"}, where: [[wait, ">", "{floor}"]], aggregate: avg(wait)}
    ladder: {step: bills, rungs: [1, 10, 100, 1000, 10000]}
    answer: {number: "{mean.avg_wait}", unit: 일, decimals: 1}

  - name: member-bills-longest-wait-for-agenda
    domain: politics
    cautious: true
    question:
      - "{year}년에 제안된 제21대 국회 의원 발의 법률안 중 소관위 회부부터 소관위 상정까지 가장 오래 걸린 것의 의안번호와 걸린 일수를 알려 주세요. 상정되지 않은 법률안은 빼고요."
      - "제21대 국회 의원들이 {year}년에 발의해 소관위에 상정된 법률안 가운데, 회부일에서 상정일까지 제일 오래 기다린 건 의안번호가 뭐고 며칠 걸렸어?"
    english: "Of the bills that members of the 21st National Assembly proposed in {year}, which waited longest between referral to the responsible committee and being put on its agenda? Give the bill number and the days. Leave out bills never put on the agenda."
    glossary: {의안번호: bill number, 일수: days}
    slots:
      year: [2020, 2021, 2022, 2023]
    steps:
      - {id: bills, call: search_bills, args: {AGE: 21}}
      - {id: top, query: bills, derive: {wait: "days(COMMITTEE_DT, CMT_PRESENT_DT)"}, where: [[PROPOSE_DT, starts_with, "{year}"]], sort: -wait, limit: 1, select: [BILL_NO, wait]}
    ladder: {step: bills, rungs: [1, 10, 100, 1000, 10000]}
    answer:
      record:
        의안번호: {code: "{top.BILL_NO}"}
        일수: {number: "{top.wait}", unit: 일}

  - name: all-bills-filing-days
    domain: politics
    cautious: true
    question:
      - "제21대 국회에서 {since|date} 이후(당일 포함) 의안이 한 건이라도 제안된 날은 며칠이고, 그중 첫날은 언제인가요? 정부안과 위원장안도 포함해 주세요."
      - "정부안·위원장안까지 쳐서, {since|date}부터 제21대 국회가 끝날 때까지 의안 제안이 있었던 날의 수와 그 첫날을 알려 줘."
    english: "In the 21st National Assembly, on how many different days on or after {since|iso} was at least one bill proposed, and which was the first of those days? Include government and committee chairs' bills."
    glossary: {일수: days, 첫날: first day}
    slots:
      since: [20200906, 20201101, 20210103, 20210307, 20210502, 20210704, 20210905, 20211107, 20220102, 20220306]
    steps:
      - {id: bills, call: search_all_bills, args: {AGE: 21}}
      - {id: filed, query: bills, where: [[PROPOSE_DT, ">=", "{since|iso}"]], aggregate: [count_distinct(PROPOSE_DT), min(PROPOSE_DT)]}
    ladder: {step: bills, rungs: [1, 10, 100, 1000, 10000]}
    answer:
      record:
        일수: {number: "{filed.count_distinct_PROPOSE_DT}", unit: 일}
        첫날: {date: "{filed.min_PROPOSE_DT}"}

  - name: term-bills-total-ayes
    domain: politics
    cautious: true
    question:
      - "제{term}대 국회에서 처리가 끝난 법률안이 본회의에서 받은 찬성표를 다 더하면 몇 표인가요?"
      - "제{term}대 국회를 결산하는 기사를 쓰고 있어. 처리가 끝난 법률안의 본회의 찬성표 합계를 구해 줘."
    english: "How many plenary votes in favour did the settled bills of term {term} of the National Assembly receive in total?"
    slots:
      term: [20, 21]
    steps:
      - {id: bills, call: search_plenary_bills, args: {AGE: "{term}"}}
      - {id: total, query: bills, aggregate: sum(YES_TCNT)}
    ladder: {step: bills, rungs: [1, 10, 100, 1000]}
    answer: {number: "{total.sum_YES_TCNT}", unit: 표}

  - name: member-term-slowest-committee-review
    domain: politics
    cautious: true
    question:
      - "{m.NAAS_NM} 의원이 당선된 대수의 국회에서 소관위 처리가 끝난 의원 발의 법률안 가운데, 제안일부터 소관위 처리일까지 가장 오래 걸린 것의 의안번호와 일수가 궁금합니다. 발의자는 누구든 상관없습니다."
      - "누가 냈든 상관없이, {m.NAAS_NM} 의원이 당선된 대수의 국회에서 제안부터 소관위 처리까지 제일 오래 걸린 의원 발의 법률안은 의안번호가 뭐고 며칠 걸렸어? 소관위가 처리한 것만 봐 줘."
    english: "In the National Assembly term to which {m.NAAS_NM} was elected, which member's bill, whoever proposed it, took longest from proposal to the responsible committee's decision? Consider only bills that the committee has decided. Give the bill number and the days."
    glossary: {의안번호: bill number, 일수: days}
    slots:
      term: [20, 22]
      m: {from: search_all_members, where: [[GTELT_ERACO, starts_with, "제{term}대"], [RLCT_DIV_NM, "=", 초선]]}
    require: [["{member.#}", "=", "1"]]
    steps:
      - {id: member, call: search_all_members, args: {NAAS_NM: "{m.NAAS_NM}"}}
      - {id: bills, call: search_bills, args: {AGE: "{member.GTELT_ERACO|digits}"}}
      - {id: top, query: bills, derive: {took: "days(PROPOSE_DT, CMT_PROC_DT)"}, sort: -took, limit: 1, select: [BILL_NO, took]}
    ladder: {step: bills, rungs: [1, 10, 100, 1000]}
    answer:
      record:
        의안번호: {code: "{top.BILL_NO}"}
        일수: {number: "{top.took}", unit: 일}

  - name: assembly-events-busiest-venue
    domain: politics
    cautious: true
    question:
      - "국회 일정에 ‘국회행사’로 올라온 것 가운데 {until|date}까지(당일 포함) 가장 많이 쓰인 행사 장소는 어디이고, 몇 건인가요?"
      - "행사장을 알아보는 중이야. {until|date} 당일까지의 국회 일정 중 종류가 ‘국회행사’인 것이 제일 많이 열린 장소와 그 건수를 알려 줘."
    english: "Among National Assembly schedule entries of the kind ‘국회행사’ dated on or before {until|iso}, which venue was used most, and for how many events?"
    glossary: {장소: venue, 건수: events}
    slots:
      until: [20250331, 20250430, 20250531, 20250630, 20250731, 20250831, 20250930, 20251031, 20251130, 20251231]
    steps:
      - {id: events, call: search_assembly_schedule, args: {SCH_KIND: 국회행사}}
      - {id: top, query: events, where: [[SCH_DT, "<=", "{until|iso}"]], group_by: EV_PLC, aggregate: count, sort: -count, limit: 1}
    ladder: {step: events, rungs: [1, 10, 100, 1000]}
    answer:
      record:
        장소: {name: "{top.EV_PLC}"}
        건수: {number: "{top.count}", unit: 건}

  - name: audit-meetings-earliest-and-latest-hours
    domain: politics
    cautious: true
    question:
      - "제{term}대 국회의 국정감사 회의를 통틀어, 하루 중 가장 이른 시작 시각과 가장 늦은 종료 시각은 각각 몇 시 몇 분인가요?"
      - "제{term}대 국회 국정감사 회의는 날짜와 상관없이 제일 일찍 시작한 때가 몇 시 몇 분이고, 제일 늦게 끝난 때는 몇 시 몇 분이야?"
    english: "Across the audit meetings (‘국정감사’) of term {term} of the National Assembly, what was the earliest time of day at which one started, and the latest time of day at which one ended?"
    glossary: {시작: start, 종료: end}
    slots:
      term: [20, 21, 22]
    steps:
      - {id: audits, call: list_audit_minutes, args: {ERACO: "제{term}대"}}
      - {id: ids, query: audits, select: [CONF_ID]}
      - {id: details, call: get_minutes_detail, each: ids, most: 30, args: {CONF_ID: "{ids.CONF_ID}"}}
      - {id: hours, query: details, aggregate: [min(BG_PTM), max(ED_PTM)]}
    ladder: {step: audits, rungs: [1, 2, 5, 10, 20, 30]}
    answer:
      record:
        시작: {time: "{hours.min_BG_PTM}"}
        종료: {time: "{hours.max_ED_PTM}"}

  - name: voted-bills-days-to-promulgation
    domain: politics
    cautious: true
    question:
      - "제{term}대 국회 본회의 표결에서 {result}된 법률안은 제안일부터 공포일까지 평균 며칠이 걸렸나요? 공포되지 않은 것은 빼 주세요."
      - "공포된 것만 놓고, 제{term}대 국회 본회의에서 표결로 {result}된 법률안이 제안된 뒤 공포되기까지 걸린 평균 일수를 구해 줘."
    english: "For bills of the kind ‘법률안’ whose plenary vote in term {term} of the National Assembly had the result ‘{result}’, how many days passed on average from proposal to promulgation? Leave out any not promulgated."
    slots:
      term: [20, 21, 22]
      result: [원안가결, 수정가결]
    steps:
      - {id: votes, call: search_vote_tallies, args: {AGE: "{term}", PROC_RESULT_CD: "{result}", BILL_KIND_CD: 법률안}}
      - {id: numbers, query: votes, select: [BILL_NO]}
      - {id: bills, call: get_bill_by_number, each: numbers, most: 30, args: {BILL_NO: "{numbers.BILL_NO}"}}
      - {id: mean, query: bills, derive: {wait: "days(PPSL_DT, PROM_DT)"}, aggregate: avg(wait)}
    ladder: {step: votes, rungs: [1, 2, 5, 10, 20, 30]}
    answer: {number: "{mean.avg_wait}", unit: 일, decimals: 1}
