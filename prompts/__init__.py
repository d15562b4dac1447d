"""Every word that Companion says to a model: a template per request, and the authors' voices."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, meta


def _quoted(text: str) -> str:
    """A JSON string without angle brackets, so that no text can close its quote or pose as a chat marker."""
    return json.dumps(str(text).replace("<", "‹").replace(">", "›"), ensure_ascii=False)


_LOADER = PackageLoader("prompts", "")
_TEMPLATES = Environment(loader=_LOADER, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
_TEMPLATES.filters["quoted"] = _quoted


@dataclass(frozen=True)
class Prompt:
    name: str
    version: str
    messages: tuple[tuple[str, str], ...]  # (role, content)
    shared: int  # how many of the first messages are the same for everybody


@cache
def _version(file: str) -> str:
    source = _LOADER.get_source(_TEMPLATES, file)[0]
    included = meta.find_referenced_templates(_TEMPLATES.parse(source))
    whole = source + "".join(_version(name) for name in included if name)
    return hashlib.sha256(whole.encode()).hexdigest()[:10]


def render(name: str, **values: object) -> Prompt:
    """A template adds each message with `{% call say(role) %}`, and marks with `{{ shared_so_far() }}` where
    its instructions and examples end. A missing value is an error."""
    messages: list[tuple[str, str]] = []
    shared = 0

    def shared_so_far() -> str:
        nonlocal shared
        shared = len(messages)
        return ""

    def say(role: str, caller: Callable[[], str]) -> str:
        messages.append((role, caller().strip()))
        return ""

    _TEMPLATES.get_template(f"{name}.j2").render(say=say, shared_so_far=shared_so_far, **values)
    return Prompt(name, _version(f"{name}.j2"), tuple(messages), shared)
