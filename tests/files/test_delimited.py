import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.files import Row, Unreadable, read_rows

STORY = 'Zoë ran, and ran; then\nshe said "it’s late".'


def sheet(rows, divider=",", **options):
    file = io.StringIO()
    csv.writer(file, delimiter=divider, **options).writerows(rows)
    return file.getvalue()


def test_a_row_keeps_everything_beside_its_story(read):
    content = sheet([[" Name", "STORY", "Cards", "Mark", "Mark", ""], ["007", STORY, "a; b", "4", "5", "x"]])
    fields = {"name": "007", "story": STORY, "cards": "a; b", "mark": "4", "mark (5)": "5", "column 6": "x"}
    assert read("marks.CSV", content) == [Row("007", "marks.CSV, row 2", STORY, ["a", "b"], fields)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("divider", ",;\t|")
@pytest.mark.parametrize("above", ["", "sep={}\r\n", "Stories\r\nYear 7, story marks\r\n\r\n"])
def test_however_it_was_saved(read, encoding, divider, above):
    rows = [["id", "text"], ["a", STORY], [], ["", ""], ["id", "text"], ["b", "The end."]]
    found = read("marks.csv", above.format(divider) + sheet(rows, divider), encoding)
    assert [(row.id, row.text, row.problem) for row in found] == [("a", STORY, None), ("b", "The end.", None)]


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("Pupil,Essay\nAnn,Once more.", "Ann"),
        ("Name,ID,Story text\nAnn,7,Once more.", "7"),
        ("First name,Surname,Writing\nAnn,Lee,Once more.", "Ann Lee"),
        ("Timestamp,Type your story here (100 words)\n9:00,Once more.", "marks.csv:2"),
        ("Student's name,Story title,Story,Story mark\nAnn,A long long title,Once more.,4", "Ann"),
        ("id,Story,Writing\n,Once more.,4", "marks.csv:2"),
        ("```csv\nid,text\n1,Once more.\0\n```\n", "1"),
        ("Name,Story,Mark\n,,out of 5\nAnn,Once more.,4\nClass average,,4", "Ann"),
    ],
)
def test_the_headings_that_people_use(read, content, name):
    assert [(row.id, row.text) for row in read("marks.csv", content)] == [(name, "Once more.")]


@pytest.mark.parametrize(
    "content",
    [
        'text\nWell, it rained; a lot.\n"Go," she said.\n',
        'Homework\n"Well, it rained; a lot."\n"""Go,"" she said."\n',
        '"Well, it rained; a lot."\n"""Go,"" she said."\n',
        'id\ttext\n1\tWell, it rained; a lot.\n2\t"Go," she said.\n',
    ],
)
def test_one_column_or_unquoted_tabs(read, content):
    assert [row.text for row in read("one.csv", content)] == ["Well, it rained; a lot.", '"Go," she said.']


def test_bad_rows_lose_no_others(read):
    rows = read("m.csv", 'id,text\n1,"Left open\n2,"Fine, so\nfar."\n3,Cut, by a comma\n4,\n5,Fine too.\n')
    assert [(row.id, row.text) for row in rows if not row.problem] == [
        ("2", "Fine, so\nfar."),
        ("5", "Fine too."),
    ]
    assert [(row.place, row.problem[:17]) for row in rows if row.problem] == [
        ("m.csv, row 2", "A quotation mark "),
        ("m.csv, row 4", "It has more cells"),
        ("m.csv, row 5", "The story is empt"),
    ]


def test_other_columns_may_stand_in_for_the_story(read):
    content = "id,Start,Right,Wrong\n1,It rained.,We got wet.,We burned.\n2,,,\n"
    good, bad = read("endings.csv", content, text_columns=("start",))
    assert (good.text, good.problem, good.fields["wrong"]) == ("", None, "We burned.")
    assert bad.problem


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", "no stories"),
        ("id,text\n", "no stories"),
        (
            "Ann;A story.\nBen;Another.\n",
            'No column is headed "text" or "story": row 1 has "Ann", "A story."',
        ),
        ("Story,Essay\nOnce more.,And again.\n", 'Both "story" and "essay"'),
        pytest.param("text\n" + "Once.\n" * 10_001, "more than 10,000 rows", id="rows"),
        pytest.param("id,text\n" + 'a","b\n' * 9000, "do not pair up", id="quotes"),
    ],
)
def test_a_useless_file_says_why(read, content, said):
    with pytest.raises(Unreadable, match=f"^marks.csv: .*{said}"):
        read("marks.csv", content)


def test_whatever_a_spreadsheet_writes_comes_back(tmp_path):
    story = st.text('ab ,;|\t\n"é’', max_size=12).map(lambda middle: f"O{middle}.")

    @settings(max_examples=60, derandomize=True, deadline=None, database=None)
    @given(st.lists(story, min_size=1, max_size=4), st.sampled_from(",;\t"), st.booleans())
    def check(stories, divider, alone):
        rows = [[text] if alone else [text, "4"] for text in ["text", *stories]]
        (tmp_path / "any.csv").write_bytes(sheet(rows, divider).encode())
        assert [row.text for row in read_rows(tmp_path / "any.csv")] == stories

    check()
