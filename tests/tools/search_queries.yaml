# Model-written short queries, each with the tools that would be right for it.
삼성전자의 배당금은: get_dividends
회사 고유번호를 찾아줘: find_company
직원들 평균 연봉이: get_company_employees
기업의 매출과 영업이익을: get_key_accounts
자사주를 매입한 공시: list_buybacks
대주주의 지분은: list_largest_shareholders
오늘 주가가 얼마야: list_kospi_prices list_kosdaq_prices
금값을 알고 싶어: list_gold_prices
기준금리와 환율은: list_key_statistics get_statistic_series
예금자보호가 되는 적금: search_protected_products
우리 동네 국회의원은: search_sitting_members
법안에 누가 반대했는지: get_roll_call
의원이 낸 법안을: search_bills
국회의원의 해외 출장: search_member_trips
선거에서 누가 이겼나: list_election_winners
투표하는 곳이 어디: list_polling_places
대법원 판결을 검색: search_precedents
근로기준법 조문을: get_statute_article get_statute
부당해고 판정 사례: search_labor_rulings
위헌 결정이 난 사건: search_constitutional_decisions
학교 점심 메뉴가: get_school_meals
여름방학은 언제부터: get_school_schedule
학원비가 얼마인지: search_academies
자격증 시험 응시료는: get_qualification_fee
정보처리기사의 합격률을: list_qualification_pass_rates
지하철 막차는 몇 시에: get_subway_first_last_trains
버스가 언제 오는지: list_city_bus_arrivals get_city_bus_route_arrival
서울에서 부산까지 기차표: search_train_timetable
톨비가 얼마나: get_highway_tolls
고속도로에서 막히는 곳: list_highway_congestion
기름값이 싼 주유소: search_highway_fuel_prices
따릉이가 몇 대 남았는지: list_bike_availability
아파트 집값을: search_seoul_property_sales
일요일에 문 여는 약국: search_pharmacy_hours search_seoul_pharmacies
유기견을 입양하려면: search_stray_animals
지금 미세먼지는: list_air_province_readings list_air_station_readings get_seoul_district_air list_seoul_air_by_area
company revenue and profit: get_key_accounts
who is the CEO: get_company
stock price: list_kospi_prices list_kosdaq_prices
executive compensation: get_board_pay list_top_director_pay
inflation rate: list_key_statistics get_statistic_series
government bond yields: list_treasury_bond_prices
find a lawmaker: search_sitting_members search_all_members search_term_members
how did each legislator vote: get_roll_call
voter turnout: list_election_turnout
campaign promises: get_election_pledges
court cases: search_precedents
text of a law: get_statute
local bylaws: search_ordinances
school lunch: get_school_meals
number of students per school: list_school_headcounts list_pupil_statistics
certificate exam dates: get_qualification_schedule search_qualification_exams
cram schools: search_academies
next subway train: get_subway_arrivals
traffic jams on the expressway: list_highway_congestion
gas prices: search_highway_fuel_prices
air pollution in Seoul: get_seoul_district_air list_seoul_air_by_area get_seoul_hourly_air
public restrooms: list_public_toilets
apartment rent: search_seoul_property_rents
car park with free spaces: get_seoul_parking_occupancy search_seoul_parking_lots
회사 합병 결정: list_company_mergers
감자 공시: list_capital_reductions
시외버스 시간표: search_intercity_departures
국내선 항공편: search_domestic_flights
서울 응급실: list_seoul_emergency_rooms
소위원회 회의록: list_subcommittee_minutes
신구 대비표: get_statute_comparison search_statute_comparisons
미세먼지 예보: list_air_forecasts
ferry sailings: search_ferry_sailings
futures prices: list_futures_prices
