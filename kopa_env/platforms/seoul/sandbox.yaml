# Model-written. The rows are invented. A tool that has the same facts as one with a bespoke table shows that
# table's rows, so that a question has one answer whichever of the two is called.
format: 1
locale: ko_KR
entities:
  town:
    from: |
      SELECT region_cd AS code, locallow_nm AS name, substr(locatadd_nm, 7, instr(substr(locatadd_nm, 7), ' ') - 1) AS gu
      FROM search_legal_dong_codes WHERE sido_cd = '11' AND umd_cd != '000' ORDER BY _row
  hotspot:
    from: get_seoul_crowding
    columns:
      TEMP: decimal 9.5..12.5
      HUMIDITY: integer 38..55
      PRECPT_TYPE: [없음]
      ROAD_TRAFFIC_IDX: [서행, 원활, 정체]
      AREA_CMRCL_LVL: [보통, 한산한, 바쁜, 분주한]
      AREA_SH_PAYMENT_CNT: integer 8..320
      AREA_SH_PAYMENT_AMT_MIN: sql (AREA_SH_PAYMENT_CNT * 2 / 5) * 50000
      AREA_SH_PAYMENT_AMT_MAX: sql AREA_SH_PAYMENT_AMT_MIN + 50000
      CMRCL_TIME: sql strftime('%Y%m%d %H%M', PPLTN_TIME)
  library: {from: search_seoul_libraries}
  good_price_shop:
    from: |
      SELECT SH_NAME AS COMM_NM, substr(SH_ADDR, 7, instr(substr(SH_ADDR, 7), ' ') - 1) AS SGG_NM,
        INDUTY_CODE_SE_NAME AS TPBIZ, IM_NAME AS MENU_01, IM_PRICE AS PRC_01, min(_row) AS first
      FROM list_seoul_good_price_items GROUP BY SH_ID ORDER BY first
  venue:
    rows: 250
    columns:
      <<: &site
        town: -> town
        proper: name
        stem: sql substr(proper, -2)
        road: [누리로, 가람로, 마루로, 미르로, 도담로, 아람로, 새솔로, 온새로]
        number: integer 5..480
        gu: sql `town.gu`
        address: sql '서울특별시 ' || gu || ' ' || road || ' ' || number || ' (' || `town.name` || ')'
        phone: phone
      SUBJCODE: [공연장, 미술관, 박물관, 문화예술회관, 문화원]
      FAC_NAME: sql stem || SUBJCODE
      lat: decimal 37.480000..37.650000
      lon: decimal 126.850000..127.130000
  event:
    rows: 900
    columns:
      venue: -> venue
      proper: name
      stem: sql substr(proper, -2)
      CODENAME: [전시, 클래식, 콘서트, 연극, 국악, 무용, 축제]
      theme: [봄맞이, 기획, 초청, 가족, 특별]
      TITLE: sql stem || ' ' || theme || ' ' || CODENAME
      STRTDATE: date YYYY-MM-DD 2025-10-01..2026-05-31
      END_DATE: after STRTDATE
      DATE: sql STRTDATE || '~' || END_DATE
      USE_FEE: [무료, "전석 10,000원", "전석 20,000원", "전석 35,000원"]
      ORG_LINK: url
      HMPG_ADDR: url
  dong_population:
    from: |
      SELECT day AS STDR_DE_ID, printf('%02d', key) AS TMZON_PD_SE, substr(region_cd, 1, 8) AS ADSTRD_CODE_SE,
        (12000 + unicode(locallow_nm) % 300 * 100) * (100 + value * (t._row % 5 - 1)) / 100 AS usual
      FROM (SELECT DISTINCT USE_YMD AS day FROM get_subway_daily_ridership ORDER BY 1 DESC LIMIT 3),
        json_each('[0, 0, 0, 0, 0, 0, 1, 4, 9, 13, 15, 16, 16, 16, 16, 15, 14, 13, 10, 7, 5, 3, 2, 1]'),
        search_legal_dong_codes t
      WHERE sido_cd = '11' AND umd_cd != '000' ORDER BY 1 DESC, 2, 3
    columns: &population {swing: decimal 0.9500..1.0500, TOT_LVPOP_CO: "sql printf('%.1f', usual * swing)"}
  district_population:
    from: |
      SELECT day AS STDR_DE_ID, substr(region_cd, 1, 5) AS SIGNGU_CODE_SE, locallow_nm AS SIGNGU_NM,
        230000 + unicode(locallow_nm) * sgg_cd % 401 * 1000 AS usual
      FROM (SELECT DISTINCT USE_YMD AS day FROM get_subway_daily_ridership ORDER BY 1 DESC LIMIT 30), search_legal_dong_codes
      WHERE sido_cd = '11' AND sgg_cd != '000' AND umd_cd = '000' ORDER BY 1 DESC, 2
    columns: *population
  wifi:
    rows: 1200
    columns:
      <<: *site
      X_SWIFI_MGR_NO: key WF######
      kind: [공원, 광장, 복지관, 주민센터, 거리]
      X_SWIFI_MAIN_NM: sql stem || kind
  senior_hall:
    rows: 1000
    columns:
      <<: *site
      name: sql stem || '경로당'
      heat: [Y, N]
      cold: [N, Y]
      FACILITY_TYPE1: [특정계층이용시설]
      FACILITY_TYPE2: [회원이용시설]
      YEAR: [2025]
      UTZTN_PSBLTY_NOPE: integer 10..80
      RMRK: [평일만 개방, 주말에도 개방, 특보 때 야간 개방]
  climate_shelter:
    rows: 200
    columns:
      <<: *site
      CNT_GB: [편의점, 은행, 통신사 대리점]
      CNT_NM: sql stem || ' ' || CNT_GB
      OPER_HR: sql CASE CNT_GB WHEN '편의점' THEN '24시간' WHEN '은행' THEN '09:00~16:00' ELSE '10:00~20:00' END
  trade_area_sales:
    from: |
      SELECT q.value AS STDR_YYQU_CD, locallow_nm || ' 상권' AS TRDAR_CD_NM, 3110000 + t._row AS TRDAR_CD,
        iif(t._row % 4, 'A', 'D') AS TRDAR_SE_CD, iif(t._row % 4, '골목상권', '발달상권') AS TRDAR_SE_CD_NM,
        k.key AS SVC_INDUTY_CD_NM, k.value AS ticket, 3000 + unicode(locallow_nm) * (k.value / 100) % 397 * 90 AS usual
      FROM json_each('[20254, 20253, 20252, 20251]') q, search_legal_dong_codes t,
        json_each('{"한식음식점": 31000, "커피-음료": 8300, "편의점": 7100, "미용실": 42000}') k
      WHERE sido_cd = '11' AND umd_cd != '000' ORDER BY 1 DESC, 3, 6
    columns:
      swing: decimal 0.850..1.150
      THSMON_SELNG_CO: sql CAST(usual * swing AS INTEGER)
      basket: decimal 0.900..1.100
      THSMON_SELNG_AMT: sql CAST(THSMON_SELNG_CO * ticket * basket AS INTEGER)
  market:
    rows: 120
    columns: {<<: *site, name: sql stem || '시장', SHP: [골목형, 건물형, 지하도상가], TYPE: [인정시장, 등록시장, 상점가]}
  grocery:
    rows: 8
    columns:
      name: [배추, 무, 양파, 사과, 달걀, 돼지고기, 고등어, 쌀]
      unit: [1포기, 1개, 1망(1.5kg), 1개, 30개, 600g, 1마리, 10kg]
      usual: [52, 24, 45, 29, 74, 156, 48, 330]
  grocery_price:
    rows: 1500
    unique: [market, grocery, P_DATE]
    columns:
      market: -> market
      grocery: -> grocery
      P_SEQ: key 2######
      P_DATE: [2026-03-12, 2026-03-05, 2026-02-26]
      swing: decimal 0.75..1.30
      A_PRICE: sql CAST(`grocery.usual` * swing AS INTEGER) * 100
  park:
    rows: 130
    columns:
      <<: *site
      PARK_NM: sql stem || '근린공원'
      size: integer 5000..900000
      AREA: sql size || '㎡'
      OPEN_YMD: date YYYY.MM.DD 1970..2022
      sight: [산책로, 연못, 잔디마당, 숲길]
      PARK_OTLN: sql gu || ' ' || `town.name` || '에 있으며 볼거리는 ' || sight || '입니다.'
  medical_provider:
    rows: 2000
    columns:
      <<: &permit
        <<: *site
        TRDSTATENM: [영업/정상, 영업/정상, 영업/정상, 폐업, 영업/정상]
        lot: integer 1..900
        SITEWHLADDR: sql '서울특별시 ' || gu || ' ' || `town.name` || ' ' || lot
        APVPERMYMD: date YYYY-MM-DD 1988..2023
        LASTMODTS: date YYYY-MM-DD_hh:mm:ss 2024..2025
        MGTNO: key 3###########
        X: decimal 186000.00..213000.00
        Y: decimal 440000.00..463000.00
      kind: [내과의원, 치과의원, 한의원, 정형외과의원, 소아청소년과의원, 이비인후과의원, 병원, 요양병원, 종합병원]
      name: sql stem || kind
      DUTYDIVNAM: sql iif(kind GLOB '*과의원' AND kind != '치과의원', '의원', kind)
      HPID: key A11#####
      DUTYEMCLSNAME: [지역응급의료기관, 지역응급의료센터, 권역응급의료센터]
      DUTYERYN: sql iif(kind = '종합병원', 1, 2)
      VALUE_01: [소아 경증 외래]
      VALUE_02: [평일 21시까지, 평일 23시까지, 주말 18시까지]
  gym:
    rows: 600
    columns: {<<: *permit, kind: [휘트니스, 헬스클럽, 짐], BPLCNM: sql stem || kind}
  vet:
    rows: 400
    columns: {<<: *permit, BPLCNM: sql stem || '동물병원'}
  daycare:
    rows: 1200
    columns:
      <<: *site
      CRNAME: sql stem || '어린이집'
      CRTYPENAME: [국공립, 가정, 민간, 직장, 사회복지법인]
      places: integer 30..140
      CRCAPAT: sql iif(CRTYPENAME = '가정', 20, places)
      filled: integer 55..100
      CRCHCNT: sql CRCAPAT * filled / 100
  kids_cafe:
    rows: 110
    columns:
      <<: *site
      FCLTY_NM: sql '서울형 키즈카페 ' || gu || ' ' || stem || '점'
      POSBL_AGRDE: [3~9세, 0~6세, 4~8세]
      OPEN_WEEK: [화~일, 월~토, 화~토]
      RNTFEE_FREE_AT: [N, Y]
  restroom:
    rows: 1200
    columns:
      <<: *site
      kind: [공원, 빌딩, 주민센터, 상가]
      CONTS_NAME: sql stem || kind
      VALUE_02: [상시(24시간), 정시(09:00~18:00), 정시(05:00~24:00)]
      VALUE_05: [남녀 구분, 남녀 공용, 없음]
  culture_booking:
    rows: 300
    columns:
      <<: &booking
        town: -> town
        proper: name
        stem: sql substr(proper, -2)
        AREANM: sql `town.gu`
        SVCSTATNM: [접수중, 접수종료, 예약마감, 안내중]
        PAYATNM: [무료, 유료]
        SVCURL: url
        USETGTINFO: [제한없음, 성인, 어린이, 청소년, 가족]
        MINCLASSNM: blank
        SVCNM: sql stem || ' ' || MINCLASSNM
      MINCLASSNM: [교육체험, 전시/관람, 공원탐방, 문화행사, 농장체험]
  sport_booking: {rows: 400, columns: {<<: *booking, MINCLASSNM: [테니스장, 풋살장, 축구장, 야구장, 배드민턴장, 농구장]}}
  room_booking: {rows: 300, columns: {<<: *booking, MINCLASSNM: [회의실, 다목적실, 강당, 강의실, 캠핑장, 녹화장소]}}
  course_booking: {rows: 300, columns: {<<: *booking, MINCLASSNM: [교양/어학, 자연/과학, 공예/취미, 역사, 정보통신]}}
  health_booking: {rows: 100, columns: {<<: *booking, MINCLASSNM: [건강검진, 영양상담, 재활운동, 마음상담]}}
  rain_reading:
    # The last two hours of three days, the middle one of them wet.
    from: |
      SELECT MSRSTN_NM AS GU_NM, MSRSTN_NM || '청' AS RF_NM, d.key = 1 AS wet,
        strftime('%Y-%m-%d %H:%M', printf('%.4s-%.2s-%.2s %.2s:00', MSRMT_DT, substr(MSRMT_DT, 5), substr(MSRMT_DT, 7),
          substr(MSRMT_DT, 9)), d.value || ' day', (-10 * m.value) || ' minute') AS DATA_CLCT_TM
      FROM list_seoul_air_by_area, json_each('[0, -1, -2]') d, json_each('[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]') m
      ORDER BY 4 DESC, _row
    columns: {halves: [0, 1, 2, 3], RN_10M: sql wet * halves / 2.0}
  river_gauge:
    rows: 21
    columns:
      proper: name
      stem: sql substr(proper, -2)
      WATG_NM: sql stem || '교'
      RVR_NM: [중랑천, 안양천, 탄천, 청계천, 홍제천, 도림천, 불광천]
      RLTM_RVR_WATL_CNT: decimal 3.00..9.00
      room: decimal 2.00..4.00
      CNTRL_WATL: sql printf('%.2f', RLTM_RVR_WATL_CNT + room)
      PLAN_FLDE: sql printf('%.2f', CNTRL_WATL + 2.5)
  api:
    from: list_seoul_datasets
    columns:
      API_SERVICE_NM: sql 'tbOpen' || substr(INF_ID, 4)
      REQ_URL: sql 'http://openapi.example.org/(인증키)/xml/' || API_SERVICE_NM || '/1/5/'
      EXM_NM: sql INF_NM || ' 조회'
  api_argument:
    from: |
      WITH argument (n, PTYPE_NM, COL_ENG_NM, COL_KOR_NM, REQ_VALTYPE, COL_EXP) AS (VALUES
        (1, '요청인자', 'START_INDEX', '요청시작위치', 'INTEGER', '받을 첫 행의 번호'),
        (2, '요청인자', 'END_INDEX', '요청종료위치', 'INTEGER', '받을 마지막 행의 번호'),
        (3, '출력값', 'NM', '이름', 'STRING', '대상의 이름'), (4, '출력값', 'CRTR_YMD', '기준일', 'STRING', '자료를 모은 날'))
      SELECT INF_ID, argument.* FROM list_seoul_datasets, argument ORDER BY _row, n
tools:
  get_seoul_place_snapshot: {entity: hotspot}
  get_seoul_place_spending: {entity: hotspot}
  list_seoul_cultural_events:
    {entity: event, columns: {GUNAME: venue.gu, PLACE: venue.FAC_NAME, LAT: venue.lat, LOT: venue.lon}}
  list_seoul_cultural_venues: {entity: venue, columns: {ADDR: address}}
  list_seoul_dong_living_population: {entity: dong_population}
  list_seoul_daily_living_population: {entity: district_population}
  list_seoul_wifi_hotspots: {entity: wifi, columns: {X_SWIFI_WRDOFC: gu, X_SWIFI_ADRES1: address}}
  list_seoul_heat_shelters:
    {entity: senior_hall, columns: {R_AREA_NM: name, R_DETL_ADD: address, AREA_CD: town.code, heat: heat}, where: heat = 'Y'}
  list_seoul_cold_shelters:
    {entity: senior_hall, columns: {RESTAREA_NM: name, ROAD_NM_ADDR: address, cold: cold}, where: cold = 'Y'}
  list_seoul_climate_shelters: {entity: climate_shelter, columns: {GU_NM: gu, ROAD_NM_ADDR: address}}
  list_seoul_trade_area_sales: {entity: trade_area_sales}
  list_seoul_traditional_markets: {entity: market, columns: {MRKT_NM: name, CGG: gu, ADDR: address, TELNO: phone}}
  list_seoul_grocery_prices:
    {entity: grocery_price, columns: {M_NAME: market.name, M_GU_NAME: market.gu, A_NAME: grocery.name, A_UNIT: grocery.unit}}
  list_seoul_city_parks: {entity: park}
  list_seoul_library_addresses: {entity: library}
  list_seoul_good_price_signatures: {entity: good_price_shop}
  list_seoul_medical_providers:
    entity: medical_provider
    columns: {DUTYNAME: name, DUTYADDR: address, state: TRDSTATENM}
    where: state != '폐업'
  list_seoul_emergency_rooms:
    entity: medical_provider
    columns: {DUTYNAME: name, DUTYADDR: address, DUTYTEL3: phone, state: TRDSTATENM}
    where: state != '폐업' AND DUTYERYN = '1'
  list_seoul_paediatric_network:
    entity: medical_provider
    columns: {CONTS_NAME: name, GU_NAME: gu, ADDR_NEW: address, TEL_NO: phone, state: TRDSTATENM}
    where: state != '폐업' AND CONTS_NAME GLOB '*소아청소년과의원'
  list_seoul_hospital_permits:
    {entity: medical_provider, columns: &medical {BPLCNM: name, RDNWHLADDR: address}, where: BPLCNM GLOB '*병원'}
  list_seoul_clinic_permits: {entity: medical_provider, columns: *medical, where: BPLCNM GLOB '*의원'}
  list_seoul_gym_permits: {entity: gym, columns: {RDNWHLADDR: address}}
  list_seoul_vet_permits: {entity: vet, columns: {RDNWHLADDR: address, SITETEL: phone}}
  list_seoul_daycare_centres: {entity: daycare, columns: {SIGUNNAME: gu, CRADDR: address}}
  search_seoul_kids_cafes: {entity: kids_cafe, columns: {ATDRC_NM: gu, BASS_ADRES: address}}
  search_seoul_senior_halls:
    {entity: senior_hall, columns: {SISUL_NM: name, SIGUN_NM: gu, ADDRESS: address, TEL_NUMBER: phone}}
  list_seoul_restrooms: {entity: restroom, columns: {GU_NAME: gu, ADDR_NEW: address}}
  search_seoul_culture_bookings: {entity: culture_booking}
  search_seoul_sport_bookings: {entity: sport_booking}
  search_seoul_room_bookings: {entity: room_booking}
  search_seoul_course_bookings: {entity: course_booking}
  search_seoul_health_bookings: {entity: health_booking}
  list_seoul_rain_gauges: {entity: rain_reading}
  list_seoul_river_levels: {entity: river_gauge}
  list_seoul_api_endpoints: {entity: api}
  list_seoul_api_arguments: {entity: api_argument}
