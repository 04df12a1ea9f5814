badge-grounded = au sol
badge-held =
    { $gender ->
        [f] immobilisée
       *[m] immobilisé
    }
posture-why = compte dans chaque attaque subie, tant qu'on ne se relève pas
stays-in-posture = { $who } reste { $postures }, et devra se relever.
public-stays-in-posture = { stays-in-posture }
act-get-up = se relever
to-get-up = Se relève
already-upright = { $who } n'est ni au sol ni { badge-held }.
held-cannot-move = { $who } est { badge-held }, et doit se relever avant de se déplacer.
use-reload = Les munitions { DE($who) } sont comptées : « recharger » remplit l'arme, et dépense l'action.
label-set-grounded = Au sol
label-set-held = Immobilisé
label-arm-skill = Compétence du porteur
label-arm-reload = Tours pour recharger
