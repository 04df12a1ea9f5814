"""Noting which rules were read."""

from typing import Any


class ReadRules:
    """Stands for the rules and remembers which were read, so that no guess goes unmentioned."""

    def __init__(self, rules: object) -> None:
        self._rules = rules

    def __getattr__(self, name: str) -> Any:
        # Reached only on a first read: the attribute is then found on the instance.
        if name.startswith("_"):
            raise AttributeError(name)
        value = self.__dict__[name] = getattr(self._rules, name)
        return value


def rules_read(rules: ReadRules) -> set[str]:
    return vars(rules).keys() - {"_rules"}


def unnoted(rules: Any) -> Any:
    """The rules themselves, for a reading on which no answer rests."""
    return vars(rules)["_rules"] if isinstance(rules, ReadRules) else rules
