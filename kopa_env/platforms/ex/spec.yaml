format: 1
platform:
  name: ex
  title: 한국도로공사 고속도로 공공데이터
  domain: traffic
  base_url: https://data.ex.co.kr
  dialect: ex
  key: {param: key, apply_at: "https://data.ex.co.kr"}
  quota: {per_second: 5}
  probe: {tool: list_rest_areas, args: {routeNo: "0010"}}
  licence: Public-sector data of the Korea Expressway Corporation; its terms of use are unconfirmed.
  messages:
    bad_key: {code: ERROR, message: 인증키가 유효하지 않습니다.}
paging: {params: [pageNo, numOfRows], default_size: 10, max_size: 99, over: clamp}
sandbox: sandbox.yaml

tools:
  - name: list_rest_areas
    operation: locationinfoRest
    description: 고속도로 휴게소의 기준정보를 조회합니다. 휴게소명, 노선, 좌표와 세 가지 코드가 나옵니다.
    attested: recorded
    wire: {path: /openapi/locationinfo/locationinfoRest, constants: &json {type: json}}
    params:
      routeNo: &route_code {label: 노선코드}
      unitCode: {label: 휴게소코드, hint: 3자리}
      stdRestCd: &rest_code {label: 휴게소/주유소코드, hint: 6자리}
      serviceAreaCode: &facility_code {label: 영업부대시설코드}
    fields:
      unitName: 휴게소명
      stdRestCd: 휴게소/주유소코드
      unitCode: 휴게소코드
      serviceAreaCode: 영업부대시설코드
      routeName: 노선명
      routeNo: 노선코드
      xValue: 경도
      yValue: 위도

  - name: search_highway_facilities
    operation: hiwaySvarInfoList
    description: 고속도로 휴게소와 주유소를 이름이나 노선으로 찾습니다. 코드, 주소, 관할 본부, 차종별 주차대수가 나옵니다.
    attested: client
    wire: {path: /openapi/restinfo/hiwaySvarInfoList, constants: *json}
    paging: none
    params:
      svarNm: &rest_name {label: 휴게소/주유소명, match: contains}
      svarCd: *rest_code
      routeNm: &route_name {label: 노선명, hint: "예: 경부선", match: contains}
      routeCd: *route_code
      svarGsstClssCd: {label: 휴게소/주유소 구분, enum: {0: 휴게소, 1: 주유소}}
      gudClssCd: {label: 상하행 구분, enum: {0: 상행, 1: 하행}}
    fields:
      svarCd: 휴게소/주유소코드
      svarNm: 휴게소/주유소명
      routeCd: 노선코드
      routeNm: 노선명
      svarGsstClssNm: 휴게소/주유소 구분명
      gudClssNm: 상하행 구분명
      cocrPrkgTrcn: 소형차 주차대수
      fscarPrkgTrcn: 대형차 주차대수
      dspnPrkgTrcn: 장애인 주차대수
      svarAddr: 주소
      bsopAdtnlFcltCd: 영업부대시설코드
      hdqrNm: 본부명
      mtnofNm: 지사명
      rprsTelNo: 대표전화번호
      pstnoCd: 우편번호
      hdqrCd: 본부코드
      mtnofCd: 지사코드
      svarGsstClssCd: 휴게소/주유소 구분코드
      gudClssCd: 상하행 구분코드

  - name: search_rest_area_services
    operation: serviceAreaRoute
    description: 노선과 방향별로 휴게소를 찾습니다. 입점 브랜드, 편의시설, 경정비소와 화물휴게소 유무가 나옵니다.
    attested: client
    wire: {path: /openapi/business/serviceAreaRoute, constants: *json}
    params: &business_filters
      serviceAreaName: *rest_name
      routeName: *route_name
      routeCode: *route_code
      direction: &direction {label: 방향, hint: "가는 쪽 도시, 예: 부산"}
      serviceAreaCode: *facility_code
      serviceAreaCode2: *rest_code
    fields:
      serviceAreaName: 휴게소명
      serviceAreaCode2: 휴게소/주유소코드
      serviceAreaCode: 영업부대시설코드
      routeName: 노선명
      routeCode: 노선코드
      direction: 방향
      maintenanceYn: 경정비 유무(O/X)
      truckSaYn: 화물휴게소 유무(O/X)
      convenience: 편의시설
      brand: 브랜드
      svarAddr: 주소
      telNo: 전화번호

  - name: search_rest_area_conveniences
    operation: conveniServiceArea
    description: 이름이나 방향으로 휴게소를 찾아, 갖춘 편의시설과 브랜드를 한 줄로 요약해 줍니다.
    attested: client
    wire: {path: /openapi/business/conveniServiceArea, constants: *json}
    params:
      serviceAreaName: *rest_name
      direction: *direction
    fields:
      serviceAreaName: 휴게소명
      serviceAreaCode2: 휴게소/주유소코드
      serviceAreaCode: 영업부대시설코드
      routeName: 노선명
      routeCode: 노선코드
      convenience: 편의시설
      brand: 브랜드
      maintenanceYn: 경정비 유무(O/X)
      truckSaYn: 화물휴게소 유무(O/X)
      svarAddr: 주소
      telNo: 전화번호

  - name: search_highway_fuel_prices
    operation: curStateStation
    description: 고속도로 주유소의 현재 휘발유, 경유, LPG 가격을 조회합니다.
    attested: recorded
    realtime: true
    wire: {path: /openapi/business/curStateStation, constants: *json}
    params:
      <<: *business_filters
      oilCompany: {label: 정유사 코드}
    fields:
      serviceAreaName: 주유소명
      serviceAreaCode2: 휴게소/주유소코드
      gasolinePrice: 휘발유 가격(원/L)
      diselPrice: 경유 가격(원/L)
      lpgPrice: LPG 가격(원/L, 팔지 않으면 X)
      lpgYn: LPG 판매 여부
      oilCompany: 정유사 코드
      routeName: 노선명
      routeCode: 노선코드
      direction: 방향
      serviceAreaCode: 영업부대시설코드
      svarAddr: 주소
      telNo: 전화번호

  - name: list_rest_area_signature_dishes
    operation: representFoodServiceArea
    description: 전국 휴게소의 대표음식과 그 가격을 나열합니다.
    attested: client
    wire: {path: /openapi/business/representFoodServiceArea, constants: *json}
    fields:
      serviceAreaName: 휴게소명
      serviceAreaCode2: 휴게소/주유소코드
      batchMenu: 대표음식
      salePrice: 판매가격(원)
      routeName: 노선명
      routeCode: 노선코드
      direction: 방향
      serviceAreaCode: 영업부대시설코드

  - name: list_rest_area_menus
    operation: restBestfoodList
    description: 휴게소에서 파는 음식 메뉴를 조회합니다. 가격, 재료, 추천·베스트·프리미엄 여부가 나옵니다.
    attested: recorded
    wire: {path: /openapi/restinfo/restBestfoodList, constants: *json}
    params:
      <<: &rest_filters
        stdRestCd: *rest_code
        stdRestNm: *rest_name
        routeCd: *route_code
        routeNm: *route_name
      recommendyn: {label: 추천메뉴 여부, enum: &yes_no {Y: 예, N: 아니요}}
      bestfoodyn: {label: 베스트푸드 여부, enum: *yes_no}
      premiumyn: {label: 프리미엄메뉴 여부, enum: *yes_no}
    fields:
      stdRestCd: 휴게소/주유소코드
      stdRestNm: 휴게소명
      foodNm: 메뉴명
      foodCost: 가격(원)
      recommendyn: 추천메뉴 여부
      bestfoodyn: 베스트푸드 여부
      premiumyn: 프리미엄메뉴 여부
      seasonMenu: 계절메뉴 구분
      etc: 설명
      foodMaterial: 재료
      seq: 메뉴 일련번호
      routeCd: 노선코드
      routeNm: 노선명
      svarAddr: 주소
      restCd: 매장코드
      app: 앱 표시 여부
      lastDtime: 수정일
      lsttmAltrDttm: 최종 변경일

  - name: list_rest_area_brands
    operation: restBrandList
    description: 휴게소에 입점한 브랜드 매장과 영업시간을 조회합니다.
    attested: client
    wire: {path: /openapi/restinfo/restBrandList, constants: *json}
    params: *rest_filters
    fields:
      stdRestCd: 휴게소/주유소코드
      stdRestNm: 휴게소명
      brdName: 브랜드명
      brdCode: 브랜드 코드
      stime: 영업 시작 시각
      etime: 영업 종료 시각
      brdDesc: 매장 설명
      routeCd: 노선코드
      routeNm: 노선명
      svarAddr: 주소
      redDtime: 등록일
      lsttmAltrDttm: 최종 변경일

  - name: list_rest_area_amenities
    operation: restConvList
    description: 휴게소의 편의시설을 하나씩 조회합니다. 시설명과 이용 시간이 나옵니다.
    attested: client
    wire: {path: /openapi/restinfo/restConvList, constants: *json}
    params: *rest_filters
    fields: &amenity_fields
      stdRestCd: 휴게소/주유소코드
      stdRestNm: 휴게소/주유소명
      psName: 편의시설명
      psCode: 편의시설 코드
      stime: 이용 시작 시각
      etime: 이용 종료 시각
      psDesc: 시설 설명
      routeCd: 노선코드
      routeNm: 노선명
      svarAddr: 주소
      redDtime: 등록일
      lsttmAltrDttm: 최종 변경일

  - name: list_fuel_station_amenities
    operation: restOilList
    description: 고속도로 주유소의 편의시설과 이용 시간을 조회합니다. 주유소는 같은 자리의 휴게소와 코드가 다릅니다.
    attested: recorded
    wire: {path: /openapi/restinfo/restOilList, constants: *json}
    paging: none
    params: *rest_filters
    fields: *amenity_fields

  - name: list_rest_area_themes
    operation: restThemeList
    description: 전국의 테마휴게소와 각 테마의 내용을 나열합니다.
    attested: recorded
    wire: {path: /openapi/restinfo/restThemeList, constants: *json}
    paging: none
    fields:
      stdRestCd: 휴게소/주유소코드
      stdRestNm: 휴게소명
      itemNm: 테마명
      detail: 테마 내용
      routeCd: 노선코드
      routeNm: 노선명
      svarAddr: 주소
      regDtime: 등록일시

  - name: list_rest_area_events
    operation: restEventList
    description: 전국 휴게소의 이벤트와 그 기간을 나열합니다. 끝난 이벤트도 들어 있습니다.
    attested: recorded
    wire: {path: /openapi/restinfo/restEventList, constants: *json}
    paging: none
    fields:
      stdRestCd: 휴게소/주유소코드
      stdRestNm: 휴게소명
      eventNm: 이벤트명
      stime: 시작일
      etime: 종료일
      eventDetail: 이벤트 내용
      eventSeq: 이벤트 일련번호
      routeCd: 노선코드
      routeNm: 노선명
      svarAddr: 주소
      stdRestGubun: 시설 구분
      lastDtime: 수정일시

  - name: get_rest_area_weather
    operation: restWeatherList
    description: 어느 날 어느 시각의 전국 휴게소 날씨를 조회합니다. 관측하지 못한 값은 -99입니다.
    attested: client
    wire: {path: /openapi/restinfo/restWeatherList, constants: *json}
    paging: none
    params:
      sdate: {label: 기준일, hint: YYYYMMDD, required: true, pattern: '\d{8}'}
      stdHour: {label: 기준 시각, hint: 00~23, required: true, pattern: '\d{2}'}
    fields:
      unitCode: 휴게소코드
      unitName: 휴게소명
      routeName: 노선명
      weatherContents: 날씨
      tempValue: 기온(℃)
      humidityValue: 습도(%)
      windValue: 풍속(m/s)
      windContents: 풍향
      rainfallValue: 강수량(mm)
      rainfallstrengthValue: 강수강도(mm/h)
      snowValue: 적설(cm)
      newsnowValue: 신적설(cm)
      cloudValue: 운량
      dewValue: 이슬점(℃)
      sdate: 기준일
      stdHour: 기준 시각
      routeNo: 노선코드
      updownTypeCode: 방향(S 기점 쪽, E 종점 쪽)
      measurement: 관측 지점명
      addr: 주소
      xValue: 경도
      yValue: 위도

  - name: search_toll_gates
    operation: unitList
    description: 고속도로 영업소(요금소)를 이름으로 찾습니다. 영업소코드와 운영 구분이 나옵니다.
    attested: client
    wire: {path: /openapi/basicinfo/unitList, constants: *json, rows: unitLists}
    params:
      unitName: {label: 영업소명, match: contains}
    fields:
      unitCode: 영업소코드
      unitName: 영업소명
      exDivName: 도공/민자 구분
      openClName: 개방식/폐쇄식 구분

  - name: list_toll_gate_locations
    operation: locationinfoUnit
    description: 고속도로 영업소(요금소)가 있는 노선과 좌표를 조회합니다.
    attested: client
    wire: {path: /openapi/locationinfo/locationinfoUnit, constants: *json}
    params:
      unitCode: {label: 영업소코드}
    fields:
      unitCode: 영업소코드
      unitName: 영업소명
      routeName: 노선명
      routeNo: 노선코드
      xValue: 경도
      yValue: 위도

  - name: list_interchanges
    operation: locationinfoIc
    description: 고속도로의 나들목(IC)과 분기점(JC)을 노선별로 조회합니다.
    attested: client
    wire: {path: /openapi/locationinfo/locationinfoIc, constants: *json}
    params:
      routeNo: *route_code
    fields:
      icCode: IC/JC 코드
      icName: IC/JC명
      routeName: 노선명
      routeNo: 노선코드
      xValue: 경도
      yValue: 위도

  - name: get_highway_tolls
    operation: bhoinstIntoTollList
    description: 두 영업소 사이의 고속도로 통행요금을 차종별로 조회합니다. 할인 시간대의 요금도 나옵니다.
    attested: client
    wire: {path: /openapi/toll/bhoinstIntoTollList, constants: *json}
    params:
      dprtrTolofCd: {label: 출발 영업소코드}
      arrvTolofCd: {label: 도착 영업소코드}
      dprtrTolofNm: {label: 출발 영업소명, match: contains}
      arrvTolofNm: {label: 도착 영업소명, match: contains}
      hoinstCd: {label: 운영기관코드}
    fields:
      dprtrTolofCd: 출발 영업소코드
      dprtrTolofNm: 출발 영업소명
      arrvTolofCd: 도착 영업소코드
      arrvTolofNm: 도착 영업소명
      nrmlKnd1Amt: 1종(소형차) 요금(원)
      nrmlKnd2Amt: 2종(중형차) 요금(원)
      nrmlKnd3Amt: 3종(대형차) 요금(원)
      nrmlKnd4Amt: 4종(대형화물차) 요금(원)
      nrmlKnd5Amt: 5종(특수화물차) 요금(원)
      nrmlKnd6Amt: 6종(경차) 요금(원)
      hoinstCd: 운영기관코드
      hoinstNm: 운영기관명
      odn1DcStrtHhmm: 할인1 시작(HHMM)
      odn1DcEndHhmm: 할인1 종료(HHMM)
      odn1DcKnd1Amt: 할인1 1종 요금(원)
      odn1DcKnd2Amt: 할인1 2종 요금(원)
      odn1DcKnd3Amt: 할인1 3종 요금(원)
      odn1DcKnd4Amt: 할인1 4종 요금(원)
      odn2DcStrtHhmm: 할인2 시작(HHMM)
      odn2DcEndHhmm: 할인2 종료(HHMM)
      odn2DcKnd1Amt: 할인2 1종 요금(원)
      odn2DcKnd2Amt: 할인2 2종 요금(원)
      odn2DcKnd3Amt: 할인2 3종 요금(원)
      odn2DcKnd4Amt: 할인2 4종 요금(원)
      odn1DcKnd5Amt: 할인1 5종 요금(원)
      odn1DcKnd6Amt: 할인1 6종 요금(원)
      odn1DcKnd7Amt: 할인1 7종 요금(원)
      odn1DcKnd8Amt: 할인1 8종 요금(원)
      odn2DcKnd5Amt: 할인2 5종 요금(원)
      odn2DcKnd6Amt: 할인2 6종 요금(원)
      odn2DcKnd7Amt: 할인2 7종 요금(원)
      odn2DcKnd8Amt: 할인2 8종 요금(원)
      nrmlKnd7Amt: 7종 요금(원)
      nrmlKnd8Amt: 8종 요금(원)

  - name: get_highway_travel_times
    operation: realUnitTrtm
    description: 오늘 두 영업소 사이를 달린 차량의 통행시간을 도착 시각과 차종별로 조회합니다. 통행이 잦은 구간만 집계됩니다.
    attested: client
    realtime: true
    wire: {path: /openapi/trtm/realUnitTrtm, constants: *json, rows: realUnitTrtmVO}
    params:
      # The service also answers without it, in hundreds of pages.
      iStartUnitCode: {label: 출발 영업소코드, required: true, column: startUnitCode}
      iEndUnitCode: {label: 도착 영업소코드, column: endUnitCode}
    fields:
      startUnitCode: 출발 영업소코드
      startUnitNm: 출발 영업소명
      endUnitCode: 도착 영업소코드
      endUnitNm: 도착 영업소명
      stdTime: 집계 시각
      tcsCarTypeName: 차종
      timeAvg: 평균 통행시간(분)
      timeMin: 최소 통행시간(분)
      timeMax: 최대 통행시간(분)
      efcvTrfl: 유효 교통량(대)
      stdDate: 집계일
      tcsCarTypeCode: 차종 코드
      tcsCarTypeDivName: 차급
      tcsCarTypeDivCode: 차급 코드
      startEndStdTypeNm: 집계 기준
      startEndStdTypeCode: 집계 기준 코드

  - name: list_highway_flow
    operation: trafficAmountByRealtime
    description: 전국 고속도로의 현재 속도와 교통량을 구간별로 나열합니다. 검지기가 여럿인 구간은 여러 줄로 나옵니다.
    attested: client
    realtime: true
    wire: {path: /openapi/odtraffic/trafficAmountByRealtime, constants: *json}
    paging: none
    fields: &flow_fields
      routeName: 노선명
      conzoneName: 구간명
      speed: 속도(km/h)
      trafficAmout: 교통량(대)
      timeAvg: 통행시간(초)
      grade: 소통 등급(1 원활, 2 서행, 3 정체)
      updownTypeCode: 방향(S 기점 쪽, E 종점 쪽)
      shareRatio: 점유율(%)
      routeNo: 노선코드
      conzoneId: 구간 ID
      vdsId: 검지기 ID
      stdDate: 수집일
      stdHour: 수집 시각(HHMM)

  - name: list_highway_congestion
    operation: trafficAmountByCongest
    description: 지금 정체 중인 고속도로 구간을 나열합니다. 검지기가 여럿인 구간은 여러 줄로 나옵니다.
    attested: recorded
    realtime: true
    wire: {path: /openapi/odtraffic/trafficAmountByCongest, constants: *json}
    paging: none
    fields: *flow_fields

  - name: list_highway_incidents
    operation: realTimeSms
    description: 고속도로의 사고, 작업 등 돌발상황 안내 문자를 나열합니다.
    attested: client
    realtime: true
    wire: {path: /openapi/burstInfo/realTimeSms, constants: {type: json, pagingYn: Y}, rows: realTimeSMSList}
    fields:
      roadNM: 노선명
      nosunNM: 노선코드
      accType: 돌발 유형
      accPointNM: 지점
      startEndTypeCode: 방향
      smsText: 안내 문자
      lateLength: 정체 길이(km)
      accDate: 발생일
      accHour: 발생 시각
      accProcessNM: 처리 상태
      latitude: 위도
      altitude: 경도

  - name: get_toll_gate_traffic
    operation: trafficIc
    description: 영업소의 최근 교통량을 입·출구, 결제 방식, 차종별로 조회합니다.
    attested: client
    realtime: true
    wire: {path: /openapi/trafficapi/trafficIc, constants: *json, rows: trafficIc}
    params:
      tmType: &period {label: 집계 단위, required: true, enum: {1: 1시간, 2: 15분}}
      unitCode: {label: 영업소코드}
      inoutType: &in_or_out {label: 입·출구 구분, enum: {0: 입구, 1: 출구}}
      tcsType: &payment {label: 결제 방식, enum: {1: 일반(TCS), 2: 하이패스}}
      carType: &car {label: 차종, enum: {1: 소형차, 2: 중형차, 3: 대형차, 4: 대형화물차, 5: 특수화물차, 6: 경차}}
    fields:
      unitCode: 영업소코드
      unitName: 영업소명
      inoutType: 입·출구(0 입구, 1 출구)
      tcsType: 결제 방식(1 일반, 2 하이패스)
      carType: 차종(1~5종, 6 경차)
      trafficAmout: 교통량(대)
      sumDate: 집계일
      sumTm: 집계 시각

  - name: get_highway_region_traffic
    operation: trafficRegion
    description: 권역별 고속도로 최근 교통량을 입·출구, 결제 방식, 차종별로 조회합니다.
    attested: client
    realtime: true
    wire: {path: /openapi/trafficapi/trafficRegion, constants: *json, rows: trafficRegion}
    paging: none
    params:
      tmType: *period
      regionCode: {label: 권역코드}
      inoutType: *in_or_out
      tcsType: *payment
      carType: *car
      openClType: {label: 영업 방식, enum: {0: 폐쇄식, 1: 개방식}}
      exDivCode: {label: 운영기관코드, hint: 한국도로공사는 00}
    fields:
      regionCode: 권역코드
      regionName: 권역명
      inoutType: 입·출구(0 입구, 1 출구)
      tcsType: 결제 방식(1 일반, 2 하이패스)
      carType: 차종(1~5종, 6 경차)
      trafficAmout: 교통량(대)
      openClType: 영업 방식(0 폐쇄식, 1 개방식)
      exDivCode: 운영기관코드
      tmType: 집계 단위
      sumTm: 집계 시각

  - name: get_national_highway_traffic
    operation: trafficAll
    description: 전국 고속도로의 최근 교통량을 운영 구분, 결제 방식, 차종별로 조회합니다.
    attested: client
    realtime: true
    wire: {path: /openapi/trafficapi/trafficAll, constants: *json, rows: trafficAll}
    paging: none
    params:
      tmType: *period
    fields:
      exDivName: 도공/민자 구분
      tcsName: 결제 방식
      carType: 차종(1~5종, 6 경차)
      trafficAmout: 교통량(대)
      sumDate: 집계일
      sumTm: 집계 시각

  # These have generated tables
  - name: list_highway_route_lengths
    operation: spinRouteList
    description: 고속도로 노선마다 번호와 총연장을 나열합니다.
    attested: client
    wire: {path: /openapi/roadEtcInfo/spinRouteList, constants: *json}
    paging: none
    params:
      useYn: {label: 사용 여부, enum: {Y: 예, N: 아니요}}
    fields: {
      routeNm: 노선명, routeCd: 노선코드, routeNo: 도로 번호, totExtnsDstne: 총연장(km), stptDstnc: 기점 이정(km),
      edpntDstnc: 종점 이정(km), useYn: 사용 여부,
    }

  - name: list_hourly_gate_volumes
    operation: trafficAmountByUnit
    description: 오늘의 지난 한 시간을 골라 전국 영업소의 통과 대수를 받습니다. 결제 방식은 합쳐져 있습니다.
    attested: client
    realtime: true
    wire: {path: /openapi/odtraffic/trafficAmountByUnit, constants: {type: json, sumTmUnitTypeCode: 3}}
    params:
      stdHour: {label: 기준 시각, hint: 00~23, required: true, pattern: '\d{2}'}
    fields: {
      unitCode: 영업소코드, unitName: 영업소명, inoutName: 입·출구, tcsCarTypeCd: "차종(1~5종, 6 경차)",
      trafficAmout: 교통량(대), stdDate: 집계일, stdHour: 기준 시각,
    }

  - name: list_route_gate_volumes
    operation: trafficRoute
    description: 한 노선에 속한 영업소들의 최근 통과 대수를 한꺼번에 받습니다.
    attested: client
    realtime: true
    wire: {path: /openapi/trafficapi/trafficRoute, constants: *json}
    params:
      routeNo: {label: 노선코드, required: true}
      tmType: {label: 집계 단위, enum: {1: 1시간, 2: 15분}, required: true}
    fields: {
      unitCode: 영업소코드, unitName: 영업소명, inoutType: "입·출구(0 입구, 1 출구)",
      tcsType: "결제 방식(1 일반, 2 하이패스)", carType: "차종(1~5종, 6 경차)", trafficAmout: 교통량(대),
      sumDate: 집계일, sumTm: 집계 시각,
    }

  - name: list_holiday_highway_profiles
    operation: trafficFlowByTime
    description: 한 해의 명절과 평일, 주말에 전국 통행이 시간대별로 어떻게 분포했는지 보여 주는 통계입니다.
    attested: client
    wire: {path: /openapi/specialAnal/trafficFlowByTime, constants: *json, rows: trafficFlowByTimeLists}
    paging: none
    params:
      iStdYear: {label: 기준 연도, hint: YYYY, required: true, column: stdYear}
    fields: {
      stdYear: 기준 연도, sphlDfttNm: 날의 구분, sphlDfttScopTypeNm: 전후 구분, stdHour: 기준 시각, trfl: 교통량(대),
    }

  - name: list_safe_driving_notices
    operation: safeDrivingSupport
    description: 내비게이션에 보내는 고속도로 안전운전 알림 문구입니다.
    attested: client
    realtime: true
    wire: {path: /openapi/safeDriving/safeDrivingSupport, constants: *json}
    params:
      incTpCd: {label: 안내 유형, enum: {00: 사고, 03: 공사}}
    fields: {routeName: 노선명, contentMsg: 알림 문구, analDtmc: 기준 일시, incId: 알림 ID, startY: 위도, startX: 경도}

  - name: list_highway_message_signs
    operation: vmsMessageSrch
    description: 고속도로 전광판(VMS)에 지금 떠 있는 문구입니다.
    attested: client
    realtime: true
    wire: {path: /openapi/vms/vmsMessageSrch, constants: *json, rows: vmsMessageSrchLists}
    params:
      routeNo: *route_code
      updownType: {label: 방향, enum: {S: 기점 쪽, E: 종점 쪽}}
      vmsId: {label: 전광판 ID}
    fields: {
      vmsId: 전광판 ID, routeName: 노선명, updownType: "방향(S 기점 쪽, E 종점 쪽)", vmsMessage: 표출 문구,
      vmsMessage2: 둘째 문구, routeNo: 노선코드,
    }
