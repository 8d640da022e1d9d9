puzzles-title = الألغاز
puzzles-loading = جارٍ جلب الألغاز…
puzzles-not-loaded = تعذّر تنزيل الألغاز. تحقق من اتصالك ثم حاول مجددًا.
puzzles-daily = لغز اليوم
puzzles-daily-note = لغز واحد للجميع
puzzles-daily-mark =
    { $mark ->
        [solved] حللته اليوم
        [hinted] حللته اليوم بتلميح
       *[missed] جرّبته اليوم
    }
puzzles-run = واصل الحل
puzzles-run-note = لغز بعد لغز، على مستواك
puzzles-rush = اندفاع
puzzles-rush-note = أكبر عدد في ثلاث دقائق
puzzles-rush-best = ثلاث دقائق. أفضل نتيجة لك { $solved }.
puzzles-games = ألغاز من
puzzles-both = كلتاهما
puzzles-rating = تصنيف الألغاز
puzzles-solved = حللت { $solved } من أصل { $tried }.
puzzles-none-tried = حُلّ لغزًا بلا تلميح ليبدأ تصنيفك بالتغيّر.

puzzle = لغز
puzzle-heading =
    اللغز { $number } · { $grade ->
        [first-steps] تمهيدي
        [easy] سهل
        [medium] متوسط
       *[hard] صعب
    }
puzzle-rated-heading = { $heading } · { $rating }
puzzle-daily-heading = لغز { $date }
puzzle-missing-title = اللغز غير موجود
puzzle-missing = ليس في هذا الإصدار لغز برقم { $number }. إن أرسله صديق فأعد تحميل الصفحة لتحصل على أحدث إصدار.
puzzle-too-early = لم يأتِ ذلك اليوم بعد على هذا الجهاز. يُفتح لغزه في { $date }.
puzzle-goal-win = حقق الفوز في هذا الدور.
puzzle-goal-height = ابنِ برجًا حتى { $rank } في هذا الدور.
puzzle-goal-stop = فوز { $name } قادم في الدور التالي. جد ما يمنعه.
puzzle-goal-starve = احرم برج { $suit } لدى { $name } من ورقة تلزمه: أنهِ دورك وكل نسخها في برج أو يدك.
puzzle-goal-grab =
    اخطف مجموعات حتى تبلغ { PLURAL($points) ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }. لا منافسة من { $name }.
puzzle-goal-swaps =
    { $swaps ->
        [0]
            ابلغ { PLURAL($points) ->
                [one] نقطة واحدة
                [two] نقطتين
                [few] { $points } نقاط
                [many] { $points } نقطة
               *[other] { $points } نقطة
            }. لم يبقَ تبديل.
       *[other]
            ابلغ { PLURAL($points) ->
                [one] نقطة واحدة
                [two] نقطتين
                [few] { $points } نقاط
                [many] { $points } نقطة
               *[other] { $points } نقطة
            } في { PLURAL($swaps) ->
                [one] تبديل واحد
                [two] تبديلين
                [few] { $swaps } تبديلات
                [many] { $swaps } تبديلًا
               *[other] { $swaps } تبديل
            }. كل إعلان يسحب أربع أوراق.
    }
puzzle-goal-improve = تراجعت فرصتك هنا. جد حركة أفضل.
puzzle-deck = الرزمة، من الأعلى
puzzle-rivals-hand = يد { $name }
puzzle-cards = { $label }: { $cards }.
puzzle-solved = تم الحل!
puzzle-failed =
    { $kind ->
        [win] هذا لا يحقق الفوز في هذا الدور.
        [height] هذا دون الارتفاع المطلوب.
        [stop] لم تمنع فوز { $name }.
        [starve] ما زالت كل الأوراق في متناول { $name }.
        [grab] لم تبقَ مجموعة، والنقاط لا تكفي.
        [swaps] نفدت التبديلات، والنقاط لا تكفي.
       *[other] يرى الخبير حركة أفضل.
    }
puzzle-showing = شاهد الحل.
puzzle-shown = هذا هو الحل.
puzzle-dead-end = لا طريق إلى الهدف من هنا. ابدأ من جديد.
puzzle-barred = لا يسمح هذا اللغز بهذه الحركة.
puzzle-retry = حاول ثانية
puzzle-restart = من البداية
puzzle-solution = الحل
puzzle-show-solution = عرض الحل
puzzle-give-up-title = التخلي عن هذه المحاولة؟
puzzle-give-up-text = لا تُحتسب إلا المحاولة الأولى، وستُحتسب هذه إخفاقًا.
puzzle-give-up-no = متابعة
puzzle-next = التالي
puzzle-more = ألغاز أخرى
puzzle-share = مشاركة اللغز
puzzle-link = رابط هذا اللغز
puzzle-link-note = يفتح اللغز دون حله.
puzzle-key-restart = بدء اللغز من جديد

rush-title = اندفاع الألغاز
rush-rules = حُلّ أكبر عدد من الألغاز في ثلاث دقائق. تزداد صعوبتها تباعًا، ولا تلميحات، وثلاثة أخطاء تنهي الاندفاع.
rush-start = بدء الاندفاع
rush-heading = { $time } · المحلول: { $solved } · الأخطاء: { $missed } من { $lives }
rush-result =
    { $solved ->
        [0] لم تحل أي لغز
       *[other]
            حللت { PLURAL($solved) ->
                [one] لغزًا واحدًا
                [two] لغزين
                [few] { $solved } ألغاز
                [many] { $solved } لغزًا
               *[other] { $solved } لغز
            }
    }
rush-best = أفضل اندفاع لك
rush-best-so-far = أفضل نتيجة لك { $solved }.
rush-again = مرة أخرى
rush-tried =
    { $number }: { $mark ->
        [solved] محلول
       *[missed] غير محلول
    }
rush-tried-title = ألغازه

lapses-offer = جرّبها مجددًا
lapses-heading = فرصة ثانية: { $number } من { $count }
lapses-back = عودة إلى الإعادة
lapses-missing = ليس في تلك المباراة حركات كهذه لتجربتها مجددًا.
