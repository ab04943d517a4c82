format: 1
credit: 교육부 and the 시도교육청, 나이스 교육정보 개방 포털.
spellings:
  text: [MLSV_FGR]
  YYYYMMDD: [FOND_YMD, FOAS_MEMRD, search_schools.LOAD_DTM, LOAD_DTM, ESTBL_YMD, REG_YMD, CAA_BEGIN_YMD, CAA_END_YMD]
  "00000": [ORG_RDNZC, FA_RDNZC]
  "0000000": [SD_SCHUL_CODE]
headers:
  SD_SCHUL_CODE: [행정표준코드, 표준학교코드]
  LCTN_SC_NM: 소재지명
  ORG_RDNZC: 도로명우편번호
  ORG_RDNDA: 도로명상세주소
  FA_RDNZC: 도로명우편번호
  FA_RDNDA: 도로명상세주소
  HS_SC_NM: 고등학교구분명
  HS_GNRL_BUSNS_SC_NM: [고등학교일반전문구분명, 고등학교일반실업구분명]
  SPCLY_PURPS_HS_ORD_NM: 특수목적고등학교계열명
  ONE_GRADE_EVENT_YN: 1학년행사여부
  TW_GRADE_EVENT_YN: 2학년행사여부
  THREE_GRADE_EVENT_YN: 3학년행사여부
  FR_GRADE_EVENT_YN: 4학년행사여부
  FIV_GRADE_EVENT_YN: 5학년행사여부
  SIX_GRADE_EVENT_YN: 6학년행사여부
  ADMST_ZONE_NM: 행정구역명
  DTM_RCPTN_ABLTY_NMPR_SMTOT: 일시수용능력인원합계
  PSNBY_THCC_CNTNT: [인당수강료, 인당수강료내용]
  BRHS_ACA_YN: 기숙사학원여부
tools:
  search_schools:
    files: schools.csv.gz
    date: 2026-05-31
unmatched:
  offices.csv.gz: It was counted from the schools, and no tool lists offices.
