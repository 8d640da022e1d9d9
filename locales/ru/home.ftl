home-continue = Продолжить
home-continue-game = Продолжить { $game }
home-next-rival = Соперник: { $name }
home-streak =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } подряд
home-back-to-live = К общему столу
