puzzles-title = 谜题
puzzles-loading = 正在获取谜题…
puzzles-not-loaded = 谜题下载失败。请检查网络后重试。
puzzles-daily = 每日谜题
puzzles-daily-note = 人人同一题
puzzles-daily-mark =
    { $mark ->
        [solved] 今日已解出
        [hinted] 今日已解出，用了提示
       *[missed] 今日已尝试
    }
puzzles-run = 连续解题
puzzles-run-note = 一题接一题，难度随你的水平
puzzles-rush = 限时赛
puzzles-rush-note = 三分钟，能解几题解几题
puzzles-rush-best = 限时三分钟。你的纪录是{ $solved }题。
puzzles-games = 谜题来自
puzzles-both = 全部
puzzles-rating = 谜题等级分
puzzles-solved = 你尝试了{ $tried }题，解出{ $solved }题。
puzzles-none-tried = 不用提示解出一题，等级分就会开始变动。
puzzle = 谜题
puzzle-heading = 第{ $number }题 · { $grade ->
        [first-steps] 入门
        [easy] 简单
        [medium] 中等
       *[hard] 困难
    }
puzzle-rated-heading = { $heading } · { $rating }
puzzle-daily-heading = { $date }的谜题
puzzle-missing-title = 没有这道题
puzzle-missing = 当前版本没有第{ $number }题。如果是朋友发来的，请刷新页面获取最新版本。
puzzle-too-early = 此设备上还没到那一天。这道题将于{ $date }开放。
puzzle-goal-win = 在本回合获胜。
puzzle-goal-height = 本回合把一叠牌叠到{ $rank }。
puzzle-goal-stop = { $name }下回合就要赢了。想办法在本回合阻止。
puzzle-goal-starve = 让{ $name }的{ $suit }断牌：回合结束时，对方需要的某种牌要全在牌叠或你手中。
puzzle-goal-grab = 抢牌组，直到拿到{ $points }分。{ $name }只旁观。
puzzle-goal-swaps =
    { $swaps ->
        [0] 拿到{ $points }分。不能再换牌了。
       *[other] 在{ $swaps }次换牌内拿到{ $points }分。每次喊牌后摸四张。
    }
puzzle-goal-improve = 你在这里吃了亏。找出更好的打法。
puzzle-deck = 牌堆，从顶部起
puzzle-rivals-hand = { $name }的手牌
puzzle-cards = { $label }：{ $cards }。
puzzle-solved = 解出来了！
puzzle-failed =
    { $kind ->
        [win] 这样本回合赢不了。
        [height] 这样叠得不够高。
        [stop] { $name }还是会赢。
        [starve] { $name }仍能拿到所需的每张牌。
        [grab] 没有牌组可抢了，分数还不够。
        [swaps] 换牌次数用完了，分数还不够。
       *[other] 专家有更好的打法。
    }
puzzle-showing = 请看解法。
puzzle-shown = 这就是解法。
puzzle-dead-end = 从这里已无法达成目标。请重来。
puzzle-barred = 这道题不允许这样打。
puzzle-retry = 重试
puzzle-restart = 重来
puzzle-solution = 解法
puzzle-show-solution = 查看解法
puzzle-give-up-title = 放弃这次尝试？
puzzle-give-up-text = 只有第一次尝试计入成绩，这一次将记为失败。
puzzle-give-up-no = 继续尝试
puzzle-next = 下题
puzzle-more = 更多谜题
puzzle-share = 分享这道题
puzzle-link = 这道题的链接
puzzle-link-note = 打开后是未解的题目。
puzzle-key-restart = 重新开始这道题
rush-title = 谜题限时赛
rush-rules = 在三分钟内尽量多解题。题目会越来越难，没有提示，错三题即结束。
rush-start = 开始限时赛
rush-heading = { $time } · 解出：{ $solved } · 失误：{ $missed }/{ $lives }
rush-result = 你解出了{ $solved }题
rush-best = 你的最佳成绩
rush-best-so-far = 你的纪录是{ $solved }题。
rush-again = 再来一次
rush-tried = { $number }：{ $mark ->
        [solved] 已解出
       *[missed] 未解出
    }
rush-tried-title = 本次的题目
lapses-offer = 重试这几步
lapses-heading = 再试一次 { $number }/{ $count }
lapses-back = 返回回放
lapses-missing = 那一局没有可重试的失误。
