home = الرئيسية
page-title = { $title } · Stackhouse
announcements = التنبيهات
go-home = إلى الشاشة الرئيسية
nowhere-title = لا شيء هنا
nowhere = لا يؤدي هذا العنوان إلى أي شاشة في Stackhouse.
no-game-title = لا مباراة لفتحها

you = أنت
name-and-score = ‏{ $name } { $score }

note-match = المباراة { $game } من { $games }
note-open-hands = الأيدي مكشوفة
note-deal = التوزيعة { $deal }
note-first-to = الفوز لمن يبلغ { $goal }
note-most-points = الفوز لصاحب أكثر النقاط
note-assisted = بمساعدة
note-head-start = أفضلية: { $points }
hint = تلميح
undo = تراجع
pause = إيقاف
menu = قائمة
menu-rules = القواعد
menu-keys = المفاتيح
menu-new-game = مباراة جديدة
resign = انسحاب
resign-title = الانسحاب من المباراة؟
resign-text = تنتهي هنا، وتُحتسب خسارة.
resign-no = متابعة
new-game-title = بدء مباراة جديدة؟
new-game-match = تبدأ سلسلة جديدة بلا نقاط. تبقى هذه محفوظة.
new-game-friends = يحصل الجميع على أوراق جديدة. تبقى هذه المباراة محفوظة.
full-screen = ملء الشاشة
key-help = هذه القائمة
key-hint = تلميح
key-undo = تراجع
key-pause = إيقاف أو متابعة
key-read = قراءة ما على الطاولة
log = السجل

rejected-paused = المباراة متوقفة مؤقتًا.
rejected-hand-changed = فات الأوان: كانت يدك قد تغيّرت.
rejected-unanswered = لم يردّ المضيف على حركتك.
undone = تم التراجع.
undone-assisted = تم التراجع. تُحتسب المباراة الآن بمساعدة.
nothing-to-undo = لا شيء يمكنك التراجع عنه.

paused = توقف مؤقت
resume = متابعة
go = هيا!
curtain = الستار
curtain-pass-to = مرّر الجهاز إلى { $name }
curtain-look-away = على الآخرين ألا ينظروا.
i-am = أنا { $name }
recap = منذ دورك الأخير
recap-close = إلى دوري
what-happened = ماذا حدث

result = النتيجة
result-you-win = فزت!
result-wins =
    { PERSON($name) ->
        [you] فزت
       *[other] الفوز من نصيب { $name }
    }
result-shared = فوز مشترك: { $names }
result-resigned = انسحبت
result-you-win-match = فزت بالسلسلة!
result-wins-match =
    { $count ->
        [1] السلسلة من نصيب { $names }
       *[other] فوز مشترك بالسلسلة: { $names }
    }
match-so-far = بعد المباراة { $played } من { $games }: { $totals }.
match-over =
    { PERSON($names) ->
        [you] الفوز بالسلسلة: { $names }. المجموع: { $totals }.
       *[other] السلسلة من نصيب { $names }: { $totals }.
    }
play-again = العب مجددًا
result-retry = التوزيعة نفسها
next-game = المباراة التالية
result-replay = الإعادة
result-see-table = عرض الطاولة
result-places = المراكز
result-match-total = المجموع { $total }
best-first-win = أول فوز لك في هذا المستوى
best-quickest-win = أسرع فوز لك: { $length }
best-score = رقم قياسي جديد: { $score }
best-streak =
    أطول تتابع لك: { PLURAL($wins) ->
        [one] انتصار واحد
        [two] انتصاران
        [few] { $wins } انتصارات
        [many] { $wins } انتصارًا
       *[other] { $wins } انتصار
    } على التوالي
try-standard = جرّب اللعبة الكاملة
try-bots =
    { $level ->
        [easy] جرّب روبوتات سهلة
        [expert] جرّب روبوتات خبيرة
       *[normal] جرّب روبوتات عادية
    }
try-rival = الخصم التالي: { $name }
try-ladder = اختر خصمًا
try-friends = جرّبها مع أصدقائك
try-lessons = ابدأ الدروس

tip-block = عرقلة! يقف البرج حتى يحرره صاحبه أو يبدأ برجًا بآس.
tip-fast-forward = يلعب التسريع عنك حين لا تجد ما تلعبه. زر «تسريع» يوقفه.
tip-take = أخذ: لك أن تأخذ ورقة مرمية بدل السحب، إن لعبتها في هذا الدور.
tip-sweep = كنس المدخنة يمرّر كل يد إلى اليمين. وهو متاح للجميع، فلا تؤخر إعلان مجموعة.
tip-replenish = لا تجد ما ينفعك؟ إن صوّت الجميع للتجديد دخلت المربع ورقتان جديدتان.
tip-mad-grab = الخطف المجنون: كل الأوراق في الوسط. اختر أربعًا تكوّن مجموعة قبل خصومك.
expert-download = تنزيل الخبير
expert-awaited = لم يُنزَّل الخبير بعد. المحاولة مستمرة…
expert-stand-in = روبوت أضعف
