home = ホーム
page-title = { $title } · Stackhouse
announcements = お知らせ
go-home = ホーム画面へ
nowhere-title = 何もありません
nowhere = このアドレスにStackhouseの画面はありません。
no-game-title = 開くゲームがありません

you = あなた
name-and-score = { $name } { $score }

note-match = ゲーム{ $game }/{ $games }
note-open-hands = 手札公開
note-deal = 配札{ $deal }
note-first-to = { $goal }まで先着
note-most-points = 最多得点で勝ち
note-assisted = 補助あり
note-head-start = 持ち点：{ $points }
hint = ヒント
undo = 戻す
pause = 中断
menu = メニュー
menu-rules = ルール
menu-keys = キー操作
menu-new-game = 新規ゲーム
resign = 投了
resign-title = 投了しますか？
resign-text = ここで終了し、負けとして記録されます。
resign-no = 続ける
new-game-title = 新しいゲームを始めますか？
new-game-match = 0点から新しいマッチを始めます。今のマッチは保存されています。
new-game-friends = 全員に配り直します。今のゲームは保存されています。
full-screen = 全画面
key-help = この一覧
key-hint = ヒント
key-undo = 戻す
key-pause = 中断・再開
key-read = 卓の状況を読み上げる
log = ログ

rejected-paused = ゲームは中断中です。
rejected-hand-changed = 残念、手札がすでに変わっていました。
rejected-unanswered = あなたの手にホストが応答していません。
undone = 戻しました。
undone-assisted = 戻しました。このゲームは補助ありになります。
nothing-to-undo = 戻せる手はありません。

paused = 中断中
resume = 再開
go = 開始！
curtain = カーテン
curtain-pass-to = { $name }に渡してください
curtain-look-away = ほかの人は見ないでください。
i-am = { $name }です
recap = 前の番からの動き
recap-close = 自分の番へ
what-happened = これまでの動き

result = 結果
result-you-win = あなたの勝ち！
result-wins = { $name }の勝ち
result-shared = { $names }の同時優勝
result-resigned = 投了しました
result-you-win-match = マッチに勝利！
result-wins-match =
    { $count ->
        [1] { $names }がマッチに勝利
       *[other] { $names }がマッチで同時優勝
    }
match-so-far = { $games }ゲーム中{ $played }ゲーム終了：{ $totals }。
match-over = マッチは{ $names }の勝ちです：{ $totals }。
play-again = もう一度
result-retry = 同じ配札で再戦
next-game = 次のゲーム
result-replay = リプレイ
result-see-table = 卓を見る
result-places = 順位
result-match-total = 合計{ $total }
best-first-win = このレベルで初勝利
best-quickest-win = 最速勝利：{ $length }
best-score = 自己ベスト更新：{ $score }
best-streak = 連勝記録更新：{ $wins }連勝
try-standard = 本来のルールに挑戦
try-bots =
    { $level ->
        [easy] 初級ボットと対戦
        [expert] 上級ボットに挑戦
       *[normal] 中級ボットと対戦
    }
try-rival = 次のライバル：{ $name }
try-ladder = ライバルを選ぶ
try-friends = 友だちと遊ぶ
try-lessons = レッスンを受ける

tip-block = ブロック！解除するか、Aから新しく始めるまで積めません。
tip-fast-forward = 出せないターンは早送りが代行。ボタンでオフに。
tip-take = そのターンに出すなら、引く代わりに捨て札を拾えます。
tip-sweep = スイープで全員の手札が右へ。誰でも使えるので、役はすぐ宣言を。
tip-replenish = 手詰まり？全員が場替えに賛成すると、場の2枚が替わります。
tip-mad-grab = 争奪戦！全カードが中央に。役になる4枚を相手より先に取りましょう。
expert-download = 上級ボットの読み込み
expert-awaited = 上級ボットを読み込めません。再試行中…
expert-stand-in = 弱いボットで続行
