help-footer = « aide COMMANDE » donne des exemples. Sur toute ligne : dés=7,3 pour vos vrais dés, quand-même pour passer outre une règle.
usage-one = QUI
usage-many = QUI[,QUI…]
usage-optional = {"[QUI,…]"}
usage-character = QUI
usage-amount = N
usage-integer = N
usage-integers = N,N…
usage-duration = DURÉE
usage-distance = MÈTRES
usage-text = TEXTE
usage-names = QUI[,QUI…]

## The first line of each is its entry in the list of commands.

help-game = Choisit le jeu d'une nouvelle campagne.
help-rule =
    Change une règle, à partir de maintenant.
    Dans une table, un point mène à la case : règle TABLE.CLÉ=VALEUR. CLÉ=défaut retire une règle maison.
help-rules = Liste les règles : valeur, autres choix, provenance.
help-add =
    Crée un personnage ; un nom suffit.
    Les scores omis sont ceux d'une personne ordinaire. Les joueurs ne savent rien d'un personnage caché.
help-set = Impose l'état d'un personnage, sans jet.
help-sheet = Change les scores de la fiche.
help-kill = Tue un personnage, par décision du MJ.
help-note = Ajoute une note, que seul le MJ voit.
help-rename = Renomme un personnage.
help-remove = Retire un personnage de la campagne.
help-wait =
    Laisse passer le temps pour tout le monde.
    Il s'arrête avant une mort et dès que quelqu'un est mourant, sauf avec « quand-même ».
help-rest =
    Laisse passer le temps, certains se reposant : une durée, ou jusqu'à=guérison.
    Avec par=QUI, ce soigneur donne les meilleurs soins au bon moment.
help-start = Fixe le jour et l'heure du début de la campagne.
help-fight =
    Commence un combat, ou le termine.
    Au premier tour, les « surpris » n'attaquent pas, et se défendent comme le jeu le prévoit pour eux.
help-next = Passe au combattant suivant, ou clôt un tour, une scène, un épisode, une aventure.
help-initiative =
    Donne une initiative, et fait entrer dans le combat.
    Sans score, prend celle du jeu ; sans nom, celle de tous.
    « ensemble » : un seul jet sert à ceux que vous nommez, ou sans nom à chaque sorte de PNJ.
help-order = Met ces combattants en tête, dans cet ordre.
help-roll = Lance des dés.
help-dice = Choisit qui lance : vous (manuels) ou Charpie (auto).
help-answer =
    Répond aux jets demandés, dans l'ordre ou pour un personnage.
    Donnez le total des dés, le nombre de succès (2! s'il y a complication ou échec critique), ou les faces entre crochets.
help-auto = Laisse Charpie lancer les jets demandés, ou tous ceux qui restent.
help-stop = Arrête une attente juste avant le jet demandé.
help-cancel = Renonce à la ligne qui attend ses dés.
help-show = Montre l'heure et les personnages.
help-todo = Dit ce qui presse, le plus urgent d'abord.
help-log = Montre le journal, de tous ou d'un personnage.
help-help = Liste les commandes, en explique une, ou cherche un mot dans le manuel.
help-undo = Annule la dernière ligne, et toutes ses conséquences.
help-redo = Refait ce qui vient d'être annulé, sans relancer les dés.
