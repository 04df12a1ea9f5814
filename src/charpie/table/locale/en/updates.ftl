updated =
    { $changed ->
        [yes] { $who } is updated from { $file }. Wounds, supplies and history are kept.
       *[no] { $who } is already as { $file } says.
    }
updated-scores = { $changes }
updated-score = { $score } { $old } → { $new }
updated-weapon = Changed: { $weapon } ({ $figures }), instead of { $old }
updated-weapon-new = New: { $weapon } ({ $figures })
updated-weapon-gone = Removed, as the file no longer has it: { $weapon }
updated-weapon-kept = Kept, as it was given at the table: { $weapon }
update-new = Nobody had this name, so this is a new character.
update-twice = "{ $name }" comes twice in these files, so which one to update from is not clear.
update-one-only = These files hold several characters, and only one can update a given sheet.
