# Model-written, from spec.yaml.
format: 1
title: Seoul Open Data Plaza
tools:
  search_subway_stations:
    description: Station code and line of subway stations, by name. A transfer station has a row per line
    params:
      STATION_NM: &station_name {label: Station name, hint: "drop the final ‘역’ (station), but ‘서울역’ stays as is"}
  list_subway_line_stations:
    description: Stations on one subway line. Also searchable by station code or part of a station name
    params:
      STATION_CD: {label: Station code}
      STATION_NM: {label: Station name}
      LINE_NUM: &line {label: Line, hint: e.g. ‘2호선’ Line 2}
  list_subway_station_locations:
    description: Latitude and longitude of all subway stations, by line
    params: {}
  list_subway_segments:
    description: Distance and travel time from the previous station, for each station on subway Lines 1-8
    params:
      SBWY_ROUT_LN: {label: Line, hint: "digits only, e.g. 2"}
      SBWY_STNS_NM: *station_name
  get_subway_timetable:
    description: Train timetable of one subway station, by day of week and direction. Times after midnight are written past 24:00
    params:
      STATION_CD: {label: Station code}
      WEEK_TAG: &day_of_week {label: Day of week, enum: {"1": weekday, "2": Saturday, "3": Sunday/holiday}}
      INOUT_TAG: &direction {label: Direction, enum: {"1": upbound/inner loop, "2": downbound/outer loop}}
  get_subway_first_last_trains:
    description: First and last trains at each station of one line, by day of week and direction. Times after midnight are written past 24:00
    params:
      SBWY_ROUT_LN: *line
      UPLN_DNLN: *direction
      DOW: *day_of_week
      SUBW_CD: {label: Station code}
      OTSD_CD: {label: External code}
  get_subway_arrivals:
    description: Trains arriving soon at one subway station, with time left, destination and current position
    params:
      statnNm: {label: Station name, hint: "drop the final ‘역’ (station), ‘서울’ for ‘서울역’"}
  get_subway_train_positions:
    description: Positions of the trains now running on one subway line
    params:
      subwayNm: *line
  get_subway_daily_ridership:
    description: One day's subway boardings and alightings, by line and station. Data up to three days ago
    params:
      USE_YMD: &date_of_use {label: Date of use, hint: YYYYMMDD}
      SBWY_ROUT_LN_NM: &line_name {label: Line name, hint: e.g. ‘2호선’ Line 2}
      SBWY_STNS_NM: &station_name_2 {label: Station name, hint: "include the parenthesised secondary name, if any"}
  get_subway_hourly_ridership:
    description: One month's subway boardings and alightings, by station and hour. Data up to last month
    params:
      USE_MM: {label: Month of use, hint: YYYYMM}
      SBWY_ROUT_LN_NM: *line_name
      STTN: *station_name_2
  list_subway_elevators:
    description: Whether elevators and escalators at stations on subway Lines 1-8 are now running
    params: {}
  search_seoul_bus_stops:
    description: Seoul bus stops by name, with stop ID, ARS number and coordinates
    params:
      STOPS_NM: {label: Stop name}
  get_seoul_bus_ridership:
    description: One day's Seoul bus boardings and alightings, by route and stop. Data up to three days ago
    params:
      USE_YMD: *date_of_use
  list_bike_availability:
    description: Bikes now available at each Ttareungi rental station
    params: {}
  list_bike_stations:
    description: District, number and rack count of Ttareungi rental stations. Includes closed ones
    params: {}
  list_bike_station_addresses:
    description: Addresses and coordinates of Ttareungi rental stations. Closed ones may have coordinates of 0
    params: {}
  search_seoul_parking_lots:
    description: Seoul public parking lots by address or code, with spaces, fees and operating hours
    params:
      ADDR: &address {label: Address, hint: district or dong name}
      PKLT_CD: {label: Parking lot code}
      PRK_NOW_INFO_PVSN_YN:
        label: Whether real-time information is provided
        enum: {"0": not linked, "1": provided, "2": being collected}
  get_seoul_parking_occupancy:
    description: Count of vehicles now parked in Seoul city-run parking lots
    params:
      ADDR: *address
  list_traffic_count_spots:
    description: Seoul traffic count spots, and their spot numbers
    params: {}
  get_spot_traffic_volume:
    description: Count of vehicles that passed one traffic count spot in one hour, by direction and lane
    params:
      spot_num: {label: Spot number}
      ymd: {label: Date, hint: YYYYMMDD}
      hh: {label: Hour, hint: 00-23}
  list_seoul_road_classes:
    description: Seoul road classes (urban expressway etc.), and their codes
    params: {}
  list_seoul_roads:
    description: Seoul roads in one road class, and their road axis codes
    params:
      road_div_cd: {label: Road class code}
  list_road_links:
    description: Sections (links) that make up one Seoul road, in order by direction
    params:
      axis_cd: {label: Road axis code}
  get_road_link:
    description: Road name, start and end points and length of one Seoul road section (link)
    params:
      link_id: {label: Link ID}
  get_road_link_speed:
    description: Current speed and travel time on one Seoul road section (link). A fully closed section has no data
    params:
      link_id: {label: Link ID}
  list_seoul_road_regions:
    description: Region codes used in Seoul road information, and their district names
    params: {}
  list_seoul_road_incidents:
    description: Ongoing incidents on Seoul roads, such as accidents, roadworks and events
    params: {}
  list_road_incident_types:
    description: Type codes of Seoul road incidents, and their names
    params: {}
  get_seoul_crowding:
    description: Current population, crowding and gender and age group shares at one major place in Seoul
    params:
      AREA_NM: {label: Place name, hint: "e.g. ‘강남역’, ‘명동 관광특구’"}
  search_seoul_land_prices:
    description: Official individual land prices per parcel in one Seoul district, by year, also with district code and legal dong code
    params:
      SIGUNGU_NM: {label: District name}
      BJDONG_NM: {label: Legal dong name}
      BONBEON: &main_lot_number {label: Main lot number, hint: "4 digits, left-padded with 0"}
      BUBEON: &sub_lot_number {label: Sub lot number, hint: "4 digits, left-padded with 0"}
      PILGI_CD: {label: Kind of parcel, enum: {"1": land, "2": forest land}}
      YEAR: {label: Base year, hint: YYYY}
  search_seoul_property_sales:
    description: Actual real estate sales in Seoul, latest contract first. A cancelled sale has a cancellation date
    params:
      RCPT_YR: &receipt_year {label: Receipt year, hint: YYYY}
      CGG_CD: {label: District code}
      CGG_NM: {label: District name}
      STDG_CD: &legal_dong_code {label: Legal dong code, hint: "5 digits, unique only within the district"}
      LOTNO_SE: &kind_of_lot_number {label: Kind of lot number, enum: {"1": ordinary lot, "2": mountain lot}}
      MNO: *main_lot_number
      SNO: *sub_lot_number
      BLDG_NM: {label: Building name}
      CTRT_DAY: &contract_date {label: Contract date, hint: YYYYMMDD}
      BLDG_USG: &building_use
        label: Building use
        enum:
          아파트: apartment
          연립다세대: row or multi-unit house
          오피스텔: officetel
          단독다가구: detached or multi-household house
      LOTNO_SE_NM: {label: "Kind of lot number, by name", enum: {대지: ordinary lot, 산: mountain lot}}
  search_seoul_property_rents:
    description: Jeonse and monthly rent contracts in Seoul, latest first, with deposit, monthly rent, area and whether renewed
    params:
      RCPT_YR: *receipt_year
      CGG_CD: {label: District code}
      CGG_NM: {label: District name}
      STDG_CD: *legal_dong_code
      LOTNO_SE: *kind_of_lot_number
      MNO: *main_lot_number
      SNO: *sub_lot_number
      BLDG_NM: {label: Building name}
      CTRT_DAY: *contract_date
      BLDG_USG: *building_use
  list_seoul_air_by_area:
    description: Current air quality in Seoul's 25 districts, with their regions. Unmeasured values are 0
    params: {}
  get_seoul_district_air:
    description: Current air quality at Seoul district monitoring stations. All stations if the code is empty
    params:
      MSRSTN_PBADMS_CD: {label: Monitoring station administrative code}
  get_seoul_hourly_air:
    description: Air pollution concentrations by Seoul monitoring station at a given past hour
    params:
      MSRMT_DT: {label: Measurement date and time, hint: YYYYMMDDHH00}
      MSRSTN_NM: {label: District}
  search_seoul_libraries:
    description: Seoul libraries by name or serial number, with district, address and regular closed days
    params:
      LBRRY_SEQ_NO: {label: Library serial number}
      LBRRY_NAME: {label: Library name}
  list_seoul_good_price_shops:
    description: Seoul Good Price shops by industry, with shop ID, address and recommendation count
    params:
      INDUTY_CODE_SE:
        label: Industry code
        enum:
          "001": Korean food
          "002": Chinese food
          "003": Western/Japanese food
          "004": other dining
          "005": barber and beauty
          "006": bathhouse
          "007": laundry
          008: lodging
          "013": other services
  list_seoul_good_price_items:
    description: Items sold by Seoul Good Price shops, and prices
    params:
      SH_ID: {label: Shop ID}
  search_seoul_pharmacies:
    description: Seoul pharmacies by address or name, with phone number and operating hours by day of week
    params:
      DUTYADDR: *address
      DUTYNAME: {label: Pharmacy name}
  list_seoul_datasets:
    description: Names and providing institutions of the datasets published by Seoul Open Data Plaza
    params:
      INF_ID: {label: Service ID}
  get_seoul_place_snapshot:
    description: "A one-row summary of a Seoul hotspot: temperature, traffic around it and how busy it is"
    params:
      AREA_NM: {label: Place name, hint: "e.g. ‘강남역’, ‘명동 관광특구’"}
  get_seoul_place_spending:
    description: Live card payments and the level of trade at a Seoul hotspot
    params:
      AREA_NM: {label: Place name, hint: "e.g. ‘강남역’, ‘명동 관광특구’"}
  list_seoul_cultural_events:
    description: Performances, exhibitions and festivals in Seoul, with dates, venue and admission
    params: {}
  list_seoul_cultural_venues:
    description: Theatres, galleries, museums and other cultural venues in Seoul
    params: {}
  list_seoul_dong_living_population:
    description: Hourly estimates, from phone data, of the nationals present in each of Seoul's administrative dongs
    params:
      STDR_DE_ID: {label: Day, hint: YYYYMMDD}
      TMZON_PD_SE: {label: Hour, hint: 00~23}
      ADSTRD_CODE_SE: {label: Administrative dong code, hint: 8 digits}
  list_seoul_daily_living_population:
    description: Daily estimates of the people present in each Seoul district. They are not registered residents
    params: {}
  list_seoul_wifi_hotspots:
    description: Where public Wi-Fi is installed in Seoul
    params: {}
  list_seoul_heat_shelters:
    description: Shelters that open in Seoul during heat waves
    params: {}
  list_seoul_cold_shelters:
    description: Shelters that open in Seoul during cold snaps, with their capacity
    params: {}
  list_seoul_climate_shelters:
    description: Private shops in Seoul that let people in from the heat or the cold
    params: {}
  list_seoul_trade_area_sales:
    description: Estimated takings of Seoul's trade areas, by quarter and line of business
    params: {}
  list_seoul_traditional_markets:
    description: Traditional markets and shopping streets in Seoul
    params: {}
  list_seoul_grocery_prices:
    description: Surveyed prices of groceries and necessities at markets and marts in Seoul
    params: {}
  list_seoul_city_parks:
    description: Major green spaces in Seoul, with their area and opening day
    params: {}
  list_seoul_library_addresses:
    description: The whole address book of Seoul's public libraries. It has no filters
    params: {}
  list_seoul_good_price_signatures:
    description: Only one featured item for each good-price shop. Its other items are absent
    params: {}
  list_seoul_medical_providers:
    description: Medical providers now practising in Seoul, and the class of each
    params: {}
  list_seoul_emergency_rooms:
    description: Emergency rooms in Seoul and their direct lines
    params: {}
  list_seoul_paediatric_network:
    description: Providers that take part in Seoul's paediatric care network
    params: {}
  list_seoul_hospital_permits:
    description: Seoul's register of hospital permits, past ones included
    params: {}
  list_seoul_clinic_permits:
    description: Seoul's register of clinic permits, past ones included
    params: {}
  list_seoul_gym_permits:
    description: Seoul's register of gym permits, past ones included
    params: {}
  list_seoul_vet_permits:
    description: Seoul's register of veterinary practices, past ones included
    params: {}
  list_seoul_daycare_centres:
    description: Daycare centres in Seoul, with type, places and enrolment
    params: {}
  search_seoul_kids_cafes:
    description: Seoul's public indoor playgrounds for children
    params:
      FCLTY_NM: {label: Facility name}
  search_seoul_senior_halls:
    description: Senior citizens' halls in Seoul, by name
    params:
      SISUL_NM: {label: Facility name}
  list_seoul_restrooms:
    description: Restrooms on Seoul's city map
    params: {}
  search_seoul_culture_bookings:
    description: Booking status of cultural activities on Seoul's public reservation site
    params:
      MINCLASSNM: {label: Subcategory}
  search_seoul_sport_bookings:
    description: Booking status of pitches and courts on Seoul's public reservation site
    params:
      MINCLASSNM: {label: Subcategory}
  search_seoul_room_bookings:
    description: Booking status of rooms and grounds for hire on Seoul's public reservation site
    params:
      MINCLASSNM: {label: Subcategory}
  search_seoul_course_bookings:
    description: Booking status of courses on Seoul's public reservation site
    params:
      MINCLASSNM: {label: Subcategory}
      SVCNM: {label: Programme name}
      USETGTINFO: {label: Intended users}
      AREANM: {label: District}
  search_seoul_health_bookings:
    description: Booking status of health and welfare programmes on Seoul's public reservation site
    params:
      MINCLASSNM: {label: Subcategory}
  list_seoul_rain_gauges:
    description: Ten-minute readings of Seoul's rain gauges
    params:
      GU_NM: {label: District}
      DATA_CLCT_TM: {label: Day of the reading, hint: YYYY-MM-DD}
  list_seoul_river_levels:
    description: Current levels of Seoul's rivers, beside their flood thresholds
    params:
      RVR_NM: {label: River name}
  list_seoul_api_endpoints:
    description: Call names and request URLs of the Seoul portal's APIs
    params: {}
  list_seoul_api_arguments:
    description: Inputs and outputs of one of the Seoul portal's APIs
    params:
      INF_ID: {label: Service ID}
