tally-title =
    { $number ->
        [0] Tally before the first session
       *[other] Tally of session { $number }
    }{ $titled ->
        [yes] : { $title }
       *[no] { "" }
    }
tally-who = Who
tally-taken = Taken
tally-dealt = Dealt
tally-healed = Healed
tally-care-received = Care had
tally-care-given = Care given
tally-worst = At worst
tally-lasting = { $name }, lasting: { $items }.
tally-used = { $name } used: { $items }.
tally-supply = { $supply } ×{ $count }
tally-rounds =
    { $count } { $count ->
        [one] round
       *[other] rounds
    } ({ $weapon })
tally-small-print = Damage is in the boxes or points that were marked.
tally-nobody = Nobody to count.
help-tally =
    Adds up a session for each character.
    Damage taken and dealt, worst state, care, lasting injuries and supplies used. By default the latest session.

file-name-log = log
export-log-xlsx = Log (Excel)
export-log-csv = Log (CSV)
log-column-number = No.
log-column-session = Session
log-column-moment = Game time
log-column-sender = From
log-column-line = Line
log-column-people = Characters
log-column-story = What happened
log-column-details = Arithmetic
log-column-undone = Undone
