# Model-written. The first 15 use the education data platform, and the last 15 HRD Korea.
format: 1
scenarios:
  - name: special-education-pupils
    domain: education
    question:
      - "{year}년 교육통계에서 {province} 지역 {kind}의 특수학급 학생은 모두 몇 명인가요?"
    english: 'According to the {year} education statistics, how many students in all are in special classes at {kind} in {province|quote}?'
    glossary: {초등학교: elementary schools, 중학교: middle schools, 고등학교: high schools}
    slots: &schools
      province: &province [서울, 부산, 대구, 인천, 광주, 대전, 울산, 세종, 경기, 강원, 충북, 충남, 전북, 전남, 경북, 경남, 제주]
      year: &year [2021, 2022, 2023, 2024, 2025]
      kind: &kind [초등학교, 중학교, 고등학교]
    steps:
      - &pupils {id: pupils, call: list_pupil_statistics, args: &there {crtrYr: "{year}", ctpvNm: "{province}"}}
      - {id: total, query: pupils, where: [&of_kind [scsmTypeNm, "=", "{kind}"]], aggregate: sum(sclsStdntNope)}
    answer: {number: "{total.sum_sclsStdntNope}", unit: 명}

  - name: pupils-per-teacher
    domain: education
    question:
      - "{year}년 {province} 지역 {kind}의 교원 1인당 학생 수는 몇 명입니까? 분교장까지 포함해, 학생 수 합계를 교원 수 합계로 나눠 주십시오."
    english: 'How many students per teacher did {kind} in {province|quote} have in {year}? Include branch schools, and divide the total number of students by the total number of teachers.'
    glossary: {초등학교: elementary schools, 중학교: middle schools, 고등학교: high schools}
    slots: *schools
    steps:
      - &headcounts {id: headcounts, call: list_school_headcounts, args: {crtrYr: "{year}"}}
      - id: total
        query: headcounts
        where: [&in_province [ctpvNm, "=", "{province}"], *of_kind]
        aggregate: [sum(kescSchlStdntNope), sum(kescSchlSctcNope)]
      - {id: ratio, calculate: "{total.sum_kescSchlStdntNope} / {total.sum_kescSchlSctcNope}"}
    answer: {number: "{ratio}", unit: 명, decimals: 2}

  - name: private-school-headcounts
    domain: education
    question:
      - "{year}년 교육통계 기준으로 {province} 지역 사립 {kind}의 학생과 교원은 각각 모두 몇 명인가요?"
    english: 'According to the {year} education statistics, how many students and how many teachers do the private {kind} in {province|quote} have in all?'
    glossary: {초등학교: elementary schools, 중학교: middle schools, 고등학교: high schools, 학생: students, 교원: teachers}
    slots: *schools
    steps:
      - {id: schools, call: list_school_attributes, args: *there}
      - *headcounts
      - id: total
        query: schools
        join: {results: headcounts, on: opnId}
        where: [[fndnSeNm, "=", 사립], *of_kind]
        aggregate: [sum(kescSchlStdntNope), sum(kescSchlSctcNope)]
    answer:
      record:
        학생: {number: "{total.sum_kescSchlStdntNope}", unit: 명}
        교원: {number: "{total.sum_kescSchlSctcNope}", unit: 명}

  - name: school-entrants-change
    domain: education
    question:
      - "{province} 지역 {kind} 전체의 입학자 수는 {years.earlier}년에 비해 {years.later}년에 몇 % 증감했나요? 각 해의 교육통계로 계산하고, 줄었으면 음수로 답해 주세요."
    english: 'By what percentage did the number of entrants across all {kind} in {province|quote} change from {years.earlier} to {years.later}? Use each year''s education statistics, and give a decrease as a negative number.'
    glossary: {초등학교: elementary schools, 중학교: middle schools, 고등학교: high schools}
    slots: &two_years
      province: *province
      kind: *kind
      years: &years
        - {earlier: 2021, later: 2023}
        - {earlier: 2021, later: 2025}
        - {earlier: 2022, later: 2024}
        - {earlier: 2023, later: 2025}
    steps:
      - {id: before, call: list_pupil_statistics, args: {<<: *there, crtrYr: "{years.earlier}"}}
      - {id: after, call: list_pupil_statistics, args: {<<: *there, crtrYr: "{years.later}"}}
      - {id: then, query: before, where: [*of_kind], aggregate: sum(adstNope)}
      - {id: now, query: after, where: [*of_kind], aggregate: sum(adstNope)}
      - {id: change, calculate: "({now.sum_adstNope} / {then.sum_adstNope} - 1) * 100"}
    answer: {number: "{change}", unit: "%", decimals: 1}

  - name: fastest-growing-school
    domain: education
    question:
      - "{years.earlier}년과 {years.later}년 교육통계에 모두 나오는 {province} 지역 {kind} 중에서, 그사이 전체 학생 수가 가장 많이 늘어난 학교는 어디이고 몇 명 늘었나요?"
    english: 'Of the {kind} in {province|quote} that appear in the education statistics for both {years.earlier} and {years.later}, which had the largest increase in its total number of students between those years, and by how many students?'
    glossary: {초등학교: elementary schools, 중학교: middle schools, 고등학교: high schools, 학교: school, 증가: increase}
    slots: *two_years
    steps:
      - {id: before, call: list_school_headcounts, args: {crtrYr: "{years.earlier}"}}
      - {id: after, call: list_school_headcounts, args: {crtrYr: "{years.later}"}}
      - id: top
        query: after
        join: {results: before, on: opnId}
        derive: {growth: kescSchlStdntNope - kescSchlStdntNope_2}
        where: [*in_province, *of_kind]
        sort: -growth
        limit: 1
    require: [["{top.growth}", ">", 0]]
    answer:
      record:
        학교: {name: "{top.schlNm}"}
        증가: {number: "{top.growth}", unit: 명}

  - name: district-most-special-classes
    domain: education
    question:
      - "{year}년 {province} 지역에서 {kind} 특수학급 학생이 가장 많은 시군구는 어디인가요? 그곳의 {kind} 특수학급 학생 수와 특수학급 수도 알려 주세요."
    english: 'Which municipality in {province|quote} had the most special-class students at {kind} in {year}? Also tell me how many special-class students and how many special classes its {kind} had.'
    glossary: {초등학교: elementary schools, 중학교: middle schools, 고등학교: high schools, 시군구: municipality, 학생: students, 학급: classes}
    slots:
      <<: *schools
      province: [서울, 부산, 대구, 인천, 광주, 대전, 울산, 경기, 강원, 충북, 충남, 전북, 전남, 경북, 경남]
    steps:
      - &special {id: special, call: list_special_class_statistics, args: {trgtYr: "{year}", ctpvNm: "{province}"}}
      - id: top
        query: special
        where: [*of_kind]
        group_by: sggNm
        aggregate: [sum(sclsStdntNope), sum(sclsCnt)]
        sort: -sum_sclsStdntNope
        limit: 1
    answer:
      record:
        시군구: {name: "{top.sggNm}", aliases: ["{province} {top.sggNm}"]}
        학생: {number: "{top.sum_sclsStdntNope}", unit: 명}
        학급: {number: "{top.sum_sclsCnt}", unit: 개}

  - name: top-schools-by-advancement
    domain: education
    question:
      - "{year}년 교육통계에서 졸업자가 100명 이상인 {province} 지역 고등학교 중 진학률(졸업자 중 진학 학생 수 ÷ 졸업자 수)이 가장 높은 세 곳을 높은 순서대로 알려 줘."
    english: 'Of the high schools in {province|quote} with at least 100 graduates in the {year} education statistics, which three have the highest advancement rate (graduates who went on to further education ÷ graduates)? List them from the highest down.'
    slots: &province_year {province: *province, year: *year}
    steps:
      - *pupils
      - id: top
        query: pupils
        derive: {rate: enscStdntNope / grstNope}
        where: [[scsmTypeNm, "=", 고등학교], [grstNope, ">=", 100]]
        sort: -rate
        limit: 3
    require: [["{top.#}", "=", 3]]
    answer: {ranking: "{top.schlNm}"}

  - name: northernmost-school-in-district
    domain: education
    question:
      - 폐교를 빼고 {place.stdgCtpvNm} {place.stdgSggNm}에서 가장 북쪽에 있는 학교는 어디이고, 우편번호는 무엇인가요? 학교급은 가리지 않습니다.
    english: 'Leaving out schools that have closed, which is the northernmost school of any level in {place.stdgSggNm}, {place.stdgCtpvNm}, and what is its postal code?'
    glossary: {학교: school, 우편번호: postal code}
    slots:
      place: {from: list_school_registry, where: [[stdgCtpvNm, "!=", 세종]], group_by: [stdgCtpvNm, stdgSggNm], aggregate: count}
    steps:
      - &registry {id: registry, call: list_school_registry}
      - {id: locations, call: list_school_locations}
      - id: top
        query: registry
        join: {results: locations, on: schlKediCd, to: schlCd}
        where:
          - [stdgCtpvNm, "=", "{place.stdgCtpvNm}"]
          - [stdgSggNm, "=", "{place.stdgSggNm}"]
          - [nwcrExsCdscCd, "!=", 폐교]
        sort: -lat
        limit: 1
    require: [["{place.count}", ">=", 10]]
    answer:
      record:
        학교: {name: "{top.schlNm}"}
        우편번호: {code: "{top.zip}"}

  - name: closed-school-successor
    domain: education
    question:
      - 제 모교인 {school.stdgCtpvNm} {school.stdgSggNm}의 {school.schlNm|이/가} 폐교됐다고 들었습니다. 어느 학교로 통폐합됐는지, 그 학교의 나이스 학교 코드와 함께 알려 주세요.
    english: 'I hear that my old school, {school.schlNm} in {school.stdgSggNm}, {school.stdgCtpvNm}, has closed. Which school was it merged into, and what is that school''s NEIS school code?'
    glossary: {학교: school, 나이스 코드: neis code}
    slots:
      school: {from: list_school_registry, where: [[flctnSeCd, "=", 통폐합]]}
    steps:
      - *registry
      - id: closed
        query: registry
        where:
          - [schlNm, "=", "{school.schlNm}"]
          - [stdgCtpvNm, "=", "{school.stdgCtpvNm}"]
          - [stdgSggNm, "=", "{school.stdgSggNm}"]
      - {id: heir, query: registry, where: [[schlKediCd, "=", "{closed.flctnBfafSchlCd}"]]}
    answer:
      record:
        학교: {name: "{heir.schlNm}"}
        나이스 코드: {code: "{heir.neisSchlCd}"}

  - name: university-income-per-patent
    domain: education
    question:
      - 조사연도가 {year}년인 대학정보공시에서 {university.schlNm} 본교의 기술이전 수입료를 국내외 특허 등록 건수의 합으로 나누면 한 건당 얼마인가요?
    english: 'In the university disclosures for survey year {year}, if the technology transfer income of the main campus of {university.schlNm} is divided by the sum of its domestic and overseas patent registrations, how much is that per registration?'
    slots: &university
      year: [2023, 2024, 2025]
      university: {from: list_university_patents, args: {exmnYr: "{year}"}, where: [[dmstPtntRegNocs, ">=", 10]]}
    steps:
      - {id: transfers, call: list_university_tech_transfers, args: {exmnYr: "{year}"}}
      - &patents {id: patents, call: list_university_patents, args: {exmnYr: "{year}"}}
      - {id: income, query: transfers, where: &main_campus [[schlNm, "=", "{university.schlNm}"], [brncYn, "=", N]]}
      - {id: granted, query: patents, where: *main_campus}
      - {id: average, calculate: "{income.techBfrImpfAmt} / ({granted.dmstPtntRegNocs} + {granted.ovrsPtntRegNocs}) / 10000"}
    answer: {number: "{average}", unit: 만 원, decimals: 0}

  - name: university-patents-over-three-years
    domain: education
    question:
      - 조사연도 {year|plus:-2}년부터 {year}년까지 세 해의 대학정보공시를 합치면, {university.schlNm} 본교의 국내 특허 출원과 해외 특허 출원은 각각 몇 건입니까?
    english: 'Adding up the university disclosures for the three survey years {year|plus:-2} through {year}, how many domestic patent applications and how many overseas patent applications did the main campus of {university.schlNm} file?'
    glossary: {국내: domestic, 해외: overseas}
    slots: *university
    steps:
      - {id: first, call: list_university_patents, args: {exmnYr: "{year|plus:-2}"}}
      - {id: second, call: list_university_patents, args: {exmnYr: "{year|plus:-1}"}}
      - *patents
      - id: total
        query: [first, second, patents]
        where: *main_campus
        aggregate: [sum(dmstPtntApplNocs), sum(ovrsPtntApplNocs)]
    answer:
      record:
        국내: {number: "{total.sum_dmstPtntApplNocs}", unit: 건}
        해외: {number: "{total.sum_ovrsPtntApplNocs}", unit: 건}

  - name: first-year-class-size
    domain: education
    question:
      - "{year}년 {province} 지역 중학교의 1학년 단식학급에는 한 학급에 평균 몇 명이 있나요? 학교급이 중학교인 학교만 보고, 1학년 단식학급 학생 수 합계를 그 학급 수 합계로 나눠 주세요."
    english: 'How many students were in the average grade 1 single-grade class at middle schools in {province|quote} in {year}? Count only schools whose school level is middle school, and divide the total number of students in grade 1 single-grade classes by the total number of those classes.'
    slots: *province_year
    steps:
      - *pupils
      - {id: classes, call: list_class_statistics, args: *there}
      - {id: seats, query: pupils, where: &middle [[scsmTypeNm, "=", 중학교]], aggregate: sum(grdr1FstnClasStdntNope)}
      - {id: rooms, query: classes, where: *middle, aggregate: sum(mdscCrsGrdr1FstnClasCnt)}
      - {id: size, calculate: "{seats.sum_grdr1FstnClasStdntNope} / {rooms.sum_mdscCrsGrdr1FstnClasCnt}"}
    answer: {number: "{size}", unit: 명, decimals: 2}

  - name: province-most-vocational-hires
    domain: education
    question:
      - "{year}년 교육통계에서 {one}, {two}, {three} 세 지역 가운데 특성화고 졸업생 취업자가 가장 많은 곳은 어디이고, 그곳의 특성화고 취업자는 몇 명인가요? 세 지역을 합친 특성화고 취업자 수도 알려 주세요. 지역 이름은 질문에 쓴 대로 적어 주세요."
    english: 'In the {year} education statistics, which of the three regions {one|quote}, {two|quote} and {three|quote} has the most employed graduates of vocational high schools (‘특성화고’), and how many does it have? Also give the number of such employed graduates in the three regions combined. Write the region''s name as it appears in this question.'
    glossary: {지역: region, 취업자: employed graduates, 세 지역 합계: three-region total}
    slots:
      one: &smaller [부산, 대구, 인천, 광주, 대전, 울산, 강원, 충북, 충남, 전북, 전남, 경북, 경남]
      two: *smaller
      three: *smaller
      year: *year
    steps:
      - {id: first, call: list_pupil_statistics, args: {<<: *there, ctpvNm: "{one}"}}
      - {id: second, call: list_pupil_statistics, args: {<<: *there, ctpvNm: "{two}"}}
      - {id: third, call: list_pupil_statistics, args: {<<: *there, ctpvNm: "{three}"}}
      - id: hires
        query: [first, second, third]
        where: [[scclNm, "=", 특성화고]]
        group_by: ctpvNm
        aggregate: sum(empmNope)
      - {id: top, query: hires, sort: -sum_empmNope, limit: 1}
      - {id: total, query: hires, aggregate: sum(sum_empmNope)}
    answer:
      record:
        지역: {name: "{top.ctpvNm}"}
        취업자: {number: "{top.sum_empmNope}", unit: 명}
        세 지역 합계: {number: "{total.sum_sum_empmNope}", unit: 명}

  - name: save-schools-gaining-transfers
    domain: education
    question:
      - "{year}년 교육통계 기준으로, 타 시도 전입 학생 수에서 타 시도 전출 학생 수를 뺀 순전입이 가장 큰 {province} 지역 {kind} 세 곳을, 학교명과 순전입 인원 두 칸으로 {table|quote} 표에 저장해 주세요."
    english: 'Going by the {year} education statistics, find the three {kind} in {province|quote} with the largest net inflow, that is, students transferring in from other provinces minus students transferring out to other provinces. Save them to the table {table|quote} in two columns: school name and net inflow.'
    glossary: {초등학교: elementary schools, 중학교: middle schools, 고등학교: high schools}
    slots: {<<: *schools, table: [순전입 상위, 전입 현황]}
    steps:
      - *pupils
      - id: top
        query: pupils
        derive: {net: outpMvinStdntNope - outpMvoutStdntNope}
        where: [*of_kind]
        sort: -net
        limit: 3
      - {id: save, write: save_table, args: {name: "{table}", rows: ["{top.schlNm}", "{top.net}"]}}

  - name: watch-smallest-schools
    domain: education
    question:
      - "{year}년 교육통계에서 {province} {place.sggNm}의 초등학교(분교장 포함) 중 전체 학생이 가장 적은 세 곳의 학교명을 {list|quote} 관심 목록에 넣어 주세요. 그 세 곳의 학생을 합치면 몇 명인지도 알려 주세요."
    english: 'Add to the watch list {list|quote} the names of the three elementary schools (branch schools included) in {place.sggNm}, {province|quote}, with the fewest students overall in the {year} education statistics. Also tell me how many students those three have combined.'
    slots:
      province: [부산, 대구, 인천, 경기, 강원, 충북, 충남, 전북, 전남, 경북, 경남]
      year: *year
      place:
        from: list_special_class_statistics
        args: {trgtYr: "{year}", ctpvNm: "{province}"}
        where: [&elementary [scsmTypeNm, "=", 초등학교]]
        group_by: sggNm
        aggregate: count
        sort: -count
        limit: 5
      list: [소규모 학교, 통학 지원 검토]
    steps:
      - *special
      - *headcounts
      - id: smallest
        query: special
        join: {results: headcounts, on: opnId}
        where: [[sggNm, "=", "{place.sggNm}"], *elementary]
        sort: kescSchlStdntNope
        limit: 3
        select: [schlNm, kescSchlStdntNope]
      - {id: total, query: smallest, aggregate: sum(kescSchlStdntNope)}
      - {id: watch, write: add_to_watchlist, args: {name: "{list}", items: "{smallest.schlNm}"}}
    require: [["{place.count}", ">=", 6]]
    answer: {number: "{total.sum_kescSchlStdntNope}", unit: 명}

  - name: two-qualifications-total-fee
    domain: education
    question:
      - "{item.jmfldnm|과/와} {other.jmfldnm|을/를} 함께 준비하고 있어요. 두 종목 모두 필기와 실기를 한 번씩 보면 응시 수수료가 총 얼마인가요?"
    english: 'I am preparing for both {item.jmfldnm} and {other.jmfldnm}. If I take the written exam and the practical exam once each for both qualifications, what do the exam fees come to in total?'
    slots:
      item: &technical {from: list_qualifications, where: [[qualgbcd, "=", T]]}
      other: {from: list_qualifications, where: [[obligfldcd, "=", "{item.obligfldcd}"], [jmcd, "!=", "{item.jmcd}"]]}
    steps:
      - &items {id: items, call: list_qualifications}
      - &named {id: named, query: items, where: [[jmfldnm, "=", "{item.jmfldnm}"]]}
      - {id: second, query: items, where: [[jmfldnm, "=", "{other.jmfldnm}"]]}
      - {id: one, call: get_qualification_fee, args: {jmCd: "{named.jmcd}"}}
      - {id: two, call: get_qualification_fee, args: {jmCd: "{second.jmcd}"}}
      - id: total
        calculate: >-
          {one.contents|word:3|digits} + {one.contents|word:6} + {two.contents|word:3|digits} + {two.contents|word:6}
    answer: {number: "{total}", unit: 원}

  - name: alert-on-last-registration-in-time
    domain: education
    question:
      - "{item.jmfldnm} 시험을 늦게 보되, 떨어지면 다시 볼 기회를 한 번은 남기려고 합니다. 올해 회차 중 필기시험 시작일이 {until|date} 또는 그 전인 것 가운데 끝에서 두 번째 회차의 필기 원서접수 시작일에 알림을 걸어 주세요. 빈자리 추가접수는 치지 않고, 알림 대상에는 종목코드를 적습니다."
    english: 'I want to take the {item.jmfldnm} exam late, but leave myself one chance to retake it if I fail. Of this year''s rounds whose written exam starts on or before {until|date}, take the second to last, and set an alert for the day that applications for its written exam open. Do not count additional application periods for vacant seats, and use the qualification code as the alert''s target.'
    slots: {item: *technical, until: ["{today|year}0930", "{today|year}1031", "{today|year}1130"]}
    steps:
      - *items
      - *named
      - {id: rounds, call: get_qualification_schedule, args: {jmCd: "{named.jmcd}"}}
      - {id: last, query: rounds, where: [[docexamstartdt, "<=", "{until}"]], sort: -docexamstartdt, offset: 1, limit: 1}
      - {id: alert, write: set_alert, args: {name: "{named.jmcd}", condition: date, value: "{last.docregstartdt}"}}
    require: [["{last.docregstartdt}", ">", "{today}"]]

  - name: practical-minus-written-pass-rate
    domain: education
    question:
      - "{year}년 한 해 동안 {item.jmfldnm}의 실기 합격률에서 필기 합격률을 빼면 몇 %p인가요? 합격률은 연간 합격자 수를 연간 응시자 수로 나눈 값이고, 중간에 반올림하지 않습니다."
    english: 'For {item.jmfldnm} over the whole of {year}, what is the practical pass rate minus the written pass rate, in percentage points? A pass rate is the year''s passers divided by the year''s examinees; do not round along the way.'
    slots: &item_year {item: *technical, year: *year}
    steps:
      - *items
      - *named
      - &written {id: written, call: get_written_exam_history, args: &history {baseYY: "{year}", jmCd: "{named.jmcd}"}}
      - {id: practical, call: get_practical_exam_history, args: *history}
      - id: gap
        calculate: "({practical.ilpcnt1} / {practical.ilecnt1} - {written.ilpcnt1} / {written.ilecnt1}) * 100"
    answer: {number: "{gap}", unit: "%p", decimals: 1}

  - name: absentees-at-larger-stage
    domain: education
    question:
      - "{year}년 {item.jmfldnm} 시험에서 필기와 실기 중 연간 응시자가 더 많았던 쪽을 골라, 그 시험에 접수하고도 응시하지 않은 사람이 한 해 동안 연인원으로 몇 명이었는지 알려 줘. 필기와 실기의 연간 응시자가 몇 명 차이인지도 알려 줘."
    english: 'Of the written and practical exams for {item.jmfldnm} in {year}, take the one that had more examinees over the year. How many people applied for that exam but did not sit it during the year, counting a person each time? Also tell me the size of the gap between the year''s written and practical examinee counts.'
    glossary: {미응시자: did not sit, 응시자 차이: examinee gap}
    slots: *item_year
    steps:
      - *items
      - *named
      - *written
      - {id: practical, call: get_practical_exam_history, args: *history}
      - id: absent
        when: ["{written.ilecnt1}", ">", "{practical.ilecnt1}"]
        calculate: "{written.ilrcnt1} - {written.ilecnt1}"
      - id: absent
        when: ["{written.ilecnt1}", "<", "{practical.ilecnt1}"]
        calculate: "{practical.ilrcnt1} - {practical.ilecnt1}"
      - {id: gap, calculate: "abs({written.ilecnt1} - {practical.ilecnt1})"}
    require: [["{absent}", ">", 30]]
    answer:
      record:
        미응시자: {number: "{absent}", unit: 명}
        응시자 차이: {number: "{gap}", unit: 명}

  - name: job-field-written-passes
    domain: education
    question:
      - 중직무분야가 {field.mdobligfldnm|quote}인 {field.seriesnm} 종목을 모두 합치면 {year}년 필기시험 응시자와 합격자는 각각 몇 명입니까?
    english: 'Across all qualifications of the {field.seriesnm} series in the mid-level job field {field.mdobligfldnm|quote}, how many people sat the written exam in {year}, and how many passed it?'
    glossary: {응시자: examinees, 합격자: passers}
    slots:
      field:
        from: list_qualifications
        where: [[seriesnm, in, [기술사, 기능사]]]
        group_by: [mdobligfldnm, seriesnm]
      year: *year
    steps:
      - *items
      - {id: chosen, query: items, where: [[mdobligfldnm, "=", "{field.mdobligfldnm}"], [seriesnm, "=", "{field.seriesnm}"]]}
      - {id: written, call: get_written_exam_history, each: chosen, args: {baseYY: "{year}", jmCd: "{chosen.jmcd}"}}
      - {id: total, query: written, aggregate: [sum(ilecnt1), sum(ilpcnt1)]}
    answer:
      record:
        응시자: {number: "{total.sum_ilecnt1}", unit: 명}
        합격자: {number: "{total.sum_ilpcnt1}", unit: 명}

  - name: hardest-exam-of-round
    domain: education
    question:
      - "{year}년 제{round}회 {grade.label} 등급{grade.note} {stage}시험에서 응시자가 100명 이상인 종목 중 합격률이 가장 낮았던 종목은 무엇이고, 합격자는 몇 명이었나요?"
    english: 'In the {stage} exam of round {round} of {year} for the {grade.label} {grade.note}, which qualification had the lowest pass rate among those with at least 100 examinees, and how many people passed it?'
    glossary: {기사: Engineer, 산업기사: Industrial Engineer, 기능사: Craftsman, (산업기사 제외): grade (excluding Industrial Engineer), 의: grade, 의 정기: grade (regular exams), 필기: written, 실기: practical, 종목: qualification, 합격자: passers}
    slots: &round
      year: *year
      round: [1, 2, 3]
      grade:
        - {label: 기사, code: 30, note: (산업기사 제외)}
        - {label: 산업기사, code: 31, note: 의}
        - {label: 기능사, code: 40, note: 의 정기}
      stage: [필기, 실기]
    steps:
      - &rates {id: rates, call: list_qualification_pass_rates, args: &graded {baseYY: "{year}", grdCd: "{grade.code}"}}
      - id: hardest
        query: rates
        where: [&in_round [implSeq, "=", "{round}"], &at_stage [examTypCcd, "=", "{stage}"], [recptNoCnt, ">=", 100]]
        sort: passRate
        limit: 1
    answer:
      record:
        종목: {name: "{hardest.jmFldNm}"}
        합격자: {number: "{hardest.examPassCnt}", unit: 명}

  - name: save-fees-of-popular-exams
    domain: education
    question:
      - "{year}년 제{round}회 {grade.label} 등급{grade.note} {stage}시험에서 합격자가 가장 많았던 네 종목의 현재 실기 응시 수수료를 정리하고 싶습니다. 종목명과 실기 수수료(원) 두 칸으로 {table|quote} 표에 저장해 주세요."
    english: 'I want a list of the current practical exam fees of the four qualifications with the most passers in the {stage} exam of round {round} of {year} for the {grade.label} {grade.note}. Save them to the table {table|quote} in two columns: qualification name and practical fee (won).'
    glossary: {기사: Engineer, 산업기사: Industrial Engineer, 기능사: Craftsman, (산업기사 제외): grade (excluding Industrial Engineer), 의: grade, 의 정기: grade (regular exams), 필기: written, 실기: practical}
    slots: {<<: *round, table: [실기 수수료, 응시료 지원 검토]}
    steps:
      - *rates
      - {id: top, query: rates, where: [*in_round, *at_stage], sort: -examPassCnt, limit: 4}
      - {id: fees, call: get_qualification_fee, each: top, args: {jmCd: "{top.jmCd}"}}
      - {id: save, write: save_table, args: {name: "{table}", rows: ["{fees.jmfldnm}", "{fees.contents|word:6}"]}}

  - name: weakest-written-subject
    domain: education
    question:
      - "{year}년 제{sitting.implSeq}회 {sitting.jmFldNm} 필기시험에서 평균 점수가 가장 낮았던 과목과 그 평균 점수를 알려 주세요. 그 회차 필기 합격자가 몇 명이었는지도 궁금합니다."
    english: 'In the {sitting.jmFldNm} written exam of round {sitting.implSeq} of {year}, which subject had the lowest mean score, and what was that score? I would also like to know how many people passed the written exam in that round.'
    glossary: {과목: subject, 평균: mean score, 합격자: passers}
    slots:
      year: *year
      grade: [{code: 30}, {code: 31}]
      sitting: {from: list_qualification_pass_rates, args: *graded}
    steps:
      - {id: scores, call: list_exam_score_distributions, args: *graded}
      - *rates
      - id: weakest
        query: scores
        where: [&this_item [jmFldNm, "=", "{sitting.jmFldNm}"], &this_round [implSeq, "=", "{sitting.implSeq}"]]
        sort: kmPntAvg
        limit: 1
      - {id: result, query: rates, where: [*this_item, *this_round, [examTypCcd, "=", 필기]]}
    answer:
      record:
        과목: {name: "{weakest.kmNm}"}
        평균: {number: "{weakest.kmPntAvg}", unit: 점}
        합격자: {number: "{result.examPassCnt}", unit: 명}

  - name: craftsman-applicants-from-province
    domain: education
    question:
      - "{year}년 정기 기능사 시험에 접수한 {province} 거주자는 연인원으로 모두 몇 명인가요? 상시 시험은 빼고, 모든 종목과 회차를 합쳐 주세요."
    english: 'How many residents of {province|quote} applied for the regular Craftsman exams in {year}, counting a person each time they applied? Leave out the year-round (‘상시’) exams, and add up all qualifications and rounds.'
    slots: *province_year
    steps:
      - {id: applicants, call: list_applicants_by_residence, args: {baseYY: "{year}", grdCd: 40}}
      - id: total
        query: applicants
        where: [[abdAddr, "=", "{province}"], [implPlanNm, contains, 정기]]
        aggregate: sum(recptCnt)
    answer: {number: "{total.sum_recptCnt}", unit: 명}

  - name: professional-exam-result-wait
    domain: education
    question:
      - "{year}년도 국가전문자격 시험 일정 가운데 시험 시작일이 {until|date} 또는 그 전인 것은 몇 건이고, 시험 시작일부터 합격 발표일까지 평균 며칠이 걸렸나요? 자격별·차수별 일정을 각각 한 건으로 세고, 기간은 두 날짜의 차로 계산합니다."
    english: 'How many entries in the {year} exam schedule for national professional qualifications have an exam start date on or before {until|date}, and how many days did they take on average from the exam start date to the announcement of results? Count each stage of each qualification as one entry, and take the period as the difference between the two dates.'
    glossary: {건수: entries, 평균: average days}
    slots:
      year: [2022, 2023, 2024, 2025]
      until: ["{year}0430", "{year}0531", "{year}0630", "{year}0731", "{year}0831", "{year}0930"]
    steps:
      - {id: exams, call: search_qualification_exams, args: {implYy: "{year}", qualgbCd: S}}
      - id: held
        query: exams
        derive: {wait: "days(docExamStartDt, docPassDt)"}
        where: [[docExamStartDt, "<=", "{until}"]]
        aggregate: [count, avg(wait)]
    answer:
      record:
        건수: {number: "{held.count}", unit: 건}
        평균: {number: "{held.avg_wait}", unit: 일, decimals: 1}

  - name: eligibility-route-applicants-change
    domain: education
    question:
      - "{grade.label} 등급 시험에 {route.emqualDispNm|quote} 응시자격으로 접수한 사람은 모든 회차를 합쳐 {years.earlier}년에 비해 {years.later}년에 몇 명 증감했습니까? 줄었으면 음수로 답해 주십시오."
    english: 'Over all rounds, by how many did the number of people who applied for {grade.label} grade exams under the eligibility condition {route.emqualDispNm|quote} change from {years.earlier} to {years.later}? Give a decrease as a negative number.'
    glossary: {기술사: Professional Engineer, 기능장: Master Craftsman, 산업기사: Industrial Engineer}
    slots:
      years: *years
      grade: [{label: 기술사, code: 10}, {label: 기능장, code: 20}, {label: 산업기사, code: 31}]
      route: {from: list_passes_by_eligibility, args: &earlier {baseYY: "{years.earlier}", grdCd: "{grade.code}"}}
    steps:
      - {id: before, call: list_passes_by_eligibility, args: *earlier}
      - {id: after, call: list_passes_by_eligibility, args: {<<: *earlier, baseYY: "{years.later}"}}
      - {id: then, query: before, where: &route [[emqualDispNm, "=", "{route.emqualDispNm}"]], aggregate: sum(recptCnt)}
      - {id: now, query: after, where: *route, aggregate: sum(recptCnt)}
      - {id: change, calculate: "{now.sum_recptCnt} - {then.sum_recptCnt}"}
    answer: {number: "{change}", unit: 명}

  - name: age-group-acquisitions
    domain: education
    question:
      - "{year}년 국가기술자격 취득자 가운데 {age|은/는} 몇 명이고, 그 전해에는 몇 명이었나요?"
    english: 'How many of the people who acquired a national technical qualification in {year} were {age}, and what was that number in the previous year?'
    glossary: {10대: in their teens, 20대: in their 20s, 30대: in their 30s, 40대: in their 40s, 50대: in their 50s, 60대 이상: in their 60s or older, 그해 취득자: that year, 전해 취득자: previous year}
    slots: {year: *year, age: [10대, 20대, 30대, 40대, 50대, 60대 이상]}
    steps:
      - {id: ages, call: list_acquisitions_by_age, args: {baseYY: "{year}"}}
      - {id: group, query: ages, where: [[agenm, "=", "{age}"]]}
    answer:
      record:
        그해 취득자: {number: "{group.statisyy1}", unit: 명}
        전해 취득자: {number: "{group.statisyy2}", unit: 명}

  - name: computer-test-sites-in-district
    domain: education
    question:
      - 한국산업인력공단 {branch.label} 지사가 관할하는 시험장 중 {place.district}에 있고 컴퓨터 시험(CBT) 시설을 갖춘 곳을 모두 알려 주세요.
    english: 'Of the exam sites under the {branch.label|quote} branch of the Human Resources Development Service of Korea, list all that are in {place.district} and have computer-based test (CBT) facilities.'
    slots:
      branch:
        - {label: 대구, code: "04"}
        - {label: 광주, code: "06"}
        - {label: 충남, code: "08"}
        - {label: 울산, code: "09"}
        - {label: 충북, code: 12}
        - {label: 전북, code: 14}
        - {label: 경남, code: 17}
        - {label: 제주, code: 18}
        - {label: 경기북부, code: 23}
      place: {from: list_exam_sites, args: &branch {brchCd: "{branch.code}"}, derive: &district {district: "word(address, 2)"}}
      # The two lists meet only by name, so a branch with namesakes will not do.
      names: {from: list_exam_sites, args: *branch, aggregate: [count, count_distinct(examAreaNm)]}
    steps:
      - {id: sites, call: list_exam_sites, args: *branch}
      - {id: facilities, call: list_exam_site_facilities}
      - id: equipped
        query: sites
        join: {results: facilities, on: examAreaNm}
        derive: *district
        where: [[brchNm_2, "=", "{branch.label}"], [district, "=", "{place.district}"], [cbtFcltyYnCcd, "=", Y]]
    require:
      - ["{names.count}", "=", "{names.count_distinct_examAreaNm}"]
      - ["{equipped.#}", ">=", 2]
      - ["{equipped.#}", "<=", 8]
    answer: {set: "{equipped.examAreaNm}"}

  - name: department-related-qualifications
    domain: education
    question:
      - 저는 {department.udeptnm|quote} 졸업생입니다. 이 학과가 관련학과로 인정되는 중직무분야에 속한 {series} 종목을 모두 알려 주세요.
    english: 'I am a graduate of the department {department.udeptnm|quote}. List all the {series} qualifications in the mid-level job fields for which it counts as a related department.'
    glossary: {기술사: Professional Engineer, 기능사: Craftsman}
    slots:
      department: {from: list_department_job_fields, where: [[udeptnm, not_contains, "("]]}
      series: [기술사, 기능사]
    steps:
      - {id: fields, call: list_department_job_fields}
      - *items
      - id: related
        query: fields
        join: {results: items, on: udeptmdobligcd, to: mdobligfldcd}
        where: [[udeptnm, "=", "{department.udeptnm}"], [seriesnm, "=", "{series}"]]
    require: [["{related.#}", ">=", 2], ["{related.#}", "<=", 8]]
    answer: {set: "{related.jmfldnm}"}

  - name: ncs-job-training-hours
    domain: education
    question:
      - NCS 대분류 {major.NCS_LCLAS_CDNM|quote}의 세분류 {job.ncsSubdCdnm|quote|으로/로} 훈련과정을 짜려고 합니다. 현행 능력단위 중 수준이 {level} 이상인 것은 몇 개이고, 그 훈련시간을 모두 더하면 몇 시간인가요?
    english: 'I am designing a training course around the subclass {job.ncsSubdCdnm|quote} of the NCS major class {major.NCS_LCLAS_CDNM|quote}. How many of its current competency units are at level {level} or above, and what do their training hours add up to?'
    glossary: {능력단위: competency units, 훈련시간: training hours}
    slots:
      major: {from: list_ncs_major_classes, args: {USG_YN: Y}}
      job: {from: list_ncs_training_courses, args: {ncsLclasCd: "{major.NCS_LCLAS_CD}"}}
      level: [3, 4, 5]
    steps:
      - {id: majors, call: list_ncs_major_classes, args: {USG_YN: Y}}
      - {id: named, query: majors, where: [[NCS_LCLAS_CDNM, "=", "{major.NCS_LCLAS_CDNM}"]]}
      - {id: units, call: list_ncs_training_courses, args: {ncsLclasCd: "{named.NCS_LCLAS_CD}"}}
      - id: total
        query: units
        where: [[ncsSubdCdnm, "=", "{job.ncsSubdCdnm}"], [compeUnitLevel, ">=", "{level}"]]
        aggregate: [count, sum(trainTime)]
    answer:
      record:
        능력단위: {number: "{total.count}", unit: 개}
        훈련시간: {number: "{total.sum_trainTime}", unit: 시간}
