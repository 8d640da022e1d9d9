advice-draw = 引きましょう。
advice-take = 捨て札を拾いましょう。
advice-take-card = { $card }を拾いましょう。
advice-play = { $card }を出しましょう。
advice-restart = { $suit }をAから積み直しましょう。
advice-unblock = { $card }を{ $rank }と一緒に出して解除しましょう。
advice-unblock-one = { $card }で解除しましょう。
advice-block = { $card }で{ $name }をブロック。
advice-discard = { $card }を捨てましょう。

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
