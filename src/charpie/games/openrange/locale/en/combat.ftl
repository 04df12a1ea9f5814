attacks = { $by } attacks { $who } ({ $weapon }).
attack-misses = { $by } misses { $who }.
attack-avoided =
    { $who } { $defence ->
        [parry] parries
       *[dodge] dodges
    } the attack.
attacks-themselves = { $who } cannot be their own target.
parry-not-a-shot = A shot cannot be parried: { $who } can only dodge it.
parry-needs-weapon = { $who } has no melee weapon in hand to parry with, and can only dodge.
defence-helpless = { $who } is in no state to defend.
initiative-sum = { $who }'s initiative: { $total }
public-attacks = { attacks }
public-attack-misses = { attack-misses }
public-attack-avoided = { attack-avoided }
roll-attack = Attack
roll-dodge = Dodge
roll-parry = Parry
help-attack =
    A whole attack: Physique + the weapon's Talent + d10, then the defence, then the damage.
    The target dodges with Bouger, or parries with the Talent of their own weapon. Each Exploit makes the attack and the defence harder, and adds 1d10 to the damage. Someone at HS must first stay conscious.
    We do not have Openrange's Combat chapter: this is the attack of Les Chants de Loss, and the choice of Physique and Bouger is assumed.
rule-attack-difficulty = The difficulty of a melee attack. It is that of Les Chants de Loss, from which Openrange derives.
rule-shot-difficulty = The difficulty of a shot when the GM gives none. We did not find the table of ranges.
rule-defence-difficulty = The difficulty of a dodge or a parry, whatever the attack's total (Les Chants de Loss). We assume that each Exploit of the attack adds its cost to it.
rule-usual-defence = What the target does when the attack does not say. none: no defence. best: a dodge or a parry, whichever has the higher Talent.
rule-exploit-damage = The d10s of damage that each Exploit adds to an attack, by analogy with healing.
rule-initiative-dice = The d10s that are added to Physique for initiative, once a fight. The text does not speak of it.
title-rule-attack-difficulty = Difficulty of an attack
title-rule-shot-difficulty = Difficulty of a shot
title-rule-defence-difficulty = Difficulty of a defence
title-rule-exploit-damage = Damage from an Exploit
title-rule-initiative-dice = Initiative dice
label-arm-talent = Rank of its Talent
label-arm-damage = Weapon damage
label-ranged = Ranged weapon
label-defence = The target's defence
label-attack-bonus = Bonus to damage
way-best-defence = best defence
way-dodge = dodge
way-parry = parry
