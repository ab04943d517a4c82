# What a column holds, by the end of its Korean label or else of its name. Both are regular expressions; the first match counts.
blank:
  label: 응답자료형식|응답형식|결과메시지
  name: result (msg|message)
flag:
  label: 여부|유무
  name: yn
url:
  label: url|홈페이지(주소)?|링크|누리집|경로|이미지|사진|파일
  name: urls?|uri|href|link|website|homepage|self|image|photo|logo|icon|(image|link)url
email:
  label: 메일(주소)?|전자우편
  name: e?mail( address)?
phone:
  label: 전화(번호)?|연락처|팩스(번호)?|문의처
  name: (tele?)?phone( number)?|tel( ?no)?|fax( number)?
postcode:
  label: 우편번호
  name: zip( ?code)?|post(al)? ?code|plz
address:
  label: 주소|소재지|위치
  name: addr(ess)?( line)?|adres|street|stra(ss|ß)e|straat|location
latitude:
  label: 위도|y좌표|좌표y
  name: lat|latitude
longitude:
  label: 경도|x좌표|좌표x
  name: lon|lng|long|longitude
code:
  label: 코드|id|번호|식별자|고유값|고유키
  name: ids?|cd|code|key|identifier|identificatie|number|nummer|nr|no|sn|seq|sno|idx|isbn|slug
datetime:
  label: 일시|시점
  name: date ?time|timestamp|at|aktualisiert
time:
  label: 시각|(?<!소요|운행|이용|교육)시간
  name: time|hm|tm
month:
  label: 연월|기준월|[^개]월
  name: ym
year:
  label: 연도|(?<!학)년|연
  name: year|yr|jahr|jaar
date:
  label: (?<![요파휴무관])일|기한
  name: date|dt|de|ymd|day|datum|created|updated|modified|published|issued|deadline
region:
  label: 시도명?|광역시도|도명
  name: state( name)?|province|region|bundesland
city:
  label: 시군구명?|시군명?|구군명?|자치구명?|도시명?|지역명?
  name: city|town|county|municipality|district|ort|woonplaats
country:
  label: 국가명?|국적
  name: country( name)?|nationality
forename:
  label: (?!)
  name: (first|given|middle|fore) ?name|vorname
surname:
  label: (?!)
  name: (last|family|sur) ?name|nachname
person:
  label: 성명|(대표|담당|작성|신청|제안|저|작|발명|연구|책임|관리)자명?|의원명|작가명?|출원인
  name: (full|contact|user) ?name|author|owner|sponsor|person|contact|creator|editor|driller
company:
  label: (업체|회사|기업|법인|업소|사업장|제조사|제작사|시공사|출판사|사업자|상호)명?
  name: company|manufacturer|publisher|employer|arbeitgeber|vendor|supplier|contractor|operator|organi[sz]ation|agency
title:
  label: 제목|건명|공고명|과제명|논문명|사업명
  name: title|titel|subject|headline|subtitle
sentence:
  label: 내용|설명|개요|비고|사유|요약|방법|사항|소개|목적|안내|요지|본문|의견|특징|기준|문
  name: description|desc|summary|abstract|comments?|notes?|text|remarks?|body|message|content|reason|details?|cn
status:
  label: 상태명?|결과명?|현황
  name: status|result|outcome
label:
  label: (구분|유형|종류|분류|분야|형태|등급|방식|업종|용도|종별|성별|요일|방향)명?
  name: type|typ|category|kind|class|classification|group|level|method|mode|unit|chamber|party|role|use|purpose|material|format
name:
  label: 명
  name: name|nm|naam|label|model
percent:
  label: 율|률|비중|백분율|퍼센트
  name: rate|ratio|percent(age)?|share|pct|rt
money:
  label: 액|금|가격|[매균종시고저단정]가|비|료|비용|예산|이익|자산|부채|자본
  name: price|cost|fees?|amount|amt|salary|budget|revenue
count:
  label: 수|인원|정원|현원|[합소총누]계|량
  name: count|cnt|co|total|quantity|qty|size|population|capacity|anzahl|pages|views
small:
  label: 순위|순번|순서|차|층|연령|나이|학년|기간
  name: rank|order|sort|position|version|age|floors?|session|days|duration
measure:
  label: 면적|길이|거리|높이|폭|깊이|농도|온도|기온|속도|지수|값|수치|평균|무게|중량|연장|규모|시간|도
  name: area|length|distance|height|width|depth|weight|diameter|elevation|temperature|speed|value|score|yield|volume|val
