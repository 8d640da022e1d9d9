rulebook-title = قواعد { $game }
rulebook-play = العب { $game }
rulebook-back = رجوع
rulebook-back-to-game = عودة إلى المباراة
rulebook-this-game = هذه المباراة: { $setup }.
rulebook-ruling = اجتهاد
rulebook-house-rule = قاعدة خاصة
rulebook-variant = صيغتنا
rulebook-deal = التوزيع

how-title = طريقة لعب { $game }
how-ready = لنبدأ
how-stacked-turn = في دورك تسحب، ثم تبني أو تعرقل إن شئت، ثم ترمي.
how-stacked-build = ابنِ
how-stacked-block = عرقِل
how-stacked-block-text = ضع الورقة التالية التي يحتاجها خصمك فوق برجه بالعرض.
how-stacked-free = تحرّر
how-stacked-free-text =
    { $unblock ->
        [1] العب الورقة التالية لبرجك المعرقَل، أو ابدأ من جديد بآس.
       *[other] العب الورقتين التاليتين لبرجك المعرقَل معًا، أو ابدأ من جديد بآس.
    }
how-smokestack-jokers = يحل الجوكر محل أي ورقة.

rulebook-stacked-lede = كن أول من يبني نوعًا واحدًا من الآس حتى { FORM($goal, "the") }. سيحاول خصومك عرقلتك في الطريق.
rulebook-stacked-credit = صمّم Allen Taylor لعبة STACKED!‎ ويقدّمها لعبةً مفتوحة المصدر، ولم يكن قد جرّبها حين كتب قواعدها. وحيثما تركت القواعد سؤالًا معلّقًا أجاب عنه Stackhouse ووسم الجواب بكلمة «اجتهاد».
rulebook-stacked-deal =
    اخلط { PLURAL($decks) ->
        [one] رزمة واحدة
        [two] رزمتين
        [few] { $decks } رزم
        [many] { $decks } رزمة
       *[other] { $decks } رزمة
    } معًا، ليكون من كل ورقة { PLURAL($decks) ->
        [one] نسخة واحدة
        [two] نسختان
        [few] { $decks } نسخ
        [many] { $decks } نسخة
       *[other] { $decks } نسخة
    }. يتلقى كل من اللاعبين الأربعة { PLURAL($hand) ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $hand } أوراق
        [many] { $hand } ورقة
       *[other] { $hand } ورقة
    }، وتُكشف ورقة لتبدأ بها كومة المرميات.
rulebook-stacked-house-goal = الفوز ببلوغ { FORM($goal, "the") }، وتُستبعد الأوراق الأعلى من الرزم. أما لعبة المصمم فتصل إلى الملك.
rulebook-stacked-house-decks =
    في هذه المباراة { PLURAL($decks) ->
        [one] رزمة واحدة
        [two] رزمتان
        [few] { $decks } رزم
        [many] { $decks } رزمة
       *[other] { $decks } رزمة
    }، وفي لعبة المصمم 3.
rulebook-stacked-house-hand =
    في اليد { PLURAL($hand) ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $hand } أوراق
        [many] { $hand } ورقة
       *[other] { $hand } ورقة
    }، وفي لعبة المصمم 10.
rulebook-stacked-seats = يمكن أن يلعب اثنان أو ثلاثة بالطريقة نفسها. تحدد القرعة من يبدأ، ويدور اللعب مع عقارب الساعة.
rulebook-stacked-turn = دورك
rulebook-stacked-draw =
    <b>اسحب</b> { PLURAL($draw) ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $draw } أوراق
        [many] { $draw } ورقة
       *[other] { $draw } ورقة
    }. وإن بقيت معك أربع أو أقل { $draw ->
        [1] فاسحب حتى تصبح سبعًا
       *[other] فاسحب حتى تصبح سبعًا، إن كان ذلك يعطيك أكثر
    }. ومع خمس أو أكثر يمكنك بدل السحب <b>أخذ</b> { $reach ->
        [1] الورقة العليا
        [2] إحدى أعلى ورقتين
        [200] أي ورقة
       *[other]
            واحدة من أعلى { PLURAL($reach) ->
                [one] ورقة واحدة
                [two] ورقتين
                [few] { $reach } أوراق
                [many] { $reach } ورقة
               *[other] { $reach } ورقة
            }
    } من المرميات، بشرط أن تلعبها في هذا الدور.
rulebook-stacked-play = <b>ابنِ</b> قدر ما تشاء، أو <b>عرقل</b> خصمًا واحدًا، أو لا تفعل أيًّا منهما.
rulebook-stacked-discard = <b>ارمِ</b> ورقة، وزد عليها إن بقي معك أكثر من { $hand }.
rulebook-stacked-house-draw =
    السحبة { PLURAL($draw) ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $draw } أوراق
        [many] { $draw } ورقة
       *[other] { $draw } ورقة
    }، وفي لعبة المصمم ورقة واحدة.
rulebook-stacked-house-reach = يرى الجميع المرميات المتاحة، وإذا أُخذت إحداها بقيت الأخرى على ترتيبها. في لعبة المصمم لا تؤخذ إلا العليا.
rulebook-stacked-take = يمكنك أخذ ورقة مرمية لتعرقل بها، أو لموضع لاحق في تسلسل إن كانت معك كل الأوراق المؤدية إليها. وإلى أن تلعبها، لا يحق لك أن تلعب غيرها إلا ما تفوز به.
rulebook-stacked-optional = لا شيء يلزمك باللعب أو بإكمال تسلسل. وإن فرغت يدك انتهى دورك.
rulebook-stacked-building = البناء
rulebook-stacked-build = يبدأ البرج بآس، وتتبعه 2 ثم 3 وهكذا من النوع نفسه. هذا برجك النشط، وتبقى عليه حتى يعرقله أحد. يحق لك برج واحد من كل نوع.
rulebook-stacked-blocking = العرقلة
rulebook-stacked-block = إن كانت معك الورقة التالية التي يحتاجها برج خصمك النشط، فضعها فوقه بالعرض. هنا تعرقل الورقة { $blocker } برجًا وصل إلى { $top }.
rulebook-stacked-ways = إذا عُرقل برجك فأمامك ثلاث طرق:
rulebook-stacked-unblock =
    <b>حرّره.</b> { $unblock ->
        [1] العب ورقة البرج التالية، وهي هنا نسخة أخرى من { $blocker } البستوني.
       *[other] العب ورقتَي البرج التاليتين معًا، وهما هنا { $blocker } و{ $after } من البستوني.
    }
rulebook-stacked-change-suit = <b>غيّر النوع.</b> ابدأ برجًا آخر بآس من نوع جديد، وسينتظرك البرج المعرقَل.
rulebook-stacked-kill = <b>اهدمه.</b> ابدأ النوع نفسه من جديد بآس آخر. يخرج البرج القديم وورقة العرقلة من اللعب، فلا ينتفع بهما خصومك أيضًا.
rulebook-stacked-house-unblock = ورقة واحدة تحرر البرج. في لعبة المصمم تلزم ورقتان.
rulebook-stacked-one-active = لا ينشط من أبراجك إلا واحد في كل وقت، فلا تتاح الطرق الثلاث حتى يُعرقَل. وإذا تحرر برج خرجت ورقة العرقلة من اللعب حتى الخلط التالي.
rulebook-stacked-why-kill = لماذا تهدم برجًا؟
rulebook-stacked-kill-to-move = يعيدك الهدم إلى البناء حين لا تجد أوراق التحرير، وكلفته قليلة ما دام البرج قصيرًا.
rulebook-stacked-kill-to-starve =
    وللمصمم فيه غرض «ماكر» أيضًا. فليس من كل ورقة إلا { PLURAL($decks) ->
        [one] نسخة واحدة
        [two] نسختان
        [few] { $decks } نسخ
        [many] { $decks } نسخة
       *[other] { $decks } نسخة
    }. البرج الذي تهدمه يُخرج من اللعب نسخةً من كل ورقة فيه حتى الخلط التالي، وبرجك الجديد يستهلك نسخة أخرى. وهكذا قد يُحرم خصم يبني النوع نفسه من الورقة التي يحتاجها.
rulebook-stacked-winning = الفوز
rulebook-stacked-win = ضع { FORM($goal, "the") } على برجك لتفوز. وهناك أيضًا <b>الفوز المباغت</b>: البرج المعرقَل عند { FORM($last, "the") } لا يحتاج إلا إلى { FORM($goal, "the") }.
rulebook-stacked-stealth =
    الفوز المباغت متاح لك كلما حقّ لك اللعب، ولو كان برج آخر نشطًا، لكن ليس في غير دورك. البرج المعرقَل عند { FORM($second, "the") } { $unblock ->
        [1] يكفي لتحريره لعب { FORM($last, "the") }.
       *[other] يأخذ { FORM($last, "the") } و{ FORM($goal, "the") } معًا فيفوز.
    }
rulebook-stacked-deck-out = عند نفاد الرزمة
rulebook-stacked-reshuffle = تُخلط المرميات وكل ما خرج من اللعب في رزمة جديدة، وتُكشف ورقتها العليا.
rulebook-stacked-reshuffle-when = يحدث ذلك مع سحب آخر ورقة، ثم يستمر السحب قدر الإمكان. وإن لم تبقَ إلا ورقة واحدة فلا تُكشف.
rulebook-stacked-hoarding = لا يمكن لاحتكار الأوراق أن يجمّد المباراة. فمن الخلط الثاني على التوالي دون لعب أي ورقة، تُخلط الأيدي أيضًا وتوزَّع من جديد بالعدد نفسه. وعند السادس يفوز أعلى برج، معرقَلًا كان أم لا، ويتقاسم المتعادلون الفوز.
rulebook-stacked-pace = الكلاسيكي والأنماط الأسرع
rulebook-stacked-presets = النمط الكلاسيكي هو لعبة المصمم. معظم أدواره سحب ورمي، و<b>التسريع</b> يلعبها عنك: يتوقف حين يكون أمامك خيار، ويحتفظ بكل ورقة تثبّتها. أما «سباق» وبقية الأنماط في الخيارات فقواعد خاصة تزيد اللعبة حيوية.

rulebook-smokestack-lede = بدّل أوراقك مع وسط الطاولة حتى تكوّن أوراقك الأربع مجموعة، ثم أعلنها بصوت عالٍ. لا أدوار هنا، والفوز للأكثر نقاطًا.
rulebook-smokestack-lede-turns = بدّل في دورك أوراقك مع وسط الطاولة حتى تكوّن أوراقك الأربع مجموعة، ثم أعلنها. الفوز للأكثر نقاطًا.
rulebook-smokestack-credit = ابتكر Smokestack شخص طلب ألا يُذكر اسمه. وحيثما احتاج البرنامج إلى جواب يتفق عليه الأصدقاء عادةً فيما بينهم، قدّمه Stackhouse ووسمه بكلمة «اجتهاد».
rulebook-smokestack-deal = يتلقى كل لاعب أربع أوراق من رزمة واحدة، وتوضع أربع أخرى مكشوفة حول الرزمة: هذا المربع هو <b>المدخنة الكبرى</b>. لا ينظر أحد قبل بدء اللعب.
rulebook-smokestack-jokers = في رزمة هذه المباراة جوكران، يحل كل منهما محل أنفع ورقة.
rulebook-smokestack-seats = تكفي الرزمة من لاعبَين إلى اثني عشر لاعبًا.
rulebook-smokestack-sets = المجموعات
rulebook-smokestack-one-point = Smokestack، نقطة واحدة
rulebook-smokestack-suit = أربع أوراق من نوع واحد.
rulebook-smokestack-straight-title = متتالية، نقطتان
rulebook-smokestack-straight = رتب لا فجوة بينها، ولو اختلفت أنواعها. يجوز تكرار الرتب، فالأوراق 5 5 5 6 متتالية أيضًا.
rulebook-smokestack-double-title = Smokestack مزدوج، نقطتان
rulebook-smokestack-rank = أربع أوراق من رتبة واحدة.
rulebook-smokestack-best = تُحتسب اليد مرة واحدة بأعلى قيمة لها. الآس أدنى الرتب، ولا يأتي بعد الملك.
rulebook-smokestack-other-sets = يلعب المبتكر أيضًا بالجوكر، وبصيغة <b>الأنواع فقط</b> وهي الأسهل، وبصيغة <b>الرتب فقط</b> وهي أصعب. تجدها كلها في الخيارات.
rulebook-smokestack-suits-only = هذه المباراة بصيغة <b>الأنواع فقط</b>، ويراها المبتكر أسهل طرق اللعب. لا مجموعة غيرها.
rulebook-smokestack-ranks-only = هذه المباراة بصيغة <b>الرتب فقط</b>، وهي الصيغة الأصعب التي يفضلها المبتكر. لا مجموعة غيرها.
rulebook-smokestack-swapping = التبديل والإعلان
rulebook-smokestack-swap = ضع متى شئت إحدى أوراقك في المربع وخذ منه ورقة. وحين تكتمل معك مجموعة <b>أعلنها</b> وضعها جانبًا.
rulebook-smokestack-race = إذا تسابق لاعبان على ورقة، بقيت يد الأبطأ كما كانت.
rulebook-smokestack-call = لا تُحتسب المجموعة إلا بإعلانها. ثم تسحب أربع أوراق جديدة، أو تنتظر الخطف المجنون إن لم تكفِ الرزمة. الإعلان بلا مجموعة يوقفك ثانيتين.
rulebook-smokestack-sweep-title = كنس المدخنة
rulebook-smokestack-sweep = لأي لاعب أن يعلن كنس المدخنة في أي لحظة، فتُمرَّر كل يد إلى اليمين.
rulebook-smokestack-sweep-skips = يتخطى الكنس من لا أوراق معه، ويلزمه لاعبان معهما أوراق.
rulebook-smokestack-house-rest =
    بعد أن تكنس، عليك انتظار { PLURAL($seconds) ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    } قبل أن تكنس مجددًا.
rulebook-smokestack-replenish-title = التجديد
rulebook-smokestack-replenish = حين لا يريد أحد شيئًا من المربع، يمكنكم الاتفاق على تجديده: تعود ورقتان منه إلى الرزمة، وتخرج ورقتان جديدتان.
rulebook-smokestack-votes = يجب أن يصوّت له كل من معه أوراق، وتُلغى الأصوات بأي تبديل أو إعلان صحيح أو كنس. تذهب أقدم ورقتين في المربع، ويجب أن تكون في الرزمة ورقتان.
rulebook-smokestack-grab-title = الخطف المجنون
rulebook-smokestack-grab = حين تنفد الرزمة ويتوقف التبديل، يعلن أحدكم الخطف المجنون. توضع كل الأوراق مكشوفة في الوسط، وتخطفون ما استطعتم من مجموعات. ثم تنتهي المباراة.
rulebook-smokestack-grab-start = لأي لاعب أن يعلنه متى بقي في الرزمة أقل من أربع أوراق، ومرّت 3 ثوانٍ بلا تبديل أو 20 ثانية بلا تسجيل. وإن لم تبقَ أوراق مع أحد بدأ تلقائيًا.
rulebook-smokestack-house-head-start = من له أفضلية يبدأ بذلك العدد من النقاط، وتُحتسب كغيرها.
rulebook-smokestack-house-sudden = في هذه المباراة لا يعلنه أحد، بل يبدأ تلقائيًا عند الإعلان الذي يترك في الرزمة أقل من أربع أوراق، فيكثر ما يُخطف.
rulebook-smokestack-grab-end = خطف أربع أوراق ليست مجموعة يوقفك ثانيتين. ينتهي الخطف حين لا تبقى مجموعة، أو بعد 15 ثانية لا تُخطف فيها واحدة. يتقاسم المتعادلون الفوز.
rulebook-smokestack-turns-title = اللعب بالأدوار
rulebook-smokestack-turns-here = هذه المباراة بلا مؤقت. وما يلي يحل محل كل ما تقوله هذه الصفحة عن التوقيت.
rulebook-smokestack-turns-offered = للّعب على جهاز مشترك أو بالروابط، يضيف Stackhouse صيغة بلا مؤقت.
rulebook-smokestack-turns = في دورك يمكنك إعلان مجموعاتك وإجراء تبديل أو كنس واحد، أو تمرير الدور. إن اكتفى بالتمرير كل من معه أوراق، جُدّد المربع. وإن كانت الرزمة قد نفدت بدأ الخطف المجنون بدل ذلك، ويبدأ كذلك بعد ثلاث جولات بلا تسجيل. ثم تتناوبون على خطف مجموعة واحدة أو التمرير، حتى لا تبقى مجموعة أو يمرّر الجميع.
