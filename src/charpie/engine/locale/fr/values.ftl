negative-amount = « { $text } » est négatif : il faut 0 ou plus.
unreadable-duration = « { $text } » n'est pas une durée. Exemples : 10s, 5min, 2h, 1h30, 3j, 1sem.
duration-too-long = Durée trop longue : { $limit } ans au plus.
unreadable-distance = « { $text } » n'est pas une distance. Exemples : 7m, 2,5m.
distance-too-long = Distance trop grande : { $limit } m au plus.
unreadable-time = « { $text } » n'est pas une heure. Exemples : 8h, 22h30, 06:15.
not-a-choice = « { $text } » ne convient pas pour { $name }. Au choix : { $choices }.
not-on-or-off = « { $text } » ne convient pas pour { $name } : écrivez oui ou non.
key-value = { $key }={ $value }
game-broken = Le jeu « { $game } » est installé, mais ne se charge pas. Réinstallez-le, ou prévenez son auteur : { $fault }
game-outdated = Le jeu « { $game } » a été écrit pour une version antérieure de Charpie. Installez-en une version plus récente, ou dites à son auteur ce qu'il reste à faire : { $steps }. Ses campagnes s'ouvriront alors telles quelles.
game-step-effects = donner à son état le champ `gm_effects: tuple[Effect, ...] = ()` et ajouter `effect_terms(state)` à ses tests
game-step-timers = remplacer `next_due` et `elapse` par `timers`
game-step-attacks = déplacer `attack` et `gravely_wounded` dans son `Combat`, sous les noms `attacks` et `gravely_wounded`
game-step-combat = remplacer `has_combat` par un `Combat`
unknown-game = Aucun jeu ne s'appelle « { $text } ». Au choix : { $games }.

## Rulings

unknown-ruling =
    Aucune règle ne s'appelle « { $text } ». { $guessed ->
        [yes] Vouliez-vous dire : { $guesses } ?
       *[no] « règles » en donne la liste.
    }
ruling-is-table = { $key } : cette règle est une table. Ajoutez un point et l'une de ses clés ({ $keys }).
ruling-unknown-field = { $key } : la clé « { $field } » n'existe pas.
ruling-missing-field = { $key } : il manque la clé « { $field } ».
ruling-bad-length = { $key } : le nombre d'éléments doit être { $bound }.
ruling-out-of-bounds = { $key } : la valeur doit être { $bound }.
ruling-wrong-type =
    { $key } : il faut { $expected ->
        [int] un nombre entier
        [float] un nombre
        [bool] oui ou non (true ou false dans un fichier)
        [array] une liste
        [object] une table
        [dice] des dés, comme 2d10
        [duration] une durée d'au moins une seconde, comme 5min
       *[str] du texte
    }.
ruling-bad-value = { $key } : cette valeur n'est pas permise. « règles » décrit chaque règle.
source-stated = dans le texte
source-interpreted = notre lecture du texte
source-external = hors du texte
source-assumed = supposé
source-house = règle maison
rests-on-assumed = Supposé, faute de chiffre dans le texte : { $rules }
ruling-needs-a-file = Les entrées de { $key } s'écrivent dans un fichier de règles maison : « charpie export rules.toml », ou la page des règles.
