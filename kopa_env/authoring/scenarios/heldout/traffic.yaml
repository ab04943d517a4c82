# Scenarios on the platforms that training leaves out: traffic. Model-written, along call graphs that EDGE sampled.
format: 1
scenarios:
  - name: incident-stretch-speed
    domain: traffic
    cautious: true
    question:
      - '서울 {event.road}에 돌발상황이 있다던데, 그 구간은 지금 시속 몇 km이고 지나는 데 몇 초 걸리나요?'
      - '서울 {event.road|으로/로} 가야 하는데 돌발상황이 떴어. 그 구간 현재 속도랑 통과 시간 알려 줘.'
      - '서울 {event.road}에서 돌발상황이 진행 중인 구간의 현재 속도와 통과 시간을 알려 주십시오.'
    english: 'I hear that there is an incident on {event.road} in Seoul. What is the speed in km/h on that section right now, and how many seconds does it take to get through it?'
    glossary: {속도: speed, 통과 시간: travel time}
    slots:
      event: {from: list_seoul_road_incidents, derive: {road: 'word(acc_info, 1)'}}
    steps:
      - {id: events, call: list_seoul_road_incidents}
      - {id: here, query: [events], where: [[acc_info, starts_with, '{event.road}']]}
      - {id: speed, call: get_road_link_speed, args: {link_id: '{here.link_id}'}}
    answer: {record: {속도: {number: '{speed.prcs_spd}', unit: km/h}, 통과 시간: {number: '{speed.prcs_trv_time}', unit: 초}}}
  - name: road-slowest-stretch
    domain: traffic
    cautious: true
    question:
      - '서울 {class.road_div_nm} {road.axis_name} {bound}에서 지금 속도가 가장 느린 구간은 어디서 시작하고, 시속 몇 km인가요?'
      - '곧 서울 {class.road_div_nm}인 {road.axis_name} {bound|을/를} 탈 거야. 지금 제일 느린 구간의 시작 지점이랑 속도 알려 줘.'
      - '서울 {class.road_div_nm}인 {road.axis_name} {bound} 방향에서 지금 가장 느린 구간은 어디서 시작하고, 속도는 얼마입니까?'
    english: 'On {road.axis_name}, a Seoul road of the class {class.road_div_nm}, where does the {bound} section with the lowest speed right now begin, and what is that speed in km/h?'
    glossary: {상행: upbound, 하행: downbound, 시작 지점: start point, 속도: speed}
    slots:
      class: {from: list_seoul_road_classes, where: [[road_div_nm, contains, 간선도로]]}
      road: {from: list_seoul_roads, args: {road_div_cd: '{class.road_div_cd}'}}
      bound: [상행, 하행]
    steps:
      - {id: classes, call: list_seoul_road_classes}
      - {id: kind, query: [classes], where: [[road_div_nm, '=', '{class.road_div_nm}']]}
      - {id: roads, call: list_seoul_roads, args: {road_div_cd: '{kind.road_div_cd}'}}
      - {id: axis, query: [roads], where: [[axis_name, '=', '{road.axis_name}']]}
      - {id: links, call: list_road_links, args: {axis_cd: '{axis.axis_cd}'}}
      - {id: way, query: [links], where: [[axis_dir, '=', '{bound}']]}
      - {id: speeds, call: get_road_link_speed, args: {link_id: '{way.link_id}'}, each: way}
      - {id: slow, query: [speeds], sort: [prcs_spd], limit: 1}
      - {id: link, call: get_road_link, args: {link_id: '{slow.link_id}'}}
    require: [['{speeds.#}', '=', '{way.#}'], ['{way.#}', '>=', '3']]
    answer: {record: {시작 지점: {name: '{link.st_node_nm}'}, 속도: {number: '{slow.prcs_spd}', unit: km/h}}}
  - name: road-total-length
    domain: traffic
    cautious: true
    question:
      - '서울 {class.road_div_nm} {road.axis_name|은/는} {bound} 방향으로 처음부터 끝까지 몇 m인가요?'
      - '도로 청소 견적을 내는 중이야. 서울 {class.road_div_nm}인 {road.axis_name} {bound} 전체 길이가 얼마야?'
      - '서울 {class.road_div_nm} {road.axis_name}의 {bound} 방향 총연장을 알려 주십시오.'
    english: 'How many metres long is {road.axis_name}, a Seoul road of the class {class.road_div_nm}, from end to end in the {bound} direction?'
    glossary: {상행: upbound, 하행: downbound}
    slots:
      class: {from: list_seoul_road_classes, where: [[road_div_nm, contains, 간선도로]]}
      road: {from: list_seoul_roads, args: {road_div_cd: '{class.road_div_cd}'}}
      bound: [상행, 하행]
    steps:
      - {id: classes, call: list_seoul_road_classes}
      - {id: kind, query: [classes], where: [[road_div_nm, '=', '{class.road_div_nm}']]}
      - {id: roads, call: list_seoul_roads, args: {road_div_cd: '{kind.road_div_cd}'}}
      - {id: axis, query: [roads], where: [[axis_name, '=', '{road.axis_name}']]}
      - {id: links, call: list_road_links, args: {axis_cd: '{axis.axis_cd}'}}
      - {id: way, query: [links], where: [[axis_dir, '=', '{bound}']]}
      - {id: parts, call: get_road_link, args: {link_id: '{way.link_id}'}, each: way}
      - {id: total, query: [parts], aggregate: [sum(map_dist)]}
    require: [['{way.#}', '>=', '3']]
    answer: {number: '{total.sum_map_dist}', unit: m}
  - name: spot-hour-volume
    domain: traffic
    cautious: true
    question:
      - '서울 교통량 조사 지점 {spot.spot_nm|quote}에서 {day|date} {hour}시대에 지나간 차는 양방향 합쳐 몇 대인가요?'
      - '옥외 광고 자리를 보고 있어. 서울 {spot.spot_nm|quote} 조사 지점의 {day|date} {hour}시대 교통량, 양방향 전 차로 합쳐서 알려 줘.'
      - '{day|date} {hour}시대에 서울 {spot.spot_nm|quote} 지점에서 집계된 양방향 총 교통량을 알려 주십시오.'
    english: 'How many vehicles, both directions together, passed the Seoul traffic count spot {spot.spot_nm|quote} in the hour starting at {hour}:00 on {day|date}?'
    slots:
      spot: {from: list_traffic_count_spots}
      day: ['20260224', '20260303', '20260307', '20260312', '20260316']
      hour: ['10', '12', '14', '18', '21']
    steps:
      - {id: spots, call: list_traffic_count_spots}
      - {id: place, query: [spots], where: [[spot_nm, '=', '{spot.spot_nm}']]}
      - {id: lanes, call: get_spot_traffic_volume, args: {spot_num: '{place.spot_num}', ymd: '{day}', hh: '{hour}'}}
      - {id: total, query: [lanes], aggregate: [sum(vol)]}
    answer: {number: '{total.sum_vol}', unit: 대}
  - name: subway-busiest-station-evening-boardings
    domain: traffic
    cautious: true
    question:
      - '퇴근길 홍보 장소를 찾고 있어요. {day|date}에 {line}호선 승객이 가장 많이 내린 역은 어디이고, 거기서 {month|date} 한 달간 18시대에 {line}호선을 탄 사람은 몇 명인가요?'
      - '역 앞에 가게를 내려고 해. {day|date} {line}호선 하차 인원 1위 역이랑, 거기서 {month|date} 한 달간 18시대에 {line}호선을 탄 인원 알려 줘.'
      - '퇴근 시간대 광고를 검토하고 있습니다. {day|date}에 {line}호선 승객이 가장 많이 내린 역은 어디이고, 그 역에서 {month|date} 한 달간 18시대에 {line}호선을 탄 사람은 몇 명입니까?'
    english: 'I am looking for a place to promote to evening commuters. At which station did the most Line {line} passengers get off on {day|date}, and how many people boarded Line {line} there in the hour starting at 18:00 over the month of {month|date}?'
    glossary: {역: station, 승차 인원: boardings}
    slots:
      day: ['20260113', '20260124', '20260205', '20260214', '20260225', '20260307', '20260312']
      line: ['1', '2', '3', '4', '5', '6', '7', '8', '9']
      month: ['202512', '202601', '202602']
    steps:
      - {id: riders, call: get_subway_daily_ridership, args: {USE_YMD: '{day}', SBWY_ROUT_LN_NM: '{line}호선'}}
      - {id: top, query: [riders], sort: [-GTOFF_TNOPE], limit: 1}
      - {id: hours, call: get_subway_hourly_ridership, args: {USE_MM: '{month}', SBWY_ROUT_LN_NM: '{line}호선', STTN: '{top.SBWY_STNS_NM}'}}
    answer: {record: {역: {name: '{top.SBWY_STNS_NM}', aliases: ['{top.SBWY_STNS_NM}역', '{top.SBWY_STNS_NM|part:(:1}', '{top.SBWY_STNS_NM|part:(:1}역']}, 승차 인원: {number: '{hours.HR_18_GET_ON_NOPE}', unit: 명}}}
  - name: subway-station-day-boardings
    domain: traffic
    cautious: true
    question:
      - '{day|date}에 {station.SBWY_ROUT_LN_NM} {station.SBWY_STNS_NM}역에서 승차한 사람은 몇 명인가요?'
      - '역 앞 상권을 보고 있어. {station.SBWY_ROUT_LN_NM} {station.SBWY_STNS_NM}역 {day|date} 승차 인원 알려 줘.'
      - '서울 지하철 {station.SBWY_ROUT_LN_NM} {station.SBWY_STNS_NM}역의 {day|date} 하루 승차 인원을 알려 주십시오.'
    english: 'How many people boarded {station.SBWY_ROUT_LN_NM} at {station.SBWY_STNS_NM} station on {day|date}?'
    slots:
      day: ['20260113', '20260124', '20260205', '20260214', '20260225', '20260307', '20260312']
      station: {from: get_subway_daily_ridership, args: {USE_YMD: '{day}'}, where: [[SBWY_STNS_NM, '!=', 서울역]]}
    steps:
      - {id: riders, call: get_subway_daily_ridership, args: {USE_YMD: '{day}', SBWY_ROUT_LN_NM: '{station.SBWY_ROUT_LN_NM}', SBWY_STNS_NM: '{station.SBWY_STNS_NM}'}}
    answer: {number: '{riders.GTON_TNOPE}', unit: 명}
