## Tidying the campaigns

web-manage = Renommer, ranger…
web-new-name = Nouveau nom
web-rename = Renommer
web-renamed = La campagne s'appelle maintenant « { $name } ». Ses joueurs devront scanner leur nouveau code.
web-put-away = Ranger
web-was-put-away = « { $name } » est rangée. Rien n'est effacé : vous pourrez la ressortir.
web-campaigns-put-away = Campagnes rangées ({ $count })
web-bring-back = Ressortir
web-brought-back = « { $name } » est de retour.
web-reset-example = Recommencer l'exemple
web-example-was-reset = « { $name } » est comme neuf. Ce que vous y aviez joué est dans les campagnes rangées.
web-damaged = Ce fichier est endommagé. Charpie n'y écrira plus.
web-salvage = Sauver ce qui se lit encore
web-open-salvaged = Ouvrir la copie, « { $name } »

## A backup that comes home

web-played = Jouée pour la dernière fois le { $day } à { $hour } h { $minute }
web-restore-taken = Vous avez déjà une campagne « { $name } »
web-restore-theirs = La sauvegarde :
web-restore-ours = Celle d'ici :
web-restore-older = Cette sauvegarde est plus ancienne que la campagne que vous avez ici.
web-restore-hint = Si la sauvegarde prend sa place, celle d'ici est rangée, pas effacée. Il faudra redonner leurs places aux joueurs.
web-restore-replace = Prendre sa place
web-restore-keep = Garder les deux
web-backup-elsewhere = Ceci est la sauvegarde d'une campagne entière. Ici, seuls ses personnages seraient copiés dans celle-ci. Pour la reprendre, déposez-la sur la page d'accueil, sous « { web-restore } ».
web-to-first-page = Aller à la page d'accueil
