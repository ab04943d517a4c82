"""The reason that may follow `답 없음` or `no answer`, and whether it offers a value after all.

A reason is free text, so it stands unless one of its clauses is, by its form, only a value: `no answer (12)`. A clause
that says more may hold any names and figures: `the school has 8 classes`.
"""

import re
from functools import cache

from kopa_rewards import english
from kopa_rewards.dates import MONTH
from kopa_rewards.names import PROVINCES, TITLES
from kopa_rewards.numerals import NUMBER_WORD
from kopa_rewards.units import CURRENCY, UNIT
from kopa_rewards.words import OR, VOCABULARY

_SECOND_ANSWER = re.compile(
    rf"^\W*(?:{OR})|(?:정답|답|최종)[은:](?! ?없)|^ ?[,;\n](?!.*(?:없|않|못|아[니님닙]|\b(?:not?|none|never)\b))|"
    r"(?i:\b(?:answer(?: is|:) (?!no)|guess\b|estimate\b|"
    r"(?:maybe|perhaps|probably|possibly|otherwise|likely|if not|it is),? \W?[0-9가-힣]))",
    re.DOTALL,
)
_ASIDE = re.compile(r"(?<=\w)(?<!없음)(?<!found) ?\([^()]*\)|\(주\)")
"""Brackets that belong to a word of the reason, as in `no filing by 가람전자 (00551666)`."""
# Words of doubt end a clause, which leaves the value of `12건으로 추정` by itself. A comma in a list ends none.
_CLAUSE_END = re.compile(
    r"[;()\[\]\n!?]|(?:^|(?<=[가-힣)])|(?<=[a-z]{4}))\.(?: |$)|(?:^| )-+|-{2,}|"
    r"(?<=지만)|(?<=[음함됨님다]),|(?<=없[고어]),|"
    rf"(?:(?<=[a-z]),| but)(?= (?:(?:{english.ABOUT}) )?[^a-z])|"
    r"(?<![가-힣])(?:아마도?|어쩌면|다만|그래도|굳이 \w+면|[있아]\w+면)(?![가-힣])|"
    r"(?:추[정측]|짐작|불확실|확실(?:하지|치) ?않)\w*|(?:또는|혹은|아니면) (?:답 ?)?없\w+|"
    r"(?i:\b(?:fall(?:ing)? ?back(?: is| to| on)?|alternatively|(?<!thing )else)\b)|"
    r"(?i:\b(?:maybe|perhaps|probably|possibly|(?:most )?likely|not sure|unsure|I think|or none|if any(?:thing)?)\b)"
)
_ABSENCE = re.compile(
    r"없|않|못|아[니님닙닌]|불가|뿐|(?<![0-9.,])0 ?(?:[건개행곳명]|[a-z]+s\b)|(?:: |[은는] |is )0$|"
    r"(?i:\b(?:not?|none|nothing|only|zero [a-z]+|missing|rows|results)\b)"
)
_LABEL_END = re.compile(
    r"(?<![0-9]):|:(?![0-9])|[=≈]|(?<=\S)[은는] | (?:is|are|was|were|(?:would|could|may|might) be) "
)
_SEARCH = re.compile(
    "검색|확인|조회|기[준간]|대상|조건|범위|오류|[사이]유|원인|상태|유사|비슷|"
    "(?i:search|check|quer|tried|look|request|range|period|error|reason|status|similar)"
)
"""Labels of what the agent tried or met on the way."""
_COPULA = re.compile(
    r"(?:입니다|이다|임|이지만|으?로(?: 보[임입인]\w*)?|이?라고 .*|[일인] ?(?:수도?|듯|가능성|것).*|"
    " 같음|[이가]? 있(?:음|습니다))$"
)

_NUMERAL = "(?:[열한두세네]|다섯|여섯|일곱|여덟|아홉|스[물무])+"
_FIGURE = (
    rf"(?:[-~]?(?:(?:{CURRENCY}) ?)?[0-9][-0-9.,:/]*[십백천만억조]*|(?i:{NUMBER_WORD}|{MONTH}(?= [0-9]))|{_NUMERAL})"
)
_AMOUNT = (
    rf"(?:(?i:약|대략|총|모두|평균|오[전후]|{english.ABOUT}|at least|at most|a total of|there (?:is|are)) ?)?"
    rf"(?=(?:[A-Z]{{3}} )?\S*[0-9]|(?i:{NUMBER_WORD}|{MONTH})\b|{_NUMERAL} )(?>{_FIGURE}\b|{_FIGURE})"
    rf"(?: ?(?:{_FIGURE}|[ap]\.?m\b\.?|(?i:{UNIT})(?![a-z])|[년월일시분]))*+"
    rf"(?:(?:(?<=[0-9]) [a-z]+)? {english.PLURAL})?(?: ?(?:정도|쯤|가량)| in total| or so)?"
)
_PROVINCE = "|".join(name for names in PROVINCES for name in names)
_NAME = re.compile(
    rf"(?:(?:{_PROVINCE}) )?(?P<name>[가-힣]{{3,}}|[가-힣]+[시군구])(?: (?:{TITLES}))?|[A-Z][a-z]+ [A-Z][a-z]+-[a-z]+"
)
_CAUSE = re.compile(
    "^[미비무불]|(?:부[족재]|누락|결측|오[류타기]|요일|주말|[휴업무]일|방학|휴[무업교장관]|폐[업지교쇄기]|종료|중단|취소|철회|"
    "삭제|만료|초과|실패|완료|기간|자료|데이터|[위간][밖외]|이[전후]|미[가-힣]{2}|[함됨음남름중]|[니있었했됐]다|[어에해]요|지만)$"
)
"""A single word that is no name, such as 미등록, "not registered"."""
_MARKS = " ,.:\"'‘’“”`「」"
_compiled = cache(re.compile)
"""For `_AMOUNT`, which would add a twentieth to the time that a process takes to start."""


def offers_a_value(reason: str) -> bool:
    """Whether the words after a decline hold a second answer."""
    clauses = (clause.strip(_MARKS) for clause in _CLAUSE_END.split(_ASIDE.sub("", reason)))
    return bool(_SECOND_ANSWER.search(reason)) or any(map(_is_a_value, clauses))


def _is_a_value(clause: str) -> bool:
    if not clause or _ABSENCE.search(clause):
        return False
    if end := max(_LABEL_END.finditer(clause), key=re.Match.end, default=None):
        label, clause = clause[: end.start()], clause[end.end() :]
        # `the count is 12` gives an answer, and `the last term is 22` a reason.
        general = all(VOCABULARY.fullmatch(word) or english.is_vocabulary(word) for word in label.split())
        if _SEARCH.search(label) or not (general or end[0] in ":=≈"):
            return False
    clause = _COPULA.sub("", clause).strip(_MARKS)
    names = (_NAME.fullmatch(item) for item in clause.split(", "))
    return bool(_compiled(_AMOUNT).fullmatch(clause)) or all(
        name and not _CAUSE.search(name["name"] or "") for name in names
    )
