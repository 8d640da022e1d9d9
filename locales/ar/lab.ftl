lab-title = مختبر التجارب
lab-intro = غيّر قاعدة، ودع الروبوتات تلعب آلاف المباريات على هذا الجهاز، وانظر ما يحدث.
lab-game = اللعبة
lab-compare = المقارنة
lab-two-sets = صيغتان للقواعد
lab-sweep = قيم خيار واحد
lab-first-rules = الأولى: { $rules }
lab-second-rules = الثانية: { $rules }
lab-base-rules = القواعد: { $rules }
lab-done = تم
lab-option = الخيار المختبَر
lab-swept = ‏{ $option }: { $value }
lab-by-option = لكل قيمة من «{ $option }»
lab-seats = المقاعد
lab-bots = الروبوتات
lab-games = المباريات لكل صيغة
lab-run = تشغيل التجربة
lab-cancel = إلغاء
lab-progress = المباريات الملعوبة
lab-bad-link = تجربة هذا الرابط ناقصة أو معدّلة. اطلبه مجددًا، أو أعدّ تجربة هنا.
lab-failed = تعذّر تشغيل التجربة. تحقق من اتصالك ثم حاول مجددًا.

lab-results = ما وجدته الروبوتات
lab-played =
    لعبت الروبوتات { PLURAL($games) ->
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $games } مباريات
        [many] { $games } مباراة
       *[other] { $games } مباراة
    } بكل صيغة من القواعد. ومع كل رقم المدى الذي تحتمله المصادفة: فترة الثقة 95%.
lab-cancelled = توقفت التجربة مبكرًا. هذه الأرقام من المباريات التي لُعبت.
lab-no-difference = لا فرق يتجاوز أثر المصادفة.
lab-difference =
    { $figure }: { $direction ->
        [falls] انخفاض
       *[rises] ارتفاع
    } من { $first } مع { $one } إلى { $second } مع { $other }.
lab-share = مشاركة التجربة
lab-link = رابط هذه التجربة
lab-link-note = يعيد تشغيل المباريات نفسها على أي جهاز يفتحه.
lab-csv = حفظ CSV
lab-try = شاهد بنفسك
lab-try-note = شاهد إحدى المباريات التي لُعبت، أو خذ مقعدًا.
lab-watch =
    { $example ->
        [shortest] الأقصر
        [typical] المعتادة
       *[longest] الأطول
    }
lab-watch-game =
    { $example ->
        [shortest] شاهد المباراة الأقصر: { $rules }
        [typical] شاهد المباراة المعتادة: { $rules }
       *[longest] شاهد المباراة الأطول: { $rules }
    }
lab-play = العب
lab-play-rules = العب بهذه القواعد: { $rules }
lab-spread =
    { $unit ->
        [rounds] المباريات حسب طولها بالجولات
       *[minutes] المباريات حسب طولها بالدقائق
    }
lab-column-rules = القواعد
lab-column-value = القيمة
lab-column-interval = فترة الثقة 95%
lab-number = { $value }
lab-percent = { $value }%
lab-interval = { $low } إلى { $high }
lab-switch =
    { $value ->
        [0] معطّل
       *[other] مفعّل
    }

question-length = كم تطول؟
question-length-note =
    في اللعب بالأدوار يُحسب كل سحب أو لعب أو تبديل أو رمي بمدة { PLURAL($seconds) ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }. وفي اللعب الآني تلعب الروبوتات بسرعة «معتدلة».
question-waiting = كم فيها من انتظار؟
question-waiting-note =
    { $game ->
        [stacked] الدور الخامل دور لا تُلعب فيه ورقة. والقرار لحظة يتاح فيها أخذ أو بناء أو عرقلة.
       *[smokestack] يُقاس الانتظار من مجموعة إلى التالية، أيًّا كان من يكسبهما.
    }
question-fairness = هل هي عادلة؟
question-fairness-note = يبدأ المقعد 1، إن كان اللعب بالترتيب.
question-judgement = هل ينفع حسن التقدير؟
question-judgement-note = يجلس خبير واحد بين روبوتات أضعف، في عُشر عدد المباريات. الحظ وحده يعطيه { $share }.
question-closeness = هل المنافسة متقاربة؟
question-closeness-note = الفوز بعد تأخر هو فوز لاعب لم يكن متصدرًا عند المنتصف.
question-rules = أي القواعد لها أثر؟
question-rules-note = الأرقام لكل اللاعبين معًا.

lab-seat = فوز المقعد { $number }
figure-median_rounds = جولات المباراة المعتادة
figure-p10_rounds = جولات المباراة القصيرة (1 من 10 أقصر)
figure-p90_rounds = جولات المباراة الطويلة (1 من 10 أطول)
figure-median_minutes = دقائق المباراة المعتادة
figure-p10_minutes = دقائق المباراة القصيرة
figure-p90_minutes = دقائق المباراة الطويلة
figure-called = المباريات المحسومة بالتجمد
figure-idle_turns = الأدوار الخاملة
figure-longest_drought = أطول تتابع أدوار خاملة للاعب في المباراة
figure-decisions_per_turn = القرارات في الدور
figure-discards_per_turn = المرميات في الدور
figure-longest_wait = أطول انتظار لمجموعة في المباراة، بالثواني
figure-swaps_per_set = التبديلات لكل مجموعة
figure-expert_wins = حصة الخبير من الفوز
figure-wins_from_behind = الفوز بعد تأخر
figure-lead_changes = تغيّر الصدارة في المباراة
figure-final_margin = فارق الفائز
figure-blocks = مرات العرقلة في المباراة
figure-unblocks = مرات التحرير في المباراة
figure-takes = المرميات المأخوذة في المباراة
figure-kills = الأبراج المهدومة في المباراة
figure-stealth_wins = مباريات الفوز المباغت
figure-smokestacks = مجموعات Smokestack في المباراة
figure-straight_stacks = المتتاليات في المباراة
figure-double_smokestacks = مجموعات Smokestack المزدوج في المباراة
figure-sweeps = مرات الكنس في المباراة
figure-replenishes = مرات التجديد في المباراة
figure-grabs = المجموعات المخطوفة في المباراة
