# What the page says where a word of the command language is too short to stand alone.

title-set = Set their state
title-sheet = Change the sheet
title-note = Add a note
title-start = Starting time
title-next = End a turn, a scene…
title-order = Go first
title-roll = Roll dice
title-dice = Who rolls

label-by = By whom
label-add-count = How many
label-hidden = Hidden from players
label-next-beat = What ends (else, the next fighter's go)
label-fight-end = End the fight
label-initiative-score = Initiative
label-prognosis-by = Care by
label-prognosis-horizon = Over how long
label-skirmish-turns = Turns, at most
