## On every page

web-motto = Blessures, soins et temps qui passe
web-needs-script = Cette page a besoin de JavaScript.
web-unreachable = Charpie ne répond pas. Réessayez : rien ne sera joué deux fois.
web-offline = Connexion perdue : cette page n'est plus à jour. Nouvel essai en cours…
web-other-language = In English
web-theme = Clair ou sombre
web-door = Pour entrer, ouvrez le lien qu'affiche Charpie à son lancement ou, si vous jouez, scannez le code que vous montre le MJ. Une place que le MJ a retirée ne s'ouvre plus.
web-pages = Pages de la campagne
web-tab-table = Table
web-tab-log = Journal
web-tab-seats = Joueurs
web-tab-odds = Chances
web-tab-rules = Règles
web-tab-forum = Forum
web-tab-files = Fichiers
web-tab-print = Imprimer
web-undo = Annuler
web-redo = Refaire
web-close = Fermer
web-done = C'est fait.
web-show = Afficher
web-change = Modifier
web-save = Enregistrer
web-optional = facultatif
web-copy = Copier
web-copied = Copié ✓
web-download = Télécharger
web-working = Calcul…
web-stop = Arrêter

## The first page

web-all-campaigns = Toutes les campagnes
web-your-campaigns = Vos campagnes
web-character-count =
    { $count ->
        [0] personne
        [one] 1 personnage
       *[other] { $count } personnages
    }
web-new-campaign = Nouvelle campagne : choisissez un jeu
web-campaign-name = Son nom
web-begin = Commencer
web-example = Ouvrir l'exemple
web-example-name = Exemple { $game }
web-campaign-exists = Une campagne s'appelle déjà « { $name } ».
web-no-game = Cette campagne n'a pas encore de jeu.
web-restore = Restaurer une campagne
web-drop-backup = Déposez ici une sauvegarde (.charpie) ou une archive (.json), ou cliquez pour la choisir
web-folder = Tout est enregistré au fur et à mesure, un fichier par campagne, dans
web-quit = Quitter
web-quit-confirm = Arrêter Charpie ? Tout est enregistré. Les téléphones des joueurs seront coupés.
web-closed = Charpie est arrêté, et tout est enregistré. Vous pouvez fermer cet onglet.

## The table

web-characters = Personnages
web-others = Les autres
web-nobody = Il n'y a encore personne.
web-first-character = Qui entre en scène ?
web-first-character-hint = Un nom suffit : la fiche peut attendre. Vous pouvez aussi déposer sur cette page un tableur de personnages.
web-name = Nom
web-add = Ajouter
web-wait = Attendre
web-rest = Repos
web-actions = Actions
web-other-actions = Autres actions
web-game-actions = Dans le jeu
web-table-actions = À la table
web-cards-left-out = Personnages non dessinés : { $count }.
web-pick = Cocher { $name }, pour agir sur plusieurs personnages
web-open-card = { $name } : fiche, pronostic et conseils
web-acting = À son tour :
web-boxes =
    { $most ->
        [one] 1 case
       *[other] { $most } cases
    }{ $slash ->
        [0] {""}
       *[other] , { $slash } d'un trait
    }{ $cross ->
        [0] {""}
       *[other] , { $cross } d'une croix
    }{ $filled ->
        [0] {""}
       *[other] , { $filled } en plein
    }
web-sheet = Fiche
web-assumed = * Supposé, faute de fiche.
web-urgent = Urgences
web-command = Ligne de commande
web-command-hint = Commande, ou « aide »
web-completions = Suites possibles
web-send = Envoyer

## Fights

web-fight = Combat
web-turn = Tour { $turn }
web-next = Suivant
web-next-turn = Fin du tour
web-next-scene = Fin de scène
web-end-fight = Fin du combat
web-order = Ordre du combat
web-initiative = Initiative
web-save-initiatives = Classer par initiative
web-join-fight = Faire entrer…
web-move-up = Avancer { $name } d'un rang

## Real dice

web-dice = Les dés
web-dice-manual = Lancer de vrais dés
web-dice-auto = Laisser Charpie lancer
web-asks = À vos dés
web-total = total
web-successes = succès
web-face = face
web-kept = total gardé
web-successes-hint = Le nombre de succès, ou toutes les faces : 1 4 6. Si le jeu a des complications ou des échecs critiques, marquez-les d'un « ! » : 0!
web-face-hint = Pour un dé seul, donnez la face qu'il montre.
web-kept-hint = Le total des dés gardés, sans les autres.
web-roll-for = Charpie lance pour { $names }
web-roll-for-players = Charpie lance pour les joueurs
web-roll-queued = À lancer ensuite : { $line }
web-withdraw = Retirer
web-answer = Répondre
web-roll-for-me = Charpie lance
web-roll-all = Charpie lance tout
web-stop-wait = Arrêter le temps ici
web-give-up = Abandonner
web-nothing-answered = Donnez au moins un résultat.
web-already-answered = Ce jet n'est plus attendu : { $roll }
web-answer-in-order = Remplissez les jets d'un même personnage dans l'ordre.

## Forms

web-who = Qui
web-to-whom = Sur qui
web-everyone = Tout le monde
web-gender-m = Il
web-gender-f = Elle
web-hint-amount = 4, 2d6…
web-hint-duration = 1h30, 3j…
web-hint-distance = 7m
web-pad = Un appui applique aussitôt.
web-more-options = Plus d'options, vrais dés
web-real-dice = Lancer de vrais dés : une case par jet
web-post-link = Lien du message
web-apply = Appliquer
web-overrule = Passer outre
web-anyway = Quand même : passer outre aux règles
web-anyway-time = Quand même : aller au bout, même si quelqu'un meurt
web-more-names = Autres…
web-choose-someone = Choisissez au moins un personnage.
web-field-needed = Il manque « { $name } ».
web-character-gone = Personne ne s'appelle « { $name } », ou plus maintenant.
web-too-many-quotes = Ce texte mêle trois sortes de guillemets : retirez-en une.

## The log

web-log-of = De qui
web-log-hint = Le plus récent d'abord. Ouvrez une entrée pour voir son calcul, ou la corriger.
web-older = Remonter plus loin
web-entry-number = nº { $number }
web-amend = Corriger…
web-amend-title = Corriger la ligne nº { $number }
web-amend-hint = Les lignes suivantes sont rejouées avec leurs dés. Vous verrez ce qui change avant de confirmer.
web-amend-line = La ligne qu'il fallait
web-amend-why = Pourquoi
web-amend-rolls = Vos dés, s'il en faut d'autres
web-amend-preview = Voir ce qui change
web-amend-strike = Rayer la ligne…
web-confirm-amend = Confirmer la correction

## Seats

web-seats-intro = Un joueur voit sur son téléphone la fiche et les blessures de ses personnages, les autres en un mot, et rien de ce qui est caché. Il y répond à ses jets, et vous y propose ses actions.
web-lan-off = Pour l'instant, seul cet ordinateur a accès à la table. Pour avoir les codes QR, ouvrez-la aux téléphones, sur un réseau de confiance : rien n'y est chiffré. Si le pare-feu le demande, autorisez Charpie.
web-lan-on = La table est ouverte au réseau local, et le restera au prochain démarrage. On n'y entre qu'avec un code.
web-lan-open = Ouvrir aux téléphones
web-lan-close = Fermer aux téléphones
web-lan-changing = Un instant : Charpie redémarre.
web-seats-no-network = Cet ordinateur n'est sur aucun réseau. Mettez-le sur le même Wi-Fi que les téléphones, puis rechargez cette page.
web-seat = place { $number }
web-spectator = Écran partagé
web-seat-watches = regarde seulement
web-seat-answers = propose ses actions et répond à ses jets
web-seat-may-act = tient lui-même ses blessures
web-new-seat = Nouvelle place
web-seat-characters = Ses personnages (aucun, pour un écran partagé ou une visio)
web-seat-acts = Tient lui-même ses blessures : joue les actions du jeu sur ses propres personnages, dégâts et soins compris, avec les nombres et les options qu'il veut. Guérir d'un nombre choisi vous reste réservé.
web-seat-empty = Sans personnage
web-seat-lost = Cette place a perdu { $names }, qui ne figure plus dans la campagne. Donnez-lui un autre personnage par Modifier, ou retirez-la.
web-seat-unseen = Caché ou en coulisses, donc absent de cette place pour l'instant : { $names }.
web-create-seat = Créer la place
web-show-code = Code QR
web-open-here = Ouvrir ici
web-revoke = Retirer
web-revoke-confirm = Retirer cette place ? Son lien et son code ne marcheront plus.
web-seat-from-elsewhere = Cette place a été créée sur un autre ordinateur : son code ne peut pas être montré ici.
web-seat-added = La place est créée.
web-seat-changed = La place est modifiée.
web-seat-revoked = La place est retirée.
web-scan = À scanner avec l'appareil photo du téléphone, sur le même Wi-Fi que cet ordinateur.
web-qr-code = Code QR du lien ci-dessous
web-link = Le lien
web-other-networks = Si le téléphone ne trouve rien, essayez une autre adresse de cet ordinateur :

## Odds

web-prognosis = Pronostic
web-advice = Que faire ?
web-healer = Soins par
web-no-healer = personne
web-other-conditions = Dans d'autres conditions…
web-play = Jouer
web-questions = Questions
web-plan = Dés ou plan
web-plan-hint = Des dés (2d10 >= 12), ou une commande par ligne
web-repeat = Combien de fois
web-compare = Comparer : selon un score, une règle ou une variable
web-compare-score = Faire varier le score
web-compare-whose = du personnage
web-compare-from = de
web-compare-to = à
web-compare-ruling = Faire varier la règle
web-compare-values = entre ces valeurs
web-work-out = Calculer
web-odds-intro = La réponse s'affiche ici. Elle part de la campagne telle qu'elle est, règles maison comprises, et n'y change rien.
web-nothing-varied = CSV et SVG servent aux comparaisons et aux pronostics. Ouvrez « Comparer », et choisissez un score ou une règle.

## Rules, files, the forum and paper

web-rules-intro = Chaque règle dit d'où elle vient. Un changement vaut à partir de maintenant, et s'annule comme le reste.
web-rules-assumed = Nos suppositions, à vérifier dans vos livres
web-rules-others = Les autres règles
web-rules-file = Pour les garder d'une campagne à l'autre, prenez le fichier de règles maison.
web-see-table = Voir et modifier les valeurs
web-nothing-changed = Vous n'avez rien changé.
web-import = Importer
web-import-hint = Un tableur de personnages, des fiches, des règles maison, ou une autre campagne dont copier les personnages. Un seul « Annuler » défait tout.
web-drop-files = Déposez vos fichiers ici, ou cliquez pour les choisir
web-import-only = Seulement ces personnages (séparés par des virgules)
web-choose-files =
    { $most ->
        [1] Choisissez un fichier.
       *[other] Choisissez de 1 à { $most } fichiers.
    }
web-files-roster = Personnages
web-files-roster-hint = Ceux de la campagne, ou une liste vierge à remplir puis à importer.
web-files-rules = Règles maison
web-files-rules-hint = Un fichier commenté, à modifier dans un éditeur de texte puis à importer.
web-files-backup = Sauvegarde
web-files-backup-hint = Toute la campagne, journal et secrets compris. La page d'accueil la restaure.
web-paste = Jouer un message
web-paste-hint = Collez un message du forum, ou une commande par ligne
web-play-lines = Jouer tout cela
web-play-again = Le jouer une seconde fois
web-question-in-block = « { $line } » est une question : posez-la dans l'onglet « Chances ». Aucune ligne n'a été appliquée.
web-posts = À poster
web-markup = Format
web-gm-view = Vue du MJ, secrets compris
web-turn-post = Le récit seul
web-status-post = L'état des personnages seul
web-print-everyone = Pour le MJ : avec les PNJ et les secrets
web-blank-tracks = Pistes vierges

## Hints and notices

web-quoted = « { $text } »
web-field-value = { $name } : { $value }
web-stale = La campagne a changé depuis cette réponse.
web-ask-again = Mettre à jour
web-as-csv = En tableau (CSV)
web-as-svg = En image (SVG)
web-character-withdrawn = Le MJ a retiré de la table un de vos personnages. Sa fiche reviendra ici s'il y reparaît.
web-confirm-ruling = C'est bien ça
web-reset-ruling = Revenir à l'origine
web-seats-shut-out = Les téléphones des joueurs ne peuvent pas entrer.

## Imports and Discord

web-import-preview = Ce que Charpie va importer
web-encoding = Des accents mal lus ? Choisissez un autre encodage
web-encoding-automatic = automatique
web-discord-hint = Si votre serveur a un bot Charpie, un de ses salons peut jouer cette campagne.
web-discord-channel = Cette campagne se joue dans le salon « { $channel } ».
web-discord-code = Code pour Discord
web-discord-detach = Détacher
web-discord-detach-confirm = Détacher le salon ? Son MJ et ses joueurs n'auront plus accès à la campagne.
web-discord-detached = Le salon est détaché.

## Questions of designers

web-until = Ou compter les fois jusqu'à ce que la cible soit
web-compare-variable = Faire varier la variable
web-variable-hint = Écrivez $n dans le plan, à la place d'un nombre, de dés ou d'un mot. On compare deux choses au plus.
web-variable-values-needed = Quelles valeurs pour { $name } ? Ouvrez « Comparer », et donnez-les à côté de la variable : 5..9, par exemple.
web-import-offstage = En coulisses, comme bestiaire
