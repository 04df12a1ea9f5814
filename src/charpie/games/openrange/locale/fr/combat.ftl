attacks = { $by } attaque { $who } ({ $weapon }).
attack-misses = { $by } manque { $who }.
attack-avoided =
    { $who } { $defence ->
        [parry] pare
       *[dodge] esquive
    } l'attaque.
attacks-themselves = { $who } ne peut pas être sa propre cible.
parry-not-a-shot = Un tir ne se pare pas : { $who } ne peut que l'esquiver.
parry-needs-weapon = { $who } n'a pas d'arme de mêlée en main pour parer, et ne peut qu'esquiver.
defence-helpless = { $who } est hors d'état de se défendre.
initiative-sum = Initiative { DE($who) } : { $total }
public-attacks = { attacks }
public-attack-misses = { attack-misses }
public-attack-avoided = { attack-avoided }
roll-attack = Attaque
roll-dodge = Esquive
roll-parry = Parade
help-attack =
    Une attaque entière : Physique + Talent de l'arme + d10, puis la défense, puis les dégâts.
    La cible esquive avec Bouger, ou pare avec le Talent de son arme. Chaque Exploit rend l'attaque et la défense plus difficiles, et ajoute 1d10 aux dégâts. Un HS doit d'abord rester conscient.
    Le chapitre Combat d'Openrange nous manque : c'est l'attaque des Chants de Loss, et le choix de Physique et de Bouger est supposé.
rule-attack-difficulty = La difficulté d'une attaque de mêlée. C'est celle des Chants de Loss, dont Openrange dérive.
rule-shot-difficulty = La difficulté d'un tir quand le MJ n'en donne pas. Nous n'avons pas trouvé la table des portées.
rule-defence-difficulty = La difficulté d'une esquive ou d'une parade, quel que soit le total de l'attaque (Les Chants de Loss). Nous supposons que chaque Exploit de l'attaque y ajoute son coût.
rule-usual-defence = Ce que fait la cible quand l'attaque ne le dit pas. aucune : elle ne se défend pas. meilleure : elle esquive ou pare, selon son meilleur Talent.
rule-exploit-damage = Les d10 de dégâts que chaque Exploit ajoute à une attaque, par analogie avec les soins.
rule-initiative-dice = Les d10 qui s'ajoutent à Physique pour l'initiative, une fois par combat. Le texte n'en parle pas.
title-rule-attack-difficulty = Difficulté d'une attaque
title-rule-shot-difficulty = Difficulté d'un tir
title-rule-defence-difficulty = Difficulté d'une défense
title-rule-exploit-damage = Dégâts d'un Exploit
title-rule-initiative-dice = Dés d'initiative
label-arm-talent = Rang du Talent (Mêlée, Tir)
label-arm-damage = Dégâts de l'arme
label-ranged = Arme de tir
label-defence = Défense de la cible
label-attack-bonus = Bonus aux dégâts
way-best-defence = meilleure défense
way-dodge = esquive
way-parry = parade
