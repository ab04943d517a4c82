format: 1
spellings:
  "00000": [zip]
