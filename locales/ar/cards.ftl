rank =
    { $form ->
        [bare]
            { $rank ->
                [1] آس
                [11] ولد
                [12] بنت
                [13] ملك
               *[other] { $rank }
            }
        [the]
            { $rank ->
                [1] الآس
                [11] الولد
                [12] البنت
                [13] الملك
               *[other] الورقة { $rank }
            }
       *[plain]
            { $rank ->
                [1] الآس
                [11] الولد
                [12] البنت
                [13] الملك
               *[other] { $rank }
            }
    }
spades = البستوني
hearts = الكبة
diamonds = الديناري
clubs = السباتي
card = ‏{ FORM($rank, "bare") } { $suit }
the-card = { $card }
the-rank = { $rank }
black-joker = الجوكر الأسود
red-joker = الجوكر الأحمر
card-count =
    { PLURAL($count) ->
        [zero] لا أوراق
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }

locale = ar-u-nu-latn
list-semicolon = { $rest }؛ { $last }
list-comma = { "، " }
sentence-gap = { " " }
