import io
import zipfile

import pytest

from companion.files import Unreadable, read_rows


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["Zoë ran.", "“Hi,” I’m here…", "£5", "À bientôt — ¿qué? Straße"])
def test_short_western_texts(read, text, encoding):
    assert read("a.txt", text, encoding)[0].text == text


@pytest.mark.parametrize("text", ["李明 ran.", "ليلى", "a\u200bb", "😀😀😀😀"])
def test_any_script_in_utf_8(read, text):
    assert read("a.txt", text)[0].text == text


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.doc", b"", "save it as .docx"),
        ("a.PDF", b"", "Copy the story"),
        ("a.xls", b"", "save it as .xlsx"),
        ("a.pages", b"", "Export To"),
        ("story", b"Once.", "names end in .txt"),
        ("a.txt", b"{\\rtf1 Once.}", "really a .rtf"),
        ("a.csv", b"PK\x03\x04", "really a .docx or .xlsx"),
        ("a.txt", b"\x89PNG\0\0\0\rIHDR\0\0\0\x81", "not text"),
        ("a.docx", b"Once.", "damaged, or not a .docx"),
        ("a.xlsx", b"\xd0\xcf\x11\xe0", "password"),
        ("~$a.docx", b"Ann", "marker that Word keeps"),
    ],
)
def test_a_refusal_says_what_to_do(read, name, content, said):
    with pytest.raises(Unreadable, match=said) as refusal:
        read(name, content)
    assert str(refusal.value).startswith(f"{name}: ")


def test_no_such_file(tmp_path):
    with pytest.raises(Unreadable, match="no such file"):
        read_rows(tmp_path / "ann")


def test_too_large(read):
    with pytest.raises(Unreadable, match="larger than 20 MB"):
        read("a.txt", bytes(20_000_001))


@pytest.mark.parametrize("name", ["a.docx", "a.xlsx"])
def test_too_large_once_unzipped(read, monkeypatch, name):
    monkeypatch.setattr("companion.files.opening.LARGEST_UNZIPPED", 1_000_000)
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as parts:
        parts.writestr("part.xml", bytes(1_000_001))
    with pytest.raises(Unreadable, match="unzips to more than 1 MB"):
        read(name, file.getvalue())
