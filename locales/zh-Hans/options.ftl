options-title = 新开一局{ $game }
options-rules = 规则
options-players = 玩家
options-more = 本局
options-way = 想怎么玩？
options-way-bots = 人机对战
options-way-bots-note = 机器人能看到的，和真人坐在那里一样多。
options-way-pass = 传递设备
options-way-pass-note = 大家轮流玩。设备传到本人手上之前，手牌都有遮帘挡着。
options-way-links = 发送链接
options-way-links-note = 大家轮流玩，各用各的设备，有空再出牌。对局以链接传递，用任何聊天应用都行。
options-mailbox = 发出首个链接后，自动传送回合
options-way-tabletop = 同屏
options-way-tabletop-note = 两到四人围着平板，或两人共用键盘，同时玩。手牌公开。
options-seat-name = 玩家{ $number }的名字
options-seat-kind = 玩家{ $number }的类型
options-seat-person = 真人
options-seat-easy = 简单
options-seat-normal = 普通
options-seat-expert = 专家
options-unnamed = 玩家{ $number }
options-add-player = 添加玩家
options-remove-player = 移除玩家
options-match = 比赛局数
options-deal = 牌局编号，用于重玩同一局牌
options-deal-any = 随机
options-start = 开始游戏
options-no-person = 至少要有一位真人玩家。
options-same-name = 有两位玩家重名。请改掉一个，大家才知道轮到谁。
options-tabletop-full = 同屏最多坐四人。
options-bad-deal = 牌局编号须为0到9007199254740991的整数。
options-bad-link = 此链接中的规则无法使用，你的规则保持不变。{ $cause }
custom-rules = 自定义规则
custom-rules-preset = 预设
custom-rules-more = 更多预设
custom-rules-in-use = 当前改动：{ $changes }。
custom-rules-name = 这套规则的名称
custom-rules-keep = 保存
custom-rules-forget = 删除
custom-rules-needs-name = 请先给规则起个名称。
custom-rules-name-taken = 已有同名规则，请换一个名称。
custom-rules-kept = 你自己的规则
custom-rules-link = 这套规则的链接
custom-rules-copy = 复制
custom-rules-share = 分享
custom-rules-copied = 链接已复制。
custom-rules-copy-by-hand = 链接已选中，请手动复制。
preset-classic = 经典
preset-classic-length = 2至4人，约25分钟
preset-classic-note = 设计者的原版规则，原汁原味。
preset-classic-game = STACKED!经典版
preset-brisk = 轻快
preset-brisk-length = 2至4人，约14分钟
preset-brisk-note = 玩法相同，节奏更快：{ $changes }。
preset-brisk-game = STACKED!轻快版
preset-sprint = 冲刺
preset-sprint-length = 2至4人，约3分钟
preset-sprint-note = 速战速决，叠到7。
preset-sprint-game = STACKED!冲刺版
preset-lively = 热闹
preset-lively-length = 2至4人，约12分钟
preset-lively-note = 照样叠到K，等待更少：{ $changes }。
preset-lively-game = STACKED!热闹版
preset-duel = 对决
preset-duel-length = 2人，约4分钟
preset-duel-note = 一对一，叠到9。
preset-duel-game = STACKED!对决版
preset-original = 原版
preset-original-length = 约1分钟
preset-original-note = 发明者的玩法：同花、顺叠、同点都得分。
preset-original-game = Smokestack
preset-easy = 简单
preset-easy-length = 约1.5分钟
preset-easy-note = 只有四张同花色才算牌组。
preset-easy-game = Smokestack（只算同花）
preset-ranks = 同点
preset-ranks-length = 约5分钟
preset-ranks-note = 只有四张同点数才算牌组：发明者的进阶玩法。
preset-ranks-game = Smokestack（只算同点）
preset-party = 派对
preset-party-length = 约1分钟
preset-party-note = 大小王百搭，大抢牌自动开始。不适用于回合制。
preset-party-game = Smokestack派对版
setup-custom = { $game }（{ $changes }）
setup-in-turns = { $setup }，回合制
option-draw = 每次摸牌张数
option-draw-change = 每次摸{ $value }张
option-goal = 获胜牌
option-goal-value = { $rank }
option-goal-change = 叠到{ $rank }获胜
option-decks = 用几副牌
option-decks-change = { $value }副牌
option-hand = 手牌张数
option-hand-change = 手牌{ $value }张
option-reach = 可捡的弃牌张数
option-reach-value =
    { $value ->
        [200] 全部
       *[other] { $value }
    }
option-reach-change =
    { $value ->
        [200] 所有弃牌可捡
       *[other] 顶部{ $value }张弃牌可捡
    }
option-unblock = 解封所需张数
option-unblock-change = 单张解封
option-jokers = 大小王百搭
option-jokers-change = 大小王百搭
option-ranks_only = 只算同点：发明者的进阶玩法
option-ranks_only-change = 只算同点
option-sweep_rest_ms = 扫烟囱冷却：同一玩家两次之间的间隔
option-sweep_rest_ms-value =
    { $value ->
        [0] 无
       *[other] { $seconds }秒
    }
option-sweep_rest_ms-change = 扫烟囱冷却{ $seconds }秒
option-turns = 回合制，不计时
option-suits_only = 只算同花：发明者最简单的玩法
option-suits_only-change = 只算同花
option-sudden_grab = 突然开抢：牌堆一用完就开始大抢牌
option-sudden_grab-change = 突然开抢
option-head_start = 让分
option-head_start-change = 玩家{ $player }先得{ $value }分
handicap-text = 让几分，孩子和家长就能势均力敌。可以先按上一局的分差来让。
handicap-of = { $name }的起始分
