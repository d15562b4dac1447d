"""Recruiting jurors: every person playing must agree to each one."""

from collections.abc import Sequence
from dataclasses import replace

from companion.games.interface import Sitter
from companion.games.nanofictionary import moves
from companion.games.nanofictionary.state import Juror, Player, State
from companion.games.refusals import Stale


def is_recruiting(state: State) -> bool:
    """A juror must hear every story, so the jury closes with the first one."""
    return not any(player.tale and player.tale.text for player in state.players)


def reseat(state: State, sitters: Sequence[Sitter]) -> State:
    jurors = [
        replace(state.juror(sitter.seat) or Juror(sitter.seat), ai=sitter.ai)
        for sitter in sitters
        if sitter.role == "juror" and (state.juror(sitter.seat) or is_recruiting(state))
    ]
    return replace(state, jurors=tuple(jurors))


def to_consider(state: State, player: Player) -> list[Juror]:
    if player.ai or state.phase == "writing":
        return []
    return [juror for juror in state.jurors if juror.status == "waiting" and player.seat not in juror.agreed]


def consent(state: State, seat: str, move: moves.Consent) -> State:
    juror = state.juror(move.juror)
    if juror is None or juror not in to_consider(state, state[seat]):
        raise Stale("That juror is not waiting for your answer.")
    if move.agree:
        return state.with_juror(replace(juror, agreed=(*juror.agreed, seat)))
    return state.with_juror(replace(juror, status="refused"))


def swear_in(state: State) -> State:
    if state.phase == "writing":
        return state
    people = {player.seat for player in state.players if not player.ai}
    for juror in state.jurors:
        if juror.status == "waiting" and people <= set(juror.agreed):
            state = state.with_juror(replace(juror, status="seated"))
    return state
