lesson = レッスン
lesson-heading = レッスン{ $number }/{ $count }：{ $title }
lesson-not-quite = おしい。
lesson-next = 次へ
lesson-skip = とばす
lesson-leave = やめる
lesson-more = 続きを学ぶ
lesson-play = { $game }で遊ぶ
lessons-core-title = これでもう遊べます
lessons-core-text = さっそくボット3人と対戦するか、あと1分でコツも覚えましょう。
lessons-done-title = ルールはこれで全部です
lessons-done-text = ボット3人が待っています。ヒントはいつでも使えます。

lesson-start-title = 積み始める
lesson-start-step-1-ask = 「引く」を押します。
lesson-start-step-2 = Aです！スタックはAから。出せるカードは浮きます。{ lesson-start-step-2-ask }
lesson-start-step-2-ask = 「出す」を押します。
lesson-start-step-3 = 次のハートの2がありません。捨てるとターン終了。{ lesson-start-step-3-ask }
lesson-start-step-3-ask = 不要な札を選び「捨てる」を押します。
lesson-start-passed = これで1ターン。引いて、出せれば出して、捨てます。

lesson-run-title = 連番で出す
lesson-run-step-1 = ハートの3、4、5があり、足りないのは2だけ。{ lesson-run-step-1-ask }
lesson-run-step-1-ask = 「引く」を押します。
lesson-run-step-2 = 来ました。連番なら一度に何枚でも出せます。{ lesson-run-step-2-ask }
lesson-run-step-2-ask = 「2–5出す」を押すか、5をスタックへドラッグ。
lesson-run-passed = 一度に4枚。この先積むカードは残しておきましょう。

lesson-take-title = 捨て札を拾う
lesson-take-step-1-ask = 捨て札の6をタップします。
lesson-take-step-2 = 拾ったカードは、そのターンに必ず出します。{ lesson-take-step-2-ask }
lesson-take-step-2-ask = 6と7を出します。
lesson-take-passed = 拾えるのは手札が5枚以上のとき。4枚以下なら7枚になるまで引きます。

lesson-block-title = ブロックする
lesson-block-step-1-ask = 「引く」を押します。
lesson-block-step-2 = 積む代わりに、相手の次の札を横向きに置けます。{ lesson-block-step-2-ask }

lesson-unblock-title = 解除する
lesson-unblock-step-1 = 相手もブロックしてきます。{ lesson-unblock-step-1-ask }
lesson-unblock-step-2-ask = 「引く」を押します。
lesson-unblock-step-3 = 2枚そろいました。{ lesson-unblock-step-3-ask }
lesson-unblock-passed = ブロックの札は除外され、またハートを積めます。

lesson-fast-forward-title = 早送り
lesson-fast-forward-step-1 = 出せないターンは多いもの。選べる場面まで自動で引いて捨てられます。{ lesson-fast-forward-step-1-ask }
lesson-fast-forward-step-1-ask = 「早送り」を押します。
lesson-fast-forward-step-2-ask = 連番を出します。
lesson-fast-forward-passed = 早送りはタップで止まります。固定したカードは捨てません。

lesson-change-suit-title = スートを変える
lesson-change-suit-step-1 = 別のスタックに移れるのはブロックされたときだけ。今なら移れます。{ lesson-change-suit-step-1-ask }
lesson-change-suit-step-1-ask = 「引く」を押します。
lesson-change-suit-step-2 = 別のスートのAで、2つ目を始められます。{ lesson-change-suit-step-2-ask }
lesson-change-suit-step-2-ask = ダイヤを出します。
lesson-change-suit-passed = ハートは待機。解除できるのは、ダイヤもブロックされてからです。

lesson-kill-title = スタックを崩す
lesson-kill-step-1 = クラブが低いうちにブロックされ、解除する4もありません。{ lesson-kill-step-1-ask }
lesson-kill-step-1-ask = 「引く」を押します。
lesson-kill-step-2 = 同じスートのAがあれば、崩して一から積めます。{ lesson-kill-step-2-ask }
lesson-kill-step-2-ask = 「積み直す」を押します。
lesson-kill-passed = 崩した札は切り直しまで除外。同じ札は3枚だけなので、相手の必要な札を枯らせます。

lesson-stealth-title = ステルス勝ち
lesson-stealth-step-1-ask = 「引く」を押します。

lesson-swap-title = 交換と宣言
lesson-swap-step-1 = 同じスート4枚でSmokestack。ハートは今3枚です。クラブのK、ハートの9の順に選んで交換します。
lesson-swap-step-2 = ハートが4枚！役は宣言して初めて得点です。「宣言」を押します。
lesson-swap-passed = 1点獲得、手札は新しい4枚に。本番は順番なしで、全員同時に交換します。

lesson-straight-title = ストレートスタック
lesson-straight-step-1 = 数字が途切れなければストレートスタック。スートは自由、重複も可。Qを7と交換します。
lesson-straight-step-2 = 5、6、6、7は途切れません。宣言しましょう。
lesson-straight-passed = 2点です。Aは最小なので、Kの先には続きません。

lesson-double-title = ダブルSmokestack
lesson-double-step-1 = 同じ数字4枚でダブルSmokestack。3を最後の9と交換します。
lesson-double-step-2 = 9が4枚。宣言しましょう。
lesson-double-passed = これも2点。役はこの3種類で全部です。

lesson-race-title = 先を越されたら
lesson-race-step-1 = 全員が同じ場を狙います。急いで6をダイヤのKと交換しましょう。
lesson-race-step-2 = Adaが先でした。手札はそのまま。でもAdaが置いた札に注目。6をダイヤの10と交換します。
lesson-race-step-3 = これでダイヤが4枚。宣言しましょう。
lesson-race-passed = 相手が1枚取れば、必ず別の1枚が置かれます。

lesson-sweep-title = チムニースイープ
lesson-sweep-step-1 = 手札はばらばら、Adaはうれしそう。「スイープ」を押すと、全員の手札が右へ回ります。
lesson-sweep-step-2 = Adaが宣言し損ねたJはあなたのもの。またスイープされる前に宣言を。
lesson-sweep-passed = スイープは誰でもいつでもできます。役はすぐ宣言を。

lesson-replenish-title = 場替え
lesson-replenish-step-1 = この4枚は誰も要りません。AdaとBasilは賛成済み。あなたも「場替え」を押します。
lesson-replenish-passed = 全員が賛成すると古い2枚が替わります。4枚目のクラブが出ました。

lesson-mad-grab-title = 争奪戦
lesson-mad-grab-step-1 = 山札が尽き、交換も止まりました。「争奪戦」を押すと全カードが中央に出ます。
lesson-mad-grab-step-2 = J4枚など、役になる4枚を選びましょう。
lesson-mad-grab-passed = 本番では相手も取ります。役が尽きるか15秒誰も取らなければ、最高得点の勝ちです。
