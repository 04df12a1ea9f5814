roster-no-weapon = These figures have no weapon's name.
roster-figures = Weapons in this row: { $count }. Values for { $name }: { $found }. Give one for each weapon, a line each.
roster-over-maximum = "{ $text }" gives more than its maximum.
roster-which-count = "{ $text }" has a number at both ends. Put the supply's name in quotes.
roster-weapon-name = At { $place }, the weapon is taken to be "{ $name }", and the next words its options. If its name is longer, put it in quotes.
imported-supplies = Supplies: { $supplies }
imported-rounds = Rounds left in it: { $left }
