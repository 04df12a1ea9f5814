# What is wrong with a game's description, and what changing it does.

game-file-wrong =
    Line { $number }: { $text }
    { $reason }
game-file-too-large = A game's description has at most { $limit } characters.
file-unreadable =
    { $cause ->
        [comma] A comma is missing: there is one after each step of a list.
        [brace] A brace opens here and does not close. What stands between braces must stay on one line.
       *[other] This line cannot be read. Write key = value. Text, formulas and durations go in quotes ("1d6 + 2"), yes and no are true and false, and a key has no space.
    }
file-control-character = This text holds a control character ({ $code }). Take it out.
file-guess = { $guessed ->
        [yes] {" "}Did you mean: { $guesses }?
       *[no] {""}
    }
file-unknown-key = There is no key "{ $text }" here.{ $hint } Allowed: { $allowed }. A key belongs to the nearest [heading] above it.
file-unknown-word = "{ $text }" will not do here.{ $hint } Allowed: { $allowed }.
file-unknown-name = Nothing here is called "{ $text }".{ $hint } Allowed: { $allowed }.
file-unknown-supply = "{ $text }" is not in the list "supplies", at the top of the file.{ $hint } Allowed: { $allowed }.
file-missing-key = The key "{ $key }" is missing.
file-wrong-type =
    "{ $key }" takes { $expected ->
        [table] keys with their values, under a [heading] or between braces
        [flag] true or false
        [number] a whole number
        [formula] a whole number, or a formula in quotes such as "1d6 + 2"
       *[text] text in quotes
    }.
file-too-many = "{ $key }" has too many entries: { $limit } at most.
file-empty-list = "{ $key }" needs at least one word.
file-text-length = "{ $key }" takes 1 to { $limit } characters.
file-out-of-range = "{ $key }" goes from { $low } to { $high }.
file-bad-name = "{ $text }" cannot be a name. A name starts with a letter, and has at most { $limit } Latin letters, digits and _. The key "name" takes any text.
file-name-twice = "{ $text }" is given twice: two things cannot share a name.
file-name-reserved = "{ $text }" is one of Charpie's own words, or reads as dice. Choose another name.
file-word-taken = "{ $text }" would be typed like one of Charpie's own commands or options, or like another word of the file on the same line. Choose another name.
file-too-new = This file was written for a later Charpie. Update Charpie to play it.
file-no-health = At least one track must count the wounds: the first, or one with health = true.
file-track-size = A track has either "default", if each character has their own maximum, or "max", a formula. It cannot have both.
file-bound-moves = A track's bounds can only use scores and numbers, not what changes in play ({ $names }).
file-bad-band = "{ $text }" must be the whole number at which a band starts, as in from = {"{"} 0 = 0, 3 = -1 {"}"}.
file-circle = These would use one another for ever: { $names }. Take out one of the links.
file-chain = Too many rules, values or conditions use one another in a row: { $limit } at most.
file-no-dice-here = "{ $key }" cannot roll dice. Only steps, tests, values, initiative and "for" can.
file-bad-duration = "{ $text }" is not a duration. Examples: "10min", "1h30", "3 turns", "1d4 hours", "(vigour + 1) days".
file-not-held = "{ $name }" has a "while", so it begins and ends by itself. It cannot be started, ended or given a duration.
file-never-ends = "then" is played when the time of "{ $name }" runs out, but nothing gives it a "for".
file-no-kinds = The file has no list "kinds" at its top.
file-flag-on = An option or a weapon's figure that is yes or no starts at false. Name its opposite instead.
file-not-a-way = "{ $key }" is for an option that is false by default, or that has choices.
file-option-needs-default = An option of "{ $verb }" needs a default: a number, false, or one of its choices.
file-score-in-dice = The dice of a test must use "score" if its kind is pool or step, and must not otherwise. Examples: "1d20" (over), "1d100" (under), "(score)d6cs>=5" (pool), "1d(score)" (step).
file-needs-pool = "{ $key }" is for a test of kind pool whose dice count successes and do not explode, such as "(score)d10cs>=7".
file-test-lacks = The test "{ $test }" does not say which dice to roll with "{ $key }".
file-when-or-every = A rule has either "when" or "every", not both.
file-idle-step = This step does nothing. Give it one of: { $allowed }.
file-key-alone = "{ $key }" only goes with: { $allowed }.
file-steps-too-deep = Steps are nested too deep: { $limit } levels at most. Move some to a rule, and call it with "do".
file-rule-too-large = This rule is too large: { $limit } terms at most, with those of the rules and values that it uses.
file-care-without-limit = The care "{ $name }" could be given for ever at no cost. Give it "once", "takes" or "uses", or let it always change something that its "needs" reads.

## Formulas

formula-unreadable =
    The formula "{ $text }" cannot be read: { $at_end ->
        [yes] something is missing at the end
       *[no] reading stops at "{ $rest }"
    }. Allowed: whole numbers (* 3 / 2 for one and a half times), names, dice, + - * /, brackets, = != < <= > >=, and, or, not, and functions such as max(a, b).
formula-too-long = A formula has at most { $limit } characters. Give a part of it a name under [values].
formula-too-deep = A formula has at most { $limit } levels of brackets.
formula-too-large = This formula is too large: { $limit } terms at most, with those of the values that it uses.
formula-divides-by-dice = A formula cannot divide by dice. Roll them first, with "let".
formula-rounds-no-division = round_up takes a division, as in round_up(hp / 2).
formula-compares-twice = "{ $text }" compares twice in a row. Write: a < b and b < c.
formula-arguments =
    { $name } takes { $count ->
        [0] two values or more
        [1] one value
       *[other] { $count } values
    }, between commas.
formula-unknown-function = There is no function "{ $name }". Allowed: { $english }.

## Examples

example-refused = The example's line "{ $line }" is refused: { $reason }
example-not-a-step = An example can only change characters and let time pass, which "{ $line }" does not.
example-needs-dice = The example's line "{ $line }" rolls { $dice }. Give the result of each roll, as in dice=4,2.
example-too-large = The examples are too large: at most { $lines } lines and { $events } events in all, and { $characters } characters in each.
example-nobody = The example has nobody called "{ $name }".
example-fails = This is not true after the example's lines. { $name }: { $summary }.

## Changing the description

game-credit-line = Credit: { $text }
game-omits-line = Left out: { $text }
game-examples-hold = The file's examples hold: { $count }.
game-unchanged = This description is already the campaign's.
game-changes = New description of the game: "{ $title }".
file-name-game = game
web-files-game = The game itself
web-files-game-hint = Its whole description, to share, or to change in a text editor and then import.
web-game-credit = Credit, and what is left out
web-own-game = Your own game
web-drop-game = Drop a game's description (.toml) here, or click to choose it
not-a-description = This is not a game's description, which has a "title" and a heading [tracks].
export-game-toml = The game (TOML)
game-parts-added = New: { $parts }.
game-parts-dropped = Gone: { $parts }.
game-parts-altered = Changed: { $parts }.
game-rulings-dropped = House rules that no longer apply: { $keys }.
game-changes-character = { $name }: { $old } → { $new }
game-not-described = { $game } is written in Python: it has no description to export or to replace. Import a game's file into a new campaign.
game-file-alone = Import one game's description at a time.
game-cannot-follow = { $name } could not follow this description: { $reason }
game-score-unfit = their score "{ $name }" is { $value }, which it does not allow. Change their sheet first.
game-track-unfit = their track "{ $name }" would stand at { $value }, outside its bounds.
game-track-in-use = their track "{ $name }" is in use, and would be gone or count the other way. Keep its key, or set it back first.
game-condition-in-use = they are "{ $name }", which would be gone or could not run out. Keep it, or end it first.
game-effect-unfit = their effect "{ $name }" uses something that would be gone. End it first.
game-weapon-unfit = their weapon "{ $weapon }" does not fit the figure "{ $name }". Give a new figure a default, or disarm them first.
game-would-kill = it would kill them. Heal them first, or kill them yourself.
