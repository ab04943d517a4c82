# The experiment's tasks: four chains, and two scenarios at each of three cardinality levels. Model-written.
# A lookup gives one row and an answer is one cell, because a tiny model can copy but cannot pick a row from a table.
format: 1
scenarios:
  # One row
  - name: company-holders
    domain: finance
    question: "{firm.corp_name|quote}의 {year}년 사업보고서에 나온 소액주주는 몇 명인가요?"
    slots:
      firm: {from: find_company, known_to: {corp_code: get_minority_shareholders.corp_code}}
      year: &years [2021, 2022, 2023, 2024, 2025]
    steps:
      - &firm {id: found, call: find_company, args: {corp_name: "{firm.corp_name}"}}
      - id: holders
        call: get_minority_shareholders
        args: &report {corp_code: "{found.corp_code}", bsns_year: "{year}", reprt_code: 11011}
    answer: {number: "{holders.shrholdr_co}", unit: 명}
    distractors: 0

  - name: gate-latitude
    domain: traffic
    question: 고속도로 {gate.unitName|quote} 영업소의 위도는 몇 도인가요? 소수점 아래 다섯째 자리부터는 버리세요.
    slots: &gates
      gate: {from: search_toll_gates}
    steps:
      - &gate {id: found, call: search_toll_gates, args: {unitName: "{gate.unitName}"}}
      - {id: place, call: list_toll_gate_locations, args: {unitCode: "{found.unitCode}"}}
    answer: {number: "{place.yValue|left:7}"}
    distractors: 0

  # Two to five rows, and the reducer
  - name: company-pay
    domain: finance
    question: "{firm.corp_name|quote}의 {year}년 사업보고서에 개인별 보수가 공개된 이사와 감사의 보수총액을 모두 더하면 얼마인가요?"
    slots:
      firm: {from: find_company, known_to: {corp_code: list_top_director_pay.corp_code}}
      year: *years
    steps:
      - *firm
      - {id: pay, call: list_top_director_pay, args: *report}
      - {id: total, query: pay, aggregate: sum(mendng_totamt)}
    require: [["{pay.#}", ">", 1]]
    answer: {number: "{total.sum_mendng_totamt}", unit: 원}
    distractors: 0

  - name: gate-cars
    domain: traffic
    question: 고속도로 {gate.unitName|quote} 영업소를 최근 1시간 동안 드나든 소형차는 모두 몇 대인가요?
    slots: *gates
    steps:
      - *gate
      - {id: counts, call: get_toll_gate_traffic, args: {tmType: 1, unitCode: "{found.unitCode}", carType: 1}}
      - &total {id: total, query: counts, aggregate: sum(trafficAmout)}
    answer: &vehicles {number: "{total.sum_trafficAmout}", unit: 대}
    distractors: 0

  # Twelve rows at ten a page: the second page, and then the reducer
  - name: gate-entries
    domain: traffic
    question: 고속도로 {gate.unitName|quote} 영업소에 최근 1시간 동안 들어온 차량은 모두 몇 대인가요?
    slots: *gates
    steps:
      - *gate
      - {id: counts, call: get_toll_gate_traffic, args: {tmType: 1, unitCode: "{found.unitCode}", inoutType: 0}}
      - *total
    answer: *vehicles
    distractors: 0

  - name: gate-hipass
    domain: traffic
    question: 고속도로 {gate.unitName|quote} 영업소를 최근 1시간 동안 하이패스로 드나든 차량은 모두 몇 대인가요?
    slots: *gates
    steps:
      - *gate
      - {id: counts, call: get_toll_gate_traffic, args: {tmType: 1, unitCode: "{found.unitCode}", tcsType: 2}}
      - *total
    answer: *vehicles
    distractors: 0
