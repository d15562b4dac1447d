"""The ways a move can be wrong. Each message is written for the player who made it."""

from pydantic import ValidationError


class Refusal(Exception):
    """Nothing changed, and the message says why."""


class Malformed(Refusal):
    """The request does not have the right shape."""

    @classmethod
    def because(cls, error: ValidationError) -> "Malformed":
        first = error.errors(include_input=False)[0]
        place = ".".join(str(part) for part in first["loc"])
        message = f"{place}: {first['msg']}" if place else first["msg"]
        # The message can repeat a key that the caller made up.
        return cls(message.replace("Value error, ", "")[:300])


class Illegal(Refusal):
    """The rules forbid it."""


class Stale(Refusal):
    """It is too early or too late: the turn has passed, or somebody else got there first."""
