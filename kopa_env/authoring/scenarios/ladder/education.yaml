# Model-written families. Those tagged `plain` end in one sum and name no place, which suits the tiny model.
format: 1
scenarios:
  - name: exam-applicants
    domain: education
    tags: plain
    cautious: true
    question:
      - "{year}년 국가기술자격 {grade.label}(등급코드 {grade.code}) 시험의 접수자 수를 모두 더하면 몇 명인가요?"
      - "등급코드가 {grade.code}인 {grade.label} 등급의 {year}년 국가기술자격 접수자 수 합계를 알려 줘."
    english: "What is the total number of applicants for national technical qualification exams of the grade {grade.label} (grade code {grade.code}) in {year}?"
    slots:
      year: [2021, 2022, 2023, 2024, 2025]
      grade: [{label: 기술사, code: 10}, {label: 기사, code: 30}, {label: 산업기사, code: 31}]
    steps:
      - {id: rows, call: list_applicants_by_residence, args: {baseYY: "{year}", grdCd: "{grade.code}"}}
      - {id: total, query: rows, aggregate: sum(recptCnt)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {number: "{total.sum_recptCnt}", unit: 명}

  - name: exam-high-scorers
    domain: education
    tags: plain
    cautious: true
    question:
      - "{year}년 {grade.label}(등급코드 {grade.code}) 시험에서 과목별로 81점 이상을 받은 인원을 종목, 회차, 과목에 걸쳐 모두 더하면 몇 명인가요?"
      - "등급코드가 {grade.code}인 {grade.label} 등급의 {year}년 시험에서 81점 이상을 받은 연인원을 알려 줘. 같은 사람도 과목과 회차마다 따로 세어 줘."
    english: "In the {year} exams of the grade {grade.label} (grade code {grade.code}), how many candidates scored 81 or more in a subject, summed over qualifications, rounds and subjects?"
    slots:
      year: [2021, 2022, 2023, 2024, 2025]
      grade: [{label: 기사, code: 30}, {label: 산업기사, code: 31}, {label: 기능사, code: 40}]
    steps:
      - {id: rows, call: list_exam_score_distributions, args: {baseYY: "{year}", grdCd: "{grade.code}"}}
      - {id: total, query: rows, aggregate: sum(kmPnt81)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {number: "{total.sum_kmPnt81}", unit: 명}

  - name: exam-low-scorers
    domain: education
    tags: plain
    cautious: true
    question:
      - "{year}년 {grade.label}(등급코드 {grade.code}) 시험에서 과목별로 40점 이하를 받은 인원을 종목, 회차, 과목에 걸쳐 모두 더하면 몇 명인가요?"
      - "등급코드가 {grade.code}인 {grade.label} 등급의 {year}년 시험에서 40점 이하를 받은 연인원을 알려 줘. 같은 사람도 과목과 회차마다 따로 세어 줘."
    english: "In the {year} exams of the grade {grade.label} (grade code {grade.code}), how many candidates scored 40 or less in a subject, summed over qualifications, rounds and subjects?"
    slots:
      year: [2021, 2022, 2023, 2024, 2025]
      grade: [{label: 기사, code: 30}, {label: 산업기사, code: 31}, {label: 기능사, code: 40}]
    steps:
      - {id: rows, call: list_exam_score_distributions, args: {baseYY: "{year}", grdCd: "{grade.code}"}}
      - {id: total, query: rows, aggregate: sum(kmPnt40)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {number: "{total.sum_kmPnt40}", unit: 명}

  - name: school-pupils
    domain: education
    tags: plain
    cautious: true
    question:
      - "{year}년 교육통계에서 전국 학교의 학생 수를 모두 더하면 몇 명인가요?"
      - "전국 학교의 학생 수 합계를 {year}년 교육통계 기준으로 알려 줘."
    english: "In the {year} education statistics, what is the total number of pupils at schools nationwide?"
    slots:
      year: [2021, 2022, 2023, 2024, 2025]
    steps:
      - {id: rows, call: list_school_headcounts, args: {crtrYr: "{year}"}}
      - {id: total, query: rows, aggregate: sum(kescSchlStdntNope)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {number: "{total.sum_kescSchlStdntNope}", unit: 명}

  - name: school-teachers
    domain: education
    tags: plain
    cautious: true
    question:
      - "{year}년 교육통계에서 전국 학교의 교원 수를 모두 더하면 몇 명인가요?"
      - "전국 학교의 교원 수 합계를 {year}년 교육통계 기준으로 알려 줘."
    english: "In the {year} education statistics, what is the total number of teachers at schools nationwide?"
    slots:
      year: [2021, 2022, 2023, 2024, 2025]
    steps:
      - {id: rows, call: list_school_headcounts, args: {crtrYr: "{year}"}}
      - {id: total, query: rows, aggregate: sum(kescSchlSctcNope)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {number: "{total.sum_kescSchlSctcNope}", unit: 명}

  - name: special-class-pupils
    domain: education
    tags: plain
    cautious: true
    question:
      - "{year}년 교육통계에서 전국 학교의 특수학급 학생 수를 모두 더하면 몇 명인가요?"
      - "전국 학교의 특수학급 학생 수 합계를 {year}년 교육통계 기준으로 알려 줘."
    english: "In the {year} education statistics, what is the total number of pupils in special classes at schools nationwide?"
    slots:
      year: [2021, 2022, 2023, 2024, 2025]
    steps:
      - {id: rows, call: list_special_class_statistics, args: {trgtYr: "{year}"}}
      - {id: total, query: rows, aggregate: sum(sclsStdntNope)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer: {number: "{total.sum_sclsStdntNope}", unit: 명}

  - name: craftsman-applicants
    domain: education
    tags: plain
    cautious: true
    question:
      - "{year}년 기능사(등급코드 40) 시험에 접수한 인원은 전국을 통틀어 몇 명인가요?"
      - "등급코드가 40인 기능사 시험의 {year}년 전국 접수자 수를 모두 더해 줘."
    english: "How many applicants were there nationwide for craftsman-grade exams (grade code 40) in {year}?"
    slots:
      year: [2021, 2022, 2023, 2024, 2025]
    steps:
      - {id: rows, call: list_applicants_by_residence, args: {baseYY: "{year}", grdCd: 40}}
      - {id: total, query: rows, aggregate: sum(recptCnt)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000]}
    answer: {number: "{total.sum_recptCnt}", unit: 명}

  - name: exam-grade-most-applied-qualification
    domain: education
    cautious: true
    question:
      - "{year}년 {grade.label} 등급 시험에서 회차와 지역을 통틀어 접수자가 가장 많았던 종목은 무엇이고, 몇 명인가요?"
      - "인기 자격증 기사를 쓰고 있어. {year}년 한 해 전국 접수자 수 합계가 제일 큰 {grade.label} 등급 종목과 그 접수자 수를 알려 줘."
    english: "Which qualification of the grade {grade.label} had the most applicants in {year}, over all rounds and regions, and how many?"
    glossary: {종목: qualification, 접수자: applicants}
    slots:
      year: [2021, 2022, 2023, 2024, 2025]
      grade: [{label: 기술사, code: 10}, {label: 기사, code: 30}, {label: 산업기사, code: 31}]
    steps:
      - {id: rows, call: list_applicants_by_residence, args: {baseYY: "{year}", grdCd: "{grade.code}"}}
      - {id: top, query: rows, group_by: jmFldNm, aggregate: sum(recptCnt), sort: -sum_recptCnt, limit: 1}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer:
      record:
        종목: {name: "{top.jmFldNm}"}
        접수자: {number: "{top.sum_recptCnt}", unit: 명}

  - name: craftsman-later-rounds-applicants
    domain: education
    cautious: true
    question:
      - "{year}년 정기 기능사 시험 제{round}회부터 마지막 회까지의 접수자는 종목과 지역을 통틀어 몇 명인가요?"
      - "종목과 지역을 가리지 않고, {year}년 기능사 정기 시험 제{round}회와 그 뒤 회차의 접수자 수 합계를 구해 줘."
    english: "How many applicants were there for round {round} and all later rounds of the regular craftsman-grade (‘기능사’) exams in {year}, over all qualifications and regions?"
    slots:
      year: [2021, 2022, 2023, 2024, 2025]
      round: [2, 3]
    steps:
      - {id: rows, call: list_applicants_by_residence, args: {baseYY: "{year}", grdCd: 40}}
      - {id: total, query: rows, where: [[seqNo, ">=", "{round}"]], aggregate: sum(recptCnt)}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000]}
    answer: {number: "{total.sum_recptCnt}", unit: 명}

  - name: craftsman-qualifications-and-applicants
    domain: education
    cautious: true
    question:
      - "{year}년 기능사 시험에 접수자가 있었던 종목은 몇 개이고, 접수자는 회차와 지역을 통틀어 몇 명인가요?"
      - "{year}년 기능사 등급에서 접수를 받은 종목 수와 접수자 수 합계를 알려 줘."
    english: "How many different craftsman-grade (‘기능사’) qualifications had applicants in {year}, and how many applicants were there in total, over all rounds and regions?"
    glossary: {종목 수: qualifications, 접수자: applicants}
    slots:
      year: [2021, 2022, 2023, 2024, 2025]
    steps:
      - {id: rows, call: list_applicants_by_residence, args: {baseYY: "{year}", grdCd: 40}}
      - {id: total, query: rows, aggregate: [count_distinct(jmFldNm), sum(recptCnt)]}
    ladder: {step: rows, rungs: [1, 10, 100, 1000, 10000]}
    answer:
      record:
        종목 수: {number: "{total.count_distinct_jmFldNm}", unit: 개}
        접수자: {number: "{total.sum_recptCnt}", unit: 명}

  - name: exam-grade-busiest-branch
    domain: education
    cautious: true
    question:
      - "{year}년 {grade.label} 등급 시험 접수자를 가장 많이 받은 접수 지사는 어디이고, 종목과 회차를 통틀어 몇 명인가요?"
      - "종목, 회차, 거주지를 가리지 않고 {year}년 {grade.label} 등급 접수자 수를 접수 지사별로 더하면 어디가 제일 많아? 인원도 알려 줘."
    english: "Which branch office took the most applicants for exams of the grade {grade.label} in {year}, over all qualifications and rounds, and how many?"
    glossary: {지사: branch, 접수자: applicants}
    slots:
      year: [2021, 2022, 2023, 2024, 2025]
      grade: [{label: 기술사, code: 10}, {label: 기사, code: 30}, {label: 산업기사, code: 31}]
    steps:
      - {id: rows, call: list_applicants_by_residence, args: {baseYY: "{year}", grdCd: "{grade.code}"}}
      - {id: top, query: rows, group_by: brchNm, aggregate: sum(recptCnt), sort: -sum_recptCnt, limit: 1}
    ladder: {step: rows, rungs: [1, 10, 100, 1000]}
    answer:
      record:
        지사: {name: "{top.brchNm}"}
        접수자: {number: "{top.sum_recptCnt}", unit: 명}

  - name: school-office-academy-capacity
    domain: education
    cautious: true
    question:
      - "{s.SCHUL_NM|이/가} 속한 시도교육청 관내에서 등록상태가 ‘개원’인 학원과 교습소의 정원을 모두 더하면 몇 명인가요?"
      - "{s.SCHUL_NM|을/를} 관할하는 시도교육청 전체에서, ‘개원’ 상태인 학원·교습소의 정원 합계를 구해 줘."
    english: "Across the provincial education office to which {s.SCHUL_NM} belongs, what is the total enrolment capacity of the academies and tutoring centres whose registration status is ‘개원’?"
    slots:
      office: [B10, J10]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: "{office}", SCHUL_KND_SC_NM: 고등학교}, where: [[HS_SC_NM, "=", 특성화고]]}
    require: [["{school.#}", "=", "1"]]
    steps:
      - {id: school, call: search_schools, args: {SCHUL_NM: "{s.SCHUL_NM}"}}
      - {id: academies, call: search_academies, args: {ATPT_OFCDC_SC_CODE: "{school.ATPT_OFCDC_SC_CODE}"}}
      - {id: total, query: academies, where: [[REG_STTUS_NM, "=", 개원]], aggregate: sum(TOFOR_SMTOT)}
    ladder: {step: academies, rungs: [1, 10, 100, 1000]}
    answer: {number: "{total.sum_TOFOR_SMTOT}", unit: 명}

  - name: province-schools-lunch-diners
    domain: education
    cautious: true
    question:
      - "{day|date} {office.label} 지역 {kind}의 중식 급식 인원을 모두 더하면 몇 명인가요?"
      - "식자재 수요를 가늠하려고 해. {office.label}에 있는 {kind}의 {day|date} 중식 급식 인원 합계를 구해 줘."
    english: "What was the total number of diners at lunch on {day|iso} at the schools of the kind ‘{kind}’ in {office.label}?"
    slots:
      office: [{label: 부산, code: C10}, {label: 대구, code: D10}, {label: 인천, code: E10}, {label: 서울, code: B10}]
      kind: [초등학교, 중학교]
      day: [20260305, 20260306, 20260309, 20260310, 20260311, 20260312]
    steps:
      - {id: schools, call: search_schools, args: {ATPT_OFCDC_SC_CODE: "{office.code}", SCHUL_KND_SC_NM: "{kind}"}}
      - {id: codes, query: schools, select: [SD_SCHUL_CODE]}
      - {id: meals, call: get_school_meals, each: codes, most: 30, args: {ATPT_OFCDC_SC_CODE: "{office.code}", SD_SCHUL_CODE: "{codes.SD_SCHUL_CODE}", MMEAL_SC_CODE: 2, MLSV_YMD: "{day}"}}
      - {id: total, query: meals, aggregate: sum(MLSV_FGR)}
    ladder: {step: schools, rungs: [1, 2, 5, 10, 20, 30]}
    answer: {number: "{total.sum_MLSV_FGR}", unit: 명}

  - name: series-qualifications-women-certified
    domain: education
    cautious: true
    question:
      - "{series.label} 계열에 속한 국가기술자격 종목의 {year}년 여자 취득자를 모두 더하면 몇 명인가요?"
      - "{year}년에 {series.label} 계열 국가기술자격을 딴 여자는 종목별로 합쳐 몇 명이야?"
    english: "Summed over the national technical qualifications in the {series.label} series, how many women (‘여자’) obtained one in {year}?"
    slots:
      series: [{label: 기사·산업기사, code: "03"}, {label: 기능사, code: "04"}]
      year: [2021, 2022, 2023, 2024, 2025]
    steps:
      - {id: trades, call: list_qualification_profiles, args: {seriesCd: "{series.code}"}}
      - {id: codes, query: trades, select: [jmCd]}
      - {id: holders, call: get_qualification_acquisitions, each: codes, most: 30, args: {baseYY: "{year}", jmCd: "{codes.jmCd}"}}
      - {id: total, query: holders, where: [[sexnm, "=", 여자]], aggregate: sum(ilpcnt1)}
    ladder: {step: trades, rungs: [1, 2, 5, 10, 20, 30]}
    answer: {number: "{total.sum_ilpcnt1}", unit: 명}
