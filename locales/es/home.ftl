home-continue = Continuar
home-continue-game = Continuar { $game }
home-daily-open = Hoy, el mismo reparto para todos
home-daily-done = Ya jugado hoy
home-next-rival = Rival: { $name }
home-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
home-back-to-live = Volver a la mesa en vivo
