lobby_who_for = لمن السهرة؟
lobby_audience = { $audience ->
    [friends] الأصدقاء
    [office] المكتب
    [class] الصف
   *[family] العائلة
}
lobby_audience_about = { $audience ->
    [friends] أوسع تشكيلة من التحديات. يظهر ما يكتبه الضيوف ما لم تستبعده.
    [office] تحديات تناسب العمل. أنت توافق على ما يكتبه الضيوف.
    [class] درس في الاحتمالات مدته 40 دقيقة، على وتيرة المعلم.
   *[family] تحديات لكل الأعمار. أنت توافق على ما يكتبه الضيوف.
}
lobby_how_long = كم تريد أن تلعب؟
lobby_line_up = جولات الليلة
lobby_round_with_twist = { $round }: { $twist }
lobby_shuffle = اخلط
lobby_allow_dropped = أعد الجولات المحذوفة ({ $count })
lobby_no_rounds = لن تبقى أي جولة. أعد الجولات المحذوفة أو اختر سهرة أطول.
lobby_start = ابدأ
lobby_plan = اختر الجولات
lobby_play_again = العب مرة أخرى
lobby_earlier = في وقت سابق من تلك الليلة
lobby_lock = { $is_locked ->
    [yes] اسمح بانضمام ضيوف جدد
   *[no] أوقف انضمام ضيوف جدد
}
lobby_is_locked = لا يمكن لضيوف جدد الانضمام
lobby_locked_out = أوقف المضيف انضمام ضيوف جدد. اطلب منه أن يسمح لك بالدخول.
lobby_rude_name = يبدو هذا الاسم غير لائق، وسيراه الجميع على الشاشة الكبيرة. اختر اسمًا آخر من فضلك.
lobby_twist = مفاجأة: { $twist }!
lobby_finale = الختام
lobby_finale_count = الختام · النقاط ×{ $factor }
lobby_finale_points = { $factor ->
    [2] جولة الختام! النقاط مضاعفة.
    [3] جولة الختام! النقاط ثلاثة أضعاف.
   *[other] جولة الختام! النقاط مضروبة في { $factor }.
}
lobby_download_results = تنزيل النتائج (CSV)
