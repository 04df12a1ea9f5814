help-hit =
    Une attaque qui touche ; la cible résiste avec Constitution + armure.
    La VD inclut les succès excédentaires. L'armure est balistique, sauf avec « impact » ; « modificateur » ajoute des dés de résistance.
    Pour une grenade, nommez plusieurs cibles : chacune a son jet.
help-damage = Coche des cases, sans jet de résistance.
help-drain =
    Le drain d'un sort, résisté avec Volonté + Logique, ou Charisme pour un chaman.
    « modificateur » est le N de (P/2)+N, et « bonus » ajoute des dés de résistance.
    Pour un drain qui ne vient pas de la Puissance (Soins, invocation), donnez sa « valeur » : il est tout en cases normales.
help-fatigue =
    Le prix de plusieurs passes d'action, en fin de tour.
    En combat, celui des attaques tombe tout seul. Ce que vous tapez le remplace pour ce tour.
    Comptez les passes avec une action physique : un tir en est une, pas un test de Perception.
    « chance » : l'une d'elles a été achetée. En projection astrale ou en RV totale, rien à payer.
help-breathe =
    Passe le tour à se reposer, en plein combat, sans faire avancer l'horloge.
    Le test de récupération vient à la fin du tour. Agir ou subir une blessure d'ici là fait perdre ce repos.
help-cold =
    Un milieu glacial, résisté avec Constitution + la moitié de l'armure d'impact.
    Ces cases ne guérissent qu'avec « au-chaud ». Avec « sort », c'est une attaque physique ordinaire.
help-treat =
    Premiers soins : Logique + Premiers soins, les pires cases d'abord.
    Chaque succès au-delà de 2 guérit une case, dans la limite de la compétence. Une fois par série de blessures, et avant toute magie.
help-stabilise =
    Arrête l'hémorragie d'un mourant.
    Logique + Premiers soins ou Médecine, seuil 2 ; chaque échec retire 2 dés aux tentatives suivantes.
help-medicine =
    Suivi médical : chaque succès en Logique + Médecine ajoute un dé aux tests de récupération.
    Il dure jusqu'à la guérison. Après une nouvelle blessure, un autre test peut le remplacer.
help-heal =
    Le sort Soins : chaque succès en Magie + Lancement de sorts efface une case physique, dans la limite de la Puissance.
    Le lanceur résiste ensuite à un drain égal aux cases physiques du patient − 2. Par défaut, la Puissance est sa Magie.
    Une fois par série de blessures, et jamais sur du drain. Sans lanceur, donnez les succès.
help-test =
    Lance une réserve de d6, moins le malus de blessure.
    Pour un score qui n'est pas sur la fiche, donnez son nombre de dés.

## Rulings

rule-ordinary = La fiche d'un personnage dont on ne donne que le nom : un humain moyen, sans armure ni formation.
rule-armour-temporary = Une attaque dont la VD ne dépasse pas l'armure fait des dommages temporaires. Sinon elle fait de l'étourdissant, comme dans le livre de base.
rule-armour-track = Le moniteur qui reçoit les cases temporaires d'une attaque physique arrêtée par l'armure.
rule-blunt-temporary = Bâtons, gourdins et ossature renforcée font leurs dommages physiques en temporaire ; ou bien l'ossature seule.
rule-cold-temporary = Un milieu glacial fait des cases physiques temporaires, qui ne guérissent qu'au chaud. Sinon le froid fait du physique normal.
rule-fatigue-temporary = Dans un tour, chaque passe avec une action physique coûte une case étourdissante temporaire, sauf la première.
rule-drain-temporary = Le modificateur de drain d'un sort, en plus ou en moins, donne son nombre de cases temporaires. Sinon le drain suit le livre de base.
rule-drain-resist = Les cases que les succès contre le drain retirent en premier. Le texte ne le dit pas.
rule-drain-minimum = La nature de la case que tout drain coûte au minimum, avant résistance. Le texte laisse le choix au MJ.
rule-drain-full-force = Le drain part de la Puissance entière au lieu de sa moitié.
rule-temporary-kills = Les cases physiques temporaires comptent pour l'hémorragie et la mort. Sinon elles ne font qu'assommer.
rule-recovery-order = Au repos, tout l'étourdissant guérit avant le physique ; ou bien tout le temporaire avant le normal.
rule-temporary-recovery = Repos pour chaque test de récupération des cases temporaires : un tour pour l'étourdissant, une heure pour le physique.
rule-normal-recovery = Repos pour chaque test de récupération des cases normales (livre de base).
rule-wounds-slow-recovery = Le malus de blessure s'applique aux tests de récupération. Le texte donne ces réserves sans lui.
rule-monitor-base = Cases d'un moniteur, avant la moitié de la Constitution ou de la Volonté, arrondie au-dessus (livre de base).
rule-grunts-die = Un figurant au moniteur plein meurt si le dernier coup est physique et dépasse sa Constitution. Non vérifié dans le livre de base. Sinon il n'est qu'assommé.
rule-penalty-step = Nombre de cases d'un même moniteur qui coûtent un dé.
rule-hit-from = Un d6 est un succès à partir de cette face (livre de base).
rule-turn = La durée d'un tour de combat (livre de base). Celle des tests de récupération se règle à part.
rule-death = La mort vient quand le surplus dépasse la Constitution, ou dès qu'il l'atteint. Les résumés du livre de base divergent.
rule-bleeding = Un mourant prend une case tous les (Constitution) tours, ou à chaque tour. Les résumés du livre de base divergent.
rule-stabilise-threshold = Succès nécessaires pour stabiliser (livre de base).
rule-stabilise-retry = Dés perdus pour chaque tentative ratée de stabiliser (livre de base).
rule-first-aid-threshold = Les premiers soins guérissent une case par succès au-delà de ce nombre (livre de base).
rule-first-aid-window = Le temps pendant lequel les premiers soins sont possibles après la dernière blessure. Un résumé du livre de base donne 12 h ; les tirages suivants donnent peut-être 1 h.
rule-glitch-damage = Cases qu'ajoute un échec critique en récupération (livre de base) ou aux premiers soins (5e édition).
rule-heal-drain = Le sort Soins peut guérir le drain subi à partir de maintenant. Les éditions 3 et 5 l'interdisent ; non vérifié pour la 4e.
