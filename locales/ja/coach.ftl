advice-draw = 引きましょう。
advice-take = 捨て札を拾いましょう。
advice-take-card = { $card }を拾いましょう。
advice-play = { $card }を出しましょう。
advice-run = 続けて{ $card }まで出しましょう。
advice-restart = { $suit }をAから積み直しましょう。
advice-unblock = { $card }を{ $rank }と一緒に出して解除しましょう。
advice-unblock-one = { $card }で解除しましょう。
advice-block = { $card }で{ $name }をブロック。
advice-discard = { $card }を捨てましょう。
move-draw = 引く
move-take = 拾う
move-block = ブロック
move-discard = 捨てる
move-play = 出す
chance = 勝率は{ $percent }%です。
reason-wins = このターンで勝てるカードがそろっています。
reason-irreplaceable = { $card }は残します。最有力のスートに必要で、手札に1枚しかありません。
reason-blockable = { $suit }は温存します。スタックと違い、手札はブロックされません。
reason-frees = ブロックは控えます。{ $name }がもっとよいスートに移れてしまいます。
reason-feeds = { $card }は残します。捨てると{ $name }に渡ります。

tracker = カード表
tracker-held = 手札
tracker-stacked = スタック
tracker-discarded = 捨て札
tracker-out = 除外
tracker-unseen = 不明
tracker-copies = { $place }{ $count }枚。
stalled = { $name }の{ $suit }に必要な{ $rank }は、切り直しまで出ません。
stalled-held-back = { $name }の{ $suit }に必要な{ $rank }は、切り直しまであなたの手札にしかありません。
stalled-yours = あなたの{ $suit }に必要な{ $rank }は、切り直しまで出ません。
stalled-none = カード切れで止まっているスタックはありません。

review = 振り返り
review-working = 解析中…
review-of = { $name }：{ $text }
review-accuracy = 精度は100点中{ $accuracy }点で、{ $name }と同程度です。
review-luck =
    { $luck ->
        [kind] 引きに恵まれました。
        [unkind] 引きに恵まれませんでした。
       *[even] 引きの運は五分五分でした。
    }
review-lapses =
    { $count ->
        [0] 明らかな悪手はありませんでした。
       *[other] 明らかな悪手が{ $count }手ありました。
    }
review-turn =
    { $cause ->
        [choice] 選択が分かれ目：{ $place }
        [draw] 引きが分かれ目：{ $place }
       *[other] 勝負の分かれ目：{ $place }
    }
review-lapse = 悪手：勝率が{ $points }%下がりました。
review-find = 好手：平凡な手より勝率が{ $points }%上です。
review-draw = この引きで、勝率は{ $before }%から{ $after }%になりました。
review-swing = 前のターンから、勝率は{ $before }%から{ $after }%に変わりました。
review-moves = 試せる手
review-played = 実戦の手。
review-trying = ありえた展開です。手を選んで進めます。
review-return = 実戦に戻る
review-openings = あと1回の交換でできる役は、{ $count }回中{ $made }回完成。相手には同じ好機が1人約{ $theirs }回ありました。
review-pace = 交換1回に{ $own }秒、相手は{ $theirs }秒でした。
review-missed = この役まで、あと交換1回でした。
review-missed-for = この役まであと交換1回の状態が、{ $seconds }秒続きました。
review-passed = この2点の役を見送り、1点を取りました。
review-lead = この役で、最後の首位交代が起きました。
review-grab = 争奪戦のカードは{ $cards }枚。取られた{ $points }点のうち、この席は{ $own }点です。

advice-swap = { $give }を{ $take }と交換
advice-grab = { $cards }を取る
advice-call = 今すぐ宣言
advice-sweep = スイープでよい手札を狙う
advice-replenish = 場替えに賛成
advice-mad-grab = 争奪戦を宣言
advice-pass = パス
because-makes = { $advice }：{ $set }で{ $points }点です。
because-sets-up = { $advice }：次に{ $card }で役ができます。
because-outs = { $advice }：役になるカードが{ $before }枚から{ $after }枚に。
because-closer = { $advice }：残り3枚とよく合います。
because-no-swap = { $advice }：交換では役ができません。
