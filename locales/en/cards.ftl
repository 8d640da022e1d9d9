## Cards

rank =
    { $rank ->
        [1] ace
        [11] jack
        [12] queen
        [13] king
       *[other] { $rank }
    }
spades = spades
hearts = hearts
diamonds = diamonds
clubs = clubs
card = { $rank } of { $suit }
the-card = the { $card }
the-rank = the { $rank }
black-joker = black joker
red-joker = red joker
card-count =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }

## Lists

list-and = { $rest } and { $last }
list-comma = { $rest }, { $last }
list-semicolon = { $rest }; { $last }
