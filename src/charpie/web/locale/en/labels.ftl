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
label-with = Weapon
label-add-count = How many
label-hidden = Hidden from players
label-next-beat = What ends (else, the next fighter's go)
label-fight-end = End the fight
label-initiative-score = Initiative (otherwise, the game's own)
label-prognosis-by = Care by
label-prognosis-horizon = Over how long
label-skirmish-turns = Turns, at most
title-arm = Give a weapon
title-disarm = Take a weapon away
title-dismiss = Send offstage
title-recall = Bring on stage
title-session = Begin a session
label-arm-weapon = Name of the weapon
label-disarm-weapon = Name of the weapon
label-add-like = Copy the sheet and weapons of
label-group = Groups
label-offstage = Offstage
label-effect-label = Name of the effect (prone, blessed…)
label-effect-turns = Lasts, in turns
label-effect-for = Or in time
label-effect-damage = Damage each turn
label-effect-secret = Hidden from players
label-rest-by = Care by
label-known = The healer knows the secret poisons and effects
