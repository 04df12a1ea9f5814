unreadable-dice =
    "{ $text }" is neither a number nor dice{ $cause ->
        [start] . Examples: 7, 1d8, 2d10x5, d10+2, 4d6kh3, 4F5, 12d6cs>=5, 1d6!, 4dF.
        [end] : something is missing at the end, such as a number or a closing bracket.
        [sign] : a sign is missing before "{ $rest }". Join dice with +, as in 1d6 + 1d20, or roll them on separate lines.
        [count] : reading stops at "{ $rest }" (character { $place }). To count successes, write cs, a sign and a number: 12d6cs>=5.
        [group] . To keep the higher or the lower of some amounts, write max(1d8,1d6), min(1d8,1d6) or {"{"}1d8,1d6{"}"}kh1.
        [label] : reading stops at "{ $rest }" (character { $place }). One label goes after its dice, in square brackets: 8d6 [fire].
       *[other] : reading stops at "{ $rest }" (character { $place }). Examples: 7, 1d8, 2d10x5, d10+2, 4d6kh3, 4F5, 12d6cs>=5, 1d6!, 4dF.
    }
bad-label = { $text } is not a label, which has letters and at most { $limit } characters. The faces of real dice go after "dice=".
bad-drop = Drop at least one die, and fewer than the { $count } thrown.
endless-explosion = A die with one side would explode for ever.
impossible-fudge = Those dice cannot give { $answer }: it takes { $count } { $count ->
        [one] face
       *[other] faces
    }, each +, - or 0.
number-too-large = That number is too large: { $limit } at most.
too-many-dice = Too many dice: { $limit } at most.
dice-too-complex = That formula is too long: { $terms } terms and { $depth } nested brackets at most.
no-dice = "{ $text }" throws no dice: at least one is needed.
bad-sides = A die has 1 to { $limit } sides.
bad-keep = You can keep 1 to { $count } of those dice.
division-by-zero = "{ $text }" could divide by zero.
unreadable-answer = "{ $text }" is not a result of dice. Give the total or the successes (7,3), or the faces ([1 6 9]).
impossible-answer = { $roll } cannot give { $answer } ({ $low } to { $high }, before any bonus).
impossible-faces = { $roll } cannot give { $answer }: it takes { $count } { $count ->
        [one] face
       *[other] faces
    }, from 1 to { $sides }.
impossible-explosion = That die cannot give { $answer }: a { $sides } is thrown again and added. Give the total.
faces = { $dice }: { $faces } → { $result }
working = { $purpose }: { $working } = { $value }
roll-amount = Amount
amount-floored = { $value } counts as { $low }.
term-modifier = modifier
dice-kept =
    { $dice } is read as: throw { $count } dice, and { $kept ->
        [1] keep the
       *[other] add up the { $kept }
    } { $highest ->
        [yes] highest
       *[no] lowest
    }. No die explodes.
impossible-mishap = { $roll } cannot give { $successes } with a glitch or a critical failure. Leave out the "!", or give the faces.
