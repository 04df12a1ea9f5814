"""Request rates, each sender with an allowance of their own."""

import time
from collections.abc import Callable, Hashable

from charpie.web.http.errors import Rejected
from charpie.web.http.limits import Rate

_SENDERS_REMEMBERED = 10_000


class Rates:
    """Token buckets. Used from the event loop only."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self._left: dict[Hashable, tuple[float, float]] = {}

    def spend(self, sender: Hashable, rate: Rate) -> None:
        now = self.clock()
        left, then = self._left.pop(sender, (rate.at_once, now))
        left = min(rate.at_once, left + (now - then) * rate.each_second)
        self._left[sender] = (left - (left >= 1), now)
        if len(self._left) > _SENDERS_REMEMBERED:
            del self._left[next(iter(self._left))]
        if left < 1:
            raise Rejected(429, "too-many-requests")
