"""The folder's campaigns: which are held open, and moving them. Windows moves no open file."""

from urllib.parse import unquote

import pytest
from site_support import GM, text_of

from charpie.engine import Refusal
from charpie.table.folder import campaign_path, name_in_backup


def files(site):
    return sorted(path.relative_to(site.folder).as_posix() for path in site.folder.rglob("*.*"))


def test_the_home_page_leaves_no_campaign_open(scion):
    scion.gm.get(GM)
    assert "tale" in scion.gm.get("/").text
    assert scion.state.campaigns.all_open() == []
    (scion.folder / "tale.charpie").unlink()


def test_an_idle_campaign_is_closed_and_one_in_use_is_not(scion):
    campaigns = scion.state.campaigns
    with campaigns.use("tale") as campaign:
        campaigns.close_idle(0)
        scion.gm.get("/")
        assert campaigns.all_open() == [campaign]
    campaigns.close_idle(0)
    assert campaigns.all_open() == []
    assert scion.play("damage Ana 1 lethal")["Ana"]["lethal"] == 1


def test_a_refused_restore_leaves_no_file(site):
    assert site.gm.post("/restore", files={"files": ("tale.charpie", b"%PDF")}).status_code == 422
    assert files(site) == []


def test_a_refused_first_line_leaves_no_file(site):
    assert not site.send("game chess").json()["ok"]
    assert files(site) == []


@pytest.mark.parametrize("name", ["COM¹", "lpt³.x", "CON .a", "nul  .b", "CONIN$", "conout$.c"])
def test_a_name_that_windows_takes_for_a_device_is_refused(tmp_path, name):
    with pytest.raises(Refusal):
        campaign_path(tmp_path, name)


@pytest.mark.parametrize("name", ["Conan", "CON a", "COM10", "Nulle part"])
def test_a_name_that_only_begins_like_a_device_is_accepted(tmp_path, name):
    assert campaign_path(tmp_path, name).stem == name


def test_an_open_campaign_can_be_renamed_but_not_over_another(scion):
    campaigns = scion.state.campaigns
    scion.gm.post("/new", data={"game": "forum", "name": "other"})
    with pytest.raises(Refusal):
        campaigns.rename("tale", "other")
    campaigns.rename("tale", "saga")
    assert files(scion) == ["other.charpie", "saga.charpie"]


def test_putting_away_and_bringing_back_overwrite_nothing(scion):
    campaigns = scion.state.campaigns
    campaigns.put_away("tale")
    scion.play("game forum")
    assert campaigns.put_away("tale") == "tale-2"
    scion.play("game sr4")
    assert campaigns.bring_back("tale") == "tale-2"
    assert files(scion) == ["Archives/tale-2.charpie", "tale-2.charpie", "tale.charpie"]
    assert "Ana" in scion.gm.get("/c/tale-2/gm/").text


def test_a_request_that_outlives_a_rename_is_refused_in_words(scion):
    with scion.state.campaigns.use("tale") as campaign:
        scion.state.campaigns.rename("tale", "saga")
        assert not campaign.table.send("wait 1h").ok


@pytest.mark.parametrize("name", ["Acte 1 : la fuite", 'Où est "Léa" ?', "<À suivre...> * | ..."])
def test_a_name_may_hold_what_windows_refuses_in_a_file_s(site, name):
    address = site.gm.post("/new", data={"game": "scion", "name": name}).headers["charpie-go"]
    assert site.gm.get(address).is_success
    assert site.state.campaigns.names() == [name]
    assert not set('<>:"|?*') & set(files(site)[0])
    assert site.state.campaigns.bring_back(site.state.campaigns.put_away(name)) == name


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("Le gué - 2026-12-31 21h40.charpie", "Le gué"),
        ("Le gué - 2026-12-31 21h40 (1).json", "Le gué"),
        ("Le gue\u0301 - campagne(2).charpie", "Le gué"),
        ("Le gué - campagne - campagne.charpie", "Le gué"),
        ("Le gué-20261231-214000 - Copie.charpie", "Le gué"),
        ("Le gué.charpie.format-2.1.backup", "Le gué"),
        ("Ma - campagne - 2026-12-31 21h40.charpie", "Ma - campagne"),
        ("Acte 1 ： la fuite (2).charpie", "Acte 1 : la fuite (2)"),
    ],
)
def test_a_backup_comes_home_under_its_campaign_s_name(file, name):
    assert name_in_backup(file) == name


@pytest.fixture
def drop(scion):
    """Drops a backup in which Ana is unhurt, which she no longer is."""
    backup = scion.gm.get(f"{GM}export?what=campaign.charpie").content
    scion.play("damage Ana 2 lethal")

    def drop(*fields, content=backup):
        files = {"files": ("tale - 2026-12-31 21h40.charpie", content)}
        return scion.gm.post("/restore", files=files, data=dict.fromkeys(("preview", *fields), ""))

    return drop


def wounds(site, name):
    return site.gm.get(f"/api/campaigns/{name}/state").json()["characters"]["Ana"]["lethal"]


def test_a_backup_whose_name_is_taken_shows_both_dates_and_changes_nothing(scion, drop):
    assert text_of(drop()).count("Last played on") == 2
    assert files(scion) == ["tale.charpie"]


def test_a_backup_that_takes_a_campaign_s_place_puts_it_away(scion, drop):
    assert drop("replace").headers["charpie-go"] == GM
    assert wounds(scion, "tale") == 0
    assert wounds(scion, scion.state.campaigns.bring_back("tale")) == 2


def test_a_backup_can_stand_beside_its_campaign(scion, drop):
    drop("keep")
    assert (wounds(scion, "tale"), wounds(scion, "tale-2")) == (2, 0)


def test_a_damaged_backup_takes_nobody_s_place_and_no_page_names_a_command(scion, drop):
    cut = (scion.folder / "tale.charpie").read_bytes()[:-100]
    for reply in (
        drop("replace", content=cut),
        scion.gm.post(f"{GM}import", files={"files": ("a.charpie", cut)}),
    ):
        assert "damaged" in text_of(reply) and "charpie salvage" not in text_of(reply)
    assert (files(scion), wounds(scion, "tale")) == (["tale.charpie"], 2)


def test_what_can_be_read_of_a_damaged_backup_becomes_a_campaign(scion, drop):
    cut = (scion.folder / "tale.charpie").read_bytes()[:-100]
    scion.gm.headers["charpie-fetch"] = "1"
    assert "/salvage-backup" in drop("keep", content=cut).text
    scion.gm.post("/salvage-backup", files={"files": ("tale.charpie", cut)})
    assert files(scion) == ["tale-2.charpie", "tale.charpie"]
    nothing = text_of(scion.gm.post("/salvage-backup", files={"files": ("old.charpie", b"?")}))
    assert '"old.charpie"' in nothing


def test_a_downloaded_backup_is_named_so_that_it_comes_home(scion):
    scion.state.campaigns.rename("tale", "Acte 1 : la fuite")
    reply = scion.gm.get("/c/Acte 1 : la fuite/gm/export?what=campaign.charpie")
    saved_as = unquote(reply.headers["content-disposition"].partition("UTF-8''")[2])
    assert ":" not in saved_as
    assert name_in_backup(saved_as) == "Acte 1 : la fuite"


def test_a_backup_dropped_on_the_files_page_is_told_where_it_belongs(scion):
    backup = ("tale.charpie", scion.gm.get(f"{GM}export?what=campaign.charpie").content)
    reply = scion.gm.post(f"{GM}import", files={"files": backup}, data={"preview": ""})
    assert "drop it on the first page" in text_of(reply)
