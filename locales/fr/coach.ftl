advice-draw = Piochez.
advice-take = Prenez la carte de la défausse.
advice-take-card = Prenez { FORM($card, "the") }.
advice-play = Jouez { FORM($card, "the") }.
advice-restart = Relancez vos { FORM($suit, "plural") } avec l’as.
advice-unblock = Débloquez avec { FORM($rank, "the") } et { FORM($card, "the") }.
advice-unblock-one = Débloquez avec { FORM($card, "the") }.
advice-block = Bloquez { $name } avec { FORM($card, "the") }.
advice-discard = Jetez { FORM($card, "the") }.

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
