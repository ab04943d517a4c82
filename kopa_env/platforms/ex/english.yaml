# Model-written, from spec.yaml.
format: 1
title: Korea Expressway Corporation expressway public data
tools:
  list_rest_areas:
    description: Reference data on expressway rest areas, with rest area name, route, coordinates and three codes
    params:
      routeNo: {label: Route code}
      unitCode: {label: Rest area code, hint: 3 digits}
      stdRestCd: &rest_area_fuel_station_code {label: Rest area/fuel station code, hint: 6 digits}
      serviceAreaCode: {label: Ancillary business facility code}
  search_highway_facilities:
    description: Expressway rest areas and fuel stations by name or route, with code, address, headquarters in charge and parking spaces by vehicle class
    params:
      svarNm: {label: Rest area/fuel station name}
      svarCd: *rest_area_fuel_station_code
      routeNm: &route_name {label: Route name, hint: e.g. ‘경부선’}
      routeCd: {label: Route code}
      svarGsstClssCd: {label: Rest area or fuel station, enum: {"0": rest area, "1": fuel station}}
      gudClssCd: {label: Upbound or downbound, enum: {"0": upbound, "1": downbound}}
  search_rest_area_services:
    description: Rest areas by route and direction, with brands, amenities and whether there is a light repair shop or a truck rest area
    params:
      serviceAreaName: {label: Rest area/fuel station name}
      routeName: *route_name
      routeCode: {label: Route code}
      direction: &direction {label: Direction, hint: "the city headed for, e.g. ‘부산’"}
      serviceAreaCode: {label: Ancillary business facility code}
      serviceAreaCode2: *rest_area_fuel_station_code
  search_rest_area_conveniences:
    description: Rest areas by name or direction, with their amenities and brands summed up in one line
    params:
      serviceAreaName: {label: Rest area/fuel station name}
      direction: *direction
  search_highway_fuel_prices:
    description: Current petrol, diesel and LPG prices at expressway fuel stations
    params:
      serviceAreaName: {label: Rest area/fuel station name}
      routeName: *route_name
      routeCode: {label: Route code}
      direction: *direction
      serviceAreaCode: {label: Ancillary business facility code}
      serviceAreaCode2: *rest_area_fuel_station_code
      oilCompany: {label: Oil company code}
  list_rest_area_signature_dishes:
    description: Signature dishes of rest areas nationwide, and their prices
    params: {}
  list_rest_area_menus:
    description: Food menus sold at rest areas, with price, ingredients and recommended, best and premium status
    params:
      stdRestCd: *rest_area_fuel_station_code
      stdRestNm: {label: Rest area/fuel station name}
      routeCd: {label: Route code}
      routeNm: *route_name
      recommendyn: {label: Whether a recommended dish, enum: {Y: "yes", N: "no"}}
      bestfoodyn: {label: Whether a best food, enum: {Y: "yes", N: "no"}}
      premiumyn: {label: Whether a premium dish, enum: {Y: "yes", N: "no"}}
  list_rest_area_brands:
    description: Brand shops in rest areas, and opening hours
    params:
      stdRestCd: *rest_area_fuel_station_code
      stdRestNm: {label: Rest area/fuel station name}
      routeCd: {label: Route code}
      routeNm: *route_name
  list_rest_area_amenities:
    description: Rest area amenities one by one, with facility name and hours
    params:
      stdRestCd: *rest_area_fuel_station_code
      stdRestNm: {label: Rest area/fuel station name}
      routeCd: {label: Route code}
      routeNm: *route_name
  list_fuel_station_amenities:
    description: Amenities of expressway fuel stations, and their hours. A fuel station's code differs from that of the rest area at the same site
    params:
      stdRestCd: *rest_area_fuel_station_code
      stdRestNm: {label: Rest area/fuel station name}
      routeCd: {label: Route code}
      routeNm: *route_name
  list_rest_area_themes:
    description: Themed rest areas nationwide, and each theme's content
    params: {}
  list_rest_area_events:
    description: Events at rest areas nationwide, and their periods. Includes ended events
    params: {}
  get_rest_area_weather:
    description: Weather at rest areas nationwide on a given day and hour. Unobserved values are -99
    params:
      sdate: {label: Base date, hint: YYYYMMDD}
      stdHour: {label: Base hour, hint: 00-23}
  search_toll_gates:
    description: Expressway toll gates (toll plazas) by name, with toll gate code and kind of operator
    params:
      unitName: {label: Toll gate name}
  list_toll_gate_locations:
    description: Routes and coordinates of expressway toll gates (toll plazas)
    params:
      unitCode: {label: Toll gate code}
  list_interchanges:
    description: Expressway interchanges (IC) and junctions (JC), by route
    params:
      routeNo: {label: Route code}
  get_highway_tolls:
    description: Expressway tolls between two toll gates, by vehicle class. Includes tolls in discount hours
    params:
      dprtrTolofCd: {label: Departure toll gate code}
      arrvTolofCd: {label: Arrival toll gate code}
      dprtrTolofNm: {label: Departure toll gate name}
      arrvTolofNm: {label: Arrival toll gate name}
      hoinstCd: {label: Operator code}
  get_highway_travel_times:
    description: Travel times of vehicles between two toll gates today, by arrival time and vehicle class. Only busy sections are counted
    params:
      iStartUnitCode: {label: Departure toll gate code}
      iEndUnitCode: {label: Arrival toll gate code}
  list_highway_flow:
    description: Current speed and traffic volume on expressways nationwide, by section. A section with several detectors has several rows
    params: {}
  list_highway_congestion:
    description: Expressway sections now congested. A section with several detectors has several rows
    params: {}
  list_highway_incidents:
    description: Text notices of expressway incidents, such as accidents and works
    params: {}
  get_toll_gate_traffic:
    description: Recent traffic volume at toll gates, by entry or exit, payment method and vehicle class
    params:
      tmType: &aggregation_unit {label: Aggregation unit, enum: {"1": 1 hour, "2": 15 minutes}}
      unitCode: {label: Toll gate code}
      inoutType: &entry_or_exit {label: Entry or exit, enum: {"0": entry, "1": exit}}
      tcsType: &payment_method {label: Payment method, enum: {"1": regular (TCS), "2": Hi-pass}}
      carType: &vehicle_class
        label: Vehicle class
        enum: {"1": small, "2": medium, "3": large, "4": large truck, "5": special truck, "6": light car}
  get_highway_region_traffic:
    description: Recent expressway traffic volume per region, by entry or exit, payment method and vehicle class
    params:
      tmType: *aggregation_unit
      regionCode: {label: Region code}
      inoutType: *entry_or_exit
      tcsType: *payment_method
      carType: *vehicle_class
      openClType: {label: Toll system, enum: {"0": closed, "1": open}}
      exDivCode: {label: Operator code, hint: 00 for Korea Expressway Corporation}
  get_national_highway_traffic:
    description: Recent traffic volume on expressways nationwide, by kind of operator, payment method and vehicle class
    params:
      tmType: *aggregation_unit
  list_highway_route_lengths:
    description: The number and total length of each expressway
    params:
      useYn: {label: In use or not, enum: {Y: yes, N: no}}
  list_hourly_gate_volumes:
    description: Vehicles through all gates nationwide in a chosen past hour of today. Ways of paying are added together
    params:
      stdHour: {label: Hour, hint: 00~23}
  list_route_gate_volumes:
    description: The latest counts of all the gates on one expressway at once
    params:
      routeNo: {label: Route code}
      tmType: {label: Counting period, enum: {1: 1 hour, 2: 15 minutes}}
  list_holiday_highway_profiles:
    description: Yearly statistics of how nationwide travel spreads over the hours of holidays, weekdays and weekends
    params:
      iStdYear: {label: Year, hint: YYYY}
  list_safe_driving_notices:
    description: Safe-driving notices that are sent to navigation apps
    params:
      incTpCd: {label: Kind of notice, enum: {00: accident, 03: roadworks}}
  list_highway_message_signs:
    description: What the expressways' variable message signs show now
    params:
      routeNo: {label: Route code}
      updownType: {label: Direction, enum: {S: toward the start, E: toward the end}}
      vmsId: {label: Sign ID}
