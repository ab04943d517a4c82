merchant-registration-number:
  answer: |
    SELECT BIZREGNO FROM search_local_currency_merchants WHERE SIGUN_NM = :city AND CMPNM_NM = :shop_CMPNM_NM

merchants-trading-in-a-trade:
  answer: |
    SELECT count(*) FROM search_local_currency_merchants
    WHERE SIGUN_NM = :city AND INDUTYPE_NM = :trade AND LEAD_TAX_MAN_STATE NOT IN ('휴업자', '폐업자')

merchant-signs-in-two-cities:
  answer: |
    SELECT sum(SIGUN_NM = :first) - sum(SIGUN_NM = :second) FROM search_local_currency_merchants
    WHERE SIGUN_NM IN (:first, :second) AND instr(CMPNM_NM, :word)

restaurant-mean-floor-area:
  answer: |
    SELECT count(*), avg(num(LOCPLC_AR_INFO)) FROM list_restaurant_licences
    WHERE SIGUN_NM = :city AND BIZCOND_DIV_NM_INFO = :kind AND UNITY_BSN_STATE_NM = '영업/정상'

# From the register of all restaurants, which an agent may use instead.
cafe-openings-and-closures:
  answer: |
    SELECT sum(ymd(LICENSG_DE) >= :year || '0101'), sum(ymd(CLSBIZ_DE) >= :year || '0101')
    FROM list_restaurant_licences WHERE SIGUN_NM = :city AND BIZCOND_DIV_NM_INFO = '까페'

quick-food-jobs:
  answer: |
    SELECT sum(num(staff)) FROM (
      SELECT SIGUN_NM, CLSBIZ_DE, LOCPLC_AR_INFO AS area, TOT_EMPLY_CNT AS staff FROM list_restaurant_licences
      WHERE BIZCOND_DIV_NM_INFO = '패스트푸드'
      UNION ALL SELECT SIGUN_NM, CLSBIZ_DE, LOCPLC_AR, TOT_EMPLY_CNT FROM list_convenience_stores)
    WHERE SIGUN_NM = :city AND CLSBIZ_DE = '' AND num(area) >= num(:area)

largest-hospital-with-department:
  answer: |
    SELECT hospitals, BIZPLC_NM, SICKBD_CNT FROM (
      SELECT *, count(*) OVER () AS hospitals, rank() OVER (ORDER BY num(SICKBD_CNT) DESC) AS place FROM list_hospitals
      WHERE SIGUN_NM IN (:home, :away) AND CLSBIZ_DE = '' AND MEDINST_ASORTMT_NM <> '종합병원'
        AND instr(', ' || TREAT_SBJECT_CONT_INFO || ',', ', ' || :department || ','))
    WHERE place = 1

toilets-around-hospital:
  answer: |
    SELECT count(*), sum(num(FEMALE_WTRCLS_CNT)) FROM list_hospitals h JOIN list_public_toilets t USING (SIGUN_NM)
    WHERE SIGUN_NM = :city AND h.BIZPLC_NM = :hospital_BIZPLC_NM AND OPEN_TM_INFO = '24시간'
      AND extract(t.REFINE_LOTNO_ADDR, '(\S+) [\d-]+$') = extract(h.REFINE_LOTNO_ADDR, '(\S+) [\d-]+$')

pharmacy-age-and-saturday-hours:
  answer: |
    SELECT LICENSG_DE, SAT_END_TREAT_TM FROM search_pharmacy_hours h
    JOIN list_pharmacy_licences l ON l.BIZPLC_NM = h.INST_NM AND l.LOCPLC_LOTNO_ADDR = h.REFINE_LOTNO_ADDR
    WHERE h.SIGUN_NM = :city AND h.INST_NM = :pharmacy_INST_NM AND l.CLSBIZ_DE = ''

save-late-pharmacies-after-closures:
  writes:
    - |
      SELECT :table, SIGUN_NM, sum(FRI_END_TREAT_TM >= :clock) FROM search_pharmacy_hours
      WHERE SIGUN_NM IN (
        SELECT SIGUN_NM FROM (
          SELECT SIGUN_NM, rank() OVER (ORDER BY count(*) DESC) AS place FROM list_pharmacy_licences
          WHERE ymd(CLSBIZ_DE) BETWEEN :year || '0101' AND :year || '1231' GROUP BY SIGUN_NM)
        WHERE place <= 2)
      GROUP BY SIGUN_NM

saturday-pharmacies-in-chosen-city:
  answer: |
    SELECT SIGUN_NM, (SELECT abs(sum(SIGUN_NM = :first) - sum(SIGUN_NM = :second)) FROM list_child_night_clinics),
      sum(SAT_END_TREAT_TM >= :clock)
    FROM search_pharmacy_hours
    WHERE SIGUN_NM IN (
      SELECT SIGUN_NM FROM (
        SELECT SIGUN_NM, rank() OVER (ORDER BY count(*) DESC) AS place FROM list_child_night_clinics
        WHERE SIGUN_NM IN (:first, :second) GROUP BY SIGUN_NM)
      WHERE place = 1)
    GROUP BY SIGUN_NM

shelter-record-behind-notice:
  answer: |
    SELECT SHTER_NM, sum(RECEPT_DE BETWEEN '20250101' AND '20251231' AND STATE_NM = '종료(' || :outcome || ')')
    FROM search_stray_animals
    WHERE SHTER_NM IN (SELECT SHTER_NM FROM search_stray_animals WHERE PBLANC_IDNTFY_NO = :animal_PBLANC_IDNTFY_NO)
    GROUP BY SHTER_NM

watch-strays-near-deadline:
  writes:
    - |
      WITH ends AS (
        SELECT *, julianday(printf('%.4s-%s-%s', PBLANC_END_DE, substr(PBLANC_END_DE, 5, 2), substr(PBLANC_END_DE, 7))) AS day
        FROM search_stray_animals)
      SELECT :list, PBLANC_IDNTFY_NO FROM ends
      WHERE day - (SELECT day FROM ends WHERE PBLANC_END_DE = :day_PBLANC_END_DE) IN (0, 1)
        AND extract(SPECIES_NM, '\[(.+)\]') = :species AND SEX_NM = CASE :sex_label WHEN '수컷' THEN 'M' ELSE 'F' END

old-hydrants-out-of-order:
  answer: |
    SELECT sum(num(INSTL_YY) <= num(:year)), sum(USE_POSBL_YN != 'Y') FROM list_fire_hydrants
    WHERE SIGUN_NM = :city AND FACLT_DEVICE_DIV_NM = '소화전'

save-commonest-sports-facilities:
  answer: |
    SELECT count(*) FROM list_sports_facilities
    WHERE SIGNGU_NM = :city AND INOUTDR_DIV_NM = :setting AND FACLT_STATE_NM NOT IN ('폐업', '휴업')
  writes:
    - |
      SELECT :table, FACLT_TYPE_NM, facilities FROM (
        SELECT FACLT_TYPE_NM, count(*) AS facilities, rank() OVER (ORDER BY count(*) DESC) AS place
        FROM list_sports_facilities
        WHERE SIGNGU_NM = :city AND INOUTDR_DIV_NM = :setting AND FACLT_STATE_NM NOT IN ('폐업', '휴업')
        GROUP BY FACLT_TYPE_NM)
      WHERE place <= 2

widest-fishing-spot-in-budget:
  answer: |
    SELECT FACLT_NM, ACEPTNC_POSBL_PSN_CNT FROM (
      SELECT *, rank() OVER (ORDER BY num(WTR_AR) DESC) AS place FROM list_fishing_spots
      WHERE SIGUN_NM = :city AND instr('+' || FISHKIND_NM || '+', '+' || :fish || '+') AND num(CHRG_INFO) <= num(:fee))
    WHERE place = 1

job-programme-recruiting-days:
  answer: |
    SELECT count(*), avg(julianday(RECRUT_END_DE) - julianday(RECRUT_BEGIN_DE)) FROM list_job_support_programmes
    WHERE REGION_NM = :city AND DIV_NM = :category AND strftime('%Y', RECRUT_BEGIN_DE) = '2024'
