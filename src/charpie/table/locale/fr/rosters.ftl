roster-no-weapon = Il manque le nom de l'arme à ces valeurs.
roster-figures = Armes sur cette ligne : { $count }. Valeurs pour { $name } : { $found }. Donnez-en une par arme, en allant à la ligne.
roster-over-maximum = « { $text } » dépasse son maximum.
roster-which-count = « { $text } » a un nombre à chaque bout. Mettez le nom de la réserve entre guillemets.
roster-weapon-name = Arme ({ $place }) comprise comme « { $name } », et les mots suivants comme ses options. Si son nom est plus long, mettez-le entre guillemets.
imported-supplies = Réserves : { $supplies }
imported-rounds = Munitions restantes : { $left }
