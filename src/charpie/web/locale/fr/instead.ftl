## In place of a message that says what to type, the pages show its twin `page-ID`.

page-dice-awaited = « { $line } » attend ses dés. Donnez-les sous « { web-asks } », ou laissez Charpie les lancer.
page-players-to-roll = Il ne reste que les jets des joueurs. Attendez-les, ou choisissez « { web-roll-for-players } ».
page-not-in-a-wait = Seule une attente peut s'arrêter en route. « { web-give-up } » renonce à cette action.
page-stop-before = { $what } Pour aller au bout, relancez l'attente en cochant « Quand même ».
page-fight-go-owed = Appuyez d'abord sur « { web-next } », pour ce qui arrive à { $who } au début de son tour.
page-no-fight = Il n'y a pas de combat. Le bouton « { web-fight } » en commence un.
page-fight-under-way = Un combat est déjà en cours. Le bouton du tour permet de le finir, ou d'y faire entrer quelqu'un.
page-fight-ends-for-all = Un combat finit pour tout le monde : ne choisissez personne.
page-nobody-yet = Il n'y a encore personne. « + { web-add } » crée un personnage.
page-no-game-yet = { web-no-game }
page-nothing-to-set = { web-nothing-changed }
page-no-rounds-counted = Les munitions { DE($who) } ne sont pas comptées. Modifiez son arme sur sa fiche, et remplissez « { label-ammo } ».
page-no-such-session =
    { $count ->
        [0] Aucune séance n'a été ouverte. L'onglet « { web-tab-log } » en ouvre une.
        [one] Il n'y a qu'une séance.
       *[other] Il n'y a que { $count } séances.
    }
page-stop-never-fit =
    { $cared ->
        [yes] ni le repos ni ces soins ne guériront { $who }.
       *[no] le repos seul ne guérira pas { $who }.
    } Sur sa fiche, « { web-advice } » dit ce qu'il faudrait.
page-amend-own-rolls = Pour les lancer vous-même, donnez vos dés ci-dessus, dans cet ordre (7,3), puis revoyez ce qui change.
page-amend-no-such-line = L'entrée { $number } ne se corrige pas.
page-amend-too-far = Cette ligne est trop ancienne : { $limit } lignes au plus. « { title-set } » change un personnage tel qu'il est maintenant.
page-ruling-bad-value = { $key } : cette valeur n'est pas permise. L'onglet « { web-tab-rules } » décrit chaque règle.
page-ruling-needs-a-file = Les entrées de { $key } se modifient dans l'onglet « { web-tab-rules } ». Pour en ajouter, prenez le fichier de règles maison dans l'onglet « { web-tab-files } ».
page-skirmish-no-combat = Le texte de ce jeu n'a pas de règles de combat complètes.

## Lines that are not read as options

web-amends = Correction : { $line }
web-strikes = Ligne rayée
web-rule-changed = { $name } : désormais { $new }, au lieu de { $old }.
web-rule-set = { $name } : règle modifiée.
web-rule-reset = { $name } : retour à la valeur d'origine.
web-rule-confirmed = { $name } : valeur confirmée pour cette table.
