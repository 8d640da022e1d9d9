home-continue = Continuar
home-continue-game = Continuar { $game }
home-next-rival = Rival: { $name }
home-streak =
    { $days ->
        [0] { $days } dias seguidos
        [one] { $days } dia seguido
       *[other] { $days } dias seguidos
    }
home-back-to-live = Voltar à mesa ao vivo
