format: 1
credit: 한국산업인력공단, through data.go.kr.
spellings:
  "00": [seriescd, obligfldcd, udeptobligcd, brchCd, NCS_MCLAS_CD, NCS_SCLAS_CD, ncsMclasCd, ncsSclasCd, ncsSubdCd]
  "000": [mdobligfldcd, udeptmdobligcd]
  "0000": [jmcd]
  integer: [recptNoCnt, examPassCnt]
  YYYYMMDD:
    [docregstartdt, docregenddt, docexamstartdt, docexamenddt, docpassdt, pracregstartdt, pracregenddt,
     pracexamstartdt, pracexamenddt, pracpassstartdt, pracpassenddt, docsubmitstartdt, docsubmitenddt, docexamdt,
     pracpassdt, docsubmitentdt, examregstartdt, examregenddt, examstartdt, examenddt, passstartdt, passenddt,
     docRegStartDt, docRegEndDt, docExamStartDt, docExamEndDt, docPassDt, pracRegStartDt, pracRegEndDt,
     pracExamStartDt, pracExamEndDt, pracPassDt]
  text: [passRate]
tools:
  list_qualifications:
    files: technical_qualification_items.csv.gz
    date: 2021-05-01
    note: Technical qualifications only.
  list_department_job_fields:
    files: department_job_fields.csv.gz
    date: 2026-04-01
  list_qualification_pass_rates:
    files: pass_rates_2025_grade10.csv.gz
    date: 2025-12-31
    derive: {grdCd: CASE grdNm WHEN '기술사' THEN 10 END}
    note: Only 기술사, in 2025.
unmatched:
  acquisitions_by_item_2025.csv.gz: Its operation is not identified, and no source confirms which years its columns hold.
  acquisitions_by_region_2025.csv.gz: Its operation is not identified, and no tool counts acquisitions by region.
