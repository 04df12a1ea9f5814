fo-runs-away = { $who } s'enfuit, et quitte le combat tant que dure sa frayeur.
fo-stands-ground = { $who } ne fuit pas, et attaque avec le malus de sa frayeur.
public-fo-runs-away = { fo-runs-away }
public-fo-stands-ground = { fo-stands-ground }
fo-not-frightened = { $who } n'est ni sous Peur ni sous Terreur. Pour quitter le combat, voyez « écarter ».
fo-has-fled = { $who } a fui, et reste hors du combat tant que dure sa frayeur.
fo-fleeing = En fuite
fo-is-fleeing = hors du combat : ni attaque ni cible tant que dure la frayeur
fo-to-flee = Fuit
fo-to-stay = Reste
fo-todo-flight = sous la frayeur : fuit, ou reste avec le malus ?
help-flee =
    Fuit sous Peur ou Terreur, et quitte le combat tant qu'elle dure.
    Avec rester, le personnage tient sa position ou revient, avec le malus. Une créature sauvage fuit d'elle-même : rester dit qu'elle est acculée.
label-flee-stay = Reste, ou est acculé
looks-fled = en fuite
