decks_title = أطقم البطاقات
decks_deck = الطقم
decks_drawn = { $deck ->
    [animals] حيوانات
    [food] طعام
    [shapes] أشكال
   *[cards] ورق اللعب
}
decks_size = { $faces ->
    [0] لا صور بعد
    [one] صورة واحدة
    [two] صورتان
    [few] { $faces } صور
   *[other] { $faces } صورة
}
decks_play = العب به
decks_memory_with = الذاكرة: { $deck }
decks_no_such_deck = لا يوجد طقم كهذا.

decks_your_own = صورك أنت
decks_new = طقم من صورك
decks_new_about = العب «الذاكرة» بصور الجدة أو القطة أو الصيف الماضي. سمِّ الطقم ثم اختر صوره. تُقص كل صورة بحجم بطاقة ويُمحى مكانها وتاريخها، ولا يراها إلا من يلعب معك.
decks_name = اسم الطقم
decks_name_example = عائلتنا
decks_make = أنشئ طقمًا
decks_needs_a_name = لا بد للطقم من اسم.
decks_too_long = أقصى طول لاسم الطقم أو لتعليق الصورة { $most } حرفًا.
decks_too_many = يمكنك الاحتفاظ بما يصل إلى { $most } طقمًا من الصور. احذف واحدًا أولًا.

decks_choose = اختر صورًا، أو أفلتها هنا
decks_formats = عدة صور معًا، بصيغة JPEG أو PNG أو WebP.
decks_limits = كل منها حتى { $megabytes } ميغابايت و{ $megapixels } ميغابكسل.
decks_filled = الصور: { $photos } من { $most }. إن زادت الأزواج على الصور، أكملت الحيوانات الباقي.
decks_refused = لم تُضف
decks_too_many_bytes = حجمها أكبر من { $megabytes } ميغابايت.
decks_too_many_pixels = دقتها أعلى من { $megapixels } ميغابكسل. صغّرها، أو فعّل JavaScript ليصغّرها متصفحك.
decks_heic = الصورة بصيغة HEIC. احفظها أو شاركها بصيغة JPEG أولًا.
decks_other_format = ليست صورة بصيغة JPEG أو PNG أو WebP.
decks_damaged = الصورة تالفة ولا يمكن قراءتها.
decks_cut_off = جزء من الملف مفقود. احفظ الصورة أو انسخها من جديد.
decks_known = هذه الصورة موجودة في الطقم بالفعل.
decks_full = امتلأ الطقم، وفيه { $most } صورة.
decks_cut_short = لم يكتمل الرفع. الصور التي وصلت موجودة في الطقم. أضف البقية من جديد.
decks_too_many_files = لم يُقرأ إلا أول { $most } ملف.

decks_photo = الصورة { $number }
decks_captioned_photo = { $caption }، الصورة { $number }
decks_caption = تعليق
decks_caption_of = تعليق الصورة { $number }
decks_remove = إزالة { $photo }
decks_remove_question = إزالة هذه الصورة؟
decks_remove_now = إزالة
decks_crop = قص { $photo }
decks_crop_hint = هل اقتُطع أحد من الصورة؟ ما دمت في هذه الصفحة، يتيح لك زر القص على الصورة اختيار الجزء الظاهر.
decks_crop_title = قص الصورة
decks_crop_about = اسحب الإطار، أو استخدم شريط التمرير.
decks_crop_across = موضع إطار القص، من اليسار إلى اليمين
decks_crop_down = موضع إطار القص، من الأعلى إلى الأسفل
decks_save = حفظ
decks_saved = تم الحفظ.
decks_delete = حذف الطقم
decks_delete_question = حذف هذا الطقم؟
decks_delete_about = ستُحذف صوره من Parlor نهائيًا. تبقى المباريات التي لُعبت به، وتحل الحيوانات محل الصور.
decks_archive_damaged = الطقم «{ $deck }» تالف في هذا الملف، فلم تتم استعادة شيء.
decks_archive_full = مع هذا الملف يتجاوز الطقم «{ $deck }» { $most } صورة، فلم تتم استعادة شيء. أزل بعض الصور أولًا.

decks_animal = { $face ->
    [cat] قطة
    [dog] كلب
    [pig] خنزير
    [cow] بقرة
    [sheep] خروف
    [rabbit] أرنب
    [mouse] فأر
    [lion] أسد
    [elephant] فيل
    [monkey] قرد
    [panda] باندا
    [fox] ثعلب
    [frog] ضفدع
    [owl] بومة
    [duck] بطة
    [penguin] بطريق
    [hen] دجاجة
    [fish] سمكة
    [whale] حوت
    [octopus] أخطبوط
    [crab] سلطعون
    [turtle] سلحفاة
    [snail] حلزون
    [butterfly] فراشة
    [ladybird] دعسوقة
   *[giraffe] زرافة
}
decks_food = { $face ->
    [apple] تفاحة
    [banana] موزة
    [pear] كمثرى
    [cherries] كرز
    [grapes] عنب
    [strawberry] فراولة
    [watermelon] بطيخ
    [pineapple] أناناس
    [orange] برتقالة
    [carrot] جزرة
    [broccoli] بروكلي
    [corn] ذرة
    [mushroom] فطر
    [peas] بازلاء
    [egg] بيضة مقلية
    [cheese] جبن
    [bread] خبز
    [pizza] بيتزا
    [burger] برغر
    [ice-cream] مثلجات
    [cake] كعكة
    [doughnut] دونات
    [lollipop] مصاصة
    [milk] حليب
    [noodles] معكرونة
   *[pretzel] بريتزل
}
decks_shape = { $face ->
    [circle] دائرة حمراء
    [square] مربع أزرق
    [triangle] مثلث أخضر
    [star] نجمة صفراء
    [heart] قلب وردي
    [diamond] معيّن بنفسجي
    [moon] هلال أصفر
    [sun] شمس برتقالية
    [cloud] غيمة بيضاء
    [drop] قطرة زرقاء
    [cross] علامة زائد خضراء
    [ring] حلقة برتقالية
    [arrow] سهم أحمر
    [lightning] برق أصفر
    [spiral] لولب بنفسجي
    [flower] زهرة وردية
    [leaf] ورقة شجر خضراء
    [house] بيت بني
    [rainbow] قوس قزح
    [waves] أمواج زرقاء
    [snowflake] ندفة ثلج بيضاء
    [crown] تاج ذهبي
    [note] نوتات موسيقية سوداء
    [key] مفتاح رمادي
    [bow] فيونكة حمراء
   *[dots] ثلاث نقاط
}
decks_for_game_night = اسمح بعرض هذه الصور على الضيوف في سهرة الألعاب (يلزم { $least })
