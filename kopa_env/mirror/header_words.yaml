# The words of Korean column headers. Two headers mean the same if they differ only in these.

# Spellings of one meaning.
same:
  - [연도, 년도]
  - [연월, 년월]
  - [일자, 날짜, 년월일, 연월일]
  - [호선, 노선]
  - [정류소, 정류장]
  - [자치구, 시군구, 시군]
  - [종류, 유형, 타입, 종별]
  - [전화번호, 연락처, 전화, 대표전화, 대표전화번호]
  - [홈페이지, 홈페이지주소, 홈페이지url, 누리집, 웹사이트]
  - [이메일, 이메일주소, 전자우편]
  - [id, 아이디]
  - [여부, 유무, 존재여부]
  - [요금, 금액, 가격]
  - [인원, 인원수, 승객수, 승객]
  - [열량, 칼로리]
  - [시작, 개시]
  - [종료, 마감]
  - [시각, 시분]
  - [순번, 연번]
  - [위도, wgs84위도, 위도좌표]
  - [경도, wgs84경도, 경도좌표]
  - [의원, 국회의원]
  - [소관위, 소관위원회]
  - [법사위, 법사위체계자구심사]
  - [본회의, 본회의심의]
  - [승차]
  - [하차]
  - [코드]
  - [번호]
  - [면적]
  - [주소]
  - [영문, 영어]
  - [한자]

# Words that add nothing, wherever they stand.
idle: [정보, 구분, 소재지, 소재, 행정, 표준, 운영, 총]

# Words for whatever a row is about, as in 사업장명 and 업소 주소.
things: [사업장, 업소, 업체, 상호, 시설]

# Names that say where or how, so that a table is not about them.
settings: [시도, 시도교육청, 시군, 시군구, 자치구, 구, 법정동, 호선, 노선, 권역]
