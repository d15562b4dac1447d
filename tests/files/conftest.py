import openpyxl
import pytest

from companion.files import read_rows


@pytest.fixture
def read(tmp_path):
    def save_and_read(name, content, encoding="utf-8", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return read_rows(tmp_path / name, **options)

    return save_and_read


@pytest.fixture
def workbook(tmp_path):
    def save(hidden=(), **sheets):
        book = openpyxl.Workbook()
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            sheet.sheet_state = "hidden" if title in hidden else "visible"
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "marks.xlsx")
        return tmp_path / "marks.xlsx"

    return save
