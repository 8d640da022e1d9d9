rivals-title = { $game }对手
rivals-rules =
    { $game ->
        [stacked] 一对一，采用“对决”规则。
       *[smokestack] 一对一，每位对手各有各的速度。
    }挑战顺序不限。用过提示或深度撤销后，胜局不计等级分，负局照计。
rivals-next = 下一位
rivals-play = 挑战{ $name }
rivals-record = { $played }局{ $won }胜
rivals-rated = 等级分{ $rating }
rated-left-title = 要认输未完成的对局吗？
rated-left-text = 你与{ $name }的计分对局还没结束。另开一局，它将记为一负。
rated-left-yes = 认输并开始
rated-left-no = 保留
rated-delete-text = 这是计分对局，删除将记为一负。
rival-stacked-lotte = 还在学。几乎不看弃牌，也从不封堵。
rival-stacked-femi = 急性子。只顾自己的牌叠，常把好牌扔掉。
rival-stacked-hugo = 能封堵就封堵，不计代价。
rival-stacked-ines = 打法稳健，偶尔弃牌大意。
rival-stacked-greta = 专门扣着你要的牌。
rival-stacked-jun = 钻研过专家的打法，几乎总是照章出牌。
rival-stacked-kit = 攒着连牌，等你封堵不了才出手。
rival-stacked-edith = 专家。每张牌都记得，沉得住气。
rival-smokestack-lotte = 还在学。不紧不慢，换牌机会大多错过。
rival-smokestack-femi = 手很快，却几乎不看方阵。
rival-smokestack-hugo = 手牌一不顺眼就扫烟囱。
rival-smokestack-ines = 一见成组就喊。
rival-smokestack-greta = 捂着牌，凑到两分才喊。
rival-smokestack-jun = 又快又稳，没有坏习惯。
rival-smokestack-kit = 会记牌，换牌总多想一步。
rival-smokestack-edith = 专家。从不看漏，总是抢先。
rating = 你的等级分
rating-change = 等级分{ $rating }（{ $change }）
rating-best = 你的最高等级分：{ $rating }（{ $change }）
rating-chart = 最近{ $count }次结果后的等级分：从{ $first }到{ $last }，最高{ $highest }
calendar-earlier = 上个月
calendar-later = 下个月
calendar-day = { $date }：共{ $count }项，已玩{ $done }项
calendar-keeping = 当天走出一步并最迟在次日玩完，这一天才计入连续天数。认输或查看解法不算。
calendar-past = 补玩过去的日期算作已玩，但不能接上连续天数。
calendar-puzzle = 每日谜题
calendar-daily = 每日{ $name }
calendar-state =
    { $state ->
        [won] 已获胜
        [lost] 已玩
        [solved] 已解出
        [hinted] 靠提示解出
        [missed] 已尝试
       *[open] 未玩
    }
rivals-options = 选项
rivals-lab = 试玩实验室
today-puzzles = 谜题
