## The fight

web-pass = passe { $number }
web-tick = seconde { $number }
web-acts-in = dans { $seconds } s
web-has-gone = A déjà joué :
web-yet-to-go = N'a pas encore joué :
web-initiative-by-kind = Initiative, un jet par sorte de PNJ
web-initiative-for-all = Initiative pour tous
web-go-on-anyway = Continuer quand même ?
web-your-go = À vous de jouer : { $name }
web-offer-end-fight = Fin du combat
web-offer-dismiss = Mettre en coulisses

## Attacks, weapons and effects

web-attack = Attaquer
web-attack-by = { $name } attaque
web-attack-then-next = Attaquer, puis suivant
web-target = Cible
web-several = Plusieurs…
web-weapon = Arme
web-weapons = Armes
web-new-weapon = + Arme
web-disarm = Retirer
web-effects = Effets
web-new-effect = + Effet
web-end-effect = Y mettre fin

## The cast

web-pcs = Les PJ
web-npcs = Les PNJ
web-groups = Groupes : { $names }
web-offstage = En coulisses ({ $count })
web-dismiss = Mettre en coulisses
web-recall = Faire entrer
web-reinforcements = Renforts…
web-only-for = { $name } : seulement pour (sinon, pour tous)

## Players who play

web-seat-trusted = De confiance : attaque, soigne, fait ses tests et lance son initiative sans vous demander. Un bonus, une circonstance ou la défense de la cible en fait une proposition.
web-seat-is-trusted = de confiance
web-needs-consent = Il faut l'accord du MJ : ce sera envoyé comme une proposition.
web-propose = Proposer au MJ
web-proposals = Les joueurs proposent
web-awaiting-the-gm = En attente du MJ
web-accept = Accepter
web-decline = Refuser

## Downtime

web-downtime = Jusqu'à la guérison, avec les soins { DE($name) }
web-until-fit = Jusqu'à la guérison
web-whole-plan = Tout le plan, jusqu'à la guérison
web-whole-plan-hint = Le temps passe pour tout le monde. Un seul « Annuler » défait tout.
