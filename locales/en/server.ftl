server_too_many_connections = Parlor has too many connections open. Try again in a moment.
server_too_many_requests = Too many requests. Wait a moment and try again.
server_too_slow = That request took too long to arrive. Try again.
server_foreign_host = Parlor does not answer to that host name. Use the address that it printed.
server_foreign_origin = Parlor does not take requests from other sites.
server_not_open = The host has not opened Parlor to other devices.

server_nothing_to_show = There is nothing more to show.
server_bad_message = That message is unreadable, or longer than { $bytes } bytes.
server_too_many_messages = Too many messages.
