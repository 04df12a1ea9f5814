# What the page says where a word of the command language is too short to stand alone.

title-revive = Revive from KO
title-repair = Repair an automaton
title-inflict = Inflict a condition
title-cure = Cure a condition
title-discern = Discern weak points
title-sustain = Sustain a spell
title-dispel = Dispel a spell

label-damage-points = Points of damage
label-heal-points = PV given back
label-delivery = Kind of attack
label-enchanted = Enchanted weapon
label-screws = With Vis et Écrous
label-turns = Length, in turns
label-no-save = No roll to resist
label-inflict-damage = Damage a turn
label-inflict-weapon = Hatred raises
label-value = Score not on the sheet
label-attack = An attack roll
label-robots = Robots skill
label-wild = Wild creature
label-penalty = Penalty of Fear or Terror
label-watch = Keeping watch
label-hostile = Hostile place
label-rude = Rude awakening
label-enemies = Facing enemies, or in a din

title-rule-ordinary = An ordinary person
title-rule-revive-pv = PV on revival
title-rule-automaton-immune = Immunities of automatons
title-rule-rest-bonuses = Rest bonuses
title-rule-rest-penalties = Rest penalties
title-rule-most-rations = Rations in a rest
title-rule-lodgings-stack = Lodgings add up
title-rule-rest-night = Length of a night
title-rule-rest-flat = Once, or each hour
title-rule-blind-attack = Attacking blind
title-rule-deep-wound-failure = Failure from a Deep Wound
title-rule-burn-order = Burning, then going out
title-rule-weakness-divisor = Divisor of Weakness
title-rule-ice-stops = What ice stops
title-rule-frozen-when-wet = Freezing when Wet
title-rule-hatred-weapon = Bonus from Hatred
title-rule-hatred-paid = When Hatred is paid for
title-rule-hatred-cost = Price of Hatred
title-rule-fear-dice = Dice of Fear and Terror
