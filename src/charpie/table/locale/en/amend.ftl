help-amend =
    Corrects or strikes an earlier line, and plays the later ones again with their dice.
    Give its number in the log, or -2 for two lines ago, then the new line or "strike". Charpie shows what would change; "confirm" at the end applies it.
    why=… goes in the log; rolls=7,3 gives real dice for the new rolls.
amend-usage = Write "amend NUMBER NEW LINE" or "amend NUMBER strike". The number is the log's, or -2 for two lines ago.
amend-offer = #{ $number } · { $line }
amend-no-such-line = { $number } is no line that can be amended. "amend" alone lists the last ones.
amend-too-far = That line is too far back: { $limit } lines at most. "set" changes a character as they are now.
amend-not-a-change = "{ $verb }" cannot take the place of a line: it is no part of the story.
amend-replaces =
    { $done ->
        [yes] Amended: #{ $number } "{ $old }" is now "{ $new }".
       *[no] Preview: #{ $number } "{ $old }" would become "{ $new }".
    }
amend-strikes =
    { $done ->
        [yes] Amended: #{ $number } "{ $old }" is struck.
       *[no] Preview: #{ $number } "{ $old }" would be struck.
    }
amend-why = Why: { $why }
amend-dropped = #{ $number } "{ $line }" no longer applies. { $reason }
amend-other-character = "{ $text }" would now mean { $name }, who is someone else.
amend-named-then = At that line, { $text } was still called { $name }: use that name.
amend-not-there-yet = At that line, { $text } was not in the campaign yet.
amend-new-rolls = #{ $number } needs a new roll — { $rolls }
amend-roll =
    { $purpose }{ $named ->
        [yes] , { $who }
       *[no] {""}
    }: { $dice } → { $result }{ $real ->
        [yes] {""}
       *[no] {" "}(rolled by Charpie)
    }
amend-own-rolls = To roll them yourself, add rolls=N,N… in that order.
amend-replayed =
    { $count ->
        [0] What changes:
        [one] With one later line played again, what changes:
       *[other] With { $count } later lines played again, what changes:
    }
amend-no-change = Nothing.
amend-more = … and { $count } more.
amend-clock = Time: { MOMENT($old) } → { MOMENT($new) }
amend-marker = Whose go it is: { $old } → { $new }
amend-go =
    { $named ->
        [yes] { $who }
       *[no] nobody's
    } (turn { $turn })
amend-no-fight = no fight
amend-order = The order of the fight.
amend-no-such-go = { $who } no longer has that go.
amend-turn-over = Turn { $turn } has already ended.
amend-go-missed = { $who } can now act in turn { $turn }, but that go has gone by. Play it yourself if it matters.
amend-result = The corrected line:
amend-appears = { $who } is in the campaign: { $new }
amend-character = { $who }: { $old } → { $new }
amend-renamed = { $old } is called { $who }.
amend-unseen =
    { $who }: { $sheet ->
        [yes] their sheet or their notes
       *[no] their timers or their effects
    }.
amend-to-confirm = Nothing has changed yet. To apply it: { $line }
