"""Stat blocks, weapons and supplies, as GMs type them in a roster."""

import pytest
from file_support import GAMES, cast, file, imported, refusal, workbook
from support import Scene

from charpie.table.files import export


def read(game, rows):
    scene = Scene(f"game {game}")
    text = imported(scene, file("r.csv", rows), anyway=True)
    return cast(scene), text


def typed(game, *lines):
    return cast(Scene(f"game {game}", *lines))


SAM = (
    "add Sam body=6 reaction=7 charisma=2 intuition=4 logic=3 willpower=5 passes=3",
    'arm Sam "Ares Predator" pool=12 dv=5 physical ap=-1',
)
STAT_BLOCKS = {
    "English": "Name,B,A,R,S,C,I,L,W,IP,Weapon,Pool,DV,AP\n"
    "Sam,4 (6),5,5(7),4,2,4,3,5,1 (3),Ares Predator,12,5P,–1",
    "French": "Nom;C;A;R;F;C;I;L;V;PI;Arme;Réserve;VD;PA\n"
    "Sam;4 (6);5;7;4;2;4;3;5;3;Ares Predator;10 (12);5 P;−1",
    "abbreviated": "Nom;CON;AGI;RÉA;FOR;CHA;INT;LOG;VOL;Passes;Dégâts;Arme;Dés;PA\n"
    "Sam;6;5;7;4;2;4;3;5;3;5p;Ares Predator;12;-1",
    "in one cell": "name,b,r,c,i,l,w,ip,weapons\n"
    "Sam,6,7,2,4,3,5,3,Ares Predator pool=10 (12) dv=5P ap=–1",
    "in another order": "AP,DV,Pool,Weapon,IP,W,L,I,C,R,B,Name\n"
    "-1,5P,12,Ares Predator,3,5,3,4,2,7,6,Sam",
    "with its kind apart": "Name,B,R,C,I,L,W,IP,Weapon,Pool,DV,Type,AP\n"
    "Sam,6,7,2,4,3,5,3,Ares Predator,12,5,P,-1",
    "a column each": "Name,Sam\nB,6\nA,5\nR,7\nS,4\nC,2\nI,4\nL,3\nW,5\nIP,3\n"
    "Weapon,Ares Predator\nPool,12\nDV,5P\nAP,–1",
}


@pytest.mark.parametrize("rows", STAT_BLOCKS.values(), ids=STAT_BLOCKS)
def test_a_stat_block_gives_what_typing_it_would(rows):
    assert read("sr4", rows)[0] == typed("sr4", *SAM)


def test_a_stat_block_tells_a_new_campaign_its_game():
    imported(scene := Scene(), file("r.csv", STAT_BLOCKS["English"]))
    assert scene.table.world.game.name == "sr4"


def test_letters_out_of_a_stat_block_s_order_are_not_scores():
    assert "Columns left aside: A, B, C." in read("sr4", "Name,A,B,C,Logic\nSam,1,2,3,4")[1]


def test_armour_gives_both_its_ratings_and_prose_is_left():
    found, text = read("sr4", "Name,Armor (B/I)\nA,8/6\nB,Jacket (6 / 4)\nC,none at all")
    plain = typed("sr4", "add A ballistic=8 impact=6", "add B ballistic=6 impact=4", "add C")
    assert (found, "Left aside, row 4" in text) == (plain, True)


@pytest.mark.parametrize(
    ("cells", "line"),
    [
        ("Taser;6;6S(e);–half;;", "Taser pool=6 dv=6 stun impact half-armour"),
        ("Taser;6;6E (e);-moitié;;", "Taser pool=6 dv=6 stun impact half-armour"),
        ("Fusil;6;9P(f);+5;;", "Fusil pool=6 dv=9 physical ap=5 impact"),
        ("Ingram;9;5P;—;TR / TA;32 (c)", "Ingram pool=9 dv=5 physical modes=BF,FA ammo=32"),
        ("Pistolet lourd;8;5P;;;", '"Pistolet lourd" pool=8 dv=5 physical'),
    ],
)
def test_a_weapon_s_figures_are_read_as_the_books_print_them(cells, line):
    found, _ = read("sr4", f"Nom;Arme;Réserve;VD;PA;Mode;Munitions\nSam;{cells}")
    assert found == typed("sr4", "add Sam", f"arm Sam {line}")


TWO = {
    "side by side": "Name,Weapon 1,Pool,DV,Weapon 2,Pool 2,DV 2\nSam,Colt,8,4P,Uzi,9,5P",
    "a line each": 'Name,Weapon,Pool,DV\nSam,"Colt\nUzi","8\n9","4P\n5P"',
    "a row each": "Name,Weapon,Pool,DV\nSam,Colt,8,4P\n,Uzi,9,5P",
    "the name repeated": "Name,Weapon,Pool,DV\nSam,Colt,8,4P\nSam,Uzi,9,5P",
}


@pytest.mark.parametrize("rows", TWO.values(), ids=TWO)
def test_each_of_several_weapons_gets_its_own_figures(rows):
    armed = ("arm Sam Colt pool=8 dv=4 physical", "arm Sam Uzi pool=9 dv=5 physical")
    assert read("sr4", rows)[0] == typed("sr4", "add Sam", *armed)


def test_a_name_merged_over_its_weapons_rows_is_one_character():
    rows = [["Name", "Weapon", "Pool", "DV"], ["Sam", "Colt", 8, "4P"], [None, "Uzi", 9, "5P"]]
    scene = Scene("game sr4")
    imported(scene, workbook(rows, prepare=lambda book: book.active.merge_cells("A2:A3")))
    assert [weapon.name for weapon in cast(scene)[0].weapons] == ["Colt", "Uzi"]


@pytest.mark.parametrize(
    "cells", ["Colt,8,4", "Colt,x,4P", ",8,4P", "Colt;Uzi,8,4P", "Colt,8,(STR)P"]
)
def test_a_weapon_that_cannot_be_read_is_pointed_out(cells):
    found, text = read("sr4", f"Name,Weapon,Pool,DV\nSam,{cells}")
    assert (found[0].weapons, "Left aside, row 2, column B" in text) == ((), True)


def test_a_penetration_in_brackets_is_not_taken_for_a_positive_one():
    assert "Left aside" in read("sr4", "Name,Weapon,Pool,DV,AP\nSam,Colt,8,4P,(1)")[1]


def test_damage_with_no_weapon_s_column_is_left():
    assert "Columns left aside: Damage." in read("sr4", "Name,Body,Damage\nSam,3,5P")[1]


@pytest.mark.parametrize(
    ("game", "name", "options"),
    [
        ("forum", "Boule de feu", "magie dégâts=3d6"),
        ("forum", "Lame de glace", "force dégâts=d8 glace"),
        ("forum", "Coup de force", "force dégâts=d6"),
        ("forum", "Grand Feu", "magie dégâts=d6"),
        ("forum", "Nova", "feu magie dégâts=d6"),
        ("sr4", "Pistolet lourd", "réserve=8 vd=5 physique"),
        ("sr4", "Katana", "melee pool=8 dv=6 physical"),
        ("sr4", "Bolt of mana", "stun spell=direct mana"),
    ],
)
def test_a_weapon_s_name_may_hold_an_option_s_word(game, name, options):
    found, _ = read(game, f"Nom;Armes\nLia;{name} {options}")
    assert found == typed(game, "add Lia", f'arm Lia "{name}" {options}')


def test_a_name_that_could_end_elsewhere_is_pointed_out():
    assert 'taken to be "Nova"' in read("forum", "Nom;Armes\nLia;Nova feu magie dégâts=d6")[1]


def test_a_weapon_is_never_named_by_half():
    assert read("forum", "Nom;Armes\nLia;Coup de force dégâts=d6")[0][0].weapons == ()


def test_a_dash_is_a_minus_in_dice_and_in_lists():
    found, _ = read("forum", "Nom;Armes\nLia;Dague force dégâts=d6–1")
    assert found == typed("forum", "add Lia", "arm Lia Dague force damage=d6-1")
    assert read("scion", "Nom;Piste\nZoé;0,–1,–2")[0] == typed("scion", "add Zoé track=0,1,2")


@pytest.mark.parametrize(
    "cell",
    [
        "torche 3; corde; pain sec 2 max=4",
        "3 torche, 1 corde, pain sec 2/4",
        "torche x3\ncorde (1)\n2/4 pain sec",
        "torche: 3, corde=1, «pain sec» ×2 max=4",
    ],
)
def test_supplies_are_read_however_they_are_counted(cell):
    stocked = ("stock Ana torche 3", "stock Ana corde", 'stock Ana "pain sec" 2 max=4')
    assert read("scion", f'Nom;Réserves\nAna;"{cell}"')[0] == typed("scion", "add Ana", *stocked)


@pytest.mark.parametrize("cell", ["3 fioles niveau 2", "pain 5/4", "pain 1 refill=parfois"])
def test_a_doubtful_supply_is_pointed_out_and_the_others_are_kept(cell):
    found, text = read("scion", f'Name,Supplies\nAna,"{cell}; corde 2"')
    assert (found, "Left aside" in text) == (typed("scion", "add Ana", "stock Ana corde 2"), True)


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_supplies_come_back_from_an_export(game, lang):
    own = [f"stock Ana {kind.name} 2" for kind in Scene(f"game {game}").table.world.game.supplies]
    lines = ('stock Ana "9 mm" 30', "stock Ana luck 4 refill=day", "spend Ana luck 4")
    scene, copy = Scene(f"game {game}", "add Ana", *own, *lines), Scene(f"game {game}")
    imported(copy, export(scene.table, "roster.csv", lang))
    assert cast(copy)[0].pack == cast(scene)[0].pack


def test_spent_edge_and_fired_rounds_come_back_from_an_export():
    armed = ("add Sam,Bob edge=4", "arm Sam Colt pool=8 dv=4 physical ammo=11")
    scene, copy = Scene("game sr4", *armed, "spend Sam edge", "attack Bob by=Sam"), Scene()
    imported(copy, export(scene.table, "roster.xlsx", "fr"))
    counts = [each.pack.counts() for each in cast(copy)]
    assert counts == [{"supplies.edge": 3, "ammo.Colt": 10}, {"supplies.edge": 4}]


def test_a_score_called_weapon_is_a_weapon_beside_its_figures():
    assert read("pavillon", "Nom;Arme\nAna;2")[0] == typed("pavillon", "add Ana weapon=2")
    found, _ = read("pavillon", "Nom;Arme;Dégâts;Portée\nAna;Mousquet;3;50 m")
    assert found == typed("pavillon", "add Ana", "arm Ana Mousquet damage=3 range=50m")


def test_any_game_reads_an_augmented_score_and_does_not_guess_at_a_lower_one():
    found, _ = read("srd5", "Name,AC,Weapon,Bonus,Damage\nAna,14 (16),Axe,3 (5),1d8")
    assert found == typed("srd5", "add Ana ac=16", "arm Ana Axe bonus=5 damage=1d8")
    assert '"3 (2)"' in refusal(Scene("game scion"), file("r.csv", "Name,Stamina\nAna,3 (2)"))[1]


def test_scion_s_damage_may_end_with_its_kind():
    found, _ = read("scion", "Name,Weapon,Pool,Damage\nAna,Sword,7,6L\nBob,Fist,5,3 b")
    weapons = "arm Ana Sword pool=7 damage=6 lethal", "arm Bob Fist pool=5 damage=3 bashing"
    assert found == typed("scion", "add Ana,Bob", *weapons)
