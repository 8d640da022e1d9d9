home-continue = Continuer
home-continue-game = Continuer { $game }
home-daily-open = La même donne pour tous
home-daily-done = Fini aujourd’hui
home-next-rival = Rival : { $name }
home-streak =
    Série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
home-back-to-live = Retour à la table en direct
