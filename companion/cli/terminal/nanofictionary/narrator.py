"""What the whole room is told: each player's deeds, the stories, and the outcome."""

from collections.abc import Collection, Mapping

from companion.cli.terminal.console import Part, Terminal, bold, dim, text
from companion.cli.terminal.nanofictionary.cards import face, in_order, mention
from companion.cli.terminal.nanofictionary.results import reveal
from companion.games.interface import Json
from companion.games.text import count_words, sentences
from companion.keepsakes.stories import byline
from companion.tables.snapshot import Snapshot

SECONDS_A_WORD = 0.12


class Narrator:
    def __init__(self, terminal: Terminal, names: Mapping[str, str], people: Collection[str]) -> None:
        self.terminal, self.names, self.people = terminal, names, people
        self._deeds: dict[str, tuple[int, Json]] = {}
        self._complete: set[str] = set()
        self._tales = 0

    def narrate(self, public: Snapshot) -> None:
        view = public.view
        for player in sorted(view["players"], key=lambda player: player["seat"] not in self.people):
            if player["seat"] not in self._complete:
                self._deed(player, view["turn"])
        for player in sorted(view["players"], key=lambda player: -(player["bonus"] or 0)):
            if player["bonus"] and player["seat"] not in self._complete:
                self._complete.add(player["seat"])
                self._line(player["seat"], f" finished, with a Completion Bonus of {player['bonus']}.")
                if not player["eligible"]:
                    self.terminal.warn("  That story lacks a plot device, so it can win no prize.")
        for tale in view["tales"][self._tales :]:
            self._recite(tale)
        self._tales = len(view["tales"])
        if view["outcome"]:
            reveal(self.terminal, self.names, view)

    def _line(self, seat: str, *parts: Part) -> None:
        self.terminal.show(text(bold(self.names[seat]), *parts))

    def _deed(self, player: Json, turn: int) -> None:
        seat, deed = player["seat"], player["deed"]
        made_in = turn if player["acted"] else turn - 1
        told_in, told = self._deeds.get(seat, (0, None))
        # A finished player's last deed stays in the view, however many turns go by.
        if deed and made_in > told_in and not (player["bonus"] and deed == told):
            self._deeds[seat] = made_in, deed
            self._line(seat, " ", *self._describe(deed), ".")

    def _describe(self, deed: Json) -> list[Part]:
        card = mention(deed["card"])
        match deed["type"]:
            case "play":
                return ["played ", card]
            case "complication":
                return ["added a Complication: ", card]
            case "brainstorm":
                return ["brainstormed and kept ", card] if deed["card"] else ["brainstormed"]
            case "plagiarize":
                return ["plagiarized ", card, " from ", bold(self.names[deed["victim"]])]
            case "uncrumple":
                return ["uncrumpled ", card]
            case "discard":
                return [f"discarded {deed['count']} {'card' if deed['count'] == 1 else 'cards'}"]
        return ["ran out of time"]

    def _recite(self, tale: Json) -> None:
        terminal, cards = self.terminal, in_order(tale["cards"])
        terminal.heading("Told by ", byline(self.names[tale["seat"]], tale["model"]))
        if tale["text"] is None:
            terminal.show(dim("This story was skipped."))
            return
        for card in cards:
            if card["kind"] != "resolution":
                terminal.show(face(card))
        terminal.say()
        for sentence in sentences(tale["text"]):
            terminal.show(text(sentence))
            if tale["model"]:  # a person's story was typed at this very screen
                terminal.pause(SECONDS_A_WORD * count_words(sentence))
        terminal.say()
        for card in cards:
            if card["kind"] == "resolution":
                terminal.show(face(card))
        terminal.pause(1)
