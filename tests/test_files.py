"""Documents as people save them are read alike, and a write spoils nothing that was there."""

import os
import unicodedata

import pytest

from kopa_env import KopaError
from kopa_env.mirror.manifest import locate
from kopa_env.mirror.sheets import read_sheets
from kopa_env.support.documents import read_tree
from kopa_env.support.storage import write_text

PLAIN = "이름: 가람 상회\n코드:\n  - 007\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "file.yaml"


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.encode("cp949"),
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        unicodedata.normalize("NFD", PLAIN).encode(),
        PLAIN.replace(" ", "\xa0").encode(),
        "<<: [{이름: 가람 상회}, {이름: 나래, 코드: [007]}]".encode(),
    ],
    ids=["cp949", "windows", "utf-16", "decomposed", "no-break spaces", "merged"],
)
def test_a_document_is_read_however_it_was_saved(path, saved):
    path.write_bytes(saved)
    assert read_tree(path) == {"이름": "가람 상회", "코드": ["007"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PLAIN.replace("  ", "\t"), "line 3: .*not tabs"),
        (f"```yaml\n{PLAIN}```", "line 1: .*code fence"),
        ("<<: 가", "line 1: << takes a mapping"),
    ],
)
def test_a_slip_is_named(path, text, message):
    path.write_text(text, encoding="utf-8")
    with pytest.raises(KopaError, match=message):
        read_tree(path)


def test_a_stray_nul_at_the_end_of_a_line_is_not_taken_for_utf_16(path):
    path.write_bytes(b"a,b\n1,2\0\n")
    with pytest.raises(KopaError, match="line 2: a NUL byte"):
        read_sheets(path, bool)


def test_a_manifest_finds_a_file_that_was_named_on_macos(tmp_path):
    (saved := tmp_path / unicodedata.normalize("NFD", "학교.csv")).touch()
    assert locate(tmp_path, "학교.csv.gz").samefile(saved)


def test_a_write_keeps_a_link_and_a_mode(path, tmp_path):
    path.touch(0o600)
    (link := tmp_path / "link").symlink_to(path)
    write_text(link, "new")
    assert (link.is_symlink(), path.read_text(), path.stat().st_mode & 0o777) == (True, "new", 0o600)


def test_a_write_replaces_no_pipe_or_device(path):
    os.mkfifo(path)
    with pytest.raises(KopaError, match="not a regular file"):
        write_text(path, "new")
    assert path.is_fifo()
