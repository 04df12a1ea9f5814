sr4-care =
    { $what ->
        [stabilise] stabilise
        [heal] cast Heal at Force { $force }
        [treat] give first aid
       *[medicine] give medical care
    }
care-with-medkit = With a medkit of rating { $value }
care-with-warm = Somewhere warm
