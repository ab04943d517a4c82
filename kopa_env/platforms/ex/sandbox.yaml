# Model-written. The rows are invented. A tool that has the same facts as one with a bespoke table shows that
# table's rows, so that a question has one answer whichever of the two is called.
format: 1
locale: ko_KR
entities:
  route:
    # A detector's id ends with its distance from the route's start, in tens of metres.
    from: |
      SELECT routeNo AS routeCd, routeName AS routeNm, routeNo / 10 AS routeNo, '0.0' AS stptDstnc, 'Y' AS useYn,
        printf('%.1f', max(substr(vdsId, 8) + 0) / 100.0 + 7) AS totExtnsDstne
      FROM list_highway_flow GROUP BY 1
  gate_hour:
    # The last whole hour is the gates' own count, and the three before it are shares of that.
    from: |
      SELECT unitCode, unitName, iif(inoutType = '0', '입구', '출구') AS inoutName, carType AS tcsCarTypeCd,
        sumDate AS stdDate, printf('%02d', sumTm - key) AS stdHour,
        sum(trafficAmout) * (100 + value * (1 + unitCode % 4)) / 100 AS trafficAmout
      FROM get_toll_gate_traffic, json_each('[0, -2, 3, 7]') WHERE tmType = '1'
      GROUP BY key, unitCode, inoutType, carType
  gate_count:
    from: |
      SELECT t.*, routeNo FROM get_toll_gate_traffic t JOIN list_toll_gate_locations USING (unitCode) ORDER BY t._row
  holiday_hour:
    from: |
      WITH day (n, sphlDfttNm, sphlDfttScopTypeNm, load) AS (VALUES (1, '평일', '당일', 100), (2, '토요일', '당일', 114),
        (3, '일요일', '당일', 96), (4, '설날', '전날', 112), (5, '설날', '당일', 135), (6, '설날', '다음 날', 118),
        (7, '추석', '전날', 120), (8, '추석', '당일', 146), (9, '추석', '다음 날', 127))
      SELECT substr(sumDate, 1, 4) - y.value AS stdYear, sphlDfttNm, sphlDfttScopTypeNm, printf('%02d', h.key) AS stdHour,
        cars * load * h.value * (100 - 2 * y.value) / 1000000 AS usual
      FROM (SELECT sumDate, sum(trafficAmout) AS cars FROM get_national_highway_traffic WHERE tmType = '1'),
        json_each('[1, 2, 3, 4, 5]') y, day, json_each('[22, 15, 12, 12, 18, 40, 75, 108, 112, 104, 104, 102,
          100, 104, 108, 112, 118, 126, 116, 92, 74, 62, 46, 32]') h
      ORDER BY 1 DESC, n, h.key
    columns: {swing: decimal 0.940..1.060, trfl: sql CAST(usual * swing AS INTEGER)}
  notice:
    from: |
      SELECT roadNM AS routeName, CASE accType WHEN '사고' THEN '00' WHEN '작업' THEN '03' ELSE '' END AS incTpCd,
        printf('[%s] %s %s %s', accType, startEndTypeCode, accPointNM, smsText)
          || iif(lateLength = '', '', ', 정체 ' || lateLength || 'km') AS contentMsg,
        replace(accDate, '.', '') || replace(accHour, ':', '') AS analDtmc, latitude AS startY, altitude AS startX
      FROM list_highway_incidents ORDER BY _row
    columns: {incId: key 7######}
  sign:
    # The messages are standing advice, so none contradicts the speeds or the incidents.
    from: |
      SELECT replace(min(vdsId), 'VD', 'VM') AS vmsId, routeNo, routeName, updownTypeCode AS updownType
      FROM list_highway_flow GROUP BY conzoneId ORDER BY 1
    columns:
      vmsMessage: [졸리면 쉬어 가세요, 앞차와 거리를 두세요, 모든 좌석 안전띠, 적재물을 단단히 묶으세요]
      vmsMessage2: [오늘도 안전운전, 갓길 주행 금지, 앞지르기는 왼쪽으로]
tools:
  list_highway_route_lengths: {entity: route, columns: {edpntDstnc: totExtnsDstne}}
  list_hourly_gate_volumes: {entity: gate_hour}
  list_route_gate_volumes: {entity: gate_count}
  list_holiday_highway_profiles: {entity: holiday_hour}
  list_safe_driving_notices: {entity: notice}
  list_highway_message_signs: {entity: sign}
