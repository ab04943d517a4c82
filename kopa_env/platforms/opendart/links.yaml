# This platform's true links in the sandbox, model-labelled. kopa_env/sandbox/links.py explains the format.
format: 1
kinds:
  insured firm:
    fields: {opendart: mngt_cmpny rpmcmp cs_iv_bk df_bnk mngt_int cc_int ctr_cns_int stock_name, '*_company': corp_name}
  company code:
    fields: {opendart: corp_code}
    params: {opendart: corp_code}
  stock code:
    fields: {opendart: stock_code}
    params: {opendart: stock_code}
  company name:
    fields:
      opendart: corp_name stock_name flr_nm mngt_cmpny rpmcmp cs_iv_bk df_bnk mngt_int cc_int ctr_cns_int apcnt
      -get_company: corp_name
    params: {opendart: corp_name}
  company's market:
    fields: {opendart: corp_cls}
    params: {opendart: corp_cls}
  business year:
    fields: {opendart: bsns_year fscl_year, -get_audit_*: bsns_year, -list_non_audit_services: bsns_year}
    params: {opendart: bsns_year}
  kind of report:
    fields: {opendart: reprt_code}
    params: {opendart: reprt_code}
  consolidation:
    fields: {opendart: fs_div}
    params: {opendart: fs_div}
  class of indicator:
    fields: {opendart: idx_cl_code}
    params: {opendart: idx_cl_code}
  day of a filing:
    fields: {opendart: rcept_dt bddd aq_dd dp_dd fric_bddd}
    params: {opendart: bgn_de end_de}
  court:
    fields: {opendart: cpct}
