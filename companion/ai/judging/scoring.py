"""From a story's signs to its four judged scores. The weights are in weights.toml."""

import tomllib
from collections.abc import Mapping
from importlib.resources import files

from companion.ai.builtin.catalog import CATALOG
from companion.ai.judging.signs import Signs

JUDGED = ("emotion", "originality", "surprise", "sense")
NONSENSE, SENSIBLE = 1.4, 2.3  # between these scores for sense, novelty begins to count
_NOVEL = ("originality", "surprise")

_FILE = tomllib.loads((files(__package__) / "weights.toml").read_text(encoding="utf-8"))
MEASURED: dict[str, dict[str, float]] = _FILE["measured"]
ASKED: dict[str, dict[str, float]] = _FILE["asked"]
UNSURE: dict[str, list[str]] = _FILE["unsure"]


def scores(signs: Signs, recipes: Mapping[str, Mapping[str, float]]) -> dict[str, float]:
    if not signs:
        return dict.fromkeys(JUDGED, 1.0)
    known = signs | {"base": 1}
    raw = {name: _bounded(sum(known[sign] * w for sign, w in recipes[name].items())) for name in JUDGED}
    # Nonsense is unlikely too, but it is neither original nor surprising.
    share = min(max((raw["sense"] - NONSENSE) / (SENSIBLE - NONSENSE), 0.1), 1)
    return {name: 1 + (score - 1) * share if name in _NOVEL else score for name, score in raw.items()}


def unsure(model: str, *, measured: bool) -> list[str]:
    """The criteria on which this model has not been shown to beat counting words."""
    if model == CATALOG["builtin"].label and measured:
        return list(UNSURE["builtin"])
    if model in {entry.label for entry in CATALOG.values()}:
        return [name for name in JUDGED if name != "sense" or not measured]
    return list(UNSURE["others"])


def _bounded(score: float) -> float:
    """Unchanged in the middle. It nears 1 and 5 without reaching them, so stories do not tie there, and it
    nears 5 slowly, so that polish adds little to a story that is sound."""
    if score < 1.5:
        return 1 + 0.25 / (2 - score)
    return score if score < 3.5 else 5 - 2.25 / (score - 2)
