"""A game laid out by hand, for trying one rule at a time."""

from dataclasses import replace

import pytest

from companion.games import GAMES
from companion.games.interface import Sitter
from companion.games.nanofictionary import piles
from companion.games.nanofictionary.cards import CARDS, of_kind

GAME = GAMES["nanofictionary"]
CHARACTERS, SETTINGS, PROBLEMS, RESOLUTIONS = (
    of_kind(CARDS, kind) for kind in ("character", "setting", "problem", "resolution")
)
COMPLICATIONS, BRAINSTORMS, PLAGIARIZES, UNCRUMPLES = (
    [card.id for card in CARDS.values() if card.action == action]
    for action in ("complication", "brainstorm", "plagiarize", "uncrumple")
)


def outline(number):
    """One of each plot device. Tests keep the first few of each kind for other uses."""
    return [cards[10 + number] for cards in (CHARACTERS, SETTINGS, PROBLEMS, RESOLUTIONS)]


def ids(faces):
    return [face["id"] for face in faces]


class Bench:
    """Seats are letters, and `ai` names those that the AI plays.

    The deck is stacked, so that the low-numbered cards which tests lay out never turn up by chance.
    """

    def __init__(self, players="abc", jurors="", ai="", **options):
        self.now = 100
        self.sitters = [
            Sitter(seat, "juror" if seat in jurors else "player", seat in ai) for seat in players + jurors
        ]
        state = GAME.setup(self.sitters, options, "seed", self.now)
        stock = [card for cards in (CHARACTERS, SETTINGS, PROBLEMS, RESOLUTIONS) for card in cards[16:]]
        hands = [replace(player, hand=tuple(stock.pop(0) for _ in player.hand)) for player in state.players]
        self.state = replace(state, players=tuple(hands), deck=tuple(stock))

    def __getitem__(self, seat):
        return self.state[seat]

    def lay(self, seat, hand=(), story=()):
        """The given cards take the first places in the hand."""
        player = self[seat]
        self.state = self.state.with_player(replace(player, hand=(*hand, *player.hand[len(hand) :])))
        for card in story:
            self.state = piles.place(self.state, seat, card)
        return self

    def pile(self, **contents):
        self.state = replace(self.state, **{name: tuple(cards) for name, cards in contents.items()})
        return self

    def move(self, seat, kind, model=None, **fields):
        self.state = GAME.apply(self.state, seat, {"type": kind, **fields}, self.now, model)

    def refuses(self, refusal, reason, seat, kind, **fields):
        with pytest.raises(refusal, match=reason):
            self.move(seat, kind, **fields)

    def play(self, seat, card, **fields):
        self.lay(seat, [card]).move(seat, "play", card=card, **fields)

    def idle(self, seats):
        for seat in seats:
            self.move(seat, "discard", cards=[self[seat].hand[-1]])

    def skip(self, seat, draft=""):
        self.state = GAME.skip(self.state, seat, self.now, draft)

    def sit(self, seat, role="player", ai=False):
        """A newcomer, or a seat that changes hands."""
        self.leave(seat, Sitter(seat, role, ai))

    def leave(self, seat, *successor):
        self.sitters = [*(sitter for sitter in self.sitters if sitter.seat != seat), *successor]
        self.state = GAME.reseat(self.state, self.sitters, self.now)

    def view(self, seat=None):
        return GAME.view(self.state, seat)

    def story_seen(self, owner, seat=None):
        return next(player["story"] for player in self.view(seat)["players"] if player["seat"] == owner)

    def moves(self, seat, kind=None):
        return [move for move in GAME.moves(self.state, seat) if kind in (None, move["type"])]

    @property
    def deadlines(self):
        return {awaited.seat: awaited.deadline for awaited in GAME.awaited(self.state)}

    @property
    def awaited(self):
        return "".join(self.deadlines)

    @property
    def errands(self):
        return {errand.key: errand for errand in GAME.errands(self.state)}

    @property
    def result(self):
        return GAME.result(self.state)

    def outlined(self):
        for number, player in enumerate(self.state.players):
            if not player.story:
                self.lay(player.seat, story=outline(number))
        return self

    def to_storytelling(self):
        """Each seat completes as soon as it may. Only the last can have an incomplete story."""
        self.outlined()
        while self.state.phase == "writing":
            seat = self.awaited[0]
            self.move(seat, "complete") if self.moves(seat, "complete") else self.idle(seat)
        return self

    def tell(self, seat, without=(), **fields):
        text = " ".join(CARDS[card].text + "." for card in self[seat].cards if card not in without)
        self.move(seat, "tell", text=text, **fields)

    def to_awards(self):
        self.to_storytelling()
        while teller := self.state.teller:
            self.tell(teller.seat, model="some-model" if teller.ai else None)
        return self

    def award(self, **prizes):
        """`a="bc"`: a's Grand Prize goes to b and the Runner-Up to c."""
        for seat, winners in prizes.items():
            first, second, *_ = (*winners, None, None)
            self.move(seat, "award", grand_prize=first, runner_up=second)

    def agree(self, seats, juror):
        for seat in seats:
            self.move(seat, "consent", juror=juror, agree=True)

    def points(self, seat):
        lines = next(score["lines"] for score in self.view()["outcome"]["scores"] if score["seat"] == seat)
        return {line["what"]: line["points"] for line in lines}
