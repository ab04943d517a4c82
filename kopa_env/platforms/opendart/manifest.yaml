format: 1
credit: 금융감독원 전자공시시스템 (OpenDART).
spellings:
  YYYYMMDD: [modify_date, est_dt, search_filings.rcept_dt, ssl_bgd, ssl_edd]
  "00000000": [corp_code]
  "000000": [stock_code]
  "00000000000000": [rcept_no]
  "0": [bsns_year, reprt_code, ord]
  number:
    [get_full_statements.thstrm_amount, get_full_statements.thstrm_add_amount, get_full_statements.frmtrm_amount,
     get_full_statements.frmtrm_q_amount, get_full_statements.frmtrm_add_amount, get_full_statements.bfefrmtrm_amount]
  "0000000000000": [jurir_no]
  "0000000000": [bizr_no]
  YYYY-MM-DD: [list_major_holdings.rcept_dt, list_insider_holdings.rcept_dt, stlm_dt]
  text:
    [get_key_accounts.thstrm_amount, compare_key_accounts.thstrm_amount, get_key_accounts.frmtrm_amount,
     compare_key_accounts.frmtrm_amount, get_key_accounts.bfefrmtrm_amount, compare_key_accounts.bfefrmtrm_amount,
     get_key_accounts.thstrm_add_amount, compare_key_accounts.thstrm_add_amount, get_key_accounts.frmtrm_add_amount,
     compare_key_accounts.frmtrm_add_amount, get_bond_maturities.sm, rgllbr_co, cnttk_co, fyer_salary_totamt,
     jan_salary_am, mendng_totamt, jan_avrg_mendng_am, isu_dcrs_mstvdv_fval_amount, isu_dcrs_mstvdv_amount,
     trmend_blce_acntbk_amount, frst_acqs_amount, bsis_blce_acntbk_amount, incrs_dcrs_acqs_dsps_amount,
     recent_bsns_year_fnnr_sttus_tot_assets, recent_bsns_year_fnnr_sttus_thstrm_ntpf, facvalu_totamt, yy1_below,
     yy1_excess_yy2_below, yy2_excess_yy3_below, yy3_excess_yy4_below, yy4_excess_yy5_below, yy5_excess_yy10_below,
     yy10_excess, bd_fta, cv_prc, act_mktprcfl_cvprc_lwtrsprc, fdpp_op, fdpp_fclt, fdpp_dtrp, fdpp_ocsa, fdpp_bsninh,
     fdpp_etc, atcsc_rmislmt, ex_prc, nstk_ostk_cnt, fv_ps, bfic_tisstk_ostk, bfic_tisstk_estk, aqpln_stk_ostk,
     aqpln_prc_ostk, aq_wtn_div_ostk, inhdtl_inhprc, inhdtl_tast, inhdtl_ecpt, iscmp_cpt, bsnsp_amt, rsl]
  YYYY.MM.DD: [isu_dcrs_de, frst_acqs_de, isu_de, mtd]
with_totals:
  [list_largest_shareholders, get_share_totals, get_treasury_shares, get_bond_maturities]
tools:
  find_company:
    files: corp_codes_all.csv.gz
    date: 2025-05-09
  get_full_statements:
    files: fnlttSinglAcntAll.csv.gz
    date: 2025-05-09
unmatched:
  corp_codes_listed.csv.gz: It is the listed part of find_company's table at another date, and the whole is loaded instead.
  annual_key_figures.csv.gz: It is a third party's unverified extraction from statements, not the rows of an operation.
