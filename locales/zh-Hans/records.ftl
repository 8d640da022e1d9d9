record-too-large = 牌谱超过了1 MB的上限。
record-cut-short = 牌谱不完整：JSON没有结尾。
record-not-json = 牌谱不是有效的JSON：{ $cause }。
record-nor-link = { $text }既不是JSON牌谱，也不是链接。
record-not-an-object = { $object }必须是JSON对象。
record-missing-field = { $object }缺少字段“{ $field }”。
record-wrong-field =
    { $expected ->
       *[Number] { $object }中的“{ $field }”必须是不小于0的整数，且只含数字。
        [Flag] { $object }中的“{ $field }”必须是true或false。
        [BySeat] { $object }中的“{ $field }”必须是最多含12个整数的列表，每个数在0到15之间。
        [Text] { $object }中的“{ $field }”必须是字符串。
        [List] { $object }中的“{ $field }”必须是列表。
        [Texts] { $object }中的“{ $field }”必须是字符串列表。
        [FormatOne] { $object }中的“{ $field }”必须是1。
        [Seed] { $object }中的“{ $field }”必须小于2^53。
        [EmptyPile] { $object }中的“{ $field }”必须为空，因为牌谱始于大抢牌之前。
    }
record-in-field = 在{ $object }的“{ $field }”中：{ $cause }
record-newer = 牌谱的格式为{ $format }，需要较新版本的Stackhouse。
record-unknown-game = 这里没有{ $text }这个游戏，只有{ $games }。
record-unknown-option = { $text }不是此游戏的选项。可用选项：{ $options }。
record-too-many-moves = 牌谱有{ $count }步，上限是50,000步。
record-not-a-card = { $text }不是一张牌。牌的写法如AS、7H或TD。
record-not-a-seat = { $text }不是座位号。
record-not-a-time = { $text }不是以整数毫秒表示的时间。
record-not-a-move =
    { $game ->
       *[stacked] { $text }不是有效的一步。写法如draw、take、play 4S、restart AS、unblock 4S 5S、block 2 4S或discard 5H。
        [smokestack] { $text }不是有效的一步。写法如1250 2 swap 5H 9C，动作可以是swap、call、sweep、replenish、madgrab、grab或pass；也可以写成1250 wait。
    }
record-refused = 牌谱的第{ $index }步不合规则：{ $reason }
link-fault-missing = 这段文字里没有Stackhouse链接。请复制完整的链接后重试。
link-fault-cut-short = 此链接不完整。请重新索取并完整复制。
link-fault-altered = 此链接在传送中被截断或改动了。请重新索取。
link-fault-newer = 此链接需要较新版本的Stackhouse。请更新后再打开。
link-fault-too-large = 这段文字超过了1 MB的上限。请只复制链接。
link-fault-nonsense = 此链接含有Stackhouse不会生成的内容。请索取新链接。
link-fault-live = 此链接用于加入实时牌桌，不含牌谱。
link-fault-impossible = 此链接中的对局不可能成立。{ $cause }请索取新链接。
link-fault-refused = 此链接中的对局不可能成立，其中有一步不合规则。请索取新链接。
file-foreign = 此文件不是Stackhouse的对局或备份。请选择从这里导出的.json文件。
file-cut-short = 文件不完整。请重新导出或下载。
file-damaged = 文件已损坏，不是有效的JSON。请重新导出。
file-too-large = 文件中有一部分超过了32 MB的上限，因此不是Stackhouse生成的。
