# No service is paged, and one province's pupil table for one year is about 10 MB. So the year is required here,
# and for that table the province too, although the services would answer without them.
format: 1
platform:
  name: edmgr
  title: 교육데이터플랫폼
  domain: education
  base_url: https://openapi.edmgr.kr
  dialect: edmgr
  key: {param: api_key, place: header, apply_at: "https://data.edmgr.kr"}
  quota: {per_second: 1}
  probe: {tool: list_school_attributes, args: {crtrYr: 2024, ctpvNm: 세종}}
  licence: No licence was found. Each service is applied for and approved separately.
  messages:
    bad_key: {code: 401, message: 인증키가 없거나 올바르지 않습니다.}
tools:
  - name: list_school_attributes
    operation: SA00202400011
    description: 한 해의 교육통계에서 학교별 학교급, 설립 구분, 본교·분교 여부와 학교 개방ID를 조회합니다.
    attested: client
    wire: {path: /openAPI/service/SA00202400011, method: POST}
    params:
      crtrYr: &year {label: 조사연도, hint: "YYYY, 예: 2024", pattern: '\d{4}', required: true}
      ctpvNm: &province {label: 시도명, hint: "두 글자 이름, 예: 서울, 경북, 제주"}
    fields:
      <<: &school {crtrYr: 조사연도, opnId: 학교 개방ID, schlNm: 학교명, ctpvNm: 시도명, scsmTypeNm: 학교급}
      fndnSeNm: 설립 구분
      mschBrncSeNm: 본교·분교 구분

  - name: list_school_headcounts
    operation: SA00202400012
    description: 한 해의 전국 학교 개황을 조회합니다. 학교마다 학생 수, 학급 수, 교원 수가 나옵니다.
    attested: client
    wire: {path: /openAPI/service/SA00202400012, method: POST}
    params: {crtrYr: *year}
    fields: {<<: *school, kescSchlStdntNope: 전체 학생 수, kescSchlClasCnt: 전체 학급 수, kescSchlSctcNope: 교원 수}

  - name: list_class_statistics
    operation: SA00202400013
    description: 한 해의 학교별 학급 수를 조회합니다. 학년별 단식학급과 과정별 복식학급 수가 나옵니다.
    attested: client
    wire: {path: /openAPI/service/SA00202400013, method: POST}
    params: {crtrYr: *year, ctpvNm: *province}
    fields:
      <<: *school
      kescClasCnt: 전체 학급 수
      elscCrsGrdr1FstnClasCnt: 초1 단식학급 수
      elscCrsGrdr2FstnClasCnt: 초2 단식학급 수
      elscCrsGrdr3FstnClasCnt: 초3 단식학급 수
      elscCrsGrdr4FstnClasCnt: 초4 단식학급 수
      elscCrsGrdr5FstnClasCnt: 초5 단식학급 수
      elscCrsGrdr6FstnClasCnt: 초6 단식학급 수
      mdscCrsGrdr1FstnClasCnt: 중1 단식학급 수
      mdscCrsGrdr2FstnClasCnt: 중2 단식학급 수
      mdscCrsGrdr3FstnClasCnt: 중3 단식학급 수
      hgscCrsGrdr1FstnClasCnt: 고1 단식학급 수
      hgscCrsGrdr2FstnClasCnt: 고2 단식학급 수
      hgscCrsGrdr3FstnClasCnt: 고3 단식학급 수
      elscCrsDblsClasCnt: 초등 복식학급 수
      elscCrsClasCnt: 초등 과정 학급 수
      mdscCrsDblsClasCnt: 중학 복식학급 수
      mdscCrsClasCnt: 중학 과정 학급 수
      hgscCrsDblsClasCnt: 고교 복식학급 수
      hgscCrsClasCnt: 고교 과정 학급 수

  - name: list_pupil_statistics
    operation: SA00202400014
    description: 한 해, 한 시도의 학교별 학생 현황을 조회합니다. 학년별·성별 학생 수, 특수학급 학생 수, 입학·졸업·진학·전출입 인원이 나옵니다.
    attested: client
    wire: {path: /openAPI/service/SA00202400014, method: POST}
    params: {crtrYr: *year, ctpvNm: {<<: *province, required: true}}
    # No official labels were found. Beyond the totals and the grades, these are read from the names' abbreviations.
    fields:
      <<: *school
      scclNm: 학교 유형
      kescStdntNope: 전체 학생 수
      fstuNope: 전체 여학생 수
      sclsStdntNope: 특수학급 학생 수
      adstNope: 입학자 수
      grstNope: 졸업자 수
      elscCrsGrdr1StdntNope: 초1 학생 수
      elscCrsGrdr2StdntNope: 초2 학생 수
      elscCrsGrdr3StdntNope: 초3 학생 수
      elscCrsGrdr4StdntNope: 초4 학생 수
      elscCrsGrdr5StdntNope: 초5 학생 수
      elscCrsGrdr6StdntNope: 초6 학생 수
      mdscCrsGrdr1StdntNope: 중1 학생 수
      mdscCrsGrdr2StdntNope: 중2 학생 수
      mdscCrsGrdr3StdntNope: 중3 학생 수
      hgscCrsGrdr1StdntNope: 고1 학생 수
      hgscCrsGrdr2StdntNope: 고2 학생 수
      hgscCrsGrdr3StdntNope: 고3 학생 수
      enscStdntNope: 졸업자 중 진학 학생 수
      sclsFstuNope: 특수학급 여학생 수
      fmalAdstNope: 입학자 수(여)
      fmalGrstNope: 졸업자 수(여)
      agold7KnchNope: 7세 이상 원아 수
      agold7FmalKnchNope: 7세 이상 원아 수(여)
      apraChldAdstNope: 적령 아동 입학자 수
      fmalApraChldAdstNope: 적령 아동 입학자 수(여)
      apraChldMtcltnTrgtNope: 적령 아동 취학 대상자 수
      fmalApraChldMtcltnTrgtNope: 적령 아동 취학 대상자 수(여)
      condStudItrpStdntNope: 품행 사유 학업중단 학생 수
      condStudItrpFstuNope: 품행 사유 학업중단 여학생 수
      dblsClasStdntNope: 복식학급 학생 수
      dblsClasFstuNope: 복식학급 여학생 수
      dmstEduUnstEnscStdntNope: 국내 교육대학 진학 학생 수
      dmstEduUnstEnscFstuNope: 국내 교육대학 진학 여학생 수
      dmstJnclEnscStdntNope: 국내 전문대학 진학 학생 수
      dmstJnclEnscFstuNope: 국내 전문대학 진학 여학생 수
      dmstMsscEnscStdntNope: 국내 각종학교 진학 학생 수
      dmstMsscEnscFstuNope: 국내 각종학교 진학 여학생 수
      dmstUnstEnscStdntNope: 국내 대학 진학 학생 수
      dmstUnstEnscFstuNope: 국내 대학 진학 여학생 수
      dssStudItrpStdntNope: 질병 학업중단 학생 수
      dssStudItrpFstuNope: 질병 학업중단 여학생 수
      dthStdntNope: 사망 학생 수
      dthFstuNope: 사망 여학생 수
      dtmEtcAdstNope: 주간 기타 입학자 수
      dtmEtcFmalAdstNope: 주간 기타 입학자 수(여)
      dtmGrstAdstNope: 주간 중학교 졸업자 중 입학자 수
      dtmGrstFmalAdstNope: 주간 중학교 졸업자 중 입학자 수(여)
      dtmMtcltnPscpNope: 주간 입학 정원
      dtmStdrgAdstNope: 주간 학력 인정자 중 입학자 수
      dtmStdrgFmalAdstNope: 주간 학력 인정자 중 입학자 수(여)
      elmtCrsAdstNope: 특수학교 초등과정 입학자 수
      elmtCrsFmalAdstNope: 특수학교 초등과정 입학자 수(여)
      elmtCrsGrstNope: 특수학교 초등과정 졸업자 수
      elmtCrsFmalGrstNope: 특수학교 초등과정 졸업자 수(여)
      elscCrsDblsClasStdntNope: 초등 복식학급 학생 수
      elscCrsDblsClasFstuNope: 초등 복식학급 여학생 수
      elscCrsGrdr1FstuNope: 초1 여학생 수
      elscCrsGrdr2FstuNope: 초2 여학생 수
      elscCrsGrdr3FstuNope: 초3 여학생 수
      elscCrsGrdr4FstuNope: 초4 여학생 수
      elscCrsGrdr5FstuNope: 초5 여학생 수
      elscCrsGrdr6FstuNope: 초6 여학생 수
      empmNope: 취업자 수
      fmalEmpmNope: 취업자 수(여)
      enlstmStdntNope: 입대 학생 수
      enscHopeStdntNope: 진학 희망 학생 수
      enscHopeFstuNope: 진학 희망 여학생 수
      enscFstuNope: 졸업자 중 진학 여학생 수
      erprAdstNope: 조기 입학자 수
      erprMtcltnAplyGirlNope: 조기 입학 신청 여학생 수
      erprMtcltnAplyNope: 조기 입학 신청자 수
      erprMtcltnGirlNope: 조기 입학 여학생 수
      etcAdstNope: 기타 입학자 수
      fmalEtcAdstNope: 기타 입학자 수(여)
      etcEnscHopeStdntNope: 기타 진학 희망 학생 수
      etcEnscHopeFstuNope: 기타 진학 희망 여학생 수
      etcEnscStdntNope: 기타 진학 학생 수
      etcEnscFstuNope: 기타 진학 여학생 수
      etcMtcltnSprtNope: 기타 입학 지원자 수
      etcFmalMtcltnSprtNope: 기타 입학 지원자 수(여)
      etcStudItrpStdntNope: 기타 학업중단 학생 수
      etcStudItrpFstuNope: 기타 학업중단 여학생 수
      exmptnStdntNope: 취학 면제 학생 수
      exmptnFstuNope: 취학 면제 여학생 수
      fstnClasStdntNope: 단식학급 학생 수
      fstnClasFstuNope: 단식학급 여학생 수
      gbtsStdntNope: 복학 학생 수
      gbtsFstuNope: 복학 여학생 수
      grdr1EtcSshpAmt: 1학년 기타 장학금 금액(원)
      grdr1EtcSshpBnftStdntNope: 1학년 기타 장학금 수혜 학생 수
      grdr1FstnClasStdntNope: 1학년 단식학급 학생 수
      grdr1FstnClasFstuNope: 1학년 단식학급 여학생 수
      grdr1GovSshpAmt: 1학년 정부 장학금 금액(원)
      grdr1GovSshpBnftStdntNope: 1학년 정부 장학금 수혜 학생 수
      grdr1LclSshpAmt: 1학년 지방 장학금 금액(원)
      grdr1LclSshpBnftStdntNope: 1학년 지방 장학금 수혜 학생 수
      grdr1NghtStdntNope: 1학년 야간 학생 수
      grdr1NghtFstuNope: 1학년 야간 여학생 수
      grdr1SmsexRdctAmt: 1학년 학비 감면 금액(원)
      grdr1SmsexRdctStdntNope: 1학년 학비 감면 학생 수
      grdr1WkStdntNope: 1학년 주간 학생 수
      grdr1WkFstuNope: 1학년 주간 여학생 수
      grdr2EtcSshpAmt: 2학년 기타 장학금 금액(원)
      grdr2EtcSshpBnftStdntNope: 2학년 기타 장학금 수혜 학생 수
      grdr2FstnClasStdntNope: 2학년 단식학급 학생 수
      grdr2FstnClasFstuNope: 2학년 단식학급 여학생 수
      grdr2GovSshpAmt: 2학년 정부 장학금 금액(원)
      grdr2GovSshpBnftStdntNope: 2학년 정부 장학금 수혜 학생 수
      grdr2LclSshpAmt: 2학년 지방 장학금 금액(원)
      grdr2LclSshpBnftStdntNope: 2학년 지방 장학금 수혜 학생 수
      grdr2NghtStdntNope: 2학년 야간 학생 수
      grdr2NghtFstuNope: 2학년 야간 여학생 수
      grdr2SmsexRdctAmt: 2학년 학비 감면 금액(원)
      grdr2SmsexRdctStdntNope: 2학년 학비 감면 학생 수
      grdr2WkStdntNope: 2학년 주간 학생 수
      grdr2WkFstuNope: 2학년 주간 여학생 수
      grdr3EtcSshpAmt: 3학년 기타 장학금 금액(원)
      grdr3EtcSshpBnftStdntNope: 3학년 기타 장학금 수혜 학생 수
      grdr3FstnClasStdntNope: 3학년 단식학급 학생 수
      grdr3FstnClasFstuNope: 3학년 단식학급 여학생 수
      grdr3GovSshpAmt: 3학년 정부 장학금 금액(원)
      grdr3GovSshpBnftStdntNope: 3학년 정부 장학금 수혜 학생 수
      grdr3LclSshpAmt: 3학년 지방 장학금 금액(원)
      grdr3LclSshpBnftStdntNope: 3학년 지방 장학금 수혜 학생 수
      grdr3NghtStdntNope: 3학년 야간 학생 수
      grdr3NghtFstuNope: 3학년 야간 여학생 수
      grdr3SmsexRdctAmt: 3학년 학비 감면 금액(원)
      grdr3SmsexRdctStdntNope: 3학년 학비 감면 학생 수
      grdr3WkStdntNope: 3학년 주간 학생 수
      grdr3WkFstuNope: 3학년 주간 여학생 수
      grdr4FstnClasStdntNope: 4학년 단식학급 학생 수
      grdr4FstnClasFstuNope: 4학년 단식학급 여학생 수
      grdr5FstnClasStdntNope: 5학년 단식학급 학생 수
      grdr5FstnClasFstuNope: 5학년 단식학급 여학생 수
      grdr6FstnClasStdntNope: 6학년 단식학급 학생 수
      grdr6FstnClasFstuNope: 6학년 단식학급 여학생 수
      grstAdstNope: 중학교 졸업자 중 입학자 수
      grstFmalAdstNope: 중학교 졸업자 중 입학자 수(여)
      grstMtcltnSprtNope: 중학교 졸업자 중 입학 지원자 수
      grstFmalMtcltnSprtNope: 중학교 졸업자 중 입학 지원자 수(여)
      hglvCrsAdstNope: 특수학교 고등과정 입학자 수
      hglvCrsFmalAdstNope: 특수학교 고등과정 입학자 수(여)
      hglvCrsGrstNope: 특수학교 고등과정 졸업자 수
      hglvCrsFmalGrstNope: 특수학교 고등과정 졸업자 수(여)
      hglvEduEnscStdntNope: 고등교육기관 진학 학생 수
      hglvEduEnscFstuNope: 고등교육기관 진학 여학생 수
      hgscCrsDblsClasStdntNope: 고교 복식학급 학생 수
      hgscCrsDblsClasFstuNope: 고교 복식학급 여학생 수
      hgscCrsGrdr1FstuNope: 고1 여학생 수
      hgscCrsGrdr2FstuNope: 고2 여학생 수
      hgscCrsGrdr3FstuNope: 고3 여학생 수
      hswrStudItrpStdntNope: 가사 사유 학업중단 학생 수
      hswrStudItrpFstuNope: 가사 사유 학업중단 여학생 수
      kescSchlKnchNope: 원아 수
      kescSchlNwmbKnchNope: 신입 원아 수
      fmalKnchNope: 원아 수(여)
      kndrCrsAdstNope: 유치원 과정 입학자 수
      kndrCrsFmalAdstNope: 유치원 과정 입학자 수(여)
      kndrCrsGrstNope: 유치원 과정 졸업자 수
      kndrCrsFmalGrstNope: 유치원 과정 졸업자 수(여)
      kndrCrsStdntNope: 유치원 과정 학생 수
      kndrCrsFstuNope: 유치원 과정 여학생 수
      malaStudItrpStdntNope: 부적응 학업중단 학생 수
      malaStudItrpFstuNope: 부적응 학업중단 여학생 수
      mdclCrsAdstNope: 특수학교 중학과정 입학자 수
      mdclCrsFmalAdstNope: 특수학교 중학과정 입학자 수(여)
      mdclCrsGrstNope: 특수학교 중학과정 졸업자 수
      mdclCrsFmalGrstNope: 특수학교 중학과정 졸업자 수(여)
      mdscCrsDblsClasStdntNope: 중학 복식학급 학생 수
      mdscCrsDblsClasFstuNope: 중학 복식학급 여학생 수
      mdscCrsGrdr1FstuNope: 중1 여학생 수
      mdscCrsGrdr2FstuNope: 중2 여학생 수
      mdscCrsGrdr3FstuNope: 중3 여학생 수
      mdscEnscStdntNope: 중학교 진학 학생 수
      mdscEnscFstuNope: 중학교 진학 여학생 수
      mjrCrsAdstNope: 전공과 입학자 수
      mjrCrsFmalAdstNope: 전공과 입학자 수(여)
      mjrCrsGrstNope: 전공과 졸업자 수
      mjrCrsFmalGrstNope: 전공과 졸업자 수(여)
      mjrCrsStdntNope: 전공과 학생 수
      mjrCrsFstuNope: 전공과 여학생 수
      mtcltnAplcNope: 입학 지원자 수
      fmalMtcltnAplcNope: 입학 지원자 수(여)
      mtcltnPscpNope: 입학 정원
      mtcltnTrgtNope: 취학 대상자 수
      fmalMtcltnTrgtNope: 취학 대상자 수(여)
      nerusStdntNope: 재취학 학생 수
      nerusFstuNope: 재취학 여학생 수
      nghtEtcAdstNope: 야간 기타 입학자 수
      nghtEtcFmalAdstNope: 야간 기타 입학자 수(여)
      nghtEtcMtcltnSprtNope: 야간 기타 입학 지원자 수
      nghtEtcFmalMtcltnSprtNope: 야간 기타 입학 지원자 수(여)
      nghtGrstAdstNope: 야간 중학교 졸업자 중 입학자 수
      nghtGrstFmalAdstNope: 야간 중학교 졸업자 중 입학자 수(여)
      nghtGrstMtcltnSprtNope: 야간 중학교 졸업자 중 입학 지원자 수
      nghtGrstFmalMtcltnSprtNope: 야간 중학교 졸업자 중 입학 지원자 수(여)
      nghtMtcltnPscpNope: 야간 입학 정원
      nghtStdrgAdstNope: 야간 학력 인정자 중 입학자 수
      nghtStdrgFmalAdstNope: 야간 학력 인정자 중 입학자 수(여)
      nghtStdrgMtcltnSprtNope: 야간 학력 인정자 중 입학 지원자 수
      nghtStdrgFmalMtcltnSprtNope: 야간 학력 인정자 중 입학 지원자 수(여)
      fmalNwmbKnchNope: 신입 원아 수(여)
      otntJnclEnscStdntNope: 국외 전문대학 진학 학생 수
      otntJnclEnscFstuNope: 국외 전문대학 진학 여학생 수
      otntUnstEnscStdntNope: 국외 대학 진학 학생 수
      otntUnstEnscFstuNope: 국외 대학 진학 여학생 수
      outpMvinStdntNope: 타 시도 전입 학생 수
      outpMvinFstuNope: 타 시도 전입 여학생 수
      outpMvoutStdntNope: 타 시도 전출 학생 수
      outpMvoutFstuNope: 타 시도 전출 여학생 수
      prvncMvinStdntNope: 시도 내 전입 학생 수
      prvncMvinFstuNope: 시도 내 전입 여학생 수
      prvncMvoutStdntNope: 시도 내 전출 학생 수
      prvncMvoutFstuNope: 시도 내 전출 여학생 수
      pstpLtagChldAdstNope: 유예·과령 아동 입학자 수
      fmalPstpLtagChldAdstNope: 유예·과령 아동 입학자 수(여)
      pstpLtagChldMtcltnTrgtNope: 유예·과령 아동 취학 대상자 수
      fmalPstpLtagChldMtcltnTrgtNope: 유예·과령 아동 취학 대상자 수(여)
      pstpStdntNope: 취학 유예 학생 수
      pstpFstuNope: 취학 유예 여학생 수
      rdmsStdntNope: 재입학 학생 수
      rdmsFstuNope: 재입학 여학생 수
      rghscEnscHopeStdntNope: 일반고 진학 희망 학생 수
      rghscEnscHopeFstuNope: 일반고 진학 희망 여학생 수
      rghscEnscStdntNope: 일반고 진학 학생 수
      rghscEnscFstuNope: 일반고 진학 여학생 수
      rrctmNope: 재취원 원아 수
      fmalRrctmNope: 재취원 원아 수(여)
      slctlHgscEnscHopeStdntNope: 자율고 진학 희망 학생 수
      slctlHgscEnscHopeFstuNope: 자율고 진학 희망 여학생 수
      slctlHgscEnscStdntNope: 자율고 진학 학생 수
      slctlHgscEnscFstuNope: 자율고 진학 여학생 수
      slrdStdntNope: 유급 학생 수
      slrdFstuNope: 유급 여학생 수
      spclpHgscEnscStdntNope: 특목고 진학 학생 수
      spclpHgscEnscFstuNope: 특목고 진학 여학생 수
      spclpHgscHopeStdntNope: 특목고 진학 희망 학생 수
      spclpHgscHopeFstuNope: 특목고 진학 희망 여학생 수
      stdrgAdstNope: 학력 인정자 중 입학자 수
      stdrgFmalAdstNope: 학력 인정자 중 입학자 수(여)
      stdrgMtcltnSprtNope: 학력 인정자 중 입학 지원자 수
      stdrgFmalMtcltnSprtNope: 학력 인정자 중 입학 지원자 수(여)
      stdyadEmgrStdntNope: 유학·이민 학생 수
      tourClasStdntNope: 순회학급 학생 수
      tourClasFstuNope: 순회학급 여학생 수
      trstdNope: 편입생 수
      fmalTrstdNope: 편입생 수(여)
      unempNope: 무직자 수
      fmalUnempNope: 무직자 수(여)
      unknStdntNope: 진로 미상 학생 수
      unknFstuNope: 진로 미상 여학생 수
      vcscEnscHopeStdntNope: 특성화고 진학 희망 학생 수
      vcscEnscHopeFstuNope: 특성화고 진학 희망 여학생 수
      vcscEnscStdntNope: 특성화고 진학 학생 수
      vcscEnscFstuNope: 특성화고 진학 여학생 수
      wkEtcMtcltnSprtNope: 주간 기타 입학 지원자 수
      wkEtcFmalMtcltnSprtNope: 주간 기타 입학 지원자 수(여)
      wkGrstMtcltnSprtNope: 주간 중학교 졸업자 중 입학 지원자 수
      wkGrstFmalMtcltnSprtNope: 주간 중학교 졸업자 중 입학 지원자 수(여)
      wkStdrgMtcltnSprtNope: 주간 학력 인정자 중 입학 지원자 수
      wkStdrgFmalMtcltnSprtNope: 주간 학력 인정자 중 입학 지원자 수(여)
      yrld3KnchNope: 3세 원아 수
      fmalYrld3KnchNope: 3세 원아 수(여)
      yrld4KnchNope: 4세 원아 수
      fmalYrld4KnchNope: 4세 원아 수(여)
      yrld5KnchNope: 5세 원아 수
      yrld5FmalKnchNope: 5세 원아 수(여)
      yrld6KnchNope: 6세 원아 수
      yrld6FmalKnchNope: 6세 원아 수(여)

  - name: list_special_class_statistics
    operation: SA00202400023
    description: 한 해의 학교별 특수학급 수와 특수학급 학생 수를 학교가 있는 시군구와 함께 조회합니다.
    attested: client
    wire: {path: /openAPI/service/SA00202400023, method: POST}
    params: {trgtYr: *year, ctpvNm: *province}
    fields: {trgtYr: 조사연도, opnId: 학교 개방ID, schlNm: 학교명, ctpvNm: 시도명, scsmTypeNm: 학교급, sggNm: 시군구명,
             sclsStdntNope: 특수학급 학생 수, sclsCnt: 특수학급 수, edofNm: 교육청명}

  - name: list_school_registry
    operation: SA00202400040
    description: 폐교를 포함한 전국 학교 명부를 조회합니다. 교육통계 학교코드, 나이스 학교 코드, 소재지, 신설·폐교 여부가 나옵니다.
    attested: client
    wire: {path: /openAPI/service/SA00202400040, method: POST}
    fields:
      schlKediCd: 교육통계 학교코드
      neisSchlCd: 나이스 학교 행정표준코드
      schlNm: 학교명
      stdgCtpvNm: 시도명
      stdgSggNm: 시군구명
      nwcrExsCdscCd: 신설·기존·폐교 구분
      flctnSeCd: 변동 구분
      flctnBfafSchlCd: 변동 전후 학교의 교육통계 학교코드
      schlRdnmAddr: 도로명주소
      sigunKediCd: 교육통계 시군코드

  - name: list_school_locations
    operation: SA00202400041
    description: 전국 학교의 위도, 경도와 주소를 교육통계 학교코드별로 조회합니다.
    attested: client
    wire: {path: /openAPI/service/SA00202400041, method: POST}
    fields: {schlCd: 교육통계 학교코드, lat: 위도, lot: 경도, schlRdnmAddr: 도로명주소, schlAddr: 지번주소, zip: 우편번호}

  - name: list_university_tech_transfers
    operation: SA00202500061
    description: 한 해의 대학정보공시에서 대학별 기술이전 계약 건수와 수입료를 조회합니다.
    attested: client
    wire: {path: /openAPI/service/SA00202500061, method: POST}
    params: {exmnYr: *year}
    fields:
      <<: &university {exmnYr: 조사연도, schlNm: 대학명, brncYn: 분교 여부, aplcnYr: 실적 연도}
      ctrtNocs: 기술이전 계약 건수
      techBfrImpfAmt: 기술이전 수입료(원)

  - name: list_university_patents
    operation: SA00202500062
    description: 한 해의 대학정보공시에서 대학별 국내외 특허 출원·등록 건수를 조회합니다.
    attested: client
    wire: {path: /openAPI/service/SA00202500062, method: POST}
    params: {exmnYr: *year}
    fields:
      <<: *university
      dmstPtntApplNocs: 국내 특허 출원 건수
      dmstPtntRegNocs: 국내 특허 등록 건수
      ovrsPtntApplNocs: 해외 특허 출원 건수
      ovrsPtntRegNocs: 해외 특허 등록 건수
