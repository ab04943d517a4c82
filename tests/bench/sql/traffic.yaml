subway-train-by-time:
  answer: |
    SELECT LEFTTIME, SUBWAYENAME FROM (
      SELECT *, rank() OVER (ORDER BY LEFTTIME DESC) AS place FROM get_subway_timetable
      WHERE STATION_NM = :station_STATION_NM AND LINE_NUM = '0' || :line || '호선' AND LEFTTIME <= :clock || ':00'
        AND WEEK_TAG = CASE :day_label WHEN '평일' THEN '1' WHEN '토요일' THEN '2' ELSE '3' END
        AND INOUT_TAG = CASE :bound_label WHEN '상행' THEN '1' ELSE '2' END)
    WHERE place = 2

subway-boardings-week-on-week:
  answer: |
    SELECT 100.0 * num(a.GTON_TNOPE) / num(b.GTON_TNOPE) - 100
    FROM get_subway_daily_ridership a JOIN get_subway_daily_ridership b USING (SBWY_ROUT_LN_NM, SBWY_STNS_NM)
    WHERE SBWY_ROUT_LN_NM = :station_SBWY_ROUT_LN_NM AND SBWY_STNS_NM = :station_SBWY_STNS_NM
      AND a.USE_YMD = strftime('%Y%m%d', :today, '-3 days')
      AND b.USE_YMD = strftime('%Y%m%d', :today, '-3 days', '-7 days')

subway-morning-peak-station:
  answer: |
    SELECT STTN, riders FROM (
      SELECT *, rank() OVER (ORDER BY riders DESC) AS place FROM (
        SELECT STTN, num(HR_7_GET_OFF_NOPE) + num(HR_8_GET_OFF_NOPE) AS riders FROM get_subway_hourly_ridership
        WHERE USE_MM = :month AND SBWY_ROUT_LN_NM = :line || '호선'))
    WHERE place = 1

# Adds up the hops, and leaves the running total alone.
subway-distance-between-stations:
  answer: |
    WITH ends AS (
      SELECT min(_row) AS low, max(_row) AS high FROM list_subway_segments
      WHERE SBWY_ROUT_LN = :line AND SBWY_STNS_NM IN (:start_SBWY_STNS_NM, :end_SBWY_STNS_NM))
    SELECT sum(num(DIST_KM)) FROM list_subway_segments s, ends WHERE s._row > low AND s._row <= high

subway-last-listed-arrival:
  answer: |
    SELECT btrainNo, barvlDt FROM (
      SELECT *, rank() OVER (ORDER BY num(barvlDt) DESC) AS place FROM get_subway_arrivals
      WHERE statnNm = :station_STATION_NM AND num(subwayId) = 1000 + :line)
    WHERE place = 1

save-bus-route-busiest-stops:
  writes:
    - |
      SELECT :table, STOPS_ARS_NO, riders FROM (
        SELECT STOPS_ARS_NO, sum(num(GTON_TNOPE)) AS riders, rank() OVER (ORDER BY sum(num(GTON_TNOPE)) DESC) AS place
        FROM get_seoul_bus_ridership WHERE USE_YMD = :day AND RTE_NO = :route_RTE_NO GROUP BY STOPS_ARS_NO)
      WHERE place <= 3

bikes-left-in-borough:
  answer: |
    SELECT sum(num(parkingBikeTotCnt)) FROM list_bike_availability
    WHERE stationId IN (
      SELECT RENT_ID FROM list_bike_stations
      WHERE STA_ADD1 LIKE '% ' || :borough_reg_name || ' %' AND num(HOLD_NUM) >= num(:racks))

cheapest-monthly-parking:
  answer: |
    SELECT lots, PKLT_NM, MNTL_CMUT_CRG FROM (
      SELECT *, count(*) OVER () AS lots, rank() OVER (ORDER BY num(MNTL_CMUT_CRG)) AS place FROM search_seoul_parking_lots
      WHERE extract(ADDR, '^\S+') IN (:home_reg_name, :work_reg_name)
        AND num(TPKCT) >= num(:spaces) AND num(MNTL_CMUT_CRG) > 0)
    WHERE place = 1

spot-volume-evening-against-morning:
  answer: |
    SELECT sum(num(vol) * ((num(hh) = num(:evening)) - (num(hh) = num(:morning))))
    FROM get_spot_traffic_volume JOIN list_traffic_count_spots USING (spot_num)
    WHERE spot_nm = :spot_spot_nm AND ymd = strftime('%Y%m%d', :today, '-1 day')

road-end-to-end-time:
  answer: |
    SELECT sum(num(prcs_trv_time)) FROM get_road_link
    JOIN list_road_links USING (link_id) LEFT JOIN get_road_link_speed USING (link_id)
    WHERE road_name = :road_axis_name AND axis_dir = :bound
    HAVING count(prcs_trv_time) = count(*)

toll-for-two-legs:
  answer: |
    SELECT sum(num(nrmlKnd4Amt)) FROM get_highway_tolls
    WHERE (dprtrTolofNm = :start_unitName AND arrvTolofNm = :stop_unitName)
      OR (dprtrTolofNm = :stop_unitName AND arrvTolofNm = :end_unitName)

fastest-trip-between-gates:
  answer: |
    SELECT stdTime, timeAvg FROM (
      SELECT *, rank() OVER (ORDER BY num(timeAvg)) AS place FROM get_highway_travel_times
      WHERE startUnitNm = :start_unitName AND endUnitNm = :end_endUnitNm AND tcsCarTypeCode = '4'
        AND stdDate = ymd(:today))
    WHERE place = 1

gate-exits-against-entries:
  answer: |
    SELECT 100.0 * sum(num(trafficAmout) * (inoutType = '1')) / sum(num(trafficAmout) * (inoutType = '0'))
    FROM get_toll_gate_traffic WHERE unitName = :gate_unitName AND tmType = '1' AND tcsType = '2'

alert-on-cheapest-diesel:
  answer: |
    SELECT gasolinePrice FROM (
      SELECT *, rank() OVER (ORDER BY num(diselPrice)) AS place FROM search_highway_fuel_prices
      WHERE routeName = :way_routeName AND serviceAreaName LIKE '%(' || :way_direction || ')%')
    WHERE place = 1
  writes:
    - |
      SELECT serviceAreaName, 'below', num(diselPrice) - num(:drop) FROM (
        SELECT *, rank() OVER (ORDER BY num(diselPrice)) AS place FROM search_highway_fuel_prices
        WHERE routeName = :way_routeName AND serviceAreaName LIKE '%(' || :way_direction || ')%')
      WHERE place = 1

lpg-fill-with-fallback:
  answer: |
    SELECT num(:litres) * coalesce(num(a.lpgPrice), num(b.lpgPrice)), a.telNo
    FROM search_highway_fuel_prices a, search_highway_fuel_prices b
    WHERE a.serviceAreaName = :first_serviceAreaName AND b.serviceAreaName = :second_serviceAreaName

# Finds the fuel station by its address, not its name.
rest-stop-parking-and-diesel:
  answer: |
    SELECT fscarPrkgTrcn, diselPrice FROM search_highway_facilities JOIN search_highway_fuel_prices USING (svarAddr)
    WHERE svarNm = replace(:stop_serviceAreaName, '주유소', '휴게소')

truck-spaces-at-equipped-rest-areas:
  answer: |
    SELECT sum(num(fscarPrkgTrcn)) FROM search_highway_facilities
    WHERE routeNm = :way_routeName AND svarNm LIKE '%(' || :way_direction || ')%'
      AND svarCd IN (SELECT stdRestCd FROM list_rest_area_amenities WHERE psName = :amenity)

cheapest-dish-on-route:
  answer: |
    SELECT DISTINCT stdRestNm, foodCost FROM (
      SELECT *, rank() OVER (ORDER BY num(foodCost)) AS place FROM list_rest_area_menus
      WHERE routeNm = :route AND instr(foodNm, :dish))
    WHERE place = 1

alert-on-rest-area-event:
  writes:
    - |
      SELECT eventNm, 'date', etime FROM (
        SELECT *, rank() OVER (ORDER BY etime) AS place FROM list_rest_area_events
        WHERE stdRestNm = :area_stdRestNm AND :today BETWEEN stime AND etime)
      WHERE place = 1

route-mean-temperature:
  answer: |
    SELECT avg(CAST(tempValue AS REAL)) FROM get_rest_area_weather
    WHERE sdate = :day AND num(stdHour) = num(:hour) AND routeName = :route_routeName
      AND CAST(tempValue AS REAL) > -90

rest-area-warming-since-dawn:
  answer: |
    WITH readings AS (
      SELECT num(stdHour) AS hour, CAST(tempValue AS REAL) AS degrees FROM get_rest_area_weather
      WHERE sdate = strftime('%Y%m%d', :today, '-1 day') AND unitName = :area_unitName AND degrees > -90)
    SELECT a.degrees, b.degrees - a.degrees FROM readings a, readings b
    WHERE a.hour = num(:dawn) AND b.hour = num(:afternoon)

route-incidents-and-speed:
  answer: |
    SELECT
      (SELECT count(*) FROM list_highway_incidents
       WHERE roadNM = :way_roadNM AND startEndTypeCode = :way_startEndTypeCode AND accType = '작업'),
      (SELECT avg(num(speed)) FROM list_highway_flow WHERE routeName = :way_roadNM)
