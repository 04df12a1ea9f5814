"""The format's version, and the steps up from each earlier one."""

from collections.abc import Callable, Sequence
from typing import Any

FORMAT_VERSION = 1

Execute = Callable[[str, Sequence[object]], list[Any]]
# `STEPS[n]` turns format n into n + 1. They all run in one transaction, after a backup.
STEPS: dict[int, Callable[[Execute], None]] = {}
