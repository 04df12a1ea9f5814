"""`Table`: the one way in. Every front end sends its lines here."""

import random
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import ClassVar, TypeVar

from charpie.engine.actions import VerbKind
from charpie.engine.events import Refusal
from charpie.engine.rulings import Rulings
from charpie.engine.text.catalog import Catalog, catalog
from charpie.engine.text.words import spelt
from charpie.engine.world import World
from charpie.journal.database import StorageError
from charpie.language.names import Names
from charpie.language.parser import ANYWAY, DICE, POST, Parsed
from charpie.language.request import Request, bind
from charpie.language.tokens import clean
from charpie.play.dice_source import DiceSource, Offer
from charpie.play.draft import Draft
from charpie.play.secret_rolls import NotTheirDice
from charpie.questions.question import Progress, Question
from charpie.table import rights
from charpie.table.command import Command, QuestionVerb
from charpie.table.commands.proposals import submit, with_actor
from charpie.table.sending import Sending, names_for, view_of
from charpie.table.store import Store
from charpie.table.verbs import read_line, vocabulary
from charpie.views.outcome import Outcome
from charpie.views.response import Response
from charpie.views.view import View
from charpie.views.viewer import GM, Viewer

T = TypeVar("T")


class Table:
    """A campaign in a file, or with no path in memory. Threads and processes may share one."""

    # Tests set this. At the table a fault in a rule is a refusal, and the evening goes on.
    strict: ClassVar[bool] = False

    def __init__(self, path: Path | None = None, *, lang: str = "en", seed: int | None = None):
        self.store = Store(path)
        self.lang = lang
        self.seed = seed
        self.random = random.Random(seed)
        self._lock = threading.RLock()
        self._is_read = False
        self._offer: Offer | None = None

    def close(self) -> None:
        with self._lock:
            self.store.database.close()

    @property
    def world(self) -> World:
        return self.store.chosen_world()

    def catalog(self, lang: str | None = None) -> Catalog:
        world = self.store.world
        return catalog(lang or self.lang, world.game.messages if world else None)

    @contextmanager
    def reading(self) -> Iterator[Store]:
        """The campaign as it now stands in the file. No other thread changes it meanwhile."""
        with self._lock:
            nested, self._is_read = self._is_read, True
            try:
                if not nested:
                    self.store.refresh()
                yield self.store
            finally:
                self._is_read = nested

    def view(self, viewer: Viewer = GM, lang: str | None = None) -> View:
        with self.reading() as store:
            return view_of(store, viewer, lang or self.lang)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """The lines sent within are stored together, or on an exception not at all."""
        with self._lock, self.store.transaction():
            yield

    @contextmanager
    def offering(self, offer: Offer | None) -> Iterator[None]:
        """The lines sent within take these dice before any is rolled or asked for."""
        with self._lock:
            self._offer = offer
            try:
                yield
            finally:
                self._offer = None

    @contextmanager
    def one_undo(self) -> Iterator[None]:
        """The lines sent within were one gesture, and are taken back together."""
        with self.transaction():
            self.store.first = self.store.last.number + 1
            try:
                yield
            finally:
                self.store.first = 0

    def draft(self) -> Draft:
        """For a change that is no line, such as an import, within a transaction."""
        store = self.store
        return Draft(self.world, DiceSource(self.random.random), store.names, store.new_ids())

    def send(
        self,
        line: str,
        viewer: Viewer = GM,
        lang: str | None = None,
        progress: Progress | None = None,
        rule_files: tuple[tuple[str, Rulings], ...] = (),
    ) -> Response:
        """Play a line. A refusal is a response; only a transaction's `StorageError` is raised."""
        lang = lang or self.lang
        with self._lock:
            result = self.attempt(lambda: self._handle(clean(line), viewer, lang))
            if isinstance(result, StorageError) and self.store.database.in_transaction:
                raise result
            view = view_of(self.store, viewer, lang)
            names = names_for(self.store, viewer.name) if isinstance(result, Request) else Names({})
        if isinstance(request := result, Request) and isinstance(
            verb := request.action, QuestionVerb
        ):
            question = Question(view, names, vocabulary(view.game), self.seed, progress, rule_files)
            result = self.attempt(lambda: verb.answer(question, request))
        if isinstance(result, Outcome):
            return Response(result, view, None)
        assert isinstance(result, Refusal)
        return Response(Outcome(), view, result)

    def respond(self, work: Callable[[], Outcome], lang: str | None = None) -> Response:
        """The GM's response to work that is no line, such as an import."""
        result = self.attempt(work)
        with self._lock:
            view = view_of(self.store, GM, lang or self.lang)
        if isinstance(result, Outcome):
            return Response(result, view, None)
        return Response(Outcome(), view, result)

    def attempt(self, work: Callable[[], T]) -> T | Refusal:
        try:
            return work()
        except Refusal as refusal:
            return refusal
        except MemoryError:
            pass
        except Exception as error:
            if self.strict:
                raise
            import logging

            logging.getLogger("charpie").debug("A line failed.", exc_info=True)
            return Refusal("internal-error", error=type(error).__name__)
        # Outside the handler, whose traceback would keep all that memory.
        return Refusal("out-of-memory")

    def _handle(self, line: str, viewer: Viewer, lang: str) -> Outcome | Request:
        """The outcome; or for a question the request, to be answered once the lock is free."""
        store = self.store
        store.refresh()
        world = store.world
        parsed = read_line(line, world)
        if parsed.action.kind in (VerbKind.READ, VerbKind.QUESTION):
            return self._run(line, parsed, viewer, lang)
        with store.transaction():
            if store.world is not world:
                parsed = read_line(line, store.world)
            return self._run(line, parsed, viewer, lang)

    def needs_consent(self, line: str, viewer: Viewer) -> bool:
        """Whether a seat's line would become a proposal."""
        with suppress(Refusal), self.reading() as store:
            request = bind(line, read_line(line, store.world), names_for(store, viewer.name))
            return rights.needs_consent(viewer, request, store.world)
        return False

    def _run(self, line: str, parsed: Parsed, viewer: Viewer, lang: str) -> Outcome | Request:
        store, verb = self.store, parsed.action
        sending = Sending(store, viewer, lang, vocabulary, self.random, self.seed, self._offer)
        rights.check_verb(viewer, parsed)
        if isinstance(verb, Command) and (parsed.anyway or parsed.post):
            word = (ANYWAY if parsed.anyway else POST).word
            raise Refusal("would-be-ignored", verb=spelt(verb.word), word=spelt(word))
        request = bind(line, parsed, names_for(store, viewer.name))
        request = with_actor(sending, request)
        if rights.needs_consent(viewer, request, store.world):
            return submit(sending, request, line, line)
        if not isinstance(verb, Command | QuestionVerb):
            try:
                return sending.begin(request, viewer.name)
            except NotTheirDice:
                return submit(sending, request, line, line)
        if parsed.asks_dice:
            raise Refusal("would-be-ignored", verb=spelt(verb.word), word=spelt(DICE.word))
        if parsed.answers:
            answers = ",".join(map(str, parsed.answers))
            raise Refusal("answers-left-over", answers=answers, used=0)
        return verb.handle(sending, request) if isinstance(verb, Command) else request
