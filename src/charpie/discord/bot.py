"""Receives interactions: acknowledges each at once, does its work in a thread, then replies."""

import asyncio
import logging
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import Any, TypeVar

import hikari

from charpie.discord import hosting, slash
from charpie.discord.channels import Caller, Channels
from charpie.discord.components import arguments, modal
from charpie.discord.desk import FORMS, Desk
from charpie.discord.messages import Form, Message, escaped, split
from charpie.discord.publisher import Publisher
from charpie.discord.workers import Workers
from charpie.engine import Msg, Refusal
from charpie.engine.text.catalog import catalog

T = TypeVar("T")
Answerable = hikari.CommandInteraction | hikari.ComponentInteraction | hikari.ModalInteraction

SECONDS_BETWEEN_LOOKS = 1.0
_DOUBLE_TAP = timedelta(seconds=1)
_INTERACTIONS_REMEMBERED = 10_000
_ALREADY_ACKNOWLEDGED = 40060
_PRIVATE = hikari.MessageFlag.EPHEMERAL
_THREADS = (
    hikari.ChannelType.GUILD_PUBLIC_THREAD,
    hikari.ChannelType.GUILD_PRIVATE_THREAD,
    hikari.ChannelType.GUILD_NEWS_THREAD,
)
_FORUMS = (hikari.ChannelType.GUILD_FORUM, hikari.ChannelType.GUILD_MEDIA)

log = logging.getLogger("charpie")


class Bot:
    def __init__(self, folder: Path, token: str, rest_url: str) -> None:
        self.gateway = hikari.GatewayBot(
            token,
            rest_url=rest_url,
            intents=hikari.Intents.NONE,
            cache_settings=hikari.impl.CacheSettings(components=hikari.api.CacheComponents.NONE),
            banner=None,
            logs=None,
            suppress_optimization_warning=True,
        )
        self.gateway.subscribe(hikari.ShardReadyEvent, self._on_ready)
        self.gateway.subscribe(hikari.InteractionCreateEvent, self.on_interaction)
        self._application: asyncio.Future[int] = asyncio.Future()
        self._channels = Channels(folder)
        self._desk = Desk(self._channels)
        self._workers = Workers()
        self.publisher = Publisher(self.gateway.rest, self._channels, self._workers)
        self._order = defaultdict[int, asyncio.Lock](asyncio.Lock)
        self._seen = OrderedDict[int, None]()
        self._last_press: dict[tuple[int, int], hikari.ComponentInteraction] = {}

    async def start(self) -> int:
        """Connect and declare the commands; return the application's id."""
        await asyncio.to_thread(self._channels.look)
        commands = await asyncio.to_thread(slash.commands)
        await self.gateway.start(check_for_updates=False)
        application = await self._application
        await self.gateway.rest.set_application_commands(application, commands)
        return application

    async def watch(self) -> None:
        """The page and the terminal cannot tell the bot that they have played."""
        while True:
            await self.publisher.catch_up()
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)

    async def close(self) -> None:
        with suppress(hikari.ComponentStateConflictError):
            await self.gateway.close()
        self._workers.close()

    async def _on_ready(self, event: hikari.ShardReadyEvent) -> None:
        if not self._application.done():
            self._application.set_result(int(event.application_id))

    async def on_interaction(self, event: hikari.InteractionCreateEvent) -> None:
        interaction = event.interaction
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = None
        if len(self._seen) > _INTERACTIONS_REMEMBERED:
            self._seen.popitem(last=False)
        try:
            if isinstance(interaction, hikari.AutocompleteInteraction):
                with self._workers.acknowledging():
                    await self._suggest(interaction)
            elif isinstance(interaction, hikari.ComponentInteraction) and (
                interaction.custom_id.partition(":")[0] in FORMS
            ):
                with self._workers.acknowledging():
                    await self._open_form(interaction)
            elif isinstance(interaction, Answerable):
                await self._answer(interaction)
        except hikari.HTTPError as error:
            # The error's text holds the interaction's token.
            log.warning("Discord did not take a reply (%s).", type(error).__name__)

    async def _suggest(self, interaction: hikari.AutocompleteInteraction) -> None:
        command, options = _command(interaction)
        caller = self._caller(interaction)
        found = await self._run(
            self._workers.prompts, lambda: self._desk.suggest(caller, command, options)
        )
        choices = [] if isinstance(found, Refusal) else found
        await interaction.create_response(
            [hikari.impl.AutocompleteChoiceBuilder(choice, choice) for choice in choices]
        )

    async def _open_form(self, interaction: hikari.ComponentInteraction) -> None:
        caller = self._caller(interaction)
        form = await self._run(
            self._workers.prompts, lambda: self._desk.form(caller, interaction.custom_id)
        )
        if isinstance(form, Form):
            await interaction.create_modal_response(**modal(form))
        else:
            await interaction.create_initial_response(
                hikari.ResponseType.MESSAGE_CREATE,
                flags=_PRIVATE,
                **arguments(_refused(form, caller)[0]),
            )

    async def _answer(self, interaction: Answerable) -> None:
        caller = self._caller(interaction)
        is_command = isinstance(interaction, hikari.CommandInteraction)
        command = _command(interaction)[0] if is_command else ""
        deferred = asyncio.create_task(self._defer(interaction))
        if command in ("start", "attach") and caller.place != caller.channel:
            await deferred
            if isinstance(host := await self._host(caller), Refusal):
                await self._reply(interaction, host)
                return
            caller = host
        work = self._work(interaction, caller)
        with self.publisher.playing(caller.channel):
            async with self._order[caller.channel]:
                # If it has expired, its sender was told that it failed and will send it again.
                await deferred
                reply = await self._run(self._workers.lines, work)
            if isinstance(reply, Refusal):
                await self._reply(interaction, reply)
                return
            if reply is not None:
                await self._reply_and_publish(interaction, caller, command, reply)
                return
        line = _command(interaction)[1]["line"]
        answer = await self._run(
            self._workers.questions, lambda: self._desk.ask(caller, line, self._workers.may_go_on)
        )
        await self._reply(interaction, answer)

    def _caller(self, interaction: hikari.PartialInteraction) -> Caller:
        caller = _caller(interaction)
        is_own = self._channels.plays(caller.place)
        return caller._replace(channel=caller.place) if is_own else caller

    async def _host(self, caller: Caller) -> Caller | Refusal:
        """A campaign begun in a thread is its channel's, but in a forum it is the post's."""
        try:
            parent = await self.gateway.rest.fetch_channel(caller.channel)
        except hikari.ForbiddenError:
            return Refusal("discord-cannot-see")
        except (hikari.HTTPError, OSError) as error:
            return Refusal("discord-unreachable", reason=type(error).__name__)
        if parent.type not in _FORUMS:
            return caller
        taken = await self._run(
            self._workers.lines, lambda: hosting.is_home(self._channels, caller)
        )
        return caller if taken else caller._replace(channel=caller.place)

    def _work(self, interaction: Answerable, caller: Caller) -> Callable[[], list[Message] | None]:
        desk = self._desk
        if isinstance(interaction, hikari.CommandInteraction):
            return lambda: desk.command(caller, *_command(interaction))
        if isinstance(interaction, hikari.ModalInteraction):
            values = [box.value for row in interaction.components for box in row.components]
            return lambda: desk.submit(caller, interaction.custom_id, values)
        if self._is_double_tap(interaction):
            return lambda: [Message(catalog(caller.lang)("discord-double-tap"))]
        return lambda: desk.press(caller, interaction.custom_id)

    def _is_double_tap(self, press: hikari.ComponentInteraction) -> bool:
        presser = int(press.channel_id), int(press.user.id)
        last = self._last_press.get(presser)
        same = last and last.custom_id == press.custom_id
        if last and same and press.id.created_at - last.id.created_at < _DOUBLE_TAP:
            return True
        self._last_press[presser] = press
        return False

    async def _reply(self, interaction: Answerable, reply: Sequence[Message] | Refusal) -> None:
        first, *more = (
            _refused(reply, _caller(interaction)) if isinstance(reply, Refusal) else reply
        )
        await interaction.edit_initial_response(**arguments(first))
        for message in more:
            await interaction.execute(flags=_PRIVATE, **arguments(message))

    async def _reply_and_publish(
        self, interaction: Answerable, caller: Caller, command: str, reply: list[Message]
    ) -> None:
        if command == "status":
            trouble = await self.publisher.publish(caller.channel, caller.place, move_status=True)
            warning = [Message(catalog(caller.lang)(trouble))] if trouble else []
            await self._reply(interaction, warning or reply)
            return
        await self._reply(interaction, reply)
        # What is played in a private thread is still told to the whole table.
        private = interaction.channel.type == hikari.ChannelType.GUILD_PRIVATE_THREAD
        place = 0 if private and command not in ("start", "attach") else caller.place
        if trouble := await self.publisher.publish(caller.channel, place):
            message = Message(catalog(caller.lang)(trouble))
            await interaction.execute(flags=_PRIVATE, **arguments(message))

    async def _defer(self, interaction: Answerable) -> None:
        """In private, since even a sign that the GM is typing could tell of a secret."""
        try:
            with self._workers.acknowledging():
                await interaction.create_initial_response(
                    hikari.ResponseType.DEFERRED_MESSAGE_CREATE, flags=_PRIVATE
                )
        except hikari.BadRequestError as error:
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise

    async def _run(self, pool: Executor, work: Callable[[], T]) -> T | Refusal:
        try:
            return await self._workers.run(pool, work)
        except Refusal as refusal:
            return refusal
        except Exception as error:
            log.exception("An interaction failed.")
            return Refusal("internal-error", error=type(error).__name__)


def _refused(refusal: Refusal, caller: Caller) -> list[Message]:
    message = refusal.message
    # The folder's path often holds the name of whoever runs the bot.
    if isinstance(file := message.args.get("file"), str):
        message = Msg(message.id, message.args | {"file": Path(file).name})
    return [Message(text) for text in split([escaped(catalog(caller.lang).text(message))])]


def _caller(interaction: hikari.PartialInteraction) -> Caller:
    place, member = interaction.channel, interaction.member
    # An ordinary channel's parent is its category.
    channel = place.parent_id if place.type in _THREADS and place.parent_id else place.id
    return Caller(
        interaction=int(interaction.id),
        user=int(interaction.user.id),
        lang="fr" if interaction.locale == hikari.Locale.FR else "en",
        channel=int(channel),
        place=int(place.id),
        place_name=place.name or "",
        manages_channel=bool(member and member.permissions & hikari.Permissions.MANAGE_CHANNELS),
    )


def _command(interaction: Any) -> tuple[str, Mapping[str, Any]]:
    """The English name of a command or of its subcommand, and its options."""
    name, options = interaction.command_name, interaction.options
    if options and options[0].type == hikari.OptionType.SUB_COMMAND:
        name, options = options[0].name, options[0].options or ()
    return name, {option.name: option.value for option in options}
