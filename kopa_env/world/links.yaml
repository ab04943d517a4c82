# The sandbox's true links, model-labelled from the generators in invented/. Only benchmarks and tests read this file.
#
# A kind is one sort of value, drawn from one set of entities and written one way. Each of its fields can fill each of
# its parameters in another tool. A date is of a kind only with dates of the same event, and a parameter that the
# service ignores is of none.
#
# A key is a platform or a glob of tool names, and its value lists names. A key that starts with "-" takes names out.
format: 1
kinds:
  # The National Assembly
  member code:
    fields: {assembly: MONA_CD NAAS_CD RST_MONA_CD}
    params: {assembly: MONA_CD NAAS_CD}
  member name:
    fields:
      assembly: HG_NM NAAS_NM RST_PROPOSER INTD_ASBLM_NM APPROVER MAIN_MEM RE_MEM PN
      list_bill_proposers: PPSR_NM
      -list_committees: HG_NM
    params:
      assembly: HG_NM HG_NM_LIST NAAS_NM APPROVER MAIN_MEM RE_MEM OBJ_MEM PN PROPOSER
      search_member_seminars: NAME
      -search_*_petitions: PROPOSER
  assembly party:
    fields: {assembly: POLY_NM PLPT_NM PPSR_POLY_NM POLY_GROUP_NM}
    params: {assembly: POLY_NM PLPT_NM POLY_GROUP_NM}
  assembly constituency:
    fields: {assembly: ORIG_NM ELECD_NM}
    params: {assembly: ORIG_NM}
  member sex:
    fields: {assembly: SEX_GBN_NM NTR_DIV}
    params: {assembly: SEX_GBN_NM}
  committee role:
    fields: {assembly: JOB_RES_NM DTY_NM}
    params: {assembly: JOB_RES_NM}
  committee code:
    fields: {assembly: HR_DEPT_CD DEPT_CD COMMITTEE_ID CURR_COMMITTEE_ID CMIT_CD}
    params: {assembly: HR_DEPT_CD DEPT_CD COMMITTEE_ID CURR_COMMITTEE_ID CMIT_CD}
  committee name:
    fields: {assembly: CMIT_NM CMITS BLNG_CMIT_NM COMMITTEE_NAME DEPT_NM COMMITTEE CURR_COMMITTEE COMMITTEE_NM JRCMIT_NM}
    params: {assembly: CMITS BLNG_CMIT_NM COMMITTEE_NAME DEPT_NM COMMITTEE CURR_COMMITTEE COMMITTEE_NM}
  term code:
    fields: {assembly: UNIT_CD PROFILE_UNIT_CD}
    params: {assembly: UNIT_CD PROFILE_UNIT_CD}
  term number:
    fields: {assembly: AGE DAE_NUM REGDAESU}
    params: {assembly: AGE DAE_NUM REGDAESU}
  term name:
    fields: {assembly: ERACO UNIT_NM PROFILE_UNIT_NM UNITS GTELT_ERACO}
    params: {assembly: ERACO}
  bill id:
    fields: {assembly: BILL_ID, -search_*_petitions: BILL_ID}
    params: {assembly: BILL_ID, -search_*_petitions: BILL_ID}
  bill number:
    fields: {assembly: BILL_NO, -search_*_petitions: BILL_NO}
    params: {assembly: BILL_NO, -search_*_petitions: BILL_NO}
  bill name:
    fields: {assembly: BILL_NAME BILL_NM, -search_*_petitions: BILL_NAME, -search_vote_tallies: BILL_NAME}
    params: {assembly: BILL_NAME BILL_NM SUB_NAME, -search_*_petitions: BILL_NAME}
  bill proposer:
    fields: {assembly: PROPOSER PPSR PPSR_CN, get_bill_by_number: PPSR_NM, -search_*_petitions: PROPOSER}
    params: {assembly: PROPOSER, -search_*_petitions: PROPOSER}
  kind of proposer:
    fields: {assembly: PROPOSER_KIND PROPOSER_KIND_CD PPSR_KIND PPSR_KND}
    params: {assembly: PROPOSER_KIND}
  kind of bill:
    fields: {assembly: BILL_KIND BILL_KND BILL_KIND_CD}
    params: {assembly: BILL_KIND_CD}
  fate of a bill:
    fields:
      assembly: PROC_RESULT PROC_RESULT_CD RGS_CONF_RSLT
      -*petition*: PROC_RESULT_CD RGS_CONF_RSLT
    params: {assembly: PROC_RESULT PROC_RESULT_CD, -search_settled_petitions: PROC_RESULT_CD}
  day a bill was proposed:
    fields: {assembly: PROPOSE_DT PPSL_DT, -search_*_petitions: PROPOSE_DT}
    params: {assembly: PROPOSE_DT}
  day a bill was decided:
    fields: {assembly: PROC_DT RGS_PROC_DT RGS_RSLN_DT, -get_petition_detail: RGS_RSLN_DT}
    params: {assembly: PROC_DT RGS_PROC_DT}
  day a bill was promulgated:
    fields: {assembly: PROM_DT ANNOUNCE_DT}
    params: {assembly: ANNOUNCE_DT}
  meeting id:
    fields: {assembly: CONF_ID}
    params: {assembly: CONF_ID}
  day of a plenary sitting:
    fields:
      assembly: CONF_DATE RGS_PRSNT_DT RGS_RSLN_DT RGS_PROC_DT PROC_DT SCH_DT
      list_bill_minutes: CONF_DT
      get_minutes_detail: CONF_DT
    params: {assembly: CONF_DATE SCH_DT}
  day of a committee meeting:
    fields:
      assembly: >-
        MEETING_DATE CONF_DT JRCMIT_CONF_DT SCH_DT CMT_PRESENT_DT CMT_PROC_DT COMMITTEE_PRESENT_DT COMMITTEE_PROC_DT
        JRCMIT_PRSNT_DT JRCMIT_PROC_DT LAW_PRESENT_DT LAW_PRSNT_DT LAW_PROC_DT
      -search_pending_bills: CMT_PROC_DT LAW_PRESENT_DT LAW_PROC_DT
    params: {assembly: MEETING_DATE SCH_DT}
  petition id:
    fields: {assembly: PTT_ID, search_*_petitions: BILL_ID}
    params: {assembly: PTT_ID, search_*_petitions: BILL_ID}
  petition number:
    fields: {assembly: PTT_NO}
    params: {search_*_petitions: BILL_NO}
  petition name:
    fields: {assembly: PTT_NM PTT_TTL, search_*_petitions: BILL_NAME}
    params: {search_*_petitions: BILL_NAME}
  petitioner:
    fields: {assembly: PTTR_NM}
    params: {search_*_petitions: PROPOSER}
  fate of a petition:
    fields: {list_member_petitions: RSLN_RSLT, get_petition_detail: JRCMIT_PROC_RSLT RGS_CONF_RSLT}
    params: {search_settled_petitions: PROC_RESULT_CD}
  seminar title:
    fields: {assembly: SCH_CN}
    params: {search_member_seminars: TITLE}
  seminar host:
    fields: {assembly: EV_INST_NM}
    params: {search_member_seminars: NAME}
  seminar room:
    fields: {assembly: EV_PLC}
    params: {search_member_seminars: LOCATION}
  research group:
    fields: {assembly: RE_NAME}
    params: {assembly: RE_NAME}

  # Places, which several platforms share
  province:
    fields:
      datago: sdName
      list_train_provinces: cityname
      find_tm_coordinates: sidoName
      get_election_pledges: sidoName
      gg: SIDO_NM
      neis: LCTN_SC_NM
    params: {datago: sdName locatadd_nm, neis: LCTN_SC_NM}
  short name of a province:
    fields: {list_air_province_readings: sidoName, datago: districtName, edmgr: ctpvNm stdgCtpvNm, hrdk: abdAddr}
    params: {datago: sidoName addr, edmgr: ctpvNm}
  district:
    fields:
      datago: wiwName sggName
      list_city_bus_cities: cityname
      edmgr: sggNm stdgSggNm
      gg: SIGUN_NM SIGNGU_NM SIGUNGU_NM REGION_NM POSESN_INST_NM
      neis: ADMST_ZONE_NM
      seoul: STA_LOC reg_name SIGUNGU_NM CGG_NM MSRSTN_NM CODE_VALUE MNG_ORGAN_NAME
    params:
      datago: wiwName sggName locatadd_nm addr
      gg: SIGUN_NM SIGUNGU_NM
      neis: ADMST_ZONE_NM
      seoul: SIGUNGU_NM CGG_NM ADDR DUTYADDR
  town:
    fields: {datago: locallow_nm umdName emdName, seoul: BJDONG_NM STDG_NM}
    params: {datago: umdName locatadd_nm, seoul: BJDONG_NM ADDR}
  full name of a place:
    fields: {gg: LEGALDONG_NM LOCPLC_LOC, law: 지자체기관명}
    params: {datago: locatadd_nm}

  # Buses, trains, air and elections on data.go.kr
  bus city:
    fields: {"*city_bus*": citycode}
    params: {"*city_bus*": cityCode}
  bus route id:
    fields: {"*city_bus*": routeid}
    params: {"*city_bus*": routeId}
  bus route number:
    fields: {datago: routeno routenm busRouteNo}
    params: {datago: routeNo}
  bus stop id:
    fields: {"*city_bus*": nodeid}
    params: {"*city_bus*": nodeid nodeId}
  bus stop name:
    fields: {datago: nodenm startnodenm endnodenm, gg: STATION_NM_INFO}
    params: {datago: nodeNm}
  bus stop number:
    fields: {datago: nodeno, gg: STATION_MANAGE_NO}
    params: {datago: nodeNo}
  latitude near buses:
    fields: {datago: gpslati dmX, gg: WGS84_LAT REFINE_WGS84_LAT, edmgr: lat}
    params: {datago: gpsLati}
  longitude near buses:
    fields: {datago: gpslong dmY, gg: WGS84_LOGT REFINE_WGS84_LOGT, edmgr: lot}
    params: {datago: gpsLong}
  train province:
    fields: {list_train_provinces: citycode}
    params: {list_train_stations: cityCode}
  train station:
    fields: {list_train_stations: nodeid}
    params: {datago: depPlaceId arrPlaceId}
  train grade:
    fields: {datago: vehiclekndid}
    params: {datago: trainGradeCode}
  terminal id:
    fields: {datago: terminalId}
    params: {datago: depTerminalId arrTerminalId}
  terminal name:
    fields: {datago: depPlaceNm arrPlaceNm}
    params: {datago: terminalNm}
  express bus grade:
    fields: {datago: gradeId}
    params: {datago: busGradeId}
  metro station id:
    fields: {datago: subwayStationId}
    params: {datago: subwayStationId}
  metro station name:
    fields: {datago: subwayStationNm endSubwayStationNm}
    params: {datago: subwayStationName}
  TM x:
    fields: {datago: tmX}
    params: {datago: tmX}
  TM y:
    fields: {datago: tmY}
    params: {datago: tmY}
  air station:
    fields: {datago: stationName msrstnName, seoul: MSRSTN_NM}
    params: {datago: stationName msrstnName}
  address of an air station:
    fields: {"*_air_stations": addr}
    params: {datago: addr}
  election:
    fields: {datago: sgId sgVotedate}
    params: {datago: sgId}
  office at stake:
    fields: {datago: sgTypecode}
    params: {datago: sgTypecode}
  party on the ballot:
    fields: {datago: jdName partyName jd01 jd02 jd03 jd04 jd05 jd06 jd07}
    params: {datago: jdName partyName}
  candidate name:
    fields: {datago: name krName hbj01 hbj02 hbj03 hbj04 hbj05 hbj06 hbj07}
    params: {datago: name}
  candidate id:
    fields: {datago: huboid}
    params: {datago: cnddtId}

  # The Bank of Korea
  statistic table:
    fields: {ecos: STAT_CODE}
    params: {ecos: 통계표코드}
  statistic cycle:
    fields: {list_statistic_*: CYCLE}
    params: {ecos: 주기}
  statistic period:
    fields: {ecos: START_TIME END_TIME, list_key_statistics: CYCLE}
    params: {ecos: 검색시작일자 검색종료일자}
  statistic item:
    fields: {ecos: ITEM_CODE P_ITEM_CODE}
    params: {ecos: 통계항목코드1 통계항목코드2}

  # Education
  year of the school census:
    fields: {edmgr: crtrYr trgtYr}
    params: {edmgr: crtrYr trgtYr}
  year of the university survey:
    fields: {edmgr: exmnYr}
    params: {edmgr: exmnYr}
  education office:
    fields: {neis: ATPT_OFCDC_SC_CODE}
    params: {neis: ATPT_OFCDC_SC_CODE}
  school code:
    fields: {neis: SD_SCHUL_CODE, edmgr: neisSchlCd}
    params: {neis: SD_SCHUL_CODE}
  school name:
    fields: {neis: SCHUL_NM, edmgr: schlNm, hrdk: examAreaNm, -list_university_*: schlNm}
    params: {neis: SCHUL_NM}
  level of school:
    fields: {neis: SCHUL_KND_SC_NM SCHUL_CRSE_SC_NM, edmgr: scsmTypeNm scclNm, hrdk: examAreaGbNm}
    params: {neis: SCHUL_KND_SC_NM SCHUL_CRSE_SC_NM}
  founder of a school:
    fields: {edmgr: fndnSeNm}
    params: {neis: FOND_SC_NM}
  school year:
    fields: {neis: AY}
    params: {neis: AY}
  semester:
    fields: {neis: SEM}
    params: {neis: SEM}
  grade:
    fields: {neis: GRADE}
    params: {neis: GRADE}
  class:
    fields: {neis: CLASS_NM}
    params: {neis: CLASS_NM}
  period of the day:
    fields: {neis: PERIO}
    params: {neis: PERIO}
  classroom:
    fields: {neis: CLRM_NM}
    params: {neis: CLRM_NM}
  day or evening:
    fields: {neis: DGHT_CRSE_SC_NM DGHT_SC_NM}
    params: {neis: DGHT_CRSE_SC_NM}
  track:
    fields: {neis: ORD_SC_NM}
    params: {neis: ORD_SC_NM}
  major:
    fields: {neis: DDDEP_NM}
    params: {neis: DDDEP_NM}
  day of a school's calendar:
    fields: {neis: AA_YMD MLSV_YMD ALL_TI_YMD}
    params: {neis: AA_YMD AA_FROM_YMD AA_TO_YMD MLSV_YMD MLSV_FROM_YMD MLSV_TO_YMD ALL_TI_YMD TI_FROM_YMD TI_TO_YMD}
  qualification:
    fields: {hrdk: jmcd jmCd}
    params: {hrdk: jmCd}
  series of qualifications:
    fields: {hrdk: seriescd seriesCd}
    params: {hrdk: seriesCd}
  class of qualification:
    fields: {hrdk: qualgbcd qualgbCd}
    params: {hrdk: qualgbCd}
  grade of qualification:
    fields: {hrdk: grdCd}
    params: {hrdk: grdCd}
  exam year:
    fields: {hrdk: implYy}
    params: {hrdk: implYy implYY baseYY}
  exam round:
    fields: {hrdk: implSeq, list_applicants_by_residence: seqNo}
    params: {hrdk: implSeq}
  NCS major class:
    fields: {hrdk: NCS_LCLAS_CD ncsLclasCd}
    params: {hrdk: NCS_LCLAS_CD ncsLclasCd}
  NCS middle class:
    fields: {hrdk: NCS_MCLAS_CD ncsMclasCd}
    params: {hrdk: NCS_MCLAS_CD}
  NCS minor class:
    fields: {hrdk: NCS_SCLAS_CD ncsSclasCd}
    params: {hrdk: NCS_SCLAS_CD}
  NCS job:
    fields: {hrdk: NCS_SUBD_CD ncsSubdCd}
    params: {hrdk: NCS_SUBD_CD}
  NCS edition:
    fields: {hrdk: NCS_DEGR}
    params: {hrdk: NCS_DEGR}
  NCS edition in use:
    fields: {hrdk: USG_YN}
    params: {hrdk: USG_YN}
  NCS unit code:
    fields: {hrdk: NCS_CL_CD ncsClCd}
    params: {hrdk: NCS_CL_CD ncsClCd}
  NCS unit name:
    fields: {hrdk: COMPE_UNIT_NAME compeUnitName learnModulName}
    params: {hrdk: SWRD modulNm}

  # Expressways
  expressway code:
    fields: {ex: routeNo routeCd routeCode nosunNM}
    params: {ex: routeNo routeCd routeCode}
  expressway name:
    fields: {ex: routeNm routeName roadNM}
    params: {ex: routeNm routeName}
  direction of travel:
    fields: {ex: direction}
    params: {ex: direction}
  rest area's short code:
    fields: {"*rest_area*": unitCode}
    params: {list_rest_areas: unitCode}
  rest area's standard code:
    fields: {ex: stdRestCd svarCd serviceAreaCode2}
    params: {ex: stdRestCd svarCd serviceAreaCode2}
  rest area's facility code:
    fields: {ex: serviceAreaCode bsopAdtnlFcltCd, -search_highway_fuel_prices: serviceAreaCode}
    params: {ex: serviceAreaCode}
  rest area name:
    fields: {ex: svarNm serviceAreaName stdRestNm, "*rest_area*": unitName}
    params: {ex: svarNm serviceAreaName stdRestNm}
  toll gate code:
    fields: {"*toll_gate*": unitCode, ex: dprtrTolofCd arrvTolofCd startUnitCode endUnitCode}
    params: {"*toll_gate*": unitCode, ex: dprtrTolofCd arrvTolofCd iStartUnitCode iEndUnitCode}
  toll gate name:
    fields: {"*toll_gate*": unitName, ex: dprtrTolofNm arrvTolofNm startUnitNm endUnitNm}
    params: {"*toll_gate*": unitName, ex: dprtrTolofNm arrvTolofNm}
  road operator:
    fields: {ex: hoinstCd exDivCode}
    params: {ex: hoinstCd exDivCode}
  span of a traffic count:
    fields: {ex: tmType}
    params: {ex: tmType}
  entry or exit:
    fields: {ex: inoutType}
    params: {ex: inoutType}
  way of paying a toll:
    fields: {ex: tcsType}
    params: {ex: tcsType}
  class of vehicle:
    fields: {ex: carType tcsCarTypeCode}
    params: {ex: carType}

  # Gyeonggi
  city code:
    fields: {gg: SIGUN_CD}
    params: {gg: SIGUN_CD}
  pharmacy in Gyeonggi:
    fields: {list_pharmacy_licences: BIZPLC_NM}
    params: {search_pharmacy_hours: INST_NM}

  # Finance
  financial sector:
    fields: {kdic: fncsecDscdNm}
    params: {kdic: regnNm}
  insured firm:
    fields: {kdic: fncIstNm fnccmpNm, opendart: mngt_cmpny rpmcmp cs_iv_bk stock_name, "*_company": corp_name}
    params: {kdic: fncIstNm}
  protected product:
    fields: {kdic: prdNm}
    params: {kdic: prdNm}
  trading day:
    fields: {krx: BAS_DD}
    params: {krx: basDd}
  company code:
    fields: {opendart: corp_code}
    params: {opendart: corp_code}
  stock code:
    fields: {opendart: stock_code, krx: ISU_SRT_CD TARSTK_ISU_SRT_CD, list_ko*_prices: ISU_CD}
    params: {opendart: stock_code}
  company name:
    fields:
      opendart: corp_name stock_name flr_nm mngt_cmpny rpmcmp cs_iv_bk
      krx: ISU_ABBRV TARSTK_ISU_NM ISUR_NM
      list_ko*_prices: ISU_NM
      kdic: fncIstNm fnccmpNm
      -get_company: corp_name
    params: {opendart: corp_name}
  company's market:
    fields: {opendart: corp_cls}
    params: {opendart: corp_cls}
  business year:
    fields: {opendart: bsns_year fscl_year, -get_audit_*: bsns_year}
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
    fields: {opendart: rcept_dt bddd aq_dd}
    params: {opendart: bgn_de end_de}

  # Law
  statute serial:
    fields: {law: 법령일련번호 관련법령일련번호}
    params: {get_statute*: MST}
  statute id:
    fields: {law: 법령ID 관련법령ID}
    params: {law: LID, get_statute_article: ID}
  statute name:
    fields: {law: 법령명한글 법령명_한글 관련법령명, assembly: PROM_LAW_NM LAW_TITLE}
    params: {search_statutes: query, search_statute_versions: query, search_statute_annexes: query, search_precedents: JO}
  number of a statute:
    fields: {"*statute*": 공포번호, assembly: PROM_NO}
    params: {search_statute*: nb}
  day a statute was promulgated:
    fields: {"*statute*": 공포일자}
    params: {search_statute*: date, law: regDt}
  day a statute took effect:
    fields: {"*statute*": 시행일자 조문시행일자}
    params: {get_statute_version: efYd}
  ministry:
    fields: {law: 소관부처코드 질의기관코드 해석기관코드, -search_labor_interpretations: 질의기관코드}
    params: {"*statute*": org, search_admin_rule*: org}
  provincial government:
    fields: {search_statute_interpretations: 질의기관코드}
    params: {search_ordinances: org}
  legal term:
    fields: {law: 법령용어명 법령용어명_한글}
    params: {"*legal_term*": query}
  precedent serial:
    fields: {law: 판례일련번호 판례정보일련번호}
    params: {get_precedent: ID}
  precedent's case number:
    fields: {"*precedent*": 사건번호}
    params: {search_precedents: nb}
  precedent's title:
    fields: {"*precedent*": 사건명}
    params: {search_precedents: query}
  day of a judgment:
    fields: {get_precedent: 선고일자}
    params: {search_precedents: date}
  court:
    fields: {law: 법원명, opendart: cpct}
    params: {law: curt}
  level of court:
    fields: {get_precedent: 법원종류코드}
    params: {search_precedents: org}
  constitutional serial:
    fields: {law: 헌재결정례일련번호}
    params: {get_constitutional_decision: ID}
  constitutional case number:
    fields: {"*constitutional*": 사건번호}
    params: {search_constitutional_decisions: nb}
  constitutional title:
    fields: {"*constitutional*": 사건명}
    params: {search_constitutional_decisions: query}
  day of a constitutional decision:
    fields: {get_constitutional_decision: 종국일자}
    params: {search_constitutional_decisions: date}
  appeal serial:
    fields: {law: 행정심판재결례일련번호 행정심판례일련번호}
    params: {get_admin_appeal: ID}
  appeal title:
    fields: {"*admin_appeal*": 사건명}
    params: {search_admin_appeals: query}
  day an appeal was decided:
    fields: {get_admin_appeal: 의결일자}
    params: {search_admin_appeals: date}
  labour ruling serial:
    fields: {law: 결정문일련번호}
    params: {get_labor_ruling: ID}
  labour ruling title:
    fields: {law: 제목}
    params: {search_labor_rulings: query}
  interpretation serial:
    fields: {law: 법령해석례일련번호}
    params: {get_statute_interpretation: ID}
  interpretation title:
    fields: {"*statute_interpretation*": 안건명}
    params: {search_statute_interpretations: query}
  labour interpretation serial:
    fields: {law: 법령해석일련번호}
    params: {get_labor_interpretation: ID}
  labour interpretation title:
    fields: {"*labor_interpretation*": 안건명}
    params: {search_labor_interpretations: query}
  ordinance serial:
    fields: {law: 자치법규일련번호}
    params: {get_ordinance: MST}
  ordinance name:
    fields: {law: 자치법규명}
    params: {search_ordinances: query}
  day an ordinance was promulgated:
    fields: {"*ordinance*": 공포일자}
    params: {search_ordinances: date}
  rule serial:
    fields: {law: 행정규칙일련번호 관련행정규칙일련번호}
    params: {get_admin_rule: ID}
  rule name:
    fields: {law: 행정규칙명 관련행정규칙명}
    params: {search_admin_rule*: query}
  day a rule was issued:
    fields: {law: 발령일자}
    params: {search_admin_rules: date}
  treaty serial:
    fields: {law: 조약일련번호}
    params: {get_treaty: ID}
  treaty name:
    fields: {law: 조약명 조약명_한글}
    params: {search_treaties: query}
  country:
    fields: {law: 국가번호 국가코드}
    params: {law: natCd}

  # Seoul
  subway station code:
    fields:
      seoul: >-
        STATION_CD BLDN_ID ORIGINSTATION DESTSTATION SUBW_CD STN_CD FSTT_DPTRE_STTN_CD FSTT_ARVL_STTN_CD
        LSTTM_DPTRE_STTN_CD LSTTM_ARVL_CD
    params: {seoul: STATION_CD SUBW_CD}
  subway station's outer code:
    fields: {seoul: FR_CODE OTSD_CD}
    params: {seoul: OTSD_CD}
  subway station name:
    fields:
      "*subway*": >-
        STATION_NM BLDN_NM SBWY_STNS_NM SUBWAYSNAME SUBWAYENAME STTN FSTT_ARVL_STTN LSTTM_ARVL_STTN FSTT_DPTRE_STTN
        LSTTM_DPTRE_STTN statnNm bstatnNm statnTnm arvlMsg3
    params: {seoul: STATION_NM SBWY_STNS_NM STTN statnNm}
  subway line:
    fields: {seoul: ROUTE subwayNm SBWY_ROUT_LN_NM}
    params: {seoul: subwayNm SBWY_ROUT_LN_NM}
  subway line in any spelling:
    fields: {seoul: ROUTE subwayNm SBWY_ROUT_LN_NM LINE_NUM SBWY_ROUT_LN}
    params: {list_subway_line_stations: LINE_NUM, get_subway_first_last_trains: SBWY_ROUT_LN}
  kind of day:
    fields: {seoul: WEEK_TAG DOW}
    params: {seoul: WEEK_TAG DOW}
  up or down:
    fields: {seoul: INOUT_TAG UPLN_DNLN}
    params: {seoul: INOUT_TAG UPLN_DNLN}
  day of travel:
    fields: {seoul: USE_YMD}
    params: {seoul: USE_YMD}
  car park code:
    fields: {seoul: PKLT_CD}
    params: {seoul: PKLT_CD}
  car park address:
    fields: {"*seoul_parking*": ADDR}
    params: {"*seoul_parking*": ADDR}
  counting spot:
    fields: {seoul: spot_num}
    params: {seoul: spot_num}
  class of road:
    fields: {seoul: road_div_cd}
    params: {seoul: road_div_cd}
  road:
    fields: {seoul: axis_cd}
    params: {seoul: axis_cd}
  road link:
    fields: {seoul: link_id}
    params: {seoul: link_id}
  borough code:
    fields: {seoul: SIGUNGU_CD CGG_CD}
    params: {seoul: CGG_CD}
  dong code:
    fields: {seoul: BJDONG_CD STDG_CD}
    params: {seoul: STDG_CD}
  lot number:
    fields: {seoul: BONBEON MNO}
    params: {seoul: BONBEON MNO}
  lot's sub-number:
    fields: {seoul: BUBEON SNO}
    params: {seoul: BUBEON SNO}
  kind of lot:
    fields: {seoul: PILGI_CD LOTNO_SE}
    params: {seoul: PILGI_CD LOTNO_SE}
  name of a kind of lot:
    fields: {seoul: LOTNO_SE_NM}
    params: {seoul: LOTNO_SE_NM}
  building:
    fields: {seoul: BLDG_NM}
    params: {seoul: BLDG_NM}
  use of a building:
    fields: {seoul: BLDG_USG}
    params: {seoul: BLDG_USG}
  year of a contract:
    fields: {seoul: RCPT_YR}
    params: {seoul: RCPT_YR}
  day of a contract:
    fields: {seoul: CTRT_DAY}
    params: {seoul: CTRT_DAY}
  hour of an air reading:
    fields: {seoul: MSRMT_DT MSRMT_YMD}
    params: {seoul: MSRMT_DT}
  shop:
    fields: {seoul: SH_ID}
    params: {seoul: SH_ID}
  trade of a shop:
    fields: {seoul: INDUTY_CODE_SE}
    params: {seoul: INDUTY_CODE_SE}
