rank =
    { $form ->
        [o]
            { $rank ->
                [12] a
               *[other] o
            }{ " " }
        [do]
            { $rank ->
                [12] da
               *[other] do
            }{ " " }
        [no]
            { $rank ->
                [12] na
               *[other] no
            }{ " " }
        [pelo]
            { $rank ->
                [12] pela
               *[other] pelo
            }{ " " }
        [outro]
            { $rank ->
                [12] outra
               *[other] outro
            }{ " " }
       *[plain] { "" }
    }{ $rank ->
        [1] ás
        [11] valete
        [12] dama
        [13] rei
       *[other] { $rank }
    }
spades = espadas
hearts = copas
diamonds = ouros
clubs = paus
card = { FORM($rank, $form) } de { $suit }
the-card = { FORM($card, "o") }
the-rank =
    { $form ->
        [do] { FORM($rank, "do") }
       *[other] { FORM($rank, "o") }
    }
black-joker =
    { $form ->
        [o] o curinga
        [do] do curinga
        [pelo] pelo curinga
       *[plain] curinga
    } preto
red-joker =
    { $form ->
        [o] o curinga
        [do] do curinga
        [pelo] pelo curinga
       *[plain] curinga
    } vermelho
card-count =
    { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }

locale = pt-BR
list-semicolon = { $rest }; { $last }
list-comma = { ", " }
sentence-gap = { " " }
