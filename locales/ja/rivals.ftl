rivals-title = { $game }のライバル
rivals-rules =
    { $game ->
        [stacked] デュエルのルールで1対1の対戦です。
       *[smokestack] 1対1の対戦で、速さは相手ごとに違います。
    }好きな順に挑めます。ヒントを使ったり大きく手を戻したりすると、負けだけがレートに反映されます。
rivals-next = 次
rivals-play = { $name }と対戦
rivals-record = { $played }戦{ $won }勝
rivals-rated = レート{ $rating }
rated-left-title = 中断したゲームを投了しますか？
rated-left-text = { $name }とのレート戦が終わっていません。新しく始めると負けとして記録されます。
rated-left-yes = 投了して始める
rated-left-no = 残す
rated-delete-text = レート戦なので、削除すると負けとして記録されます。

rival-stacked-lotte = まだ勉強中。捨て札をほとんど見ず、ブロックもしません。
rival-stacked-femi = せっかち。自分のスタックに夢中で、よい札も捨てます。
rival-stacked-hugo = どんなに損でも、できるときは必ずブロックします。
rival-stacked-ines = 堅実ですが、たまにうっかり捨てます。
rival-stacked-greta = あなたに必要な札を抱え込みます。
rival-stacked-jun = 達人を研究し、ほぼ定石どおりに打ちます。
rival-stacked-kit = ブロックされなくなるまで連番を温存します。
rival-stacked-edith = 達人。すべての札を数え、好機を待ちます。
rival-smokestack-lotte = まだ勉強中。のんびり屋で、交換の機会をよく逃します。
rival-smokestack-femi = 手は速いものの、場をほとんど見ていません。
rival-smokestack-hugo = 手札が気に入らないと、すぐスイープします。
rival-smokestack-ines = 最初に見つけた役で宣言します。
rival-smokestack-greta = 2点の役になるまで札を抱えます。
rival-smokestack-jun = 手際よく安定していて、悪い癖がありません。
rival-smokestack-kit = 札を数え、1手先の交換まで読みます。
rival-smokestack-edith = 達人。何も見逃さず、誰よりも先に取ります。

rating = あなたのレート
rating-change = レート{ $rating }（{ $change }）
rating-best = 自己最高レート：{ $rating }（{ $change }）
rating-chart = 直近{ $count }回のレートの推移：{ $first }から{ $last }、最高{ $highest }

calendar-earlier = 前の月
calendar-later = 次の月
calendar-day = { $date }：{ $count }件中{ $done }件プレイ済み
calendar-keeping = その日に1手以上指し、翌日までに最後まで遊ぶと連続記録になります。投了や解答を見た場合は対象外です。
calendar-past = 過去の日の分もプレイ済みになりますが、途切れた連続記録は戻りません。
calendar-puzzle = デイリーパズル
calendar-daily = デイリー{ $name }
calendar-state =
    { $state ->
        [won] 勝利
        [lost] プレイ済み
        [solved] 正解
        [hinted] ヒントありで正解
        [missed] 挑戦済み
       *[open] 未プレイ
    }
rivals-options = 対戦設定
rivals-lab = テストラボ
today-puzzles = パズル
