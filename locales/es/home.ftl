home-continue = Continuar
home-continue-game = Continuar { $game }
home-next-rival = Rival: { $name }
home-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
home-back-to-live = Volver a la mesa en vivo
