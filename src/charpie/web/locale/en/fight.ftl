## The fight

web-pass = pass { $number }
web-tick = second { $number }
web-acts-in = in { $seconds } s
web-has-gone = Has had their go:
web-yet-to-go = Yet to go:
web-initiative-by-kind = Initiative, one roll per kind of NPC
web-initiative-for-all = Initiative for all
web-go-on-anyway = Go on all the same?
web-your-go = Your go: { $name }
web-offer-end-fight = End the fight
web-offer-dismiss = Send offstage

## Attacks, weapons and effects

web-attack = Attack
web-attack-by = { $name } attacks
web-attack-then-next = Attack, then next
web-target = Target
web-several = Several…
web-weapon = Weapon
web-weapons = Weapons
web-new-weapon = + Weapon
web-disarm = Remove
web-effects = Effects
web-new-effect = + Effect
web-end-effect = End it

## The cast

web-pcs = The PCs
web-npcs = The NPCs
web-groups = Groups: { $names }
web-offstage = Offstage ({ $count })
web-dismiss = Send offstage
web-recall = Bring on
web-reinforcements = Reinforcements…
web-only-for = { $name }: only for (otherwise, for all)

## Players who play

web-seat-trusted = Trusted: attacks, gives care, tests and rolls initiative without asking you. A bonus, a circumstance or the target's defence makes it a proposal.
web-seat-is-trusted = trusted
web-needs-consent = The GM must agree to this: it will be sent as a proposal.
web-propose = Propose to the GM
web-proposals = Players propose
web-awaiting-the-gm = Waiting for the GM
web-accept = Accept
web-decline = Decline

## Downtime

web-downtime = Until fit, with { $name }'s care
web-until-fit = Until fit
web-whole-plan = The whole plan, until fit
web-whole-plan-hint = Time passes for everyone. One Undo takes it all back.
