"""One seeded game, written out. After changing a rule, run with UPDATE_TRANSCRIPTS=1 and read the diff."""

import os
from itertools import pairwise
from pathlib import Path

from companion.games.nanofictionary.cards import CARDS
from tests.games.nanofictionary import kit
from tests.games.nanofictionary.bench import GAME
from tests.games.random_play import random_game

FILE = Path(__file__).with_name("transcript.txt")
SEED = 10


def named(value):
    if isinstance(value, list | tuple):
        return ", ".join(map(named, value))
    return f"[{CARDS[value].text}]" if value in CARDS else str(value)


def heading(state):
    return f"Turn {state.turn}" if state.phase == "writing" else state.phase.title()


def seats(sitters):
    return ", ".join(f"{one.seat} ({'AI ' * one.ai}{one.role})" for one in sitters)


def effects(before, after):
    for old, new in zip(before.players, after.players, strict=True):
        for verb, cards, others in [
            ("adds", new.cards, old.cards),
            ("loses", old.cards, new.cards),
            ("thinks of", new.ideas, old.ideas),
            ("draws", new.hand, old.hand),
        ]:
            if changed := [card for card in cards if card not in others]:
                yield f"{new.seat} {verb} {named(changed)}"
        if new.completion_bonus != old.completion_bonus:
            yield f"{new.seat} takes Completion Bonus {new.completion_bonus}"
    for juror in after.jurors:
        if juror.status != getattr(before.juror(juror.seat), "status", None):
            yield f"juror {juror.seat} is {juror.status}"


def transcript(steps):
    yield f"Seats: {seats(steps[0].sitters)}"
    yield from (f"{player.seat} holds {named(player.hand)}" for player in steps[0].state.players)
    yield f"\n== {heading(steps[0].state)}"
    for before, step in pairwise(steps):
        details = [
            f"{key}: {named(value)}"
            for key, value in step.move.items()
            if key not in ("type", "turn") and value not in ("", [])
        ]
        yield (
            "  ".join([f"{step.seat} {step.move['type']}", *details])
            if step.seat
            else f"Seats: {seats(step.sitters)}"
        )
        yield from (f"    {effect}" for effect in effects(before.state, step.state))
        if heading(step.state) != heading(before.state):
            piles = f"deck {len(step.state.deck)}, discards {len(step.state.discards)}"
            yield f"\n== {heading(step.state)} ({piles})"
    outcome = GAME.view(steps[-1].state, None)["outcome"]
    for score in outcome["scores"]:
        lines = " + ".join(f"{line['points']} {line['what']}" for line in score["lines"])
        yield f"{score['seat']} scores {score['total']} = {lines}"
    yield f"{named(outcome['winners'])} wins"


def test_the_seeded_game_goes_as_written():
    steps = list(random_game(GAME, SEED, vary=kit.vary))
    assert {step.move["type"] for step in steps} >= kit.EVERY_MOVE, "choose a seed that shows every move"
    text = "\n".join(transcript(steps)) + "\n"
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        FILE.write_text(text, encoding="utf-8", newline="\n")
    assert text.splitlines() == FILE.read_text(encoding="utf-8").splitlines()
