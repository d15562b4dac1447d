import json
from pathlib import Path

import pytest

from companion.ai.readings import CRITERIA, Reading
from companion.evaluation.agreement import agreements
from companion.evaluation.chart import draw
from companion.evaluation.rated import load
from companion.evaluation.report import agreement_lines
from companion.files import Unreadable


def saved(text, name="marks.csv"):
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)


def jsonl(rows):
    return saved("\n".join(map(json.dumps, rows)), "rated.jsonl")


def story(number, **fields):
    return {"text": f"{number} cats sat{' down' * (number * 7 % 5)}."} | fields


def measured(file, scores):
    """`scores` gets the number that a story starts with, and its text."""
    readings = {
        told: Reading(
            model="test", scores=dict.fromkeys(CRITERIA, 3) | scores(int(told.text.split()[0]), told.text)
        )
        for told in file.tellings()
    }
    return list(agreements(file, readings))


def test_a_bad_cell_is_named_and_costs_nothing_else():
    file = load(saved("Story;Sense;MARK\nOne day.;4;7,5\nTwo days.;3;good\nThree days.;;\n;2;2\n"))
    assert {each.told.text: each.marks for each in file.stories} == {
        "One day.": {"sense": 4, "overall": 7.5},
        "Two days.": {"sense": 3},
    }
    empty, cell = file.problems
    assert empty.startswith("marks.csv, row 5: The story is empty.")
    assert cell.startswith('marks.csv, row 3, under "mark": "good" is not a mark.')


def test_it_says_which_of_two_columns_it_took():
    file = load(saved("Story,Grade,Score,Total\nOne day.,7,15,\n"))
    assert file.stories[0].marks == {"overall": 15}
    assert file.problems == ['marks.csv: The overall marks are taken from "score", not "grade".']


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,Story,Stickers\nAda,One day.,3\n", "no marks.*overall, total.*grade.*originality"),
        ("Story,Mark\nOne day.,\n", "no marks"),
        ("Story,Mark\nOne day.,good\n", 'row 2.*"good".*No mark in the file'),
        ("Start,Right,Wrong\nOne day.,It ended.,\n", "row 2: A pair of endings needs"),
        (f"Story,Mark\n{'word ' * 1001},3\n", "row 2: The story is too long"),
    ],
    ids=range(5),
)
def test_a_file_with_nothing_to_measure(text, cause):
    with pytest.raises(Unreadable, match=cause):
        load(saved(text))


def test_samples_are_nested_and_hold_only_what_is_rated_on_the_criterion():
    path = jsonl(story(n, ratings={"sense" if n % 2 else "Emotion": n}) for n in range(60))
    small, large = (load(path, ["emotion"], size).stories for size in (10, 20))
    assert small == large[:10]
    assert [list(each.marks) for each in large] == [["emotion"]] * 20
    assert max(each.marks["emotion"] for each in small) > 30


def test_overall_is_also_measured_without_length():
    file = load(jsonl(story(n, ratings={"overall": n}) for n in range(20)))
    whole, without = measured(file, lambda n, text: {"length": 5 - n / 5, "emotion": 3 + n / 20})
    assert (whole.figures.juror.value, without.figures.juror.value) == (-1, 1)
    assert without.criterion == "overall without length"
    assert "opposite" in whole.summary


def test_a_few_authors_are_reported_apart_but_a_class_of_them_is_not():
    def scores(n, text):
        return {"sense": 3 + n / 20 if n % 2 else 3 - n / 20}

    rows = [story(n, ratings={"sense": n}, author="Pupil" if n % 2 else "model") for n in range(24)]
    together, model, pupil = measured(load(jsonl(rows)), scores)
    assert [(each.author, each.n) for each in (together, model, pupil)] == [
        (None, 24),
        ("model", 12),
        ("pupil", 12),
    ]
    assert (model.figures.juror.value, pupil.figures.juror.value) == (-1, 1)
    assert load(jsonl(story(n, sense=n, author=f"Pupil {n}") for n in range(24))).authors == []


@pytest.mark.parametrize(
    ("marks", "criterion", "score", "cause"),
    [
        (range(9), "sense", float, "Too few"),
        ([3] * 12, "sense", float, "same mark"),
        (range(12), "sense", lambda n: 3, "same score"),
        (range(12), "cards", lambda n: None, "have cards"),
    ],
)
def test_what_cannot_be_measured_gets_a_reason(marks, criterion, score, cause):
    file = load(jsonl(story(n, ratings={criterion: mark}) for n, mark in enumerate(marks)))
    (found,) = measured(file, lambda n, text: {criterion: score(n)})
    assert found.figures is None
    assert cause in " ".join(agreement_lines([found], plain=True))


def endings():
    rows = [
        {"start": f"{n} cats sat.", "right": "They slept.", "wrong": "The moon was a fish."}
        for n in range(20)
    ]
    return measured(
        load(jsonl(rows)), lambda n, text: {"sense": 4 if text.endswith(". They slept.") and n > 1 else 2}
    )


def test_a_tie_between_endings_is_a_miss():
    (found,) = endings()
    assert (found.figures.juror.value, found.figures.word_count.value) == (0.9, 0)
    assert "same score in 2 of" in found.summary
    (line,) = (line for line in agreement_lines([found], plain=True) if line.startswith("    juror"))
    assert line.split() == ["juror", "90%", "(70%", "to", "97%)", "|", "-------o--"]


@pytest.mark.parametrize(("name", "start"), [("a.png", b"\x89PNG"), ("a.SVG", b"<?xml"), ("a.pdf", b"%PDF")])
@pytest.mark.filterwarnings("error")
def test_the_chart_takes_any_file_name_as_text(name, start):
    rows = "".join(f"{n} cats sat.,{'ABC'[n % 3]}\n" for n in range(12))
    file = load(saved(f"Story,Sense\n{rows}", "$^_^$ 李.csv"))
    draw([*measured(file, lambda n, text: {"sense": 1 + n / 3}), *endings()], r"$\oops$", Path(name))
    assert Path(name).read_bytes().startswith(start)
