### Simple Modern Standard Arabic, with Western digits. The reader is addressed in the singular, unvowelled;
### a named player is never a verb's subject, so no gender is needed, and no prefix is joined to a name.
### Games: أربعة في صف, الذاكرة, فوق أو تحت السبعة, حجر ورقة مقص, ما الاحتمال؟; game night سهرة الألعاب.
### chip قرص, column عمود, row صف, cell خانة, board لوحة, move نقلة, a four رباعية, threat تهديد, block صدّ,
### take back تراجع, hint تلميح, review مراجعة, puzzle لغز, one game مباراة, round جولة, guess محاولة,
### dare تحدٍّ, pack مجموعة, money نقود, bet رهان, Low تحت, High فوق, prediction توقّع, host المضيف, guest ضيف,
### seat مقعد, token قطعة, code رمز, remote لوحة التحكم, history السجل, record ملف مباراة.

language_name = العربية
language_direction = rtl

in_english = هناك مشكلة (بالإنجليزية: { "\u200E" }{ $remark }{ "\u200E" })

percent = { $number }%
percent_below = أقل من { $number }%
percent_above = أكثر من { $number }%
units = { $number }
thousands = { $number } ألف
millions = { $number } مليون
billions = { $number } مليار
trillions = { $number } تريليون

list_item = { $item }
list_comma = { $list }، { $last }
list_and = { $list } و{ $last }
list_or = { $list } أو { $last }

frame_title = { $title } · Parlor
frame_skip = انتقل إلى المحتوى
frame_menu = القائمة
frame_more_settings = إعدادات أخرى
frame_games = كل الألعاب
frame_history = السجل والإحصاءات
frame_your_data = بياناتك ونسخك الاحتياطية
frame_sound_prompt = اضغط لتشغيل الصوت
frame_ok = حسنًا
frame_close = إغلاق
frame_no_such_file = هذا الملف غير موجود.

preference_language = اللغة: { $language }
preference_device_language = لغة الجهاز
preference_sound = الصوت
preference_theme = الألوان
preference_automatic = تلقائي
preference_light = فاتح
preference_dark = داكن
preference_contrast = تباين عالٍ
preference_motion = الحركة
preference_reduced = مخفّفة
preference_pause = في لعبة الذاكرة، مدة عرض البطاقتين المختلفتين
preference_seconds = { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
preference_next_pick = حتى اختياري التالي
preference_shortcuts = اختصارات لوحة المفاتيح
preference_on = تشغيل
preference_off = إيقاف

script_thinking = لحظة تفكير…
script_unreachable = تعذّر الاتصال ببرنامج Parlor الآن. مباراتك محفوظة. حاول مجددًا بعد لحظة.
script_sending = جارٍ الإرسال…
script_busy = برنامج Parlor مشغول. سنعيد المحاولة بعد قليل…
script_not_sent = لم يكتمل الإرسال. تحقق من اتصالك وحاول مرة أخرى.
script_reconnecting = نعيد الاتصال… مباراتك محفوظة.
script_still_trying = ما زلنا نحاول. تحقّق من الواي فاي، ومن أن Parlor يعمل ومفتوح للضيوف.
script_link_copied = نُسخ الرابط.
script_link_selected = الرابط محدَّد. انسخه من القائمة أو بالضغط على Ctrl-C.

plot_as_table = عرض في جدول
plot_described = { $up } حسب { $across }. الأرقام في الجدول التالي.
plot_range = من { $low } إلى { $high }
