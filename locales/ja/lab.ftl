lab-title = テストラボ
lab-intro = ルールを変え、この端末でボットに何千ゲームも対戦させて、効果を確かめましょう。
lab-game = ゲーム
lab-compare = 比較
lab-two-sets = 2つのルール
lab-sweep = 1項目の全範囲
lab-first-rules = 1つ目：{ $rules }
lab-second-rules = 2つ目：{ $rules }
lab-base-rules = ルール：{ $rules }
lab-done = 完了
lab-option = 変える項目
lab-swept = { $option }：{ $value }
lab-by-option = 「{ $option }」の値ごと
lab-seats = 人数
lab-bots = ボット
lab-games = 各ルールの対戦数
lab-run = テストを実行
lab-cancel = 中止
lab-progress = 対戦済み
lab-bad-link = このリンクのテストは、途切れているか書き換えられています。送り直してもらうか、ここで設定してください。
lab-failed = テストを実行できませんでした。接続を確認して、もう一度お試しください。

lab-results = ボットの対戦結果
lab-played = ルールごとにボットが{ $games }ゲームを対戦しました。各数値には、偶然による幅（95%信頼区間）を添えています。
lab-cancelled = 途中で止めました。数値は対戦済みのゲームのものです。
lab-no-difference = 偶然を超える差はありません。
lab-difference =
    { $figure }：「{ $one }」の{ $first }から「{ $other }」の{ $second }に{ $direction ->
        [falls] 下がりました
       *[rises] 上がりました
    }。
lab-share = このテストを共有
lab-link = このテストのリンク
lab-link-note = どの端末で開いても、同じゲームを再実行します。
lab-csv = CSVで保存
lab-try = 自分で確かめる
lab-try-note = 対戦を見るか、自分で遊んでみましょう。
lab-watch =
    { $example ->
        [shortest] 最短
        [typical] 標準
       *[longest] 最長
    }
lab-watch-game =
    { $example ->
        [shortest] 最短のゲームを見る：{ $rules }
        [typical] 標準的なゲームを見る：{ $rules }
       *[longest] 最長のゲームを見る：{ $rules }
    }
lab-play = 遊ぶ
lab-play-rules = このルールで遊ぶ：{ $rules }
lab-spread =
    { $unit ->
        [rounds] 長さ（巡）別のゲーム数
       *[minutes] 長さ（分）別のゲーム数
    }
lab-column-rules = ルール
lab-column-value = 値
lab-column-interval = 95%信頼区間
lab-number = { $value }
lab-percent = { $value }%
lab-interval = { $low }～{ $high }
lab-switch =
    { $value ->
        [0] オフ
       *[other] オン
    }

question-length = 長さは？
question-length-note = ターン制では、引く・出す・交換・捨てるをそれぞれ{ $seconds }秒と数えます。リアルタイムでは、ボットの速さは「ふつう」です。
question-waiting = 待ち時間は？
question-waiting-note =
    { $game ->
        [stacked] 空ターンとは、カードを1枚も出さないターンです。判断とは、拾う・積む・ブロックのどれかを選べる場面です。
       *[smokestack] 待ち時間は、誰の役かを問わず、役から次の役までの時間です。
    }
question-fairness = 公平？
question-fairness-note = 順番がある場合は、席1が先手です。
question-judgement = 判断力は報われる？
question-judgement-note = 上級1人が格下のボットと、10分の1のゲーム数を対戦します。運だけなら勝率は{ $share }です。
question-closeness = 接戦になる？
question-closeness-note = 逆転勝ちとは、中間時点で首位でなかったプレイヤーの勝ちです。
question-rules = 出番のあるルールは？
question-rules-note = 全プレイヤーの合計です。

lab-seat = 席{ $number }の勝率
figure-median_rounds = 標準的なゲームの巡数
figure-p10_rounds = 短いゲームの巡数（1割はこれより短い）
figure-p90_rounds = 長いゲームの巡数（1割はこれより長い）
figure-median_minutes = 標準的なゲームの時間（分）
figure-p10_minutes = 短いゲームの時間（分）
figure-p90_minutes = 長いゲームの時間（分）
figure-called = 打ち切りになったゲーム
figure-idle_turns = 空ターン
figure-longest_drought = 1ゲーム中の、1人の最長連続空ターン
figure-decisions_per_turn = 1ターンの判断数
figure-discards_per_turn = 1ターンの捨て札数
figure-longest_wait = 1ゲーム中の、役の最長待ち時間（秒）
figure-swaps_per_set = 役1つあたりの交換数
figure-expert_wins = 上級の勝率
figure-wins_from_behind = 逆転勝ち
figure-lead_changes = 1ゲームの首位交代数
figure-final_margin = 勝者のリード
figure-blocks = 1ゲームのブロック数
figure-unblocks = 1ゲームの解除数
figure-takes = 1ゲームで拾った捨て札
figure-kills = 1ゲームで崩したスタック
figure-stealth_wins = ステルス勝ちのゲーム
figure-smokestacks = 1ゲームのSmokestack数
figure-straight_stacks = 1ゲームのストレートスタック数
figure-double_smokestacks = 1ゲームのダブルSmokestack数
figure-sweeps = 1ゲームのスイープ数
figure-replenishes = 1ゲームの場替え数
figure-grabs = 1ゲームの争奪戦で取った役
