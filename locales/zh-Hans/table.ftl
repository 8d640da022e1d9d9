home = 首页
page-title = { $title } · Stackhouse
announcements = 播报
go-home = 回到首页
nowhere-title = 这里什么也没有
nowhere = 这个地址不对应Stackhouse的任何页面。
no-game-title = 没有可打开的对局
you = 你
name-and-score = { $name } { $score }
note-match = 第{ $game }/{ $games }局
note-open-hands = 手牌公开
note-deal = 牌局{ $deal }
note-first-to = 先到{ $goal }者胜
note-most-points = 得分最高者胜
note-assisted = 有辅助
note-head-start = 起始分：{ $points }
hint = 提示
undo = 撤销
pause = 暂停
menu = 菜单
menu-rules = 规则
menu-keys = 快捷键
menu-new-game = 新对局
resign = 认输
resign-title = 确定认输？
resign-text = 本局就此结束，记为一负。
resign-no = 继续玩
new-game-title = 开始新的一局？
new-game-match = 新的比赛从零分开始。当前比赛仍会保存。
new-game-friends = 所有人都会拿到新牌。本局仍会保存。
full-screen = 全屏
key-help = 本列表
key-hint = 提示
key-undo = 撤销
key-pause = 暂停或继续
key-read = 朗读牌桌
log = 记录
rejected-paused = 对局已暂停。
rejected-hand-changed = 晚了：你的手牌已经变了。
rejected-unanswered = 房主没有响应你这一步。
undone = 已撤销。
undone-assisted = 已撤销。本局将记为有辅助。
nothing-to-undo = 没有可撤销的操作。
paused = 已暂停
resume = 继续
go = 开始！
curtain = 遮帘
curtain-pass-to = 请交给{ $name }
curtain-look-away = 其他人请别看。
i-am = 我是{ $name }
recap = 你上个回合之后
recap-close = 开始我的回合
what-happened = 对局经过
result = 结果
result-you-win = 你赢了！
result-wins = { $name }获胜
result-shared = { $names }并列获胜
result-resigned = 你已认输
result-you-win-match = 你赢得了比赛！
result-wins-match =
    { $count ->
        [1] { $names }赢得比赛
       *[other] { $names }并列赢得比赛
    }
match-so-far = 已打{ $played }局，共{ $games }局：{ $totals }。
match-over = { $names }赢得比赛：{ $totals }。
play-again = 再来一局
result-retry = 重打这局牌
next-game = 下一局
result-replay = 回放
result-see-table = 查看牌桌
result-places = 名次
result-match-total = 总计{ $total }
best-first-win = 你在此难度的首胜
best-quickest-win = 你的最快胜局：{ $length }
best-score = 新纪录：{ $score }
best-streak = 你的最长连胜：{ $wins }连胜
try-standard = 试试完整版
try-bots =
    { $level ->
        [easy] 试试简单机器人
        [expert] 试试专家机器人
       *[normal] 试试普通机器人
    }
try-rival = 下一位对手：{ $name }
try-ladder = 选择对手
try-friends = 和朋友试试
try-lessons = 学习教程
tip-block = 封堵！这叠牌得先停下，其主人要么解封，要么用A另起一叠。
tip-fast-forward = 快进会代打无牌可出的回合，点其按钮可关闭。
tip-take = 捡牌：可以捡一张弃牌代替摸牌，但本回合必须打出。
tip-sweep = 扫烟囱让所有手牌向右传。谁都能扫，所以成组了就别捂着。
tip-replenish = 卡住了？大家都投票补牌后，方阵会换上两张新牌。
tip-mad-grab = 大抢牌：所有牌都在中间。赶在对手之前，选出四张能成组的牌。
expert-download = 专家下载
expert-awaited = 专家尚未下载，正在重试…
expert-stand-in = 换较弱的机器人
