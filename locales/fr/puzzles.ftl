puzzles-title = Énigmes
puzzles-loading = Chargement des énigmes…
puzzles-not-loaded = Impossible de télécharger les énigmes. Vérifiez votre connexion, puis réessayez.
puzzles-daily = Énigme du jour
puzzles-daily-note = La même pour tous
puzzles-daily-mark =
    { $mark ->
        [solved] Résolue aujourd’hui
        [hinted] Résolue aujourd’hui, avec indice
       *[missed] Tentée aujourd’hui
    }
puzzles-run = Enchaîner
puzzles-run-note = L’une après l’autre, à votre niveau
puzzles-rush = Rush
puzzles-rush-note = Le plus possible en trois minutes
puzzles-rush-best = Trois minutes. Votre record : { $solved }.
puzzles-games = Énigmes de
puzzles-both = Les deux
puzzles-rating = Cote d’énigmes
puzzles-solved =
    Énigmes résolues : { $solved } sur { $tried ->
        [one] { $tried } tentée
       *[other] { $tried } tentées
    }.
puzzles-none-tried = Résolvez une énigme sans indice, et votre cote commencera à bouger.

puzzle = Énigme
puzzle-heading = Énigme { $number } · { $grade ->
        [first-steps] Premiers pas
        [easy] Facile
        [medium] Moyenne
       *[hard] Difficile
    }
puzzle-rated-heading = { $heading } · { $rating }
puzzle-daily-heading = Énigme du { $date }
puzzle-missing-title = Énigme introuvable
puzzle-missing = Cette version n’a pas d’énigme { $number }. Si un ami vous l’a envoyée, rechargez la page pour obtenir la dernière version.
puzzle-too-early = Ce jour n’est pas encore arrivé sur cet appareil. Son énigme s’ouvrira le { $date }.
puzzle-goal-win = Gagnez ce tour-ci.
puzzle-goal-height = Montez une pile jusqu’{ FORM($rank, "to") } ce tour-ci.
puzzle-goal-stop = { $name } va gagner au prochain tour. Trouvez comment l’en empêcher.
puzzle-goal-starve = Privez { $name } à { $suit } : finissez avec chaque exemplaire d’une carte qu’il lui faut en pile ou dans votre main.
puzzle-goal-grab =
    Ramassez jusqu’à avoir { $points ->
        [one] { $points } point
       *[other] { $points } points
    }. { $name } ne fait que regarder.
puzzle-goal-swaps =
    Atteignez { $points ->
        [one] { $points } point
       *[other] { $points } points
    }{ $swaps ->
        [0] . Plus aucun échange.
        [one] { " " }en { $swaps } échange. Une annonce fait piocher 4 cartes.
       *[other] { " " }en { $swaps } échanges. Une annonce fait piocher 4 cartes.
    }
puzzle-goal-improve = Ce coup vous a coûté cher. Trouvez mieux.
puzzle-deck = Pioche (ordre)
puzzle-rivals-hand = { $name } a
puzzle-cards = { $label } : { $cards }.
puzzle-solved = Résolue !
puzzle-failed =
    { $kind ->
        [win] Cela ne gagne pas ce tour-ci.
        [height] La pile n’est pas assez haute.
        [stop] { $name } gagne quand même.
        [starve] { $name } peut encore tout obtenir.
        [grab] Plus de combinaison, et trop peu de points.
        [swaps] Plus d’échanges, et trop peu de points.
       *[other] L’expert voit un meilleur coup.
    }
puzzle-showing = Regardez la solution.
puzzle-shown = Voilà la solution.
puzzle-dead-end = D’ici, rien ne mène au but. Recommencez.
puzzle-barred = Cette énigme interdit ce coup.
puzzle-retry = Réessayer
puzzle-restart = Recommencer
puzzle-solution = Solution
puzzle-show-solution = Voir la solution
puzzle-give-up-title = Renoncer à cet essai ?
puzzle-give-up-text = Seul le premier essai compte, et celui-ci sera un échec.
puzzle-give-up-no = Continuer
puzzle-next = Suivante
puzzle-more = Autres énigmes
puzzle-share = Partager l’énigme
puzzle-link = Lien vers l’énigme
puzzle-link-note = Il ouvre l’énigme non résolue.
puzzle-key-restart = Recommencer l’énigme

rush-title = Rush d’énigmes
rush-rules = Résolvez un maximum d’énigmes en trois minutes. Elles sont de plus en plus dures, il n’y a pas d’indices, et trois erreurs mettent fin au rush.
rush-start = Lancer le rush
rush-heading = { $time } · Résolues : { $solved } · Ratées : { $missed }/{ $lives }
rush-result =
    Vous avez résolu { $solved ->
        [one] { $solved } énigme
       *[other] { $solved } énigmes
    }
rush-best = Votre meilleur rush
rush-best-so-far = Votre record : { $solved }.
rush-again = Rejouer
rush-tried = { $number } : { $mark ->
        [solved] résolue
       *[missed] ratée
    }
rush-tried-title = Les énigmes

lapses-offer = Les retenter
lapses-heading = Seconde chance { $number }/{ $count }
lapses-back = Retour au replay
lapses-missing = Cette partie n’a aucun coup à retenter.
