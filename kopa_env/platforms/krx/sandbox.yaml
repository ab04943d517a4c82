# The data model of the tools with generated tables. It is model-written, and all of its rows are invented.
format: 1
locale: ko_KR
entities:
  bond_index:
    from: |
      SELECT BAS_DD, '국고채 ' || BND_EXP_TP_NM || '년 지수' AS BND_IDX_GRP_NM, BND_EXP_TP_NM AS years, CLSPRC / 100.0 AS level,
        CMPPREVDD_PRC / 100.0 AS move, CLSPRC_YD AS BND_IDX_AVG_YD
      FROM list_treasury_bond_prices WHERE GOVBND_ISU_TP_NM = '지표' ORDER BY BAS_DD, years + 0
    columns: {TOT_EARNG_IDX: "sql printf('%.2f', level * 1.92)",
      TOT_EARNG_IDX_CMPPREVDD: "sql printf('%.2f', move * 1.92)", NETPRC_IDX: "sql printf('%.2f', level * 1)",
      NETPRC_IDX_CMPPREVDD: "sql printf('%.2f', move * 1)", ZERO_REINVST_IDX: "sql printf('%.2f', level * 1.71)",
      ZERO_REINVST_IDX_CMPPREVDD: "sql printf('%.2f', move * 1.71)",
      CALL_REINVST_IDX: "sql printf('%.2f', level * 1.84)",
      CALL_REINVST_IDX_CMPPREVDD: "sql printf('%.2f', move * 1.84)", MKT_PRC_IDX: "sql printf('%.2f', level * 1.01)",
      MKT_PRC_IDX_CMPPREVDD: "sql printf('%.2f', move * 1.01)",
      AVG_DURATION: "sql printf('%.2f', years / (1.05 + years * 0.015))",
      AVG_CONVEXITY_PRC: "sql printf('%.2f', AVG_DURATION * (AVG_DURATION + 1))"}
  small_bond:
    from: |
      WITH kinds(number, name, premium) AS (VALUES (1, '국민주택1종', 0.15), (2, '서울도시철도', 0.3), (3, '지역개발', 0.25))
      SELECT BAS_DD, '소액채권시장' AS MKT_NM, 'KR2' || number || '0' || substr(BAS_DD, 1, 6) || '0' AS ISU_CD,
        name || substr(BAS_DD, 3, 2) || '-' || substr(BAS_DD, 5, 2) AS ISU_NM, CLSPRC_YD + premium AS close,
        OPNPRC_YD + premium AS open, HGPRC_YD + premium AS high, LWPRC_YD + premium AS low,
        coalesce(lag(CLSPRC_YD) OVER (PARTITION BY number ORDER BY BAS_DD), CLSPRC_YD) + premium AS previous
      FROM list_treasury_bond_prices, kinds WHERE GOVBND_ISU_TP_NM = '지표' AND BND_EXP_TP_NM = '5' ORDER BY BAS_DD, number
    columns: {CLSPRC: "sql round(1050000 / (100.0 + 5 * close), 1)", CLSPRC_YD: "sql printf('%.3f', close)",
      OPNPRC: "sql round(1050000 / (100.0 + 5 * open), 1)", OPNPRC_YD: "sql printf('%.3f', open)",
      HGPRC: "sql round(1050000 / (100.0 + 5 * high), 1)", HGPRC_YD: "sql printf('%.3f', high)",
      LWPRC: "sql round(1050000 / (100.0 + 5 * low), 1)", LWPRC_YD: "sql printf('%.3f', low)",
      CMPPREVDD_PRC: "sql round(CLSPRC - round(1050000 / (100.0 + 5 * previous), 1), 1)", lots: integer 20000..4000000,
      ACC_TRDVOL: sql lots * 5000, ACC_TRDVAL: sql CAST(ACC_TRDVOL * CLSPRC / 10000 AS INTEGER)}
  # Each follows a stock index.
  derived_index:
    from: |
      WITH names(base, IDX_NM, IDX_CLSS, scale, TRD_ISU_CNT) AS (VALUES
        ('코스피 100', '코스피 100 선물지수', '선물지수', 0.61, 0), ('코스피 50', '코스피 50 선물지수', '선물지수', 0.74, 0),
        ('코스닥 150', '코스닥 150 선물지수', '선물지수', 0.83, 0), ('코스피 대형주', 'ESG 선도기업 지수', 'ESG', 0.43, 60),
        ('코스피 중형주', 'ESG 지배구조 지수', 'ESG', 0.52, 40), ('코스닥 대형주', 'ESG 탄소효율 지수', 'ESG', 0.67, 30))
      SELECT BAS_DD, n.*, FLUC_RT, CLSPRC_IDX AS close, CMPPREVDD_IDX AS move, OPNPRC_IDX AS open, HGPRC_IDX AS high,
        LWPRC_IDX AS low
      FROM (SELECT * FROM list_kospi_indices UNION ALL SELECT * FROM list_kosdaq_indices) i JOIN names n ON i.IDX_NM = base
      WHERE BAS_DD >= '20250901' ORDER BY BAS_DD, n.IDX_NM
    columns: {CLSPRC_IDX: "sql printf('%.2f', close * scale)", CMPPREVDD_IDX: "sql printf('%.2f', move * scale)",
      OPNPRC_IDX: "sql printf('%.2f', open * scale)", HGPRC_IDX: "sql printf('%.2f', high * scale)",
      LWPRC_IDX: "sql printf('%.2f', low * scale)", ACC_TRDVOL: integer 2000..20000, ACC_TRDVAL: sql ACC_TRDVOL * 47}
  # Some of the funds, since list_etf_prices has them all.
  esg_product:
    from: |
      SELECT * FROM list_etf_prices WHERE ISU_CD IN (
        SELECT DISTINCT ISU_CD FROM list_etf_prices WHERE ISU_NM NOT LIKE '%인버스' AND ISU_NM NOT LIKE '%레버리지'
        ORDER BY 1 LIMIT 6)
      ORDER BY _row
  # Of OpenDART's rights issues.
  subscription_right:
    from: |
      WITH shares AS (SELECT * FROM list_kospi_prices UNION ALL SELECT * FROM list_kosdaq_prices),
      offers AS MATERIALIZED (
        SELECT stock_code, CAST(replace(nstk_ostk_cnt, ',', '') AS INTEGER) AS rights,
          (replace(fdpp_op, ',', '') + replace(fdpp_fclt, ',', '') + replace(fdpp_dtrp, ',', '') 
          + replace(fdpp_ocsa, ',', '') + replace(fdpp_bsninh, ',', '') + replace(fdpp_etc, ',', '')) AS raised,
          substr(rcept_dt, 1, 4) || '-' || substr(rcept_dt, 5, 2) || '-' || substr(rcept_dt, 7) AS day
        FROM list_paid_in_increases JOIN get_company USING (corp_code) WHERE ic_mthn LIKE '주주배정%' AND rcept_dt > '20241201')
      SELECT BAS_DD, MKT_NM, substr(stock_code, 1, 5) || '1' || substr(day, 6, 2) AS ISU_CD, ISU_NM || ' R' AS ISU_NM,
        rights AS LIST_SHRS, raised / rights AS ISU_PRC, strftime('%Y%m%d', day, '28 days') AS DELIST_DD,
        ISU_CD AS TARSTK_ISU_SRT_CD, ISU_NM AS TARSTK_ISU_NM, TDD_CLSPRC AS TARSTK_ISU_PRSNT_PRC, CMPPREVDD_PRC AS move,
        TDD_OPNPRC AS open, TDD_HGPRC AS high, TDD_LWPRC AS low
      FROM shares JOIN offers ON ISU_CD = stock_code
      WHERE BAS_DD >= strftime('%Y%m%d', day, '7 days') AND BAS_DD < DELIST_DD ORDER BY 1, 3
    columns: {TDD_CLSPRC: "sql max(TARSTK_ISU_PRSNT_PRC - ISU_PRC, 1)", TDD_OPNPRC: "sql max(open - ISU_PRC, 1)",
      TDD_HGPRC: "sql max(high - ISU_PRC, 1)", TDD_LWPRC: "sql max(low - ISU_PRC, 1)",
      previous: "sql max(TARSTK_ISU_PRSNT_PRC - move - ISU_PRC, 1)", CMPPREVDD_PRC: sql TDD_CLSPRC - previous,
      FLUC_RT: "sql printf('%.2f', 100.0 * CMPPREVDD_PRC / previous)", part: decimal 0.005..0.080,
      ACC_TRDVOL: sql CAST(LIST_SHRS * part AS INTEGER), ACC_TRDVAL: sql ACC_TRDVOL * TDD_CLSPRC,
      MKTCAP: sql LIST_SHRS * TDD_CLSPRC}
  # The nearest quarter, on two indices and on the largest shares.
  future:
    from: |
      WITH shares AS (SELECT * FROM list_kospi_prices UNION ALL SELECT * FROM list_kosdaq_prices),
      largest AS MATERIALIZED (
        SELECT ISU_CD FROM (
          SELECT ISU_CD, row_number() OVER (PARTITION BY MKT_NM ORDER BY MKTCAP + 0 DESC) AS place FROM shares
          WHERE BAS_DD = '20250901')
        WHERE place <= 8),
      assets(BAS_DD, board, code, name, spot, move, rate, open, high, low) AS (
        SELECT BAS_DD, MKT_NM, ISU_CD, ISU_NM, TDD_CLSPRC, CMPPREVDD_PRC, FLUC_RT, TDD_OPNPRC, TDD_HGPRC, TDD_LWPRC
        FROM shares WHERE BAS_DD >= '20250901' AND ISU_CD IN largest UNION ALL
        SELECT BAS_DD, 'index', iif(IDX_CLSS = 'KOSPI', '00001', '00002'), IDX_NM, CLSPRC_IDX, CMPPREVDD_IDX, FLUC_RT,
          OPNPRC_IDX, HGPRC_IDX, LWPRC_IDX
        FROM (SELECT * FROM list_kospi_indices UNION ALL SELECT * FROM list_kosdaq_indices)
        WHERE BAS_DD >= '20250901' AND IDX_NM IN ('코스피 100', '코스닥 150')),
      quarters AS (SELECT *, CASE WHEN BAS_DD <= '20250911' THEN '202509' WHEN BAS_DD <= '20251211' THEN '202512'
        WHEN BAS_DD <= '20260312' THEN '202603' ELSE '202606' END AS expiry FROM assets)
      SELECT * FROM quarters ORDER BY BAS_DD, code
    columns: {ISU_CD: "sql '1' || substr(code, 1, 5) || substr(expiry, 5)", ISU_NM: sql name || ' F ' || expiry,
      PROD_NM: sql name || ' 선물', MKT_NM: [정규],
      TDD_CLSPRC: "sql printf('%.*f', 2 * (board = 'index'), spot * 1.002)",
      CMPPREVDD_PRC: "sql printf('%.*f', 2 * (board = 'index'), move * 1.002)",
      TDD_OPNPRC: "sql printf('%.*f', 2 * (board = 'index'), open * 1.002)",
      TDD_HGPRC: "sql printf('%.*f', 2 * (board = 'index'), high * 1.002)",
      TDD_LWPRC: "sql printf('%.*f', 2 * (board = 'index'), low * 1.002)", ACC_TRDVOL: integer 300..90000,
      ACC_TRDVAL: "sql CAST(ACC_TRDVOL * TDD_CLSPRC * iif(board = 'index', 50000, 10) AS INTEGER)",
      ACC_OPNINT_QTY: integer 40000..60000}
  # A call and a put, struck at the first price of the quarter. The warrants have the same terms.
  option:
    from: |
      WITH shares AS (SELECT * FROM list_kospi_prices UNION ALL SELECT * FROM list_kosdaq_prices),
      largest AS MATERIALIZED (
        SELECT ISU_CD FROM (
          SELECT ISU_CD, row_number() OVER (PARTITION BY MKT_NM ORDER BY MKTCAP + 0 DESC) AS place FROM shares
          WHERE BAS_DD = '20250901')
        WHERE place <= 3),
      assets(BAS_DD, board, code, name, spot, move, rate, open, high, low) AS (
        SELECT BAS_DD, MKT_NM, ISU_CD, ISU_NM, TDD_CLSPRC, CMPPREVDD_PRC, FLUC_RT, TDD_OPNPRC, TDD_HGPRC, TDD_LWPRC
        FROM shares WHERE BAS_DD >= '20250901' AND ISU_CD IN largest UNION ALL
        SELECT BAS_DD, 'index', iif(IDX_CLSS = 'KOSPI', '00001', '00002'), IDX_NM, CLSPRC_IDX, CMPPREVDD_IDX, FLUC_RT,
          OPNPRC_IDX, HGPRC_IDX, LWPRC_IDX
        FROM (SELECT * FROM list_kospi_indices UNION ALL SELECT * FROM list_kosdaq_indices)
        WHERE BAS_DD >= '20250901' AND IDX_NM IN ('코스피 100', '코스닥 150')),
      quarters AS (SELECT *, CASE WHEN BAS_DD <= '20250911' THEN '202509' WHEN BAS_DD <= '20251211' THEN '202512'
        WHEN BAS_DD <= '20260312' THEN '202603' ELSE '202606' END AS expiry FROM assets),
      sides(side, RGHT_TP_NM) AS (VALUES (1, 'CALL'), (-1, 'PUT'))
      SELECT *, CAST(first_value(spot) OVER (PARTITION BY code, expiry ORDER BY BAS_DD) / 10 AS INTEGER) * 10 AS strike
      FROM quarters, sides ORDER BY BAS_DD, code, side DESC
    columns: {ISU_CD: "sql iif(side = '1', '2', '3') || substr(code, 1, 5) || substr(expiry, 5)",
      ISU_NM: "sql printf('%s %.1s %s %,d', name, RGHT_TP_NM, expiry, strike)", PROD_NM: sql name || ' 옵션',
      TDD_CLSPRC: "sql printf('%.*f', 2 * (board = 'index'), max(side * (spot - strike), 0) + 0.04 * strike * strike / (strike + 8 * abs(spot - strike)))",
      previous: "sql printf('%.*f', 2 * (board = 'index'), max(side * (spot - move - strike), 0) + 0.04 * strike * strike / (strike + 8 * abs(spot - move - strike)))",
      TDD_OPNPRC: "sql printf('%.*f', 2 * (board = 'index'), max(side * (open - strike), 0) + 0.04 * strike * strike / (strike + 8 * abs(open - strike)))",
      TDD_HGPRC: "sql printf('%.*f', 2 * (board = 'index'), max(side * (iif(side = '1', high, low) - strike), 0) + 0.04 * strike * strike / (strike + 8 * abs(iif(side = '1', high, low) - strike)))",
      TDD_LWPRC: "sql printf('%.*f', 2 * (board = 'index'), max(side * (iif(side = '1', low, high) - strike), 0) + 0.04 * strike * strike / (strike + 8 * abs(iif(side = '1', low, high) - strike)))",
      CMPPREVDD_PRC: "sql printf('%.*f', 2 * (board = 'index'), TDD_CLSPRC - previous)",
      IMP_VOLT: decimal 18.00..34.00, ACC_TRDVOL: integer 10..9000,
      ACC_TRDVAL: "sql CAST(ACC_TRDVOL * TDD_CLSPRC * iif(board = 'index', 50000, 10) AS INTEGER)",
      ACC_OPNINT_QTY: integer 4000..9000, elw_code: "sql '5' || substr(ISU_CD, 1, 4) || substr(expiry, 6)",
      elw_name: "sql name || iif(side = '1', '콜', '풋') || expiry", LIST_SHRS: [1000000],
      elw_value: sql ACC_TRDVOL * TDD_CLSPRC, MKTCAP: sql LIST_SHRS * TDD_CLSPRC}
tools:
  list_bond_indices: {entity: bond_index}
  list_small_bond_prices: {entity: small_bond}
  list_derivative_indices: {entity: derived_index, where: "IDX_CLSS != 'ESG'"}
  list_esg_indices: {entity: derived_index, where: "IDX_CLSS = 'ESG'", columns: {PRV_DD_CMPR: CMPPREVDD_IDX,
    UPDN_RATE: FLUC_RT, IDX_CLSS: IDX_CLSS}}
  list_esg_products: {entity: esg_product, columns: {ISU_ABBRV: ISU_NM}}
  list_subscription_right_prices: {entity: subscription_right}
  list_futures_prices: {entity: future, where: "board = 'index'", columns: {SPOT_PRC: spot, SETL_PRC: TDD_CLSPRC,
    board: board}}
  list_kospi_stock_futures: {entity: future, where: "board = 'KOSPI'", columns: {SPOT_PRC: spot, SETL_PRC: TDD_CLSPRC,
    board: board}}
  list_kosdaq_stock_futures: {entity: future, where: "board = 'KOSDAQ'", columns: {SPOT_PRC: spot,
    SETL_PRC: TDD_CLSPRC, board: board}}
  list_option_prices: {entity: option, where: "board = 'index'", columns: {NXTDD_BAS_PRC: TDD_CLSPRC, board: board}}
  list_kospi_stock_options: {entity: option, where: "board = 'KOSPI'", columns: {NXTDD_BAS_PRC: TDD_CLSPRC,
    board: board}}
  list_kosdaq_stock_options: {entity: option, where: "board = 'KOSDAQ'", columns: {NXTDD_BAS_PRC: TDD_CLSPRC,
    board: board}}
  list_elw_prices: {entity: option, where: "board != 'index'", columns: {ISU_CD: elw_code, ISU_NM: elw_name,
    ACC_TRDVAL: elw_value, ULY_NM: name, ULY_PRC: spot, CMPPREVDD_PRC_ULY: move, FLUC_RT_ULY: rate, board: board}}
