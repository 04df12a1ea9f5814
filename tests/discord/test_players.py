"""A player's go, their proposals, and what they read in private."""


def proposed(guild, line="damage Eric 2 lethal"):
    """The GM's private copy of a proposal."""
    guild.play(f"propose {line}", guild.player)
    return guild.press(guild.gm, guild.told[-1], "Read").messages[-1]


def test_a_player_is_called_once_when_their_go_comes(guild):
    guild.start("scion", "add Eric,Yuki", "add Spy hidden", "fight", "order Yuki,Eric,Spy")
    guild.give("Eric")
    for line in ("next", "damage Yuki 1 lethal", "next"):
        guild.play(line)
    [call] = [message for message in guild.told if message.pinged]
    assert (call.text, call.pinged) == (
        f"<@{guild.player.id}>, it is Eric's go.",
        {guild.player.id},
    )
    assert "▶ **Eric**" in guild.status.text


def test_the_gm_is_called_to_a_proposal_that_nobody_else_can_read_or_settle(guild):
    guild.start("scion", "add Eric").give("Eric")
    proposal, call = proposed(guild), guild.told[-1]
    assert call.pinged == {guild.gm.id}
    assert "2 lethal" in proposal.text
    assert "lethal" not in call.text + guild.press(guild.stranger, call, "Read").text
    for label in proposal.buttons:
        assert "GM" in guild.press(guild.player, proposal, label).text
    assert guild.state("Eric")["lethal"] == 0


def test_an_accepted_proposal_is_played_once(guild):
    guild.start("scion", "add Eric").give("Eric")
    proposal = proposed(guild)
    for label in ("Accept", "Decline", "Edit", "Accept"):
        guild.press(guild.gm, proposal, label)
    assert guild.state("Eric")["lethal"] == 2


def test_the_gm_edits_a_proposal_in_a_form(guild):
    guild.start("scion", "add Eric").give("Eric")
    form = guild.press(guild.gm, proposed(guild), "Edit")
    assert form.boxes[0]["value"] == "damage Eric 2 lethal"
    guild.fill(form, "damage Eric 3 lethal")
    assert guild.state("Eric")["lethal"] == 3


def test_a_player_is_told_of_a_declined_proposal(guild):
    guild.start("scion", "add Eric").give("Eric")
    guild.press(guild.gm, proposed(guild), "Decline")
    guild.play("wait 1s")
    [told] = [message for message in guild.told if "declined" in message.text]
    assert (told.pinged, guild.state("Eric")["lethal"]) == ({guild.player.id}, 0)


def test_only_a_trusted_player_attacks_without_asking(guild):
    guild.start("scion", "add Eric,Thug", "arm Eric axe pool=6 damage=5 lethal").give("Eric")
    attack = "attack Thug by=Eric dice=6,10"
    assert "propose" in guild.play(attack, guild.player).text
    assert "(trusted)" in guild.give("Eric", trusted=True).text
    guild.play("dice manual")
    guild.play(attack, guild.player)
    assert guild.state("Thug")["lethal"] > 0


def test_the_status_buttons_show_each_player_their_own_sheet_and_log(guild):
    guild.start("scion", 'add "Eric Donner",Yuki stamina=4', "damage all 2 lethal")
    guild.give("Eric Donner")
    sheet = guild.press(guild.player, guild.status, "My character").text
    assert "stamina=4" in sheet
    assert "Yuki" not in sheet
    assert "stamina=4" not in guild.press(guild.stranger, guild.status, "My character").text
    own = guild.press(guild.player, guild.status, "My log").text
    assert own == guild.play("log", guild.player).text


def test_a_player_withdraws_a_proposal_with_its_button(guild):
    guild.start("scion", "add Eric").give("Eric")
    reply = guild.play("propose damage Eric 2 lethal", guild.player)
    assert "Eric withdraws" in guild.press(guild.player, reply.messages[-1], "Withdraw").text
    assert "proposes" not in guild.play("todo").text


def test_the_gm_s_roll_for_me_leaves_a_player_their_roll(guild):
    guild.start("sr4", "add Joe,Thug", "dice manual").give("Joe")
    left = guild.press(guild.gm, guild.play("hit all 5 physical").messages[-1], "Roll for me")
    assert "To roll for Joe" in left.text and "To roll for Thug" not in left.text
    assert "Only the players' rolls" in guild.press(guild.gm, left.messages[-1], "Roll for me").text
