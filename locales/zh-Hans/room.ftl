room_bad_address = 请输入不带端口的名称或 IPv4 地址，比如 laptop.local 或 192.168.1.20。
room_over = 这场游戏之夜已经结束。请向主持人要新的房间码。
room_elsewhere = 另一个使用同一数据文件夹的 Parlor 正在端口 { $port } 上举办游戏之夜。请前往那里，或先将其关闭。
room_no_such_guest = 这个人已经离开房间了。
room_name_taken = 已经有一位{ $name }了。请换个名字，或请主持人移除那一位。
room_full = 房间已满：最多 { $most } 人。
room_too_few_players = 请至少选两名玩家，其中至少一位是真人，不能全是电脑。
room_two_seats = 一个人不能坐两个座位。请选不同的玩家。
room_has_a_seat = { $name }已经有座位了。
room_no_challenger = 没有人等着挑战赢家。
room_wrong_link = 这个链接不属于这场游戏之夜。请扫主持人屏幕上的码。
room_scan_first = 要加入，请扫主持人屏幕上的码。
room_join_first = 请先加入。
room_cookies_blocked = 此浏览器阻止了 Cookie，Parlor 无法为你保留座位。请允许此页面使用 Cookie，然后重试。
room_port_refused = 无法向网络开放端口 { $port }：{ $reason }。
room_game_running = 有一局正在进行。要结束它，请回到那一局并选“换个游戏”。
room_line_up_running = 安排的回合还在进行。请先结束它们。
room_too_few_phones = 至少要有两个人各用自己的手机加入，才能开始。
room_too_many_rounds = 回合列表已满：最多排 { $most } 轮。
room_not_on_offer = 请从显示的选项中选一个。
room_out_of_range = 请输入 { $least } 到 { $most } 的整数。
room_bad_field = “{ $field }”未填写或无效。请检查后重试。
room_bad_dare = 请把挑战写成一行，1 到 { $longest } 个字。
room_too_many_dares = 你最多可以有 { $most } 个还没玩到的挑战。
room_no_room_for_dares = 这个房间的挑战已经满了。
room_wrong_code = 没有这个房间码。请对照大屏幕再看看。
room_no_remote = 只有主持人或拿着遥控器的人能这样做。

room_scan = 扫码加入
room_scan_how = 客人需要和这台电脑连同一个 Wi-Fi。
room_or_type = 或打开 { $address } 并输入
room_no_network = 这台电脑没有联网。请先联网，手机才能加入。
room_link = 加入链接
room_copy_link = 复制链接
room_trouble = 连不上？
room_trouble_title = 如果手机连不上
room_check_wifi = 让手机连上和这台电脑相同的 Wi-Fi，并关闭移动数据和 VPN。
room_check_isolation = 访客网络和公共网络常常隔离设备。可以改用手机热点。
room_check_firewall = 在这台电脑的防火墙里放行 Parlor。
room_check_address = 试试这台电脑的其他地址。
room_address = 二维码里的地址
room_use_address = 使用
room_closed = 房间已关闭
room_closed_why = 其他设备连不上。打开房间后，客人就能接着玩。
room_unsaved = 游戏之夜暂时无法保存，已暂停。主持人已收到原因。
room_open = 打开房间

room_title = 游戏之夜
room_welcome = 欢迎来到游戏之夜
room_your_name = 你的名字
room_take_a_seat = 加入房间
room_you_are_in = 你已加入！主持人正在选游戏。
room_thank_you = 游戏之夜结束了。谢谢参与！
room_you_were_removed = 你已被移出游戏之夜。

room_tonight = 今晚
room_nobody_yet = 还没有人来。
room_points = { $points } 分
room_you = 你
room_on_hosts_screen = 在主持人的屏幕上
room_away = 暂离
room_has_arrived = { $name }来了。
room_has_gone = { $name }离开了。
room_presence = { $name }{ $is_away ->
    [yes] 暂时离开了
   *[no] 回来了
}。

room_choose_a_game = 选一个游戏
room_single_game = 单局游戏
room_who_plays = 谁来玩
room_up_to = 最多 { $most } 人
room_computer = 电脑：{ $level }
room_would_end_game = 有一局正在进行。开始新的一局会结束它，谁都不得分。
room_watching = { $may_join ->
    [yes] 你正在观战。
   *[no] 你正在观战，下一局可以上场。
}
room_join_the_game = 加入这一局
room_winner_stays = 赢家守擂
room_another_game = 换个游戏
room_abandon_question = 不玩完这一局了？
room_abandon_outcome = 大家回到大厅，谁都不得分。
room_choose_another = 换一个

room_skip_name = 跳过{ $name }
room_deal_in = 加入本局
room_deal_in_name = 让{ $name }加入本局
room_remove = 移除
room_remove_name = 移除{ $name }
room_bring_back = 请回来
room_bring_back_name = 把{ $name }请回来
room_give_seat = 把{ $name }的座位交给
room_hand_over = 交出
room_hand_over_name = 交出{ $name }的座位
room_add_someone = 添加在这块屏幕上玩的人
room_add = 添加
room_end = 结束游戏之夜
room_end_outcome = 大家会看到最终得分，链接随即失效。得分和各局仍保留在你的历史记录里。
room_end_it = 结束

room_red_team = 红队
room_black_team = 黑队
room_nights = 历次游戏之夜
room_no_nights = 还没有游戏之夜。公布获胜者或由你结束后，它就会出现在这里。
room_no_such_night = 你的历史记录里没有这场游戏之夜。
