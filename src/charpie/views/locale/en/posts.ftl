block-too-long = Too many lines at once: { $limit } at most. Nothing was applied.
block-repeated = Careful: these very lines have just been played. Nothing was applied; confirm to play them a second time.
block-refused = Line { $number }: { $reason } No line of the block was applied.
post-status = How everyone stands ({ $moment })
post-turn = What happened ({ $moment })
post-nobody = Nobody yet.
post-nothing = Nothing to report.
post-link = post
markup-bbcode = BBCode
markup-markdown = Markdown
markup-text = Plain text
post-withdrawn = Withdrawn from earlier posts
post-late = Left out of earlier posts
post-next = It is { $who }'s go.
post-armed = { $who } takes in hand: { $weapon }.
post-roll =
    { $named ->
        [yes] { $purpose }, { $who }:
       *[no] { $purpose }:
    } { $dice } → { $thrown }{ $counted ->
        [yes] {" "}= { $result }
       *[no] {""}
    }
recap-title =
    { $number ->
        [0] The story before the first session
       *[other] Session { $number }
    }{ $titled ->
        [yes] : { $title }
       *[no] {""}
    }
public-effect-begins = { effect-begins }
public-effect-ends = { effect-ends }
public-effect-hurts = { effect-hurts }
public-working = { working }
