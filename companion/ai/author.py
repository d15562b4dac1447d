"""The author: has the model tell a story from its cards, checks it, and has it repaired."""

import random
from collections.abc import Sequence

from companion.ai import story_checks
from companion.ai.errors import BadAnswer
from companion.ai.roles import Draft
from companion.ai.speaker import Speaker
from companion.ai.voices import Voice
from companion.games.interface import Json
from companion.games.nanofictionary.cards import PLOT_DEVICES, Card

TRIES = 4


def story_values(cards: Sequence[Card], voice: Voice) -> Json:
    ordered = [card for kind in PLOT_DEVICES for card in cards if card.kind == kind]
    chance = random.Random("".join(card.id for card in ordered))
    return {
        "cards": ordered,
        "words": [group[0] for card in ordered for group in card.clues],
        "manner": voice.manner,
        "opening": chance.choice(voice.openings),
        "phrases": chance.sample(voice.phrases, 2),
    }


class ModelAuthor:
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker

    def write(self, cards: Sequence[Card], voice: Voice) -> Draft:
        values = story_values(cards, voice)
        tellable: list[tuple[int, Draft]] = []
        for attempt in range(TRIES):
            # A repair that fails tends to fail again, so every other try starts afresh.
            template = "author_repair" if attempt % 2 else "author_story"
            answer = self.speaker.ask(template, values, max_tokens=220, temperature=0.8, watched=True)
            text = story_checks.plain(answer.text)
            text = text if answer.cut_off else story_checks.trimmed(text, cards)
            faults = story_checks.check(text, cards, answer.cut_off)
            values |= {"draft": text, "faults": faults}
            if not faults.untellable:
                kept = _without_spares(cards, faults.missing)
                draft = Draft(model=self.speaker.client.label, text=text, kept=[card.id for card in kept])
                tellable.append((sum(card in kept for card in faults.missing), draft))
            # Dropping a card costs a point, so that is the answer only after a repair.
            if not faults or (attempt > 0 and any(untold == 0 for untold, _ in tellable)):
                break
        if not tellable:
            raise BadAnswer(
                f"In {TRIES} tries the model wrote no finished story of {story_checks.FEWEST_WORDS} to "
                f"{story_checks.MOST_WORDS} words. Try again, or choose another model."
            )
        return min(tellable, key=lambda entry: (entry[0], -len(entry[1].kept)))[1]


def _without_spares(cards: Sequence[Card], untold: Sequence[Card]) -> list[Card]:
    """Drops the untold cards that the rules let it drop: never the last of a kind."""
    kept = list(cards)
    for card in untold:
        if sum(other.kind == card.kind for other in kept) > 1:
            kept.remove(card)
    return kept
