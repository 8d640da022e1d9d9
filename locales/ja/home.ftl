home-continue = 続きから
home-continue-game = { $game }の続きから
home-next-rival = ライバル：{ $name }
home-streak = { $days }日連続
home-back-to-live = ライブ卓に戻る
