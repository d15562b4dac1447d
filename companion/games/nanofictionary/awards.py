"""The Awards phase: prizes from the players and two pennies from each juror, secret until the last is in."""

from dataclasses import replace

from companion.games.nanofictionary import jury, moves
from companion.games.nanofictionary.state import Awards, State, Vote
from companion.games.refusals import Illegal, Stale


def candidates(state: State, seat: str | None) -> list[str]:
    """You must be eligible to win, and you cannot reward yourself."""
    return [player.seat for player in state.telling_order if player.eligible and player.seat != seat]


def voters(state: State) -> list[str]:
    """The seats whose awards or vote are still to come."""
    if state.phase != "awards":
        return []
    seats = [player.seat for player in state.players if player.awards is None]
    if candidates(state, None):
        seats += [juror.seat for juror in state.jurors if juror.status == "seated" and juror.vote is None]
    return seats


def _check_voter(state: State, seat: str) -> None:
    if state.phase != "awards":
        raise Stale("Awards are given after the last story is told.")
    if seat not in voters(state):
        raise Stale("You have no award left to give.")


def _check_candidate(state: State, seat: str, chosen: str) -> None:
    if chosen == seat:
        raise Illegal("You cannot give an award to yourself.")
    if chosen not in candidates(state, seat):
        raise Illegal("Awards can only go to a story that was told and has all four plot devices.")


def give_awards(state: State, seat: str, move: moves.GiveAwards, model: str | None) -> State:
    _check_voter(state, seat)
    prizes = {"Grand Prize": move.grand_prize, "Runner-Up": move.runner_up}
    for rank, (prize, chosen) in enumerate(prizes.items()):
        if chosen is not None:
            _check_candidate(state, seat, chosen)
        elif rank < len(candidates(state, seat)):
            raise Illegal(f"Choose a story for your {prize}.")
    if move.grand_prize is not None and move.grand_prize == move.runner_up:
        raise Illegal("One story cannot have both of your awards.")
    return state.with_player(replace(state[seat], awards=Awards(move.grand_prize, move.runner_up, model)))


def cast_vote(state: State, seat: str, move: moves.CastVote, model: str | None) -> State:
    juror = state.juror(seat)
    if juror is None or juror.status != "seated":
        raise Illegal("Only a juror whom all the players agreed to has pennies to give.")
    _check_voter(state, seat)
    _check_candidate(state, seat, move.story)
    if not all(state.player(teller) for teller in move.marks or {}):
        raise Illegal("Marks can only be given to the players' stories.")
    return state.with_juror(replace(juror, vote=Vote(move.story, move.reason.strip(), move.marks, model)))


def abstain(state: State, seat: str) -> State:
    if juror := state.juror(seat):
        return state.with_juror(replace(juror, vote=Vote(None)))
    return state.with_player(replace(state[seat], awards=Awards()))


def advance(state: State) -> State:
    undecided = any(jury.to_consider(state, player) for player in state.players)
    return state if voters(state) or undecided else replace(state, phase="finished")
