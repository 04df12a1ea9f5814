fo-care =
    { $what ->
        [revive] relever du KO
        [potion] relever du KO avec une potion
        [repair] réparer
        [screws] réparer avec des vis et des écrous
        [douce-lune] lancer Douce Lune
        [antidote] donner un antidote
        [medicine] donner un médicament
        [drying] sécher
       *[bandage] bander la plaie
    }
