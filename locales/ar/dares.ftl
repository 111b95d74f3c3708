## Packs

dares_count = { $count ->
        [one] تحدٍّ واحد
        [two] تحديان
        [few] { $count } تحديات
        [many] { $count } تحديًا
       *[other] { $count } تحدٍّ
    }
dares_built_in_title = { $pack ->
        [family] العائلة
        [friends] الأصدقاء
        [office] المكتب
       *[car] السيارة
    }
dares_unknown_pack = لا توجد مجموعة باسم «{ $name }». المجموعات هي: { $known }.
dares_pack_exists = توجد مجموعة باسم «{ $name }» بالفعل.
dares_pack_is_built_in = «{ $name }» مجموعة جاهزة، لا يمكن تعديلها أو حذفها.
dares_bad_pack_name = يجب أن يكون اسم المجموعة من حرف واحد إلى { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.
dares_all_hidden = كل هذه التحديات مخفية. اختر مجموعة أخرى، أو استعد بعضها من صفحة التحديات.
dares_usual_name = تحدياتنا
dares_name_of_copy = نسختي من { $name }

## Why a file cannot be used

dares_unusable = لا يمكن استخدام هذه القائمة: { $cause }.
text_binary = هذا ملف ثنائي، أو نص بترميز UTF-32 أو UTF-16 بلا علامة؛ إن كان نصًا فاحفظه بترميز UTF-8
text_damaged = هذا النص بترميز { $encoding } تالف أو ناقص
dares_file_empty = الملف فارغ
dares_file_document = هذا الملف { $kind ->
        [archive] مصنّف تالف أو مستند مضغوط آخر
        [old_office] مستند Office قديم أو مقفل
        [pdf] مستند PDF
        [rich_text] مستند نص منسّق
        [xml] مستند أو مصنّف XML
        [page_part] جزء من صفحة ويب
       *[page] صفحة ويب
    }؛ احفظه بصيغة CSV أو نصًا عاديًا
dares_file_code = هذه شفرة برنامج (انظر السطر { $line })؛ انسخ التحديات إلى قائمة عادية
dares_file_broken = خلل في صيغة { $format } عند السطر { $line }، العمود { $column }: { $cause }
dares_file_open_quote = في السطر { $line } علامة اقتباس لم تُغلق
dares_file_ambiguous = ليس واضحًا في أي عمود توجد التحديات: { $columns }
dares_file_maybe_columns = ليس واضحًا أهذه أسطر كاملة أم أعمدة: { $columns }
dares_file_no_such_column = لا يوجد عمود باسم «{ $wanted }» فيه نص؛ الخيارات هي: { $columns }
dares_file_no_columns = هذه قائمة عادية، لا أعمدة فيها للاختيار
dares_file_no_such_row = لا يوجد صف رقمه { $row } وفيه نص
dares_file_no_dares = لم نجد أي تحديات
dares_file_all_left_out = لم نجد أي تحديات (المستبعَد: { $left_out })
dares_file_too_large = حجم الملف يتجاوز الحد، وهو 10 ميغابايت
dares_file_too_many = عدد التحديات يتجاوز الحد، وهو 100,000
dares_file_too_full = المحتوى كثير جدًا: الحد 250,000 سطر أو صف أو بند، وأقل من ذلك إن كثرت أجزاء كل منها
dares_file_too_long = الصف { $row }: «{ $start }» يتجاوز حد التحدي الواحد، وهو { $most ->
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }
dares_file_too_deep = مستويات التداخل فيه تتجاوز الحد، وهو { $most }
dares_file_called_off = أُلغيت قراءته
dares_column_with_example = { $name } («{ $example }»)

## What was left out of a file

dares_left_truths = { $count ->
        [one] سؤال واحد
        [two] سؤالان
        [few] { $count } أسئلة
        [many] { $count } سؤالًا
       *[other] { $count } سؤال
    } للصراحة
dares_left_repeats = { $count ->
        [one] تكرار واحد
        [two] تكراران
        [few] { $count } تكرارات
        [many] { $count } تكرارًا
       *[other] { $count } تكرار
    }
dares_left_comments = { $count ->
        [one] تعليق واحد
        [two] تعليقان
        [few] { $count } تعليقات
        [many] { $count } تعليقًا
       *[other] { $count } تعليق
    }
dares_left_titles = { $count ->
        [one] عنوان واحد
        [two] عنوانان
        [few] { $count } عناوين
        [many] { $count } عنوانًا
       *[other] { $count } عنوان
    }
dares_left_headers = { $count ->
        [one] صف واحد
        [two] صفان
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    } لأسماء الأعمدة
dares_left_notes = { $count ->
        [one] ملاحظة واحدة
        [two] ملاحظتان
        [few] { $count } ملاحظات
       *[other] { $count } ملاحظة
    }
dares_left_code = { $count ->
        [one] سطر واحد
        [two] سطران
        [few] { $count } أسطر
        [many] { $count } سطرًا
       *[other] { $count } سطر
    } من الشفرة
dares_left_no_text = { $count ->
        [one] بند واحد
        [two] بندان
        [few] { $count } بنود
        [many] { $count } بندًا
       *[other] { $count } بند
    } بلا تحدٍّ
dares_left_too_long = { $count ->
        [one] صف واحد
        [two] صفان
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    } فوق حد الطول
dares_left_chosen = { $count ->
        [one] صف واحد
        [two] صفان
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    } باختيارك
dares_left_lists = { $count ->
        [one] عمود آخر من الجمل
        [two] عمودان آخران من الجمل
        [few] { $count } أعمدة أخرى من الجمل
       *[other] { $count } عمودًا آخر من الجمل
    }

## The Dares page

dares_title = التحديات
dares_packs = المجموعات
dares_built_in = جاهزة
dares_yours = خاصة بك
dares_hidden_title = التحديات المخفية
dares_hidden_note = لا تُسحب هذه في أي مباراة، أيًّا كانت مجموعتها.
dares_hide = إخفاء
dares_hide_this = إخفاء: { $dare }
dares_restore = استعادة
dares_restore_this = استعادة: { $dare }

## Adding your own list

dares_bring_title = أضف تحدياتك
dares_drop = أو اختر ملفًا، أو أفلِته هنا
dares_formats = ملف نصي أو جدول بيانات، حتى 10{ "\u00A0" }ميغابايت
dares_drop_too_large = حجم هذا الملف يتجاوز الحد، وهو 10 ميغابايت.
dares_drop_too_many = أفلِت ملفًا واحدًا في كل مرة. كل ملف يصير مجموعة.
dares_paste = اكتب قائمة أو الصقها
dares_paste_placeholder = تحدٍّ واحد في كل سطر
dares_list_empty = القائمة فارغة. تحتاج المجموعة إلى تحدٍّ واحد على الأقل.
dares_upload_cut = لم يصل الملف كاملًا. حاول مجددًا.
dares_preview = معاينة
dares_preview_page = معاينة مجموعة
dares_found = { $count ->
        [zero] لا تحديات
        [one] تحدٍّ واحد
        [two] تحديان
        [few] { $count } تحديات
        [many] { $count } تحديًا
       *[other] { $count } تحدٍّ
    } للحفظ
dares_not_saved = لم يُحفظ شيء بعد.
dares_pack_name = اسم المجموعة
dares_replace = استبدال مجموعتي التي بهذا الاسم، إن وُجدت
dares_save_pack = حفظ المجموعة
dares_cancel = إلغاء
dares_which_column = في أي عمود توجد التحديات؟
dares_several_columns = يبدو أن أكثر من عمود فيه تحديات. اختر العمود الصحيح.
dares_lines_or_columns = أسطر كاملة أم أعمدة؟
dares_maybe_columns = قد تكون العلامات في هذه الأسطر جزءًا من التحديات، وقد تكون فواصل بين أعمدة.
dares_whole_lines = أسطر كاملة
dares_read_from = قراءة التحديات من
dares_column_number = العمود { $number }
dares_more = و{ $count } غيرها.
dares_left_out = المستبعَد: { $left_out }.
dares_odd_rows = هذه الصفوف تختلف عن البقية. ألغِ تحديد ما ليس تحديًا:
dares_unsaved = لم تُحفظ تغييراتك. هل تغادر الصفحة مع ذلك؟
dares_preview_again = تحديث المعاينة
dares_choices = طريقة قراءة القائمة
dares_encoding = الترميز: اختر ما تظهر فيه الحروف صحيحة
dares_separator = الفاصل بين الأعمدة
dares_separator_comma = فاصلة
dares_separator_semicolon = فاصلة منقوطة
dares_separator_tab = علامة جدولة
dares_separator_bar = خط عمودي
dares_header = الصف الذي فيه أسماء الأعمدة
dares_header_none = لا يوجد
dares_header_row = الصف { $row }: { $start }
dares_column_keys = المفاتيح
dares_column_values = القيم
dares_all_lists = كل القوائم
dares_all_lists_note = للقوائم المتجاورة
dares_markers = النقاط والترقيم وعلامات الاقتباس وغيرها
dares_numbers = رقم بعد الفاصلة الأخيرة
dares_cut = حذف
dares_keep = إبقاء
dares_checklist = ما يدخل في المجموعة
dares_checklist_note = حدِّد صفًا أو قسمًا لإبقائه. النص المشطوب يُحذف.
dares_checklist_page = الصفحة { $page } من { $pages }
dares_view = عرض
dares_view_all = القائمة كلها
dares_view_left_out = المستبعَد ({ $count })
dares_no_heading = بلا عنوان
dares_why_truth = سؤال صراحة
dares_why_repeat = مكرر
dares_why_comment = تعليق
dares_why_title = عنوان
dares_why_header = صف العناوين
dares_why_note = ملاحظة
dares_why_code = شيفرة
dares_why_no_text = لا تحدي فيه
dares_why_too_long = أطول من { $most } حرف
dares_why_chosen = غير محدَّد

## One pack

dares_pack_page = التحديات: { $title }
dares_export = تنزيل بصيغة CSV
dares_built_in_note = مجموعة جاهزة فيها { $count ->
        [one] تحدٍّ واحد
        [two] تحديان
        [few] { $count } تحديات
        [many] { $count } تحديًا
       *[other] { $count } تحدٍّ
    }. أخفِ ما لا يناسب جلستكم.
dares_edit_copy = تعديل نسخة
dares_editor = التحديات، واحد في كل سطر
dares_on_page = التحديات من { $first } إلى { $last } من أصل { $all }
dares_earlier = السابق
dares_later = التالي
dares_page_of = الصفحة (من { $pages })
dares_go_to_page = انتقل
dares_changed_elsewhere = عُدّلت هذه المجموعة أو حُذفت بعد أن فتحتها، فلم يُحفظ شيء. انسخ ما تريد الاحتفاظ به، ثم أعد تحميل الصفحة.
dares_save = حفظ
dares_remove = حذف
dares_remove_title = حذف هذه المجموعة؟
dares_remove_note = ستُحذف «{ $name }» بكل ما فيها ({ $count ->
        [one] تحدٍّ واحد
        [two] تحديان
        [few] { $count } تحديات
        [many] { $count } تحديًا
       *[other] { $count } تحدٍّ
    }). لن تتأثر المباريات التي سحبت منها.
dares_remove_pack = حذف المجموعة
