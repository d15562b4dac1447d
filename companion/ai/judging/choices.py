"""How sure a model was of its answer, where the provider tells."""

import math
import re

from companion.ai.answers import Answer


def chance_of(answer: Answer, word: str, *, against: str) -> float:
    """That the answer begins with `word` and not the other. Without log-probabilities it is 0 or 1."""
    first = next((token for token in answer.tokens if token.text.strip(' "*\n')), None)
    odds = {word: 0.0, against: 0.0}
    for text, logprob in first.top.items() if first else ():
        start = text.strip().casefold()
        for option in odds:
            if len(start) > 1 and option.startswith(start):
                odds[option] += math.exp(logprob)
    if total := sum(odds.values()):
        return odds[word] / total
    said = re.search(rf"\b({word}|{against})\b", answer.text.casefold())
    return float(said is not None and said[0] == word)
