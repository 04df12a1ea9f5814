"""`help`: the verbs, one of them, or what the manual says of some words."""

from charpie.engine import params
from charpie.engine.actions import Verb, VerbKind
from charpie.engine.events import Event, Msg, Refusal, Weight, msg
from charpie.language.help import translated_examples, usage
from charpie.language.request import Request
from charpie.table.command import command
from charpie.table.rights import open_verbs
from charpie.table.sending import Sending
from charpie.views.outcome import Outcome, plain_line, telling

_MOST_CHARACTERS, _MOST_OTHERS = 1_500, 4


@command(
    "help|aide|?",
    params.text("verb|verbe", positional=True, default=None),
    examples=("help", "help wait | aide attendre", "help backup | aide sauvegarde"),
    kind=VerbKind.READ,
    gm_only=False,
    needs_game=False,
)
def help_(sending: Sending, request: Request) -> Outcome:
    if not (words := request.args["verb"]):
        return _verbs(sending)
    if verb := sending.verbs.find(words):
        return _on_verb(sending, verb)
    return _from_the_manual(sending, words)


def _verbs(sending: Sending) -> Outcome:
    say = sending.view.catalog
    verbs = {v.word.spelt(say.lang): v.name for v in open_verbs(sending.verbs, sending.view)}
    width = max(map(len, verbs))
    rows = [
        f"{word:{width}}  {say(f'help-{name}').splitlines()[0]}" for word, name in verbs.items()
    ]
    return telling(*map(plain_line, rows), msg("help-footer"))


def _on_verb(sending: Sending, verb: Verb) -> Outcome:
    say, world = sending.view.catalog, sending.store.world
    if world is None and verb.needs_game:
        raise Refusal("no-game-yet")
    examples = translated_examples(sending.verbs, verb, world, say.lang)
    return telling(
        plain_line(usage(verb, world.rules if world else None, say)),
        plain_line(say(f"help-{verb.name}")),
        *(plain_line(line, Weight.DETAIL) for line in examples),
        help={"verb": verb.name},
    )


def _from_the_manual(sending: Sending, words: str) -> Outcome:
    from charpie import manual

    lang, game = sending.lang, sending.view.game
    found = manual.search(words, lang, game.name if game else "")
    if not found:
        # It may be a verb with a slip in it.
        sending.verbs.require(words)
    best, *others = found

    def title(section: manual.Section) -> str:
        top = manual.sections_of(section.page, lang)[0]
        return " › ".join(dict.fromkeys([top.title, manual.plain(section.title)]))

    passages, is_whole = manual.passages(best, words, _MOST_CHARACTERS)
    told: list[Msg | Event] = [plain_line(title(best))]
    told += [plain_line(each, Weight.DETAIL) for each in passages]
    told += [] if is_whole else [msg("help-read-on")]
    if others:
        told.append(msg("help-see-also", titles=" ; ".join(map(title, others[:_MOST_OTHERS]))))
    return telling(*told, help={"page": best.page, "at": best.anchor})
