bad-campaign-name = Le nom d'une campagne est aussi celui de son fichier : de 1 à { $limit } caractères, sans / ni \, sans point au début ni espace aux extrémités.
campaign-outside-folder = « { $name } » est un lien vers un fichier hors du dossier des campagnes.
no-example = Le jeu « { $game } » ne fournit pas d'exemple.
