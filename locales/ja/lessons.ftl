lesson = レッスン
lesson-heading = レッスン{ $number }/{ $count }：{ $title }
lesson-not-quite = おしい。
lesson-next = 次へ
lesson-skip = とばす
lesson-leave = やめる
lesson-more = 続きを学ぶ
lesson-play = ライバル戦
lessons-core-title = これでもう遊べます
lessons-core-text = さっそくライバルに挑むか、あと1分でコツも覚えましょう。
lessons-done-title = ルールはこれで全部です
lessons-done-text = ライバル8人が、易しい順に待っています。

lesson-start-title = 積み始める
lesson-start-step-1 = デュエルは同じスートをAから9まで先に積めば勝ち。毎ターンまず3枚引きます。{ lesson-start-step-1-ask }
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
lesson-take-step-1 = 相手がハートの6を捨てました。引く代わりに、捨て札の上4枚から1枚拾えます。{ lesson-take-step-1-ask }
lesson-take-step-1-ask = 捨て札の6をタップします。
lesson-take-step-2 = 拾ったカードは、そのターンに必ず出します。{ lesson-take-step-2-ask }
lesson-take-step-2-ask = 6と7を出します。
lesson-take-passed = 拾えるのは手札が5枚以上のとき。4枚以下なら7枚になるまで引きます。

lesson-block-title = ブロックする
lesson-block-step-1 = 相手はあと3枚で勝ち。次に必要なスペードの7は、あなたの手札に。{ lesson-block-step-1-ask }
lesson-block-step-1-ask = 「引く」を押します。
lesson-block-step-2 = 積む代わりに、相手の次の札を横向きに置けます。{ lesson-block-step-2-ask }
lesson-block-step-2-ask = 「ブロック」を押すか、7を相手のスタックへドラッグ。
lesson-block-passed = これで相手は別の7と8が同時に必要です。同じ札は3枚しかありません。

lesson-unblock-title = 解除する
lesson-unblock-step-1 = 相手もブロックしてきます。{ lesson-unblock-step-1-ask }
lesson-unblock-step-1-ask = 相手に注目。
lesson-unblock-step-2 = ハートをブロックされました。解除には次の2枚、手元の5と、6が同時に必要です。{ lesson-unblock-step-2-ask }
lesson-unblock-step-2-ask = 「引く」を押します。
lesson-unblock-step-3 = 2枚そろいました。{ lesson-unblock-step-3-ask }
lesson-unblock-step-3-ask = 「5–6出す」を押します。
lesson-unblock-passed = ブロックの札は除外され、またハートを積めます。

lesson-fast-forward-title = 早送り
lesson-fast-forward-step-1 = 出せないターンは多いもの。選べる場面まで自動で引いて捨てられます。{ lesson-fast-forward-step-1-ask }
lesson-fast-forward-step-1-ask = 「早送り」を押します。
lesson-fast-forward-step-2 = 6を引いたので止まりました。{ lesson-fast-forward-step-2-ask }
lesson-fast-forward-step-2-ask = 連番を出します。
lesson-fast-forward-passed = 早送りはタップで止まります。固定したカードは捨てません。

lesson-block-seldom-title = ブロックは控えめに
lesson-block-seldom-step-1 = 相手はスペードの2で足止め。3はあなたの手札にあります。{ lesson-block-seldom-step-1-ask }
lesson-block-seldom-step-1-ask = 「引く」を押します。
lesson-block-seldom-step-2 = 相手はブロックされるまでスペードから移れません。ブロックは逆効果です。{ lesson-block-seldom-step-2-ask }
lesson-block-seldom-step-2-ask = 3は残し、不要な札を捨てます。
lesson-block-seldom-passed = ブロックは、勝ちが近いスタックに取っておきましょう。

lesson-build-late-title = 遅く積む
lesson-build-late-step-1 = ハート9枚のうち7枚が手札に。スタックはまだありません。{ lesson-build-late-step-1-ask }
lesson-build-late-step-1-ask = 「引く」を押します。
lesson-build-late-step-2 = 足りないのは4だけ。3まで積めますが、手札のままならブロックされません。{ lesson-build-late-step-2-ask }
lesson-build-late-step-2-ask = クラブを捨てます。
lesson-build-late-step-3 = 相手はブロックできません。{ lesson-build-late-step-3-ask }
lesson-build-late-step-3-ask = 番が来たら「引く」を押します。
lesson-build-late-step-4 = 4が来ました。{ lesson-build-late-step-4-ask }
lesson-build-late-step-4-ask = 9枚すべて出します。
lesson-build-late-passed = 勝ちです。止める隙を与えませんでした。

lesson-keep-title = 代えのない札は残す
lesson-keep-step-1 = ハートには3と、その先9までの全部が必要です。{ lesson-keep-step-1-ask }
lesson-keep-step-1-ask = 「引く」を押します。
lesson-keep-step-2 = 全部ハートですが、1枚は捨てます。捨てた札は戻らないかも。{ lesson-keep-step-2-ask }
lesson-keep-step-2-ask = 2枚ある札を捨てます。
lesson-keep-passed = 2枚目は不要。最有力のスートで1枚だけの札は、必ず残します。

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
lesson-stealth-step-1 = ハートは8まで積んでブロックされ、ダイヤへ。相手は油断しています。{ lesson-stealth-step-1-ask }
lesson-stealth-step-1-ask = 「引く」を押します。
lesson-stealth-step-2 = あと1枚でブロックされたスタックは、別のが進行中でも最後の1枚で完成します。{ lesson-stealth-step-2-ask }
lesson-stealth-step-2-ask = 9を出します。
lesson-stealth-passed = Aから9で勝ちです！作者のルールではKまで積み、引くのは1枚ずつです。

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
lesson-race-step-2 = Lotteが先でした。手札はそのまま。でもLotteが置いた札に注目。6をダイヤの10と交換します。
lesson-race-step-3 = これでダイヤが4枚。宣言しましょう。
lesson-race-passed = 相手が1枚取れば、必ず別の1枚が置かれます。

lesson-sweep-title = チムニースイープ
lesson-sweep-step-1 = 手札はばらばら、Lotteはうれしそう。「スイープ」を押すと、全員の手札が右へ回ります。
lesson-sweep-step-2 = Lotteが宣言し損ねたJはあなたのもの。またスイープされる前に宣言を。
lesson-sweep-passed = スイープは誰でもいつでもできます。役はすぐ宣言を。

lesson-replenish-title = 場替え
lesson-replenish-step-1 = この4枚は誰も要りません。LotteとFemiは賛成済み。あなたも「場替え」を押します。
lesson-replenish-passed = 全員が賛成すると古い2枚が替わります。4枚目のクラブが出ました。

lesson-mad-grab-title = 争奪戦
lesson-mad-grab-step-1 = 山札が尽き、交換も止まりました。「争奪戦」を押すと全カードが中央に出ます。
lesson-mad-grab-step-2 = J4枚など、役になる4枚を選びましょう。
lesson-mad-grab-passed = 本番では相手も取ります。役が尽きるか15秒誰も取らなければ、最高得点の勝ちです。

lesson-runs-title = スートより連番
lesson-runs-step-1 = Jならハート4枚で1点。でもまず数字に注目。Kを、2点になる札と交換します。
lesson-runs-step-2 = 5、6、7、8は途切れません。宣言しましょう。
lesson-runs-passed = 連番は得点が2倍で、スートは自由。近い数字を集めましょう。
