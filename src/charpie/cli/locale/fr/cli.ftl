## Help

cli-usage = Usage :
cli-options = Options{ " " }
cli-commands = Commandes{ " " }
cli-charpie = Blessures, soins et temps de jeu pour le jeu de rôle sur table.
cli-option-help = Affiche cette aide.
cli-option-version = Affiche la version.
cli-option-lang = La langue ; par défaut celle du système.
cli-option-seed = Rend les dés de Charpie reproductibles.
cli-option-campaign = Le fichier de la campagne.
cli-play = Joue une campagne au clavier ; sans FILE, en propose une ou en commence une.
cli-play-example = Joue d'abord la soirée d'exemple de ce jeu, dans une nouvelle campagne.
cli-run = Joue un script, ou avec « - » l'entrée standard.
cli-run-campaign = Enregistre le script dans ce fichier, en entier ou pas du tout.
cli-run-json = Écrit un objet JSON par ligne.
cli-run-keep-going = Continue après une ligne refusée, et garde les autres.
cli-roll = Lance des dés, par exemple 2d10x5 ou 4d6kh3.
cli-check = Vérifie le fichier d'une campagne, sans le modifier.

## Mistakes

cli-see-help = Voyez « { $command } --help ».
cli-unknown-command = Commande inconnue : « { $text } ». Essayez : { $guesses }.
cli-unknown-option = Option inconnue : « { $text } ».
cli-option-misused = Il manque sa valeur à « { $name } », ou elle n'en prend pas.
cli-missing = Il manque { $name }.
cli-not-a-choice = { $name } prend au choix : { $choices }.
cli-not-a-number = { $name } prend un nombre entier.
cli-out-of-range = { $name } prend un nombre entier de { $low } à { $high }.
cli-left-over = Arguments en trop : { $text }
cli-file-too-large = « { $file } » est trop gros : { $megabytes } Mo au plus.
cli-fault = Erreur de Charpie ou du jeu : { $error }. Merci de la signaler.
cli-system-error = Le système a refusé de lire ou d'écrire : { $reason }

## Results

cli-line = Ligne { $number } : { $reason }
cli-nothing-stored = Rien du script n'a été enregistré dans « { $file } ».
cli-to-salvage = C'est ce que fait « charpie salvage --campaign FICHIER ».
cli-sound = « { $file } » est intact. Entrées relues : { $entries }.

## The prompt

play-your-campaigns = Vos campagnes, dans { $folder } :
play-which = Un numéro, ou le nom d'une nouvelle campagne :
play-first = Le nom de votre première campagne :
play-which-game = Le numéro de son jeu :
play-example-name = exemple-{ $game }
play-example-needs-new = « { $file } » contient déjà une campagne. L'exemple demande un nouveau fichier.
play-welcome = { $game }. Chaque ligne est enregistrée dans { $file }. « aide » liste les commandes, « quitter » sort.
play-hint = Tab complète · aide · voir · urgences · annuler · quitter
play-hint-dice = Tapez le résultat · auto : Charpie lance · abandonner
play-hint-wait = Tapez le résultat · auto : Charpie lance · auto reste · arrêter : l'attente finit ici · abandonner
play-working = Calcul (Ctrl-C arrête)
play-interrupted = Interrompu. « quitter » sort de Charpie.
play-paste-again = Collez-le une fois de plus pour le jouer quand même.
