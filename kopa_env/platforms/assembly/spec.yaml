format: 1
platform:
  name: assembly
  title: 열린국회정보
  domain: politics
  base_url: https://open.assembly.go.kr
  dialect: hub
  key: {param: KEY, apply_at: "https://open.assembly.go.kr"}
  quota: {per_second: 5}
  probe: {tool: list_party_seats}
  licence: Free to use with attribution to the National Assembly (출처표시), according to the portal's list of services.
  messages:
    bad_key: {code: ERROR-290, message: "인증키가 유효하지 않습니다. 인증키가 없는 경우, 홈페이지에서 인증키를 신청하십시오."}
    missing: {code: ERROR-300, message: 필수 값이 누락되어 있습니다. 요청인자를 참고 하십시오.}
    page_size: {code: ERROR-336, message: "데이터요청은 한번에 최대 1,000건을 넘을 수 없습니다."}
    transient:
      - {code: ERROR-500, message: 서버 오류입니다. 지속적으로 발생시 홈페이지로 문의(Q&A) 바랍니다.}
      - {code: ERROR-600, message: 데이터베이스 연결 오류입니다. 지속적으로 발생시 홈페이지로 문의(Q&A) 바랍니다.}
paging: {params: [pIndex, pSize], default_size: 100, max_size: 1000}
sandbox: sandbox.yaml
tools:
  # Members
  - name: search_sitting_members
    operation: nwvrqwxyaytdsfvhu
    description: 현직 국회의원을 찾습니다. 의원코드, 정당, 선거구, 소속 위원회, 선수, 연락처가 나옵니다.
    attested: recorded
    wire: {path: /portal/openapi/nwvrqwxyaytdsfvhu, constants: &json {Type: json}}
    params:
      HG_NM: {label: 의원명, match: contains}
      POLY_NM: {label: 정당명}
      ORIG_NM: {label: 선거구, match: contains}
      CMITS: {label: 소속 위원회 목록, match: contains}
      SEX_GBN_NM: {label: 성별, enum: {남: "", 여: ""}}
      MONA_CD: {label: 국회의원코드}
    fields:
      MONA_CD: 국회의원코드
      HG_NM: 의원명
      POLY_NM: 정당명
      ORIG_NM: 선거구
      ELECT_GBN_NM: 선거구구분
      CMIT_NM: 대표 위원회
      CMITS: 소속 위원회 목록
      JOB_RES_NM: 위원회 직책
      REELE_GBN_NM: 선수
      UNITS: 당선 대수
      SEX_GBN_NM: 성별
      BTH_DATE: 생년월일
      HJ_NM: 한자명
      ENG_NM: 영문명
      BTH_GBN_NM: 음/양력
      TEL_NO: 전화번호
      E_MAIL: 이메일
      HOMEPAGE: 홈페이지
      STAFF: 보좌관
      SECRETARY: 선임비서관
      SECRETARY2: 비서관
      MEM_TITLE: 약력
      ASSEM_ADDR: 사무실 호실
  - name: search_term_members
    operation: npffdutiapkzbfyvr
    description: 한 대수에 재직한 국회의원을 찾습니다. 의원코드와 그때의 정당, 선거구, 선수, 생년월일이 나옵니다.
    attested: recorded
    wire: {path: /portal/openapi/npffdutiapkzbfyvr, constants: *json}
    params:
      UNIT_CD: {label: 대수코드, hint: 제21대는 100021, required: true}
      MONA_CD: {label: 국회의원코드}
      HG_NM: {label: 의원명, match: contains}
      SEX_GBN_NM: {label: 성별, enum: {남: "", 여: ""}}
      POLY_NM: {label: 정당명}
      ORIG_NM: {label: 선거구, match: contains}
    fields:
      MONA_CD: 국회의원코드
      HG_NM: 의원명
      POLY_NM: 정당명
      ORIG_NM: 선거구
      ELECT_GBN_NM: 선거구구분
      REELE_GBN_NM: 선수
      UNITS: 당선 대수
      SEX_GBN_NM: 성별
      BTH_DATE: 생년월일
      HJ_NM: 한자명
      ENG_NM: 영문명
      BTH_GBN_NM: 음/양력
      UNIT_CD: 대수코드
      UNIT_NM: 대수
  - name: search_all_members
    operation: ALLNAMEMBER
    description: 전현직 국회의원을 대수와 관계없이 찾습니다. 한 사람이 한 행이고 의원코드, 당선 대수, 대수별 정당과 선거구가 나옵니다.
    attested: recorded
    wire: {path: /portal/openapi/ALLNAMEMBER, constants: *json}
    params:
      NAAS_CD: {label: 국회의원코드}
      NAAS_NM: {label: 의원명, match: contains}
      PLPT_NM: {label: 정당명, match: contains}
      BLNG_CMIT_NM: {label: 소속위원회명, match: contains}
    fields:
      NAAS_CD: 국회의원코드
      NAAS_NM: 의원명
      PLPT_NM: 정당명(대수마다 /로 구분)
      ELECD_NM: 선거구(대수마다 /로 구분)
      ELECD_DIV_NM: 선거구구분명
      GTELT_ERACO: 당선 대수
      RLCT_DIV_NM: 선수
      NTR_DIV: 성별
      BIRDY_DT: 생년월일
      NAAS_CH_NM: 한자명
      NAAS_EN_NM: 영문명
      BIRDY_DIV_CD: 음/양력
      DTY_NM: 직책명
      CMIT_NM: 위원회명
      BLNG_CMIT_NM: 소속위원회명
      NAAS_TEL_NO: 전화번호
      NAAS_EMAIL_ADDR: 이메일
      NAAS_HP_URL: 홈페이지
      AIDE_NM: 보좌관
      CHF_SCRT_NM: 비서관
      SCRT_NM: 비서
      BRF_HST: 약력
      OFFM_RNUM_NO: 사무실 호실
  - name: search_member_tenures
    operation: nfzegpkvaclgtscxt
    description: 한 대수에서 의원이 재직한 기간을 조회합니다.
    attested: documented
    wire: {path: /portal/openapi/nfzegpkvaclgtscxt, constants: *json}
    params:
      PROFILE_UNIT_CD: {label: 대수코드, hint: 제21대는 100021, required: true}
      MONA_CD: {label: 국회의원코드}
      HG_NM: {label: 의원명, match: contains}
    fields:
      MONA_CD: 국회의원코드
      HG_NM: 의원명
      FRTO_DATE: 활동기간
      PROFILE_SJ: 의원이력
      HJ_NM: 한자명
      PROFILE_UNIT_CD: 대수코드
      PROFILE_UNIT_NM: 대수
  - name: search_member_committee_careers
    operation: nqbeopthavwwfbekw
    description: 한 대수에서 의원이 거친 위원회와 활동 기간을 조회합니다.
    attested: documented
    wire: {path: /portal/openapi/nqbeopthavwwfbekw, constants: *json}
    params:
      PROFILE_UNIT_CD: {label: 대수코드, hint: 제21대는 100021, required: true}
      HG_NM: {label: 의원명, match: contains}
      MONA_CD: {label: 국회의원코드}
    fields:
      MONA_CD: 국회의원코드
      HG_NM: 의원명
      PROFILE_SJ: 위원회 경력
      FRTO_DATE: 활동기간
      PROFILE_NM: 구분
      HJ_NM: 한자명
      PROFILE_UNIT_CD: 대수코드
      PROFILE_UNIT_NM: 대수
  - name: list_party_seats
    operation: nepjpxkkabqiqpbvk
    description: 정당별 현재 의석수를 지역구와 비례대표로 나누어 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nepjpxkkabqiqpbvk, constants: *json}
    params:
      POLY_GROUP_NM: {label: 교섭단체}
      POLY_NM: {label: 정당명}
    fields:
      POLY_NM: 정당명
      POLY_GROUP_NM: 교섭단체
      N1: 지역구 의석수
      N2: 비례대표 의석수
      N3: 전체 의석수
      N4: 의석 비율(%)

  # Committees
  - name: list_committees
    operation: nxrvzonlafugpqjuh
    description: 국회 위원회를 찾습니다. 위원회코드, 위원장, 간사, 정수와 현원이 나옵니다.
    attested: recorded
    wire: {path: /portal/openapi/nxrvzonlafugpqjuh, constants: *json}
    params:
      CMT_DIV_NM: {label: 위원회구분, hint: "예: 상임위원회"}
      HR_DEPT_CD: {label: 위원회코드}
      COMMITTEE_NAME: {label: 위원회명, match: contains}
      HG_NM: {label: 위원장, match: contains}
      HG_NM_LIST: {label: 간사, match: contains}
    fields:
      HR_DEPT_CD: 위원회코드
      COMMITTEE_NAME: 위원회명
      CMT_DIV_NM: 위원회구분
      HG_NM: 위원장(정당)
      HG_NM_LIST: 간사(정당)
      LIMIT_CNT: 위원정수
      CURR_CNT: 현원
      POLY_CNT: 교섭단체위원수
      POLY99_CNT: 비교섭단체위원수
      CMT_DIV_CD: 위원회구분코드
  - name: list_committee_members
    operation: nktulghcadyhmiqxi
    description: 위원회의 현재 위원 명단을 조회합니다. 의원코드, 직책, 정당, 선거구가 나옵니다.
    attested: recorded
    wire: {path: /portal/openapi/nktulghcadyhmiqxi, constants: *json}
    params:
      DEPT_CD: {label: 위원회코드}
      DEPT_NM: {label: 위원회명, match: contains}
      JOB_RES_NM: {label: 위원회 직책, enum: {위원장: "", 간사: "", 위원: ""}}
      MONA_CD: {label: 국회의원코드}
      HG_NM: {label: 의원명, match: contains}
      POLY_NM: {label: 정당명}
      ORIG_NM: {label: 선거구, match: contains}
    fields:
      DEPT_CD: 위원회코드
      DEPT_NM: 위원회명
      MONA_CD: 국회의원코드
      HG_NM: 의원명
      JOB_RES_NM: 위원회 직책
      POLY_NM: 정당명
      ORIG_NM: 선거구
      ASSEM_TEL: 전화번호
      ASSEM_EMAIL: 이메일
      HJ_NM: 한자명
      ROOM_NO: 호실
      STAFF: 보좌관
      SECRETARY: 비서관
      SECRETARY2: 비서
  - name: list_committee_bill_counts
    operation: BILLCNTCMIT
    description: 한 대수의 의안 접수, 처리, 계류 건수를 위원회별로 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/BILLCNTCMIT, constants: *json}
    params:
      ERACO: {label: 대수, hint: "예: 제21대", required: true}
    fields:
      CMIT_NM: 위원회명
      RCP_CNT: 접수건수
      PROC_CNT: 처리건수
      RSVT_CNT: 계류건수

  # Bills
  - name: search_bills
    operation: nzmimeepazxkubdpn
    description: 한 대수의 의원 발의 법률안을 찾습니다. 의안ID, 소관위원회, 제안일, 심의 결과, 대표발의자와 공동발의자가 나옵니다.
    attested: recorded
    wire: {path: /portal/openapi/nzmimeepazxkubdpn, constants: *json}
    params:
      AGE: {label: 대수, hint: "숫자만, 예: 21", required: true}
      BILL_ID: {label: 의안ID}
      BILL_NO: {label: 의안번호}
      BILL_NAME: {label: 의안명, match: contains}
      COMMITTEE: {label: 소관위원회}
      PROC_RESULT: {label: 본회의 심의 결과, hint: "원안가결, 수정가결, 부결, 대안반영폐기, 수정안반영폐기, 철회, 폐기, 임기만료폐기"}
      PROPOSER: {label: 제안자, match: contains}
      COMMITTEE_ID: {label: 소관위원회코드}
    fields:
      BILL_ID: 의안ID
      BILL_NO: 의안번호
      BILL_NAME: 의안명
      COMMITTEE: 소관위원회
      PROPOSE_DT: 제안일
      PROC_RESULT: 본회의 심의 결과
      PROC_DT: 의결일
      RST_PROPOSER: 대표발의자
      RST_MONA_CD: 대표발의자코드
      PROPOSER: 제안자
      AGE: 대수
      COMMITTEE_ID: 소관위원회코드
      COMMITTEE_DT: 소관위회부일
      CMT_PRESENT_DT: 소관위상정일
      CMT_PROC_DT: 소관위처리일
      CMT_PROC_RESULT_CD: 소관위처리결과
      LAW_SUBMIT_DT: 법사위회부일
      LAW_PRESENT_DT: 법사위상정일
      LAW_PROC_DT: 법사위처리일
      LAW_PROC_RESULT_CD: 법사위처리결과
      PUBL_PROPOSER: 공동발의자
      PUBL_MONA_CD: 공동발의자코드
  - name: search_all_bills
    operation: TVBPMBILL11
    description: 한 대수의 의안을 정부안과 위원장안까지 포함해 찾습니다. 의안ID, 제안자 구분, 소관위원회, 심의 결과가 나옵니다.
    attested: recorded
    wire: {path: /portal/openapi/TVBPMBILL11, constants: *json}
    params:
      AGE: {label: 대수, hint: "숫자만, 예: 21", required: true}
      BILL_ID: {label: 의안ID}
      BILL_NO: {label: 의안번호}
      BILL_NAME: {label: 의안명, match: contains}
      PROPOSER: {label: 제안자, match: contains}
      PROPOSER_KIND: {label: 제안자구분, hint: "의원, 위원장, 정부"}
      CURR_COMMITTEE: {label: 소관위원회}
      CURR_COMMITTEE_ID: {label: 소관위원회코드}
      PROC_RESULT_CD: {label: 본회의 심의 결과, hint: "원안가결, 수정가결, 부결, 대안반영폐기, 수정안반영폐기, 철회, 폐기, 임기만료폐기"}
      PROC_DT: {label: 의결일, hint: YYYY-MM-DD}
    fields:
      BILL_ID: 의안ID
      BILL_NO: 의안번호
      BILL_NAME: 의안명
      PROPOSER: 제안자
      PROPOSER_KIND: 제안자구분
      PROPOSE_DT: 제안일
      CURR_COMMITTEE: 소관위원회
      PROC_RESULT_CD: 본회의 심의 결과
      PROC_DT: 의결일
      RST_PROPOSER: 대표발의자
      RST_MONA_CD: 대표발의자코드
      AGE: 대수
      CURR_COMMITTEE_ID: 소관위원회코드
      COMMITTEE_DT: 소관위회부일
      COMMITTEE_PROC_DT: 소관위처리일
      LAW_PROC_RESULT_CD: 법사위처리결과
      LAW_PROC_DT: 법사위처리일
      LAW_PRESENT_DT: 법사위상정일
      LAW_SUBMIT_DT: 법사위회부일
      CMT_PROC_RESULT_CD: 소관위처리결과
      CMT_PROC_DT: 소관위처리일
      CMT_PRESENT_DT: 소관위상정일
  - name: search_pending_bills
    operation: ndiwuqmpambgvnfsj
    description: 한 위원회에 계류 중인 법률안을 찾습니다. 의안ID, 대표발의자, 회부일과 상정일이 나옵니다.
    attested: documented
    wire: {path: /portal/openapi/ndiwuqmpambgvnfsj, constants: *json}
    params:
      CURR_COMMITTEE: {label: 소관위원회, required: true}
      BILL_ID: {label: 의안ID}
      BILL_NO: {label: 의안번호}
      BILL_NAME: {label: 의안명, match: contains}
      PROPOSER: {label: 제안자, match: contains}
      PROPOSE_DT: {label: 제안일, hint: YYYY-MM-DD}
      CURR_COMMITTEE_ID: {label: 소관위원회코드}
    fields:
      BILL_ID: 의안ID
      BILL_NO: 의안번호
      BILL_NAME: 의안명
      PROPOSER: 제안자
      RST_PROPOSER: 대표발의자
      RST_MONA_CD: 대표발의자코드
      PROPOSE_DT: 제안일
      CURR_COMMITTEE: 소관위원회
      COMMITTEE_DT: 소관위회부일
      CMT_PRESENT_DT: 소관위상정일
      LAW_PRESENT_DT: 법사위상정일
      LAW_PROC_DT: 법사위처리일
      LAW_PROC_RESULT_CD: 법사위처리결과
      LAW_SUBMIT_DT: 법사위회부일
      CMT_PROC_RESULT_CD: 소관위처리결과
      CMT_PROC_DT: 소관위처리일
      CURR_COMMITTEE_ID: 소관위원회코드
      AGE: 대수
  - name: search_plenary_bills
    operation: nwbpacrgavhjryiph
    description: 한 대수에서 처리가 끝난 법률안을 찾습니다. 의결 결과, 표결 수, 단계별 날짜와 공포일이 나옵니다.
    attested: recorded
    wire: {path: /portal/openapi/nwbpacrgavhjryiph, constants: *json}
    params:
      AGE: {label: 대수, hint: "숫자만, 예: 21", required: true}
      BILL_ID: {label: 의안ID}
      BILL_NO: {label: 의안번호}
      BILL_NM: {label: 의안명, match: contains}
      PROPOSER: {label: 제안자, match: contains}
      COMMITTEE_NM: {label: 소관위원회}
      CURR_COMMITTEE_ID: {label: 소관위원회코드}
      PROC_RESULT_CD: {label: 본회의 심의 결과, hint: "원안가결, 수정가결, 부결, 대안반영폐기, 수정안반영폐기, 철회, 폐기, 임기만료폐기"}
      RGS_PROC_DT: {label: 본회의 의결일, hint: YYYY-MM-DD}
      ANNOUNCE_DT: {label: 공포일, hint: YYYY-MM-DD}
    fields:
      BILL_ID: 의안ID
      BILL_NO: 의안번호
      BILL_NM: 의안명
      PROPOSER: 제안자
      COMMITTEE_NM: 소관위원회
      PROC_RESULT_CD: 본회의 심의 결과
      RGS_PROC_DT: 본회의 의결일
      ANNOUNCE_DT: 공포일
      AGE: 대수
      BILL_KIND: 의안종류
      VOTE_TCNT: 총투표수(표)
      YES_TCNT: 찬성(표)
      NO_TCNT: 반대(표)
      BLANK_TCNT: 기권(표)
      PROPOSE_DT: 제안일
      COMMITTEE_SUBMIT_DT: 소관위회부일
      COMMITTEE_PRESENT_DT: 소관위상정일
      COMMITTEE_PROC_DT: 소관위처리일
      LAW_SUBMIT_DT: 법사위회부일
      LAW_PRESENT_DT: 법사위상정일
      LAW_PROC_DT: 법사위처리일
      RGS_PRESENT_DT: 본회의 상정일
      CURR_TRANS_DT: 정부이송일
      CURR_COMMITTEE_ID: 소관위원회코드
  - name: search_open_bill_notices
    operation: nknalejkafmvgzmpt
    description: 지금 입법예고 중인 법률안을 찾습니다. 의안ID, 소관위원회, 예고 종료일이 나옵니다.
    attested: recorded
    wire: {path: /portal/openapi/nknalejkafmvgzmpt, constants: *json}
    params:
      BILL_ID: {label: 의안ID}
      BILL_NO: {label: 의안번호}
      BILL_NAME: {label: 의안명, match: contains}
      PROPOSER: {label: 제안자, match: contains}
      CURR_COMMITTEE: {label: 소관위원회}
      CURR_COMMITTEE_ID: {label: 소관위원회코드}
      NOTI_ED_DT: {label: 입법예고 종료일, hint: YYYY-MM-DD}
    fields:
      BILL_ID: 의안ID
      BILL_NO: 의안번호
      BILL_NAME: 의안명
      PROPOSER: 제안자
      CURR_COMMITTEE: 소관위원회
      NOTI_ED_DT: 입법예고 종료일
      AGE: 대수
      PROPOSER_KIND_CD: 제안자구분
      CURR_COMMITTEE_ID: 소관위원회코드
  - name: get_bill_detail
    operation: BILLINFODETAIL
    description: 의안ID로 한 의안의 심사 경과를 조회합니다. 위원회와 본회의의 날짜와 결과, 공포 법률명과 공포번호가 나옵니다.
    attested: documented
    wire: {path: /portal/openapi/BILLINFODETAIL, constants: *json}
    params:
      BILL_ID: {label: 의안ID, required: true}
    fields:
      BILL_ID: 의안ID
      BILL_NO: 의안번호
      BILL_NM: 의안명
      PPSR: 제안자
      PPSL_DT: 제안일
      RGS_CONF_RSLT: 본회의 심의 결과
      RGS_RSLN_DT: 본회의 의결일
      PROM_LAW_NM: 공포 법률명
      PROM_DT: 공포일
      PROM_NO: 공포번호
      PPSR_KIND: 제안자구분
      PPSL_SESS: 제안회기
      JRCMIT_NM: 소관위원회
      JRCMIT_CMMT_DT: 소관위원회 회부일
      JRCMIT_PRSNT_DT: 소관위원회 상정일
      JRCMIT_PROC_DT: 소관위원회 처리일
      JRCMIT_PROC_RSLT: 소관위원회 처리결과
      LAW_CMMT_DT: 법사위회부일
      LAW_PRSNT_DT: 법사위상정일
      LAW_PROC_DT: 법사위처리일
      LAW_PROC_RSLT: 법사위처리결과
      RGS_PRSNT_DT: 본회의 상정일
      RGS_CONF_NM: 본회의 회의명
      GVRN_TRSF_DT: 정부 이송일
  - name: get_bill_by_number
    operation: ALLBILL
    description: 의안번호로 한 의안을 조회합니다. 의안ID, 대수, 심사 경과, 공포일과 공포번호가 나옵니다.
    attested: documented
    wire: {path: /portal/openapi/ALLBILL, constants: *json}
    params:
      BILL_NO: {label: 의안번호, required: true}
    fields:
      BILL_ID: 의안ID
      BILL_NO: 의안번호
      BILL_NM: 의안명
      ERACO: 대수
      PPSR_NM: 제안자명
      PPSL_DT: 제안일
      RGS_CONF_RSLT: 본회의 심의 결과
      RGS_RSLN_DT: 본회의 의결일
      PROM_LAW_NM: 공포 법률명
      PROM_DT: 공포일
      PROM_NO: 공포번호
      GVRN_TRSF_DT: 정부 이송일
      BILL_KND: 의안종류
      PPSR_KND: 제안자구분
      PPSL_SESS: 제안회기
      JRCMIT_NM: 소관위원회
      JRCMIT_CMMT_DT: 소관위원회 회부일
      JRCMIT_PRSNT_DT: 소관위원회 상정일
      JRCMIT_PROC_DT: 소관위원회 처리일
      JRCMIT_PROC_RSLT: 소관위원회 처리결과
      LAW_CMMT_DT: 법사위회부일
      LAW_PRSNT_DT: 법사위상정일
      LAW_PROC_DT: 법사위처리일
      LAW_PROC_RSLT: 법사위처리결과
      RGS_PRSNT_DT: 본회의 상정일
      RGS_CONF_NM: 본회의 회의명
  - name: get_bill_summary
    operation: BPMBILLSUMMARY
    description: 의안번호로 법률안의 제안 이유와 주요 내용을 조회합니다.
    attested: documented
    wire: {path: /portal/openapi/BPMBILLSUMMARY, constants: *json}
    params:
      BILL_NO: {label: 의안번호, required: true}
    fields:
      BILL_ID: 의안ID
      BILL_NO: 의안번호
      BILL_NAME: 의안명
      SUMMARY: 주요내용
      AGE: 대수
  - name: list_bill_proposers
    operation: BILLINFOPPSR
    description: 한 의안을 발의한 의원 전원의 이름, 정당, 대표발의 여부를 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/BILLINFOPPSR, constants: *json}
    params:
      BILL_ID: {label: 의안ID, required: true}
    fields:
      PPSR_NM: 제안자명
      PPSR_POLY_NM: 제안자정당명
      REP_DIV: 대표발의 구분
      PPSR_CH_NM: 제안자한자명
      ERACO: 대수
      BILL_ID: 의안ID
      BILL_NO: 의안번호
      BILL_NM: 의안명
      PPSL_DT: 제안일
      PPSR_KIND: 제안자구분
      PPSR_CN: 제안자설명
  - name: list_bill_committee_reviews
    operation: BILLJUDGECONF
    description: 한 의안을 심사한 소관위원회 회의의 날짜와 결과를 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/BILLJUDGECONF, constants: *json}
    params:
      BILL_ID: {label: 의안ID, required: true}
    fields:
      JRCMIT_CONF_NM: 회의명
      JRCMIT_CONF_DT: 회의일
      JRCMIT_CONF_RSLT: 회의 결과
      ERACO: 대수
      BILL_ID: 의안ID
      BILL_NO: 의안번호
      BILL_NM: 의안명
      PPSR: 제안자
      PPSL_DT: 제안일

  # Votes
  - name: search_vote_tallies
    operation: ncocpgfiaoituanbr
    description: 본회의에서 표결한 의안의 찬성, 반대, 기권 수를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ncocpgfiaoituanbr, constants: *json}
    params:
      AGE: {label: 대수, hint: "숫자만, 예: 21", required: true}
      BILL_ID: {label: 의안ID}
      BILL_NO: {label: 의안번호}
      BILL_NAME: {label: 의안명, match: contains}
      CURR_COMMITTEE: {label: 소관위원회}
      CURR_COMMITTEE_ID: {label: 소관위원회코드}
      PROC_RESULT_CD: {label: 표결 결과, hint: "원안가결, 수정가결, 부결"}
      BILL_KIND_CD: {label: 의안종류, hint: "예: 법률안, 예산안"}
    fields:
      BILL_ID: 의안ID
      BILL_NO: 의안번호
      BILL_NAME: 의안명
      PROC_DT: 의결일
      PROC_RESULT_CD: 표결 결과
      YES_TCNT: 찬성(표)
      NO_TCNT: 반대(표)
      BLANK_TCNT: 기권(표)
      VOTE_TCNT: 총투표수(표)
      MEMBER_TCNT: 재적의원 수(명)
      CURR_COMMITTEE: 소관위원회
      CURR_COMMITTEE_ID: 소관위원회코드
      BILL_KIND_CD: 의안종류
      AGE: 대수
  - name: get_roll_call
    operation: nojepdqqaweusdfbi
    description: 한 의안의 본회의 표결에서 의원마다 어떻게 투표했는지 조회합니다.
    attested: documented
    wire: {path: /portal/openapi/nojepdqqaweusdfbi, constants: *json}
    params:
      AGE: {label: 대수, hint: "숫자만, 예: 21", required: true}
      BILL_ID: {label: 의안ID, required: true}
      MONA_CD: {label: 국회의원코드}
      HG_NM: {label: 의원명, match: contains}
      POLY_NM: {label: 정당명}
      RESULT_VOTE_MOD: {label: 표결, enum: {찬성: "", 반대: "", 기권: "", 불참: ""}}
    fields:
      MONA_CD: 국회의원코드
      HG_NM: 의원명
      POLY_NM: 정당명
      ORIG_NM: 선거구
      RESULT_VOTE_MOD: 표결
      BILL_ID: 의안ID
      BILL_NO: 의안번호
      BILL_NAME: 의안명
      VOTE_DATE: 의결일자
      HJ_NM: 한자명
      MEMBER_NO: 의원번호
      LAW_TITLE: 법률명
      CURR_COMMITTEE: 소관위원회
      CURR_COMMITTEE_ID: 소관위원회코드
      SESSION_CD: 회기
      CURRENTS_CD: 차수
      AGE: 대수

  # Minutes and schedules
  - name: list_bill_minutes
    operation: VCONFBILLCONFLIST
    description: 한 의안을 다룬 회의의 회의ID, 종류, 날짜를 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/VCONFBILLCONFLIST, constants: *json}
    params:
      BILL_ID: {label: 의안ID, required: true}
    fields:
      CONF_ID: 회의ID
      CONF_KND: 회의 종류
      CONF_DT: 회의일자
      BILL_ID: 의안ID
      BILL_NM: 의안명
      ERACO: 대수
      SESS: 회기
      DGR: 차수
  - name: get_minutes_detail
    operation: VCONFDETAIL
    description: 회의ID로 한 회의의 위원회, 장소, 시작과 종료 시각, 청문회 여부를 조회합니다.
    attested: documented
    wire: {path: /portal/openapi/VCONFDETAIL, constants: *json}
    params:
      CONF_ID: {label: 회의ID, required: true}
    fields:
      CONF_ID: 회의ID
      CONF_DT: 회의일자
      CONF_KND: 회의종류
      CMIT_NM: 위원회명
      BG_PTM: 시작시간
      ED_PTM: 종료시간
      CONF_PTM: "회의 시간(시:분)"
      ERACO: 대수
      SESS: 회기
      DGR: 차수
      SB_CMIT_NM: 소위원회명
      CONF_PLC: 회의장소
      HR_HRG_YN: 인사청문회여부
      PBHRG_YN: 공청회여부
      HRG_YN: 청문회여부
      SITG_YN: 연석회의여부
      RMND_SPH_YN: 대통령위임연설여부
      RDJM_SPH_YN: 대통령시정연설여부
      FRNGUS_SPH_YN: 외빈연설여부
  - name: list_meeting_bills
    operation: VCONFBILLLIST
    description: 한 회의에 오른 의안의 의안ID와 이름을 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/VCONFBILLLIST, constants: *json}
    params:
      CONF_ID: {label: 회의ID}
      BILL_ID: {label: 의안ID}
    fields:
      BILL_ID: 의안ID
      BILL_NM: 의안명
      CONF_ID: 회의ID
      ERACO: 대수
      SESS: 회기
      DGR: 차수
  - name: search_plenary_minutes
    operation: nzbyfwhwaoanttzje
    description: 날짜로 본회의 회의록을 찾습니다. 안건마다 한 행이고 회의ID가 나옵니다.
    attested: documented
    wire: {path: /portal/openapi/nzbyfwhwaoanttzje, constants: *json}
    params:
      DAE_NUM: {label: 대수, hint: "숫자만, 예: 21", required: true}
      CONF_DATE: {label: 회의날짜, hint: YYYY-MM-DD 또는 YYYY, match: prefix, required: true}
      TITLE: {label: 회의명, match: contains}
      SUB_NAME: {label: 안건명, match: contains}
    fields:
      CONF_ID: 회의ID
      TITLE: 회의명
      CONF_DATE: 회의날짜
      SUB_NAME: 안건명
      CONFER_NUM: 회의번호
      CLASS_NAME: 회의종류명
      DAE_NUM: 대수
  - name: list_audit_minutes
    operation: VCONFAPIGCONFLIST
    description: 한 대수의 국정감사 회의를 보여 줍니다. 회의ID, 위원회, 날짜가 나옵니다.
    attested: documented
    wire: {path: /portal/openapi/VCONFAPIGCONFLIST, constants: *json}
    params:
      ERACO: {label: 대수, hint: "예: 제21대", required: true}
      CMIT_CD: {label: 위원회코드}
    fields:
      CONF_ID: 회의ID
      CONF_DT: 회의일자
      CMIT_NM: 위원회명
      CMIT_CD: 위원회코드
      ERACO: 대수
      SESS: 회기
      DGR: 차수
      CONF_KND: 회의종류
  - name: search_committee_meetings
    operation: nttmdfdcaakvibdar
    description: 한 대수의 위원회 전체회의 일정을 찾습니다. 날짜, 시간, 회기와 차수, 안건이 나옵니다.
    attested: recorded
    wire: {path: /portal/openapi/nttmdfdcaakvibdar, constants: *json}
    params:
      UNIT_CD: {label: 대수코드, hint: 제21대는 100021, required: true}
      HR_DEPT_CD: {label: 위원회코드}
      COMMITTEE_NAME: {label: 위원회명, match: contains}
      MEETING_DATE: {label: 회의일자, hint: YYYY-MM-DD}
    fields:
      MEETING_DATE: 회의일자
      MEETING_TIME: 시간
      COMMITTEE_NAME: 위원회명
      HR_DEPT_CD: 위원회코드
      SESS: 회기
      DEGREE: 차수
      TITLE: 구분
      UNIT_CD: 대수코드
      UNIT_NM: 대수
      ANGUN: 안건
  - name: search_assembly_schedule
    operation: ALLSCHEDULE
    description: 본회의, 위원회, 행사 등 국회 일정을 날짜와 종류로 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ALLSCHEDULE, constants: *json}
    params:
      SCH_KIND: {label: 일정종류, hint: "예: 본회의, 위원회, 국회행사"}
      SCH_DT: {label: 일자, hint: YYYY-MM-DD}
    fields:
      SCH_DT: 일자
      SCH_TM: 시간
      SCH_KIND: 일정종류
      SCH_CN: 일정내용
      CONF_DIV: 회의구분
      CMIT_NM: 위원회명
      CONF_SESS: 회의회기
      CONF_DGR: 회의차수
      EV_INST_NM: 행사주체자
      EV_PLC: 행사장소
  - name: list_assembly_sessions
    operation: BILLSESSPROD
    description: 국회 회기의 시작일과 종료일을 모두 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/BILLSESSPROD, constants: *json}
    fields:
      ERACO: 대수
      SESS: 회기
      SESS_BG_DT: 회기시작일
      SESS_ED_DT: 회기종료일

  # Petitions
  - name: list_petitions
    operation: PTTRCP
    description: 한 대수에 접수된 청원을 모두 보여 줍니다. 청원ID, 청원 종류, 국민동의 수, 소개의원이 나옵니다.
    attested: documented
    wire: {path: /portal/openapi/PTTRCP, constants: *json}
    params:
      ERACO: {label: 대수, hint: "예: 제21대", required: true}
    fields:
      PTT_ID: 청원ID
      PTT_NO: 청원번호
      PTT_NM: 청원명
      PTT_KIND: 청원종류
      CITZN_AGM_CNT: 국민동의 수(명)
      RCP_DT: 접수일
      ERACO: 대수
      INTD_ASBLM_NM: 소개의원명
      PTTR_NM: 청원자명
  - name: search_pending_petitions
    operation: nvqbafvaajdiqhehi
    description: 계류 중인 청원을 찾습니다. 청원ID, 청원인, 소개의원, 소관위원회가 나옵니다.
    attested: recorded
    wire: {path: /portal/openapi/nvqbafvaajdiqhehi, constants: *json}
    params:
      BILL_ID: {label: 청원ID}
      BILL_NO: {label: 청원번호}
      BILL_NAME: {label: 청원명, match: contains}
      PROPOSER: {label: 청원인, match: contains}
      APPROVER: {label: 소개의원, match: contains}
      CURR_COMMITTEE: {label: 소관위원회}
      CURR_COMMITTEE_ID: {label: 소관위원회코드}
    fields:
      BILL_ID: 청원ID
      BILL_NO: 청원번호
      BILL_NAME: 청원명
      AGE: 대수
      PROPOSER: 청원인
      APPROVER: 소개의원
      PROPOSE_DT: 접수일자
      CURR_COMMITTEE_ID: 소관위원회코드
      CURR_COMMITTEE: 소관위원회
      COMMITTEE_DT: 위원회회부일
  - name: search_settled_petitions
    operation: ncryefyuaflxnqbqo
    description: 한 대수에서 처리가 끝난 청원을 찾습니다. 청원ID, 소관위원회, 처리 결과가 나옵니다.
    attested: recorded
    wire: {path: /portal/openapi/ncryefyuaflxnqbqo, constants: *json}
    params:
      AGE: {label: 대수, hint: "숫자만, 예: 21", required: true}
      BILL_ID: {label: 청원ID}
      BILL_NO: {label: 청원번호}
      BILL_NAME: {label: 청원명, match: contains}
      PROPOSER: {label: 청원인, match: contains}
      APPROVER: {label: 소개의원, match: contains}
      PROC_RESULT_CD: {label: 처리 결과, hint: "예: 채택, 본회의불부의, 임기만료폐기"}
      CURR_COMMITTEE: {label: 소관위원회}
      CURR_COMMITTEE_ID: {label: 소관위원회코드}
    fields:
      BILL_ID: 청원ID
      BILL_NO: 청원번호
      BILL_NAME: 청원명
      PROC_RESULT_CD: 처리 결과
      AGE: 대수
      PROPOSER: 청원인
      APPROVER: 소개의원
      PROPOSE_DT: 접수일자
      CURR_COMMITTEE_ID: 소관위원회코드
      CURR_COMMITTEE: 소관위원회
      COMMITTEE_DT: 위원회회부일
  - name: get_petition_detail
    operation: PTTINFODETAIL
    description: 청원ID로 한 청원의 국민동의 수와 위원회, 본회의, 정부의 처리 경과를 조회합니다.
    attested: documented
    wire: {path: /portal/openapi/PTTINFODETAIL, constants: *json}
    params:
      PTT_ID: {label: 청원ID, required: true}
    fields:
      PTT_ID: 청원ID
      PTT_NO: 청원번호
      PTT_NM: 청원명
      PTT_KIND: 청원종류
      PTTR_NM: 청원자명
      INTD_ASBLM_NM: 소개의원명
      CITZN_AGM_CNT: 국민동의 수(명)
      RCP_DT: 접수일
      JRCMIT_NM: 소관위원회
      JRCMIT_CMMT_DT: 소관위원회 회부일
      JRCMIT_PRSNT_DT: 소관위원회 상정일
      JRCMIT_PROC_DT: 소관위원회 처리일
      JRCMIT_PROC_RSLT: 소관위원회 처리결과
      RGS_PRSNT_DT: 본회의 상정일
      RGS_RSLN_DT: 본회의 의결일
      RGS_CONF_NM: 본회의 회의명
      RGS_CONF_RSLT: 본회의 심의 결과
      GVRN_TRSF_DT: 정부 이송일
      GVRN_OC_NM: 정부 부처명
      GVRN_RSLT_DT: 정부처리결과 보고일
      PROC_NTC_DT: 처리 통지일
      ACHV_RATIO: 달성도
  - name: list_petition_sponsors
    operation: PTTINFOPPSR
    description: 한 청원을 소개한 의원을 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/PTTINFOPPSR, constants: *json}
    params:
      PTT_ID: {label: 청원ID, required: true}
    fields:
      INTD_ASBLM_NM: 소개의원명
      REP_DIV: 대표구분
      PTT_ID: 청원ID
      PTT_NO: 청원번호
      PTTR_NM: 청원자명
  - name: list_member_petitions
    operation: NAMEMBERLEGIPTT
    description: 한 의원이 소개한 청원과 그 결과를 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/NAMEMBERLEGIPTT, constants: *json}
    params:
      NAAS_CD: {label: 국회의원코드, required: true}
    fields:
      PTT_NO: 청원번호
      PTT_TTL: 청원제목
      ERACO: 대수
      PTTR_NM: 청원자명
      INTD_ASBLM_NM: 소개의원명
      RCP_DT: 접수일자
      JRCMIT_CMMT_DT: 소관위원회회부일
      JRCMIT_NM: 소관위원회
      RSLN_DT: 의결일자
      RSLN_RSLT: 의결결과

  # What members do besides
  - name: search_member_seminars
    operation: nfcoioopazrwmjrgs
    description: 의원실이 여는 세미나와 토론회를 찾습니다. 날짜, 시간, 주최, 장소가 나옵니다.
    attested: recorded
    wire: {path: /portal/openapi/nfcoioopazrwmjrgs, constants: *json}
    params:
      TITLE: {label: 제목, match: contains}
      SDATE: {label: 개최일, hint: YYYY.MM.DD, match: contains}
      NAME: {label: 주최, match: contains}
      LOCATION: {label: 개최장소, match: contains}
    fields:
      TITLE: 제목
      SDATE: 개최일
      STIME: 개최시간
      NAME: 주최
      LOCATION: 개최장소
      DESCRIPTION: 설명
  - name: search_research_groups
    operation: numwhtqhavaqssfle
    description: 한 대수의 의원 연구단체를 찾습니다. 분야, 대표의원, 구성의원과 인원이 나옵니다.
    attested: documented
    wire: {path: /portal/openapi/numwhtqhavaqssfle, constants: *json}
    params:
      REGDAESU: {label: 대수, hint: "숫자만, 예: 21", required: true}
      RE_NAME: {label: 연구단체명, match: contains}
      RE_TOPIC_NAME: {label: 연구 분야, match: contains}
      MAIN_MEM: {label: 대표의원, match: contains}
      RE_MEM: {label: 연구책임의원, match: contains}
      OBJ_MEM: {label: 구성의원, match: contains}
    fields:
      RE_NAME: 연구단체명
      RE_TOPIC_NAME: 연구 분야
      MAIN_MEM: 대표의원
      RE_MEM: 연구책임의원
      MEMBER_CNT: 구성인원(명)
      REGDAESU: 대수
      RE_OBJECTIVE: 연구목적
      OBJ_MEM: 구성의원
  - name: search_research_group_reports
    operation: ncrwiahparxrpodcv
    description: 의원 연구단체가 낸 보고서를 찾습니다.
    attested: documented
    wire: {path: /portal/openapi/ncrwiahparxrpodcv, constants: *json}
    params:
      REGDAESU: {label: 대수, hint: "숫자만, 예: 21", required: true}
      REPORT_TITLE: {label: 보고서명, match: contains}
      YEAR: {label: 연도, hint: YYYY}
      RE_NAME: {label: 연구단체명, match: contains}
    fields:
      RE_NAME: 연구단체명
      REPORT_TITLE: 보고서명
      YEAR: 연도
      REGDAESU: 대수
      REPORT_CLASSIFICATION_NM: 보고서분류
  - name: search_member_trips
    operation: nasnutdbapnfphwyr
    description: 의원이 신고한 직무상 국외 활동을 찾습니다. 목적지, 일정, 경비 지원 기관이 나옵니다.
    attested: recorded
    wire: {path: /portal/openapi/nasnutdbapnfphwyr, constants: *json}
    params:
      UNIT_CD: {label: 대수코드, hint: 제21대는 100021}
      PN: {label: 의원명, match: contains}
      DSTN_NM: {label: 목적지, match: contains}
    fields:
      PN: 의원명
      DSTN_NM: 목적지
      SCH_DYS: 일정
      UNIT_CD: 대수코드
      PURP_RSON: 목적사유
      EXPNS_SUPPT_INST_NM: 경비지원기관
      REPORT_YN: 결과보고서 제출 여부
      UNIT_NM: 대수
  - name: search_member_outside_posts
    operation: nahfbzwvatmaxscwq
    description: 의원의 겸직 신고에 대한 결정을 찾습니다. 기관, 직위, 결정 내용이 나옵니다.
    attested: recorded
    wire: {path: /portal/openapi/nahfbzwvatmaxscwq, constants: *json}
    params:
      ORD_NUM: {label: 대수, hint: "예: 21대"}
      YR: {label: 연도, hint: YYYY}
      PN: {label: 의원명, match: contains}
      CCOF_INST_NM: {label: 겸직기관명, match: contains}
    fields:
      PN: 의원명
      CCOF_INST_NM: 겸직기관명
      PSIT_NM: 직위
      CCOF_PSB_YN_CD: 결정 내용
      ORD_NUM: 대수
      YR: 연도
      OPB_DAY: 공개날짜

  # These have generated tables

  # Members
  - name: search_committee_sitting_days
    operation: nuvypcdgahexhvrjt
    description: 한 대수에서 위원회가 회의를 연 날을 보여 줍니다. 국정감사도 회의종류만 달리해 섞여 있고 의원별 출석은 없습니다.
    attested: documented
    wire: {path: /portal/openapi/nuvypcdgahexhvrjt, constants: *json}
    params: {
      DAE_NUM: &dae_num {label: 대수, hint: "숫자만, 예: 21", required: true},
      SES_NUM: &ses_num {label: 회기, match: contains}, DEGREE_NUM: &degree_num {label: 차수, match: contains},
      COMM_NAME: &comm_name {label: 위원회명, match: contains}, CONF_DATE: {label: 회의일, hint: YYYY-MM-DD},
      CLASS_NAME: {label: 회의종류, match: contains},
    }
    fields: {CONF_DATE: 회의일, COMM_NAME: 위원회명, DAE_NUM: 대수, SES_NUM: 회기, DEGREE_NUM: 차수, CLASS_NAME: 회의종류}
  - name: search_sitting_member_committee_history
    operation: nyzrglyvagmrypezq
    description: 현직 의원이 여러 대수에 걸쳐 맡았던 위원회와 활동 기간을 보여 줍니다. 전직 의원은 나오지 않습니다.
    attested: recorded
    wire: {path: /portal/openapi/nyzrglyvagmrypezq, constants: *json}
    params: {
      HG_NM: &hg_nm {label: 의원명, match: contains}, PROFILE_SJ: {label: 위원회 경력, match: contains},
      MONA_CD: &mona_cd {label: 국회의원코드}, PROFILE_UNIT_CD: {label: 대수코드, hint: 제21대는 100021},
    }
    fields: {
      MONA_CD: 국회의원코드, HG_NM: 의원명, PROFILE_SJ: 위원회 경력, HJ_NM: 한자명, FRTO_DATE: 활동기간, PROFILE_UNIT_CD: 대수코드,
      PROFILE_UNIT_NM: 대수,
    }
  - name: search_sitting_member_tenure_history
    operation: nexgtxtmaamffofof
    description: 현직 의원이 재직한 기간을 대수마다 한 행으로 보여 줍니다. 전직 의원은 나오지 않습니다.
    attested: recorded
    wire: {path: /portal/openapi/nexgtxtmaamffofof, constants: *json}
    params: {HG_NM: *hg_nm, PROFILE_SJ: {label: 의원이력, match: contains}, MONA_CD: *mona_cd}
    fields: {MONA_CD: 국회의원코드, HG_NM: 의원명, HJ_NM: 한자명, FRTO_DATE: 활동기간, PROFILE_SJ: 의원이력, UNIT_CD: 대수코드, UNIT_NM: 대수}
  - name: search_member_social_media
    operation: negnlnyvatsjwocar
    description: 현직 의원의 트위터, 페이스북, 유튜브, 블로그 주소를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/negnlnyvatsjwocar, constants: *json}
    params: {HG_NM: *hg_nm, MONA_CD: *mona_cd}
    fields: {MONA_CD: 국회의원코드, HG_NM: 의원명, T_URL: 트위터 URL, F_URL: 페이스북 URL, Y_URL: 유튜브 URL, B_URL: 블로그 URL}
  - name: search_member_english_profiles
    operation: ENNAMEMBER
    description: 국회 영문 누리집에 실린 의원 소개를 영문명으로 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ENNAMEMBER, constants: *json}
    params: {NAAS_EN_NM: {label: 영문명, match: contains}, NAAS_CD: *mona_cd}
    fields: {
      NAAS_EN_NM: 영문명, NTR_DIV: 성별, BTH_GBN_NM: 음/양력, BIRDY_DT: 생년월일, PLPT_NM: 정당명, ELECD_NM: 선거구,
      ELECD_DIV_NM: 선거구구분명, CMIT_NM: 위원회명, CMIT_DTY_NM: 위원회 직책, BLNG_CMIT_NM: 소속위원회명, RLCT_DIV_NM: 선수,
      GTELT_TMS: 당선 횟수, NAAS_TEL_NO: 전화번호, NAAS_EMAIL_ADDR: 이메일, NAAS_HP_URL: 홈페이지,
    }
  - name: list_member_office_events
    operation: NAMEMBEREVENT
    description: 의원실 행사를 조건 없이 모두 보여 줍니다. 제목이나 날짜로 거를 수 없습니다.
    attested: documented
    wire: {path: /portal/openapi/NAMEMBEREVENT, constants: *json}
    fields: {EV_TTL: 제목, EV_DTM: 개최일시, NAAS_NM: 주최, EV_PLC: 개최장소}
  - name: list_member_plenary_schedule
    operation: NAMEMBERLEGISCHEDULE
    description: 의원코드로 현직 의원 한 명의 이번 대수 본회의 일정을 보여 줍니다. 출석 여부는 나오지 않습니다.
    attested: documented
    wire: {path: /portal/openapi/NAMEMBERLEGISCHEDULE, constants: *json}
    params: &member_plenary_schedule_params {NAAS_CD: {label: 국회의원코드, required: true}}
    fields: {
      SCH_DT: 일자, SCH_TM: 시간, SCH_KIND: 일정종류, SCH_CN: 일정내용, CONF_DIV: 회의구분, CMIT_NM: 위원회명, CONF_SESS: 회의회기,
      CONF_DGR: 회의차수,
    }
  - name: list_member_committee_schedule
    operation: NAMEMBERCMITSCHEDULE
    description: 의원코드로 현직 의원 한 명이 속한 위원회의 이번 대수 일정을 보여 줍니다. 출석 여부는 나오지 않습니다.
    attested: documented
    wire: {path: /portal/openapi/NAMEMBERCMITSCHEDULE, constants: *json}
    params: *member_plenary_schedule_params
    fields: {
      SCH_DT: 일자, SCH_TM: 시간, CMIT_NM: 위원회명, SCH_KIND: 일정종류, SCH_CN: 일정내용, CONF_DIV: 회의구분, CONF_SESS: 회의회기,
      CONF_DGR: 회의차수,
    }
  - name: search_member_press_conferences
    operation: npbzvuwvasdqldskm
    description: 회견일로 의원의 기자회견 영상을 찾습니다.
    attested: documented
    wire: {path: /portal/openapi/npbzvuwvasdqldskm, constants: *json}
    params: {
      TAKING_DATE: {label: 회견일, hint: YYYY-MM-DD, match: prefix, required: true},
      TITLE: &title {label: 제목, match: contains}, PERSON: &person {label: 발언자, match: contains},
    }
    fields: {TAKING_DATE: 회견일, OPEN_TIME: 회견시각, TITLE: 제목, PERSON: 발언자, REC_TIME: 재생시간, LINK_URL: 링크}
  - name: search_member_staff_vacancies
    operation: nbdlhufiaebnmjfxf
    description: 의원실이 낸 보좌직원 채용 공고를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nbdlhufiaebnmjfxf, constants: *json}
    params: {
      TITLE_V: *title, USE_YN: {label: 상태}, REG_DT_D: &reg_dt_d {label: 작성일, hint: YYYY-MM-DD, match: prefix},
      DT: {label: 접수 기간, match: contains}, CONTENT_L: &content_l {label: 내용, match: contains},
      DEPT_NM_V: {label: 의원실, match: contains},
    }
    fields: {TITLE_V: 제목, USE_YN: 상태, REG_DT_D: 작성일, DT: 접수 기간, CONTENT_L: 내용, DEPT_NM_V: 의원실}
  - name: search_member_constituency_reports
    operation: nmfcjtvmajsbhhckf
    description: 의원이 유권자에게 활동을 알리려고 펴낸 의정보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nmfcjtvmajsbhhckf, constants: *json}
    params: {
      TITLE: *title, PUBLISHER: &publisher {label: 발행처, match: contains},
      UPDATE_DT: {label: 수정일, hint: YYYY-MM-DD, match: prefix},
      PUBLISH_DT: &publish_dt {label: 발행연도, hint: YYYY},
    }
    fields: &member_constituency_reports_fields {
      TITLE: 제목, PUBLISHER: 발행처, UPDATE_DT: 수정일, PUBLISH_DT: 발행연도, DETAIL_VIEW_URL: 링크,
    }
  - name: search_member_policy_papers
    operation: npggiwnfaihlruyso
    description: 의원실이 펴낸 정책 자료집을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/npggiwnfaihlruyso, constants: *json}
    params: {TITLE: *title, PUBLISHER: *publisher, PUBLISH_DT: *publish_dt}
    fields: *member_constituency_reports_fields
  - name: search_member_seminar_speakers
    operation: nbqbmccpamsvwebkn
    description: 개최일로 의원 정책 세미나의 발제자와 토론자를 찾습니다.
    attested: documented
    wire: {path: /portal/openapi/nbqbmccpamsvwebkn, constants: *json}
    params: {
      HOST_DT: {label: 개최일, hint: YYYY-MM-DD, match: prefix, required: true}, TITLE: *title,
      HOST_INS_NAME: {label: 주최, match: contains}, ATTENDANCE_NAME1: {label: 발제자, match: contains},
      ATTENDANCE_NAME2: {label: 토론자, match: contains},
    }
    fields: {
      TITLE: 제목, SEMINAR_DIV_CODE: 구분, HOST_DT: 개최일, HOST_PLACE_NAME: 개최장소, HOST_INS_NAME: 주최,
      ATTENDANCE_NAME1: 발제자, ATTENDANCE_NAME2: 토론자,
    }
  - name: search_member_biographies
    operation: nprlapfmaufmqytet
    description: 헌정회가 정리한 한 대수 의원의 인물 정보를 찾습니다. 호, 저서, 상훈 같은 항목은 비어 있을 수 있습니다.
    attested: documented
    wire: {path: /portal/openapi/nprlapfmaufmqytet, constants: *json}
    params: {
      DAESU: *dae_num, DAE: {label: 대수와 소속 정당, match: contains}, DAE_NM: {label: 대수명, match: contains},
      NAME: *hg_nm, BIRTH: {label: 생년월일, hint: YYYY-MM-DD, match: prefix}, BON: {label: 본관, match: contains},
      POSI: {label: 출생지, match: contains},
    }
    fields: {
      NAME: 의원명, DAESU: 대수, DAE: 대수와 소속 정당, BIRTH: 생년월일, DAE_NM: 대수명, NAME_HAN: 한자명, JA: 자, HO: 호, BON: 본관,
      POSI: 출생지, HAK: 학력 및 경력, HOBBY: 종교 및 취미, BOOK: 저서, SANG: 상훈, DEAD: 사망일 등,
    }

  # The Speaker, and past terms
  - name: search_speaker_press_releases
    operation: SPGRPPRESS
    description: 국회의장과 부의장이 낸 보도자료를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/SPGRPPRESS, constants: *json}
    params: {CHM_DIV: &chm_div {label: 의장단 구분, hint: "예: 의장, 부의장"}, ARTC_TTL: *title}
    fields: {ARTC_TTL: 제목, CHM_DIV: 의장단 구분, WRT_DT: 작성일, LINK_URL: 링크}
  - name: list_assembly_speakers
    operation: nubbgpxmawmzkclkc
    description: 역대 국회의장과 부의장의 이름과 재임 기간을 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nubbgpxmawmzkclkc, constants: *json}
    params: {
      DIV: *chm_div, CHM_PN: *hg_nm, CHM_APTM_YS: {label: 재임기간, match: contains},
      UNIT_NM: &unit_nm {label: 대수, match: contains},
    }
    fields: {CHM_PN: 의원명, DIV: 의장단 구분, CHM_APTM_YS: 재임기간, CHM_RMK: 비고, UNIT_NM: 대수}
  - name: search_speaker_and_deputy_schedule
    operation: SPGRPSCHEDULE
    description: 국회의장과 부의장의 공식 일정을 날짜로 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/SPGRPSCHEDULE, constants: *json}
    params: {SCH_DT: &sch_dt {label: 일자, hint: YYYY-MM-DD}, CHM_DIV: *chm_div}
    fields: {SCH_DT: 일자, SCH_TM: 시간, CHM_DIV: 의장단 구분, SCH_CN: 일정내용}
  - name: search_speaker_schedule
    operation: nhedurlwawoquyxwn
    description: 국회의장 한 사람의 공식 일정을 찾습니다. 부의장 일정은 없습니다.
    attested: recorded
    wire: {path: /portal/openapi/nhedurlwawoquyxwn, constants: *json}
    params: {
      CONTENTS: {label: 일정내용, match: contains}, SCHEDULEDATE: *sch_dt,
      SCHEDULETIME: &scheduletime {label: 시간, match: contains},
    }
    fields: {SCHEDULEDATE: 일자, SCHEDULETIME: 시간, CONTENTS: 일정내용}
  - name: search_speaker_english_activities
    operation: ENSPEAKERACTIVITI
    description: 국회 영문 누리집에 실린 국회의장의 동정 글을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ENSPEAKERACTIVITI, constants: *json}
    params: {MN_ACTV_TTL: *title}
    fields: {MN_ACTV_TTL: 제목, WRT_DT: 작성일, LINK_URL: 링크}
  - name: search_speaker_english_speeches
    operation: ENSPEAKERSPEECHES
    description: 영어로 실린 국회의장 연설문을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ENSPEAKERSPEECHES, constants: *json}
    params: {SPC_TTL: *title}
    fields: {SPC_TTL: 제목, WRT_DT: 작성일, LINK_URL: 링크}
  - name: list_assembly_seniority_counts
    operation: ngdeoqgoablceakpp
    description: 대수마다 재직한 의원을 당선 횟수별로 집계한 표를 보여 줍니다. 이름은 나오지 않습니다.
    attested: recorded
    wire: {path: /portal/openapi/ngdeoqgoablceakpp, constants: *json}
    params: {ERACO: &eraco {label: 대수, hint: "예: 제21대"}, DIV: &div {label: 구분, match: contains}}
    fields: {
      ERACO: 대수, DIV: 구분, NEWELCT: 초선, TWOTERM: 2선, THRTERM: 3선, FOURTERM: 4선, FIVTERM: 5선, SIXTERM: 6선,
      SEVTERM: 7선, EIGTERM: 8선, NINTERM: 9선, YEARPECT: 연인원(명),
    }
  - name: list_assembly_terms
    operation: nokivirranikoinnk
    description: 대수마다 총선 날짜, 의원 정수, 임기의 시작과 끝을 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nokivirranikoinnk, constants: *json}
    params: {ERACO: *eraco, GCL_ELEC_DIV: {label: 대별선거구분, match: contains}}
    fields: {
      ERACO: 대수, GCL_ELEC_DIV: 대별선거구분, ELEC_DE: 선거일, ASBLM_PSNUM: 의원정수, TERM_BG: 임기시작, TERM_ED: 임기종료, PROD: 기간,
      RMK: 비고,
    }
  - name: list_assembly_women_counts
    operation: nmkjkjpwaxfhwdnjl
    description: 대수마다 여성 의원의 수와 이름을 지역구와 비례대표로 나누어 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nmkjkjpwaxfhwdnjl, constants: *json}
    params: &assembly_women_counts_params {ERACO: *eraco}
    fields: {
      ERACO: 대수, SUM: 합계, LCST_FMLAWMKCT: 지역구여성의원수, NATION_FMLAWMKCT: 비례대표 여성의원 수, LCST_FMLAWMKNM: 지역구여성의원명,
      NATION_FMLAWMKNM: 비례대표 여성의원명, RMK: 비고,
    }
  - name: list_assembly_party_regions
    operation: nvarpwrqaklzxcmmp
    description: 대수와 정당마다 재직한 의원 수를 시도별 열로 나눈 표를 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nvarpwrqaklzxcmmp, constants: *json}
    params: {ERACO: *eraco, PLPT_NM: &plpt_nm {label: 정당명}}
    fields: {
      ERACO: 대수, PLPT_NM: 정당명, SUM: 합계, PRPR: 비례대표, SEOUL: 서울, BUSAN: 부산, DEAGU: 대구, INCHUN: 인천, GWANGJU: 광주,
      DEAJUN: 대전, ULSAN: 울산, SEJONG: 세종, GYUNGGI: 경기, GANGWON: 강원, CHUNGBUK: 충북, CHUNGNAM: 충남, JUNBUK: 전북,
      JUNNAM: 전남, KYUNGBUK: 경북, KYUNGNAM: 경남, JEJU: 제주, TNCFUCT: 통일주체국민회의, RMK: 비고,
    }
  - name: list_bill_totals_by_term
    operation: nzivskufaliivfhpb
    description: 대수마다 제출된 의안이 가결, 부결, 폐기, 철회된 건수를 한 행으로 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nzivskufaliivfhpb, constants: *json}
    params: *assembly_women_counts_params
    fields: {
      ERACO: 대수, SBM: 제출(건), DEAL_CN_PSSG: 가결(건), DEAL_CN_RJCTN: 부결(건), DEAL_CN_DSU: 폐기(건), DEAL_CN_WTHD: 철회(건),
      DEAL_CN_GVB: 반려(건), DEAL_CN_RSVT: 보류(건), TERM_EXPR_DSU: 임기만료폐기(건),
    }
  - name: list_assembly_election_results
    operation: nedjqrnlavrvcycue
    description: 역대 총선에서 정당이 얻은 득표율과 의석을 보여 줍니다. 뒤에 승계하거나 보궐로 들어온 의원은 세지 않습니다.
    attested: recorded
    wire: {path: /portal/openapi/nedjqrnlavrvcycue, constants: *json}
    params: {ORD_NO: *unit_nm, PLPT_NM: *plpt_nm}
    fields: {ORD_NO: 대수, PLPT_NM: 정당명, NFVP_RT: 득표율(%), PLMST_PSNCNT: 총선 의석수, PRPRR_PSNCNT: 총선 비례대표 의석수}

  # Bills by stage
  - name: list_received_bills
    operation: BILLRCP
    description: 접수된 의안을 대수로만 걸러 모두 보여 줍니다. 이름이나 제안자로는 찾을 수 없습니다.
    attested: recorded
    wire: {path: /portal/openapi/BILLRCP, constants: *json}
    params: *assembly_women_counts_params
    fields: {
      BILL_ID: 의안ID, BILL_NO: 의안번호, BILL_NM: 의안명, ERACO: 대수, BILL_KIND: 의안종류, PPSR_KIND: 제안자구분, PPSL_DT: 제안일,
      PROC_RSLT: 본회의 심의 결과,
    }
  - name: search_all_pending_bills
    operation: nwbqublzajtcqpdae
    description: 아직 처리되지 않은 법률안을 위원회를 정하지 않고도 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nwbqublzajtcqpdae, constants: *json}
    params: {
      BILL_ID: &bill_id {label: 의안ID}, BILL_NO: &bill_no {label: 의안번호},
      BILL_NAME: &bill_name {label: 의안명, match: contains}, PROPOSER: &proposer {label: 제안자, match: contains},
      PROPOSER_KIND: &proposer_kind {label: 제안자구분, hint: "의원, 위원장, 정부"},
      CURR_COMMITTEE_ID: &curr_committee_id {label: 소관위원회코드}, CURR_COMMITTEE: &curr_committee {label: 소관위원회},
    }
    fields: {
      BILL_ID: 의안ID, BILL_NO: 의안번호, BILL_NAME: 의안명, PROPOSER: 제안자, RST_PROPOSER: 대표발의자, RST_MONA_CD: 대표발의자코드,
      PROPOSE_DT: 제안일, CURR_COMMITTEE: 소관위원회, COMMITTEE_DT: 소관위회부일, CMT_PRESENT_DT: 소관위상정일, PROPOSER_KIND: 제안자구분,
      CURR_COMMITTEE_ID: 소관위원회코드, CMT_PROC_DT: 소관위처리일, CMT_PROC_RESULT_CD: 소관위처리결과, LAW_PRESENT_DT: 법사위상정일,
      LAW_PROC_DT: 법사위처리일, LAW_PROC_RESULT_CD: 법사위처리결과, LAW_SUBMIT_DT: 법사위회부일, AGE: 대수,
    }
  - name: search_closed_bills
    operation: nzpltgfqabtcpsmai
    description: 한 대수에서 어떤 식으로든 종결된 법률안을 찾습니다. 임기만료로 폐기된 것도 들어 있고 표결 수와 공포일은 없습니다.
    attested: recorded
    wire: {path: /portal/openapi/nzpltgfqabtcpsmai, constants: *json}
    params: {
      AGE: *dae_num, BILL_ID: *bill_id, BILL_NO: *bill_no, BILL_NAME: *bill_name, PROPOSER: *proposer,
      PROPOSER_KIND: *proposer_kind,
      PROC_RESULT_CD: {label: 본회의 심의 결과, hint: "원안가결, 수정가결, 부결, 대안반영폐기, 수정안반영폐기, 철회, 폐기, 임기만료폐기"},
      CURR_COMMITTEE_ID: *curr_committee_id, CURR_COMMITTEE: *curr_committee,
    }
    fields: &closed_bills_fields {
      BILL_ID: 의안ID, BILL_NO: 의안번호, BILL_NAME: 의안명, PROPOSER: 제안자, PROC_RESULT_CD: 본회의 심의 결과, PROC_DT: 의결일,
      PROPOSER_KIND: 제안자구분, PROPOSE_DT: 제안일, CURR_COMMITTEE_ID: 소관위원회코드, CURR_COMMITTEE: 소관위원회,
      COMMITTEE_DT: 소관위회부일, LAW_SUBMIT_DT: 법사위회부일, LAW_PRESENT_DT: 법사위상정일, LAW_PROC_DT: 법사위처리일,
      CMT_PROC_RESULT_CD: 소관위처리결과, LAW_PROC_RESULT_CD: 법사위처리결과, CMT_PRESENT_DT: 소관위상정일, CMT_PROC_DT: 소관위처리일,
      AGE: 대수,
    }
  - name: search_recently_voted_bills
    operation: nxjuyqnxadtotdrbw
    description: 한 대수에서 본회의 의결까지 간 법률안을 최근 것부터 보여 줍니다. 표결 수와 공포일은 없습니다.
    attested: recorded
    wire: {path: /portal/openapi/nxjuyqnxadtotdrbw, constants: *json}
    params: {
      AGE: *dae_num, BILL_ID: *bill_id, BILL_NO: *bill_no, BILL_NAME: *bill_name, PROPOSER: *proposer,
      PROPOSER_KIND: *proposer_kind, PROPOSE_DT: &propose_dt {label: 제안일, hint: YYYY-MM-DD},
      PROC_RESULT_CD: &proc_result_cd {label: 본회의 심의 결과, hint: "원안가결, 수정가결, 부결"},
      CURR_COMMITTEE_ID: *curr_committee_id, CURR_COMMITTEE: *curr_committee,
      COMMITTEE_DT: {label: 소관위회부일, hint: YYYY-MM-DD}, PROC_DT: {label: 의결일, hint: YYYY-MM-DD},
    }
    fields: *closed_bills_fields
  - name: search_bills_on_plenary_docket
    operation: nayjnliqaexiioauy
    description: 위원회 심사를 마치고 가장 최근에 본회의에 부의된 법률안만 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nayjnliqaexiioauy, constants: *json}
    params: {
      BILL_ID: *bill_id, BILL_NO: *bill_no, BILL_NAME: *bill_name, CURR_COMMITTEE_ID: *curr_committee_id,
      CURR_COMMITTEE: *curr_committee, COMMITTEE_RESULT: {label: 소관위처리결과},
    }
    fields: {
      BILL_ID: 의안ID, BILL_NO: 의안번호, BILL_NAME: 의안명, CURR_COMMITTEE: 소관위원회, PROC_DT: 의결일,
      CURR_COMMITTEE_ID: 소관위원회코드, COMMITTEE_RESULT: 소관위처리결과, COMMITTEE_PROC_DT: 소관위처리일, CMT_PRESENT_DT: 소관위상정일,
      LAW_SUBMIT_DT: 법사위회부일, LAW_PRESENT_DT: 법사위상정일, LAW_PROC_DT: 법사위처리일, LAW_PROC_RESULT_CD: 법사위처리결과,
      COMMITTEE_DT: 소관위회부일, AGE: 대수,
    }
  - name: search_committee_drafted_bills
    operation: nxtkyptyaolzcbfwl
    description: 이번 대수에 위원회가 직접 마련한 위원회안과 대안을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nxtkyptyaolzcbfwl, constants: *json}
    params: {
      BILL_ID: *bill_id, BILL_NO: *bill_no, BILL_NAME: *bill_name, PROPOSER: *proposer, PROPOSE_DT: *propose_dt,
      CURR_COMMITTEE_ID: *curr_committee_id, CURR_COMMITTEE: *curr_committee,
    }
    fields: {
      BILL_ID: 의안ID, BILL_NO: 의안번호, BILL_NAME: 의안명, PROPOSER: 제안자, PROPOSER_KIND: 제안자구분, PROPOSE_DT: 제안일,
      CURR_COMMITTEE_ID: 소관위원회코드, CURR_COMMITTEE: 소관위원회, COMMITTEE_DT: 소관위회부일, COMMITTEE_RESULT: 소관위처리결과,
      COMMITTEE_PROC_DT: 소관위처리일, CMT_PRESENT_DT: 소관위상정일, LAW_SUBMIT_DT: 법사위회부일, LAW_PRESENT_DT: 법사위상정일, AGE: 대수,
    }
  - name: search_closed_bill_notices
    operation: nohgwtzsamojdozky
    description: 한 대수에서 입법예고 기간이 이미 끝난 법률안과 그 종료일을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nohgwtzsamojdozky, constants: *json}
    params: {
      AGE: *dae_num, BILL_ID: *bill_id, BILL_NO: *bill_no, BILL_NAME: *bill_name,
      PROPOSER_KIND_CD: *proposer_kind, PROPOSER: *proposer, CURR_COMMITTEE: *curr_committee,
      CURR_COMMITTEE_ID: *curr_committee_id,
    }
    fields: {
      BILL_ID: 의안ID, BILL_NO: 의안번호, BILL_NAME: 의안명, PROPOSER_KIND_CD: 제안자구분, PROPOSER: 제안자,
      CURR_COMMITTEE: 소관위원회, NOTI_ED_DT: 입법예고 종료일, CURR_COMMITTEE_ID: 소관위원회코드, AGE: 대수,
    }
  - name: search_plenary_budget_bills
    operation: nzgjnvnraowulzqwl
    description: 한 대수의 본회의가 처리한 예산안을 찾습니다. 예결위 심사 날짜와 표결 수가 나옵니다.
    attested: recorded
    wire: {path: /portal/openapi/nzgjnvnraowulzqwl, constants: *json}
    params: {
      AGE: *dae_num, BILL_NO: *bill_no, BILL_NAME: *bill_name, PROC_RESULT_CD: *proc_result_cd,
      PROPOSE_DT: *propose_dt, RGS_PROC_DT: &rgs_proc_dt {label: 본회의 의결일, hint: YYYY-MM-DD}, BILL_ID: *bill_id,
    }
    fields: &plenary_budget_bills_fields {
      BILL_ID: 의안ID, BILL_NO: 의안번호, BILL_NAME: 의안명, PROC_RESULT_CD: 본회의 심의 결과, RGS_PROC_DT: 본회의 의결일,
      YES_TCNT: 찬성(표), NO_TCNT: 반대(표), BLANK_TCNT: 기권(표), VOTE_TCNT: 총투표수(표), BILL_KIND: 의안종류, PROPOSE_DT: 제안일,
      BDG_SUBMIT_DT: 예결위 회부일, BDG_PRESENT_DT: 예결위 상정일, BDG_PROC_DT: 예결위 의결일, RGS_PRESENT_DT: 본회의 상정일,
      CURR_TRANS_DT: 정부이송일, CURR_COMMITTEE_ID: 소관위원회코드, COMMITTEE_NM: 소관위원회, AGE: 대수,
    }
  - name: search_plenary_settlement_bills
    operation: nkalemivaqmoibxro
    description: 한 대수의 본회의가 처리한 회계연도 결산을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nkalemivaqmoibxro, constants: *json}
    params: {
      AGE: *dae_num, BILL_NO: *bill_no, BILL_NAME: *bill_name, BILL_KIND: &bill_kind {label: 의안종류},
      PROC_RESULT_CD: *proc_result_cd, PROPOSE_DT: *propose_dt, RGS_PROC_DT: *rgs_proc_dt, BILL_ID: *bill_id,
    }
    fields: *plenary_budget_bills_fields
  - name: search_plenary_motions
    operation: nbslryaradshbpbpm
    description: 한 대수의 본회의가 처리한 결의안, 동의안 같은 안건을 찾습니다. 법률안과 예산, 결산은 없습니다.
    attested: recorded
    wire: {path: /portal/openapi/nbslryaradshbpbpm, constants: *json}
    params: {
      AGE: *dae_num, BILL_NO: *bill_no, BILL_NM: *bill_name, PROPOSER_KIND_CD: *proposer_kind,
      PROPOSER: *proposer, COMMITTEE_NM: *curr_committee, PROC_RESULT_CD: *proc_result_cd,
      PROPOSE_DT: *propose_dt, RGS_PROC_DT: *rgs_proc_dt, BILL_ID: *bill_id,
      CURR_COMMITTEE_ID: *curr_committee_id,
    }
    fields: {
      BILL_ID: 의안ID, BILL_NO: 의안번호, BILL_NM: 의안명, BILL_KIND: 의안종류, PROC_RESULT_CD: 본회의 심의 결과,
      RGS_PROC_DT: 본회의 의결일, PROPOSER_KIND_CD: 제안자구분, PROPOSER: 제안자, COMMITTEE_NM: 소관위원회, VOTE_TCNT: 총투표수(표),
      YES_TCNT: 찬성(표), NO_TCNT: 반대(표), BLANK_TCNT: 기권(표), PROPOSE_DT: 제안일, COMMITTEE_SUBMIT_DT: 소관위회부일,
      COMMITTEE_PRESENT_DT: 소관위상정일, COMMITTEE_PROC_DT: 소관위처리일, RGS_PRESENT_DT: 본회의 상정일, CURR_TRANS_DT: 정부이송일,
      ANNOUNCE_DT: 공포일, CURR_COMMITTEE_ID: 소관위원회코드, AGE: 대수,
    }
  - name: search_assembly_confirmation_requests
    operation: nrvsawtaauyihadij
    description: 공직 후보자의 인사청문 요청안을 직위나 후보자 이름으로 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nrvsawtaauyihadij, constants: *json}
    params: {
      APPOINT_GRADE: {label: 직위, match: contains}, APPOINT_NAME: {label: 후보자명, match: contains},
      BILL_NAME: *bill_name, BILL_NO: *bill_no, AGE: &age {label: 대수, hint: "숫자만, 예: 21"},
      CURR_COMMITTEE_ID: *curr_committee_id, BILL_ID: *bill_id,
    }
    fields: {
      APPOINT_NAME: 후보자명, APPOINT_GRADE: 직위, BILL_NAME: 의안명, PROPOSE_DT: 제안일, CURR_COMMITTEE: 소관위원회,
      SUBMIT_DT: 소관위회부일, PRESENT_DT: 소관위상정일, PROC_DT: 소관위처리일, PROC_RESULT: 처리결과, CURR_COMMITTEE_ID: 소관위원회코드,
      BILL_ID: 의안ID, BILL_NO: 의안번호, AGE: 대수,
    }
  - name: search_bills_on_english_site
    operation: ENBCONFBILL
    description: 국회 영문 누리집이 소개하는 이번 대수의 가결 의안을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ENBCONFBILL, constants: *json}
    params: &bills_on_english_site_params {BILL_NM: *bill_name}
    fields: {BILL_NM: 의안명, PPSR_KIND_NM: 제안자구분, PPSL_DT: 제안일, CMIT_NM: 위원회명, MSESS_RSLN_DT: 본회의 의결일}
  - name: list_bill_committee_outcomes
    operation: BILLJUDGE
    description: 예산과 결산을 뺀 의안의 소관위원회 단계 날짜와 결과를 대수로만 걸러 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/BILLJUDGE, constants: *json}
    params: *assembly_women_counts_params
    fields: {
      BILL_ID: 의안ID, BILL_NO: 의안번호, BILL_NM: 의안명, JRCMIT_NM: 소관위원회, JRCMIT_PROC_RSLT: 소관위원회 처리결과, ERACO: 대수,
      PPSR_KIND: 제안자구분, PPSL_DT: 제안일, BDG_CMMT_DT: 소관위원회 회부일, JRCMIT_PRSNT_DT: 소관위원회 상정일,
      JRCMIT_PROC_DT: 소관위원회 처리일,
    }
  - name: list_bill_judiciary_reviews
    operation: BILLLWJUDGECONF
    description: 한 의안의 체계와 자구를 심사한 법사위 회의의 날짜와 결과를 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/BILLLWJUDGECONF, constants: *json}
    params: &bill_judiciary_reviews_params {BILL_ID: {label: 의안ID, required: true}}
    fields: {
      LWCMIT_CONF_NM: 회의명, LWCMIT_CONF_DT: 회의일, LWCMIT_CONF_RSLT: 회의 결과, ERACO: 대수, BILL_ID: 의안ID, BILL_NO: 의안번호,
      BILL_NM: 의안명, PPSR: 제안자, PPSL_DT: 제안일,
    }
  - name: list_budget_bill_reviews
    operation: BUDGETJUDGE
    description: 예산안과 결산이 예결위에 회부, 상정, 의결된 날짜를 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/BUDGETJUDGE, constants: *json}
    params: *assembly_women_counts_params
    fields: {
      BILL_ID: 의안ID, BILL_NO: 의안번호, BILL_NM: 의안명, BDG_PROC_RSLT: 예결위 처리결과, ERACO: 대수, PPSR_KIND: 제안자구분,
      PPSL_DT: 제안일, BDG_CMIT_NM: 위원회명, BDG_CMMT_DT: 예결위 회부일, BDG_PRSNT_DT: 예결위 상정일, BDG_RSLN_DT: 예결위 의결일,
    }
  - name: list_budget_bill_preliminary_reviews
    operation: BUDGETADJUDGE
    description: 예산안이나 결산 하나를 상임위원회마다 예비심사한 경과를 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/BUDGETADJUDGE, constants: *json}
    params: *bill_judiciary_reviews_params
    fields: {
      ADCMIT_NM: 위원회명, ADCMIT_PROC_RSLT: 예비심사 결과, ADCMIT_CMMT_DT: 예비심사 회부일, ADCMIT_PRSNT_DT: 예비심사 상정일,
      ADCMIT_PROC_DT: 예비심사 의결일, ERACO: 대수, BILL_ID: 의안ID, BILL_NO: 의안번호, BILL_NM: 의안명, PPSR_KIND: 제안자구분,
      PPSL_DT: 제안일,
    }
  - name: list_budget_bill_meetings
    operation: BUDGETJUDGECONF
    description: 예산안이나 결산 하나를 종합심사한 예결위 회의를 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/BUDGETJUDGECONF, constants: *json}
    params: *bill_judiciary_reviews_params
    fields: {
      BDG_CONF_NM: 회의명, BDG_CONF_DT: 회의일, BDG_CONF_RSLT: 회의 결과, PPSL_DT: 제안일, PPSR: 제안자, BILL_NM: 의안명,
      BILL_NO: 의안번호, BILL_ID: 의안ID, ERACO: 대수,
    }
  - name: list_bill_events_of_day
    operation: nqfvrbsdafrmuzixe
    description: 하루 동안 의안이 접수, 의결, 공포된 일을 한 건씩 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/nqfvrbsdafrmuzixe, constants: *json}
    params: {
      DT: {label: 일자, hint: YYYY-MM-DD, required: true}, AGE: *dae_num, BILL_KIND: *bill_kind, BILL_NO: *bill_no,
      BILL_NM: *bill_name, STAGE: {label: 단계}, DTL_STAGE: {label: 세부단계}, COMMITTEE: *curr_committee,
      ACT_STATUS: {label: 활동상태}, BILL_ID: *bill_id, COMMITTEE_ID: *curr_committee_id,
    }
    fields: {
      DT: 일자, BILL_ID: 의안ID, BILL_NO: 의안번호, BILL_NM: 의안명, STAGE: 단계, DTL_STAGE: 세부단계, ACT_STATUS: 활동상태,
      BILL_KIND: 의안종류, AGE: 대수, COMMITTEE: 소관위원회, COMMITTEE_ID: 소관위원회코드,
    }

  # Counts of bills and petitions
  - name: list_bill_counts_by_kind
    operation: BILLCNTMAIN
    description: 한 대수의 의안 접수, 처리, 계류 건수를 의안 종류와 그 세부 구분별로 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/BILLCNTMAIN, constants: *json}
    params: &bill_counts_by_kind_params {ERACO: &eraco_2 {label: 대수, hint: "예: 제21대", required: true}}
    fields: {BIL_DIV_NM: 의안종류, BIL_DIV_NM2: 세부 구분, RCP_CNT: 접수건수, PROC_CNT: 처리건수, RSVT_CNT: 계류건수}
  - name: list_pending_bill_counts
    operation: BILLCNTRSVT
    description: 지금 계류 중인 의안의 수를 위원회마다 의안 종류별 열로 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/BILLCNTRSVT, constants: *json}
    fields: {
      CMIT_NM: 위원회명, CMIT_BY_SUM: 위원회별합계, LGSLB_SUM: 법률안합계, LGSLB_ASBLM_PRPSR_CNT: 법률안의원발의건수,
      LGSLB_GVRN_PRPSR_CNT: 법률안정부발의건수, CONSTI_RFBIL_CNT: 헌법개정안건수, DRFBD_CNT: 예산안건수, STL_CNT: 결산건수,
      AGMB_CNT: 동의안건수, RSLNB_CNT: 결의안건수, PRPSTB_CNT: 건의안건수, RULB_CNT: 규칙안 건수, ELCTB_CNT: 선출안 건수,
      IMPT_AGM_CNT: 중요동의 건수, CMTM_DSCP_CNT: 의원징계 건수, CMTM_QLF_INSC_CNT: 의원자격심사 건수, ETC_CNT: 기타건수,
    }
  - name: list_processed_bill_counts
    operation: BILLCNTLAWDIV
    description: 한 대수에 처리된 의안의 수를 위원회마다 의안 종류별 열로 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/BILLCNTLAWDIV, constants: *json}
    params: *bill_counts_by_kind_params
    fields: {
      CMIT_NM: 위원회명, CMIT_BY_SUM: 위원회별합계, LGSLB_SUM: 법률안합계, LGSLB_ASBLM_PRPSR_CNT: 법률안의원발의건수,
      LGSLB_GVRN_PRPSR_CNT: 법률안정부발의건수, DRFBD_CNT: 예산안건수, STL_CNT: 결산건수, AGMB_CNT: 동의안건수, RSLNB_GN_CNT: 결의안 일반 건수,
      RSLNB_ADIT_REQ_CNT: 결의안 감사요구 건수, RSLNB_SUBT: 결의안 소계, PRPSTB_CNT: 건의안건수, RULB_CNT: 규칙안 건수,
      ELCTB_CNT: 선출안 건수, IMPT_AGM_CNT: 중요동의 건수, CMTM_DSCP_CNT: 의원징계 건수, CMTM_QLF_INSC_CNT: 의원자격심사 건수,
    }
  - name: list_bill_outcome_counts_by_committee
    operation: BILLCNTLAWCMIT
    description: 한 대수의 법률안만 위원회마다 처리 결과별 열로 집계합니다. 예산안 등은 세지 않습니다.
    attested: documented
    wire: {path: /portal/openapi/BILLCNTLAWCMIT, constants: *json}
    params: *bill_counts_by_kind_params
    fields: {
      CMIT_NM: 위원회명, RCP_CNT: 접수건수, PROC_CNT: 처리건수, REFT_SUBT: 반영소계, OBIL_PSSG_CNT: 원안가결건수,
      AMND_PSSG_CNT: 수정안가결건수, ALTPL_REFT_CNT: 대안반영건수, AMND_REFT_CNT: 수정안반영건수, UN_REFT_SUBT: 미반영소계,
      RJCTN_CNT: 부결건수, DSU_CNT: 폐기건수, WTHD_CNT: 철회건수, GVB_CNT: 반려건수, ETC_CNT: 기타건수, RSVT_CNT: 계류건수,
    }
  - name: list_bill_outcome_counts_by_proposer
    operation: BILLCNTPRPSR
    description: 한 대수의 법률안을 의원, 위원장, 정부로 나누어 처리 결과별 열로 집계합니다.
    attested: documented
    wire: {path: /portal/openapi/BILLCNTPRPSR, constants: *json}
    params: *bill_counts_by_kind_params
    fields: {
      PRPSR_DIV_NM: 제안자구분, RCP_CNT: 접수건수, PROC_CNT: 처리건수, REFT_SUBT: 반영소계, OBIL_PSSG_CNT: 원안가결건수,
      AMND_PSSG_CNT: 수정안가결건수, ALTPL_REFT_CNT: 대안반영건수, AMND_REFT_CNT: 수정안반영건수, UN_REFT_SUBT: 미반영소계,
      RJCTN_CNT: 부결건수, DSU_CNT: 폐기건수, WTHD_CNT: 철회건수, GVB_CNT: 반려건수, ETC_CNT: 기타건수, RSVT_CNT: 계류건수,
    }
  - name: list_petition_counts
    operation: PTTCNTMAIN
    description: 한 대수의 청원 수를 위원회마다 처리 결과별 열로 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/PTTCNTMAIN, constants: *json}
    params: *bill_counts_by_kind_params
    fields: {
      CMIT_NM: 위원회명, ERACO: 대수, RCP_CNT: 접수건수, ACP_CNT: 채택 건수, NOT_SUBMIT_CNT: 본회의불부의 건수, WTHD_CNT: 철회 건수,
      DSU_CNT: 폐기 건수, REFT_SUBT: 처리건수, NOT_FINISH_CNT: 계류건수,
    }
  - name: list_petition_reviews
    operation: PTTJUDGE
    description: 청원의 소관위원회 단계 날짜와 결과를 대수로만 걸러 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/PTTJUDGE, constants: *json}
    params: *assembly_women_counts_params
    fields: {
      PTT_ID: 청원ID, PTT_NO: 청원번호, PTT_NM: 청원명, JRCMIT_NM: 소관위원회, JRCMIT_PROC_RSLT: 소관위원회 처리결과, ERACO: 대수,
      PTT_KIND: 청원종류, PTTR_NM: 청원자명, INTD_ASBLM_NM: 소개의원명, CITZN_AGM_CNT: 국민동의 수(명), RCP_DT: 접수일,
      JRCMIT_CMMT_DT: 소관위원회 회부일, JRCMIT_PRSNT_DT: 소관위원회 상정일, JRCMIT_PROC_DT: 소관위원회 처리일,
    }
  - name: list_committee_unconstitutional_law_counts
    operation: CLAWSTATE
    description: 위헌이나 헌법불합치 결정 뒤에 아직 고치지 않은 법률의 수를 국회 위원회별로 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/CLAWSTATE, constants: *json}
    fields: {CMIT_NM: 위원회명, UNCS_CNT: 위헌 건수, CLAW_MIS_CNT: 헌법불합치 건수, OVER_CLAW_MIS_CNT: 개정시한 경과 건수}

  # More minutes and schedules
  - name: search_committee_minutes
    operation: ncwgseseafwbuheph
    description: 날짜로 위원회 회의록을 찾습니다. 안건마다 한 행이므로 한 회의가 여러 번 나옵니다.
    attested: documented
    wire: {path: /portal/openapi/ncwgseseafwbuheph, constants: *json}
    params: {
      DAE_NUM: *dae_num,
      CONF_DATE: &conf_date {label: 회의날짜, hint: YYYY-MM-DD 또는 YYYY, match: prefix, required: true},
      TITLE: &title_2 {label: 회의명, match: contains}, CLASS_NAME: &class_name {label: 회의종류명, match: contains},
      COMM_NAME: *comm_name, SUB_NAME: &sub_name {label: 안건명, match: contains}, DEPT_CD: &dept_cd {label: 위원회코드},
    }
    fields: {
      CONF_ID: 회의ID, TITLE: 회의명, COMM_NAME: 위원회명, CONF_DATE: 회의날짜, SUB_NAME: 안건명, CONFER_NUM: 회의번호,
      CLASS_NAME: 회의종류명, DAE_NUM: 대수, DEPT_CD: 위원회코드,
    }
  - name: search_whole_house_minutes
    operation: ngytonzwavydlbbha
    description: 의원 모두가 위원이 되는 전원위원회의 회의록을 날짜로 찾습니다.
    attested: documented
    wire: {path: /portal/openapi/ngytonzwavydlbbha, constants: *json}
    params: {
      DAE_NUM: *dae_num, CONF_DATE: *conf_date, TITLE: *title_2, CLASS_NAME: *class_name, SUB_NUM: {label: 안건번호},
      SUB_NAME: *sub_name,
    }
    fields: {
      CONF_ID: 회의ID, TITLE: 회의명, CONF_DATE: 회의날짜, SUB_NAME: 안건명, CONFER_NUM: 회의번호, CLASS_NAME: 회의종류명,
      DAE_NUM: 대수,
    }
  - name: list_minutes_agenda_items
    operation: VCONFBLLLIST
    description: 회의ID로 한 회의의 안건을 순서대로 보여 줍니다. 의안ID는 나오지 않습니다.
    attested: documented
    wire: {path: /portal/openapi/VCONFBLLLIST, constants: *json}
    params: &minutes_agenda_items_params {CONF_ID: {label: 회의ID, required: true}}
    fields: {BLL_NO: 안건 번호, BLL_NM: 안건명, CONF_ID: 회의ID, ERACO: 대수, SESS: 회기, DGR: 차수, BLL_LV: 안건 레벨}
  - name: list_public_hearing_minutes
    operation: VCONFPHCONFLIST
    description: 한 대수에서 공청회가 열린 회의의 회의록을 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/VCONFPHCONFLIST, constants: *json}
    params: &public_hearing_minutes_params {ERACO: *eraco_2, CMIT_CD: *dept_cd}
    fields: &public_hearing_minutes_fields {
      CONF_ID: 회의ID, CONF_DT: 회의일자, CMIT_NM: 위원회명, CMIT_CD: 위원회코드, ERACO: 대수, SESS: 회기, DGR: 차수, CONF_KND: 회의종류,
    }
  - name: list_confirmation_hearing_minutes
    operation: VCONFCFRMCONFLIST
    description: 한 대수에서 인사청문회가 열린 회의의 회의록을 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/VCONFCFRMCONFLIST, constants: *json}
    params: *public_hearing_minutes_params
    fields: *public_hearing_minutes_fields
  - name: list_inquiry_hearing_minutes
    operation: VCONFCHCONFLIST
    description: 한 대수에서 청문회가 열린 회의의 회의록을 보여 줍니다. 인사청문회와 공청회는 따로 있습니다.
    attested: documented
    wire: {path: /portal/openapi/VCONFCHCONFLIST, constants: *json}
    params: *public_hearing_minutes_params
    fields: *public_hearing_minutes_fields
  - name: list_investigation_minutes
    operation: VCONFPIPCONFLIST
    description: 한 대수의 국정조사 회의록을 보여 줍니다. 해마다 하는 국정감사와는 다릅니다.
    attested: documented
    wire: {path: /portal/openapi/VCONFPIPCONFLIST, constants: *json}
    params: *public_hearing_minutes_params
    fields: *public_hearing_minutes_fields
  - name: list_budget_address_minutes
    operation: VCONFSNACONFLIST
    description: 한 대수에서 대통령 시정연설이 있었던 회의의 회의록을 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/VCONFSNACONFLIST, constants: *json}
    params: *public_hearing_minutes_params
    fields: *public_hearing_minutes_fields
  - name: list_inaugural_address_minutes
    operation: VCONFDNACONFLIST
    description: 한 대수에서 대통령 취임 연설이 실린 회의록을 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/VCONFDNACONFLIST, constants: *json}
    params: *public_hearing_minutes_params
    fields: *public_hearing_minutes_fields
  - name: list_foreign_guest_address_minutes
    operation: VCONFFDCONFLIST
    description: 한 대수에서 외빈이 연설한 회의의 회의록을 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/VCONFFDCONFLIST, constants: *json}
    params: *public_hearing_minutes_params
    fields: *public_hearing_minutes_fields
  - name: list_joint_meeting_minutes
    operation: VCONFJMCONFLIST
    description: 한 대수에서 여러 위원회가 함께 연 연석회의의 회의록을 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/VCONFJMCONFLIST, constants: *json}
    params: *public_hearing_minutes_params
    fields: *public_hearing_minutes_fields
  - name: list_budget_committee_minutes
    operation: VCONFBUDGETCONFLIST
    description: 한 대수의 예산결산특별위원회 회의록을 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/VCONFBUDGETCONFLIST, constants: *json}
    params: *public_hearing_minutes_params
    fields: *public_hearing_minutes_fields
  - name: list_special_committee_minutes
    operation: VCONFSPCCONFLIST
    description: 한 대수의 한시적 특별위원회 회의록을 보여 줍니다. 예결위는 따로 있습니다.
    attested: documented
    wire: {path: /portal/openapi/VCONFSPCCONFLIST, constants: *json}
    params: *public_hearing_minutes_params
    fields: *public_hearing_minutes_fields
  - name: list_subcommittee_minutes
    operation: VCONFSUBCCONFLIST
    description: 위원회 아래 소위원회의 회의록을 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/VCONFSUBCCONFLIST, constants: *json}
    params: {ERACO: *eraco, CMIT_CD: *dept_cd}
    fields: {
      CONF_ID: 회의ID, CONF_DT: 회의일자, CMIT_NM: 위원회명, SB_CMIT_NM: 소위원회명, ERACO: 대수, SESS: 회기, DGR: 차수,
      CONF_KND: 회의종류, CMIT_CD: 위원회코드, SB_CMIT_CD: 소위원회코드,
    }
  - name: list_committees_with_minutes
    operation: nkimylolanvseqagq
    description: 대수와 회의 종류마다 회의록이 남아 있는 위원회의 이름과 코드를 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nkimylolanvseqagq, constants: *json}
    params: {TH: *age, CLASS_ID: {label: 회의종류코드}, CMIT_NM: *comm_name}
    fields: {
      CMIT_NM: 위원회명, CMIT_CD: 위원회코드, TH: 대수, CLASS_ID: 회의종류코드, CLASS_NM: 회의종류명, SUB_CMIT_CD: 소위원회코드,
      SUB_CMIT_NM: 소위원회명,
    }
  - name: list_minutes_corrective_reports
    operation: VCONFATTATBLIST
    description: 회의록에 첨부된 시정조치 결과보고서 파일을 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/VCONFATTATBLIST, constants: *json}
    params: &minutes_corrective_reports_params {CONF_ID: &conf_id {label: 회의ID}, ERACO: *eraco}
    fields: &minutes_corrective_reports_fields {
      FILE_CN: 파일설명, CONF_ID: 회의ID, ERACO: 대수, SESS: 회기, DGR: 차수, DOWN_URL: 링크,
    }
  - name: list_minutes_audiovisual_files
    operation: VCONFATTACRCLIST
    description: 회의에서 틀어 회의록에 첨부한 시청각 자료를 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/VCONFATTACRCLIST, constants: *json}
    params: *minutes_corrective_reports_params
    fields: *minutes_corrective_reports_fields
  - name: list_minutes_proposal_statements
    operation: VCONFATTEXPLANLIST
    description: 회의록에 첨부된 제안설명서 파일을 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/VCONFATTEXPLANLIST, constants: *json}
    params: *minutes_corrective_reports_params
    fields: *minutes_corrective_reports_fields
  - name: list_minutes_written_answers
    operation: VCONFATTQNALIST
    description: 회의록에 첨부된 서면 질의와 답변서 파일을 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/VCONFATTQNALIST, constants: *json}
    params: {ERACO: *eraco, CONF_ID: *conf_id}
    fields: {
      FILE_CN: 파일설명, CONF_ID: 회의ID, CONF_KND: 회의종류, ERACO: 대수, SESS: 회기, DGR: 차수, CONF_DT: 회의일자, FILE_KND: 파일종류,
      DOWN_URL: 링크,
    }
  - name: list_minutes_appendices
    operation: VCONFATTAPPENDIXLIST
    description: 회의ID로 한 회의록에 딸린 부록 파일을 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/VCONFATTAPPENDIXLIST, constants: *json}
    params: *minutes_agenda_items_params
    fields: {
      FILE_CN: 파일설명, CONF_ID: 회의ID, CONF_KND: 회의종류, ERACO: 대수, SESS: 회기, DGR: 차수, CONF_DT: 회의일자, FILE_KND: 파일종류,
      CONFER_NUM: 회의번호, DOWN_URL: 링크,
    }
  - name: search_plenary_schedule
    operation: nekcaiymatialqlxr
    description: 한 대수의 본회의 일정을 회의마다 한 행으로 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nekcaiymatialqlxr, constants: *json}
    params: &plenary_schedule_params {
      UNIT_CD: &unit_cd {label: 대수코드, hint: 제21대는 100021, required: true}, MEETINGSESSION: *ses_num,
      CHA: *degree_num, TITLE: *title, MEETTING_DATE: *sch_dt,
    }
    fields: {
      MEETTING_DATE: 일자, MEETTING_TIME: 시간, MEETINGSESSION: 회기, CHA: 차수, TITLE: 제목, UNIT_CD: 대수코드, UNIT_NM: 대수,
      CONTS: 안건,
    }
  - name: search_whole_house_schedule
    operation: nomxleneanjcruaez
    description: 한 대수의 전원위원회 일정을 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nomxleneanjcruaez, constants: *json}
    params: *plenary_schedule_params
    fields: {MEETTING_DATE: 일자, MEETTING_TIME: 시간, TITLE: 제목, UNIT_CD: 대수코드, UNIT_NM: 대수, MEETINGSESSION: 회기, CHA: 차수}
  - name: search_public_hearing_schedule
    operation: napvpafracrdkxmoq
    description: 한 대수에서 국회 위원회가 잡은 공청회 일정을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/napvpafracrdkxmoq, constants: *json}
    params: &public_hearing_schedule_params {
      UNIT_CD: *unit_cd, MEETING_DATE: &meeting_date {label: 회의일자, hint: YYYY-MM-DD},
      MEETING_TIME: *scheduletime, SESS: *ses_num, DEGREE: *degree_num, TITLE: *div, COMMITTEE_NAME: *comm_name,
      HR_DEPT_CD: *dept_cd,
    }
    fields: &public_hearing_schedule_fields {
      MEETING_DATE: 회의일자, MEETING_TIME: 시간, COMMITTEE_NAME: 위원회명, SESS: 회기, DEGREE: 차수, TITLE: 구분, UNIT_CD: 대수코드,
      UNIT_NM: 대수, HR_DEPT_CD: 위원회코드, ANGUN: 안건,
    }
  - name: search_subcommittee_schedule
    operation: nrkqqbvfanfybishu
    description: 한 대수의 소위원회 일정을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nrkqqbvfanfybishu, constants: *json}
    params: *public_hearing_schedule_params
    fields: *public_hearing_schedule_fields
  - name: search_committee_calendar
    operation: nrsldhjpaemrmolla
    description: 한 대수의 위원회 일정을 소위원회와 공청회까지 한데 모아 보여 줍니다. 국정감사는 없습니다.
    attested: recorded
    wire: {path: /portal/openapi/nrsldhjpaemrmolla, constants: *json}
    params: *public_hearing_schedule_params
    fields: *public_hearing_schedule_fields
  - name: search_assembly_english_schedule
    operation: ENSCHEDULENOTICE
    description: 국회 영문 누리집에 실린 회의 일정을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ENSCHEDULENOTICE, constants: *json}
    params: {CONF_SCH_DIV: {label: 일정종류}, SCH_DT: {label: 일자, match: contains}}
    fields: {SCH_DT: 일자, SCH_TM: 시간, CONF_SCH_DIV: 일정종류, SESS: 회기, DGR: 차수, CMIT_NM: 위원회명}
  - name: list_committee_english_profiles
    operation: ENCMITINFO
    description: 국회 영문 누리집에 실린 위원회 소개를 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/ENCMITINFO, constants: *json}
    params: {CMIT_DIV_CD: {label: 위원회구분}, CMIT_NM: *comm_name}
    fields: {CMIT_NM: 위원회명, CMIT_DIV_CD: 위원회구분, CRMN_NM: 위원장(정당), CMTM_PSNUM: 위원정수, CMTM_CNT: 현원}
  - name: search_assembly_meeting_videos
    operation: WEBCASTVCONF
    description: 국회 회의를 녹화한 영상회의록을 대수와 날짜로 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/WEBCASTVCONF, constants: *json}
    params: {ERACO: *eraco, CONF_DT: *meeting_date}
    fields: {CONF_NM: 회의명, CONF_DT: 회의일자, ERACO: 대수, CONF_PTM: 회의 시간(시:분), LINK_URL: 링크}
  - name: search_member_speech_videos
    operation: npeslxqbanwkimebr
    description: 회의 날짜로 의원별 발언 영상을 찾습니다. 발언한 의원 모두가 실려 있지는 않습니다.
    attested: documented
    wire: {path: /portal/openapi/npeslxqbanwkimebr, constants: *json}
    params: {
      CT1: *dae_num, TAKING_DATE: {label: 회의일자, hint: YYYY-MM-DD, required: true}, TITLE: *title_2,
      ESSENTIAL_PERSON: *person,
    }
    fields: {
      ESSENTIAL_PERSON: 발언자, TITLE: 회의명, TAKING_DATE: 회의일자, CT1: 대수, CT2: 회기, CT3: 차수, REC_TIME: 재생시간,
      LINK_URL: 링크,
    }
  - name: list_assembly_live_webcasts
    operation: WEBCASTREALTIEM
    description: 국회 회의장마다 지금 인터넷으로 생중계하고 있는지 보여 줍니다.
    attested: recorded
    realtime: true
    wire: {path: /portal/openapi/WEBCASTREALTIEM, constants: *json}
    fields: {CMIT_NM: 위원회명, CONF_NM: 회의명, LBRD_STAT: 생중계상태}
  - name: search_assembly_agenda_notices
    operation: njlyptmbatwuwjtxf
    description: 국회가 의사일정을 알리려고 올린 공지 글을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/njlyptmbatwuwjtxf, constants: *json}
    params: &assembly_agenda_notices_params {
      NOTICE_TITLE: *title, DEPT_NAME: &dept_name {label: 부서명, match: contains}, WRITE_DATE: *reg_dt_d,
      CONTENT: *content_l,
    }
    fields: {NOTICE_TITLE: 제목, DEPT_NAME: 부서명, WRITE_DATE: 작성일, CONTENT: 내용, ATTACH_FILE_URL: 링크}
  - name: search_assembly_political_calendars
    operation: nkhynxdkagqtlgsqg
    description: 국회가 주요 정치 일정을 정리해 올린 안내 글을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nkhynxdkagqtlgsqg, constants: *json}
    params: *assembly_agenda_notices_params
    fields: {NOTICE_TITLE: 제목, DEPT_NAME: 부서명, WRITE_DATE: 작성일, NOTICE_NM: 구분, CONTENT: 내용, ATTACH_FILE_URL: 링크}
  - name: search_committee_library
    operation: nbiwfpqbaipwgkhfr
    description: 국회 위원회가 자료실에 올린 글을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nbiwfpqbaipwgkhfr, constants: *json}
    params: {WRITER_NM: *comm_name, ARTICLE_TITLE: *title, DEPT_CD: *dept_cd}
    fields: {ARTICLE_TITLE: 제목, WRITER_NM: 위원회명, CREATE_DT: 작성일, DEPT_CD: 위원회코드}

  # Oversight
  - name: search_investigation_reports
    operation: INVESTREPORTRESULT
    description: 국정조사를 마치고 본회의에 낸 결과보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/INVESTREPORTRESULT, constants: *json}
    params: *bills_on_english_site_params
    fields: {
      BILL_NM: 의안명, ERACO: 대수, BILL_ID: 의안ID, BILL_NO: 의안번호, PPSL_DT: 제안일, RGS_PRSNT_DT: 본회의 상정일,
      RGS_RSLN_DT: 본회의 의결일, HWP_DWLD_URL: 파일 주소 1, PDF_DWLD_URL: 파일 주소 2,
    }
  - name: search_assembly_audit_reports
    operation: AUDITREPORTRESULT
    description: 위원회가 해마다 채택한 국정감사 결과보고서 파일을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/AUDITREPORTRESULT, constants: *json}
    params: &assembly_audit_reports_params {
      RPT_YR: &rpt_yr {label: 연도, hint: YYYY}, RPT_TTL: &rpt_ttl {label: 보고서명, match: contains},
    }
    fields: &assembly_audit_reports_fields {RPT_TTL: 보고서명, RPT_YR: 연도, CMIT_NM: 위원회명, PDF_DWLD_URL: 링크}
  - name: search_assembly_audit_responses
    operation: AUDITREPORTVISIBILITY
    description: 국정감사의 시정 요구를 기관이 어떻게 처리했는지 보고한 파일을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/AUDITREPORTVISIBILITY, constants: *json}
    params: *assembly_audit_reports_params
    fields: *assembly_audit_reports_fields
  - name: search_reports_to_assembly
    operation: BILLREPORT
    description: 정부 기관이 법에 따라 국회에 제출한 연차보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/BILLREPORT, constants: *json}
    params: {ERACO: *eraco, CMIT_NM: *comm_name}
    fields: {RPT_TTL: 보고서명, SBM_INST_NM: 제출기관명, ERACO: 대수, CMIT_NM: 위원회명, RCP_DT: 접수일, TRSF_DT: 이송일}

  # The Budget Office (NABO)
  - name: search_nabo_publications
    operation: ALLNABOPBLM
    description: 국회예산정책처의 발간물을 종류를 가리지 않고 한꺼번에 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ALLNABOPBLM, constants: *json}
    params: &nabo_publications_params {MTR_DIV: {label: 자료 종류, match: contains}, MTR_TTL: *title}
    fields: {MTR_TTL: 제목, MTR_DIV: 자료 종류, WRT_DT: 작성일, WRT_DEPT: 부서명, LINK_URL: 링크}
  - name: search_nabo_commissioned_studies
    operation: nakxneqwaouwyagim
    description: 국회예산정책처가 펴낸 외부에 맡긴 정책연구용역 보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nakxneqwaouwyagim, constants: *json}
    params: &nabo_commissioned_studies_params {
      REG_DATE: {label: 발간일, hint: YYYY-MM-DD, match: prefix}, DEPARTMENT_NAME: *dept_name, SUBJECT: *rpt_ttl,
    }
    fields: {SUBJECT: 보고서명, REG_DATE: 발간일, DEPARTMENT_NAME: 부서명}
  - name: search_nabo_focus_briefs
    operation: npbizvcmabezbhcez
    description: 국회예산정책처가 펴낸 현안을 짧게 짚은 NABO Focus를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/npbizvcmabezbhcez, constants: *json}
    params: &nabo_focus_briefs_params {DEPARTMENT_NAME: *dept_name, SUBJECT: *rpt_ttl}
    fields: &nabo_focus_briefs_fields {SUBJECT: 보고서명, REG_DATE: 발간일, DEPARTMENT_NAME: 부서명, LINK_URL: 링크}
  - name: search_nabo_settlement_analyses
    operation: negjnychalvyrcifv
    description: 국회예산정책처가 펴낸 회계연도 결산 분석 보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/negjnychalvyrcifv, constants: *json}
    params: *nabo_focus_briefs_params
    fields: *nabo_focus_briefs_fields
  - name: search_nabo_economic_analyses
    operation: nlugechzaowgqlopk
    description: 국회예산정책처가 펴낸 경제 정책과 동향 분석 보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nlugechzaowgqlopk, constants: *json}
    params: *nabo_focus_briefs_params
    fields: *nabo_focus_briefs_fields
  - name: search_nabo_industry_trends
    operation: nsenmxrjatgxxndrm
    description: 국회예산정책처가 펴낸 정기 간행물 경제·산업동향 & 이슈를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nsenmxrjatgxxndrm, constants: *json}
    params: *nabo_focus_briefs_params
    fields: *nabo_focus_briefs_fields
  - name: search_nabo_fiscal_handbooks
    operation: ncnpwqimabagvdmky
    description: 국회예산정책처가 펴낸 통계를 추린 경제재정수첩을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ncnpwqimabagvdmky, constants: *json}
    params: *nabo_focus_briefs_params
    fields: *nabo_focus_briefs_fields
  - name: search_nabo_economic_outlooks
    operation: npmbwjybaffxwvbbk
    description: 국회예산정책처가 펴낸 경제전망 보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/npmbwjybaffxwvbbk, constants: *json}
    params: *nabo_focus_briefs_params
    fields: *nabo_focus_briefs_fields
  - name: search_nabo_public_institution_yearbooks
    operation: nmwywvbbajlawfrsk
    description: 국회예산정책처가 펴낸 해설서 대한민국 공공기관을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nmwywvbbajlawfrsk, constants: *json}
    params: *nabo_focus_briefs_params
    fields: *nabo_focus_briefs_fields
  - name: search_nabo_public_finance_yearbooks
    operation: nxrkedghaikxodlja
    description: 국회예산정책처가 펴낸 해설서 대한민국 재정을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nxrkedghaikxodlja, constants: *json}
    params: *nabo_focus_briefs_params
    fields: *nabo_focus_briefs_fields
  - name: search_nabo_local_finance_yearbooks
    operation: naqdzohuagtisumcw
    description: 국회예산정책처가 펴낸 해설서 대한민국 지방재정을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/naqdzohuagtisumcw, constants: *json}
    params: *nabo_focus_briefs_params
    fields: *nabo_focus_briefs_fields
  - name: search_nabo_economy_yearbooks
    operation: NABOPBLMECNGOV
    description: 국회예산정책처가 펴낸 해설서 대한민국 경제를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/NABOPBLMECNGOV, constants: *json}
    params: &nabo_economy_yearbooks_params {PBLM_TTL: *title}
    fields: &nabo_economy_yearbooks_fields {PBLM_TTL: 제목, WRT_DEPT: 부서명, WRT_DT: 작성일, LINK_URL: 링크}
  - name: search_nabo_tax_yearbooks
    operation: NABOPBLMTAXGOV
    description: 국회예산정책처가 펴낸 해설서 대한민국 조세를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/NABOPBLMTAXGOV, constants: *json}
    params: *nabo_economy_yearbooks_params
    fields: *nabo_economy_yearbooks_fields
  - name: search_nabo_cost_estimates
    operation: npsofwddayuhqhfgh
    description: 국회예산정책처가 펴낸 비용추계와 재정전망 보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/npsofwddayuhqhfgh, constants: *json}
    params: *nabo_focus_briefs_params
    fields: *nabo_focus_briefs_fields
  - name: search_nabo_budget_analyses
    operation: nxeytfqvawilyincp
    description: 국회예산정책처가 펴낸 정부 예산안 분석 보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nxeytfqvawilyincp, constants: *json}
    params: *nabo_focus_briefs_params
    fields: *nabo_focus_briefs_fields
  - name: search_nabo_fiscal_trends
    operation: nsjmwljyauxvdodgh
    description: 국회예산정책처가 펴낸 정기 간행물 재정동향 & 이슈를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nsjmwljyauxvdodgh, constants: *json}
    params: *nabo_focus_briefs_params
    fields: *nabo_focus_briefs_fields
  - name: search_nabo_programme_evaluations
    operation: nzjvrirbauqmffblj
    description: 국회예산정책처가 펴낸 재정사업 평가 보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nzjvrirbauqmffblj, constants: *json}
    params: *nabo_focus_briefs_params
    fields: *nabo_focus_briefs_fields
  - name: search_nabo_tax_studies
    operation: ncsrgzrwabonoefxi
    description: 국회예산정책처가 펴낸 조세 분석과 연구 보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ncsrgzrwabonoefxi, constants: *json}
    params: *nabo_focus_briefs_params
    fields: *nabo_focus_briefs_fields
  - name: search_nabo_tax_handbooks
    operation: nfhoxrreafqmtsesg
    description: 국회예산정책처가 펴낸 세금 통계를 추린 조세수첩을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nfhoxrreafqmtsesg, constants: *json}
    params: *nabo_focus_briefs_params
    fields: *nabo_focus_briefs_fields
  - name: search_nabo_estimate_and_tax_issues
    operation: njnuvjckavvwaohhj
    description: 국회예산정책처가 펴낸 정기 간행물 추계&세제 이슈를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/njnuvjckavvwaohhj, constants: *json}
    params: *nabo_focus_briefs_params
    fields: *nabo_focus_briefs_fields
  - name: search_nabo_brochures
    operation: nozwevvqatjorgvoc
    description: 국회예산정책처가 펴낸 기관 홍보물을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nozwevvqatjorgvoc, constants: *json}
    params: {DEPARTMENT_NAME: *dept_name, SUBJECT: *title}
    fields: {SUBJECT: 제목, REG_DATE: 발간일, DEPARTMENT_NAME: 부서명, LINK_URL: 링크}
  - name: search_nabo_journal_issues
    operation: nrbcmchtaaqktsbjf
    description: 국회예산정책처가 펴낸 학술지 예산정책연구를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nrbcmchtaaqktsbjf, constants: *json}
    params: *nabo_commissioned_studies_params
    fields: *nabo_focus_briefs_fields
  - name: search_nabo_magazine_issues
    operation: nbxjdyrjaommhkiza
    description: 국회예산정책처가 펴낸 소식지 예산춘추를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nbxjdyrjaommhkiza, constants: *json}
    params: *nabo_commissioned_studies_params
    fields: *nabo_focus_briefs_fields
  - name: search_nabo_debate_reports
    operation: NABOPBLMDCSNREPORT
    description: 국회예산정책처가 펴낸 토론회 결과보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/NABOPBLMDCSNREPORT, constants: *json}
    params: *nabo_economy_yearbooks_params
    fields: *nabo_economy_yearbooks_fields
  - name: search_nabo_annual_reports
    operation: nkcyfxwnanwqvlysg
    description: 국회예산정책처가 펴낸 한 해 업무를 정리한 연차보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nkcyfxwnanwqvlysg, constants: *json}
    params: *nabo_focus_briefs_params
    fields: {SUBJECT: 보고서명, REG_DATE: 발간일, DEPARTMENT_NAME: 부서명, ETC_CATE2: 분야, LINK_URL: 링크}

  # The Research Service (NARS)
  - name: search_nars_publications
    operation: ALLNARSPBLM
    description: 국회입법조사처의 발간물을 종류를 가리지 않고 한꺼번에 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ALLNARSPBLM, constants: *json}
    params: *nabo_publications_params
    fields: &nars_publications_fields {MTR_TTL: 제목, MTR_DIV: 자료 종류, WRT_DT: 작성일, LINK_URL: 링크}
  - name: search_nars_foreign_policy_analyses
    operation: NARSBOOKDATA
    description: 국회입법조사처가 펴낸 보고서 외국입법·정책 분석을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/NARSBOOKDATA, constants: *json}
    params: &nars_foreign_policy_analyses_params {BOOKNM: *title}
    fields: {BOOKNM: 제목, INSERTDT: 등록일, DATAID: 자료ID, DIVNM: 구분, PDFFILEURL: 링크}
  - name: search_nars_other_materials
    operation: ngsyzvtlaqffhhthc
    description: 국회입법조사처가 펴낸 정기 총서에 들지 않는 기타 자료를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ngsyzvtlaqffhhthc, constants: *json}
    params: &nars_other_materials_params {
      BOOKNM: *title, INSERTDT: &insertdt {label: 등록일, hint: YYYY-MM-DD, match: prefix},
    }
    fields: &nars_other_materials_fields {BOOKNM: 제목, INSERTDT: 등록일, PDFFILEURL: 링크}
  - name: search_nars_seminar_papers
    operation: nyapimeoaczouxzhb
    description: 국회입법조사처가 펴낸 세미나와 간담회 자료집을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nyapimeoaczouxzhb, constants: *json}
    params: *nars_other_materials_params
    fields: *nars_other_materials_fields
  - name: search_nars_newsletters
    operation: nezimfsfayvtciyvx
    description: 국회입법조사처가 펴낸 소식지 국회입법조사처보를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nezimfsfayvtciyvx, constants: *json}
    params: *nars_other_materials_params
    fields: *nars_other_materials_fields
  - name: search_nars_brochures
    operation: ndbehlnaagkjdvmdu
    description: 국회입법조사처가 펴낸 기관 홍보 책자를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ndbehlnaagkjdvmdu, constants: *json}
    params: *nars_other_materials_params
    fields: *nars_other_materials_fields
  - name: search_nars_issue_analyses
    operation: nvkfeqbsacvlzjmea
    description: 국회입법조사처가 펴낸 보고서 NARS 현안분석을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nvkfeqbsacvlzjmea, constants: *json}
    params: *nars_other_materials_params
    fields: *nars_other_materials_fields
  - name: search_nars_audit_guides
    operation: nlfmqyizaorhysrgf
    description: 국회입법조사처가 펴낸 국정감사 대비 이슈 보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nlfmqyizaorhysrgf, constants: *json}
    params: *nars_other_materials_params
    fields: *nars_other_materials_fields
  - name: search_nars_international_statistics
    operation: nhtegpibasggyssce
    description: 국회입법조사처가 펴낸 보고서 국제통계 동향과 분석을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nhtegpibasggyssce, constants: *json}
    params: *nars_other_materials_params
    fields: *nars_other_materials_fields
  - name: search_nars_foreign_legislation_trends
    operation: ncydhlphalaqvuzph
    description: 국회입법조사처가 펴낸 보고서 외국입법 동향과 분석을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ncydhlphalaqvuzph, constants: *json}
    params: *nars_other_materials_params
    fields: *nars_other_materials_fields
  - name: search_nars_issue_briefs
    operation: nxlcxbbkapsrjayur
    description: 국회입법조사처가 펴낸 짧은 보고서 이슈와 논점을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nxlcxbbkapsrjayur, constants: *json}
    params: *nars_other_materials_params
    fields: *nars_other_materials_fields
  - name: search_nars_policy_reports
    operation: njythywqasrxkjxpv
    description: 국회입법조사처가 펴낸 장문의 입법·정책보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/njythywqasrxkjxpv, constants: *json}
    params: *nars_other_materials_params
    fields: *nars_other_materials_fields
  - name: search_nars_impact_analyses
    operation: nusxjbgeahffxfrzl
    description: 국회입법조사처가 펴낸 입법영향분석 보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nusxjbgeahffxfrzl, constants: *json}
    params: *nars_other_materials_params
    fields: *nars_other_materials_fields
  - name: search_nars_indicator_briefs
    operation: nduvpkzfatqsoonnc
    description: 국회입법조사처가 펴낸 보고서 지표로 보는 이슈를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nduvpkzfatqsoonnc, constants: *json}
    params: *nars_other_materials_params
    fields: *nars_other_materials_fields
  - name: search_nars_commissioned_studies
    operation: nijtjlghaowvisahk
    description: 국회입법조사처가 펴낸 외부에 맡긴 정책연구용역 자료를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nijtjlghaowvisahk, constants: *json}
    params: *nars_other_materials_params
    fields: *nars_other_materials_fields
  - name: search_nars_journal_issues
    operation: nakxubpbapfmxdzrc
    description: 국회입법조사처가 펴낸 학술지 입법과 정책을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nakxubpbapfmxdzrc, constants: *json}
    params: *nars_other_materials_params
    fields: *nars_other_materials_fields
  - name: search_nars_diplomacy_analyses
    operation: nlpoxcnfacjeiankg
    description: 국회입법조사처가 펴낸 보고서 의회외교 동향과 분석을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nlpoxcnfacjeiankg, constants: *json}
    params: *nars_other_materials_params
    fields: *nars_other_materials_fields
  - name: search_nars_annual_reports
    operation: nbeysefuaxfqkbynf
    description: 국회입법조사처가 펴낸 한 해 업무를 정리한 연차보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nbeysefuaxfqkbynf, constants: *json}
    params: *nars_foreign_policy_analyses_params
    fields: *nars_other_materials_fields

  # The Futures Institute (NAFI)
  - name: search_nafi_publications
    operation: ALLNAFIPBLM
    description: 국회미래연구원의 발간물과 포럼을 종류를 가리지 않고 한꺼번에 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ALLNAFIPBLM, constants: *json}
    params: *nabo_publications_params
    fields: {
      MTR_TTL: 제목, MTR_DIV: 자료 종류, WRT_DT: 작성일, PUBLCO_NM: 출판사, PUBLCO_YEAR: 발행연도, AUT_NM: 담당자,
      FRUM_PANL_NM: 미래포럼 패널, FRUM_OPB_DT: 미래포럼 개최일, LINK_URL: 링크,
    }
  - name: list_nafi_briefs
    operation: BRIEF
    description: 국회미래연구원이 펴낸 브리프형 심층분석 보고서를 모두 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/BRIEF, constants: *json}
    fields: &nafi_briefs_fields {TITLE: 제목, CHIEF_RESRCH: 연구 책임자, REG_DTTM: 작성일, DETAIL_URL: 링크}
  - name: list_nafi_research_reports
    operation: RESREPORT
    description: 국회미래연구원이 펴낸 중장기 과제 연구보고서를 모두 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/RESREPORT, constants: *json}
    fields: *nafi_briefs_fields
  - name: list_nafi_forums
    operation: FORUM
    description: 국회미래연구원이 연 미래포럼의 제목, 개최일, 패널을 모두 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/FORUM, constants: *json}
    fields: {TITLE: 제목, OPEN_DTTM: 개최일, PLANNER: 기획자, PANAL: 패널, REG_DTTM: 작성일, DIV: 구분}
  - name: list_nafi_book_reviews
    operation: BKREVIEW
    description: 국회미래연구원이 펴낸 미래서평 글을 모두 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/BKREVIEW, constants: *json}
    fields: {TITLE: 제목, WRITER: 저자, PUBLISHER: 출판사, REG_DTTM: 발간일, DETAIL_URL: 링크}
  - name: list_nafi_essays
    operation: THINKING
    description: 국회미래연구원이 펴낸 연구진의 짧은 글 미래생각을 모두 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/THINKING, constants: *json}
    fields: &nafi_essays_fields {TITLE: 제목, WRITER: 작성자, REG_DTTM: 작성일, DETAIL_URL: 링크}
  - name: list_nafi_columns
    operation: COLUMN
    description: 국회미래연구원이 펴낸 미래칼럼 글을 모두 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/COLUMN, constants: *json}
    fields: *nafi_essays_fields
  - name: search_nafi_annual_reports
    operation: ANUREPORT
    description: 국회미래연구원이 펴낸 한 해 업무를 정리한 연차보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ANUREPORT, constants: *json}
    params: {TITLE: *title, WRITER: &writer {label: 작성자, match: contains}}
    fields: *nafi_essays_fields

  # The Library and the Secretariat
  - name: search_assembly_library_publications
    operation: ALLNANETPBLM
    description: 국회도서관의 발간물을 종류를 가리지 않고 한꺼번에 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ALLNANETPBLM, constants: *json}
    params: *nabo_publications_params
    fields: *nars_publications_fields
  - name: search_assembly_library_foreign_law_briefs
    operation: NANETPBLMLEGINEW
    description: 국회도서관이 다른 나라의 새 입법을 소개한 최신외국입법정보를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/NANETPBLMLEGINEW, constants: *json}
    params: *nabo_economy_yearbooks_params
    fields: {PBLM_TTL: 제목, PBL_DT: 작성일, LINK_URL: 링크}
  - name: search_assembly_library_overseas_briefs
    operation: NANETPBLMLEGI
    description: 국내 현안을 외국은 어떻게 다루는지 국회도서관이 정리한 글을 찾습니다.
    attested: documented
    wire: {path: /portal/openapi/NANETPBLMLEGI, constants: *json}
    params: *nabo_economy_yearbooks_params
    fields: {PBLM_TTL: 제목, WRT_DT: 작성일, LINK_URL: 링크}
  - name: search_assembly_library_annual_reports
    operation: NANETPBLMYEAR
    description: 국회도서관이 한 해 업무를 정리한 연간보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/NANETPBLMYEAR, constants: *json}
    params: *nabo_economy_yearbooks_params
    fields: {PBLM_TTL: 제목, WRT_DT: 작성일, DWLD_URL: 링크}
  - name: search_assembly_library_studies
    operation: nzkdlzgoadvnlcubt
    description: 국회도서관이 외부에 맡긴 정책연구용역 보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nzkdlzgoadvnlcubt, constants: *json}
    params: {TITLE: *title}
    fields: {TITLE: 제목, REG_DATE: 등록일, SYSATTACH1: 링크}
  - name: search_assembly_publications
    operation: ALLNASPBLM
    description: 국회가 직접 펴낸 간행물을 종류와 제목으로 찾습니다. 소속 연구기관의 보고서는 따로 있습니다.
    attested: recorded
    wire: {path: /portal/openapi/ALLNASPBLM, constants: *json}
    params: *nabo_publications_params
    fields: *nars_publications_fields
  - name: search_assembly_counsel_publications
    operation: npvzeftnakulkqsfg
    description: 국회사무처 법제실이 펴낸 자료를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/npvzeftnakulkqsfg, constants: *json}
    params: {ARTICLE_TITLE: *title, CATEGORY_ID: {label: 분류번호}, CATEGORY_NM: *div, CREATE_DT: *insertdt}
    fields: &assembly_counsel_publications_fields {
      ARTICLE_TITLE: 제목, WRITER_NM: 작성자, CATEGORY_ID: 분류번호, CATEGORY_NM: 구분, CREATE_DT: 등록일, LINK_URL: 링크,
    }
  - name: search_assembly_counsel_case_studies
    operation: nljgwkpgacamiyjod
    description: 국회 법제실의 법제사례 연구 발표문을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nljgwkpgacamiyjod, constants: *json}
    params: {ARTICLE_TITLE: *title, WRITER_NM: *writer, CREATE_DT: *insertdt}
    fields: *assembly_counsel_publications_fields
  - name: search_assembly_delegated_rule_reviews
    operation: njwcdwalactbvidal
    description: 정부의 행정입법이 법률의 취지에 맞는지 국회가 분석한 자료를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/njwcdwalactbvidal, constants: *json}
    params: &assembly_delegated_rule_reviews_params {ARTICLE_TITLE: *title, CATEGORY_NM: *div}
    fields: {ARTICLE_TITLE: 제목, WRITER_NM: 작성자, CATEGORY_NM: 구분, CREATE_DT: 등록일, LINK_URL: 링크}
  - name: search_assembly_unconstitutional_law_bulletins
    operation: CLAWLEGI
    description: 헌재 결정으로 고쳐야 할 법률을 국회가 정리한 소식지를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/CLAWLEGI, constants: *json}
    params: {REV_LAW_SITU_TTLL: *title}
    fields: {REV_LAW_SITU_TTLL: 제목, WRT_DT: 작성일, LINK_URL: 링크}
  - name: search_assembly_regional_debates
    operation: nyioaasianxlkcqxs
    description: 국회 법제실이 의원과 함께 연 지역현안 입법지원 토론회만 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nyioaasianxlkcqxs, constants: *json}
    params: {
      ARTICLE_TITLE: *title, CATEGORY_NM: *unit_nm, ETC_CHAR7: *hg_nm,
      ETC_CHAR12: {label: 개최장소, match: contains},
    }
    fields: {ARTICLE_TITLE: 제목, ETC_CHAR1: 개최일, CATEGORY_NM: 대수, ETC_CHAR7: 의원명, ETC_CHAR12: 개최장소, ETC_CHAR2: 개최시간}

  # News
  - name: search_assembly_press_releases
    operation: ninnagrlaelvtzfnt
    description: 국회와 소속 기관이 낸 보도자료를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ninnagrlaelvtzfnt, constants: *json}
    params: {NUM: {label: 게시물번호}, TITLE: *title, WRITE_DATE: *reg_dt_d, CONTENT: *content_l, BBS_TITLE: *div}
    fields: {TITLE: 제목, WRITE_DATE: 작성일, BBS_TITLE: 구분, NUM: 게시물번호, CONTENT: 내용, CONTENT_URL: 링크}
  - name: search_assembly_english_news
    operation: ENPRESS
    description: 국회가 영어로 낸 소식과 보도자료를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ENPRESS, constants: *json}
    params: &assembly_english_news_params {ARTC_TTL: *title}
    fields: {ARTC_TTL: 제목, WRT_DT: 작성일, LINK_URL: 링크}
  - name: list_assembly_press_room_bookings
    operation: TBPRESSCONF
    description: 국회 기자회견장을 누가 언제 썼는지 모두 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/TBPRESSCONF, constants: *json}
    fields: {USE_START_DT: 일시, USER_NM: 의원명, POLY_NM: 정당명, CONT: 내용}
  - name: search_natv_other_news
    operation: nshnpsvaalefpwslj
    description: 국회방송이 내보낸 다른 분류에 들지 않는 뉴스를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nshnpsvaalefpwslj, constants: *json}
    params: &natv_other_news_params {COMP_MAIN_TITLE: *title, COMP_CONTENT: *content_l}
    fields: &natv_other_news_fields {COMP_MAIN_TITLE: 제목, REG_DATE: 등록일, COMP_CONTENT: 내용, LINK_URL: 링크}
  - name: search_natv_plenary_news
    operation: nufjqmgtawuzxhila
    description: 국회방송이 내보낸 본회의 뉴스를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nufjqmgtawuzxhila, constants: *json}
    params: *natv_other_news_params
    fields: *natv_other_news_fields
  - name: search_natv_committee_news
    operation: nuizrfvoaepvwrjtz
    description: 국회방송이 내보낸 하루치 위원회 뉴스를 찾습니다.
    attested: documented
    wire: {path: /portal/openapi/nuizrfvoaepvwrjtz, constants: *json}
    params: &natv_committee_news_params {
      REG_DATE: {label: 등록일, hint: YYYY-MM-DD, match: prefix, required: true}, COMP_MAIN_TITLE: *title,
      COMP_CONTENT: *content_l,
    }
    fields: *natv_other_news_fields
  - name: search_natv_speaker_news
    operation: ndkuweviadcqkbjdl
    description: 국회방송이 내보낸 의장단 뉴스를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ndkuweviadcqkbjdl, constants: *json}
    params: *natv_other_news_params
    fields: *natv_other_news_fields
  - name: search_natv_people_news
    operation: nauvppbxargkmyovh
    description: 국회방송이 내보낸 인물 뉴스를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nauvppbxargkmyovh, constants: *json}
    params: *natv_other_news_params
    fields: *natv_other_news_fields
  - name: search_natv_party_news
    operation: nbzyjjyoamdqqjorw
    description: 국회방송이 내보낸 하루치 정당 뉴스를 찾습니다.
    attested: documented
    wire: {path: /portal/openapi/nbzyjjyoamdqqjorw, constants: *json}
    params: *natv_committee_news_params
    fields: *natv_other_news_fields
  - name: search_natv_seminar_news
    operation: nzdppcljavkxnylqs
    description: 국회방송이 내보낸 토론회와 세미나 뉴스를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nzdppcljavkxnylqs, constants: *json}
    params: {COMP_MAIN_TITLE: *title, REG_DATE: *insertdt, COMP_CONTENT: *content_l}
    fields: *natv_other_news_fields
  - name: list_natv_programmes
    operation: noqtcnaiatcpgepvt
    description: 국회방송의 하루 편성표를 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/noqtcnaiatcpgepvt, constants: *json}
    params: {
      FORMATION_DT: {label: 방영일자, hint: YYYY-MM-DD, match: prefix, required: true},
      ADD_DISCRIPT: {label: 부제, match: contains}, PRO_TITLE: {label: 방송프로그램, match: contains},
      FORMATION_TIME: {label: 방영시간, match: contains},
    }
    fields: {FORMATION_DT: 방영일자, FORMATION_TIME: 방영시간, PRO_TITLE: 방송프로그램, ADD_DISCRIPT: 부제}
  - name: search_naon_current_articles
    operation: nkyhxppmamrzejhij
    description: 국회뉴스ON에 실린 ‘국회는 지금’ 기사를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nkyhxppmamrzejhij, constants: *json}
    params: &naon_current_articles_params {V_TITLE: *title}
    fields: &naon_current_articles_fields {
      V_TITLE: 제목, DATE_RELEASED: 작성일, V_BODY: 내용, DATE_LASTMODIFIED: 최종수정일, URL_LINK: 링크,
    }
  - name: search_naon_other_articles
    operation: noxbiocwawvechjkc
    description: 국회뉴스ON에 실린 그 밖의 국회 동향 기사를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/noxbiocwawvechjkc, constants: *json}
    params: {V_TITLE: *title, V_BODY: *content_l}
    fields: *naon_current_articles_fields
  - name: search_naon_explainers
    operation: ngwksdbiacfrifqsi
    description: 국회뉴스ON에 실린 제도를 풀어 주는 ‘그건 이렇습니다’ 기사를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ngwksdbiacfrifqsi, constants: *json}
    params: *naon_current_articles_params
    fields: *naon_current_articles_fields
  - name: search_naon_publication_articles
    operation: nyazvvwaarapcotdp
    description: 국회뉴스ON에 실린 새 발간물과 보고서 소개 기사를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nyazvvwaarapcotdp, constants: *json}
    params: *naon_current_articles_params
    fields: *naon_current_articles_fields
  - name: search_naon_staff_stories
    operation: nepfnxudavtvchtlu
    description: 국회뉴스ON에 실린 ‘보좌진 이야기’ 기사를 찾습니다.
    attested: documented
    wire: {path: /portal/openapi/nepfnxudavtvchtlu, constants: *json}
    params: *naon_current_articles_params
    fields: *naon_current_articles_fields
  - name: search_naon_deputy_speaker_articles
    operation: ncnyddauatqkofnfe
    description: 국회뉴스ON에 실린 국회부의장 동향 기사를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ncnyddauatqkofnfe, constants: *json}
    params: *naon_current_articles_params
    fields: *naon_current_articles_fields
  - name: search_naon_secretary_general_articles
    operation: navxqzpzafxazsobg
    description: 국회뉴스ON에 실린 국회사무총장 동향 기사를 찾습니다.
    attested: documented
    wire: {path: /portal/openapi/navxqzpzafxazsobg, constants: *json}
    params: *naon_current_articles_params
    fields: *naon_current_articles_fields
  - name: search_naon_meeting_articles
    operation: ngnldmexasfdsgjaa
    description: 국회뉴스ON에 실린 상임위와 본회의 취재 기사를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ngnldmexasfdsgjaa, constants: *json}
    params: *naon_current_articles_params
    fields: *naon_current_articles_fields
  - name: search_naon_guest_columns
    operation: nrjoiyzqaxpwfzuut
    description: 국회뉴스ON에 실린 외부 필자의 기고를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nrjoiyzqaxpwfzuut, constants: *json}
    params: *naon_current_articles_params
    fields: *naon_current_articles_fields
  - name: search_naon_legislation_articles
    operation: ntbzdcigaongnbfxc
    description: 국회뉴스ON에 실린 의원 입법안 소개 기사를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ntbzdcigaongnbfxc, constants: *json}
    params: *naon_current_articles_params
    fields: *naon_current_articles_fields
  - name: search_naon_event_articles
    operation: nkulntiravezskrjd
    description: 국회뉴스ON에 실린 의원실 행사 취재 기사를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nkulntiravezskrjd, constants: *json}
    params: *naon_current_articles_params
    fields: *naon_current_articles_fields
  - name: search_naon_lifestyle_articles
    operation: nzsmstfjaswvtbzii
    description: 국회뉴스ON에 실린 ‘의원의 맛과 멋’ 기사를 찾습니다.
    attested: documented
    wire: {path: /portal/openapi/nzsmstfjaswvtbzii, constants: *json}
    params: *naon_current_articles_params
    fields: *naon_current_articles_fields
  - name: search_naon_speaker_articles
    operation: nknsekyoahvonwlll
    description: 국회뉴스ON에 실린 국회의장 동향 기사를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nknsekyoahvonwlll, constants: *json}
    params: *naon_current_articles_params
    fields: *naon_current_articles_fields

  # Diplomacy
  - name: search_assembly_diplomacy_records
    operation: nzhjpcyhahczgglqc
    description: 국회가 공식으로 벌인 방문, 초청, 국제회의 외교의 결과 글을 찾습니다. 의원 개인이 신고한 국외 활동은 없습니다.
    attested: recorded
    wire: {path: /portal/openapi/nzhjpcyhahczgglqc, constants: *json}
    params: &assembly_diplomacy_records_params {ARTICLE_TITLE: *title, WRITER_NM: *writer, UPDATE_DT: *reg_dt_d}
    fields: {ARTICLE_TITLE: 제목, WRITER_NM: 작성자, CATEGORY_NM: 소분류, UPDATE_DT: 작성일, MASTER_NM: 대분류, LINK_URL: 링크}
  - name: search_assembly_diplomacy_forum_reports
    operation: nlcqadrmachptelsf
    description: 의회외교포럼의 활동 보고 글을 찾습니다.
    attested: documented
    wire: {path: /portal/openapi/nlcqadrmachptelsf, constants: *json}
    params: *assembly_diplomacy_records_params
    fields: {ARTICLE_TITLE: 제목, WRITER_NM: 작성자, UPDATE_DT: 작성일}
  - name: search_assembly_diplomacy_trends
    operation: DIPLOMACYTREND
    description: 의회외교 동향을 전하는 글을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/DIPLOMACYTREND, constants: *json}
    params: {DPLM_TRD_TTL: *title}
    fields: {DPLM_TRD_TTL: 제목, WRT_DT: 작성일, LINK_URL: 링크}
  - name: search_assembly_english_terms
    operation: DIPLOMACYWORD
    description: 의회 용어를 영어로 어떻게 쓰는지 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/DIPLOMACYWORD, constants: *json}
    params: {DPLM_WORD: {label: 용어, match: contains}}
    fields: {DPLM_WORD: 용어, DPLM_WORD_EN: 영문 용어}
  - name: search_assembly_foreign_law_news
    operation: DIPLOMACYREVLAW
    description: 외국에서 주요 법률을 만들거나 고친 소식을 국회가 전한 글을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/DIPLOMACYREVLAW, constants: *json}
    params: {FR_LAW_REV_TTL: *title}
    fields: {FR_LAW_REV_TTL: 제목, WRT_NM: 작성자, WRT_DT: 작성일, LINK_URL: 링크}
  - name: search_assembly_diplomacy_council_rosters
    operation: nxcxrdmpaonzzbkic
    description: 의원외교협의회 명단 파일의 제목과 기준일을 찾습니다. 명단의 내용은 나오지 않습니다.
    attested: recorded
    wire: {path: /portal/openapi/nxcxrdmpaonzzbkic, constants: *json}
    params: &assembly_diplomacy_council_rosters_params {
      RPT_TITLE: *title, STND_DT: {label: 기준일자, hint: YYYY-MM-DD, match: prefix}, WRT_NM: *writer,
      UNIT_NM: *unit_nm,
    }
    fields: &assembly_diplomacy_council_rosters_fields {
      RPT_TITLE: 제목, STND_DT: 기준일자, WRT_NM: 작성자, UNIT_CD: 대수코드, UNIT_NM: 대수, FILE_ID: 파일ID,
    }
  - name: search_assembly_friendship_group_rosters
    operation: nbicgazsalnfamoyp
    description: 의원친선협회 명단 파일의 제목과 기준일을 찾습니다. 명단의 내용은 나오지 않습니다.
    attested: recorded
    wire: {path: /portal/openapi/nbicgazsalnfamoyp, constants: *json}
    params: *assembly_diplomacy_council_rosters_params
    fields: *assembly_diplomacy_council_rosters_fields

  # Research groups
  - name: list_research_group_output
    operation: nnzoijvcaiexypqaf
    description: 의원 연구단체 전체의 해마다 활동 실적을 합계로 보여 줍니다. 단체별 수치는 없습니다.
    attested: recorded
    wire: {path: /portal/openapi/nnzoijvcaiexypqaf, constants: *json}
    params: {DIV: *unit_nm, POL_RSC_RPT: {label: 정책연구보고서(건), match: contains}, DIV2: *rpt_yr}
    fields: {
      DIV2: 연도, DIV: 대수, POL_RSC_RPT: 정책연구보고서(건), LEG_INIT: 법안 발의(건), SEMINAR: 세미나·공청회(건), CONF: 간담회(건),
      RESC: 조사활동(건),
    }
  - name: list_research_group_counts
    operation: nhllwdafacadantme
    description: 해마다 등록된 의원 연구단체의 수를 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nhllwdafacadantme, constants: *json}
    params: {GUBUN: *unit_nm, YEAR: *rpt_yr}
    fields: {YEAR: 연도, GUBUN: 대수, GROUP_CNT: 단체수(개)}
  - name: search_research_group_awards
    operation: nvbqusufapyxesqek
    description: 우수 연구단체로 뽑힌 의원 연구단체와 상금을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nvbqusufapyxesqek, constants: *json}
    params: {
      YEAR: *rpt_yr, DIV: {label: 수상 등급}, FLD: &fld {label: 연구 분야, match: contains},
      GRP: &grp {label: 연구단체명, match: contains}, LAWMAKER: {label: 대표의원, match: contains},
    }
    fields: {GRP: 연구단체명, YEAR: 연도, DIV: 수상 등급, FLD: 연구 분야, LAWMAKER: 대표의원, PRZ_MONEY: 상금액}
  - name: search_research_group_spending
    operation: nipnblofawwyxdhmx
    description: 의원 연구단체가 한 해에 쓴 연구활동비를 비목별로 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nipnblofawwyxdhmx, constants: *json}
    params: {YEAR: *rpt_yr, MAJR: *fld, ORG_NM: *grp}
    fields: {
      ORG_NM: 연구단체명, YEAR: 연도, MAJR: 연구 분야, NOR_ENTERATM: 일반수용비(원), BUS_GOATM: 사업추진비(원), SPE_WORKATM: 특정업무경비(원),
      POLICY_RESRCH_ATM: 정책연구비(원),
    }
  - name: search_member_commissioned_studies
    operation: nfvmtaqoaldzhobsw
    description: 한 대수에서 의원이 정책개발비로 맡긴 소규모 연구용역의 결과보고서를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nfvmtaqoaldzhobsw, constants: *json}
    params: {
      UNIT_CD: *unit_cd, YEAR: *rpt_yr, ASBLM_NM: *hg_nm, UNIT_NM: *unit_nm, RPT_TITLE: *rpt_ttl,
      QUARTER: {label: 분기}, DIV_NM: *div,
    }
    fields: {
      RPT_TITLE: 보고서명, ASBLM_NM: 의원명, YEAR: 연도, FILE_ID: 파일ID, RG_DE: 등록일, UNIT_CD: 대수코드, UNIT_NM: 대수,
      QUARTER: 분기, DIV_NM: 구분,
    }

  # Visitors
  - name: search_assembly_local_council_courses
    operation: nmkoorezaqwzfsixy
    description: 국회가 지방의회 의원과 직원에게 여는 연수 과정을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nmkoorezaqwzfsixy, constants: *json}
    params: &assembly_local_council_courses_params {
      EDU_TITLE_NM: {label: 연수명, match: contains}, EDU_OJR: {label: 대상자, match: contains},
      EDU_PLC_NM: &edu_plc_nm {label: 장소, match: contains}, EDU_GUBUN_NM: {label: 대상구분명, match: contains},
      EDU_DT: {label: 연수기간, match: contains},
    }
    fields: {
      EDU_TITLE_NM: 연수명, EDU_DT: 연수기간, EDU_OJR: 대상자, EDU_PLC_NM: 장소, EDU_GUBUN_CD: 대상구분코드, EDU_GUBUN_NM: 대상구분명,
      EDU_FXDNOPPL: 정원, CRT_DT: 작성일, EDU_DPSTG_EXPENSE: 연수비, EDU_APL_DT: 신청기간, EDU_APL_CNC_DT: 취소가능기간,
    }
  - name: search_assembly_citizen_courses
    operation: nmykqpjxamciskklk
    description: 국회가 시민에게 여는 의정연수 과정을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nmykqpjxamciskklk, constants: *json}
    params: *assembly_local_council_courses_params
    fields: {
      EDU_TITLE_NM: 연수명, EDU_DT: 연수기간, EDU_OJR: 대상자, EDU_PLC_NM: 장소, EDU_GUBUN_CD: 대상구분코드, EDU_GUBUN_NM: 대상구분명,
      EDU_FXDNOPPL: 정원, CRT_DT: 작성일, EDU_APL_DT: 신청기간, EDU_APL_CNC_DT: 취소가능기간, EDU_INQ_CNT: 조회수,
    }
  - name: search_assembly_art_exhibitions
    operation: nptukpvcaxiaaaffa
    description: 국회 아트갤러리의 전시 일정을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nptukpvcaxiaaaffa, constants: *json}
    params: {ARTICLE_TITLE: *title, DT: &dt {label: 일시, match: contains}, ETC_CHAR11: *edu_plc_nm}
    fields: {ARTICLE_TITLE: 제목, DT: 일시, ETC_CHAR11: 장소, ARTICLE_TEXT: 내용, LINK_URL: 링크}
  - name: search_assembly_open_days
    operation: nneiozjtawpqhaidq
    description: 국회를 시민에게 개방하는 행사의 일정을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nneiozjtawpqhaidq, constants: *json}
    params: *assembly_delegated_rule_reviews_params
    fields: {ARTICLE_TITLE: 제목, DT: 일시, ETC_CHAR11: 장소, ARTICLE_TEXT: 내용, CATEGORY_NM: 구분, LINK_URL: 링크}
  - name: search_assembly_theatre_shows
    operation: npfoswpxawimahqlt
    description: 국회문화극장의 공연과 관람 예약 기간을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/npfoswpxawimahqlt, constants: *json}
    params: &assembly_theatre_shows_params {
      ARTICLE_TITLE: *title, RE_DT: {label: 관람예약, match: contains}, DT: *dt, ETC_CHAR11: *edu_plc_nm,
    }
    fields: &assembly_theatre_shows_fields {ARTICLE_TITLE: 제목, RE_DT: 관람예약, DT: 일시, ETC_CHAR11: 장소, LINK_URL: 링크}
  - name: search_assembly_theatre_films
    operation: nfzxkpetatunooatq
    description: 국회문화극장의 영화 상영과 관람 예약 기간을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nfzxkpetatunooatq, constants: *json}
    params: *assembly_theatre_shows_params
    fields: *assembly_theatre_shows_fields
  - name: search_assembly_museum_events
    operation: EVENTSCHEDULEMUSEUM
    description: 국회박물관 행사의 기간과 장소를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/EVENTSCHEDULEMUSEUM, constants: *json}
    params: *assembly_english_news_params
    fields: {ARTC_TTL: 제목, AVDV_START_DT: 시작일, AVDV_END_DT: 종료일, PLC_NM: 장소, LINK_URL: 링크}
  - name: search_childrens_assembly_results
    operation: CHILDRENOPENRESULT
    description: 해마다 열리는 어린이국회의 개최 결과 글을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/CHILDRENOPENRESULT, constants: *json}
    params: &childrens_assembly_results_params {BRDI_TTL: *title}
    fields: &childrens_assembly_results_fields {BRDI_TTL: 제목, WRT_DT: 작성일, LINK_URL: 링크}
  - name: search_childrens_assembly_best_proposals
    operation: CHILDRENGREATBILL
    description: 어린이국회에서 우수작으로 뽑힌 어린이들의 제안을 소개한 글을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/CHILDRENGREATBILL, constants: *json}
    params: *childrens_assembly_results_params
    fields: *childrens_assembly_results_fields
  - name: list_assembly_buildings
    operation: nabhvpvoadjjlckgw
    description: 국회 건물의 면적, 층수, 준공일을 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nabhvpvoadjjlckgw, constants: *json}
    params: {FCLT_NM: &fclt_nm {label: 시설물명, match: contains}, COMPLTN_DYS: {label: 준공년월일, match: contains}}
    fields: {FCLT_NM: 시설물명, YY_ARE: 연면적(㎡), ARCTC_ARE: 건축면적(㎡), FLOR_SZ: 층수(지상/지하), COMPLTN_DYS: 준공년월일, RMK: 비고}

  # Freedom of information
  - name: search_assembly_library_policy_disclosures
    operation: nxycgjkkayfqaynjz
    description: 국회도서관이 청구 없이 미리 공표한 정책 관련 파일을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nxycgjkkayfqaynjz, constants: *json}
    params: &assembly_library_policy_disclosures_params {
      PRDC_YM: &prdc_ym {label: 생산년월, hint: YYYYMM}, OPB_FL_NM: &opb_fl_nm {label: 공개파일명, match: contains},
    }
    fields: &assembly_library_policy_disclosures_fields {
      OPB_FL_NM: 공개파일명, PRDC_YM_NM: 생산년월, INST_CD: 기관코드, INST_NM: 기관명, CTGR_CD: 분류항목코드, CTGR_NM: 분류항목,
      FILE_ID: 파일ID, OPB_FL_PH: 링크,
    }
  - name: search_assembly_library_project_disclosures
    operation: nqxsurgrayxndzwjf
    description: 국회도서관이 청구 없이 미리 공표한 사업 관련 파일을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nqxsurgrayxndzwjf, constants: *json}
    params: &assembly_library_project_disclosures_params {
      PRDC_YM: *prdc_ym, PRDC_YM_NM: &prdc_ym_nm {label: 생산년월, hint: "예: 2025년 03월", match: contains},
      OPB_FL_NM: *opb_fl_nm,
    }
    fields: *assembly_library_policy_disclosures_fields
  - name: search_assembly_library_oversight_disclosures
    operation: nmpmwlsxaavvjbizm
    description: 국회도서관이 행정 감시에 쓰이도록 미리 공표한 파일을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nmpmwlsxaavvjbizm, constants: *json}
    params: &assembly_library_oversight_disclosures_params {
      PRDC_YM_NM: *prdc_ym_nm, OPB_FL_NM: *opb_fl_nm, INST_NM: &inst_nm {label: 기관명, match: contains},
    }
    fields: *assembly_library_policy_disclosures_fields
  - name: search_assembly_library_other_disclosures
    operation: ncfunqmvaeyhftgsq
    description: 국회도서관이 미리 공표한 파일 가운데 정책, 사업, 행정 감시에 들지 않는 것을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ncfunqmvaeyhftgsq, constants: *json}
    params: *assembly_library_project_disclosures_params
    fields: *assembly_library_policy_disclosures_fields
  - name: search_assembly_library_disclosure_lists
    operation: ndauywbhawaofrtlq
    description: 국회도서관이 무엇을 미리 공표하는지 정리한 목록 파일을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ndauywbhawaofrtlq, constants: *json}
    params: &assembly_library_disclosure_lists_params {PRDC_YM_NM: *prdc_ym_nm, OPB_FL_NM: *opb_fl_nm}
    fields: *assembly_library_policy_disclosures_fields
  - name: search_assembly_library_record_lists
    operation: nksbnuwbamgztpotg
    description: 국회도서관이 만든 문서의 정보목록 파일을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nksbnuwbamgztpotg, constants: *json}
    params: *assembly_library_disclosure_lists_params
    fields: &assembly_library_record_lists_fields {
      OPB_FL_NM: 공개파일명, PRDC_YM_NM: 생산년월, INST_CD: 기관코드, INST_NM: 기관명, FILE_ID: 파일ID, OPB_FL_PH: 링크,
    }
  - name: search_assembly_secretariat_record_lists
    operation: ntmgtbxwaqrkrklzn
    description: 국회사무처가 만든 문서의 정보목록 파일을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ntmgtbxwaqrkrklzn, constants: *json}
    params: *assembly_library_disclosure_lists_params
    fields: *assembly_library_record_lists_fields
  - name: list_nabo_record_lists
    operation: nzdoatdlaxeaqolvx
    description: 국회예산정책처가 만든 문서의 정보목록 파일을 모두 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nzdoatdlaxeaqolvx, constants: *json}
    fields: *assembly_library_record_lists_fields
  - name: list_nars_record_lists
    operation: nyrggptbaislycxyt
    description: 국회입법조사처가 만든 문서의 정보목록 파일을 모두 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nyrggptbaislycxyt, constants: *json}
    fields: *assembly_library_record_lists_fields
  - name: search_assembly_library_expense_files
    operation: ngqoyjbkaxutcpmot
    description: 국회도서관의 달마다 업무추진비 내역 파일을 찾습니다. 금액은 나오지 않습니다.
    attested: recorded
    wire: {path: /portal/openapi/ngqoyjbkaxutcpmot, constants: *json}
    params: *assembly_library_policy_disclosures_params
    fields: *assembly_library_record_lists_fields
  - name: search_assembly_secretariat_expense_files
    operation: nalacaiwauxiynsxt
    description: 국회사무처의 달마다 업무추진비 내역 파일을 찾습니다. 금액은 나오지 않습니다.
    attested: recorded
    wire: {path: /portal/openapi/nalacaiwauxiynsxt, constants: *json}
    params: *assembly_library_disclosure_lists_params
    fields: *assembly_library_record_lists_fields
  - name: search_nabo_expense_files
    operation: nknmvzexapgiarqcd
    description: 국회예산정책처의 달마다 업무추진비 내역 파일을 찾습니다. 금액은 나오지 않습니다.
    attested: recorded
    wire: {path: /portal/openapi/nknmvzexapgiarqcd, constants: *json}
    params: *assembly_library_policy_disclosures_params
    fields: *assembly_library_record_lists_fields
  - name: search_nars_expense_files
    operation: nlmqzojlayoicbxhw
    description: 국회입법조사처의 달마다 업무추진비 내역 파일을 찾습니다. 금액은 나오지 않습니다.
    attested: recorded
    wire: {path: /portal/openapi/nlmqzojlayoicbxhw, constants: *json}
    params: *assembly_library_oversight_disclosures_params
    fields: *assembly_library_record_lists_fields
  - name: search_assembly_library_information_requests
    operation: nbtkkkcoaffclmwoc
    description: 국회도서관이 받은 정보공개 청구와 그 결정을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nbtkkkcoaffclmwoc, constants: *json}
    params: {
      YR: *rpt_yr, SN: &sn {label: 연번}, DEMD_RSON: &demd_rson {label: 청구내용, match: contains},
      OPB_FOM_NM: &opb_fom_nm {label: 공개형태, match: contains},
      CHRG_DEPT_NM: &chrg_dept_nm {label: 담당부서, match: contains}, DCS_DIV: &dcs_div {label: 결정구분},
      OPB_RSON: &opb_rson {label: 공개내용, match: contains}, CLSD_RSON: &clsd_rson {label: 비공개 사유, match: contains},
      OPB_MTH: {label: 공개방법, match: contains},
    }
    fields: &assembly_library_information_requests_fields {
      DEMD_RSON: 청구내용, DCS_DIV: 결정구분, YR: 연도, SN: 연번, OPB_FOM_NM: 공개형태, CHRG_DEPT_NM: 담당부서, OPB_RSON: 공개내용,
      CLSD_RSON: 비공개 사유, DCS_NTC_DT: 결정통지일, OPB_DT: 공개일, OPB_MTH: 공개방법,
    }
  - name: search_assembly_secretariat_information_requests
    operation: ngktubbaavswhlnle
    description: 국회사무처가 받은 정보공개 청구와 그 결정을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/ngktubbaavswhlnle, constants: *json}
    params: {
      YR: *rpt_yr, SN: *sn, DEMD_RSON: *demd_rson, CHRG_DEPT_NM: *chrg_dept_nm, DCS_DIV: *dcs_div,
      OPB_RSON: *opb_rson, CLSD_RSON: *clsd_rson,
      DCS_NTC_DT: &dcs_ntc_dt {label: 결정통지일, hint: YYYY-MM-DD, match: prefix},
    }
    fields: *assembly_library_information_requests_fields
  - name: search_nabo_information_requests
    operation: niykgszzaqxzdejiz
    description: 국회예산정책처가 받은 정보공개 청구와 그 결정을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/niykgszzaqxzdejiz, constants: *json}
    params: {
      YR: *rpt_yr, SN: *sn, DEMD_RSON: *demd_rson, OPB_FOM_NM: *opb_fom_nm, CHRG_DEPT_NM: *chrg_dept_nm,
      DCS_DIV: *dcs_div, OPB_RSON: *opb_rson, CLSD_RSON: *clsd_rson,
    }
    fields: *assembly_library_information_requests_fields
  - name: search_nars_information_requests
    operation: nzygztwjapjjxayhe
    description: 국회입법조사처가 받은 정보공개 청구와 그 결정을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nzygztwjapjjxayhe, constants: *json}
    params: {
      YR: *rpt_yr, SN: *sn, DEMD_RSON: *demd_rson, OPB_FOM_NM: *opb_fom_nm, CHRG_DEPT_NM: *chrg_dept_nm,
      DCS_DIV: *dcs_div, OPB_RSON: *opb_rson, CLSD_RSON: *clsd_rson, DCS_NTC_DT: *dcs_ntc_dt,
    }
    fields: *assembly_library_information_requests_fields
  - name: search_assembly_information_objections
    operation: nfwzyvuxacqtkttvr
    description: 국회 기관의 정보공개 결정에 낸 이의신청과 그 결과를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nfwzyvuxacqtkttvr, constants: *json}
    params: {
      YR: *rpt_yr, INST_CD: *inst_nm, SN: *sn, IND_NM: &ind_nm {label: 정보공개 사건, match: contains},
      ORDG_RSON: &ordg_rson {label: 주문내용, match: contains}, APL_MEAN: {label: 신청취지, match: contains},
      DEAL_RSLT_MTH: &deal_rslt_mth {label: 결과 요지, match: contains},
    }
    fields: {
      IND_NM: 정보공개 사건, ORDG_RSON: 주문내용, YR: 연도, INST_CD: 기관명, SN: 연번, APL_DT: 신청일, APL_MEAN: 신청취지,
      DEAL_RSLT_MTH: 결과 요지,
    }
  - name: search_assembly_information_appeals
    operation: npryvxppapmxgwpxw
    description: 국회 기관의 정보공개 결정을 다툰 행정심판만 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/npryvxppapmxgwpxw, constants: *json}
    params: {
      YR: *rpt_yr, INST_CD: *inst_nm, SN: *sn, IND_NM: *ind_nm,
      RSLN_DT: {label: 의결(재결)일, hint: YYYY-MM-DD, match: prefix}, OJ_DEMD_PN: {label: 피청구인, match: contains},
      ORDG_RSON: *ordg_rson, DEMD_MEAN: &demd_mean {label: 청구취지, match: contains}, JUD_RSLT_MTH: *deal_rslt_mth,
    }
    fields: {
      IND_NM: 정보공개 사건, ORDG_RSON: 주문내용, YR: 연도, INST_CD: 기관명, SN: 연번, RSLN_DT: 의결(재결)일, OJ_DEMD_PN: 피청구인,
      DEMD_MEAN: 청구취지, JUD_RSLT_MTH: 결과 요지,
    }
  - name: search_assembly_information_lawsuits
    operation: nasphyhkaiaivedef
    description: 국회 기관의 정보공개 결정을 다툰 행정소송만 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nasphyhkaiaivedef, constants: *json}
    params: {
      YR: *rpt_yr, INST_CD: *inst_nm, SN: *sn, IND_NM: *ind_nm,
      RSLT_DT: {label: 판결일, hint: YYYY-MM-DD, match: prefix}, OJ_PN: {label: 피고, match: contains},
      ORDG_RSON: *ordg_rson, DEMD_MEAN: *demd_mean,
    }
    fields: {
      IND_NM: 정보공개 사건, ORDG_RSON: 주문내용, YR: 연도, INST_CD: 기관명, SN: 연번, RSLT_DT: 판결일, OJ_PN: 피고, DEMD_MEAN: 청구취지,
      RSLT_MTH: 결과 요지,
    }

  # The Assembly's own money and staff
  - name: list_assembly_assets
    operation: nujvlukkawoxnwvmg
    description: 국회가 가진 국유재산의 수량과 금액을 종류별 합계로 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nujvlukkawoxnwvmg, constants: *json}
    params: {DIV_NM: *div, YR: *rpt_yr}
    fields: {DIV_NM: 구분, YR: 연도, ARE: 수량, AMT: 금액(원)}
  - name: list_assembly_land_holdings
    operation: nvkhvcvvavafkjqca
    description: 국회가 가진 토지의 주소, 면적, 금액을 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nvkhvcvvavafkjqca, constants: *json}
    params: {DIV_NM: *div, ADDR: {label: 주소, match: contains}, YR: *rpt_yr}
    fields: {DIV_NM: 구분, ADDR: 주소, ARE: 면적(㎡), FLSP: 면적(평), AMT: 금액(원), YR: 연도}
  - name: list_assembly_building_values
    operation: noahbdisawgzvhooq
    description: 국회가 가진 건물의 면적과 재산 금액을 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/noahbdisawgzvhooq, constants: *json}
    params: {DIV_NM: *div, BLDG_NM: *fclt_nm, YR: *rpt_yr}
    fields: {BLDG_NM: 시설물명, DIV_NM: 구분, ARE: 면적(㎡), FLSP: 면적(평), AMT: 금액(원), YR: 연도}
  - name: search_assembly_large_contracts
    operation: nwaglmniarckeuvuh
    description: 국회사무처가 맺은 1억 원 이상의 계약을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nwaglmniarckeuvuh, constants: *json}
    params: {
      CTR_NM: &ctr_nm {label: 계약건명, match: contains}, CTR_OJ_NM: &ctr_oj_nm {label: 계약상대자, match: contains},
      CTR_MTH: &ctr_mth {label: 계약방법},
    }
    fields: {CTR_NM: 계약건명, CTR_RDT: 계약일자, CTR_AMT: 계약금액(원), CTR_OJ_NM: 계약상대자, CTR_MTH: 계약방법}
  - name: search_assembly_private_contracts
    operation: niqfwqfuaazozqwrj
    description: 국회사무처가 경쟁 없이 맺은 2천만 원 이상의 수의계약과 그 사유를 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/niqfwqfuaazozqwrj, constants: *json}
    params: {CTR_NM: *ctr_nm, CTR_OJ_NM: *ctr_oj_nm, CTR_MTH: *ctr_mth, PRVCTRT_RSON: {label: 수의계약사유, match: contains}}
    fields: {CTR_NM: 계약건명, CTR_RDT: 계약일자, CTR_AMT: 계약금액(원), CTR_OJ_NM: 계약상대자, CTR_MTH: 계약방법, PRVCTRT_RSON: 수의계약사유}
  - name: search_assembly_spending_by_project
    operation: njzofberazvhjncha
    description: 한 회계연도에 국회가 쓴 자체 예산을 세부사업과 집행일별로 보여 줍니다.
    attested: documented
    wire: {path: /portal/openapi/njzofberazvhjncha, constants: *json}
    params: {
      FSCL_YY: {label: 회계연도, hint: YYYY, required: true},
      EXE_DATE: {label: 집행일, hint: YYYY-MM-DD, match: prefix}, FSCL_NM: &fscl_nm {label: 회계명, match: contains},
      FLD_NM: &fld_nm {label: 분야명, match: contains}, SECT_NM: &sect_nm {label: 부문명, match: contains},
      PGM_NM: &pgm_nm {label: 프로그램명, match: contains}, ACTV_NM: &actv_nm {label: 단위사업명, match: contains},
    }
    fields: {
      SACTV_NM: 세부사업명, EXE_DATE: 집행일, EP_AMT: 지출금액, THISM_AGGR_EP_AMT: 연간누계지출금액, ANEXP_BDG_CAMT: 세출예산현액,
      FSCL_YY: 회계연도, FSCL_NM: 회계명, FLD_NM: 분야명, SECT_NM: 부문명, PGM_NM: 프로그램명, ACTV_NM: 단위사업명, ANEXP_BDGAMT: 세출예산액,
      THISM_AGGR_EP_NAMT: 당월누계지출순계금액,
    }
  - name: search_assembly_spending_by_activity
    operation: nqflguqiachajqpaq
    description: 국회가 쓴 자체 예산을 단위사업과 달마다 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nqflguqiachajqpaq, constants: *json}
    params: {
      FSCL_YY: &fscl_yy {label: 회계연도, hint: YYYY}, EXE_M: {label: 집행월, hint: MM}, FSCL_NM: *fscl_nm,
      FLD_NM: *fld_nm, SECT_NM: *sect_nm, PGM_NM: *pgm_nm, ACTV_NM: *actv_nm,
    }
    fields: {
      ACTV_NM: 단위사업명, FSCL_YY: 회계연도, EXE_M: 집행월, EP_AMT: 당월집행액, THISM_AGGR_EP_AMT: 누계집행액, ANEXP_BDG_CAMT: 예산,
      FSCL_NM: 회계명, FLD_NM: 분야명, SECT_NM: 부문명, PGM_NM: 프로그램명,
    }
  - name: search_assembly_revenue_by_section
    operation: nryvgajaaeerxmdyb
    description: 국회가 거둔 수입을 수입항과 달마다 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nryvgajaaeerxmdyb, constants: *json}
    params: {
      FSCL_YY: *fscl_yy, EXE_M: &exe_m {label: 회계월, hint: MM}, FSCL_NM: *fscl_nm,
      IKWAN_NM: &ikwan_nm {label: 수입관명, match: contains}, IHANG_NM: &ihang_nm {label: 수입항명, match: contains},
    }
    fields: {
      IHANG_NM: 수입항명, FSCL_YY: 회계연도, EXE_M: 회계월, RC_AMT: 당월수납금액, RC_AGGR_AMT: 수납누계금액, FSCL_NM: 회계명,
      IKWAN_NM: 수입관명, BDG_AMT: 예산금액,
    }
  - name: search_assembly_revenue_by_item
    operation: ndaabdwcatyjpopzn
    description: 국회가 거둔 수입을 수입항보다 잘게 나눈 수입목과 달마다 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/ndaabdwcatyjpopzn, constants: *json}
    params: {
      FSCL_YY: *fscl_yy, EXE_M: *exe_m, FSCL_NM: *fscl_nm, IKWAN_NM: *ikwan_nm, IHANG_NM: *ihang_nm,
      IMOK_NM: {label: 수입목명, match: contains},
    }
    fields: {
      IMOK_NM: 수입목명, FSCL_YY: 회계연도, EXE_M: 회계월, RC_AMT: 당월수납금액, RC_AGGR_AMT: 수납누계금액, FSCL_NM: 회계명,
      IKWAN_NM: 수입관명, IHANG_NM: 수입항명, BDG_CAMT: 예산금액,
    }
  - name: list_assembly_project_budgets
    operation: nztwkhgzakucszgls
    description: 국회 자체 사업마다 한 해에 편성된 예산을 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nztwkhgzakucszgls, constants: *json}
    params: {YR: *rpt_yr, BZ_NM: {label: 사업명, match: contains}}
    fields: {YR: 연도, BZ_NM: 사업명, BDG_TAMT: 예산총액(원)}
  - name: list_member_office_allowances
    operation: naqngwqyayereswlo
    description: 의원실마다 똑같이 지원되는 경비의 항목과 금액을 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/naqngwqyayereswlo, constants: *json}
    params: {
      YR: *rpt_yr, FST_DIV_ETC: {label: 대분류, match: contains}, SND_DIV_ETC: {label: 중분류, match: contains},
      TRD_DIV_ETC: {label: 항목, match: contains}, PYM_MTH: {label: 지급방법, match: contains},
    }
    fields: {YR: 연도, TRD_DIV_ETC: 항목, PYM_EXEAMT: 지급액, FST_DIV_ETC: 대분류, SND_DIV_ETC: 중분류, PYM_MTH: 지급방법}
  - name: list_assembly_subsidies
    operation: ntexdxjbamdpccvnt
    description: 국회 소관 법인이 해마다 받는 보조금 예산을 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/ntexdxjbamdpccvnt, constants: *json}
    params: {YR: *rpt_yr, INST_NM: *inst_nm}
    fields: {YR: 연도, INST_NM: 기관명, BDG_TAMT: 예산총액(천원)}
  - name: search_assembly_retiree_jobs
    operation: nzkepuxpasyzvbrsu
    description: 국회에서 퇴직한 공직자가 어디에 취업했는지 공시한 내용을 찾습니다.
    attested: recorded
    wire: {path: /portal/openapi/nzkepuxpasyzvbrsu, constants: *json}
    params: {
      YR: *rpt_yr, PN: {label: 퇴직자 성명, match: contains}, RTR_THEN_PSIT_NM: {label: 퇴직 시 직위, match: contains},
      GETJOB_INST_NM: {label: 취업기관, match: contains}, PSIT_NM: {label: 취업 직위, match: contains},
    }
    fields: {
      PN: 퇴직자 성명, GETJOB_INST_NM: 취업기관, YR: 연도, RTR_DT: 퇴직일, RTR_THEN_PSIT_NM: 퇴직 시 직위, GETJOB_DT: 취업일,
      PSIT_NM: 취업 직위,
    }
  - name: search_assembly_job_postings
    operation: nswsyvysaidgdhsch
    description: 국회 소속 기관의 직원 채용 공고를 찾습니다. 의원실 채용은 따로 있습니다.
    attested: recorded
    wire: {path: /portal/openapi/nswsyvysaidgdhsch, constants: *json}
    params: {BLNG_INST_NM: {label: 소속기관명, match: contains}, BRDI_SJ: *title, BRDI_CN: *content_l, RDT: *reg_dt_d}
    fields: {BRDI_SJ: 제목, BLNG_INST_NM: 소속기관명, BRDI_CN: 내용, RDT: 작성일, HOME_URL: 링크}
  - name: list_assembly_recruitment
    operation: nwutmjsuayhwupoxc
    description: 국회 공무원 공개채용의 인원과 경쟁률을 모든 직급에 걸쳐 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nwutmjsuayhwupoxc, constants: *json}
    params: {YR: *rpt_yr, JGRD_NM: {label: 직급}, JBTP_NM: &jbtp_nm {label: 직류}}
    fields: {YR: 연도, JGRD_NM: 직급, JBTP_NM: 직류, ADPT_NOP: 채용인원(명), CMPT_RT: 경쟁률}
  - name: list_assembly_grade5_recruitment
    operation: nujtkaefaqkaqvsdm
    description: 입법고시(5급)의 직류별 채용 인원과 경쟁률을 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nujtkaefaqkaqvsdm, constants: *json}
    params: &assembly_grade5_recruitment_params {YR: *rpt_yr, JBTP_NM: *jbtp_nm}
    fields: &assembly_grade5_recruitment_fields {YR: 연도, JBTP_NM: 직류, ADPT_NOP: 채용인원(명), CMPT_RT: 경쟁률}
  - name: list_assembly_grade8_recruitment
    operation: nlhssknfaoxiofyix
    description: 국회 8급 공채의 직류별 채용 인원과 경쟁률을 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/nlhssknfaoxiofyix, constants: *json}
    params: *assembly_grade5_recruitment_params
    fields: *assembly_grade5_recruitment_fields
  - name: list_assembly_grade9_recruitment
    operation: ncdawwizazvcivann
    description: 국회 9급 공채의 직류별 채용 인원과 경쟁률을 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/ncdawwizazvcivann, constants: *json}
    params: *assembly_grade5_recruitment_params
    fields: *assembly_grade5_recruitment_fields
  - name: list_assembly_open_apis
    operation: OPENSRVAPI
    description: 열린국회정보가 제공하는 API 서비스의 이름과 제공 기관을 모두 보여 줍니다.
    attested: recorded
    wire: {path: /portal/openapi/OPENSRVAPI, constants: *json}
    fields: {
      INF_ID: 서비스ID, INF_NM: 서비스명, INF_EXP: 서비스 설명, CATE_NM: 분류, OPEN_DTTM: 공개일, ORG_NM: 제공 기관,
      LOAD_DTTM: 최근 적재일, SRC_EXP: 원천, CCL_NM: 이용 조건, LOAD_NM: 갱신 주기, LOAD_CONT: 갱신 시점,
    }
