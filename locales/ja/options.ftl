options-title = { $game }の対戦設定
options-rules = ルール
options-players = プレイヤー
options-more = このゲーム
options-way = どう遊びますか？
options-way-bots = ボットと対戦
options-way-bots-note = ボットに見えるのは、その席の人に見えるものだけです。
options-way-pass = 端末を回す
options-way-pass-note = 順番に遊びます。本人が端末を持つまで、手札はカーテンで隠れます。
options-way-links = リンクを送る
options-way-links-note = 各自の端末で、都合のよいときに順番に遊びます。ゲームはリンクにして、好きなチャットアプリで送れます。
options-mailbox = 最初のリンクのあとは、ターンを自動で届ける
options-way-tabletop = 卓上
options-way-tabletop-note = タブレットを囲んで2～4人、またはキーボードで2人が同時に遊びます。手札は公開です。
options-seat-name = プレイヤー{ $number }の名前
options-seat-kind = プレイヤー{ $number }の種類
options-seat-person = 人
options-seat-easy = 初級
options-seat-normal = 中級
options-seat-expert = 上級
options-unnamed = プレイヤー{ $number }
options-add-player = 1人増やす
options-remove-player = 1人減らす
options-match = マッチのゲーム数
options-deal = 配札番号（同じ配札で遊ぶとき）
options-deal-any = 自動
options-start = ゲーム開始

options-no-person = 少なくとも1席は人にしてください。
options-same-name = 同じ名前のプレイヤーがいます。誰の番かわかるよう、片方を変えてください。
options-tabletop-full = 卓上で遊べるのは4人までです。
options-bad-deal = 配札番号は、0から9007199254740991までの整数です。
options-bad-link = このリンクのルールでは遊べないため、ルールは変更していません。{ $cause }

custom-rules = カスタムルール
custom-rules-preset = プリセット
custom-rules-more = 他のプリセット
custom-rules-in-use = 今の変更点：{ $changes }。
custom-rules-name = このルールの名前
custom-rules-keep = 保存
custom-rules-forget = 削除
custom-rules-needs-name = 先にルールの名前を付けてください。
custom-rules-name-taken = その名前は別のルールで使われています。ほかの名前にしてください。
custom-rules-kept = 自分のルール
custom-rules-link = このルールのリンク
custom-rules-copy = コピー
custom-rules-share = 共有
custom-rules-copied = リンクをコピーしました。
custom-rules-copy-by-hand = リンクを選択しました。手動でコピーしてください。

preset-classic = クラシック
preset-classic-length = 2～4人、約25分
preset-classic-note = 作者が書いたとおりのルールです。
preset-classic-game = STACKED! クラシック
preset-brisk = 快速
preset-brisk-length = 2～4人、約14分
preset-brisk-note = 同じゲームを、より速く：{ $changes }。
preset-brisk-game = STACKED! 快速
preset-sprint = スプリント
preset-sprint-length = 2～4人、約3分
preset-sprint-note = 7までの短期戦。
preset-sprint-game = STACKED! スプリント
preset-lively = 白熱
preset-lively-length = 2～4人、約12分
preset-lively-note = 少ない待ち時間でKまで：{ $changes }。
preset-lively-game = STACKED! 白熱
preset-duel = デュエル
preset-duel-length = 2人、約4分
preset-duel-note = 1対1で、9まで。
preset-duel-game = STACKED! デュエル
preset-original = 原作
preset-original-length = 約1分
preset-original-note = 考案者のルールです。スート、ストレート、数字のどれも得点になります。
preset-original-game = Smokestack
preset-easy = かんたん
preset-easy-length = 約1分半
preset-easy-note = 役は同じスート4枚だけです。
preset-easy-game = Smokestack（スートのみ）
preset-ranks = 数字のみ
preset-ranks-length = 約5分
preset-ranks-note = 役は同じ数字4枚だけ。考案者による難しめのルールです。
preset-ranks-game = Smokestack（数字のみ）
preset-party = パーティー
preset-party-length = 約1分
preset-party-note = ジョーカーが入り、争奪戦は自動で始まります。ターン制では遊べません。
preset-party-game = Smokestack パーティー

setup-custom = { $game }（{ $changes }）
setup-in-turns = { $setup }・ターン制

option-draw = 引く枚数
option-draw-change = ドロー{ $value }枚
option-goal = ゴールのカード
option-goal-value = { $rank }
option-goal-change = ゴールは{ $rank }
option-decks = トランプの組数
option-decks-change = トランプ{ $value }組
option-hand = 手札の枚数
option-hand-change = 手札{ $value }枚
option-reach = 拾える捨て札の範囲
option-reach-value =
    { $value ->
        [200] 全部
       *[other] { $value }
    }
option-reach-change =
    { $value ->
        [200] どの捨て札も拾える
       *[other] 捨て札{ $value }枚目まで拾える
    }
option-unblock = 解除に必要な枚数
option-unblock-change = 1枚で解除
option-jokers = 万能のジョーカー2枚
option-jokers-change = ジョーカーあり
option-ranks_only = 数字のみ：考案者の難しめのルール
option-ranks_only-change = 数字のみ
option-sweep_rest_ms = スイープ間隔：同じ人が次に使えるまで
option-sweep_rest_ms-value =
    { $value ->
        [0] なし
       *[other] { $seconds }秒
    }
option-sweep_rest_ms-change = スイープ間隔{ $seconds }秒
option-turns = ターン制（時間制限なし）
option-suits_only = スートのみ：考案者の最もやさしいルール
option-suits_only-change = スートのみ
option-sudden_grab = 即争奪戦：山札が尽きたらすぐ開始
option-sudden_grab-change = 即争奪戦
option-head_start = ハンデ
option-head_start-change = プレイヤー{ $player }に持ち点{ $value }点

handicap-text = 最初に持ち点を付けると、親子でも互角に遊べます。まずは前回の点差を目安にしましょう。
handicap-of = { $name }の持ち点
