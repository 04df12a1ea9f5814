help-odds =
    Gives the chances of dice, or of lines to be played; changes nothing.
    odds DICE [>= N], or odds [repeat=N] LINE [then LINE…]. With until=down, dying or dead: how many times it takes. It is exact up to budget=250000 situations; past that, it is estimated from samples=10000.
help-prognosis =
    Tells whether a patient will live, and when they will be fit.
    They rest unaided; with by=WHO, the same with that healer.
help-advise = Ranks the care that is open now, best first.
help-compare =
    Asks one question for several values of a score, a ruling or a variable.
    compare [WHO] KEY=2..6 [KEY=a,b] [csv|svg], followed by odds, prognosis or skirmish. With $n=2..6, the question says $n where the value goes.

odds-exact = Exact.
odds-estimated = An estimate from { $samples } trials, right to within ± { $margin }%, 19 times in 20.
odds-scores-assumed = { $names }, assumed scores: { $scores }
odds-margin = 95% margin
odds-dice = { $dice }: mean { $mean }, median { $median }
verdict-success = success
verdict-failure = failure
odds-yes = yes
odds-no = no
odds-none = none
odds-then = then
odds-means = On average: { $means }
odds-mean-of = { $field } (mean)
odds-with-mean = { $title } (mean { $mean })
odds-more-people = Other characters concerned: { $count }.
odds-nothing-changes = That would change nothing for anyone.
odds-always-refused = "{ $line }" would be refused, so it does not count: { $reason }
odds-skipped = "{ $line }" is skipped { $chance } of the time: { $reason }

odds-interrupted = The calculation was interrupted.
odds-too-long = That calculation would never end. Ask for fewer repeats, characters or samples, or less time.
odds-needs-question = The odds of what? For instance: odds 2d10 >= 12, or odds wait 1h.
odds-unreadable-comparison = "{ $text }" is not a comparison. Example: 2d10 >= 12.
odds-dice-not-repeated = "repeat" is only for lines to be played. For dice, write more of them: 3d6.
odds-only-dice = Only the GM can ask for a character's odds. You can ask for those of dice: odds 2d10 >= 12.
odds-then-what = "then" needs a line on each side.
odds-option-first = "{ $name }" goes at the start: odds { $name }=N LINE.
odds-takes-no-dice = A forecast tries every roll: leave out "dice=".
odds-changes-nothing = A question changes nothing: leave out "anyway" or "post=".
odds-next-what = In a forecast, say which: next turn, scene, episode or adventure.
odds-not-a-step = "{ $text }" cannot be forecast. These can: the game's actions, wait, rest, next, fight, kill, and setting a score or a wound.

## Prognosis

prognosis-horizon = The horizon goes from a second to { $limit } years.
prognosis-needs-healer = "{ $name }" is about care: name a healer with by=WHO.
prognosis-no-rest = Where rest is refused, time passes without it: { $reason }
prognosis-unaided = unaided
prognosis-aided = cared for by { $by }
prognosis-title = { $who }, { $how }: survival { $chance }
prognosis-fit = fit
prognosis-neither = still not fit after { $horizon }
prognosis-death =
    { $spread ->
        [yes] If death comes, at least half the time it is { $when }.
       *[no] If death comes, it is { $when }.
    }
prognosis-fit-now = { $who } is fit as of now.
prognosis-within = within { $time }
prognosis-at-once = at once
prognosis-beyond = past the horizon, or never
prognosis-spread =
    { $same ->
        [yes] { $most } (9 times in 10)
       *[no] { $median } (half the time), { $most } (9 times in 10)
    }
prognosis-times =
    { $risk ->
        [yes] If alive, { $who }
       *[no] { $who }
    } will be fit { $when }.
prognosis-fit-by = { $who } fit within…
prognosis-method = Resting day after day, with no new wound, for at most { $horizon }.
prognosis-plot = Prognosis for { $who }
prognosis-time = time passed
prognosis-seconds = seconds
prognosis-column-fit = fit
prognosis-column-dead = dead
prognosis-survival = survival
prognosis-median = fit, median
prognosis-nine-in-ten = fit, 9 times in 10
prognosis-unresolved = alive, not fit

## Advice

advise-title = What { $by } can do for { $who }, best first:
advise-no-care = { $by } can do nothing for { $who }. { $reason }

## Comparisons

compare-needs-question = After the values to compare comes a question about characters: odds LINE, prognosis or skirmish. See "help compare".
compare-needs-axis = Give one or two scores, rulings or variables to vary: KEY=2..6, KEY=a,b or $n=2..6.
compare-needs-values = It takes several values, all different: { $name }=2..6 or { $name }=a,b.
compare-needs-score = No score varies: leave the name out, or add SCORE=2..6.
compare-whose-score = Whose score? Write: compare WHO { $name }=…
compare-unknown-key =
    "{ $text }" is neither a score nor a ruling. { $guessed ->
        [yes] Did you mean: { $guesses }?
       *[no] See "help sheet" and "rules".
    }
compare-too-many = A comparison has at most { $limit } cases.
compare-too-many-curves = A plot has at most { $limit } curves: put the key with the most values first.
