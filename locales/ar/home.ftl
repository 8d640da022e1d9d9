home-continue = متابعة
home-continue-game = متابعة { $game }
home-next-rival = الخصم: { $name }
home-streak =
    تتابع { PLURAL($days) ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
home-back-to-live = عودة إلى الطاولة المباشرة
