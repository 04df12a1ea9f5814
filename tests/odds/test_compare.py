import csv
from xml.etree import ElementTree

import pytest
from support import Scene

from charpie import Campaign, CharpieError

STABILISE = "odds stabilise Eric by=Doc"


@pytest.fixture
def scene():
    return Scene("game scion", "add Eric stamina=3", "add Doc wits=1", "damage Eric 7 lethal")


def deaths(dice, *, double=True):
    """Fewer than two successes: none, or a single die that scores one."""
    return 0.6**dice + dice * (0.3 if double else 0.4) * 0.6 ** (dice - 1)


def test_a_question_over_a_range_of_a_score_and_two_rulings(scene):
    world = scene.table.world
    found = scene.json(f"compare Doc medicine=1..3 tens-double=on,off {STABILISE}")["comparison"]
    assert len(found["rows"]) == 6
    for row in found["rows"]:
        expected = deaths(1 + row["with"]["medicine"], double=row["with"]["tens-double"])
        assert row["odds"]["characters"]["Eric"]["status"]["dead"] == pytest.approx(expected)
    assert scene.table.world is world


def test_temporary_damage_sends_what_armour_stops_to_the_physical_monitor():
    scene = Scene("game sr4", "add Joe body=3 ballistic=8")
    on, off = scene.json("compare armour-temporary=on,off odds hit Joe 6 physical")["comparison"][
        "rows"
    ]
    on, off = (row["odds"]["characters"]["Joe"] for row in (on, off))
    assert on["physical_temp"] == pytest.approx(off["stun"])
    assert off["physical_temp"] == {"0": 1}


def test_a_prognosis_and_a_skirmish_can_be_compared(scene):
    rows = scene.json("compare Doc medicine=1,4 prognosis Eric by=Doc")["comparison"]["rows"]
    survivals = [row["prognosis"]["aided"]["survival"] for row in rows]
    assert survivals == pytest.approx([1 - deaths(2), 1 - deaths(5)])
    duel = Scene("game pavillon", "add Anne,Jack melee=2 weapon=5")
    even, better = duel.json("compare Anne melee=2,3 skirmish Anne against=Jack")["comparison"][
        "rows"
    ]
    assert even["skirmish"]["winner"]["first"] == pytest.approx(0.5)
    assert better["skirmish"]["winner"]["first"] > 0.6


def test_the_table_has_a_row_a_value(scene):
    _, head, first, second, *_ = scene.do(f"compare Doc medicine=1,2 {STABILISE}").splitlines()
    assert head.split()[0] == "medicine"
    assert "72%" in first and "54%" in second


def test_csv_is_the_whole_reply_and_keeps_every_digit(scene):
    rows = list(csv.DictReader(scene.do(f"compare Doc medicine=1..5 csv {STABILISE}").splitlines()))
    assert [float(row["dead"]) for row in rows] == pytest.approx([deaths(n) for n in range(2, 7)])


def test_french_csv_has_semicolons_and_decimal_commas(scene):
    text = scene.table.send(f"comparer Doc médecine=1,2 csv {STABILISE}", lang="fr").text
    assert next(csv.DictReader(text.splitlines(), delimiter=";"))["mort"] == "0,72"


def test_a_name_stays_text_in_a_spreadsheet_and_in_a_plot(scene):
    scene.do('rename Doc "=1+1 <b>&"')
    question = "Eric stamina=3,4 {} odds damage all 1d8 lethal"
    head = next(csv.reader(scene.do(f"compare {question.format('csv')}").splitlines()))
    assert "'=1+1 <b>& · dying" in head
    plot = ElementTree.fromstring(scene.do(f"compare {question.format('svg')}"))
    assert "=1+1 <b>& · dying" in plot.itertext()


def test_a_plot_has_a_curve_for_each_value_of_the_second_key(scene):
    plot = ElementTree.fromstring(
        scene.do(f"compare Doc medicine=1..3 tens-double=on,off svg {STABILISE}")
    )
    assert {each.get("class") for each in plot} == {None, "grid", "series-0", "series-1"}
    assert "Exact." in plot.itertext()


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("Doc medicine=1..3", "compare-needs-question"),
        ("Doc medicine=1..3 odds 2d6", "compare-needs-question"),
        ("Doc medicine=1..3 advise Eric by=Doc", "compare-needs-question"),
        (f"Doc {STABILISE}", "compare-needs-axis"),
        (f"Doc medicine=3 {STABILISE}", "compare-needs-values"),
        (f"medicine=1..3 {STABILISE}", "compare-whose-score"),
        (f"Doc tens-double=on,off {STABILISE}", "compare-needs-score"),
        (f"Doc medecin=1..3 {STABILISE}", "compare-unknown-key"),
        (f"Doc medicine=1..999999 {STABILISE}", "compare-too-many"),
        (f"Doc medicine=1..50 wits=1..50 {STABILISE}", "compare-too-many"),
        (f"Doc medicine=1,2 wits=1..9 svg {STABILISE}", "compare-too-many-curves"),
        (f"Doc medicine=1,2 médecine=3,4 {STABILISE}", "given-twice"),
        (f"Doc stamina=0..2 {STABILISE}", "out-of-range"),
        (f"success-from=1..3 {STABILISE}", "ruling-out-of-bounds"),
    ],
)
def test_a_comparison_that_cannot_be_made_is_refused(scene, words, code):
    assert scene.refused(f"compare {words}") == code


def test_a_plot_leaves_out_the_failure_that_mirrors_a_success(scene):
    titles = list(
        ElementTree.fromstring(scene.do("compare Doc wits=1..3 svg odds test Doc wits")).itertext()
    )
    assert sum("success" in title or "failure" in title for title in titles) == 1


def house_rules(tmp_path, **files):
    for name, text in files.items():
        (tmp_path / f"{name}.toml").write_text(text, "utf-8")
    return [tmp_path / f"{name}.toml" for name in files]


@pytest.fixture
def campaign():
    campaign = Campaign()
    campaign.paste(
        "game scion\nadd Eric stamina=3\nadd Doc wits=1 medicine=2\ndamage Eric 7 lethal"
    )
    return campaign


def test_two_house_rules_files_give_their_difference_and_change_nothing(campaign, tmp_path):
    campaign.send("rule tens-double=off")
    paths = house_rules(tmp_path, book='game = "scion"', harsh="tens-double = false")
    reply = campaign.compare(STABILISE, *paths)
    found = reply.json()["comparison"]
    assert [row["with"] for row in found["rows"]] == [{"rules": "book"}, {"rules": "harsh"}]
    gap = found["differences"][0]["figures"]["dead"]
    assert gap == {"difference": pytest.approx(deaths(3, double=False) - deaths(3)), "margin": 0}
    assert "+10.8 pts" in reply.text
    assert "rule tens-double=off" in campaign.send("undo").text


def test_a_lone_file_is_compared_with_the_campaign_and_a_sampled_gap_has_a_margin(
    campaign, tmp_path
):
    paths = house_rules(tmp_path, harsh="tens-double = false")
    reply = campaign.compare("odds budget=0 samples=2000 stabilise Eric by=Doc", *paths)
    gap = reply.json()["comparison"]["differences"][0]["figures"]["dead"]
    variance = sum(p * (1 - p) / 2000 for p in (deaths(3), deaths(3, double=False)))
    assert gap["margin"] == pytest.approx(1.96 * variance**0.5, rel=0.05)
    assert abs(gap["difference"] - 0.108) < gap["margin"] and " ± " in reply.text


@pytest.mark.parametrize(
    ("text", "cause"), [('game = "sr4"', "another game"), ("tens-dubble = false", "tens-double")]
)
def test_a_file_that_does_not_fit_is_named_with_the_cause(campaign, tmp_path, text, cause):
    with pytest.raises(CharpieError, match=f"odd.toml.*{cause}"):
        campaign.compare(STABILISE, *house_rules(tmp_path, odd=text))


def test_a_selector_says_whose_score_varies():
    scene = Scene("game scion", "add Garde count=2 npc")
    rows = scene.json("compare Garde* wits=1,2 odds test Garde2 wits")["comparison"]["rows"]
    assert [row["odds"]["verdict"]["failure"] for row in rows] == pytest.approx([0.6, 0.36])


def test_a_ruling_that_was_never_read_is_said_to_change_nothing(scene):
    scene.do("sheet Doc medicine=2")
    reply = scene.json(f"compare tie-hits=on,off tens-double=on,off {STABILISE}")
    assert reply["comparison"]["never_read"] == ["tie-hits"] and "played no part" in reply["text"]


@pytest.mark.parametrize("question", ["prognosis Eric", "odds damage Eric 20 lethal"])
def test_a_comparison_in_which_everyone_dies_says_so(scene, question):
    told = scene.do(f"compare Eric stamina=3,4 {question}")
    assert "death is certain for Eric" in told and "—" not in told


def test_someone_who_is_not_in_a_case_has_no_figure_there():
    scene = Scene("game forum", "add Ana,Bob,Cid pv=3 force=50", "arm all Axe force damage=5")
    told = scene.do("compare $foe=Bob,Cid csv skirmish Ana against=$foe samples=200")
    against_bob, against_cid = csv.DictReader(told.splitlines())
    assert against_bob["Cid · grave wound"] == "" == against_cid["Bob · grave wound"]


@pytest.mark.parametrize(
    "line", [f"compare Doc medicine=1,2 svg {STABILISE}", "prognosis Eric by=Doc svg"]
)
def test_a_plot_can_be_posted_as_it_is(scene, line):
    scene.do("rule tens-double=off")
    shown = " ".join(each.text or "" for each in ElementTree.fromstring(scene.do(line))[1:])
    assert all(part in shown for part in ("Scion", "Eric by=Doc", "Eric: Stamina 3", "House rules"))
    assert "assumed scores" in shown and "tens-double" not in shown
