attacks = { $by } attacks { $who } ({ $weapon }).
attack-misses = { $by } misses { $who }.
attacks-themselves = { $who } cannot be their own target.
surprised-cannot-defend = A surprised target does not defend: no full defence, cover, Edge or defence dice.
no-defence =
    { $who } does not defend: { $surprised ->
        [yes] surprised
       *[no] { unconscious }
    }.
full-defence-costs = { $who } is on full defence, which costs them a complex action.
opposed-hits =
    Hits { $hits } against { $against }{ $tie ->
        [yes] : a tie goes to the defender
       *[no] {""}
    }.
modified-dv = Modified DV: { $dv }
initiative-sum = { $who }'s initiative: { $total }
breather-too-late = { $who } has already acted this turn, and resting takes a whole one.
defences = Defence −{ $dice } until their next action
defences-why = Each attack defended against since they last acted takes dice from the next defence.
bonus-dice =
    +{ $dice } { $dice ->
        [one] die
       *[other] dice
    }
public-attacks = { attacks }
public-attack-misses = { attack-misses }
roll-attack = Attack
roll-defence = Defence
term-reaction = Reaction
term-intuition = Intuition
term-dodge = Dodge
term-full-defence = full defence
term-defences = earlier defences
term-weapon = weapon
term-net-hits = net hits
help-attack =
    A whole attack with the weapon or the spell in hand: its pool against the defence, then damage resistance.
    The target rolls Reaction, plus Dodge in melee, and Dodge again on full defence. Each net hit adds 1 to the DV; a tie misses.
    Recoil is counted for you. A spell is cast at a Force of Magic unless you give one, and then drains; only an area spell is cast once for all its targets. A blast has no attack roll: give each target's distance.
    Range, reach and a pool split between targets go in the modifier; parrying, in the defence dice.
rule-fighting-scores = The Reaction, Intuition and Dodge of a character whose sheet does not give them: those of an average, untrained human.
rule-repeated-defence = Defence dice lost for each attack already defended against since one's last action (summaries of the core book).
title-rule-fighting-scores = Default fighting scores
title-rule-repeated-defence = Repeated defence
label-arm-pool = Attack dice (Agility + skill)
label-arm-impact = A shot against impact armour
label-half-armour = Against half the Impact armour
label-melee = Melee weapon
label-full-defence = Target on full defence
label-surprised = Target surprised
label-attack-modifier = Extra attack dice
label-defence = Extra defence dice
label-extra-initiative = Extra Initiative
label-firstaid = First Aid
