"""Where a story goes to be read, so that a person can be told before they hand it in."""

from typing import Literal
from urllib.parse import urlsplit

from pydantic import BaseModel

from companion.ai.builtin import is_builtin
from companion.ai.fakes import FAKE
from companion.ai.providers import OPENAI_URL
from companion.ai.status import FRESH_SECONDS
from companion.settings import Settings
from companion.tables.hub import Hub


class Whereabouts(BaseModel):
    """`inside` Companion, a `local` model server on the same machine, or a `provider` at `host`."""

    place: Literal["inside", "local", "provider"]
    host: str | None = None


def whereabouts_of(settings: Settings) -> Whereabouts:
    if settings.model == FAKE or is_builtin(settings.model):
        return Whereabouts(place="inside")
    host = urlsplit((settings.openai_base_url or OPENAI_URL).strip()).hostname
    if host in ("localhost", "127.0.0.1", "::1"):
        return Whereabouts(place="local")
    return Whereabouts(place="provider", host=host)


def announce_whereabouts(hub: Hub, settings: Settings) -> None:
    """For the worker to say: with Redis, the web server's own settings may name another model."""
    hub.put("whereabouts", whereabouts_of(settings).model_dump(), FRESH_SECONDS)


def whereabouts(hub: Hub) -> Whereabouts | None:
    fact = hub.get("whereabouts")
    return Whereabouts(**fact) if fact else None
