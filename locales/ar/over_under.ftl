dice_title = فوق أو تحت السبعة
dice_blurb = خمّن مجموع نردين، بنقود اللعب.
dice_rule_pool = تبدأ بمبلغ { $pool ->
        [one] دولار واحد
        [two] دولارين
        [few] { $pool } دولارات
        [many] { $pool } دولارًا
       *[other] { $pool } دولار
    } من نقود اللعب. راهن بدولارات كاملة على مجموع نردين عادلين.
dice_rule_calls = يفوز «فوق» من 8 إلى 12، و«تحت» من 2 إلى 6، و«سبعة» عند 7.
dice_rule_pays = { $times ->
    [1] إن أصبت ربحت بقدر رهانك.
    [4] إن أصبت في «فوق» أو «تحت» ربحت بقدر رهانك. وإن أصبت في «سبعة» ربحت أربعة أمثال رهانك.
   *[other] إن أصبت في «فوق» أو «تحت» ربحت بقدر رهانك. وإن أصبت في «سبعة» ربحت رهانك مضروبًا في { $times }.
} وإن أخطأت خسرت رهانك.
dice_rule_end_alone = توقف متى شئت. تنتهي المباراة أيضًا إن نفدت نقودك، أو بلغت تريليون دولار.
dice_rule_end = لكل لاعب نقوده، والجميع يراهن على الرمية نفسها. وحين تكتمل { $rolls } يفوز الأغنى.
dice_setting_rolls = عدد الرميات
dice_setting_seven_pays = ربح «سبعة»: رهانك مضروبًا في
dice_lab_link = اعرف فرصك في مختبر الاحتمالات

## At the table

dice_call = { $call ->
        [low] تحت
        [seven] سبعة
       *[high] فوق
    }
dice_call_title = { $call ->
        [low] تحت
        [seven] سبعة
       *[high] فوق
    }
dice_rolls = { $rolls ->
        [one] رمية واحدة
        [two] رميتان
        [few] { $rolls } رميات
       *[other] { $rolls } رمية
    }
dice_prompt = { $you ->
        [yes] اضغط تحت أو سبعة أو فوق لتراهن وترمي.
       *[no] دورك يا { $name }: الرهان بضغطة على تحت أو سبعة أو فوق.
    }
dice_goal = خمّن كم سيكون مجموع النردين. النقود وهمية.
dice_sign = $
dice_dollars = { $dollars }{ "\u00A0" }$
dice_sums = { $low } إلى { $high }
dice_pays = تربح رهانك × { $times }
dice_roll_of = الرمية { $roll } من { $limit }
dice_no_rolls = لا رميات بعد
dice_last_rolls = آخر الرميات
dice_newest_first = آخر الرميات، الأحدث أولًا
dice_your_bet = رهانك
dice_bet_in_dollars = الرهان بالدولار
dice_add = أضف { $dollars } إلى الرهان
dice_clear = مسح
dice_all_in = كل النقود
dice_cleared = مُسح رهانك.
dice_zero_question = الرهان بصفر ينهي المباراة. هل تتوقف هنا؟
dice_watch = شاهد البقية
dice_sitting_out = في استراحة
dice_plaque_bet = { $dollars }{ "\u00A0" }$ على «{ $call }»
dice_plaque_last = { $won ->
        [yes] ربح
       *[no] خسارة
    } { $dollars }{ "\u00A0" }$ على «{ $call }»
dice_bet = { $you ->
        [yes] رهانك:
       *[no] رهان { $name }:
    } { $dollars ->
        [one] دولار واحد
        [two] دولاران
        [few] { $dollars } دولارات
        [many] { $dollars } دولارًا
       *[other] { $dollars } دولار
    } على «{ $call }».
dice_rolled = أظهر النردان { $first } و{ $second }، والمجموع { $sum }.
dice_settled = { $you ->
        [yes] { $won ->
                [yes] ربحت
               *[no] خسرت
            } { $dollars ->
                [one] دولارًا واحدًا
                [two] دولارين
                [few] { $dollars } دولارات
                [many] { $dollars } دولارًا
               *[other] { $dollars } دولار
            }. معك
       *[no] { $name }: { $won ->
                [yes] ربح قدره
               *[no] خسارة قدرها
            } { $dollars ->
                [one] دولار واحد
                [two] دولاران
                [few] { $dollars } دولارات
                [many] { $dollars } دولارًا
               *[other] { $dollars } دولار
            }. المبلغ
    } الآن { $pool ->
        [one] دولار واحد
        [two] دولاران
        [few] { $pool } دولارات
        [many] { $pool } دولارًا
       *[other] { $pool } دولار
    }.
dice_ruined = { $you ->
        [yes] نفدت نقودك!
       *[no] نفدت نقود { $name }!
    } حظًا أوفر في المرة القادمة!
dice_broke_the_bank = { $you ->
        [yes] أفلس البنك على يديك!
       *[no] أفلس البنك على يد { $name }!
    }
dice_cashed_out = خرجت بمبلغ { $pool ->
        [one] دولار واحد
        [two] دولارين
        [few] { $pool } دولارات
        [many] { $pool } دولارًا
       *[other] { $pool } دولار
    }.
dice_thanks = شكرًا على اللعب.
dice_goodbye = إلى اللقاء!
dice_house_wins = فاز البنك: لم تبقَ نقود على الطاولة.
dice_winning_pool = { $pool ->
        [one] دولار واحد
        [two] دولاران
        [few] { $pool } دولارات
        [many] { $pool } دولارًا
       *[other] { $pool } دولار
    }

## History and statistics

dice_standing_pool = بمبلغ { $pool ->
        [one] دولار واحد
        [two] دولارين
        [few] { $pool } دولارات
        [many] { $pool } دولارًا
       *[other] { $pool } دولار
    } · { $rolls }
dice_standing_left = خروج { $progress }
dice_standing_ruined = نفدت النقود · { $rolls }
dice_bets = الرهانات
dice_in_all = الإجمالي
dice_balance = { $sign ->
        [loss] { "\u200E" }−{ $dollars }
        [gain] { "\u200E" }+{ $dollars }
       *[even] { $dollars }
    }{ "\u00A0" }$
dice_highest = أكبر مبلغ
dice_over_time = النقود مع الوقت
dice_bets_made = عدد الرهانات
dice_dollars_title = الدولارات
dice_pool = النقود
dice_starts_again = كل مباراة جديدة تبدأ بمبلغ { $dollars ->
        [one] دولار واحد
        [two] دولارين
        [few] { $dollars } دولارات
        [many] { $dollars } دولارًا
       *[other] { $dollars } دولار
    }.
