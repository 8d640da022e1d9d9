friends-title = 和朋友玩
friends-online-text = 往群里发一个链接，大家在哪儿都能加入，一起开玩。
friends-online-open = 开在线牌桌
friends-room-open = 开面对面牌桌
friends-device = 共用此设备
friends-device-game = 在此设备上玩{ $game }
