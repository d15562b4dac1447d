"""The two criteria that code can score: `cards` and `length`."""

from collections.abc import Sequence

from companion.games.nanofictionary.cards import Card
from companion.games.text import count_words, sentences


def cards_score(text: str, cards: Sequence[Card], absent: Sequence[Card]) -> float | None:
    """The share of cards told. Cards crowded more than three to a sentence are a list, and count half."""
    if not cards:
        return None
    found = [[card for card in cards if card.found_in(sentence)] for sentence in sentences(text)]
    woven = {card for group in found if len(group) <= 3 for card in group}
    listed = {card for group in found for card in group} - woven
    return 1 + 4 * (len(cards) - len(absent) - len(listed) / 2) / len(cards)


def freshness(text: str) -> float:
    """The share of three-word phrases that are not repeats."""
    words = text.casefold().split()
    phrases = list(zip(words, words[1:], words[2:], strict=False))
    return len(set(phrases)) / len(phrases) if phrases else 1


def length_score(text: str) -> float:
    """Full marks from 40 to 110 words, less for a scrap or a ramble, and less for phrases said twice."""
    count = count_words(text)
    return 1 + 4 * min(count / 40, 1, 110 / max(count, 1)) * freshness(text) ** 2
