help-hit = A blow that lands: d10 + weapon + bonus − armour.
help-damage =
    Ticks the boxes as given: armour is not taken off.
    Drowning, explosions, climate: the text has no numbers, so give your own, with a label.
help-treat =
    The care that the wound calls for: first aid, Handicapé care or surgery.
    One success for a wound; after a failure, wait a Séquence. Each Exploit adds 1d10 to first aid; those in "free=" do not raise the difficulty. Assistants count as "modifier=".
help-stabilise =
    Stops the agony of someone at HS for a day, and one more for each Exploit.
    Doing it again extends the respite: it is harder, and works once a day.
help-test =
    d10 + Sphère + Talent, with every penalty.
    For a Talent that is not on the sheet, give its rank. "double" counts the Sphère twice; "effort" first rolls the Tests of a violent effort; "social" is an opposed social Test, "tormentor" one against whoever caused a Rupture.
help-effort =
    Before striking, dodging, parrying or running: someone at HS must stay conscious.
    Once stabilised or operated on, they also risk a séquelle, if those are in play; a "prolonged" effort risks only that.
help-sacrifice =
    Sacrifices an Inspiration against death, or against a Rupture of horror or of principles.
    It also works after the fact, except after "kill". "sphere=" picks the one that a séquelle would lower.
help-inspire = Uses an Inspiration. Then give its bonus to the Test as a modifier.
help-hasten = Speeds up natural healing: one more box each time, and one for each Exploit.
help-ease = Lowers the wound penalty.
help-prevent = Gives a bonus to séquelle Tests, until healed.
help-rehabilitate = Cures a séquelle: the point comes back at the end of the Aventure.
help-brew =
    Prepares a dose of a remedy, and one more for each Exploit, in an Épisode or a day.
    For a boost, some Exploits can add boxes to it instead.
help-take =
    Takes a dose of a remedy, one's own or that of whoever gives it ("by=").
    healing: heals faster. vitalising: lowers the penalty. boost: gives boxes back. last-chance: stops the agony for a day.
help-expose =
    Exposes someone to a toxin, a drug or a disease, in secret.
    The Virulence Test is rolled at once; the effect comes with "wait", when the Délai ends. "diet": eats a lot of liver and seafood.
help-antidote = The right treatment: the toxin stops acting.
help-fall =
    A fall, in steps of 3 m.
    With "catch", passing a Bouger Test halves the damage, and each Exploit halves it again.
help-burn =
    One Action in contact with a source of heat; repeat it while the contact lasts.
    With "armour", armour protects.
help-corrode = Splashes with a corrosive, which then burns each turn, in a fight or not, until "rinse".
help-rinse = Washes the corrosive off.
help-chill = Plunges into icy water or wind, which then hurts each Séquence, until "warm".
help-warm = Gets someone out of the cold.
help-shock =
    Takes Sang-froid away, or makes someone who has none left risk a Rupture.
    Give the loss for a drama that strikes a loved one (2d10 or 3d10), torture, a social conflict or betrayed principles.
    "modifier=" adds to the Rupture Test; "inspiration=" uses an Inspiration on it, whose bonus you give.
help-soothe =
    Treats Sang-froid: 1d10, and 1d10 more for each Exploit.
    At 0 or less it comes back to 1, and 1 more for each Exploit, at the end of the Épisode.
help-therapy = Treats a Rupture: it is gone at the end of the Aventure.
help-comfort =
    Puts someone in calm and caring surroundings: at "next adventure", their Sang-froid regain counts Mental twice.
    It is the only natural regain for the exhausted.
help-legend = A gain of Légende gives back as many points of Sang-froid.

## Rulings

rule-ordinary = The sheet of a character who is only given a name. The text gives no scores and no number of boxes in a row: all of it is assumed.
rule-ordinary-difficulty = The difficulty of a Test when none is given. It is the average in Les Chants de Loss, from which Openrange derives.
rule-exploding = In a Test, a 10 is rolled again and added. Not in the text; said to be the rule in Les Chants de Loss, unverified.
rule-exploit-cost = What each declared Exploit adds to the difficulty; missing it fails the whole Test. The chapter does not say.
rule-turn = The length of a turn of a fight, and the pace of a corrosive. The text does not give it.
rule-episode = The time after which an Épisode's work (brewing, care for exhaustion) is done, unless the GM ends the Épisode sooner. The text says one to three days.
rule-wound-penalty = The penalty to physical Tests: Sonné, Blessé, Handicapé, HS. Only the worst row counts.
rule-conscious-difficulty = The difficulty of the Physique + Bouger Test to stay conscious at HS.
rule-sequence = The length of a Séquence: the pace of the agony and of the cold, and the time that care takes.
rule-bleeding-grace = Whoever bleeds their last box away has one more Séquence, as after a mortal blow. The text says both.
rule-last-blow-grace = A blow that takes the last box leaves a whole Séquence, even to someone who was to bleed to death sooner. When off, a blow never puts off a death.
rule-inspiration-leaves = The HS wound that a sacrificed Inspiration leaves. first-box: one HS box ticked. last-box: one box free.
rule-exhausted-sacrifice = Out of Sang-froid, one cannot use Inspirations but can sacrifice one, as the text allows against a Rupture.
rule-healer-sphere = The Sphère that is added to Soigner. The text does not name it.
rule-care-modifier = What the conditions add to a Soigner Test, from improvising to an advanced hospital.
rule-care-difficulty = The difficulties of first aid, Handicapé care, surgery, stabilising and extending it.
rule-respite = The respite that stabilising wins, and each of its Exploits.
rule-extend-same-day = A respite can be extended from the Séquence after the stabilisation. When off, a day must pass first. The text says "each day".
rule-reinjury = A wound on someone at Handicapé or HS who is treated or stabilised. undoes: all is to do again. keeps: the care holds if they stay on the same row.
rule-healing-time = The time between two natural healings: Sonné, Blessé, Handicapé, HS.
rule-healing-divisor = Each natural healing gives back Physique boxes, divided by this: Sonné, Blessé, Handicapé, HS.
rule-half-rounding = How Physique/2 is rounded. The text does not say; rounded up, Physique 1 still heals.
rule-healing-pace = Sonné and Blessé heal by the day, or by the Scène in a short and violent adventure. The text leaves it to the GM.
rule-light-rest = By the day, Sonné and Blessé heal only at rest. The text clearly demands that only of the two grave rows.
rule-sequelae = Séquelles are in play. The text makes them an option, and advises against it.
rule-sequela-table = The difficulty of avoiding a séquelle after an effort, then after a sacrificed Inspiration; and the Sphère points that one costs.
rule-sequela-sphere = The Sphère that a séquelle lowers when the player names none with "sphere=".
rule-sequela-penalty = The wound penalty counts in séquelle Tests. The text does not waive it, but it would make them nearly impossible.
rule-medicine-difficulty = The difficulties of hastening the healing (from Sonné), easing (from Blessé), preventing séquelles and curing one. The text gives them all but Sonné's, for which we take Blessé's.
rule-prevent-bonus = The bonus to séquelle Tests with no Exploit, then for each Exploit. The text gives +2, +5, +10, and leaves the rest to guess.
rule-eased-penalty = The wound penalty once eased, or under a vitalising remedy: Sonné, Blessé, Handicapé, HS.
rule-ease-lasts = "ease" holds until the next wound, or the end of the Scène, the Épisode or the Aventure. The text has no duration.
rule-vitalising-lasts = A vitalising remedy holds until the next wound, or the end of the Scène, the Épisode or the Aventure. The text has no duration.
rule-remedy-difficulty = The difficulty of brewing each of the four remedies.
rule-boost-boxes = The boxes that a boost gives back, before Exploits.
rule-last-chance = The respite that a last-chance remedy gives, and how many such spans it can cover in a row, however many doses are taken.
rule-toxins = The text's seven toxins and drugs. We read "a few minutes" as 5, and raise the Virulence of LSD and opium by 5 a dose, like curare's.
rule-own-toxins = Your own toxins, drugs and diseases, to be described in a house-rules file, on the model of the text's.
rule-hastened-delay = Ricin's Délai from two doses. The text only speaks of a few hours.
rule-amatoxin-agony = Amatoxin's damage falls hour by hour through its agony, which an antidote can stop. When off, it falls at once when the Délai ends.
rule-agony-time = The length of that agony from amatoxin. The text says 4 to 6 hours.
rule-diet-bonus = The bonus of "diet" against cyanide. The text grants an Augmentation Gratuite, which it does not define.
rule-falls = The table of falls: height in metres, damage, minimum, and the difficulty of the landing.
rule-lethal-fall = Above this height, in metres, a fall kills.
rule-fall-rounding = A height between two rows of the table takes the one below, or above. The text does not say.
rule-fall-exploits = An Exploit on landing. halve: halves the damage again. minimum: leaves only the minimum. The text reads both ways.
rule-heat = The damage of one Action in contact with a torch, pitch, a blaze. Lava kills.
rule-corrosive = A corrosive's damage: at first, then each turn.
rule-cold = The cold's damage: at first, then each Séquence.
rule-sangfroid-penalty = The penalty to Mental Tests: Stressé, Angoissé, Effrayé, Paniqué.
rule-exhausted-penalty = The penalty to all Actions once Sang-froid is spent. It adds to the others.
rule-exhausted-at-zero = One is exhausted from 0 points of Sang-froid. One passage says below zero; three others say at zero.
rule-shocks = The Sang-froid lost to a drama, to Peur, to Terreur, to supernatural horror.
rule-rupture-difficulty = The difficulty of the first Rupture Test, and what each one adds to the next.
rule-rupture-penalty = Paniqué's penalty counts in Rupture Tests. The text does not waive it, but it would make them nearly impossible.
rule-rupture-cure = The difficulty of curing each of the five Ruptures.
rule-tormentor-difficulty = What a Rupture adds to the difficulty of a social conflict with whoever caused it. The text speaks of a difficulty of 5.
rule-soothe-difficulty = The difficulty of treating Sang-froid: at 1 or more, then at 0 or less.
rule-soothe-exploit = What an Exploit gives back when treating exhaustion or a Rupture: a point, or a row. The text says a "niveau".
rule-legend-comforted = Légende gives Sang-froid back at once to someone who is exhausted but comforted. When off, their long rest must come first, up to the new Aventure.
