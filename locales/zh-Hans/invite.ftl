invite_button = 邀请朋友
invite_title = { $game }的邀请
invite_your_turn_title = 轮到你了！{ $game }
invite_gone = 没有这个邀请。它可能已被撤回，或已满一周失效。请向邀请你的人要一个新链接。
invite_shut = 其他设备还不能加入这一局。请在这个页面允许它们连接：

invite_send = 让朋友扫码，或发送链接
invite_send_how = { $is_public ->
    [yes] 最先打开的人上场，后来的人可以观战。你可以关掉这个页面，对局会显示在你的首页。
   *[no] 朋友必须连着同一个 Wi-Fi。最先打开链接的人上场，后来的人可以观战。
}
invite_seated = { $seated ->
    [0] 还没有人加入。
   *[other] { $names }准备好了。
}
invite_free = 还在等 { $free } 位玩家。
invite_welcome = { $is_sender ->
    [yes] 先写下你的名字
   *[no] 有人邀请你来玩
}
invite_sit = 加入这一局
invite_start_now = 现在开始
invite_withdraw = 取消邀请
invite_about_to_start = 座位已满。对局一开始你就可以观战。
invite_full = 座位已满，不过你可以观战。
invite_sender_only = 只有发出邀请的人能这样做。

invite_watching = 你正在观战。
invite_hints_off = 双方都同意才能使用提示。
invite_hints_offered = 对方也同意后就能使用提示。
invite_hints_asked = { $names }想开启提示。
invite_hints_on = 双方都可以使用提示。
invite_hints_button = { $agreed ->
    [yes] 不用提示
   *[no] 允许提示
}
invite_hints_not_agreed = 双方都同意之前不能使用提示。

invite_patience = 如果一直没人走棋，从以下时间起你可以不再等待：
invite_go_on = 不等{ $name }了
invite_go_on_question = 不再等{ $name }？
invite_absent_loses = { $name }将输掉这一局。
invite_absent_leaves = { $name }将退出这一局。
invite_absent_replaced = 电脑将替{ $name }来玩。
invite_keep_waiting = 继续等
invite_go_on_now = 不等了
invite_too_soon = 对方还有时间。

invite_rematch = { $is_wanted ->
    [yes] 同意再来一局
   *[no] 请求再来一局
}
invite_rematch_asked = { $names }想再来一局。
invite_rematch_waiting = 等待{ $names }同意。
invite_no_rematch = 对局已结束且玩家都还在，才能再来一局。
invite_has_left = { $name } 已离开这局游戏，不会再回来。
invite_farther = 要邀请其他网络里的朋友，请开启 Tailscale Funnel 之类的隧道，并用它的地址启动 Parlor：{ $command }
invite_farther_title = 怎样和远方的朋友玩

invite_timer = 思考时限
invite_timer_none = 不限
invite_timer_seconds = { $seconds } 秒
invite_timer_minutes = { $minutes } 分钟
invite_timer_about_none = 想多久都行。
invite_timer_about_move = 每步 { $seconds } 秒。超时后由 Parlor 替你走。连续三次超时即出局。
invite_timer_about_game = 每人整局共有 { $minutes } 分钟，先用完的一方输。
invite_timer_not_started = 两位玩家都走过一步后开始计时。
invite_timer_too_late = 游戏已经开始，不能再改计时。
invite_timer_not_offered = 这个游戏没有这种计时。请另选一种。
invite_no_take_back = 计时的对局不能悔棋。
invite_notify = 轮到我时通知我
invite_missed = 时间到了，Parlor 替{ $name }走了一步。
invite_missed_again = 如果再次超时：{ $outcome }
invite_link = 本局链接
