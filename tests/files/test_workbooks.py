from datetime import date

import pytest

from companion.files import Unreadable, read_rows


def test_a_teachers_sheet(workbook):
    path = workbook(
        Marks=[
            ["Year 7 stories"],
            [],
            [None, "ID", "Story", "Card 1", "Card 2", "Mark"],
            [None, 7.0, "It rained._x000D_\nWe hid.", "rain", "a hut", 4.5],
            [None, date(2026, 3, 1), "It snowed."],
            [None, 9, 12],
            [None, "Average", None, None, None, "=AVERAGE(F4:F6)"],
        ]
    )
    first, second, third = read_rows(path)
    assert (repr(first.id), first.place, first.text) == ("7", "marks.xlsx, row 4", "It rained.\nWe hid.")
    assert (first.cards, first.fields["mark"]) == (["rain", "a hut"], 4.5)
    assert (second.id, second.fields["mark"]) == ("2026-03-01", None)
    assert "not text" in third.problem


def test_every_visible_sheet_of_stories_is_read(workbook):
    sheets = {name: [["Text"], [f"From {name}."]] for name in ("Oak", "Old", "Elm")}
    rows = read_rows(workbook(Notes=[["Hand in by Friday."]], **sheets, hidden=["Old"]))
    assert [(row.id, row.place, row.text) for row in rows] == [
        ("marks.xlsx:Oak:2", "marks.xlsx, sheet Oak, row 2", "From Oak."),
        ("marks.xlsx:Elm:2", "marks.xlsx, sheet Elm, row 2", "From Elm."),
    ]


def test_one_column_needs_no_heading(workbook):
    rows = read_rows(workbook(Stories=[[None, "It rained."], [None, "It snowed."]]))
    assert [row.text for row in rows] == ["It rained.", "It snowed."]


@pytest.mark.parametrize(
    ("rows", "said"), [([], "no stories"), ([["Name", "Mark"], ["Ann", 4]], '"Name", "Mark"')]
)
def test_a_workbook_without_stories(workbook, rows, said):
    with pytest.raises(Unreadable, match=said):
        read_rows(workbook(Marks=rows))
