games-title = مبارياتي
games-none = لا مباريات بعد. كل مباراة تبدؤها تُحفظ هنا بعد كل حركة.
games-choose = اختر لعبة
games-in-progress = جارية
games-finished = منتهية
games-unreadable = يتعذّر فتحها
games-partial = لا يسمح هذا المتصفح لموقع Stackhouse باستخدام قاعدة بياناته، فلا يتسع إلا لمباريات قليلة، وقد يتعذّر الوصول إلى الأقدم.
games-show-more = عرض المزيد
games-delete-finished = حذف كل المنتهية
games-resume = متابعة
games-resume-or-share = متابعة أو إعادة مشاركة
games-open = فتح
games-replay = إعادة
games-replay-of = إعادة المباراة { $number }
games-export = تصدير
games-delete = حذف
games-undo = تراجع
games-close-message = إغلاق الرسالة
games-deleted =
    حُذفت { PLURAL($count) ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }.
games-by-id = المباراة { $id }
games-rescue = صدّر كل شيء لتحتفظ بنسخة منها.
games-today = اليوم
games-yesterday = أمس

games-tag-daily = يومية
games-tag-tabletop = حول الجهاز
games-tag-link = بالرابط
games-tag-live = مباشرة
games-tag-match = سلسلة
games-tag-copy = نسخة
games-tag-watched = مباراة صديق

standing-resigned = انسحاب
standing-you-won = فزت
standing-won =
    { PERSON($names) ->
        [you] الفوز: { $names }
       *[other] فوز { $names }
    }
standing-you-won-match = فزت بالسلسلة
standing-won-match =
    { PERSON($names) ->
        [you] الفوز بالسلسلة: { $names }
       *[other] فوز { $names } بالسلسلة
    }
standing-your-turn = دورك
standing-turn =
    { PERSON($name) ->
        [you] دورك
       *[other] دور { $name }
    }
standing-not-finished = لم تنتهِ
standing-paused = متوقفة
standing-in-match = المباراة { $number } من { $games } · { $standing }

transfer-title = احتفظ بنسخة
transfer-intro = تُحفظ المباريات والإحصاءات في هذا المتصفح وحده، وقد يمسحها، كما يفعل Safari بعد غياب أسبوع. الملف يحفظها وينقلها إلى جهاز آخر. والاستيراد يدمج الملف مع ما هنا دون أن تضيع حركة من أيهما.
transfer-export = تصدير الكل
transfer-import = استيراد ملف
transfer-no-files = إن تعذّر حفظ الملفات أو فتحها:
transfer-send = مشاركة نسخة احتياطية
transfer-send-text = لاستعادتها، افتح «مبارياتي» هناك، واستورد الملف أو الصق النص.
transfer-too-large = تتجاوز هذه النسخة 5 ميغابايت، وهذا أكبر من أن يُنسخ. شاركها أو صدّرها في ملف.
transfer-paste = لصق نسخة
transfer-backup = نص النسخة الاحتياطية
transfer-take = استيراد
transfer-shared-title = استيراد الملف المشارَك؟
transfer-shared-text = تمت مشاركة شيء مع Stackhouse. إن كان نسخة احتياطية أو مباراة فسيُدمج مع ما هنا.
transfer-shared-no = تجاهل
kept-apart =
    { $place ->
        [app] هذا متصفح داخل تطبيق آخر، يحفظ المباريات بمعزل عن متصفحك المعتاد وقد ينساها. يمكنك نقلها من «مبارياتي».
        [home-screen] تطبيق الشاشة الرئيسية هذا يحفظ مبارياته بمعزل عن Safari. يمكنك نقلها من «مبارياتي».
       *[frame] قد تُحفظ مباريات هذا الإطار بمعزل عما تلعبه في عنوان اللعبة الأصلي.
    }
transfer-exporting = جارٍ التصدير…
transfer-importing = جارٍ الاستيراد…
transfer-deleting = جارٍ الحذف…
transfer-restoring = جارٍ الاسترجاع…
transfer-export-failed = تعذّر على المتصفح إنشاء الملف. أفرغ بعض المساحة وحاول مجددًا.

statistics-title = الإحصاءات
statistics-opponents = الخصوم
statistics-all = الكل
statistics-level =
    { $level ->
        [easy] سهل
        [normal] عادي
        [expert] خبير
       *[friends] أصدقاء
    }
statistics-custom = قواعد مخصصة
statistics-earlier = مباريات سابقة
statistics-none = لا نتائج بعد. تُحتسب المباريات ضد الروبوتات وعلى الطاولات المباشرة.
statistics-played = المباريات
statistics-won = الفوز
statistics-won-share = { $won } ({ $percent }%)
statistics-streak = انتصارات متتالية
statistics-best-streak = أطول تتابع
statistics-best =
    { $game ->
        [stacked] أعلى برج
       *[other] أفضل نتيجة
    }
statistics-quickest = أسرع فوز
statistics-no-best = لا شيء بعد
statistics-assisted =
    بمساعدة التلميح أو التراجع: { PLURAL($count) ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }. لا تدخل هذه المباريات في الأرقام القياسية ولا في التتابع.
statistics-score-won = { $score } (فوز)
statistics-accuracy = الدقة في آخر مبارياتك
statistics-habit =
    { $kind ->
        [wins] أكثر ما يضرّك: تفويت الفوز.
        [blockable] أكثر ما يضرّك: البناء المبكر الذي يعرّضك للعرقلة.
        [frees] أكثر ما يضرّك: عرقلة تطلق يد الخصم.
        [feeds] أكثر ما يضرّك: رمي ورقة يحتاجها الخصم.
       *[irreplaceable] أكثر ما يضرّك: التخلي عن ورقة لا تعوَّض.
    }
statistics-try =
    إعادة تجربة { PLURAL($count) ->
        [one] موقف واحد
        [two] موقفين
        [few] { $count } مواقف
        [many] { $count } موقفًا
       *[other] { $count } موقف
    }
statistics-chart =
    { $game ->
        [stacked] أعلى برج لك
       *[other] نقاطك
    } في آخر { PLURAL($count) ->
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }، بدءًا بالأقدم. الدائرة تعني فوزًا، والخط متوسط خمس مباريات.
statistics-clear = مسح الإحصاءات
statistics-clear-title = مسح الإحصاءات؟
statistics-clear-text = سيُمحى من هذا الجهاز كل تصنيف ونتيجة ولغز محلول وتتابع. وتبقى المباريات المحفوظة.
statistics-clear-yes = مسح
statistics-clear-no = إبقاء

outcome-score =
    { $game ->
        [stacked]
            { $score ->
                [0] لا برج
               *[other] { $rank }
            }
       *[other]
            { PLURAL($score) ->
                [zero] 0 نقطة
                [one] نقطة واحدة
                [two] نقطتان
                [few] { $score } نقاط
                [many] { $score } نقطة
               *[other] { $score } نقطة
            }
    }
outcome-length =
    { $game ->
        [stacked]
            { PLURAL($length) ->
                [one] دور واحد
                [two] دوران
                [few] { $length } أدوار
                [many] { $length } دورًا
               *[other] { $length } دور
            }
       *[other] { $length } ث
    }

daily-streak =
    التتابع اليومي: { PLURAL($days) ->
        [zero] 0 يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
daily-counted =
    مباراة يوم { $date }. تتابعك: { PLURAL($days) ->
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }.
daily-not-counted = مباراة يوم { $date }. لا تُحتسب إلا المحاولة الأولى.
daily-late = مباراة يوم { $date }، لُعبت في يوم لاحق.
daily-not-kept = المباراة اليومية ليوم { $date }. لا يحفظ التتابع إلا مباراة تلعبها حتى نهايتها في وقتها.
daily-result = نتيجة اليوم
daily-share-title = نتيجتك اليومية
daily-share-label = نص المشاركة
daily-share = مشاركة
daily-copy = نسخ
daily-copied = تم النسخ.
daily-copy-by-hand = النص محدد: انسخه من الخانة.
daily-no-spoilers = لا يكشف أي ورقة.
daily-par = للمقارنة: بأوراقك، كان أداء { $count } من الخصوم الثمانية أسوأ.
day-text-title = نتائج Stackhouse ليوم { $date }
day-text-game =
    { $ending ->
        [won] ‏{ $name }: فزت
        [won-assisted] ‏{ $name }: فزت بمساعدة
       *[lost] ‏{ $name }: لعبت
        [lost-assisted] ‏{ $name }: لعبت بمساعدة
    }
day-text-par = ‏{ $picture } تفوّقت على { $count } من 8 خصوم
day-text-puzzle =
    { $mark ->
        [solved] 🧩🟩 حللته من أول محاولة
        [hinted] 🧩🟨 حللته بتلميح
       *[missed] 🧩🟥 غلبني اللغز
    }
day-text-streak =
    التتابع: { PLURAL($days) ->
        [zero] 0 يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }

settings-title = الإعدادات
settings-name = اسمك
settings-language-note = أعدّ الترجمات نموذج لغوي، ولم يراجعها أحد من أهل اللغة.
settings-language-not-loaded = تعذّر تنزيل هذه اللغة. تحقق من اتصالك ثم حاول مجددًا.
settings-bot-speed = سرعة الروبوتات في STACKED!‎
settings-bot-slow = بطيئة
settings-bot-normal = عادية
settings-bot-fast = سريعة
settings-auto-play = لعب الأدوار الخاملة تلقائيًا ضد الروبوتات
settings-smokestack-speed = سرعة Smokestack
settings-speed =
    { $speed ->
        [slow] بطيئة
        [laid-back] هادئة
       *[steady] معتدلة
        [quick] سريعة
        [frantic] جنونية
    }
settings-smokestack-aid = مساعدة Smokestack: تسمية مجموعتي وتمييز التبديلات التي تكوّن واحدة
settings-theme = المظهر
settings-theme-system = النظام
settings-theme-light = فاتح
settings-theme-dark = داكن
settings-felt = الطاولة
settings-felt-green = أخضر
settings-felt-blue = أزرق
settings-felt-claret = عنابي
settings-felt-slate = رمادي
settings-back = ظهر الورق
settings-back-brick = طوب
settings-back-stars = نجوم
settings-back-lattice = شبكة
settings-back-rays = أشعة
settings-four-colour = رزمة بأربعة ألوان
settings-sound = الصوت
settings-sound-note = زر الكتم في الهاتف يُسكته أيضًا.
settings-vibration = الاهتزاز
settings-shortcuts = اختصارات بمفتاح واحد
