supply-stocked =
    Réserve { DE($who) } : { $supply } { $most ->
        [0] ×{ $left }
       *[other] { $left }/{ $most }
    }{ $refill ->
        [fight] , au complet après chaque combat
        [scene] , au complet après chaque scène
        [session] , au complet à chaque séance
        [day] , au complet à minuit
       *[never] { "" }
    }{ $over ->
        [0] { "" }
       *[other] { " " }({ $over } de trop pour le maximum)
    }.
supply-gained = { $who } gagne { $supply } ×{ $count }, et en a { $left }.
supply-spent = { $who } utilise { $supply } ×{ $count } : il en reste { $left }.
supply-refilled = { $who } retrouve { $supply } ×{ $most }.
supply-forgotten = Cette réserve { DE($who) } n'est plus comptée : { $supply }.
too-few-left =
    { $left ->
        [0] { $who } a épuisé cette réserve : { $supply }.
       *[other] { $who } n'a que { $supply } ×{ $left }.
    }
not-counted =
    { $who } n'a pas de réserve « { $supply } ». { $any ->
        [yes] Ses réserves : { $names }.
       *[no] Commencez par « stocker ».
    }
option-of-a-supply = « { $name } » ne vaut que pour { $supply }.
too-many-supplies = Un personnage compte au plus { $limit } réserves.
refill-needs-max = Renouvelé jusqu'à combien ? Ajoutez max=N.

rounds-fired = { $who }, { $weapon } : −{ $count }, reste { $left }/{ $size }.
too-few-rounds =
    { $left ->
        [0] { $who } doit recharger : { $weapon } est vide.
       *[other] Il faut { $needed } munitions à { $who }, et { $weapon } n'en a plus que { $left }.
    }
still-reloading = { $who } recharge encore { $weapon }, pendant { DURATION($seconds) }.
reloading = { $who } commence à recharger { $weapon }, ce qui prend { DURATION($seconds) }.
reloaded = { $who } a rechargé { $weapon } : { $size }/{ $size }.
reload-broken-off = { $who } cesse de recharger { $weapon }.
reload-passed-over = { $who } ne recharge pas.
thrown-is-not-reloaded = { $weapon } se lance, et ne se recharge pas. Le MJ peut en redonner à { $who } en nommant cette arme après « recharger ».
already-loaded = { $who } n'a rien à recharger.
no-rounds-counted = Les munitions { DE($who) } ne sont pas comptées. Donnez munitions=N à son arme avec « armer ».

help-stock =
    Ajoute à une réserve d'un personnage (potions, rations…), ou la crée ; un nombre négatif en retire.
    Avec renouvelé=, la réserve revient à son maximum. Avec oublier, elle n'est plus comptée.
help-spend = Dépense une partie d'une réserve.
help-reload =
    Recharge l'arme en main, ou celle qui est nommée.
    Ses munitions sont comptées si « armer » lui a donné munitions=N.

card-supplies = Réserves : { $items }
card-rounds =
    { $left }/{ $size }{ $seconds ->
        [0] { "" }
       *[other] , chargée dans { DURATION($seconds) }
    }

effect-score = { $score } { SIGNED($change) }
effect-regain = guérit { $dice } par tour
effect-cannot-heal = Ce jeu ne dit pas comment guérir un nombre de points : aucun effet ne peut donc le faire. Son auteur peut ajouter une action « heal » qui ne prend qu'un montant.
effect-heals = « { $label } » soigne { $who }.
roll-regain-by-effect = Guérison de l'effet
label-effect-regain = Guérison par tour

amend-supply = { $who }, { $supply } : { $old } → { $new }
