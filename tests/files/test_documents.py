import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from companion.files import read_rows


def test_a_text_file_is_one_story_as_it_stands(read):
    (row,) = read("Ann.TXT", "The Key\r\n\r\n# It  was *lost*.\r\n")
    assert (row.id, row.place, row.text) == ("Ann.TXT", "Ann.TXT", "The Key\n\n# It  was *lost*.")


@pytest.mark.parametrize(
    "opening", ["# The Key\n", "The Key\n=====\n\n", "---\nby: Ann\n---\n\n## **The Key**\n"]
)
def test_markdown_loses_only_its_opening(read, opening):
    story = "It was *lost*.\n\n---\n\n## Later\nIt was found."
    (row,) = read("ann.md", opening + story)
    assert (row.text, row.fields["title"]) == (story, "The Key")


def test_a_word_document_as_its_reader_sees_it(tmp_path):
    document = docx.Document()
    document.add_heading("The Key", 0)
    document.add_paragraph("It was\nlost.")
    document.add_paragraph("")
    cells = document.add_table(1, 2).rows[0].cells
    cells[0].merge(cells[1]).text = "We looked."
    edited = document.add_paragraph("It was ")
    for change in (
        "<w:del {}><w:r><w:delText>eaten</w:delText><w:br/></w:r></w:del>",
        "<w:ins {}><w:r><w:t>found.</w:t></w:r></w:ins>",
    ):
        edited._p.append(parse_xml(change.format(nsdecls("w"))))
    document.save(tmp_path / "ann.docx")
    (row,) = read_rows(tmp_path / "ann.docx")
    assert (row.text, row.fields["title"]) == ("It was\nlost.\nWe looked.\nIt was found.", "The Key")


def test_an_empty_story_is_a_row_with_a_problem(read, tmp_path):
    docx.Document().save(tmp_path / "ann.docx")
    rows = read("ann.txt", "\ufeff \n") + read("ben.txt", "") + read_rows(tmp_path / "ann.docx")
    assert [row.problem for row in rows] == ["The story is empty."] * 3
