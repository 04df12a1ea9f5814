chummer-too-large = C'est trop gros pour un personnage Chummer : { $megabytes } Mo et { $tags } balises au plus.
chummer-not-a-character = Ce n'est pas un personnage enregistré par Chummer pour Shadowrun 4.
chummer-has-doctype = Ce XML contient un DOCTYPE, que Chummer n'écrit jamais et qui peut grossir sans fin. Enregistrez de nouveau le personnage depuis Chummer.
chummer-broken = Le XML est abîmé, tronqué ou dans un autre encodage qu'UTF-8 ou UTF-16 à la ligne { $line }. Enregistrez de nouveau le personnage depuis Chummer.
chummer-other-edition = Ce personnage est fait pour { $edition } ; ici on ne joue qu'à Shadowrun 4 (SR4).
chummer-print-out = C'est le XML d'impression de Chummer. Donnez plutôt le personnage enregistré (.chum).
chummer-no-attribute = Il manque l'attribut { $name } dans ce fichier Chummer.
chummer-bad-number = { $field } contient « { $text } », là où il faut un nombre entier de trois chiffres au plus.
chummer-read = Cases : { $physical } physiques, { $stun } étourdissantes. Armure { $ballistic }/{ $impact }. Passes : { $passes }.
chummer-penalty = Malus de blessure : un premier dé à { $first } cases d'un moniteur, puis un par tranche de { $step }.
chummer-check-step = Certains fichiers Chummer notent l'endurance à la douleur en élargissant les paliers. Dans ce cas, mettez sur la fiche le bonus de palier à 0 et l'endurance à la douleur à { $extra }.
chummer-undersuit = L'armure moulante (Form-Fitting) n'est pas comptée ; vous pouvez l'ajouter aux deux armures de la fiche.
chummer-tradition = Le fichier ne donne pas de tradition connue : le drain est résisté avec la Logique. Si la sienne utilise le Charisme, indiquez chaman sur la fiche.
chummer-adjusted = Le fichier donne { $score }={ $value }, ce qui est hors limites : { $kept } est retenu.
chummer-intuition = Cette tradition résiste au drain avec l'Intuition : son écart avec la Logique est dans les dés en plus contre le drain.
chummer-loaded = { $weapon } : les munitions chargées ({ $rounds }) sont comptées dans ses chiffres.
chummer-rounds-left-out = Munitions non chargées, donc non comptées : { $names }.
chummer-reach = L'allonge n'est pas comptée ; donnez l'écart en modificateur d'attaque : { $names }.
chummer-touch = Le contact que demandent ces sorts n'est pas lancé : { $names }.
chummer-full-burst = La rafale complète plus longue de ces armes n'est pas comptée : { $names }.
chummer-care-dice = { $skill } a { $dice } dés en plus de son indice : donnez-les en modificateur.
chummer-spells-left-out = Sorts que Charpie ne joue pas : { $names }.
chummer-not-counted = Non compté, mais peut peser dans un combat : { $names }.
chummer-weapons-left-out = Armes et sorts de combat non repris, car ce ne sont pas de simples attaques ou qu'il y en a trop : { $names }.

# Release 1.1 stored this one in its logs.
chummer-weapons = La réserve d'une arme compte spécialisation, smartlink et accessoires, mais ni l'allonge ni les munitions.
