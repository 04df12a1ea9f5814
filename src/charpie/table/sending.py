"""What a command works with while its line is handled."""

from collections.abc import Callable
from functools import cache, partial
from random import Random
from typing import Any

from msgspec import Struct

from charpie.engine.actions import VerbKind
from charpie.engine.events import Refusal, msg
from charpie.engine.game import Game
from charpie.engine.text.catalog import catalog
from charpie.engine.world import Character, World
from charpie.journal.history import Kind
from charpie.language.names import Names
from charpie.language.request import Request, bind
from charpie.language.selectors import Selectors
from charpie.language.vocabulary import Vocabulary
from charpie.play.apply import apply
from charpie.play.dice_source import DiceSource, Offer, Paused
from charpie.play.draft import Draft
from charpie.play.record import Pending
from charpie.play.secret_rolls import Discreet, NotTheirDice, OwnDice, would_tell
from charpie.table.awaited import serials_for, typed_for
from charpie.table.store import Store
from charpie.table.story import story_at
from charpie.views.outcome import Outcome, telling
from charpie.views.view import View, known_to_players
from charpie.views.viewer import GM, Viewer


def view_of(store: Store, viewer: Viewer, lang: str) -> View:
    world = store.world
    words = catalog(lang, world.game.messages if world else None)
    left_in_sight = cache(partial(_left_in_sight, store))
    return View(world, store.pending, viewer, words, store.proposals.open, left_in_sight)


def _left_in_sight(store: Store, who: int) -> bool:
    """Whether someone who is gone was removed unhidden: a removal must not reveal anyone."""
    removal = next(story_at(store, store.last.number, who)).number
    before = removal and store.history.changes(removal, removal - 1).get(who)
    return bool(before and not store.decode(before, Character[Any]).hidden)


def names_for(store: Store, sender: str) -> Names:
    """A player's line never means a hidden character, whenever it is played."""
    if (world := store.world) is None:
        return store.names
    if sender == GM.name:
        return store.names.within(Selectors(world, world.characters))
    known = known_to_players(world)
    return Names(known).within(Selectors(world, known))


class Sending(Struct, frozen=True):
    """The campaign, who sent the line and in what language, and the table's verbs and dice."""

    store: Store
    viewer: Viewer
    lang: str
    verbs_of: Callable[[Game[Any, Any] | None], Vocabulary]
    random: Random
    seed: int | None
    offer: Offer | None = None

    @property
    def world(self) -> World:
        return self.store.chosen_world()

    @property
    def verbs(self) -> Vocabulary:
        """Those of the game as it now is: an amendment may go back past a change of description."""
        world = self.store.world
        return self.verbs_of(world.game if world else None)

    @property
    def view(self) -> View:
        """The campaign as the sender may see it."""
        return view_of(self.store, self.viewer, self.lang)

    def request(self, line: str, sender: str) -> Request:
        return bind(line, self.verbs.read(line, self.store.world), names_for(self.store, sender))

    def begin(self, request: Request, sender: str) -> Outcome:
        """Play a new line, unless the sender owes dice to another."""
        if line := self.view.awaited_line():
            raise Refusal("dice-awaited" if self.viewer.is_gm else "table-busy", line=line)
        answers = request.parsed.answers
        if answers and not self.viewer.is_gm:
            return self._play_with_own_dice(request)
        manual = self.world.setting.manual or request.parsed.asks_dice
        dice = DiceSource(self.random.random, answers, manual=manual, offer=self.offer)
        return self.play(request, sender, dice)

    def _play_with_own_dice(self, request: Request) -> Outcome:
        answers, owns = request.parsed.answers, self.viewer.owns
        dice = OwnDice(self.world, self.random.random, answers, owns)
        try:
            return self.play(request, self.viewer.name, dice)
        except Refusal as refusal:
            # Past the first roll, which dice are needed tells how hard the target is to hit.
            is_later = refusal.code.startswith("impossible-") and len(answers) - len(dice.left) > 1
            is_telling = is_later or refusal.code == "answers-left-over"
            if is_telling and not all(map(owns, (*request.targets, *request.others))):
                raise NotTheirDice from None
            raise

    def play(
        self, request: Request, sender: str, dice: DiceSource, resumed: Pending | None = None
    ) -> Outcome:
        """Play and store a line, or store that it waits for dice: a new one, behind the others."""
        store = self.store
        at = store.pending.index(resumed) if resumed else len(store.pending)
        ahead, behind = store.pending[:at], store.pending[at + 1 :]
        draft = Draft(self.world, dice, store.names, store.new_ids(), from_player=sender != GM.name)
        try:
            apply(draft, request)
        except Refusal as refusal:
            raise self.view.as_told(refusal) from None
        except Paused as paused:
            # An answer given ahead of its turn may not have been reached this time.
            rolls = tuple(
                {each.ask.place: each for each in (*dice.earlier, *draft.play.rolls)}.values()
            )
            may_wait = self.viewer.is_gm or isinstance(dice, Discreet)
            if not may_wait and would_tell(self.world, paused.asks):
                typed = typed_for(store, resumed) if resumed else {}
                discreet = Discreet(self.world, self.random.random, rolls, typed)
                return self.play(request, sender, discreet, resumed)
            serials = serials_for(store, sender, paused.asks, resumed)
            pending = Pending(request.line, sender, tuple(paused.asks), rolls, serials)
            store.save_pending((*ahead, pending, *behind), request.line, self.viewer.name)
            # It does not say what is awaited, which may be a secret die that the GM is typing.
            return Outcome() if self.view.asks() else telling(msg("others-to-roll"))
        if resumed:
            store.save_pending((*ahead, *behind), request.line, self.viewer.name)
        kind = Kind.ASIDE if request.action.kind is VerbKind.ASIDE else Kind.LINE
        record = store.save(kind, request.line, sender, draft, post=request.parsed.post)
        return Outcome(
            record, changed=tuple(sorted(draft.changed)), extras=draft.extras, played=True
        )
