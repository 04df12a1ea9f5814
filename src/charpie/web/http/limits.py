"""What the server accepts. `docs/http-api.md` states each figure."""

import sys
from typing import NamedTuple


class Rate(NamedTuple):
    at_once: int
    each_second: int


JSON_BYTES = 65_536
FORM_BYTES = 1_048_576
FORM_FIELDS = 2_000

GM_RATE = Rate(1_000, 200)
SEAT_RATE = Rate(300, 30)
STRANGER_RATE = Rate(100, 5)

# On Windows, `select` fails with more than 512 sockets.
CONNECTIONS = 500 if sys.platform == "win32" else 10_000
CONNECTIONS_KEPT_FOR_THE_GM = 50
LISTENERS = 400 if sys.platform == "win32" else 900
LISTENERS_OF_ONE_SEAT = 250

QUESTIONS_OF_THE_GM = 3
QUESTIONS_OF_PLAYERS = 1
SECONDS_FOR_A_PLAYERS_QUESTION = 20

CARDS = 200
