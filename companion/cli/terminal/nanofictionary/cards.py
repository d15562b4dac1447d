"""How cards and stories' outlines look."""

from collections.abc import Iterable

from rich.text import Text

from companion.cli.terminal.console import dim, text
from companion.games.interface import Json
from companion.games.nanofictionary.cards import PLOT_DEVICES

_COLOURS = {
    "character": "cyan",
    "setting": "green",
    "problem": "red",
    "resolution": "magenta",
    "action": "yellow",
}
_ACTIONS = {
    "complication": "add a second Setting, Problem or Resolution",
    "brainstorm": "look at new cards and keep one",
    "plagiarize": "take a card from another story",
    "uncrumple": "take a card from the discard pile",
}


def face(card: Json) -> Text:
    """With its kind, in a column of its own."""
    kind = text(card["kind"].title().ljust(12), style=_COLOURS[card["kind"]])
    if action := card.get("action"):
        return text(kind, action.title(), dim(f": {_ACTIONS[action]}"))
    return text(kind, card.get("text") or dim("face down"))


def mention(card: Json | None) -> Text:
    """Inside a sentence. A card that has left its story since is not known."""
    if card is None:
        return text("a card")
    words = f"“{card['text']}”" if "text" in card else "a face-down Resolution"
    return text(words, style=_COLOURS[card["kind"]])


def in_order(cards: Iterable[Json]) -> list[Json]:
    return sorted(cards, key=lambda card: list(_COLOURS).index(card["kind"]))


def outline(story: list[Json]) -> Text:
    """A story's cards, with a gap for each plot device that it lacks."""
    lines: list[Text] = []
    for kind in PLOT_DEVICES:
        held = [face(card) for card in story if card["kind"] == kind]
        lines += held or [dim(f"{kind.title():12}-")]
    return Text("\n").join(lines)


def story_of(view: Json, seat: str) -> list[Json]:
    return next(list(player["story"]) for player in view["players"] if player["seat"] == seat)
