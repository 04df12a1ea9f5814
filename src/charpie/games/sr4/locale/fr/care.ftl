sr4-care =
    { $what ->
        [stabilise] stabiliser
        [heal] lancer Soins à une Puissance de { $force }
        [treat] donner les premiers soins
       *[medicine] donner des soins médicaux
    }
care-with-medkit = Avec un médikit d'indice { $value }
care-with-warm = Au chaud
