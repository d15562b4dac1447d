"""One story from a file, with whatever stood beside it."""

import math
from collections.abc import Collection
from dataclasses import dataclass, field

from companion.files import headings
from companion.files.cards import cards_in
from companion.games.text import is_blank

MOST_ROWS = 10_000


class Unreadable(ValueError):
    """Why a whole file cannot be used. From `read_rows`, it starts with the file's name."""


@dataclass(frozen=True)
class Row:
    id: object  # as the file has it, or else made from the file's name
    place: str  # such as "marks.csv, row 7"
    text: str = ""
    cards: list[str] = field(default_factory=list)
    fields: dict[str, object] = field(default_factory=dict)  # every column, by its case-folded heading
    problem: str | None = None  # why this row cannot be used


def check_count(rows: int) -> None:
    if rows > MOST_ROWS:
        raise Unreadable(f"It has more than {MOST_ROWS:,} rows. Split it into smaller files.")


def is_empty(value: object) -> bool:
    return value is None or (isinstance(value, str) and is_blank(value))


def make_row(
    fields: dict[str, object], story: str | None, place: str, spare_id: str, text_columns: Collection[str]
) -> Row:
    """`story` is the heading of the story's column, if there is one."""
    name, text = _id(fields, spare_id), fields.get(story) if story else None
    try:
        cards = cards_in(fields)
    except ValueError as error:
        return Row(name, place, fields=fields, problem=str(error))
    if isinstance(text, str) and not is_blank(text):
        return Row(name, place, text, cards, fields)
    problem = None
    if not is_empty(text):
        problem = f'The story under "{story}" is not text.'
    elif all(is_empty(fields.get(column)) for column in text_columns):
        problem = "The story is empty." if story else 'There is no "text" in it.'
    return Row(name, place, "", cards, fields, problem)


def _id(fields: dict[str, object], spare: str) -> object:
    for columns in headings.id_columns(fields):
        values = [fields[column] for column in columns if not is_empty(fields[column])]
        if len(values) > 1:
            return " ".join(map(str, values))
        if values and not (isinstance(values[0], float) and math.isinf(values[0])):  # JSON cannot say that
            return values[0]
    return spare
