fo-care =
    { $what ->
        [revive] bring back from KO
        [potion] bring back from KO with a potion
        [repair] repair
        [screws] repair with screws and nuts
        [douce-lune] cast Douce Lune
        [antidote] give an antidote
        [medicine] give medicine
        [drying] dry off
       *[bandage] bandage the wound
    }
