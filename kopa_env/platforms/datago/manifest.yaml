format: 1
spellings:
  "0000000000": [region_cd, locathigh_cd]
  "0": [citycode, nodeord]
  YYYYMMDD: [sgId, adpt_de, sgVotedate, birthday]
  number: [dmX, dmY, gpslati, gpslong]
  integer: [sunsu, tusu, yutusu, mutusu, gigwonsu, dugsu]
  "000": [sgg_cd, umd_cd]
  "0000": [startvehicletime, endvehicletime]
  "00": [vehiclekndid]
  "000000": [get_metro_timetable.depTime, get_metro_timetable.arrTime]
  YYYY-MM-DD: [msurDt, issueDate, clearDate, dataDate]
headers:
  locatadd_nm: 법정동명
with_totals: [list_election_tallies, list_election_turnout, list_early_voting_turnout]
downloads:
  search_legal_dong_codes:
    - columns: {region_cd: [법정동코드, region_cd], 법정동명: 법정동명, 폐지여부: 폐지여부}
      where: 폐지여부 NOT IN ('폐지', 'Y')
      derive:
        <<: &parts
          sido_cd: substr(region_cd, 1, 2)
          sgg_cd: substr(region_cd, 3, 3)
          umd_cd: substr(region_cd, 6, 3)
          ri_cd: substr(region_cd, 9, 2)
        locatadd_nm: 법정동명
        # Its last word.
        locallow_nm: substr(법정동명, length(rtrim(법정동명, replace(법정동명, ' ', ''))) + 1)
      note: &abolished Abolished codes are left out, as the API leaves them out.
    - columns:
        region_cd: [법정동코드, region_cd]
        시도명: 시도명
        시군구명: 시군구명
        읍면동명: 읍면동명
        리명: [리명, 동리명]
        삭제일자: [삭제일자, 말소일자]
      where: 삭제일자 = ''
      derive:
        <<: *parts
        # The file writes 수원시장안구 as one word, and puts a 세종시 under 세종특별자치시.
        locatadd_nm: &address >-
          replace(시도명 || ' '
          || CASE WHEN 시군구명 = '세종시' THEN '' WHEN 시군구명 GLOB '??시[^ ]*구'
          THEN substr(시군구명, 1, 3) || ' ' || substr(시군구명, 4) ELSE 시군구명 END
          || ' ' || 읍면동명 || ' ' || 리명, '  ', ' ')
        locallow_nm: >-
          coalesce(nullif(리명, ''), nullif(읍면동명, ''),
          iif(시군구명 GLOB '??시?*구', substr(시군구명, 4), nullif(시군구명, '')), 시도명)
      note: *abolished
tools:
  search_legal_dong_codes:
    files: legal_dong_codes.csv.gz
    date: 2025-04-15
    rename: {순위: locat_order, 생성일자: adpt_de}
    where: 삭제일자 = ''
    derive: {<<: *parts, locatadd_nm: *address}
    note: 국토교통부 (행정표준코드). Abolished codes are left out, as the API leaves them out.
  list_city_bus_cities:
    files: tago_bus_city_codes.csv.gz
    date: 2025-08-01
    note: 국토교통부 TAGO.
  list_city_bus_route_stops:
    files: tago_route_stops_sample.csv.gz
    date: 2026-05-28
    derive: {cityCode: "CASE WHEN routeid GLOB 'BSB*' THEN 21 END"}
    note: 국토교통부 TAGO. One route of Busan.
  search_air_stations:
    files: air_stations.csv.gz
    date: 2024-08-01
    note: 환경부/한국환경공단 에어코리아. An address lacks the name of its building.
  list_election_tallies:
    files: election_20200415_district_votes.csv.gz
    date: 2020-04-16
    constants: {sgTypecode: 2}
    query: |
      SELECT sgId, sdName, sggName, wiwName, sunsu, tusu, yutusu, mutusu, gigwonsu,
        max(iif(n = 1, name, '')) AS hbj01, max(iif(n = 1, jdName, '')) AS jd01, max(iif(n = 1, dugsu, '')) AS dugsu01,
        max(iif(n = 2, name, '')) AS hbj02, max(iif(n = 2, jdName, '')) AS jd02, max(iif(n = 2, dugsu, '')) AS dugsu02,
        max(iif(n = 3, name, '')) AS hbj03, max(iif(n = 3, jdName, '')) AS jd03, max(iif(n = 3, dugsu, '')) AS dugsu03,
        max(iif(n = 4, name, '')) AS hbj04, max(iif(n = 4, jdName, '')) AS jd04, max(iif(n = 4, dugsu, '')) AS dugsu04,
        max(iif(n = 5, name, '')) AS hbj05, max(iif(n = 5, jdName, '')) AS jd05, max(iif(n = 5, dugsu, '')) AS dugsu05,
        max(iif(n = 6, name, '')) AS hbj06, max(iif(n = 6, jdName, '')) AS jd06, max(iif(n = 6, dugsu, '')) AS dugsu06,
        max(iif(n = 7, name, '')) AS hbj07, max(iif(n = 7, jdName, '')) AS jd07, max(iif(n = 7, dugsu, '')) AS dugsu07,
        max(iif(n = 8, name, '')) AS hbj08, max(iif(n = 8, jdName, '')) AS jd08, max(iif(n = 8, dugsu, '')) AS dugsu08,
        max(iif(n = 9, name, '')) AS hbj09, max(iif(n = 9, jdName, '')) AS jd09, max(iif(n = 9, dugsu, '')) AS dugsu09,
        max(iif(n = 10, name, '')) AS hbj10, max(iif(n = 10, jdName, '')) AS jd10, max(iif(n = 10, dugsu, '')) AS dugsu10,
        max(iif(n = 11, name, '')) AS hbj11, max(iif(n = 11, jdName, '')) AS jd11, max(iif(n = 11, dugsu, '')) AS dugsu11
      FROM (SELECT *, row_number() OVER (PARTITION BY sdName, sggName, wiwName ORDER BY _row) AS n FROM own)
      GROUP BY sdName, sggName, wiwName ORDER BY min(_row)
    note: 중앙선거관리위원회. The 21st general election, with a county's candidates gathered into one row and no rows of totals.
unmatched:
  urban_rail_lines.csv.gz: It is another data set than TAGO's stations, and has none of the ids that the metro tools take.
