home-continue = 続きから
home-continue-game = { $game }の続きから
home-daily-open = 今日は全員が同じ配札
home-daily-done = 今日はプレイ済み
home-next-rival = ライバル：{ $name }
home-streak = { $days }日連続
home-back-to-live = ライブ卓に戻る
