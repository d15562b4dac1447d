"""The AI's work, named as early as it can be done so that people hardly wait for it."""

from collections.abc import Iterator

from companion.games.interface import SPARE, Errand
from companion.games.nanofictionary import awards, redrafting, turns
from companion.games.nanofictionary.state import State

_NOW, _SOON, _LATER = 0, 1, 2


def errands(state: State) -> Iterator[Errand]:
    if state.phase == "finished":
        return
    for player in turns.to_act(state):
        if player.ai:
            step = "idea" if player.ideas else "turn"
            yield Errand(f"{step}/{state.turn}/{player.seat}", "collect", player.seat)
    yield from _stories(state)
    yield from _judging(state)


def _stories(state: State) -> Iterator[Errand]:
    """An author writes as soon as its cards are final, and tells when its turn comes."""
    for player in state.telling_order:
        if player.ai and player.tale is None:
            write, up_now = f"write/{player.seat}", player == state.teller
            yield Errand(write, "write", player.seat, uses_model=True, rank=_NOW if up_now else _SOON)
            if up_now:
                yield Errand(
                    f"tell/{player.seat}", "tell", player.seat, needs=player.redrafts[-1:] or (write,)
                )
            elif key := redrafting.wanted(state, player):
                best = player.redrafts[-1:] or (f"read-draft/{player.seat}",)
                yield Errand(key, "redraft", player.seat, needs=best, uses_model=True, rank=SPARE)


def _judging(state: State) -> Iterator[Errand]:
    """Each story is read once, and that reading serves every AI juror and every AI's awards."""
    authors = [player.seat for player in state.players if player.ai and player.awards is None]
    jurors = [j.seat for j in state.jurors if j.ai and j.status != "refused" and j.vote is None]
    if not authors and not jurors:
        return
    rank = _NOW if state.phase == "awards" else _LATER
    reads, redrafted = [], []
    for player in state.telling_order:
        seat, tale = player.seat, player.tale
        by_ai = tale.model if tale else player.ai
        if by_ai and player.redrafts:
            redrafted.append(player.redrafts[-1])
        elif by_ai:  # the draft is what will be told, so it is read early
            reads.append(Errand(f"read-draft/{seat}", "read", None, seat, (f"write/{seat}",), True, rank))
        elif tale and tale.text:
            reads.append(Errand(f"read/{seat}", "read", None, seat, (), True, rank))
    yield from reads
    readings = (*(errand.key for errand in reads), *redrafted)
    if state.phase == "awards" and jurors and awards.candidates(state, None):
        yield Errand("verdict", "verdict", None, needs=readings, uses_model=True)
    for seat in awards.voters(state):
        if seat in authors:
            yield Errand(f"award/{seat}", "award", seat, needs=readings)
        elif seat in jurors:
            yield Errand(f"vote/{seat}", "vote", seat, needs=(*readings, "verdict"))
