"""Finding the headings and the stories in a sheet of cells, from a workbook or a CSV file alike."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from companion.files import headings
from companion.files.rows import Row, Unreadable, is_empty, make_row

MOST_COLUMNS = 200
HEADINGS_WITHIN = 20  # rows that are not empty
_SUMMING_UP = re.compile(
    r"((class|grand|sub) ?)?(totals?|sum|average|avg|mean|median|min|max)\W*", re.IGNORECASE
)
_UNIT = re.compile(r"[(\[].*[)\]]|/ ?\d+|out of \d+|%", re.IGNORECASE)


@dataclass(frozen=True)
class Line:
    number: int  # as a spreadsheet counts rows
    cells: Sequence[object]
    problem: str | None = None

    @property
    def filled(self) -> list[object]:
        return [cell for cell in self.cells if not is_empty(cell)]


@dataclass(frozen=True)
class Header:
    index: int
    keys: list[str]
    fit: tuple[int, int]  # usual headings, then all headings


def find_header(lines: Sequence[Line], text_columns: Collection[str]) -> Header | None:
    found = []
    for index, line in enumerate(lines[:HEADINGS_WITHIN]):
        keys = headings.folded(line.cells)
        usual = headings.known(keys, text_columns)
        # A title or a story may mention "story" too, but has no usual heading beside it.
        if usual and (headings.story_columns(keys) or set(keys) & set(text_columns)):
            found.append(Header(index, keys, (usual, len(line.filled))))
    return max(found, key=lambda header: header.fit, default=None)


def rows_under(
    header: Header, lines: Sequence[Line], place: str, name: str, text_columns: Collection[str]
) -> list[Row]:
    body = [line for line in lines[header.index + 1 :] if headings.folded(line.cells) != header.keys]
    story, rows = _story_column(header.keys, body), []
    for line in body:
        fields = dict(zip(header.keys, [*line.cells, *[None] * len(header.keys)], strict=False))
        row = make_row(fields, story, f"{place}, row {line.number}", f"{name}:{line.number}", text_columns)
        if line.problem:
            rows.append(Row(row.id, row.place, problem=line.problem))
        elif not (row.problem and _is_furniture(line)):
            rows.append(row)
    return rows


def _is_furniture(line: Line) -> bool:
    """A class average, or "out of 5" under a heading, is not a pupil who handed nothing in."""
    cells = [str(cell) for cell in line.filled]
    return any(map(_SUMMING_UP.fullmatch, cells)) or all(map(_UNIT.fullmatch, cells))


def bare_rows(lines: Sequence[Line], place: str, name: str) -> list[Row]:
    """A single column of stories, under no heading or one of its owner's choosing."""
    if lines and not re.search(r"[.!?…]|(\S+\s+){6}", " ".join(map(str, lines[0].filled))):
        lines = lines[1:]
    column = [Line(line.number, line.filled, line.problem) for line in lines]
    return rows_under(Header(-1, ["text"], (0, 0)), column, place, name, ())


def no_header(lines: Sequence[Line]) -> Unreadable:
    widest = max(lines[:HEADINGS_WITHIN], key=lambda line: len(line.filled))
    seen = ", ".join(f'"{" ".join(str(cell).split())[:24]}"' for cell in widest.filled[:6])
    return Unreadable(
        f'No column is headed "text" or "story": row {widest.number} has {seen}. Add that heading.'
    )


def _story_column(keys: list[str], body: Sequence[Line]) -> str | None:
    """Of "Story" and "Writing", one may hold titles or marks. Two that both hold stories are a question."""

    def size(key: str) -> int:
        index = keys.index(key)
        return sum(
            len(cell) for line in body for cell in line.cells[index : index + 1] if isinstance(cell, str)
        )

    ranked = sorted(headings.story_columns(keys), key=size, reverse=True)
    if len(ranked) > 1 and size(ranked[1]) * 3 > size(ranked[0]):
        raise Unreadable(f'Both "{ranked[0]}" and "{ranked[1]}" may hold the stories. Head only one "text".')
    return ranked[0] if ranked else None
