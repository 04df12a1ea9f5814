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
label-add-count = Combien
label-hidden = Caché aux joueurs
label-next-beat = Ce qui se termine (sinon, au combattant suivant)
label-fight-end = Terminer le combat
label-initiative-score = Initiative
label-prognosis-by = Soins par
label-prognosis-horizon = Sur combien de temps
label-skirmish-turns = Tours, au plus
