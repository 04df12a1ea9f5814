## In place of a message that says what to type, the pages show its twin `page-ID`.

page-dice-awaited = "{ $line }" is waiting for its dice. Give them under "{ web-asks }", or let Charpie roll them.
page-players-to-roll = Only the players' rolls are left. Wait for them, or choose "{ web-roll-for-players }".
page-not-in-a-wait = Only a wait can be stopped on the way. "{ web-give-up }" drops this action.
page-stop-before = { $what } To go through, wait again with "Anyway" ticked.
page-fight-go-owed = First press "{ web-next }", for what falls on { $who } as their go starts.
page-no-fight = There is no fight. The "{ web-fight }" button starts one.
page-fight-under-way = A fight is already on. The turn's button lets you end it, or bring someone in.
page-fight-ends-for-all = A fight ends for everyone: choose nobody.
page-nobody-yet = There is nobody yet. "+ { web-add }" makes a character.
page-no-game-yet = { web-no-game }
page-nothing-to-set = { web-nothing-changed }
page-no-rounds-counted = No rounds are counted for { $who }. Change the weapon on their sheet, and fill in "{ label-ammo }".
page-no-such-session =
    { $count ->
        [0] No session has been opened. The "{ web-tab-log }" tab opens one.
        [one] There is only one session.
       *[other] There are only { $count } sessions.
    }
page-stop-never-fit =
    { $cared ->
        [yes] neither rest nor this care will heal { $who }.
       *[no] rest alone will not heal { $who }.
    } On their sheet, "{ web-advice }" says what it would take.
page-amend-own-rolls = To roll them yourself, give your dice above, in this order (7,3), then see again what changes.
page-amend-no-such-line = Entry { $number } cannot be corrected.
page-amend-too-far = That line is too far back: { $limit } lines at most. "{ title-set }" changes a character as they are now.
page-ruling-bad-value = { $key }: that value is not allowed. The "{ web-tab-rules }" tab describes each ruling.
page-ruling-needs-a-file = The entries of { $key } are changed in the "{ web-tab-rules }" tab. To add some, take the house-rules file from the "{ web-tab-files }" tab.
page-skirmish-no-combat = This game's text has no complete rules of combat.

## Lines that are not read as options

web-amends = Correction: { $line }
web-strikes = Line struck out
web-rule-changed = { $name }: now { $new }, instead of { $old }.
web-rule-set = { $name }: changed.
web-rule-reset = { $name }: back to its original value.
web-rule-confirmed = { $name }: confirmed for this table.
