"""A row's cards, however they were listed."""

import ast
import json
import re
from collections.abc import Mapping
from contextlib import suppress

from companion.files import headings

LONGEST_LIST = 5000  # characters
_BULLET = re.compile(r"^\s*([-*•]|\d+[.)])\s+")
_MARK = re.compile(r"\d([.,]\d+)?|10")  # "Cards" is also a criterion that teachers mark
_DIVIDER = re.compile(r"[;|\n]")
# Not in "1,000 bees" or "A twin, who is pretending". A list's closing ", and" goes with its comma.
_COMMA = re.compile(
    r"(?!(?<=\d),\d{3}),(?!\s*(?:who|whose|which|where|so|but|as|then|even|because|and (?:it|they))\b)"
    r"(?:\s*and\b)?"
)


def cards_in(fields: Mapping[str, object]) -> list[str]:
    """Raises `ValueError` with a plain sentence."""
    cards: list[object] = []
    for key, value in fields.items():
        if headings.is_cards(key) and not _MARK.fullmatch(str(value)):
            cards += _listed(value, commas=True)
        elif headings.is_one_card(key):
            cards += _listed(value, commas=False)
    return [text for card in cards if (text := _text(card))]


def _listed(value: object, *, commas: bool) -> list[object]:
    if isinstance(value, list):
        return value
    if not isinstance(value, str):
        return [value]
    value = value.strip()
    if len(value) > LONGEST_LIST:
        raise ValueError(f"The cards are too long: {len(value):,} characters.")
    if value.startswith("["):
        for parse in (json.loads, ast.literal_eval):  # pandas writes lists with single quotes
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                if isinstance(cards := parse(value), list):
                    return cards
        if '"' in value:
            raise ValueError("The list of cards is not valid JSON. Mend it, or write: a dragon; a castle")
        value = value.strip("[]")
    # A card can hold a comma, so commas divide only where nothing else does.
    divider = _COMMA if commas and not _DIVIDER.search(value) else _DIVIDER
    return [_BULLET.sub("", card) for card in divider.split(value)]


def _text(card: object) -> str:
    if isinstance(card, dict) and "text" in card:  # as the API shows a card
        card = card["text"]
    if card is None:
        return ""
    if isinstance(card, bool) or not isinstance(card, str | int | float):
        raise ValueError('The cards must be a list of texts, such as ["a dragon", "a castle"].')
    return str(card).strip()
