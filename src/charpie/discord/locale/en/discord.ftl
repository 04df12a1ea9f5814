## The command line

cli-discord = Runs the Discord bot, whose token is in CHARPIE_DISCORD_TOKEN.
cli-discord-folder = The folder of the campaigns; by default Documents/Charpie.
cli-discord-code = Only print a code that attaches this campaign to a channel.
discord-not-installed = The Discord bot needs the hikari library, which is not installed. Install Charpie again, with ".[discord]" in place of "." at the end of the pip line (see docs/discord.md).
discord-no-token = Put the bot's token in the environment variable { $variable }. docs/discord.md says how to get one.
discord-wrong-token = Discord does not accept this token. Copy it again from the Bot page of your application (Reset Token).
discord-unreachable = Discord cannot be reached: { $reason }
discord-running =
    The bot is running, on the campaigns of { $folder }. Ctrl+C stops it.
    To add it to a server, open { $link }
discord-code =
    In the channel that is to play this campaign, type: /campaign attach code:{ $code }
    The code works once, within { $hours } hours. Whoever uses it is the GM: keep it to yourself.

## Slash commands

discord-slash-play = play
discord-slash-play-help = Play a line of Charpie. Only you see the reply; "help" lists the lines.
discord-slash-line = line
discord-slash-line-help = For example: show
discord-slash-campaign = campaign
discord-slash-campaign-help = This channel's campaign and its players.
discord-slash-start = start
discord-slash-start-help = Start a campaign in this channel, as its GM.
discord-slash-game = game
discord-slash-game-help = The rules to play by.
discord-slash-attach = attach
discord-slash-attach-help = Play an existing campaign in this channel, as its GM.
discord-slash-code = code
discord-slash-code-help = The code from the campaign's Players tab.
discord-slash-give = give
discord-slash-give-help = Give characters to a player.
discord-slash-player = player
discord-slash-player-help = A member of this server.
discord-slash-characters = characters
discord-slash-characters-help = All of this player's characters, with commas between them.
discord-slash-trusted = trusted
discord-slash-trusted-help = Let them attack and give care without asking you, unless they add a bonus or a circumstance.
discord-slash-take-back = take-back
discord-slash-take-back-help = Take back a player's characters.
discord-slash-players = players
discord-slash-players-help = List who plays whom.
discord-slash-status = status
discord-slash-status-help = Move the status message here.
discord-slash-detach = detach
discord-slash-detach-help = Free this channel. The campaign is kept.

## The campaign and its players

discord-welcome =
    You are the GM of **{ $name }**.
    Add a character with `/play add Ana`, then give her to a player with `/campaign give`.
    Only you see the replies to your lines. The channel gets what players may know.
discord-no-campaign = This channel has no campaign. Start one with /campaign start, or bring one with /campaign attach.
discord-channel-taken = This channel already plays a campaign. Its GM can free it with /campaign detach.
discord-folder-full = The bot's folder already holds { $limit } campaigns.
discord-wrong-code = This code opens no campaign of the bot's folder. A code works once, within { $hours } hours: get another from the Players tab.
discord-detached = This channel no longer plays the campaign, whose file is kept.
discord-gm-has-all = As the GM, you already play every character.
discord-not-a-player = This member has no character.
discord-player = { $player }: { $characters }
discord-trusted-player = { $player }: { $characters } (trusted)
discord-no-players = No player has a character yet. Use `/campaign give`.
discord-status-moved = The status message is now here.
discord-cannot-write = The bot cannot write to this channel, so players see nothing. Give it the permissions View Channel, Send Messages and Send Messages in Threads, then use `/campaign status`.
discord-cannot-see = The bot cannot see this channel. Give it the permissions View Channel, Send Messages and Send Messages in Threads, then try again.
discord-thread-private = The bot is not in this private thread, so the players are told in the channel. To play here, mention the bot in a message, then use `/campaign status`.
discord-thread-locked = This thread is locked, so the bot cannot write here. Unlock it, then use `/campaign status`.
discord-thread-shut = The bot cannot write in this thread, so the players are told in the channel. Give it the permission Send Messages in Threads, then use `/campaign status`.
discord-text-refused = Discord refused a message for the channel, and a notice stands in its place. The server's automatic moderation usually does that: change the name or the word that it blocks, or exempt the bot's role.
discord-not-sent = The channel could not be brought up to date just now. If it stays behind, use `/campaign status`.

## Replies and buttons

discord-done = Done.
discord-reply-cut = The rest is too long for Discord. Ask for less, or read it on the GM's page.
discord-question-stopped = The question was stopped: on Discord it has { $seconds } seconds.
discord-next = Next
discord-undo = Undo
discord-my-dice = Enter my dice
discord-roll-for-me = Roll for me
discord-sheet = My character
discord-log = My log
discord-read = Read
discord-accept = Accept
discord-edit = Edit
discord-decline = Decline
discord-line-to-play = The line to play instead
discord-no-proposals = No proposal is waiting.
discord-double-tap = That was a double tap, and counts once.
discord-stale-button = The campaign has moved on since this button was shown. Nothing was played.
discord-not-your-roll = This roll has been made, or is someone else's. Nothing was played.
discord-withdraw = Withdraw

## The channel

discord-story-cut = … `/play log` has what came before.
discord-notice-refused = Discord refused this message. `/play log` and `/play show` tell where things stand.
discord-call-roll = { $player }, you have dice to roll.
discord-call-go = { $player }, it is { $name }'s go.
discord-call-proposal = { $gm }, { $player } proposes an action.
discord-call-declined = { $player }, the GM has declined your proposal.
discord-status-fight = __Fight, turn { $turn }__
discord-status-others = __Out of the fight__
discord-status-cut = … and { $count } more: `/play show`
