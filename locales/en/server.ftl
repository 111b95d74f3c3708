server_too_many_connections = Parlor has too many connections open. Try again in a moment.
server_too_slow = That request took too long to arrive. Try again.
server_foreign_host = Parlor does not answer to that host name. Use the address that it printed.
server_foreign_origin = Parlor does not take requests from other sites.
server_not_open = The host has not allowed other devices to connect to Parlor.
server_wrong_key = This link is wrong or has already been used. Open the host’s link that Parlor printed when it started.

server_nothing_to_show = There is nothing more to show.
server_bad_message = That message is unreadable, or longer than { $bytes } bytes.
server_too_many_messages = Too many messages.

## Limits. { $wait } is server_wait_seconds or server_wait_minutes.

server_limit_requests = Too many requests. Try again in { $wait }.
server_limit_connections = Too many pages are open. Close some, or try again in { $wait }.
server_limit_storage = Too much has been saved from your device or network recently, so that was not saved. Try again in { $wait }.
server_limit_uploads = Too many large files are being sent to this server. Try again in { $wait }.
server_limit_rooms = Too many game nights have been started from your device or network. Try again in { $wait }.
server_limit_codes = Too many wrong codes. Scan the QR code, or try again in { $wait }.
server_limit_tables = Too many games are open on your device or network. Close some, and try again in { $wait }.
server_limit_solver = You have used up your share of the computer’s thinking time for now. Try again in { $wait }.
server_search_too_long = That would take the computer too long on this server. Ask for less, or run Parlor on your own computer.
server_wait_seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
server_wait_minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
