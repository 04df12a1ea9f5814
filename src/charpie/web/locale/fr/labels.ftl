# What the page says where a word of the command language is too short to stand alone.

title-set = Modifier l'état
title-sheet = Modifier la fiche
title-note = Ajouter une note
title-start = Heure de début
title-next = Fin de tour, de scène…
title-order = Passer en tête
title-roll = Lancer des dés
title-dice = Qui lance les dés

label-by = Par qui
label-with = Arme
label-add-count = Combien
label-hidden = Caché aux joueurs
label-next-beat = Ce qui se termine (sinon, au combattant suivant)
label-fight-end = Terminer le combat
label-initiative-score = Initiative (sinon, celle du jeu)
label-prognosis-by = Soins par
label-prognosis-horizon = Sur combien de temps
label-skirmish-turns = Tours, au plus
title-arm = Donner une arme
title-disarm = Retirer une arme
title-dismiss = Mettre en coulisses
title-recall = Faire entrer en scène
title-session = Ouvrir une séance
label-arm-weapon = Nom de l'arme
label-disarm-weapon = Nom de l'arme
label-add-like = Copier la fiche et les armes de
label-group = Groupes
label-offstage = En coulisses
label-effect-label = Nom de l'effet (à terre, béni…)
label-effect-turns = Durée, en tours
label-effect-for = Ou en temps
label-effect-damage = Dégâts par tour
label-effect-secret = Caché aux joueurs
label-rest-by = Soins par
label-known = Le soigneur connaît les poisons et effets secrets
