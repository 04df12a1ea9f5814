attacks = { $who } attaque { $other } ({ $weapon }).
fo-is-hit = { $by } touche { $who }.
fo-is-missed = { $by } manque { $who }.
fo-not-oneself = { $who } ne peut pas s'attaquer : nommez une autre cible.
fo-for-next-turns =
    { $condition } ({ $turns } { $turns ->
        [one] tour
       *[other] tours
    } après celui-ci)
roll-attack = Attaque
roll-damage = Dégâts
term-sneak = Attaque Sournoise
help-attack =
    Attaque avec l'arme ou le sort en main : le jet, puis les dégâts, moins l'armure de la fiche.
    Dés, s'il y a lieu : Blessure Profonde, les deux d100 d'un aveugle, l'attaque, l'Attaque Sournoise, les dégâts.
rule-turn = Dans un combat, une attente joue un tour pour chaque durée de cette longueur. Le texte n'en donne aucune.
rule-initiative = La caractéristique qui donne l'initiative, sans jet. Le texte ne parle pas d'initiative.
rule-attack-modifier = Une attaque est un d100 sous sa caractéristique, sans jet de défense, et l'armure se retire en dernier : la page des règles de combat manque. Ce modificateur s'ajoute à tous ces jets.
rule-sneak-damage = Les dégâts en plus d'une Attaque Sournoise. Le texte n'en donne que la chance.
title-rule-attack-modifier = Jet d'attaque
title-rule-sneak-damage = Dégâts d'une Attaque Sournoise
title-rule-turn = Durée d'un tour
label-attack-by = Attaquant
label-arm-score = Caractéristique du jet
label-arm-damage = Dégâts, bonus compris
fo-strays-to = L'attaque { DE($who) } s'égare vers { $other }.
public-fo-strays-to = { fo-strays-to }
page-fo-name-the-ally = Pour toucher un allié, il faut le choisir dans les options de l'attaque. « Corriger… », dans le journal, peut l'ajouter et garde les dés.
fo-name-the-ally = Pour toucher un allié, donnez allié=NOM à l'attaque : « corriger » peut l'ajouter, et garde les dés.
fo-ally-is-another = L'allié qui risque d'être touché ne peut être ni l'attaquant ni la cible.
fo-turns-need-condition = Ces tours sont la durée d'un état. Lequel ? Ajoutez inflige=.
fo-weapon-condition-gone = { $weapon } inflige « { $condition } », absent de ces règles : armez { $who } de nouveau.
verdict-ally = touche l'allié
label-inflicts = État infligé si elle touche
label-attack-ally = Si aveugle, l'allié exposé
label-elementalist = Élémentaliste
fo-eats-what-is-left = { $who } n'a de rations que pour { $count } repas sur { $wanted }.
