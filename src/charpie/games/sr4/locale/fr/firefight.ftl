## Weapons

figure-does-not-fit =
    « { $name } » ne va pas avec { $kind ->
        [direct] un sort direct, dont les dommages sont la Puissance et qui ignore l'armure
        [indirect] un sort indirect, qui est physique et dont les dommages sont la Puissance
        [blast] un explosif
        [melee] une arme de mêlée
       *[gun] une arme qui n'est pas un sort
    }.
option-does-not-fit = « { $name } » ne s'applique pas à { $weapon }.
label-modes = Modes de tir
label-rc = Compensation de recul
label-heavy = Arme lourde (recul doublé)
label-shotgun = Shotgun (recul doublé en rafale)
label-extra-drain = Dés en plus contre le drain
label-blast = Souffle : VD perdue par mètre
label-thrown = Arme de jet (ne se recharge pas)
label-area = Sort de zone
term-halved = moitié
label-arm-spell = Sort de combat
label-arm-drain = Drain : le N de (P/2)+N
label-mana = Sort mana (contre la Volonté)

## Bursts and cover

burst-name =
    { $burst ->
        [short] une rafale courte
        [long] une rafale longue
        [full] une rafale complète
       *[single] une seule balle
    }
fires-burst =
    { $by } tire { burst-name }{ $wide ->
        [yes] {" "}et large
       *[no] {""}
    } sur { $who } ({ $weapon }).
public-fires-burst = { fires-burst }
lacks-mode = { $weapon } n'a pas de mode pour tirer { burst-name }.
wide-needs-burst = Seule une rafale peut être large. Laquelle : courte, longue ou complète ?
recoil =
    Recul : { $recoil }{ $doubled ->
        [yes] , doublé pour cette arme
       *[no] {""}
    }.
term-recoil = recul
term-rounds = balles
term-first-round = la première
term-compensation = compensation
term-burst = rafale
term-wide-burst = rafale large
term-cover = couvert
label-wide = Rafale large
label-cover = Couvert de la cible
rule-bursts = Les balles de chaque rafale. Chaque balle après la première ajoute 1 à la VD d'une rafale étroite, ou retire un dé à la défense contre une rafale large (résumés du livre de base).
rule-cover = Dés de défense d'un couvert partiel et d'un bon couvert. Ils reprennent les malus de l'attaquant du premier tirage ; ceux de l'édition anniversaire n'ont pas été vérifiés.

## Blasts

blast =
    { $who } est à { $metres } m de l'explosion ({ $weapon }, { DE($by) }){ $reached ->
        [yes] .
       *[no] , hors d'atteinte.
    }
public-blast = { blast }
one-distance-each = Donnez une distance par cible, dans le même ordre. Cibles : { $targets } ; distances : { $given }.
term-distance = distance
label-distances = Mètres depuis l'explosion

## Edge

no-edge = La fiche { DE($who) } n'a pas de Chance.
edge-lifts-force = Avec la Chance, la Puissance ({ $force }) ne limite pas les succès.
label-edge = Dépenser de la Chance
label-add-edge = Chance
label-sheet-edge = Chance
label-defence-edge = La cible dépense de la Chance
rule-edge-lifts-force = Quand on dépense de la Chance sur un sort, sa Puissance ne limite pas ses succès. Non vérifié dans le livre de base.
title-rule-edge-lifts-force = Chance et Puissance d'un sort

## Spells

casts = { $by } lance { $weapon } sur { $who }.
public-casts = { casts }
spell-force = Puissance { $force }.
spell-resisted = Le sort { DE($by) } ne fait rien à { $who }.
public-spell-resisted = { spell-resisted }
no-magic = { $who } n'a pas de Magie. Indiquez-la sur sa fiche.
no-counterspelling = La fiche { DE($who) } n'a pas de Contresort.
roll-spell = Lancement de sort
roll-spell-defence = Contre le sort
term-spellcasting = Lancement de sorts
term-counterspelling = Contresort
label-attack-counterspelling = Contresort de
casts-heal = { $by } lance Soins sur { $who }.
public-casts-heal = { casts-heal }
heal-is-sustained = { $by } maintient le sort pendant { DURATION($time) }.
heal-needs-caster = Qui lance Soins ? Nommez le lanceur (par=QUI), ou donnez les succès du sort.
heal-hits-are-final = Vous avez donné les succès du sort : il n'y a donc pas de jet auquel appliquer la Chance ou un modificateur.
lacks-heal = D'après sa fiche, { $who } ne connaît pas le sort Soins.
label-lacks-heal = Ne connaît pas Soins
rule-heal-drain-from = Le drain de Soins part de toutes les cases physiques du patient, ou de celles que le sort guérit. Non vérifié dans le livre de base.
rule-heal-drain-modifier = Ce qui s'ajoute à ces cases pour donner le drain de Soins (liste des sorts de Chummer).
title-rule-heal-drain-from = Base du drain de Soins
title-rule-heal-drain-modifier = Modificateur du drain de Soins

## Grunts

grunt-stun = Dont { $boxes }

## The attack's form

unsaid-attack-burst = Une balle
unsaid-attack-force = Magie
unsaid-attack-cover = Aucun

## Actions and full defence

no-action-left = { $who } n'a plus d'action pour cela dans cette passe, qui permet deux actions simples (un tir, une rafale courte ou longue) ou une complexe (une rafale complète, un sort, un coup). Passez la main.
once-a-pass =
    { $long ->
        [yes] { $who } ne peut tirer qu'une rafale longue par passe ; une courte peut l'accompagner.
       *[no] L'arme au coup par coup { DE($who) } ne tire qu'une fois par passe.
    }
term-earlier-rounds = déjà tirées dans la passe
help-defend =
    Passe en défense totale : l'Esquive s'ajoute à chaque défense jusqu'à sa prochaine action.
    Cela coûte l'action en cours, ou la suivante si le personnage n'a pas la main. L'option « défense-totale » d'une attaque fait de même au moment du coup.
title-defend = Défense totale
defend-needs-fight = La défense totale ne dure qu'en combat. Hors combat, ajoutez « défense-totale » à l'attaque.
already-on-full-defence = { $who } est déjà en défense totale.
full-defence-begins =
    { $who } passe en défense totale, ce qui lui prend { $owed ->
        [yes] sa prochaine action
       *[no] cette action
    }.
public-full-defence-begins = { full-defence-begins }
action-went-on-defence = { $who } a dépensé cette action en défense totale, et n'agit de nouveau qu'à la suivante.
go-goes-on-defence = { $who } consacre cette action à sa défense totale : ni attaque ni soins, seulement un déplacement ou une action automatique.
go-went-on-defence = { $who } a consacré son action à sa défense totale.
on-full-defence =
    Défense totale{ $owed ->
        [yes] {" "}: prochaine action dépensée
       *[no] {""}
    }
full-defence-why = L'Esquive s'ajoute à chaque défense jusqu'à sa prochaine action.

## Ways to fight, in a forecast

way-one-shot = un tir par passe
way-two-shots = deux tirs par passe
way-short-bursts = rafales courtes
way-wide-bursts = rafales courtes et larges
way-short-and-long-bursts = une rafale courte, puis une longue
way-full-burst = rafales complètes
way-spell = Puissance égale à la Magie
way-overcast-spell = Puissance double de la Magie
way-light-spell = Puissance à la moitié de la Magie
way-plain-defence = défense simple
way-full-defence = défense totale
