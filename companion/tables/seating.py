"""Who sits at a table: joining, leaving, the AI covering a seat, and the host's role."""

from collections import Counter
from collections.abc import Collection, Mapping

from pydantic import BaseModel
from sqlmodel import select

from companion.games.interface import Role
from companion.games.refusals import Malformed
from companion.storage.rows import MoveRow, SeatRow
from companion.tables.errors import Conflict, Forbidden
from companion.tables.names import checked_name, new_token, token_hash
from companion.tables.table import Table

JUROR_LIMIT = 12
SPECTATOR_LIMIT = 60
_LINE_OF_SUCCESSION = ("player", "juror", "spectator")


class Ticket(BaseModel):
    code: str
    seat: str
    role: Role
    token: str | None  # None for an AI seat: nobody else may see its hand


def _limits(table: Table) -> dict[Role, int]:
    return {"player": table.game.max_players, "juror": JUROR_LIMIT, "spectator": SPECTATOR_LIMIT}


def open_roles(table: Table) -> list[Role]:
    taken = Counter(seat.role for seat in table.seats)
    return [role for role in table.game.open_roles(table.state) if taken[role] < _limits(table)[role]]


def _require_open(table: Table, role: Role) -> None:
    roles = open_roles(table)
    if role in roles:
        return
    if role in table.game.open_roles(table.state):
        cause = f"This table already has its {_limits(table)[role]} {role}s."
    else:
        cause = f"It is too late to join this game as a {role}."
    raise Conflict(f"{cause} You can join as a {' or a '.join(roles)}." if roles else cause)


def _sit(table: Table, name: str, role: Role, token: str | None, voice: str | None) -> Ticket:
    _require_open(table, role)
    table.row.seats_given += 1
    seat = SeatRow(
        code=table.row.code,
        seat=f"s{table.row.seats_given}",
        number=table.row.seats_given,
        name=checked_name(name),
        role=role,
        token_hash=token and token_hash(token),
        voice=voice,
    )
    table.session.add(seat)
    table.seats.append(seat)
    if token and not table.row.host:
        table.row.host = seat.seat
    table.seats_changed()
    return Ticket(code=seat.code, seat=seat.seat, role=role, token=token)


def join(table: Table, name: str, role: Role | None) -> Ticket:
    """Without a role, a newcomer plays, or watches if the game has started."""
    return _sit(table, name, role or ("spectator" if table.state else "player"), new_token(), None)


def add_ai(table: Table, me: SeatRow, role: Role, voices: Mapping[str, str]) -> Ticket:
    """`voices` maps the voices on offer to their names, in order of preference. An unused one is taken."""
    table.require_host(me, "add an AI seat")
    if role == "spectator":
        raise Malformed("An AI seat can be a player or a juror.")
    used = Counter(seat.voice for seat in table.seats)
    voice = min(voices, key=lambda key: used[key])
    return _sit(table, voices[voice], role, None, voice)


def change_role(table: Table, me: SeatRow, role: Role) -> None:
    if role == me.role:
        return
    if table.state is not None and me.role != "spectator":
        raise Conflict("Once the game has started, only a spectator can take another role.")
    _require_open(table, role)
    me.role = role
    table.seats_changed()


def remove(table: Table, me: SeatRow, seat_id: str) -> None:
    """For good. In mid-game the AI plays on with a player's cards."""
    seat = table.seat(seat_id)
    if seat is not me:
        table.require_host(me, "remove somebody else")
    if seat.left:
        return
    if table.playing and seat.role == "player" and seat.token_hash is None:
        raise Conflict("The game needs that AI seat until it ends.")
    if _has_a_part(table, seat):
        seat.token_hash, seat.left, seat.away = None, True, seat.away or table.playing
    else:
        table.session.delete(seat)
        table.seats.remove(seat)
    _pass_host_on(table, seat)
    table.seats_changed()


def _has_a_part(table: Table, seat: SeatRow) -> bool:
    """Whether the round still needs the seat: for its cards, a vote that it has cast, or the result."""
    if table.state is None or seat.role == "spectator":
        return False
    moved = select(MoveRow.id).filter_by(code=seat.code, round=table.row.round, seat=seat.seat)
    return seat.role == "player" or not table.playing or table.session.exec(moved).first() is not None


def hand_to_ai(table: Table, me: SeatRow, seat_id: str) -> None:
    seat = table.seat(seat_id)
    if seat is not me:
        table.require_host(me, "hand somebody else's seat to the AI")
    if not table.playing or seat.role == "spectator" or seat.voice:
        raise Conflict("The AI can only take over a person who is in a game.")
    cover(table, seat)


def cover(table: Table, seat: SeatRow) -> None:
    if not seat.away:
        seat.away = True
        _pass_host_on(table, seat)
        table.seats_changed()


def come_back(table: Table, me: SeatRow, seat_id: str) -> None:
    if seat_id != me.seat:
        raise Forbidden("Only its owner can take a seat back.")
    if me.away:
        me.away, me.misses = False, 0
        if table.seat(table.row.host).away:
            table.row.host = me.seat
        table.seats_changed()


def claim_host(table: Table, me: SeatRow, absent: Collection[str]) -> None:
    if table.row.host == me.seat:
        return
    if table.row.host not in absent:
        raise Conflict("The host is still here. You can take over when they have been gone for a minute.")
    # Anybody who has the code can become a spectator, and a host can delete the table.
    if me.role == "spectator" and any(seat.seat not in absent for seat in _in_the_game(table)):
        raise Forbidden("A player or juror is still here, so it is for them to become the host.")
    table.row.host = me.seat
    table.changed = True


def _in_the_game(table: Table) -> list[SeatRow]:
    return [seat for seat in table.seats if seat.token_hash and not seat.away and seat.role != "spectator"]


def _pass_host_on(table: Table, leaver: SeatRow) -> None:
    if table.row.host != leaver.seat:
        return
    people = [seat for seat in table.seats if seat.token_hash]
    # A host who only steps away hands over to somebody in the game, or stays the host.
    heirs = (_in_the_game(table) or [leaver]) if leaver in people else people
    heirs.sort(key=lambda seat: (seat.away, _LINE_OF_SUCCESSION.index(seat.role)))
    table.row.host = heirs[0].seat if heirs else ""
