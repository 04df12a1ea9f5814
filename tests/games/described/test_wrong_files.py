"""A wrong file gets its line, its cause and what is allowed, and changes nothing."""

import pytest
from file_support import refusal
from support import Scene

from charpie.table.files import File

HEAD = 'title = "T"\n[tracks]\nhp = 10\n'
RULE = "[rules.r]\nwhen = 'turn'\nsteps = [\n  { heal = 1 },\n  STEP,\n]\n"
EXAMPLE = '[[examples]]\nlines = """\nadd Ana\nLINE\n"""\nexpect.Ana = "hp = 7"\n'
CHAIN = "[values]\nv0 = 1\n" + "".join(f'v{n + 1} = "v{n} + 1"\n' for n in range(12))
BOMB = "[values]\nv0 = 1\n" + "".join(f'v{n + 1} = "{f"v{n}+" * 9}1"\n' for n in range(7))
CALLS = "[rules]\nr0.steps = { heal = 1 }\n" + "".join(
    f"r{n + 1}.steps = [{f'{{ do = {chr(39)}r{n}{chr(39)} }},' * 40}]\n" for n in range(3)
)


def step(text):
    return RULE.replace("STEP", text)


@pytest.mark.parametrize(
    ("text", "line", "told"),
    [
        ("[scores]\nac = { defualt = 1 }", 5, 'no key "defualt" here. Did you mean: default?'),
        ("turn = '6s'", 4, '"turn" takes a whole number'),
        (step('{ lose = { hp = "hpp" } }'), 8, 'called "hpp". Did you mean: hp? Allowed: hp,'),
        (step("{ lose = { mana = 1 } }"), 8, "Allowed: hp."),
        (step('{ if = "hp" }'), 8, "does nothing"),
        (step('{ heal = 1, for = "1h" }'), 8, '"for" only goes with: start'),
        (step('{ heal = "1d6 +" }'), 8, "missing at the end"),
        (step('{ heal = "0 < hp < 3" }'), 8, "compares twice"),
        (step('{ heal = "hp / 1d6" }'), 8, "divide by dice"),
        (step('{ heal = "2000d6" }'), 8, "Too many dice"),
        (step('{ heal = "exec(1)" }'), 8, 'no function "exec". Allowed: max'),
        (step('{ heal = "hp.__class__" }'), 8, "Nothing here is called"),
        (step('{ heal = "attacker.hp" }'), 8, "Nothing here is called"),
        (step("{ heal = 1.5 }"), 8, "a whole number, or a formula"),
        (step(f'{{ heal = "{"(" * 11}1{")" * 11}" }}'), 8, "10 levels"),
        (step("{ then = " * 6 + "{ heal = 1 }" + " }" * 6), 8, "5 levels"),
        ("[damage]\nsteps = { heal = 1 }\n[heal]\nsteps = { damage = 1 }", 6, "damage → heal → da"),
        ('[values]\na = "b"\nb = "a + 1"', 6, "a → b → a"),
        ('[conditions]\nweak = { while = "penalty < 0", penalty = -1 }', 5, "for ever"),
        ('[conditions]\nweak = { while = "1d6 > 3" }', 5, "cannot roll dice"),
        ('[conditions]\nweak = { for = "2d6" }', 5, "not a duration"),
        ("[conditions]\nweak = { then = { die = true } }", 5, 'nothing gives it a "for"'),
        ('[tracks.mana]\nmax = "hp"', 5, "not what changes in play (hp)"),
        ("[actions.pray]\ncare = true\nsteps = { heal = 1 }", 4, "for ever at no cost"),
        ("[actions.pray]\ncare = true\nneeds = 'wounded'\nsteps = { heal = 1 }", 4, "no cost"),
        ("[actions.undo]\nsteps = { heal = 1 }", 4, "Charpie's own"),
        ("[actions.annuler]\nsteps = { heal = 1 }", 4, "Charpie's own commands"),
        ("[scores]\ncount = 1", 5, "Charpie's own commands or options"),
        ("[scores]\nd6 = 1", 5, "reads as dice"),
        ("[scores]\nHP = 1", 3, "given twice"),
        ("[numbers]\nchanged = 1", 5, "Charpie's own words"),
        ('[scores]\n"<b>" = 1', 5, "cannot be a name"),
        ('[scores]\nac = { default = 1, name = "\\u001b[2J" }', 5, "U+001B"),
        ("[scores]\n" + "".join(f"s{n} = 1\n" for n in range(61)), 4, "60 at most"),
        ('[tests.t]\nkind = "pool"\ndice = "5d6"', 6, 'must use "score"'),
        (CHAIN, 13, "8 at most"),
        (BOMB, 8, "300 terms"),
        (CALLS, 7, "3000 terms"),
        (step("{ heal = 1 }\n  { heal = 2 }"), 9, "A comma is missing"),
        (step("{ heal = 1 } { heal = 2 }"), 8, "A comma is missing"),
        (step('{ if = "hp",\n heal = 2 }'), 8, "must stay on one line"),
        (step("{ heal = 1d6 }"), 8, "go in quotes"),
        (step('{ heal = "hp * 1.5" }'), 8, "whole numbers"),
        ('[actions.mend]\nsteps = { heal = "healer.hpp" }', 5, "Did you mean: hp?"),
        ("[scores]\nac = 1\nac = 2", 6, "gives again"),
        (
            EXAMPLE.replace("LINE", "damage Ana 4"),
            9,
            "not true after the example's lines. Ana: hp 6",
        ),
        (EXAMPLE.replace("LINE", "damage Ana 1d6"), 5, "Give the result of each roll"),
        (EXAMPLE.replace("LINE", "damage Zoe 1"), 5, "is refused"),
        (EXAMPLE.replace("LINE", "skirmish Ana against=Ana"), 5, "can only change characters"),
        (EXAMPLE.replace("LINE", "add Orc count=11"), 5, "10 characters"),
    ],
    ids=lambda value: "" if not isinstance(value, str) else value[:30],
)
def test_a_fault_is_named_with_its_line(text, line, told):
    _, error = refusal(Scene(), File("g.toml", (HEAD + text).encode()))
    assert f"Line {line}" in error and told in error, error


def test_a_later_format_and_a_huge_file_are_refused_at_once():
    assert (
        "later Charpie"
        in refusal(Scene(), File("g.toml", f"format = 2\nx = 1\n{HEAD}".encode()))[1]
    )
    assert (
        refusal(Scene(), File("g.toml", (HEAD + "#\n" * 50_000).encode()))[0]
        == "game-file-too-large"
    )


def test_a_file_as_a_word_processor_leaves_it_is_read_alike(described):
    typed = "Titre = « Été »\r\n[Jauges]\r\nSanté = { Défaut = “8”, min = −2 }\r\n"
    example = '[[exemples]]\r\nlignes = """\r\nnote Ana « dés = 3 »\r\n"""'.replace(
        "note", "ajouter Ana\r\nnote"
    )
    scene = described(typed + example, "add Ana", "damage Ana 30")
    assert scene["Ana"].sante == -2
