## On every page

web-motto = Wounds, healing and the passing of time
web-needs-script = This page needs JavaScript.
web-unreachable = Charpie is not answering. Try again: nothing will be played twice.
web-offline = Connection lost: this page is out of date. Trying again…
web-other-language = En français
web-theme = Light or dark
web-door = To come in, open the link that Charpie prints when it starts or, if you are a player, scan the code that the GM shows you. A seat that the GM has revoked no longer opens.
web-pages = The campaign's pages
web-tab-table = Table
web-tab-log = Log
web-tab-seats = Players
web-tab-odds = Odds
web-tab-rules = Rules
web-tab-forum = Forum
web-tab-files = Files
web-tab-print = Print
web-undo = Undo
web-redo = Redo
web-close = Close
web-done = Done.
web-show = Show
web-change = Change
web-save = Save
web-optional = optional
web-copy = Copy
web-copied = Copied ✓
web-download = Download
web-working = Working…
web-stop = Stop

## The first page

web-all-campaigns = All campaigns
web-your-campaigns = Your campaigns
web-character-count =
    { $count ->
        [0] nobody
        [one] 1 character
       *[other] { $count } characters
    }
web-new-campaign = New campaign: pick a game
web-campaign-name = Its name
web-begin = Begin
web-example = Open the example
web-example-name = Example { $game }
web-campaign-exists = A campaign is already called “{ $name }”.
web-no-game = This campaign has no game yet.
web-restore = Restore a campaign
web-drop-backup = Drop a backup (.charpie) or an archive (.json) here, or click to choose it
web-folder = Everything is saved as you go, one file for each campaign, in
web-quit = Quit
web-quit-confirm = Stop Charpie? Everything is saved. The players' phones will be cut off.
web-closed = Charpie has stopped, and everything is saved. You can close this tab.

## The table

web-characters = Characters
web-others = The others
web-nobody = Nobody is here yet.
web-first-character = Who comes on first?
web-first-character-hint = A name is enough: the sheet can wait. You can also drop a spreadsheet of characters on this page.
web-name = Name
web-add = Add
web-wait = Wait
web-rest = Rest
web-actions = Actions
web-other-actions = Other actions
web-game-actions = In the game
web-table-actions = At the table
web-cards-left-out = Characters not drawn: { $count }.
web-pick = Tick { $name }, to act on several characters
web-open-card = { $name }: sheet, prognosis and advice
web-acting = Acting:
web-boxes =
    { $most ->
        [one] 1 box
       *[other] { $most } boxes
    }{ $slash ->
        [0] {""}
       *[other] , { $slash } slashed
    }{ $cross ->
        [0] {""}
       *[other] , { $cross } crossed
    }{ $filled ->
        [0] {""}
       *[other] , { $filled } filled
    }
web-sheet = Sheet
web-assumed = * Assumed, for want of a sheet.
web-urgent = Urgent
web-command = Command line
web-command-hint = Command, or “help”
web-completions = Completions
web-send = Send

## Fights

web-fight = Fight
web-turn = Turn { $turn }
web-next = Next
web-next-turn = End turn
web-next-scene = End scene
web-end-fight = End the fight
web-order = Order of the fight
web-initiative = Initiative
web-save-initiatives = Sort by initiative
web-join-fight = Bring in…
web-move-up = Move { $name } up one place

## Real dice

web-dice = The dice
web-dice-manual = Roll real dice
web-dice-auto = Let Charpie roll
web-asks = Your roll
web-total = total
web-successes = successes
web-face = face
web-kept = total kept
web-successes-hint = The number of successes, or every face: 1 4 6. If the game has glitches or critical failures, mark one with "!": 0!
web-face-hint = For a single die, give the face that it shows.
web-kept-hint = The total of the dice that are kept, and not of the others.
web-roll-for = Roll for { $names }
web-roll-for-players = Roll for the players
web-roll-queued = Next to roll for: { $line }
web-withdraw = Withdraw
web-answer = Answer
web-roll-for-me = Roll for me
web-roll-all = Roll all the rest
web-stop-wait = Stop the clock here
web-give-up = Cancel
web-nothing-answered = Give at least one result.
web-already-answered = This roll is no longer awaited: { $roll }
web-answer-in-order = Fill in each character's rolls in order.

## Forms

web-who = Who
web-to-whom = To whom
web-everyone = Everyone
web-gender-m = He
web-gender-f = She
web-hint-amount = 4, 2d6…
web-hint-duration = 1h30, 3d…
web-hint-distance = 7m
web-pad = One tap applies it.
web-more-options = More options, real dice
web-real-dice = Throw real dice: a box for each roll
web-post-link = Link to the post
web-apply = Apply
web-overrule = Overrule
web-anyway = Anyway: overrule the rules
web-anyway-time = Anyway: go to the end, even if someone dies
web-more-names = Others…
web-choose-someone = Choose at least one character.
web-field-needed = “{ $name }” is missing.
web-character-gone = Nobody is called “{ $name }”, or no longer.
web-too-many-quotes = This text has three kinds of quotation marks: take one out.

## The log

web-log-of = About whom
web-log-hint = Latest first. Open an entry to see its arithmetic, or to correct it.
web-older = Go further back
web-entry-number = no. { $number }
web-amend = Correct…
web-amend-title = Correct line no. { $number }
web-amend-hint = The later lines are played again with their dice. You will see what changes before you confirm.
web-amend-line = What the line should have been
web-amend-why = Why
web-amend-rolls = Your dice, if more are needed
web-amend-preview = See what changes
web-amend-strike = Strike the line…
web-confirm-amend = Confirm the correction

## Seats

web-seats-intro = On their phone, a player sees their own characters' sheets and wounds, the others in a word, and nothing that is hidden. There they answer their rolls, and propose their actions to you.
web-lan-off = For now, only this computer can reach the table. To get QR codes, open it to phones, on a network that you trust: nothing is encrypted. If the firewall asks, allow Charpie.
web-lan-on = The table is open to the local network, and stays so at the next start. Nobody gets in without a code.
web-lan-open = Open to phones
web-lan-close = Close to phones
web-lan-changing = One moment: Charpie is starting again.
web-seats-no-network = This computer is on no network. Put it on the same Wi-Fi as the phones, then reload this page.
web-seat = seat { $number }
web-spectator = Shared screen
web-seat-watches = only watches
web-seat-answers = proposes actions and answers their rolls
web-seat-may-act = keeps their own wounds
web-new-seat = New seat
web-seat-characters = Its characters (none, for a shared screen or a video call)
web-seat-acts = Keeps their own wounds: plays the game's actions on their own characters, damage and care included, with any number or option. Healing by a chosen amount stays yours.
web-seat-empty = No character
web-seat-lost = This seat has lost { $names }, removed from the campaign. Give it another character with Change, or revoke it.
web-seat-unseen = Hidden or offstage, and so not shown on this seat for now: { $names }.
web-create-seat = Create the seat
web-show-code = QR code
web-open-here = Open here
web-revoke = Revoke
web-revoke-confirm = Revoke this seat? Its link and its code will stop working.
web-seat-from-elsewhere = This seat was made on another computer: its code cannot be shown here.
web-seat-added = The seat is ready.
web-seat-changed = The seat is changed.
web-seat-revoked = The seat is revoked.
web-scan = Scan this with the phone's camera, on the same Wi-Fi as this computer.
web-qr-code = QR code of the link below
web-link = The link
web-other-networks = If the phone finds nothing, try another of this computer's addresses:

## Odds

web-prognosis = Prognosis
web-advice = What to do?
web-healer = Care by
web-no-healer = nobody
web-other-conditions = In other conditions…
web-play = Play
web-questions = Questions
web-plan = Dice or plan
web-plan-hint = Dice (2d10 >= 12), or one command on each line
web-repeat = How many times
web-compare = Compare: over a score, a ruling or a variable
web-compare-score = Vary the score
web-compare-whose = of the character
web-compare-from = from
web-compare-to = to
web-compare-ruling = Vary the ruling
web-compare-values = between these values
web-work-out = Work it out
web-odds-intro = The answer appears here. It starts from the campaign as it stands, house rules included, and changes nothing in it.
web-nothing-varied = CSV and SVG are for comparisons and prognoses. Open “Compare”, and choose a score or a ruling.

## Rules, files, the forum and paper

web-rules-intro = Each ruling says where it comes from. A change holds from now on, and can be undone like anything else.
web-rules-assumed = What we assumed: check it in your books
web-rules-others = The other rulings
web-rules-file = To keep them for other campaigns, take the house-rules file.
web-see-table = See and change the values
web-nothing-changed = You have changed nothing.
web-import = Import
web-import-hint = A spreadsheet of characters, sheets, house rules, or another campaign to copy characters from. One Undo takes it all back.
web-drop-files = Drop your files here, or click to choose them
web-import-only = Only these characters (separated by commas)
web-choose-files =
    { $most ->
        [1] Choose one file.
       *[other] Choose from 1 to { $most } files.
    }
web-files-roster = Characters
web-files-roster-hint = Those of the campaign, or a blank roster to fill in and import.
web-files-rules = House rules
web-files-rules-hint = A commented file, to change in a text editor and then import.
web-files-backup = Backup
web-files-backup-hint = The whole campaign, log and secrets included. The first page restores it.
web-paste = Play a post
web-paste-hint = Paste a forum post, or one command a line
web-play-lines = Play all this
web-play-again = Play it a second time
web-question-in-block = “{ $line }” is a question: ask it in the Odds tab. No line was applied.
web-posts = To post
web-markup = Format
web-gm-view = The GM's view, secrets included
web-turn-post = The account alone
web-status-post = The characters' state alone
web-print-everyone = For the GM: with NPCs and secrets
web-blank-tracks = Blank tracks

## Hints and notices

web-quoted = “{ $text }”
web-field-value = { $name }: { $value }
web-stale = The campaign has changed since this answer.
web-ask-again = Update
web-as-csv = As a table (CSV)
web-as-svg = As a picture (SVG)
web-character-withdrawn = The GM has taken a character of yours off the table. Their card will be here again if they come back.
web-confirm-ruling = That is right
web-reset-ruling = Reset
web-seats-shut-out = The players' phones cannot get in.

## Imports and Discord

web-import-preview = What Charpie will import
web-encoding = Accents misread? Choose another encoding
web-encoding-automatic = automatic
web-discord-hint = If your server has a Charpie bot, one of its channels can play this campaign.
web-discord-channel = This campaign is played in the channel “{ $channel }”.
web-discord-code = Code for Discord
web-discord-detach = Detach
web-discord-detach-confirm = Detach the channel? Its GM and its players will lose their access to the campaign.
web-discord-detached = The channel is detached.

## Questions of designers

web-until = Or count the times until the target is
web-compare-variable = Vary the variable
web-variable-hint = Write $n in the plan, in place of a number, dice or a word. At most two things can vary.
web-variable-values-needed = Which values for { $name }? Open “Compare”, and give them beside the variable: 5..9, for instance.
web-import-offstage = Offstage, as a bestiary
