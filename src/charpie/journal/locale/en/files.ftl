not-a-campaign = "{ $file }" is not a Charpie campaign. The file was left as it is.
campaign-too-new = "{ $file }" is from a newer version of Charpie: upgrade Charpie. The file was left as it is.
campaign-damaged = The campaign "{ $file }" is damaged. The file was left as it is: go back to a backup.
disk-full = The disk is full: nothing was stored in "{ $file }". Free some space, then try again.
campaign-read-only = "{ $file }" or its folder is read-only: nothing was stored.
campaign-busy = Another program has been holding "{ $file }" for too long: nothing was stored. Try again.
cannot-open-campaign = Cannot open "{ $file }": check that it is a file, that its folder exists and that you may use it.
storage-failed = Cannot read or write "{ $file }" (a full, removed or failing disk): nothing was stored.
