"""Changing a ruling, or a game's whole description."""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from charpie.engine import params
from charpie.engine.described import Described
from charpie.engine.events import Refusal
from charpie.engine.read_rules import ReadRules
from charpie.engine.rulings import Rulings
from charpie.engine.text.words import Word
from charpie.engine.world import Character, World
from charpie.language.request import Request
from charpie.language.tokens import tokenise
from charpie.play.draft import Draft
from charpie.play.verb import verb

DEFAULT = Word("default|défaut")


@verb(
    "rule|règle",
    params.text("key=value|clé=valeur", positional=True),
    examples=("rule KEY=VALUE | règle CLÉ=VALEUR",),
    raw=True,
)
def rule(draft: Draft, request: Request) -> None:
    rulebook, rulings = draft.world.game.rulebook, draft.world.rulings
    changes: dict[str, object] = {}
    reset: list[str] = []
    tokens = tokenise(request.given["key=value"])
    for token in tokens:
        if not token.key:
            raise Refusal("rule-needs-value", text=token.text)
        if DEFAULT.matches(token.text) and "." not in token.key:
            reset.append(key := rulebook.find(token.key))
            value = rulebook.defaults.values[key]
        else:
            key, value = rulebook.read(Rulings(rulings.values | changes), token.key, token.text)
        changes[key] = value
    try:
        changed = rulebook.overlay(rulings, changes)
    except Refusal as refusal:
        # The typed check knows only the English key.
        if refusal.code.startswith("ruling-") and len(tokens) == 1:
            refusal.message.args["key"] = str(tokens[0].key)
        raise
    adopt_rulings(draft, replace(changed, house=tuple(k for k in changed.house if k not in reset)))
    for key, value in changes.items():
        old, new = rulebook.shown(key, rulings.values[key]), rulebook.shown(key, value)
        pairs = zip(
            rulebook.rows(key, rulings.values[key]), rulebook.rows(key, value), strict=False
        )
        if differing := [pair for pair in pairs if pair[0] != pair[1]]:
            old, new = zip(*differing, strict=True)
        if key in reset:
            draft.say("rule-reset", key=rulebook.spelt(key), new=new)
        elif value == rulings.values[key]:
            draft.say("rule-confirmed", key=rulebook.spelt(key), new=new)
        else:
            draft.say("rule-changed", key=rulebook.spelt(key), old=old, new=new)


def adopt_rulings(draft: Draft, rulings: Rulings) -> None:
    """Play under other rulings from now on."""
    game = draft.world.game
    rules = game.rulebook.resolve(rulings)
    fitted = {}
    for who, character in draft.world.characters.items():
        try:
            state = game.adopt(rules, character.state)
        except Refusal as refusal:
            refusal.message.args.setdefault("who", who)
            raise
        if state != character.state:
            fitted[who] = replace(character, state=state)
    draft.update(rulings=rulings, rules=rules)
    draft.put(fitted)


def adopt_description(draft: Draft, game: Described) -> None:
    """Play another description from now on, with the house rules that still apply."""
    world, rulebook = draft.world, game.rulebook
    rulings = rulebook.defaults
    for key in world.rulings.house:
        value, default = world.rulings.values[key], rulings.values.get(key)
        if isinstance(default, dict):
            value = default | {name: each for name, each in value.items() if name in default}
        with suppress(Refusal):
            rulings = rulings if default is None else rulebook.overlay(rulings, {key: value})
    rules = rulebook.resolve(rulings)
    # Everyone is stored anew, so that an undo gives each state back with its description.
    draft.put({who: carried(world, game, rules, each) for who, each in world.characters.items()})
    draft.update(game=game, rulings=rulings, rules=rules)
    draft.set(game=game.name)
    draft.play.game, draft.play.rules = game, ReadRules(rules)


def carried(world: World, game: Described, rules: Any, character: Character[Any]) -> Character[Any]:
    """A character of `world`, under another description."""
    assert isinstance(world.game, Described)
    try:
        return replace(character, state=game.carried_over(rules, world.game, character))
    except Refusal as refusal:
        raise Refusal("game-cannot-follow", name=character.name, reason=refusal.message) from None
