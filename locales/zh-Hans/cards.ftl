rank =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
spades = 黑桃
hearts = 红桃
diamonds = 方块
clubs = 梅花
card = { $suit }{ $rank }
the-card = { $card }
the-rank = { $rank }
black-joker = 小王
red-joker = 大王
card-count = { $count }张牌
locale = zh-Hans
list-semicolon = { $rest }；{ $last }
list-comma = 、
sentence-gap = { "" }
