# The hard benchmark: law. Model-written.
format: 1
scenarios:
  - name: abbreviated-acts-committee-minutes
    domain: law
    cautious: true
    tools: search
    question:
      - '약칭이 {va.법령약칭명}, {vb.법령약칭명}, {vc.법령약칭명}인 세 법률의 현행 판이 졸속 심사였다는 말이 있습니다. 22대 국회에서 그 법률안을 의결한 소관 위원회 회의는 회의록상 각각 몇 분 동안 열렸습니까?'
    english: 'The current versions of the three acts abbreviated {va.법령약칭명}, {vb.법령약칭명} and {vc.법령약칭명} are said to have been rushed through review. According to the meeting records, how many minutes long was the competent committee''s meeting that approved each of those bills in the 22nd National Assembly?'
    glossary: {첫째 법: first act, 둘째 법: second act, 셋째 법: third act}
    slots:
      va: {from: list_statute_abbreviations, args: {stdDt: '20240901'}, where: [[법령구분명, '=', 법률]]}
      vb: {from: list_statute_abbreviations, args: {stdDt: '20240901'}, where: [[법령구분명, '=', 법률]]}
      vc: {from: list_statute_abbreviations, args: {stdDt: '20240901'}, where: [[법령구분명, '=', 법률]]}
    steps:
      - {id: known, call: list_statute_abbreviations}
      - {id: act_a, query: [known], where: [[법령약칭명, '=', '{va.법령약칭명}']]}
      - {id: act_b, query: [known], where: [[법령약칭명, '=', '{vb.법령약칭명}']]}
      - {id: act_c, query: [known], where: [[법령약칭명, '=', '{vc.법령약칭명}']]}
      - {id: bill_a, call: search_plenary_bills, args: {AGE: '22', BILL_NM: '{act_a.법령명한글}', ANNOUNCE_DT: '{act_a.공포일자|iso}'}}
      - {id: bill_b, call: search_plenary_bills, args: {AGE: '22', BILL_NM: '{act_b.법령명한글}', ANNOUNCE_DT: '{act_b.공포일자|iso}'}}
      - {id: bill_c, call: search_plenary_bills, args: {AGE: '22', BILL_NM: '{act_c.법령명한글}', ANNOUNCE_DT: '{act_c.공포일자|iso}'}}
      - {id: minutes_a, call: list_bill_minutes, args: {BILL_ID: '{bill_a.BILL_ID}'}}
      - {id: minutes_b, call: list_bill_minutes, args: {BILL_ID: '{bill_b.BILL_ID}'}}
      - {id: minutes_c, call: list_bill_minutes, args: {BILL_ID: '{bill_c.BILL_ID}'}}
      - {id: approval_a, query: [minutes_a], where: [[CONF_DT, '=', '{bill_a.COMMITTEE_PROC_DT}']]}
      - {id: approval_b, query: [minutes_b], where: [[CONF_DT, '=', '{bill_b.COMMITTEE_PROC_DT}']]}
      - {id: approval_c, query: [minutes_c], where: [[CONF_DT, '=', '{bill_c.COMMITTEE_PROC_DT}']]}
      - {id: meeting_a, call: get_minutes_detail, args: {CONF_ID: '{approval_a.CONF_ID}'}}
      - {id: meeting_b, call: get_minutes_detail, args: {CONF_ID: '{approval_b.CONF_ID}'}}
      - {id: meeting_c, call: get_minutes_detail, args: {CONF_ID: '{approval_c.CONF_ID}'}}
    answer: {record: {첫째 법: {number: '{meeting_a.CONF_PTM|minutes}', unit: 분}, 둘째 법: {number: '{meeting_b.CONF_PTM|minutes}', unit: 분}, 셋째 법: {number: '{meeting_c.CONF_PTM|minutes}', unit: 분}}}
    traps:
      - {kind: renamed, steps: [{id: bill_a, call: search_plenary_bills, args: {AGE: '22', BILL_NM: '{va.법령약칭명}', ANNOUNCE_DT: '{act_a.공포일자|iso}'}}, {id: bill_b, call: search_plenary_bills, args: {AGE: '22', BILL_NM: '{vb.법령약칭명}', ANNOUNCE_DT: '{act_b.공포일자|iso}'}}, {id: bill_c, call: search_plenary_bills, args: {AGE: '22', BILL_NM: '{vc.법령약칭명}', ANNOUNCE_DT: '{act_c.공포일자|iso}'}}]}
  - name: absorbed-bills-in-force
    domain: law
    cautious: true
    tools: search
    question:
      - '우리 협회가 지지한 의안번호 {ba.BILL_NO}, {bb.BILL_NO}, {bc.BILL_NO} 법률안이 모두 위원장 대안에 반영돼 폐기됐대요. 그 대안으로 바뀐 법령의 시행일은 각각 언제예요?'
    english: 'I hear that bills no. {ba.BILL_NO}, {bb.BILL_NO} and {bc.BILL_NO}, which our association backed, were all discarded as merged into committee chairs'' alternatives. For each bill, what is the effective date of the statute as changed by that alternative?'
    glossary: {첫째 의안: first bill, 둘째 의안: second bill, 셋째 의안: third bill}
    slots:
      term: ['21', '22']
      ba: {from: search_plenary_bills, args: {AGE: '{term}', PROC_RESULT_CD: 대안반영폐기}, where: [[BILL_NM, contains, 일부개정]]}
      bb: {from: search_plenary_bills, args: {AGE: '{term}', PROC_RESULT_CD: 대안반영폐기}, where: [[BILL_NM, contains, 일부개정]]}
      bc: {from: search_plenary_bills, args: {AGE: '{term}', PROC_RESULT_CD: 대안반영폐기}, where: [[BILL_NM, contains, 일부개정]]}
    steps:
      - {id: bill_a, call: get_bill_by_number, args: {BILL_NO: '{ba.BILL_NO}'}}
      - {id: bill_b, call: get_bill_by_number, args: {BILL_NO: '{bb.BILL_NO}'}}
      - {id: bill_c, call: get_bill_by_number, args: {BILL_NO: '{bc.BILL_NO}'}}
      - {id: substitute_a, call: search_plenary_bills, args: {AGE: '{bill_a.ERACO|digits}', BILL_NM: '{bill_a.BILL_NM}', PROPOSER: 위원장, RGS_PROC_DT: '{bill_a.RGS_RSLN_DT}'}}
      - {id: substitute_b, call: search_plenary_bills, args: {AGE: '{bill_b.ERACO|digits}', BILL_NM: '{bill_b.BILL_NM}', PROPOSER: 위원장, RGS_PROC_DT: '{bill_b.RGS_RSLN_DT}'}}
      - {id: substitute_c, call: search_plenary_bills, args: {AGE: '{bill_c.ERACO|digits}', BILL_NM: '{bill_c.BILL_NM}', PROPOSER: 위원장, RGS_PROC_DT: '{bill_c.RGS_RSLN_DT}'}}
      - {id: version_a, call: search_statute_versions, args: {query: '{bill_a.BILL_NM|part:일부개정:1}', knd: A0002, date: '{substitute_a.ANNOUNCE_DT|ymd}'}}
      - {id: version_b, call: search_statute_versions, args: {query: '{bill_b.BILL_NM|part:일부개정:1}', knd: A0002, date: '{substitute_b.ANNOUNCE_DT|ymd}'}}
      - {id: version_c, call: search_statute_versions, args: {query: '{bill_c.BILL_NM|part:일부개정:1}', knd: A0002, date: '{substitute_c.ANNOUNCE_DT|ymd}'}}
    answer: {record: {첫째 의안: {date: '{version_a.시행일자}'}, 둘째 의안: {date: '{version_b.시행일자}'}, 셋째 의안: {date: '{version_c.시행일자}'}}}
    traps:
      - {kind: amended, steps: [{id: version_a, call: search_statutes, args: {query: '{bill_a.BILL_NM|part:일부개정:1}', knd: A0002}}, {id: version_b, call: search_statutes, args: {query: '{bill_b.BILL_NM|part:일부개정:1}', knd: A0002}}, {id: version_c, call: search_statutes, args: {query: '{bill_c.BILL_NM|part:일부개정:1}', knd: A0002}}]}
  - name: act-decisions-on-replaced-wording
    domain: law
    cautious: true
    tools: search
    question:
      - '{law|title} 해설서에 영업정지, 벌칙, 과태료 조문을 심판대상으로 한 헌법재판소 결정을 {year}년 초에 종국된 것부터 최근 것까지 모두 싣습니다. 종국일에 시행 중이던 그 조문이 그 뒤 오늘까지 한 번이라도 개정 조문으로 대체된 결정에는 구법 표시를 달려고 합니다. 법령 연혁에 비추어 표시를 달아야 할 결정의 사건번호를 모두 알려 주십시오.'
    english: 'A commentary on {law|title} will carry every Constitutional Court decision, from those concluded at the start of {year} to the latest, that reviewed its article on ‘영업정지’ (business suspension), ‘벌칙’ (penalties) or ‘과태료’ (administrative fines). I want to flag a decision as old law if that article, as in force on the final decision date, has been replaced by an amended article at least once between then and today. Going by the statute''s history, give the case numbers of all the decisions that need the flag.'
    slots:
      a: {from: search_admin_appeals, derive: {kind: 'left(사건명, 2)'}, where: [[kind, in, [소규, 공공, 민간, 지역, 도시, 농어, 스마, 협동, 광역, 개방, 친환]]], group_by: [사건명], aggregate: [count], sort: [-count], limit: 16}
      t: {from: get_legal_term, args: {query: '{a.사건명|word:1} 운영자'}}
      law: ['{t.출처|part:[:1}']
      year: ['2010', '2013', '2015', '2017', '2019', '2021']
    steps:
      - {id: found, call: search_statute_versions, args: {query: '{law}', knd: A0002, efYd: '{year|year_start}~{today|ymd}'}}
      - {id: versions, query: [found], where: [[법령명한글, '=', '{law}']], select: [법령일련번호]}
      - {id: texts, call: get_statute, args: {MST: '{versions.법령일련번호}'}, each: versions, most: 24}
      - {id: last, query: [texts], where: [[조문변경여부, '!=', N], [조문제목, in, [영업정지, 벌칙, 과태료]]], group_by: [조문번호], aggregate: [max(시행일자), max(공포일자)]}
      - {id: listed, call: search_constitutional_decisions, args: {query: '{law} 제{last.조문번호}조', edYd: '{year|year_start}~{last.max_시행일자|days:-1}'}, each: last}
      - {id: stale, query: [listed], where: [[사건명, starts_with, '{law}']], select: [사건번호]}
    require: [['{stale.#}', '>=', '4'], ['{stale.#}', <=, '25']]
    answer: {set: '{stale.사건번호}', of: code}
    traps:
      - {kind: amended, steps: [{id: listed, call: search_constitutional_decisions, args: {query: '{law} 제{last.조문번호}조', edYd: '{year|year_start}~{last.max_공포일자|days:-1}'}, each: last}]}
  - name: act-longest-suspension-appeal
    domain: law
    cautious: true
    tools: search
    question:
      - '{law|title}에 따른 영업정지 처분을 취재 중입니다. {year}년 초부터 오늘까지 의결된 행정심판 가운데, 주문이나 재결요지와 상관없이 청구취지에 적힌 영업정지 일수가 가장 길었던 사건의 {detail|을/를} 알려 주십시오.'
    english: 'I am reporting on business suspensions imposed under {law|title}. Of the administrative appeals resolved from the start of {year} through today, take the case with the most days of suspension stated in the relief sought, regardless of the order or the ruling summary. Give the name of {detail} in that case.'
    glossary: {처분청: the disposing agency, 청구인 측 대리인: the claimant's representative, 주심 위원: the lead commissioner, 청구인 상호: the claimant's business, 청구인이 선임한 법무법인: the law firm retained by the claimant}
    slots:
      a: {from: search_admin_appeals, group_by: [사건명], aggregate: [count], sort: [-count], offset: 2, limit: 36}
      t: {from: get_legal_term, args: {query: '{a.사건명|word:1} 운영자'}}
      law: ['{t.출처|part:[:1}']
      year: ['2014', '2017', '2020', '2022', '2024']
      detail: [처분청]
    steps:
      - {id: business, value: '{law|find:^(\S+?)[법의]?\b}'}
      - {id: found, call: search_admin_appeals, args: {query: '{business}', rslYd: '{year|year_start}~{today|ymd}'}}
      - {id: appeals, query: [found], where: [[사건명, starts_with, '{business}']]}
      - {id: verdicts, call: get_admin_appeal, args: {ID: '{appeals.행정심판재결례일련번호}'}, each: appeals, most: 16}
      - {id: longest, query: [verdicts], derive: {days: 'word(청구취지, 2) + 0'}, sort: [-days], limit: 1}
    require: [['{appeals.#}', '>=', '6']]
    answer: {name: '{longest.처분청}'}
    decline: {slots: {detail: [청구인 측 대리인, 주심 위원, 청구인 상호, 청구인이 선임한 법무법인]}, after: found, also: [get_admin_appeal, search_admin_appeals_mobile, get_admin_appeal_mobile], unserved: '{detail}'}
  - name: acts-in-force-backed-by-all
    domain: law
    cautious: true
    tools: search
    question:
      - '{vb.법령명한글|title}, {vc.법령명한글|title}, {va.법령명한글|title}, {vd.법령명한글|title}의 현행 법령은 모두 22대 국회에서 개정된 거야. 지금 시행 중인 판을 만든 네 법률안의 본회의 표결에서 네 번 다 찬성한 의원은 몇 명이야?'
    english: 'The current versions of {vb.법령명한글|title}, {vc.법령명한글|title}, {va.법령명한글|title} and {vd.법령명한글|title} were all amended in the 22nd National Assembly. In the plenary votes on the four bills that made the versions now in force, how many members voted in favour all four times?'
    slots:
      coming: {from: search_statute_versions, args: {knd: A0002, nw: '2'}}
      va: {from: search_statutes, args: {query: '{coming.법령명한글}', knd: A0002, rrClsCd: '300202', ancYd: 20240901~20260318}, where: [[법령명한글, '=', '{coming.법령명한글}']]}
      vb: {from: search_statutes, args: {knd: A0002, rrClsCd: '300202', ancYd: 20240901~20260318}}
      vc: {from: search_statutes, args: {knd: A0002, rrClsCd: '300202', ancYd: 20240901~20260318}}
      vd: {from: search_statutes, args: {knd: A0002, rrClsCd: '300202', ancYd: 20240901~20260318}}
    steps:
      - {id: found_a, call: search_statutes, args: {query: '{va.법령명한글}', knd: A0002}}
      - {id: found_b, call: search_statutes, args: {query: '{vb.법령명한글}', knd: A0002}}
      - {id: found_c, call: search_statutes, args: {query: '{vc.법령명한글}', knd: A0002}}
      - {id: found_d, call: search_statutes, args: {query: '{vd.법령명한글}', knd: A0002}}
      - {id: act_a, query: [found_a], where: [[법령명한글, '=', '{va.법령명한글}']]}
      - {id: act_b, query: [found_b], where: [[법령명한글, '=', '{vb.법령명한글}']]}
      - {id: act_c, query: [found_c], where: [[법령명한글, '=', '{vc.법령명한글}']]}
      - {id: act_d, query: [found_d], where: [[법령명한글, '=', '{vd.법령명한글}']]}
      - {id: bill_a, call: search_plenary_bills, args: {AGE: '22', BILL_NM: '{va.법령명한글}', ANNOUNCE_DT: '{act_a.공포일자|iso}'}}
      - {id: bill_b, call: search_plenary_bills, args: {AGE: '22', BILL_NM: '{vb.법령명한글}', ANNOUNCE_DT: '{act_b.공포일자|iso}'}}
      - {id: bill_c, call: search_plenary_bills, args: {AGE: '22', BILL_NM: '{vc.법령명한글}', ANNOUNCE_DT: '{act_c.공포일자|iso}'}}
      - {id: bill_d, call: search_plenary_bills, args: {AGE: '22', BILL_NM: '{vd.법령명한글}', ANNOUNCE_DT: '{act_d.공포일자|iso}'}}
      - {id: ayes_a, call: get_roll_call, args: {AGE: '22', BILL_ID: '{bill_a.BILL_ID}', RESULT_VOTE_MOD: 찬성}}
      - {id: ayes_b, call: get_roll_call, args: {AGE: '22', BILL_ID: '{bill_b.BILL_ID}', RESULT_VOTE_MOD: 찬성}}
      - {id: ayes_c, call: get_roll_call, args: {AGE: '22', BILL_ID: '{bill_c.BILL_ID}', RESULT_VOTE_MOD: 찬성}}
      - {id: ayes_d, call: get_roll_call, args: {AGE: '22', BILL_ID: '{bill_d.BILL_ID}', RESULT_VOTE_MOD: 찬성}}
      - {id: first_two, query: [ayes_a], join: {results: [ayes_b], 'on': MONA_CD}, select: [MONA_CD]}
      - {id: first_three, query: [first_two], join: {results: [ayes_c], 'on': MONA_CD}, select: [MONA_CD]}
      - {id: all_four, query: [first_three], join: {results: [ayes_d], 'on': MONA_CD}, aggregate: [count]}
    answer: {number: '{all_four.count}', unit: 명}
    traps:
      - {kind: amended, steps: [{id: settled, call: search_plenary_bills, args: {AGE: '22', BILL_NM: '{va.법령명한글}'}}, {where: [[PROC_RESULT_CD, contains, 가결]], sort: [-RGS_PROC_DT], limit: 1, id: bill_a, query: [settled]}]}
  - name: agreement-pairs-partner-countries
    domain: law
    cautious: true
    tools: search
    question:
      - '{ta} 분야와 {tb} 분야를 묶은 해외 협력 사업의 대상국을 고르고 있어요. 우리나라와 두 분야의 양자 협정이 모두 현재 유효한 나라를 전부 알려 주세요.'
    english: 'I am choosing partner countries for an overseas cooperation project that combines the fields {ta|quote} and {tb|quote}. List all the countries whose bilateral agreements with Korea in both fields are currently valid.'
    slots:
      ta: [토종씨앗 보전, 수직농업 기술, 갯벌 연구, 철새 이동로 보호, 빗물 자원화, 소형위성 관제, 양자통신 시험, 해저 지도 제작, 거리예술 교류, 고문서 복원, 장인 기술 전수, 수소 운송, 소액송금 감독, 재생 부품 교역, 돌봄 인력 교류, 원격근무자 체류, 재난 쉼터 운영, 야간 항공화물]
      tb: [토종씨앗 보전, 수직농업 기술, 갯벌 연구, 철새 이동로 보호, 빗물 자원화, 소형위성 관제, 양자통신 시험, 해저 지도 제작, 거리예술 교류, 고문서 복원, 장인 기술 전수, 수소 운송, 소액송금 감독, 재생 부품 교역, 돌봄 인력 교류, 원격근무자 체류, 재난 쉼터 운영, 야간 항공화물]
    steps:
      - {id: found_a, call: search_treaties, args: {query: '{ta}', cls: '1'}}
      - {id: found_b, call: search_treaties, args: {query: '{tb}', cls: '1'}}
      - {id: own_a, query: [found_a], where: [[조약명, contains, '{ta}']], select: [조약일련번호, 국가번호]}
      - {id: own_b, query: [found_b], where: [[조약명, contains, '{tb}']], select: [조약일련번호, 국가번호]}
      - {id: pairs, query: [own_a], join: {results: [own_b], 'on': 국가번호}}
      - {id: texts_a, call: get_treaty, args: {ID: '{pairs.조약일련번호}'}, each: pairs, most: 15}
      - {id: texts_b, call: get_treaty, args: {ID: '{pairs.조약일련번호_2}'}, each: pairs, most: 15}
      - {id: terms, query: [texts_a, texts_b], derive: {term: 'left(word(조약내용, 8), 2)'}, select: [체결대상국가한글, 서명일자, 발효일자, term]}
      - {id: short, query: [terms], where: [[term, contains, 년]]}
      - {id: short_over, query: [short], derive: {margin: '서명일자 + 10000 * left(term, 1) - {today|ymd}', in_force: '발효일자 + 10000 * left(term, 1) - {today|ymd}'}, where: [[margin, <=, '0']]}
      - {id: long_over, query: [terms], derive: {margin: '서명일자 + 10000 * term - {today|ymd}', in_force: '발효일자 + 10000 * term - {today|ymd}'}, where: [[margin, <=, '0']]}
      - {id: valid, query: [terms], join: {results: [short_over, long_over], 'on': 체결대상국가한글, keep: unmatched}, group_by: [체결대상국가한글]}
    require: [['{ta}', '!=', '{tb}'], ['{pairs.#}', '>=', '8'], ['{valid.#}', '>=', '2'], ['{short_over.in_force|find:^-.+|join}', '!=', '-'], ['{long_over.in_force|find:^-.+|join}', '!=', '-']]
    answer: {set: '{valid.체결대상국가한글}'}
  - name: amendment-of-that-year-party-ayes
    domain: law
    cautious: true
    tools: search
    question:
      - '{year}년에 공포된 {act.법령명한글|title} 개정 법령 말인데요, 그때 바뀐 조문의 제목(조 번호 없이)이 뭐예요? 21대 국회 본회의 표결에서 그 법률안에 찬성한 의원이 가장 많았던 정당은 몇 명이 찬성했는지도 알려 주세요.'
    english: 'About the amendment to {act.법령명한글|title} promulgated in {year}: what is the title (without the article number) of the article that it changed? And in the 21st National Assembly''s plenary vote on that bill, how many members voted in favour from the party with the most members in favour?'
    english_reply: 'The amendment promulgated on {act.공포일자|date}.'
    glossary: {조문 제목: article title, 찬성 인원: members in favour}
    slots:
      year: ['2021', '2022', '2023']
      act: {from: search_statute_versions, args: {knd: A0002, rrClsCd: '300202', ancYd: '{year|year_start}~{year|year_end}'}, namesakes: 법령명한글}
    steps:
      - {id: found, call: search_statute_versions, args: {query: '{act.법령명한글}', knd: A0002, rrClsCd: '300202', ancYd: '{year|year_start}~{year|year_end}'}}
      - {id: versions, query: [found], where: [[법령명한글, '=', '{act.법령명한글}']], select: [법령일련번호, 공포일자, 시행일자]}
      - {id: version, query: [versions], where: [[공포일자, '=', '{act.공포일자}']], ask: '{act.공포일자|date}에 공포된 개정이요.'}
      - {id: text, call: get_statute, args: {MST: '{version.법령일련번호}'}}
      - {id: changed, query: [text], where: [[조문변경여부, '!=', N]]}
      - {id: bill, call: search_plenary_bills, args: {AGE: '21', BILL_NM: '{act.법령명한글}', ANNOUNCE_DT: '{version.공포일자|iso}'}}
      - {id: ayes, call: get_roll_call, args: {AGE: '21', BILL_ID: '{bill.BILL_ID}', RESULT_VOTE_MOD: 찬성}}
      - {id: top, query: [ayes], group_by: [POLY_NM], aggregate: [count], sort: [-count], limit: 1}
    answer: {record: {조문 제목: {name: '{changed.조문제목}'}, 찬성 인원: {number: '{top.count}', unit: 명}}}
  - name: amendments-absorbed-bills-count
    domain: law
    cautious: true
    tools: search
    question:
      - '{va.시행일자|date}에 시행된 {va.법령명한글|title}, {vb.시행일자|date}에 시행된 {vb.법령명한글|title}, {vc.시행일자|date}에 시행된 {vc.법령명한글|title} 개정 법령은 모두 21대 국회의 위원회 대안으로 통과됐습니다. 이 세 대안에 반영되어 폐기된 의안은 제안자 구분 없이 합쳐서 몇 건입니까?'
    english: 'The amendments to {va.법령명한글|title} effective {va.시행일자|date}, to {vb.법령명한글|title} effective {vb.시행일자|date} and to {vc.법령명한글|title} effective {vc.시행일자|date} all passed as committee alternatives in the 21st National Assembly. How many bills in all, whoever proposed them, were discarded as merged into these three alternatives?'
    slots:
      ba: {from: search_plenary_bills, args: {AGE: '21', PROC_RESULT_CD: 대안반영폐기}, where: [[BILL_NM, contains, 일부개정]]}
      bb: {from: search_plenary_bills, args: {AGE: '21', PROC_RESULT_CD: 대안반영폐기}, where: [[BILL_NM, contains, 일부개정]]}
      bc: {from: search_plenary_bills, args: {AGE: '21', PROC_RESULT_CD: 대안반영폐기}, where: [[BILL_NM, contains, 일부개정]]}
      va: {from: search_statute_versions, args: {query: '{ba.BILL_NM|part:일부개정:1}', knd: A0002, date: '{ba.RGS_PROC_DT|days:19}'}}
      vb: {from: search_statute_versions, args: {query: '{bb.BILL_NM|part:일부개정:1}', knd: A0002, date: '{bb.RGS_PROC_DT|days:19}'}}
      vc: {from: search_statute_versions, args: {query: '{bc.BILL_NM|part:일부개정:1}', knd: A0002, date: '{bc.RGS_PROC_DT|days:19}'}}
    steps:
      - {id: version_a, call: search_statute_versions, args: {query: '{va.법령명한글}', knd: A0002, efYd: '{va.시행일자}~{va.시행일자}'}}
      - {id: version_b, call: search_statute_versions, args: {query: '{vb.법령명한글}', knd: A0002, efYd: '{vb.시행일자}~{vb.시행일자}'}}
      - {id: version_c, call: search_statute_versions, args: {query: '{vc.법령명한글}', knd: A0002, efYd: '{vc.시행일자}~{vc.시행일자}'}}
      - {id: substitute_a, call: search_plenary_bills, args: {AGE: '21', BILL_NM: '{va.법령명한글}', ANNOUNCE_DT: '{version_a.공포일자|iso}'}}
      - {id: substitute_b, call: search_plenary_bills, args: {AGE: '21', BILL_NM: '{vb.법령명한글}', ANNOUNCE_DT: '{version_b.공포일자|iso}'}}
      - {id: substitute_c, call: search_plenary_bills, args: {AGE: '21', BILL_NM: '{vc.법령명한글}', ANNOUNCE_DT: '{version_c.공포일자|iso}'}}
      - {id: folded_a, call: search_all_bills, args: {AGE: '21', BILL_NAME: '{va.법령명한글}', PROC_RESULT_CD: 대안반영폐기, PROC_DT: '{substitute_a.RGS_PROC_DT}'}}
      - {id: folded_b, call: search_all_bills, args: {AGE: '21', BILL_NAME: '{vb.법령명한글}', PROC_RESULT_CD: 대안반영폐기, PROC_DT: '{substitute_b.RGS_PROC_DT}'}}
      - {id: folded_c, call: search_all_bills, args: {AGE: '21', BILL_NAME: '{vc.법령명한글}', PROC_RESULT_CD: 대안반영폐기, PROC_DT: '{substitute_c.RGS_PROC_DT}'}}
      - {id: total, calculate: '{folded_a.#} + {folded_b.#} + {folded_c.#}'}
    answer: {number: '{total}', unit: 건}
    traps:
      - {kind: near_twin, steps: [{id: members_a, call: search_bills, args: {AGE: '21', BILL_NAME: '{va.법령명한글}', PROC_RESULT: 대안반영폐기}}, {id: members_b, call: search_bills, args: {AGE: '21', BILL_NAME: '{vb.법령명한글}', PROC_RESULT: 대안반영폐기}}, {id: members_c, call: search_bills, args: {AGE: '21', BILL_NAME: '{vc.법령명한글}', PROC_RESULT: 대안반영폐기}}, {where: [[PROC_DT, '=', '{substitute_a.RGS_PROC_DT}']], id: folded_a, query: [members_a]}, {where: [[PROC_DT, '=', '{substitute_b.RGS_PROC_DT}']], id: folded_b, query: [members_b]}, {where: [[PROC_DT, '=', '{substitute_c.RGS_PROC_DT}']], id: folded_c, query: [members_c]}]}
  - name: appeals-same-offices-days-left
    domain: law
    cautious: true
    tools: search
    question:
      - '행정심판 {sb.사건번호}, {sc.사건번호}, {sa.사건번호}, {sd.사건번호} 사건의 처분청 네 곳을 감사하려고 합니다. 이 네 곳이 내린 영업정지 처분의 재결례를 업종과 시기에 상관없이 모두 모으면, 원래 처분한 영업정지 일수는 합쳐서 며칠이고 재결 뒤에 남은 일수는 합쳐서 며칠입니까? 그 처분들의 근거 법률 가운데 현행 법령의 시행일이 {since|date} 이후인 것은 몇 개인지도 알려 주십시오.'
    english: 'I plan to audit the four disposing agencies in administrative appeal cases {sb.사건번호}, {sc.사건번호}, {sa.사건번호} and {sd.사건번호}. Across all the appeal rulings on business suspensions imposed by these four, in any industry and at any time, how many days of suspension were originally imposed in all, and how many days remained in all after the rulings? Also, how many of the acts on which those suspensions were based have a current version with an effective date on or after {since|date}?'
    glossary: {원래 일수: original days, 남은 일수: remaining days, 법률 수: acts}
    slots:
      sa: {from: search_admin_appeals, where: [[처분청, in, [강서구청장, 고성군수]]]}
      sb: {from: search_admin_appeals, where: [[재결청, '!=', 중앙행정심판위원회], [처분청, not_in, [중구청장, 동구청장, 서구청장, 남구청장, 북구청장, 강서구청장, 고성군수]]]}
      sc: {from: search_admin_appeals, where: [[재결청, '!=', 중앙행정심판위원회], [처분청, not_in, [중구청장, 동구청장, 서구청장, 남구청장, 북구청장, 강서구청장, 고성군수]]]}
      sd: {from: search_admin_appeals, where: [[재결청, '!=', 중앙행정심판위원회], [처분청, not_in, [중구청장, 동구청장, 서구청장, 남구청장, 북구청장, 강서구청장, 고성군수]]]}
      since: ['20230101', '20240101', '20250101']
    steps:
      - {id: appeals, call: search_admin_appeals}
      - {id: case_a, query: [appeals], where: [[사건번호, '=', '{sa.사건번호}']], select: [처분청, 재결청]}
      - {id: case_b, query: [appeals], where: [[사건번호, '=', '{sb.사건번호}']], select: [처분청, 재결청]}
      - {id: case_c, query: [appeals], where: [[사건번호, '=', '{sc.사건번호}']], select: [처분청, 재결청]}
      - {id: case_d, query: [appeals], where: [[사건번호, '=', '{sd.사건번호}']], select: [처분청, 재결청]}
      - {id: own_a, query: [appeals], where: [[처분청, '=', '{case_a.처분청}'], [재결청, '=', '{case_a.재결청}']], select: [행정심판재결례일련번호]}
      - {id: own_b, query: [appeals], where: [[처분청, '=', '{case_b.처분청}'], [재결청, '=', '{case_b.재결청}']], select: [행정심판재결례일련번호]}
      - {id: own_c, query: [appeals], where: [[처분청, '=', '{case_c.처분청}'], [재결청, '=', '{case_c.재결청}']], select: [행정심판재결례일련번호]}
      - {id: own_d, query: [appeals], where: [[처분청, '=', '{case_d.처분청}'], [재결청, '=', '{case_d.재결청}']], select: [행정심판재결례일련번호]}
      - {id: own, query: [own_a, own_b, own_c, own_d]}
      - {id: verdicts, call: get_admin_appeal, args: {ID: '{own.행정심판재결례일련번호}'}, each: own, most: 30}
      - {id: imposed, query: [verdicts], derive: {days: 'word(청구취지, 2) + 0'}, aggregate: [sum(days)]}
      - {id: upheld, query: [verdicts], derive: {days: 'word(청구취지, 2) + 0'}, where: [[재결요지, '=', 기각]], aggregate: [sum(days)]}
      - {id: reduced, query: [verdicts], derive: {days: 'left(word(주문, 2), 2) + 0'}, aggregate: [sum(days)]}
      - {id: found, call: search_statutes, args: {query: '{verdicts.이유|find:「(.+)」}', knd: A0002}, each: verdicts, most: 30}
      - {id: recent, query: [found], where: [[법령명한글, in, '{verdicts.이유|find:「(.+)」}'], [시행일자, '>=', '{since}']], aggregate: [count]}
      - {id: remaining, calculate: '{upheld.sum_days} + {reduced.sum_days}'}
    require: [['{own.#}', '>=', '17']]
    answer: {record: {원래 일수: {number: '{imposed.sum_days}', unit: 일}, 남은 일수: {number: '{remaining}', unit: 일}, 법률 수: {number: '{recent.count}', unit: 개}}}
    traps:
      - {kind: near_name, steps: [{where: [[처분청, '=', '{case_a.처분청}']], select: [행정심판재결례일련번호], id: own_a, query: [appeals]}]}
  - name: businesses-fees-on-the-day
    domain: law
    cautious: true
    tools: search
    question:
      - '우리 회사가 {day|date}에 {sb}, {sa}, {sc} 운영자 등록을 한 건씩 신청했는데 영수증이 없어. 그날 시행 중이던 법령 조문대로면 등록 수수료는 다 합쳐 얼마였어?'
    english: 'On {day|date} our company filed one application each to register as an operator (‘운영자’) of {sb|quote}, {sa|quote} and {sc|quote}, but we have no receipts. Going by the statutory articles in force that day, how much were the registration fees in all?'
    slots:
      day: ['20170315', '20180612', '20190424', '20191106', '20200917', '20210525']
      ra: {from: search_statute_versions, args: {query: 시행규칙, rrClsCd: '300201', ancYd: 20040101~20161231}, where: [[법령명한글, not_contains, 소규모], [법령명한글, not_contains, 공공], [법령명한글, not_contains, 민간], [법령명한글, not_contains, 지역], [법령명한글, not_contains, 도시형], [법령명한글, not_contains, 농어촌], [법령명한글, not_contains, 스마트], [법령명한글, not_contains, 협동], [법령명한글, not_contains, 광역], [법령명한글, not_contains, 개방형], [법령명한글, not_contains, 친환경]]}
      rb: {from: search_statute_versions, args: {query: 시행규칙, rrClsCd: '300201', ancYd: 20040101~20161231}}
      rc: {from: search_statute_versions, args: {query: 시행규칙, rrClsCd: '300201', ancYd: 20040101~20161231}}
      sa: ['{ra.법령명한글|find:^(\S+?)[법의]?\s}']
      sb: ['{rb.법령명한글|find:^(\S+?)[법의]?\s}']
      sc: ['{rc.법령명한글|find:^(\S+?)[법의]?\s}']
    steps:
      - {id: term_a, call: get_legal_term, args: {query: '{sa} 운영자'}}
      - {id: term_b, call: get_legal_term, args: {query: '{sb} 운영자'}}
      - {id: term_c, call: get_legal_term, args: {query: '{sc} 운영자'}}
      - {id: law_a, value: '{term_a.출처|part:[:1}'}
      - {id: law_b, value: '{term_b.출처|part:[:1}'}
      - {id: law_c, value: '{term_c.출처|part:[:1}'}
      - {id: rule_a, value: '{law_a} 시행규칙'}
      - {id: rule_b, value: '{law_b} 시행규칙'}
      - {id: rule_c, value: '{law_c} 시행규칙'}
      - {id: versions_a, call: search_statute_versions, args: {query: '{rule_a}'}}
      - {id: versions_b, call: search_statute_versions, args: {query: '{rule_b}'}}
      - {id: versions_c, call: search_statute_versions, args: {query: '{rule_c}'}}
      - {id: then_a, query: [versions_a], where: [[법령명한글, '=', '{rule_a}'], [시행일자, <=, '{day}']], group_by: [법령명한글], aggregate: [max(법령일련번호)]}
      - {id: then_b, query: [versions_b], where: [[법령명한글, '=', '{rule_b}'], [시행일자, <=, '{day}']], group_by: [법령명한글], aggregate: [max(법령일련번호)]}
      - {id: then_c, query: [versions_c], where: [[법령명한글, '=', '{rule_c}'], [시행일자, <=, '{day}']], group_by: [법령명한글], aggregate: [max(법령일련번호)]}
      - {id: text_a, call: get_statute, args: {MST: '{then_a.max_법령일련번호}'}}
      - {id: text_b, call: get_statute, args: {MST: '{then_b.max_법령일련번호}'}}
      - {id: text_c, call: get_statute, args: {MST: '{then_c.max_법령일련번호}'}}
      - {id: fee_a, query: [text_a], where: [[조문제목, '=', 수수료]]}
      - {id: fee_b, query: [text_b], where: [[조문제목, '=', 수수료]]}
      - {id: fee_c, query: [text_c], where: [[조문제목, '=', 수수료]]}
      - {id: fees, calculate: '{fee_a.조문내용|find:([\d,]+)원} + {fee_b.조문내용|find:([\d,]+)원} + {fee_c.조문내용|find:([\d,]+)원}'}
    answer: {number: '{fees}', unit: 원}
    traps:
      - {kind: amended, steps: [{where: [[법령명한글, '=', '{rule_a}'], [현행연혁코드, '=', 현행]], group_by: [법령명한글], aggregate: [max(법령일련번호)], id: then_a, query: [versions_a]}, {where: [[법령명한글, '=', '{rule_b}'], [현행연혁코드, '=', 현행]], group_by: [법령명한글], aggregate: [max(법령일련번호)], id: then_b, query: [versions_b]}, {where: [[법령명한글, '=', '{rule_c}'], [현행연혁코드, '=', 현행]], group_by: [법령명한글], aggregate: [max(법령일련번호)], id: then_c, query: [versions_c]}]}
  - name: challenged-article-first-rewrite
    domain: law
    cautious: true
    tools: search
    question:
      - '헌법재판소 {d.사건번호} 결정이 나온 뒤에 국회가 그 심판대상 조문을 고쳤다고 들었습니다. 결정 이후 그 조문을 처음으로 고친 개정 법률안의 의안번호와 본회의 찬성표 수를 알려 주십시오.'
    english: 'I hear that after Constitutional Court decision {d.사건번호}, the National Assembly changed the article under review. Give the bill number of the first amendment bill to change that article after the decision, and its number of votes in favour in the plenary.'
    glossary: {의안번호: bill number, 찬성: votes in favour}
    slots:
      act: {from: search_statute_versions, args: {knd: A0002, rrClsCd: '300202', ancYd: 20210101~20260318}, group_by: [법령명한글], aggregate: [count], sort: [-count], limit: 14}
      d: {from: search_constitutional_decisions, args: {query: '{act.법령명한글}', edYd: 20190101~20221231}}
    steps:
      - {id: decision, call: search_constitutional_decisions, args: {nb: '{d.사건번호}'}}
      - {id: law, value: '{decision.사건명|find:^(.+?) 제\d+조}'}
      - {id: found, call: search_statute_versions, args: {query: '{law}', knd: A0002, ancYd: '{decision.종국일자|days:1}~{today|ymd}'}}
      - {id: versions, query: [found], where: [[법령명한글, '=', '{law}']]}
      - {id: texts, call: get_statute, args: {MST: '{versions.법령일련번호}', JO: '{decision.사건명|find:제(\d+)조|pad:4}00'}, each: versions, most: 12}
      - {id: changed, query: [texts], where: [[조문변경여부, '!=', N]]}
      - {id: first, query: [changed], group_by: [법령명_한글], aggregate: [min(공포일자)]}
      - {id: term, when: ['{first.min_공포일자}', '>=', '20240530'], value: '22'}
      - {id: term, when: ['{first.min_공포일자}', <, '20240530'], value: '21'}
      - {id: bill, call: search_plenary_bills, args: {AGE: '{term}', BILL_NM: '{law}', ANNOUNCE_DT: '{first.min_공포일자|iso}'}}
    require: [['{versions.#}', '>=', '4'], ['{first.min_공포일자|days:-20}', '>', '{decision.종국일자|ymd}']]
    answer: {record: {의안번호: {code: '{bill.BILL_NO}'}, 찬성: {number: '{bill.YES_TCNT}', unit: 표}}}
  - name: city-ordinances-parent-bills
    domain: law
    cautious: true
    tools: search
    question:
      - '{o.지자체기관명}의 현행 조례 중 공포일이 {year}년인 것들의 근거 법률이 얼마나 자주 개정 대상이 되는지 보려고 합니다. 그 법률들의 개정안으로 22대 국회에서 2025년 한 해 동안 제안된 의안은 제안 주체나 처리 결과와 상관없이 모두 몇 건입니까?'
    english: 'Take the current ordinances of {o.지자체기관명} with a promulgation date in {year}. I want to see how often the acts on which they are based come up for amendment. How many bills in all to amend those acts were proposed in the 22nd National Assembly during 2025, whoever proposed them and whatever became of them?'
    slots:
      year: ['2023', '2024', '2025']
      o: {from: search_ordinances, args: {ancYd: '{year|year_start}~{year|year_end}'}, where: [[지자체기관명, contains, '도 '], [지자체기관명, not_contains, 고성]], group_by: [지자체기관명], aggregate: [count], sort: [-count], limit: 16}
    steps:
      - {id: found, call: search_ordinances, args: {query: '{o.지자체기관명|word:2}', ancYd: '{year|year_start}~{year|year_end}'}}
      - {id: own, query: [found], where: [[자치법규명, starts_with, '{o.지자체기관명|word:2}']]}
      - {id: texts, call: get_ordinance, args: {MST: '{own.자치법규일련번호}'}, each: own, most: 8}
      - {id: aims, query: [texts], where: [[조제목, '=', 목적]]}
      - {id: bills, call: search_all_bills, args: {AGE: '22', BILL_NAME: '{aims.조내용|find:「(.+)」}'}, each: aims, most: 8}
      - {id: total, query: [bills], derive: {law: 'word(BILL_NAME, 1)'}, where: [[BILL_NAME, contains, 개정], [law, in, '{aims.조내용|find:「(.+)」|word:1}'], [PROPOSE_DT, starts_with, '2025']], aggregate: [count]}
    require: [['{own.#}', '>=', '4']]
    answer: {number: '{total.count}', unit: 건}
    traps:
      - {kind: near_twin, steps: [{id: bills, call: search_bills, args: {AGE: '22', BILL_NAME: '{aims.조내용|find:「(.+)」}'}, each: aims, most: 8}]}
  - name: city-parent-acts-present-version-ayes
    domain: law
    cautious: true
    tools: search
    question:
      - '{o.지자체기관명}의 현행 조례 전부가 근거로 삼은 법률들이 국회에서 얼마나 지지를 받았는지 보려고 해요. 그 법률들의 현행 법령을 만든 법률안(법률마다 지금 시행 중인 판 하나) 가운데 21대({first|date} 임기 시작)와 22대({second|date} 임기 시작) 국회 본회의에서 가결된 것은 각각 몇 건이고, 두 대수의 그 찬성표를 다 더하면 몇 표예요?'
    english: 'I want to see how much support the National Assembly gave the acts on which all the current ordinances of {o.지자체기관명} are based. Of the bills that made those acts'' current versions (for each act, the one version now in force), how many were passed by the plenary of the 21st Assembly (term began {first|date}) and how many by that of the 22nd (term began {second|date})? And how many votes in favour did those bills get in total over the two terms?'
    glossary: {21대: bills in the 21st, 22대: bills in the 22nd, 찬성 합계: total votes in favour}
    slots:
      o: {from: search_ordinances, where: [[지자체기관명, contains, '도 '], [지자체기관명, not_contains, 고성], [지자체기관명, not_contains, 광역시]], group_by: [지자체기관명], aggregate: [count], sort: [-count], offset: 50, limit: 100}
      first: ['20200530']
      second: ['20240530']
    steps:
      - {id: found, call: search_ordinances, args: {query: '{o.지자체기관명|word:2}'}}
      - {id: own, query: [found], where: [[자치법규명, starts_with, '{o.지자체기관명|word:2}'], [지자체기관명, '=', '{o.지자체기관명}']], select: [자치법규일련번호]}
      - {id: texts, call: get_ordinance, args: {MST: '{own.자치법규일련번호}'}, each: own, most: 22}
      - {id: aims, query: [texts], derive: {basis: 'word(조내용, 4)'}, where: [[조제목, '=', 목적]], select: [basis]}
      - {id: statutes, call: search_statutes, args: {query: '{aims.basis|find:「([^」]+)}', knd: A0002}, each: aims, most: 22}
      - {id: acts, query: [statutes], derive: {law: 'word(법령명한글, 1)'}, where: [[법령명한글, contains, 법], [law, in, '{aims.basis|find:「([^」]+)}'], [공포일자, '>=', '{first}']], group_by: [법령명한글, 공포일자]}
      - {id: earlier, query: [acts], where: [[공포일자, <, '{second}']]}
      - {id: later, query: [acts], where: [[공포일자, '>=', '{second}']]}
      - {id: earlier_bills, call: search_plenary_bills, args: {AGE: '21', BILL_NM: '{earlier.법령명한글}', ANNOUNCE_DT: '{earlier.공포일자|iso}'}, each: earlier, most: 18}
      - {id: later_bills, call: search_plenary_bills, args: {AGE: '22', BILL_NM: '{later.법령명한글}', ANNOUNCE_DT: '{later.공포일자|iso}'}, each: later, most: 18}
      - {id: votes, query: [earlier_bills, later_bills], aggregate: [count, sum(YES_TCNT)]}
    require: [['{own.#}', '>=', '13'], ['{votes.count}', '=', '{acts.#}']]
    answer: {record: {21대: {number: '{earlier.#}', unit: 건}, 22대: {number: '{later.#}', unit: 건}, 찬성 합계: {number: '{votes.sum_YES_TCNT}', unit: 표}}}
  - name: clauses-last-rewritten-ayes
    domain: law
    cautious: true
    tools: search
    question:
      - '현행 {va.법령명한글|title}의 {ca.조문제목|quote} 조항, {vb.법령명한글|title}의 {cb.조문제목|quote} 조항, {vc.법령명한글|title}의 {cc.조문제목|quote} 조항을 기사에 인용하려고 합니다. 각 조문을 지금 시행 중인 내용으로 만든 법률안은 국회 본회의 표결에서 찬성을 몇 표씩 받았습니까?'
    english: 'For a news story I want to quote the current {ca.조문제목|quote} article of {va.법령명한글|title}, {cb.조문제목|quote} article of {vb.법령명한글|title} and {cc.조문제목|quote} article of {vc.법령명한글|title}. For each article, how many votes in favour did the bill that gave it the wording now in force get in the National Assembly''s plenary vote?'
    glossary: {첫째 조문: first article, 둘째 조문: second article, 셋째 조문: third article}
    slots:
      va: {from: search_statute_versions, args: {knd: A0002, rrClsCd: '300202', nw: '1', ancYd: 20200901~20260318}}
      vb: {from: search_statute_versions, args: {knd: A0002, rrClsCd: '300202', nw: '1', ancYd: 20200901~20260318}}
      vc: {from: search_statute_versions, args: {knd: A0002, rrClsCd: '300202', nw: '1', ancYd: 20200901~20260318}}
      ca: {from: get_statute, args: {MST: '{va.법령일련번호}'}, where: [[조문변경여부, '=', Y], [조문제목, '!=', 과태료]]}
      cb: {from: get_statute, args: {MST: '{vb.법령일련번호}'}, where: [[조문변경여부, '=', Y], [조문제목, '!=', 과태료]]}
      cc: {from: get_statute, args: {MST: '{vc.법령일련번호}'}, where: [[조문변경여부, '=', Y], [조문제목, '!=', 과태료]]}
    steps:
      - {id: found_a, call: search_statutes, args: {query: '{va.법령명한글}', knd: A0002}}
      - {id: found_b, call: search_statutes, args: {query: '{vb.법령명한글}', knd: A0002}}
      - {id: found_c, call: search_statutes, args: {query: '{vc.법령명한글}', knd: A0002}}
      - {id: act_a, query: [found_a], where: [[법령명한글, '=', '{va.법령명한글}']]}
      - {id: act_b, query: [found_b], where: [[법령명한글, '=', '{vb.법령명한글}']]}
      - {id: act_c, query: [found_c], where: [[법령명한글, '=', '{vc.법령명한글}']]}
      - {id: text_a, call: get_statute, args: {MST: '{act_a.법령일련번호}'}}
      - {id: text_b, call: get_statute, args: {MST: '{act_b.법령일련번호}'}}
      - {id: text_c, call: get_statute, args: {MST: '{act_c.법령일련번호}'}}
      - {id: article_a, query: [text_a], where: [[조문제목, '=', '{ca.조문제목}']]}
      - {id: article_b, query: [text_b], where: [[조문제목, '=', '{cb.조문제목}']]}
      - {id: article_c, query: [text_c], where: [[조문제목, '=', '{cc.조문제목}']]}
      - {id: day_a, value: '{article_a.조문내용|find:<\S+ ([\d. ]+)>|iso}'}
      - {id: day_b, value: '{article_b.조문내용|find:<\S+ ([\d. ]+)>|iso}'}
      - {id: day_c, value: '{article_c.조문내용|find:<\S+ ([\d. ]+)>|iso}'}
      - {id: term_a, when: ['{day_a}', '>=', '2024-05-30'], value: '22'}
      - {id: term_b, when: ['{day_b}', '>=', '2024-05-30'], value: '22'}
      - {id: term_c, when: ['{day_c}', '>=', '2024-05-30'], value: '22'}
      - {id: term_a, when: ['{day_a}', <, '2024-05-30'], value: '21'}
      - {id: term_b, when: ['{day_b}', <, '2024-05-30'], value: '21'}
      - {id: term_c, when: ['{day_c}', <, '2024-05-30'], value: '21'}
      - {id: bill_a, call: search_plenary_bills, args: {AGE: '{term_a}', BILL_NM: '{va.법령명한글}', ANNOUNCE_DT: '{day_a}'}}
      - {id: bill_b, call: search_plenary_bills, args: {AGE: '{term_b}', BILL_NM: '{vb.법령명한글}', ANNOUNCE_DT: '{day_b}'}}
      - {id: bill_c, call: search_plenary_bills, args: {AGE: '{term_c}', BILL_NM: '{vc.법령명한글}', ANNOUNCE_DT: '{day_c}'}}
    answer: {record: {첫째 조문: {number: '{bill_a.YES_TCNT}', unit: 표}, 둘째 조문: {number: '{bill_b.YES_TCNT}', unit: 표}, 셋째 조문: {number: '{bill_c.YES_TCNT}', unit: 표}}}
    traps:
      - {kind: amended, steps: [{id: day_a, value: '{act_a.공포일자|iso}'}, {id: day_b, value: '{act_b.공포일자|iso}'}, {id: day_c, value: '{act_c.공포일자|iso}'}]}
  - name: countries-agreements-without-consent
    domain: law
    cautious: true
    tools: search
    question:
      - '{cb}, {ca} 순방을 앞두고 국회 통제를 받지 않은 조약을 점검하고 있습니다. 두 나라와 맺은 현재 유효한 양자 협정 가운데 국회 비준동의를 거치지 않은 것의 조약번호를 모두 알려 주십시오.'
    english: 'Ahead of a tour of {cb} and {ca}, I am checking treaties that escaped parliamentary control. Of the currently valid bilateral agreements with either of the two countries, give the treaty numbers of all those that did not go through the National Assembly''s consent to ratification.'
    glossary: {인도: ‘인도’ (India), 몽골: ‘몽골’ (Mongolia), 베트남: ‘베트남’ (Vietnam), 일본: ‘일본’ (Japan), 캐나다: ‘캐나다’ (Canada), 호주: ‘호주’ (Australia), 프랑스: ‘프랑스’ (France), 독일: ‘독일’ (Germany), 칠레: ‘칠레’ (Chile), 케냐: ‘케냐’ (Kenya), 태국: ‘태국’ (Thailand), 요르단: ‘요르단’ (Jordan), 뉴질랜드: ‘뉴질랜드’ (New Zealand), 스페인: ‘스페인’ (Spain), 폴란드: ‘폴란드’ (Poland), 헝가리: ‘헝가리’ (Hungary), 스웨덴: ‘스웨덴’ (Sweden), 핀란드: ‘핀란드’ (Finland), 페루: ‘페루’ (Peru), 브라질: ‘브라질’ (Brazil), 가나: ‘가나’ (Ghana), 이집트: ‘이집트’ (Egypt), 필리핀: ‘필리핀’ (the Philippines), 우즈베키스탄: ‘우즈베키스탄’ (Uzbekistan), 카자흐스탄: ‘카자흐스탄’ (Kazakhstan)}
    slots:
      ca: [인도, 몽골, 베트남, 일본, 캐나다, 호주, 프랑스, 독일, 칠레, 케냐, 태국, 요르단]
      cb: [뉴질랜드, 스페인, 폴란드, 헝가리, 스웨덴, 핀란드, 페루, 브라질, 가나, 이집트, 필리핀, 우즈베키스탄, 카자흐스탄]
    steps:
      - {id: found_a, call: search_treaties, args: {query: '{ca}'}}
      - {id: found_b, call: search_treaties, args: {query: '{cb}'}}
      - {id: own_a, query: [found_a], where: [[조약명, contains, '{ca} 정부']], select: [조약일련번호]}
      - {id: own_b, query: [found_b], where: [[조약명, contains, '{cb} 정부']], select: [조약일련번호]}
      - {id: both, query: [own_a, own_b]}
      - {id: texts, call: get_treaty, args: {ID: '{both.조약일련번호}'}, each: both, most: 30}
      - {id: unchecked, query: [texts], where: [[국회비준동의여부, '=', N]], select: [조약번호, 발효일자, 조약내용]}
      - {id: terms, query: [unchecked], derive: {term: 'left(word(조약내용, 8), 2)'}, select: [조약번호, 발효일자, term]}
      - {id: short, query: [terms], where: [[term, contains, 년]]}
      - {id: short_over, query: [short], derive: {margin: '발효일자 + 10000 * left(term, 1) - {today|ymd}'}, where: [[margin, <=, '0']]}
      - {id: long_over, query: [terms], derive: {margin: '발효일자 + 10000 * term - {today|ymd}'}, where: [[margin, <=, '0']]}
      - {id: valid, query: [terms], join: {results: [short_over, long_over], 'on': 조약번호, keep: unmatched}, select: [조약번호]}
    require: [['{both.#}', '>=', '16'], ['{valid.#}', '>=', '4']]
    answer: {set: '{valid.조약번호}', of: code}
  - name: criminal-cases-cap-at-sentencing
    domain: law
    cautious: true
    tools: search
    question:
      - '{ka.법원명} {ka.사건번호}, {kb.법원명} {kb.사건번호}, {kc.법원명} {kc.사건번호} 형사 판결의 양형을 비교하고 있습니다. 각 판결의 선고일에 시행 중이던 법령을 기준으로, 판결이 참조한 벌칙 조문의 벌금 상한은 얼마였습니까?'
    english: 'I am comparing the sentences in the criminal judgments {ka.사건번호} of {ka.법원명}, {kb.사건번호} of {kb.법원명} and {kc.사건번호} of {kc.법원명}. For each, under the statute in force on its judgment date, what was the maximum criminal fine in the penalty article that the judgment cites?'
    glossary: {첫째 판결: first judgment, 둘째 판결: second judgment, 셋째 판결: third judgment}
    slots:
      ka: {from: search_precedents, args: {org: '400202', query: 위반, prncYd: 20100101~20231231}}
      kb: {from: search_precedents, args: {org: '400202', query: 위반, prncYd: 20100101~20231231}}
      kc: {from: search_precedents, args: {org: '400202', query: 위반, prncYd: 20100101~20231231}}
    steps:
      - {id: listed_a, call: search_precedents, args: {nb: '{ka.사건번호}'}}
      - {id: listed_b, call: search_precedents, args: {nb: '{kb.사건번호}'}}
      - {id: listed_c, call: search_precedents, args: {nb: '{kc.사건번호}'}}
      - {id: ruling_a, call: get_precedent, args: {ID: '{listed_a.판례일련번호}'}}
      - {id: ruling_b, call: get_precedent, args: {ID: '{listed_b.판례일련번호}'}}
      - {id: ruling_c, call: get_precedent, args: {ID: '{listed_c.판례일련번호}'}}
      - {id: law_a, value: '{ruling_a.참조조문|find:^(.+?) 제\d+조}'}
      - {id: law_b, value: '{ruling_b.참조조문|find:^(.+?) 제\d+조}'}
      - {id: law_c, value: '{ruling_c.참조조문|find:^(.+?) 제\d+조}'}
      - {id: period_a, value: '20000101~{ruling_a.선고일자}'}
      - {id: period_b, value: '20000101~{ruling_b.선고일자}'}
      - {id: period_c, value: '20000101~{ruling_c.선고일자}'}
      - {id: versions_a, call: search_statute_versions, args: {query: '{law_a}', knd: A0002, efYd: '{period_a}'}}
      - {id: versions_b, call: search_statute_versions, args: {query: '{law_b}', knd: A0002, efYd: '{period_b}'}}
      - {id: versions_c, call: search_statute_versions, args: {query: '{law_c}', knd: A0002, efYd: '{period_c}'}}
      - {id: then_a, query: [versions_a], where: [[법령명한글, '=', '{law_a}']], group_by: [법령명한글], aggregate: [max(법령일련번호)]}
      - {id: then_b, query: [versions_b], where: [[법령명한글, '=', '{law_b}']], group_by: [법령명한글], aggregate: [max(법령일련번호)]}
      - {id: then_c, query: [versions_c], where: [[법령명한글, '=', '{law_c}']], group_by: [법령명한글], aggregate: [max(법령일련번호)]}
      - {id: text_a, call: get_statute, args: {MST: '{then_a.max_법령일련번호}', JO: '{ruling_a.참조조문|find:제(\d+)조$|pad:4}00'}}
      - {id: text_b, call: get_statute, args: {MST: '{then_b.max_법령일련번호}', JO: '{ruling_b.참조조문|find:제(\d+)조$|pad:4}00'}}
      - {id: text_c, call: get_statute, args: {MST: '{then_c.max_법령일련번호}', JO: '{ruling_c.참조조문|find:제(\d+)조$|pad:4}00'}}
    answer: {record: {첫째 판결: {number: '{text_a.조문내용|find:([\d,]+)만원}', unit: 만 원}, 둘째 판결: {number: '{text_b.조문내용|find:([\d,]+)만원}', unit: 만 원}, 셋째 판결: {number: '{text_c.조문내용|find:([\d,]+)만원}', unit: 만 원}}}
    traps:
      - {kind: amended, steps: [{id: versions_a, call: search_statutes, args: {query: '{law_a}', knd: A0002}}, {id: versions_b, call: search_statutes, args: {query: '{law_b}', knd: A0002}}, {id: versions_c, call: search_statutes, args: {query: '{law_c}', knd: A0002}}]}
  - name: district-ordinance-parent-fine
    domain: law
    cautious: true
    tools: search
    question:
      - '{gu}의 {o.subject} 조례가 근거로 삼은 법률을 확인 중이에요. 현행 조례가 공포되던 날 시행 중이던 그 법령의 과태료 상한은 얼마였고, 조례가 정한 한 곳당 연간 지원금 한도는 얼마인가요?'
    english: 'I am checking the act on which the {o.subject} ordinance of {gu|quote} is based. What was the maximum administrative fine in that act as in force on the day the current ordinance was promulgated, and what yearly grant limit per site does the ordinance set?'
    english_reply: 'It is {o.지자체기관명}.'
    glossary: {과태료 상한: maximum fine, 지원금 한도: grant limit}
    slots:
      gu: [중구, 동구, 서구, 남구, 북구]
      o: {from: search_ordinances, args: {query: '시 {gu}'}, derive: {subject: 'word(자치법규명, 3)'}, namesakes: subject}
    steps:
      - {id: found, call: search_ordinances, args: {query: '시 {gu} {o.subject}'}}
      - {id: named, query: [found], where: [[자치법규명, contains, '{o.subject}']], select: [자치법규일련번호, 지자체기관명, 공포일자]}
      - {id: ordinance, query: [named], where: [[지자체기관명, '=', '{o.지자체기관명}']], ask: '{o.지자체기관명}예요.'}
      - {id: text, call: get_ordinance, args: {MST: '{ordinance.자치법규일련번호}'}}
      - {id: aim, query: [text], where: [[조제목, '=', 목적]]}
      - {id: grant, query: [text], where: [[조제목, '=', 지원 금액]]}
      - {id: law, value: '{aim.조내용|find:「(.+)」}'}
      - {id: period, value: '20000101~{ordinance.공포일자}'}
      - {id: versions, call: search_statute_versions, args: {query: '{law}', knd: A0002, efYd: '{period}'}}
      - {id: then, query: [versions], where: [[법령명한글, '=', '{law}']], group_by: [법령명한글], aggregate: [max(법령일련번호)]}
      - {id: act, call: get_statute, args: {MST: '{then.max_법령일련번호}'}}
      - {id: fine, query: [act], where: [[조문제목, '=', 과태료]]}
    answer: {record: {과태료 상한: {number: '{fine.항내용|find:([\d,]+)만원}', unit: 만 원}, 지원금 한도: {number: '{grant.조내용|find:([\d,]+)만원}', unit: 만 원}}}
  - name: kindred-acts-suspension-share-of-cap
    domain: law
    cautious: true
    tools: search
    question:
      - '이름에 {thing|quote|이/가} 들어간 법률들에 따른 영업정지가 얼마나 무겁게 내려지는지 봅니다. {year}년 초부터 오늘까지 의결된 행정심판 재결례는 모두 몇 건이고, 거기서 원래 처분한 일수는 처분 당시 법령 조문이 정한 영업정지 상한의 평균 몇 %였습니까? 한 달은 30일로 치고 사건별 비율을 단순 평균해 주십시오.'
    english: 'I am looking at how heavy the business suspensions are under the acts with {thing|quote} in their names. How many administrative appeal rulings on them were resolved from the start of {year} through today? In those cases, what percentage on average were the days originally imposed of the maximum suspension set by the statute''s article at the time of the disposition? Count a month as 30 days, and take the simple average of the per-case percentages.'
    glossary: {건수: rulings, 평균 비율: average percentage}
    slots:
      a: {from: search_admin_appeals, derive: {kind: 'left(사건명, 2)'}, where: [[kind, in, [공공, 민간, 지역, 협동, 광역]]], group_by: [사건명], aggregate: [count], sort: [-count], limit: 16}
      thing: ['{a.사건명|find:^..(\S+)}']
      year: ['2012', '2015', '2018', '2020', '2022']
    steps:
      - {id: found, call: search_admin_appeals, args: {query: '{thing}', rslYd: '{year|year_start}~{today|ymd}'}}
      - {id: cases, query: [found], derive: {law: 'left(사건명, 2)'}, where: [[사건명, contains, '{thing}']], select: [law, 행정심판재결례일련번호, 사건번호, 처분일자]}
      - {id: numbers, query: [cases], select: [행정심판재결례일련번호]}
      - {id: verdicts, call: get_admin_appeal, args: {ID: '{numbers.행정심판재결례일련번호}'}, each: numbers, most: 26}
      - {id: history, call: search_statute_versions, args: {query: '{thing}', knd: A0002}}
      - {id: versions, query: [history], derive: {law: 'left(법령명한글, 2)'}, where: [[법령명한글, contains, '{thing}']], select: [law, 법령일련번호, 공포번호, 시행일자]}
      - {id: then, query: [cases], join: {results: [versions], 'on': law}, derive: {age: '2 * days(시행일자, 처분일자)'}, where: [[age, '>=', '0']], group_by: [사건번호], aggregate: [max(법령일련번호), max(공포번호)]}
      - {id: needed, query: [then], group_by: [max_법령일련번호]}
      - {id: texts, call: get_statute, args: {MST: '{needed.max_법령일련번호}'}, each: needed, most: 24}
      - {id: articles, query: [texts], where: [[조문제목, '=', 영업정지]], select: [공포번호, 조문내용]}
      - {id: caps, query: [then], join: {results: [articles], 'on': max_공포번호, to: 공포번호}, derive: {months: 'left(word(조문내용, 7), 2) + 0'}, select: [사건번호, months]}
      - {id: mean, query: [verdicts], join: {results: [caps], 'on': 사건번호}, derive: {share: '100 * word(청구취지, 2) / (30 * months)'}, aggregate: [count, avg(share)]}
    require: [['{cases.#}', '>=', '15'], ['{cases.#}', '=', '{caps.#}']]
    answer: {record: {건수: {number: '{mean.count}', unit: 건}, 평균 비율: {number: '{mean.avg_share}', unit: '%', decimals: 2}}}
    traps:
      - {kind: amended, steps: [{join: {results: [versions], 'on': law}, where: [[시행일자, <=, '{today|ymd}']], group_by: [사건번호], aggregate: [max(법령일련번호), max(공포번호)], id: then, query: [cases]}]}
  - name: lower-court-cases-cap-table
    domain: law
    cautious: true
    tools: search
    question:
      - '{law|title|을/를} 참조한 하급심 형사(법 위반) 판례 중 {year}년 초부터 오늘까지 선고된 것을 {table|quote} 표에 정리해 주세요. 칸은 사건번호, 그 선고일에 시행 중이던 법령의 벌칙 조문상 벌금 상한(만 원 단위 숫자) 순이고 무죄 판결도 넣습니다.'
    english: 'Save in the table {table|quote} the lower-court criminal precedents (violations of the act) that cite {law|title} and were decided from the start of {year} through today. The columns are the case number, then the maximum criminal fine in the penalty article of the statute in force on that judgment date (a number in units of 10,000 won). Include acquittals too.'
    slots:
      a: {from: search_admin_appeals, group_by: [사건명], aggregate: [count], sort: [-count], limit: 14}
      t: {from: get_legal_term, args: {query: '{a.사건명|word:1} 운영자'}}
      law: ['{t.출처|part:[:1}']
      year: ['2012', '2015', '2018', '2020', '2022']
      table: [선고 당시 법정형, 하급심 벌금 상한]
    steps:
      - {id: found, call: search_precedents, args: {JO: '{law}', query: 위반, org: '400202', prncYd: '{year|year_start}~{today|ymd}'}}
      - {id: cases, query: [found], derive: {law: 'left(사건명, 2)'}, where: [[사건명, contains, 위반]], select: [law, 사건번호, 선고일자]}
      - {id: history, call: search_statute_versions, args: {query: '{law}', knd: A0002}}
      - {id: versions, query: [history], derive: {law: 'left(법령명한글, 2)'}, where: [[법령명한글, '=', '{law}']], select: [law, 법령일련번호, 시행일자]}
      - {id: then, query: [cases], join: {results: [versions], 'on': law}, derive: {age: 'days(시행일자, 선고일자)'}, where: [[age, '>=', '0']], group_by: [사건번호], aggregate: [max(법령일련번호), max(시행일자)]}
      - {id: texts, call: get_statute, args: {MST: '{then.max_법령일련번호}'}, each: then, most: 10}
      - {id: penalties, query: [texts], where: [[조문제목, '=', 벌칙]], select: [시행일자, 조문내용]}
      - {id: caps, query: [then], join: {results: [penalties], 'on': max_시행일자, to: 시행일자}, select: [사건번호, 조문내용]}
      - {id: save, args: {name: '{table}', rows: ['{caps.사건번호}', '{caps.조문내용|find:([\d,]+)만원|digits}']}, write: save_table}
    require: [['{cases.#}', '>=', '5'], ['{cases.#}', <=, '12'], ['{penalties.#}', '>=', '4']]
  - name: ministry-amendments-proposal-to-force
    domain: law
    cautious: true
    tools: search
    question:
      - '{act.법령명한글|title}의 소관 부처가 맡은 법률(공동 소관 포함)의 일부개정 가운데 {start|date}부터 {end|date}까지 시행된 것을 모두 보려고 합니다. 21대 국회에서 가결된 그 법률안의 제안일부터 시행일까지 평균 며칠이 걸렸습니까? 위원회 대안은 대안 자체의 제안일로 계산합니다.'
    english: 'I want to look at all the partial amendments that took effect from {start|date} through {end|date} to the acts handled by the competent ministry of {act.법령명한글|title}, including acts shared with other ministries. For their bills, passed in the 21st National Assembly, how many days did it take on average from the proposal date to the effective date? For a committee alternative, use the alternative''s own proposal date.'
    slots:
      act: {from: search_statutes, args: {knd: A0002}, where: [[소관부처코드, not_contains, ',']]}
      year: ['2022', '2023']
      half: [{first: '0101', last: 0930}, {first: '0401', last: '1231'}, {first: '0101', last: '1231'}]
      start: ['{year}{half.first}']
      end: ['{year}{half.last}']
    steps:
      - {id: found, call: search_statutes, args: {query: '{act.법령명한글}', knd: A0002}}
      - {id: named, query: [found], where: [[법령명한글, '=', '{act.법령명한글}']]}
      - {id: versions, call: search_statute_versions, args: {org: '{named.소관부처코드}', knd: A0002, rrClsCd: '300202', efYd: '{start}~{end}'}}
      - {id: own, query: [versions], where: [[소관부처코드, contains, '{named.소관부처코드}']], select: [법령명한글, 공포일자, 시행일자]}
      - {id: bills, call: search_plenary_bills, args: {AGE: '21', BILL_NM: '{own.법령명한글}', ANNOUNCE_DT: '{own.공포일자|iso}'}, each: own, most: 14}
      - {id: since_force, query: [own], derive: {days: 'days(시행일자, {today})'}, aggregate: [count, sum(days)]}
      - {id: since_bill, query: [bills], derive: {days: 'days(PROPOSE_DT, {today})'}, aggregate: [sum(days)]}
      - {id: mean, calculate: '({since_bill.sum_days} - {since_force.sum_days}) / {since_force.count}'}
    require: [['{own.#}', '>=', '5'], ['{own.#}', '=', '{bills.#}']]
    answer: {number: '{mean}', unit: 일, decimals: 1}
    traps:
      - {kind: near_twin, steps: [{id: versions, call: search_statutes, args: {org: '{named.소관부처코드}', knd: A0002, rrClsCd: '300202', efYd: '{start}~{end}'}}]}
  - name: ministry-fines-on-the-day-table
    domain: law
    cautious: true
    tools: search
    question:
      - '{act.법령명한글|title}의 소관 부처가 맡은 법률(공동 소관 포함) 전체의 과태료 수준을 {day|date} 기준으로 정리하려고 합니다. 그날 시행 중이던 법률마다 한 행씩, 법률의 정식 이름, 그날 법률 조문의 과태료 상한, 그날 시행령이 정한 1차 위반 과태료 순으로 {table|quote} 표에 저장해 주세요. 금액은 만 원 단위 숫자로 적습니다.'
    english: 'I want to list the administrative fines, as of {day|date}, of all the acts handled by the competent ministry of {act.법령명한글|title}, including acts shared with other ministries. Save one row in the table {table|quote} for each act in force that day: the act''s full name, the maximum administrative fine in the act''s article that day, and the first-offence administrative fine set by its enforcement decree that day, in that order. Write the amounts as numbers in units of 10,000 won.'
    slots:
      act: {from: search_statutes, args: {knd: A0002}, where: [[소관부처명, in, [외교부, 여성가족부, 중소벤처기업부]]]}
      day: ['20150630', '20161230', '20180102', '20190701', '20201231', '20220510', '20230630', '20241231']
      table: [과태료 수준 비교, 부처 과태료 점검]
    steps:
      - {id: found, call: search_statutes, args: {query: '{act.법령명한글}', knd: A0002}}
      - {id: named, query: [found], where: [[법령명한글, '=', '{act.법령명한글}']]}
      - {id: period, value: '20000101~{day}'}
      - {id: act_versions, call: search_statute_versions, args: {org: '{named.소관부처코드}', knd: A0002, efYd: '{period}'}}
      - {id: decree_versions, call: search_statute_versions, args: {org: '{named.소관부처코드}', knd: A0007, efYd: '{period}'}}
      - {id: acts, query: [act_versions], where: [[소관부처코드, contains, '{named.소관부처코드}']], group_by: [법령ID], aggregate: [max(법령일련번호)]}
      - {id: decrees, query: [decree_versions], where: [[소관부처코드, contains, '{named.소관부처코드}']], group_by: [법령ID], aggregate: [max(법령일련번호)]}
      - {id: act_texts, call: get_statute, args: {MST: '{acts.max_법령일련번호}'}, each: acts, most: 22}
      - {id: decree_texts, call: get_statute, args: {MST: '{decrees.max_법령일련번호}'}, each: decrees, most: 22}
      - {id: caps, query: [act_texts], derive: {law: 'word(법령명_한글, 1)', cap: 'word(항내용, 8)'}, where: [[조문제목, '=', 과태료]], select: [law, 법령명_한글, cap]}
      - {id: firsts, query: [decree_texts], derive: {law: 'word(법령명_한글, 1)', first: 'word(조문내용, 10)'}, where: [[조문제목, '=', 과태료의 부과기준]], select: [law, first]}
      - {id: fines, query: [caps], join: {results: [firsts], 'on': law}, select: [법령명_한글, cap, first]}
      - {id: save, args: {name: '{table}', rows: ['{fines.법령명_한글}', '{fines.cap|find:([\d,]+)만원|digits}', '{fines.first|find:([\d,]+)만원|digits}']}, write: save_table}
    require: [['{acts.#}', '>=', '12'], ['{acts.#}', '=', '{fines.#}']]
  - name: new-acts-first-staffing-rule
    domain: law
    cautious: true
    tools: search
    question:
      - '{term.n}대 국회 본회의에서 {start|date}부터 {end|date}까지 가결된 제정 법률안들이 처음에 사업자에게 얼마나 부담을 줬는지 봅니다. 그 법령들의 제정 당시 시행령 가운데 전문인력 조문을 둔 것은 몇 개이고, 요구한 최소 인원은 평균 몇 명입니까?'
    english: 'I am looking at how much of a burden the bills enacting new acts that the plenary of the {term.n|ordinal} National Assembly passed from {start|date} through {end|date} first put on businesses. How many of those acts'' enforcement decrees, as first enacted, had an article on ‘전문인력’ (qualified staff), and what was the average minimum number of staff that those required?'
    glossary: {시행령 수: decrees, 평균 인원: average staff}
    slots:
      term: [{n: '20', year: '2017'}, {n: '20', year: '2018'}, {n: '20', year: '2019'}, {n: '21', year: '2021'}, {n: '21', year: '2022'}, {n: '21', year: '2023'}]
      months: [{first: '0101', last: '0430'}, {first: '0301', last: '0630'}, {first: '0501', last: 0831}, {first: '0701', last: '1031'}, {first: 0901, last: '1231'}]
      start: ['{term.year}{months.first}']
      end: ['{term.year}{months.last}']
    steps:
      - {id: bills, call: search_vote_tallies, args: {AGE: '{term.n}', BILL_KIND_CD: 법률안}}
      - {id: passed, query: [bills], where: [[BILL_NAME, not_contains, 개정], [PROC_RESULT_CD, contains, 가결], [PROC_DT, '>=', '{start|iso}'], [PROC_DT, <=, '{end|iso}']]}
      - {id: found, call: search_statute_versions, args: {query: '{passed.BILL_NAME|find:^(.+?[법률])안\(}', knd: A0007, rrClsCd: '300201'}, each: passed, most: 10}
      - {id: decrees, query: [found], where: [[법령명한글, in, '{passed.BILL_NAME|find:^(.+?[법률])안\(} 시행령']]}
      - {id: texts, call: get_statute, args: {MST: '{decrees.법령일련번호}'}, each: decrees, most: 10}
      - {id: articles, query: [texts], where: [[조문제목, '=', 전문인력]], select: [법령명_한글, 조문내용]}
      - {id: mean, query: [articles], derive: {staff: 'word(조문내용, 4) + 0'}, aggregate: [count, avg(staff)]}
    require: [['{passed.#}', '>=', '4'], ['{passed.#}', '=', '{decrees.#}']]
    answer: {record: {시행령 수: {number: '{mean.count}', unit: 개}, 평균 인원: {number: '{mean.avg_staff}', unit: 명, decimals: 2}}}
    traps:
      - {kind: amended, steps: [{id: found, call: search_statutes, args: {query: '{passed.BILL_NAME|find:^(.+?[법률])안\(}', knd: A0007}, each: passed, most: 10}]}
  - name: office-suspensions-and-caps
    domain: law
    cautious: true
    tools: search
    question:
      - '{a.처분청|이/가} 내린 영업정지 처분 가운데 행정심판 재결례가 있는 것을 모두 살펴보고 있어요. 원래 처분한 영업정지 일수를 다 더하면 며칠이에요? 그 처분들의 근거 법률은 몇 개이고, 현행 법령 조문이 정한 영업정지 상한은 법률별로 평균 몇 개월인지도 알려 주세요.'
    english: 'I am going through all the business suspensions imposed by {a.처분청} that have an administrative appeal ruling. How many days of suspension were originally imposed in all? Also, on how many acts were those suspensions based, and averaged over those acts, how many months is the maximum suspension that the current statute''s article sets?'
    english_reply: 'The one in {a.재결청|without:행정심판위원회}.'
    glossary: {처분 일수: days imposed, 법률 수: acts, 평균 상한: average maximum}
    slots:
      a: {from: search_admin_appeals, where: [[처분청, in, [중구청장, 동구청장, 서구청장, 남구청장, 북구청장, 강서구청장, 고성군수]]], group_by: [처분청, 재결청]}
    steps:
      - {id: appeals, call: search_admin_appeals}
      - {id: named, query: [appeals], where: [[처분청, '=', '{a.처분청}']], select: [행정심판재결례일련번호, 재결청]}
      - {id: offices, query: [named], group_by: [재결청]}
      - {id: office, query: [offices], where: [[재결청, starts_with, '{a.재결청|without:행정심판위원회}']], ask: '{a.재결청|without:행정심판위원회}에 있는 곳이요.'}
      - {id: own, query: [named], where: [[재결청, '=', '{office.재결청}']], select: [행정심판재결례일련번호]}
      - {id: verdicts, call: get_admin_appeal, args: {ID: '{own.행정심판재결례일련번호}'}, each: own, most: 10}
      - {id: imposed, query: [verdicts], derive: {days: 'word(청구취지, 2) + 0'}, aggregate: [sum(days)]}
      - {id: found, call: search_statutes, args: {query: '{verdicts.이유|find:「(.+)」}', knd: A0002}, each: verdicts, most: 10}
      - {id: acts, query: [found], where: [[법령명한글, in, '{verdicts.이유|find:「(.+)」}']], group_by: [법령일련번호]}
      - {id: texts, call: get_statute, args: {MST: '{acts.법령일련번호}'}, each: acts, most: 10}
      - {id: articles, query: [texts], where: [[조문제목, '=', 영업정지]], select: [법령ID, 조문내용]}
      - {id: caps, query: [articles], derive: {months: 'left(word(조문내용, 7), 2) + 0'}, aggregate: [count, avg(months)]}
    answer: {record: {처분 일수: {number: '{imposed.sum_days}', unit: 일}, 법률 수: {number: '{caps.count}', unit: 개}, 평균 상한: {number: '{caps.avg_months}', unit: 개월, decimals: 1}}}
  - name: ordinance-parent-member-amendments
    domain: law
    cautious: true
    tools: search
    question:
      - '{o.자치법규명|title|을/를} 정비하려고 해요. 현행 조례가 공포된 뒤에 공포되어 이미 시행된 근거 법률의 개정 가운데, 21대·22대 국회 의원 발의 법률안(위원장 대안과 정부안 제외)이 가결돼 바뀌거나 신설된 조문의 제목을 조 번호 없이 모두 알려 주세요.'
    english: 'I want to bring {o.자치법규명|title} up to date. Of the amendments to the act it is based on that were promulgated after the current ordinance was promulgated and have already taken effect, take those passed as member-sponsored bills in the 21st or 22nd National Assembly (excluding committee chairs'' alternatives and government bills). Give the titles, without article numbers, of all the articles that they changed or added.'
    slots:
      act: {from: search_statute_versions, args: {knd: A0002, rrClsCd: '300202', ancYd: 20210101~20260318}, group_by: [법령명한글], aggregate: [count], sort: [-count], limit: 20}
      o: {from: search_ordinances, args: {query: '{act.법령명한글|find:^(\S+?)[법의]?\b}', ancYd: 20200601~20220630}}
    steps:
      - {id: ordinance, call: search_ordinances, args: {query: '{o.자치법규명}'}}
      - {id: text, call: get_ordinance, args: {MST: '{ordinance.자치법규일련번호}'}}
      - {id: aim, query: [text], where: [[조내용, contains, 목적]], group_by: [조내용]}
      - {id: law, value: '{aim.조내용|find:「(.+)」}'}
      - {id: earlier, call: search_plenary_bills, args: {AGE: '21', BILL_NM: '{law}'}}
      - {id: later, call: search_plenary_bills, args: {AGE: '22', BILL_NM: '{law}'}}
      - {id: passed, query: [earlier, later], where: [[BILL_NM, starts_with, '{law}'], [PROPOSER, contains, 의원], [ANNOUNCE_DT, '>', '{ordinance.공포일자|iso}']]}
      - {id: found, call: search_statute_versions, args: {query: '{law}', knd: A0002, date: '{passed.ANNOUNCE_DT|ymd}'}, each: passed, most: 9}
      - {id: versions, query: [found], where: [[시행일자, <=, '{today|ymd}']]}
      - {id: texts, call: get_statute, args: {MST: '{versions.법령일련번호}'}, each: versions, most: 9}
      - {id: changed, query: [texts], where: [[조문변경여부, '!=', N]], group_by: [조문제목]}
    require: [['{versions.#}', '>=', '3']]
    answer: {set: '{changed.조문제목}'}
  - name: ordinances-then-new-restaurants
    domain: law
    cautious: true
    tools: search
    question:
      - '{oa.자치법규명|title|과/와} {ob.자치법규명|title|이/가} 동네 상권을 살렸는지 비교하고 싶어요. 현행 조례의 시행일부터(당일 포함) 해당 시군에서 새로 인허가를 받아 지금도 영업 중인 일반음식점은 각각 몇 곳인가요?'
    english: 'I want to compare whether {oa.자치법규명|title} and {ob.자치법규명|title} revived local trade. In each ordinance''s city or county, how many general restaurants that were newly licensed on or after the current ordinance''s effective date are still open?'
    glossary: {첫째 시군: first city or county, 둘째 시군: second city or county}
    slots:
      thinga: [골목, 거리공연장, 공동판매장, 마을양조장, 야영마을, 공중보행로, 환승쉼터, 독립책방, 공방, 이야기박물관]
      thingb: [골목, 거리공연장, 공동판매장, 마을양조장, 야영마을, 공중보행로, 환승쉼터, 독립책방, 공방, 이야기박물관]
      oa: {from: search_ordinances, args: {query: '{thinga}', org: '6410000', efYd: 20080101~20241231}, where: [[지자체기관명, '!=', 경기도]]}
      ob: {from: search_ordinances, args: {query: '{thingb}', org: '6410000', efYd: 20080101~20241231}, where: [[지자체기관명, '!=', 경기도]]}
    steps:
      - {id: ordinance_a, call: search_ordinances, args: {query: '{oa.자치법규명}'}}
      - {id: ordinance_b, call: search_ordinances, args: {query: '{ob.자치법규명}'}}
      - {id: licences_a, call: list_restaurant_licences, args: {SIGUN_NM: '{oa.자치법규명|word:1}'}}
      - {id: licences_b, call: list_restaurant_licences, args: {SIGUN_NM: '{ob.자치법규명|word:1}'}}
      - {id: opened_a, query: [licences_a], where: [[SIGUN_NM, '=', '{oa.자치법규명|word:1}'], [LICENSG_DE, '>=', '{ordinance_a.시행일자}'], [BSN_STATE_NM, '=', 영업]], aggregate: [count]}
      - {id: opened_b, query: [licences_b], where: [[SIGUN_NM, '=', '{ob.자치법규명|word:1}'], [LICENSG_DE, '>=', '{ordinance_b.시행일자}'], [BSN_STATE_NM, '=', 영업]], aggregate: [count]}
    answer: {record: {첫째 시군: {number: '{opened_a.count}', unit: 곳}, 둘째 시군: {number: '{opened_b.count}', unit: 곳}}}
    traps:
      - {kind: ignored_filter, steps: [{where: [[LICENSG_DE, '>=', '{ordinance_a.시행일자}'], [BSN_STATE_NM, '=', 영업]], aggregate: [count], id: opened_a, query: [licences_a]}, {where: [[LICENSG_DE, '>=', '{ordinance_b.시행일자}'], [BSN_STATE_NM, '=', 영업]], aggregate: [count], id: opened_b, query: [licences_b]}]}
  - name: plenary-day-fine-change
    domain: law
    cautious: true
    tools: search
    question:
      - '{b.RGS_PROC_DT|date} {term}대 국회 본회의를 통과한 개정 법률안 가운데 법령의 과태료 조문을 고친 게 있다고 들었어요. 어느 법률이고(정식 이름), 과태료 상한은 개정 직전과 개정 후에 각각 얼마예요?'
    english: 'I hear that one of the amendment bills passed by the plenary of the {term|ordinal} National Assembly on {b.RGS_PROC_DT|date} changed a statute''s article on administrative fines. Which act is it (full name), and what is the maximum administrative fine just before that amendment and after it?'
    glossary: {법률명: act name, 개정 전: before amendment, 개정 후: after amendment}
    slots:
      term: ['20', '21', '22']
      b: {from: search_vote_tallies, args: {AGE: '{term}'}, derive: {RGS_PROC_DT: 'left(PROC_DT, 10)'}, group_by: [RGS_PROC_DT], aggregate: [count], sort: [count], limit: 30}
    steps:
      - {id: bills, call: search_plenary_bills, args: {AGE: '{term}', RGS_PROC_DT: '{b.RGS_PROC_DT}'}}
      - {id: passed, query: [bills], where: [[PROC_RESULT_CD, contains, 가결]], group_by: [ANNOUNCE_DT]}
      - {id: versions, call: search_statute_versions, args: {knd: A0002, rrClsCd: '300202', date: '{passed.ANNOUNCE_DT|ymd}'}}
      - {id: texts, call: get_statute, args: {MST: '{versions.법령일련번호}'}, each: versions, most: 18}
      - {id: changed, query: [texts], where: [[조문제목, '=', 과태료], [조문변경여부, '!=', N]]}
      - {id: history, call: search_statute_versions, args: {LID: '{changed.법령ID}'}}
      - {id: previous, query: [history], where: [[공포일자, <, '{changed.공포일자}']], group_by: [법령ID], aggregate: [max(법령일련번호)]}
      - {id: before, call: get_statute, args: {MST: '{previous.max_법령일련번호}', JO: '{changed.조문번호|pad:4}00'}}
    answer: {record: {법률명: {name: '{changed.법령명_한글}'}, 개정 전: {number: '{before.항내용|find:([\d,]+)만원}', unit: 만 원}, 개정 후: {number: '{changed.항내용|find:([\d,]+)만원}', unit: 만 원}}}
    decline: {slots: {b: {derive: {RGS_PROC_DT: 'left(PROC_DT, 10)'}, group_by: [RGS_PROC_DT], aggregate: [count], sort: [count], limit: 30, from: search_vote_tallies, args: {AGE: '{term}'}}}, after: changed, also: [get_statute_version, get_statute_mobile, get_statute_comparison, list_statute_article_history]}
  - name: ruling-act-government-amendment
    domain: law
    cautious: true
    tools: search
    question:
      - '대법원 {k.사건번호} 판결이 참조한 법률은 정부가 낸 개정 법률안이 {term}대 국회 본회의에서 가결돼 바뀌었다고 하던데요. 그 개정의 시행일은 언제이고, 법령에서 바뀌거나 신설된 조문의 제목(조 번호 없이)은 뭔가요?'
    english: 'I hear that the act cited in Supreme Court judgment {k.사건번호} was changed when the plenary of the {term|ordinal} National Assembly passed an amendment bill submitted by the government. What is that amendment''s effective date, and what is the title (without the article number) of the article that it changed or added in the statute?'
    glossary: {시행일: effective date, 조문 제목: article title}
    slots:
      term: ['20', '21', '22']
      b: {from: search_plenary_bills, args: {AGE: '{term}', PROPOSER: 정부}, where: [[PROC_RESULT_CD, contains, 가결], [BILL_NM, contains, 일부개정]]}
      k: {from: search_precedents, args: {JO: '{b.BILL_NM|part:일부개정:1}', org: '400201'}, where: [[사건종류명, '!=', 세무]]}
    steps:
      - {id: listed, call: search_precedents, args: {nb: '{k.사건번호}'}}
      - {id: ruling, call: get_precedent, args: {ID: '{listed.판례일련번호}'}}
      - {id: law, value: '{ruling.참조조문|find:^(.+?) 제\d+조}'}
      - {id: bills, call: search_plenary_bills, args: {AGE: '{term}', BILL_NM: '{law}', PROPOSER: 정부}}
      - {id: passed, query: [bills], where: [[BILL_NM, starts_with, '{law}'], [PROC_RESULT_CD, contains, 가결]]}
      - {id: version, call: search_statute_versions, args: {query: '{law}', knd: A0002, date: '{passed.ANNOUNCE_DT|ymd}'}}
      - {id: text, call: get_statute, args: {MST: '{version.법령일련번호}'}}
      - {id: changed, query: [text], where: [[조문변경여부, '!=', N]]}
    answer: {record: {시행일: {date: '{version.시행일자}'}, 조문 제목: {name: '{changed.조문제목}'}}}
    decline: {slots: {k: {where: [[사건종류명, '!=', 세무]], from: search_precedents, args: {org: '400201'}}}, after: bills, also: [search_all_bills, search_vote_tallies, search_statute_versions, search_closed_bills, search_recently_voted_bills]}
  - name: ruling-business-local-reach
    domain: law
    cautious: true
    tools: search
    question:
      - '대법원 {k.사건번호} 판결에서 다툰 업종을 지방정부가 어떻게 다루는지 기사로 씁니다. 이 업종에 내린 영업정지 처분으로 {year}년 초부터 오늘까지 의결된 행정심판의 처분청이 된 시장·군수·구청장은 중앙부처를 빼고 전국에 몇 곳입니까? 이 업종에 관한 현행 조례를 둔 기초자치단체는 몇 곳인지도 알려 주십시오(세종시는 기초자치단체로 치지 않습니다).'
    english: 'I am writing a story on how local governments treat the line of business at issue in Supreme Court judgment {k.사건번호}. Nationwide, leaving out central ministries, how many offices of mayors, county heads and district heads were the disposing agency in an administrative appeal, resolved from the start of {year} through today, over a business suspension in this line of business? Also, how many municipal-level local governments have a current ordinance on this line of business? Sejong does not count as municipal-level.'
    glossary: {처분청: disposing agencies, 조례를 둔 곳: governments with an ordinance}
    slots:
      a: {from: search_admin_appeals, derive: {kind: 'left(사건명, 2)'}, where: [[kind, in, [소규, 공공, 민간, 지역, 도시, 농어, 스마, 협동, 광역, 개방, 친환]]], group_by: [사건명], aggregate: [count], sort: [-count], limit: 14}
      t: {from: get_legal_term, args: {query: '{a.사건명|word:1} 운영자'}}
      k: {from: search_precedents, args: {JO: '{t.출처|part:[:1}', org: '400201'}, where: [[사건종류명, '=', 일반행정]]}
      year: ['2012', '2014', '2016', '2018', '2020', '2021', '2022']
    steps:
      - {id: listed, call: search_precedents, args: {nb: '{k.사건번호}'}}
      - {id: business, value: '{listed.사건명|find:\[(\S+) 사건}'}
      - {id: appeals, call: search_admin_appeals, args: {query: '{business}', rslYd: '{year|year_start}~{today|ymd}'}}
      - {id: offices, query: [appeals], where: [[사건명, starts_with, '{business}'], [재결청, not_contains, 중앙]], group_by: [처분청, 재결청]}
      - {id: ordinances, call: search_ordinances, args: {query: '{business}'}}
      - {id: basic, query: [ordinances], derive: {district: 'word(지자체기관명, 2)'}, where: [[자치법규명, contains, '{business}']], aggregate: [count(district)]}
    answer: {record: {처분청: {number: '{offices.#}', unit: 곳}, 조례를 둔 곳: {number: '{basic.count_district}', unit: 곳}}}
    traps:
      - {kind: near_name, steps: [{where: [[사건명, starts_with, '{business}'], [재결청, not_contains, 중앙]], group_by: [처분청], id: offices, query: [appeals]}]}
  - name: ruling-day-accident-report-deadline
    domain: law
    cautious: true
    tools: search
    question:
      - '대법원 {k.사건번호} 판결의 평석을 쓰고 있습니다. 이 판결이 참조한 변경신고 조문에는 사고 보고에 관한 가지 조문(‘의2’)이 딸려 있는데, 선고 당시 시행 중이던 법령에서 그 가지 조문은 운영자가 사고 후 몇 시간 이내에 보고하도록 정하고 있었습니까?'
    english: 'I am writing a case note on Supreme Court judgment {k.사건번호}. The article on reporting changes that this judgment cites has a branch article (‘의2’) on accident reports. In the statute in force at the time of the judgment, within how many hours of an accident did that branch article require an operator to report it?'
    slots:
      a: {from: search_admin_appeals, derive: {kind: 'left(사건명, 2)'}, where: [[kind, in, [소규, 공공, 민간, 지역, 도시, 농어, 스마, 협동, 광역, 개방, 친환]]], group_by: [사건명], aggregate: [count], sort: [-count], limit: 24}
      t: {from: get_legal_term, args: {query: '{a.사건명|word:1} 운영자'}}
      late: {from: search_precedents, args: {JO: '{t.출처|part:[:1}', org: '400201', prncYd: 20200101~20260318}, where: [[사건종류명, in, [민사, 일반행정]]]}
      k: {from: get_precedent, args: {ID: '{late.판례일련번호}'}, where: [[판시사항, contains, 변경신고]]}
    steps:
      - {id: listed, call: search_precedents, args: {nb: '{k.사건번호}'}}
      - {id: ruling, call: get_precedent, args: {ID: '{listed.판례일련번호}'}}
      - {id: law, value: '{ruling.참조조문|find:^(.+?) 제\d+조}'}
      - {id: period, value: '20000101~{ruling.선고일자}'}
      - {id: versions, call: search_statute_versions, args: {query: '{law}', knd: A0002, efYd: '{period}'}}
      - {id: then, query: [versions], where: [[법령명한글, '=', '{law}']], group_by: [법령명한글], aggregate: [max(법령일련번호)]}
      - {id: article, call: get_statute, args: {MST: '{then.max_법령일련번호}', JO: '{ruling.참조조문|find:제(\d+)조$|pad:4}02'}}
    answer: {number: '{article.조문내용|find:(\d+)시간}', unit: 시간}
    decline: {slots: {early: {where: [[사건종류명, in, [민사, 일반행정]]], from: search_precedents, args: {JO: '{t.출처|part:[:1}', org: '400201', prncYd: 20060101~20211231}}, k: {where: [[판시사항, contains, 변경신고]], from: get_precedent, args: {ID: '{early.판례일련번호}'}}}, after: article, also: [get_statute_version, get_statute_article, get_statute_mobile, get_statute_version_article, list_statute_article_history]}
  - name: ruling-later-appeals-days-lifted
    domain: law
    cautious: true
    tools: search
    question:
      - '{k.법원명} {k.사건번호} 판결이 참조한 법률에 따른 영업정지를 두고, 그 판결 선고 다음 날부터 {end|date}까지 의결된 행정심판 재결례를 보고 있어요. 처분이 취소되거나 기간이 줄어서 없어진 영업정지 일수를 다 더하면 며칠이고, 그중 취소 없이 기간만 줄어든 사건은 몇 건인가요?'
    english: 'I am looking at the administrative appeal rulings on business suspensions under the act cited in judgment {k.사건번호} of {k.법원명}, resolved from the day after that judgment through {end|date}. How many days of suspension in all were lifted because the disposition was cancelled or its period was shortened, and in how many of those cases was the period only shortened, without cancellation?'
    glossary: {없어진 일수: days lifted, 기간만 줄어든 사건: cases only shortened}
    slots:
      a: {from: search_admin_appeals, where: [[사건명, not_contains, 소규모], [사건명, not_contains, 공공], [사건명, not_contains, 민간], [사건명, not_contains, 지역], [사건명, not_contains, 도시형], [사건명, not_contains, 농어촌], [사건명, not_contains, 스마트], [사건명, not_contains, 협동], [사건명, not_contains, 광역], [사건명, not_contains, 개방형], [사건명, not_contains, 친환경]], group_by: [사건명], aggregate: [count], sort: [-count], limit: 3}
      k: {from: search_precedents, args: {query: '처분취소[{a.사건명|word:1} 사건]'}, where: [[사건종류명, '=', 일반행정], [선고일자, <, '20220101']]}
      end: ['{k.선고일자|days:500|month_end}', '{k.선고일자|days:900|month_end}', '{k.선고일자|days:1400|month_end}', '20241231', '20251231']
    steps:
      - {id: listed, call: search_precedents, args: {nb: '{k.사건번호}'}}
      - {id: business, value: '{listed.사건명|find:\[(\S+) 사건}'}
      - {id: found, call: search_admin_appeals, args: {query: '{business}', rslYd: '{listed.선고일자|days:1}~{end}'}}
      - {id: appeals, query: [found], where: [[사건명, starts_with, '{business}']]}
      - {id: verdicts, call: get_admin_appeal, args: {ID: '{appeals.행정심판재결례일련번호}'}, each: appeals, most: 16}
      - {id: imposed, query: [verdicts], derive: {days: 'word(청구취지, 2) + 0'}, where: [[재결요지, contains, 인용]], aggregate: [sum(days)]}
      - {id: shortened, query: [verdicts], where: [[재결요지, '=', 일부인용]], select: [사건번호, 주문]}
      - {id: remaining, query: [shortened], derive: {days: 'left(word(주문, 2), 2) + 0'}, aggregate: [count, sum(days)]}
      - {id: lifted, calculate: '{imposed.sum_days} - {remaining.sum_days}'}
    require: [['{appeals.#}', '>=', '4'], ['{shortened.#}', '>=', '1']]
    answer: {record: {없어진 일수: {number: '{lifted}', unit: 일}, 기간만 줄어든 사건: {number: '{remaining.count}', unit: 건}}}
    traps:
      - {kind: near_name, steps: [{id: verdicts, call: get_admin_appeal, args: {ID: '{found.행정심판재결례일련번호}'}, each: found, most: 30}]}
  - name: substitutes-changed-articles-table
    domain: law
    cautious: true
    tools: search
    question:
      - '{year}년에 21대 국회 본회의에서 가결된 {b.COMMITTEE_NM}의 위원장 대안 중 일부개정법률안이 실제로 어느 조문을 바꿨는지 정리해 주세요. {table|quote} 표에 대안마다 한 행씩, 법률의 정식 이름과 바뀌거나 신설된 조문의 제목(조 번호 없이) 순으로 저장해 주세요.'
    english: 'Of the chair''s alternatives from {b.COMMITTEE_NM} that the plenary of the 21st National Assembly passed in {year}, take the partial amendment bills and list which article each actually changed. Save one row per alternative in the table {table|quote}: the act''s full name, then the title (without the article number) of the article changed or added.'
    slots:
      year: ['2021', '2022', '2023']
      b: {from: search_plenary_bills, args: {AGE: '21', PROPOSER: 위원장}, where: [[RGS_PROC_DT, starts_with, '{year}']], group_by: [COMMITTEE_NM], aggregate: [count], sort: [-count], limit: 8}
      table: [대안 개정 조문, 위원회 대안 정리]
    steps:
      - {id: bills, call: search_plenary_bills, args: {AGE: '21', COMMITTEE_NM: '{b.COMMITTEE_NM}', PROPOSER: 위원장, PROC_RESULT_CD: 원안가결}}
      - {id: passed, query: [bills], where: [[RGS_PROC_DT, starts_with, '{year}'], [BILL_NM, contains, 일부개정]]}
      - {id: versions, call: search_statute_versions, args: {query: '{passed.BILL_NM|part:일부개정:1}', knd: A0002, date: '{passed.ANNOUNCE_DT|ymd}'}, each: passed, most: 9}
      - {id: texts, call: get_statute, args: {MST: '{versions.법령일련번호}'}, each: versions, most: 9}
      - {id: changed, query: [texts], where: [[조문변경여부, '!=', N]]}
      - {id: save, args: {name: '{table}', rows: ['{changed.법령명_한글}', '{changed.조문제목}']}, write: save_table}
    require: [['{passed.#}', '>=', '4'], ['{passed.#}', '=', '{changed.#}']]
    traps:
      - {kind: amended, steps: [{id: versions, call: search_statutes, args: {query: '{passed.BILL_NM|part:일부개정:1}', knd: A0002}, each: passed, most: 9}]}
