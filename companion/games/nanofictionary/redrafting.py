"""When a master author may try for a better story, and the record of the tries that it finished.

The drafts stay in the jobs' notes. The state holds only the keys of those jobs, so that the telling and
the awards name the same last one, and neither waits for a try that is still under way.
"""

from dataclasses import replace

from companion.games.interface import Json
from companion.games.nanofictionary.state import Player, State
from companion.games.refusals import Stale

MOST_REDRAFTS = 3
# Never offered as a move: only a worker makes it.
REDRAFTED: Json = {"type": "redrafted"}


def wanted(state: State, player: Player) -> str | None:
    """The key of the author's next try, while it can be made in time that a person is using anyway."""
    if state.rivals != "master" or not player.ai or len(player.redrafts) >= MOST_REDRAFTS:
        return None
    if player.completion_bonus is None or player.tale or player == state.teller:
        return None
    if all(other.ai or other.tale for other in state.players):
        return None
    # The key changes when another author needs its first draft, which calls off a try that is in its way.
    authors = sum(other.ai for other in state.telling_order)
    return f"redraft/{player.seat}/{len(player.redrafts) + 1}/{authors}"


def record(state: State, seat: str) -> State:
    player = state.player(seat)
    if player is None or (key := wanted(state, player)) is None:
        raise Stale("It is too late for another draft.")
    return state.with_player(replace(player, redrafts=(*player.redrafts, key)))
