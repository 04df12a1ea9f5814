## Tidying the campaigns

web-manage = Rename, put away…
web-new-name = New name
web-rename = Rename
web-renamed = The campaign is now called “{ $name }”. Its players will need to scan their new code.
web-put-away = Put away
web-was-put-away = “{ $name }” is put away. Nothing is deleted: you can bring it back.
web-campaigns-put-away = Campaigns put away ({ $count })
web-bring-back = Bring back
web-brought-back = “{ $name }” is back.
web-reset-example = Reset the example
web-example-was-reset = “{ $name }” is as new. What you had played in it is among the campaigns put away.
web-damaged = This file is damaged. Charpie will not write to it.
web-salvage = Save what can still be read
web-open-salvaged = Open the copy, “{ $name }”

## A backup that comes home

web-played = Last played on { $day } at { $hour }:{ $minute }
web-restore-taken = You already have a campaign called “{ $name }”
web-restore-theirs = The backup:
web-restore-ours = The one here:
web-restore-older = This backup is older than the campaign that you have here.
web-restore-hint = If the backup takes its place, the one here is put away, not deleted. Players will need new seats.
web-restore-replace = Take its place
web-restore-keep = Keep both
web-backup-elsewhere = This is a backup of a whole campaign. Here, only its characters would be copied into this one. To go on playing it, drop it on the first page, under “{ web-restore }”.
web-to-first-page = Go to the first page
