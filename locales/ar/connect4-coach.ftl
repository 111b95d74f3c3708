connect4_moves_not_a_column = النقلة { $number } هي { $found }، لكن الأعمدة من 1 إلى { $columns }.
connect4_moves_full = النقلة { $number } في العمود { $column }، وهو ممتلئ.
connect4_moves_after_the_end = النقلة { $number } تأتي بعد نهاية المباراة.

connect4_outlook = { $result ->
        [four] فوز فوري
        [win] فوز في { $moves }
        [draw] تعادل
       *[loss] خسارة في { $moves }
    }
connect4_verdicts = { $verdict ->
        [best] { $count ->
                [one] نقلة ممتازة واحدة
                [two] نقلتان ممتازتان
                [few] { $count } نقلات ممتازة
               *[other] { $count } نقلة ممتازة
            }
        [inaccuracy] { $count ->
                [one] هفوة واحدة
                [two] هفوتان
                [few] { $count } هفوات
               *[other] { $count } هفوة
            }
        [mistake] { $count ->
                [one] خطأ واحد
                [two] خطآن
                [few] { $count } أخطاء
                [many] { $count } خطأً
               *[other] { $count } خطأ
            }
       *[blunder] { $count ->
                [one] خطأ فادح واحد
                [two] خطآن فادحان
                [few] { $count } أخطاء فادحة
                [many] { $count } خطأً فادحًا
               *[other] { $count } خطأ فادح
            }
    }
connect4_ending_won = انتهت المباراة بفوز { $side } في النقلة { $number }.
connect4_ending_tie = انتهت المباراة بالتعادل.
connect4_ending_stopped = توقفت المباراة بعد النقلة { $number }.
connect4_never_turned = يستطيع الأحمر ضمان الفوز من أول قرص، ولم يفرّط فيه قط.
connect4_never_turned_black = يستطيع الأسود ضمان الفوز على هذه اللوحة، ولم يفرّط فيه قط.
connect4_never_turned_draw = تنتهي هذه اللوحة بالتعادل مع أفضل لعب، ولم يخطئ أي من الطرفين.
connect4_turned = { $result ->
        [drawn] في النقلة { $number } لعب { $color } في العمود { $column }، فضاعت آخر فرصة للفوز.
        [lost] في النقلة { $number } لعب { $color } في العمود { $column }، فخسر المباراة.
       *[losing] في النقلة { $number } لعب { $color } في العمود { $column }، فصار في وضع خاسر.
    }

connect4_hint_only_room = لم يبقَ مكان إلا في العمود { $column }.
connect4_hint_blocks = العمود { $column } يصدّ { $rival } قبل أن يكمل رباعيته هناك.
connect4_hint_blocks_one = العمود { $column } يصدّ رباعية واحدة، لكن ما زال بإمكان { $rival } الفوز في { $count ->
        [one] العمود
        [two] العمودين
       *[other] الأعمدة
    } { $there }.
connect4_hint_all_lose = العمود { $column } مثل غيره: سيكمل { $rival } رباعية بعد أي نقلة.
connect4_hint_holds_out = العمود { $column } هو الأطول صمودًا: يستطيع { $rival } ضمان الفوز، لكنه قد يفوّته.

connect4_coach_analysis = أفضل النقلات
connect4_coach_puzzles = الألغاز
connect4_coach_analyze = حلّل
connect4_step_first = إلى البداية
connect4_step_previous = النقلة السابقة
connect4_step_next = النقلة التالية
connect4_step_last = إلى النهاية
connect4_last_move = النقلة { $number }: { $side }، العمود { $column }.
connect4_board_empty = اللوحة فارغة.

connect4_analysis_results = نتيجة كل عمود
connect4_analysis_caption = بعد كم نقلة يفوز { $side } أو يخسر في كل عمود. الفوز الأسرع أفضل.
connect4_analysis_column = العمود { $column }:
connect4_analysis_wins = فوز
connect4_analysis_now = الآن
connect4_analysis_wins_in = فوز
connect4_analysis_draws = تعادل
connect4_analysis_loses_in = خسارة
connect4_analysis_unknown = لحظة
connect4_analysis_full = ممتلئ
connect4_analysis_is_best = ، الأفضل
connect4_analysis_to_move = دور { $side }
connect4_analysis_prospect = { $result ->
        [four] بإمكان { $side } الفوز الآن.
        [win] يفوز { $side } في { $moves ->
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $moves } نقلات
               *[other] { $moves } نقلة
            }.
        [draw] تعادل إذا أحسن الطرفان اللعب.
       *[loss] يفوز { $rival } في { $moves ->
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $moves } نقلات
               *[other] { $moves } نقلة
            }.
    }
connect4_analysis_best = الأفضل { $count ->
        [one] العمود
        [two] العمودان
       *[other] الأعمدة
    } { $columns }.
connect4_analysis_working = نحسب نتائج الأعمدة…
connect4_analysis_play_on = أكمل اللعب من هنا
connect4_analysis_moves = النقلات
connect4_analysis_no_moves = اضغط عمودًا لتجرّب نقلة. تفترض البطاقات ألا يخطئ أحد بعدها.
connect4_analysis_move = النقلة { $number }: { $side }، العمود { $column }
connect4_analysis_typed = النقلات، بأرقام الأعمدة
connect4_analysis_show = عرض

connect4_review_title = مراجعة المباراة
connect4_review_question = هل تجد النقلة الأفضل؟
connect4_review_answer = اعرض الحل
connect4_review_lesson = درس
connect4_review_next = التالي
connect4_review_moments = اللحظات الحاسمة، الأهم أولًا
connect4_review_no_moments = لم يفوّت أحد فوزًا سريعًا ولم يُهدِه لخصمه.
connect4_review_experts = للخبراء
connect4_review_experts_about = يقارن هذا القسم كل نقلة باللعب المثالي، الذي يرى الخسارة قبل أي إنسان بكثير. لذا قد يلوم نقلة أبكر، ويعدّ الصدّ الفائت مجرد هفوة.
connect4_share = مشاركة
connect4_share_link = رابط هذه المراجعة
connect4_share_copy = نسخ
connect4_share_about = على حاسوب آخر فيه Parlor، يعطي هذا الأمر المراجعة نفسها:
connect4_review_working = قُيّمت { $done } من { $count ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $count } نقلات
       *[other] { $count } نقلة
    }…
connect4_review_sides = كيف لعب كل طرف
connect4_review_moves = كل النقلات
connect4_review_judging = هذه النقلة ما زالت قيد التقييم.
connect4_review_try_again = جرّب مجددًا من هنا
connect4_review_verdict_heading = التقييم
connect4_review_verdict = { $verdict ->
        [best] ممتازة
        [inaccuracy] هفوة
        [mistake] خطأ
       *[blunder] خطأ فادح
    }
connect4_review_verdict_lead = { $verdict ->
        [best] نقلة ممتازة.
        [inaccuracy] هفوة.
        [mistake] خطأ.
       *[blunder] خطأ فادح.
    }
connect4_review_verdict_spoken = { $verdict ->
        [best] ، نقلة ممتازة
        [inaccuracy] ، هفوة
        [mistake] ، خطأ
       *[blunder] ، خطأ فادح
    }
connect4_review_meaning = { $verdict ->
        [best] لا نقلة أفضل منها
        [inaccuracy] فوز أبطأ أو خسارة أسرع
        [mistake] صار الفوز تعادلًا، أو التعادل خسارة
       *[blunder] صار الفوز خسارة
    }
connect4_review_result = { $result ->
        [four] تفوز فورًا.
        [win] تؤدي إلى الفوز في { $moves ->
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $moves } نقلات
               *[other] { $moves } نقلة
            }.
        [draw] تؤدي إلى التعادل.
       *[loss] تؤدي إلى الخسارة في { $moves ->
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $moves } نقلات
               *[other] { $moves } نقلة
            }.
    }
connect4_review_better = كان الأفضل العمود { $columns }، فهو { $result ->
        [four] يفوز فورًا
        [win] يفوز في { $moves ->
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $moves } نقلات
               *[other] { $moves } نقلة
            }
        [draw] يحقق التعادل
       *[loss] يخسر في { $moves ->
                [one] نقلة واحدة
                [two] نقلتين
                [few] { $moves } نقلات
               *[other] { $moves } نقلة
            }
    }.
connect4_review_show_next = { $verdicts } من { $side }: عرض التالي
connect4_review_move_spoken = { $side }، العمود
connect4_graph_title = من كان متفوقًا
connect4_graph_draw = تعادل
connect4_graph_spoken = من كان متفوقًا بعد كل نقلة. المعلومات نفسها في قائمة النقلات.
connect4_graph_key = كل شريط نقلة. كلما طال الشريط اقترب فوز ذلك الطرف. والنقاط تشير إلى الأخطاء والأخطاء الفادحة.

connect4_hint_guess = يبدو العمود { $column } الأفضل، لكن هذا تخمين: الوضع أصعب من أن يُحل في الوقت المتاح.
connect4_hint_idea_guess = هذا الوضع أصعب من أن يُحل في الوقت المتاح، فالتلميح تخمين. ابنِ خطوطًا تمر بالوسط، ولا تفرّط في شيء.
connect4_hint_cells_guess = أفضل نقلة، تخمينًا، في إحدى هذه الخانات: { $cells }.
connect4_analysis_unsolved = مجهول
connect4_analysis_guessed = تخمين
connect4_analysis_sure = الأفضل هو العمود { $column }. أما نهاية المباراة بعده فأصعب من أن تُحسب في الوقت المتاح.
connect4_analysis_guess = هذا الوضع أصعب من أن يُحل في الوقت المتاح. الأفضل، تخمينًا، هو العمود { $column }.
connect4_review_guess_lead = تعذّر تقييم هذه النقلة تقييمًا كاملًا.
connect4_review_guess = الوضع قبلها أصعب من أن يُحل في الوقت المتاح، لكن الأرجح أن { $was_played ->
    [yes] هذا العمود كان الأفضل.
   *[no] العمود { $column } كان أفضل.
}
connect4_review_sure = الوضع قبلها أصعب من أن يُحل في الوقت المتاح، لكن العمود { $column } كان الأفضل بالتأكيد.
connect4_review_known_best = ما بعدها أصعب من أن يُحل في الوقت المتاح، لكن العمود { $column } كان { $result ->
    [four] يفوز فورًا.
    [win] يضمن الفوز في { $moves ->
            [one] نقلة واحدة
            [two] نقلتين
            [few] { $moves } نقلات
           *[other] { $moves } نقلة
        }.
    [draw] يضمن التعادل.
   *[loss] الأطول صمودًا.
}
connect4_review_guessed = مجرد تخمين
connect4_review_guesses = نقلات تعذّر تقييمها في الوقت المتاح: { $count }. لها تخمين فقط، ولا تُحتسب.
connect4_turn_hidden = النقلة { $number } أصعب من أن تُقيَّم في الوقت المتاح. ولم تغيّر أي نقلة بعدها النتيجة مع اللعب المثالي.
connect4_graph_unknown = النقلات المظللة أصعب من أن تُحل في الوقت المتاح.
