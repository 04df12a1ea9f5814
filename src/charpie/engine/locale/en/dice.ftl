unreadable-dice = "{ $text }" is neither a number nor dice. Examples: 7, 1d8, 2d10x5, d10+2, 4d6kh3, 4F5.
number-too-large = That number is too large: { $limit } at most.
too-many-dice = Too many dice: { $limit } at most.
dice-too-complex = That formula is too long: { $terms } terms and { $depth } nested brackets at most.
no-dice = "{ $text }" throws no dice: at least one is needed.
bad-sides = A die has 1 to { $limit } sides.
bad-keep = You can keep 1 to { $count } of those dice.
division-by-zero = "{ $text }" could divide by zero.
unreadable-answer = "{ $text }" is not a result of dice. Give the total or the successes (7,3), or the faces ([1 6 9]).
impossible-answer = { $roll } cannot give { $answer } ({ $low } to { $high }, before any bonus).
impossible-faces = { $roll } cannot give { $answer }: it takes { $count } face(s), from 1 to { $sides }.
impossible-explosion = That die cannot give { $answer }: a { $sides } is thrown again and added. Give the total.
faces = { $dice }: { $faces } → { $result }
working = { $purpose }: { $working } = { $value }
roll-amount = Amount
amount-floored = { $value } counts as { $low }.
term-modifier = modifier
