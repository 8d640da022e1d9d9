advice-draw = Piochez.
advice-take = Prenez la carte de la défausse.
advice-take-card = Prenez { FORM($card, "the") }.
advice-play = Jouez { FORM($card, "the") }.
advice-run = Montez jusqu’{ FORM($card, "to") }.
advice-restart = Relancez vos { FORM($suit, "plural") } avec l’as.
advice-unblock = Débloquez avec { FORM($rank, "the") } et { FORM($card, "the") }.
advice-unblock-one = Débloquez avec { FORM($card, "the") }.
advice-block = Bloquez { $name } avec { FORM($card, "the") }.
advice-discard = Jetez { FORM($card, "the") }.
move-draw = Piocher
move-take = Prendre
move-block = Bloquer
move-discard = Jeter
move-play = Jouer
chance = Chances de gagner : { $percent } %.
reason-wins = Les cartes sont là pour gagner ce tour-ci.
reason-irreplaceable = Gardez { FORM($card, "the") } : la meilleure couleur en a besoin, et la main n’en a pas d’autre.
reason-blockable = Gardez vos { FORM($suit, "plural") } : on peut bloquer une pile, pas une main.
reason-frees =
    Ne bloquez pas : { PERSON($name) ->
        [you] vous pourriez
       *[other] { $name } pourrait
    } alors ouvrir une meilleure couleur.
reason-feeds =
    Gardez { FORM($card, "the") } : jeter cette carte, c’est { PERSON($name) ->
        [you] vous l’offrir
       *[other] l’offrir à { $name }
    }.

tracker = Suivi des cartes
tracker-held = en main
tracker-stacked = dans une pile
tracker-discarded = à la défausse
tracker-out = hors jeu
tracker-unseen = à découvrir
tracker-copies = { $count } { $place }.
stalled = { $name } attend { FORM($rank, "the") } de { $suit }, qui ne peut pas sortir avant un mélange.
stalled-held-back = { $name } attend { FORM($rank, "the") } de { $suit }, et seul votre exemplaire peut sortir avant un mélange.
stalled-yours = Vos { FORM($suit, "plural") } attendent { FORM($rank, "the") }, qui ne peut pas sortir avant un mélange.
stalled-none = Aucune pile n’attend une carte épuisée.

review = Analyse
review-working = Analyse…
review-of = { $name } : { $text }
review-accuracy = Précision : { $accuracy } sur 100, un peu comme { $name }.
review-luck =
    { $luck ->
        [kind] La pioche a été favorable.
        [unkind] La pioche a été défavorable.
       *[even] La pioche s’est équilibrée.
    }
review-lapses =
    { $count ->
        [0] Aucun coup n’était nettement mauvais.
        [one] { $count } coup a nettement fait perdre du terrain.
       *[other] { $count } coups ont nettement fait perdre du terrain.
    }
review-turn =
    { $cause ->
        [choice] Tout s’est joué sur un choix : { $place }
        [draw] Tout s’est joué sur une pioche : { $place }
       *[other] Le tournant : { $place }
    }
review-lapse = Erreur : { $points } % de chances de gagner en moins.
review-find = Bien vu : { $points } % de chances de gagner de plus que le coup évident.
review-draw = Cette pioche a fait passer les chances de gagner de { $before } % à { $after } %.
review-swing = Depuis le tour précédent, les chances de gagner sont passées de { $before } % à { $after } %.
review-moves = Coups à essayer
review-played = Joué.
review-trying = Ce qui aurait pu arriver. Choisissez un coup pour continuer.
review-return = Retour à la partie
review-openings = Combinaisons faites quand un échange suffisait : { $made } sur { $count }. Occasions de ce genre par rival : environ { $theirs }.
review-pace = Un échange a pris { $own } s, contre { $theirs } s pour les rivaux.
review-missed = Un échange suffisait pour cette combinaison.
review-missed-for = Pendant { $seconds } s, un échange suffisait pour cette combinaison.
review-passed = Cette combinaison à deux points a été délaissée pour un seul point.
review-lead = Cette combinaison a amené le dernier changement en tête.
review-grab = Cartes dans la Razzia : { $cards }. Points ramassés : { $points }, dont { $own } à cette place.

advice-swap = Échangez { FORM($give, "the") } contre { FORM($take, "the") }
advice-grab = Ramassez { FORM($cards, "the") }
advice-call = Annoncez
advice-sweep = Ramonez pour changer de main
advice-replenish = Votez pour renouveler
advice-mad-grab = Lancez la Razzia
advice-pass = Passez
because-makes = { $advice } : { FORM($set, "a") }, qui vaut { $points }.
because-sets-up = { $advice } : { FORM($card, "the") } complétera une combinaison.
because-outs = { $advice } : les cartes utiles passent de { $before } à { $after }.
because-closer = { $advice } : cela va mieux avec vos trois autres.
because-no-swap = { $advice } : aucun échange ne donne de combinaison.
