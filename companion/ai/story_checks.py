"""What code checks in a model's story before anybody sees it, and what it can mend by itself."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from companion.ai.measures import freshness
from companion.games.nanofictionary.cards import Card
from companion.games.text import STORY_LIMIT, count_words, sentences

FEWEST_WORDS, MOST_WORDS = 40, 130
LEAST_FRESHNESS = 0.7

_WHOLE_END = re.compile(r"""[.!?…]["'”’)]*$""")
_SHOP_TALK = re.compile(
    r"""\b(as\ an\ ai | language\ model | word\ count | \d{2,}[\ -]words?\b
        | (character|setting|problem|ending|resolution)\ cards?
        | (used?|using)\ all\ (the|your)\ (cards|words)
        | here(['’]s|\ is)\ (a|the|your|my)\ [\w\s,-]{0,30}(story|version)
        | i\ hope\ you\ (enjoy|like)\w*\ (it|this|the\ story) | let\ me\ know\ if
        | i\ (cannot|can['’]t|am\ unable\ to)\ (write|create|comply|(help|assist)\ with))
    | (^|[.!?]\s)(character|setting|ending|narrator|title):""",
    re.IGNORECASE | re.VERBOSE,
)
_WRAPPING = re.compile(
    r"^\s*(#.*|\*\*[^*\n]*\*\*|title:.*|```\w*|-{3,}"
    r"|(sure|certainly|here(['’]s| is))\b.*:|\(.*\bwords?\b.*\))\s*$",
    re.IGNORECASE | re.MULTILINE,
)


@dataclass(frozen=True)
class Faults:
    missing: tuple[Card, ...]
    too_short: bool
    too_long: bool
    unfinished: bool
    shop_talk: bool
    repeats: bool

    @property
    def untellable(self) -> bool:
        """A story that lacks a card may still be told. One with any other fault may not."""
        return self.too_short or self.too_long or self.unfinished or self.shop_talk or self.repeats

    def __bool__(self) -> bool:
        return self.untellable or bool(self.missing)


def check(text: str, cards: Sequence[Card], cut_off: bool = False) -> Faults:
    words = count_words(text)
    return Faults(
        missing=tuple(card for card in cards if not card.found_in(text)),
        too_short=words < FEWEST_WORDS,
        too_long=words > MOST_WORDS or len(text) > STORY_LIMIT,
        unfinished=cut_off or not _WHOLE_END.search(text),
        shop_talk=bool(_SHOP_TALK.search(text)),
        repeats=freshness(text) < LEAST_FRESHNESS,
    )


def plain(answer: str) -> str:
    """One paragraph, without a title, a preface, Markdown, or quotation marks around the whole."""
    text = " ".join(_WRAPPING.sub("", answer).replace("*", "").split())
    text = "".join(char for char in text if char.isprintable())
    whole = re.fullmatch(r'["“]([^"“”]*)["”]', text)
    return whole[1] if whole else text


def trimmed(text: str, cards: Sequence[Card]) -> str:
    """Cuts what runs on after the last card is told, if that brings a long story within length."""
    parts = sentences(text)
    while count_words(" ".join(parts)) > MOST_WORDS:
        parts.pop()
    shorter = " ".join(parts)
    return text if check(shorter, cards) else shorter
