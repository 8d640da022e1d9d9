advice-draw = اسحب.
advice-take = خذ الورقة المرمية.
advice-take-card = خذ { $card }.
advice-play = العب { $card }.
advice-restart = ابدأ { $suit } من جديد بالآس.
advice-unblock = حرّر برجك بلعب { $rank } و{ $card }.
advice-unblock-one = حرّر برجك بلعب { $card }.
advice-block = عرقل { $name } بورقة { $card }.
advice-discard = ارمِ { $card }.
reason-wins = معك أوراق الفوز في هذا الدور.
reason-nothing-to-take = لا ورقة مرمية يحق لك أخذها.
reason-better-than-taking =
    الورقة المرمية يجب لعبها فورًا، أما السحب فيعطيك { PLURAL($count) ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } بلا إلزام.
reason-builds = قد يصل بذلك برج { $suit } إلى { $rank }.
reason-builds-safely = قد يصل بذلك برج { $suit } إلى { $rank }، وليس مع أي خصم ما يعرقله هناك.
reason-blocks-win = برج { $name } عند { $rank }. يبقى الفوز ممكنًا بنسخة أخرى من { $card }، لكن هذه لن تصل إلى المرميات.
reason-blocks-pair = سيحتاج برج { $suit } لدى { $name } إلى نسخة أخرى من { FORM($rank, "the") } مع { FORM($second, "the") }.
reason-blocks = سيحتاج برج { $suit } لدى { $name } إلى نسخة أخرى من { FORM($rank, "the") }.
reason-duplicate = معك نسخة أخرى منها.
reason-already-built = في برج { $suit } لديك مثلها.
reason-suit-lacks = لن تكمل هذا النوع قبل الخلط: نفدت كل نسخ { $card }.
reason-other-suit = عليك البقاء على { $suit } حتى تُعرقَل.
reason-gaps =
    تنقصك قبلها { PLURAL($count) ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }.
reason-suit-is-short =
    ما زالت تنقصك من هذا النوع { PLURAL($count) ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }.
reason-denies-for-good = احتفظ بورقة { $card }: بقية نسخها على الطاولة، فلن يكتمل برج { $name } دونها.
reason-denies =
    احتفظ بورقة { $card }: رأيت { $decks ->
        [2] نسختيها
        [4] نسخها الأربع
       *[3] نسخها الثلاث
    }، فلن يكتمل برج { $name } دونها قبل الخلط.
reason-would-feed = احتفظ بورقة { $card }: دور { $name } هو التالي، وذلك الخصم يحتاجها.
reason-holds-build = لا تستعجل لعب { $card }: لا أحد يعرقل ورقة في يدك.
reason-holds-block = يمكنك عرقلة { $name } بورقة { $card }، لكنها أنفع في يدك.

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
review-method = ينظر الخبير في كل حركة لعبها شخص، ولا يعرف إلا ما كان بوسع ذلك اللاعب معرفته.
review-progress = الحركات المراجَعة
review-none = لم يجد الخبير حركة أفضل بوضوح.
review-count = قرارات تستحق نظرة ثانية: { $count }. اختر قرارًا لترى الطاولة.
review-finding = { $played } الأفضل: { $better } فرصة الفوز: { $if_better }% بدل { $as_played }%.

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
