# Words from which invented values are put together, where Faker has none that read well. Model-written.
en:
  labels: Standard General Special Regional Public Private Temporary Major Minor Joint Local National Basic Central
  titles:
    - Rural Urban Coastal Northern Southern Eastern Western Regional National Local Public Community Federal Interim Annual
      Shared Open Modern Safe Clean Fair Affordable Sustainable Digital Emergency Small-Town Riverside Highland Island Valley
    - Housing Water Energy Transit Forestry Fisheries Broadband Childcare Library Harbor Railway Highway Farmland Wildlife
      Hospital School Tourism Recycling Pension Mining Aviation Museum Nutrition Flood Wetland Bridge Workforce Export Parks Dairy
    - Access Safety Renewal Funding Standards Review Investment Protection Planning Oversight Improvement Support Research
      Training Resilience Reform Monitoring Partnership Modernization Recovery
ko:
  labels: 일반 특별 공공 민간 기본 임시 정기 통합 소형 대형 신규 복합 단독 공동
  titles:
    - 청운 가람 한빛 누리 새솔 다솜 미르 여울 도담 마루 은하 별빛 솔내 아람 온새 해솔 늘봄 라온 하람 이든 푸른 샛별 한울 나래 달빛 두레 보람 슬기 아라 초록
    - 하천 도로 주택 공원 항만 철도 산림 농지 학교 도서관 병원 시장 상수도 교량 어항 관광지 체육관 산업단지 주차장 보육시설 에너지 문화재 습지 터널 댐 공항 축산 물류 청년 노인
    - 정비 조성 개선 확장 지원 조사 관리 보전 개발 운영 안전점검 활성화 복원 현대화 이전 보수 연구 평가 육성 협력
  syllables:
    - 가광금남다대덕도동명무미백보봉산삼상서석선성송수신아안양연영오옥용운월은인일장정죽지청태평풍한해호화
    - 계곡교구내담당덕동례림명봉산석선성솔수암양영운원율재정주진천촌탄평포현호화
  sentence: "{}에 관한 내용입니다. 자세한 사항과 바뀐 점은 담당 부서의 안내문에서 확인할 수 있습니다."
  trades: 산업 물산 건설 전자 식품 개발 화학 유통 기술 통상
