"""What Discord limits or refuses: old messages, moderated words, threads, and forums' posts."""

import time

import pytest
from discord_mock import state
from discord_support import is_status
from msgspec.structs import replace

from charpie.discord import publisher
from charpie.table import attachment
from charpie.table.folder import opened

MOVED = "is now here"


def age_the_status(guild):
    status = guild.status
    status.id = state.snowflake(time.time() - 3_601)
    with opened(guild.file, lang="en") as table:
        published = replace(attachment.published_of(table), message=int(status.id))
        attachment.note_published(table, attachment.attachment_of(table), published)
    return status


def test_an_old_status_is_edited_while_it_can_be_and_then_holds_up_no_call(guild, monkeypatch):
    guild.start("scion", "add Eric,Yuki", "dice manual").give("Eric")
    old, guild.discord.rest.old_edits = age_the_status(guild), 1
    monkeypatch.setattr(publisher, "_SECONDS_FOR_AN_OLD_EDIT", 60)
    guild.play("add Zoe")
    assert guild.status is old
    monkeypatch.setattr(publisher, "_SECONDS_FOR_AN_OLD_EDIT", 0.05)
    guild.play("kill Yuki")
    guild.play("test Eric 5")
    assert guild.status is not old
    assert "Yuki — dead" in guild.status.text
    assert guild.told[-1].pinged == {guild.player.id}


def test_a_moderated_word_blocks_its_own_message_only_and_the_gm_is_told(guild):
    guild.start("scion", "add Eric,Damnit", "fight", "order Eric,Damnit").give("Damnit")
    guild.discord.rest.banned = ["Damnit"]
    assert "moderation" in guild.play("damage Damnit 1 lethal").text
    assert "/play log" in guild.told[-1].text
    guild.play("damage Eric 2 lethal")
    assert "Eric" in guild.told[-1].text
    guild.play("next")
    assert guild.told[-1].pinged == {guild.player.id}
    reply = guild.slash(guild.gm, "campaign status").text
    assert "moderation" in reply
    assert MOVED not in reply
    guild.play("rename Damnit Dan")
    assert "Dan" in guild.status.text


def test_status_reports_no_success_while_discord_is_down(guild, monkeypatch):
    guild.start("sr4", "add Joe")
    monkeypatch.setattr(guild.bot.gateway.rest, "_max_retries", 0)
    guild.discord.rest.broken = ["create_message"]
    assert MOVED not in guild.slash(guild.gm, "campaign status").text
    guild.discord.rest.broken = []
    assert MOVED in guild.slash(guild.gm, "campaign status").text


@pytest.mark.parametrize("command", ["start", "status"])
def test_in_a_private_thread_the_bot_asks_to_be_invited_and_goes_on_in_the_channel(guild, command):
    thread = guild.discord.channel("docks", parent=guild.channel, private=True)
    reply = guild.slash(guild.gm, "campaign start", thread, game="sr4")
    if command == "status":
        reply = guild.slash(guild.gm, "campaign status", thread)
    assert "mention the bot" in reply.text
    assert MOVED not in reply.text
    guild.page("add Joe", "kill Joe")
    assert "Joe — dead" in guild.status.text
    thread.invited = True
    assert MOVED in guild.slash(guild.gm, "campaign status", thread).text
    assert [is_status(each) for each in thread.messages] == [True]


@pytest.mark.parametrize("mishap", ["deleted", "locked"])
def test_the_campaign_comes_back_to_the_channel_when_its_thread_is_lost(guild, mishap):
    guild.start("sr4", "add Joe")
    thread = guild.discord.channel("alley", parent=guild.channel)
    guild.slash(guild.gm, "campaign status", thread)
    thread.locked = True
    if mishap == "deleted":
        del guild.discord.rest.channels[thread.id]
    guild.page("kill Joe")
    assert "Joe" in guild.told[-1].text
    assert "Joe — dead" in guild.status.text
    assert "permissions" not in guild.play("add Kim").text


def test_each_post_of_a_forum_plays_its_own_campaign(guild):
    forum = guild.discord.channel("tales", forum=True)
    one, two, idle = (guild.discord.channel(name, parent=forum) for name in ("one", "two", "idle"))
    guild.slash(guild.gm, "campaign start", one, game="sr4")
    guild.slash(guild.stranger, "campaign start", two, game="scion")
    guild.restart()
    guild.play("add Joe", where=one)
    guild.play("add Eric", guild.stranger, two)
    for post, here, elsewhere in ((one, "Joe", "Eric"), (two, "Eric", "Joe")):
        shown = " ".join(each.text for each in post.messages)
        assert here in shown
        assert elsewhere not in shown
    assert "no campaign" in guild.play("show", where=idle).text
    assert "already plays" in guild.slash(guild.player, "campaign start", one, game="sr4").text


def test_a_campaign_that_was_given_to_a_whole_forum_keeps_its_post(guild):
    home, other = (guild.discord.channel(name, parent=guild.channel) for name in ("docks", "two"))
    guild.slash(guild.gm, "campaign start", home, game="sr4")
    guild.channel.forum = True
    assert "already plays" in guild.slash(guild.stranger, "campaign start", home, game="sr4").text
    assert "You are the GM" in guild.slash(guild.stranger, "campaign start", other, game="sr4").text
    guild.play("add Joe", where=home)
    assert "Joe" in home.messages[0].text


def test_no_button_or_form_of_a_detached_campaign_acts_on_the_next(guild):
    def begin():
        guild.slash(guild.gm, "campaign start", game="scion")
        guild.play("add Eric,Yuki")
        guild.give("Eric")
        reply = guild.play("fight").messages[-1]
        guild.play("propose damage Eric 2 lethal", guild.player)
        call = guild.told[-1]
        return reply, call, guild.press(guild.gm, call, "Read").messages[-1]

    old = [*begin(), guild.status]
    form = guild.press(guild.gm, old[2], "Edit")
    guild.slash(guild.gm, "campaign detach")
    begin()
    before = guild.play("log").text
    presses = [guild.press(guild.gm, each, label) for each in old for label in each.buttons]
    for press in (*presses, guild.fill(form, "kill Eric")):
        assert "Nothing was played" in press.text
    assert guild.play("log").text == before
