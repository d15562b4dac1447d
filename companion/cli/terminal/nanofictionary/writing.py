"""A person's turn in the Writing phase: first a card, then whatever that card needs to know."""

from collections.abc import Mapping

from companion.cli.terminal.console import Part, Terminal, bold, dim, text
from companion.cli.terminal.nanofictionary.cards import face, in_order, outline, story_of
from companion.games.interface import Json
from companion.tables.snapshot import Snapshot

# What an Action asks next: the move's field, the question, and why it may have no answer.
_SECOND_STEP = {
    "complication": (
        "device",
        "Which card joins your story?",
        "A Complication needs a Setting, Problem or Resolution in your hand, and just one in your story.",
    ),
    "plagiarize": ("target", "Which card do you take?", "No unfinished story has a card to take."),
    "uncrumple": ("target", "Which card do you take?", "The discard pile has no plot device."),
}


class Turn:
    def __init__(self, terminal: Terminal, names: Mapping[str, str], mine: Snapshot) -> None:
        self.terminal, self.names, self.view, self.moves = terminal, names, mine.view, mine.moves
        self.hand, self.story = in_order(mine.view["hand"]), story_of(mine.view, mine.you)
        self.others = [player for player in mine.view["players"] if player["seat"] != mine.you]
        self.owners = {card["id"]: other["seat"] for other in self.others for card in other["story"]}
        piles = [self.hand, self.story, self.view["ideas"], self.view["discards"]]
        piles += [other["story"] for other in self.others]
        self.cards = {card["id"]: card for pile in piles for card in pile}

    def ask(self) -> Json:
        if self.view["ideas"]:
            return self._keep_idea()
        last = ": your last" if self.view["turn"] == self.view["final_turn"] else ""
        self.terminal.heading(f"Turn {self.view['turn']}{last}")
        self.terminal.say(bold("Your story"))
        self.terminal.show(outline(self.story))
        while (move := self._first_step()) is None:
            pass
        return self._with_extra(move)

    def _legal(self, **fields: object) -> list[Json]:
        return [move for move in self.moves if fields.items() <= move.items()]

    def _rivals(self, card: Json) -> list[Json]:
        return [held for held in self.story if held["kind"] == card["kind"] != "character"]

    def _offer(self, card: Json) -> Part:
        return text(face(card), dim(" (replaces yours)") if self._rivals(card) else "")

    def _first_step(self) -> Json | None:
        choices: list[tuple[Part, str]] = [(self._offer(card), card["id"]) for card in self.hand]
        choices += [("Discard some cards and draw new ones", "discard"), ("Look around the table", "look")]
        if self._legal(type="complete"):
            bonus = self.view["bonuses"][0]
            choices.append((bold(f"My story is complete: take the Completion Bonus of {bonus}"), "complete"))
        match choice := self.terminal.choose("What do you play?", choices):
            case "complete":
                return self._legal(type="complete")[0]
            case "discard":
                return self._discard()
            case "look":
                self._look_around()
                return None
        return self._second_step(self.cards[choice])

    def _second_step(self, card: Json) -> Json | None:
        moves = self._legal(card=card["id"])
        if card["action"] not in _SECOND_STEP:
            return self._replacing(moves)
        field, question, why_not = _SECOND_STEP[card["action"]]
        if not moves:
            self.terminal.warn(why_not)
            return None
        targets = in_order({move[field]: self.cards[move[field]] for move in moves}.values())
        label = face if field == "device" else self._offer
        choices = [(text(label(target), self._whose(target)), target["id"]) for target in targets]
        chosen = self.terminal.choose(question, [*choices, (dim("Back"), None)])
        return self._replacing([move for move in moves if move[field] == chosen]) if chosen else None

    def _whose(self, card: Json) -> Part:
        return dim(f" from {self.names[self.owners[card['id']]]}") if card["id"] in self.owners else ""

    def _replacing(self, moves: list[Json]) -> Json:
        """The moves differ only in which of two cards makes room."""
        if len(moves) == 1:
            return moves[0]
        choices = [(face(self.cards[move["replace"]]), move) for move in moves]
        return self.terminal.choose("Which card does it replace?", choices)

    def _keep_idea(self) -> Json:
        ideas = [idea for idea in in_order(self.view["ideas"]) if self._legal(idea=idea["id"])]
        if actions := len(self.view["ideas"]) - len(ideas):
            self.terminal.say(f"Actions cannot join a story, and {actions} turned up.", style="dim")
        choices = [(self._offer(idea), idea["id"]) for idea in ideas]
        kept = self.terminal.choose("Which idea do you keep?", [*choices, ("None of them", None)])
        return self._replacing(self._legal(type="keep_idea", idea=kept))

    def _discard(self) -> Json | None:
        question = text("Which ones? ", text("Such as 1 3 4. Enter alone goes back.", style="not bold dim"))
        cards = self.terminal.choose_some(question, [(face(card), card["id"]) for card in self.hand])
        return {**self._legal(type="discard")[0], "cards": cards} if cards or not self.hand else None

    def _with_extra(self, move: Json) -> Json:
        if move["type"] == "complete":
            return move
        spent = [move.get("card"), move.get("device"), *move.get("cards", [])]
        extra: list[str] = []
        for _ in range(self.view["owes"]):
            if spare := [(face(card), card["id"]) for card in self.hand if card["id"] not in spent + extra]:
                question = "You drew a card when you were plagiarized. Which extra one do you discard?"
                extra.append(self.terminal.choose(question, spare))
        return {**move, "extra": extra}

    def _look_around(self) -> None:
        for other in self.others:
            done = f" (complete, bonus {other['bonus']})" if other["bonus"] else ""
            self.terminal.say()
            self.terminal.say(bold(self.names[other["seat"]]), dim(done))
            self.terminal.show(outline(other["story"]))
        self.terminal.say()
        self.terminal.say(bold("Discard pile"), dim(f" ({self.view['deck']} cards are left to draw)"))
        for card in in_order(self.view["discards"]):
            self.terminal.show(face(card))
        if not self.view["discards"]:
            self.terminal.show(dim("empty"))
