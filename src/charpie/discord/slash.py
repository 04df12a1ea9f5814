"""The slash commands. `discord-slash-NAME` is a name, and `…-help` its description."""

from collections.abc import Sequence
from typing import Any

import hikari
from hikari import CommandOption, OptionType
from hikari.impl import SlashCommandBuilder

from charpie.discord.messages import LONGEST_CHOICE, MOST_CHOICES, shortened
from charpie.engine.text.catalog import Messages, catalog, game_title
from charpie.table import LINE_LENGTH, all_games


def _named(name: str) -> dict[str, Any]:
    english, french, id = catalog("en"), catalog("fr"), f"discord-slash-{name}"
    return {
        "name": name,
        "description": english(f"{id}-help"),
        "name_localizations": {hikari.Locale.FR: french(id)},
        "description_localizations": {hikari.Locale.FR: french(f"{id}-help")},
    }


def _text(name: str, **settings: Any) -> CommandOption:
    return CommandOption(
        type=OptionType.STRING, is_required=True, max_length=LINE_LENGTH, **_named(name), **settings
    )


def _subcommand(name: str, *options: CommandOption) -> CommandOption:
    return CommandOption(type=OptionType.SUB_COMMAND, options=options, **_named(name))


def _command(name: str, *options: CommandOption) -> SlashCommandBuilder:
    return SlashCommandBuilder(
        options=list(options),
        context_types=[hikari.ApplicationContextType.GUILD],
        integration_types=[hikari.ApplicationIntegrationType.GUILD_INSTALL],
        **_named(name),
    )


def _games() -> list[hikari.CommandChoice]:
    def title(lang: str, messages: Messages) -> str:
        return shortened(game_title(lang, messages), LONGEST_CHOICE)

    return [
        hikari.CommandChoice(
            name=title("en", game.messages),
            name_localizations={hikari.Locale.FR: title("fr", game.messages)},
            value=game.name,
        )
        for game in all_games().values()
    ][:MOST_CHOICES]


def commands() -> Sequence[SlashCommandBuilder]:
    player = CommandOption(type=OptionType.USER, is_required=True, **_named("player"))
    trusted = CommandOption(type=OptionType.BOOLEAN, **_named("trusted"))
    return [
        _command("play", _text("line", autocomplete=True)),
        _command(
            "campaign",
            _subcommand("start", _text("game", choices=_games())),
            _subcommand("attach", _text("code")),
            _subcommand("give", player, _text("characters", autocomplete=True), trusted),
            _subcommand("take-back", player),
            _subcommand("players"),
            _subcommand("status"),
            _subcommand("detach"),
        ),
    ]
