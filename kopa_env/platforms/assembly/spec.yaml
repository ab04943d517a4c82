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
