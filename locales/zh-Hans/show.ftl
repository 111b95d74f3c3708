show_join_title = 加入游戏之夜
show_code_label = 大屏幕上的房间码
show_join = 加入
show_your_avatar = 你的头像
show_your_color = 颜色
show_shape = { $shape ->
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
show_color = { $color ->
    [orange] 橙色
    [yellow] 黄色
    [green] 绿色
    [teal] 青色
    [blue] 蓝色
    [purple] 紫色
    [pink] 粉色
   *[red] 红色
}
show_or_go_to = 或打开 { $address } 并输入
show_join_at = 加入：{ $address }
show_guest_count = { $count ->
    [0] 快请进
   *[other] { $count } 位客人
}
show_host_will_start = 人到齐后，主持人就会开始。

dice_round_title = 猜大小
dice_round_rule_3 = 钱最多的获胜。输光了？猜点数还能加分。

show_round_of = 第 { $number } / { $of } 轮
show_ready_count = { $ready } / { $of } 人已准备
show_press_ready = 看懂了？在手机上点“准备好了”。
show_too_few = 这一轮要有两名玩家才能开始。

show_computer = 电脑
show_time_left = 剩余时间
show_waiting_for = 正在等
show_and_more = 还有 { $count } 人
show_paused = 已暂停
show_full_screen = 全屏
show_wins = { $name }获胜！
show_tie = 平局！
show_voted = { $count } / { $of } 人已投票

show_richest = 钱最多
show_richest_needs_a_bet = 下过注的人才参与排名。
show_place_your_bets = 请下注！
show_rolled = { $call ->
    [low] { $sum } 点：小！
    [high] { $sum } 点：大！
   *[seven] 幸运七！
}

show_standings = 排名
show_place = 第 { $place }
show_gained = +{ $points }
show_leads = { $count ->
    [1] { $name }暂时领先。
   *[other] { $count } 人并列领先。
}
show_winners = { $count ->
    [1] { $names }是今晚的冠军！
   *[other] { $names }并列今晚冠军！
}
show_many_winners = { $count } 人并列今晚冠军！
show_awards = 奖项
show_comeback = 最佳逆袭
show_comeback_for = 上升 { $figure } 名
show_luckiest = 最好手气
show_luckiest_for = 赢了 { $figure } 元
show_seer = 最佳预言家
show_seer_for = 猜中 { $figure } 次

show_ask_ready = 看完规则，点“准备好了”。
show_ask_come_back = 你好像暂时离开了，游戏不会等你。
show_ask_bet = 先选金额，再押注。
show_predict_winner = 预测：这一场谁赢？
show_predict_roll = 预测：下一次掷出什么？
show_prediction_made = 已收到你的预测。
show_prediction_right = 你上次猜对了！
show_prediction_wrong = 你上次没猜中。

show_ready = 准备好了
show_i_am_back = 我回来了

show_look_up = 请看大屏幕！
show_waiting_for_others = 正在等其他人。
show_waiting_for_one = 正在等{ $name }。
show_you_win = 你赢了！
show_your_pool = 你的钱
show_your_bet = 你用 { $dollars } 元押了{ $call }。
show_settled = { $has_won ->
    [yes] 你赢了 { $dollars } 元！
   *[no] 你输了 { $dollars } 元。
}
show_you_stand = 你现在排{ $place }。
show_points_in_all = 总分
show_for_place = 本轮{ $place }
show_for_predictions = 预测

show_your_things = 你的名字和头像
show_save = 保存
show_leave = 离开游戏之夜
show_leave_outcome = 游戏会继续进行。只要主持人同意，你还可以回来。
show_leave_now = 现在离开
show_send_a_dare = 出一个挑战
show_your_dare = 你出的挑战
show_send = 发送
show_dare_state = { $is_accepted ->
    [yes] 已采用
   *[no] 等主持人过目
}

show_everyone_plays = 人人都上场
show_open_the_show = 打开大屏幕
show_remote = 遥控器
show_requests = 遥控器上有 { $count } 个请求待处理。
show_minutes = { $minutes } 分钟
show_one_round = 或者只玩一轮
show_one_game = 几个人玩一局
show_play_round = 就玩它
show_to_lobby = 回到大厅
show_minutes_left = 还剩约 { $minutes } 分钟
show_pause = 暂停
show_resume = 继续
show_hurry = 不等了
show_skip = 结束这一轮
show_finish = 提前结束
show_finish_outcome = 本轮按当前情况计分，其余各轮不再进行。
show_finish_now = 公布获胜者
show_coming_up = 接下来
show_sooner = 提前玩{ $round }
show_drop = 去掉{ $round }
show_add_round = 加一轮
show_guests = 客人
show_longer_timer_for = 给谁更多时间
show_their_timer = 时长
show_time_factor = { $factor ->
    [1] 正常
   *[other] { $factor } 倍时间
}
show_set = 设定
show_set_their_timer = 设定时长
show_hand_remote_to = 把遥控器交给
show_offer_remote = 把遥控器交给{ $name }
show_holds_remote = 遥控器在{ $name }手里。
show_remote_to_host = 还给主持人
show_settings = 计时和回合
show_timer = 每次作答的时间
show_timer_seconds = { $seconds ->
    [0] 不计时
   *[other] { $seconds } 秒
}
show_set_timer = 设定计时
show_set_seven = 设定七的赔率
show_timer_now = { $seconds ->
    [0] 不计时。
   *[other] 每次限时 { $seconds } 秒。
}
dice_round_seven_pays = 押七 1 赔 { $pays }。
show_watch_link = 大屏幕用的链接（只能观看）
show_copy_watch_link = 复制大屏幕链接

show_night_size = { $guests } 位客人，{ $rounds ->
    [0] 单独几局
   *[other] { $rounds } 轮
}
show_rounds_played = 各轮
show_in_last_round = 最后一轮：+{ $points }
show_other_screen = 用另一台设备作大屏幕
