# This platform's true links in the sandbox, model-labelled. kopa_env/sandbox/links.py explains the format.
format: 1
kinds:
  short name of a province:
    fields: {hrdk: abdAddr}
  school name:
    fields: {hrdk: examAreaNm}
  level of school:
    fields: {hrdk: examAreaGbNm}
  qualification:
    fields: {hrdk: jmcd jmCd}
    params: {hrdk: jmCd}
  name of a qualification:
    fields: {hrdk: jmfldnm jmFldNm jmNm jmnm, -list_work_study_qualifications: jmNm}
    params: {search_open_exam_questions: jmNm}
  series of qualifications:
    fields: {hrdk: seriescd seriesCd}
    params: {hrdk: seriesCd}
  class of qualification:
    fields: {hrdk: qualgbcd qualgbCd}
    params: {hrdk: qualgbCd}
  grade of qualification:
    fields: {hrdk: grdCd}
    params: {hrdk: grdCd}
  exam year:
    fields: {hrdk: implYy, list_qualification_durations: statisYy}
    params: {hrdk: implYy implYY baseYY}
  exam round:
    fields: {hrdk: implSeq, list_applicants_by_residence: seqNo}
    params: {hrdk: implSeq}
  NCS major class:
    fields: {hrdk: NCS_LCLAS_CD ncsLclasCd}
    params: {hrdk: NCS_LCLAS_CD ncsLclasCd}
  NCS middle class:
    fields: {hrdk: NCS_MCLAS_CD ncsMclasCd}
    params: {hrdk: NCS_MCLAS_CD}
  NCS minor class:
    fields: {hrdk: NCS_SCLAS_CD ncsSclasCd}
    params: {hrdk: NCS_SCLAS_CD}
  NCS job:
    fields: {hrdk: NCS_SUBD_CD ncsSubdCd}
    params: {hrdk: NCS_SUBD_CD}
  NCS edition:
    fields: {hrdk: NCS_DEGR}
    params: {hrdk: NCS_DEGR}
  NCS edition in use:
    fields: {hrdk: USG_YN}
    params: {hrdk: USG_YN}
  NCS unit code:
    fields: {hrdk: NCS_CL_CD ncsClCd}
    params: {hrdk: NCS_CL_CD ncsClCd}
  NCS unit name:
    fields: {hrdk: COMPE_UNIT_NAME compeUnitName learnModulName}
    params: {hrdk: SWRD modulNm}
