stacked-over = انتهت المباراة.
stacked-racing = تسريع: المس أي مكان للإيقاف.
stacked-rival-draws = دور { $name } للسحب.
stacked-rival-plays = دور { $name } للّعب.
stacked-rival-discards = دور { $name } للرمي.
stacked-draw = دورك: اسحب.
stacked-draw-or-take = دورك: اسحب، أو خذ ورقة { $card } والعبها.
stacked-play-owed = العب ورقة { $card } التي أخذتها.
stacked-place = المس مسارًا مضاءً لتلعب { $card } فيه.
stacked-build-or-block = يمكنك البناء أو عرقلة خصم. اختر ورقة مرفوعة.
stacked-build = يمكنك البناء. العب الأوراق المرفوعة، أو ارمِ لإنهاء دورك.
stacked-block = يمكنك عرقلة خصم بالورقة المرفوعة، أو الرمي لإنهاء دورك.
stacked-only-discard =
    لا شيء للّعب، فارمِ { PLURAL($count) ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }.
stacked-discard =
    ارمِ الآن { PLURAL($count) ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    } لإنهاء دورك.
stacked-waiting-nothing = معك ورقة للبناء.
stacked-waiting-ace = يلزمك آس.
stacked-waiting-blocked = يلزمك { $needs } من { $suit }، أو آس.
stacked-waiting-active = برج { $suit } يحتاج إلى { $needs }.

stacked-nothing-to-play = ليس معك ما يُلعب.
stacked-nothing-to-block = العرقلة بالورقة التالية لبرج نشط لدى خصم، قبل أن تبني.
stacked-pick-to-play = اختر الورقة أولًا. يُلعب التسلسل حتى تلك الورقة.
stacked-pick-to-discard = اختر أولًا الورقة التي ترميها.
stacked-pick-to-pin = اختر ورقة ثم ثبّتها: التسريع لا يرمي ورقة مثبّتة.
stacked-pinned = تم تثبيت { $card }.
stacked-unpinned = أُلغي تثبيت { $card }.
stacked-hint-on-your-turn = اطلب التلميح في دورك.
stacked-expert-not-loaded = ما زال الخبير قيد التنزيل. حاول بعد لحظة.
stacked-objection-too-slow = هذا ممكن، لكن ورقتك قد تتأخر أدوارًا كثيرة.
stacked-objection-draw = السحب يفوّت عليك الورقة التي تحتاجها.
stacked-objection-discard = الرمي ينهي دورك وما زالت معك ورقة تُلعب.
stacked-objection-other = القواعد تسمح بذلك، لكن الدرس عن حركة أخرى.

stacked-turn =
    { PERSON($name) ->
        [you] ‏{ FORM($deeds, "you") }.
       *[other] ‏{ $name }: { $deeds }.
    }
stacked-drew =
    ‏{ $form ->
        [you] سحبت
       *[other] سحب
    } { PLURAL($count) ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
stacked-took =
    ‏{ $form ->
        [you] أخذت
       *[other] أخذ
    } { $card }
stacked-started =
    { $form ->
        [you] بدأت
       *[other] بدء
    } برج { $suit }
stacked-built =
    { $form ->
        [you] بنيت
       *[other] بناء
    } برج { $suit } حتى { $rank }
stacked-killed =
    { $form ->
        [you] هدمت
       *[other] هدم
    } برج { $suit }
stacked-unblocked =
    { $form ->
        [you] حرّرت
       *[other] تحرير
    } برج { $suit }
stacked-blocked =
    { $form ->
        [you] عرقلت
       *[other] عرقلة
    } { PERSON($name) ->
        [you] برجك
       *[other] برج { $name }
    } بورقة { $card }
stacked-won =
    { $form ->
        [you] فزت
       *[other] تحقيق الفوز
    }
stacked-discarded =
    ‏{ $form ->
        [you] رميت
       *[other] رمي
    } { $cards }
stacked-reshuffled = خُلطت المرميات في رزمة جديدة.
stacked-redealt = مرّت رزمة كاملة بلا لعب، فوُزّعت الأيدي من جديد.
stacked-called = مرّت ست رزم بلا لعب، فالفوز لأعلى برج.
stacked-idle-turns =
    { PLURAL($count) ->
        [one] دور واحد
        [two] دوران
        [few] { $count } أدوار
        [many] { $count } دورًا
       *[other] { $count } دور
    } بلا لعب.
stacked-meanwhile =
    مرّ { PLURAL($count) ->
        [one] دور واحد
        [two] دوران
        [few] { $count } أدوار
        [many] { $count } دورًا
       *[other] { $count } دور
    }.
stacked-meanwhile-idle =
    مرّ { PLURAL($count) ->
        [one] دور واحد
        [two] دوران
        [few] { $count } أدوار
        [many] { $count } دورًا
       *[other] { $count } دور
    } بلا لعب.
stacked-dealt = وُزّعت الأوراق.
stacked-log-title = السجل، الأحدث أولًا
stacked-turns = الأدوار

stacked-stack-finished = برج { $suit } عند { $rank }، مكتمل
stacked-stack-blocked = برج { $suit } عند { $rank }، معرقَل، يحتاج إلى { $needs }
stacked-stack-active = برج { $suit } عند { $rank }، يحتاج إلى { $needs }
stacked-no-stack = لا برج بعد
stacked-seat =
    { $name }، { PLURAL($count) ->
        [zero] بلا أوراق
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }: { $stacks }.
stacked-empty = فارغة
stacked-table =
    الرزمة: { PLURAL($deck) ->
        [zero] فارغة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $deck } أوراق
        [many] { $deck } ورقة
       *[other] { $deck } ورقة
    }. المرميات: { $discard }. يدك: { $hand }.
stacked-new-cards = الجديد: { $cards }.
stacked-challenge-won =
    { PERSON($name) ->
        [you] فزت
       *[other] { $name }: فوز
    } في { PLURAL($count) ->
        [one] دور واحد
        [two] دورين
        [few] { $count } أدوار
        [many] { $count } دورًا
       *[other] { $count } دور
    }.
stacked-challenge-lost =
    ‏{ PERSON($name) ->
        [you] خسرت
       *[other] { $name }: خسارة
    } { $count ->
        [0] بلا برج
       *[other]
            ببرج من { PLURAL($count) ->
                [one] ورقة واحدة
                [two] ورقتين
                [few] { $count } أوراق
                [many] { $count } ورقة
               *[other] { $count } ورقة
            }
    }.

stacked-stacks = الأبراج
stacked-your-stacks = أبراجك
stacked-stacks-of = أبراج { $name }
stacked-lane-empty = لا برج بعد
stacked-piles = الأكوام
stacked-deck = الرزمة
stacked-discards = المرميات
stacked-out = خارج
stacked-pile =
    { $pile }، { PLURAL($count) ->
        [zero] لا أوراق
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
stacked-pile-face-up =
    { $pile }، { PLURAL($count) ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }، في الأعلى { $card }
stacked-within-reach = المتاح تحت المرمية العليا
stacked-take-card = أخذ { $card }
stacked-out-title = خارج اللعب
stacked-out-text = تبقى هنا الأبراج المهدومة وأوراق العرقلة المستهلكة حتى تنفد الرزمة ويُعاد خلطها.

your-hand = يدك
stacked-hands-hidden = تبقى الأيدي مخفية أثناء لعب الآخرين.
stacked-mark-playable = قابلة للّعب
stacked-mark-spare = زائدة
stacked-mark-pinned = مثبّتة
stacked-mark-new = جديدة
stacked-pin = تثبيت
stacked-fast-forward = تسريع
stacked-draw-button = سحب
stacked-play-button = لعب
stacked-play-run = لعب { $first }–{ $last }
stacked-restart-button = من جديد
stacked-block-button = عرقلة { $name }
stacked-discard-button = رمي
stacked-discard-several =
    رمي { PLURAL($count) ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
stacked-sure = تأكيد؟
stacked-sure-kill = البدء من جديد يهدم برجك الذي بلغ { $card }.
stacked-sure-discard = يمكنك بدل ذلك لعب { $card }.
stacked-kill-it = هدم
stacked-discard-it = رمي
stacked-keep-it = إبقاء

stacked-key-take = أخذ ورقة مرمية
stacked-key-move = التنقل بين أوراقك
stacked-key-pick = اختيار ورقة أو إرجاعها
stacked-key-play = لعب الورقة المختارة، أو أفضل تسلسل
stacked-key-block = عرقلة
stacked-key-lane = وضع الورقة المختارة على أبراج ذلك اللاعب
stacked-key-pin = تثبيت الورقة المختارة للاحتفاظ بها
