special-education-pupils:
  answer: |
    SELECT sum(num(sclsStdntNope)) FROM list_special_class_statistics
    WHERE trgtYr = :year AND ctpvNm = :province AND scsmTypeNm = :kind
pupils-per-teacher:
  answer: |
    SELECT 1.0 * sum(num(kescSchlStdntNope)) / sum(num(kescSchlSctcNope)) FROM list_school_headcounts
    WHERE crtrYr = :year AND ctpvNm = :province AND scsmTypeNm = :kind
private-school-headcounts:
  answer: |
    SELECT sum(num(kescSchlStdntNope)), sum(num(kescSchlSctcNope)) FROM list_school_headcounts
    WHERE crtrYr = :year AND ctpvNm = :province AND scsmTypeNm = :kind
      AND opnId IN (SELECT opnId FROM list_school_attributes WHERE crtrYr = :year AND fndnSeNm = '사립')
school-entrants-change:
  answer: |
    SELECT 100.0 * sum(iif(crtrYr = :years_later, 1, -1) * num(adstNope)) / sum((crtrYr = :years_earlier) * num(adstNope))
    FROM list_pupil_statistics WHERE crtrYr IN (:years_earlier, :years_later) AND ctpvNm = :province AND scsmTypeNm = :kind
fastest-growing-school:
  answer: |
    SELECT schlNm, growth FROM (
      SELECT *, rank() OVER (ORDER BY growth DESC) AS place FROM (
        SELECT schlNm, sum(iif(crtrYr = :years_later, 1, -1) * num(kescStdntNope)) AS growth FROM list_pupil_statistics
        WHERE crtrYr IN (:years_earlier, :years_later) AND ctpvNm = :province AND scsmTypeNm = :kind
        GROUP BY opnId HAVING count(*) = 2))
    WHERE place = 1
district-most-special-classes:
  answer: |
    SELECT sggNm, pupils, classes FROM (
      SELECT sggNm, sum(num(sclsStdntNope)) AS pupils, sum(num(sclsCnt)) AS classes,
        rank() OVER (ORDER BY sum(num(sclsStdntNope)) DESC) AS place
      FROM list_special_class_statistics WHERE trgtYr = :year AND ctpvNm = :province AND scsmTypeNm = :kind GROUP BY sggNm)
    WHERE place = 1
top-schools-by-advancement:
  answer: |
    SELECT schlNm FROM (
      SELECT schlNm, rank() OVER (ORDER BY 1.0 * num(hglvEduEnscStdntNope) / num(grstNope) DESC) AS place
      FROM list_pupil_statistics
      WHERE crtrYr = :year AND ctpvNm = :province AND scsmTypeNm = '고등학교' AND num(grstNope) >= 100)
    WHERE place <= 3 ORDER BY place
northernmost-school-in-district:
  answer: |
    SELECT schlNm, zip FROM (
      SELECT schlNm, zip, rank() OVER (ORDER BY num(lat) DESC) AS place
      FROM list_school_locations JOIN list_school_registry ON schlKediCd = schlCd
      WHERE stdgCtpvNm = :place_stdgCtpvNm AND stdgSggNm = :place_stdgSggNm AND nwcrExsCdscCd IN ('기존', '신설'))
    WHERE place = 1
closed-school-successor:
  answer: |
    SELECT heir.schlNm, heir.neisSchlCd
    FROM list_school_registry old JOIN list_school_registry heir ON heir.schlKediCd = old.flctnBfafSchlCd
    WHERE (old.schlNm, old.stdgCtpvNm, old.stdgSggNm) = (:school_schlNm, :school_stdgCtpvNm, :school_stdgSggNm)
      AND old.nwcrExsCdscCd = '폐교'
university-income-per-patent:
  answer: |
    SELECT num(techBfrImpfAmt) / 1e4 / (num(dmstPtntRegNocs) + num(ovrsPtntRegNocs))
    FROM list_university_tech_transfers JOIN list_university_patents USING (exmnYr, schlNm, brncYn)
    WHERE exmnYr = :year AND schlNm = :university_schlNm AND brncYn != 'Y'
university-patents-over-three-years:
  answer: |
    SELECT sum(num(dmstPtntApplNocs)), sum(num(ovrsPtntApplNocs)) FROM list_university_patents
    WHERE :year - exmnYr BETWEEN 0 AND 2 AND schlNm = :university_schlNm AND brncYn != 'Y' HAVING count(*) = 3
first-year-class-size:
  answer: |
    SELECT (SELECT 1.0 * sum(num(grdr1FstnClasStdntNope)) FROM list_pupil_statistics
            WHERE crtrYr = :year AND ctpvNm = :province AND scsmTypeNm = '중학교') / sum(num(mdscCrsGrdr1FstnClasCnt))
    FROM list_class_statistics WHERE crtrYr = :year AND ctpvNm = :province AND scsmTypeNm = '중학교'
province-most-vocational-hires:
  answer: |
    SELECT ctpvNm, hired, everyone FROM (
      SELECT ctpvNm, sum(num(empmNope)) AS hired, sum(sum(num(empmNope))) OVER () AS everyone,
        rank() OVER (ORDER BY sum(num(empmNope)) DESC) AS place
      FROM list_pupil_statistics WHERE crtrYr = :year AND ctpvNm IN (:one, :two, :three) AND scclNm = '특성화고'
      GROUP BY ctpvNm)
    WHERE place = 1
save-schools-gaining-transfers:
  writes:
    - |
      SELECT :table, schlNm, net FROM (
        SELECT *, rank() OVER (ORDER BY net DESC) AS place FROM (
          SELECT schlNm, num(outpMvinStdntNope) - num(outpMvoutStdntNope) AS net FROM list_pupil_statistics
          WHERE crtrYr = :year AND ctpvNm = :province AND scsmTypeNm = :kind))
      WHERE place <= 3
watch-smallest-schools:
  answer: |
    SELECT sum(pupils) FROM (
      SELECT num(kescStdntNope) AS pupils, rank() OVER (ORDER BY num(kescStdntNope)) AS place FROM list_pupil_statistics
      WHERE crtrYr = :year AND ctpvNm = :province AND scsmTypeNm = '초등학교'
        AND opnId IN (SELECT opnId FROM list_special_class_statistics WHERE trgtYr = :year AND sggNm = :place_sggNm))
    WHERE place <= 3
  writes:
    - |
      SELECT :list, schlNm FROM (
        SELECT schlNm, rank() OVER (ORDER BY num(kescStdntNope)) AS place FROM list_pupil_statistics
        WHERE crtrYr = :year AND ctpvNm = :province AND scsmTypeNm = '초등학교'
          AND opnId IN (SELECT opnId FROM list_special_class_statistics WHERE trgtYr = :year AND sggNm = :place_sggNm))
      WHERE place <= 3
two-qualifications-total-fee:
  answer: |
    SELECT sum(extract(contents, '1차 : (\d+)') + extract(contents, '2차 : (\d+)')) FROM get_qualification_fee
    WHERE jmfldnm IN (:item_jmfldnm, :other_jmfldnm) HAVING count(*) = 2
alert-on-last-registration-in-time:
  writes:
    - |
      SELECT jmcd, 'date', docregstartdt FROM get_qualification_schedule
      WHERE jmfldnm = :item_jmfldnm AND docexamstartdt BETWEEN '2' AND :until ORDER BY docexamstartdt DESC LIMIT 1 OFFSET 1
practical-minus-written-pass-rate:
  answer: |
    SELECT sum(rate) FROM (
      SELECT iif(examTypCcd = '실기', 100.0, -100.0) * sum(num(examPassCnt)) / sum(num(recptNoCnt)) AS rate
      FROM list_qualification_pass_rates WHERE implYy = :year AND jmFldNm = :item_jmfldnm GROUP BY examTypCcd)
absentees-at-larger-stage:
  answer: |
    SELECT absent, gap FROM (
      SELECT num(ilrcnt1) - num(ilecnt1) AS absent, num(ilecnt1) - min(num(ilecnt1)) OVER () AS gap,
        rank() OVER (ORDER BY num(ilecnt1) DESC) AS place
      FROM (SELECT * FROM get_written_exam_history UNION ALL SELECT * FROM get_practical_exam_history)
      WHERE baseYY = :year AND jmnm = :item_jmfldnm)
    WHERE place = 1
job-field-written-passes:
  answer: |
    SELECT sum(num(recptNoCnt)), sum(num(examPassCnt)) FROM list_qualification_pass_rates
    WHERE implYy = :year AND grdNm = :field_seriesnm AND examTypCcd = '필기'
      AND jmCd IN (SELECT jmcd FROM list_qualifications WHERE mdobligfldnm = :field_mdobligfldnm)
hardest-exam-of-round:
  answer: |
    SELECT jmFldNm, examPassCnt FROM (
      SELECT *, rank() OVER (ORDER BY 1.0 * num(examPassCnt) / num(recptNoCnt)) AS place FROM list_qualification_pass_rates
      WHERE implYy = :year AND grdNm = :grade_label AND implSeq = :round AND examTypCcd = :stage AND num(recptNoCnt) >= 100)
    WHERE place = 1
save-fees-of-popular-exams:
  writes:
    - |
      SELECT :table, jmFldNm, extract(contents, '2차 : (\d+)') FROM (
        SELECT jmFldNm, rank() OVER (ORDER BY num(examPassCnt) DESC) AS place FROM list_qualification_pass_rates
        WHERE implYy = :year AND grdNm = :grade_label AND implSeq = :round AND examTypCcd = :stage)
      JOIN get_qualification_fee USING (jmFldNm) WHERE place <= 4
weakest-written-subject:
  answer: |
    SELECT kmNm, kmPntAvg, examPassCnt FROM (
      SELECT *, rank() OVER (ORDER BY num(kmPntAvg)) AS place FROM list_exam_score_distributions
      WHERE implYy = :year AND jmFldNm = :sitting_jmFldNm AND implSeq = :sitting_implSeq AND comCdNm = '필기')
    JOIN list_qualification_pass_rates USING (implYy, jmFldNm, implSeq) WHERE place = 1 AND examTypCcd = '필기'
craftsman-applicants-from-province:
  answer: |
    SELECT sum(num(recptCnt)) FROM list_applicants_by_residence
    WHERE implYy = :year AND abdAddr = :province AND jmFldNm LIKE '%기능사' AND implPlanNm NOT LIKE '%상시%'
professional-exam-result-wait:
  answer: |
    WITH exams AS (
      SELECT printf('%s-%s-%s', substr(docExamStartDt, 1, 4), substr(docExamStartDt, 5, 2), substr(docExamStartDt, 7)) AS sat,
        printf('%s-%s-%s', substr(docPassDt, 1, 4), substr(docPassDt, 5, 2), substr(docPassDt, 7)) AS told
      FROM search_qualification_exams WHERE implYy = :year AND qualgbNm = '국가전문자격')
    SELECT count(*), avg(julianday(told) - julianday(sat)) FROM exams WHERE ymd(sat) <= :until
eligibility-route-applicants-change:
  answer: |
    SELECT sum(iif(implYy = :years_later, 1, -1) * num(recptCnt)) FROM list_passes_by_eligibility
    WHERE implYy IN (:years_earlier, :years_later) AND grdNm = :grade_label AND emqualDispNm = :route_emqualDispNm
age-group-acquisitions:
  # The year before is read from its own report where there is one.
  answer: |
    SELECT a.statisyy1, coalesce(b.statisyy1, a.statisyy2)
    FROM list_acquisitions_by_age a LEFT JOIN list_acquisitions_by_age b ON b.agenm = a.agenm AND a.baseYY - b.baseYY = 1
    WHERE a.baseYY = :year AND a.agenm = :age
computer-test-sites-in-district:
  answer: |
    SELECT examAreaNm FROM list_exam_sites
    WHERE brchNm = :branch_label AND instr(address, ' ' || :place_district || ' ') AND cbtFcltyYnCcd = 'Y'
department-related-qualifications:
  answer: |
    SELECT jmfldnm FROM list_qualifications WHERE jmfldnm LIKE '%' || :series
      AND mdobligfldnm IN (SELECT udeptmdoblignm FROM list_department_job_fields WHERE udeptnm = :department_udeptnm)
ncs-job-training-hours:
  answer: |
    SELECT count(*), sum(num(trainTime)) FROM list_ncs_units JOIN list_ncs_training_courses ON ncsClCd = NCS_CL_CD
    WHERE NCS_LCLAS_CDNM = :major_NCS_LCLAS_CDNM AND NCS_SUBD_CDNM = :job_ncsSubdCdnm AND USG_YN = 'Y'
      AND num(COMPE_UNIT_LEVEL) >= :level + 0
