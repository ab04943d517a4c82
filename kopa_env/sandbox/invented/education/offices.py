"""The real education offices: one for each province, and the district offices under it."""

from kopa_env.sandbox.invented.common.regions import District, Province
from kopa_env.sandbox.invented.education.words import pairs

OFFICE_CODES = pairs("""
    서울:B10 부산:C10 대구:D10 인천:E10 광주:F10 대전:G10 울산:H10 세종:I10 경기:J10 강원:K10 충북:M10 충남:N10
    전북:P10 전남:Q10 경북:R10 경남:S10 제주:T10
""")

_POSTCODES = pairs("""
    서울:01-08 부산:46-49 대구:41-43 인천:21-23 광주:61-62 대전:34-35 울산:44-45 세종:30-30 경기:10-18 강원:24-26
    충북:27-29 충남:31-33 전북:54-56 전남:57-59 경북:36-40 경남:50-53 제주:63-63
""")

# The district offices that are not simply named after one district.
_SHARED = {
    "서울": pairs("""
        동부:동대문구,중랑구 서부:마포구,서대문구,은평구 남부:영등포구,구로구,금천구 북부:노원구,도봉구
        중부:종로구,중구,용산구 강동송파:강동구,송파구 강서양천:강서구,양천구 강남서초:강남구,서초구
        동작관악:동작구,관악구 성동광진:성동구,광진구 성북강북:성북구,강북구
    """),
    "부산": pairs("""
        서부:중구,서구,영도구,사하구 남부:남구,동구,부산진구 북부:북구,사상구,강서구 동래:동래구,금정구,연제구
        해운대:해운대구,수영구,기장군
    """),
    "대구": pairs("동부:중구,동구,수성구 서부:서구,북구 남부:남구,달서구"),
    "인천": pairs("남부:중구,동구,미추홀구,옹진군 북부:부평구 동부:남동구,연수구 서부:서구,계양구"),
    "광주": pairs("동부:동구,북구 서부:서구,남구,광산구"),
    "대전": pairs("동부:동구,중구,대덕구 서부:서구,유성구"),
    "울산": pairs("강북:중구,동구,북구 강남:남구,울주군"),
    "경기": pairs("""
        광주하남:광주시,하남시 구리남양주:구리시,남양주시 군포의왕:군포시,의왕시 동두천양주:동두천시,양주시
        안양과천:안양시,과천시 화성오산:화성시,오산시
    """),
    "강원": pairs("속초양양:속초시,양양군"),
    "충북": pairs("괴산증평:괴산군,증평군"),
    "충남": pairs("논산계룡:논산시,계룡시"),
    "제주": pairs("제주시:제주시 서귀포시:서귀포시"),
}


def office(province: Province) -> str:
    return f"{province.name}교육청"


def district_office(district: District) -> str:
    province = district.province
    if province.short == "세종":
        return office(province)
    shared = _SHARED.get(province.short, {})
    area = next((area for area, members in shared.items() if district.name in members.split(",")), district.name[:-1])
    return f"{'' if province.short in ('경남', '제주') else province.name}{area}교육지원청"


def postcodes(province: Province) -> range:
    low, high = _POSTCODES[province.short].split("-")
    return range(int(low) * 1000, int(high) * 1000 + 1000)
