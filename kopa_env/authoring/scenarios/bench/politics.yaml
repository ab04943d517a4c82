# Model-written benchmark scenarios on the National Assembly. Two of them follow a passed bill into the statute book.
format: 1
scenarios:
  # A whole term's bills, which no filter of the service narrows to one page.
  - name: bill-filing-year-on-year
    domain: politics
    question: 제{term}대 국회에서 {filed.month|date}에 발의된 의원 발의 법률안 건수는 1년 전 같은 달에 비해 몇 % 증감했습니까? 줄었으면 음수로 답해 주십시오.
    english: 'In the {term|ordinal} National Assembly, by what percentage did the number of member-sponsored legislative bills proposed in {filed.month|date} change from the same month a year earlier? Give a negative number if it fell.'
    slots:
      term: &terms [20, 21, 22]
      filed:
        from: search_bills
        args: {AGE: "{term}"}
        derive: {month: "left(PROPOSE_DT, 7)"}
        # A term starts and ends in May, and this month is not over.
        where: [[month, not_contains, "-05"], [PROPOSE_DT, "<", "{today|month_start}"]]
        group_by: month
    steps:
      - &term_bills {id: bills, call: search_bills, args: {AGE: "{term}"}}
      - {id: now, query: bills, where: [[PROPOSE_DT, starts_with, "{filed.month}"]], aggregate: count}
      - id: before
        query: bills
        where: [[PROPOSE_DT, starts_with, "{filed.month|year|plus:-1}-{filed.month|right:2}"]]
        aggregate: count
      - {id: change, calculate: "({now.count} - {before.count}) / {before.count} * 100"}
    answer: {number: "{change}", unit: "%", decimals: 1}

  - name: absorbed-bills-average-wait
    domain: politics
    question: 제21대 국회에서 {decided.month|date}에 본회의에서 대안반영폐기로 처리된 의원 발의 법률안은 제안일부터 본회의 의결일까지 평균 며칠이 걸렸나요? 걸린 날수는 두 날짜의 차이로 계산해 주세요.
    english: 'In the 21st National Assembly, take the member-sponsored legislative bills that the plenary discarded as merged into an alternative in {decided.month|date}. How many days did they take on average from the proposal date to the plenary resolution date? Count the days as the difference between the two dates.'
    slots:
      decided:
        from: search_bills
        args: &absorbed {AGE: 21, PROC_RESULT: 대안반영폐기}
        derive: {month: "left(PROC_DT, 7)"}
        group_by: month
        aggregate: count
    steps:
      - {id: bills, call: search_bills, args: *absorbed}
      - id: wait
        query: bills
        derive: {days: "days(PROPOSE_DT, PROC_DT)"}
        where: [[PROC_DT, starts_with, "{decided.month}"]]
        aggregate: avg(days)
    require: [["{decided.count}", ">=", 10]]
    answer: {number: "{wait.avg_days}", unit: 일, decimals: 1}

  - name: namesake-cosponsored-bills
    domain: politics
    question: 제{term}대 국회에서 지역구가 {who.ORIG_NM}인 {who.HG_NM} 의원이 공동발의자로 이름을 올린 법률안은 모두 몇 건인가요? 본인이 대표발의자인 법률안은 빼고 세어 주세요.
    english: 'In the {term|ordinal} National Assembly, on how many legislative bills in all is {who.HG_NM}, the member for {who.ORIG_NM}, listed as a co-sponsor? Leave out bills on which that member is a lead sponsor.'
    slots:
      term: *terms
      shared: {from: search_term_members, args: {UNIT_CD: "1000{term}"}, group_by: HG_NM, aggregate: count, sort: -count, limit: 8}
      who:
        from: search_term_members
        args: {UNIT_CD: "1000{term}"}
        where: [[HG_NM, "=", "{shared.HG_NM}"], [ORIG_NM, "!=", 비례대표]]
    steps:
      - &members {id: members, call: search_term_members, args: {UNIT_CD: "1000{term}", HG_NM: "{who.HG_NM}"}}
      - &member {id: member, query: members, where: [[HG_NM, "=", "{who.HG_NM}"], [ORIG_NM, "=", "{who.ORIG_NM}"]]}
      - *term_bills
      - {id: signed, query: bills, where: [[PUBL_MONA_CD, contains, "{member.MONA_CD}"]], aggregate: count}
    require: [["{shared.count}", ">", 1]]
    answer: {number: "{signed.count}", unit: 건}

  - name: women-led-bills-of-month
    domain: politics
    question: 제{term}대 국회에서 {filed.month|date}에 발의된 법률안 가운데 대표발의자가 한 명이고 그 사람이 여성 의원인 것은 몇 건입니까? 그 법률안들을 대표발의한 의원이 몇 명인지도 알려 주십시오.
    english: 'Of the legislative bills proposed in {filed.month|date} in the {term|ordinal} National Assembly, how many have a single lead sponsor who is a woman? Also tell me how many different members were the lead sponsors of those bills.'
    glossary: {법률안: bills, 의원: members}
    slots: &filing_month
      term: [21, 22]
      filed: {from: search_bills, args: {AGE: "{term}"}, derive: {month: "left(PROPOSE_DT, 7)"}, group_by: month}
    steps:
      - *term_bills
      - {id: women, call: search_term_members, args: {UNIT_CD: "1000{term}", SEX_GBN_NM: 여}}
      - id: led
        query: bills
        join: {results: [women], "on": RST_MONA_CD, to: MONA_CD}
        where: [[PROPOSE_DT, starts_with, "{filed.month}"]]
        aggregate: [count, count_distinct(MONA_CD)]
    require: [["{led.count}", ">", 10]]
    answer:
      record:
        법률안: {number: "{led.count}", unit: 건}
        의원: {number: "{led.count_distinct_MONA_CD}", unit: 명}

  - name: save-most-filed-bill-titles
    domain: politics
    question: 제{term}대 국회에서 {filed.month|date}에 발의된 의원 발의 법률안을 의안명이 똑같은 것끼리 묶어서, 건수가 가장 많은 세 가지를 {table|quote} 표에 저장해 줘. 칸은 의안명, 건수 순서로.
    english: 'Group the member-sponsored legislative bills proposed in {filed.month|date} in the {term|ordinal} National Assembly by identical bill name, and save the three names with the most bills in the table {table|quote}. The columns are bill name, then number of bills.'
    slots:
      <<: *filing_month
      table: [월간 발의 동향, 발의 집중 법안]
    steps:
      - *term_bills
      - id: top
        query: bills
        where: [[PROPOSE_DT, starts_with, "{filed.month}"]]
        group_by: BILL_NAME
        aggregate: count
        sort: -count
        limit: 3
      - {id: save, write: save_table, args: {name: "{table}", rows: ["{top.BILL_NAME}", "{top.count}"]}}
    require: [["{top.#}", "=", 3]]

  - name: busiest-filing-day
    domain: politics
    question: 제{term}대 국회에서 {filed.month|date} 중 의안이 가장 많이 제안된 날은 언제이고, 그날 몇 건이 제안됐나요? 의원 발의안뿐 아니라 정부안과 위원장안도 포함합니다.
    english: 'In the {term|ordinal} National Assembly, on which day of {filed.month|date} were the most bills proposed, and how many were proposed that day? Include government and committee chair bills as well as members'' bills.'
    glossary: {제안일: day, 건수: bills}
    slots: *filing_month
    steps:
      - {id: bills, call: search_all_bills, args: {AGE: "{term}"}}
      - id: top
        query: bills
        where: [[PROPOSE_DT, starts_with, "{filed.month}"]]
        group_by: PROPOSE_DT
        aggregate: count
        sort: -count
        limit: 1
    answer:
      record:
        제안일: {date: "{top.PROPOSE_DT}"}
        건수: {number: "{top.count}", unit: 건}

  # Votes
  - name: party-absence-rate-on-bill
    domain: politics
    question: 제{term}대 국회 의안번호 {bill.BILL_NO}의 본회의 표결 때, 당시 재적 중이던 {party.POLY_NM} 의원 가운데 몇 %가 불참했나요? 기권은 불참으로 치지 않습니다.
    english: 'In the plenary vote on bill no. {bill.BILL_NO} of the {term|ordinal} National Assembly, what percentage of the {party.POLY_NM} members in office at the time were absent? An abstention does not count as an absence.'
    slots:
      term: *terms
      bill: &voted {from: search_vote_tallies, args: {AGE: "{term}"}, known_to: {BILL_ID: get_roll_call.BILL_ID}}
      party: &large_party
        {from: search_term_members, args: {UNIT_CD: "1000{term}"}, group_by: POLY_NM, aggregate: count, sort: -count, limit: 2}
    steps:
      - &tally {id: tally, call: search_vote_tallies, args: {AGE: "{term}", BILL_NO: "{bill.BILL_NO}"}}
      - {id: seated, call: get_roll_call, args: {AGE: "{term}", BILL_ID: "{tally.BILL_ID}", POLY_NM: "{party.POLY_NM}"}}
      - id: absent
        call: get_roll_call
        args: {AGE: "{term}", BILL_ID: "{tally.BILL_ID}", POLY_NM: "{party.POLY_NM}", RESULT_VOTE_MOD: 불참}
      - {id: rate, calculate: "{absent.#} / {seated.#} * 100"}
    answer: {number: "{rate}", unit: "%", decimals: 1}

  - name: save-member-votes-on-act
    domain: politics
    question: 제{term}대 국회 본회의에서 표결한 {act|title} 일부개정법률안(위원장 대안 포함)마다, 지역구가 {who.ORIG_NM}인 {who.HG_NM} 의원이 어떻게 투표했는지 {table|quote} 표에 저장해 주세요. 첫 칸은 의안번호, 둘째 칸은 찬성·반대·기권·불참 중 하나입니다.
    english: 'For each partial amendment bill to {act|title} (committee chairs'' alternatives included) that was voted on in a plenary of the {term|ordinal} National Assembly, save how {who.HG_NM}, the member for {who.ORIG_NM}, voted in the table {table|quote}. The first column is the bill number, and the second is one of ‘찬성’ (for), ‘반대’ (against), ‘기권’ (abstained) and ‘불참’ (absent).'
    slots:
      term: *terms
      bill: {<<: *voted, where: [[BILL_NAME, contains, 일부개정법률안], [NO_TCNT, ">", 0]]}
      act: ["{bill.BILL_NAME|part:일부개정법률안:1}"]
      # Someone who once voted against, so that a column of ayes is no good guess.
      who:
        from: get_roll_call
        args: {AGE: "{term}", BILL_ID: "{bill.BILL_ID}", RESULT_VOTE_MOD: 반대}
        where: [[ORIG_NM, "!=", 비례대표]]
      table: [의원 표결 기록, 우리 동네 의원 표결]
    steps:
      - {id: tallies, call: search_vote_tallies, args: {AGE: "{term}", BILL_NAME: "{act} 일부개정법률안"}}
      - {id: bills, query: tallies, where: [[BILL_NAME, starts_with, "{act} 일부개정법률안"]]}
      - {id: rolls, call: get_roll_call, each: bills, args: {AGE: "{term}", BILL_ID: "{bills.BILL_ID}", HG_NM: "{who.HG_NM}"}}
      - {id: votes, query: rolls, where: [[HG_NM, "=", "{who.HG_NM}"], [ORIG_NM, "=", "{who.ORIG_NM}"]]}
      - {id: save, write: save_table, args: {name: "{table}", rows: ["{votes.BILL_NO}", "{votes.RESULT_VOTE_MOD}"]}}
    require: [["{votes.#}", "=", "{bills.#}"], ["{bills.#}", "<=", 3]]

  - name: ayes-turned-noes
    domain: politics
    question: 제{term}대 국회 본회의에서 의안번호 {bill.BILL_NO}에는 찬성했지만 같은 날 표결한 의안번호 {contested.BILL_NO}에는 반대한 의원이 몇 명인지 궁금합니다.
    english: 'In the plenary of the {term|ordinal} National Assembly, how many members voted for bill no. {bill.BILL_NO} but against bill no. {contested.BILL_NO}, which was voted on the same day?'
    slots:
      term: *terms
      contested: {<<: *voted, where: [[NO_TCNT, ">=", 25]]}
      bill: {<<: *voted, where: [[PROC_DT, "=", "{contested.PROC_DT}"], [BILL_NO, "!=", "{contested.BILL_NO}"]]}
    steps:
      - *tally
      - {id: other, call: search_vote_tallies, args: {AGE: "{term}", BILL_NO: "{contested.BILL_NO}"}}
      - {id: ayes, call: get_roll_call, args: {AGE: "{term}", BILL_ID: "{tally.BILL_ID}", RESULT_VOTE_MOD: 찬성}}
      - {id: noes, call: get_roll_call, args: {AGE: "{term}", BILL_ID: "{other.BILL_ID}", RESULT_VOTE_MOD: 반대}}
      - {id: both, query: ayes, join: {results: [noes], "on": MONA_CD}, aggregate: count}
    answer: {number: "{both.count}", unit: 명}

  - name: party-split-on-most-opposed-bill
    domain: politics
    question: 제{term}대 국회 본회의에서 표결한 {committee.CURR_COMMITTEE} 소관 의안 중 반대표가 가장 많이 나온 의안에, {party.POLY_NM} 의원은 몇 명이 찬성하고 몇 명이 반대했습니까?
    english: 'Of the bills under {committee.CURR_COMMITTEE} that were voted on in a plenary of the {term|ordinal} National Assembly, take the one that drew the most votes against. How many {party.POLY_NM} members voted for it, and how many against?'
    glossary: {찬성: votes for, 반대: votes against}
    slots:
      term: *terms
      committee: &voting_committee
        {from: search_vote_tallies, args: {AGE: "{term}"}, where: [[CURR_COMMITTEE, not_contains, 특별]], group_by: CURR_COMMITTEE}
      party: *large_party
    steps:
      - {id: tallies, call: search_vote_tallies, args: {AGE: "{term}", CURR_COMMITTEE: "{committee.CURR_COMMITTEE}"}}
      - {id: top, query: tallies, sort: -NO_TCNT, limit: 1}
      - id: ayes
        call: get_roll_call
        args: {AGE: "{term}", BILL_ID: "{top.BILL_ID}", POLY_NM: "{party.POLY_NM}", RESULT_VOTE_MOD: 찬성}
      - id: noes
        call: get_roll_call
        args: {AGE: "{term}", BILL_ID: "{top.BILL_ID}", POLY_NM: "{party.POLY_NM}", RESULT_VOTE_MOD: 반대}
    answer:
      record:
        찬성: {number: "{ayes.#}", unit: 명}
        반대: {number: "{noes.#}", unit: 명}

  # Committees
  - name: committee-bill-origin-share
    domain: politics
    question: 제{term}대 국회의 {committee.CURR_COMMITTEE} 소관 의안 전체(의원 발의안, 정부안, 위원장안)에서 {origin.label} 의안이 차지하는 비율은 몇 %인가요? 처리 여부는 따지지 않습니다.
    english: 'Of all the bills under {committee.CURR_COMMITTEE} in the {term|ordinal} National Assembly (members'', government and committee chair bills), what percentage were {origin.label}? It does not matter whether they have been processed.'
    glossary: {정부가 제출한: submitted by the government, 위원장이 제안한: proposed by the committee chair}
    slots:
      term: *terms
      committee: *voting_committee
      origin: [{label: 정부가 제출한, kind: 정부}, {label: 위원장이 제안한, kind: 위원장}]
    steps:
      - {id: whole, call: search_all_bills, args: {AGE: "{term}", CURR_COMMITTEE: "{committee.CURR_COMMITTEE}"}}
      - id: part
        call: search_all_bills
        args: {AGE: "{term}", CURR_COMMITTEE: "{committee.CURR_COMMITTEE}", PROPOSER_KIND: "{origin.kind}"}
      - {id: share, calculate: "{part.#} / {whole.#} * 100"}
    answer: {number: "{share}", unit: "%", decimals: 2}

  - name: committee-long-untabled-bills
    domain: politics
    question: 지금 {committee.CURR_COMMITTEE}에 계류 중인 법률안(정부안 포함) 가운데, 오늘 날짜에서 소관위 회부일을 뺀 날수가 {days}일 이상인데도 아직 소관위에 상정되지 않은 것은 몇 건인가요?
    english: 'Of the legislative bills now pending in {committee.CURR_COMMITTEE} (government bills included), how many have not yet been tabled (put on the agenda) in that committee, even though today''s date minus the date of referral to it is {days} days or more?'
    slots:
      term: [22]
      committee: *voting_committee
      days: [60, 100, 180, 365]
    steps:
      - {id: pending, call: search_pending_bills, args: {CURR_COMMITTEE: "{committee.CURR_COMMITTEE}"}}
      - id: stalled
        query: pending
        derive: {waited: "days(COMMITTEE_DT, {today})"}
        where: [[CMT_PRESENT_DT, "=", ""], [waited, ">=", "{days}"]]
        aggregate: count
    require: [["{stalled.count}", ">", 10]]
    answer: {number: "{stalled.count}", unit: 건}

  - name: save-committee-leaders-bill-counts
    domain: politics
    question: 현재 {committee.DEPT_NM}의 위원장과 간사들이 제22대 국회에서 {year}년에 각자 단독으로 대표발의한 법률안이 몇 건인지 세어 {table|quote} 표에 저장해 주십시오. 소관 위원회는 가리지 않고, 대표발의자가 둘 이상인 법률안은 뺍니다. 칸은 의원 이름, 건수 순입니다.
    english: 'For the current chair and each current secretary of {committee.DEPT_NM}, count the legislative bills they proposed as sole lead sponsor in {year} in the 22nd National Assembly, and save the counts in the table {table|quote}. Count bills under any committee, and leave out bills with two or more lead sponsors. The columns are member name, then number of bills.'
    slots:
      committee: {from: list_committee_members, group_by: DEPT_NM}
      year: [2024, 2025]
      table: [위원회 지도부 발의 실적, 위원장·간사 입법 현황]
    steps:
      - {id: roster, call: list_committee_members, args: {DEPT_NM: "{committee.DEPT_NM}"}}
      - {id: leaders, query: roster, where: [[JOB_RES_NM, in, [위원장, 간사]]]}
      - {id: bills, call: search_bills, each: leaders, args: {AGE: 22, PROPOSER: "{leaders.HG_NM}"}}
      - id: counts
        query: bills
        where: [[RST_MONA_CD, in, "{leaders.MONA_CD}"], [PROPOSE_DT, starts_with, "{year}"]]
        group_by: RST_PROPOSER
        aggregate: count_distinct(BILL_ID)
      - {id: save, write: save_table, args: {name: "{table}", rows: ["{counts.RST_PROPOSER}", "{counts.count_distinct_BILL_ID}"]}}
    require: [["{counts.#}", "=", "{leaders.#}"]]

  - name: latest-running-early-audit
    domain: politics
    question: 제{term}대 국회 {audit.CMIT_NM}의 {audit.year}년 국정감사 중 날짜순으로 처음 세 차례 회의를 보려고 합니다. 그 가운데 종료 시각이 가장 늦었던 회의는 언제 열렸고 몇 시 몇 분에 끝났나요?
    english: 'Take the first three meetings, by date, of the {audit.year} state audit by {audit.CMIT_NM} in the {term|ordinal} National Assembly. On what date was the one with the latest end time held, and at what time did it end?'
    glossary: {회의일: meeting date, 종료 시각: end time}
    slots:
      term: *terms
      audit: {from: list_audit_minutes, args: {ERACO: "제{term}대"}, derive: {year: "left(CONF_DT, 4)"}, group_by: [CMIT_NM, year]}
    steps:
      - {id: committee, call: list_committees, args: {COMMITTEE_NAME: "{audit.CMIT_NM}"}}
      - {id: audits, call: list_audit_minutes, args: {ERACO: "제{term}대", CMIT_CD: "{committee.HR_DEPT_CD}"}}
      - {id: first, query: audits, where: [[CONF_DT, starts_with, "{audit.year}"]], sort: CONF_DT, limit: 3}
      - {id: minutes, call: get_minutes_detail, each: first, args: {CONF_ID: "{first.CONF_ID}"}}
      - {id: last, query: minutes, sort: -ED_PTM, limit: 1}
    require: [["{first.#}", "=", 3]]
    answer:
      record:
        회의일: {date: "{last.CONF_DT}"}
        종료 시각: {time: "{last.ED_PTM}"}

  # Single bills
  - name: alert-bill-notice-deadline
    domain: politics
    question: "{lead} 의원이 대표발의해 지금 입법예고 중인 {bill.BILL_NAME|title}에 의견을 내려고 해요. 입법예고 종료일에 날짜 알림을 걸어 주세요. 알림 대상에는 의안번호만 적어 주세요."
    english: 'I want to comment on {bill.BILL_NAME|title}, whose lead sponsor is {lead} and which is now under legislative notice. Set a date alert for the day the notice ends. Name the alert''s subject by the bill number alone.'
    slots:
      bill: {from: search_open_bill_notices, where: [[PROPOSER_KIND_CD, "=", 의원]]}
      lead: ["{bill.PROPOSER|part:의원:1}"]
    steps:
      - {id: notices, call: search_open_bill_notices, args: {BILL_NAME: "{bill.BILL_NAME}", PROPOSER: "{lead}"}}
      - {id: notice, query: notices, where: [[BILL_NAME, "=", "{bill.BILL_NAME}"]]}
      - {id: alert, write: set_alert, args: {name: "{notice.BILL_NO}", condition: date, value: "{notice.NOTI_ED_DT}"}}

  - name: cross-party-cosponsors
    domain: politics
    question: 의안번호 {bill.BILL_NO} 법률안의 공동발의자 중에서 발의 당시 소속 정당이 대표발의자와 달랐던 의원(무소속 포함)은 누구누구야?
    english: 'Which co-sponsors of legislative bill no. {bill.BILL_NO} had a different party affiliation from its lead sponsor when it was proposed (independents included)?'
    slots:
      term: *terms
      bill: {from: search_bills, args: {AGE: "{term}"}, where: [[RST_MONA_CD, not_contains, ","]]}
    steps:
      - &by_number {id: found, call: get_bill_by_number, args: {BILL_NO: "{bill.BILL_NO}"}}
      - {id: proposers, call: list_bill_proposers, args: {BILL_ID: "{found.BILL_ID}"}}
      - {id: lead, query: proposers, where: [[REP_DIV, "=", 대표발의]]}
      - {id: others, query: proposers, where: [[PPSR_POLY_NM, "!=", "{lead.PPSR_POLY_NM}"]]}
    require: [["{lead.PPSR_POLY_NM}", "!=", 무소속], ["{others.#}", ">=", 2], ["{others.#}", "<=", 7]]
    answer: {set: "{others.PPSR_NM}"}

  - name: joint-leads-constituencies
    domain: politics
    question: 제{term}대 국회 의안번호 {bill.BILL_NO} 법률안은 두 의원이 함께 대표발의했다고 들었습니다. 두 사람의 제{term}대 지역구는 각각 어디인가요? 지역구 이름만 적어 주세요.
    english: 'I hear that legislative bill no. {bill.BILL_NO} of the {term|ordinal} National Assembly has two joint lead sponsors. What is the constituency of each in the {term|ordinal} Assembly? Give only the constituency names.'
    slots:
      term: [22]
      bill: {from: search_bills, args: {AGE: "{term}"}, where: [[RST_MONA_CD, contains, ","]]}
    steps:
      - {id: found, call: search_bills, args: {AGE: "{term}", BILL_NO: "{bill.BILL_NO}"}}
      - {id: one, call: search_term_members, args: {UNIT_CD: "1000{term}", MONA_CD: "{found.RST_MONA_CD|part:,:1}"}}
      - {id: other, call: search_term_members, args: {UNIT_CD: "1000{term}", MONA_CD: "{found.RST_MONA_CD|part:,:2}"}}
      - {id: leads, query: [one, other], where: [[ELECT_GBN_NM, "=", 지역구]]}
    require: [["{leads.#}", "=", 2]]
    answer: {set: "{leads.ORIG_NM}", aliases: ["{leads.ORIG_NM|word:2}"]}

  # Into the statute book
  - name: article-changed-by-bill
    domain: politics
    question: 국회를 통과한 의안번호 {bill.BILL_NO} 개정안이 공포되면서 그 법에서 바뀌거나 새로 들어간 조문은 무엇이고, 그 개정 법률의 시행일은 언제인가요? 조문은 조 번호 없이 제목만 적어 주세요.
    english: 'When amendment bill no. {bill.BILL_NO}, which passed the National Assembly, was promulgated, which article of the Act was changed or newly added, and what is the effective date of that amendment? Give only the article''s title, without its number.'
    glossary: {조문 제목: article title, 시행일: effective date}
    slots:
      term: *terms
      bill:
        from: search_vote_tallies
        args: {AGE: "{term}"}
        where: [[BILL_NAME, contains, 일부개정법률안], [PROC_RESULT_CD, contains, 가결]]
    steps:
      - *by_number
      - {id: version, call: search_statute_versions, args: {nb: "{found.PROM_NO}", knd: A0002}}
      - {id: text, call: get_statute, args: {MST: "{version.법령일련번호}"}}
      - {id: changed, query: text, where: [[조문변경여부, "!=", "N"]]}
    require: [["{version.시행일자}", "!=", "{version.공포일자}"]]
    answer:
      record:
        조문 제목: {name: "{changed.조문제목}"}
        시행일: {date: "{version.시행일자}"}

  - name: member-law-last-in-force
    domain: politics
    question: 제{term}대 국회에서 지역구가 {who.ORIG_NM}인 {who.HG_NM} 의원이 대표발의(공동 대표발의 포함)해 원안가결 또는 수정가결된 법률안들을 살펴보고 있습니다. 각 법률안에 따른 제정·개정의 시행일 중 가장 늦은 날은 언제이고, 어느 법률입니까? 아직 오지 않은 시행일도 포함하고, 법률명은 약칭 말고 정식 이름으로 적어 주십시오.
    english: 'I am looking at the legislative bills of the {term|ordinal} National Assembly that had {who.HG_NM}, the member for {who.ORIG_NM}, as lead sponsor (joint lead included) and were passed as proposed or as amended. What is the latest effective date among the enactments and amendments made by those bills, and which Act is it for? Include effective dates still to come, and give the Act''s full name, not its abbreviation.'
    glossary: {시행일: effective date, 법률명: act}
    slots:
      term: *terms
      lead:
        from: search_bills
        args: {AGE: "{term}"}
        where: [[PROC_RESULT, contains, 가결], [RST_MONA_CD, not_contains, ","]]
        group_by: RST_MONA_CD
        aggregate: count
        sort: -count
        limit: 80
      who: {from: search_term_members, args: {UNIT_CD: "1000{term}", MONA_CD: "{lead.RST_MONA_CD}"}, where: [[ORIG_NM, "!=", 비례대표]]}
    steps:
      - *members
      - *member
      - &led_bills {id: bills, call: search_bills, args: {AGE: "{term}", PROPOSER: "{who.HG_NM}"}}
      - {id: passed, query: bills, where: [[RST_MONA_CD, contains, "{member.MONA_CD}"], [PROC_RESULT, contains, 가결]]}
      - {id: laws, call: get_bill_by_number, each: passed, args: {BILL_NO: "{passed.BILL_NO}"}}
      - {id: versions, call: search_statute_versions, each: laws, args: {nb: "{laws.PROM_NO}", knd: A0002}}
      - {id: last, query: versions, sort: -시행일자, limit: 1, select: [법령명한글, 공포일자, 시행일자]}
    require: [["{passed.#}", "<=", 3], ["{versions.#}", "=", "{passed.#}"], ["{last.시행일자}", "!=", "{last.공포일자}"]]
    answer:
      record:
        시행일: {date: "{last.시행일자}"}
        법률명: {name: "{last.법령명한글}"}

  # Members
  - name: short-named-member-bills
    domain: politics
    question: 제{term}대 국회에서 {who.HG_NM} 의원이 대표발의한 법률안(공동 대표발의 포함)은 모두 몇 건이고, 그중 첫 법률안은 언제 발의했어?
    english: 'In the {term|ordinal} National Assembly, how many legislative bills in all did {who.HG_NM} propose as lead sponsor (joint lead included), and when was the first of them proposed?'
    glossary: {건수: bills, 첫 발의일: first proposal date}
    slots:
      term: *terms
      colleague: {from: search_term_members, args: {UNIT_CD: "1000{term}"}}
      who: {from: search_term_members, args: {UNIT_CD: "1000{term}"}, where: [[HG_NM, "=", "{colleague.HG_NM|left:2}"]]}
      namesakes: {from: search_term_members, args: {UNIT_CD: "1000{term}"}, where: [[HG_NM, "=", "{who.HG_NM}"]], aggregate: count}
      led: {from: search_bills, args: {AGE: "{term}", PROPOSER: "{who.HG_NM}"}, where: [[RST_MONA_CD, contains, "{who.MONA_CD}"]], aggregate: count}
    steps:
      - *led_bills
      - {id: own, query: bills, where: [[RST_PROPOSER, "=", "{who.HG_NM}"]], aggregate: [count, min(PROPOSE_DT)]}
    # The search also finds a longer name. The member has no namesake, and led no bill jointly.
    require: [["{bills.#}", ">", "{own.count}"], ["{namesakes.count}", "=", 1], ["{led.count}", "=", "{own.count}"]]
    answer:
      record:
        건수: {number: "{own.count}", unit: 건}
        첫 발의일: {date: "{own.min_PROPOSE_DT}"}

  - name: constituency-then-and-now
    domain: politics
    question: "{seat.ORIG_NM} 선거구로 이사 왔어요. 제{term}대 국회 때 이 지역구 의원은 누구였고, 지금 의원은 누구인가요?"
    english: 'I have moved to the {seat.ORIG_NM} constituency. Who was its member in the {term|ordinal} National Assembly, and who is its member now?'
    glossary: {당시 의원: member then, 현재 의원: member now}
    slots:
      term: [20, 21]
      seat: {from: search_sitting_members, where: [[ORIG_NM, "!=", 비례대표]]}
    steps:
      - {id: earlier, call: search_term_members, args: {UNIT_CD: "1000{term}", ORIG_NM: "{seat.ORIG_NM}"}}
      - {id: sitting, call: search_sitting_members, args: {ORIG_NM: "{seat.ORIG_NM}"}}
    require: [["{earlier.MONA_CD}", "!=", "{sitting.MONA_CD}"]]
    answer:
      record:
        당시 의원: {name: "{earlier.HG_NM}"}
        현재 의원: {name: "{sitting.HG_NM}"}

  - name: reports-of-member-research-group
    domain: politics
    question: 제{term}대 국회에서 {group.MAIN_MEM} 의원이 대표의원을 맡은 의원 연구단체는 어디이고, 그 단체가 제{term}대에 낸 보고서는 종류를 가리지 않고 모두 몇 건입니까?
    english: 'In the {term|ordinal} National Assembly, which members'' research group had {group.MAIN_MEM} as its lead member, and how many reports of any kind did that group issue in the {term|ordinal} Assembly?'
    glossary: {연구단체: research group, 보고서: reports}
    slots:
      term: *terms
      group: {from: search_research_groups, args: {REGDAESU: "{term}"}}
    steps:
      - {id: groups, call: search_research_groups, args: {REGDAESU: "{term}", MAIN_MEM: "{group.MAIN_MEM}"}}
      - {id: led, query: groups, where: [[MAIN_MEM, "=", "{group.MAIN_MEM}"]]}
      - {id: reports, call: search_research_group_reports, args: {REGDAESU: "{term}", RE_NAME: "{led.RE_NAME}"}}
    answer:
      record:
        연구단체: {name: "{led.RE_NAME}"}
        보고서: {number: "{reports.#}", unit: 건}

  - name: trips-without-a-report
    domain: politics
    question: 제{term}대 국회의원이 신고한 직무상 국외 활동 중 목적지에 {trip.DSTN_NM|이/가} 들어 있고 결과보고서가 미제출인 건이 있는 의원을 모두 알려 주세요. 같은 이름은 한 번만 적습니다.
    english: 'Name every member of the {term|ordinal} National Assembly who declared an official overseas activity whose destinations include {trip.DSTN_NM} and whose report is marked as not submitted. List each name only once.'
    slots:
      term: *terms
      trip: {from: search_member_trips, args: {UNIT_CD: "1000{term}"}, where: [[DSTN_NM, not_contains, ","]], group_by: DSTN_NM}
    steps:
      - {id: trips, call: search_member_trips, args: {UNIT_CD: "1000{term}", DSTN_NM: "{trip.DSTN_NM}"}}
      - {id: silent, query: trips, where: [[REPORT_YN, "=", 미제출]], group_by: PN}
    require: [["{silent.#}", ">=", 2], ["{silent.#}", "<=", 8]]
    answer: {set: "{silent.PN}"}

  # Petitions
  - name: most-signed-petition-of-month
    domain: politics
    question: "{received.month|date}에 제{term}대 국회에 접수된 국민동의청원 중 가장 많은 동의를 받은 청원은 몇 명이 동의했고, 어느 위원회가 맡았나요? 위원회 이름은 줄이지 말고 적어 주세요."
    english: 'Of the public consent petitions that the {term|ordinal} National Assembly received in {received.month|date}, take the one with the most consents. How many people consented to it, and which committee was put in charge of it? Give the committee''s name in full.'
    glossary: {동의: consents, 소관위원회: committee}
    slots:
      term: [21, 22]
      received:
        from: list_petitions
        args: {ERACO: "제{term}대"}
        derive: {month: "left(RCP_DT, 7)"}
        where: [[PTT_KIND, "=", 국민동의청원]]
        group_by: month
        aggregate: count
    steps:
      - {id: petitions, call: list_petitions, args: {ERACO: "제{term}대"}}
      # No other kind of petition has a count of signatures.
      - {id: top, query: petitions, where: [[RCP_DT, starts_with, "{received.month}"]], sort: -CITZN_AGM_CNT, limit: 1}
      - {id: detail, call: get_petition_detail, args: {PTT_ID: "{top.PTT_ID}"}}
    require: [["{received.count}", ">=", 3]]
    answer:
      record:
        동의: {number: "{top.CITZN_AGM_CNT}", unit: 명}
        소관위원회: {name: "{detail.JRCMIT_NM}"}

  - name: petition-days-in-committee
    domain: politics
    question: 제22대 국회에 접수된 {petition.PTT_NM|quote|이/가} 어떻게 됐는지 궁금해요. 처리가 끝났으면 접수일부터 소관위원회 처리일까지, 아직 계류 중이면 접수일부터 오늘까지 며칠인지 두 날짜의 차이로 알려 주세요.
    english: 'I wonder what became of the petition {petition.PTT_NM|quote}, which the 22nd National Assembly received. If it has been fully processed, tell me the number of days from its receipt to the date the competent committee processed it; if it is still pending, from its receipt to today. Count the days as the difference between the two dates.'
    slots:
      petition: {from: list_petitions, args: {ERACO: 제22대}}
      namesakes: {from: list_petitions, args: {ERACO: 제22대}, where: [[PTT_NM, contains, "{petition.PTT_NM}"]], aggregate: count}
    steps:
      - {id: settled, call: search_settled_petitions, args: {AGE: 22, BILL_NAME: "{petition.PTT_NM}"}}
      - {id: detail, when: &is_settled ["{settled.#}", "=", 1], call: get_petition_detail, args: {PTT_ID: "{settled.BILL_ID}"}}
      - {id: pending, when: &is_pending ["{settled.#}", "=", 0], call: search_pending_petitions, args: {BILL_NAME: "{petition.PTT_NM}"}}
      - {id: days, when: *is_settled, calculate: "days({detail.RCP_DT}, {detail.JRCMIT_PROC_DT})"}
      - {id: days, when: *is_pending, calculate: "days({pending.PROPOSE_DT}, {today})"}
    require: [["{namesakes.count}", "=", 1]]
    answer: {number: "{days}", unit: 일}
