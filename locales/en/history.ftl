history_title = History
history_games = Games
history_filters = Filter by game
history_all = All
history_empty = Nothing played yet
history_empty_about = Every game that you play is saved here. You can continue it, watch it again or download it.
history_play = Play { $game }
history_past_the_end = There are no games on this page
history_newest = Back to the newest
history_pages = Pages
history_page = Page { $number }
history_newer = Newer
history_older = Older

history_damaged = A damaged game
history_unreadable = It cannot be read
history_assisted = with help
history_continue = Continue
history_review = Review
history_replay = Watch again
history_download = Download
history_still_secret = You can replay or download a game of { $game } once it is over. Until then, that would show the hidden cards.

history_delete = Delete
history_delete_question = Delete this game?
# The time at which it started follows.
history_game_named = { $title }: { $players },
history_delete_warning = It will be removed from your history and statistics. This cannot be undone.
history_keep = Keep it
history_at_game_night = That game is still open at game night. Start something else there first.

history_upload = Upload
history_upload_title = Upload a saved game
history_upload_about = Choose a game that was downloaded from Parlor’s history on any device. It is added to your history and statistics.
history_record = Game file
history_no_file = Choose a file to upload.
history_file_cut_short = The upload did not finish. Try again.
