cli-import =
    Takes in rosters, Chummer files, house rules, or another campaign's characters.
    Rosters are .csv, .tsv, .txt, .xlsx, .ods or .xls files. All the files go in, or none; it is one undo.
cli-import-campaign = The campaign's file; it is created if need be.
cli-import-game = The game of a new campaign, if the files do not tell.
cli-import-only = Copies just this character from the other campaign. It can be repeated.
cli-import-json = Prints the result as a JSON object.
cli-export =
    Writes out the characters, a blank roster, the house rules or the whole campaign.
    WHAT is roster.csv, roster.xlsx, blank.csv, blank.xlsx, log.csv, log.xlsx, rules.toml, game.toml or campaign.json.
cli-export-game = Instead of a campaign, a game as it comes.
cli-export-output = The file to write, or "-" for the standard output.
cli-export-force = Replaces that file if it exists, unless it is a campaign.
cli-compare =
    Asks one question under each of some house-rules files, and gives the difference.
    QUESTION goes in quotes, such as "skirmish Ana against=Bob". A lone file is compared with the campaign's rules.
cli-compare-json = Prints the result as a JSON object.
cli-backup = Copies a campaign safely, even while it is played.
cli-backup-output = The copy, or its folder; by default beside the campaign, with the date.
cli-restore = Makes a new campaign from a JSON export or a backup, history included.
cli-restore-campaign = The file of the new campaign.
cli-post =
    Writes a forum post: what has happened since the last one, and how everyone stands.
    WHAT is turn or status, for only one of them. Once it is posted, run "charpie published".
cli-post-markup = BBCode by default.
cli-post-gm = The GM's view, secrets included, instead of the players'.
cli-post-since = Starts at this number of the log.
cli-post-until = Ends at this number of the log.
cli-post-limit = The characters that one post may have: 60,000 by default, or 2,000 in Markdown.
post-cut-here = ✂ ---------- next post ----------
post-to-mark = This tells entries { $first } to { $last }. Once it is posted, run "charpie published" with the same --campaign.
cli-published = Marks as published the last post that was written, or the log up to entry N. The next post starts after it.
cli-paste = Plays a forum post or a block of lines, all or none, from a file or the standard input.
cli-paste-preview = Only shows what it would do. A forum post is always shown first.
cli-paste-confirm = Plays what the preview showed.
cli-paste-link = The address of the post, which the log and your next post link to.
paste-confirm = Nothing has been played yet. To play this, run the same command with --confirm.
cli-paste-again = Plays them even if they have just been played.
paste-again = To confirm, add --again.
export-of-what = Give either --campaign FILE or --game GAME.
output-exists = "{ $file }" already exists. Give another name with --output.
output-kept = "{ $file }" is a campaign or a folder, and is never written over. Give another name with --output.
cannot-write-file = Cannot write "{ $file }": check that its folder exists, that you may write there and that the disk is not full.
file-written = Written: { $file }
restored = "{ $file }" is restored. Entries in its log: { $count }.
cli-option-encoding = How the text was saved, if its accents come out wrong: utf-8, utf-16, windows-1252, ms-dos or macintosh.
cli-import-anyway = Imports a roster that does not look like this game's, and resets house rules without asking.
import-ask = Import it anyway? (y/N)
import-anyway = To import it all the same, add --anyway.
cli-salvage = Saves what can still be read in a damaged campaign to a new file.
cli-salvage-campaign = The damaged file, which is left as it is.
cli-salvage-output = The new campaign; by default beside the damaged one.
cli-import-offstage = Puts the characters offstage, as a bestiary.
paste-once-more = Nothing has been played yet. Paste the post once more to play it.
cli-import-update = Refreshes the sheets and weapons of the characters who are already there, and keeps their wounds and history. In a terminal it shows the changes and asks first.
cli-import-into = Updates this character from the file, whatever name the file gives.
cli-import-preview = Shows what would change, and stores nothing.
import-update-ask = Update? (y/N)
import-previewed = This was a preview: nothing has changed.
