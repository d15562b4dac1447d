"""A picture of agreement: the juror's interval against word count's, and the stories behind it."""

import warnings
from collections.abc import Sequence
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from companion.evaluation.agreement import VERDICTS, Agreement
from companion.evaluation.estimates import Comparison
from companion.evaluation.marks import LETTERS

PAPER, INK, QUIET, RULE = "#fffdf6", "#2b2118", "#5f4e3c", "#e6dac3"
JUROR, BASELINE, HELD = "#17558a", "#8f7a5e", "#6f9fc7"
VERDICT_COLOURS = {"better": "#27683c", "unclear": "#8a5a00", "no better": "#a8231a"}
WIDTH, HEAD, ROW = 10, 1.05, 2.75  # inches
MOST_ROWS = 40

_STYLE = {
    "text.parse_math": False,  # a file may be called "$5 and $10 stories.csv"
    "text.usetex": False,
    "font.size": 9.5,
    "text.color": INK,
    "axes.facecolor": PAPER,
    "axes.edgecolor": BASELINE,
    "axes.labelcolor": QUIET,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "xtick.color": QUIET,
    "ytick.color": QUIET,
    "grid.color": RULE,
}


def draw(found: Sequence[Agreement], juror: str, path: Path) -> None:
    """Draws those that have figures. The path's ending chooses the format."""
    rows = [(each, each.figures) for each in found if each.figures]
    about = "Each dot on the left is the measured agreement, and its line is the 95% interval."
    if len(rows) > MOST_ROWS:
        about += f" These are the first {MOST_ROWS} of {len(rows)} results."
    rows = rows[:MOST_ROWS]
    height = HEAD + ROW * len(rows)
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        figure = Figure(figsize=(WIDTH, height), facecolor=PAPER)

        def write(down: float, words: str, size: float, colour: str = INK, weight: str = "normal") -> None:
            figure.text(0.035, 1 - down / height, _legible(words), size=size, color=colour, weight=weight)

        def axes(down: float, left: float, width: float, tall: float) -> Axes:
            return figure.add_axes((left, 1 - (down + tall) / height, width, tall / height))

        write(0.45, "How well the juror agrees with people", 16, weight="bold")
        write(0.72, f"The juror is {juror}.", 10)
        write(0.92, about, 9, QUIET)
        for index, (agreement, figures) in enumerate(rows):
            top = HEAD + ROW * index
            name = agreement.file if len(agreement.file) <= 48 else f"{agreement.file[:47]}…"
            write(top + 0.35, f"{name}: {agreement.title[:44]}", 11.5, weight="bold")
            verdict = f"{VERDICTS[figures.verdict]} ({agreement.count})"
            write(top + 0.58, verdict, 9.5, VERDICT_COLOURS[figures.verdict])
            _intervals(axes(top + 0.75, 0.18, 0.46, 1.45), agreement, figures)
            scatter = _endings if agreement.endings else _stories
            scatter(axes(top + 0.5, 0.73, 0.24, 1.7), agreement)
        figure.savefig(path, dpi=150, facecolor=PAPER)


def _legible(words: str) -> str:
    return "".join(char if char.isprintable() else " " for char in words)


def _intervals(axes: Axes, agreement: Agreement, figures: Comparison) -> None:
    share = agreement.measure == "share"
    lines = [
        ("The juror", figures.juror, JUROR),
        ("The longer ending" if share else "Counting words", figures.word_count, BASELINE),
        ("The juror, word\ncount held equal", figures.word_count_held_equal, HELD),
    ]
    shown = [(name, estimate, colour) for name, estimate, colour in lines if estimate]
    for row, (_, estimate, colour) in enumerate(shown):
        axes.plot([estimate.low, estimate.high], [row, row], color=colour, lw=3, solid_capstyle="round")
        axes.plot(estimate.value, row, "o", color=colour, ms=9, mec=PAPER, clip_on=False)
        label = agreement.shown(estimate.value)
        axes.annotate(label, (estimate.value, row), (0, 7), textcoords="offset points", ha="center")
    axes.set_yticks(range(len(shown)), [name for name, _, _ in shown], color=INK)
    axes.set_ylim(len(shown) - 0.55, -0.7)
    axes.tick_params(axis="y", length=0, pad=8)
    axes.spines["left"].set_visible(False)
    axes.grid(axis="x")
    axes.axvline(0.5 if share else 0, color=BASELINE, lw=0.8, ls=":", zorder=1.6)
    if share:
        axes.set(xlim=(0, 1), xlabel="Right ending picked (50% is a guess)")
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    else:
        left = -1 if min(estimate.low for _, estimate, _ in shown) < -0.5 else -0.5
        axes.set(xlim=(left, 1), xlabel="Spearman correlation (0 is a guess, 1 is the same order)")


def _stories(axes: Axes, agreement: Agreement) -> None:
    marks = np.array([point.mark for point in agreement.points])
    # Stories with the same mark are spread sideways, or they would hide one another.
    room = min(np.diff(np.unique(marks)).min() / 5, np.ptp(marks) / 40)
    spread = np.random.default_rng(0).uniform(-room, room, len(marks))
    _dots(axes, marks + spread, np.array([point.score for point in agreement.points]))
    axes.set(xlabel="People’s mark", ylabel="The juror’s score")
    if agreement.scale == "letter":
        ticks = [rank for rank in range(int(marks.min()), int(marks.max()) + 1) if len(LETTERS[rank]) == 1]
        ticks = ticks if len(ticks) > 1 else sorted({int(mark) for mark in marks})
        axes.set_xticks(ticks, [LETTERS[rank] for rank in ticks])
    else:
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
        if agreement.scale == "percent":
            axes.xaxis.set_major_formatter(PercentFormatter(decimals=0))


def _endings(axes: Axes, agreement: Agreement) -> None:
    axes.plot([1, 5], [1, 5], color=BASELINE, lw=0.8, ls=":")
    _dots(axes, *np.array([(each.wrong, each.right) for each in agreement.endings]).T)
    axes.set(xlabel="Sense with the wrong ending", ylabel="With the right one", xticks=range(1, 6))


def _dots(axes: Axes, across: np.ndarray, up: np.ndarray) -> None:
    axes.scatter(across, up, s=16, color=JUROR, alpha=0.6 if len(up) < 100 else 0.3, linewidths=0)
    axes.set(ylim=(0.8, 5.2), yticks=range(1, 6))
    axes.grid(axis="y")
