rank =
    { $rank ->
        [1]
            { $form ->
                [nom] das Ass
                [acc] das Ass
                [dat] dem Ass
                [zu] zum Ass
                [ein] ein Ass
                [der] das
                [den] das
                [dem] dem
                [zum] zum
                [einen] ein
               *[plain] Ass
            }
        [11]
            { $form ->
                [nom] der Bube
                [acc] den Buben
                [dat] dem Buben
                [zu] zum Buben
                [ein] einen Buben
                [der] der
                [den] den
                [dem] dem
                [zum] zum
                [einen] einen
                [oblique] Buben
               *[plain] Bube
            }
        [12]
            { $form ->
                [nom] die Dame
                [acc] die Dame
                [dat] der Dame
                [zu] zur Dame
                [ein] eine Dame
                [der] die
                [den] die
                [dem] der
                [zum] zur
                [einen] eine
               *[plain] Dame
            }
        [13]
            { $form ->
                [nom] der König
                [acc] den König
                [dat] dem König
                [zu] zum König
                [ein] einen König
                [der] der
                [den] den
                [dem] dem
                [zum] zum
                [einen] einen
               *[plain] König
            }
       *[other]
            { $form ->
                [nom] die { $rank }
                [acc] die { $rank }
                [dat] der { $rank }
                [zu] zur { $rank }
                [ein] eine { $rank }
                [der] die
                [den] die
                [dem] der
                [zum] zur
                [einen] eine
               *[plain] { $rank }
            }
    }
spades = Pik
hearts = Herz
diamonds = Karo
clubs = Kreuz
card =
    { $form ->
        [nom] { FORM($rank, "der") } { $suit }-{ $rank }
        [acc] { FORM($rank, "den") } { $suit }-{ FORM($rank, "oblique") }
        [dat] { FORM($rank, "dem") } { $suit }-{ FORM($rank, "oblique") }
        [zu] { FORM($rank, "zum") } { $suit }-{ FORM($rank, "oblique") }
        [ein] { FORM($rank, "einen") } { $suit }-{ FORM($rank, "oblique") }
       *[plain] { $suit }-{ $rank }
    }
the-card = { FORM($card, "acc") }
the-rank = { FORM($rank, "acc") }
black-joker =
    { $form ->
        [nom] der schwarze Joker
        [acc] den schwarzen Joker
        [dat] dem schwarzen Joker
       *[plain] schwarzer Joker
    }
red-joker =
    { $form ->
        [nom] der rote Joker
        [acc] den roten Joker
        [dat] dem roten Joker
       *[plain] roter Joker
    }
card-count =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }

locale = de
list-semicolon = { $rest }; { $last }
list-comma = { ", " }
sentence-gap = { " " }
