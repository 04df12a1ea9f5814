cli-serve =
    Ouvre l'écran du MJ dans le navigateur.
    Le lien affiché donne les droits du MJ. La variable CHARPIE_GM_TOKEN fixe le jeton des bots.
cli-serve-folder = Le dossier des campagnes (sinon Documents/Charpie).
cli-serve-port = Le port (sinon 8642, ou le suivant qui soit libre).
cli-serve-lan = Ouvre la table aux téléphones du réseau local.
cli-serve-no-browser = N'ouvre pas le navigateur.
web-serving =
    L'écran du MJ : { $link }
    Les campagnes : { $folder }
    { $lan ->
        [yes] Les téléphones du réseau local peuvent entrer : voyez l'onglet « Joueurs ».
       *[no] Seul cet ordinateur y a accès ; --lan l'ouvre aux téléphones.
    }
    Gardez ce lien pour vous. Ctrl+C arrête Charpie.
web-already-running = Charpie sert déjà ce dossier : { $link }
web-running-without-lan = Charpie sert déjà ce dossier, sans --lan. Dans l'onglet « Joueurs », cliquez sur « Ouvrir aux téléphones ».
web-bad-folder = Impossible de créer ou d'ouvrir le dossier { $folder }.
web-bad-token = CHARPIE_GM_TOKEN ne peut contenir que des caractères ASCII imprimables.
web-port-taken = Le port { $port } est pris ou interdit. Choisissez-en un autre avec --port.

## Requests that are turned away

web-bad-request = Cette demande est incomplète ou mal formée. Rechargez la page.
web-bad-json = Ce n'est pas le JSON attendu : { $problem }
web-wrong-host = Charpie ne répond pas à ce nom. Utilisez le lien qu'il a affiché.
web-wrong-origin = Cette demande vient d'un autre site.
web-wrong-method = Cette adresse ne prend pas cette méthode HTTP.
web-token-needed = Le jeton manque, est faux ou a été retiré.
web-gm-only = C'est réservé au MJ.
web-no-such-campaign = Il n'y a pas de campagne de ce nom.
web-not-found = Il n'y a rien à cette adresse.
web-too-large = C'est trop gros : { $limit } Kio au plus.
web-too-many-requests = Trop de demandes à la fois. Réessayez dans une seconde.
web-too-many-listeners = Trop de pages sont ouvertes sur cette table.
web-busy = La campagne est occupée. Réessayez.
web-question-stopped = Le calcul a été arrêté.
