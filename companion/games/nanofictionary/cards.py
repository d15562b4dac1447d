"""The deck. Stored games name cards by id, so an id in deck.toml is never removed or reused."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files
from typing import Literal

from pydantic import TypeAdapter

from companion.games.text import vocabulary

PlotDevice = Literal["character", "setting", "problem", "resolution"]
Action = Literal["complication", "brainstorm", "plagiarize", "uncrumple"]

PLOT_DEVICES: tuple[PlotDevice, ...] = ("character", "setting", "problem", "resolution")


@dataclass(frozen=True)
class Card:
    id: str
    kind: PlotDevice | Literal["action"]
    text: str
    picture: str
    action: Action | None = None
    clues: tuple[tuple[str, ...], ...] = ()
    tags: tuple[str, ...] = ()

    def found_in(self, story: str) -> bool:
        """A story has the card when it has a word from each group of clues."""
        words = vocabulary(story)
        return all(not words.isdisjoint(group) for group in self.clues)


_DECK = tomllib.loads((files(__package__) / "deck.toml").read_text(encoding="utf-8"))
CARDS = {card.id: card for card in TypeAdapter(list[Card]).validate_python(_DECK["cards"])}


def of_kind(cards: Iterable[str], kind: str) -> list[str]:
    return [card for card in cards if CARDS[card].kind == kind]


def missing_devices(cards: Iterable[str]) -> list[PlotDevice]:
    held = {CARDS[card].kind for card in cards}
    return [kind for kind in PLOT_DEVICES if kind not in held]
