memory_title = الذاكرة
memory_blurb = اكشف البطاقات واعثر على الأزواج.
memory_rule_cards = أمامك { $cards ->
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $cards } بطاقات
       *[other] { $cards } بطاقة
    } مقلوبة في { $rows ->
        [one] صف واحد
        [two] صفين
        [few] { $rows } صفوف
        [many] { $rows } صفًا
       *[other] { $rows } صف
    }: { $pairs ->
        [one] زوج واحد
        [two] زوجان
        [few] { $pairs } أزواج
        [many] { $pairs } زوجًا
       *[other] { $pairs } زوج
    }. في ورق اللعب، تتطابق البطاقتان إن كانت لهما القيمة نفسها والنوع نفسه.
memory_rule_deal = { $deal ->
    [mixed] تُخلط كل البطاقات معًا، فقد يكون الزوج في أي مكان.
   *[halves] { $rows ->
        [2] لكل زوج بطاقة في الصف العلوي وأخرى في الصف السفلي.
       *[other] لكل زوج بطاقة في الصفين العلويين وأخرى في الصفين السفليين.
    }
}
memory_rule_guess = اكشف بطاقتين. إن تطابقتا بقيتا مكشوفتين، وإلا قُلبتا من جديد.
memory_rule_goal = { $players ->
    [1] كل بطاقتين تُحسبان محاولة واحدة. اعثر على كل الأزواج بأقل عدد من المحاولات.
   *[other] إن وجدت زوجًا لعبت مرة أخرى. يفوز من يجد أكبر عدد من الأزواج.
}
memory_rule_head_start = يبدأ اللاعب الأول ومعه { $pairs }.
memory_setting = { $name ->
    [deal] مكان بطاقتَي كل زوج
    [head-start] أفضلية في البداية
   *[pairs] الحجم
}
memory_other_sizes = أعداد أخرى من الأزواج
memory_deal_halves = في نصفين متقابلين
memory_deal_mixed = في أي مكان
memory_recall = ما قوة ذاكرة الحاسوب؟

memory_card = { $rank ->
        [1] آس
        [2] اثنان
        [3] ثلاثة
        [4] أربعة
        [5] خمسة
        [6] ستة
        [7] سبعة
        [8] ثمانية
        [9] تسعة
        [10] عشرة
        [11] ولد
        [12] ملكة
       *[13] ملك
    } { $suit ->
        [hearts] قلوب
       *[spades] بستوني
    }
memory_cards = البطاقات
memory_goal = { $deal ->
    [mixed] اقلب بطاقتين كل مرة، وابحث عن الأزواج.
   *[halves] لكل زوج بطاقة فوق الخط المتقطع وأخرى تحته.
}
memory_slot = الصف { $row }، العمود { $column }: { $state ->
        [up] { $card }
        [missed] { $card }، لا تطابق
        [matched] { $card }، تطابقت
       *[down] مقلوبة
    }
memory_pairs = { $pairs ->
        [one] زوج واحد
        [two] زوجان
        [few] { $pairs } أزواج
        [many] { $pairs } زوجًا
       *[other] { $pairs } زوج
    }
memory_guesses = { $guesses ->
        [one] محاولة واحدة
        [two] محاولتان
        [few] { $guesses } محاولات
       *[other] { $guesses } محاولة
    }
memory_plaque_alone = { $guesses } · الأزواج: { $pairs } من { $all }
memory_prompt = { $you ->
        [yes] اختر { $second ->
                [yes] بطاقة ثانية
               *[no] بطاقة
            }.
       *[no] دورك يا { $name }: { $second ->
                [yes] والبطاقة الثانية؟
               *[no] أي بطاقة؟
            }
    }
memory_dealt = وُزّعت { $cards ->
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $cards } بطاقات
       *[other] { $cards } بطاقة
    } مقلوبة.
memory_flipped = الصف { $row }، العمود { $column }: { $card }.
memory_matched = { $you ->
        [yes] أحسنت، بطاقتان متطابقتان!
       *[no] تطابق جديد في رصيد { $name }!
    }
memory_missed_alone = لا تطابق، حاول مجددًا.
memory_missed_by_computer = لا تطابق، حظًا أوفر في الدور القادم أيها الحاسوب.
memory_missed = { $you ->
        [yes] لا تطابق، حظًا أوفر في الدور القادم.
       *[no] لا تطابق، حظًا أوفر في الدور القادم يا { $name }.
    }
memory_cleared = مبروك، فزت! أنهيتها في { $guesses ->
        [one] محاولة واحدة
        [two] محاولتين
        [few] { $guesses } محاولات
       *[other] { $guesses } محاولة
    }.

memory_par = بذاكرة مثالية يلزم نحو { $par } محاولة، بحسب الحظ.
memory_repeats = { $guesses ->
        [0] لم تنسَ أي بطاقة!
       *[other] أضعت { $guesses ->
                [one] محاولة واحدة
                [two] محاولتين
                [few] { $guesses } محاولات
               *[other] { $guesses } محاولة
            } بكشف بطاقات رأيتها من قبل.
    }

memory_standing_alone = { $pairs } · { $guesses }
memory_table_name = { $pairs ->
        [one] زوج واحد
        [two] زوجان
        [few] { $pairs } أزواج
        [many] { $pairs } زوجًا
       *[other] { $pairs } زوج
    }، { $deal ->
        [mixed] توزيع مختلط
       *[halves] على نصفين
    }
memory_guesses_table = المحاولات في لعبة الذاكرة
memory_table = البطاقات
memory_best = الأفضل
memory_average = المتوسط
memory_games = المباريات
memory_guesses_note = عدد المحاولات عند اللعب منفردًا.
memory_each_game = كل المباريات: { $table }
memory_game = المباراة
memory_guesses_title = المحاولات
