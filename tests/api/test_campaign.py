from concurrent.futures import ThreadPoolExecutor

import pytest

from charpie import Campaign, CharpieError


@pytest.fixture
def campaign():
    with Campaign() as campaign:
        for line in ("game scion", "add Ana"):
            assert campaign.send(line).ok
        yield campaign


def test_a_reply_has_its_text_its_events_and_its_json(campaign):
    reply = campaign.send("damage Ana 1d6 lethal dice=3")
    assert (reply.ok, reply.error) == (True, None)
    assert reply.json()["characters"]["Ana"]["lethal"] == 3
    assert any(event.who == "Ana" and event.text in reply.text for event in reply.events)


def test_a_refused_line_is_a_reply_and_not_an_exception(campaign):
    reply = campaign.send("damage Bob 1 lethal")
    assert (reply.ok, reply.error) == (False, "unknown-name")
    assert reply.json()["error"] == {"code": "unknown-name", "message": reply.text}


def test_a_reply_stays_as_it_was_when_later_lines_are_sent(campaign):
    reply = campaign.send("damage Ana 1 lethal")
    campaign.send("rename Ana Zoé")
    assert list(reply.json()["characters"]) == ["Ana"]
    assert "Zoé" not in reply.text


def test_changing_what_was_read_changes_nothing(campaign):
    campaign.state()["characters"]["Ana"]["scores"]["track"].clear()
    assert campaign.state()["characters"]["Ana"]["scores"]["track"] == [0, 1, 1, 2, 2, 4]


def test_events_leave_out_what_was_undone(campaign):
    for line in ("add Bob", "undo", "add Doc"):
        campaign.send(line)
    assert {event.who for event in campaign.events()} == {None, "Ana", "Doc"}


def test_an_exception_in_a_transaction_takes_all_its_lines_back(campaign):
    before = campaign.state()
    with pytest.raises(ZeroDivisionError), campaign.transaction():
        campaign.send("add Bob")
        campaign.send("wait 1h")
        raise ZeroDivisionError
    assert campaign.state() == before


def test_two_objects_on_one_file_see_each_other_s_lines(tmp_path):
    with Campaign(tmp_path / "c.charpie") as one, Campaign(str(tmp_path / "c.charpie")) as two:
        one.send("game scion")
        two.send("wait 1min")
        one.send("wait 1s")
        assert two.state()["clock"] == 61


def test_threads_may_share_a_campaign(campaign):
    with ThreadPoolExecutor(4) as pool:
        assert all(reply.ok for reply in pool.map(campaign.send, ["wait 1s"] * 200))
    assert campaign.state()["clock"] == 200


def test_an_error_has_one_code_and_a_message_in_the_language_asked(tmp_path):
    with pytest.raises(CharpieError, match="Impossible d'ouvrir") as error:
        Campaign(tmp_path, lang="fr")
    assert error.value.code == "cannot-open-campaign"


def test_a_closed_campaign_says_so(campaign):
    campaign.close()
    assert campaign.send("wait 1s").error == "campaign-closed"


def test_a_forum_post_that_cannot_be_played_says_why_and_not_that_prose_is_no_command():
    campaign = Campaign()
    campaign.paste("game forum\nadd Wolf pv=20")
    with pytest.raises(CharpieError, match="Bear") as raised:
        campaign.paste("Lia draws her sword.\n!damage Bear 5")
    assert raised.value.code == "block-refused"


def test_a_block_whose_note_holds_a_post_s_marks_is_still_a_block():
    campaign = Campaign()
    campaign.paste("game forum\nadd Wolf pv=20")
    campaign.paste('note Wolf "write [charpie]next[/charpie]"\ndamage Wolf 5')
    assert campaign.state()["characters"]["Wolf"]["pv"] == 15


def test_a_block_of_lines_keeps_its_link():
    campaign = Campaign()
    campaign.paste("game forum\nadd Wolf pv=20")
    campaign.paste("damage Wolf 5", confirm=True, link="https://forum.example/t1#2")
    assert "forum.example/t1#2" in campaign.post("turn")


def test_a_forum_post_is_shown_before_it_is_played():
    campaign = Campaign()
    campaign.paste("game forum\nadd Wolf pv=20")
    post = "Lia draws her [b]sword[/b].\n!damage Wolf 5"
    with pytest.raises(CharpieError, match="damage Wolf 5") as raised:
        campaign.paste(post)
    assert raised.value.code == "paste-unconfirmed"
    assert campaign.state()["characters"]["Wolf"]["pv"] == 20
    campaign.paste(post, confirm=True, link="https://forum.example/t1#2")
    assert campaign.state()["characters"]["Wolf"]["pv"] == 15
    assert "forum.example/t1#2" in campaign.post("turn", since=3)
    assert "forum.example" not in campaign.post("turn", until=2)
