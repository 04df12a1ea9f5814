## The page

maker-new = Un autre jeu
maker-another = Un autre jeu…
maker-another-hint = Répondez à cinq questions sur votre jeu, ou changez les nombres d'un jeu fourni. Un personnage d'essai vous montre les chances.
maker-describe = Décrire mon jeu
maker-new-hint = Dites comment votre jeu traite les blessures. Chaque question a déjà une réponse, et vous pourrez tout changer plus tard, même en pleine campagne.
maker-change = Modifier le jeu
maker-change-hint = Vous verrez ce qui change, et pour qui, avant de confirmer.
maker-reopen-hint = Ce jeu est une description, que vous pouvez modifier.
maker-house-rules = Cette campagne a aussi des règles maison, dans l'onglet Règles. Elles l'emportent sur les nombres ci-dessous, et le personnage d'essai ne les suit pas.
maker-start-from = Point de départ
maker-from-questions = Cinq questions
maker-draft-kept = Votre brouillon est tel que vous l'avez laissé.
maker-start-again = Tout effacer
maker-start-again-confirm = Oublier tout ce que vous avez changé sur cette page ?
maker-form = Le formulaire
maker-file = Le fichier entier
maker-play = Jouer à ce jeu
maker-preview = Voir ce qui change
maker-would-change = Ce qui changerait
maker-confirm = Modifier le jeu
maker-not-yet = Pas encore
maker-confirm-hint = C'est une seule ligne du journal, que vous pourrez annuler.

## The questions

maker-ask-name = Le jeu
maker-title = Nom du jeu
maker-usual-title = Mon jeu
maker-ask-health = 1. Comment compte-t-on la santé ?
maker-health-points = Des points de vie
maker-health-points-hint = Ils descendent jusqu'à zéro.
maker-health-boxes = Des cases
maker-health-boxes-hint = On en coche une par point de dégâts.
maker-health-levels = Des niveaux de blessure
maker-health-levels-hint = Chacun a son nom et son malus.
maker-points = Points de vie d'une personne ordinaire
maker-boxes = Cases d'une personne ordinaire
maker-boxes-a-penalty = Cases par −1 aux tests (0 : aucun)
maker-levels = Du plus léger au plus grave, chacun avec son malus aux tests. Au-delà du dernier, on est à zéro.
maker-level = Niveau { $rank }
maker-level-penalty = Malus du niveau { $rank }
maker-level-1 = Égratignure
maker-level-2 = Blessure légère
maker-level-3 = Blessure grave
maker-another-level = Un autre niveau
maker-penalty = Malus
maker-level-size = Points de dégâts par niveau
maker-damage = Dégâts d'une arme ordinaire
maker-ask-roll = 2. Que lance-t-on pour toucher ?
maker-roll-over = Dé + bonus
maker-roll-over-hint = Le total doit atteindre une défense.
maker-roll-under = Sous un score
maker-roll-under-hint = Le dé ne doit pas dépasser la compétence.
maker-roll-pool = Une réserve
maker-roll-pool-hint = Plusieurs dés, dont on compte les succès.
maker-roll-none = Rien
maker-roll-none-hint = Tout coup porte. Les malus réduisent ses dégâts.
maker-dice = Les dés
maker-bonus = Bonus d'attaque ordinaire
maker-defence = Défense ordinaire
maker-skill = Compétence ordinaire
maker-pool = Dés d'une réserve ordinaire
maker-sides = Faces d'un dé
maker-success-from = Succès à partir de
maker-needed = Succès requis pour toucher
maker-extra-hurts = Chaque succès de plus ajoute 1 aux dégâts
maker-initiative = Dés d'initiative
maker-turn = Secondes par tour
maker-ask-armour = 3. Que fait l'armure ?
maker-armour-none = Rien
maker-armour-none-hint = Ou elle fait partie de la défense.
maker-armour-fixed = Elle réduit
maker-armour-fixed-hint = Un nombre fixe est ôté des dégâts.
maker-armour-rolled = Elle se lance
maker-armour-rolled-hint = Ses dés sont ôtés des dégâts.
maker-armour-soak = Elle encaisse
maker-armour-soak-hint = Chaque succès d'une réserve ôte 1.
maker-armour-points = Armure ordinaire
maker-armour-dice = Dés d'une armure ordinaire
maker-soak-pool = Dés d'encaissement ordinaires
maker-soak-sides = Faces de ces dés
maker-soak-from = Encaisse à partir de
maker-ask-zero = 4. Que se passe-t-il à zéro ?
maker-zero-down = À terre
maker-zero-down-hint = Hors de combat, jusqu'à être soigné.
maker-zero-dead = Mort
maker-zero-dead-hint = Sur le coup.
maker-zero-saves = Jets de survie
maker-zero-saves-hint = Un par tour. Une autre blessure vaut un échec.
maker-zero-delay = Un sursis
maker-zero-delay-hint = Mort à son terme, sauf si l'on est stabilisé ou soigné.
maker-save-dice = Dés du jet
maker-save-from = Réussi à partir de
maker-successes = Réussites pour être stable
maker-failures = Échecs pour mourir
maker-delay = Sursis (nombre ou dés)
maker-delay-unit = Compté en
maker-npcs-die = Les PNJ meurent à zéro
maker-ask-healing = 5. Comment guérit-on ?
maker-rest = Le repos
maker-rest-hint = Un peu, à intervalles réguliers.
maker-aid = Les premiers soins
maker-aid-hint = Un essai après chaque blessure.
maker-potions = Des potions
maker-potions-hint = Sans jet. Charpie les compte.
maker-rest-heals = Le repos rend
maker-rest-every = Par période de
maker-rest-unit = Comptée en
maker-aid-heals = Les premiers soins rendent
maker-potion-heals = Une potion rend
maker-medicine = Médecine d'un soigneur ordinaire
maker-care-difficulty = Difficulté pour panser ou stabiliser
maker-unit-turns = tours
maker-unit-min = minutes
maker-unit-hours = heures
maker-unit-days = jours
maker-unit-weeks = semaines
maker-not-between = Donnez un nombre entier de { $low } à { $high }.
maker-too-long = { $limit } caractères au plus.
maker-choose = Choisissez l'une des réponses.
maker-level-nameless = Nommez ce niveau, ou effacez son malus.
maker-no-level = Nommez au moins un niveau.

## The numbers of a description, and its file

maker-group-game = Le jeu
maker-group-person = Une personne ordinaire
maker-group-weapon = Une arme ordinaire
maker-group-rules = Les règles
maker-figures-hint = Ce sont les nombres simples du jeu. Ses autres règles sont dans le fichier entier.
maker-lost-examples = Les exemples chiffrés du fichier valaient pour les anciens nombres : ils ont été retirés.
maker-file-hint = Une fois ce texte retouché, le formulaire en propose le nom et les nombres, mais pas de questions.
maker-manual = Comment écrire ce fichier
maker-share-hint = Un autre MJ n'a qu'à le déposer sur sa page d'accueil.
maker-go-to-line = Aller à la ligne { $number }

## The test character

maker-trial = Votre personnage d'essai
maker-wound = Blessez-la : { $damage ->
        [one] { $damage } point
       *[other] { $damage } points
    } de dégâts
maker-weapon-figure = Arme { DE($name) } : { $figure }
maker-attacked = Si { $name } l'attaque quand elle est indemne
maker-hit = de chances de toucher
maker-blows = attaques pour l'abattre, en moyenne
maker-chart = Le détail des chances
maker-glance = Touche à { $hit } · attaques pour abattre : { $blows }
maker-afterwards = Et ensuite ?
maker-unaided = Sans soins
maker-aided = Avec { $name }
maker-after = Après { $damage ->
        [one] { $damage } point
       *[other] { $damage } points
    } de dégâts{ $status ->
        [dead] {" "}: morte
        [dying] {" "}: mourante
        [down] {" "}: à terre
       *[up] {""}
    }
maker-survival = Survit
maker-recovery = Rétablie en
maker-at-once = aussitôt
maker-never-fit = plus d'un an, ou jamais
maker-not-always-fit = { $mean }, ou jamais
maker-no-attack = En l'état, les règles ne permettent pas à { $name } de l'attaquer.
maker-too-slow = Avec ces nombres, certaines chances sont trop longues à calculer ici. Demandez-les dans la campagne.
maker-small-print = Tous deux sont des gens ordinaires. Elle se repose, et { $name } soigne au mieux{ $supplies ->
        [0] {""}
       *[other] , avec une provision de chaque sorte
    }. Les durées sont des moyennes ; ≈ marque une estimation.
