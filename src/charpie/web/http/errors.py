"""A request that is refused before it reaches a campaign."""

from charpie.engine import Refusal
from charpie.views import Arg


class Rejected(Refusal):
    """A refusal with its HTTP status. Its message is `web-CODE`."""

    def __init__(self, status: int, code: str, /, **args: Arg) -> None:
        super().__init__(f"web-{code}", **args)
        self.status = status
        self.code = code
