home-continue = Continuar
home-continue-game = Continuar { $game }
home-daily-open = Hoje, as mesmas cartas para todos
home-daily-done = Feito hoje
home-next-rival = Rival: { $name }
home-streak =
    { $days ->
        [0] { $days } dias seguidos
        [one] { $days } dia seguido
       *[other] { $days } dias seguidos
    }
home-back-to-live = Voltar à mesa ao vivo
