"""Which sentence carries each card. Code finds a card's own words; the model is asked about the rest."""

import re
from collections.abc import Sequence
from itertools import pairwise

from companion.ai.judging.choices import chance_of
from companion.ai.judging.lines import Line
from companion.ai.readings import CardUse
from companion.ai.speaker import Speaker
from companion.games.nanofictionary.cards import Card
from companion.games.text import content_words, vocabulary

SURE = 0.5
LISTED_SHARE = 0.25  # of a card's credit, for naming it without using it

_LISTING = vocabulary("card word list use include mention need also plus story thing oh way too")
_TELLING = re.compile(
    r"\b(then|suddenly|but|because|until|when|so(?! here)|luckily|finally|after|once)\b", re.IGNORECASE
)


def card_uses(speaker: Speaker, lines: Sequence[Line], cards: Sequence[Card]) -> list[CardUse]:
    lists = [line for line in lines if is_list(line, cards)]
    told = [line for line in lines if line not in lists]
    uses = []
    for card in cards:
        if carrier := carrier_of(card, told):
            uses.append(CardUse(card=card.text, use="used", quote=carrier.written))
        elif (said := _asked(speaker, told, card)).use == "absent" and (named := carrier_of(card, lists)):
            uses.append(CardUse(card=card.text, use="listed", quote=named.written))
        else:
            uses.append(said)
    return uses


def cards_score(uses: Sequence[CardUse]) -> float | None:
    credit = {"used": 1, "listed": LISTED_SHARE, "absent": 0}
    return 1 + 4 * sum(credit[each.use] for each in uses) / len(uses) if uses else None


def carrier_of(card: Card, lines: Sequence[Line]) -> Line | None:
    """The sentence with most of the card in it. A card's words may be spread over two that adjoin."""
    wanted = set(content_words(card.text))
    whole = [line for line in lines if card.found_in(f"{line.tidy} {line.written}")]
    pairs = pairwise(lines)
    spread = [line for pair in pairs if card.found_in(" ".join(each.tidy for each in pair)) for line in pair]
    return max(whole or spread, key=lambda line: len(wanted & vocabulary(line.tidy)), default=None)


def is_list(line: Line, cards: Sequence[Card]) -> bool:
    """A sentence that names cards and says nothing of its own about them."""
    named = [card for card in cards if card.found_in(line.tidy)]
    if not named or _TELLING.search(_without_cards(line.tidy, named)):
        return False
    theirs = vocabulary(" ".join(card.text for card in cards))
    own = [word for word in content_words(line.tidy) if word not in theirs and word not in _LISTING]
    return len(own) <= len(named) // 3


def _without_cards(text: str, cards: Sequence[Card]) -> str:
    theirs = vocabulary(" ".join(card.text for card in cards))
    return " ".join(word for word in text.casefold().split() if word not in theirs)


def _asked(speaker: Speaker, lines: Sequence[Line], card: Card) -> CardUse:
    if lines:
        values = {"lines": [line.tidy for line in lines], "card": card.text}
        answer = speaker.ask("juror_card", values, max_tokens=5, logprobs=True)
        if 1 - chance_of(answer, "no", against="yes") > SURE:
            number = re.search(r"\d{1,3}", answer.text)
            named = lines[int(number[0]) - 1] if number and 1 <= int(number[0]) <= len(lines) else None
            return CardUse(card=card.text, use="used", quote=named.written if named else None)
    return CardUse(card=card.text, use="absent")
