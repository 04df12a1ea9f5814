"""What must hold in every game, on seeded random play."""

import math
import random
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from charpie.engine.actions import VerbKind
from charpie.engine.game import folder_of
from charpie.engine.text.catalog import LANGUAGES, Catalog, catalog
from charpie.language.parser import ON_ANY_LINE, lone_words
from charpie.language.request import bind
from charpie.language.tokens import is_blank
from charpie.odds.budget import Budget, OverBudgetError
from charpie.odds.explorer import Explorer
from charpie.play.apply import apply
from charpie.play.draft import Draft
from charpie.play.steps import Wait
from charpie.table.folder import play_example
from charpie.table.service import Table
from charpie.table.verbs import examples, read_line, vocabulary
from charpie.testing.care import CareConformance
from charpie.testing.fights import FightConformance
from charpie.testing.random_play import DURATIONS, NAMES, RandomPlayer
from charpie.views.response import Response
from charpie.views.viewer import GM, Viewer

_MESSAGE_ID = re.compile(
    r"\b(?:say|tell|explain|refuse|forbid|halt|msg|Msg|Refusal)\(\s*\"([a-z][a-z0-9-]*)\""
)
# A game cannot choose these ids, so its wording may take the place of Charpie's.
_SHARED_IDS = ("term-", "roll-", "field-", "verdict-", "way-")
_MOST_PAUSES = 12
_LONGEST_IN_FIGHT = 301
_EXPLORER_BUDGET = 3_000


class _OneFace(random.Random):
    """Every die falls alike, so that two tables agree however their rolls are ordered."""

    def __init__(self, height: float) -> None:
        super().__init__()
        self.height = height

    def random(self) -> float:
        return self.height


def _stored(table: Table) -> object:
    world = table.world
    return world.setting, world.rulings, list(world.characters.items())


def _states(table: Table) -> dict[int, Any]:
    return {who: character.state for who, character in table.world.characters.items()}


def _accepted(table: Table, line: str) -> Response:
    response = table.send(line)
    assert response.ok, f"{line}: {response.error}"
    return response


class Conformance(CareConformance, FightConformance):
    """Inherit it in a pytest class: `class TestMyGame(Conformance): game = "mygame"`.

    `game` may also be the path of a description, which ends in `.toml`.

    Random play has three characters, Ana, Bob and Doc. Each of `openings` is a script that adds
    them, and brings them where chance alone would not: every action must get played.
    `secrets` are lines about Ana that her player must not notice within a second.
    """

    game: str
    openings: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    evenings = 12
    lines = 50

    def setup_method(self) -> None:
        Catalog.strict = Table.strict = True

    def _open(self, seed: int, path: Path | None = None) -> tuple[Table, RandomPlayer]:
        table, player = self._table(seed, path), RandomPlayer(seed)
        if self.openings and seed % 2 == 0:
            for line in self.openings[seed // 2 % len(self.openings)].splitlines():
                if not is_blank(line):
                    _accepted(table, line)
        for name in NAMES:
            if not table.send(player.addition(table.world, name)).ok:
                table.send(f"add {name}")
        return table, player

    def _evenings(self) -> Iterator[tuple[int, Table, RandomPlayer]]:
        for seed in range(max(self.evenings, 2 * len(self.openings))):
            yield seed, *self._open(seed)

    def test_chances_sum_to_one_and_hold_what_was_rolled(self) -> None:
        proven = set()
        for _, table, player in self._evenings():
            for action in self._game.actions * 12:
                line = player.use(table.world, action, 0.15)
                if action.name not in proven and self._explored(table, line):
                    proven.add(action.name)
                    table.send("undo")
            for _ in range(self.lines):
                line = player.line(table.world)
                if self._explored(table, line):
                    proven.add(read_line(line, table.world).action.name)
        assert {action.name for action in self._game.actions} <= proven, "add an opening"

    def _explored(self, table: Table, line: str) -> bool:
        """Play a line; if it is a step, check it against its enumeration."""
        world, names, before = table.world, table.store.names, _states(table)
        if not table.send(line).ok:
            return False
        request = bind(line, read_line(line, world), names)
        if request.action.kind is not VerbKind.STEP:
            return False
        step = apply(Draft(world, None), request).unplayed
        assert step
        elapsed = table.world.setting.clock - world.setting.clock
        if isinstance(step, Wait) and elapsed != step.seconds:
            return False
        explorer = Explorer(
            world.game,
            world.rules,
            fighting=world.setting.fight is not None,
            anyway=request.parsed.anyway,
            budget=Budget(_EXPLORER_BUDGET, runs=3 * _EXPLORER_BUDGET),
        )
        try:
            branches = list(explorer.explore(step, before))
        except OverBudgetError:
            return False
        total = sum(
            chance * math.prod(sum(share for _, share in spread) for spread in spreads.values())
            for spreads, chance in branches
        )
        assert abs(total - 1) < 1e-9, line
        after = _states(table).items()
        assert any(
            all(state in dict(spreads[who]) for who, state in after) for spreads, _ in branches
        ), line
        return True

    def test_pausing_at_each_roll_equals_not_pausing(self) -> None:
        for seed, table, player in self._evenings():
            manual, _ = self._open(seed)
            _accepted(manual, "dice manual")
            for _ in range(self.lines):
                line = player.line(table.world)
                response = table.send(line)
                rolls = response.outcome.record.rolls
                stopped = any(e.id == "wait-stopped" for e in response.outcome.record.events)
                if len(rolls) > _MOST_PAUSES or stopped:
                    _accepted(table, "undo")
                elif response.ok:
                    answers = {rolled.ask.place: rolled.answer for rolled in rolls}
                    paused = _accepted(manual, line)
                    while asks := paused.view.asks():
                        ask = asks[-1] if len({ask.who for ask in asks}) == len(asks) else asks[0]
                        name = table.world.characters[ask.who].name if ask.who else ""
                        paused = _accepted(manual, f"answer {name} {answers[ask.place]}")
                    assert _states(manual) == _states(table), line
                    assert paused.outcome.record.events == response.outcome.record.events, line

    def test_splitting_a_wait_changes_nothing(self) -> None:
        for _, table, player in self._evenings():
            for _ in range(self.lines // 2):
                table.random = random.Random(player.random.random())
                table.send(player.line(table.world))
                table.random = _OneFace(player.random.uniform(0.5, 1))
                first, second = (player.random.choice(DURATIONS) for _ in range(2))
                if table.world.setting.fight:
                    # Every turn of it is played, and a day has thousands.
                    first, second = min(first, _LONGEST_IN_FIGHT), min(second, _LONGEST_IN_FIGHT)
                end = table.world.setting.clock + first + second
                _accepted(table, f"wait {first + second}s anyway")
                whole, went_through = _stored(table), table.world.setting.clock == end
                for line in ("undo", f"wait {first}s anyway", f"wait {second}s anyway"):
                    _accepted(table, line)
                assert not went_through or _stored(table) == whole, (first, second)
                _accepted(table, "undo")
                _accepted(table, "undo")

    def test_undo_restores_exactly_and_a_refusal_changes_nothing(self) -> None:
        for _, table, player in self._evenings():
            for _ in range(self.lines):
                before, line = _stored(table), player.line(table.world)
                if table.send(line).ok:
                    after = _stored(table)
                    _accepted(table, "undo")
                    assert _stored(table) == before, line
                    _accepted(table, "redo")
                    before = after
                assert _stored(table) == before, line

    def test_state_survives_storage(self, tmp_path: Path) -> None:
        for seed in range(4):
            path = tmp_path / f"{seed}.charpie"
            table, player = self._open(seed, path)
            for _ in range(self.lines // 5):
                with table.transaction():
                    for _ in range(5):
                        table.send(player.line(table.world))
                reopened = Table(path)
                assert _stored(reopened) == _stored(table)
                assert reopened.send("log count=5").text == table.send("log count=5").text
                reopened.close()
            table.close()

    def test_everything_renders_in_both_languages(self) -> None:
        for seed, table, player in self._evenings():
            lang = LANGUAGES[seed // 2 % 2]
            for _ in range(self.lines):
                line = player.line(table.world)
                for each in (line, "show", "todo"):
                    assert table.send(each, GM, lang).text, each
                assert table.send("show").json()["characters"].keys() >= set(NAMES)
            for lang in LANGUAGES:
                assert table.send("log count=100", GM, lang).text

    def test_no_secret_shows(self) -> None:
        for seed, plain, player in self._evenings():
            secret, _ = self._open(seed)
            _accepted(secret, "add Spy hidden")
            seat = Viewer("seat", characters=frozenset({plain.store.names.find("Ana")}), acts=True)
            for _ in range(self.lines // 2):
                plain.random = secret.random = _OneFace(player.random.uniform(0.5, 1))
                spying = player.use(secret.world, player.random.choice(self._game.actions))
                secret.send(re.sub("|".join(NAMES), "Spy", spying))
                line = player.line(plain.world)
                if line.startswith(("wait", "rest", "attendre", "repos", "next ")):
                    line = re.sub("( anyway| quand-même)|$", "", line) + " anyway"
                # The GM passes a hidden character's go, and sees which rulings they stand in.
                if line != "next" and not line.startswith("rule"):
                    plain.send(line)
                    secret.send(line)
            for line in self.secrets:
                secret.send(line)
            attempts = [player.use(plain.world, action) for action in self._game.actions]
            looks = ["show", "todo", "log count=500", "log Ana count=500", "show Spy", "show S"]
            for table in (plain, secret):
                table.send("wait 1s anyway")
            if plain.world.setting.clock == secret.world.setting.clock:
                for line in looks + [re.sub("Bob|Doc", "Ana", attempt) for attempt in attempts]:
                    assert secret.send(line, seat).json() == plain.send(line, seat).json(), line

    def test_both_languages_have_every_message(self) -> None:
        game = self._game
        french, english = (game.messages.sources(lang) for lang in LANGUAGES)
        assert french.keys() == english.keys()
        needed = {"game-title", *(f"rule-{key}" for key in game.rulebook.rulings)}
        for source in folder_of(game).rglob("*.py"):
            needed.update(_MESSAGE_ID.findall(source.read_text("utf-8")))
        for _, table, player in self._evenings():
            for _ in range(self.lines):
                table.send(player.line(table.world))
                for state in _states(table).values():
                    for name, value in game.fields(table.world.rules, state).items():
                        words = value if isinstance(value, tuple) else (value,)
                        ids = [f"{name}-{word}" for word in words if isinstance(word, str)]
                        needed.update(id.replace("_", "-") for id in (f"field-{name}", *ids))
        say = catalog("fr", game.messages)
        assert not [id for id in needed if not say.has(id)]

    def test_no_message_or_word_hides_another(self) -> None:
        game = self._game
        own = [id for id in game.messages.sources("fr") if not id.startswith(_SHARED_IDS)]
        assert not [id for id in own if catalog("fr").has(id)]
        actions = vocabulary(game).actions
        groups = [[action.word for action in actions], list(game.rulebook.keys.values())]
        rules = game.rulebook.resolve(game.rulebook.defaults)
        for action in actions:
            groups.append([param.word for param in (*action.params, *ON_ANY_LINE)])
            groups.append([word for word, _ in lone_words(action, rules)])
        for words in groups:
            spellings = Counter(spelling for word in words for spelling in word.spellings)
            assert not [spelling for spelling, times in spellings.items() if times > 1]

    def test_help_and_its_examples_read_in_both_languages(self) -> None:
        table, _ = self._open(1)
        for lang in LANGUAGES:
            assert table.send("help", GM, lang).ok
            assert table.send("rules", GM, lang).text
            for action in vocabulary(self._game).actions:
                assert table.send(f"help {action.name}", GM, lang).ok
                for example in examples(action, table.world, lang):
                    assert read_line(example, table.world).action is action

    def test_the_example_evening_plays_alike_whatever_the_dice(self) -> None:
        if self._game.example:
            french, english = (Table(seed=seed, lang=lang) for seed, lang in enumerate(LANGUAGES))
            for table in (french, english):
                for line, response in play_example(table, self._game):
                    assert response is None or response.text, line
            assert _states(french) == _states(english), "give every roll its dice="
