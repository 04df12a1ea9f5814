## Preparing a fight

help-skirmish =
    Prévoit un combat, camp contre camp : qui gagne, en combien de temps, et qui meurt.
    Avec « par », ce soigneur s'occupe ensuite du premier camp. « préférer » prend des armes ou des façons de combattre : Ana:Mousquet,esquive.
help-tactics = Essaie plusieurs plans (cibles, armes, choix propres au jeu) sur les mêmes dés, et les classe.
help-balance =
    Trouve combien de copies d'un adversaire il faut pour la difficulté voulue.
    Par défaut, le plus grand nombre contre lequel le camp gagne 80 % des combats. « morts » borne aussi le risque que quelqu'un meure.

skirmish-no-combat = Le texte de ce jeu n'a pas de règles de combat complètes. Essayez « chances répéter=N » suivi d'une attaque.
skirmish-too-many = Une escarmouche compte { $limit } combattants au plus.
skirmish-nobody-stands = Personne n'est debout dans le camp { DE($who) }.
skirmish-nobody-armed = Personne n'a d'arme dans cette escarmouche. Armez d'abord les combattants.
skirmish-no-distance = Ce jeu n'a pas de règle d'approche : ses combats commencent au contact.
skirmish-not-fighting = { $who } n'est dans aucun des deux camps.
skirmish-healer-is-foe = { $who } est dans l'autre camp. Le soigneur s'occupe du premier.
skirmish-unknown-choice = « { $text } » ne fait pas partie de leurs choix : { $choices }.
skirmish-unarmed = Sans arme, on n'attaque jamais : pensez à armer { $names }.
skirmish-sketch = { $side } contre { $foes } : environ { $win } de victoires

skirmish-winner = Victoire
skirmish-draw = les deux camps battus
skirmish-undecided = indécis au tour { $turns }
skirmish-length = Le combat finit au tour { $mean } en moyenne ; 9 fois sur 10, au tour { $most } au plus tard.
skirmish-death = Quelqu'un meurt ({ $side }) : { $chance }, si personne ne soigne.
skirmish-death-aided = Quelqu'un meurt ({ $side }) : { $chance } avec les soins { DE($by) }, { $unaided } sans eux.
skirmish-head-weapon = arme
skirmish-head-out = à terre
skirmish-head-dying = agonie
skirmish-head-dead =
    { $aided ->
        [yes] mort (soigné)
       *[no] mort
    }
skirmish-head-unaided = mort (sans soins)
skirmish-head-unfit = à soigner
skirmish-head-days = jours
skirmish-columns =
    À terre : à la fin du combat. Mort : une fois que tout a suivi son cours. Jours : jusqu'à la guérison, en moyenne, si elle est probable.{ $unfit ->
        [yes] {" "}À soigner : en vie, mais ne se remettra pas sans d'autres soins que ceux prévus ici.
       *[no] {""}
    }{ $copies ->
        [yes] {" "}Les chiffres des copies valent pour chacune.
       *[no] {""}
    }{ $exact ->
        [yes] {" "}Les morts et les jours sont estimés, même quand le combat est calculé exactement.
       *[no] {""}
    }
skirmish-healer-falls = Ces soins n'y changent pas grand-chose : { $by } est aussi à terre dans { $chance } des combats.
skirmish-care-fails =
    Ces soins n'y changent pas grand-chose : on meurt sur le coup, ou { $by } ne peut sauver personne dans ces conditions.{ $any ->
        [yes] {" "}Pour en indiquer de meilleures : { $options }.
       *[no] {""}
    }
skirmish-undefended = Ici personne ne se défend, comme pour une attaque simple à votre table. Pour changer cela, ajoutez : préférer="tous:{ $way }"
skirmish-deaths-margin = Pour les risques de mort, ajoutez ± { $margin } % à cette marge.
skirmish-afterwards =
    Personne n'achève les blessés. { $aided ->
        [yes] Victoire ou défaite, { $by } donne ensuite au premier camp les soins habituels, si son état le permet.
       *[no] Personne ne les soigne ensuite.
    }
balance-one-more =
    Avec un de plus, { $lost ->
        [yes] il n'en gagne que { $chance }.
       *[no] ce risque monte à { $chance }.
    }
skirmish-own-weapon = arme de la fiche
skirmish-win-of = victoire : { $side }
skirmish-death-of = un mort : { $side }
skirmish-grave-of = { $name } · blessure grave
skirmish-mean-turns = tours (moyenne)

skirmish-tactic-of = { $side } : { $tactic }.
skirmish-gives-up = { $side } : abandon dès { $count } à terre.
skirmish-fights-with = { $name } : { $ways }.
skirmish-surprised = Pris par surprise, sans action ni défense au premier tour : { $names }.
skirmish-distance = Les camps partent à { $metres } m : les tireurs font feu pendant que les autres approchent.
skirmish-method = Un personnage à terre ou à l'agonie ne combat plus. Personne ne soigne pendant le combat, ni ne choisit de fuir. Une arme vide est remplacée par une autre, sinon rechargée.

tactic-opposite = chacun attaque son vis-à-vis
tactic-pairs = chacun prend un adversaire au hasard
tactic-focus = tous sur le plus blessé
tactic-threat = tous sur le plus dangereux
tactic-first = tous sur { $names } d'abord
way-attack = attaque simple
way-no-defence = sans défense
way-passes =
    { $count ->
        [1] n'attaque qu'à la première passe
       *[other] n'attaque qu'aux { $count } premières passes
    }

## Tactics

tactics-best =
    { $gain ->
        [wins] Le meilleur des plans essayés : { $plan }. Il gagne { $win } des combats au lieu de { $usual }.
        [losses] Le meilleur des plans essayés : { $plan }. Il gagne aussi souvent que la façon habituelle, { $win } des combats, et laisse plus de monde debout.
       *[none] Aucun plan essayé ne fait nettement mieux que la façon habituelle : { $plan }. Elle gagne { $win } des combats.
    }
tactics-deaths =
    Quelqu'un meurt : { $risk }{ $same ->
        [yes] {""}
       *[no] {" "}au lieu de { $usual }
    }, { $aided ->
        [yes] avec les soins { DE($by) }.
       *[no] si personne ne soigne.
    }
tactics-too-close =
    « { $plan } » { $others ->
        [0] gagne
        [1] et un autre plan gagnent
       *[other] et { $others } autres plans gagnent
    } aussi souvent, à la marge près.
tactics-ranking =
    Chances de victoire{ $added ->
        [yes] {" "}(+ s'ajoute à « { $base } »)
       *[no] {""}
    }
tactics-choice =
    { $all ->
        [yes] tout le monde
       *[no] { $names }
    } : { $choice }
tactics-and = {" ; "}
tactics-as-usual = comme d'habitude
tactics-tried =
    Plans essayés, sur les mêmes dés : { $count }.{ $untried ->
        [0] {""}
       *[other] {" "}Choix non essayés : { $untried }.
    } Un meilleur plan peut exister.

## Balance

balance-found = { $name } ×{ $count } : le camp gagne { $win } des combats. Le risque que quelqu'un meure est de { $risk }.
balance-most = { $name } ×{ $count }, le plus que Charpie puisse prévoir : le camp gagne encore { $win } des combats. Le risque que quelqu'un meure est de { $risk }.
balance-none = Même { $name } ×1 est de trop : le camp gagne { $win } des combats. Le risque que quelqu'un meure est de { $risk }.
balance-curve = Chances de victoire
balance-row = { $win } · quelqu'un meurt : { $risk }
balance-bounds =
    Objectif : gagner au moins { $win } des combats{ $bounded ->
        [yes] , avec un mort dans { $deaths } des cas au plus.
       *[no] .
    }
balance-plus = Autres adversaires : { $names }.
