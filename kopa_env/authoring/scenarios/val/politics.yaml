# Validation scenarios, none of which is in `train`: politics. Model-written, along call graphs that EDGE sampled.
format: 1
scenarios:
  - name: act-year-amendment-wait-to-force
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안은 발의부터 시행까지 며칠이 걸린 셈인가요?'
      - '입법에 걸리는 기간을 조사하고 있습니다. {v.year}년에 {term}대 국회를 통과한 {law|title} 개정안은 발의일부터 시행일까지 며칠입니까?'
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안 있잖아, 발의하고 며칠 만에 시행되는 거야?'
    english: 'How many days does it come to from proposal to effective date for the amendment to {law|title} that the {term|ordinal} National Assembly passed in {v.year}?'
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
      - {id: wait, calculate: 'days({detail.PPSL_DT}, {version.시행일자})'}
    require: [['{n.count}', '>', '1']]
    answer: {number: '{wait}', unit: 일}
  - name: committee-contested-amendment-article
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회 {cn} 법안 중 본회의에서 반대가 가장 많았던 건 뭘 바꾸는 내용이었나요? 법 이름과 바뀐 조문 제목이 궁금해요.'
      - '{term}대 {cn} 법안 중에 본회의 반대표가 제일 많았던 건 대체 뭘 고친 거야? 법 이름이랑 바뀐 조문 제목 좀 알려 줘.'
      - '{term}대 국회의 쟁점 법안을 정리하고 있습니다. {cn} 법안 중 본회의에서 반대표를 가장 많이 받은 것은 어느 법의 무슨 조문을 고쳤습니까?'
    english: 'Of the bills under {cn} in the {term|ordinal} National Assembly, what did the one with the most votes against in the plenary change? Give the name of the Act and the title of the changed article.'
    glossary: {법률명: act, 조문 제목: article title}
    slots:
      cm: {from: list_committees, args: {CMT_DIV_NM: 상임위원회}}
      cn: ['{cm.COMMITTEE_NAME}']
      term: ['20', '21', '22']
    steps:
      - {id: votes, call: search_vote_tallies, args: {AGE: '{term}', CURR_COMMITTEE: '{cn}'}}
      - {id: bill, query: [votes], sort: [-NO_TCNT], limit: 1}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: ver, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', query: '{detail.PROM_LAW_NM}'}}
      - {id: text, call: get_statute_version, args: {MST: '{ver.법령일련번호}', efYd: '{ver.시행일자}'}}
      - {id: changed, query: [text], where: [[조문변경여부, '=', Y]]}
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 조문 제목: {name: '{changed.조문제목}', aliases: ['{changed.조문내용|find:^(.+?\))}']}}}
  - name: committee-contested-law-start
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회 {cn} 법안 중 본회의에서 반대표가 가장 많았던 건 어떤 법 개정안이었고, 언제부터 시행됐나요?'
      - '{term}대 때 {cn} 법안 중에 본회의에서 반대가 제일 많았던 게 무슨 법이야? 그 개정이 언제 시행됐는지도 궁금해.'
      - '논란 속에 통과된 법을 취재하고 있습니다. {term}대 {cn} 법안 중 본회의 반대표가 가장 많았던 것은 어느 법이고 언제 시행됐습니까?'
    english: 'Of the bills under {cn} in the {term|ordinal} National Assembly, which Act did the one with the most votes against in the plenary amend, and when did that amendment take effect?'
    glossary: {법률명: act, 시행일: effective date}
    slots:
      cm: {from: list_committees, args: {CMT_DIV_NM: 상임위원회}}
      cn: ['{cm.COMMITTEE_NAME}']
      term: ['20', '21']
    steps:
      - {id: votes, call: search_vote_tallies, args: {AGE: '{term}', CURR_COMMITTEE: '{cn}'}}
      - {id: bill, query: [votes], sort: [-NO_TCNT], limit: 1}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: ver, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', query: '{detail.PROM_LAW_NM}'}}
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 시행일: {date: '{ver.시행일자}'}}}
  - name: committee-top-petition-tabled
    domain: politics
    cautious: true
    question:
      - '{cn}에 계류 중인 제22대 청원 중 국민동의를 가장 많이 받은 건 무엇인가요? 위원회에는 언제 상정됐는지도 궁금해요.'
      - '{cn}에 계류된 제22대 청원 중에 국민동의를 제일 많이 받은 게 뭐야? 위원회엔 언제 상정됐어?'
      - '국민동의청원이 방치되는 실태를 취재 중입니다. {cn}에 계류 중인 제22대 청원 중 동의가 가장 많은 것은 무엇이고 언제 상정됐습니까?'
    english: 'Which of the 22nd National Assembly''s petitions pending in {cn} has the most public consents, and when was it tabled (put on the agenda) in the committee?'
    glossary: {청원명: petition, 상정일: tabling date}
    slots:
      k: {from: search_pending_petitions, group_by: [CURR_COMMITTEE]}
      cn: ['{k.CURR_COMMITTEE}']
    steps:
      - {id: waiting, call: search_pending_petitions, args: {CURR_COMMITTEE: '{cn}'}}
      - {id: all, call: list_petitions, args: {ERACO: 제22대}}
      - {id: top, query: [waiting], join: {results: [all], 'on': BILL_ID, to: PTT_ID}, sort: [-CITZN_AGM_CNT], limit: 1}
      - {id: detail, call: get_petition_detail, args: {PTT_ID: '{top.BILL_ID}'}}
    answer: {record: {청원명: {name: '{top.BILL_NAME}'}, 상정일: {date: '{detail.JRCMIT_PRSNT_DT}'}}}
  - name: constituency-member-amendment-vote
    domain: politics
    cautious: true
    question:
      - '{who.ORIG_NM} 주민이에요. {b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안에 우리 지역구 의원은 어떻게 투표했나요? 의원 이름도 알려 주세요.'
      - '지역 신문에 실을 기사를 쓰고 있습니다. {who.ORIG_NM} 현역 의원은 누구이며, {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안에 어떻게 표결했습니까?'
      - '우리 동네가 {who.ORIG_NM}인데 지금 국회의원이 누구야? {b.RGS_PROC_DT|year}년에 {term}대 국회에서 통과된 {law|title} 개정안에 어떻게 투표했는지 궁금해.'
    english: 'I live in {who.ORIG_NM}. How did our constituency''s member vote on the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year}? Give the member''s name too.'
    glossary: {의원: member, 표결: vote}
    slots:
      term: ['22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [NO_TCNT, '>=', '10']]}
      law: ['{b.BILL_NM|part:일부개정:1}']
      who: {from: search_sitting_members, where: [[ELECT_GBN_NM, '=', 지역구]]}
    steps:
      - {id: member, call: search_sitting_members, args: {ORIG_NM: '{who.ORIG_NM}'}}
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: roll, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}', MONA_CD: '{member.MONA_CD}'}}
    answer: {record: {의원: {name: '{roll.HG_NM}'}, 표결: {name: '{roll.RESULT_VOTE_MOD}'}}}
  - name: country-travellers-party-table
    domain: politics
    cautious: true
    question:
      - '{t.SCH_DYS|left:4}년에 {t.DSTN_NM} 출장을 떠났다고 신고한 {term}대 의원은 누구인가요? 이름, 당시 정당 두 칸으로 {table|quote} 표에 정리해 주세요.'
      - '의원 해외 출장을 취재하고 있습니다. {t.SCH_DYS|left:4}년에 {t.DSTN_NM} 출장을 떠난 {term}대 의원을 이름, 당시 정당 두 칸으로 {table|quote} 표에 정리해 주십시오.'
      - '{t.SCH_DYS|left:4}년에 {t.DSTN_NM} 출장 떠난 {term}대 의원들이 어느 당이었는지 궁금해. 이름, 당시 정당 두 칸으로 {table|quote} 표에 저장해 줘.'
    english: 'Which members of the {term|ordinal} National Assembly declared an official trip to {t.DSTN_NM} that began in {t.SCH_DYS|left:4}? Save them in the table {table|quote} with two columns, name and party at the time.'
    slots:
      term: ['20', '21', '22']
      t: {from: search_member_trips, args: {UNIT_CD: '1000{term}'}, where: [[DSTN_NM, not_contains, ','], [DSTN_NM, '!=', 인도]]}
      table: [해외 출장 의원, 의원 외교, 출장 취재]
    steps:
      - {id: trips, call: search_member_trips, args: {UNIT_CD: '1000{term}', DSTN_NM: '{t.DSTN_NM}'}}
      - {id: names, query: [trips], where: [[DSTN_NM, contains, '{t.DSTN_NM}'], [SCH_DYS, starts_with, '{t.SCH_DYS|left:4}']], group_by: [PN]}
      - {id: people, call: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{names.PN}'}, each: names}
      - {id: save, args: {name: '{table}', rows: ['{people.HG_NM}', '{people.POLY_NM}']}, write: save_table}
    require: [['{names.#}', '>=', '3'], ['{people.#}', '=', '{names.#}']]
  - name: member-amendment-article
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{who} 의원이 {term}대에 대표발의한 {law|title} 개정안이 통과돼서 무슨 조문이 바뀌었나요? 시행일도 궁금해요.'
      - '{term}대 때 {who} 의원이 낸 {law|title} 개정안이 통과됐잖아. 바뀐 조문 제목이랑 시행일 좀 알려 줘.'
      - '{who} 의원이 {term}대에 대표발의한 {law|title} 개정안을 소식지에 소개하려 합니다. 어떤 조문이 바뀌었고 시행일은 언제입니까?'
    english: 'The amendment to {law|title} that {who} proposed as lead sponsor in the {term|ordinal} National Assembly was passed. Which article did it change, and what is its effective date?'
    glossary: {조문 제목: article title, 시행일: effective date}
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
      - {id: changed, query: [text], where: [[조문변경여부, '=', Y]]}
    require: [['{tw.count}', '=', '1']]
    answer: {record: {조문 제목: {name: '{changed.조문제목}', aliases: ['{changed.조문내용|find:^(.+?\))}']}, 시행일: {date: '{ver.시행일자}'}}}
  - name: member-bill-absent-signers
    domain: politics
    cautious: true
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안에 이름을 올리고도 본회의 표결에 불참한 의원은 누구인가요? 대표발의자도 포함해서요.'
      - '의정 감시 보고서를 쓰고 있습니다. {b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안을 발의해 놓고 본회의 표결에 불참한 의원을 대표발의자까지 포함해 알려 주십시오.'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안, 발의해 놓고 정작 표결엔 불참한 의원이 누구야? 대표발의자도 포함해서 봐 줘.'
    english: 'Which members signed on as sponsors of the amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly, and yet were absent from the plenary vote on it? Count the lead sponsor among the sponsors.'
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: signers, call: list_bill_proposers, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: roll, call: get_roll_call, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}'}}
      - {id: theirs, query: [signers], join: {results: [roll], 'on': PPSR_NM, to: HG_NM}}
      - {id: absent, query: [theirs], where: [[RESULT_VOTE_MOD, '=', 불참]]}
    require: [['{theirs.#}', '=', '{signers.#}'], ['{absent.#}', <=, '7']]
    answer: {set: '{absent.PPSR_NM}'}
  - name: member-bill-fate-and-date
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 어떻게 처리됐나요? 가결됐으면 시행일을, 아니면 처리된 날짜를 알려 주세요.'
      - '{b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안의 처리 결과를 알고 싶습니다. 가결됐다면 시행일도, 아니라면 처리된 날짜도 부탁드립니다.'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 결국 어떻게 됐어? 가결됐으면 시행일, 아니면 처리된 날도 알려 줘.'
    english: 'What was the outcome of the amendment to {law|title} that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly? If it was passed, give its effective date; otherwise, give the date it was disposed of.'
    glossary: {처리 결과: outcome, 날짜: date}
    slots:
      term: ['20', '21', '22']
      fate: [수정가결, 원안가결, 철회, 대안반영폐기]
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, '{fate}'], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: detail, when: ['{bill.PROC_RESULT}', contains, 가결], call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, when: ['{bill.PROC_RESULT}', contains, 가결], call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: day, when: ['{bill.PROC_RESULT}', contains, 가결], value: '{version.시행일자}'}
      - {id: day, when: ['{bill.PROC_RESULT}', not_contains, 가결], value: '{bill.PROC_DT}'}
    answer: {record: {처리 결과: {name: '{bill.PROC_RESULT}'}, 날짜: {date: '{day}'}}}
  - name: member-only-law-article
    domain: politics
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안이 하나뿐이라던데, 무슨 법의 어느 조문을 고친 건가요?'
      - '입법 성과를 기사로 쓰고 있습니다. {b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안이 한 건이라는데, 어느 법의 어떤 조문을 고쳤는지 알려 주십시오.'
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안이 딱 하나라며? 무슨 법에서 어떤 조문을 바꾼 거야?'
    english: 'I hear that only one bill with {b.RST_PROPOSER} as lead sponsor was passed in the {term|ordinal} National Assembly. Which Act did it amend, and which article?'
    glossary: {법률명: act, 조문 제목: article title}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [RST_PROPOSER, not_contains, ',']], group_by: [RST_PROPOSER], aggregate: [count], sort: [count], limit: 70}
      same: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: bill, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [PROC_RESULT, contains, 가결]]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문변경여부, '!=', N]]}
    require: [['{same.count}', '=', '1']]
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 조문 제목: {name: '{article.조문제목}'}}}
  - name: member-only-law-start
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안이 하나뿐이라던데, 무슨 법이고 시행일은 언제예요?'
      - '의정 활동을 검증하고 있습니다. {b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안이 한 건이라는데, 어느 법이고 시행일은 언제입니까?'
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의해 가결된 법안이 딱 하나라며? 무슨 법이고 언제부터 시행이야?'
    english: 'I hear that only one bill with {b.RST_PROPOSER} as lead sponsor was passed in the {term|ordinal} National Assembly. Which Act was it for, and what is that bill''s effective date?'
    glossary: {법률명: act, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [RST_PROPOSER, not_contains, ',']], group_by: [RST_PROPOSER], aggregate: [count], sort: [count], limit: 70}
      same: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: bill, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [PROC_RESULT, contains, 가결]]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
    require: [['{same.count}', '=', '1']]
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 시행일: {date: '{version.시행일자}'}}}
  - name: member-passed-law-name-and-start
    domain: politics
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 법안이 {b.PROC_DT|left:7|date}에 가결됐다고 들었어요. 어느 법을 고친 거고, 시행일은 언제인가요?'
      - '{b.RST_PROPOSER} 의원 의정보고서에 대표발의 법안이 {b.PROC_DT|left:7|date} 제{term}대 국회에서 가결됐다고만 나와 있습니다. 어느 법이고, 그 개정안의 시행일은 언제입니까?'
      - '우리 지역 {b.RST_PROPOSER} 의원이 대표발의한 법안이 {b.PROC_DT|left:7|date}에 {term}대 국회에서 가결됐대. 무슨 법이고, 개정안 시행일은 언제야?'
    english: 'I hear that a bill that {b.RST_PROPOSER} proposed as lead sponsor in the {term|ordinal} National Assembly was passed in {b.PROC_DT|left:7|date}. Which Act did it amend, and what is the amendment''s effective date?'
    glossary: {법률명: act, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: bill, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [RST_PROPOSER, '=', '{b.RST_PROPOSER}'], [PROC_RESULT, contains, 가결], [PROC_DT, starts_with, '{b.PROC_DT|left:7}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
    require: [['{version.시행일자}', '!=', '{version.공포일자}']]
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 시행일: {date: '{version.시행일자}'}}}
  - name: old-petition-sponsor-seat-today
    domain: politics
    cautious: true
    question:
      - '제{term}대 국회에 냈던 {pt|quote|을/를} 다시 내려고 해요. 그때 소개의원의 지역구는 지금 누가 맡고 있고, 의원실 전화번호는 몇 번인가요?'
      - '제{term}대 때 낸 {pt|quote|을/를} 다시 내 보려고 해. 그때 소개의원의 지역구를 지금 맡은 의원 이름이랑 전화번호 좀 알려 줘.'
      - '제{term}대 국회에 낸 {pt|quote|을/를} 다시 추진하려 합니다. 당시 소개의원의 지역구를 지금 맡고 있는 의원과 전화번호를 알려 주십시오.'
    english: 'I want to resubmit the petition {pt|quote}, which was filed with the {term|ordinal} National Assembly. Who now holds the constituency of the member who introduced it then, and what is their office phone number?'
    glossary: {현직 의원: sitting member, 전화번호: phone number}
    slots:
      term: ['20', '21']
      p: {from: list_petitions, args: {ERACO: '제{term}대'}, where: [[INTD_ASBLM_NM, not_contains, ','], [PTT_KIND, '=', 의원소개청원]]}
      pt: ['{p.PTT_NM}']
    steps:
      - {id: all, call: list_petitions, args: {ERACO: '제{term}대'}}
      - {id: pet, query: [all], where: [[PTT_NM, '=', '{pt}']]}
      - {id: then, call: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{pet.INTD_ASBLM_NM}'}}
      - {id: now, call: search_sitting_members, args: {ORIG_NM: '{then.ORIG_NM}'}}
    require: [['{pet.#}', '=', '1']]
    answer: {record: {현직 의원: {name: '{now.HG_NM}'}, 전화번호: {code: '{now.TEL_NO}'}}}
