lab-title = Labo de test
lab-intro = Changez une règle, laissez des bots jouer des milliers de parties sur cet appareil, et voyez l’effet.
lab-game = Jeu
lab-compare = Comparer
lab-two-sets = Deux jeux de règles
lab-sweep = Valeurs d’une option
lab-first-rules = A : { $rules }
lab-second-rules = B : { $rules }
lab-base-rules = Règles : { $rules }
lab-done = OK
lab-option = Option à faire varier
lab-swept = { $option } : { $value }
lab-by-option = Pour chaque valeur de « { $option } »
lab-seats = Places
lab-bots = Bots
lab-games = Parties par variante
lab-run = Lancer le test
lab-cancel = Annuler
lab-progress = Parties jouées
lab-bad-link = Le test de ce lien est tronqué ou modifié. Redemandez-le, ou préparez-en un ici.
lab-failed = Impossible de lancer le test. Vérifiez votre connexion, puis réessayez.

lab-results = Le verdict des bots
lab-played = Les bots ont joué { $games } parties avec chaque jeu de règles. Chaque chiffre est donné avec la marge due au hasard : son intervalle à 95 %.
lab-cancelled = Test interrompu. Ces chiffres viennent des parties déjà jouées.
lab-no-difference = Aucun écart ne dépasse l’effet du hasard.
lab-difference =
    { $figure } : { $direction ->
        [falls] en baisse
       *[rises] en hausse
    }, de { $first } avec { $one } à { $second } avec { $other }.
lab-share = Partager ce test
lab-link = Lien vers ce test
lab-link-note = Il rejoue les mêmes parties sur l’appareil qui l’ouvre.
lab-csv = Exporter en CSV
lab-try = Jugez par vous-même
lab-try-note = Regardez l’une des parties jouées, ou prenez place.
lab-watch =
    { $example ->
        [shortest] Courte
        [typical] Typique
       *[longest] Longue
    }
lab-watch-game =
    { $example ->
        [shortest] Voir la partie la plus courte : { $rules }
        [typical] Voir une partie typique : { $rules }
       *[longest] Voir la partie la plus longue : { $rules }
    }
lab-play = Jouer
lab-play-rules = Jouer avec ces règles : { $rules }
lab-spread =
    { $unit ->
        [rounds] Parties selon leur durée en tours de table
       *[minutes] Parties selon leur durée en minutes
    }
lab-column-rules = Règles
lab-column-value = Valeur
lab-column-interval = Intervalle à 95 %
lab-number = { $value }
lab-percent = { $value } %
lab-interval = { $low } à { $high }
lab-switch =
    { $value ->
        [0] Non
       *[other] Oui
    }

question-length = Quelle durée ?
question-length-note = À tour de rôle, on compte { $seconds } s pour chaque carte jouée ou jetée, chaque pioche et chaque échange. En temps réel, les bots jouent à la vitesse Moyenne.
question-waiting = Combien d’attente ?
question-waiting-note =
    { $game ->
        [stacked] Un tour est à vide si aucune carte n’y est jouée. Une décision est un moment où l’on peut prendre, monter ou bloquer.
       *[smokestack] L’attente va d’une combinaison à la suivante, quel que soit le joueur.
    }
question-fairness = Est-ce équitable ?
question-fairness-note = La place 1 commence, s’il y a un ordre.
question-judgement = Bien jouer paie-t-il ?
question-judgement-note = Un expert affronte des bots plus faibles, sur dix fois moins de parties. Le hasard seul lui donnerait { $share }.
question-closeness = Est-ce serré ?
question-closeness-note = Une remontée est la victoire d’un joueur qui ne menait pas à mi-parcours.
question-rules = Quelles règles servent ?
question-rules-note = Tous joueurs confondus.

lab-seat = Victoires à la place { $number }
figure-median_rounds = Tours de table d’une partie type
figure-p10_rounds = Tours de table d’une partie courte (1 sur 10 est plus courte)
figure-p90_rounds = Tours de table d’une partie longue (1 sur 10 est plus longue)
figure-median_minutes = Minutes d’une partie type
figure-p10_minutes = Minutes d’une partie courte
figure-p90_minutes = Minutes d’une partie longue
figure-called = Parties arrêtées d’office
figure-idle_turns = Tours à vide
figure-longest_drought = Plus longue série de tours à vide d’un joueur, par partie
figure-decisions_per_turn = Décisions par tour
figure-discards_per_turn = Cartes jetées par tour
figure-longest_wait = Plus longue attente d’une combinaison par partie, en secondes
figure-swaps_per_set = Échanges par combinaison
figure-expert_wins = Part de victoires de l’expert
figure-wins_from_behind = Remontées
figure-lead_changes = Changements en tête par partie
figure-final_margin = Avance du gagnant
figure-blocks = Blocages par partie
figure-unblocks = Déblocages par partie
figure-takes = Prises dans la défausse par partie
figure-kills = Piles détruites par partie
figure-stealth_wins = Victoires furtives
figure-smokestacks = Smokestacks par partie
figure-straight_stacks = Suites par partie
figure-double_smokestacks = Doubles Smokestacks par partie
figure-sweeps = Ramonages par partie
figure-replenishes = Renouvellements par partie
figure-grabs = Combinaisons ramassées par partie
