history_title = History
history_filters = Which games
history_all = All
history_empty = Nothing played yet
history_empty_about = Every game is saved here as you play, to be continued, replayed or passed on.
history_play = Play { $game }
history_past_the_end = The history ends before this page
history_newest = Back to the newest
history_pages = Pages
history_page = Page { $number }
history_newer = Newer
history_older = Older

history_damaged = A damaged game
history_unreadable = It cannot be read
history_assisted = assisted
history_continue = Continue
history_review = Review
history_replay = Replay
history_download = Download
history_still_secret = A game of { $game } can be replayed or downloaded once it is over. Until then, that would give its cards away.

history_delete = Delete
history_delete_question = Delete this game?
# The time at which it started follows.
history_game_named = { $title }: { $players },
history_delete_warning = It will leave the history and the statistics for good.
history_keep = Keep it
history_at_game_night = That game is on the table at game night. Move on from it there first.

history_upload = Upload
history_upload_title = Upload a record
history_upload_about = A record is a small text file, downloaded from this page on any computer. Its game joins your history and statistics.
history_record = Record
history_no_file = Choose a record to upload.
history_file_cut_short = The file did not arrive whole. Try again.
