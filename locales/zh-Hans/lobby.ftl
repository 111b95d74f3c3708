lobby_who_for = 和谁一起玩？
lobby_audience = { $audience ->
    [friends] 朋友
    [office] 同事
    [class] 课堂
   *[family] 家人
}
lobby_audience_about = { $audience ->
    [friends] 挑战种类最多。客人写的内容直接显示，除非你撤掉。
    [office] 适合职场的挑战。客人写的内容由你审核。
    [class] 一堂 40 分钟的概率课，节奏由老师掌握。
   *[family] 老少皆宜的挑战。客人写的内容由你审核。
}
lobby_how_long = 想玩多久？
lobby_line_up = 今晚的回合
lobby_round_with_twist = { $round }：{ $twist }
lobby_shuffle = 换一组
lobby_allow_dropped = 恢复去掉的回合（{ $count }）
lobby_no_rounds = 这样就没有回合可玩了。请恢复去掉的回合，或选更长的时间。
lobby_start = 开始
lobby_plan = 选择回合
lobby_play_again = 再玩一次
lobby_earlier = 当晚早些时候
lobby_lock = { $is_locked ->
    [yes] 允许新客人加入
   *[no] 不再让新客人加入
}
lobby_is_locked = 新客人不能加入
lobby_locked_out = 主持人已停止让新客人加入。请主持人放你进来。
lobby_rude_name = 这个名字不太文明，而且大家都会在大屏幕上看到。请换一个。
lobby_twist = 新花样：{ $twist }！
lobby_finale = 压轴赛
lobby_finale_count = 压轴赛 · 积分 ×{ $factor }
lobby_finale_points = { $factor ->
    [2] 压轴赛！积分翻倍。
    [3] 压轴赛！积分三倍。
   *[other] 压轴赛！积分 { $factor } 倍。
}
lobby_download_results = 下载结果（CSV）
