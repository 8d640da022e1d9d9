puzzles-title = パズル
puzzles-loading = パズルを読み込み中…
puzzles-not-loaded = パズルをダウンロードできませんでした。接続を確認して、もう一度お試しください。
puzzles-daily = 今日のパズル
puzzles-daily-note = 全員が同じ問題
puzzles-daily-mark =
    { $mark ->
        [solved] 今日は正解
        [hinted] 今日はヒントありで正解
       *[missed] 今日は挑戦済み
    }
puzzles-run = どんどん解く
puzzles-run-note = 実力に合った問題を次々に
puzzles-rush = ラッシュ
puzzles-rush-note = 3分で何問解けるか
puzzles-rush-best = 制限時間3分。ベストは{ $solved }問です。
puzzles-games = 出題するゲーム
puzzles-both = 両方
puzzles-rating = パズルのレート
puzzles-solved = 挑戦した{ $tried }問中、{ $solved }問に正解しました。
puzzles-none-tried = ヒントなしで解くと、レートが動き始めます。

puzzle = パズル
puzzle-heading = パズル{ $number } · { $grade ->
        [first-steps] 入門
        [easy] 初級
        [medium] 中級
       *[hard] 上級
    }
puzzle-rated-heading = { $heading } · { $rating }
puzzle-daily-heading = { $date }のパズル
puzzle-missing-title = パズルが見つかりません
puzzle-missing = このバージョンにパズル{ $number }はありません。友だちから届いた場合は、再読み込みして最新版にしてください。
puzzle-too-early = この端末では、まだその日になっていません。このパズルは{ $date }に公開されます。
puzzle-goal-win = このターンで勝ちましょう。
puzzle-goal-height = このターンで{ $rank }まで積みましょう。
puzzle-goal-stop = 次のターンで{ $name }が勝ちます。止める手を探しましょう。
puzzle-goal-starve = { $name }の{ $suit }を枯らしましょう。必要な札1種を、全部スタックか自分の手札に収めて番を終えます。
puzzle-goal-grab = { $points }点になるまで役を取りましょう。{ $name }は見ているだけです。
puzzle-goal-swaps =
    { $swaps ->
        [0] 目標は{ $points }点。もう交換はできません。
       *[other] 交換あと{ $swaps }回で{ $points }点に。宣言のたびに4枚引きます。
    }
puzzle-goal-improve = ここで損をしました。よりよい手は？
puzzle-deck = 山札（上から）
puzzle-rivals-hand = { $name }の手札
puzzle-cards = { $label }：{ $cards }。
puzzle-solved = 正解！
puzzle-failed =
    { $kind ->
        [win] それではこのターンに勝てません。
        [height] 目標の高さに届きません。
        [stop] それでも{ $name }が勝ちます。
        [starve] { $name }はまだ全部そろえられます。
        [grab] 役が残らず、点が足りません。
        [swaps] 交換を使い切り、点が足りません。
       *[other] もっとよい手があります。
    }
puzzle-showing = 解答をご覧ください。
puzzle-shown = これが解答です。
puzzle-dead-end = ここからは達成できません。やり直しましょう。
puzzle-barred = このパズルでは、その手は使えません。
puzzle-retry = 再挑戦
puzzle-restart = 最初から
puzzle-solution = 解答
puzzle-show-solution = 解答を見る
puzzle-give-up-title = この挑戦をあきらめますか？
puzzle-give-up-text = 記録されるのは最初の挑戦だけで、今回は不正解になります。
puzzle-give-up-no = 続ける
puzzle-next = 次へ
puzzle-more = ほかのパズル
puzzle-share = このパズルを共有
puzzle-link = このパズルのリンク
puzzle-link-note = 解く前の状態で開きます。
puzzle-key-restart = パズルをやり直す

rush-title = パズルラッシュ
rush-rules = 3分間で、できるだけ多くのパズルを解きます。問題はだんだん難しくなり、ヒントはありません。3回ミスすると終了です。
rush-start = ラッシュ開始
rush-heading = { $time } · 正解 { $solved } · ミス { $missed }/{ $lives }
rush-result = { $solved }問正解
rush-best = 自己ベスト
rush-best-so-far = ベストは{ $solved }問です。
rush-again = もう一度
rush-tried = { $number }：{ $mark ->
        [solved] 正解
       *[missed] ミス
    }
rush-tried-title = 今回のパズル

lapses-offer = 解き直す
lapses-heading = 解き直し { $number }/{ $count }
lapses-back = リプレイに戻る
lapses-missing = そのゲームには、解き直す手がありません。
