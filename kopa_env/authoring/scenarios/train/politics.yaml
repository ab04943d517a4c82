# Training scenarios: politics. Model-written, along call graphs that EDGE sampled.
format: 1
scenarios:
  - name: absorbed-bill-article-changed
    domain: politics
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 대안에 반영됐다는데, 결국 어느 조문이 바뀌었나요? 조문 제목과 대안의 의안번호를 알려 주세요.'
      - '의원실 입법 성과를 정리하고 있습니다. {b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안은 의안번호 몇 번 대안에 반영됐고, 실제로 바뀐 조문의 제목은 무엇입니까?'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 대안반영폐기됐잖아. 결국 어느 조문이 바뀌었어? 조문 제목이랑 대안 의안번호 알려 줘.'
    english: 'I hear that the amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly was merged into an alternative. Which article was changed in the end? Give the article''s title and the alternative''s bill number.'
    glossary: {대안 의안번호: bill number of alternative, 조문 제목: article title}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 대안반영폐기], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: absorbed, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: bill, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}', PROPOSER_KIND: 위원장, PROC_DT: '{absorbed.PROC_DT}'}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문변경여부, '!=', N]]}
    answer: {record: {대안 의안번호: {code: '{bill.BILL_NO}'}, 조문 제목: {name: '{article.조문제목}'}}}
  - name: absorbed-bill-days-to-force
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 대안에 반영돼 통과됐잖아요. 의원이 발의한 날부터 시행까지 며칠 걸린 건가요?'
      - '의정보고서에 넣으려고 합니다. {b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안은 발의 후 며칠 만에 위원회 대안으로 시행됐습니까?'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 대안에 합쳐져서 시행됐다며? 의원이 발의하고 며칠 만에 시행된 거야?'
    english: 'The amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly was merged into an alternative, which passed. How many days did it take from the day the member proposed it until it took effect?'
    slots:
      term: ['20', '21']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 대안반영폐기], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: absorbed, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: bill, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}', PROPOSER_KIND: 위원장, PROC_DT: '{absorbed.PROC_DT}'}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: wait, calculate: 'days({absorbed.PROPOSE_DT}, {version.시행일자})'}
    answer: {number: '{wait}', unit: 일}
    decline: {slots: {b: {where: [[PROC_RESULT, in, [임기만료폐기, 철회]], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']], from: search_bills, args: {AGE: '{term}'}}, law: ['{b.BILL_NAME|part:일부개정:1}']}, after: bill, also: [search_bills, search_plenary_bills, search_closed_bills, search_recently_voted_bills]}
  - name: absorbed-bill-sponsor-own-vote
    domain: politics
    cautious: true
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 대안에 합쳐졌던데, 본인은 그 대안에 어떻게 투표했나요? 대안의 의안번호도 알려 주세요.'
      - '{b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안은 대안반영폐기됐습니다. 그 대안은 의안번호가 몇 번이고, 의원 본인은 본회의에서 어떻게 표결했습니까?'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 대안에 합쳐졌잖아. 정작 본인은 그 대안에 어떻게 투표했어? 대안 의안번호도 알려 줘.'
    english: 'The amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly was merged into an alternative. How did that member vote on the alternative, and what is the alternative''s bill number?'
    glossary: {대안 의안번호: bill number of alternative, 표결: vote}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 대안반영폐기], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: absorbed, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: bill, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}', PROPOSER_KIND: 위원장, PROC_DT: '{absorbed.PROC_DT}'}}
      - {id: roll, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', HG_NM: '{b.RST_PROPOSER}'}}
      - {id: own, query: [roll], where: [[HG_NM, '=', '{b.RST_PROPOSER}'], [MONA_CD, '=', '{absorbed.RST_MONA_CD}']]}
    answer: {record: {대안 의안번호: {code: '{bill.BILL_NO}'}, 표결: {name: '{own.RESULT_VOTE_MOD}'}}}
  - name: absorbed-bill-substitute-reason
    domain: politics
    cautious: true
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 대안에 반영됐던데요. 그 대안은 의안번호가 몇 번이고, 제안 이유에서 어떤 규정이 미흡하다고 했나요?'
      - '원안 취지가 살았는지 보려고 합니다. {b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안을 반영한 대안은 어떤 규정이 미흡하다고 지적했습니까? 의안번호도 부탁드립니다.'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안 대신 대안이 통과됐잖아. 그 대안은 무슨 규정이 미흡하다고 본 거야? 의안번호도 알려 줘.'
    english: 'The amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly was merged into an alternative. What is the alternative''s bill number, and which provisions do its reasons for proposal call inadequate?'
    glossary: {대안 의안번호: bill number of alternative, 미흡한 규정: inadequate provisions}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 대안반영폐기], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: absorbed, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: bill, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}', PROPOSER_KIND: 위원장, PROC_DT: '{absorbed.PROC_DT}'}}
      - {id: summary, call: get_bill_summary, args: {BILL_NO: '{bill.BILL_NO}'}}
    answer: {record: {대안 의안번호: {code: '{bill.BILL_NO}'}, 미흡한 규정: {name: '{summary.SUMMARY|find:의 (\S+ \S+) 규정이}', aliases: ['{summary.SUMMARY|find:의 (\S+ \S+ 규정)이}']}}}
  - name: absorbed-bill-substitute-start
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 대안반영폐기됐던데, 그 대안은 시행일이 언제인가요?'
      - '{b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안이 위원회 대안에 반영됐다고 들었습니다. 그 대안의 시행일은 언제입니까?'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 대안에 합쳐졌다며? 그 대안은 시행일이 언제야?'
    english: 'The amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly was discarded as merged into an alternative. What is that alternative''s effective date?'
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 대안반영폐기], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: absorbed, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: bill, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}', PROPOSER_KIND: 위원장, PROC_DT: '{absorbed.PROC_DT}'}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
    require: [['{version.시행일자}', '!=', '{version.공포일자}']]
    answer: {date: '{version.시행일자}'}
    decline: {slots: {b: {where: [[PROC_RESULT, in, [임기만료폐기, 철회]], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']], from: search_bills, args: {AGE: '{term}'}}, law: ['{b.BILL_NAME|part:일부개정:1}']}, after: bill, also: [search_bills, search_plenary_bills, search_closed_bills, search_recently_voted_bills]}
  - name: absorbed-bill-substitute-tally
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 대안에 반영됐다는데, 그 대안은 본회의에서 총 몇 표 중 찬성 몇 표를 받았나요?'
      - '보도자료에 넣으려고 합니다. {b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안이 대안에 반영됐는데, 그 대안은 본회의에서 몇 명이 투표해 몇 명이 찬성했습니까?'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 대안으로 통과됐잖아. 그 대안은 몇 명이 투표해서 몇 명이 찬성했어?'
    english: 'I hear that the amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly was merged into an alternative. How many votes in favour did that alternative get in the plenary, and out of how many votes cast?'
    glossary: {찬성: votes in favour, 총투표수: votes cast}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 대안반영폐기], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: absorbed, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: bill, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}', PROPOSER_KIND: 위원장, PROC_DT: '{absorbed.PROC_DT}'}}
      - {id: tally, call: search_vote_tallies, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}'}}
    answer: {record: {찬성: {number: '{tally.YES_TCNT}', unit: 표}, 총투표수: {number: '{tally.VOTE_TCNT}', unit: 표}}}
    decline: {slots: {b: {where: [[PROC_RESULT, in, [임기만료폐기, 철회]], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']], from: search_bills, args: {AGE: '{term}'}}, law: ['{b.BILL_NAME|part:일부개정:1}']}, after: bill, also: [search_bills, search_plenary_bills, search_closed_bills, search_recently_voted_bills]}
  - name: act-government-amendment-article
    domain: politics
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '정부가 제출해 {term}대 국회에서 통과된 {law|title} 개정안은 어느 조문을 고친 건가요? 시행일도 알려 주세요.'
      - '부처 보고 자료에 쓰려고 합니다. {term}대 국회를 통과한 정부 제출 {law|title} 개정안으로 바뀐 조문과 시행일을 알려 주십시오.'
      - '정부가 제출해 {term}대 국회에서 통과된 {law|title} 개정안, 어느 조문이 바뀐 거고 언제부터 시행이야?'
    english: 'Which article was changed by the amendment to {law|title} that the government submitted and the {term|ordinal} National Assembly passed, and what is that amendment''s effective date?'
    glossary: {바뀐 조문 제목: article title, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      v: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [PROPOSER, contains, 정부]], group_by: [BILL_NM]}
      law: ['{v.BILL_NM|part:일부개정:1}']
      n: {from: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [BILL_NAME, contains, 개정], [PROC_RESULT_CD, contains, 가결], [PROPOSER_KIND, '=', 정부]]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문변경여부, '!=', N]]}
    require: [['{n.count}', '>', '1']]
    answer: {record: {바뀐 조문 제목: {name: '{article.조문제목}'}, 시행일: {date: '{version.시행일자}'}}}
    decline: {slots: {v: {where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [PROPOSER, contains, 의원]], group_by: [BILL_NM], from: search_plenary_bills, args: {AGE: '{term}'}}, law: ['{v.BILL_NM|part:일부개정:1}']}, after: bill, also: [search_plenary_bills, search_vote_tallies, search_closed_bills, search_recently_voted_bills]}
  - name: act-government-amendment-ayes-and-start
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '정부가 제출해 {term}대 국회에서 통과된 {law|title} 개정안은 찬성을 몇 표 받았고, 언제부터 시행인가요?'
      - '정부 입법 실적을 정리하고 있습니다. {term}대 국회를 통과한 정부 제출 {law|title} 개정안의 본회의 찬성표 수와 시행일을 알려 주십시오.'
      - '정부가 제출해 {term}대 국회에서 통과된 {law|title} 개정안, 시행일이 언제야? 찬성이 몇 표였는지도 알려 줘.'
    english: 'How many votes in favour did the amendment to {law|title} that the government submitted and the {term|ordinal} National Assembly passed get, and what is its effective date?'
    glossary: {찬성표: votes in favour, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      v: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [PROPOSER, contains, 정부]], group_by: [BILL_NM]}
      law: ['{v.BILL_NM|part:일부개정:1}']
      n: {from: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [BILL_NAME, contains, 개정], [PROC_RESULT_CD, contains, 가결], [PROPOSER_KIND, '=', 정부]]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: tally, call: search_vote_tallies, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}'}}
    require: [['{n.count}', '>', '1']]
    answer: {record: {찬성표: {number: '{tally.YES_TCNT}', unit: 표}, 시행일: {date: '{version.시행일자}'}}}
  - name: act-member-law-ayes-and-number
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회 때 의원 발의로 통과된 {law|title} 개정안은 찬성을 몇 표 받았고, 법률 제몇 호로 공포됐나요?'
      - '입법 연혁을 정리하고 있습니다. 의원이 발의해 {term}대 국회를 통과한 {law|title} 개정안의 본회의 찬성표 수와 공포번호를 알려 주십시오.'
      - '{term}대 국회 때 의원 발의로 통과된 {law|title} 개정안, 찬성이 몇 표였어? 보고서에 인용하게 공포번호도 알려 줘.'
    english: 'How many votes in favour did the member-sponsored amendment to {law|title} that passed in the {term|ordinal} National Assembly get, and under what Act number was it promulgated?'
    glossary: {찬성표: votes in favour, 공포번호: promulgation number}
    slots:
      term: ['20']
      v: {from: search_bills, args: {AGE: '{term}'}, where: [[BILL_NAME, contains, 일부개정]], group_by: [BILL_NAME], aggregate: [count], sort: [-count], offset: 150, limit: 160}
      law: ['{v.BILL_NAME|part:일부개정:1}']
      n: {from: search_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [BILL_NAME, contains, 일부개정], [PROC_RESULT, contains, 가결]]}
      - {id: tally, call: search_vote_tallies, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}'}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
    require: [['{n.count}', '>', '1'], ['{n.count}', <=, '5']]
    answer: {record: {찬성표: {number: '{tally.YES_TCNT}', unit: 표}, 공포번호: {code: '{detail.PROM_NO}'}}}
  - name: act-member-law-reason-and-ayes
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회 때 의원 발의로 통과된 {law|title} 개정안은 기존 법의 어떤 규정이 미흡해서 나온 건가요? 본회의에서 찬성을 몇 표 받았는지도 궁금해요.'
      - '의원이 발의해 {term}대 국회를 통과한 {law|title} 개정안을 기사에 소개하려고 합니다. 어떤 규정이 미흡해서 발의됐고, 찬성 몇 표로 통과됐습니까?'
      - '{term}대 국회 때 의원 발의로 통과된 {law|title} 개정안은 무슨 규정이 미흡하다고 낸 거야? 찬성은 몇 표 나왔어?'
    english: 'Take the member-sponsored amendment to {law|title} that passed in the {term|ordinal} National Assembly. Which provisions of the existing Act did it call inadequate, and how many votes in favour did it get in the plenary?'
    glossary: {미흡한 규정: inadequate provisions, 찬성표: votes in favour}
    slots:
      term: ['20']
      v: {from: search_bills, args: {AGE: '{term}'}, where: [[BILL_NAME, contains, 일부개정]], group_by: [BILL_NAME], aggregate: [count], sort: [-count], offset: 150, limit: 160}
      law: ['{v.BILL_NAME|part:일부개정:1}']
      n: {from: search_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [BILL_NAME, contains, 일부개정], [PROC_RESULT, contains, 가결]]}
      - {id: summary, call: get_bill_summary, args: {BILL_NO: '{bill.BILL_NO}'}}
      - {id: tally, call: search_vote_tallies, args: {AGE: '{term}', BILL_NO: '{bill.BILL_NO}'}}
    require: [['{n.count}', '>', '1'], ['{n.count}', <=, '5']]
    answer: {record: {미흡한 규정: {name: '{summary.SUMMARY|find:의 (\S+ \S+) 규정이}', aliases: ['{summary.SUMMARY|find:의 (\S+ \S+ 규정)이}']}, 찬성표: {number: '{tally.YES_TCNT}', unit: 표}}}
  - name: act-month-bill-reason-and-office
    domain: politics
    cautious: true
    question:
      - '{b.PROPOSE_MONTH|date}에 {term}대 국회의원이 발의한 {law|title} 개정안은 현행법의 어떤 규정이 미흡하다는 건가요? 의견을 전하고 싶으니 대표발의한 의원실 전화번호도 알려 주세요.'
      - '{b.PROPOSE_MONTH|date}에 {term}대 국회의원이 발의한 {law|title} 개정안에 협회 의견을 내려고 합니다. 어떤 규정이 미흡하다는 취지인지와 대표발의 의원실 전화번호를 알려 주십시오.'
      - '{b.PROPOSE_MONTH|date}에 {term}대 국회의원이 발의한 {law|title} 개정안은 무슨 규정이 미흡하다는 거야? 직접 물어보게 대표발의한 의원실 번호도 알려 줘.'
    english: 'Take the amendment to {law|title} that a member of the {term|ordinal} National Assembly proposed in {b.PROPOSE_MONTH|date}. Which provisions of the current Act does it call inadequate, and what is its lead sponsor''s office phone number?'
    glossary: {미흡한 규정: inadequate provisions, 전화번호: phone number}
    slots:
      term: ['22']
      b: {from: search_bills, args: {AGE: '{term}'}, derive: {PROPOSE_MONTH: 'left(PROPOSE_DT, 7)'}, where: [[BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ','], [PROPOSE_DT, <=, '2025-06-30']], group_by: [BILL_NAME, PROPOSE_MONTH]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
      n: {from: search_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROPOSE_DT, starts_with, '{b.PROPOSE_MONTH}']]}
      - {id: summary, call: get_bill_summary, args: {BILL_NO: '{bill.BILL_NO}'}}
      - {id: lead, call: search_sitting_members, args: {MONA_CD: '{bill.RST_MONA_CD}'}}
    require: [['{n.count}', '>', '1']]
    answer: {record: {미흡한 규정: {name: '{summary.SUMMARY|find:의 (\S+ \S+) 규정이}', aliases: ['{summary.SUMMARY|find:의 (\S+ \S+ 규정)이}']}, 전화번호: {code: '{lead.TEL_NO}'}}}
  - name: act-year-abstainers-phones
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안에 기권한 의원들에게 이유를 물어보려고요. 사무실 전화번호를 모두 알려 주세요.'
      - '{v.year}년에 {term}대 국회를 통과한 {law|title} 개정안 표결에서 기권한 의원들을 취재하려고 합니다. 의원실 전화번호를 모두 알려 주십시오.'
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안에 기권한 의원들한테 왜 그랬는지 묻고 싶어. 의원실 전화번호 좀 다 알려 줘.'
    english: 'What are the office phone numbers of all the members who abstained on the amendment to {law|title} that the {term|ordinal} National Assembly passed in {v.year}?'
    slots:
      term: ['22']
      v: {from: search_plenary_bills, args: {AGE: '{term}'}, derive: {year: 'left(RGS_PROC_DT, 4)'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [BLANK_TCNT, '>=', '3'], [BLANK_TCNT, <=, '5']], group_by: [BILL_NM, year]}
      law: ['{v.BILL_NM|part:일부개정:1}']
      n: {from: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{v.year}']]}
      - {id: roll, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', RESULT_VOTE_MOD: 기권}}
      - {id: people, call: search_sitting_members, args: {MONA_CD: '{roll.MONA_CD}'}, each: roll}
    require: [['{n.count}', '>', '1'], ['{people.#}', '=', '{roll.#}']]
    answer: {set: '{people.TEL_NO}', of: code}
  - name: act-year-amendment-article-and-start
    domain: politics
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안으로 어느 조문이 바뀌었고, 언제부터 시행인가요?'
      - '사내 규정에 반영할 것이 있는지 보려고 합니다. {v.year}년에 {term}대 국회를 통과한 {law|title} 개정안으로 바뀐 조문과 시행일을 알려 주십시오.'
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안은 어느 조문을 고친 거야? 시행일도 알려 줘.'
    english: 'Which article was changed by the amendment to {law|title} that the {term|ordinal} National Assembly passed in {v.year}, and what is that amendment''s effective date?'
    glossary: {바뀐 조문 제목: article title, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      v: {from: search_plenary_bills, args: {AGE: '{term}'}, derive: {year: 'left(RGS_PROC_DT, 4)'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]], group_by: [BILL_NM, year]}
      law: ['{v.BILL_NM|part:일부개정:1}']
      n: {from: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{v.year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문변경여부, '!=', N]]}
    require: [['{n.count}', '>', '1']]
    answer: {record: {바뀐 조문 제목: {name: '{article.조문제목}'}, 시행일: {date: '{version.시행일자}'}}}
  - name: act-year-amendment-whom-to-call
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안의 취지를 묻고 싶어요. 대표발의한 의원의 이름과 전화번호를 알려 주세요. 위원회 대안이면 지금 그 위원장으로요.'
      - '{v.year}년에 {term}대 국회를 통과한 {law|title} 개정안에 관해 문의하려고 합니다. 의원 발의안이면 대표발의자, 위원회 대안이면 현 위원장의 이름과 전화번호를 알려 주십시오.'
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안은 누구한테 물어봐야 해? 의원이 낸 거면 대표발의자, 위원회 대안이면 지금 위원장 이름이랑 전화번호 알려 줘.'
    english: 'I want to ask about the purpose of the amendment to {law|title} that the {term|ordinal} National Assembly passed in {v.year}. Give me the name and phone number of its lead sponsor or, if it was a committee''s alternative, of that committee''s current chair.'
    glossary: {이름: name, 전화번호: phone number}
    slots:
      term: ['22']
      v: {from: search_plenary_bills, args: {AGE: '{term}'}, derive: {year: 'left(RGS_PROC_DT, 4)'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [PROPOSER, not_contains, 정부], [PROPOSER, not_contains, ㆍ]], group_by: [BILL_NM, year]}
      law: ['{v.BILL_NM|part:일부개정:1}']
      n: {from: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{v.year}']]}
      - {id: lead, when: ['{bill.PROPOSER_KIND}', '=', 의원], call: search_sitting_members, args: {MONA_CD: '{bill.RST_MONA_CD}'}}
      - {id: chair, when: ['{bill.PROPOSER_KIND}', '=', 위원장], call: list_committee_members, args: {DEPT_CD: '{bill.CURR_COMMITTEE_ID}', JOB_RES_NM: 위원장}}
      - {id: who, when: ['{bill.PROPOSER_KIND}', '=', 의원], value: '{lead.HG_NM}'}
      - {id: who, when: ['{bill.PROPOSER_KIND}', '=', 위원장], value: '{chair.HG_NM}'}
      - {id: phone, when: ['{bill.PROPOSER_KIND}', '=', 의원], value: '{lead.TEL_NO}'}
      - {id: phone, when: ['{bill.PROPOSER_KIND}', '=', 위원장], value: '{chair.ASSEM_TEL}'}
    require: [['{n.count}', '>', '1']]
    answer: {record: {이름: {name: '{who}'}, 전화번호: {code: '{phone}'}}}
  - name: act-year-dissenters-first-termers
    domain: politics
    cautious: true
    rivals: [search_plenary_bills, search_all_members, search_sitting_members, search_member_english_profiles]
    question:
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안에 반대한 의원 중 당시 초선은 누구였나요?'
      - '초선 의원의 소신 투표를 취재하고 있습니다. {v.year}년에 {term}대 국회를 통과한 {law|title} 개정안에 반대한 의원 중 당시 초선이던 의원을 모두 알려 주십시오.'
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안에 반대표 던진 의원 중에 그때 초선이던 사람은 누구누구야?'
    english: 'Of the members who voted against the amendment to {law|title} that the {term|ordinal} National Assembly passed in {v.year}, who were in their first term at the time?'
    slots:
      term: ['20', '21', '22']
      v: {from: search_plenary_bills, args: {AGE: '{term}'}, derive: {year: 'left(RGS_PROC_DT, 4)'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [NO_TCNT, '>=', '3'], [NO_TCNT, <=, '5']], group_by: [BILL_NM, year]}
      law: ['{v.BILL_NM|part:일부개정:1}']
      n: {from: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{v.year}']]}
      - {id: roll, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', RESULT_VOTE_MOD: 반대}}
      - {id: people, call: search_term_members, args: {UNIT_CD: '1000{term}', MONA_CD: '{roll.MONA_CD}'}, each: roll}
      - {id: fresh, query: [people], where: [[REELE_GBN_NM, '=', 초선]]}
    require: [['{n.count}', '>', '1']]
    answer: {set: '{fresh.HG_NM}'}
  - name: act-year-dissenters-phone-table
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안에 반대한 의원들에게 연락해 보려고요. 이름, 사무실 전화번호 두 칸으로 {table|quote} 표에 저장해 주세요.'
      - '{v.year}년에 {term}대 국회를 통과한 {law|title} 개정안에 반대한 의원들을 취재하려고 합니다. 이름과 사무실 전화번호를 차례로 {table|quote} 표에 정리해 주십시오.'
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안에 누가 반대했어? 이유를 물어보게 이름, 사무실 전화번호 두 칸으로 {table|quote} 표에 저장해 줘.'
    english: 'Save the members who voted against the amendment to {law|title} that the {term|ordinal} National Assembly passed in {v.year} in the table {table|quote} with two columns, name and office phone number.'
    slots:
      term: ['22']
      v: {from: search_plenary_bills, args: {AGE: '{term}'}, derive: {year: 'left(RGS_PROC_DT, 4)'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [NO_TCNT, '>=', '3'], [NO_TCNT, <=, '5']], group_by: [BILL_NM, year]}
      law: ['{v.BILL_NM|part:일부개정:1}']
      n: {from: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
      table: [반대 의원 연락처, 취재 연락망, 면담 요청]
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{v.year}']]}
      - {id: roll, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', RESULT_VOTE_MOD: 반대}}
      - {id: people, call: search_sitting_members, args: {MONA_CD: '{roll.MONA_CD}'}, each: roll}
      - {id: save, args: {name: '{table}', rows: ['{people.HG_NM}', '{people.TEL_NO}']}, write: save_table}
    require: [['{n.count}', '>', '1'], ['{people.#}', '=', '{roll.#}']]
  - name: act-year-dissenters-still-sitting
    domain: politics
    cautious: true
    rivals: [search_plenary_bills, search_all_members, search_member_english_profiles]
    question:
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안에 반대했던 의원 중 지금도 현직인 사람은 누구예요?'
      - '재개정을 건의할 의원을 찾고 있습니다. {v.year}년에 {term}대 국회를 통과한 {law|title} 개정안에 반대했던 의원 중 현직 의원을 모두 알려 주십시오.'
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안에 반대했던 의원 중에 아직 현역인 사람은 누구누구야?'
    english: 'Of the members who voted against the amendment to {law|title} that the {term|ordinal} National Assembly passed in {v.year}, who are still sitting members today?'
    slots:
      term: ['20', '21']
      v: {from: search_plenary_bills, args: {AGE: '{term}'}, derive: {year: 'left(RGS_PROC_DT, 4)'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [NO_TCNT, '>=', '3'], [NO_TCNT, <=, '5']], group_by: [BILL_NM, year]}
      law: ['{v.BILL_NM|part:일부개정:1}']
      n: {from: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{v.year}']]}
      - {id: roll, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', RESULT_VOTE_MOD: 반대}}
      - {id: people, call: search_sitting_members, args: {MONA_CD: '{roll.MONA_CD}'}, each: roll}
    require: [['{n.count}', '>', '1'], ['{people.#}', <, '{roll.#}']]
    answer: {set: '{people.HG_NM}'}
  - name: act-year-old-sponsor-or-successor-phone
    domain: politics
    cautious: true
    rivals: [search_plenary_bills, search_all_members, search_member_english_profiles]
    question:
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안을 대표발의한 의원에게 연락하고 싶어요. 이름과 전화번호를 알려 주세요. 현직이 아니면 그 지역구의 지금 의원으로요.'
      - '{v.year}년에 {term}대 국회를 통과한 {law|title} 개정안의 후속 입법을 건의하려고 합니다. 대표발의자의 이름과 전화번호를 알려 주시고, 현직이 아니면 그 지역구의 현 의원으로 부탁드립니다.'
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안을 대표발의한 의원한테 연락하려고 해. 이름이랑 전화번호 알려 줘. 이제 현역이 아니면 그 지역구 지금 의원으로 알려 줘.'
    english: 'I want to contact the lead sponsor of the amendment to {law|title} that the {term|ordinal} National Assembly passed in {v.year}. Give me their name and phone number or, if they are not a sitting member, those of the current member for their constituency.'
    glossary: {이름: name, 전화번호: phone number}
    slots:
      term: ['21']
      v: {from: search_plenary_bills, args: {AGE: '{term}'}, derive: {year: 'left(RGS_PROC_DT, 4)'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [PROPOSER, contains, 의원], [PROPOSER, not_contains, ㆍ]], group_by: [BILL_NM, year]}
      law: ['{v.BILL_NM|part:일부개정:1}']
      n: {from: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{v.year}']]}
      - {id: now, call: search_sitting_members, args: {MONA_CD: '{bill.RST_MONA_CD}'}}
      - {id: then, when: ['{now.#}', '=', '0'], call: search_term_members, args: {UNIT_CD: '1000{term}', MONA_CD: '{bill.RST_MONA_CD}'}}
      - {id: heir, when: ['{now.#}', '=', '0'], call: search_sitting_members, args: {ORIG_NM: '{then.ORIG_NM}'}}
      - {id: who, when: ['{now.#}', '>', '0'], value: '{now.HG_NM}'}
      - {id: who, when: ['{now.#}', '=', '0'], value: '{heir.HG_NM}'}
      - {id: phone, when: ['{now.#}', '>', '0'], value: '{now.TEL_NO}'}
      - {id: phone, when: ['{now.#}', '=', '0'], value: '{heir.TEL_NO}'}
    require: [['{n.count}', '>', '1']]
    answer: {record: {이름: {name: '{who}'}, 전화번호: {code: '{phone}'}}}
  - name: act-year-sponsors-phone-table
    domain: politics
    cautious: true
    question:
      - '{term}대 국회에서 {year}년에 {law|title} 개정안을 대표발의한 의원들에게 의견서를 전하려고요. 이름, 사무실 전화번호 두 칸으로 {table|quote} 표에 저장해 주세요.'
      - '{term}대 국회에서 {year}년에 {law|title} 개정안을 대표발의한 의원들을 간담회에 초청하려고 합니다. 이름과 사무실 전화번호를 차례로 {table|quote} 표에 정리해 주십시오.'
      - '{term}대 국회에서 {year}년에 {law|title} 개정안을 대표발의한 의원들한테 연락해야 해. 이름, 사무실 전화번호 두 칸으로 {table|quote} 표에 저장해 줘.'
    english: 'Save the members who proposed an amendment to {law|title} as lead sponsor in {year} in the {term|ordinal} National Assembly in the table {table|quote} with two columns, name and office phone number.'
    slots:
      term: ['22']
      year: ['2024', '2025']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[BILL_NAME, contains, 일부개정], [PROPOSE_DT, starts_with, '{year}']], group_by: [BILL_NAME], aggregate: [count], sort: [-count], offset: 110, limit: 80}
      law: ['{b.BILL_NAME|part:일부개정:1}']
      table: [간담회 초청, 발의 의원 연락처, 대관 연락망]
    steps:
      - {id: filed, call: search_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bills, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [BILL_NAME, contains, 일부개정], [PROPOSE_DT, starts_with, '{year}']]}
      - {id: leads, query: [bills], group_by: [RST_MONA_CD]}
      - {id: people, call: search_sitting_members, args: {MONA_CD: '{leads.RST_MONA_CD}'}, each: leads}
      - {id: save, args: {name: '{table}', rows: ['{people.HG_NM}', '{people.TEL_NO}']}, write: save_table}
    require: [['{leads.#}', '>=', '3'], ['{people.#}', '=', '{leads.#}']]
  - name: act-year-sponsors-seats-table
    domain: politics
    cautious: true
    rivals: [search_term_members, search_member_biographies]
    question:
      - '{term}대 국회에서 {year}년에 {law|title} 개정안을 대표발의한 의원들은 선거구가 어디인가요? 이름, 선거구 두 칸으로 {table|quote} 표에 정리해 주세요.'
      - '{term}대 국회에서 {year}년에 {law|title} 개정안을 대표발의한 의원들이 특정 지역에 몰려 있는지 보려고 합니다. 이름과 선거구를 차례로 {table|quote} 표에 정리해 주십시오.'
      - '{term}대 국회에서 {year}년에 {law|title} 개정안을 대표발의한 의원들 선거구가 어디야? 이름, 선거구 두 칸으로 {table|quote} 표에 저장해 줘.'
    english: 'Save the members who proposed an amendment to {law|title} as lead sponsor in {year} in the {term|ordinal} National Assembly in the table {table|quote} with two columns, name and constituency.'
    slots:
      term: ['22']
      year: ['2024', '2025']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[BILL_NAME, contains, 일부개정], [PROPOSE_DT, starts_with, '{year}']], group_by: [BILL_NAME], aggregate: [count], sort: [-count], offset: 110, limit: 80}
      law: ['{b.BILL_NAME|part:일부개정:1}']
      table: [발의 의원 선거구, 지역별 관심도, 입법 지도]
    steps:
      - {id: filed, call: search_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bills, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [BILL_NAME, contains, 일부개정], [PROPOSE_DT, starts_with, '{year}']]}
      - {id: leads, query: [bills], group_by: [RST_MONA_CD]}
      - {id: people, call: search_sitting_members, args: {MONA_CD: '{leads.RST_MONA_CD}'}, each: leads}
      - {id: save, args: {name: '{table}', rows: ['{people.HG_NM}', '{people.ORIG_NM}']}, write: save_table}
    require: [['{leads.#}', '>=', '3'], ['{people.#}', '=', '{leads.#}']]
  - name: act-year-sponsors-still-sitting
    domain: politics
    cautious: true
    rivals: [search_all_members, search_member_english_profiles]
    question:
      - '{term}대 국회에서 {year}년에 {law|title} 개정안을 대표발의한 의원 중 지금도 현직인 사람은 누구예요?'
      - '후속 입법을 부탁드릴 분을 찾고 있습니다. {term}대 국회에서 {year}년에 {law|title} 개정안을 대표발의한 의원 가운데 현직 의원을 모두 알려 주십시오.'
      - '{term}대 국회에서 {year}년에 {law|title} 개정안을 대표발의한 의원 중에 아직 현역인 사람은 누구누구야?'
    english: 'Of the members who proposed an amendment to {law|title} as lead sponsor in {year} in the {term|ordinal} National Assembly, who are still sitting members today?'
    slots:
      term: ['21']
      year: ['2021', '2022']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[BILL_NAME, contains, 일부개정], [PROPOSE_DT, starts_with, '{year}']], group_by: [BILL_NAME], aggregate: [count], sort: [-count], offset: 130, limit: 100}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: filed, call: search_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bills, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [BILL_NAME, contains, 일부개정], [PROPOSE_DT, starts_with, '{year}']]}
      - {id: leads, query: [bills], group_by: [RST_MONA_CD]}
      - {id: people, call: search_sitting_members, args: {MONA_CD: '{leads.RST_MONA_CD}'}, each: leads}
    require: [['{leads.#}', '>=', '3'], ['{people.#}', <, '{leads.#}']]
    answer: {set: '{people.HG_NM}'}
  - name: act-yearly-amendment-abstainers
    domain: politics
    cautious: true
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안 표결에서 기권한 의원은 누구누구인가요?'
      - '기권한 이유를 물어보려고 합니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안의 본회의 표결에서 기권한 의원을 모두 알려 주십시오.'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안 통과될 때 기권표 던진 의원이 누구야? 다 알려 줘.'
    english: 'Which members abstained in the vote on the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year}?'
    slots:
      term: ['20', '21', '22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [BLANK_TCNT, '>=', '2'], [BLANK_TCNT, <=, '7']]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: roll, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', RESULT_VOTE_MOD: 기권}}
    answer: {set: '{roll.HG_NM}'}
  - name: act-yearly-amendment-committee-video
    domain: politics
    cautious: true
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안을 소관 상임위가 의결한 회의는 언제 열렸나요? 영상을 찾아보려는데 시작 시각도 알려 주세요.'
      - '상임위 논의를 영상으로 보려고 합니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안을 의결한 소관 상임위 회의의 날짜와 시작 시각을 알려 주십시오.'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 통과된 {law|title} 개정안은 소관 상임위에서 언제 의결됐어? 영상 찾아보게 그 회의가 몇 시에 시작했는지도 알려 줘.'
    english: 'Take the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year}. On what date was the meeting at which the competent standing committee approved it, and at what time did that meeting start?'
    glossary: {회의일: meeting date, 시작 시각: start time}
    slots:
      term: ['20', '21', '22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: minutes, call: list_bill_minutes, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: meeting, query: [minutes], where: [[CONF_DT, '=', '{bill.CMT_PROC_DT}']]}
      - {id: record, call: get_minutes_detail, args: {CONF_ID: '{meeting.CONF_ID}'}}
    answer: {record: {회의일: {date: '{record.CONF_DT}'}, 시작 시각: {time: '{record.BG_PTM}'}}}
  - name: act-yearly-amendment-days-to-force
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안은 언제 발의됐고, 발의부터 시행까지 며칠 걸렸나요?'
      - '입법에 걸린 기간을 사례로 들려고 합니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안은 언제 발의됐고, 그로부터 며칠 만에 시행됐습니까?'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 통과된 {law|title} 개정안은 언제 발의된 거야? 발의하고 시행까지 며칠 걸렸는지도 알려 줘.'
    english: 'Take the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year}. When was it proposed, and how many days did it take from proposal to taking effect?'
    glossary: {발의일: proposal date, 걸린 기간: days taken}
    slots:
      term: ['20', '21']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [PROPOSER, contains, 의원]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: wait, calculate: 'days({bill.PROPOSE_DT}, {version.시행일자})'}
    answer: {record: {발의일: {date: '{bill.PROPOSE_DT}'}, 걸린 기간: {number: '{wait}', unit: 일}}}
    traps:
      - {kind: amended, steps: [{id: current, call: search_statutes, args: {query: '{detail.PROM_LAW_NM}', knd: A0002}}, {where: [[법령명한글, '=', '{detail.PROM_LAW_NM}']], id: version, query: [current]}]}
  - name: act-yearly-amendment-dissenter-phones
    domain: politics
    cautious: true
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안에 반대한 의원들에게 이유를 묻고 싶어요. 이름과 의원실 전화번호를 {table|quote} 표로 저장해 주세요.'
      - '{b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안에 반대표를 던진 의원들을 취재하려 합니다. 이름, 의원실 전화번호 두 칸으로 {table|quote} 표에 저장해 주십시오.'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안 통과될 때 반대한 의원들한테 전화해 보려고. 이름이랑 의원실 번호를 {table|quote} 표로 정리해 줘.'
    english: 'Save the name and office phone number of each member who voted against the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year} in the table {table|quote}.'
    slots:
      term: ['22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [NO_TCNT, '>=', '2'], [NO_TCNT, <=, '5']]}
      law: ['{b.BILL_NM|part:일부개정:1}']
      table: [취재 연락처, 반대 의원 연락처, 인터뷰 대상]
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: roll, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', RESULT_VOTE_MOD: 반대}}
      - {id: members, call: search_sitting_members, args: {MONA_CD: '{roll.MONA_CD}'}, each: roll}
      - {id: save, args: {name: '{table}', rows: ['{members.HG_NM}', '{members.TEL_NO}']}, write: save_table}
    require: [['{members.#}', '=', '{roll.#}']]
  - name: act-yearly-amendment-dissenters
    domain: politics
    cautious: true
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안에 반대표를 던진 의원은 누구누구인가요?'
      - '소수 의견을 취재하려고 합니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안에 본회의에서 반대한 의원을 모두 알려 주십시오.'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안 통과될 때 반대한 의원이 누구야? 다 알려 줘.'
    english: 'Which members voted against the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year}?'
    slots:
      term: ['20', '21', '22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [NO_TCNT, '>=', '2'], [NO_TCNT, <=, '7']]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: roll, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', RESULT_VOTE_MOD: 반대}}
    answer: {set: '{roll.HG_NM}'}
  - name: act-yearly-amendment-meeting-table
    domain: politics
    cautious: true
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안의 심사 영상을 찾아보려고요. 이 법안을 다룬 회의를 본회의까지 모두 날짜, 시작 시각 두 칸으로 {table|quote} 표에 저장해 주세요.'
      - '{b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안의 심사 일지를 만들고 있습니다. 위원회부터 본회의까지 이 법안이 오른 회의를 날짜, 시작 시각 두 칸으로 {table|quote} 표에 저장해 주십시오.'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 통과된 {law|title} 개정안은 회의에 언제 올라왔어? 영상 찾아보게 본회의까지 다 날짜, 시작 시각 두 칸으로 {table|quote} 표에 정리해 줘.'
    english: 'Take the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year}. Save all the meetings that dealt with this bill, the plenary included, in the table {table|quote} with two columns, date and start time.'
    slots:
      term: ['20', '21', '22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
      table: [심사 일지, 법안 심사 회의, 회의 기록]
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: minutes, call: list_bill_minutes, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: records, call: get_minutes_detail, args: {CONF_ID: '{minutes.CONF_ID}'}, each: minutes}
      - {id: save, args: {name: '{table}', rows: ['{records.CONF_DT}', '{records.BG_PTM}']}, write: save_table}
  - name: act-yearly-amendment-party-signers
    domain: politics
    cautious: true
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안 발의에 {party.PPSR_POLY_NM}에서는 누가 참여했나요? 당시 소속 기준으로 모두 알려 주세요.'
      - '당의 입법 성과를 정리하고 있습니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안의 발의자 가운데 당시 {party.PPSR_POLY_NM} 소속이던 의원을 모두 알려 주십시오.'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 통과된 {law|title} 개정안에 발의자로 이름 올린 의원 중에 그때 {party.PPSR_POLY_NM} 소속은 누구누구야?'
    english: 'Who from {party.PPSR_POLY_NM} took part in sponsoring the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year}? Name them all, going by party affiliation at the time.'
    slots:
      term: ['20', '21', '22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [PROPOSER, contains, 의원]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
      party: {from: list_bill_proposers, args: {BILL_ID: '{b.BILL_ID}'}, where: [[PPSR_POLY_NM, '!=', 무소속]], group_by: [PPSR_POLY_NM]}
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: signers, call: list_bill_proposers, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: theirs, query: [signers], where: [[PPSR_POLY_NM, '=', '{party.PPSR_POLY_NM}']]}
    require: [['{theirs.#}', <=, '10']]
    answer: {set: '{theirs.PPSR_NM}'}
  - name: act-yearly-amendment-party-vote
    domain: politics
    cautious: true
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안에 {party.POLY_NM} 의원들은 몇 명이 찬성하고 몇 명이 반대했나요?'
      - '당내에서 표가 갈렸는지 보려고 합니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안에 {party.POLY_NM}에서는 찬성과 반대가 각각 몇 표 나왔습니까?'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안 통과될 때 {party.POLY_NM|은/는} 찬성이 몇 표, 반대가 몇 표였어?'
    english: 'How many {party.POLY_NM} members voted for the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year}, and how many voted against it?'
    glossary: {찬성: votes for, 반대: votes against}
    slots:
      term: ['20', '21', '22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [NO_TCNT, '>=', '10']]}
      law: ['{b.BILL_NM|part:일부개정:1}']
      party: {from: get_roll_call, args: {AGE: '{term}', BILL_ID: '{b.BILL_ID}', RESULT_VOTE_MOD: 반대}, where: [[POLY_NM, '!=', 무소속]]}
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: roll, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', POLY_NM: '{party.POLY_NM}'}}
      - {id: ayes, query: [roll], where: [[RESULT_VOTE_MOD, '=', 찬성]], aggregate: [count]}
      - {id: noes, query: [roll], where: [[RESULT_VOTE_MOD, '=', 반대]], aggregate: [count]}
    answer: {record: {찬성: {number: '{ayes.count}', unit: 표}, 반대: {number: '{noes.count}', unit: 표}}}
  - name: act-yearly-amendment-plenary-hours
    domain: politics
    cautious: true
    rivals: [search_plenary_minutes]
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안이 통과되는 장면을 찾고 있어요. 그 본회의는 며칠 몇 시에 시작했나요?'
      - '표결 장면을 자료 화면으로 쓰려고 합니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 {law|title} 개정안을 가결한 본회의의 날짜와 시작 시각을 알려 주십시오.'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안 통과시킨 본회의가 며칠이었어? 중계 영상 찾아보게 몇 시에 시작했는지도 알려 줘.'
    english: 'I am looking for the moment the {term|ordinal} National Assembly passed the amendment to {law|title} in {b.RGS_PROC_DT|year}. On what date and at what time did that plenary meeting start?'
    glossary: {회의일: meeting date, 시작 시각: start time}
    slots:
      term: ['20', '21', '22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: minutes, call: list_bill_minutes, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: meeting, query: [minutes], where: [[CONF_KND, contains, 본회의]]}
      - {id: record, call: get_minutes_detail, args: {CONF_ID: '{meeting.CONF_ID}'}}
    answer: {record: {회의일: {date: '{record.CONF_DT}'}, 시작 시각: {time: '{record.BG_PTM}'}}}
  - name: act-yearly-amendment-plenary-load
    domain: politics
    cautious: true
    rivals: [search_plenary_minutes, search_plenary_bills, search_vote_tallies]
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안이 다른 법안들과 한꺼번에 통과됐다던데요. 그 본회의가 언제였고, 의안이 모두 몇 건 올라왔나요?'
      - '법안 무더기 처리를 취재하고 있습니다. {b.RGS_PROC_DT|year}년 제{term}대 국회가 {law|title} 개정안을 가결한 본회의는 언제 열렸고, 그날 상정된 의안은 모두 몇 건이었습니까?'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안 통과된 게 며칠이야? 무더기로 처리했다던데 그 본회의에 의안이 총 몇 건 올라왔어?'
    english: 'I hear that in {b.RGS_PROC_DT|year} the {term|ordinal} National Assembly passed an amendment to {law|title} in a batch with other bills. When was that plenary meeting, and how many bills in all were before it?'
    glossary: {회의일: meeting date, 의안 수: bills}
    slots:
      term: ['20', '21', '22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: minutes, call: list_bill_minutes, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: meeting, query: [minutes], where: [[CONF_KND, contains, 본회의]]}
      - {id: agenda, call: list_meeting_bills, args: {CONF_ID: '{meeting.CONF_ID}'}}
    answer: {record: {회의일: {date: '{meeting.CONF_DT}'}, 의안 수: {number: '{agenda.#}', unit: 건}}}
  - name: act-yearly-amendment-plenary-sitting
    domain: politics
    cautious: true
    rivals: [search_plenary_minutes, get_bill_detail]
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안의 회의록을 찾고 있어요. 몇 회 국회 몇 차 본회의에서 의결됐나요?'
      - '논문 각주에 회의록 출처를 달아야 합니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 {law|title} 개정안을 가결한 본회의의 회기와 차수를 알려 주십시오.'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안 통과시킨 본회의가 몇 회 몇 차야? 회의록 좀 찾아보려고.'
    english: 'Take the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year}. In which numbered session, and at which numbered plenary sitting of it, was it approved?'
    glossary: {회기: session, 차수: sitting}
    slots:
      term: ['20', '21', '22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: minutes, call: list_bill_minutes, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: meeting, query: [minutes], where: [[CONF_KND, contains, 본회의]]}
    answer: {record: {회기: {number: '{meeting.SESS|digits}', unit: 회}, 차수: {number: '{meeting.DGR|digits}', unit: 차}}}
  - name: act-yearly-amendment-reason
    domain: politics
    cautious: true
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안은 어떤 규정이 미흡해서 나온 건가요? 원문도 찾아보게 의안번호도 알려 주세요.'
      - '준비서면에 입법 취지를 인용하려 합니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안은 의안번호가 몇 번이고, 제안 이유에서 어떤 규정이 미흡하다고 했습니까?'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 통과된 {law|title} 개정안은 왜 나온 거야? 무슨 규정이 미흡하다고 했는지랑 의안번호 알려 줘.'
    english: 'Take the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year}. Which provisions did it call inadequate, and what is its bill number?'
    glossary: {의안번호: bill number, 미흡한 규정: inadequate provisions}
    slots:
      term: ['20', '21', '22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: summary, call: get_bill_summary, args: {BILL_NO: '{bill.BILL_NO}'}}
    answer: {record: {의안번호: {code: '{bill.BILL_NO}'}, 미흡한 규정: {name: '{summary.SUMMARY|find:의 (\S+ \S+) 규정이}', aliases: ['{summary.SUMMARY|find:의 (\S+ \S+ 규정)이}']}}}
  - name: act-yearly-amendment-signers-table
    domain: politics
    cautious: true
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안을 발의한 의원 명단이 필요해요. 전원을 이름, 당시 정당 두 칸으로 {table|quote} 표에 저장해 주세요.'
      - '감사 서한을 보내려고 합니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안을 발의한 의원 전원을 이름, 당시 정당 두 칸으로 {table|quote} 표에 저장해 주십시오.'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 통과된 {law|title} 개정안은 누구누구가 발의했어? 전부 이름, 당시 정당 두 칸으로 {table|quote} 표에 정리해 줘.'
    english: 'I need a list of the members who sponsored the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year}. Save all of them in the table {table|quote} with two columns, name and party at the time.'
    slots:
      term: ['20', '21', '22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
      table: [발의 의원 명단, 발의자 현황, 입법 참여 의원]
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: signers, call: list_bill_proposers, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: save, args: {name: '{table}', rows: ['{signers.PPSR_NM}', '{signers.PPSR_POLY_NM}']}, write: save_table}
    require: [['{signers.#}', <=, '12']]
  - name: act-yearly-amendment-sponsor
    domain: politics
    cautious: true
    rivals: [list_bill_proposers]
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안은 누가 대표발의했고, 그 의원은 당시 어느 당이었나요?'
      - '개정 배경을 조사하고 있습니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안을 대표발의한 의원과 당시 소속 정당을 알려 주십시오.'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 통과된 {law|title} 개정안은 누가 대표발의한 거야? 그때 어느 당이었는지도 알려 줘.'
    english: 'Who was the lead sponsor of the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year}, and which party was that member in at the time?'
    glossary: {의원: lead sponsor, 정당: party}
    slots:
      term: ['20', '21', '22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: lead, call: search_term_members, args: {UNIT_CD: '1000{term}', MONA_CD: '{bill.RST_MONA_CD}'}}
    answer: {record: {의원: {name: '{lead.HG_NM}'}, 정당: {name: '{lead.POLY_NM}'}}}
  - name: act-yearly-amendment-sponsor-phone
    domain: politics
    cautious: true
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안의 취지를 물어보고 싶어요. 대표발의한 의원이 누구고, 의원실 전화번호는 몇 번인가요?'
      - '토론회에 모시려고 합니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안을 대표발의한 의원의 이름과 의원실 전화번호를 알려 주십시오.'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 통과된 {law|title} 개정안은 누가 대표발의했어? 물어볼 게 있으니까 의원실 번호도 알려 줘.'
    english: 'Who was the lead sponsor of the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year}, and what is their office phone number?'
    glossary: {의원: lead sponsor, 전화번호: phone number}
    slots:
      term: ['22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [PROPOSER, contains, 의원]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: lead, call: search_sitting_members, args: {MONA_CD: '{bill.RST_MONA_CD}'}}
    answer: {record: {의원: {name: '{lead.HG_NM}'}, 전화번호: {code: '{lead.TEL_NO}'}}}
  - name: audit-day-committees
    domain: politics
    cautious: true
    question:
      - '{audit.CONF_DT|date}에 국정감사를 한 {term}대 국회 위원회는 어디어디인가요?'
      - '국정감사 회의록을 모으고 있습니다. 제{term}대 국회에서 {audit.CONF_DT|date}에 국정감사를 한 위원회를 모두 알려 주십시오.'
      - '{term}대 국회 국정감사 때 {audit.CONF_DT|date}에는 어느 위원회들이 감사를 했어?'
    english: 'Which committees of the {term|ordinal} National Assembly held a state audit on {audit.CONF_DT|date}?'
    slots:
      term: ['20', '21', '22']
      audit: {from: list_audit_minutes, args: {ERACO: '제{term}대'}}
    steps:
      - {id: audits, call: list_audit_minutes, args: {ERACO: '제{term}대'}}
      - {id: day, query: [audits], where: [[CONF_DT, '=', '{audit.CONF_DT}']]}
    require: [['{day.#}', '>=', '2'], ['{day.#}', <=, '8']]
    answer: {set: '{day.CMIT_NM}'}
  - name: bill-author-committee-career
    domain: politics
    cautious: true
    question:
      - '22대 의안번호 {no} 법안을 대표발의한 의원이 이 분야를 잘 아는지 궁금해요. 21대 때는 어느 위원회들에 있었나요?'
      - '22대 {no}번 법안 대표발의자가 이 분야 경험이 있는지 궁금해. 21대 때 거친 위원회를 다 알려 줘.'
      - '22대 의안번호 {no} 법안을 검토하며 대표발의자의 경력을 보고 있습니다. 21대에 활동한 위원회를 특별위원회까지 모두 알려 주십시오.'
    english: 'Which committees did the lead sponsor of bill no. {no} of the 22nd National Assembly serve on in the 21st Assembly?'
    slots:
      t21: ['21']
      cm: {from: list_committees, args: {CMT_DIV_NM: 상임위원회}}
      b: {from: search_bills, args: {AGE: '22', COMMITTEE: '{cm.COMMITTEE_NAME}'}, where: [[RST_PROPOSER, not_contains, ',']]}
      no: ['{b.BILL_NO}']
    steps:
      - {id: bill, call: search_bills, args: {AGE: '22', BILL_NO: '{no}'}}
      - {id: career, call: search_member_committee_careers, args: {PROFILE_UNIT_CD: '1000{t21}', MONA_CD: '{bill.RST_MONA_CD}'}}
    answer: {set: '{career.PROFILE_SJ|find:대 (.+)}', aliases: ['{career.PROFILE_SJ}']}
  - name: bill-number-proposal-date
    domain: politics
    cautious: true
    question:
      - '제{term}대 국회 의안번호 {bill.BILL_NO} 법안은 언제 발의됐나요?'
      - '기사에 날짜를 넣으려고 합니다. 제{term}대 국회 의안 제{bill.BILL_NO}호의 발의일을 알려 주십시오.'
      - '{term}대 국회 {bill.BILL_NO}번 법안, 그거 언제 낸 거야?'
    english: 'When was bill no. {bill.BILL_NO} of the {term|ordinal} National Assembly proposed?'
    slots:
      term: ['20', '21', '22']
      bill: {from: search_bills, args: {AGE: '{term}'}}
    steps:
      - {id: found, call: search_bills, args: {AGE: '{term}', BILL_NO: '{bill.BILL_NO}'}}
    answer: {date: '{found.PROPOSE_DT}'}
  - name: borough-head-first-pledge-budget
    domain: politics
    cautious: true
    question:
      - '2022년에 당선된 {w.sdName} {w.sggName}청장은 1호 공약이 뭐였고, 거기에 얼마를 쓰겠다고 했나요?'
      - '{w.sdName} {w.sggName}청장이 2022년 선거 때 내건 1호 공약이 뭐였어? 예산은 얼마 든다고 했고?'
      - '구정 질문을 준비하고 있습니다. 2022년에 당선된 {w.sdName} {w.sggName}청장의 1호 공약과 그때 약속한 예산을 알려 주십시오.'
    english: 'What was pledge no. 1 of the district head elected in 2022 in {w.sggName}, {w.sdName}, and how much did they say they would spend on it?'
    glossary: {1호 공약: first pledge, 예산: budget}
    slots:
      area: [서울특별시, 부산광역시]
      w: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4', sdName: '{area}'}, offset: 10}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2022'], [sgName, '=', 구·시·군의 장선거]]}
      - {id: province, call: list_election_winners, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{w.sdName}'}}
      - {id: winner, query: [province], where: [[sggName, '=', '{w.sggName}']]}
      - {id: pledges, call: get_election_pledges, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', cnddtId: '{winner.huboid}'}}
    require: [['{w.sggName}', contains, 구]]
    answer: {record: {1호 공약: {name: '{pledges.prmsTitle1}'}, 예산: {number: '{pledges.prmmCont1|find:(\d+)억}', unit: 억 원}}}
  - name: city-mayor-earlier-runs
    domain: politics
    cautious: true
    question:
      - '2022년에 당선된 {w.sdName} {w.sggName}장은 누구이고, 2018년부터 선거에 모두 몇 번 나왔나요?'
      - '2022년에 {w.sdName} {w.sggName}장 된 사람 누구야? 그때가 첫 도전이었는지 궁금한데, 2018년부터 총 몇 번 출마했어?'
      - '{w.sdName} {w.sggName}장 인터뷰를 준비하고 있습니다. 2022년 당선자의 이름과 2018년 선거부터 지금까지 출마한 횟수를 알려 주십시오.'
    english: 'Who was elected mayor of {w.sggName}, {w.sdName}, in 2022, and how many times in all have they run in elections from 2018 on?'
    glossary: {시장: mayor, 출마 횟수: times run}
    slots:
      area: [경기도]
      w: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4', sdName: '{area}'}, offset: 10}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2022'], [sgName, '=', 구·시·군의 장선거]]}
      - {id: province, call: list_election_winners, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{w.sdName}'}}
      - {id: winner, query: [province], where: [[sggName, '=', '{w.sggName}']]}
      - {id: record, call: search_election_candidacies, args: {name: '{winner.name}'}}
      - {id: own, query: [record], where: [[birthday, '=', '{winner.birthday}']], aggregate: [count]}
    require: [['{w.sggName}', contains, 시]]
    answer: {record: {시장: {name: '{winner.name}'}, 출마 횟수: {number: '{own.count}', unit: 번}}}
  - name: city-mayor-first-pledge
    domain: politics
    cautious: true
    question:
      - '{w.sdName} {w.sggName}에 이사 왔어요. 2022년에 뽑힌 시장은 누구이고, 1호 공약은 뭐였나요?'
      - '2022년에 {w.sdName} {w.sggName}장 된 사람이 누구야? 1호 공약도 알려 줘.'
      - '지방선거를 앞두고 공약 이행을 점검하려 합니다. 2022년에 당선된 {w.sdName} {w.sggName}장의 이름과 1호 공약을 알려 주십시오.'
    english: 'Who was elected mayor of {w.sggName}, {w.sdName}, in 2022, and what was their pledge no. 1?'
    glossary: {시장: mayor, 1호 공약: first pledge}
    slots:
      area: [경기도]
      w: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4', sdName: '{area}'}, offset: 10}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2022'], [sgName, '=', 구·시·군의 장선거]]}
      - {id: province, call: list_election_winners, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{w.sdName}'}}
      - {id: winner, query: [province], where: [[sggName, '=', '{w.sggName}']]}
      - {id: pledges, call: get_election_pledges, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', cnddtId: '{winner.huboid}'}}
    require: [['{w.sggName}', contains, 시]]
    answer: {record: {시장: {name: '{winner.name}'}, 1호 공약: {name: '{pledges.prmsTitle1}'}}}
  - name: city-mayor-first-pledge-deadline
    domain: politics
    cautious: true
    question:
      - '2022년에 당선된 {w.sdName} {w.sggName}장의 임기가 끝나 가네요. 1호 공약이 뭐였고, 임기 몇 년 차까지 하겠다고 했나요?'
      - '{w.sdName} {w.sggName}장이 2022년에 당선될 때 낸 1호 공약이 뭐였어? 임기 몇 년 차까지 한다고 했는지도 알려 줘.'
      - '공약 이행이 늦어졌는지 확인하려 합니다. 2022년에 당선된 {w.sdName} {w.sggName}장의 1호 공약은 무엇이고, 기한은 임기 몇 년 차였습니까?'
    english: 'What was pledge no. 1 of the mayor elected in 2022 in {w.sggName}, {w.sdName}, and by how many years into the term did they promise to fulfil it?'
    glossary: {1호 공약: first pledge, 임기 중 기한: years into term}
    slots:
      area: [경기도]
      w: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4', sdName: '{area}'}, offset: 10}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2022'], [sgName, '=', 구·시·군의 장선거]]}
      - {id: province, call: list_election_winners, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{w.sdName}'}}
      - {id: winner, query: [province], where: [[sggName, '=', '{w.sggName}']]}
      - {id: pledges, call: get_election_pledges, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', cnddtId: '{winner.huboid}'}}
    require: [['{w.sggName}', contains, 시]]
    answer: {record: {1호 공약: {name: '{pledges.prmsTitle1}'}, 임기 중 기한: {number: '{pledges.prmmCont1|find:(\d+)년 차}', unit: 년}}}
  - name: city-mayor-share-and-turnout
    domain: politics
    cautious: true
    question:
      - '2022년 {w.sdName} {w.sggName}장 선거는 투표율이 얼마였고, 누가 몇 %로 당선됐나요?'
      - '2022년 {w.sdName} {w.sggName}장 선거 결과 좀 알려 줘. 당선자랑 득표율, 투표율이 궁금해.'
      - '올해 시장 선거 전망 기사를 씁니다. 2022년 {w.sdName} {w.sggName}장 선거의 당선자와 득표율, 투표율을 알려 주십시오.'
    english: 'What was the turnout in the 2022 election for mayor of {w.sggName}, {w.sdName}, who won, and with what vote share?'
    glossary: {당선자: winner, 득표율: vote share, 투표율: turnout}
    slots:
      area: [경기도]
      w: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4', sdName: '{area}'}, offset: 10}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2022'], [sgName, '=', 구·시·군의 장선거]]}
      - {id: province, call: list_election_winners, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{w.sdName}'}}
      - {id: winner, query: [province], where: [[sggName, '=', '{w.sggName}']]}
      - {id: turnout, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{w.sdName}', wiwName: '{w.sggName}'}}
    require: [['{w.sggName}', contains, 시]]
    answer: {record: {당선자: {name: '{winner.name}'}, 득표율: {number: '{winner.dugyul}', unit: '%', decimals: 2}, 투표율: {number: '{turnout.turnout}', unit: '%', decimals: 1}}}
  - name: city-members-petitions-watchlist
    domain: politics
    cautious: true
    rivals: [list_petitions, search_pending_petitions, search_settled_petitions]
    question:
      - '{city} 지역구 의원들이 {term}대 국회에서 소개한 청원을 살펴보려고요. 청원번호를 모두 {list|quote} 관심 목록에 넣어 주세요.'
      - '지역 현안을 취재하고 있습니다. {term}대 {city} 국회의원들이 그 임기에 소개한 청원의 번호를 모두 {list|quote} 관심 목록에 담아 주십시오.'
      - '{term}대 때 {city} 국회의원들이 소개한 청원을 챙겨 보고 싶어. 청원번호를 다 {list|quote} 관심 목록에 넣어 줘.'
    english: 'Add to the watch list {list|quote} the petition numbers of all the petitions that the members for the constituencies of {city} introduced in the {term|ordinal} National Assembly.'
    slots:
      term: ['20', '21', '22']
      m: {from: search_term_members, args: {UNIT_CD: '1000{term}'}, where: [[ORIG_NM, contains, 병]]}
      city: ['{m.ORIG_NM|find:^(.+)병$}']
      list: [지역 청원, 우리 동네 청원, 민원 추적]
    steps:
      - {id: found, call: search_term_members, args: {UNIT_CD: '1000{term}', ORIG_NM: '{city}'}}
      - {id: local, query: [found], where: [[ORIG_NM, contains, '{city}']]}
      - {id: petitions, call: list_member_petitions, args: {NAAS_CD: '{local.MONA_CD}'}, each: local}
      - {id: then, query: [petitions], where: [[ERACO, '=', '제{term}대']]}
      - {id: watch, args: {name: '{list}', items: '{then.PTT_NO}'}, write: add_to_watchlist}
    require: [['{local.#}', '>=', '3']]
  - name: committee-audit-period
    domain: politics
    cautious: true
    question:
      - '{term}대 국회 {audit.CMIT_NM|은/는} {audit.CONF_DT|year}년에 국정감사 회의를 몇 번 열었고, 마지막 회의는 언제였나요?'
      - '국정감사 대응 일정을 짜는 데 참고하려 합니다. 제{term}대 국회 {audit.CMIT_NM|은/는} {audit.CONF_DT|year}년에 국정감사 회의를 몇 차례 열었고, 언제 마쳤습니까?'
      - '{audit.CONF_DT|year}년 국정감사 때 {term}대 국회 {audit.CMIT_NM|은/는} 회의를 총 몇 번 했고 며칠에 끝났어?'
    english: 'How many state audit meetings did {audit.CMIT_NM} of the {term|ordinal} National Assembly hold in {audit.CONF_DT|year}, and when was the last of them?'
    glossary: {회의 수: meetings, 마지막 회의일: last meeting date}
    slots:
      term: ['20', '21', '22']
      audit: {from: list_audit_minutes, args: {ERACO: '제{term}대'}}
    steps:
      - {id: audits, call: list_audit_minutes, args: {ERACO: '제{term}대'}}
      - {id: span, query: [audits], where: [[CMIT_NM, '=', '{audit.CMIT_NM}'], [CONF_DT, starts_with, '{audit.CONF_DT|year}']], aggregate: [count, max(CONF_DT)]}
    answer: {record: {회의 수: {number: '{span.count}', unit: 회}, 마지막 회의일: {date: '{span.max_CONF_DT}'}}}
  - name: committee-chair-and-quota
    domain: politics
    cautious: true
    question:
      - '{cn} 위원장은 지금 누구이고, 위원 정수는 몇 명인가요?'
      - '{cn}는 정원이 몇 명이야? 지금 위원장이 누군지도 알려 줘.'
      - '{cn} 소개 자료를 만들고 있습니다. 현 위원장과 위원 정수를 알려 주십시오.'
    english: 'Who chairs {cn} now, and what is the committee''s authorised size?'
    glossary: {위원장: chair, 위원 정수: authorised size}
    slots:
      cm: {from: list_committees, args: {CMT_DIV_NM: 상임위원회}}
      cn: ['{cm.COMMITTEE_NAME}']
    steps:
      - {id: one, call: list_committees, args: {COMMITTEE_NAME: '{cn}'}}
    answer: {record: {위원장: {name: '{one.HG_NM|word:1}', aliases: ['{one.HG_NM}']}, 위원 정수: {number: '{one.LIMIT_CNT}', unit: 명}}}
  - name: committee-chair-passed-law-start
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{cn} {role|을/를} 맡고 있는 {party} 의원이 {term}대에 대표발의해 본회의에서 가결된 법은 무엇이고, 그 개정의 시행일은 언제인가요?'
      - '{party} 소속 {cn} {role|이/가} {term}대에 대표발의한 법안이 본회의에서 가결됐다던데, 무슨 법이고 시행일은 언제야?'
      - '{party} 소속 {cn} {role}의 인터뷰를 준비하고 있습니다. {term}대에 대표발의해 본회의에서 가결된 법안은 어느 법이며 시행일은 언제입니까?'
    english: 'Take the {party} member who serves as {role} of {cn}. Which Act was amended by the bill that this member proposed as lead sponsor in the {term|ordinal} National Assembly and the plenary passed, and what is that amendment''s effective date?'
    glossary: {법률명: act, 시행일: effective date, 위원장: chair, 간사: secretary}
    slots:
      term: ['22']
      k: {from: list_committee_members, where: [[JOB_RES_NM, '!=', 위원]]}
      cn: ['{k.DEPT_NM}']
      role: ['{k.JOB_RES_NM}']
      party: ['{k.POLY_NM}']
    steps:
      - {id: me, call: list_committee_members, args: {DEPT_NM: '{cn}', JOB_RES_NM: '{role}', POLY_NM: '{party}'}}
      - {id: bills, call: search_bills, args: {AGE: '{term}'}}
      - {id: bill, query: [bills], where: [[RST_MONA_CD, contains, '{me.MONA_CD}'], [PROC_RESULT, contains, 가결]]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: ver, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', query: '{detail.PROM_LAW_NM}'}}
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 시행일: {date: '{ver.시행일자}'}}}
    decline: {slots: {k: {where: [[JOB_RES_NM, '!=', 위원]], from: list_committee_members}, cn: ['{k.DEPT_NM}'], role: ['{k.JOB_RES_NM}'], party: ['{k.POLY_NM}']}, after: bill, also: [search_all_bills, search_plenary_bills, search_closed_bills, search_recently_voted_bills]}
  - name: committee-contested-bill-author-phone
    domain: politics
    cautious: true
    question:
      - '{term}대 국회 {cn} 법안 중 본회의에서 반대표가 가장 많았던 건 누가 대표발의했나요? 인터뷰를 요청하려고 하니 의원실 전화번호도 알려 주세요.'
      - '{term}대 {cn} 법안 중에 본회의에서 반대가 제일 많았던 건 누가 대표발의했어? 입장을 듣고 싶으니까 의원실 번호도 알려 줘.'
      - '{term}대 {cn} 법안 중 본회의에서 반대표를 가장 많이 받은 법안을 취재 중입니다. 대표발의한 의원과 의원실 전화번호를 알려 주십시오.'
    english: 'Of the bills under {cn} in the {term|ordinal} National Assembly, who was the lead sponsor of the one with the most votes against in the plenary, and what is their office phone number?'
    glossary: {대표발의자: lead sponsor, 전화번호: phone number}
    slots:
      cm: {from: list_committees, args: {CMT_DIV_NM: 상임위원회}}
      cn: ['{cm.COMMITTEE_NAME}']
      term: ['21', '22']
    steps:
      - {id: votes, call: search_vote_tallies, args: {AGE: '{term}', CURR_COMMITTEE: '{cn}'}}
      - {id: bill, query: [votes], sort: [-NO_TCNT], limit: 1}
      - {id: filed, call: search_bills, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}'}}
      - {id: lead, call: search_sitting_members, args: {MONA_CD: '{filed.RST_MONA_CD}'}}
    answer: {record: {대표발의자: {name: '{lead.HG_NM}'}, 전화번호: {code: '{lead.TEL_NO}'}}}
  - name: committee-contested-bill-party-split
    domain: politics
    cautious: true
    rivals: [search_vote_tallies]
    question:
      - '{term}대 국회 {cn} 법안 중 본회의 반대표가 가장 많았던 법안에 {party} 의원은 몇 명이 찬성하고 몇 명이 반대했나요?'
      - '{term}대 {cn} 법안 중 본회의에서 반대가 제일 많았던 표결 때 {party}도 표가 갈렸어? 찬성이랑 반대가 몇 명씩이었는지 알려 줘.'
      - '{party}의 이탈표를 살펴보고 있습니다. {term}대 {cn} 법안 중 본회의 반대가 가장 많았던 표결에서 이 당의 찬성과 반대는 각각 몇 명이었습니까?'
    english: 'Of the bills under {cn} in the {term|ordinal} National Assembly, take the one with the most votes against in the plenary. How many {party} members voted for it, and how many against?'
    glossary: {찬성: votes for, 반대: votes against}
    slots:
      cm: {from: list_committees, args: {CMT_DIV_NM: 상임위원회}}
      cn: ['{cm.COMMITTEE_NAME}']
      term: ['21', '22']
      k: {from: list_party_seats, sort: [-N3], limit: 2}
      party: ['{k.POLY_NM}']
    steps:
      - {id: votes, call: search_plenary_bills, args: {AGE: '{term}', COMMITTEE_NM: '{cn}'}}
      - {id: bill, query: [votes], sort: [-NO_TCNT], limit: 1}
      - {id: ayes, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', POLY_NM: '{party}', RESULT_VOTE_MOD: 찬성}}
      - {id: noes, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', POLY_NM: '{party}', RESULT_VOTE_MOD: 반대}}
    answer: {record: {찬성: {number: '{ayes.#}', unit: 명}, 반대: {number: '{noes.#}', unit: 명}}}
  - name: committee-disposal-rate
    domain: politics
    cautious: true
    question:
      - '{term}대 국회 {c.CMIT_NM|은/는} 지금까지 접수한 의안의 몇 %를 처리했나요?'
      - '상임위 성적표 기사를 쓰고 있습니다. 제{term}대 국회 {c.CMIT_NM|은/는} 접수된 의안 가운데 몇 %를 처리했습니까?'
      - '{c.CMIT_NM|은/는} 일 좀 하고 있어? {term}대 국회 들어 접수된 의안 중에 몇 %나 처리했어?'
    english: 'What percentage of the bills it has received so far has {c.CMIT_NM} of the {term|ordinal} National Assembly processed?'
    slots:
      term: ['22']
      c: {from: list_committee_bill_counts, args: {ERACO: '제{term}대'}, where: [[RSVT_CNT, '>', '0']]}
    steps:
      - {id: counts, call: list_committee_bill_counts, args: {ERACO: '제{term}대'}}
      - {id: own, query: [counts], where: [[CMIT_NM, '=', '{c.CMIT_NM}']]}
      - {id: rate, calculate: '{own.PROC_CNT} / {own.RCP_CNT} * 100'}
    answer: {number: '{rate}', unit: '%', decimals: 1}
  - name: committee-leaders-english-names
    domain: politics
    cautious: true
    question:
      - '영문 초청장을 보내려고 해요. {cn} 위원장과 간사들을 {tb|quote} 표에 한글 이름, 국회에 등록된 영문명 두 칸으로 저장해 주세요.'
      - '{cn} 위원장이랑 간사들 명패를 만들어야 해. {tb|quote} 표에 한글 이름, 공식 영문명 두 칸으로 넣어 줘.'
      - '국제 행사에 {cn} 위원장과 간사들을 초청하려 합니다. 한글 이름과 공식 영문명을 차례로 {tb|quote} 표에 정리해 주십시오.'
    english: 'Save the chair and secretaries of {cn} in the table {tb|quote} with two columns, Korean name and English name as registered with the National Assembly.'
    slots:
      tb: [초청 명단, 국제 포럼 내빈]
      k: {from: list_committee_members, group_by: [DEPT_NM]}
      cn: ['{k.DEPT_NM}']
    steps:
      - {id: roster, call: list_committee_members, args: {DEPT_NM: '{cn}'}}
      - {id: leaders, query: [roster], where: [[JOB_RES_NM, in, [위원장, 간사]]]}
      - {id: people, call: search_all_members, args: {NAAS_CD: '{leaders.MONA_CD}'}, each: leaders}
      - {id: save, args: {name: '{tb}', rows: ['{people.NAAS_NM}', '{people.NAAS_EN_NM}']}, write: save_table}
  - name: committee-leaders-outside-posts
    domain: politics
    cautious: true
    question:
      - '{cn} 위원장과 간사들이 22대 국회에서 겸직을 신고한 기관은 어디어디인가요?'
      - '{cn} 위원장이랑 간사들한테 이해충돌이 없는지 보려고 해. 22대 들어 겸직 신고한 기관을 다 알려 줘.'
      - '{cn}의 이해충돌 문제를 취재하고 있습니다. 위원장과 간사들이 22대에 겸직을 신고한 기관을 모두 알려 주십시오.'
    english: 'At which institutions have the chair and secretaries of {cn} declared concurrent posts in the 22nd National Assembly?'
    slots:
      cm: {from: list_committees, args: {CMT_DIV_NM: 상임위원회}}
      cn: ['{cm.COMMITTEE_NAME}']
    steps:
      - {id: roster, call: list_committee_members, args: {DEPT_NM: '{cn}'}}
      - {id: leaders, query: [roster], where: [[JOB_RES_NM, in, [위원장, 간사]]]}
      - {id: posts, call: search_member_outside_posts, args: {ORD_NUM: 22대, PN: '{leaders.HG_NM}'}, each: leaders}
      - {id: own, query: [posts], where: [[PN, in, '{leaders.HG_NM}']]}
    answer: {set: '{own.CCOF_INST_NM}'}
  - name: committee-leaders-trip-funders
    domain: politics
    cautious: true
    question:
      - '{cn} 위원장과 간사들이 {term}대 국회에서 다녀온 해외 출장은 어느 기관들이 경비를 댔나요?'
      - '{cn} 위원장이랑 간사들은 {term}대 들어 누구 돈으로 해외 출장을 갔어? 경비 댄 기관을 다 알려 줘.'
      - '외유성 출장을 취재하고 있습니다. {cn} 위원장과 간사들의 {term}대 해외 출장 경비를 지원한 기관을 모두 알려 주십시오.'
    english: 'Which institutions funded the official overseas trips that the chair and secretaries of {cn} have made in the {term|ordinal} National Assembly?'
    slots:
      cm: {from: list_committees, args: {CMT_DIV_NM: 상임위원회}}
      cn: ['{cm.COMMITTEE_NAME}']
      term: ['22']
    steps:
      - {id: roster, call: list_committee_members, args: {DEPT_NM: '{cn}'}}
      - {id: leaders, query: [roster], where: [[JOB_RES_NM, in, [위원장, 간사]]]}
      - {id: trips, call: search_member_trips, args: {UNIT_CD: '1000{term}', PN: '{leaders.HG_NM}'}, each: leaders}
      - {id: own, query: [trips], where: [[PN, in, '{leaders.HG_NM}']]}
    answer: {set: '{own.EXPNS_SUPPT_INST_NM}'}
  - name: committee-meeting-count-gap
    domain: politics
    cautious: true
    rivals: [search_assembly_schedule, list_audit_minutes, list_member_committee_schedule, search_assembly_english_schedule]
    question:
      - '{term}대 국회에서 {a1|과/와} {a2|은/는} 전체회의를 연 횟수가 몇 번이나 차이 나나요?'
      - '{term}대 때 {a1}랑 {a2}는 전체회의를 연 횟수가 몇 번이나 차이 나?'
      - '{term}대 국회에서 {a1|과/와} {a2|이/가} 연 전체회의는 몇 번이나 차이가 납니까?'
    english: 'In the {term|ordinal} National Assembly, by how much does the number of full committee meetings held differ between {a1} and {a2}?'
    slots:
      term: ['20', '21']
      k1: {from: search_pending_petitions, group_by: [CURR_COMMITTEE]}
      k2: {from: search_pending_petitions, where: [[CURR_COMMITTEE, '!=', '{k1.CURR_COMMITTEE}']], group_by: [CURR_COMMITTEE]}
      a1: ['{k1.CURR_COMMITTEE}']
      a2: ['{k2.CURR_COMMITTEE}']
    steps:
      - {id: a, call: search_committee_meetings, args: {UNIT_CD: '1000{term}', COMMITTEE_NAME: '{a1}'}}
      - {id: b, call: search_committee_meetings, args: {UNIT_CD: '1000{term}', COMMITTEE_NAME: '{a2}'}}
      - {id: gap, calculate: 'abs({a.#} - {b.#})'}
    answer: {number: '{gap}', unit: 회}
  - name: committee-member-bills-growth
    domain: politics
    cautious: true
    rivals: [search_all_bills, list_received_bills, search_closed_bills, search_all_pending_bills]
    question:
      - '의원들이 발의한 {c.CMIT_NM} 소관 법안은 {old}대 국회보다 {term}대 국회에서 몇 건 늘었나요?'
      - '{c.CMIT_NM} 소관 의원 발의 법안은 제{old}대 국회에 비해 제{term}대 국회에서 몇 건 늘었습니까?'
      - '{term}대 국회 때 의원들이 낸 {c.CMIT_NM} 법안은 {old}대 때보다 몇 건 더 많아?'
    english: 'How many more member-sponsored bills were there under {c.CMIT_NM} in the {term|ordinal} National Assembly than in the {old|ordinal}?'
    slots:
      old: ['20']
      term: ['21']
      c: {from: list_committee_bill_counts, args: {ERACO: '제{term}대'}, where: [[CMIT_NM, not_contains, 특별]]}
    steps:
      - {id: a, call: search_bills, args: {AGE: '{term}', COMMITTEE: '{c.CMIT_NM}'}}
      - {id: b, call: search_bills, args: {AGE: '{old}', COMMITTEE: '{c.CMIT_NM}'}}
      - {id: gap, calculate: '{a.#} - {b.#}'}
    require: [['{a.#}', '>', '{b.#}'], ['{b.#}', '>', '0']]
    answer: {number: '{gap}', unit: 건}
  - name: committee-pending-bill-gap
    domain: politics
    cautious: true
    question:
      - '{a1|과/와} {a2|은/는} 계류 중인 법안 수가 몇 건이나 차이 나나요?'
      - '{a1}랑 {a2}는 밀려 있는 계류 법안이 몇 건이나 차이 나?'
      - '{a1|과/와} {a2}에 계류 중인 법안 수는 몇 건이나 차이가 납니까?'
    english: 'By how much does the number of pending bills differ between {a1} and {a2}?'
    slots:
      k1: {from: search_pending_petitions, group_by: [CURR_COMMITTEE]}
      k2: {from: search_pending_petitions, where: [[CURR_COMMITTEE, '!=', '{k1.CURR_COMMITTEE}']], group_by: [CURR_COMMITTEE]}
      a1: ['{k1.CURR_COMMITTEE}']
      a2: ['{k2.CURR_COMMITTEE}']
    steps:
      - {id: a, call: search_pending_bills, args: {CURR_COMMITTEE: '{a1}'}}
      - {id: b, call: search_pending_bills, args: {CURR_COMMITTEE: '{a2}'}}
      - {id: gap, calculate: 'abs({a.#} - {b.#})'}
    answer: {number: '{gap}', unit: 건}
  - name: committee-pending-petition-signatures
    domain: politics
    cautious: true
    question:
      - '{cn}에 계류 중인 제22대 국민동의청원들이 받은 동의를 모두 합치면 몇 명인가요?'
      - '{cn}에 묶여 있는 제22대 국민동의청원에 동의한 사람을 다 합치면 몇 명이야? 기사 제목에 쓰려고.'
      - '청원 심사 지연을 비판하는 논평을 쓰고 있습니다. {cn}에 계류 중인 제22대 국민동의청원의 동의 수는 모두 합쳐 몇 명입니까?'
    english: 'How many consents in all have the 22nd National Assembly''s public consent petitions pending in {cn} received?'
    slots:
      k: {from: search_pending_petitions, group_by: [CURR_COMMITTEE]}
      cn: ['{k.CURR_COMMITTEE}']
    steps:
      - {id: queue, call: search_pending_petitions, args: {CURR_COMMITTEE: '{cn}'}}
      - {id: all, call: list_petitions, args: {ERACO: 제22대}}
      - {id: total, query: [queue], join: {results: [all], 'on': BILL_ID, to: PTT_ID}, aggregate: [sum(CITZN_AGM_CNT)]}
    answer: {number: '{total.sum_CITZN_AGM_CNT}', unit: 명}
  - name: committee-slowest-law-start
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '22대에 {res}된 {cn} 의원 발의 법안 중 발의부터 본회의 통과까지 가장 오래 걸린 건 무슨 법인가요? 그 개정의 시행일도 알려 주세요.'
      - '늑장 입법 사례를 찾고 있어. 22대에 {res}된 {cn} 의원 발의 법안 중 본회의 통과까지 제일 오래 걸린 건 무슨 법이고, 시행일은 언제야?'
      - '입법 지연을 취재하고 있습니다. 22대에 {res}된 {cn} 의원 발의 법안 중 본회의 통과까지 가장 오래 걸린 것은 어느 법이며, 시행일은 언제입니까?'
    english: 'Of the member-sponsored bills under {cn} that were {res} in the 22nd National Assembly, take the one that took longest from proposal to passage in the plenary. Which Act was it for, and what is that amendment''s effective date?'
    glossary: {법률명: act, 시행일: effective date, 수정가결: passed as amended, 원안가결: passed as proposed}
    slots:
      cm: {from: list_committees, args: {CMT_DIV_NM: 상임위원회}}
      cn: ['{cm.COMMITTEE_NAME}']
      res: [수정가결, 원안가결]
    steps:
      - {id: bills, call: search_bills, args: {AGE: '22', COMMITTEE: '{cn}', PROC_RESULT: '{res}'}}
      - {id: bill, query: [bills], derive: {took: 'days(PROPOSE_DT, PROC_DT)'}, sort: [-took], limit: 1}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: ver, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', query: '{detail.PROM_LAW_NM}'}}
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 시행일: {date: '{ver.시행일자}'}}}
  - name: committee-year-opposed-law-article
    domain: politics
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{c.PROC_DT|year}년에 {term}대 국회를 통과한 {c.CURR_COMMITTEE} 법안 중 반대표가 가장 많았던 건 무슨 법의 어느 조문을 고친 건가요?'
      - '무엇이 쟁점이었는지 알고 싶습니다. {c.PROC_DT|year}년에 {term}대 국회를 통과한 {c.CURR_COMMITTEE} 법안 중 반대표가 가장 많았던 것은 어느 법의 어떤 조문을 고쳤습니까?'
      - '{c.PROC_DT|year}년에 {term}대 국회를 통과한 {c.CURR_COMMITTEE} 법안 중에 반대가 제일 많았던 게 무슨 법이야? 어느 조문을 고쳤길래 그랬는지도 궁금해.'
    english: 'Of the bills under {c.CURR_COMMITTEE} that the {term|ordinal} National Assembly passed in {c.PROC_DT|year}, take the one with the most votes against. Which Act did it amend, and which article?'
    glossary: {법률명: act, 조문 제목: article title}
    slots:
      term: ['20', '21', '22']
      c: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}}
    steps:
      - {id: votes, call: search_vote_tallies, args: {AGE: '{term}', CURR_COMMITTEE: '{c.CURR_COMMITTEE}'}}
      - {id: bill, query: [votes], where: [[PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{c.PROC_DT|year}']], sort: [-NO_TCNT], limit: 1}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문변경여부, '!=', N]]}
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 조문 제목: {name: '{article.조문제목}'}}}
  - name: committee-year-opposed-law-start
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{c.PROC_DT|year}년에 {term}대 국회를 통과한 {c.CURR_COMMITTEE} 법안 중 반대표가 가장 많았던 건 무슨 법이고, 언제부터 시행인가요?'
      - '쟁점 법안을 돌아보는 기사를 쓰고 있습니다. {c.PROC_DT|year}년에 {term}대 국회를 통과한 {c.CURR_COMMITTEE} 법안 중 반대표가 가장 많았던 것은 어느 법이고, 시행일은 언제입니까?'
      - '{c.PROC_DT|year}년에 {term}대 국회를 통과한 {c.CURR_COMMITTEE} 법안 중에 반대가 제일 많았던 게 무슨 법이야? 시행일도 알려 줘.'
    english: 'Of the bills under {c.CURR_COMMITTEE} that the {term|ordinal} National Assembly passed in {c.PROC_DT|year}, take the one with the most votes against. Which Act was it for, and what is that bill''s effective date?'
    glossary: {법률명: act, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      c: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}}
    steps:
      - {id: votes, call: search_vote_tallies, args: {AGE: '{term}', CURR_COMMITTEE: '{c.CURR_COMMITTEE}'}}
      - {id: bill, query: [votes], where: [[PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{c.PROC_DT|year}']], sort: [-NO_TCNT], limit: 1}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 시행일: {date: '{version.시행일자}'}}}
  - name: committee-youngest-of-party
    domain: politics
    cautious: true
    question:
      - '청년 간담회에 모실 분을 찾고 있어요. {cn}의 {party} 의원 중 가장 젊은 분은 누구이고 전화번호는 몇 번인가요?'
      - '청년 토론회 패널을 섭외 중이야. {cn}에 있는 {party} 의원 중 최연소가 누구고 전화번호는 뭐야?'
      - '청년 정치인 인터뷰를 기획하고 있습니다. {cn}의 {party} 의원 중 가장 젊은 의원과 전화번호를 알려 주십시오.'
    english: 'Who is the youngest {party} member on {cn}, and what is their phone number?'
    glossary: {의원: member, 전화번호: phone number}
    slots:
      k: {from: list_committee_members, args: {JOB_RES_NM: 간사}}
      cn: ['{k.DEPT_NM}']
      party: ['{k.POLY_NM}']
    steps:
      - {id: people, call: search_sitting_members, args: {CMITS: '{cn}', POLY_NM: '{party}'}}
      - {id: top, query: [people], where: [[CMITS, contains, '{cn}']], sort: [-BTH_DATE], limit: 1}
    answer: {record: {의원: {name: '{top.HG_NM}'}, 전화번호: {code: '{top.TEL_NO}'}}}
  - name: committees-pending-bills-gap
    domain: politics
    cautious: true
    rivals: [list_committee_bill_counts]
    question:
      - '지금 {one.CMIT_NM}에는 {two.CMIT_NM}보다 계류 법안이 몇 건 더 쌓여 있나요?'
      - '법안 적체가 심하다는 {one.CMIT_NM}에는 {two.CMIT_NM}보다 계류 법안이 몇 건 더 많습니까?'
      - '{one.CMIT_NM}에 밀려 있는 법안이 {two.CMIT_NM}보다 몇 건이나 더 많아?'
    english: 'How many more bills are now pending in {one.CMIT_NM} than in {two.CMIT_NM}?'
    slots:
      one: {from: list_committee_bill_counts, args: {ERACO: 제22대}, where: [[CMIT_NM, not_contains, 특별]]}
      two: {from: list_committee_bill_counts, args: {ERACO: 제22대}, where: [[CMIT_NM, not_contains, 특별]]}
    steps:
      - {id: a, call: search_pending_bills, args: {CURR_COMMITTEE: '{one.CMIT_NM}'}}
      - {id: b, call: search_pending_bills, args: {CURR_COMMITTEE: '{two.CMIT_NM}'}}
      - {id: gap, calculate: '{a.#} - {b.#}'}
    require: [['{a.#}', '>', '{b.#}']]
    answer: {number: '{gap}', unit: 건}
  - name: constituency-committee-meetings-of-year
    domain: politics
    cautious: true
    rivals: [search_assembly_schedule, list_member_committee_schedule, search_assembly_english_schedule]
    question:
      - '{gu} 국회의원의 상임위는 22대 국회에서 {year}년에 국정감사 말고 전체회의를 몇 번 열었나요? 의원 이름도 알려 주세요.'
      - '{gu} 국회의원 이름이 뭐야? 그 사람 상임위가 22대 들어 {year}년에 국정감사 말고 전체회의를 몇 번이나 열었는지도 궁금해.'
      - '{gu} 국회의원의 의정 활동을 평가하고 있습니다. 의원 이름과, 소속 상임위가 22대 들어 {year}년에 국정감사 말고 전체회의를 몇 번 열었는지 알려 주십시오.'
    english: 'How many full committee meetings, state audits aside, did the standing committee of the member for {gu} hold in {year} in the 22nd National Assembly? Give the member''s name too.'
    glossary: {의원: member, 전체회의: full committee meetings}
    slots:
      year: ['2024', '2025']
      t22: ['22']
      m: {from: search_sitting_members, where: [[ORIG_NM, '!=', 비례대표], [CMITS, not_contains, ',']]}
      gu: ['{m.ORIG_NM}']
    steps:
      - {id: me, call: search_sitting_members, args: {ORIG_NM: '{gu}'}}
      - {id: meetings, call: search_committee_meetings, args: {UNIT_CD: '1000{t22}', COMMITTEE_NAME: '{me.CMIT_NM}'}}
      - {id: held, query: [meetings], where: [[MEETING_DATE, starts_with, '{year}']], aggregate: [count]}
    answer: {record: {의원: {name: '{me.HG_NM}'}, 전체회의: {number: '{held.count}', unit: 회}}}
  - name: constituency-committee-notices-watch
    domain: politics
    cautious: true
    question:
      - '{gu} 국회의원이 있는 상임위에서 지금 입법예고 중인 법안들을 {wl|quote} 관심 목록에 의안번호로 넣어 주세요.'
      - '{gu} 의원 간담회 전에 읽어 보려고 해. 그 의원 상임위에서 입법예고 중인 법안을 의안번호로 {wl|quote} 관심 목록에 담아 줘.'
      - '{gu} 국회의원의 의정 활동을 모니터링하고 있습니다. 소속 상임위에서 입법예고 중인 법안의 의안번호를 {wl|quote} 관심 목록에 추가해 주십시오.'
    english: 'Add to the watch list {wl|quote} the bill numbers of the bills now under legislative notice in the standing committee on which the National Assembly member for {gu} sits.'
    slots:
      m: {from: search_sitting_members, where: [[ORIG_NM, '!=', 비례대표], [CMITS, not_contains, ',']]}
      gu: ['{m.ORIG_NM}']
      wl: [읽어 볼 법안, 의정 모니터링]
    steps:
      - {id: me, call: search_sitting_members, args: {ORIG_NM: '{gu}'}}
      - {id: notices, call: search_open_bill_notices, args: {CURR_COMMITTEE: '{me.CMIT_NM}'}}
      - {id: save, args: {name: '{wl}', items: '{notices.BILL_NO}'}, write: add_to_watchlist}
    require: [['{notices.#}', <=, '8']]
  - name: constituency-member-contact-number
    domain: politics
    cautious: true
    question:
      - '{seat.ORIG_NM} 국회의원에게 연락할 일이 있어요. {detail|이/가} 어떻게 되나요?'
      - '{seat.ORIG_NM} 주민입니다. 저희 지역 현직 국회의원의 {detail|을/를} 알려 주십시오.'
      - '지금 {seat.ORIG_NM} 국회의원 {detail} 좀 알려 줘.'
    english: 'I need to get in touch with the National Assembly member for {seat.ORIG_NM}. What is their {detail}?'
    glossary: {의원실 전화번호: office phone number, 의원실 팩스 번호: office fax number, 휴대전화 번호: mobile phone number, 후원회 계좌번호: supporters' association's bank account number, 후원회 전화번호: supporters' association's phone number, 지역 사무소 팩스 번호: constituency office's fax number, 보좌관 휴대전화 번호: aide's mobile phone number, 선거사무소 전화번호: campaign office's phone number, 문자 민원 번호: text message number for constituents' requests, 자택 전화번호: home phone number}
    slots:
      seat: {from: search_sitting_members, where: [[ELECT_GBN_NM, '=', 지역구]]}
      detail: [의원실 전화번호]
    steps:
      - {id: member, call: search_sitting_members, args: {ORIG_NM: '{seat.ORIG_NM}'}}
    answer: {code: '{member.TEL_NO}'}
    decline: {slots: {detail: [의원실 팩스 번호, 휴대전화 번호, 후원회 계좌번호, 후원회 전화번호, 지역 사무소 팩스 번호, 보좌관 휴대전화 번호, 선거사무소 전화번호, 문자 민원 번호, 자택 전화번호]}, after: member, also: [search_all_members, list_committee_members, search_member_english_profiles], unserved: '{detail}'}
  - name: constituency-member-groups
    domain: politics
    cautious: true
    question:
      - '{gu} 국회의원은 22대 국회에서 어느 연구단체들에 구성의원으로 들어가 있나요? 대표나 연구책임을 맡은 곳은 빼 주세요.'
      - '우리 지역구 {gu} 국회의원의 관심사가 궁금해. 22대 연구단체 중 대표나 연구책임 말고 구성의원으로 참여한 곳을 다 알려 줘.'
      - '{gu} 국회의원의 관심 분야를 알고 싶습니다. 22대에 가입한 의원 연구단체를 알려 주시되, 대표나 연구책임을 맡은 곳은 빼 주십시오.'
    english: 'Which research groups of the 22nd National Assembly is the member for {gu} in as a group member? Leave out those where they are the lead member or the member in charge of research.'
    slots:
      m: {from: search_sitting_members, where: [[ORIG_NM, '!=', 비례대표]]}
      gu: ['{m.ORIG_NM}']
      tw: {from: search_term_members, args: {UNIT_CD: '100022', HG_NM: '{m.HG_NM}'}, aggregate: [count]}
    steps:
      - {id: me, call: search_sitting_members, args: {ORIG_NM: '{gu}'}}
      - {id: groups, call: search_research_groups, args: {REGDAESU: '22', OBJ_MEM: '{me.HG_NM}'}}
      - {id: mine, query: [groups], where: [[OBJ_MEM, contains, '{me.HG_NM}']]}
    require: [['{tw.count}', '=', '1'], ['{mine.#}', <=, '6']]
    answer: {set: '{mine.RE_NAME}'}
  - name: constituency-member-name
    domain: politics
    cautious: true
    rivals: [search_term_members, search_member_biographies]
    question:
      - '{seat.ORIG_NM} 국회의원이 지금 누구인가요?'
      - '지역 현안을 건의하려고 합니다. {seat.ORIG_NM} 선거구의 현직 국회의원을 알려 주십시오.'
      - '이사 왔더니 선거구가 {seat.ORIG_NM|이라는/라는} 데야. 여기 국회의원 누구야?'
    english: 'Who is the sitting member of the National Assembly for {seat.ORIG_NM}?'
    slots:
      seat: {from: search_sitting_members, where: [[ELECT_GBN_NM, '=', 지역구]]}
    steps:
      - {id: member, call: search_sitting_members, args: {ORIG_NM: '{seat.ORIG_NM}'}}
    answer: {name: '{member.HG_NM}'}
  - name: constituency-member-party-seats
    domain: politics
    cautious: true
    question:
      - '{gu} 국회의원은 누구이고, 그 의원이 속한 당은 지금 몇 석인가요?'
      - '{gu|으로/로} 이사 왔는데 여기 국회의원이 누구야? 그 사람 당이 지금 몇 석인지도 궁금해.'
      - '{gu} 국회의원이 누구인지, 소속 정당의 의석은 현재 몇 석인지 알려 주십시오.'
    english: 'Who is the National Assembly member for {gu}, and how many seats does their party hold now?'
    glossary: {의원: member, 의석수: seats}
    slots:
      m: {from: search_sitting_members, where: [[ORIG_NM, '!=', 비례대표]]}
      gu: ['{m.ORIG_NM}']
    steps:
      - {id: me, call: search_sitting_members, args: {ORIG_NM: '{gu}'}}
      - {id: party, call: list_party_seats, args: {POLY_NM: '{me.POLY_NM}'}}
    require: [['{me.POLY_NM}', '!=', 무소속]]
    answer: {record: {의원: {name: '{me.HG_NM}'}, 의석수: {number: '{party.N3}', unit: 석}}}
  - name: constituency-member-passed-law-changed-article
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{gu} 국회의원이 22대에 대표발의한 법안이 본회의에서 가결됐다던데, 어느 법의 무슨 조문이 바뀐 건가요?'
      - '{gu} 국회의원이 22대에 대표발의한 법안이 가결됐다고 현수막을 걸었더라. 무슨 법이고 바뀐 조문 제목은 뭐야?'
      - '{gu} 주민입니다. 저희 지역 의원이 22대에 대표발의해 본회의에서 가결된 법안이 어느 법의 어떤 조문을 고친 것인지 알고 싶습니다.'
    english: 'I hear that the plenary passed a bill that the member for {gu} proposed as lead sponsor in the 22nd National Assembly. Which Act did it amend, and which article?'
    glossary: {법률명: act, 조문 제목: article title}
    slots:
      b: {from: search_bills, args: {AGE: '22', PROC_RESULT: 수정가결}, where: [[RST_PROPOSER, not_contains, ',']]}
      m: {from: search_sitting_members, args: {MONA_CD: '{b.RST_MONA_CD}'}, where: [[ORIG_NM, '!=', 비례대표]]}
      gu: ['{m.ORIG_NM}']
    steps:
      - {id: me, call: search_sitting_members, args: {ORIG_NM: '{gu}'}}
      - {id: bills, call: search_bills, args: {AGE: '22'}}
      - {id: bill, query: [bills], where: [[RST_MONA_CD, contains, '{me.MONA_CD}'], [PROC_RESULT, contains, 가결]]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: ver, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', query: '{detail.PROM_LAW_NM}'}}
      - {id: text, call: get_statute_version, args: {MST: '{ver.법령일련번호}', efYd: '{ver.시행일자}'}}
      - {id: changed, query: [text], where: [[조문변경여부, '=', Y]]}
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 조문 제목: {name: '{changed.조문제목}', aliases: ['{changed.조문내용|find:^(.+?\))}']}}}
    decline: {slots: {m: {where: [[ORIG_NM, '!=', 비례대표]], from: search_sitting_members}, gu: ['{m.ORIG_NM}']}, after: bill, also: [search_all_bills, search_plenary_bills, search_closed_bills, search_recently_voted_bills]}
  - name: constituency-member-permitted-posts
    domain: politics
    cautious: true
    question:
      - '{gu} 국회의원이 22대 국회에서 겸직해도 된다는 결정을 받은 기관은 어디어디인가요?'
      - '우리 지역구 {gu} 국회의원이 감투가 많다던데, 22대에 겸직가능 결정 받은 기관을 다 알려 줘.'
      - '{gu} 국회의원이 어떤 직함을 겸하고 있는지 궁금합니다. 22대에 겸직이 가능하다고 결정된 기관을 모두 알려 주십시오.'
    english: 'At which institutions has the member for {gu} been permitted, by decision, to hold a concurrent post in the 22nd National Assembly?'
    slots:
      o: {from: search_member_outside_posts, args: {ORD_NUM: 22대}}
      tw: {from: search_term_members, args: {UNIT_CD: '100022', HG_NM: '{o.PN}'}, aggregate: [count]}
      m: {from: search_sitting_members, args: {HG_NM: '{o.PN}'}, where: [[ORIG_NM, '!=', 비례대표]]}
      gu: ['{m.ORIG_NM}']
    steps:
      - {id: me, call: search_sitting_members, args: {ORIG_NM: '{gu}'}}
      - {id: posts, call: search_member_outside_posts, args: {ORD_NUM: 22대, PN: '{me.HG_NM}'}}
      - {id: ok, query: [posts], where: [[CCOF_PSB_YN_CD, '=', 겸직가능]]}
    require: [['{tw.count}', '=', '1']]
    answer: {set: '{ok.CCOF_INST_NM}'}
  - name: constituency-member-petition-committee-chair
    domain: politics
    cautious: true
    question:
      - '{gu} 국회의원이 소개한 청원이 아직 계류 중이래요. 어느 위원회가 맡고 있나요? 위원장실에 전화해 보게 번호도 알려 주세요.'
      - '{gu} 국회의원이 소개한 계류 청원 심사를 재촉하고 싶어. 소관위원회가 어디고, 거기 위원장 전화번호는 뭐야?'
      - '{gu} 국회의원이 소개한 청원이 계류 중이어서 심사를 촉구하려 합니다. 소관 위원회와 위원장실 전화번호를 알려 주십시오.'
    english: 'I hear that a petition introduced by the National Assembly member for {gu} is still pending. Which committee is in charge of it, and what is the phone number of its chair''s office?'
    glossary: {소관위원회: committee, 전화번호: phone number}
    slots:
      p: {from: search_pending_petitions, where: [[APPROVER, '!=', 국민동의청원]]}
      m: {from: search_sitting_members, args: {HG_NM: '{p.APPROVER|part:,:1}'}, where: [[ORIG_NM, '!=', 비례대표]]}
      tw: {from: search_term_members, args: {UNIT_CD: '100022', HG_NM: '{m.HG_NM}'}, aggregate: [count]}
      gu: ['{m.ORIG_NM}']
    steps:
      - {id: me, call: search_sitting_members, args: {ORIG_NM: '{gu}'}}
      - {id: pet, call: search_pending_petitions, args: {APPROVER: '{me.HG_NM}'}}
      - {id: chair, call: list_committee_members, args: {DEPT_CD: '{pet.CURR_COMMITTEE_ID}', JOB_RES_NM: 위원장}}
    require: [['{tw.count}', '=', '1']]
    answer: {record: {소관위원회: {name: '{pet.CURR_COMMITTEE}'}, 전화번호: {code: '{chair.ASSEM_TEL}'}}}
    decline: {slots: {m: {where: [[ORIG_NM, '!=', 비례대표]], from: search_sitting_members}, gu: ['{m.ORIG_NM}']}, after: pet, also: [list_member_petitions, list_petitions]}
  - name: constituency-member-petition-secretaries
    domain: politics
    cautious: true
    question:
      - '{gu} 국회의원이 소개한 청원이 아직 계류 중이래요. 소관 위원회 간사들에게 탄원서를 보내려는데 누구누구인가요?'
      - '{gu} 의원이 소개한 청원이 위원회에 묶여 있대. 심사 좀 해 달라고 부탁하게 그 위원회 간사들 이름을 알려 줘.'
      - '{gu} 국회의원이 소개해 계류 중인 청원을 두고 면담을 요청하려 합니다. 소관 위원회의 간사는 누구누구입니까?'
    english: 'I hear that a petition introduced by the National Assembly member for {gu} is still pending. Who are the secretaries of the committee in charge of it?'
    slots:
      p: {from: search_pending_petitions, where: [[APPROVER, '!=', 국민동의청원]]}
      m: {from: search_sitting_members, args: {HG_NM: '{p.APPROVER|part:,:1}'}, where: [[ORIG_NM, '!=', 비례대표]]}
      tw: {from: search_term_members, args: {UNIT_CD: '100022', HG_NM: '{m.HG_NM}'}, aggregate: [count]}
      gu: ['{m.ORIG_NM}']
    steps:
      - {id: me, call: search_sitting_members, args: {ORIG_NM: '{gu}'}}
      - {id: pet, call: search_pending_petitions, args: {APPROVER: '{me.HG_NM}'}}
      - {id: chair, call: list_committee_members, args: {DEPT_CD: '{pet.CURR_COMMITTEE_ID}', JOB_RES_NM: 간사}}
    require: [['{tw.count}', '=', '1']]
    answer: {set: '{chair.HG_NM}'}
  - name: constituency-member-petition-secretary-phone
    domain: politics
    cautious: true
    question:
      - '{gu} 국회의원이 소개한 청원이 아직 계류 중이래요. 소관 위원회의 {party} 간사에게 부탁해 보려는데, 누구이고 전화번호는 몇 번인가요?'
      - '{gu} 의원이 소개한 청원이 위원회에 묶여 있대. 그 위원회 {party} 간사한테 전화해 보게 이름이랑 번호 좀 알려 줘.'
      - '{gu} 국회의원이 소개해 계류 중인 청원의 심사 일정을 문의하려 합니다. 소관 위원회의 {party} 간사와 전화번호를 알려 주십시오.'
    english: 'I hear that a petition introduced by the National Assembly member for {gu} is still pending. Who is the {party} secretary of the committee in charge of it, and what is their phone number?'
    glossary: {간사: secretary, 전화번호: phone number}
    slots:
      p: {from: search_pending_petitions, where: [[APPROVER, '!=', 국민동의청원]]}
      m: {from: search_sitting_members, args: {HG_NM: '{p.APPROVER|part:,:1}'}, where: [[ORIG_NM, '!=', 비례대표]]}
      tw: {from: search_term_members, args: {UNIT_CD: '100022', HG_NM: '{m.HG_NM}'}, aggregate: [count]}
      gu: ['{m.ORIG_NM}']
      k: {from: list_party_seats, sort: [-N3], limit: 2}
      party: ['{k.POLY_NM}']
    steps:
      - {id: me, call: search_sitting_members, args: {ORIG_NM: '{gu}'}}
      - {id: pet, call: search_pending_petitions, args: {APPROVER: '{me.HG_NM}'}}
      - {id: chair, call: list_committee_members, args: {DEPT_CD: '{pet.CURR_COMMITTEE_ID}', JOB_RES_NM: 간사, POLY_NM: '{party}'}}
    require: [['{tw.count}', '=', '1']]
    answer: {record: {간사: {name: '{chair.HG_NM}'}, 전화번호: {code: '{chair.ASSEM_TEL}'}}}
    decline: {slots: {m: {where: [[ORIG_NM, '!=', 비례대표]], from: search_sitting_members}, gu: ['{m.ORIG_NM}']}, after: pet, also: [list_member_petitions, list_petitions]}
  - name: constituency-member-petition-tabled
    domain: politics
    cautious: true
    question:
      - '{gu} 국회의원이 소개해서 지금 계류 중인 청원은 무엇이고, 소관위원회에는 언제 상정됐나요?'
      - '우리 지역구가 {gu}인데, 여기 국회의원이 소개한 계류 청원이 있다더라. 청원 이름이 뭐고 위원회엔 언제 상정됐어?'
      - '{gu} 주민입니다. 저희 지역 의원이 소개한 청원이 계류 중이라는데, 어떤 청원이고 위원회에는 언제 상정됐습니까?'
    english: 'Which petition introduced by the National Assembly member for {gu} is now pending, and when was it tabled (put on the agenda) in the competent committee?'
    glossary: {청원명: petition, 상정일: tabling date}
    slots:
      p: {from: search_pending_petitions, where: [[APPROVER, '!=', 국민동의청원]]}
      m: {from: search_sitting_members, args: {HG_NM: '{p.APPROVER|part:,:1}'}, where: [[ORIG_NM, '!=', 비례대표]]}
      tw: {from: search_term_members, args: {UNIT_CD: '100022', HG_NM: '{m.HG_NM}'}, aggregate: [count]}
      gu: ['{m.ORIG_NM}']
    steps:
      - {id: me, call: search_sitting_members, args: {ORIG_NM: '{gu}'}}
      - {id: pet, call: search_pending_petitions, args: {APPROVER: '{me.HG_NM}'}}
      - {id: detail, call: get_petition_detail, args: {PTT_ID: '{pet.BILL_ID}'}}
    require: [['{tw.count}', '=', '1']]
    answer: {record: {청원명: {name: '{pet.BILL_NAME}'}, 상정일: {date: '{detail.JRCMIT_PRSNT_DT}'}}}
    decline: {slots: {m: {where: [[ORIG_NM, '!=', 비례대표]], from: search_sitting_members}, gu: ['{m.ORIG_NM}']}, after: pet, also: [list_member_petitions, list_petitions]}
  - name: constituency-member-trip-table
    domain: politics
    cautious: true
    question:
      - '{gu} 국회의원이 22대에 신고한 해외 출장을 {tb|quote} 표에 목적, 경비 지원 기관 두 칸으로 저장해 주세요.'
      - '주민 모임에서 같이 보려고 해. {gu} 국회의원이 22대에 다녀온 해외 출장을 목적, 경비 지원 기관 두 칸으로 {tb|quote} 표에 정리해 줘.'
      - '{gu} 국회의원의 22대 해외 출장 내역을 살펴보려 합니다. 출장 목적과 경비 지원 기관을 차례로 {tb|quote} 표에 저장해 주십시오.'
    english: 'Save the official overseas trips that the member for {gu} has declared in the 22nd National Assembly in the table {tb|quote} with two columns, purpose and funding institution.'
    slots:
      tb: [우리 의원 출장, 국외 출장 내역]
      t22: ['22']
      t: {from: search_member_trips, args: {UNIT_CD: '100022'}}
      tw: {from: search_term_members, args: {UNIT_CD: '100022', HG_NM: '{t.PN}'}, aggregate: [count]}
      m: {from: search_sitting_members, args: {HG_NM: '{t.PN}'}, where: [[ORIG_NM, '!=', 비례대표]]}
      gu: ['{m.ORIG_NM}']
    steps:
      - {id: me, call: search_sitting_members, args: {ORIG_NM: '{gu}'}}
      - {id: trips, call: search_member_trips, args: {UNIT_CD: '1000{t22}', PN: '{me.HG_NM}'}}
      - {id: save, args: {name: '{tb}', rows: ['{trips.PURP_RSON}', '{trips.EXPNS_SUPPT_INST_NM}']}, write: save_table}
    require: [['{tw.count}', '=', '1']]
  - name: constituency-member-unreported-trip
    domain: politics
    cautious: true
    question:
      - '{gu} 국회의원이 22대에 다녀온 해외 출장 중 결과보고서가 미제출인 건은 언제 출발했고, 경비는 어디서 댔나요?'
      - '{gu} 국회의원이 22대 국외 출장 보고서를 미제출한 적이 있다던데, 그 출장 출발일이랑 경비 지원 기관 알려 줘.'
      - '{gu} 국회의원이 22대에 결과보고서를 미제출한 해외 출장이 있어 정보공개를 청구하려 합니다. 언제 출발했고 경비는 어느 기관이 댔습니까?'
    english: 'Of the official overseas trips that the member for {gu} has made in the 22nd National Assembly, take the one whose report is marked as not submitted. What was its departure date, and which institution funded it?'
    glossary: {출발일: departure date, 경비 지원 기관: funding institution}
    slots:
      t22: ['22']
      t: {from: search_member_trips, args: {UNIT_CD: '100022'}, where: [[REPORT_YN, '=', 미제출]]}
      tw: {from: search_term_members, args: {UNIT_CD: '100022', HG_NM: '{t.PN}'}, aggregate: [count]}
      m: {from: search_sitting_members, args: {HG_NM: '{t.PN}'}, where: [[ORIG_NM, '!=', 비례대표]]}
      gu: ['{m.ORIG_NM}']
    steps:
      - {id: me, call: search_sitting_members, args: {ORIG_NM: '{gu}'}}
      - {id: trips, call: search_member_trips, args: {UNIT_CD: '1000{t22}', PN: '{me.HG_NM}'}}
      - {id: silent, query: [trips], where: [[REPORT_YN, '=', 미제출]]}
    require: [['{tw.count}', '=', '1']]
    answer: {record: {출발일: {date: '{silent.SCH_DYS|left:10}'}, 경비 지원 기관: {name: '{silent.EXPNS_SUPPT_INST_NM}'}}}
    decline: {slots: {m: {where: [[ORIG_NM, '!=', 비례대표]], from: search_sitting_members}, gu: ['{m.ORIG_NM}']}, after: silent}
  - name: constituency-member-vote-on-amendment
    domain: politics
    cautious: true
    question:
      - '{who} 의원이 {term}대에 낸 {law|title} 개정안에 {gu} 국회의원은 어떻게 투표했나요? 그 의원 이름도 알려 주세요.'
      - '나 {gu} 사는데, 우리 지역 의원은 누구고 {term}대에 {who} 의원이 낸 {law|title} 개정안에 어떻게 투표했어?'
      - '{gu} 주민입니다. 저희 지역 의원이 누구인지, {who} 의원이 {term}대에 낸 {law|title} 개정안에 어떤 표를 던졌는지 알고 싶습니다.'
    english: 'How did the member for {gu} vote on the amendment to {law|title} that {who} proposed in the {term|ordinal} National Assembly? Give the name of that constituency''s member too.'
    glossary: {지역구 의원: constituency member, 표결: vote}
    slots:
      term: ['22']
      b: {from: search_bills, args: {AGE: '{term}', PROC_RESULT: 수정가결}, where: [[RST_PROPOSER, not_contains, ','], [BILL_NAME, contains, 일부개정]]}
      who: ['{b.RST_PROPOSER}']
      law: ['{b.BILL_NAME|find:^(.+) 일부개정}']
      tw: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{who}'}, aggregate: [count]}
      m: {from: search_sitting_members, where: [[ORIG_NM, '!=', 비례대표]]}
      gu: ['{m.ORIG_NM}']
    steps:
      - {id: bills, call: search_bills, args: {AGE: '{term}', PROPOSER: '{who}'}}
      - {id: bill, query: [bills], where: [[PROPOSER, contains, '{who}'], [BILL_NAME, contains, '{law} 일부개정']]}
      - {id: me, call: search_sitting_members, args: {ORIG_NM: '{gu}'}}
      - {id: vote, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', MONA_CD: '{me.MONA_CD}'}}
    require: [['{tw.count}', '=', '1']]
    answer: {record: {지역구 의원: {name: '{me.HG_NM}'}, 표결: {name: '{vote.RESULT_VOTE_MOD}'}}}
  - name: constituency-member-vote-on-committee-contested-bill
    domain: politics
    cautious: true
    rivals: [search_vote_tallies]
    question:
      - '{term}대 국회 {cn} 법안 중 본회의에서 반대가 가장 많았던 법안에 {gu} 국회의원은 어떻게 투표했나요? 의안번호도 알려 주세요.'
      - '나 {gu} 사는데, {term}대 {cn} 법안 중 본회의에서 반대가 제일 많았던 법안에 우리 의원은 어떻게 투표했어? 의안번호도 알려 줘.'
      - '{gu} 주민입니다. {term}대 {cn} 법안 중 본회의 반대표가 가장 많았던 법안에 저희 지역 의원은 어떤 표를 던졌습니까? 의안번호도 알려 주십시오.'
    english: 'Of the bills under {cn} in the {term|ordinal} National Assembly, take the one with the most votes against in the plenary. How did the member for {gu} vote on it, and what is its bill number?'
    glossary: {의안번호: bill number, 표결: vote}
    slots:
      cm: {from: list_committees, args: {CMT_DIV_NM: 상임위원회}}
      cn: ['{cm.COMMITTEE_NAME}']
      term: ['22']
      m: {from: search_sitting_members, where: [[ORIG_NM, '!=', 비례대표]]}
      gu: ['{m.ORIG_NM}']
    steps:
      - {id: votes, call: search_plenary_bills, args: {AGE: '{term}', COMMITTEE_NM: '{cn}'}}
      - {id: bill, query: [votes], sort: [-NO_TCNT], limit: 1}
      - {id: me, call: search_sitting_members, args: {ORIG_NM: '{gu}'}}
      - {id: vote, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', MONA_CD: '{me.MONA_CD}'}}
    answer: {record: {의안번호: {code: '{bill.BILL_NO}'}, 표결: {name: '{vote.RESULT_VOTE_MOD}'}}}
  - name: constituency-member-vote-on-contested-bill
    domain: politics
    cautious: true
    question:
      - '{gu} 국회의원은 자기 상임위 법안 중 22대 본회의에서 반대가 가장 많았던 법안에 어떻게 투표했나요? 의원 이름과 의안번호도 알려 주세요.'
      - '나 {gu} 사는데 우리 의원이 누구야? 자기 상임위 법안 중 22대 본회의에서 반대가 제일 많았던 법안엔 어떻게 투표했는지, 의안번호랑 같이 알려 줘.'
      - '{gu} 국회의원이 쟁점 법안에 어떻게 투표했는지 궁금합니다. 소속 상임위 법안 중 22대 본회의 반대가 가장 많았던 건으로, 의원 이름과 의안번호도 함께 알려 주십시오.'
    english: 'How did the member for {gu} vote on the bill that, of those under their own standing committee, drew the most votes against in a plenary of the 22nd National Assembly? Give the member''s name and the bill number too.'
    glossary: {의원: member, 의안번호: bill number, 표결: vote}
    slots:
      m: {from: search_sitting_members, where: [[ORIG_NM, '!=', 비례대표], [CMITS, not_contains, ',']]}
      gu: ['{m.ORIG_NM}']
    steps:
      - {id: me, call: search_sitting_members, args: {ORIG_NM: '{gu}'}}
      - {id: votes, call: search_plenary_bills, args: {AGE: '22', COMMITTEE_NM: '{me.CMIT_NM}'}}
      - {id: bill, query: [votes], sort: [-NO_TCNT], limit: 1}
      - {id: vote, call: get_roll_call, args: {AGE: '22', BILL_ID: '{bill.BILL_ID}', MONA_CD: '{me.MONA_CD}'}}
    answer: {record: {의원: {name: '{me.HG_NM}'}, 의안번호: {code: '{bill.BILL_NO}'}, 표결: {name: '{vote.RESULT_VOTE_MOD}'}}}
  - name: constituency-two-members-petition-gap
    domain: politics
    cautious: true
    question:
      - '{gu} 국회의원과 {gu2} 국회의원 중 지금까지 청원을 더 많이 소개한 사람은 누구이고, 몇 건 더 많은가요? 공동 소개도 포함해서요.'
      - '옆 동네랑 비교해 보고 싶어. {gu} 의원이랑 {gu2} 의원 중에 지금까지 청원을 누가 몇 건 더 소개했어? 같이 소개한 것도 세어 줘.'
      - '지역 의원들의 의정 활동을 비교하고 있습니다. {gu} 의원과 {gu2} 의원 중 지금까지 청원을 더 많이 소개한 분은 누구이며 몇 건 차이입니까? 공동 소개도 포함합니다.'
    english: 'Who has introduced more petitions to date, the National Assembly member for {gu} or the member for {gu2}, and how many more? Include petitions introduced jointly.'
    glossary: {의원: member name, 차이: difference}
    slots:
      m: {from: search_sitting_members, where: [[ORIG_NM, '!=', 비례대표]], known_to: {MONA_CD: list_member_petitions.NAAS_CD}}
      gu: ['{m.ORIG_NM}']
      m2: {from: search_sitting_members, where: [[ORIG_NM, starts_with, '{gu|word:1}'], [ORIG_NM, '!=', '{gu}']], known_to: {MONA_CD: list_member_petitions.NAAS_CD}}
      gu2: ['{m2.ORIG_NM}']
    steps:
      - {id: me, call: search_sitting_members, args: {ORIG_NM: '{gu}'}}
      - {id: you, call: search_sitting_members, args: {ORIG_NM: '{gu2}'}}
      - {id: a, call: list_member_petitions, args: {NAAS_CD: '{me.MONA_CD}'}}
      - {id: b, call: list_member_petitions, args: {NAAS_CD: '{you.MONA_CD}'}}
      - {id: more, when: ['{a.#}', '>', '{b.#}'], value: '{me.HG_NM}'}
      - {id: more, when: ['{a.#}', <, '{b.#}'], value: '{you.HG_NM}'}
      - {id: gap, calculate: 'abs({a.#} - {b.#})'}
    answer: {record: {의원: {name: '{more}'}, 차이: {number: '{gap}', unit: 건}}}
  - name: contested-bill-fate-and-date
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회 본회의에서 반대표가 가장 많았던 {c.CURR_COMMITTEE} 법안은 표결 결과가 어땠나요? 통과됐으면 시행일을, 부결됐으면 표결한 날을 알려 주세요.'
      - '쟁점 법안의 결말을 정리하고 있습니다. 제{term}대 국회에서 반대표를 가장 많이 받은 {c.CURR_COMMITTEE} 법안은 어떻게 의결됐습니까? 가결됐다면 시행일을, 부결됐다면 표결일을 알려 주십시오.'
      - '{term}대 국회 {c.CURR_COMMITTEE} 법안 중에 반대가 제일 많았던 건 표결 결과가 어떻게 나왔어? 통과됐으면 시행일, 부결됐으면 부결된 날도 알려 줘.'
    english: 'What was the vote result for the bill under {c.CURR_COMMITTEE} that drew the most votes against in a plenary of the {term|ordinal} National Assembly? If it passed, give its effective date; if it was rejected, give the date of the vote.'
    glossary: {표결 결과: vote result, 날짜: date}
    slots:
      term: ['20', '21', '22']
      c: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}, group_by: [CURR_COMMITTEE]}
    steps:
      - {id: votes, call: search_vote_tallies, args: {AGE: '{term}', CURR_COMMITTEE: '{c.CURR_COMMITTEE}'}}
      - {id: bill, query: [votes], sort: [-NO_TCNT], limit: 1}
      - {id: detail, when: ['{bill.PROC_RESULT_CD}', '!=', 부결], call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, when: ['{bill.PROC_RESULT_CD}', '!=', 부결], call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: day, when: ['{bill.PROC_RESULT_CD}', '!=', 부결], value: '{version.시행일자}'}
      - {id: day, when: ['{bill.PROC_RESULT_CD}', '=', 부결], value: '{bill.PROC_DT}'}
    answer: {record: {표결 결과: {name: '{bill.PROC_RESULT_CD}'}, 날짜: {date: '{day}'}}}
  - name: contested-bill-sponsor-party
    domain: politics
    cautious: true
    rivals: [list_bill_proposers]
    question:
      - '{term}대 국회 본회의에서 반대표가 가장 많았던 {c.CURR_COMMITTEE} 법안은 누가 대표발의했고, 그 의원은 당시 어느 당이었나요?'
      - '쟁점 법안의 발의 배경을 취재하고 있습니다. 제{term}대 국회에서 반대표를 가장 많이 받은 {c.CURR_COMMITTEE} 법안은 당시 어느 당의 어느 의원이 대표발의했습니까?'
      - '{term}대 국회 {c.CURR_COMMITTEE} 법안 중에 반대표를 제일 많이 받은 건 누가 대표발의한 거야? 그때 무슨 당이었는지도 알려 줘.'
    english: 'Who was the lead sponsor of the bill under {c.CURR_COMMITTEE} that drew the most votes against in a plenary of the {term|ordinal} National Assembly, and which party was that member in at the time?'
    glossary: {의원: lead sponsor, 정당: party}
    slots:
      term: ['20', '21', '22']
      c: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}, group_by: [CURR_COMMITTEE]}
    steps:
      - {id: votes, call: search_vote_tallies, args: {AGE: '{term}', CURR_COMMITTEE: '{c.CURR_COMMITTEE}'}}
      - {id: bill, query: [votes], sort: [-NO_TCNT], limit: 1}
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}'}}
      - {id: lead, call: search_term_members, args: {UNIT_CD: '1000{term}', MONA_CD: '{filed.RST_MONA_CD}'}}
    answer: {record: {의원: {name: '{lead.HG_NM}'}, 정당: {name: '{lead.POLY_NM}'}}}
  - name: contested-law-article-changed
    domain: politics
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{term}대 국회를 통과한 {c.CURR_COMMITTEE} 법안 중에 반대표가 가장 많았던 건 뭘 바꾸는 법안이었나요? 법 이름과 조문 제목을 알려 주세요.'
      - '무엇이 쟁점이었는지 알고 싶습니다. 제{term}대 국회에서 반대표를 가장 많이 받고 통과된 {c.CURR_COMMITTEE} 법안은 어느 법을 고쳤고, 바뀐 조문의 제목은 무엇입니까?'
      - '{term}대 국회에서 통과된 {c.CURR_COMMITTEE} 법안 중에 반대가 제일 많았던 건 뭘 고쳤길래 그랬대? 법 이름이랑 바뀐 조문 제목 알려 줘.'
    english: 'Of the bills under {c.CURR_COMMITTEE} that the {term|ordinal} National Assembly passed, what did the one with the most votes against change? Give the name of the Act and the title of the article.'
    glossary: {법률명: act, 조문 제목: article title}
    slots:
      term: ['20', '21', '22']
      c: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}, group_by: [CURR_COMMITTEE]}
    steps:
      - {id: votes, call: search_vote_tallies, args: {AGE: '{term}', CURR_COMMITTEE: '{c.CURR_COMMITTEE}'}}
      - {id: bill, query: [votes], where: [[PROC_RESULT_CD, contains, 가결]], sort: [-NO_TCNT], limit: 1}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문변경여부, '!=', N]]}
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 조문 제목: {name: '{article.조문제목}'}}}
  - name: contested-law-effective-date
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 반대표를 가장 많이 받고도 통과된 {c.CURR_COMMITTEE} 법안은 어느 법 개정안인가요? 그 개정안의 시행일도 알려 주세요.'
      - '쟁점 법안 기사를 쓰고 있습니다. 제{term}대 국회를 통과한 {c.CURR_COMMITTEE} 법안 가운데 반대표가 가장 많았던 것은 어느 법이고, 그 법안의 시행일은 언제입니까?'
      - '{term}대 국회에서 통과된 {c.CURR_COMMITTEE} 법안 중에 반대가 제일 많았던 게 무슨 법이야? 그 법안 시행일도 알려 줘.'
    english: 'Of the bills under {c.CURR_COMMITTEE} that the {term|ordinal} National Assembly passed, take the one with the most votes against. Which Act did it amend, and what is that amendment''s effective date?'
    glossary: {법률명: act, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      c: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}, group_by: [CURR_COMMITTEE]}
    steps:
      - {id: votes, call: search_vote_tallies, args: {AGE: '{term}', CURR_COMMITTEE: '{c.CURR_COMMITTEE}'}}
      - {id: bill, query: [votes], where: [[PROC_RESULT_CD, contains, 가결]], sort: [-NO_TCNT], limit: 1}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 시행일: {date: '{version.시행일자}'}}}
    traps:
      - {kind: amended, steps: [{id: current, call: search_statutes, args: {query: '{detail.PROM_LAW_NM}', knd: A0002}}, {where: [[법령명한글, '=', '{detail.PROM_LAW_NM}']], id: version, query: [current]}]}
  - name: county-head-and-member
    domain: politics
    cautious: true
    rivals: [search_term_members, search_all_members, list_committee_members, search_member_biographies, search_member_english_profiles]
    question:
      - '{w.sdName} {w.sggName}에 귀촌했는데 지역 정치인을 하나도 몰라요. 2022년에 뽑힌 군수와 지금 지역구 국회의원이 누구인가요?'
      - '{w.sdName} {w.sggName} 2022년에 당선된 군수 이름이랑 현역 국회의원 이름 좀 알려 줘. 축제 초청장 보내려고.'
      - '{w.sdName} {w.sggName}에서 여는 행사의 내빈 명단을 만들고 있습니다. 2022년에 당선된 군수와 현역 지역구 국회의원은 누구입니까?'
    english: 'Who was elected county head of {w.sggName}, {w.sdName}, in 2022, and who is the National Assembly member for its constituency now?'
    glossary: {군수: county head, 국회의원: assembly member}
    slots:
      area: [강원도, 충청남도, 전라북도, 전라남도, 경상북도, 경상남도]
      w: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4', sdName: '{area}'}, offset: 10}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2022'], [sgName, '=', 구·시·군의 장선거]]}
      - {id: province, call: list_election_winners, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{w.sdName}'}}
      - {id: winner, query: [province], where: [[sggName, '=', '{w.sggName}']]}
      - {id: member, call: search_sitting_members, args: {ORIG_NM: '{w.sggName}'}}
    require: [['{w.sggName}', contains, 군], ['{w.sggName}', '!=', 고성군], ['{w.sggName}', '!=', 군산시]]
    answer: {record: {군수: {name: '{winner.name}'}, 국회의원: {name: '{member.HG_NM}'}}}
  - name: county-head-and-member-parties
    domain: politics
    cautious: true
    rivals: [search_term_members, search_all_members, list_committee_members, search_member_biographies, search_member_english_profiles]
    question:
      - '{w.sdName} {w.sggName}에서 2022년에 당선된 군수와 지금 지역구 국회의원은 각각 누구이고 어느 당인가요? 군수는 당선 당시 정당으로요.'
      - '{w.sdName} {w.sggName} 정치 지형이 궁금해. 2022년에 어느 당 누가 군수가 됐고, 지금 국회의원은 어느 당 누구야?'
      - '{w.sdName} {w.sggName} 지역 동향을 보고해야 합니다. 2022년 군수 당선자와 당시 정당, 현역 국회의원과 소속 정당을 알려 주십시오.'
    english: 'For {w.sggName}, {w.sdName}, who is the county head elected in 2022, who is the National Assembly member for its constituency now, and what is the party of each? For the county head, give the party at the time of election.'
    glossary: {군수: county head, 군수 정당: party of county head, 국회의원: assembly member, 국회의원 정당: party of assembly member}
    slots:
      area: [강원도, 충청남도, 전라북도, 전라남도, 경상북도, 경상남도]
      w: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4', sdName: '{area}'}, offset: 10}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2022'], [sgName, '=', 구·시·군의 장선거]]}
      - {id: province, call: list_election_winners, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{w.sdName}'}}
      - {id: winner, query: [province], where: [[sggName, '=', '{w.sggName}']]}
      - {id: member, call: search_sitting_members, args: {ORIG_NM: '{w.sggName}'}}
    require: [['{w.sggName}', contains, 군], ['{w.sggName}', '!=', 고성군], ['{w.sggName}', '!=', 군산시]]
    answer: {record: {군수: {name: '{winner.name}'}, 군수 정당: {name: '{winner.jdName}'}, 국회의원: {name: '{member.HG_NM}'}, 국회의원 정당: {name: '{member.POLY_NM}'}}}
  - name: county-head-and-member-watchlist
    domain: politics
    cautious: true
    rivals: [search_term_members, search_all_members, list_committee_members, search_member_biographies, search_member_english_profiles]
    question:
      - '{w.sdName} {w.sggName} 취재를 새로 맡았어요. 2022년에 당선된 군수와 현역 지역구 국회의원 이름을 {list|quote} 관심 목록에 넣어 주세요.'
      - '{w.sdName} {w.sggName} 소식 좀 챙겨 보려고. 2022년에 뽑힌 군수랑 지금 국회의원 이름을 {list|quote} 관심 목록에 담아 줘.'
      - '{w.sdName} {w.sggName} 지역 사업을 담당하게 됐습니다. 2022년에 당선된 군수와 현역 국회의원의 이름을 {list|quote} 관심 목록에 추가해 주십시오.'
    english: 'For {w.sggName}, {w.sdName}, add the names of the county head elected in 2022 and of the sitting National Assembly member for its constituency to the watch list {list|quote}.'
    slots:
      area: [강원도, 충청남도, 전라북도, 전라남도, 경상북도, 경상남도]
      w: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4', sdName: '{area}'}, offset: 10}
      list: [지역 인사, 지역 정치인]
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2022'], [sgName, '=', 구·시·군의 장선거]]}
      - {id: province, call: list_election_winners, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{w.sdName}'}}
      - {id: winner, query: [province], where: [[sggName, '=', '{w.sggName}']]}
      - {id: member, call: search_sitting_members, args: {ORIG_NM: '{w.sggName}'}}
      - {id: watch, args: {name: '{list}', items: ['{winner.name}', '{member.HG_NM}']}, write: add_to_watchlist}
    require: [['{w.sggName}', contains, 군], ['{w.sggName}', '!=', 고성군], ['{w.sggName}', '!=', 군산시]]
  - name: county-head-local-member-contact
    domain: politics
    cautious: true
    rivals: [list_election_winners, search_term_members, search_all_members, list_committee_members, search_member_biographies, search_member_english_profiles]
    question:
      - '2022년에 당선된 {w.name} 군수를 인터뷰했는데, 그 지역 국회의원 얘기도 들어 보려고요. 현역 의원이 누구이고 의원실 전화는 몇 번인가요?'
      - '2022년에 당선된 {w.name} 군수와 간담회를 하면서 지역구 국회의원도 모시려 합니다. 현역 의원의 이름과 전화번호를 알려 주십시오.'
      - '2022년에 당선된 {w.name} 군수 행사에 그 지역 국회의원도 초청하래. 지금 의원이 누구고 의원실 번호가 뭐야?'
    english: 'I interviewed {w.name}, a county head elected in 2022, and want to hear from that area''s National Assembly member too. Who is the sitting member, and what is their office phone number?'
    glossary: {의원: member, 전화번호: phone number}
    slots:
      w: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4'}, where: [[sggName, contains, 군], [sggName, not_in, [고성군, 군포시, 군산시]]]}
    steps:
      - {id: runs, call: search_election_candidacies, args: {name: '{w.name}'}}
      - {id: member, call: search_sitting_members, args: {ORIG_NM: '{runs.sggName}'}}
    answer: {record: {의원: {name: '{member.HG_NM}'}, 전화번호: {code: '{member.TEL_NO}'}}}
  - name: county-head-pledges-watchlist
    domain: politics
    cautious: true
    question:
      - '2022년에 당선된 {w.sdName} {w.sggName}수가 약속을 지키는지 보려고요. 1~3호 공약 제목을 {list|quote} 관심 목록에 넣어 주세요.'
      - '{w.sdName} {w.sggName}수가 2022년에 당선될 때 낸 공약 중에 앞의 세 개만 제목을 {list|quote} 관심 목록에 담아 줘.'
      - '주민 모임에서 공약 이행을 점검합니다. 2022년에 당선된 {w.sdName} {w.sggName}수의 1~3호 공약 제목을 {list|quote} 관심 목록에 추가해 주십시오.'
    english: 'Add to the watch list {list|quote} the titles of pledges no. 1 to 3 of the county head elected in 2022 in {w.sggName}, {w.sdName}.'
    slots:
      area: [강원도, 충청남도, 전라북도, 전라남도, 경상북도, 경상남도]
      w: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4', sdName: '{area}'}, offset: 10}
      list: [공약 점검, 군수 공약]
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2022'], [sgName, '=', 구·시·군의 장선거]]}
      - {id: province, call: list_election_winners, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{w.sdName}'}}
      - {id: winner, query: [province], where: [[sggName, '=', '{w.sggName}']]}
      - {id: pledges, call: get_election_pledges, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', cnddtId: '{winner.huboid}'}}
      - {id: watch, args: {name: '{list}', items: ['{pledges.prmsTitle1}', '{pledges.prmsTitle2}', '{pledges.prmsTitle3}']}, write: add_to_watchlist}
    require: [['{w.sggName}', contains, 군], ['{w.sggName}', '!=', 고성군], ['{w.sggName}', '!=', 군산시]]
  - name: county-local-election-early-voters
    domain: politics
    cautious: true
    question:
      - '{year}년 기초단체장 선거 때 {w.sdName} {w.sggName}에서 이틀 동안 사전투표를 한 사람은 몇 명인가요?'
      - '{w.sdName} {w.sggName}의 {year}년 기초단체장 선거 사전투표자 수를 이틀 합쳐 알려 주십시오.'
      - '{w.sdName} {w.sggName}에서 {year}년 기초단체장 뽑을 때 사전투표 이틀간 몇 명이나 했어?'
    english: 'In the {year} election of municipal heads, how many people in {w.sggName}, {w.sdName}, voted over the two days of early voting?'
    slots:
      year: ['2018', '2022']
      w: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4'}, where: [[sggName, '!=', 미추홀구]]}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '{year}'], [sgName, '=', 구·시·군의 장선거]]}
      - {id: rows, call: list_early_voting_turnout, args: {sgId: '{e.sgId}', erVotingDiv: '0'}}
      - {id: early, query: [rows], where: [[sdName, '=', '{w.sdName}'], [wiwName, '=', '{w.sggName}']]}
    answer: {number: '{early.erVotingCnt}', unit: 명}
    traps:
      - {kind: near_twin, steps: [{id: early, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{w.sdName}', wiwName: '{w.sggName}'}}], answer: {number: '{early.psEtcTusu}', unit: 명}}
  - name: former-member-successor-phone
    domain: politics
    cautious: true
    question:
      - '제{term}대 {who} 의원의 지역구는 지금 누가 맡고 있나요? 의원실 전화번호도 알려 주세요.'
      - '{term}대 때 {who} 의원한테 넣었던 민원을 이어 가고 싶어. 그 지역구 현직 의원 이름이랑 전화번호 알려 줘.'
      - '{term}대 국회 때 {who} 의원실에 냈던 지역 민원을 다시 넣으려 합니다. 지금 그 지역구 의원은 누구이고 전화번호는 몇 번입니까?'
    english: 'Who now holds the constituency that {who} represented in the {term|ordinal} National Assembly, and what is their office phone number?'
    glossary: {의원: sitting member, 전화번호: phone number}
    slots:
      term: ['20', '21']
      m: {from: search_term_members, args: {UNIT_CD: '1000{term}'}, where: [[ORIG_NM, '!=', 비례대표]]}
      who: ['{m.HG_NM}']
    steps:
      - {id: then, call: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{who}'}}
      - {id: now, call: search_sitting_members, args: {ORIG_NM: '{then.ORIG_NM}'}}
    require: [['{now.HG_NM}', '!=', '{who}']]
    answer: {record: {의원: {name: '{now.HG_NM}'}, 전화번호: {code: '{now.TEL_NO}'}}}
    decline: {slots: {one: {from: search_term_members, args: {UNIT_CD: '1000{term}'}}, two: {from: search_term_members, args: {UNIT_CD: '1000{term}'}}, who: ['{one.HG_NM|left:2}{two.HG_NM|right:1}']}, after: then, also: [search_all_members, search_member_tenures, search_member_biographies]}
  - name: landslide-mayor-first-pledge
    domain: politics
    cautious: true
    question:
      - '{year}년 지방선거 때 {province}에서 가장 높은 득표율로 당선된 기초단체장은 누구예요? 1호 공약으로 뭘 내걸었는지도 궁금해요.'
      - '출마를 준비하며 압승 사례를 보고 있습니다. {year}년 {province}에서 득표율이 가장 높았던 기초단체장은 누구이고, 1호 공약은 무엇이었습니까?'
      - '{year}년에 {province}에서 득표율 1위로 뽑힌 기초단체장이 누구야? 1호 공약이 뭐였길래 그렇게 이겼어?'
    english: 'In the {year} local elections, which municipal head in {province|quote} was elected with the highest vote share, and what was their pledge no. 1?'
    glossary: {당선자: winner, 1호 공약: first pledge}
    slots:
      year: ['2018', '2022']
      province: [서울특별시, 부산광역시, 경기도, 전라남도, 전라북도, 충청남도, 경상북도, 경상남도, 강원도]
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '{year}'], [sgName, '=', 구·시·군의 장선거]]}
      - {id: winners, call: list_election_winners, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{province}'}}
      - {id: best, query: [winners], sort: [-dugyul], limit: 1}
      - {id: pledges, call: get_election_pledges, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', cnddtId: '{best.huboid}'}}
    answer: {record: {당선자: {name: '{best.name}'}, 1호 공약: {name: '{pledges.prmsTitle1}'}}}
  - name: losing-candidate-rival-pledges-watchlist
    domain: politics
    cautious: true
    question:
      - '{w.name} 후보의 재도전을 돕고 있어요. 2022년 지방선거에서 우리를 이긴 당선자의 1~3호 공약 제목을 {list|quote} 관심 목록에 넣어 주세요.'
      - '2022년 지방선거에서 {w.name} 후보를 이긴 사람이 공약을 지켰는지 따져 보려고. 그 사람 1~3호 공약 제목을 {list|quote} 관심 목록에 담아 줘.'
      - '{w.name} 후보 캠프에서 재대결 토론을 준비합니다. 2022년 지방선거 때 상대였던 당선자의 1~3호 공약 제목을 {list|quote} 관심 목록에 추가해 주십시오.'
    english: 'Add to the watch list {list|quote} the titles of pledges no. 1 to 3 of the winner who beat the candidate {w.name} in the 2022 local elections.'
    slots:
      w: {from: list_election_candidates, args: {sgId: '20220601', sgTypecode: '4'}, where: [[giho, '>', '2'], [status, '=', 등록]]}
      list: [상대 공약, 공약 검증]
    steps:
      - {id: runs, call: search_election_candidacies, args: {name: '{w.name}'}}
      - {id: run, query: [runs], where: [[sgId, starts_with, '2022']]}
      - {id: winner, call: list_election_winners, args: {sgId: '{run.sgId}', sgTypecode: '{run.sgTypecode}', sdName: '{run.sdName}', sggName: '{run.sggName}'}}
      - {id: pledges, call: get_election_pledges, args: {sgId: '{run.sgId}', sgTypecode: '{run.sgTypecode}', cnddtId: '{winner.huboid}'}}
      - {id: watch, args: {name: '{list}', items: ['{pledges.prmsTitle1}', '{pledges.prmsTitle2}', '{pledges.prmsTitle3}']}, write: add_to_watchlist}
    require: [['{winner.name}', '!=', '{w.name}']]
  - name: losing-candidate-winner-pledge
    domain: politics
    cautious: true
    question:
      - '2022년 지방선거에서 {w.name} 후보를 찍었는데 떨어졌어요. 그때 누가 당선됐고, 그 사람 1호 공약은 뭐였나요?'
      - '{w.name} 후보의 재도전을 돕고 있습니다. 2022년 지방선거에서 이 후보를 꺾은 당선자와 그 1호 공약을 알려 주십시오.'
      - '2022년 지방선거에서 {w.name} 후보랑 붙어서 이긴 사람이 누구야? 그 사람 1호 공약은 뭐였어?'
    english: 'I voted for {w.name} in the 2022 local elections, but my candidate lost. Who won that race, and what was the winner''s pledge no. 1?'
    glossary: {당선자: winner, 1호 공약: first pledge}
    slots:
      w: {from: list_election_candidates, args: {sgId: '20220601', sgTypecode: '4'}, where: [[giho, '>', '2'], [status, '=', 등록]]}
    steps:
      - {id: runs, call: search_election_candidacies, args: {name: '{w.name}'}}
      - {id: run, query: [runs], where: [[sgId, starts_with, '2022']]}
      - {id: winner, call: list_election_winners, args: {sgId: '{run.sgId}', sgTypecode: '{run.sgTypecode}', sdName: '{run.sdName}', sggName: '{run.sggName}'}}
      - {id: pledges, call: get_election_pledges, args: {sgId: '{run.sgId}', sgTypecode: '{run.sgTypecode}', cnddtId: '{winner.huboid}'}}
    require: [['{winner.name}', '!=', '{w.name}']]
    answer: {record: {당선자: {name: '{winner.name}'}, 1호 공약: {name: '{pledges.prmsTitle1}'}}}
  - name: mayor-first-pledge-budget
    domain: politics
    cautious: true
    question:
      - '2022년 지방선거에서 당선된 {w.name} 후보는 1호 공약이 뭐였고, 예산은 얼마를 들이겠다고 했나요?'
      - '예산 심의를 앞두고 있습니다. {w.name} 당선인이 2022년 지방선거에서 내건 1호 공약과 그때 약속한 예산을 알려 주십시오.'
      - '2022년 지방선거 때 당선된 {w.name} 후보 1호 공약이 뭐였어? 돈은 얼마 든다고 했고?'
    english: 'What was pledge no. 1 of {w.name}, who was elected in the 2022 local elections, and what budget did they say they would put into it?'
    glossary: {1호 공약: first pledge, 예산: budget}
    slots:
      w: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4'}}
    steps:
      - {id: runs, call: search_election_candidacies, args: {name: '{w.name}'}}
      - {id: run, query: [runs], where: [[sgId, starts_with, '2022']]}
      - {id: pledges, call: get_election_pledges, args: {sgId: '{run.sgId}', sgTypecode: '{run.sgTypecode}', cnddtId: '{run.huboid}'}}
    answer: {record: {1호 공약: {name: '{pledges.prmsTitle1}'}, 예산: {number: '{pledges.prmmCont1|find:(\d+)억}', unit: 억 원}}}
    decline: {slots: {w: {where: [[status, '=', 등록]], from: list_election_candidates, args: {sgId: '20220601', sgTypecode: '4'}}}, after: pledges, also: [search_election_candidacies, list_election_winners]}
  - name: mayor-pledge-and-party-platform
    domain: politics
    cautious: true
    question:
      - '2022년 지방선거에서 {w.name} 후보가 당과 같은 목소리를 냈는지 궁금해요. 본인 1호 공약과 소속 정당의 1호 공약은 각각 뭐였나요?'
      - '2022년 지방선거 때 {w.name} 후보 1호 공약이랑 그 당 1호 공약을 비교해 보고 싶어. 각각 뭐였어?'
      - '{w.name} 당선인의 공약을 당 공약과 비교하려 합니다. 2022년 지방선거 때 본인과 소속 정당의 1호 공약을 알려 주십시오.'
    english: 'In the 2022 local elections, what was pledge no. 1 of the candidate {w.name}, and what was pledge no. 1 of the candidate''s party?'
    glossary: {본인 공약: candidate pledge, 정당 공약: party pledge}
    slots:
      w: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4'}}
    steps:
      - {id: runs, call: search_election_candidacies, args: {name: '{w.name}'}}
      - {id: run, query: [runs], where: [[sgId, starts_with, '2022']]}
      - {id: pledges, call: get_election_pledges, args: {sgId: '{run.sgId}', sgTypecode: '{run.sgTypecode}', cnddtId: '{run.huboid}'}}
      - {id: policy, call: list_party_policies, args: {sgId: '{run.sgId}', partyName: '{run.jdName}'}}
    answer: {record: {본인 공약: {name: '{pledges.prmsTitle1}'}, 정당 공약: {name: '{policy.prmsTitle1}'}}}
  - name: mayor-pledges-watchlist
    domain: politics
    cautious: true
    question:
      - '2022년 지방선거에서 당선된 {w.name} 후보가 약속을 지키는지 보려고요. 1~3호 공약 제목을 {list|quote} 관심 목록에 넣어 주세요.'
      - '{w.name} 후보가 2022년 지방선거 때 낸 1~3호 공약 제목을 {list|quote} 관심 목록에 담아 줘.'
      - '{w.name} 당선인의 2022년 지방선거 공약을 점검하려 합니다. 1호부터 3호까지 제목을 {list|quote} 관심 목록에 추가해 주십시오.'
    english: 'Add to the watch list {list|quote} the titles of pledges no. 1 to 3 of {w.name}, who was elected in the 2022 local elections.'
    slots:
      w: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4'}}
      list: [공약 점검, 우리 동네 공약]
    steps:
      - {id: runs, call: search_election_candidacies, args: {name: '{w.name}'}}
      - {id: run, query: [runs], where: [[sgId, starts_with, '2022']]}
      - {id: pledges, call: get_election_pledges, args: {sgId: '{run.sgId}', sgTypecode: '{run.sgTypecode}', cnddtId: '{run.huboid}'}}
      - {id: watch, args: {name: '{list}', items: ['{pledges.prmsTitle1}', '{pledges.prmsTitle2}', '{pledges.prmsTitle3}']}, write: add_to_watchlist}
  - name: mayor-profile-date
    domain: politics
    cautious: true
    rivals: [list_preliminary_candidates, list_campaign_offices, list_preliminary_campaign_offices]
    question:
      - '2022년 지방선거에서 당선된 {w.sggName}의 {w.name} 단체장은 {detail|이/가} 언제예요?'
      - '인물 소개 기사를 쓰고 있습니다. 2022년에 {w.sggName} 단체장으로 당선된 {w.name} 씨의 {detail|을/를} 알려 주십시오.'
      - '2022년에 {w.sggName} 단체장 된 {w.name} 있잖아. 그 사람 {detail} 알려 줘.'
    english: 'What is the {detail} of {w.name}, who was elected head of {w.sggName} in the 2022 local elections?'
    glossary: {생년월일: birth date, 입당일: party joining date, 출마 선언일: candidacy announcement date, 공천 확정일: party nomination date, 선거사무소 개소일: campaign office opening date, 전역일: military discharge date, 결혼기념일: wedding anniversary, 대학 졸업일: university graduation date, 예비후보 등록일: preliminary candidate registration date, 출판기념회 날짜: book launch date}
    slots:
      w: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4'}}
      detail: [생년월일]
    steps:
      - {id: runs, call: search_election_candidacies, args: {name: '{w.name}'}}
      - {id: run, query: [runs], where: [[sggName, '=', '{w.sggName}']]}
    answer: {date: '{run.birthday}'}
    decline: {slots: {detail: [입당일, 출마 선언일, 공천 확정일, 선거사무소 개소일, 전역일, 결혼기념일, 대학 졸업일, 예비후보 등록일, 출판기념회 날짜]}, after: runs, also: [list_election_winners, list_election_candidates], unserved: '{detail}'}
  - name: mayor-rivals
    domain: politics
    cautious: true
    rivals: [list_election_tallies]
    question:
      - '2022년 지방선거에서 {w.name} 후보와 맞붙은 사람은 누구누구였나요? 중간에 사퇴한 사람도 알려 주세요.'
      - '2022년 지방선거 때 {w.name} 후보 상대가 누구누구였어? 사퇴한 사람까지 다 알려 줘.'
      - '{w.name} 당선인의 재선 구도를 살피고 있습니다. 2022년 지방선거의 경쟁 후보를 사퇴자까지 모두 알려 주십시오.'
    english: 'Who ran against {w.name} in the 2022 local elections? Include those who withdrew along the way.'
    slots:
      w: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4'}}
    steps:
      - {id: runs, call: search_election_candidacies, args: {name: '{w.name}'}}
      - {id: run, query: [runs], where: [[sgId, starts_with, '2022']]}
      - {id: field, call: list_election_candidates, args: {sgId: '{run.sgId}', sgTypecode: '{run.sgTypecode}', sdName: '{run.sdName}', sggName: '{run.sggName}'}}
      - {id: others, query: [field], where: [[name, '!=', '{w.name}']]}
    answer: {set: '{others.name}'}
  - name: mayor-votes-among-electors
    domain: politics
    cautious: true
    question:
      - '2022년 지방선거에서 당선된 {w.name} 후보는 그 지역 전체 유권자의 몇 %에게 표를 받은 셈인가요?'
      - '낮은 투표율과 대표성에 관한 기사를 씁니다. {w.name} 당선인은 2022년 지방선거에서 지역 유권자 전체의 몇 %에게 표를 받았습니까?'
      - '{w.name} 후보가 2022년 지방선거에서 받은 표는 투표 안 한 사람까지 치면 그 지역 유권자의 몇 %야?'
    english: 'What percentage of all the electors in the area voted for {w.name}, who was elected in the 2022 local elections?'
    slots:
      w: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4'}}
    steps:
      - {id: runs, call: search_election_candidacies, args: {name: '{w.name}'}}
      - {id: run, query: [runs], where: [[sgId, starts_with, '2022']]}
      - {id: winner, call: list_election_winners, args: {sgId: '{run.sgId}', sgTypecode: '{run.sgTypecode}', sdName: '{run.sdName}', sggName: '{run.sggName}'}}
      - {id: turnout, call: list_election_turnout, args: {sgId: '{run.sgId}', sgTypecode: '{run.sgTypecode}', sdName: '{run.sdName}', wiwName: '{run.wiwName}'}}
      - {id: share, calculate: '100 * {winner.dugsu} / {turnout.totSunsu}'}
    answer: {number: '{share}', unit: '%', decimals: 1}
  - name: member-act-bill-or-substitute-article
    domain: politics
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 어떻게 처리됐고, 실제로 어느 조문이 바뀌었나요? 대안에 반영됐다면 대안 기준으로 알려 주세요.'
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의한 {law|title} 개정안의 처리 결과와 실제로 바뀐 조문을 알려 주십시오. 대안에 반영됐다면 대안이 고친 조문이 필요합니다.'
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 결국 어떻게 됐고, 어느 조문이 바뀐 거야? 대안에 합쳐졌으면 대안이 고친 조문을 알려 줘.'
    english: 'What was the outcome of the amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly, and which article was actually changed? If the bill was merged into an alternative, give the article that the alternative changed.'
    glossary: {처리 결과: outcome, 조문 제목: article title}
    slots:
      term: ['20', '21', '22']
      fate: [가결, 대안반영폐기]
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, '{fate}'], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
      same: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: bill, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [BILL_NAME, starts_with, '{law}']]}
      - {id: others, when: ['{bill.PROC_RESULT}', '=', 대안반영폐기], call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{bill.BILL_NAME}', PROPOSER_KIND: 위원장, PROC_DT: '{bill.PROC_DT}'}}
      - {id: final, when: ['{bill.PROC_RESULT}', '=', 대안반영폐기], value: '{others.BILL_ID}'}
      - {id: final, when: ['{bill.PROC_RESULT}', contains, 가결], value: '{bill.BILL_ID}'}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{final}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문변경여부, '!=', N]]}
    require: [['{same.count}', '=', '1']]
    answer: {record: {처리 결과: {name: '{bill.PROC_RESULT}'}, 조문 제목: {name: '{article.조문제목}'}}}
  - name: member-act-bill-or-substitute-ayes
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 어떻게 처리됐고, 찬성은 몇 표였나요? 대안에 반영됐다면 대안이 받은 표로 알려 주세요.'
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의한 {law|title} 개정안의 처리 결과와 본회의 찬성표 수를 알려 주십시오. 대안에 반영됐다면 대안의 찬성표 수가 필요합니다.'
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 결국 어떻게 됐어? 찬성표 수도 알려 줘. 대안에 합쳐졌으면 대안이 받은 표로 부탁해.'
    english: 'What was the outcome of the amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly, and how many votes in favour did it get? If it was merged into an alternative, give the votes that the alternative got.'
    glossary: {처리 결과: outcome, 찬성표: votes in favour}
    slots:
      term: ['20', '21', '22']
      fate: [가결, 대안반영폐기]
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, '{fate}'], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
      same: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: bill, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [BILL_NAME, starts_with, '{law}']]}
      - {id: others, when: ['{bill.PROC_RESULT}', '=', 대안반영폐기], call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{bill.BILL_NAME}', PROPOSER_KIND: 위원장, PROC_DT: '{bill.PROC_DT}'}}
      - {id: final, when: ['{bill.PROC_RESULT}', '=', 대안반영폐기], value: '{others.BILL_ID}'}
      - {id: final, when: ['{bill.PROC_RESULT}', contains, 가결], value: '{bill.BILL_ID}'}
      - {id: tally, call: search_vote_tallies, args: {AGE: '{term}', BILL_ID: '{final}'}}
    require: [['{same.count}', '=', '1']]
    answer: {record: {처리 결과: {name: '{bill.PROC_RESULT}'}, 찬성표: {number: '{tally.YES_TCNT}', unit: 표}}}
  - name: member-act-bill-or-substitute-start
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 어떻게 처리됐고, 언제부터 시행인가요? 대안에 반영됐다면 대안의 시행일로 알려 주세요.'
      - '공약 이행을 점검하고 있습니다. {b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의한 {law|title} 개정안의 처리 결과와 시행일을 알려 주십시오. 대안에 반영됐다면 대안의 시행일이 필요합니다.'
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 결국 어떻게 됐어? 통과됐으면 시행일을, 대안에 합쳐졌으면 대안 시행일을 알려 줘.'
    english: 'What was the outcome of the amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly, and what is its effective date? If it was merged into an alternative, give the alternative''s effective date.'
    glossary: {처리 결과: outcome, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      fate: [가결, 대안반영폐기]
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, '{fate}'], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
      same: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: bill, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [BILL_NAME, starts_with, '{law}']]}
      - {id: others, when: ['{bill.PROC_RESULT}', '=', 대안반영폐기], call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{bill.BILL_NAME}', PROPOSER_KIND: 위원장, PROC_DT: '{bill.PROC_DT}'}}
      - {id: final, when: ['{bill.PROC_RESULT}', '=', 대안반영폐기], value: '{others.BILL_ID}'}
      - {id: final, when: ['{bill.PROC_RESULT}', contains, 가결], value: '{bill.BILL_ID}'}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{final}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
    require: [['{same.count}', '=', '1']]
    answer: {record: {처리 결과: {name: '{bill.PROC_RESULT}'}, 시행일: {date: '{version.시행일자}'}}}
  - name: member-act-bill-signers-watchlist
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안에 이름을 올린 의원들을 대표발의자까지 모두 {list|quote} 관심 목록에 넣어 주세요.'
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의한 {law|title} 개정안의 발의 의원들께 감사 서한을 보내려고 합니다. 대표발의자를 포함해 모두의 이름을 {list|quote} 관심 목록에 담아 주십시오.'
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 누구누구가 같이 냈어? 대표발의자까지 이름을 다 {list|quote} 관심 목록에 넣어 줘.'
    english: 'Take the amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly. Add all the members who signed on as its sponsors, the lead sponsor included, to the watch list {list|quote}.'
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
      same: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
      list: [감사 서한, 우호 의원, 발의 참여 의원]
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: bill, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [BILL_NAME, starts_with, '{law}']]}
      - {id: signers, call: list_bill_proposers, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: watch, args: {name: '{list}', items: '{signers.PPSR_NM}'}, write: add_to_watchlist}
    require: [['{same.count}', '=', '1'], ['{signers.#}', <=, '12']]
  - name: member-amendment-article-touched
    domain: politics
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '의정보고서에 넣으려고요. {term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 법률 몇 호로 공포됐고, 바뀐 조문 제목은 뭔가요?'
      - '{b.RST_PROPOSER} 의원이 대표발의해 제{term}대 국회를 통과한 {law|title} 개정안을 논문에 인용하려 합니다. 공포번호와 그때 바뀐 조문의 제목을 알려 주십시오.'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 어느 조문을 고친 거야? 조문 제목이랑 공포번호 좀 알려 줘.'
    english: 'Take the amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly. Under what Act number was it promulgated, and what is the title of the article it changed?'
    glossary: {조문 제목: article title, 공포번호: promulgation number}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문변경여부, '!=', N]]}
    answer: {record: {조문 제목: {name: '{article.조문제목}'}, 공포번호: {code: '{detail.PROM_NO}'}}}
  - name: member-amendment-days-to-force
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 발의되고 며칠 만에 시행됐나요?'
      - '입법에 걸리는 시간을 조사하고 있습니다. {b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안은 발의부터 시행까지 며칠이 걸렸습니까?'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 발의하고 시행되기까지 며칠 걸렸어?'
    english: 'Take the amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly. How many days after it was proposed did it take effect?'
    slots:
      term: ['20', '21']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: wait, calculate: 'days({detail.PPSL_DT}, {version.시행일자})'}
    answer: {number: '{wait}', unit: 일}
  - name: member-amendment-party-ayes
    domain: politics
    cautious: true
    question:
      - '{who} 의원이 {term}대에 낸 {law|title} 개정안에 {party} 의원은 본회의에서 몇 명이나 찬성했나요?'
      - '{term}대 때 {who} 의원이 낸 {law|title} 개정안 표결에서 {party} 의원은 몇 명이 찬성했어?'
      - '{who} 의원이 {term}대에 대표발의한 {law|title} 개정안이 여야 합의로 처리됐는지 궁금합니다. 본회의에서 {party} 의원은 몇 명이 찬성했습니까?'
    english: 'How many {party} members voted in the plenary for the amendment to {law|title} that {who} proposed in the {term|ordinal} National Assembly?'
    slots:
      term: ['21', '22']
      b: {from: search_bills, args: {AGE: '{term}', PROC_RESULT: 수정가결}, where: [[RST_PROPOSER, not_contains, ','], [BILL_NAME, contains, 일부개정]]}
      who: ['{b.RST_PROPOSER}']
      law: ['{b.BILL_NAME|find:^(.+) 일부개정}']
      tw: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{who}'}, aggregate: [count]}
      k: {from: list_party_seats, sort: [-N3], limit: 2}
      party: ['{k.POLY_NM}']
    steps:
      - {id: bills, call: search_bills, args: {AGE: '{term}', PROPOSER: '{who}'}}
      - {id: bill, query: [bills], where: [[PROPOSER, contains, '{who}'], [BILL_NAME, contains, '{law} 일부개정']]}
      - {id: vote, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', RESULT_VOTE_MOD: 찬성, POLY_NM: '{party}'}}
    require: [['{tw.count}', '=', '1']]
    answer: {number: '{vote.#}', unit: 명}
  - name: member-amendment-penalty
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{who} 의원이 {term}대에 낸 {law|title} 개정안이 통과됐던데, 그 개정법에서는 징역과 벌금이 최대 얼마인가요?'
      - '{term}대 때 {who} 의원 안대로 개정된 {law|title|은/는} 처벌이 얼마나 세? 그 개정 당시 징역이랑 벌금 상한을 알려 줘.'
      - '{who} 의원이 {term}대에 대표발의한 {law|title} 개정을 기사로 다루려 합니다. 그 개정법의 징역과 벌금 상한은 얼마입니까?'
    english: 'The amendment to {law|title} that {who} proposed in the {term|ordinal} National Assembly was passed. Under the Act as amended by it, what are the maximum prison term and the maximum criminal fine?'
    glossary: {징역 상한: maximum prison term, 벌금 상한: maximum fine}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}', PROC_RESULT: 수정가결}, where: [[RST_PROPOSER, not_contains, ','], [BILL_NAME, contains, 일부개정]]}
      who: ['{b.RST_PROPOSER}']
      law: ['{b.BILL_NAME|find:^(.+) 일부개정}']
      tw: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{who}'}, aggregate: [count]}
    steps:
      - {id: bills, call: search_bills, args: {AGE: '{term}', PROPOSER: '{who}'}}
      - {id: bill, query: [bills], where: [[PROPOSER, contains, '{who}'], [BILL_NAME, contains, '{law} 일부개정']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: ver, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', query: '{detail.PROM_LAW_NM}'}}
      - {id: text, call: get_statute_version, args: {MST: '{ver.법령일련번호}', efYd: '{ver.시행일자}'}}
      - {id: penalty, query: [text], where: [[조문내용, contains, 벌금]]}
    require: [['{tw.count}', '=', '1']]
    answer: {record: {징역 상한: {number: '{penalty.조문내용|find:(\d+)년 이하}', unit: 년}, 벌금 상한: {number: '{penalty.조문내용|find:([\d,]+)만원}', unit: 만 원}}}
  - name: member-amendment-start
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{who} 의원이 {term}대 국회에서 대표발의한 {law|title} 개정안이 통과됐다던데, 공포일과 시행일이 언제인가요?'
      - '{term}대 때 {who} 의원이 낸 {law|title} 개정안은 언제 공포됐어? 시행일도 알려 줘.'
      - '회원사에 안내문을 보내려고 합니다. {who} 의원이 {term}대에 대표발의한 {law|title} 개정안의 공포일과 시행일을 알려 주십시오.'
    english: 'I hear that the amendment to {law|title} that {who} proposed as lead sponsor in the {term|ordinal} National Assembly was passed. What are its promulgation date and its effective date?'
    glossary: {공포일: promulgation date, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}', PROC_RESULT: 수정가결}, where: [[RST_PROPOSER, not_contains, ','], [BILL_NAME, contains, 일부개정]]}
      who: ['{b.RST_PROPOSER}']
      law: ['{b.BILL_NAME|find:^(.+) 일부개정}']
      tw: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{who}'}, aggregate: [count]}
    steps:
      - {id: bills, call: search_bills, args: {AGE: '{term}', PROPOSER: '{who}'}}
      - {id: bill, query: [bills], where: [[PROPOSER, contains, '{who}'], [BILL_NAME, contains, '{law} 일부개정']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: ver, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', query: '{detail.PROM_LAW_NM}'}}
    require: [['{tw.count}', '=', '1']]
    answer: {record: {공포일: {date: '{ver.공포일자}'}, 시행일: {date: '{ver.시행일자}'}}}
  - name: member-bill-chair-vote
    domain: politics
    cautious: true
    question:
      - '{who} 의원이 {term}대에 낸 {law|title} 개정안에 소관 상임위 위원장은 본회의에서 어떻게 투표했나요? 지금 위원장이 누구인지도 알려 주세요.'
      - '{term}대에 {who} 의원이 낸 {law|title} 개정안 말인데, 지금 소관위 위원장은 누구고 본회의에서 어떻게 투표했어?'
      - '{who} 의원이 {term}대에 대표발의한 {law|title} 개정안의 표결을 취재 중입니다. 현 소관 위원장은 누구이며 본회의에서 어떤 표를 던졌습니까?'
    english: 'Take the amendment to {law|title} that {who} proposed in the {term|ordinal} National Assembly. Who now chairs the standing committee in charge of it, and how did that chair vote on it in the plenary?'
    glossary: {위원장: chair, 표결: vote}
    slots:
      term: ['22']
      b: {from: search_bills, args: {AGE: '{term}', PROC_RESULT: 수정가결}, where: [[RST_PROPOSER, not_contains, ','], [BILL_NAME, contains, 일부개정]]}
      who: ['{b.RST_PROPOSER}']
      law: ['{b.BILL_NAME|find:^(.+) 일부개정}']
      tw: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{who}'}, aggregate: [count]}
    steps:
      - {id: bills, call: search_bills, args: {AGE: '{term}', PROPOSER: '{who}'}}
      - {id: bill, query: [bills], where: [[PROPOSER, contains, '{who}'], [BILL_NAME, contains, '{law} 일부개정']]}
      - {id: chair, call: list_committee_members, args: {DEPT_CD: '{bill.COMMITTEE_ID}', JOB_RES_NM: 위원장}}
      - {id: vote, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', MONA_CD: '{chair.MONA_CD}'}}
    require: [['{tw.count}', '=', '1']]
    answer: {record: {위원장: {name: '{chair.HG_NM}'}, 표결: {name: '{vote.RESULT_VOTE_MOD}'}}}
  - name: member-bill-committee-agenda-size
    domain: politics
    cautious: true
    rivals: [search_committee_meetings]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 다른 법안들과 무더기로 처리됐다던데요. 소관 상임위에서 언제 의결됐고, 그 회의에 의안이 모두 몇 건 올라왔나요?'
      - '졸속 심사 여부를 살피고 있습니다. {b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안은 소관 상임위에서 언제 의결됐고, 그 회의에 오른 의안은 모두 몇 건이었습니까?'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 소관 상임위에서 언제 의결됐어? 제대로 심사했나 싶은데, 그 회의에 의안이 총 몇 건 올라왔어?'
    english: 'I hear that the amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly was handled in a batch with other bills. When did the competent standing committee approve it, and how many bills in all were before that meeting?'
    glossary: {회의일: meeting date, 의안 수: bills}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: minutes, call: list_bill_minutes, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: meeting, query: [minutes], where: [[CONF_DT, '=', '{bill.CMT_PROC_DT}']]}
      - {id: agenda, call: list_meeting_bills, args: {CONF_ID: '{meeting.CONF_ID}'}}
    answer: {record: {회의일: {date: '{meeting.CONF_DT}'}, 의안 수: {number: '{agenda.#}', unit: 건}}}
  - name: member-bill-committee-sitting
    domain: politics
    cautious: true
    question:
      - '회의록을 찾아보려고요. {term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 소관 상임위 몇 회 몇 차 회의에서 의결됐나요?'
      - '회의록을 인용하려고 합니다. {b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안을 의결한 소관 상임위 회의의 회기와 차수를 알려 주십시오.'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안 회의록을 보고 싶은데, 소관 상임위에서 의결한 회의가 몇 회 몇 차야?'
    english: 'Take the amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly. In which numbered session, and at which numbered sitting, did the competent standing committee decide on it?'
    glossary: {회기: session, 차수: sitting}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: reviews, call: list_bill_committee_reviews, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: decided, query: [reviews], where: [[JRCMIT_CONF_RSLT, contains, 의결]]}
    answer: {record: {회기: {number: '{decided.JRCMIT_CONF_NM|find:제(\d+)회}', unit: 회}, 차수: {number: '{decided.JRCMIT_CONF_NM|find:제(\d+)차}', unit: 차}}}
    decline: {slots: {b: {where: [[PROC_RESULT, not_contains, 가결], [PROC_RESULT, not_in, [대안반영폐기, 부결]], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']], from: search_bills, args: {AGE: '{term}'}}, law: ['{b.BILL_NAME|part:일부개정:1}']}, after: decided, also: [search_bills, search_all_bills, get_bill_detail, get_bill_by_number]}
  - name: member-bill-dissenters-watchlist
    domain: politics
    cautious: true
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안에 누가 반대표를 던졌나요? 그 의원들 이름을 {list|quote} 관심 목록에 넣어 주세요.'
      - '반대한 이유를 취재하려고 합니다. {b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안에 반대표를 던진 의원들의 이름을 {list|quote} 관심 목록에 추가해 주십시오.'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안 표결에서 반대한 의원들 있잖아. 이름 전부 {list|quote} 관심 목록에 담아 줘.'
    english: 'Who voted against the amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly? Add those members'' names to the watch list {list|quote}.'
    slots:
      term: ['20', '21', '22']
      v: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[NO_TCNT, '>=', '2'], [NO_TCNT, <=, '7'], [PROPOSER, contains, 의원], [BILL_NM, contains, 일부개정]]}
      b: {from: search_bills, args: {AGE: '{term}', BILL_NO: '{v.BILL_NO}'}, where: [[RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
      list: [반대 의원, 인터뷰 대상, 설득 대상]
    steps:
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: roll, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', RESULT_VOTE_MOD: 반대}}
      - {id: watch, args: {name: '{list}', items: '{roll.HG_NM}'}, write: add_to_watchlist}
  - name: member-bill-judiciary-hours
    domain: politics
    cautious: true
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 법사위를 통과한 회의 영상을 보고 싶어요. 며칠 몇 시에 시작한 회의인가요?'
      - '법사위 심사 영상을 찾고 있습니다. {b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안을 처리한 법사위 회의는 언제, 몇 시에 시작했습니까?'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 법사위를 언제 통과했어? 영상 찾아보게 그 회의 시작 시각도 알려 줘.'
    english: 'Take the amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly. On what date and at what time did the meeting start at which it cleared the Legislation and Judiciary Committee?'
    glossary: {회의일: meeting date, 시작 시각: start time}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: minutes, call: list_bill_minutes, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: meeting, query: [minutes], where: [[CONF_DT, '=', '{bill.LAW_PROC_DT}']]}
      - {id: record, call: get_minutes_detail, args: {CONF_ID: '{meeting.CONF_ID}'}}
    answer: {record: {회의일: {date: '{record.CONF_DT}'}, 시작 시각: {time: '{record.BG_PTM}'}}}
  - name: member-bill-leaders-votes-table
    domain: politics
    cautious: true
    question:
      - '{who} 의원이 {term}대에 낸 {law|title} 개정안에 지금의 소관위 위원장과 간사들은 본회의에서 어떻게 투표했나요? {tb|quote} 표에 이름, 표결 두 칸으로 저장해 주세요.'
      - '{term}대에 {who} 의원이 낸 {law|title} 개정안에 현 소관위 위원장이랑 간사들이 어떻게 투표했는지 보고 싶어. 이름, 본회의 표결 두 칸으로 {tb|quote} 표에 정리해 줘.'
      - '{who} 의원이 {term}대에 낸 {law|title} 개정안을 취재 중입니다. 현 소관위 위원장과 간사들의 본회의 표결을 {tb|quote} 표에 이름, 표결 두 칸으로 저장해 주십시오.'
    english: 'Take the amendment to {law|title} that {who} proposed in the {term|ordinal} National Assembly. How did the current chair and secretaries of the committee in charge of it vote on it in the plenary? Save them in the table {tb|quote} with two columns, name and vote.'
    slots:
      term: ['22']
      b: {from: search_bills, args: {AGE: '{term}', PROC_RESULT: 수정가결}, where: [[RST_PROPOSER, not_contains, ','], [BILL_NAME, contains, 일부개정]]}
      who: ['{b.RST_PROPOSER}']
      law: ['{b.BILL_NAME|find:^(.+) 일부개정}']
      tw: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{who}'}, aggregate: [count]}
      tb: [표결 기록, 위원장단 표결]
    steps:
      - {id: bills, call: search_bills, args: {AGE: '{term}', PROPOSER: '{who}'}}
      - {id: bill, query: [bills], where: [[PROPOSER, contains, '{who}'], [BILL_NAME, contains, '{law} 일부개정']]}
      - {id: roster, call: list_committee_members, args: {DEPT_CD: '{bill.COMMITTEE_ID}'}}
      - {id: leaders, query: [roster], where: [[JOB_RES_NM, in, [위원장, 간사]]]}
      - {id: vote, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', MONA_CD: '{leaders.MONA_CD}'}, each: leaders}
      - {id: save, args: {name: '{tb}', rows: ['{vote.HG_NM}', '{vote.RESULT_VOTE_MOD}']}, write: save_table}
    require: [['{tw.count}', '=', '1']]
  - name: member-bill-plenary-hours
    domain: politics
    cautious: true
    rivals: [search_plenary_minutes]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 통과되는 장면을 찾고 있어요. 그날 본회의가 몇 시에 시작해서 몇 시에 끝났나요?'
      - '중계 영상을 찾으려고 합니다. {b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안을 의결한 본회의는 몇 시부터 몇 시까지 열렸습니까?'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 통과된 날, 본회의를 몇 시부터 몇 시까지 했어? 영상 좀 찾아보려고.'
    english: 'I am looking for the moment of passage of the amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly. At what time did that day''s plenary meeting start, and at what time did it end?'
    glossary: {시작 시각: start time, 종료 시각: end time}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: minutes, call: list_bill_minutes, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: meeting, query: [minutes], where: [[CONF_KND, contains, 본회의]]}
      - {id: record, call: get_minutes_detail, args: {CONF_ID: '{meeting.CONF_ID}'}}
    answer: {record: {시작 시각: {time: '{record.BG_PTM}'}, 종료 시각: {time: '{record.ED_PTM}'}}}
    decline: {slots: {b: {where: [[PROC_RESULT, not_contains, 가결], [PROC_RESULT, not_in, [대안반영폐기, 부결]], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']], from: search_bills, args: {AGE: '{term}'}}, law: ['{b.BILL_NAME|part:일부개정:1}']}, after: meeting, also: [search_bills, search_all_bills, search_plenary_bills, search_vote_tallies, get_bill_detail, get_bill_by_number, search_closed_bills, search_recently_voted_bills]}
  - name: member-passed-bill-changed-articles
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{who} 의원이 {term}대 국회에서 대표발의해 통과시킨 법안은 어느 법의 무슨 조문을 고친 건가요?'
      - '{who} 의원이 {term}대 때 대표발의한 법안을 통과시켰다고 홍보하던데, 무슨 법이고 실제로 바뀐 조문 제목은 뭐야?'
      - '{who} 의원의 입법 성과를 검증하고 있습니다. {term}대에 대표발의해 가결된 법안이 어느 법의 어떤 조문을 바꿨는지 알려 주십시오.'
    english: 'Take the bill that {who} proposed as lead sponsor and got passed in the {term|ordinal} National Assembly. Which Act did it amend, and which article?'
    glossary: {법률명: act, 조문 제목: article title}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}', PROC_RESULT: 수정가결}, where: [[RST_PROPOSER, not_contains, ',']]}
      who: ['{b.RST_PROPOSER}']
      tw: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{who}'}, aggregate: [count]}
    steps:
      - {id: bills, call: search_bills, args: {AGE: '{term}', PROPOSER: '{who}'}}
      - {id: bill, query: [bills], where: [[PROPOSER, contains, '{who}'], [PROC_RESULT, contains, 가결]]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: ver, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', query: '{detail.PROM_LAW_NM}'}}
      - {id: text, call: get_statute_version, args: {MST: '{ver.법령일련번호}', efYd: '{ver.시행일자}'}}
      - {id: changed, query: [text], where: [[조문변경여부, '=', Y]]}
    require: [['{tw.count}', '=', '1']]
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 조문 제목: {name: '{changed.조문제목}', aliases: ['{changed.조문내용|find:^(.+?\))}']}}}
  - name: member-passed-law-what-changed
    domain: politics
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 법안이 {b.PROC_DT|left:7|date}에 가결됐다는데 뭐가 바뀐 건가요? 법 이름과 바뀐 조문 제목을 알려 주세요.'
      - '{b.RST_PROPOSER} 의원 인터뷰를 준비하고 있습니다. 이 의원이 대표발의해 {b.PROC_DT|left:7|date} 제{term}대 국회에서 가결된 법안은 어느 법을 고친 것이고, 바뀐 조문의 제목은 무엇입니까?'
      - '{b.RST_PROPOSER} 의원이 자기가 대표발의한 법안이 {b.PROC_DT|left:7|date}에 {term}대 국회에서 가결됐다고 홍보하던데, 뭘 고친 거야? 법 이름이랑 조문 제목 알려 줘.'
    english: 'I hear that a bill that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly was passed in {b.PROC_DT|left:7|date}. What did it change? Give the name of the Act and the title of the changed article.'
    glossary: {법률명: act, 조문 제목: article title}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: bill, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [RST_PROPOSER, '=', '{b.RST_PROPOSER}'], [PROC_RESULT, contains, 가결], [PROC_DT, starts_with, '{b.PROC_DT|left:7}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문변경여부, '!=', N]]}
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 조문 제목: {name: '{article.조문제목}'}}}
  - name: member-passed-laws-not-yet-in-force
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안 중에 아직 시행 전인 건 어느 법인가요? 대안 반영은 빼고 법 이름을 모두 알려 주세요.'
      - '의정보고서에 곧 시행될 법을 소개하려 합니다. {b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의해 가결된 법안 중 아직 시행되지 않은 것의 법률명을 모두 알려 주십시오. 대안 반영은 제외합니다.'
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의해서 가결된 법안 중에 아직 시행 안 된 게 뭐야? 대안 반영은 빼고 법 이름 다 알려 줘.'
    english: 'Of the passed bills that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly, which have not yet taken effect? Give the names of all the Acts they are for, leaving out bills merged into an alternative.'
    slots:
      term: ['22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ','], [PROC_DT, '>=', '2025-09-01']]}
      namesakes: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: passed, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [PROC_RESULT, contains, 가결]]}
      - {id: details, call: get_bill_detail, args: {BILL_ID: '{passed.BILL_ID}'}, each: passed}
      - {id: versions, call: search_statute_versions, args: {nb: '{details.PROM_NO}', knd: A0002}, each: details}
      - {id: waiting, query: [versions], where: [[시행일자, '>', '{today}']]}
    require: [['{namesakes.count}', '=', '1'], ['{waiting.#}', <, '{versions.#}']]
    answer: {set: '{waiting.법령명한글}'}
  - name: member-passed-laws-numbers
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안들은 각각 법률 제몇 호로 공포됐나요?'
      - '관보에서 원문을 찾아보려고 합니다. {b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안의 공포번호를 모두 알려 주십시오.'
      - '의정보고서에 넣어야 해서 그런데, {b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안들 공포번호 좀 다 알려 줘.'
    english: 'Take the passed bills that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly. Under what Act number was each promulgated?'
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [RST_PROPOSER, not_contains, ',']], group_by: [RST_PROPOSER], aggregate: [count], sort: [-count], offset: 3, limit: 24}
      same: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: passed, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [PROC_RESULT, contains, 가결]]}
      - {id: details, call: get_bill_detail, args: {BILL_ID: '{passed.BILL_ID}'}, each: passed}
    require: [['{same.count}', '=', '1'], ['{passed.#}', '>=', '3']]
    answer: {set: '{details.PROM_NO}', of: code}
  - name: member-passed-laws-own-votes-table
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안에 정작 본인은 어떻게 표결했는지 궁금해요. 의안번호, 표결 두 칸으로 {table|quote} 표에 정리해 주세요.'
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안의 표결에 본인이 빠진 적은 없는지 보려고 합니다. 법안마다 의안번호와 본인의 표결을 차례로 {table|quote} 표에 정리해 주십시오.'
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안들, 본인은 각각 어떻게 투표했나? 의안번호, 본인 표결 두 칸으로 {table|quote} 표에 정리해 줘.'
    english: 'Take the passed bills that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly. Save that member''s own vote on each in the table {table|quote} with two columns, bill number and vote.'
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [RST_PROPOSER, not_contains, ',']], group_by: [RST_PROPOSER], aggregate: [count], sort: [-count], offset: 3, limit: 24}
      same: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
      table: [본인 법안 표결, 표결 참여 점검, 발의자 표결]
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: passed, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [PROC_RESULT, contains, 가결]]}
      - {id: rolls, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{passed.BILL_ID}', HG_NM: '{b.RST_PROPOSER}'}, each: passed}
      - {id: save, args: {name: '{table}', rows: ['{rolls.BILL_NO}', '{rolls.RESULT_VOTE_MOD}']}, write: save_table}
    require: [['{same.count}', '=', '1'], ['{passed.#}', '>=', '3']]
  - name: member-passed-laws-start-dates
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안들은 시행일이 각각 언제예요?'
      - '의정보고서에 실을 연표를 만들고 있습니다. {b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안의 시행일을 모두 알려 주십시오.'
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안들은 언제부터 시행이야? 날짜 다 알려 줘.'
    english: 'Take the passed bills that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly. What is the effective date of each?'
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [RST_PROPOSER, not_contains, ',']], group_by: [RST_PROPOSER], aggregate: [count], sort: [-count], offset: 3, limit: 24}
      same: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: passed, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [PROC_RESULT, contains, 가결]]}
      - {id: details, call: get_bill_detail, args: {BILL_ID: '{passed.BILL_ID}'}, each: passed}
      - {id: versions, call: search_statute_versions, args: {nb: '{details.PROM_NO}', knd: A0002}, each: details}
    require: [['{same.count}', '=', '1'], ['{passed.#}', '>=', '3']]
    answer: {set: '{versions.시행일자}', of: date}
    traps:
      - {kind: near_twin, steps: [{id: versions, call: search_statutes, args: {nb: '{details.PROM_NO}', knd: A0002}, each: details}]}
  - name: member-passed-laws-start-table
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안들은 언제부터 시행인가요? 법률명, 시행일 두 칸으로 {table|quote} 표에 정리해 주세요.'
      - '의정보고서를 만들고 있습니다. {b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안을 모두 법률명, 시행일 두 칸으로 {table|quote} 표에 정리해 주십시오.'
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안들이 언제부터 시행인지 한눈에 보고 싶어. 법률명, 시행일 두 칸으로 {table|quote} 표에 저장해 줘.'
    english: 'When does each of the passed bills that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly take effect? Save them in the table {table|quote} with two columns, Act name and effective date.'
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [RST_PROPOSER, not_contains, ',']], group_by: [RST_PROPOSER], aggregate: [count], sort: [-count], offset: 3, limit: 24}
      same: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
      table: [입법 성과, 통과 법안 시행일, 의정보고 자료]
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: passed, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [PROC_RESULT, contains, 가결]]}
      - {id: details, call: get_bill_detail, args: {BILL_ID: '{passed.BILL_ID}'}, each: passed}
      - {id: versions, call: search_statute_versions, args: {nb: '{details.PROM_NO}', knd: A0002}, each: details}
      - {id: save, args: {name: '{table}', rows: ['{versions.법령명한글}', '{versions.시행일자}']}, write: save_table}
    require: [['{same.count}', '=', '1'], ['{passed.#}', '>=', '3']]
  - name: member-passed-laws-table
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '의정보고서를 만들고 있어요. {b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안들을 법률명, 개정안 시행일 두 칸으로 {table|quote} 표에 저장해 주세요. 대안 반영은 빼고요.'
      - '{b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 법안 중 가결된 것들의 시행일을 정리하려 합니다. 대안 반영은 제외하고 {table|quote} 표에 법률명, 시행일 두 칸으로 저장해 주십시오.'
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의해서 가결된 법안들은 시행일이 언제야? 대안 반영은 빼고 법률명, 시행일 두 칸으로 {table|quote} 표에 정리해 줘.'
    english: 'Take the passed bills that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly. Save them in the table {table|quote} with two columns, Act name and the amendment''s effective date. Leave out bills merged into an alternative.'
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      table: [입법 성과, 통과 법안, 의정보고 자료]
      namesakes: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: passed, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [PROC_RESULT, contains, 가결]]}
      - {id: details, call: get_bill_detail, args: {BILL_ID: '{passed.BILL_ID}'}, each: passed}
      - {id: versions, call: search_statute_versions, args: {nb: '{details.PROM_NO}', knd: A0002}, each: details}
      - {id: save, args: {name: '{table}', rows: ['{versions.법령명한글}', '{versions.시행일자}']}, write: save_table}
    require: [['{namesakes.count}', '=', '1']]
  - name: member-pending-bill-chair-phone
    domain: politics
    cautious: true
    question:
      - '{who} 의원이 {term}대에 낸 {law|title} 개정안 심사를 서둘러 달라고 하고 싶어요. 소관 위원장이 누구이고 전화번호는 몇 번인가요?'
      - '{term}대에 {who} 의원이 낸 {law|title} 개정안이 아직도 계류 중이래. 소관 위원장실에 전화해 보게 위원장 이름이랑 번호 좀 알려 줘.'
      - '{who} 의원이 {term}대에 대표발의한 {law|title} 개정안에 의견을 전하려 합니다. 소관 위원회 위원장의 성함과 전화번호를 알려 주십시오.'
    english: 'I want to urge a faster review of the amendment to {law|title} that {who} proposed in the {term|ordinal} National Assembly. Who chairs the committee in charge of it, and what is the chair''s phone number?'
    glossary: {위원장: chair, 전화번호: phone number}
    slots:
      cm: {from: list_committees, args: {CMT_DIV_NM: 상임위원회}}
      term: ['22']
      b: {from: search_bills, args: {AGE: '{term}', COMMITTEE: '{cm.COMMITTEE_NAME}'}, where: [[RST_PROPOSER, not_contains, ','], [BILL_NAME, contains, 일부개정], [PROC_RESULT, '=', '']]}
      who: ['{b.RST_PROPOSER}']
      law: ['{b.BILL_NAME|find:^(.+) 일부개정}']
      tw: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{who}'}, aggregate: [count]}
    steps:
      - {id: bills, call: search_bills, args: {AGE: '{term}', PROPOSER: '{who}'}}
      - {id: bill, query: [bills], where: [[PROPOSER, contains, '{who}'], [BILL_NAME, contains, '{law} 일부개정']]}
      - {id: chair, call: list_committee_members, args: {DEPT_CD: '{bill.COMMITTEE_ID}', JOB_RES_NM: 위원장}}
    require: [['{tw.count}', '=', '1']]
    answer: {record: {위원장: {name: '{chair.HG_NM}'}, 전화번호: {code: '{chair.ASSEM_TEL}'}}}
  - name: member-pending-bill-secretary-phone
    domain: politics
    cautious: true
    question:
      - '{who} 의원이 {term}대에 낸 {law|title} 개정안에 대해 소관위 {party} 간사에게 의견을 전하고 싶어요. 누구이고 전화번호는 몇 번인가요?'
      - '{term}대에 {who} 의원이 낸 {law|title} 개정안 때문에 소관위 {party} 간사를 만나야 해. 간사 이름이랑 의원실 번호 좀 알려 줘.'
      - '{who} 의원이 {term}대에 대표발의한 {law|title} 개정안의 상정 계획을 문의하려 합니다. 소관 위원회의 {party} 간사와 전화번호를 알려 주십시오.'
    english: 'I want to comment on the amendment to {law|title} that {who} proposed in the {term|ordinal} National Assembly. Who is the {party} secretary of the committee in charge of it, and what is the secretary''s phone number?'
    glossary: {간사: secretary, 전화번호: phone number}
    slots:
      cm: {from: list_committees, args: {CMT_DIV_NM: 상임위원회}}
      term: ['22']
      b: {from: search_bills, args: {AGE: '{term}', COMMITTEE: '{cm.COMMITTEE_NAME}'}, where: [[RST_PROPOSER, not_contains, ','], [BILL_NAME, contains, 일부개정], [PROC_RESULT, '=', '']]}
      who: ['{b.RST_PROPOSER}']
      law: ['{b.BILL_NAME|find:^(.+) 일부개정}']
      tw: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{who}'}, aggregate: [count]}
      k: {from: list_committee_members, args: {DEPT_CD: '{b.COMMITTEE_ID}', JOB_RES_NM: 간사}}
      party: ['{k.POLY_NM}']
    steps:
      - {id: bills, call: search_bills, args: {AGE: '{term}', PROPOSER: '{who}'}}
      - {id: bill, query: [bills], where: [[PROPOSER, contains, '{who}'], [BILL_NAME, contains, '{law} 일부개정']]}
      - {id: chair, call: list_committee_members, args: {DEPT_CD: '{bill.COMMITTEE_ID}', JOB_RES_NM: 간사, POLY_NM: '{party}'}}
    require: [['{tw.count}', '=', '1']]
    answer: {record: {간사: {name: '{chair.HG_NM}'}, 전화번호: {code: '{chair.ASSEM_TEL}'}}}
  - name: member-predecessor-lapsed-petitions
    domain: politics
    cautious: true
    question:
      - '{who} 의원실인데요, 지역에서 못 끝낸 청원을 이어받으려고 해요. 같은 지역구 {term}대 의원이 그때 소개했다가 임기만료로 폐기된 청원은 무엇인가요?'
      - '{who} 의원실에서 지역 숙원을 정리 중이야. 우리 지역구 {term}대 의원이 그때 소개했다가 임기만료로 폐기된 청원을 다 알려 줘.'
      - '{who} 의원실 보좌관입니다. 저희 지역구의 {term}대 의원이 당시 소개했다가 임기만료로 폐기된 청원을 다시 추진하려 하니 모두 알려 주십시오.'
    english: 'This is the office of Assembly member {who}, and we want to take up our area''s unfinished petitions. Which petitions that the member for the same constituency introduced during the {term|ordinal} National Assembly were discarded at term end?'
    slots:
      term: ['20', '21']
      m: {from: search_sitting_members, where: [[ORIG_NM, '!=', 비례대표], [REELE_GBN_NM, '=', 초선]]}
      who: ['{m.HG_NM}']
    steps:
      - {id: me, call: search_sitting_members, args: {HG_NM: '{who}'}}
      - {id: then, call: search_term_members, args: {UNIT_CD: '1000{term}', ORIG_NM: '{me.ORIG_NM}'}}
      - {id: mine, call: list_member_petitions, args: {NAAS_CD: '{then.MONA_CD}'}}
      - {id: lapsed, query: [mine], where: [[ERACO, '=', '제{term}대'], [RSLN_RSLT, '=', 임기만료폐기]]}
    answer: {set: '{lapsed.PTT_TTL}'}
  - name: member-slowest-law-days-to-force
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안 중 통과까지 가장 오래 걸린 건 무슨 법인가요? 발의부터 시행까지는 며칠이 걸리는 셈인지도 궁금해요.'
      - '입법 지연 사례를 취재하고 있습니다. {b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안 중 통과가 가장 오래 걸린 것은 어느 법이고, 발의일부터 시행일까지는 며칠입니까?'
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안 중에 제일 오래 끌다 통과된 게 무슨 법이야? 발의부터 시행까지 며칠인지도 알려 줘.'
    english: 'Of the passed bills that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly, take the one that took longest to pass. Which Act was it for, and how many days does it come to from its proposal to its effective date?'
    glossary: {법률명: act, 걸린 일수: days to effective date}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [RST_PROPOSER, not_contains, ',']], group_by: [RST_PROPOSER], aggregate: [count], sort: [-count], limit: 22}
      same: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: bill, query: [led], derive: {waited: 'days(PROPOSE_DT, PROC_DT)'}, where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [PROC_RESULT, contains, 가결]], sort: [-waited], limit: 1}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: wait, calculate: 'days({detail.PPSL_DT}, {version.시행일자})'}
    require: [['{same.count}', '=', '1']]
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 걸린 일수: {number: '{wait}', unit: 일}}}
  - name: named-candidate-race-turnout
    domain: politics
    cautious: true
    question:
      - '{y.year}년 지방선거에서 {w.name} 후보가 출마한 선거구는 선거인이 몇 명이었고 투표율은 얼마였나요?'
      - '{w.name} 후보의 {y.year}년 지방선거 출마 지역을 분석하고 있습니다. 그 선거구의 선거인 수와 투표율을 알려 주십시오.'
      - '{w.name} 후보가 {y.year}년 지방선거에 나온 데는 선거인이 몇 명이고 투표율은 몇 %였어?'
    english: 'In the {y.year} local elections, how many electors were there in the constituency where {w.name} ran, and what was the turnout there?'
    english_reply: 'The one who ran in {w.sggName}, {w.sdName}.'
    glossary: {선거인: electors, 투표율: turnout}
    slots:
      y: [{year: '2018', id: '20180613'}, {year: '2022', id: '20220601'}]
      w: {from: list_election_candidates, args: {sgId: '{y.id}', sgTypecode: '4'}, namesakes: name}
    steps:
      - {id: runs, call: search_election_candidacies, args: {name: '{w.name}'}}
      - {id: named, query: [runs], where: [[sgId, starts_with, '{y.year}']]}
      - {id: run, query: [named], where: [[sdName, '=', '{w.sdName}'], [sggName, '=', '{w.sggName}']], ask: '{w.sdName} {w.sggName}에 출마한 사람이요.'}
      - {id: turnout, call: list_election_turnout, args: {sgId: '{run.sgId}', sgTypecode: '{run.sgTypecode}', sdName: '{run.sdName}', wiwName: '{run.wiwName}'}}
    answer: {record: {선거인: {number: '{turnout.totSunsu}', unit: 명}, 투표율: {number: '{turnout.turnout}', unit: '%', decimals: 1}}}
  - name: named-candidate-race-winner-pledge
    domain: politics
    cautious: true
    question:
      - '{y.year}년 지방선거에서 {w.name} 후보가 나온 선거는 누가 당선됐고, 그 사람 1호 공약은 뭐였나요?'
      - '{w.name} 후보가 {y.year}년 지방선거에 출마한 선거구의 당선인과 그 1호 공약을 알려 주십시오.'
      - '{y.year}년 지방선거 때 {w.name} 후보 나온 데서는 누가 됐어? 당선자 1호 공약도 알려 줘.'
    english: 'In the {y.year} local elections, who won the race in which {w.name} ran, and what was the winner''s pledge no. 1?'
    english_reply: 'The candidate in {w.sggName}, {w.sdName}.'
    glossary: {당선자: winner, 1호 공약: first pledge}
    slots:
      y: [{year: '2018', id: '20180613'}, {year: '2022', id: '20220601'}]
      w: {from: list_election_candidates, args: {sgId: '{y.id}', sgTypecode: '4'}, namesakes: name}
    steps:
      - {id: runs, call: search_election_candidacies, args: {name: '{w.name}'}}
      - {id: named, query: [runs], where: [[sgId, starts_with, '{y.year}']]}
      - {id: run, query: [named], where: [[sdName, '=', '{w.sdName}'], [sggName, '=', '{w.sggName}']], ask: '{w.sdName} {w.sggName} 후보입니다.'}
      - {id: winner, call: list_election_winners, args: {sgId: '{run.sgId}', sgTypecode: '{run.sgTypecode}', sdName: '{run.sdName}', sggName: '{run.sggName}'}}
      - {id: pledges, call: get_election_pledges, args: {sgId: '{run.sgId}', sgTypecode: '{run.sgTypecode}', cnddtId: '{winner.huboid}'}}
    answer: {record: {당선자: {name: '{winner.name}'}, 1호 공약: {name: '{pledges.prmsTitle1}'}}}
  - name: named-candidate-rivals
    domain: politics
    cautious: true
    rivals: [list_election_tallies]
    question:
      - '{y.year}년 지방선거에서 {w.name} 후보와 맞붙은 사람은 누구누구였나요? 중간에 사퇴한 사람도 알려 주세요.'
      - '{y.year}년 지방선거 때 {w.name} 후보와 같은 선거에 등록한 다른 후보를 사퇴자까지 모두 알려 주십시오.'
      - '{w.name} 후보가 {y.year}년 지방선거에서 누구랑 붙었어? 사퇴한 사람도 넣어 줘.'
    english: 'Who ran against {w.name} in the {y.year} local elections? Include those who withdrew along the way.'
    english_reply: 'The candidate who ran in {w.sggName}, {w.sdName}.'
    slots:
      y: [{year: '2018', id: '20180613'}, {year: '2022', id: '20220601'}]
      w: {from: list_election_candidates, args: {sgId: '{y.id}', sgTypecode: '4'}, namesakes: name}
    steps:
      - {id: runs, call: search_election_candidacies, args: {name: '{w.name}'}}
      - {id: named, query: [runs], where: [[sgId, starts_with, '{y.year}']]}
      - {id: run, query: [named], where: [[sdName, '=', '{w.sdName}'], [sggName, '=', '{w.sggName}']], ask: '{w.sdName} {w.sggName}에 나온 후보요.'}
      - {id: field, call: list_election_candidates, args: {sgId: '{run.sgId}', sgTypecode: '{run.sgTypecode}', sdName: '{run.sdName}', sggName: '{run.sggName}'}}
      - {id: others, query: [field], where: [[name, '!=', '{w.name}']]}
    answer: {set: '{others.name}'}
  - name: named-district-early-voters-by-day
    domain: politics
    cautious: true
    question:
      - '2025년 대선 때 {d.wiwName}에서는 사전투표 첫째 날과 둘째 날에 각각 몇 명이 투표했나요?'
      - '사전투표 안내 인력을 짜려고 합니다. {d.wiwName}의 2025년 대선 사전투표자 수를 첫째 날과 둘째 날로 나누어 알려 주십시오.'
      - '{d.wiwName} 사람들 2025년 대선 사전투표 첫째 날이랑 둘째 날에 몇 명씩 했어?'
    english: 'In the 2025 presidential election, how many people in {d.wiwName} voted on the first day of early voting, and how many on the second day?'
    english_reply: 'The one in {d.sdName}.'
    glossary: {첫째 날: first day, 둘째 날: second day}
    slots:
      d: {from: list_election_counties, args: {sgId: '20250603'}, namesakes: wiwName}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: rows, call: list_early_voting_turnout, args: {sgId: '{e.sgId}', erVotingDiv: '1', wiwName: '{d.wiwName}'}}
      - {id: named, query: [rows], select: [sdName, wiwName, erVotingCnt]}
      - {id: home, query: [named], where: [[sdName, '=', '{d.sdName}']], ask: '{d.sdName}에 있는 곳이요.'}
      - {id: later, call: list_early_voting_turnout, args: {sgId: '{e.sgId}', erVotingDiv: '2', wiwName: '{d.wiwName}'}}
      - {id: second, query: [later], where: [[sdName, '=', '{home.sdName}']]}
    answer: {record: {첫째 날: {number: '{home.erVotingCnt}', unit: 명}, 둘째 날: {number: '{second.erVotingCnt}', unit: 명}}}
  - name: named-district-invalid-ballot-share
    domain: politics
    cautious: true
    question:
      - '2025년 대선 때 {d.wiwName}에서는 전체 투표수 가운데 몇 %가 무효표였나요?'
      - '{d.wiwName} 주민입니다. 2025년 대선에서 저희 지역의 투표수 대비 무효표 비율을 알려 주십시오.'
      - '{d.wiwName}에서 2025년 대선 때 던진 표 중에 무효표가 몇 %였어?'
    english: 'What percentage of the ballots cast in {d.wiwName} in the 2025 presidential election were invalid?'
    english_reply: 'It is in {d.sdName}.'
    slots:
      d: {from: list_election_counties, args: {sgId: '20250603'}, namesakes: wiwName}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: rows, call: list_election_tallies, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', wiwName: '{d.wiwName}'}}
      - {id: named, query: [rows], select: [sdName, wiwName, tusu, mutusu]}
      - {id: home, query: [named], where: [[sdName, '=', '{d.sdName}']], ask: '{d.sdName}입니다.'}
      - {id: share, calculate: '100 * {home.mutusu} / {home.tusu}'}
    answer: {number: '{share}', unit: '%', decimals: 2}
  - name: named-district-presidential-turnout-pair
    domain: politics
    cautious: true
    question:
      - '{d.wiwName}의 대선 투표율은 2022년과 2025년에 각각 몇 %였나요?'
      - '{d.wiwName}의 투표 참여가 늘었는지 보려고 합니다. 2022년 대선과 2025년 대선의 투표율을 알려 주십시오.'
      - '{d.wiwName} 사는데, 우리 동네 2022년 대선이랑 2025년 대선 투표율이 각각 얼마였어?'
    english: 'What was the turnout in {d.wiwName} in each of the 2022 and 2025 presidential elections?'
    english_reply: 'The one in {d.sdName}.'
    glossary: {2022년: turnout in 2022, 2025년: turnout in 2025}
    slots:
      d: {from: list_election_counties, args: {sgId: '20250603'}, namesakes: wiwName}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '2025'], [sgName, '=', 대통령선거]]}
      - {id: rows, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', wiwName: '{d.wiwName}'}}
      - {id: named, query: [rows], select: [sdName, wiwName, turnout]}
      - {id: home, query: [named], where: [[sdName, '=', '{d.sdName}']], ask: '{d.sdName} 쪽이요.'}
      - {id: old, query: [elections], where: [[sgId, starts_with, '2022'], [sgName, '=', 대통령선거]]}
      - {id: earlier, call: list_election_turnout, args: {sgId: '{old.sgId}', sgTypecode: '{old.sgTypecode}', wiwName: '{d.wiwName}'}}
      - {id: then, query: [earlier], where: [[sdName, '=', '{home.sdName}']]}
    answer: {record: {2022년: {number: '{then.turnout}', unit: '%', decimals: 1}, 2025년: {number: '{home.turnout}', unit: '%', decimals: 1}}}
  - name: named-former-member-petitions
    domain: politics
    cautious: true
    question:
      - '제{term}대 국회의원이던 {m.HG_NM} 의원이 그 임기에 소개한 청원은 어떤 것들인가요?'
      - '청원 소개 실적을 조사하고 있습니다. 제{term}대 {m.HG_NM} 의원이 그 대수에 소개한 청원의 제목을 모두 알려 주십시오.'
      - '{term}대 {m.HG_NM} 의원이 그때 소개한 청원 제목 다 알려 줘.'
    english: 'Which petitions did {m.HG_NM}, a member of the {term|ordinal} National Assembly, introduce during that term?'
    english_reply: 'The member for {m.ORIG_NM}.'
    slots:
      term: ['20', '21', '22']
      m: {from: search_term_members, args: {UNIT_CD: '1000{term}'}, namesakes: HG_NM}
    steps:
      - {id: hits, call: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{m.HG_NM}'}}
      - {id: named, query: [hits], where: [[HG_NM, '=', '{m.HG_NM}']]}
      - {id: me, query: [named], where: [[ORIG_NM, '=', '{m.ORIG_NM}']], ask: '{m.ORIG_NM} 의원입니다.'}
      - {id: mine, call: list_member_petitions, args: {NAAS_CD: '{me.MONA_CD}'}}
      - {id: then, query: [mine], where: [[ERACO, '=', '제{term}대']]}
    answer: {set: '{then.PTT_TTL}'}
  - name: named-member-committee-meetings-of-year
    domain: politics
    cautious: true
    rivals: [search_assembly_schedule, list_member_committee_schedule, search_assembly_english_schedule]
    question:
      - '현역 {m.HG_NM} 의원의 대표 위원회는 어디이고, {term}대 국회에서 {year}년에 국정감사 말고 전체회의를 몇 번 열었나요?'
      - '현직 {m.HG_NM} 의원의 대표 위원회와, 그 위원회가 제{term}대 국회에서 {year}년에 연 전체회의 횟수를 알려 주십시오. 국정감사는 뺍니다.'
      - '{m.HG_NM} 의원은 지금 대표 위원회가 어디야? 거기 {term}대 들어 {year}년에 국정감사 빼고 전체회의 몇 번 했어?'
    english: 'What is the main committee of sitting member {m.HG_NM}, and how many full committee meetings, state audits aside, did it hold in {year} in the {term|ordinal} National Assembly?'
    english_reply: 'The member for {m.ORIG_NM}.'
    glossary: {위원회: committee, 전체회의: full committee meetings}
    slots:
      term: ['22']
      year: ['2024', '2025']
      m: {from: search_sitting_members, namesakes: HG_NM}
    steps:
      - {id: hits, call: search_sitting_members, args: {HG_NM: '{m.HG_NM}'}}
      - {id: named, query: [hits], where: [[HG_NM, '=', '{m.HG_NM}']]}
      - {id: me, query: [named], where: [[ORIG_NM, '=', '{m.ORIG_NM}']], ask: '{m.ORIG_NM} 의원이요.'}
      - {id: meetings, call: search_committee_meetings, args: {UNIT_CD: '1000{term}', COMMITTEE_NAME: '{me.CMIT_NM}'}}
      - {id: held, query: [meetings], where: [[MEETING_DATE, starts_with, '{year}']], aggregate: [count]}
    answer: {record: {위원회: {name: '{me.CMIT_NM}'}, 전체회의: {number: '{held.count}', unit: 회}}}
  - name: named-member-committee-notices-watch
    domain: politics
    cautious: true
    question:
      - '현역 {m.HG_NM} 의원의 대표 위원회에서 지금 입법예고 중인 법안들을 {wl|quote} 관심 목록에 의안번호로 넣어 주세요.'
      - '현직 {m.HG_NM} 의원에게 의견을 전하려 합니다. 이 의원의 대표 위원회 소관으로 입법예고 중인 법안의 의안번호를 {wl|quote} 관심 목록에 담아 주십시오.'
      - '{m.HG_NM} 의원의 지금 대표 위원회 법안 중에 입법예고 중인 것들, 의안번호로 {wl|quote} 관심 목록에 넣어 줘.'
    english: 'Add to the watch list {wl|quote} the bill numbers of the bills now under legislative notice in the main committee of sitting member {m.HG_NM}.'
    english_reply: 'The member for {m.ORIG_NM}.'
    slots:
      wl: [읽어 볼 법안, 의정 모니터링]
      m: {from: search_sitting_members, namesakes: HG_NM}
    steps:
      - {id: hits, call: search_sitting_members, args: {HG_NM: '{m.HG_NM}'}}
      - {id: named, query: [hits], where: [[HG_NM, '=', '{m.HG_NM}']]}
      - {id: me, query: [named], where: [[ORIG_NM, '=', '{m.ORIG_NM}']], ask: '{m.ORIG_NM} 의원이요.'}
      - {id: notices, call: search_open_bill_notices, args: {CURR_COMMITTEE: '{me.CMIT_NM}'}}
      - {id: save, args: {name: '{wl}', items: '{notices.BILL_NO}'}, write: add_to_watchlist}
    require: [['{notices.#}', <=, '8']]
  - name: named-member-own-committee-pending-bills
    domain: politics
    cautious: true
    question:
      - '현역 {m.HG_NM} 의원의 대표 위원회에 계류 중인 법안 가운데 {year}년에 제안된 건 몇 건인가요? 정부안도 넣어 주세요.'
      - '현직 {m.HG_NM} 의원에게 심사 지연을 질의하려 합니다. 이 의원의 대표 위원회에 {year}년에 제안되어 아직 계류 중인 법안은 정부안을 포함해 몇 건입니까?'
      - '{m.HG_NM} 의원의 지금 대표 위원회에 {year}년에 제안돼서 여태 계류 중인 법안이 정부안까지 몇 건이야?'
    english: 'How many of the bills pending in the main committee of sitting member {m.HG_NM} were proposed in {year}? Include government bills.'
    english_reply: 'The member for {m.ORIG_NM}.'
    slots:
      year: ['2024', '2025', '2026']
      m: {from: search_sitting_members, namesakes: HG_NM}
    steps:
      - {id: hits, call: search_sitting_members, args: {HG_NM: '{m.HG_NM}'}}
      - {id: named, query: [hits], where: [[HG_NM, '=', '{m.HG_NM}']]}
      - {id: me, query: [named], where: [[ORIG_NM, '=', '{m.ORIG_NM}']], ask: '{m.ORIG_NM} 의원이요.'}
      - {id: pending, call: search_pending_bills, args: {CURR_COMMITTEE: '{me.CMIT_NM}'}}
      - {id: waiting, query: [pending], where: [[PROPOSE_DT, starts_with, '{year}']], aggregate: [count]}
    answer: {number: '{waiting.count}', unit: 건}
  - name: named-member-term-committees
    domain: politics
    cautious: true
    rivals: [search_all_members, search_member_english_profiles]
    question:
      - '제{term}대 {m.HG_NM} 의원은 그 임기에 어느 위원회들을 거쳤나요? 특별위원회도 넣어 주세요.'
      - '{m.HG_NM} 의원의 약력을 정리하고 있습니다. 제{term}대 국회에서 활동한 위원회를 특별위원회까지 모두 알려 주십시오.'
      - '{term}대 때 {m.HG_NM} 의원이 있었던 위원회 다 알려 줘. 특위도 포함해서.'
    english: 'Which committees did {m.HG_NM}, a member of the {term|ordinal} National Assembly, serve on during that term? Include special committees.'
    english_reply: 'The member for {m.ORIG_NM}.'
    slots:
      term: ['20', '21', '22']
      m: {from: search_term_members, args: {UNIT_CD: '1000{term}'}, namesakes: HG_NM}
    steps:
      - {id: hits, call: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{m.HG_NM}'}}
      - {id: named, query: [hits], where: [[HG_NM, '=', '{m.HG_NM}']]}
      - {id: me, query: [named], where: [[ORIG_NM, '=', '{m.ORIG_NM}']], ask: '{m.ORIG_NM} 의원입니다.'}
      - {id: careers, call: search_member_committee_careers, args: {PROFILE_UNIT_CD: '1000{term}', MONA_CD: '{me.MONA_CD}'}}
    answer: {set: '{careers.PROFILE_SJ|find:대 (.+)}', aliases: ['{careers.PROFILE_SJ}']}
  - name: named-member-vote-on-amendment
    domain: politics
    cautious: true
    question:
      - '{b.RST_PROPOSER} 의원이 {term}대에 낸 {law|title} 개정안은 언제 본회의에서 표결했고, 현역 {m.HG_NM} 의원은 어떻게 투표했나요?'
      - '현역 {m.HG_NM} 의원의 표결 기록을 확인하고 있습니다. 제{term}대에 {b.RST_PROPOSER} 의원이 낸 {law|title} 개정안의 표결일과 이 의원의 표결을 알려 주십시오.'
      - '{term}대에 {b.RST_PROPOSER} 의원이 낸 {law|title} 개정안에 현역 {m.HG_NM} 의원은 어떻게 투표했어? 표결한 날도 알려 줘.'
    english: 'When did the plenary vote on the amendment to {law|title} that {b.RST_PROPOSER} proposed in the {term|ordinal} National Assembly, and how did sitting member {m.HG_NM} vote on it?'
    english_reply: 'The member for {m.ORIG_NM}.'
    glossary: {표결일: vote date, 표결: vote}
    slots:
      term: ['22']
      b: {from: search_bills, args: {AGE: '{term}', PROC_RESULT: 수정가결}, where: [[RST_PROPOSER, not_contains, ','], [BILL_NAME, contains, 일부개정]]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
      m: {from: search_sitting_members, namesakes: HG_NM}
    steps:
      - {id: hits, call: search_sitting_members, args: {HG_NM: '{m.HG_NM}'}}
      - {id: named, query: [hits], where: [[HG_NM, '=', '{m.HG_NM}']]}
      - {id: me, query: [named], where: [[ORIG_NM, '=', '{m.ORIG_NM}']], ask: '{m.ORIG_NM} 의원이요.'}
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: vote, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', MONA_CD: '{me.MONA_CD}'}}
    answer: {record: {표결일: {date: '{bill.PROC_DT}'}, 표결: {name: '{vote.RESULT_VOTE_MOD}'}}}
  - name: named-member-vote-on-contested-bill
    domain: politics
    cautious: true
    question:
      - '현역 {m.HG_NM} 의원은 자기 대표 위원회 법안 중 {term}대 본회의에서 반대가 가장 많았던 법안에 어떻게 투표했나요? 의안번호도 알려 주세요.'
      - '현직 {m.HG_NM} 의원의 대표 위원회 소관 법안 가운데 제{term}대 본회의에서 반대표가 가장 많았던 것의 의안번호와 이 의원의 표결을 알려 주십시오.'
      - '{m.HG_NM} 의원의 지금 대표 위원회 법안 중에 {term}대 본회의에서 반대 제일 많이 나온 건 의안번호가 뭐고, 본인은 어떻게 투표했어?'
    english: 'How did sitting member {m.HG_NM} vote on the bill that, of those under their own main committee, drew the most votes against in a plenary of the {term|ordinal} National Assembly? Give the bill number too.'
    english_reply: 'The member for {m.ORIG_NM}.'
    glossary: {의안번호: bill number, 표결: vote}
    slots:
      term: ['22']
      m: {from: search_sitting_members, namesakes: HG_NM}
    steps:
      - {id: hits, call: search_sitting_members, args: {HG_NM: '{m.HG_NM}'}}
      - {id: named, query: [hits], where: [[HG_NM, '=', '{m.HG_NM}']]}
      - {id: me, query: [named], where: [[ORIG_NM, '=', '{m.ORIG_NM}']], ask: '{m.ORIG_NM} 의원이요.'}
      - {id: votes, call: search_plenary_bills, args: {AGE: '{term}', COMMITTEE_NM: '{me.CMIT_NM}'}}
      - {id: bill, query: [votes], sort: [-NO_TCNT], limit: 1}
      - {id: vote, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', MONA_CD: '{me.MONA_CD}'}}
    answer: {record: {의안번호: {code: '{bill.BILL_NO}'}, 표결: {name: '{vote.RESULT_VOTE_MOD}'}}}
  - name: named-member-vote-on-numbered-bill
    domain: politics
    cautious: true
    question:
      - '제{term}대 국회 의안번호 {b.BILL_NO}의 본회의 표결은 언제였고, {m.HG_NM} 의원은 어떻게 투표했나요?'
      - '{m.HG_NM} 의원의 표결 기록이 필요합니다. 제{term}대 의안번호 {b.BILL_NO}의 표결일과 이 의원의 표결을 알려 주십시오.'
      - '{term}대 의안번호 {b.BILL_NO}에 {m.HG_NM} 의원은 어떻게 투표했어? 표결한 날도 알려 줘.'
    english: 'When was the plenary vote on bill no. {b.BILL_NO} of the {term|ordinal} National Assembly, and how did {m.HG_NM} vote?'
    english_reply: 'The member for {m.ORIG_NM}.'
    glossary: {표결일: vote date, 표결: vote}
    slots:
      term: ['20', '21', '22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[NO_TCNT, '>=', '20']]}
      m: {from: search_term_members, args: {UNIT_CD: '1000{term}'}, namesakes: HG_NM}
    steps:
      - {id: hits, call: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{m.HG_NM}'}}
      - {id: named, query: [hits], where: [[HG_NM, '=', '{m.HG_NM}']]}
      - {id: me, query: [named], where: [[ORIG_NM, '=', '{m.ORIG_NM}']], ask: '{m.ORIG_NM} 의원입니다.'}
      - {id: bill, call: search_plenary_bills, args: {AGE: '{term}', BILL_NO: '{b.BILL_NO}'}}
      - {id: vote, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', MONA_CD: '{me.MONA_CD}'}}
    answer: {record: {표결일: {date: '{bill.RGS_PROC_DT}'}, 표결: {name: '{vote.RESULT_VOTE_MOD}'}}}
  - name: notice-bill-reason-and-deadline
    domain: politics
    cautious: true
    question:
      - '입법예고 중인 {law|title} 개정안은 어떤 규정이 미흡해서 낸 건가요? 의견을 내려는데 예고 종료일도 알려 주세요.'
      - '협회 의견서를 준비 중입니다. 현재 입법예고 중인 {law|title} 개정안이 미흡하다고 지적한 규정과 예고 종료일을 알려 주십시오.'
      - '{law|title} 개정안 입법예고 언제 끝나? 제안 이유에선 무슨 규정이 미흡하대?'
    english: 'Take the amendment to {law|title} that is now under legislative notice. Which provisions does it call inadequate, and when does the notice end?'
    glossary: {미흡한 규정: inadequate provisions, 예고 종료일: notice end date}
    slots:
      b: {from: search_open_bill_notices, where: [[BILL_NAME, contains, 일부개정], [PROPOSER, contains, 의원], [PROPOSER, not_contains, ㆍ]]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_open_bill_notices, args: {BILL_NAME: '{law}'}}
      - {id: summary, call: get_bill_summary, args: {BILL_NO: '{bill.BILL_NO}'}}
    answer: {record: {미흡한 규정: {name: '{summary.SUMMARY|find:의 (\S+ \S+) 규정이}', aliases: ['{summary.SUMMARY|find:의 (\S+ \S+ 규정)이}']}, 예고 종료일: {date: '{bill.NOTI_ED_DT}'}}}
  - name: notice-bill-sponsor-office
    domain: politics
    cautious: true
    question:
      - '입법예고 중인 {law|title} 개정안에 대해 문의하고 싶어요. 대표발의 의원실 전화번호와 예고 종료일을 알려 주세요.'
      - '지금 입법예고 중인 {law|title} 개정안은 예고가 언제 끝나며, 대표발의한 의원의 사무실 전화번호는 무엇입니까?'
      - '{law|title} 개정안 입법예고 언제까지야? 대표발의한 의원실에 전화해 보게 번호도 알려 줘.'
    english: 'I have a question about the amendment to {law|title} that is now under legislative notice. What is its lead sponsor''s office phone number, and when does the notice end?'
    glossary: {전화번호: phone number, 예고 종료일: notice end date}
    slots:
      b: {from: search_open_bill_notices, where: [[BILL_NAME, contains, 일부개정], [PROPOSER, contains, 의원], [PROPOSER, not_contains, ㆍ]]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_open_bill_notices, args: {BILL_NAME: '{law}'}}
      - {id: filed, call: search_pending_bills, args: {CURR_COMMITTEE: '{bill.CURR_COMMITTEE}', BILL_ID: '{bill.BILL_ID}'}}
      - {id: lead, call: search_sitting_members, args: {MONA_CD: '{filed.RST_MONA_CD}'}}
    answer: {record: {전화번호: {code: '{lead.TEL_NO}'}, 예고 종료일: {date: '{bill.NOTI_ED_DT}'}}}
  - name: old-petition-sponsor-committees
    domain: politics
    cautious: true
    question:
      - '{term}대 국회에서 {pt|quote|을/를} 소개한 의원이 관련 상임위에 있었는지 궁금해요. 그 임기에 거친 위원회를 특위까지 모두 알려 주세요.'
      - '{term}대 때 {pt|quote} 소개한 의원이 소관 상임위 소속이었는지 보려고 해. 그 임기에 있었던 위원회를 특위까지 다 알려 줘.'
      - '{term}대 국회에서 {pt|quote|을/를} 소개한 의원은 그 임기에 어느 위원회에서 활동했습니까? 특별위원회도 포함해 주십시오.'
    english: 'Take the member who introduced the petition {pt|quote} in the {term|ordinal} National Assembly. Name all the committees they served on during that term, special committees included.'
    slots:
      term: ['20', '21']
      p: {from: search_settled_petitions, args: {AGE: '{term}'}, where: [[APPROVER, not_contains, ','], [APPROVER, '!=', 국민동의청원]]}
      pt: ['{p.BILL_NAME}']
      tw: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{p.APPROVER}'}, aggregate: [count]}
    steps:
      - {id: pet, call: search_settled_petitions, args: {AGE: '{term}', BILL_NAME: '{pt}'}}
      - {id: career, call: search_member_committee_careers, args: {PROFILE_UNIT_CD: '1000{term}', HG_NM: '{pet.APPROVER}'}}
    require: [['{tw.count}', '=', '1'], ['{pet.#}', '=', '1']]
    answer: {set: '{career.PROFILE_SJ|find:대 (.+)}', aliases: ['{career.PROFILE_SJ}']}
  - name: old-petition-sponsor-petition-count
    domain: politics
    cautious: true
    question:
      - '제{term}대 국회에서 {pt|quote|을/를} 소개한 의원은 누구인가요? 청원을 자주 챙기는 분인지, 지금까지 모두 몇 건을 소개했는지도 궁금해요.'
      - '제{term}대 때 {pt|quote} 소개한 의원이 누구야? 청원에 열심인 사람인지 보게 지금까지 모두 몇 건 소개했는지도 알려 줘.'
      - '제{term}대 국회의 {pt|quote|과/와} 비슷한 청원을 준비하며 소개의원을 찾고 있습니다. 당시 소개한 의원은 누구이고 지금까지 청원을 모두 몇 건 소개했습니까?'
    english: 'Which member introduced the petition {pt|quote} in the {term|ordinal} National Assembly, and how many petitions in all have they introduced to date?'
    glossary: {소개의원: introducing member, 청원 건수: petitions}
    slots:
      term: ['20', '21']
      p: {from: list_petitions, args: {ERACO: '제{term}대'}, where: [[INTD_ASBLM_NM, not_contains, ','], [PTT_KIND, '=', 의원소개청원]]}
      pt: ['{p.PTT_NM}']
    steps:
      - {id: all, call: list_petitions, args: {ERACO: '제{term}대'}}
      - {id: pet, query: [all], where: [[PTT_NM, '=', '{pt}']]}
      - {id: then, call: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{pet.INTD_ASBLM_NM}'}}
      - {id: mine, call: list_member_petitions, args: {NAAS_CD: '{then.MONA_CD}'}}
    require: [['{pet.#}', '=', '1']]
    answer: {record: {소개의원: {name: '{pet.INTD_ASBLM_NM}'}, 청원 건수: {number: '{mine.#}', unit: 건}}}
  - name: outside-post-holder-own-committee-bills
    domain: politics
    cautious: true
    question:
      - '22대 의원 한 명이 {org} 겸직을 신고했다던데 이해충돌이 걱정돼요. 그 의원이 대표발의해 자기 상임위에 계류 중인 법안의 의안번호를 알려 주세요.'
      - '이해충돌 여부를 보려고 해. 22대에 {org} 겸직을 신고한 의원이 대표발의해서 본인 상임위에 계류 중인 법안들 의안번호가 뭐야?'
      - '{org} 겸직을 신고한 22대 의원의 이해충돌 여부를 취재 중입니다. 본인이 대표발의해 소속 상임위에 계류 중인 법안의 의안번호를 모두 알려 주십시오.'
    english: 'I hear that one member of the 22nd National Assembly declared a concurrent post at {org}. Give the bill numbers of the bills that this member proposed as lead sponsor and that are pending in the member''s own standing committee.'
    slots:
      o: {from: search_member_outside_posts, args: {ORD_NUM: 22대}}
      org: ['{o.CCOF_INST_NM}']
      tw: {from: search_term_members, args: {UNIT_CD: '100022', HG_NM: '{o.PN}'}, aggregate: [count]}
      m: {from: search_sitting_members, args: {HG_NM: '{o.PN}'}, where: [[CMITS, not_contains, ',']]}
    steps:
      - {id: post, call: search_member_outside_posts, args: {ORD_NUM: 22대, CCOF_INST_NM: '{org}'}}
      - {id: me, call: search_sitting_members, args: {HG_NM: '{post.PN}'}}
      - {id: bills, call: search_pending_bills, args: {CURR_COMMITTEE: '{me.CMIT_NM}'}}
      - {id: own, query: [bills], where: [[RST_MONA_CD, contains, '{me.MONA_CD}']]}
    require: [['{tw.count}', '=', '1'], ['{post.#}', '=', '1'], ['{own.#}', <=, '8']]
    answer: {set: '{own.BILL_NO}', of: code}
  - name: outside-post-holder-passed-law-start
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '22대에 {org} 겸직을 신고한 의원이 법안도 통과시켰다던데 이해충돌이 아닌지 궁금해요. 이번 임기에 대표발의해 고친 법은 무엇이고 그 개정 시행일은 언제인가요?'
      - '{org} 겸직을 신고한 22대 의원이 그 단체에 유리한 법을 만들었는지 보려고 해. 이번 임기에 대표발의해 통과시킨 건 무슨 법이고 시행일은 언제야?'
      - '{org} 겸직을 신고한 22대 의원의 이해충돌을 취재 중입니다. 이번 임기에 대표발의해 통과시킨 법안은 어느 법이며 시행일은 언제입니까?'
    english: 'I hear that the member who declared a concurrent post at {org} in the 22nd National Assembly also got a bill passed. Which Act did they amend as lead sponsor this term, and what is that amendment''s effective date?'
    glossary: {법률명: act, 시행일: effective date}
    slots:
      o: {from: search_member_outside_posts, args: {ORD_NUM: 22대}}
      org: ['{o.CCOF_INST_NM}']
      tw: {from: search_term_members, args: {UNIT_CD: '100022', HG_NM: '{o.PN}'}, aggregate: [count]}
    steps:
      - {id: post, call: search_member_outside_posts, args: {ORD_NUM: 22대, CCOF_INST_NM: '{org}'}}
      - {id: me, call: search_sitting_members, args: {HG_NM: '{post.PN}'}}
      - {id: bills, call: search_bills, args: {AGE: '22'}}
      - {id: bill, query: [bills], where: [[RST_MONA_CD, contains, '{me.MONA_CD}'], [PROC_RESULT, contains, 가결]]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: ver, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', query: '{detail.PROM_LAW_NM}'}}
    require: [['{tw.count}', '=', '1'], ['{post.#}', '=', '1']]
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 시행일: {date: '{ver.시행일자}'}}}
  - name: outside-post-holder-petitions
    domain: politics
    cautious: true
    question:
      - '22대에 {org} 겸직을 신고한 의원이 그 단체를 위해 청원을 소개한 적은 없는지 궁금해요. 지금까지 소개한 청원을 모두 알려 주세요.'
      - '22대에 {org} 겸직을 신고한 의원이 그 단체 민원을 챙겼는지 보려고 해. 그 의원이 지금까지 소개한 청원을 다 알려 줘.'
      - '{org} 겸직을 신고한 22대 의원의 이해충돌 여부를 살펴보고 있습니다. 이 의원이 지금까지 소개한 청원은 무엇입니까?'
    english: 'Take the member who declared a concurrent post at {org} in the 22nd National Assembly. Name all the petitions they have introduced to date.'
    slots:
      o: {from: search_member_outside_posts, args: {ORD_NUM: 22대}}
      org: ['{o.CCOF_INST_NM}']
      tw: {from: search_term_members, args: {UNIT_CD: '100022', HG_NM: '{o.PN}'}, aggregate: [count]}
    steps:
      - {id: post, call: search_member_outside_posts, args: {ORD_NUM: 22대, CCOF_INST_NM: '{org}'}}
      - {id: me, call: search_sitting_members, args: {HG_NM: '{post.PN}'}}
      - {id: mine, call: list_member_petitions, args: {NAAS_CD: '{me.MONA_CD}'}}
    require: [['{tw.count}', '=', '1'], ['{post.#}', '=', '1'], ['{mine.#}', <=, '6']]
    answer: {set: '{mine.PTT_TTL}'}
  - name: outside-post-refusals-seat-table
    domain: politics
    cautious: true
    question:
      - '{o.OPB_DAY|date}에 공개된 겸직 심사에서 {o.CCOF_PSB_YN_CD} 결정을 받은 {term}대 의원은 누구인가요? 이름, 당시 선거구 두 칸으로 {table|quote} 표에 정리해 주세요.'
      - '의원 겸직 문제를 취재하고 있습니다. {o.OPB_DAY|date}에 공개된 심사에서 {o.CCOF_PSB_YN_CD} 결정을 받은 {term}대 의원을 이름, 당시 선거구 두 칸으로 {table|quote} 표에 정리해 주십시오.'
      - '{o.OPB_DAY|date}에 공개된 겸직 심사에서 {o.CCOF_PSB_YN_CD} 결정을 받은 {term}대 의원들이 궁금해. 이름, 당시 선거구 두 칸으로 {table|quote} 표에 저장해 줘.'
    english: 'Which members of the {term|ordinal} National Assembly received the decision {o.CCOF_PSB_YN_CD} in the review of concurrent posts made public on {o.OPB_DAY|date}? Save them in the table {table|quote} with two columns, name and constituency at the time.'
    slots:
      term: ['20', '21', '22']
      o: {from: search_member_outside_posts, args: {ORD_NUM: '{term}대'}, where: [[CCOF_PSB_YN_CD, '!=', 겸직가능]], group_by: [OPB_DAY, CCOF_PSB_YN_CD], aggregate: [count], sort: [-count], offset: 3, limit: 8}
      table: [겸직 심사 결과, 겸직 취재, 겸직 점검]
    steps:
      - {id: posts, call: search_member_outside_posts, args: {ORD_NUM: '{term}대'}}
      - {id: names, query: [posts], where: [[OPB_DAY, '=', '{o.OPB_DAY}'], [CCOF_PSB_YN_CD, '=', '{o.CCOF_PSB_YN_CD}']], group_by: [PN]}
      - {id: people, call: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{names.PN}'}, each: names}
      - {id: save, args: {name: '{table}', rows: ['{people.HG_NM}', '{people.ORIG_NM}']}, write: save_table}
    require: [['{names.#}', '>=', '3'], ['{people.#}', '=', '{names.#}']]
  - name: pending-bill-chair-phone
    domain: politics
    cautious: true
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안을 빨리 처리해 달라고 하고 싶어요. 소관 상임위 위원장 이름과 의원실 전화번호를 알려 주세요.'
      - '법안 심사를 요청드리려 합니다. {b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안이 계류된 상임위의 위원장은 누구이고, 전화번호는 어떻게 됩니까?'
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 아직도 계류 중이네. 그 상임위 위원장이 누구고 전화번호는 몇 번이야?'
    english: 'I want to urge quick action on the amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly. Who chairs the standing committee in charge of it, and what is the chair''s office phone number?'
    glossary: {위원장: chair, 전화번호: phone number}
    slots:
      term: ['22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, '=', ''], [COMMITTEE, '!=', ''], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: chair, call: list_committee_members, args: {DEPT_CD: '{bill.COMMITTEE_ID}', JOB_RES_NM: 위원장}}
    answer: {record: {위원장: {name: '{chair.HG_NM}'}, 전화번호: {code: '{chair.ASSEM_TEL}'}}}
  - name: pending-bill-companions-watchlist
    domain: politics
    cautious: true
    rivals: [search_all_bills, list_received_bills, search_closed_bills, search_all_pending_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 이미 챙기고 있어요. 상임위에 계류 중인 같은 법의 다른 법안들도 의안번호로 {list|quote} 관심 목록에 넣어 주세요.'
      - '{b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안과 함께 심사될 법안을 챙기려 합니다. 상임위에 계류된 같은 법의 나머지 법안만 의안번호로 {list|quote} 관심 목록에 추가해 주십시오.'
      - '상임위에 계류 중인 {law|title} 개정안들 의안번호를 {list|quote} 관심 목록에 담아 줘. {term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 건 이미 아니까 빼고.'
    english: 'I already follow the amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly. Add the bill numbers of the other bills on the same Act that are pending in the standing committee to the watch list {list|quote}.'
    slots:
      term: ['22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, '=', ''], [COMMITTEE, '!=', ''], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
      list: [지켜볼 법안, 병합 심사, 입법 동향]
    steps:
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: filed, call: search_pending_bills, args: {CURR_COMMITTEE: '{bill.COMMITTEE}', BILL_NAME: '{law}'}}
      - {id: same, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [BILL_NO, '!=', '{bill.BILL_NO}']]}
      - {id: watch, args: {name: '{list}', items: '{same.BILL_NO}'}, write: add_to_watchlist}
    require: [['{same.#}', <=, '10']]
  - name: pending-bill-queue-ahead
    domain: politics
    cautious: true
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 처리되길 기다리고 있어요. 그 상임위에 이보다 이른 날짜에 발의돼 계류 중인 법안이 몇 건이나 되나요?'
      - '심사 차례가 언제쯤 올지 가늠해 보려 합니다. {b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안보다 발의일이 앞선 법안이 소관 상임위에 몇 건 계류돼 있습니까?'
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안 앞에 법안이 몇 건이나 밀려 있어? 같은 상임위 계류 법안 중에 발의일이 더 빠른 것만 세 줘.'
    english: 'I am waiting for action on the amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly. How many bills pending in its standing committee were proposed on an earlier date than it was?'
    slots:
      term: ['22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, '=', ''], [COMMITTEE, '!=', ''], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: pending, call: search_pending_bills, args: {CURR_COMMITTEE: '{bill.COMMITTEE}'}}
      - {id: ahead, query: [pending], where: [[PROPOSE_DT, <, '{bill.PROPOSE_DT}']], aggregate: [count]}
    answer: {number: '{ahead.count}', unit: 건}
  - name: petition-committee-chair-own-petitions
    domain: politics
    cautious: true
    question:
      - '계류 중인 {pt|quote} 건으로 소관 위원장을 만나요. 청원에 관심이 있는 분인지 궁금한데, 지금까지 직접 소개한 청원은 어떤 게 있나요?'
      - '계류 중인 {pt|quote} 때문에 소관 위원장을 만나기로 했어. 얘깃거리로 삼게 그분이 지금까지 소개한 청원을 다 알려 줘.'
      - '계류 중인 {pt|quote}에 관해 소관 위원장과 면담할 예정입니다. 위원장이 지금까지 직접 소개한 청원을 모두 알려 주십시오.'
    english: 'I am meeting the chair of the committee in charge of the pending petition {pt|quote}. Which petitions has the chair personally introduced to date?'
    slots:
      p: {from: search_pending_petitions}
      pt: ['{p.BILL_NAME}']
      same: {from: list_petitions, args: {ERACO: 제22대}, where: [[PTT_NM, contains, '{pt}']], aggregate: [count]}
    steps:
      - {id: pet, call: search_pending_petitions, args: {BILL_NAME: '{pt}'}}
      - {id: chair, call: list_committee_members, args: {DEPT_CD: '{pet.CURR_COMMITTEE_ID}', JOB_RES_NM: 위원장}}
      - {id: mine, call: list_member_petitions, args: {NAAS_CD: '{chair.MONA_CD}'}}
    require: [['{same.count}', '=', '1'], ['{mine.#}', <=, '7']]
    answer: {set: '{mine.PTT_TTL}'}
  - name: petition-committee-secretary-seniority
    domain: politics
    cautious: true
    question:
      - '계류 중인 {pt|quote|을/를} 맡은 위원회의 {party} 간사는 누구이고 몇 선 의원인가요?'
      - '계류 중인 {pt|quote} 건으로 소관위 {party} 간사를 찾아가려고 해. 이름이 뭐고 몇 선이야?'
      - '계류 중인 {pt|quote} 건으로 소관 위원회의 {party} 간사와 면담하려 합니다. 어느 의원이고 몇 선입니까?'
    english: 'Who is the {party} secretary of the committee in charge of the pending petition {pt|quote}, and how many times have they been elected to the National Assembly?'
    glossary: {간사: secretary, 선수: times elected}
    slots:
      p: {from: search_pending_petitions}
      pt: ['{p.BILL_NAME}']
      same: {from: list_petitions, args: {ERACO: 제22대}, where: [[PTT_NM, contains, '{pt}']], aggregate: [count]}
      k: {from: list_committee_members, args: {DEPT_CD: '{p.CURR_COMMITTEE_ID}', JOB_RES_NM: 간사}}
      party: ['{k.POLY_NM}']
    steps:
      - {id: pet, call: search_pending_petitions, args: {BILL_NAME: '{pt}'}}
      - {id: sec, call: list_committee_members, args: {DEPT_CD: '{pet.CURR_COMMITTEE_ID}', JOB_RES_NM: 간사, POLY_NM: '{party}'}}
      - {id: me, call: search_sitting_members, args: {MONA_CD: '{sec.MONA_CD}'}}
    require: [['{same.count}', '=', '1'], ['{me.REELE_GBN_NM}', '!=', 초선], ['{me.REELE_GBN_NM}', '!=', 재선]]
    answer: {record: {간사: {name: '{sec.HG_NM}'}, 선수: {number: '{me.REELE_GBN_NM|digits}', unit: 선}}}
  - name: petition-sponsor-lapsed-petitions
    domain: politics
    cautious: true
    question:
      - '계류 중인 {pt|quote|이/가} 이대로 폐기될까 걱정돼요. 이 청원을 소개한 의원이 전에 소개했다가 임기만료로 폐기된 청원은 어떤 게 있나요?'
      - '계류 중인 {pt|quote}도 흐지부지될까 봐 걱정이야. 이걸 소개한 의원이 예전에 소개한 청원 중에 임기만료로 폐기된 건 뭐가 있어?'
      - '계류 중인 {pt|quote}의 처리 전망을 가늠해 보려 합니다. 같은 의원이 소개했다가 임기만료로 폐기된 청원을 모두 알려 주십시오.'
    english: 'Take the member who introduced the pending petition {pt|quote}. Which petitions that they introduced earlier were discarded at term end?'
    slots:
      p: {from: search_pending_petitions, where: [[APPROVER, not_contains, ','], [APPROVER, '!=', 국민동의청원]]}
      pt: ['{p.BILL_NAME}']
      same: {from: list_petitions, args: {ERACO: 제22대}, where: [[PTT_NM, contains, '{pt}']], aggregate: [count]}
      tw: {from: search_term_members, args: {UNIT_CD: '100022', HG_NM: '{p.APPROVER}'}, aggregate: [count]}
      t22: ['22']
    steps:
      - {id: pet, call: search_pending_petitions, args: {BILL_NAME: '{pt}'}}
      - {id: me, call: search_term_members, args: {UNIT_CD: '1000{t22}', HG_NM: '{pet.APPROVER}'}}
      - {id: mine, call: list_member_petitions, args: {NAAS_CD: '{me.MONA_CD}'}}
      - {id: lapsed, query: [mine], where: [[RSLN_RSLT, '=', 임기만료폐기]]}
    require: [['{same.count}', '=', '1'], ['{tw.count}', '=', '1']]
    answer: {set: '{lapsed.PTT_TTL}'}
  - name: petition-status-contact
    domain: politics
    cautious: true
    question:
      - '22대 국회에 낸 {pt|quote|은/는} 어느 위원회가 맡았나요? 아직 계류 중이면 위원장이 누구인지, 끝났으면 결과가 어떻게 났는지 알려 주세요.'
      - '22대 {pt|quote} 어느 위원회가 맡았어? 아직 계류 중이면 거기 위원장 이름을, 끝났으면 처리 결과를 알려 줘.'
      - '제22대 {pt|quote}의 소관위원회를 알려 주십시오. 계류 중이라면 독촉할 위원장의 이름을, 처리됐다면 그 결과를 함께 부탁드립니다.'
    english: 'Which committee was put in charge of the petition {pt|quote}, filed with the 22nd National Assembly? If the petition is still pending, tell me who chairs that committee; if it is finished, tell me its outcome.'
    glossary: {소관위원회: committee, 위원장 또는 처리 결과: chair or outcome}
    slots:
      p: {from: list_petitions, args: {ERACO: 제22대}}
      pt: ['{p.PTT_NM}']
      same: {from: list_petitions, args: {ERACO: 제22대}, where: [[PTT_NM, contains, '{pt}']], aggregate: [count]}
    steps:
      - {id: pet, call: search_pending_petitions, args: {BILL_NAME: '{pt}'}}
      - {id: chair, when: ['{pet.#}', '=', '1'], call: list_committee_members, args: {DEPT_CD: '{pet.CURR_COMMITTEE_ID}', JOB_RES_NM: 위원장}}
      - {id: done, when: ['{pet.#}', '=', '0'], call: search_settled_petitions, args: {AGE: '22', BILL_NAME: '{pt}'}}
      - {id: where, when: ['{pet.#}', '=', '1'], value: '{pet.CURR_COMMITTEE}'}
      - {id: where, when: ['{pet.#}', '=', '0'], value: '{done.CURR_COMMITTEE}'}
      - {id: what, when: ['{pet.#}', '=', '1'], value: '{chair.HG_NM}'}
      - {id: what, when: ['{pet.#}', '=', '0'], value: '{done.PROC_RESULT_CD}'}
    require: [['{same.count}', '=', '1']]
    answer: {record: {소관위원회: {name: '{where}'}, 위원장 또는 처리 결과: {name: '{what}'}}}
  - name: petition-tabled-date-and-chair
    domain: politics
    cautious: true
    question:
      - '계류 중인 {pt|quote|은/는} 위원회에 언제 상정됐나요? 심사를 재촉하고 싶은데 위원장이 누구인지도 알려 주세요.'
      - '계류 중인 {pt|quote}, 위원회엔 언제 상정됐어? 항의 메일 보내게 소관 위원장 이름도 알려 줘.'
      - '현재 계류 중인 {pt|quote}의 소관위원회 상정일과 그 위원회의 위원장을 알려 주십시오.'
    english: 'When was the pending petition {pt|quote} tabled (put on the agenda) in committee, and who chairs that committee?'
    glossary: {상정일: tabling date, 위원장: chair}
    slots:
      p: {from: search_pending_petitions}
      pt: ['{p.BILL_NAME}']
      same: {from: list_petitions, args: {ERACO: 제22대}, where: [[PTT_NM, contains, '{pt}']], aggregate: [count]}
    steps:
      - {id: pet, call: search_pending_petitions, args: {BILL_NAME: '{pt}'}}
      - {id: detail, call: get_petition_detail, args: {PTT_ID: '{pet.BILL_ID}'}}
      - {id: chair, call: list_committee_members, args: {DEPT_CD: '{pet.CURR_COMMITTEE_ID}', JOB_RES_NM: 위원장}}
    require: [['{same.count}', '=', '1']]
    answer: {record: {상정일: {date: '{detail.JRCMIT_PRSNT_DT}'}, 위원장: {name: '{chair.HG_NM}'}}}
  - name: plenary-day-committee-laws-table
    domain: politics
    cautious: true
    rivals: [search_vote_tallies]
    question:
      - '{d.PROC_DT|date} {term}대 국회 본회의를 통과한 {d.CURR_COMMITTEE} 법안들의 시행일이 궁금해요. 법률명, 시행일 두 칸으로 {table|quote} 표에 저장해 주세요.'
      - '회원사에 입법 소식을 보내려 합니다. {d.PROC_DT|date} 제{term}대 국회 본회의에서 가결된 {d.CURR_COMMITTEE} 소관 법안을 법률명, 그 법안의 시행일 두 칸으로 {table|quote} 표에 저장해 주십시오.'
      - '{d.PROC_DT|date} {term}대 국회 본회의에서 통과된 {d.CURR_COMMITTEE} 법안들은 시행일이 언제야? 법률명, 시행일 두 칸으로 {table|quote} 표에 정리해 줘.'
    english: 'When does each of the bills under {d.CURR_COMMITTEE} that passed the plenary of the {term|ordinal} National Assembly on {d.PROC_DT|date} take effect? Save them in the table {table|quote} with two columns, Act name and effective date.'
    slots:
      term: ['20', '21', '22']
      d: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}}
      table: [통과 법안 시행일, 입법 소식, 시행 일정]
    steps:
      - {id: done, call: search_plenary_bills, args: {AGE: '{term}', RGS_PROC_DT: '{d.PROC_DT}', COMMITTEE_NM: '{d.CURR_COMMITTEE}'}}
      - {id: passed, query: [done], where: [[PROC_RESULT_CD, contains, 가결]]}
      - {id: details, call: get_bill_detail, args: {BILL_ID: '{passed.BILL_ID}'}, each: passed}
      - {id: versions, call: search_statute_versions, args: {nb: '{details.PROM_NO}', knd: A0002}, each: details}
      - {id: save, args: {name: '{table}', rows: ['{versions.법령명한글}', '{versions.시행일자}']}, write: save_table}
  - name: plenary-day-committee-member-votes-table
    domain: politics
    cautious: true
    rivals: [search_plenary_bills, search_bills]
    question:
      - '{c.PROC_DT|date}에 {term}대 국회를 통과한 {c.CURR_COMMITTEE} 소관 법안들에 {m.HG_NM} 의원은 어떻게 표결했나요? 의안번호, 표결 두 칸으로 {table|quote} 표에 정리해 주세요.'
      - '{m.HG_NM} 의원의 의정 활동을 살펴보고 있습니다. {c.PROC_DT|date}에 {term}대 국회를 통과한 {c.CURR_COMMITTEE} 소관 법안마다 어떻게 표결했는지 의안번호, 표결 두 칸으로 {table|quote} 표에 정리해 주십시오.'
      - '{m.HG_NM} 의원이 {c.PROC_DT|date}에 {term}대 국회를 통과한 {c.CURR_COMMITTEE} 소관 법안들에 어떻게 투표했는지 궁금해. 의안번호, 표결 두 칸으로 {table|quote} 표에 저장해 줘.'
    english: 'How did {m.HG_NM} vote on each of the bills under {c.CURR_COMMITTEE} that the {term|ordinal} National Assembly passed on {c.PROC_DT|date}? Save them in the table {table|quote} with two columns, bill number and vote.'
    slots:
      term: ['20', '21', '22']
      c: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}, group_by: [PROC_DT, CURR_COMMITTEE], aggregate: [count], sort: [-count], offset: 3, limit: 25}
      m: {from: search_term_members, args: {UNIT_CD: '1000{term}'}}
      same: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{m.HG_NM}'}, aggregate: [count]}
      table: [표결 기록, 우리 의원 표결, 의정 감시]
    steps:
      - {id: decided, call: search_all_bills, args: {AGE: '{term}', PROC_DT: '{c.PROC_DT}', CURR_COMMITTEE: '{c.CURR_COMMITTEE}'}}
      - {id: passed, query: [decided], where: [[PROC_RESULT_CD, contains, 가결]]}
      - {id: rolls, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{passed.BILL_ID}', HG_NM: '{m.HG_NM}'}, each: passed}
      - {id: save, args: {name: '{table}', rows: ['{rolls.BILL_NO}', '{rolls.RESULT_VOTE_MOD}']}, write: save_table}
    require: [['{passed.#}', '>=', '3'], ['{same.count}', '=', '1']]
  - name: plenary-day-committee-numbers-table
    domain: politics
    cautious: true
    rivals: [search_plenary_bills, search_bills]
    question:
      - '{c.PROC_DT|date}에 {term}대 국회를 통과한 {c.CURR_COMMITTEE} 소관 법안들은 각각 법률 제몇 호로 공포됐나요? 의안번호, 공포번호 두 칸으로 {table|quote} 표에 정리해 주세요.'
      - '{c.PROC_DT|date}에 {term}대 국회를 통과한 {c.CURR_COMMITTEE} 소관 법안들을 관보와 대조하려고 합니다. 의안번호와 공포번호를 차례로 {table|quote} 표에 정리해 주십시오.'
      - '{c.PROC_DT|date}에 {term}대 국회를 통과한 {c.CURR_COMMITTEE} 소관 법안들을 관보에서 찾아봐야 해. 의안번호, 공포번호 두 칸으로 {table|quote} 표에 저장해 줘.'
    english: 'Take the bills under {c.CURR_COMMITTEE} that the {term|ordinal} National Assembly passed on {c.PROC_DT|date}. Under what Act number was each promulgated? Save them in the table {table|quote} with two columns, bill number and promulgation number.'
    slots:
      term: ['20', '21', '22']
      c: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}, group_by: [PROC_DT, CURR_COMMITTEE], aggregate: [count], sort: [-count], offset: 3, limit: 25}
      table: [공포 대장, 관보 대조, 공포번호 목록]
    steps:
      - {id: decided, call: search_all_bills, args: {AGE: '{term}', PROC_DT: '{c.PROC_DT}', CURR_COMMITTEE: '{c.CURR_COMMITTEE}'}}
      - {id: passed, query: [decided], where: [[PROC_RESULT_CD, contains, 가결]]}
      - {id: details, call: get_bill_detail, args: {BILL_ID: '{passed.BILL_ID}'}, each: passed}
      - {id: save, args: {name: '{table}', rows: ['{details.BILL_NO}', '{details.PROM_NO}']}, write: save_table}
    require: [['{passed.#}', '>=', '3']]
  - name: plenary-day-contested-article
    domain: politics
    cautious: true
    rivals: [get_statute, get_statute_mobile]
    question:
      - '{d.PROC_DT|date}에 열린 {term}대 국회 본회의에서 반대가 가장 많았던 법안은 뭘 고치는 거였나요? 법 이름과 바뀐 조문 제목이 궁금해요.'
      - '그날의 쟁점을 기사로 정리하려 합니다. {d.PROC_DT|date} 제{term}대 국회 본회의에서 반대표가 가장 많았던 법안은 어느 법을 고쳤고, 바뀐 조문의 제목은 무엇입니까?'
      - '{d.PROC_DT|date} {term}대 국회 본회의에서 반대표가 제일 많이 나온 법안은 뭐가 쟁점이었어? 법 이름이랑 바뀐 조문 제목 알려 줘.'
    english: 'Take the bill that drew the most votes against in the plenary of the {term|ordinal} National Assembly on {d.PROC_DT|date}. What did it change? Give the name of the Act and the title of the changed article.'
    glossary: {법률명: act, 조문 제목: article title}
    slots:
      term: ['20', '21', '22']
      d: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}, group_by: [PROC_DT]}
    steps:
      - {id: votes, call: search_plenary_bills, args: {AGE: '{term}', RGS_PROC_DT: '{d.PROC_DT}'}}
      - {id: bill, query: [votes], sort: [-NO_TCNT], limit: 1}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문변경여부, '!=', N]]}
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 조문 제목: {name: '{article.조문제목}'}}}
  - name: plenary-day-contested-ministry
    domain: politics
    cautious: true
    question:
      - '{d.PROC_DT|date} {term}대 국회 본회의에서 반대표가 가장 많았던 법안에 대해 정부 입장을 물어보려고요. 어느 법이고, 지금 소관 부처는 어디인가요?'
      - '쟁점 법안을 취재하며 부처 입장을 들어 보려 합니다. {d.PROC_DT|date} 제{term}대 국회 본회의에서 반대가 가장 많았던 법안은 어느 법이고, 현재 어느 부처 소관입니까?'
      - '{d.PROC_DT|date} {term}대 국회 본회의에서 반대가 제일 많았던 법안이 무슨 법이야? 취재하려면 지금 어느 부처에 물어봐야 돼?'
    english: 'Take the bill that drew the most votes against in the plenary of the {term|ordinal} National Assembly on {d.PROC_DT|date}. Which Act was it for, and which ministry is in charge of that Act now?'
    glossary: {법률명: act, 소관 부처: ministry}
    slots:
      term: ['20', '21', '22']
      d: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}, group_by: [PROC_DT]}
    steps:
      - {id: votes, call: search_plenary_bills, args: {AGE: '{term}', RGS_PROC_DT: '{d.PROC_DT}'}}
      - {id: bill, query: [votes], sort: [-NO_TCNT], limit: 1}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: statute, call: search_statutes, args: {query: '{detail.PROM_LAW_NM}', knd: A0002}}
    require: [['{statute.소관부처명}', not_contains, ',']]
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 소관 부처: {name: '{statute.소관부처명}'}}}
  - name: plenary-day-contested-start
    domain: politics
    cautious: true
    question:
      - '{d.PROC_DT|date}에 열린 {term}대 국회 본회의에서 반대표가 가장 많이 나온 법안은 어느 법인가요? 그 법안의 시행일도 궁금해요.'
      - '본회의 후속 기사를 준비하고 있습니다. {d.PROC_DT|date} 제{term}대 국회 본회의에서 반대가 가장 많았던 법안은 어느 법이고, 그 법안의 시행일은 언제입니까?'
      - '{d.PROC_DT|date} {term}대 국회 본회의에서 반대가 제일 많았던 법안이 무슨 법이야? 통과됐으면 시행일은 언제고?'
    english: 'Take the bill that drew the most votes against in the plenary of the {term|ordinal} National Assembly on {d.PROC_DT|date}. Which Act was it for, and what is that bill''s effective date?'
    glossary: {법률명: act, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      d: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}, group_by: [PROC_DT]}
    steps:
      - {id: votes, call: search_plenary_bills, args: {AGE: '{term}', RGS_PROC_DT: '{d.PROC_DT}'}}
      - {id: bill, query: [votes], sort: [-NO_TCNT], limit: 1}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 시행일: {date: '{version.시행일자}'}}}
  - name: plenary-day-contested-table
    domain: politics
    cautious: true
    question:
      - '{d.PROC_DT|date} {term}대 국회 본회의에서 반대표가 가장 많았던 법안 3건을 {table|quote} 표로 저장해 주세요. 법률명과 그 법안의 시행일만 차례로 넣으면 돼요.'
      - '후속 보도 일정을 짜려고 합니다. {d.PROC_DT|date} 제{term}대 국회 본회의에서 반대가 가장 많았던 법안 3건의 시행일을 찾아 {table|quote} 표에 법률명, 시행일 두 칸으로 저장해 주십시오.'
      - '{d.PROC_DT|date} {term}대 국회 본회의에서 반대가 제일 많았던 법안 3개는 시행일이 언제야? 법률명, 시행일 두 칸으로 {table|quote} 표에 정리해 줘.'
    english: 'Take the three bills that drew the most votes against in the plenary of the {term|ordinal} National Assembly on {d.PROC_DT|date}. Save them in the table {table|quote} with just the Act name and the bill''s effective date, in that order.'
    slots:
      term: ['20', '21', '22']
      d: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}, group_by: [PROC_DT]}
      table: [쟁점 법안 시행일, 후속 취재, 본회의 쟁점 법안]
    steps:
      - {id: votes, call: search_plenary_bills, args: {AGE: '{term}', RGS_PROC_DT: '{d.PROC_DT}'}}
      - {id: top, query: [votes], sort: [-NO_TCNT], limit: 3}
      - {id: details, call: get_bill_detail, args: {BILL_ID: '{top.BILL_ID}'}, each: top}
      - {id: versions, call: search_statute_versions, args: {nb: '{details.PROM_NO}', knd: A0002}, each: details}
      - {id: save, args: {name: '{table}', rows: ['{versions.법령명한글}', '{versions.시행일자}']}, write: save_table}
    require: [['{top.#}', '=', '3']]
  - name: plenary-day-hours
    domain: politics
    cautious: true
    rivals: [search_assembly_schedule, list_member_committee_schedule, search_assembly_english_schedule]
    question:
      - '{d.PROC_DT|date}에 열린 {term}대 국회 본회의는 몇 시에 시작해서 몇 시에 끝났나요?'
      - '기사에 넣으려고 합니다. {d.PROC_DT|date} 제{term}대 국회 본회의가 실제로 개의한 시각과 산회한 시각을 알려 주십시오.'
      - '{d.PROC_DT|date}에 {term}대 국회 본회의를 몇 시부터 몇 시까지 했어?'
    english: 'At what time did the plenary meeting of the {term|ordinal} National Assembly on {d.PROC_DT|date} start, and at what time did it end?'
    glossary: {시작 시각: start time, 종료 시각: end time}
    slots:
      term: ['20', '21', '22']
      d: {from: search_vote_tallies, args: {AGE: '{term}'}, group_by: [PROC_DT]}
    steps:
      - {id: meeting, call: search_plenary_minutes, args: {DAE_NUM: '{term}', CONF_DATE: '{d.PROC_DT}'}}
      - {id: record, call: get_minutes_detail, args: {CONF_ID: '{meeting.CONF_ID}'}}
    answer: {record: {시작 시각: {time: '{record.BG_PTM}'}, 종료 시각: {time: '{record.ED_PTM}'}}}
  - name: plenary-day-minutes-per-bill
    domain: politics
    cautious: true
    question:
      - '{d.PROC_DT|date} {term}대 국회 본회의에서 안건을 무더기로 처리했다던데, 전체 회의 시간으로 따지면 한 건에 평균 몇 분 쓴 셈인가요?'
      - '졸속 처리 실태를 취재하고 있습니다. {d.PROC_DT|date} 제{term}대 국회 본회의는 전체 회의 시간으로 볼 때 안건 하나에 평균 몇 분을 썼습니까?'
      - '{d.PROC_DT|date} {term}대 국회 본회의는 회의 시간으로 따지면 안건 하나에 평균 몇 분 쓴 셈이야?'
    english: 'Going by the total length of the meeting, how many minutes on average did the plenary of the {term|ordinal} National Assembly on {d.PROC_DT|date} spend per agenda item?'
    slots:
      term: ['20', '21', '22']
      d: {from: search_vote_tallies, args: {AGE: '{term}'}, group_by: [PROC_DT]}
    steps:
      - {id: meeting, call: search_plenary_minutes, args: {DAE_NUM: '{term}', CONF_DATE: '{d.PROC_DT}'}}
      - {id: record, call: get_minutes_detail, args: {CONF_ID: '{meeting.CONF_ID}'}}
      - {id: pace, calculate: '{record.CONF_PTM|minutes} / {meeting.#}'}
    answer: {number: '{pace}', unit: 분, decimals: 1}
  - name: plenary-day-opposing-party
    domain: politics
    cautious: true
    rivals: [search_vote_tallies]
    question:
      - '{d.PROC_DT|date} {term}대 국회 본회의에서 반대가 가장 많았던 법안은 주로 어느 당이 반대했나요? 그 당에서 나온 반대표 수도 궁금해요.'
      - '표결 분석 기사를 쓰고 있습니다. {d.PROC_DT|date} 제{term}대 국회 본회의에서 반대가 가장 많았던 법안에는 어느 당이 반대표를 제일 많이 던졌고, 몇 표였습니까?'
      - '{d.PROC_DT|date} {term}대 국회 본회의에서 반대가 제일 많았던 법안 있잖아. 어느 당에서 반대표가 가장 많이 나왔고 몇 표였어?'
    english: 'Take the bill that drew the most votes against in the plenary of the {term|ordinal} National Assembly on {d.PROC_DT|date}. Which party cast the most votes against it, and how many?'
    glossary: {정당: party, 반대표: votes against}
    slots:
      term: ['20', '21', '22']
      d: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}, group_by: [PROC_DT]}
    steps:
      - {id: votes, call: search_plenary_bills, args: {AGE: '{term}', RGS_PROC_DT: '{d.PROC_DT}'}}
      - {id: bill, query: [votes], sort: [-NO_TCNT], limit: 1}
      - {id: roll, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', RESULT_VOTE_MOD: 반대}}
      - {id: top, query: [roll], group_by: [POLY_NM], aggregate: [count], sort: [-count], limit: 1}
    answer: {record: {정당: {name: '{top.POLY_NM}'}, 반대표: {number: '{top.count}', unit: 표}}}
  - name: province-mayoral-invalid-ballots
    domain: politics
    cautious: true
    question:
      - '{year}년 {p.sdName} 기초단체장 선거에서 나온 무효표는 다 합쳐 몇 표인가요?'
      - '투표용지 개선 자료를 만들고 있습니다. {year}년 지방선거 때 {p.sdName}의 기초단체장 선거 무효표는 모두 몇 표였습니까?'
      - '{p.sdName}에서 {year}년에 기초단체장 뽑을 때 무효표가 전부 몇 표 나왔어?'
    english: 'How many invalid ballots were there in all in the {year} elections of municipal heads in {p.sdName}?'
    slots:
      year: ['2018', '2022']
      p: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4'}, group_by: [sdName]}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '{year}'], [sgName, '=', 구·시·군의 장선거]]}
      - {id: rows, call: list_election_tallies, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{p.sdName}'}}
      - {id: invalid, query: [rows], where: [[wiwName, '!=', 합계]], aggregate: [sum(mutusu)]}
    answer: {number: '{invalid.sum_mutusu}', unit: 표}
    traps:
      - {kind: total_row, steps: [{aggregate: [sum(mutusu)], id: invalid, query: [rows]}]}
  - name: province-mayoral-mean-electors
    domain: politics
    cautious: true
    question:
      - '{year}년 기초단체장 선거 때 {p.sdName}의 시군구 한 곳당 선거인은 평균 몇 명이었나요?'
      - '선거구 규모를 비교하고 있습니다. {p.sdName}의 {year}년 기초단체장 선거에서 시군구별 선거인 수는 평균 몇 명입니까?'
      - '{p.sdName} 기초단체장 선거는 {year}년에 시군구마다 선거인이 평균 몇 명이었어?'
    english: 'In the {year} election of municipal heads, what was the mean number of electors per municipality in {p.sdName}?'
    slots:
      year: ['2018', '2022']
      p: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '4'}, group_by: [sdName]}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '{year}'], [sgName, '=', 구·시·군의 장선거]]}
      - {id: rows, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{p.sdName}'}}
      - {id: mean, query: [rows], where: [[wiwName, '!=', 합계]], aggregate: [avg(totSunsu)]}
    answer: {number: '{mean.avg_totSunsu}', unit: 명, decimals: 0}
    traps:
      - {kind: total_row, steps: [{aggregate: [avg(totSunsu)], id: mean, query: [rows]}]}
  - name: rejected-bill-opposing-party
    domain: politics
    cautious: true
    rivals: [search_vote_tallies]
    question:
      - '{d.PROC_DT|date} {term}대 국회 본회의에서 부결된 법안은 어느 당에서 반대표가 가장 많이 나왔고, 몇 표였나요?'
      - '부결 배경을 취재하고 있습니다. {d.PROC_DT|date} 제{term}대 국회 본회의에서 부결된 법안에 반대표를 가장 많이 던진 정당과 그 표 수를 알려 주십시오.'
      - '{d.PROC_DT|date} {term}대 국회 본회의에서 부결된 법안 있잖아. 반대표를 제일 많이 던진 당이 어디고 몇 표였어?'
    english: 'Take the bill that was rejected in the plenary of the {term|ordinal} National Assembly on {d.PROC_DT|date}. Which party cast the most votes against it, and how many?'
    glossary: {정당: party, 반대표: votes against}
    slots:
      term: ['20', '21', '22']
      d: {from: search_vote_tallies, args: {AGE: '{term}', PROC_RESULT_CD: 부결}}
    steps:
      - {id: bill, call: search_plenary_bills, args: {AGE: '{term}', RGS_PROC_DT: '{d.PROC_DT}', PROC_RESULT_CD: 부결}}
      - {id: roll, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', RESULT_VOTE_MOD: 반대}}
      - {id: top, query: [roll], group_by: [POLY_NM], aggregate: [count], sort: [-count], limit: 1}
    answer: {record: {정당: {name: '{top.POLY_NM}'}, 반대표: {number: '{top.count}', unit: 표}}}
  - name: report-head-party-and-seat
    domain: politics
    cautious: true
    question:
      - '{term}대 국회 연구단체가 낸 {rt|title} 보고서가 어느 당 시각인지 궁금해요. 그 단체 대표의원은 누구였고 당시 어느 당이었나요?'
      - '{rt|title} 보고서를 인용하려는데, 이걸 낸 {term}대 연구단체 대표의원 이름이랑 그때 소속 정당 좀 알려 줘.'
      - '{term}대 의원 연구단체 보고서 {rt|title|을/를} 기사에 인용하려 합니다. 그 단체의 대표의원과 당시 소속 정당을 알려 주십시오.'
    english: 'A research group of the {term|ordinal} National Assembly issued the report {rt|title}. Who was that group''s lead member, and which party were they in at the time?'
    glossary: {대표의원: lead member, 정당: party}
    slots:
      term: ['20', '21', '22']
      d: {from: search_research_group_reports, args: {REGDAESU: '{term}'}}
      rt: ['{d.REPORT_TITLE}']
      g: {from: search_research_groups, args: {REGDAESU: '{term}'}, where: [[RE_NAME, '=', '{d.RE_NAME}']]}
      tw: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{g.MAIN_MEM}'}, aggregate: [count]}
    steps:
      - {id: report, call: search_research_group_reports, args: {REGDAESU: '{term}', REPORT_TITLE: '{rt}'}}
      - {id: groups, call: search_research_groups, args: {REGDAESU: '{term}', RE_NAME: '{report.RE_NAME}'}}
      - {id: group, query: [groups], where: [[RE_NAME, '=', '{report.RE_NAME}']]}
      - {id: seat, call: search_member_tenures, args: {PROFILE_UNIT_CD: '1000{term}', HG_NM: '{group.MAIN_MEM}'}}
    require: [['{tw.count}', '=', '1']]
    answer: {record: {대표의원: {name: '{group.MAIN_MEM}'}, 정당: {name: '{seat.PROFILE_SJ|word:2}'}}}
  - name: report-researcher-outside-posts
    domain: politics
    cautious: true
    question:
      - '{term}대 국회 연구단체가 낸 {rt|title} 보고서에 이해충돌이 없는지 궁금해요. 그 단체 연구책임의원은 그 임기에 어디에 겸직을 신고했나요?'
      - '{rt|title} 보고서에 이해충돌이 없는지 보려고 해. 이걸 낸 {term}대 연구단체의 연구책임의원이 그 임기에 겸직 신고한 기관을 다 알려 줘.'
      - '{term}대 의원 연구단체 보고서 {rt|title}의 중립성을 따져 보고 있습니다. 연구책임의원이 그 임기에 겸직을 신고한 기관을 모두 알려 주십시오.'
    english: 'A research group of the {term|ordinal} National Assembly issued the report {rt|title}. At which institutions did that group''s member in charge of research declare concurrent posts during that term?'
    slots:
      term: ['20', '21', '22']
      d: {from: search_research_group_reports, args: {REGDAESU: '{term}'}}
      rt: ['{d.REPORT_TITLE}']
      g: {from: search_research_groups, args: {REGDAESU: '{term}'}, where: [[RE_NAME, '=', '{d.RE_NAME}']]}
      tw: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{g.RE_MEM}'}, aggregate: [count]}
    steps:
      - {id: report, call: search_research_group_reports, args: {REGDAESU: '{term}', REPORT_TITLE: '{rt}'}}
      - {id: groups, call: search_research_groups, args: {REGDAESU: '{term}', RE_NAME: '{report.RE_NAME}'}}
      - {id: group, query: [groups], where: [[RE_NAME, '=', '{report.RE_NAME}']]}
      - {id: posts, call: search_member_outside_posts, args: {ORD_NUM: '{term}대', PN: '{group.RE_MEM}'}}
    require: [['{tw.count}', '=', '1']]
    answer: {set: '{posts.CCOF_INST_NM}'}
  - name: research-field-largest-group-head
    domain: politics
    cautious: true
    question:
      - '{term}대 국회에서 {field} 분야 의원 연구단체 중 회원이 가장 많은 곳은 누가 대표를 맡았나요? 당시 소속 정당도 알려 주세요.'
      - '{term}대 {field} 분야에서 제일 큰 의원 연구단체는 누가 대표의원이었어? 그때 소속 정당도 알려 줘.'
      - '{term}대 국회에서 {field} 분야 연구를 누가 이끌었는지 궁금합니다. 회원이 가장 많은 연구단체의 대표의원과 당시 소속 정당을 알려 주십시오.'
    english: 'Of the members'' research groups in the field {field} in the {term|ordinal} National Assembly, who was the lead member of the one with the most members, and which party were they in at the time?'
    glossary: {대표의원: lead member, 정당: party}
    slots:
      term: ['20', '21', '22']
      g: {from: search_research_groups, args: {REGDAESU: '{term}'}, group_by: [RE_TOPIC_NAME]}
      field: ['{g.RE_TOPIC_NAME}']
    steps:
      - {id: groups, call: search_research_groups, args: {REGDAESU: '{term}', RE_TOPIC_NAME: '{field}'}}
      - {id: top, query: [groups], where: [[RE_TOPIC_NAME, '=', '{field}']], sort: [-MEMBER_CNT], limit: 1}
      - {id: seat, call: search_member_tenures, args: {PROFILE_UNIT_CD: '1000{term}', HG_NM: '{top.MAIN_MEM}'}}
    answer: {record: {대표의원: {name: '{top.MAIN_MEM}'}, 정당: {name: '{seat.PROFILE_SJ|word:2}'}}}
  - name: schedule-committee-chair-contact
    domain: politics
    cautious: true
    question:
      - '{day|date} {at}에 열린 국회 위원회 회의를 보고 의견을 전하고 싶어졌어요. 그 위원회의 지금 위원장은 누구이고 전화번호는 몇 번인가요?'
      - '{day|date} {at} 국회 위원회 회의를 중계로 봤는데 항의하고 싶어. 그 위원회의 지금 위원장 이름이랑 전화번호 알려 줘.'
      - '{day|date} {at}에 열린 국회 위원회 회의에 관해 문의하려 합니다. 그 위원회의 현 위원장과 전화번호를 알려 주십시오.'
    english: 'I watched the National Assembly committee meeting held at {at} on {day|date}. Who chairs that committee now, and what is their phone number?'
    glossary: {위원장: chair, 전화번호: phone number}
    slots:
      k: {from: search_committee_meetings, args: {UNIT_CD: '100022'}, where: [[MEETING_TIME, '!=', '10:00']]}
      day: ['{k.MEETING_DATE}']
      at: ['{k.MEETING_TIME}']
    steps:
      - {id: plan, call: search_assembly_schedule, args: {SCH_KIND: 위원회, SCH_DT: '{day}'}}
      - {id: met, query: [plan], where: [[SCH_TM, '=', '{at}']]}
      - {id: chair, call: list_committee_members, args: {DEPT_NM: '{met.CMIT_NM}', JOB_RES_NM: 위원장}}
    answer: {record: {위원장: {name: '{chair.HG_NM}'}, 전화번호: {code: '{chair.ASSEM_TEL}'}}}
  - name: seminar-date-and-room
    domain: politics
    cautious: true
    question:
      - '{who} 의원실이 여는 {st|quote}에 가려고 해요. 언제 어디서 열리나요?'
      - '곧 열린다는 {who} 의원실 {st|quote}, 날짜랑 장소 좀 알려 줘.'
      - '{who} 의원실 주최 {st|quote}의 개최일과 장소를 알려 주십시오.'
    english: 'I plan to go to {st|quote}, hosted by the office of Assembly member {who}. When and where is it held?'
    glossary: {개최일: date, 장소: venue}
    slots:
      h: {from: search_member_seminars, args: {SDATE: '2026.0'}, where: [[SDATE, '>', '{today}'], [NAME, not_contains, ·]]}
      who: ['{h.NAME|word:1}']
      st: ['{h.TITLE}']
    steps:
      - {id: event, call: search_member_seminars, args: {NAME: '{who}', TITLE: '{st}'}}
    answer: {record: {개최일: {date: '{event.SDATE}'}, 장소: {name: '{event.LOCATION}'}}}
  - name: seminar-hearings-of-host
    domain: politics
    cautious: true
    question:
      - '{who} 의원실이 {year}년에 연 입법 공청회는 어떤 것들인가요? 공동 주최도 포함해 제목을 알려 주세요.'
      - '{who} 의원이 무슨 법을 준비하는지 보려고 해. 그 의원실이 {year}년에 공동 주최 포함해서 연 입법 공청회 제목을 다 알려 줘.'
      - '{who} 의원실이 {year}년에 연 입법 공청회 자료를 찾고 있습니다. 공동 주최한 것까지 제목을 모두 알려 주십시오.'
    english: 'Which legislative public hearings (‘입법 공청회’) did the office of Assembly member {who} hold in {year}? Give their titles, co-hosted ones included.'
    slots:
      year: ['2024', '2025']
      h: {from: search_member_seminars, args: {SDATE: '{year}.10', TITLE: 입법 공청회}, where: [[NAME, not_contains, ·]]}
      who: ['{h.NAME|word:1}']
      tw: {from: search_term_members, args: {UNIT_CD: '100022', HG_NM: '{who}'}, aggregate: [count]}
    steps:
      - {id: events, call: search_member_seminars, args: {NAME: '{who}', SDATE: '{year}', TITLE: 입법 공청회}}
      - {id: held, query: [events], where: [[NAME, contains, '{who}'], [SDATE, starts_with, '{year}'], [TITLE, contains, 입법 공청회]]}
    require: [['{tw.count}', '=', '1'], ['{held.#}', <=, '6']]
    answer: {set: '{held.TITLE}'}
  - name: seminar-host-favourite-room
    domain: politics
    cautious: true
    question:
      - '{who} 의원실은 {year}년에 토론회 같은 행사를 주로 어디서 열었나요? 공동 주최까지 쳐서 가장 많이 쓴 장소와 횟수를 알려 주세요.'
      - '{who} 의원실이랑 토론회를 열기로 해서 장소를 알아보고 있어. 그 의원실이 {year}년에 공동 주최까지 쳐서 행사를 제일 많이 연 곳이 어디고 몇 번이야?'
      - '{who} 의원실과 함께 열 행사의 장소를 정하려 합니다. 이 의원실이 {year}년에 공동 주최를 포함해 가장 자주 쓴 장소는 어디이고 몇 번입니까?'
    english: 'Which venue did the office of Assembly member {who} use most often for events such as forums in {year}, co-hosted ones included, and how many times?'
    glossary: {장소: venue, 횟수: times}
    slots:
      year: ['2024', '2025']
      h: {from: search_member_seminars, args: {SDATE: '2025.09'}, where: [[NAME, not_contains, ·]]}
      who: ['{h.NAME|word:1}']
      tw: {from: search_term_members, args: {UNIT_CD: '100022', HG_NM: '{who}'}, aggregate: [count]}
    steps:
      - {id: events, call: search_member_seminars, args: {NAME: '{who}', SDATE: '{year}'}}
      - {id: top, query: [events], where: [[NAME, contains, '{who}'], [SDATE, starts_with, '{year}']], group_by: [LOCATION], aggregate: [count], sort: [-count], limit: 1}
    require: [['{tw.count}', '=', '1']]
    answer: {record: {장소: {name: '{top.LOCATION}'}, 횟수: {number: '{top.count}', unit: 회}}}
  - name: session-plenary-days
    domain: politics
    cautious: true
    question:
      - '{ss} 국회 회기는 언제 시작했고, 그 회기에 본회의는 몇 번 열렸나요?'
      - '{ss} 국회가 일을 얼마나 했는지 보려고 해. 회기 시작일이랑 그동안 열린 본회의 횟수 알려 줘.'
      - '{ss} 국회는 언제 개회했으며, 회기 동안 본회의는 몇 차례 열렸습니까?'
    english: 'When did the {ss} session of the National Assembly begin, and how many plenary meetings were held in that session?'
    glossary: {시작일: start date, 본회의: plenary meetings}
    slots:
      k: {from: search_assembly_schedule, args: {SCH_KIND: 본회의}, where: [[SCH_DT, <, '2026-03-01']], group_by: [CONF_SESS]}
      ss: ['{k.CONF_SESS}']
    steps:
      - {id: sessions, call: list_assembly_sessions}
      - {id: one, query: [sessions], where: [[SESS, '=', '{ss}']]}
      - {id: plenary, call: search_assembly_schedule, args: {SCH_KIND: 본회의}}
      - {id: held, query: [plenary], where: [[CONF_SESS, '=', '{ss}']], aggregate: [count]}
    answer: {record: {시작일: {date: '{one.SESS_BG_DT}'}, 본회의: {number: '{held.count}', unit: 회}}}
  - name: short-named-member-year-bills
    domain: politics
    cautious: true
    question:
      - '제{y.term}대 국회 {m.ORIG_NM} 의원이 {y.year}년에 단독으로 대표발의한 법안은 몇 건이고, 그 법안들의 소관 위원회는 몇 곳인가요?'
      - '의정 활동을 평가하고 있습니다. {m.ORIG_NM}의 제{y.term}대 국회의원이 {y.year}년에 혼자 대표발의한 법안의 건수와 그 소관 위원회가 몇 곳인지 알려 주십시오.'
      - '{y.term}대 {m.ORIG_NM} 국회의원은 {y.year}년에 법안을 몇 건이나 단독 대표발의했어? 그 법안들 소관 위원회가 몇 군데인지도 알려 줘.'
    english: 'How many bills did the member for {m.ORIG_NM} in the {y.term|ordinal} National Assembly propose as sole lead sponsor in {y.year}, and how many different committees are in charge of those bills?'
    glossary: {법안: bills, 소관 위원회: committees}
    slots:
      y: [{term: '21', year: '2020'}, {term: '21', year: '2021'}, {term: '21', year: '2022'}, {term: '21', year: '2023'}, {term: '22', year: '2024'}, {term: '22', year: '2025'}]
      stem: {from: search_term_members, args: {UNIT_CD: '1000{y.term}'}, derive: {short: 'left(HG_NM, 2)'}, group_by: [short], aggregate: [count], sort: [-count], limit: 70, known_to: {short: search_term_members.HG_NM}}
      m: {from: search_term_members, args: {UNIT_CD: '1000{y.term}'}, where: [[HG_NM, '=', '{stem.short}'], [ORIG_NM, '!=', 비례대표]]}
    steps:
      - {id: me, call: search_term_members, args: {UNIT_CD: '1000{y.term}', ORIG_NM: '{m.ORIG_NM}'}}
      - {id: bills, call: search_bills, args: {AGE: '{y.term}'}}
      - {id: own, query: [bills], where: [[RST_MONA_CD, in, '{me.MONA_CD}'], [PROPOSE_DT, starts_with, '{y.year}']], aggregate: [count, count_distinct(COMMITTEE)]}
    answer: {record: {법안: {number: '{own.count}', unit: 건}, 소관 위원회: {number: '{own.count_distinct_COMMITTEE}', unit: 곳}}}
    traps:
      - {kind: near_name, steps: [{where: [[PROPOSER, contains, '{me.HG_NM}'], [RST_MONA_CD, not_contains, ','], [PROPOSE_DT, starts_with, '{y.year}']], aggregate: [count, count_distinct(COMMITTEE)], id: own, query: [bills]}]}
  - name: slowest-law-article-changed
    domain: politics
    cautious: true
    rivals: [get_statute, get_statute_mobile]
    question:
      - '{term}대 국회에서 발의부터 본회의 통과까지 가장 오래 걸린 {c.CURR_COMMITTEE} 법안은 뭘 바꾸는 내용이었나요? 법 이름과 조문 제목을 알려 주세요.'
      - '심사가 길어진 배경을 조사하고 있습니다. 제{term}대 국회에서 발의 후 본회의 통과까지 가장 오래 걸린 {c.CURR_COMMITTEE} 법안은 어느 법을 고쳤고, 바뀐 조문의 제목은 무엇입니까?'
      - '{term}대 국회 {c.CURR_COMMITTEE} 법안 중에 발의하고 본회의 통과까지 제일 오래 걸린 건 뭘 고치느라 그랬대? 법 이름이랑 바뀐 조문 제목 알려 줘.'
    english: 'Of the bills under {c.CURR_COMMITTEE} in the {term|ordinal} National Assembly, what did the one that took longest from proposal to passage in the plenary change? Give the name of the Act and the title of the article.'
    glossary: {법률명: act, 조문 제목: article title}
    slots:
      term: ['20', '21', '22']
      c: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}, group_by: [CURR_COMMITTEE]}
    steps:
      - {id: done, call: search_plenary_bills, args: {AGE: '{term}', COMMITTEE_NM: '{c.CURR_COMMITTEE}'}}
      - {id: bill, query: [done], derive: {waited: 'days(PROPOSE_DT, RGS_PROC_DT)'}, where: [[PROC_RESULT_CD, contains, 가결]], sort: [-waited], limit: 1}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문변경여부, '!=', N]]}
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 조문 제목: {name: '{article.조문제목}'}}}
  - name: slowest-law-effective-date
    domain: politics
    cautious: true
    question:
      - '{term}대 국회를 통과한 {c.CURR_COMMITTEE} 법안 중에 발의부터 본회의 통과까지 가장 오래 걸린 건 어느 법인가요? 그 법안의 시행일도 알려 주세요.'
      - '늑장 입법 사례를 취재하고 있습니다. 제{term}대 국회에서 발의 후 본회의 통과까지 가장 오래 걸린 {c.CURR_COMMITTEE} 법안은 어느 법이고, 그 법안의 시행일은 언제입니까?'
      - '{term}대 국회 {c.CURR_COMMITTEE} 법안 중에 발의하고 제일 오래 끌다가 본회의 통과한 게 무슨 법이야? 그 법안은 결국 시행일이 언제로 잡혔어?'
    english: 'Of the bills under {c.CURR_COMMITTEE} that the {term|ordinal} National Assembly passed, take the one that took longest from proposal to passage in the plenary. Which Act was it for, and what is that bill''s effective date?'
    glossary: {법률명: act, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      c: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}, group_by: [CURR_COMMITTEE]}
    steps:
      - {id: done, call: search_plenary_bills, args: {AGE: '{term}', COMMITTEE_NM: '{c.CURR_COMMITTEE}'}}
      - {id: bill, query: [done], derive: {waited: 'days(PROPOSE_DT, RGS_PROC_DT)'}, where: [[PROC_RESULT_CD, contains, 가결]], sort: [-waited], limit: 1}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 시행일: {date: '{version.시행일자}'}}}
  - name: special-province-head-first-pledge
    domain: politics
    cautious: true
    question:
      - '{c.sdName} {c.wiwName}에 살아요. {year}년 지방선거에서 뽑힌 우리 기초단체장은 누구이고 1호 공약은 뭐였나요?'
      - '{year}년에 당선된 {c.sdName} {c.wiwName}의 기초단체장과 그 1호 공약을 알려 주십시오.'
      - '{c.sdName} {c.wiwName} 기초단체장으로 {year}년에 누가 당선됐어? 1호 공약도 알려 줘.'
    english: 'I live in {c.wiwName}, {c.sdName}. Who was elected our municipal head in the {year} local elections, and what was their pledge no. 1?'
    glossary: {당선자: winner, 1호 공약: first pledge}
    slots:
      year: ['2018', '2022']
      c: {from: list_election_counties, args: {sgId: '20250603'}, where: [[sdName, in, [강원특별자치도, 전북특별자치도]], [wiwName, '!=', 고성군]]}
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '{year}'], [sgName, '=', 구·시·군의 장선거]]}
      - {id: winners, call: list_election_winners, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}'}}
      - {id: winner, query: [winners], where: [[sggName, '=', '{c.wiwName}']]}
      - {id: pledges, call: get_election_pledges, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', cnddtId: '{winner.huboid}'}}
    answer: {record: {당선자: {name: '{winner.name}'}, 1호 공약: {name: '{pledges.prmsTitle1}'}}}
    traps:
      - {kind: renamed, steps: [{id: winners, call: list_election_winners, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{c.sdName}'}}]}
  - name: trip-missed-committee-meetings
    domain: politics
    cautious: true
    rivals: [search_assembly_schedule, list_member_committee_schedule, search_assembly_english_schedule]
    question:
      - '{day|date}에 {land|으로/로} 출장을 떠난 22대 의원이 누구인가요? 자리를 비운 동안 소속 상임위 전체회의가 국정감사 말고 몇 번 열렸는지도 궁금해요.'
      - '상임위를 빼먹고 출장 갔다는 제보를 받았어. {day|date}에 {land|으로/로} 떠난 22대 의원이 누구고, 출장 기간에 그 의원 상임위 전체회의는 국감 빼고 몇 번 열렸어?'
      - '회기 중 외유를 취재하고 있습니다. {day|date}에 {land|으로/로} 떠난 22대 의원은 누구이며, 출장 기간에 소속 상임위 전체회의는 국정감사를 빼고 몇 번 열렸습니까?'
    english: 'Which member of the 22nd National Assembly left on an official trip to {land} on {day|date}, and how many full committee meetings, state audits aside, did their standing committee hold while they were away?'
    glossary: {의원: member, 전체회의: full committee meetings}
    slots:
      t22: ['22']
      t: {from: search_member_trips, args: {UNIT_CD: '100022'}, where: [[DSTN_NM, not_contains, ',']]}
      day: ['{t.SCH_DYS|left:10}']
      land: ['{t.DSTN_NM}']
      tw: {from: search_term_members, args: {UNIT_CD: '100022', HG_NM: '{t.PN}'}, aggregate: [count]}
      m: {from: search_sitting_members, args: {HG_NM: '{t.PN}'}, where: [[CMITS, not_contains, ',']]}
    steps:
      - {id: trips, call: search_member_trips, args: {DSTN_NM: '{land}'}}
      - {id: trip, query: [trips], where: [[SCH_DYS, starts_with, '{day}'], [DSTN_NM, contains, '{land}']]}
      - {id: me, call: search_sitting_members, args: {HG_NM: '{trip.PN}'}}
      - {id: meetings, call: search_committee_meetings, args: {UNIT_CD: '1000{t22}', COMMITTEE_NAME: '{me.CMIT_NM}'}}
      - {id: during, query: [meetings], where: [[MEETING_DATE, '>=', '{trip.SCH_DYS|left:10}'], [MEETING_DATE, <=, '{trip.SCH_DYS|right:10}']], aggregate: [count]}
    require: [['{tw.count}', '=', '1']]
    answer: {record: {의원: {name: '{trip.PN}'}, 전체회의: {number: '{during.count}', unit: 회}}}
  - name: weakest-mayor-turnout
    domain: politics
    cautious: true
    question:
      - '단체장의 대표성 문제를 취재해요. {year}년 {province}에서 가장 낮은 득표율로 당선된 기초단체장은 누구이고, 그곳 투표율은 몇 %였나요?'
      - '결선투표제 토론을 준비합니다. {year}년 {province}에서 가장 낮은 득표율로 당선된 기초단체장과 그 지역 투표율을 알려 주십시오.'
      - '{year}년 {province}에서 제일 낮은 득표율로 당선된 기초단체장이 누구야? 투표율까지 낮았는지 보게 거기 투표율도 알려 줘.'
    english: 'Which municipal head in {province|quote} was elected with the lowest vote share in {year}, and what was the turnout in that municipality?'
    glossary: {당선자: winner, 투표율: turnout}
    slots:
      year: ['2018', '2022']
      province: [서울특별시, 부산광역시, 경기도, 전라남도, 전라북도, 충청남도, 경상북도, 경상남도, 강원도]
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '{year}'], [sgName, '=', 구·시·군의 장선거]]}
      - {id: winners, call: list_election_winners, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{province}'}}
      - {id: best, query: [winners], sort: [dugyul], limit: 1}
      - {id: turnout, call: list_election_turnout, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{province}', wiwName: '{best.wiwName}'}}
    answer: {record: {당선자: {name: '{best.name}'}, 투표율: {number: '{turnout.turnout}', unit: '%', decimals: 1}}}
  - name: youngest-mayor-first-pledge
    domain: politics
    cautious: true
    question:
      - '청년 정치를 취재 중이에요. {year}년 {province}에서 최연소로 당선된 기초단체장은 누구이고, 1호 공약은 뭐였나요?'
      - '젊은 단체장들은 무엇을 내세웠는지 알고 싶습니다. {year}년 {province}의 최연소 기초단체장 당선자와 그 1호 공약을 알려 주십시오.'
      - '{year}년에 {province}에서 뽑힌 기초단체장 중에 제일 젊은 사람이 누구야? 1호 공약으로는 뭘 내걸었어?'
    english: 'Who was the youngest municipal head elected in {province|quote} in {year}, and what was their pledge no. 1?'
    glossary: {당선자: winner, 1호 공약: first pledge}
    slots:
      year: ['2018', '2022']
      province: [서울특별시, 부산광역시, 경기도, 전라남도, 전라북도, 충청남도, 경상북도, 경상남도, 강원도]
    steps:
      - {id: elections, call: list_elections}
      - {id: e, query: [elections], where: [[sgId, starts_with, '{year}'], [sgName, '=', 구·시·군의 장선거]]}
      - {id: winners, call: list_election_winners, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', sdName: '{province}'}}
      - {id: best, query: [winners], sort: [-birthday], limit: 1}
      - {id: pledges, call: get_election_pledges, args: {sgId: '{e.sgId}', sgTypecode: '{e.sgTypecode}', cnddtId: '{best.huboid}'}}
    answer: {record: {당선자: {name: '{best.name}'}, 1호 공약: {name: '{pledges.prmsTitle1}'}}}
