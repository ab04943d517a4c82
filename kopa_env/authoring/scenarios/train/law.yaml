# Training scenarios: law. Model-written, along call graphs that EDGE sampled.
format: 1
scenarios:
  - name: abbreviation-amendment-alert
    domain: law
    cautious: true
    question:
      - '{act.법령약칭명|title|이/가} 곧 바뀐대요. 개정 내용이 시행되는 날에 {alert|quote} 알림을 걸어 주세요.'
      - '{act.법령약칭명|title} 개정 시행에 맞춰 내규를 고쳐야 합니다. 다가오는 시행일로 {alert|quote} 알림을 설정해 주십시오.'
      - '{act.법령약칭명|title} 개정이 곧 시행된다던데, 그날 잊지 않게 {alert|quote} 알림 좀 걸어 줘.'
    english: 'I hear that {act.법령약칭명|title} will change soon. Set an alert named {alert|quote} for the day the amendment takes effect.'
    slots:
      act: {from: search_statute_versions, args: {nw: '2', rrClsCd: '300202'}, where: [[법령약칭명, contains, 법]]}
      alert: [개정법 시행, 내규 점검]
    steps:
      - {id: shorts, call: list_statute_abbreviations}
      - {id: law, query: [shorts], where: [[법령약칭명, '=', '{act.법령약칭명}']]}
      - {id: coming, call: search_statute_versions, args: {LID: '{law.법령ID}', nw: '2'}}
      - {id: save, args: {name: '{alert}', condition: date, value: '{coming.시행일자}'}, write: set_alert}
  - name: abbreviation-amendment-of-year
    domain: law
    cautious: true
    question:
      - '{old.법령약칭명|title|은/는} {old.공포일자|year}년에 공포된 개정으로 어떤 조문이 바뀌었고, 언제부터 시행됐나요?'
      - '의견서에 {old.법령약칭명|title}의 개정 경위를 적으려 합니다. {old.공포일자|year}년에 공포된 개정은 어떤 조문을 고쳤고 언제 시행됐습니까?'
      - '{old.공포일자|year}년에 {old.법령약칭명|title} 개정이 공포됐잖아. 그때 무슨 조문이 바뀌었고 시행은 언제부터였어?'
    english: 'Which article of {old.법령약칭명|title} was changed by the amendment promulgated in {old.공포일자|year}, and when did that amendment take effect?'
    glossary: {조문 제목: article title, 시행일: effective date}
    slots:
      old: {from: search_statute_versions, args: {knd: A0002, nw: '1', rrClsCd: '300202'}, where: [[법령약칭명, contains, 법]]}
    steps:
      - {id: shorts, call: list_statute_abbreviations}
      - {id: law, query: [shorts], where: [[법령약칭명, '=', '{old.법령약칭명}']]}
      - {id: version, call: search_statute_versions, args: {query: '{law.법령명한글}', LID: '{law.법령ID}', ancYd: '{old.공포일자|year|year_start}~{old.공포일자|year|year_end}'}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: changed, query: [text], where: [[조문변경여부, '=', Y]]}
    answer: {record: {조문 제목: {name: '{changed.조문제목}', aliases: ['{changed.조문내용|find:^(.+?\))}']}, 시행일: {date: '{version.시행일자}'}}}
    decline: {slots: {shifted: ['{old.공포일자|days:-730}', '{old.공포일자|days:-365}', '{old.공포일자|days:365}'], old: [{법령약칭명: '{old.법령약칭명}', 공포일자: '{shifted}'}]}, after: version, also: [list_statute_article_changes]}
  - name: abbreviation-coming-amendment
    domain: law
    cautious: true
    question:
      - '{act.법령약칭명|title|이/가} 곧 바뀐다던데, 언제부터 어떤 조문이 달라지나요?'
      - '{act.법령약칭명|title} 개정 시행을 앞두고 사내 공지를 준비 중입니다. 시행일과 바뀌는 조문의 제목을 알려 주십시오.'
      - '{act.법령약칭명|title}에 아직 시행 안 된 개정이 있다며? 무슨 조문이 바뀌고 언제부터 시행돼?'
    english: 'I hear that {act.법령약칭명|title} will change soon. From when, and which article will be different?'
    glossary: {조문 제목: article title, 시행일: effective date}
    slots:
      act: {from: search_statute_versions, args: {nw: '2', rrClsCd: '300202'}, where: [[법령약칭명, contains, 법]]}
    steps:
      - {id: shorts, call: list_statute_abbreviations}
      - {id: law, query: [shorts], where: [[법령약칭명, '=', '{act.법령약칭명}']]}
      - {id: coming, call: search_statute_versions, args: {query: '{law.법령명한글}', LID: '{law.법령ID}', nw: '2'}}
      - {id: text, call: get_statute_version, args: {MST: '{coming.법령일련번호}', efYd: '{coming.시행일자}'}}
      - {id: changed, query: [text], where: [[조문변경여부, '=', Y]]}
    answer: {record: {조문 제목: {name: '{changed.조문제목}', aliases: ['{changed.조문내용|find:^(.+?\))}']}, 시행일: {date: '{coming.시행일자}'}}}
    decline: {slots: {act: {where: [[법령구분명, '=', 법률]], from: list_statute_abbreviations, args: {stdDt: '20220101'}}}, after: coming}
  - name: abbreviation-decree-rate-article
    domain: law
    cautious: true
    question:
      - '{act.법령약칭명|title} 시행령에 보조율 조항이 있다던데, 지금은 국가 보조율 상한이 몇 %로 돼 있나요?'
      - '국비 신청서에 근거를 적어야 합니다. 현행 {act.법령약칭명|title} 시행령의 보조율 조항이 정한 상한을 알려 주십시오.'
      - '지금 {act.법령약칭명|title} 시행령 보조율 조항에는 상한이 몇 %로 적혀 있어?'
    english: 'I hear that the enforcement decree of {act.법령약칭명|title} has an article on the subsidy rate. What percentage does it now set as the maximum state subsidy rate?'
    slots:
      act: {from: list_statute_abbreviations, where: [[법령구분명, '=', 법률]]}
    steps:
      - {id: shorts, call: list_statute_abbreviations}
      - {id: law, query: [shorts], where: [[법령약칭명, '=', '{act.법령약칭명} 시행령']]}
      - {id: text, call: get_statute, args: {MST: '{law.법령일련번호}'}}
      - {id: subsidy, query: [text], where: [[조문제목, '=', 보조율]]}
    answer: {number: '{subsidy.조문내용|find:100분의 (\d+)}', unit: '%'}
    decline: {slots: {act: {where: [[법령구분명, '=', 법률]], from: list_statute_abbreviations}}, after: subsidy, also: [get_statute_version, get_statute_mobile]}
  - name: abbreviation-decree-subsidy-rate
    domain: law
    cautious: true
    question:
      - '{act.법령약칭명|title} 시행령에서는 지금 국비를 최대 몇 %까지 보조해 주나요? 신청서에 적게 시행령의 정식 이름도 알려 주세요.'
      - '국비 신청서에 근거를 적어야 합니다. 현행 {act.법령약칭명|title} 시행령의 정식 이름과 국가 보조율 상한을 알려 주십시오.'
      - '지금 {act.법령약칭명|title} 시행령으로는 국가 보조를 최대 몇 %까지 받을 수 있어? 시행령 정식 이름도 알려 줘.'
    english: 'Up to what percentage does the state now subsidise under the enforcement decree of {act.법령약칭명|title}? Also give the decree''s full name, for my application form.'
    glossary: {시행령명: decree name, 보조율 상한: maximum subsidy rate}
    slots:
      act: {from: list_statute_abbreviations, where: [[법령구분명, '=', 법률]]}
    steps:
      - {id: shorts, call: list_statute_abbreviations}
      - {id: law, query: [shorts], where: [[법령약칭명, '=', '{act.법령약칭명} 시행령']]}
      - {id: text, call: get_statute, args: {MST: '{law.법령일련번호}'}}
      - {id: subsidy, query: [text], where: [[조문제목, '=', 보조율]]}
    answer: {record: {시행령명: {name: '{law.법령명한글}'}, 보조율 상한: {number: '{subsidy.조문내용|find:100분의 (\d+)}', unit: '%'}}}
  - name: abbreviation-fee-history-table
    domain: law
    cautious: true
    question:
      - '{act.법령약칭명|title}의 등록 수수료가 어떻게 변해 왔는지 보고 싶어요. 제정 때부터 지금까지 개정마다 한 줄씩, 시행일과 원 단위 수수료를 차례로 {table|quote} 표에 저장해 주세요.'
      - '{act.법령약칭명|title}의 등록 수수료 변화를 기사로 쓰려 합니다. 제정부터 현행까지 금액이 그대로인 개정도 빠짐없이, 시행일과 원 단위 수수료를 차례로 {table|quote} 표에 저장해 주십시오.'
      - '{act.법령약칭명|title} 등록 수수료가 그동안 얼마였는지 {table|quote} 표로 정리해 줘. 제정부터 현행까지 개정마다 한 줄씩 시행일, 원 단위 수수료 두 칸으로 넣으면 돼.'
    english: 'I want to see how the registration fee in {act.법령약칭명|title} has changed. Save in the table {table|quote} one row for each version from enactment up to now: the effective date, then the fee in won.'
    slots:
      act: {from: list_statute_abbreviations, where: [[법령약칭명, contains, 시행규칙], [제개정구분명, '=', 일부개정]]}
      table: [수수료 변천, 등록 수수료 연혁]
    steps:
      - {id: shorts, call: list_statute_abbreviations}
      - {id: law, query: [shorts], where: [[법령약칭명, '=', '{act.법령약칭명}']]}
      - {id: versions, call: search_statute_versions, args: {LID: '{law.법령ID}'}}
      - {id: past, query: [versions], where: [[시행일자, <=, '{today|ymd}']]}
      - {id: text, call: get_statute_version, args: {MST: '{past.법령일련번호}', efYd: '{past.시행일자}'}, each: past}
      - {id: fee, query: [text], where: [[조문제목, '=', 수수료]]}
      - {id: save, args: {name: '{table}', rows: ['{fee.시행일자}', '{fee.조문내용|find:([\d,]+)원}']}, write: save_table}
    require: [['{past.#}', '>=', '3']]
  - name: abbreviation-old-text-fee
    domain: law
    cautious: true
    question:
      - '예전에 등록 수수료를 더 낸 것 같아요. {day|date}에 시행된 {old.법령약칭명|title}에서는 수수료가 얼마였나요?'
      - '과거에 받은 등록 수수료가 맞았는지 감사 중입니다. {day|date}에 시행된 {old.법령약칭명|title|이/가} 정한 금액은 얼마였습니까?'
      - '옛날 영수증이랑 맞춰 보려고 해. {day|date}에 시행된 {old.법령약칭명|title}에서는 등록 수수료가 얼마였어?'
    english: 'I think I overpaid a registration fee in the past. What was the fee in the version of {old.법령약칭명|title} that took effect on {day|date}?'
    slots:
      old: {from: search_statute_versions, args: {query: 시행규칙, nw: '1'}, where: [[시행일자, <, '20251201'], [시행일자, '>', '20120101'], [법령약칭명, contains, 법]]}
      day: ['{old.시행일자}']
    steps:
      - {id: shorts, call: list_statute_abbreviations}
      - {id: law, query: [shorts], where: [[법령약칭명, '=', '{old.법령약칭명}']]}
      - {id: v, call: search_statute_versions, args: {query: '{law.법령명한글}', LID: '{law.법령ID}', efYd: '{day}~{day}'}}
      - {id: text, call: get_statute_version, args: {MST: '{v.법령일련번호}', efYd: '{v.시행일자}'}}
      - {id: art, query: [text], where: [[조문제목, '=', 수수료]]}
    answer: {number: '{art.조문내용|find:([\d,]+)원}', unit: 원}
    decline: {slots: {old: {where: [[법령약칭명, contains, 법]], from: search_statute_versions, args: {query: 시행규칙, rrClsCd: '300201', ancYd: 20140101~20231231}}, day: ['{old.공포일자|days:-420}', '{old.공포일자|days:-700}']}, after: v}
  - name: abbreviation-old-text-fine
    domain: law
    cautious: true
    question:
      - '과태료 통지서에 {day|date}부터 시행된 옛 {old.법령약칭명|title|을/를} 적용했다고 적혀 있어요. 그 법으로는 과태료가 최대 얼마였나요?'
      - '{day|date}에 시행된 구 {old.법령약칭명|title|이/가} 적용되는 위반 건을 검토 중입니다. 당시 과태료 상한은 얼마였습니까?'
      - '예전 일이라 {day|date}에 시행된 옛날 {old.법령약칭명|title|이/가} 적용된대. 그때는 과태료가 최대 얼마였어?'
    english: 'My administrative fine notice says that it applied the old version of {old.법령약칭명|title} that took effect on {day|date}. What was the maximum administrative fine under that version?'
    slots:
      old: {from: search_statute_versions, args: {knd: A0002, nw: '1'}, where: [[시행일자, <, '20251201'], [시행일자, '>', '20120101'], [법령약칭명, contains, 법]]}
      day: ['{old.시행일자}']
    steps:
      - {id: shorts, call: list_statute_abbreviations}
      - {id: law, query: [shorts], where: [[법령약칭명, '=', '{old.법령약칭명}']]}
      - {id: v, call: search_statute_versions, args: {query: '{law.법령명한글}', LID: '{law.법령ID}', efYd: '{day}~{day}'}}
      - {id: text, call: get_statute_version, args: {MST: '{v.법령일련번호}', efYd: '{v.시행일자}'}}
      - {id: art, query: [text], where: [[조문제목, '=', 과태료]]}
    answer: {number: '{art.항내용|find:([\d,]+)만원}', unit: 만 원}
    decline: {slots: {old: {where: [[법령약칭명, contains, 법]], from: search_statute_versions, args: {knd: A0002, rrClsCd: '300201', ancYd: 20140101~20231231}}, day: ['{old.공포일자|days:-420}', '{old.공포일자|days:-700}']}, after: v}
  - name: abbreviation-old-text-notice-period
    domain: law
    cautious: true
    question:
      - '{day|date}에 시행된 옛 {old.법령약칭명|title} 기준으로 변경신고가 늦었다고 하네요. 그때는 신고 기한이 며칠이었나요?'
      - '변경신고가 늦었는지를 두고 다투고 있습니다. {day|date}에 시행된 구 {old.법령약칭명|title|은/는} 며칠 안에 신고하도록 했습니까?'
      - '예전에 변경신고를 늦게 했다고 연락이 왔어. {day|date}에 시행된 옛날 {old.법령약칭명|title}에서는 기한이 며칠이었어?'
    english: 'I am told that I was late reporting a change under the old version of {old.법령약칭명|title} that took effect on {day|date}. How many days was the reporting deadline then?'
    slots:
      old: {from: search_statute_versions, args: {knd: A0002, nw: '1'}, where: [[시행일자, <, '20251201'], [시행일자, '>', '20120101'], [법령약칭명, contains, 법]]}
      day: ['{old.시행일자}']
    steps:
      - {id: shorts, call: list_statute_abbreviations}
      - {id: law, query: [shorts], where: [[법령약칭명, '=', '{old.법령약칭명}']]}
      - {id: v, call: search_statute_versions, args: {LID: '{law.법령ID}', efYd: '{day}~{day}'}}
      - {id: text, call: get_statute_version, args: {MST: '{v.법령일련번호}', efYd: '{v.시행일자}'}}
      - {id: art, query: [text], where: [[조문제목, '=', 변경신고]]}
    answer: {number: '{art.조문내용|find:(\d+)일 이내}', unit: 일}
    traps:
      - {kind: amended, steps: [{id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}]}
  - name: abbreviation-old-text-penalty
    domain: law
    cautious: true
    question:
      - '무등록 운영으로 기소됐는데 {day|date}에 시행된 옛 {old.법령약칭명|title|이/가} 적용된대요. 그 법으로는 징역과 벌금이 최대 얼마인가요?'
      - '{day|date}에 시행된 구 {old.법령약칭명|title|이/가} 적용되는 형사 사건을 맡았습니다. 당시 징역과 벌금의 상한을 알려 주십시오.'
      - '판결문에 {day|date}에 시행된 구 {old.법령약칭명|title|이/가} 나오는데, 그때는 징역이랑 벌금이 최대 얼마였어?'
    english: 'I have been charged with operating without registration, and I am told that the old version of {old.법령약칭명|title} that took effect on {day|date} applies. What are the maximum prison term and criminal fine under that version?'
    glossary: {징역 상한: maximum prison term, 벌금 상한: maximum fine}
    slots:
      old: {from: search_statute_versions, args: {knd: A0002, nw: '1'}, where: [[시행일자, <, '20251201'], [시행일자, '>', '20120101'], [법령약칭명, contains, 법]]}
      day: ['{old.시행일자}']
    steps:
      - {id: shorts, call: list_statute_abbreviations}
      - {id: law, query: [shorts], where: [[법령약칭명, '=', '{old.법령약칭명}']]}
      - {id: v, call: search_statute_versions, args: {LID: '{law.법령ID}', efYd: '{day}~{day}'}}
      - {id: text, call: get_statute_version, args: {MST: '{v.법령일련번호}', efYd: '{v.시행일자}'}}
      - {id: art, query: [text], where: [[조문내용, contains, 벌금]]}
    answer: {record: {징역 상한: {number: '{art.조문내용|find:(\d+)년 이하}', unit: 년}, 벌금 상한: {number: '{art.조문내용|find:([\d,]+)만원}', unit: 만 원}}}
  - name: abbreviation-original-penalty
    domain: law
    cautious: true
    question:
      - '{act.법령약칭명|title|이/가} 처음 제정됐을 때는 무등록 운영에 징역과 벌금이 최대 얼마였나요?'
      - '처벌 수위가 어떻게 변해 왔는지 연구하고 있습니다. {act.법령약칭명|title} 제정 당시 징역과 벌금의 상한은 얼마였습니까?'
      - '{act.법령약칭명|title|은/는} 처음 만들어졌을 땐 징역이랑 벌금이 최대 얼마였어?'
    english: 'When {act.법령약칭명|title} was first enacted, what were the maximum prison term and criminal fine for operating without registration?'
    glossary: {징역 상한: maximum prison term, 벌금 상한: maximum fine}
    slots:
      act: {from: list_statute_abbreviations, where: [[법령구분명, '=', 법률], [제개정구분명, '=', 일부개정]]}
    steps:
      - {id: shorts, call: list_statute_abbreviations}
      - {id: law, query: [shorts], where: [[법령약칭명, '=', '{act.법령약칭명}']]}
      - {id: enacted, call: search_statute_versions, args: {LID: '{law.법령ID}', rrClsCd: '300201'}}
      - {id: text, call: get_statute_version, args: {MST: '{enacted.법령일련번호}', efYd: '{enacted.시행일자}'}}
      - {id: penalty, query: [text], where: [[조문내용, contains, 벌금]]}
    answer: {record: {징역 상한: {number: '{penalty.조문내용|find:(\d+)년 이하}', unit: 년}, 벌금 상한: {number: '{penalty.조문내용|find:([\d,]+)만원}', unit: 만 원}}}
    traps:
      - {kind: renamed, steps: [{id: enacted, call: search_statute_versions, args: {query: '{act.법령약칭명}', knd: A0002, rrClsCd: '300201'}}]}
  - name: abbreviation-precedents-by-kind
    domain: law
    cautious: true
    question:
      - '{act.법령약칭명|title}의 정식 이름이 뭔가요? 이 법을 참조한 판례는 민사나 형사 같은 사건 종류 중 어느 쪽이 가장 많고 몇 건인지도 궁금해요.'
      - '{act.법령약칭명|title} 관련 분쟁을 분석하고 있습니다. 정식 법률명은 무엇이며, 이 법을 참조한 판례는 어떤 종류의 사건이 몇 건으로 가장 많습니까?'
      - '{act.법령약칭명|title} 참조한 판례는 민사, 형사 같은 종류 중에 뭐가 제일 많고 몇 건이야? 보고서에 쓰게 법 정식 이름도 알려 줘.'
    english: 'What is the full name of {act.법령약칭명|title}? Among the precedents that cite this act, which kind of case, such as civil or criminal, is the most common, and how many are of that kind?'
    glossary: {법률명: act name, 사건 종류: kind of case, 건수: precedents}
    slots:
      act: {from: search_statute_versions, args: {knd: A0002}, where: [[법령약칭명, contains, 법]], group_by: [법령약칭명], aggregate: [count], sort: [-count], limit: 25}
    steps:
      - {id: shorts, call: list_statute_abbreviations}
      - {id: law, query: [shorts], where: [[법령약칭명, '=', '{act.법령약칭명}']]}
      - {id: cases, call: search_precedents, args: {JO: '{law.법령명한글}'}}
      - {id: top, query: [cases], group_by: [사건종류명], aggregate: [count], sort: [-count], limit: 1}
    answer: {record: {법률명: {name: '{law.법령명한글}'}, 사건 종류: {name: '{top.사건종류명}'}, 건수: {number: '{top.count}', unit: 건}}}
    traps:
      - {kind: renamed, steps: [{id: cases, call: search_precedents, args: {JO: '{act.법령약칭명}'}}]}
  - name: abbreviation-validity-and-notice
    domain: law
    cautious: true
    question:
      - '{act.법령약칭명|title}에 따라 등록하면 지금은 몇 년 동안 유효한가요? 등록 사항이 바뀌면 며칠 안에 신고해야 하는지도 알려 주세요.'
      - '{act.법령약칭명|title}에 따라 막 등록을 마쳤습니다. 현행법상 등록은 몇 년간 유효하고, 변경신고는 며칠 안에 해야 합니까?'
      - '지금 {act.법령약칭명|title}에서는 등록 유효기간이 몇 년이야? 변경신고는 며칠 안에 하면 돼?'
    english: 'For how many years is a registration under {act.법령약칭명|title} now valid? Also, within how many days must a change to the registered details be reported?'
    glossary: {유효기간: years valid, 신고 기한: reporting deadline}
    slots:
      act: {from: list_statute_abbreviations, where: [[법령구분명, '=', 법률]]}
    steps:
      - {id: shorts, call: list_statute_abbreviations}
      - {id: law, query: [shorts], where: [[법령약칭명, '=', '{act.법령약칭명}']]}
      - {id: text, call: get_statute, args: {MST: '{law.법령일련번호}'}}
      - {id: validity, query: [text], where: [[조문제목, contains, 유효기간]]}
      - {id: notice, query: [text], where: [[조문제목, '=', 변경신고]]}
    answer: {record: {유효기간: {number: '{validity.조문내용|find:(\d+)년으로}', unit: 년}, 신고 기한: {number: '{notice.조문내용|find:(\d+)일 이내}', unit: 일}}}
  - name: absorbed-bill-fine-in-substitute
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 대안에 반영돼 통과됐다던데, 그때 공포된 법에서는 과태료가 최대 얼마인가요?'
      - '의원안과 최종안을 비교하고 있습니다. {b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안이 대안에 반영됐는데, 그 대안대로 공포된 법의 과태료 상한은 얼마입니까?'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 대안에 합쳐졌잖아. 그 대안대로 공포된 법에선 과태료가 최대 얼마야?'
    english: 'I hear that the amendment to {law|title} that member {b.RST_PROPOSER} introduced as lead sponsor in the {term|ordinal} National Assembly was merged into an alternative and passed that way. What is the maximum administrative fine in the act as promulgated then?'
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
      - {id: article, query: [text], where: [[조문제목, contains, 과태료]]}
    answer: {number: '{article.항내용|find:([\d,]+)만원}', unit: 만 원}
    decline: {slots: {b: {where: [[BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']], from: search_bills, args: {AGE: '{term}', PROC_RESULT: 철회}}, law: ['{b.BILL_NAME|part:일부개정:1}']}, after: bill, also: [search_bills, search_plenary_bills, get_bill_detail, get_bill_by_number, search_closed_bills, search_recently_voted_bills]}
  - name: act-amendment-start-alert
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안이 곧 시행된대요. 시행일에 맞춰 {alert|quote} 알림을 걸어 주세요.'
      - '사내 규정을 개정법에 맞춰야 합니다. {b.RGS_PROC_DT|year}년에 제{term}대 국회를 통과한 {law|title} 개정안이 시행되는 날로 {alert|quote} 알림을 설정해 주십시오.'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 통과된 {law|title} 개정안 있잖아. 시행일 안 놓치게 그날로 {alert|quote} 알림 하나 만들어 줘.'
    english: 'I hear that the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year} takes effect soon. Set an alert named {alert|quote} for its effective date.'
    slots:
      term: ['22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정], [RGS_PROC_DT, '>=', '2025-09-01']]}
      law: ['{b.BILL_NM|part:일부개정:1}']
      alert: [개정법 시행, 내규 정비, 법 시행일]
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: remind, args: {name: '{alert}', condition: date, value: '{version.시행일자}'}, write: set_alert}
    require: [['{version.시행일자}', '>', '{today}']]
  - name: act-article-title
    domain: law
    cautious: true
    question:
      - '계약서에 {act.법령명한글|title} 제{no}조가 인용돼 있는데 무슨 조항인지 모르겠어요. 현행법의 조문 제목과 시행일을 알려 주세요.'
      - '의견서에 {act.법령명한글|title} 제{no}조를 인용하려 합니다. 조문 제목과 현행법의 시행일을 알려 주십시오.'
      - '지금 {act.법령명한글|title} 제{no}조는 제목이 뭐야? 인용하려고 하니까 현행법 시행일도 알려 줘.'
    english: 'A contract cites Article {no} of {act.법령명한글|title}, and I don''t know what that article is. Give the article''s title in the current act, and the current act''s effective date.'
    glossary: {조문 제목: article title, 시행일: effective date}
    slots:
      act: {from: search_statutes, args: {knd: A0002}}
      no: ['4', '5', '6', '7', '8', '9', '10']
    steps:
      - {id: law_hits, call: search_statutes, args: {query: '{act.법령명한글}', knd: A0002}}
      - {id: law, query: [law_hits], where: [[법령명한글, '=', '{act.법령명한글}']]}
      - {id: article, call: get_statute_article, args: {ID: '{law.법령ID}', JO: '{no|pad:4}00'}}
    answer: {record: {조문 제목: {name: '{article.조문제목}'}, 시행일: {date: '{law.시행일자}'}}}
  - name: act-member-law-reason-and-start
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회 때 의원 발의로 통과된 {law|title} 개정안은 기존 법의 어떤 규정이 미흡해서 나온 건가요? 언제 시행됐는지도 알려 주세요.'
      - '의견서에 개정 취지를 인용하려고 합니다. 의원이 발의해 {term}대 국회를 통과한 {law|title} 개정안은 어떤 규정이 미흡해서 발의됐고, 언제 시행됐습니까?'
      - '{term}대 국회 때 의원 발의로 통과된 {law|title} 개정안은 무슨 규정이 미흡하다고 낸 거야? 시행은 언제부터 됐어?'
    english: 'Which provision of the existing act was found inadequate, prompting the member-sponsored amendment to {law|title} that passed in the {term|ordinal} National Assembly? Also tell me when the amendment took effect.'
    glossary: {미흡한 규정: inadequate provision, 시행일: effective date}
    slots:
      term: ['20']
      v: {from: search_bills, args: {AGE: '{term}'}, where: [[BILL_NAME, contains, 일부개정]], group_by: [BILL_NAME], aggregate: [count], sort: [-count], offset: 150, limit: 160}
      law: ['{v.BILL_NAME|part:일부개정:1}']
      n: {from: search_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [BILL_NAME, contains, 일부개정], [PROC_RESULT, contains, 가결]]}
      - {id: summary, call: get_bill_summary, args: {BILL_NO: '{bill.BILL_NO}'}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
    require: [['{n.count}', '>', '1'], ['{n.count}', <=, '5']]
    answer: {record: {미흡한 규정: {name: '{summary.SUMMARY|find:의 (\S+ \S+) 규정이}', aliases: ['{summary.SUMMARY|find:의 (\S+ \S+ 규정)이}']}, 시행일: {date: '{version.시행일자}'}}}
  - name: act-member-law-sitting-and-start
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회 때 의원 발의로 통과된 {law|title} 개정안은 언제 시행됐나요? 회의록도 읽어 보고 싶은데, 상임위에서는 몇 회 국회 몇 차 회의에서 의결했어요?'
      - '의원이 발의해 {term}대 국회를 통과한 {law|title} 개정안의 입법 경과를 정리하고 있습니다. 상임위에서 의결한 회의의 회기와 차수, 그리고 시행일을 알려 주십시오.'
      - '{term}대 국회 때 의원 발의로 통과된 {law|title} 개정안, 언제부터 시행됐어? 회의록 찾아보게 상임위에서 의결한 회의의 회기랑 차수도 알려 줘.'
    english: 'When did the member-sponsored amendment to {law|title} that passed in the {term|ordinal} National Assembly take effect? I would like to read the minutes too: in which Assembly session, and at which sitting, did the standing committee approve it?'
    glossary: {회기: session number, 차수: sitting number, 시행일: effective date}
    slots:
      term: ['20']
      v: {from: search_bills, args: {AGE: '{term}'}, where: [[BILL_NAME, contains, 일부개정]], group_by: [BILL_NAME], aggregate: [count], sort: [-count], offset: 150, limit: 160}
      law: ['{v.BILL_NAME|part:일부개정:1}']
      n: {from: search_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [BILL_NAME, contains, 일부개정], [PROC_RESULT, contains, 가결]]}
      - {id: reviews, call: list_bill_committee_reviews, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: decided, query: [reviews], where: [[JRCMIT_CONF_RSLT, contains, 의결]]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
    require: [['{n.count}', '>', '1'], ['{n.count}', <=, '5']]
    answer: {record: {회기: {number: '{decided.JRCMIT_CONF_NM|find:제(\d+)회}', unit: 회}, 차수: {number: '{decided.JRCMIT_CONF_NM|find:제(\d+)차}', unit: 차}, 시행일: {date: '{version.시행일자}'}}}
  - name: act-plenary-day-amendment-start
    domain: law
    cautious: true
    question:
      - '{b.RGS_PROC_DT|date}에 {law|title} 개정안이 {term}대 국회 본회의를 통과했다는 기사를 봤어요. 시행일은 언제고, 법률 몇 호로 공포됐나요?'
      - '공문에 근거 법률을 적어야 합니다. {b.RGS_PROC_DT|date} 제{term}대 국회 본회의에서 가결된 {law|title} 개정안의 공포번호와 시행일을 알려 주십시오.'
      - '{b.RGS_PROC_DT|date} {term}대 국회 본회의에서 통과된 {law|title} 개정안은 법률 몇 호로 공포됐어? 시행일도 알려 줘.'
    english: 'I read that an amendment to {law|title} passed the plenary of the {term|ordinal} National Assembly on {b.RGS_PROC_DT|date}. What is its effective date, and under what Act number was it promulgated?'
    glossary: {공포번호: promulgation number, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: done, call: search_plenary_bills, args: {AGE: '{term}', RGS_PROC_DT: '{b.RGS_PROC_DT}', BILL_NM: '{law}'}}
      - {id: bill, query: [done], where: [[BILL_NM, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결]]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
    answer: {record: {공포번호: {code: '{detail.PROM_NO}'}, 시행일: {date: '{version.시행일자}'}}}
  - name: act-term-amendments-articles
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{term}대 국회에서 통과된 {law|title} 개정안들로 어느 조문들이 바뀌었나요? 조문 제목을 모두 알려 주세요.'
      - '교재 개정판을 준비하고 있습니다. 제{term}대 국회에서 가결된 {law|title} 개정안들로 바뀌거나 새로 생긴 조문의 제목을 모두 알려 주십시오.'
      - '{term}대 국회에서 {law|title} 개정안이 몇 번 통과됐잖아. 그걸로 바뀐 조문이 뭐뭐야? 제목만 다 알려 줘.'
    english: 'Which articles were changed or added by the amendments to {law|title} that the {term|ordinal} National Assembly passed? Give all the article titles.'
    slots:
      term: ['20', '21']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: passed, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결]]}
      - {id: details, call: get_bill_detail, args: {BILL_ID: '{passed.BILL_ID}'}, each: passed}
      - {id: versions, call: search_statute_versions, args: {nb: '{details.PROM_NO}', knd: A0002}, each: details}
      - {id: texts, call: get_statute_version, args: {MST: '{versions.법령일련번호}', efYd: '{versions.시행일자}'}, each: versions}
      - {id: changed, query: [texts], where: [[조문변경여부, '!=', N]]}
    require: [['{changed.#}', <=, '6']]
    answer: {set: '{changed.조문제목}'}
  - name: act-year-amendment-ayes-and-start
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안은 찬성을 몇 표 받았고, 언제부터 시행인가요?'
      - '협회 소식지에 실으려고 합니다. {v.year}년에 {term}대 국회를 통과한 {law|title} 개정안의 본회의 찬성표 수와 시행일을 알려 주십시오.'
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안, 시행일이 언제야? 찬성이 몇 표였는지도 궁금해.'
    english: 'How many votes in favour did the amendment to {law|title} that the {term|ordinal} National Assembly passed in {v.year} get, and what is its effective date?'
    glossary: {찬성표: votes in favour, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      v: {from: search_plenary_bills, args: {AGE: '{term}'}, derive: {year: 'left(RGS_PROC_DT, 4)'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]], group_by: [BILL_NM, year]}
      law: ['{v.BILL_NM|part:일부개정:1}']
      n: {from: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{v.year}']]}
      - {id: tally, call: search_vote_tallies, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}'}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
    require: [['{n.count}', '>', '1']]
    answer: {record: {찬성표: {number: '{tally.YES_TCNT}', unit: 표}, 시행일: {date: '{version.시행일자}'}}}
  - name: act-year-amendment-cases
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안은 언제 시행됐나요? 그날부터 지금까지 이 법을 참조한 판례가 몇 건 나왔는지도 궁금해요.'
      - '개정 이후의 판례 동향을 조사하고 있습니다. {v.year}년에 {term}대 국회를 통과한 {law|title} 개정안은 언제 시행됐고, 그날부터 이 법을 참조한 판례는 몇 건 선고됐습니까?'
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안, 언제 시행됐어? 그날부터 이 법을 참조한 판례는 몇 건이나 나왔어?'
    english: 'When did the amendment to {law|title} that the {term|ordinal} National Assembly passed in {v.year} take effect? And how many precedents citing this act have been decided from that day up to now?'
    glossary: {시행일: effective date, 판례 수: precedents}
    slots:
      term: ['20', '21']
      v: {from: search_plenary_bills, args: {AGE: '{term}'}, derive: {year: 'left(RGS_PROC_DT, 4)'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]], group_by: [BILL_NM, year]}
      law: ['{v.BILL_NM|part:일부개정:1}']
      n: {from: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{v.year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: cases, call: search_precedents, args: {JO: '{version.법령명한글}'}}
      - {id: since, query: [cases], where: [[선고일자, '>=', '{version.시행일자}']], aggregate: [count]}
    require: [['{n.count}', '>', '1']]
    answer: {record: {시행일: {date: '{version.시행일자}'}, 판례 수: {number: '{since.count}', unit: 건}}}
  - name: act-year-amendment-fine
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안은 언제 시행됐고, 그때 과태료는 최대 얼마였나요?'
      - '예전에 받은 과태료 처분을 검토하고 있습니다. {v.year}년에 {term}대 국회를 통과한 {law|title} 개정안의 시행일과 그 당시 과태료 상한을 알려 주십시오.'
      - '{term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안, 언제부터 시행됐어? 그때 기준으로 과태료가 최대 얼마였는지도 알려 줘.'
    english: 'When did the amendment to {law|title} that the {term|ordinal} National Assembly passed in {v.year} take effect, and what was the maximum administrative fine then?'
    glossary: {시행일: effective date, 과태료 상한: maximum fine}
    slots:
      term: ['20', '21']
      v: {from: search_plenary_bills, args: {AGE: '{term}'}, derive: {year: 'left(RGS_PROC_DT, 4)'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]], group_by: [BILL_NM, year]}
      law: ['{v.BILL_NM|part:일부개정:1}']
      n: {from: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{v.year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문제목, contains, 과태료]]}
    require: [['{n.count}', '>', '1']]
    answer: {record: {시행일: {date: '{version.시행일자}'}, 과태료 상한: {number: '{article.항내용|find:([\d,]+)만원}', unit: 만 원}}}
  - name: act-year-amendment-notice-period
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '예전에 변경신고를 늦게 했다는 지적을 받았어요. {term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안은 언제 시행됐고, 그때는 며칠 안에 신고해야 했나요?'
      - '신고 지연 사건의 의견서를 쓰고 있습니다. {v.year}년에 {term}대 국회를 통과한 {law|title} 개정안의 시행일과 그 당시 변경신고 기한을 알려 주십시오.'
      - '예전 변경신고가 늦은 건지 따져 보려고. {term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안은 언제 시행됐고, 그땐 신고 기한이 며칠이었어?'
    english: 'I was once told that I had reported a change late. When did the amendment to {law|title} that the {term|ordinal} National Assembly passed in {v.year} take effect, and within how many days did a change have to be reported then?'
    glossary: {시행일: effective date, 신고 기한: reporting deadline}
    slots:
      term: ['20', '21']
      v: {from: search_plenary_bills, args: {AGE: '{term}'}, derive: {year: 'left(RGS_PROC_DT, 4)'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]], group_by: [BILL_NM, year]}
      law: ['{v.BILL_NM|part:일부개정:1}']
      n: {from: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{v.year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문제목, contains, 변경신고]]}
    require: [['{n.count}', '>', '1']]
    answer: {record: {시행일: {date: '{version.시행일자}'}, 신고 기한: {number: '{article.조문내용|find:(\d+)일 이내}', unit: 일}}}
  - name: act-year-amendment-record-keeping
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '옛 운영 기록을 버려도 될지 보고 있어요. {term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안은 언제 시행됐고, 그때는 기록을 몇 년 보존해야 했나요?'
      - '옛 장부의 폐기를 검토하고 있습니다. {v.year}년에 {term}대 국회를 통과한 {law|title} 개정안의 시행일과 그 당시 운영 기록 보존 기간을 알려 주십시오.'
      - '옛날 장부를 정리하려고 해. {term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안은 언제 시행됐고, 그땐 운영 기록을 몇 년 보관해야 했어?'
    english: 'I am checking whether I can throw out old operating records. When did the amendment to {law|title} that the {term|ordinal} National Assembly passed in {v.year} take effect, and for how many years did records have to be kept then?'
    glossary: {시행일: effective date, 보존 기간: years kept}
    slots:
      term: ['20', '21']
      v: {from: search_plenary_bills, args: {AGE: '{term}'}, derive: {year: 'left(RGS_PROC_DT, 4)'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]], group_by: [BILL_NM, year]}
      law: ['{v.BILL_NM|part:일부개정:1}']
      n: {from: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{v.year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문제목, contains, 보존]]}
    require: [['{n.count}', '>', '1']]
    answer: {record: {시행일: {date: '{version.시행일자}'}, 보존 기간: {number: '{article.조문내용|find:(\d+)년간}', unit: 년}}}
  - name: act-year-amendment-training-hours
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '예전 안전교육 기록을 점검하고 있어요. {term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안은 언제 시행됐고, 그때는 교육을 1년에 몇 시간 받아야 했나요?'
      - '과거 교육 이수 내역을 감사하고 있습니다. {v.year}년에 {term}대 국회를 통과한 {law|title} 개정안의 시행일과 그 당시 연간 안전교육 의무 시간을 알려 주십시오.'
      - '예전에 직원 안전교육 시간을 채웠는지 보려고. {term}대 국회에서 {v.year}년에 통과된 {law|title} 개정안은 언제 시행됐고, 그땐 1년에 몇 시간이 의무였어?'
    english: 'I am checking old safety training records. When did the amendment to {law|title} that the {term|ordinal} National Assembly passed in {v.year} take effect, and how many hours of training a year were required then?'
    glossary: {시행일: effective date, 교육 시간: training hours}
    slots:
      term: ['20', '21']
      v: {from: search_plenary_bills, args: {AGE: '{term}'}, derive: {year: 'left(RGS_PROC_DT, 4)'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]], group_by: [BILL_NM, year]}
      law: ['{v.BILL_NM|part:일부개정:1}']
      n: {from: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}, aggregate: [count]}
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{v.year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문제목, contains, 안전교육]]}
    require: [['{n.count}', '>', '1']]
    answer: {record: {시행일: {date: '{version.시행일자}'}, 교육 시간: {number: '{article.조문내용|find:(\d+)시간}', unit: 시간}}}
  - name: act-yearly-amendment-article
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안은 어느 조문을 바꿨나요? 조문 제목과 의안번호를 알려 주세요.'
      - '의견서에 개정 경위를 적으려고 합니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안은 의안번호가 몇 번이고, 그때 바뀐 조문의 제목은 무엇입니까?'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안 통과됐잖아. 그때 뭐가 바뀐 거야? 조문 제목이랑 의안번호 알려 줘.'
    english: 'Which article did the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year} change? Give the article title and the bill number.'
    glossary: {조문 제목: article title, 의안번호: bill number}
    slots:
      term: ['20', '21', '22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문변경여부, '!=', N]]}
    answer: {record: {조문 제목: {name: '{article.조문제목}'}, 의안번호: {code: '{bill.BILL_NO}'}}}
  - name: act-yearly-amendment-change-report
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안이 통과됐다고 들었어요. 시행일은 언제고, 그 개정법에서는 변경신고를 며칠 안에 해야 하나요?'
      - '등록 업체에 보낼 안내문을 쓰고 있습니다. {b.RGS_PROC_DT|year}년 제{term}대 국회를 통과한 {law|title} 개정안은 시행일이 언제이고, 그 개정법상 변경신고 기한은 며칠입니까?'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안은 시행일이 언제야? 그 개정법대로면 등록 사항이 바뀌었을 때 며칠 안에 신고해야 돼?'
    english: 'I hear that the {term|ordinal} National Assembly passed an amendment to {law|title} in {b.RGS_PROC_DT|year}. What is its effective date, and within how many days must a change be reported under the act as so amended?'
    glossary: {시행일: effective date, 변경신고 기한: reporting deadline}
    slots:
      term: ['22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문제목, '=', 변경신고]]}
    answer: {record: {시행일: {date: '{version.시행일자}'}, 변경신고 기한: {number: '{article.조문내용|find:(\d+)일 이내}', unit: 일}}}
  - name: act-yearly-amendment-dates
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안은 언제 공포됐고, 시행일은 언제인가요?'
      - '계약서에 적용 시점을 적어야 합니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안의 공포일과 시행일을 알려 주십시오.'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안 통과됐잖아. 공포일이랑 시행일이 언제야?'
    english: 'When was the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year} promulgated, and what is its effective date?'
    glossary: {공포일: promulgation date, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
    require: [['{version.시행일자}', '!=', '{version.공포일자}']]
    answer: {record: {공포일: {date: '{version.공포일자}'}, 시행일: {date: '{version.시행일자}'}}}
    traps:
      - {kind: amended, steps: [{id: version, call: search_statutes, args: {query: '{law}', knd: A0002}}]}
  - name: act-yearly-amendment-fine
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안은 시행일이 언제인가요? 그 개정법에서는 변경신고를 안 하면 과태료가 최대 얼마예요?'
      - '협회 소식지에 개정법을 소개하려 합니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안의 시행일과 그 개정법의 과태료 상한을 알려 주십시오.'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안이 통과됐다던데 시행일이 언제야? 그 개정법대로면 과태료는 얼마까지 물 수 있어?'
    english: 'What is the effective date of the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year}? Under the act as so amended, what is the maximum administrative fine for failing to report a change?'
    glossary: {시행일: effective date, 과태료 상한: maximum fine}
    slots:
      term: ['22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문제목, '=', 과태료]]}
    answer: {record: {시행일: {date: '{version.시행일자}'}, 과태료 상한: {number: '{article.항내용|find:([\d,]+)만원}', unit: 만 원}}}
  - name: act-yearly-amendment-later-revisions
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '갖고 있는 해설서가 {b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안까지만 반영했어요. 그 뒤에 공포된 개정들의 시행일을 시행 예정인 것까지 모두 알려 주세요.'
      - '사내 지침이 {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안 기준으로 돼 있습니다. 그보다 나중에 공포된 개정들은 시행일이 각각 언제입니까? 시행 예정도 포함해 주십시오.'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안 통과된 것까진 알아. 그 개정 다음에 공포된 개정들은 시행일이 언제야? 시행 예정인 것까지 다 알려 줘.'
    english: 'My commentary only goes up to the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year}. Give the effective dates of all the amendments promulgated after that one, including any yet to take effect.'
    slots:
      term: ['20', '21']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: history, call: search_statute_versions, args: {LID: '{version.법령ID}'}}
      - {id: later, query: [history], where: [[공포일자, '>', '{version.공포일자}']]}
    require: [['{later.#}', <=, '6']]
    answer: {set: '{later.시행일자}', of: date}
  - name: act-yearly-amendment-penalty
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안이 통과됐다는 뉴스를 봤어요. 그 개정법 벌칙으로는 징역과 벌금이 최대 얼마인가요?'
      - '준법 교육 자료를 만들고 있습니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 개정안대로 공포된 {law|title}의 벌칙은 최대 징역 몇 년, 벌금 얼마입니까?'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안 통과됐잖아. 그 개정법대로면 벌칙이 징역 몇 년에 벌금 얼마까지야?'
    english: 'I saw on the news that the {term|ordinal} National Assembly passed an amendment to {law|title} in {b.RGS_PROC_DT|year}. What are the maximum prison term and criminal fine under the penalty article of the act as so amended?'
    glossary: {징역 상한: maximum prison term, 벌금 상한: maximum fine}
    slots:
      term: ['21', '22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문제목, '=', 벌칙]]}
    answer: {record: {징역 상한: {number: '{article.조문내용|find:(\d+)년 이하}', unit: 년}, 벌금 상한: {number: '{article.조문내용|find:([\d,]+)만원}', unit: 만 원}}}
  - name: act-yearly-amendment-supreme-cases
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안이 시행된 뒤로, 이 법을 참조한 대법원 판례는 어떤 게 있나요? 사건번호를 모두 알려 주세요.'
      - '상고이유서를 준비하고 있습니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안이 시행된 이후 이 법을 참조한 대법원 판례의 사건번호를 모두 알려 주십시오.'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안 통과됐잖아. 그게 시행되고 나서 이 법을 참조한 대법원 판례 있으면 사건번호 다 알려 줘.'
    english: 'Since the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year} took effect, which Supreme Court precedents citing this act have been decided? Give all the case numbers.'
    slots:
      term: ['20', '21']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: cases, call: search_precedents, args: {JO: '{version.법령명한글}', org: '400201'}}
      - {id: since, query: [cases], where: [[선고일자, '>=', '{version.시행일자}']]}
    require: [['{since.#}', <=, '7'], ['{since.#}', <, '{cases.#}']]
    answer: {set: '{since.사건번호}', of: code}
  - name: act-yearly-amendment-suspension
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안은 시행일이 언제예요? 그 개정법을 어기면 영업정지를 최대 몇 개월까지 받는지도 궁금해요.'
      - '고객사에 개정법을 설명해야 합니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안은 시행일이 언제이고, 그 개정법상 영업정지는 최대 몇 개월입니까?'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안 통과됐다며? 시행일이 언제고, 그 개정법대로면 영업정지는 몇 달까지야?'
    english: 'What is the effective date of the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year}? And for up to how many months can a business be suspended for violating the act as so amended?'
    glossary: {시행일: effective date, 영업정지 상한: maximum suspension}
    slots:
      term: ['22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문제목, '=', 영업정지]]}
    answer: {record: {시행일: {date: '{version.시행일자}'}, 영업정지 상한: {number: '{article.조문내용|find:(\d+)개월}', unit: 개월}}}
  - name: act-yearly-amendment-training
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '직원 교육 계획을 짜는 중이에요. {b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안은 시행일이 언제고, 그 개정법에서 안전교육은 1년에 몇 시간 이상인가요?'
      - '{b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안은 시행일이 언제입니까? 그 개정법에 따르면 종사자가 안전교육을 해마다 몇 시간 받아야 하는지도 알려 주십시오.'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 {law|title} 개정안 통과됐잖아. 시행일이 언제고, 그 개정법대로면 직원들 안전교육은 1년에 몇 시간 시켜야 돼?'
    english: 'I am planning staff training. What is the effective date of the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year}, and at least how many hours of safety training a year does the act as so amended require?'
    glossary: {시행일: effective date, 안전교육 시간: safety training hours}
    slots:
      term: ['22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문제목, '=', 안전교육]]}
    answer: {record: {시행일: {date: '{version.시행일자}'}, 안전교육 시간: {number: '{article.조문내용|find:(\d+)시간}', unit: 시간}}}
  - name: act-yearly-amendment-validity
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '사업 등록을 앞두고 있어요. {b.RGS_PROC_DT|year}년에 {term}대 국회를 통과한 {law|title} 개정안은 시행일이 언제고, 그 개정법에서 등록 유효기간은 몇 년인가요?'
      - '등록 갱신 안내를 준비하고 있습니다. {b.RGS_PROC_DT|year}년 제{term}대 국회에서 가결된 {law|title} 개정안은 시행일이 언제이고, 그 개정법상 등록은 몇 년간 유효합니까?'
      - '{b.RGS_PROC_DT|year}년에 {term}대 국회에서 통과된 {law|title} 개정안은 시행일이 언제야? 그 개정법대로면 한 번 등록하면 몇 년 동안 유효해?'
    english: 'I am about to register a business. What is the effective date of the amendment to {law|title} that the {term|ordinal} National Assembly passed in {b.RGS_PROC_DT|year}, and for how many years is a registration valid under the act as so amended?'
    glossary: {시행일: effective date, 등록 유효기간: years valid}
    slots:
      term: ['22']
      b: {from: search_plenary_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      law: ['{b.BILL_NM|part:일부개정:1}']
    steps:
      - {id: filed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}'}}
      - {id: bill, query: [filed], where: [[BILL_NAME, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결], [PROC_DT, starts_with, '{b.RGS_PROC_DT|year}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문제목, contains, 유효기간]]}
    answer: {record: {시행일: {date: '{version.시행일자}'}, 등록 유효기간: {number: '{article.조문내용|find:(\d+)년으로}', unit: 년}}}
  - name: appeal-longest-wait-for-business
    domain: law
    cautious: true
    question:
      - '{biz.name} 영업정지로 행정심판을 내면 길게는 얼마나 걸리나요? 처분일부터 의결일까지 가장 오래 걸린 사건의 번호와 일수를 알려 주세요.'
      - '{biz.name} 영업정지에 불복하려는데 얼마나 걸릴지 걱정입니다. 같은 업종 행정심판 중 처분 후 의결까지 가장 오래 걸린 사건은 며칠 걸렸고 사건번호는 무엇입니까?'
      - '{biz.name} 영업정지 행정심판은 처분받고 의결까지 제일 오래 걸린 게 며칠이야? 사건번호도 알려 줘.'
    english: 'How long can an administrative appeal against a {biz.name} business suspension take? Give the case number and the number of days of the case that took longest from the disposition date to the resolution date.'
    glossary: {사건번호: case number, 걸린 일수: days taken}
    slots:
      prefix: [소규모, 공공, 민간, 지역, 도시형, 농어촌, 스마트, 협동, 광역, 개방형, 친환경]
      biz: {from: search_admin_appeals, args: {query: '{prefix}'}, derive: {name: 'word(사건명, 1)'}, where: [[사건명, starts_with, '{prefix}']], group_by: [name], aggregate: [count], sort: [-count], limit: 3}
    steps:
      - {id: found, call: search_admin_appeals, args: {query: '{biz.name}'}}
      - {id: top, query: [found], derive: {days: 'days(처분일자, 의결일자)'}, where: [[사건명, contains, '{biz.name}']], sort: [-days], limit: 1}
    require: [['{found.#}', '>=', '4']]
    answer: {record: {사건번호: {code: '{top.사건번호}'}, 걸린 일수: {number: '{top.days}', unit: 일}}}
  - name: application-form-staff-and-fee
    domain: law
    cautious: true
    rivals: [search_admin_rule_annexes, search_admin_rule_annexes_mobile]
    question:
      - '법정 서식 {form.별표명|quote|으로/로} 등록하려고 해요. 현행 시행령상 전문인력은 몇 명 이상 필요하고, 시행규칙상 수수료는 얼마인가요?'
      - '시행규칙 서식 {form.별표명|quote|을/를} 작성 중입니다. 현행 등록 수수료와 같은 법 시행령이 요구하는 최소 전문인력 수를 알려 주십시오.'
      - '법정 서식 {form.별표명|quote} 내려는데, 지금 수수료는 얼마고 시행령상 전문인력은 최소 몇 명 둬야 해?'
    english: 'I want to register using the statutory form {form.별표명|quote}. At least how many qualified staff does the current enforcement decree require, and what is the fee under the current enforcement rule?'
    glossary: {전문인력: qualified staff, 수수료: fee}
    slots:
      form: {from: search_statute_annexes, args: {query: 등록신청서}}
    steps:
      - {id: annexes, call: search_statute_annexes, args: {query: '{form.별표명}'}}
      - {id: annex, query: [annexes], where: [[별표명, '=', '{form.별표명}']]}
      - {id: rule_text, call: get_statute, args: {MST: '{annex.관련법령일련번호}'}}
      - {id: fee, query: [rule_text], where: [[조문제목, '=', 수수료]]}
      - {id: law_hits, call: search_statutes, args: {query: '{annex.관련법령명|without:시행규칙} 시행령'}}
      - {id: law, query: [law_hits], where: [[법령명한글, '=', '{annex.관련법령명|without:시행규칙} 시행령']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: staff, query: [text], where: [[조문제목, '=', 전문인력]]}
    answer: {record: {전문인력: {number: '{staff.조문내용|find:(\d+)명}', unit: 명}, 수수료: {number: '{fee.조문내용|find:([\d,]+)원}', unit: 원}}}
  - name: bill-number-amended-article
    domain: law
    cautious: true
    rivals: [get_bill_summary]
    question:
      - '의안번호 {passed.BILL_NO} 법안이 통과됐다던데, 어떤 조문이 바뀌었고 시행일은 언제인가요?'
      - '의원실에서 입법 성과를 정리 중입니다. 의안번호 {passed.BILL_NO} 개정안으로 어떤 조문이 바뀌었고 언제 시행됐는지 알려 주십시오.'
      - '의안번호 {passed.BILL_NO} 개정안은 언제 시행됐어? 그걸로 바뀐 조문 제목도 알려 줘.'
    english: 'I hear that bill no. {passed.BILL_NO} has passed. Which article did it change, and what is its effective date?'
    glossary: {조문 제목: article title, 시행일: effective date}
    slots:
      term: ['20', '21']
      passed: {from: search_vote_tallies, args: {AGE: '{term}'}, where: [[BILL_NAME, contains, 일부개정], [PROC_RESULT_CD, contains, 가결]]}
      info: {from: get_bill_by_number, args: {BILL_NO: '{passed.BILL_NO}'}, where: [[PROM_NO, '!=', '']]}
      version: {from: search_statute_versions, args: {knd: A0002, nb: '{info.PROM_NO}', nw: '1'}}
      probe: {from: get_statute, args: {MST: '{version.법령일련번호}'}, where: [[조문변경여부, '=', Y], [조문번호, '>=', '9']]}
    steps:
      - {id: bill, call: get_bill_by_number, args: {BILL_NO: '{passed.BILL_NO}'}}
      - {id: versions, call: search_statute_versions, args: {query: '{bill.PROM_LAW_NM}', knd: A0002}}
      - {id: law, query: [versions], where: [[법령명한글, '=', '{bill.PROM_LAW_NM}'], [공포번호, '=', '{bill.PROM_NO}']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: changed, query: [text], where: [[조문변경여부, '=', Y]]}
    answer: {record: {조문 제목: {name: '{changed.조문제목}', aliases: ['{changed.조문내용|find:^(.+?\))}']}, 시행일: {date: '{law.시행일자}'}}}
  - name: bill-number-current-notice-duty
    domain: law
    cautious: true
    question:
      - '협회 공문에 의안번호 {passed.BILL_NO} 법안으로 법이 바뀌었으니 변경신고를 챙기라고만 돼 있어요. 지금 신고 기한은 며칠이고 과태료는 최대 얼마인가요?'
      - '의안번호 {passed.BILL_NO} 법안으로 개정된 법이 저희 업종에 적용된다고 합니다. 현재 변경신고는 며칠 안에 해야 하며, 어기면 과태료는 최대 얼마입니까?'
      - '의안번호 {passed.BILL_NO} 법안으로 바뀐 법이 우리 가게에도 적용된대. 지금은 변경신고를 며칠 안에 해야 하고, 안 하면 과태료가 최대 얼마야?'
    english: 'A letter from our association says only that bill no. {passed.BILL_NO} changed the law, so we should remember to report changes. How many days is the reporting deadline now, and what is the maximum administrative fine now?'
    glossary: {신고 기한: reporting deadline, 과태료 상한: maximum fine}
    slots:
      term: ['20', '21', '22']
      passed: {from: search_vote_tallies, args: {AGE: '{term}'}, where: [[BILL_NAME, contains, 일부개정], [PROC_RESULT_CD, contains, 가결]]}
    steps:
      - {id: bill, call: get_bill_by_number, args: {BILL_NO: '{passed.BILL_NO}'}}
      - {id: law_hits, call: search_statutes, args: {query: '{bill.PROM_LAW_NM}', knd: A0002}}
      - {id: law, query: [law_hits], where: [[법령명한글, '=', '{bill.PROM_LAW_NM}']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: notice, query: [text], where: [[조문제목, '=', 변경신고]]}
      - {id: fine, query: [text], where: [[조문제목, '=', 과태료]]}
    answer: {record: {신고 기한: {number: '{notice.조문내용|find:(\d+)일 이내}', unit: 일}, 과태료 상한: {number: '{fine.항내용|find:([\d,]+)만원}', unit: 만 원}}}
  - name: business-aisle-width-and-contact
    domain: law
    cautious: true
    question:
      - '{biz} 인테리어를 하려는데 시설 기준 고시상 통로는 몇 cm 이상이어야 하나요? 물어볼 담당자 전화번호도 알려 주세요.'
      - '{biz} 설계를 맡았습니다. 시설 기준 고시가 정한 통로 너비와 담당자 전화번호를 알려 주십시오.'
      - '{biz} 차리려는데 시설 기준 고시로는 통로가 몇 cm 이상이어야 해? 담당자 번호도 알려 줘.'
    english: 'I am fitting out a {biz|quote}. Under the public notice on facility standards, at least how many cm wide must the aisles be? Also give the phone number of the official in charge, so that I can ask.'
    glossary: {통로 너비: aisle width, 전화번호: phone number}
    slots:
      rule: {from: search_admin_rules, args: {query: 시설 기준}}
      biz: ['{rule.행정규칙명|word:1}']
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{biz}'}}
      - {id: named, query: [rules], where: [[행정규칙명, contains, '{biz}'], [행정규칙명, contains, 시설 기준]]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
    answer: {record: {통로 너비: {number: '{body.조문내용|find:(\d+)센티미터}', unit: cm}, 전화번호: {code: '{body.전화번호}'}}}
  - name: business-correction-period-and-contact
    domain: law
    cautious: true
    question:
      - '{biz} 등록을 신청했더니 서류를 보완하래요. 등록 업무 처리 지침상 보완 기간은 며칠이고, 담당자 전화번호는 몇 번인가요?'
      - '{biz} 등록 서류를 보완하라는 연락을 받았습니다. 등록 업무 처리 지침이 정한 보완 기간과 지침 담당자의 전화번호를 알려 주십시오.'
      - '{biz} 등록 서류가 빠졌대. 등록 업무 처리 지침으로는 며칠 안에 보완하면 돼? 담당자 번호도 알려 줘.'
    english: 'I applied to register a {biz|quote} and was told to supplement my documents. Under the guideline on handling registrations, how many days is the period for supplementing them, and what is the phone number of the official in charge?'
    glossary: {보완 기간: period for supplementing, 전화번호: phone number}
    slots:
      rule: {from: search_admin_rules, args: {query: 등록 업무 처리 지침}}
      biz: ['{rule.행정규칙명|word:1}']
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{biz}'}}
      - {id: named, query: [rules], where: [[행정규칙명, contains, '{biz}'], [행정규칙명, contains, 등록 업무 처리 지침]]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
    answer: {record: {보완 기간: {number: '{body.조문내용|find:(\d+)일로}', unit: 일}, 전화번호: {code: '{body.전화번호}'}}}
  - name: business-price-cap-and-contact
    domain: law
    cautious: true
    question:
      - '{biz} 이용료가 너무 비싼 것 같아요. 고시로 정한 1회 이용료 상한은 얼마이고, 문의할 담당자 전화번호는 몇 번인가요?'
      - '{biz} 요금을 올리려 합니다. 고시상 1회 이용료 상한은 얼마입니까? 담당자 전화번호도 알려 주십시오.'
      - '{biz}에서 바가지를 쓴 것 같아. 고시에 나온 1회 이용료 상한이 얼마야? 담당자 전화번호도 알려 줘.'
    english: 'The fee for using a {biz|quote} seems too high. What cap on the fee per use does the public notice set, and what is the phone number of the official in charge to ask about it?'
    glossary: {이용료 상한: fee cap, 전화번호: phone number}
    slots:
      rule: {from: search_admin_rules, args: {query: 이용료 상한}}
      biz: ['{rule.행정규칙명|word:1}']
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{biz}'}}
      - {id: named, query: [rules], where: [[행정규칙명, contains, '{biz}'], [행정규칙명, contains, 이용료 상한]]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
    answer: {record: {이용료 상한: {number: '{body.조문내용|find:([\d,]+)원}', unit: 원}, 전화번호: {code: '{body.전화번호}'}}}
  - name: certificate-form-fee-then-and-now
    domain: law
    cautious: true
    rivals: [search_admin_rule_annexes, search_admin_rule_annexes_mobile]
    question:
      - '{form.별표명|quote} 서식이 실린 시행규칙을 보니 등록 수수료가 예전과 다른 것 같아요. 제정 당시에는 얼마였고 지금은 얼마인가요?'
      - '수수료가 많이 달라졌다는 민원이 있습니다. {form.별표명|quote} 서식을 둔 시행규칙의 제정 당시 등록 수수료와 현행 수수료를 알려 주십시오.'
      - '{form.별표명|quote} 서식이 있는 시행규칙에서 등록 수수료가 바뀌었다던데, 처음 제정됐을 땐 얼마였고 지금은 얼마야?'
    english: 'In the enforcement rule that carries the form {form.별표명|quote}, the registration fee seems different from what it used to be. What was it when the rule was enacted, and what is it now?'
    glossary: {제정 당시: when enacted, 현행: now}
    slots:
      form: {from: search_statute_annexes, args: {query: 신청서}, where: [[제개정구분명, '=', 일부개정]]}
    steps:
      - {id: annexes, call: search_statute_annexes, args: {query: '{form.별표명}'}}
      - {id: annex, query: [annexes], where: [[별표명, '=', '{form.별표명}']]}
      - {id: now, call: get_statute, args: {MST: '{annex.관련법령일련번호}'}}
      - {id: enacted, call: search_statute_versions, args: {LID: '{annex.관련법령ID}', rrClsCd: '300201'}}
      - {id: text, call: get_statute_version, args: {MST: '{enacted.법령일련번호}', efYd: '{enacted.시행일자}'}}
      - {id: fee, query: [text], where: [[조문제목, '=', 수수료]]}
      - {id: current, query: [now], where: [[조문제목, '=', 수수료]]}
    require: [['{fee.조문내용|find:([\d,]+)원}', '!=', '{current.조문내용|find:([\d,]+)원}']]
    answer: {record: {제정 당시: {number: '{fee.조문내용|find:([\d,]+)원}', unit: 원}, 현행: {number: '{current.조문내용|find:([\d,]+)원}', unit: 원}}}
  - name: certification-notice-basis-duties
    domain: law
    cautious: true
    question:
      - '{rule.행정규칙명|title}에 따른 인증을 준비 중이에요. 몇 점을 받아야 하고, 현행법상 직원 안전교육은 1년에 몇 시간 해야 하나요?'
      - '{rule.행정규칙명|title}에 따른 인증 심사를 앞두고 있습니다. 기준 점수는 몇 점이며, 현행법상 안전교육은 해마다 몇 시간 이상 해야 합니까?'
      - '{rule.행정규칙명|title}대로 인증 받으려면 몇 점 이상이어야 돼? 심사 전에 챙기게 지금 법에서 정한 연간 안전교육 시간도 알려 줘.'
    english: 'I am preparing for certification under {rule.행정규칙명|title}. What score do I need, and how many hours of staff safety training a year does the current act require?'
    glossary: {기준 점수: score needed, 안전교육 시간: safety training hours}
    slots:
      rule: {from: search_admin_rules, args: {query: 인증에 관한 고시}}
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: named, query: [rules], where: [[행정규칙명, '=', '{rule.행정규칙명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
      - {id: statutes, call: search_statutes, args: {org: '{body.소관부처코드}', knd: A0002}}
      - {id: law, query: [statutes], where: [[소관부처코드, contains, '{body.소관부처코드}'], [법령명한글, '=', '{body.조문내용|find:「(.+?)」}']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: training, query: [text], where: [[조문제목, '=', 안전교육]]}
    answer: {record: {기준 점수: {number: '{body.조문내용|find:(\d+)점}', unit: 점}, 안전교육 시간: {number: '{training.조문내용|find:(\d+)시간}', unit: 시간}}}
  - name: checklist-form-inspection-interval
    domain: law
    cautious: true
    rivals: [search_admin_rule_annexes, search_admin_rule_annexes_mobile]
    question:
      - '시행규칙 서식인 {form.별표명|quote|을/를} 써야 하는데, 정기점검은 몇 개월마다 해야 하나요? 현행 시행규칙이 언제부터 시행됐는지도 알려 주세요.'
      - '시행규칙 서식인 {form.별표명|quote|을/를} 받고 점검 계획을 세우는 중입니다. 정기점검 주기는 몇 개월이며, 현행 시행규칙은 언제부터 시행됐습니까?'
      - '시행규칙에 있는 {form.별표명|quote|을/를} 쓰라는데 정기점검은 몇 달마다 해야 돼? 지금 시행규칙이 언제부터 시행된 건지도 알려 줘.'
    english: 'I have to fill in the enforcement rule form {form.별표명|quote}. How often, in months, must regular inspections be done? Also tell me when the current version of the enforcement rule took effect.'
    glossary: {점검 주기: inspection interval, 시행일: effective date}
    slots:
      form: {from: search_statute_annexes, args: {query: 점검 결과표}}
    steps:
      - {id: annexes, call: search_statute_annexes, args: {query: '{form.별표명}'}}
      - {id: annex, query: [annexes], where: [[별표명, '=', '{form.별표명}']]}
      - {id: text, call: get_statute, args: {MST: '{annex.관련법령일련번호}'}}
      - {id: inspection, query: [text], where: [[조문제목, '=', 정기점검]]}
    answer: {record: {점검 주기: {number: '{inspection.조문내용|find:(\d+)개월}', unit: 개월}, 시행일: {date: '{inspection.시행일자}'}}}
  - name: checklist-form-inspection-months
    domain: law
    cautious: true
    rivals: [search_admin_rule_annexes, search_admin_rule_annexes_mobile]
    question:
      - '시행규칙 서식인 {form.별표명|quote|을/를} 써야 해요. 그 시행규칙은 정기점검을 몇 개월마다 하라고 하나요?'
      - '시행규칙 서식인 {form.별표명|quote|을/를} 받고 점검 계획을 세우는 중입니다. 현행 시행규칙이 정한 정기점검 주기는 몇 개월입니까?'
      - '{form.별표명|quote} 서식이 실린 시행규칙에 정기점검 주기가 나온다던데, 몇 달마다야?'
    english: 'I have to fill in the enforcement rule form {form.별표명|quote}. How often, in months, does that enforcement rule require regular inspections?'
    slots:
      form: {from: search_statute_annexes, args: {query: 점검 결과표}}
    steps:
      - {id: annexes, call: search_statute_annexes, args: {query: '{form.별표명}'}}
      - {id: annex, query: [annexes], where: [[별표명, '=', '{form.별표명}']]}
      - {id: text, call: get_statute, args: {MST: '{annex.관련법령일련번호}'}}
      - {id: inspection, query: [text], where: [[조문제목, '=', 정기점검]]}
    answer: {number: '{inspection.조문내용|find:(\d+)개월}', unit: 개월}
    decline: {slots: {form: {from: search_statute_annexes, args: {query: 점검 결과표}}}, after: inspection, also: [get_statute_version, get_statute_mobile]}
  - name: cited-act-number-current-definition
    domain: law
    cautious: true
    question:
      - '계약서에 법률 제{old.공포번호}호 제{no}조가 인용돼 있어요. 그 법의 현행 제{no}조에서는 면적이 몇 ㎡ 이상이어야 대형인가요?'
      - '계약서가 법률 제{old.공포번호}호 제{no}조의 대형 시설 기준을 따르게 돼 있습니다. 현행 조문으로는 몇 ㎡부터 대형입니까?'
      - '옛날 서류에 대형 시설 기준은 법률 제{old.공포번호}호 제{no}조를 보라고 돼 있어. 지금 그 조문으로는 몇 ㎡부터 대형이야?'
    english: 'A contract cites Article {no} of Act No. {old.공포번호}. Under the current Article {no} of that act, what minimum area in square metres counts as large?'
    slots:
      old: {from: search_statute_versions, args: {knd: A0002, nw: '1'}, where: [[공포번호, starts_with, '1']]}
      no: ['2']
    steps:
      - {id: cited, call: search_statute_versions, args: {nb: '{old.공포번호}', knd: A0002}}
      - {id: area, call: get_statute_article, args: {ID: '{cited.법령ID}', JO: '{no|pad:4}00'}}
    answer: {number: '{area.호내용|find:(\d+)제곱미터}', unit: ㎡}
  - name: cited-act-number-current-fee
    domain: law
    cautious: true
    question:
      - '안내문에 근거가 법률 제{old.공포번호}호라고만 나와 있어요. 그 법의 현행 시행규칙상 등록 수수료는 얼마인가요?'
      - '등록 안내문에 근거가 법률 제{old.공포번호}호라고만 적혀 있습니다. 현행 시행규칙상 등록 수수료는 얼마입니까?'
      - '법률 제{old.공포번호}호에 따라 등록하라는 옛날 안내문을 받았어. 지금 시행규칙으로는 수수료가 얼마야?'
    english: 'A notice gives its legal basis only as Act No. {old.공포번호}. What is the registration fee under that act''s current enforcement rule?'
    slots:
      old: {from: search_statute_versions, args: {knd: A0002, nw: '1'}, where: [[공포번호, starts_with, '1']]}
    steps:
      - {id: cited, call: search_statute_versions, args: {nb: '{old.공포번호}', knd: A0002}}
      - {id: law_hits, call: search_statutes, args: {query: '{cited.법령명한글} 시행규칙'}}
      - {id: law, query: [law_hits], where: [[법령명한글, '=', '{cited.법령명한글} 시행규칙']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: fee, query: [text], where: [[조문제목, '=', 수수료]]}
    answer: {number: '{fee.조문내용|find:([\d,]+)원}', unit: 원}
  - name: cited-act-number-fine-then-and-now
    domain: law
    cautious: true
    question:
      - '옛 공문에 과태료 근거가 법률 제{old.공포번호}호라고만 적혀 있어요. 그때는 과태료가 최대 얼마였고, 지금은 얼마인가요?'
      - '예전 과태료 처분서에 법률 제{old.공포번호}호가 근거로 적혀 있습니다. 당시 과태료 상한은 얼마였고 현행법에서는 얼마입니까?'
      - '법률 제{old.공포번호}호 때는 과태료가 최대 얼마였어? 그 법이 지금은 최대 얼마인지도 알려 줘.'
    english: 'An old official letter gives the basis for an administrative fine only as Act No. {old.공포번호}. What was the maximum administrative fine then, and what is it now?'
    glossary: {당시 상한: maximum then, 현행 상한: maximum now}
    slots:
      old: {from: search_statute_versions, args: {knd: A0002, nw: '1'}, where: [[공포번호, starts_with, '1']]}
    steps:
      - {id: cited, call: search_statute_versions, args: {nb: '{old.공포번호}', knd: A0002}}
      - {id: then, call: get_statute_version, args: {MST: '{cited.법령일련번호}', efYd: '{cited.시행일자}'}}
      - {id: law_hits, call: search_statutes, args: {query: '{cited.법령명한글}', knd: A0002}}
      - {id: law, query: [law_hits], where: [[법령명한글, '=', '{cited.법령명한글}']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: before, query: [then], where: [[조문제목, '=', 과태료]]}
      - {id: fine, query: [text], where: [[조문제목, '=', 과태료]]}
    require: [['{fine.항내용|find:([\d,]+)만원}', '!=', '{before.항내용|find:([\d,]+)만원}']]
    answer: {record: {당시 상한: {number: '{before.항내용|find:([\d,]+)만원}', unit: 만 원}, 현행 상한: {number: '{fine.항내용|find:([\d,]+)만원}', unit: 만 원}}}
  - name: cited-act-number-inspection-months
    domain: law
    cautious: true
    question:
      - '안내문에 법률 제{old.공포번호}호에 따라 정기점검을 하라고만 나와 있어요. 그 법의 현행 시행규칙에는 몇 개월마다 하라고 돼 있나요?'
      - '점검 안내문에 근거가 법률 제{old.공포번호}호라고만 적혀 있습니다. 그 법의 현행 시행규칙이 정한 정기점검 주기는 몇 개월입니까?'
      - '법률 제{old.공포번호}호 시행규칙에 정기점검 주기가 나온다던데, 지금 기준으로 몇 달마다야?'
    english: 'A notice says only to carry out regular inspections under Act No. {old.공포번호}. How often, in months, does that act''s current enforcement rule require them?'
    slots:
      old: {from: search_statute_versions, args: {knd: A0002, nw: '1'}, where: [[공포번호, starts_with, '1']]}
    steps:
      - {id: cited, call: search_statute_versions, args: {nb: '{old.공포번호}', knd: A0002}}
      - {id: law_hits, call: search_statutes, args: {query: '{cited.법령명한글} 시행규칙'}}
      - {id: law, query: [law_hits], where: [[법령명한글, '=', '{cited.법령명한글} 시행규칙']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: inspection, query: [text], where: [[조문제목, '=', 정기점검]]}
    answer: {number: '{inspection.조문내용|find:(\d+)개월}', unit: 개월}
    decline: {slots: {old: {where: [[공포번호, starts_with, '1']], from: search_statute_versions, args: {knd: A0002, nw: '1'}}}, after: inspection, also: [get_statute, get_statute_mobile]}
  - name: cited-act-number-supreme-court-cases
    domain: law
    cautious: true
    question:
      - '자료에 법률 제{old.공포번호}호라고만 나오는데 무슨 법인가요? 그게 시행된 뒤로 이 법을 참조한 대법원 판례가 몇 건 나왔는지도 궁금해요.'
      - '법률 제{old.공포번호}호가 시행된 이후의 판례를 검토하려 합니다. 어느 법이며, 그동안 이 법을 참조한 대법원 판례는 몇 건 나왔습니까?'
      - '법률 제{old.공포번호}호가 무슨 법이야? 그게 시행되고 나서 이 법을 참조한 대법원 판례는 몇 건이나 나왔어?'
    english: 'A document mentions only Act No. {old.공포번호}. Which act is that? And since the version with that number took effect, how many Supreme Court precedents citing this act have been decided?'
    glossary: {법률명: act name, 건수: precedents}
    slots:
      old: {from: search_statute_versions, args: {knd: A0002, nw: '1'}, where: [[공포번호, starts_with, '1']]}
    steps:
      - {id: cited, call: search_statute_versions, args: {nb: '{old.공포번호}', knd: A0002}}
      - {id: cases, call: search_precedents, args: {JO: '{cited.법령명한글}', org: '400201', prncYd: '{cited.시행일자}~{today|ymd}'}}
    require: [['{cases.#}', '>=', '2']]
    answer: {record: {법률명: {name: '{cited.법령명한글}'}, 건수: {number: '{cases.#}', unit: 건}}}
  - name: cited-decree-number-parent-penalty
    domain: law
    cautious: true
    question:
      - '고발하겠다는 공문에 대통령령 제{old.공포번호}호만 적혀 있어요. 어느 법의 시행령이고, 그 법에서 벌금은 지금 최대 얼마인가요?'
      - '의뢰인이 대통령령 제{old.공포번호}호를 어겼다는 통보를 받았습니다. 모법은 무엇이며, 현행법상 벌금은 최대 얼마입니까?'
      - '대통령령 제{old.공포번호}호 위반이라는 통지를 받았는데 이게 어느 법 시행령이야? 그 법으로 벌금이 지금 최대 얼마인지도 알려 줘.'
    english: 'An official letter threatening a criminal complaint mentions only Presidential Decree No. {old.공포번호}. Of which act is it the enforcement decree, and what is the maximum criminal fine in that act now?'
    glossary: {법률명: act name, 벌금 상한: maximum fine}
    slots:
      old: {from: search_statute_versions, args: {knd: A0007, nw: '1'}}
    steps:
      - {id: cited, call: search_statute_versions, args: {nb: '{old.공포번호}', knd: A0007}}
      - {id: law_hits, call: search_statutes, args: {query: '{cited.법령명한글|without:시행령}', knd: A0002}}
      - {id: law, query: [law_hits], where: [[법령명한글, '=', '{cited.법령명한글|without:시행령}']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: penalty, query: [text], where: [[조문내용, contains, 벌금]]}
    answer: {record: {법률명: {name: '{law.법령명한글}'}, 벌금 상한: {number: '{penalty.조문내용|find:([\d,]+)만원}', unit: 만 원}}}
  - name: committee-substitute-effective-date
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 위원회 대안으로 통과된 {law|title} 개정안은 시행일이 언제예요?'
      - '회원사에 공지하려고 합니다. 제{term}대 국회에서 위원회 대안으로 가결된 {law|title} 개정안의 시행일을 알려 주십시오.'
      - '{law|title} 개정안이 {term}대 국회에서 위원회 대안으로 통과됐다던데, 시행일이 언제야?'
    english: 'What is the effective date of the amendment to {law|title} that passed as a committee alternative in the {term|ordinal} National Assembly?'
    slots:
      term: ['20', '21', '22']
      b: {from: search_all_bills, args: {AGE: '{term}', PROPOSER_KIND: 위원장}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NAME, contains, 일부개정]]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}', PROPOSER_KIND: 위원장}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
    require: [['{version.시행일자}', '!=', '{version.공포일자}']]
    answer: {date: '{version.시행일자}'}
  - name: committee-substitute-penalty
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{law|title} 개정안이 {term}대 국회에서 위원회 대안으로 통과됐잖아요. 그 개정법 벌칙으로는 징역과 벌금이 최대 얼마인가요?'
      - '개정법 해설 기사를 쓰고 있습니다. 제{term}대 국회에서 위원회 대안으로 통과된 {law|title} 개정법의 벌칙은 최대 징역 몇 년, 벌금 얼마입니까?'
      - '{term}대 국회에서 {law|title} 개정안이 위원회 대안으로 통과됐다며? 그 개정법대로면 벌칙이 징역 몇 년, 벌금 얼마까지야?'
    english: 'An amendment to {law|title} passed as a committee alternative in the {term|ordinal} National Assembly. What are the maximum prison term and criminal fine under the penalty article of the act as so amended?'
    glossary: {징역 상한: maximum prison term, 벌금 상한: maximum fine}
    slots:
      term: ['21', '22']
      b: {from: search_all_bills, args: {AGE: '{term}', PROPOSER_KIND: 위원장}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NAME, contains, 일부개정]]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}', PROPOSER_KIND: 위원장}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문제목, '=', 벌칙]]}
    answer: {record: {징역 상한: {number: '{article.조문내용|find:(\d+)년 이하}', unit: 년}, 벌금 상한: {number: '{article.조문내용|find:([\d,]+)만원}', unit: 만 원}}}
  - name: committee-substitute-which-effective-date
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 위원회 대안으로 통과된 {law|title} 개정안은 시행일이 언제예요?'
      - '회원사에 공지하려고 합니다. 제{term}대 국회에서 위원회 대안으로 가결된 {law|title} 개정안의 시행일을 알려 주십시오.'
      - '{law|title} 개정안이 {term}대 국회에서 위원회 대안으로 통과됐다던데, 시행일이 언제야?'
    english: 'What is the effective date of the amendment to {law|title} that passed as a committee alternative in the {term|ordinal} National Assembly?'
    english_reply: 'The alternative that passed the plenary on {b.PROC_DT|date}.'
    slots:
      term: ['20', '21', '22']
      b: {from: search_all_bills, args: {AGE: '{term}', PROPOSER_KIND: 위원장, PROC_RESULT_CD: 원안가결}, where: [[BILL_NAME, contains, 일부개정]], namesakes: BILL_NAME}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: passed, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}', PROPOSER_KIND: 위원장, PROC_RESULT_CD: 원안가결}}
      - {id: named, query: [passed], where: [[BILL_NAME, starts_with, '{law}']], select: [BILL_ID, BILL_NO, PROC_DT]}
      - {id: bill, query: [named], where: [[PROC_DT, '=', '{b.PROC_DT}']], ask: '{b.PROC_DT|date}에 본회의를 통과한 대안이요.'}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
    answer: {date: '{version.시행일자}'}
  - name: constitutional-case-end-date
    domain: law
    cautious: true
    question:
      - '헌법재판소 {case.사건번호} 사건은 {detail|이/가} 언제예요?'
      - '논문에 헌재 {case.사건번호} 사건의 경과를 적으려 합니다. {detail|을/를} 알려 주십시오.'
      - '{case.사건번호} 그 헌재 사건 말이야. {detail|이/가} 언제야?'
    english: 'In Constitutional Court case {case.사건번호}, what is the date {detail}?'
    glossary: {결정일: of the decision, 첫 평의일: of the first deliberation, 결정문 송달일: on which the written decision was served, 주심 배당일: on which the lead justice was assigned, 공개변론일: of the public oral argument, 의견서 제출일: on which the written opinion was submitted, 헌재공보 수록일: of publication in the Constitutional Court Gazette, 대리인 선임일: on which counsel was appointed, 사건 배당일: on which the case was assigned, 연구관 보고일: of the research officer's report}
    slots:
      case: {from: search_constitutional_decisions}
      detail: [결정일]
    steps:
      - {id: found, call: search_constitutional_decisions, args: {nb: '{case.사건번호}'}}
    answer: {date: '{found.종국일자}'}
    decline: {slots: {detail: [첫 평의일, 결정문 송달일, 주심 배당일, 공개변론일, 의견서 제출일, 헌재공보 수록일, 대리인 선임일, 사건 배당일, 연구관 보고일]}, after: found, also: [get_constitutional_decision, search_constitutional_decisions_mobile, get_constitutional_decision_mobile], unserved: '{detail}'}
  - name: constitutional-dismissed-cases-of-act
    domain: law
    cautious: true
    question:
      - '{law|title}에 관한 헌법재판소 결정 중 각하된 사건의 사건번호를 모두 알려 주세요.'
      - '적법요건을 미리 점검하려 합니다. {law|title} 조항을 다툰 헌재 사건 가운데 각하로 끝난 것의 사건번호는 무엇입니까?'
      - '{law|title} 두고 헌재까지 갔다가 각하된 사건이 뭐뭐야? 사건번호로 알려 줘.'
    english: 'Among the Constitutional Court decisions on {law|title}, give the case numbers of all the cases dismissed as inadmissible (‘각하’).'
    slots:
      prefix: [소규모, 공공, 민간, 지역, 도시형, 농어촌, 스마트, 협동, 광역, 개방형, 친환경]
      case: {from: search_constitutional_decisions, args: {query: '{prefix}'}, where: [[사건명, starts_with, '{prefix}']]}
      law: ['{case.사건명|find:^(.+?) 제\d+조}']
    steps:
      - {id: cases, call: search_constitutional_decisions, args: {query: '{law}'}}
      - {id: own, query: [cases], where: [[사건명, contains, '{law}']]}
      - {id: decision, call: get_constitutional_decision, args: {ID: '{own.헌재결정례일련번호}'}, each: own}
      - {id: out, query: [decision], where: [[전문, contains, 각하]]}
    require: [['{own.#}', '>=', '3']]
    answer: {set: '{out.사건번호}', of: code}
  - name: constitutional-latest-on-act-right
    domain: law
    cautious: true
    question:
      - '{law|title}에 관한 헌법재판소 결정 중 가장 최근 것은 사건번호가 뭐고, 어떤 기본권의 침해 여부가 쟁점이었나요?'
      - '헌법소원을 검토 중입니다. {law|title} 조항을 다룬 가장 최근 헌재 결정의 사건번호와 침해 여부가 다투어진 기본권을 알려 주십시오.'
      - '{law|title} 두고 헌재가 제일 최근에 내린 결정에선 무슨 기본권이 쟁점이었어? 사건번호도 알려 줘.'
    english: 'What is the case number of the latest Constitutional Court decision on {law|title}, and the infringement of which basic right was at issue in it?'
    glossary: {사건번호: case number, 기본권: basic right}
    slots:
      prefix: [소규모, 공공, 민간, 지역, 도시형, 농어촌, 스마트, 협동, 광역, 개방형, 친환경]
      case: {from: search_constitutional_decisions, args: {query: '{prefix}'}, where: [[사건명, starts_with, '{prefix}']]}
      law: ['{case.사건명|find:^(.+?) 제\d+조}']
    steps:
      - {id: cases, call: search_constitutional_decisions, args: {query: '{law}'}}
      - {id: top, query: [cases], where: [[사건명, contains, '{law}']], sort: [-종국일자], limit: 1}
      - {id: decision, call: get_constitutional_decision, args: {ID: '{top.헌재결정례일련번호}'}}
    answer: {record: {사건번호: {code: '{top.사건번호}'}, 기본권: {name: '{decision.판시사항|find:심판대상조항이 (.+)[을를] 침해}'}}}
  - name: constitutional-recent-rights-table
    domain: law
    cautious: true
    question:
      - '{law|title}에 관한 최근 헌재 결정 세 건에서는 어떤 기본권이 쟁점이었나요? {table|quote} 표에 사건번호, 기본권 두 칸으로 저장해 주세요.'
      - '{law|title} 세미나 자료를 만들고 있습니다. 이 법에 관한 최근 헌재 결정 세 건을 사건번호, 쟁점이 된 기본권 두 칸으로 {table|quote} 표에 저장해 주십시오.'
      - '{law|title} 다룬 최근 헌재 결정 세 건을 {table|quote} 표로 정리해 줘. 사건번호랑 쟁점이 된 기본권만 차례로 넣으면 돼.'
    english: 'Which basic right was at issue in each of the three latest Constitutional Court decisions on {law|title}? Save them in the table {table|quote} with two columns: case number and basic right.'
    slots:
      prefix: [소규모, 공공, 민간, 지역, 도시형, 농어촌, 스마트, 협동, 광역, 개방형, 친환경]
      case: {from: search_constitutional_decisions, args: {query: '{prefix}'}, where: [[사건명, starts_with, '{prefix}']]}
      law: ['{case.사건명|find:^(.+?) 제\d+조}']
      table: [헌재 결정 정리, 기본권 쟁점]
    steps:
      - {id: cases, call: search_constitutional_decisions, args: {query: '{law}'}}
      - {id: top, query: [cases], where: [[사건명, contains, '{law}']], sort: [-종국일자], limit: 3}
      - {id: decision, call: get_constitutional_decision, args: {ID: '{top.헌재결정례일련번호}'}, each: top}
      - {id: save, args: {name: '{table}', rows: ['{decision.사건번호}', '{decision.판시사항|find:심판대상조항이 (.+)[을를] 침해}']}, write: save_table}
  - name: constitutional-titled-case-which-right
    domain: law
    cautious: true
    question:
      - '헌법재판소 {case.사건명|quote} 사건에서는 어떤 기본권의 침해 여부가 쟁점이었나요? 사건번호도 알려 주세요.'
      - '헌법소원을 검토하며 헌재의 {case.사건명|quote} 결정을 인용하려 합니다. 사건번호와 침해 여부가 다투어진 기본권을 알려 주십시오.'
      - '헌재 {case.사건명|quote} 사건 있잖아. 무슨 기본권이 쟁점이었고 사건번호는 뭐야?'
    english: 'In the Constitutional Court case {case.사건명|quote}, the infringement of which basic right was at issue? Also give the case number.'
    english_reply: 'The case decided on {case.종국일자|date}.'
    glossary: {사건번호: case number, 기본권: basic right}
    slots:
      case: {from: search_constitutional_decisions, namesakes: 사건명}
    steps:
      - {id: cases, call: search_constitutional_decisions, args: {query: '{case.사건명}'}}
      - {id: named, query: [cases], where: [[사건명, '=', '{case.사건명}']]}
      - {id: top, query: [named], where: [[종국일자, '=', '{case.종국일자}']], ask: '{case.종국일자|date}에 결정된 사건이요.'}
      - {id: decision, call: get_constitutional_decision, args: {ID: '{top.헌재결정례일련번호}'}}
    answer: {record: {사건번호: {code: '{top.사건번호}'}, 기본권: {name: '{decision.판시사항|find:심판대상조항이 (.+)[을를] 침해}'}}}
  - name: contested-law-later-revisions
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 반대표를 가장 많이 받고 통과된 {c.CURR_COMMITTEE} 법안은 어느 법인가요? 그 뒤로 몇 번이나 다시 개정됐는지도 공포 기준으로 알려 주세요.'
      - '논란 속에 통과된 법이 다시 고쳐졌는지 보려고 합니다. 제{term}대 국회에서 반대표를 가장 많이 받고 가결된 {c.CURR_COMMITTEE} 법안은 어느 법이고, 그 개정 이후 몇 차례 더 개정 공포됐습니까?'
      - '{term}대 국회에서 통과된 {c.CURR_COMMITTEE} 법안 중에 반대가 제일 많았던 게 무슨 법이야? 말이 많았던 만큼 또 고쳤을 것 같은데, 그 뒤로 개정이 몇 번 더 공포됐어?'
    english: 'Of the bills under {c.CURR_COMMITTEE} that the {term|ordinal} National Assembly passed, take the one with the most votes against. Which act is it? Also, going by promulgation, how many times has that act been amended again since?'
    glossary: {법률명: act name, 이후 개정 횟수: later amendments}
    slots:
      term: ['20', '21']
      c: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}, group_by: [CURR_COMMITTEE]}
    steps:
      - {id: votes, call: search_vote_tallies, args: {AGE: '{term}', CURR_COMMITTEE: '{c.CURR_COMMITTEE}'}}
      - {id: bill, query: [votes], where: [[PROC_RESULT_CD, contains, 가결]], sort: [-NO_TCNT], limit: 1}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: history, call: search_statute_versions, args: {LID: '{version.법령ID}'}}
      - {id: later, query: [history], where: [[공포일자, '>', '{version.공포일자}']], aggregate: [count]}
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 이후 개정 횟수: {number: '{later.count}', unit: 회}}}
  - name: courts-precedent-count-gap
    domain: law
    cautious: true
    question:
      - '{one|과/와} {other|은/는} 공개된 판례 수가 몇 건이나 차이 나나요?'
      - '{one|과/와} {other}의 공개된 판례는 몇 건이나 차이가 납니까?'
      - '{one}이랑 {other}은 공개된 판례가 몇 건이나 차이 나?'
    english: 'How big is the difference between the numbers of published precedents of {one|quote} and {other|quote}?'
    slots:
      one: [서울중앙지방법원, 서울남부지방법원, 수원지방법원, 인천지방법원, 부산지방법원, 대구지방법원, 대전지방법원, 광주지방법원, 춘천지방법원, 창원지방법원, 제주지방법원, 서울고등법원, 부산고등법원, 대구고등법원, 광주고등법원, 대전고등법원]
      other: [서울중앙지방법원, 서울남부지방법원, 수원지방법원, 인천지방법원, 부산지방법원, 대구지방법원, 대전지방법원, 광주지방법원, 춘천지방법원, 창원지방법원, 제주지방법원, 서울고등법원, 부산고등법원, 대구고등법원, 광주고등법원, 대전고등법원]
    steps:
      - {id: a, call: search_precedents, args: {curt: '{one}'}}
      - {id: b, call: search_precedents, args: {curt: '{other}'}}
      - {id: gap, calculate: 'abs({a.#} - {b.#})'}
    answer: {number: '{gap}', unit: 건}
  - name: decree-capital-and-staff
    domain: law
    cautious: true
    question:
      - '현행 {decree.법령명한글|title}상 등록하려면 자본금은 얼마 이상, 전문인력은 몇 명 이상이어야 하나요?'
      - '창업을 준비하고 있습니다. 현행 {decree.법령명한글|title|이/가} 요구하는 최소 자본금과 전문인력 수를 알려 주십시오.'
      - '{decree.법령명한글|title}대로 등록하려면 지금 자본금이랑 전문인력이 최소 얼마나 필요해?'
    english: 'To register under the current {decree.법령명한글|title}, at least how much capital and how many qualified staff are needed?'
    glossary: {자본금: capital, 전문인력: qualified staff}
    slots:
      decree: {from: search_statutes, args: {knd: A0007}}
    steps:
      - {id: law_hits, call: search_statutes, args: {query: '{decree.법령명한글}'}}
      - {id: law, query: [law_hits], where: [[법령명한글, '=', '{decree.법령명한글}']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: capital, query: [text], where: [[조문제목, '=', 등록 기준]]}
      - {id: staff, query: [text], where: [[조문제목, '=', 전문인력]]}
    answer: {record: {자본금: {number: '{capital.조문내용|find:자본금이 ([\d,]+)만원}', unit: 만 원}, 전문인력: {number: '{staff.조문내용|find:(\d+)명}', unit: 명}}}
  - name: decree-old-text-first-fine
    domain: law
    cautious: true
    question:
      - '처음 적발됐을 때 낸 과태료가 맞았는지 궁금해요. {day|date}에 시행된 {old.법령명한글|title}에서는 1차 위반이 얼마였나요?'
      - '지난 위반 건의 과태료를 산정해야 합니다. {day|date}에 시행된 {old.법령명한글|title|이/가} 정한 1차 위반 과태료는 얼마입니까?'
      - '예전 일이라 {day|date}에 시행된 {old.법령명한글|title|이/가} 적용된대. 그때는 처음 걸리면 과태료가 얼마였어?'
    english: 'I wonder whether the administrative fine I paid when first caught was right. What was the fine for a first offence in the version of {old.법령명한글|title} that took effect on {day|date}?'
    slots:
      old: {from: search_statute_versions, args: {knd: A0007, nw: '1'}, where: [[시행일자, <, '20251201'], [시행일자, '>', '20120101']]}
      day: ['{old.시행일자}']
    steps:
      - {id: versions, call: search_statute_versions, args: {query: '{old.법령명한글}'}}
      - {id: v, query: [versions], where: [[법령명한글, '=', '{old.법령명한글}'], [시행일자, '=', '{day}']]}
      - {id: text, call: get_statute_version, args: {MST: '{v.법령일련번호}', efYd: '{v.시행일자}'}}
      - {id: art, query: [text], where: [[조문제목, '=', 과태료의 부과기준]]}
    answer: {number: '{art.조문내용|find:([\d,]+)만원}', unit: 만 원}
  - name: decree-table-first-fine-history
    domain: law
    cautious: true
    rivals: [search_admin_rule_annexes, search_admin_rule_annexes_mobile]
    question:
      - '{form.별표명|quote|이/가} 실린 시행령에서 1차 위반 과태료가 어떻게 변해 왔나요? 제정부터 현행까지 개정마다 한 줄씩, 시행일과 만 원 단위 금액을 차례로 {table|quote} 표에 저장해 주세요.'
      - '위반 시점별 과태료를 따져야 합니다. {form.별표명|quote|이/가} 실린 시행령의 제정부터 현행까지 개정마다 한 줄씩, 시행일과 만 원 단위 1차 위반 과태료를 차례로 {table|quote} 표에 저장해 주십시오.'
      - '{form.별표명|quote|이/가} 실린 시행령의 1차 위반 과태료를 {table|quote} 표로 정리해 줘. 제정부터 현행까지 개정마다 한 줄씩 시행일, 만 원 단위 금액 두 칸으로 넣으면 돼.'
    english: 'How has the first-offence administrative fine changed in the enforcement decree that carries {form.별표명|quote}? Save in the table {table|quote} one row for each version from enactment to the current one: the effective date, then the amount in units of 10,000 won.'
    slots:
      form: {from: search_statute_annexes, args: {query: 과태료 부과기준}, where: [[제개정구분명, '=', 일부개정]]}
      table: [과태료 연혁, 시점별 과태료]
    steps:
      - {id: annexes, call: search_statute_annexes, args: {query: '{form.별표명}'}}
      - {id: annex, query: [annexes], where: [[별표명, '=', '{form.별표명}']]}
      - {id: versions, call: search_statute_versions, args: {LID: '{annex.관련법령ID}'}}
      - {id: past, query: [versions], where: [[시행일자, <=, '{today|ymd}']]}
      - {id: text, call: get_statute_version, args: {MST: '{past.법령일련번호}', efYd: '{past.시행일자}'}, each: past}
      - {id: first, query: [text], where: [[조문제목, '=', 과태료의 부과기준]]}
      - {id: save, args: {name: '{table}', rows: ['{first.시행일자}', '{first.조문내용|find:([\d,]+)만원}']}, write: save_table}
    require: [['{past.#}', '>=', '3']]
  - name: enforcement-rule-fee-next-or-current
    domain: law
    cautious: true
    question:
      - '{rule.법령명한글|title}의 등록 수수료는 얼마이고 시행일은 언제인가요? 곧 시행될 개정이 있으면 그 기준으로, 없으면 현행 기준으로 알려 주세요.'
      - '내년 예산에 {rule.법령명한글|title}의 등록 수수료를 반영하려 합니다. 시행을 앞둔 개정이 있으면 개정 기준으로, 없으면 현행 기준으로 금액과 시행일을 알려 주십시오.'
      - '{rule.법령명한글|title} 곧 바뀌어? 바뀌면 바뀐 뒤 기준으로, 아니면 지금 기준으로 등록 수수료랑 시행일 알려 줘.'
    english: 'What are the registration fee and the effective date of {rule.법령명한글|title}? Go by the upcoming amendment if one is about to take effect, and by the current version if not.'
    glossary: {수수료: fee, 시행일: effective date}
    slots:
      rule: {from: search_statute_versions, args: {query: 시행규칙}, where: [[공포일자, '>=', '20251201']]}
    steps:
      - {id: versions, call: search_statute_versions, args: {query: '{rule.법령명한글}'}}
      - {id: coming, query: [versions], where: [[법령명한글, '=', '{rule.법령명한글}'], [시행일자, '>', '{today|ymd}']]}
      - {id: law, when: ['{coming.#}', '>', '0'], query: [versions], where: [[법령명한글, '=', '{rule.법령명한글}'], [시행일자, '>', '{today|ymd}']]}
      - {id: law, when: ['{coming.#}', '=', '0'], query: [versions], where: [[법령명한글, '=', '{rule.법령명한글}'], [현행연혁코드, '=', 현행]]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: fee, query: [text], where: [[조문제목, '=', 수수료]]}
    answer: {record: {수수료: {number: '{fee.조문내용|find:([\d,]+)원}', unit: 원}, 시행일: {date: '{law.시행일자}'}}}
  - name: government-amendment-article-touched
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '정부가 {term}대 국회에 낸 {law|title} 개정안은 언제 본회의를 통과했나요? 그때 바뀐 조문의 제목도 알려 주세요.'
      - '부처 입법 실적을 정리하고 있습니다. 정부가 제{term}대 국회에 제출한 {law|title} 개정안은 언제 본회의에서 의결됐고, 개정된 조문의 제목은 무엇입니까?'
      - '정부가 {term}대 국회 때 낸 {law|title} 개정안으로 어느 조문이 달라졌어? 조문 제목이랑 본회의 통과한 날 알려 줘.'
    english: 'When did the amendment to {law|title} that the government submitted to the {term|ordinal} National Assembly pass the plenary? Also give the title of the article that it changed.'
    glossary: {조문 제목: article title, 본회의 의결일: plenary passage date}
    slots:
      term: ['20', '21', '22']
      b: {from: search_all_bills, args: {AGE: '{term}', PROPOSER_KIND: 정부}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NAME, contains, 일부개정]]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}', PROPOSER_KIND: 정부}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문변경여부, '!=', N]]}
    answer: {record: {조문 제목: {name: '{article.조문제목}'}, 본회의 의결일: {date: '{bill.PROC_DT}'}}}
  - name: government-amendment-effective-date
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '정부가 {term}대 국회에 낸 {law|title} 개정안은 언제 공포됐고, 시행일은 언제인가요?'
      - '부처 보고 자료에 쓰려고 합니다. 정부가 제출해 제{term}대 국회를 통과한 {law|title} 개정안의 공포일과 시행일을 알려 주십시오.'
      - '{term}대 국회 때 정부가 낸 {law|title} 개정안 통과됐잖아. 공포일이랑 시행일 좀 알려 줘.'
    english: 'When was the amendment to {law|title} that the government submitted to the {term|ordinal} National Assembly promulgated, and what is its effective date?'
    glossary: {공포일: promulgation date, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      b: {from: search_all_bills, args: {AGE: '{term}', PROPOSER_KIND: 정부}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NAME, contains, 일부개정]]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}', PROPOSER_KIND: 정부}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
    require: [['{version.시행일자}', '!=', '{version.공포일자}']]
    answer: {record: {공포일: {date: '{version.공포일자}'}, 시행일: {date: '{version.시행일자}'}}}
    decline: {slots: {other: {where: [[BILL_NAME, contains, 일부개정]], from: search_vote_tallies, args: {AGE: '{term}'}}, law: ['{other.BILL_NAME|part:일부개정:1}']}, after: bill, also: [search_plenary_bills, search_vote_tallies, search_closed_bills, search_recently_voted_bills]}
  - name: government-amendment-suspension
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '정부가 {term}대 국회에 낸 {law|title} 개정안이 통과됐다던데요. 시행일은 언제고, 그 개정법에서는 영업정지가 최대 몇 개월인가요?'
      - '사업자 안내문을 만들고 있습니다. 정부가 제{term}대 국회에 제출한 {law|title} 개정안은 시행일이 언제이고, 그 개정법상 영업정지는 최대 몇 개월입니까?'
      - '{term}대 국회에서 정부가 낸 {law|title} 개정안 통과됐다며? 시행일이 언제고, 그 개정법대로면 영업정지는 몇 달까지 받을 수 있어?'
    english: 'I hear that the amendment to {law|title} that the government submitted to the {term|ordinal} National Assembly has passed. What is its effective date, and how many months is the maximum business suspension in the act as so amended?'
    glossary: {시행일: effective date, 영업정지 상한: maximum suspension}
    slots:
      term: ['22']
      b: {from: search_all_bills, args: {AGE: '{term}', PROPOSER_KIND: 정부}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NAME, contains, 일부개정]]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_all_bills, args: {AGE: '{term}', BILL_NAME: '{law}', PROPOSER_KIND: 정부}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문제목, '=', 영업정지]]}
    answer: {record: {시행일: {date: '{version.시행일자}'}, 영업정지 상한: {number: '{article.조문내용|find:(\d+)개월}', unit: 개월}}}
  - name: guideline-basis-statutory-forms
    domain: law
    cautious: true
    rivals: [search_admin_rule_annexes, search_admin_rule_annexes_mobile]
    question:
      - '{rule.행정규칙명|title}에 따라 등록을 준비 중이에요. 근거 법률의 시행규칙에는 어떤 서식들이 있는지 정식 이름으로 모두 알려 주세요.'
      - '민원 서류를 비치하려 합니다. {rule.행정규칙명|title}의 근거 법률 시행규칙에 실린 서식의 정식 명칭을 모두 알려 주십시오.'
      - '{rule.행정규칙명|title} 보고 서류를 챙기는 중인데, 근거법 시행규칙에는 어떤 서식이 있어? 정식 이름으로 다 알려 줘.'
    english: 'I am preparing to register under {rule.행정규칙명|title}. Give the full names of all the forms in the enforcement rule of the act on which it is based.'
    slots:
      rule: {from: search_admin_rules, args: {query: 등록 업무 처리 지침}}
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: named, query: [rules], where: [[행정규칙명, '=', '{rule.행정규칙명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
      - {id: forms, call: search_statute_annexes, args: {org: '{body.소관부처코드}', knd: '2'}}
      - {id: own, query: [forms], where: [[관련법령명, '=', '{body.조문내용|find:「(.+?)」} 시행규칙']]}
    require: [['{own.#}', '>=', '2'], ['{own.#}', <=, '6']]
    answer: {set: '{own.별표명}'}
  - name: inspection-rule-basis-suspension
    domain: law
    cautious: true
    question:
      - '{rule.행정규칙명|title}에 따른 점검에서 위반이 적발됐어요. 현행법상 영업정지는 최장 몇 개월인가요? 규정 담당자 전화번호도 알려 주세요.'
      - '{rule.행정규칙명|title}에 따른 점검을 앞두고 있습니다. 적발되면 현행법상 영업정지는 최장 몇 개월입니까? 문의할 규정 담당자의 전화번호도 부탁드립니다.'
      - '{rule.행정규칙명|title}에 따른 점검에서 걸렸는데, 지금 법으로 영업정지는 최대 몇 달이야? 규정 담당자한테 물어보게 전화번호도 알려 줘.'
    english: 'A violation was found in an inspection under {rule.행정규칙명|title}. How many months is the maximum business suspension under the current act? Also give the phone number of the official in charge of that rule.'
    glossary: {영업정지 상한: maximum suspension, 전화번호: phone number}
    slots:
      rule: {from: search_admin_rules, args: {query: 점검 규정}}
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: named, query: [rules], where: [[행정규칙명, '=', '{rule.행정규칙명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
      - {id: statutes, call: search_statutes, args: {org: '{body.소관부처코드}', knd: A0002}}
      - {id: law, query: [statutes], where: [[소관부처코드, contains, '{body.소관부처코드}'], [법령명한글, '=', '{body.조문내용|find:「(.+?)」}']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: suspend, query: [text], where: [[조문제목, '=', 영업정지]]}
    answer: {record: {영업정지 상한: {number: '{suspend.조문내용|find:(\d+)개월}', unit: 개월}, 전화번호: {code: '{body.전화번호}'}}}
  - name: interpretations-found-inapplicable
    domain: law
    cautious: true
    question:
      - '{law|title}에 관한 법제처 법령해석례 중 해당 조항이 적용되지 않는다고 회답한 것의 안건번호를 모두 알려 주세요.'
      - '의뢰인에게 유리한 해석을 찾고 있습니다. {law|title} 관련 법제처 해석례 가운데 적용되지 않는다고 답한 것의 안건번호는 무엇입니까?'
      - '{law|title} 법제처 해석례 중에 적용되지 않는다고 결론 난 게 뭐뭐야? 안건번호로 알려 줘.'
    english: 'Among the Ministry of Government Legislation''s statute interpretations on {law|title}, give the agenda item numbers of all those that replied that the provision in question does not apply.'
    slots:
      prefix: [소규모, 공공, 민간, 지역, 도시형, 농어촌, 스마트, 협동, 광역, 개방형, 친환경]
      case: {from: search_statute_interpretations, args: {query: '「{prefix}'}}
      law: ['{case.안건명|find:「(.+?)」}']
    steps:
      - {id: found, call: search_statute_interpretations, args: {query: '{law}'}}
      - {id: own, query: [found], where: [[안건명, contains, '{law}']]}
      - {id: reading, call: get_statute_interpretation, args: {ID: '{own.법령해석례일련번호}'}, each: own}
      - {id: 'no', query: [reading], where: [[회답, contains, 적용되지 않]]}
    require: [['{own.#}', '>=', '3']]
    answer: {set: '{no.안건번호}', of: code}
  - name: labor-case-back-pay
    domain: law
    cautious: true
    question:
      - '{case.제목|quote} 사건({case.사건번호})에서 노동위원회가 지급하라고 한 임금상당액은 얼마인가요?'
      - '비슷한 사건을 상담 중입니다. 노동위원회 {case.사건번호} {case.제목|quote} 사건에서 인정된 임금상당액을 알려 주십시오.'
      - '노동위 {case.사건번호}, {case.제목|quote} 사건 말이야. 근로자가 임금상당액으로 얼마 받게 됐어?'
    english: 'How much back pay did the Labor Relations Commission order to be paid in the case {case.제목|quote} ({case.사건번호})?'
    slots:
      case: {from: search_labor_rulings}
    steps:
      - {id: cases, call: search_labor_rulings, args: {query: '{case.제목}'}}
      - {id: one, query: [cases], where: [[제목, '=', '{case.제목}'], [사건번호, '=', '{case.사건번호}']]}
      - {id: ruling, call: get_labor_ruling, args: {ID: '{one.결정문일련번호}'}}
    answer: {number: '{ruling.판정요지|find:([\d,]+)원}', unit: 원}
  - name: labor-case-which-outcome
    domain: law
    cautious: true
    question:
      - '노동위원회 {case.제목|quote} 사건은 어느 위원회가 맡았고 판정 결과가 어떻게 나왔나요?'
      - '비슷한 사건을 상담 중입니다. 노동위원회 {case.제목|quote} 사건의 판정 기관과 판정 결과를 알려 주십시오.'
      - '{case.제목|quote} 사건 말이야. 어느 노동위원회에서 판정했고 결과는 뭐였어?'
    english: 'Which commission handled the Labor Relations Commission case {case.제목|quote}, and what was the result of the ruling?'
    english_reply: 'The one with case number {case.사건번호}.'
    glossary: {판정 기관: commission, 판정 결과: result}
    slots:
      case: {from: search_labor_rulings, namesakes: 제목}
    steps:
      - {id: cases, call: search_labor_rulings, args: {query: '{case.제목}'}}
      - {id: named, query: [cases], where: [[제목, '=', '{case.제목}']]}
      - {id: one, query: [named], where: [[사건번호, '=', '{case.사건번호}']], ask: '사건번호가 {case.사건번호}인 사건이요.'}
      - {id: ruling, call: get_labor_ruling, args: {ID: '{one.결정문일련번호}'}}
    answer: {record: {판정 기관: {name: '{ruling.기관명}'}, 판정 결과: {name: '{ruling.판정결과}'}}}
  - name: labor-interpretation-latest-on-topic
    domain: law
    cautious: true
    question:
      - '{year}년 말에 있었던 {topic} 문제로 다투고 있어요. 업종과 상관없이 그때까지 나온 가장 최근 고용노동부 행정해석은 주 몇 시간부터 인정했나요? 안건번호도 알려 주세요.'
      - '{year}년 말 당시의 {topic} 기준이 필요합니다. 업종과 상관없이 그때까지 나온 마지막 고용노동부 행정해석은 주 몇 시간부터 인정했으며, 안건번호는 무엇입니까?'
      - '{year}년 말 기준으로 {topic}에 관한 고용노동부 최신 행정해석은 주 몇 시간부터 인정했어? 업종은 상관없고, 안건번호도 알려 줘.'
    english: 'I am in a dispute over a matter of {topic} from the end of {year}. In the latest administrative interpretation on it that the Ministry of Employment and Labor had issued by then, in any industry, from how many hours a week did workers qualify? Also give the agenda item number.'
    glossary: {연차휴가: ‘연차휴가’ (annual leave), 퇴직금: ‘퇴직금’ (severance pay), 연장근로수당: ‘연장근로수당’ (overtime pay), 휴게시간: ‘휴게시간’ (rest breaks), 주휴수당: ‘주휴수당’ (weekly holiday pay), 교육시간 임금: ‘교육시간 임금’ (wages for training time), 야간근로수당: ‘야간근로수당’ (night work pay), 수습기간: ‘수습기간’ (probation periods), 안건번호: agenda item number, 주당 근로시간: hours a week}
    slots:
      topic: [연차휴가, 퇴직금, 연장근로수당, 휴게시간, 주휴수당, 교육시간 임금, 야간근로수당, 수습기간]
      year: ['2016', '2017', '2018', '2019', '2020', '2021', '2022', '2023', '2024', '2025']
    steps:
      - {id: found, call: search_labor_interpretations, args: {query: '{topic}'}}
      - {id: top, query: [found], where: [[안건명, contains, '{topic}'], [해석일자, <=, '{year|year_end}']], sort: [-해석일자], limit: 1}
      - {id: reply, call: get_labor_interpretation, args: {ID: '{top.법령해석일련번호}'}}
    answer: {record: {안건번호: {code: '{top.안건번호}'}, 주당 근로시간: {number: '{reply.회답|find:(\d+)시간}', unit: 시간}}}
  - name: labor-interpretation-weekly-hours
    domain: law
    cautious: true
    question:
      - '{topic.안건명|quote}에 관한 고용노동부 행정해석에서는 단시간 근무자도 주 몇 시간부터 인정해 주나요? 안건번호도 알려 주세요.'
      - '단시간 직원의 문의에 답해야 합니다. {topic.안건명|quote}에 관한 고용노동부 행정해석은 주 몇 시간부터 인정합니까? 안건번호도 알려 주십시오.'
      - '{topic.안건명|quote}, 고용노동부 해석으로는 단시간 근무자도 주 몇 시간부터 인정돼? 근거로 댈 안건번호도 줘.'
    english: 'Under the Ministry of Employment and Labor''s administrative interpretation on {topic.안건명|quote}, from how many hours a week do part-time workers qualify too? Also give the agenda item number.'
    glossary: {주당 근로시간: hours a week, 안건번호: agenda item number}
    slots:
      topic: {from: search_labor_interpretations}
    steps:
      - {id: found, call: search_labor_interpretations, args: {query: '{topic.안건명}'}}
      - {id: one, query: [found], where: [[안건명, '=', '{topic.안건명}']]}
      - {id: reply, call: get_labor_interpretation, args: {ID: '{one.법령해석일련번호}'}}
    answer: {record: {주당 근로시간: {number: '{reply.회답|find:(\d+)시간}', unit: 시간}, 안건번호: {code: '{one.안건번호}'}}}
  - name: labor-interpretation-which-weekly-hours
    domain: law
    cautious: true
    question:
      - '고용노동부 행정해석 {topic.안건명|quote|을/를} 근거로 들려고 해요. 그 해석은 단시간 근무자도 주 몇 시간부터 인정하나요? 안건번호도 알려 주세요.'
      - '직원이 고용노동부 행정해석 {topic.안건명|quote|을/를} 보고 문의해 왔습니다. 그 해석은 주 몇 시간부터 인정하며, 안건번호는 무엇입니까?'
      - '{topic.안건명|quote|이라는/라는} 고용노동부 해석 있잖아. 거기선 주 몇 시간부터 인정된대? 안건번호도 줘.'
    english: 'I want to rely on the Ministry of Employment and Labor''s administrative interpretation {topic.안건명|quote}. Under that interpretation, from how many hours a week do part-time workers qualify too? Also give the agenda item number.'
    english_reply: 'The interpretation issued on {topic.해석일자|date}.'
    glossary: {주당 근로시간: hours a week, 안건번호: agenda item number}
    slots:
      topic: {from: search_labor_interpretations, namesakes: 안건명}
    steps:
      - {id: found, call: search_labor_interpretations, args: {query: '{topic.안건명}'}}
      - {id: named, query: [found], where: [[안건명, '=', '{topic.안건명}']]}
      - {id: one, query: [named], where: [[해석일자, '=', '{topic.해석일자}']], ask: '{topic.해석일자|date}에 나온 해석이요.'}
      - {id: reply, call: get_labor_interpretation, args: {ID: '{one.법령해석일련번호}'}}
    answer: {record: {주당 근로시간: {number: '{reply.회답|find:(\d+)시간}', unit: 시간}, 안건번호: {code: '{one.안건번호}'}}}
  - name: labor-latest-ruling-outcome
    domain: law
    cautious: true
    question:
      - '{biz.name}에서 일하는데 구제신청을 고민 중이에요. 같은 업종에서 가장 최근에 등록된 노동위원회 사건은 어느 위원회에서 어떤 결과가 나왔나요? 사건번호도 알려 주세요.'
      - '{biz.name} 노무 자문을 맡았습니다. 이 업종에서 가장 최근에 등록된 노동위원회 사건은 어느 위원회가 어떻게 판정했습니까? 사건번호도 알려 주십시오.'
      - '{biz.name} 노동위 사건 중에 제일 최근 등록된 거, 판정 결과가 어떻게 나왔어? 사건번호랑 판정한 위원회도 알려 줘.'
    english: 'I work at a {biz.name} and am thinking of applying for relief. In the most recently registered Labor Relations Commission case in the same line of business, which commission ruled, and with what result? Also give the case number.'
    glossary: {사건번호: case number, 판정 기관: commission, 판정 결과: result}
    slots:
      prefix: [소규모, 공공, 민간, 지역, 도시형, 농어촌, 스마트, 협동, 광역, 개방형, 친환경]
      biz: {from: search_labor_rulings, args: {query: '{prefix}'}, derive: {name: 'word(제목, 1)'}, where: [[제목, starts_with, '{prefix}']], group_by: [name], aggregate: [count], sort: [-count], limit: 3}
    steps:
      - {id: cases, call: search_labor_rulings, args: {query: '{biz.name}'}}
      - {id: top, query: [cases], where: [[제목, contains, '{biz.name}']], sort: [-등록일], limit: 1}
      - {id: ruling, call: get_labor_ruling, args: {ID: '{top.결정문일련번호}'}}
    answer: {record: {사건번호: {code: '{top.사건번호}'}, 판정 기관: {name: '{ruling.기관명}'}, 판정 결과: {name: '{ruling.판정결과}'}}}
  - name: labor-rulings-won-by-workers
    domain: law
    cautious: true
    question:
      - '{biz.name} 관련 노동위원회 사건 중 구제신청이 전부 또는 일부 인정된 사건의 사건번호를 모두 알려 주세요.'
      - '{biz.name}에서 일하다 징계를 받았습니다. 이 업종의 노동위원회 결정 가운데 신청이 일부라도 인정된 것의 사건번호는 무엇입니까?'
      - '{biz.name} 노동위 사건 중에 근로자 신청이 일부라도 인정된 게 뭐뭐야? 사건번호로 알려 줘.'
    english: 'Among the Labor Relations Commission cases concerning {biz.name}, give the case numbers of all those in which the application for relief was granted in whole or in part.'
    slots:
      prefix: [소규모, 공공, 민간, 지역, 도시형, 농어촌, 스마트, 협동, 광역, 개방형, 친환경]
      biz: {from: search_labor_rulings, args: {query: '{prefix}'}, derive: {name: 'word(제목, 1)'}, where: [[제목, starts_with, '{prefix}']], group_by: [name], aggregate: [count], sort: [-count], limit: 6}
    steps:
      - {id: cases, call: search_labor_rulings, args: {query: '{biz.name}'}}
      - {id: own, query: [cases], where: [[제목, contains, '{biz.name}']]}
      - {id: ruling, call: get_labor_ruling, args: {ID: '{own.결정문일련번호}'}, each: own}
      - {id: won, query: [ruling], where: [[판정결과, contains, 인정]]}
    require: [['{own.#}', '>=', '3']]
    answer: {set: '{won.사건번호}', of: code}
  - name: legal-term-large-area
    domain: law
    cautious: true
    question:
      - '법에서 말하는 {one.법령용어명|quote|은/는} 면적이 몇 ㎡ 이상인 곳인가요?'
      - '시설 확장을 검토하고 있습니다. 면적이 몇 ㎡ 이상이면 법령상 {one.법령용어명|quote}에 해당합니까?'
      - '우리 시설이 {one.법령용어명|quote}에 들어가는지 모르겠어. 법에서는 몇 ㎡부터 그렇게 봐?'
    english: 'In law, what minimum area in square metres must a place have to be a {one.법령용어명|quote}?'
    slots:
      one: {from: search_legal_terms, args: {query: '대형 '}}
    steps:
      - {id: a, call: get_legal_term, args: {query: '{one.법령용어명}'}}
    answer: {number: '{a.법령용어정의|find:(\d+)제곱미터}', unit: ㎡}
  - name: legal-terms-operator-source-acts
    domain: law
    cautious: true
    question:
      - '{thing} 운영자를 정의하는 법률에는 어떤 것들이 있나요? 앞에 소규모, 공공 같은 말이 붙은 유형까지 포함해 정식 이름으로 알려 주세요.'
      - '{thing} 사업에 적용될 법을 가리고 있습니다. 소규모, 공공 등 유형을 불문하고 {thing} 운영자를 정의한 법률의 정식 이름을 모두 알려 주십시오.'
      - '{thing} 운영자 정의가 나오는 법이 뭐뭐야? 소규모니 공공이니 하는 유형 가리지 말고 정식 이름으로 다 알려 줘.'
    english: 'Which acts define a {thing|quote} operator (‘운영자’)? Include the types with a word such as ‘소규모’ (small-scale) or ‘공공’ (public) in front, and give the acts'' full names.'
    slots:
      term: {from: search_legal_terms, args: {query: 운영자}, where: [[법령용어명, not_contains, 대형]]}
      thing: ['{term.법령용어명|word:1|without:소규모|without:공공|without:민간|without:지역|without:도시형|without:농어촌|without:스마트|without:협동|without:광역|without:개방형|without:친환경}']
    steps:
      - {id: terms, call: search_legal_terms, args: {query: '{thing}'}}
      - {id: own, query: [terms], where: [[법령용어명, contains, '{thing}'], [법령용어명, contains, 운영자]]}
      - {id: entries, call: get_legal_term, args: {query: '{own.법령용어명}'}, each: own}
    answer: {set: '{entries.출처|part:[:1}'}
  - name: member-act-bill-alert-or-watch
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 아직 시행 전이면 시행일에 {tag|quote} 알림을 걸어 주세요. 이미 시행됐으면 같은 이름의 관심 목록에 법률명만 넣어 주세요.'
      - '{b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의한 {law|title} 개정안에 맞춰 내규를 고쳐야 합니다. 시행 전이면 시행일에 {tag|quote} 알림을 설정하고, 이미 시행됐으면 같은 이름의 관심 목록에 법률명을 담아 주십시오.'
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안, 벌써 시행됐어? 아직이면 시행일에 {tag|quote} 알림 맞춰 주고, 시행됐으면 같은 이름의 관심 목록에 법률명을 넣어 줘.'
    english: 'If the amendment to {law|title} that member {b.RST_PROPOSER} introduced as lead sponsor in the {term|ordinal} National Assembly is not yet in force, set an alert named {tag|quote} for its effective date. If it has already taken effect, add just the act''s name to the watch list of that same name.'
    slots:
      term: ['22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [PROC_DT, '>=', '2025-06-01'], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
      same: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
      tag: [개정법 대응, 준법 점검, 내규 반영]
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: bill, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [BILL_NAME, starts_with, '{law}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: act, when: ['{version.시행일자}', '>', '{today}'], args: {name: '{tag}', condition: date, value: '{version.시행일자}'}, write: set_alert}
      - {id: act, when: ['{version.시행일자}', <=, '{today}'], args: {name: '{tag}', items: '{version.법령명한글}'}, write: add_to_watchlist}
    require: [['{same.count}', '=', '1']]
  - name: member-act-bill-article-and-start
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 통과됐다던데, 어느 조문이 바뀌었고 언제부터 시행인가요?'
      - '고객사에 개정 내용을 안내하려고 합니다. {b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의한 {law|title} 개정안으로 바뀐 조문과 시행일을 알려 주십시오.'
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 통과됐다며? 어느 조문이 바뀐 거고 시행일은 언제야?'
    english: 'I hear that the amendment to {law|title} that member {b.RST_PROPOSER} introduced as lead sponsor in the {term|ordinal} National Assembly has passed. Which article did it change, and what is its effective date?'
    glossary: {바뀐 조문 제목: changed article title, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
      same: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: bill, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [BILL_NAME, starts_with, '{law}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문변경여부, '!=', N]]}
    require: [['{same.count}', '=', '1']]
    answer: {record: {바뀐 조문 제목: {name: '{article.조문제목}'}, 시행일: {date: '{version.시행일자}'}}}
  - name: member-act-bill-ayes-and-article
    domain: law
    cautious: true
    rivals: [search_plenary_bills, get_statute, get_statute_mobile]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 어느 조문을 고친 거고, 찬성 몇 표로 통과됐나요?'
      - '입법 성과를 기사로 쓰고 있습니다. {b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의한 {law|title} 개정안이 고친 조문과 본회의 찬성표 수를 알려 주십시오.'
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 찬성 몇 표로 통과됐어? 어느 조문이 바뀐 건지도 알려 줘.'
    english: 'Which article did the amendment to {law|title} that member {b.RST_PROPOSER} introduced as lead sponsor in the {term|ordinal} National Assembly change, and with how many votes in favour did it pass?'
    glossary: {바뀐 조문 제목: changed article title, 찬성표: votes in favour}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
      same: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: bill, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [BILL_NAME, starts_with, '{law}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: tally, call: search_vote_tallies, args: {AGE: '{term}', BILL_ID: '{bill.BILL_ID}'}}
      - {id: text, call: get_statute_version, args: {MST: '{version.법령일련번호}', efYd: '{version.시행일자}'}}
      - {id: article, query: [text], where: [[조문변경여부, '!=', N]]}
    require: [['{same.count}', '=', '1']]
    answer: {record: {바뀐 조문 제목: {name: '{article.조문제목}'}, 찬성표: {number: '{tally.YES_TCNT}', unit: 표}}}
  - name: member-act-bill-grace-period
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 언제부터 시행인가요? 공포 후 유예 기간이 며칠인지도 궁금해요.'
      - '업계에 준비 기간이 충분히 주어졌는지 보려고 합니다. {b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의한 {law|title} 개정안은 시행일이 언제이고, 공포 후 며칠 만에 시행되는 것입니까?'
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안, 시행일이 언제야? 공포하고 며칠 뒤에 시행되는 건지도 알려 줘.'
    english: 'What is the effective date of the amendment to {law|title} that member {b.RST_PROPOSER} introduced as lead sponsor in the {term|ordinal} National Assembly? And how many days is the grace period from its promulgation to that date?'
    glossary: {시행일: effective date, 유예 기간: grace period}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
      same: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: bill, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [BILL_NAME, starts_with, '{law}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: wait, calculate: 'days({version.공포일자}, {version.시행일자})'}
    require: [['{same.count}', '=', '1']]
    answer: {record: {시행일: {date: '{version.시행일자}'}, 유예 기간: {number: '{wait}', unit: 일}}}
  - name: member-act-bill-or-substitute-number
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 어떻게 처리됐고, 법률 제몇 호로 공포됐나요? 대안에 반영됐다면 대안의 공포번호로 알려 주세요.'
      - '논문에 인용하려고 합니다. {b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의한 {law|title} 개정안의 처리 결과와 공포번호를 알려 주십시오. 대안에 반영됐다면 대안의 공포번호가 필요합니다.'
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 결국 어떻게 됐어? 통과됐으면 공포번호를, 대안에 합쳐졌으면 대안 공포번호를 알려 줘.'
    english: 'What was the deliberation result of the amendment to {law|title} that member {b.RST_PROPOSER} introduced as lead sponsor in the {term|ordinal} National Assembly, and under what Act number was it promulgated? If it was merged into an alternative, give the alternative''s promulgation number.'
    glossary: {처리 결과: deliberation result, 공포번호: promulgation number}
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
    require: [['{same.count}', '=', '1']]
    answer: {record: {처리 결과: {name: '{bill.PROC_RESULT}'}, 공포번호: {code: '{detail.PROM_NO}'}}}
  - name: member-act-bill-promulgation-and-start
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 통과됐다던데, 언제 공포됐고 언제부터 시행인가요?'
      - '의정보고서에 넣으려고 합니다. {b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의한 {law|title} 개정안의 공포일과 시행일을 알려 주십시오.'
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안, 공포는 언제 됐고 시행은 언제부터야?'
    english: 'I hear that the amendment to {law|title} that member {b.RST_PROPOSER} introduced as lead sponsor in the {term|ordinal} National Assembly has passed. When was it promulgated, and what is its effective date?'
    glossary: {공포일: promulgation date, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
      same: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: bill, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [BILL_NAME, starts_with, '{law}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
    require: [['{same.count}', '=', '1']]
    answer: {record: {공포일: {date: '{detail.PROM_DT}'}, 시행일: {date: '{version.시행일자}'}}}
  - name: member-act-bill-reason-and-start
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 기존 법의 어떤 규정이 미흡해서 나온 건가요? 시행일도 알려 주세요.'
      - '개정 안내문을 쓰고 있습니다. {b.RST_PROPOSER} 의원이 {term}대 국회에서 대표발의한 {law|title} 개정안은 어떤 규정이 미흡해서 발의됐고, 시행일은 언제입니까?'
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 무슨 규정이 미흡하다고 낸 거야? 언제부터 시행인지도 궁금해.'
    english: 'Which provision of the existing act was found inadequate, prompting the amendment to {law|title} that member {b.RST_PROPOSER} introduced as lead sponsor in the {term|ordinal} National Assembly? Also give the amendment''s effective date.'
    glossary: {미흡한 규정: inadequate provision, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
      same: {from: search_term_members, args: {UNIT_CD: '1000{term}', HG_NM: '{b.RST_PROPOSER}'}, aggregate: [count]}
    steps:
      - {id: led, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}'}}
      - {id: bill, query: [led], where: [[PROPOSER, contains, '{b.RST_PROPOSER}'], [BILL_NAME, starts_with, '{law}']]}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: summary, call: get_bill_summary, args: {BILL_NO: '{bill.BILL_NO}'}}
    require: [['{same.count}', '=', '1']]
    answer: {record: {미흡한 규정: {name: '{summary.SUMMARY|find:의 (\S+ \S+) 규정이}', aliases: ['{summary.SUMMARY|find:의 (\S+ \S+ 규정)이}']}, 시행일: {date: '{version.시행일자}'}}}
  - name: member-amendment-cases-since
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 시행된 뒤로 이 법을 참조한 대법원 판례가 뭐가 있나요? 사건번호를 모두 알려 주세요.'
      - '개정 후의 판례를 검토하려 합니다. {b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안이 시행된 이후, 이 법을 참조한 대법원 판례의 사건번호를 모두 알려 주십시오.'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의해서 {law|title} 개정됐잖아. 그게 시행된 뒤에 이 법을 참조한 대법원 판례 좀 사건번호로 다 뽑아 줘.'
    english: 'Since the amendment to {law|title} that member {b.RST_PROPOSER} introduced as lead sponsor in the {term|ordinal} National Assembly took effect, which Supreme Court precedents citing this act have been decided? Give all the case numbers.'
    slots:
      term: ['20', '21']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: cases, call: search_precedents, args: {JO: '{version.법령명한글}', org: '400201'}}
      - {id: since, query: [cases], where: [[선고일자, '>=', '{version.시행일자}']]}
    require: [['{since.#}', <=, '7'], ['{since.#}', <, '{cases.#}']]
    answer: {set: '{since.사건번호}', of: code}
  - name: member-amendment-effective-date
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안이 통과됐다던데, 시행일이 언제예요?'
      - '고객사에 안내할 일이 있어 문의드립니다. {b.RST_PROPOSER} 의원이 대표발의해 제{term}대 국회를 통과한 {law|title} 개정안은 시행일이 언제입니까?'
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안 통과됐잖아. 시행일이 언제인지 알려 줘.'
    english: 'I hear that the amendment to {law|title} that member {b.RST_PROPOSER} introduced as lead sponsor in the {term|ordinal} National Assembly has passed. What is its effective date?'
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: enacted, query: [detail], where: [[RGS_CONF_RSLT, contains, 가결]]}
      - {id: version, call: search_statute_versions, args: {nb: '{enacted.PROM_NO}', knd: A0002}}
    require: [['{version.시행일자}', '!=', '{version.공포일자}']]
    answer: {date: '{version.시행일자}'}
    decline: {slots: {b: {where: [[PROC_RESULT, in, [철회, 임기만료폐기, 부결]], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']], from: search_bills, args: {AGE: '{term}'}}, law: ['{b.BILL_NAME|part:일부개정:1}']}, after: enacted, also: [search_bills, search_all_bills, search_plenary_bills, get_bill_by_number, search_closed_bills, search_recently_voted_bills]}
  - name: member-amendment-later-revisions
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 언제 시행됐나요? 그 뒤로 이 법이 몇 번 더 개정됐는지도 공포 기준으로 알려 주세요.'
      - '{law|title} 연혁을 정리하고 있습니다. {b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 개정안은 언제 시행됐고, 그 개정이 공포된 뒤로 개정 법률이 몇 차례 더 공포됐습니까?'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 언제 시행됐어? 그 개정 다음으로 공포된 개정이 몇 번이나 되는지도 알려 줘.'
    english: 'When did the amendment to {law|title} that member {b.RST_PROPOSER} introduced as lead sponsor in the {term|ordinal} National Assembly take effect? Also, going by promulgation, how many more times has this act been amended since that amendment?'
    glossary: {시행일: effective date, 이후 개정 횟수: later amendments}
    slots:
      term: ['20', '21']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: version, call: search_statute_versions, args: {nb: '{detail.PROM_NO}', knd: A0002}}
      - {id: history, call: search_statute_versions, args: {LID: '{version.법령ID}'}}
      - {id: later, query: [history], where: [[공포일자, '>', '{version.공포일자}']], aggregate: [count]}
    answer: {record: {시행일: {date: '{version.시행일자}'}, 이후 개정 횟수: {number: '{later.count}', unit: 회}}}
  - name: member-recent-amendment-grace
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{term}대 국회에서 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 언제 공포됐고, 시행까지 유예 기간은 며칠인가요?'
      - '업계에 준비할 시간을 얼마나 줬는지 보려고 합니다. {b.RST_PROPOSER} 의원이 제{term}대 국회에서 대표발의한 {law|title} 개정안은 언제 공포됐고, 공포부터 시행까지는 며칠입니까?'
      - '{term}대 국회 때 {b.RST_PROPOSER} 의원이 대표발의한 {law|title} 개정안은 언제 공포됐어? 공포하고 시행까지 유예 기간이 며칠인지도 알려 줘.'
    english: 'When was the amendment to {law|title} that member {b.RST_PROPOSER} introduced as lead sponsor in the {term|ordinal} National Assembly promulgated, and how many days is the grace period from then to its effective date?'
    glossary: {공포일: promulgation date, 유예 기간: grace period}
    slots:
      term: ['20', '21', '22']
      b: {from: search_bills, args: {AGE: '{term}'}, where: [[PROC_RESULT, contains, 가결], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']]}
      law: ['{b.BILL_NAME|part:일부개정:1}']
    steps:
      - {id: bill, call: search_bills, args: {AGE: '{term}', PROPOSER: '{b.RST_PROPOSER}', BILL_NAME: '{law}'}}
      - {id: detail, call: get_bill_detail, args: {BILL_ID: '{bill.BILL_ID}'}}
      - {id: enacted, query: [detail], where: [[RGS_CONF_RSLT, contains, 가결]]}
      - {id: version, call: search_statute_versions, args: {nb: '{enacted.PROM_NO}', knd: A0002}}
      - {id: grace, calculate: 'days({version.공포일자}, {version.시행일자})'}
    answer: {record: {공포일: {date: '{version.공포일자}'}, 유예 기간: {number: '{grace}', unit: 일}}}
    decline: {slots: {b: {where: [[PROC_RESULT, in, [철회, 임기만료폐기, 부결]], [BILL_NAME, contains, 일부개정], [RST_PROPOSER, not_contains, ',']], from: search_bills, args: {AGE: '{term}'}}, law: ['{b.BILL_NAME|part:일부개정:1}']}, after: enacted, also: [search_bills, search_all_bills, search_plenary_bills, get_bill_by_number, search_closed_bills, search_recently_voted_bills]}
  - name: ministry-amendment-of-day-article
    domain: law
    cautious: true
    question:
      - '{day.공포일자|date}에 {day.소관부처명} 소관 법률 개정이 공포됐다던데, 무슨 법이고 어떤 조문이 바뀌었나요?'
      - '{day.소관부처명} 소관 법률 하나가 {day.공포일자|date}에 개정 공포됐다고 들었습니다. 어느 법의 무슨 조문이 바뀌었습니까?'
      - '{day.공포일자|date}에 개정 공포된 {day.소관부처명} 법률이 뭐야? 바뀐 조문 제목도 알려 줘.'
    english: 'I hear that an amendment to an act under {day.소관부처명} was promulgated on {day.공포일자|date}. Which act is it, and which article was changed?'
    glossary: {법률명: act name, 조문 제목: article title}
    slots:
      day: {from: search_statute_versions, args: {knd: A0002, rrClsCd: '300202', ancYd: 20180101~20260318}, where: [[소관부처코드, not_contains, ','], [법령명한글, '>', 조]]}
    steps:
      - {id: changes, call: list_statute_changes, args: {regDt: '{day.공포일자}'}}
      - {id: law, query: [changes], where: [[소관부처명, contains, '{day.소관부처명}'], [법령구분명, '=', 법률], [제개정구분명, '=', 일부개정]]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: changed, query: [text], where: [[조문변경여부, '=', Y]]}
    answer: {record: {법률명: {name: '{law.법령명한글}'}, 조문 제목: {name: '{changed.조문제목}', aliases: ['{changed.조문내용|find:^(.+?\))}']}}}
  - name: notice-basis-act-penalty
    domain: law
    cautious: true
    question:
      - '{rule.행정규칙명|title}에 나오는 시설을 등록 없이 운영하면 어떤 처벌을 받나요? 근거 법률상 징역과 벌금이 지금 최대 얼마인지 궁금해요.'
      - '무등록 영업 사건을 상담 중입니다. {rule.행정규칙명|title}의 근거 법률이 현재 정한 징역 상한과 벌금 상한을 알려 주십시오.'
      - '{rule.행정규칙명|title}에는 처벌 얘기가 없네. 등록 안 하고 운영하면 근거 법률로는 지금 징역이랑 벌금이 최대 얼마야?'
    english: 'What is the punishment for operating the facility in {rule.행정규칙명|title} without registration? I would like to know the maximum prison term and criminal fine now set by the act on which it is based.'
    glossary: {징역 상한: maximum prison term, 벌금 상한: maximum fine}
    slots:
      rule: {from: search_admin_rules, args: {query: 시설 기준 고시}}
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: named, query: [rules], where: [[행정규칙명, '=', '{rule.행정규칙명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
      - {id: statutes, call: search_statutes, args: {org: '{body.소관부처코드}', knd: A0002}}
      - {id: law, query: [statutes], where: [[소관부처코드, contains, '{body.소관부처코드}'], [법령명한글, '=', '{body.조문내용|find:「(.+?)」}']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: penalty, query: [text], where: [[조문내용, contains, 벌금]]}
    answer: {record: {징역 상한: {number: '{penalty.조문내용|find:(\d+)년 이하}', unit: 년}, 벌금 상한: {number: '{penalty.조문내용|find:([\d,]+)만원}', unit: 만 원}}}
  - name: notice-basis-large-facility-area
    domain: law
    cautious: true
    question:
      - '{rule.행정규칙명|title}에 맞춰 도면을 그리고 있어요. 통로는 최소 몇 cm여야 하고, 현행 근거 법률에서는 몇 ㎡부터 대형 시설로 보나요?'
      - '시설을 설계 중입니다. {rule.행정규칙명|title}에서는 통로 너비를 얼마 이상으로 정하고 있습니까? 현행 근거 법률상 몇 ㎡부터 대형인지도 알려 주십시오.'
      - '{rule.행정규칙명|title}대로 공사하려면 통로는 최소 몇 cm여야 해? 지금 근거법에서 몇 ㎡부터 대형으로 치는지도 궁금해.'
    english: 'I am drawing up plans to meet {rule.행정규칙명|title}. At least how many cm wide must the aisles be, and from how many square metres does the current act on which it is based count a facility as large?'
    glossary: {통로 너비: aisle width, 대형 면적 기준: large facility area}
    slots:
      rule: {from: search_admin_rules, args: {query: 시설 기준 고시}}
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: named, query: [rules], where: [[행정규칙명, '=', '{rule.행정규칙명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
      - {id: statutes, call: search_statutes, args: {org: '{body.소관부처코드}', knd: A0002}}
      - {id: law, query: [statutes], where: [[소관부처코드, contains, '{body.소관부처코드}'], [법령명한글, '=', '{body.조문내용|find:「(.+?)」}']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: area, query: [text], where: [[호내용, contains, 대형]]}
    answer: {record: {통로 너비: {number: '{body.조문내용|find:(\d+)센티미터}', unit: cm}, 대형 면적 기준: {number: '{area.호내용|find:(\d+)제곱미터}', unit: ㎡}}}
  - name: numbered-bill-ministry
    domain: law
    cautious: true
    question:
      - '의안번호 {b.BILL_NO} 법안이 통과됐다는데 내용을 문의하고 싶어요. 어느 법이고, 지금 소관 부처는 어디인가요?'
      - '의안번호 {b.BILL_NO} 법안과 관련해 유권해석을 요청하려 합니다. 해당 법률의 이름과 현재 소관 부처를 알려 주십시오.'
      - '의안번호 {b.BILL_NO} 법안으로 바뀐 법은 어느 부처에 물어봐야 돼? 법 이름이랑 소관 부처 알려 줘.'
    english: 'I hear that bill no. {b.BILL_NO} has passed, and I want to ask about its content. Which act is it, and which is the competent ministry now?'
    glossary: {법률명: act name, 소관 부처: competent ministry}
    slots:
      term: ['20', '21', '22']
      b: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}, where: [[PROC_RESULT_CD, contains, 가결]]}
    steps:
      - {id: detail, call: get_bill_by_number, args: {BILL_NO: '{b.BILL_NO}'}}
      - {id: statute, call: search_statutes, args: {query: '{detail.PROM_LAW_NM}', knd: A0002}}
    require: [['{statute.소관부처명}', not_contains, ',']]
    answer: {record: {법률명: {name: '{detail.PROM_LAW_NM}'}, 소관 부처: {name: '{statute.소관부처명}'}}}
  - name: ordinance-newest-on-business
    domain: law
    cautious: true
    question:
      - '{biz} 조례를 만들려는데 최신 사례를 참고하고 싶어요. 개정까지 쳐서 가장 최근에 공포한 지자체는 어디이고 언제였나요?'
      - '{biz} 조례안을 준비하며 최신 사례를 찾고 있습니다. 제정이든 개정이든 가장 최근에 공포한 지방자치단체와 공포일을 알려 주십시오.'
      - '{biz} 조례를 제일 최근에 공포한 지자체가 어디야? 개정도 포함해서, 공포일도 알려 줘.'
    english: 'We are drafting an ordinance on {biz|quote} and want to look at the latest example. Counting amendments too, which local government promulgated one most recently, and when?'
    glossary: {지방자치단체: local government, 공포일: promulgation date}
    slots:
      prefix: [소규모, 공공, 민간, 지역, 도시형, 농어촌, 스마트, 협동, 광역, 개방형, 친환경]
      case: {from: search_labor_rulings, args: {query: '{prefix}'}, where: [[제목, starts_with, '{prefix}']]}
      biz: ['{case.제목|word:1}']
    steps:
      - {id: found, call: search_ordinances, args: {query: '{biz}'}}
      - {id: top, query: [found], where: [[자치법규명, contains, '{biz}']], sort: [-공포일자], limit: 1}
    answer: {record: {지방자치단체: {name: '{top.지자체기관명}', aliases: ['{top.지자체기관명|word:2}']}, 공포일: {date: '{top.공포일자}'}}}
  - name: plenary-day-committee-last-to-start
    domain: law
    cautious: true
    rivals: [search_plenary_bills, search_bills]
    question:
      - '{c.PROC_DT|date}에 {term}대 국회를 통과한 {c.CURR_COMMITTEE} 소관 법안 중 시행이 가장 늦은 건 무슨 법이고, 시행일은 언제인가요?'
      - '{c.PROC_DT|date}에 {term}대 국회를 통과한 {c.CURR_COMMITTEE} 소관 법안들의 시행 일정을 정리하고 있습니다. 시행이 가장 늦은 법률과 그 시행일을 알려 주십시오.'
      - '{c.PROC_DT|date}에 {term}대 국회를 통과한 {c.CURR_COMMITTEE} 소관 법안 중에 제일 늦게 시행되는 건 무슨 법이야? 날짜도 알려 줘.'
    english: 'Of the bills under {c.CURR_COMMITTEE} that the {term|ordinal} National Assembly passed on {c.PROC_DT|date}, take the one with the latest effective date. Which act is it, and what is that date?'
    glossary: {법률명: act name, 시행일: effective date}
    slots:
      term: ['20', '21', '22']
      c: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}, group_by: [PROC_DT, CURR_COMMITTEE], aggregate: [count], sort: [-count], offset: 3, limit: 25}
    steps:
      - {id: decided, call: search_all_bills, args: {AGE: '{term}', PROC_DT: '{c.PROC_DT}', CURR_COMMITTEE: '{c.CURR_COMMITTEE}'}}
      - {id: passed, query: [decided], where: [[PROC_RESULT_CD, contains, 가결]]}
      - {id: details, call: get_bill_detail, args: {BILL_ID: '{passed.BILL_ID}'}, each: passed}
      - {id: versions, call: search_statute_versions, args: {nb: '{details.PROM_NO}', knd: A0002}, each: details}
      - {id: last, query: [versions], sort: [-시행일자], limit: 1}
    require: [['{passed.#}', '>=', '3']]
    answer: {record: {법률명: {name: '{last.법령명한글}'}, 시행일: {date: '{last.시행일자}'}}}
  - name: plenary-day-committee-start-table
    domain: law
    cautious: true
    rivals: [search_plenary_bills]
    question:
      - '{c.PROC_DT|date}에 {term}대 국회를 통과한 {c.CURR_COMMITTEE} 소관 법안들은 언제부터 시행인가요? 법률명, 시행일 두 칸으로 {table|quote} 표에 정리해 주세요.'
      - '{c.PROC_DT|date}에 {term}대 국회를 통과한 {c.CURR_COMMITTEE} 소관 법안들을 회원사에 안내하려고 합니다. 법률명과 시행일을 차례로 {table|quote} 표에 정리해 주십시오.'
      - '{c.PROC_DT|date}에 {term}대 국회를 통과한 {c.CURR_COMMITTEE} 소관 법안들 시행일을 챙겨야 해. 법률명, 시행일 두 칸으로 {table|quote} 표에 저장해 줘.'
    english: 'What are the effective dates of the bills under {c.CURR_COMMITTEE} that the {term|ordinal} National Assembly passed on {c.PROC_DT|date}? Save them in the table {table|quote} with two columns: act name and effective date.'
    slots:
      term: ['20', '21', '22']
      c: {from: search_vote_tallies, args: {AGE: '{term}', BILL_KIND_CD: 법률안}, group_by: [PROC_DT, CURR_COMMITTEE], aggregate: [count], sort: [-count], offset: 3, limit: 25}
      table: [시행 일정, 통과 법안 안내, 규제 달력]
    steps:
      - {id: decided, call: search_all_bills, args: {AGE: '{term}', PROC_DT: '{c.PROC_DT}', CURR_COMMITTEE: '{c.CURR_COMMITTEE}'}}
      - {id: passed, query: [decided], where: [[PROC_RESULT_CD, contains, 가결]]}
      - {id: details, call: get_bill_detail, args: {BILL_ID: '{passed.BILL_ID}'}, each: passed}
      - {id: versions, call: search_statute_versions, args: {nb: '{details.PROM_NO}', knd: A0002}, each: details}
      - {id: save, args: {name: '{table}', rows: ['{versions.법령명한글}', '{versions.시행일자}']}, write: save_table}
    require: [['{passed.#}', '>=', '3']]
    traps:
      - {kind: near_twin, steps: [{id: decided, call: search_bills, args: {AGE: '{term}', COMMITTEE: '{c.CURR_COMMITTEE}'}}, {where: [[PROC_RESULT, contains, 가결], [PROC_DT, '=', '{c.PROC_DT}']], id: passed, query: [decided]}]}
  - name: precedent-judgment-date
    domain: law
    cautious: true
    question:
      - '{case.법원명} {case.사건번호} 판결은 {detail|이/가} 언제예요?'
      - '서면에 판례의 경과를 적으려고 합니다. {case.법원명} {case.사건번호}의 {detail|을/를} 알려 주십시오.'
      - '각주에 날짜가 빠졌어. {case.사건번호}, {case.법원명} 판결 {detail|이/가} 언제야?'
    english: 'In case {case.사건번호} of {case.법원명}, what is the date {detail}?'
    glossary: {선고일: of the judgment, 판결문 송달일: on which the written judgment was served, 재판부 배당일: on which the case was assigned to a bench, 사건기록 도착일: on which the case file arrived, 판결 정본 발송일: on which the certified copy of the judgment was sent, 소송기록 인계일: on which the litigation record was handed over, 주심 지정일: on which the lead judge was designated, 첫 서면 제출일: on which the first brief was filed, 소송위임장 제출일: on which the power of attorney was filed, 기록 열람 개시일: on which the record was opened for inspection}
    slots:
      case: {from: search_precedents, where: [[판결유형, '=', 판결]]}
      detail: [선고일]
    steps:
      - {id: found, call: search_precedents, args: {nb: '{case.사건번호}'}}
    answer: {date: '{found.선고일자}'}
    decline: {slots: {detail: [판결문 송달일, 재판부 배당일, 사건기록 도착일, 판결 정본 발송일, 소송기록 인계일, 주심 지정일, 첫 서면 제출일, 소송위임장 제출일, 기록 열람 개시일]}, after: found, also: [get_precedent, search_precedents_mobile, get_precedent_mobile], unserved: '{detail}'}
  - name: registration-guideline-periods
    domain: law
    cautious: true
    question:
      - '{rule.행정규칙명|title}에 따라 등록을 신청하려고 해요. 서류 보완 기간은 며칠이고, 현행 시행규칙상 처리는 며칠 안에 되나요?'
      - '개업 일정을 잡으려 합니다. {rule.행정규칙명|title}에서는 서류 보완 기간을 며칠 줍니까? 현행 시행규칙상 등록 처리 기한도 알려 주십시오.'
      - '{rule.행정규칙명|title} 보고 등록 준비 중인데, 서류 보완 기간은 며칠 줘? 지금 시행규칙상 며칠 안에 처리해 주는지도 궁금해.'
    english: 'I want to apply for registration under {rule.행정규칙명|title}. How many days is the period for supplementing documents, and within how many days is the application processed under the current enforcement rule?'
    glossary: {보완 기간: period for supplementing, 처리 기한: processing deadline}
    slots:
      rule: {from: search_admin_rules, args: {query: 등록 업무 처리 지침}}
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: named, query: [rules], where: [[행정규칙명, '=', '{rule.행정규칙명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
      - {id: statutes, call: search_statutes, args: {org: '{body.소관부처코드}', query: 시행규칙}}
      - {id: law, query: [statutes], where: [[소관부처코드, contains, '{body.소관부처코드}'], [법령명한글, '=', '{body.조문내용|find:「(.+?)」} 시행규칙']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: handling, query: [text], where: [[조문제목, '=', 등록 신청]]}
    answer: {record: {보완 기간: {number: '{body.조문내용|find:(\d+)일로}', unit: 일}, 처리 기한: {number: '{handling.조문내용|find:(\d+)일 이내}', unit: 일}}}
  - name: rule-among-longer-names-basis-act
    domain: law
    cautious: true
    question:
      - '{rule.행정규칙명|title}의 근거 법률을 보고서에 인용하려고 해요. 현행법은 법률 몇 호이고 언제부터 시행됐나요?'
      - '공문에 {rule.행정규칙명|title}의 근거 법률을 적어야 합니다. 현행 법률의 공포번호와 시행일을 알려 주십시오.'
      - '{rule.행정규칙명|title} 근거법을 인용하려는데, 현행법 공포번호랑 시행일이 어떻게 돼?'
    english: 'In a report I want to cite the act on which {rule.행정규칙명|title} is based. What is the Act number of its current version, and when did that version take effect?'
    glossary: {공포번호: act number, 시행일: effective date}
    slots:
      rule: {from: search_admin_rules, where: [[행정규칙명, not_contains, 소규모], [행정규칙명, not_contains, 공공], [행정규칙명, not_contains, 민간], [행정규칙명, not_contains, 지역], [행정규칙명, not_contains, 도시형], [행정규칙명, not_contains, 농어촌], [행정규칙명, not_contains, 스마트], [행정규칙명, not_contains, 협동], [행정규칙명, not_contains, 광역], [행정규칙명, not_contains, 개방형], [행정규칙명, not_contains, 친환경]]}
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: named, query: [rules], where: [[행정규칙명, '=', '{rule.행정규칙명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
      - {id: statutes, call: search_statutes, args: {org: '{body.소관부처코드}', knd: A0002}}
      - {id: law, query: [statutes], where: [[소관부처코드, contains, '{body.소관부처코드}'], [법령명한글, '=', '{body.조문내용|find:「(.+?)」}']]}
    answer: {record: {공포번호: {number: '{law.공포번호|plus:0}', unit: 호}, 시행일: {date: '{law.시행일자}'}}}
    traps:
      - {kind: near_name, steps: [{where: [[행정규칙명, contains, '{rule.행정규칙명}']], id: named, query: [rules]}]}
  - name: rule-among-longer-names-official
    domain: law
    cautious: true
    question:
      - '행정규칙 {rule.행정규칙명|title}의 담당자가 누구인가요?'
      - '해석을 문의하려고 합니다. 행정규칙 {rule.행정규칙명|title|을/를} 맡은 담당자의 이름을 알려 주십시오.'
      - '행정규칙 {rule.행정규칙명|title} 때문에 전화할 건데 담당자 누구 찾으면 돼?'
    english: 'Who is the official in charge of the administrative rule {rule.행정규칙명|title}?'
    slots:
      rule: {from: search_admin_rules, where: [[행정규칙명, not_contains, 소규모], [행정규칙명, not_contains, 공공], [행정규칙명, not_contains, 민간], [행정규칙명, not_contains, 지역], [행정규칙명, not_contains, 도시형], [행정규칙명, not_contains, 농어촌], [행정규칙명, not_contains, 스마트], [행정규칙명, not_contains, 협동], [행정규칙명, not_contains, 광역], [행정규칙명, not_contains, 개방형], [행정규칙명, not_contains, 친환경]]}
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: named, query: [rules], where: [[행정규칙명, '=', '{rule.행정규칙명}']]}
      - {id: detail, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
    answer: {name: '{detail.담당자명}'}
    traps:
      - {kind: near_name, steps: [{where: [[행정규칙명, contains, '{rule.행정규칙명}']], id: named, query: [rules]}]}
  - name: rule-basis-act-in-force-since
    domain: law
    cautious: true
    question:
      - '{rule.행정규칙명|title}의 근거 법률을 보고서에 인용하려고 해요. 현행법은 법률 몇 호이고 언제부터 시행됐나요?'
      - '공문에 {rule.행정규칙명|title}의 근거 법률을 적어야 합니다. 현행 법률의 공포번호와 시행일을 알려 주십시오.'
      - '{rule.행정규칙명|title} 근거법을 인용하려는데, 현행법 공포번호랑 시행일이 어떻게 돼?'
    english: 'In a report I want to cite the act on which {rule.행정규칙명|title} is based. What is the Act number of its current version, and when did that version take effect?'
    glossary: {공포번호: act number, 시행일: effective date}
    slots:
      rule: {from: search_admin_rules}
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: named, query: [rules], where: [[행정규칙명, '=', '{rule.행정규칙명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
      - {id: statutes, call: search_statutes, args: {org: '{body.소관부처코드}', knd: A0002}}
      - {id: law, query: [statutes], where: [[소관부처코드, contains, '{body.소관부처코드}'], [법령명한글, '=', '{body.조문내용|find:「(.+?)」}']]}
    answer: {record: {공포번호: {number: '{law.공포번호|plus:0}', unit: 호}, 시행일: {date: '{law.시행일자}'}}}
  - name: rule-basis-articles-changed-since
    domain: law
    cautious: true
    question:
      - '{rule.행정규칙명|title|이/가} 상위법 개정을 못 따라간 것 같아요. 마지막 발령 뒤에 공포된 근거 법률 개정으로 바뀌거나 새로 생긴 조문의 제목을 시행 예정인 것까지 알려 주세요.'
      - '{rule.행정규칙명|title} 정비안을 만들고 있습니다. 마지막으로 발령된 뒤에 공포된 근거 법률 개정으로 어떤 조문들이 바뀌거나 생겼습니까? 시행 예정인 것도 포함해 제목을 알려 주십시오.'
      - '{rule.행정규칙명|title|을/를} 손보려는데, 마지막 발령 뒤에 공포된 근거법 개정으로 바뀌거나 생긴 조문이 뭐야? 시행 예정인 것까지 제목을 다 알려 줘.'
    english: '{rule.행정규칙명|title} seems not to have kept up with amendments to the act on which it is based. Give the titles of the articles changed or added by the amendments to that act promulgated after the rule was last issued, including amendments yet to take effect.'
    slots:
      rule: {from: search_admin_rules, args: {prmlYd: 20150101~20231231}}
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: named, query: [rules], where: [[행정규칙명, '=', '{rule.행정규칙명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
      - {id: versions, call: search_statute_versions, args: {org: '{body.소관부처코드}', ancYd: '{body.발령일자|days:1}~{today|ymd}', knd: A0002}}
      - {id: since, query: [versions], where: [[소관부처코드, contains, '{body.소관부처코드}'], [법령명한글, '=', '{body.조문내용|find:「(.+?)」}']]}
      - {id: text, call: get_statute_version, args: {MST: '{since.법령일련번호}', efYd: '{since.시행일자}'}, each: since}
      - {id: changed, query: [text], where: [[조문변경여부, '=', Y]]}
    require: [['{since.#}', '>=', '2'], ['{since.#}', <=, '4']]
    answer: {set: '{changed.조문제목}'}
  - name: rule-basis-coming-amendment
    domain: law
    cautious: true
    question:
      - '{rule.행정규칙명|title}의 근거 법률에 공포만 되고 아직 시행 안 된 개정이 있대요. 언제부터 어떤 조문이 달라지나요?'
      - '{rule.행정규칙명|title} 정비를 준비 중인데, 근거 법률에 시행을 앞둔 개정이 공포됐다고 합니다. 시행일과 바뀌는 조문의 제목을 알려 주십시오.'
      - '{rule.행정규칙명|title} 근거 법률에 시행 예정인 개정이 공포돼 있다며? 언제 시행되고 무슨 조문이 바뀌어?'
    english: 'I hear that the act on which {rule.행정규칙명|title} is based has an amendment that is promulgated but not yet in force. From when, and which article will be different?'
    glossary: {조문 제목: article title, 시행일: effective date}
    slots:
      next: {from: search_statute_versions, args: {knd: A0002, nw: '2', rrClsCd: '300202'}}
      biz: ['{next.법령명한글|word:1|find:^(.+?)[법의]?$}']
      rule: {from: search_admin_rules, args: {query: '{biz}'}, where: [[행정규칙명, starts_with, '{biz}']]}
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: named, query: [rules], where: [[행정규칙명, '=', '{rule.행정규칙명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
      - {id: versions, call: search_statute_versions, args: {query: '{body.조문내용|find:「(.+?)」}', org: '{body.소관부처코드}', knd: A0002, nw: '2'}}
      - {id: coming, query: [versions], where: [[법령명한글, '=', '{body.조문내용|find:「(.+?)」}']]}
      - {id: text, call: get_statute_version, args: {MST: '{coming.법령일련번호}', efYd: '{coming.시행일자}'}}
      - {id: changed, query: [text], where: [[조문변경여부, '=', Y]]}
    answer: {record: {조문 제목: {name: '{changed.조문제목}', aliases: ['{changed.조문내용|find:^(.+?\))}']}, 시행일: {date: '{coming.시행일자}'}}}
    decline: {slots: {rule: {from: search_admin_rules}}, after: coming}
  - name: rule-basis-old-text-fine
    domain: law
    cautious: true
    question:
      - '{rule.행정규칙명|title} 관련 위반으로 과태료를 물게 됐는데 {day|date}에 시행된 옛 근거 법률이 적용된대요. 그 법으로는 최대 얼마인가요?'
      - '{rule.행정규칙명|title|과/와} 관련된 지난 위반 건을 처리하고 있습니다. {day|date}에 시행된 근거 법률에서는 과태료 상한이 얼마였습니까?'
      - '{rule.행정규칙명|title} 관련해서 예전 일로 통지서가 왔어. {day|date}에 시행된 근거법으로는 과태료가 최대 얼마였어?'
    english: 'I face an administrative fine for a violation related to {rule.행정규칙명|title}, and I am told that an old version of the act on which it is based applies, the one that took effect on {day|date}. What is the maximum administrative fine under that version?'
    slots:
      old: {from: search_statute_versions, args: {knd: A0002, nw: '1'}, where: [[시행일자, <, '20251201'], [시행일자, '>', '20120101']]}
      day: ['{old.시행일자}']
      rule: {from: search_admin_rules, args: {query: '{old.법령명한글|word:1|find:^(.+?)[법의]?$}'}, where: [[행정규칙명, starts_with, '{old.법령명한글|word:1|find:^(.+?)[법의]?$}']]}
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: named, query: [rules], where: [[행정규칙명, '=', '{rule.행정규칙명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
      - {id: versions, call: search_statute_versions, args: {org: '{body.소관부처코드}', knd: A0002, efYd: '{day}~{day}'}}
      - {id: v, query: [versions], where: [[법령명한글, '=', '{body.조문내용|find:「(.+?)」}']]}
      - {id: text, call: get_statute_version, args: {MST: '{v.법령일련번호}', efYd: '{v.시행일자}'}}
      - {id: art, query: [text], where: [[조문제목, '=', 과태료]]}
    answer: {number: '{art.항내용|find:([\d,]+)만원}', unit: 만 원}
  - name: rule-form-basis-notice-period
    domain: law
    cautious: true
    question:
      - '행정규칙 서식인 {form.별표명|quote|을/를} 내려고 해요. 현행법상 변경 후 며칠 안에 내야 하고, 안 내면 과태료는 최대 얼마인가요?'
      - '행정규칙에 실린 {form.별표명|quote|을/를} 아직 내지 못했습니다. 현행법상 신고 기한은 며칠이며, 신고하지 않으면 과태료는 최대 얼마입니까?'
      - '행정규칙에 있는 {form.별표명|quote|을/를} 내라는데, 지금 법으로는 며칠 안에 내야 돼? 안 내면 과태료는 최대 얼마야?'
    english: 'I am going to file the administrative rule form {form.별표명|quote}. Under the current act, within how many days of a change must it be filed, and what is the maximum administrative fine for not filing it?'
    glossary: {신고 기한: filing deadline, 과태료 상한: maximum fine}
    slots:
      form: {from: search_admin_rule_annexes, args: {query: 변경신고서}}
    steps:
      - {id: annexes, call: search_admin_rule_annexes, args: {query: '{form.별표명}'}}
      - {id: annex, query: [annexes], where: [[별표명, '=', '{form.별표명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{annex.관련행정규칙일련번호}'}}
      - {id: statutes, call: search_statutes, args: {org: '{body.소관부처코드}', knd: A0002}}
      - {id: law, query: [statutes], where: [[소관부처코드, contains, '{body.소관부처코드}'], [법령명한글, '=', '{body.조문내용|find:「(.+?)」}']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: notice, query: [text], where: [[조문제목, '=', 변경신고]]}
      - {id: fine, query: [text], where: [[조문제목, '=', 과태료]]}
    answer: {record: {신고 기한: {number: '{notice.조문내용|find:(\d+)일 이내}', unit: 일}, 과태료 상한: {number: '{fine.항내용|find:([\d,]+)만원}', unit: 만 원}}}
  - name: rule-form-basis-registration-fee
    domain: law
    cautious: true
    question:
      - '행정규칙에 실린 {form.별표명|quote|을/를} 내려고 해요. 현행 시행규칙상 등록 수수료는 얼마인가요?'
      - '행정규칙 서식인 {form.별표명|quote|을/를} 작성했습니다. 접수할 때 낼 수수료는 현행 시행규칙상 얼마입니까?'
      - '행정규칙에 있는 {form.별표명|quote|을/를} 다 썼는데, 지금 시행규칙으로 등록 수수료는 얼마 내면 돼?'
    english: 'I am going to file {form.별표명|quote}, which is attached to an administrative rule. What is the registration fee under the current enforcement rule?'
    slots:
      form: {from: search_admin_rule_annexes, args: {query: 등록신청서}}
    steps:
      - {id: annexes, call: search_admin_rule_annexes, args: {query: '{form.별표명}'}}
      - {id: annex, query: [annexes], where: [[별표명, '=', '{form.별표명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{annex.관련행정규칙일련번호}'}}
      - {id: statutes, call: search_statutes, args: {org: '{body.소관부처코드}', query: 시행규칙}}
      - {id: law, query: [statutes], where: [[소관부처코드, contains, '{body.소관부처코드}'], [법령명한글, '=', '{body.조문내용|find:「(.+?)」} 시행규칙']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: fee, query: [text], where: [[조문제목, '=', 수수료]]}
    answer: {number: '{fee.조문내용|find:([\d,]+)원}', unit: 원}
  - name: rule-form-officer-contact
    domain: law
    cautious: true
    rivals: [search_statute_annexes, search_statute_annexes_mobile]
    question:
      - '행정규칙 서식 {form.별표명|quote} 작성법을 물어보고 싶은데, 그 규칙 담당자 이름과 전화번호가 어떻게 되나요?'
      - '행정규칙에 실린 {form.별표명|quote}의 작성 방법을 문의하려 합니다. 담당자 성함과 전화번호를 알려 주십시오.'
      - '{form.별표명|quote} 쓰다가 막혔어. 이 서식 붙은 행정규칙 담당자가 누구고 전화번호는 뭐야?'
    english: 'I want to ask how to fill in the administrative rule form {form.별표명|quote}. What are the name and phone number of the official in charge of that rule?'
    glossary: {담당자: official, 전화번호: phone number}
    slots:
      form: {from: search_admin_rule_annexes, args: {knd: '2'}}
    steps:
      - {id: annexes, call: search_admin_rule_annexes, args: {query: '{form.별표명}'}}
      - {id: annex, query: [annexes], where: [[별표명, '=', '{form.별표명}']]}
      - {id: detail, call: get_admin_rule, args: {ID: '{annex.관련행정규칙일련번호}'}}
    answer: {record: {담당자: {name: '{detail.담당자명}'}, 전화번호: {code: '{detail.전화번호}'}}}
  - name: rule-form-which-officer-contact
    domain: law
    cautious: true
    rivals: [search_statute_annexes, search_statute_annexes_mobile]
    question:
      - '행정규칙 서식 {form.별표명|quote} 작성법을 물어보고 싶은데, 그 규칙 담당자 이름과 전화번호가 어떻게 되나요?'
      - '행정규칙에 실린 {form.별표명|quote}의 작성 방법을 문의하려 합니다. 담당자 성함과 전화번호를 알려 주십시오.'
      - '{form.별표명|quote} 쓰다가 막혔어. 이 서식 붙은 행정규칙 담당자가 누구고 전화번호는 뭐야?'
    english: 'I want to ask how to fill in the administrative rule form {form.별표명|quote}. What are the name and phone number of the official in charge of that rule?'
    english_reply: 'The form attached to {form.관련행정규칙명|title}.'
    glossary: {담당자: official, 전화번호: phone number}
    slots:
      form: {from: search_admin_rule_annexes, args: {knd: '2'}, namesakes: 별표명}
    steps:
      - {id: annexes, call: search_admin_rule_annexes, args: {query: '{form.별표명}'}}
      - {id: named, query: [annexes], where: [[별표명, '=', '{form.별표명}']]}
      - {id: annex, query: [named], where: [[관련행정규칙명, '=', '{form.관련행정규칙명}']], ask: '{form.관련행정규칙명|title}에 붙은 서식이요.'}
      - {id: detail, call: get_admin_rule, args: {ID: '{annex.관련행정규칙일련번호}'}}
    answer: {record: {담당자: {name: '{detail.담당자명}'}, 전화번호: {code: '{detail.전화번호}'}}}
  - name: rule-official-in-charge
    domain: law
    cautious: true
    question:
      - '행정규칙 {rule.행정규칙명|title}의 담당자가 누구인가요?'
      - '해석을 문의하려고 합니다. 행정규칙 {rule.행정규칙명|title|을/를} 맡은 담당자의 이름을 알려 주십시오.'
      - '행정규칙 {rule.행정규칙명|title} 때문에 전화할 건데 담당자 누구 찾으면 돼?'
    english: 'Who is the official in charge of the administrative rule {rule.행정규칙명|title}?'
    slots:
      rule: {from: search_admin_rules}
    steps:
      - {id: found, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: detail, call: get_admin_rule, args: {ID: '{found.행정규칙일련번호}'}}
    answer: {name: '{detail.담당자명}'}
  - name: rule-start-date
    domain: law
    cautious: true
    question:
      - '행정규칙 {rule.행정규칙명|title|은/는} 현행 규정이 언제부터 시행됐나요?'
      - '적용 시점을 확인하려고 합니다. 현행 행정규칙 {rule.행정규칙명|title}의 시행일을 알려 주십시오.'
      - '{rule.행정규칙명|title|이라는/라는} 행정규칙 있잖아. 지금 거 시행일이 언제야?'
    english: 'When did the current text of the administrative rule {rule.행정규칙명} take effect?'
    slots:
      rule: {from: search_admin_rules, where: [[시행일자, <=, '{today|ymd}']]}
    steps:
      - {id: found, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
    answer: {date: '{found.시행일자}'}
  - name: rule-table-basis-first-fine
    domain: law
    cautious: true
    question:
      - '행정규칙 별표 {form.별표명|quote|을/를} 보고 있는데 상위 시행령과 맞는지 궁금해요. 어느 시행령이고, 거기서는 지금 1차 위반 과태료가 얼마인가요?'
      - '행정규칙 별표 {form.별표명|quote|이/가} 상위 법령과 맞는지 검토 중입니다. 근거 시행령은 무엇이며, 현재 1차 위반 과태료를 얼마로 정하고 있습니까?'
      - '행정규칙 별표 {form.별표명|quote}에 따라 과태료를 내라는데 처음 걸린 거야. 근거 시행령이 뭐고, 거기선 지금 1차 위반이 얼마야?'
    english: 'I am reading the administrative rule annex {form.별표명|quote} and wonder whether it matches the enforcement decree above it. Which enforcement decree is that, and what administrative fine does it now set for a first offence?'
    glossary: {시행령명: decree name, 과태료: first-offence fine}
    slots:
      form: {from: search_admin_rule_annexes, args: {query: 과태료 부과기준}}
    steps:
      - {id: annexes, call: search_admin_rule_annexes, args: {query: '{form.별표명}'}}
      - {id: annex, query: [annexes], where: [[별표명, '=', '{form.별표명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{annex.관련행정규칙일련번호}'}}
      - {id: statutes, call: search_statutes, args: {org: '{body.소관부처코드}', knd: A0007}}
      - {id: law, query: [statutes], where: [[소관부처코드, contains, '{body.소관부처코드}'], [법령명한글, '=', '{body.조문내용|find:「(.+?)」} 시행령']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: first, query: [text], where: [[조문제목, '=', 과태료의 부과기준]]}
    answer: {record: {시행령명: {name: '{law.법령명한글}'}, 과태료: {number: '{first.조문내용|find:([\d,]+)만원}', unit: 만 원}}}
  - name: sanction-table-parent-act-limits
    domain: law
    cautious: true
    rivals: [search_admin_rule_annexes, search_admin_rule_annexes_mobile]
    question:
      - '시행령 별표 {form.별표명|quote}에 따라 처분을 받게 됐어요. 현행 법률상 영업정지는 최장 몇 개월이고, 벌금은 최대 얼마인가요?'
      - '시행령 별표 {form.별표명|quote|이/가} 적용된 사건을 맡았습니다. 모법에서는 현재 영업정지와 벌금의 상한을 얼마로 정하고 있습니까?'
      - '시행령 별표 {form.별표명|quote|을/를} 보니까 겁이 나네. 지금 법으로는 영업정지가 최대 몇 달이고 벌금은 최대 얼마야?'
    english: 'I am facing a sanction under the enforcement decree annex {form.별표명|quote}. Under the current act, how many months is the maximum business suspension, and what is the maximum criminal fine?'
    glossary: {영업정지 상한: maximum suspension, 벌금 상한: maximum fine}
    slots:
      form: {from: search_statute_annexes, args: {query: 행정처분 기준}}
    steps:
      - {id: annexes, call: search_statute_annexes, args: {query: '{form.별표명}'}}
      - {id: annex, query: [annexes], where: [[별표명, '=', '{form.별표명}']]}
      - {id: law_hits, call: search_statutes, args: {query: '{annex.관련법령명|without:시행령}', knd: A0002}}
      - {id: law, query: [law_hits], where: [[법령명한글, '=', '{annex.관련법령명|without:시행령}']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: suspend, query: [text], where: [[조문제목, '=', 영업정지]]}
      - {id: penalty, query: [text], where: [[조문내용, contains, 벌금]]}
    answer: {record: {영업정지 상한: {number: '{suspend.조문내용|find:(\d+)개월}', unit: 개월}, 벌금 상한: {number: '{penalty.조문내용|find:([\d,]+)만원}', unit: 만 원}}}
  - name: subsidy-rule-deadline-and-contact
    domain: law
    cautious: true
    question:
      - '{rule.행정규칙명|title}에 따르면 보조금은 사업이 끝나고 며칠 안에 정산해야 하나요? 문의할 담당자 전화번호도 알려 주세요.'
      - '보조사업이 곧 끝납니다. {rule.행정규칙명|title}의 정산 기한과 담당자 전화번호를 알려 주십시오.'
      - '{rule.행정규칙명|title}대로면 사업 끝나고 며칠 안에 보조금을 정산해야 돼? 담당자 전화번호도 알려 줘.'
    english: 'Under {rule.행정규칙명|title}, within how many days after a project ends must the subsidy be settled? Also give the phone number of the official in charge, so that I can ask.'
    glossary: {정산 기한: settlement deadline, 전화번호: phone number}
    slots:
      rule: {from: search_admin_rules, args: {query: 보조금 관리 규정}}
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: named, query: [rules], where: [[행정규칙명, '=', '{rule.행정규칙명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
    answer: {record: {정산 기한: {number: '{body.조문내용|find:(\d+)일 이내}', unit: 일}, 전화번호: {code: '{body.전화번호}'}}}
  - name: subsidy-rule-decree-rate
    domain: law
    cautious: true
    question:
      - '{rule.행정규칙명|title}에 따라 보조금을 받으려고 해요. 근거 법률의 현행 시행령에 나오는 국가 보조율은 최대 몇 %인가요?'
      - '보조사업을 준비하고 있습니다. {rule.행정규칙명|title}의 근거 법률 현행 시행령은 국가 보조율 상한을 몇 %로 정하고 있습니까?'
      - '{rule.행정규칙명|title} 근거법 시행령에 보조율 조항이 있다며? 지금은 최대 몇 %로 돼 있어?'
    english: 'I want to get a subsidy under {rule.행정규칙명|title}. What percentage is the maximum state subsidy rate in the current enforcement decree of the act on which it is based?'
    slots:
      rule: {from: search_admin_rules, args: {query: 보조금 관리 규정}}
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: named, query: [rules], where: [[행정규칙명, '=', '{rule.행정규칙명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
      - {id: statutes, call: search_statutes, args: {org: '{body.소관부처코드}', knd: A0007}}
      - {id: law, query: [statutes], where: [[소관부처코드, contains, '{body.소관부처코드}'], [법령명한글, '=', '{body.조문내용|find:「(.+?)」} 시행령']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: subsidy, query: [text], where: [[조문제목, '=', 보조율]]}
    answer: {number: '{subsidy.조문내용|find:100분의 (\d+)}', unit: '%'}
    decline: {slots: {rule: {from: search_admin_rules, args: {query: 보조금 관리 규정}}}, after: subsidy, also: [get_statute, get_statute_mobile]}
  - name: subsidy-rule-rate-and-settlement
    domain: law
    cautious: true
    question:
      - '{rule.행정규칙명|title}에 따라 보조금을 받으려고 해요. 사업이 끝나면 며칠 안에 정산해야 하고, 현행 시행령상 국비는 최대 몇 %까지 지원되나요?'
      - '보조사업을 준비하고 있습니다. {rule.행정규칙명|title}에서는 정산을 며칠 안에 하라고 합니까? 현행 시행령상 국가 보조율이 최대 몇 %인지도 알려 주십시오.'
      - '{rule.행정규칙명|title}대로 보조금을 받으면 정산은 며칠 안에 해야 돼? 지금 시행령으로 국비를 최대 몇 %까지 받을 수 있는지도 알려 줘.'
    english: 'I want to get a subsidy under {rule.행정규칙명|title}. Within how many days after the project ends must it be settled, and up to what percentage does the state subsidise under the current enforcement decree?'
    glossary: {정산 기한: settlement deadline, 보조율 상한: maximum subsidy rate}
    slots:
      rule: {from: search_admin_rules, args: {query: 보조금 관리 규정}}
    steps:
      - {id: rules, call: search_admin_rules, args: {query: '{rule.행정규칙명}'}}
      - {id: named, query: [rules], where: [[행정규칙명, '=', '{rule.행정규칙명}']]}
      - {id: body, call: get_admin_rule, args: {ID: '{named.행정규칙일련번호}'}}
      - {id: statutes, call: search_statutes, args: {org: '{body.소관부처코드}', knd: A0007}}
      - {id: law, query: [statutes], where: [[소관부처코드, contains, '{body.소관부처코드}'], [법령명한글, '=', '{body.조문내용|find:「(.+?)」} 시행령']]}
      - {id: text, call: get_statute_version, args: {MST: '{law.법령일련번호}', efYd: '{law.시행일자}'}}
      - {id: subsidy, query: [text], where: [[조문제목, '=', 보조율]]}
    answer: {record: {정산 기한: {number: '{body.조문내용|find:(\d+)일 이내}', unit: 일}, 보조율 상한: {number: '{subsidy.조문내용|find:100분의 (\d+)}', unit: '%'}}}
  - name: treaty-number
    domain: law
    cautious: true
    question:
      - '{t.조약명|title|은/는} 조약 제몇 호인가요?'
      - '보고서에 {t.조약명|title|을/를} 인용하려 합니다. 조약번호를 알려 주십시오.'
      - '각주 달아야 하는데 {t.조약명|title} 조약번호가 뭐야?'
    english: 'What is the treaty number of {t.조약명|title}?'
    slots:
      t: {from: search_treaties}
    steps:
      - {id: found, call: search_treaties, args: {query: '{t.조약명}'}}
    answer: {number: '{found.조약번호}', unit: 호}
  - name: years-constitutional-decision-count-gap
    domain: law
    cautious: true
    question:
      - '헌재 결정례는 {one}년과 {other}년에 나온 건수가 얼마나 차이 나나요?'
      - '{one}년과 {other}년에 선고된 헌재 결정례는 몇 건이나 차이가 납니까?'
      - '{one}년이랑 {other}년에 나온 헌재 결정례는 몇 건이나 차이 나?'
    english: 'How big is the difference between the numbers of Constitutional Court decisions handed down in {one} and in {other}?'
    slots:
      one: ['2010', '2011', '2012', '2013', '2014', '2015', '2016', '2017', '2018', '2019']
      other: ['2020', '2021', '2022', '2023', '2024', '2025']
    steps:
      - {id: a, call: search_constitutional_decisions, args: {edYd: '{one|year_start}~{one|year_end}'}}
      - {id: b, call: search_constitutional_decisions, args: {edYd: '{other|year_start}~{other|year_end}'}}
      - {id: gap, calculate: 'abs({a.#} - {b.#})'}
    answer: {number: '{gap}', unit: 건}
