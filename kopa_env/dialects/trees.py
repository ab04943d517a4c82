"""JSON, XML and ZIP bodies as one kind of tree, so that an envelope is read by the same code in any format.

A tree is made of dicts, lists and strings. Numbers keep their spelling, and null is the empty string. An XML document
is `{root: content}`, a repeated element is a list, and the text of an element with attributes is under `content`.
"""

import io
import json
import re
import zipfile
import zlib
from typing import Any
from xml.etree.ElementTree import Element, ParseError
from xml.sax.saxutils import escape

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from kopa_env.support.documents import decode

Tree = Any
CONTENT = "content"

MAX_BYTES = 100_000_000
"""The most that a reply may hold, packed or unpacked. DART's company list unpacks to 28 MB."""

_DECLARATION = re.compile(r"<\?xml[^>]*\?>")
_HTML = re.compile(r"<(!doctype\s+html|html|head\s*>\s*<(title|meta)|body|script|meta|title|h1|center)\b", re.I)
_COMMENTS = re.compile(r"(<!--.*?-->\s*)*", re.S)
_SLIPS = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[0-9a-fA-F]+);)", re.S)
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_TYPE_HINTS = {("array", "true"), ("number", "true")}


class NotATree(Exception):
    """The body is plain text, a web page, or a document that was cut off."""

    def __init__(self, text: str) -> None:
        super().__init__("not JSON or XML")
        self.text = text


class Unsafe(Exception):
    """The body would exhaust memory or read local files. The message is for the agent."""


TOO_LARGE = "응답이 너무 큽니다. 조건을 좁혀 다시 조회하세요."


def parse(body: bytes) -> Tree:
    """Judges the format by the bytes, since the platforms mislabel it and answer errors in another than was asked."""
    if len(body) > MAX_BYTES:
        raise Unsafe(TOO_LARGE)
    # A declared encoding is no evidence: DART declares EUC-KR over UTF-8. Bytes that are no text read as no document.
    text = (decode(_unzip(body) if body.startswith(b"PK\x03\x04") else body) or "").strip()
    try:
        if text.startswith(("{", "[")):
            return _from_json(text)
        if text.startswith("<"):
            return _from_xml(text)
    except DefusedXmlException:
        raise Unsafe("응답에 XML 엔티티 선언이 있어 읽지 않았습니다.") from None
    except (ValueError, ParseError, RecursionError):
        pass
    raise NotATree(text)


def to_json(tree: Tree) -> bytes:
    return json.dumps(tree, ensure_ascii=False, separators=(",", ":")).encode()


def to_xml(tree: dict[str, Tree]) -> bytes:
    def write(tag: str, node: Tree) -> str:
        if isinstance(node, list):
            return "".join(write(tag, item) for item in node)
        if isinstance(node, dict):
            inner = "".join([write(name, child) for name, child in node.items()])
        else:
            inner = "" if node is None else escape(str(node)).replace("\r", "&#xD;")
        return f"<{tag}>{inner}</{tag}>" if inner else f"<{tag}/>"

    [(root, content)] = tree.items()
    return f'<?xml version="1.0" encoding="UTF-8"?>{write(root, content)}'.encode()


def to_zip(member: str, content: bytes) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(member, content)
    return packed.getvalue()


def _unzip(body: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(body)) as archive:
            members = archive.infolist()
            # The other methods cannot be unpacked a piece at a time, so a false size would go unnoticed too long.
            if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
                raise Unsafe("응답의 압축 방식을 지원하지 않습니다.")
            if sum(member.file_size for member in members) > MAX_BYTES:
                raise Unsafe(TOO_LARGE)
            with archive.open(max(members, key=lambda member: member.file_size)) as member:
                return member.read(MAX_BYTES)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise NotATree("") from None


def _from_json(text: str) -> Tree:
    tree = _spell(json.loads(text, parse_int=str, parse_float=str, parse_constant=str, strict=False))
    if re.search(r"\\u[dD][89a-fA-F]", text):  # Half of a surrogate pair could be neither stored nor printed.
        return json.loads(json.dumps(tree, ensure_ascii=False).encode(errors="replace"))
    return tree


def _spell(node: Tree) -> Tree:
    if isinstance(node, dict):
        return {name: child if type(child) is str else _spell(child) for name, child in node.items()}
    if isinstance(node, list):
        return [_spell(item) for item in node]
    return node if isinstance(node, str) else "" if node is None else json.dumps(node)


def _from_xml(text: str) -> Tree:
    declared = _DECLARATION.match(text)
    markup = text[declared.end() :].lstrip() if declared else text
    comments = _COMMENTS.match(markup)
    if _HTML.match(markup, comments.end() if comments else 0):
        raise NotATree(text)
    try:
        root = fromstring(markup)
    except ParseError:  # Services that write XML by hand let bare ampersands and control characters through.
        root = fromstring(_SLIPS.sub(lambda slip: slip[1] or "&amp;", _CONTROLS.sub(" ", markup)))
    return {root.tag.rpartition("}")[2]: _from_element(root)}


def _from_element(element: Element) -> Tree:
    node: dict[str, Tree] = {}
    if element.attrib:
        node = {name: value for name, value in element.items() if (name, value) not in _TYPE_HINTS and name[0] != "{"}
    if not len(element):
        text = element.text or ""
        return node | {CONTENT: text} if node else text
    for child in element:
        name, value = child.tag.rpartition("}")[2], _from_element(child)
        if name not in node:
            node[name] = value
        elif isinstance(node[name], list):
            node[name].append(value)
        else:
            node[name] = [node[name], value]
    return node
