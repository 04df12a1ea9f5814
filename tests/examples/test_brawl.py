"""The example game, installed beside Charpie as another author's package would be."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from serving import Server
from terminal import charpie, environment

EXAMPLE = Path(__file__).parents[2] / "examples" / "brawl"
OFFLINE = ("--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check")


def python(*arguments, **variables):
    command = [sys.executable, "-B", "-m", *map(str, arguments)]
    done = subprocess.run(
        command, env=environment(**variables), capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The environment of a process that has the game."""
    site = tmp_path_factory.mktemp("site")
    python("pip", "install", *OFFLINE, "--target", site, EXAMPLE)
    return {"PYTHONPATH": site}


def test_its_own_tests_and_the_conformance_suite_pass(installed, tmp_path):
    options = ("-v", "-p", "no:cacheprovider", "--basetemp", tmp_path / "runs")
    printed = python("pytest", *options, EXAMPLE / "tests", **installed)
    assert "TestBrawl::test_no_secret_shows PASSED" in printed


def test_the_prompt_plays_its_example_with_real_dice_and_undo(installed, tmp_path):
    path = tmp_path / "inn.charpie"
    typed = "dés manuels\nfrapper Aubin 1d6\n2\nfrapper Aubin 3\nannuler\n"
    run = charpie("play", path, "--example", "bagarre", "--lang", "fr", stdin=typed, env=installed)
    assert "Aubin : 1/10 PV, sonné" in run.out
    (reply,) = charpie(
        "run", "-", "--campaign", path, "--json", stdin="show", env=installed
    ).replies
    assert reply["characters"]["Aubin"]["hp"] == 10 - 4 - 2


def test_the_odds_enumerate_its_rules(installed):
    script = "game brawl\nadd Ana\nadd Doc medicine=2\nhit Ana 5\nodds bandage Ana by=Doc"
    odds = charpie("run", "-", "--json", stdin=script, env=installed).replies[-1]["odds"]
    holds = 30 / 36  # 5 or more on 2d6
    assert odds["exact"] and odds["verdict"]["success"] == pytest.approx(holds)
    healed = {str(5 + points): holds / 4 for points in (1, 2, 3, 4)}
    assert odds["characters"]["Ana"]["hp"] == pytest.approx({"5": 1 - holds, **healed})


def served(installed, home, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(installed["PYTHONPATH"]))
    return Server(home)


def test_the_page_offers_it_and_draws_its_cards_and_forms(installed, tmp_path, monkeypatch):
    server = served(installed, tmp_path, monkeypatch)
    try:
        with server.client() as gm:
            gm.headers["Accept-Language"] = "fr"
            assert "Bagarre" in gm.get("/").text
            address = gm.post("/example", data={"game": "brawl"}).headers["charpie-go"]
            page = gm.get(address).text.lower()
            form = gm.get(f"{address}form", params={"verb": "hit", "who": "Margot"}).text
    finally:
        server.stop()
    assert [w for w in ("margot", "points de vie", "sonnée −2", "panser") if w not in page] == []
    assert "un coup violent sonne" in form


def test_without_the_game_its_campaign_is_refused_and_left_whole(installed, tmp_path):
    path = tmp_path / "inn.charpie"
    charpie("run", "-", "--campaign", path, stdin="game brawl\nadd Ana", env=installed)
    before = path.read_bytes()
    run = charpie("run", "-", "--campaign", path, stdin="hit Ana 1")
    assert run.returncode == 1 and '"brawl", which is not installed' in run.err
    assert path.read_bytes() == before


@pytest.fixture
def broken(installed, tmp_path):
    site = shutil.copytree(installed["PYTHONPATH"], tmp_path / "site")
    (site / "charpie_brawl" / "rules.toml").unlink()
    return {"PYTHONPATH": site}


def test_a_game_that_does_not_load_is_named_with_the_cause(broken):
    (reply,) = charpie("run", "-", "--json", stdin="game brawl", env=broken).replies
    assert reply["error"]["code"] == "game-broken" and "rules.toml" in reply["error"]["message"]


def test_a_game_that_does_not_load_leaves_the_page_to_the_others(broken, tmp_path, monkeypatch):
    server = served(broken, tmp_path, monkeypatch)
    try:
        with server.client() as gm:
            page = gm.get("/").text
    finally:
        server.stop()
    assert "Scion" in page and 'value="brawl"' not in page


def test_a_game_in_an_earlier_style_is_refused_with_the_steps_to_take(installed, tmp_path):
    site = shutil.copytree(installed["PYTHONPATH"], tmp_path / "site")
    state, game = (site / "charpie_brawl" / name for name in ("state.py", "game.py"))
    state.write_text(state.read_text().replace("gm_effects", "others"))
    old_methods = "\n    def next_due(self): ...\n    def attack(self): ...\n"
    game.write_text(game.read_text("utf-8") + old_methods, "utf-8")
    (reply,) = charpie("run", "-", "--json", stdin="game brawl", env={"PYTHONPATH": site}).replies
    assert reply["error"]["code"] == "game-outdated"
    assert all(step in reply["error"]["message"] for step in ("gm_effects", "timers", "attacks"))


def test_it_takes_the_gms_effects(installed, tmp_path):
    def play(lines):
        arguments = ("run", "-", "--campaign", tmp_path / "inn.charpie", "--json")
        return charpie(*arguments, stdin=lines, env=installed).replies[-1]["characters"]["Ana"]

    ana = play("game brawl\nadd Ana\neffect Ana prone for=1h modifier=-2")
    assert (ana["effects"], ana["penalty"]) == (["prone"], -2)
    assert play("wait 59min")["effects"] == ["prone"]
    assert play("wait 1min")["effects"] == []
