"""Runs the bot until it is stopped, and says plainly what keeps it from running."""

import asyncio
import logging
import re
from collections.abc import Callable
from pathlib import Path

import hikari

from charpie.discord.bot import Bot
from charpie.engine import Refusal
from charpie.engine.text.catalog import Catalog

DISCORD_API = "https://discord.com/api/v10"
PERMISSIONS = (
    hikari.Permissions.VIEW_CHANNEL
    | hikari.Permissions.SEND_MESSAGES
    | hikari.Permissions.SEND_MESSAGES_IN_THREADS
)
_INVITATION = (
    "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands"
    "&permissions={}"
)
_WRONG_TOKEN = 4004


def launch(
    folder: Path, token: str, rest_url: str, say: Catalog, show: Callable[[str], None]
) -> None:
    if not re.fullmatch(r"[\w.=-]+", token, re.ASCII):
        raise Refusal("discord-wrong-token")
    folder.mkdir(parents=True, exist_ok=True)
    # hikari reports in English, with tracebacks, each hitch that it gets over by itself.
    logging.getLogger("hikari").setLevel(logging.CRITICAL)

    async def run() -> None:
        try:
            bot = Bot(folder, token, rest_url)
        except ValueError:
            raise Refusal("discord-wrong-token") from None
        try:
            link = _INVITATION.format(await bot.start(), int(PERMISSIONS))
            show(say("discord-running", folder=str(folder), link=link))
            await asyncio.gather(bot.watch(), bot.gateway.join())
        finally:
            # As it closes, hikari would print the failure that we are about to explain.
            asyncio.get_running_loop().set_exception_handler(lambda loop, context: None)
            await bot.close()

    try:
        asyncio.run(run())
    except hikari.UnauthorizedError:
        raise Refusal("discord-wrong-token") from None
    except hikari.GatewayServerClosedConnectionError as error:
        if error.code == _WRONG_TOKEN:
            raise Refusal("discord-wrong-token") from None
        raise Refusal("discord-unreachable", reason=f"{error.code} {error.reason}") from None
    except (hikari.HTTPError, hikari.GatewayError) as error:
        raise Refusal("discord-unreachable", reason=str(error)) from None
