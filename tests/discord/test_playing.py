"""Lines, autocomplete, buttons and real dice."""

import time

import pytest
from discord_mock.state import snowflake

from charpie import Campaign


def later(interaction, seconds):
    interaction.id = snowflake(time.time() + seconds)
    return interaction


def test_the_sender_is_answered_in_private_and_the_channel_is_told(guild):
    guild.start("sr4", "add Joe")
    played = guild.play("damage Joe 4 stun")
    assert all(message.ephemeral for message in played.messages)
    assert guild.state("Joe")["stun"] == 4
    assert "4" in played.text
    assert "Joe" in guild.told[-1].text


def test_a_refusal_and_a_question_stay_out_of_the_channel(guild):
    guild.start("sr4", "add Joe")
    before = len(guild.channel.messages)
    assert "Nobody" in guild.play("damage Nobody 4 stun").text
    assert "50%" in guild.play("odds d2").text.replace(" ", "")
    assert len(guild.channel.messages) == before


@pytest.mark.parametrize(
    ("boxes", "line", "looks"),
    [(7, "rest Joe until=fit by=Doc", "unhurt"), (11, "wait 1h anyway", "dead")],
)
def test_the_channel_is_told_how_a_long_time_leaves_someone(guild, boxes, line, looks):
    guild.start("sr4", "add Joe,Doc body=3 medicine=4", f"damage Joe {boxes} physical")
    guild.play(line)
    assert guild.told[-1].text == f"Joe: {looks}"
    guild.play("undo")
    assert guild.told[-1].text == f"Taken back: ~~Joe: {looks}~~"


def test_a_long_reply_is_split_between_lines_and_stays_private(guild):
    guild.start("scion", "add Guard count=30")
    shown = guild.play("show")
    assert len(shown.messages) > 1
    assert all(each.ephemeral and each.content.count("```") == 2 for each in shown.messages)
    assert all(f"\nGuard{number} — " in shown.text for number in range(1, 31))


def test_an_endless_reply_and_a_crowded_status_say_that_they_are_cut(guild):
    guild.start("scion", "add Guard count=600", "damage all 1 lethal")
    assert "too long" in guild.play("show").messages[-1].text
    listed = guild.status.text.count("Guard")
    assert f"and {600 - listed} more" in guild.status.text
    assert any("what came before" in message.text for message in guild.told)


def test_users_text_pings_nobody_and_is_not_markup(guild):
    names = ["@everyone", f"<@{guild.player.id}>", "**a**", "```", "[x](http://a.b)", "🎲" * 50]
    guild.start("scion", *(f'add "{name}"' for name in names))
    replies = [guild.play(line) for line in ("damage all 1 lethal", "show", "show @here`*")]
    for message in [*guild.channel.messages, *(m for each in replies for m in each.messages)]:
        assert message.pinged == set()
    assert all(f"• {name} — " in guild.status.text for name in names)
    assert not any(name in guild.status.content for name in names[:-1])
    assert all(message.content.count("```") == 2 for message in replies[1].messages)


def test_autocomplete_offers_whole_lines_within_the_limits(guild):
    guild.start("scion", "add Eric", "add Guard count=40")
    assert guild.suggest("damage Er") == ["damage Er", "damage Eric"]
    assert len(guild.suggest("damage G")) == len(guild.suggest("")) == 25
    assert guild.suggest("note Eric " + "long " * 30) == []
    given = guild.slash(guild.gm, "campaign give", characters="Guard1,e", focus="characters")
    assert given.choices == ["Guard1,Eric"]


def test_autocomplete_forgets_a_character_as_soon_as_they_are_hidden(guild):
    guild.start("scion", "add Eric")
    assert "show Eric" in guild.suggest("show ", guild.stranger)
    with Campaign(guild.file) as campaign:
        assert campaign.send("set Eric hidden").ok
    assert "show Eric" not in guild.suggest("show ", guild.stranger)


def test_autocomplete_is_empty_where_there_is_no_campaign(guild):
    assert guild.suggest("sh") == []


def test_next_and_undo_edit_the_one_status_message(guild):
    guild.start("scion", "add Eric,Yuki", "fight", "order Eric,Yuki")
    status = guild.status
    guild.press(guild.gm, status, "Next")
    assert "▶ **Yuki**" in status.text
    guild.press(guild.gm, status, "Undo")
    assert "▶ **Eric**" in status.text
    assert guild.status is status


def test_a_double_tap_plays_once_and_a_second_press_twice(guild):
    guild.start("sr4", "add Joe", *["damage Joe 1 stun"] * 3)
    presses = [later(guild.discord.button(guild.gm, guild.status, "Undo"), s) for s in (0, 0.3, 3)]
    left = [guild.deliver(press) and guild.state("Joe")["stun"] for press in presses]
    assert left == [2, 2, 1]


def test_a_reply_s_undo_takes_back_that_line_and_no_other(guild):
    guild.start("sr4", "add Joe")
    first, second = (guild.play(f"damage Joe {boxes} stun").messages[-1] for boxes in (1, 7))
    assert "moved on" in guild.press(guild.gm, first, "Undo").text
    guild.press(guild.gm, second, "Undo")
    assert guild.state("Joe")["stun"] == 1
    assert guild.told[-1].text.startswith("Taken back: ~~Joe")


def asked_for_a_roll(guild):
    guild.start("sr4", "add Joe,Kim body=3", "dice manual").give("Joe")
    guild.play("hit Joe 5 physical")
    return guild.told[-1]


def test_a_player_is_called_to_roll_and_types_their_faces(guild):
    call = asked_for_a_roll(guild)
    assert call.pinged == {guild.player.id}
    form = guild.press(guild.player, call, "Enter my dice")
    assert form.boxes[0]["label"].startswith("3d6 · Joe")
    assert "is not a result of dice" in guild.fill(form, "1 then kill Kim").text
    guild.fill(form, "1 5 6")
    assert guild.state("Joe")["physical"] == 5 - 2


def test_a_roll_s_buttons_serve_nobody_else_and_no_later_roll(guild):
    call = asked_for_a_roll(guild)
    for label in call.buttons:
        assert "someone else's" in guild.press(guild.stranger, call, label).text
    guild.press(guild.player, call, "Roll for me")
    assert (boxes := guild.state("Joe")["physical"]) >= 2
    guild.play("hit Joe 5 physical")
    guild.deliver(later(guild.discord.button(guild.player, call, "Roll for me"), 5))
    assert guild.state("Joe")["physical"] == boxes


def test_the_gm_s_form_has_a_box_for_each_roll_five_at_a_time(guild):
    guild.start("sr4", "add Thug count=6 body=3", "dice manual")
    form = guild.press(guild.gm, guild.play("hit all 5 physical").messages[-1], "Enter my dice")
    rest = guild.fill(form, "0", "1", "2", "3", "5,5,1").messages[-1]
    guild.fill(guild.press(guild.gm, rest, "Enter my dice"), "1")
    assert [guild.state(f"Thug{n}")["physical"] for n in range(1, 7)] == [5, 4, 3, 2, 3, 4]


def test_the_channel_hears_of_someone_who_was_removed_before_the_bot_looked(guild):
    guild.start("sr4", "add Thug npc body=3")
    guild.page("damage Thug 11 physical", "remove Thug")
    assert guild.told[-1].text == "Thug: dying"


def test_a_described_game_is_played_like_any_other(guild):
    guild.start("srd5", "add Joe")
    guild.play("damage Joe 10")
    guild.play("wait 6s dice=1")
    assert guild.state("Joe")["failures"] == 2
    assert "dying" in guild.told[-1].text
