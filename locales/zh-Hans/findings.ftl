findings-not-loaded = 数据下载失败。请检查网络后重试。
findings-lab = 到实验室试试你的规则
findings-title = 实测结果
findings-title-text =
    Allen Taylor设计STACKED!时没有试玩过，他想知道玩起来究竟如何。本页就是答案。
    机器人按每套规则各打了{ $games }局，除注明专家外均为普通水平。这些对局没有真人参与，所以数据只能说明规则如何运作，不能说明是否好玩。时长按每步{ $seconds }秒计算。
findings-classic = 能玩，但很慢
findings-classic-text =
    牌局能打完，也很公平。四人局中，首家胜率为{ $classic_4_seat_1 }，末家为{ $classic_4_seat_4 }。悬念也一直都在：{ $classic_4_wins_from_behind }的对局里，赢家在半程时并不领先。
    判断力很有用。一位专家对三位普通玩家，胜率为{ $classic_4_expert_wins }，而单凭运气只有四分之一。
    代价是等待。一局通常要打{ $classic_4_median_rounds }轮，其中{ $classic_4_idle_turns }的回合只是摸牌、弃牌。平均每局都有人连续{ $classic_4_longest_drought }个回合出不了牌。
findings-rare = 哪些规则用得上
findings-rare-text =
    封堵是游戏的核心，平均每局封堵{ $classic_4_blocks }次、解封{ $classic_4_unblocks }次。捡牌则有{ $classic_4_takes }次。
    作废最少见：四人局每局{ $classic_4_kills }次，两人局{ $classic_2_kills }次。这些机器人作废牌叠只为继续叠牌，从不为了让对手断牌。{ $classic_4_stealth_wins }的对局以偷袭获胜告终。
    有一条规则几乎用不上，而它正是我们加的：{ $classic_4_called }的对局陷入僵局，判最高的牌叠获胜。
findings-presets = 各预设有何不同
findings-presets-text =
    “轻快”每次摸五张牌，一局缩短到{ $brisk_4_median_rounds }轮，但每回合要弃{ $brisk_4_discards_per_turn }张牌，专家的胜率也降到{ $brisk_4_expert_wins }。
    “热闹”还放开了弃牌堆，解封也更容易。它的长度差不多，专家的胜率保持在{ $lively_4_expert_wins }。想叠到K又想快一些，就选它。
    “冲刺”叠到7为止，一局{ $sprint_4_median_rounds }轮，空回合只占{ $sprint_4_idle_turns }。赛程这么短，首家略占优势，胜率为{ $sprint_4_seat_1 }。
findings-two = 两个人，就玩“对决”
findings-two-text =
    两人玩“经典”更慢：要打{ $classic_2_median_rounds }轮，空回合占{ $classic_2_idle_turns }。
    我们推荐“对决”：每次摸三张，可捡最上面四张弃牌，叠到9为止。一局{ $duel_2_median_rounds }轮，首家胜率为{ $duel_2_seat_1 }，专家对普通玩家的胜率为{ $duel_2_expert_wins }。“冲刺”更短，封堵也更少，其他预设则要花两倍以上的分钟数。
findings-smokestack = Smokestack
findings-smokestack-text =
    四个机器人打完一局原版需要{ $original_4_median_minutes }分钟，哪个座位都不占优。最常见的牌组是顺叠，每局{ $original_4_straight_stacks }组，Smokestack则为{ $original_4_smokestacks }组。双倍Smokestack几乎见不到，只有{ $original_4_double_smokestacks }组。
    成组太容易，别的手段很少用到：平均每局扫烟囱{ $original_4_sweeps }次、补牌{ $original_4_replenishes }次，大抢牌抢到{ $original_4_grabs }组。“派对”里大抢牌的戏份更重，有{ $party_4_grabs }组。
    只算同点则完全是另一种游戏：一局{ $ranks_4_median_minutes }分钟，补牌{ $ranks_4_replenishes }次。
