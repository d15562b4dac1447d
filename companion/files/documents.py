"""Files that hold one story."""

import re
from pathlib import Path
from typing import Any

from companion.files.opening import office_file, text_of
from companion.files.rows import Row, make_row

_FRONT_MATTER = re.compile(r"\A---\n(?=[\w-]+:).*?\n(---|\.\.\.)\n", re.DOTALL)
_TITLE = re.compile(r"#{1,6} +(.+)\n|(.+)\n(?:={3,}|-{3,}) *\n")

_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_SIGNS = {f"{_WORD}tab": "\t", f"{_WORD}br": "\n", f"{_WORD}cr": "\n", f"{_WORD}noBreakHyphen": "-"}
# Tracked deletions, settings, and the second copy that Word keeps of each text box.
_UNSEEN = ("}del", "}moveFrom", "}pPr", "}Fallback")


def read_text(path: Path) -> Row:
    return _story(path, text_of(path))


def read_markdown(path: Path) -> Row:
    """Only the opening is cut, so that a quote from the story can be found in the file."""
    text = _FRONT_MATTER.sub("", text_of(path)).strip()
    if title := _TITLE.match(text):
        return _story(path, text[title.end() :], (title[1] or title[2]).strip("#*_ "))
    return _story(path, text)


def read_word(path: Path) -> Row:
    import docx

    with office_file(path, "Word") as file:
        document = docx.Document(file)
        titles = {
            style.style_id
            for style in document.styles
            if re.match("Title|Subtitle|Heading", style.name or "")
        }
        paragraphs = [
            (text, paragraph.style in titles)
            for paragraph in document.element.body.iter(f"{_WORD}p")
            if not any(above.tag.endswith(_UNSEEN) for above in paragraph.iterancestors())
            and (text := _written(paragraph).strip())
        ]
    start = next((index for index, (_, is_title) in enumerate(paragraphs) if not is_title), 0)
    texts = [text for text, _ in paragraphs]
    return _story(path, "\n".join(texts[start:]), " ".join(texts[:start]))


def _written(element: Any) -> str:
    """python-docx's own `text` misses tracked insertions and form fields."""
    if element.tag == f"{_WORD}t":
        return element.text or ""
    parts = (part for part in element.iterchildren("*") if not part.tag.endswith((*_UNSEEN, "}txbxContent")))
    return _SIGNS.get(element.tag) or "".join(map(_written, parts))


def _story(path: Path, text: str, title: str = "") -> Row:
    fields: dict[str, object] = {"id": path.name, "text": text.strip()} | ({"title": title} if title else {})
    return make_row(fields, "text", path.name, path.name, ())
