refused-stacked-over = انتهت المباراة.
refused-stacked-not-your-turn = ليس دورك.
refused-stacked-draw-first = اسحب أولًا: يبدأ الدور بورقة من الرزمة أو المرميات.
refused-stacked-already-drawn = سبق أن سحبت في هذا الدور.
refused-stacked-short-hand = مع أقل من 5 أوراق عليك السحب من الرزمة.
refused-stacked-nothing-to-take = كومة المرميات فارغة.
refused-stacked-on-top = ورقة { $card } في أعلى المرميات، فالحركة أخذ عادي.
refused-stacked-out-of-reach = ورقة { $card } ليست بين المرميات المتاحة.
refused-stacked-cannot-use = لا تؤخذ ورقة { $card } إلا إن أمكن لعبها في هذا الدور.
refused-stacked-not-held = ليست معك ورقة { $card }.
refused-stacked-play-is-over = انتهى لعبك في هذا الدور، فلا يمكنك إلا رمي { $card }.
refused-stacked-owed = أخذت ورقة { $card }، فعليك لعبها أولًا.
refused-stacked-not-next = برج { $suit } يحتاج الآن إلى { $rank }.
refused-stacked-stay-on = عليك البقاء على برج { $suit } حتى يُعرقَل.
refused-stacked-needs-ace = برج { $suit } يبدأ بالآس.
refused-stacked-needs-pair = برج { $suit } يحتاج إلى { $rank } و{ $second } معًا.
refused-stacked-needs-unblock = حرّر برج { $suit } أولًا بلعب { FORM($rank, "the") } فقط.
refused-stacked-needs-goal = برج { $suit } المعرقَل لا يحتاج إلا إلى { $rank }.
refused-stacked-would-kill = لديك برج من { $suit }. الآس يبدؤه من جديد فقط، فيهدم القديم.
refused-stacked-not-blocked = ليس لديك برج معرقَل من { $suit }.
refused-stacked-built-already = لا يمكنك العرقلة بورقة { $card } في دور بنيت فيه.
refused-stacked-no-rival = لا تعرقل ورقة { $card } إلا خصمًا على هذه الطاولة.
refused-stacked-nothing-to-block = ليس لهذا اللاعب برج نشط تعرقله ورقة { $card }.
refused-stacked-wrong-blocker = لا يُعرقَل هذا البرج إلا بورقة { $card }.

refused-smokestack-over = انتهت المباراة.
refused-smokestack-earlier = توقيت هذه الحركة يسبق الحركة الأخيرة، عند { $ms } ميلي ثانية.
refused-smokestack-no-seat = لا مقعد برقم { $seat } على هذه الطاولة.
refused-smokestack-locked-out = لم تكن مجموعة، فعليك الانتظار { $seconds } ث.
refused-smokestack-no-hand = لا أوراق معك حتى الخطف المجنون.
refused-smokestack-not-held = ليست معك ورقة { $card }.
refused-smokestack-not-in-square = ورقة { $card } ليست في المربع.
refused-smokestack-nobody-to-sweep = يلزم للكنس لاعبان معهما أوراق.
refused-smokestack-resting = يمكنك الكنس مجددًا بعد { $seconds } ث.
refused-smokestack-deck-too-small = يلزم لتجديد المربع ورقتان في الرزمة.
refused-smokestack-voted-already = سبق أن صوّتّ للتجديد.
refused-smokestack-deck-not-spent = لا خطف حتى تقل أوراق الرزمة عن 4، وفيها الآن { $count }.
refused-smokestack-still-trading = التبديل مستمر. يمكن إعلان الخطف بعد { $seconds } ث.
refused-smokestack-no-mad-grab-yet = لم يبدأ الخطف المجنون.
refused-smokestack-only-grabs = بدأ الخطف: اختر مجموعة من الكومة.
refused-smokestack-time-is-up = انتهى وقت الخطف المجنون.
refused-smokestack-not-in-pile = ورقة { $card } ليست في الكومة.
refused-smokestack-repeated-card = يلزم للخطف أربع أوراق مختلفة.
refused-smokestack-not-your-turn = ليس دورك.
refused-smokestack-no-turns = لا دور تمرّره في اللعب الآني.
refused-smokestack-no-clock = لا مؤقت في اللعب بالأدوار: وقت كل حركة 0، ولا أحد ينتظر.
refused-smokestack-automatic = في اللعب بالأدوار يحدث ذلك تلقائيًا حين يمرّر الجميع.
refused-smokestack-traded-already = سبق أن بدّلت أو كنست في هذا الدور.
refused-smokestack-no-set = هذه الأوراق الأربع ليست مجموعة.

impossible-seat-count = عدد لاعبي { $game } من 2 إلى { $most }، لا { $seats }.
impossible-unknown-option = في هذه القواعد خيار لا يعرفه هذا الإصدار من Stackhouse. حدّث، أو اطلب القواعد مجددًا.
impossible-no-value = يجب أن يلي "{ $key }" في القواعد عدد صحيح.
impossible-out-of-range = يجب أن يكون "{ $key }" في القواعد عددًا صحيحًا من { $min } إلى { $max }.
impossible-too-few-cards =
    بهذه الأيدي وعدد لاعبين قدره { $seats } تلزم { PLURAL($needed) ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $needed } أوراق
        [many] { $needed } ورقة
       *[other] { $needed } ورقة
    }، والموجود { $cards }. زد الرزم أو ارفع ورقة الفوز، أو وزّع أوراقًا أقل.
impossible-suits-and-ranks-only = لا تجتمع «الأنواع فقط» و«الرتب فقط». عطّل إحداهما.
impossible-sudden-grab-in-turns = الخطف المفاجئ للّعب الآني، لا للّعب بالأدوار. عطّل أحدهما.
impossible-copies = عدد نسخ { $card } في الوضعية { $found }، وفي هذه اللعبة { $wanted }.
impossible-turn = لا يمكن أن يكون الدور للمقعد { $seat }، فهو خارج اللعب.
impossible-stack-lists = يلزم في الوضعية قوائم أبراج بعدد الأيدي.
impossible-quiet = يجب أن يكون عدد مرات الخلط دون لعب من 0 إلى 5.
impossible-hand-over-limit =
    لا يمكن أن يحمل المقعد { $seat } { PLURAL($cards) ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $cards } أوراق
        [many] { $cards } ورقة
       *[other] { $cards } ورقة
    }: الحد في بداية الدور { $limit }.
impossible-stack-too-tall = للمقعد { $seat } برج لا ينتهي بورقة من الآس إلى { $rank }.
impossible-two-stacks-of-suit = للمقعد { $seat } برجان من نوع واحد.
impossible-two-active-stacks = للمقعد { $seat } أكثر من برج نشط.
impossible-won-lists = يلزم في الوضعية قوائم مجموعات مكسوبة بعدد الأيدي.
impossible-hand-not-four =
    لا يمكن أن يحمل المقعد { $seat } { PLURAL($cards) ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $cards } أوراق
        [many] { $cards } ورقة
       *[other] { $cards } ورقة
    }: في اليد 4، أو لا شيء متى قلّت الرزمة عن 4.
impossible-no-holder = يجب أن يحمل مقعد واحد على الأقل أوراقًا.
impossible-square-not-four = يجب أن تكون في المربع أربع أوراق.
impossible-pile-in-real-time = يجب أن تكون الكومة فارغة: تبدأ المباراة قبل الخطف المجنون.
impossible-cards-outside-pile = في الخطف المجنون تكون الأيدي والمربع والرزمة كلها في الكومة.
impossible-pile-without-set = لا مجموعة في الكومة، فالمباراة منتهية.
impossible-turn-without-turns = يلزم في الوضعية دور إن كان اللعب بالأدوار، ولا يجوز في غير ذلك.
impossible-too-many-idle-turns = مرّت أدوار خاملة أكثر من الحد.
impossible-won-no-set = وضع المقعد { $seat } جانبًا أوراقًا ليست مجموعة.
