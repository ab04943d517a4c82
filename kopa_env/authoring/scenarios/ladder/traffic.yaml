# Model-written families. Those tagged `plain` end in one sum and name no place, which suits the tiny model.
format: 1
scenarios:
  - name: seoul-bus-day-boardings
    domain: traffic
    tags: plain
    cautious: true
    question:
      - "{day|date}에 서울 버스를 탄 승차 인원은 모두 몇 명인가요?"
      - "버스 이용 현황을 정리하고 있어. {day|date} 서울 버스의 승차 인원 합계를 알려 줘."
    english: "How many boardings did Seoul's buses have in total on {day|iso}?"
    slots:
      day: [20260102, 20260105, 20260108, 20260111, 20260114, 20260117, 20260120, 20260123, 20260126, 20260129, 20260201, 20260204, 20260207, 20260210, 20260213, 20260216, 20260219, 20260222, 20260225, 20260228, 20260303, 20260306, 20260309, 20260312]
    steps:
      - {id: rows, call: get_seoul_bus_ridership, args: {USE_YMD: "{day}"}}
      - {id: total, query: rows, aggregate: sum(GTON_TNOPE)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {number: "{total.sum_GTON_TNOPE}", unit: 명}

  - name: seoul-bus-day-alightings
    domain: traffic
    tags: plain
    cautious: true
    question:
      - "{day|date} 하루 동안 서울 버스의 하차 인원은 모두 몇 명이었나요?"
      - "정류소 이용 실태를 조사하고 있습니다. {day|date} 서울 버스의 하차 인원 합계를 알려 주십시오."
    english: "How many alightings did Seoul's buses have in total on {day|iso}?"
    slots:
      day: [20260103, 20260106, 20260109, 20260112, 20260115, 20260118, 20260121, 20260124, 20260127, 20260130, 20260202, 20260205, 20260208, 20260211, 20260214, 20260217, 20260220, 20260223, 20260226, 20260301, 20260304, 20260307, 20260310, 20260313]
    steps:
      - {id: rows, call: get_seoul_bus_ridership, args: {USE_YMD: "{day}"}}
      - {id: total, query: rows, aggregate: sum(GTOFF_TNOPE)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {number: "{total.sum_GTOFF_TNOPE}", unit: 명}

  - name: toll-gates-class-volume
    domain: traffic
    tags: plain
    cautious: true
    question:
      - "고속도로 영업소의 최근 {span.minutes}분(집계 단위 {span.code}) 교통량에서 {car}종 차량은 입구와 출구를 합쳐 모두 몇 대인가요?"
      - "고속도로 영업소를 드나든 {car}종 차량이 최근 {span.minutes}분(집계 단위 {span.code}) 동안 모두 몇 대야? 입구와 출구를 다 더해 줘."
    english: "How many class {car} vehicles passed the expressway toll gates in the latest {span.minutes} minutes (aggregation unit {span.code}), entries and exits together?"
    slots:
      span: [{minutes: 60, code: 1}, {minutes: 15, code: 2}]
      car: [1, 2, 3, 4, 5, 6]
    steps:
      - {id: rows, call: get_toll_gate_traffic, args: {tmType: "{span.code}", carType: "{car}"}}
      - {id: total, query: rows, aggregate: sum(trafficAmout)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {number: "{total.sum_trafficAmout}", unit: 대}

  - name: toll-gate-timed-vehicles
    domain: traffic
    cautious: true
    question:
      - "오늘 {gate.unitName} 영업소에서 출발한 차량의 통행시간 집계에 잡힌 유효 교통량은 모두 몇 대인가요?"
      - "통행시간 통계의 표본이 얼마나 되는지 보려고 해. 오늘 {gate.unitName} 영업소 출발 차량의 유효 교통량 합계를 알려 줘."
    english: "What is the total valid traffic volume in today's travel time records for vehicles that left from the {gate.unitName} toll gate?"
    slots:
      gate: {from: get_toll_gate_traffic, args: {tmType: 1}, group_by: [unitCode, unitName], aggregate: sum(trafficAmout), sort: -sum_trafficAmout, limit: 120, known_to: {unitCode: get_highway_travel_times.iStartUnitCode}}
    steps:
      - {id: start, call: search_toll_gates, args: {unitName: "{gate.unitName}"}}
      - {id: rows, call: get_highway_travel_times, args: {iStartUnitCode: "{start.unitCode}"}}
      - {id: total, query: rows, aggregate: sum(efcvTrfl)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {number: "{total.sum_efcvTrfl}", unit: 대}

  - name: toll-gate-busiest-destination
    domain: traffic
    cautious: true
    question:
      - "오늘 통행시간 집계에서 {gate.unitName} 영업소를 출발한 차량이 가장 많이 도착한 영업소는 어디이고, 유효 교통량은 모두 몇 대인가요?"
      - "{gate.unitName} 영업소에서 출발한 차들이 오늘 주로 어디로 갔는지 궁금해. 통행시간 집계의 유효 교통량 합계가 가장 큰 도착 영업소와 그 대수를 알려 줘."
    english: "In today's travel time records for vehicles that left from the {gate.unitName} toll gate, which arrival toll gate has the largest total valid traffic volume, and what is that total?"
    glossary: {도착 영업소: arrival toll gate, 교통량: volume}
    slots:
      gate: {from: get_toll_gate_traffic, args: {tmType: 1}, group_by: [unitCode, unitName], aggregate: sum(trafficAmout), sort: -sum_trafficAmout, limit: 120, known_to: {unitCode: get_highway_travel_times.iStartUnitCode}}
    steps:
      - {id: start, call: search_toll_gates, args: {unitName: "{gate.unitName}"}}
      - {id: rows, call: get_highway_travel_times, args: {iStartUnitCode: "{start.unitCode}"}}
      - {id: top, query: rows, group_by: endUnitNm, aggregate: sum(efcvTrfl), sort: -sum_efcvTrfl, limit: 1}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {record: {도착 영업소: {name: "{top.endUnitNm}"}, 교통량: {number: "{top.sum_efcvTrfl}", unit: 대}}}

  - name: toll-gate-long-trip-vehicles
    domain: traffic
    cautious: true
    question:
      - "오늘 {gate.unitName} 영업소 출발 차량의 통행시간 집계에서 평균 통행시간이 {minutes}분 이상인 건의 유효 교통량을 모두 더하면 몇 대인가요?"
      - "장거리 운행 수요를 살펴보고 있습니다. 오늘 {gate.unitName} 영업소 출발 통행시간 집계 중 평균 {minutes}분 이상 걸린 건의 유효 교통량 합계를 알려 주십시오."
    english: "In today's travel time records for vehicles that left from the {gate.unitName} toll gate, what is the total valid traffic volume of the records whose mean travel time is {minutes} minutes or more?"
    slots:
      gate: {from: get_toll_gate_traffic, args: {tmType: 1}, group_by: [unitCode, unitName], aggregate: sum(trafficAmout), sort: -sum_trafficAmout, limit: 120, known_to: {unitCode: get_highway_travel_times.iStartUnitCode}}
      minutes: [20, 30, 40]
    steps:
      - {id: start, call: search_toll_gates, args: {unitName: "{gate.unitName}"}}
      - {id: rows, call: get_highway_travel_times, args: {iStartUnitCode: "{start.unitCode}"}}
      - {id: total, query: rows, where: [[timeAvg, ">=", "{minutes}"]], aggregate: sum(efcvTrfl)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {number: "{total.sum_efcvTrfl}", unit: 대}

  - name: seoul-bus-day-busiest-route
    domain: traffic
    cautious: true
    question:
      - "{day|date}에 승차 인원이 가장 많았던 서울 버스 노선은 몇 번이고, 몇 명이 탔나요?"
      - "증차할 노선을 고르고 있어. {day|date} 서울 버스 중 승차 인원 합계가 제일 큰 노선번호와 그 인원을 알려 줘."
    english: "Which Seoul bus route number had the most boardings on {day|iso}, and how many?"
    glossary: {노선번호: route number, 승차 인원: boardings}
    slots:
      day: [20260104, 20260107, 20260113, 20260119, 20260122, 20260128, 20260203, 20260206, 20260212, 20260218, 20260224, 20260227, 20260302, 20260305, 20260311, 20260314]
    steps:
      - {id: rows, call: get_seoul_bus_ridership, args: {USE_YMD: "{day}"}}
      - {id: top, query: rows, group_by: RTE_NO, aggregate: sum(GTON_TNOPE), sort: -sum_GTON_TNOPE, limit: 1}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {record: {노선번호: {name: "{top.RTE_NO}", aliases: ["{top.RTE_NO}번"]}, 승차 인원: {number: "{top.sum_GTON_TNOPE}", unit: 명}}}

  - name: highway-mean-lorry-toll
    domain: traffic
    cautious: true
    question:
      - "고속도로 영업소 간 구간 가운데 소형차(1종) 요금이 {won|comma}원 이상인 구간에서, 대형화물차(4종)의 정상 요금은 평균 얼마인가요?"
      - "화물 운임표를 짜고 있어. 소형차(1종) 통행료가 {won|comma}원 이상인 전국 고속도로 구간에서 대형화물차(4종) 통행료 평균을 할인 없이 구해 줘."
    english: "Over the expressway gate-to-gate trips whose regular class 1 (small car) toll is {won} won or more, what is the mean regular class 4 (large lorry) toll?"
    slots:
      won: [4000, 5000, 6000, 7000, 8000, 9000, 10000, 11000, 12000, 13000]
    steps:
      - {id: rows, call: get_highway_tolls}
      - {id: mean, query: rows, where: [[nrmlKnd1Amt, ">=", "{won}"]], aggregate: avg(nrmlKnd4Amt)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000]}
    answer: {number: "{mean.avg_nrmlKnd4Amt}", unit: 원, decimals: 0}

  - name: city-bus-mean-headway
    domain: traffic
    cautious: true
    question:
      - "{city} 시내버스 노선의 평일 배차 간격은 평균 몇 분인가요?"
      - "{city|으로/로} 이사하는데 버스가 자주 오는지 궁금해. 시내버스 노선별 평일 배차 간격을 평균 내면 몇 분이야?"
    english: "What is the mean weekday headway, in minutes, over the city bus routes of {city}?"
    slots:
      city: [부산광역시, 인천광역시, 대구광역시, 광주광역시]
    steps:
      - {id: cities, call: list_city_bus_cities}
      - {id: place, query: cities, where: [[cityname, "=", "{city}"]]}
      - {id: routes, call: search_city_bus_routes, args: {cityCode: "{place.citycode}"}}
      - {id: ids, query: routes, select: [routeid]}
      - {id: details, call: get_city_bus_route, each: ids, most: 30, args: {cityCode: "{place.citycode}", routeId: "{ids.routeid}"}}
      - {id: mean, query: details, aggregate: avg(intervaltime)}
    ladder: {step: routes, rungs: [1, 2, 5, 10, 20, 30]}
    answer: {number: "{mean.avg_intervaltime}", unit: 분, decimals: 2}
