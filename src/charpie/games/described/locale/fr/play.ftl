# Ce qui se dit dans tout jeu décrit. Ses propres noms viennent en arguments.

help-damage = Inflige des dégâts, selon la règle du jeu.
help-heal = Soigne, selon la règle du jeu.
help-attack = Lance une attaque, puis ses dégâts.
rule-ordinary = Les scores d'une personne ajoutée par son seul nom : ceux que le fichier du jeu donne par défaut.
title-rule-ordinary = Une personne ordinaire
field-conditions = États
field-penalty = Malus
roll-damage = Dégâts
roll-heal = Soins
roll-duration = Durée
way-own-no-defence = aucune défense
own-help-needs = Il faut :
own-help-uses = Consomme :
own-help-takes = Durée :
own-help-once = Un essai, puis un autre seulement après une nouvelle blessure.
own-help-once-in = Un seul essai par :

## La carte

own-level = { $track } { $value }/{ $most }
own-count = { $track } { $value }
own-dead = { $gender ->
        [f] morte
       *[m] mort
    }
own-penalty = { SIGNED($penalty) } aux tests
own-turns-left = { $condition }{ $turns ->
        [0] {" "}(ce tour)
        [one] {" "}({ $turns } tour)
       *[other] {" "}({ $turns } tours)
    }

## Ce qui arrive

own-track = { $who } : { $track } { SIGNED($change) } ({ $old } → { $new }).
own-track-mends = { own-track }
own-begins = { $who } : { $condition }{ $lasting }.
own-for = , pendant { DURATION($seconds) }
own-for-turns = , pendant { $turns } { $turns ->
        [one] tour
       *[other] tours
    }
own-ends = { $who } : fin de « { $condition } ».
own-dies = { $who } meurt.
own-unharmed = { $who } ne subit rien.
own-unhealed = Les soins ne changent rien pour { $who }.
own-says = { $who } : { $text }
own-rule = { $who } : { $rule }.
own-does = { $alone ->
        [yes] { $who } : { $action }.
       *[no] { $by } sur { $who } : { $action }.
    }
own-attacks = { $by } attaque { $who }{ $armed ->
        [yes] {" "}({ $weapon })
       *[no] {""}
    }.
own-misses = { $by } manque { $who }.
own-working = { working }
own-test-over = { $who }, { $test } : { $dice }{ $added } = { $total }{ $against }
own-test-under = { $who }, { $test } : { $dice } = { $total }, pour au plus { $score }
own-test-pool = { $who }, { $test } : réserve de { $score } ; { $dice } = { $total }{ $against }
own-against = , contre { $difficulty }
own-outcome = { $who }, { $test } : { $outcome }.
public-own-attacks = { own-attacks }
public-own-misses = { own-misses }
public-own-does = { own-does }
public-own-begins = { $who } : { $condition }.
public-own-ends = { own-ends }
public-own-track-mends = { $who } va mieux.
public-own-dies = { own-dies }

## Refus

own-cannot-act = { $who } n'est pas en état d'agir.
own-hindered = { $who } ne peut pas agir : { $condition }.
own-attacks-self = { $who } ne peut pas s'attaquer.
own-needs = { $action }, pour { $who } : il faut { $reason }.
own-tried = { $action } : déjà tenté sur { $who }{ $timed ->
        [yes] {" "}il y a trop peu de temps
       *[no] {" "}depuis sa dernière blessure
    }.
own-off-track = Pour { $who }, { $track } va de { $low } à { $high }.
own-still-dead = D'après les règles du jeu, { $who } mourrait de nouveau aussitôt. Modifiez ses jauges sur la même ligne.
