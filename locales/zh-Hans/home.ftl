home-continue = 继续
home-continue-game = 继续{ $game }
home-next-rival = 对手：{ $name }
home-streak = 连续{ $days }天
home-back-to-live = 返回实时牌桌
