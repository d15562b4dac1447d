"""Finding the characters in a story who came from none of its cards."""

import re
from collections import Counter
from collections.abc import Sequence

from companion.games.nanofictionary.cards import CARDS, Card
from companion.games.text import content_words, sentences, vocabulary

MAJOR = 2  # mentions: a passer-by is named once
NARRATOR = "the narrator"

_BEINGS = frozenset(
    content_words(
        """man woman boy girl lady gentleman king emperor prince duke mayor captain sailor farmer baker
        doctor nurse professor librarian policeman officer sheriff soldier guard pilot driver waiter janitor
        manager boss owner shopkeeper postman magician witch elf goblin gnome ogre monster thief burglar
        stranger mother father mum mom dad brother sister uncle aunt cousin grandfather grandpa grandmother
        narrator commentator cat dog puppy mouse rat rabbit bunny fox wolf bear lion tiger elephant monkey
        horse donkey pig sheep owl crow pigeon seagull duck goose snake turtle tortoise bee butterfly worm
        crab whale dolphin badger beaver otter giraffe zebra mole walrus moose squirrel hippo peacock"""
    )
) | {card.clues[0][0] for card in CARDS.values() if card.kind == "character"}
_NOT_NAMES = vocabulary(
    """Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February March April May June July
    August September October November December Christmas Halloween Earth Mars Sun Moon English French
    Diary Mr Mrs Ms Dr"""
)
_MID_SENTENCE_CAPITAL = re.compile(r"(?:(?<=[a-z,] )|(?<=Mr\. )|(?<=Mrs\. )|(?<=Dr\. ))[A-Z][a-z]+")
_NAMING = re.compile(r"\b(?:named|Mrs?\.?|Dr\.?|Sir) ([A-Z][a-z]+)")
_SPEECH = re.compile(r"""["“][^"“”]*["”]|(?<!\w)['‘].*?['’](?!\w)""")
_FIRST_PERSON = re.compile(r"\b(I|[Mm]y|myself)\b")


def _known(cards: Sequence[Card]) -> frozenset[str]:
    clues = " ".join(word for card in cards for group in card.clues for word in group)
    return vocabulary(" ".join([*(card.text for card in cards), clues]))


def invented_names(text: str, cards: Sequence[Card]) -> set[str]:
    """Words with a capital in mid-sentence that no card has. Places and titles are caught with the people."""
    known = _known(cards) | _NOT_NAMES
    return {word for word in _MID_SENTENCE_CAPITAL.findall(text) if known.isdisjoint(vocabulary(word))}


def strangers(text: str, cards: Sequence[Card]) -> tuple[str, ...]:
    """Those who have a real part: a creature, trade or name that recurs, or a narrator who takes over."""
    known, mentions = _known(cards), Counter(content_words(text))
    found = [f"the {word}" for word in mentions if word in _BEINGS - known and mentions[word] >= MAJOR]
    found += sorted(
        name
        for name in invented_names(text, cards)
        if name in _NAMING.findall(text) or len(re.findall(rf"\b{name}\b", text)) >= MAJOR
    )
    narration = sentences(_SPEECH.sub("", text))
    if sum(bool(_FIRST_PERSON.search(part)) for part in narration) > max(MAJOR, len(narration) / 3):
        found.append(NARRATOR)
    return tuple(found)
