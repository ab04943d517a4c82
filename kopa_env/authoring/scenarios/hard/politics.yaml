# The hard benchmark: politics. Model-written.
format: 1
scenarios:
  - name: act-article-amendment-party-ayes
    domain: politics
    cautious: true
    tools: search
    question:
      - '제{term}대 국회를 통과한 {law|title} 개정안 가운데 {article.조문제목|quote} 조항을 손본 것은 언제 시행됐고, 그 표결에서 {party.POLY_NM} 의원은 몇 명이 찬성했습니까?'
    english: 'Of the amendments to {law|title} that the {term|ordinal} National Assembly passed, when did the one that revised the article {article.조문제목|quote} take effect, and how many {party.POLY_NM} members voted for it?'
    glossary: {시행일: effective date, 찬성: votes for}
    slots:
      term: ['20', '21']
      busy: {from: search_plenary_bills, args: {AGE: '{term}'}, derive: {head: 'word(BILL_NM, 1)'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]], group_by: [head], aggregate: [count], sort: [-count], limit: 30}
      bill: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [BILL_NM, starts_with, '{busy.head} ']]}
      law: ['{bill.BILL_NM|part:일부개정:1}']
      version: {from: search_statute_versions, args: {query: '{law}', date: '{bill.ANNOUNCE_DT|ymd}', knd: A0002}, where: [[법령명한글, '=', '{law}']]}
      article: {from: get_statute, args: {MST: '{version.법령일련번호}'}, where: [[조문변경여부, '=', Y], [조문제목, '!=', 사고의 보고]]}
      party: {from: search_term_members, args: {UNIT_CD: '1000{term}'}, group_by: [POLY_NM], aggregate: [count], sort: [-count], limit: 2}
    steps:
      - {id: bills, call: search_plenary_bills, args: {AGE: '{term}', BILL_NM: '{law}'}}
      - {id: passed, query: [bills], where: [[BILL_NM, starts_with, '{law} 일부개정'], [PROC_RESULT_CD, contains, 가결]]}
      - {id: versions, call: search_statute_versions, args: {query: '{law}', date: '{passed.ANNOUNCE_DT|ymd}', knd: A0002}, each: passed, most: 7}
      - {id: texts, call: get_statute, args: {MST: '{versions.법령일련번호}'}, each: versions, most: 7}
      - {id: changed, query: [texts], where: [[조문제목, '=', '{article.조문제목}'], [조문변경여부, '!=', N]]}
      - {id: vote, query: [bills], where: [[BILL_NM, starts_with, '{law} 일부개정'], [ANNOUNCE_DT, '=', '{changed.공포일자|iso}']]}
      - {id: ayes, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{vote.BILL_ID}', POLY_NM: '{party.POLY_NM}', RESULT_VOTE_MOD: 찬성}}
    answer: {record: {시행일: {date: '{changed.시행일자}'}, 찬성: {number: '{ayes.#}', unit: 명}}}
    decline: {slots: {article: {where: [[조문변경여부, '=', N], [조문제목, in, [벌칙, 과태료, 과징금, 영업정지, 변경신고, 안전교육, 기본계획]]], from: get_statute, args: {MST: '{version.법령일련번호}'}}}, after: changed, also: [get_statute_version, get_statute_article, get_statute_mobile, get_statute_version_article, list_statute_article_history, get_statute_comparison]}
  - name: act-ayes-who-led-no-committee-bill
    domain: politics
    cautious: true
    tools: search
    question:
      - '지금 시행 중인 {act.법령명한글|title|은/는} 제22대 국회에서 개정된 판이야. 그 본회의 표결에서 찬성한 의원 가운데, 그 개정안의 소관 위원회가 맡은 법안을 {year}년에 제22대 국회에서 한 건도 대표발의하지 않은 사람은 몇 명이야?'
    english: 'The version of {act.법령명한글|title} now in force comes from an amendment passed by the 22nd National Assembly. Of the members who voted for it in the plenary, how many were not a lead sponsor of any bill under that amendment''s competent committee that was proposed in {year} in the 22nd Assembly?'
    slots:
      act: {from: search_statutes, args: {knd: A0002, ancYd: 20240901~20260318, rrClsCd: '300202'}}
      year: ['2024', '2025']
    steps:
      - {id: hits, call: search_statutes, args: {query: '{act.법령명한글}', knd: A0002}}
      - {id: law, query: [hits], where: [[법령명한글, '=', '{act.법령명한글}']]}
      - {id: vote, call: search_plenary_bills, args: {AGE: '22', BILL_NM: '{act.법령명한글}', ANNOUNCE_DT: '{law.공포일자|iso}'}}
      - {id: members, call: get_roll_call, args: {AGE: '22', BILL_ID: '{vote.BILL_ID}', RESULT_VOTE_MOD: 찬성}}
      - {id: bills, call: search_bills, args: {AGE: '22', COMMITTEE: '{vote.COMMITTEE_NM}'}}
      - {id: dated, query: [bills], where: [[PROPOSE_DT, starts_with, '{year}']]}
      - {id: joint, query: [dated], where: [[RST_MONA_CD, contains, ',']]}
      - {id: unlisted, query: [members], join: {results: [dated], 'on': MONA_CD, to: RST_MONA_CD, keep: unmatched}}
      - {id: idle, query: [unlisted], where: [[MONA_CD, not_in, ['{joint.RST_MONA_CD|part:,:1}', '{joint.RST_MONA_CD|part:,:2}']]]}
    require: [['{idle.#}', <, '{unlisted.#}']]
    answer: {number: '{idle.#}', unit: 명}
  - name: act-committee-members-withheld-ayes
    domain: politics
    cautious: true
    tools: search
    question:
      - '지금 시행 중인 {act.법령명한글|title|은/는} 제21대 국회에서 개정된 판인데요. 그 개정안을 본회의에서 표결하던 날 소관 위원회 위원이었으면서도 찬성하지 않은 의원은 누구누구예요? 반대, 기권, 불참을 모두 포함해 주세요.'
    english: 'The version of {act.법령명한글|title} now in force comes from an amendment passed by the 21st National Assembly. Which members sat on the competent committee on the day of the plenary vote on that amendment and yet did not vote for it? Include those who voted against, abstained or were absent.'
    slots:
      act: {from: search_statutes, args: {knd: A0002, rrClsCd: '300202', ancYd: 20200901~20240430}}
    steps:
      - {id: hits, call: search_statutes, args: {query: '{act.법령명한글}', knd: A0002}}
      - {id: law, query: [hits], where: [[법령명한글, '=', '{act.법령명한글}']]}
      - {id: vote, call: search_plenary_bills, args: {AGE: '21', BILL_NM: '{act.법령명한글}', ANNOUNCE_DT: '{law.공포일자|iso}'}}
      - {id: careers, call: search_member_committee_careers, args: {PROFILE_UNIT_CD: '100021'}}
      - {id: seated, query: [careers], derive: {joined: 'word(FRTO_DATE, 1)', ended: 'word(FRTO_DATE, 3)'}, where: [[PROFILE_SJ, contains, '{vote.COMMITTEE_NM}'], [joined, <=, '{vote.RGS_PROC_DT}'], [ended, '>=', '{vote.RGS_PROC_DT}']]}
      - {id: roll, call: get_roll_call, args: {AGE: '21', BILL_ID: '{vote.BILL_ID}'}}
      - {id: withheld, query: [roll], join: {results: [seated], 'on': MONA_CD}, where: [[RESULT_VOTE_MOD, '!=', 찬성]]}
    require: [['{withheld.#}', '>=', '2'], ['{withheld.#}', <=, '9']]
    answer: {set: '{withheld.HG_NM}'}
    traps:
      - {kind: near_twin, steps: [{id: seated, call: list_committee_members, args: {DEPT_NM: '{vote.COMMITTEE_NM}'}}]}
  - name: act-current-text-youngest-dissenter
    domain: politics
    cautious: true
    tools: search
    question:
      - '지금 시행 중인 {act.법령명한글|title|은/는} 제{t.term}대 국회에서 개정된 판인데, 그 개정안 표결에서 반대한 의원 가운데 가장 젊은 사람의 {detail|이/가} 궁금합니다.'
    english: 'The version of {act.법령명한글|title} now in force comes from an amendment passed by the {t.term|ordinal} National Assembly. What is the {detail} of the youngest member who voted against that amendment?'
    glossary: {영문 이름: English name, 배우자 이름: name of the spouse, 어머니 이름: name of the mother, 아버지 이름: name of the father, 고교 은사 이름: name of the high school mentor, 첫째 자녀 이름: name of the eldest child}
    slots:
      t: [{term: '21', span: 20200901~20240430}, {term: '22', span: 20240901~20260318}]
      act: {from: search_statutes, args: {knd: A0002, rrClsCd: '300202', ancYd: '{t.span}'}}
      detail: [영문 이름]
    steps:
      - {id: hits, call: search_statutes, args: {query: '{act.법령명한글}', knd: A0002}}
      - {id: law, query: [hits], where: [[법령명한글, '=', '{act.법령명한글}']]}
      - {id: vote, call: search_plenary_bills, args: {AGE: '{t.term}', BILL_NM: '{act.법령명한글}', ANNOUNCE_DT: '{law.공포일자|iso}'}}
      - {id: noes, call: get_roll_call, args: {AGE: '{t.term}', BILL_ID: '{vote.BILL_ID}', RESULT_VOTE_MOD: 반대}}
      - {id: members, call: search_term_members, args: {UNIT_CD: '1000{t.term}'}}
      - {id: youngest, query: [members], join: {results: [noes], 'on': MONA_CD}, sort: [-BTH_DATE], limit: 1}
    require: [['{noes.#}', '>=', '4']]
    answer: {name: '{youngest.ENG_NM}'}
    decline: {slots: {detail: [배우자 이름, 어머니 이름, 아버지 이름, 고교 은사 이름, 첫째 자녀 이름]}, after: members, also: [search_all_members, search_sitting_members, search_member_biographies, search_member_english_profiles], unserved: '{detail}'}
  - name: act-dissenters-year-bills-led
    domain: politics
    cautious: true
    tools: search
    question:
      - '지금 시행 중인 {act.법령명한글|title|은/는} 제22대 국회에서 개정된 판인데요, 그 본회의 표결에서 반대한 의원들이 정작 입법은 얼마나 했는지 따져 보려고 해요. 이 의원들이 {year}년에 제22대 국회에서 대표발의한 법안은 어느 법에 관한 것이든, 어떻게 처리됐든 모두 몇 건인가요?'
    english: 'The version of {act.법령명한글|title} now in force comes from an amendment passed by the 22nd National Assembly, and I want to see how much legislating the members who voted against it in the plenary did themselves. How many bills in all did these members propose as lead sponsors in {year} in the 22nd Assembly, on any Act and whatever the outcome?'
    slots:
      v: {from: search_plenary_bills, args: {AGE: '22'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [NO_TCNT, '>=', '7'], [NO_TCNT, <=, '22']]}
      act: {from: search_statutes, args: {knd: A0002, date: '{v.ANNOUNCE_DT|ymd}'}, where: [[법령명한글, '=', '{v.BILL_NM|part:일부개정:1}']]}
      year: ['2024', '2025']
    steps:
      - {id: hits, call: search_statutes, args: {query: '{act.법령명한글}', knd: A0002}}
      - {id: law, query: [hits], where: [[법령명한글, '=', '{act.법령명한글}']]}
      - {id: vote, call: search_plenary_bills, args: {AGE: '22', BILL_NM: '{act.법령명한글}', ANNOUNCE_DT: '{law.공포일자|iso}'}}
      - {id: noes, call: get_roll_call, args: {AGE: '22', BILL_ID: '{vote.BILL_ID}', RESULT_VOTE_MOD: 반대}}
      - {id: bills, call: search_bills, args: {AGE: '22', PROPOSER: '{noes.HG_NM}'}, each: noes, most: 24}
      - {id: kept, query: [bills], where: [[PROPOSER, contains, 의원], [PROPOSE_DT, starts_with, '{year}']]}
      - {id: alone, query: [kept], where: [[RST_MONA_CD, in, '{noes.MONA_CD}']], aggregate: [count_distinct(BILL_NO)]}
      - {id: joint, query: [kept], where: [[RST_MONA_CD, contains, ',']]}
      - {id: pairs, query: [joint], group_by: [BILL_NO, RST_MONA_CD]}
      - {id: sharing, query: [noes], where: [[MONA_CD, in, ['{pairs.RST_MONA_CD|part:,:1}', '{pairs.RST_MONA_CD|part:,:2}']]]}
      - {id: total, calculate: '{alone.count_distinct_BILL_NO} + {sharing.#}'}
    require: [['{sharing.#}', '=', '{pairs.#}'], ['{sharing.#}', '=', '{joint.#}'], ['{noes.#}', '>=', '7']]
    answer: {number: '{total}', unit: 건}
  - name: act-passed-amendments-longest-meeting
    domain: politics
    cautious: true
    tools: search
    question:
      - '제{term}대 국회에서 가결된 {law|title} 일부개정안들이 안건으로 오른 회의 가운데 가장 오래 진행된 회의의 영상을 찾아보려고 합니다. 위원회와 본회의를 통틀어, 그 회의는 며칠 몇 시 몇 분에 시작했습니까?'
    english: 'I am looking for the video of the longest-running meeting among those that had on the agenda any of the partial amendments to {law|title} passed in the {term|ordinal} National Assembly. Counting committee and plenary meetings alike, on what date and at what time did that meeting start?'
    glossary: {회의일: meeting date, 시작 시각: start time}
    slots:
      term: ['20', '21', '22']
      busy: {from: search_plenary_bills, args: {AGE: '{term}'}, derive: {head: 'word(BILL_NM, 1)'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]], group_by: [head], aggregate: [count], sort: [-count], limit: 70}
      bill: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [BILL_NM, starts_with, '{busy.head} '], [PROPOSER, not_contains, 의원]]}
      law: ['{bill.BILL_NM|part:일부개정:1}']
    steps:
      - {id: bills, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: passed, query: [bills], where: [[BILL_NAME, starts_with, '{law} 일부개정'], [PROC_RESULT_CD, contains, 가결]]}
      - {id: meetings, call: list_bill_minutes, args: {BILL_ID: '{passed.BILL_ID}'}, each: passed}
      - {id: minutes, call: get_minutes_detail, args: {CONF_ID: '{meetings.CONF_ID}'}, each: meetings, most: 20}
      - {id: longest, query: [minutes], sort: [-CONF_PTM], limit: 1}
    answer: {record: {회의일: {date: '{longest.CONF_DT}'}, 시작 시각: {time: '{longest.BG_PTM}'}}}
    traps:
      - {kind: near_twin, steps: [{id: bills, call: search_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}, {where: [[BILL_NAME, starts_with, '{law} 일부개정'], [PROC_RESULT, contains, 가결]], id: passed, query: [bills]}]}
  - name: act-short-name-ayes-who-refiled
    domain: politics
    cautious: true
    tools: search
    question:
      - '약칭이 {act.법령약칭명|quote}인 법률의 지금 시행 중인 판은 제22대 국회에서 개정된 것입니다. 그 개정안에 본회의에서 찬성해 놓고, 표결 다음 날 이후에 같은 법의 개정안을 다시 대표발의한 의원은 누구누구입니까? 대표발의자가 둘인 법안은 뺍니다.'
    english: 'The version now in force of the Act abbreviated as {act.법령약칭명|quote} comes from an amendment passed by the 22nd National Assembly. Which members voted for that amendment in the plenary and then, on the day after the vote or later, proposed another amendment to the same Act as lead sponsor? Leave out bills with two lead sponsors.'
    slots:
      busy: {from: search_bills, args: {AGE: '22'}, derive: {head: 'word(BILL_NAME, 1)'}, where: [[BILL_NAME, contains, 법률 일부개정]], group_by: [head], aggregate: [count], sort: [-count], limit: 50}
      act: {from: list_statute_abbreviations, where: [[법령구분명, '=', 법률], [법령명한글, starts_with, '{busy.head} '], [공포일자, '>=', '20240901'], [제개정구분명, '=', 일부개정]]}
    steps:
      - {id: shorts, call: list_statute_abbreviations}
      - {id: law, query: [shorts], where: [[법령약칭명, '=', '{act.법령약칭명}']]}
      - {id: vote, call: search_plenary_bills, args: {AGE: '22', BILL_NM: '{law.법령명한글}', ANNOUNCE_DT: '{law.공포일자|iso}'}}
      - {id: bills, call: search_bills, args: {AGE: '22', BILL_NAME: '{law.법령명한글}'}}
      - {id: later, query: [bills], where: [[BILL_NAME, starts_with, '{law.법령명한글} 일부개정'], [PROPOSE_DT, '>', '{vote.RGS_PROC_DT}'], [RST_MONA_CD, not_contains, ',']]}
      - {id: rolls, call: get_roll_call, args: {AGE: '22', BILL_ID: '{vote.BILL_ID}', MONA_CD: '{later.RST_MONA_CD}'}, each: later, most: 14}
      - {id: ayes, query: [rolls], where: [[RESULT_VOTE_MOD, '=', 찬성]]}
    require: [['{ayes.#}', '>=', '2']]
    answer: {set: '{ayes.HG_NM}'}
    traps:
      - {kind: renamed, steps: [{id: bills, call: search_bills, args: {AGE: '22', BILL_NAME: '{act.법령약칭명}'}}, {where: [[PROPOSE_DT, '>', '{vote.RGS_PROC_DT}'], [RST_MONA_CD, not_contains, ',']], id: later, query: [bills]}]}
  - name: act-short-name-party-absences
    domain: politics
    cautious: true
    tools: search
    question:
      - '약칭이 {act.법령약칭명|quote}인 법률의 개정안이 제{term}대 국회에서 여러 번 본회의 표결에 올랐는데요. 부결된 것까지 그 표결을 모두 합치면 {party.POLY_NM} 의원의 불참은 연인원으로 몇 명인가요? 기권은 불참이 아닙니다.'
    english: 'Amendments to the Act abbreviated as {act.법령약칭명|quote} came to a plenary vote several times in the {term|ordinal} National Assembly. Over all those votes, rejected bills included, how many absences did {party.POLY_NM} members have in all, counting a member once for each vote missed? An abstention is not an absence.'
    slots:
      term: ['20', '21']
      busy: {from: search_plenary_bills, args: {AGE: '{term}'}, derive: {head: 'word(BILL_NM, 1)'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]], group_by: [head], aggregate: [count], sort: [-count], limit: 30}
      act: {from: list_statute_abbreviations, where: [[법령구분명, '=', 법률], [법령명한글, starts_with, '{busy.head} ']]}
      party: {from: search_term_members, args: {UNIT_CD: '1000{term}'}, group_by: [POLY_NM], aggregate: [count], sort: [-count], limit: 2}
    steps:
      - {id: shorts, call: list_statute_abbreviations}
      - {id: law, query: [shorts], where: [[법령약칭명, '=', '{act.법령약칭명}']]}
      - {id: tallies, call: search_vote_tallies, args: {AGE: '{term}', BILL_NAME: '{law.법령명한글}'}}
      - {id: votes, query: [tallies], where: [[BILL_NAME, starts_with, '{law.법령명한글} 일부개정']]}
      - {id: absent, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{votes.BILL_ID}', POLY_NM: '{party.POLY_NM}', RESULT_VOTE_MOD: 불참}, each: votes, most: 12}
    answer: {number: '{absent.#}', unit: 명}
    traps:
      - {kind: renamed, steps: [{id: tallies, call: search_vote_tallies, args: {AGE: '{term}', BILL_NAME: '{act.법령약칭명}'}}, {where: [[BILL_NAME, contains, 일부개정]], id: votes, query: [tallies]}]}
  - name: bill-signers-research-group-reports
    domain: politics
    cautious: true
    tools: search
    question:
      - '제{term}대 국회 의안번호 {b.BILL_NO} 법안의 발의자(대표발의자 포함) 가운데 지역구 의원들이 어떤 연구 모임에서 활동하는지 보고 있습니다. 이 의원들 중 한 명이라도 몸담고 있는 이번 국회의 의원 연구단체는 몇 곳이고, 그 단체들이 낸 {year}년도 보고서는 모두 몇 건입니까?'
    english: 'Among the sponsors (lead sponsor included) of bill no. {b.BILL_NO} of the {term|ordinal} National Assembly, I am looking at which research groups the constituency members are active in. How many members'' research groups of the current Assembly have at least one of these members in them, and how many reports in all did those groups issue for the year {year}?'
    glossary: {연구단체: research groups, 보고서: reports}
    slots:
      term: ['22']
      b: {from: search_bills, args: {AGE: '22'}, where: [[PROPOSER, contains, 등 1]]}
      year: ['2024', '2025']
    steps:
      - {id: bill, call: get_bill_by_number, args: {BILL_NO: '{b.BILL_NO}'}}
      - {id: signers, call: list_bill_proposers, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: everyone, call: search_term_members, args: {UNIT_CD: '1000{term}'}}
      - {id: named, query: [everyone], where: [[HG_NM, in, '{signers.PPSR_NM}']]}
      - {id: local, query: [named], where: [[ELECT_GBN_NM, '=', 지역구]]}
      - {id: heading, call: search_research_groups, args: {REGDAESU: '22', MAIN_MEM: '{local.HG_NM}'}, each: local, most: 12}
      - {id: directing, call: search_research_groups, args: {REGDAESU: '22', RE_MEM: '{local.HG_NM}'}, each: local, most: 12}
      - {id: belonging, call: search_research_groups, args: {REGDAESU: '22', OBJ_MEM: '{local.HG_NM}'}, each: local, most: 12}
      - {id: theirs, query: [heading, directing, belonging], where: [[OBJ_MEM, contains, ','], [MAIN_MEM, '!=', '-'], [RE_MEM, '!=', '-']]}
      - {id: groups, call: search_research_groups, args: {REGDAESU: '22'}}
      - {id: others, query: [groups], join: {results: [theirs], 'on': RE_NAME, keep: unmatched}}
      - {id: joined, calculate: '{groups.#} - {others.#}'}
      - {id: reports, call: search_research_group_reports, args: {REGDAESU: '22', YEAR: '{year}'}}
      - {id: issued, query: [reports], join: {results: [others], 'on': RE_NAME, keep: unmatched}, aggregate: [count]}
    require: [['{named.#}', '=', '{signers.#}'], ['{local.HG_NM|find:...|join}', '!=', '-']]
    answer: {record: {연구단체: {number: '{joined}', unit: 곳}, 보고서: {number: '{issued.count}', unit: 건}}}
  - name: bill-signers-seminars-hosted
    domain: politics
    cautious: true
    tools: search
    question:
      - '제{term}대 국회 의안번호 {b.BILL_NO} 법안의 발의자(대표발의자 포함) 가운데 지역구 의원들의 정책 활동을 취재하고 있어요. 이 의원들의 의원실이 주최자로 이름을 올린 세미나, 토론회 같은 행사는 {year}년에 모두 몇 개가 열렸나요?'
    english: 'Among the sponsors (lead sponsor included) of bill no. {b.BILL_NO} of the {term|ordinal} National Assembly, I am reporting on the policy work of the constituency members. How many events in all, such as seminars and forums, were held in {year} with the office of any of these members listed as a host?'
    slots:
      term: ['22']
      stem: {from: search_term_members, args: {UNIT_CD: '100022'}, derive: {short: 'left(HG_NM, 2)', surname: 'left(HG_NM, 1)'}, where: [[surname, not_in, [이, 정, 윤, 한, 서, 유, 하, 성, 주, 우, 민]]], group_by: [short], aggregate: [count], sort: [-count], limit: 70, known_to: {short: search_term_members.HG_NM}}
      who: {from: search_term_members, args: {UNIT_CD: '100022'}, where: [[HG_NM, '=', '{stem.short}'], [ELECT_GBN_NM, '=', 지역구]]}
      b: {from: search_bills, args: {AGE: '22'}, where: [[PUBL_MONA_CD, contains, '{who.MONA_CD}'], [PROPOSER, contains, 등 1]]}
      year: ['2024', '2025']
    steps:
      - {id: bill, call: get_bill_by_number, args: {BILL_NO: '{b.BILL_NO}'}}
      - {id: signers, call: list_bill_proposers, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: everyone, call: search_term_members, args: {UNIT_CD: '1000{term}'}}
      - {id: named, query: [everyone], where: [[HG_NM, in, '{signers.PPSR_NM}']]}
      - {id: local, query: [named], where: [[ELECT_GBN_NM, '=', 지역구]]}
      - {id: last, call: search_member_seminars, args: {SDATE: '{year}', NAME: '{local.HG_NM} 의원실'}, each: local, most: 14}
      - {id: first, call: search_member_seminars, args: {SDATE: '{year}', NAME: '{local.HG_NM}·'}, each: local, most: 14}
      - {id: hosted, query: [last, first], where: [[NAME, contains, 의원실], [SDATE, starts_with, '{year}']]}
      - {id: events, call: search_member_seminars, args: {SDATE: '{year}'}}
      - {id: held, query: [events], where: [[SDATE, starts_with, '{year}']]}
      - {id: others, query: [held], join: {results: [hosted], 'on': NAME, keep: unmatched}}
      - {id: total, calculate: '{held.#} - {others.#}'}
    require: [['{named.#}', '=', '{signers.#}'], ['{local.HG_NM|find:^(?![이정윤한서유하성주우민].$).+|join}', '!=', '-']]
    answer: {number: '{total}', unit: 개}
    traps:
      - {kind: near_name, steps: [{id: last, call: search_member_seminars, args: {SDATE: '{year}', NAME: '{local.HG_NM}'}, each: local, most: 14}]}
  - name: committee-own-bills-members-absences
    domain: politics
    cautious: true
    tools: search
    question:
      - '{y.year}년에 제{y.term}대 국회 본회의 표결에 오른 {c.CURR_COMMITTEE} 소관 법안들을 놓고, 정작 그 위원회 위원들이 표결에 얼마나 빠졌는지 세고 있어요. 표결 당일 그 위원회 위원이던 의원의 불참은 연인원으로 모두 몇 명인가요? 기권은 불참이 아니에요.'
    english: 'For the bills under {c.CURR_COMMITTEE} that came to a plenary vote of the {y.term|ordinal} National Assembly in {y.year}, I am counting how often that committee''s own members missed the vote. How many absences in all were there by members who sat on that committee on the day of the vote, counting a member once for each vote missed? An abstention is not an absence.'
    slots:
      y: [{term: '21', year: '2022'}, {term: '20', year: '2018'}]
      c: {from: search_vote_tallies, args: {AGE: '{y.term}'}, where: [[CURR_COMMITTEE, not_contains, 특별]], group_by: [CURR_COMMITTEE]}
    steps:
      - {id: tallies, call: search_vote_tallies, args: {AGE: '{y.term}', CURR_COMMITTEE: '{c.CURR_COMMITTEE}'}}
      - {id: votes, query: [tallies], where: [[PROC_DT, starts_with, '{y.year}']]}
      - {id: absent, call: get_roll_call, args: {AGE: '{y.term}', BILL_ID: '{votes.BILL_ID}', RESULT_VOTE_MOD: 불참}, each: votes, most: 26}
      - {id: careers, call: search_member_committee_careers, args: {PROFILE_UNIT_CD: '1000{y.term}'}}
      - {id: seats, query: [careers], where: [[PROFILE_SJ, contains, '{c.CURR_COMMITTEE}']]}
      - {id: missed, query: [absent], join: {results: [seats], 'on': MONA_CD}, derive: {since: 'days(word(FRTO_DATE, 1), word(VOTE_DATE, 1))', until: 'days(word(VOTE_DATE, 1), word(FRTO_DATE, 3))'}, where: [[since, '>=', '0'], [until, '>=', '0']], aggregate: [count]}
    require: [['{votes.#}', '>=', '7']]
    answer: {number: '{missed.count}', unit: 명}
    traps:
      - {kind: near_twin, steps: [{id: seats, call: list_committee_members, args: {DEPT_NM: '{c.CURR_COMMITTEE}'}}, {join: {results: [seats], 'on': MONA_CD}, aggregate: [count], id: missed, query: [absent]}]}
  - name: committee-year-laws-late-meetings
    domain: politics
    cautious: true
    tools: search
    question:
      - '{y.year}년에 제{y.term}대 국회 본회의에서 가결된 {c.CURR_COMMITTEE} 소관 법률안들(대안반영폐기 제외)이 어떤 회의를 거쳤는지 보고 있습니다. 이 법률안 중 하나라도 안건으로 오른 회의(위원회와 본회의 모두, 열린 해는 상관없이) 가운데 {hour}시 정각을 넘겨 끝난 회의의 회의ID를 모두 알려 주십시오.'
    english: 'I am looking at the meetings behind the legislative bills under {c.CURR_COMMITTEE} that the plenary of the {y.term|ordinal} National Assembly passed in {y.year} (not those discarded as merged into an alternative). Of the meetings that had at least one of these bills on the agenda (both committee and plenary, held in any year), give the meeting IDs of all that ended later than {hour}:00.'
    slots:
      y: [{term: '21', year: '2021'}, {term: '21', year: '2022'}, {term: '21', year: '2023'}, {term: '22', year: '2025'}, {term: '20', year: '2018'}, {term: '20', year: '2019'}]
      c: {from: search_vote_tallies, args: {AGE: '{y.term}'}, where: [[CURR_COMMITTEE, not_contains, 특별]], group_by: [CURR_COMMITTEE]}
      hour: ['18', '19']
    steps:
      - {id: bills, call: search_vote_tallies, args: {AGE: '{y.term}', CURR_COMMITTEE: '{c.CURR_COMMITTEE}'}}
      - {id: passed, query: [bills], where: [[PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{y.year}']]}
      - {id: meetings, call: list_bill_minutes, args: {BILL_ID: '{passed.BILL_ID}'}, each: passed, most: 12}
      - {id: distinct, query: [meetings], group_by: [CONF_ID]}
      - {id: minutes, call: get_minutes_detail, args: {CONF_ID: '{distinct.CONF_ID}'}, each: distinct, most: 30}
      - {id: late, query: [minutes], where: [[ED_PTM, '>', '{hour}:00']]}
    require: [['{distinct.#}', '>=', '18']]
    answer: {set: '{late.CONF_ID}', of: code}
  - name: committee-year-laws-never-amended-since
    domain: politics
    cautious: true
    tools: search
    question:
      - '{y.year}년에 제{y.term}대 국회 본회의에서 가결된 {c.CURR_COMMITTEE} 소관 법률안 가운데, 공포된 뒤로 같은 법률의 개정이 한 번도 더 공포되지 않은 것의 의안번호를 모두 알려 주세요.'
    english: 'Of the legislative bills under {c.CURR_COMMITTEE} that the plenary of the {y.term|ordinal} National Assembly passed in {y.year}, give the bill numbers of all those after whose promulgation no further amendment to the same Act has been promulgated.'
    slots:
      y: [{term: '21', year: '2020'}, {term: '21', year: '2021'}, {term: '21', year: '2022'}, {term: '21', year: '2023'}, {term: '21', year: '2024'}, {term: '22', year: '2024'}]
      c: {from: search_vote_tallies, args: {AGE: '{y.term}'}, where: [[CURR_COMMITTEE, not_contains, 특별]], group_by: [CURR_COMMITTEE]}
    steps:
      - {id: bills, call: search_all_bills, args: {AGE: '{y.term}', CURR_COMMITTEE: '{c.CURR_COMMITTEE}'}}
      - {id: passed, query: [bills], where: [[PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{y.year}']]}
      - {id: details, call: get_bill_detail, args: {BILL_ID: '{passed.BILL_ID}'}, each: passed, most: 9}
      - {id: versions, call: search_statute_versions, args: {query: '{details.PROM_LAW_NM}', knd: A0002}, each: details, most: 9}
      - {id: latest, query: [versions], where: [[법령명한글, in, '{details.PROM_LAW_NM}']], group_by: [법령명한글], aggregate: [max(공포번호)]}
      - {id: standing, query: [details], join: {results: [latest], 'on': PROM_NO, to: max_공포번호}}
    require: [['{passed.#}', '>=', '4'], ['{standing.#}', '>=', '2']]
    answer: {set: '{standing.BILL_NO}', of: code}
    traps:
      - {kind: near_twin, steps: [{id: bills, call: search_bills, args: {AGE: '{y.term}', COMMITTEE: '{c.CURR_COMMITTEE}'}}, {where: [[PROC_RESULT, contains, 가결], [PROC_DT, starts_with, '{y.year}']], id: passed, query: [bills]}]}
  - name: constituency-member-targets-oldest-text
    domain: politics
    cautious: true
    tools: search
    question:
      - '제{y.term}대 국회의 {who.ORIG_NM} 의원이 {y.year}년에 대표발의해 개정하려고 한 법률은 몇 개야? 그중 지금 시행 중인 판이 공포된 지 가장 오래된 법은 뭐고 그 공포일은 언제야? 법 이름은 정식 명칭으로 알려 줘. 대표발의자가 둘인 법안은 빼 줘.'
    english: 'How many Acts did the member for {who.ORIG_NM} in the {y.term|ordinal} National Assembly seek to amend with bills proposed as lead sponsor in {y.year}? For which of those Acts was the version now in force promulgated longest ago, and on what date? Give the Act''s full name. Leave out bills with two lead sponsors.'
    glossary: {법률 수: number of acts, 가장 오래된 법률: act with oldest version, 공포일: promulgation date}
    slots:
      y: [{term: '21', year: '2021'}, {term: '21', year: '2022'}, {term: '21', year: '2023'}, {term: '22', year: '2025'}, {term: '22', year: '2024'}]
      stem: {from: search_term_members, args: {UNIT_CD: '1000{y.term}'}, derive: {short: 'left(HG_NM, 2)'}, group_by: [short], aggregate: [count], sort: [-count], limit: 70, known_to: {short: search_term_members.HG_NM}}
      who: {from: search_term_members, args: {UNIT_CD: '1000{y.term}'}, where: [[HG_NM, '=', '{stem.short}'], [ORIG_NM, '!=', 비례대표]]}
    steps:
      - {id: member, call: search_term_members, args: {UNIT_CD: '1000{y.term}', ORIG_NM: '{who.ORIG_NM}'}}
      - {id: bills, call: search_bills, args: {AGE: '{y.term}', PROPOSER: '{member.HG_NM}'}}
      - {id: own, query: [bills], where: [[PROPOSER, contains, '{member.HG_NM}'], [RST_MONA_CD, in, '{member.MONA_CD}'], [BILL_NAME, contains, 일부개정], [PROPOSE_DT, starts_with, '{y.year}']]}
      - {id: targets, query: [own], group_by: [BILL_NAME]}
      - {id: hits, call: search_statutes, args: {query: '{targets.BILL_NAME|part:일부개정:1}', knd: A0002}, each: targets, most: 20}
      - {id: oldest, query: [hits], where: [[법령명한글, in, '{targets.BILL_NAME|part:일부개정:1}']], sort: [공포일자], limit: 1}
    require: [['{own.#}', '>=', '3']]
    answer: {record: {법률 수: {number: '{targets.#}', unit: 개}, 가장 오래된 법률: {name: '{oldest.법령명한글}'}, 공포일: {date: '{oldest.공포일자}'}}}
    traps:
      - {kind: near_name, steps: [{where: [[RST_MONA_CD, not_contains, ','], [BILL_NAME, contains, 일부개정], [PROPOSE_DT, starts_with, '{y.year}']], id: own, query: [bills]}]}
  - name: county-polling-place-load-change
    domain: politics
    cautious: true
    tools: search
    question:
      - '{a.sdName} {a.wiwName|과/와} {b.wiwName|을/를} 한 권역으로 묶어서 볼 때, 선거일 투표소 한 곳이 받은 선거일 당일 투표자 수는 2025년 대선 때 {year}년 시장·군수 선거 때보다 평균 몇 명 늘었나요? 두 곳의 당일 투표자 합을 투표소 수의 합으로 나눠 비교해 주세요.'
    english: 'Taking {a.wiwName} and {b.wiwName} in {a.sdName} together as one area, by how many did the mean number of election-day voters per election-day polling place rise from the {year} election of mayors and county heads to the 2025 presidential election? For each election, divide the two places'' combined election-day voters by their combined number of polling places.'
    slots:
      year: ['2018', '2022']
      a: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, in, [강원특별자치도, 전북특별자치도]], [wiwName, '!=', 고성군]]}
      b: {from: list_election_counties, args: {sgId: '20250603', sdName: '{a.sdName}'}, where: [[wiwName, not_in, [고성군, '{a.wiwName}']]]}
    steps:
      - {id: elections, call: list_elections}
      - {id: old, query: [elections], where: [[sgName, '=', 구·시·군의 장선거], [sgVotedate, starts_with, '{year}']]}
      - {id: new, query: [elections], where: [[sgName, '=', 대통령선거], [sgVotedate, starts_with, '2025']]}
      - {id: counties, call: list_election_counties, args: {sgId: '{old.sgId}'}}
      - {id: both, query: [counties], where: [[wiwName, in, ['{a.wiwName}', '{b.wiwName}']]]}
      - {id: old_places, call: list_polling_places, args: {sgId: '{old.sgId}', sdName: '{both.sdName}', wiwName: '{both.wiwName}'}, each: both}
      - {id: old_rows, call: list_election_turnout, args: {sgId: '{old.sgId}', sgTypecode: '{old.sgTypecode}', sdName: '{both.sdName}', wiwName: '{both.wiwName}'}, each: both}
      - {id: new_places, call: list_polling_places, args: {sgId: '{new.sgId}', sdName: '{a.sdName}', wiwName: '{both.wiwName}'}, each: both}
      - {id: new_rows, call: list_election_turnout, args: {sgId: '{new.sgId}', sgTypecode: '{new.sgTypecode}', sdName: '{a.sdName}', wiwName: '{both.wiwName}'}, each: both}
      - {id: before, query: [old_rows], aggregate: [sum(psTusu)]}
      - {id: after, query: [new_rows], aggregate: [sum(psTusu)]}
      - {id: rise, calculate: '{after.sum_psTusu} / {new_places.#} - {before.sum_psTusu} / {old_places.#}'}
    answer: {number: '{rise}', unit: 명, decimals: 1}
    traps:
      - {kind: renamed, steps: [{id: old_places, call: list_polling_places, args: {sgId: '{old.sgId}', sdName: '{a.sdName}', wiwName: '{both.wiwName}'}, each: both}]}
  - name: district-early-vote-against-province
    domain: politics
    cautious: true
    tools: search
    question:
      - '{d.wiwName} 주민인데요, 2018년부터 2025년까지 치른 대선과 지방선거에서 우리 지역의 {day.label} 사전투표율은 우리 시도 전체보다 평균 몇 %p 높았나요? 선거마다 차이를 내서 단순 평균하고, 낮았으면 음수로 알려 주세요.'
    english: 'I live in {d.wiwName}. In the presidential and local elections held from 2018 through 2025, by how many percentage points on average was our area''s early voting turnout {day.label} higher than that of our province or metropolitan city as a whole? Take the difference for each election and then the simple mean, and give a negative number if it was lower.'
    english_reply: 'I live in {d.sdName}.'
    glossary: {이틀 합산: over both days combined, 첫째 날: on the first day, 둘째 날: on the second day}
    slots:
      d: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, not_contains, 특별자치], [wiwName, not_in, [군위군, 고성군, 미추홀구]]], namesakes: wiwName}
      day: [{label: 이틀 합산, code: '0'}, {label: 첫째 날, code: '1'}, {label: 둘째 날, code: '2'}]
    steps:
      - {id: elections, call: list_elections}
      - {id: latest, query: [elections], where: [[sgName, '=', 대통령선거], [sgVotedate, starts_with, '2025']]}
      - {id: named, call: list_early_voting_turnout, args: {sgId: '{latest.sgId}', erVotingDiv: '{day.code}', wiwName: '{d.wiwName}'}}
      - {id: home, query: [named], where: [[sdName, '=', '{d.sdName}']], ask: '{d.sdName}에 살아요.'}
      - {id: days, query: [elections], group_by: [sgId]}
      - {id: earlier, query: [elections], where: [[sgId, '!=', '{latest.sgId}']], group_by: [sgId]}
      - {id: ours, call: list_early_voting_turnout, args: {sgId: '{earlier.sgId}', erVotingDiv: '{day.code}', sdName: '{home.sdName}', wiwName: '{d.wiwName}'}, each: earlier}
      - {id: wider, call: list_early_voting_turnout, args: {sgId: '{days.sgId}', erVotingDiv: '{day.code}', sdName: '{home.sdName}', wiwName: 합계}, each: days}
      - {id: our_sum, query: [ours], aggregate: [sum(erTurnout)]}
      - {id: wider_sum, query: [wider], aggregate: [sum(erTurnout)]}
      - {id: gap, calculate: '({home.erTurnout} + {our_sum.sum_erTurnout} - {wider_sum.sum_erTurnout}) / {days.#}'}
    require: [['{ours.#}', '=', '3']]
    answer: {number: '{gap}', unit: '%p', decimals: 1}
  - name: member-ayes-of-day-days-to-force
    domain: politics
    cautious: true
    tools: search
    question:
      - '{day.RGS_PROC_DT|date} 제{term}대 국회 본회의에서 {m.HG_NM} 의원이 찬성표를 던져 통과된 법률안들은 그날부터 시행일까지 평균 며칠이 걸렸나요? 날수는 두 날짜의 차이로 계산해 주세요.'
    english: 'Take the legislative bills that {m.HG_NM} voted for and that passed in the plenary of the {term|ordinal} National Assembly on {day.RGS_PROC_DT|date}. How many days did they take on average from that day to their effective date? Count the days as the difference between the two dates.'
    english_reply: 'The member for {m.ORIG_NM}.'
    slots:
      term: ['20', '21']
      m: {from: search_term_members, args: {UNIT_CD: '1000{term}'}, namesakes: HG_NM}
      day: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결]], group_by: [RGS_PROC_DT]}
    steps:
      - {id: hits, call: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{m.HG_NM}'}}
      - {id: named, query: [hits], where: [[HG_NM, '=', '{m.HG_NM}']]}
      - {id: member, query: [named], where: [[ORIG_NM, '=', '{m.ORIG_NM}']], ask: '{m.ORIG_NM} 의원이요.'}
      - {id: bills, call: search_plenary_bills, args: {AGE: '{term}', RGS_PROC_DT: '{day.RGS_PROC_DT}'}}
      - {id: passed, query: [bills], where: [[PROC_RESULT_CD, contains, 가결]]}
      - {id: rolls, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{passed.BILL_ID}', MONA_CD: '{member.MONA_CD}'}, each: passed, most: 9}
      - {id: ayes, query: [rolls], where: [[RESULT_VOTE_MOD, '=', 찬성]]}
      - {id: backed, query: [bills], where: [[BILL_NO, in, '{ayes.BILL_NO}']], group_by: [ANNOUNCE_DT]}
      - {id: versions, call: search_statute_versions, args: {date: '{backed.ANNOUNCE_DT|ymd}', knd: A0002}}
      - {id: wait, query: [versions], derive: {days: 'days({day.RGS_PROC_DT}, 시행일자)'}, where: [[법령명한글, in, '{ayes.LAW_TITLE}']], aggregate: [avg(days)]}
    require: [['{passed.#}', '>=', '5']]
    answer: {number: '{wait.avg_days}', unit: 일, decimals: 1}
  - name: member-bills-against-committee-colleagues
    domain: politics
    cautious: true
    tools: search
    question:
      - '현역 {m.HG_NM} 의원이 제22대 국회에서 {year}년에 대표발의한 법안 수는, 그 의원의 대표 위원회에 지금 함께 있는 같은 당 동료들의 1인당 평균보다 몇 건 많나요? 동료들도 그해 대표발의한 법안을 소관과 상관없이 세고, 한 건도 없는 동료도 평균에 넣어 주세요. 적으면 음수로요. 대표발의자가 둘인 법안은 빼 주세요.'
    english: 'How many more bills did sitting member {m.HG_NM} propose as lead sponsor in {year} in the 22nd National Assembly than the per-person mean of the colleagues from the same party who now sit with that member on the member''s main committee? For the colleagues too, count the bills they proposed as lead sponsor that year under any committee, and include colleagues with none in the mean. Give a negative number if fewer. Leave out bills with two lead sponsors.'
    english_reply: 'The member for {m.ORIG_NM}.'
    slots:
      m: {from: search_sitting_members, where: [[POLY_NM, '!=', 무소속]], namesakes: HG_NM}
      year: ['2024', '2025', '2026']
    steps:
      - {id: hits, call: search_sitting_members, args: {HG_NM: '{m.HG_NM}'}}
      - {id: named, query: [hits], where: [[HG_NM, '=', '{m.HG_NM}']]}
      - {id: member, query: [named], where: [[ORIG_NM, '=', '{m.ORIG_NM}']], ask: '{m.ORIG_NM} 의원이요.'}
      - {id: roster, call: list_committee_members, args: {DEPT_NM: '{member.CMIT_NM}', POLY_NM: '{member.POLY_NM}'}}
      - {id: colleagues, query: [roster], where: [[MONA_CD, '!=', '{member.MONA_CD}']]}
      - {id: bills, call: search_bills, args: {AGE: '22', PROPOSER: '{roster.HG_NM}'}, each: roster, most: 14}
      - {id: own, query: [bills], where: [[PROPOSER, contains, 의원], [RST_MONA_CD, in, '{member.MONA_CD}'], [PROPOSE_DT, starts_with, '{year}']], aggregate: [count_distinct(BILL_NO)]}
      - {id: theirs, query: [bills], where: [[PROPOSER, contains, 의원], [RST_MONA_CD, in, '{colleagues.MONA_CD}'], [PROPOSE_DT, starts_with, '{year}']], aggregate: [count_distinct(BILL_NO)]}
      - {id: gap, calculate: '{own.count_distinct_BILL_NO} - {theirs.count_distinct_BILL_NO} / {colleagues.#}'}
    answer: {number: '{gap}', unit: 건, decimals: 1}
  - name: member-committee-party-bills-led
    domain: politics
    cautious: true
    tools: search
    question:
      - '{m.ORIG_NM}의 현역 의원이 속한 대표 위원회에서 그 당의 입법 실적을 정리하고 있습니다. 지금 그 위원회에 있는 같은 당 의원들(본인 포함)이 {year}년에 제22대 국회에서 대표발의한 법안은 소관이나 처리 결과와 상관없이 모두 몇 건입니까?'
    english: 'I am compiling the legislative record of the party of the sitting member for {m.ORIG_NM} on that member''s main committee. How many bills in all did the members of that party now on that committee (that member included) propose as lead sponsors in {year} in the 22nd National Assembly, whatever the competent committee or the outcome?'
    slots:
      m: {from: search_sitting_members, where: [[POLY_NM, '!=', 무소속], [ORIG_NM, '!=', 비례대표]]}
      year: ['2024', '2025']
    steps:
      - {id: member, call: search_sitting_members, args: {ORIG_NM: '{m.ORIG_NM}'}}
      - {id: roster, call: list_committee_members, args: {DEPT_NM: '{member.CMIT_NM}', POLY_NM: '{member.POLY_NM}'}}
      - {id: bills, call: search_bills, args: {AGE: '22', PROPOSER: '{roster.HG_NM}'}, each: roster, most: 24}
      - {id: kept, query: [bills], where: [[PROPOSER, contains, 의원], [PROPOSE_DT, starts_with, '{year}']]}
      - {id: alone, query: [kept], where: [[RST_MONA_CD, in, '{roster.MONA_CD}']], aggregate: [count_distinct(BILL_NO)]}
      - {id: joint, query: [kept], where: [[RST_MONA_CD, contains, ',']]}
      - {id: pairs, query: [joint], group_by: [BILL_NO, RST_MONA_CD]}
      - {id: sharing, query: [roster], where: [[MONA_CD, in, ['{pairs.RST_MONA_CD|part:,:1}', '{pairs.RST_MONA_CD|part:,:2}']]]}
      - {id: total, calculate: '{alone.count_distinct_BILL_NO} + {sharing.#}'}
    require: [['{sharing.#}', '=', '{pairs.#}'], ['{sharing.#}', '=', '{joint.#}'], ['{roster.#}', '>=', '7']]
    answer: {number: '{total}', unit: 건}
  - name: member-cosigned-laws-days-to-force
    domain: politics
    cautious: true
    tools: search
    question:
      - '제{term}대 국회에서 {m.HG_NM} 의원이 대표발의자가 아닌 공동발의자로 이름을 올린 법안 가운데 {year}년에 본회의에서 가결된 것들(대안반영폐기 제외)을 보고 있습니다. 이 법안들은 가결된 날부터 시행일까지 평균 며칠이 걸렸습니까? 날수는 두 날짜의 차이로 계산해 주십시오.'
    english: 'I am looking at the bills of the {term|ordinal} National Assembly that list {m.HG_NM} as a co-sponsor, not a lead sponsor, and that the plenary passed in {year} (not those discarded as merged into an alternative). How many days did these bills take on average from the day they passed to their effective date? Count the days as the difference between the two dates.'
    english_reply: 'The member for {m.ORIG_NM}.'
    slots:
      y: [{term: '21', year: '2021'}, {term: '21', year: '2022'}, {term: '21', year: '2023'}, {term: '20', year: '2017'}, {term: '20', year: '2018'}, {term: '20', year: '2019'}]
      term: ['{y.term}']
      year: ['{y.year}']
      m: {from: search_term_members, args: {UNIT_CD: '1000{term}'}, namesakes: HG_NM}
    steps:
      - {id: hits, call: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{m.HG_NM}'}}
      - {id: named, query: [hits], where: [[HG_NM, '=', '{m.HG_NM}']]}
      - {id: member, query: [named], where: [[ORIG_NM, '=', '{m.ORIG_NM}']], ask: '{m.ORIG_NM} 의원이요.'}
      - {id: plain, call: search_bills, args: {AGE: '{term}', PROC_RESULT: 원안가결}}
      - {id: changed, call: search_bills, args: {AGE: '{term}', PROC_RESULT: 수정가결}}
      - {id: signed, query: [plain, changed], where: [[PUBL_MONA_CD, contains, '{member.MONA_CD}'], [PROC_DT, starts_with, '{year}']]}
      - {id: details, call: get_bill_detail, args: {BILL_ID: '{signed.BILL_ID}'}, each: signed, most: 12}
      - {id: versions, call: search_statute_versions, args: {nb: '{details.PROM_NO}', knd: A0002}, each: details, most: 12}
      - {id: wait, query: [details], join: {results: [versions], 'on': PROM_NO, to: 공포번호}, derive: {days: 'days(RGS_RSLN_DT, 시행일자)'}, aggregate: [avg(days)]}
    answer: {number: '{wait.avg_days}', unit: 일, decimals: 1}
  - name: member-laws-amended-again
    domain: politics
    cautious: true
    tools: search
    question:
      - '제{term}대 국회에서 {who.ORIG_NM}의 {who.HG_NM} 의원이 대표발의해 가결시킨 법안들이 그 뒤로 얼마나 또 손질됐는지 궁금해요. 법안마다 그 법안이 공포된 뒤에 같은 법률의 개정이 몇 번 더 공포됐는지 세어서 모두 더하면 몇 번이고, 그중 가장 최근 공포일은 언제예요? 아직 시행 전인 개정도 넣어 주세요.'
    english: 'I wonder how much further revision followed the bills that {who.HG_NM}, the member for {who.ORIG_NM}, proposed as lead sponsor and got passed in the {term|ordinal} National Assembly. For each bill, count the further amendments to the same Act that were promulgated after that bill was promulgated. What do these counts add up to, and what is the latest promulgation date among those amendments? Include amendments not yet in force.'
    glossary: {추가 개정: further amendments, 최근 공포일: latest promulgation date}
    slots:
      term: ['20', '21']
      lead: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [RST_MONA_CD, not_contains, ',']], group_by: [RST_MONA_CD], aggregate: [count], sort: [-count], limit: 30}
      who: {from: search_term_members, args: {UNIT_CD: '1000{term}', MONA_CD: '{lead.RST_MONA_CD}'}, where: [[ORIG_NM, '!=', 비례대표]]}
    steps:
      - {id: hits, call: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{who.HG_NM}', ORIG_NM: '{who.ORIG_NM}'}}
      - {id: bills, call: search_bills, args: {AGE: '{term}', PROPOSER: '{who.HG_NM}'}}
      - {id: passed, query: [bills], where: [[PROPOSER, contains, '{who.HG_NM}'], [RST_MONA_CD, contains, '{hits.MONA_CD}'], [PROC_RESULT, contains, 가결]]}
      - {id: details, call: get_bill_detail, args: {BILL_ID: '{passed.BILL_ID}'}, each: passed, most: 8}
      - {id: versions, call: search_statute_versions, args: {query: '{details.PROM_LAW_NM}', knd: A0002}, each: details, most: 8}
      - {id: later, query: [versions], join: {results: [details], 'on': 법령명한글, to: PROM_LAW_NM}, derive: {gap: 'days(PROM_DT, 공포일자)'}, where: [[gap, '>', '0']], aggregate: [count, max(공포일자)]}
    answer: {record: {추가 개정: {number: '{later.count}', unit: 번}, 최근 공포일: {date: '{later.max_공포일자}'}}}
    traps:
      - {kind: near_twin, steps: [{id: versions, call: search_statutes, args: {query: '{details.PROM_LAW_NM}', knd: A0002}, each: details, most: 8}]}
  - name: member-opposed-amendment-article
    domain: politics
    cautious: true
    tools: search
    question:
      - '제{term}대 국회 때 {who.ORIG_NM}의 {who.HG_NM} 의원이 본회의에서 반대표를 던졌는데도 통과된 {law|title} 개정안이 있다고 들었어요. 그 개정으로 바뀌거나 새로 생긴 조문의 제목과 시행일이 궁금해요.'
    english: 'I hear that in the {term|ordinal} National Assembly an amendment to {law|title} passed even though {who.HG_NM}, the member for {who.ORIG_NM}, voted against it in the plenary. What is the title of the article that the amendment changed or newly added, and what is its effective date?'
    glossary: {조문 제목: article title, 시행일: effective date}
    slots:
      term: ['20', '21']
      busy: {from: search_plenary_bills, args: {AGE: '{term}'}, derive: {head: 'word(BILL_NM, 1)'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]], group_by: [head], aggregate: [count], sort: [-count], limit: 25}
      bill: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [BILL_NM, starts_with, '{busy.head} '], [NO_TCNT, not_in, ['0']]]}
      law: ['{bill.BILL_NM|part:일부개정:1}']
      who: {from: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', RESULT_VOTE_MOD: 반대}, where: [[ORIG_NM, '!=', 비례대표]]}
    steps:
      - {id: bills, call: search_vote_tallies, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: passed, query: [bills], where: [[BILL_NAME, starts_with, '{law} 일부개정'], [PROC_RESULT_CD, contains, 가결]]}
      - {id: rolls, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{passed.BILL_ID}', HG_NM: '{who.HG_NM}'}, each: passed, most: 8}
      - {id: opposed, query: [rolls], where: [[HG_NM, '=', '{who.HG_NM}'], [ORIG_NM, '=', '{who.ORIG_NM}'], [RESULT_VOTE_MOD, '=', 반대]]}
      - {id: detail, call: get_bill_by_number, args: {BILL_NO: '{opposed.BILL_NO}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute, args: {MST: '{version.법령일련번호}'}}
      - {id: changed, query: [text], where: [[조문변경여부, '!=', N]]}
    answer: {record: {조문 제목: {name: '{changed.조문제목}'}, 시행일: {date: '{version.시행일자}'}}}
    decline: {slots: {who: {where: [[ORIG_NM, '!=', 비례대표], [RESULT_VOTE_MOD, in, [기권, 불참]]], from: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}'}}}, after: opposed}
  - name: member-own-committee-contested-votes
    domain: politics
    cautious: true
    tools: search
    question:
      - '현역인 {m.HG_NM} 의원이 자기 대표 위원회 소관 법안에는 어떻게 투표하는지 보려고 합니다. 제22대 본회의에서 반대표가 {least}표 이상 나온 그 위원회 소관 법안 가운데 이 의원이 찬성한 것의 의안번호를 모두 알려 주십시오.'
    english: 'I want to see how sitting member {m.HG_NM} votes on bills under the member''s own main committee. Of that committee''s bills that drew {least} or more votes against in a plenary of the 22nd National Assembly, give the bill numbers of all that this member voted for.'
    english_reply: 'The member for {m.ORIG_NM}.'
    slots:
      m: {from: search_sitting_members, namesakes: HG_NM}
      least: ['2', '3', '5', '10']
    steps:
      - {id: hits, call: search_sitting_members, args: {HG_NM: '{m.HG_NM}'}}
      - {id: named, query: [hits], where: [[HG_NM, '=', '{m.HG_NM}']]}
      - {id: member, query: [named], where: [[ORIG_NM, '=', '{m.ORIG_NM}']], ask: '{m.ORIG_NM} 의원입니다.'}
      - {id: tallies, call: search_vote_tallies, args: {AGE: '22', CURR_COMMITTEE: '{member.CMIT_NM}'}}
      - {id: contested, query: [tallies], where: [[NO_TCNT, '>=', '{least}']]}
      - {id: rolls, call: get_roll_call, args: {AGE: '22', BILL_ID: '{contested.BILL_ID}', MONA_CD: '{member.MONA_CD}'}, each: contested, most: 14}
      - {id: ayes, query: [rolls], where: [[RESULT_VOTE_MOD, '=', 찬성]]}
    require: [['{contested.#}', '>=', '5'], ['{ayes.#}', '>=', '2']]
    answer: {set: '{ayes.BILL_NO}', of: code}
  - name: member-year-bills-other-party-signers
    domain: politics
    cautious: true
    tools: search
    question:
      - '제{term}대 국회의 {m.HG_NM} 의원이 {y.year}년에 대표발의한 법안들에 본인 소속 정당이 아닌 의원(무소속 포함)이 공동발의자로 이름을 올린 건 연인원으로 몇 명이야? 철회되거나 폐기된 법안도 넣어 줘. 대표발의자가 둘인 법안은 빼 줘.'
    english: 'On the bills that {m.HG_NM} of the {term|ordinal} National Assembly proposed as lead sponsor in {y.year}, how many co-sponsors in all were from outside that member''s party (independents included), counting a person once for each bill? Include withdrawn and discarded bills. Leave out bills with two lead sponsors.'
    english_reply: 'I mean the member for {m.ORIG_NM}.'
    slots:
      y: [{term: '21', year: '2021'}, {term: '21', year: '2022'}, {term: '21', year: '2023'}, {term: '22', year: '2025'}, {term: '22', year: '2024'}]
      term: ['{y.term}']
      m: {from: search_term_members, args: {UNIT_CD: '1000{term}'}, where: [[POLY_NM, '!=', 무소속]], namesakes: HG_NM}
    steps:
      - {id: hits, call: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{m.HG_NM}'}}
      - {id: named, query: [hits], where: [[HG_NM, '=', '{m.HG_NM}']]}
      - {id: member, query: [named], where: [[ORIG_NM, '=', '{m.ORIG_NM}']], ask: '{m.ORIG_NM} 의원 말이야.'}
      - {id: bills, call: search_bills, args: {AGE: '{term}', PROPOSER: '{m.HG_NM}'}}
      - {id: own, query: [bills], where: [[PROPOSER, contains, '{m.HG_NM}'], [RST_MONA_CD, in, '{member.MONA_CD}'], [PROPOSE_DT, starts_with, '{y.year}']]}
      - {id: signers, call: list_bill_proposers, args: {BILL_ID: '{own.BILL_ID}'}, each: own, most: 14}
      - {id: others, query: [signers], where: [[PPSR_POLY_NM, '!=', '{member.POLY_NM}']], aggregate: [count]}
    require: [['{own.#}', '>=', '4']]
    answer: {number: '{others.count}', unit: 명}
  - name: ministry-year-amendments-party-ayes
    domain: politics
    cautious: true
    tools: search
    question:
      - '{ministry.소관부처명} 소관 법률(공동 소관 포함)의 개정 가운데 {span.first|date}부터 {span.last|date}까지 시행에 들어간 것들을 정리하고 있습니다. 그 개정안들의 본회의 표결에서 {party.POLY_NM} 의원의 찬성표는 한 건당 평균 몇 표였습니까? 새로 제정된 법은 뺍니다.'
    english: 'I am compiling the amendments to Acts under {ministry.소관부처명} (jointly administered Acts included) that took effect from {span.first|date} to {span.last|date}. In the plenary votes on those amendment bills, how many votes in favour did {party.POLY_NM} members cast per bill on average? Leave out newly enacted Acts.'
    slots:
      span: [{first: '20220101', last: '20220630'}, {first: '20220701', last: '20221231'}, {first: '20230101', last: '20230630'}, {first: '20230701', last: '20231231'}]
      ministry: {from: search_statutes, args: {knd: A0002}, where: [[소관부처명, not_contains, ',']], group_by: [소관부처명]}
      party: {from: search_term_members, args: {UNIT_CD: '100021'}, group_by: [POLY_NM], aggregate: [count], sort: [-count], limit: 2}
    steps:
      - {id: versions, call: search_statute_versions, args: {efYd: '{span.first}~{span.last}', knd: A0002, rrClsCd: '300202'}}
      - {id: own, query: [versions], where: [[소관부처명, contains, '{ministry.소관부처명}']]}
      - {id: bills, call: search_plenary_bills, args: {AGE: '21', BILL_NM: '{own.법령명한글}', ANNOUNCE_DT: '{own.공포일자|iso}'}, each: own, most: 10}
      - {id: ayes, call: get_roll_call, args: {AGE: '21', BILL_ID: '{bills.BILL_ID}', POLY_NM: '{party.POLY_NM}', RESULT_VOTE_MOD: 찬성}, each: bills, most: 10}
      - {id: mean, calculate: '{ayes.#} / {bills.#}'}
    require: [['{bills.#}', '=', '{own.#}'], ['{own.#}', '>=', '4']]
    answer: {number: '{mean}', unit: 표, decimals: 1}
    traps:
      - {kind: near_twin, steps: [{id: versions, call: search_statutes, args: {efYd: '{span.first}~{span.last}', knd: A0002, rrClsCd: '300202'}}]}
  - name: party-members-leading-committee-bills
    domain: politics
    cautious: true
    tools: search
    question:
      - '{lead.ORIG_NM}의 현역 의원이 속한 정당이 {shared.COMMITTEE} 분야 입법에 얼마나 폭넓게 참여하는지 보려고 합니다. 그 당의 현역 의원 가운데 {year}년에 제22대 국회에서 이 위원회 소관 법안을 한 건이라도 대표발의한 사람은 몇 명입니까?'
    english: 'I want to see how broadly the party of the sitting member for {lead.ORIG_NM} takes part in legislation in the field of {shared.COMMITTEE}. How many of that party''s sitting members proposed, as a lead sponsor, at least one bill under this committee in {year} in the 22nd National Assembly?'
    slots:
      shared: {from: search_bills, args: {AGE: '22'}, where: [[RST_MONA_CD, contains, ','], [COMMITTEE, contains, 위원회]]}
      lead: {from: search_sitting_members, where: [[MONA_CD, in, ['{shared.RST_MONA_CD|part:,:1}', '{shared.RST_MONA_CD|part:,:2}']], [POLY_NM, '!=', 무소속], [ORIG_NM, '!=', 비례대표]]}
      year: ['{shared.PROPOSE_DT|year}']
    steps:
      - {id: member, call: search_sitting_members, args: {ORIG_NM: '{lead.ORIG_NM}'}}
      - {id: members, call: search_sitting_members, args: {POLY_NM: '{member.POLY_NM}'}}
      - {id: bills, call: search_bills, args: {AGE: '22', COMMITTEE: '{shared.COMMITTEE}'}}
      - {id: dated, query: [bills], where: [[PROPOSE_DT, starts_with, '{year}']]}
      - {id: joint, query: [dated], where: [[RST_MONA_CD, contains, ',']]}
      - {id: unlisted, query: [members], join: {results: [dated], 'on': MONA_CD, to: RST_MONA_CD, keep: unmatched}}
      - {id: idle, query: [unlisted], where: [[MONA_CD, not_in, ['{joint.RST_MONA_CD|part:,:1}', '{joint.RST_MONA_CD|part:,:2}']]]}
      - {id: active, calculate: '{members.#} - {idle.#}'}
    require: [['{idle.#}', <, '{unlisted.#}']]
    answer: {number: '{active}', unit: 명}
  - name: party-won-counties-invalid-ballots
    domain: politics
    cautious: true
    tools: search
    question:
      - '{year}년 지방선거 때 {p.sdName}에서 {party.jdName} 후보가 기초단체장으로 당선된 곳들만 놓고 보면, 기초단체장 선거의 무효표가 같은 곳의 시·도지사 선거 무효표보다 모두 몇 표 많았어? 적었으면 음수로 알려 줘.'
    english: 'In the {year} local elections, take only the places in {p.sdName} where a {party.jdName} candidate was elected municipal head. How many more invalid ballots were there in all in the elections for municipal head than in the election for governor or metropolitan mayor in those same places? Give a negative number if there were fewer.'
    slots:
      year: ['2018', '2022']
      p: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4'}, group_by: [sdName]}
      party: {from: list_election_parties, args: {sgId: '20220601'}, where: [[pOrder, <=, '2']]}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgName, '=', 구·시·군의 장선거], [sgVotedate, starts_with, '{year}']]}
      - {id: g, query: [elections], where: [[sgName, '=', 시·도지사선거], [sgVotedate, starts_with, '{year}']]}
      - {id: winners, call: list_election_winners, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{p.sdName}'}}
      - {id: won, query: [winners], where: [[jdName, '=', '{party.jdName}']]}
      - {id: local, call: list_election_tallies, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{p.sdName}', sggName: '{won.sggName}'}, each: won, most: 8}
      - {id: provincial, call: list_election_tallies, args: {sgId: '{g.sgId}', sgTypecode: '{g.sgTypecode}', sdName: '{p.sdName}', wiwName: '{won.sggName}'}, each: won, most: 8}
      - {id: local_sum, query: [local], where: [[wiwName, '!=', 합계]], aggregate: [sum(mutusu)]}
      - {id: provincial_sum, query: [provincial], aggregate: [sum(mutusu)]}
      - {id: gap, calculate: '{local_sum.sum_mutusu} - {provincial_sum.sum_mutusu}'}
    require: [['{won.#}', '>=', '3']]
    answer: {number: '{gap}', unit: 표}
    traps:
      - {kind: total_row, steps: [{aggregate: [sum(mutusu)], id: local_sum, query: [local]}]}
  - name: plenary-day-sanction-amendments
    domain: politics
    cautious: true
    tools: search
    question:
      - '{day.RGS_PROC_DT|date} 제{term}대 국회 본회의에서 통과된 개정안들 중에 벌칙, 과태료, 과징금, 영업정지 조항 가운데 하나라도 고친 건 어느 법들이야? 새로 제정된 법은 빼고 정식 법률명으로 알려 줘.'
    english: 'Among the amendments passed in the plenary of the {term|ordinal} National Assembly on {day.RGS_PROC_DT|date}, which Acts had at least one of their articles on ‘벌칙’ (penal provisions), ‘과태료’ (administrative fines), ‘과징금’ (penalty surcharges) or ‘영업정지’ (suspension of business) revised? Leave out newly enacted Acts, and give the Acts'' full names.'
    slots:
      term: ['20', '21', '22']
      day: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결]], group_by: [RGS_PROC_DT]}
    steps:
      - {id: bills, call: search_plenary_bills, args: {AGE: '{term}', RGS_PROC_DT: '{day.RGS_PROC_DT}'}}
      - {id: passed, query: [bills], where: [[PROC_RESULT_CD, contains, 가결]], group_by: [ANNOUNCE_DT]}
      - {id: versions, call: search_statute_versions, args: {date: '{passed.ANNOUNCE_DT|ymd}', knd: A0002, rrClsCd: '300202'}}
      - {id: texts, call: get_statute, args: {MST: '{versions.법령일련번호}'}, each: versions, most: 14}
      - {id: changed, query: [texts], where: [[조문제목, in, [벌칙, 과태료, 과징금, 영업정지]], [조문변경여부, '!=', N]]}
    require: [['{versions.#}', '>=', '7'], ['{changed.#}', '>=', '2']]
    answer: {set: '{changed.법령명_한글}'}
    traps:
      - {kind: near_twin, steps: [{id: versions, call: search_statutes, args: {date: '{passed.ANNOUNCE_DT|ymd}', knd: A0002, rrClsCd: '300202'}}]}
  - name: present-province-party-vote-change
    domain: politics
    cautious: true
    tools: search
    question:
      - '현재 {p}에 속한 {kind}들의 표심 변화를 분석하고 있습니다. 이곳들에서 {party.jdName} 후보가 얻은 표는 2025년 대선 때 {then.year}년 {then.name} 때보다 모두 몇 표 늘었습니까? 줄었으면 음수로 알려 주십시오.'
    english: 'I am analysing how the vote has shifted in the {kind} that now belong to {p|quote}. In these places, how many more votes in all did {party.jdName} candidates get in the 2025 presidential election than in the {then.year} {then.name}? Give a negative number if the votes fell.'
    glossary: {기초자치단체: municipalities, 군: counties (‘군’), 시·도지사선거: election of governors and metropolitan mayors, 대통령선거: presidential election, 구·시·군의 장선거: election of municipal heads}
    slots:
      p: [대구광역시, 경상북도]
      then: [{year: '2018', name: 시·도지사선거}, {year: '2022', name: 시·도지사선거}, {year: '2022', name: 대통령선거}, {year: '2018', name: 구·시·군의 장선거}, {year: '2022', name: 구·시·군의 장선거}]
      party: {from: list_election_parties, args: {sgId: '20250603'}, where: [[pOrder, <=, '2']]}
      kind: [기초자치단체, 군]
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgName, '=', '{then.name}'], [sgVotedate, starts_with, '{then.year}']]}
      - {id: latest, query: [elections], where: [[sgName, '=', 대통령선거], [sgVotedate, starts_with, '2025']]}
      - {id: recent, call: list_election_tallies, args: {sgId: '{latest.sgId}', sgTypecode: '{latest.sgTypecode}', sdName: '{p}'}}
      - {id: counties, when: ['{kind}', '!=', 군], query: [recent], where: [[wiwName, '!=', 합계]]}
      - {id: counties, when: ['{kind}', '=', 군], query: [recent], where: [[wiwName, contains, 군]]}
      - {id: after, query: [counties], group_by: [jd01], aggregate: [sum(dugsu01), sum(dugsu02)]}
      - {id: earlier, call: list_election_tallies, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}'}}
      - {id: inside, when: ['{kind}', '!=', 군], query: [earlier], where: [[sdName, '=', '{p}'], [wiwName, '!=', 합계]]}
      - {id: inside, when: ['{kind}', '=', 군], query: [earlier], where: [[sdName, '=', '{p}'], [wiwName, contains, 군]]}
      - {id: added, when: ['{p}', '=', 대구광역시], query: [counties], join: {results: [inside], 'on': wiwName, keep: unmatched}}
      - {id: moved, when: ['{p}', '=', 대구광역시], query: [earlier], where: [[wiwName, in, '{added.wiwName}']]}
      - {id: before, when: ['{p}', '=', 대구광역시], query: [inside, moved], aggregate: [sum(dugsu01), sum(dugsu02)]}
      - {id: before, when: ['{p}', '!=', 대구광역시], query: [inside], join: {results: [counties], 'on': wiwName}, aggregate: [sum(dugsu01), sum(dugsu02)]}
      - {id: rise, when: ['{after.jd01}', '=', '{party.jdName}'], calculate: '{after.sum_dugsu01} - {before.sum_dugsu01}'}
      - {id: rise, when: ['{after.jd01}', '!=', '{party.jdName}'], calculate: '{after.sum_dugsu02} - {before.sum_dugsu02}'}
    answer: {number: '{rise}', unit: 표}
    traps:
      - {kind: renamed, steps: [{aggregate: [sum(dugsu01), sum(dugsu02)], id: before, query: [inside]}]}
  - name: region-party-laws-proposal-to-force
    domain: politics
    cautious: true
    tools: search
    question:
      - '제{term}대 국회에서 {area} 지역구의 {party.POLY_NM} 의원들이 대표발의해 본회의에서 가결된 법안들은 발의된 날부터 실제로 시행되는 날까지 평균 며칠이 걸렸나요? 대표발의자가 둘인 법안은 빼고, 임기 중에 그만두거나 들어온 의원은 넣고, 날수는 두 날짜의 차이로 계산해 주세요.'
    english: 'In the {term|ordinal} National Assembly, take the bills that {party.POLY_NM} members for constituencies in {area|quote} proposed as lead sponsor and that the plenary passed. How many days did they take on average from the day they were proposed to the day they actually take effect? Leave out bills with two lead sponsors, include members who left or joined during the term, and count the days as the difference between the two dates.'
    slots:
      term: ['20', '21']
      area: [부산, 대구, 인천, 광주, 대전, 울산, 충북, 충남, 전남, 경북, 경남, 강원, 전북]
      party: {from: search_term_members, args: {UNIT_CD: '1000{term}'}, group_by: [POLY_NM], aggregate: [count], sort: [-count], limit: 2}
    steps:
      - {id: hits, call: search_term_members, args: {UNIT_CD: '1000{term}', ORIG_NM: '{area}', POLY_NM: '{party.POLY_NM}'}}
      - {id: members, query: [hits], where: [[ORIG_NM, starts_with, '{area}']]}
      - {id: bills, call: search_bills, args: {AGE: '{term}', PROPOSER: '{members.HG_NM}'}, each: members, most: 8}
      - {id: passed, query: [bills], where: [[PROPOSER, contains, 의원], [RST_MONA_CD, in, '{members.MONA_CD}'], [PROC_RESULT, contains, 가결]]}
      - {id: details, call: get_bill_detail, args: {BILL_ID: '{passed.BILL_ID}'}, each: passed, most: 8}
      - {id: versions, call: search_statute_versions, args: {nb: '{details.PROM_NO}', knd: A0002}, each: details, most: 8}
      - {id: wait, query: [details], join: {results: [versions], 'on': PROM_NO, to: 공포번호}, derive: {days: 'days(PPSL_DT, 시행일자)'}, aggregate: [avg(days)]}
    answer: {number: '{wait.avg_days}', unit: 일, decimals: 1}
    traps:
      - {kind: near_twin, steps: [{id: versions, call: search_statutes, args: {nb: '{details.PROM_NO}', knd: A0002}, each: details, most: 8}]}
  - name: seminar-host-cosigned-bills
    domain: politics
    cautious: true
    tools: search
    question:
      - '{s.SDATE|date}에 국회에서 열린 {s.TITLE|quote|을/를} 주최한 의원을 취재하고 있어요. 이 의원이 대표발의자가 아닌 공동발의자로 이름을 올린 제22대 법안 가운데 {year}년에 발의된 것은 몇 건인가요?'
    english: 'I am reporting on the member who hosted {s.TITLE|quote}, held at the National Assembly on {s.SDATE|date}. Of the bills of the 22nd Assembly that list this member as a co-sponsor, not a lead sponsor, how many were proposed in {year}?'
    english_reply: 'The member for {m.ORIG_NM}.'
    slots:
      m: {from: search_sitting_members, namesakes: HG_NM}
      s: {from: search_member_seminars, args: {NAME: '{m.HG_NM}'}, where: [[NAME, '=', '{m.HG_NM} 의원실'], [SDATE, '>=', 2025.11.01], [SDATE, <, 2026.03.18]]}
      year: ['2024', '2025']
    steps:
      - {id: event, call: search_member_seminars, args: {TITLE: '{s.TITLE}', SDATE: '{s.SDATE}'}}
      - {id: hits, call: search_sitting_members, args: {HG_NM: '{event.NAME|word:1}'}}
      - {id: named, query: [hits], where: [[HG_NM, '=', '{event.NAME|word:1}']]}
      - {id: member, query: [named], where: [[ORIG_NM, '=', '{m.ORIG_NM}']], ask: '{m.ORIG_NM} 의원이요.'}
      - {id: bills, call: search_bills, args: {AGE: '22'}}
      - {id: signed, query: [bills], where: [[PUBL_MONA_CD, contains, '{member.MONA_CD}'], [PROPOSE_DT, starts_with, '{year}']], aggregate: [count]}
    answer: {number: '{signed.count}', unit: 건}
  - name: three-acts-in-force-common-ayes
    domain: politics
    cautious: true
    tools: search
    question:
      - '{a.법령명한글|title}, {b.법령명한글|title}, {c.법령명한글|title}의 지금 시행 중인 판은 모두 제22대 국회에서 개정된 것이라고 합니다. 그 세 번의 본회의 표결에서 빠짐없이 찬성한 의원은 몇 명입니까?'
    english: 'I am told that the versions now in force of {a.법령명한글|title}, {b.법령명한글|title} and {c.법령명한글|title} all come from amendments passed by the 22nd National Assembly. How many members voted in favour in every one of those three plenary votes?'
    slots:
      coming: {from: search_statute_versions, args: {nw: '2', knd: A0002}}
      b: {from: search_statutes, args: {knd: A0002, ancYd: 20240901~20260318, rrClsCd: '300202'}, where: [[법령ID, '=', '{coming.법령ID}']]}
      a: {from: search_statutes, args: {knd: A0002, ancYd: 20240901~20260318, rrClsCd: '300202'}}
      c: {from: search_statutes, args: {knd: A0002, ancYd: 20240901~20260318, rrClsCd: '300202'}}
    steps:
      - {id: hits_a, call: search_statutes, args: {query: '{a.법령명한글}', knd: A0002}}
      - {id: hits_b, call: search_statutes, args: {query: '{b.법령명한글}', knd: A0002}}
      - {id: hits_c, call: search_statutes, args: {query: '{c.법령명한글}', knd: A0002}}
      - {id: acts, query: [hits_a, hits_b, hits_c], where: [[법령명한글, in, ['{a.법령명한글}', '{b.법령명한글}', '{c.법령명한글}']]]}
      - {id: bills, call: search_plenary_bills, args: {AGE: '22', BILL_NM: '{acts.법령명한글}', ANNOUNCE_DT: '{acts.공포일자|iso}'}, each: acts}
      - {id: ayes, call: get_roll_call, args: {AGE: '22', BILL_ID: '{bills.BILL_ID}', RESULT_VOTE_MOD: 찬성}, each: bills}
      - {id: each_member, query: [ayes], group_by: [MONA_CD], aggregate: [count]}
      - {id: always, query: [each_member], where: [[count, '=', '{bills.#}']], aggregate: [count]}
    require: [['{bills.#}', '=', '3'], ['{acts.#}', '=', '3']]
    answer: {number: '{always.count}', unit: 명}
    traps:
      - {kind: near_twin, steps: [{id: all_b, call: search_statute_versions, args: {query: '{b.법령명한글}', knd: A0002}}, {where: [[법령명한글, '=', '{b.법령명한글}']], sort: [-공포일자], limit: 1, id: hits_b, query: [all_b]}]}
