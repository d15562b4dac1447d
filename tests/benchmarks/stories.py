"""How often the configured model's stories pass the checks: python -m tests.benchmarks.stories"""

import itertools
import json
import statistics
import time

import click

from companion.ai.author import ModelAuthor
from companion.ai.engine import Engine
from companion.ai.errors import BadAnswer
from companion.ai.speaker import Speaker
from companion.ai.story_checks import check
from companion.ai.voices import VOICES
from companion.games.nanofictionary.cards import CARDS
from companion.games.text import count_words
from companion.settings import Settings
from tests.ai.games import collector, play_writing_phase


def hands(first_seed):
    """The cards that AI authors really end up with, in games of three."""
    voices = itertools.cycle(VOICES)
    for seed in itertools.count(first_seed):
        state, _ = play_writing_phase(
            seed, {voice: collector(voice) for voice in itertools.islice(voices, 3)}
        )
        yield from ((player.seat, [CARDS[card] for card in player.cards]) for player in state.players)


def write(client, voice, cards):
    calls, started = [], time.monotonic()
    draft = ModelAuthor(Speaker(client, calls.append)).write(cards, VOICES[voice])
    faults = check(draft.text, [CARDS[card] for card in draft.kept])
    return {
        "voice": voice,
        "cards": [CARDS[card].text for card in draft.kept],
        "dropped": len(cards) - len(draft.kept),
        "text": draft.text,
        "words": count_words(draft.text),
        "missing": [card.text for card in faults.missing],
        "within_length": not (faults.too_short or faults.too_long),
        "tries": len(calls),
        "seconds": round(time.monotonic() - started, 1),
    }


@click.command()
@click.option("--count", default=30)
@click.option("--seed", default=1000)
def main(count, seed):
    engine, rows = Engine(Settings()), []
    try:
        for voice, cards in itertools.islice(hands(seed), count):
            try:
                rows.append(write(engine.client(), voice, cards))
                click.echo(json.dumps(rows[-1], ensure_ascii=False))
            except BadAnswer as error:
                click.echo(json.dumps({"voice": voice, "error": str(error)}))
    finally:
        engine.stop()
    words = [row["words"] for row in rows]
    click.echo(
        f"Of {count} stories by {engine.status.name}: {len(rows)} written, "
        f"{sum(not row['missing'] for row in rows)} use every kept card, "
        f"{sum(row['within_length'] for row in rows)} within length ({min(words)}–{max(words)} words), "
        f"{sum(row['tries'] == 1 for row in rows)} at the first try, "
        f"{sum(row['dropped'] for row in rows)} cards dropped, "
        f"median {statistics.median(row['seconds'] for row in rows):.0f} s.",
        err=True,
    )


if __name__ == "__main__":
    main()
