server_too_many_connections = Parlor 的连接太多了。请稍后再试。
server_too_slow = 请求传得太慢了。请重试。
server_foreign_host = Parlor 不响应这个主机名。请使用它显示的地址。
server_foreign_origin = Parlor 不接受来自其他网站的请求。
server_not_open = 主持人还没有向其他设备开放 Parlor。
server_wrong_key = 此链接的密钥有误或已被使用。请打开 Parlor 启动时显示的主持人链接。

server_nothing_to_show = 没有更多内容了。
server_bad_message = 这条消息无法读取，或超过了 { $bytes } 字节。
server_too_many_messages = 消息太多了。

server_limit_requests = 请求太多了。请在 { $wait }后再试。
server_limit_connections = 打开的页面太多了。请关掉一些，或在 { $wait }后再试。
server_limit_storage = 你的设备或网络最近保存的内容太多，所以这次没有保存。请在 { $wait }后再试。
server_limit_uploads = 服务器正在接收太多大文件。请在 { $wait }后再试。
server_limit_rooms = 你的设备或网络开的游戏之夜太多了。请在 { $wait }后再试。
server_limit_codes = 输错代码的次数太多。请扫描二维码，或在 { $wait }后重试。
server_limit_tables = 你的设备或网络同时进行的对局太多了。请关掉一些，在 { $wait }后再试。
server_limit_solver = 电脑暂时用完了能为你思考的时间。请在 { $wait }后再试。
server_search_too_long = 这在本服务器上耗时太久。请减少计算量，或在自己的电脑上运行 Parlor。
server_wait_seconds = { $count } 秒
server_wait_minutes = { $count } 分钟
