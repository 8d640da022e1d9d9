advice-draw = اسحب.
advice-take = خذ الورقة المرمية.
advice-take-card = خذ { $card }.
advice-play = العب { $card }.
advice-restart = ابدأ { $suit } من جديد بالآس.
advice-unblock = حرّر برجك بلعب { $rank } و{ $card }.
advice-unblock-one = حرّر برجك بلعب { $card }.
advice-block = عرقل { $name } بورقة { $card }.
advice-discard = ارمِ { $card }.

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
