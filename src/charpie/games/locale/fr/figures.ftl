## A description's plain numbers, in a form

figure-title = Nom du jeu
figure-turn = Durée d'un tour
figure-initiative = Initiative
figure-dice = { $of } · dés
figure-difficulty = { $of } · difficulté
figure-penalty = { $of } · malus
figure-for = { $of } · durée
figure-every = { $of } · période
figure-takes = { $of } · temps requis
figure-heal = { $of } · rend
figure-damage = { $of } · dégâts
figure-not-whole = Donnez un nombre entier.
figure-changes = { $figure } : { $old } → { $new }
