web-tab-encounter = Rencontre
web-encounter-title = Préparer une rencontre
web-encounter-help = Comment lire ces chiffres
web-encounter-intro = Cochez qui combat dans le groupe, et au moins un adversaire : vous verrez qui gagne, et qui risque de mourir.
web-encounter-no-combat = Ce jeu n'a pas de règle d'attaque : Charpie ne peut pas y prévoir un combat. Pour l'effet d'un coup ou d'un jet, voyez l'onglet

web-encounter-party = Le groupe
web-encounter-foes = Les adversaires
web-encounter-no-party = Il n'y a pas encore de personnage joueur.
web-encounter-no-foes = Le bestiaire est vide. Créez un adversaire une fois : il servira de modèle pour autant de copies que vous voudrez.
web-encounter-add-hero = Ajouter un personnage
web-encounter-add-foe = Créer un adversaire
web-encounter-import = Importer un fichier
web-encounter-on-stage = { $count } en scène
web-encounter-slider = { $name } : curseur du nombre
web-encounter-count = { $name } : nombre
web-encounter-surprise = Qui est surpris
web-encounter-at-the-table = À la table aussi, pas d'attaque pour eux au premier tour, et seulement la défense que le jeu laisse aux surpris.
web-encounter-nobody = Personne
web-encounter-their-morale = Les adversaires abandonnent
web-encounter-morale = Le groupe abandonne
web-encounter-never = Jamais
web-encounter-half = À 50 % de pertes
web-encounter-quarter = À 25 %
web-encounter-healer = Qui soigne le groupe après le combat
web-encounter-care = Conditions des soins
web-encounter-defend = Tout le monde se défend : { $way }
web-encounter-distance = Distance de départ, en mètres
web-encounter-close = au contact
web-encounter-more = Alliés, moral du groupe, tactique adverse
web-encounter-allies = PNJ qui combattent avec le groupe
web-encounter-their-tactic = Tactique des adversaires

web-encounter-pick-party = Cochez au moins un personnage du groupe.
web-encounter-pick-foes = Cochez au moins un adversaire.
web-encounter-out-of-range = Il faut un nombre entier de { $low } à { $high }, et non « { $text } ».
web-encounter-unarmed = { $name } n'a pas d'arme, et n'attaque donc jamais.
web-encounter-unarmed-too = Sans arme aussi : { $names }.
web-encounter-arm = Armer { $name }

web-encounter-verdict = Victoire : { $win } · quelqu'un meurt : { $death }
web-encounter-wins = Le groupe gagne
web-encounter-loses = Il perd : { $chance }.
web-encounter-no-winner = Sans vainqueur : { $chance }.
web-encounter-dies = Un des siens meurt
web-encounter-aided = Avec les soins { DE($name) }. Sans eux : { $unaided }.
web-encounter-unaided = Si personne ne soigne.
web-encounter-fates = Le sort de chacun
web-encounter-rough = Premier aperçu, sur peu de combats : ces chiffres peuvent bouger de plusieurs points.
web-encounter-how = Le sens des colonnes, et ce qui est supposé
web-encounter-curve = { $name } : combien en mettre ?
web-encounter-fair =
    { $count ->
        [0] Même contre { $name } ×1, le groupe gagne moins de 4 combats sur 5.
       *[other] Jusqu'à { $name } ×{ $count }, le groupe gagne au moins 4 combats sur 5.
    }
web-encounter-unhurt = Cette courbe les suppose tous indemnes.
web-encounter-curve-hint = À 2 points près. Touchez une colonne pour choisir ce nombre.
web-encounter-tactics = Ce que le groupe a de mieux à faire
web-encounter-plans = Les plans essayés
web-encounter-resume = Reprendre le calcul

## In place of a question's own sentences

web-encounter-skirmish-sketch = Victoire : ≈ { $win }
web-encounter-skirmish-undefended = Ici personne ne se défend, sauf si vous cochez « Tout le monde se défend ».
web-encounter-skirmish-care-fails =
    Ces soins changent peu : on meurt sur le coup, ou { $by } ne peut sauver personne{ $any ->
        [yes] {" "}dans ces conditions. Voyez « { web-encounter-care } ».
       *[no] .
    }

## Starting

web-encounter-start = Lancer le combat
web-encounter-under-way = Un combat est déjà en cours.
