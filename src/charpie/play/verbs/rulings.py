"""Changing a ruling."""

from msgspec.structs import replace

from charpie.engine import params
from charpie.engine.events import Refusal
from charpie.engine.rulings import Rulings
from charpie.engine.text.words import Word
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
