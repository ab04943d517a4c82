# Model-written. Language only: docs/reference/training-tasks.md explains the keys.
format: 1
platform: gg
terms: [업종명 = 업종, 사업자 상태, 영업상태, 인허가일자 = 인허가일, 폐업일자 = 폐업일, 약국 영업면적 = 영업면적, 의료기관 종별 = 종별, 병상 수(개), 의료인 수(명),
  입원실 수(개), 총면적, 기관 종류, 업태, 소재지 면적, 총 종업원 수 = 종업원 수(명), 등록일자 = 등록일, 시설 유형, 시설 구분, 실내외 구분, 낚시터 유형, 수면적,
  수용 가능 인원(명), 시설 종류, 화장실 구분, 남성용 대변기 수(개), 남성용 소변기 수(개), 여성용 대변기 수(개), 관할 소방서, 정류소 구분, 접수일자 = 접수일,
  보호 상태, 품종, 보호소명 = 보호소, 이용 정원(명), 이용 현원(명), 연간 이용 인원(명), 종사자 현원(명), 정규직 수(명), 설치일자 = 설치일, 운영 주체 구분 = 운영 주체,
  모집 시작일, 모집 종료일, 분류명 = 분류]
roles:
  시군명: "{}[이/가] 있는 시군"
  시군코드: "{}[이/가] 있는 시군"
tools:
  search_local_currency_merchants: {noun: 가맹점/곳, name: CMPNM_NM, rows: "<SIGUN_NM?>의 경기지역화폐 가맹점(휴·폐업 포함)"}
  search_pharmacy_hours: {noun: 약국/곳, name: INST_NM, one: "경기도에서 운영 중인 ‘{INST_NM}’"}
  list_pharmacy_licences:
    noun: 약국/곳
    name: BIZPLC_NM
    rows: ["<SIGUN_NM?>에서 인허가를 받은 약국(폐업 포함)", "경기도에서 인허가를 받은 약국(폐업 포함)"]
  list_hospitals:
    noun: 병원/곳
    name: BIZPLC_NM
    rows: ["<SIGUN_NM?>의 병원급 의료기관(폐업 포함)", "경기도의 병원급 의료기관(폐업 포함)"]
    one: "경기도의 ‘{BIZPLC_NM}’"
  list_clinics: {noun: 의원/곳, name: BIZPLC_NM, rows: "<SIGUN_NM?>에서 인허가를 받은 의원(치과의원·한의원 포함)"}
  list_child_night_clinics:
    noun: 의료기관/곳
    name: MEDCARE_FACLT_NM
    rows: ["<SIGUN_NM?>의 소아 야간진료 의료기관", "경기도의 소아 야간진료 의료기관"]
    one: "경기도의 소아 야간진료 의료기관 ‘{MEDCARE_FACLT_NM}’"
  list_restaurant_licences: {noun: 음식점/곳, name: BIZPLC_NM, rows: "<SIGUN_NM?>의 일반음식점(폐업 포함)"}
  list_cafes:
    noun: 카페/곳
    name: BIZPLC_NM
    rows: ["<SIGUN_NM?>의 카페(폐업 포함)", "경기도의 카페(폐업 포함)"]
    one: "경기도의 카페 ‘{BIZPLC_NM}’"
  list_fast_food_restaurants:
    noun: 패스트푸드점/곳
    name: BIZPLC_NM
    rows: ["<SIGUN_NM?>의 패스트푸드점(폐업 포함)", "경기도의 패스트푸드점(폐업 포함)"]
  list_soup_restaurants:
    noun: 탕류 전문점/곳
    name: BIZPLC_NM
    rows: ["<SIGUN_NM?>의 탕류 전문점(폐업 포함)", "경기도의 탕류 전문점(폐업 포함)"]
  list_convenience_stores:
    noun: 편의점/곳
    name: BIZPLC_NM
    rows: ["<SIGUN_NM?>에 휴게음식점으로 신고한 편의점(폐업 포함)", "경기도에 휴게음식점으로 신고한 편의점(폐업 포함)"]
  list_food_trucks: {noun: 푸드트럭/곳, name: BIZPLC_NM, rows: "<SIGUN_NM?>의 푸드트럭(폐업 포함)"}
  list_karaoke_rooms:
    noun: 노래연습장/곳
    name: BIZPLC_NM
    rows: ["{SIGUN_NM}의 노래연습장(폐업 포함)", "경기도의 노래연습장(폐업 포함)"]
  list_real_estate_agents: {noun: 중개사무소/곳, name: BIZMAN_CMPNM_INFO, rows: "<SIGUN_NM?>의 부동산 중개사무소(영업상태 불문)"}
  list_sports_facilities:
    noun: 체육시설/곳
    name: SI_DESC
    rows: ["{SIGNGU_NM}의 체육시설(운영 상태 불문)", "경기도의 체육시설(운영 상태 불문)"]
    unsaid: [업종명]
  list_public_swimming_pools:
    noun: 수영장/곳
    name: FACLT_NM
    rows: ["{SIGUN_NM}의 공공 수영장", "경기도의 공공 수영장"]
    one: "경기도의 ‘{FACLT_NM}’"
  list_fishing_spots:
    noun: 낚시터/곳
    name: FACLT_NM
    rows: ["<SIGUN_NM?>의 낚시터", 경기도의 낚시터, "경기도의 {FACLT_DIV_NM} 유형 낚시터"]
    one: "경기도의 ‘{FACLT_NM}’"
  list_splash_fountains: {noun: 수경시설/곳, name: HYDR_NM, rows: ["{SIGUN_NM}의 물놀이형 수경시설", "경기도의 물놀이형 수경시설"]}
  list_public_toilets: {noun: 화장실/곳, name: PBCTLT_PLC_NM, rows: [<SIGUN_CD>의 공중·개방 화장실, 경기도의 공중·개방 화장실]}
  list_fire_hydrants: {noun: 소방용수시설/곳, rows: ["{SIGUN_NM}의 소방용수시설", "경기도의 소방용수시설"]}
  list_gyeonggi_bus_stations:
    noun: 정류소/곳
    name: STATION_NM_INFO
    rows: ["<SIGUN_NM?>의 버스정류소", "경기도의 버스정류소"]
  list_gyeonggi_colleges:
    noun: 대학/곳
    name: FACLT_NM
    rows: ["{SIGUN_NM}에 있는 대학(전문대학 포함)", "경기도에 있는 대학(전문대학 포함)"]
    one: "경기도의 {FACLT_NM}"
  search_stray_animals: {noun: 공고, rows: <SIGUN_CD>의 유기동물 공고}
  list_elderly_home_care:
    noun: 재가노인복지시설/곳
    name: FACLT_NM
    rows: ["<SIGUNGU_NM?>의 재가노인복지시설", "경기도의 재가노인복지시설"]
    one: "경기도의 재가노인복지시설 ‘{FACLT_NM}’"
  list_job_support_programmes: {noun: 공고, name: PBLANC_TITLE, rows: "{INST_NM}의 일자리 지원 사업 공고"}
