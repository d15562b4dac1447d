import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.ai import readings
from companion.ai.errors import BadAnswer, ModelError
from companion.ai.fakes import FakeJuror
from companion.cli import evaluating, main
from companion.cli.eval import CRITERIA
from companion.evaluation.cases import cases, tellings


def run(*arguments):
    return CliRunner().invoke(main, ["eval", *arguments], catch_exceptions=False)


@pytest.fixture
def marks():
    """The stand-in's `emotion` counts exclamation marks, and so does this teacher."""
    rows = [f"Pupil {n},Story {n} is{' very' * (n % 3)} loud{'!' * (n % 4)},{n % 4}/5,B" for n in range(16)]
    Path("marks.csv").write_text("\n".join(["Name,Story,Emotion,Grade", *rows]), encoding="utf-8")
    return "marks.csv"


def reading_fails(monkeypatch, error, when):
    read = FakeJuror.read

    def failing(self, text, cards):
        if when in text:
            raise error
        return read(self, text, cards)

    monkeypatch.setattr(FakeJuror, "read", failing)


def test_the_options_name_every_criterion():
    assert (*readings.CRITERIA, "overall") == CRITERIA


def test_a_teachers_marks(marks, tmp_path):
    done = run(marks)
    assert done.exit_code == 0
    for words in ("stand-in", "emotion (16 stories)", "1.00", "Better than counting words", "same mark"):
        assert words in done.stdout
    chart = tmp_path / "data" / "agreement.png"
    assert str(chart) in done.stdout
    assert chart.read_bytes().startswith(b"\x89PNG")


def test_json_with_a_criterion_a_sample_and_a_chart(marks):
    found = json.loads(
        run(marks, "--criterion", "emotion", "--sample", "12", "--chart", "a.svg", "--json").stdout
    )
    (result,) = found["results"]
    assert (found["model"], found["chart"], result["n"]) == ("fake", "a.svg", 12)
    assert result["figures"]["juror"]["value"] == 1
    assert "stand-in" in Path("a.svg").read_text(encoding="utf-8")


def test_a_refused_story_and_a_missing_file_lose_nothing_else(marks, monkeypatch):
    reading_fails(monkeypatch, BadAnswer("The model declined."), "Story 3 ")
    done = run("missing.csv", marks, "--criterion", "overall")
    assert "overall (15 stories)" in done.stdout
    assert "marks.csv, row 5: The model declined." in done.stderr
    assert done.exit_code == 1
    assert "missing.csv" in done.stderr.splitlines()[-1]


@pytest.mark.parametrize("error", [ModelError("quota", "No quota."), BadAnswer("No answer.")])
def test_a_model_that_reads_nothing_gives_no_figures(marks, monkeypatch, error):
    reading_fails(monkeypatch, error, "Story")
    done = run(marks)
    assert (done.exit_code, done.stdout) == (1, "")
    assert done.stderr.splitlines()[-1].endswith(str(error))


def test_the_figures_survive_a_chart_that_cannot_be_saved(marks, tmp_path):
    (tmp_path / "data" / "agreement.png").mkdir(parents=True)
    done = run(marks)
    assert "Better than counting words" in done.stdout
    assert done.exit_code == 1
    assert "The chart cannot be saved" in done.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("marks.csv --criterion sense", "No story in it is rated on sense"),
        ("marks.csv --chart a.bmp", ".png, .svg or .pdf"),
        ("marks.csv --chart nowhere/a.png", "no folder nowhere"),
        ("marks.csv --check pleas", "when no file is named"),
        ("--criterion sense", "needs a file"),
        ("--sample 0", "--sample"),
        ("missing.csv", "no such file"),
    ],
)
def test_a_mistake_is_one_line(marks, arguments, cause):
    done = run(*arguments.split())
    (line,) = done.stderr.splitlines()
    assert done.exit_code != 0
    assert cause in line


def test_an_unfair_juror_is_told_so_and_the_run_still_succeeds():
    done = run("--check", "shuffled", "--check", "twice", "--sample", "2")
    assert done.exit_code == 0
    assert "stand-in" in done.stdout.splitlines()[0]
    assert done.stdout.splitlines()[-1] == "The juror passed 1 of 2 fairness checks. It failed: shuffled."


def test_each_story_is_read_once_and_repeats_use_no_remembered_answers(monkeypatch, tmp_path):
    folders, read = [], []
    open_juror, real = evaluating.open_juror, FakeJuror.read
    monkeypatch.setattr(
        evaluating, "open_juror", lambda settings: folders.append(settings.data) or open_juror(settings)
    )
    monkeypatch.setattr(
        FakeJuror, "read", lambda *told: read.append(folders[-1] == tmp_path / "data") or real(*told)
    )
    found = json.loads(run("--json").stdout)
    assert read == [not telling.afresh for telling in tellings(cases())]
    assert {"again", "order"} <= {check["check"] for check in found["checks"] if check["passed"]}
