rulebook-title = { $game }规则
rulebook-play = 玩{ $game }
rulebook-back = 返回
rulebook-back-to-game = 返回对局
rulebook-this-game = 本局玩的是{ $setup }。
rulebook-ruling = 裁定
rulebook-house-rule = 自定规则
rulebook-variant = 本站变体
rulebook-deal = 发牌
rulebook-which = 规则
rulebook-print = 单页打印
rulebook-code = 扫码即可在浏览器中玩。
how-title = { $game }玩法
how-stacked-free-text =
    { $unblock ->
        [1] 打出你被封堵牌叠的下一张，或用A重新开始。
       *[other] 同时打出你被封堵牌叠接下来的两张，或用A重新开始。
    }
how-smokestack-jokers = 大小王是百搭牌。
rulebook-stacked-lede = 抢先把一种花色从A叠到{ $goal }。对手会在途中设法封堵你。
rulebook-stacked-credit = STACKED!由Allen Taylor设计，并作为开源游戏发布。他写下规则时还没有试玩过。规则没说清的地方，由Stackhouse给出答案，并标为“裁定”。
rulebook-stacked-take-out =
    { $top ->
        [13] 用实体牌玩时，先拿掉每副牌的大小王。
       *[other] 用实体牌玩时，先拿掉每副牌的大小王和所有大于{ $goal }的牌。
    }
rulebook-stacked-deal = 把{ $decks }副牌洗在一起，这样每种牌都有{ $decks }张。每位玩家发{ $hand }张，再翻开一张，作为弃牌堆的第一张。
rulebook-stacked-house-goal = 叠到{ $goal }即获胜，更大的牌不放入牌堆。设计者的原版要叠到K。
rulebook-stacked-house-decks = 本局用{ $decks }副牌。设计者的原版用3副。
rulebook-stacked-house-hand = 手牌为{ $hand }张。设计者的原版是10张。
rulebook-stacked-seats = 设计者的原版是四人游戏，两三个人的玩法也完全一样。随机决定谁先开始，按顺时针轮流。
rulebook-stacked-turn = 你的回合
rulebook-stacked-draw =
    { $draw ->
        [1] <b>摸牌</b>：摸一张。如果手牌只剩四张或更少，就摸到手里有七张。
       *[other] <b>摸牌</b>：摸{ $draw }张。如果手牌只剩四张或更少，就摸到手里有七张，但至少摸{ $draw }张。
    }{ $reach ->
        [1] 手牌有五张或更多时，可以改为<b>捡牌</b>：拿走最上面的弃牌，但必须在本回合打出。
        [200] 手牌有五张或更多时，可以改为<b>捡牌</b>：拿走任意一张弃牌，但必须在本回合打出。
       *[other] 手牌有五张或更多时，可以改为<b>捡牌</b>：从最上面{ $reach }张弃牌中拿走一张，但必须在本回合打出。
    }
rulebook-stacked-play = <b>叠牌</b>，想叠多少叠多少；或<b>封堵</b>一位对手；也可以都不做。
rulebook-stacked-discard = <b>弃牌</b>：弃一张。如果手牌仍超过{ $hand }张，就继续弃。
rulebook-stacked-house-draw = 每次摸{ $draw }张。设计者的原版是一张。
rulebook-stacked-house-reach = 可捡的弃牌所有人都看得到，捡走一张后，其余的顺序不变。设计者的原版只能捡最上面一张。
rulebook-stacked-take = 捡来的牌可以用于封堵，也可以用在连牌的靠后位置，前提是它前面的牌你都有。打出它之前不能改出别的牌，除非那样能直接获胜。
rulebook-stacked-optional = 出不出牌、连牌出不出完，都由你决定。手牌一旦出空，你的回合就结束。
rulebook-stacked-building = 叠牌
rulebook-stacked-build = 牌叠从A起，再依次叠上同花色的2、3等等。这就是你的当前牌叠，被人封堵之前只能叠它。每种花色你可以各有一叠。
rulebook-stacked-blocking = 封堵
rulebook-stacked-block = 如果对手的当前牌叠所需的下一张正好在你手里，就可以把它横压上去。图中的{ $blocker }封堵了已叠到{ $top }的牌叠。
rulebook-stacked-ways = 被封堵后，你有三条出路：
rulebook-stacked-unblock =
    { $unblock ->
        [1] <b>解封。</b>打出牌叠的下一张：图中是另一张黑桃{ $blocker }。
       *[other] <b>解封。</b>同时打出牌叠接下来的两张：图中是黑桃{ $blocker }和{ $after }。
    }
rulebook-stacked-change-suit = <b>换花色。</b>用新花色的A另起一叠。被封堵的那叠留着等你。
rulebook-stacked-kill = <b>作废。</b>用另一张A重起同一花色。旧牌叠连同封堵牌移到场外，对手也用不了。
rulebook-stacked-house-unblock = 一张牌即可解封。设计者的原版需要两张。
rulebook-stacked-one-active = 你同时只能有一个当前牌叠，所以这三种做法都要等它被封堵后才能用。解封后，封堵牌移到场外，直到下次重新洗牌。
rulebook-stacked-why-kill = 为什么要作废牌叠？
rulebook-stacked-kill-to-move = 解封的牌怎么也拿不到时，作废能让你重新叠起来；牌叠还矮的话，代价也不大。
rulebook-stacked-kill-to-starve = 设计者还有一种“阴险”的用法。每种牌只有{ $decks }张。作废一个牌叠，其中每种牌就各有一张留在场外，直到下次重新洗牌，而你的新牌叠又会各用掉一张。叠同一花色的对手就可能断牌，偏偏拿不到需要的那一张。
rulebook-stacked-winning = 获胜
rulebook-stacked-win = 把{ $goal }叠上牌叠，你就赢了。此外还有<b>偷袭获胜</b>：叠到{ $last }时被封堵的牌叠，只需一张{ $goal }。
rulebook-stacked-stealth = 只要轮到你出牌，就可以偷袭获胜，即使当前牌叠是另一叠；但不能在别人的回合这样做。{ $unblock ->
        [1] 叠到{ $second }时被封堵的牌叠，单出{ $last }即可解封。
       *[other] 叠到{ $second }时被封堵的牌叠，同时打出{ $last }和{ $goal }即可获胜。
    }
rulebook-stacked-deck-out = 牌堆用完时
rulebook-stacked-reshuffle = 把弃牌和场外的牌洗成新的牌堆，再翻开最上面一张。
rulebook-stacked-reshuffle-when = 最后一张牌一被摸走就洗牌，没摸够的接着尽量摸。如果只有一张牌，就不翻开。
rulebook-stacked-hoarding = 扣着牌也拖不住对局。如果一直无人出牌，从连续第二次重新洗牌起，手牌也一并洗入，再按原张数重发。到第六次时，最高的牌叠获胜，不论是否被封堵；一样高则并列获胜。
rulebook-stacked-pace = 经典与更快的玩法
rulebook-stacked-presets = “经典”是设计者的原版，多数回合只是摸一张、弃一张，<b>快进</b>可以替你打这些回合：需要你做选择时它会停下，也会留着你锁定的牌。“冲刺”和选项中的其他预设是让节奏更明快的自定规则。
rulebook-smokestack-lede-turns = 轮流用手牌换桌子中间的牌，四张手牌凑成牌组就喊牌。得分最高者获胜。
rulebook-smokestack-credit = Smokestack出自一位不愿具名的发明者。有些问题朋友间商量一下就行，程序却需要明确的答案，Stackhouse会给出答案，并标为“裁定”。
rulebook-smokestack-deal = 用一副牌，每人发四张。另有四张正面朝上围着牌堆，这个方阵就是<b>大Smokestack</b>。开局前谁也不能看牌。
rulebook-smokestack-take-out = 用实体牌玩时，先拿掉大小王。
rulebook-smokestack-jokers = 本局加入百搭的大小王，各自算作最有利的那张牌。
rulebook-smokestack-seats = 一副牌够两到十二人玩。
rulebook-smokestack-sets = 牌组
rulebook-smokestack-best = 一手牌只按最高的牌组计一次分。A最小，不能接在K后面。
rulebook-smokestack-other-sets = 发明者还有别的玩法：大小王百搭、最简单的<b>只算同花</b>，以及较难的<b>只算同点</b>。这些都在选项里。
rulebook-smokestack-suits-only = 本局<b>只算同花</b>，发明者说这是最简单的玩法。没有其他牌组。
rulebook-smokestack-ranks-only = 本局<b>只算同点</b>，这是发明者偏爱的较难玩法。没有其他牌组。
rulebook-smokestack-swapping = 换牌与喊牌
rulebook-smokestack-swap = 你随时可以把一张手牌放进方阵，再拿走一张。凑成牌组后就<b>喊牌</b>，把它收到一旁。
rulebook-smokestack-race = 两人争同一张牌时，慢的一方手牌不变。
rulebook-smokestack-call = 牌组喊出来才算数。之后摸四张新牌；如果牌堆不够，就等到大抢牌。没成组却喊牌，罚停两秒。
rulebook-smokestack-sweep-title = 扫烟囱
rulebook-smokestack-sweep = 任何人都可以随时喊扫烟囱，所有人把手牌传给右边的人。
rulebook-smokestack-sweep-skips = 没有手牌的玩家会被跳过，且至少要有两人有手牌。
rulebook-smokestack-house-rest = 你扫过烟囱后，要等{ $seconds }秒才能再扫。
rulebook-smokestack-replenish-title = 补牌
rulebook-smokestack-replenish = 方阵里的牌谁都不想要时，大家可以商定补牌：把其中两张放回牌堆，再翻出两张新的。
rulebook-smokestack-votes = 有手牌的人都必须投票同意；一旦有人换牌、喊牌得分或扫烟囱，投票就取消。换掉的是放得最久的两张。牌堆必须至少有两张牌。
rulebook-smokestack-grab-title = 大抢牌
rulebook-smokestack-grab = 牌堆用完、也没人再换牌时，就由某人发起大抢牌。所有牌正面朝上放到中间，大家尽力抢牌组。抢完本局即结束。
rulebook-smokestack-grab-start = 牌堆不足四张，且3秒无人换牌或20秒无人得分时，任何人都可以发起。如果大家都没有手牌，则自动开始。
rulebook-smokestack-house-head-start = 获得让分的玩家开局就有相应的分数，与其他得分同样计算。
rulebook-smokestack-house-sudden = 本局无需有人发起。某次喊牌使牌堆不足四张时，它就自动开始，所以可抢的牌更多。
rulebook-smokestack-grab-end = 抢的四张牌不成组，罚停两秒。没有牌组可抢，或15秒无人抢到，即告结束。同分则并列获胜。
rulebook-smokestack-turns-title = 回合制
rulebook-smokestack-turns-here = 本局不计时。本页其他地方关于时间的规定，都以下文为准。
rulebook-smokestack-turns-offered = 为方便共用一台设备或通过链接玩，Stackhouse增加了不计时的玩法。
rulebook-smokestack-turns = 轮到你时，可以喊出牌组，并换一次牌或扫一次烟囱，也可以过。如果有手牌的人都只是过，方阵就补牌。牌堆已用完时，则改为开始大抢牌，连续三轮无人得分也一样。之后大家轮流抢一组或过，直到没有牌组或所有人都过。
