"""The one turn order. Each function takes a fight and returns the fight that follows.

A fight records who has had their go, not a place in a list, so that no change to the order makes
anyone lose or gain one. Characters are read through a context, and no time passes here.
"""

from collections import Counter
from collections.abc import Container, Iterable, Mapping

from msgspec.structs import replace

from charpie.engine.context import Deed, Deeds
from charpie.engine.game import Status
from charpie.engine.world import Away, Fight
from charpie.play.game_context import GameContext

Order = tuple[tuple[int, int], ...]
# Far more than any rule counts, so that a fight in which `next` is never typed stays small.
_MOST_DEEDS = 40
_JOINS = "joins"


def first_able(ctx: GameContext, ids: Iterable[int], pass_number: int = 1) -> int:
    return next((who for who in ids if ctx.game.passes(ctx.rules, ctx[who]) >= pass_number), 0)


def lineup(fight: Fight) -> list[int]:
    """The combatants in order; in a fight by ticks, by how soon they act."""
    if not fight.waits:
        return fight.ids
    waits = dict(fight.waits)
    return sorted(fight.ids, key=lambda who: (fight.begun and who != fight.acting, waits[who]))


def start(ctx: GameContext, ids: Iterable[int]) -> Fight:
    return join(ctx, Fight(()), ids)


# --- Changing the order


def _placed(
    order: Order, ranks: Mapping[int, int], hidden: Container[int], win_ties: Container[int] = ()
) -> Order:
    """`order` as the GM left it, with those of `ranks` put in by initiative.

    A hidden combatant never decides which of two others comes first: players would see it.
    """

    def worth(who: int, rank: int) -> tuple[int, bool]:
        return rank, who in win_ties

    placed = [place for place in order if place[0] not in ranks]
    # Among equals, those who were there keep their order.
    moved = [who for who, _ in order if who in ranks]
    for who in sorted(dict.fromkeys([*moved, *ranks]), key=lambda who: -ranks[who]):
        at, own = len(placed), worth(who, ranks[who])
        while at and (worth(*placed[at - 1]) < own or placed[at - 1][0] in hidden):
            at -= 1
        while at < len(placed) and worth(*placed[at]) >= own:
            at += 1
        placed.insert(at, (who, ranks[who]))
    return tuple(placed)


def _reordered(ctx: GameContext, fight: Fight, order: Order, *, by_the_gm: bool = False) -> Fight:
    """Before a turn's first `next`, only the GM's word takes the marker from one who has acted."""
    ids, waits = [who for who, _ in order], dict(fight.waits)
    present = set(ids)
    rolled = tuple(each for each in fight.rolled if each[0] in present)
    unranked = tuple(who for who in fight.unranked if who in present)
    fight = replace(fight, order=order, rolled=rolled, unranked=unranked)
    if waits:
        fight = replace(fight, waits=tuple((who, waits.get(who, 0)) for who in ids))
    if fight.begun:
        return fight if fight.acting in present else replace(_go_ended(fight), acting=0)
    holder = fight.acting if fight.acting in present and _used_go(fight, fight.acting) else 0
    # Whoever holds the marker may have used up their actions, and still be first. If they have
    # fallen, it stays too: were it to move as someone hidden comes or goes, players would see it.
    kept = holder if by_the_gm else fight.acting
    able = (who for who in lineup(fight) if who == kept or first_able(ctx, [who]))
    return replace(fight, acting=(not by_the_gm and holder) or next(able, 0), seen=(0, 1))


def marked(ctx: GameContext, fight: Fight) -> Fight:
    """Before a turn's first `next`: with the marker on whoever is now first."""
    if not (fight.begun or _used_go(fight, fight.acting)):
        fight = replace(fight, acting=0)
    return _reordered(ctx, fight, fight.order)


def _unrolled(ctx: GameContext, ids: Iterable[int]) -> dict[int, int]:
    return {who: ctx.game.initiative(ctx.rules, ctx[who]) for who in ids}


def join(ctx: GameContext, fight: Fight, ids: Iterable[int], hidden: Container[int] = ()) -> Fight:
    ranks = _unrolled(ctx, ids)
    fight = replace(fight, unranked=(*fight.unranked, *(who for who in ranks if not ranks[who])))
    if fight.waits:
        fight = having_done(fight, tuple(Deed(who, 1, _JOINS, free=True) for who in ranks))
    return _reordered(ctx, fight, _placed(fight.order, ranks, hidden))


def leave(ctx: GameContext, fight: Fight, ids: Container[int]) -> Fight:
    """Their place is kept, so that to come back gives no second go."""
    if fight.acting in ids and (fight.begun or _used_go(fight, fight.acting)):
        fight = _go_ended(_delayed(ctx, fight))
    ranks, rolls, waits = fight.initiatives, dict(fight.rolled), dict(fight.waits)
    now = _seconds_fought(ctx, fight)
    away = [
        Away(w, ranks.get(w), rolls.get(w), now + waits.get(w, 0)) for w in fight.ids if w in ids
    ]
    fight = replace(fight, away=(*fight.away, *away))
    return _reordered(ctx, fight, tuple(place for place in fight.order if place[0] not in ids))


def come_back(
    ctx: GameContext, fight: Fight, ids: Container[int], hidden: Container[int] = ()
) -> Fight:
    """Those of `ids` who left with an initiative take their place again."""
    back = [each for each in fight.away if each.who in ids and each.initiative is not None]
    fight = replace(fight, away=tuple(each for each in fight.away if each.who not in ids))
    rolls = [(each.who, each.roll) for each in back if each.roll is not None]
    combat, now = ctx.game.combat, _seconds_fought(ctx, fight)
    if combat and combat.ticks and (fight.waits or rolls):
        waits = [(each.who, max(0, each.due - now)) for each in back]
        fight = replace(fight, waits=(*fight.waits, *waits))
    order = _placed(fight.order, {each.who: each.initiative or 0 for each in back}, hidden)
    return _reordered(ctx, replace(fight, rolled=(*fight.rolled, *rolls)), order) if back else fight


def _seconds_fought(ctx: GameContext, fight: Fight) -> int:
    return (fight.turn - 1) * ctx.game.turn_span(ctx.rules) + fight.elapsed


def put_first(ctx: GameContext, fight: Fight, ids: tuple[int, ...]) -> Fight:
    present = set(fight.ids)
    fight = join(ctx, fight, [who for who in ids if who not in present])
    ranks = dict(fight.order)
    if not fight.begun:
        # Later, to bring a tick forward would be to give a go.
        fight = replace(fight, waits=tuple((w, 0 if w in ids else n) for w, n in fight.waits))
    order = tuple((who, ranks[who]) for who in dict.fromkeys([*ids, *ranks]))
    return _reordered(ctx, fight, order, by_the_gm=True)


# --- Initiative


def with_typed_initiative(
    ctx: GameContext, fight: Fight, ranks: Mapping[int, int], hidden: Container[int] = ()
) -> Fight:
    rolled = tuple(each for each in fight.rolled if each[0] not in ranks)
    return _ranked(ctx, replace(fight, rolled=rolled), ranks, hidden, (), by_the_gm=True)


def with_squads(fight: Fight, ids: Container[int], squads: Iterable[tuple[int, ...]]) -> Fight:
    """`ids` leave the squads that they were in, and these new ones are formed."""
    kept = [tuple(who for who in squad if who not in ids) for squad in fight.squads]
    return replace(fight, squads=tuple(squad for squad in (*kept, *squads) if len(squad) > 1))


def with_own_initiative(
    ctx: GameContext,
    fight: Fight,
    ids: Iterable[int],
    hidden: Container[int] = (),
    heroes: Container[int] = (),
    *,
    by_the_gm: bool = False,
) -> Fight:
    """Each takes the game's own, which may roll: in a squad, only the first of them does.

    `heroes` are the players' characters.
    """
    if (combat := ctx.game.combat) is None:
        return with_typed_initiative(ctx, fight, _unrolled(ctx, ids), hidden)
    squads = {who: squad for squad in fight.squads for who in squad}
    firsts: dict[object, int] = {}
    rollers = {who: firsts.setdefault(squads.get(who, who), who) for who in ids}
    made: dict[int, int] = {}
    ctx.each(
        firsts.values(), lambda who: made.update({who: ctx.stage(combat.roll_initiative, ctx[who])})
    )
    rolls = {who: made[roller] for who, roller in rollers.items()}
    ranks = {
        who: roll + combat.initiative_modifier(ctx.rules, ctx[who]) for who, roll in rolls.items()
    }
    fight = replace(fight, rolled=tuple((dict(fight.rolled) | rolls).items()))
    win_ties = heroes if combat.heroes_win_ties else ()
    return _ranked(ctx, fight, ranks, hidden, win_ties, by_the_gm=by_the_gm)


def _ranked(
    ctx: GameContext,
    fight: Fight,
    ranks: Mapping[int, int],
    hidden: Container[int],
    win_ties: Container[int],
    *,
    by_the_gm: bool,
) -> Fight:
    order, combat = _placed(fight.order, ranks, hidden, win_ties), ctx.game.combat
    fight = replace(fight, unranked=tuple(who for who in fight.unranked if who not in ranks))
    if not (combat and (ticks := combat.ticks) and fight.rolled):
        return _reordered(ctx, replace(fight, waits=(), speeds=()), order, by_the_gm=by_the_gm)
    best = max(rank for _, rank in order)
    waits = {who: ticks.first(ctx.rules, best - rank) for who, rank in order}
    if fight.waits and fight.begun:
        # Only a newcomer, who waits for nothing yet or for a first go, is still to be placed.
        new = {deed.who for deed in fight.deeds if deed.what == _JOINS}
        placed = {who for who, left in fight.waits if left and who not in new} | {fight.acting}
        waits |= {who: left for who, left in fight.waits if who in placed or who not in ranks}
    elif fight.begun:
        waits |= {who: ticks.delay(ctx.rules, ctx[who], None) for who in fight.gone}
    return _reordered(ctx, replace(fight, waits=tuple(waits.items())), order, by_the_gm=by_the_gm)


def following_states(ctx: GameContext, fight: Fight, hidden: Container[int] = ()) -> Fight:
    """With each rolled initiative brought in line with its modifier, such as a new wound's."""
    if (combat := ctx.game.combat) is None or not fight.rolled:
        return fight
    ranks = dict(fight.order)
    now = {
        who: roll + combat.initiative_modifier(ctx.rules, ctx[who]) for who, roll in fight.rolled
    }
    changed = {who: rank for who, rank in now.items() if rank != ranks[who]}
    if not changed:
        return fight
    return marked(ctx, replace(fight, order=_placed(fight.order, changed, hidden)))


# --- Goes


def having_done(fight: Fight, deeds: Deeds, speed: int | None = None) -> Fight:
    """After an action, in order or not. `speed` is an attack's, in ticks."""
    record, counts = [], Counter[int]()
    for deed in reversed(fight.deeds + deeds):
        counts[deed.who] += 1
        if counts[deed.who] <= _MOST_DEEDS:
            record.append(deed)
    fight = replace(fight, deeds=tuple(reversed(record)))
    if not (ids := list(dict.fromkeys(deed.who for deed in deeds if not deed.free))):
        return fight
    speeds = [each for each in fight.speeds if each[0] not in ids]
    speeds += [(who, speed) for who in ids if speed is not None]
    return replace(fight, last_actor=ids[-1], speeds=tuple(speeds))


def _used_go(fight: Fight, who: int) -> bool:
    return any(deed.who == who and not deed.free for deed in fight.deeds)


def owing(ctx: GameContext, fight: Fight) -> int:
    """Who, up to the marker, has yet to play what their go starts with, while nobody has acted.

    `next turn` and a wait leave that to the following `next`.
    """
    combat = ctx.game.combat
    if not combat or fight.begun or fight.waits or _used_go(fight, fight.acting):
        return 0
    for who in fight.ids:
        if who not in fight.gone and combat.owes_go(ctx.rules, ctx[who]):
            return who
        if who == fight.acting:
            break
    return 0


def have_acted(ctx: GameContext, fight: Fight, ids: Iterable[int]) -> set[int]:
    """Those of `ids` whose first go of this turn is behind them, or has been spent on reactions."""
    acted = {deed.who for deed in fight.deeds if not deed.free}
    if not fight.waits:
        acted.update(fight.gone if fight.pass_number == 1 else fight.ids)
    reacted = {deed.who for deed in fight.deeds} - acted
    game, rules = ctx.game, ctx.rules
    return {
        who
        for who in ids
        if who in acted
        or (
            who in reacted
            and game.status(rules, ctx[who]) is Status.UP
            and not game.passes(rules, ctx[who])
        )
    }


def _go_ended(fight: Fight) -> Fight:
    gone = tuple(sorted({*fight.gone, fight.acting} - {0}))
    return replace(fight, gone=gone, begun=True, last_actor=0)


def _delayed(ctx: GameContext, fight: Fight) -> Fight:
    """In a fight by ticks: with whoever has the marker waiting for their next go."""
    ticks, who = ctx.game.combat and ctx.game.combat.ticks, fight.acting
    if not (ticks and fight.waits and who):
        return fight
    waits, speeds = dict(fight.waits), dict(fight.speeds)
    # They still had a wait if they came to be first when someone quicker left.
    waits[who] += ticks.delay(ctx.rules, ctx[who], speeds.pop(who, None))
    deeds = tuple(deed for deed in fight.deeds if deed.who != who)
    return replace(fight, waits=tuple(waits.items()), speeds=tuple(speeds.items()), deeds=deeds)


def next_go(ctx: GameContext, fight: Fight) -> Fight | None:
    """The fight at the next go of this turn; `None` if nobody has one left."""
    fight = _go_ended(fight)
    gone = set(fight.gone)
    if acting := first_able(ctx, (who for who in fight.ids if who not in gone), fight.pass_number):
        return replace(fight, acting=acting)
    if acting := first_able(ctx, fight.ids, fight.pass_number + 1):
        return replace(fight, acting=acting, pass_number=fight.pass_number + 1, gone=())
    return None


def next_tick(ctx: GameContext, fight: Fight) -> tuple[int, Fight] | None:
    """In a fight by ticks: the seconds until the next go, and the fight with the marker there.

    The caller lets those seconds pass, then calls `after`. `None` if nobody can act.
    """
    fight = _delayed(ctx, fight)
    waits = dict(fight.waits)
    if not (acting := first_able(ctx, sorted(fight.ids, key=waits.__getitem__))):
        return None
    seconds = waits[acting]
    left = tuple((who, max(0, wait - seconds)) for who, wait in waits.items())
    free = min(seconds, fight.head_start)
    fight = replace(_go_ended(fight), gone=())
    fight = replace(fight, acting=acting, waits=left, head_start=fight.head_start - free)
    return seconds - free, fight


# --- Turns


def after(ctx: GameContext, fight: Fight, seconds: int) -> Fight:
    """The fight once these seconds have passed in it."""
    if not (span := ctx.game.turn_span(ctx.rules)):
        return fight
    turns, elapsed = divmod(min(fight.elapsed, span - 1) + seconds, span)
    later = new_turn(ctx, fight, turns) if turns else _off_the_fallen(ctx, fight)
    return replace(later, elapsed=elapsed)


def idle(ctx: GameContext, fight: Fight, seconds: int) -> Fight:
    """In a fight by ticks, seconds that no `next` asked for bring the others' goes nearer.

    Whoever's go falls within them does nothing with it, and waits for another.
    """
    ticks = ctx.game.combat and ctx.game.combat.ticks
    if not (ticks and fight.waits):
        return fight

    def left(who: int, wait: int) -> int:
        if who == fight.acting:
            return max(0, wait - seconds)
        if wait >= seconds:
            return wait - seconds
        return (wait - seconds) % ticks.delay(ctx.rules, ctx[who], None)

    passed = {who for who, (first, _) in goes(ctx, fight).items() if first <= seconds}
    deeds = tuple(deed for deed in fight.deeds if deed.who not in passed)
    return replace(fight, waits=tuple((w, left(w, wait)) for w, wait in fight.waits), deeds=deeds)


def goes(ctx: GameContext, fight: Fight) -> dict[int, tuple[int, int]]:
    """By ticks, for each who can act: when a wait would have spent their go, and how often."""
    ticks, found = ctx.game.combat and ctx.game.combat.ticks, {}
    for who, wait in fight.waits:
        if ticks and first_able(ctx, [who]):
            pace = ticks.delay(ctx.rules, ctx[who], None)
            found[who] = pace if who == fight.acting else wait + 1, pace
    return found


def _off_the_fallen(ctx: GameContext, fight: Fight) -> Fight:
    """In a fight by ticks, if its holder can no longer act, nobody has the marker until `next`."""
    if not fight.waits:
        return fight
    if fight.acting and not first_able(ctx, [fight.acting]):
        fight = replace(fight, acting=0, begun=True)
    seen = fight.seen[0]
    is_down = seen in fight.ids and not first_able(ctx, [seen])
    return replace(fight, seen=(0, 1)) if is_down else fight


def new_turn(ctx: GameContext, fight: Fight, turns: int = 1) -> Fight:
    """The fight once so many turns have ended. Ticks go on where they were."""
    fight = replace(fight, turn=fight.turn + turns, elapsed=0, last_actor=0, surprised=())
    if fight.waits:
        return _off_the_fallen(ctx, fight)
    return marked(ctx, replace(fight, begun=False, gone=(), deeds=(), pass_number=1))


def rerolled(
    ctx: GameContext, fight: Fight, hidden: Container[int], heroes: Container[int]
) -> Fight:
    """At the start of a turn, in a game that rolls initiative for each."""
    if not (ctx.game.combat and ctx.game.combat.rerolls):
        return fight
    status = ctx.game.status
    ids = [who for who, _ in sorted(fight.rolled) if status(ctx.rules, ctx[who]) is Status.UP]
    return with_own_initiative(ctx, fight, ids, hidden, heroes) if ids else fight


def as_players_see(ctx: GameContext, fight: Fight, hidden: Container[int]) -> Fight:
    """Their marker stays put while someone hidden acts. A turn starts on the first they see."""
    waits = dict(fight.waits)
    if fight.acting and fight.acting not in hidden:
        fight = replace(fight, head_start=min(fight.head_start, waits.get(fight.acting, 0)))
        return replace(fight, seen=(fight.acting, fight.pass_number), seen_time=None)
    is_between_goes = bool(fight.waits) and fight.begun
    if fight.acting and not (fight.seen[0] or is_between_goes) and fight.pass_number == 1:
        known = (who for who in lineup(fight) if who not in hidden and who not in fight.gone)
        wait = waits.get(first := first_able(ctx, known), 0)
        # It stays as it was if the quickest of the hidden has left.
        head_start = min(max(fight.head_start, wait - waits.get(fight.acting, 0)), wait)
        return replace(fight, seen=(first, 1), head_start=head_start)
    return fight
