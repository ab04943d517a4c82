convertible-bond-refixing-gap:
  answer: |
    SELECT 100.0 * (num(TDD_CLSPRC) - num(act_mktprcfl_cvprc_lwtrsprc)) / num(act_mktprcfl_cvprc_lwtrsprc)
    FROM get_company c JOIN list_convertible_bonds b USING (corp_code)
    JOIN (SELECT ISU_CD, BAS_DD, TDD_CLSPRC FROM list_kospi_prices
          UNION ALL SELECT ISU_CD, BAS_DD, TDD_CLSPRC FROM list_kosdaq_prices) ON ISU_CD = c.stock_code
    WHERE stock_name = :firm_corp_name AND c.corp_cls != 'E' AND ymd(bddd) LIKE strftime('%Y%m', :today) || '%'
      AND BAS_DD = strftime('%Y%m%d', :today, '-1 day')
dividend-yield-at-last-close:
  answer: |
    SELECT 100.0 * num(thstrm) / num(TDD_CLSPRC)
    FROM get_company c JOIN get_dividends d USING (corp_code) JOIN list_kospi_prices ON ISU_NM = stock_name
    WHERE stock_name = :firm_ISU_ABBRV AND c.corp_cls = 'Y' AND stlm_dt LIKE :year || '%'
      AND se = '주당 현금배당금(원)' AND stock_knd = '보통주' AND BAS_DD = strftime('%Y%m%d', :today, '-1 day')
minority-holders-of-most-traded:
  answer: |
    SELECT sum(num(shrholdr_co))
    FROM (SELECT ISU_NM, rank() OVER (ORDER BY num(ACC_TRDVAL) DESC) AS place FROM list_kosdaq_prices WHERE BAS_DD = :day_rcept_dt)
    JOIN get_minority_shareholders ON corp_name = ISU_NM WHERE place <= 3 AND stlm_dt LIKE :year || '%'
return-on-equity-gap:
  answer: |
    SELECT sum(iif(stock_name = :firm_corp_name, 1, -1) * num(idx_val))
    FROM get_company CROSS JOIN compare_financial_indicators USING (corp_code)
    WHERE stock_name IN (:firm_corp_name, :peer_corp_name) AND corp_cls != 'E' AND bsns_year = :year
      AND reprt_code = '11011' AND idx_nm = 'ROE'
fourth-quarter-result:
  answer: |
    SELECT sum(iif(reprt_code = '11011', 1, -1) * num(thstrm_amount)) / 1e8
    FROM get_company CROSS JOIN get_full_statements USING (corp_code)
    WHERE stock_name = :firm_corp_name AND corp_cls != 'E' AND bsns_year = :year AND fs_div = :basis_code
      AND sj_div = 'IS' AND account_nm = :account
    HAVING count(*) = 4
company-staff-of-one-sex:
  answer: |
    SELECT sum(num(sm)), sum(num(cnttk_co)) FROM get_company_employees
    WHERE corp_name = :firm_corp_name AND stlm_dt LIKE :year || '%' AND sexdstn = :sex AND fo_bbm != '성별합계'
company-chief-and-founding:
  answer: SELECT ceo_nm, est_dt FROM get_company WHERE stock_name = :firm_corp_name AND corp_cls != 'E'
largest-related-shareholder:
  answer: |
    SELECT nm, shares FROM (
      SELECT nm, num(trmend_posesn_stock_co) AS shares, rank() OVER (ORDER BY num(trmend_posesn_stock_co) DESC) AS place
      FROM list_largest_shareholders
      WHERE corp_name = :firm_corp_name AND stlm_dt LIKE :year || '%' AND stock_knd = '보통주' AND relate NOT IN ('본인', '-'))
    WHERE place = 1
board-to-executive-pay-ratio:
  answer: |
    SELECT 1.0 * num(jan_avrg_mendng_am) / num(jan_salary_am)
    FROM get_board_pay b JOIN get_unregistered_executive_pay USING (rcept_no)
    WHERE b.corp_name = :firm_corp_name AND b.stlm_dt LIKE :year || '%'
newly-listed-executives:
  answer: |
    WITH people AS (SELECT nm, birth_ym, substr(stlm_dt, 1, 4) + 0 AS year FROM list_executives WHERE corp_name = :firm_corp_name)
    SELECT nm FROM (SELECT nm, birth_ym FROM people WHERE year = :year + 0 EXCEPT SELECT nm, birth_ym FROM people WHERE year = :year - 1)
equity-linked-bonds-total:
  answer: |
    SELECT count(*), sum(num(bd_fta))
    FROM (SELECT corp_name, bddd, bd_fta FROM list_convertible_bonds UNION ALL SELECT corp_name, bddd, bd_fta FROM list_warrant_bonds)
    WHERE corp_name = :firm_corp_name AND ymd(bddd) BETWEEN :since || '0101' AND ymd(:today)
insider-net-share-change:
  answer: |
    SELECT sum(num(sp_stock_lmp_irds_cnt)) FROM list_insider_holdings
    WHERE corp_name = :firm_corp_name AND substr(rcept_no, 1, 4) = :year
most-ownership-filings:
  answer: |
    SELECT stock_name, filed, est_dt FROM (
      SELECT corp_code, count(*) AS filed, rank() OVER (ORDER BY count(*) DESC) AS place FROM search_filings
      WHERE rcept_dt BETWEEN :period_start AND :period_end AND pblntf_detail_ty LIKE 'D%' AND corp_cls = :market_code
      GROUP BY corp_code)
    JOIN get_company USING (corp_code) WHERE place = 1
half-year-exchange-notices:
  answer: |
    SELECT count(*), count(DISTINCT corp_name) FROM search_filings
    WHERE rcept_dt BETWEEN :half_start AND :half_end AND pblntf_ty = 'I' AND instr(report_nm, :topic)
save-largest-investments:
  writes:
    - |
      SELECT :table, inv_prm, worth FROM (
        SELECT inv_prm, num(trmend_blce_acntbk_amount) AS worth,
          rank() OVER (ORDER BY num(trmend_blce_acntbk_amount) DESC) AS place
        FROM list_company_investments
        WHERE corp_name = :firm_corp_name AND stlm_dt LIKE :year || '%' AND ymd(frst_acqs_de) IS NOT NULL)
      WHERE place <= 3
alert-on-buyback-end:
  answer: |
    SELECT sum(num(aqpln_stk_ostk)) FROM list_buybacks WHERE corp_name = :firm_corp_name AND rcept_dt >= :since
  writes:
    - |
      SELECT stock_code, 'date', aqexpd_edd FROM (
        SELECT * FROM list_buybacks WHERE corp_name = :firm_corp_name AND rcept_dt >= :since)
      JOIN get_company USING (corp_code) WHERE ymd(aqexpd_edd) > ymd(:today)
etf-widest-premium:
  answer: |
    SELECT ISU_CD, 100 * ratio - 100 FROM (
      SELECT *, rank() OVER (ORDER BY ratio DESC) AS place
      FROM (SELECT ISU_CD, 1.0 * num(TDD_CLSPRC) / num(NAV) AS ratio FROM list_etf_prices WHERE BAS_DD = :day))
    WHERE place = 1
kospi-best-gain-between-days:
  answer: |
    SELECT ISU_NM, 100 * ratio - 100 FROM (
      SELECT *, rank() OVER (ORDER BY ratio DESC) AS place FROM (
        SELECT ISU_NM, 1.0 * sum(num(TDD_CLSPRC)) FILTER (WHERE BAS_DD = :end) / sum(num(TDD_CLSPRC)) FILTER (WHERE BAS_DD = :start) AS ratio
        FROM list_kospi_prices WHERE BAS_DD IN (:start, :end) GROUP BY ISU_NM HAVING count(*) = 2))
    WHERE place = 1
kosdaq-largest-recent-listing:
  answer: |
    SELECT ISU_ABBRV, LIST_DD, TDD_CLSPRC FROM (
      SELECT ISU_ABBRV, LIST_DD, TDD_CLSPRC, rank() OVER (ORDER BY num(TDD_CLSPRC) * num(i.LIST_SHRS) DESC) AS place
      FROM list_kosdaq_issues i JOIN list_kosdaq_prices p ON p.ISU_NM = i.ISU_ABBRV
      WHERE i.BAS_DD = :day AND p.BAS_DD = :day AND substr(LIST_DD, 1, 4) >= :since)
    WHERE place = 1
gold-holding-profit:
  answer: |
    SELECT :grams * sum(iif(BAS_DD = :end, 1, -1) * num(TDD_CLSPRC)) FROM list_gold_prices
    WHERE BAS_DD IN (:start, :end) AND ISU_NM LIKE '%100g' HAVING count(*) = 2
watch-top-gainers:
  writes:
    - |
      SELECT :list, ISU_CD FROM (
        SELECT ISU_CD, rank() OVER (ORDER BY num(FLUC_RT) DESC) AS place FROM (
          SELECT ISU_CD, FLUC_RT FROM list_kospi_prices WHERE BAS_DD = :day
          UNION ALL SELECT ISU_CD, FLUC_RT FROM list_kosdaq_prices WHERE BAS_DD = :day))
      WHERE place <= 3
protected-product-dates:
  answer: SELECT prdSalDscnDt, regDate FROM list_sector_products WHERE instr(fncIstNm, :bank) AND prdNm = :product_prdNm
protected-products-by-keyword:
  answer: SELECT sum(regnNm = '은행'), sum(regnNm = '저축은행') FROM list_sector_products WHERE instr(prdNm, :word)
bank-with-more-products-on-sale:
  answer: |
    SELECT name, offered, together FROM (
      SELECT name, count(*) AS offered, sum(count(*)) OVER () AS together, rank() OVER (ORDER BY count(*) DESC) AS place
      FROM (SELECT :bank AS name UNION SELECT :rival UNION SELECT :other) JOIN list_sector_products ON instr(fncIstNm, name)
      WHERE regnNm = '은행' AND prdSalDscnDt = '' GROUP BY name)
    WHERE place = 1
insurers-peak-discontinuation-month:
  answer: |
    SELECT month, stopped FROM (
      SELECT substr(prdSalDscnDt, 5, 2) + 0 AS month, count(*) AS stopped, rank() OVER (ORDER BY count(*) DESC) AS place
      FROM search_protected_products WHERE regnNm = :sector AND substr(prdSalDscnDt, 1, 4) = :year GROUP BY month)
    WHERE place = 1
insured-firm-phone-and-products:
  answer: |
    SELECT cttpc, (SELECT count(*) FROM list_sector_products WHERE instr(fncIstNm, :bank))
    FROM list_insured_institutions WHERE extract(fnccmpNm, '[가-힣]+은행') = :bank
deposit-products-discontinued:
  answer: |
    SELECT count(*) FROM list_sector_products
    WHERE regnNm IN ('은행', '저축은행') AND prdPttn = :kind AND prdSalDscnDt BETWEEN :year || '0101' AND :year || '1231'
insurer-with-widest-range:
  answer: |
    SELECT name, offered, cttpc FROM (
      SELECT extract(fncIstNm, '[가-힣]+보험') AS name, count(*) AS offered, rank() OVER (ORDER BY count(*) DESC) AS place
      FROM list_sector_products WHERE regnNm = :line_sector AND instr(prdNm, :line_word) AND prdSalDscnDt = ''
      GROUP BY fncIstNm)
    JOIN list_insured_institutions ON extract(fnccmpNm, '[가-힣]+보험') = name WHERE place = 1
save-insured-firms-in-province:
  writes:
    - |
      SELECT :table, fnccmpNm, cttpc FROM list_insured_institutions
      WHERE fncsecDscdNm = :place_fncsecDscdNm AND fncIstAdr LIKE :place_province || ' %'
