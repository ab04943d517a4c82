# Everyday words for tool search that the spec lacks. Model-written.
platform: 경기도 Gyeonggi
tools:
  search_local_currency_merchants: 상품권 사용처 가게 매장 voucher shops stores accept
  search_pharmacy_hours: 문 여는 일요일 주말 야간 심야 drugstore open Sunday holiday late
  list_pharmacy_licences: 개업 허가 drugstore license opened closed floor area
  list_hospitals: 종합병원 요양병원 입원실 의사 beds doctors medical
  list_clinics: 동네 병원 내과 정형외과 이비인후과 피부과 안과 doctor dentist oriental medicine
  list_child_night_clinics: 달빛어린이병원 소아과 야간 아이 paediatric pediatric children
  list_restaurant_licences: 식당 밥집 한식 중식 개업 폐업 eatery license opened closed
  list_cafes: 커피숍 찻집 개업 폐업 coffee shop
  list_fast_food_restaurants: 햄버거 버거 개업 폐업 burger
  list_soup_restaurants: 국밥 곰탕 설렁탕 보양식 식당 stew
  list_convenience_stores: 마트 개업 폐업 shop
  list_food_trucks: 이동 노점 mobile street vendor
  list_snack_bars: 분식 간식 다방 refreshment
  list_karaoke_rooms: 노래방 코인 singing noraebang
  list_real_estate_agents: 공인중개사 복덕방 중개업소 realtor broker agency
  list_sports_facilities: 운동 체육관 헬스장 gym indoor outdoor
  list_public_swimming_pools: 풀장 lanes length
  list_fishing_spots: 저수지 물고기 입어료 angling pond fee
  list_splash_fountains: 물놀이장 물놀이터 여름 water play
  list_public_toilets: 공중화장실 restroom bathroom lavatory
  list_fire_hydrants: 급수탑 저수조 firefighting water
  list_emergency_bells: 방범 치안 호출 safety alarm panic button
  list_gyeonggi_bus_stations: 정류장 stops
  list_gyeonggi_colleges: 캠퍼스 universities campus
  search_stray_animals: 유기견 유기묘 강아지 고양이 입양 abandoned dog cat pet shelter adoption
  list_elderly_home_care: 어르신 방문요양 주간보호 돌봄 senior welfare capacity
  list_job_support_programmes: 취업 구직 채용 청년 employment programs recruitment
