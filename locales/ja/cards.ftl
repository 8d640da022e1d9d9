rank =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
spades = スペード
hearts = ハート
diamonds = ダイヤ
clubs = クラブ
card = { $suit }の{ $rank }
the-card = { $card }
the-rank = { $rank }
black-joker = 黒のジョーカー
red-joker = 赤のジョーカー
card-count = { $count }枚

locale = ja
list-semicolon = { $rest }／{ $last }
list-comma = 、
sentence-gap = { "" }
