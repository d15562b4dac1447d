"""Counting the scores, line by line, and breaking ties."""

from dataclasses import dataclass

from companion.games.nanofictionary.state import Player, State
from companion.games.nanofictionary.storytelling import is_struck

POINTS = {"cards": 1, "completion_bonus": 1, "grand_prize": 3, "runner_up": 1, "juror_vote": 2}


@dataclass(frozen=True)
class Line:
    what: str
    count: int
    points: int


def score_lines(state: State, player: Player) -> list[Line]:
    tale = player.tale
    told = [card for card in player.cards if tale and tale.text and not is_struck(state, tale, card)]
    awards = [other.awards for other in state.players if other.awards]
    counts = {
        "cards": len(told),
        "completion_bonus": player.completion_bonus or 0,
        "grand_prize": sum(given.grand_prize == player.seat for given in awards),
        "runner_up": sum(given.runner_up == player.seat for given in awards),
        "juror_vote": sum(juror.vote.story == player.seat for juror in state.jurors if juror.vote),
    }
    return [Line(what, count, count * POINTS[what]) for what, count in counts.items()]


def scores(state: State) -> dict[str, int]:
    return {player.seat: sum(line.points for line in score_lines(state, player)) for player in state.players}


def leaders(state: State) -> list[str]:
    """The seats with the top score. The first of them finished first, and so wins the tie."""
    totals = scores(state)
    return [player.seat for player in state.telling_order if totals[player.seat] == max(totals.values())]
