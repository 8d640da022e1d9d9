live-title = 实时牌桌
live-host-name = 房主
live-players = 玩家
live-game = 游戏
live-your-name = 你的名字
live-what-to-play = 玩什么
live-start = 开始游戏
live-needs-two = 至少需要两名玩家。请邀请客人或添加机器人。
live-at-table = 你已入座
live-host-silent = 房主的设备没有响应，页面可能在后台。
live-waiting = 请保持本页打开。房主开局后，游戏会显示在这里。
live-read-rules = 先看看规则
live-close = 关闭牌桌
live-close-question = 关闭牌桌？
live-leave = 离开牌桌
live-leave-question = 离开牌桌？
live-close-text = 所有人都将离桌，邀请也会失效。
live-leave-text = 机器人会替你打完本局。如果你回来，名字和得分都会保留。
live-leave-yes = 离开
live-leave-no = 留下
live-you-hold-deck = 你是房主：你的设备保管牌堆并担任裁判。每位玩家只会收到自己的手牌。
live-host-holds-deck = 房主（{ $name }）的设备保管牌堆并担任裁判。每位玩家只会收到自己的手牌。
live-next-game =
    { $games ->
        [1] { $rules }
       *[other] { $rules }，比赛共{ $games }局
    }
live-lock = 锁定牌桌：不再让新人加入
live-arrived = { $name }已入座。
claim-elsewhere = 你的牌桌已在另一个标签页打开
claim-elsewhere-text = 牌桌只能开在一个标签页里。请回到那一页，或把牌桌移到这里。移动后，面对面的客人需要重新邀请。
claim-move = 把牌桌移到此标签页
claim-left-open = 你有一张牌桌还开着
claim-left-open-text = { $rules }，同桌有{ $names }。
claim-resume = 回到那张牌桌
claim-anew = 关闭并另开一桌
claim-guest = 你正在另一张牌桌做客
claim-leave = 离开并另开一桌
live-seats = 座位
member-you = 你
member-host = 房主
member-bot =
    { $level ->
        [easy] 简单机器人
        [normal] 普通机器人
        [expert] 专家机器人
       *[other] 机器人
    }
member-dropped = 已掉线
member-stood-in = 托管中
member-left = 已离开
member-watches = 观战
member-wins = { $wins }胜
member-move-up = 上移{ $name }
member-remove = 移除{ $name }
member-remove-question = 移除{ $name }？
member-remove-text = 对方将离桌，且无法在原浏览器中凭同一邀请回来。
member-remove-yes = 移除
member-remove-no = 保留
member-give-hints = 允许{ $name }看提示
member-hints = 可看提示
member-next = 下局上场
member-give-seat = 把此座位给{ $name }
live-bot-level = 下一个机器人的水平
live-level =
    { $level ->
        [easy] 简单
        [expert] 专家
       *[normal] 普通
    }
live-add-bot = 加机器人
invite-online = 在线邀请
invite-online-how = 一个链接，人人可用，不限地点。连接经由中继，中继能知道地址、时间和消息大小，但看不到名字和牌。
invite-in-room = 面对面邀请
invite-link = 邀请链接
invite-making = 正在生成邀请…
invite-show = 向一位客人出示此二维码。
invite-show-how = 让对方用手机相机扫码，或把链接发给对方。
invite-take = 接收对方的回复。
invite-take-how = 对方的手机随后也会显示二维码和链接。扫码、粘贴或打开均可。
invite-again = 重试
invite-connecting = 已收到回复，正在连接…
invite-joined = { $name }已加入。上方是给下一位客人的新二维码。
invite-scan = 扫描回复
invite-stop-scanning = 停止扫描
invite-camera = 相机：请对准客人的二维码
invite-reply = 客人的回复
invite-reply-placeholder = 在此粘贴回复链接
camera-insecure = 浏览器只允许HTTPS网站使用相机。
camera-forbidden = 本页无权使用相机。
camera-missing = 此设备没有可用的相机。
camera-no-reader = 无法下载扫码组件。
camera-instead = 请让客人改发回复链接给你。
reply-is-invitation = 这是邀请。客人打开后，才会得到给你的回复。
reply-is-other-link = 这个链接不是客人的回复。
reply-other-table = 这条回复属于另一张牌桌。请向客人出示这里的邀请。
reply-earlier = 这条回复对应之前的邀请，而每份邀请只限一人。如果客人还没入座，请让对方打开当前的邀请。
join-title = 加入实时牌桌
join-own = 这是你自己的邀请。应由客人在其设备上打开。
join-heading = 给你留了座位
join-how = 填写名字后会生成一条回复。把它出示给房主，两台设备就能连上。
join-calling = 正在寻找牌桌…
join-unanswered = 房主的页面没有响应，可能在后台，也可能牌桌已关闭。一有响应，你就会入座。
join-give-up = 停止寻找
join-ask-host = 请房主允许你加入，再重新打开邀请。
join-retake = 改在本页玩
join-leaves-table = 加入后，此标签页会离开当前的牌桌。
join-ends-table = 你是另一张牌桌的房主。加入这一桌，你的牌桌就会关闭，所有人都将离桌。
join-invites = { $name }邀请你玩{ $game }
face-pick = 选择头像
face-name =
    { $face ->
       *[0] 狐狸
        [1] 熊
        [2] 猫
        [3] 青蛙
        [4] 猫头鹰
        [5] 兔子
        [6] 猪
        [7] 狗
        [8] 老鼠
        [9] 企鹅
        [10] 狮子
        [11] 绵羊
    }
join-needs-name = 请先输入名字，让大家知道你是谁。
join = 加入
join-reply-link = 回复链接
join-making = 正在生成回复…
join-show = 请出示给房主
join-show-how = 让房主按“扫描回复”，把相机对准此二维码。也可以把链接发给房主。
join-wait = 请保持本页打开。房主收到回复后会自动继续。
join-way-back = 想回来的话，请向房主要一份新邀请，并在此浏览器中打开。只要对局还在进行，座位和手牌都会还给你。
handover-title = 客人的回复
handover-other-table = 这条回复不属于你的牌桌。
handover-looking = 正在寻找你的大厅…
handover-done = 大厅已收到回复。请关闭此标签页，回到大厅那一页。
handover-lost = 此浏览器中没有大厅响应。如果你是房主，请复制这条回复并粘贴到大厅。如果你是客人，请把它发给房主。
live-note-watching = 你正在观战
live-who = 谁在桌上
live-connections = 连接
live-game-waits-for-host = 房主的设备没有响应，对局正在等待。
live-dropped =
    { $count ->
        [1] { $names }已掉线。
       *[other] { $names }都掉线了。
    }
live-dropped-waiting =
    { $count ->
        [1] { $names }已掉线，对局正在等待。
       *[other] { $names }都掉线了，对局正在等待。
    }
live-dropped-stood-in =
    { $count ->
        [1] { $names }已掉线，回来前由机器人托管。
       *[other] { $names }都掉线了，回来前由机器人托管。
    }
live-left =
    { $count ->
        [1] { $names }已离开。
       *[other] { $names }都已离开。
    }
live-left-stood-in =
    { $count ->
        [1] { $names }已离开，由机器人接手。
       *[other] { $names }都已离开，由机器人接手。
    }
live-invite-back = 邀请回来
live-stand-in = 机器人托管
live-invite-more = 邀请新人，或请人回来
live-end = 结束本局
live-end-question = 结束本局？
live-end-text = 未打完的对局将不再保留，所有人都会回到大厅。
live-end-yes = 结束
live-end-no = 继续玩
live-ended-by-host = 房主已结束本局。
live-going-on = 你的实时牌桌上有对局正在进行。
live-to-table = 前往牌桌
live-score = { $name } { $points }
live-change = 更换游戏或座位
live-stay = 请稍候，房主会开下一局。
live-sit-out = 下一局你观战。
live-note-next = 你下局上场
live-note-hints = { $names }可看提示
live-reading = 对局稍等片刻，让{ $names }看完玩法。
live-keeps-trying = 本页会不断重试，连上后自动继续。
live-host-gone = 房主可能已经离开。你们中的一位可以接手这场聚会，大家的名字和得分都会保留。
live-take-over = 接任房主
live-offer = { $name }在新牌桌上继续这场聚会。
live-follow = 跟随{ $name }
title-your-turn = 轮到你 · { $title }
title-game-begun = 已开局 · { $title }
evening-points = 本场聚会得分：{ $scores }
evening-end = 结束聚会
evening-over = 本场聚会共{ $games }局
evening-place = 第{ $place }名：{ $name }，{ $points }分，{ $wins }胜
evening-share = 分享排名
evening-again = 再聚一场
reactions = 表情
reactions-mute = 屏蔽表情
settings-reactions = 显示其他人的表情
reaction-from = { $name }：{ $reaction }
reaction-hello = 你好！
reaction-well-played = 打得好！
reaction-wow = 哇！
reaction-oops = 哎呀！
reaction-thanks = 谢谢！
relays-learn = 在线对局经由中继。中继能知道各设备的地址及消息的时间和大小，但看不到名字和牌。
relays-about = 谁能看到在线对局？
relays-other-ways = 和朋友玩的其他方式
relays-title = 你自己的中继
relays-text = 任何支持WebSocket的MQTT服务器都可以。如需登录，请写成wss://USER:PASSWORD@HOST:PORT/PATH。它会与本站的中继一同使用，朋友也添加了才有用。
relays-label = 中继，每行一个
relays-placeholder = wss://HOST:PORT/mqtt
relays-save = 保存中继
relays-test = 测试这些中继
relays-test-site = 测试本站中继
relays-testing = 正在测试…
relays-found-silent = 没有响应。
relays-found-forgetful = 能转发消息，但不会保留。可用于实时牌桌，不能用于链接对局。
relays-found-well = 一切正常。
relays-bad-line = { $line }不是中继地址。请写成wss://HOST:PORT/PATH。
relays-too-many = 最多填写{ $most }个中继。
relays-site-line = 本站的relays.txt中有一行未被使用：{ $cause }
relays-offline = 此设备未联网。
relays-none = 本站未指定中继。你可以在设置中添加。
relays-no-answer = 没有中继响应。
relays-refused = 中继拒绝连接，可能需要别的用户名或密码。
relays-subscription-refused = 中继拒绝向本页转发消息。
network-same = 所有人必须在同一网络中，比如同一个Wi-Fi：不会连接任何服务器或第三方。
network-servers = 为连上其他网络中的玩家，本页会连接{ $servers }。
network-offline = 此设备没有可用于连接的地址，多半是没有联网，或浏览器禁用了WebRTC。请连上Wi-Fi后重试。
network-unreachable = 两台设备还没连上。多半是不在同一网络，或网络隔离了设备，访客Wi-Fi和VPN就会这样。如果是这样，请用“在线邀请”。如果客人的手机只是休眠了，唤醒后仍能连上。
network-host-unreached = 还没连上房主。每份邀请只限一人，如果这份已被别人用过，请再要一份。否则就是房主还没接收你的回复，或在另一个网络中。
network-refused = 此浏览器无法建立连接。可能是WebRTC已关闭，或服务器名称有误。（{ $cause }）
network-lost = 与房主的连接已断开。
network-invitation-closed = 该邀请已失效。每份邀请只限一人。
network-not-connected = 本页未连接到牌桌。
network-links-instead = 回合链接无需建立连接：用任意聊天应用发送每个回合即可。
network-play-by-links = 用回合链接玩
servers-title = 通过互联网玩
servers-text = “在线邀请”最简单。要让设备直连，需要STUN或TURN服务器，并在每台设备上填写。服务器能知道你的地址，但看不到牌。
servers-label = 服务器，每行一个
servers-placeholder =
    stun:HOST:PORT
    turn:HOST:PORT USER PASSWORD
servers-save = 保存服务器
lines-saved = 已保存，对所有新连接生效。
servers-bad-line = { $line }不是服务器地址。请写成stun:HOST:PORT或turn:HOST:PORT USER PASSWORD。
servers-too-many = 最多填写{ $most }个服务器。
servers-site-unused = 未使用本站的ice-servers.txt：{ $cause }
breach-malformed = 有一条消息无法读取，已忽略。
breach-too-large = 有一条消息过大，已忽略。
breach-too-frequent = 消息过于频繁，已忽略一部分。
breach-other-version = 对方设备的Stackhouse版本不同。请双方联网刷新后重新邀请。
breach-not-seated = 本局没有你的座位。
breach-other-game = 这一步不属于桌上的对局。
breach-admitted = 此邀请已有客人用过。
breach-too-long = 本局已达20,000步的上限。房主可以另开一局。
farewell-full = 牌桌已满。
farewell-removed = 房主已将你移出牌桌。
farewell-replaced = 你的座位已由另一个页面接手。
farewell-closed = 房主已关闭牌桌。
farewell-locked = 房主已锁定牌桌。
live-save-damaged = 保存的实时对局已损坏。
live-save-newer = 保存的实时对局需要较新版本的Stackhouse。
