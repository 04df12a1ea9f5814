"""The Encounter page: a party against foes from the bestiary, the risk, and then the fight."""

from typing import Any

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from charpie.engine import Msg, Refusal, Status
from charpie.questions import Progress, Report
from charpie.table import Verb, vocabulary
from charpie.table.staging import (
    Breed,
    Staging,
    answer_in,
    bestiary,
    is_hurt,
    playing,
    standing,
    supposing,
)
from charpie.views import Arg, View
from charpie.web.access import Caller, Form, TheGM, address
from charpie.web.forms import people
from charpie.web.forms.fields import fields_of
from charpie.web.forms.lines import find_exactly, value_of
from charpie.web.http import limits
from charpie.web.http.bodies import Fields
from charpie.web.http.errors import Rejected
from charpie.web.labels import without_syntax
from charpie.web.questions import ask

router = APIRouter()

_MOST_OF_A_BREED = 99
_ROUGH = 200
_PARTS = ("rough", "risk", "curve", "tactics")
# What a question says that the page shows in its own way.
_SHOWN_OTHERWISE = ("skirmish-unarmed", "skirmish-death", "skirmish-death-aided")


class _Wording(View):
    """A question's sentences as this page shows them, with nothing to type."""

    def text(self, message: Arg, then: Any = None) -> str:
        if isinstance(message, Msg):
            if message.id in _SHOWN_OTHERWISE:
                return ""
            if self.catalog.has(twin := f"web-encounter-{message.id}"):
                message = Msg(twin, message.args)
        return super().text(message, then)


def _skirmish(view: View) -> Verb:
    return vocabulary(view.game).require("skirmish")


def _tactics(view: View) -> list[str]:
    param = next(each for each in _skirmish(view).params if each.key == "their_tactic")
    return [word.name for word in param.choices(view.world.rules)]


def _defence(view: View) -> str:
    """In a game where nobody defends unless they say so: the first way to."""
    combat, rules = view.world.game.combat, view.world.rules
    ways = (
        [way.name for way in combat.defences(rules, rules.ordinary, None, None)] if combat else []
    )
    return ways[1] if ways[:1] == ["no-defence"] and ways[1:] else ""


@router.get("/encounter")
def encounter_page(caller: TheGM) -> Response:
    view = caller.view()
    if view.game is None:
        return caller.full_page("encounter.html", view)
    world, combat = view.world, view.game.combat
    living = [
        each
        for each in world.characters.values()
        if view.game.status(world.rules, each.state) is not Status.DEAD
    ]
    breeds = bestiary(world)[: limits.CARDS]
    fields = fields_of(view, _skirmish(view), [], {})
    return caller.full_page(
        "encounter.html",
        view,
        version=caller.table.store.last.number,
        fights=combat is not None,
        heroes=[each.name for each in living if not each.npc][: limits.CARDS],
        allies=[each.name for each in living if each.npc and not each.offstage][: limits.CARDS],
        party=[view.characters[who].name for who in people.party(view)],
        breeds=[(breed, len(standing(world, breed))) for breed in breeds],
        most=_MOST_OF_A_BREED,
        tactics=_tactics(view),
        defence=_defence(view),
        care=[each for each in fields if each.param in view.game.care_params],
        approaches=bool(combat and combat.approach(world.rules)),
    )


class _Choice:
    """What the form says. `varied` is the breed whose number the curve is about."""

    def __init__(self, view: View, form: Fields) -> None:
        self.form, self.party = form, find_exactly(view, form.all("party"))
        breeds = {who: breed for breed in bestiary(view.world) for who in breed.members}
        self.counts: dict[Breed, int] = {}
        if not self.party:
            raise Refusal("web-encounter-pick-party")
        if not form.all("foe"):
            raise Refusal("web-encounter-pick-foes")
        for name in form.all("foe"):
            if (breed := breeds.get(find_exactly(view, [name])[0])) is None:
                raise Refusal("web-character-gone", name=name)
            self.counts[breed] = self._within(f"count.{name}", 1, _MOST_OF_A_BREED)
            if name == form["varied"] or len(self.counts) == 1:
                self.varied, self.varied_name = breed, name

    def _within(self, name: str, low: int, high: int) -> int:
        text = self.form[name] or str(low)
        if not (text.isascii() and text.isdecimal() and low <= int(text[:9]) <= high):
            raise Refusal("web-encounter-out-of-range", text=text, low=low, high=high)
        return int(text[:9])

    def surprised(self, staged: Staging, foes: list[int]) -> tuple[int, ...]:
        return tuple({"party": staged.party, "foes": foes}.get(self.form["surprised"], ()))

    def terms(self, view: View, staged: Staging, foes: list[int]) -> dict[str, Any]:
        """The options that the three questions share."""
        form, verb = self.form, _skirmish(view)
        if form["their-tactic"] not in ("", *_tactics(view)):
            raise Rejected(422, "bad-request")
        healer = find_exactly(view, [form["healer"]] if form["healer"] else [])
        care = [each for each in verb.params if healer and each in view.world.game.care_params]
        return {
            **{param.key: value_of(view, verb, param, form) for param in care},
            "prefer": f"all:{way}" if "defend" in form and (way := _defence(view)) else None,
            "surprised": staged.names(self.surprised(staged, foes)) or None,
            "by": next(iter(staged.names(healer)), None),
            "morale": self._within("morale", 0, 100) or None,
            "their_morale": self._within("their-morale", 0, 100) or None,
            "their_tactic": form["their-tactic"] or None,
            "distance": self._within("distance", 0, 1_000) or None,
        }


def _report(
    caller: Caller, view: View, choice: _Choice, staged: Staging, part: str, progress: Progress
) -> Report:
    foes, given = staged.all_foes, dict[str, Any]()
    if part == "curve":
        model, *rest = staged.foes[choice.varied]
        foes = [who for who in foes if who not in rest]
        others = staged.names([who for who in foes if who != model])
        given = {"against": staged.names([model])[0], "plus": others or None}
    else:
        given = {"against": staged.names(foes), "samples": _ROUGH if part == "rough" else None}
    verb = {"curve": "balance", "tactics": "tactics"}.get(part, "skirmish")
    asked = staged.parsed(verb, staged.party, **given, **choice.terms(view, staged, foes))
    return answer_in(view, asked, caller.table, progress)


def _unarmed(choice: _Choice, staged: Staging, view: View, report: Report | None) -> list[Any]:
    """(name, those of the campaign to arm). With no report, nobody has a weapon."""
    found = report.extras["skirmish"]["characters"] if report else {}
    rows: list[tuple[str, int, tuple[int, ...]]]
    rows = [(view.characters[who].name, who, (who,)) for who in choice.party]
    rows += [(breed.name, ids[0], breed.members) for breed, ids in staged.foes.items()]
    return [
        (name, [view.characters[who].name for who in members])
        for name, fighter, members in rows
        if not (found and found[staged.names([fighter])[0]]["attack"])
    ]


def _answer(caller: Caller, form: Fields, progress: Progress) -> str:
    # It imports the solvers, which a page does not wait for.
    from charpie.questions.wording import Writer

    real, part = caller.view(), form["part"]
    choice = _Choice(real, form)
    staged = Staging(real.world, choice.party, choice.counts, supposing)
    view = _Wording(staged.world, (), real.viewer, real.catalog)
    try:
        report = _report(caller, view, choice, staged, part, progress)
    except Rejected:
        raise
    except Refusal as refusal:
        # It may name a copy, whom the campaign does not know.
        is_unarmed = refusal.code == "skirmish-nobody-armed"
        return caller.render(
            "encounter_answer.html",
            view,
            part="",
            problem="" if is_unarmed else without_syntax(view, view.text(refusal.message)),
            unarmed=_unarmed(choice, staged, real, None) if is_unarmed else [],
        )
    return caller.render(
        "encounter_answer.html",
        view,
        part=part,
        report=report,
        share=Writer(view).share,
        healer=form["healer"],
        varied=choice.varied.name,
        field=f"count.{choice.varied_name}",
        hurt=any(is_hurt(view.world, who) for who in staged.foes[choice.varied]),
        unarmed=_unarmed(choice, staged, real, report) if "skirmish" in report.extras else [],
    )


@router.post("/encounter")
async def weigh(request: Request, caller: TheGM, form: Form) -> Response:
    """One part of the answer. The page asks for them in turn, the quickest first."""
    if form["part"] not in _PARTS:
        raise Rejected(422, "bad-request")
    return HTMLResponse(await ask(request, caller, lambda each: _answer(caller, form, each)))


@router.post("/encounter-start")
def start(caller: TheGM, form: Form) -> Response:
    with caller.table.one_undo():
        view = caller.view()
        choice = _Choice(view, form)
        if view.fight_view:
            raise Refusal("web-encounter-under-way")
        play = playing(caller.table, caller.lang)
        staged = Staging(view.world, choice.party, choice.counts, play)
        surprised = staged.names(choice.surprised(staged, staged.all_foes))
        staged.play("fight", staged.party + staged.all_foes, surprised=surprised or None)
    return Response(headers={"Charpie-Go": address(caller.campaign.name)})
