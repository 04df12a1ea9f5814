"""Questions about what would happen."""

from charpie.table.command import Command

COMMANDS: tuple[Command, ...] = ()
