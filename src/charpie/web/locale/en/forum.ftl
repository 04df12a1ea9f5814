## Posts

web-preview-paste = See what will be played
web-post-options = Another part of the log, length…
web-post-content = Content
web-whole-post = The account and the characters' state
web-post-since = From no.
web-post-until = To no.
web-post-limit = Characters a post
web-post-part =
    { $count ->
        [one] The post
       *[other] Post { $number } of { $count }
    }
web-post-range = This post tells the log from no. { $first } to no. { $last }.
web-all-published = The whole log has been published.
web-copied-earlier = The post that you copied stops at no. { $last }, and only that is marked as published. What was played since goes in the next post, unless you copy this one.
web-mark-published = Mark as published
web-hide-npc-rolls = Hide NPCs' dice
web-show-npc-rolls = Show NPCs' dice

## Sessions

web-sessions = Sessions and recap
web-session-title = Title (optional)
web-new-session = Begin a session
web-session-number = Session no.
web-latest-session = the latest
web-recap = Recap
