# Model-written. The patterns of rule-made questions; ko.yaml has the same keys. Where there are several, one is drawn.
# $row is a phrase for one row, $rows for several, and $owner for the thing that they belong to. `a/an` suits the next word.
texts:
  # Conditions
  equals: the $field $value
  at_least: a/an $field of at least $value
  at_most: a/an $field of at most $value
  since: a/an $field on or after $value
  until: a/an $field on or before $value
  within: a/an $field in $value
  handed: $owner as the $field
  and: $one and $other
  at: for
  at_place: in
  place: in $value
  period: for $value
  period_from: from $value onwards
  period_until: up to $value
  period_between: from $one to $other
  amount: $value $unit

  # Things and rows
  named: the $noun $name
  named_person: the $noun $name
  coded: the $noun with the $field $name
  qualified: $row ($brief)
  dated: $row $when
  records: $noun
  details: $noun detail
  pair: $one and $other
  role: the $role of $row
  that: that $noun
  those: those $nouns
  row: the $noun
  row_tests: the $noun $when with $tests
  row_owner: the $noun $at $owner
  row_owner_tests: the $noun with $tests that is listed $at $owner
  row_their: their $noun
  row_their_tests: their $noun with $tests
  rows: the $nouns
  rows_tests: the $nouns $when with $tests
  rows_owner: [the $nouns listed $at $owner, the $nouns on record $at $owner, the $nouns $at $owner]
  rows_owner_tests: the $nouns $at $owner that have $tests
  rows_their: their $nouns
  rows_their_tests: their $nouns with $tests
  among: $rows that have $tests
  top_one: the one with the $most $field
  top_few: the $count with the $most $field
  commonest: the $role that comes up most often
  picked: $pick among $rows

  # Sentences that set the scene
  lead: [I'm looking into $row., I'm interested in $row., I'm curious about $row.]
  lead_pick:
    - Among $rows, I'm interested in $pick.
    - Of $rows, I'm curious about $pick.
    - Out of $rows, I'm looking at $pick.
  lead_next: [Now take $row., Next consider $row.]
  lead_next_pick: ["Among $rows, take $pick.", "Of $rows, consider $pick."]
  lead_winner: [Now take the $noun with the higher figure., Then consider the $noun that has the higher figure.]
  only: [Only consider $nouns with $tests., I only care about $nouns with $tests., Include only $nouns with $tests.]
  also: "Also, $question"

  # Measures
  value: the $field of $row
  value_in: the $field of $row
  value_their: $field
  number: &number the number of $rows
  number_of_people: *number
  sum: the combined $field of $rows
  avg: the average $field of $rows
  extreme: the $most $field among $rows
  peak: the $most $field among $rows
  maximum: maximum
  minimum: minimum
  how_many: number

  # Questions
  ask: [What is $value?, Can you tell me $value?, Could you look up $value?, I need $value.]
  ask_amount: [What is $value?, Can you tell me $value?, Could you look up $value?]
  ask_date: [What is $value?, Can you find $value?, Do you know $value?]
  ask_two: [What are $value?, Can you tell me $value?, Could you look up $value?]
  two_fields: $one and the $other
  ask_sum: [What is the combined $field of $rows?, "Across $rows, what is the combined $field?"]
  ask_tally: [How many $field does $row have?]
  ask_sum_tally: [How many $field do $rows have in total?, "Altogether, how many $field do $rows have?"]
  ask_avg_tally: [How many $field do $rows have on average?, "On average, how many $field do $rows have?"]
  ask_avg:
    - What is the average $field of $rows?
    - Across $rows, what is the average $field?
    - Can you work out the average $field of $rows?
  ask_count: [Can you count $rows?, Could you count $rows for me?]
  ask_count_owner: [How many $nouns are listed $at $owner?, How many $nouns are on record $at $owner?]
  ask_count_tests: [How many $nouns have $tests?, How many $nouns are there with $tests?]
  ask_count_among: ["How many of $rows have $tests?", "Of $rows, how many have $tests?"]
  ask_which:
    - Which of $rows has the $most $field, and what is that $how?
    - Among $rows, which one has the $most $field? Give me its $name and the $how.
    - Of $rows, which has the $most $field? I need the $name and the $how.
  how_amount: figure
  how_date: date
  ask_extreme: ["What is the $most $field among $rows?", "Across $rows, what is the $most $field?"]
  ask_peak: ["What is the $most $field among $rows?", "Across $rows, what is the $peak $field?"]
  ask_of_top:
    - Among $rows, what is the $asked of the one with the $most $field?
    - Of $rows, I'm interested in the one with the $most $field. What is its $asked?
  ask_mode:
    - Which $field is the most common among $rows, and how many $nouns have it?
    - Among $rows, which $field comes up most often, and how many times?
  ask_ranking:
    - Which $count of $rows have the $most $field? List them by $name, $most first.
    - Rank $rows by $field, $most first, and give me the $name of each of the top $count.
  ask_top_names: ["Which $count of $rows have the $most $field? List them by $name."]
  ask_names: [Can you give me the $names of $rows?, What are the $names of $rows?]
  ask_gap: [How far apart are $both?]
  ask_gap_in: [By how much do $both differ in $value?, How big is the gap between $both in $value?]

  # Writes
  watch: [Add the $names of $rows to my watch list $title., Please put the $names of $rows on the watch list $title.]
  watch_top: ["Among $rows, find $pick and add their $names to my watch list $title."]
  table:
    - "Among $rows, find $pick and save them as a table called $title, with two columns: $name, then $field."
    - Of $rows, I need $pick in a table named $title. Put the $name in the first column and the $field in the second.
  alert_date: [Look up $value and set an alert named $title for that date., Find $value and set an alert called $title for that day.]
  alert_above: [Look up $value and set an alert named $title for that figure or more.]
  alert_below: [Look up $value and set an alert named $title for that figure or less.]
  titles: [Shortlist, Weekly report, Follow up, Meeting notes, To review, Research, Month end, Reference]

  # The labels of an answer's parts, and the user's reply when asked which row is meant
  label_name: name
  label_count: count
  label_number: number of $nouns
  label_sum: combined $field
  label_avg: average $field
  label_gap: difference
  reply: I mean the one with the $field $value.
  counts: [one, two, three, four, five]

counters: {"": ["", one, which]}

extremes:
  "^date: (latest|last|first)": [oldest, most recent]
  "^date:": [earliest, latest]
  "^number of|(area|size|volume|amount|capacity|population|quantity)$": [smallest, largest]
  "(depth|length|width|height|distance|weight|duration|range)$": [smallest, greatest]
  "": [lowest, highest]

slips: {" the ": " teh ", What: Waht, Which: Whcih, " with ": " wiht ", " and ": " adn "}
