home-continue = Продолжить
home-continue-game = Продолжить { $game }
home-daily-open = Сегодня у всех одна раздача
home-daily-done = Сегодня сыграно
home-next-rival = Соперник: { $name }
home-streak =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    } подряд
home-back-to-live = К общему столу
