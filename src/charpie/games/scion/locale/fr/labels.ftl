# What the page says where a word of the command language is too short to stand alone.

title-heal = Guérir par magie

label-strong = Magie puissante
label-track = Malus des cases
label-mortal = Simple mortel
label-pool = Nombre de dés
label-minutes = Minutes de survie

title-rule-ordinary = Personnage ordinaire
title-rule-bashing-penalty = Malus des superficiels
title-rule-pushed-off = Débordement de la piste
title-rule-surplus-costs-minutes = Le surplus coûte des minutes
title-rule-stabilise-difficulty = Difficulté pour stabiliser
title-rule-bashing-time = Guérison des superficiels
title-rule-lethal-time = Guérison des graves
title-rule-aggravated-factor = Guérison des critiques
title-rule-active-factor = Guérison sans repos
title-rule-success-from = Face d'un succès
title-rule-tens-double = Les 10 comptent double
title-rule-legend-floor = Plancher de la Légende
game-credit = Scion appartient à ses éditeurs. Ses règles de santé sont jouées telles que les donne le forum Neoscion.
