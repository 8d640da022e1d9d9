games-title = 我的对局
games-none = 还没有对局。你开的每一局都会保存在这里，每走一步存一次。
games-choose = 选择对局
games-in-progress = 进行中
games-finished = 已结束
games-unreadable = 无法打开
games-partial = 此浏览器不允许Stackhouse使用数据库，因此只能存下少量对局，较早的可能无法读取。
games-show-more = 显示更多
games-delete-finished = 删除所有已结束的
games-resume = 继续
games-resume-or-share = 继续或再次分享
games-open = 打开
games-replay = 回放
games-replay-of = 回放第{ $number }局
games-export = 导出
games-delete = 删除
games-undo = 撤销
games-close-message = 关闭消息
games-deleted = 已删除{ $count }局。
games-by-id = 对局{ $id }
games-rescue = 全部导出即可保留它的副本。
games-today = 今天
games-yesterday = 昨天
games-tag-daily = 每日
games-tag-tabletop = 同屏
games-tag-link = 链接
games-tag-live = 实时
games-tag-match = 比赛
games-tag-copy = 副本
games-tag-watched = 朋友的对局
standing-resigned = 已认输
standing-you-won = 你赢了
standing-won = { $names }赢了
standing-you-won-match = 你赢得了比赛
standing-won-match = { $names }赢得了比赛
standing-your-turn = 轮到你
standing-turn = 轮到{ $name }
standing-not-finished = 未结束
standing-paused = 已暂停
standing-in-match = 第{ $number }/{ $games }局 · { $standing }
transfer-title = 留个备份
transfer-intro = 对局和统计只存在此浏览器中，可能被清除：一周没来，Safari就会清除。导出为文件既能保留，也能带到其他设备。导入时会与现有内容合并，两边都不会丢失任何一步。
transfer-export = 全部导出
transfer-import = 导入文件
transfer-no-files = 如果无法保存或打开文件：
transfer-send = 分享或复制备份
transfer-send-text = 恢复时，在那边打开“我的对局”，导入文件或粘贴文本即可。
transfer-too-large = 此备份超过5 MB，无法复制。请分享或导出为文件。
transfer-paste = 粘贴备份
transfer-backup = 备份文本
transfer-take = 导入
transfer-shared-title = 导入分享的文件？
transfer-shared-text = 有内容分享给了Stackhouse。如果是备份或对局，将与现有内容合并。
transfer-shared-no = 忽略
kept-apart =
    { $place ->
        [app] 这是其他应用的内置浏览器，对局与你常用的浏览器分开保存，还可能丢失。可在“我的对局”中转移。
        [home-screen] 这个主屏幕应用的对局与Safari的分开保存。可在“我的对局”中转移。
       *[frame] 在此框架中玩的对局，可能与在游戏原网址玩的分开保存。
    }
transfer-exporting = 正在导出…
transfer-importing = 正在导入…
transfer-deleting = 正在删除…
transfer-restoring = 正在恢复…
transfer-export-failed = 浏览器无法生成文件。请腾出空间后重试。
statistics-title = 统计
statistics-opponents = 对手
statistics-all = 全部
statistics-level =
    { $level ->
        [easy] 简单
        [normal] 普通
        [expert] 专家
       *[friends] 朋友
    }
statistics-custom = 自定义规则
statistics-earlier = 更早的对局
statistics-none = 还没有战绩。人机对局和实时牌桌的对局都会计入。
statistics-played = 局数
statistics-won = 胜局
statistics-won-share = { $won }（{ $percent }%）
statistics-streak = 当前连胜
statistics-best-streak = 最长连胜
statistics-best =
    { $game ->
        [stacked] 最高牌叠
       *[other] 最高得分
    }
statistics-quickest = 最快获胜
statistics-no-best = 暂无
statistics-assisted = 有{ $count }局用过提示或撤销，不计入最佳纪录和连胜。
statistics-score-won = { $score }（胜）
statistics-accuracy = 最近几局的准确度
statistics-habit =
    { $kind ->
        [wins] 你最吃亏的地方：错过获胜机会。
        [blockable] 你最吃亏的地方：叠得太早，容易被封堵。
        [frees] 你最吃亏的地方：封堵反让对手脱身。
        [feeds] 你最吃亏的地方：弃牌送给了对手。
       *[irreplaceable] 你最吃亏的地方：放弃了无法替代的牌。
    }
statistics-try = 重试{ $count }个局面
statistics-chart =
    { $game ->
        [stacked] 你最近{ $count }局的最高牌叠，从早到晚排列。圆点表示获胜，折线是五局的平均值。
       *[other] 你最近{ $count }局的得分，从早到晚排列。圆点表示获胜，折线是五局的平均值。
    }
statistics-clear = 清除统计
statistics-clear-title = 清除统计？
statistics-clear-text = 此设备上的所有战绩、等级分、解题记录和连续纪录都将清除。已保存的对局会保留。
statistics-clear-yes = 清除
statistics-clear-no = 保留
outcome-score =
    { $game ->
        [stacked]
            { $score ->
                [0] 无牌叠
               *[other] { $rank }
            }
       *[other] { $score }分
    }
outcome-length =
    { $game ->
        [stacked] { $length }回合
       *[other] { $length }秒
    }
daily-streak = 每日对局：连续{ $days }天
daily-counted = { $date }的每日对局。你已连续{ $days }天完成。
daily-not-counted = { $date }的每日对局。只有首次尝试计入成绩。
daily-late = { $date }的每日对局，事后补玩。
daily-not-kept = { $date }的每日对局。只有按时亲自玩完才计入连续天数。
daily-result = 每日成绩
daily-share-title = 你的每日成绩
daily-share-label = 要分享的文字
daily-share = 分享
daily-copy = 复制
daily-copied = 已复制。
daily-copy-by-hand = 文字已选中，请从框中复制。
daily-no-spoilers = 不会泄露任何一张牌。
daily-par = 对比：拿你的牌，8位对手中有{ $count }位不如你。
day-text-title = Stackhouse，{ $date }
day-text-game =
    { $ending ->
        [won] { $name }：获胜
        [won-assisted] { $name }：获胜（有辅助）
       *[lost] { $name }：已玩
        [lost-assisted] { $name }：已玩（有辅助）
    }
day-text-par = { $picture } 胜过8位对手中的{ $count }位
day-text-puzzle =
    { $mark ->
        [solved] 🧩🟩 一次解出
        [hinted] 🧩🟨 靠提示解出
       *[missed] 🧩🟥 被难住了
    }
day-text-streak = 连续{ $days }天
settings-title = 设置
settings-name = 你的名字
settings-language-note = 译文由语言模型生成，未经母语人士校对。
settings-language-not-loaded = 该语言下载失败。请检查网络后重试。
settings-bot-speed = STACKED!机器人速度
settings-bot-slow = 慢
settings-bot-normal = 正常
settings-bot-fast = 快
settings-auto-play = 人机对局时自动打完空回合
settings-smokestack-speed = Smokestack速度
settings-speed =
    { $speed ->
        [slow] 缓慢
        [laid-back] 悠闲
       *[steady] 平稳
        [quick] 快速
        [frantic] 疯狂
    }
settings-smokestack-aid = Smokestack助手：显示我的牌组，标出能成组的换法
settings-theme = 主题
settings-theme-system = 系统
settings-theme-light = 浅色
settings-theme-dark = 深色
settings-felt = 桌布
settings-felt-green = 绿色
settings-felt-blue = 蓝色
settings-felt-claret = 酒红
settings-felt-slate = 岩灰
settings-back = 牌背
settings-back-brick = 砖墙
settings-back-stars = 星星
settings-back-lattice = 格纹
settings-back-rays = 光芒
settings-four-colour = 四色牌
settings-sound = 音效
settings-sound-note = 手机的静音开关也会关闭音效。
settings-vibration = 振动
settings-shortcuts = 单键快捷键
