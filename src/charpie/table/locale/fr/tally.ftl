tally-title =
    { $number ->
        [0] Bilan d'avant la première séance
       *[other] Bilan de la séance { $number }
    }{ $titled ->
        [yes] { " " }: { $title }
       *[no] { "" }
    }
tally-who = Qui
tally-taken = Subis
tally-dealt = Infligés
tally-healed = Guéris
tally-care-received = Soins reçus
tally-care-given = Soins donnés
tally-worst = Au pire
tally-lasting = { $name }, séquelles : { $items }.
tally-used = { $name } a utilisé : { $items }.
tally-supply = { $supply } ×{ $count }
tally-rounds =
    { $count } { $count ->
        [one] munition
       *[other] munitions
    } ({ $weapon })
tally-small-print = Les dégâts sont en cases cochées ou en points perdus.
tally-nobody = Personne ne figure à ce bilan.
help-tally =
    Fait le bilan d'une séance pour chaque personnage.
    Dégâts subis et infligés, pire état, soins, séquelles et réserves utilisées. Par défaut, la dernière séance.

file-name-log = journal
export-log-xlsx = Journal (Excel)
export-log-csv = Journal (CSV)
log-column-number = N°
log-column-session = Séance
log-column-moment = Heure de jeu
log-column-sender = De
log-column-line = Ligne
log-column-people = Personnages
log-column-story = Ce qui s'est passé
log-column-details = Calculs
log-column-undone = Annulée
