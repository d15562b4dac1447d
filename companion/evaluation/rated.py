"""A file of stories that people have rated, or of right and wrong endings."""

import hashlib
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from companion.ai.readings import CRITERIA
from companion.ai.submissions import Unfit, cards_from, check_story
from companion.evaluation.cases import Telling
from companion.evaluation.marks import OVERALL_WORDS, Scale, mark_columns, read_column
from companion.files import Row, Unreadable, read_rows
from companion.files.rows import is_empty

PAIR = ("start", "right", "wrong")
MOST_AUTHORS, FEWEST_EACH = 6, 10
LEFT_OUT = " The row is left out."


@dataclass(frozen=True)
class Rated:
    row: Row
    told: Telling
    marks: dict[str, float]


@dataclass(frozen=True)
class Pair:
    row: Row
    right: Telling
    wrong: Telling


@dataclass
class RatedFile:
    name: str
    stories: list[Rated] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)
    scales: dict[str, Scale] = field(default_factory=dict)  # for each criterion that has marks
    authors: list[str] = field(default_factory=list)  # those to report apart
    problems: list[str] = field(default_factory=list)

    def tellings(self) -> list[Telling]:
        endings = [told for pair in self.pairs for told in (pair.right, pair.wrong)]
        return [*(story.told for story in self.stories), *endings]


def label(row: Row, column: str) -> str:
    value = row.fields.get(column)
    return "" if is_empty(value) else " ".join(str(value).casefold().split())


def load(path: Path, criteria: Collection[str] = (), sample: int | None = None) -> RatedFile:
    """Only what is rated on `criteria`, if any are named. Raises `Unreadable` when nothing is rated."""
    rows, file = read_rows(path, text_columns=PAIR), RatedFile(path.name)
    stories: list[Rated] = []
    for row in rows:
        try:
            _add(row, stories, file.pairs)
        except Unfit as error:
            file.problems.append(f"{row.place}: {error}{LEFT_OUT}")
    if not stories and not file.pairs:
        raise Unreadable(f"{file.problems[0].removesuffix(LEFT_OUT)} No row of the file can be used.")
    if not _read_marks(stories, criteria, file) and not file.pairs:
        raise Unreadable(
            f"{file.name}: It has no marks. Put them in a column headed {', '.join(OVERALL_WORDS)}, or with "
            f'a criterion: {", ".join(CRITERIA).replace("cards", "cards score")}. In .jsonl, use "ratings".'
        )
    stories = [story for story in stories if story.marks]
    if criteria and "sense" not in criteria:
        file.pairs = []
    if not stories and not file.pairs and file.scales:
        raise Unreadable(f"{file.problems[-1]} No mark in the file can be used.")
    counts = Counter(author for story in stories if (author := label(story.row, "author")))
    if 1 < len(counts) <= MOST_AUTHORS and min(counts.values()) >= FEWEST_EACH:
        file.authors = sorted(counts)
    file.stories = sorted(stories, key=lambda story: _lot(story.told))[:sample]
    file.pairs = sorted(file.pairs, key=lambda pair: _lot(pair.right))[:sample]
    return file


def _lot(told: Telling) -> bytes:
    """A story draws the same lot every time, so a larger sample holds the smaller, which is already read."""
    return hashlib.sha256(told.text.encode()).digest()


def _add(row: Row, stories: list[Rated], pairs: list[Pair]) -> None:
    if row.problem:
        raise Unfit(row.problem)
    if row.text:
        stories.append(Rated(row, _telling(row.text, row), {}))
        return
    parts = [part.strip() for name in PAIR if isinstance(part := row.fields.get(name), str) and part.strip()]
    if len(parts) < len(PAIR):
        raise Unfit('A pair of endings needs text under each of "start", "right" and "wrong".')
    start, right, wrong = parts
    pairs.append(Pair(row, _telling(f"{start} {right}", row), _telling(f"{start} {wrong}", row)))


def _telling(text: str, row: Row) -> Telling:
    check_story(text)
    return Telling(text, tuple(card.text for card in cards_from(row.cards)))


def _read_marks(stories: Sequence[Rated], criteria: Collection[str], file: RatedFile) -> bool:
    """Fills in each story's marks. False when the file has none, on any criterion."""
    cells = [_cells(story.row) for story in stories]
    columns = mark_columns(dict.fromkeys(heading for row in cells for heading in row))
    for criterion, headings in columns.items():
        if criteria and criterion not in criteria:
            continue
        read = {heading: read_column([row.get(heading) for row in cells]) for heading in headings}
        heading = next((heading for heading in headings if read[heading].values), headings[0])
        column = read[heading]
        if others := [f'"{other}"' for other in headings if other != heading]:
            file.problems.append(
                f'{file.name}: The {criterion} marks are taken from "{heading}", not {" or ".join(others)}.'
            )
        file.scales[criterion] = column.scale
        for index, value in column.values.items():
            stories[index].marks[criterion] = value
        for index, problem in sorted(column.problems.items()):
            cell = " ".join(str(cells[index][heading]).split())[:40]
            place = f'{stories[index].row.place}, under "{heading}"'
            file.problems.append(f'{place}: "{cell}" {problem}. The row is left out of {criterion}.')
    return bool(columns)


def _cells(row: Row) -> dict[str, object]:
    cells = dict(row.fields)
    if isinstance(ratings := cells.get("ratings"), dict):
        del cells["ratings"]
        cells |= {f"ratings.{name.casefold()}": mark for name, mark in ratings.items()}
    return {heading: cell for heading, cell in cells.items() if not is_empty(cell)}
