stacked-over = La partie est finie.
stacked-racing = Avance rapide : touchez pour arrêter.
stacked-rival-draws = { $name } pioche.
stacked-rival-plays = { $name } joue.
stacked-rival-discards = { $name } va jeter.
stacked-draw = À vous : piochez.
stacked-draw-or-take = À vous : piochez, ou prenez et jouez { FORM($card, "the") }.
stacked-play-owed = Jouez la carte prise : { FORM($card, "the") }.
stacked-place = Touchez où poser { FORM($card, "the") }.
stacked-build-or-block = Montez ou bloquez : choisissez une carte relevée.
stacked-build = Montez avec les cartes relevées, ou jetez pour finir le tour.
stacked-block = Bloquez un rival avec la carte relevée, ou jetez pour finir le tour.
stacked-only-discard =
    Rien à jouer : jetez { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
stacked-discard =
    Jetez { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } pour finir le tour.
stacked-waiting-nothing = Vous avez de quoi monter.
stacked-waiting-ace = Il vous faut un as.
stacked-waiting-blocked = Il vous faut { $needs } de { $suit }, ou un as.
stacked-waiting-active = Il vous faut { $needs } de { $suit }.

stacked-nothing-to-play = Vous n’avez rien à jouer.
stacked-nothing-to-block = On bloque avant de monter, avec la carte qu’attend la pile active d’un rival.
stacked-pick-to-play = Choisissez d’abord une carte. La suite ira jusqu’à elle.
stacked-pick-to-discard = Choisissez d’abord la carte à jeter.
stacked-pick-to-pin = Choisissez une carte, puis fixez-la : l’avance rapide ne la jettera pas.
stacked-pinned = Carte fixée : { $card }.
stacked-unpinned = Carte libérée : { $card }.
stacked-hint-on-your-turn = Attendez votre tour pour un indice.
stacked-expert-not-loaded = L’expert se télécharge encore. Réessayez dans un instant.
stacked-objection-too-slow = Possible, mais votre carte peut se faire attendre.
stacked-objection-draw = En piochant, vous rateriez la carte qu’il vous faut.
stacked-objection-discard = Jeter finirait votre tour, alors qu’il vous reste une carte à jouer.
stacked-objection-other = C’est permis, mais la leçon porte sur un autre coup.

stacked-turn =
    { $name } { PERSON($name) ->
        [you] avez
       *[other] a
    } { $deeds }.
stacked-drew =
    pioché { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
stacked-took = pris { FORM($card, "the") }
stacked-started = ouvert une pile de { $suit }
stacked-built = monté à { $suit } jusqu’{ FORM($rank, "to") }
stacked-killed = détruit une pile de { $suit }
stacked-unblocked = débloqué la pile de { $suit }
stacked-blocked =
    bloqué { PERSON($name) ->
        [you] votre pile
       *[other] { FORM($name, "object") }
    } avec { FORM($card, "the") }
stacked-won = gagné
stacked-discarded = jeté { $cards }
stacked-reshuffled = La défausse a été mélangée pour refaire une pioche.
stacked-redealt = Toute une pioche sans carte jouée : les mains ont été redistribuées.
stacked-called = Six pioches sans carte jouée : la plus haute pile gagne.
stacked-idle-turns =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    } sans carte jouée.
stacked-meanwhile =
    { $count ->
        [one] { $count } tour a passé.
       *[other] { $count } tours ont passé.
    }
stacked-meanwhile-idle =
    { $count ->
        [one] { $count } tour a passé
       *[other] { $count } tours ont passé
    } sans carte jouée.
stacked-dealt = Les cartes sont distribuées.
stacked-log-title = Journal, récent en haut
stacked-turns = Tours

stacked-stack-finished = pile de { $suit } { FORM($rank, "to") }, terminée
stacked-stack-blocked = pile de { $suit } { FORM($rank, "to") }, bloquée, attend { $needs }
stacked-stack-active = pile de { $suit } { FORM($rank, "to") }, attend { $needs }
stacked-no-stack = pas encore de pile
stacked-seat =
    { $name }, { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } : { $stacks }.
stacked-empty = vide
stacked-table =
    Pioche : { $deck ->
        [one] { $deck } carte
       *[other] { $deck } cartes
    }. Défausse : { $discard }. Votre main : { $hand }.
stacked-new-cards = Nouveau : { $cards }.
stacked-challenge-won =
    { $name } { PERSON($name) ->
        [you] avez
       *[other] a
    } gagné en { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }.
stacked-challenge-lost =
    { $name } { PERSON($name) ->
        [you] avez
       *[other] a
    } perdu avec { $count ->
        [one] { $count } carte empilée
       *[other] { $count } cartes empilées
    }.

stacked-stacks = Piles
stacked-your-stacks = Vos piles
stacked-stacks-of = Piles : { $name }
stacked-lane-empty = Aucune pile
stacked-piles = Pioche et défausse
stacked-deck = Pioche
stacked-discards = Défausse
stacked-out = Écart
stacked-pile =
    { $pile }, { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
stacked-pile-face-up =
    { $pile }, { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }, { $card } sur le dessus
stacked-within-reach = À portée, sous la carte du dessus
stacked-take-card = Prendre { FORM($card, "the") }
stacked-out-title = Hors jeu
stacked-out-text = Les piles détruites et les bloqueurs levés restent à l’écart jusqu’à ce que la pioche soit épuisée et refaite.

your-hand = Votre main
stacked-hands-hidden = Les mains restent cachées quand les autres jouent.
stacked-mark-playable = jouable
stacked-mark-spare = inutile
stacked-mark-pinned = carte fixée
stacked-mark-new = nouvelle carte
stacked-pin = Fixer
stacked-fast-forward = Accélérer
stacked-draw-button = Piocher
stacked-play-button = Jouer
stacked-play-run = Jouer { $first }–{ $last }
stacked-restart-button = Relancer
stacked-block-button = Bloquer { $name }
stacked-discard-button = Jeter
stacked-discard-several = Jeter les { $count }
stacked-sure = Confirmer ?
stacked-sure-kill = Relancer détruit votre pile montée jusqu’{ FORM($card, "to") }.
stacked-sure-discard = Vous pourriez plutôt jouer { FORM($card, "the") }.
stacked-kill-it = Détruire
stacked-discard-it = Jeter
stacked-keep-it = Garder

stacked-key-take = Prendre dans la défausse
stacked-key-move = Parcourir votre main
stacked-key-pick = Choisir une carte, ou la reposer
stacked-key-play = Jouer la carte choisie, ou votre meilleure suite
stacked-key-block = Bloquer
stacked-key-lane = Poser la carte choisie sur les piles de ce joueur
stacked-key-pin = Fixer la carte choisie, pour la garder
