# The hard benchmark: education. Model-written.
format: 1
scenarios:
  - name: academy-scarce-district-exam-days
    domain: education
    cautious: true
    tools: search
    question:
      - '{prov.name}에서 2025년 중학교 학생이 가장 많은 시군구 다섯 곳 중, 휴원하지 않은 {realm.word} 학원(교습소 제외) 한 곳당 그 학생 수가 가장 많은 곳에 학원을 내려고 해요. 그 시군구는 어디이고 학원 한 곳당 몇 명인가요? 거기서 2025년 학생이 가장 많은 중학교 세 곳의 2026학년도 학사일정에 중간·기말고사 날이 학교별로 세어 모두 며칠인지도 알려 주세요.'
    english: 'Among the five municipalities of {prov.name|quote} with the most middle school students in 2025, I want to open an academy in the one with the most such students per academy in the {realm.word}, counting neither tutoring centres (‘교습소’) nor academies that are temporarily closed. Which municipality is it, and how many students per academy does it have? Also, for the three middle schools there with the most students in 2025, how many midterm and final exam days do their academic calendars for school year 2026 have in all, counted school by school?'
    glossary: {입시·보습 분야: entrance exam and tutoring field, 예능 분야: arts field, 시군구: municipality, 학원 한 곳당 중학생: students per academy, 시험일 합계: total exam days}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 경기, code: J10}, {name: 충남, code: N10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 전북, code: P10}, {name: 충북, code: M10}, {name: 강원, code: K10}, {name: 전남, code: Q10}]
      realm: [{word: 입시·보습 분야, name: 입시.검정 및 보습}, {word: 예능 분야, name: 예능(대)}]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: zones, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[scsmTypeNm, '=', 중학교]], group_by: [sggNm], aggregate: [sum(kescStdntNope)], sort: [-sum_kescStdntNope], limit: 5}
      - {id: academies, call: search_academies, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', ADMST_ZONE_NM: '{zones.sggNm}', REALM_SC_NM: '{realm.name}'}, each: zones, most: 12}
      - {id: open, query: [academies], where: [[REG_STTUS_NM, '=', 개원], [ACA_INSTI_SC_NM, '=', 학원]], group_by: [ADMST_ZONE_NM], aggregate: [count]}
      - {id: zone, query: [zones], join: {results: [open], 'on': sggNm, to: ADMST_ZONE_NM}, derive: {each: sum_kescStdntNope / count}, sort: [-each], limit: 1}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{zone.sggNm}'], [scsmTypeNm, '=', 중학교]], sort: [-kescStdntNope], limit: 3, select: [schlNm]}
      - {id: found, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}, each: top, most: 12}
      - {id: schools, query: [found], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[SCHUL_NM, in, '{top.schlNm}'], [gu, '=', '{zone.sggNm}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0301}'}, each: schools, most: 12}
      - {id: first, query: [cal], where: [[EVENT_NM, contains, 고사]], aggregate: [count]}
    require: [['{schools.#}', '=', '{top.#}'], ['{open.#}', '=', '5']]
    answer: {record: {시군구: {name: '{zone.sggNm}', aliases: ['{prov.name} {zone.sggNm}']}, 학원 한 곳당 중학생: {number: '{zone.each}', unit: 명, decimals: 1}, 시험일 합계: {number: '{first.count}', unit: 일}}}
  - name: computer-exam-site-schools-pupils
    domain: education
    cautious: true
    tools: search
    question:
      - '{prov.name} 전역에 있는 국가자격 시험장 가운데 컴퓨터 시험(CBT) 시설이 {cbt.word} {role}시험을 치를 수 있는 {kind|을/를} 전수 조사하고 있어요. 그런 학교는 몇 곳이고, {year}년 교육통계로 그 학교들의 학생 수는 모두 몇 명인가요?'
    english: 'Among the national qualification exam sites throughout {prov.name|quote}, I am surveying all the {kind} that {cbt.word} can hold {role} exams. How many such schools are there, and how many students do they have in all according to the {year} education statistics?'
    glossary: {중학교: middle schools, 고등학교: high schools, 필기: written, 실기: practical, 있고: have computer-based test (CBT) facilities and, 없지만: have no computer-based test (CBT) facilities but, 학교 수: schools, 학생 수: students}
    slots:
      prov: [{name: 서울, b1: '01', b2: '02', b3: '07'}, {name: 경기, b1: '10', b2: '23', b3: '24'}]
      kind: [중학교, 고등학교]
      role: [필기, 실기]
      cbt: [{word: 있고, code: Y}, {word: 없지만, code: N}]
      year: ['2023', '2024', '2025']
    steps:
      - {id: facilities, call: list_exam_site_facilities}
      - {id: sites1, call: list_exam_sites, args: {brchCd: '{prov.b1}'}}
      - {id: sites2, call: list_exam_sites, args: {brchCd: '{prov.b2}'}}
      - {id: sites3, call: list_exam_sites, args: {brchCd: '{prov.b3}'}}
      - {id: branches, query: [sites1, sites2, sites3], group_by: [brchNm], aggregate: [count]}
      - {id: sites, query: [sites1, sites2, sites3], join: {results: [branches], 'on': brchNm}, derive: {gu: 'word(address, 2)'}, select: [examAreaNm, gu, count]}
      - {id: fit, query: [facilities], join: {results: [branches], 'on': brchNm}, where: [[cbtFcltyYnCcd, '=', '{cbt.code}'], [areaRole, contains, '{role}'], [examAreaNm, contains, '{kind}']], select: [examAreaNm, count]}
      - {id: hosts, query: [fit], join: {results: [sites], 'on': examAreaNm}, derive: {other: count - count_2}, where: [[other, '=', '0']], select: [examAreaNm, gu]}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '{year}', ctpvNm: '{prov.name}'}}
      - {id: districts, query: [spec], group_by: [sggNm], aggregate: [sum(opnId)]}
      - {id: placed, query: [spec], join: {results: [districts], 'on': sggNm}, select: [opnId, schlNm, sum_opnId]}
      - {id: located, query: [hosts], join: {results: [districts], 'on': gu, to: sggNm}, select: [examAreaNm, sum_opnId]}
      - {id: same, query: [placed], join: {results: [located], 'on': schlNm, to: examAreaNm}, derive: {apart: sum_opnId - sum_opnId_2}, where: [[apart, '=', '0']], select: [opnId, schlNm]}
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '{year}', ctpvNm: '{prov.name}'}}
      - {id: total, query: [same], join: {results: [pupil], 'on': opnId}, aggregate: [count, sum(kescStdntNope)]}
    require: [['{hosts.#}', '=', '{fit.#}'], ['{same.#}', '=', '{hosts.#}']]
    answer: {record: {학교 수: {number: '{total.count}', unit: 곳}, 학생 수: {number: '{total.sum_kescStdntNope}', unit: 명}}}
    traps:
      - {kind: near_name, steps: [{join: {results: [located], 'on': schlNm, to: examAreaNm}, select: [opnId, schlNm], id: same, query: [placed]}]}
  - name: county-schools-weekly-lunch-servings
    domain: education
    cautious: true
    tools: search
    question:
      - '{prov.name} {b.stdgSggNm} 지역에서 2025년 교육통계의 학교별 학생 수가 {least}명 이상인 초등학교에 급식용 과일을 대려고 합니다. 이 학교들이 {week|date}부터 닷새 동안 낸 점심 급식은 모두 몇 인분이고, 해당하는 학교는 몇 곳입니까?'
    english: 'I plan to supply fruit for school meals to the elementary schools in {b.stdgSggNm}, {prov.name|quote}, that each have at least {least} students in the 2025 education statistics. How many lunch servings did these schools provide in all over the five days starting {week|date}, and how many such schools are there?'
    glossary: {급식: lunch servings, 학교 수: schools}
    slots:
      prov: [{name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 경기, code: J10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 울산, code: H10}]
      b: {from: list_school_registry, where: [[schlNm, contains, 분교장], [stdgCtpvNm, '=', '{prov.name}']]}
      least: ['50', '60', '80']
      week: ['20250407', '20250414', '20250616', '20250908', '20251020', '20251110', '20260309']
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{b.stdgSggNm}'], [scsmTypeNm, '=', 초등학교], [kescStdntNope, '>=', '{least}']], select: [schlNm]}
      - {id: found, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}, each: top, most: 12}
      - {id: schools, query: [found], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[SCHUL_NM, in, '{top.schlNm}'], [gu, '=', '{b.stdgSggNm}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}', MMEAL_SC_CODE: '2', MLSV_FROM_YMD: '{week}', MLSV_TO_YMD: '{week|days:4}'}, each: schools, most: 12}
      - {id: total, query: [meals], aggregate: [sum(MLSV_FGR)]}
    require: [['{schools.#}', '=', '{top.#}'], ['{top.#}', '>=', '3']]
    answer: {record: {급식: {number: '{total.sum_MLSV_FGR}', unit: 인분}, 학교 수: {number: '{top.#}', unit: 곳}}}
    traps:
      - {kind: near_name, steps: [{derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[gu, '=', '{b.stdgSggNm}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE], id: schools, query: [found]}]}
  - name: course-based-qualification-hours-left
    domain: education
    cautious: true
    tools: search
    question:
      - '과정평가형으로 {c.jmNm|을/를} 따려고 NCS {u.NCS_SUBD_CDNM} 직무의 수준 {level} 이하 능력단위를 현행 버전으로 모두 이수했습니다. 이 자격의 필수 능력단위 훈련시간은 몇 시간 남았고, 올해 일정 중 아직 시작하지 않은 필기시험은 각각 언제 시작합니까?'
    english: 'To earn {c.jmNm} as a course-based qualification, I have completed the current versions of all the competency units at level {level} or below in the NCS job {u.NCS_SUBD_CDNM}. How many training hours of this qualification''s required competency units do I have left, and when does each of its written exams this year that have not yet begun start?'
    glossary: {남은 시간: hours left, 필기 시작일: written exam start dates}
    slots:
      c: {from: list_course_based_qualifications, where: [[jmNm, contains, 산업기사]]}
      u: {from: list_ncs_jobs, args: {USG_YN: Y}, where: [[NCS_SUBD_CDNM, '=', '{c.jmNm|without:산업기사}']]}
      level: ['4', '5']
    steps:
      - {id: jobs, call: list_ncs_jobs, args: {USG_YN: Y}}
      - {id: job, query: [jobs], where: [[NCS_SUBD_CDNM, '=', '{u.NCS_SUBD_CDNM}']]}
      - {id: courses, call: list_ncs_training_courses, args: {ncsLclasCd: '{job.NCS_LCLAS_CD}'}}
      - {id: own, query: [courses], where: [[ncsSubdCdnm, '=', '{u.NCS_SUBD_CDNM}'], [compeUnitLevel, <=, '{level}']], select: [ncsClCd]}
      - {id: uses, call: list_qualifications_by_ncs_unit, args: {ncsClCd: '{own.ncsClCd}'}, each: own, most: 12}
      - {id: mine, query: [uses], where: [[jmNm, '=', '{c.jmNm}'], [abltUnitTypNm, '=', 필수]], select: [jmCd, mandAbltUnitStdTm, minEduTrngTm]}
      - {id: done, query: [mine], aggregate: [sum(minEduTrngTm)]}
      - {id: left, calculate: '{mine.mandAbltUnitStdTm} - {done.sum_minEduTrngTm}'}
      - {id: exams, call: search_qualification_exams, args: {implYy: '{today|year}', jmCd: '{mine.jmCd}'}}
      - {id: next, query: [exams], where: [[docExamStartDt, '>', '{today}']], select: [docExamStartDt]}
    require: [['{own.#}', '>=', '4']]
    answer: {record: {남은 시간: {number: '{left}', unit: 시간}, 필기 시작일: {set: '{next.docExamStartDt}', of: date}}}
    traps:
      - {kind: near_twin, steps: [{id: items, call: list_qualifications}, {where: [[jmfldnm, '=', '{c.jmNm}']], id: plain, query: [items]}, {id: exams, call: get_qualification_schedule, args: {jmCd: '{plain.jmcd}'}}, {where: [[docexamstartdt, '>', '{today}']], select: [docexamstartdt], id: next, query: [exams]}], answer: {record: {남은 시간: {number: '{left}', unit: 시간}, 필기 시작일: {set: '{next.docexamstartdt}', of: date}}}}
  - name: department-engineer-most-women-subjects
    domain: education
    cautious: true
    tools: search
    question:
      - '산업기사는 이미 딴 {dept.udeptnm} 여학생들에게 다음 단계로 권할 기사 등급 자격을 고르고 있습니다. 이 학과가 관련학과로 인정되는 중직무분야의 기사 종목을 {year}년에 취득한 여성은 모두 몇 명입니까? 그중 여성 취득자가 가장 많은 종목과 그 종목의 필기시험 전체 문항 수도 알려 주십시오.'
    english: 'I am choosing an Engineer grade qualification to recommend as a next step to female students of the department {dept.udeptnm} who already hold an Industrial Engineer one. How many women in all acquired, in {year}, the Engineer qualifications in the mid-level job fields for which this department counts as a related department? Also tell me which of those qualifications the most women acquired, and the total number of questions in its written exam.'
    glossary: {여성 취득자: total women, 종목: qualification, 필기 문항: written exam questions}
    slots:
      dept: {from: list_department_job_fields, where: [[udeptnm, not_contains, (]]}
      year: ['2022', '2023', '2024', '2025']
    steps:
      - {id: fields, call: list_department_job_fields}
      - {id: items, call: list_qualifications}
      - {id: mine, query: [fields], where: [[udeptnm, '=', '{dept.udeptnm}']], select: [udeptmdobligcd, udeptmdoblignm]}
      - {id: own, query: [items], where: [[mdobligfldcd, in, '{mine.udeptmdobligcd}'], [jmfldnm, contains, 기사], [jmfldnm, not_contains, 산업기사]], select: [jmcd, jmfldnm]}
      - {id: earned, call: get_qualification_acquisitions, args: {baseYY: '{year}', jmCd: '{own.jmcd}'}, each: own, most: 12}
      - {id: total, query: [earned], where: [[sexnm, '=', 여자]], aggregate: [sum(ilpcnt1)]}
      - {id: best, query: [earned], join: {results: [own], 'on': jmnm, to: jmfldnm}, where: [[sexnm, '=', 여자]], sort: [-ilpcnt1], limit: 1}
      - {id: subjects, call: list_exam_subjects, args: {jmCd: '{best.jmcd}'}}
      - {id: size, query: [subjects], where: [[seqNo, '=', '1']], aggregate: [sum(qitemCnt)]}
    require: [['{own.#}', '>=', '5']]
    answer: {record: {여성 취득자: {number: '{total.sum_ilpcnt1}', unit: 명}, 종목: {name: '{best.jmnm}'}, 필기 문항: {number: '{size.sum_qitemCnt}', unit: 개}}}
    traps:
      - {kind: near_name, steps: [{where: [[mdobligfldcd, in, '{mine.udeptmdobligcd}'], [jmfldnm, contains, 기사]], select: [jmcd, jmfldnm], id: own, query: [items]}, {id: earned, call: get_qualification_acquisitions, args: {baseYY: '{year}', jmCd: '{own.jmcd}'}, each: own, most: 30}]}
  - name: department-top-technician-round-passes
    domain: education
    cautious: true
    tools: search
    question:
      - '{dept.udeptnm|이/가} 관련학과로 인정되는 중직무분야의 산업기사 가운데 {year}년 한 해 실기 합격자가 가장 많았던 세 종목으로 특강을 열려고 해요. 이 세 종목의 {year}년 {round}회 필기시험 응시자와 합격자는 각각 모두 몇 명이었나요?'
    english: 'Of the Industrial Engineer qualifications in the mid-level job fields for which {dept.udeptnm} counts as a related department, I want to run a special course on the three with the most practical exam passers over the whole of {year}. Across these three, how many people sat the written exam in round {round} of {year}, and how many passed it?'
    glossary: {응시자: examinees, 합격자: passers}
    slots:
      dept: {from: list_department_job_fields, where: [[udeptnm, not_contains, (]]}
      year: ['2023', '2024', '2025']
      round: ['1', '2', '3']
    steps:
      - {id: fields, call: list_department_job_fields}
      - {id: items, call: list_qualifications}
      - {id: mine, query: [fields], where: [[udeptnm, '=', '{dept.udeptnm}']], select: [udeptmdobligcd, udeptmdoblignm]}
      - {id: own, query: [items], where: [[mdobligfldcd, in, '{mine.udeptmdobligcd}'], [jmfldnm, contains, 산업기사]], select: [jmcd, jmfldnm]}
      - {id: history, call: get_practical_exam_history, args: {baseYY: '{year}', jmCd: '{own.jmcd}'}, each: own, most: 12}
      - {id: best, query: [history], join: {results: [own], 'on': jmnm, to: jmfldnm}, sort: [-ilpcnt1], limit: 3, select: [jmcd, jmnm]}
      - {id: rates, call: list_qualification_pass_rates, args: {baseYY: '{year}', grdCd: '31'}}
      - {id: total, query: [rates], where: [[jmCd, in, '{best.jmcd}'], [implSeq, '=', '{round}'], [examTypCcd, '=', 필기]], aggregate: [count, sum(recptNoCnt), sum(examPassCnt)]}
    require: [['{own.#}', '>=', '6'], ['{total.count}', '=', '3']]
    answer: {record: {응시자: {number: '{total.sum_recptNoCnt}', unit: 명}, 합격자: {number: '{total.sum_examPassCnt}', unit: 명}}}
    traps:
      - {kind: ignored_filter, steps: [{id: rates, call: list_qualification_pass_rates, args: {baseYY: '{year}', grdCd: '31', jmCd: '{best.jmcd}'}, each: best, most: 12}, {where: [[implSeq, '=', '{round}'], [examTypCcd, '=', 필기]], aggregate: [count, sum(recptNoCnt), sum(examPassCnt)], id: total, query: [rates]}]}
  - name: department-unsaid-ending-fee-budget
    domain: education
    cautious: true
    tools: search
    question:
      - '대학에서 {d.stem|을/를} 배우고 졸업했어요. 제가 나온 곳이 관련학과로 인정되는 중직무분야의 산업기사 종목을 전부 살펴보려고요. 종목마다 실기를 한 번씩 접수하면 응시 수수료는 모두 얼마이고, 그 종목들의 {year}년 여성 취득자는 모두 몇 명인가요?'
    english: 'I studied {d.stem} at university and have graduated. I want to look at every Industrial Engineer qualification in the mid-level job fields for which my department counts as a related department. If I apply once for the practical exam of each, what do the exam fees come to in total, and how many women in all acquired those qualifications in {year}?'
    english_reply: 'My diploma says {dept.udeptnm}.'
    glossary: {수수료: total fees, 여성 취득자: women}
    slots:
      d: {from: list_department_job_fields, derive: {stem: 'left(udeptnm, 6)'}, where: [[udeptnm, not_contains, (]], group_by: [stem], aggregate: [count_distinct(udeptcd)], sort: [-count_distinct_udeptcd], limit: 60}
      dept: {from: list_department_job_fields, where: [[udeptnm, in, ['{d.stem}학과', '{d.stem}전공']]]}
      year: ['2023', '2024', '2025']
    steps:
      - {id: fields, call: list_department_job_fields}
      - {id: named, query: [fields], where: [[udeptnm, starts_with, '{d.stem}']], group_by: [udeptcd, udeptnm]}
      - {id: chosen, query: [named], where: [[udeptnm, '=', '{dept.udeptnm}']], ask: '졸업장에는 {dept.udeptnm|으로/로} 적혀 있어요.'}
      - {id: mine, query: [fields], where: [[udeptcd, '=', '{chosen.udeptcd}']], select: [udeptmdobligcd]}
      - {id: items, call: list_qualifications}
      - {id: own, query: [items], where: [[mdobligfldcd, in, '{mine.udeptmdobligcd}'], [jmfldnm, contains, 산업기사]], select: [jmcd, jmfldnm]}
      - {id: fees, call: get_qualification_fee, args: {jmCd: '{own.jmcd}'}, each: own, most: 30}
      - {id: holders, call: get_qualification_acquisitions, args: {baseYY: '{year}', jmCd: '{own.jmcd}'}, each: own, most: 30}
      - {id: cost, query: [fees], derive: {won: 'word(contents, 6)'}, aggregate: [sum(won)]}
      - {id: women, query: [holders], where: [[sexnm, '=', 여자]], aggregate: [sum(ilpcnt1)]}
    require: [['{named.#}', '>', '1'], ['{own.#}', '>=', '6']]
    answer: {record: {수수료: {number: '{cost.sum_won}', unit: 원}, 여성 취득자: {number: '{women.sum_ilpcnt1}', unit: 명}}}
  - name: district-middle-schools-busiest-canteen
    domain: education
    cautious: true
    tools: search
    question:
      - '{area.name} {area.gu}에 주소를 둔 중학교들의 학교 급식 규모를 조사하고 있어. {month|date} 한 달 동안 낸 점심 급식 인원이 가장 많은 학교는 어디고, 그 학교는 2026학년도 학급이 몇 개야? 이 중학교들의 그달 점심 급식 인원 합계도 알려 줘.'
    english: 'I am looking into the scale of school meals at the middle schools with an address in {area.gu|quote}, {area.name|quote}. Which one served the most people at lunch over the month of {month|date}, and how many classes does it have in school year 2026? Also give the total number of people served at lunch that month across these middle schools.'
    glossary: {학교: school, 학급 수: classes, 급식 인원 합계: total people served}
    slots:
      area: [{name: 대구, code: D10, gu: 서구}, {name: 부산, code: C10, gu: 서구}, {name: 인천, code: E10, gu: 동구}, {name: 경기, code: J10, gu: 양주시}]
      month: ['202504', '202505', '202506', '202509', '202510', '202511', '202507', '202512']
    steps:
      - {id: all, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{area.code}', SCHUL_KND_SC_NM: 중학교}}
      - {id: schools, query: [all], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[gu, '=', '{area.gu}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}', MMEAL_SC_CODE: '2', MLSV_FROM_YMD: '{month|month_start}', MLSV_TO_YMD: '{month|month_end}'}, each: schools, most: 14}
      - {id: best, query: [meals], group_by: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE], aggregate: [sum(MLSV_FGR)], sort: [-sum_MLSV_FGR], limit: 1}
      - {id: total, query: [meals], aggregate: [sum(MLSV_FGR)]}
      - {id: classes, call: list_school_classes, args: {ATPT_OFCDC_SC_CODE: '{best.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{best.SD_SCHUL_CODE}', AY: '2026'}}
    require: [['{schools.#}', '>=', '3']]
    answer: {record: {학교: {name: '{best.SCHUL_NM}'}, 학급 수: {number: '{classes.#}', unit: 개}, 급식 인원 합계: {number: '{total.sum_MLSV_FGR}', unit: 명}}}
    traps:
      - {kind: near_name, steps: [{where: [[ORG_RDNMA, contains, '{area.gu}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE], id: schools, query: [all]}, {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}', MMEAL_SC_CODE: '2', MLSV_FROM_YMD: '{month|month_start}', MLSV_TO_YMD: '{month|month_end}'}, each: schools, most: 30}]}
  - name: feeder-schools-subject-periods-per-class
    domain: education
    cautious: true
    tools: search
    question:
      - '{prov.name} {place.sggNm}의 중학교를 알아보고 있어. 이 시군구에서 2025년 졸업한 학생 중 특목고와 자율고에 간 비율이 가장 높은 중학교 네 곳은 {subject} 수업을 얼마나 하는지 궁금해. {grade}학년 시간표로 2026년 3월 9일부터 13일까지 반마다 {subject|이/가} 평균 몇 교시였는지, 네 학교 {grade}학년 반을 전부 합쳐서 평균 내 줘.'
    english: 'I am looking at middle schools in {place.sggNm}, {prov.name|quote}. I wonder how much {subject} is taught at the four in this municipality with the highest share of 2025 graduates who went on to special-purpose or autonomous high schools. By the grade {grade} timetables for March 9 through 13, 2026, how many periods of that subject did a class have on average? Take the average over all the grade {grade} classes of the four schools together.'
    glossary: {수학: ‘수학’ (mathematics), 영어: ‘영어’ (English), 국어: ‘국어’ (Korean)}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 경북, code: R10}, {name: 경남, code: S10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 중학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 3}
      subject: [수학, 영어, 국어]
      grade: ['1', '2', '3']
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, derive: {rate: (spclpHgscEnscStdntNope + slctlHgscEnscStdntNope) / grstNope}, where: [[sggNm, '=', '{place.sggNm}']], sort: [-rate], limit: 4, select: [schlNm, rate, scsmTypeNm]}
      - {id: found, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}, each: top, most: 12}
      - {id: schools, query: [found], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[SCHUL_NM, in, '{top.schlNm}'], [gu, '=', '{place.sggNm}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: lessons, call: get_middle_school_timetable, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}', GRADE: '{grade}', TI_FROM_YMD: '{today|on:0309}', TI_TO_YMD: '{today|on:0313}'}, each: schools, most: 12}
      - {id: classes, call: list_school_classes, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}', AY: '2026', GRADE: '{grade}'}, each: schools, most: 12}
      - {id: taught, query: [lessons], where: [[ITRT_CNTNT, '=', '{subject}']], aggregate: [count]}
      - {id: mean, calculate: '{taught.count} / {classes.#}'}
    require: [['{place.count}', '>', '5'], ['{schools.#}', '=', '{top.#}'], ['{top.scsmTypeNm}', '=', 중학교]]
    answer: {number: '{mean}', unit: 교시, decimals: 2}
  - name: field-craftsman-round-exam-minutes
    domain: education
    cautious: true
    tools: search
    question:
      - '중직무분야가 {field.mdobligfldnm|quote}인 기능사 중 올해 정기 {round}회 시험 일정이 잡힌 종목마다 실제와 똑같은 모의시험을 한 번씩 열려고 해요. 그런 종목은 몇 개이고, 필기 전 과목과 실기의 시험 시간을 다 합치면 몇 분인가요?'
    english: 'I want to hold one mock exam, identical to the real one, for each Craftsman qualification in the mid-level job field {field.mdobligfldnm|quote} that has an exam scheduled in this year''s regular round {round}. How many such qualifications are there, and how many minutes do all their written subjects and practical exams take in total?'
    glossary: {종목 수: qualifications, 시험 시간: exam minutes}
    slots:
      field: {from: list_qualifications, where: [[seriesnm, '=', 기능사]], group_by: [mdobligfldnm], aggregate: [count], sort: [-count], limit: 14}
      round: ['2', '3', '4']
    steps:
      - {id: items, call: list_qualifications}
      - {id: own, query: [items], where: [[mdobligfldnm, '=', '{field.mdobligfldnm}'], [seriesnm, '=', 기능사]], select: [jmcd, jmfldnm]}
      - {id: rounds, call: get_qualification_schedule, args: {jmCd: '{own.jmcd}'}, each: own, most: 12}
      - {id: held, query: [rounds], join: {results: [own], 'on': jmfldnm}, where: [[implplannm, contains, 정기], [implplannm, contains, '{round}회']], select: [jmcd, jmfldnm]}
      - {id: subjects, call: list_exam_subjects, args: {jmCd: '{held.jmcd}'}, each: held, most: 12}
      - {id: total, query: [subjects], aggregate: [sum(suhmTmMi)]}
    require: [['{held.#}', '>=', '3']]
    answer: {record: {종목 수: {number: '{held.#}', unit: 개}, 시험 시간: {number: '{total.sum_suhmTmMi}', unit: 분}}}
    traps:
      - {kind: near_twin, steps: [{id: general, call: list_craftsman_exams}, {where: [[description, contains, '{round}회']], id: 'on', query: [general]}, {select: [jmcd, jmfldnm], id: held, when: ['{on.#}', '=', '1'], query: [own]}]}
  - name: field-last-round-gear-examinees
    domain: education
    cautious: true
    tools: search
    question:
      - '실기시험 준비물을 빌려주는 사업의 수요를 보고 있어요. 대직무분야가 {field.obligfldnm|quote}인 기능장·기사·산업기사 종목마다 2025년에 그 종목이 시행된 마지막 회차만 놓고 볼게요. 그 회차 실기 지참물로 {gear|이/가} 공지된 종목은 몇 개이고, 그 종목들의 그 회차 실기 응시자는 모두 몇 명인가요?'
    english: 'I am gauging demand for a business that rents out practical exam equipment. For each Master Craftsman, Engineer and Industrial Engineer qualification in the top-level job field {field.obligfldnm|quote}, consider only the last round in which that qualification was held in 2025. For how many of them was {gear} announced as an item to bring to that round''s practical exam, and how many people in all sat those qualifications'' practical exams in that round?'
    glossary: {안전화: ‘안전화’ (safety shoes), 보안경: ‘보안경’ (safety goggles), 작업복: ‘작업복’ (work clothes), 안전모: ‘안전모’ (hard hat), 계산기: ‘계산기’ (calculator), 버니어캘리퍼스: ‘버니어캘리퍼스’ (vernier callipers), 종목 수: qualifications, 응시자: examinees}
    slots:
      field: {from: list_qualifications, where: [[seriescd, in, ['02', '03']], [qualgbcd, '=', T]], group_by: [obligfldnm], aggregate: [count], sort: [-count], limit: 9}
      gear: [안전화, 보안경, 작업복, 안전모, 계산기, 버니어캘리퍼스]
    steps:
      - {id: items, call: list_qualifications}
      - {id: rates20, call: list_qualification_pass_rates, args: {baseYY: '2025', grdCd: '20'}}
      - {id: rates30, call: list_qualification_pass_rates, args: {baseYY: '2025', grdCd: '30'}}
      - {id: rates31, call: list_qualification_pass_rates, args: {baseYY: '2025', grdCd: '31'}}
      - {id: sat, query: [rates20, rates30, rates31], join: {results: [items], 'on': jmCd, to: jmcd}, where: [[obligfldnm, '=', '{field.obligfldnm}'], [examTypCcd, '=', 실기]], select: [jmCd, jmFldNm, implSeq, recptNoCnt]}
      - {id: last, query: [sat], group_by: [jmCd], aggregate: [max(implSeq)]}
      - {id: final, query: [sat], join: {results: [last], 'on': jmCd}, derive: {gap: max_implSeq - implSeq}, where: [[gap, '=', '0']], select: [jmCd, jmFldNm, implSeq, recptNoCnt]}
      - {id: kit, call: list_practical_exam_equipment, args: {jmCd: '{final.jmCd}', implYY: '2025', implSeq: '{final.implSeq}'}, each: final, most: 30}
      - {id: total, query: [kit], join: {results: [final], 'on': jmNm, to: jmFldNm}, where: [[mtrlNm, '=', '{gear}']], aggregate: [count, sum(recptNoCnt)]}
    require: [['{final.#}', '>=', '14'], ['{total.count}', '>=', '4']]
    answer: {record: {종목 수: {number: '{total.count}', unit: 개}, 응시자: {number: '{total.sum_recptNoCnt}', unit: 명}}}
  - name: field-most-absent-exam-round-rate
    domain: education
    cautious: true
    tools: search
    question:
      - '중직무분야가 {field.mdobligfldnm|quote}인 산업기사 가운데 {year}년 필기시험에 접수하고도 응시하지 않은 사람이 가장 많았던 종목을 취재하고 있습니다. 그 종목은 무엇이고, 그해 필기 합격률이 가장 낮았던 회차의 필기 응시자는 몇 명이었습니까? 이 분야 산업기사 전체의 그해 필기 결시자 수도 알려 주십시오.'
    english: 'I am reporting on the Industrial Engineer qualification in the mid-level job field {field.mdobligfldnm|quote} that had the most no-shows, people who applied for the written exam but did not sit it, in {year}. Which qualification is it, and how many people sat its written exam in the round in which its written pass rate was lowest that year? Also give that year''s written exam no-shows across all the Industrial Engineer qualifications in this field.'
    glossary: {종목: qualification, 그 회차 응시자: examinees in that round, 분야 결시자: no-shows in the field}
    slots:
      field: {from: list_qualifications, where: [[jmfldnm, contains, 산업기사]], group_by: [mdobligfldnm], aggregate: [count], sort: [-count], limit: 14}
      year: ['2022', '2023', '2024', '2025']
    steps:
      - {id: items, call: list_qualifications}
      - {id: own, query: [items], where: [[mdobligfldnm, '=', '{field.mdobligfldnm}'], [jmfldnm, contains, 산업기사]], select: [jmcd, jmfldnm]}
      - {id: history, call: get_written_exam_history, args: {baseYY: '{year}', jmCd: '{own.jmcd}'}, each: own, most: 12}
      - {id: absent, query: [history], join: {results: [own], 'on': jmnm, to: jmfldnm}, derive: {gone: ilrcnt1 - ilecnt1}, select: [jmcd, jmnm, gone]}
      - {id: total, query: [absent], aggregate: [sum(gone)]}
      - {id: best, query: [absent], sort: [-gone], limit: 1}
      - {id: rates, call: list_qualification_pass_rates, args: {baseYY: '{year}', grdCd: '31', jmCd: '{best.jmcd}'}}
      - {id: low, query: [rates], where: [[jmCd, '=', '{best.jmcd}'], [examTypCcd, '=', 필기]], sort: [passRate], limit: 1}
    require: [['{own.#}', '>=', '4']]
    answer: {record: {종목: {name: '{best.jmnm}'}, 그 회차 응시자: {number: '{low.recptNoCnt}', unit: 명}, 분야 결시자: {number: '{total.sum_gone}', unit: 명}}}
    traps:
      - {kind: ignored_filter, steps: [{where: [[examTypCcd, '=', 필기]], sort: [passRate], limit: 1, id: low, query: [rates]}]}
  - name: field-no-show-fees-forfeited
    domain: education
    cautious: true
    tools: search
    question:
      - '시험에 접수만 하고 안 온 사람들이 날린 돈을 추산하는 기사를 준비 중입니다. 중직무분야가 {field.mdobligfldnm|quote}인 국가기술자격 전 종목에서 {year}년 필기와 실기 결시자(접수자에서 응시자를 뺀 수)가 낸 응시 수수료는 각각 모두 얼마입니까? 수수료는 종목별 현재 금액으로 치고 환불은 없다고 봅니다.'
    english: 'I am preparing an article that estimates the money lost by people who applied for an exam and never turned up. Across all national technical qualifications in the mid-level job field {field.mdobligfldnm|quote}, how much did the {year} no-shows (applicants minus examinees) pay in exam fees in total for the written exams, and how much for the practical exams? Use each qualification''s current fees, and assume no refunds.'
    glossary: {필기: written, 실기: practical}
    slots:
      field: {from: list_qualifications, where: [[qualgbcd, '=', T]], group_by: [mdobligfldnm], aggregate: [count], sort: [-count], limit: 14}
      year: ['2022', '2023', '2024', '2025']
    steps:
      - {id: items, call: list_qualifications}
      - {id: own, query: [items], where: [[mdobligfldnm, '=', '{field.mdobligfldnm}']], select: [jmcd, jmfldnm]}
      - {id: fees, call: get_qualification_fee, args: {jmCd: '{own.jmcd}'}, each: own, most: 30}
      - {id: written, call: get_written_exam_history, args: {baseYY: '{year}', jmCd: '{own.jmcd}'}, each: own, most: 30}
      - {id: practical, call: get_practical_exam_history, args: {baseYY: '{year}', jmCd: '{own.jmcd}'}, each: own, most: 30}
      - {id: prices, query: [fees], derive: {first: 'left(word(contents, 3), 5)', second: 'word(contents, 6)'}, select: [jmfldnm, first, second]}
      - {id: lost1, query: [written], join: {results: [prices], 'on': jmnm, to: jmfldnm}, derive: {won: (ilrcnt1 - ilecnt1) * first}, aggregate: [sum(won)]}
      - {id: lost2, query: [practical], join: {results: [prices], 'on': jmnm, to: jmfldnm}, derive: {won: (ilrcnt1 - ilecnt1) * second}, aggregate: [sum(won)]}
    require: [['{own.#}', '>=', '13'], ['{own.#}', <=, '22']]
    answer: {record: {필기: {number: '{lost1.sum_won}', unit: 원}, 실기: {number: '{lost2.sum_won}', unit: 원}}}
  - name: grade-outings-at-large-schools
    domain: education
    cautious: true
    tools: search
    question:
      - '전세버스 회사인데 5학년 단체 수요를 가늠해 보려고요. 2025년에 4학년이 가장 많았던 {prov.name} {place.sggNm} 지역 초등학교 여섯 곳이 대상이에요. 각 학교 학사일정에서 {span.a|date}부터 {span.b|date}까지 5학년이 가는 현장체험학습과 수련활동은 모두 몇 건이고, 그 학생들이 그대로 진급해 매번 다 간다면 연인원은 몇 명인가요?'
    english: 'We are a charter bus company gauging demand from grade 5 groups. Take the six elementary schools in {place.sggNm}, {prov.name|quote}, that had the most grade 4 students in 2025. From {span.a|date} through {span.b|date}, how many field trips (‘현장체험학습’) and training camps (‘수련활동’) that grade 5 goes on do their academic calendars list in all? And if all those students have moved up a grade and go every time, what is the total headcount over all the outings?'
    glossary: {건수: outings, 연인원: total headcount}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 경북, code: R10}, {name: 경남, code: S10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 초등학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 3}
      span: [{a: '20260401', b: '20260930'}, {a: '20260319', b: '20260831'}, {a: '20260601', b: '20261130'}]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}']], sort: [-elscCrsGrdr4StdntNope], limit: 6, select: [schlNm, elscCrsGrdr4StdntNope, scsmTypeNm]}
      - {id: found, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}, each: top, most: 12}
      - {id: schools, query: [found], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[SCHUL_NM, in, '{top.schlNm}'], [gu, '=', '{place.sggNm}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}', AA_FROM_YMD: '{span.a}', AA_TO_YMD: '{span.b}'}, each: schools, most: 12}
      - {id: trips, query: [cal], join: {results: [top], 'on': SCHUL_NM, to: schlNm}, where: [[EVENT_NM, in, [현장체험학습, 수련활동]], [FIV_GRADE_EVENT_YN, '=', Y]], aggregate: [count, sum(elscCrsGrdr4StdntNope)]}
    require: [['{place.count}', '>', '6'], ['{schools.#}', '=', '{top.#}'], ['{top.scsmTypeNm}', '=', 초등학교]]
    answer: {record: {건수: {number: '{trips.count}', unit: 건}, 연인원: {number: '{trips.sum_elscCrsGrdr4StdntNope}', unit: 명}}}
  - name: growing-schools-rooms-needed-at-peak
    domain: education
    cautious: true
    tools: search
    question:
      - '2025년 전교생 대비 타 시도 전입 학생 비율이 가장 높은 {prov.name} 일반고(자율고 제외) 12곳에 {subject} 전용 교실을 마련해 주려고 합니다. 한 교실은 한 번에 한 반만 쓰므로, 학교마다 같은 날 같은 교시에 {subject} 수업을 하는 반이 학년을 통틀어 가장 많을 때만큼 필요합니다. {week.a|date}부터 {week.b|date}까지의 시간표대로라면 12곳에 모두 몇 실이 필요합니까?'
    english: 'We plan to provide dedicated {subject} rooms at the 12 general high schools (autonomous high schools excluded) in {prov.name|quote} with the highest ratio of students transferring in from other provinces to total students in 2025. A room holds one class at a time, so each school needs as many rooms as the largest number of its classes, across all grades, that have that subject in the same period of the same day. Going by the timetables from {week.a|date} through {week.b|date}, how many rooms do the 12 schools need in all?'
    glossary: {정보: ‘정보’ (informatics), 음악: ‘음악’ (music), 미술: ‘미술’ (art), 통합과학: ‘통합과학’ (integrated science)}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}]
      week: [{a: '20260309', b: '20260310'}, {a: '20260312', b: '20260313'}, {a: '20260316', b: '20260317'}]
      subject: [정보, 음악, 미술, 통합과학]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], derive: {rate: outpMvinStdntNope / kescStdntNope}, where: [[scclNm, '=', 일반고]], sort: [-rate], limit: 12, select: [schlNm, rate]}
      - {id: found, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}, each: top, most: 30}
      - {id: schools, query: [found], where: [[SCHUL_NM, in, '{top.schlNm}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: lessons, call: get_high_school_timetable, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}', TI_FROM_YMD: '{week.a}', TI_TO_YMD: '{week.b}'}, each: schools, most: 30}
      - {id: periods, query: [lessons], group_by: [SD_SCHUL_CODE, ALL_TI_YMD, GRADE, CLASS_NM, PERIO, ITRT_CNTNT]}
      - {id: together, query: [periods], where: [[ITRT_CNTNT, '=', '{subject}']], group_by: [SD_SCHUL_CODE, ALL_TI_YMD, PERIO], aggregate: [count]}
      - {id: peaks, query: [together], group_by: [SD_SCHUL_CODE], aggregate: [max(count)]}
      - {id: total, query: [peaks], aggregate: [sum(max_count)]}
    require: [['{top.#}', '=', '12'], ['{schools.#}', '=', '{top.#}'], ['{lessons.#}', '>', '{periods.#}']]
    answer: {number: '{total.sum_max_count}', unit: 실}
  - name: hiring-schools-practice-periods-total
    domain: education
    cautious: true
    tools: search
    question:
      - '특성화고 실습 재료비를 학급별 실습 한 교시마다 지원하는 사업의 예산을 잡고 있습니다. 대상은 {prov.name}에서 {year}년 졸업자 대비 취업자 비율이 가장 높은 특성화고 12곳입니다. 이 학교들 시간표에서 {week.a|date}부터 {week.b|date}까지 {grade}학년 모든 반의 전공 실습 수업은 합쳐서 몇 교시였습니까?'
    english: 'I am budgeting a programme that subsidises practice materials at vocational high schools (‘특성화고’) for each period of practice that each class has. It covers the 12 vocational high schools in {prov.name|quote} with the highest ratio of employed graduates to graduates in {year}. In these schools'' timetables from {week.a|date} through {week.b|date}, how many periods of practical training in the major (‘전공 실습’) did all the grade {grade} classes have in total?'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 경기, code: J10}, {name: 경북, code: R10}, {name: 경남, code: S10}]
      year: ['2023', '2024', '2025']
      grade: ['1', '2', '3']
      week: [{a: '20260309', b: '20260313'}, {a: '20251208', b: '20251212'}]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '{year}', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], derive: {rate: empmNope / grstNope}, where: [[scclNm, '=', 특성화고], [grstNope, '>', '0']], sort: [-rate], limit: 12, select: [schlNm, rate]}
      - {id: found, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}, each: top, most: 30}
      - {id: schools, query: [found], where: [[SCHUL_NM, in, '{top.schlNm}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: lessons, call: get_high_school_timetable, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}', GRADE: '{grade}', TI_FROM_YMD: '{week.a}', TI_TO_YMD: '{week.b}'}, each: schools, most: 30}
      - {id: periods, query: [lessons], group_by: [SD_SCHUL_CODE, ALL_TI_YMD, GRADE, CLASS_NM, PERIO, ITRT_CNTNT]}
      - {id: total, query: [periods], where: [[ITRT_CNTNT, contains, 전공 실습]], aggregate: [count]}
    require: [['{top.#}', '=', '12'], ['{schools.#}', '=', '{top.#}'], ['{lessons.#}', '>', '{periods.#}']]
    answer: {number: '{total.count}', unit: 교시}
  - name: large-schools-allergen-lunches
    domain: education
    cautious: true
    tools: search
    question:
      - '급식 알레르기 실태를 취재하고 있습니다. 2025년 학생 수가 가장 많은 {prov.name} {place.sggNm} 초등학교 다섯 곳에서 {month|date}에 식단에 알레르기 번호 {allergen.no}번({allergen.food})이 표시된 점심은 학교별로 세어 모두 몇 끼였고, 그 끼니들의 급식 인원을 합치면 몇 명입니까?'
    english: 'I am reporting on allergens in school meals. At the five elementary schools in {place.sggNm}, {prov.name|quote}, with the most students in 2025, how many lunches in {month|date}, counted school by school, had allergen number {allergen.no} ({allergen.food}) marked on the menu, and how many people were served at those lunches in total?'
    glossary: {고등어: mackerel, 게: crab, 끼니 수: lunches, 급식 인원: people served}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 경북, code: R10}, {name: 경남, code: S10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 초등학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 3}
      month: ['202504', '202505', '202506', '202509', '202510', '202511']
      allergen: [{'no': '7', food: 고등어}, {'no': '8', food: 게}]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 초등학교]], sort: [-kescStdntNope], limit: 5, select: [schlNm, kescStdntNope]}
      - {id: found, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}, each: top, most: 12}
      - {id: schools, query: [found], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[SCHUL_NM, in, '{top.schlNm}'], [gu, '=', '{place.sggNm}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}', MMEAL_SC_CODE: '2', MLSV_FROM_YMD: '{month|month_start}', MLSV_TO_YMD: '{month|month_end}'}, each: schools, most: 12}
      - {id: marked, query: [meals], where: [[DDISH_NM, contains, '{allergen.no}'], [DDISH_NM, not_contains, '1{allergen.no}']], aggregate: [count, sum(MLSV_FGR)]}
    require: [['{place.count}', '>', '5'], ['{schools.#}', '=', '{top.#}']]
    answer: {record: {끼니 수: {number: '{marked.count}', unit: 끼}, 급식 인원: {number: '{marked.sum_MLSV_FGR}', unit: 명}}}
    traps:
      - {kind: near_name, steps: [{where: [[DDISH_NM, contains, '{allergen.no}']], aggregate: [count, sum(MLSV_FGR)], id: marked, query: [meals]}]}
  - name: major-schools-days-off-before-practical
    domain: education
    cautious: true
    tools: search
    question:
      - '{prov.name}에서 {major.DDDEP_NM|이/가} 있는 고등학교마다 쉬는 날에 {item.jmfldnm} 실기 특강을 열려고 해요. 이 국가기술자격 종목의 올해 정기 {round}회 필기 합격 발표 다음 날부터 실기시험 시작 전날까지, 학사일정에 휴업일(토요일 포함)이나 공휴일로 올라 있는 날은 학교별로 세어 모두 며칠인가요?'
    english: 'I want to run practical exam classes for {item.jmfldnm} on days off at every high school in {prov.name|quote} that has the department {major.DDDEP_NM}. Take this year''s regular round {round} of this national technical qualification. From the day after its written results are announced through the day before its practical exam starts, how many days in all, counted school by school, do the academic calendars list as closed days (Saturdays included) or public holidays?'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 경기, code: J10}, {name: 충남, code: N10}, {name: 경북, code: R10}, {name: 경남, code: S10}]
      major: {from: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}, where: [[ORD_SC_NM, '!=', 일반계]], group_by: [DDDEP_NM], aggregate: [count], sort: [-count], limit: 3}
      item: {from: list_qualifications, where: [[seriesnm, '=', 기능사]]}
      round: ['2', '3', '4']
    steps:
      - {id: items, call: list_qualifications}
      - {id: named, query: [items], where: [[jmfldnm, '=', '{item.jmfldnm}']]}
      - {id: rounds, call: get_qualification_schedule, args: {jmCd: '{named.jmcd}'}}
      - {id: held, query: [rounds], where: [[implplannm, contains, 정기], [implplannm, contains, '{round}회']]}
      - {id: majors, call: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}}
      - {id: schools, query: [majors], where: [[DDDEP_NM, '=', '{major.DDDEP_NM}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}', AA_FROM_YMD: '{held.docpassdt|days:1}', AA_TO_YMD: '{held.pracexamstartdt|days:-1}'}, each: schools, most: 12}
      - {id: 'off', query: [cal], where: [[SBTR_DD_SC_NM, in, [휴업일, 공휴일]]], aggregate: [count]}
    require: [['{schools.#}', '>=', '4']]
    answer: {number: '{off.count}', unit: 일}
    decline: {slots: {item: {where: [[seriesnm, '=', 기능사]], from: list_qualifications}}, after: held, also: [search_qualification_exams]}
  - name: merged-schools-heirs-allergen-lunches
    domain: education
    cautious: true
    tools: search
    question:
      - '{r.a}·{r.b}·{r.c}·{r.d}·{r.e}에서 통폐합으로 폐교한 학교의 학생들을 넘겨받은 학교의 급식을 점검하고 있습니다. 학교 명부에서 그렇게 넘겨받은 학교는 몇 곳입니까? 그 학교들이 {month|date}에 낸 점심 가운데 식단에 알레르기 번호 {a.no}번({a.food})이 표시된 요리가 하나도 없던 끼니의 급식 인원은 모두 몇 명입니까?'
    english: 'I am inspecting meals at the schools that took in the students of schools closed through mergers in {r.a|quote}, {r.b|quote}, {r.c|quote}, {r.d|quote} and {r.e|quote}. How many such receiving schools are there in the school register? Of the lunches that they served in {month|date}, take those with no dish on the menu marked with allergen number {a.no} ({a.food}). How many people were served at those lunches in total?'
    glossary: {우유: milk, 난류: eggs, 땅콩: peanuts, 학교 수: schools, 급식 인원: people served}
    slots:
      r: [{a: 부산, b: 대구, c: 울산, d: 경북, e: 경남}, {a: 대전, b: 충북, c: 충남, d: 전북, e: 전남}, {a: 서울, b: 인천, c: 경기, d: 강원, e: 충북}]
      month: ['202504', '202505', '202506', '202509', '202510', '202511']
      a: [{'no': '2', food: 우유}, {'no': '1', food: 난류}, {'no': '4', food: 땅콩}]
    steps:
      - {id: registry, call: list_school_registry}
      - {id: closed, query: [registry], where: [[stdgCtpvNm, in, ['{r.a}', '{r.b}', '{r.c}', '{r.d}', '{r.e}']]], group_by: [flctnBfafSchlCd]}
      - {id: heirs, query: [closed], join: {results: [registry], 'on': flctnBfafSchlCd, to: schlKediCd}, select: [neisSchlCd, schlNm]}
      - {id: schools, call: search_schools, args: {SD_SCHUL_CODE: '{heirs.neisSchlCd}'}, each: heirs, most: 30}
      - {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}', MMEAL_SC_CODE: '2', MLSV_FROM_YMD: '{month|month_start}', MLSV_TO_YMD: '{month|month_end}'}, each: schools, most: 30}
      - {id: total, query: [meals], where: [[DDISH_NM, not_contains, '({a.no}.'], [DDISH_NM, not_contains, '({a.no})'], [DDISH_NM, not_contains, '.{a.no}.'], [DDISH_NM, not_contains, '.{a.no})']], aggregate: [sum(MLSV_FGR)]}
    answer: {record: {학교 수: {number: '{heirs.#}', unit: 곳}, 급식 인원: {number: '{total.sum_MLSV_FGR}', unit: 명}}}
  - name: most-special-pupils-school-dusty-school-days
    domain: education
    cautious: true
    tools: search
    question:
      - '{prov.name} {place.sggNm}에서 2025년 특수학급 학생이 가장 많은 중학교에 공기청정기를 지원하려고 합니다. {start|date}부터 어제까지 그 학교가 점심 급식을 한 날 가운데, 학교가 있는 읍면동에서 가장 가까운 대기 측정소 세 곳의 초미세먼지 일평균을 평균한 값이 {limit}㎍/㎥를 넘은 날은 며칠이고 그중 가장 심했던 날은 언제입니까? 값이 빠진 측정소는 그날 평균에서 뺍니다.'
    english: 'We plan to provide air purifiers to the middle school in {place.sggNm}, {prov.name|quote}, with the most special-class students in 2025. Take the days from {start|date} through yesterday on which it served lunch. On how many of them did the daily mean ultrafine dust (PM2.5), averaged over the three air monitoring stations nearest to the school''s eup/myeon/dong, exceed {limit} ㎍/㎥, and which of those days was the worst? Leave a station with a missing value out of that day''s average.'
    glossary: {일수: number of days, 가장 심했던 날: worst day}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 중학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 5}
      limit: ['20', '25']
      start: ['20251201', '20251208']
    steps:
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [spec], where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 중학교]], sort: [-sclsStdntNope], limit: 1, select: [schlNm, sclsStdntNope]}
      - {id: hits, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: school, query: [hits], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[SCHUL_NM, '=', '{top.schlNm}'], [gu, '=', '{place.sggNm}']]}
      - {id: towns, call: find_tm_coordinates, args: {umdName: '{school.ORG_RDNDA|find:[가-힣0-9]+}'}}
      - {id: town, query: [towns], where: [[umdName, '=', '{school.ORG_RDNDA|find:[가-힣0-9]+}'], [sidoName, '=', '{school.LCTN_SC_NM}'], [sggName, starts_with, '{school.ORG_RDNMA|word:2}']]}
      - {id: near, call: find_nearest_air_stations, args: {tmX: '{town.tmX}', tmY: '{town.tmY}'}}
      - {id: air, call: list_air_daily_means, args: {inqBginDt: '{start}', inqEndDt: '{today|days:-1}', msrstnName: '{near.stationName}'}, each: near, most: 12}
      - {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', MMEAL_SC_CODE: '2', MLSV_FROM_YMD: '{start}', MLSV_TO_YMD: '{today|days:-1}'}}
      - {id: days, query: [air], join: {results: [meals], 'on': msurDt, to: MLSV_YMD}, group_by: [msurDt], aggregate: [avg(pm25Value)]}
      - {id: bad, query: [days], where: [[avg_pm25Value, '>', '{limit}']], aggregate: [count]}
      - {id: worst, query: [days], sort: [-avg_pm25Value], limit: 1}
    answer: {record: {일수: {number: '{bad.count}', unit: 일}, 가장 심했던 날: {date: '{worst.msurDt}'}}}
    traps:
      - {kind: near_twin, steps: [{id: near, call: search_air_stations, args: {addr: '{prov.name} {place.sggNm}'}}, {id: air, call: list_air_daily_means, args: {inqBginDt: '{start}', inqEndDt: '{today|days:-1}', msrstnName: '{near.stationName}'}}]}
  - name: namesake-district-dinner-servings
    domain: education
    cautious: true
    tools: search
    question:
      - '{d.sggNm}에서 야식 배달을 준비 중인데, 2025년 교육통계에서 이 시군구 고등학교 중 3학년 학생 수가 가장 많았던 네 곳의 저녁 급식 규모가 궁금해요. {month|date} 한 달 동안 이 학교들의 석식 급식 인원은 모두 합쳐 몇 명이었나요?'
    english: 'I am setting up a late-night food delivery service in {d.sggNm}, and I am curious about the scale of dinner service at the four high schools in this municipality with the most grade 3 students in the 2025 education statistics. How many people in total were served dinner at these schools over the month of {month|date}?'
    english_reply: 'It is {d.sggNm} in {d.ctpvNm}.'
    slots:
      d: {from: list_special_class_statistics, args: {trgtYr: '2025'}, where: [[scsmTypeNm, '=', 고등학교], [sggNm, in, [중구, 동구, 서구, 남구, 북구, 강서구]]], group_by: [ctpvNm, sggNm], aggregate: [count], sort: [-count], limit: 18}
      month: ['202504', '202505', '202506', '202509', '202510', '202511']
    steps:
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025'}}
      - {id: areas, query: [spec], where: [[sggNm, '=', '{d.sggNm}']], group_by: [ctpvNm, edofNm, sggNm]}
      - {id: area, query: [areas], where: [[ctpvNm, '=', '{d.ctpvNm}']], ask: '{d.ctpvNm} {d.sggNm}예요.'}
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{area.ctpvNm}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{area.sggNm}']], sort: [-hgscCrsGrdr3StdntNope], limit: 4, select: [schlNm, scsmTypeNm]}
      - {id: found, call: search_schools, args: {SCHUL_NM: '{top.schlNm}'}, each: top, most: 12}
      - {id: schools, query: [found], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[SCHUL_NM, in, '{top.schlNm}'], [ATPT_OFCDC_SC_NM, '=', '{area.edofNm}'], [gu, '=', '{d.sggNm}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}', MMEAL_SC_CODE: '3', MLSV_FROM_YMD: '{month|month_start}', MLSV_TO_YMD: '{month|month_end}'}, each: schools, most: 12}
      - {id: total, query: [meals], aggregate: [sum(MLSV_FGR)]}
    require: [['{d.count}', '>', '4'], ['{schools.#}', '=', '{top.#}'], ['{top.scsmTypeNm}', '=', 고등학교]]
    answer: {number: '{total.sum_MLSV_FGR}', unit: 명}
  - name: namesake-school-dust-on-lunch-days
    domain: education
    cautious: true
    tools: search
    question:
      - '{s.SCHUL_NM} 학부모예요. {start|date}부터 {until|date}까지 점심 급식이 나온 날만 놓고 보면, 학교 주소에 나오는 읍면동에서 가장 가까운 대기 측정소 세 곳의 미세먼지(PM10) 일평균 값은 전부 합쳐 평균 얼마였고 가장 높았던 값은 얼마였나요?'
    english: 'I am a parent at {s.SCHUL_NM}. Consider only the days from {start|date} through {until|date} on which the school served lunch. Taking together all the daily mean fine dust (PM10) values at the three air monitoring stations nearest to the eup/myeon/dong in the school''s address, what was their average, and what was the highest value?'
    english_reply: 'It is the school in {s.gu}.'
    glossary: {평균: average, 최고: highest}
    slots:
      s: {from: search_schools, args: {SCHUL_KND_SC_NM: 중학교}, derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[FOND_YMD, <, '20200101'], [ATPT_OFCDC_SC_CODE, '!=', I10]], namesakes: SCHUL_NM}
      until: ['20260306', '20260313', '20260317']
      start: ['20251201']
    steps:
      - {id: hits, call: search_schools, args: {SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: same, query: [hits], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[SCHUL_NM, '=', '{s.SCHUL_NM}']], select: [SCHUL_NM, gu, LCTN_SC_NM, ATPT_OFCDC_SC_CODE, SD_SCHUL_CODE, ORG_RDNMA, ORG_RDNDA]}
      - {id: school, query: [same], where: [[gu, '=', '{s.gu}']], ask: '{s.gu}에 있는 학교예요.'}
      - {id: towns, call: find_tm_coordinates, args: {umdName: '{school.ORG_RDNDA|find:[가-힣0-9]+}'}}
      - {id: town, query: [towns], where: [[umdName, '=', '{school.ORG_RDNDA|find:[가-힣0-9]+}'], [sidoName, '=', '{school.LCTN_SC_NM}'], [sggName, starts_with, '{school.ORG_RDNMA|word:2}']]}
      - {id: near, call: find_nearest_air_stations, args: {tmX: '{town.tmX}', tmY: '{town.tmY}'}}
      - {id: air, call: list_air_daily_means, args: {inqBginDt: '{start}', inqEndDt: '{until}', msrstnName: '{near.stationName}'}, each: near, most: 12}
      - {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', MMEAL_SC_CODE: '2', MLSV_FROM_YMD: '{start}', MLSV_TO_YMD: '{until}'}}
      - {id: dust, query: [air], join: {results: [meals], 'on': msurDt, to: MLSV_YMD}, aggregate: [avg(pm10Value), max(pm10Value)]}
    answer: {record: {평균: {number: '{dust.avg_pm10Value}', unit: ㎍/㎥, decimals: 1}, 최고: {number: '{dust.max_pm10Value}', unit: ㎍/㎥}}}
  - name: namesake-school-shared-exam-days
    domain: education
    cautious: true
    tools: search
    question:
      - '{s.SCHUL_NM} 앞에서 스터디카페를 하는데 같은 시군구 고등학교들과 시험 기간이 얼마나 겹치는지 궁금합니다. 2026학년도 학사일정에서 이 학교의 {exam} 첫날부터 마지막 날까지, 같은 시군구의 다른 고등학교가 {exam|을/를} 치르는 날은 학교별로 세어 모두 며칠이고 그 학교들은 어디입니까?'
    english: 'I run a study cafe opposite {s.SCHUL_NM}, and I wonder how far its exam period overlaps with those of the high schools in the same municipality. In the academic calendars for school year 2026, from the first through the last day of this school''s {exam}, on how many days in all, counted school by school, do the other high schools in the same municipality hold their {exam}, and which schools are they?'
    english_reply: 'It is the school in {s.gu}.'
    glossary: {1학기 중간고사: first-semester midterm exams, 1학기 기말고사: first-semester final exams, 2학기 중간고사: second-semester midterm exams, 2학기 기말고사: second-semester final exams, 겹치는 날 합계: total overlapping days, 학교: schools}
    slots:
      s: {from: search_schools, args: {SCHUL_KND_SC_NM: 고등학교}, derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[FOND_YMD, <, '20200101'], [ATPT_OFCDC_SC_CODE, '!=', I10]], namesakes: SCHUL_NM}
      exam: [1학기 중간고사, 1학기 기말고사, 2학기 중간고사, 2학기 기말고사]
    steps:
      - {id: hits, call: search_schools, args: {SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: same, query: [hits], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[SCHUL_NM, '=', '{s.SCHUL_NM}']], select: [SCHUL_NM, gu, LCTN_SC_NM, ATPT_OFCDC_SC_CODE, SD_SCHUL_CODE, ORG_RDNMA, ORG_RDNDA]}
      - {id: school, query: [same], where: [[gu, '=', '{s.gu}']], ask: '{s.gu}에 있는 학교예요.'}
      - {id: own, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0301}'}}
      - {id: span, query: [own], where: [[EVENT_NM, '=', '{exam}']], aggregate: [min(AA_YMD), max(AA_YMD)]}
      - {id: all, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SCHUL_KND_SC_NM: 고등학교}}
      - {id: schools, query: [all], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[gu, '=', '{school.ORG_RDNMA|word:2}'], [SCHUL_NM, '!=', '{s.SCHUL_NM}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}', AA_FROM_YMD: '{span.min_AA_YMD}', AA_TO_YMD: '{span.max_AA_YMD}'}, each: schools, most: 12}
      - {id: clash, query: [cal], where: [[EVENT_NM, '=', '{exam}']], group_by: [SCHUL_NM], aggregate: [count]}
      - {id: total, query: [clash], aggregate: [sum(count)]}
    require: [['{schools.#}', '>=', '4']]
    answer: {record: {겹치는 날 합계: {number: '{total.sum_count}', unit: 일}, 학교: {set: '{clash.SCHUL_NM}'}}}
  - name: ncs-class-technical-qualifications-passes
    domain: education
    cautious: true
    tools: search
    question:
      - 'NCS {u.NCS_SUBD_CDNM} 직무로 일하고 있는데 이 직무의 NCS 중분류에 해당하는 중직무분야의 국가기술자격 종목이 궁금해. 기술사와 기능장은 빼고, 그 종목들의 {year}년 실기시험 합격자는 모두 몇 명이야? 실기 합격자가 제일 많은 종목과 그 실기 응시 수수료도 알려 줘.'
    english: 'I work in the NCS job {u.NCS_SUBD_CDNM}, and I am curious about the national technical qualifications in the mid-level job field that corresponds to this job''s NCS middle class. Leaving out Professional Engineer and Master Craftsman, how many people in all passed the practical exams of those qualifications in {year}? Also tell me which qualification had the most practical passers, and its practical exam fee.'
    glossary: {합격자 합계: total passers, 종목: qualification, 실기 수수료: practical fee}
    slots:
      u: {from: list_ncs_jobs, args: {USG_YN: Y}, where: [[NCS_MCLAS_CDNM, contains, ·]]}
      year: ['2022', '2023', '2024', '2025']
    steps:
      - {id: jobs, call: list_ncs_jobs, args: {USG_YN: Y}}
      - {id: job, query: [jobs], where: [[NCS_SUBD_CDNM, '=', '{u.NCS_SUBD_CDNM}']]}
      - {id: items, call: list_qualifications}
      - {id: own, query: [items], where: [[mdobligfldnm, starts_with, '{job.NCS_MCLAS_CDNM|part:·:1}'], [seriesnm, not_in, [기술사, 기능장]]], select: [jmcd, jmfldnm]}
      - {id: history, call: get_practical_exam_history, args: {baseYY: '{year}', jmCd: '{own.jmcd}'}, each: own, most: 12}
      - {id: total, query: [history], aggregate: [sum(ilpcnt1)]}
      - {id: best, query: [history], join: {results: [own], 'on': jmnm, to: jmfldnm}, sort: [-ilpcnt1], limit: 1}
      - {id: fee, call: get_qualification_fee, args: {jmCd: '{best.jmcd}'}}
    require: [['{own.#}', '>=', '5']]
    answer: {record: {합격자 합계: {number: '{total.sum_ilpcnt1}', unit: 명}, 종목: {name: '{best.jmnm}'}, 실기 수수료: {number: '{fee.contents|word:6}', unit: 원}}}
    traps:
      - {kind: renamed, steps: [{where: [[mdobligfldnm, '=', '{job.NCS_MCLAS_CDNM}'], [seriesnm, not_in, [기술사, 기능장]]], select: [jmcd, jmfldnm], id: own, query: [items]}]}
  - name: ncs-class-units-without-modules
    domain: education
    cautious: true
    tools: search
    question:
      - 'NCS 소분류 {u.NCS_SCLAS_CDNM|quote}에서 아직 학습모듈이 없는 능력단위의 교재를 새로 쓰려고 합니다. 능력단위요소 하나에 한 단원씩 쓰면 모두 몇 단원이고, 그 능력단위들의 훈련시간은 합쳐서 몇 시간입니까?'
    english: 'We are going to write new textbooks for the competency units in the NCS minor class {u.NCS_SCLAS_CDNM|quote} that have no study module yet. With one chapter for each competency unit element, how many chapters is that in all, and what do those units'' training hours add up to?'
    glossary: {단원 수: chapters, 훈련시간: training hours}
    slots:
      u: {from: list_ncs_units, where: [[USG_YN, '=', N]]}
    steps:
      - {id: classes, call: list_ncs_minor_classes}
      - {id: minor, query: [classes], where: [[NCS_SCLAS_CDNM, '=', '{u.NCS_SCLAS_CDNM}'], [USG_YN, '=', Y]]}
      - {id: units, call: list_ncs_units, args: {NCS_LCLAS_CD: '{minor.NCS_LCLAS_CD}', NCS_MCLAS_CD: '{minor.NCS_MCLAS_CD}', NCS_SCLAS_CD: '{minor.NCS_SCLAS_CD}'}}
      - {id: modules, call: search_ncs_study_modules, args: {ncsLclasCd: '{minor.NCS_LCLAS_CD}'}}
      - {id: own, query: [units], join: {results: [modules], 'on': COMPE_UNIT_NAME, to: learnModulName, keep: unmatched}, where: [[USG_YN, '=', Y]], select: [NCS_CL_CD]}
      - {id: elements, call: list_ncs_unit_elements, args: {NCS_CL_CD: '{own.NCS_CL_CD}'}, each: own, most: 12}
      - {id: courses, call: list_ncs_training_courses, args: {ncsLclasCd: '{minor.NCS_LCLAS_CD}'}}
      - {id: hours, query: [courses], where: [[ncsClCd, in, '{own.NCS_CL_CD}']], aggregate: [sum(trainTime)]}
    require: [['{own.#}', '>=', '4']]
    answer: {record: {단원 수: {number: '{elements.#}', unit: 개}, 훈련시간: {number: '{hours.sum_trainTime}', unit: 시간}}}
    traps:
      - {kind: amended, steps: [{join: {results: [modules], 'on': COMPE_UNIT_NAME, to: learnModulName, keep: unmatched}, select: [NCS_CL_CD], id: own, query: [units]}, {id: elements, call: list_ncs_unit_elements, args: {NCS_CL_CD: '{own.NCS_CL_CD}'}, each: own, most: 30}]}
  - name: ncs-job-advanced-elements-and-hours
    domain: education
    cautious: true
    tools: search
    question:
      - 'NCS {u.NCS_SUBD_CDNM} 직무에서 수준이 {level} 이상인 능력단위로 올해 심화 과정을 새로 열고, 능력단위요소마다 평가지를 한 장씩 만들려고 해요. 평가지는 모두 몇 장이 필요하고, 그 능력단위들의 훈련시간은 합쳐서 몇 시간인가요?'
    english: 'This year we are opening a new advanced course made up of the competency units at level {level} or above in the NCS job {u.NCS_SUBD_CDNM}, with one assessment sheet for each competency unit element. How many assessment sheets do we need in all, and what do those units'' training hours add up to?'
    glossary: {평가지: assessment sheets, 훈련시간: training hours}
    slots:
      u: {from: list_ncs_units, where: [[USG_YN, '=', N]]}
      level: ['3', '4', '5']
    steps:
      - {id: jobs, call: list_ncs_jobs, args: {USG_YN: Y}}
      - {id: job, query: [jobs], where: [[NCS_SUBD_CDNM, '=', '{u.NCS_SUBD_CDNM}']]}
      - {id: units, call: list_ncs_units, args: {NCS_LCLAS_CD: '{job.NCS_LCLAS_CD}', NCS_MCLAS_CD: '{job.NCS_MCLAS_CD}', NCS_SCLAS_CD: '{job.NCS_SCLAS_CD}', NCS_SUBD_CD: '{job.NCS_SUBD_CD}'}}
      - {id: own, query: [units], where: [[USG_YN, '=', Y], [COMPE_UNIT_LEVEL, '>=', '{level}']], select: [NCS_CL_CD]}
      - {id: elements, call: list_ncs_unit_elements, args: {NCS_CL_CD: '{own.NCS_CL_CD}'}, each: own, most: 12}
      - {id: courses, call: list_ncs_training_courses, args: {ncsLclasCd: '{job.NCS_LCLAS_CD}'}}
      - {id: hours, query: [courses], where: [[ncsClCd, in, '{own.NCS_CL_CD}']], aggregate: [sum(trainTime)]}
    require: [['{own.#}', '>=', '6']]
    answer: {record: {평가지: {number: '{elements.#}', unit: 장}, 훈련시간: {number: '{hours.sum_trainTime}', unit: 시간}}}
    traps:
      - {kind: amended, steps: [{where: [[COMPE_UNIT_LEVEL, '>=', '{level}']], select: [NCS_CL_CD], id: own, query: [units]}, {id: elements, call: list_ncs_unit_elements, args: {NCS_CL_CD: '{own.NCS_CL_CD}'}, each: own, most: 30}]}
  - name: old-schools-shrinking-intake
    domain: education
    cautious: true
    tools: search
    question:
      - '오래된 학교의 신입생 감소를 다루는 기사를 씁니다. 지금 운영 중인 {prov.name} {kind} 가운데 설립일이 {before}년보다 앞선 곳이 대상이고, 분교장도 한 학교로 셉니다. 이 중 2025년 입학자가 {since}년보다 적은 학교는 몇 곳이고, 그 학교들에서 줄어든 입학자는 모두 몇 명입니까?'
    english: 'I am writing an article on falling intake at old schools. It covers the {kind} now operating in {prov.name|quote} that were founded before {before}, with a branch school counting as a school of its own. How many of them had fewer entrants in 2025 than in {since}, and what is the total drop in entrants at those schools?'
    glossary: {초등학교: elementary schools, 중학교: middle schools, 학교 수: schools, 줄어든 입학자: drop in entrants}
    slots:
      prov: [{name: 서울, code: B10}, {name: 경기, code: J10}, {name: 경남, code: S10}, {name: 경북, code: R10}, {name: 부산, code: C10}]
      kind: [초등학교, 중학교]
      before: ['1950', '1960', '1970', '1980']
      since: ['2021', '2022', '2023']
    steps:
      - {id: listed, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: '{kind}'}}
      - {id: old, query: [listed], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[FOND_YMD, <, '{before}']], select: [SCHUL_NM, gu]}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: districts, query: [spec], group_by: [sggNm], aggregate: [sum(opnId)]}
      - {id: placed, query: [spec], join: {results: [districts], 'on': sggNm}, select: [opnId, schlNm, sum_opnId]}
      - {id: located, query: [old], join: {results: [districts], 'on': gu, to: sggNm}, select: [SCHUL_NM, sum_opnId]}
      - {id: same, query: [placed], join: {results: [located], 'on': schlNm, to: SCHUL_NM}, derive: {apart: sum_opnId - sum_opnId_2}, where: [[apart, '=', '0']], select: [opnId, schlNm]}
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: earlier, call: list_pupil_statistics, args: {crtrYr: '{since}', ctpvNm: '{prov.name}'}}
      - {id: now, query: [same], join: {results: [pupil], 'on': opnId}, select: [opnId, adstNope]}
      - {id: total, query: [now], join: {results: [earlier], 'on': opnId}, derive: {fall: adstNope_2 - adstNope}, where: [[fall, '>', '0']], aggregate: [count, sum(fall)]}
    require: [['{same.#}', '=', '{old.#}']]
    answer: {record: {학교 수: {number: '{total.count}', unit: 곳}, 줄어든 입학자: {number: '{total.sum_fall}', unit: 명}}}
    traps:
      - {kind: near_name, steps: [{join: {results: [located], 'on': schlNm, to: SCHUL_NM}, select: [opnId, schlNm], id: same, query: [placed]}]}
  - name: school-nearby-bus-intervals
    domain: education
    cautious: true
    tools: search
    question:
      - '{prov.name} {s.stdgSggNm} {s.schlNm}의 통학 여건을 조사하고 있습니다. 학교 명부에 오른 이 학교 위치의 위도·경도에서 500m 안의 정류소에 서는 시내버스 노선은 모두 몇 개이고, 그 노선들의 평일 배차 간격은 평균 몇 분입니까?'
    english: 'I am studying how students get to {s.schlNm} in {s.stdgSggNm}, {prov.name|quote}. How many city bus routes in all serve the stops within 500 m of the latitude and longitude of this school''s location in the school register, and what is the average weekday headway of those routes?'
    glossary: {노선 수: routes, 평균 배차 간격: average headway}
    slots:
      prov: [{name: 광주, code: F10}, {name: 대전, code: G10}, {name: 부산, code: C10}, {name: 대구, code: D10}]
      s: {from: list_school_registry, where: [[stdgCtpvNm, '=', '{prov.name}'], [nwcrExsCdscCd, '=', 기존], [schlNm, contains, 학교]]}
    steps:
      - {id: registry, call: list_school_registry}
      - {id: locations, call: list_school_locations}
      - {id: school, query: [registry], where: [[schlNm, '=', '{s.schlNm}'], [stdgCtpvNm, '=', '{prov.name}'], [stdgSggNm, '=', '{s.stdgSggNm}']]}
      - {id: spot, query: [locations], where: [[schlCd, '=', '{school.schlKediCd}']]}
      - {id: stops, call: find_city_bus_stops_nearby, args: {gpsLati: '{spot.lat}', gpsLong: '{spot.lot}'}}
      - {id: passing, call: list_city_bus_routes_at_stop, args: {cityCode: '{stops.citycode}', nodeid: '{stops.nodeid}'}, each: stops, most: 12}
      - {id: routes, call: get_city_bus_route, args: {cityCode: '{stops.citycode}', routeId: '{passing.routeid}'}, each: passing, most: 15}
      - {id: gap, query: [routes], aggregate: [count, avg(intervaltime)]}
    require: [['{routes.#}', '>=', '3']]
    answer: {record: {노선 수: {number: '{gap.count}', unit: 개}, 평균 배차 간격: {number: '{gap.avg_intervaltime}', unit: 분, decimals: 1}}}
    traps:
      - {kind: near_twin, steps: [{id: passing, call: list_city_bus_arrivals, args: {cityCode: '{stops.citycode}', nodeId: '{stops.nodeid}'}, each: stops, most: 12}]}
  - name: shrinking-intake-schools-regular-classes
    domain: education
    cautious: true
    tools: search
    question:
      - '{prov.name} {place.sggNm} 중학교 가운데 입학자가 {since}년보다 2025년에 가장 많이 줄어든 다섯 곳을 살펴보고 있어요. 줄어든 인원수로 따졌을 때, 이 다섯 학교의 학급은 특수학급을 빼고 2025학년도와 2026학년도에 각각 모두 몇 개인가요?'
    english: 'I am looking at the five middle schools in {place.sggNm}, {prov.name|quote}, whose entrants fell the most from {since} to 2025, measured by headcount. Excluding special classes, how many classes do these five schools have in all in school year 2025, and how many in school year 2026?'
    glossary: {2025학년도: school year 2025, 2026학년도: school year 2026}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 경북, code: R10}, {name: 경남, code: S10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 중학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 2}
      since: ['2021', '2022', '2023']
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: old, call: list_pupil_statistics, args: {crtrYr: '{since}', ctpvNm: '{prov.name}'}}
      - {id: local, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 중학교]], select: [opnId, schlNm, adstNope]}
      - {id: top, query: [local], join: {results: [old], 'on': opnId}, derive: {fall: adstNope_2 - adstNope}, sort: [-fall], limit: 5, select: [opnId, schlNm, fall]}
      - {id: fell, query: [top], where: [[fall, '>', '0']], select: [opnId, schlNm]}
      - {id: found, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{fell.schlNm}'}, each: fell, most: 12}
      - {id: schools, query: [found], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[SCHUL_NM, in, '{fell.schlNm}'], [gu, '=', '{place.sggNm}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: classes, call: list_school_classes, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}'}, each: schools, most: 12}
      - {id: before, query: [classes], where: [[AY, '=', '2025']], aggregate: [count]}
      - {id: now, query: [classes], where: [[AY, '=', '2026']], aggregate: [count]}
    require: [['{place.count}', '>', '6'], ['{schools.#}', '=', '{top.#}'], ['{fell.#}', '=', '5'], ['{before.count}', '!=', '{now.count}']]
    answer: {record: {2025학년도: {number: '{before.count}', unit: 개}, 2026학년도: {number: '{now.count}', unit: 개}}}
    traps:
      - {kind: near_twin, steps: [{id: heads, call: list_school_headcounts, args: {crtrYr: '2025'}}, {where: [[opnId, in, '{top.opnId}']], aggregate: [sum(kescSchlClasCnt)], id: before, query: [heads]}], answer: {record: {2025학년도: {number: '{before.sum_kescSchlClasCnt}', unit: 개}, 2026학년도: {number: '{now.count}', unit: 개}}}}
  - name: sought-after-schools-classes-short-of-subject
    domain: education
    cautious: true
    tools: search
    question:
      - '인기 있는 일반고가 입시 밖 과목을 홀대하는지 보려고 해. {prov.name} 일반고(자율고 제외) 중 2025년 입학 정원 대비 입학 지원자가 가장 많았던 15곳의 {grade}학년 시간표를 봐 줘. {week.a|date}부터 {week.b|date}까지 {subject} 수업이 두 교시 이상 있었던 반은 모두 몇 개고, 그 반들의 {subject} 수업은 합쳐서 몇 교시야?'
    english: 'I want to see whether popular general high schools neglect subjects outside the entrance exams. Look at the grade {grade} timetables of the 15 general high schools (autonomous high schools excluded) in {prov.name|quote} with the highest ratio of applicants to admission places in 2025. How many classes in all had at least two periods of {subject} in the span from {week.a|date} through {week.b|date}, and how many periods of that subject did those classes have in total?'
    glossary: {체육: ‘체육’ (physical education), 음악: ‘음악’ (music), 미술: ‘미술’ (art), 반 수: classes, 수업: periods}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}]
      grade: ['1', '2', '3']
      week: [{a: '20260309', b: '20260313'}, {a: '20251208', b: '20251212'}]
      subject: [체육, 음악, 미술]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], derive: {rate: mtcltnAplcNope / mtcltnPscpNope}, where: [[scclNm, '=', 일반고]], sort: [-rate], limit: 15, select: [schlNm, rate]}
      - {id: found, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}, each: top, most: 30}
      - {id: schools, query: [found], where: [[SCHUL_NM, in, '{top.schlNm}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: lessons, call: get_high_school_timetable, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}', GRADE: '{grade}', TI_FROM_YMD: '{week.a}', TI_TO_YMD: '{week.b}'}, each: schools, most: 30}
      - {id: periods, query: [lessons], group_by: [SD_SCHUL_CODE, ALL_TI_YMD, GRADE, CLASS_NM, PERIO, ITRT_CNTNT]}
      - {id: classes, query: [periods], where: [[ITRT_CNTNT, '=', '{subject}']], group_by: [SD_SCHUL_CODE, CLASS_NM], aggregate: [count]}
      - {id: total, query: [classes], derive: {hours: count * 1}, where: [[hours, '>=', '2']], aggregate: [count, sum(hours)]}
    require: [['{top.#}', '=', '15'], ['{schools.#}', '=', '{top.#}'], ['{lessons.#}', '>', '{periods.#}']]
    answer: {record: {반 수: {number: '{total.count}', unit: 개}, 수업: {number: '{total.sum_hours}', unit: 교시}}}
  - name: special-class-pupils-vacation-lunchboxes
    domain: education
    cautious: true
    tools: search
    question:
      - '{prov.name} {place.sggNm}에서 2025년 전교생이 가장 많은 초등학교 다섯 곳의 특수학급 학생에게 올여름 방학 도시락을 보내려고 해요. 각 학교 학사일정에 여름방학으로 올라 있는 날마다(토요일 포함) 한 명에 하나씩이면, 2025년 특수학급 학생 수로 계산해서 모두 몇 개가 필요한가요?'
    english: 'During this year''s summer vacation, I want to send lunchboxes to the special-class students of the five elementary schools in {place.sggNm}, {prov.name|quote}, with the most students overall in 2025. At one per student for every day that their school''s academic calendar lists as summer vacation (Saturdays included), how many do I need in all, going by the 2025 numbers of special-class students?'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 경북, code: R10}, {name: 경남, code: S10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 초등학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 3}
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 초등학교]], sort: [-kescStdntNope], limit: 5, select: [schlNm, kescStdntNope, sclsStdntNope]}
      - {id: found, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}, each: top, most: 12}
      - {id: schools, query: [found], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[SCHUL_NM, in, '{top.schlNm}'], [gu, '=', '{place.sggNm}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0701}', AA_TO_YMD: '{today|on:0930}'}, each: schools, most: 12}
      - {id: boxes, query: [cal], join: {results: [top], 'on': SCHUL_NM, to: schlNm}, where: [[EVENT_NM, '=', 여름방학]], aggregate: [sum(sclsStdntNope)]}
    require: [['{place.count}', '>', '5'], ['{schools.#}', '=', '{top.#}']]
    answer: {number: '{boxes.sum_sclsStdntNope}', unit: 개}
    traps:
      - {kind: near_name, steps: [{join: {results: [top], 'on': SCHUL_NM, to: schlNm}, where: [[EVENT_NM, contains, 여름방학]], aggregate: [sum(sclsStdntNope)], id: boxes, query: [cal]}]}
  - name: stretched-teachers-schools-periods-taught
    domain: education
    cautious: true
    tools: search
    question:
      - '교사 수업 부담을 취재하고 있어요. 2025년 교육통계에서 교원 한 명당 학생 수가 가장 많은 {prov.name} 고등학교 15곳이 대상이에요. 시간표로 보면 {week.a|date}부터 {week.b|date}까지 이 학교들 {grade}학년이 받은 수업은 진로활동 시간도 넣어 반마다 세어 모두 몇 교시였나요?'
    english: 'I am reporting on teachers'' workloads. Take the 15 high schools in {prov.name|quote} with the most students per teacher in the 2025 education statistics. Going by the timetables, how many periods of lessons in all did grade {grade} at these schools have from {week.a|date} through {week.b|date}, counted class by class and including career activity periods?'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}]
      grade: ['1', '2', '3']
      week: [{a: '20260302', b: '20260307'}, {a: '20260301', b: '20260310'}]
    steps:
      - {id: heads, call: list_school_headcounts, args: {crtrYr: '2025'}}
      - {id: top, query: [heads], derive: {load: kescSchlStdntNope / kescSchlSctcNope}, where: [[ctpvNm, '=', '{prov.name}'], [scsmTypeNm, '=', 고등학교]], sort: [-load], limit: 15, select: [schlNm, load]}
      - {id: found, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}, each: top, most: 30}
      - {id: schools, query: [found], where: [[SCHUL_NM, in, '{top.schlNm}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: lessons, call: get_high_school_timetable, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}', GRADE: '{grade}', TI_FROM_YMD: '{week.a}', TI_TO_YMD: '{week.b}'}, each: schools, most: 30}
      - {id: periods, query: [lessons], group_by: [SD_SCHUL_CODE, ALL_TI_YMD, GRADE, CLASS_NM, PERIO, ITRT_CNTNT]}
      - {id: subjects, query: [periods], group_by: [ITRT_CNTNT], aggregate: [count]}
      - {id: total, query: [subjects], where: [[ITRT_CNTNT, not_contains, 휴업일], [ITRT_CNTNT, not_contains, 공휴일]], aggregate: [sum(count)]}
    require: [['{top.#}', '=', '15'], ['{schools.#}', '=', '{top.#}'], ['{lessons.#}', '>', '{periods.#}']]
    answer: {number: '{total.sum_count}', unit: 교시}
  - name: top-hiring-school-major-practice-periods
    domain: education
    cautious: true
    tools: search
    question:
      - '2025년 졸업자 대비 취업자 비율이 {prov.name}에서 가장 높았던 특성화고에 {major.DDDEP_NM} 실습 재료를 납품하게 됐습니다. 2026년 3월 9일부터 13일까지 그 학교 시간표에서 이 학과의 전공 실습은 전 학년 모든 반을 합쳐 몇 교시였고, 한 학급에 평균 몇 교시꼴입니까?'
    english: 'I am to supply practice materials for the department {major.DDDEP_NM} at the vocational high school (‘특성화고’) in {prov.name|quote} with the highest ratio of employed graduates to graduates in 2025. In that school''s timetable for March 9 through 13, 2026, how many periods of practical training in the major (‘전공 실습’) did this department have in total over all its classes in all grades, and how many is that per class on average?'
    glossary: {합계: total periods, 반 평균: average per class}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}]
      best: {from: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}, derive: {rate: empmNope / grstNope}, where: [[scclNm, '=', 특성화고], [grstNope, '>', '0']], sort: [-rate], limit: 1, select: [schlNm]}
      major: {from: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}, where: [[SCHUL_NM, '=', '{best.schlNm}']]}
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], derive: {rate: empmNope / grstNope}, where: [[scclNm, '=', 특성화고]], sort: [-rate], limit: 1, select: [schlNm, rate]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: classes, call: list_school_classes, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AY: '2026', DDDEP_NM: '{major.DDDEP_NM}'}}
      - {id: lessons, call: get_high_school_timetable, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', DDDEP_NM: '{major.DDDEP_NM}', TI_FROM_YMD: '{today|on:0309}', TI_TO_YMD: '{today|on:0313}'}}
      - {id: practice, query: [lessons], where: [[ITRT_CNTNT, contains, 전공 실습]], aggregate: [count]}
      - {id: mean, calculate: '{practice.count} / {classes.#}'}
    require: [['{school.#}', '=', '1']]
    answer: {record: {합계: {number: '{practice.count}', unit: 교시}, 반 평균: {number: '{mean}', unit: 교시, decimals: 1}}}
    decline: {slots: {other: {where: [[ORD_SC_NM, '=', '{major.ORD_SC_NM}'], [DDDEP_NM, '!=', '{major.DDDEP_NM}']], from: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}}, major: [{DDDEP_NM: '{other.DDDEP_NM}'}]}, after: classes, also: [list_school_majors, get_high_school_timetable, list_school_classrooms]}
  - name: trade-grade-unsaid-alternatives
    domain: education
    cautious: true
    tools: search
    question:
      - '{trade} 국가기술자격을 준비하다가 필기가 너무 어려워서 갈아탈까 해요. 같은 등급, 같은 중직무분야의 다른 종목 중 {year}년 한 해 필기 합격률(합격자÷응시자)이 가장 높았던 종목은 무엇이고, 그 종목의 실기 응시 수수료는 얼마인가요? 다른 종목들의 그해 필기 응시자 합계도 알려 주세요.'
    english: 'I was preparing for the {trade} national technical qualification, but the written exam is so hard that I am thinking of switching. Of the other qualifications of the same grade in the same mid-level job field, which had the highest written pass rate (passers ÷ examinees) over the whole of {year}, and what is its practical exam fee? Also give the total number of written examinees that year across those other qualifications.'
    english_reply: 'It is {item.jmfldnm}.'
    glossary: {종목: qualification, 실기 수수료: practical fee, 응시자 합계: total examinees}
    slots:
      field: {from: list_qualifications, where: [[seriesnm, '=', 기능사]], group_by: [mdobligfldnm], aggregate: [count], sort: [-count], limit: 12}
      item: {from: list_qualifications, where: [[seriesnm, in, [기능사, 기술사]], [mdobligfldnm, '=', '{field.mdobligfldnm}']]}
      trade: ['{item.jmfldnm|without:기능사|without:기술사}']
      year: ['2023', '2024', '2025']
    steps:
      - {id: items, call: list_qualifications}
      - {id: same, query: [items], where: [[jmfldnm, starts_with, '{trade}']], select: [jmcd, jmfldnm, seriesnm, mdobligfldnm]}
      - {id: named, query: [same], where: [[jmfldnm, '=', '{item.jmfldnm}']], ask: '{item.jmfldnm}예요.'}
      - {id: others, query: [items], where: [[mdobligfldnm, '=', '{named.mdobligfldnm}'], [seriesnm, '=', '{named.seriesnm}'], [jmcd, '!=', '{named.jmcd}']], select: [jmcd, jmfldnm]}
      - {id: history, call: get_written_exam_history, args: {baseYY: '{year}', jmCd: '{others.jmcd}'}, each: others, most: 12}
      - {id: best, query: [history], join: {results: [others], 'on': jmnm, to: jmfldnm}, derive: {rate: ilpcnt1 / ilecnt1}, sort: [-rate], limit: 1}
      - {id: total, query: [history], aggregate: [sum(ilecnt1)]}
      - {id: fee, call: get_qualification_fee, args: {jmCd: '{best.jmcd}'}}
    require: [['{others.#}', '>=', '4']]
    answer: {record: {종목: {name: '{best.jmnm}'}, 실기 수수료: {number: '{fee.contents|word:6}', unit: 원}, 응시자 합계: {number: '{total.sum_ilecnt1}', unit: 명}}}
  - name: two-schools-winter-dust-compared
    domain: education
    cautious: true
    tools: search
    question:
      - '천식이 있는 아이를 {prov.name} {s.gu} {s.SCHUL_NM|과/와} {t.gu} {t.SCHUL_NM} 중 어디로 보낼지 고민이에요. 학교가 있는 읍면동에서 가장 가까운 대기 측정소 세 곳 가운데 한 곳이라도 초미세먼지 일평균이 {limit}㎍/㎥를 넘은 날은 {start|date}부터 2026년 2월 말까지 학교별로 며칠이었나요?'
    english: 'My child has asthma, and I am deciding between two schools in {prov.name|quote}: {s.SCHUL_NM} in {s.gu} and {t.SCHUL_NM} in {t.gu}. For each school, on how many days from {start|date} through the end of February 2026 did the daily mean ultrafine dust (PM2.5) exceed {limit} ㎍/㎥ at one or more of the three air monitoring stations nearest to the school''s eup/myeon/dong?'
    glossary: {앞 학교: first school, 뒤 학교: second school}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 초등학교}, derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[FOND_YMD, <, '20200101']]}
      t: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 초등학교}, derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[FOND_YMD, <, '20200101'], [gu, '!=', '{s.gu}']]}
      limit: ['25', '30', '35']
      start: ['20251201', '20251215', '20260101']
    steps:
      - {id: school_hits, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: school, query: [school_hits], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[SCHUL_NM, '=', '{s.SCHUL_NM}'], [gu, '=', '{s.gu}']]}
      - {id: other_hits, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{t.SCHUL_NM}'}}
      - {id: other, query: [other_hits], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[SCHUL_NM, '=', '{t.SCHUL_NM}'], [gu, '=', '{t.gu}']]}
      - {id: towns, call: find_tm_coordinates, args: {umdName: '{school.ORG_RDNDA|find:[가-힣0-9]+}'}}
      - {id: town, query: [towns], where: [[umdName, '=', '{school.ORG_RDNDA|find:[가-힣0-9]+}'], [sidoName, '=', '{school.LCTN_SC_NM}'], [sggName, starts_with, '{school.ORG_RDNMA|word:2}']]}
      - {id: near, call: find_nearest_air_stations, args: {tmX: '{town.tmX}', tmY: '{town.tmY}'}}
      - {id: towns2, call: find_tm_coordinates, args: {umdName: '{other.ORG_RDNDA|find:[가-힣0-9]+}'}}
      - {id: town2, query: [towns2], where: [[umdName, '=', '{other.ORG_RDNDA|find:[가-힣0-9]+}'], [sidoName, '=', '{other.LCTN_SC_NM}'], [sggName, starts_with, '{other.ORG_RDNMA|word:2}']]}
      - {id: near2, call: find_nearest_air_stations, args: {tmX: '{town2.tmX}', tmY: '{town2.tmY}'}}
      - {id: air, call: list_air_daily_means, args: {inqBginDt: '{start}', inqEndDt: '{today|on:0228}', msrstnName: '{near.stationName}'}, each: near, most: 12}
      - {id: air2, call: list_air_daily_means, args: {inqBginDt: '{start}', inqEndDt: '{today|on:0228}', msrstnName: '{near2.stationName}'}, each: near2, most: 12}
      - {id: bad, query: [air], where: [[pm25Value, '>', '{limit}']], aggregate: [count_distinct(msurDt)]}
      - {id: bad2, query: [air2], where: [[pm25Value, '>', '{limit}']], aggregate: [count_distinct(msurDt)]}
    answer: {record: {앞 학교: {number: '{bad.count_distinct_msurDt}', unit: 일}, 뒤 학교: {number: '{bad2.count_distinct_msurDt}', unit: 일}}}
    traps:
      - {kind: near_twin, steps: [{id: near, call: search_air_stations, args: {addr: '{prov.name} {s.gu}'}}, {id: air, call: list_air_daily_means, args: {inqBginDt: '{start}', inqEndDt: '{today|on:0228}', msrstnName: '{near.stationName}'}}]}
  - name: written-exam-sites-common-vacation
    domain: education
    cautious: true
    tools: search
    question:
      - '산업인력공단 {prov.name} 지사의 {place.gu} 시험장 중 필기시험에 쓰는 학교들을 올여름 방학에 한꺼번에 빌리려고 합니다. 학사일정상 이 학교들의 여름방학식 중 가장 늦은 날과 2학기 개학식 중 가장 이른 날은 언제이고, 학교는 모두 몇 곳입니까?'
    english: 'Among the exam sites in {place.gu} under the {prov.name|quote} branch of the Human Resources Development Service of Korea, I want to rent the schools used for written exams, all at once, during this year''s summer vacation. By their academic calendars, when is the latest summer closing ceremony (‘여름방학식’) and when is the earliest second-semester opening ceremony among these schools, and how many schools are there in all?'
    glossary: {가장 늦은 방학식: latest closing ceremony, 가장 이른 개학식: earliest opening ceremony, 학교 수: schools}
    slots:
      prov: [{name: 대구, code: D10, branch: '04'}, {name: 인천, code: E10, branch: '05'}, {name: 광주, code: F10, branch: '06'}, {name: 충남, code: N10, branch: 08}, {name: 울산, code: H10, branch: 09}, {name: 충북, code: M10, branch: '12'}, {name: 대전, code: G10, branch: '13'}, {name: 전북, code: P10, branch: '14'}, {name: 경남, code: S10, branch: '17'}]
      place: {from: list_exam_sites, args: {brchCd: '{prov.branch}'}, derive: {gu: 'word(address, 2)'}, group_by: [gu], aggregate: [count], sort: [-count], limit: 4}
      dup: {from: list_exam_sites, args: {brchCd: '{prov.branch}'}, group_by: [examAreaNm], aggregate: [count], sort: [-count], limit: 1}
    steps:
      - {id: sites, call: list_exam_sites, args: {brchCd: '{prov.branch}'}}
      - {id: facilities, call: list_exam_site_facilities}
      - {id: top, query: [sites], join: {results: [facilities], 'on': examAreaNm}, derive: {gu: 'word(address, 2)'}, where: [[brchNm_2, '=', '{prov.name}'], [gu, '=', '{place.gu}'], [areaRole, contains, 필기]], select: [examAreaNm]}
      - {id: found, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.examAreaNm}'}, each: top, most: 12}
      - {id: schools, query: [found], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[SCHUL_NM, in, '{top.examAreaNm}'], [gu, '=', '{place.gu}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{schools.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{schools.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0701}', AA_TO_YMD: '{today|on:0930}'}, each: schools, most: 12}
      - {id: shut, query: [cal], where: [[EVENT_NM, '=', 여름방학식]], aggregate: [max(AA_YMD)]}
      - {id: back, query: [cal], where: [[EVENT_NM, '=', 개학식]], aggregate: [min(AA_YMD), count]}
    require: [['{schools.#}', '=', '{top.#}'], ['{top.#}', '>=', '3'], ['{top.#}', <=, '7'], ['{dup.count}', '=', '1']]
    answer: {record: {가장 늦은 방학식: {date: '{shut.max_AA_YMD}'}, 가장 이른 개학식: {date: '{back.min_AA_YMD}'}, 학교 수: {number: '{back.count}', unit: 곳}}}
