set-smokestack = Smokestack
set-straight = ストレートスタック
set-double = ダブルSmokestack

smokestack-rival-plays = { $name }の番です。
smokestack-call-it = { $set }です。宣言しましょう！
smokestack-grab = 争奪戦！役になる4枚を選びましょう。
smokestack-no-hand = もう配る札がありません。争奪戦に備えましょう。
smokestack-call-or-pass = 役を宣言するか、パスします。
smokestack-pick-take = 次に、取るカードを選びます。
smokestack-pick-give = 次に、手放すカードを選びます。
smokestack-your-turn = あなたの番です。交換、スイープ、パスのどれかを。
smokestack-deck-spent = もう配る札がありません。交換が止まったら争奪戦を。
smokestack-you-voted = 賛成しました。手札のある全員の賛成が必要です。
smokestack-others-stuck = ほかは全員手詰まり。場替えに賛成するか、交換を。
smokestack-collect-ranks = 交換して、同じ数字を4枚集めましょう。
smokestack-collect-suits = 交換して、同じスートを4枚集めましょう。
smokestack-collect = 交換して、同じスートか同じ数字か連番の4枚を集めましょう。

smokestack-taken = 残念、{ $card }は{ $name }が取りました。
smokestack-gone = 残念、{ $card }はもうありません。
smokestack-hand-moved-on = 残念、手札は隣へ回りました。
smokestack-whose-tap-square = 誰のタップ？ドラッグするか、手札、そのすぐ下の札の順に選択を。
smokestack-whose-tap-pile = 誰のタップ？手前へドラッグするか、先に「選ぶ」を。
smokestack-picking = 今タップできるのは{ $name }。手前へドラッグしてください。
smokestack-nothing-to-do = 今は見ているだけで大丈夫です。
smokestack-objection-grab = その4枚は役になりません。
smokestack-objection-call = まだ役がありません。
smokestack-objection-swap = その交換では役ができません。
smokestack-objection-less = それでは1点です。2点を取れる手があります。
smokestack-objection-other = それもできますが、今は不要です。

smokestack-swapped = { $name }：{ $give }を置いて{ $take }を取る。
smokestack-called = { $name }：{ $set }を宣言して{ $count }点。
smokestack-grabbed = { $name }：{ $set }を取って{ $count }点。
smokestack-locked-out = { $name }：役がなく、お休み。
smokestack-swept = { $name }：スイープで全員の手札が右へ。
smokestack-voted = { $name }：場替えに賛成。
smokestack-passed = { $name }：パス。
smokestack-replenished = 場替えで{ $cards }が出ました。
smokestack-mad-grab-called = { $name }：争奪戦を宣言。
smokestack-mad-grab-began = 争奪戦が始まりました。
smokestack-missed-card = { $name }：{ $card }を取りそこねる。
smokestack-missed-set = { $name }：役を取りそこねる。
smokestack-log-empty = まだ何も起きていません。

smokestack-no-cards = なし
smokestack-table = 手札：{ $hand }。場：{ $square }。山札：{ $count }枚。得点：{ $scores }。
smokestack-table-pile = 中央の札：{ $pile }。得点：{ $scores }。
smokestack-challenge-won = { $name }は{ $count }点で勝ちました。
smokestack-challenge-lost = { $name }は{ $count }点で負けました。

smokestack-rivals = 対戦相手
smokestack-square = 場（グランドSmokestack）
smokestack-deck = 山札：{ $count }枚
smokestack-pile = 中央の札
smokestack-seconds = { $count }秒
smokestack-sets-won = 獲得した役
smokestack-barren-pile = 争奪戦の札に役はありませんでした。
smokestack-hand-of = { $name }の手札
smokestack-makes-a-set = 役ができる
smokestack-plate =
    { $points ->
       *[other] 点
    }、役{ $count }組
smokestack-plate-voted = { smokestack-plate }、場替えに賛成

smokestack-call-button = 宣言
smokestack-sweep-button = スイープ
smokestack-replenish-button = 場替え
smokestack-mad-grab-button = 争奪戦
smokestack-pass-button = パス
smokestack-by-rank = 数字順
smokestack-by-suit = スート順
smokestack-my-pick = 選ぶ

sign-too-late = 残念
sign-no-set = 役なし
sign-sweep = スイープ!
sign-grab = 争奪戦!
sign-pass = パス
sign-set = { $set }!

smokestack-key-hand = 手札のカードを選ぶ
smokestack-key-square = 場のカードを選ぶ
smokestack-key-call = 役を宣言
smokestack-key-sweep = チムニースイープ（ほうき）
smokestack-key-replenish = 場替えに賛成
smokestack-key-mad-grab = 争奪戦を宣言
smokestack-key-pile = 争奪戦で、数字とスートでカードを選ぶ（Tは10、X 1とX 2はジョーカー）
smokestack-key-sort = 中央の札を数字順・スート順に並べる
smokestack-key-move = カード間を移動し、Enterで選ぶ
smokestack-key-put-back = 選んだカードを戻す
smokestack-key-pass = ターン制：パス
smokestack-key-second = 2人目：手札
smokestack-key-second-square = 2人目：場
smokestack-key-second-calls = 2人目：宣言、スイープ、賛成、争奪戦
smokestack-key-claim = 2人での争奪戦：キー操作を自分に切り替える
