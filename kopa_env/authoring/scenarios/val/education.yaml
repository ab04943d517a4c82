# Validation scenarios, none of which is in `train`: education. Model-written, along call graphs that EDGE sampled.
format: 1
scenarios:
  - name: closed-school-heir-fax
    domain: education
    cautious: true
    question:
      - '모교인 {s.stdgCtpvNm} {s.stdgSggNm} {s.schlNm|이/가} 통폐합됐대요. 생활기록부 사본을 팩스로 신청하려는데, 어느 학교로 합쳐졌고 그 학교 팩스 번호는 어떻게 되나요?'
      - '폐교된 {s.stdgCtpvNm} {s.stdgSggNm} {s.schlNm} 졸업생의 학력 조회 공문을 보내야 합니다. 통합된 학교의 이름과 팩스 번호를 알려 주십시오.'
      - '{s.stdgCtpvNm} {s.stdgSggNm}에 있던 {s.schlNm} 어느 학교로 합쳐졌어? 증명서 신청서를 보내야 하니까 거기 팩스 번호도 알려 줘.'
    english: 'I hear that my old school, {s.schlNm} in {s.stdgSggNm}, {s.stdgCtpvNm}, was closed in a merger. I want to request a copy of my school record by fax. Which school was it merged into, and what is that school''s fax number?'
    glossary: {학교: school, 팩스 번호: fax number}
    slots:
      s: {from: list_school_registry, where: [[flctnSeCd, '=', 통폐합]]}
    steps:
      - {id: registry, call: list_school_registry}
      - {id: closed, query: [registry], where: [[schlNm, '=', '{s.schlNm}'], [stdgCtpvNm, '=', '{s.stdgCtpvNm}'], [stdgSggNm, '=', '{s.stdgSggNm}']]}
      - {id: heir, query: [registry], where: [[schlKediCd, '=', '{closed.flctnBfafSchlCd}']]}
      - {id: school, call: search_schools, args: {SD_SCHUL_CODE: '{heir.neisSchlCd}'}}
    answer: {record: {학교: {name: '{school.SCHUL_NM}'}, 팩스 번호: {code: '{school.ORG_FAXNO}'}}}
  - name: district-arts-academy-capacity
    domain: education
    cautious: true
    question:
      - '{prov.name} {zone.ADMST_ZONE_NM}에 {course} 과정 학원을 내려고 해요. 지금 운영 중인 {course} 과정 학원과 교습소는 모두 몇 곳이고, 정원은 다 합쳐 몇 명인가요?'
      - '개원 전에 상권을 조사하고 있습니다. {prov.name} {zone.ADMST_ZONE_NM}에서 운영 중인 {course} 과정 학원과 교습소는 모두 몇 곳이며, 정원을 합치면 몇 명입니까?'
      - '경쟁이 얼마나 센지 보려고. {prov.name} {zone.ADMST_ZONE_NM}에 운영 중인 {course} 과정 학원이랑 교습소가 다 해서 몇 곳이고, 정원은 총 몇 명이야?'
    english: 'I want to open an academy teaching the {course} course in {zone.ADMST_ZONE_NM}, {prov.name|quote}. How many academies and tutoring centres for that course are operating there now in all, and what is their combined capacity?'
    glossary: {음악: music, 미술: fine art, 학원·교습소 수: academies and tutoring centres, 정원: capacity}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      zone: {from: search_academies, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}, group_by: [ADMST_ZONE_NM], aggregate: [count], sort: [-count], limit: 5}
      course: [음악, 미술]
    steps:
      - {id: academies, call: search_academies, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', ADMST_ZONE_NM: '{zone.ADMST_ZONE_NM}', LE_CRSE_NM: '{course}'}}
      - {id: total, query: [academies], where: [[REG_STTUS_NM, '=', 개원]], aggregate: [count, sum(TOFOR_SMTOT)]}
    require: [['{academies.#}', '>=', '2']]
    answer: {record: {학원·교습소 수: {number: '{total.count}', unit: 곳}, 정원: {number: '{total.sum_TOFOR_SMTOT}', unit: 명}}}
  - name: ncs-job-entry-units
    domain: education
    cautious: true
    question:
      - '{job.NCS_SUBD_CDNM} 일은 처음이라 쉬운 것부터 배우려고요. 이 직무의 NCS 훈련 기준에서 {level}수준 이하인 능력단위는 뭐가 있나요?'
      - '{job.NCS_SUBD_CDNM} 직무 입문반을 열려고 해. NCS 훈련 기준에 있는 능력단위 중에 {level}수준 이하인 것만 알려 줘.'
      - '{job.NCS_SUBD_CDNM} 직무의 신입 교육을 준비하고 있습니다. NCS 훈련 기준에서 {level}수준 이하인 능력단위를 모두 알려 주십시오.'
    english: 'I am new to working in {job.NCS_SUBD_CDNM}, so I want to start with the easy parts. Which competency units in this job''s NCS training standard are at level {level} or below?'
    slots:
      level: ['3', '4']
      job: {from: list_ncs_jobs, args: {USG_YN: Y}}
    steps:
      - {id: jobs, call: list_ncs_jobs, args: {USG_YN: Y}}
      - {id: named, query: [jobs], where: [[NCS_SUBD_CDNM, '=', '{job.NCS_SUBD_CDNM}']]}
      - {id: courses, call: list_ncs_training_courses, args: {ncsLclasCd: '{named.NCS_LCLAS_CD}'}}
      - {id: easy, query: [courses], where: [[ncsSubdCdnm, '=', '{job.NCS_SUBD_CDNM}'], [compeUnitLevel, <=, '{level}']]}
    require: [['{easy.#}', <=, '7']]
    answer: {set: '{easy.compeUnitName}'}
  - name: qualification-written-growth
    domain: education
    cautious: true
    question:
      - '{item.jmNm} 인기가 예전 같은지 궁금해요. {year}년 필기 접수자는 그 3년 전과 비교해 증감률이 몇 %인가요?'
      - '{item.jmNm} 강좌를 새로 열지 고민이야. {year}년 필기 접수자가 그 3년 전보다 몇 % 늘었어? 줄었으면 마이너스로 알려 줘.'
      - '{item.jmNm} 수험서 출간을 검토하고 있습니다. {year}년 필기 접수자 수를 그보다 3년 전과 비교하면 증감률이 얼마입니까?'
    english: 'I wonder whether {item.jmNm} is as popular as it used to be. What was the percentage change in its written exam applicants in {year} compared with three years earlier?'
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
    english: 'People say that the {item.jmNm} written exam has become harder. What was its annual written pass rate in {year}, and what was it in the previous year?'
    glossary: {그해 합격률: rate that year, 전해 합격률: rate the previous year}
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
  - name: save-district-special-class-middle-phones
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '아이가 특수학급에 가야 해서 상담 전화를 돌리려고 해요. {prov.name} {place.sggNm}에서 2025년에 특수학급이 있던 중학교의 이름과 전화번호를 {table|quote} 표에 저장해 주세요.'
      - '장애 학생 학부모께 안내할 자료를 만들고 있습니다. 2025년 기준으로 특수학급이 있는 {prov.name} {place.sggNm} 중학교의 이름과 전화번호를 {table|quote} 표로 저장해 주십시오.'
      - '{prov.name} {place.sggNm}에서 특수학급 있는 중학교를 2025년 기준으로 다 찾아서, 학교 이름이랑 전화번호를 {table|quote} 표로 정리해 줘.'
    english: 'My child needs a special class, so I am going to ring round for advice. Save to the table {table|quote} the name and phone number of each middle school in {place.sggNm}, {prov.name|quote}, that had a special class in 2025.'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 중학교], [sclsCnt, '>=', '1']], group_by: [sggNm], aggregate: [count]}
      table: [진학 상담, 특수학급 문의]
    steps:
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [spec], where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 중학교], [sclsCnt, '>=', '1']], select: [schlNm, sclsCnt]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}, each: top}
      - {id: save, args: {name: '{table}', rows: ['{school.SCHUL_NM}', '{school.ORG_TELNO}']}, write: save_table}
    require: [['{place.count}', <=, '5'], ['{school.#}', '=', '{top.#}']]
  - name: school-day-total-calories
    domain: education
    cautious: true
    question:
      - '다이어트 중이라서요. {prov.name} {s.SCHUL_NM}에서 {day|date}에 나오는 급식을 끼니마다 다 먹으면 모두 몇 kcal인가요?'
      - '아이가 체중을 관리하고 있습니다. {prov.name} {s.SCHUL_NM}의 {day|date} 급식을 모든 끼니 다 먹으면 열량이 얼마나 됩니까?'
      - '나 {prov.name} {s.SCHUL_NM} 다니는데, {day|date} 급식 한 끼도 안 빼고 먹으면 총 몇 칼로리야?'
    english: 'I am on a diet. If I eat every school meal served at {s.SCHUL_NM} in {prov.name|quote} on {day|date}, how many calories is that in total?'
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
  - name: school-exam-period
    domain: education
    cautious: true
    question:
      - '가족 여행 날짜를 잡으려고 해요. {prov.name} {s.SCHUL_NM}의 올해 {exam_name|은/는} 언제부터 언제까지인가요?'
      - '{prov.name} {s.SCHUL_NM}의 2026학년도 {exam_name|은/는} 언제 시작해서 언제 끝납니까?'
      - '공부 계획 좀 짜려고. {prov.name} {s.SCHUL_NM} 올해 {exam_name} 언제부터 언제까지야?'
    english: 'I am picking dates for a family trip. When do this year''s {exam_name} start and end at {s.SCHUL_NM} in {prov.name|quote}?'
    glossary: {1학기 중간고사: first-semester midterm exams, 1학기 기말고사: first-semester final exams, 시작일: start date, 종료일: end date}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 고등학교}, where: [[FOND_YMD, <, '20200101']]}
      exam_name: [1학기 중간고사, 1학기 기말고사]
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0301}', AA_TO_YMD: '{today|on:0731}'}}
      - {id: exam, query: [cal], where: [[EVENT_NM, '=', '{exam_name}']], aggregate: [min(AA_YMD), max(AA_YMD)]}
    require: [['{school.#}', '=', '1']]
    answer: {record: {시작일: {date: '{exam.min_AA_YMD}'}, 종료일: {date: '{exam.max_AA_YMD}'}}}
  - name: vocational-class-practice-hours
    domain: education
    cautious: true
    question:
      - '{prov.name} {s.SCHUL_NM} {grade}학년 1반에 실습 보조로 가게 됐어요. 그 반은 무슨 학과이고, 이번 주에 전공 실습이 몇 시간 있나요?'
      - '실습 보조 강사로 배정받았습니다. {prov.name} {s.SCHUL_NM} {grade}학년 1반은 어느 학과이며, 이번 주 전공 실습은 몇 시간입니까?'
      - '{prov.name} {s.SCHUL_NM} {grade}학년 1반 실습을 도와주기로 했는데, 그 반 무슨 과야? 이번 주 전공 실습이 몇 시간인지도 알려 줘.'
    english: 'I am going to be a practice assistant for grade {grade}, class 1 at {s.SCHUL_NM} in {prov.name|quote}. Which department is that class in, and how many periods of practical training in the major (‘전공 실습’) does it have this week?'
    glossary: {학과: department, 전공 실습: practical training}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 고등학교}, where: [[FOND_YMD, <, '20200101'], [HS_SC_NM, '=', 특성화고]]}
      grade: ['1', '2', '3']
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: lessons, call: get_high_school_timetable, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', TI_FROM_YMD: '{today|weekday:1}', TI_TO_YMD: '{today|weekday:5}', GRADE: '{grade}', CLASS_NM: '1'}}
      - {id: hit, query: [lessons], where: [[ITRT_CNTNT, contains, 전공 실습]], aggregate: [count]}
    require: [['{school.#}', '=', '1']]
    answer: {record: {학과: {name: '{lessons.DDDEP_NM}'}, 전공 실습: {number: '{hit.count}', unit: 시간}}}
