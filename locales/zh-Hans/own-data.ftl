own_title = 你的数据

own_everything = 下载、恢复或删除
own_everything_about = 把你的对局、游戏之夜、棋题、挑战包、照片和设置备份成一个文件。可以在这里或其他设备上恢复，恢复时只添加缺少的内容。
own_stored = 本服务器给你 { $most } KB，你已用了 { $used } KB。
own_kept = 连续 { $days } 天不来，这些都会被删除。
own_download = 全部下载
own_load_label = 要恢复备份，请选择备份文件
own_load = 恢复
own_loaded = { $games ->
    [0] 数据已恢复。文件里没有新的对局。
   *[other] 数据已恢复，新增或更新了 { $games } 局。
}
own_added = 新增挑战：{ $dares }。新增照片：{ $photos }。新增游戏之夜：{ $nights }。
own_download_without_photos = 下载（不含照片）
own_load_without_photos = 恢复（不含照片）
own_waiting = 备份不含你还没玩完的 { $games } 局记忆翻牌。
own_waiting_why = 否则文件会泄露每张牌的位置。
own_bad_value = 无法读取此文件中的“{ $name }”，因此未恢复任何内容。
own_dare_too_long = 此文件中有一条挑战超过 { $most } 个字符，因此未恢复任何内容。
own_too_large = 这个文件太大，无法恢复。上限是 { $megabytes } MB。照片最占空间：请在生成这个文件的地方选择“下载（不含照片）”，再恢复新文件。
own_unreadable = 这不是“全部下载”得到的文件，所以什么都没有恢复。
own_file_incomplete = 这个文件不完整，所以什么都没有恢复。请重新下载。
own_file_damaged = 这个文件在第 { $line } 行第 { $column } 个字符处被改动或已损坏，所以什么都没有恢复。请重新下载。
own_file_bad_letters = 这个文件里有些文字已损坏，所以什么都没有恢复。如果你用编辑器保存过它，请重新保存为 UTF-8。
own_file_bad_zip = 这个 zip 文件不完整、已损坏或已加密，所以什么都没有恢复。请先解压，再选择里面的文件。
own_file_not_one_in_zip = 这个 zip 文件里没有下载的文件，或者有多个，所以什么都没有恢复。请先解压，再选择一个以 .json 结尾的文件。
own_newer = 这个文件来自更新版本的 Parlor，所以什么都没有恢复。请更新 Parlor 后再试。
own_bad_game = 文件里的第 { $number } 局无法读取，所以什么都没有恢复。{ $reason }
own_no_such_deck = 缺少这一局用到的挑战。
own_delete = 全部删除
own_delete_question = 全部删除？
own_delete_about = 你的对局、游戏之夜、统计、棋题、挑战包、照片和设置将被永久删除。未完成的记忆翻牌对局也会删除，而下载的文件里没有它们。和你玩过的人仍会保留他们那份对局记录。
own_delete_now = 确认全部删除
own_deleted = 你存过的所有内容都已删除。
own_end_game_night_first = 请先结束游戏之夜。

own_devices = 其他设备
own_devices_about = 这里没有账号：Parlor 靠 Cookie 认出这个浏览器。想在另一台设备上有同样的对局，请用它扫下面的码。如果你的对局在另一台设备上，请在这里申请取回。
own_scan = 用另一台设备扫这个码
own_or_type = 或在那里打开 { $address } 并输入：
own_stay_here = 请保持此页面打开。你在这里允许之前，那台设备什么也得不到。

own_family_about = 家人连上同一个 Wi-Fi，就能用自己的手机玩这个 Parlor。他们的对局各自保存，也看不到你的。
own_shut_out = 取消访问权限
own_shut_out_named = 取消访问权限：{ $name }
own_network = { $is_open ->
    [yes] 已开启，家人和受邀的朋友可以连接。
   *[no] 目前已关闭。开启后，家人和受邀的朋友才能连接。
}
own_network_button = { $is_open ->
    [yes] 不再允许他们连接
   *[no] 允许他们连接
}

device_leaves_own = 这台设备之前存的内容将无法再访问。想保留的话，请先下载，之后再恢复。
device_code = 配对码
device_use = 使用配对码
device_where_is_code = 在存有你对局的设备上，从菜单打开“你的数据”。如果 Parlor 运行在家里别人的电脑上，请对方打开。然后扫那里的码，或在这里输入。
device_wrong_code = 配对码不对或已过期。请在另一台设备上打开“你的数据”查看当前的配对码。
device_own_data = 另一台设备是我的
device_asks_for_own = 另一台设备请求使用你的全部对局和数据。
device_asks_for_phone = 有一台设备请求使用{ $name }的对局和数据。
device_host_agrees = 请主持人在“你的数据”中允许这台设备。
device_you_agree = 请在另一台设备的“你的数据”中允许这台设备。
device_is_the_host = Parlor 正在这台电脑上运行。请在另一台设备上输入配对码。
own_damaged = 有 { $games } 局游戏已损坏，无法恢复。残存的内容仍保留在文件中。
own_how_joined = 已完成的棋题和课程都会保留，等级分取做题较多的那个。挑战包已补上缺少的挑战；同名但内容不同的挑战包加了编号。原有的牌组名称、照片说明和设置不变。
own_how_joined_title = 这里原有的数据怎么样了？
