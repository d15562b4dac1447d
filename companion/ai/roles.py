"""What an author and a juror do, whether a model or a fake plays the part."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from pydantic import BaseModel

from companion.ai.readings import Reading
from companion.ai.voices import Voice
from companion.games.nanofictionary.cards import Card


class Draft(BaseModel):
    model: str
    text: str
    kept: list[str]  # card ids
    flaws: int = 0  # what code found amiss, in a story that can still be told


class Author(Protocol):
    def write(self, cards: Sequence[Card], voice: Voice, *, take: int = 0, careful: bool = True) -> Draft:
        """Each `take` starts the story another way. A `careful` author tries again after lesser flaws too."""


class Juror(Protocol):
    def read(self, text: str, cards: Sequence[Card]) -> Reading:
        """The scores, and where each card is."""

    def comment(self, text: str, reading: Reading) -> Reading:
        """The same reading with its notes and next step."""

    def reason(self, text: str, reading: Reading) -> str:
        """Why this story gets the two pennies."""


@dataclass(frozen=True)
class Cast:
    model: str
    author: Author
    juror: Juror
