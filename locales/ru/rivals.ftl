rivals-title = Соперники в { $game }
rivals-rules =
    { $game ->
        [stacked] Один на один, по правилам Дуэли.
       *[smokestack] Один на один, у каждого свой темп.
    } Играйте в любом порядке. После подсказки или глубокой отмены ходов в рейтинг идёт только поражение.
rivals-next = Далее
rivals-play = Играть с { $name }
rivals-record = Побед: { $won } из { $played }
rivals-rated = Рейтинг { $rating }
rated-left-title = Сдать оставленную партию?
rated-left-text = Рейтинговая партия (соперник — { $name }) не закончена. Если начать новую, она станет поражением.
rated-left-yes = Сдаться и начать
rated-left-no = Оставить
rated-delete-text = Это рейтинговая партия: удаление считается поражением.
rival-stacked-lotte = Ещё учится. Почти не смотрит в сброс и никогда не блокирует.
rival-stacked-femi = Вечно спешит. Занят своей стопкой и сбрасывает хорошие карты.
rival-stacked-hugo = Блокирует при любой возможности и любой ценой.
rival-stacked-ines = Играет крепко, но порой сбрасывает не глядя.
rival-stacked-greta = Копит карты, которые нужны вам.
rival-stacked-jun = Учится у эксперта и почти всегда играет по учебнику.
rival-stacked-kit = Держит цепочку в руке, пока вы можете её заблокировать.
rival-stacked-edith = Эксперт. Считает все карты и ждёт своего часа.
rival-smokestack-lotte = Ещё учится. Не торопится и упускает почти все обмены.
rival-smokestack-femi = Руки быстрые, но на квадрат почти не смотрит.
rival-smokestack-hugo = Зовёт Трубочиста, чуть только не понравятся карты.
rival-smokestack-ines = Объявляет первый же набор.
rival-smokestack-greta = Копит карты, пока они не дадут два очка.
rival-smokestack-jun = Играет быстро и ровно, без дурных привычек.
rival-smokestack-kit = Считает карты и думает на обмен вперёд.
rival-smokestack-edith = Эксперт. Всё замечает и успевает первой.
rating = Ваш рейтинг
rating-change = Рейтинг { $rating } ({ $change })
rating-best = Ваш лучший рейтинг: { $rating } ({ $change })
rating-chart =
    Ваш рейтинг за { $count ->
        [one] { $count } последний результат
        [few] { $count } последних результата
       *[many] { $count } последних результатов
    }: от { $first } до { $last }, максимум — { $highest }
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
calendar-day = { $date }: сыграно { $done } из { $count }
calendar-keeping = День идёт в серию, если сделать ход в этот день и доиграть не позже следующего. Сдача и решение не в счёт.
calendar-past = Прошедший день засчитается, но серию не восстановит.
calendar-puzzle = Задача дня
calendar-daily = { $name } дня
calendar-state =
    { $state ->
        [won] Победа
        [lost] Сыграно
        [solved] Решено
        [hinted] С подсказкой
        [missed] Не решено
       *[open] Не сыграно
    }
rivals-options = Опции
rivals-lab = Лаборатория
today-puzzles = Задачи
