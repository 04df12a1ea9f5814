## Tours

turns-ended = { $count } tours passent.
fight-acting-tick = Tour { $turn }, seconde { $second } : à { $who } d'agir.
initiative-is = Initiative { DE($who) } : { $initiative }.
will-die =
    Attention : { $who } { $sure ->
        [yes] mourra
       *[no] peut mourir
    } { $at_next ->
        [yes] dès que le combat avancera.
       *[no] à la fin de ce tour.
    }
actor-fell = { $by } ne peut plus agir : rien n'est fait à { $who }.
fight-surprised = Sous le coup de la surprise, { $who } ne peut pas attaquer pendant ce tour.
fight-some-surprised = La surprise vaut pour { $who }, mais pas pour toutes les cibles : attaquez-les séparément.
fight-not-a-combatant = { $who } ne fait pas partie de ce combat.
rests-next-turn = { $who } a agi pendant ce tour, et ne se repose qu'à partir du suivant.
offer-end-fight = Le combat est toujours en cours. S'il est fini, terminez-le : { $line }

## Armes

armed = { $who } prend en main : { $weapon } ({ $figures }).
disarmed = { $who } n'a plus : { $weapon }.
no-weapon = { $who } n'a pas d'arme. Donnez-lui-en une d'abord.
unknown-weapon =
    Quelle arme est « { $text } » ? { $armed ->
        [yes] { $who } a : { $names }.
       *[no] { $who } n'en a aucune.
    }
too-many-weapons = { $name } a déjà { $limit } armes.
card-weapon =
    { $in_hand ->
        [yes] En main
       *[no] Arme
    } : { $name } ({ $options })
usage-weapon = ARME
usage-label = NOM
help-arm =
    Donne une arme, qui devient celle en main.
    Elle porte les valeurs de son porteur. Une arme du même nom est remplacée, ou celle que nomme « remplace= », qui garde ses munitions.
help-disarm = Retire une arme.

## Les effets du MJ

effect-begins = { $who } : { $label } ({ $details }).
effect-badge = { $label } : { $details }
effect-ends = { $who } : fin de « { $label } ».
effect-hurts = { $who } subit « { $label } ».
effect-modifier = { SIGNED($modifier) }
effect-damage = { $dice } de dégâts par tour
effect-turns =
    { $turns ->
        [1] 1 tour
       *[other] { $turns } tours
    }{ $after ->
        [yes] {" "}après celui-ci
       *[no] {""}
    }
effect-seconds = { DURATION($seconds) }
effect-open = jusqu'à nouvel ordre
effect-secret = secret
roll-effect = Dégâts de l'effet
effect-one-duration = Un effet dure un nombre de tours ou un temps, pas les deux.
effect-no-time = Un effet dure au moins une seconde.
effect-kind-needs-damage = Un type de dégâts est donné, mais pas de dégâts.
effect-end-alone = Pour mettre fin à un effet, ne donnez que son nom.
unknown-effect =
    { $who } n'a pas l'effet « { $label } ». { $any ->
        [yes] Ses effets : { $labels }.
       *[no] Aucun effet n'est en cours.
    }
too-many-effects = { $who } a déjà { $limit } effets.
help-effect =
    Met votre propre effet sur un personnage, ou y met fin.
    Son modificateur compte dans les tests et les attaques. Ses dégâts tombent à chaque tour, et son regain guérit à chaque tour. SCORE=+N change un score tant qu'il dure. Les joueurs ne voient pas un effet secret.

## Les personnages

added-offstage = { $who } attend en coulisses.
dismissed = { $who } passe en coulisses.
recalled = { $who } entre en scène.
is-offstage = { $who } est en coulisses. Il faut d'abord l'en rappeler.
is-on-stage = { $who } est déjà en scène.
nobody-offstage = Personne n'est en coulisses.
tag-offstage = en coulisses
offstage-list = En coulisses : { $names }
offer-dismiss = Hors de combat : { $names }. En coulisses, un PNJ n'arrête aucune attente : { $line }
nobody-selected = « { $text } » ne désigne personne pour l'instant.
only-elsewhere =
    { $offstage ->
        [yes] « { $text } » ne désigne que des personnages hors scène : { $names }. Rappelez-les d'abord.
       *[no] « { $text } » ne désigne que des personnages déjà en scène : { $names }.
    }
unknown-group =
    Aucun groupe ne s'appelle « { $text } ». { $guessed ->
        [yes] Vouliez-vous dire : { $guesses } ?
       *[no] @pj, @pnj, @morts, @à-terre et @combat existent toujours.
    }
too-many-groups = Un personnage est dans { $limit } groupes au plus.
not-a-target = « { $name } » nomme { $who }, que la ligne ne concerne pas.
help-dismiss =
    Met des personnages en coulisses.
    Le temps passe pour eux, mais ils n'arrêtent aucune attente, et restent hors de « tous », des combats et des écrans des joueurs.
help-recall = Ramène des personnages en scène.
