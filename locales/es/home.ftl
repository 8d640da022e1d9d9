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
home-your-turn = Te toca: { $game } con { $names }
home-result-is-in = Ver resultado: { $game } con { $names }
