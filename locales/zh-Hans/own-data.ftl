own_title = 你的数据和设备

own_everything = 你的数据
own_everything_about = 一个文件装着你的对局、棋题、挑战包和设置。任何 Parlor 都能载入它，而且只会补上缺少的部分。
own_stored = 本服务器给你 { $most } KB，你已用了 { $used } KB。
own_kept = 连续 { $days } 天不来，这些都会被删除。
own_download = 全部下载
own_load_label = 从任何 Parlor 下载的文件
own_load = 载入
own_loaded = { $games ->
    [0] 文件已载入。其中的对局这里都已经有了。
   *[other] 文件已载入，有 { $games } 局是新的或有新进展。
}
own_too_large = 这个文件太大，无法载入。上限是 { $megabytes } MB。
own_unreadable = 这不是“全部下载”得到的文件，所以什么都没有载入：{ $reason }。
own_newer = 这个文件来自更新版本的 Parlor，所以什么都没有载入。
own_bad_game = 文件里的第 { $number } 局无法读取，所以什么都没有载入。{ $reason }
own_no_such_deck = 缺少这一局用到的挑战。
own_delete = 全部删除
own_delete_question = 全部删除？
own_delete_about = 你的对局、统计、棋题、挑战包和设置都会永久消失。和你玩过的人仍保留他们那一份对局。
own_delete_now = 确认全部删除
own_deleted = 你存过的所有内容都已删除。
own_end_game_night_first = 请先结束游戏之夜。

own_devices = 其他设备
own_carry_about = 这里没有账号：这个浏览器里的 Cookie 就是你的钥匙。用一个配对码把钥匙交给你的另一台设备，两边就有同样的对局。
own_carry = 生成配对码
own_have_code = 我有配对码
own_host_stays = 主持人就是这台电脑，不能搬到别处。请让那台设备加入，再在那里载入你的文件。
own_scan = 用另一台设备扫这个码
own_or_type = 或在那里打开 { $address } 并输入：
own_code_life = 只能用一次，{ $minutes } 分钟内有效。不要给别人。

own_family_about = 同一网络里的手机可以在这里有自己的对局、统计和挑战包，但看不到你的。
own_family_name = 谁的手机？
own_let_in = 允许加入
own_shut_out = 移出
own_shut_out_named = 移出{ $name }
own_network = 家人的手机和受邀的朋友现在{ $is_open ->
    [yes] 可以
   *[no] 无法
}连上 Parlor。
own_network_button = { $is_open ->
    [yes] 对他们关闭 Parlor
   *[no] 对他们开放 Parlor
}

device_title = 添加这台设备
device_carry_about = 输入另一台设备上的配对码，这台设备就有同样的对局。
device_let_in_about = 这台设备将以{ $name }的名义在这里有自己的对局。
device_leaves_own = 这台设备之前存的内容将无法再访问。想保留的话，请先下载，之后再载入。
device_code = 配对码
device_use = 使用配对码
device_wrong_code = 配对码不对、已用过或已过期。请重新生成。
device_is_the_host = 这台电脑是主持人。请在另一台设备上使用配对码。
device_too_many_codes = 正在使用的配对码太多了。请几分钟后再试。
