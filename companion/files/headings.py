"""The names that people give to their columns."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

_STORY = re.compile(
    r"((the|full|short|student s?|pupil s?) ?)?"
    r"(te?xts?|story|stories|story ?text|essay|writing|tale|response|answer|submission|content|body)"
)
# A form's question, such as "Type your story here", but not "Story title" or "Mark for the story".
_ABOUT_A_STORY = re.compile(r"\b(story|text|essay)\b")
_NOT_THE_STORY = re.compile(
    r"\b(titles?|names?|id|no|number|marks?|scores?|grades?|ratings?|rate|cards?|words|length|count"
    r"|comments?|feedback|prompt|date|type of|link|file)\b"
)
_IDS = [
    re.compile(pattern)
    for pattern in (
        r"id",
        r"(story|text|essay|student|pupil) ?(id|no|number)",
        r"((student|pupil|child|full|your|author) ?(s )?)?name|what is your name",
        r"student|pupil|child|author|writer",
        r"(first|given|last|family|sur|fore) ?name",
        r"(story )?title",
    )
]
_CARDS = re.compile(r"((story|your|the) )?cards( used)?")
_CARD = re.compile(r"card ?\d*( \d+)?")
_OTHERS = re.compile(r"timestamp|date|class|email( address)?|marks?|score|grade|rating")
LONGEST_HEADING = 120


def folded(cells: Iterable[object]) -> list[str]:
    """Headings as keys. A blank one is named by its position, and a repeated one is numbered."""
    keys: dict[str, None] = {}
    for position, cell in enumerate(cells, 1):
        key = " ".join(str("" if cell is None else cell).replace("\ufeff", "").casefold().split())
        key = key or f"column {position}"
        keys[f"{key} ({position})" if key in keys else key] = None
    return list(keys)


@lru_cache(maxsize=1024)
def _words(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", heading)) if len(heading) <= LONGEST_HEADING else ""


def story_columns(keys: Collection[str]) -> list[str]:
    """The columns that may hold the story. "text" is the documented name, so it has no rivals."""
    if named := [key for key in keys if re.fullmatch(r"text( \(\d+\))?", key)]:
        return named
    return [key for key in keys if is_story(key) or _asks_for_a_story(_words(key))]


def is_story(key: str) -> bool:
    return bool(_STORY.fullmatch(_words(re.sub(r" \(\d+\)$", "", key))))


def _asks_for_a_story(words: str) -> bool:
    words = re.sub(r"\d+ words", "", words)
    return bool(_ABOUT_A_STORY.search(words)) and not _NOT_THE_STORY.search(words)


def id_columns(keys: Collection[str]) -> list[list[str]]:
    """Best first. First and last names come together."""
    found = [[key for key in keys if pattern.fullmatch(_words(key))] for pattern in _IDS]
    return [columns for columns in found if columns]


def is_cards(key: str) -> bool:
    return bool(_CARDS.fullmatch(_words(key)))


def is_one_card(key: str) -> bool:
    return bool(_CARD.fullmatch(_words(key)))


def known(keys: Collection[str], text_columns: Collection[str]) -> int:
    """How many of these are usual headings, which tells the heading row from a title or a story."""
    usual = (is_story(key) or is_cards(key) or is_one_card(key) or key in text_columns for key in keys)
    return sum(usual) + len(id_columns(keys)) + sum(bool(_OTHERS.fullmatch(_words(key))) for key in keys)
