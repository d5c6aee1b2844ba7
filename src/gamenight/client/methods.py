"""`make generated` writes this file from the hall's remote methods."""

# These may be sent again if their answer is lost. Any other could act twice.
REPEATABLE = {
    "account",
    "ask",
    "average_attempts",
    "begin_sign_in",
    "board_sizes",
    "cancel",
    "cards_due",
    "deck",
    "decks",
    "decline_rematch",
    "export_data",
    "finish_sign_in",
    "go_on_without",
    "high_scores",
    "history",
    "info",
    "last_played",
    "leave",
    "lobby",
    "move",
    "my_games",
    "poll",
    "profile",
    "progress",
    "quick_play",
    "rankings",
    "read_deck_file",
    "ready",
    "record",
    "rematch",
    "replay",
    "send_deck_file",
    "set_email",
    "sign_in_code",
    "sit",
    "standing",
    "step_away",
    "stop_waiting",
    "table_time",
    "user_scores",
    "watch",
}
# These take the hall's password, and no token stands in for it.
SIGNING_IN = {
    "begin_sign_in",
    "join",
}
# These need neither.
WITHOUT_PASS = {
    "admin",
    "finish_sign_in",
    "info",
}
# In seconds, for those that may take longer than usual.
TIMEOUTS = {
    "admin": 600,
    "ask": 90,
    "cards_due": 90,
    "deck": 90,
    "edit_deck": 600,
    "export_data": 90,
    "join": 30,
    "keep_deck_file": 600,
    "progress": 90,
    "read_deck_file": 600,
    "record": 90,
    "replay": 90,
    "upload_deck": 600,
}
