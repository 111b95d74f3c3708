app_sorry = Sorry
app_back_to_the_parlor = Go to the home page
app_choose_a_game = Choose a game
app_qr_code = QR code of the link to join
app_link = Link
app_copy_link = Copy the link
app_no_such_page = There is no page at this address.
app_no_such_language = Parlor is not available in that language.
app_host_only = Only the host can do that.
app_how_to_be_host = Did you start Parlor on this computer? To see your saved games and host a game night, open the host’s link that it printed in the terminal.
app_needs_a_server = Other devices cannot join this copy of Parlor. It needs an address that starts with https, and a browser that allows WebRTC.
app_wrong_method = This address does not take that kind of request.
app_too_large = That request is too large.
app_not_understood = Parlor could not understand that request.
app_not_understood_because = That request could not be understood: { $remark }.

home_title = Five games for game night
home_title_your_turn = ({ $games }) Your turn!
home_welcome = What shall we play?
home_game_night = { $is_open ->
    [yes] Back to game night
   *[no] Game night
}
home_game_night_blurb = A party game for your TV. Everyone plays on their phone.
home_join_game_night = Join a game night
home_unfinished = Continue playing
home_learn = Learn Connect 4
home_children = Children

play_again = { $players ->
    [1] Play again
   *[other] Rematch
}
play_all_games = All games
play_new_game = New game

api_bad_json = The JSON could not be read: { $reason }.
api_no_players = A table needs at least one player.
api_players_among_settings = Give "players" beside "game", not among the settings.
api_wrong_token = That token is not for a seat at this table.
api_no_token = A move needs its seat's token: Authorization: Bearer TOKEN.

unfinished_title = Unfinished games
unfinished_all = See all
unfinished_none = There are no unfinished games here.
unfinished_your_turn = Your turn
unfinished_their_turn = Their turn
unfinished_invited = Waiting for players
unfinished_left = The other player left
unfinished_rematch_asked = Rematch?
