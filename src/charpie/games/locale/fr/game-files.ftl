# Ce qui ne va pas dans la description d'un jeu, et ce que fait son changement.

game-file-wrong =
    Ligne { $number } : { $text }
    { $reason }
game-file-too-large = La description d'un jeu fait au plus { $limit } caractères.
file-unreadable =
    { $cause ->
        [comma] Il manque une virgule : il en faut une après chaque étape d'une liste.
        [brace] Une accolade s'ouvre ici sans se fermer. Ce qui est entre accolades doit tenir sur une ligne.
       *[other] Cette ligne est illisible. Écrivez clé = valeur. Le texte, les formules et les durées vont entre guillemets ("1d6 + 2"), oui et non s'écrivent true et false, et une clé n'a pas d'espace.
    }
file-control-character = Ce texte contient un caractère de contrôle ({ $code }). Retirez-le.
file-guess = { $guessed ->
        [yes] {" "}Vouliez-vous dire : { $guesses } ?
       *[no] {""}
    }
file-unknown-key = Il n'y a pas de clé « { $text } » ici.{ $hint } Permis : { $allowed }. Une clé appartient au dernier [titre] écrit au-dessus d'elle.
file-unknown-word = « { $text } » ne convient pas ici.{ $hint } Permis : { $allowed }.
file-unknown-name = Rien ne s'appelle « { $text } » ici.{ $hint } Permis : { $allowed }.
file-unknown-supply = « { $text } » n'est pas dans la liste « provisions », en haut du fichier.{ $hint } Permis : { $allowed }.
file-missing-key = Il manque la clé « { $key } ».
file-wrong-type =
    « { $key } » prend { $expected ->
        [table] des clés avec leurs valeurs, sous un [titre] ou entre accolades
        [flag] true ou false
        [number] un nombre entier
        [formula] un nombre entier, ou une formule entre guillemets comme "1d6 + 2"
       *[text] un texte entre guillemets
    }.
file-too-many = « { $key } » a trop d'entrées : { $limit } au plus.
file-empty-list = « { $key } » demande au moins un mot.
file-text-length = « { $key } » prend de 1 à { $limit } caractères.
file-out-of-range = « { $key } » va de { $low } à { $high }.
file-bad-name = « { $text } » ne peut pas être un nom. Un nom commence par une lettre, et compte au plus { $limit } lettres latines, chiffres et _. La clé « nom » accepte tout texte.
file-name-twice = « { $text } » est donné deux fois : deux choses ne peuvent pas porter le même nom.
file-name-reserved = « { $text } » est un mot de Charpie, ou se lit comme des dés. Choisissez un autre nom.
file-word-taken = « { $text } » se taperait comme une commande ou une option de Charpie, ou comme un autre mot du fichier sur la même ligne. Choisissez un autre nom.
file-too-new = Ce fichier a été écrit pour une version plus récente de Charpie. Mettez Charpie à jour pour y jouer.
file-no-health = Au moins une jauge doit compter les blessures : la première, ou une qui a santé = true.
file-track-size = Une jauge a soit « défaut », si chaque personnage a son maximum, soit « max », une formule. Elle ne peut pas avoir les deux.
file-bound-moves = Les bornes d'une jauge n'utilisent que des scores et des nombres, pas ce qui change en jeu ({ $names }).
file-bad-band = « { $text } » doit être le nombre entier où commence une tranche, comme dans dès = {"{"} 0 = 0, 3 = -1 {"}"}.
file-circle = Ces éléments s'appelleraient l'un l'autre sans fin : { $names }. Retirez l'un des liens.
file-chain = Trop de règles, de valeurs ou d'états s'appellent à la suite : { $limit } au plus.
file-no-dice-here = « { $key } » ne peut pas lancer de dés. Seuls le peuvent les étapes, les tests, les valeurs, l'initiative et « pendant ».
file-bad-duration = « { $text } » n'est pas une durée. Exemples : "10min", "1h30", "3 tours", "1d4 heures", "(vigueur + 1) jours".
file-not-held = « { $name } » a un « tant-que » : cet état commence et finit tout seul. On ne peut ni le faire commencer, ni le finir, ni lui donner une durée.
file-never-ends = « alors » se joue quand la durée de « { $name } » s'achève, mais rien ne lui donne de « pendant ».
file-no-kinds = Le fichier n'a pas de liste « types » à son début.
file-flag-on = Une option ou un chiffre d'arme en oui ou non part de false. Nommez plutôt son contraire.
file-not-a-way = « { $key } » va avec une option qui vaut false par défaut, ou qui a des choix.
file-option-needs-default = Une option de « { $verb } » demande un défaut : un nombre, false, ou l'un de ses choix.
file-score-in-dice = Les dés d'un test doivent utiliser « score » si son type est réserve ou échelon, et ne le doivent pas sinon. Exemples : "1d20" (au-dessus), "1d100" (en-dessous), "(score)d6cs>=5" (réserve), "1d(score)" (échelon).
file-needs-pool = « { $key } » va avec un test de type réserve dont les dés comptent des succès sans exploser, comme "(score)d10cs>=7".
file-test-lacks = Le test « { $test } » ne dit pas quels dés lancer avec « { $key } ».
file-when-or-every = Une règle a soit « quand », soit « chaque », pas les deux.
file-idle-step = Cette étape ne fait rien. Donnez-lui l'un de ces mots : { $allowed }.
file-key-alone = « { $key } » ne va qu'avec : { $allowed }.
file-steps-too-deep = Les étapes sont trop imbriquées : { $limit } niveaux au plus. Mettez-en une partie dans une règle, et appelez-la par « faire ».
file-rule-too-large = Cette règle est trop grande : { $limit } termes au plus, avec ceux des règles et des valeurs qu'elle utilise.
file-care-without-limit = Le soin « { $name } » pourrait se répéter sans fin et sans coût. Donnez-lui « une-fois », « dure » ou « consomme », ou faites en sorte qu'il change toujours ce que vérifie son « exige ».

## Formules

formula-unreadable =
    La formule « { $text } » est illisible : { $at_end ->
        [yes] il manque quelque chose à la fin
       *[no] la lecture s'arrête à « { $rest } »
    }. Permis : des nombres entiers (* 3 / 2 pour une fois et demie), des noms, des dés, + - * /, des parenthèses, = != < <= > >=, et, ou, non, et des fonctions comme max(a, b).
formula-too-long = Une formule fait au plus { $limit } caractères. Donnez un nom à une partie, sous [valeurs].
formula-too-deep = Une formule a au plus { $limit } niveaux de parenthèses.
formula-too-large = Cette formule est trop grande : { $limit } termes au plus, avec ceux des valeurs qu'elle utilise.
formula-divides-by-dice = Une formule ne peut pas diviser par des dés. Lancez-les d'abord, avec « soit ».
formula-rounds-no-division = arrondi_sup prend une division, comme dans arrondi_sup(pv / 2).
formula-compares-twice = « { $text } » compare deux fois de suite. Écrivez : a < b et b < c.
formula-arguments =
    { $name } prend { $count ->
        [0] deux valeurs ou plus
        [1] une valeur
       *[other] { $count } valeurs
    }, entre des virgules.
formula-unknown-function = Il n'y a pas de fonction « { $name } ». Permis : { $french }.

## Exemples

example-refused = La ligne « { $line } » de l'exemple est refusée : { $reason }
example-not-a-step = Un exemple ne peut que modifier des personnages et faire passer le temps, ce que ne fait pas « { $line } ».
example-needs-dice = La ligne « { $line } » de l'exemple lance { $dice }. Donnez le résultat de chaque jet, comme dans dés=4,2.
example-too-large = Les exemples sont trop grands : au plus { $lines } lignes et { $events } événements en tout, et { $characters } personnages dans chacun.
example-nobody = Personne ne s'appelle « { $name } » dans cet exemple.
example-fails = Ce n'est pas vrai après les lignes de l'exemple. { $name } : { $summary }.

## Changer la description

game-credit-line = Crédit : { $text }
game-omits-line = Laissé de côté : { $text }
game-examples-hold = Exemples du fichier vérifiés : { $count }.
game-unchanged = Cette description est déjà celle de la campagne.
game-changes = Nouvelle description du jeu : « { $title } ».
file-name-game = jeu
web-files-game = Le jeu lui-même
web-files-game-hint = Toute sa description, à partager, ou à modifier dans un éditeur de texte puis à importer.
web-game-credit = Crédit, et ce qui est laissé de côté
web-own-game = Votre propre jeu
web-drop-game = Déposez ici la description d'un jeu (.toml), ou cliquez pour la choisir
not-a-description = Ce n'est pas la description d'un jeu, qui a un « titre » et une section [jauges].
export-game-toml = Le jeu (TOML)
game-parts-added = Nouveau : { $parts }.
game-parts-dropped = Retiré : { $parts }.
game-parts-altered = Modifié : { $parts }.
game-rulings-dropped = Règles maison qui ne s'appliquent plus : { $keys }.
game-changes-character = { $name } : { $old } → { $new }
game-not-described = { $game } est écrit en Python : il n'a pas de description à exporter ni à remplacer. Importez le fichier d'un jeu dans une nouvelle campagne.
game-file-alone = Importez une seule description de jeu à la fois.
game-cannot-follow = { $name } ne pourrait pas suivre cette description : { $reason }
game-score-unfit = son score « { $name } » vaut { $value }, ce qu'elle ne permet pas. Changez d'abord sa fiche.
game-track-unfit = sa jauge « { $name } » serait à { $value }, hors de ses bornes.
game-track-in-use = sa jauge « { $name } » est entamée, et disparaîtrait ou changerait de sens. Gardez sa clé, ou remettez-la d'abord à son départ.
game-condition-in-use = son état « { $name } » disparaîtrait ou ne pourrait plus s'achever. Gardez-le, ou mettez-y fin d'abord.
game-effect-unfit = son effet « { $name } » dépend d'un élément qui disparaîtrait. Mettez-y fin d'abord.
game-weapon-unfit = son arme « { $weapon } » ne va pas avec le chiffre « { $name } ». Donnez un défaut à un nouveau chiffre, ou retirez d'abord l'arme.
game-would-kill = ce serait sa mort. Soignez d'abord ce personnage, ou tuez-le vous-même.
