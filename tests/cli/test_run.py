import subprocess

import pytest
from terminal import CHARPIE, charpie

from charpie import Campaign, __version__
from charpie.engine import Refusal
from charpie.exchange.text import read_text, split_lines
from charpie.table.user_language import user_language

SCRIPT = "jeu scion\n\n# Zoé arrive\najouter « Zoé d’Œuf »\ndégâts zoe 2 graves\n"
FAULTY = "game scion\nadd Ana\ndamage Nobody 1 lethal\ndamage Ana 2 lethal\n"


def stored(path):
    with Campaign(path) as campaign:
        return campaign.state()["characters"]


def test_json_gives_an_object_for_each_line_that_is_not_blank_or_a_comment():
    run = charpie("run", "-", "--json", stdin=SCRIPT)
    assert [reply["line"] for reply in run.replies] == [1, 4, 5]
    assert run.replies[-1]["characters"]["Zoé d’Œuf"]["lethal"] == 2
    assert run.returncode == 0


@pytest.mark.parametrize(
    ("encoding", "ending"),
    [
        *[(name, end) for name in ("utf-8", "utf-8-sig", "utf-16") for end in ("\n", "\r\n", "\r")],
        ("cp1252", "\n"),
        ("cp1252", "\r\n"),
        ("mac_roman", "\r"),
    ],
)
def test_a_script_reads_the_same_however_it_was_saved(encoding, ending):
    content = SCRIPT.replace("\n", ending).encode(encoding)
    assert split_lines(read_text(content).text) == SCRIPT.split("\n")


@pytest.mark.parametrize("line", ["add −2", "add ×", "add éèà", "add a\u200bb", "add \x1b é"])
def test_what_is_sound_utf_8_is_read_as_such_however_short(line):
    assert read_text(line.encode()) == (line, "utf-8")


def test_what_is_not_text_is_refused():
    with pytest.raises(Refusal, match="not-text"):
        read_text(b"\x89PNG\r\n\x1a\n\0\0")


def test_a_script_can_be_read_in_a_chosen_encoding():
    script = "game scion\nadd Zoé".encode("cp850")
    run = charpie("run", "-", "--json", "--encoding", "ms-dos", stdin=script)
    assert list(run.replies[-1]["characters"]) == ["Zoé"]


def test_a_refused_line_ends_the_run_and_nothing_is_stored(tmp_path):
    run = charpie("run", "-", "--json", "--campaign", tmp_path / "c.charpie", stdin=FAULTY)
    assert [reply["ok"] for reply in run.replies] == [True, True, False]
    assert run.returncode == 1
    assert not list(tmp_path.iterdir())


def test_with_keep_going_the_other_lines_count(tmp_path):
    path = tmp_path / "c.charpie"
    run = charpie("run", "-", "--keep-going", "--campaign", path, stdin=FAULTY)
    assert (run.returncode, stored(path)["Ana"]["lethal"]) == (1, 2)
    assert run.err.startswith("Line 3: ")


def test_each_line_of_a_script_is_its_own_undo_in_a_later_run(tmp_path):
    path = tmp_path / "c.charpie"
    charpie("run", "-", "--campaign", path, stdin=SCRIPT + "dégâts zoe 1 graves")
    charpie("run", "-", "--campaign", path, stdin="undo")
    assert stored(path)["Zoé d’Œuf"]["lethal"] == 2


def test_a_seed_repeats_the_dice():
    script = "game scion\nroll 100d100"
    first, again, other = (charpie("run", "-", "--seed", n, stdin=script).out for n in (1, 1, 2))
    assert first == again != other


def test_the_language_follows_the_locale_unless_told():
    french = {"LANG": "fr_FR.UTF-8"}
    assert "entre en jeu" in charpie("run", "-", stdin=SCRIPT, env=french).out
    assert "entre en jeu" not in charpie("run", "-", "--lang", "en", stdin=SCRIPT, env=french).out


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "fr_FR", "LC_ALL": "en_GB"}, "en"),
        ({"LANG": "en_US", "LANGUAGE": "fr:en"}, "fr"),
        ({"LANG": "C.UTF-8", "LANGUAGE": "fr"}, "en"),
        ({"LANG": "de_DE"}, "en"),
    ],
)
def test_locale_variables_rank_as_in_gettext(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert user_language() == language


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["run", "absent\x1b[2J.txt"], 1, "pas de fichier « absent�[2J.txt »"),
        (["run", "."], 1, "Impossible de lire"),
        (["run", "-", "--campaign", "no/folder.charpie"], 1, "no/folder.charpie"),
        (["run", "-", "--seed", "x"], 2, "--seed prend un nombre entier"),
        (["run", "-", "--jsno"], 2, "Option inconnue"),
        (["run"], 2, "Il manque SCRIPT"),
        (["plya"], 2, "Essayez : play"),
        (["roll", "1d6", "oups"], 1, "oups"),
    ],
)
def test_a_wrong_command_line_is_explained_in_french(arguments, status, cause):
    run = charpie(*arguments, "--lang", "fr")
    assert run.returncode == status
    assert cause in run.err


def test_roll_needs_no_campaign():
    assert charpie("roll", "3d1", "x", "5", "-2").out.endswith("→ 13\n")


def test_version():
    assert charpie("--version").out == f"charpie {__version__}\n"


def test_a_reader_that_goes_away_is_no_error_to_report():
    pipe = subprocess.PIPE
    with subprocess.Popen([*CHARPIE, "run", "-"], stdin=pipe, stdout=pipe, stderr=pipe) as process:
        process.stdout.close()
        process.stdin.write(b"game scion\n" + b"help\n" * 50)
        process.stdin.close()
        assert process.stderr.read() == b""


def test_a_redirected_plot_is_the_whole_output():
    script = "game scion\nadd Ana\ndamage Ana 2 lethal\nprognosis Ana svg\nshow"
    output = charpie("run", "-", stdin=script).out
    assert (output[:4], output[-7:]) == ("<svg", "</svg>\n")
