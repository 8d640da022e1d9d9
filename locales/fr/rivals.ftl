rivals-title = Rivaux de { $game }
rivals-rules =
    { $game ->
        [stacked] En un contre un, avec les règles du Duel.
       *[smokestack] En un contre un, chacun à sa vitesse.
    } Affrontez-les dans l’ordre que vous voulez. Après un indice ou un long retour en arrière, seule une défaite compte pour la cote.
rivals-next = Suivant
rivals-play = Défier { $name }
rivals-record =
    { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    } sur { $played }
rivals-rated = Cote { $rating }
rated-left-title = Abandonner la partie en cours ?
rated-left-text = Votre partie classée contre { $name } n’est pas finie. En commencer une autre la compte comme une défaite.
rated-left-yes = Abandonner et jouer
rated-left-no = La garder
rated-delete-text = Cette partie est classée : la supprimer compte comme une défaite.

rival-stacked-lotte = Débute encore. Regarde à peine la défausse, et ne bloque jamais.
rival-stacked-femi = Pressé. Ne pense qu’à sa pile, et jette de bonnes cartes.
rival-stacked-hugo = Bloque dès qu’il le peut, quoi qu’il lui en coûte.
rival-stacked-ines = Un jeu solide, avec parfois une carte jetée à la légère.
rival-stacked-greta = Accapare les cartes qu’il vous faut.
rival-stacked-jun = A étudié l’expert, et suit presque toujours la théorie.
rival-stacked-kit = Retient une suite jusqu’à ce que vous ne puissiez plus la bloquer.
rival-stacked-edith = L’experte. Compte chaque carte, et attend son heure.
rival-smokestack-lotte = Débute encore. Prend son temps, et rate la plupart des échanges.
rival-smokestack-femi = Joue vite, mais regarde à peine le centre.
rival-smokestack-hugo = Ramone dès que sa main lui déplaît.
rival-smokestack-ines = Annonce la première combinaison venue.
rival-smokestack-greta = Garde ses cartes jusqu’à ce qu’elles vaillent deux points.
rival-smokestack-jun = Un jeu vif et régulier, sans mauvaises habitudes.
rival-smokestack-kit = Compte les cartes, avec un échange d’avance.
rival-smokestack-edith = L’experte. Ne rate rien, et arrive toujours la première.

rating = Votre cote
rating-change = Cote { $rating } ({ $change })
rating-best = Votre meilleure cote : { $rating } ({ $change })
rating-chart =
    Votre cote après { $count ->
        [one] un résultat
       *[other] chacun des { $count } derniers résultats
    } : de { $first } à { $last }, avec un maximum de { $highest }

calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-day =
    { $date } : { $done ->
        [one] { $done } partie jouée
       *[other] { $done } parties jouées
    } sur { $count }
calendar-keeping = Un jour compte si vous y jouez un coup et finissez au plus tard le lendemain. Abandonner ou voir la solution ne compte pas.
calendar-past = Un jour passé compte comme joué, mais ne répare pas une série.
calendar-puzzle = Énigme du jour
calendar-daily = { $name } du jour
calendar-state =
    { $state ->
        [won] Gagnée
        [lost] Jouée
        [solved] Résolue
        [hinted] Résolue avec indice
        [missed] Tentée
       *[open] Non jouée
    }
rivals-options = Options
rivals-lab = Labo de test
today-puzzles = Énigmes
