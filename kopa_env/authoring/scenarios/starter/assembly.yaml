# Model-written. These use only operations and fields that published tables of the Assembly also have.
format: 1
scenarios:
  - name: member-busiest-committee
    domain: politics
    question:
      - 제{term}대 국회에서 {who.HG_NM} 의원이 대표발의한 법안(공동 대표발의 포함)을 가장 많이 맡은 소관 위원회는 어디이고, 몇 건인가요?
      - "{who.HG_NM} 의원이 제{term}대 국회에서 대표발의한 법안을 소관 위원회별로 세면 어디가 몇 건으로 가장 많습니까? 공동 대표발의도 포함해 주세요."
    english: 'In the {term|ordinal} National Assembly, which committee was in charge of the most bills that {who.HG_NM} proposed as lead sponsor (joint lead included), and of how many?'
    glossary: {위원회: committee, 건수: bills}
    slots: &member
      term: [20, 21, 22]
      who: {from: search_term_members, args: {UNIT_CD: "1000{term}"}}
    steps:
      - &members {id: members, call: search_term_members, args: {UNIT_CD: "1000{term}", HG_NM: "{who.HG_NM}"}}
      - &exactly {id: member, query: members, where: [[HG_NM, "=", "{who.HG_NM}"]]}
      - &bills {id: bills, call: search_bills, args: {AGE: "{term}", PROPOSER: "{who.HG_NM}"}}
      - id: top
        query: bills
        where: [[RST_MONA_CD, contains, "{member.MONA_CD}"], [COMMITTEE, "!=", ""]]
        group_by: COMMITTEE
        aggregate: count
        sort: -count
        limit: 1
    answer:
      record:
        위원회: {name: "{top.COMMITTEE}"}
        건수: {number: "{top.count}", unit: 건}

  - name: party-votes-for-member-bill
    domain: politics
    question:
      - 제22대 국회에서 {who.HG_NM} 의원이 대표발의(공동 대표발의 포함)해 가결된 법안은 언제 발의됐고, 본회의 표결에서 {party.POLY_NM} 의원 몇 명이 찬성했나요?
    english: 'In the 22nd National Assembly, take the bill that had {who.HG_NM} as lead sponsor (joint lead included) and was passed. When was it proposed, and how many {party.POLY_NM} members voted for it in the plenary?'
    glossary: {발의일: proposal date, 찬성: votes for}
    slots:
      term: [22]
      who: {from: search_term_members, args: {UNIT_CD: 100022}}
      party: &large_party
        {from: search_term_members, args: {UNIT_CD: 100022}, group_by: POLY_NM, aggregate: count, sort: -count, limit: 2}
    steps:
      - *members
      - *exactly
      - *bills
      - &passed {id: passed, query: bills, where: [[RST_MONA_CD, contains, "{member.MONA_CD}"], [PROC_RESULT, contains, 가결]]}
      - id: ayes
        call: get_roll_call
        args: {AGE: "{term}", BILL_ID: "{passed.BILL_ID}", POLY_NM: "{party.POLY_NM}", RESULT_VOTE_MOD: 찬성}
    answer:
      record:
        발의일: {date: "{passed.PROPOSE_DT}"}
        찬성: {number: "{ayes.#}", unit: 명}

  - name: ayes-for-member-bills
    domain: politics
    question:
      - 제{term}대 국회에서 {who.HG_NM} 의원이 대표발의(공동 대표발의 포함)해 가결된 법안들이 본회의에서 받은 찬성표를 의안별 표결 집계 기준으로 모두 더하면 몇 표인가요?
    english: 'In the {term|ordinal} National Assembly, take the bills that had {who.HG_NM} as lead sponsor (joint lead included) and were passed. Going by each bill''s vote tally, how many votes in favour did they get in the plenary in all?'
    slots: *member
    steps:
      - *members
      - *exactly
      - *bills
      - *passed
      - {id: tallies, call: search_vote_tallies, each: passed, args: {AGE: "{term}", BILL_ID: "{passed.BILL_ID}"}}
      - {id: ayes, query: tallies, aggregate: sum(YES_TCNT)}
    require: [["{tallies.#}", "=", "{passed.#}"]]
    answer: {number: "{ayes.sum_YES_TCNT}", unit: 표}

  - name: party-votes-by-bill-number
    domain: politics
    question:
      - 제22대 국회 의안번호 {bill.BILL_NO}의 본회의 표결은 언제 있었고, {party.POLY_NM} 의원은 몇 명이 찬성했나요?
    english: 'When was the plenary vote on bill no. {bill.BILL_NO} of the 22nd National Assembly, and how many {party.POLY_NM} members voted for it?'
    glossary: {표결일: vote date, 찬성: votes for}
    slots:
      bill: &voted {from: search_vote_tallies, args: {AGE: 22}, known_to: {BILL_ID: get_roll_call.BILL_ID}}
      party: *large_party
    steps:
      - &tally {id: tally, call: search_vote_tallies, args: {AGE: 22, BILL_NO: "{bill.BILL_NO}"}}
      - id: ayes
        call: get_roll_call
        args: {AGE: 22, BILL_ID: "{tally.BILL_ID}", POLY_NM: "{party.POLY_NM}", RESULT_VOTE_MOD: 찬성}
    answer:
      record:
        표결일: {date: "{tally.PROC_DT}"}
        찬성: {number: "{ayes.#}", unit: 명}

  - name: city-members-in-favour
    domain: politics
    question:
      - 제22대 국회에서 선거구 이름에 {city.city|quote|이/가} 들어가는 의원 가운데 의안번호 {bill.BILL_NO}에 찬성한 사람은 누구이고, 그 표결은 언제였나요?
    english: 'In the 22nd National Assembly, which of the members with {city.city|quote} in their constituency''s name voted for bill no. {bill.BILL_NO}, and when was that vote?'
    glossary: {의원: members, 표결일: vote date}
    slots:
      term: [22]
      bill: *voted
      city:
        from: search_term_members
        args: {UNIT_CD: 100022}
        derive: {city: "left(word(ORIG_NM, 2), 3)"}
        where: [[city, contains, 시], [ORIG_NM, contains, 갑]]
        group_by: city
    steps:
      - *tally
      - {id: members, call: search_term_members, args: {UNIT_CD: "1000{term}", ORIG_NM: "{city.city}"}}
      - {id: votes, call: get_roll_call, each: members, args: {AGE: 22, BILL_ID: "{tally.BILL_ID}", MONA_CD: "{members.MONA_CD}"}}
      - {id: ayes, query: votes, where: [[RESULT_VOTE_MOD, "=", 찬성]]}
    answer:
      record:
        의원: {set: "{ayes.HG_NM}"}
        표결일: {date: "{tally.PROC_DT}"}

  - name: committee-bills-in-year
    domain: politics
    question:
      - 제{term}대 국회의 {committee.COMMITTEE} 소관 의원 발의 법안 가운데 {committee.year}년에 발의된 것은 몇 건인가요?
      - "{committee.year}년에 발의된 제{term}대 국회 의원 발의 법안 중 소관 위원회가 {committee.COMMITTEE}인 것이 몇 건인지 알려 줘."
    english: 'How many of the member-sponsored bills under {committee.COMMITTEE} in the {term|ordinal} National Assembly were proposed in {committee.year}?'
    slots: &committee_year
      term: [20, 21, 22]
      committee:
        from: search_bills
        args: {AGE: "{term}"}
        derive: {year: "left(PROPOSE_DT, 4)"}
        where: [[COMMITTEE, "!=", ""], [COMMITTEE, not_contains, 특별]]
        group_by: [COMMITTEE, year]
    steps:
      - &referred {id: bills, call: search_bills, args: {AGE: "{term}", COMMITTEE: "{committee.COMMITTEE}"}}
      - id: year
        query: bills
        where: [[COMMITTEE, "=", "{committee.COMMITTEE}"], [PROPOSE_DT, starts_with, "{committee.year}"]]
        aggregate: count
    require: [["{year.count}", ">", 10]]
    answer: {number: "{year.count}", unit: 건}

  - name: committee-top-sponsor
    domain: politics
    question:
      - 제{term}대 국회에서 {committee.year}년에 {committee.COMMITTEE} 소관 법안을 단독으로 가장 많이 대표발의한 의원은 누구이고, 생년월일은 언제인가요?
    english: 'In the {term|ordinal} National Assembly, which member proposed the most bills under {committee.COMMITTEE} as sole lead sponsor in {committee.year}, and what is that member''s birth date?'
    glossary: {의원: member, 생년월일: birth date}
    slots: *committee_year
    steps:
      - *referred
      - id: top
        query: bills
        where:
          - [COMMITTEE, "=", "{committee.COMMITTEE}"]
          - [PROPOSE_DT, starts_with, "{committee.year}"]
          - [RST_MONA_CD, not_contains, ","]
          - [RST_MONA_CD, "!=", ""]
        group_by: RST_MONA_CD
        aggregate: count
        sort: -count
        limit: 1
      - {id: member, call: search_term_members, args: {UNIT_CD: "1000{term}", MONA_CD: "{top.RST_MONA_CD}"}}
    answer:
      record:
        의원: {name: "{member.HG_NM}"}
        생년월일: {date: "{member.BTH_DATE}"}

  - name: month-busiest-committee
    domain: politics
    question:
      - 제{term}대 국회에서 {month.month|date}에 발의된 의원 발의 법안을 가장 많이 맡은 소관 위원회는 어디이고, 몇 건인가요?
    english: 'In the {term|ordinal} National Assembly, which committee was in charge of the most member-sponsored bills proposed in {month.month|date}, and of how many?'
    glossary: {위원회: committee, 건수: bills}
    slots:
      term: [20, 21, 22]
      month: {from: search_bills, args: {AGE: "{term}"}, derive: {month: "left(PROPOSE_DT, 7)"}, group_by: month}
    steps:
      - {id: bills, call: search_bills, args: {AGE: "{term}"}}
      - id: top
        query: bills
        where: [[PROPOSE_DT, starts_with, "{month.month}"], [COMMITTEE, "!=", ""]]
        group_by: COMMITTEE
        aggregate: count
        sort: -count
        limit: 1
    answer:
      record:
        위원회: {name: "{top.COMMITTEE}"}
        건수: {number: "{top.count}", unit: 건}

  - name: watch-member-passed-bills
    domain: politics
    question:
      - 제{term}대 국회에서 {who.HG_NM} 의원이 대표발의한 법안(공동 대표발의 포함) 중 가결된 것들의 의안번호를 {list|quote} 관심 목록에 넣어 주세요.
    english: 'Add to the watch list {list|quote} the bill numbers of the bills of the {term|ordinal} National Assembly that had {who.HG_NM} as lead sponsor (joint lead included) and were passed.'
    slots:
      <<: *member
      list: [입법 동향, 추적 법안, 주간 보고]
    steps:
      - *members
      - *exactly
      - *bills
      - *passed
      - {id: watch, write: add_to_watchlist, args: {name: "{list}", items: "{passed.BILL_NO}"}}
    require: [["{passed.#}", ">=", 2], ["{passed.#}", "<=", 5]]

  - name: save-ayes-by-party
    domain: politics
    question:
      - 제22대 국회 의안번호 {bill.BILL_NO}의 본회의 표결에서 찬성한 의원을 정당별로 세어, 정당명과 찬성 인원 두 칸으로 {table|quote} 표에 저장해 주세요. 무소속과, 찬성한 의원이 없는 정당은 뺍니다.
    english: 'Count by party the members who voted for bill no. {bill.BILL_NO} in the plenary of the 22nd National Assembly, and save the counts in the table {table|quote} with two columns, party name and number of members in favour. Leave out independents, and parties with no member in favour.'
    slots:
      bill: *voted
      table: [정당별 찬성, 표결 요약]
    steps:
      - *tally
      - {id: ayes, call: get_roll_call, args: {AGE: 22, BILL_ID: "{tally.BILL_ID}", RESULT_VOTE_MOD: 찬성}}
      - {id: parties, query: ayes, where: [[POLY_NM, not_in, [무소속, ""]]], group_by: POLY_NM, aggregate: count}
      - {id: save, write: save_table, args: {name: "{table}", rows: ["{parties.POLY_NM}", "{parties.count}"]}}
    require: [["{parties.#}", ">=", 3]]
