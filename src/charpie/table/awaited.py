"""The rolls that are awaited: telling them apart, whose they are, and what is typed for them."""

import re
from collections.abc import Mapping, Sequence

from charpie.dice.rolls import Answer
from charpie.engine.events import Refusal
from charpie.engine.frozen import Frozen
from charpie.journal.seats import Seats
from charpie.journal.settings import Settings
from charpie.language.tokens import quote
from charpie.language.values import read_answers
from charpie.play.dice_source import Ask
from charpie.play.record import Pending
from charpie.play.secret_rolls import is_secret
from charpie.table.store import Store, encode
from charpie.views.view import View
from charpie.views.viewer import GM

_ASKED, _TYPED = "dice/asked", "dice/typed"
_FACE = r"(?:[-−+]?\d+|[-−+])"
_FACES = re.compile(rf"{_FACE}(?:[\s,;]+{_FACE})+|[-−+]")


def serials_for(
    store: Store, sender: str, asks: Sequence[Ask], before: Pending | None
) -> tuple[int, ...]:
    """A player sees those of their own rolls, so these count nobody else's, and no secret one."""
    settings, world = Settings(store.database), store.chosen_world()
    counts, serials = store.decode(settings.get(_ASKED) or b"{}", dict[str, int]), []
    for ask in asks:
        if before and ask in before.asks:
            serials.append(before.serial(ask))
        else:
            key = "secret" if is_secret(world, ask) else str(ask.who or sender)
            counts[key] = counts.get(key, 0) + 1
            serials.append(counts[key])
    settings.put(_ASKED, encode(counts))
    return tuple(serials)


def read_box(ask: Ask, text: str) -> Answer:
    """What is typed in the box of one roll. Several numbers are faces, as is one for a lone die."""
    text = text.strip()
    are_faces = _FACES.fullmatch(text) or (ask.kind == "face" and text.isdecimal())
    answers = read_answers(f"[{text}]" if are_faces else re.sub(r"\s+!", "!", text))
    if len(answers) != 1:
        raise Refusal("unreadable-answer", text=text)
    return answers[0]


# --- "Roll for me"


def own_rolls(store: Store, view: View) -> list[Ask]:
    """Of those that a viewer is asked for, the ones that are no other player's to throw."""
    asks, pending = view.asks(), view.awaited
    if not (view.viewer.is_gm and pending):
        return asks
    seated = {who for seat in Seats(store.database).all() for who in seat.characters}
    if pending.sender != GM.name:
        seated.add(0)
    world = view.world
    free = [ask for ask in asks if ask.who not in seated or is_secret(world, ask)]
    # Players with no seat call their dice out, and only the NPCs tell theirs from the GM's.
    hers = [
        ask for ask in free if not ask.who or is_secret(world, ask) or world.characters[ask.who].npc
    ]
    return hers or free


def auto_line(view: View, asks: Sequence[Ask]) -> str:
    """The line that lets Charpie throw these rolls."""
    if not all(ask.who for ask in asks) or list(asks) == view.asks():
        return "auto"
    names = dict.fromkeys(view.characters[ask.who].name for ask in asks)
    return f"auto {','.join(quote(name, always=True) for name in names)}"


# --- Secret dice that the GM has typed and not sent. They are kept in the file, since the
# player's answer that would have Charpie roll them may come through another process.


class _Typed(Frozen):
    ask: Ask
    serial: int
    answer: Answer | None


def keep_typed(store: Store, view: View, typed: Mapping[Ask, Answer | None]) -> None:
    """`None` stands for a text that is unfinished, or no roll."""
    dice = [_Typed(ask, view.serial(ask), answer) for ask, answer in typed.items()]
    Settings(store.database).put(_TYPED, encode(dice))


def typed_for(store: Store, pending: Pending) -> dict[Ask, Answer | None]:
    dice = store.decode(Settings(store.database).get(_TYPED) or b"[]", list[_Typed])
    return {
        each.ask: each.answer
        for each in dice
        if each.ask in pending.asks and pending.serial(each.ask) == each.serial
    }
