memory_title = الذاكرة
memory_blurb = اعثر على الأزواج، بورق اللعب أو الحيوانات أو صورك.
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
    }. الزوج بطاقتان لهما الصورة نفسها، وفي ورق اللعب القيمة نفسها والنوع نفسه.
memory_rule_deal = { $deal ->
        [mixed] التوزيع مختلط: تُخلط كل البطاقات معًا، فقد يكون الزوج في أي مكان.
       *[halves] التوزيع على نصفين: كل بطاقة تظهر مرة في { $rows ->
                [2] الصف العلوي ومرة في الصف السفلي
               *[other] الصفين العلويين ومرة في الصفين السفليين
            }.
    }
memory_rule_guess = في كل محاولة تكشف بطاقتين. إن تطابقتا بقيتا مكشوفتين، وإلا رأيتهما ثم قُلبتا من جديد.
memory_rule_goal = { $players ->
        [1] كل محاولة محسوبة، أصابت أم أخطأت. اعثر على كل الأزواج بأقل عدد من المحاولات.
       *[other] من يطابق بطاقتين يواصل اللعب، ومن يخطئ يسلّم الدور. يفوز من يجمع أكبر عدد من الأزواج.
    }
memory_setting = { $name ->
        [deal] التوزيع
       *[pairs] الأزواج
    }
memory_deal_halves = بطاقة من كل زوج في كل نصف
memory_deal_mixed = كلها مخلوطة معًا
memory_recall = قوة ذاكرتهم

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

memory_par = المعيار { $par } محاولة، وهو متوسط ما يلزم لاعبًا لا ينسى. ونتيجتك ({ $guesses }) { $side ->
        [under] أقل منه بفارق { $gap }.
        [over] أكثر منه بفارق { $gap }.
       *[level] تساويه تمامًا.
    }
memory_repeats = { $guesses ->
        [0] لم تُضع أي محاولة على بطاقة رأيتها من قبل.
       *[other] أضعت { $guesses ->
                [one] محاولة واحدة
                [two] محاولتين
                [few] { $guesses } محاولات
               *[other] { $guesses } محاولة
            } على بطاقات رأيتها من قبل.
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
memory_table = الطاولة
memory_best = الأفضل
memory_average = المتوسط
memory_games = المباريات
memory_guesses_note = عدد المحاولات عند اللعب منفردًا.
memory_each_game = كل المباريات: { $table }
memory_game = المباراة
memory_guesses_title = المحاولات
