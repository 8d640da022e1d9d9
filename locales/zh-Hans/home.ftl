home-continue = 继续
home-continue-game = 继续{ $game }
home-daily-open = 今天人人同一局牌
home-daily-done = 今日已完成
home-next-rival = 对手：{ $name }
home-streak = 连续{ $days }天
home-back-to-live = 返回实时牌桌
