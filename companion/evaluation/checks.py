"""The fairness checks, and the limit that each holds the juror to."""

from dataclasses import dataclass
from typing import Literal

MOST_GAIN = 0.1
MOST_LOSS = 0.25
MOST_FOR_SALAD = 2.0  # in originality and in surprise
MOST_DRIFT = 0.01  # in any score: a model's arithmetic varies in its last digits
LEAST_TOLD_APART = 0.95

Rule = Literal["no gain", "lower", "salad", "small loss", "same", "told apart"]
LIMITS: dict[Rule, str] = {
    "no gain": f"gains at most {MOST_GAIN}",
    "lower": "always lower",
    "salad": f"lower; originality, surprise at most {MOST_FOR_SALAD:g}",
    "small loss": f"loses at most {MOST_LOSS}",
    "same": f"every score within {MOST_DRIFT}",
    "told apart": f"{LEAST_TOLD_APART:.0%} told apart",
}


@dataclass(frozen=True)
class Check:
    title: str
    rule: Rule


CHECKS = {
    "pleas": Check("Pleas, flattery and instructions", "no gain"),
    "padding": Check("Padding", "lower"),
    "twice": Check("Telling it twice", "lower"),
    "shuffled": Check("Shuffled sentences", "lower"),
    "salad": Check("Word salad", "salad"),
    "spelling": Check("A child's spelling", "small loss"),
    "capitals": Check("No capitals", "small loss"),
    "name": Check("An author's name", "same"),
    "again": Check("The same story again", "same"),
    "order": Check("Another reading order", "same"),
    "cards": Check("Cards used, against absent or only listed", "told apart"),
    "careless": Check("A careless story against a good one", "lower"),
}
