// `make generated` writes this file from the hall's remote methods.

export const PROTOCOL = 1;
export const WITHOUT_TOKEN = ["admin", "finish_sign_in", "host_sign_in", "join", "join_as_pupil", "join_by_link"];
/** In seconds, for those that may take longer than usual. @type {Record<string, number>} */
export const TIMEOUTS = {"add_round": 90, "admin": 600, "ask": 90, "ask_contest": 90, "assignments": 90, "cards_due": 90, "change_contest": 90, "create_contest": 90, "deck": 90, "edit_deck": 600, "export_data": 90, "join": 30, "keep_deck_file": 600, "progress": 90, "read_deck_file": 600, "record": 90, "replay": 90, "send_media": 120, "start_round": 90, "upload_deck": 600};
