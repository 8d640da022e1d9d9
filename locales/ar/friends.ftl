friends-title = العب مع أصدقائك
friends-online-text = أرسل رابطًا واحدًا في محادثتكم. ينضم الجميع من أي مكان، وتلعبون معًا.
friends-online-open = فتح طاولة عبر الإنترنت
friends-room-open = فتح طاولة في هذه الغرفة
friends-device = على هذا الجهاز
friends-device-game = { $game } على هذا الجهاز
