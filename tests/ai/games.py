"""Writing phases played straight on the rules, by the AI's collector or by chance."""

import random

from companion.ai.nanofictionary.collecting import Collector
from companion.ai.voices import VOICES
from companion.games.interface import Sitter
from companion.games.nanofictionary import Nanofictionary

GAME = Nanofictionary()


def collector(voice):
    return lambda seat, view, moves, chance: Collector(seat, view, VOICES[voice]).choose(moves)


def hurried(seat, view, moves, chance):
    """Plays any kind that it lacks, else a random Action or discard, and completes as soon as it may."""
    story = next(player["story"] for player in view["players"] if player["seat"] == seat)
    held = {card["kind"] for card in story}
    wanted = {card["id"] for card in view["hand"] + view["ideas"] if card["kind"] not in held}
    for fits in (
        lambda move: move["type"] == "complete",
        lambda move: move["type"] in ("play", "keep_idea") and move.get("card", move.get("idea")) in wanted,
        lambda move: move["type"] != "play",
    ):
        if fitting := [move for move in moves if fits(move)]:
            return chance.choice(fitting)
    raise AssertionError("no move")


def play_writing_phase(seed, strategies, **options):
    """Gives the state when Storytelling starts, and the moves that each seat made."""
    chance, made = random.Random(seed), {seat: [] for seat in strategies}
    state = GAME.setup([Sitter(seat, ai=True) for seat in strategies], options, str(seed), 0)
    while state.phase == "writing":
        seat = GAME.awaited(state)[0].seat
        move = strategies[seat](seat, GAME.view(state, seat), GAME.moves(state, seat), chance)
        made[seat].append(move)
        state = GAME.apply(state, seat, move, 0)
    return state, made
