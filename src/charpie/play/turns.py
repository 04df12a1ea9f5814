"""The one turn order. Each function takes a fight and returns the fight that follows.

A fight records who has had their go, not a place in a list, so that no change to the order makes
anyone lose or gain one. Characters are read through a context, and no time passes here.
"""

from collections.abc import Container, Iterable, Mapping

from msgspec.structs import replace

from charpie.engine.game import Status
from charpie.engine.world import Fight
from charpie.play.game_context import GameContext

Order = tuple[tuple[int, int], ...]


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


def _reordered(ctx: GameContext, fight: Fight, order: Order) -> Fight:
    ids, waits = [who for who, _ in order], dict(fight.waits)
    present = set(ids)
    rolled = tuple(each for each in fight.rolled if each[0] in present)
    unranked = tuple(who for who in fight.unranked if who in present)
    fight = replace(fight, order=order, rolled=rolled, unranked=unranked)
    if waits:
        fight = replace(fight, waits=tuple((who, waits.get(who, 0)) for who in ids))
    if fight.begun:
        return fight if fight.acting in present else replace(_go_ended(fight), acting=0)
    # Whoever holds the marker may have used up their actions, and still be first.
    holder = fight.acting if fight.acting in fight.acted else 0
    able = (who for who in lineup(fight) if who == holder or first_able(ctx, [who]))
    return replace(fight, acting=next(able, 0), seen=(0, 1))


def _unrolled(ctx: GameContext, ids: Iterable[int]) -> dict[int, int]:
    return {who: ctx.game.initiative(ctx.rules, ctx[who]) for who in ids}


def join(ctx: GameContext, fight: Fight, ids: Iterable[int], hidden: Container[int] = ()) -> Fight:
    ranks = _unrolled(ctx, ids)
    fight = replace(fight, unranked=(*fight.unranked, *(who for who in ranks if not ranks[who])))
    return _reordered(ctx, fight, _placed(fight.order, ranks, hidden))


def leave(ctx: GameContext, fight: Fight, ids: Container[int]) -> Fight:
    return _reordered(ctx, fight, tuple(place for place in fight.order if place[0] not in ids))


def put_first(ctx: GameContext, fight: Fight, ids: tuple[int, ...]) -> Fight:
    present = set(fight.ids)
    fight = join(ctx, fight, [who for who in ids if who not in present])
    ranks = dict(fight.order)
    if not fight.begun:
        # Later, to bring a tick forward would be to give a go.
        fight = replace(fight, waits=tuple((w, 0 if w in ids else n) for w, n in fight.waits))
    return _reordered(ctx, fight, tuple((who, ranks[who]) for who in dict.fromkeys([*ids, *ranks])))


# --- Initiative


def with_typed_initiative(
    ctx: GameContext, fight: Fight, ranks: Mapping[int, int], hidden: Container[int] = ()
) -> Fight:
    rolled = tuple(each for each in fight.rolled if each[0] not in ranks)
    return _ranked(ctx, replace(fight, rolled=rolled), ranks, hidden)


def with_own_initiative(
    ctx: GameContext,
    fight: Fight,
    ids: Iterable[int],
    hidden: Container[int] = (),
    heroes: Container[int] = (),
) -> Fight:
    """Each takes the game's own, which may roll. `heroes` are the players' characters."""
    if (combat := ctx.game.combat) is None:
        return with_typed_initiative(ctx, fight, _unrolled(ctx, ids), hidden)
    rolls: dict[int, int] = {}
    ctx.each(ids, lambda who: rolls.update({who: ctx.stage(combat.roll_initiative, ctx[who])}))
    ranks = {
        who: roll + combat.initiative_modifier(ctx.rules, ctx[who]) for who, roll in rolls.items()
    }
    fight = replace(fight, rolled=tuple((dict(fight.rolled) | rolls).items()))
    return _ranked(ctx, fight, ranks, hidden, heroes if combat.heroes_win_ties else ())


def _ranked(
    ctx: GameContext,
    fight: Fight,
    ranks: Mapping[int, int],
    hidden: Container[int],
    win_ties: Container[int] = (),
) -> Fight:
    order, combat = _placed(fight.order, ranks, hidden, win_ties), ctx.game.combat
    fight = replace(fight, unranked=tuple(who for who in fight.unranked if who not in ranks))
    if not (combat and (ticks := combat.ticks) and fight.rolled):
        return _reordered(ctx, replace(fight, waits=(), speeds=()), order)
    best = max(rank for _, rank in order)
    waits = {who: ticks.first(ctx.rules, best - rank) for who, rank in order}
    if fight.waits and fight.begun:
        # Only a newcomer, who waits for nothing yet, has a first go still to be placed.
        waits |= {w: left for w, left in fight.waits if left or w == fight.acting or w not in ranks}
    elif fight.begun:
        waits |= {who: ticks.delay(ctx.rules, ctx[who], None) for who in fight.gone}
    return _reordered(ctx, replace(fight, waits=tuple(waits.items())), order)


def following_states(ctx: GameContext, fight: Fight, hidden: Container[int] = ()) -> Fight:
    """With each rolled initiative brought in line with its modifier, such as a new wound's."""
    if (combat := ctx.game.combat) is None or not fight.rolled:
        return fight
    ranks = dict(fight.order)
    now = {
        who: roll + combat.initiative_modifier(ctx.rules, ctx[who]) for who, roll in fight.rolled
    }
    changed = {who: rank for who, rank in now.items() if rank != ranks[who]}
    return _reordered(ctx, fight, _placed(fight.order, changed, hidden)) if changed else fight


# --- Goes


def having_acted(fight: Fight, ids: tuple[int, ...], speed: int | None = None) -> Fight:
    """After an action of these characters, in order or not. `speed` is an attack's, in ticks."""
    speeds = [each for each in fight.speeds if each[0] not in ids]
    speeds += [(who, speed) for who in ids if speed is not None]
    acted = tuple(sorted({*fight.acted, *ids}))
    return replace(fight, acted=acted, last_actor=ids[-1], speeds=tuple(speeds))


def _go_ended(fight: Fight) -> Fight:
    if not fight.acting:
        return replace(fight, begun=True, last_actor=0)
    gone, acted = ({*ids, fight.acting} for ids in (fight.gone, fight.acted))
    fight = replace(fight, gone=tuple(sorted(gone)), acted=tuple(sorted(acted)))
    return replace(fight, begun=True, last_actor=0)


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
    ticks = ctx.game.combat and ctx.game.combat.ticks
    assert ticks
    waits, speeds = dict(fight.waits), dict(fight.speeds)
    if who := fight.acting:
        # They still had a wait if they came to be first when someone quicker left.
        waits[who] += ticks.delay(ctx.rules, ctx[who], speeds.pop(who, None))
    if not (acting := first_able(ctx, sorted(fight.ids, key=waits.__getitem__))):
        return None
    seconds = waits[acting]
    left = tuple((who, max(0, wait - seconds)) for who, wait in waits.items())
    free = min(seconds, fight.head_start)
    fight = replace(_go_ended(fight), gone=(), speeds=tuple(speeds.items()))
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

    return replace(fight, waits=tuple((who, left(who, wait)) for who, wait in fight.waits))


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
    fight = replace(fight, turn=fight.turn + turns, elapsed=0, acted=(), last_actor=0)
    if fight.waits:
        return _off_the_fallen(ctx, fight)
    return _reordered(ctx, replace(fight, begun=False, gone=(), pass_number=1), fight.order)


def rerolled(ctx: GameContext, fight: Fight, hidden: Container[int] = ()) -> Fight:
    """At the start of a turn, in a game that rolls initiative for each."""
    if not (ctx.game.combat and ctx.game.combat.rerolls):
        return fight
    status = ctx.game.status
    ids = [who for who, _ in sorted(fight.rolled) if status(ctx.rules, ctx[who]) is Status.UP]
    return with_own_initiative(ctx, fight, ids, hidden) if ids else fight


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
