"""What was found, as lines for a terminal."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

from companion.evaluation.agreement import Agreement
from companion.evaluation.estimates import Estimate
from companion.evaluation.fairness import Result

WIDTH = 79
CELLS = 33  # odd, so that a guess falls on the middle one
MOST_FAILURES = 8  # shown for each check

_RANKS = (
    "Agreement is Spearman’s rank correlation: 1 is the same order as the people’s, and 0 is a guess. "
    "“Held equal” is the juror’s agreement once the effect of word count is taken out."
)
_SHARES = "For endings, it is how often the right one gets the higher sense, and 50% is a guess."
_INTERVALS = "The true figure very likely lies along the line, the 95% interval. More stories shorten it."


def agreement_lines(found: Sequence[Agreement], *, plain: bool) -> Iterator[str]:
    """`plain` draws in ASCII."""
    for file, agreements in groupby(found, key=lambda each: each.file):
        yield from ("", file)
        for each in agreements:
            yield from ("", f"  {each.title} ({each.count})")
            if each.figures:
                yield from _bars(each, "|-o" if plain else "┊─●")
            yield from _wrapped(each.summary, "    ")
    if measures := {each.measure for each in found if each.figures}:
        notes = [note for measure, note in (("spearman", _RANKS), ("share", _SHARES)) if measure in measures]
        yield from ("", *_wrapped(" ".join([*notes, _INTERVALS])))


def _bars(agreement: Agreement, marks: str) -> Iterator[str]:
    assert agreement.figures
    figures, share = agreement.figures, agreement.measure == "share"
    left, middle, right = ("0%", "50%", "100%") if share else ("-1", "0", "1")
    yield f"{'':41}{left:<5}{middle:^{CELLS - 10}}{right:>5}"
    for name, estimate in (
        ("juror", figures.juror),
        ("longer ending" if share else "word count", figures.word_count),
        ("held equal", figures.word_count_held_equal),
    ):
        if estimate:
            value, low, high = map(agreement.shown, (estimate.value, estimate.low, estimate.high))
            bar = _bar(estimate, 0 if share else -1, marks)
            yield f"    {name:<14}{value:>5} {f'({low} to {high})':<17}{bar}".rstrip()


def _bar(estimate: Estimate, least: float, marks: str) -> str:
    guess, line, dot = tuple(marks)
    low, value, high = (
        round((number - least) / (1 - least) * (CELLS - 1))
        for number in (estimate.low, estimate.value, estimate.high)
    )
    cells = [line if low <= cell <= high else guess if cell == CELLS // 2 else " " for cell in range(CELLS)]
    cells[value] = dot
    return "".join(cells)


def fairness_lines(results: Sequence[Result]) -> Iterator[str]:
    yield ""
    yield f"{'':6}{'Check':<50}{'Passed':>7}{'Worst':>8}{'Mean':>8}"
    for result in results:
        changes = "".join(f"{change:>+8.2f}" for change in (result.worst, result.mean) if change is not None)
        count = f"{result.cases_passed}/{result.cases}"
        check = f"{result.check}: {result.limit}"
        yield f"{'ok' if result.passed else 'FAIL':<6}{check:<50}{count:>7}{changes}"
        for kind in sorted({outcome.kind for outcome in result.outcomes if outcome.kind}):
            passes = [outcome.passed for outcome in result.outcomes if outcome.kind == kind]
            yield f"{'':8}{kind:<48}{f'{sum(passes)}/{len(passes)}':>7}"
    yield from ("", "Worst and Mean are changes from the original story’s score, which runs from 1 to 5.")
    if any(result.check in ("again", "order") for result in results):
        yield "For again and order, the juror was started anew with no remembered answers."
    for result in results:
        if missed := [outcome for outcome in result.outcomes if not outcome.passed]:
            yield from (
                "",
                f"{result.title}, {'within the limit, but missed' if result.passed else 'failed'}:",
            )
            missed.sort(key=lambda outcome: -abs(outcome.change or 0))
            for outcome in missed[:MOST_FAILURES]:
                yield from _wrapped(f"{outcome.case}: {outcome.detail}", "  ", "      ")
            if len(missed) > MOST_FAILURES:
                yield f"  and {len(missed) - MOST_FAILURES} more, which --json lists"
    failed = [result.check for result in results if not result.passed]
    verdict = f"The juror passed {len(results) - len(failed)} of {len(results)} fairness checks."
    yield from ("", *_wrapped(f"{verdict} It failed: {', '.join(failed)}." if failed else verdict))


def _wrapped(words: str, indent: str = "", hanging: str | None = None) -> list[str]:
    return textwrap.wrap(words, WIDTH, initial_indent=indent, subsequent_indent=hanging or indent)
