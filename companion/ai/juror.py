"""The juror: reads one story, knowing nothing of who wrote it, against the Criteria for Judging."""

import json
import math
import re
from collections.abc import Sequence

from companion.ai import measures, story_checks
from companion.ai.answers import Answer, Token, parse_json
from companion.ai.errors import BadAnswer
from companion.ai.pleas import without_pleas
from companion.ai.readings import Reading
from companion.ai.speaker import Speaker
from companion.games.nanofictionary.cards import Card
from companion.games.text import count_words, sentences, vocabulary

ASKED = ("sense", "emotion", "originality", "surprise")

_DIGITS = ("1", "2", "3", "4", "5")
_ANY_STORY = vocabulary(
    "the and but for with that this was were had has not all his her its they them their she "
    "when because liked story from into out then there made one very"
)
_SCHEMA = {
    "type": "object",
    "properties": {name: {"type": "integer", "enum": [1, 2, 3, 4, 5]} for name in ASKED},
    "required": list(ASKED),
    "additionalProperties": False,
}


class ModelJuror:
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker

    def read(self, text: str, cards: Sequence[Card]) -> Reading:
        text = without_pleas(text)
        try:
            asked = self._ask_scores(text, temperature=0)
        except BadAnswer:
            asked = self._ask_scores(text, temperature=0.5)
        reading = Reading(model=self.speaker.client.label, scores=dict(asked))
        absent = [
            card for card in cards if not card.found_in(text) and not self._is_told(text, reading, card)
        ]
        counted = {"cards": measures.cards_score(text, cards, absent), "length": measures.length_score(text)}
        return Reading(model=reading.model, scores=counted | asked, absent=[card.id for card in absent])

    def _ask_scores(self, text: str, temperature: float) -> dict[str, float]:
        values = {"text": text}
        return _scores(
            self.speaker.ask("juror_scores", values, max_tokens=80, temperature=temperature, schema=_SCHEMA)
        )

    def _is_told(self, text: str, reading: Reading, card: Card) -> bool:
        values = {"text": text, "scores": _as_answered(reading), "card": card.text}
        answer = self.speaker.ask("juror_card", values, max_tokens=3)
        # Only a plain no costs the teller anything.
        return not re.match(r"\W*no\b", answer.text, re.IGNORECASE)

    def comment(self, text: str, reading: Reading) -> Reading:
        raise NotImplementedError

    def reason(self, text: str, reading: Reading) -> str:
        text = without_pleas(text)
        values = {"text": text, "scores": _as_answered(reading)}
        for temperature in (0.3, 0.8):
            answer = self.speaker.ask("juror_reason", values, max_tokens=70, temperature=temperature)
            first = next(iter(sentences(story_checks.plain(answer.text))), "")
            faults = story_checks.check(first, [])
            if _is_about(first, text) and not (faults.unfinished or faults.shop_talk or faults.too_long):
                return first
        best = max(ASKED, key=lambda name: reading.scores[name] or 0)
        return f"It has my highest marks overall, and its strongest point is {best}."


def _is_about(remark: str, story: str) -> bool:
    """A small model can praise one of the prompt's examples, or only echo the question."""
    shared = {word for word in vocabulary(remark) & vocabulary(story) if len(word) > 2} - _ANY_STORY
    return count_words(remark) >= 5 and bool(shared)


def _as_answered(reading: Reading) -> str:
    return json.dumps({name: round(reading.scores[name] or 1) for name in ASKED}, separators=(",", ":"))


def _scores(answer: Answer) -> dict[str, float]:
    """With log-probabilities, each score is the mean of the digits 1 to 5 weighted by their probability."""
    given = {name.casefold(): str(value) for name, value in parse_json(answer.text).items()}
    try:
        scores = {name: float(given[name]) for name in given if name in ASKED}
    except ValueError:
        scores = {}
    if len(scores) < len(ASKED) or not all(1 <= score <= 5 for score in scores.values()):
        raise BadAnswer("The model did not give its scores from 1 to 5. Try again, or choose another model.")
    digits = [token for token in answer.tokens if token.text.strip() in _DIGITS]
    if [float(token.text) for token in digits] != list(scores.values()):
        return scores
    return {name: _expected(token) for name, token in zip(scores, digits, strict=True)}


def _expected(token: Token) -> float:
    odds = [(int(text), math.exp(logprob)) for text, logprob in token.top.items() if text.strip() in _DIGITS]
    total = sum(chance for _, chance in odds)
    return sum(digit * chance for digit, chance in odds) / total if total else float(token.text)
