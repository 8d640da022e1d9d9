advice-draw = اسحب.
advice-take = خذ الورقة المرمية.
advice-take-card = خذ { $card }.
advice-play = العب { $card }.
advice-run = واصل حتى { $card }.
advice-restart = ابدأ { $suit } من جديد بالآس.
advice-unblock = حرّر برجك بلعب { $rank } و{ $card }.
advice-unblock-one = حرّر برجك بلعب { $card }.
advice-block = عرقل { $name } بورقة { $card }.
advice-discard = ارمِ { $card }.
move-draw = سحب
move-take = أخذ
move-block = عرقلة
move-discard = رمي
move-play = لعب
chance = فرصة الفوز: { $percent }%.
reason-wins = أوراق الفوز في هذا الدور حاضرة.
reason-irreplaceable = احتفظ بورقة { $card }: أفضل نوع يحتاجها، وليس في اليد نسخة أخرى.
reason-blockable = أجّل بناء { $suit }: البرج قد يُعرقَل، أما اليد فلا.
reason-frees =
    لا تعرقل: فذلك يفتح الطريق { PERSON($name) ->
        [you] أمامك
       *[other] أمام { $name }
    } لبدء نوع أفضل.
reason-feeds =
    احتفظ بورقة { $card }: رميها يضعها في { PERSON($name) ->
        [you] يدك
       *[other] يد { $name }
    }.

tracker = متتبّع الأوراق
tracker-held = في يدك
tracker-stacked = في برج
tracker-discarded = في المرميات
tracker-out = خارج اللعب
tracker-unseen = لم تظهر
tracker-copies = { $place }: { $count }.
stalled = برج { $suit } لدى { $name } يحتاج إلى { FORM($rank, "the") }، ولن تظهر نسخة قبل الخلط.
stalled-held-back = برج { $suit } لدى { $name } يحتاج إلى { FORM($rank, "the") }، ولا نسخة قبل الخلط إلا ما معك.
stalled-yours = برج { $suit } لديك يحتاج إلى { FORM($rank, "the") }، ولن تظهر نسخة قبل الخلط.
stalled-none = لا برج متوقف على ورقة نفدت.

review = مراجعة
review-working = جارٍ التحليل…
review-of = ‏{ $name }: { $text }
review-accuracy = الدقة { $accuracy } من 100، قريبة من مستوى { $name }.
review-luck =
    { $luck ->
        [kind] كان حظ السحب جيدًا.
        [unkind] كان حظ السحب سيئًا.
       *[even] تعادل حظ السحب.
    }
review-lapses =
    { PLURAL($count) ->
        [zero] لا حركة خاطئة بوضوح.
        [one] حركة واحدة أضرّت بوضوح.
        [two] حركتان أضرّتا بوضوح.
        [few] { $count } حركات أضرّت بوضوح.
        [many] { $count } حركة أضرّت بوضوح.
       *[other] { $count } حركة أضرّت بوضوح.
    }
review-turn =
    { $cause ->
        [choice] نقطة التحول كانت قرارًا: { $place }
        [draw] نقطة التحول كانت سحبة: { $place }
       *[other] نقطة التحول: { $place }
    }
review-lapse = هفوة: فرصة الفوز أقل بـ{ $points }%.
review-find = حركة بارعة: فرصة الفوز أعلى بـ{ $points }% من الحركة البديهية.
review-draw = غيّر هذا السحب فرصة الفوز من { $before }% إلى { $after }%.
review-swing = منذ الدور السابق، تغيّرت فرصة الفوز من { $before }% إلى { $after }%.
review-moves = حركات للتجربة
review-played = لُعبت.
review-trying = هذا ما كان يمكن أن يحدث. اختر حركة لتتابع.
review-return = العودة إلى المباراة
review-openings = المجموعات التي اكتملت وهي على بعد تبديل واحد: { $made } من { $count }. الفرص المماثلة لكل خصم: نحو { $theirs }.
review-pace = استغرق التبديل { $own } ث، ولدى الخصوم { $theirs } ث.
review-missed = كانت هذه المجموعة على بعد تبديل واحد.
review-missed-for = بقيت هذه المجموعة على بعد تبديل واحد مدة { $seconds } ث.
review-passed = تُركت هذه المجموعة ذات النقطتين من أجل نقطة واحدة.
review-lead = بهذه المجموعة تغيّرت الصدارة للمرة الأخيرة.
review-grab = أوراق الخطف المجنون: { $cards }. النقاط المخطوفة: { $points }، منها لهذا المقعد { $own }.

advice-swap = أعطِ { $give } وخذ { $take }
advice-grab = اخطف { $cards }
advice-call = أعلن الآن
advice-sweep = اكنس لتنال يدًا أفضل
advice-replenish = صوّت للتجديد
advice-mad-grab = أعلن الخطف المجنون
advice-pass = مرّر الدور
because-makes =
    { $advice }: { $set } بقيمة { PLURAL($points) ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }.
because-sets-up = { $advice }: بعدها تكتمل مجموعة بورقة { $card }.
because-outs = { $advice }: عدد ما يكمل مجموعةً يصبح { $after } بدل { $before }.
because-closer = { $advice }: هذه أنسب لأوراقك الثلاث الأخرى.
because-no-swap = { $advice }: لا تبديل يعطيك مجموعة.
