help-hit = Un coup qui touche : d10 + arme + bonus − armure.
help-damage =
    Coche les cases telles quelles : l'armure n'est pas déduite.
    Noyade, explosion, climat : le texte n'a pas de chiffres ; donnez les vôtres, avec leur cause.
help-treat =
    Le soin que la blessure demande : premiers soins, soins d'un Handicapé ou chirurgie.
    Une réussite par blessure ; après un échec, attendez une Séquence. Chaque Exploit ajoute 1d10 aux premiers soins ; ceux de « gratuits= » ne montent pas la difficulté. Des assistants comptent par « modificateur= ».
help-stabilise =
    Arrête l'agonie d'un HS pour un jour, plus un par Exploit.
    Recommencer prolonge le répit : c'est plus difficile, et une seule fois par jour.
help-test =
    d10 + Sphère + Talent, avec tous les malus.
    Pour un Talent qui n'est pas sur la fiche, donnez son rang. « double » compte la Sphère deux fois ; « effort » fait d'abord les Tests d'un effort violent ; « social » est une opposition sociale, « bourreau » contre celui qui a causé une Rupture.
help-effort =
    Avant de frapper, d'esquiver, de parer ou de courir : un HS doit rester conscient.
    Un HS stabilisé ou opéré risque aussi une séquelle, si elles sont en jeu ; « prolongé » ne risque qu'elle.
help-sacrifice =
    Sacrifie une Inspiration contre la mort, ou contre une Rupture d'horreur ou de principes.
    Cela vaut aussi après coup, sauf après « tuer ». « sphère= » choisit celle qu'une séquelle entamerait.
help-inspire = Use d'une Inspiration. Son bonus se donne ensuite au Test, comme modificateur.
help-hasten = Accélère la guérison naturelle : une case de plus à chaque fois, et une par Exploit.
help-ease = Réduit le malus de blessure.
help-prevent = Donne un bonus aux Tests de séquelles, jusqu'à la guérison.
help-rehabilitate = Guérit une séquelle : le point revient à la fin de l'Aventure.
help-brew =
    Prépare une dose de remède, plus une par Exploit, en un Épisode ou un jour.
    Pour un coup de fouet, des Exploits peuvent plutôt lui ajouter des cases.
help-take =
    Prend une dose de remède, la sienne ou celle de qui la donne (« par= »).
    soins : guérit plus vite. vitalisant : réduit le malus. coup-de-fouet : rend des cases. dernière-chance : arrête l'agonie pour un jour.
help-expose =
    Expose à une toxine, une drogue ou une maladie, en secret.
    Le Test de Virulence a lieu tout de suite ; l'effet vient avec « attendre », à la fin du Délai. « régime » : mange beaucoup de foie et de fruits de mer.
help-antidote = Le bon traitement : la toxine cesse d'agir.
help-fall =
    Une chute, par tranches de 3 m.
    Avec « réception », un Test de Bouger réussi divise les dégâts par deux, et encore à chaque Exploit.
help-burn =
    Une Action au contact d'une source de chaleur ; à refaire tant qu'il dure.
    Avec « armure », elle protège.
help-corrode = Asperge d'un corrosif, qui ronge ensuite à chaque Tour, en combat ou non, jusqu'à « rincer ».
help-rinse = Ôte le corrosif.
help-chill = Plonge dans une eau ou un vent glacé, qui blesse ensuite à chaque Séquence, jusqu'à « réchauffer ».
help-warm = Sort du froid.
help-shock =
    Fait perdre du Sang-froid, ou risquer une Rupture à qui n'en a plus.
    Donnez la perte pour un drame qui frappe un proche (2d10 ou 3d10), la torture, un conflit social ou des principes trahis.
    « modificateur= » s'ajoute au Test de Rupture ; « inspiration= » y dépense une Inspiration, dont vous donnez le bonus.
help-soothe =
    Soigne le Sang-froid : 1d10, plus 1d10 par Exploit.
    À 0 ou moins, il revient à 1, plus 1 par Exploit, à la fin de l'Épisode.
help-therapy = Soigne une Rupture : elle disparaît à la fin de l'Aventure.
help-comfort =
    Met au calme, bien entouré : à « suivant aventure », le regain de Sang-froid compte Mental deux fois.
    C'est le seul regain naturel de qui est à bout.
help-legend = Un gain de Légende rend autant de points de Sang-froid.

## Rulings

rule-ordinary = La fiche d'un personnage dont on ne donne que le nom. Le texte ne donne ni scores ni nombre de cases par ligne : tout y est supposé.
rule-ordinary-difficulty = La difficulté d'un Test quand on n'en donne pas. C'est la moyenne des Chants de Loss, dont Openrange dérive.
rule-exploding = Dans un Test, un 10 se relance et s'ajoute. Absent du texte ; ce serait la règle des Chants de Loss, non vérifiée.
rule-exploit-cost = Ce que chaque Exploit déclaré ajoute à la difficulté ; la manquer rate tout le Test. Le chapitre ne le dit pas.
rule-turn = La durée d'un Tour de combat, et le rythme d'un corrosif. Le texte ne la donne pas.
rule-episode = Le temps au bout duquel un travail d'un Épisode (remède, soin de l'épuisement) est fini, si le MJ n'a pas clos l'Épisode avant. Le texte dit un à trois jours.
rule-wound-penalty = Malus aux Tests physiques : Sonné, Blessé, Handicapé, HS. Seule la pire ligne compte.
rule-conscious-difficulty = Difficulté du Test de Physique + Bouger pour rester conscient à HS.
rule-sequence = Durée d'une Séquence : le rythme de l'agonie et du froid, et le temps d'un soin.
rule-bleeding-grace = Qui perd sa dernière case par agonie a encore une Séquence, comme après un coup mortel. Le texte dit l'un et l'autre.
rule-last-blow-grace = Un coup qui prend la dernière case laisse une Séquence entière, même à qui allait mourir plus tôt de son agonie. Sinon, un coup ne retarde jamais la mort.
rule-inspiration-leaves = La blessure HS que laisse une Inspiration sacrifiée. première-case : une seule case HS cochée. dernière-case : une seule case libre.
rule-exhausted-sacrifice = À bout de Sang-froid, on ne peut dépenser ses Inspirations, mais on peut en sacrifier, comme le texte le permet contre une Rupture.
rule-healer-sphere = La Sphère qui s'ajoute à Soigner. Le texte ne la nomme pas.
rule-care-modifier = Ce que les conditions ajoutent au Test de Soigner, de l'improvisation à l'hôpital moderne.
rule-care-difficulty = Difficultés des premiers soins, des soins d'un Handicapé, de la chirurgie, de la stabilisation et de sa prolongation.
rule-respite = Le répit que gagne une stabilisation, et chacun de ses Exploits.
rule-extend-same-day = Un répit peut être prolongé dès la Séquence qui suit la stabilisation. Sinon il faut attendre un jour. Le texte dit « chaque jour ».
rule-reinjury = Une blessure sur un Handicapé ou un HS déjà soigné ou stabilisé. défait : tout est à refaire. conserve : les soins tiennent s'il reste sur la même ligne.
rule-healing-time = Le temps entre deux guérisons naturelles : Sonné, Blessé, Handicapé, HS.
rule-healing-divisor = Chaque guérison naturelle rend Physique cases, divisé par ce nombre : Sonné, Blessé, Handicapé, HS.
rule-half-rounding = L'arrondi de Physique/2. Le texte ne le dit pas ; au supérieur, Physique 1 guérit quand même.
rule-healing-pace = Sonné et Blessé guérissent par jour, ou par Scène dans une aventure courte et violente. Le texte laisse le choix au MJ.
rule-light-rest = Par jour, Sonné et Blessé ne guérissent qu'au repos. Le texte ne l'exige clairement que des deux lignes graves.
rule-sequelae = Les séquelles sont en jeu. Le texte en fait une option, qu'il déconseille.
rule-sequela-table = Difficulté pour éviter une séquelle après un effort, puis après une Inspiration sacrifiée ; et les points de Sphère qu'elle coûte.
rule-sequela-sphere = La Sphère qu'une séquelle entame quand le joueur n'en nomme pas avec « sphère= ».
rule-sequela-penalty = Le malus de blessure compte dans les Tests de séquelles. Le texte ne l'écarte pas, mais il les rendrait presque impossibles.
rule-medicine-difficulty = Difficultés pour accélérer la guérison (dès Sonné), soulager (dès Blessé), prévenir les séquelles et en guérir une. Le texte les donne toutes, sauf pour Sonné : nous prenons celle de Blessé.
rule-prevent-bonus = Bonus aux Tests de séquelles, sans Exploit, puis par Exploit. Le texte donne +2, +5, +10, et laisse deviner la suite.
rule-eased-penalty = Le malus de blessure une fois soulagé, ou sous remède vitalisant : Sonné, Blessé, Handicapé, HS.
rule-ease-lasts = « soulager » vaut jusqu'à la prochaine blessure, ou la fin de la Scène, de l'Épisode ou de l'Aventure. Le texte n'a pas de durée.
rule-vitalising-lasts = Le remède vitalisant vaut jusqu'à la prochaine blessure, ou la fin de la Scène, de l'Épisode ou de l'Aventure. Le texte n'a pas de durée.
rule-remedy-difficulty = Difficultés pour préparer chacun des quatre remèdes.
rule-boost-boxes = Cases que rend un coup de fouet, avant les Exploits.
rule-last-chance = Le répit que donne un remède de dernière chance, et combien de ces répits il peut couvrir de suite, quel que soit le nombre de doses.
rule-toxins = Les sept toxines et drogues du texte. Nous lisons « quelques minutes » comme 5, et montons la Virulence du LSD et de l'opium de 5 par dose, comme celle du curare.
rule-own-toxins = Vos propres toxines, drogues et maladies, à décrire dans un fichier de règles maison, sur le modèle de celles du texte.
rule-hastened-delay = Le Délai de la ricine à partir de deux doses. Le texte ne parle que de quelques heures.
rule-amatoxin-agony = Les dégâts de l'amatoxine tombent heure par heure pendant l'agonie, qu'un antidote peut arrêter. Sinon ils tombent d'un coup, à la fin du Délai.
rule-agony-time = La durée de cette agonie par l'amatoxine. Le texte dit 4 à 6 heures.
rule-diet-bonus = Bonus du « régime » contre le cyanure. Le texte accorde une Augmentation Gratuite, qu'il ne définit pas.
rule-falls = La table des chutes : hauteur en mètres, dégâts, minimum, et difficulté de la réception.
rule-lethal-fall = Au-delà de cette hauteur, en mètres, une chute tue.
rule-fall-rounding = Une hauteur entre deux lignes de la table prend celle du dessous, ou du dessus. Le texte ne le dit pas.
rule-fall-exploits = Un Exploit à la réception. moitié : divise encore par deux. minimum : ne laisse que le minimum. Le texte se lit des deux façons.
rule-heat = Dégâts d'une Action au contact d'une torche, de la poix, d'un incendie. La lave tue.
rule-corrosive = Dégâts d'un corrosif : d'abord, puis à chaque Tour.
rule-cold = Dégâts du froid : d'abord, puis à chaque Séquence.
rule-sangfroid-penalty = Malus aux Tests de Mental : Stressé, Angoissé, Effrayé, Paniqué.
rule-exhausted-penalty = Malus à toutes les Actions de qui est à bout de Sang-froid. Il s'ajoute aux autres.
rule-exhausted-at-zero = On est à bout dès 0 point de Sang-froid. Un passage dit en dessous de zéro ; trois autres, à zéro.
rule-shocks = Sang-froid perdu face à un drame, à la Peur, à la Terreur, à l'Horreur fantastique.
rule-rupture-difficulty = Difficulté du premier Test de Rupture, et ce que chacun ajoute au suivant.
rule-rupture-penalty = Le malus de Paniqué compte dans les Tests de Rupture. Le texte ne l'écarte pas, mais il les rendrait presque impossibles.
rule-rupture-cure = Difficulté pour soigner chacune des cinq Ruptures.
rule-tormentor-difficulty = Ce qu'une Rupture ajoute à la difficulté d'un conflit social avec celui qui l'a causée. Le texte parle d'une difficulté de 5.
rule-soothe-difficulty = Difficulté pour soigner le Sang-froid : à 1 et plus, puis à 0 et moins.
rule-soothe-exploit = Ce que rend un Exploit quand on soigne l'épuisement ou une Rupture : un point, ou une ligne. Le texte dit un « niveau ».
rule-legend-comforted = La Légende rend aussitôt du Sang-froid à qui est à bout mais choyé. Sinon il lui faut d'abord son long repos, jusqu'à la nouvelle Aventure.
