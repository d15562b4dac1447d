"""A question for a model."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Message:
    role: str
    content: str


@dataclass(frozen=True)
class Request:
    name: str
    version: str
    messages: tuple[Message, ...]
    max_tokens: int
    temperature: float
    schema: dict[str, Any] | None = None  # some servers never show it to the model: describe it in the prompt
    logprobs: bool = False
    shared: int = 0  # how many of the first messages are the same for everybody
