"""Two campaigns are played alike, but one has secrets. A seat must receive the same from both."""

from random import Random

import pytest
from support import Scene

from charpie.engine.registry import all_games
from charpie.play.dice_source import DiceSource
from charpie.table.feed import SPECTATOR
from charpie.table.verbs import vocabulary
from charpie.testing.random_play import NAMES, RandomPlayer
from charpie.views import GM, Viewer

SEEDS = range(2)
LINES = 40
SECRETS = (
    "effect {who} curse turns=2 secret",
    "effect {who} omen for=10min secret",
    "effect {who} doom for=2d secret",
    "effect {who} mark secret",
    "note {who} a traitor",
    "effect Spy lurking for=1h",
    "add Guard count=2 hidden",
    "add Guard count=2 offstage",
    "roll 2d6",
)
OPEN = (
    "effect {who} blessed for=1h",
    "effect {who} hasted turns=3",
    "rest {who} 2d",
    "add Guard count=1",
    "remove Guard1",
    "session",
)
LOOKS = ("show", "todo", "log count=1000", "log Ana", "recap", "tally", "show Sp", "log Guard")


class Twins:
    def __init__(self, game, seed):
        self.player = RandomPlayer(seed)
        self.plain, self.secret = self.both = [Scene(f"game {game}") for _ in range(2)]
        for name in NAMES:
            if not self.send(self.player.addition(self.plain.table.world, name))[0].ok:
                self.send(f"add {name}")
        self.secret.do("add Spy hidden")
        self.ana = Viewer("seat 1", characters=frozenset([1]), trusted=True)

    def send(self, line, viewer=GM):
        """Both throw the same dice for it, whatever was rolled in secret before."""
        seed = self.player.random.random()
        for scene in self.both:
            scene.table.random.seed(seed)
        return [scene.table.send(line, viewer) for scene in self.both]

    def play(self):
        player, world = self.player, self.plain.table.world
        pick, who = player.random.random(), player.random.choice(NAMES)
        if pick < 0.25:
            self.secret.table.send(player.random.choice(SECRETS).format(who=who))
        elif pick < 0.4:
            self.send(player.random.choice(OPEN).format(who=who))
        elif pick < 0.6:
            verbs = [verb for verb in vocabulary(world.game).actions if verb.trusted]
            line = player.use(world, player.random.choice(verbs), 0.05)
            plain, secret = self.send(line, self.ana)
            assert secret.json() == plain.json(), line
        # The order of a fight with someone hidden in it has its own tests.
        elif (line := player.line(world)) == "fight":
            self.send(f"fight {','.join(NAMES)}")
        else:
            self.send(line)
        fight = self.secret.table.world.setting.fight
        for who, each in self.secret.table.world.characters.items() if fight else ():
            if each.hidden and who in fight.ids:
                self.secret.do(f"dismiss {each.name}")

    def received(self, scene):
        seats = [scene.json(line, seat) for seat in (self.ana, SPECTATOR) for line in LOOKS]
        return [*seats, scene.do("recap players")]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", all_games())
def test_a_seat_receives_the_same_with_and_without_secrets(game, seed):
    twins = Twins(game, seed)
    for _ in range(LINES):
        twins.play()
    for plain, secret in zip(*map(twins.received, twins.both), strict=True):
        assert secret == plain


def thrown_by_ana(twins, scene, line):
    """What her seat is asked and told, while the GM lets Charpie throw all the other dice."""
    table, received = scene.table, []
    assert table.send(line).ok, line
    while table.view().asks():
        if asks := table.view(twins.ana).asks():
            received += [table.view(twins.ana).ask_text(ask) for ask in asks]
            received.append(table.send("auto", twins.ana).json())
        else:
            others = {ask.who for ask in table.view().asks()}
            table.send(f"auto {','.join(table.world.characters[who].name for who in others)}")
    return received


@pytest.mark.parametrize(
    ("game", "weapon", "kind"),
    [
        ("sr4", "pool=6 dv=2 stun ammo=9", "stun"),
        ("openrange", "talent=9 damage=2", ""),
        ("srd5", "bonus=9 damage=1d2", ""),
    ],
)
def test_nor_do_real_dice_tell_of_a_hidden_combatant(game, weapon, kind, monkeypatch):
    answer = DiceSource.answer

    def alike(source, ask, roll):
        """A roll falls the same in both campaigns, whatever was thrown before it."""
        source._uniform = Random(f"{ask.who} {ask.purpose} {ask.number}").random
        return answer(source, ask, roll)

    monkeypatch.setattr(DiceSource, "answer", alike)
    twins, cast = Twins(game, 0), ",".join(NAMES)
    twins.send(f"arm {cast} Stick {weapon}")
    twins.secret.do(f"effect Spy burning damage=1d2 {kind} turns=2")
    lines = ("dice manual", "fight", "initiative", "attack Bob by=Ana", "attack Ana by=Doc")
    burning = f"effect Ana,Bob burning damage=1d2 {kind} turns=3"
    for line in (*lines, burning, "next turn", "wait 12s anyway", "fight end"):
        plain, secret = (thrown_by_ana(twins, scene, line) for scene in twins.both)
        assert secret == plain, line
        assert twins.received(twins.secret) == twins.received(twins.plain), line
