import pytest

from companion.evaluation.marks import mark_columns, read_column


def values(*cells):
    column = read_column(cells)
    return [column.values.get(index) for index in range(len(cells))]


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        (7, 7), (0, 0), (7.5, 7.5), (" 7 ", 7), ("7,5", 7.5), ("7.5", 7.5), (",5", 0.5), ("2.333", 2.333),
        ("7½", 7.5), ("7 1/2", 7.5), ("−1", -1), ("7 points", 7), ("\u200e7\u00a0", 7), ("'7", 7), ("٧", 7),
        ("7/10", 70), ("7,5 / 10", 75), ("1/2", 50), ("7 out of 10", 70), ("80%", 80), ("80,5 %", 80.5),
        ("７．５", 7.5),
    ],
)  # fmt: skip
def test_a_mark_as_people_type_it(cell, value):
    assert values(cell) == [value]


def test_letters_are_in_order():
    ranks = values("F", "e", "D", "C+", "B−", "b", "B +", "A-", "A", "A+", "A*")
    assert ranks == sorted(set(ranks))


def test_a_blank_is_not_rated_and_no_problem():
    column = read_column([None, "", "  ", 3])
    assert (column.values, column.problems) == ({3: 3}, {})


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("good", "not a mark"), ("7-8", "not a mark"), ("A/B", "not a mark"), ("7+", "not a mark"),
        ("nan", "not a mark"), (float("inf"), "not a mark"), (10**400, "not a mark"), (True, "not a mark"),
        ([4], "not a mark"), ("9" * 500, "not a mark"), ("2026-07-10", "date"), ("07-Oct", "date"),
        ("7/10/2026", "date"), ("1,234", "comma"), ("11/10", "full marks"), ("0/0", "full marks"),
        ("B", "plain numbers"), ("15/20", "plain numbers"),
    ],
)  # fmt: skip
def test_what_is_unreadable_or_ambiguous_is_a_problem_of_its_own(cell, cause):
    column = read_column([6, cell, 8])
    assert column.values == {0: 6, 2: 8}
    assert cause in column.problems[1]


def test_marks_out_of_different_totals_are_compared_as_shares():
    assert values("7/10", "12/20", "80%") == [70, 60, 80]


def test_a_plain_number_joins_the_one_scale_that_it_fits():
    assert values("7/10", 8, "3") == [70, 80, 30]
    assert values("7/10", "12/20", 8) == [70, 60, None]
    assert values("70%", "60%", 8) == [70, 60, None]
    assert values("7/10", 9, 0.8) == [70, 90, None]


def test_other_cells_settle_what_a_comma_means():
    assert values("7,125", "6,5") == [7.125, 6.5]


@pytest.mark.parametrize(
    ("heading", "criterion"),
    [
        ("mark", "overall"), ("marks /20", "overall"), ("final grade", "overall"), ("total_score", "overall"),
        ("teacher's mark (out of ten)", "overall"), ("ratings.overall", "overall"), ("sense", "sense"),
        ("originality (1-5)", "originality"), ("ratings.cards", "cards"), ("cards score", "cards"),
        ("cards", None), ("spelling score", None), ("total words", None), ("grade level", None),
    ],
)  # fmt: skip
def test_headings(heading, criterion):
    assert mark_columns([heading]) == ({criterion: [heading]} if criterion else {})


def test_a_mark_is_likelier_than_a_grade():
    assert mark_columns(["grade", "mark"]) == {"overall": ["mark", "grade"]}
