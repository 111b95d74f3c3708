## The table that every game is played on

table_name = الطاولة
table_players = اللاعبون
table_away = غياب
table_you = أنت
table_has_left = خارج المباراة
table_to_play = ، الدور هنا
table_the_winner = ، في المركز الأول
table_rules = القواعد
table_how_to_play = طريقة لعب «{ $game }»
table_thinking = { $name } يفكّر…
table_waiting_for = بانتظار { $names }.
table_swapped = تبادلتما اللونين، واحتفظ كل منكما بنتيجته.
table_see_result = عرض النتيجة
table_review = مراجعة المباراة
table_why_lost = لماذا خسرت؟
table_keep_playing = واصل اللعب
table_sit_out = تخطَّ هذه الجولة
table_leave = مغادرة المباراة
table_leave_question = تأكيد خروج { $name } من المباراة؟
table_deal_in = إضافة { $name }
table_add_player = إضافة لاعب
table_their_name = الاسم
table_deal_them_in = إضافة
table_end = إنهاء المباراة
table_end_question = إنهاء المباراة للجميع؟

table_ready = { $you ->
        [yes] أنت
       *[no] { $name }
    } على استعداد.
table_skipped = { $you ->
        [yes] أنت
       *[no] { $name }
    } في استراحة هذه الجولة.
table_joined = { $you ->
        [yes] انضممت إلى الطاولة.
       *[no] { $name } معنا الآن على الطاولة.
    }
table_left = { $you ->
        [yes] غادرت الطاولة.
       *[no] خلا مقعد { $name }.
    }
table_wins_with = { $you ->
        [yes] فزت!
       *[no] الفوز من نصيب { $name }!
    } الحصيلة: { $with }.
table_share_the_win = تعادل: الفوز بالتساوي بين { $names }. الحصيلة: { $with }.
table_nobody_wins = لا فائز.
table_series_wins = لدى { $name } { $wins ->
        [one] فوز واحد
        [two] فوزان
        [few] { $wins } انتصارات
        [many] { $wins } فوزًا
       *[other] { $wins } فوز
    }
table_series = { $ties ->
        [0] { $sides }.
       *[other] { $sides }، مع { $ties ->
                [one] تعادل واحد
                [two] تعادلين
                [few] { $ties } تعادلات
                [many] { $ties } تعادلًا
               *[other] { $ties } تعادل
            }.
    }

## Why a move was not made

table_moved_on = تقدّمت المباراة منذ اختيار تلك النقلة. هذا وضعها الآن.
table_already_seated = { $name } معنا على الطاولة بالفعل.
table_not_your_seat = هذا ليس مقعدك.
table_only_host_stops = إنهاء المباراة للجميع متاح للمضيف وحده.
table_no_move = لا يذكر الطلب أي نقلة.
table_all_in_use = كل الطاولات مشغولة، وعددها { $most }. حاول بعد دقيقة.
searches_busy = الحاسوب مشغول. حاول بعد لحظة.

refusal_game_over = انتهت هذه المباراة.
refusal_not_your_turn = ليس دورك الآن.
refusal_not_now = هذا غير ممكن في هذه المرحلة من المباراة.
refusal_no_such_seat = لا أحد يجلس في هذا المقعد.
refusal_table_full = الطاولة ممتلئة.
refusal_impossible_chance = هذا التوزيع أو الرمية أو التحدي أو الرقم غير ممكن في هذه المرحلة.
refusal_no_such_column = اختر عمودًا من 1 إلى { $columns }.
refusal_off_the_board = اختر صفًا من 1 إلى { $rows } وعمودًا من 1 إلى { $columns }.
refusal_column_full = العمود { $column } ممتلئ. اختر عمودًا آخر.
refusal_cell_taken = يوجد قرص في الصف { $row }، العمود { $column }. اختر خانة فارغة.
refusal_cell_in_full_column = يوجد قرص في الصف { $row }، العمود { $column }. والعمود { $column } ممتلئ. اختر خانة فارغة.
refusal_first_chip_too_high = يجب وضع أول قرص في الصف { $bottom }، وهو الصف السفلي.
refusal_nothing_to_undo = ليست لك نقلة تتراجع عنها.
refusal_no_card_there = لا توجد بطاقة في الصف { $row }، العمود { $column }.
refusal_already_face_up = هذه البطاقة مكشوفة بالفعل. اختر بطاقة مقلوبة.
refusal_bet_out_of_range = يجب أن يكون رهانك بين 0 و{ $pool ->
        [one] دولار واحد
        [two] دولارين
        [few] { $pool } دولارات
        [many] { $pool } دولارًا
       *[other] { $pool } دولار
    }.
refusal_empty_bet = الصفر ليس رهانًا. راهن بدولار واحد على الأقل، أو غادر الطاولة.
refusal_odds_out_of_range = يجب أن يكون الاحتمال عددًا صحيحًا من 1 إلى { $longest }، مثل { $example } أو { "\u200E" }1/{ $example }.
refusal_pick_out_of_range = يجب أن يكون رقمك عددًا صحيحًا من 1 إلى { $odds }.
