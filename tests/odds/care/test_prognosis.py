"""Prognosis and advice."""

from xml.etree import ElementTree

import pytest
from support import Scene

from charpie.questions.report import Option, Plot

DAY = 86_400


@pytest.fixture
def dying():
    return Scene(
        "game scion", "add Eric stamina=3", "add Doc wits=1 medicine=1", "damage Eric 7 lethal"
    )


def test_unaided_the_dying_die_when_their_minutes_are_up(dying):
    course = dying.json("prognosis Eric")["prognosis"]["unaided"]
    assert (course["survival"], course["median"]) == (0, None)
    assert course["curve"][-1] == {"seconds": 180, "fit": 0, "dead": 1}


def test_with_a_healer_the_times_are_for_those_who_survive(dying):
    course = dying.json("prognosis Eric by=Doc")["prognosis"]["aided"]
    assert course["survival"] == pytest.approx(7 / 25)
    assert course["median"] == course["nine_in_ten"] == (14 + 14 + 8 + 8 + 4 + 4 + 0.5) * DAY


def test_what_the_horizon_leaves_open_is_unresolved(dying):
    course = dying.json("prognosis Eric by=Doc horizon=30d")["prognosis"]["aided"]
    assert course["unresolved"] == pytest.approx(7 / 25)
    assert course["median"] is None
    assert "still not fit after 30 d" in dying.do("prognosis Eric by=Doc horizon=30d")


def test_the_unhurt_are_fit_now(dying):
    assert dying.json("prognosis Doc")["prognosis"]["unaided"]["median"] == 0


def test_a_poison_that_has_not_yet_acted_counts():
    scene = Scene("game openrange", "add Ana physique=9", "expose Ana cyanide dice=1")
    assert scene.json("prognosis Ana")["prognosis"]["unaided"]["survival"] == 0


def test_a_wound_that_never_heals_untreated_ends_the_question_promptly():
    scene = Scene("game openrange", "add Ana health=8,8,8,8", "damage Ana 20")
    assert scene.json("prognosis Ana horizon=100y")["prognosis"]["unaided"]["unresolved"] == 1


def test_a_rest_that_heals_as_it_ends_stops_at_the_hour_that_suffices():
    scene = Scene("game forum", "add Lia pv=60", "damage Lia 40")
    assert scene.json("prognosis Lia")["prognosis"]["unaided"]["median"] == 7 * 3_600
    assert scene.json("prognosis Lia inn")["prognosis"]["unaided"]["median"] == 3 * 3_600


def test_the_curve_is_a_plot_for_the_page_and_a_document_on_request(dying):
    blocks = dying.table.send("prognosis Eric by=Doc").outcome.blocks
    (plot,) = [block for block in blocks if isinstance(block, Plot)]
    for text in (plot.svg, dying.do("prognosis Eric by=Doc svg")):
        assert ElementTree.fromstring(text).tag.endswith("svg")
        assert "style" not in text
    assert dying.do("prognosis Eric csv").splitlines()[1:] == ["0,0,0,0", "180,0,1,0"]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("prognosis Eric horizon=500y", "prognosis-horizon"),
        ("prognosis Eric anyway", "odds-changes-nothing"),
        ("prognosis Gone", "target-dead"),
        ("advise Eric by=Gone", "target-dead"),
        ("advise Eric", "missing-value"),
    ],
)
def test_a_senseless_question_is_refused(dying, line, code):
    dying.do("add Gone", "kill Gone")
    assert dying.refused(line) == code


def test_a_risky_stabilisation_beats_certain_death(dying):
    first, second = dying.json("advise Eric by=Doc")["advice"]["options"]
    assert (first["lines"], first["dead"]) == (["stabilise Eric by=Doc"], pytest.approx(18 / 25))
    assert (second["lines"], second["dead"]) == ([], 1)


def test_advice_treats_the_mortal_wound_first_and_with_herbs():
    scene = Scene(
        "game pavillon",
        "add Jack resistance=5",
        "add Doc chirurgie=2 premiers-soins=4 herboristerie=2",
        "set Jack head=2 torso=7",
    )
    best = scene.json("advise Jack by=Doc")["advice"]["options"][0]
    assert best["lines"] == ["treat Jack torso by=Doc herbs"]


def test_every_advised_line_can_be_played_as_written():
    scene = Scene(
        "jeu sr4",
        "ajouter « Le Borgne »",
        "ajouter Doc firstaid=3 medicine=2",
        "dégâts Le 4 physique",
        lang="fr",
    )
    blocks = scene.table.send("conseiller Le par=Doc").outcome.blocks
    firsts = [block.lines[0] for block in blocks if isinstance(block, Option) and block.lines]
    assert firsts
    for line in firsts:
        scene.do(line, "annuler")


def test_advice_says_why_there_is_nothing_to_do(dying):
    assert "Doc can do nothing for Doc. Doc is not dying" in dying.do("advise Doc by=Doc")


def test_the_conditions_of_care_count():
    scene = Scene(
        "game openrange", "add Bob health=8,8,8,8", "add Doc mental=8 soigner=7", "damage Bob 25"
    )
    assert scene.json("prognosis Bob by=Doc care=advanced")["prognosis"]["aided"]["median"]
    assert scene.refused("prognosis Bob care=advanced") == "prognosis-needs-healer"
