attacks = { $by } attaque { $who } ({ $weapon }).
attack-misses = { $by } manque { $who }.
attacks-themselves = { $who } ne peut pas être sa propre cible.
surprised-cannot-defend = Une cible surprise ne se défend pas : ni défense totale, ni couvert, ni Chance, ni dés de défense.
no-defence =
    { $who } ne se défend pas : { $surprised ->
        [yes] l'attaque est une surprise
       *[no] { unconscious }
    }.
full-defence-costs = { $who } est en défense totale, ce qui lui coûte une action complexe.
opposed-hits =
    { $hits } succès contre { $against }{ $tie ->
        [yes] {" "}: l'égalité profite à la défense
       *[no] {""}
    }.
modified-dv = VD modifiée : { $dv }
initiative-sum = Initiative { DE($who) } : { $total }
breather-too-late = { $who } a déjà agi ce tour-ci, et il faut un tour entier de repos.
defences = Défense −{ $dice } jusqu'à sa prochaine action
defences-why = Chaque défense faite depuis sa dernière action retire des dés à la suivante.
bonus-dice =
    +{ $dice } { $dice ->
        [one] dé
       *[other] dés
    }
public-attacks = { attacks }
public-attack-misses = { attack-misses }
roll-attack = Attaque
roll-defence = Défense
term-reaction = Réaction
term-intuition = Intuition
term-dodge = Esquive
term-full-defence = défense totale
term-defences = défenses précédentes
term-weapon = arme
term-net-hits = succès excédentaires
help-attack =
    Une attaque entière avec l'arme ou le sort en main : sa réserve contre la défense, puis la résistance aux dommages.
    La cible lance sa Réaction, plus son Esquive en mêlée, et encore son Esquive en défense totale. Chaque succès excédentaire ajoute 1 à la VD ; l'égalité manque.
    Le recul est compté pour vous. Un sort se lance par défaut à une Puissance égale à la Magie, puis vient son drain ; seul un sort de zone atteint toutes ses cibles d'un coup. Un explosif n'a pas de jet d'attaque : donnez la distance de chaque cible.
    Portée, allonge et réserve partagée entre plusieurs cibles vont dans le modificateur ; la parade, dans les dés de défense.
rule-fighting-scores = La Réaction, l'Intuition et l'Esquive d'un personnage dont la fiche ne les donne pas : celles d'un humain moyen sans entraînement.
rule-repeated-defence = Dés de défense perdus pour chaque défense déjà faite depuis sa dernière action (résumés du livre de base).
title-rule-fighting-scores = Scores de combat par défaut
title-rule-repeated-defence = Défense répétée
label-arm-pool = Dés d'attaque (Agilité + compétence)
label-arm-impact = Tir contre l'armure d'impact
label-half-armour = Contre la moitié de l'armure d'impact
label-melee = Arme de mêlée
label-full-defence = Cible en défense totale
label-surprised = Cible surprise
label-attack-modifier = Dés d'attaque en plus
label-defence = Dés de défense en plus
label-extra-initiative = Initiative en plus
label-firstaid = Premiers soins
