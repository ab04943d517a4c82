# Training scenarios: education. Model-written, along call graphs that EDGE sampled.
format: 1
scenarios:
  - name: alert-district-largest-high-reopening
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '개학 날 교문 앞에서 학원 홍보를 하려고 해요. {prov.name} {place.sggNm}에서 2025년 학생이 가장 많은 고등학교가 어디예요? 올해 2학기 개학식 날에 그 학교 이름으로 알림도 걸어 주세요.'
      - '{prov.name} {place.sggNm}에서 2025년 학생이 가장 많은 고등학교는 어디입니까? 개학 날 홍보를 나가려고 하니 올해 2학기 개학식 날짜에 학교 이름으로 알림을 설정해 주십시오.'
      - '{prov.name} {place.sggNm}에서 2025년에 학생이 제일 많은 고등학교가 어디야? 개학 날 전단 돌리러 가게 올해 2학기 개학식 날에 학교 이름으로 알림 걸어 줘.'
    english: 'I want to promote my academy at the school gate on the first day back. Which high school in {place.sggNm}, {prov.name|quote}, had the most students in 2025? Also set an alert, under that school''s name, for the day of its second-semester opening ceremony this year.'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 고등학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 고등학교]], sort: [-kescStdntNope], limit: 1, select: [schlNm, scsmTypeNm, kescStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0801}', AA_TO_YMD: '{today|on:0914}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 개학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
      - {id: save, args: {name: '{top.schlNm}', condition: date, value: '{event.AA_YMD}'}, write: set_alert}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1']]
    answer: {name: '{top.schlNm}'}
  - name: alert-school-event-day
    domain: education
    cautious: true
    question:
      - '{prov.name} {s.SCHUL_NM}의 올해 1학기 {occasion}에 꼭 가 보고 싶어요. 잊지 않게 그날 알림을 걸어 주세요. 알림 이름은 학교 이름으로 해 주세요.'
      - '{prov.name} {s.SCHUL_NM}의 이번 학기 {occasion}에 참석하려고 합니다. 그 날짜에 학교 이름으로 알림을 설정해 주십시오.'
      - '까먹지 않게 {prov.name} {s.SCHUL_NM} 이번 학기 {occasion} 날 알림 걸어 줘. 알림 이름은 학교 이름만 쓰면 돼.'
    english: 'I really want to go to the {occasion} at {s.SCHUL_NM} in {prov.name|quote} in this year''s first semester. Set an alert for that day so that I don''t forget. Use the school''s name as the alert''s name.'
    glossary: {체육대회: sports day (‘체육대회’), 공개수업: open class (‘공개수업’), 학예회: school arts festival (‘학예회’), 학부모총회: parents' general meeting (‘학부모총회’)}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 초등학교}, where: [[FOND_YMD, <, '20200101']]}
      occasion: [체육대회, 공개수업, 학예회, 학부모총회]
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0301}', AA_TO_YMD: '{today|on:0731}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', '{occasion}']]}
      - {id: save, args: {name: '{s.SCHUL_NM}', condition: date, value: '{event.AA_YMD}'}, write: set_alert}
    require: [['{school.#}', '=', '1'], ['{event.AA_YMD}', '>', '{today}']]
  - name: alert-special-purpose-feeder-summer
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '방학식 날 특목고 대비 특강을 홍보하려고 해요. 2025년 {prov.name} {place.sggNm}에서 특목고를 가장 많이 보낸 중학교가 어디예요? 올해 여름방학식 날에 학교 이름으로 알림도 걸어 주세요.'
      - '2025년 {prov.name} {place.sggNm}에서 특목고 진학자가 가장 많은 중학교는 어디입니까? 특목고 대비반을 홍보하러 가려고 하니 올해 여름방학식 날짜에 학교 이름으로 알림을 설정해 주십시오.'
      - '{prov.name} {place.sggNm}에서 2025년에 특목고를 제일 많이 보낸 중학교가 어디야? 특목고반 전단 돌리러 가게 올해 여름방학식 날에 학교 이름으로 알림 걸어 줘.'
    english: 'I want to promote a prep course for special-purpose high schools on the day school breaks up. Which middle school in {place.sggNm}, {prov.name|quote}, sent the most students to special-purpose high schools in 2025? Also set an alert, under the school''s name, for the day of its summer closing ceremony (‘여름방학식’) this year.'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 중학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}']], sort: [-spclpHgscEnscStdntNope], limit: 1, select: [schlNm, scsmTypeNm, spclpHgscEnscStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0701}', AA_TO_YMD: '{today|on:0731}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 여름방학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
      - {id: save, args: {name: '{top.schlNm}', condition: date, value: '{event.AA_YMD}'}, write: set_alert}
    require: [['{place.count}', '>=', '4'], ['{top.scsmTypeNm}', '=', 중학교], ['{school.#}', '=', '1']]
    answer: {name: '{top.schlNm}'}
  - name: autonomous-feeder-phone
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '아이가 자율고에 가고 싶어 해요. 2025년에 {prov.name}에서 자율고를 가장 많이 보낸 중학교는 어디이고, 전학 문의는 몇 번으로 하면 되나요?'
      - '자율고 입학 설명회를 제안하려고 합니다. 2025년 {prov.name}에서 자율고 진학자가 가장 많은 중학교와 전화번호를 알려 주십시오.'
      - '{prov.name}에서 2025년에 자율고를 제일 많이 보낸 중학교가 어디야? 전학 상담 받게 전화번호도 알려 줘.'
    english: 'My child wants to go to an autonomous high school. Which middle school in {prov.name|quote} sent the most students to autonomous high schools in 2025, and what number do I call to ask about transferring?'
    glossary: {학교: school, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], sort: [-slctlHgscEnscStdntNope], limit: 1, select: [schlNm, scsmTypeNm, slctlHgscEnscStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
    require: [['{top.scsmTypeNm}', '=', 중학교], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: best-advancement-rate-high-phone
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '{prov.name}에서 2025년 졸업생 대비 전체 진학자 비율이 가장 높은 고등학교에 입학 상담을 받고 싶어요. 졸업생이 100명 이상인 학교 중에서는 어디이고, 전화번호는 몇 번인가요?'
      - '진학 지도 우수 사례를 취재하려고 합니다. 졸업생이 100명 이상인 {prov.name} 고등학교 가운데 2025년 졸업생 대비 전체 진학자 비율이 가장 높은 곳과 전화번호를 알려 주십시오.'
      - '{prov.name}에서 2025년 졸업생 대비 전체 진학자 비율이 제일 높은 고등학교가 어디야? 졸업생이 100명도 안 되는 데는 빼고, 상담받게 전화번호도 알려 줘.'
    english: 'I would like admissions advice from the high school in {prov.name|quote} with the highest ratio of all students going on to further education to graduates in 2025. Among schools with at least 100 graduates, which is it, and what is its phone number?'
    glossary: {학교: school, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], derive: {rate: enscStdntNope / grstNope}, where: [[scsmTypeNm, '=', 고등학교], [grstNope, '>=', '100']], sort: [-rate], limit: 1, select: [schlNm, scsmTypeNm, rate]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
    require: [['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
    traps:
      - {kind: renamed, steps: [{id: school, call: search_schools, args: {LCTN_SC_NM: '{prov.name}', SCHUL_NM: '{top.schlNm}'}}]}
  - name: career-recognised-months
    domain: education
    cautious: true
    question:
      - '{body.rcogInstiNm}에서 {months}개월 일했어요. 국가기술자격 응시자격을 따질 때 경력으로 몇 개월이나 인정되나요?'
      - '기사 응시자격이 되는지 보려고. {body.rcogInstiNm}에서 {months}개월 일한 건 경력으로 몇 개월 쳐 줘?'
      - '{body.rcogInstiNm}에서 {months}개월 근무했습니다. 국가기술자격 응시자격 심사에서는 경력이 몇 개월로 인정됩니까?'
    english: 'I worked at {body.rcogInstiNm} for {months} months. How many months of that are recognised as work experience when my eligibility for national technical qualification exams is assessed?'
    slots:
      body: {from: list_career_recognition_bodies, where: [[crerRcogRate, <, '100']]}
      months: ['26', '34', '38', '45', '52', '64']
    steps:
      - {id: bodies, call: list_career_recognition_bodies}
      - {id: found, query: [bodies], where: [[rcogInstiNm, '=', '{body.rcogInstiNm}']]}
      - {id: counted, calculate: '{months} * {found.crerRcogRate} / 100'}
    answer: {number: '{counted}', unit: 개월, decimals: 1}
  - name: closed-school-coordinates
    domain: education
    cautious: true
    question:
      - '폐교 활용 지도를 만들고 있어요. {s.stdgCtpvNm} {s.stdgSggNm}에 있던 {s.schlNm} 자리의 위도와 경도가 어떻게 되나요?'
      - '폐교 부지를 답사하려고 합니다. {s.stdgCtpvNm} {s.stdgSggNm}에 있던 {s.schlNm}의 위도와 경도를 알려 주십시오.'
      - '{s.stdgCtpvNm} {s.stdgSggNm} {s.schlNm} 폐교 터에 가 보려는데 지도에 안 나와. 위도랑 경도 좀 알려 줘.'
    english: 'I am making a map of closed schools that could be reused. What are the latitude and longitude of the site where {s.schlNm} stood in {s.stdgSggNm}, {s.stdgCtpvNm}?'
    glossary: {위도: latitude, 경도: longitude}
    slots:
      s: {from: list_school_registry, where: [[nwcrExsCdscCd, '=', 폐교]]}
    steps:
      - {id: registry, call: list_school_registry}
      - {id: places, call: list_school_locations}
      - {id: own, query: [registry], where: [[schlNm, '=', '{s.schlNm}'], [stdgCtpvNm, '=', '{s.stdgCtpvNm}'], [stdgSggNm, '=', '{s.stdgSggNm}']]}
      - {id: spot, query: [places], where: [[schlCd, '=', '{own.schlKediCd}']]}
    answer: {record: {위도: {number: '{spot.lat}', unit: 도, decimals: 4}, 경도: {number: '{spot.lot}', unit: 도, decimals: 4}}}
  - name: closed-school-records-phone
    domain: education
    cautious: true
    question:
      - '졸업증명서를 떼야 하는데 모교인 {s.stdgCtpvNm} {s.stdgSggNm} {s.schlNm|이/가} 폐교됐어요. 통합된 학교는 어디이고 전화번호는 몇 번인가요?'
      - '폐교된 {s.stdgCtpvNm} {s.stdgSggNm} {s.schlNm}의 학적을 문의하려 합니다. 이 학교를 통합한 학교의 이름과 전화번호를 알려 주십시오.'
      - '{s.stdgCtpvNm} {s.stdgSggNm}에 있던 {s.schlNm} 어느 학교로 합쳐졌어? 거기 전화번호도 알려 줘.'
    english: 'I need a graduation certificate, but my old school, {s.schlNm} in {s.stdgSggNm}, {s.stdgCtpvNm}, has closed. Which school was it merged into, and what is that school''s phone number?'
    glossary: {학교: school, 전화번호: phone number}
    slots:
      s: {from: list_school_registry, where: [[flctnSeCd, '=', 통폐합]]}
    steps:
      - {id: registry, call: list_school_registry}
      - {id: closed, query: [registry], where: [[schlNm, '=', '{s.schlNm}'], [stdgCtpvNm, '=', '{s.stdgCtpvNm}'], [stdgSggNm, '=', '{s.stdgSggNm}']]}
      - {id: heir, query: [registry], where: [[schlKediCd, '=', '{closed.flctnBfafSchlCd}']]}
      - {id: school, call: search_schools, args: {SD_SCHUL_CODE: '{heir.neisSchlCd}'}}
    answer: {record: {학교: {name: '{school.SCHUL_NM}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: department-recognised-fields
    domain: education
    cautious: true
    question:
      - '{department.udeptnm|을/를} 졸업했어요. 국가기술자격 시험에서 관련학과로 인정받는 중직무분야는 어디어디인가요?'
      - '{department.udeptnm} 나왔는데 기사 시험을 보려고. 우리 과를 관련학과로 쳐 주는 중직무분야 전부 알려 줘.'
      - '{department.udeptnm} 학생의 자격증 상담을 맡았습니다. 이 학과가 관련학과로 인정되는 중직무분야를 모두 알려 주십시오.'
    english: 'I graduated from the department {department.udeptnm}. For which mid-level job fields does it count as a related department in national technical qualification exams?'
    slots:
      department: {from: list_department_job_fields, where: [[udeptnm, not_contains, (]]}
    steps:
      - {id: fields, call: list_department_job_fields}
      - {id: found, query: [fields], where: [[udeptnm, '=', '{department.udeptnm}']]}
    require: [['{found.#}', '>=', '2']]
    answer: {set: '{found.udeptmdoblignm}'}
  - name: district-fewest-pupils-per-teacher-high-phone
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '선생님 손이 많이 가는 아이라서요. {prov.name} {place.sggNm}에서 2025년 교원 1인당 학생 수가 가장 적은 고등학교는 어디이고, 상담 전화는 몇 번인가요?'
      - '학생을 세심하게 봐 줄 학교를 찾고 있습니다. {prov.name} {place.sggNm}에서 2025년 교원 1인당 학생 수가 가장 적은 고등학교와 전화번호를 알려 주십시오.'
      - '{prov.name} {place.sggNm}에서 2025년에 선생님 한 명당 학생이 제일 적은 고등학교가 어디야? 입학 상담 받게 전화번호도 알려 줘.'
    english: 'My child needs a lot of attention from teachers. Which high school in {place.sggNm}, {prov.name|quote}, had the fewest students per teacher in 2025, and what number do I call for advice?'
    glossary: {학교: school, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 고등학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: head, call: list_school_headcounts, args: {crtrYr: '2025'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [head], join: {results: [spec], 'on': opnId}, derive: {load: kescSchlStdntNope / kescSchlSctcNope}, where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 고등학교]], sort: [load], limit: 1, select: [schlNm, scsmTypeNm, load]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: district-largest-arts-academy
    domain: education
    cautious: true
    question:
      - '아이를 규모 있는 곳에 보내고 싶어요. {prov.name} {zone.ADMST_ZONE_NM}에서 운영 중인 {course} 학원 중 정원이 가장 많은 곳은 어디이고, 몇 명인가요?'
      - '{course} 강사 자리를 알아보고 있습니다. {prov.name} {zone.ADMST_ZONE_NM}에서 운영 중인 {course} 학원 가운데 정원이 가장 많은 곳과 그 정원을 알려 주십시오.'
      - '{prov.name} {zone.ADMST_ZONE_NM}에서 정원이 제일 많은 {course} 학원이 어디고, 몇 명까지 받아? 휴원한 데는 빼 줘.'
    english: 'I want to send my child somewhere sizeable. Of the {course} academies operating in {zone.ADMST_ZONE_NM}, {prov.name|quote}, which has the largest capacity, and what is that capacity?'
    glossary: {음악: music, 미술: fine art, 이름: academy, 정원: capacity}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      zone: {from: search_academies, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}, group_by: [ADMST_ZONE_NM], aggregate: [count], sort: [-count], limit: 5}
      course: [음악, 미술]
    steps:
      - {id: academies, call: search_academies, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', ADMST_ZONE_NM: '{zone.ADMST_ZONE_NM}', LE_CRSE_NM: '{course}'}}
      - {id: top, query: [academies], where: [[REG_STTUS_NM, '=', 개원]], sort: [-TOFOR_SMTOT], limit: 1, select: [ACA_NM, TOFOR_SMTOT, ACA_INSTI_SC_NM]}
    require: [['{academies.#}', '>=', '4'], ['{top.ACA_INSTI_SC_NM}', '=', 학원]]
    answer: {record: {이름: {name: '{top.ACA_NM}'}, 정원: {number: '{top.TOFOR_SMTOT}', unit: 명}}}
  - name: district-largest-high-exam-period
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '{prov.name} {place.sggNm}에 스터디카페를 열었는데 시험 기간에 할인 행사를 하려고요. 2025년 기준으로 여기서 학생이 가장 많은 고등학교는 어디이고, 올해 {exam_name|은/는} 언제부터 언제까지예요?'
      - '독서실 연장 운영 기간을 정하려고 합니다. {prov.name} {place.sggNm}에서 2025년 학생이 가장 많은 고등학교는 어디이며, 올해 {exam_name} 기간은 언제입니까?'
      - '시험 기간에 맞춰 스터디카페 홍보를 하려고. {prov.name} {place.sggNm}에서 2025년에 학생이 제일 많은 고등학교가 어디고, 올해 {exam_name|은/는} 언제부터 언제까지야?'
    english: 'I have opened a study cafe in {place.sggNm}, {prov.name|quote}, and want to offer discounts during exams. Which high school here had the most students in 2025, and when do its {exam_name} start and end this year?'
    glossary: {1학기 중간고사: first-semester midterm exams, 1학기 기말고사: first-semester final exams, 학교: school, 시작일: start date, 종료일: end date}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 고등학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
      exam_name: [1학기 중간고사, 1학기 기말고사]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 고등학교]], sort: [-kescStdntNope], limit: 1, select: [schlNm, scsmTypeNm, kescStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0301}', AA_TO_YMD: '{today|on:0731}'}}
      - {id: exam, query: [cal], where: [[EVENT_NM, '=', '{exam_name}']], aggregate: [min(AA_YMD), max(AA_YMD)]}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 시작일: {date: '{exam.min_AA_YMD}'}, 종료일: {date: '{exam.max_AA_YMD}'}}}
  - name: district-largest-middle-closure-days
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '{prov.name} {place.sggNm}에서 청소년센터를 운영하는데 학교 쉬는 날엔 일찍 열려고요. 2025년 기준으로 여기서 학생이 가장 많은 중학교는 어디이고, 올해 1학기 재량휴업일은 모두 언제예요?'
      - '학교가 쉬는 날에 진로 체험 행사를 열려고 합니다. {prov.name} {place.sggNm}에서 2025년 학생이 가장 많은 중학교는 어디이며, 올해 1학기 재량휴업일은 모두 언제입니까?'
      - '{prov.name} {place.sggNm}에서 2025년에 학생이 제일 많은 중학교가 어디야? 학교 쉬는 날 오전 특강을 열려고 하니까 올해 1학기 재량휴업일도 다 알려 줘.'
    english: 'I run a youth centre in {place.sggNm}, {prov.name|quote}, and want to open early on days when school is off. Which middle school here had the most students in 2025, and what are all its discretionary closure days in this year''s first semester?'
    glossary: {학교: school, 재량휴업일: closure days}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 중학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 중학교]], sort: [-kescStdntNope], limit: 1, select: [schlNm, scsmTypeNm, kescStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0301}', AA_TO_YMD: '{today|on:0731}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 재량휴업일]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 재량휴업일: {set: '{event.AA_YMD}', of: date}}}
  - name: district-largest-middle-exam-period
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '{prov.name} {place.sggNm}에 학원을 열고 내신 대비반을 만들려고 해요. 2025년 기준으로 여기서 학생이 가장 많은 중학교는 어디이고, 올해 {exam_name|은/는} 언제부터 언제까지인가요?'
      - '내신 특강을 큰 학교 시험에 맞추려고 합니다. {prov.name} {place.sggNm}에서 2025년 학생이 가장 많은 중학교는 어디이며, 올해 {exam_name} 기간은 언제입니까?'
      - '내신 대비반 일정을 짜야 해. {prov.name} {place.sggNm}에서 2025년에 학생이 제일 많은 중학교가 어디고, 올해 {exam_name} 기간은 언제야?'
    english: 'I plan to open an academy in {place.sggNm}, {prov.name|quote}, with a prep class for school exams. Which middle school here had the most students in 2025, and when do its {exam_name} start and end this year?'
    glossary: {1학기 중간고사: first-semester midterm exams, 1학기 기말고사: first-semester final exams, 학교: school, 시작일: start date, 종료일: end date}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 중학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
      exam_name: [1학기 중간고사, 1학기 기말고사]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 중학교]], sort: [-kescStdntNope], limit: 1, select: [schlNm, scsmTypeNm, kescStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0301}', AA_TO_YMD: '{today|on:0731}'}}
      - {id: exam, query: [cal], where: [[EVENT_NM, '=', '{exam_name}']], aggregate: [min(AA_YMD), max(AA_YMD)]}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 시작일: {date: '{exam.min_AA_YMD}'}, 종료일: {date: '{exam.max_AA_YMD}'}}}
  - name: district-largest-middle-graduation
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '{prov.name} {place.sggNm}에서 꽃집을 하는데 졸업식 날 꽃을 팔러 나가려고요. 2025년 기준으로 여기서 학생이 가장 많은 중학교는 어디이고, {school_year}학년도 졸업식은 언제예요?'
      - '졸업식 날 사진 부스를 운영하려고 합니다. {prov.name} {place.sggNm}에서 2025년 기준 학생이 가장 많은 중학교는 어디이고, {school_year}학년도 졸업식은 언제입니까?'
      - '졸업식 날 꽃다발 팔러 갈 건데, {prov.name} {place.sggNm}에서 2025년 기준으로 학생이 제일 많은 중학교가 어디야? {school_year}학년도 졸업식 날짜도 알려 줘.'
    english: 'I run a flower shop in {place.sggNm}, {prov.name|quote}, and want to go and sell flowers on graduation day. Which middle school here had the most students in 2025, and when is its graduation ceremony for school year {school_year}?'
    glossary: {학교: school, 졸업식: graduation ceremony}
    slots:
      school_year: ['2026']
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 중학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 중학교]], sort: [-kescStdntNope], limit: 1, select: [schlNm, scsmTypeNm, kescStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{school_year|on:1201}', AA_TO_YMD: '{school_year|plus:1|on:0214}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 졸업식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 졸업식: {date: '{event.AA_YMD}'}}}
  - name: district-largest-middle-summer-break
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '{prov.name} {place.sggNm}에서 방학 특강을 열려고 해요. 2025년 기준으로 여기서 학생이 가장 많은 중학교는 어디이고, 올해 여름방학식과 2학기 개학식은 언제인가요?'
      - '여름 캠프 일정을 큰 학교 방학에 맞추려고 합니다. {prov.name} {place.sggNm}에서 2025년 학생이 가장 많은 중학교는 어디이며, 올여름 방학식과 개학식은 언제입니까?'
      - '학원 방학 특강 날짜를 잡아야 해. {prov.name} {place.sggNm}에서 2025년에 학생이 제일 많은 중학교가 어디고, 올여름 방학식이랑 개학식은 언제야?'
    english: 'I plan to run a vacation course in {place.sggNm}, {prov.name|quote}. Which middle school here had the most students in 2025, and when are its summer closing ceremony (‘여름방학식’) and its second-semester opening ceremony this year?'
    glossary: {학교: school, 여름방학식: closing ceremony, 개학식: opening ceremony}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 중학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 중학교]], sort: [-kescStdntNope], limit: 1, select: [schlNm, scsmTypeNm, kescStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0701}', AA_TO_YMD: '{today|on:0914}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 여름방학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
      - {id: back, query: [cal], where: [[EVENT_NM, '=', 개학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 여름방학식: {date: '{event.AA_YMD}'}, 개학식: {date: '{back.AA_YMD}'}}}
  - name: district-least-crowded-elementary-phone
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '아이를 한 반 인원이 적은 학교에 보내고 싶어요. 분교까지 쳐서 {prov.name} {place.sggNm}에서 2025년 학급당 학생이 가장 적은 초등학교는 어디이고, 전화번호는 몇 번인가요?'
      - '내년에 입학할 아이의 학교를 알아보고 있습니다. 분교를 포함해 {prov.name} {place.sggNm}에서 2025년 학급당 학생 수가 가장 적은 초등학교와 문의할 전화번호를 알려 주십시오.'
      - '분교까지 쳐서 {prov.name} {place.sggNm}에서 2025년에 한 반 평균 인원이 제일 적은 초등학교가 어디야? 전학 문의하게 전화번호도 알려 줘.'
    english: 'I want to send my child to a school with small classes. Counting branch schools too, which elementary school in {place.sggNm}, {prov.name|quote}, had the fewest students per class in 2025, and what is its phone number?'
    glossary: {학교: school, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 초등학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: head, call: list_school_headcounts, args: {crtrYr: '2025'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [head], join: {results: [spec], 'on': opnId}, derive: {size: kescSchlStdntNope / kescSchlClasCnt}, where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 초등학교]], sort: [size], limit: 1, select: [schlNm, scsmTypeNm, size]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: district-least-crowded-middle-transfer
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '2학기에 아이를 한 반 인원이 적은 학교로 옮기고 싶어요. {prov.name} {place.sggNm}에서 2025년 학급당 학생이 가장 적은 중학교는 어디인가요? 올해 2학기 개학식 날짜와 전화번호도 알려 주세요.'
      - '여름에 이사하면서 과밀 학급은 피하려고 합니다. {prov.name} {place.sggNm}에서 2025년 학급당 학생 수가 가장 적은 중학교는 어디이며, 올해 2학기 개학식 날짜와 전화번호는 어떻게 됩니까?'
      - '{prov.name} {place.sggNm}에서 2025년에 한 반 평균 인원이 제일 적은 중학교가 어디야? 개학에 맞춰 전학시키게 올해 2학기 개학식 날짜랑 전화번호도 알려 줘.'
    english: 'I want to move my child to a school with small classes in the second semester. Which middle school in {place.sggNm}, {prov.name|quote}, had the fewest students per class in 2025? Also give me the date of its second-semester opening ceremony this year and its phone number.'
    glossary: {학교: school, 개학식: opening ceremony, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 중학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: head, call: list_school_headcounts, args: {crtrYr: '2025'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [head], join: {results: [spec], 'on': opnId}, derive: {size: kescSchlStdntNope / kescSchlClasCnt}, where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 중학교]], sort: [size], limit: 1, select: [schlNm, scsmTypeNm, size]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0801}', AA_TO_YMD: '{today|on:0914}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 개학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 개학식: {date: '{event.AA_YMD}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: district-most-advancing-high-phone
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '아이 고등학교를 고르고 있어요. {prov.name} {place.sggNm}에서 2025년 대학 진학자가 가장 많은 고등학교는 어디이고, 입학 문의는 몇 번으로 하면 되나요? 전문대 진학도 포함해서요.'
      - '대학 입학처에서 설명회를 제안하려고 합니다. {prov.name} {place.sggNm}에서 2025년에 전문대를 포함해 대학 진학자를 가장 많이 낸 고등학교와 전화번호를 알려 주십시오.'
      - '{prov.name} {place.sggNm}에서 2025년에 전문대까지 합쳐 대학을 제일 많이 보낸 고등학교가 어디야? 상담받게 전화번호도 알려 줘.'
    english: 'I am choosing a high school for my child. Which high school in {place.sggNm}, {prov.name|quote}, had the most students going on to university in 2025, junior colleges included, and what number do I call to ask about admission?'
    glossary: {학교: school, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 고등학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}']], sort: [-hglvEduEnscStdntNope], limit: 1, select: [schlNm, scsmTypeNm, hglvEduEnscStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1'], ['{top.scsmTypeNm}', '=', 고등학교]]
    answer: {record: {학교: {name: '{top.schlNm}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: district-most-special-pupils-high-phone
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '장애가 있는 아이의 진학 상담을 받고 싶어요. 2025년 {prov.name} {place.sggNm}에서 특수학급 학생이 가장 많은 고등학교는 어디이고, 전화번호는 몇 번인가요?'
      - '2025년 기준 {prov.name} {place.sggNm} 고등학교 중 특수학급 학생 수가 가장 많은 곳과 그 전화번호를 알려 주십시오.'
      - '{prov.name} {place.sggNm}에서 2025년 특수학급 학생이 제일 많은 고등학교 어디야? 전화번호도 줘.'
    english: 'I would like advice on the next school for my child, who has a disability. Which high school in {place.sggNm}, {prov.name|quote}, had the most special-class students in 2025, and what is its phone number?'
    glossary: {학교: school, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 고등학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [spec], where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 고등학교]], sort: [-sclsStdntNope], limit: 1, select: [schlNm, scsmTypeNm, sclsStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: district-most-special-pupils-high-summer-break
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '장애 학생 여름 계절학교를 준비하고 있어요. {prov.name} {place.sggNm}에서 2025년 특수학급 학생이 가장 많은 고등학교는 어디이고, 올여름 방학식과 개학식은 언제인가요?'
      - '장애 학생 직업 체험을 방학 중에 열려고 합니다. {prov.name} {place.sggNm}에서 2025년 특수학급 학생이 가장 많은 고등학교는 어디이며, 올해 여름방학식과 2학기 개학식은 언제입니까?'
      - '{prov.name} {place.sggNm}에서 2025년에 특수학급 학생이 제일 많은 고등학교가 어디야? 복지관 방학 프로그램을 맞추려고 하니까 올여름 방학식이랑 개학식 날짜도 알려 줘.'
    english: 'I am preparing a summer school for students with disabilities. Which high school in {place.sggNm}, {prov.name|quote}, had the most special-class students in 2025, and when are its summer closing ceremony (‘여름방학식’) and the opening ceremony after the vacation this year?'
    glossary: {학교: school, 여름방학식: closing ceremony, 개학식: opening ceremony}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 고등학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [spec], where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 고등학교]], sort: [-sclsStdntNope], limit: 1, select: [schlNm, scsmTypeNm, sclsStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0701}', AA_TO_YMD: '{today|on:0914}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 여름방학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
      - {id: back, query: [cal], where: [[EVENT_NM, '=', 개학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 여름방학식: {date: '{event.AA_YMD}'}, 개학식: {date: '{back.AA_YMD}'}}}
  - name: district-most-special-pupils-middle-phone
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '특수학급에 다니는 아이가 내년에 중학교에 가요. {prov.name} {place.sggNm}에서 2025년 특수학급 학생이 가장 많은 중학교는 어디이고, 상담 전화는 몇 번으로 하면 되나요?'
      - '발달장애가 있는 자녀의 진학을 알아보고 있습니다. {prov.name} {place.sggNm}에서 2025년 특수학급 학생이 가장 많은 중학교와 전화번호를 알려 주십시오.'
      - '{prov.name} {place.sggNm}에서 2025년에 특수학급 학생이 제일 많은 중학교가 어디야? 입학 상담 받게 전화번호도 알려 줘.'
    english: 'My child, who is in a special class, starts middle school next year. Which middle school in {place.sggNm}, {prov.name|quote}, had the most special-class students in 2025, and what number do I call for advice?'
    glossary: {학교: school, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 중학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [spec], where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 중학교]], sort: [-sclsStdntNope], limit: 1, select: [schlNm, scsmTypeNm, sclsStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: district-most-special-pupils-middle-transfer
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '특수학급에 다니는 아이를 2학기에 전학시키려고 해요. {prov.name} {place.sggNm}에서 2025년 특수학급 학생이 가장 많은 중학교는 어디인가요? 올해 2학기 개학식 날짜와 전화번호도 알려 주세요.'
      - '장애가 있는 아이와 여름에 이사합니다. {prov.name} {place.sggNm}에서 2025년 특수학급 학생이 가장 많은 중학교는 어디이며, 올해 2학기 개학식 날짜와 전화번호는 어떻게 됩니까?'
      - '{prov.name} {place.sggNm}에서 2025년에 특수학급 학생이 제일 많은 중학교가 어디야? 개학 전에 전학 상담을 받게 올해 2학기 개학식 날짜랑 전화번호도 알려 줘.'
    english: 'I plan to transfer my child, who is in a special class, in the second semester. Which middle school in {place.sggNm}, {prov.name|quote}, had the most special-class students in 2025? Also give me the date of its second-semester opening ceremony this year and its phone number.'
    glossary: {학교: school, 개학식: opening ceremony, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 중학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [spec], where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 중학교]], sort: [-sclsStdntNope], limit: 1, select: [schlNm, scsmTypeNm, sclsStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0801}', AA_TO_YMD: '{today|on:0914}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 개학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 개학식: {date: '{event.AA_YMD}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: district-paused-academies
    domain: education
    cautious: true
    question:
      - '인수할 학원을 알아보고 있어요. {prov.name} {zone.ADMST_ZONE_NM}에서 지금 휴원 중인 학원과 교습소는 어디어디인가요?'
      - '{prov.name} {zone.ADMST_ZONE_NM}에 등록된 학원·교습소 중 현재 휴원 상태인 곳의 이름을 모두 알려 주십시오.'
      - '{prov.name} {zone.ADMST_ZONE_NM}에 휴원 중인 학원이나 교습소 있으면 이름 전부 알려 줘.'
    english: 'I am looking for an academy to take over. Which academies and tutoring centres in {zone.ADMST_ZONE_NM}, {prov.name|quote}, are temporarily closed at present?'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      zone: {from: search_academies, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}, group_by: [ADMST_ZONE_NM], aggregate: [count], sort: [-count], limit: 5}
    steps:
      - {id: academies, call: search_academies, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', ADMST_ZONE_NM: '{zone.ADMST_ZONE_NM}'}}
      - {id: paused, query: [academies], where: [[REG_STTUS_NM, '=', 휴원]], select: [ACA_NM]}
    require: [['{paused.#}', <=, '6']]
    answer: {set: '{paused.ACA_NM}'}
  - name: district-smallest-elementary-founding
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '사라져 가는 작은 학교를 취재하고 있어요. 분교까지 쳐서 {prov.name} {place.sggNm}에서 2025년 학생이 가장 적은 초등학교는 어디이고, 언제 세워졌나요?'
      - '작은 학교의 역사를 기록하려고 합니다. 분교를 포함해 {prov.name} {place.sggNm}에서 2025년 학생이 가장 적은 초등학교는 어디이며, 설립일은 언제입니까?'
      - '분교까지 쳐서 {prov.name} {place.sggNm}에서 2025년에 학생이 제일 적은 초등학교가 어디야? 작은 학교 기사에 쓰게 설립일도 알려 줘.'
    english: 'I am reporting on small schools that are disappearing. Counting branch schools too, which elementary school in {place.sggNm}, {prov.name|quote}, had the fewest students in 2025, and when was it founded?'
    glossary: {학교: school, 설립일: founding date}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 초등학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 초등학교]], sort: [kescStdntNope], limit: 1, select: [schlNm, scsmTypeNm, kescStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 설립일: {date: '{school.FOND_YMD}'}}}
  - name: district-smallest-elementary-transfer
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '2학기부터 아이를 작은 학교에 보내고 싶어요. 분교까지 쳐서 {prov.name} {place.sggNm}에서 2025년 학생이 가장 적은 초등학교는 어디인가요? 올해 2학기 개학식 날짜와 전화번호도 알려 주세요.'
      - '아이를 작은 학교로 전학시키려고 합니다. 분교를 포함해 {prov.name} {place.sggNm}에서 2025년 학생이 가장 적은 초등학교는 어디이며, 올해 2학기 개학식 날짜와 전화번호는 어떻게 됩니까?'
      - '분교까지 쳐서 {prov.name} {place.sggNm}에서 2025년에 학생이 제일 적은 초등학교가 어디야? 여름방학 끝나고 전학시키려는데 올해 2학기 개학식 날짜랑 전화번호도 알려 줘.'
    english: 'I want to send my child to a small school from the second semester. Counting branch schools too, which elementary school in {place.sggNm}, {prov.name|quote}, had the fewest students in 2025? Also give me the date of its second-semester opening ceremony this year and its phone number.'
    glossary: {학교: school, 개학식: opening ceremony, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 초등학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 초등학교]], sort: [kescStdntNope], limit: 1, select: [schlNm, scsmTypeNm, kescStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0801}', AA_TO_YMD: '{today|on:0914}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 개학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 개학식: {date: '{event.AA_YMD}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: district-special-purpose-feeder-phone
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '{prov.name} {place.sggNm} 쪽으로 이사할 예정이에요. 거기서 2025년에 특목고를 가장 많이 보낸 중학교는 어디이고, 전학 문의는 몇 번으로 하면 되나요?'
      - '아이가 특목고를 준비하고 있습니다. {prov.name} {place.sggNm}에서 2025년 특목고 진학자가 가장 많은 중학교는 어디이고, 전화번호는 몇 번입니까?'
      - '{prov.name} {place.sggNm}에서 2025년에 특목고 제일 많이 보낸 중학교 어디야? 전학 상담 받게 전화번호도 알려 줘.'
    english: 'We are moving to {place.sggNm}, {prov.name|quote}. Which middle school there sent the most students to special-purpose high schools in 2025, and what number do I call to ask about transferring?'
    glossary: {학교: school, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 중학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}']], sort: [-spclpHgscEnscStdntNope], limit: 1, select: [schlNm, scsmTypeNm, spclpHgscEnscStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
    require: [['{place.count}', '>=', '4'], ['{top.scsmTypeNm}', '=', 중학교], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: district-special-purpose-feeder-transfer
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '여름에 {prov.name} {place.sggNm} 쪽으로 이사해요. 거기서 2025년에 특목고를 가장 많이 보낸 중학교로 전학시키고 싶은데 어디인가요? 올해 2학기 개학식 날짜와 전화번호도 알려 주세요.'
      - '2학기에 맞춰 아이를 전학시키려고 합니다. {prov.name} {place.sggNm}에서 2025년 특목고 진학자가 가장 많은 중학교는 어디이며, 올해 2학기 개학식 날짜와 전화번호는 어떻게 됩니까?'
      - '{prov.name} {place.sggNm}에서 2025년에 특목고 제일 많이 보낸 중학교가 어디야? 개학 전에 전학 수속을 하려고 하니까 올해 2학기 개학식 날짜랑 전화번호도 알려 줘.'
    english: 'We are moving to {place.sggNm}, {prov.name|quote}, in the summer. I want to transfer my child to the middle school there that sent the most students to special-purpose high schools in 2025. Which is it? Also give me the date of its second-semester opening ceremony this year and its phone number.'
    glossary: {학교: school, 개학식: opening ceremony, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 중학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}']], sort: [-spclpHgscEnscStdntNope], limit: 1, select: [schlNm, scsmTypeNm, spclpHgscEnscStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0801}', AA_TO_YMD: '{today|on:0914}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 개학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{place.count}', '>=', '4'], ['{top.scsmTypeNm}', '=', 중학교], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 개학식: {date: '{event.AA_YMD}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: district-vocational-hopefuls-phone
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '특성화고 입학 설명회를 열 중학교를 찾고 있어요. {prov.name} {place.sggNm}에서 2025년 특성화고 진학 희망자가 가장 많은 중학교는 어디이고, 전화번호는 몇 번인가요?'
      - '특성화고 신입생 모집을 맡고 있습니다. {prov.name} {place.sggNm}에서 2025년 특성화고 진학 희망자가 가장 많았던 중학교와 전화번호를 알려 주십시오.'
      - '{prov.name} {place.sggNm}에서 2025년에 특성화고 가겠다는 학생이 제일 많았던 중학교가 어디야? 학교 홍보하러 가도 되는지 물어보게 전화번호도 알려 줘.'
    english: 'I am looking for a middle school at which to hold an admissions briefing for vocational high schools (‘특성화고’). Which middle school in {place.sggNm}, {prov.name|quote}, had the most students hoping to go to a vocational high school in 2025, and what is its phone number?'
    glossary: {학교: school, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 중학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}']], sort: [-vcscEnscHopeStdntNope], limit: 1, select: [schlNm, scsmTypeNm, vcscEnscHopeStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
    require: [['{place.count}', '>=', '4'], ['{top.scsmTypeNm}', '=', 중학교], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: elementary-class-day-subjects
    domain: education
    cautious: true
    question:
      - '아이 책가방을 같이 싸려고요. {prov.name} {s.SCHUL_NM} {grade}학년 {room.CLASS_NM}반은 {day|date}에 무슨 과목이 들었나요?'
      - '아이가 {day|date}에 결석하게 되어 집에서 진도를 봐 주려고 합니다. {prov.name} {s.SCHUL_NM} {grade}학년 {room.CLASS_NM}반은 그날 어떤 과목을 배웁니까?'
      - '우리 애가 {prov.name} {s.SCHUL_NM} {grade}학년 {room.CLASS_NM}반인데 {day|date}에 무슨 과목 있어? 준비물 챙겨 주려고.'
    english: 'I am helping my child pack the school bag. Which subjects does grade {grade}, class {room.CLASS_NM} at {s.SCHUL_NM} in {prov.name|quote} have on {day|date}?'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 초등학교}, where: [[FOND_YMD, <, '20200101']]}
      grade: ['3', '4', '5', '6']
      day: ['20260319', '20260320']
      room: {from: list_school_classes, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SD_SCHUL_CODE: '{s.SD_SCHUL_CODE}', AY: '{today|year}', GRADE: '{grade}'}}
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: lessons, call: get_elementary_school_timetable, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', ALL_TI_YMD: '{day}', GRADE: '{grade}', CLASS_NM: '{room.CLASS_NM}'}}
    require: [['{school.#}', '=', '1'], ['{lessons.#}', '>=', '5']]
    answer: {set: '{lessons.ITRT_CNTNT}'}
    decline: {slots: {room: [{CLASS_NM: '2'}, {CLASS_NM: '3'}, {CLASS_NM: '4'}, {CLASS_NM: '5'}, {CLASS_NM: '6'}, {CLASS_NM: '7'}, {CLASS_NM: '8'}, {CLASS_NM: '9'}, {CLASS_NM: '10'}]}, after: lessons, also: [list_school_classes]}
  - name: exam-site-phone
    domain: education
    cautious: true
    question:
      - '자격시험을 {site.examAreaNm}에서 보는데 주차가 되는지 물어보려고요. 산업인력공단 {branch.label} 지사 시험장인데, 전화번호가 어떻게 되나요?'
      - '자격시험 장소가 {branch.label} 지사 관할 {site.examAreaNm|으로/로} 잡혔어. 거기 전화번호 좀 알려 줘.'
      - '산업인력공단 {branch.label} 지사의 {site.examAreaNm} 시험장에 물건을 두고 왔습니다. 시험장 전화번호를 알려 주십시오.'
    english: 'I am taking a qualification exam at {site.examAreaNm} and want to ask about parking. It is an exam site under the {branch.label|quote} branch of the Human Resources Development Service of Korea. What is its phone number?'
    slots:
      branch: [{label: 부산, code: '03'}, {label: 대구, code: '04'}, {label: 인천, code: '05'}, {label: 광주, code: '06'}, {label: 충남, code: 08}, {label: 울산, code: 09}]
      site: {from: list_exam_sites, args: {brchCd: '{branch.code}'}}
    steps:
      - {id: sites, call: list_exam_sites, args: {brchCd: '{branch.code}'}}
      - {id: found, query: [sites], where: [[examAreaNm, '=', '{site.examAreaNm}']]}
    answer: {code: '{found.telNo}'}
  - name: fastest-shrinking-middle-first-year-classes
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '{since}년에 비해 2025년에 학생이 가장 많이 줄어든 {prov.name} 중학교는 인원수로 보면 어디예요? 올해는 신입생을 몇 학급이나 받았는지도 궁금해요.'
      - '학령인구 감소를 취재하고 있습니다. {prov.name}에서 {since}년과 2025년 사이에 학생 수가 가장 많이 줄어든 중학교는 어디이고, 올해 1학년은 몇 학급입니까?'
      - '{prov.name}에서 {since}년부터 2025년까지 학생 수가 제일 많이 빠진 중학교가 어디야? 올해 1학년은 몇 반이나 남았어?'
    english: 'Which middle school in {prov.name|quote} lost the most students, by headcount, from {since} to 2025? I would also like to know how many grade 1 classes it took in this year.'
    glossary: {학교: school, 1학년 학급 수: grade 1 classes}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      since: ['2021', '2022', '2023']
    steps:
      - {id: head, call: list_school_headcounts, args: {crtrYr: '2025'}}
      - {id: before, call: list_school_headcounts, args: {crtrYr: '{since}'}}
      - {id: top, query: [head], join: {results: [before], 'on': opnId}, derive: {change: kescSchlStdntNope_2 - kescSchlStdntNope}, where: [[ctpvNm, '=', '{prov.name}'], [scsmTypeNm, '=', 중학교]], sort: [-change], limit: 1, select: [schlNm, change]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: classes, call: list_school_classes, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AY: '{today|year}', GRADE: '1'}}
    require: [['{school.#}', '=', '1'], ['{top.change}', '>', '0'], ['{top.change}', '>', '90']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 1학년 학급 수: {number: '{classes.#}', unit: 개}}}
  - name: grade-share-of-acquisitions
    domain: education
    cautious: true
    question:
      - '{year}년 국가기술자격 취득자 중 {grade} 등급은 몇 명이고 전체의 몇 %인가요?'
      - '발표 자료에 넣을 거야. {year}년 {grade} 등급 취득자 수랑 국가기술자격 전체 취득자 대비 비중 알려 줘.'
      - '국가기술자격 {grade} 등급의 {year}년 취득자 수와 전 등급 합계에서 차지하는 비율을 알려 주십시오.'
    english: 'Of the people who acquired a national technical qualification in {year}, how many were in the {grade} grade, and what percentage of the total is that?'
    glossary: {기능장: Master Craftsman, 기사: Engineer, 산업기사: Industrial Engineer, 기능사: Craftsman, 취득자: people, 비율: percentage}
    slots:
      year: ['2021', '2022', '2023', '2024', '2025']
      grade: [기능장, 기사, 산업기사, 기능사]
    steps:
      - {id: grades, call: list_acquisitions_by_grade, args: {baseYY: '{year}'}}
      - {id: one, query: [grades], where: [[gradename, '=', '{grade}']]}
      - {id: all, query: [grades], aggregate: [sum(statisyy1)]}
      - {id: share, calculate: '{one.statisyy1} / {all.sum_statisyy1} * 100'}
    answer: {record: {취득자: {number: '{one.statisyy1}', unit: 명}, 비율: {number: '{share}', unit: '%', decimals: 1}}}
  - name: grade-total-examinees
    domain: education
    cautious: true
    question:
      - '{year}년 {grade} 등급 시험의 응시자는 필기와 실기를 합쳐 연인원 몇 명이었나요?'
      - '시험장 수요를 추산 중이야. {year}년 국가기술자격 {grade} 등급 필기 응시자랑 실기 응시자를 더하면 몇 명이야?'
      - '국가기술자격 {grade} 등급의 {year}년 필기·실기 응시자 수 합계를 알려 주십시오.'
    english: 'How many examinees did the {grade} grade exams have in {year}, written and practical combined, counting a person each time they sat one?'
    glossary: {기능장: Master Craftsman, 기사: Engineer, 산업기사: Industrial Engineer, 기능사: Craftsman}
    slots:
      year: ['2021', '2022', '2023', '2024', '2025']
      grade: [기능장, 기사, 산업기사, 기능사]
    steps:
      - {id: written, call: list_written_examinees_by_grade, args: {baseYY: '{year}'}}
      - {id: practical, call: list_practical_examinees_by_grade, args: {baseYY: '{year}'}}
      - {id: one, query: [written], where: [[gradename, '=', '{grade}']]}
      - {id: two, query: [practical], where: [[gradename, '=', '{grade}']]}
      - {id: total, calculate: '{one.statisyy1} + {two.statisyy1}'}
    answer: {number: '{total}', unit: 명}
  - name: grade-written-and-practical-rates
    domain: education
    cautious: true
    question:
      - '{year}년 {grade} 시험은 전 종목을 통틀어 필기와 실기 합격률이 각각 몇 %였나요?'
      - '{grade} 시험이 얼마나 어려운지 궁금해. {year}년에 {grade} 등급 전체 필기 합격률이랑 실기 합격률이 몇 %였어?'
      - '진로 특강 자료를 만들고 있습니다. {year}년 {grade} 등급 전체의 필기 합격률과 실기 합격률을 알려 주십시오.'
    english: 'Across all qualifications, what were the written and the practical pass rates of the {grade} exams in {year}?'
    glossary: {기능장: Master Craftsman, 기사: Engineer, 산업기사: Industrial Engineer, 기능사: Craftsman, 필기 합격률: written pass rate, 실기 합격률: practical pass rate}
    slots:
      year: ['2021', '2022', '2023', '2024', '2025']
      grade: [기능장, 기사, 산업기사, 기능사]
    steps:
      - {id: written, call: list_written_pass_rates_by_grade, args: {baseYY: '{year}'}}
      - {id: practical, call: list_practical_pass_rates_by_grade, args: {baseYY: '{year}'}}
      - {id: one, query: [written], where: [[gradename, '=', '{grade}']]}
      - {id: two, query: [practical], where: [[gradename, '=', '{grade}']]}
    answer: {record: {필기 합격률: {number: '{one.statisyy1}', unit: '%'}, 실기 합격률: {number: '{two.statisyy1}', unit: '%'}}}
  - name: highest-applicant-ratio-phone
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '2025년에 {prov.name}에서 입학 경쟁률이 가장 높았던 고등학교가 어디예요? 입학 상담을 받아 보고 싶은데 전화번호도 알려 주세요.'
      - '고입 경쟁률 기사를 쓰고 있습니다. 2025년 {prov.name}에서 정원 대비 지원자가 가장 많았던 고등학교는 어디이고, 취재 문의는 몇 번으로 하면 됩니까?'
      - '{prov.name}에서 2025년에 입학 경쟁률이 제일 셌던 고등학교가 어디야? 전형 좀 물어보게 전화번호도 알려 줘.'
    english: 'Which high school in {prov.name|quote} had the most applicants per admission place in 2025? I would like admissions advice, so give me its phone number too.'
    glossary: {학교: school, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], derive: {ratio: mtcltnAplcNope / mtcltnPscpNope}, sort: [-ratio], limit: 1, select: [schlNm, scsmTypeNm, ratio]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
    require: [['{top.scsmTypeNm}', '=', 고등학교], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: largest-high-month-lunch-servings
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '급식 식자재 입찰을 준비 중이에요. 2025년 {prov.name}에서 학생이 가장 많은 고등학교는 어디이고, {month|date} 한 달 동안 점심을 모두 몇 인분 냈나요?'
      - '급식 납품 물량을 가늠하려고 합니다. 2025년 {prov.name}에서 학생이 가장 많은 고등학교는 어디이며, {month|date} 중식 식수는 모두 몇 명이었습니까?'
      - '큰 학교에 급식 재료를 납품해 보려고. {prov.name}에서 2025년에 학생이 제일 많은 고등학교가 어디고, {month|date}에 점심이 총 몇 인분 나갔어?'
    english: 'I am preparing a bid to supply school meal ingredients. Which high school in {prov.name|quote} had the most students in 2025, and how many lunch servings did it provide in all over the month of {month|date}?'
    glossary: {학교: school, 총 식수: total servings}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      month: ['202504', '202505', '202506', '202509', '202510', '202511']
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], where: [[scsmTypeNm, '=', 고등학교]], sort: [-kescStdntNope], limit: 1, select: [schlNm, scsmTypeNm, kescStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', MMEAL_SC_CODE: '2', MLSV_FROM_YMD: '{month|month_start}', MLSV_TO_YMD: '{month|month_end}'}}
      - {id: total, query: [meals], aggregate: [sum(MLSV_FGR)]}
    require: [['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 총 식수: {number: '{total.sum_MLSV_FGR}', unit: 명}}}
  - name: largest-private-high-phone
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '선택 과목이 다양한 큰 학교에 보내고 싶어요. {prov.name} {founder} 고등학교 중 2025년 학생이 가장 많은 곳은 어디이고, 입학 문의는 몇 번으로 하면 되나요?'
      - '내신 때문에 학생이 많은 학교를 찾고 있습니다. {prov.name}에서 2025년 학생이 가장 많은 {founder} 고등학교와 전화번호를 알려 주십시오.'
      - '학생이 많아야 내신 따기 좋다던데, {prov.name}에서 2025년에 학생이 제일 많은 {founder} 고등학교가 어디야? 전화번호도 알려 줘.'
    english: 'I want to send my child to a big school with a wide choice of electives. Which {founder} high school in {prov.name|quote} had the most students in 2025, and what number do I call to ask about admission?'
    glossary: {사립: private, 공립: public (‘공립’), 학교: school, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      founder: [사립, 공립]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: attr, call: list_school_attributes, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [attr], 'on': opnId}, where: [[scsmTypeNm, '=', 고등학교], [fndnSeNm, '=', '{founder}']], sort: [-kescStdntNope], limit: 1, select: [schlNm, scsmTypeNm, kescStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
    require: [['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: largest-special-school-summer-break
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '장애 학생 방학 돌봄을 준비하고 있어요. {prov.name}에서 2025년 학생이 가장 많은 특수학교는 어디이고, 올여름 방학식과 개학식은 언제인가요?'
      - '특수학교 방학에 맞춰 돌봄 인력을 뽑으려고 합니다. 2025년 {prov.name}에서 학생이 가장 많은 특수학교는 어디이며, 올해 여름방학식과 2학기 개학식은 언제입니까?'
      - '{prov.name}에서 2025년에 학생이 제일 많은 특수학교가 어디야? 방학 동안 계절학교를 열려고 하니까 올여름 방학식이랑 개학식 날짜도 알려 줘.'
    english: 'I am arranging vacation care for students with disabilities. Which special school in {prov.name|quote} had the most students in 2025, and when are its summer closing ceremony (‘여름방학식’) and the opening ceremony after the vacation this year?'
    glossary: {학교: school, 여름방학식: closing ceremony, 개학식: opening ceremony}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], where: [[scsmTypeNm, '=', 특수학교]], sort: [-kescStdntNope], limit: 1, select: [schlNm, scsmTypeNm, kescStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0701}', AA_TO_YMD: '{today|on:0914}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 여름방학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
      - {id: back, query: [cal], where: [[EVENT_NM, '=', 개학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 여름방학식: {date: '{event.AA_YMD}'}, 개학식: {date: '{back.AA_YMD}'}}}
  - name: major-first-year-classes-in-province
    domain: education
    cautious: true
    question:
      - '실습 교재를 납품하려고 해요. {prov.name}에서 {major.DDDEP_NM|이/가} 있는 고등학교는 어디어디이고, 올해 그 학과 {grade}학년은 모두 몇 학급인가요?'
      - '실습 기자재 수요를 파악하고 있습니다. {prov.name}에서 {major.DDDEP_NM|이/가} 있는 고등학교는 어디이며, 올해 그 학과 {grade}학년은 모두 합쳐 몇 학급입니까?'
      - '{prov.name}에 {major.DDDEP_NM|이/가} 있는 고등학교 다 알려 줘. 반마다 특강을 나가야 해서 그런데, 올해 그 과 {grade}학년은 다 합쳐 몇 반이야?'
    english: 'I plan to supply practice textbooks. Which high schools in {prov.name|quote} have the department {major.DDDEP_NM}, and how many grade {grade} classes does that department have across them this year?'
    glossary: {학교: schools, 학급 수: classes}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      major: {from: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}, where: [[ORD_SC_NM, '!=', 일반계]], group_by: [DDDEP_NM], aggregate: [count], sort: [-count], limit: 6}
      grade: ['1', '2', '3']
    steps:
      - {id: majors, call: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}}
      - {id: offering, query: [majors], where: [[DDDEP_NM, '=', '{major.DDDEP_NM}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: classes, call: list_school_classes, args: {ATPT_OFCDC_SC_CODE: '{offering.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{offering.SD_SCHUL_CODE}', AY: '{today|year}', GRADE: '{grade}', DDDEP_NM: '{major.DDDEP_NM}'}, each: offering}
    require: [['{offering.#}', '>=', '2']]
    answer: {record: {학교: {set: '{offering.SCHUL_NM}'}, 학급 수: {number: '{classes.#}', unit: 개}}}
  - name: major-oldest-school
    domain: education
    cautious: true
    question:
      - '전통 있는 학교에 가고 싶어요. {prov.name}에서 {major.DDDEP_NM|이/가} 있는 고등학교 중 가장 오래된 곳은 어디이고, 언제 설립됐나요?'
      - '동문이 탄탄한 학교에 지원하고 싶습니다. {major.DDDEP_NM|이/가} 있는 {prov.name} 고등학교 가운데 가장 오래된 곳은 어디이며, 설립일은 언제입니까?'
      - '{major.DDDEP_NM} 가고 싶은데, {prov.name}에서 그 과 있는 고등학교 중에 제일 오래된 데가 어디야? 설립일도 알려 줘.'
    english: 'I want to go to a school with a long tradition. Of the high schools in {prov.name|quote} that have the department {major.DDDEP_NM}, which is the oldest, and when was it founded?'
    glossary: {학교: school, 설립일: founding date}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      major: {from: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}, where: [[ORD_SC_NM, '!=', 일반계]], group_by: [DDDEP_NM], aggregate: [count], sort: [-count], limit: 6}
    steps:
      - {id: majors, call: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}}
      - {id: offering, query: [majors], where: [[DDDEP_NM, '=', '{major.DDDEP_NM}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: schools, call: search_schools, args: {SD_SCHUL_CODE: '{offering.SD_SCHUL_CODE}'}, each: offering}
      - {id: top, query: [schools], sort: [FOND_YMD], limit: 1, select: [SCHUL_NM, FOND_YMD]}
    require: [['{offering.#}', '>=', '3'], ['{offering.#}', <=, '5']]
    answer: {record: {학교: {name: '{top.SCHUL_NM}'}, 설립일: {date: '{top.FOND_YMD}'}}}
  - name: major-school-most-hires-phone
    domain: education
    cautious: true
    question:
      - '아이가 {major.DDDEP_NM}에 가고 싶어 해요. {prov.name}에서 그 과가 있는 고등학교 중 2025년에 학교 전체 취업자가 가장 많은 곳은 어디이고, 전화번호는 몇 번인가요?'
      - '취업이 잘되는 학교에 보내고 싶습니다. {major.DDDEP_NM|이/가} 있는 {prov.name} 고등학교 가운데 2025년 전체 취업자가 가장 많은 학교와 입학 문의 전화번호를 알려 주십시오.'
      - '{major.DDDEP_NM} 지망인데, {prov.name}에서 그 과 있는 고등학교 중에 2025년 전체 취업자가 제일 많은 데가 어디야? 상담받게 전화번호도 알려 줘.'
    english: 'My child wants to enter the department {major.DDDEP_NM}. Of the high schools in {prov.name|quote} that have it, which had the most employed graduates school-wide in 2025, and what is its phone number?'
    glossary: {학교: school, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      major: {from: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}, where: [[ORD_SC_NM, '!=', 일반계]], group_by: [DDDEP_NM], aggregate: [count], sort: [-count], limit: 6}
    steps:
      - {id: majors, call: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}}
      - {id: offering, query: [majors], where: [[DDDEP_NM, '=', '{major.DDDEP_NM}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: those, query: [pupil], where: [[schlNm, in, '{offering.SCHUL_NM}']], select: [schlNm, empmNope]}
      - {id: top, query: [those], sort: [-empmNope], limit: 1}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
    require: [['{offering.#}', '>=', '3'], ['{those.#}', '=', '{offering.#}'], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: major-schools-exam-span
    domain: education
    cautious: true
    question:
      - '{prov.name}의 {major.DDDEP_NM} 학생들을 모아 경진대회를 열려고 해요. 그 과가 있는 고등학교들의 올해 {exam_name|은/는} 가장 빠른 곳이 언제 시작하고 가장 늦은 곳이 언제 끝나나요?'
      - '합동 채용 설명회를 시험과 겹치지 않게 잡으려고 합니다. {prov.name}에서 {major.DDDEP_NM|이/가} 있는 고등학교를 통틀어 올해 {exam_name|은/는} 언제 처음 시작해 언제 모두 끝납니까?'
      - '{prov.name}에서 {major.DDDEP_NM|이/가} 있는 고등학교들을 불러 대회를 열 건데 시험 기간은 피해야 해. 그 학교들 통틀어서 올해 {exam_name|이/가} 언제 시작해서 언제 다 끝나?'
    english: 'I want to hold a competition for students of the department {major.DDDEP_NM} in {prov.name|quote}. Across the high schools there that have this department, what is the earliest start date and what is the latest end date of this year''s {exam_name}?'
    glossary: {1학기 중간고사: first-semester midterm exams, 1학기 기말고사: first-semester final exams, 첫 시작일: earliest start date, 마지막 종료일: latest end date}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      major: {from: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}, where: [[ORD_SC_NM, '!=', 일반계]], group_by: [DDDEP_NM], aggregate: [count], sort: [-count], limit: 6}
      exam_name: [1학기 중간고사, 1학기 기말고사]
    steps:
      - {id: majors, call: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}}
      - {id: offering, query: [majors], where: [[DDDEP_NM, '=', '{major.DDDEP_NM}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{offering.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{offering.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0301}', AA_TO_YMD: '{today|on:0731}'}, each: offering}
      - {id: exam, query: [cal], where: [[EVENT_NM, '=', '{exam_name}']], aggregate: [min(AA_YMD), max(AA_YMD)]}
    require: [['{offering.#}', '>=', '2']]
    answer: {record: {첫 시작일: {date: '{exam.min_AA_YMD}'}, 마지막 종료일: {date: '{exam.max_AA_YMD}'}}}
  - name: most-classes-elementary-phone
    domain: education
    cautious: true
    rivals: [list_school_headcounts, list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '과대 학교 문제를 취재하고 있어요. 2025년 {prov.name}에서 학급이 가장 많은 초등학교는 어디이고, 전화번호는 몇 번인가요? 특수학급은 빼고 세어 주세요.'
      - '교실이 부족한 학교의 사정을 들어 보려고 합니다. 특수학급을 빼고 2025년 {prov.name}에서 학급이 가장 많은 초등학교와 전화번호를 알려 주십시오.'
      - '{prov.name}에서 2025년에 특수학급 빼고 반이 제일 많은 초등학교가 어디야? 과대 학교 취재를 요청하게 전화번호도 알려 줘.'
    english: 'I am reporting on oversized schools. Which elementary school in {prov.name|quote} had the most classes in 2025, and what is its phone number? Do not count special classes.'
    glossary: {학교: school, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
    steps:
      - {id: cls, call: list_class_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [cls], sort: [-elscCrsClasCnt], limit: 1, select: [schlNm, scsmTypeNm, elscCrsClasCnt]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
    require: [['{top.scsmTypeNm}', '=', 초등학교], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: most-crowded-middle-classes-now
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '2025년에 {prov.name}에서 학급당 학생 수가 가장 많았던 중학교가 어디예요? 반을 늘렸는지 궁금한데, 올해 {grade}학년은 몇 학급인가요?'
      - '과밀 학급 후속 기사를 쓰고 있습니다. 2025년 {prov.name}에서 학급당 학생이 가장 많았던 중학교는 어디이고, 올해는 {grade}학년을 몇 학급으로 편성했습니까?'
      - '{prov.name}에서 2025년에 한 반 평균 인원이 제일 많았던 중학교가 어디야? 과밀이 좀 풀렸나 보게 올해 {grade}학년 반이 몇 개인지도 알려 줘.'
    english: 'Which middle school in {prov.name|quote} had the most students per class in 2025? I wonder whether it has added classes, so how many grade {grade} classes does it have this year?'
    glossary: {학교: school, 학급 수: classes}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      grade: ['1', '2', '3']
    steps:
      - {id: head, call: list_school_headcounts, args: {crtrYr: '2025'}}
      - {id: top, query: [head], derive: {size: kescSchlStdntNope / kescSchlClasCnt}, where: [[ctpvNm, '=', '{prov.name}'], [scsmTypeNm, '=', 중학교]], sort: [-size], limit: 1, select: [schlNm, scsmTypeNm, size]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: classes, call: list_school_classes, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AY: '{today|year}', GRADE: '{grade}'}}
    require: [['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 학급 수: {number: '{classes.#}', unit: 개}}}
  - name: most-dropouts-high-second-term-start
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '개학에 맞춰 학업 중단 예방 상담을 나가려고 해요. {year}년 통계에서 부적응으로 그만둔 학생이 {prov.name}에서 가장 많은 고등학교는 어디이고, 올해 2학기 개학식은 언제인가요?'
      - '{year}년 통계로 {prov.name}에서 부적응 때문에 학업을 중단한 학생이 가장 많은 고등학교는 어디입니까? 개학 날부터 상담사를 보내려고 하니 올해 2학기 개학식 날짜도 알려 주십시오.'
      - '{year}년 통계에서 학교 부적응으로 그만둔 학생이 제일 많은 {prov.name} 고등학교가 어디야? 개학하자마자 상담 부스를 열 거라 올해 2학기 개학식 날짜도 필요해.'
    english: 'I plan to offer dropout prevention counselling when school resumes. In the {year} statistics, which high school in {prov.name|quote} has the most students who dropped out because of maladjustment, and when is its second-semester opening ceremony this year?'
    glossary: {학교: school, 개학식: opening ceremony}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      year: ['2023', '2024', '2025']
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '{year}', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], sort: [-malaStudItrpStdntNope], limit: 1, select: [schlNm, scsmTypeNm, malaStudItrpStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0801}', AA_TO_YMD: '{today|on:0914}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 개학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{top.scsmTypeNm}', '=', 고등학교], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 개학식: {date: '{event.AA_YMD}'}}}
  - name: most-entrants-elementary-first-grade-classes
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '{year}년에 {prov.name}에서 신입생이 가장 많이 몰린 초등학교가 어디예요? 요즘도 그런지 궁금한데, 올해는 1학년이 몇 반까지 있나요?'
      - '신입생 쏠림 문제를 취재하고 있습니다. {year}년에 {prov.name}에서 입학생이 가장 많았던 초등학교는 어디이고, 올해는 1학년을 몇 학급 편성했습니까?'
      - '{prov.name}에서 {year}년에 입학생이 제일 많았던 초등학교가 어디야? 올해도 많은지 보게 1학년이 몇 반까지 있는지 알려 줘.'
    english: 'Which elementary school in {prov.name|quote} had the most entrants in {year}? I wonder whether it is still as popular, so how many grade 1 classes does it have this year?'
    glossary: {학교: school, 1학년 학급 수: grade 1 classes}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      year: ['2023', '2024', '2025']
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '{year}', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], where: [[scsmTypeNm, '=', 초등학교]], sort: [-adstNope], limit: 1, select: [schlNm, scsmTypeNm, adstNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: classes, call: list_school_classes, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AY: '{today|year}', GRADE: '1'}}
    require: [['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 1학년 학급 수: {number: '{classes.#}', unit: 개}}}
  - name: most-special-pupils-middle-closure-days
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '복지관에서 학교 쉬는 날 장애 학생 돌봄을 하려고 해요. 2025년 {prov.name} {place.sggNm}에서 특수학급 학생이 가장 많은 중학교는 어디이고, 올해 1학기 재량휴업일은 모두 언제인가요?'
      - '휴업일에 장애 학생을 돌볼 인력을 배치하려고 합니다. {prov.name} {place.sggNm}에서 2025년 특수학급 학생이 가장 많은 중학교는 어디이며, 올해 1학기 재량휴업일은 모두 언제입니까?'
      - '{prov.name} {place.sggNm}에서 2025년에 특수학급 학생이 제일 많은 중학교가 어디야? 학교 쉬는 날 돌봄 교실을 열려고 하니까 올해 1학기 재량휴업일도 다 알려 줘.'
    english: 'Our welfare centre plans to look after students with disabilities on days when school is off. Which middle school in {place.sggNm}, {prov.name|quote}, had the most special-class students in 2025, and what are all its discretionary closure days in this year''s first semester?'
    glossary: {학교: school, 재량휴업일: closure days}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 중학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
    steps:
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [spec], where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 중학교]], sort: [-sclsStdntNope], limit: 1, select: [schlNm, scsmTypeNm, sclsStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0301}', AA_TO_YMD: '{today|on:0731}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 재량휴업일]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 재량휴업일: {set: '{event.AA_YMD}', of: date}}}
  - name: most-transfers-in-middle-phone
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '학생 지원 프로그램을 제안하려고 해요. 2025년 통계로 {prov.name}에서 {what|이/가} 가장 많은 중학교는 어디이고, 전화번호는 몇 번인가요?'
      - '학교 현장을 취재하려고 합니다. 2025년 통계로 {prov.name}에서 {what|이/가} 가장 많은 중학교와 전화번호를 알려 주십시오.'
      - '{prov.name}에서 2025년 통계로 {what|이/가} 제일 많은 중학교가 어디야? 상담 프로그램을 제안해 보게 전화번호도 알려 줘.'
    english: 'I want to propose a student support programme. In the 2025 statistics, which middle school in {prov.name|quote} has the most {what}, and what is its phone number?'
    glossary: {다른 시도 전입생: students who transferred in from other provinces, 외국인 학생: students of foreign nationality, 학교폭력 피해 학생: students who were victims of school violence, 한부모 가정 학생: students from single-parent families, 운동부 학생: students on school sports teams, 방과후 수강생: students in after-school classes, 장기 결석생: students on long-term absence, 통학버스 이용 학생: students who take the school bus, 영재학급 학생: students in gifted classes, 중도입국 학생: students who immigrated partway through childhood, 학교: school, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      what: [다른 시도 전입생]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], where: [[scsmTypeNm, '=', 중학교]], sort: [-outpMvinStdntNope], limit: 1, select: [schlNm, scsmTypeNm, outpMvinStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
    require: [['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
    decline: {slots: {what: [외국인 학생, 학교폭력 피해 학생, 한부모 가정 학생, 운동부 학생, 방과후 수강생, 장기 결석생, 통학버스 이용 학생, 영재학급 학생, 중도입국 학생]}, after: pupil, also: [list_school_headcounts], unserved: '{what}'}
  - name: namesake-district-special-pupils-high-break
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '장애 학생 여름 계절학교를 준비하고 있어요. {place.sggNm}에서 {year}년 특수학급 학생이 가장 많은 고등학교는 어디이고, 올여름 방학식과 개학식은 언제인가요?'
      - '장애 학생 직업 체험을 방학 중에 열려고 합니다. {place.sggNm}에서 {year}년 특수학급 학생이 가장 많은 고등학교는 어디이며, 올해 여름방학식과 2학기 개학식은 언제입니까?'
      - '{place.sggNm}에서 {year}년에 특수학급 학생이 제일 많은 고등학교가 어디야? 복지관 방학 프로그램을 맞추려고 하니까 올여름 방학식이랑 개학식 날짜도 알려 줘.'
    english: 'I am preparing a summer school for students with disabilities. Which high school in {place.sggNm} had the most special-class students in {year}, and when are its summer closing ceremony (‘여름방학식’) and the opening ceremony after the vacation this year?'
    english_reply: 'I mean {place.sggNm} in {place.ctpvNm}.'
    glossary: {학교: school, 여름방학식: closing ceremony, 개학식: opening ceremony}
    slots:
      year: ['2023', '2024', '2025']
      place: {from: list_special_class_statistics, args: {trgtYr: '{year}'}, where: [[scsmTypeNm, '=', 고등학교], [sggNm, in, [중구, 동구, 서구, 남구, 북구, 강서구]]], group_by: [ctpvNm, sggNm], aggregate: [count], sort: [-count], limit: 20}
    steps:
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '{year}'}}
      - {id: areas, query: [spec], where: [[sggNm, '=', '{place.sggNm}']], group_by: [ctpvNm, sggNm, edofNm]}
      - {id: area, query: [areas], where: [[ctpvNm, '=', '{place.ctpvNm}']], ask: '{place.ctpvNm} {place.sggNm} 말이에요.'}
      - {id: top, query: [spec], where: [[ctpvNm, '=', '{area.ctpvNm}'], [sggNm, '=', '{area.sggNm}'], [scsmTypeNm, '=', 고등학교]], sort: [-sclsStdntNope], limit: 1, select: [schlNm, scsmTypeNm, sclsStdntNope]}
      - {id: hits, call: search_schools, args: {SCHUL_NM: '{top.schlNm}'}}
      - {id: school, query: [hits], where: [[ATPT_OFCDC_SC_NM, '=', '{area.edofNm}']]}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0701}', AA_TO_YMD: '{today|on:0914}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 여름방학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
      - {id: back, query: [cal], where: [[EVENT_NM, '=', 개학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 여름방학식: {date: '{event.AA_YMD}'}, 개학식: {date: '{back.AA_YMD}'}}}
  - name: namesake-district-special-pupils-middle-phone
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '특수학급에 다니는 아이가 내년에 중학교에 가요. {place.sggNm}에서 {year}년 특수학급 학생이 가장 많은 중학교는 어디이고, 상담 전화는 몇 번으로 하면 되나요?'
      - '발달장애가 있는 자녀의 진학을 알아보고 있습니다. {place.sggNm}에서 {year}년 특수학급 학생이 가장 많은 중학교와 전화번호를 알려 주십시오.'
      - '{place.sggNm}에서 {year}년에 특수학급 학생이 제일 많은 중학교가 어디야? 입학 상담 받게 전화번호도 알려 줘.'
    english: 'My child, who is in a special class, starts middle school next year. Which middle school in {place.sggNm} had the most special-class students in {year}, and what number do I call for advice?'
    english_reply: 'I mean {place.sggNm} in {place.ctpvNm}.'
    glossary: {학교: school, 전화번호: phone number}
    slots:
      year: ['2023', '2024', '2025']
      place: {from: list_special_class_statistics, args: {trgtYr: '{year}'}, where: [[scsmTypeNm, '=', 중학교], [sggNm, in, [중구, 동구, 서구, 남구, 북구, 강서구]]], group_by: [ctpvNm, sggNm], aggregate: [count], sort: [-count], limit: 20}
    steps:
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '{year}'}}
      - {id: areas, query: [spec], where: [[sggNm, '=', '{place.sggNm}']], group_by: [ctpvNm, sggNm, edofNm]}
      - {id: area, query: [areas], where: [[ctpvNm, '=', '{place.ctpvNm}']], ask: '{place.ctpvNm} {place.sggNm} 말이에요.'}
      - {id: top, query: [spec], where: [[ctpvNm, '=', '{area.ctpvNm}'], [sggNm, '=', '{area.sggNm}'], [scsmTypeNm, '=', 중학교]], sort: [-sclsStdntNope], limit: 1, select: [schlNm, scsmTypeNm, sclsStdntNope]}
      - {id: hits, call: search_schools, args: {SCHUL_NM: '{top.schlNm}'}}
      - {id: school, query: [hits], where: [[ATPT_OFCDC_SC_NM, '=', '{area.edofNm}']]}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: namesake-school-classroom-count
    domain: education
    cautious: true
    question:
      - '강의실마다 공기청정기를 놓을 견적을 내려고 해요. {s.SCHUL_NM} {grade}학년이 올해 1학기에 쓰는 강의실은 몇 개이고, 학교 전화번호는 몇 번인가요?'
      - '전자칠판 납품을 제안하려고 합니다. {s.SCHUL_NM} {grade}학년이 올해 1학기에 쓰는 강의실은 몇 개이며, 학교 전화번호는 몇 번입니까?'
      - '{s.SCHUL_NM} {grade}학년이 올해 1학기에 쓰는 강의실이 몇 개야? 에어컨 청소 견적을 내야 하니까 학교 전화번호도 알려 줘.'
    english: 'I am preparing a quote for an air purifier in every classroom. How many classrooms does grade {grade} at {s.SCHUL_NM} use in this year''s first semester, and what is the school''s phone number?'
    english_reply: 'It is the school in {s.LCTN_SC_NM}.'
    glossary: {강의실 수: classrooms, 전화번호: phone number}
    slots:
      s: {from: search_schools, args: {SCHUL_KND_SC_NM: 고등학교}, where: [[FOND_YMD, <, '20200101']], namesakes: SCHUL_NM}
      grade: ['1', '2', '3']
    steps:
      - {id: hits, call: search_schools, args: {SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: same, query: [hits], where: [[SCHUL_NM, '=', '{s.SCHUL_NM}']], select: [SCHUL_NM, LCTN_SC_NM, ORG_TELNO, ATPT_OFCDC_SC_CODE, SD_SCHUL_CODE]}
      - {id: school, query: [same], where: [[LCTN_SC_NM, '=', '{s.LCTN_SC_NM}']], ask: '{s.LCTN_SC_NM}에 있는 학교예요.'}
      - {id: rooms, call: list_school_classrooms, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AY: '{today|year}', SEM: '1', GRADE: '{grade}'}}
    require: [['{school.#}', '=', '1']]
    answer: {record: {강의실 수: {number: '{rooms.#}', unit: 개}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: namesake-school-closure-days
    domain: education
    cautious: true
    question:
      - '아이가 쉬는 날에 맞춰 연차를 내야 해요. {s.SCHUL_NM}의 올해 1학기 재량휴업일을 지난 날까지 포함해 모두 알려 주세요.'
      - '{s.SCHUL_NM}의 2026학년도 1학기 재량휴업일은 모두 언제입니까?'
      - '{s.SCHUL_NM} 올해 1학기 재량휴업일 날짜 전부 알려 줘.'
    english: 'I need to book leave for my child''s days off. List all the discretionary closure days at {s.SCHUL_NM} in this year''s first semester, including any that have passed.'
    english_reply: 'It is the school in {s.gu}.'
    slots:
      s: {from: search_schools, args: {SCHUL_KND_SC_NM: 초등학교}, derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[FOND_YMD, <, '20200101'], [ATPT_OFCDC_SC_CODE, '!=', I10]], namesakes: SCHUL_NM}
    steps:
      - {id: hits, call: search_schools, args: {SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: same, query: [hits], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[SCHUL_NM, '=', '{s.SCHUL_NM}']], select: [SCHUL_NM, LCTN_SC_NM, gu, ATPT_OFCDC_SC_CODE, SD_SCHUL_CODE]}
      - {id: school, query: [same], where: [[gu, '=', '{s.gu}']], ask: '{s.gu}에 있는 학교예요.'}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0301}', AA_TO_YMD: '{today|on:0731}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 재량휴업일]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{school.#}', '=', '1']]
    answer: {set: '{event.AA_YMD}', of: date}
  - name: namesake-school-day-subjects
    domain: education
    cautious: true
    question:
      - '교과서를 챙겨 주려고 해요. {s.SCHUL_NM} {grade}학년 1반은 {day|date}에 어떤 과목 수업이 있나요?'
      - '아이가 시간표를 잃어버렸습니다. {s.SCHUL_NM} {grade}학년 1반은 {day|date}에 어떤 과목을 배웁니까?'
      - '나 {s.SCHUL_NM} {grade}학년 1반인데 시간표를 잃어버렸어. {day|date}에 무슨 과목 있어?'
    english: 'I want to pack my child''s textbooks. Which subjects does grade {grade}, class 1 at {s.SCHUL_NM} have on {day|date}?'
    english_reply: 'It is the school in {s.LCTN_SC_NM}.'
    slots:
      s: {from: search_schools, args: {SCHUL_KND_SC_NM: 중학교}, where: [[FOND_YMD, <, '20200101']], namesakes: SCHUL_NM}
      grade: ['1', '2', '3']
      day: ['20260319', '20260320']
    steps:
      - {id: hits, call: search_schools, args: {SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: same, query: [hits], where: [[SCHUL_NM, '=', '{s.SCHUL_NM}']], select: [SCHUL_NM, LCTN_SC_NM, ORG_RDNMA, ATPT_OFCDC_SC_CODE, SD_SCHUL_CODE]}
      - {id: school, query: [same], where: [[LCTN_SC_NM, '=', '{s.LCTN_SC_NM}']], ask: '{s.LCTN_SC_NM}에 있는 학교입니다.'}
      - {id: lessons, call: get_middle_school_timetable, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', ALL_TI_YMD: '{day}', GRADE: '{grade}', CLASS_NM: '1'}}
    require: [['{school.#}', '=', '1'], ['{lessons.#}', '>=', '5']]
    answer: {set: '{lessons.ITRT_CNTNT}'}
  - name: namesake-school-dinner-soup
    domain: education
    cautious: true
    question:
      - '{s.SCHUL_NM} {day|date} 저녁 급식에는 무슨 국이 나오고, 한 끼에 몇 kcal예요? 저녁 급식이 없으면 점심으로 알려 주세요.'
      - '아이 식단을 관리하고 있습니다. {s.SCHUL_NM}의 {day|date} 석식에는 어떤 국이 나오고, 한 끼 열량은 얼마입니까? 석식이 없다면 중식으로 알려 주십시오.'
      - '{s.SCHUL_NM} {day|date} 석식에 국 뭐 나오고, 다 먹으면 몇 칼로리야? 석식 없으면 점심으로 알려 줘.'
    english: 'What soup or stew comes with dinner at {s.SCHUL_NM} on {day|date}, and how many calories is the whole meal? If no dinner is served, tell me about lunch instead.'
    english_reply: 'The one in {s.gu}.'
    glossary: {국물 요리: soup or stew, 열량: calories}
    slots:
      s: {from: search_schools, args: {SCHUL_KND_SC_NM: 고등학교}, derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[FOND_YMD, <, '20200101'], [ATPT_OFCDC_SC_CODE, '!=', I10]], namesakes: SCHUL_NM}
      day: ['20260319', '20260320', '20260323', '20260324', '20260325', '20260326', '20260327', '20260330', '20260331']
    steps:
      - {id: hits, call: search_schools, args: {SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: same, query: [hits], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[SCHUL_NM, '=', '{s.SCHUL_NM}']], select: [SCHUL_NM, LCTN_SC_NM, gu, ATPT_OFCDC_SC_CODE, SD_SCHUL_CODE]}
      - {id: school, query: [same], where: [[gu, '=', '{s.gu}']], ask: '{s.gu}에 있는 곳이요.'}
      - {id: served, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', MLSV_YMD: '{day}'}}
      - {id: meal, when: ['{served.#}', '>', '1'], query: [served], where: [[MMEAL_SC_NM, '=', 석식]]}
      - {id: meal, when: ['{served.#}', '=', '1'], query: [served], where: [[MMEAL_SC_NM, '=', 중식]]}
    require: [['{school.#}', '=', '1']]
    answer: {record: {국물 요리: {name: '{meal.DDISH_NM|part:<br/>:2|word:1}'}, 열량: {number: '{meal.CAL_INFO}', unit: kcal, decimals: 1}}}
  - name: namesake-school-dinner-uptake
    domain: education
    cautious: true
    question:
      - '석식 신청이 얼마나 적은지 궁금해요. {s.SCHUL_NM}에서 {day|date}에 저녁 급식을 먹은 사람은 점심보다 몇 명 적었나요?'
      - '학교 앞에 식당을 내려고 저녁 수요를 알아보고 있습니다. {s.SCHUL_NM}의 {day|date} 석식 인원은 중식보다 몇 명 적었습니까?'
      - '학교 앞에서 저녁 장사를 해 볼까 해. {s.SCHUL_NM}에서 {day|date}에 저녁 급식 먹은 사람이 점심보다 몇 명 적었어?'
    english: 'I wonder how few sign up for dinner. How many fewer people had the school dinner than the school lunch at {s.SCHUL_NM} on {day|date}?'
    english_reply: 'It is the school in {s.gu}.'
    slots:
      s: {from: search_schools, args: {SCHUL_KND_SC_NM: 고등학교}, derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[FOND_YMD, <, '20200101'], [ATPT_OFCDC_SC_CODE, '!=', I10]], namesakes: SCHUL_NM}
      day: ['20260304', '20260305', '20260306', '20260309', '20260310', '20260311', '20260312', '20260313', '20260316', '20260317']
    steps:
      - {id: hits, call: search_schools, args: {SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: same, query: [hits], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[SCHUL_NM, '=', '{s.SCHUL_NM}']], select: [SCHUL_NM, LCTN_SC_NM, gu, ATPT_OFCDC_SC_CODE, SD_SCHUL_CODE]}
      - {id: school, query: [same], where: [[gu, '=', '{s.gu}']], ask: '{s.gu}에 있는 학교예요.'}
      - {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', MLSV_YMD: '{day}'}}
      - {id: lunch, query: [meals], where: [[MMEAL_SC_NM, '=', 중식]]}
      - {id: dinner, query: [meals], where: [[MMEAL_SC_NM, '=', 석식]]}
      - {id: gap, calculate: '{lunch.MLSV_FGR} - {dinner.MLSV_FGR}'}
    require: [['{school.#}', '=', '1']]
    answer: {number: '{gap}', unit: 명}
  - name: namesake-school-favourite-dish-days
    domain: education
    cautious: true
    question:
      - '아이가 {dish|을/를} 정말 좋아해요. {s.SCHUL_NM} 이번 달 급식에 나오는 날이 언제인지, 지난 날짜까지 모두 알려 주세요.'
      - '{s.SCHUL_NM}의 이번 달 식단표에서 {dish|이/가} 나오는 날은 모두 언제입니까?'
      - '{s.SCHUL_NM} 이번 달 식단표에 {dish} 있는 날 전부 알려 줘.'
    english: 'My child loves {dish}. List all the days this month, including past ones, on which it is on the menu at {s.SCHUL_NM}.'
    english_reply: 'The school in {s.LCTN_SC_NM}.'
    glossary: {떡볶이: ‘떡볶이’ (spicy rice cakes), 돈가스: ‘돈가스’ (pork cutlet), 닭강정: ‘닭강정’ (glazed fried chicken), 탕수육: ‘탕수육’ (sweet and sour pork), 카레라이스: ‘카레라이스’ (curry rice)}
    slots:
      s: {from: search_schools, args: {SCHUL_KND_SC_NM: 초등학교}, where: [[FOND_YMD, <, '20200101']], namesakes: SCHUL_NM}
      dish: [떡볶이, 돈가스, 닭강정, 탕수육, 카레라이스]
    steps:
      - {id: hits, call: search_schools, args: {SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: same, query: [hits], where: [[SCHUL_NM, '=', '{s.SCHUL_NM}']], select: [SCHUL_NM, LCTN_SC_NM, ORG_RDNMA, ATPT_OFCDC_SC_CODE, SD_SCHUL_CODE]}
      - {id: school, query: [same], where: [[LCTN_SC_NM, '=', '{s.LCTN_SC_NM}']], ask: '{s.LCTN_SC_NM} 쪽 학교요.'}
      - {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', MMEAL_SC_CODE: '2', MLSV_FROM_YMD: '{today|month_start}', MLSV_TO_YMD: '{today|month_end}'}}
      - {id: days, query: [meals], where: [[DDISH_NM, contains, '{dish}']], select: [MLSV_YMD]}
    require: [['{school.#}', '=', '1']]
    answer: {set: '{days.MLSV_YMD}', of: date}
  - name: namesake-school-lightest-lunch
    domain: education
    cautious: true
    question:
      - '아이가 급식이 부실했다고 해서요. {s.SCHUL_NM}의 {month|date} 점심 중 열량이 가장 낮았던 날은 언제이고, 몇 kcal였나요?'
      - '급식이 부실하다는 민원을 확인하고 있습니다. {s.SCHUL_NM}에서 {month|date}에 점심 열량이 가장 낮았던 날은 언제이며, 몇 kcal였습니까?'
      - '급식 모니터링 보고서를 쓰는데, {s.SCHUL_NM} {month|date} 점심은 어느 날 칼로리가 제일 낮았어? 몇 kcal였는지도 알려 줘.'
    english: 'My child says that the school meals were skimpy. On which date in {month|date} did lunch at {s.SCHUL_NM} have the fewest calories, and how many was that?'
    english_reply: 'The school in {s.LCTN_SC_NM}.'
    glossary: {날짜: date, 열량: calories}
    slots:
      s: {from: search_schools, args: {SCHUL_KND_SC_NM: 중학교}, where: [[FOND_YMD, <, '20200101']], namesakes: SCHUL_NM}
      month: ['202504', '202505', '202506', '202509', '202510', '202511']
    steps:
      - {id: hits, call: search_schools, args: {SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: same, query: [hits], where: [[SCHUL_NM, '=', '{s.SCHUL_NM}']], select: [SCHUL_NM, LCTN_SC_NM, ORG_RDNMA, ATPT_OFCDC_SC_CODE, SD_SCHUL_CODE]}
      - {id: school, query: [same], where: [[LCTN_SC_NM, '=', '{s.LCTN_SC_NM}']], ask: '{s.LCTN_SC_NM} 쪽 학교요.'}
      - {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', MMEAL_SC_CODE: '2', MLSV_FROM_YMD: '{month|month_start}', MLSV_TO_YMD: '{month|month_end}'}}
      - {id: low, query: [meals], sort: [CAL_INFO], limit: 1, select: [MLSV_YMD, CAL_INFO]}
    require: [['{school.#}', '=', '1']]
    answer: {record: {날짜: {date: '{low.MLSV_YMD}'}, 열량: {number: '{low.CAL_INFO}', unit: kcal, decimals: 1}}}
  - name: namesake-school-lunch-protein
    domain: education
    cautious: true
    question:
      - '운동하는 아이라 식단을 기록하고 있어요. {s.SCHUL_NM} {day|date} 점심 급식은 몇 kcal이고, 단백질은 몇 g 들어 있나요?'
      - '운동부 학생의 식단을 짜고 있습니다. {s.SCHUL_NM}의 {day|date} 점심 급식은 열량과 단백질이 얼마나 됩니까?'
      - '요즘 헬스 하는데, {s.SCHUL_NM} {day|date} 점심 급식은 몇 칼로리고 단백질은 몇 g이야?'
    english: 'My child does sport, so I keep a food diary. How many calories and how much protein are in the lunch at {s.SCHUL_NM} on {day|date}?'
    english_reply: 'The one in {s.gu}.'
    glossary: {열량: calories, 단백질: protein}
    slots:
      s: {from: search_schools, args: {SCHUL_KND_SC_NM: 고등학교}, derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[FOND_YMD, <, '20200101'], [ATPT_OFCDC_SC_CODE, '!=', I10]], namesakes: SCHUL_NM}
      day: ['20260319', '20260320', '20260323', '20260324', '20260325', '20260326', '20260327', '20260330', '20260331']
    steps:
      - {id: hits, call: search_schools, args: {SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: same, query: [hits], derive: {gu: 'word(ORG_RDNMA, 2)'}, where: [[SCHUL_NM, '=', '{s.SCHUL_NM}']], select: [SCHUL_NM, LCTN_SC_NM, gu, ATPT_OFCDC_SC_CODE, SD_SCHUL_CODE]}
      - {id: school, query: [same], where: [[gu, '=', '{s.gu}']], ask: '{s.gu}에 있는 곳이요.'}
      - {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', MLSV_YMD: '{day}', MMEAL_SC_CODE: '2'}}
    require: [['{school.#}', '=', '1']]
    answer: {record: {열량: {number: '{meals.CAL_INFO}', unit: kcal, decimals: 1}, 단백질: {number: '{meals.NTR_INFO|part:<br/>:2|word:3}', unit: g, decimals: 1}}}
  - name: namesake-school-summer-break-dates
    domain: education
    cautious: true
    question:
      - '맞벌이라 돌봄 계획을 미리 세워야 해요. {s.SCHUL_NM}의 올해 여름방학식과 2학기 개학식은 언제인가요?'
      - '{s.SCHUL_NM}의 2026년 여름방학식 날짜와 2학기 개학식 날짜를 알려 주십시오.'
      - '{s.SCHUL_NM} 올여름 방학식이 언제고 개학식은 언제야?'
    english: 'We both work, so we need to plan childcare ahead. When are this year''s summer closing ceremony (‘여름방학식’) and second-semester opening ceremony at {s.SCHUL_NM}?'
    english_reply: 'It is the school in {s.LCTN_SC_NM}.'
    glossary: {여름방학식: closing ceremony, 개학식: opening ceremony}
    slots:
      s: {from: search_schools, args: {SCHUL_KND_SC_NM: 초등학교}, where: [[FOND_YMD, <, '20200101']], namesakes: SCHUL_NM}
    steps:
      - {id: hits, call: search_schools, args: {SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: same, query: [hits], where: [[SCHUL_NM, '=', '{s.SCHUL_NM}']], select: [SCHUL_NM, LCTN_SC_NM, ORG_RDNMA, ATPT_OFCDC_SC_CODE, SD_SCHUL_CODE]}
      - {id: school, query: [same], where: [[LCTN_SC_NM, '=', '{s.LCTN_SC_NM}']], ask: '{s.LCTN_SC_NM}에 있는 학교입니다.'}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0701}', AA_TO_YMD: '{today|on:0914}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 여름방학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
      - {id: back, query: [cal], where: [[EVENT_NM, '=', 개학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{school.#}', '=', '1']]
    answer: {record: {여름방학식: {date: '{event.AA_YMD}'}, 개학식: {date: '{back.AA_YMD}'}}}
  - name: ncs-job-longest-unit-elements
    domain: education
    cautious: true
    question:
      - '{job.NCS_SUBD_CDNM} 직무 강의안을 비중이 큰 것부터 만들려고 해요. NCS 훈련시간이 가장 긴 능력단위는 뭐고, 어떤 요소로 이뤄져 있나요?'
      - 'NCS {job.NCS_SUBD_CDNM} 직무에서 제일 오래 훈련받아야 하는 능력단위가 뭐야? 예습하게 그 단위의 요소도 알려 줘.'
      - 'NCS {job.NCS_SUBD_CDNM} 과정을 맡게 됐습니다. 훈련시간이 가장 긴 능력단위부터 수업을 준비하려 하니, 단위 이름과 요소를 알려 주십시오.'
    english: 'I am writing lecture notes for the job {job.NCS_SUBD_CDNM}, biggest part first. Which of its competency units has the most NCS training hours, and which elements make it up?'
    glossary: {능력단위: competency unit, 요소: elements}
    slots:
      job: {from: list_ncs_jobs, args: {USG_YN: Y}}
    steps:
      - {id: jobs, call: list_ncs_jobs, args: {USG_YN: Y}}
      - {id: named, query: [jobs], where: [[NCS_SUBD_CDNM, '=', '{job.NCS_SUBD_CDNM}']]}
      - {id: courses, call: list_ncs_training_courses, args: {ncsLclasCd: '{named.NCS_LCLAS_CD}'}}
      - {id: unit, query: [courses], where: [[ncsSubdCdnm, '=', '{job.NCS_SUBD_CDNM}']], sort: [-trainTime], limit: 1}
      - {id: elements, call: list_ncs_unit_elements, args: {NCS_CL_CD: '{unit.ncsClCd}'}}
    answer: {record: {능력단위: {name: '{unit.compeUnitName}'}, 요소: {set: '{elements.COMPE_UNIT_FACTR_NAME}'}}}
  - name: ncs-job-remote-syllabus
    domain: education
    cautious: true
    question:
      - 'NCS {job.NCS_SUBD_CDNM} 직무로 온라인 강의를 만들려고 해요. 원격훈련으로 하는 능력단위들의 요소명과 요소 수준을 {sheet|quote} 표로 저장해 주세요.'
      - '{job.NCS_SUBD_CDNM} 직무 인강 목차를 짜야 해. NCS에서 원격훈련으로 하는 능력단위만 골라서, 요소 이름이랑 요소 수준을 {sheet|quote} 표에 정리해 줘.'
      - 'NCS {job.NCS_SUBD_CDNM} 직무의 온라인 과정을 준비하고 있습니다. 원격훈련 대상 능력단위에서 가르칠 요소의 이름과 수준을 {sheet|quote} 표로 정리해 주십시오.'
    english: 'I want to build an online course for the NCS job {job.NCS_SUBD_CDNM}. For its competency units that are taught by remote training, save each element''s name and the element''s level to the table {sheet|quote}.'
    slots:
      sheet: [강의 목차, 수업 계획]
      job: {from: list_ncs_jobs, args: {USG_YN: Y}}
    steps:
      - {id: jobs, call: list_ncs_jobs, args: {USG_YN: Y}}
      - {id: named, query: [jobs], where: [[NCS_SUBD_CDNM, '=', '{job.NCS_SUBD_CDNM}']]}
      - {id: courses, call: list_ncs_training_courses, args: {ncsLclasCd: '{named.NCS_LCLAS_CD}'}}
      - {id: unit, query: [courses], where: [[ncsSubdCdnm, '=', '{job.NCS_SUBD_CDNM}'], [methName, contains, 원격훈련]]}
      - {id: elements, call: list_ncs_unit_elements, args: {NCS_CL_CD: '{unit.ncsClCd}'}, each: unit}
      - {id: save, args: {name: '{sheet}', rows: ['{elements.COMPE_UNIT_FACTR_NAME}', '{elements.COMPE_UNIT_FACTR_LEVEL}']}, write: save_table}
  - name: ncs-job-remote-units
    domain: education
    cautious: true
    question:
      - 'NCS {job.NCS_SUBD_CDNM} 직무에서 원격훈련으로 들을 수 있는 능력단위는 뭐가 있나요?'
      - '지방에 살아서 온라인으로만 들을 수 있어. NCS {job.NCS_SUBD_CDNM} 직무 중에 원격훈련으로 하는 능력단위는 뭐뭐야?'
      - '{job.NCS_SUBD_CDNM} 직무 교육 일부를 온라인으로 돌리려 합니다. NCS에서 원격훈련으로 진행하는 능력단위를 모두 알려 주십시오.'
    english: 'Which competency units of the NCS job {job.NCS_SUBD_CDNM} can be taken by remote training?'
    slots:
      job: {from: list_ncs_jobs, args: {USG_YN: Y}}
    steps:
      - {id: jobs, call: list_ncs_jobs, args: {USG_YN: Y}}
      - {id: named, query: [jobs], where: [[NCS_SUBD_CDNM, '=', '{job.NCS_SUBD_CDNM}']]}
      - {id: courses, call: list_ncs_training_courses, args: {ncsLclasCd: '{named.NCS_LCLAS_CD}'}}
      - {id: remote, query: [courses], where: [[ncsSubdCdnm, '=', '{job.NCS_SUBD_CDNM}'], [methName, contains, 원격훈련]]}
    require: [['{remote.#}', <=, '7']]
    answer: {set: '{remote.compeUnitName}'}
  - name: ncs-job-remote-units-qualifications
    domain: education
    cautious: true
    question:
      - 'NCS {job.NCS_SUBD_CDNM} 직무에서 원격훈련으로 하는 능력단위를 다 들으려고 해요. 그중 하나라도 과정에 들어 있는 자격은 뭐가 있나요?'
      - '직장 때문에 NCS {job.NCS_SUBD_CDNM} 직무는 원격훈련 능력단위만 들을 수 있어. 그중 하나라도 써먹을 수 있는 자격을 다 알려 줘.'
      - 'NCS {job.NCS_SUBD_CDNM} 직무의 원격훈련 능력단위를 모두 개설하려 합니다. 수강생에게 안내할 수 있게, 이 단위가 하나라도 들어가는 자격을 알려 주십시오.'
    english: 'I plan to take all the competency units of the NCS job {job.NCS_SUBD_CDNM} that are taught by remote training. Which qualifications have at least one of them in their curriculum?'
    slots:
      job: {from: list_ncs_jobs, args: {USG_YN: Y}}
    steps:
      - {id: jobs, call: list_ncs_jobs, args: {USG_YN: Y}}
      - {id: named, query: [jobs], where: [[NCS_SUBD_CDNM, '=', '{job.NCS_SUBD_CDNM}']]}
      - {id: courses, call: list_ncs_training_courses, args: {ncsLclasCd: '{named.NCS_LCLAS_CD}'}}
      - {id: unit, query: [courses], where: [[ncsSubdCdnm, '=', '{job.NCS_SUBD_CDNM}'], [methName, contains, 원격훈련]]}
      - {id: quals, call: list_qualifications_by_ncs_unit, args: {ncsClCd: '{unit.ncsClCd}'}, each: unit}
      - {id: names, query: [quals], group_by: [jmNm]}
    require: [['{names.#}', <=, '8']]
    answer: {set: '{names.jmNm}'}
  - name: ncs-major-most-needed-skill
    domain: education
    cautious: true
    question:
      - 'NCS 대분류 {major.NCS_LCLAS_CDNM} 분야로 취업을 준비하고 있어요. 가장 자주 요구되는 직업기초능력은 뭐고, 몇 개 능력단위에서 필요한가요?'
      - '{major.NCS_LCLAS_CDNM} 분야 공기업 필기를 준비 중이야. 이 NCS 대분류에서 제일 많이 요구하는 직업기초능력이 뭐고, 능력단위 몇 개에 나와?'
      - 'NCS 대분류 {major.NCS_LCLAS_CDNM} 분야의 공통 기초 수업을 만들려 합니다. 가장 널리 필요한 직업기초능력은 무엇이고, 몇 개 능력단위에서 요구합니까?'
    english: 'I am preparing for a job in the NCS major class {major.NCS_LCLAS_CDNM}. Which basic vocational skill is needed most often there, and how many competency units need it?'
    glossary: {직업기초능력: skill, 능력단위 수: competency units}
    slots:
      major: {from: list_ncs_major_classes, args: {USG_YN: Y}}
    steps:
      - {id: majors, call: list_ncs_major_classes, args: {USG_YN: Y}}
      - {id: named, query: [majors], where: [[NCS_LCLAS_CDNM, '=', '{major.NCS_LCLAS_CDNM}']]}
      - {id: skills, call: list_ncs_basic_skills, args: {ncsLclasCd: '{named.NCS_LCLAS_CD}'}}
      - {id: top, query: [skills], group_by: [jobBasCompeName], aggregate: [count], sort: [-count], limit: 1}
    answer: {record: {직업기초능력: {name: '{top.jobBasCompeName}'}, 능력단위 수: {number: '{top.count}', unit: 개}}}
  - name: ncs-middle-longest-job
    domain: education
    cautious: true
    question:
      - 'NCS 중분류 {middle.NCS_MCLAS_CDNM} 분야에서 능력단위를 다 배우는 데 가장 오래 걸리는 직무는 뭐고, 훈련시간은 모두 몇 시간인가요?'
      - '{middle.NCS_MCLAS_CDNM} 분야로 장기 훈련과정을 열려고 해. 이 NCS 중분류에서 총 훈련시간이 제일 긴 직무가 뭐고, 몇 시간이야?'
      - 'NCS 중분류 {middle.NCS_MCLAS_CDNM} 분야의 장기 과정을 기획하고 있습니다. 총 훈련시간이 가장 긴 직무는 무엇이고, 몇 시간입니까?'
    english: 'In the NCS middle class {middle.NCS_MCLAS_CDNM}, which job takes the longest if you learn all its competency units, and how many training hours is that in total?'
    glossary: {직무: job, 훈련시간: training hours}
    slots:
      middle: {from: list_ncs_middle_classes, where: [[USG_YN, '=', Y]]}
    steps:
      - {id: middles, call: list_ncs_middle_classes}
      - {id: named, query: [middles], where: [[NCS_MCLAS_CDNM, '=', '{middle.NCS_MCLAS_CDNM}'], [USG_YN, '=', Y]]}
      - {id: courses, call: list_ncs_training_courses, args: {ncsLclasCd: '{named.NCS_LCLAS_CD}'}}
      - {id: top, query: [courses], where: [[ncsMclasCdnm, '=', '{middle.NCS_MCLAS_CDNM}']], group_by: [ncsSubdCdnm], aggregate: [sum(trainTime)], sort: [-sum_trainTime], limit: 1}
    answer: {record: {직무: {name: '{top.ncsSubdCdnm}'}, 훈련시간: {number: '{top.sum_trainTime}', unit: 시간}}}
  - name: ncs-module-basic-skills
    domain: education
    cautious: true
    question:
      - 'NCS 학습모듈 {module.learnModulName|quote|을/를} 공부하려는데, 이 능력단위에는 어떤 직업기초능력이 필요한가요?'
      - '{module.learnModulName|quote} 학습모듈을 시작하기 전에 기초부터 다지려고. 여기에 필요한 직업기초능력을 전부 알려 줘.'
      - '{module.learnModulName|quote} 학습모듈 수업에 앞서 진단 평가를 하려 합니다. 이 능력단위에 필요한 직업기초능력을 모두 알려 주십시오.'
    english: 'I am going to study the NCS study module {module.learnModulName|quote}. Which basic vocational skills does this competency unit need?'
    slots:
      module: {from: search_ncs_study_modules}
    steps:
      - {id: found, call: search_ncs_study_modules, args: {modulNm: '{module.learnModulName}'}}
      - {id: skills, call: list_ncs_basic_skills, args: {ncsLclasCd: '{found.ncsLclasCd}'}}
      - {id: needed, query: [skills], where: [[compeUnitName, '=', '{module.learnModulName}']]}
    require: [['{needed.#}', '>=', '2']]
    answer: {set: '{needed.jobBasCompeName}'}
  - name: ncs-module-training-needs
    domain: education
    cautious: true
    question:
      - 'NCS 학습모듈 {module.learnModulName|quote|으로/로} 수업을 열려고 해요. 이 능력단위는 훈련시간이 몇 시간이고, 몇 수준인가요?'
      - '{module.learnModulName|quote} 학습모듈로 공부 중인데, 이 능력단위는 NCS 훈련시간이랑 수준이 어떻게 돼?'
      - '{module.learnModulName|quote} 학습모듈로 훈련 계획서를 쓰고 있습니다. 해당 NCS 능력단위의 훈련시간과 수준을 알려 주십시오.'
    english: 'I want to run a class on the NCS study module {module.learnModulName|quote}. How many training hours does this competency unit take, and what level is it?'
    glossary: {훈련시간: training hours, 수준: level}
    slots:
      module: {from: search_ncs_study_modules}
    steps:
      - {id: found, call: search_ncs_study_modules, args: {modulNm: '{module.learnModulName}'}}
      - {id: courses, call: list_ncs_training_courses, args: {ncsLclasCd: '{found.ncsLclasCd}'}}
      - {id: unit, query: [courses], where: [[compeUnitName, '=', '{module.learnModulName}']]}
    answer: {record: {훈련시간: {number: '{unit.trainTime}', unit: 시간}, 수준: {number: '{unit.compeUnitLevel}'}}}
  - name: ncs-revised-unit-checklist-table
    domain: education
    cautious: true
    question:
      - '현행 NCS {wanted.COMPE_UNIT_NAME|quote} 능력단위로 평가표를 만들려고 해요. 요소명과 요소 수준을 {sheet|quote} 표로 저장해 주세요.'
      - '{wanted.COMPE_UNIT_NAME|quote} 능력단위 최신 버전으로 수업을 짜야 해. 요소 이름이랑 요소별 수준을 {sheet|quote} 표에 정리해 줘.'
      - '훈련생 평가를 준비하고 있습니다. 현행 {wanted.COMPE_UNIT_NAME|quote} 능력단위의 요소명과 각 요소의 수준을 {sheet|quote} 표로 저장해 주십시오.'
    english: 'I am making an assessment sheet for the current NCS competency unit {wanted.COMPE_UNIT_NAME|quote}. Save each element''s name and the element''s level to the table {sheet|quote}.'
    slots:
      wanted: {from: list_ncs_units, where: [[USG_YN, '=', N]]}
      sheet: [평가 항목, 수업 계획]
    steps:
      - {id: units, call: list_ncs_units}
      - {id: unit, query: [units], where: [[COMPE_UNIT_NAME, '=', '{wanted.COMPE_UNIT_NAME}'], [USG_YN, '=', Y]]}
      - {id: elements, call: list_ncs_unit_elements, args: {NCS_CL_CD: '{unit.NCS_CL_CD}'}}
      - {id: save, args: {name: '{sheet}', rows: ['{elements.COMPE_UNIT_FACTR_NAME}', '{elements.COMPE_UNIT_FACTR_LEVEL}']}, write: save_table}
    traps:
      - {kind: amended, steps: [{where: [[COMPE_UNIT_NAME, '=', '{wanted.COMPE_UNIT_NAME}'], [USG_YN, '=', N]], id: unit, query: [units]}]}
  - name: ncs-revised-unit-code-and-level
    domain: education
    cautious: true
    question:
      - '훈련과정 신청서에 적어야 해서요. NCS {wanted.COMPE_UNIT_NAME|quote} 능력단위의 현행 코드와 수준이 어떻게 되나요?'
      - '직무기술서에 {wanted.COMPE_UNIT_NAME|quote} 능력단위를 넣으려고. NCS 최신 버전의 능력단위 코드랑 수준 좀 알려 줘.'
      - '채용 공고에 NCS {wanted.COMPE_UNIT_NAME|quote} 능력단위를 명시하려 합니다. 현행 능력단위 코드와 수준을 알려 주십시오.'
    english: 'I have to fill in a training course application. What are the current code and level of the NCS competency unit {wanted.COMPE_UNIT_NAME|quote}?'
    glossary: {능력단위 코드: unit code, 수준: level}
    slots:
      wanted: {from: list_ncs_units, where: [[USG_YN, '=', N]]}
    steps:
      - {id: units, call: list_ncs_units}
      - {id: found, query: [units], where: [[COMPE_UNIT_NAME, '=', '{wanted.COMPE_UNIT_NAME}'], [USG_YN, '=', Y]]}
    answer: {record: {능력단위 코드: {code: '{found.NCS_CL_CD}'}, 수준: {number: '{found.COMPE_UNIT_LEVEL}'}}}
    traps:
      - {kind: amended, steps: [{where: [[COMPE_UNIT_NAME, '=', '{wanted.COMPE_UNIT_NAME}'], [USG_YN, '=', N]], id: found, query: [units]}]}
  - name: ncs-unit-checklist-table
    domain: education
    cautious: true
    question:
      - '현행 NCS {wanted.COMPE_UNIT_NAME|quote} 능력단위로 평가표를 만들려고 해요. 요소명과 요소 수준을 {sheet|quote} 표로 저장해 주세요.'
      - '{wanted.COMPE_UNIT_NAME|quote} 능력단위 최신 버전으로 수업을 짜야 해. 요소 이름이랑 요소별 수준을 {sheet|quote} 표에 정리해 줘.'
      - '훈련생 평가를 준비하고 있습니다. 현행 {wanted.COMPE_UNIT_NAME|quote} 능력단위의 요소명과 각 요소의 수준을 {sheet|quote} 표로 저장해 주십시오.'
    english: 'I am making an assessment sheet for the current NCS competency unit {wanted.COMPE_UNIT_NAME|quote}. Save each element''s name and the element''s level to the table {sheet|quote}.'
    slots:
      wanted: {from: list_ncs_units, where: [[USG_YN, '=', Y]], known_to: {NCS_CL_CD: list_qualifications_by_ncs_unit.ncsClCd}}
      sheet: [평가 항목, 수업 계획]
    steps:
      - {id: units, call: list_ncs_units}
      - {id: unit, query: [units], where: [[COMPE_UNIT_NAME, '=', '{wanted.COMPE_UNIT_NAME}'], [USG_YN, '=', Y]]}
      - {id: elements, call: list_ncs_unit_elements, args: {NCS_CL_CD: '{unit.NCS_CL_CD}'}}
      - {id: save, args: {name: '{sheet}', rows: ['{elements.COMPE_UNIT_FACTR_NAME}', '{elements.COMPE_UNIT_FACTR_LEVEL}']}, write: save_table}
  - name: ncs-unit-code-and-level
    domain: education
    cautious: true
    question:
      - '훈련과정 신청서에 적어야 해서요. NCS {wanted.COMPE_UNIT_NAME|quote} 능력단위의 현행 코드와 수준이 어떻게 되나요?'
      - '직무기술서에 {wanted.COMPE_UNIT_NAME|quote} 능력단위를 넣으려고. NCS 최신 버전의 능력단위 코드랑 수준 좀 알려 줘.'
      - '채용 공고에 NCS {wanted.COMPE_UNIT_NAME|quote} 능력단위를 명시하려 합니다. 현행 능력단위 코드와 수준을 알려 주십시오.'
    english: 'I have to fill in a training course application. What are the current code and level of the NCS competency unit {wanted.COMPE_UNIT_NAME|quote}?'
    glossary: {능력단위 코드: unit code, 수준: level}
    slots:
      wanted: {from: list_ncs_units, where: [[USG_YN, '=', Y]], known_to: {NCS_CL_CD: list_qualifications_by_ncs_unit.ncsClCd}}
    steps:
      - {id: units, call: list_ncs_units}
      - {id: found, query: [units], where: [[COMPE_UNIT_NAME, '=', '{wanted.COMPE_UNIT_NAME}'], [USG_YN, '=', Y]]}
    answer: {record: {능력단위 코드: {code: '{found.NCS_CL_CD}'}, 수준: {number: '{found.COMPE_UNIT_LEVEL}'}}}
  - name: ncs-unit-elements
    domain: education
    cautious: true
    question:
      - '현행 NCS 능력단위 {wanted.COMPE_UNIT_NAME|quote|은/는} 어떤 능력단위요소들로 이뤄져 있나요?'
      - '직무기술서에 넣으려고 하는데, {wanted.COMPE_UNIT_NAME|quote} 능력단위 현행 버전의 요소를 전부 알려 줘.'
      - '수업 차시를 나누려 합니다. 현행 {wanted.COMPE_UNIT_NAME|quote} 능력단위의 능력단위요소를 모두 알려 주십시오.'
    english: 'Which elements make up the current NCS competency unit {wanted.COMPE_UNIT_NAME|quote}?'
    slots:
      wanted: {from: list_ncs_units, where: [[USG_YN, '=', Y]], known_to: {NCS_CL_CD: list_qualifications_by_ncs_unit.ncsClCd}}
    steps:
      - {id: units, call: list_ncs_units}
      - {id: unit, query: [units], where: [[COMPE_UNIT_NAME, '=', '{wanted.COMPE_UNIT_NAME}'], [USG_YN, '=', Y]]}
      - {id: elements, call: list_ncs_unit_elements, args: {NCS_CL_CD: '{unit.NCS_CL_CD}'}}
    answer: {set: '{elements.COMPE_UNIT_FACTR_NAME}'}
  - name: ncs-unit-fewest-required-hours
    domain: education
    cautious: true
    question:
      - '현행 {wanted.COMPE_UNIT_NAME|quote} 능력단위가 필수든 선택이든 들어가는 자격 중에서 필수 능력단위 훈련시간이 가장 짧은 건 뭐고, 몇 시간인가요?'
      - '직장 다니면서 따야 해서 시간이 없어. 현행 {wanted.COMPE_UNIT_NAME|quote} 능력단위가 필수든 선택이든 들어간 자격 중에 필수 단위 시간이 제일 적은 게 뭐고, 몇 시간이야?'
      - '현행 {wanted.COMPE_UNIT_NAME|quote} 능력단위가 필수나 선택으로 들어가는 자격을 따려 합니다. 필수 능력단위를 모두 듣는 데 시간이 가장 적게 드는 종목과 그 시간을 알려 주십시오.'
    english: 'Of the qualifications that include the current competency unit {wanted.COMPE_UNIT_NAME|quote}, whether as required or elective, which has the fewest training hours for its required competency units, and how many hours is that?'
    glossary: {종목: qualification, 필수 기준시간: hours for required units}
    slots:
      wanted: {from: list_ncs_units, where: [[USG_YN, '=', Y]], known_to: {NCS_CL_CD: list_qualifications_by_ncs_unit.ncsClCd}}
    steps:
      - {id: units, call: list_ncs_units}
      - {id: unit, query: [units], where: [[COMPE_UNIT_NAME, '=', '{wanted.COMPE_UNIT_NAME}'], [USG_YN, '=', Y]]}
      - {id: quals, call: list_qualifications_by_ncs_unit, args: {ncsClCd: '{unit.NCS_CL_CD}'}}
      - {id: quick, query: [quals], sort: [mandAbltUnitStdTm], limit: 1}
    require: [['{quals.#}', '>=', '3']]
    answer: {record: {종목: {name: '{quick.jmNm}'}, 필수 기준시간: {number: '{quick.mandAbltUnitStdTm}', unit: 시간}}}
    decline: {slots: {wanted: {where: [[USG_YN, '=', Y]], from: list_ncs_units}}, after: quals}
  - name: ncs-unit-qualifications-watchlist
    domain: education
    cautious: true
    question:
      - '현행 NCS {wanted.COMPE_UNIT_NAME|quote} 능력단위를 이수했어요. 이 단위가 들어가는 자격들의 이름을 {list|quote} 관심 목록에 담아 주세요.'
      - '{wanted.COMPE_UNIT_NAME|quote} 능력단위를 최신 버전으로 들었는데 자격증까지 따 보려고. 이 단위가 들어가는 자격 이름을 전부 {list|quote} 관심 목록에 넣어 줘.'
      - '현행 {wanted.COMPE_UNIT_NAME|quote} 능력단위를 마친 수강생에게 자격을 추천하려 합니다. 이 단위가 포함된 종목의 이름을 모두 {list|quote} 관심 목록에 추가해 주십시오.'
    english: 'I have completed the current NCS competency unit {wanted.COMPE_UNIT_NAME|quote}. Add the names of the qualifications that include this unit to the watch list {list|quote}.'
    slots:
      wanted: {from: list_ncs_units, where: [[USG_YN, '=', Y]], known_to: {NCS_CL_CD: list_qualifications_by_ncs_unit.ncsClCd}}
      list: [도전할 자격, 자격 후보]
    steps:
      - {id: units, call: list_ncs_units}
      - {id: unit, query: [units], where: [[COMPE_UNIT_NAME, '=', '{wanted.COMPE_UNIT_NAME}'], [USG_YN, '=', Y]]}
      - {id: quals, call: list_qualifications_by_ncs_unit, args: {ncsClCd: '{unit.NCS_CL_CD}'}}
      - {id: watch, args: {name: '{list}', items: '{quals.jmNm}'}, write: add_to_watchlist}
  - name: ncs-unit-required-by
    domain: education
    cautious: true
    question:
      - 'NCS {wanted.COMPE_UNIT_NAME|quote} 능력단위를 현행 버전으로 이수했어요. 이 단위가 필수로 들어가는 자격은 뭐가 있나요?'
      - '{wanted.COMPE_UNIT_NAME|quote} 능력단위를 필수로 들어야 하는 자격이 뭐뭐야? NCS 최신 버전 기준으로 알려 줘.'
      - '현행 NCS 능력단위 {wanted.COMPE_UNIT_NAME|quote} 강좌를 열려고 합니다. 이 단위를 필수로 요구하는 자격을 모두 알려 주십시오.'
    english: 'I have completed the current version of the NCS competency unit {wanted.COMPE_UNIT_NAME|quote}. Which qualifications include it as a required unit?'
    slots:
      wanted: {from: list_ncs_units, where: [[USG_YN, '=', Y]], known_to: {NCS_CL_CD: list_qualifications_by_ncs_unit.ncsClCd}}
    steps:
      - {id: units, call: list_ncs_units}
      - {id: unit, query: [units], where: [[COMPE_UNIT_NAME, '=', '{wanted.COMPE_UNIT_NAME}'], [USG_YN, '=', Y]]}
      - {id: quals, call: list_qualifications_by_ncs_unit, args: {ncsClCd: '{unit.NCS_CL_CD}'}}
      - {id: must, query: [quals], where: [[abltUnitTypNm, '=', 필수]]}
    answer: {set: '{must.jmNm}'}
  - name: ncs-unit-required-qualification-dates
    domain: education
    cautious: true
    question:
      - '현행 NCS {wanted.COMPE_UNIT_NAME|quote} 능력단위를 이수했어요. 이게 필수인 자격은 뭐고, 올해 남은 필기시험은 각각 언제 시작하나요?'
      - '{wanted.COMPE_UNIT_NAME|quote} 능력단위를 최신 버전으로 들은 김에 자격증도 따려고. 이 단위가 필수인 자격이 뭐야? 올해 남은 필기 시작일도 다 알려 줘.'
      - '현행 {wanted.COMPE_UNIT_NAME|quote} 능력단위를 마친 훈련생에게 안내하려 합니다. 이 단위가 필수인 자격과 올해 남은 필기시험 시작일을 모두 알려 주십시오.'
    english: 'I have completed the current NCS competency unit {wanted.COMPE_UNIT_NAME|quote}. Which qualification has it as a required unit, and when does each of that qualification''s remaining written exams this year start?'
    glossary: {종목: qualification, 필기 시작일: written exam start dates}
    slots:
      wanted: {from: list_ncs_units, where: [[USG_YN, '=', Y]], known_to: {NCS_CL_CD: list_qualifications_by_ncs_unit.ncsClCd}}
    steps:
      - {id: units, call: list_ncs_units}
      - {id: unit, query: [units], where: [[COMPE_UNIT_NAME, '=', '{wanted.COMPE_UNIT_NAME}'], [USG_YN, '=', Y]]}
      - {id: quals, call: list_qualifications_by_ncs_unit, args: {ncsClCd: '{unit.NCS_CL_CD}'}}
      - {id: chosen, query: [quals], where: [[abltUnitTypNm, '=', 필수]]}
      - {id: exams, call: search_qualification_exams, args: {implYy: '{today|year}', jmCd: '{chosen.jmCd}'}}
      - {id: left, query: [exams], where: [[docExamStartDt, '>', '{today}']]}
    answer: {record: {종목: {name: '{chosen.jmNm}'}, 필기 시작일: {set: '{left.docExamStartDt}', of: date}}}
  - name: ncs-unit-work-study-practical-dates
    domain: education
    cautious: true
    question:
      - '회사에서 현행 {wanted.COMPE_UNIT_NAME|quote} 능력단위를 배우고 있어요. 이걸로 준비할 수 있는 일학습병행 자격은 뭐고, 올해 남은 실기시험은 각각 언제 시작하나요?'
      - '{wanted.COMPE_UNIT_NAME|quote} 능력단위 최신 버전이 들어가는 일학습병행 자격이 뭐야? 도전해 보게 올해 남은 실기 시작일도 다 알려 줘.'
      - '신입 사원에게 현행 {wanted.COMPE_UNIT_NAME|quote} 능력단위를 가르치고 있습니다. 이 단위가 포함된 일학습병행 자격과 올해 남은 실기시험 시작일을 모두 알려 주십시오.'
    english: 'I am learning the current competency unit {wanted.COMPE_UNIT_NAME|quote} at work. Which work-study qualification can I prepare for with it, and when does each of that qualification''s remaining practical exams this year start?'
    glossary: {종목: qualification, 실기 시작일: practical exam start dates}
    slots:
      wanted: {from: list_ncs_units, where: [[USG_YN, '=', Y]], known_to: {NCS_CL_CD: list_qualifications_by_ncs_unit.ncsClCd}}
    steps:
      - {id: units, call: list_ncs_units}
      - {id: unit, query: [units], where: [[COMPE_UNIT_NAME, '=', '{wanted.COMPE_UNIT_NAME}'], [USG_YN, '=', Y]]}
      - {id: quals, call: list_qualifications_by_ncs_unit, args: {ncsClCd: '{unit.NCS_CL_CD}'}}
      - {id: chosen, query: [quals], where: [[jmNm, contains, _L]]}
      - {id: exams, call: search_qualification_exams, args: {implYy: '{today|year}', jmCd: '{chosen.jmCd}'}}
      - {id: left, query: [exams], where: [[pracExamStartDt, '>', '{today}']]}
    answer: {record: {종목: {name: '{chosen.jmNm}'}, 실기 시작일: {set: '{left.pracExamStartDt}', of: date}}}
    decline: {slots: {wanted: {where: [[USG_YN, '=', Y]], from: list_ncs_units, known_to: {NCS_CL_CD: list_qualifications_by_ncs_unit.ncsClCd}}}, after: chosen}
  - name: own-and-largest-high-summer-break
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks, list_school_headcounts]
    question:
      - '{s.schlNm} 학생회인데, 같은 시군구에서 2025년 학생이 가장 많은 고등학교와 방학 전에 연합 축제를 하고 싶어요. 그 학교는 어디이고, 두 학교의 올해 여름방학식은 각각 언제예요?'
      - '{s.schlNm} 교사입니다. 같은 시군구에서 2025년 학생이 가장 많은 고등학교와 방학 중 공동 수업을 열려고 합니다. 어느 학교이며, 두 학교의 올해 여름방학식은 언제입니까?'
      - '우리 {s.schlNm|이/가} 같은 시군구에서 2025년 학생이 제일 많은 고등학교랑 방학 전에 친선 경기를 하려고 해. 거기가 어디고, 두 학교 올여름 방학식은 각각 언제야?'
    english: 'We are the student council of {s.schlNm}, and before the vacation we want to hold a joint festival with the high school in the same municipality that had the most students in 2025. Which school is our partner, and when is each school''s summer closing ceremony (‘여름방학식’) this year?'
    glossary: {상대 학교: partner school, 상대 학교 방학식: partner school ceremony, 우리 학교 방학식: our school ceremony}
    slots:
      s: {from: list_special_class_statistics, args: {trgtYr: '2025'}, where: [[scsmTypeNm, '=', 고등학교], [ctpvNm, '!=', 세종]]}
    steps:
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025'}}
      - {id: own, query: [spec], where: [[schlNm, '=', '{s.schlNm}']]}
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{own.ctpvNm}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{own.sggNm}'], [scsmTypeNm, '=', 고등학교]], sort: [-kescStdntNope], limit: 1, select: [schlNm, scsmTypeNm, kescStdntNope]}
      - {id: school, call: search_schools, args: {SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0701}', AA_TO_YMD: '{today|on:0731}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 여름방학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
      - {id: mine, call: search_schools, args: {SCHUL_NM: '{s.schlNm}'}}
      - {id: cal2, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{mine.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{mine.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0701}', AA_TO_YMD: '{today|on:0731}'}}
      - {id: event2, query: [cal2], where: [[EVENT_NM, '=', 여름방학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{own.#}', '=', '1'], ['{school.#}', '=', '1'], ['{top.scsmTypeNm}', '=', 고등학교], ['{top.schlNm}', '!=', '{s.schlNm}'], ['{mine.#}', '=', '1']]
    answer: {record: {상대 학교: {name: '{top.schlNm}'}, 상대 학교 방학식: {date: '{event.AA_YMD}'}, 우리 학교 방학식: {date: '{event2.AA_YMD}'}}}
  - name: own-and-smallest-elementary-reopening
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks, list_school_headcounts]
    question:
      - '{s.schlNm} 교사인데 2학기에 작은 학교와 공동 수업을 하려고 해요. 분교까지 쳐서 같은 시군구에서 2025년 학생이 가장 적은 초등학교는 어디이고, 두 학교의 올해 2학기 개학식은 언제예요?'
      - '{s.schlNm}에서 작은 학교 교류 수업을 맡았습니다. 분교를 포함해 같은 시군구에서 2025년 학생이 가장 적은 초등학교는 어디이며, 그 학교와 저희 학교는 올해 2학기 개학식이 언제입니까?'
      - '우리 {s.schlNm|이/가} 작은 학교랑 교류 수업을 하려고 해. 분교까지 쳐서 같은 시군구에서 2025년 학생이 제일 적은 초등학교가 어디고, 두 학교 올해 2학기 개학식은 언제야?'
    english: 'I teach at {s.schlNm}, and we want a small school as a partner for joint lessons in the second semester. Counting branch schools too, which elementary school in the same municipality had the fewest students in 2025, and when is the second-semester opening ceremony this year at each of the two schools?'
    glossary: {상대 학교: partner school, 상대 학교 개학식: partner school ceremony, 우리 학교 개학식: our school ceremony}
    slots:
      s: {from: list_special_class_statistics, args: {trgtYr: '2025'}, where: [[scsmTypeNm, '=', 초등학교], [ctpvNm, '!=', 세종]]}
    steps:
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025'}}
      - {id: own, query: [spec], where: [[schlNm, '=', '{s.schlNm}']]}
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{own.ctpvNm}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{own.sggNm}'], [scsmTypeNm, '=', 초등학교]], sort: [kescStdntNope], limit: 1, select: [schlNm, scsmTypeNm, kescStdntNope]}
      - {id: school, call: search_schools, args: {SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0801}', AA_TO_YMD: '{today|on:0914}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 개학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
      - {id: mine, call: search_schools, args: {SCHUL_NM: '{s.schlNm}'}}
      - {id: cal2, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{mine.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{mine.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0801}', AA_TO_YMD: '{today|on:0914}'}}
      - {id: event2, query: [cal2], where: [[EVENT_NM, '=', 개학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{own.#}', '=', '1'], ['{school.#}', '=', '1'], ['{top.scsmTypeNm}', '=', 초등학교], ['{top.schlNm}', '!=', '{s.schlNm}'], ['{mine.#}', '=', '1']]
    answer: {record: {상대 학교: {name: '{top.schlNm}'}, 상대 학교 개학식: {date: '{event.AA_YMD}'}, 우리 학교 개학식: {date: '{event2.AA_YMD}'}}}
  - name: own-and-special-purpose-feeder-transfer
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '{s.schlNm}에 다니는 아이를 같은 시군구에서 2025년에 특목고를 가장 많이 보낸 중학교로 옮기려고 해요. 어느 학교인가요? 지금 학교의 올여름 방학식과 그 학교의 2학기 개학식 날짜도 알려 주세요.'
      - '아이가 {s.schlNm}에 다니는데 여름방학에 전학시키려고 합니다. 같은 시군구에서 2025년 특목고 진학자가 가장 많은 중학교는 어디이며, 올여름 지금 학교 방학식과 그 학교 개학식은 언제입니까?'
      - '애가 {s.schlNm} 다니는데 방학 때 전학시키려고. 같은 시군구에서 2025년에 특목고 제일 많이 보낸 중학교가 어디야? 올여름 지금 학교 방학식이랑 그 학교 개학식 날짜도 알려 줘.'
    english: 'I want to move my child from {s.schlNm} to the middle school in the same municipality that sent the most students to special-purpose high schools in 2025. Which school is that? Also give me the dates of this year''s summer closing ceremony (‘여름방학식’) at the current school and of the second-semester opening ceremony at the new one.'
    glossary: {전학 갈 학교: new school, 지금 학교 방학식: current school closing ceremony, 새 학교 개학식: new school opening ceremony}
    slots:
      s: {from: list_special_class_statistics, args: {trgtYr: '2025'}, where: [[scsmTypeNm, '=', 중학교], [ctpvNm, '!=', 세종]]}
    steps:
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025'}}
      - {id: own, query: [spec], where: [[schlNm, '=', '{s.schlNm}']]}
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{own.ctpvNm}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{own.sggNm}']], sort: [-spclpHgscEnscStdntNope], limit: 1, select: [schlNm, scsmTypeNm, spclpHgscEnscStdntNope]}
      - {id: school, call: search_schools, args: {SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0801}', AA_TO_YMD: '{today|on:0914}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 개학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
      - {id: mine, call: search_schools, args: {SCHUL_NM: '{s.schlNm}'}}
      - {id: cal2, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{mine.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{mine.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0701}', AA_TO_YMD: '{today|on:0731}'}}
      - {id: event2, query: [cal2], where: [[EVENT_NM, '=', 여름방학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{own.#}', '=', '1'], ['{school.#}', '=', '1'], ['{top.scsmTypeNm}', '=', 중학교], ['{top.schlNm}', '!=', '{s.schlNm}'], ['{mine.#}', '=', '1']]
    answer: {record: {전학 갈 학교: {name: '{top.schlNm}'}, 지금 학교 방학식: {date: '{event2.AA_YMD}'}, 새 학교 개학식: {date: '{event.AA_YMD}'}}}
  - name: profession-exam-rules
    domain: education
    cautious: true
    question:
      - '{series.seriesNm} 시험은 처음이에요. 가답안 공개 같은 운영 규칙 중에 이 시험에 적용되는 건 뭐가 있나요?'
      - '{series.seriesNm} 시험을 보려는데, 시험 운영 규칙 중에 여기 적용되는 게 뭔지 다 알려 줘.'
      - '{series.seriesNm} 수험 안내문을 만들고 있습니다. 이 시험에 적용되는 운영 규칙을 모두 알려 주십시오.'
    english: 'This is my first time taking the {series.seriesNm} exam. Which exam rules, such as publishing provisional answers, apply to it?'
    slots:
      series: {from: list_exam_series_rules, group_by: [seriesNm]}
    steps:
      - {id: rules, call: list_exam_series_rules}
      - {id: applied, query: [rules], where: [[seriesNm, '=', '{series.seriesNm}'], [srRuleYn, '=', Y]]}
    require: [['{applied.#}', '>=', '2']]
    answer: {set: '{applied.srRuleNm}'}
  - name: profession-registration-alert
    domain: education
    cautious: true
    question:
      - '올해 {item.jmfldnm} 2차 원서접수가 시작되는 날에 알림을 걸어 주세요. 알림 이름은 자격 이름 그대로 해 주세요.'
      - '{item.jmfldnm} 2차 접수를 놓칠까 봐 걱정이야. 올해 원서접수 첫날에 자격 이름 그대로 알림 하나 맞춰 줘.'
      - '올해 {item.jmfldnm} 2차 시험에 응시하려 합니다. 원서접수 첫날에 {item.jmfldnm|quote|이라는/라는} 이름으로 알림을 설정해 주십시오.'
    english: 'Set an alert for the day that applications open for this year''s second-stage {item.jmfldnm} exam. Use the qualification''s name, exactly as it is, as the alert''s name.'
    slots:
      item: {from: list_qualifications, where: [[qualgbcd, '=', S]]}
    steps:
      - {id: items, call: list_qualifications}
      - {id: named, query: [items], where: [[jmfldnm, '=', '{item.jmfldnm}']]}
      - {id: stages, call: get_professional_exam_schedule, args: {seriesCd: '{named.seriescd}'}}
      - {id: second, query: [stages], where: [[description, contains, 2차]]}
      - {id: alert, args: {name: '{item.jmfldnm}', condition: date, value: '{second.examregstartdt}'}, write: set_alert}
    require: [['{second.examregstartdt}', '>', '{today}']]
  - name: profession-second-stage-dates
    domain: education
    cautious: true
    question:
      - '올해 {item.jmfldnm} 2차 시험은 원서접수가 언제 마감되고, 시험은 언제 시작하나요?'
      - '{item.jmfldnm} 준비 중이야. 올해 2차 원서접수 마감일이랑 2차 시험일 알려 줘.'
      - '휴가를 미리 내려 합니다. 국가전문자격 {item.jmfldnm}의 올해 2차 접수 마감일과 시험 시작일은 언제입니까?'
    english: 'When do applications close for this year''s second-stage {item.jmfldnm} exam, and when does that exam start?'
    glossary: {접수 마감일: application deadline, 시험일: exam start date}
    slots:
      item: {from: list_qualifications, where: [[qualgbcd, '=', S]]}
    steps:
      - {id: items, call: list_qualifications}
      - {id: named, query: [items], where: [[jmfldnm, '=', '{item.jmfldnm}']]}
      - {id: stages, call: get_professional_exam_schedule, args: {seriesCd: '{named.seriescd}'}}
      - {id: second, query: [stages], where: [[description, contains, 2차]]}
    answer: {record: {접수 마감일: {date: '{second.examregenddt}'}, 시험일: {date: '{second.examstartdt}'}}}
    decline: {slots: {item: {where: [[qualgbcd, '=', S]], from: list_qualifications}}, after: second, also: [search_qualification_exams]}
  - name: qualification-after-written-kit-table
    domain: education
    cautious: true
    question:
      - '{held.docExamStartDt|date}에 시작하는 {item.jmfldnm} 정기 필기를 보고 바로 실기까지 볼 거예요. 그 회차 실기 준비물의 이름과 규격을 {sheet|quote} 표로 저장해 주세요.'
      - '{held.docExamStartDt|date}에 필기가 시작되는 {item.jmfldnm} 정기 시험을 볼 거야. 같은 회차 실기 준비물을 미리 사 두게 이름이랑 규격을 {sheet|quote} 표에 정리해 줘.'
      - '수강생들이 {held.docExamStartDt|date}에 시작하는 {item.jmfldnm} 정기 필기를 봅니다. 같은 회차 실기 준비물의 이름과 규격을 {sheet|quote} 표로 정리해 주십시오.'
    english: 'I will take the regular {item.jmfldnm} written exam that starts on {held.docExamStartDt|date} and go straight on to the practical. Save the name and specification of each item to bring to that round''s practical exam to the table {sheet|quote}.'
    slots:
      item: {from: list_qualifications, where: [[qualgbcd, '=', T]], known_to: {jmcd: list_practical_exam_equipment.jmCd}}
      held: {from: search_qualification_exams, args: {implYy: '{today|year}', jmCd: '{item.jmcd}'}, where: [[docExamStartDt, '>', '{today}']]}
      sheet: [실기 준비물, 지참물 점검표]
    steps:
      - {id: items, call: list_qualifications}
      - {id: named, query: [items], where: [[jmfldnm, '=', '{item.jmfldnm}']]}
      - {id: exams, call: search_qualification_exams, args: {implYy: '{today|year}', jmCd: '{named.jmcd}'}}
      - {id: round, query: [exams], where: [[docExamStartDt, '=', '{held.docExamStartDt}']]}
      - {id: kit, call: list_practical_exam_equipment, args: {jmCd: '{named.jmcd}', implYY: '{today|year}', implSeq: '{round.implSeq}'}}
      - {id: save, args: {name: '{sheet}', rows: ['{kit.mtrlNm}', '{kit.mtrlExpl}']}, write: save_table}
    require: [['{kit.#}', <=, '14']]
  - name: qualification-dated-practical-kit
    domain: education
    cautious: true
    question:
      - '{held.pracExamStartDt|date}에 시작하는 {item.jmfldnm} 정기 실기시험에 뭘 챙겨 가야 하나요?'
      - '{held.pracExamStartDt|date}부터 치르는 {item.jmfldnm} 정기 실기를 보는데, 준비물 좀 전부 알려 줘.'
      - '{held.pracExamStartDt|date}에 시작하는 {item.jmfldnm} 정기 실기시험에 응시합니다. 지참해야 할 준비물을 모두 알려 주십시오.'
    english: 'What do I need to bring to the regular {item.jmfldnm} practical exam that starts on {held.pracExamStartDt|date}?'
    slots:
      item: {from: list_qualifications, where: [[qualgbcd, '=', T]], known_to: {jmcd: list_practical_exam_equipment.jmCd}}
      held: {from: search_qualification_exams, args: {implYy: '{today|year}', jmCd: '{item.jmcd}'}, where: [[pracExamStartDt, '>', '{today}']]}
    steps:
      - {id: items, call: list_qualifications}
      - {id: named, query: [items], where: [[jmfldnm, '=', '{item.jmfldnm}']]}
      - {id: exams, call: search_qualification_exams, args: {implYy: '{today|year}', jmCd: '{named.jmcd}'}}
      - {id: round, query: [exams], where: [[pracExamStartDt, '=', '{held.pracExamStartDt}']]}
      - {id: kit, call: list_practical_exam_equipment, args: {jmCd: '{named.jmcd}', implYY: '{today|year}', implSeq: '{round.implSeq}'}}
    require: [['{kit.#}', <=, '12']]
    answer: {set: '{kit.mtrlNm}'}
    decline: {slots: {item: {where: [[seriescd, '=', '{item.seriescd}']], from: list_qualifications, known_to: {jmcd: list_practical_exam_equipment.jmCd}}}, after: round, also: [get_qualification_schedule]}
  - name: qualification-easiest-written-dates
    domain: education
    cautious: true
    question:
      - '{year}년 {round}회 필기 합격률이 가장 높았던 {grade.label} 종목을 올해 따 보려고요. 어느 종목이고, 올해 남은 필기시험은 각각 언제 시작하나요?'
      - '암기에 약해서 {year}년 {round}회 필기 합격률이 제일 높았던 {grade.label}에 도전할래. 어느 종목이야? 올해 남은 필기 시작일도 다 알려 줘.'
      - '{year}년 제{round}회 필기 합격률이 가장 높았던 {grade.label} 종목에 응시하려 합니다. 종목명과 올해 남은 필기시험 시작일을 모두 알려 주십시오.'
    english: 'This year I want to try for the {grade.label} qualification that had the highest written pass rate in round {round} of {year}. Which is it, and when does each of its remaining written exams this year start?'
    glossary: {산업기사: Industrial Engineer, 기능사: Craftsman, 종목: qualification, 필기 시작일: written exam start dates}
    slots:
      year: ['2023', '2024', '2025']
      grade: [{label: 산업기사, code: '31'}, {label: 기능사, code: '40'}]
      round: ['1', '2', '3']
    steps:
      - {id: rates, call: list_qualification_pass_rates, args: {baseYY: '{year}', grdCd: '{grade.code}'}}
      - {id: top, query: [rates], where: [[examTypCcd, '=', 필기], [implSeq, '=', '{round}']], sort: [-passRate], limit: 1}
      - {id: rounds, call: get_qualification_schedule, args: {jmCd: '{top.jmCd}'}}
      - {id: left, query: [rounds], where: [[docexamstartdt, '>', '{today}']]}
    answer: {record: {종목: {name: '{top.jmFldNm}'}, 필기 시작일: {set: '{left.docexamstartdt}', of: date}}}
  - name: qualification-easiest-written-subjects
    domain: education
    cautious: true
    question:
      - '{year}년 {round}회 {grade.label} 필기에서 합격률이 가장 높았던 종목에 도전하려고요. 어느 종목이고, 필기 과목은 뭐가 있나요?'
      - '붙기 쉬운 {grade.label}부터 따려고. {year}년 {round}회 필기 합격률이 제일 높았던 종목이 뭐고, 필기는 무슨 과목을 공부해야 돼?'
      - '{year}년 제{round}회 필기 합격률이 가장 높았던 {grade.label} 종목을 준비하려 합니다. 어느 종목인지, 필기 과목은 무엇인지 알려 주십시오.'
    english: 'I want to try for the qualification that had the highest pass rate in the {grade.label} written exams of round {round} of {year}. Which is it, and what are its written exam subjects?'
    glossary: {산업기사: Industrial Engineer, 기능사: Craftsman, 종목: qualification, 필기 과목: written subjects}
    slots:
      year: ['2023', '2024', '2025']
      grade: [{label: 산업기사, code: '31'}, {label: 기능사, code: '40'}]
      round: ['1', '2', '3']
    steps:
      - {id: rates, call: list_qualification_pass_rates, args: {baseYY: '{year}', grdCd: '{grade.code}'}}
      - {id: top, query: [rates], where: [[examTypCcd, '=', 필기], [implSeq, '=', '{round}']], sort: [-passRate], limit: 1}
      - {id: subjects, call: list_exam_subjects, args: {jmCd: '{top.jmCd}'}}
      - {id: written, query: [subjects], where: [[seqNo, '=', '1']]}
    answer: {record: {종목: {name: '{top.jmFldNm}'}, 필기 과목: {set: '{written.kmNm}'}}}
  - name: qualification-exam-day-kit-to-buy
    domain: education
    cautious: true
    question:
      - '{day|date}에 {item.jmfldnm} 실기를 봐요. {owned|은/는} 있는데, 그것 말고 또 뭘 챙겨야 하나요?'
      - '{item.jmfldnm} 실기가 {day|date|으로/로} 잡혔어. {owned|은/는} 챙겼는데 나머지 준비물은 뭐야?'
      - '{day|date}에 {item.jmfldnm} 실기시험을 치릅니다. {owned} 외에 더 가져가야 할 준비물을 모두 알려 주십시오.'
    english: 'I am taking the {item.jmfldnm} practical exam on {day|date}. I already have {owned}; what else do I need to bring?'
    glossary: {필기구: writing instruments (‘필기구’)}
    slots:
      item: {from: list_qualifications, where: [[seriescd, in, ['03', '04']]], known_to: {jmcd: list_practical_exam_equipment.jmCd}}
      held: {from: search_qualification_exams, args: {implYy: '{today|year}', jmCd: '{item.jmcd}'}, where: [[pracExamStartDt, '>', '{today}']]}
      day: ['{held.pracExamStartDt|days:2}', '{held.pracExamStartDt|days:5}']
      owned: [필기구]
    steps:
      - {id: items, call: list_qualifications}
      - {id: named, query: [items], where: [[jmfldnm, '=', '{item.jmfldnm}']]}
      - {id: exams, call: search_qualification_exams, args: {implYy: '{today|year}', jmCd: '{named.jmcd}'}}
      - {id: round, query: [exams], where: [[pracExamStartDt, <=, '{day}'], [pracExamEndDt, '>=', '{day}']]}
      - {id: kit, call: list_practical_exam_equipment, args: {jmCd: '{named.jmcd}', implYY: '{today|year}', implSeq: '{round.implSeq}'}}
      - {id: rest, query: [kit], where: [[mtrlNm, '!=', '{owned}']]}
    require: [['{kit.#}', <=, '12'], ['{rest.#}', <, '{kit.#}']]
    answer: {set: '{rest.mtrlNm}'}
    decline: {slots: {item: {where: [[seriescd, '=', '{item.seriescd}']], from: list_qualifications, known_to: {jmcd: list_practical_exam_equipment.jmCd}}}, after: round, also: [get_qualification_schedule]}
  - name: qualification-exam-day-shopping-list
    domain: education
    cautious: true
    question:
      - '{day|date}에 {item.jmfldnm} 실기를 봐요. 빠뜨리지 않게 준비물 이름을 {list|quote} 관심 목록에 담아 주세요.'
      - '{item.jmfldnm} 실기 날짜가 {day|date|으로/로} 나왔어. 가져가야 할 준비물 이름을 전부 {list|quote} 관심 목록에 넣어 줘.'
      - '아이가 {day|date}에 {item.jmfldnm} 실기시험을 봅니다. 미리 사 둘 수 있게 준비물 이름을 모두 {list|quote} 관심 목록에 추가해 주십시오.'
    english: 'I am taking the {item.jmfldnm} practical exam on {day|date}. So that I don''t forget anything, add the names of the items to bring to the watch list {list|quote}.'
    slots:
      item: {from: list_qualifications, where: [[seriescd, in, ['03', '04']]], known_to: {jmcd: list_practical_exam_equipment.jmCd}}
      held: {from: search_qualification_exams, args: {implYy: '{today|year}', jmCd: '{item.jmcd}'}, where: [[pracExamStartDt, '>', '{today}']]}
      day: ['{held.pracExamStartDt|days:2}', '{held.pracExamStartDt|days:5}']
      list: [실기 준비물, 챙길 것]
    steps:
      - {id: items, call: list_qualifications}
      - {id: named, query: [items], where: [[jmfldnm, '=', '{item.jmfldnm}']]}
      - {id: exams, call: search_qualification_exams, args: {implYy: '{today|year}', jmCd: '{named.jmcd}'}}
      - {id: round, query: [exams], where: [[pracExamStartDt, <=, '{day}'], [pracExamEndDt, '>=', '{day}']]}
      - {id: kit, call: list_practical_exam_equipment, args: {jmCd: '{named.jmcd}', implYY: '{today|year}', implSeq: '{round.implSeq}'}}
      - {id: watch, args: {name: '{list}', items: '{kit.mtrlNm}'}, write: add_to_watchlist}
    require: [['{kit.#}', <=, '12']]
  - name: qualification-field-cheapest-engineer-practical
    domain: education
    cautious: true
    question:
      - '산업기사는 있어서 이번엔 기사를 따려고 해요. {field.mdobligFldNm} 분야 기사 중에서 실기 응시료가 가장 싼 종목은 뭐고, 얼마인가요?'
      - '{field.mdobligFldNm} 분야에서 산업기사 말고 기사를 하나 따고 싶은데 응시료가 부담돼. 실기 응시료가 제일 싼 종목이 뭐고, 얼마야?'
      - '산업기사 다음 단계로 {field.mdobligFldNm} 분야 기사를 따려 합니다. 실기 응시료가 가장 저렴한 기사 종목과 그 금액을 알려 주십시오.'
    english: 'I already hold an Industrial Engineer qualification, so this time I am going for Engineer. Which Engineer qualification in the {field.mdobligFldNm} field has the lowest practical exam fee, and how much is it?'
    glossary: {종목: qualification, 실기 응시료: practical fee}
    slots:
      field: {from: list_qualification_profiles, args: {seriesCd: '03'}, where: [[mdobligFldNm, not_contains, .], [mdobligFldNm, not_in, [안전관리, 사업관리]]], group_by: [mdobligFldNm], aggregate: [count], sort: [-count], limit: 24}
    steps:
      - {id: profiles, call: list_qualification_profiles, args: {seriesCd: '03'}}
      - {id: chosen, query: [profiles], where: [[mdobligFldNm, '=', '{field.mdobligFldNm}'], [jmNm, not_contains, 산업기사]]}
      - {id: fees, call: get_qualification_fee, args: {jmCd: '{chosen.jmCd}'}, each: chosen, most: 8}
      - {id: low, query: [fees], derive: {fee: 'word(contents, 6)'}, sort: [fee], limit: 1}
    answer: {record: {종목: {name: '{low.jmfldnm}'}, 실기 응시료: {number: '{low.fee}', unit: 원}}}
    traps:
      - {kind: near_name, steps: [{where: [[mdobligFldNm, '=', '{field.mdobligFldNm}'], [jmNm, contains, 기사]], id: chosen, query: [profiles]}, {id: fees, call: get_qualification_fee, args: {jmCd: '{chosen.jmCd}'}, each: chosen, most: 30}]}
  - name: qualification-field-cheapest-practical
    domain: education
    cautious: true
    question:
      - '{field.mdobligFldNm} 분야 기능사 중에서 실기 응시료가 가장 싼 종목은 뭐고, 얼마인가요?'
      - '{field.mdobligFldNm} 분야 기능사를 하나 따고 싶은데 응시료가 부담돼. 실기 응시료가 제일 싼 종목이 뭐고, 얼마야?'
      - '적은 비용으로 {field.mdobligFldNm} 분야 기능사를 하나 따려 합니다. 실기 응시료가 가장 저렴한 종목과 그 금액을 알려 주십시오.'
    english: 'Which Craftsman qualification in the {field.mdobligFldNm} field has the lowest practical exam fee, and how much is it?'
    glossary: {종목: qualification, 실기 응시료: practical fee}
    slots:
      field: {from: list_qualification_profiles, args: {seriesCd: '04'}, where: [[mdobligFldNm, not_contains, .], [mdobligFldNm, not_in, [안전관리, 사업관리]]], group_by: [mdobligFldNm], aggregate: [count], sort: [-count], limit: 11}
    steps:
      - {id: profiles, call: list_qualification_profiles, args: {seriesCd: '04'}}
      - {id: chosen, query: [profiles], where: [[mdobligFldNm, '=', '{field.mdobligFldNm}']]}
      - {id: fees, call: get_qualification_fee, args: {jmCd: '{chosen.jmCd}'}, each: chosen}
      - {id: low, query: [fees], derive: {fee: 'word(contents, 6)'}, sort: [fee], limit: 1}
    answer: {record: {종목: {name: '{low.jmfldnm}'}, 실기 응시료: {number: '{low.fee}', unit: 원}}}
  - name: qualification-field-easiest-practical
    domain: education
    cautious: true
    question:
      - '{field.mdobligFldNm} 분야 기능사 중에서 {year}년 한 해 실기 합격률이 가장 높았던 종목은 뭐고, 몇 %였나요?'
      - '{field.mdobligFldNm} 분야 기능사를 따고 싶은데 실기에 자신이 없어. {year}년 연간 실기 합격률이 제일 높았던 종목이 뭐고, 몇 %야?'
      - '학생에게 {field.mdobligFldNm} 분야 기능사를 추천하려 합니다. {year}년 연간 실기 합격률이 가장 높았던 종목과 그 합격률을 알려 주십시오.'
    english: 'Which Craftsman qualification in the {field.mdobligFldNm} field had the highest practical pass rate over the whole of {year}, and what was that rate?'
    glossary: {종목: qualification, 합격률: pass rate}
    slots:
      field: {from: list_qualification_profiles, args: {seriesCd: '04'}, where: [[mdobligFldNm, not_contains, .], [mdobligFldNm, not_in, [안전관리, 사업관리]]], group_by: [mdobligFldNm], aggregate: [count], sort: [-count], limit: 11}
      year: ['2022', '2023', '2024', '2025']
    steps:
      - {id: profiles, call: list_qualification_profiles, args: {seriesCd: '04'}}
      - {id: chosen, query: [profiles], where: [[mdobligFldNm, '=', '{field.mdobligFldNm}']]}
      - {id: history, call: get_practical_exam_history, args: {baseYY: '{year}', jmCd: '{chosen.jmCd}'}, each: chosen}
      - {id: top, query: [history], derive: {rate: ilpcnt1 / ilecnt1 * 100}, sort: [-rate], limit: 1}
    answer: {record: {종목: {name: '{top.jmnm}'}, 합격률: {number: '{top.rate}', unit: '%', decimals: 1}}}
  - name: qualification-field-most-women
    domain: education
    cautious: true
    question:
      - '{field.mdobligFldNm} 분야 기능사 중에서 {year}년에 여성이 가장 많이 딴 종목은 뭐고, 몇 명이 땄나요?'
      - '딸이 {field.mdobligFldNm} 분야 기능사를 알아보고 있어. {year}년에 여자들이 제일 많이 딴 종목이 뭐고, 몇 명이야?'
      - '여성 취업 특강을 준비하고 있습니다. {year}년에 여성이 가장 많이 취득한 {field.mdobligFldNm} 분야 기능사 종목과 그 인원을 알려 주십시오.'
    english: 'Which Craftsman qualification in the {field.mdobligFldNm} field did the most women acquire in {year}, and how many women acquired it?'
    glossary: {종목: qualification, 여성 취득자: women}
    slots:
      field: {from: list_qualification_profiles, args: {seriesCd: '04'}, where: [[mdobligFldNm, not_contains, .], [mdobligFldNm, not_in, [안전관리, 사업관리]]], group_by: [mdobligFldNm], aggregate: [count], sort: [-count], limit: 11}
      year: ['2022', '2023', '2024', '2025']
    steps:
      - {id: profiles, call: list_qualification_profiles, args: {seriesCd: '04'}}
      - {id: chosen, query: [profiles], where: [[mdobligFldNm, '=', '{field.mdobligFldNm}']]}
      - {id: sexes, call: get_qualification_acquisitions, args: {baseYY: '{year}', jmCd: '{chosen.jmCd}'}, each: chosen}
      - {id: top, query: [sexes], where: [[sexnm, '=', 여자]], sort: [-ilpcnt1], limit: 1}
    answer: {record: {종목: {name: '{top.jmnm}'}, 여성 취득자: {number: '{top.ilpcnt1}', unit: 명}}}
  - name: qualification-kit-new-this-year
    domain: education
    cautious: true
    question:
      - '2025년 {round}회 {item.jmfldnm} 실기에 떨어져서 2026년 {round}회에 다시 봐요. 그때와 비교해 새로 생긴 준비물은 뭔가요?'
      - '{item.jmfldnm} 실기 준비물 중에 2025년 {round}회 때는 없었다가 2026년 {round}회에 추가된 게 뭐야?'
      - '{item.jmfldnm} 실기 준비물을 2025년 제{round}회 기준으로 갖춰 두었습니다. 2026년 제{round}회를 보려면 어떤 품목을 더 마련해야 합니까?'
    english: 'I failed the {item.jmfldnm} practical exam in round {round} of 2025 and am retaking it in round {round} of 2026. Which items to bring are new compared with last time?'
    slots:
      item: {from: list_qualifications, where: [[seriescd, in, ['03', '04']]], known_to: {jmcd: list_practical_exam_equipment.jmCd}}
      round: ['1', '2', '3']
    steps:
      - {id: items, call: list_qualifications}
      - {id: named, query: [items], where: [[jmfldnm, '=', '{item.jmfldnm}']]}
      - {id: old, call: list_practical_exam_equipment, args: {jmCd: '{named.jmcd}', implYY: '2025', implSeq: '{round}'}}
      - {id: new, call: list_practical_exam_equipment, args: {jmCd: '{named.jmcd}', implYY: '2026', implSeq: '{round}'}}
      - {id: added, query: [new], where: [[mtrlNm, not_in, '{old.mtrlNm}']]}
    answer: {set: '{added.mtrlNm}'}
    decline: {slots: {item: {where: [[seriescd, '=', '{item.seriescd}']], from: list_qualifications, known_to: {jmcd: list_practical_exam_equipment.jmCd}}}, after: new, also: [get_qualification_schedule, search_qualification_exams]}
  - name: qualification-practical-form
    domain: education
    cautious: true
    question:
      - '{item.jmfldnm} 실기시험은 어떤 검정 방법으로 치르고, 몇 분 동안 보나요?'
      - '{item.jmfldnm} 실기가 어떤 방식인지, 시험 시간은 몇 분인지 알려 줘.'
      - '{item.jmfldnm} 실기를 준비하고 있습니다. 검정 방법과 시험 시간을 알려 주십시오.'
    english: 'What testing method does the {item.jmfldnm} practical exam use, and how long does it last?'
    glossary: {검정 방법: testing method, 시험 시간: duration}
    slots:
      item: {from: list_qualifications, where: [[seriescd, in, ['02', '03', '04']]]}
    steps:
      - {id: items, call: list_qualifications}
      - {id: named, query: [items], where: [[jmfldnm, '=', '{item.jmfldnm}']]}
      - {id: subjects, call: list_exam_subjects, args: {jmCd: '{named.jmcd}'}}
      - {id: practical, query: [subjects], where: [[seqNo, '=', '2']]}
    answer: {record: {검정 방법: {name: '{practical.dtlTypNm}'}, 시험 시간: {number: '{practical.suhmTmMi}', unit: 분}}}
  - name: qualification-remaining-rounds-and-fee
    domain: education
    cautious: true
    question:
      - '{item.jmNm|을/를} 올해 안에 따고 싶어요. 아직 시작하지 않은 정기 필기시험은 각각 언제 시작하고, 실기 응시료는 얼마인가요?'
      - '{item.jmNm} 올해 정기 필기 중에 아직 시작 안 한 회차는 각각 언제 시작해? 실기 응시료도 알려 줘.'
      - '{item.jmNm} 응시 계획을 세우고 있습니다. 올해 정기 필기시험 가운데 앞으로 시작할 회차의 시작일과 실기 응시료를 알려 주십시오.'
    english: 'I want to earn {item.jmNm} within this year. When does each regular written exam that has not yet begun start, and how much is the practical exam fee?'
    glossary: {필기 시작일: written exam start dates, 실기 응시료: practical fee}
    slots:
      series: [{code: '04'}]
      item: {from: list_qualification_profiles, args: {seriesCd: '{series.code}'}}
    steps:
      - {id: profiles, call: list_qualification_profiles, args: {seriesCd: '{series.code}'}}
      - {id: named, query: [profiles], where: [[jmNm, '=', '{item.jmNm}']]}
      - {id: rounds, call: get_qualification_schedule, args: {jmCd: '{named.jmCd}'}}
      - {id: held, query: [rounds], where: [[docexamstartdt, '>', '{today}']]}
      - {id: fee, call: get_qualification_fee, args: {jmCd: '{named.jmCd}'}}
    require: [['{rounds.#}', <=, '4']]
    answer: {record: {필기 시작일: {set: '{held.docexamstartdt}', of: date}, 실기 응시료: {number: '{fee.contents|word:6}', unit: 원}}}
    traps:
      - {kind: near_twin, steps: [{id: rounds, call: list_craftsman_exams}, {where: [[docexamdt, '>', '{today}']], id: held, query: [rounds]}], answer: {record: {필기 시작일: {set: '{held.docexamdt}', of: date}, 실기 응시료: {number: '{fee.contents|word:6}', unit: 원}}}}
  - name: qualification-retake-budget
    domain: education
    cautious: true
    question:
      - '{item.jmNm} 필기는 한 번에 붙고 실기는 {times}번 본다고 치면 응시 수수료가 모두 얼마인가요?'
      - '{item.jmNm} 실기를 {times}번까지 볼 각오야. 필기 한 번까지 합치면 응시료 총 얼마 들어?'
      - '응시료 예산을 잡고 있습니다. {item.jmNm} 필기 1회와 실기 {times}회의 수수료 합계를 알려 주십시오.'
    english: 'If I pass the {item.jmNm} written exam at the first attempt and take the practical exam {times} times, what do the exam fees come to in total?'
    slots:
      series: [{code: '02'}, {code: '03'}, {code: '04'}]
      item: {from: list_qualification_profiles, args: {seriesCd: '{series.code}'}}
      times: ['2', '3']
    steps:
      - {id: profiles, call: list_qualification_profiles, args: {seriesCd: '{series.code}'}}
      - {id: named, query: [profiles], where: [[jmNm, '=', '{item.jmNm}']]}
      - {id: fee, call: get_qualification_fee, args: {jmCd: '{named.jmCd}'}}
      - {id: total, calculate: '{fee.contents|word:3|digits} + {times} * {fee.contents|word:6}'}
    answer: {number: '{total}', unit: 원}
  - name: qualification-round-dates-and-fee
    domain: education
    cautious: true
    question:
      - '올해 정기 {round}회 {item.jmNm} 실기는 원서접수가 언제 마감되고, 응시료는 얼마인가요?'
      - '{item.jmNm} 올해 정기 {round}회 실기에 접수할 거야. 접수 마감일이랑 실기 수수료 알려 줘.'
      - '{item.jmNm} 실기 응시 수수료와 올해 정기 제{round}회 실기 원서접수 마감일을 알려 주십시오.'
    english: 'When do applications close for the {item.jmNm} practical exam in this year''s regular round {round}, and how much is the fee for it?'
    glossary: {접수 마감일: application deadline, 실기 수수료: practical fee}
    slots:
      series: [{code: '03'}, {code: '04'}]
      item: {from: list_qualification_profiles, args: {seriesCd: '{series.code}'}}
      round: ['2', '3']
    steps:
      - {id: profiles, call: list_qualification_profiles, args: {seriesCd: '{series.code}'}}
      - {id: named, query: [profiles], where: [[jmNm, '=', '{item.jmNm}']]}
      - {id: rounds, call: get_qualification_schedule, args: {jmCd: '{named.jmCd}'}}
      - {id: held, query: [rounds], where: [[implplannm, contains, '{round}회'], [implplannm, contains, 정기]]}
      - {id: fee, call: get_qualification_fee, args: {jmCd: '{named.jmCd}'}}
    answer: {record: {접수 마감일: {date: '{held.pracregenddt}'}, 실기 수수료: {number: '{fee.contents|word:6}', unit: 원}}}
  - name: qualification-round-written-result
    domain: education
    cautious: true
    question:
      - '{year}년 {sitting.implSeq}회 {sitting.jmFldNm} 필기에 떨어졌는데 얼마나 어려웠는지 궁금해요. 그 회차 필기는 몇 명이 봐서 몇 명이 붙었나요?'
      - '{sitting.jmFldNm} 수험서를 개정하고 있습니다. {year}년 제{sitting.implSeq}회 필기시험의 응시자와 합격자는 각각 몇 명이었습니까?'
      - '{sitting.jmFldNm} {year}년 {sitting.implSeq}회 필기는 응시자랑 합격자가 몇 명이었어?'
    english: 'I failed the {sitting.jmFldNm} written exam in round {sitting.implSeq} of {year}, and I wonder how hard it was. How many people sat the written exam in that round, and how many passed?'
    glossary: {응시자: examinees, 합격자: passers}
    slots:
      year: ['2022', '2023', '2024', '2025']
      grade: [{code: '30'}, {code: '31'}, {code: '40'}]
      sitting: {from: list_qualification_pass_rates, args: {baseYY: '{year}', grdCd: '{grade.code}'}, where: [[implSeq, '>', '0'], [examTypCcd, '=', 필기], [examPassCnt, '>', '10']]}
    steps:
      - {id: rates, call: list_qualification_pass_rates, args: {baseYY: '{year}', grdCd: '{grade.code}'}}
      - {id: own, query: [rates], where: [[jmFldNm, '=', '{sitting.jmFldNm}'], [implSeq, '=', '{sitting.implSeq}'], [examTypCcd, '=', 필기]]}
    answer: {record: {응시자: {number: '{own.recptNoCnt}', unit: 명}, 합격자: {number: '{own.examPassCnt}', unit: 명}}}
    traps:
      - {kind: ignored_filter, steps: [{id: items, call: list_qualifications}, {where: [[jmfldnm, '=', '{sitting.jmFldNm}']], id: named, query: [items]}, {id: rates, call: list_qualification_pass_rates, args: {baseYY: '{year}', grdCd: '{grade.code}', jmCd: '{named.jmcd}'}}, {where: [[implSeq, '=', '{sitting.implSeq}'], [examTypCcd, '=', 필기]], id: own, query: [rates]}]}
  - name: qualification-step-up-new-subjects
    domain: education
    cautious: true
    question:
      - '{trade}산업기사를 땄고 이제 {trade}기사에 도전해요. 기사 필기 과목 중 산업기사 필기에는 없던 과목을 모두 알려 주세요.'
      - '{trade}기사 필기에서 {trade}산업기사 필기랑 안 겹치는 과목이 뭐뭐야?'
      - '{trade}산업기사 보유자입니다. {trade}기사 필기를 보려면 새로 공부해야 하는 과목은 무엇입니까?'
    english: 'I have earned ‘{trade}산업기사’ (Industrial Engineer) and am now going for ‘{trade}기사’ (Engineer). List all the subjects of the Engineer written exam that were not in the Industrial Engineer written exam.'
    slots:
      lower: {from: list_qualifications, where: [[jmfldnm, contains, 산업기사], [qualgbcd, '=', T]]}
      trade: ['{lower.jmfldnm|without:산업기사}']
    steps:
      - {id: items, call: list_qualifications}
      - {id: low, query: [items], where: [[jmfldnm, '=', '{trade}산업기사']]}
      - {id: high, query: [items], where: [[jmfldnm, '=', '{trade}기사']]}
      - {id: old, call: list_exam_subjects, args: {jmCd: '{low.jmcd}'}}
      - {id: new, call: list_exam_subjects, args: {jmCd: '{high.jmcd}'}}
      - {id: added, query: [new], where: [[kmNm, not_in, '{old.kmNm}']]}
    answer: {set: '{added.kmNm}'}
  - name: qualification-top-home-province
    domain: education
    cautious: true
    question:
      - '{year}년 한 해 {item.jmFldNm} 시험에는 어느 시도에 사는 사람이 가장 많이 접수했고, 몇 명이었나요?'
      - '{item.jmFldNm} 대비반을 어디에 열지 고민이야. {year}년 한 해 접수자가 제일 많이 사는 시도가 어디고, 몇 명이었어?'
      - '{item.jmFldNm} 강좌를 홍보할 지역을 고르고 있습니다. {year}년 한 해 접수자가 가장 많이 거주한 시도와 그 인원을 알려 주십시오.'
    english: 'Over the whole of {year}, which province of residence had the most applicants for the {item.jmFldNm} exam, and how many did it have?'
    glossary: {시도: province, 접수자: applicants}
    slots:
      year: ['2022', '2023', '2024', '2025']
      item: {from: list_qualification_pass_rates, args: {baseYY: '{year}', grdCd: '20'}}
    steps:
      - {id: applicants, call: list_applicants_by_residence, args: {baseYY: '{year}', grdCd: '20'}}
      - {id: top, query: [applicants], where: [[jmFldNm, '=', '{item.jmFldNm}']], group_by: [abdAddr], aggregate: [sum(recptCnt)], sort: [-sum_recptCnt], limit: 1}
    answer: {record: {시도: {name: '{top.abdAddr}'}, 접수자: {number: '{top.sum_recptCnt}', unit: 명}}}
  - name: qualification-women-share
    domain: education
    cautious: true
    question:
      - '{year}년 {item.jmfldnm} 취득자 중 여성은 몇 명이고, 전체의 몇 %였나요?'
      - '여성 기술인력 기사를 쓰고 있어. {item.jmfldnm} {year}년 여성 취득자 수랑 여성 비율 알려 줘.'
      - '{item.jmfldnm} 자격을 {year}년에 취득한 여성의 수와, 그해 취득자에서 차지하는 비율을 알려 주십시오.'
    english: 'How many of the people who acquired {item.jmfldnm} in {year} were women, and what percentage of the total was that?'
    glossary: {여성 취득자: women, 여성 비율: percentage}
    slots:
      item: {from: list_qualifications, where: [[qualgbcd, '=', T]]}
      year: ['2022', '2023', '2024', '2025']
    steps:
      - {id: items, call: list_qualifications}
      - {id: named, query: [items], where: [[jmfldnm, '=', '{item.jmfldnm}']]}
      - {id: sexes, call: get_qualification_acquisitions, args: {baseYY: '{year}', jmCd: '{named.jmcd}'}}
      - {id: women, query: [sexes], where: [[sexnm, '=', 여자]]}
      - {id: all, query: [sexes], aggregate: [sum(ilpcnt1)]}
      - {id: share, calculate: '{women.ilpcnt1} / {all.sum_ilpcnt1} * 100'}
    require: [['{all.sum_ilpcnt1}', '>=', '20']]
    answer: {record: {여성 취득자: {number: '{women.ilpcnt1}', unit: 명}, 여성 비율: {number: '{share}', unit: '%', decimals: 1}}}
  - name: qualification-written-length
    domain: education
    cautious: true
    question:
      - '{item.jmfldnm} 필기시험은 전 과목을 합쳐 몇 문항이고, 시험 시간은 모두 몇 분인가요?'
      - '모의고사를 실전처럼 풀어 보려고. {item.jmfldnm} 필기는 총 몇 문제를 몇 분 동안 풀어?'
      - '{item.jmfldnm} 필기를 준비하고 있습니다. 전체 문항 수와 총 시험 시간을 알려 주십시오.'
    english: 'Over all its subjects, how many questions does the {item.jmfldnm} written exam have, and how long does it last in total?'
    glossary: {문항 수: questions, 시험 시간: duration}
    slots:
      item: {from: list_qualifications, where: [[seriescd, in, ['02', '03', '04']]]}
    steps:
      - {id: items, call: list_qualifications}
      - {id: named, query: [items], where: [[jmfldnm, '=', '{item.jmfldnm}']]}
      - {id: subjects, call: list_exam_subjects, args: {jmCd: '{named.jmcd}'}}
      - {id: total, query: [subjects], where: [[seqNo, '=', '1']], aggregate: [sum(qitemCnt), sum(suhmTmMi)]}
    answer: {record: {문항 수: {number: '{total.sum_qitemCnt}', unit: 문항}, 시험 시간: {number: '{total.sum_suhmTmMi}', unit: 분}}}
  - name: qualification-written-result-and-practical-fee
    domain: education
    cautious: true
    question:
      - '올해 정기 {round}회 {item.jmNm} 필기를 보려고 해요. 필기 합격 발표는 언제이고, 붙으면 실기 응시료는 얼마를 내야 하나요?'
      - '{item.jmNm} 올해 정기 {round}회 필기는 결과가 언제 나와? 붙으면 바로 실기 접수하게 실기 응시료도 알려 줘.'
      - '올해 정기 제{round}회 {item.jmNm} 시험에 응시할 예정입니다. 필기 합격 발표일과 실기 응시료를 알려 주십시오.'
    english: 'I plan to take the {item.jmNm} written exam in this year''s regular round {round}. When are the written results announced, and if I pass, how much is the practical exam fee?'
    glossary: {필기 합격 발표일: written results date, 실기 응시료: practical fee}
    slots:
      series: [{code: '03'}, {code: '04'}]
      item: {from: list_qualification_profiles, args: {seriesCd: '{series.code}'}}
      round: ['2', '3']
    steps:
      - {id: profiles, call: list_qualification_profiles, args: {seriesCd: '{series.code}'}}
      - {id: named, query: [profiles], where: [[jmNm, '=', '{item.jmNm}']]}
      - {id: rounds, call: get_qualification_schedule, args: {jmCd: '{named.jmCd}'}}
      - {id: held, query: [rounds], where: [[implplannm, contains, '{round}회'], [implplannm, contains, 정기]]}
      - {id: fee, call: get_qualification_fee, args: {jmCd: '{named.jmCd}'}}
    answer: {record: {필기 합격 발표일: {date: '{held.docpassdt}'}, 실기 응시료: {number: '{fee.contents|word:6}', unit: 원}}}
  - name: qualification-written-subjects
    domain: education
    cautious: true
    question:
      - '{item.jmfldnm} 필기시험은 어떤 과목을 보나요?'
      - '{item.jmfldnm} 필기 교재를 사려는데, 시험 과목이 뭐뭐야?'
      - '{item.jmfldnm} 공부 계획을 세우고 있습니다. 필기시험 과목을 모두 알려 주십시오.'
    english: 'Which subjects are on the {item.jmfldnm} written exam?'
    slots:
      item: {from: list_qualifications, where: [[seriescd, in, ['02', '03', '04']]]}
    steps:
      - {id: items, call: list_qualifications}
      - {id: named, query: [items], where: [[jmfldnm, '=', '{item.jmfldnm}']]}
      - {id: subjects, call: list_exam_subjects, args: {jmCd: '{named.jmcd}'}}
      - {id: written, query: [subjects], where: [[seqNo, '=', '1']]}
    answer: {set: '{written.kmNm}'}
  - name: save-district-special-class-high-summer-dates
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '장애 학생 방학 돌봄을 준비하고 있어요. {prov.name} {place.sggNm}에서 2025년에 특수학급이 있던 고등학교마다 학교 이름과 올해 여름방학식 날짜를 {table|quote} 표에 저장해 주세요.'
      - '복지관 계절학교 일정을 잡으려고 합니다. 2025년 기준으로 특수학급이 있는 {prov.name} {place.sggNm} 고등학교의 이름과 올해 여름방학식 날짜를 {table|quote} 표로 저장해 주십시오.'
      - '{prov.name} {place.sggNm}에서 2025년 기준으로 특수학급 있는 고등학교들은 올여름 방학식이 언제야? 돌봄 일정 짜게 학교 이름이랑 날짜를 {table|quote} 표로 저장해 줘.'
    english: 'I am arranging vacation care for students with disabilities. For each high school in {place.sggNm}, {prov.name|quote}, that had a special class in 2025, save the school''s name and the date of its summer closing ceremony (‘여름방학식’) this year to the table {table|quote}.'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 고등학교], [sclsCnt, '>=', '1']], group_by: [sggNm], aggregate: [count]}
      table: [방학 돌봄, 계절학교 준비]
    steps:
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [spec], where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 고등학교], [sclsCnt, '>=', '1']], select: [schlNm, sclsCnt]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}, each: top}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0701}', AA_TO_YMD: '{today|on:0731}'}, each: school}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 여름방학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
      - {id: save, args: {name: '{table}', rows: ['{event.SCHUL_NM}', '{event.AA_YMD}']}, write: save_table}
    require: [['{place.count}', <=, '5'], ['{school.#}', '=', '{top.#}']]
  - name: save-major-school-phones
    domain: education
    cautious: true
    question:
      - '입학 상담 전화를 돌리려고 해요. {prov.name}에서 {major.DDDEP_NM|이/가} 있는 고등학교의 이름과 전화번호를 {table|quote} 표로 저장해 주세요.'
      - '진학 상담에 쓰려고 합니다. {major.DDDEP_NM|이/가} 있는 {prov.name} 고등학교를 모두 찾아 학교 이름과 전화번호를 {table|quote} 표에 저장해 주십시오.'
      - '{prov.name}에서 {major.DDDEP_NM|이/가} 있는 고등학교에 다 전화해 보려고. 학교 이름이랑 전화번호를 {table|quote} 표로 정리해 줘.'
    english: 'I am going to ring round for admissions advice. Save to the table {table|quote} the name and phone number of each high school in {prov.name|quote} that has the department {major.DDDEP_NM}.'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      major: {from: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}, where: [[ORD_SC_NM, '!=', 일반계]], group_by: [DDDEP_NM], aggregate: [count], sort: [-count], limit: 6}
      table: [입학 문의, 지원 후보]
    steps:
      - {id: majors, call: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}}
      - {id: offering, query: [majors], where: [[DDDEP_NM, '=', '{major.DDDEP_NM}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: schools, call: search_schools, args: {SD_SCHUL_CODE: '{offering.SD_SCHUL_CODE}'}, each: offering}
      - {id: save, args: {name: '{table}', rows: ['{schools.SCHUL_NM}', '{schools.ORG_TELNO}']}, write: save_table}
    require: [['{offering.#}', '>=', '2']]
  - name: save-major-schools-exam-periods
    domain: education
    cautious: true
    question:
      - '시험 기간을 피해 채용 설명회를 다니려고 해요. {prov.name}에서 {major.DDDEP_NM|이/가} 있는 고등학교마다 학교 이름과 올해 {exam_name} 시작일, 종료일을 {table|quote} 표에 저장해 주세요.'
      - '학교별 방문 특강 날짜를 잡고 있습니다. {major.DDDEP_NM|이/가} 있는 {prov.name} 고등학교의 이름과 올해 {exam_name} 시작일, 종료일을 {table|quote} 표로 저장해 주십시오.'
      - '{prov.name}에서 {major.DDDEP_NM|이/가} 있는 고등학교들은 올해 {exam_name|이/가} 언제야? 그때를 피해서 방문하게 학교 이름, 시작일, 종료일을 {table|quote} 표로 저장해 줘.'
    english: 'I want to tour schools with recruitment briefings while avoiding their exam periods. For each high school in {prov.name|quote} that has the department {major.DDDEP_NM}, save the school''s name and the start date and end date of its {exam_name} this year to the table {table|quote}.'
    glossary: {2학기 중간고사: second-semester midterm exams, 2학기 기말고사: second-semester final exams}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      major: {from: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}, where: [[ORD_SC_NM, '!=', 일반계]], group_by: [DDDEP_NM], aggregate: [count], sort: [-count], limit: 6}
      table: [시험 일정, 학교 방문]
      exam_name: [2학기 중간고사, 2학기 기말고사]
    steps:
      - {id: majors, call: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}}
      - {id: offering, query: [majors], where: [[DDDEP_NM, '=', '{major.DDDEP_NM}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{offering.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{offering.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0901}', AA_TO_YMD: '{today|year|plus:1|on:0115}'}, each: offering}
      - {id: exam, query: [cal], where: [[EVENT_NM, '=', '{exam_name}']], group_by: [SCHUL_NM], aggregate: [min(AA_YMD), max(AA_YMD)]}
      - {id: save, args: {name: '{table}', rows: ['{exam.SCHUL_NM}', '{exam.min_AA_YMD}', '{exam.max_AA_YMD}']}, write: save_table}
    require: [['{offering.#}', '>=', '2']]
  - name: save-major-schools-summer-dates
    domain: education
    cautious: true
    question:
      - '여름방학에 실습생을 받으려고 해요. {prov.name}에서 {major.DDDEP_NM|이/가} 있는 고등학교마다 학교 이름과 올해 여름방학식 날짜를 {table|quote} 표에 저장해 주세요.'
      - '방학 인턴 모집 일정을 잡고 있습니다. {major.DDDEP_NM|이/가} 있는 {prov.name} 고등학교의 이름과 올해 여름방학식 날짜를 {table|quote} 표로 저장해 주십시오.'
      - '{prov.name}에서 {major.DDDEP_NM|이/가} 있는 고등학교들은 올여름 방학식이 언제야? 방학 인턴 뽑을 때 보게 학교 이름이랑 날짜를 {table|quote} 표로 저장해 줘.'
    english: 'We want to take on trainees over the summer vacation. For each high school in {prov.name|quote} that has the department {major.DDDEP_NM}, save the school''s name and the date of its summer closing ceremony (‘여름방학식’) this year to the table {table|quote}.'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      major: {from: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}, where: [[ORD_SC_NM, '!=', 일반계]], group_by: [DDDEP_NM], aggregate: [count], sort: [-count], limit: 6}
      table: [현장 실습 일정, 인턴 모집]
    steps:
      - {id: majors, call: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}}
      - {id: offering, query: [majors], where: [[DDDEP_NM, '=', '{major.DDDEP_NM}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{offering.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{offering.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0701}', AA_TO_YMD: '{today|on:0731}'}, each: offering}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 여름방학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
      - {id: save, args: {name: '{table}', rows: ['{event.SCHUL_NM}', '{event.AA_YMD}']}, write: save_table}
    require: [['{offering.#}', '>=', '2']]
  - name: save-three-largest-high-exam-periods
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '{prov.name} {place.sggNm}에서 2025년 학생이 가장 많은 고등학교 세 곳의 내신 대비반을 열려고 해요. 학교 이름과 올해 {exam_name} 시작일, 종료일을 {table|quote} 표에 저장해 주세요.'
      - '학원 내신 일정을 짜고 있습니다. {prov.name} {place.sggNm}에서 2025년 학생이 가장 많은 고등학교 세 곳의 이름과 올해 {exam_name} 시작일, 종료일을 {table|quote} 표로 저장해 주십시오.'
      - '{prov.name} {place.sggNm}에서 2025년에 학생이 제일 많은 고등학교 세 곳은 올해 {exam_name|이/가} 언제야? 내신반 짤 때 보게 학교 이름, 시작일, 종료일을 {table|quote} 표로 저장해 줘.'
    english: 'I want to run exam prep classes for the three high schools in {place.sggNm}, {prov.name|quote}, with the most students in 2025. Save each school''s name and the start date and end date of its {exam_name} this year to the table {table|quote}.'
    glossary: {1학기 중간고사: first-semester midterm exams, 1학기 기말고사: first-semester final exams}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 고등학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
      table: [시험 일정, 내신 대비]
      exam_name: [1학기 중간고사, 1학기 기말고사]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 고등학교]], sort: [-kescStdntNope], limit: 3, select: [schlNm, scsmTypeNm, kescStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}, each: top}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0301}', AA_TO_YMD: '{today|on:0731}'}, each: school}
      - {id: exam, query: [cal], where: [[EVENT_NM, '=', '{exam_name}']], group_by: [SCHUL_NM], aggregate: [min(AA_YMD), max(AA_YMD)]}
      - {id: save, args: {name: '{table}', rows: ['{exam.SCHUL_NM}', '{exam.min_AA_YMD}', '{exam.max_AA_YMD}']}, write: save_table}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '3']]
  - name: save-three-largest-high-graduation-dates
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '꽃집을 하는데 졸업 대목을 미리 준비하려고요. {prov.name} {place.sggNm}에서 2025년 학생이 가장 많은 고등학교 세 곳의 이름과 {school_year}학년도 졸업식 날짜를 {table|quote} 표에 저장해 주세요.'
      - '졸업식 꽃다발 물량을 준비하려고 합니다. {prov.name} {place.sggNm}에서 2025년 학생이 가장 많은 고등학교 세 곳의 이름과 {school_year}학년도 졸업식 날짜를 {table|quote} 표로 저장해 주십시오.'
      - '{prov.name} {place.sggNm}에서 2025년에 학생이 제일 많은 고등학교 세 곳에 졸업식 날 꽃 팔러 갈 거야. 학교 이름이랑 {school_year}학년도 졸업식 날짜를 {table|quote} 표로 정리해 줘.'
    english: 'I run a flower shop and want to get ready for the graduation rush. For the three high schools in {place.sggNm}, {prov.name|quote}, with the most students in 2025, save each school''s name and the date of its graduation ceremony for school year {school_year} to the table {table|quote}.'
    slots:
      school_year: ['2026']
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 고등학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
      table: [졸업식 일정, 꽃 판매 일정]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 고등학교]], sort: [-kescStdntNope], limit: 3, select: [schlNm, scsmTypeNm, kescStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}, each: top}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{school_year|on:1201}', AA_TO_YMD: '{school_year|plus:1|on:0214}'}, each: school}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 졸업식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
      - {id: save, args: {name: '{table}', rows: ['{event.SCHUL_NM}', '{event.AA_YMD}']}, write: save_table}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '3']]
  - name: save-three-largest-middle-summer-dates
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '방학 특강 일정을 잡으려고 해요. {prov.name} {place.sggNm}에서 2025년 학생이 가장 많은 중학교 세 곳은 올해 여름방학식이 언제인지, 학교 이름과 날짜를 {table|quote} 표에 저장해 주세요.'
      - '방학 캠프를 준비하고 있습니다. {prov.name} {place.sggNm}에서 2025년 학생이 가장 많은 중학교 세 곳의 이름과 올해 여름방학식 날짜를 {table|quote} 표로 저장해 주십시오.'
      - '{prov.name} {place.sggNm}에서 2025년에 학생이 제일 많은 중학교 세 곳에 맞춰 특강을 열 거야. 학교 이름이랑 올해 여름방학식 날짜를 {table|quote} 표로 정리해 줘.'
    english: 'I am scheduling a vacation course. For the three middle schools in {place.sggNm}, {prov.name|quote}, with the most students in 2025, save each school''s name and the date of its summer closing ceremony (‘여름방학식’) this year to the table {table|quote}.'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 중학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
      table: [방학 일정, 특강 준비]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 중학교]], sort: [-kescStdntNope], limit: 3, select: [schlNm, scsmTypeNm, kescStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}, each: top}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0701}', AA_TO_YMD: '{today|on:0731}'}, each: school}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 여름방학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
      - {id: save, args: {name: '{table}', rows: ['{event.SCHUL_NM}', '{event.AA_YMD}']}, write: save_table}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '3']]
  - name: save-top-feeders-phones
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '전학 상담 전화를 돌려 보려고 해요. 2025년에 {prov.name}에서 특목고를 가장 많이 보낸 중학교 세 곳의 이름과 전화번호를 {table|quote} 표에 저장해 주세요.'
      - '이사 갈 학군을 고르고 있습니다. 2025년 {prov.name}에서 특목고 진학자가 가장 많은 중학교 세 곳의 이름과 전화번호를 {table|quote} 표로 저장해 주십시오.'
      - '{prov.name}에서 2025년에 특목고를 제일 많이 보낸 중학교 세 곳에 전학 문의를 해 보려고. 학교 이름이랑 전화번호를 {table|quote} 표로 정리해 줘.'
    english: 'I am going to ring round about a transfer. Save to the table {table|quote} the name and phone number of each of the three middle schools in {prov.name|quote} that sent the most students to special-purpose high schools in 2025.'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      table: [학군 비교, 중학교 후보]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], sort: [-spclpHgscEnscStdntNope], limit: 3, select: [schlNm, scsmTypeNm, spclpHgscEnscStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}, each: top}
      - {id: save, args: {name: '{table}', rows: ['{school.SCHUL_NM}', '{school.ORG_TELNO}']}, write: save_table}
    require: [['{top.scsmTypeNm}', '=', 중학교], ['{school.#}', '=', '3']]
  - name: save-track-school-phones
    domain: education
    cautious: true
    question:
      - '현장 실습생을 추천받으려고 해요. {prov.name}에 있는 {track} 고등학교의 이름과 전화번호를 {table|quote} 표에 저장해 주세요.'
      - '산학 협력을 제안하려고 합니다. {prov.name}에서 {track} 과정을 운영하는 고등학교의 이름과 전화번호를 {table|quote} 표로 저장해 주십시오.'
      - '{prov.name}에 있는 {track} 고등학교에 채용 공고를 알리려고. 학교 이름이랑 전화번호를 {table|quote} 표로 정리해 줘.'
    english: 'We want schools to recommend students for work placements. Save to the table {table|quote} the name and phone number of each high school in {prov.name|quote} with the {track} track.'
    glossary: {공업계: ‘공업계’ (industrial), 상업계: ‘상업계’ (commercial), 농생명계: ‘농생명계’ (agriculture and life sciences), 가사계: ‘가사계’ (home economics), 수산해운계: ‘수산해운계’ (fisheries and maritime)}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      track: [공업계, 상업계, 농생명계, 가사계, 수산해운계]
      table: [학교 연락처, 산학 협력]
    steps:
      - {id: tracks, call: list_school_tracks, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}}
      - {id: offering, query: [tracks], where: [[ORD_SC_NM, '=', '{track}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: schools, call: search_schools, args: {SD_SCHUL_CODE: '{offering.SD_SCHUL_CODE}'}, each: offering}
      - {id: save, args: {name: '{table}', rows: ['{schools.SCHUL_NM}', '{schools.ORG_TELNO}']}, write: save_table}
    require: [['{offering.#}', '>=', '2']]
  - name: school-class-day-subjects
    domain: education
    cautious: true
    question:
      - '교과서를 챙겨 주려고 해요. {prov.name} {s.SCHUL_NM} {grade}학년 {room.CLASS_NM}반은 {day|date}에 어떤 과목 수업이 있나요?'
      - '아이가 시간표를 잃어버렸습니다. {prov.name} {s.SCHUL_NM} {grade}학년 {room.CLASS_NM}반은 {day|date}에 어떤 과목을 배웁니까?'
      - '나 {prov.name} {s.SCHUL_NM} {grade}학년 {room.CLASS_NM}반인데 시간표를 잃어버렸어. {day|date}에 무슨 과목 있어?'
    english: 'I want to pack my child''s textbooks. Which subjects does grade {grade}, class {room.CLASS_NM} at {s.SCHUL_NM} in {prov.name|quote} have on {day|date}?'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 중학교}, where: [[FOND_YMD, <, '20200101']]}
      grade: ['1', '2', '3']
      day: ['20260319', '20260320']
      room: {from: list_school_classes, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SD_SCHUL_CODE: '{s.SD_SCHUL_CODE}', AY: '{today|year}', GRADE: '{grade}'}}
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: lessons, call: get_middle_school_timetable, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', ALL_TI_YMD: '{day}', GRADE: '{grade}', CLASS_NM: '{room.CLASS_NM}'}}
    require: [['{school.#}', '=', '1'], ['{lessons.#}', '>=', '5']]
    answer: {set: '{lessons.ITRT_CNTNT}'}
    decline: {slots: {room: [{CLASS_NM: '3'}, {CLASS_NM: '4'}, {CLASS_NM: '5'}, {CLASS_NM: '6'}, {CLASS_NM: '7'}, {CLASS_NM: '8'}, {CLASS_NM: '9'}, {CLASS_NM: '10'}, {CLASS_NM: '11'}, {CLASS_NM: '12'}]}, after: lessons, also: [list_school_classes]}
  - name: school-class-size-two-platforms
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '아이가 {prov.name} {s.SCHUL_NM} 2학년으로 전학 가요. 2025년 1학년이 그대로 올라갔다면 올해 2학년은 한 반에 평균 몇 명인가요?'
      - '전학을 앞두고 과밀 학급인지 궁금합니다. {prov.name} {s.SCHUL_NM}의 2025년 1학년이 모두 진급했다면 올해 2학년은 학급당 몇 명입니까?'
      - '{prov.name} {s.SCHUL_NM} 올해 2학년은 한 반에 몇 명꼴이야? 2025년 1학년이 그대로 다 올라갔다고 치고.'
    english: 'My child is transferring into grade 2 at {s.SCHUL_NM} in {prov.name|quote}. If its grade 1 students of 2025 all moved up, how many students does grade 2 have per class on average this year?'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 중학교}, where: [[FOND_YMD, <, '20200101']]}
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: classes, call: list_school_classes, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AY: '{today|year}', GRADE: '2'}}
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: own, query: [pupil], where: [[schlNm, '=', '{s.SCHUL_NM}']], select: [schlNm, mdscCrsGrdr1StdntNope]}
      - {id: size, calculate: '{own.mdscCrsGrdr1StdntNope} / {classes.#}'}
    require: [['{school.#}', '=', '1'], ['{classes.#}', '>=', '2']]
    answer: {number: '{size}', unit: 명, decimals: 1}
    traps:
      - {kind: near_twin, steps: [{id: stats, call: list_class_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}, {where: [[schlNm, '=', '{s.SCHUL_NM}']], id: last, query: [stats]}, {id: size, calculate: '{own.mdscCrsGrdr1StdntNope} / {last.mdscCrsGrdr2FstnClasCnt}'}]}
  - name: school-dinner-or-lunch-calories
    domain: education
    cautious: true
    question:
      - '{prov.name} {s.SCHUL_NM} {day|date} 저녁 급식에는 무슨 국이 나오고, 한 끼에 몇 kcal예요? 저녁 급식이 없으면 점심으로 알려 주세요.'
      - '아이 식단을 관리하고 있습니다. {prov.name} {s.SCHUL_NM}의 {day|date} 석식에는 어떤 국이 나오고, 한 끼 열량은 얼마입니까? 석식이 없다면 중식으로 알려 주십시오.'
      - '{prov.name} {s.SCHUL_NM} {day|date} 석식에 국 뭐 나오고, 다 먹으면 몇 칼로리야? 석식 없으면 점심으로 알려 줘.'
    english: 'What soup or stew comes with dinner at {s.SCHUL_NM} in {prov.name|quote} on {day|date}, and how many calories is the whole meal? If no dinner is served, tell me about lunch instead.'
    glossary: {국물 요리: soup or stew, 열량: calories}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 고등학교}, where: [[FOND_YMD, <, '20200101']]}
      day: ['20260319', '20260320', '20260323', '20260324', '20260325', '20260326', '20260327', '20260330', '20260331']
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: served, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', MLSV_YMD: '{day}'}}
      - {id: meal, when: ['{served.#}', '>', '1'], query: [served], where: [[MMEAL_SC_NM, '=', 석식]]}
      - {id: meal, when: ['{served.#}', '=', '1'], query: [served], where: [[MMEAL_SC_NM, '=', 중식]]}
    require: [['{school.#}', '=', '1']]
    answer: {record: {국물 요리: {name: '{meal.DDISH_NM|part:<br/>:2|word:1}'}, 열량: {number: '{meal.CAL_INFO}', unit: kcal, decimals: 1}}}
    decline: {slots: {day: ['20260321', '20260322', '20260328', '20260329']}, after: served}
  - name: school-dinner-uptake
    domain: education
    cautious: true
    question:
      - '석식 신청이 얼마나 적은지 궁금해요. {prov.name} {s.SCHUL_NM}에서 {day|date}에 저녁 급식을 먹은 사람은 점심보다 몇 명 적었나요?'
      - '학교 앞에 식당을 내려고 저녁 수요를 알아보고 있습니다. {prov.name} {s.SCHUL_NM}의 {day|date} 석식 인원은 중식보다 몇 명 적었습니까?'
      - '학교 앞에서 저녁 장사를 해 볼까 해. {prov.name} {s.SCHUL_NM}에서 {day|date}에 저녁 급식 먹은 사람이 점심보다 몇 명 적었어?'
    english: 'I wonder how few sign up for dinner. How many fewer people had the school dinner than the school lunch at {s.SCHUL_NM} in {prov.name|quote} on {day|date}?'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 고등학교}, where: [[FOND_YMD, <, '20200101']]}
      day: ['20260304', '20260305', '20260306', '20260309', '20260310', '20260311', '20260312', '20260313', '20260316', '20260317']
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', MLSV_YMD: '{day}'}}
      - {id: lunch, query: [meals], where: [[MMEAL_SC_NM, '=', 중식]]}
      - {id: dinner, query: [meals], where: [[MMEAL_SC_NM, '=', 석식]]}
      - {id: gap, calculate: '{lunch.MLSV_FGR} - {dinner.MLSV_FGR}'}
    require: [['{school.#}', '=', '1']]
    answer: {number: '{gap}', unit: 명}
  - name: school-first-term-closure-days
    domain: education
    cautious: true
    question:
      - '아이가 쉬는 날에 맞춰 연차를 내야 해요. {prov.name} {s.SCHUL_NM}의 올해 1학기 재량휴업일을 지난 날까지 포함해 모두 알려 주세요.'
      - '{prov.name} {s.SCHUL_NM}의 2026학년도 1학기 재량휴업일은 모두 언제입니까?'
      - '{prov.name} {s.SCHUL_NM} 올해 1학기 재량휴업일 날짜 전부 알려 줘.'
    english: 'I need to book leave for my child''s days off. List all the discretionary closure days at {s.SCHUL_NM} in {prov.name|quote} in this year''s first semester, including any that have passed.'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 초등학교}, where: [[FOND_YMD, <, '20200101']]}
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0301}', AA_TO_YMD: '{today|on:0731}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 재량휴업일]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{school.#}', '=', '1']]
    answer: {set: '{event.AA_YMD}', of: date}
    decline: {slots: {other: {where: [[FOND_YMD, <, '20200101']], from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 초등학교}}, s: [{SCHUL_NM: '{other.SCHUL_NM|right:7|left:2}{s.SCHUL_NM|right:5}'}]}, after: school, also: [list_school_registry]}
  - name: school-lunch-favourite-dish-days
    domain: education
    cautious: true
    question:
      - '아이가 {dish|을/를} 정말 좋아해요. {prov.name} {s.SCHUL_NM} 이번 달 급식에 나오는 날이 언제인지, 지난 날짜까지 모두 알려 주세요.'
      - '{prov.name} {s.SCHUL_NM}의 이번 달 식단표에서 {dish|이/가} 나오는 날은 모두 언제입니까?'
      - '{prov.name} {s.SCHUL_NM} 이번 달 식단표에 {dish} 있는 날 전부 알려 줘.'
    english: 'My child loves {dish}. List all the days this month, including past ones, on which it is on the menu at {s.SCHUL_NM} in {prov.name|quote}.'
    glossary: {떡볶이: ‘떡볶이’ (spicy rice cakes), 돈가스: ‘돈가스’ (pork cutlet), 닭강정: ‘닭강정’ (glazed fried chicken), 탕수육: ‘탕수육’ (sweet and sour pork), 카레라이스: ‘카레라이스’ (curry rice)}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 초등학교}, where: [[FOND_YMD, <, '20200101']]}
      dish: [떡볶이, 돈가스, 닭강정, 탕수육, 카레라이스]
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', MMEAL_SC_CODE: '2', MLSV_FROM_YMD: '{today|month_start}', MLSV_TO_YMD: '{today|month_end}'}}
      - {id: days, query: [meals], where: [[DDISH_NM, contains, '{dish}']], select: [MLSV_YMD]}
    require: [['{school.#}', '=', '1']]
    answer: {set: '{days.MLSV_YMD}', of: date}
  - name: school-lunch-lightest-day
    domain: education
    cautious: true
    question:
      - '아이가 급식이 부실했다고 해서요. {prov.name} {s.SCHUL_NM}의 {month|date} 점심 중 열량이 가장 낮았던 날은 언제이고, 몇 kcal였나요?'
      - '급식이 부실하다는 민원을 확인하고 있습니다. {prov.name} {s.SCHUL_NM}에서 {month|date}에 점심 열량이 가장 낮았던 날은 언제이며, 몇 kcal였습니까?'
      - '급식 모니터링 보고서를 쓰는데, {prov.name} {s.SCHUL_NM} {month|date} 점심은 어느 날 칼로리가 제일 낮았어? 몇 kcal였는지도 알려 줘.'
    english: 'My child says that the school meals were skimpy. On which date in {month|date} did lunch at {s.SCHUL_NM} in {prov.name|quote} have the fewest calories, and how many was that?'
    glossary: {날짜: date, 열량: calories}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 중학교}, where: [[FOND_YMD, <, '20200101']]}
      month: ['202504', '202505', '202506', '202509', '202510', '202511']
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', MMEAL_SC_CODE: '2', MLSV_FROM_YMD: '{month|month_start}', MLSV_TO_YMD: '{month|month_end}'}}
      - {id: low, query: [meals], sort: [CAL_INFO], limit: 1, select: [MLSV_YMD, CAL_INFO]}
    require: [['{school.#}', '=', '1']]
    answer: {record: {날짜: {date: '{low.MLSV_YMD}'}, 열량: {number: '{low.CAL_INFO}', unit: kcal, decimals: 1}}}
    decline: {slots: {month: ['202601', '202602']}, after: meals}
  - name: school-lunch-protein
    domain: education
    cautious: true
    question:
      - '운동하는 아이라 식단을 기록하고 있어요. {prov.name} {s.SCHUL_NM} {day|date} 점심 급식은 몇 kcal이고, 단백질은 몇 g 들어 있나요?'
      - '운동부 학생의 식단을 짜고 있습니다. {prov.name} {s.SCHUL_NM}의 {day|date} 점심 급식은 열량과 단백질이 얼마나 됩니까?'
      - '요즘 헬스 하는데, {prov.name} {s.SCHUL_NM} {day|date} 점심 급식은 몇 칼로리고 단백질은 몇 g이야?'
    english: 'My child does sport, so I keep a food diary. How many calories and how much protein are in the lunch at {s.SCHUL_NM} in {prov.name|quote} on {day|date}?'
    glossary: {열량: calories, 단백질: protein}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 고등학교}, where: [[FOND_YMD, <, '20200101']]}
      day: ['20260319', '20260320', '20260323', '20260324', '20260325', '20260326', '20260327', '20260330', '20260331']
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', MLSV_YMD: '{day}', MMEAL_SC_CODE: '2'}}
    require: [['{school.#}', '=', '1']]
    answer: {record: {열량: {number: '{meals.CAL_INFO}', unit: kcal, decimals: 1}, 단백질: {number: '{meals.NTR_INFO|part:<br/>:2|word:3}', unit: g, decimals: 1}}}
    decline: {slots: {day: ['20260321', '20260322', '20260328', '20260329']}, after: meals}
  - name: school-office-phone
    domain: education
    cautious: true
    rivals: [list_school_registry]
    question:
      - '{s.SCHUL_NM} 전화번호가 어떻게 되나요?'
      - '졸업증명서 발급을 문의하려고 합니다. {s.SCHUL_NM}의 전화번호를 알려 주십시오.'
      - '전학 상담 받으려는데 {s.SCHUL_NM}에는 몇 번으로 걸면 돼?'
    english: 'What is the phone number of {s.SCHUL_NM}?'
    slots:
      s: {from: search_schools}
    steps:
      - {id: school, call: search_schools, args: {SCHUL_NM: '{s.SCHUL_NM}'}}
    answer: {code: '{school.ORG_TELNO}'}
  - name: school-pupils-and-diners
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '급식 인원이 부풀려졌는지 보려고 해요. {prov.name} {s.SCHUL_NM}의 2025년 전교생은 몇 명이고, {day|date} 점심 급식 인원은 몇 명이었나요?'
      - '급식비 정산 자료를 검토하고 있습니다. {prov.name} {s.SCHUL_NM}의 2025년 전교생 수와 {day|date} 점심 급식 인원을 알려 주십시오.'
      - '급식 인원이 학생 수랑 맞는지 보려고. {prov.name} {s.SCHUL_NM} 2025년 전교생이 몇 명이고, {day|date} 점심은 몇 명이 먹었어?'
    english: 'I want to see whether the meal headcount was inflated. How many students in all did {s.SCHUL_NM} in {prov.name|quote} have in 2025, and how many people were served lunch there on {day|date}?'
    glossary: {학생 수: students, 급식 인원: people served}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 초등학교}, where: [[FOND_YMD, <, '20200101']]}
      day: ['20250401', '20250402', '20250403', '20250408', '20250409', '20250410']
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: meal, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', MMEAL_SC_CODE: '2', MLSV_YMD: '{day}'}}
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: own, query: [pupil], where: [[schlNm, '=', '{s.SCHUL_NM}']], select: [schlNm, kescStdntNope]}
    require: [['{school.#}', '=', '1']]
    answer: {record: {학생 수: {number: '{own.kescStdntNope}', unit: 명}, 급식 인원: {number: '{meal.MLSV_FGR}', unit: 명}}}
  - name: school-summer-break-dates
    domain: education
    cautious: true
    question:
      - '맞벌이라 돌봄 계획을 미리 세워야 해요. {prov.name} {s.SCHUL_NM}의 올해 여름방학식과 2학기 개학식은 언제인가요?'
      - '{prov.name} {s.SCHUL_NM}의 2026년 여름방학식 날짜와 2학기 개학식 날짜를 알려 주십시오.'
      - '{prov.name} {s.SCHUL_NM} 올여름 방학식이 언제고 개학식은 언제야?'
    english: 'We both work, so we need to plan childcare ahead. When are this year''s summer closing ceremony (‘여름방학식’) and second-semester opening ceremony at {s.SCHUL_NM} in {prov.name|quote}?'
    glossary: {여름방학식: closing ceremony, 개학식: opening ceremony}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 초등학교}, where: [[FOND_YMD, <, '20200101']]}
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0701}', AA_TO_YMD: '{today|on:0914}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 여름방학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
      - {id: back, query: [cal], where: [[EVENT_NM, '=', 개학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{school.#}', '=', '1']]
    answer: {record: {여름방학식: {date: '{event.AA_YMD}'}, 개학식: {date: '{back.AA_YMD}'}}}
  - name: smallest-elementary-average-diners
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '작은 학교는 급식을 몇 인분이나 하는지 궁금해요. 분교까지 쳐서 2025년 {prov.name}에서 학생이 가장 적은 초등학교는 어디이고, {month|date}에 점심을 하루 평균 몇 명이 먹었나요?'
      - '작은 학교 급식 문제를 취재하고 있습니다. 분교를 포함해 2025년 {prov.name}에서 학생이 가장 적은 초등학교는 어디이며, {month|date} 점심 급식 인원은 하루 평균 몇 명이었습니까?'
      - '작은 학교 급식 기사를 쓰는데, 분교까지 쳐서 2025년에 {prov.name}에서 학생이 제일 적은 초등학교가 어디야? {month|date}에 점심은 하루 평균 몇 명이 먹었어?'
    english: 'I wonder how many meals a small school makes. Counting branch schools too, which elementary school in {prov.name|quote} had the fewest students in 2025, and how many people had lunch there on an average serving day in {month|date}?'
    glossary: {학교: school, 평균 급식 인원: average people served}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      month: ['202504', '202505', '202506', '202509', '202510', '202511']
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], where: [[scsmTypeNm, '=', 초등학교]], sort: [kescStdntNope], limit: 1, select: [schlNm, scsmTypeNm, kescStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: meals, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', MMEAL_SC_CODE: '2', MLSV_FROM_YMD: '{month|month_start}', MLSV_TO_YMD: '{month|month_end}'}}
      - {id: mean, query: [meals], aggregate: [avg(MLSV_FGR)]}
    require: [['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 평균 급식 인원: {number: '{mean.avg_MLSV_FGR}', unit: 명, decimals: 1}}}
  - name: special-purpose-feeder-subject-hours
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '2025년에 {prov.name}에서 특목고를 가장 많이 보낸 중학교는 어디이고, {subject} 수업을 얼마나 하나요? 이번 주 {grade}학년 1반 시간표로 봐 주세요.'
      - '특목고 잘 보내는 학교는 {subject} 수업이 더 많은지 궁금해. 2025년에 {prov.name}에서 제일 많이 보낸 중학교는 어디고, 이번 주 {grade}학년 1반은 몇 시간 해?'
      - '{subject} 시수 편성에 참고하려고 합니다. 2025년 {prov.name}에서 특목고 진학생을 가장 많이 낸 중학교는 어디이며, {grade}학년 1반은 이번 주에 그 과목을 몇 시간 배웁니까?'
    english: 'Which middle school in {prov.name|quote} sent the most students to special-purpose high schools in 2025, and how many periods of {subject} does it teach? Go by this week''s timetable for grade {grade}, class 1.'
    glossary: {수학: ‘수학’ (mathematics), 영어: ‘영어’ (English), 과학: ‘과학’ (science), 국어: ‘국어’ (Korean), 학교: school, 수업 시수: periods}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      grade: ['1', '2', '3']
      subject: [수학, 영어, 과학, 국어]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], sort: [-spclpHgscEnscStdntNope], limit: 1, select: [schlNm, scsmTypeNm, spclpHgscEnscStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: lessons, call: get_middle_school_timetable, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', TI_FROM_YMD: '{today|weekday:1}', TI_TO_YMD: '{today|weekday:5}', GRADE: '{grade}', CLASS_NM: '1'}}
      - {id: hours, query: [lessons], where: [[ITRT_CNTNT, '=', '{subject}']], aggregate: [count]}
    require: [['{top.scsmTypeNm}', '=', 중학교], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 수업 시수: {number: '{hours.count}', unit: 시간}}}
  - name: special-school-class-day-subjects
    domain: education
    cautious: true
    question:
      - '활동지원사로 아이와 함께 등교해요. {prov.name} {s.SCHUL_NM} {course} 과정 {grade}학년 {room.CLASS_NM}반은 {day|date}에 어떤 수업이 있나요?'
      - '아이 준비물을 챙기려고 합니다. {prov.name} {s.SCHUL_NM} {course} 과정 {grade}학년 {room.CLASS_NM}반은 {day|date}에 어떤 과목을 배웁니까?'
      - '아이한테 일과를 미리 말해 주려고. {prov.name} {s.SCHUL_NM} {course} 과정 {grade}학년 {room.CLASS_NM}반은 {day|date}에 무슨 수업 해?'
    english: 'I go to school with a child as a personal assistant. Which lessons does grade {grade}, class {room.CLASS_NM} of the {course} course at {s.SCHUL_NM} in {prov.name|quote} have on {day|date}?'
    glossary: {초등학교: elementary school, 중학교: middle school, 고등학교: high school}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 특수학교}, where: [[FOND_YMD, <, '20200101']]}
      grade: ['1', '2', '3']
      day: ['20260319', '20260320']
      course: [초등학교, 중학교, 고등학교]
      room: {from: list_school_classes, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SD_SCHUL_CODE: '{s.SD_SCHUL_CODE}', AY: '{today|year}', GRADE: '{grade}', SCHUL_CRSE_SC_NM: '{course}'}}
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: lessons, call: get_special_school_timetable, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', ALL_TI_YMD: '{day}', SCHUL_CRSE_SC_NM: '{course}', GRADE: '{grade}', CLASS_NM: '{room.CLASS_NM}'}}
    require: [['{school.#}', '=', '1'], ['{lessons.#}', '>=', '5']]
    answer: {set: '{lessons.ITRT_CNTNT}'}
    decline: {slots: {room: [{CLASS_NM: '2'}, {CLASS_NM: '3'}, {CLASS_NM: '4'}, {CLASS_NM: '5'}]}, after: lessons, also: [list_school_classes]}
  - name: superintendent-first-pledge-budget
    domain: education
    cautious: true
    question:
      - '학부모회에서 교육감 공약을 살펴보고 있어요. {w.name} 교육감이 2022년에 내건 1호 공약은 뭐였고, 예산은 얼마라고 했나요?'
      - '{w.name} 교육감이 2022년 선거 때 낸 1호 공약이 뭐였어? 거기 얼마 쓴다고 했어?'
      - '교육청 예산안을 검토하고 있습니다. {w.name} 교육감의 2022년 선거 1호 공약과 그때 약속한 예산을 알려 주십시오.'
    english: 'Our parents'' association is reviewing the education superintendent''s pledges. What was pledge no. 1 of Superintendent {w.name} in 2022, and what budget was stated for it?'
    glossary: {1호 공약: pledge, 예산: budget}
    slots:
      w: {from: list_election_winners, args: {sgId: '20220601', sgTypecode: '11'}}
    steps:
      - {id: runs, call: search_election_candidacies, args: {name: '{w.name}'}}
      - {id: run, query: [runs], where: [[sgId, starts_with, '2022']]}
      - {id: pledges, call: get_election_pledges, args: {sgId: '{run.sgId}', sgTypecode: '{run.sgTypecode}', cnddtId: '{run.huboid}'}}
    answer: {record: {1호 공약: {name: '{pledges.prmsTitle1}'}, 예산: {number: '{pledges.prmmCont1|find:(\d+)억}', unit: 억 원}}}
  - name: three-smallest-elementary-diners-total
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '작은 학교끼리 급식을 공동 조리하려고 해요. 분교까지 쳐서 2025년 {prov.name} {place.sggNm}에서 학생이 가장 적은 초등학교 세 곳은 {day|date} 점심을 모두 몇 명이 먹었나요?'
      - '분교를 포함해 2025년 {prov.name} {place.sggNm}에서 학생이 가장 적은 초등학교 세 곳의 급식을 한곳에서 조리하려고 합니다. {day|date} 점심 인원으로 보면 모두 몇 명분입니까?'
      - '{prov.name} {place.sggNm}에서 2025년에 학생이 제일 적은 초등학교 세 곳 급식을 같이 만들면 몇 인분이야? 분교도 넣고, {day|date} 점심 인원으로 계산해 줘.'
    english: 'We want small schools to cook their meals jointly. Counting branch schools too, take the three elementary schools in {place.sggNm}, {prov.name|quote}, with the fewest students in 2025. How many people in all had lunch at them on {day|date}?'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      place: {from: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}, where: [[scsmTypeNm, '=', 초등학교]], group_by: [sggNm], aggregate: [count], sort: [-count], limit: 4}
      day: ['20260304', '20260305', '20260306', '20260309', '20260310', '20260311', '20260312', '20260313', '20260316', '20260317']
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: spec, call: list_special_class_statistics, args: {trgtYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], join: {results: [spec], 'on': opnId}, where: [[sggNm, '=', '{place.sggNm}'], [scsmTypeNm, '=', 초등학교]], sort: [kescStdntNope], limit: 3, select: [schlNm, scsmTypeNm, kescStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}, each: top}
      - {id: meal, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', MMEAL_SC_CODE: '2', MLSV_YMD: '{day}'}, each: school}
      - {id: total, query: [meal], aggregate: [sum(MLSV_FGR)]}
    require: [['{place.count}', '>=', '4'], ['{school.#}', '=', '3'], ['{meal.#}', '=', '3']]
    answer: {number: '{total.sum_MLSV_FGR}', unit: 명}
  - name: track-schools-lunch-total
    domain: education
    cautious: true
    question:
      - '{prov.name}의 {track} 고등학교 전체에 점심 간식을 후원하려고 해요. {day|date} 점심 급식 인원으로 보면 모두 몇 명분이 필요한가요?'
      - '직업계고에 후식을 후원하려고 합니다. {prov.name}의 {track} 고등학교에서 {day|date}에 점심 급식을 먹은 인원은 모두 몇 명입니까?'
      - '{prov.name} {track} 고등학교마다 급식에 음료를 하나씩 후원하려고. {day|date} 점심 인원을 다 합치면 몇 명이야?'
    english: 'I want to sponsor a lunchtime snack at all the high schools in {prov.name|quote} with the {track} track. Going by the number of people served lunch on {day|date}, how many portions do I need in all?'
    glossary: {공업계: ‘공업계’ (industrial), 상업계: ‘상업계’ (commercial), 농생명계: ‘농생명계’ (agriculture and life sciences), 가사계: ‘가사계’ (home economics), 수산해운계: ‘수산해운계’ (fisheries and maritime)}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      track: [공업계, 상업계, 농생명계, 가사계, 수산해운계]
      day: ['20260304', '20260305', '20260306', '20260309', '20260310', '20260311', '20260312', '20260313', '20260316', '20260317']
    steps:
      - {id: tracks, call: list_school_tracks, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}}
      - {id: offering, query: [tracks], where: [[ORD_SC_NM, '=', '{track}']], select: [SCHUL_NM, SD_SCHUL_CODE, ATPT_OFCDC_SC_CODE]}
      - {id: meal, call: get_school_meals, args: {ATPT_OFCDC_SC_CODE: '{offering.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{offering.SD_SCHUL_CODE}', MMEAL_SC_CODE: '2', MLSV_YMD: '{day}'}, each: offering}
      - {id: total, query: [meal], aggregate: [sum(MLSV_FGR)]}
    require: [['{offering.#}', '>=', '2']]
    answer: {number: '{total.sum_MLSV_FGR}', unit: 명}
  - name: trade-practical-form
    domain: education
    cautious: true
    question:
      - '{trade} 자격증 실기시험은 어떤 검정 방법으로 치르고, 몇 분 동안 보나요?'
      - '{trade} 자격증 실기가 어떤 방식인지, 시험 시간은 몇 분인지 알려 줘.'
      - '{trade} 자격증 실기를 준비하고 있습니다. 검정 방법과 시험 시간을 알려 주십시오.'
    english: 'What testing method does the practical exam for the {trade} qualification use, and how long does it last?'
    english_reply: 'I mean {item.jmfldnm}.'
    glossary: {검정 방법: testing method, 시험 시간: duration}
    slots:
      item: {from: list_qualifications, where: [[seriescd, in, ['02', '03', '04']]]}
      trade: ['{item.jmfldnm|without:산업기사|without:기사|without:기능사|without:기능장|without:기술사}']
    steps:
      - {id: items, call: list_qualifications}
      - {id: same, query: [items], where: [[jmfldnm, starts_with, '{trade}']], select: [jmcd, jmfldnm]}
      - {id: named, query: [same], where: [[jmfldnm, '=', '{item.jmfldnm}']], ask: '{item.jmfldnm} 말이에요.'}
      - {id: subjects, call: list_exam_subjects, args: {jmCd: '{named.jmcd}'}}
      - {id: practical, query: [subjects], where: [[seqNo, '=', '2']]}
    answer: {record: {검정 방법: {name: '{practical.dtlTypNm}'}, 시험 시간: {number: '{practical.suhmTmMi}', unit: 분}}}
  - name: trade-written-length
    domain: education
    cautious: true
    question:
      - '{trade} 자격증 필기시험은 전 과목을 합쳐 몇 문항이고, 시험 시간은 모두 몇 분인가요?'
      - '모의고사를 실전처럼 풀어 보려고. {trade} 자격증 필기는 총 몇 문제를 몇 분 동안 풀어?'
      - '{trade} 자격증 필기를 준비하고 있습니다. 전체 문항 수와 총 시험 시간을 알려 주십시오.'
    english: 'Over all its subjects, how many questions does the written exam for the {trade} qualification have, and how long does it last in total?'
    english_reply: 'The {item.jmfldnm} exam.'
    glossary: {문항 수: questions, 시험 시간: duration}
    slots:
      item: {from: list_qualifications, where: [[seriescd, in, ['02', '03', '04']]]}
      trade: ['{item.jmfldnm|without:산업기사|without:기사|without:기능사|without:기능장|without:기술사}']
    steps:
      - {id: items, call: list_qualifications}
      - {id: same, query: [items], where: [[jmfldnm, starts_with, '{trade}']], select: [jmcd, jmfldnm]}
      - {id: named, query: [same], where: [[jmfldnm, '=', '{item.jmfldnm}']], ask: '{item.jmfldnm} 시험이요.'}
      - {id: subjects, call: list_exam_subjects, args: {jmCd: '{named.jmcd}'}}
      - {id: total, query: [subjects], where: [[seqNo, '=', '1']], aggregate: [sum(qitemCnt), sum(suhmTmMi)]}
    answer: {record: {문항 수: {number: '{total.sum_qitemCnt}', unit: 문항}, 시험 시간: {number: '{total.sum_suhmTmMi}', unit: 분}}}
  - name: trade-written-subjects
    domain: education
    cautious: true
    question:
      - '{trade} 자격증 필기시험은 어떤 과목을 보나요?'
      - '{trade} 자격증 필기 교재를 사려는데, 시험 과목이 뭐뭐야?'
      - '{trade} 자격증 공부 계획을 세우고 있습니다. 필기시험 과목을 모두 알려 주십시오.'
    english: 'Which subjects are on the written exam for the {trade} qualification?'
    english_reply: 'I am preparing for {item.jmfldnm}.'
    slots:
      item: {from: list_qualifications, where: [[seriescd, in, ['02', '03', '04']]]}
      trade: ['{item.jmfldnm|without:산업기사|without:기사|without:기능사|without:기능장|without:기술사}']
    steps:
      - {id: items, call: list_qualifications}
      - {id: same, query: [items], where: [[jmfldnm, starts_with, '{trade}']], select: [jmcd, jmfldnm]}
      - {id: named, query: [same], where: [[jmfldnm, '=', '{item.jmfldnm}']], ask: '{item.jmfldnm} 준비하고 있어요.'}
      - {id: subjects, call: list_exam_subjects, args: {jmCd: '{named.jmcd}'}}
      - {id: written, query: [subjects], where: [[seqNo, '=', '1']]}
    answer: {set: '{written.kmNm}'}
  - name: two-schools-summer-closing-days
    domain: education
    cautious: true
    question:
      - '아이들과 여름 여행을 가려고 해요. {prov.name}에 사는데 첫째는 {s.SCHUL_NM}, 둘째는 {t.SCHUL_NM}에 다녀요. 올해 여름방학식이 각각 언제인가요?'
      - '{prov.name}에 사는 학부모입니다. 첫째는 {s.SCHUL_NM}에, 둘째는 {t.SCHUL_NM}에 다니는데 올해 여름방학식은 각각 언제입니까?'
      - '우리 {prov.name} 사는데 첫째는 {s.SCHUL_NM}, 둘째는 {t.SCHUL_NM} 다녀. 휴가 잡게 올해 여름방학식이 각각 언제인지 알려 줘.'
    english: 'I am planning a summer trip with the children. We live in {prov.name|quote}; my first child attends {s.SCHUL_NM} and my second attends {t.SCHUL_NM}. When is each school''s summer closing ceremony (‘여름방학식’) this year?'
    glossary: {첫째 학교: school of first child, 둘째 학교: school of second child}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 초등학교}, where: [[FOND_YMD, <, '20200101']]}
      t: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 초등학교}, where: [[FOND_YMD, <, '20200101'], [SCHUL_NM, '!=', '{s.SCHUL_NM}']]}
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: other, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{t.SCHUL_NM}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0701}', AA_TO_YMD: '{today|on:0731}'}}
      - {id: cal2, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{other.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{other.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0701}', AA_TO_YMD: '{today|on:0731}'}}
      - {id: event, query: [cal], where: [[EVENT_NM, '=', 여름방학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
      - {id: event2, query: [cal2], where: [[EVENT_NM, '=', 여름방학식]], select: [SCHUL_NM, AA_YMD, EVENT_NM]}
    require: [['{school.#}', '=', '1'], ['{other.#}', '=', '1']]
    answer: {record: {첫째 학교: {date: '{event.AA_YMD}'}, 둘째 학교: {date: '{event2.AA_YMD}'}}}
  - name: university-foreign-patent-share
    domain: education
    cautious: true
    question:
      - '{year}년 대학정보공시에서 {u.schlNm} 본교가 출원한 특허 중 해외 출원은 몇 %인가요?'
      - '해외 특허 지원 사업을 심사하고 있습니다. {year}년 공시 기준으로 {u.schlNm} 본교의 특허 출원 가운데 해외 출원은 몇 %입니까?'
      - '{u.schlNm} 본교는 특허 출원 중에 해외 비중이 몇 퍼센트야? {year}년 공시 기준으로 알려 줘.'
    english: 'In the {year} university disclosures, what percentage of the patent applications filed by the main campus of {u.schlNm} are overseas applications?'
    slots:
      year: ['2023', '2024', '2025']
      u: {from: list_university_tech_transfers, args: {exmnYr: '{year}'}, where: [[ctrtNocs, '>=', '10'], [brncYn, '=', N]]}
    steps:
      - {id: all, call: list_university_patents, args: {exmnYr: '{year}'}}
      - {id: own, query: [all], where: [[schlNm, '=', '{u.schlNm}'], [brncYn, '=', N]]}
      - {id: share, calculate: '{own.ovrsPtntApplNocs} / ({own.ovrsPtntApplNocs} + {own.dmstPtntApplNocs}) * 100'}
    answer: {number: '{share}', unit: '%', decimals: 1}
  - name: university-transfer-income-rank
    domain: education
    cautious: true
    question:
      - '산학협력단 보고서를 쓰고 있어요. {year}년 공시에서 {u.schlNm} 본교의 기술이전 수입료는 얼마이고, 분교를 따로 세면 전국 몇 위인가요?'
      - '{u.schlNm} 본교는 {year}년 공시에서 기술이전 수입료가 얼마였고, 전국 몇 위였습니까? 분교는 별개 대학으로 세어 주십시오.'
      - '{u.schlNm} 본교는 {year}년 공시 기준으로 기술이전 수입료가 얼마야? 분교를 따로 치면 전국 몇 등인지도 알려 줘.'
    english: 'I am writing a report for our industry-academic cooperation office. In the {year} disclosures, what is the technology transfer income of the main campus of {u.schlNm}, and where does it rank nationwide if branch campuses are counted separately?'
    glossary: {수입료: income, 순위: rank}
    slots:
      year: ['2023', '2024', '2025']
      u: {from: list_university_tech_transfers, args: {exmnYr: '{year}'}, where: [[ctrtNocs, '>=', '10'], [brncYn, '=', N]]}
    steps:
      - {id: all, call: list_university_tech_transfers, args: {exmnYr: '{year}'}}
      - {id: own, query: [all], where: [[schlNm, '=', '{u.schlNm}'], [brncYn, '=', N]]}
      - {id: above, query: [all], where: [[techBfrImpfAmt, '>=', '{own.techBfrImpfAmt}']], aggregate: [count]}
    answer: {record: {수입료: {number: '{own.techBfrImpfAmt}', unit: 원}, 순위: {number: '{above.count}', unit: 위}}}
  - name: vocational-hopefuls-middle-exam-period
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '시험 기간을 피해 특성화고 입학 설명회를 가려고 해요. 2025년 {prov.name}에서 특성화고 진학 희망자가 가장 많은 중학교는 어디이고, 올해 {exam_name} 기간은 언제인가요?'
      - '특성화고 홍보 담당 교사입니다. 2025년 {prov.name}에서 특성화고 진학 희망자가 가장 많았던 중학교는 어디입니까? 방문일을 잡게 올해 {exam_name} 기간도 알려 주십시오.'
      - '{prov.name}에서 2025년에 특성화고 가겠다는 학생이 제일 많았던 중학교가 어디야? 시험 때를 피해서 홍보하러 가게 올해 {exam_name} 기간도 알려 줘.'
    english: 'I want to give an admissions briefing for vocational high schools (‘특성화고’) outside the exam period. Which middle school in {prov.name|quote} had the most students hoping to go to a vocational high school in 2025, and when do its {exam_name} start and end this year?'
    glossary: {2학기 중간고사: second-semester midterm exams, 2학기 기말고사: second-semester final exams, 학교: school, 시작일: start date, 종료일: end date}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      exam_name: [2학기 중간고사, 2학기 기말고사]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], sort: [-vcscEnscHopeStdntNope], limit: 1, select: [schlNm, scsmTypeNm, vcscEnscHopeStdntNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0901}', AA_TO_YMD: '{today|year|plus:1|on:0115}'}}
      - {id: exam, query: [cal], where: [[EVENT_NM, '=', '{exam_name}']], aggregate: [min(AA_YMD), max(AA_YMD)]}
    require: [['{top.scsmTypeNm}', '=', 중학교], ['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 시작일: {date: '{exam.min_AA_YMD}'}, 종료일: {date: '{exam.max_AA_YMD}'}}}
  - name: vocational-most-hires-exam-period
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '시험 기간을 피해 채용 설명회를 열고 싶어요. 2025년에 {prov.name}에서 취업자를 가장 많이 낸 특성화고는 어디이고, 올해 {exam_name|은/는} 언제부터 언제까지인가요?'
      - '고졸 채용 설명회 날짜를 잡고 있습니다. {prov.name} 특성화고 가운데 2025년 취업자가 가장 많은 학교는 어디이며, 피해야 할 올해 {exam_name} 기간은 언제입니까?'
      - '{prov.name}에서 2025년에 취업자를 제일 많이 낸 특성화고가 어디야? 채용 설명회를 가려는데 시험이랑 겹치면 안 되니까 올해 {exam_name} 기간도 알려 줘.'
    english: 'I want to hold a recruitment briefing outside the exam period. Which vocational high school (‘특성화고’) in {prov.name|quote} had the most employed graduates in 2025, and when do its {exam_name} start and end this year?'
    glossary: {2학기 중간고사: second-semester midterm exams, 2학기 기말고사: second-semester final exams, 학교: school, 시작일: start date, 종료일: end date}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      exam_name: [2학기 중간고사, 2학기 기말고사]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], where: [[scclNm, '=', 특성화고]], sort: [-empmNope], limit: 1, select: [schlNm, scsmTypeNm, empmNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: cal, call: get_school_schedule, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AA_FROM_YMD: '{today|on:0901}', AA_TO_YMD: '{today|year|plus:1|on:0115}'}}
      - {id: exam, query: [cal], where: [[EVENT_NM, '=', '{exam_name}']], aggregate: [min(AA_YMD), max(AA_YMD)]}
    require: [['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 시작일: {date: '{exam.min_AA_YMD}'}, 종료일: {date: '{exam.max_AA_YMD}'}}}
  - name: vocational-most-hires-majors
    domain: education
    cautious: true
    rivals: [list_school_registry, list_school_majors, list_school_tracks]
    question:
      - '아이가 졸업하고 바로 취업하고 싶어 해요. 2025년에 {prov.name}에서 취업자를 가장 많이 낸 특성화고는 어디이고, 올해 1학년에는 어떤 학과가 있나요?'
      - '진로 상담에 쓰려고 합니다. {prov.name} 특성화고 가운데 2025년 취업자가 가장 많은 학교는 어디이며, 올해 신입생은 어떤 학과로 받았습니까?'
      - '특성화고 가려는데 {prov.name}에서 2025년에 취업을 제일 많이 시킨 데가 어디야? 올해 1학년은 무슨 과가 있는지도 알려 줘.'
    english: 'My child wants a job straight after graduating. Which vocational high school (‘특성화고’) in {prov.name|quote} had the most employed graduates in 2025, and which departments does it have in grade 1 this year?'
    glossary: {학교: school, 학과: departments}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
    steps:
      - {id: pupil, call: list_pupil_statistics, args: {crtrYr: '2025', ctpvNm: '{prov.name}'}}
      - {id: top, query: [pupil], where: [[scclNm, '=', 특성화고]], sort: [-empmNope], limit: 1, select: [schlNm, scsmTypeNm, empmNope]}
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{top.schlNm}'}}
      - {id: classes, call: list_school_classes, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AY: '{today|year}', GRADE: '1'}}
      - {id: majors, query: [classes], group_by: [DDDEP_NM], aggregate: [count]}
    require: [['{school.#}', '=', '1']]
    answer: {record: {학교: {name: '{top.schlNm}'}, 학과: {set: '{majors.DDDEP_NM}'}}}
  - name: vocational-school-classroom-count
    domain: education
    cautious: true
    question:
      - '강의실마다 공기청정기를 놓을 견적을 내려고 해요. {prov.name} {s.SCHUL_NM} {grade}학년이 올해 1학기에 쓰는 강의실은 몇 개이고, 학교 전화번호는 몇 번인가요?'
      - '전자칠판 납품을 제안하려고 합니다. {prov.name} {s.SCHUL_NM} {grade}학년이 올해 1학기에 쓰는 강의실은 몇 개이며, 학교 전화번호는 몇 번입니까?'
      - '{prov.name} {s.SCHUL_NM} {grade}학년이 올해 1학기에 쓰는 강의실이 몇 개야? 에어컨 청소 견적을 내야 하니까 학교 전화번호도 알려 줘.'
    english: 'I am preparing a quote for an air purifier in every classroom. How many classrooms does grade {grade} at {s.SCHUL_NM} in {prov.name|quote} use in this year''s first semester, and what is the school''s phone number?'
    glossary: {강의실 수: classrooms, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 고등학교}, where: [[FOND_YMD, <, '20200101'], [HS_SC_NM, '=', 특성화고]]}
      grade: ['1', '2', '3']
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: rooms, call: list_school_classrooms, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}', AY: '{today|year}', SEM: '1', GRADE: '{grade}'}}
    require: [['{school.#}', '=', '1']]
    answer: {record: {강의실 수: {number: '{rooms.#}', unit: 개}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: vocational-school-majors-and-phone
    domain: education
    cautious: true
    question:
      - '{prov.name} {s.SCHUL_NM}에 지원할까 고민 중이에요. 어떤 학과가 있고, 문의 전화는 몇 번인가요?'
      - '진학 상담 자료에 넣으려 합니다. {prov.name} {s.SCHUL_NM}의 개설 학과 전체와 전화번호를 알려 주십시오.'
      - '{prov.name} {s.SCHUL_NM}에 무슨 과 있어? 학교 전화번호도 알려 줘.'
    english: 'I am thinking of applying to {s.SCHUL_NM} in {prov.name|quote}. Which departments does it have, and what number do I call with questions?'
    glossary: {학과: departments, 전화번호: phone number}
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      s: {from: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_KND_SC_NM: 고등학교}, where: [[FOND_YMD, <, '20200101'], [HS_SC_NM, '=', 특성화고]]}
    steps:
      - {id: school, call: search_schools, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', SCHUL_NM: '{s.SCHUL_NM}'}}
      - {id: majors, call: list_school_majors, args: {ATPT_OFCDC_SC_CODE: '{school.ATPT_OFCDC_SC_CODE}', SD_SCHUL_CODE: '{school.SD_SCHUL_CODE}'}}
    require: [['{school.#}', '=', '1']]
    answer: {record: {학과: {set: '{majors.DDDEP_NM}'}, 전화번호: {code: '{school.ORG_TELNO}'}}}
  - name: watch-district-new-academies
    domain: education
    cautious: true
    question:
      - '{prov.name} {zone.ADMST_ZONE_NM}에서 보습 학원을 해요. {since}년부터 새로 생겨 지금 운영 중인 입시·보습 분야 학원과 교습소의 이름을 {list|quote} 관심 목록에 넣어 주세요.'
      - '경쟁 학원을 파악하려고 합니다. {prov.name} {zone.ADMST_ZONE_NM}에서 {since}년부터 문을 연 입시·보습 분야 학원과 교습소 중 운영 중인 곳의 이름을 {list|quote} 관심 목록에 추가해 주십시오.'
      - '{prov.name} {zone.ADMST_ZONE_NM}에 {since}년부터 새로 생긴 입시·보습 분야 학원이랑 교습소 이름을 {list|quote} 관심 목록에 담아 줘. 휴원한 데는 빼고.'
    english: 'I run a tutoring academy in {zone.ADMST_ZONE_NM}, {prov.name|quote}. Add to the watch list {list|quote} the names of the academies and tutoring centres there in the entrance exam and tutoring field that were established in {since} or later and are operating now.'
    slots:
      prov: [{name: 서울, code: B10}, {name: 부산, code: C10}, {name: 대구, code: D10}, {name: 인천, code: E10}, {name: 광주, code: F10}, {name: 대전, code: G10}, {name: 울산, code: H10}, {name: 경기, code: J10}, {name: 강원, code: K10}, {name: 충북, code: M10}, {name: 충남, code: N10}, {name: 전북, code: P10}, {name: 전남, code: Q10}, {name: 경북, code: R10}, {name: 경남, code: S10}, {name: 제주, code: T10}]
      zone: {from: search_academies, args: {ATPT_OFCDC_SC_CODE: '{prov.code}'}, group_by: [ADMST_ZONE_NM], aggregate: [count], sort: [-count], limit: 5}
      since: ['2024', '2025']
      list: [경쟁 학원, 신규 학원]
    steps:
      - {id: academies, call: search_academies, args: {ATPT_OFCDC_SC_CODE: '{prov.code}', ADMST_ZONE_NM: '{zone.ADMST_ZONE_NM}', REALM_SC_NM: 입시.검정 및 보습}}
      - {id: new, query: [academies], where: [[ESTBL_YMD, '>=', '{since|year_start}'], [REG_STTUS_NM, '=', 개원]], select: [ACA_NM]}
      - {id: save, args: {name: '{list}', items: '{new.ACA_NM}'}, write: add_to_watchlist}
    require: [['{new.#}', '>=', '2'], ['{new.#}', <=, '8']]
