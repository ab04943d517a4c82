"""The LaTeX that models put around an answer: finding boxes, and reading their content as it would be shown."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

BOX = re.compile(r"\\(?:boxed|fbox|framebox)\s{0,8}\{")
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_SPECIAL = re.compile(r"[\\{}$]|<(?=[/A-Za-z])")
_ESCAPES = {"\\": r"\textbackslash{}", "{": r"\{", "}": r"\}", "$": r"\$", "<": r"\textless{}"}

_LAYOUT = re.compile(
    r"\\begin\{(?:array|tabular)\}\{[lcr| ]*\}|\\(?:begin|end)\{[A-Za-z]+\*?\}|\\(?:text)?color\{[A-Za-z]+\}"
)
_GAP = re.compile(r"\\hspace\{[0-9.]+[a-z]{2}\}")
_SHORT_FRACTION = re.compile(r"\\[dtc]?frac ?([0-9]) ?([0-9])")
_DOUBLED = re.compile(r"(?<!\\)\\\\(?=(?:text|mathrm|frac)\{|%)")
# A tilde is a space in LaTeX and a range in Korean. Only where no range can be meant is it a space.
_TILDE = re.compile(
    r"(?<=[,;:약총])~|(?<=[0-9}])~(?=\\[a-z]+\{ ?[^0-9 ]|[(가-힣])|(?<=[약총]\})~|"
    r"(?<=[십백천만억조])~(?=[원명건개곳주표톤]|달러)|(?<=[0-9]\\text\{)~(?=[가-힣])|"
    r"(?<=[0-9A-Za-z.{}])~(?=[A-Za-z(])|(?<=[A-Za-z])~(?=\})"
)
_TILDE_BEFORE_DIGITS = re.compile(r"\b([A-Z][A-Za-z]{1,8}\.?\}?|hours?)~(?=[0-9])")
_THIN_COMMA = re.compile(r"(?<=[0-9]),\\,(?=[0-9]{3}(?![0-9]))")
_TOKEN = re.compile(r"\\[A-Za-z]+|\\\\\[[0-9.]+[a-z]{2}\]|\\.|[{}$&]|[^\\{}$&]+|\\", re.DOTALL)
_STYLES = (
    "boxed fbox mbox text textbf textit textrm textsf texttt textnormal emph underline mathrm mathbf mathit mathsf "
    "mathtt boldsymbol bm bf rm it operatorname displaystyle textstyle left right big Big bigl bigr large Large hline "
    "framebox substack ! ( ) [ ]"
)
# Any other command stays as it is written, and so matches nothing: \pm, \leq, \neq, \cancel, \phantom.
_COMMANDS = {
    **dict.fromkeys(_STYLES.split(), ""),
    **dict.fromkeys((",", ";", ":", " ", "\n", "quad", "qquad", "enspace", "thinspace", "space"), " "),
    **dict.fromkeys(("\\", "newline"), "\n"),
    **dict.fromkeys(("to", "rightarrow", "Rightarrow", "longrightarrow"), "→"),
    **dict.fromkeys(("gt", "succ", "textgreater"), ">"),
    **dict.fromkeys(("cdot", "textperiodcentered"), "·"),
    **dict.fromkeys(("circ", "degree", "textdegree"), "°"),
    **{mark: mark for mark in "%&_#${}"},
    **{"textbackslash": "\\", "textless": "<", "lbrace": "{", "rbrace": "}", "mid": "|", "sim": "~"},
    **{"times": "×", "div": "÷", "approx": "≈", "mu": "μ", "triangle": "△", "won": "₩", "textwon": "₩"},
    **{"textdollar": "$", "euro": "€", "texteuro": "€", "pounds": "£", "yen": "¥", "textyen": "¥"},
}

# NFKC alone would read 10² as 102, 1½ as 11/2 and ①5 as 15.
_SUPERSCRIPT = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+")
_FORMS = str.maketrans(
    {
        **{chr(0x2460 + index): f"({index + 1})" for index in range(20)},
        **{mark: " " + mark for mark in "¼½¾⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"},
        **{mark: "_" + mark for mark in "₀₁₂₃₄₅₆₇₈₉"},
        **dict.fromkeys("ㆍᆞ‧・･∙⋅", "·"),
        **dict.fromkeys("−‐‑‒–—﹣", "-"),
        **dict.fromkeys("∼〜", "~"),
        **dict.fromkeys("\u00ad\u200b\u200c\u200d\u2060\ufeff", ""),
        **{"。": ".", "、": ","},
    }
)
_NO_PRICE = (re.compile(r"(?<!\\)\$(?!-?[0-9])"), re.compile(r"(?<![0-9\\])\$"))
_BOLD = re.compile(r"(?<![\w*])\*\*([^*]+)\*\*(?![0-9*])")


class Box(NamedTuple):
    content: str
    start: int
    end: int


@lru_cache(maxsize=1024)  # The expected answer is written out for each episode that is graded.
def escape(text: str) -> str:
    """Keep text from closing its box, opening another, or posing as a tag such as `</think>`."""
    return _SPECIAL.sub(lambda found: _ESCAPES[found[0]], text)


def find_boxes(text: str) -> list[Box] | None:
    """The outermost boxes, or None if one is never closed. Linear in the text."""
    boxes: list[Box] = []
    while opening := BOX.search(text, boxes[-1].end if boxes else 0):
        depth = 1
        for brace in _BRACE.finditer(text, opening.end()):
            depth += (brace[0] == "{") - (brace[0] == "}")
            if depth == 0:
                boxes.append(Box(text[opening.end() : brace.start()], opening.start(), brace.end()))
                break
        else:
            return None
    return boxes


def normalise(text: str) -> str:
    """One spelling for each character, and one space or newline for each gap."""
    text = _SUPERSCRIPT.sub(r"^\g<0>", text).translate(_FORMS)
    text = unicodedata.normalize("NFKC", text).replace("⁄", "/").replace("−", "-")
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


@lru_cache(maxsize=256)  # A box is read several times, and a group often boxes the same.
def flatten(latex: str) -> str:
    """The normalised text that a reader would see. Fractions become `a/b`, and `\\\\` a newline."""
    aligned = "\\begin{" in latex
    latex = _GAP.sub(" ", _LAYOUT.sub("", _DOUBLED.sub(r"\\", latex)))
    latex = _TILDE_BEFORE_DIGITS.sub(r"\1 ", _THIN_COMMA.sub(",", latex))
    tokens = _TOKEN.findall(_TILDE.sub(" ", _SHORT_FRACTION.sub(r"\\frac{\1}{\2}", latex)))
    # Dollar signs are a currency if one has no partner, or if none could close a formula: `$1,200; $300`.
    currency = tokens.count("$") % 2 or not all(mark.search(latex) for mark in _NO_PRICE)
    marks = {"{": "", "$": "$" if currency else "", "&": " " if aligned else "&"}
    shown: list[str] = []
    closers: list[str] = []
    closer = ""
    for token in tokens:
        if token == "{":
            closers.append(closer)
            closer = ""
        elif token == "}":
            shown.append(closers.pop() if closers else "")
            closer = " " if shown[-1] == "/" else ""
        elif token in (r"\frac", r"\dfrac", r"\tfrac", r"\cfrac"):
            closer = "/"
            if next(filter(None, reversed(shown)), "")[-1:].isdigit():
                shown.append(" ")
        elif token.startswith("\\\\"):
            shown.append("\n")
        elif token.startswith("\\"):
            shown.append(_COMMANDS.get(token[1:], token))
        else:
            shown.append(marks.get(token, token))
    return normalise(_BOLD.sub(r"\1", "".join(shown)))
