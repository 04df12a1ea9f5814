roll-made =
    { $named ->
        [yes] { $who }'s roll
       *[no] Roll
    } — { $purpose }: { $dice } → { $result } ({ $real ->
        [yes] real dice
       *[no] rolled by Charpie
    })

proposed = { $who } proposes: { $line }
proposal-waits = { $who } proposes, and awaits the GM: { $line }
proposal-answers = → accept { $number } · decline { $number }
proposal-accepted = The GM accepts: { $line }
proposal-declined = The GM declines: { $line }
propose-instead = That is for the GM to play. Propose it: put "propose" before your line.
propose-is-for-players = Only a player proposes. Play the line itself.
proposals-waiting = The GM has yet to answer: { $lines }.
no-such-proposal = No such proposal is waiting.
which-proposal = Which proposal? Give its number: { $lines }.
accept-needs-action = A proposal can only be replaced by a line that plays something.
help-propose = Asks the GM to play an action of your character.
help-accept =
    Plays what a player has proposed.
    Another line after its number is played instead.
help-decline = Turns down what a player has proposed.
help-withdraw = Takes back what you have proposed.
proposal-changed = The GM changes the proposal before playing it. It was: { $line }
proposal-withdrawn = { $who } withdraws: { $line }
proposal-can-be-withdrawn = → withdraw { $number }
withdraw-is-for-players = Only its player withdraws a proposal. You can decline it.
proposal-character-gone = This proposal names { $name }, who is now hidden, offstage or removed. Change it, or decline it.
not-possible-now = The rules do not allow that now. Ask the GM.
nothing-to-see = Nothing comes of it that you can see.
players-to-roll = Only the players' rolls are left. To have Charpie throw them, play "auto".
rolled-by = { $who } rolls { $dice } → { $value }
renumbered = { $old }, who is hidden, is now { $who }: players will see no gap in the numbers.
