friends-title = 友だちと遊ぶ
friends-online-text = チャットにリンクを1つ貼るだけ。どこからでも参加でき、みんなで同時に遊べます。
friends-online-open = オンラインの卓を開く
friends-room-open = この部屋で卓を開く
friends-device = この端末で
friends-device-game = この端末で{ $game }
