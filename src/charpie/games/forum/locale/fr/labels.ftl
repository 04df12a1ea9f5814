# What the page says where a word of the command language is too short to stand alone.

title-revive = Relever d'un KO
title-repair = Réparer un automate
title-inflict = Infliger un état
title-cure = Lever un état
title-discern = Discerner les points faibles
title-sustain = Maintenir un sort
title-dispel = Dissiper un sort

label-damage-points = Points de dégâts
label-heal-points = PV rendus
label-delivery = Mode d'attaque
label-enchanted = Arme enchantée
label-screws = Avec des Vis et Écrous
label-turns = Durée, en tours
label-no-save = Sans jet de résistance
label-inflict-damage = Dégâts par tour
label-inflict-weapon = La Haine augmente
label-value = Score hors fiche
label-attack = Jet d'attaque
label-robots = Compétence Robots
label-wild = Créature sauvage
label-penalty = Malus de Peur ou de Terreur
label-watch = Tour de garde
label-hostile = Milieu hostile
label-rude = Réveil brutal
label-enemies = Devant l'ennemi, ou dans le vacarme

title-rule-ordinary = Personnage ordinaire
title-rule-revive-pv = PV d'un personnage relevé
title-rule-automaton-immune = Immunités des automates
title-rule-rest-bonuses = Bonus du repos
title-rule-rest-penalties = Malus du repos
title-rule-most-rations = Rations par repos
title-rule-lodgings-stack = Cumul des logis
title-rule-rest-night = Durée d'une nuit
title-rule-rest-flat = Une fois, ou à chaque heure
title-rule-blind-attack = Attaque en aveugle
title-rule-deep-wound-failure = Échec dû à une Blessure Profonde
title-rule-burn-order = Brûlure, puis extinction
title-rule-weakness-divisor = Diviseur de la Faiblesse
title-rule-ice-stops = Ce que la glace arrête
title-rule-frozen-when-wet = Gel sur un Mouillé
title-rule-hatred-weapon = Bonus de la Haine
title-rule-hatred-paid = Quand la Haine se paie
title-rule-hatred-cost = Prix de la Haine
title-rule-fear-dice = Dés de Peur et de Terreur
