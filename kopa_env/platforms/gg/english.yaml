# Model-written, from spec.yaml.
format: 1
title: Gyeonggi Data Dream
tools:
  search_local_currency_merchants:
    description: Merchants that take Gyeonggi local currency, with business name, industry, suspended or closed status, business registration number and address
    params:
      SIGUN_NM: &city_county_name {label: City/county name, hint: "e.g. ‘수원시’, ‘양평군’"}
      SIGUN_CD: &city_county_code {label: City/county code, hint: five digits}
      CMPNM_NM: {label: Business name}
  search_pharmacy_hours:
    description: Opening hours by day of week and on holidays, and phone numbers, of pharmacies operating in Gyeonggi
    params:
      SIGUN_NM: *city_county_name
      SIGUN_CD: *city_county_code
      INST_NM: {label: Pharmacy name}
  list_pharmacy_licences:
    description: Licence records of Gyeonggi pharmacies, including closed ones, with licence date, business status, business area and suspension period
    params:
      SIGUN_NM: *city_county_name
  list_hospitals:
    description: Licence records of hospital-level medical institutions in Gyeonggi, with kind, business status, beds, medical staff count and specialties
    params:
      SIGUN_NM: *city_county_name
      SIGUN_CD: *city_county_code
  list_clinics:
    description: Names, phone numbers and addresses of medical, dental and Korean medicine clinics licensed in Gyeonggi
    params:
      SIGUN_NM: *city_county_name
  list_child_night_clinics:
    description: Gyeonggi hospitals and clinics that also treat children at night
    params:
      SIGUN_NM: *city_county_name
  list_restaurant_licences:
    description: Licence records of all general restaurants in Gyeonggi, with business type, business status, licence date, area and employee count
    params:
      SIGUN_NM: *city_county_name
  list_cafes:
    description: Licence records of cafes among Gyeonggi general restaurants, with business status, licence date, area and employee count
    params:
      SIGUN_NM: *city_county_name
  list_fast_food_restaurants:
    description: Licence records of fast food outlets among Gyeonggi general restaurants
    params:
      SIGUN_NM: *city_county_name
  list_soup_restaurants:
    description: Licence records of soup restaurants among Gyeonggi general restaurants
    params:
      SIGUN_NM: *city_county_name
  list_convenience_stores:
    description: Licence records of Gyeonggi convenience stores declared as snack bars
    params:
      SIGUN_NM: *city_county_name
      SIGUN_CD: *city_county_code
  list_food_trucks:
    description: Business name, business status and place of business of Gyeonggi food trucks
    params:
      SIGUN_NM: *city_county_name
      SIGUN_CD: *city_county_code
  list_snack_bars:
    description: Business type and location of all Gyeonggi snack bars. No business names
    params: {}
  list_karaoke_rooms:
    description: Business name, business status and address of Gyeonggi karaoke rooms
    params: {}
  list_real_estate_agents:
    description: Gyeonggi real estate agencies, with registration number, head agent, business status and registration date
    params:
      SIGUN_NM: *city_county_name
      SIGUN_CD: *city_county_code
  list_sports_facilities:
    description: All public and private sports facilities in Gyeonggi, with facility type, operating status and whether indoor or outdoor
    params: {}
  list_public_swimming_pools:
    description: All public swimming pools in Gyeonggi, with owning institution and the racing pool's length and lane count
    params: {}
  list_fishing_spots:
    description: Gyeonggi fishing spots, with water area, capacity, fee and fish species
    params:
      SIGUN_NM: *city_county_name
  list_splash_fountains:
    description: All water play facilities in Gyeonggi, such as ground fountains, and their operating periods
    params: {}
  list_public_toilets:
    description: Public and open-access toilets in Gyeonggi, with fixture counts for men, women and disabled people, and opening hours
    params:
      SIGUN_CD: *city_county_code
  list_fire_hydrants:
    description: All firefighting water facilities in Gyeonggi, such as hydrants, with year installed, whether usable and fire station in charge
    params: {}
  list_emergency_bells:
    description: Locations of all safety emergency bells installed in Gyeonggi
    params: {}
  list_gyeonggi_bus_stations:
    description: Names, numbers and coordinates of Gyeonggi bus stops
    params:
      SIGUN_NM: *city_county_name
  list_gyeonggi_colleges:
    description: Names and locations of all junior colleges and universities in Gyeonggi
    params: {}
  search_stray_animals:
    description: Notices of stray animals taken into Gyeonggi shelters, with date received, breed, weight, care status and shelter
    params:
      SIGUN_CD: *city_county_code
      PBLANC_END_DE: {label: Notice end date, hint: YYYYMMDD}
  list_elderly_home_care:
    description: Gyeonggi home care facilities for the elderly, with kind of service, capacity and current users, staff count and date established
    params:
      SIGUNGU_NM: *city_county_name
  list_job_support_programmes:
    description: Notices of job support programmes of Gyeonggi and its cities and counties, with institution, category and application period
    params:
      DIV_CD: {label: Category code, hint: two digits}
      REGION_CD: {label: Area code, hint: four digits}
