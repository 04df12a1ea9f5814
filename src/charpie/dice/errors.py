"""The one error of this package."""


class DiceError(ValueError):
    """Unreadable dice or an impossible answer; `code` and `details` make its message."""

    def __init__(self, code: str, **details: int | str) -> None:
        super().__init__(code, details)
        self.code = code
        self.details = details
