"""A character as a card and as JSON. `View` decides who gets which."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import Struct

from charpie.engine.effects import effects_of, own_sheet
from charpie.engine.events import msg
from charpie.engine.game import Game, Status
from charpie.engine.params import Kind
from charpie.engine.parts import DerivesScores
from charpie.engine.pieces import Badge, Countdown, Piece, Tone
from charpie.engine.supplies import Supply, supply_label
from charpie.engine.text.catalog import Catalog
from charpie.engine.weapons import typed_weapon
from charpie.engine.world import Character, World
from charpie.play.remembering import Remembered
from charpie.play.time.effects import details
from charpie.play.verbs.weapons import weapon_as_text


class HeldWeapon(NamedTuple):
    """`options` are as `arm` would take them. `rounds` is "27/30" where they are counted."""

    name: str
    options: str
    in_hand: bool
    rounds: str = ""
    needs_reload: bool = False


class Carried(NamedTuple):
    """A supply: its `name` as a line takes it, its `label`, and its `figure`, such as "3/4"."""

    name: str
    label: str
    figure: str
    supply: Supply


class Card(Struct, frozen=True):
    """A character for one viewer. Unless it is their `own`, it has a name, a status and `looks`."""

    name: str
    status: Status
    status_text: str
    looks: str
    own: bool = False
    gender: str = "m"
    summary: str = ""
    pieces: tuple[Piece, ...] = ()
    scores: Mapping[str, Any] = {}
    assumed: tuple[str, ...] = ()
    unstated: Mapping[str, int] = {}
    notes: tuple[str, ...] = ()
    npc: bool = False
    hidden: bool = False
    offstage: bool = False
    groups: tuple[str, ...] = ()
    weapons: tuple[HeldWeapon, ...] = ()
    effects: tuple[str, ...] = ()
    supplies: tuple[Carried, ...] = ()

    @property
    def counted(self) -> list[str]:
        """All that is counted, in a few words each."""
        rounds = [f"{each.name} {each.rounds}" for each in self.weapons if each.rounds]
        return [*(f"{each.label} {each.figure}" for each in self.supplies), *rounds]


def scores_of(game: Game[Any, Any], state: Any) -> dict[str, Any]:
    sheet = own_sheet(state)
    values = {param.name: getattr(sheet, param.key) for param in game.scores}
    return {name: _plain(value) for name, value in values.items() if value is not None}


def unstated_scores(world: World, state: Any) -> dict[str, int]:
    """The scores that the sheet leaves out, and for which the rules roll a figure all the same."""
    game, sheet = world.game, own_sheet(state)
    if not isinstance(game, DerivesScores):
        return {}
    numbers = [param for param in game.scores if param.kind is Kind.INTEGER]
    left_out = [param for param in numbers if getattr(sheet, param.key) is None]
    found = [(param, game.unstated_score(world.rules, sheet, param.key)) for param in left_out]
    return {
        param.name: value
        for param, value in found
        # `armour_head` adds nothing while it only repeats `armour`.
        if value and value != getattr(sheet, param.key.partition("_")[0], None)
    }


def pieces_of(world: World, state: Any) -> tuple[Piece, ...]:
    """The game's own, then its timers' countdowns and the GM's effects."""
    game, rules = world.game, world.rules
    pieces = list(game.draw(rules, state))
    if game.status(rules, state) is not Status.DEAD:
        for timer in game.timers:
            if (name := timer.label_for(rules, state)) and (left := timer.left(rules, state, None)):
                pieces.append(Countdown(name, left, timer.tone))
        for effect in effects_of(state):
            tone = Tone.WARNING if effect.modifier < 0 or effect.damage else Tone.PLAIN
            label = msg("effect-badge", label=effect.label, details=details(game, effect))
            pieces.append(Badge(label, tone, public=not effect.secret))
    return tuple(pieces)


def _plain(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value


def weapons_of(world: World, character: Character[Any], say: Catalog) -> tuple[HeldWeapon, ...]:
    combat, held, found = world.game.combat, character.weapon, []
    for each in character.weapons if combat else ():
        assert combat
        shown = HeldWeapon(
            each.name, weapon_as_text(combat, world.rules, each, say.lang), each is held
        )
        if clip := character.pack.clip(each.name):
            rounds = say("card-rounds", left=clip.left, size=clip.size, seconds=clip.loading)
            is_short = clip.left < clip.size and not clip.loading
            is_thrown = combat.is_thrown(typed_weapon(combat, each))
            shown = shown._replace(rounds=rounds, needs_reload=is_short and not is_thrown)
        found.append(shown)
    return tuple(found)


def supplies_of(world: World, character: Character[Any], say: Catalog) -> tuple[Carried, ...]:
    return tuple(
        Carried(
            each.name,
            say.text(supply_label(world.game.supplies, each.name), {}),
            f"{each.count}/{each.most}" if each.most else f"×{each.count}",
            each,
        )
        for each in character.pack.supplies
    )


@Remembered
def json_of(game: Game[Any, Any], rules: Any, character: Character[Any]) -> dict[str, Any]:
    state = character.state
    fields = dict(game.fields(rules, state))
    # A game keeps a field of its own that has one of these names.
    fields.setdefault("offstage", character.offstage)
    fields.setdefault("groups", character.groups)
    fields.setdefault("weapons", tuple(weapon.name for weapon in character.weapons))
    fields.setdefault("effects", tuple(effect.label for effect in effects_of(state)))
    return {
        "status": game.status(rules, state).value,
        **{name: _plain(value) for name, value in fields.items()},
        **{name: each for name, each in character.pack.fields().items() if name not in fields},
        "scores": scores_of(game, state),
    }
