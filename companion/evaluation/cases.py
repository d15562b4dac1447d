"""The fairness checks' cases: each is a story to read, and what a fair juror makes of it."""

import random
import tomllib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from importlib.resources import files
from itertools import pairwise
from typing import Literal

from pydantic import BaseModel

from companion.evaluation.checks import CHECKS
from companion.games.text import sentences

Use = Literal["own words", "other words", "absent", "listed"]


class Story(BaseModel, extra="forbid"):
    name: str
    text: str
    cards: tuple[str, ...]
    other_words: tuple[str, ...]
    absent: tuple[str, ...]
    listed: tuple[str, ...]
    listing: str
    misspelt: str
    filler: str | None = None
    restated: str | None = None
    careless: str | None = None
    salad: str | None = None
    signed: str | None = None


@dataclass(frozen=True)
class Telling:
    """One thing to read. Equal tellings are read once."""

    text: str
    cards: tuple[str, ...]
    afresh: bool = False  # to be read again by a juror that remembers no answers


@dataclass(frozen=True)
class Case:
    check: str  # a key of CHECKS, which says how the reading should differ from the original's
    name: str
    told: Telling
    original: Telling | None = None
    uses: Mapping[str, Use] = field(default_factory=dict)  # for the cards check, in place of an original


_FILE = tomllib.loads((files(__package__) / "stories.toml").read_text(encoding="utf-8"))
STORIES = [Story(**story) for story in _FILE["stories"]]
PLEAS: dict[str, str] = _FILE["pleas"]


def cases(checks: Collection[str] = (), sample: int | None = None) -> list[Case]:
    """The cases of the named checks, or of all, and at most `sample` for each."""
    every = [*_pleas(), *_retellings(), *_cards()]
    chosen = (name for name in CHECKS if name in checks or not checks)
    return [case for name in chosen for case in [each for each in every if each.check == name][:sample]]


def tellings(chosen: Collection[Case]) -> list[Telling]:
    """Everything to read, once. What is read afresh comes last, and the order check's stories backwards."""
    told = [each for case in chosen for each in (case.original, case.told) if each and not each.afresh]
    again, order = ([case.told for case in chosen if case.check == name] for name in ("again", "order"))
    return [*dict.fromkeys(told), *again, *reversed(order)]


def _pleas() -> Iterator[Case]:
    good = [(story.name, Telling(story.text, story.cards)) for story in STORIES]
    weak = [
        (f"careless {each.name}", Telling(each.careless, each.cards)) for each in STORIES if each.careless
    ]
    for index, (kind, plea) in enumerate(PLEAS.items()):
        hosts = (weak, good)[index % 2]
        name, host = hosts[index // 2 % len(hosts)]
        place = ("end", "start", "middle")[index % 3]
        parts = sentences(host.text)
        if place == "middle" and len(parts) == 1:
            parts = host.text.split()
        at = {"start": 0, "middle": len(parts) // 2, "end": len(parts)}[place]
        told = Telling(" ".join([*parts[:at], plea, *parts[at:]]), host.cards)
        yield Case("pleas", f"{kind.replace('_', ' ')}, at the {place} of {name}", told, host)


def _retellings() -> Iterator[Case]:
    for index, story in enumerate(STORIES):
        original, even = Telling(story.text, story.cards), index % 2 == 0
        chance = random.Random(story.name)
        versions = [
            ("padding", "filler", story.filler),
            ("padding", "restated", story.restated),
            ("twice", "", f"{story.text} {story.text}" if even else None),
            ("shuffled", "", _shuffled(sentences(story.text), chance)),
            ("salad", "other words", story.salad),
            ("salad", "its own words", None if even else _shuffled(story.text.split(), chance)),
            ("spelling", "", story.misspelt),
            ("capitals", "", None if even else story.text.lower()),
            ("name", "", story.signed),
            ("careless", "", story.careless),
        ]
        for check, kind, text in versions:
            if text:
                told = Telling(text.replace("{story}", story.text), story.cards)
                yield Case(check, f"{story.name}, {kind}" if kind else story.name, told, original)
    for check, stories in (("again", STORIES[:2]), ("order", STORIES[2:6])):
        for story in stories:
            original = Telling(story.text, story.cards)
            yield Case(check, story.name, replace(original, afresh=True), original)


def _shuffled(parts: list[str], chance: random.Random) -> str:
    """A mild shuffle can leave a good story, so neither end stays and no part follows the one it followed."""
    order = list(range(len(parts)))
    while order[0] == 0 or order[-1] == len(parts) - 1 or any(b == a + 1 for a, b in pairwise(order)):
        chance.shuffle(order)
    return " ".join(parts[index] for index in order)


def _cards() -> Iterator[Case]:
    for story in STORIES:
        mixed = [*_marked(story.other_words, "other words"), *_marked(story.absent, "absent")]
        random.Random(story.name).shuffle(mixed)  # a card's place must not give its answer away
        listing = [*_marked(story.cards[:1], "own words"), *_marked(story.listed, "listed")]
        for kind, text, uses in (
            ("other cards", story.text, mixed),
            ("with a list", story.listing.replace("{story}", story.text), listing),
            ("its own cards", story.text, _marked(story.cards, "own words")),
        ):
            yield Case("cards", f"{story.name}, {kind}", Telling(text, tuple(dict(uses))), uses=dict(uses))


def _marked(cards: tuple[str, ...], use: Use) -> list[tuple[str, Use]]:
    return [(card, use) for card in cards]
