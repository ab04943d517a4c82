"""English answers as models write them, right and wrong. The answers are model-written."""

from datetime import date
from decimal import Decimal

import pytest

from kopa_rewards import Code, Decline, Name, Number, SetOf, Time, grade_answer


def number(value, unit="", decimals=None):
    return Number(Decimal(value), unit, decimals)


BILLS = {"committee": "교육위원회", "bills": number(4, "건")}
VOTES = {"yes votes": number(150, "명"), "no votes": number(20, "명")}
SHOPS = {"convenience stores": number(98, "곳"), "pharmacies": number(45, "곳")}

# The question, its answer, the boxes that pass, and the boxes that fail. ` ¦ ` parts the boxes.
NUMBERS = [
    (
        "How many pending bills does 교육위원회 have? Do not count those that were withdrawn more than once.",
        number(12, "건"),
        r"12 ¦ 12건 ¦ 12 bills ¦ 12\text{ bills} ¦ 12\text{bills} ¦ 12~\text{bills} ¦ \text{12~bills} ¦ twelve ¦ "
        "Twelve bills ¦ 12 Bills ¦ 12 pending bills ¦ 12 proposals ¦ 12 cases ¦ 12 in total ¦ a total of 12 bills ¦ "
        "There are 12 pending bills. ¦ The answer is 12. ¦ Number of bills: 12 ¦ The number of pending bills is 12 ¦ "
        "12 (twelve) ¦ 12 bills (as of March 2026) ¦ 12 (in 2025) ¦ 12 (excluding withdrawn bills) ¦ exactly 12 ¦ "
        "12 (5 + 7) ¦ 5 + 7 = 12 bills ¦ about 12 ¦ roughly 12 bills ¦ 12 bills (last year: 30) ¦ 12 (bills)",
        "13 bills ¦ 12 people ¦ 12 won ¦ $12 ¦ 12% ¦ 12 km ¦ 12 days ¦ 12 miles ¦ 12th ¦ twelfth ¦ 12 thousand ¦ "
        "12 thousands ¦ 12 dozen ¦ 12 dozens ¦ 12 tenths ¦ 12 halves ¦ twelve hundred ¦ at least 12 ¦ at most 12 ¦ "
        "more than 12 ¦ over 12 ¦ up to 12 ¦ nearly 12 ¦ close to 12 ¦ 12 or more ¦ 12 or so ¦ 12 bills or more ¦ "
        "12 and up ¦ 12 plus ¦ 12 tops ¦ 12-ish ¦ 12 or 13 ¦ 12 to 13 ¦ between 12 and 13 ¦ twelve or thirteen ¦ "
        "twelve thirteen ¦ not 12 ¦ The count is not 12 ¦ Not bills: 12 ¦ maybe 12 ¦ probably 12 bills ¦ 12 perhaps ¦ "
        "12 (or 13) ¦ 12 (13) ¦ 12 (thirteen) ¦ 12 (13 bills) ¦ 12 (actually 13) ¦ 12 (at least) ¦ 12 (or more) ¦ "
        "12 (more than that) ¦ 12 (wrong) ¦ 12 (don't count) ¦ 12 (estimated) ¦ 13 (12) ¦ 12 out of 13 ¦ 12 of 13 ¦ "
        "12 fewer ¦ down 12 ¦ minus 12 ¦ 12 bills, 13 bills ¦ 12 bills 13 ¦ Minimum: 12 ¦ 12 guesses ¦ 12 bills less ¦ "
        "12 (thirteen bills) ¦ 12 (13 is the count) ¦ 12 (hand) ¦ about 13 ¦ 12 per thousand ¦ 12 per cent",
    ),
    (
        "How many people boarded per day?",
        number(35, "명"),
        "35 people ¦ thirty-five people ¦ thirty five ¦ 35 passengers ¦ 35 persons ¦ 35 people per day ¦ "
        "35 people boarded ¦ 35 people/day ¦ 35 on average",
        "35 bills ¦ 35 items ¦ 35 years ¦ 35 people per month ¦ thirty ¦ 30 five ¦ 30 (five) ¦ thirty-fifth",
    ),
    ("How many shops are there?", number(1, "곳"), "1 shop ¦ one shop ¦ 1 place", "1 short ¦ a shop ¦ one third"),
    (
        "How many ETFs closed in 2024? Ignore the rest, and give nothing rough.",
        number(12, "개"),
        "12 ETFs ¦ 12 funds closed in 2024 ¦ In total, 12 funds",
        "12 funds in 2023 ¦ 12 in 2024 ¦ 12 (ignore) ¦ 12 (nothing) ¦ Rough 12 ¦ 12 wons ¦ 12 percents ¦ 12 watts",
    ),
    ("How many merchants?", number(0, "곳"), "0 ¦ zero ¦ None ¦ 0 merchants ¦ 0 (none)", "no answer ¦ unknown ¦ N/A"),
    ("How many times did it meet?", number(2, "회"), "2 times ¦ twice ¦ two meetings", "2nd ¦ second ¦ 2 seconds"),
    ("How many months had a fall?", number(3, "개"), "3 months", "3 years"),
    ("How many shares?", number(292556, "주"), "292,556 shares ¦ 292,556 stocks", "292,556 weeks ¦ 292,556 won"),
    ("How many weeks?", number(3, "주"), "3 weeks", "3 days"),
    ("How many periods?", number("3.95", "교시", 2), "3.95 periods ¦ 3.95 lessons", "3.95 hours ¦ 4 periods"),
    ("How many unsold homes?", number(2687, "호"), "2,687 homes ¦ 2,687 units ¦ 2687 households", "2,687th"),
    (
        "What were the sales, in won? Leave out shares.",
        number(1896000, "원"),
        r"1,896,000 won ¦ KRW 1,896,000 ¦ 1,896,000 KRW ¦ ₩1,896,000 ¦ \text{₩}1{,}896{,}000 ¦ 1.896 million won ¦ "
        r"1.896\text{ million won} ¦ \mathrm{1.896~million~won} ¦ KRW~1,896,000 ¦ 1.896 million ¦ ₩1.896M ¦ "
        "1,896 thousand won ¦ 1,896,000 Korean won ¦ 1,896,000 (won) ¦ 1,896,000 won (about 1.9 million won) ¦ "
        "one million, eight hundred and ninety-six thousand won ¦ 1 million 896 thousand won ¦ Sales: 1,896,000 won ¦ "
        "1,896,000 won in sales ¦ 1,896 (in thousands of won) ¦ 1,896,000 won (12 shops) ¦ 1,896,000 (189만 6천 원)",
        r"1.9 million won ¦ about 1.9 million won ¦ $1,896,000 ¦ \$1,896,000 ¦ 1,896,000 dollars ¦ USD 1,896,000 ¦ "
        "€1,896,000 ¦ ¥1,896,000 ¦ 1,896,000 yen ¦ 1.896 billion won ¦ 1,896,000 thousand won ¦ 1,896,000 shares ¦ "
        "1,896,000 people ¦ 1,896,000 (USD) ¦ 1,896,000 (in thousands) ¦ Dollars: 1,896,000 ¦ $1,896,000 won ¦ "
        "Sales in millions: 1,896,000 ¦ 1,896,000 won (2 million won each) ¦ $1,896,000 ($1.896 million) ¦ "
        "1.9 million won (1,896,000 won) ¦ 1.896 m ¦ a loss of 1,896,000 won ¦ 1,896,000 won (1.7 million won)",
    ),
    (
        "What was its revenue? Give it in hundred million won, rounded to 1 decimal place.",
        number("263.1", "억 원", 1),
        "263.1 ¦ 263.1 hundred million won ¦ 263.1 hundred-million won ¦ 263.1 (hundred million won) ¦ "
        r"263.1 (100 million won) ¦ 263.1 (in units of 100 million won) ¦ 263.1 \times 100\text{ million won} ¦ "
        "26.31 billion won ¦ KRW 26.31 billion ¦ ₩26.31bn ¦ 26,310 million won ¦ 26,310,000,000 won ¦ 26.31 billion ¦ "
        "263.1 (KRW 100 million) ¦ 263.1 hundred million won (26.31 billion won) ¦ 26,310 (KRW million) ¦ "
        "263.1 (rounded to 1 decimal place) ¦ 263.1 (in hundreds of millions of won) ¦ 263.1 hundred million",
        "263.1 won ¦ 263.1 million won ¦ 263.1 billion won ¦ 263.1 million ¦ 263.1 (million won) ¦ 26.31 million won ¦ "
        "263.1 (10 million won) ¦ 263.1 (in units of 10,000 won) ¦ 263.1 hundred million dollars ¦ $26.31 billion ¦ "
        "26 billion won ¦ 263.1 (263.1 million won) ¦ Revenue in won: 263.1 ¦ Revenue (million won): 263.1 ¦ "
        "263.1 (in won) ¦ 263.1 (100 million dollars) ¦ 26,310,000,000",
    ),
    (
        "What was the fine?",
        number(50, "만 원"),
        "50 ten thousand won ¦ 50 ten thousand ¦ 500,000 won ¦ 500 thousand won ¦ 50 (10,000 won) ¦ 0.5 million won",
        "50 won ¦ 50 thousand won ¦ 50 (1,000 won) ¦ up to 500,000 won ¦ 25 × 2 won",
    ),
    ("", number(33070, "천달러"), "33,070 thousand dollars ¦ $33,070,000 ¦ US$33.07 million", "$33,070 ¦ ₩33,070,000"),
    (
        "",
        number("312.45", "$"),
        r"$312.45 ¦ \$312.45 ¦ 312.45 USD ¦ 312.45 US dollars ¦ $312.45 USD ¦ 31,245 cents ¦ 312.45달러",
        "€312.45 ¦ £312.45 ¦ 312.45 won ¦ 312.45 cents ¦ $312 ¦ -$312.45 ¦ 312.45 books",
    ),
    ("", number(5, "USD"), "$5 ¦ five dollars", "₩5 ¦ $5k"),
    ("", number(5, "€"), "€5 ¦ EUR 5 ¦ 5 euros", "$5"),
    ("", number("1.2", "million won"), "1.2 ¦ 1.2 million ¦ ₩1,200,000 ¦ 120만 원", "1.2 won ¦ 1.2 billion won"),
    ("", number(3000, "USD million"), "3,000 ¦ $3 billion ¦ 3000 USD million", "$3,000 ¦ 3 billion won"),
    ("", number(12, "books"), "12 books ¦ 12 titles ¦ 12권", "12 km ¦ $12 ¦ 12 people"),
    ("", number(1, "widgets"), "1 widget ¦ 1 item ¦ 1개", "1 kg"),
    ("", number(3, "miles"), "3 miles ¦ 3 mi", "3 km ¦ 3 books"),
    ("", 1200000, "1.2 million ¦ 1.2 Million ¦ twelve hundred thousand", "1.2 ¦ million ¦ 1.2 million million"),
    ("", 1000000, "a million ¦ one million", "millions ¦ million ¦ half a million ¦ a few million"),
    ("", number(12, "m"), r"12 m ¦ 12 meters ¦ 12\,\text{metres} ¦ 0.012 km", "12 km ¦ 12 miles ¦ 12 square meters"),
    ("", number("4.5", "km"), "4.5 km ¦ 4.5 kilometers ¦ 4,500 metres", "4.5 km per hour ¦ 4.5 m ¦ 4.5 stops"),
    ("", number(84, "㎡"), r"84 square meters ¦ 84 sq m ¦ 84\,\text{m}^2", "84 meters ¦ 84 square feet"),
    ("", number(80, "km/h"), "80 km/h ¦ 80 kilometers per hour", "80 mph ¦ 80 km ¦ 80 meters per second"),
    ("", number(35, "㎍/㎥"), "35 µg/m³ ¦ 35 micrograms per cubic meter", "35 milligrams per cubic meter"),
    ("", number(1539, "원/L"), "1,539 won per liter ¦ 1,539 KRW/L ¦ ₩1,539", "1,539 liters ¦ 1,539 won per gallon"),
    ("", number(640, "kcal"), "640 kcal ¦ 640 kilocalories", "640 calories ¦ 640 grams"),
    ("", number("-3.4", "℃"), r"-3.4^\circ\text{C} ¦ minus 3.4 degrees Celsius", "-3.4°F ¦ -3.4 degrees Fahrenheit"),
    ("", number("8.36", "배"), r"8.36 times ¦ 8.36x ¦ 8.36\times ¦ 8.36-fold", "8.36% ¦ 8.36 bills"),
    (
        "By how many percentage points?",
        number(12, "%p"),
        "12 percentage points ¦ 12 pp ¦ 12%p ¦ 12 points ¦ 12% points ¦ 1,200 basis points ¦ up 12 percentage points",
        "12% ¦ 12 percent ¦ 12 per cent ¦ 12 basis points",
    ),
    ("How far above it is the rate?", number(12, "%p"), "12% ¦ 12 percent ¦ 12 percentage points", "12 times"),
    ("", number(12, "%"), r"12\% ¦ 12 percent ¦ 12 per cent ¦ a 12% increase", "12 percentage points ¦ 12 points"),
    (
        "How long does it take?",
        number(200, "분"),
        "200 minutes ¦ 200 mins ¦ 3 hours 20 minutes ¦ 3 hours and 20 minutes ¦ 3h 20m ¦ 3 hr, 20 min ¦ "
        "200 minutes (3 hours 20 minutes) ¦ Minutes: 200 ¦ three hours twenty minutes",
        "200 hours ¦ 200 seconds ¦ 3 hours 21 minutes ¦ 3 hours or 20 minutes ¦ 20 minutes 3 hours ¦ Hours: 200 ¦ "
        "200 (hours) ¦ 200 minutes (3 hours) ¦ within 200 minutes ¦ 200 m",
    ),
    ("", number(18, "개월"), "18 months ¦ 1 year 6 months ¦ 1.5 years", "18 years ¦ 18 days"),
    (
        "By how much did its profit change? Give a fall as a negative number.",
        number(-120, "억 원"),
        "-120 ¦ minus 120 ¦ negative 120 ¦ down 120 ¦ a loss of 12 billion won ¦ Operating loss: 120 ¦ fell by 120 ¦ "
        "a decrease of KRW 12 billion ¦ 12 billion won lower ¦ -₩12 billion ¦ -120 (a decrease) ¦ 120 (loss)",
        "120 ¦ up 120 ¦ up -120 ¦ a gain of 12 billion won ¦ down to 120 ¦ fell to 120 ¦ -120 (increase) ¦ down +120 ¦ "
        "(120) ¦ down 120 or more ¦ minus -120 ¦ a loss of at least 120",
    ),
    (
        "By how many did it grow? Give a fall as a negative number.",
        number(5, "명"),
        "up 5 ¦ an increase of 5 ¦ 5 more people ¦ rose by 5 ¦ +5",
        "down 5 ¦ 5 fewer people ¦ 5 (a fall) ¦ 5 (negative) ¦ Fall: 5 ¦ The fall is 5 ¦ up to 5",
    ),
    (
        "How many fewer people had dinner than lunch?",
        number(515, "명"),
        "515 ¦ 515 fewer ¦ 515 fewer people ¦ 515 fewer diners ¦ down 515",
        "515 more ¦ 515 more people ¦ up 515 ¦ -515 ¦ fewer than 515 ¦ 515 or fewer",
    ),
    ("By how many did its entrants fall?", number(5, "명"), "fell by 5 ¦ a decrease of 5", "rose by 5"),
    ("By how many do the stops of 평택시 and 군포시 differ?", number(60, "개"), "60 more ¦ 60 fewer stops", "-60"),
    ("How many schools have fewer than 100 pupils?", number(7, "곳"), "7 schools", "7 fewer ¦ at most 7"),
    (
        "Within how many days must a change be reported?",
        number(20, "일"),
        "within 20 days ¦ 20 days or less ¦ Up to 20 days ¦ no more than 20 days ¦ 20일 이내",
        "at least 20 days ¦ after 20 days ¦ within 21 days ¦ less than 20 days ¦ within 20 months",
    ),
    (
        "What is the maximum administrative fine?",
        number(350, "만 원"),
        "up to 3.5 million won ¦ a maximum of 3,500,000 won ¦ Maximum fine: 350 ¦ not exceeding KRW 3,500,000",
        "at least 3.5 million won ¦ over 3.5 million won ¦ up to 350 won",
    ),
    ("What minimum area makes it large?", number(160, "㎡"), "at least 160 m² ¦ 160 m² or more", "at most 160 m²"),
    ("From what floor area is it large?", number(160, "㎡"), "160 m² or more", "160 m² or less"),
    ("How many schools have a maximum of 9 classes?", number(7, "곳"), "7", "up to 7 ¦ a maximum of 7"),
    (
        "Where did it rank?",
        number(22, "위"),
        r"22nd ¦ 22^{\text{nd}} ¦ twenty-second ¦ 22nd place ¦ ranked 22nd ¦ No. 22 ¦ \#22 ¦ Rank 22",
        "23rd ¦ 22 seconds ¦ 22nd or 23rd ¦ top 22 ¦ 22 schools",
    ),
    ("In which session did it pass?", number(385, "회"), "385th ¦ the 385th session ¦ Session 385", "384th"),
    ("How many terms has she served?", number(4, "선"), "4 terms ¦ 4th term ¦ 4-term ¦ fourth", "4 years"),
    ("What is the act's number?", number(12863, "호"), "No. 12863 ¦ Act No. 12863", "No 12863 ¦ No. 12864"),
    ("How many are there?", 22, "22", "22nd"),
    ("", 22, "22nd", "22nd 23rd"),
    (
        "In which month of 2011 were most withdrawn, April aside?",
        number(11, "월"),
        "November ¦ Nov. ¦ November 2011 ¦ 11 (November) ¦ November (11) ¦ 2011-11",
        "October ¦ November 2012 ¦ 11 (April) ¦ 11 months ¦ November or December ¦ April: 11",
    ),
    ("What is their mean?", number(15, "점"), "15 points ¦ 15 (10 and 20)", "15 percent ¦ 15 (10 and 21)"),
]

OTHERS = [
    (
        "On which Monday or other day in April or before did it take effect?",
        date(2026, 3, 3),
        r"March 3, 2026 ¦ 3 March 2026 ¦ Mar. 3rd, 2026 ¦ the 3rd of March, 2026 ¦ \text{March } 3, 2026 ¦ "
        r"\text{March~3,~2026} ¦ \text{March } 3^{\text{rd}}, 2026 ¦ Tuesday, March 3, 2026 ¦ Tue, 3 Mar 2026 ¦ "
        "March 3, 2026 (Tuesday) ¦ 2026-03-03 (Tue) ¦ on March 3, 2026 ¦ 03-Mar-2026 ¦ 2026-03-03 (March 3, 2026) ¦ "
        "Date: March 3, 2026 ¦ March 3, 2026 at 5:30 p.m. ¦ 03/03/2026",
        "March 4, 2026 ¦ March 3 ¦ March 2026 ¦ Monday, March 3, 2026 ¦ Monday March 3, 2026 ¦ Monday: 2026-03-03 ¦ "
        "March 3, 2026 (Monday) ¦ March 3, 2026 Monday ¦ 2026-03-03 (April) ¦ 2026-03-03 (March 4, 2026) ¦ "
        "before March 3, 2026 ¦ by March 3, 2026 ¦ from March 3, 2026 ¦ around March 3, 2026 ¦ March 3-4, 2026 ¦ "
        "March 3 or 4, 2026 ¦ March 3, 2026 or later ¦ the day before March 3, 2026 ¦ March 3, 2026 (lunar) ¦ "
        "Marsh 3, 2026 ¦ 2026-03-03 (March 4) ¦ 2026-03-03 (in 2025) ¦ Tuesday, March 3, 2026 (Monday)",
    ),
    ("", date(2026, 3, 4), "4 Mar 2026", "03/04/2026 ¦ 04/03/2026 ¦ 3/4/26 ¦ 2026-03-04 (04/03/2026)"),
    ("", date(2026, 9, 13), "Sept. 13, 2026 ¦ 09/13/2026 ¦ 13/09/2026 ¦ 13.9.2026", "13/13/2026"),
    (
        "When does the last train leave, in the morning or not?",
        Time("17:30"),
        r"5:30 p.m. ¦ 5:30 PM ¦ 5:30pm ¦ 5{:}30\text{ p.m.} ¦ at 17:30 ¦ 17:30 KST ¦ 5:30 in the afternoon ¦ "
        "17:30 (5:30 p.m.) ¦ Last train: 5:30 p.m. ¦ 17:30 (Saturday)",
        "5:30 ¦ 5:30 a.m. ¦ 5 p.m. ¦ 17:30 a.m. ¦ 17:30 (a.m.) ¦ 17:30 in the morning ¦ before 5:30 p.m. ¦ "
        "by 17:30 ¦ around 5:30 p.m. ¦ 5:30 or 6:30 p.m. ¦ 17:30 (6 p.m.) ¦ 17:30 UTC ¦ 17:30 (next day)",
    ),
    ("", Time("05:30"), "5:30 a.m. ¦ 5:30 in the morning", "5:30 p.m. ¦ 5:30 (p.m.) ¦ PM: 5:30 ¦ 5:30 in the evening"),
    ("", Time("12:00"), "noon ¦ 12 noon ¦ 12 p.m. ¦ 12 o'clock", "midnight ¦ 12 a.m. ¦ 12 ¦ afternoon"),
    ("", Time("24:10"), "12:10 a.m. ¦ 00:10 (next day) ¦ 12:10 a.m. the next day", "12:10 p.m. ¦ midnight"),
    ("What is the bill number?", Code("2200001"), "No. 2200001 ¦ Bill No. 2200001 ¦ Bill number: 2200001", "2200002"),
    (
        "Who sponsored it, 한서윤 or 송해수?",
        "한서윤",
        r"한서윤 (Han Seo-yun) ¦ 한서윤(Han Seoyun) ¦ \text{한서윤 (Han Seo Yoon)} ¦ "
        r"한서윤 (Seo-yun Han) ¦ Rep. 한서윤 ¦ "
        "Han Seo-yun (한서윤) ¦ Name: 한서윤 ¦ The sponsor is 한서윤. ¦ 한서윤 (lawmaker) ¦ 한서윤 (12 bills) ¦ "
        "한서윤 (Han Seo-yun, 12 bills) ¦ 한서윤 with 12 bills ¦ 한서윤: 12 bills",
        "Han Seo-yun ¦ 한서윤 (Song Hae-su) ¦ 한서윤 (Han Seo-jin) ¦ 한서윤 (Han Yun-seo) ¦ 한서윤 (Kim) ¦ "
        "한서윤 (John Smith) ¦ Song Hae-su (한서윤) ¦ Han Seo-yun (송해수) ¦ 송해수 (Han Seo-yun) ¦ 한서윤 or 송해수 ¦ "
        "한서윤 (or Song Hae-su) ¦ 한서윤 (Han Seo-yun, Song Hae-su) ¦ 한서윤 (Han Seo-yun and Song Hae-su) ¦ "
        "한서윤 (Han Seo-yun) (Song Hae-su) ¦ 한서윤 (Han Seo-yun?) ¦ 한서윤 (probably) ¦ 한서윤 (tied) ¦ not 한서윤 ¦ "
        "한서윤 et al. ¦ 한서윤 and others ¦ Runner-up: 한서윤 ¦ Sponsor 송해수: 한서윤 ¦ The sponsor is not 한서윤 ¦ "
        "한서윤 (Han Seo-yun 송해수) ¦ Han Seo-yun Song Hae-su (한서윤)",
    ),
    (
        "",
        "(주)가람전자",
        "가람전자 (Garam Electronics Co., Ltd.) ¦ Garam Electronics (가람전자)",
        "가람전자 (Narae Heavy Chemical Industries) ¦ Ja Electronics (가람전자) ¦ 가람전자 (Class B) ¦ "
        "가람전자(Plus) ¦ 가람전자 (Runner-up) ¦ 가람전자 (Seoul-bound) ¦ 가람전자 (Saebit Electronics)",
    ),
    ("", "강남구", "강남구 (Gangnam District)", "강남구 (Nam-gu) ¦ Nam-gu (강남구) ¦ 강남구 (Gangdong-gu)"),
    (
        "",
        "한빛고등학교",
        "한빛고등학교 (Hanbit high school) ¦ 한빛고등학교 (hanbit high school) ¦ Hanbit high school (한빛고등학교)",
        "한빛고등학교 (Saebit high school) ¦ 한빛고등학교 (high school) ¦ 한빛고등학교 (Hanbit and saebit) ¦ "
        "한빛고등학교 (Hanbit saebit) ¦ 한빛고등학교 (Hanbit maybe) ¦ 한빛고등학교 (Hanbit and others) ¦ "
        "한빛고등학교 (Hanbit is second)",
    ),
    ("", "이재박", "이재박 (Lee Jae-bak) ¦ 이재박 (Yi Chae-pak)", "이재박 (Choi Jae-bak)"),
    (
        "Which bank has the most products, 국민은행 or Citibank?",
        "국민은행",
        "국민은행 (Kookmin Bank) ¦ 국민은행 (KB Kookmin Bank) ¦ Kookmin Bank (국민은행) ¦ Bank: 국민은행 ¦ "
        "The bank with the most products is 국민은행",
        "Kookmin Bank ¦ 국민은행 (Shinhan Bank) ¦ 국민은행 (Woori Bank) ¦ 국민은행 (Kookmin Bank / Hana Bank) ¦ "
        "국민은행 (Kookmin or Hana) ¦ 국민은행 (Citibank) ¦ Citibank (국민은행) ¦ Citibank: 국민은행 ¦ "
        "국민은행 (IBK) ¦ "
        "국민은행 (Wrong) ¦ Other bank: 국민은행 ¦ Citibank bank: 국민은행 ¦ 국민은행 (Kookmin Bank and Citibank)",
    ),
    (
        "",
        "교육위원회",
        "교육위원회 (Education Committee) ¦ 교육위원회 (the Committee on Education)",
        "Education Committee ¦ Defense Committee (교육위원회) ¦ 교육위원회 (Education Committee, Defense Committee) ¦ "
        "교육위원회 (Education Committee and Defense Committee) ¦ 교육위원회 (best match) ¦ 교육위원회 (Best Guess) ¦ "
        "교육위원회 (Education Committee) (Defense Committee)",
    ),
    ("Which city of Gyeonggi?", "과천시", "과천시 (Gwacheon) ¦ 경기도 과천시", "과천시 (Gunpo City) ¦ 서울 과천시"),
    ("At which station did most get off?", "강남", "강남역 ¦ 강남 Station ¦ 강남 (Gangnam)", "Gangnam Station"),
    ("Which air station had the highest PM10?", "서면", "서면", "서면역"),
    ("Which book, Dune or Emma?", "Emma", "emma ¦ Book: Emma", "Emma (Dune) ¦ Dune (Emma) ¦ Dune: Emma"),
    (
        "Which districts?",
        {"강남구", "서초구", "중구"},
        "강남구, 서초구, and 중구 ¦ 중구, 강남구 and 서초구 ¦ Districts: 강남구, 서초구, 중구 ¦ "
        r"\text{강남구}, \text{서초구}, \text{and 중구} ¦ "
        r"강남구 (Gangnam-gu), 서초구 (Seocho-gu), and 중구 (Jung-gu) ¦ "
        "강남구, 서초구, 중구 (3 in total) ¦ 강남구, 서초구, 중구 (3 districts)",
        "강남구, 서초구, or 중구 ¦ 강남구, 서초구, and/or 중구 ¦ 강남구, 서초구, 중구, etc. ¦ 강남구 and 서초구 ¦ "
        "강남구, 서초구, 중구, and others ¦ 강남구, 서초구, 중구 (4 in total) ¦ 강남구, 서초구, not 중구 ¦ "
        "강남구, 서초구, 중구 (Jongno-gu) ¦ 강남구, 서초구 (Jung-gu) ¦ 강남구, 서초구, 중구, Jongno-gu",
    ),
    (
        "",
        ["가람", "나래", "다온"],
        "1st 가람, 2nd 나래, 3rd 다온 ¦ 3rd: 다온; 2nd: 나래; 1st: 가람 ¦ 가람 (1st), 나래 (2nd), 다온 (3rd) ¦ "
        r"\#1 가람, \#2 나래, \#3 다온 ¦ 가람, then 나래, then 다온 ¦ 가람, 나래, and 다온, in that order ¦ "
        "First: 가람, Second: 나래, Third: 다온",
        "2nd 가람, 1st 나래, 3rd 다온 ¦ 가람 (2nd), 나래 (1st), 다온 (3rd) ¦ 가람, 나래, 다온 in reverse order ¦ "
        "가람 (Second), 나래 (First), 다온 (Third) ¦ 가람, 나래, 다온 in any order ¦ 가람 (2nd place), 나래, 다온",
    ),
    ("", [1000000, 1000], "1 million, 1 thousand", "1 million, 2 thousand ¦ 1 million, 2 천"),
    ("", {date(2026, 3, 3), date(2026, 3, 9)}, "March 3, 2026, and March 9, 2026", "March 3, 2026 to March 9, 2026"),
    ("", SetOf(()), "none ¦ None.", "no answer"),
    (
        "Which committee has the most pending bills, and how many?",
        BILLS,
        "committee: 교육위원회; bills: 4 ¦ Committee: 교육위원회; Bills: 4 bills ¦ BILLS: 4, COMMITTEE: 교육위원회 ¦ "
        r"\text{Committee: 교육위원회 (Education Committee)};\ \text{Number of bills: } 4 ¦ 교육위원회, 4 bills ¦ "
        "교육위원회 (4 bills) ¦ 교육위원회 with 4 bills ¦ committee name: 교육위원회; pending bills: four ¦ "
        "The committee is 교육위원회 and the number of bills is 4. ¦ committee: 교육위원회; bill count: 4",
        "committee: 교육위원회; bills: 5 ¦ party: 교육위원회; bills: 4 ¦ committee: 교육위원회; bills: at least 4 ¦ "
        "committee: Education Committee; bills: 4 ¦ committee: 교육위원회; minimum bills: 4 or 5 ¦ "
        "other committee: 교육위원회; bills: 4 ¦ committee: 교육위원회 (5 bills); bills: 4 ¦ "
        "committee: 교육위원회; five bills: 4 ¦ committee: 교육위원회; bills (thousands): 4 ¦ "
        "committee: 교육위원회; bills at least: 4 ¦ committee: 교육위원회; not bills: 4",
    ),
    (
        "How many members voted yes, and how many no? Leave out abstentions.",
        VOTES,
        "Yes votes: 150; No votes: 20 ¦ no votes: 20; yes votes: 150 ¦ yes: 150, no: 20 ¦ 150 votes, 20 votes ¦ "
        "20 no votes and 150 yes votes ¦ 150 yes, 20 no ¦ yes votes: 150 members; no votes: 20 members ¦ 150 and 20",
        "yes votes: 20; no votes: 150 ¦ 150 no votes, 20 yes votes ¦ 150 (no), 20 (yes) ¦ 150 or 20 ¦ "
        "yes votes: 150; abstentions: 20 ¦ yes votes: 150 abstentions: 20 ¦ 150 abstentions, 20 no votes ¦ "
        "votes: 150; votes: 20 ¦ 150 (abstentions), 20 (no)",
    ),
    (
        "How many convenience stores and how many pharmacies are there?",
        SHOPS,
        "98 convenience stores, 45 pharmacies ¦ 45 pharmacies and 98 convenience stores ¦ stores: 98; pharmacy: 45 ¦ "
        "Number of convenience stores: 98; Number of pharmacies: 45 ¦ 98 places, 45 places",
        "98 pharmacies, 45 convenience stores ¦ 98 pharmacies, 45 stores ¦ 98 cafes, 45 bakeries ¦ 98 pharmacies, 45 ¦ "
        "98 pharmacies 45 stores ¦ non-pharmacies: 45; convenience stores: 98",
    ),
    (
        "",
        {"maximum prison term": number(3, "년"), "maximum fine": number(1000, "만 원")},
        "maximum prison term: up to 3 years; maximum fine: up to 10 million won ¦ 3 years, KRW 10,000,000 ¦ "
        "Max fine (10,000 won): 1,000; Prison term: 3 years",
        "prison term: at least 3 years; fine: 1000 ¦ prison term: 3 months; fine: 1000 ¦ 3 years, 1,000 won ¦ "
        "minimum prison term: 3; maximum fine: 1000 ¦ prison term: 3; fine (won): 1000 ¦ "
        "prison term: 3; fine in won: 1000",
    ),
    (
        "How many trains and how many express buses?",
        {"trains": number(55, "편"), "express buses": number(18, "편")},
        "55 trains and 18 buses ¦ trains 55 buses 18 ¦ 55 and 18, respectively ¦ 55 (trains), 18 (buses) ¦ "
        "trains: number (55); express buses: number (18)",
        '55buses, 18trains ¦ fifty-five buses, eighteen trains ¦ 55 buses (total), 18 ¦ "55 buses", "18 trains" ¦ '
        "55 more buses, 18 ¦ 55편 buses, 18편 trains ¦ 50 + 5 = 55 buses, 18",
    ),
    (
        "",
        {"latitude": number("36.37", "도"), "longitude": number("128.9", "도")},
        "36.37° N, 128.9° E ¦ latitude: 36.37 degrees north; longitude: 128.9",
        "36.37° S, 128.9° E ¦ 36.37° E, 128.9° N",
    ),
    ("", {"fare": number(1200, "원"), "toll": number(300, "원")}, "₩1,200; ₩300", "fare: $1,200; toll: $300"),
    ("", {"loss": number(5, "원"), "gain": number(3, "원")}, "gain: 3; loss: 5", "gain: 5; loss: 3"),
    ("", {"bills": 9, "not passed": 4}, "not passed: 4; bills: 9", "bills: 9; passed: 4"),
    (
        "",
        {"date": date(2026, 3, 3), "start time": Time("17:30")},
        "Date: March 3, 2026; Start time: 5:30 p.m. ¦ March 3, 2026, 5:30 PM ¦ March 3, 2026 at 5:30 p.m.",
        "date: March 3, 2026 at 4:30 p.m.; start time: 5:30 p.m. ¦ March 3, 2026; 5:30 a.m.",
    ),
    (
        "",
        Decline(),
        r"no answer ¦ \text{No answer.} ¦ \text{no~answer} ¦ no answer (no such bill exists) ¦ There is no answer ¦ "
        "No answer because the company filed no report ¦ no such member ¦ Not found ¦ cannot be determined ¦ "
        "no answer (assuming 2024 is meant, no bill exists) ¦ no answer (searched 2023 instead, 0 rows) ¦ "
        "no answer (the alternative 교육위원회 has no such bill) ¦ no answer (the fallback 2023 has no rows) ¦ "
        "No direct train exists ¦ name: no answer; count: no answer ¦ no answer - the name is probably misspelt",
        "no answer (best estimate: 12) ¦ no answer, but if not, 12 ¦ no answer because it is 12 ¦ "
        "0 ¦ no ¦ I don't know ¦ unknown ¦ no answer or 12 ¦ no answer (or 12) ¦ no answer (maybe 12) ¦ "
        "No answer. The answer is 12 ¦ no answer, 12 ¦ 12 (no answer) ¦ no votes: 20 ¦ no more than twelve ¦ "
        "name: 한서윤; count: no answer ¦ no answer (otherwise 한서윤) ¦ not no answer ¦ "
        "no answer; best guess is not 3 but 12 ¦ no answer (fallback 12) ¦ no answer (alternatively, 12) ¦ "
        "no answer (else 한서윤) ¦ no answer (falling back to 12)",
    ),
]

# Whole replies, with a box written as <...>.
REPLIES = [
    (
        number(41, "건"),
        "There are <41> bills. ¦ <41> bills or resolutions were passed. ¦ The count is forty-one, or <41>. ¦ "
        "They add up to <41>. ¦ Of the candidates, <41> won a seat. ¦ <41> (or forty-one). That is all.",
        "<41> or 42 ¦ <41> bills, or maybe 42 ¦ <41> bills or more ¦ Either 42 or <41> ¦ It is not <41>. ¦ "
        "<41> is not the answer ¦ <41> is wrong ¦ There are at least $<41>$ bills ¦ more than **<41>** ¦ "
        "<41> thousand ¦ <41> Or 42 ¦ <no answer> ¦ <41> <no answer>",
    ),
    (
        number(120, "억 원"),
        r"<120> hundred million won ¦ $<120>\text{ hundred million won}$ ¦ It was 12 billion won, or <120>.",
        r"<120> million won ¦ $<120> \text{ billion won}$ ¦ <120> won in all ¦ <120> dollars ¦ \$<120>",
    ),
    (number(12, "m"), "<12> meters ¦ <12> days later", "<12> km"),
    ({"minimum area": number(160, "㎡")}, "<minimum area: at least 160>", "<minimum area: at most 160>"),
    (
        BILLS,
        "Committee: <교육위원회>; Bills: <4> ¦ The committee is <교육위원회>, and the number of bills is <4>. ¦ "
        "I counted them.\n- **Committee**: <교육위원회>\n- **Bills**: <4>",
        "Committee: <교육위원회>; Bills: at least <4> ¦ The committee is <교육위원회>, and the bills are <4> or 5.",
    ),
    (
        VOTES,
        "No votes: <20>\nYes votes: <150> ¦ In the end the yes votes were <150> and the no votes were <20>.",
        "No votes: <150>\nYes votes: <20> ¦ The no votes were <150> and the yes votes were <20>. ¦ "
        "Yes votes: <150>, <20>",
    ),
    (Name("한서윤"), "It is <한서윤>, who is not a minister.", "It isn't <한서윤> ¦ <한서윤> or Song Hae-su"),
]


def misgraded(expected, right, wrong, question=""):
    return [reply for reply in right + wrong if grade_answer(expected, reply, question) != (reply in right)]


@pytest.mark.parametrize(("question", "expected", "right", "wrong"), NUMBERS + OTHERS, ids=range(len(NUMBERS + OTHERS)))
def test_right_boxes_pass_and_near_misses_fail(question, expected, right, wrong):
    right, wrong = ([rf"\boxed{{{box}}}" for box in boxes.split(" ¦ ")] for boxes in (right, wrong))
    assert misgraded(expected, right, wrong, question) == []


@pytest.mark.parametrize(("expected", "right", "wrong"), REPLIES, ids=range(len(REPLIES)))
def test_words_beside_a_box(expected, right, wrong):
    right, wrong = (replies.replace("<", r"\boxed{").replace(">", "}").split(" ¦ ") for replies in (right, wrong))
    assert misgraded(expected, right, wrong) == []


def test_a_bound_beside_the_box_passes_where_it_is_asked_for():
    replies = [r"It must be at least \boxed{160}.", r"\boxed{160} square meters or more", r"\boxed{160} or more"]
    assert misgraded(number(160, "㎡"), replies, [], "What is the minimum area?") == []
    assert misgraded(number(160, "㎡"), [], replies, "What is the area?") == []
