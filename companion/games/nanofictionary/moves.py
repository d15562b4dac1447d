"""The shape of each move."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from companion.games.interface import Json
from companion.games.refusals import Malformed
from companion.games.text import StoryText

Id = Annotated[str, Field(max_length=40)]
Ids = Annotated[list[Id], Field(max_length=60)]
Marks = Annotated[dict[Id, Annotated[float, Field(ge=1, le=5)]], Field(max_length=10)]


class Move(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class TurnMove(Move):
    turn: int | None = None


class CardMove(TurnMove):
    card: Id
    extra: Ids = []


class Play(CardMove):
    type: Literal["play"]
    replace: Id | None = None


class Complication(CardMove):
    type: Literal["complication"]
    device: Id


class Brainstorm(CardMove):
    type: Literal["brainstorm"]


class KeepIdea(TurnMove):
    type: Literal["keep_idea"]
    idea: Id | None
    replace: Id | None = None


class Plagiarize(CardMove):
    type: Literal["plagiarize"]
    target: Id
    replace: Id | None = None


class Uncrumple(CardMove):
    type: Literal["uncrumple"]
    target: Id
    replace: Id | None = None


class Discard(TurnMove):
    type: Literal["discard"]
    cards: Ids
    extra: Ids = []


class Complete(Move):
    type: Literal["complete"]


class Tell(Move):
    type: Literal["tell"]
    text: StoryText
    drop: Ids = []


class Challenge(Move):
    type: Literal["challenge"]
    story: Id
    card: Id


class Consent(Move):
    type: Literal["consent"]
    juror: Id
    agree: bool


class GiveAwards(Move):
    type: Literal["award"]
    grand_prize: Id | None
    runner_up: Id | None = None


class CastVote(Move):
    type: Literal["vote"]
    story: Id
    reason: StoryText = ""
    marks: Annotated[dict[Id, Marks], Field(max_length=6)] | None = None


WritingMove = Play | Complication | Brainstorm | KeepIdea | Plagiarize | Uncrumple | Discard
AnyMove = WritingMove | Complete | Tell | Challenge | Consent | GiveAwards | CastVote

_MOVES: TypeAdapter[AnyMove] = TypeAdapter(Annotated[AnyMove, Field(discriminator="type")])


def parse(move: Json) -> AnyMove:
    try:
        return _MOVES.validate_python(move)
    except ValidationError as error:
        raise Malformed.because(error) from None
