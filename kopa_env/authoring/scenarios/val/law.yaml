# Validation scenarios, none of which is in `train`: law. Model-written, along call graphs that EDGE sampled.
format: 1
scenarios:
  - name: act-amendment-days-left
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안이 아직 시행 전이라던데, 오늘부터 시행일까지 며칠 남았나요?'
      - '개정법에 맞춰 준비할 시간이 얼마나 있는지 알고 싶습니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안은 오늘 기준으로 시행까지 며칠 남았습니까?'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 통과된 {law|title} 개정안, 오늘 기준으로 시행까지 며칠 남았어?'
    english: 'I hear that the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year} is not yet in force. How many days are left from today until its effective date?'
    slots:
      term: ['22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [RGS_PROC_DT, '>=', '2025-09-01']]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: left, calculate: 'days({today}, {version.시행일자})'}
    require: [['{version.시행일자}', '>', '{today}']]
    answer: {number: '{left}', unit: 일}
  - name: act-term-amendments-start-dates
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {law|title} 개정안이 여러 번 통과됐던데, 시행일이 각각 언제인가요?'
      - '사건에 어느 시점의 법이 적용되는지 따져 보려 합니다. 제{term}대 국회에서 가결된 {law|title} 개정안들의 시행일을 모두 알려 주십시오.'
      - '{law|title} 연혁을 정리하는 중이야. {term}대 국회에서 통과된 개정안들 시행일 좀 다 알려 줘.'
    english: 'The {term|ordinal} National Assembly passed amendments to {law|title} several times. What is the effective date of each?'
    slots:
      term: ['20', '21']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: passed, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결]]}
      - {id: details, call: get_bill_detail, args: {BILL_ID: '{passed.BILL_ID}'}, each: passed}
      - {id: versions, call: search_statute_versions, args: {nb: '{details.PROM_NO}', knd: A0002}, each: details}
    answer: {set: '{versions.시행일자}', of: date}
  - name: change-form-deadline-and-fine
    domain: law
    cautious: true
    rivals: [search_admin_rule_annexes, search_admin_rule_annexes_mobile]
    question:
      - '시행규칙 서식인 {form.별표명|quote|은/는} 현행법상 변경 후 며칠 안에 내야 하나요? 안 내면 과태료가 최대 얼마인지도 궁금해요.'
      - '등록 사항이 바뀌어 시행규칙 서식인 {form.별표명|quote|을/를} 내려 합니다. 현행법상 며칠 안에 내야 하며, 내지 않으면 과태료는 최대 얼마입니까?'
      - '시행규칙에 있는 {form.별표명|quote}, 지금 법으로는 며칠 안에 내야 돼? 안 냈을 때 법률상 과태료 상한도 알려 줘.'
    english: 'Under current law, within how many days of a change must the enforcement rule form {form.별표명|quote} be filed? I would also like to know the maximum administrative fine for not filing it.'
    glossary: {신고 기한: filing deadline, 과태료 상한: maximum fine}
    slots:
      form: {from: search_statute_annexes, args: {query: 변경신고서}}
    steps:
      - {id: annexes, call: search_statute_annexes, args: {query: '{form.별표명}'}}
      - {id: annex, query: [annexes], where: [[별표명, '=', '{form.별표명}']]}
      - {id: law_hits, call: search_statutes, args: {query: '{annex.관련법령명|without:시행규칙}', knd: A0002}}
      - {id: law, query: [law_hits], where: [[법령명한글, '=', '{annex.관련법령명|without:시행규칙}']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: notice, query: [text], where: [[조문제목, '=', 변경신고]]}
      - {id: fine, query: [text], where: [[조문제목, '=', 과태료]]}
    answer: {record: {신고 기한: {number: '{notice.조문내용|find:(\d+)일 이내}', unit: 일}, 과태료 상한: {number: '{fine.항내용|find:([\d,]+)만원}', unit: 만 원}}}
  - name: committee-substitute-criminal-cases
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 위원회 대안으로 통과된 {law|title} 개정안이 시행된 뒤에 나온 판례를 보고 싶어요. 이 법을 참조한 형사 판례의 사건번호를 모두 알려 주세요.'
      - '변론을 준비하고 있습니다. 제{term}대 국회에서 위원회 대안으로 통과된 {law|title} 개정안이 시행된 이후, 이 법을 참조한 형사 판례의 사건번호를 모두 알려 주십시오.'
      - '{law|title} 개정안이 {term}대 국회에서 위원회 대안으로 통과됐잖아. 그게 시행된 뒤로 이 법을 참조한 형사 판례는 뭐가 있어? 사건번호 다 알려 줘.'
    english: 'I want to see the precedents decided since the amendment to {law|title} that passed as a committee alternative in the {term|ordinal} National Assembly took effect. Give the case numbers of all such criminal precedents that cite this act.'
    slots:
      term: ['20', '21']
      b: {from: search_all_bills, args: {AGE: '{term}', PROPOSER_KIND: 위원장}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NAME, contains, 일부개정]]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}', PROPOSER_KIND: 위원장}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: cases, call: search_precedents, args: {JO: '{version.법령명한글}'}}
      - {id: since, query: [cases], where: [[선고일자, '>=', '{version.시행일자}'], [사건종류명, '=', 형사]]}
    require: [['{since.#}', <=, '7'], ['{since.#}', <, '{cases.#}']]
    answer: {set: '{since.사건번호}', of: code}
  - name: interpretations-recent-replies-table
    domain: law
    cautious: true
    question:
      - '{law|title}에 대해 법제처가 최근에 회신한 해석례 세 건을 {table|quote} 표에 저장해 주세요. 안건번호와 회답 원문을 차례로 넣어 주시면 돼요.'
      - '{law|title} 자문 의견서를 준비 중입니다. 법제처가 최근에 회신한 해석례 세 건을 안건번호, 회답 원문 두 칸으로 {table|quote} 표에 저장해 주십시오.'
      - '{law|title}에 대해 법제처가 최근에 회신한 해석례 세 건을 {table|quote} 표로 정리해 줘. 안건번호 쓰고 그 옆에 회답을 원문 그대로 넣으면 돼.'
    english: 'Save in the table {table|quote} the three interpretations of {law|title} that the Ministry of Government Legislation replied to most recently. Put in the agenda item number, then the verbatim text of the reply.'
    slots:
      prefix: [소규모, 공공, 민간, 지역, 도시형, 농어촌, 스마트, 협동, 광역, 개방형, 친환경]
      case: {from: search_statute_interpretations, args: {query: '「{prefix}'}}
      law: ['{case.안건명|find:「(.+?)」}']
      table: [최근 해석례, 법제처 회답]
    steps:
      - {id: found, call: search_statute_interpretations, args: {query: '{law}'}}
      - {id: top, query: [found], where: [[안건명, contains, '{law}']], sort: [-회신일자], limit: 3}
      - {id: reading, call: get_statute_interpretation, args: {ID: '{top.법령해석례일련번호}'}, each: top}
      - {id: save, args: {name: '{table}', rows: ['{reading.안건번호}', '{reading.회답}']}, write: save_table}
  - name: member-amendment-and-current-text
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 언제 시행됐나요? 지금 적용되는 현행법의 시행일도 같이 알려 주세요.'
      - '갖고 있는 자료가 제{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 개정안 기준이라 낡은 것 같습니다. 그 개정안의 시행일과 현행 {law|title}의 시행일을 알려 주십시오.'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안 이후로 법이 또 바뀌었다며? 그 개정안 시행일이랑 현행법 시행일이 각각 언제야?'
    english: 'When did the amendment to {law|title} that member {b.RST_PROPOSER} introduced as lead sponsor in the {term|ordinal} National Assembly take effect? Also give the effective date of the current version of the act, the one that applies now.'
    glossary: {개정안 시행일: amendment effective date, 현행법 시행일: current version effective date}
    slots:
      term: ['20', '21']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: statute, call: search_statutes, args: {query: '{law}', knd: A0002}}
    require: [['{statute.시행일자}', '>', '{version.시행일자}']]
    answer: {record: {개정안 시행일: {date: '{version.시행일자}'}, 현행법 시행일: {date: '{statute.시행일자}'}}}
  - name: member-amendment-fine
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 통과됐다고 들었어요. 시행일은 언제고, 그 개정법에서는 과태료가 최대 얼마예요?'
      - '회원사에 개정 소식을 알리려고 합니다. {b.RST_PROPOSER} 의원이 대표발의해 제{term}대 국회를 통과한 {law|title} 개정안은 시행일이 언제이고, 그 개정법상 과태료는 최대 얼마입니까?'
      - '{b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 {term}대 국회에서 통과됐다며? 시행일이 언제고, 그 개정법대로면 과태료는 얼마까지 나와?'
    english: 'I hear that the amendment to {law|title} that member {b.RST_PROPOSER} introduced as lead sponsor in the {term|ordinal} National Assembly has passed. What is its effective date, and what is the maximum administrative fine in the act as so amended?'
    glossary: {시행일: effective date, 과태료 상한: maximum fine}
    slots:
      term: ['22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문제목, '=', 과태료]]}
    answer: {record: {시행일: {date: '{version.시행일자}'}, 과태료 상한: {number: '{article.항내용|find:([\d,]+)만원}', unit: 만 원}}}
  - name: rule-basis-act-coming-change
    domain: law
    cautious: true
    question:
      - '{rule.행정규칙명|title}의 근거 법률이 곧 바뀐다던데, 언제부터 어떤 조문이 달라지나요?'
      - '{rule.행정규칙명|title} 정비를 맡았습니다. 근거 법률이 곧 개정 시행된다는데, 시행일과 바뀌는 조문의 제목을 알려 주십시오.'
      - '{rule.행정규칙명|title} 근거법에 아직 시행 안 된 개정이 있대. 언제부터 시행되고 무슨 조문이 바뀌어?'
    english: 'I hear that the act on which {rule.행정규칙명|title} is based will change soon. From when, and which article will be different?'
    glossary: {조문 제목: article title, 시행일: effective date}
    slots:
      act: {from: search_statute_versions, args: {knd: A0002, nw: '2'}}
      probe: {from: get_statute, args: {MST: '{act.법령일련번호}'}, where: [[조문변경여부, '=', Y], [조문번호, '>=', '9']]}
      rule: {from: search_admin_rules, args: {query: '{act.법령명한글|word:1|find:^(.+?)[법의]?$}'}, where: [[행정규칙명, starts_with, '{act.법령명한글|word:1|find:^(.+?)[법의]?$}']]}
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: named, query: [rules], where: [[행정규칙명, '=', '{rule.행정규칙명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
      - {id: coming, call: search_statute_versions, args: {org: '{body.소관부처코드}', nw: '2'}}
      - {id: law, query: [coming], where: [[소관부처코드, contains, '{body.소관부처코드}'], [법령명한글, '=', '{body.조문내용|find:「(.+?)」}']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: changed, query: [text], where: [[조문변경여부, '=', Y]]}
    answer: {record: {조문 제목: {name: '{changed.조문제목}', aliases: ['{changed.조문내용|find:^(.+?\))}']}, 시행일: {date: '{law.시행일자}'}}}
  - name: rule-basis-amendment-alert
    domain: law
    cautious: true
    question:
      - '{rule.행정규칙명|title}의 근거 법률에 시행을 앞둔 개정이 있대요. 그 시행일에 {alert|quote|이라는/라는} 이름으로 날짜 알림을 걸어 주세요.'
      - '근거 법률이 곧 바뀌어 {rule.행정규칙명|title|을/를} 손봐야 합니다. 개정법이 시행되는 날에 맞춰 {alert|quote} 알림을 설정해 주십시오.'
      - '{rule.행정규칙명|title} 근거법이 곧 바뀐대. 잊지 않게 그 시행일에 {alert|quote} 알림 좀 걸어 줘.'
    english: 'I hear that the act on which {rule.행정규칙명|title} is based has an amendment that has yet to take effect. Set a date alert named {alert|quote} for its effective date.'
    slots:
      act: {from: search_statute_versions, args: {knd: A0002, nw: '2'}}
      rule: {from: search_admin_rules, args: {query: '{act.법령명한글|word:1|find:^(.+?)[법의]?$}'}, where: [[행정규칙명, starts_with, '{act.법령명한글|word:1|find:^(.+?)[법의]?$}']]}
      alert: [근거법 개정 시행, 규정 정비 기한]
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: named, query: [rules], where: [[행정규칙명, '=', '{rule.행정규칙명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
      - {id: coming, call: search_statute_versions, args: {org: '{body.소관부처코드}', nw: '2'}}
      - {id: law, query: [coming], where: [[소관부처코드, contains, '{body.소관부처코드}'], [법령명한글, '=', '{body.조문내용|find:「(.+?)」}']]}
      - {id: save, args: {name: '{alert}', condition: date, value: '{law.시행일자}'}, write: set_alert}
  - name: rule-basis-original-fine
    domain: law
    cautious: true
    question:
      - '{rule.행정규칙명|title}의 근거 법률은 언제 처음 시행됐나요? 규제가 얼마나 세졌는지 보려는데 그때 과태료 상한도 알려 주세요.'
      - '규제 연혁을 정리하고 있습니다. {rule.행정규칙명|title}의 근거 법률이 제정될 때 정한 과태료 상한과 최초 시행일을 알려 주십시오.'
      - '{rule.행정규칙명|title}의 근거법, 처음 만들어졌을 땐 과태료가 최대 얼마였어? 첫 시행일도 알려 줘.'
    english: 'When did the act on which {rule.행정규칙명|title} is based first take effect? I want to see how much stricter the regulation has become, so also give the maximum administrative fine at that time.'
    glossary: {최초 시행일: first effective date, 과태료 상한: maximum fine}
    slots:
      rule: {from: search_admin_rules}
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: named, query: [rules], where: [[행정규칙명, '=', '{rule.행정규칙명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
      - {id: enacted, call: search_statute_versions, args: {org: '{body.소관부처코드}', rrClsCd: '300201', knd: A0002}}
      - {id: law, query: [enacted], where: [[소관부처코드, contains, '{body.소관부처코드}'], [법령명한글, '=', '{body.조문내용|find:「(.+?)」}']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: fine, query: [text], where: [[조문제목, '=', 과태료]]}
    answer: {record: {최초 시행일: {date: '{law.시행일자}'}, 과태료 상한: {number: '{fine.항내용|find:([\d,]+)만원}', unit: 만 원}}}
  - name: treaty-number-and-start
    domain: law
    cautious: true
    question:
      - '{t.조약명|title|은/는} 조약 몇 호이고 언제 발효됐나요?'
      - '보고서에 {t.조약명|title|을/를} 인용하려 합니다. 조약번호와 발효일을 알려 주십시오.'
      - '{t.조약명|title|은/는} 언제부터 효력이 생겼어? 각주에 달게 조약번호도 알려 줘.'
    english: 'What is the treaty number of {t.조약명|title}, and when did it enter into force?'
    glossary: {조약번호: treaty number, 발효일: entry-into-force date}
    slots:
      country: [몽골, 베트남, 일본, 캐나다, 호주, 뉴질랜드, 프랑스, 독일, 스페인, 폴란드, 헝가리, 스웨덴, 핀란드, 칠레, 페루, 브라질, 케냐, 이집트, 인도네시아, 태국, 필리핀, 우즈베키스탄, 카자흐스탄, 요르단]
      t: {from: search_treaties, args: {query: '{country}'}}
    steps:
      - {id: found, call: search_treaties, args: {query: '{t.조약명}'}}
      - {id: top, query: [found], where: [[조약명, '=', '{t.조약명}']]}
    answer: {record: {조약번호: {number: '{top.조약번호}', unit: 호}, 발효일: {date: '{top.발효일자}'}}}
