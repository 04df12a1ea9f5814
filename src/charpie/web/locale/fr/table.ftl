## Copies of an NPC, in rows

web-squad = { $standing } debout sur { $count }
web-show-cards = Voir les cartes ▾
web-show-rows = Replier ▴

## What is urgent, and the order

web-more-urgent = { $count } de plus ▾
web-none-pressing = Rien ne presse ▾
web-fewer-urgent = Replier ▴
web-has-fallen = Hors de combat :

## Forms and paper

web-circumstances = Conditions du repos, soins
label-arm-replaces = À la place de
