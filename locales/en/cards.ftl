## Cards. These, like every phrase, are also given $form: see docs/languages.md.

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

## Lists, numbers and dates

# The locale by which the browser writes them.
locale = en-GB
list-semicolon = { $rest }; { $last }
list-comma = { ", " }
# What stands between two sentences.
sentence-gap = { " " }
