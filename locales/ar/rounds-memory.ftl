race_title = سباق الذاكرة
race_rule_1 = لك اثنتا عشرة بطاقة. اكشف اثنتين كل مرة.
race_rule_2 = اعثر على كل الأزواج قبل نفاد الوقت. يفوز الأقل محاولات.
race_rule_3 = انتهيت؟ توقّع من يليك واكسب نقاطًا إضافية.
night_race_home = أنهى السباق { $count } من { $of }
race_finishers = أنهوا (المحاولات)
night_race_on = { $is_on ->
        [yes] اعثروا على الأزواج. يفوز الأقل محاولات!
       *[no] انتهى الوقت!
    }
night_race_leader = { $is_over ->
        [yes] الفوز من نصيب
       *[no] أفضل نتيجة حتى الآن:
    } { $name } بعد { $guesses ->
        [one] محاولة واحدة
        [two] محاولتين
        [few] { $guesses } محاولات
       *[other] { $guesses } محاولة
    }.
night_pairs_found = { $found } من { $of ->
        [one] زوج واحد
        [two] زوجين
        [few] { $of } أزواج
        [many] { $of } زوجًا
       *[other] { $of } زوج
    }
night_sharpest = أقوى ذاكرة
night_sharpest_for = في { $figure ->
        [one] محاولة واحدة
        [two] محاولتين
        [few] { $figure } محاولات
       *[other] { $figure } محاولة
    }
night_ask_flip = انطلق! اعثر على الأزواج.
night_predict_finisher = توقّع: من التالي في إنهاء السباق؟
night_predict_pair = توقّع: هل تتطابق البطاقتان التاليتان؟
night_pair_or_miss = { $is_yes ->
        [yes] تطابق
       *[no] اختلاف
    }
night_all_found = { $is_you ->
        [yes] وجدتها كلها في { $guesses ->
                [one] محاولة واحدة
                [two] محاولتين
                [few] { $guesses } محاولات
               *[other] { $guesses } محاولة
            }!
       *[no] تطابقت كل بطاقات { $name } في { $guesses ->
                [one] محاولة واحدة
                [two] محاولتين
                [few] { $guesses } محاولات
               *[other] { $guesses } محاولة
            }.
    }
race_leaders = { $is_over ->
    [yes] فوز مشترك بين { $count }! المحاولات: { $guesses }
   *[no] أفضل نتيجة حتى الآن مشتركة بين { $count }. المحاولات: { $guesses }
}
race_look_title = نظرة خاطفة
race_look_rule = ترى كل بطاقاتك أولًا لثلاث ثوانٍ. أحسن استغلالها!
race_look_ask = هل نبدأ؟ لك نظرة واحدة.
race_look_show = أرني بطاقاتي
race_look_read = اسمعها بقارئ الشاشة
race_look_now = احفظها!
race_look_listen = قارئ الشاشة يقرأ البطاقات.
race_look_done = ابدأ
race_look_row = الصف { $row }: { $first }، { $second }، { $third }، { $fourth }.
race_photos_title = صور المضيف
race_photos_rule = البطاقات ست من صور المضيف. لا تدعها تلهيك.
