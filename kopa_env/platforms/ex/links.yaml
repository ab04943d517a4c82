# This platform's true links in the sandbox, model-labelled. kopa_env/sandbox/links.py explains the format.
format: 1
kinds:
  expressway code:
    fields: {ex: routeNo routeCd routeCode nosunNM, -list_highway_route_lengths: routeNo}
    params: {ex: routeNo routeCd routeCode}
  expressway name:
    fields: {ex: routeNm routeName roadNM}
    params: {ex: routeNm routeName}
  direction of travel:
    fields: {ex: direction}
    params: {ex: direction}
  rest area's short code:
    fields: {'*rest_area*': unitCode}
    params: {list_rest_areas: unitCode}
  rest area's standard code:
    fields: {ex: stdRestCd svarCd serviceAreaCode2}
    params: {ex: stdRestCd svarCd serviceAreaCode2}
  rest area's facility code:
    fields: {ex: serviceAreaCode bsopAdtnlFcltCd, -search_highway_fuel_prices: serviceAreaCode}
    params: {ex: serviceAreaCode}
  rest area name:
    fields: {ex: svarNm serviceAreaName stdRestNm, '*rest_area*': unitName}
    params: {ex: svarNm serviceAreaName stdRestNm}
  toll gate code:
    fields: {'*_gate*': unitCode, ex: dprtrTolofCd arrvTolofCd startUnitCode endUnitCode}
    params: {'*toll_gate*': unitCode, ex: dprtrTolofCd arrvTolofCd iStartUnitCode iEndUnitCode}
  toll gate name:
    fields: {'*_gate*': unitName, ex: dprtrTolofNm arrvTolofNm startUnitNm endUnitNm}
    params: {'*toll_gate*': unitName, ex: dprtrTolofNm arrvTolofNm}
  road operator:
    fields: {ex: hoinstCd exDivCode}
    params: {ex: hoinstCd exDivCode}
  span of a traffic count:
    fields: {ex: tmType}
    params: {ex: tmType}
  entry or exit:
    fields: {ex: inoutType}
    params: {ex: inoutType}
  way of paying a toll:
    fields: {ex: tcsType}
    params: {ex: tcsType}
  class of vehicle:
    fields: {ex: carType tcsCarTypeCode tcsCarTypeCd}
    params: {ex: carType}
  end that traffic heads for:
    fields: {ex: updownTypeCode}
    params: {ex: updownType}
