rank =
    { $form ->
        [the]
            { $rank ->
                [1] l’as
                [11] le valet
                [12] la dame
                [13] le roi
               *[other] le { $rank }
            }
        [opening]
            { $rank ->
                [1] L’as
                [11] Le valet
                [12] La dame
                [13] Le roi
               *[other] Le { $rank }
            }
        [to]
            { $rank ->
                [1] à l’as
                [11] au valet
                [12] à la dame
                [13] au roi
               *[other] au { $rank }
            }
        [a]
            { $rank ->
                [1] un as
                [11] un valet
                [12] une dame
                [13] un roi
               *[other] un { $rank }
            }
        [another]
            { $rank ->
                [1] un autre as
                [11] un autre valet
                [12] une autre dame
                [13] un autre roi
               *[other] un autre { $rank }
            }
       *[plain]
            { $rank ->
                [1] as
                [11] valet
                [12] dame
                [13] roi
               *[other] { $rank }
            }
    }
spades =
    { $form ->
        [plural] piques
       *[plain] pique
    }
hearts =
    { $form ->
        [plural] cœurs
       *[plain] cœur
    }
diamonds =
    { $form ->
        [plural] carreaux
       *[plain] carreau
    }
clubs =
    { $form ->
        [plural] trèfles
       *[plain] trèfle
    }
card = { FORM($rank, $form) } de { $suit }
the-card = { FORM($card, "the") }
the-rank = { FORM($rank, "the") }
black-joker =
    { $form ->
        [the] le joker noir
        [opening] Le joker noir
        [to] au joker noir
        [a] un joker noir
        [another] un autre joker noir
       *[plain] joker noir
    }
red-joker =
    { $form ->
        [the] le joker rouge
        [opening] Le joker rouge
        [to] au joker rouge
        [a] un joker rouge
        [another] un autre joker rouge
       *[plain] joker rouge
    }
card-count =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }

locale = fr
list-semicolon = { $rest } ; { $last }
list-comma = { ", " }
sentence-gap = { " " }
