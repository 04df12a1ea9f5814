help-session =
    Begins a session of play, with a title if you wish.
    Players see the title. "recap" tells what happened since.
help-recap =
    Tells a session by day: the latest, or the one of that number.
    "players" leaves the secrets out, and "bbcode" or "markdown" makes it ready to post.
help-published =
    Marks as published the post that was last copied, or the log up to that number. With no such post, it marks the whole log.
    The next post starts after it. "undo" does not move this mark; another "published" does.
help-npc-rolls =
    Shows the dice of NPCs in forum posts, or keeps them secret.
session-begins =
    { $titled ->
        [yes] A session begins: { $title }
       *[no] A session begins.
    }
no-such-session =
    { $count ->
        [0] No session has been begun. "session" begins one.
        [one] There is only one session.
       *[other] There are only { $count } sessions.
    }
marked-published =
    The log is marked as published up to entry { $last } (before: { $before }).{ $later ->
        [0] {""}
       *[other] {" "}What came after it goes in the next post.
    }
published-too-far = The log ends at entry { $last }.
npc-rolls-set =
    { $secret ->
        [yes] Posts keep the dice of NPCs secret.
       *[no] Posts show the dice of NPCs.
    }
post-limit-too-low = A post needs room for at least { $limit } characters.
post-empty-range = This post would start at entry { $first } and end at entry { $last }. Choose an earlier start.

## Pasting a post

paste-hint = In a forum post, Charpie plays only the lines that start with ! and what stands between [charpie] and [/charpie]. It leaves quotes aside, and gives the dice that the forum threw to the rolls.
paste-example =
    Lia draws her sword and charges.
    !attack Wolf by=Lia
    'Die 100' : 42
paste-line =
    { $number ->
        [0] For the roll that is asked: { $line }
       *[other] Line { $number }: { $line }
    }
paste-repeated = Careful: these very lines have just been played.
paste-stale = The campaign has changed since the preview. Nothing was applied: preview the post again.
paste-nothing = Nothing is to be played in this post. { $remarks } { paste-hint }
paste-not-a-play = "{ $verb }" cannot be played from a post. Type it yourself if you mean it.
paste-too-long = A post may have { $characters } characters, { $count } commands and { $count } throws at most.
paste-endless-quote = Line { $number } begins a quote, and nothing shows where it ends. Delete the quote, or paste the post's BBCode. Nothing was applied.
paste-unclosed-mark = A [charpie] has no [/charpie] after it. Nothing was applied.
paste-dice-left = Dice that no roll took: { $dice }.
paste-dice-unread = No figure can be taken from the dice at line { $numbers } (a picture, an altered roll, or BBCode without its result). Add it to the command, as in dice=42.
paste-quotes-left = What is quoted was left aside.
paste-gm-s-line = ⚠ Line { $number } is a GM's decision, which a player cannot take alone: { $line }
paste-roll =
    { $purpose }{ $named ->
        [yes] , { $name }
       *[no] {""}
    } ({ $dice })
paste-dice-taken = Thrown in the post: { $roll } → { $dice }
paste-die-in-doubt =
    Is "{ $die }" for this roll: { $roll }? { $doubt ->
        [sides] Its name does not say how many sides it has. Write them in its name, as in 'Damage d8',
       *[owner] Nothing says whose it is. Delete it from the text,
    } or give the dice yourself, as in dice=42 after the command.
