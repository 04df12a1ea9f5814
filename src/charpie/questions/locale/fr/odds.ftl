help-odds =
    Donne les chances de dés, ou de lignes à jouer ; ne change rien.
    chances DÉS [>= N], ou chances [répéter=N] LIGNE [puis LIGNE…]. Avec jusqu'à=à-terre, mourant ou mort : combien de fois il faut. Le calcul est exact jusqu'à budget=250000 situations ; au-delà, il est estimé sur tirages=10000.
help-prognosis =
    Dit si un blessé survivra, et quand il sera rétabli.
    Il se repose sans soins ; avec par=QUI, le même pronostic avec ce soigneur.
help-advise = Classe les soins possibles maintenant, du meilleur au pire.
help-compare =
    Pose la même question pour plusieurs valeurs d'un score, d'une règle ou d'une variable.
    comparer [QUI] CLÉ=2..6 [CLÉ=a,b] [csv|svg], suivi de chances, pronostic ou escarmouche. Avec $n=2..6, la question dit $n là où va la valeur.

odds-exact = Calcul exact.
odds-estimated = Estimation sur { $samples } tirages, juste à ± { $margin } % près, 19 fois sur 20.
odds-scores-assumed = { $names }, scores supposés : { $scores }
odds-margin = marge à 95 %
odds-dice = { $dice } : moyenne { $mean }, médiane { $median }
verdict-success = réussite
verdict-failure = échec
odds-yes = oui
odds-no = non
odds-none = rien
odds-then = puis
odds-means = En moyenne : { $means }
odds-mean-of = { $field } (moyenne)
odds-with-mean = { $title } (moyenne { $mean })
odds-more-people = Autres personnages concernés : { $count }.
odds-nothing-changes = Cela ne changerait rien pour personne.
odds-always-refused = « { $line } » serait refusé, et ne compte donc pas : { $reason }
odds-skipped = « { $line } » est sauté dans { $chance } des cas : { $reason }

odds-interrupted = Calcul interrompu.
odds-too-long = Ce calcul n'en finirait pas. Demandez moins de répétitions, de personnages, de temps ou de tirages.
odds-needs-question = Les chances de quoi ? Par exemple : chances 2d10 >= 12, ou chances attendre 1h.
odds-unreadable-comparison = « { $text } » n'est pas une comparaison. Exemple : 2d10 >= 12.
odds-dice-not-repeated = « répéter » ne vaut que pour des lignes à jouer. Pour des dés, écrivez-en davantage : 3d6.
odds-only-dice = Seul le MJ peut demander les chances d'un personnage. Vous pouvez demander celles de dés : chances 2d10 >= 12.
odds-then-what = Il faut une ligne de chaque côté de « puis ».
odds-option-first = « { $name } » se place au début : chances { $name }=N LIGNE.
odds-takes-no-dice = Une prévision essaie tous les jets : retirez « dés= ».
odds-changes-nothing = Une question ne change rien : retirez « quand-même » ou « lien= ».
odds-next-what = Dans une prévision, précisez : suivant tour, scène, épisode ou aventure.
odds-not-a-step = « { $text } » n'a pas sa place dans une prévision. Vous pouvez y mettre : les actions du jeu, attendre, repos, suivant, combat, tuer, et modifier un score ou une blessure.

## Prognosis

prognosis-horizon = L'horizon va d'une seconde à { $limit } ans.
prognosis-needs-healer = « { $name } » concerne les soins : nommez un soigneur avec par=QUI.
prognosis-no-rest = Quand le repos est refusé, le temps passe sans lui : { $reason }
prognosis-unaided = sans soins
prognosis-aided = avec les soins { DE($by) }
prognosis-title = { $who }, { $how } : survie { $chance }
prognosis-fit =
    { $gender ->
        [f] rétablie
       *[m] rétabli
    }
prognosis-neither = toujours pas { prognosis-fit } après { $horizon }
prognosis-death =
    { $spread ->
        [yes] Si la mort vient, c'est { $when } au moins une fois sur deux.
       *[no] Si la mort vient, c'est { $when }.
    }
prognosis-fit-now = { $who } est { prognosis-fit } dès maintenant.
prognosis-within = d'ici { $time }
prognosis-at-once = sur-le-champ
prognosis-beyond = au-delà de l'horizon, ou jamais
prognosis-spread =
    { $same ->
        [yes] { $most } (9 fois sur 10)
       *[no] { $median } (une fois sur deux), { $most } (9 fois sur 10)
    }
prognosis-times =
    { $risk ->
        [yes] En cas de survie, { $who }
       *[no] { $who }
    } sera { prognosis-fit } { $when }.
prognosis-fit-by = { $who } { prognosis-fit } d'ici…
prognosis-method = Au repos, jour après jour, sans autre blessure, pendant { $horizon } au plus.
prognosis-plot = Pronostic { DE($who) }
prognosis-time = temps écoulé
prognosis-seconds = secondes
prognosis-column-fit = guérison
prognosis-column-dead = mort
prognosis-survival = survie
prognosis-median = guérison, médiane
prognosis-nine-in-ten = guérison, 9 fois sur 10
prognosis-unresolved = en vie, sans guérir

## Advice

advise-title = Ce { QUE($by) } peut faire pour { $who }, du meilleur au pire :
advise-no-care = { $by } ne peut rien faire pour { $who }. { $reason }

## Comparisons

compare-needs-question = Après les valeurs à comparer, il faut une question sur des personnages : chances LIGNE, pronostic ou escarmouche. Voyez « aide comparer ».
compare-needs-axis = Donnez un ou deux scores, règles ou variables à faire varier : CLÉ=2..6, CLÉ=a,b ou $n=2..6.
compare-needs-values = Il faut plusieurs valeurs, toutes différentes : { $name }=2..6 ou { $name }=a,b.
compare-needs-score = Aucun score ne varie : retirez le nom, ou ajoutez SCORE=2..6.
compare-whose-score = Le score de qui ? Écrivez : comparer QUI { $name }=…
compare-unknown-key =
    « { $text } » n'est ni un score ni une règle. { $guessed ->
        [yes] Vouliez-vous dire : { $guesses } ?
       *[no] Voyez « aide fiche » et « règles ».
    }
compare-too-many = Une comparaison compte { $limit } cas au plus.
compare-too-many-curves = Un graphique compte { $limit } courbes au plus : mettez en premier la clé qui a le plus de valeurs.
