# Model-written. The rows are invented. A tool that has the same facts as one with a bespoke table shows that
# table's rows, so that a question has one answer whichever of the two is called.
format: 1
locale: ko_KR
entities:
  statute: {from: search_statutes}
  admin_rule: {from: search_admin_rules}
  ordinance: {from: search_ordinances}
  constitutional_decision: {from: search_constitutional_decisions}
  interpretation: {from: search_statute_interpretations}
  legal_term: {from: search_legal_terms}
  treaty: {from: search_treaties}
  agency:
    from: |
      SELECT 질의기관코드 AS org_cd, 질의기관명 AS full_nm FROM search_statute_interpretations WHERE 질의기관코드 != ''
      UNION SELECT 소관부처코드, 소관부처명 FROM search_statutes WHERE length(소관부처코드) = 7
    columns: {typebig_nm: "sql iif(org_cd < '5', '국가행정기관', '자치행정조직')", stop_selt: [0]}

  # TAGO
  bus_city: {from: list_city_bus_cities}
  approaching_bus:
    from: |
      SELECT a.cityCode, a.routeid AS routeId, a.nodeid AS nodeId, p.routenm, p.nodenm, p.gpslati, p.gpslong, p.routetp
      FROM list_city_bus_arrivals a
        JOIN list_city_bus_positions p ON p._row = a._row - a.arrprevstationcnt AND p.routeid = a.routeid
      ORDER BY a._row
  car_zone:
    from: |
      SELECT stationName || ' ' || value AS zoneName, rtrim(addr, '0123456789') AS street, dmX, dmY
      FROM search_air_stations, json_each('["공영주차장", "상가 앞", "아파트 정문", "우체국 옆"]') ORDER BY _row, key
    columns:
      zoneId: key 1####
      type: [1, 2]
      number: integer 5..480
      address: sql street || ' ' || number
      north: integer -12000..12000
      east: integer -15000..15000
      latitude: sql printf('%.6f', dmX + north / 1e6)
      longitude: sql printf('%.6f', dmY + east / 1e6)
  airline:
    rows: 5
    columns: {airlineId: [NRA, GOA, HSA, MRA, DSA], airlineNm: [누리항공, 가온항공, 한새항공, 마루항공, 다솜항공]}
  airport:
    rows: 10
    columns:
      airportId: [NAARKSS, NAARKPC, NAARKPK, NAARKJJ, NAARKPU, NAARKJY, NAARKTH, NAARKPS, NAARKTN, NAARKTU]
      airportNm: [김포, 제주, 김해, 광주, 울산, 여수, 포항, 사천, 대구, 청주]
  flight:
    from: |
      WITH airport (n, id, name) AS (VALUES (0, 'NAARKSS', '김포'), (1, 'NAARKPC', '제주'), (2, 'NAARKPK', '김해'),
        (3, 'NAARKJJ', '광주'), (4, 'NAARKPU', '울산'), (5, 'NAARKJY', '여수'), (6, 'NAARKTH', '포항'),
        (7, 'NAARKPS', '사천'), (8, 'NAARKTN', '대구'), (9, 'NAARKTU', '청주')),
      airline (n, id, name) AS (VALUES (0, 'NRA', '누리항공'), (1, 'GOA', '가온항공'), (2, 'HSA', '한새항공'),
        (3, 'MRA', '마루항공'), (4, 'DSA', '다솜항공')),
      days AS (SELECT DISTINCT day FROM search_express_bus_timetable)
      SELECT day, a.id AS depAirportId, a.name AS depAirportNm, b.id AS arrAirportId, b.name AS arrAirportNm,
        c.id AS airlineId, c.name AS airlineNm, printf('%.2s1%d%d%d', c.id, a.n, b.n, c.n) AS vihicleId,
        390 + c.n * 170 + (a.n * 5 + b.n * 7) % 24 * 5 AS leaves, 55 + (a.n + b.n) % 4 * 5 AS minutes
      FROM days, airport a, airport b, airline c
      WHERE a.n != b.n AND (1 IN (a.n, b.n) OR 0 IN (a.n, b.n) AND a.n + b.n < 8)
        AND (a.n + b.n < 4 OR (a.n + b.n + c.n) % 2)
      ORDER BY day, leaves, a.n, b.n
    columns:
      <<: &times
        depPlandTime: sql day || printf('%02d%02d', leaves / 60, leaves % 60)
        arrPlandTime: sql day || printf('%02d%02d', (leaves + minutes) / 60, (leaves + minutes) % 60)
      fare: integer 480..1190
      economyCharge: sql fare * 100
      prestigeCharge: sql iif(airlineId IN ('NRA', 'GOA'), fare * 100 + 60000, 0)
  port:
    rows: 12
    columns:
      nodeId: [SEA10010, SEA10020, SEA10030, SEA10040, SEA10050, SEA10060, SEA10070, SEA10080, SEA10090, SEA10100,
               SEA10110, SEA10120]
      nodeNm: [인천, 백령도, 목포, 홍도, 완도, 제주, 여수, 거문도, 통영, 욕지도, 포항, 울릉도]
      county: [인천광역시 중구, 인천광역시 옹진군, 전라남도 목포시, 전라남도 신안군, 전라남도 완도군, 제주특별자치도 제주시,
               전라남도 여수시, 전라남도 여수시, 경상남도 통영시, 경상남도 통영시, 경상북도 포항시, 경상북도 울릉군]
      number: integer 5..300
      address: sql county || ' 나루로 ' || number
      terminalId: key 3###
      terminalNm: sql nodeNm || '여객선터미널'
      tel: phone
  vessel_type:
    rows: 5
    columns: {shipKndId: [1, 2, 3, 4, 5], shipKndNm: [일반선, 고속선, 쾌속선, 초쾌속선, 카페리]}
  sailing:
    from: |
      WITH port (n, name) AS (VALUES (1, '인천'), (2, '백령도'), (3, '목포'), (4, '홍도'), (5, '완도'), (6, '제주'),
        (7, '여수'), (8, '거문도'), (9, '통영'), (10, '욕지도'), (11, '포항'), (12, '울릉도')),
      line (a, b, minutes, ship) AS (VALUES (1, 2, 230, '온새'), (3, 4, 150, '가람'), (5, 6, 160, '미르'),
        (3, 6, 270, '누리'), (7, 8, 140, '아람'), (9, 10, 60, '도담'), (11, 12, 200, '새솔')),
      days AS (SELECT DISTINCT day FROM search_express_bus_timetable)
      SELECT day, printf('SEA10%02d0', p.n) AS depNodeId, p.name AS depPlaceNm, q.name AS arrPlaceNm, minutes,
        ship || (key + 1) || '호' AS vihicleNm, value + (p.n * 3 + q.n) % 9 * 10 AS leaves,
        (minutes * 3 + key * 40) * 100 AS charge
      FROM days, line, port p, port q, json_each('[440, 800]')
      WHERE p.n IN (a, b) AND q.n = a + b - p.n ORDER BY day, leaves, p.n
    columns: *times
  coach_terminal:
    from: SELECT substr(terminalId, 5) AS tmnCd, terminalNm AS tmnNm FROM search_express_bus_terminals ORDER BY _row
  coach_destination:
    from: |
      SELECT DISTINCT substr(depTerminalId, 5) AS depTmnCd, substr(arrTerminalId, 5) AS arrTmnCd, arrPlaceNm AS arrTmnNm
      FROM search_express_bus_timetable ORDER BY 1, 2
  coach_under_way:
    # Every coach keeps to its timetable. The latest air reading says what time it is.
    from: |
      WITH now AS MATERIALIZED (
        SELECT dataTime AS at, strftime('%Y%m%d%H%M', dataTime) AS stamp FROM list_air_province_readings LIMIT 1)
      SELECT at, substr(depTerminalId, 5) AS depTmnCd, substr(arrTerminalId, 5) AS arrTmnCd, depPlaceNm AS depTmnNm,
        arrPlaceNm AS arrTmnNm, gradeNm AS busGrdNm,
        substr(depPlandTime, 9, 2) || ':' || substr(depPlandTime, 11) AS depTm,
        date(at) || ' ' || substr(arrPlandTime, 9, 2) || ':' || substr(arrPlandTime, 11) AS arrPrdtTm
      FROM now, search_express_bus_timetable WHERE day = substr(stamp, 1, 8) AND depPlandTime <= stamp ORDER BY _row
    columns:
      corpNm: [가람고속, 누리고속, 미르고속, 한새고속]
      near: word
      remaining: sql (strftime('%s', arrPrdtTm) - strftime('%s', at)) / 60
      rmnTm: sql iif(remaining + 0 > 0, remaining || '분', '도착완료')
      curLocNm: sql iif(remaining + 0 > 0, near || 'IC', '도착')
  terminal_region:
    from: |
      SELECT citycode AS cityCode, cityname AS cityName FROM list_train_provinces
      UNION SELECT citycode, cityname FROM list_city_bus_cities WHERE citycode IN ('23', '39')
  intercity_terminal:
    from: |
      SELECT printf('NAI%s01', substr(c.citycode || '000', 1, 5)) AS terminalId,
        substr(c.cityname, 1, 2) || '시외' AS terminalNm, substr(c.citycode, 1, 2) AS cityCode,
        coalesce(p.cityname, c.cityname) AS cityName
      FROM list_city_bus_cities c LEFT JOIN list_train_provinces p ON p.citycode = substr(c.citycode, 1, 2)
      WHERE c.citycode NOT GLOB '31???' AND c.citycode != '39' OR c.citycode = '31010' ORDER BY c._row
  intercity_grade:
    rows: 2
    columns: {gradeId: [IDG, IDP], gradeNm: [일반, 우등]}
  intercity_run:
    from: |
      WITH terminal AS MATERIALIZED (
        SELECT c._row AS n, printf('NAI%s01', substr(c.citycode || '000', 1, 5)) AS id,
          substr(cityname, 1, 2) || '시외' AS name, avg(gpslati) * 111 AS north, avg(gpslong) * 89 AS east
        FROM list_city_bus_cities c JOIN search_city_bus_stops USING (citycode)
        WHERE c.citycode NOT GLOB '31???' AND c.citycode != '39' OR c.citycode = '31010' GROUP BY c._row),
      pair AS (
        SELECT a.id AS depTerminalId, b.id AS arrTerminalId, a.name AS depPlaceNm, b.name AS arrPlaceNm,
          CAST(abs(a.north - b.north) + abs(a.east - b.east) AS INTEGER) AS km, (a.n * 5 + b.n * 11) % 24 * 5 AS shift
        FROM terminal a, terminal b WHERE a.n != b.n),
      days AS (SELECT DISTINCT day FROM search_express_bus_timetable)
      SELECT day, depTerminalId, arrTerminalId, depPlaceNm, arrPlaceNm, depTerminalId || substr(arrTerminalId, 4) AS routeId,
        iif(key, '우등', '일반') AS gradeNm, value + shift AS leaves, (km * 4 / 5 + 30) / 5 * 5 AS minutes,
        (km + 20) * (85 + key * 25) / 100 * 100 AS charge
      FROM days, pair, json_each('[420, 800]') ORDER BY day, leaves, routeId
    columns: *times
  scooter_operator:
    from: |
      SELECT value AS providername, citycode, cityname
      FROM list_city_bus_cities, json_each('["가온고", "누리킥", "미르휠"]') WHERE (_row + key) % 3 ORDER BY _row, key
  scooter:
    from: |
      SELECT value AS providername, citycode, cityname, gpslati AS latitude, gpslong AS longitude
      FROM search_city_bus_stops s JOIN list_city_bus_cities c USING (citycode), json_each('["가온고", "누리킥", "미르휠"]')
      WHERE (c._row + key) % 3 AND s._row % 11 = key ORDER BY s._row
    columns: {vehicleid: "key ??####", battery: integer 8..100}

  # Gyeonggi's own bus system has TAGO's routes and stops, under their ids less the prefix GGB.
  gbis_station:
    from: |
      SELECT STATION_ID AS stationId, STATION_NM_INFO AS stationName, STATION_MANAGE_NO AS mobileNo,
        SIGUN_NM AS regionName, iif(STATION_DIV_NM = '중앙차로', 'Y', 'N') AS centerYn, WGS84_LAT AS y, WGS84_LOGT AS x
      FROM list_gyeonggi_bus_stations ORDER BY _row
  gbis_route:
    from: |
      SELECT substr(routeid, 4) AS routeId, routeno AS routeName, routetp AS routeTypeName, cityname AS regionName,
        CASE routetp WHEN '마을버스' THEN 30 WHEN '직행좌석버스' THEN 11 ELSE 13 END AS routeTypeCd,
        startnodenm AS startStationName, endnodenm AS endStationName,
        substr(startvehicletime, 1, 2) || ':' || substr(startvehicletime, 3) AS upFirstTime,
        substr(endvehicletime, 1, 2) || ':' || substr(endvehicletime, 3) AS upLastTime,
        intervaltime AS peekAlloc, intervalsattime AS satPeekAlloc, intervalsuntime AS sunPeekAlloc
      FROM get_city_bus_route r JOIN list_city_bus_cities USING (citycode) WHERE routeid GLOB 'GGB*' ORDER BY r._row
    columns: {company: -> bus_company}
  bus_company:
    rows: 40
    columns: {proper: name, name: "sql substr(proper, -2) || '여객'", phone: phone}
  gbis_call:
    from: |
      SELECT substr(routeid, 4) AS routeId, routeno AS routeName, routetp AS routeTypeName, cityname AS routeRegion,
        CASE routetp WHEN '마을버스' THEN 30 WHEN '직행좌석버스' THEN 11 ELSE 13 END AS routeTypeCd,
        iif(updowncd = '0', endnodenm, startnodenm) AS routeDestName, nodeord,
        iif(lead(updowncd) OVER (PARTITION BY routeid ORDER BY c._row) > updowncd, 'Y', 'N') AS turnYn,
        STATION_ID AS stationId, nodenm AS stationName, nodeno AS mobileNo, SIGUN_NM AS regionName,
        iif(STATION_DIV_NM = '중앙차로', 'Y', 'N') AS centerYn, gpslati AS y, gpslong AS x
      FROM list_city_bus_route_stops c JOIN list_city_bus_cities USING (citycode)
        JOIN list_gyeonggi_bus_stations ON STATION_ID = substr(nodeid, 4)
      WHERE routeid GLOB 'GGB*' ORDER BY c._row
  gbis_vehicle:
    # A bus's kind is in what the next stop announces.
    from: |
      SELECT substr(p.routeid, 4) AS routeId, substr(p.nodeid, 4) AS stationId, p.nodeord AS stationSeq,
        vehicleno AS plateNo, vehicletp = '저상버스' AS lowPlate, 1 + substr(vehicleno, -2) % 7 / 2 AS crowded,
        iif(p.routetp = '직행좌석버스', 40 - substr(vehicleno, -2) % 7 * 6, -1) AS remainSeatCnt
      FROM list_city_bus_positions p JOIN list_city_bus_arrivals a ON a._row = p._row + 1
      WHERE p.routeid GLOB 'GGB*' ORDER BY p._row
  gbis_prediction:
    # TAGO announces one bus of a route, so there is no second.
    from: |
      SELECT substr(a.routeid, 4) AS routeId, a.routeno AS routeName, substr(a.nodeid, 4) AS stationId,
        a.nodeord AS staOrder, arrtime AS predictTimeSec1, arrprevstationcnt AS locationNo1, vehicleno AS plateNo1,
        vehicletp = '저상버스' AS lowPlate1, 1 + substr(vehicleno, -2) % 7 / 2 AS crowded1
      FROM list_city_bus_arrivals a JOIN list_city_bus_positions p ON p._row = a._row - a.arrprevstationcnt
      WHERE a.routeid GLOB 'GGB*' ORDER BY a._row
    columns: {predictTimeSec2: blank, locationNo2: blank, flag: [PASS]}

  # AirKorea. The dates count back from the sandbox's frozen day. A forecast carries the day before's means forward.
  air_forecast:
    from: |
      WITH item (code, name, good, fair) AS (VALUES ('PM10', '미세먼지', 30, 80), ('PM25', '초미세먼지', 15, 35),
        ('O3', '오존', 0.03, 0.09)),
      level AS (
        SELECT date(msurDt, '+1 day') AS searchDate, code, name, sidoName, good, fair,
          avg(CASE code WHEN 'PM10' THEN pm10Value WHEN 'PM25' THEN pm25Value ELSE o3Value END) AS mean
        FROM list_air_daily_means JOIN search_air_stations ON stationName = msrstnName, item
        WHERE day >= '20260215' GROUP BY 1, 2, 4)
      SELECT searchDate, searchDate || ' 05시 발표' AS dataTime, date(searchDate, value || ' day') AS informData,
        code AS informCode, max(mean > fair) AS bad,
        group_concat(sidoName || ' : ' || iif(mean > fair, '나쁨', iif(mean > good, '보통', '좋음')), ',') AS informGrade,
        name || iif(max(mean > fair), ' 농도가 높은 권역이 있겠습니다.', ' 농도는 어디나 보통 이하이겠습니다.') AS informOverall
      FROM level, json_each('[0, 1]') GROUP BY 1, 4, 3 ORDER BY 1 DESC, 4, 3
    columns:
      informCause: sql iif(bad = '1', '바람이 약해 오염물질이 쌓이겠습니다.', '공기가 잘 흩어지겠습니다.')
      actionKnack: sql iif(bad = '1', '민감군은 바깥 활동을 줄이세요.', '')
  dust_outlook:
    from: SELECT DISTINCT date(msurDt, '+1 day') AS searchDate FROM list_air_daily_means ORDER BY 1 DESC
    columns:
      gwthcnd: [주 중반에 바람이 약해지는 날이 있겠습니다., 기압골이 지나며 날마다 차이가 크겠습니다.]
      frcstOneDt: sql date(searchDate, '+3 day')
      frcstTwoDt: sql date(searchDate, '+4 day')
      frcstThreeDt: sql date(searchDate, '+5 day')
      frcstFourDt: sql date(searchDate, '+6 day')
      frcstOneCn: &outlook [전 권역 낮음, 수도권 높음·그 밖 낮음, 수도권과 충청권 높음·그 밖 낮음, 전 권역 높음]
      frcstTwoCn: *outlook
      frcstThreeCn: *outlook
      frcstFourCn: *outlook
  high_dust_forecast:
    from: |
      SELECT date(msurDt, '+1 day') AS searchDate, date(msurDt, '+1 day') || ' 05시' AS dataTime,
        iif(avg(iif(sidoName = '서울', pm25Value, NULL)) > 50, 'O', '') AS seoul50Over,
        iif(avg(iif(sidoName = '인천', pm25Value, NULL)) > 50, 'O', '') AS incheon50Over
      FROM search_air_stations JOIN list_air_daily_means ON stationName = msrstnName
      WHERE sidoName IN ('서울', '인천') GROUP BY 1 ORDER BY 1 DESC
  # The means keep more decimals than a question asks for, so that they round as the stations' own readings do.
  province_air:
    from: |
      WITH reading AS (
        SELECT 'HOUR' AS dataGubun, dataTime, stationName, pm10Value, pm25Value, o3Value, no2Value, coValue, so2Value
        FROM list_air_station_readings WHERE day >= '20260317' AND age + 0 < 24 AND pm10Flag = ''
        UNION ALL SELECT 'DAILY', msurDt, msrstnName, pm10Value, pm25Value, o3Value, no2Value, coValue, so2Value
        FROM list_air_daily_means WHERE day >= '20260216'),
      mean AS (
        SELECT dataGubun, dataTime, sidoName AS sido, json_object(
          'PM10', round(avg(pm10Value), 4), 'PM25', round(avg(pm25Value), 4), 'O3', round(avg(o3Value), 6),
          'NO2', round(avg(no2Value), 6), 'CO', round(avg(coValue), 4), 'SO2', round(avg(so2Value), 6)) AS means
        FROM reading JOIN search_air_stations USING (stationName) GROUP BY 1, 2, 3)
      SELECT dataGubun, key AS itemCode, dataTime,
        row_number() OVER (PARTITION BY dataGubun, key ORDER BY dataTime DESC) AS age,
        max(iif(sido = '서울', value, NULL)) AS seoul, max(iif(sido = '부산', value, NULL)) AS busan,
        max(iif(sido = '대구', value, NULL)) AS daegu, max(iif(sido = '인천', value, NULL)) AS incheon,
        max(iif(sido = '광주', value, NULL)) AS gwangju, max(iif(sido = '대전', value, NULL)) AS daejeon,
        max(iif(sido = '울산', value, NULL)) AS ulsan, max(iif(sido = '세종', value, NULL)) AS sejong,
        max(iif(sido = '경기', value, NULL)) AS gyeonggi, max(iif(sido = '강원', value, NULL)) AS gangwon,
        max(iif(sido = '충북', value, NULL)) AS chungbuk, max(iif(sido = '충남', value, NULL)) AS chungnam,
        max(iif(sido = '전북', value, NULL)) AS jeonbuk, max(iif(sido = '전남', value, NULL)) AS jeonnam,
        max(iif(sido = '경북', value, NULL)) AS gyeongbuk, max(iif(sido = '경남', value, NULL)) AS gyeongnam,
        max(iif(sido = '제주', value, NULL)) AS jeju
      FROM mean, json_each(means) GROUP BY 1, 2, 3 ORDER BY 1, 2, 3 DESC
  county_air:
    from: |
      SELECT sidoName, iif(sidoName = '세종', '세종시', substr(addr, 4, instr(substr(addr, 4), ' ') - 1)) AS cityName,
        age + 0 AS age, dataTime, round(avg(pm10Value), 4) AS pm10Value, round(avg(pm25Value), 4) AS pm25Value,
        round(avg(o3Value), 6) AS o3Value, round(avg(no2Value), 6) AS no2Value, round(avg(coValue), 4) AS coValue,
        round(avg(so2Value), 6) AS so2Value
      FROM list_air_station_readings JOIN search_air_stations USING (stationName)
      WHERE day >= '20260317' AND age + 0 < 24 AND pm10Flag = '' GROUP BY 1, 3, 2
  air_index:
    from: |
      SELECT stationName, dataTime, khaiValue, khaiGrade, mangName,
        CASE khaiGrade WHEN '' THEN '' WHEN pm25Grade THEN 'PM2.5' WHEN pm10Grade THEN 'PM10' WHEN o3Grade THEN 'O3'
          WHEN no2Grade THEN 'NO2' WHEN coGrade THEN 'CO' ELSE 'SO2' END AS khaiItem
      FROM list_air_province_readings r JOIN search_air_stations USING (stationName) ORDER BY r._row
    columns: {stationCode: key 1#####}
  ozone_advisory:
    # In summer, before the stations' readings begin.
    from: |
      SELECT year, districtName, moveName, date(year || '-05-01', (sn * 37 % 135) || ' day') AS dataDate
      FROM list_fine_dust_alerts WHERE year < '2026' AND sn % 2 ORDER BY 4 DESC, sn
    columns: {
      sn: key 1###, issueTime: integer 13..16, clearTime: integer 17..20, issueVal: decimal 0.120..0.135,
      maxVal: decimal 0.135..0.179, clearVal: decimal 0.085..0.119, issueLvl: [1],
    }
  yellow_sand:
    # The spring days on which coarse dust set off alerts in three provinces or more.
    from: |
      SELECT year, issueDate AS dataTime, row_number() OVER (PARTITION BY year ORDER BY issueDate) AS tmCnt,
        group_concat(DISTINCT districtName) AS tmArea
      FROM list_fine_dust_alerts WHERE itemCode = 'PM10' AND substr(issueDate, 6, 2) BETWEEN '02' AND '05'
      GROUP BY issueDate HAVING count(*) > 2 ORDER BY issueDate DESC
  key_usage:
    from: |
      SELECT DISTINCT date(msurDt, '+1 day') AS conectDe, value AS conectOprtinNm
      FROM (SELECT DISTINCT msurDt FROM list_air_daily_means),
        json_each('["getMsrstnList", "getCtprvnRltmMesureDnsty", "getMsrstnAcctoRltmMesureDnsty"]')
      ORDER BY 1 DESC, 2
    columns: {conectCo: integer 5..480}

  # The National Election Commission
  withdrawal:
    from: list_election_candidates
    where: status != '등록'
    columns:
      before: integer 2..12
      rsgtDthRgivdYmd: &days_before >-
        sql strftime('%Y%m%d', printf('%.4s-%.2s-%s', sgId, substr(sgId, 5), substr(sgId, 7)), -before || ' day')
      rsgtDthRgivdRsn: [일신상의 사유, 후보 단일화, 건강 문제]
  preliminary_candidate:
    # Every candidate, and some who gave up before registration. Their names are put together from the candidates'.
    # None of them ran for mayor, because tasks ask for a mayor's rivals with those who withdrew.
    from: |
      SELECT sgId, sgTypecode, sdName, sggName, wiwName, huboid, jdName, name, hanjaName, gender, birthday, age, job, edu,
        '등록' AS status, _row AS place FROM list_election_candidates
      UNION ALL
      SELECT a.sgId, a.sgTypecode, a.sdName, a.sggName, a.wiwName, a.huboid + 100000000, a.jdName,
        substr(a.name, 1, 1) || substr(b.name, 2), substr(a.hanjaName, 1, 1) || substr(b.hanjaName, 2), b.gender,
        b.birthday, (a.sgId - b.birthday) / 10000, b.job, b.edu, '사퇴', a._row
      FROM list_election_candidates a JOIN list_election_candidates b ON b._row = a._row + 9
      WHERE a._row % 4 = 0 AND a.sgTypecode != '4' AND substr(a.name, 1, 1) != substr(b.name, 1, 1)
      ORDER BY place, status
    columns:
      before: integer 25..55
      rsgtDthRgivdYmd: *days_before
      rsgtDthRgivdRsn: [경선 탈락, 일신상의 사유, 건강 문제]
      earlier: integer 60..110
      instlDclrDate: >-
        sql strftime('%Y%m%d', printf('%.4s-%.2s-%s', sgId, substr(sgId, 5), substr(sgId, 7)), -earlier || ' day')
  campaign_office:
    from: list_election_candidates
    columns: {elwkorName: [선거사무소], instlRgnName: "sql iif(wiwName = '', sdName, wiwName)", zip: postcode}
  party_office:
    from: |
      SELECT sgId, sdName, wiwName, jdName, rtrim(min(addr), '0123456789') AS street
      FROM (SELECT sgId, sdName, wiwName, min(addr) AS addr FROM list_polling_places GROUP BY 1, 2, 3)
        JOIN list_election_parties USING (sgId)
      WHERE pOrder + 0 <= 2 GROUP BY sgId, sdName, wiwName, pOrder
    columns: {number: integer 5..480, addr: sql street || ' ' || number, telNo: phone}
  education_code:
    from: |
      SELECT sgId, key + 1 AS eOrder, 11 + key AS eduId, value AS eduName
      FROM list_elections, json_each('["초졸", "중졸", "고졸", "전문대졸", "대졸", "대학원졸", "미기재"]')
      WHERE sgTypecode = '0' ORDER BY 1, 2
  occupation_code:
    from: |
      SELECT sgId, job AS jobName, dense_rank() OVER (ORDER BY job) AS jOrder, 200 + dense_rank() OVER (ORDER BY job) AS jobId
      FROM (SELECT DISTINCT job FROM list_election_candidates), list_elections WHERE sgTypecode = '0' ORDER BY 1, 2
  counting_centre:
    from: |
      SELECT sgId, sdName, wiwName, wiwName || '개표소' AS countingSttnName, emdName || '체육관' AS placeName,
        rtrim(addr, '0123456789') || (5 + unicode(placeName) % 470) AS placeAddr, '1층' AS placeFloor, min(_row) AS first
      FROM list_polling_places GROUP BY 1, 2, 3 ORDER BY first
  early_voting_site:
    from: |
      SELECT sgId, sdName, wiwName, emdName, emdName || '사전투표소' AS evPsName, emdName || '행정복지센터' AS placeName,
        rtrim(addr, '0123456789') || (5 + unicode(placeName) % 460) AS addr, floor, min(_row) AS first
      FROM list_polling_places GROUP BY 1, 2, 3, 4 ORDER BY first
  voter_roll:
    # A county's voters are shared out among its polling places to the last one, and each level above adds them up.
    from: |
      WITH weighed AS (SELECT *, 60 + unicode(placeName) % 80 AS weight FROM list_polling_places),
      shared AS MATERIALIZED (
        SELECT p._row AS place, sgId, sdName, wiwName, emdName, psName, unicode(placeName) AS mark,
          votersCnt * sum(weight) OVER so_far / sum(weight) OVER county
          - votersCnt * (sum(weight) OVER so_far - weight) / sum(weight) OVER county AS voters
        FROM weighed p JOIN list_early_voting_turnout USING (sgId, sdName, wiwName) WHERE erVotingDiv = '0'
        WINDOW county AS (PARTITION BY sgId, sdName, wiwName), so_far AS (county ORDER BY p._row)),
      precinct AS (
        SELECT *, voters * (475 + mark % 47) / 1000 AS men, voters * (110 + mark % 13) / 100 AS people FROM shared),
      county AS MATERIALIZED (
        SELECT sgId, sdName, wiwName, sum(voters) AS voters, sum(men) AS men, sum(people) AS people,
          count(DISTINCT emdName) AS towns, count(*) AS precincts, min(place) AS place FROM precinct GROUP BY 1, 2, 3)
      SELECT 'precinct' AS level, sgId, '' AS sgTypecode, '' AS sggName, sdName, wiwName, emdName, psName AS tpgName,
        voters AS cfmtnElcnt, men AS cfmtnManElcnt, people AS ppltCnt, 1 AS emdCount, 1 AS tpgCount, place FROM precinct
      UNION ALL SELECT 'town', sgId, '', '', sdName, wiwName, emdName, '', sum(voters), sum(men), sum(people), 1, count(*),
        min(place) FROM precinct GROUP BY sgId, sdName, wiwName, emdName
      UNION ALL SELECT 'county', sgId, '', '', sdName, wiwName, '', '', voters, men, people, towns, precincts, place FROM county
      UNION ALL SELECT 'constituency', sgId, sgTypecode, sggName, sdName, s.wiwName, '', '', sum(voters), sum(men),
        sum(people), sum(towns), sum(precincts), min(place)
      FROM list_election_constituencies s JOIN county c USING (sgId, sdName)
      WHERE sgTypecode != '1' AND s.wiwName IN ('', c.wiwName) GROUP BY s._row
      ORDER BY level, place, sgTypecode
    columns: {cfmtnFmlElcnt: sql cfmtnElcnt - cfmtnManElcnt}
  # The bespoke elections have no council seats, so those are the ones that go unopposed or fall vacant.
  unopposed_councillor:
    from: |
      SELECT c.sgId, 5 + c.wOrder % 2 AS sgTypecode, c.sdName, c.wiwName || iif(c.wOrder % 2, '가선거구', '제1선거구') AS sggName,
        jdName, (c.sgId - birthday) / 10000 AS age, birthday, gender, job, edu
      FROM list_election_counties c JOIN list_election_candidates p ON p._row = c._row
      WHERE c.sgId IN (SELECT sgId FROM list_elections WHERE sgTypecode = '4') AND jdName != '' ORDER BY c._row
    columns: {name: person}
  by_election:
    from: |
      WITH seat AS (
        SELECT value AS elctYmd, 5 + wOrder % 2 AS elctKndCd, sdName, wiwName, c._row AS place
        FROM list_election_counties c,
          json_each('["20190403", "20210407", "20230405", "20240410", "20250402"]')
        WHERE sgId = '20220601' AND wOrder % 17 = key AND sdName NOT IN ('강원도', '전라북도'))
      SELECT *, elctYmd AS sgId, substr(elctYmd, 1, 4) AS elctYear, '수' AS elctDywk,
        iif(elctKndCd = 5, '시·도의회의원선거', '구·시·군의회의원선거') AS elctNm,
        wiwName || iif(elctKndCd = 5, '제2선거구', '나선거구') AS sggName,
        count(*) OVER day AS fdno, row_number() OVER (day ORDER BY place) AS nth
      FROM seat WINDOW day AS (PARTITION BY elctYmd, elctKndCd) ORDER BY elctYmd DESC, elctKndCd, place
    columns:
      rsnCn: [사직, 당선무효, 피선거권 상실, 사망]
      seNm: sql iif(rsnCn = '당선무효', '재선거', '보궐선거')
      before: integer 45..200
      rsnCfmtnYmd: *days_before
      rmrk: blank
  presidential_poll:
    from: |
      SELECT elctNm, substr(elctNm, 1, instr(elctNm, ' ') - 1) AS elctNotmNm, sgId AS elctYmd, name AS sccnNm
      FROM list_election_winners WHERE sgTypecode = '1' ORDER BY sgId
    columns:
      elctDywk: &weekday >-
        sql substr('일월화수목금토',
        1 + strftime('%w', printf('%.4s-%.2s-%s', elctYmd, substr(elctYmd, 5), substr(elctYmd, 7))), 1)
  assembly_poll:
    rows: 6
    columns:
      elctNotmNm: [제17대, 제18대, 제19대, 제20대, 제21대, 제22대]
      elctNm: sql elctNotmNm || ' 국회의원선거'
      elctYmd: [20040415, 20080409, 20120411, 20160413, 20200415, 20240410]
      elctDywk: *weekday
      elctPrdDys: [14]
  local_poll:
    from: |
      SELECT elctNm, substr(elctNm, 1, instr(elctNm, ' ') - 1) AS elctNotmNm, sgId AS elctYmd, count(*) AS fdno,
        turnout AS voteRt, sgName AS rmrk
      FROM list_election_winners JOIN list_elections USING (sgId, sgTypecode)
        JOIN list_election_turnout t USING (sgId, sgTypecode)
      WHERE sgTypecode != '1' AND t.sdName = '합계' GROUP BY sgId, sgTypecode + 0
    columns: {elctDywk: *weekday}
tools:
  relay_statute_list: {entity: statute}
  relay_admin_rule_list: {entity: admin_rule}
  relay_ordinance_list: {entity: ordinance}
  relay_constitutional_decision_list: {entity: constitutional_decision}
  relay_statute_interpretation_list: {entity: interpretation}
  relay_legal_term_list: {entity: legal_term}
  relay_treaty_list: {entity: treaty}
  search_government_agency_codes: {entity: agency}
  list_tago_arrival_coverage: {entity: bus_city}
  list_tago_position_coverage: {entity: bus_city}
  list_tago_stop_coverage: {entity: bus_city}
  locate_approaching_city_bus: {entity: approaching_bus}
  search_car_share_zones_by_address: {entity: car_zone}
  search_car_share_zones_by_name: {entity: car_zone}
  find_car_share_zones_nearby: {entity: car_zone}
  list_domestic_airlines: {entity: airline}
  list_domestic_airports: {entity: airport}
  search_domestic_flights: {entity: flight}
  search_ferry_ports: {entity: port}
  list_ferry_terminals: {entity: port}
  list_ferry_vessel_types: {entity: vessel_type}
  search_ferry_sailings: {entity: sailing}
  search_coach_tracking_terminals: {entity: coach_terminal}
  list_coach_destinations: {entity: coach_destination}
  track_coaches_en_route: {entity: coach_under_way}
  list_coach_region_codes: {entity: terminal_region}
  list_intercity_region_codes: {entity: terminal_region}
  search_intercity_terminals: {entity: intercity_terminal}
  list_intercity_grades: {entity: intercity_grade}
  search_intercity_departures: {entity: intercity_run}
  list_scooter_operators: {entity: scooter_operator}
  list_shared_scooters: {entity: scooter}
  search_gbis_routes: {entity: gbis_route}
  get_gbis_route: {entity: gbis_route, columns: {companyName: company.name, companyTel: company.phone}}
  list_gbis_route_stations: {entity: gbis_call, columns: {stationSeq: nodeord}}
  list_gbis_route_shape: {entity: gbis_call, columns: {lineSeq: nodeord}}
  search_gbis_stations: {entity: gbis_station}
  get_gbis_station: {entity: gbis_station}
  find_gbis_stations_around: {entity: gbis_station}
  list_gbis_station_routes: {entity: gbis_call, columns: {staOrder: nodeord, regionName: routeRegion}}
  list_gbis_predictions: {entity: gbis_prediction}
  get_gbis_prediction: {entity: gbis_prediction}
  list_gbis_vehicles: {entity: gbis_vehicle}
  list_air_forecasts: {entity: air_forecast}
  list_weekly_dust_outlooks: {entity: dust_outlook, columns: {presnatnDt: searchDate}}
  list_high_dust_forecasts: {entity: high_dust_forecast, columns: {informData: searchDate}}
  compare_provinces_air: {entity: province_air, columns: {age: age}}
  compare_counties_air: {entity: county_air, columns: {age: age}}
  get_air_index_driver: {entity: air_index}
  list_ozone_advisories: {entity: ozone_advisory}
  list_yellow_sand_advisories: {entity: yellow_sand}
  list_airkorea_key_usage: {entity: key_usage}
  list_candidate_withdrawals: {entity: withdrawal, columns: {regStatusName: status}}
  list_preliminary_candidates: {entity: preliminary_candidate}
  list_preliminary_withdrawals:
    {entity: preliminary_candidate, columns: {regStatusName: status}, where: regStatusName != '등록'}
  list_nec_education_codes: {entity: education_code}
  list_nec_occupation_codes: {entity: occupation_code}
  list_ballot_counting_centres: {entity: counting_centre}
  list_early_voting_sites: {entity: early_voting_site}
  list_voter_rolls_by_constituency: {entity: voter_roll, columns: &level {level: level}, where: level = 'constituency'}
  list_voter_rolls_by_county: {entity: voter_roll, columns: *level, where: level = 'county'}
  list_voter_rolls_by_town: {entity: voter_roll, columns: *level, where: level = 'town'}
  list_voter_rolls_by_precinct: {entity: voter_roll, columns: *level, where: level = 'precinct'}
  list_campaign_offices: {entity: campaign_office}
  list_preliminary_campaign_offices: {entity: preliminary_candidate}
  list_party_campaign_offices: {entity: party_office}
  list_unopposed_candidates: {entity: unopposed_councillor}
  list_unopposed_winners: {entity: unopposed_councillor}
  list_presidential_poll_history: {entity: presidential_poll}
  list_assembly_poll_history: {entity: assembly_poll}
  list_local_poll_history: {entity: local_poll}
  list_by_election_days: {entity: by_election, columns: {nth: nth}, where: nth = '1'}
  list_by_election_seats:
    {entity: by_election, columns: {ctpvNm: sdName, cmtNm: wiwName, elpcNm: sggName, rsnOcrnYmd: rsnCfmtnYmd}}
  list_confirmed_by_elections:
    {entity: by_election, columns: {sgExctDate: elctYmd, sgName: elctNm, sgGubunName: seNm, sgTypecode: elctKndCd}}
