games-title = Mes parties
games-none = Aucune partie pour l’instant. Chaque partie commencée est gardée ici, après chaque coup.
games-choose = Choisir un jeu
games-in-progress = En cours
games-finished = Terminées
games-unreadable = Illisible
games-partial = Ce navigateur interdit sa base de données à Stackhouse : peu de parties y tiennent, et les plus anciennes peuvent être inaccessibles.
games-show-more = Voir plus
games-delete-finished = Effacer les terminées
games-resume = Reprendre
games-resume-or-share = Reprendre ou renvoyer
games-open = Ouvrir
games-replay = Revoir
games-replay-of = Revoir la partie { $number }
games-export = Exporter
games-delete = Effacer
games-undo = Annuler
games-close-message = Fermer le message
games-deleted =
    { $count ->
        [one] { $count } partie effacée.
       *[other] { $count } parties effacées.
    }
games-by-id = Partie { $id }
games-rescue = Exportez tout pour en garder une copie.
games-today = Aujourd’hui
games-yesterday = Hier

games-tag-daily = du jour
games-tag-tabletop = sur table
games-tag-link = par lien
games-tag-live = en direct
games-tag-match = match
games-tag-copy = copie
games-tag-watched = partie d’un ami

standing-resigned = Abandon
standing-you-won = Vous avez gagné
standing-won = Victoire pour { FORM($names, "object") }
standing-you-won-match = Vous avez gagné le match
standing-won-match = Match gagné par { FORM($names, "object") }
standing-your-turn = À vous
standing-turn = À { FORM($name, "object") } de jouer
standing-not-finished = Inachevée
standing-paused = En pause
standing-in-match = Partie { $number } sur { $games } · { $standing }

transfer-title = Garder une copie
transfer-intro = Parties et statistiques ne sont que dans ce navigateur, qui peut les effacer : Safari le fait après une semaine d’absence. Un fichier les conserve, et les emporte sur un autre appareil. L’import fusionne le fichier avec ce qui est ici, sans perdre aucun coup.
transfer-export = Tout exporter
transfer-import = Importer un fichier
transfer-no-files = Si les fichiers ne peuvent être ni enregistrés ni ouverts :
transfer-send = Partager ou copier la sauvegarde
transfer-send-text = Pour la récupérer, ouvrez Mes parties là-bas, puis importez le fichier ou collez le texte.
transfer-too-large = Cette sauvegarde dépasse 5 Mo, trop pour être copiée. Partagez-la ou exportez-la en fichier.
transfer-paste = Coller une sauvegarde
transfer-backup = Texte de la sauvegarde
transfer-take = Importer
transfer-shared-title = Importer le fichier partagé ?
transfer-shared-text = Un élément a été partagé avec Stackhouse. Si c’est une sauvegarde ou une partie, il sera fusionné avec ce qui est ici.
transfer-shared-no = Ignorer
kept-apart =
    { $place ->
        [app] Ceci est le navigateur d’une autre appli : il garde les parties à l’écart de votre navigateur habituel, et peut les oublier. Mes parties permet de les transférer.
        [home-screen] Cette appli de l’écran d’accueil garde ses parties à l’écart de celles de Safari. Mes parties permet de les transférer.
       *[frame] Les parties jouées dans ce cadre peuvent être gardées à l’écart de celles jouées à l’adresse du jeu.
    }
transfer-exporting = Export…
transfer-importing = Import…
transfer-deleting = Effacement…
transfer-restoring = Restauration…
transfer-export-failed = Le navigateur n’a pas pu créer le fichier. Libérez de l’espace et réessayez.

statistics-title = Statistiques
statistics-opponents = Adversaires
statistics-all = Tous
statistics-level =
    { $level ->
        [easy] Facile
        [normal] Normal
        [expert] Expert
       *[friends] Amis
    }
statistics-custom = Règles perso
statistics-earlier = Anciennes parties
statistics-none = Aucun résultat pour l’instant. Les parties contre les bots et en direct comptent.
statistics-played = Jouées
statistics-won = Gagnées
statistics-won-share = { $won } ({ $percent } %)
statistics-streak = Série en cours
statistics-best-streak = Série record
statistics-best =
    { $game ->
        [stacked] Plus haute pile
       *[other] Meilleur score
    }
statistics-quickest = Victoire la plus rapide
statistics-no-best = pas encore
statistics-assisted =
    Avec indices ou annulations : { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }. Ces parties ne comptent ni pour les records ni pour les séries.
statistics-score-won = { $score } (victoire)
statistics-accuracy = Précision de vos dernières parties
statistics-habit =
    { $kind ->
        [wins] Ce qui vous coûte le plus : laisser passer une victoire.
        [blockable] Ce qui vous coûte le plus : monter tôt, quand on peut vous bloquer.
        [frees] Ce qui vous coûte le plus : les blocages qui libèrent un rival.
        [feeds] Ce qui vous coûte le plus : jeter une carte qui sert à un rival.
       *[irreplaceable] Ce qui vous coûte le plus : lâcher une carte irremplaçable.
    }
statistics-try =
    { $count ->
        [one] Rejouer { $count } position
       *[other] Rejouer { $count } positions
    }
statistics-chart =
    { $game ->
        [stacked] Votre plus haute pile dans les { $count } dernières parties, la plus ancienne d’abord. Un rond marque une victoire, et la courbe est la moyenne sur cinq.
       *[other] Vos points dans les { $count } dernières parties, la plus ancienne d’abord. Un rond marque une victoire, et la courbe est la moyenne sur cinq.
    }
statistics-clear = Effacer les stats
statistics-clear-title = Effacer les statistiques ?
statistics-clear-text = Résultats, cotes, énigmes résolues et séries seront effacés de cet appareil. Les parties enregistrées restent.
statistics-clear-yes = Effacer
statistics-clear-no = Garder

outcome-score =
    { $game ->
        [stacked]
            { $score ->
                [0] aucune pile
               *[other] { $rank }
            }
       *[other]
            { $score ->
                [one] { $score } point
               *[other] { $score } points
            }
    }
outcome-length =
    { $game ->
        [stacked]
            { $length ->
                [one] { $length } tour
               *[other] { $length } tours
            }
       *[other] { $length } s
    }

daily-streak =
    Série en cours : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
daily-counted =
    Partie du { $date }. Votre série est de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
daily-not-counted = Partie du { $date }. Seul le premier essai compte.
daily-late = Partie du { $date }, jouée après coup.
daily-not-kept = Partie du { $date }. Seule une partie que vous jouez jusqu’au bout à temps prolonge la série.
daily-result = Résultat du jour
daily-share-title = Votre résultat du jour
daily-share-label = Texte à partager
daily-share = Partager
daily-copy = Copier
daily-copied = Copié.
daily-copy-by-hand = Le texte est sélectionné : copiez-le depuis le champ.
daily-no-spoilers = Il ne dévoile aucune carte.
daily-par = Repère : à cartes identiques, vous devancez { $count } des 8 rivaux.
day-text-title = Stackhouse, { $date }
day-text-game =
    { $ending ->
        [won] { $name } : gagné
        [won-assisted] { $name } : gagné, avec aide
       *[lost] { $name } : joué
        [lost-assisted] { $name } : joué, avec aide
    }
day-text-par = { $picture } Rivaux dépassés : { $count } sur 8
day-text-puzzle =
    { $mark ->
        [solved] 🧩🟩 Résolue du premier coup
        [hinted] 🧩🟨 Résolue avec un indice
       *[missed] 🧩🟥 Elle m’a résisté
    }
day-text-streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }

settings-title = Réglages
settings-name = Votre nom
settings-language-note = Les traductions ont été faites par un modèle de langage. Aucun locuteur natif ne les a relues.
settings-language-not-loaded = Impossible de télécharger cette langue. Vérifiez votre connexion, puis réessayez.
settings-bot-speed = Vitesse des bots à STACKED!
settings-bot-slow = Lente
settings-bot-normal = Normale
settings-bot-fast = Rapide
settings-auto-play = Tours à vide automatiques contre les bots
settings-smokestack-speed = Vitesse de Smokestack
settings-speed =
    { $speed ->
        [slow] Lente
        [laid-back] Calme
       *[steady] Moyenne
        [quick] Vive
        [frantic] Folle
    }
settings-smokestack-aid = Aide Smokestack : nommer ma combinaison, signaler les échanges qui en font une
settings-theme = Thème
settings-theme-system = Système
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-felt = Tapis
settings-felt-green = Vert
settings-felt-blue = Bleu
settings-felt-claret = Grenat
settings-felt-slate = Gris
settings-back = Dos des cartes
settings-back-brick = Brique
settings-back-stars = Étoiles
settings-back-lattice = Treillis
settings-back-rays = Rayons
settings-four-colour = Jeu à quatre teintes
settings-sound = Son
settings-sound-note = Le mode silencieux du téléphone le coupe aussi.
settings-vibration = Vibration
settings-shortcuts = Raccourcis à une touche
