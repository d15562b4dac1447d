"""A small model used as an instrument: it is asked nothing, so it cannot be talked round."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import TYPE_CHECKING, NamedTuple

from pydantic import TypeAdapter

import prompts
from companion.ai.builtin import BuiltinError
from companion.ai.builtin.catalog import CATALOG, GAUGE, MEASURED_TOKENS
from companion.ai.errors import ModelError
from companion.ai.memory import Memory

if TYPE_CHECKING:
    from companion.ai.builtin.likelihood import Likelihoods, Piece

PASSAGE_TOKENS = MEASURED_TOKENS - 64  # leaves room for the opening


class Step(NamedTuple):
    """One token, and its surprisal in nats."""

    piece: str
    fresh: bool  # it has not come before
    told: float  # after the sentences before its own
    expected: float  # what was to be expected of whatever came there
    alone: float  # with no sentence before its own
    backwards: float  # with the sentences in reverse order


_Figures = list[tuple[float, float, float, float]]
_FIGURES = TypeAdapter(_Figures)


@dataclass(frozen=True)
class Gauge:
    likelihoods: "Likelihoods"
    memory: Memory

    def steps(self, sentences: Sequence[str]) -> list[list[Step]]:
        """A list for each sentence."""
        try:
            tokens = [self.likelihoods.tokens(f" {sentence}")[:PASSAGE_TOKENS] for sentence in sentences]
            figures = chain.from_iterable([self._remembered(passage) for passage in _passages(tokens)])
        except BuiltinError as error:
            raise ModelError("model", str(error)) from None
        seen: set[str] = set()
        steps = []
        for (_, piece), own in zip(chain(*tokens), figures, strict=True):
            steps.append(Step(piece, piece.strip().casefold() not in seen, *own))
            seen.add(piece.strip().casefold())
        rest = iter(steps)
        return [list(islice(rest, len(sentence))) for sentence in tokens]

    def _remembered(self, passage: list[list[int]]) -> _Figures:
        [(_, opening)] = prompts.render("gauge_opening").messages
        key = hashlib.sha256(ascii((CATALOG[GAUGE].label, opening, passage)).encode()).hexdigest()
        if known := self.memory.recall(key):
            return _FIGURES.validate_json(known)
        figures = self._measured([number for number, _ in self.likelihoods.tokens(opening)], passage)
        self.memory.keep(key, _FIGURES.dump_json(figures))
        return figures

    def _measured(self, opening: list[int], sentences: list[list[int]]) -> _Figures:
        readings = [list(chain(*sentences)), list(chain(*reversed(sentences))), *sentences[1:]]
        forwards, backwards, *later = self.likelihoods.surprisals(opening, readings)
        alone = chain(forwards[: len(sentences[0])], *later)
        rest = iter(backwards)
        unturned = chain(*reversed([list(islice(rest, len(sentence))) for sentence in reversed(sentences)]))
        return [(*a, b[0], c[0]) for a, b, c in zip(forwards, alone, unturned, strict=True)]


def _passages(sentences: list[list["Piece"]]) -> Iterator[list[list[int]]]:
    passage: list[list[int]] = []
    for sentence in sentences:
        if sum(map(len, passage)) + len(sentence) > PASSAGE_TOKENS:
            yield passage
            passage = []
        passage.append([number for number, _ in sentence])
    yield passage
