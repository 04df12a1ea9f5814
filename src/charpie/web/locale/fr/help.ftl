web-tab-help = Aide
web-help-search = Chercher
web-help-example = sauvegarde, poison, initiative…
web-help-on-this-page = Dans cette page
web-help-back = Retour à la table
web-help-on-this = Comment ça marche
web-help-open = Lire dans le manuel
web-credits = Crédits
