# Validation scenarios, none of which is in `train`: education. Model-written, along call graphs that EDGE sampled.
format: 1
scenarios:
  - name: qualification-written-growth
    domain: education
    cautious: true
    question:
      - '{item.jmNm} 인기가 예전 같은지 궁금해요. {year}년 필기 접수자는 그 3년 전과 비교해 증감률이 몇 %인가요?'
      - '{item.jmNm} 강좌를 새로 열지 고민이야. {year}년 필기 접수자가 그 3년 전보다 몇 % 늘었어? 줄었으면 마이너스로 알려 줘.'
      - '{item.jmNm} 수험서 출간을 검토하고 있습니다. {year}년 필기 접수자 수를 그보다 3년 전과 비교하면 증감률이 얼마입니까?'
    english: 'By what percentage did written exam applications for {item.jmNm} in {year} differ from three years before (negative for a fall)?'
    slots:
      series: [{code: '02'}, {code: '03'}, {code: '04'}]
      item: {from: list_qualification_profiles, args: {seriesCd: '{series.code}'}}
      year: ['2022', '2023', '2024', '2025']
    steps:
      - {id: profiles, call: list_qualification_profiles, args: {seriesCd: '{series.code}'}}
      - {id: named, query: [profiles], where: [[jmNm, '=', '{item.jmNm}']]}
      - {id: history, call: get_written_exam_history, args: {baseYY: '{year}', jmCd: '{named.jmCd}'}}
      - {id: change, calculate: '({history.ilrcnt1} / {history.ilrcnt4} - 1) * 100'}
    answer: {number: '{change}', unit: '%', decimals: 1}
  - name: qualification-written-rate-two-years
    domain: education
    cautious: true
    question:
      - '{item.jmNm} 필기가 어려워졌다는 말이 있어서요. {year}년과 그 전해의 연간 필기 합격률은 각각 몇 %였나요?'
      - '{item.jmNm} 필기 합격률이 {year}년 한 해 동안 몇 %였어? 비교해 보게 그 전해 것도 알려 줘.'
      - '{item.jmNm} 필기 난이도 변화를 수강생에게 설명하려 합니다. {year}년과 그 전해의 연간 합격률을 알려 주십시오.'
    english: 'What was the yearly written pass rate (of those who sat) of {item.jmNm} in {year}, and in the year before?'
    slots:
      series: [{code: '03'}, {code: '04'}]
      item: {from: list_qualification_profiles, args: {seriesCd: '{series.code}'}}
      year: ['2024', '2025']
    steps:
      - {id: profiles, call: list_qualification_profiles, args: {seriesCd: '{series.code}'}}
      - {id: named, query: [profiles], where: [[jmNm, '=', '{item.jmNm}']]}
      - {id: history, call: get_written_exam_history, args: {baseYY: '{year}', jmCd: '{named.jmCd}'}}
      - {id: now, calculate: '{history.ilpcnt1} / {history.ilecnt1} * 100'}
      - {id: then, calculate: '{history.ilpcnt2} / {history.ilecnt2} * 100'}
    answer: {record: {그해 합격률: {number: '{now}', unit: '%', decimals: 1}, 전해 합격률: {number: '{then}', unit: '%', decimals: 1}}}
  - name: school-day-total-calories
    domain: education
    cautious: true
    question:
      - '다이어트 중이라서요. {prov.name} {s.SCHUL_NM}에서 {day|date}에 나오는 급식을 끼니마다 다 먹으면 모두 몇 kcal인가요?'
      - '아이가 체중을 관리하고 있습니다. {prov.name} {s.SCHUL_NM}의 {day|date} 급식을 모든 끼니 다 먹으면 열량이 얼마나 됩니까?'
      - '나 {prov.name} {s.SCHUL_NM} 다니는데, {day|date} 급식 한 끼도 안 빼고 먹으면 총 몇 칼로리야?'
    english: 'How many kcal do all the meals served at {prov.name} {s.SCHUL_NM} on {day|date} add up to?'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 고등학교}, where: [[FOND_YMD, <, '20200101']]}
      day: ['20260319', '20260320', '20260323', '20260324', '20260325', '20260326', '20260327', '20260330', '20260331']
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', MLSV_YMD: '{day}'}}
      - {id: total, query: [meals], aggregate: [sum(CAL_INFO)]}
    require: [['{school.#}', '=', '1'], ['{meals.#}', '>=', '2']]
    answer: {number: '{total.sum_CAL_INFO}', unit: kcal, decimals: 1}
  - name: vocational-class-practice-hours
    domain: education
    cautious: true
    question:
      - '{prov.name} {s.SCHUL_NM} {grade}학년 1반에 실습 보조로 가게 됐어요. 그 반은 무슨 학과이고, 이번 주에 전공 실습이 몇 시간 있나요?'
      - '실습 보조 강사로 배정받았습니다. {prov.name} {s.SCHUL_NM} {grade}학년 1반은 어느 학과이며, 이번 주 전공 실습은 몇 시간입니까?'
      - '{prov.name} {s.SCHUL_NM} {grade}학년 1반 실습을 도와주기로 했는데, 그 반 무슨 과야? 이번 주 전공 실습이 몇 시간인지도 알려 줘.'
    english: 'What is the major of grade {grade} class 1 at {prov.name} {s.SCHUL_NM}, and how many periods of 전공 실습 does it have this week?'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 고등학교}, where: [[FOND_YMD, <, '20200101'], [HS_SC_NM, '=', 특성화고]]}
      grade: ['1', '2', '3']
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: lessons, call: get_high_school_timetable, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', TI_FROM_YMD: '{today|days:-2}', TI_TO_YMD: '{today|days:2}', GRADE: '{grade}', CLASS_NM: '1'}}
      - {id: hit, query: [lessons], where: [[ITRT_CNTNT, contains, 전공 실습]], aggregate: [count]}
    require: [['{school.#}', '=', '1']]
    answer: {record: {학과: {name: '{lessons.DDDEP_NM}'}, 전공 실습: {number: '{hit.count}', unit: 시간}}}
