"""Rate limits. A whole class may share one address, so only wrong codes count against an address."""

from collections.abc import Iterator
from contextlib import contextmanager

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from companion.tables.errors import NotFound, OverLimit, Unidentified
from companion.tables.names import token_hash

WRONG_CODES = RateLimitItemPerMinute(100, 5)
SEAT_WRITES = RateLimitItemPerMinute(600)


class Limits:
    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._counts = FixedWindowRateLimiter(MemoryStorage())

    @contextmanager
    def at_table(self, address: str, token: str | None, writing: bool) -> Iterator[None]:
        """Somebody who guesses too often learns nothing more, while seated neighbours play on."""
        if not self._enabled:
            yield
            return
        guessing = not self._counts.test(WRONG_CODES, address)
        too_many = OverLimit("Too many wrong table codes came from this network. Try again in five minutes.")
        if guessing and token is None:
            raise too_many
        if token and writing and not self._counts.hit(SEAT_WRITES, token_hash(token)):
            raise OverLimit("This seat is sending too much, too fast. Wait a minute.")
        try:
            yield
        except (NotFound, Unidentified) as refusal:
            if guessing:
                raise too_many from None
            if isinstance(refusal, NotFound):
                self._counts.hit(WRONG_CODES, address)
            raise
