live-title = ライブ卓
live-host-name = ホスト
live-players = プレイヤー
live-game = ゲーム
live-your-name = あなたの名前
live-what-to-play = 遊ぶゲーム
live-start = ゲーム開始
live-needs-two = 2人以上必要です。ゲストを招待するか、ボットを追加してください。
live-at-table = 卓に着きました
live-host-silent = ホストの端末が応答しません。ページがバックグラウンドにあるのかもしれません。
live-waiting = このページを開いたままお待ちください。ホストが開始すると、ここにゲームが出ます。
live-read-rules = 待つ間にルールを読む
live-close = 卓を閉じる
live-close-question = 卓を閉じますか？
live-leave = 退席する
live-leave-question = 退席しますか？
live-close-text = 全員が退席となり、招待も使えなくなります。
live-leave-text = このゲームは最後までボットが代わります。戻ってきたら、名前と得点は引き継がれます。
live-leave-yes = 退席
live-leave-no = 残る
live-you-hold-deck = この端末がホストとして、山札の管理と審判をします。各プレイヤーには自分の手札だけが届きます。
live-host-holds-deck = ホスト（{ $name }）の端末が、山札の管理と審判をします。各プレイヤーには自分の手札だけが届きます。
live-next-game =
    { $games ->
        [1] { $rules }
       *[other] { $rules }、{ $games }ゲームのマッチ
    }
live-lock = 卓をロック：新しい参加を止める
live-arrived = { $name }が卓に着きました。

claim-elsewhere = 別のタブで卓が開いています
claim-elsewhere-text = 卓を開けるタブは1つだけです。そのタブに戻るか、卓をここへ移してください。移すと、同じ部屋のゲストには新しい招待が必要です。
claim-move = 卓をこのタブに移す
claim-left-open = 開いたままの卓があります
claim-left-open-text = { $names }との{ $rules }です。
claim-resume = その卓に戻る
claim-anew = 閉じて新しい卓を開く
claim-guest = 別の卓にゲストとして参加中です
claim-leave = 退席して新しい卓を開く

live-seats = 席
member-you = あなた
member-host = ホスト
member-bot =
    { $level ->
        [easy] 初級ボット
        [normal] 中級ボット
        [expert] 上級ボット
       *[other] ボット
    }
member-dropped = 切断中
member-stood-in = ボットが代行
member-left = 退席
member-watches = 観戦中
member-wins = { $wins }勝
member-move-up = { $name }を上へ
member-remove = { $name }を外す
member-remove-question = { $name }を外しますか？
member-remove-text = その人は退席となり、同じブラウザからは同じ招待で戻れなくなります。
member-remove-yes = 外す
member-remove-no = 外さない
member-give-hints = { $name }にヒントを許可
member-hints = ヒントあり
member-next = 次のゲームに参加
member-give-seat = この席を{ $name }に渡す
live-bot-level = 次のボットの強さ
live-level =
    { $level ->
        [easy] 初級
        [expert] 上級
       *[normal] 中級
    }
live-add-bot = ボット追加

invite-online = オンラインで招待
invite-online-how = リンク1つで、全員がどこからでも参加できます。経由する中継サーバーにはアドレス、時刻、サイズが伝わりますが、名前やカードは伝わりません。
invite-in-room = 同じ部屋で招待
invite-link = 招待リンク
invite-making = 招待を作成中…
invite-show = このコードをゲスト1人に見せます。
invite-show-how = スマホのカメラで読み取ってもらうか、リンクを送ります。
invite-take = 返信を受け取ります。
invite-take-how = 相手のスマホにもコードとリンクが出ます。読み取るか、貼り付けるか、開いてください。
invite-again = やり直す
invite-connecting = 返信を受け取りました。接続中…
invite-joined = { $name }が参加しました。上のコードは、次のゲスト用の新しいものです。
invite-scan = 返信を読み取る
invite-stop-scanning = 読み取りを停止
invite-camera = カメラ：ゲストのコードにかざしてください
invite-reply = ゲストの返信
invite-reply-placeholder = 返信リンクを貼り付け
camera-insecure = カメラはHTTPSのサイトでしか使えません。
camera-forbidden = このページにはカメラの使用が許可されていません。
camera-missing = この端末に使えるカメラがありません。
camera-no-reader = コードの読み取り機能をダウンロードできませんでした。
camera-instead = 代わりに、ゲストから返信リンクを送ってもらってください。
reply-is-invitation = それは招待です。ゲストが開くと、あなたへの返信が作られます。
reply-is-other-link = そのリンクはゲストの返信ではありません。
reply-other-table = 別の卓への返信です。ここの招待をゲストに見せてください。
reply-earlier = 以前の招待への返信です。招待1つで入れるのは1人です。ゲストがまだ卓にいなければ、今の招待を開いてもらってください。

join-title = ライブ卓に参加
join-own = これはあなた自身の招待です。ゲストの端末で開いてもらってください。
join-heading = あなたの席があります
join-how = 名前を入れると、ホストに見せる返信が作られます。それで2台の端末がつながります。
join-calling = 卓を探しています…
join-unanswered = ホストのページが応答しません。バックグラウンドにあるか、卓が閉じられたのかもしれません。応答がありしだい席に着けます。
join-give-up = 探すのをやめる
join-ask-host = ホストに参加の許可を頼んでから、招待を開き直してください。
join-retake = このページで遊ぶ
join-leaves-table = 参加すると、このタブは今の卓を離れます。
join-ends-table = あなたは別の卓のホストです。この卓に参加すると、あなたの卓は閉じられ、全員が退席となります。
join-invites = { $name }から{ $game }への招待です
face-pick = 顔を選ぶ
face-name =
    { $face ->
       *[0] キツネ
        [1] クマ
        [2] ネコ
        [3] カエル
        [4] フクロウ
        [5] ウサギ
        [6] ブタ
        [7] イヌ
        [8] ネズミ
        [9] ペンギン
        [10] ライオン
        [11] ヒツジ
    }
join-needs-name = みんなにわかるよう、先に名前を入れてください。
join = 参加
join-reply-link = 返信リンク
join-making = 返信を作成中…
join-show = ホストに見せてください
join-show-how = ホストが「返信を読み取る」を押して、このコードにカメラを向けます。リンクを送ってもかまいません。
join-wait = このページは開いたままにしてください。ホストが返信を受け取ると、自動で進みます。
join-way-back = 戻るには、ホストに新しい招待をもらい、このブラウザで開いてください。ゲームが続いていれば、席も手札も元どおりです。
handover-title = ゲストの返信
handover-other-table = あなたの卓ではなく、別の卓への返信です。
handover-looking = ロビーを探しています…
handover-done = ロビーが返信を受け取りました。このタブを閉じて、ロビーのタブに戻ってください。
handover-lost = このブラウザには応答するロビーがありません。ホストなら、この返信をコピーしてロビーに貼り付けてください。ゲストなら、ホストに送ってください。

live-note-watching = 観戦中
live-who = 参加者
live-connections = 接続
live-game-waits-for-host = ホストの端末が応答しません。復帰を待っています。
live-dropped =
    { $count ->
       *[other] { $names }の接続が切れました。
    }
live-dropped-waiting =
    { $count ->
       *[other] { $names }の接続が切れました。復帰を待っています。
    }
live-dropped-stood-in =
    { $count ->
       *[other] { $names }の接続が切れました。戻るまでボットが代わります。
    }
live-left =
    { $count ->
       *[other] { $names }が退席しました。
    }
live-left-stood-in =
    { $count ->
       *[other] { $names }が退席しました。ボットが代わります。
    }
live-invite-back = 呼び戻す
live-stand-in = ボットに任せる
live-invite-more = 招待する・呼び戻す
live-end = ゲームを終了
live-end-question = このゲームを終了しますか？
live-end-text = 途中のゲームは全員分が失われ、全員がロビーに戻ります。
live-end-yes = 終了
live-end-no = 続ける
live-ended-by-host = ホストがゲームを終了しました。
live-going-on = ライブ卓でゲームが進行中です。
live-to-table = 卓へ
live-score = { $name } { $points }点
live-change = ゲームや席を変更
live-stay = このままお待ちください。ホストが次のゲームを配ります。
live-sit-out = 次のゲームは観戦になります。
live-note-next = 次のゲームに参加します
live-note-hints = ヒントあり：{ $names }
live-reading = { $names }が遊び方を読む間、少し待ちます。
live-keeps-trying = 接続を試し続け、つながれば自動で再開します。
live-host-gone = ホストがいなくなったようです。誰かが全員の名前と得点を引き継いで、ゲーム会を続けられます。
live-take-over = ホストを引き継ぐ
live-offer = { $name }が新しい卓でゲーム会を続けます。
live-follow = { $name }の卓へ
title-your-turn = あなたの番 · { $title }
title-game-begun = ゲーム開始 · { $title }

evening-points = ゲーム会の得点：{ $scores }
evening-end = ゲーム会を終える
evening-over = 全{ $games }ゲームのゲーム会
evening-place = { $place }位 { $name }：{ $points }点、{ $wins }勝
evening-share = 表彰台を共有
evening-again = 新しいゲーム会

reactions = リアクション
reactions-mute = リアクションを非表示
settings-reactions = ほかの人のリアクションを表示
reaction-from = { $name }：{ $reaction }
reaction-hello = よろしく！
reaction-well-played = お見事！
reaction-wow = すごい！
reaction-oops = しまった！
reaction-thanks = ありがとう！

relays-learn = オンライン対戦は中継サーバーを経由します。各端末のアドレスと、通信の時刻やサイズは伝わりますが、名前やカードは伝わりません。
relays-about = オンライン対戦は誰に見える？
relays-other-ways = 友だちと遊ぶほかの方法
relays-title = 自分の中継サーバー
relays-text = WebSocket対応のMQTTブローカーなら使えます。ログインが必要なら、wss://USER:PASSWORD@HOST:PORT/PATH の形で書いてください。このサイトの中継サーバーと併用され、友だちも追加した場合にだけ役立ちます。
relays-label = 中継サーバー（1行に1つ）
relays-placeholder = wss://HOST:PORT/mqtt
relays-save = 中継を保存
relays-test = この中継をテスト
relays-test-site = サイトの中継をテスト
relays-testing = テスト中…
relays-found-silent = 応答がありません。
relays-found-forgetful = メッセージは転送しますが、保持はしません。ライブ卓には使えますが、リンクでの対戦には使えません。
relays-found-well = 問題ありません。
relays-bad-line = { $line }は中継サーバーではありません。wss://HOST:PORT/PATH の形で書いてください。
relays-too-many = 中継サーバーは{ $most }個までです。
relays-site-line = このサイトのrelays.txtに、使われていない行があります：{ $cause }
relays-offline = この端末はオフラインです。
relays-none = このサイトには中継サーバーの指定がありません。設定で追加できます。
relays-no-answer = 中継サーバーが応答しません。
relays-refused = 中継サーバーが接続を拒否しています。ユーザー名かパスワードが違う可能性があります。
relays-subscription-refused = 中継サーバーが、このページへのメッセージの転送を拒否しています。

network-same = 同じWi-Fiなど、全員が同じネットワークにいる必要があります。サーバーや第三者には接続しません。
network-servers = 別のネットワークのプレイヤーとつなぐため、このページは{ $servers }に接続します。
network-offline = この端末には接続に使えるアドレスがありません。ネットワークに未接続か、ブラウザがWebRTCを禁止しているようです。Wi-Fiにつないで、もう一度お試しください。
network-unreachable = 2台の端末がつながっていません。ネットワークが別か、ゲスト用Wi-FiやVPNのように端末間の通信ができないネットワークのようです。その場合は「オンラインで招待」を使ってください。ゲストのスマホがスリープ中なだけなら、解除すればつながります。
network-host-unreached = まだホストにつながっていません。招待1つで入れるのは1人なので、ほかの人が使っていたら新しい招待をもらってください。そうでなければ、ホストがまだ返信を受け取っていないか、別のネットワークにいます。
network-refused = このブラウザで接続を開けませんでした。WebRTCが無効か、サーバー名が違うのかもしれません。（{ $cause }）
network-lost = ホストとの接続が切れました。
network-invitation-closed = その招待は締め切られました。招待1つで入れるのは1人です。
network-not-connected = このページは卓に接続していません。
network-links-instead = ターンリンクなら接続は不要です。好きなチャットアプリでターンを送れます。
network-play-by-links = ターンリンクで遊ぶ
servers-title = インターネット越しに遊ぶ
servers-text = 「オンラインで招待」が手軽です。端末を直接つなぐには、すべての端末でSTUNかTURNのサーバーを指定します。サーバーにアドレスは伝わりますが、カードは見えません。
servers-label = サーバー（1行に1つ）
servers-placeholder =
    stun:HOST:PORT
    turn:HOST:PORT USER PASSWORD
servers-save = サーバーを保存
lines-saved = 保存しました。次の接続から使われます。
servers-bad-line = { $line }はサーバーではありません。stun:HOST:PORT か turn:HOST:PORT USER PASSWORD の形で書いてください。
servers-too-many = サーバーは{ $most }個までです。
servers-site-unused = このサイトのice-servers.txtは使われていません：{ $cause }

breach-malformed = 読めないメッセージを無視しました。
breach-too-large = 大きすぎるメッセージを無視しました。
breach-too-frequent = メッセージが集中したため、一部を無視しました。
breach-other-version = 相手の端末とStackhouseのバージョンが違います。両方をオンラインで再読み込みして、招待し直してください。
breach-not-seated = この卓のゲームに、あなたの席はありません。
breach-other-game = その手は、この卓のゲームのものではありません。
breach-admitted = この招待は、すでにゲストが使いました。
breach-too-long = 上限の20,000手に達しました。ホストは新しいゲームを始められます。
farewell-full = 卓は満席です。
farewell-removed = ホストがあなたを卓から外しました。
farewell-replaced = あなたの席は別のページに移りました。
farewell-closed = ホストが卓を閉じました。
farewell-locked = ホストが卓をロックしています。
live-save-damaged = 保存したライブ卓のゲームが壊れています。
live-save-newer = 保存したライブ卓のゲームには、新しいバージョンのStackhouseが必要です。
