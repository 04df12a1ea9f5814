## Copies of an NPC, in rows

web-squad = { $standing } of { $count } standing
web-show-cards = Show the cards ▾
web-show-rows = Fold ▴

## What is urgent, and the order

web-more-urgent = { $count } more ▾
web-none-pressing = Nothing pressing ▾
web-fewer-urgent = Fold ▴
web-has-fallen = Out of the fight:

## Forms and paper

web-circumstances = Conditions of the rest, care
label-arm-replaces = In place of
