rivals-title = خصوم { $game }
rivals-rules =
    { $game ->
        [stacked] واحد ضد واحد، بقواعد المبارزة.
       *[smokestack] واحد ضد واحد، ولكل خصم سرعته.
    } واجههم بأي ترتيب. بعد تلميح أو تراجع بعيد لا يدخل في التصنيف إلا الخسارة.
rivals-next = التالي
rivals-play = العب ضد { $name }
rivals-record = فزت في { $won } من { $played }
rivals-rated = التصنيف { $rating }
rated-left-title = الانسحاب من المباراة التي تركتها؟
rated-left-text = مباراتك المصنفة ضد { $name } لم تنتهِ. إن بدأت أخرى احتُسبت خسارة.
rated-left-yes = انسحاب وبدء
rated-left-no = إبقاؤها
rated-delete-text = هذه مباراة مصنفة، فحذفها يُحتسب خسارة.

rival-stacked-lotte = ما زالت تتعلم. قلّما تنظر إلى المرميات، ولا تعرقل أبدًا.
rival-stacked-femi = مستعجل. ينشغل ببرجه، ويرمي أوراقًا جيدة.
rival-stacked-hugo = يعرقل كلما استطاع، مهما كلّفه ذلك.
rival-stacked-ines = لاعبة متمكنة، ترمي بلا انتباه أحيانًا.
rival-stacked-greta = تحتكر الأوراق التي تحتاجها أنت.
rival-stacked-jun = لعب مدروس على طريقة الخبير، قلّما يخرج عن الأصول.
rival-stacked-kit = الخطة: حبس التسلسل حتى تعجز عن عرقلته.
rival-stacked-edith = الخبيرة. تعدّ كل ورقة، وتتحيّن فرصتها.
rival-smokestack-lotte = ما زالت تتعلم. تتمهل، وتفوتها معظم التبديلات.
rival-smokestack-femi = سريع اليد، لكنه قلّما ينظر إلى المربع.
rival-smokestack-hugo = يكنس الأيدي كلما لم تعجبه يده.
rival-smokestack-ines = تعلن أول مجموعة تراها.
rival-smokestack-greta = تحتفظ بأوراقها حتى تساوي نقطتين.
rival-smokestack-jun = لعب سريع متزن، بلا عادات سيئة.
rival-smokestack-kit = عدّ للأوراق، وتخطيط للتبديل التالي.
rival-smokestack-edith = الخبيرة. لا يفوتها شيء، وتسبق الجميع.

rating = تصنيفك
rating-change = التصنيف { $rating } ({ $change })
rating-best = أفضل تصنيف لك: { $rating } ({ $change })
rating-chart =
    تصنيفك { $count ->
        [1] بعد نتيجة واحدة
       *[other]
            عبر آخر { PLURAL($count) ->
                [one] نتيجة واحدة
                [two] نتيجتين
                [few] { $count } نتائج
                [many] { $count } نتيجة
               *[other] { $count } نتيجة
            }
    }: من { $first } إلى { $last }، وأعلاه { $highest }

calendar-earlier = الشهر السابق
calendar-later = الشهر التالي
calendar-day = { $date }: لعبت { $done } من { $count }
calendar-keeping = يُحتسب اليوم إن لعبت فيه حركة وأكملت حتى النهاية في اليوم التالي على الأكثر. الانسحاب ورؤية الحل لا يُحتسبان.
calendar-past = يُحتسب أي يوم سابق ملعوبًا، لكنه لا يصل تتابعًا انقطع.
calendar-puzzle = لغز اليوم
calendar-daily = { $name } اليوم
calendar-state =
    { $state ->
        [won] فزت
        [lost] لعبت
        [solved] حللته
        [hinted] حللته بتلميح
        [missed] حاولت
       *[open] لم يُلعب
    }
rivals-options = خيارات
rivals-lab = المختبر
today-puzzles = الألغاز
