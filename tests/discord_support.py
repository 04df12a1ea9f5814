"""The real bot, connected to the mock of Discord, for tests that read like a script."""

import asyncio
import threading

from discord_mock import TOKEN, Discord, User

from charpie import Campaign
from charpie.discord.bot import Bot

_PATIENCE = 60


def is_status(message):
    return any(id.startswith("sheet") for id in message.buttons.values())


class _Bot(Bot):
    """It lists the interactions that it has finished with, so that no test has to sleep."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.handled = []

    async def on_interaction(self, event):
        try:
            await super().on_interaction(event)
        finally:
            self.handled.append(str(event.interaction.id))


class Guild:
    """A server with a `gm`, a `player`, a `stranger` and a `channel`."""

    def __init__(self, folder):
        folder.mkdir(exist_ok=True)
        self.folder = folder
        self.gm, self.player, self.stranger = User("Gil"), User("Pia"), User("Sam")
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        # The 3 seconds are for the benchmark: a busy machine must not fail a test.
        self.discord = self.run(Discord(seconds_to_answer=_PATIENCE, route_rate=50).__aenter__())
        self.channel = self.discord.channel("docks")
        self.bot = self.run(self._start())

    async def _start(self):
        bot = _Bot(self.folder, TOKEN, self.discord.url)
        await bot.start()
        return bot

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(_PATIENCE)

    def until(self, condition):
        async def wait():
            while not condition():
                await asyncio.sleep(0.002)

        self.run(wait())

    def restart(self, meanwhile=lambda: None):
        self.run(self.bot.close())
        meanwhile()
        self.bot = self.run(self._start())

    def close(self):
        self.run(self.bot.close())
        self.run(self.discord.__aexit__())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        assert self.discord.faults == []

    # --- What people do

    def deliver(self, interaction):
        """Send an interaction, and wait until the bot has done all that follows from it."""
        times = self.bot.handled.count(interaction.id)
        self.run(self.discord.deliver(interaction))
        self.until(lambda: self.bot.handled.count(interaction.id) > times)
        return interaction

    def slash(self, user, name, where=None, **values):
        return self.deliver(self.discord.command(user, where or self.channel, name, **values))

    def start(self, game, *lines):
        """The GM starts a campaign and plays some lines."""
        self.slash(self.gm, "campaign start", game=game)
        self.page(*lines)
        return self

    def give(self, characters, **values):
        return self.slash(
            self.gm, "campaign give", player=self.player, characters=characters, **values
        )

    def play(self, line, user=None, where=None):
        return self.slash(user or self.gm, "play", where, line=line)

    def suggest(self, typed, user=None):
        return self.slash(user or self.gm, "play", line=typed, focus="line").choices

    def press(self, user, message, label):
        return self.deliver(self.discord.button(user, message, label))

    def fill(self, opened, *values):
        return self.deliver(self.discord.modal(opened, *values))

    def page(self, *lines):
        """Play from outside Discord, as the GM's page does, and let the bot notice."""
        with Campaign(self.file) as campaign:
            for line in lines:
                assert (reply := campaign.send(line)).ok, f"{line}: {reply.text}"
        self.look()

    def look(self):
        self.run(self.bot.publisher.catch_up())

    # --- What there is to see

    @property
    def file(self):
        [file] = self.folder.glob("docks-????.charpie")
        return file

    def state(self, name):
        with Campaign(self.file) as campaign:
            return campaign.state()["characters"][name]

    @property
    def status(self):
        [status] = [each for each in self.channel.messages if is_status(each)]
        return status

    @property
    def told(self):
        """The channel's messages, but for the status."""
        return [each for each in self.channel.messages if not is_status(each)]
