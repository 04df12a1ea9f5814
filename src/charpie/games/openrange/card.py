"""The sheet: four rows of health, four of Sang-froid, and what weighs on the character."""

from collections import Counter
from collections.abc import Iterator

from charpie.engine import Badge, Box, Countdown, Msg, Piece, Row, Tone, Track, msg
from charpie.games.openrange import death, hazards, healing, sangfroid, toxins
from charpie.games.openrange.procedures import task_end
from charpie.games.openrange.rules import SPHERE_NAMES, Rules
from charpie.games.openrange.state import UNDECIDED, Hero, Level, exhausted, penalties

_TONES = (Tone.PLAIN, Tone.WARNING, Tone.WARNING, Tone.DANGER)
_LEVELS = tuple(Msg(f"level-{level.name.lower()}") for level in Level)
_NERVES = tuple(Msg(f"nerves-{row}") for row in ("stresse", "angoisse", "effraye", "panique"))


def _rows(
    lengths: tuple[int, ...], ticked: int, labels: tuple[Msg, ...], notes: tuple[int, ...]
) -> tuple[Row, ...]:
    rows = []
    for length, label, penalty, tone in zip(lengths, labels, notes, _TONES, strict=True):
        marked = max(0, min(ticked, length))
        boxes = (Box.CROSS,) * marked + (Box.EMPTY,) * (length - marked)
        note = f"−{-penalty}" if penalty else ""
        rows.append(Row(boxes, label, note, tone=tone if marked else Tone.PLAIN))
        ticked -= length
    return tuple(rows)


def _penalties(rules: Rules, hero: Hero) -> Iterator[Piece]:
    for sphere in SPHERE_NAMES:
        if (why := penalties(rules, hero, sphere)).total:
            tone = Tone.WARNING if why.total < 0 else Tone.GOOD
            yield Badge(Msg(f"card-{sphere}-penalty", {"penalty": why.total}), tone, why)


def _wound(rules: Rules, hero: Hero) -> Iterator[Piece]:
    if hero.fainted:
        yield Badge(msg("card-fainted"), Tone.DANGER, msg("card-fainted-why"))
    yield from death.pieces(rules, hero)
    if hero.damage and not healing.needs_care(hero):
        yield from _recovery(rules, hero)
    elif hero.level is Level.HANDICAPE:
        yield Badge(msg("card-untreated"), Tone.WARNING, msg("card-untreated-why"))
    for procedure, seconds in hero.retry_in:
        yield Countdown(msg("card-retry", procedure=Msg(f"roll-{procedure}")), seconds)
    if hero.eased or hero.vitalised:
        yield Badge(msg("card-eased"), Tone.GOOD, msg("card-eased-why"))
    if hero.prevention:
        yield Badge(msg("card-prevention", bonus=hero.prevention), Tone.GOOD)


def _recovery(rules: Rules, hero: Hero) -> Iterator[Piece]:
    if hero.treated:
        yield Badge(msg("card-treated"), Tone.GOOD)
    rate, working = healing.rate(rules, hero), healing.rate_working(rules, hero)
    if healing.by_scene(rules, hero):
        yield Badge(msg("card-heals-by-scene", boxes=rate), Tone.PLAIN, working)
        return
    period, at_rest = int(rules.healing_time[hero.level - 1]), healing.needs_rest(rules, hero)
    label = msg("card-heals", boxes=rate, seconds=period, rest=at_rest)
    yield Badge(label, Tone.PLAIN, working)
    if seconds := healing.healed_in(rules, hero):
        yield Countdown(msg("card-healed-in"), seconds)


def _afflictions(rules: Rules, hero: Hero) -> Iterator[Piece]:
    for exposure in hero.exposures:
        name, effect = toxins.name_of(exposure.toxin), toxins.describe(rules, exposure)
        yield Countdown(msg("card-exposure", toxin=name, effect=effect), exposure.left, Tone.DANGER)
    for influence in hero.influences:
        name, what = toxins.name_of(influence.toxin), toxins.symptoms(influence)
        yield Countdown(msg("card-influence", toxin=name, what=what), influence.left, Tone.WARNING)
    if hero.corrosive:
        yield Badge(msg("card-corrosive", dice=str(rules.corrosive.then)), Tone.DANGER)
    if hero.cold and hero.boxes_left and not hazards.cold_bites_in(rules, hero):
        yield Badge(msg("card-cold-harmless"))
    for sphere in SPHERE_NAMES:
        if hero.lost(sphere):
            label = msg("card-sequela", sphere=Msg(f"term-{sphere}"), lost=hero.lost(sphere))
            yield Badge(label, Tone.WARNING, msg("card-sequela-why", now=hero.sphere(sphere)))


def _mind(rules: Rules, hero: Hero) -> Iterator[Piece]:
    if exhausted(rules, hero):
        why = msg("card-exhausted-why", difficulty=sangfroid.rupture_difficulty(rules, hero))
        yield Badge(msg("card-exhausted"), Tone.DANGER, why)
    if hero.broken:
        yield Badge(msg("card-broken"), Tone.DANGER, msg("card-broken-why"))
    if hero.crisis not in ("", UNDECIDED):
        why = msg("card-crisis-why", form=hero.crisis)
        yield Badge(Msg(f"crisis-{hero.crisis}"), Tone.DANGER, why, public=True)
    for kind, count in Counter(hero.ruptures).items():
        label = msg("card-rupture", kind=Msg(f"rupture-{kind}"), count=count)
        yield Badge(label, Tone.DANGER, sangfroid.mark_of(rules, kind))
    if hero.comforted:
        yield Badge(msg("card-comforted"), Tone.GOOD)


def _belongings(hero: Hero) -> Iterator[Piece]:
    if hero.sheet.inspirations:
        spent = msg("card-inspirations-why", used=hero.used, sacrificed=hero.sacrificed)
        label = msg("card-inspirations", count=hero.inspirations)
        yield Badge(label, Tone.PLAIN, spent if hero.used or hero.sacrificed else None)


def draw(rules: Rules, hero: Hero) -> list[Piece]:
    sheet = hero.sheet
    nerves = msg("card-sangfroid", points=hero.sangfroid, most=sum(sheet.sangfroid))
    pieces: list[Piece] = [
        Track(
            msg("card-health", damage=hero.damage, boxes=hero.boxes),
            _rows(sheet.health, hero.damage, _LEVELS[1:], rules.wound_penalty),
        ),
        Track(nerves, _rows(sheet.sangfroid, hero.shaken, _NERVES, rules.sangfroid_penalty)),
    ]
    if hero.finished:
        pieces.append(Badge(msg("card-finished"), Tone.DANGER))
    if not hero.dead:
        for part in (_penalties, _wound, _afflictions, _mind):
            pieces += part(rules, hero)
        for task in hero.tasks:
            name, ends = Msg(f"roll-{task.procedure}"), task_end(rules, task)
            pieces.append(Badge(msg("card-task", task=name, until=ends, passed=task.succeeded)))
    return [*pieces, *_belongings(hero)]


def summary(rules: Rules, hero: Hero) -> Msg:
    if hero.dead:
        return msg("status-dead")
    parts = [msg("looks-unhurt")]
    if hero.damage:
        parts = [msg("card-level", level=_LEVELS[hero.level], damage=hero.damage, boxes=hero.boxes)]
    if hero.bleeds:
        parts.append(msg("status-dying"))
    elif hero.respite:
        parts.append(msg("card-stabilised"))
    elif hero.treated and hero.level >= Level.HANDICAPE:
        parts.append(msg("card-treated"))
    if hero.fainted:
        parts.append(msg("card-fainted"))
    parts += [Msg(f"toxin-{state}") for state in sorted({i.state for i in hero.influences} - {""})]
    if hero.shaken:
        row = msg("card-exhausted") if exhausted(rules, hero) else _NERVES[hero.nerves - 1]
        most = sum(hero.sheet.sangfroid)
        parts.append(msg("card-nerves", row=row, points=hero.sangfroid, most=most))
    if hero.broken:
        parts.append(msg("card-broken"))
    if hero.crisis not in ("", UNDECIDED):
        parts.append(Msg(f"crisis-{hero.crisis}"))
    if hero.ruptures:
        parts.append(msg("card-ruptures", count=len(hero.ruptures)))
    parts += [
        Msg(f"card-{sphere}-penalty", {"penalty": total})
        for sphere in SPHERE_NAMES
        if (total := penalties(rules, hero, sphere).total)
    ]
    return msg("plain", text=tuple(parts))
