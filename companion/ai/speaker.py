"""Asking the model with a template from `prompts/`, and keeping a record of it."""

import hashlib
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pydantic import TypeAdapter

import prompts
from companion.ai.answers import Answer
from companion.ai.errors import ModelError
from companion.ai.memory import Memory
from companion.ai.request import Message, Request
from companion.games.interface import Json

if TYPE_CHECKING:
    from companion.ai.client import Client

_ANSWER = TypeAdapter(Answer)


@dataclass(frozen=True)
class Call:
    request: Request
    started_at: float
    seconds: float
    answer: Answer | None = None
    error: str | None = None


@dataclass(frozen=True)
class Speaker:
    client: "Client"
    record: Callable[[Call], None] = lambda call: None
    on_text: Callable[[str], None] | None = None
    memory: Memory | None = None

    def ask(
        self,
        template: str,
        values: Json,
        *,
        max_tokens: int,
        temperature: float = 0,
        schema: Json | None = None,
        watched: bool = False,
    ) -> Answer:
        """`watched` reports the answer to `on_text` as it grows. A schema brings log-probabilities."""
        prompt = prompts.render(template, **values)
        messages = tuple(Message(role, content) for role, content in prompt.messages)
        request = Request(
            prompt.name, prompt.version, messages, max_tokens, temperature, schema, bool(schema)
        )
        key = hashlib.sha256(ascii((self.client.identity, request)).encode()).hexdigest()
        if self.memory and (known := self.memory.recall(key)):
            return _ANSWER.validate_json(known)
        started = time.time()
        try:
            answer = self.client.ask(request, self.on_text if watched else None)
        except ModelError as error:
            self.record(Call(request, started, time.time() - started, error=str(error)))
            raise
        self.record(Call(request, started, answer.seconds, answer))
        if self.memory:
            self.memory.keep(key, _ANSWER.dump_json(answer))
        return answer
