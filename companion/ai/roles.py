"""What an author and a juror do, whether a model or a fake plays the part."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from pydantic import BaseModel

from companion.ai.voices import Voice
from companion.games.nanofictionary.cards import Card

# The Criteria for Judging, and how much each counts.
WEIGHTS = {
    "cards": 0.15,
    "length": 0.10,
    "emotion": 0.13,
    "originality": 0.15,
    "surprise": 0.12,
    "sense": 0.35,
}


class Draft(BaseModel):
    model: str
    text: str
    kept: list[str]  # card ids


class Reading(BaseModel):
    model: str
    scores: dict[str, float | None]
    absent: list[str] = []  # ids of cards that the story does not tell, even in other words

    @property
    def overall(self) -> float:
        given = {name: score for name, score in self.scores.items() if score is not None}
        return sum(WEIGHTS[name] * score for name, score in given.items()) / sum(WEIGHTS[n] for n in given)


class Author(Protocol):
    def write(self, cards: Sequence[Card], voice: Voice) -> Draft: ...


class Juror(Protocol):
    def read(self, text: str, cards: Sequence[Card]) -> Reading: ...

    def reason(self, text: str, reading: Reading) -> str:
        """Why this story gets the two pennies."""


@dataclass(frozen=True)
class Cast:
    model: str
    author: Author
    juror: Juror
