# The data model of the tools with generated tables. It is model-written, and all of its rows are invented.
format: 1
locale: ko_KR
entities:
  department_series:
    from: |
      SELECT DISTINCT udeptcd, udeptnm, seriescd, seriesnm
      FROM list_department_job_fields JOIN list_qualifications ON mdobligfldcd = udeptmdobligcd
      WHERE udeptcd % 20 = 0 AND qualgbcd = 'T' ORDER BY 1, 3
  # The two counts add up to the year's acquisitions.
  handover:
    from: |
      SELECT baseYY, baseYY AS implYy, '등급' AS reportGb, gradename AS reportGbCdNm, statisyy1 AS holders
      FROM list_acquisitions_by_grade ORDER BY _row
    columns: {part: decimal 0.020..0.180, giveNotcnt: sql CAST(holders * part AS INTEGER),
      givecnt: sql holders - giveNotcnt}
  duration:
    from: |
      SELECT DISTINCT implYy AS baseYY, implYy AS statisYy, jmFldNm AS jmNm, grdNm FROM list_qualification_pass_rates
      WHERE implYy < '2026' ORDER BY 1, 3
    columns: {yy1AcquAvgTermDays: integer 60..420, yy2AcquAvgTermDays: integer 60..420,
      yy3AcquAvgTermDays: integer 60..420,
      accumAcquAvgTermDays: sql (yy1AcquAvgTermDays + yy2AcquAvgTermDays + yy3AcquAvgTermDays) / 3}
  open_question:
    from: |
      SELECT jmcd AS jmCd, jmfldnm AS jmNm, seriescd AS seriesCd, qualgbcd AS qualgbCd FROM list_qualifications
      WHERE qualgbcd = 'T' ORDER BY _row
    columns: {artlSeq: "key 52#####", modDttm: "date YYYY-MM-DD_hh:mm:ss 2022..2025",
      title: sql jmNm || ' 실기 공개문제'}
tools:
  list_department_series: {entity: department_series}
  list_certificate_handovers: {entity: handover}
  list_qualification_durations: {entity: duration}
  search_open_exam_questions: {entity: open_question}
