## A description's plain numbers, in a form

figure-title = The game's name
figure-turn = Length of a turn
figure-initiative = Initiative
figure-dice = { $of } · dice
figure-difficulty = { $of } · difficulty
figure-penalty = { $of } · penalty
figure-for = { $of } · lasts
figure-every = { $of } · period
figure-takes = { $of } · takes
figure-heal = { $of } · gives back
figure-damage = { $of } · damage
figure-not-whole = Give a whole number.
figure-changes = { $figure }: { $old } → { $new }
