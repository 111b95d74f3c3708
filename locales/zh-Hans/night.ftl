night_join_title = 加入游戏之夜
night_code_label = 大屏幕上的房间码
night_join = 加入
night_your_avatar = 你的头像
night_your_color = 颜色
night_shape = { $shape ->
    [owl] 猫头鹰
    [fish] 鱼
    [frog] 青蛙
    [rocket] 火箭
    [boat] 小船
    [hat] 礼帽
    [key] 钥匙
    [star] 星星
    [moon] 月亮
    [mushroom] 蘑菇
    [teapot] 茶壶
   *[cat] 猫
}
night_color = { $color ->
    [orange] 橙色
    [yellow] 黄色
    [green] 绿色
    [teal] 青色
    [blue] 蓝色
    [purple] 紫色
    [pink] 粉色
   *[red] 红色
}
night_or_go_to = 或打开 { $address } 并输入
night_join_at = 加入：{ $address }
night_guest_count = { $count ->
    [0] 快请进
   *[other] { $count } 位客人
}
night_host_will_start = 人到齐后，主持人就会开始。

dice_round_title = 猜大小
dice_round_rule_3 = 钱最多的获胜。输光了？继续猜，还能得分。

night_round_of = 第 { $number } / { $of } 轮
night_ready_count = { $ready } / { $of } 人已准备
night_press_ready = 看懂了？在手机上点“准备好了”。
night_too_few = 这一轮要有两名玩家才能开始。

night_computer = 电脑
night_time_left = 剩余时间
night_waiting_for = 正在等
night_and_more = 还有 { $count } 人
night_paused = 已暂停
night_full_screen = 全屏
night_wins = { $name }获胜！
night_tie = 平局！
night_voted = { $count } / { $of } 人已投票

night_richest = 钱最多
night_richest_needs_a_bet = 下过注的人才参与排名。
night_place_your_bets = 请下注！
night_rolled = { $call ->
    [low] { $sum } 点：小！
    [high] { $sum } 点：大！
   *[seven] 幸运七！
}

night_standings = 排名
night_place = 第 { $place }
night_gained = +{ $points }
night_gained_this_round = 本轮 +{ $points }
night_leads = { $count ->
    [1] { $name }暂时领先。
   *[other] { $count } 人并列领先。
}
night_winners = { $count ->
    [1] { $names }是今晚的冠军！
   *[other] { $names }并列今晚冠军！
}
night_many_winners = { $count } 人并列今晚冠军！
night_awards = 奖项
night_comeback = 最佳逆袭
night_comeback_for = 上升 { $figure } 名
night_luckiest = 最好手气
night_luckiest_for = 赢了 { $figure } 元
night_seer = 最佳预言家
night_seer_for = 猜中 { $figure } 次

night_ask_ready = 看完规则，点“准备好了”。
night_ask_come_back = 你好像暂时离开了，游戏不会等你。
night_ask_bet = 先选金额，再点你猜的结果。
night_predict_winner = 预测：这一场谁赢？
night_predict_roll = 预测：下一次掷出什么？
night_prediction_made = 已收到你刚才的预测。
night_prediction_right = 你上次猜对了！
night_prediction_wrong = 你上次没猜中。

night_ready = 准备好了
night_i_am_back = 我回来了

night_look_up = 请看大屏幕！
night_waiting_for_others = 正在等其他人。
night_waiting_for_one = 正在等{ $name }。
night_you_win = 你赢了！
night_your_pool = 你的钱
night_your_bet = 你用 { $dollars } 元押了{ $call }。
night_settled = { $has_won ->
    [yes] 你赢了 { $dollars } 元！
   *[no] 你输了 { $dollars } 元。
}
night_you_stand = 你现在排{ $place }。
night_points_in_all = 总分
night_for_place = 本轮{ $place }
night_for_predictions = 预测

night_your_things = 你的名字和头像
night_save = 保存
night_leave = 离开游戏之夜
night_leave_outcome = 游戏会继续进行。只要主持人同意，你还可以回来。
night_leave_now = 现在离开
night_send_a_dare = 出一个挑战
night_your_dare = 你出的挑战
night_send = 发送
night_dare_state = { $is_accepted ->
    [yes] 已采用
   *[no] 等主持人过目
}

night_everyone_plays = 人人都上场
night_open_big_screen = 在这里打开大屏幕
night_hosting_step = { $step ->
    [1] 打开大屏幕，有电视就放到电视上。
    [2] 客人用手机扫码加入。
   *[3] 人到齐后，按“开始”。
}
night_remote = 遥控器
night_about_remote = 遥控器可以暂停、跳过某一轮和管理客人。
night_requests = 遥控器上有 { $count } 个请求待处理。
night_minutes = { $minutes } 分钟
night_one_round = 或者只玩一轮
night_one_game = 几个人玩一局
night_play_round = 就玩它
night_to_lobby = 回到大厅
night_minutes_left = 还剩约 { $minutes } 分钟
night_pause = 暂停
night_resume = 继续
night_hurry = 不等了
night_skip = 结束这一轮
night_finish = 提前结束
night_finish_outcome = 本轮按当前情况计分，其余各轮不再进行。
night_finish_now = 公布获胜者
night_coming_up = 接下来
night_sooner = 提前玩{ $round }
night_drop = 去掉{ $round }
night_add_round = 加一轮
night_guests = 客人
night_longer_timer_for = 给谁更多时间
night_their_timer = 时长
night_time_factor = { $factor ->
    [1] 正常
   *[other] { $factor } 倍时间
}
night_set = 设定
night_set_their_timer = 设定时长
night_hand_remote_to = 把遥控器交给
night_offer_remote = 把遥控器交给{ $name }
night_holds_remote = 遥控器在{ $name }手里。
night_remote_to_host = 还给主持人
night_settings = 计时和回合
night_timer = 每次作答的时间
night_timer_seconds = { $seconds ->
    [0] 不计时
   *[other] { $seconds } 秒
}
night_set_timer = 设定计时
night_set_seven = 设定七的赔率
night_timer_now = { $seconds ->
    [0] 不计时。
   *[other] 每次限时 { $seconds } 秒。
}
dice_round_seven_pays = 押七 1 赔 { $pays }。
night_watch_link = 大屏幕用的链接（只能观看）
night_copy_watch_link = 复制大屏幕链接

night_size = { $guests } 位客人，{ $rounds ->
    [0] 单独几局
   *[other] { $rounds } 轮
}
night_rounds_played = 各轮
night_in_last_round = 最后一轮：+{ $points }
night_other_screen = 用另一台设备作大屏幕
