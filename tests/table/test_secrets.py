import pytest
from support import Scene

from charpie.table.language.completion import complete


def all_that_is_seen(scene, seat):
    lines = ("show", "todo", "log", "help", "show Sp", "log Spy", "damage Spi 1 lethal", "answer 3")
    view = scene.table.view(seat)
    return (
        [scene.json(line, seat) for line in lines],
        complete(view, "show "),
        len(view.fight() or ()),
    )


def test_a_player_receives_the_same_with_and_without_a_hidden_character():
    plain = Scene("game scion", "add Ana", "add Bob", "fight", "damage Ana 1 bashing", "next")
    plain.do("wait 1d")
    secret = Scene("game scion", "add Spy hidden", "add Ana", "add Bob", "fight")
    secret.do("damage Ana 1 bashing", "damage Spy 7 lethal", "note Ana is a traitor", "roll d6")
    secret.do("next", "wait 1d", "wait 86281s anyway", "set Spy dead=off", "undo")
    assert all_that_is_seen(secret, secret.seat("Ana")) == all_that_is_seen(
        plain, plain.seat("Ana")
    )


def test_others_are_a_word():
    scene = Scene("game scion", "add Ana,Bob", "damage Bob 5 lethal")
    reply = scene.json("log", scene.seat("Ana"))
    assert reply["characters"]["Bob"] == {"status": "up", "looks": "badly-hurt"}
    assert reply["text"].endswith("Bob: badly hurt")
    assert "lethal" not in reply["text"] + scene.do("show Bob", viewer=scene.seat("Ana"))


def test_what_happened_while_hidden_stays_secret():
    scene = Scene("game scion", "add Ana", "add Spy hidden", "damage Spy 2 lethal")
    scene.do("set Spy hidden=off")
    assert scene.json("log", scene.seat("Ana"))["text"] == ""


@pytest.mark.parametrize(
    "line",
    [
        "wait 1h",
        "undo",
        "add Bob2",
        "kill Bob",
        "set Ana lethal=0",
        "rules",
        "rule tens-double=off",
        "heal Ana 1 anyway",
        "fight",
        "dice manual",
        "note Ana hi",
        "rename Ana Eve",
        "cancel",
    ],
)
def test_a_player_who_may_act_is_still_not_the_gm(line):
    scene = Scene("game scion", "add Ana,Bob", "damage Ana 2 lethal")
    assert scene.refused(line, scene.seat("Ana", acts=True)) == "gm-only"


def test_a_player_acts_only_when_allowed_and_on_their_own():
    scene = Scene("game scion", "add Ana,Bob medicine=3")
    assert scene.refused("damage Ana 1 lethal", scene.seat("Ana")) == "gm-only"
    seat = scene.seat("Ana", acts=True)
    for line in ("damage Bob 1 lethal", "damage all 1 lethal", "stabilise Ana by=Bob"):
        assert scene.refused(line, seat) == "not-your-character"
    scene.do("damage Ana 1 lethal", viewer=seat)
    assert scene["Ana"].lethal == 1
