rulebook-title = { $game }のルール
rulebook-play = { $game }で遊ぶ
rulebook-back = 戻る
rulebook-back-to-game = ゲームに戻る
rulebook-this-game = このゲームは「{ $setup }」です。
rulebook-ruling = 裁定
rulebook-house-rule = ハウスルール
rulebook-variant = 独自ルール
rulebook-deal = 配り方
rulebook-which = ルール
rulebook-print = 1枚に印刷
rulebook-code = 読み取るとブラウザで遊べます。

how-title = { $game }の遊び方
how-stacked-free-text =
    { $unblock ->
        [1] ブロックされたスタックの次のカードを出すか、Aから新しく始めます。
       *[other] ブロックされたスタックの次の2枚を同時に出すか、Aから新しく始めます。
    }
how-smokestack-jokers = ジョーカーは万能です。

rulebook-stacked-lede = 1つのスートをAから{ $goal }まで、誰よりも早く積み上げましょう。相手は途中でブロックしてきます。
rulebook-stacked-credit = STACKED!はAllen Taylorがデザインし、オープンソースとして公開しているゲームです。ルールはテストプレイをせずに書かれました。決まっていない点はStackhouseが補い、「裁定」と示しています。
rulebook-stacked-take-out =
    { $top ->
        [13] 実物のトランプでは、ジョーカーを抜きます。
       *[other] 実物のトランプでは、ジョーカーと、{ $goal }より大きいカードをすべて抜きます。
    }
rulebook-stacked-deal = トランプ{ $decks }組を混ぜて切ります。同じカードが{ $decks }枚ずつあることになります。全員に{ $hand }枚ずつ配り、1枚めくって最初の捨て札にします。
rulebook-stacked-house-goal = { $goal }がゴールで、それより上のカードは抜きます。作者のルールではKまでです。
rulebook-stacked-house-decks = このゲームではトランプを{ $decks }組使います。作者のルールでは3組です。
rulebook-stacked-house-hand = 手札は{ $hand }枚です。作者のルールでは10枚です。
rulebook-stacked-seats = 作者のルールは4人用ですが、2人や3人でも同じように遊べます。最初の人はランダムに決まり、時計回りに進みます。
rulebook-stacked-turn = ターンの流れ
rulebook-stacked-draw =
    { $draw ->
        [1] カードを1枚<b>引きます</b>。手札が4枚以下なら、7枚になるまで引きます。
       *[other] カードを{ $draw }枚<b>引きます</b>。手札が4枚以下で、引いても7枚に届かなければ、7枚になるまで引きます。
    }{ $reach ->
        [1] 手札が5枚以上なら、代わりに一番上の捨て札を<b>拾う</b>こともできます。拾った札はそのターンに必ず出します。
        [200] 手札が5枚以上なら、代わりに好きな捨て札を1枚<b>拾う</b>こともできます。拾った札はそのターンに必ず出します。
       *[other] 手札が5枚以上なら、代わりに捨て札の上{ $reach }枚から1枚を<b>拾う</b>こともできます。拾った札はそのターンに必ず出します。
    }
rulebook-stacked-play = 好きなだけ<b>積む</b>か、相手1人を<b>ブロック</b>します。どちらもしなくてもかまいません。
rulebook-stacked-discard = 1枚<b>捨てます</b>。それでも手札が{ $hand }枚を超えていれば、さらに捨てます。
rulebook-stacked-house-draw = 一度に{ $draw }枚引きます。作者のルールでは1枚です。
rulebook-stacked-house-reach = 拾える範囲の捨て札は全員に見え、1枚拾っても残りの順番は変わりません。作者のルールでは、拾えるのは一番上だけです。
rulebook-stacked-take = 捨て札はブロックのためにも拾えます。手前のカードが手札にそろっていれば、連番の先で使うカードも拾えます。拾った札を出すまで、ほかにできるのは勝ちが決まる手だけです。
rulebook-stacked-optional = 出せても出す必要はなく、連番を途中でやめてもかまいません。手札がなくなったら、ターンは終わりです。
rulebook-stacked-building = 積む
rulebook-stacked-build = スタックはAから始め、同じスートの2、3と順に積みます。これが進行中のスタックで、ブロックされるまでほかには移れません。スタックはスートごとに1つ持てます。
rulebook-stacked-blocking = ブロック
rulebook-stacked-block = 相手の進行中のスタックに次に必要なカードを持っていたら、横向きに上へ置けます。この例では、{ $top }まで積まれたスタックを{ $blocker }でブロックしています。
rulebook-stacked-ways = ブロックされたら、進む道は3つあります。
rulebook-stacked-unblock =
    { $unblock ->
        [1] <b>解除する。</b>スタックの次のカードを出します。この例では、別のスペードの{ $blocker }です。
       *[other] <b>解除する。</b>スタックの次の2枚を同時に出します。この例では、スペードの{ $blocker }と{ $after }です。
    }
rulebook-stacked-change-suit = <b>スートを変える。</b>新しいスートのAで別のスタックを始めます。ブロックされたほうは、そのまま残ります。
rulebook-stacked-kill = <b>崩す。</b>別のAで同じスートを積み直します。古いスタックとブロックの札は除外され、相手も使えなくなります。
rulebook-stacked-house-unblock = 1枚で解除できます。作者のルールでは2枚必要です。
rulebook-stacked-one-active = 進行中のスタックは一度に1つだけなので、3つの方法はどれも、それがブロックされるまで使えません。解除すると、ブロックの札は次の切り直しまで除外されます。
rulebook-stacked-why-kill = なぜ崩すの？
rulebook-stacked-kill-to-move = 解除のカードが手に入らなくても、また積み始められるからです。スタックが低いうちなら損もわずかです。
rulebook-stacked-kill-to-starve = 作者は「悪魔的な」使い方も挙げています。同じカードは{ $decks }枚しかありません。スタックを崩すと、そのカードが1枚ずつ次の切り直しまで除外され、積み直しでさらに1枚ずつ使います。こうして、同じスートを積む相手に必要なカードを枯らせます。
rulebook-stacked-winning = 勝ち方
rulebook-stacked-win = スタックに{ $goal }を積めば勝ちです。<b>ステルス勝ち</b>もあります。{ $last }まで積んでブロックされたスタックは、{ $goal }だけで完成します。
rulebook-stacked-stealth = ステルス勝ちは、カードを出せるときなら、別のスタックが進行中でもできます。ただし自分の番に限ります。{ $unblock ->
        [1] { $second }まで積んでブロックされたスタックは、{ $last }だけで解除できます。
       *[other] { $second }まで積んでブロックされたスタックは、{ $last }と{ $goal }を同時に出せば勝ちです。
    }
rulebook-stacked-deck-out = 山札がなくなったら
rulebook-stacked-reshuffle = 捨て札と除外されたカードをすべて切り直して新しい山札にし、一番上をめくります。
rulebook-stacked-reshuffle-when = 最後の1枚を引いた時点で切り直し、引ける限り続きを引きます。1枚しかないときはめくりません。
rulebook-stacked-hoarding = カードを抱え込んでもゲームは止まりません。誰も出さないまま切り直しが続くと、2回目からは手札も混ぜ、同じ枚数を配り直します。6回目には、ブロックの有無を問わず最も高いスタックの勝ちとなり、同じ高さなら同時優勝です。
rulebook-stacked-pace = クラシックと速いルール
rulebook-stacked-presets = 「クラシック」は作者のルールです。ほとんどのターンは引いて捨てるだけなので、<b>早送り</b>に任せられます。選べる場面で止まり、固定したカードは捨てません。対戦設定にある「スプリント」などのプリセットは、テンポをよくするハウスルールです。

rulebook-smokestack-lede-turns = 順番に卓の中央のカードと交換し、手札4枚で役ができたら宣言しましょう。最も得点の多い人が勝ちです。
rulebook-smokestack-credit = Smokestackの考案者は匿名を希望しています。友だち同士なら話し合いで済む点にも、プログラムには決まりが必要です。そこはStackhouseが補い、「裁定」と示しています。
rulebook-smokestack-deal = トランプ1組から全員に4枚ずつ配ります。さらに4枚を山札の周りに表向きで並べます。この場が<b>グランドSmokestack</b>です。開始まで誰も見てはいけません。
rulebook-smokestack-take-out = 実物のトランプでは、ジョーカーを抜きます。
rulebook-smokestack-jokers = このゲームにはジョーカーが2枚入ります。どちらも、最も有利なカードの代わりになります。
rulebook-smokestack-seats = 1組で2人から12人まで遊べます。
rulebook-smokestack-sets = 役
rulebook-smokestack-best = 得点になるのは、最も高い役1つだけです。Aは最小で、Kの次にはつながりません。
rulebook-smokestack-other-sets = 考案者は、ジョーカー入り、最もやさしい<b>スートのみ</b>、難しめの<b>数字のみ</b>でも遊んでいます。どれも対戦設定で選べます。
rulebook-smokestack-suits-only = このゲームは、考案者が最もやさしいという<b>スートのみ</b>です。ほかの役はありません。
rulebook-smokestack-ranks-only = このゲームは、考案者が好む難しめの<b>数字のみ</b>です。ほかの役はありません。
rulebook-smokestack-swapping = 交換と宣言
rulebook-smokestack-swap = いつでも、手札を1枚場に置いて、場から1枚取れます。役ができたら<b>宣言</b>して、脇に置きます。
rulebook-smokestack-race = 2人が同じカードを狙ったら、遅かった人の手札はそのままです。
rulebook-smokestack-call = 役は宣言して初めて得点になります。宣言したら新しく4枚引き、山札が足りなければ争奪戦まで待ちます。役がないのに宣言すると、2秒間お休みです。
rulebook-smokestack-sweep-title = チムニースイープ
rulebook-smokestack-sweep = 誰でもいつでもチムニースイープ（煙突掃除）を宣言できます。全員が手札を右隣に渡します。
rulebook-smokestack-sweep-skips = 手札のない人は飛ばします。手札のある人が2人必要です。
rulebook-smokestack-house-rest = 自分がスイープしたら、次のスイープまで{ $seconds }秒待ちます。
rulebook-smokestack-replenish-title = 場替え
rulebook-smokestack-replenish = 場のカードを誰も欲しがらないときは、合意のうえで場替えができます。場の2枚を山札に戻し、新しく2枚出します。
rulebook-smokestack-votes = 手札のある全員の賛成が必要です。交換、得点になる宣言、スイープがあると、賛成は取り消されます。替わるのは最も長く場にある2枚です。山札が2枚以上必要です。
rulebook-smokestack-grab-title = 争奪戦
rulebook-smokestack-grab = 山札が尽きて交換も止まったら、誰かが争奪戦を宣言します。すべてのカードを表向きで中央に出し、全員で役を奪い合います。これでゲーム終了です。
rulebook-smokestack-grab-start = 山札が3枚以下になり、さらに交換が3秒間ないか得点が20秒間なければ、誰でも宣言できます。誰にも手札がなければ、自動で始まります。
rulebook-smokestack-house-head-start = 持ち点のある人は、その点数から始めます。ほかの得点と同じように数えます。
rulebook-smokestack-house-sudden = このゲームでは争奪戦の宣言はありません。役の宣言で山札が3枚以下になると自動で始まるので、取れる役が増えます。
rulebook-smokestack-grab-end = 役にならない4枚を取ると、2秒間お休みです。役がなくなるか、15秒間誰も取らなければ終了です。同点なら同時優勝です。
rulebook-smokestack-turns-title = ターン制
rulebook-smokestack-turns-here = このゲームに時間制限はありません。タイミングについては、このページのほかの説明より以下が優先されます。
rulebook-smokestack-turns-offered = 1台の端末やリンクで遊べるよう、Stackhouseは時間制限のないルールを加えています。
rulebook-smokestack-turns = 自分の番には、役の宣言と、交換かスイープ1回ができます。パスもできます。手札のある全員がパスだけなら、場替えをします。山札が尽きていれば代わりに争奪戦が始まり、山札が尽きて3巡得点がない場合も同じです。争奪戦では順番に役を1つ取るかパスし、役がなくなるか全員がパスするまで続けます。
