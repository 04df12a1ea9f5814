"""A gauge, and a badge for each condition that says what it does under the table's rules."""

from functools import reduce

from charpie.engine import Badge, Gauge, Msg, Piece, Tone, msg
from charpie.games.forum import words
from charpie.games.forum.rules import Condition, Rules
from charpie.games.forum.scores import rating
from charpie.games.forum.state import (
    Affliction,
    Hero,
    damage_each_turn,
    element_titled,
    titled,
    with_turns_left,
)
from charpie.games.forum.turns import going_out

_TONES = (Tone.GOOD, Tone.PLAIN, Tone.WARNING, Tone.DANGER)


def hurt(hero: Hero) -> int:
    return -(-3 * hero.missing // hero.sheet.pv)


def _score(name: str) -> Msg:
    return Msg(f"field-{name}")


def _cure(name: str) -> Msg:
    return Msg(f"fo-cure-{name}") if name in words.CURES else element_titled(name)


def _own_effects(rules: Rules, affliction: Affliction) -> list[Msg]:
    """What the form of a condition cannot say."""
    match affliction.name:
        case "blind":
            return [msg("fo-is-blind"), msg("fo-is-open", chance=rules.sneak_chance.blind)]
        case "deaf":
            return [msg("fo-is-deaf"), msg("fo-is-open", chance=rules.sneak_chance.deaf)]
        case "deep-wound":
            return [msg("fo-is-failing", chance=rules.deep_wound_failure)]
        case "burning":
            chance = going_out(rules, affliction)
            return [msg("fo-is-going-out", chance=chance), msg("fo-is-doused")]
        case "weak":
            return [msg("fo-is-weak", divisor=rules.weakness_divisor)]
        case "frozen" if rules.ice_stops:
            ways = tuple(Msg(f"fo-delivery-{way}") for way in rules.ice_stops)
            return [msg("fo-is-shielded", ways=ways)]
        case "hatred":
            score = _score("dexterite" if affliction.agile else "force")
            return [msg("fo-is-changed", score=score, change=rules.hatred_weapon)]
        case "immobilised":
            return [msg("fo-is-struggling")]
        case "fear" | "terror":
            return [msg("fo-is-afraid", dread=affliction.dread)]
    return []


def _form_effects(form: Condition) -> list[Msg]:
    changes = [msg("fo-is-changed", score=_score(s), change=n) for s, n in form.scores.items()]
    factors = [msg("fo-is-dealing", factor=form.dealt)] if form.dealt != 1 else []
    for kind, factor in form.taken.items():
        if kind == "all":
            factors.append(msg("fo-is-taking", factor=factor))
        else:
            factors.append(msg("fo-is-taking-element", element=element_titled(kind), factor=factor))
    effects = [msg("plain", text=tuple(group)) for group in (changes, factors) if group]
    if set(form.bars) == words.DEEDS.keys():
        effects.append(msg("fo-is-inert"))
    elif form.bars:
        effects.append(msg("fo-is-barred", deeds=tuple(Msg(f"fo-deed-{d}") for d in form.bars)))
    if form.cures:
        effects.append(msg("fo-is-cured-by", cures=tuple(map(_cure, form.cures))))
    return effects


def _why(rules: Rules, affliction: Affliction) -> Msg | None:
    form, dice = rules.conditions[affliction.name], damage_each_turn(rules, affliction)
    effects = [msg("fo-is-spared")] if affliction.spared else []
    if dice and form.test:
        effects.append(msg("fo-is-harmed-unless", dice=dice.text, score=_score(form.test)))
    elif dice:
        effects.append(msg("fo-is-harmed", dice=dice.text))
    elif form.test:
        effects.append(msg("fo-is-tested", score=_score(form.test)))
    effects += _own_effects(rules, affliction) + _form_effects(form)
    return reduce(lambda a, b: msg("fo-then", first=a, then=b), effects) if effects else None


def draw(rules: Rules, hero: Hero) -> list[Piece]:
    pieces: list[Piece] = [Gauge(msg("field-pv"), hero.pv, hero.sheet.pv, _TONES[hurt(hero)])]
    if hero.ko:
        why = msg("fo-is-ko", automaton=hero.sheet.automaton)
        pieces.append(Badge(titled("ko"), Tone.DANGER, why))
    for affliction in hero.afflictions:
        tone = Tone.DANGER if damage_each_turn(rules, affliction) else Tone.WARNING
        if affliction in hero.felt:
            pieces.append(
                Badge(with_turns_left(affliction), tone, _why(rules, affliction), public=True)
            )
        else:
            pieces.append(Badge(with_turns_left(affliction), why=msg("fo-is-covered")))
    if hero.fled:
        pieces.append(Badge(msg("fo-fleeing"), Tone.WARNING, msg("fo-is-fleeing"), public=True))
    for score in words.SCORES:
        now, base = rating(rules, hero, score), getattr(hero.sheet, score)
        if now.total != base:
            label = msg("fo-score", score=_score(score), value=max(0, now.total))
            pieces.append(Badge(label, Tone.GOOD if now.total > base else Tone.WARNING, now))
    for spell in hero.spells:
        pieces.append(Badge(msg("plain", text=spell), why=msg("fo-is-sustained")))
    return pieces


def summary(hero: Hero) -> Msg:
    if hero.dead:
        return msg("status-dead")
    ko = (titled("ko"),) if hero.ko else ()
    fled = (msg("fo-fleeing"),) if hero.fled else ()
    points = msg("fo-points", pv=hero.pv, most=hero.sheet.pv)
    return msg("plain", text=(points, *ko, *map(with_turns_left, hero.felt), *fled))
