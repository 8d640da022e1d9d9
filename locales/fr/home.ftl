home-continue = Continuer
home-continue-game = Continuer { $game }
home-next-rival = Rival : { $name }
home-streak =
    Série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
home-back-to-live = Retour à la table en direct
