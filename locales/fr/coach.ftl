advice-draw = Piochez.
advice-take = Prenez la carte de la défausse.
advice-take-card = Prenez { FORM($card, "the") }.
advice-play = Jouez { FORM($card, "the") }.
advice-restart = Relancez vos { FORM($suit, "plural") } avec l’as.
advice-unblock = Débloquez avec { FORM($rank, "the") } et { FORM($card, "the") }.
advice-unblock-one = Débloquez avec { FORM($card, "the") }.
advice-block = Bloquez { $name } avec { FORM($card, "the") }.
advice-discard = Jetez { FORM($card, "the") }.
reason-wins = Vous avez de quoi gagner ce tour-ci.
reason-nothing-to-take = Rien à prendre dans la défausse.
reason-better-than-taking =
    Une carte prise se joue aussitôt, alors que piocher donne { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } sans contrainte.
reason-builds = Vos { FORM($suit, "plural") } peuvent ainsi monter jusqu’{ FORM($rank, "to") }.
reason-builds-safely = Vos { FORM($suit, "plural") } peuvent ainsi monter jusqu’{ FORM($rank, "to") }, où aucun rival n’a de quoi les bloquer.
reason-blocks-win = { $name } en est { FORM($rank, "to") }. Sa victoire reste possible avec { FORM($card, "another") }, mais votre carte n’ira pas à la défausse.
reason-blocks-pair = Pour continuer à { $suit }, { $name } devra jouer ensemble { FORM($rank, "another") } et { FORM($second, "the") }.
reason-blocks = Pour continuer à { $suit }, { $name } devra trouver { FORM($rank, "another") }.
reason-duplicate = Vous avez cette carte en double.
reason-already-built = Votre pile de { $suit } a déjà cette carte.
reason-suit-lacks = Impossible de finir cette couleur avant un mélange : il ne reste plus { FORM($card, "a") }.
reason-other-suit = Vous devez rester à { $suit } jusqu’à un blocage.
reason-gaps =
    Il vous manque { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } en dessous.
reason-suit-is-short =
    Il vous manque encore { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } de cette couleur.
reason-denies-for-good = Gardez { FORM($card, "the") } : tout autre exemplaire est sur la table, donc { $name } ne peut pas finir sa pile sans le vôtre.
reason-denies =
    Gardez { FORM($card, "the") } : vous avez vu { $decks ->
        [2] les deux
        [4] les quatre
       *[3] les trois
    } exemplaires, donc { $name } ne peut pas finir sa pile sans le vôtre avant un mélange.
reason-would-feed = Gardez { FORM($card, "the") } : { $name } joue ensuite et en a besoin.
reason-holds-build = { FORM($card, "opening") } peut attendre : personne ne bloque une carte en main.
reason-holds-block = { FORM($card, "opening") } pourrait bloquer { $name }, mais vaut plus dans votre main.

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
review-method = L’expert examine chaque coup joué par une personne, en ne sachant que ce qu’elle pouvait savoir.
review-progress = Coups analysés
review-none = L’expert ne trouve aucun coup nettement meilleur.
review-count =
    { $count ->
        [one] { $count } décision à revoir. Choisissez-la
       *[other] { $count } décisions à revoir. Choisissez-en une
    } pour voir la table.
review-finding = { $played } Mieux : { $better } Chances de gagner : { $if_better } % au lieu de { $as_played } %.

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
