"""The same functions from the terminal and from Python."""

import json

import pytest
from click.testing import CliRunner

from charpie import Campaign, CharpieError
from charpie.cli.main import charpie
from charpie.engine.events import Refusal


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pj.csv").write_text("Nom;Vigueur;Astuce\nZoé;5;4\n", "cp1252")
    return tmp_path


def run(line, stdin=None, status=0):
    done = CliRunner().invoke(
        charpie, [*line.split(), "--lang", "en"], stdin, catch_exceptions=False
    )
    assert done.exit_code == status, done.output
    return done.output


def names(path):
    with Campaign(path) as campaign:
        return list(campaign.state()["characters"])


def test_an_import_creates_its_campaign():
    reply = json.loads(run("import pj.csv --campaign c.charpie --json"))
    assert reply["characters"]["Zoé"]["scores"]["stamina"] == 5
    assert names("c.charpie") == ["Zoé"]


@pytest.mark.parametrize(
    "line",
    [
        "import pj.csv pj.csv --campaign c.charpie",
        "import missing.csv --campaign c.charpie",
        "import . --campaign c.charpie",
        "restore pj.csv --campaign c.charpie",
        "export roster.csv --campaign c.charpie",
        "export roster.csv",
        "export blank.csv --game scion -o nowhere/x.csv",
        "backup --campaign c.charpie",
        "post --campaign c.charpie",
        "paste pj.csv --campaign c.charpie",
    ],
)
def test_a_refused_command_leaves_no_file_behind(folder, line):
    assert run(line, status=1)
    assert [path.name for path in folder.iterdir()] == ["pj.csv"]


def test_an_export_replaces_a_file_only_if_forced_and_never_a_campaign():
    run("import pj.csv --campaign c.charpie")
    assert "already exists" in run("export roster.csv --campaign c.charpie -o pj.csv", status=1)
    run("export roster.csv --campaign c.charpie -o pj.csv --force")
    run("export roster.csv --campaign c.charpie -o c.charpie --force", status=1)
    run("import pj.csv --campaign d.charpie")
    assert names("c.charpie") == names("d.charpie") == ["Zoé"]


def test_a_backup_and_an_archive_are_restored(folder):
    run("import pj.csv --campaign c.charpie")
    run("backup --campaign c.charpie")
    (backup,) = folder.glob("c-*.charpie")
    run("export campaign.json --campaign c.charpie")
    run("restore scion-campaign.json --campaign d.charpie")
    assert names(backup) == names("d.charpie") == ["Zoé"]
    run(f"restore {backup.name} --campaign d.charpie", status=1)


def test_a_campaign_is_backed_up_though_its_game_is_not_installed(monkeypatch):
    def missing(name):
        raise Refusal("game-not-installed", game=name)

    run("import pj.csv --campaign c.charpie")
    with monkeypatch.context() as patch:
        patch.setattr("charpie.engine.registry.find_game", missing)
        run("post --campaign c.charpie", status=1)
        run("backup --campaign c.charpie -o copy.charpie")
    assert names("copy.charpie") == ["Zoé"]


def test_a_turn_is_pasted_once_and_posted():
    run("import pj.csv --campaign c.charpie")
    turn = "damage Zoé 1 lethal\nnext turn"
    run("paste --campaign c.charpie", turn)
    assert "--again" in run("paste --campaign c.charpie", turn, status=1)
    run("paste --campaign c.charpie --again", turn)
    assert "**Zoé** — 2 lethal" in run("post status --campaign c.charpie --markup markdown")
    assert run("post --campaign c.charpie").count("[list]") == 2


def test_python_has_all_of_it(folder):
    campaign, copy = Campaign(), Campaign()
    assert campaign.import_files("pj.csv").ok
    assert campaign.import_files("pj.csv").error == "name-taken"
    assert [reply.ok for reply in campaign.paste("damage Zoé 2 lethal\nnext turn")] == [True, True]
    with pytest.raises(CharpieError) as raised:
        campaign.paste("damage Zoé 2 lethal\nnext turn")
    assert raised.value.code == "block-repeated"
    (folder / "c.json").write_bytes(campaign.export("campaign.json"))
    copy.restore("c.json")
    assert "- Zoé — 2 lethal" in copy.post(markup="text")
    assert copy.post("turn") == campaign.post("turn")


def test_python_is_told_of_a_wrong_argument():
    campaign = Campaign()
    for wrong in (
        lambda: campaign.export("x"),
        lambda: campaign.post("x"),
        lambda: campaign.post(markup="x"),
    ):
        with pytest.raises(ValueError, match="must be one of"):
            wrong()
    with pytest.raises(CharpieError, match="no file"):
        campaign.import_files("missing.csv")
