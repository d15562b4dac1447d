"""A batch's progress, on standard error."""

from collections import deque
from time import monotonic

from rich.console import Console
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table

QUIET_SECONDS = 5  # the least between two lines in a log


class Tally:
    """A bar with the time left on a terminal. In a log, a line every tenth, unless they fly by."""

    def __init__(self, label: str, total: int) -> None:
        self._label, self._total, self._done = label, total, 0
        self._console = Console(stderr=True, markup=False, emoji=False, highlight=False)
        self._live: Live | None = None
        self._said_at, self._said_tenth = monotonic(), 0
        # Only the latest count, since a resumed batch races through what it already knows.
        self._finished_at = deque([monotonic()], maxlen=13)

    def show(self) -> None:
        if not self._console.is_interactive:
            return
        line = Table.grid(padding=(0, 1))
        line.add_row(self._label, ProgressBar(self._total, self._done, width=24), self._count())
        if self._live is None:
            self._live = Live(
                console=self._console, transient=True, auto_refresh=False, redirect_stdout=False
            )
            self._live.start()
        self._live.update(line, refresh=True)

    def hide(self) -> None:
        if self._live:
            self._live.stop()
            self._live = None

    def advance(self) -> None:
        self.hide()
        self._done += 1
        self._finished_at.append(now := monotonic())
        tenth = 10 * self._done // self._total
        if (
            not self._console.is_interactive
            and tenth > self._said_tenth
            and now > self._said_at + QUIET_SECONDS
        ):
            self._said_at, self._said_tenth = now, tenth
            self._console.print(f"{self._label}: {self._count()}", soft_wrap=True)

    def _count(self) -> str:
        times = self._finished_at
        seconds = (times[-1] - times[0]) / max(1, len(times) - 1) * (self._total - self._done)
        left = f"{seconds / 60:.0f} min" if seconds >= 90 else f"{seconds:.0f} s"
        return f"{self._done:,} of {self._total:,}" + (f", about {left} left" if seconds >= 1 else "")
