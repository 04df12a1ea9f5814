import pytest
from support import Scene


@pytest.fixture
def scene():
    return Scene("game scion", "add Daniel", "add Dan", "add « Frère Tuck »", "add d'Artagnan")


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("damage dan 2 lethal", "Dan"),
        ("damage dani 2 lethal", "Daniel"),
        ("DÉGÂTS FRERE 2 GRAVES", "Frère Tuck"),
        ('degats "frère tuck" graves 2', "Frère Tuck"),
        ("damage “Frère Tuck” 2 lethal", "Frère Tuck"),
        ("damage «\u00a0Frère Tuck\u00a0»\u202f2\u00a0lethal", "Frère Tuck"),
        ("damage Fre\u0300re 2 lethal", "Frère Tuck"),
        ("damage D’Artagnan 2 lethal", "d'Artagnan"),
        ("damage Dan levels=2 kind=lethal", "Dan"),
        ("dégâts Dan niveaux = 2 type = graves", "Dan"),
        ("damage Dan 1d6 - 1 lethal dice=3", "Dan"),
        ("damage Dan ( 1d4 + 1 ) x 1 lethal dés=1", "Dan"),
        ("\tdamage Dan 2 lethal   # d'un coup de \"sabre", "Dan"),
        ("\ufeffdamage Dan\u200b 2 lethal", "Dan"),
        ("damage Dan 2 lethal quand même", "Dan"),
    ],
)
def test_a_line_is_read_however_it_is_typed(scene, line, name):
    hurt = {who for who, state in scene.json(line)["characters"].items() if state["lethal"] == 2}
    assert hurt == {name}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("", "empty-line"),
        ("damag Dan 1 lethal", "unknown-verb"),
        ("damage da 1 lethal", "ambiguous-name"),
        ("damage Dan,Nobody 1 lethal", "unknown-name"),
        ("damage Dan,dan 1 lethal", "named-twice"),
        ("damage Dan,,Daniel 1 lethal", "stray-comma"),
        ("damage « Frère Tuck 1 lethal", "unclosed-quote"),
        ("damage", "missing-target"),
        ("damage Dan lethal", "missing-value"),
        ("damage Dan 1", "missing-choice"),
        ("damage Dan -3 lethal", "negative-amount"),
        ("damage Dan 1d6-9 lethal", "negative-amount"),
        ("damage Dan 1 2 lethal", "unknown-word"),
        ("damage Dan 1 lethal bashing", "given-twice"),
        ("damage Dan 1 lethal colour=red", "unknown-option"),
        ("damage Dan 2,5 lethal", "unreadable-dice"),
        ("damage Dan 9999999 lethal", "out-of-range"),
        ("damage Dan 1 lethal dice=3", "answers-left-over"),
        ("damage Dan 1d6 lethal dice=7", "impossible-answer"),
        ("damage Dan 1d6 lethal dice=six", "unreadable-answer"),
        ("damage Dan 1 lethal post=javascript:alert(1)", "not-a-link"),
        ("damage Dan 1 lethal\ndamage Dan 1 lethal", "control-character"),
        ("show dice=3", "answers-left-over"),
        ("undo dice=3", "answers-left-over"),
        ("undo twice", "unknown-word"),
        ("wait 5", "unreadable-duration"),
        ("wait 1h 2h Dan", "unknown-word"),
        ("add DAN", "name-taken"),
        ("add Zoé,ZOE", "name-taken"),
        ("add tous", "name-reserved"),
        ('add ""', "name-length"),
        ("add \x1b[31mRed", "control-character"),
        ("add Jean Valjean", "unknown-word"),
        ("add Eve stamina=x", "not-an-integer"),
        ("add Eve stamina=0", "out-of-range"),
        ("rename Dan Daniel", "name-taken"),
        ("rename all Bob", "one-character-only"),
        ("set Dan", "nothing-to-set"),
        ("game sr4", "game-already-chosen"),
        ("next", "no-fight"),
        ("x" * 5_000, "line-too-long"),
    ],
    ids=lambda each: ascii(each[:30]),
)
def test_nothing_is_silently_ignored(scene, line, code):
    assert scene.refused(line) == code


def test_a_slip_gets_a_suggestion(scene):
    assert "dégâts" in scene.table.send("degas Dan 1 graves", lang="fr").text
    assert "Daniel" in scene.table.send("damage Danile 1 lethal").text


def test_two_candidates_are_listed(scene):
    assert "Dan, Daniel" in scene.table.send("damage da 1 lethal").text


def test_an_amount_is_rolled_once_for_all_targets(scene):
    scene.do("damage Dan, Daniel 1d6 bashing dice=4")
    assert (scene["Dan"].bashing, scene["Daniel"].bashing) == (4, 4)


def test_dice_that_fall_below_zero_count_as_zero(scene):
    scene.do("damage Dan 2 bashing", "damage Dan 1d6-4 bashing dice=1")
    assert scene["Dan"].bashing == 2


@pytest.mark.parametrize("duration", ["1h30", "1 h 30", "90 minutes", "1h 30min", "1,5 heure"])
def test_a_duration_may_hold_spaces(scene, duration):
    scene.do(f"attendre {duration} forcer")
    assert scene.clock == 5_400


@pytest.mark.parametrize(
    "name", ["=1+1", "[b]", "<script>", "a,b", 'Jo "Ace" Li', "#1", "7", "fin"]
)
def test_an_odd_name_stays_a_name(name):
    scene = Scene("game scion", f"add «{name}»", f"damage «{name}» 7 lethal")
    assert scene[name].lethal == 7
    suggested = scene.do("todo").splitlines()[-1].strip(" →…")
    assert scene.refused(suggested) == "missing-value"


def test_the_first_line_chooses_the_game():
    scene = Scene()
    assert scene.refused("add Ana") == "no-game-yet"
    assert scene.refused("game chess") == "unknown-game"
    assert scene.json("jeu SCION") | {"text": ""} == {
        "line": 1,
        "ok": True,
        "text": "",
        "clock": 0,
        "characters": {},
        "fight": None,
    }


def test_a_refusal_has_the_same_code_in_both_languages(scene):
    french, english = (scene.table.send("oops", lang=lang).json() for lang in ("fr", "en"))
    assert french["error"]["code"] == english["error"]["code"]
    assert french["error"]["message"] != english["error"]["message"]
    assert french["characters"] == english["characters"]


def test_a_number_and_its_kind_may_be_one_word():
    scene = Scene("game sr4", "add Joe", "damage Joe 3P", "damage Joe 2S")
    assert (scene["Joe"].physical, scene["Joe"].stun) == (3, 2)
    assert scene.refused("damage Joe 3Q") == "unreadable-dice"


def test_french_may_put_the_verb_s_own_word_first():
    scene = Scene("jeu sr4", "ajouter Joe", "combat", "tour suivant", "Fin du combat", lang="fr")
    assert (scene.clock, scene.table.world.setting.fight) == (3, None)
    assert scene.do("fin de l’épisode") == "Fin de l'épisode."
    assert scene.refused("Joe suivant") == "unknown-verb"


def test_a_character_may_follow_its_option_without_the_equals_sign():
    scene = Scene("jeu scion", "ajouter Ana", "ajouter Doc médecine=3", "dégâts Ana 7 graves")
    assert "modifier=" in scene.json("stabiliser Ana par Doc modifier")["text"]
    scene.do("stabiliser Ana par Doc dés=4")
    assert scene["Ana"].status == "down"


@pytest.mark.parametrize("verb", ["show", "undo", "auto"])
@pytest.mark.parametrize("extra", ["anyway", "post=https://forum.example/1"])
def test_a_word_that_would_do_nothing_is_refused(verb, extra):
    assert Scene("game scion", "add Ana").refused(f"{verb} {extra}") == "would-be-ignored"


@pytest.mark.parametrize(
    ("typed", "kept"), [("room #3 has the key", "room #3 has the key"), ("asleep # ask", "asleep")]
)
def test_in_free_text_a_comment_needs_a_space_after_its_sign(typed, kept):
    scene = Scene("game scion", "add Ana", f"note Ana {typed}")
    assert scene.table.view().card(1).notes == (kept,)


@pytest.mark.parametrize(
    "pair", ['""', "«»", "“”", "„“", "„”", "””", "‹›", "»«", "‘’", "‚‘", "「」"]
)
def test_every_pair_of_quotes_that_a_keyboard_makes_holds_a_name(pair):
    name = f"{pair[0]}Frère Tuck{pair[1]}"
    scene = Scene("game scion", f"add {name},Bob", f"damage {name} 1 lethal")
    assert scene["Frère Tuck"].lethal == 1


@pytest.mark.parametrize("line", ["roll 6d10K4", "damage Ana 6d10K4", "odds 6d10K4 >= 30"])
def test_kept_dice_say_how_they_were_read(line):
    told = Scene("game forum", "add Ana").do(line)
    assert "throw 6 dice, and add up the 4 highest. No die explodes." in told


@pytest.mark.parametrize("verb", ["roll", "damage Ana", "odds"])
@pytest.mark.parametrize("dice", ["4d6 k3", "6d10 t7", "3d6 !"])
def test_another_roller_s_option_is_refused_as_dice(verb, dice):
    assert Scene("game forum", "add Ana").refused(f"{verb} {dice}") == "unreadable-dice"


def test_suggestions_are_in_the_reader_s_language_and_near_what_was_typed():
    scene = Scene("game sr4", "add Ana", lang="fr")

    def refusal(line):
        return scene.json(line)["error"]["message"]

    assert "Vouliez" not in refusal("sort Ana")
    assert "dire : attendre ?" in refusal("atendre 1h")


def test_a_selector_that_finds_only_those_offstage_says_so():
    scene = Scene("game forum", "add Ana", "add Loup count=2 npc offstage")
    assert "offstage: Loup1, Loup2" in scene.json("damage Loup* 1")["error"]["message"]
    assert "Loup" not in scene.json("show @npc", scene.seat("Ana"))["error"]["message"]
