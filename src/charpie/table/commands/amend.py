"""Correcting an earlier line."""

from charpie.table.command import Command

COMMANDS: tuple[Command, ...] = ()
