"""Excel workbooks. Every visible sheet with a column of stories is read."""

from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from companion.files.grids import MOST_COLUMNS, Line, bare_rows, find_header, no_header, rows_under
from companion.files.opening import office_file, plain_lines
from companion.files.rows import Row, check_count


def read_workbook(path: Path, text_columns: Collection[str]) -> list[Row]:
    sheets = _sheets(path)
    headers = {
        title: header for title, lines in sheets.items() if (header := find_header(lines, text_columns))
    }
    rows: list[Row] = []
    for title, header in headers.items():
        place = f"{path.name}, sheet {title}" if len(sheets) > 1 else path.name
        name = f"{path.name}:{title}" if len(headers) > 1 else path.name
        rows += rows_under(header, sheets[title], place, name, text_columns)
    if headers or not sheets:
        return rows
    first = next(iter(sheets.values()))
    if len(sheets) > 1 or any(len(line.filled) > 1 for line in first):
        raise no_header(first)
    return bare_rows(first, path.name, path.name)


def _sheets(path: Path) -> dict[str, list[Line]]:
    from openpyxl import load_workbook

    sheets: dict[str, list[Line]] = {}
    count = 0
    with (
        office_file(path, "Excel") as file,
        closing(load_workbook(file, read_only=True, data_only=True, keep_links=False)) as book,
    ):
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # some programs write a wrong size, which would hide rows
            for number, cells in enumerate(sheet.iter_rows(values_only=True), 1):
                line = Line(number, [_value(cell) for cell in cells[:MOST_COLUMNS]])
                if line.filled:
                    check_count(count)
                    count += 1
                    sheets.setdefault(sheet.title, []).append(line)
    return sheets


def _value(cell: object) -> object:
    """Something that JSON can hold. Excel keeps 7 as 7.0, and a carriage return as _x000D_."""
    if isinstance(cell, float):
        return int(cell) if cell.is_integer() else cell
    if cell is None or isinstance(cell, int):
        return cell
    if isinstance(cell, str):
        return plain_lines(cell.replace("_x000D_", "\r").replace("_x000B_", "\n")).strip()
    return str(cell).removesuffix(" 00:00:00")
