# What the page says where a word of the command language is too short to stand alone.

title-heal = Heal by magic

label-strong = Powerful magic
label-track = Penalties of the boxes
label-mortal = Mere mortal
label-pool = Number of dice
label-minutes = Minutes to live

title-rule-ordinary = An ordinary person
title-rule-bashing-penalty = Penalty from bashing
title-rule-pushed-off = Overflow of the track
title-rule-surplus-costs-minutes = Surplus costs minutes
title-rule-stabilise-difficulty = Difficulty of stabilising
title-rule-bashing-time = Healing bashing
title-rule-lethal-time = Healing lethal
title-rule-aggravated-factor = Healing aggravated
title-rule-active-factor = Healing without rest
title-rule-success-from = Face of a success
title-rule-tens-double = Tens count double
title-rule-legend-floor = Legend as a floor
game-credit = Scion belongs to its publishers. Its health rules are played as the Neoscion forum gives them.
