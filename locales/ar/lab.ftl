## The odds lab's form

lab_title = مختبر الاحتمالات
lab_question = هل من طريقة رهان تغلب النرد؟
lab_plan = شاهد لاعبين افتراضيين يجرّبون طريقة للرهان. يبدأ كل منهم بمبلغ { $pool ->
    [one] دولار واحد
    [two] دولارين
    [few] { $pool } دولارات
    [many] { $pool } دولارًا
   *[other] { $pool } دولار
}.
lab_call = يراهن الجميع على
lab_call_name = { $call ->
        [low] تحت
        [seven] سبعة
       *[high] فوق
    }
lab_strategy = كيف يراهنون
lab_flat = الرهان نفسه كل مرة
lab_martingale = مضاعفة بعد الخسارة
lab_all_in = الرهان بكل النقود
lab_first_bet = الرهان الأول
lab_seven_pays = عائد السبعة
lab_rounds = الجولات
lab_players = اللاعبون
lab_seven_note = في اللعبة، عائد السبعة هو الرهان مضروبًا في { $payout }. راهن على «سبعة» وغيّر عائدها. هل تجد العائد العادل؟
lab_seed = البذرة (الرقم نفسه يعطي الرميات نفسها)
lab_seed_placeholder = رميات جديدة كل مرة
lab_roll = ارمِ النرد
lab_bad_count = يجب أن تكون قيمة «{ $field }» عددًا صحيحًا من 1 إلى { $most }.
lab_bad_strategy = يجب أن تكون الخطة flat أو martingale أو all-in.
lab_bad_seed = يجب أن تكون البذرة عددًا صحيحًا، أو تُترك فارغة.

## Results

lab_description = يراهن { $players ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    } على «{ $call ->
        [low] تحت
        [seven] سبعة
       *[high] فوق
    }» { $strategy ->
        [all-in] بكل المال
       *[other] { $is_short ->
                [yes] بكل المال ({ $pool ->
                        [one] دولار واحد
                        [two] دولاران
                        [few] { $pool } دولارات
                        [many] { $pool } دولارًا
                       *[other] { $pool } دولار
                    } في البداية) وبحد أقصى { $bet ->
                        [one] دولار واحد
                        [two] دولاران
                        [few] { $bet } دولارات
                        [many] { $bet } دولارًا
                       *[other] { $bet } دولار
                    }
               *[no] بمبلغ { $bet ->
                        [one] دولار واحد
                        [two] دولارين
                        [few] { $bet } دولارات
                        [many] { $bet } دولارًا
                       *[other] { $bet } دولار
                    }
            }
    }{ $strategy ->
        [martingale] ، مع المضاعفة بعد كل خسارة
       *[other] { "" }
    }، على مدى { $rounds ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $rounds } جولات
       *[other] { $rounds } جولة
    }، والعائد { $payout } إلى 1.
lab_fair = هذا رهان عادل: لا يربح ولا يخسر في المتوسط.
lab_loses = في المتوسط، يخسر كل دولار من الرهان { $cents } سنت.
lab_wins = في المتوسط، يربح كل دولار من الرهان { $cents } سنت.
lab_dollars = { $amount }{ "\u00A0" }$
lab_ruined = خسروا كل شيء
lab_average_pool = المتوسط في النهاية
lab_still_ahead = ما زالوا رابحين
lab_richest = الأغنى: { $amount }
lab_in_theory = نظريًا: { $value }
lab_no_theory = نظريًا: يطول حسابه كثيرًا
lab_export = تنزيل بصيغة CSV
lab_link = رابط هذه التجربة (البذرة { $seed })
lab_spread_plot = كم يملك اللاعبون
lab_round_axis = الجولة
lab_dollars_axis = الدولارات
lab_middle_90 = 90% في الوسط
lab_middle_half = النصف الأوسط
lab_median = اللاعب المعتاد (الوسيط)
lab_average = المتوسط
lab_ruin_plot = نسبة من خسروا كل شيء
lab_percent_axis = النسبة المئوية من اللاعبين
lab_simulated = بالمحاكاة
lab_exact_chance = الاحتمال الدقيق

## The 36 outcomes

lab_why = من أين تأتي الاحتمالات
lab_outcomes = لرمية النردين 36 نتيجة متساوية الاحتمال
lab_worth = قيمة كل رهان
lab_call_column = الرهان
lab_chance_column = الاحتمال
lab_pays_column = العائد
lab_average_column = المتوسط لكل دولار
lab_ways = { $ways } من 36
lab_payout = { $payout } إلى 1
lab_cents = { $sign ->
        [plus] { "\u200E" }+{ $cents }
        [minus] { "\u200E" }−{ $cents }
       *[none] { $cents }
    }{ "\u00A0" }سنت

## The panel beside a game

lab_show_odds = عرض الاحتمالات
lab_before_first_roll = بعد أول رمية، يُرسم حظك هنا إلى جانب ما تتوقعه الاحتمالات.
lab_rolls_plot = الرميات حتى الآن
lab_sum_axis = مجموع النردين
lab_times_axis = عدد المرات
lab_rolled = الفعلي
lab_expected = المتوقع
lab_pool_plot = المال حتى الآن
lab_pool_plot_of = المال حتى الآن: { $name }
lab_roll_axis = الرمية
lab_pool = المال
lab_expected_pool = المتوقع من هذه الرهانات
lab_plan_counters = يبدأ كل لاعب بـ{ $pool } قطعة
lab_loses_counters = في المتوسط، كل 100 قطعة تراهن بها تخسر { $counters }.
lab_wins_counters = في المتوسط، كل 100 قطعة تراهن بها تربح { $counters }.
lab_average_counters = المتوسط لكل 100
