show_start = Play for { $minutes } minutes
show_finish = Finish now
show_lobby = Back to the lobby
show_code = The code on the shared screen
