## The command line

cli-discord = Lance le bot Discord, dont le jeton est dans CHARPIE_DISCORD_TOKEN.
cli-discord-folder = Le dossier des campagnes ; par défaut Documents/Charpie.
cli-discord-code = Affiche seulement un code qui relie cette campagne à un salon.
discord-not-installed = Le bot Discord a besoin de la bibliothèque hikari, qui n'est pas installée. Réinstallez Charpie, avec ".[discord]" à la place de "." à la fin de la ligne pip (voyez docs/discord.fr.md).
discord-no-token = Mettez le jeton du bot dans la variable d'environnement { $variable }. docs/discord.fr.md explique comment l'obtenir.
discord-wrong-token = Discord n'accepte pas ce jeton. Recopiez-le depuis la page Bot de votre application (Reset Token).
discord-unreachable = Discord est injoignable : { $reason }
discord-running =
    Le bot est lancé, sur les campagnes de { $folder }. Ctrl+C l'arrête.
    Pour l'ajouter à un serveur, ouvrez { $link }
discord-code =
    Dans le salon qui doit jouer cette campagne, tapez : /campagne relier code:{ $code }
    Le code sert une fois, dans les { $hours } heures. Qui l'utilise devient le MJ : gardez-le pour vous.

## Slash commands

discord-slash-play = jouer
discord-slash-play-help = Joue une ligne de Charpie. La réponse n'est que pour vous ; « aide » liste les lignes.
discord-slash-line = ligne
discord-slash-line-help = Par exemple : voir
discord-slash-campaign = campagne
discord-slash-campaign-help = La campagne de ce salon et ses joueurs.
discord-slash-start = commencer
discord-slash-start-help = Commence dans ce salon une campagne dont vous serez le MJ.
discord-slash-game = jeu
discord-slash-game-help = Les règles à suivre.
discord-slash-attach = relier
discord-slash-attach-help = Joue dans ce salon une campagne existante, dont vous serez le MJ.
discord-slash-code = code
discord-slash-code-help = Le code donné par l'onglet Joueurs de la campagne.
discord-slash-give = confier
discord-slash-give-help = Confie des personnages à un joueur.
discord-slash-player = joueur
discord-slash-player-help = Un membre de ce serveur.
discord-slash-characters = personnages
discord-slash-characters-help = Tous les personnages de ce joueur, séparés par des virgules.
discord-slash-trusted = confiance
discord-slash-trusted-help = Le laisser attaquer et soigner sans vous demander, sauf avec un bonus ou une circonstance.
discord-slash-take-back = reprendre
discord-slash-take-back-help = Reprend ses personnages à un joueur.
discord-slash-players = joueurs
discord-slash-players-help = Dit qui joue qui.
discord-slash-status = état
discord-slash-status-help = Déplace ici le message d'état.
discord-slash-detach = détacher
discord-slash-detach-help = Libère ce salon. La campagne est conservée.

## The campaign and its players

discord-welcome =
    Vous êtes le MJ de **{ $name }**.
    Ajoutez un personnage avec `/jouer ajouter Ana`, puis confiez-le à un joueur avec `/campagne confier`.
    Les réponses à vos lignes ne sont que pour vous. Le salon reçoit ce que les joueurs peuvent savoir.
discord-no-campaign = Ce salon n'a pas de campagne. Créez-en une avec /campagne commencer, ou amenez-en une avec /campagne relier.
discord-channel-taken = Ce salon joue déjà une campagne. Son MJ peut le libérer avec /campagne détacher.
discord-folder-full = Le dossier du bot contient déjà { $limit } campagnes.
discord-wrong-code = Ce code n'ouvre aucune campagne du dossier du bot. Un code sert une fois, dans les { $hours } heures : prenez-en un autre dans l'onglet Joueurs.
discord-detached = Ce salon ne joue plus la campagne, dont le fichier est conservé.
discord-gm-has-all = En tant que MJ, vous jouez déjà tous les personnages.
discord-not-a-player = Ce membre n'a pas de personnage.
discord-player = { $player } : { $characters }
discord-trusted-player = { $player } : { $characters } (de confiance)
discord-no-players = Aucun joueur n'a encore de personnage. Utilisez `/campagne confier`.
discord-status-moved = Le message d'état est maintenant ici.
discord-cannot-write = Le bot ne peut pas écrire dans ce salon : les joueurs ne voient rien. Donnez-lui les permissions Voir le salon, Envoyer des messages et Envoyer des messages dans les fils, puis utilisez `/campagne état`.
discord-cannot-see = Le bot ne voit pas ce salon. Donnez-lui les permissions Voir le salon, Envoyer des messages et Envoyer des messages dans les fils, puis réessayez.
discord-thread-private = Le bot n'est pas dans ce fil privé : il parle donc aux joueurs dans le salon. Pour jouer ici, mentionnez le bot dans un message, puis utilisez `/campagne état`.
discord-thread-locked = Ce fil est verrouillé : le bot ne peut pas y écrire. Déverrouillez-le, puis utilisez `/campagne état`.
discord-thread-shut = Le bot ne peut pas écrire dans ce fil : il parle donc aux joueurs dans le salon. Donnez-lui la permission Envoyer des messages dans les fils, puis utilisez `/campagne état`.
discord-text-refused = Discord a refusé un message destiné au salon, et un avis le remplace. C'est en général la modération automatique du serveur : changez le nom ou le mot qu'elle bloque, ou exemptez le rôle du bot.
discord-not-sent = Le salon n'a pas pu être mis à jour pour l'instant. S'il reste en retard, utilisez `/campagne état`.

## Replies and buttons

discord-done = C'est fait.
discord-reply-cut = La suite est trop longue pour Discord. Demandez-en moins, ou lisez-la sur la page du MJ.
discord-question-stopped = La question a été arrêtée : sur Discord, elle dispose de { $seconds } secondes.
discord-next = Suivant
discord-undo = Annuler
discord-my-dice = Saisir mes dés
discord-roll-for-me = Lancer pour moi
discord-sheet = Mon personnage
discord-log = Mon journal
discord-read = Lire
discord-accept = Accepter
discord-edit = Modifier
discord-decline = Refuser
discord-line-to-play = La ligne à jouer à la place
discord-no-proposals = Aucune proposition n'attend.
discord-double-tap = C'était un double appui : il ne compte qu'une fois.
discord-stale-button = La campagne a avancé depuis que ce bouton est affiché. Rien n'a été joué.
discord-not-your-roll = Ce jet est déjà fait, ou c'est celui de quelqu'un d'autre. Rien n'a été joué.
discord-withdraw = Retirer ma proposition

## The channel

discord-story-cut = … Ce qui précède est dans `/jouer journal`.
discord-notice-refused = Discord a refusé ce message. `/jouer journal` et `/jouer voir` disent où l'on en est.
discord-call-roll = { $player }, vous avez des dés à lancer.
discord-call-go = { $player }, c'est à { $name } d'agir.
discord-call-proposal = { $gm }, { $player } propose une action.
discord-call-declined = { $player }, le MJ a refusé votre proposition.
discord-status-fight = __Combat, tour { $turn }__
discord-status-others = __Hors du combat__
discord-status-cut = … et { $count } de plus : `/jouer voir`
