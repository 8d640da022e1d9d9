rank =
    { $form ->
        [accusative]
            { $rank ->
                [1] туза
                [2] двойку
                [3] тройку
                [4] четвёрку
                [5] пятёрку
                [6] шестёрку
                [7] семёрку
                [8] восьмёрку
                [9] девятку
                [10] десятку
                [11] валета
                [12] даму
                [13] короля
               *[other] { $rank }
            }
        [genitive]
            { $rank ->
                [1] туза
                [2] двойки
                [3] тройки
                [4] четвёрки
                [5] пятёрки
                [6] шестёрки
                [7] семёрки
                [8] восьмёрки
                [9] девятки
                [10] десятки
                [11] валета
                [12] дамы
                [13] короля
               *[other] { $rank }
            }
        [instrumental]
            { $rank ->
                [1] тузом
                [2] двойкой
                [3] тройкой
                [4] четвёркой
                [5] пятёркой
                [6] шестёркой
                [7] семёркой
                [8] восьмёркой
                [9] девяткой
                [10] десяткой
                [11] валетом
                [12] дамой
                [13] королём
               *[other] { $rank }
            }
        [prepositional]
            { $rank ->
                [1] тузе
                [2] двойке
                [3] тройке
                [4] четвёрке
                [5] пятёрке
                [6] шестёрке
                [7] семёрке
                [8] восьмёрке
                [9] девятке
                [10] десятке
                [11] валете
                [12] даме
                [13] короле
               *[other] { $rank }
            }
        [digit]
            { $rank ->
                [1] туз
                [11] валет
                [12] дама
                [13] король
               *[other] { $rank }
            }
       *[plain]
            { $rank ->
                [1] туз
                [2] двойка
                [3] тройка
                [4] четвёрка
                [5] пятёрка
                [6] шестёрка
                [7] семёрка
                [8] восьмёрка
                [9] девятка
                [10] десятка
                [11] валет
                [12] дама
                [13] король
               *[other] { $rank }
            }
    }
spades =
    { $form ->
        [genitive] пик
       *[plain] пики
    }
hearts =
    { $form ->
        [genitive] червей
       *[plain] черви
    }
diamonds =
    { $form ->
        [genitive] бубен
       *[plain] бубны
    }
clubs =
    { $form ->
        [genitive] треф
       *[plain] трефы
    }
black-joker =
    { $form ->
        [accusative] чёрного джокера
        [genitive] чёрного джокера
        [instrumental] чёрным джокером
       *[plain] чёрный джокер
    }
red-joker =
    { $form ->
        [accusative] красного джокера
        [genitive] красного джокера
        [instrumental] красным джокером
       *[plain] красный джокер
    }
card = { FORM($rank, $form) } { FORM($suit, "genitive") }
the-card = { FORM($card, $form) }
the-rank = { FORM($rank, $form) }
card-count =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
locale = ru
list-semicolon = { $rest }; { $last }
list-comma = { ", " }
sentence-gap = { " " }
