plain = { $text }
about = { $text }
name = { $who }

## The game and its rulings

no-game-yet = Choose a game first: "game openrange", scion, sr4, pavillon, forum, hp, srd5 or d100.
game-chosen = New campaign: { $game }.
game-already-chosen = This campaign already has its game: { $game }.
game-not-installed = This campaign is played with "{ $game }", which is not installed. The file is unharmed, and will open once that game is.
rule-needs-value = "{ $text }" has no value: write rule KEY=VALUE. "rules" lists them.
rule-changed = From now on { $key }={ $new } (it was { $old }).
rule-reset = { $key }={ $new } again, as Charpie has it.
rule-confirmed = { $key }={ $new } is confirmed for this table.
ruling = { $key } = { $value } — { $source }{ $choices }
ruling-choices = ; the choices: { $choices }

## Characters

added = { $who } joins.
scores-assumed = Assumed, as none were given: { $scores }
nothing-to-set = What should change? Write NAME=VALUE, among: { $names }.
gm-sets = The GM's word on { $who }: { $values }.
gm-kills = The GM's word: { $who } dies.
noted = The GM's note on { $who }: { $text }
too-many-notes = { $who } already has { $limit } notes.
renamed = { $old } is now called { $who }.
removed = { $who } leaves the campaign.
tag-npc = NPC
tag-hidden = hidden
card-note = Note: { $text }
card-assumed = (* assumed)
countdown = { $label }: { DURATION($left) }

## Time and fights

time-passed = Time passed: { DURATION($seconds) } ({ MOMENT($now) }).
start-set = The campaign starts on { MOMENT($start) }. It is now { MOMENT($now) }.
beat-ended = End of the { $beat }.
beat-turn = turn
beat-scene = scene
beat-episode = episode
beat-adventure = adventure
fight-started = The fight starts.
fight-ended = The fight is over.
fight-order = Order: { $order }
fight-place = { $who } ({ $initiative })
fight-place-unranked = { $who }
fight-marker = ▶ { $who }
fight-acting =
    Turn { $turn }{ $pass_number ->
        [1] {""}
       *[other] , pass { $pass_number }
    }: { $who } to act.
fight-go-owed = First type "next", for what falls on { $who } as their go starts.
no-fight = There is no fight. "fight" starts one; "next turn" works without.
fight-under-way = A fight is already under way. "fight end" ends it; "initiative NAME N" brings someone in.
fight-ends-for-all = A fight ends for everyone: write "fight end".
roll-initiative = Initiative

## Dice

roll-free = Roll
rolled = { $dice } → { $value }
dice-manual = Real dice: you will be asked for each roll.
dice-auto = Charpie rolls the dice that you do not give.
ask =
    To roll{ $named ->
        [yes] {" "}for { $who }
       *[no] {""}
    } — { $purpose }: { $dice } ({ $kind ->
        [successes] number of successes
        [lone] number of successes, or the face in brackets: [4]
        [face] the face of the die
        [kept] total of the dice that are kept
       *[total] total of the dice
    })?
answers-left-over = Dice results left over: { $answers }. This line called for { $used } { $used ->
        [one] roll
       *[other] rolls
    }.
dice-awaited = "{ $line }" is waiting for its dice: "answer N", "auto" to let Charpie roll, or "cancel".
table-busy = You are asked for a roll: answer it first.
others-to-roll = Noted. The result will follow.
nothing-asked = No such roll is awaited.
remaining-is-for-all = "auto remaining" rolls all that is left: name nobody.
not-in-a-wait = Only a wait can stop on the way. "cancel" drops the line.
cancelled = Cancelled: { $line }

## The log

nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
undo-done = Undone: { $line }
redo-done = Redone: { $line }
log-struck = (undone)
todo-nothing = Nothing urgent.
todo-item = { $who }: { $what }
todo-timed = { $who }: { $what } ({ DURATION($left) } left)
