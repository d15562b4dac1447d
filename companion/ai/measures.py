"""The two criteria that code can score: `cards` and `length`."""

from collections.abc import Sequence

from companion.games.nanofictionary.cards import Card
from companion.games.text import count_words, sentences, vocabulary


def cards_score(text: str, cards: Sequence[Card], absent: Sequence[Card]) -> float | None:
    """The share of cards told. One that is only listed counts half: copied out as a sentence of its own, or
    crowded more than three to a sentence."""
    if not cards:
        return None
    found = {part: [card for card in cards if card.found_in(part)] for part in sentences(text)}
    woven = {
        card
        for sentence, group in found.items()
        for card in group
        if len(group) <= 3 and not vocabulary(sentence) <= vocabulary(card.text)
    }
    listed = {card for group in found.values() for card in group} - woven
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
