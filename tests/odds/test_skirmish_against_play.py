"""A forecast must be the fight that a GM would play with `initiative`, attacks and `next`.

On loaded dice, the table, the plain step and the NumPy loop must agree to the last wound. On fair
dice, the loop must give the chances that the plain step enumerates.
"""

import pytest
from support import Scene

from charpie.testing.fights import FightConformance


class TestShadowrun(FightConformance):
    game = "sr4"
    fights = (
        """add Sam body=5 reaction=6 dodge=3 ballistic=6 passes=3
        add Mia magic=5 spellcasting=5 willpower=5
        add Bo body=6 impact=4 passes=2
        add Guard count=3 body=4 ballistic=6 npc
        add Thug count=2 grunt npc
        arm Sam Knife pool=8 dv=3 physical melee
        arm Sam Ingram pool=11 dv=4 physical modes=SA,BF,FA rc=2 ammo=7
        arm Mia Bolt stun spell=direct drain=1 mana
        arm Bo Club pool=9 dv=5 physical blunt melee
        arm Guard* Pistol pool=7 dv=4 physical modes=SA ammo=3
        arm Thug* Fist pool=6 dv=3 stun melee
        effect Bo acid turns=2 damage=1d2 physical""",
    )
    loads = 6


class TestScion(FightConformance):
    game = "scion"
    fights = (
        """add Ana,Eric wits=3 dv=2 stamina=3
        add Troll stamina=4 dv=3 npc
        add Imp count=2 dv=1 wits=4 stamina=1 npc
        arm Ana Knife pool=7 damage=4 lethal speed=3
        arm Eric Bow pool=8 damage=6 lethal speed=4 ammo=1
        arm Troll Maul pool=8 damage=9 bashing speed=6
        arm Imp* Claw pool=6 damage=4 lethal
        effect Ana venom turns=2 damage=1 lethal modifier=-1
        effect Troll dazzled for=7s modifier=-4""",
    )


class TestOpenrange(FightConformance):
    game = "openrange"
    fights = (
        """rule usual-defence=best
        add Ana,Bob physique=6 bouger=3 health=5,5,5,5
        add Chief physique=7 armour=1 npc
        add Thug count=2 physique=6 health=4,4,4,4 npc
        arm Ana Knife talent=7 damage=4
        arm Bob Colt talent=8 damage=5 ranged ammo=2
        arm Chief,Thug* Sabre talent=7 damage=3
        damage Ana 2
        effect Thug1 bleeding damage=2""",
    )


class TestForum(FightConformance):
    game = "forum"
    fights = (
        """add Ana,Bob pv=30 force=80 magie=80 constitution=30
        add Ogre pv=45 dexterite=70 force=75 armour=1 constitution=30 npc
        add Wolf count=2 pv=12 force=70 npc
        arm Ana Mace force damage=1d8 inflicts=stunned turns=1
        arm Bob Nova magie damage=2d6 fire missile inflicts=burning
        arm Ogre Club force damage=1d6
        arm Ogre Bow dexterite damage=2d6 ammo=1
        arm Wolf* Fangs force damage=1d4
        inflict Bob poisoned damage=2 turns=2 no-save""",
    )


class TestPavillon(FightConformance):
    game = "pavillon"
    fights = (
        """add Anne,Mary melee=3 esquive=2 tir=3 weapon=1 armour-torso=1
        add Jack melee=4 adaptabilite=7 resistance=8 npc
        add Marine count=2 melee=2 esquive=1 tir=2 npc
        arm Anne Sabre damage=1 score=force
        arm Mary Pistol damage=1 range=10m reload=1
        arm Marine* Musket damage=2 range=40m reload=2
        hit Jack by=Anne grounded
        effect Anne dazzled turns=1 modifier=-2""",
    )
    distance = 35
    loads = 6


@pytest.mark.parametrize("terms", ["", "tactic=focus their-morale=50 surprised=A1 first=B2"])
def test_on_fair_dice_two_against_two_have_the_chances_of_every_fight(terms, monkeypatch):
    monkeypatch.setattr("charpie.odds.fights.arena._MOST_ENUMERATED", 4)
    scene = Scene("game forum", "add A1,B2 pv=4 force=60", "add A2 pv=2 force=70 dexterite=70")
    scene.do("add B1 pv=3 force=50 dexterite=30", "arm all Club force damage=1d2+2")
    scene.do("inflict A2 poisoned damage=2 turns=1 no-save")
    line = f"skirmish A* against=B* turns=1 {terms}"
    exact = scene.json(f"{line} budget=500000")["skirmish"]
    sampled = scene.json(f"{line} budget=0 samples=40000")["skirmish"]
    assert exact["exact"]
    outs = [{who: own["out"] for who, own in e["characters"].items()} for e in (exact, sampled)]
    # One point is four standard deviations.
    assert sampled["winner"] | outs[1] == pytest.approx(exact["winner"] | outs[0], abs=0.01)


def test_a_duel_of_single_blows_has_the_odds_of_a_race():
    scene = Scene("game forum", "add A pv=5 force=60 dexterite=60", "add B pv=5 force=50")
    scene.do("arm A,B Axe force damage=5")
    found = scene.json("skirmish A against=B")["skirmish"]
    assert found["exact"]
    assert found["winner"]["first"] == pytest.approx(0.6 / (1 - 0.4 * 0.5))
    assert found["turns"]["1"] == pytest.approx(1 - 0.4 * 0.5)
