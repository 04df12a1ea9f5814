"""Two campaigns that differ only by a secret look the same on Discord, but to the GM."""

from discord_support import Guild

from charpie.discord import publisher

CAST, SPY = "add Ana,Bob", "add Spy hidden"
BLOWS = ["damage Ana 4", "next", "damage Bob 12"]
OPEN = [CAST, "fight", *BLOWS, "fight end", "wait 10min"]
SECRETS = {
    "a hidden combatant": [
        *(CAST, SPY, "fight", "order Ana,Spy,Bob", "next", "damage Spy 9"),
        *(*BLOWS, "kill Spy", *OPEN[-2:]),
    ],
    "a toxin": [CAST, "expose Ana,Bob amatoxin dice=1,1", *OPEN[1:]],
    "notes, rolls and undos": [*OPEN, "note Ana lies", "roll d100", "add Thief hidden", "undo"],
    "a correction": [CAST, "fight", SPY, "damage Spy 2", *OPEN[2:], "amend 5 damage Spy 1"],
    "a secret roll": [*OPEN, SPY, "dice manual", "hit Spy weapon=3"],
}
LINES = ("show", "log", "todo", "show Spy", "damage Spy 1", "answer 3", "auto", "odds wait 1d")
TYPED = ("", "show ", "show S", "treat Ana by=")


def all_that_is_seen(folder, lines):
    guild = Guild(folder)
    try:
        # Each campaign's buttons bear a mark of its own, drawn before any secret.
        mark = guild.start("openrange").status.buttons["Next"].partition(":")[2]
        for line in lines:
            played = guild.play(line)
            assert played.messages[0].content.startswith(("```", "Done")), played.text
            if line == CAST:
                guild.give("Ana")
        seen = [
            (
                each.content.replace(guild.player.id, ""),
                str(each.buttons).replace(mark, ""),
                each.edits,
            )
            for each in guild.channel.messages
        ]
        seen += [guild.play(line, guild.player).text for line in LINES]
        seen += [guild.suggest(typed, guild.player) for typed in TYPED]
        seen += guild.slash(
            guild.player, "campaign give", characters="", focus="characters"
        ).choices
        return seen, guild.suggest("show S")
    finally:
        guild.close()


def test_no_message_reply_or_suggestion_tells_a_secret(tmp_path, monkeypatch):
    monkeypatch.setattr(publisher, "_SECONDS_BETWEEN_REQUESTS", 0)
    expected, _ = all_that_is_seen(tmp_path / "open", OPEN)
    assert "Bob" in str(expected)
    for secret, lines in SECRETS.items():
        seen, offered_to_the_gm = all_that_is_seen(tmp_path / secret, lines)
        assert seen == expected, secret
        assert ("show Spy" in offered_to_the_gm) == (SPY in lines)
