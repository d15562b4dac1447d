"""A person's challenges and awards."""

import textwrap
from collections.abc import Mapping

from companion.cli.terminal.console import Terminal, bold, dim, text
from companion.cli.terminal.nanofictionary.cards import mention
from companion.games.interface import Json
from companion.games.nanofictionary.scoring import POINTS
from companion.tables.snapshot import Snapshot


def challenges(terminal: Terminal, names: Mapping[str, str], mine: Snapshot) -> list[Json]:
    cards = {card["id"]: card for tale in mine.view["tales"] for card in tale["cards"]}
    choices = [
        (text(bold(names[move["story"]]), ": ", mention(cards[move["card"]])), move)
        for move in mine.moves
        if move["type"] == "challenge"
    ]
    if not choices:
        return []
    hint = text("A majority takes away the point. Enter alone lets them all pass.", style="not bold dim")
    return terminal.choose_some(text("These cards were not found. Which do you challenge?\n", hint), choices)


def awards(terminal: Terminal, names: Mapping[str, str], mine: Snapshot) -> Json:
    openings = {tale["seat"]: textwrap.shorten(tale["text"] or "", 50) for tale in mine.view["tales"]}
    left = list(mine.view["candidates"])
    move: Json = {"type": "award", "grand_prize": None, "runner_up": None}
    for prize, title in {"grand_prize": "Grand Prize", "runner_up": "Runner-Up"}.items():
        if len(left) > 1:
            choices = [(text(names[seat], dim(f"  {openings[seat]}")), seat) for seat in left]
            move[prize] = terminal.choose(f"Who gets your {title} (+{POINTS[prize]})?", choices)
            left.remove(move[prize])
        elif left:
            move[prize] = left.pop()
            terminal.say(f"Your {title} goes to {names[move[prize]]}.")
    return move
