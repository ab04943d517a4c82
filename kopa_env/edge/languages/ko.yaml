# Model-written. The patterns of rule-made questions; en.yaml explains them. `[은/는]` suits the word before it.
texts:
  # Conditions
  equals: $field[이/가] $value
  at_least: $field[이/가] $value 이상
  at_most: $field[이/가] $value 이하
  since: $field[이/가] $value 이후(당일 포함)
  until: $field[이/가] $value 이전(당일 포함)
  within: $field[이/가] $value
  handed: $field[이/가] $owner
  and: ${one}이고 $other
  at: 의
  at_place: 의
  place: $value
  period: $value
  period_from: $value 이후
  period_until: ${value}까지의
  period_between: ${one}부터 ${other}까지의
  amount: $value$unit

  # Things and rows
  named: $noun $name
  named_person: $name $noun
  coded: $field[이/가] ${name}인 $noun
  qualified: ${tests}인 $row
  dated: $when $row
  records: $noun 정보
  details: $noun 상세 내역
  pair: $one[과/와] $other
  role: ${row}의 $role
  that: 그 $noun
  those: 그 ${noun}들
  row: $when $noun
  row_tests: ${tests}인 $when $noun
  row_owner: $owner$at $when $noun
  row_owner_tests: $owner$at $when $noun 가운데 ${tests}인 것
  row_their: $when $noun
  row_their_tests: ${tests}인 $when $noun
  rows: $when $noun
  rows_tests: ${tests}인 $when $noun
  rows_owner: $owner$at $when $noun
  rows_owner_tests: $owner$at $when $noun 가운데 ${tests}인 것
  rows_their: $when $noun
  rows_their_tests: ${tests}인 $when $noun
  among: $rows 가운데 ${tests}인 것
  top_one: $field[이/가] 가장 $most $one
  top_few: $field[이/가] 가장 $most $count
  commonest: 가장 자주 나오는 $role
  picked: $rows 중 $pick

  # Sentences that set the scene
  lead: ["${row}에 대해 알아보고 있어요.", "${row}에 관해 궁금한 게 있어요."]
  lead_pick: ["$rows 중 $pick[이/가] 궁금해요.", "$rows 중에서 $pick[을/를] 살펴보고 있어요."]
  lead_next: ["이어서 $row[을/를] 보려고 해요."]
  lead_next_pick: ["이어서 $rows 중 $pick[을/를] 보려고 해요."]
  lead_winner: ["둘 중 그 값이 더 큰 ${noun}에 대해서도 궁금해요."]
  only: ["${tests}인 것만 따져 주세요.", "단, ${tests}인 것만 대상으로 해 주세요."]
  also: [그리고 $question, 또 $question]

  # Measures
  value: ${row}의 $field
  value_in: ${row}에 나온 $field
  value_their: $field
  number: $rows 개수
  number_of_people: $rows 수
  sum: ${rows}의 $field 합계
  avg: ${rows}의 평균 $field
  extreme: $rows 중 가장 $most $field
  peak: ${rows}에서 ${field}의 $peak
  maximum: 최댓값
  minimum: 최솟값
  how_many: 건수

  # Questions
  ask: ["$value[은/는] 무엇인가요?", "$value[이/가] 어떻게 되나요?", "$value[을/를] 알려 주세요."]
  ask_amount: ["$value[은/는] 얼마인가요?", "$value[이/가] 얼마인지 알려 주세요.", "$value[이/가] 얼마나 되나요?"]
  ask_date: ["$value[은/는] 언제인가요?", "$value[이/가] 언제인지 알려 주세요."]
  ask_two: ["$value[을/를] 알려 주세요.", "$value[은/는] 각각 어떻게 되나요?"]
  two_fields: $one[과/와] $other
  ask_sum: ["${rows}의 $field[을/를] 모두 더하면 얼마인가요?", "${rows}에서 $field 합계는 얼마인가요?"]
  ask_avg: ["${rows}에서 $field[은/는] 평균 얼마인가요?", "${rows}에서 $field 평균을 구해 주세요."]
  ask_count: &count ["$rows[은/는] 모두 몇 ${counter}인가요?", "$rows[이/가] 몇 $counter[이나/나] 되는지 알려 주세요."]
  ask_count_owner: *count
  ask_count_tests: *count
  ask_count_among: ["$rows 중 ${tests}인 $one[은/는] 몇 ${counter}인가요?", "$rows 중에 ${tests}인 $one[이/가] 몇 $counter 있나요?"]
  ask_which:
    - $rows 중 $field[이/가] 가장 $most $one[은/는] ${what}인가요? ${field}도 함께 알려 주세요.
    - $rows 중에서 $field[이/가] 가장 $most ${one}의 $name[과/와] 그 $field[을/를] 알려 주세요.
  how_amount: 얼마
  how_date: 언제
  ask_extreme: ["$rows 중 가장 $most $field[은/는] ${how}인가요?", "${rows}에서 가장 $most $field[을/를] 알려 주세요."]
  ask_peak: ["${rows}에서 ${field}의 $peak[은/는] 얼마인가요?", "$rows 중 $field[이/가] 가장 $most 것은 그 값이 얼마인가요?"]
  ask_of_top:
    - $rows 중 $field[이/가] 가장 $most ${one}의 $asked[은/는] 어떻게 되나요?
    - $rows 중에서 $field[이/가] 가장 $most $one[을/를] 찾아 $asked[을/를] 알려 주세요.
  ask_mode:
    - ${rows}에서 가장 흔한 $field[은/는] 무엇이고, 몇 ${counter}인가요?
    - $rows[을/를] ${field}별로 세면 어느 것이 가장 많고, 몇 ${counter}인가요?
  ask_ranking:
    - $rows 중 $field[이/가] 가장 $most ${count}의 $name[을/를] $most 순서대로 알려 주세요.
    - $rows[을/를] $field[이/가] $most 순으로 놓았을 때 상위 ${count}의 $name[은/는] 차례로 무엇인가요?
  ask_top_names: ["$rows 중 $field[이/가] 가장 $most ${count}의 $name[을/를] 알려 주세요."]
  ask_names: ["${rows}의 $name[을/를] 모두 알려 주세요.", "${rows}에는 어떤 것들이 있나요? $name[을/를] 모두 적어 주세요."]
  ask_gap: ["$both[은/는] 얼마나 차이가 나나요?"]
  ask_gap_in: ["$both[은/는] $value[이/가] 얼마나 차이 나나요?", "$both[을/를] 비교하면 $value 차이가 얼마나 되나요?"]

  # Writes
  watch: ["${rows}의 $name[을/를] 모두 관심 목록 ${title}에 넣어 주세요."]
  watch_top: ["$rows 중 ${pick}의 $name[을/를] 관심 목록 ${title}에 넣어 주세요."]
  table: ["$rows 중 $pick[을/를] $title[이라는/라는] 표로 저장해 주세요. 칸은 $name, $field 순서로 해 주세요."]
  alert_date: ["${value}에 울리도록 $title[이라는/라는] 이름으로 알림을 걸어 주세요."]
  alert_above: ["$value[을/를] 기준으로, 그 값 이상이면 울리는 알림을 $title[이라는/라는] 이름으로 걸어 주세요."]
  alert_below: ["$value[을/를] 기준으로, 그 값 이하이면 울리는 알림을 $title[이라는/라는] 이름으로 걸어 주세요."]
  titles: [검토 대상, 주간 보고, 다시 볼 것, 회의 자료, 취재 메모, 조사 후보, 월말 점검, 참고 자료]

  # The labels of an answer's parts, and the user's reply when asked which row is meant
  label_name: 이름
  label_count: 수
  label_number: $noun 수
  label_sum: $field 합계
  label_avg: $field 평균
  label_gap: 차이
  reply: $field[이/가] ${value}인 쪽입니다.
  counts: [한 $counter, 두 $counter, 세 $counter, 네 $counter, 다섯 $counter]

# By the word that counts the rows: the nouns that it suits, the word for one row, and the word that asks which.
counters:
  명: ["(의원|위원|직원|임원|회원|작가|저자|강사|교사|학생|선수|인물|사람|[^일숫문글전과상투]자)$", 사람, 누구]
  곳: ["([학대]교|대학|[기서물술지]관|시설|단지|업[체소]|회사|기업|[정류장차]소|[병공]원|약국|센터|[시차류거공]장|지점|터미널|호텔|역)$", 곳, 어디]
  건: ["", 것, 무엇]

extremes:
  "^date:": [이른, 늦은]
  "(점수|지수|[율률]|가격?|[농온습]도|요금|등급|높이)$": [낮은, 높은]
  "(수|인원|정원|량)$": [적은, 많은]
  "(길이|시간|기간|거리|연장)$": [짧은, 긴]
  "면적$": [좁은, 넓은]
  "": [작은, 큰]

slips: {"알려 주": 알려주, 주세요: 주세여, " 가운데 ": " 가운대 ", " 가장 ": " 가쟝 ", 인가요: 인가여}
