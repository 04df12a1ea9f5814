overruled = The GM overrules: { $reason }
target-dead = { $who } is dead. "undo" goes back.
dead-passed-over = { $who } is already dead.
stands = { $who }: { $summary }

## Waiting

wait-stopped =
    { $left ->
        [0] Time stops: { $reason }
       *[other] Time stops with { DURATION($left) } left: { $reason }
    }
stop-before = { $what } To go through, add "anyway".
stop-death = { $who } will die in one second.
died-offstage = { $who } has died offstage.
stop-dying = { $who } is now dying.
stop-asked = a roll is due in one second.
stop-too-busy = something keeps happening to { $who }. End it, or wait again.

## How characters stand, and look to others

status-up = up
status-down = down
status-dying = dying
status-dead = dead
looks-unhurt = unhurt
looks-scratched = scratched
looks-hurt = hurt
looks-badly-hurt = badly hurt
looks-down = { status-down }
looks-dying = { status-dying }
looks-dead = { status-dead }

unreadable-date = "{ $text }" is not a date. Write 1720-03-15, or the day first: 15/03/1720, "15 March 1720".
day-or-date = Give the number of the day or a date, not both.
fight-turn = Turn { $turn }.
