chummer-too-large = This is too large for a Chummer character: at most { $megabytes } MB and { $tags } tags.
chummer-not-a-character = This is not a character saved by Chummer for Shadowrun 4.
chummer-has-doctype = This XML has a DOCTYPE, which Chummer never writes and which can expand without end. Save the character again from Chummer.
chummer-broken = The XML is damaged, cut short or in neither UTF-8 nor UTF-16 at line { $line }. Save the character again from Chummer.
chummer-other-edition = This character is for { $edition }; only Shadowrun 4 (SR4) is played here.
chummer-print-out = This is Chummer's print-out XML. Give the saved character instead (.chum).
chummer-no-attribute = The attribute { $name } is missing from this Chummer file.
chummer-bad-number = { $field } holds "{ $text }", where a whole number of up to three digits is expected.
chummer-read = Boxes: { $physical } physical, { $stun } stun. Armour { $ballistic }/{ $impact }. Passes: { $passes }.
chummer-penalty = Wound penalty: a first die at { $first } boxes of a monitor, then one for every { $step }.
chummer-check-step = Some Chummer files store pain tolerance as wider steps. If so, set the sheet's extra step to 0 and its pain tolerance to { $extra }.
chummer-undersuit = Form-Fitting armour is not counted; you can add it to both armours on the sheet.
chummer-tradition = The file names no known tradition, so drain is resisted with Logic. If theirs uses Charisma, mark the sheet as a shaman's.
chummer-adjusted = The file gives { $score }={ $value }, which is out of range: { $kept } is used.
chummer-intuition = This tradition resists drain with Intuition: its difference from Logic is in the sheet's extra dice against drain.
chummer-loaded = { $weapon } is loaded with { $rounds }, which its figures count.
chummer-rounds-left-out = Ammunition that is not loaded, and so not counted: { $names }.
chummer-reach = Reach is not counted; give the difference as the attack's modifier: { $names }.
chummer-touch = The touch that these spells need is not rolled: { $names }.
chummer-full-burst = The longer full burst of these weapons is not counted: { $names }.
chummer-care-dice = { $skill } has { $dice } dice beyond its rating: give them as a modifier.
chummer-spells-left-out = Spells that Charpie does not play: { $names }.
chummer-not-counted = Not counted, though it may bear on a fight: { $names }.
chummer-weapons-left-out = Weapons and combat spells left out, as no plain attack or as too many: { $names }.

# Release 1.1 stored this one in its logs.
chummer-weapons = A weapon's pool counts specialisation, smartlink and accessories, but neither reach nor ammunition.
