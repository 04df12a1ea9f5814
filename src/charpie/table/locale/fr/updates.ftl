updated =
    { $changed ->
        [yes] La fiche { DE($who) } est mise à jour d'après { $file }. Blessures, réserves et historique sont gardés.
       *[no] La fiche { DE($who) } est déjà conforme à { $file }.
    }
updated-scores = { $changes }
updated-score = { $score } { $old } → { $new }
updated-weapon = Modifiée : { $weapon } ({ $figures }), au lieu de { $old }
updated-weapon-new = Nouvelle : { $weapon } ({ $figures })
updated-weapon-gone = Retirée, car le fichier ne l'a plus : { $weapon }
updated-weapon-kept = Gardée, car elle a été donnée à la table : { $weapon }
update-new = Personne n'avait ce nom : c'est un nouveau personnage.
update-twice = « { $name } » figure deux fois dans ces fichiers : on ne sait pas lequel prendre pour la mise à jour.
update-one-only = Ces fichiers contiennent plusieurs personnages, et une fiche ne se met à jour qu'avec un seul.
