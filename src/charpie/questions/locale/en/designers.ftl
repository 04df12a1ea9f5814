odds-mean = mean
odds-median = median

until-needs-target = "until" goes before a line that has a target: odds until=down damage Bob 1d6.
until-title = Times played until { $who } is { $status }
until-down = down, or worse
until-dying = dying, or dead
until-dead = dead
until-with-mean = { $title }: mean { $mean }, median { $median }
until-not-within = over { $count }, or never
until-refused = A line that the rules refuse still counts as played: { $reason }
until-mean = times (mean)
until-median = times (median)
until-never = not reached

compare-unknown-variable = { $name } has no values. Give them before the question: { $name }=2..6.
compare-unused-variable = The question never uses { $name }. Write it where its value goes.
compare-bad-table = "{ $text }" is not a table. Write its keys and values in braces, all in quotes: "{"{"}KEY=1, KEY=2{"}"}".
ruling-is-list = { $key }: this is a list of { $count }. After the dot comes a place in it, from 1.

odds-setting = { $game }. The question: { $line }
odds-character = { $names }: { $sheet }.
odds-house-rules = House rules: { $rules }.
compare-title = Comparison: { $axes }
compare-and = and
compare-rules = rules
compare-campaign-rules = the campaign's
compare-file = { $name }: { $rules }.
compare-same-files = These house rules are the same: there is nothing to compare.
compare-not-rules = This is no house-rules file.
compare-other-game = These house rules are for another game.
compare-differences = The difference from { $first }:
compare-points = { $gap } pts
compare-within-margin = A difference that is smaller than its ± may be only chance.
compare-never-read = { $rule } played no part in this question, so it changes nothing here.
compare-all-die = In every case, death is certain for { $names }.
web-compare-files = Under each of these house-rules files
odds-undecided = For { $who }, you have yet to decide { $what }. The figures below suppose that nothing comes of it.
