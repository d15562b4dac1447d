"""Marks as people type them, and the headings that they put above them."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from companion.ai.readings import CRITERIA
from companion.files.rows import is_empty

Scale = Literal["number", "percent", "letter"]

OVERALL = "overall"
# Of several, the earliest is taken: "Grade" may well be the pupil's year.
OVERALL_WORDS = ("overall", "total", "final", "mark", "score", "rating", "points", "result", "grade")
LETTERS = (*(letter + sign for letter in "FEDCBA" for sign in ("-", "", "+")), "A*")

_SMALL_WORDS = {"my", "teacher", "s", "the", "story", "for", "of", "out", "to", "average", "mean", "letter"}
_NUMBER = r"[-+]?(?:\d{1,9}(?:[.,]\d+)?|[.,]\d+)"
_MARK = re.compile(
    rf"(?P<number>{_NUMBER})(?: ?(?P<half>½)| (?P<spelt_half>1/2))?"
    rf"(?: ?(?P<percent>%)| ?(?:/|out of|of) ?(?P<top>{_NUMBER}))?(?: ?(?:points?|pts?|marks?|stars?))?"
)
_DATE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}|\d\d?[- ][a-z]{3}|[a-z]{3}[- ]\d\d?")
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2},\d{3}(?!\d)")
_DECIMAL_COMMA = re.compile(r"\d,(\d\d?|\d{4,})(?!\d)")


@dataclass(frozen=True)
class Mark:
    value: float
    scale: Scale
    top: float | None = None  # what it was out of


@dataclass(frozen=True)
class Column:
    scale: Scale
    values: dict[int, float]  # by the cell's position; blank cells have none
    problems: dict[int, str]


def mark_columns(headings: Iterable[str]) -> dict[str, list[str]]:
    """For each criterion, the headings that may hold its marks, likeliest first."""
    found: dict[str, list[tuple[int, str]]] = {}
    for heading in headings:
        words = set(re.findall(r"[^\W\d_]+", re.sub(r"\(.*?\)", "", heading))) - _SMALL_WORDS
        words = {word[:-1] if word[:-1] in OVERALL_WORDS and word[-1] == "s" else word for word in words}
        general = [rank for rank, word in enumerate(OVERALL_WORDS) if word in words]
        rest = words - set(OVERALL_WORDS)
        if general and not rest:
            found.setdefault(OVERALL, []).append((general[0], heading))
        # A column headed only "Cards" holds the cards themselves.
        elif len(rest) == 1 and rest <= set(CRITERIA) and (general or rest != {"cards"}):
            found.setdefault(rest.pop(), []).append((0 if general else 1, heading))
    return {
        name: [heading for _, heading in sorted(found[name], key=lambda pair: pair[0])]
        for name in (*CRITERIA, OVERALL)
        if name in found
    }


def read_column(cells: Sequence[object]) -> Column:
    """Marks that cannot be put on the scale that most of the column uses are problems, never guesses."""
    commas = any(_DECIMAL_COMMA.search(cell) for cell in cells if isinstance(cell, str))
    marks: dict[int, Mark] = {}
    problems: dict[int, str] = {}
    for index, cell in enumerate(cells):
        if not is_empty(cell):
            try:
                marks[index] = _mark(cell, decimal_commas=commas)
            except ValueError as error:
                problems[index] = str(error)
    marks = _on_one_scale(marks)
    counts = Counter(mark.scale for mark in marks.values())
    scale: Scale = max(counts, key=lambda name: counts[name], default="number")
    usual = {"number": "plain numbers", "percent": "like 7/10 or 70%", "letter": "letters"}[scale]
    for index, mark in marks.items():
        if mark.scale != scale:
            problems[index] = (
                f"cannot be ranked with the other marks, which are {usual}. Write it as they are"
            )
    return Column(
        scale, {index: mark.value for index, mark in marks.items() if mark.scale == scale}, problems
    )


def _on_one_scale(marks: dict[int, Mark]) -> dict[int, Mark]:
    """A plain 8 among marks like 7/10 is out of ten too, if the plain ones fill that scale and fit in it."""
    tops = {mark.top for mark in marks.values() if mark.top}
    plain = {index: mark.value for index, mark in marks.items() if mark.scale == "number"}
    if len(tops) != 1 or not plain:
        return marks
    (top,) = tops
    if not top / 2 < max(plain.values()) <= top:
        return marks
    # A workbook holds 80% as 0.8.
    sure = {index: value for index, value in plain.items() if not 0 < value < 1}
    return marks | {index: Mark(100 * value / top, "percent", top) for index, value in sure.items()}


def _mark(cell: object, *, decimal_commas: bool) -> Mark:
    if isinstance(cell, int | float) and not isinstance(cell, bool) and abs(cell) < 1e9:
        return Mark(float(cell), "number")
    typed = _tidied(cell) if isinstance(cell, str) else ""
    if (letter := typed.replace(" ", "").upper()) in LETTERS:
        return Mark(LETTERS.index(letter), "letter")
    if _DATE.fullmatch(typed):
        raise ValueError("is a date, which is what a spreadsheet makes of 7/10. Type only the 7")
    if not (match := _MARK.fullmatch(typed)):
        raise ValueError("is not a mark. Write it like 7, 7.5, 7/10, 70% or B+")
    if _THOUSANDS.search(typed) and not decimal_commas:
        raise ValueError("may have a decimal comma or a thousands comma. Use a point, or leave it out")
    value = float(match["number"].replace(",", ".")) + (0.5 if match["half"] or match["spelt_half"] else 0)
    if not (match["percent"] or match["top"]):
        return Mark(value, "number")
    top = float((match["top"] or "100").replace(",", "."))
    if not 0 <= value <= top or math.isclose(top, 0):
        raise ValueError("is not between nothing and full marks")
    return Mark(100 * value / top, "percent", top)


def _tidied(cell: str) -> str:
    seen = "".join(char for char in cell if unicodedata.category(char) != "Cf")
    # Only the full-width forms: normalising everything would make 72 of 7².
    seen = re.sub("[\uff01-\uff5e]", lambda wide: unicodedata.normalize("NFKC", wide[0]), seen)
    return re.sub("[−–—‑]", "-", " ".join(seen.casefold().split())).removeprefix("'")
