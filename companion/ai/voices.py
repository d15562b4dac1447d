"""The AI authors' names and manners."""

import random
import tomllib
from dataclasses import dataclass
from importlib.resources import files

from pydantic import TypeAdapter

from companion.games.interface import Role
from companion.games.refusals import Malformed


@dataclass(frozen=True)
class Voice:
    key: str
    name: str
    blurb: str
    picture: str
    manner: str = ""
    openings: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    likes: tuple[str, ...] = ()
    patience: float = 0.5


_STORED = tomllib.loads((files("prompts") / "voices.toml").read_text(encoding="utf-8"))
VOICES = {voice.key: voice for voice in TypeAdapter(list[Voice]).validate_python(_STORED["voices"])}
JUROR = Voice("juror", "Judge Tuppence", "Reads every story without knowing who wrote it.", "1F989")


def on_offer(role: Role, wanted: str | None, chance: random.Random) -> dict[str, str]:
    """The voices that a new AI seat may have, with their names, in order of preference."""
    if role == "juror":
        return {JUROR.key: JUROR.name}
    if wanted is not None and wanted not in VOICES:
        raise Malformed(f"There is no such voice. Choose from: {', '.join(VOICES)}.")
    keys = [wanted] if wanted else chance.sample(list(VOICES), len(VOICES))
    return {key: VOICES[key].name for key in keys}


def voice_of(key: str | None, seat: str) -> Voice:
    """A seat taken over from a person has no voice of its own, so it borrows one."""
    return VOICES.get(key or "") or random.Random(seat).choice(list(VOICES.values()))
