advice-draw = 摸牌。
advice-take = 捡起弃牌。
advice-take-card = 捡起{ $card }。
advice-play = 打出{ $card }。
advice-run = 接着叠到{ $card }。
advice-restart = 用A重起{ $suit }。
advice-unblock = 用{ $card }和同花色的{ $rank }解封。
advice-unblock-one = 用{ $card }解封。
advice-block = 用{ $card }封堵{ $name }。
advice-discard = 弃掉{ $card }。
move-draw = 摸牌
move-take = 捡牌
move-block = 封堵
move-discard = 弃牌
move-play = 出牌
chance = 胜率：{ $percent }%。
reason-wins = 本回合获胜所需的牌已经齐了。
reason-irreplaceable = 留着{ $card }：最好的花色需要它，手里又只有这一张。
reason-blockable = 先留着{ $suit }：牌叠会被封堵，手牌不会。
reason-frees = 别封堵：那反而让{ $name }能改叠更好的花色。
reason-feeds = 留着{ $card }：弃掉就等于送给{ $name }。
tracker = 记牌器
tracker-held = 在你手中
tracker-stacked = 在牌叠中
tracker-discarded = 已弃掉
tracker-out = 在场外
tracker-unseen = 未出现
tracker-copies = { $count }张{ $place }。
stalled = { $name }的{ $suit }需要{ $rank }，但重新洗牌前不会再有了。
stalled-held-back = { $name }的{ $suit }需要{ $rank }，但重新洗牌前只有你手里有。
stalled-yours = 你的{ $suit }需要{ $rank }，但重新洗牌前不会再有了。
stalled-none = 没有牌叠因为断牌而卡住。
review = 复盘
review-working = 分析中…
review-of = { $name }：{ $text }
review-accuracy = 准确度{ $accuracy }（满分100），与{ $name }相当。
review-luck =
    { $luck ->
        [kind] 摸牌手气不错。
        [unkind] 摸牌手气不好。
       *[even] 摸牌手气好坏相抵。
    }
review-lapses =
    { $count ->
        [0] 没有明显的失误。
       *[other] 有{ $count }步明显吃亏。
    }
review-turn =
    { $cause ->
        [choice] 转折在于一次选择：{ $place }
        [draw] 转折在于一次摸牌：{ $place }
       *[other] 转折点：{ $place }
    }
review-lapse = 失误：胜率降低{ $points }%。
review-find = 妙手：胜率比寻常打法高{ $points }%。
review-draw = 这次摸牌让胜率从{ $before }%变为{ $after }%。
review-swing = 自上回合以来，胜率从{ $before }%变为{ $after }%。
review-moves = 可试的打法
review-played = 实战打法。
review-trying = 这是另一种可能。选一步继续。
review-return = 回到实战
review-openings = 只差一次换牌的机会有{ $count }次，成组{ $made }次。每位对手约有{ $theirs }次这样的机会。
review-pace = 每次换牌用时{ $own }秒，对手为{ $theirs }秒。
review-missed = 这个牌组只差一次换牌。
review-missed-for = 有{ $seconds }秒，这个牌组只差一次换牌。
review-passed = 为了一分，放过了这个两分的牌组。
review-lead = 这个牌组带来了最后一次领先易主。
review-grab = 大抢牌共{ $cards }张牌，抢得{ $points }分，其中此座位得{ $own }分。
advice-swap = 用{ $give }换{ $take }
advice-grab = 抢{ $cards }
advice-call = 马上喊牌
advice-sweep = 扫烟囱，换手好牌
advice-replenish = 投票补牌
advice-mad-grab = 发起大抢牌
advice-pass = 选择“过”
because-makes = { $advice }：是{ $set }，得{ $points }分。
because-sets-up = { $advice }：再换{ $card }就能成组。
because-outs = { $advice }：能成组的牌从{ $before }张变为{ $after }张。
because-closer = { $advice }：和另外三张更搭。
because-no-swap = { $advice }：怎么换都成不了组。
