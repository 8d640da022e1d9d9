rank =
    { $form ->
        [the]
            { $rank ->
                [1] el as
                [11] la jota
                [12] la reina
                [13] el rey
               *[other] el { $rank }
            }
        [another]
            { $rank ->
                [1] otro as
                [11] otra jota
                [12] otra reina
                [13] otro rey
               *[other] otro { $rank }
            }
       *[plain]
            { $rank ->
                [1] as
                [11] jota
                [12] reina
                [13] rey
               *[other] { $rank }
            }
    }
spades = picas
hearts = corazones
diamonds = diamantes
clubs = tréboles
card = { FORM($rank, $form) } de { $suit }
the-card = { FORM($card, "the") }
the-rank = { FORM($rank, "the") }
black-joker =
    { $form ->
        [the] el comodín negro
        [another] otro comodín negro
       *[plain] comodín negro
    }
red-joker =
    { $form ->
        [the] el comodín rojo
        [another] otro comodín rojo
       *[plain] comodín rojo
    }
card-count =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }

locale = es
list-semicolon = { $rest }; { $last }
list-comma = { ", " }
sentence-gap = { " " }
