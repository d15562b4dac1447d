"""The author: has the model plan and tell a story from its cards, checks it, and has it repaired."""

from collections.abc import Sequence

from companion.ai import story_checks
from companion.ai.errors import BadAnswer
from companion.ai.outline import story_in, story_values
from companion.ai.roles import Draft
from companion.ai.speaker import Speaker
from companion.ai.story_checks import Faults
from companion.ai.voices import Voice
from companion.games.nanofictionary.cards import Card

__all__ = ["ModelAuthor", "story_values"]

TRIES = 4
# A needed card that is not told can be challenged, so it outweighs any other flaw.
_UNTOLD_CARD = 10


class ModelAuthor:
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker

    def write(self, cards: Sequence[Card], voice: Voice, *, take: int = 0, careful: bool = True) -> Draft:
        values = story_values(cards, voice, take)
        drafts: list[Draft] = []
        for attempt in range(TRIES):
            # A repair that fails tends to fail again, so every other try starts afresh.
            template = "author_repair" if attempt % 2 else "author_story"
            answer = self.speaker.ask(template, values, max_tokens=260, temperature=0.6, watched=True)
            text = story_checks.plain(story_in(answer.text))
            text = text if answer.cut_off else story_checks.trimmed(text, cards)
            faults = story_checks.check(text, cards, answer.cut_off)
            values |= {"answer": answer.text, "faults": faults}
            if not faults.untellable:
                drafts.append(self._draft(text, cards, faults))
            # Lesser flaws get one repair at most, since each try keeps the table waiting.
            good_enough = _UNTOLD_CARD if attempt > 0 or not careful else 1
            if any(draft.flaws < good_enough for draft in drafts):
                break
        if not drafts:
            raise BadAnswer(
                f"In {TRIES} tries the model wrote no finished story of {story_checks.FEWEST_WORDS} to "
                f"{story_checks.MOST_WORDS} words that tells its cards. Try again, or choose another model."
            )
        return min(drafts, key=lambda draft: draft.flaws)

    def _draft(self, text: str, cards: Sequence[Card], faults: Faults) -> Draft:
        kept = _without_spares(cards, faults.missing)
        flaws = sum(_UNTOLD_CARD if card in kept else 1 for card in faults.missing)
        flaws += bool(faults.early) + bool(faults.strangers)
        return Draft(model=self.speaker.client.label, text=text, kept=[card.id for card in kept], flaws=flaws)


def _without_spares(cards: Sequence[Card], untold: Sequence[Card]) -> list[Card]:
    """Drops the untold cards that the rules let it drop: never the last of a kind."""
    kept = list(cards)
    for card in untold:
        if sum(other.kind == card.kind for other in kept) > 1:
            kept.remove(card)
    return kept
