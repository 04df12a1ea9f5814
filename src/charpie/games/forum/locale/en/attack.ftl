attacks = { $who } attacks { $other } ({ $weapon }).
fo-is-hit = { $by } hits { $who }.
fo-is-missed = { $by } misses { $who }.
fo-not-oneself = { $who } cannot be their own target: name another.
fo-for-next-turns =
    { $condition } ({ $turns } { $turns ->
        [one] turn
       *[other] turns
    } after this one)
roll-attack = Attack
roll-damage = Damage
term-sneak = sneak attack
help-attack =
    Attacks with the weapon or spell in hand: the roll, then the damage, less the sheet's armour.
    Dice, where each applies: the deep wound, a blind attacker's two d100, the attack, the sneak attack, the damage.
rule-turn = In a fight, a wait plays one turn for each span of this length. The text gives none.
rule-initiative = The characteristic that gives initiative, with no roll. The text does not speak of initiative.
rule-attack-modifier = An attack is a d100 under its characteristic, with no defence roll, and armour comes off last: the page of combat rules is missing. This modifier is added to all these rolls.
rule-sneak-damage = The extra damage of a sneak attack. The text gives only its chance.
title-rule-attack-modifier = The attack roll
title-rule-sneak-damage = Damage of a sneak attack
title-rule-turn = Length of a turn
label-attack-by = Attacker
label-arm-score = Characteristic of the roll
label-arm-damage = Damage, bonuses included
fo-strays-to = { $who }'s attack goes astray, towards { $other }.
public-fo-strays-to = { fo-strays-to }
page-fo-name-the-ally = To strike an ally, choose them in the attack's options. "Correct…", in the log, can add them and keeps the dice.
fo-name-the-ally = To strike an ally, give the attack ally=NAME: "amend" can add it, and keeps the dice.
fo-ally-is-another = The ally who may be struck is neither the attacker nor the target.
fo-turns-need-condition = Turns are those of a condition: add inflicts=.
fo-weapon-condition-gone = { $weapon } inflicts “{ $condition }”, which these rules lack: arm { $who } again.
verdict-ally = strikes the ally
label-inflicts = Condition on a hit
label-attack-ally = If blind, the ally at risk
label-elementalist = Elementalist
fo-eats-what-is-left = { $who } has rations for only { $count } of the { $wanted } meals.
