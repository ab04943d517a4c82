# Model-written benchmark scenarios on the national law information service.
format: 1
scenarios:
  # Statutes
  - name: shadowed-act-sanction
    domain: law
    question: 현행 {act.법령명한글|title}의 {offence.title} 조항에 따르면 {offence.label|은/는} 최대 얼마인가요? 그 법 현행 판의 시행일도 알려 주세요.
    english: 'Under the {offence.title} article of the current {act.법령명한글|title}, what is the maximum {offence.label}? Also give the effective date of the act''s current version.'
    glossary: {벌칙: ‘벌칙’ (penalties), 과태료: ‘과태료’ (administrative fines), 등록 없이 운영했을 때의 벌금: criminal fine for operating without registration, 변경신고를 하지 않았을 때의 과태료: administrative fine for failing to report a change, 상한: maximum fine, 시행일: effective date}
    slots:
      offence:
        - {title: 벌칙, label: 등록 없이 운영했을 때의 벌금}
        - {title: 과태료, label: 변경신고를 하지 않았을 때의 과태료}
      act: &act {from: search_statutes, args: {knd: A0002}}
      # Only an act whose name also finds a longer one, listed before it.
      longer: {from: search_statutes, args: {query: "{act.법령명한글}", knd: A0002}, where: [[법령명한글, "<", "{act.법령명한글}"]]}
    steps:
      - &named {id: found, call: search_statutes, args: {query: "{act.법령명한글}"}}
      - &exactly {id: statute, query: found, where: [[법령명한글, "=", "{act.법령명한글}"]]}
      - &text {id: text, call: get_statute, args: {MST: "{statute.법령일련번호}"}}
      - {id: article, query: text, where: [[조문제목, "=", "{offence.title}"]]}
      - {id: cap, when: ["{offence.title}", "=", 벌칙], value: '{article.조문내용|find:([\d,]+)만원}'}
      - {id: cap, when: ["{offence.title}", "=", 과태료], value: '{article.항내용|find:([\d,]+)만원}'}
    answer:
      record:
        상한: {number: "{cap}", unit: 만 원}
        시행일: {date: "{statute.시행일자}"}

  - name: first-fine-share-of-cap
    domain: law
    question: 현행 {act.법령명한글|title}상 변경신고를 하지 않은 경우, 시행령의 ‘과태료의 부과기준’이 정한 1차 위반 과태료는 법률이 정한 과태료 상한의 몇 %에 해당합니까?
    english: 'For failing to report a change under the current {act.법령명한글|title}, what percentage of the maximum administrative fine set by the act is the first-offence fine set by ‘과태료의 부과기준’ (standards for imposing administrative fines) in its enforcement decree?'
    slots: {act: *act}
    steps:
      - *named
      - *exactly
      - {id: decree, query: found, where: [[법령명한글, "=", "{act.법령명한글} 시행령"]]}
      - *text
      - {id: details, call: get_statute, args: {MST: "{decree.법령일련번호}"}}
      - &fine {id: fine, query: text, where: [[조문제목, "=", 과태료]]}
      - {id: first, query: details, where: [[조문제목, "=", 과태료의 부과기준]]}
      - {id: share, calculate: '{first.조문내용|find:([\d,]+)만원} / {fine.항내용|find:([\d,]+)만원} * 100'}
    answer: {number: "{share}", unit: "%", decimals: 1}

  - name: registration-fees-together
    domain: law
    question: 두 가지 사업을 함께 등록하려고 합니다. 현행 {one.법령명한글|title|과/와} {other.법령명한글|title}에 정해진 등록 수수료를 한 번씩 내면 모두 얼마인가요?
    english: 'I want to register two businesses together. If I pay the registration fees set in the current {one.법령명한글|title} and {other.법령명한글|title} once each, how much is that in all?'
    slots:
      one: &rule {from: search_statutes, args: {query: 시행규칙}}
      other: *rule
    steps:
      - {id: ones, call: search_statutes, args: {query: "{one.법령명한글}"}}
      - {id: others, call: search_statutes, args: {query: "{other.법령명한글}"}}
      - {id: a, query: ones, where: [[법령명한글, "=", "{one.법령명한글}"]]}
      - {id: b, query: others, where: [[법령명한글, "=", "{other.법령명한글}"]]}
      - {id: text_a, call: get_statute, args: {MST: "{a.법령일련번호}"}}
      - {id: text_b, call: get_statute, args: {MST: "{b.법령일련번호}"}}
      - {id: fee_a, query: text_a, where: [[조문제목, "=", 수수료]]}
      - {id: fee_b, query: text_b, where: [[조문제목, "=", 수수료]]}
      - {id: fees, calculate: '{fee_a.조문내용|find:([\d,]+)원} + {fee_b.조문내용|find:([\d,]+)원}'}
    answer: {number: "{fees}", unit: 원}

  - name: notice-period-in-next-version
    domain: law
    question: "{day|date}에 만든 사내 지침이 언제부터 법과 어긋났는지 검토하고 있습니다. 그날 뒤에 두 번째로 시행된 {act.법령명한글|title} 개정 판에서는 변경신고를 며칠 이내에 하도록 했고, 그 판은 언제 공포된 것입니까?"
    english: 'I am reviewing when an in-house guideline written on {day|date} fell out of line with the law. In the second amended version of {act.법령명한글|title} to take effect after that day, within how many days must a change be reported, and when was that version promulgated?'
    glossary: {신고 기한: reporting deadline, 공포일: promulgation date}
    slots:
      act: &amendment {from: search_statute_versions, args: {knd: A0002, rrClsCd: 300202, nw: "1,3"}}
      # A day two versions before the period was changed, so that the text of that day misleads.
      changed: {from: get_statute, args: {MST: "{act.법령일련번호}"}, where: [[조문변경여부, "=", "Y"], [조문제목, "=", 변경신고]]}
      previous:
        from: search_statute_versions
        args: {query: "{act.법령명한글}", knd: A0002, rrClsCd: 300202}
        where: [[법령명한글, "=", "{act.법령명한글}"], [시행일자, "<", "{act.시행일자}"]]
        sort: -시행일자
        limit: 1
      day: ["{previous.시행일자|days:-12}"]
    steps:
      - &history {id: versions, call: search_statute_versions, args: {query: "{act.법령명한글}", knd: A0002}}
      - id: statute
        query: versions
        where: [[법령명한글, "=", "{act.법령명한글}"], [시행일자, ">", "{day}"]]
        sort: 시행일자
        offset: 1
        limit: 1
      - *text
      - {id: notice, query: text, where: [[조문제목, "=", 변경신고]]}
    answer:
      record:
        신고 기한: {number: '{notice.조문내용|find:(\d+)일 이내}', unit: 일}
        공포일: {date: "{statute.공포일자}"}

  - name: fine-cap-change-since-enactment
    domain: law
    question: "{act.공포일자|date}에 공포된 {act.법령명한글|title} 개정 판의 과태료 상한은 이 법이 처음 제정됐을 때에 비해 얼마나 증감했나요? 내렸으면 음수로 적어 주세요."
    english: 'By how much did the maximum administrative fine in the amended version of {act.법령명한글|title} promulgated on {act.공포일자|date} change from when the act was first enacted? Give a negative number if it went down.'
    slots:
      act: *amendment
      changed: {from: get_statute, args: {MST: "{act.법령일련번호}"}, where: [[조문변경여부, "=", "Y"], [조문제목, "=", 과태료]]}
    steps:
      - *history
      - {id: statute, query: versions, where: [[법령명한글, "=", "{act.법령명한글}"], [공포일자, "=", "{act.공포일자}"]]}
      - {id: original, query: versions, where: [[법령명한글, "=", "{act.법령명한글}"], [제개정구분명, "=", 제정]]}
      - *text
      - {id: old_text, call: get_statute, args: {MST: "{original.법령일련번호}"}}
      - *fine
      - {id: old_fine, query: old_text, where: [[조문제목, "=", 과태료]]}
      - {id: change, calculate: '{fine.항내용|find:([\d,]+)만원} - {old_fine.항내용|find:([\d,]+)만원}'}
    answer: {number: "{change}", unit: 만 원}

  - name: alert-coming-amendment
    domain: law
    question: "{act.법령명한글|title}에 공포는 됐지만 아직 시행되지 않은 개정이 있다던데, 그 시행일에 날짜 알림을 걸어 줘. 알림 대상은 {alert|quote|으로/로} 해 줘. 그 개정으로 바뀌거나 새로 생기는 조문의 제목도 조 번호 없이 알려 줘."
    english: 'I hear that {act.법령명한글|title} has an amendment that is promulgated but not yet in force. Set a date alert named {alert|quote} for its effective date. Also tell me the title, without the article number, of the article that the amendment changes or adds.'
    slots:
      act: {from: search_statute_versions, args: {knd: A0002, rrClsCd: 300202, nw: 2}}
      alert: [개정법 시행, 내규 정비 기한]
    steps:
      - {id: coming, call: search_statute_versions, args: {query: "{act.법령명한글}", nw: 2}}
      - {id: statute, query: coming, where: [[법령명한글, "=", "{act.법령명한글}"]]}
      - *text
      - {id: changed, query: text, where: [[조문변경여부, "!=", "N"]]}
      - {id: remind, write: set_alert, args: {name: "{alert}", condition: date, value: "{statute.시행일자}"}}
    answer: {name: "{changed.조문제목}"}

  - name: ministry-most-amended-statute
    domain: law
    question: "{act.법령명한글|title}의 소관 부처가 맡고 있는 법령(법률·시행령·시행규칙, 공동 소관 포함) 가운데 {year}년 초부터 {year|plus:7}년 말까지 일부개정이 가장 여러 번 공포된 법령은 무엇이고, 몇 번입니까? 아직 시행되지 않은 개정도 세고, 법령명은 약칭 말고 정식 이름으로 적어 주십시오. {act.법령명한글|title} 현행 판의 시행일도 알려 주십시오."
    english: 'Among the statutes handled by the competent ministry of {act.법령명한글|title} (acts, enforcement decrees and enforcement rules, including those shared with other ministries), which had the most partial amendments promulgated from the start of {year} to the end of {year|plus:7}, and how many? Count amendments not yet in force too, and give the statute''s full name, not its abbreviation. Also give the effective date of the current version of {act.법령명한글|title}.'
    glossary: {법령명: statute name, 횟수: amendments, 시행일: effective date}
    slots:
      act: {<<: *act, where: [[소관부처코드, not_contains, ","]]}
      year: [2008, 2009, 2010, 2011, 2012, 2013, 2014, 2015, 2016, 2017, 2018]
    steps:
      - *named
      - *exactly
      - id: amendments
        call: search_statute_versions
        args: {org: "{statute.소관부처코드}", rrClsCd: 300202, ancYd: "{year|year_start}~{year|plus:7|year_end}"}
      - {id: top, query: amendments, group_by: 법령명한글, aggregate: count, sort: -count, limit: 1}
    require: [["{amendments.#}", ">", 100], ["{top.법령명한글}", "!=", "{act.법령명한글}"]]
    answer:
      record:
        법령명: {name: "{top.법령명한글}"}
        횟수: {number: "{top.count}", unit: 회}
        시행일: {date: "{statute.시행일자}"}

  - name: decrees-without-annexed-tables
    domain: law
    question: 현행 대통령령 중 현행 판의 공포일이 {start|date}부터 {end|date}까지인 것은 몇 건이고, 그중 별표가 하나도 딸려 있지 않은 것은 몇 건인가요?
    english: 'How many current Presidential Decrees have a current version that was promulgated from {start|date} through {end|date}, and how many of those have no annex (‘별표’) at all?'
    glossary: {전체: total, 별표 없음: without annex}
    slots:
      year: [2014, 2015, 2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023, 2024, 2025]
      half: [{first: 01, last: 06}, {first: 07, last: 12}]
      start: ["{year}{half.first}"]
      end: ["{year}{half.last}"]
    steps:
      - {id: decrees, call: search_statutes, args: {knd: A0007, ancYd: "{start|month_start}~{end|month_end}"}}
      - {id: tables, call: search_statute_annexes, args: {knd: 1}}
      - {id: bare, query: decrees, join: {results: [tables], "on": 법령ID, to: 관련법령ID, keep: unmatched}, aggregate: count}
    answer:
      record:
        전체: {number: "{decrees.#}", unit: 건}
        별표 없음: {number: "{bare.count}", unit: 건}

  - name: abbreviated-act-ministry-rules
    domain: law
    question: 약칭이 {act.법령약칭명|quote}인 법률을 맡은 부처의 현행 행정규칙 가운데, 발령일이 {year}년 1월 1일부터 오늘 사이인 고시와 훈령은 각각 몇 건입니까? 그 법률과 관계없는 것도 모두 셉니다.
    english: 'Among the current administrative rules of the ministry in charge of the act abbreviated {act.법령약칭명|quote}, how many public notices and how many directives have an issue date from January 1, {year} through today? Count those unrelated to that act too.'
    glossary: {고시: public notices, 훈령: directives}
    slots:
      act: {from: list_statute_abbreviations, where: [[법령구분명, "=", 법률], [소관부처코드, not_contains, ","]]}
      year: [2012, 2015, 2018, 2020, 2022]
    steps:
      - {id: known, call: list_statute_abbreviations}
      - {id: statute, query: known, where: [[법령약칭명, "=", "{act.법령약칭명}"]]}
      - {id: notices, call: search_admin_rules, args: {org: "{statute.소관부처코드}", knd: 3, prmlYd: "{year|year_start}~{today|ymd}"}}
      - {id: orders, call: search_admin_rules, args: {org: "{statute.소관부처코드}", knd: 1, prmlYd: "{year|year_start}~{today|ymd}"}}
    answer:
      record:
        고시: {number: "{notices.#}", unit: 건}
        훈령: {number: "{orders.#}", unit: 건}

  - name: large-facility-definition
    domain: law
    question: 법령 용어 {term.법령용어명|quote|은/는} 현행법상 면적이 몇 제곱미터 이상인 것을 말해? 어느 법률이 그렇게 정의했는지도 정식 이름으로 알려 줘.
    english: 'Under current law, what minimum area in square metres does the statutory term {term.법령용어명|quote} refer to? Also give the full name of the act that defines it so.'
    glossary: {면적: area, 법률명: act name}
    slots:
      term: {from: search_legal_terms, args: {query: 대형}}
    steps:
      - {id: entry, call: get_legal_term, args: {query: "{term.법령용어명}"}}
    answer:
      record:
        면적: {number: '{entry.법령용어정의|find:(\d+)제곱미터}', unit: ㎡}
        법률명: {name: '{entry.출처|part:[:1}', aliases: ["{entry.출처}"]}

  # Cases
  - name: save-precedents-by-kind
    domain: law
    question: 국가법령정보센터에 실린 {court.label} 판례 중 {year}년 초부터 {year|plus:1}년 말까지 선고된 것을 사건 종류별로 세어 {table|quote} 표에 저장해 주세요. 칸은 사건 종류 이름(조회되는 그대로), 건수 순이고 합계 행은 넣지 않습니다.
    english: 'Count, by kind of case, the {court.label} precedents in the Korean Law Information Center that were decided from the start of {year} to the end of {year|plus:1}, and save the counts in the table {table|quote}. The columns are the name of the kind of case (exactly as retrieved), then the count. Do not add a total row.'
    glossary: {대법원: Supreme Court, 하급심: lower-court}
    slots:
      court: [{label: 대법원, code: 400201}, {label: 하급심, code: 400202}]
      year: [2012, 2013, 2014, 2015, 2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023, 2024]
      table: [판례 통계, 사건 종류별 판례]
    steps:
      - {id: cases, call: search_precedents, args: {org: "{court.code}", prncYd: "{year|year_start}~{year|plus:1|year_end}"}}
      - {id: kinds, query: cases, group_by: 사건종류명, aggregate: count}
      - {id: save, write: save_table, args: {name: "{table}", rows: ["{kinds.사건종류명}", "{kinds.count}"]}}
    require: [["{cases.#}", ">", 100]]

  - name: sentence-beside-statutory-fine
    domain: law
    question: "{case.법원명} {case.사건번호} 판결에서 피고인이 선고받은 벌금은 얼마이고, 그 판결이 참조한 법률의 현행 벌칙 조항이 정한 벌금 상한은 얼마인가요?"
    english: 'What fine was the defendant sentenced to in judgment {case.사건번호} of {case.법원명}, and what maximum criminal fine does the current penalty article of the act cited in that judgment set?'
    glossary: {선고 벌금: sentenced fine, 벌금 상한: maximum fine}
    slots:
      case: {from: search_precedents, args: {org: 400202}, where: [[사건종류명, "=", 형사]]}
    steps:
      - &listed {id: listed, call: search_precedents, args: {nb: "{case.사건번호}"}}
      - &ruling {id: ruling, call: get_precedent, args: {ID: "{listed.판례일련번호}"}}
      - &cited {id: cited, value: '{ruling.참조조문|find:^(.+?) 제\d+조}'}
      - {id: found, call: search_statutes, args: {query: "{cited}"}}
      - {id: statute, query: found, where: [[법령명한글, "=", "{cited}"]]}
      - *text
      - {id: penalty, query: text, where: [[조문제목, "=", 벌칙]]}
    answer:
      record:
        선고 벌금: {number: '{ruling.판례내용|find:벌금 ([\d,]+)만원}', unit: 만 원}
        벌금 상한: {number: '{penalty.조문내용|find:([\d,]+)만원}', unit: 만 원}

  - name: save-earliest-civil-awards
    domain: law
    question: "{law|title|을/를} 참조한 하급심 민사 판례 중 가장 오래된 한 건은 이미 읽었습니다. 그다음으로 선고일이 이른 두 건의 사건번호와 법원이 지급을 명한 금액(원 단위 숫자)을 이 순서로 {table|quote} 표에 저장해 주십시오."
    english: 'I have already read the oldest of the lower-court civil precedents that cite {law|title}. For the two with the next earliest judgment dates, save the case number and the amount that the court ordered to be paid (a number in won), in that order, in the table {table|quote}.'
    slots:
      case: {from: search_precedents, args: {org: 400202}, where: [[사건종류명, "=", 민사]]}
      opened: {from: get_precedent, args: {ID: "{case.판례일련번호}"}}
      law: ['{opened.참조조문|find:^(.+?) 제\d+조}']
      table: [인용 금액, 초기 민사 판결]
    steps:
      - {id: cases, call: search_precedents, args: {JO: "{law}", org: 400202}}
      - {id: earliest, query: cases, where: [[사건종류명, "=", 민사]], sort: 선고일자, offset: 1, limit: 2}
      - {id: rulings, call: get_precedent, each: earliest, args: {ID: "{earliest.판례일련번호}"}}
      - {id: save, write: save_table, args: {name: "{table}", rows: ["{rulings.사건번호}", '{rulings.판례내용|find:([\d,]+)원을 지급}']}}

  - name: precedents-since-a-ruling
    domain: law
    question: 대법원 {case.사건번호} 판결이 참조한 법률에 관해 판례가 그 뒤로 얼마나 쌓였는지 알고 싶습니다. 선고 다음 날부터 오늘까지 선고된, 같은 법률을 참조한 판례는 조문에 상관없이 대법원과 하급심에서 각각 몇 건입니까?
    english: 'I want to know how much case law has since built up on the act cited in Supreme Court judgment {case.사건번호}. How many precedents citing the same act, whatever the article, were decided from the day after that judgment through today by the Supreme Court, and how many by lower courts?'
    glossary: {대법원: supreme court, 하급심: lower courts}
    slots:
      case: {from: search_precedents, args: {org: 400201}, known_to: {판례일련번호: get_precedent.ID}}
    steps:
      - *listed
      - *ruling
      - *cited
      - {id: supreme, call: search_precedents, args: {JO: "{cited}", org: 400201, prncYd: "{ruling.선고일자|days:1}~{today|ymd}"}}
      - {id: lower, call: search_precedents, args: {JO: "{cited}", org: 400202, prncYd: "{ruling.선고일자|days:1}~{today|ymd}"}}
    require: [["{supreme.#}", ">=", 8]]
    answer:
      record:
        대법원: {number: "{supreme.#}", unit: 건}
        하급심: {number: "{lower.#}", unit: 건}

  - name: latest-decision-and-interpretation
    domain: law
    question: "{law|title}의 조문을 다룬 헌법재판소 결정 중 종국일이 가장 최근인 것의 사건번호와, 같은 법에 관한 법제처 법령해석례 중 회신일이 가장 최근인 것의 안건번호를 알려 주세요."
    english: 'Give the case number of the Constitutional Court decision on an article of {law|title} with the latest final decision date, and the agenda item number of the Ministry of Government Legislation''s statute interpretation on the same act with the latest reply date.'
    glossary: {사건번호: case number, 안건번호: agenda item number}
    slots:
      case: {from: search_constitutional_decisions}
      law: ['{case.사건명|find:^(.+?) 제\d+조}']
    steps:
      - {id: decisions, call: search_constitutional_decisions, args: {query: "{law}"}}
      - {id: readings, call: search_statute_interpretations, args: {query: "{law}"}}
      - {id: decision, query: decisions, where: [[사건명, starts_with, "{law}"]], sort: -종국일자, limit: 1}
      - {id: reading, query: readings, where: [[안건명, contains, "{law|title}"]], sort: -회신일자, limit: 1}
    require: [["{decisions.#}", ">=", 2], ["{readings.#}", ">=", 2], ["{decisions.#}", "<=", 20], ["{readings.#}", "<=", 20]]
    answer:
      record:
        사건번호: {code: "{decision.사건번호}"}
        안건번호: {code: "{reading.안건번호}"}

  - name: suspension-cut-on-appeal
    domain: law
    question: "{case.재결청|이/가} {case.의결일자|date}에 의결한 {case.사건명|quote} 사건에서, 원래 며칠이던 영업정지가 며칠로 바뀌었나요?"
    english: 'In the case {case.사건명|quote}, which {case.재결청} decided on {case.의결일자|date}, how many days was the business suspension originally, and to how many days was it changed?'
    glossary: {원래: original, 변경 후: after change}
    slots:
      case: {from: search_admin_appeals}
    steps:
      - {id: appeals, call: search_admin_appeals, args: {query: "{case.사건명}", date: "{case.의결일자|ymd}"}}
      - {id: appeal, query: appeals, where: [[사건명, "=", "{case.사건명}"], [재결청, "=", "{case.재결청}"]]}
      - {id: verdict, call: get_admin_appeal, args: {ID: "{appeal.행정심판재결례일련번호}"}}
    answer:
      record:
        원래: {number: '{verdict.청구취지|find:영업정지 (\d+)일}', unit: 일}
        변경 후: {number: '{verdict.주문|find:영업정지 (\d+)일로}', unit: 일}

  - name: appeal-waits-central-and-local
    domain: law
    question: "{year}년 초부터 {year|plus:2}년 말까지 의결된 행정심판 재결례에서 처분일부터 의결일까지 걸린 날수(두 날짜의 차이)의 평균을 구해 주십시오. 재결청이 중앙행정심판위원회인 사건과 {board.재결청}인 사건을 따로 계산합니다."
    english: 'For the administrative appeal rulings resolved from the start of {year} to the end of {year|plus:2}, find the average number of days from the disposition date to the resolution date (the difference between the two dates). Work it out separately for cases whose ruling agency is the central commission, ‘중앙행정심판위원회’, and for those whose ruling agency is the local {board.재결청}.'
    glossary: {중앙: central, 지방: local}
    slots:
      year: [2015, 2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023]
      board:
        from: search_admin_appeals
        where: [[재결청, "!=", 중앙행정심판위원회]]
        group_by: 재결청
        aggregate: count
        sort: -count
        limit: 8
    steps:
      - {id: appeals, call: search_admin_appeals, args: {rslYd: "{year|year_start}~{year|plus:2|year_end}"}}
      - id: central
        query: appeals
        derive: &wait {days: "days(처분일자, 의결일자)"}
        where: [[재결청, "=", 중앙행정심판위원회]]
        aggregate: avg(days)
      - {id: local, query: appeals, derive: *wait, where: [[재결청, "=", "{board.재결청}"]], aggregate: avg(days)}
    require: [["{appeals.#}", ">", 100]]
    answer:
      record:
        중앙: {number: "{central.avg_days}", unit: 일, decimals: 1}
        지방: {number: "{local.avg_days}", unit: 일, decimals: 1}

  # Ordinances
  - name: province-top-ordinance-maker
    domain: law
    question: "{province.label} 지역의 현행 조례 중 공포일(개정됐으면 개정 공포일)이 {year}년 1월 1일부터 오늘 사이인 것을 지방자치단체별로 세면, 어디가 몇 건으로 가장 많은가요?"
    english: 'Take the current ordinances in the {province.label} region whose promulgation date (that of the amendment, if amended) is from January 1, {year} through today. Counted by local government, which one has the most, and how many?'
    glossary: {서울: Seoul, 부산: Busan, 경기: Gyeonggi, 강원: Gangwon, 충북: Chungbuk, 충남: Chungnam, 전북: Jeonbuk, 전남: Jeonnam, 경북: Gyeongbuk, 경남: Gyeongnam, 지방자치단체: local government, 건수: ordinances}
    slots:
      province: &provinces
        - {label: 서울, code: 6110000}
        - {label: 부산, code: 6260000}
        - {label: 경기, code: 6410000}
        - {label: 강원, code: 6530000}
        - {label: 충북, code: 6430000}
        - {label: 충남, code: 6440000}
        - {label: 전북, code: 6540000}
        - {label: 전남, code: 6460000}
        - {label: 경북, code: 6470000}
        - {label: 경남, code: 6480000}
      year: [2012, 2014, 2016, 2018, 2020, 2022]
    steps:
      - {id: ordinances, call: search_ordinances, args: {org: "{province.code}", ancYd: "{year|year_start}~{today|ymd}"}}
      - {id: top, query: ordinances, group_by: 지자체기관명, aggregate: count, sort: -count, limit: 1}
    require: [["{ordinances.#}", ">", 100]]
    answer:
      record:
        지방자치단체: {name: "{top.지자체기관명}", aliases: ["{top.지자체기관명|word:2}", "{province.label} {top.지자체기관명|word:2}"]}
        건수: {number: "{top.count}", unit: 건}

  - name: ordinances-enacted-and-amended
    domain: law
    question: "{province.label} 지역(시도 본청과 시군구 모두)의 현행 조례 가운데 현행 판이 {year}년에 공포된 것을 세어 줘. 제정된 것과 일부개정된 것이 각각 몇 건이야?"
    english: 'Count the current ordinances in the {province.label} region (both the province-level government and its municipalities) whose current version was promulgated in {year}. How many of those versions are enactments, and how many are partial amendments?'
    glossary: {서울: Seoul, 부산: Busan, 경기: Gyeonggi, 강원: Gangwon, 충북: Chungbuk, 충남: Chungnam, 전북: Jeonbuk, 전남: Jeonnam, 경북: Gyeongbuk, 경남: Gyeongnam, 제정: enactments, 일부개정: partial amendments}
    slots:
      province: *provinces
      year: [2019, 2020, 2021, 2022, 2023, 2024, 2025]
    steps:
      - {id: new, call: search_ordinances, args: {org: "{province.code}", rrClsCd: 300201, ancYd: "{year|year_start}~{year|year_end}"}}
      - {id: amended, call: search_ordinances, args: {org: "{province.code}", rrClsCd: 300202, ancYd: "{year|year_start}~{year|year_end}"}}
    answer:
      record:
        제정: {number: "{new.#}", unit: 건}
        일부개정: {number: "{amended.#}", unit: 건}

  - name: grant-change-on-moving
    domain: law
    question: 사업장 이전을 고민 중입니다. 지금은 {here.자치법규명|title|을/를} 적용받는데 {there.자치법규명|title|을/를} 적용받게 되면, 한 곳당 연간 지원 금액 한도는 얼마나 증감하나요? 줄면 음수로 적어 주세요.
    english: 'I am thinking of moving my business. It now comes under {here.자치법규명|title}. If it came under {there.자치법규명|title} instead, by how much would the yearly grant limit per site change? Give a negative number if it would fall.'
    slots:
      # The ordinances of a province as a whole apply beside those of its districts, so only districts are compared.
      here: {from: search_ordinances, args: {query: 지원 조례}, derive: &district {district: "word(지자체기관명, 2)"}, where: [[district, "!=", ""]]}
      there:
        from: search_ordinances
        args: {query: '{here.자치법규명|find:\S+ 지원 조례}'}
        derive: *district
        where: [[district, "!=", ""], [district, "!=", "{here.district}"]]
    steps:
      - {id: ours, call: search_ordinances, args: {query: "{here.자치법규명}"}}
      - {id: theirs, call: search_ordinances, args: {query: "{there.자치법규명}"}}
      - {id: our_text, call: get_ordinance, args: {MST: "{ours.자치법규일련번호}"}}
      - {id: their_text, call: get_ordinance, args: {MST: "{theirs.자치법규일련번호}"}}
      - {id: our_grant, query: our_text, where: [[조제목, "=", 지원 금액]]}
      - {id: their_grant, query: their_text, where: [[조제목, "=", 지원 금액]]}
      - {id: change, calculate: '{their_grant.조내용|find:([\d,]+)만원} - {our_grant.조내용|find:([\d,]+)만원}'}
    require: [['{here.자치법규명|find:(\S+) 지원 조례}', "=", '{there.자치법규명|find:(\S+) 지원 조례}']]
    answer: {number: "{change}", unit: 만 원}

  # Treaties
  - name: consent-to-recent-treaties
    domain: law
    question: 우리나라가 {country|과/와} 맺은 양자조약으로 {year}년 말까지 발효된 것 가운데 발효일이 가장 늦은 다섯 건을 봐 주십시오. 그중 국회 비준동의를 받은 조약은 몇 건이고, 그 조약들은 서명일부터 비준동의일까지 평균 며칠(두 날짜의 차이)이 걸렸습니까?
    english: 'Of Korea''s bilateral treaties with {country|quote} that entered into force by the end of {year}, take the five with the latest entry-into-force dates. How many of them received the National Assembly''s consent to ratification, and for those treaties, how many days on average passed from signing to that consent (the difference between the two dates)?'
    glossary: {건수: treaties with consent, 평균: average days}
    slots:
      treaty: {from: search_treaties, args: {cls: 1}}
      country: ['{treaty.조약명|find:정부와 (.+) 정부 간}']
      year: [2010, 2013, 2016, 2019, 2022, 2025]
    steps:
      - {id: treaties, call: search_treaties, args: {query: "{country}"}}
      - id: recent
        query: treaties
        where: [[조약명, contains, "{country} 정부"], [발효일자, "<=", "{year|year_end}"]]
        sort: -발효일자
        limit: 5
      - {id: texts, call: get_treaty, each: recent, args: {ID: "{recent.조약일련번호}"}}
      - id: consented
        query: texts
        derive: {days: "days(서명일자, 국회비준동의일자)"}
        where: [[국회비준동의여부, "=", "Y"]]
        aggregate: [count, avg(days)]
    require: [["{treaties.#}", ">", 10], ["{recent.#}", "=", 5]]
    answer:
      record:
        건수: {number: "{consented.count}", unit: 건}
        평균: {number: "{consented.avg_days}", unit: 일, decimals: 1}

  - name: treaty-wait-and-term
    domain: law
    question: "{treaty.조약명|title|은/는} 본문상 몇 년간 유효한가요? 또 국회 비준동의를 받았다면 비준동의일부터, 받지 않았다면 서명일부터 발효일까지 며칠이 걸렸는지 두 날짜의 차이로 알려 주세요."
    english: 'According to its text, for how many years is {treaty.조약명|title} valid? And how many days did it take to enter into force, as the difference between the two dates, counting from the National Assembly''s consent to ratification if it received that consent, and from the signing date if it did not?'
    glossary: {유효 기간: years valid, 걸린 날수: days taken}
    slots:
      treaty: {from: search_treaties}
    steps:
      - {id: found, call: search_treaties, args: {query: "{treaty.조약명}"}}
      - {id: text, call: get_treaty, args: {ID: "{found.조약일련번호}"}}
      - {id: wait, when: ["{text.국회비준동의여부}", "=", "Y"], calculate: "days({text.국회비준동의일자}, {text.발효일자})"}
      - {id: wait, when: ["{text.국회비준동의여부}", "=", "N"], calculate: "days({text.서명일자}, {text.발효일자})"}
    answer:
      record:
        유효 기간: {number: '{text.조약내용|find:(\d+)년간 유효}', unit: 년}
        걸린 날수: {number: "{wait}", unit: 일}
