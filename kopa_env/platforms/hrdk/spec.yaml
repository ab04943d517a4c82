# Q-Net's host speaks plain HTTP only, so the key travels unencrypted. The other operations name their own host.
format: 1
platform:
  name: hrdk
  title: 한국산업인력공단
  domain: education
  base_url: http://openapi.q-net.or.kr
  dialect: datago
  key: {param: serviceKey, apply_at: "https://www.data.go.kr", shared_with: datago}
  quota: {per_second: 3, per_day: 1000}
  probe: {tool: list_exam_eligibility}
  licence: The pass-rate and acquisition data are reported as free of restrictions; the other licences were not seen.
  messages:
    bad_key: {code: 30, message: SERVICE_KEY_IS_NOT_REGISTERED_ERROR}
    missing: {code: 10, message: INVALID_REQUEST_PARAMETER_ERROR}
    bad_value: {code: 10, message: INVALID_REQUEST_PARAMETER_ERROR}
    page_size: {code: 930, message: 한 페이지 결과 수는 50을 넘을 수 없습니다.}
    transient:
      - {code: 99, message: Failed to validate a newly established connection.}
      - {code: 99, message: Closed Connection}
paging: {params: [pageNo, numOfRows], default_size: 100, batch: 500}
sandbox: sandbox.yaml
tools:
  - name: list_qualifications
    operation: InquiryListNationalQualifcationSVC/getList
    description: 국가기술자격과 국가전문자격의 전체 종목 목록입니다. 종목코드, 계열, 직무분야가 나옵니다.
    attested: client
    wire: {path: /api/service/rest/InquiryListNationalQualifcationSVC/getList, format: xml}
    paging: none
    fields:
      jmcd: 종목코드
      jmfldnm: 종목명
      seriescd: 계열코드
      seriesnm: 계열명
      mdobligfldcd: 중직무분야코드
      mdobligfldnm: 중직무분야명
      obligfldcd: 대직무분야코드
      obligfldnm: 대직무분야명
      qualgbcd: 자격구분코드
      qualgbnm: 자격구분명

  - name: get_qualification_guide
    operation: InquiryInformationTradeNTQSVC/getList
    description: 한 자격 종목의 출제경향과 취득방법 안내문을 조회합니다.
    attested: recorded
    wire: {path: /api/service/rest/InquiryInformationTradeNTQSVC/getList, format: xml}
    paging: none
    params: {jmCd: &item {label: 종목코드, hint: 4자리, required: true}}
    fields:
      jmfldnm: 종목명
      infogb: 안내 구분
      contents: 안내 내용
      mdobligfldcd: 중직무분야코드
      mdobligfldnm: 중직무분야명
      obligfldcd: 대직무분야코드
      obligfldnm: 대직무분야명

  - name: list_qualification_profiles
    operation: InquiryQualInfo/getList
    description: 한 계열에 속한 국가기술자격 종목들의 개요, 수행직무, 진로와 변천과정을 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryQualInfo/getList, format: xml}
    paging: none
    params:
      seriesCd: {label: 계열코드, required: true, enum: {01: 기술사, 02: 기능장, 03: 기사·산업기사, 04: 기능사}}
    fields:
      jmCd: 종목코드
      jmNm: 종목명
      mdobligFldNm: 중직무분야명
      hist: 변천과정
      summary: 개요
      job: 수행직무
      career: 진로 및 전망
      trend: 출제경향

  - name: get_qualification_fee
    operation: InquiryTestInformationNTQSVC/getFeeList
    description: 한 자격 종목의 응시 수수료를 조회합니다. 기술자격은 1차가 필기, 2차가 실기입니다.
    attested: recorded
    wire: {path: /api/service/rest/InquiryTestInformationNTQSVC/getFeeList, format: xml}
    paging: none
    params: {jmCd: *item}
    fields:
      jmfldnm: 종목명
      contents: 차수별 응시 수수료(원)
      infogb: 안내 구분
      mdobligfldcd: 중직무분야코드
      mdobligfldnm: 중직무분야명
      obligfldcd: 대직무분야코드
      obligfldnm: 대직무분야명

  - name: list_exam_subjects
    operation: InquiryExamKmInfo/getList
    description: 한 국가기술자격 종목의 필기·실기 시험 과목과 문항 수, 시험 시간을 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryExamKmInfo/getList, format: xml}
    params: {jmCd: *item}
    fields:
      jmNm: 종목명
      kmNm: 과목명
      seqNo: 시험 차수(1 필기·2 실기)
      dtlTypNm: 검정 방법
      qitemCnt: 문항 수
      suhmTmMi: 시험 시간(분)
      kmOrder: 과목 순서
      kmYn: 필수과목 여부
      omrStdPnt: 만점
      omrQitemCnt: 객관식 문항 수
      lssnNo: 교시
      selfldNm: 선택분야명

  - name: list_practical_exam_equipment
    operation: InquiryPractExamCarrySVC/getList
    description: 한 종목의 특정 회차 실기시험에 가져갈 지참물과 규격을 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryPractExamCarrySVC/getList, format: xml}
    paging: none
    params:
      jmCd: *item
      implYY: &year {label: 시행연도, hint: "YYYY, 예: 2025", pattern: '\d{4}', required: true}
      implSeq: {label: 회차, hint: 숫자만, required: true}
    fields: {jmNm: 종목명, mtrlNm: 지참물명, mtrlExpl: 규격}

  - name: get_qualification_schedule
    operation: InquiryTestInformationNTQSVC/getJMList
    description: 한 국가기술자격 종목의 올해 시험 일정을 회차별로 조회합니다. 원서접수, 시험, 합격 발표 날짜가 나옵니다.
    attested: recorded
    wire: {path: /api/service/rest/InquiryTestInformationNTQSVC/getJMList, format: xml}
    paging: none
    params: {jmCd: *item}
    fields:
      jmfldnm: 종목명
      implplannm: 회차명
      docregstartdt: 필기 원서접수 시작일
      docregenddt: 필기 원서접수 마감일
      docexamstartdt: 필기시험 시작일
      docexamenddt: 필기시험 종료일
      docpassdt: 필기 합격 발표일
      pracregstartdt: 실기 원서접수 시작일
      pracregenddt: 실기 원서접수 마감일
      pracexamstartdt: 실기시험 시작일
      pracexamenddt: 실기시험 종료일
      pracpassstartdt: 최종 합격 발표 시작일
      pracpassenddt: 최종 합격 발표 종료일
      docsubmitstartdt: 응시자격 서류 제출 시작일
      docsubmitenddt: 응시자격 서류 제출 마감일
      mdobligfldcd: 중직무분야코드
      mdobligfldnm: 중직무분야명
      obligfldcd: 대직무분야코드
      obligfldnm: 대직무분야명

  - name: list_professional_engineer_exams
    operation: InquiryTestInformationNTQSVC/getPEList
    description: 올해 기술사 정기 시험의 회차별 일정을 종목 구분 없이 보여 줍니다.
    attested: client
    wire: {path: /api/service/rest/InquiryTestInformationNTQSVC/getPEList, format: xml}
    paging: none
    fields: &rounds
      description: 회차명
      docregstartdt: 필기 원서접수 시작일
      docregenddt: 필기 원서접수 마감일
      docexamdt: 필기시험일
      docpassdt: 필기 합격 발표일
      pracregstartdt: 실기 원서접수 시작일
      pracregenddt: 실기 원서접수 마감일
      pracexamstartdt: 실기시험 시작일
      pracexamenddt: 실기시험 종료일
      pracpassdt: 최종 합격 발표일
      docsubmitstartdt: 응시자격 서류 제출 시작일
      docsubmitentdt: 응시자격 서류 제출 마감일

  - name: list_master_craftsman_exams
    operation: InquiryTestInformationNTQSVC/getMCList
    description: 올해 기능장 정기 시험의 회차별 일정을 종목 구분 없이 보여 줍니다.
    attested: client
    wire: {path: /api/service/rest/InquiryTestInformationNTQSVC/getMCList, format: xml}
    paging: none
    fields: *rounds

  - name: list_engineer_exams
    operation: InquiryTestInformationNTQSVC/getEList
    description: 올해 기사·산업기사 정기 시험의 회차별 일정을 종목 구분 없이 보여 줍니다.
    attested: client
    wire: {path: /api/service/rest/InquiryTestInformationNTQSVC/getEList, format: xml}
    paging: none
    fields: *rounds

  - name: list_craftsman_exams
    operation: InquiryTestInformationNTQSVC/getCList
    description: 올해 기능사 정기 시험의 회차별 일정을 종목 구분 없이 보여 줍니다.
    attested: client
    wire: {path: /api/service/rest/InquiryTestInformationNTQSVC/getCList, format: xml}
    paging: none
    fields: *rounds

  - name: get_professional_exam_schedule
    operation: InquiryTestDatesNationalProfessionalQualificationSVC/getList
    description: 한 국가전문자격 계열의 올해 시험 일정을 차수별로 조회합니다.
    attested: recorded
    wire: {path: /api/service/rest/InquiryTestDatesNationalProfessionalQualificationSVC/getList, format: xml}
    paging: none
    params: {seriesCd: {label: 계열코드, hint: 국가전문자격의 2자리 계열코드, required: true}}
    fields:
      description: 회차와 차수
      examregstartdt: 원서접수 시작일
      examregenddt: 원서접수 마감일
      examstartdt: 시험 시작일
      examenddt: 시험 종료일
      passstartdt: 합격 발표 시작일
      passenddt: 합격 발표 종료일

  - name: search_qualification_exams
    operation: qualExamSchd/getQualExamSchdList
    description: 한 해의 국가자격 시험 일정을 자격 구분이나 종목으로 찾습니다. 회차와 접수 기간마다 한 줄씩 나옵니다.
    attested: recorded
    wire:
      <<: &bare_json {base_url: "https://apis.data.go.kr", constants: {dataFormat: json}, root: ., rows: body.items}
      path: /B490007/qualExamSchd/getQualExamSchdList
    paging: &fifty {params: [pageNo, numOfRows], default_size: 50, max_size: 50}
    params:
      implYy: *year
      qualgbCd: {label: 자격구분코드, enum: {T: 국가기술자격, S: 국가전문자격, C: 과정평가형자격, W: 일학습병행자격}}
      jmCd: {label: 종목코드, hint: 4자리, sql: "instr(items, ',' || :jmCd || ',') > 0"}
    fields:
      description: 회차명
      implYy: 시행연도
      implSeq: 회차
      qualgbCd: 자격구분코드
      docRegStartDt: 필기 원서접수 시작일
      docRegEndDt: 필기 원서접수 마감일
      docExamStartDt: 필기시험 시작일
      docExamEndDt: 필기시험 종료일
      docPassDt: 필기 합격 발표일
      pracRegStartDt: 실기 원서접수 시작일
      pracRegEndDt: 실기 원서접수 마감일
      pracExamStartDt: 실기시험 시작일
      pracExamEndDt: 실기시험 종료일
      pracPassDt: 최종 합격 발표일
      qualgbNm: 자격구분명

  - name: list_exam_eligibility
    operation: InquiryExamQualItemSVC/getList
    description: 국가기술자격의 등급별 응시자격 조건을 모두 보여 줍니다.
    attested: recorded
    wire: {path: /api/service/rest/InquiryExamQualItemSVC/getList, format: xml}
    fields:
      grdCd: 등급코드
      grdNm: 등급명
      emqualCd: 응시자격코드
      emqualDispNm: 응시자격
      qualgbCd: 자격구분코드
      qualgbNm: 자격구분명

  - name: list_exam_series_rules
    operation: InquirySeriesSVC/getRule
    description: 자격 계열마다 답안 공개 여부 같은 시험 운영 규칙이 적용되는지 보여 줍니다.
    attested: client
    wire: {path: /api/service/rest/InquirySeriesSVC/getRule, format: xml}
    paging: none
    fields: {seriesCd: 계열코드, seriesNm: 계열명, srRuleNm: 규칙명, srRuleYn: 적용 여부}

  - name: list_department_job_fields
    operation: InquiryUdeptObligSVC/getList
    description: 대학 학과가 관련학과로 인정되는 국가기술자격 직무분야를 학과와 분야마다 한 줄씩 보여 줍니다.
    attested: recorded
    wire: {path: /api/service/rest/InquiryUdeptObligSVC/getList, format: xml}
    fields:
      udeptcd: 학과코드
      udeptnm: 학과명
      udeptmdobligcd: 중직무분야코드
      udeptmdoblignm: 중직무분야명
      udeptobligcd: 대직무분야코드
      udeptoblignm: 대직무분야명

  - name: list_career_recognition_bodies
    operation: InquiryRcogInstiSVC/getList
    description: 응시자격 심사에서 경력이 인정되는 기관과 인정 비율을 보여 줍니다.
    attested: client
    wire: {path: /api/service/rest/InquiryRcogInstiSVC/getList, format: xml}
    fields: {rcogInstiNm: 경력인정 기관명, crerRcogRate: 경력인정 비율(%)}

  - name: list_exam_sites
    operation: InquiryExamAreaSVC/getList
    description: 한국산업인력공단의 한 지사가 관할하는 시험장과 주소, 전화번호를 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryExamAreaSVC/getList, format: xml}
    params:
      brchCd:
        label: 지사코드
        required: true
        enum: {01: 서울, 02: 서울서부, 03: 부산, 04: 대구, 05: 인천, 06: 광주, 07: 서울남부, 08: 충남, 09: 울산, 10: 경기,
               11: 강원, 12: 충북, 13: 대전, 14: 전북, 15: 전남, 16: 경북, 17: 경남, 18: 제주, 19: 강원동부, 20: 전남서부,
               21: 부산남부, 22: 경북동부, 23: 경기북부, 24: 경기동부}
    fields:
      examAreaNm: 시험장명
      examAreaGbNm: 시험장 구분
      address: 주소
      telNo: 전화번호
      plceLoctGid: 위치 안내
      brchCd: 지사코드
      brchNm: 지사명

  - name: list_exam_site_facilities
    operation: InquiryTestSiteSVC/getList
    description: 전국 자격시험 시험장의 용도와 컴퓨터 시험(CBT) 시설 유무를 보여 줍니다.
    attested: client
    wire: {path: /api/service/rest/InquiryTestSiteSVC/getList, format: xml}
    paging: none
    fields: {examAreaNm: 시험장명, brchNm: 지사명, areaRole: 시험장 용도, cbtFcltyYnCcd: CBT 시설 유무}

  - name: list_qualification_pass_rates
    operation: InquiryQualPassRateSVC/getList
    description: 한 해, 한 등급의 국가기술자격 응시자 수, 합격자 수, 합격률을 종목, 회차, 필기·실기별로 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryQualPassRateSVC/getList, format: xml}
    params:
      <<: &year_and_grade
        baseYY: {<<: *year, label: 기준연도, column: implYy}
        grdCd: {label: 등급코드, required: true, enum: {10: 기술사, 20: 기능장, 30: 기사, 31: 산업기사, 32: 1급, 33: 2급, 40: 기능사}}
      jmCd: {label: 종목코드, hint: 4자리, match: ignored}
    fields:
      jmCd: 종목코드
      jmFldNm: 종목명
      implSeq: 회차
      examTypCcd: 필기·실기 구분
      recptNoCnt: 응시자 수
      examPassCnt: 합격자 수
      passRate: 합격률(%)
      implYy: 시행연도
      grdNm: 등급명

  - name: list_passes_by_eligibility
    operation: InquiryEmqualPassSVC/getList
    description: 한 해, 한 등급의 접수자 수와 필기·실기 합격자 수를 회차와 응시자격별로 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryEmqualPassSVC/getList, format: xml}
    params: *year_and_grade
    fields:
      implSeq: 회차
      emqualDispNm: 응시자격
      recptCnt: 접수자 수
      pilPassCnt: 필기 합격자 수
      silPassCnt: 실기 합격자 수
      implYy: 시행연도
      grdNm: 등급명

  - name: list_applicants_by_residence
    operation: InquiryExameeAbdSVC/getList
    description: 한 해, 한 등급의 국가기술자격 접수자 수를 종목, 회차, 거주지, 접수 지사별로 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryExameeAbdSVC/getList, format: xml}
    params: *year_and_grade
    fields:
      jmFldNm: 종목명
      abdAddr: 거주지
      recptCnt: 접수자 수
      brchNm: 접수 지사명
      implPlanNm: 회차명
      seqNo: 회차

  - name: list_exam_score_distributions
    operation: InquiryRecptScoreDistSVC/getList
    description: 한 해, 한 등급의 과목별 평균 점수와 점수대별 인원을 종목과 회차별로 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryRecptScoreDistSVC/getList, format: xml}
    params: *year_and_grade
    # The bands are read from the field names.
    fields:
      jmFldNm: 종목명
      implSeq: 회차
      kmNm: 과목명
      kmPntAvg: 평균 점수
      kmPnt40: 40점 이하 인원
      kmPnt50: 41~50점 인원
      kmPnt60: 51~60점 인원
      kmPnt70: 61~70점 인원
      kmPnt80: 71~80점 인원
      kmPnt81: 81점 이상 인원
      comCdNm: 시험 구분
      implYy: 시행연도
      grdNm: 등급명

  - name: get_written_exam_history
    operation: InquiryStatSVC/getEventYearPiList
    description: 한 국가기술자격 종목의 필기시험 접수자, 응시자, 합격자 수를 기준연도까지 5년간 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryStatSVC/getEventYearPiList, format: xml}
    paging: none
    params: &year_and_item {baseYY: &base_year {<<: *year, label: 기준연도}, jmCd: *item}
    # Two clients read column 1 as the base year. That column 6 sums all earlier years rests on one sample.
    fields: &history
      jmnm: 종목명
      ilrcnt1: 기준연도 접수자 수
      ilrcnt2: 1년 전 접수자 수
      ilrcnt3: 2년 전 접수자 수
      ilrcnt4: 3년 전 접수자 수
      ilrcnt5: 4년 전 접수자 수
      ilrcnt6: 그 이전 누계 접수자 수
      ilecnt1: 기준연도 응시자 수
      ilecnt2: 1년 전 응시자 수
      ilecnt3: 2년 전 응시자 수
      ilecnt4: 3년 전 응시자 수
      ilecnt5: 4년 전 응시자 수
      ilecnt6: 그 이전 누계 응시자 수
      ilpcnt1: 기준연도 합격자 수
      ilpcnt2: 1년 전 합격자 수
      ilpcnt3: 2년 전 합격자 수
      ilpcnt4: 3년 전 합격자 수
      ilpcnt5: 4년 전 합격자 수
      ilpcnt6: 그 이전 누계 합격자 수

  - name: get_practical_exam_history
    operation: InquiryStatSVC/getEventYearSiList
    description: 한 국가기술자격 종목의 실기시험 접수자, 응시자, 합격자 수를 기준연도까지 5년간 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryStatSVC/getEventYearSiList, format: xml}
    paging: none
    params: *year_and_item
    fields: *history

  - name: get_qualification_acquisitions
    operation: InquiryStatSVC/getEventCertYearList
    description: 한 국가기술자격 종목의 성별 취득자 수를 기준연도까지 5년간 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryStatSVC/getEventCertYearList, format: xml}
    paging: none
    params: *year_and_item
    fields:
      jmnm: 종목명
      sexnm: 성별
      ilpcnt1: 기준연도 취득자 수
      ilpcnt2: 1년 전 취득자 수
      ilpcnt3: 2년 전 취득자 수
      ilpcnt4: 3년 전 취득자 수
      ilpcnt5: 4년 전 취득자 수
      ilpcnt6: 그 이전 누계 취득자 수

  - name: get_national_exam_totals
    operation: InquiryStatSVC/getTotExamList
    description: 국가기술자격 전체의 필기·실기 응시자와 합격자 수를 기준연도까지 5년간 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryStatSVC/getTotExamList, format: xml}
    paging: none
    params: {baseYY: *base_year}
    fields:
      pilrccnt1: 기준연도 필기 응시자 수
      pilrccnt2: 1년 전 필기 응시자 수
      pilrccnt3: 2년 전 필기 응시자 수
      pilrccnt4: 3년 전 필기 응시자 수
      pilrccnt5: 4년 전 필기 응시자 수
      pilrccnt6: 그 이전 누계 필기 응시자 수
      pilpscnt1: 기준연도 필기 합격자 수
      pilpscnt2: 1년 전 필기 합격자 수
      pilpscnt3: 2년 전 필기 합격자 수
      pilpscnt4: 3년 전 필기 합격자 수
      pilpscnt5: 4년 전 필기 합격자 수
      pilpscnt6: 그 이전 누계 필기 합격자 수
      silrccnt1: 기준연도 실기 응시자 수
      silrccnt2: 1년 전 실기 응시자 수
      silrccnt3: 2년 전 실기 응시자 수
      silrccnt4: 3년 전 실기 응시자 수
      silrccnt5: 4년 전 실기 응시자 수
      silrccnt6: 그 이전 누계 실기 응시자 수
      silpacnt1: 기준연도 실기 합격자 수
      silpacnt2: 1년 전 실기 합격자 수
      silpacnt3: 2년 전 실기 합격자 수
      silpacnt4: 3년 전 실기 합격자 수
      silpacnt5: 4년 전 실기 합격자 수
      silpacnt6: 그 이전 누계 실기 합격자 수

  - name: list_written_examinees_by_grade
    operation: InquiryStatSVC/getGradPiExamList
    description: 국가기술자격 등급별 필기시험 응시자 수를 기준연도까지 5년간 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryStatSVC/getGradPiExamList, format: xml}
    paging: none
    params: {baseYY: *base_year}
    fields:
      gradename: 등급명
      statisyy1: 기준연도 필기 응시자 수
      statisyy2: 1년 전 필기 응시자 수
      statisyy3: 2년 전 필기 응시자 수
      statisyy4: 3년 전 필기 응시자 수
      statisyy5: 4년 전 필기 응시자 수
      statisyy6: 그 이전 누계 필기 응시자 수

  - name: list_written_pass_rates_by_grade
    operation: InquiryStatSVC/getGradPiPassList
    description: 국가기술자격 등급별 필기시험 합격률을 기준연도까지 5년간 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryStatSVC/getGradPiPassList, format: xml}
    paging: none
    params: {baseYY: *base_year}
    fields:
      gradename: 등급명
      statisyy1: 기준연도 필기 합격률(%)
      statisyy2: 1년 전 필기 합격률(%)
      statisyy3: 2년 전 필기 합격률(%)
      statisyy4: 3년 전 필기 합격률(%)
      statisyy5: 4년 전 필기 합격률(%)
      statisyy6: 그 이전 누계 필기 합격률(%)

  - name: list_practical_examinees_by_grade
    operation: InquiryStatSVC/getGradSiExamList
    description: 국가기술자격 등급별 실기시험 응시자 수를 기준연도까지 5년간 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryStatSVC/getGradSiExamList, format: xml}
    paging: none
    params: {baseYY: *base_year}
    fields:
      gradename: 등급명
      statisyy1: 기준연도 실기 응시자 수
      statisyy2: 1년 전 실기 응시자 수
      statisyy3: 2년 전 실기 응시자 수
      statisyy4: 3년 전 실기 응시자 수
      statisyy5: 4년 전 실기 응시자 수
      statisyy6: 그 이전 누계 실기 응시자 수

  - name: list_practical_pass_rates_by_grade
    operation: InquiryStatSVC/getGradSiPassList
    description: 국가기술자격 등급별 실기시험 합격률을 기준연도까지 5년간 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryStatSVC/getGradSiPassList, format: xml}
    paging: none
    params: {baseYY: *base_year}
    fields:
      gradename: 등급명
      statisyy1: 기준연도 실기 합격률(%)
      statisyy2: 1년 전 실기 합격률(%)
      statisyy3: 2년 전 실기 합격률(%)
      statisyy4: 3년 전 실기 합격률(%)
      statisyy5: 4년 전 실기 합격률(%)
      statisyy6: 그 이전 누계 실기 합격률(%)

  - name: list_acquisitions_by_grade
    operation: InquiryStatSVC/getCertYearGradeList
    description: 국가기술자격 등급별 취득자 수를 기준연도까지 5년간 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryStatSVC/getCertYearGradeList, format: xml}
    paging: none
    params: {baseYY: *base_year}
    fields:
      gradename: 등급명
      statisyy1: 기준연도 취득자 수
      statisyy2: 1년 전 취득자 수
      statisyy3: 2년 전 취득자 수
      statisyy4: 3년 전 취득자 수
      statisyy5: 4년 전 취득자 수
      statisyy6: 그 이전 누계 취득자 수

  - name: list_acquisitions_by_age
    operation: InquiryStatSVC/getCertYearAgeList
    description: 국가기술자격 연령대별 취득자 수를 기준연도까지 5년간 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryStatSVC/getCertYearAgeList, format: xml}
    paging: none
    params: {baseYY: *base_year}
    fields:
      agenm: 연령대
      statisyy1: 기준연도 취득자 수
      statisyy2: 1년 전 취득자 수
      statisyy3: 2년 전 취득자 수
      statisyy4: 3년 전 취득자 수
      statisyy5: 4년 전 취득자 수
      statisyy6: 그 이전 누계 취득자 수

  - name: list_course_based_qualifications
    operation: cjmlist.do
    description: 과정평가형 자격의 종목코드와 종목명을 보여 줍니다.
    attested: client
    wire:
      <<: &list_xml {base_url: "https://c.q-net.or.kr", format: xml, constants: {type: xml}, rows: jmInfo}
      path: /openapi/cjmlist.do
    fields: {jmCd: 종목코드, jmNm: 종목명}

  - name: list_work_study_qualifications
    operation: wjmlist.do
    description: 일학습병행 자격의 종목코드와 종목명을 보여 줍니다.
    attested: client
    wire: {<<: *list_xml, path: /openapi/wjmlist.do}
    fields: {jmCd: 종목코드, jmNm: 종목명}

  - name: list_ncs_major_classes
    operation: hrdkapi/NCS001
    description: 국가직무능력표준(NCS)의 대분류 코드와 이름을 개정 차수별로 보여 줍니다.
    attested: client
    wire:
      <<: &ncs {base_url: "https://apis.data.go.kr", constants: {returnType: json}}
      path: /B490007/hrdkapi/NCS001
    params:
      NCS_LCLAS_CD: &major {label: 대분류코드, hint: 2자리}
      NCS_DEGR: &edition {label: NCS 개정 차수}
      USG_YN: &latest {label: 최신 차수 여부, enum: {Y: 최신, N: 이전}}
    fields: {NCS_LCLAS_CD: 대분류코드, NCS_LCLAS_CDNM: 대분류명, NCS_DEGR: NCS 개정 차수, USG_YN: 최신 차수 여부}

  - name: list_ncs_middle_classes
    operation: hrdkapi/NCS002
    description: NCS 대분류 아래의 중분류 코드와 이름을 개정 차수별로 보여 줍니다.
    attested: client
    wire: {<<: *ncs, path: /B490007/hrdkapi/NCS002}
    params: {NCS_LCLAS_CD: *major}
    fields:
      NCS_MCLAS_CD: 중분류코드
      NCS_MCLAS_CDNM: 중분류명
      NCS_LCLAS_CD: 대분류코드
      NCS_DEGR: NCS 개정 차수
      USG_YN: 최신 차수 여부

  - name: list_ncs_minor_classes
    operation: hrdkapi/NCS003
    description: NCS 중분류 아래의 소분류 코드와 이름을 개정 차수별로 보여 줍니다.
    attested: client
    wire: {<<: *ncs, path: /B490007/hrdkapi/NCS003}
    params: {NCS_LCLAS_CD: *major, NCS_MCLAS_CD: &middle {label: 중분류코드, hint: 대분류 안에서 매긴 2자리}}
    fields:
      NCS_SCLAS_CD: 소분류코드
      NCS_SCLAS_CDNM: 소분류명
      NCS_LCLAS_CD: 대분류코드
      NCS_MCLAS_CD: 중분류코드
      NCS_DEGR: NCS 개정 차수
      USG_YN: 최신 차수 여부

  - name: list_ncs_jobs
    operation: hrdkapi/NCS004
    description: NCS 세분류(직무)의 코드, 이름, 정의를 상위 분류와 함께 개정 차수별로 보여 줍니다.
    attested: client
    wire: {<<: *ncs, path: /B490007/hrdkapi/NCS004}
    params:
      <<: &ncs_path
        NCS_LCLAS_CD: *major
        NCS_MCLAS_CD: *middle
        NCS_SCLAS_CD: {label: 소분류코드, hint: 중분류 안에서 매긴 2자리}
        NCS_SUBD_CD: {label: 세분류코드, hint: 소분류 안에서 매긴 2자리}
      NCS_DEGR: *edition
      USG_YN: *latest
    fields:
      NCS_SUBD_CD: 세분류코드
      NCS_SUBD_CDNM: 세분류명
      NCS_LCLAS_CD: 대분류코드
      NCS_LCLAS_CDNM: 대분류명
      NCS_MCLAS_CD: 중분류코드
      NCS_MCLAS_CDNM: 중분류명
      NCS_SCLAS_CD: 소분류코드
      NCS_SCLAS_CDNM: 소분류명
      NCS_DEGR: NCS 개정 차수
      USG_YN: 최신 차수 여부
      DUTY_DEF: 직무 정의
      DUTY_ORD: 직무 순서

  - name: list_ncs_units
    operation: hrdkapi/NCS005
    description: NCS 분류에 속한 능력단위의 코드, 이름, 수준을 조회합니다. 개정 전 버전도 함께 나옵니다.
    attested: client
    wire: {<<: *ncs, path: /B490007/hrdkapi/NCS005}
    params: *ncs_path
    fields:
      NCS_CL_CD: 능력단위코드
      COMPE_UNIT_NAME: 능력단위명
      COMPE_UNIT_LEVEL: 능력단위 수준
      USG_YN: 최신 차수 여부
      VER_NO: 버전
      NCS_SUBD_CDNM: 세분류명
      NCS_SCLAS_CDNM: 소분류명
      NCS_MCLAS_CDNM: 중분류명
      NCS_LCLAS_CDNM: 대분류명
      COMPE_UNIT_DEF: 능력단위 정의

  - name: list_ncs_unit_elements
    operation: hrdkapi/NCS006
    description: 한 NCS 능력단위를 이루는 능력단위요소와 그 수준을 조회합니다.
    attested: client
    wire: {<<: *ncs, path: /B490007/hrdkapi/NCS006}
    params:
      NCS_CL_CD: &unit {label: 능력단위코드, hint: 밑줄 뒤의 버전까지 그대로, required: true}
      COMPE_UNIT_FACTR_NO: {label: 요소 번호}
      USG_YN: *latest
    fields:
      NCS_CL_CD: 능력단위코드
      COMPE_UNIT_FACTR_NO: 요소 번호
      COMPE_UNIT_FACTR_NAME: 요소명
      COMPE_UNIT_FACTR_LEVEL: 요소 수준

  - name: search_ncs_units
    operation: hrdkapi/NCS007
    description: 검색어로 NCS 능력단위를 찾습니다. 능력단위와 그 직무의 이름, 정의가 나옵니다.
    attested: client
    wire: {<<: *ncs, path: /B490007/hrdkapi/NCS007}
    params: {SWRD: {label: 검색어, required: true, match: contains, column: COMPE_UNIT_NAME}}
    fields: {COMPE_UNIT_NAME: 능력단위명, NCS_SUBD_CDNM: 세분류명, COMPE_UNIT_DEF: 능력단위 정의, DUTY_DEF: 직무 정의}

  - name: list_qualifications_by_ncs_unit
    operation: ncsClCdJm/getNcsClCdJmList
    description: 한 NCS 능력단위를 교육과정에 넣은 자격 종목과 필수·선택 여부, 교육훈련 시간을 조회합니다.
    attested: client
    wire: {<<: *bare_json, path: /B490007/ncsClCdJm/getNcsClCdJmList}
    paging: *fifty
    params: {ncsClCd: *unit}
    fields:
      jmCd: 종목코드
      jmNm: 종목명
      abltUnitTypNm: 필수·선택 구분
      minEduTrngTm: 능력단위 최소 훈련시간(시간)
      eduTrngStdTmSum: 종목 전체 기준시간(시간)
      mandAbltUnitStdTm: 필수 능력단위 기준시간(시간)
      selAbltUnitStdTm: 선택 능력단위 기준시간(시간)
      jobBasisAbltStdTm: 직업기초능력 기준시간(시간)
      ncsClCd: 능력단위코드
      compeUnitName: 능력단위명
      organStdVerCd: 편성기준 버전
      abltUnitTypCd: 필수·선택 코드
      examInstiNm: 시행기관명

  - name: list_ncs_training_courses
    operation: ncsTrainingCource/openapi18
    description: 한 NCS 대분류의 능력단위별 훈련 시간, 시설, 방법과 목표를 조회합니다.
    attested: client
    wire:
      <<: &data_info {base_url: "https://apis.data.go.kr", format: xml, constants: {returnType: xml}, rows: row}
      path: /B490007/ncsTrainingCource/openapi18
    params: &one_major {ncsLclasCd: {<<: *major, required: true}}
    fields:
      ncsClCd: 능력단위코드
      compeUnitName: 능력단위명
      compeUnitLevel: 능력단위 수준
      trainTime: 훈련시간(시간)
      facName: 훈련시설
      methName: 훈련방법
      ncsSubdCdnm: 세분류명
      ncsSclasCdnm: 소분류명
      ncsMclasCdnm: 중분류명
      ncsLclasCdnm: 대분류명
      ncsLclasCd: 대분류코드
      ncsMclasCd: 중분류코드
      ncsSclasCd: 소분류코드
      ncsSubdCd: 세분류코드
      trainGoal: 훈련목표

  - name: list_ncs_basic_skills
    operation: ncsJobBase/openapi19
    description: 한 NCS 대분류의 능력단위마다 필요한 직업기초능력을 한 줄씩 보여 줍니다.
    attested: client
    wire: {<<: *data_info, path: /B490007/ncsJobBase/openapi19}
    params: *one_major
    fields:
      ncsClCd: 능력단위코드
      compeUnitName: 능력단위명
      jobBasCompeName: 직업기초능력명
      jobBasCompeFactrNm: 하위 능력
      ncsSubdCdnm: 세분류명
      ncsSclasCdnm: 소분류명
      ncsMclasCdnm: 중분류명
      ncsLclasCdnm: 대분류명
      ncsLclasCd: 대분류코드
      ncsMclasCd: 중분류코드
      ncsSclasCd: 소분류코드
      ncsSubdCd: 세분류코드

  - name: search_ncs_study_modules
    operation: ncsStudyModule/openapi21
    description: NCS 학습모듈을 대분류나 모듈 이름으로 찾습니다. 모듈 번호, 내용과 소속 분류가 나옵니다.
    attested: client
    wire: {<<: *data_info, path: /B490007/ncsStudyModule/openapi21}
    params:
      ncsLclasCd: *major
      modulNm: {label: 학습모듈명, hint: 이름의 일부도 됨, match: contains, column: learnModulName}
    fields:
      learnModulSeq: 학습모듈 번호
      learnModulName: 학습모듈명
      ncsSubdCdnm: 세분류명
      ncsSclasCdnm: 소분류명
      ncsMclasCdnm: 중분류명
      ncsLclasCdnm: 대분류명
      ncsLclasCd: 대분류코드
      ncsMclasCd: 중분류코드
      ncsSclasCd: 소분류코드
      ncsSubdCd: 세분류코드
      learnModulText: 학습모듈 내용

  # These have generated tables
  - name: list_department_series
    operation: InquirySeriesUdeptSVC/getList
    description: 자격 계열 전체에 관련학과로 인정되는 학과를 계열과 학과마다 한 줄씩 보여 줍니다. 직무분야별 관련학과와는 다릅니다.
    attested: client
    wire: {path: /api/service/rest/InquirySeriesUdeptSVC/getList, format: xml}
    paging: none
    fields: {udeptcd: 학과코드, udeptnm: 학과명, seriescd: 계열코드, seriesnm: 계열명}

  - name: list_certificate_handovers
    operation: InquiryQualRelaPtcondSVC/getArtlList
    description: 국가기술자격을 딴 사람 가운데 자격증을 교부받은 수와 받지 않은 수를 조회합니다.
    attested: client
    wire: {path: /api/service/rest/InquiryQualRelaPtcondSVC/getArtlList, format: xml}
    paging: none
    params: {baseYY: *base_year}
    fields: {implYy: 시행연도, reportGbCdNm: 집계 항목, givecnt: 교부 수, giveNotcnt: 미교부 수, reportGb: 집계 구분}

  - name: list_qualification_durations
    operation: InquiryQualRelaPtcondSVC/getQualTimeList
    description: 국가기술자격을 따기까지 걸린 평균 일수를 종목마다 보여 줍니다.
    attested: client
    wire: {path: /api/service/rest/InquiryQualRelaPtcondSVC/getQualTimeList, format: xml}
    params: {baseYY: *base_year}
    fields: {jmNm: 종목명, grdNm: 등급명, accumAcquAvgTermDays: 누계 평균 소요일수,
      yy1AcquAvgTermDays: 1번째 해 평균 소요일수, yy2AcquAvgTermDays: 2번째 해 평균 소요일수,
      yy3AcquAvgTermDays: 3번째 해 평균 소요일수, statisYy: 통계연도}

  - name: search_open_exam_questions
    operation: openQst/getOpenQstList
    description: 국가자격 시험의 공개문제 게시글을 종목으로 찾습니다. 제목만 나오고 문제 내용은 없습니다.
    attested: client
    wire: {<<: *bare_json, path: /B490007/openQst/getOpenQstList}
    paging: *fifty
    params:
      qualgbCd: {label: 자격구분코드, required: true, enum: {T: 국가기술자격, C: 과정평가형자격, W: 일학습병행자격}}
      seriesCd: {label: 계열코드, hint: 2자리}
      jmCd: {label: 종목코드, hint: 4자리}
      jmNm: {label: 종목명, match: contains}
    fields: {artlSeq: 게시글 번호, title: 제목, jmNm: 종목명, qualgbCd: 자격구분코드, modDttm: 수정일시}
