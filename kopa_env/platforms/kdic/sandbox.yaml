# The data model of the tools with generated tables. It is model-written, and all of its rows are invented.
format: 1
locale: ko_KR
entities:
  property:
    rows: 200
    columns: {arnoAdr: address, progStutNm: [매각검토, 공매진행, 매각완료]}
tools:
  list_failed_bank_properties: {entity: property}
