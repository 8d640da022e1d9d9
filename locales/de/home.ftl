home-continue = Weiter
home-continue-game = Weiter mit { $game }
home-daily-open = Heute für alle dieselben Karten
home-daily-done = Heute erledigt
home-next-rival = Rivale: { $name }
home-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
home-back-to-live = Zurück zum Live-Tisch
