help-footer = "help COMMAND" gives examples. On any line: dice=7,3 for your real dice, anyway to overrule a rule.
usage-one = WHO
usage-many = WHO[,WHO…]
usage-optional = {"[WHO,…]"}
usage-character = WHO
usage-amount = N
usage-integer = N
usage-integers = N,N…
usage-duration = DURATION
usage-distance = METRES
usage-text = TEXT
usage-names = WHO[,WHO…]

## The first line of each is its entry in the list of commands.

help-game = Chooses the game of a new campaign.
help-rule =
    Changes a ruling, from now on.
    In a table, a dot leads to the entry: rule TABLE.KEY=VALUE. KEY=default takes a house rule back.
help-rules = Lists the rulings: value, alternatives, where each comes from.
help-add =
    Makes a character; a name is enough.
    Scores left out are an ordinary person's. Players know nothing of a hidden character.
help-set = Overrules a character's state, with no roll.
help-sheet = Changes the scores on the sheet.
help-kill = Kills a character, by the GM's word.
help-note = Adds a note, which only the GM sees.
help-rename = Renames a character.
help-remove = Takes a character out of the campaign.
help-wait =
    Lets time pass for everyone.
    It stops before a death and when someone starts dying, unless "anyway".
help-rest =
    Lets time pass, with some at rest: for a duration, or until=fit.
    With by=WHO, that healer gives the best care as it falls due.
help-start = Sets the time, and the day or the date, at which the campaign starts.
help-fight =
    Starts a fight, or ends it.
    In the first turn, the "surprised" do not attack, and defend as the game's surprised do.
help-next = Passes to the next combatant, or ends a turn, a scene, an episode, an adventure.
help-initiative =
    Gives an initiative, and brings someone into the fight.
    With no score it takes the game's own; with no name, everyone's.
    "together": one roll serves those named, or with no name each kind of NPC.
help-order = Puts these combatants first, in this order.
help-roll = Rolls dice.
help-dice = Chooses who rolls: you (manual) or Charpie (auto).
help-answer =
    Answers the rolls asked for, in order or for one character.
    Give the total of the dice, the number of successes (2! with a glitch or critical failure), or the faces in square brackets.
help-auto = Lets Charpie roll what is asked for, or all that remains.
help-stop = Ends a wait just before the roll asked for.
help-cancel = Drops the line that is waiting for its dice.
help-show = Shows the time and the characters.
help-todo = Says what is pressing, most urgent first.
help-log = Shows the log, of all or of one character.
help-help = Lists the commands, explains one, or looks a word up in the manual.
help-undo = Takes back the last line, with all its consequences.
help-redo = Puts back what was just undone, without rolling again.
