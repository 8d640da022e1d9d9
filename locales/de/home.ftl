home-continue = Weiter
home-continue-game = Weiter mit { $game }
home-next-rival = Rivale: { $name }
home-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
home-back-to-live = Zurück zum Live-Tisch
