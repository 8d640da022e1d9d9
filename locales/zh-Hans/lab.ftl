lab-title = 试玩实验室
lab-intro = 改一条规则，让机器人在此设备上打几千局，看看效果如何。
lab-game = 游戏
lab-compare = 比较
lab-two-sets = 两套规则
lab-sweep = 单个选项的各取值
lab-first-rules = 第一套：{ $rules }
lab-second-rules = 第二套：{ $rules }
lab-base-rules = 规则：{ $rules }
lab-done = 完成
lab-option = 要比较的选项
lab-swept = { $option }：{ $value }
lab-by-option = 按“{ $option }”的各个取值
lab-seats = 人数
lab-bots = 机器人
lab-games = 每套局数
lab-run = 开始测试
lab-cancel = 取消
lab-progress = 已打局数
lab-bad-link = 此链接中的测试不完整或被改动过。请重新索取，或在这里自行设置。
lab-failed = 测试无法运行。请检查网络后重试。
lab-results = 机器人的发现
lab-played = 机器人按每套规则各打了{ $games }局。每项数据都附有随机波动的范围，即95%置信区间。
lab-cancelled = 已提前停止。这些数据来自已打完的对局。
lab-no-difference = 各项差异都在随机波动范围内。
lab-difference =
    { $figure }：从“{ $one }”的{ $first }{ $direction ->
        [falls] 降至
       *[rises] 升至
    }“{ $other }”的{ $second }。
lab-share = 分享此测试
lab-link = 此测试的链接
lab-link-note = 无论在哪台设备上打开，都会重跑同样的对局。
lab-csv = 存为CSV
lab-try = 亲自看看
lab-try-note = 观看其中一局，或亲自上桌。
lab-watch =
    { $example ->
        [shortest] 最短
        [typical] 典型
       *[longest] 最长
    }
lab-watch-game =
    { $example ->
        [shortest] 观看最短的一局：{ $rules }
        [typical] 观看典型的一局：{ $rules }
       *[longest] 观看最长的一局：{ $rules }
    }
lab-play = 试玩
lab-play-rules = 试玩这套规则：{ $rules }
lab-spread =
    { $unit ->
        [rounds] 对局长度分布（轮）
       *[minutes] 对局长度分布（分钟）
    }
lab-column-rules = 规则
lab-column-value = 数值
lab-column-interval = 95%置信区间
lab-number = { $value }
lab-percent = { $value }%
lab-interval = { $low }至{ $high }
lab-switch =
    { $value ->
        [0] 关
       *[other] 开
    }
question-length = 要打多久？
question-length-note = 回合制对局中，每次摸牌、出牌、换牌或弃牌按{ $seconds }秒计。实时对局中，机器人采用“平稳”速度。
question-waiting = 要等多久？
question-waiting-note =
    { $game ->
        [stacked] 没有出牌的回合是空回合。每当可以捡牌、叠牌或封堵，就算一次决策。
       *[smokestack] 等待时间从一个牌组算到下一个，不论由谁赢得。
    }
question-fairness = 公平吗？
question-fairness-note = 如有先后，1号位先行动。
question-judgement = 判断力有用吗？
question-judgement-note = 一位专家与较弱的机器人同桌，局数为十分之一。单凭运气，它的胜率应为{ $share }。
question-closeness = 胶着吗？
question-closeness-note = 逆转获胜，指赢家在半程时并不领先。
question-rules = 哪些规则用得上？
question-rules-note = 所有玩家合计。
lab-seat = { $number }号位胜率
figure-median_rounds = 典型对局的轮数
figure-p10_rounds = 短局的轮数（一成对局更短）
figure-p90_rounds = 长局的轮数（一成对局更长）
figure-median_minutes = 典型对局的分钟数
figure-p10_minutes = 短局的分钟数
figure-p90_minutes = 长局的分钟数
figure-called = 因僵局判定的对局
figure-idle_turns = 空回合
figure-longest_drought = 每局单人最长连续空回合数
figure-decisions_per_turn = 每回合决策数
figure-discards_per_turn = 每回合弃牌数
figure-longest_wait = 每局等待成组的最长秒数
figure-swaps_per_set = 每组的换牌次数
figure-expert_wins = 专家胜率
figure-wins_from_behind = 逆转获胜
figure-lead_changes = 每局领先易主次数
figure-final_margin = 赢家的领先幅度
figure-blocks = 每局封堵次数
figure-unblocks = 每局解封次数
figure-takes = 每局捡牌次数
figure-kills = 每局作废牌叠数
figure-stealth_wins = 偷袭获胜的对局
figure-smokestacks = 每局Smokestack数
figure-straight_stacks = 每局顺叠数
figure-double_smokestacks = 每局双倍Smokestack数
figure-sweeps = 每局扫烟囱次数
figure-replenishes = 每局补牌次数
figure-grabs = 每局抢到的牌组数
