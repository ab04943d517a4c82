# The data model of the tools with generated tables. It is model-written, and all of its rows are invented.
# search_filings lists only the bespoke filings, so it lacks the events and registration statements that are made here.
format: 1
locale: ko_KR
entities:
  non_audit_service:
    from: |
      SELECT rcept_no, corp_code, corp_name, corp_cls, report_year, reprt_code, stlm_dt, bsns_year FROM get_audit_fees WHERE bsns_year LIKE '%(당기)' ORDER BY _row
    columns: {month: integer 1..9, cntrct_cncls_de: "sql printf('%s.%02d.10', report_year, month)",
      servc_cn: [세무조정, 세무 자문, 이전가격 검토, 내부통제 교육, 재무 실사],
      servc_exc_pd: "sql printf('%s ~ %s.%02d.28', cntrct_cncls_de, report_year, month + 3)",
      servc_mendng: integer 3..60, rm: ["-"]}
  pay_limit:
    from: |
      SELECT rcept_no, corp_code, corp_name, corp_cls, report_year, reprt_code, stlm_dt, nmpr, fscl_year, '이사·감사' AS se, '-' AS rm,
        printf('%,d', (CAST(replace(mendng_totamt, ',', '') AS INTEGER) * 3 / 1000000000 + 1) * 500000000) AS gmtsck_confm_amount
      FROM get_board_pay ORDER BY _row
  # The seats add up to the board's pay, and the inside directors get at least what the named ones got.
  pay_by_seat:
    from: |
      WITH seats AS MATERIALIZED (
        SELECT rcept_no, rgist_exctv_at AS seat, count(*) AS people,
          sum(count(*) * (rgist_exctv_at != '사내이사')) OVER (PARTITION BY rcept_no) AS others
        FROM list_executives WHERE rgist_exctv_at != '미등기' GROUP BY 1, 2),
      named AS MATERIALIZED (
        SELECT rcept_no, count(*) AS people, sum(CAST(replace(mendng_totamt, ',', '') AS INTEGER)) AS pay
        FROM list_top_director_pay GROUP BY 1),
      shares AS (
        SELECT b.*, seat, s.people, others, CAST(replace(mendng_totamt, ',', '') AS INTEGER) AS total,
          (CAST(replace(mendng_totamt, ',', '') AS INTEGER) - coalesce(pay, 0)) / (nmpr - coalesce(n.people, 0))
            / iif(nmpr - coalesce(n.people, 0) = others, 1, 3) AS fee
        FROM get_board_pay b JOIN seats s USING (rcept_no) LEFT JOIN named n USING (rcept_no))
      SELECT rcept_no, corp_code, corp_name, corp_cls, report_year, reprt_code, stlm_dt, fscl_year, people AS nmpr,
        iif(seat = '사내이사', '등기이사(사외이사 제외)', seat) AS se,
        iif(seat = '사내이사', total - fee * others, fee * people) AS pay
      FROM shares ORDER BY _row, seat
    columns: {pymnt_totamt: "sql printf('%,d', pay)", psn1_avrg_pymntamt: "sql printf('%,d', pay / nmpr)", dash: ["-"]}
  named_pay:
    from: |
      SELECT *, report_year AS fscl_year,
        row_number() OVER (PARTITION BY rcept_no ORDER BY CAST(replace(mendng_totamt, ',', '') AS INTEGER) DESC, _row) AS place
      FROM list_top_director_pay ORDER BY _row
    columns: {dash: ["-"]}
  owner_change:
    from: |
      SELECT o.rcept_no, o.corp_code, o.corp_name, o.corp_cls, o.report_year, o.reprt_code, o.stlm_dt,
        replace(i.rcept_dt, '-', '.') AS change_on, nm AS mxmm_shrholdr_nm, sp_stock_lmp_cnt AS posesn_stock_co,
        sp_stock_lmp_rate AS qota_rt, iif(sp_stock_lmp_irds_cnt LIKE '-%', '주식 감소', '주식 증가') AS change_cause, o.rm
      FROM list_largest_shareholders o JOIN list_insider_holdings i ON i.corp_code = o.corp_code AND repror = nm
      WHERE relate = '본인' AND i.rcept_dt <= stlm_dt ORDER BY o._row, i._row
  # The purposes that the decisions to issue shares and linked bonds gave.
  use_of_funds:
    from: |
      WITH uses(use, at) AS (VALUES ('운영자금', 0), ('시설자금', 1), ('채무상환자금', 2), ('타법인 증권 취득자금', 3),
        ('영업양수자금', 4), ('기타자금', 5)),
      linked AS (
        SELECT corp_code, '전환사채' AS kind, bd_tm, bd_fta, pymd, json_array(fdpp_op, fdpp_fclt, fdpp_dtrp, fdpp_ocsa, fdpp_bsninh, fdpp_etc) AS purposes
        FROM list_convertible_bonds UNION ALL
        SELECT corp_code, '신주인수권부사채', bd_tm, bd_fta, pymd, json_array(fdpp_op, fdpp_fclt, fdpp_dtrp, fdpp_ocsa, fdpp_bsninh, fdpp_etc)
        FROM list_warrant_bonds),
      raised AS (
        SELECT d.rcept_no, d.corp_code, d.corp_name, d.corp_cls, d.report_year, d.reprt_code, d.stlm_dt,
          kind AS se_nm, bd_tm AS tm, isu_de AS pay_de, isu_mth_nm AS method, purposes
        FROM list_debt_issues d JOIN linked l ON l.corp_code = d.corp_code AND bd_fta = facvalu_totamt
          AND isu_de = substr(pymd, 1, 4) || '.' || substr(pymd, 7, 2) || '.' || substr(pymd, 11, 2)
        UNION ALL
        SELECT s.rcept_no, s.corp_code, s.corp_name, s.corp_cls, s.report_year, s.reprt_code, s.stlm_dt,
          '유상증자', '-', isu_dcrs_de, iif(ic_mthn LIKE '%공모%', '공모', '사모'),
          json_array(fdpp_op, fdpp_fclt, fdpp_dtrp, fdpp_ocsa, fdpp_bsninh, fdpp_etc)
        FROM list_share_issues s JOIN list_paid_in_increases p ON p.corp_code = s.corp_code AND nstk_ostk_cnt = isu_dcrs_qy)
      SELECT rcept_no, corp_code, corp_name, corp_cls, report_year, reprt_code, stlm_dt, se_nm, tm, pay_de, method, use,
        json_extract(purposes, '$[' || at || ']') AS amount
      FROM raised, uses WHERE amount != '-' ORDER BY rcept_no, pay_de, se_nm, tm, at
    columns: {dash: ["-"]}
  # Unlisted financial companies: a listed one has issued nothing but the bonds in list_debt_issues.
  balance:
    from: |
      SELECT corp_code, stock_name AS corp_name, corp_cls, year AS report_year, '11011' AS reprt_code,
        year || '-12-31' AS stlm_dt, printf('%d0315%06d', year + 1, 500000 + _row) AS rcept_no
      FROM get_company, (SELECT DISTINCT report_year AS year FROM get_board_pay)
      WHERE corp_cls = 'E' AND induty_code LIKE '6%' AND est_dt < '2020' ORDER BY _row, year
    columns: {remndr_exprtn1: [미상환 잔액], remndr_exprtn2: [합계], dash: ["-"], paper1: integer 1..60,
      paper2: integer 1..60, note1: integer 1..60, note2: integer 1..60, hybrid1: integer 1..60,
      hybrid2: integer 1..60, contingent1: integer 1..60, contingent2: integer 1..60,
      paper_near: "sql printf('%,d', paper1 * 5000000000)", paper_far: "sql printf('%,d', paper2 * 5000000000)",
      paper_sum: "sql printf('%,d', (paper1 + paper2) * 5000000000)",
      note_near: "sql printf('%,d', note1 * 5000000000)", note_far: "sql printf('%,d', note2 * 5000000000)",
      note_sum: "sql printf('%,d', (note1 + note2) * 5000000000)",
      hybrid_near: "sql printf('%,d', hybrid1 * 5000000000)", hybrid_far: "sql printf('%,d', hybrid2 * 5000000000)",
      hybrid_sum: "sql printf('%,d', (hybrid1 + hybrid2) * 5000000000)",
      contingent_near: "sql printf('%,d', contingent1 * 5000000000)",
      contingent_far: "sql printf('%,d', contingent2 * 5000000000)",
      contingent_sum: "sql printf('%,d', (contingent1 + contingent2) * 5000000000)", isu_lmt: ["1,000,000,000,000"],
      remndr_lmt: "sql printf('%,d', (200 - note1 - note2) * 5000000000)"}
  account:
    from: |
      WITH forms(kind, statement, most) AS (VALUES ('BS', 'BS', 4), ('IS', 'IS', 4), ('CIS', 'IS', 4), ('DCIS', 'IS', 8),
        ('CF', 'CF', 4), ('SCE', 'BS', 2)),
      numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 8),
      accounts AS (
        SELECT DISTINCT sj_div AS statement, account_id, account_nm AS label_kor, ord + 0 AS place FROM get_full_statements
        WHERE corp_code = (SELECT min(corp_code) FROM get_board_pay) AND instr(account_id, '_'))
      SELECT kind || n AS sj_div, account_id, label_kor, substr(account_id, instr(account_id, '_') + 1) AS account_nm
      FROM forms JOIN numbers ON n <= most JOIN accounts USING (statement)
      WHERE kind != 'SCE' OR label_kor IN ('자본금', '자본잉여금', '이익잉여금', '자본총계')
      GROUP BY 1, 2 ORDER BY 1, min(place)
    columns: {bsns_de: [20191001], data_tp: [X], ifrs_ref: ["-"]}
  # A row has only the fields of its section.
  debt_registration:
    from: |
      WITH bonds AS (
        SELECT *, replace(isu_de, '.', '-') AS day, min(_row) AS first FROM list_debt_issues WHERE isu_mth_nm = '공모'
        GROUP BY corp_code, isu_de, facvalu_totamt),
      filed AS (SELECT *, strftime('%Y%m%d', day, '-14 days') AS rcept_dt FROM bonds)
      SELECT title, rcept_dt || (510000 + first) AS rcept_no, rcept_dt, corp_code, corp_name, corp_cls,
        iif(terms, '무보증사채', '') AS bdnmn, iif(terms, '공모', '') AS slmth, iif(terms, facvalu_totamt, '') AS fta,
        iif(terms, intrt, '') AS intr, iif(terms, evl_grad_instt, '') AS cdrt_int,
        iif(terms, strftime('%Y년 %m월 %d일', day), '') AS pymd,
        iif(terms, strftime('%Y년 %m월 %d일', replace(mtd, '.', '-')), '') AS rpd,
        iif(terms, '', '대표') AS actsen, iif(terms, '', mngt_cmpny) AS actnmn, iif(terms, '', facvalu_totamt) AS udtamt
      FROM filed, (SELECT '일반사항' AS title, 1 AS terms UNION ALL SELECT '인수인정보', 0) ORDER BY terms DESC, first
    columns: {none: blank}
  equity_registration:
    from: |
      WITH uses(use, at) AS (VALUES ('운영자금', 0), ('시설자금', 1), ('채무상환자금', 2), ('타법인 증권 취득자금', 3),
        ('영업양수자금', 4), ('기타자금', 5)),
      offers AS (
        SELECT *, json_array(fdpp_op, fdpp_fclt, fdpp_dtrp, fdpp_ocsa, fdpp_bsninh, fdpp_etc) AS purposes FROM list_paid_in_increases
        WHERE ic_mthn LIKE '%공모%'),
      parts AS (SELECT offers.*, at, use, json_extract(purposes, '$[' || at || ']') AS part FROM offers, uses WHERE part != '-'),
      totals AS (SELECT *, sum(CAST(replace(part, ',', '') AS INTEGER)) AS total FROM parts GROUP BY _row),
      sections(place, filing, title, rpt_rcpn, stksen, stkcnt, fv, slprc, slta, slmthn, se, amt) AS (
        SELECT 0, _row, '일반사항', rcept_no, '', '', '', '', '', '', '', '' FROM offers UNION ALL
        SELECT 1, _row, '증권의종류', '', '보통주', nstk_ostk_cnt, fv_ps,
          printf('%,d', total / CAST(replace(nstk_ostk_cnt, ',', '') AS INTEGER)), printf('%,d', total), ic_mthn, '', ''
        FROM totals UNION ALL
        SELECT 2, _row, '자금의사용목적', '', '', '', '', '', '', '', use, part FROM parts)
      SELECT s.*, rcept_dt || (520000 + filing) AS rcept_no, rcept_dt, corp_code, corp_name, corp_cls
      FROM sections s JOIN offers ON _row = filing ORDER BY place, filing, se
    columns: {none: blank}
  # A listed company at a year end, with its consolidated figures if it has any.
  listed:
    from: |
      WITH books AS (
        SELECT corp_code, bsns_year, fs_div, max(iif(account_nm = '자산총계', CAST(replace(thstrm_amount, ',', '') AS INTEGER), NULL)) AS assets,
          max(iif(account_nm = '자본총계', CAST(replace(thstrm_amount, ',', '') AS INTEGER), NULL)) AS equity,
          max(iif(account_nm = '매출액', CAST(replace(thstrm_amount, ',', '') AS INTEGER), NULL)) AS revenue
        FROM get_key_accounts WHERE reprt_code = '11011' AND bsns_year < '2025' GROUP BY 1, 2, 3)
      SELECT o.corp_code, corp_name, corp_cls, report_year AS year, otcmp_drctr_co AS outsiders, assets, equity, revenue,
        min(fs_div)
      FROM books b JOIN get_outside_directors o ON o.corp_code = b.corp_code AND report_year = bsns_year
      GROUP BY 1, 4 ORDER BY 1, 4
  # Companies of which no other tool has figures.
  unlisted:
    from: |
      SELECT corp_code, stock_name AS corp_name, corp_cls, corp_name AS legal_name, ceo_nm, adres FROM get_company
      WHERE corp_cls = 'E' AND est_dt < '2020' AND induty_code < '6' AND _row % 5 = 0
        AND corp_name NOT IN (SELECT inv_prm FROM list_company_investments UNION SELECT iscmp_cmpnm FROM list_stake_purchases)
      ORDER BY _row
    columns: {year: integer 2021..2024, outsiders: integer 1..3, assets: integer 20000000000..900000000000,
      solvency: decimal 0.25..0.75, equity: sql CAST(assets * solvency AS INTEGER), turnover: decimal 0.40..1.60,
      revenue: sql CAST(assets * turnover AS INTEGER), shares: sql equity / 20000000 * 1000,
      business: [제조업, 도매 및 소매업, 건설업, 운송업]}
  accountant:
    from: |
      SELECT DISTINCT adtor AS name FROM get_audit_fees ORDER BY 1
  broker:
    from: |
      SELECT DISTINCT cs_iv_bk AS name FROM list_buybacks ORDER BY 1
  bank:
    from: |
      SELECT stock_name AS name FROM get_company WHERE stock_name LIKE '%은행' AND stock_name NOT LIKE '%저축%' ORDER BY 1
  court:
    from: |
      SELECT DISTINCT cpct AS name FROM list_company_lawsuits ORDER BY 1
  # Events. A listed company has only those that leave its shares and debts as the other tools tell them.
  other_transfer:
    rows: 80
    columns: &event {filer: -> listed, other: -> unlisted, issuer: -> unlisted, accountant: -> accountant,
      broker: -> broker, bank: -> bank, week: integer 0..47, weekday: integer 1..5, serial: "key 60####",
      day: "sql date((`filer.year` + 1) || '-04-01', (7 * week) || ' days', 'weekday ' || weekday)",
      rcept_dt: "sql replace(day, '-', '')", rcept_no: sql rcept_dt || serial, corp_code: sql `filer.corp_code`,
      corp_name: sql `filer.corp_name`, corp_cls: sql `filer.corp_cls`, decided: "sql strftime('%Y년 %m월 %d일', day)",
      soon: "sql strftime('%Y년 %m월 %d일', day, '+14 days')",
      meeting: "sql strftime('%Y년 %m월 %d일', day, '+42 days')",
      done: "sql strftime('%Y년 %m월 %d일', day, '+77 days')",
      in_years: "sql strftime('%Y년 %m월 %d일', day, '3 years')", share: decimal 0.100..0.300,
      amount: sql CAST(`filer.assets` * share / 1000000 AS INTEGER) * 1000000, price: "sql printf('%,d', amount)",
      assets: "sql printf('%,d', `filer.assets`)", equity: "sql printf('%,d', `filer.equity`)",
      of_assets: "sql printf('%.2f', 100.0 * amount / `filer.assets`)",
      of_equity: "sql printf('%.2f', 100.0 * amount / `filer.equity`)", unit: [5000],
      count: sql CAST(`filer.shares` * share AS INTEGER), stock: "sql printf('%,d', count)", dash: ["-"], none: blank,
      yes: [예], no: [아니오], od_a_at_t: sql `filer.outsiders`, od_a_at_b: [0], adt_a_atn: [참석, 불참],
      exevl_op: [적정], ftc_stt_atn: [미해당], payment: [현금 일시 지급, "계약금 10%, 잔금 90%"],
      division: [물류 사업부문, 소재 사업부문, 유통 사업부문, 부품 사업부문, 임대 사업부문],
      aim: [경영 효율화, 사업 다각화, 재무구조 개선, 핵심 사업 집중], title: [일반사항],
      rp_rsn: [풋백옵션 계약 체결, 자산양수도(기타)]}
  workout_start:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted, mngt_pd: sql decided || ' ~ ' || in_years,
      mngt_rs: [경영 정상화, 유동성 부족], serial: "key 61####"}
  workout_end:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted, sp_rs: [경영정상화 계획 이행 완료, 채권단 협의 부결],
      serial: "key 62####"}
  business_purchase:
    rows: 150
    columns: {<<: *event, inh_pp: [사업 다각화, 생산능력 확대], serial: "key 63####"}
  business_sale:
    rows: 150
    columns: {<<: *event, trf_pp: [핵심 사업 집중, 재무구조 개선], serial: "key 64####"}
  split:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted, dv_mth: [인적분할], dv_rt: "sql printf('%.3f : %.3f', 1 - share, share)",
      dvfcmp_cmpnm: company, serial: "key 65####", registered: "sql rcept_dt || '5' || substr(serial, 2)"}
  split_merger:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted, rate: decimal 0.0500..2.5000, ratio: "sql '1 : ' || rate",
      dvmg_mth: [흡수분할합병], serial: "key 66####"}
  merger:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted, rate: decimal 0.0500..2.5000, ratio: "sql '1 : ' || rate",
      mg_mth: [흡수합병], mg_stn: [해당사항없음, 소규모합병], serial: "key 67####",
      registered: "sql rcept_dt || '5' || substr(serial, 2)"}
  reduction:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted, bfcr_tisstk_ostk: "sql printf('%,d', `filer.shares`)",
      atcr_tisstk_ostk: "sql printf('%,d', `filer.shares` - count)",
      bfcr_cpt: "sql printf('%,d', `filer.shares` * unit)",
      atcr_cpt: "sql printf('%,d', (`filer.shares` - count) * unit)", cr_rt_ostk: "sql printf('%.2f', 100.0 * share)",
      fv_ps: "sql printf('%,d', unit)", cr_mth: [주식 병합, 주식 소각], cr_rs: [결손 보전, 자본 규모 적정화],
      serial: "key 68####"}
  rehabilitation:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted, court: -> court, rq_rs: [경영 정상화, 계속기업 가치 보전],
      serial: "key 69####"}
  default:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted, df_cn: [발행 어음 부도, 당좌수표 부도],
      df_rs: [예금 부족, 법적 지급 제한], serial: "key 70####"}
  dissolution:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted, ds_rs: [주주총회의 해산 결의, 존립기간 만료, 법원의 파산 선고],
      serial: "key 71####"}
  exchangeable_bond:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted, bd_tm: integer 1..12, bd_intr_ex: decimal 0.0..3.0,
      bd_intr_sf: sql bd_intr_ex + 2, rs_sm_atn: [아니오], bd_knd: [무기명식 무보증 사모 교환사채], bdis_mthn: [사모],
      strike: integer 5000..90000, ex_prc: "sql printf('%,d', strike)", ex_rt: [100],
      extg: sql `issuer.corp_name` || ' 보통주', extg_stkcnt: "sql printf('%,d', amount / strike)",
      serial: "key 72####"}
  stake_sale:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted, iscmp_nt: [대한민국], iscmp_tisstk: "sql printf('%,d', `issuer.shares`)",
      trfdtl_stkcnt: "sql printf('%,d', `issuer.shares` * share)", attrf_eqrt: [0.00], serial: "key 73####"}
  delisting:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted,
      lstex_nt: [나스닥(미국), 싱가포르거래소(싱가포르), 런던증권거래소(영국), 도쿄증권거래소(일본)],
      dlst_rs: [거래량 부족, 상장 유지 비용 절감], serial: "key 74####"}
  delisting_plan:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted,
      lstex_nt: [나스닥(미국), 싱가포르거래소(싱가포르), 런던증권거래소(영국), 도쿄증권거래소(일본)],
      dlst_rs: [거래량 부족, 상장 유지 비용 절감], serial: "key 75####"}
  listing:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted,
      lstex_nt: [나스닥(미국), 싱가포르거래소(싱가포르), 런던증권거래소(영국), 도쿄증권거래소(일본)],
      stk_cd: "code ????", serial: "key 76####"}
  listing_plan:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted,
      lstex_nt: [나스닥(미국), 싱가포르거래소(싱가포르), 런던증권거래소(영국), 도쿄증권거래소(일본)],
      lstpp: [해외 자금 조달, 인지도 제고], tisstk_ostk: "sql printf('%,d', `filer.shares`)", serial: "key 77####"}
  combined_issue:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted, piic_ic_mthn: [주주배정증자, 제3자배정증자],
      piic_fv_ps: "sql printf('%,d', unit)", piic_bfic_tisstk_ostk: "sql printf('%,d', `filer.shares`)",
      fric_nstk_ascnt_ps_ostk: [0.5, 1, 0.2], fric_bfic_tisstk_ostk: "sql printf('%,d', `filer.shares` + count)",
      fric_nstk_ostk_cnt: "sql printf('%,d', (`filer.shares` + count) * fric_nstk_ascnt_ps_ostk)", serial: "key 78####"}
  swap:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted, rate: decimal 0.0500..2.5000, ratio: "sql '1 : ' || rate",
      extr_sen: [주식교환, 주식이전], serial: "key 79####", registered: "sql rcept_dt || '5' || substr(serial, 2)"}
  bond_purchase:
    rows: 150
    columns: {<<: *event, stkrtbd_kndn: [전환사채권, 신주인수권부사채권, 교환사채권], tm: integer 1..9,
      bdiscmp_nt: [대한민국], inh_pp: [투자 수익, 전략적 제휴], serial: "key 80####"}
  bond_sale:
    rows: 150
    columns: {<<: *event, stkrtbd_kndn: [전환사채권, 신주인수권부사채권, 교환사채권], tm: integer 1..9,
      bdiscmp_nt: [대한민국], trf_pp: [투자금 회수, 유동성 확보], serial: "key 81####"}
  asset_purchase:
    rows: 150
    columns: {<<: *event, ast_sen: [토지 및 건물, 토지, 건물, 기계장치], ast_nm: address,
      inh_pp: [생산시설 확충, 사옥 마련], serial: "key 82####"}
  asset_sale:
    rows: 150
    columns: {<<: *event, ast_sen: [토지 및 건물, 토지, 건물, 기계장치], ast_nm: address,
      trf_pp: [재무구조 개선, 유휴 자산 처분], serial: "key 83####"}
  trust_end:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted, cc_pp: [계약기간 만료, 취득 완료], tp_rm_atcc: [현금 및 실물 반환],
      serial: "key 84####"}
  trust:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted, ctr_pp: [주주가치 제고, 임직원 성과 보상], serial: "key 85####"}
  disposal:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted, quote: integer 5000..90000, dpstk_prc_ostk: "sql printf('%,d', quote)",
      dppln_stk_ostk: "sql printf('%,d', count / 10)", dppln_prc_ostk: "sql printf('%,d', count / 10 * quote)",
      dp_pp: [임직원 상여 지급, 운영자금 확보], serial: "key 86####"}
  write_down_bond:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted, bd_tm: integer 1..12, bd_knd: [상각형 조건부자본증권],
      bd_intr_sf: decimal 3.50..6.50, dbtrs_sc: [원리금 전액 영구 상각], serial: "key 87####"}
  depositary_receipt:
    rows: 80
    unique: [corp_code]
    columns: {<<: *event, filer: -> unlisted, title: [증권의종류], stksen: [증권예탁증권], quote: integer 3000..20000,
      slprc: "sql printf('%,d', quote)", slta: "sql printf('%,d', count * quote)", slmthn: [일반공모],
      serial: "key 88####"}
tools:
  list_non_audit_services: {entity: non_audit_service}
  get_approved_pay_limit: {entity: pay_limit}
  get_board_pay_by_seat: {entity: pay_by_seat, columns: {rm: dash, stk_bsd_pd_mendng_totamt: dash,
    stk_opt_exrcsbl_qty: dash, stk_opt_unexrcsbl_qty: dash, stk_opt_rmn_blce: dash, othr_stk_bsd_cmpn_unpyd_qty: dash,
    othr_stk_bsd_cmpn_mkt_vl: dash}}
  list_director_pay_with_stock: {entity: named_pay, columns: {stk_bsd_pd_mendng_totamt_knd: dash,
    stk_bsd_pd_mendng_totamt_qty: dash, stk_bsd_pd_mendng_totamt_amt: dash, stk_opt_exrcsbl_qty: dash,
    stk_opt_unexrcsbl_qty: dash, stk_opt_exrc_pr: dash, stk_opt_rmn_blce: dash, othr_stk_bsd_cmpn_unpyd_qty: dash,
    othr_stk_bsd_cmpn_mkt_vl: dash, rm: dash}}
  list_top_five_earners: {entity: named_pay, where: "place + 0 <= 5", columns: {place: place}}
  list_top_five_earners_with_stock: {entity: named_pay, where: "place + 0 <= 5",
    columns: {stk_bsd_pd_mendng_totamt_knd: dash, stk_bsd_pd_mendng_totamt_qty: dash,
    stk_bsd_pd_mendng_totamt_amt: dash, stk_opt_exrcsbl_qty: dash, stk_opt_unexrcsbl_qty: dash, stk_opt_exrc_pr: dash,
    stk_opt_rmn_blce: dash, othr_stk_bsd_cmpn_unpyd_qty: dash, othr_stk_bsd_cmpn_mkt_vl: dash, rm: dash, place: place}}
  list_largest_shareholder_changes: {entity: owner_change}
  list_private_placement_uses: {entity: use_of_funds, where: "method = '사모'", columns: {pay_amount: dash,
    cptal_use_plan: dash, real_cptal_use_sttus: dash, dffrnc_occrrnc_resn: dash, mtrpt_cptal_use_plan_useprps: use,
    mtrpt_cptal_use_plan_prcure_amount: amount, real_cptal_use_dtls_cn: use, real_cptal_use_dtls_amount: amount,
    method: method}}
  list_public_offering_uses: {entity: use_of_funds, where: "method = '공모'", columns: {pay_amount: dash,
    on_dclrt_cptal_use_plan: dash, real_cptal_use_sttus: dash, dffrnc_occrrnc_resn: dash,
    rs_cptal_use_plan_useprps: use, rs_cptal_use_plan_prcure_amount: amount, real_cptal_use_dtls_cn: use,
    real_cptal_use_dtls_amount: amount, method: method}}
  get_commercial_paper_balances: {entity: balance, columns: {de10_below: dash, de10_excess_de30_below: dash,
    de90_excess_de180_below: dash, yy1_excess_yy2_below: dash, yy2_excess_yy3_below: dash, yy3_excess: dash,
    de30_excess_de90_below: paper_near, de180_excess_yy1_below: paper_far, sm: paper_sum}}
  get_short_term_note_balances: {entity: balance, columns: {de10_excess_de30_below: dash,
    de90_excess_de180_below: dash, de180_excess_yy1_below: dash, de10_below: note_near,
    de30_excess_de90_below: note_far, sm: note_sum}}
  get_hybrid_bond_balances: {entity: balance, columns: {yy1_below: dash, yy1_excess_yy5_below: dash,
    yy5_excess_yy10_below: dash, yy10_excess_yy15_below: dash, yy15_excess_yy20_below: dash,
    yy20_excess_yy30_below: hybrid_near, yy30_excess: hybrid_far, sm: hybrid_sum}}
  get_contingent_capital_balances: {entity: balance, columns: {yy1_below: dash, yy1_excess_yy2_below: dash,
    yy2_excess_yy3_below: dash, yy3_excess_yy4_below: dash, yy10_excess_yy20_below: dash, yy20_excess_yy30_below: dash,
    yy30_excess: dash, yy4_excess_yy5_below: contingent_near, yy5_excess_yy10_below: contingent_far,
    sm: contingent_sum}}
  list_xbrl_accounts: {entity: account, columns: {label_eng: account_nm}}
  list_debt_registrations: {entity: debt_registration, columns: {tm: none, slta: fta, isprc: none, isrr: none,
    print_pymint: none, mngt_cmp: none, sbd: pymd, sband: none, asand: none, asstd: none, dpcrn: none, dpcr_amt: none,
    usarn: none, usntn: none, wnexpl_at: none, udtintnm: none, grt_int: none, grt_amt: none, icmg_mgknd: none,
    icmg_mgamt: none, estk_exstk: none, estk_exrt: none, estk_exprc: none, estk_expd: none, rpt_rcpn: none,
    drcb_at: none, drcb_uast: none, drcb_optknd: none, drcb_mtd: none, stksen: none, udtcnt: none, udtprc: none,
    udtmth: none, se: none, amt: none, hdr: none, rl_cmp: none, bfsl_hdstk: none, slstk: none, atsl_hdstk: none}}
  list_equity_registrations: {entity: equity_registration, columns: {sbd: none, pymd: none, sband: none, asand: none,
    asstd: none, exstk: none, exprc: none, expd: none, actsen: none, actnmn: none, udtcnt: none, udtamt: none,
    udtprc: none, udtmth: none, hdr: none, rl_cmp: none, bfsl_hdstk: none, slstk: none, atsl_hdstk: none, grtrs: none,
    exavivr: none, grtcnt: none}}
  list_putback_option_reports: {entity: other_transfer, columns: {ast_inhtrf_prc: price}}
  list_creditor_workout_starts: {entity: workout_start, columns: {mngt_pcbg_dd: decided, mngt_int: bank.name,
    cfd: decided}}
  list_creditor_workout_ends: {entity: workout_end, columns: {mngt_pcsp_dd: decided, mngt_int: bank.name, ft_ctp: dash,
    cfd: decided}}
  list_business_purchases: {entity: business_purchase, columns: {inh_bsn: division, inh_prc: price,
    dlptn_cmpnm: other.legal_name, bddd: decided, inh_prd_inh_std: done, inh_bsn_mc: dash, absn_inh_atn: no,
    ast_inh_bsn: price, ast_cmp_all: assets, ast_rt: of_assets, sl_inh_bsn: dash, sl_cmp_all: dash, sl_rt: dash,
    dbt_inh_bsn: dash, dbt_cmp_all: dash, dbt_rt: dash, inh_af: dash, inh_prd_ctr_cnsd: decided, dlptn_cpt: dash,
    dlptn_mbsn: other.business, dlptn_hoadd: other.adres, dlptn_rl_cmpn: dash, inh_pym: payment, exevl_atn: yes,
    exevl_bs_rs: dash, exevl_intn: accountant.name, exevl_pd: dash, gmtsck_spd_atn: no, gmtsck_prd: meeting,
    aprskh_plnprc: dash, aprskh_pym_plpd_mth: dash, aprskh_lmt: dash, aprskh_ctref: dash, bdlst_atn: no,
    n6m_tpai_plann: no, otcpr_bdlst_sf_atn: dash, popt_ctr_atn: no, popt_ctr_cn: dash}}
  list_business_sales: {entity: business_sale, columns: {trf_bsn: division, trf_prc: price,
    dlptn_cmpnm: other.legal_name, bddd: decided, trf_prd_trf_std: done, trf_bsn_mc: dash, ast_trf_bsn: price,
    ast_cmp_all: assets, ast_rt: of_assets, sl_trf_bsn: dash, sl_cmp_all: dash, sl_rt: dash, trf_af: dash,
    trf_prd_ctr_cnsd: decided, dlptn_cpt: dash, dlptn_mbsn: other.business, dlptn_hoadd: other.adres,
    dlptn_rl_cmpn: dash, trf_pym: payment, exevl_atn: yes, exevl_bs_rs: dash, exevl_intn: accountant.name,
    exevl_pd: dash, gmtsck_spd_atn: no, gmtsck_prd: meeting, aprskh_plnprc: dash, aprskh_pym_plpd_mth: dash,
    aprskh_lmt: dash, aprskh_ctref: dash, popt_ctr_atn: no, popt_ctr_cn: dash}}
  list_company_splits: {entity: split, columns: {bddd: decided, dvdt: done, dv_trfbsnprt_cn: division,
    ffdtl_tast: price, dv_impef: dash, atdv_excmp_cmpnm: corp_name, atdvfdtl_tast: dash, atdvfdtl_tdbt: dash,
    atdvfdtl_teqt: dash, atdvfdtl_cpt: dash, atdvfdtl_std: dash, atdv_excmp_exbsn_rsl: dash, atdv_excmp_mbsn: dash,
    atdv_excmp_atdv_lstmn_atn: dash, ffdtl_tdbt: dash, ffdtl_teqt: dash, ffdtl_cpt: dash, ffdtl_std: dash,
    dvfcmp_nbsn_rsl: dash, dvfcmp_mbsn: division, dvfcmp_rlst_atn: dash, abcr_crrt: dash, abcr_osprpd_bgd: dash,
    abcr_osprpd_edd: dash, abcr_trspprpd_bgd: dash, abcr_trspprpd_edd: dash, abcr_nstkascnd: dash,
    abcr_shstkcnt_rt_at_rs: dash, abcr_nstkasstd: soon, abcr_nstkdlprd: dash, abcr_nstklstprd: done,
    gmtsck_prd: meeting, cdobprpd_bgd: dash, cdobprpd_edd: dash, dvrgsprd: done, popt_ctr_atn: no, popt_ctr_cn: dash,
    rs_sm_atn: yes, ex_sm_r: dash}}
  list_split_registrations: {entity: split, columns: {stn: dv_mth, bddd: decided, ctrd: decided, gmtsck_shddstd: soon,
    ap_gmtsck: meeting, aprskh_pd_bgd: none, aprskh_pd_edd: none, aprskh_prc: none, mgdt_etc: done, rt_vl: dv_rt,
    exevl_int: accountant.name, grtmn_etc: none, rpt_rcpn: rcept_no, kndn: none, cnt: none, fv: none, slprc: none,
    slta: none, cmpnm: none, sen: none, tast: none, cpt: none, isstk_knd: none, isstk_cnt: none, rcept_no: registered}}
  list_split_mergers: {entity: split_merger, columns: {mgptncmp_cmpnm: other.legal_name, bddd: decided, dvmg_rt: ratio,
    dvmgsc_dvmgdt: done, dv_trfbsnprt_cn: division, dvmg_impef: dash, atdv_excmp_cmpnm: corp_name, atdvfdtl_tast: dash,
    atdvfdtl_tdbt: dash, atdvfdtl_teqt: dash, atdvfdtl_cpt: dash, atdvfdtl_std: dash, atdv_excmp_exbsn_rsl: dash,
    atdv_excmp_mbsn: dash, atdv_excmp_atdv_lstmn_atn: dash, dvfcmp_cmpnm: dash, ffdtl_tast: dash, ffdtl_tdbt: dash,
    ffdtl_teqt: dash, ffdtl_cpt: dash, ffdtl_std: dash, dvfcmp_nbsn_rsl: dash, dvfcmp_mbsn: division,
    dvfcmp_atdv_lstmn_at: dash, abcr_crrt: dash, abcr_osprpd_bgd: dash, abcr_osprpd_edd: dash, abcr_trspprpd_bgd: dash,
    abcr_trspprpd_edd: dash, abcr_nstkascnd: dash, abcr_shstkcnt_rt_at_rs: dash, abcr_nstkasstd: soon,
    abcr_nstkdlprd: dash, abcr_nstklstprd: done, mg_stn: dash, mgptncmp_mbsn: other.business, mgptncmp_rl_cmpn: dash,
    rbsnfdtl_tast: dash, rbsnfdtl_tdbt: dash, rbsnfdtl_teqt: dash, rbsnfdtl_cpt: dash, rbsnfdtl_sl: dash,
    rbsnfdtl_nic: dash, eadtat_intn: dash, eadtat_op: dash, dvmgnstk_ostk_cnt: dash, dvmgnstk_cstk_cnt: dash,
    nmgcmp_cmpnm: dash, nmgcmp_cpt: dash, nmgcmp_mbsn: dash, nmgcmp_rlst_atn: dash, dvmg_rt_bs: dash, exevl_atn: yes,
    exevl_bs_rs: dash, exevl_intn: accountant.name, exevl_pd: dash, dvmgsc_dvmgctrd: decided, dvmgsc_shddstd: soon,
    dvmgsc_shclspd_bgd: dash, dvmgsc_shclspd_edd: dash, dvmgsc_dvmgop_rcpd_bgd: dash, dvmgsc_dvmgop_rcpd_edd: dash,
    dvmgsc_gmtsck_prd: meeting, dvmgsc_aprskh_expd_bgd: dash, dvmgsc_aprskh_expd_edd: dash, dvmgsc_cdobprpd_bgd: dash,
    dvmgsc_cdobprpd_edd: dash, dvmgsc_ergmd: dash, dvmgsc_dvmgrgsprd: done, bdlst_atn: no, otcpr_bdlst_sf_atn: dash,
    aprskh_exrq: dash, aprskh_plnprc: dash, aprskh_ex_pc_mth_pd_pl: dash, aprskh_pym_plpd_mth: dash, aprskh_lmt: dash,
    aprskh_ctref: dash, popt_ctr_atn: no, popt_ctr_cn: dash, rs_sm_atn: dash, ex_sm_r: dash}}
  list_company_mergers: {entity: merger, columns: {mgptncmp_cmpnm: other.legal_name, bddd: decided, mg_rt: ratio,
    mgsc_mgdt: done, mg_pp: aim, mg_rt_bs: dash, exevl_atn: yes, exevl_bs_rs: dash, exevl_intn: accountant.name,
    exevl_pd: dash, mgnstk_ostk_cnt: dash, mgnstk_cstk_cnt: dash, mgptncmp_mbsn: other.business,
    mgptncmp_rl_cmpn: dash, rbsnfdtl_tast: dash, rbsnfdtl_tdbt: dash, rbsnfdtl_teqt: dash, rbsnfdtl_cpt: dash,
    rbsnfdtl_sl: dash, rbsnfdtl_nic: dash, eadtat_intn: dash, eadtat_op: dash, nmgcmp_cmpnm: dash, ffdtl_tast: dash,
    ffdtl_tdbt: dash, ffdtl_teqt: dash, ffdtl_cpt: dash, ffdtl_std: dash, nmgcmp_nbsn_rsl: dash, nmgcmp_mbsn: dash,
    nmgcmp_rlst_atn: dash, mgsc_mgctrd: decided, mgsc_shddstd: soon, mgsc_shclspd_bgd: dash, mgsc_shclspd_edd: dash,
    mgsc_mgop_rcpd_bgd: dash, mgsc_mgop_rcpd_edd: dash, mgsc_gmtsck_prd: meeting, mgsc_aprskh_expd_bgd: dash,
    mgsc_aprskh_expd_edd: dash, mgsc_osprpd_bgd: dash, mgsc_osprpd_edd: dash, mgsc_trspprpd_bgd: dash,
    mgsc_trspprpd_edd: dash, mgsc_cdobprpd_bgd: dash, mgsc_cdobprpd_edd: dash, mgsc_ergmd: dash, mgsc_mgrgsprd: done,
    mgsc_nstkdlprd: dash, mgsc_nstklstprd: done, bdlst_atn: no, otcpr_bdlst_sf_atn: dash, aprskh_plnprc: dash,
    aprskh_pym_plpd_mth: dash, aprskh_ctref: dash, popt_ctr_atn: no, popt_ctr_cn: dash, rs_sm_atn: yes, ex_sm_r: dash}}
  list_merger_registrations: {entity: merger, columns: {stn: mg_mth, bddd: decided, ctrd: decided,
    gmtsck_shddstd: soon, ap_gmtsck: meeting, aprskh_pd_bgd: none, aprskh_pd_edd: none, aprskh_prc: none,
    mgdt_etc: done, rt_vl: ratio, exevl_int: accountant.name, grtmn_etc: none, rpt_rcpn: rcept_no, kndn: none,
    cnt: none, fv: none, slprc: none, slta: none, cmpnm: none, sen: none, tast: none, cpt: none, isstk_knd: none,
    isstk_cnt: none, rcept_no: registered}}
  list_capital_reductions: {entity: reduction, columns: {bddd: decided, crstk_ostk_cnt: stock, cr_std: soon,
    crstk_estk_cnt: dash, bfcr_tisstk_estk: dash, atcr_tisstk_estk: dash, cr_rt_estk: dash, crsc_gmtsck_prd: meeting,
    crsc_trnmsppd: dash, crsc_osprpd: dash, crsc_trspprpd: dash, crsc_osprpd_bgd: dash, crsc_osprpd_edd: dash,
    crsc_trspprpd_bgd: dash, crsc_trspprpd_edd: dash, crsc_nstkdlprd: dash, crsc_nstklstprd: done, cdobprpd_bgd: dash,
    cdobprpd_edd: dash, ospr_nstkdl_pl: dash}}
  list_rehabilitation_petitions: {entity: rehabilitation, columns: {apcnt: corp_name, cpct: court.name, rqd: decided,
    ft_ctp_sc: dash}}
  list_company_defaults: {entity: default, columns: {df_amt: price, df_bnk: bank.name, dfd: decided}}
  list_company_dissolutions: {entity: dissolution, columns: {ds_rsd: decided}}
  list_exchangeable_bonds: {entity: exchangeable_bond, columns: {bddd: decided, bd_fta: price, bd_mtd: in_years,
    pymd: soon, ovis_fta: dash, ovis_fta_crn: dash, ovis_ster: dash, ovis_isar: dash, ovis_mktnm: dash,
    fdpp_fclt: dash, fdpp_bsninh: dash, fdpp_op: price, fdpp_dtrp: dash, fdpp_ocsa: dash, fdpp_etc: dash,
    ex_prc_dmth: dash, extg_tisstk_vs: dash, exrqpd_bgd: dash, exrqpd_edd: dash, sbd: soon, rpmcmp: broker.name,
    grint: dash, ex_sm_r: dash, ovis_ltdtl: dash}}
  list_stake_sales: {entity: stake_sale, columns: {iscmp_cmpnm: issuer.legal_name, bddd: decided, trfdtl_trfprc: price,
    trf_pp: aim, trf_prd: done, dlptn_cmpnm: other.legal_name, iscmp_rp: issuer.ceo_nm, iscmp_cpt: dash,
    iscmp_rl_cmpn: dash, iscmp_mbsn: issuer.business, trfdtl_tast: assets, trfdtl_tast_vs: of_assets,
    trfdtl_ecpt: equity, trfdtl_ecpt_vs: of_equity, attrf_owstkcnt: dash, dlptn_cpt: dash, dlptn_mbsn: other.business,
    dlptn_hoadd: other.adres, dlptn_rl_cmpn: dash, dl_pym: payment, exevl_atn: yes, exevl_bs_rs: dash,
    exevl_intn: accountant.name, exevl_pd: dash, popt_ctr_atn: no, popt_ctr_cn: dash}}
  list_overseas_delistings: {entity: delisting, columns: {dlststk_ostk_cnt: stock, dlststk_estk_cnt: dash,
    tredd: decided, cfd: decided}}
  list_overseas_delisting_plans: {entity: delisting_plan, columns: {bddd: decided, dlst_prd: done,
    dlststk_ostk_cnt: stock, dlststk_estk_cnt: dash, dlstrq_prd: soon}}
  list_overseas_listings: {entity: listing, columns: {lstd: decided, lststk_ostk_cnt: stock, lststk_estk_cnt: dash,
    cfd: decided}}
  list_overseas_listing_plans: {entity: listing_plan, columns: {bddd: decided, lstprd: done, lstprstk_ostk_cnt: stock,
    lstprstk_estk_cnt: dash, tisstk_estk: dash, psmth_nstk_sl: stock, psmth_ostk_sl: dash, fdpp: dash,
    lststk_orlst: dash, lststk_drlst: dash}}
  list_combined_share_issues: {entity: combined_issue, columns: {fric_bddd: decided, piic_nstk_ostk_cnt: stock,
    fric_nstk_asstd: soon, piic_nstk_estk_cnt: dash, piic_bfic_tisstk_estk: dash, piic_fdpp_fclt: dash,
    piic_fdpp_bsninh: dash, piic_fdpp_op: price, piic_fdpp_dtrp: dash, piic_fdpp_ocsa: dash, piic_fdpp_etc: dash,
    fric_nstk_estk_cnt: dash, fric_fv_ps: piic_fv_ps, fric_bfic_tisstk_estk: dash, fric_nstk_ascnt_ps_estk: dash,
    fric_nstk_dividrk: dash, fric_nstk_dlprd: dash, fric_nstk_lstprd: done, fric_od_a_at_t: od_a_at_t,
    fric_od_a_at_b: od_a_at_b, fric_adt_a_atn: adt_a_atn, ssl_at: dash, ssl_bgd: dash, ssl_edd: dash}}
  list_share_swaps: {entity: swap, columns: {extr_tgcmp_cmpnm: other.legal_name, bddd: decided, extr_rt: ratio,
    extrsc_extrdt: done, extr_pp: aim, extr_stn: dash, extr_tgcmp_rp: other.ceo_nm, extr_tgcmp_mbsn: other.business,
    extr_tgcmp_rl_cmpn: dash, extr_tgcmp_tisstk_ostk: dash, extr_tgcmp_tisstk_cstk: dash, rbsnfdtl_tast: dash,
    rbsnfdtl_tdbt: dash, rbsnfdtl_teqt: dash, rbsnfdtl_cpt: dash, extr_rt_bs: dash, exevl_atn: yes, exevl_bs_rs: dash,
    exevl_intn: accountant.name, exevl_pd: dash, extrsc_extrctrd: decided, extrsc_shddstd: soon,
    extrsc_shclspd_bgd: dash, extrsc_shclspd_edd: dash, extrsc_extrop_rcpd_bgd: dash, extrsc_extrop_rcpd_edd: dash,
    extrsc_gmtsck_prd: meeting, extrsc_aprskh_expd_bgd: dash, extrsc_aprskh_expd_edd: dash, extrsc_osprpd_bgd: dash,
    extrsc_osprpd_edd: dash, extrsc_trspprpd: dash, extrsc_trspprpd_bgd: dash, extrsc_trspprpd_edd: dash,
    extrsc_nstkdlprd: dash, extrsc_nstklstprd: done, atextr_cpcmpnm: corp_name, aprskh_plnprc: dash,
    aprskh_pym_plpd_mth: dash, aprskh_lmt: dash, aprskh_ctref: dash, bdlst_atn: no, otcpr_bdlst_sf_atn: dash,
    popt_ctr_atn: no, popt_ctr_cn: dash, rs_sm_atn: yes, ex_sm_r: dash}}
  list_share_swap_registrations: {entity: swap, columns: {stn: extr_sen, bddd: decided, ctrd: decided,
    gmtsck_shddstd: soon, ap_gmtsck: meeting, aprskh_pd_bgd: none, aprskh_pd_edd: none, aprskh_prc: none,
    mgdt_etc: done, rt_vl: ratio, exevl_int: accountant.name, grtmn_etc: none, rpt_rcpn: rcept_no, kndn: none,
    cnt: none, fv: none, slprc: none, slta: none, cmpnm: none, sen: none, tast: none, cpt: none, isstk_knd: none,
    isstk_cnt: none, rcept_no: registered}}
  list_linked_bond_purchases: {entity: bond_purchase, columns: {bdiscmp_cmpnm: issuer.legal_name, bddd: decided,
    inhdtl_inhprc: price, inh_prd: done, dlptn_cmpnm: other.legal_name, knd: dash, bdiscmp_rp: issuer.ceo_nm,
    bdiscmp_cpt: dash, bdiscmp_rl_cmpn: dash, bdiscmp_tisstk: dash, bdiscmp_mbsn: issuer.business,
    l6m_tpa_nstkaq_atn: no, inhdtl_bd_fta: price, inhdtl_tast: assets, inhdtl_tast_vs: of_assets, inhdtl_ecpt: equity,
    inhdtl_ecpt_vs: of_equity, dlptn_cpt: dash, dlptn_mbsn: other.business, dlptn_hoadd: other.adres,
    dlptn_rl_cmpn: dash, dl_pym: payment, exevl_atn: yes, exevl_bs_rs: dash, exevl_intn: accountant.name,
    exevl_pd: dash, popt_ctr_atn: no, popt_ctr_cn: dash}}
  list_linked_bond_sales: {entity: bond_sale, columns: {bdiscmp_cmpnm: issuer.legal_name, bddd: decided,
    trfdtl_trfprc: price, trf_prd: done, dlptn_cmpnm: other.legal_name, knd: dash, aqd: dash,
    bdiscmp_rp: issuer.ceo_nm, bdiscmp_cpt: dash, bdiscmp_rl_cmpn: dash, bdiscmp_tisstk: dash,
    bdiscmp_mbsn: issuer.business, trfdtl_bd_fta: price, trfdtl_tast: assets, trfdtl_tast_vs: of_assets,
    trfdtl_ecpt: equity, trfdtl_ecpt_vs: of_equity, dlptn_cpt: dash, dlptn_mbsn: other.business,
    dlptn_hoadd: other.adres, dlptn_rl_cmpn: dash, dl_pym: payment, exevl_atn: yes, exevl_bs_rs: dash,
    exevl_intn: accountant.name, exevl_pd: dash, popt_ctr_atn: no, popt_ctr_cn: dash}}
  list_tangible_asset_purchases: {entity: asset_purchase, columns: {inhdtl_inhprc: price, bddd: decided,
    dlptn_cmpnm: other.legal_name, inhdtl_tast: assets, inhdtl_tast_vs: of_assets, inh_af: dash,
    inh_prd_ctr_cnsd: decided, inh_prd_inh_std: done, inh_prd_rgs_prd: done, dlptn_cpt: dash,
    dlptn_mbsn: other.business, dlptn_hoadd: other.adres, dlptn_rl_cmpn: dash, dl_pym: payment, exevl_atn: yes,
    exevl_bs_rs: dash, exevl_intn: accountant.name, exevl_pd: dash, gmtsck_spd_atn: no, gmtsck_prd: meeting,
    aprskh_exrq: dash, aprskh_plnprc: dash, aprskh_ex_pc_mth_pd_pl: dash, aprskh_pym_plpd_mth: dash, aprskh_lmt: dash,
    aprskh_ctref: dash, popt_ctr_atn: no, popt_ctr_cn: dash}}
  list_tangible_asset_sales: {entity: asset_sale, columns: {trfdtl_trfprc: price, bddd: decided,
    dlptn_cmpnm: other.legal_name, trfdtl_tast: assets, trfdtl_tast_vs: of_assets, trf_af: dash,
    trf_prd_ctr_cnsd: decided, trf_prd_trf_std: done, trf_prd_rgs_prd: done, dlptn_cpt: dash,
    dlptn_mbsn: other.business, dlptn_hoadd: other.adres, dlptn_rl_cmpn: dash, dl_pym: payment, exevl_atn: yes,
    exevl_bs_rs: dash, exevl_intn: accountant.name, exevl_pd: dash, gmtsck_spd_atn: no, gmtsck_prd: meeting,
    aprskh_exrq: dash, aprskh_plnprc: dash, aprskh_ex_pc_mth_pd_pl: dash, aprskh_pym_plpd_mth: dash, aprskh_lmt: dash,
    aprskh_ctref: dash, popt_ctr_atn: no, popt_ctr_cn: dash}}
  list_buyback_trust_terminations: {entity: trust_end, columns: {bddd: decided, ctr_prc_bfcc: price,
    cc_int: broker.name, cc_prd: soon, ctr_prc_atcc: dash, ctr_pd_bfcc_bgd: dash, ctr_pd_bfcc_edd: soon,
    aq_wtn_div_ostk: dash, aq_wtn_div_ostk_rt: dash, aq_wtn_div_estk: dash, aq_wtn_div_estk_rt: dash, eaq_ostk: dash,
    eaq_ostk_rt: dash, eaq_estk: dash, eaq_estk_rt: dash}}
  list_buyback_trusts: {entity: trust, columns: {bddd: decided, ctr_prc: price, ctr_pd_bgd: soon, ctr_pd_edd: done,
    ctr_cns_int: broker.name, ctr_cns_prd: soon, aq_wtn_div_ostk: dash, aq_wtn_div_ostk_rt: dash,
    aq_wtn_div_estk: dash, aq_wtn_div_estk_rt: dash, eaq_ostk: dash, eaq_ostk_rt: dash, eaq_estk: dash,
    eaq_estk_rt: dash, cs_iv_bk: broker.name}}
  list_treasury_share_disposals: {entity: disposal, columns: {dp_dd: decided, dpprpd_bgd: soon, dpprpd_edd: done,
    dppln_stk_estk: dash, dpstk_prc_estk: dash, dppln_prc_estk: dash, dp_m_mkt: dash, dp_m_ovtm: dash,
    dp_m_otc: dppln_stk_ostk, dp_m_etc: dash, cs_iv_bk: broker.name, aq_wtn_div_ostk: dash, aq_wtn_div_ostk_rt: dash,
    aq_wtn_div_estk: dash, aq_wtn_div_estk_rt: dash, eaq_ostk: dash, eaq_ostk_rt: dash, eaq_estk: dash,
    eaq_estk_rt: dash, d1_slodlm_ostk: dash, d1_slodlm_estk: dash}}
  list_write_down_bonds: {entity: write_down_bond, columns: {bddd: decided, bd_fta: price, bd_intr_ex: bd_intr_sf,
    bd_mtd: in_years, pymd: soon, ovis_fta: dash, ovis_fta_crn: dash, ovis_ster: dash, ovis_isar: dash,
    ovis_mktnm: dash, fdpp_fclt: dash, fdpp_bsninh: dash, fdpp_op: price, fdpp_dtrp: dash, fdpp_ocsa: dash,
    fdpp_etc: dash, sbd: soon, rpmcmp: broker.name, grint: dash, rs_sm_atn: dash, ex_sm_r: dash, ovis_ltdtl: dash}}
  list_depositary_receipt_registrations: {entity: depositary_receipt, columns: {stkcnt: stock, sbd: none, pymd: none,
    sband: none, asand: none, asstd: none, exstk: none, exprc: none, expd: none, rpt_rcpn: none, fv: none,
    actsen: none, actnmn: none, udtcnt: none, udtamt: none, udtprc: none, udtmth: none, se: none, amt: none, hdr: none,
    rl_cmp: none, bfsl_hdstk: none, slstk: none, atsl_hdstk: none}}
