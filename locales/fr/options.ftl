options-title = Nouvelle partie de { $game }
options-rules = Règles
options-players = Joueurs
options-more = Cette partie
options-way = Comment jouer ?
options-way-bots = Contre des bots
options-way-bots-note = Les bots ne voient que ce qu’une personne verrait à leur place.
options-way-pass = Un seul appareil
options-way-pass-note = Vous vous passez l’appareil, et un rideau cache chaque main jusqu’à ce que son joueur le tienne.
options-way-links = Par liens
options-way-links-note = Chacun joue à son tour, sur son appareil et à son rythme. La partie voyage sous forme de lien, par n’importe quelle messagerie.
options-mailbox = Envoi automatique des tours après le premier lien
options-way-tabletop = Sur table
options-way-tabletop-note = De deux à quatre autour d’une tablette, ou à deux sur un clavier, tous en même temps. Les mains sont visibles.
options-seat-name = Nom du joueur { $number }
options-seat-kind = Type du joueur { $number }
options-seat-person = Humain
options-seat-easy = Facile
options-seat-normal = Normal
options-seat-expert = Expert
options-unnamed = Joueur { $number }
options-add-player = Ajouter un joueur
options-remove-player = Retirer un joueur
options-match = Parties du match
options-deal = Numéro de donne, pour la rejouer
options-deal-any = Au hasard
options-start = Commencer

options-no-person = Il faut au moins un joueur humain.
options-same-name = Deux joueurs ont le même nom. Changez-en un, pour que chacun sache à qui est le tour.
options-tabletop-full = Sur table, il n’y a que quatre côtés, donc quatre personnes.
options-bad-deal = Un numéro de donne est un entier de 0 à 9007199254740991.
options-bad-link = Les règles de ce lien sont injouables : les vôtres restent inchangées. { $cause }

custom-rules = Règles perso
custom-rules-preset = Mode
custom-rules-more = Autres modes
custom-rules-in-use = Vous jouez avec { $changes }.
custom-rules-name = Un nom pour ces règles
custom-rules-keep = Garder
custom-rules-forget = Oublier
custom-rules-needs-name = Donnez d’abord un nom à ces règles.
custom-rules-name-taken = D’autres règles portent déjà ce nom. Choisissez-en un autre.
custom-rules-kept = Vos règles
custom-rules-link = Lien vers ces règles
custom-rules-copy = Copier
custom-rules-share = Partager
custom-rules-copied = Lien copié.
custom-rules-copy-by-hand = Le lien est sélectionné : copiez-le à la main.

preset-classic = Classique
preset-classic-length = 2 à 4 joueurs, env. 25 minutes
preset-classic-note = Le jeu de l’auteur, tel qu’il l’a écrit.
preset-classic-game = STACKED! en mode Classique
preset-brisk = Vif
preset-brisk-length = 2 à 4 joueurs, env. 14 minutes
preset-brisk-note = Le même, en plus rapide, avec { $changes }.
preset-brisk-game = STACKED! en mode Vif
preset-sprint = Sprint
preset-sprint-length = 2 à 4 joueurs, env. 3 minutes
preset-sprint-note = Une course rapide, jusqu’au 7.
preset-sprint-game = STACKED! Sprint
preset-lively = Animé
preset-lively-length = 2 à 4 joueurs, env. 12 minutes
preset-lively-note = Jusqu’au roi, avec moins d’attente : { $changes }.
preset-lively-game = STACKED! Animé
preset-duel = Duel
preset-duel-length = 2 joueurs, env. 4 minutes
preset-duel-note = Un contre un, jusqu’au 9.
preset-duel-game = STACKED! Duel
preset-original = Original
preset-original-length = Env. 1 minute
preset-original-note = Le jeu de l’inventeur : couleurs, suites et valeurs marquent toutes.
preset-original-game = Smokestack
preset-easy = Facile
preset-easy-length = Env. 1 min 30
preset-easy-note = Une seule combinaison : quatre cartes de même couleur.
preset-easy-game = Smokestack en couleurs seules
preset-ranks = Valeurs
preset-ranks-length = Env. 5 minutes
preset-ranks-note = Une seule combinaison : quatre cartes de même valeur. Le jeu difficile de l’inventeur.
preset-ranks-game = Smokestack en valeurs seules
preset-party = Fête
preset-party-length = Env. 1 minute
preset-party-note = Des jokers, et une Razzia qui démarre toute seule. Pas à tour de rôle.
preset-party-game = Smokestack Fête

setup-custom = { $game }, avec { $changes }
setup-in-turns = { $setup }, à tour de rôle

option-draw = Cartes à piocher
option-draw-change =
    { $value ->
        [one] { $value } carte à piocher
       *[other] { $value } cartes à piocher
    }
option-goal = Carte gagnante
option-goal-value = { $rank }
option-goal-change = { FORM($rank, "the") } pour gagner
option-decks = Paquets
option-decks-change =
    { $value ->
        [one] { $value } paquet
       *[other] { $value } paquets
    }
option-hand = Cartes en main
option-hand-change = des mains de { $value } cartes
option-reach = Cartes jetées à portée
option-reach-value =
    { $value ->
        [200] Toutes
       *[other] { $value }
    }
option-reach-change =
    { $value ->
        [200] toute la défausse à portée
        [one] { $value } carte jetée à portée
       *[other] { $value } cartes jetées à portée
    }
option-unblock = Cartes pour débloquer
option-unblock-change = une seule carte pour débloquer
option-jokers = Deux jokers
option-jokers-change = des jokers
option-ranks_only = Valeurs seules : le jeu difficile de l’inventeur
option-ranks_only-change = les valeurs seules
option-sweep_rest_ms = Repos : l’attente entre deux Ramonages d’un joueur
option-sweep_rest_ms-value =
    { $value ->
        [0] Aucun
       *[other] { $seconds } s
    }
option-sweep_rest_ms-change = { $seconds } s de repos entre deux Ramonages
option-turns = À tour de rôle, sans chrono
option-suits_only = Couleurs seules : le jeu le plus facile de l’inventeur
option-suits_only-change = les couleurs seules
option-sudden_grab = Razzia subite : elle démarre dès la pioche épuisée
option-sudden_grab-change = la Razzia subite
option-head_start = Handicap
option-head_start-change =
    { $value ->
        [one] { $value } point
       *[other] { $value } points
    } d’avance pour le joueur { $player }

handicap-text = Quelques points d’avance équilibrent une partie entre un enfant et un parent. Commencez par l’écart entre leurs derniers scores.
handicap-of = Avance pour { FORM($name, "object") }
