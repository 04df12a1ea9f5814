game-title = Bagarre

help-hit = Retire des points de vie ; un coup violent sonne en plus.
help-bandage = Tente de rendre des points de vie, une fois après chaque coup.

rule-ordinary = Les valeurs de qui est ajouté par son seul nom (règle 1).
rule-daze-from = Les dégâts à partir desquels un coup sonne (règle 3).
rule-daze-time = Le temps pendant lequel on reste sonné (règle 3).
rule-daze-penalty = Le malus aux jets de qui est sonné (règle 3).
rule-bandage-needs = Ce que 2d6 + médecine doit atteindre (règle 4).
rule-bandage-heals = Les points de vie que rend un pansement (règle 4).
rule-healing-time = Le temps qu’il faut pour regagner un point de vie (règle 5).

roll-bandage = pansement
roll-relief = points de vie rendus
term-dice = 2d6
term-medicine = médecine
term-dazed = sonné
field-hp = Points de vie
field-dazed = Sonné
field-penalty = Malus

brawl-dazed-word = { $gender ->
        [f] sonnée
       *[m] sonné
    }

## The card

brawl-summary = { $hp }/{ $most } PV{ $dazed ->
        [yes] , { brawl-dazed-word }
       *[no] {""}
    }
brawl-dazed = { brawl-dazed-word } { SIGNED($penalty) }
brawl-why-dazed = A reçu un coup de { $least } ou plus.
brawl-until-clear = Idées claires
brawl-until-point = Prochain point de vie

## What happens

brawl-loses = { $who } perd { $points } PV.
brawl-regains = { $who } regagne { $points } PV.
brawl-knocked-out = { $who } est K.-O.
brawl-comes-round = { $who } revient à { $gender ->
        [f] elle
       *[m] lui
    }.
brawl-is-dazed = Coup de { $least } ou plus : { $who } est { brawl-dazed-word } pour { DURATION($seconds) }.
brawl-clear-headed = { $who } n’est plus { brawl-dazed-word }.
brawl-bandage-roll = Pansement : { $sum }, pour { $needed } requis.
brawl-bandage-slips = Le pansement { DE($who) } ne tient pas.

## Refusals

brawl-too-many-wounds = { $who } ne peut pas perdre plus de { $most } PV.
brawl-unhurt = { $who } n’a aucune blessure à panser.
brawl-healer-down = { $by } n’est pas en état de panser qui que ce soit.
brawl-already-tended = { $who } a déjà reçu des soins depuis le dernier coup.
