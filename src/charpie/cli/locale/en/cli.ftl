## Help

cli-usage = Usage:
cli-options = Options
cli-commands = Commands
cli-charpie = Wounds, healing and game time for tabletop role-playing games.
cli-option-help = Shows this help.
cli-option-version = Shows the version.
cli-option-lang = The language; by default the system's.
cli-option-seed = Makes Charpie's dice repeatable.
cli-option-campaign = The campaign's file.
cli-play = Plays a campaign at a prompt; with no FILE, offers those that you have, or a new one.
cli-play-example = First plays this game's example evening, in a new campaign.
cli-run = Plays a script, or with "-" the standard input.
cli-run-campaign = Stores the script in this file, whole or not at all.
cli-run-json = Prints one JSON object for each line.
cli-run-keep-going = Goes on after a refused line, and keeps the others.
cli-roll = Rolls dice, such as 2d10x5 or 4d6kh3.
cli-check = Verifies a campaign's file, without changing it.

## Mistakes

cli-see-help = See "{ $command } --help".
cli-unknown-command = Unknown command: "{ $text }". Try: { $guesses }.
cli-unknown-option = Unknown option: "{ $text }".
cli-option-misused = "{ $name }" lacks its value, or has one that it does not take.
cli-missing = { $name } is missing.
cli-not-a-choice = { $name } takes one of: { $choices }.
cli-not-a-number = { $name } takes a whole number.
cli-out-of-range = { $name } takes a whole number from { $low } to { $high }.
cli-left-over = Too many arguments: { $text }
cli-file-too-large = "{ $file }" is too large: { $megabytes } MB at most.
cli-fault = A fault in Charpie or in the game: { $error }. Please report it.
cli-system-error = The system refused to read or write: { $reason }

## Results

cli-line = Line { $number }: { $reason }
cli-nothing-stored = None of the script was stored in "{ $file }".
cli-to-salvage = "charpie salvage --campaign FILE" does that.
cli-sound = "{ $file }" is sound. Entries read back: { $entries }.

## The prompt

play-your-campaigns = Your campaigns, in { $folder }:
play-which = A number, or a name for a new campaign:
play-first = A name for your first campaign:
play-which-game = The number of its game:
play-example-name = example-{ $game }
play-example-needs-new = "{ $file }" already holds a campaign. The example needs a new file.
play-welcome = { $game }. Each line is saved in { $file }. Type "help" for the commands, "quit" to leave.
play-hint = Tab completes · help · show · todo · undo · quit
play-hint-dice = Type the result · auto: Charpie rolls · cancel
play-hint-wait = Type the result · auto: Charpie rolls · auto remaining · stop: end the wait here · cancel
play-working = Working (Ctrl-C stops)
play-interrupted = Interrupted. "quit" leaves Charpie.
play-paste-again = Paste it once more to play it all the same.
