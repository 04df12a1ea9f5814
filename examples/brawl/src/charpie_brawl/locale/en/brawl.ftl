game-title = Brawl

help-hit = Takes hit points away; a heavy blow also dazes.
help-bandage = Tries to give hit points back, once after each blow.

rule-ordinary = The scores of someone added by name alone (rule 1).
rule-daze-from = The least damage that dazes (rule 3).
rule-daze-time = How long one stays dazed (rule 3).
rule-daze-penalty = The modifier to a dazed brawler's rolls (rule 3).
rule-bandage-needs = What 2d6 + medicine must reach (rule 4).
rule-bandage-heals = The hit points that a bandage gives back (rule 4).
rule-healing-time = The time that it takes to regain a hit point (rule 5).

roll-bandage = bandaging
roll-relief = hit points regained
term-dice = 2d6
term-medicine = medicine
term-dazed = dazed
field-hp = Hit points
field-dazed = Dazed
field-penalty = Penalty

brawl-dazed-word = dazed

## The card

brawl-summary = { $hp }/{ $most } HP{ $dazed ->
        [yes] , { brawl-dazed-word }
       *[no] {""}
    }
brawl-dazed = { brawl-dazed-word } { SIGNED($penalty) }
brawl-why-dazed = Took a blow of { $least } or more.
brawl-until-clear = Clear-headed
brawl-until-point = Next hit point

## What happens

brawl-loses = { $who } loses { $points } HP.
brawl-regains = { $who } regains { $points } HP.
brawl-knocked-out = { $who } is knocked out.
brawl-comes-round = { $who } comes round.
brawl-is-dazed = A blow of { $least } or more: { $who } is { brawl-dazed-word } for { DURATION($seconds) }.
brawl-clear-headed = { $who } is no longer { brawl-dazed-word }.
brawl-bandage-roll = Bandaging: { $sum }, for { $needed } needed.
brawl-bandage-slips = { $who }'s bandage does not hold.

## Refusals

brawl-too-many-wounds = { $who } cannot lose more than { $most } HP.
brawl-unhurt = { $who } has no wound to bandage.
brawl-healer-down = { $by } is in no state to bandage anyone.
brawl-already-tended = { $who } has already been tended since the last blow.
