negative-amount = "{ $text }" is negative: it takes 0 or more.
unreadable-duration = "{ $text }" is not a duration. Examples: 10s, 5min, 2h, 1h30, 3d, 1w.
duration-too-long = That is too long: { $limit } years at most.
unreadable-distance = "{ $text }" is not a distance. Examples: 7m, 2.5m.
distance-too-long = That is too far: { $limit } m at most.
unreadable-time = "{ $text }" is not a time of day. Examples: 8h, 22:30, 06:15.
not-a-choice = "{ $text }" will not do for { $name }. The choices: { $choices }.
not-on-or-off = "{ $text }" will not do for { $name }: write on or off.
key-value = { $key }={ $value }
game-broken = The game "{ $game }" is installed, but does not load. Install it again, or tell its author: { $fault }
game-outdated = The game "{ $game }" was written for an earlier Charpie. Install a newer version of it, or tell its author to: { $steps }. Its campaigns will then open as they are.
game-step-effects = give its state the field `gm_effects: tuple[Effect, ...] = ()` and add `effect_terms(state)` to its tests
game-step-timers = replace `next_due` and `elapse` by `timers`
game-step-attacks = move `attack` and `gravely_wounded` to its `Combat`, as `attacks` and `gravely_wounded`
game-step-combat = replace `has_combat` by a `Combat`
unknown-game = No game is called "{ $text }". The choices: { $games }.

## Rulings

unknown-ruling =
    No ruling is called "{ $text }". { $guessed ->
        [yes] Did you mean: { $guesses }?
       *[no] "rules" lists them.
    }
ruling-is-table = { $key }: this ruling is a table. Add a dot and one of its keys ({ $keys }).
ruling-unknown-field = { $key }: there is no key "{ $field }".
ruling-missing-field = { $key }: the key "{ $field }" is missing.
ruling-bad-length = { $key }: the number of items must be { $bound }.
ruling-out-of-bounds = { $key }: the value must be { $bound }.
ruling-wrong-type =
    { $key }: it takes { $expected ->
        [int] a whole number
        [float] a number
        [bool] on or off (true or false in a file)
        [array] a list
        [object] a table
        [dice] dice, such as 2d10
        [duration] a duration of a second or more, such as 5min
       *[str] text
    }.
ruling-bad-value = { $key }: that value is not allowed. "rules" describes each ruling.
source-stated = stated in the text
source-interpreted = our reading of the text
source-external = from outside the text
source-assumed = assumed
source-house = house rule
rests-on-assumed = Assumed, as the text gives no figure: { $rules }
ruling-needs-a-file = The entries of { $key } are written in a house-rules file: "charpie export rules.toml", or the Rules page.
