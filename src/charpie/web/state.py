"""What the application holds while it runs."""

from collections import Counter

from anyio import CapacityLimiter
from starlette.requests import Request

from charpie.web.campaigns import Campaigns
from charpie.web.http import limits
from charpie.web.http.rates import Rates
from charpie.web.settings import Settings


class AppState:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.campaigns = Campaigns(settings.folder)
        self.rates = Rates()
        # The API's open streams, by campaign and seat.
        self.event_streams = Counter[tuple[str, int]]()
        self.closing = False
        # Set when the server is closing only to listen elsewhere.
        self.again_with_lan: bool | None = None
        self.gm_questions = CapacityLimiter(limits.QUESTIONS_OF_THE_GM)
        self.player_questions = CapacityLimiter(limits.QUESTIONS_OF_PLAYERS)

    def should_stop_question(self, status: str) -> bool:
        """Called as a question advances, with what the page may read of that."""
        return self.closing

    def disconnect(self) -> None:
        self.closing = True
        self.campaigns.disconnect()

    def close(self) -> None:
        self.campaigns.close()


def state_of(request: Request) -> AppState:
    state: AppState = request.app.state.charpie
    return state
