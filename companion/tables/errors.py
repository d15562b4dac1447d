"""The ways a request to a table can be refused, apart from the game's own rules."""

from companion.games.refusals import Refusal


class NotFound(Refusal):
    """No such table."""


class NoSuchSeat(Refusal):
    """The table is there, but the seat that was named is not."""


class Unidentified(Refusal):
    """The token is missing, or is not a seat's at this table."""


class Forbidden(Refusal):
    """This seat may not ask for that."""


class Conflict(Refusal):
    """The table is not in a state to do that."""


class OverLimit(Refusal):
    """Too much, too fast."""

    def __init__(self, detail: str, wait_seconds: int = 60) -> None:
        super().__init__(detail)
        self.wait_seconds = wait_seconds
