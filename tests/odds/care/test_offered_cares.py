"""In each game, no action that helps a patient is missing from the cares."""

import pytest
from msgspec.structs import replace

from charpie.engine.registry import find_game
from charpie.testing.care import CareConformance

PIRATES = "add Ana\nadd Doc adresse=6 erudition=6 chirurgie=2 premiers-soins=3\n"
HEROES = "add Ana physique=5 bouger=3 health=4,4,4,4\nadd Doc mental=9 soigner=9\n"
RUNNERS = "add Ana body=6 willpower=3\nadd Doc logic=2 firstaid=2 medicine=1\n"
NO_GLITCH = "rule first-aid-window=2h glitch-damage=0"


class TestPavillon(CareConformance):
    game = "pavillon"
    not_care = ("damage", "hit", "shoot", "attack", "fall", "burn", "test", "act", "heat", "cold")
    patients = (
        PIRATES + "burn Ana left-arm",
        PIRATES + "damage Ana 7 torso\ndamage Ana 1 head",
        PIRATES + "damage Ana 3 torso\ndamage Doc 2 head\nstock Doc herbs 1",
        PIRATES + "swim Ana dice=0",
        PIRATES + "cold Ana 6h after=3h",
    )


class TestOpenrange(CareConformance):
    game = "openrange"
    # Blows and hazards; the patient's own Inspiration; free Exploits, which the GM grants.
    not_care = (
        *("hit", "attack", "damage", "fall", "burn", "corrode", "chill", "expose", "shock"),
        *("test", "effort", "stock", "sacrifice", "free"),
    )
    patients = (
        HEROES + "damage Ana 8\nstock Doc boost\nstock Ana healing",
        HEROES + "damage Ana 12\ndamage Doc 3",
        HEROES + "damage Ana 14 dice=10\nsheet Doc soigner=11\nstock Doc last-chance",
        HEROES + "expose Ana amatoxin dice=1\nexpose Ana curare dice=1",
        HEROES + "corrode Ana dice=2\nchill Ana dice=1",
    )


class TestShadowrun(CareConformance):
    game = "sr4"
    # Hits of the Heal spell may be typed by the GM.
    not_care = ("hit", "attack", "damage", "drain", "fatigue", "cold", "test", "hits")
    patients = (
        RUNNERS + "damage Ana 3 physical\neffect Ana shaken modifier=-2 for=30h",
        RUNNERS + "damage Ana 11 physical",
        RUNNERS + f"{NO_GLITCH}\nsheet Doc magic=2 spellcasting=2\ndamage Ana 3 physical",
        RUNNERS + f"{NO_GLITCH}\ndamage Ana 2 stun temporary\ndamage Ana 3 stun",
    )


class TestScion(CareConformance):
    game = "scion"
    not_care = ("damage", "attack", "test", "heal")
    patients = ("add Ana stamina=3\nadd Doc wits=2 medicine=2\ndamage Ana 7 lethal",)


class TestForum(CareConformance):
    game = "forum"
    # What a potion, a spell or a revival gives is typed by the GM, who can also end any condition.
    not_care = ("damage", "attack", "inflict", "act", "test", "heal", "pv", "condition")
    patients = (
        "add Ana pv=30\nadd Doc\ndamage Ana 30",
        "add Ana pv=30\nadd Doc\ninflict Ana deep-wound no-save\ninflict Ana blind no-save",
        "add Ana pv=30 automaton\nadd Doc robots\ndamage Ana 20",
    )


def test_a_game_that_does_not_offer_to_stabilise_fails(monkeypatch):
    monkeypatch.setattr(type(find_game("scion")), "cares", lambda *args, **options: ())
    with pytest.raises(AssertionError, match="damage Ana"):
        TestScion().test_no_action_that_helps_a_patient_is_missing_from_the_cares()


def test_a_simplifier_that_forgets_a_wound_fails(monkeypatch):
    simplifier = type(find_game("sr4").simplifier)
    monkeypatch.setattr(simplifier, "unaided", lambda self, state: replace(state, physical=0))
    with pytest.raises(AssertionError, match="damage Ana"):
        TestShadowrun().test_the_simplifier_changes_no_answer()
