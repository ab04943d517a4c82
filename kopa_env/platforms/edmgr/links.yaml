# This platform's true links in the sandbox, model-labelled. kopa_env/sandbox/links.py explains the format.
format: 1
kinds:
  short name of a province:
    fields: {edmgr: ctpvNm stdgCtpvNm}
    params: {edmgr: ctpvNm}
  district:
    fields: {edmgr: sggNm stdgSggNm}
  latitude near buses:
    fields: {edmgr: lat}
  longitude near buses:
    fields: {edmgr: lot}
  year of the school census:
    fields: {edmgr: crtrYr trgtYr}
    params: {edmgr: crtrYr trgtYr}
  year of the university survey:
    fields: {edmgr: exmnYr}
    params: {edmgr: exmnYr}
  school code:
    fields: {edmgr: neisSchlCd}
  school name:
    fields: {edmgr: schlNm, -list_university_*: schlNm}
  level of school:
    fields: {edmgr: scsmTypeNm scclNm}
  founder of a school:
    fields: {edmgr: fndnSeNm}
