games-title = マイゲーム
games-none = ゲームはまだありません。始めたゲームは、1手ごとにここへ保存されます。
games-choose = ゲームを選ぶ
games-in-progress = 対戦中
games-finished = 終了
games-unreadable = 開けないゲーム
games-partial = このブラウザではデータベースを使えないため、保存できるゲームが少なく、古いものは開けないことがあります。
games-show-more = もっと見る
games-delete-finished = 終了分をすべて削除
games-resume = 再開
games-resume-or-share = 再開・再共有
games-open = 開く
games-replay = リプレイ
games-replay-of = 第{ $number }ゲームのリプレイ
games-export = 書き出す
games-delete = 削除
games-undo = 戻す
games-close-message = 通知を閉じる
games-deleted = ゲームを{ $count }件削除しました。
games-by-id = ゲーム{ $id }
games-rescue = 「すべて書き出す」でコピーを残せます。
games-today = 今日
games-yesterday = 昨日

games-tag-daily = デイリー
games-tag-tabletop = 卓上
games-tag-link = リンク
games-tag-live = ライブ
games-tag-match = マッチ
games-tag-copy = コピー
games-tag-watched = 友だちのゲーム

standing-resigned = 投了
standing-you-won = あなたの勝ち
standing-won = { $names }の勝ち
standing-you-won-match = あなたがマッチに勝利
standing-won-match = { $names }がマッチに勝利
standing-your-turn = あなたの番
standing-turn = { $name }の番
standing-not-finished = 未終了
standing-paused = 中断中
standing-in-match = ゲーム{ $number }/{ $games } · { $standing }

transfer-title = コピーを残す
transfer-intro = ゲームと成績はこのブラウザの中だけにあり、消されることがあります（Safariは1週間使わないと消します）。ファイルにすれば残せて、別の端末にも移せます。読み込むと今のデータと統合され、どちらの手も失われません。
transfer-export = すべて書き出す
transfer-import = ファイルを読み込む
transfer-no-files = ファイルを保存したり開いたりできない場合：
transfer-send = バックアップを共有・コピー
transfer-send-text = 戻すには、移行先でマイゲームを開き、ファイルを読み込むかテキストを貼り付けます。
transfer-too-large = バックアップが5 MBを超えるため、コピーできません。共有するか、ファイルに書き出してください。
transfer-paste = バックアップを貼る
transfer-backup = バックアップのテキスト
transfer-take = 読み込む
transfer-shared-title = 共有されたファイルを読み込みますか？
transfer-shared-text = Stackhouseにデータが共有されました。バックアップかゲームなら、今のデータと統合します。
transfer-shared-no = 無視する
kept-apart =
    { $place ->
        [app] これは別のアプリ内のブラウザです。ゲームは普段のブラウザと別に保存され、消えることもあります。マイゲームから移せます。
        [home-screen] ホーム画面のアプリは、Safariとは別にゲームを保存します。マイゲームから移せます。
       *[frame] このフレームで遊んだゲームは、本来のアドレスで遊んだものとは別に保存されることがあります。
    }
transfer-exporting = 書き出し中…
transfer-importing = 読み込み中…
transfer-deleting = 削除中…
transfer-restoring = 復元中…
transfer-export-failed = ファイルを作れませんでした。空き容量を増やして、もう一度お試しください。

statistics-title = 成績
statistics-opponents = 対戦相手
statistics-all = 全部
statistics-level =
    { $level ->
        [easy] 初級
        [normal] 中級
        [expert] 上級
       *[friends] 友だち
    }
statistics-custom = カスタムルール
statistics-earlier = 以前のゲーム
statistics-none = 結果はまだありません。ボット戦とライブ卓のゲームが対象です。
statistics-played = 対戦数
statistics-won = 勝利数
statistics-won-share = { $won }（{ $percent }%）
statistics-streak = 連勝
statistics-best-streak = 最多連勝
statistics-best =
    { $game ->
        [stacked] 最高スタック
       *[other] 最高得点
    }
statistics-quickest = 最速勝利
statistics-no-best = まだなし
statistics-assisted = ヒントや「戻す」の補助あり：{ $count }ゲーム。自己ベストと連勝には数えません。
statistics-score-won = { $score }（勝ち）
statistics-accuracy = 最近のゲームの精度
statistics-habit =
    { $kind ->
        [wins] 最も損をしている点：勝ちの見逃し。
        [blockable] 最も損をしている点：早く積んでブロックの隙を作ること。
        [frees] 最も損をしている点：相手を自由にするブロック。
        [feeds] 最も損をしている点：相手に必要な札を捨てること。
       *[irreplaceable] 最も損をしている点：代えのない札を手放すこと。
    }
statistics-try = { $count }局面に再挑戦
statistics-chart =
    { $game ->
        [stacked] 直近{ $count }ゲームの最高スタック（古い順）。丸は勝ち、線は5ゲームの平均です。
       *[other] 直近{ $count }ゲームの得点（古い順）。丸は勝ち、線は5ゲームの平均です。
    }
statistics-clear = 成績を消去
statistics-clear-title = 成績を消去しますか？
statistics-clear-text = この端末の結果、レート、解いたパズル、連続記録がすべて消えます。保存したゲームは残ります。
statistics-clear-yes = 消去
statistics-clear-no = 残す

outcome-score =
    { $game ->
        [stacked]
            { $score ->
                [0] スタックなし
               *[other] { $rank }
            }
       *[other] { $score }点
    }
outcome-length =
    { $game ->
        [stacked] { $length }ターン
       *[other] { $length }秒
    }

daily-streak = デイリー：{ $days }日連続
daily-counted = { $date }のデイリーです。{ $days }日連続になりました。
daily-not-counted = { $date }のデイリーです。記録されるのは初回だけです。
daily-late = { $date }のデイリーを、後日プレイしました。
daily-not-kept = { $date }のデイリー。連続記録になるのは、期限内に自分で最後まで遊んだ場合だけです。
daily-result = デイリーの結果
daily-share-title = デイリーの結果
daily-share-label = 共有するテキスト
daily-share = 共有
daily-copy = コピー
daily-copied = コピーしました。
daily-copy-by-hand = テキストを選択しました。欄からコピーしてください。
daily-no-spoilers = カードのネタバレはありません。
daily-par = 比較：同じ配札で、ライバル8人中{ $count }人があなたを下回りました。
day-text-title = Stackhouse { $date }
day-text-game =
    { $ending ->
        [won] { $name }：勝利
        [won-assisted] { $name }：勝利（補助あり）
       *[lost] { $name }：プレイ済み
        [lost-assisted] { $name }：プレイ済み（補助あり）
    }
day-text-par = { $picture } ライバル8人中{ $count }人を上回った
day-text-puzzle =
    { $mark ->
        [solved] 🧩🟩 一発で正解
        [hinted] 🧩🟨 ヒントありで正解
       *[missed] 🧩🟥 解けなかった
    }
day-text-streak = { $days }日連続

settings-title = 設定
settings-name = あなたの名前
settings-language-note = 翻訳は言語モデルによるもので、ネイティブスピーカーの確認は受けていません。
settings-language-not-loaded = その言語をダウンロードできませんでした。接続を確認して、もう一度お試しください。
settings-bot-speed = STACKED!のボットの速さ
settings-bot-slow = 遅い
settings-bot-normal = ふつう
settings-bot-fast = 速い
settings-auto-play = ボット戦で空ターンを自動で進める
settings-smokestack-speed = Smokestackの速さ
settings-speed =
    { $speed ->
        [slow] 遅い
        [laid-back] のんびり
       *[steady] ふつう
        [quick] 速い
        [frantic] 爆速
    }
settings-smokestack-aid = Smokestackのガイド：役の名前と、役になる交換を表示
settings-theme = テーマ
settings-theme-system = 自動
settings-theme-light = ライト
settings-theme-dark = ダーク
settings-felt = 卓の色
settings-felt-green = 緑
settings-felt-blue = 青
settings-felt-claret = えんじ
settings-felt-slate = 灰色
settings-back = カードの裏
settings-back-brick = れんが
settings-back-stars = 星
settings-back-lattice = 格子
settings-back-rays = 放射
settings-four-colour = 4色のカード
settings-sound = サウンド
settings-sound-note = スマホの消音スイッチでも消えます。
settings-vibration = 振動
settings-shortcuts = 1キーのショートカット
