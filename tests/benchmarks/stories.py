"""The configured model's stories, measured: python -m tests.benchmarks.stories --out stories.jsonl"""

import itertools
import json
import re
import statistics
import time
from collections import Counter
from pathlib import Path
from typing import get_args

import click

from companion.ai.casting import cast
from companion.ai.engine import Engine
from companion.ai.errors import BadAnswer
from companion.ai.nanofictionary import errands
from companion.ai.story_checks import check
from companion.ai.strangers import invented_names
from companion.ai.voices import VOICES
from companion.games.interface import Errand
from companion.games.nanofictionary.cards import CARDS
from companion.games.nanofictionary.redrafting import MOST_REDRAFTS
from companion.games.nanofictionary.state import Strength
from companion.games.text import count_words
from companion.settings import Settings
from companion.tables.jobs import Work
from tests.ai.games import GAME, collector, play_writing_phase


def hands(first_seed, rivals="storyteller"):
    """The seats of AI authors once their cards are final, in games of three. A seat is named by its voice."""
    voices = itertools.cycle(VOICES)
    for seed in itertools.count(first_seed):
        seats = {voice: collector(voice) for voice in itertools.islice(voices, 3)}
        state, _ = play_writing_phase(seed, seats, rivals=rivals)
        yield from ((state, seat) for seat in seats)


def write(engine, state, seat, redrafts):
    """Does the errands that a table would give this seat."""
    calls, started = [], time.monotonic()
    roles = cast(engine, record=calls.append)

    def do(kind, note=None):
        errand = Errand(kind, kind, seat, about=seat)
        view, notes = GAME.view(state, seat), {"before": note} if note else {}
        job = {"job_id": "", "lease": "", "slow": True, "code": "", "game": GAME.key, "moves": []}
        work = Work(**job, errand=errand, voice=seat, view=view, notes=notes)
        return errands.ERRANDS[kind](work, roles).note or note

    note = first = do("write")
    row = {"calls": [call.request.name for call in calls], "seconds": round(time.monotonic() - started, 1)}
    if redrafts:
        note = first = do("read", note)
        for _ in range(redrafts):
            note = do("redraft", note)
        row |= {"first_overall": first["reading"]["overall"], "overall": note["reading"]["overall"]}
    text, kept = note["text"], [CARDS[card] for card in note["kept"]]
    faults = check(text, kept)
    return {
        "voice": seat,
        "model": note["model"],
        "cards": [card.text for card in kept],
        "text": text,
        "words": count_words(text),
        "dropped": len(state[seat].cards) - len(kept),
        "missing": [card.text for card in faults.missing],
        "resolution_last": not faults.early and all(card.kind != "resolution" for card in faults.missing),
        "names": sorted(invented_names(text, kept)),
        "strangers": faults.strangers,
        "redrafted": text != first["text"],
        **row,
    }


def opening(text):
    return " ".join(re.findall(r"[\w'’]+", text.casefold())[:3])


def summary(tried):
    rows = [row for row in tried if "text" in row]
    if not rows:
        return [f"None of {len(tried)} stories was written."]

    def total(measure):
        return sum(map(measure, rows))

    def commonest(things):
        return ", ".join(f"{thing!r} in {n}" for thing, n in Counter(things).most_common(3)) or "none"

    def spread(name):
        values = [row[name] for row in rows]
        return f"median {statistics.median(values):.0f}, from {min(values):.0f} to {max(values):.0f}"

    kept, missing = total(lambda row: len(row["cards"])), total(lambda row: len(row["missing"]))
    openings = [(row["voice"], opening(row["text"])) for row in rows]
    lines = [
        f"{len(rows)} of {len(tried)} stories written by {rows[0]['model']}.",
        f"Kept cards used: {kept - missing} of {kept} ({1 - missing / kept:.1%}). "
        f"Dropped: {total(lambda row: row['dropped'])}.",
        f"Resolution revealed last: {total(lambda row: row['resolution_last'])}.",
        f"With a major character from outside the cards: {total(lambda row: bool(row['strangers']))}.",
        f"Commonest invented names: {commonest(name for row in rows for name in row['names'])}.",
        f"Commonest openings: {commonest(words for _, words in openings)}.",
        f"Openings that their voice had used before: {len(openings) - len(set(openings))}.",
        f"Written in one call: {total(lambda row: len(row['calls']) == 1)}. "
        f"Calls: {dict(Counter(name for row in rows for name in row['calls']))}.",
        f"Words: {spread('words')}. Seconds for the first draft: {spread('seconds')}.",
    ]
    if "overall" in rows[0]:
        gain = total(lambda row: row["overall"] - row["first_overall"]) / len(rows)
        lines.append(f"Replaced by a redraft: {total(lambda row: row['redrafted'])}. Mean gain: {gain:.2f}.")
    return lines


@click.command()
@click.option("--count", default=50)
@click.option("--seed", default=1000)
@click.option("--rivals", type=click.Choice(get_args(Strength)), default="storyteller")
@click.option("--redrafts", default=MOST_REDRAFTS, help="How many a master has time for.")
@click.option("--out", type=click.Path(path_type=Path), required=True, help="A run resumes from this file.")
def main(count, seed, rivals, redrafts, out):
    rows = list(map(json.loads, out.read_text(encoding="utf-8").splitlines())) if out.exists() else []
    engine = Engine(Settings())
    try:
        if len(rows) < count:
            engine.prepare()
        for state, seat in itertools.islice(hands(seed, rivals), len(rows), count):
            try:
                rows.append(write(engine, state, seat, redrafts if rivals == "master" else 0))
            except BadAnswer as error:
                rows.append({"voice": seat, "error": str(error)})
            with out.open("a", encoding="utf-8") as file:
                print(json.dumps(rows[-1]), file=file)
            click.echo(f"{len(rows)} of {count}", err=True)
    finally:
        engine.stop()
    click.echo("\n".join(summary(rows)))


if __name__ == "__main__":
    main()
