import os
import select
import subprocess

import pytest
from click.testing import CliRunner
from terminal import CHARPIE, charpie, environment

from charpie import Campaign
from charpie.cli.main import charpie as group
from charpie.engine import Refusal
from charpie.engine.text.catalog import LANGUAGES
from charpie.table.folder import campaign_path


def state_of(path):
    with Campaign(path) as campaign:
        return campaign.state()


def test_the_example_leaves_the_gm_at_a_prompt_in_that_campaign(tmp_path):
    run = charpie("play", "--example", "openrange", stdin="add Nouvelle\n", env={"HOME": tmp_path})
    (path,) = tmp_path.rglob("*.charpie")
    assert run.returncode == 0
    assert list(state_of(path)["characters"])[-1] == "Nouvelle"


def test_with_no_file_it_starts_a_campaign_then_offers_it(tmp_path):
    home = {"HOME": tmp_path}
    charpie("play", stdin="a/b\nLes docks\nscion\nadd [red]Ana\nquit\nadd Bob\n", env=home)
    run = charpie("play", stdin="1\ndamage [red 2 lethal\n", env=home)
    assert "1. Les docks" in run.out
    assert "[red]Ana takes 2" in run.out
    assert list(state_of(next(tmp_path.rglob("Les docks.charpie")))["characters"]) == ["[red]Ana"]


def test_a_bare_number_answers_the_roll_that_is_asked(tmp_path):
    path = tmp_path / "c.charpie"
    charpie("play", path, stdin="scion\nadd Ana\ndice manual\ndamage Ana 1d6 lethal\n4\n")
    assert state_of(path)["characters"]["Ana"]["lethal"] == 4


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_at_a_terminal_tab_completes_history_recalls_and_tracks_are_in_colour(tmp_path):

    path = tmp_path / "c.charpie"
    charpie("run", "-", "--campaign", path, stdin="game scion\nadd Anastasia\nnext scene")
    ours, theirs = os.openpty()
    env = environment(TERM="xterm", PROMPT_TOOLKIT_NO_CPR=1)
    command = [*CHARPIE, "play", path]

    def type_until(keys, expected):
        os.write(ours, keys)
        shown = b""
        while expected not in shown:
            assert select.select([ours], [], [], 60)[0], shown
            shown += os.read(ours, 65_536)
        return shown

    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env)
    try:
        type_until(b"", b"08:00 >")
        type_until(b"\x1b[A", b"next scene")
        type_until(b"\x15damage An", b"Anastasia")
        assert b"\x1b[31m" in type_until(b"\t 7 lethal\r", b"Survival")
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)
    assert state_of(path)["characters"]["Anastasia"]["lethal"] == 7


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", ["", *group.list_commands(None)])
def test_every_command_and_option_has_its_help(name, lang):
    result = CliRunner().invoke(group, [*name.split(), "--help", "--lang", lang])
    assert result.exit_code == 0, result.exception
    assert "--lang" in result.output


@pytest.mark.parametrize("name", ["", "../x", "a/b", "a\\b", ".x", "x ", "NUL", "a\0", "é" * 81])
def test_a_campaign_s_name_cannot_leave_the_folder_or_upset_a_system(tmp_path, name):
    with pytest.raises(Refusal, match="bad-campaign-name"):
        campaign_path(tmp_path, name)


def test_a_fight_that_was_left_is_taken_up_at_the_same_go(tmp_path):
    path = tmp_path / "c.charpie"
    charpie("play", path, stdin="scion\nadd Ana,Bob\nfight\nnext turn\nnext\n")
    assert "Order: Ana, Bob\nTurn 2: " in (out := charpie("play", path, stdin="").out)
    assert "Bob" in out.partition("Turn 2: ")[2]
