"""How well a juror's readings agree with the marks in a file."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from pydantic import BaseModel

from companion.ai.readings import Reading, overall
from companion.evaluation.cases import Telling
from companion.evaluation.estimates import Comparison, pair_agreement, rank_agreement
from companion.evaluation.marks import OVERALL, Scale
from companion.evaluation.rated import Pair, Rated, RatedFile, label
from companion.games.text import count_words

FEWEST = 10  # with fewer stories, a bootstrap's interval is much too narrow
WITHOUT_LENGTH = "overall without length"
VERDICTS = {
    "better": "Better than counting words.",
    "unclear": "Cannot tell whether it beats counting words: that needs more stories.",
    "no better": "No better than counting words.",
}


class Point(BaseModel):
    id: str
    mark: float
    score: float
    words: int


class Endings(BaseModel):
    id: str
    right: float  # the story's `sense` with each
    wrong: float


class Agreement(BaseModel):
    file: str
    criterion: str
    author: str | None = None  # None for all of the file's stories together
    measure: Literal["spearman", "share"]
    n: int
    figures: Comparison | None  # None when nothing can be measured, and `summary` says why
    summary: str
    scale: Scale | None = None
    points: list[Point] = []
    endings: list[Endings] = []

    @property
    def title(self) -> str:
        name = "sense, the right ending" if self.measure == "share" else self.criterion
        return f"{name}, by {self.author}" if self.author else name

    @property
    def count(self) -> str:
        one, many = ("pair", "pairs") if self.measure == "share" else ("story", "stories")
        return f"{self.n:,} {one if self.n == 1 else many}"

    def shown(self, value: float) -> str:
        return f"{value:.0%}" if self.measure == "share" else f"{round(value, 2) + 0:.2f}"  # never -0.00


def agreements(file: RatedFile, readings: Mapping[Telling, Reading]) -> Iterator[Agreement]:
    """Stories that are missing from `readings` are left out."""
    for criterion in file.scales:
        rated = [story for story in file.stories if criterion in story.marks and story.told in readings]
        for score in (OVERALL, WITHOUT_LENGTH) if criterion == OVERALL else (criterion,):
            for author in (None, *file.authors):
                stories = [story for story in rated if author in (None, label(story.row, "author"))]
                yield _of_marks(file, criterion, score, author, stories, readings)
    if file.pairs:
        read = [pair for pair in file.pairs if pair.right in readings and pair.wrong in readings]
        yield _of_pairs(file, read, readings)


def _score(reading: Reading, name: str) -> float | None:
    if name == WITHOUT_LENGTH:
        return round(overall(reading.scores | {"length": None}, reading.unsure), 3)
    return reading.overall if name == OVERALL else reading.scores.get(name)


def _of_marks(
    file: RatedFile,
    criterion: str,
    name: str,
    author: str | None,
    stories: Sequence[Rated],
    readings: Mapping[Telling, Reading],
) -> Agreement:
    scored = [(each, score) for each in stories if (score := _score(readings[each.told], name)) is not None]
    points = [
        Point(
            id=str(story.row.id), mark=story.marks[criterion], score=score, words=count_words(story.told.text)
        )
        for story, score in scored
    ]
    marks, scores, figures = [point.mark for point in points], [point.score for point in points], None
    if stories and not points:
        summary = 'The juror scores this only for stories that have cards. Add a column headed "cards".'
    elif len(points) < FEWEST:
        summary = f"Too few to measure: it takes at least {FEWEST} rated stories, and 50 are much better."
    elif len(set(marks)) == 1:
        summary = "Every story has the same mark, so there is no order to agree with."
    elif len(set(scores)) == 1:
        summary = "The juror gave every story the same score, so it tells you nothing here."
    else:
        groups = [label(story.row, "group") for story, _ in scored]
        figures = rank_agreement(marks, scores, [point.words for point in points], groups)
        summary = _summary(figures)
    return Agreement(
        file=file.name,
        criterion=name,
        author=author,
        measure="spearman",
        n=len(points),
        figures=figures,
        summary=summary,
        scale=file.scales[criterion],
        points=points,
    )


def _summary(figures: Comparison) -> str:
    if figures.juror.high < 0:
        return f"{VERDICTS[figures.verdict]} It tends to rank the stories the opposite way to the marks."
    return VERDICTS[figures.verdict]


def _of_pairs(file: RatedFile, pairs: Sequence[Pair], readings: Mapping[Telling, Reading]) -> Agreement:
    def sense(told: Telling) -> float:
        return readings[told].scores["sense"] or 0

    def size(told: Telling) -> tuple[int, int]:
        return count_words(told.text), len(told.text)

    endings = [
        Endings(id=str(pair.row.id), right=sense(pair.right), wrong=sense(pair.wrong)) for pair in pairs
    ]
    figures, summary = None, f"Too few to measure: it takes at least {FEWEST} pairs, and 50 are much better."
    if len(pairs) >= FEWEST:
        figures = pair_agreement(
            [each.right > each.wrong for each in endings],
            [size(pair.right) > size(pair.wrong) for pair in pairs],
            [label(pair.row, "group") for pair in pairs],
        )
        summary = VERDICTS[figures.verdict]
        if ties := sum(each.right == each.wrong for each in endings):
            summary += f" Both endings got the same score in {ties} of the pairs, which counts as a miss."
    return Agreement(
        file=file.name,
        criterion="sense",
        measure="share",
        n=len(pairs),
        figures=figures,
        summary=summary,
        endings=endings,
    )
