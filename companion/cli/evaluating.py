"""The two runs of `companion eval`: having the juror read, and telling what came of it."""

import json
import sys
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from companion.ai.errors import ModelError
from companion.ai.readings import Reading
from companion.ai.submissions import cards_from
from companion.cli.judging import STAND_IN, Bench, open_juror
from companion.cli.terminal.console import printable
from companion.evaluation import fairness, report
from companion.evaluation.agreement import Agreement, agreements
from companion.evaluation.cases import Telling, cases, tellings
from companion.evaluation.rated import LEFT_OUT, RatedFile, load
from companion.files import Unreadable
from companion.settings import Settings

CHART_FILE = "agreement.png"
MOST_PROBLEMS = 20  # shown for each file


def check_fairness(settings: Settings, checks: Collection[str], sample: int | None, *, as_json: bool) -> None:
    chosen = cases(checks, sample)
    told = tellings(chosen)
    with open_juror(settings) as bench:
        readings, _ = _read(bench, [each for each in told if not each.afresh], "Reading")
    if again := [each for each in told if each.afresh]:
        # With an empty data folder, it cannot pass by repeating what it said before.
        with (
            TemporaryDirectory() as empty,
            open_juror(settings.model_copy(update={"data": Path(empty)})) as new,
        ):
            readings |= _read(new, again, "Reading afresh")[0]
    results = fairness.results(chosen, readings)
    if as_json:
        passed = all(result.passed for result in results)
        _print_json(bench, passed=passed, checks=[result.model_dump() for result in results])
    else:
        _print([f"Fairness of {_who(bench)}", *report.fairness_lines(results)])


def measure_agreement(
    settings: Settings,
    paths: Sequence[Path],
    criteria: Collection[str],
    sample: int | None,
    chart: Path | None,
    *,
    as_json: bool,
) -> None:
    files, unreadable = _load(paths, criteria, sample)
    problems = [*unreadable, *(problem for file in files for problem in file.problems)]
    with open_juror(settings) as bench:
        readings, refusals = _read(bench, [told for file in files for told in file.tellings()], "Reading")
    for file in files:
        unread = [f"{place}: {refusals[told]}{LEFT_OUT}" for place, told in _places(file, refusals)]
        problems += unread
        _warn(unread)
    found = [agreement for file in files for agreement in agreements(file, readings)]
    drawn, fault = _draw(found, _who(bench), chart or settings.data.expanduser() / CHART_FILE)
    if as_json:
        results = [each.model_dump() for each in found]
        _print_json(bench, results=results, problems=problems, chart=str(drawn) if drawn else None)
    else:
        plain = not (sys.stdout.encoding or "").lower().startswith("utf")
        _print([f"Agreement of {_who(bench)}", *report.agreement_lines(found, plain=plain)])
        _print(
            ["", f"The chart is in {drawn}" if drawn else "There is nothing to draw."] if not fault else []
        )
    if fault:
        raise click.ClickException(printable(fault))
    if unreadable:
        raise click.ClickException(printable(f"Not every file was measured. {unreadable[0]}"))


def _load(
    paths: Sequence[Path], criteria: Collection[str], sample: int | None
) -> tuple[list[RatedFile], list[str]]:
    """The files that have something to measure, and what is wrong with those that cannot be used."""
    files, unreadable, remarks = [], [], []
    for path in dict.fromkeys(paths):
        try:
            file = load(path, criteria, sample)
        except Unreadable as error:
            unreadable.append(str(error))
            continue
        if sum(other.name == path.name for other in set(paths)) > 1:
            file.name = str(path)
        if file.tellings():
            files.append(file)
        else:
            remarks.append(f"{file.name}: No story in it is rated on {' or '.join(criteria)}.")
    if not files:
        *others, last = [*remarks, *unreadable]
        _warn(others)
        raise click.ClickException(printable(last))
    _warn([*unreadable, *remarks])
    for file in files:
        _warn(file.problems)
    return files, unreadable


def _read(
    bench: Bench, told: Sequence[Telling], label: str
) -> tuple[dict[Telling, Reading], dict[Telling, str]]:
    """The readings, and why the others have none."""

    def read(telling: Telling) -> Reading | str:
        try:
            return bench.juror.read(telling.text, cards_from(telling.cards))
        except ModelError as error:
            if error.cause in ("answer", "overflow"):  # only this story's
                return str(error)
            raise

    told = list(dict.fromkeys(told))
    answers = dict(zip(told, bench.map(read, told, label), strict=True))
    readings = {each: answer for each, answer in answers.items() if isinstance(answer, Reading)}
    refusals = {each: answer for each, answer in answers.items() if isinstance(answer, str)}
    if not readings:
        raise click.ClickException(f"The juror read none of the stories. {refusals[told[0]]}")
    return readings, refusals


def _places(file: RatedFile, among: Collection[Telling]) -> list[tuple[str, Telling]]:
    stories = [(story.row.place, story.told) for story in file.stories]
    endings = [(pair.row.place, pair.right if pair.right in among else pair.wrong) for pair in file.pairs]
    return [(place, told) for place, told in (*stories, *endings) if told in among]


def _draw(found: Sequence[Agreement], juror: str, path: Path) -> tuple[Path | None, str | None]:
    """Where it was drawn, or else why not: the figures are worth printing either way."""
    if not any(each.figures for each in found):
        return None, None

    from companion.evaluation.chart import draw

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draw(found, juror, path)
    except OSError as error:
        return None, f"The chart cannot be saved as {path} ({error.strerror}). Name another with --chart."
    return path, None


def _who(bench: Bench) -> str:
    return STAND_IN if bench.is_fake else bench.model


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(printable(line))


def _print_json(bench: Bench, **parts: object) -> None:
    click.echo(json.dumps({"model": bench.model, **parts}, allow_nan=False))


def _warn(problems: Sequence[str]) -> None:
    for problem in problems[:MOST_PROBLEMS]:
        click.echo(printable(problem), err=True)
    if len(problems) > MOST_PROBLEMS:
        click.echo(
            f"There are {len(problems) - MOST_PROBLEMS} more like these, which --json lists.", err=True
        )
