"""JSON Lines, and a JSON list of the same objects."""

import json
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from companion.files import headings
from companion.files.opening import text_of, unfenced
from companion.files.rows import Row, Unreadable, check_count, make_row

DEEPEST = 20
_TOO_DEEP = f"It is nested more than {DEEPEST} levels deep."


def read_json_lines(path: Path, text_columns: Collection[str]) -> list[Row]:
    text = unfenced(text_of(path))
    if (items := _as_one_document(text)) is not None:
        check_count(len(items))
        return [_row(item, path, "item", number, text_columns) for number, item in enumerate(items, 1)]
    # Not `splitlines`, which also breaks at characters that JSON allows inside a string.
    numbered = enumerate(text.split("\n"), 1)
    lines = [(number, line) for number, line in numbered if line.strip() and not line.startswith(("#", "//"))]
    check_count(len(lines))
    rows = []
    for number, line in lines:
        try:
            rows.append(_row(_parse(line), path, "line", number, text_columns))
        except ValueError as error:
            rows.append(Row(f"{path.name}:{number}", f"{path.name}, line {number}", problem=str(error)))
    if len(rows) > 1 and not any(row.fields for row in rows):
        raise Unreadable('No line of it is a JSON object, such as {"text": "Once upon a time…"}.')
    return rows


def _as_one_document(text: str) -> list[object] | None:
    """A list, or one object spread over many lines."""
    with suppress(ValueError):
        if isinstance(whole := _parse(text), list):
            return whole
        if "\n" in text.strip():
            return [whole]
    return None


def _parse(text: str) -> object:
    try:
        # Python writes a missing value as NaN, and files that were joined have a BOM in the middle.
        value = json.loads(text.lstrip("\ufeff").rstrip(", "), parse_constant=lambda name: None, strict=False)
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").lower()
        raise ValueError(f"It is not valid JSON: {cause} at character {error.colno}.") from None
    except ValueError:
        raise ValueError("It holds a number that is too long.") from None
    level = [value]
    for _ in range(DEEPEST + 1):
        nests = [part for part in level if isinstance(part, dict | list)]
        if not nests:
            return value
        level = [part for nest in nests for part in (nest.values() if isinstance(nest, dict) else nest)]
    raise ValueError(_TOO_DEEP)


def _row(item: object, path: Path, unit: str, number: int, text_columns: Collection[str]) -> Row:
    place, name = f"{path.name}, {unit} {number}", f"{path.name}:{number}"
    if not isinstance(item, dict):
        return Row(name, place, problem='It is not an object, such as {"text": "Once upon a time…"}.')
    fields = dict(zip(headings.folded(item), item.values(), strict=False))
    story = max(headings.story_columns(fields), key=lambda key: len(str(fields[key] or "")), default=None)
    return make_row(fields, story, place, name, text_columns)
