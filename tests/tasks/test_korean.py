import pytest

from kopa_env.tasks import templates


@pytest.mark.parametrize(
    ("value", "filters", "text"),
    [
        ("한서윤", "이/가", "한서윤이"),
        ("김다오", "은/는", "김다오는"),
        ("서울", "으로/로", "서울로"),
        ("부산", "으로/로", "부산으로"),
        ("민법", "title|을/를", "「민법」을"),
        ("한빛(주)", "과/와", "한빛(주)과"),
        ("2203", "이/가", "2203이"),
        ("2204", "이/가", "2204가"),
        ("KTX", "을/를", "KTX를"),
        ("XL", "으로/로", "XL로"),
        ("2024-02-10", "date", "2024년 2월 10일"),
        ("2024.2.1", "month|date", "2024년 2월"),
        ("2024-02", "month_end", "20240229"),
        ("2026-03-01", "days:-1|iso", "2026-02-28"),
        ("150000000", "korean", "1억 5,000만"),
        ("25:05:00", "minutes", "1505"),
        ("3년 이하의 징역", r"find:(\d+)년", "3"),
    ],
)
def test_filters(value, filters, text):
    assert templates.fill(f"{{x|{filters}}}", lambda reference: reference.apply(value)) == text
