cli-import =
    Importe des listes de personnages, des fiches Chummer, des règles maison, ou une autre campagne.
    Une liste est un fichier .csv, .tsv, .txt, .xlsx, .ods ou .xls. Tous les fichiers entrent, ou aucun ; un seul « annuler » les retire.
cli-import-campaign = Le fichier de la campagne ; il est créé au besoin.
cli-import-game = Le jeu d'une nouvelle campagne, si les fichiers ne le disent pas.
cli-import-only = Ne copie que ce personnage de l'autre campagne. Peut se répéter.
cli-import-json = Écrit le résultat en un objet JSON.
cli-export =
    Exporte les personnages, une liste vierge, les règles maison ou toute la campagne.
    WHAT vaut roster.csv, roster.xlsx, blank.csv, blank.xlsx, log.csv, log.xlsx, rules.toml, game.toml ou campaign.json.
cli-export-game = Au lieu d'une campagne, un jeu tel qu'il est livré.
cli-export-output = Le fichier à écrire, ou « - » pour la sortie standard.
cli-export-force = Remplace ce fichier s'il existe, sauf si c'est une campagne.
cli-compare =
    Pose la même question sous plusieurs fichiers de règles maison, et donne l'écart.
    QUESTION se met entre guillemets, par exemple "escarmouche Ana contre=Bob". Un fichier seul est comparé aux règles de la campagne.
cli-compare-json = Affiche le résultat en JSON.
cli-backup = Copie une campagne sans risque, même pendant la partie.
cli-backup-output = La copie, ou son dossier ; par défaut à côté de la campagne, avec la date.
cli-restore = Recrée une campagne à partir d'un export JSON ou d'une sauvegarde, historique compris.
cli-restore-campaign = Le fichier de la nouvelle campagne.
cli-post =
    Rédige un message de forum : ce qui s'est passé depuis le précédent, et l'état des personnages.
    WHAT vaut turn ou status, pour n'avoir que l'un des deux. Une fois le message envoyé, lancez « charpie published ».
cli-post-markup = BBCode par défaut.
cli-post-gm = La vue du MJ, secrets compris, au lieu de celle des joueurs.
cli-post-since = Commence à ce numéro du journal.
cli-post-until = S'arrête à ce numéro du journal.
cli-post-limit = Le nombre de caractères d'un message : 60 000 par défaut, ou 2 000 en Markdown.
post-cut-here = ✂ ---------- message suivant ----------
post-to-mark = Ceci raconte les entrées { $first } à { $last }. Une fois le message envoyé, lancez « charpie published » avec le même --campaign.
cli-published = Marque comme publié le dernier message écrit, ou le journal jusqu'à l'entrée N. Le message suivant reprend juste après.
cli-paste = Joue un message de forum ou un bloc de lignes, tout ou rien, depuis un fichier ou l'entrée standard.
cli-paste-preview = Montre seulement ce qui serait fait. Un message de forum est toujours montré d'abord.
cli-paste-confirm = Joue ce que l'aperçu a montré.
cli-paste-link = L'adresse du message, vers laquelle renvoient le journal et votre prochain message.
paste-confirm = Rien n'a encore été joué. Pour jouer ceci, relancez la commande avec --confirm.
cli-paste-again = Les joue même si elles viennent de l'être.
paste-again = Pour confirmer, ajoutez --again.
export-of-what = Donnez soit --campaign FICHIER, soit --game JEU.
output-exists = « { $file } » existe déjà. Donnez un autre nom avec --output.
output-kept = « { $file } » est une campagne ou un dossier, et n'est jamais écrasé. Donnez un autre nom avec --output.
cannot-write-file = Impossible d'écrire « { $file } » : vérifiez que son dossier existe, que vous pouvez y écrire et que le disque n'est pas plein.
file-written = Écrit : { $file }
restored = « { $file } » est restaurée. Entrées au journal : { $count }.
cli-option-encoding = L'encodage du texte, si ses accents sont mal lus : utf-8, utf-16, windows-1252, ms-dos ou macintosh.
cli-import-anyway = Importe une liste qui ne semble pas faite pour ce jeu, et efface des règles maison sans demander.
import-ask = L'importer quand même ? (o/N)
import-anyway = Pour l'importer malgré tout, ajoutez --anyway.
cli-salvage = Récupère dans un nouveau fichier ce qui se lit encore d'une campagne endommagée.
cli-salvage-campaign = Le fichier endommagé, qui reste tel quel.
cli-salvage-output = La nouvelle campagne ; par défaut à côté de l'autre.
cli-import-offstage = Met les personnages en coulisses, comme un bestiaire.
paste-once-more = Rien n'a encore été joué. Collez le message une seconde fois pour le jouer.
cli-import-update = Met à jour les fiches et les armes des personnages déjà présents, en gardant leurs blessures et leur historique. Dans un terminal, montre d'abord les changements et demande confirmation.
cli-import-into = Met à jour ce personnage d'après le fichier, quel que soit le nom que le fichier donne.
cli-import-preview = Montre ce qui changerait, sans rien enregistrer.
import-update-ask = Mettre à jour ? (o/N)
import-previewed = C'était un aperçu : rien n'a changé.
