night_join_title = انضم إلى سهرة الألعاب
night_code_label = الرمز على الشاشة الكبيرة
night_join = انضم
night_your_avatar = صورتك
night_your_color = لونك
night_shape = { $shape ->
        [owl] بومة
        [fish] سمكة
        [frog] ضفدع
        [rocket] صاروخ
        [boat] قارب
        [hat] قبعة
        [key] مفتاح
        [star] نجمة
        [moon] قمر
        [mushroom] فطر
        [teapot] إبريق
       *[cat] قطة
    }
night_color = { $color ->
        [orange] برتقالي
        [yellow] أصفر
        [green] أخضر
        [teal] فيروزي
        [blue] أزرق
        [purple] بنفسجي
        [pink] وردي
       *[red] أحمر
    }
night_or_go_to = أو افتح { "\u200E" }{ $address }{ "\u200E" } واكتب
night_join_at = انضموا عبر { "\u200E" }{ $address }{ "\u200E" }
night_guest_count = { $count ->
        [0] تفضّلوا
       *[other] { $count ->
                [one] ضيف واحد
                [two] ضيفان
                [few] { $count } ضيوف
                [many] { $count } ضيفًا
               *[other] { $count } ضيف
            }
    }
night_host_will_start = يبدأ المضيف حين ينضم الجميع.

dice_round_title = فوق أو تحت السبعة
dice_round_rule_3 = الأغنى يفوز. أفلست؟ واصل التخمين لتكسب نقاطًا.

night_round_of = الجولة { $number } من { $of }
night_ready_count = الجاهزون: { $ready } من { $of }
night_press_ready = واضح؟ اضغط «جاهز» على هاتفك.
night_too_few = تحتاج هذه الجولة إلى لاعبَين لتبدأ.

night_computer = الحاسوب
night_time_left = الوقت المتبقي
night_waiting_for = بانتظار
night_and_more = { $count ->
        [one] وشخص آخر
        [two] واثنان آخران
       *[other] و{ $count } غيرهم
    }
night_paused = توقف مؤقت
night_full_screen = ملء الشاشة
night_wins = الفوز من نصيب { $name }!
night_tie = تعادل!
night_voted = صوّت { $count } من { $of }

night_richest = الأغنى
night_richest_needs_a_bet = لا يُرتَّب إلا من راهن.
night_place_your_bets = ضعوا رهاناتكم!
night_rolled = { $call ->
        [low] { $sum }: فاز «تحت»!
        [high] { $sum }: فاز «فوق»!
       *[seven] سبعة الحظ!
    }

night_standings = الترتيب
night_place = { $place ->
        [1] الأول
        [2] الثاني
        [3] الثالث
        [4] الرابع
        [5] الخامس
        [6] السادس
        [7] السابع
        [8] الثامن
        [9] التاسع
        [10] العاشر
       *[other] الـ{ $place }
    }
night_gained = { "\u200E" }+{ $points }
night_gained_this_round = { "\u200E" }+{ $points } في هذه الجولة
night_leads = { $count ->
        [one] في الصدارة { $name }.
       *[other] يتقاسم الصدارة { $count ->
                [one] ضيف واحد
                [two] ضيفان
                [few] { $count } ضيوف
                [many] { $count } ضيفًا
               *[other] { $count } ضيف
            }.
    }
night_winners = { $count ->
        [one] كأس السهرة من نصيب { $names }!
       *[other] كأس السهرة بالتساوي بين { $names }!
    }
night_many_winners = يتقاسم كأس السهرة { $count ->
        [one] ضيف واحد
        [two] ضيفان
        [few] { $count } ضيوف
        [many] { $count } ضيفًا
       *[other] { $count } ضيف
    }!
night_awards = الجوائز
night_comeback = أقوى عودة
night_comeback_for = صعود { $figure ->
        [one] مركز واحد
        [two] مركزين
        [few] { $figure } مراكز
        [many] { $figure } مركزًا
       *[other] { $figure } مركز
    }
night_luckiest = رمية الحظ
night_luckiest_for = ربح { $figure }{ "\u00A0" }$
night_seer = أدق التوقعات
night_seer_for = { $figure ->
        [one] توقّع صحيح واحد
        [two] توقّعان صحيحان
        [few] { $figure } توقعات صحيحة
        [many] { $figure } توقعًا صحيحًا
       *[other] { $figure } توقّع صحيح
    }

night_ask_ready = اقرأ القواعد، ثم اضغط «جاهز».
night_ask_come_back = يبدو أنك غائب، فاللعبة لا تنتظرك.
night_ask_bet = حدّد المبلغ، ثم اضغط تخمينك.
night_predict_winner = توقّع: من يفوز هنا؟
night_predict_roll = توقّع: ما الرمية التالية؟
night_prediction_made = سُجّل توقعك الأخير.
night_prediction_right = أصاب توقعك الأخير!
night_prediction_wrong = لم يُصب توقعك الأخير.

night_ready = جاهز
night_i_am_back = لقد عدت

night_look_up = العيون على الشاشة الكبيرة!
night_waiting_for_others = بانتظار الآخرين.
night_waiting_for_one = بانتظار { $name }.
night_you_win = فزت!
night_your_pool = مالك
night_your_bet = رهانك { $dollars }{ "\u00A0" }$ على «{ $call }».
night_settled = { $has_won ->
        [yes] ربحت { $dollars }{ "\u00A0" }$!
       *[no] خسرت { $dollars }{ "\u00A0" }$.
    }
night_you_stand = أنت في المركز { $place }.
night_points_in_all = مجموع نقاطك
night_for_place = المركز { $place } في هذه الجولة
night_for_predictions = التوقعات

night_your_things = اسمك وصورتك
night_save = حفظ
night_leave = مغادرة السهرة
night_leave_outcome = يستمر اللعب دونك. يمكنك العودة لاحقًا إن وافق المضيف.
night_leave_now = غادر الآن
night_send_a_dare = اقترح تحديًا
night_your_dare = تحديك
night_send = إرسال
night_dare_state = { $is_accepted ->
        [yes] مقبول
       *[no] عند المضيف
    }

night_everyone_plays = الكل يلعب
night_open_big_screen = افتح الشاشة الكبيرة هنا
night_hosting_step = { $step ->
    [1] افتح الشاشة الكبيرة، على تلفاز إن وُجد.
    [2] يمسح الضيوف الرمز بهواتفهم.
   *[3] حين ينضم الجميع، اضغط «ابدأ».
}
night_remote = لوحة التحكم
night_about_remote = بلوحة التحكم توقف اللعب مؤقتًا، وتتخطى الجولات، وتدير الضيوف.
night_requests = في لوحة التحكم { $count ->
        [one] طلب واحد
        [two] طلبان
        [few] { $count } طلبات
        [many] { $count } طلبًا
       *[other] { $count } طلب
    } بانتظار الرد.
night_minutes = { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }
night_one_round = أو جولة واحدة فقط
night_one_game = لعبة واحدة لبضعة لاعبين
night_play_round = العبوها
night_to_lobby = إلى غرفة الانتظار
night_minutes_left = بقي نحو { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }
night_pause = إيقاف مؤقت
night_resume = استئناف
night_hurry = كفى انتظارًا
night_skip = إنهاء الجولة
night_finish = إنهاء مبكر
night_finish_outcome = تُحتسب هذه الجولة كما هي، ولا تُلعب بقية الجولات.
night_finish_now = إظهار الفائزين
night_coming_up = الجولات القادمة
night_sooner = تقديم موعد «{ $round }»
night_drop = حذف «{ $round }»
night_add_round = إضافة جولة
night_guests = الضيوف
night_longer_timer_for = تمديد مهلة
night_their_timer = المهلة
night_time_factor = { $factor ->
        [1] المعتادة
        [2] ضعف المعتادة
       *[other] { $factor } أمثال المعتادة
    }
night_set = ضبط
night_set_their_timer = ضبط مهلة الضيف
night_hand_remote_to = تسليم لوحة التحكم إلى
night_offer_remote = سلّم لوحة التحكم إلى { $name }
night_holds_remote = لوحة التحكم مع { $name }.
night_remote_to_host = إعادتها إلى المضيف
night_settings = المؤقت والجولات
night_timer = مهلة كل إجابة
night_timer_seconds = { $seconds ->
        [0] بلا مؤقت
       *[other] { $seconds ->
                [one] ثانية واحدة
                [two] ثانيتان
                [few] { $seconds } ثوانٍ
               *[other] { $seconds } ثانية
            }
    }
night_set_timer = ضبط المؤقت
night_set_seven = ضبط عائد السبعة
night_timer_now = { $seconds ->
        [0] لا يوجد مؤقت.
       *[other] المهلة { $seconds ->
                [one] ثانية واحدة
                [two] ثانيتان
                [few] { $seconds } ثوانٍ
               *[other] { $seconds } ثانية
            }.
    }
dice_round_seven_pays = عائد السبعة { $pays } إلى 1.
night_watch_link = رابط للمشاهدة فقط، للشاشة الكبيرة
night_copy_watch_link = نسخ رابط الشاشة الكبيرة

night_size = { $guests ->
        [one] ضيف واحد
        [two] ضيفان
        [few] { $guests } ضيوف
        [many] { $guests } ضيفًا
       *[other] { $guests } ضيف
    }، { $rounds ->
        [0] مباريات متفرقة
       *[other] { $rounds ->
                [one] جولة واحدة
                [two] جولتان
                [few] { $rounds } جولات
               *[other] { $rounds } جولة
            }
    }
night_rounds_played = الجولات
night_in_last_round = الجولة الأخيرة: +{ $points }
night_other_screen = استخدم جهازًا آخر للشاشة الكبيرة
