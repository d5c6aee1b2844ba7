PRAGMA application_id = 1196248660;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE chat (
        id INTEGER PRIMARY KEY,
        table_id INTEGER REFERENCES tables ON DELETE CASCADE,  -- NULL is the lobby.
        seq INTEGER NOT NULL,
        player INTEGER NOT NULL REFERENCES players,
        text TEXT NOT NULL,
        date TEXT NOT NULL
    );
CREATE TABLE dailies (
        name TEXT PRIMARY KEY,
        prepared TEXT NOT NULL
    );
INSERT INTO "dailies" VALUES('formform {"day": "2026-03-04", "level": "daily"}','{"target":[[0,3],[1,1],[1,2],[1,3],[1,4],[2,0],[2,1],[2,2],[2,3],[2,4],[3,1],[3,2],[3,3],[3,4],[3,5],[4,1],[4,2],[4,3],[4,4],[4,5],[5,1],[5,2],[5,3],[5,4],[6,2]],"pieces":[[[0,0],[0,1],[0,2]],[[0,0],[0,1],[0,2],[1,1]],[[0,0],[0,1],[0,2],[1,1]],[[0,0],[0,1],[1,0],[1,1]],[[0,0],[0,1],[0,2],[1,1],[1,2]],[[0,0],[1,0],[2,0],[2,1],[3,0]]]}');
CREATE TABLE first_tries (
        daily TEXT NOT NULL REFERENCES dailies,
        player INTEGER NOT NULL REFERENCES players,
        table_code TEXT NOT NULL,
        PRIMARY KEY (daily, player)
    ) WITHOUT ROWID;
INSERT INTO "first_tries" VALUES('formform {"day": "2026-03-04", "level": "daily"}',1,'QQ77J');
INSERT INTO "first_tries" VALUES('formform {"day": "2026-03-04", "level": "daily"}',2,'GRDCQ');
CREATE TABLE hall (
        id TEXT NOT NULL,
        starts INTEGER NOT NULL,
        uptime_ms INTEGER NOT NULL
    );
INSERT INTO "hall" VALUES('e160a2324804c010d8c28b1c820eff8e',2,8000);
CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL UNIQUE,
        password_hash TEXT,
        created REAL NOT NULL,
        presence INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "players" VALUES(1,'ana','ana','scrypt$16384$8$5$841f898ae7a65e831cbfae0e17f6df04$8ebd4498f22aaa1ce5addd8c41eb89a2b8693ed7de7ee341b0a87de0a8f51e43',1772625600.0,0);
INSERT INTO "players" VALUES(2,'бо','бо',NULL,1772625600.0,0);
INSERT INTO "players" VALUES(3,'cy','cy',NULL,1772625600.0,0);
CREATE TABLE scores (
        id INTEGER PRIMARY KEY,
        table_id INTEGER NOT NULL REFERENCES tables,
        player INTEGER NOT NULL REFERENCES players,
        record TEXT NOT NULL,
        UNIQUE (player, table_id)
    );
INSERT INTO "scores" VALUES(1,2,1,'{"id":1,"table_id":2,"table":"G4DN9","player":1,"game":"scrabble","board":{"rules":"classic","language":"en"},"finished":1772625600.0,"shared":true,"ranked":true,"won":true,"score":17,"details":{"best_play":26},"high_score":null,"skill":[27.635389493140497,8.06590141354368],"practice":false}');
INSERT INTO "scores" VALUES(2,2,2,'{"id":2,"table_id":2,"table":"G4DN9","player":2,"game":"scrabble","board":{"rules":"classic","language":"en"},"finished":1772625600.0,"shared":true,"ranked":true,"won":false,"score":-15,"details":{"best_play":0},"high_score":null,"skill":[22.364610506859503,8.06590141354368],"practice":false}');
INSERT INTO "scores" VALUES(3,3,1,'{"id":3,"table_id":3,"table":"QQ77J","player":1,"game":"formform","board":{"level":"daily","day":"2026-03-04"},"finished":1772625604.0,"shared":false,"ranked":true,"won":true,"score":25,"details":{"hints":0,"seconds":4.0},"high_score":[4,4000],"skill":null,"practice":false}');
CREATE TABLE sign_in_codes (
        player INTEGER PRIMARY KEY REFERENCES players,
        hash BLOB NOT NULL,
        expires REAL NOT NULL
    );
CREATE TABLE steps (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        seq INTEGER NOT NULL,
        step TEXT NOT NULL,
        UNIQUE (table_id, seq)
    );
INSERT INTO "steps" VALUES(1,5,'{"at":0,"seat":0,"action":{"type":"play","tiles":[{"row":6,"col":3,"letter":"б"},{"row":7,"col":3,"letter":"с"}]},"events":[{"type":"play","seat":0,"tiles":[{"row":6,"col":3,"letter":"б"},{"row":7,"col":3,"letter":"с"}],"words":[{"word":"ебс","row":5,"col":3,"across":false,"score":6}],"score":6,"exchanged":0}],"changes":[[["board",6],"...б......"],[["board",7],"...с......"],[["bonuses"],[{"row":3,"col":3,"multiplier":2},{"row":3,"col":7,"multiplier":2},{"row":7,"col":7,"multiplier":2},{"row":2,"col":2,"multiplier":3},{"row":2,"col":8,"multiplier":3},{"row":8,"col":2,"multiplier":3},{"row":8,"col":8,"multiplier":3},{"row":1,"col":1,"multiplier":4},{"row":1,"col":9,"multiplier":4},{"row":9,"col":1,"multiplier":4},{"row":9,"col":9,"multiplier":4}]],[["bag"],"аааааабввввггдддеееееежззиииииийкккллллмммннннннооооооооопппррсттттууфхцчшщъыыььэюяя"],[["racks"],["есреоот","трасиса"]],[["scores"],[6,0]],[["turn"],1],[["turns"],[{"seat":0,"rack":"бсесрео","bag":86,"tiles":[{"row":6,"col":3,"letter":"б"},{"row":7,"col":3,"letter":"с"}],"score":6}]]],"seq":5}');
INSERT INTO "steps" VALUES(2,5,'{"at":0,"seat":0,"action":{"type":"play","tiles":[{"row":7,"col":7,"letter":"z"},{"row":7,"col":8,"letter":"c"}]},"events":[{"type":"play","seat":0,"tiles":[{"row":7,"col":7,"letter":"z"},{"row":7,"col":8,"letter":"c"}],"words":[{"word":"zc","row":7,"col":7,"across":true,"score":26}],"score":26,"exchanged":0}],"changes":[[["board",7],".......zc......"],[["bag"],"aaaaaaaaabbddeeeeeeeeeeffggghhiiiiiiiijkllmmnnnnnnooooooppqrrrrssssttttttuuuvwwxyy??"],[["racks"],["ceoirou","dledrvl"]],[["scores"],[26,0]],[["turn"],1],[["turns"],[{"seat":0,"rack":"zcceoir","bag":86,"tiles":[{"row":7,"col":7,"letter":"z"},{"row":7,"col":8,"letter":"c"}],"score":26}]]],"seq":5}');
INSERT INTO "steps" VALUES(2,6,'{"at":0,"seat":1,"action":{"type":"play","exchange":"dle"},"events":[{"type":"play","seat":1,"tiles":[],"words":[],"score":0,"exchanged":3}],"changes":[[["bag"],"aaaaaaaaabbddeeeeeeeeeeeffggghhiiiiiiiijklllmmnnnnnnoooooppqrrrrssssttttttuuuwwxyy??"],[["racks"],["ceoirou","drvldov"]],[["turn"],0],[["scoreless_turns"],[0,1]],[["turns"],[{"seat":0,"rack":"zcceoir","bag":86,"tiles":[{"row":7,"col":7,"letter":"z"},{"row":7,"col":8,"letter":"c"}],"score":26},{"seat":1,"rack":"dledrvl","bag":84,"exchange":"dle"}]]],"seq":6}');
INSERT INTO "steps" VALUES(2,7,'{"at":0,"seat":0,"action":{"type":"pass"},"events":[{"type":"pass","seat":0}],"changes":[[["turn"],1],[["scoreless_turns"],[1,1]],[["turns"],[{"seat":0,"rack":"zcceoir","bag":86,"tiles":[{"row":7,"col":7,"letter":"z"},{"row":7,"col":8,"letter":"c"}],"score":26},{"seat":1,"rack":"dledrvl","bag":84,"exchange":"dle"},{"seat":0,"rack":"ceoirou","bag":84}]]],"seq":7}');
INSERT INTO "steps" VALUES(2,8,'{"at":0,"seat":1,"action":{"type":"pass"},"events":[{"type":"pass","seat":1}],"changes":[[["turn"],0],[["scoreless_turns"],[1,2]],[["turns"],[{"seat":0,"rack":"zcceoir","bag":86,"tiles":[{"row":7,"col":7,"letter":"z"},{"row":7,"col":8,"letter":"c"}],"score":26},{"seat":1,"rack":"dledrvl","bag":84,"exchange":"dle"},{"seat":0,"rack":"ceoirou","bag":84},{"seat":1,"rack":"drvldov","bag":84}]]],"seq":8}');
INSERT INTO "steps" VALUES(2,9,'{"at":0,"seat":0,"action":{"type":"pass"},"events":[{"type":"pass","seat":0}],"changes":[[["turn"],1],[["scoreless_turns"],[2,2]],[["turns",4],{"seat":0,"rack":"ceoirou","bag":84}]],"seq":9}');
INSERT INTO "steps" VALUES(2,10,'{"at":0,"seat":1,"action":{"type":"pass"},"events":[{"type":"pass","seat":1}],"changes":[[["turn"],0],[["scoreless_turns"],[2,3]],[["turns",5],{"seat":1,"rack":"drvldov","bag":84}]],"seq":10}');
INSERT INTO "steps" VALUES(2,11,'{"at":0,"seat":0,"action":{"type":"pass"},"events":[{"type":"pass","seat":0},{"type":"rack_counted","seat":0,"tiles":"ceiooru","score":-9},{"type":"rack_counted","seat":1,"tiles":"ddlorvv","score":-15}],"changes":[[["scores"],[17,-15]],[["scoreless_turns"],[3,3]],[["turns",6],{"seat":0,"rack":"ceoirou","bag":84}],[["counted_racks"],[{"type":"rack_counted","seat":0,"tiles":"ceiooru","score":-9},{"type":"rack_counted","seat":1,"tiles":"ddlorvv","score":-15}]],[["ending"],"scoreless"]],"seq":11}');
INSERT INTO "steps" VALUES(3,3,'{"at":4000,"seat":0,"action":{"type":"place","piece":0,"cells":[[4,3],[4,4],[4,5]]},"events":[{"type":"place","seat":0,"piece":0,"cells":[[4,3],[4,4],[4,5]]}],"changes":[[["turn_began"],4000],[["placed"],[[[[4,3],[4,4],[4,5]],null,null,null,null,null]]]],"seq":3}');
INSERT INTO "steps" VALUES(3,4,'{"at":4000,"seat":0,"action":{"type":"place","piece":1,"cells":[[0,3],[1,3],[1,4],[2,3]]},"events":[{"type":"place","seat":0,"piece":1,"cells":[[0,3],[1,3],[1,4],[2,3]]}],"changes":[[["placed"],[[[[4,3],[4,4],[4,5]],[[0,3],[1,3],[1,4],[2,3]],null,null,null,null]]]],"seq":4}');
INSERT INTO "steps" VALUES(3,5,'{"at":4000,"seat":0,"action":{"type":"place","piece":2,"cells":[[2,4],[3,3],[3,4],[3,5]]},"events":[{"type":"place","seat":0,"piece":2,"cells":[[2,4],[3,3],[3,4],[3,5]]}],"changes":[[["placed"],[[[[4,3],[4,4],[4,5]],[[0,3],[1,3],[1,4],[2,3]],[[2,4],[3,3],[3,4],[3,5]],null,null,null]]]],"seq":5}');
INSERT INTO "steps" VALUES(3,6,'{"at":4000,"seat":0,"action":{"type":"place","piece":3,"cells":[[3,1],[3,2],[4,1],[4,2]]},"events":[{"type":"place","seat":0,"piece":3,"cells":[[3,1],[3,2],[4,1],[4,2]]}],"changes":[[["placed"],[[[[4,3],[4,4],[4,5]],[[0,3],[1,3],[1,4],[2,3]],[[2,4],[3,3],[3,4],[3,5]],[[3,1],[3,2],[4,1],[4,2]],null,null]]]],"seq":6}');
INSERT INTO "steps" VALUES(3,7,'{"at":4000,"seat":0,"action":{"type":"place","piece":4,"cells":[[1,1],[1,2],[2,0],[2,1],[2,2]]},"events":[{"type":"place","seat":0,"piece":4,"cells":[[1,1],[1,2],[2,0],[2,1],[2,2]]}],"changes":[[["placed"],[[[[4,3],[4,4],[4,5]],[[0,3],[1,3],[1,4],[2,3]],[[2,4],[3,3],[3,4],[3,5]],[[3,1],[3,2],[4,1],[4,2]],[[1,1],[1,2],[2,0],[2,1],[2,2]],null]]]],"seq":7}');
INSERT INTO "steps" VALUES(3,8,'{"at":4000,"seat":0,"action":{"type":"place","piece":5,"cells":[[5,1],[5,2],[5,3],[5,4],[6,2]]},"events":[{"type":"place","seat":0,"piece":5,"cells":[[5,1],[5,2],[5,3],[5,4],[6,2]]},{"type":"solved","seat":0,"ms":4000}],"changes":[[["placed"],[[[[4,3],[4,4],[4,5]],[[0,3],[1,3],[1,4],[2,3]],[[2,4],[3,3],[3,4],[3,5]],[[3,1],[3,2],[4,1],[4,2]],[[1,1],[1,2],[2,0],[2,1],[2,2]],[[5,1],[5,2],[5,3],[5,4],[6,2]]]]],[["phase"],"solved"],[["ended_at"],4000],[["winner"],0]],"seq":8}');
INSERT INTO "steps" VALUES(5,5,'{"at":3000,"seat":null,"action":{"type":"timer"},"events":[{"type":"reveal"}],"changes":[[["turn_began"],3000],[["phase"],"open"]],"seq":5}');
INSERT INTO "steps" VALUES(5,6,'{"at":3000,"seat":1,"action":{"type":"place","piece":0,"cells":[[0,1],[0,2],[1,0],[1,1]]},"events":[{"type":"place","seat":1,"piece":0,"cells":[[0,1],[0,2],[1,0],[1,1]]}],"changes":[[["placed"],[[null,null,null,null,null,null,null,null],[[[0,1],[0,2],[1,0],[1,1]],null,null,null,null,null,null,null]]]],"seq":6}');
CREATE TABLE tables (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        finished INTEGER NOT NULL,
        record TEXT NOT NULL,
        prepared TEXT,
        first_state TEXT
    );
INSERT INTO "tables" VALUES(1,'4QXF7',0,'{"id":1,"code":"4QXF7","game":"scrabble","options":{"rules":"house","language":"ru","target":100,"board_size":10,"opening_word":"ёлка","check_words":false,"word_list":"standard"},"min_seats":2,"max_seats":8,"private":false,"created":"2026-03-04T12:00:00+00:00","seats":[{"player":1,"ready":true},{"player":2,"ready":true}],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"playing","seq":4,"started_ms":0,"results":null,"daily":null,"counts":true}','{"alphabet":{"language":"ru","title":"Russian","values":{"а":1,"б":3,"в":1,"г":3,"д":2,"е":1,"ж":5,"з":5,"и":1,"й":4,"к":2,"л":2,"м":2,"н":1,"о":1,"п":2,"р":1,"с":1,"т":1,"у":2,"ф":10,"х":5,"ц":5,"ч":5,"ш":8,"щ":10,"ъ":10,"ы":4,"ь":3,"э":8,"ю":8,"я":3},"vowels":"аеёиоуыэюя","read_as":{"ё":"е"},"keys":{"insert":"в","exchange":"у","keep":"м","confirm":"с","yes":"д","no":"н","drop":"о","restore":"г"}},"tiles":"ааааааааббввввггдддеееееееежззииииииийкккллллмммннннннооооооооооопппррррсссссттттттууфхцчшщъыыььэюяя","opening_word":"елка","lists":{"words":"ru","common":"ru.common","rude":"ru.rude"}}','{"seats":2,"left":[],"only_bots_remain":false,"turn_began":0,"rules":"house","alphabet":{"language":"ru","title":"Russian","values":{"а":1,"б":3,"в":1,"г":3,"д":2,"е":1,"ж":5,"з":5,"и":1,"й":4,"к":2,"л":2,"м":2,"н":1,"о":1,"п":2,"р":1,"с":1,"т":1,"у":2,"ф":10,"х":5,"ц":5,"ч":5,"ш":8,"щ":10,"ъ":10,"ы":4,"ь":3,"э":8,"ю":8,"я":3},"vowels":"аеёиоуыэюя","read_as":{"ё":"е"},"keys":{"insert":"в","exchange":"у","keep":"м","confirm":"с","yes":"д","no":"н","drop":"о","restore":"г"}},"lists":{"words":"ru","common":"ru.common","rude":"ru.rude"},"check_words":false,"target":100,"board":["..........","..........","..........","..........","..........","...елка...","..........","..........","..........",".........."],"bonuses":[{"row":3,"col":3,"multiplier":2},{"row":3,"col":7,"multiplier":2},{"row":7,"col":3,"multiplier":2},{"row":7,"col":7,"multiplier":2},{"row":2,"col":2,"multiplier":3},{"row":2,"col":8,"multiplier":3},{"row":8,"col":2,"multiplier":3},{"row":8,"col":8,"multiplier":3},{"row":1,"col":1,"multiplier":4},{"row":1,"col":9,"multiplier":4},{"row":9,"col":1,"multiplier":4},{"row":9,"col":9,"multiplier":4}],"bag":"аааааабввввггдддеееееежззиииииийкккллллмммнннннноооооооооопппррстттттууфхцчшщъыыььэюяя","racks":["бсесрео","трасиса"],"scores":[0,0],"turn":0,"scoreless_turns":[0,0],"turns":[],"counted_racks":[],"ending":null}');
INSERT INTO "tables" VALUES(2,'G4DN9',1,'{"id":2,"code":"G4DN9","game":"scrabble","options":{"rules":"classic","language":"en","check_words":false,"word_list":"standard"},"min_seats":2,"max_seats":4,"private":false,"created":"2026-03-04T12:00:00+00:00","seats":[{"player":1,"ready":true},{"player":2,"ready":true}],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"finished","seq":11,"started_ms":0,"results":[{"seat":0,"place":1,"won":true,"score":17,"details":{"best_play":26}},{"seat":1,"place":2,"won":false,"score":-15,"details":{"best_play":0}}],"daily":null,"counts":true}','{"alphabet":{"language":"en","title":"English","values":{"a":1,"b":3,"c":3,"d":2,"e":1,"f":4,"g":2,"h":4,"i":1,"j":8,"k":5,"l":1,"m":3,"n":1,"o":1,"p":3,"q":10,"r":1,"s":1,"t":1,"u":1,"v":4,"w":4,"x":8,"y":4,"z":10},"vowels":"aeiou","read_as":{},"keys":{}},"tiles":"aaaaaaaaabbccddddeeeeeeeeeeeeffggghhiiiiiiiiijkllllmmnnnnnnooooooooppqrrrrrrssssttttttuuuuvvwwxyyz??","opening_word":"","lists":{"words":"en","common":"en.common","rude":"en.rude"}}','{"seats":2,"left":[],"only_bots_remain":false,"turn_began":0,"rules":"classic","alphabet":{"language":"en","title":"English","values":{"a":1,"b":3,"c":3,"d":2,"e":1,"f":4,"g":2,"h":4,"i":1,"j":8,"k":5,"l":1,"m":3,"n":1,"o":1,"p":3,"q":10,"r":1,"s":1,"t":1,"u":1,"v":4,"w":4,"x":8,"y":4,"z":10},"vowels":"aeiou","read_as":{},"keys":{}},"lists":{"words":"en","common":"en.common","rude":"en.rude"},"check_words":false,"target":null,"board":["...............","...............","...............","...............","...............","...............","...............","...............","...............","...............","...............","...............","...............","...............","..............."],"bonuses":[],"bag":"aaaaaaaaabbddeeeeeeeeeeffggghhiiiiiiiijkllmmnnnnnnoooooooppqrrrrssssttttttuuuuvwwxyy??","racks":["zcceoir","dledrvl"],"scores":[0,0],"turn":0,"scoreless_turns":[0,0],"turns":[],"counted_racks":[],"ending":null}');
INSERT INTO "tables" VALUES(3,'QQ77J',1,'{"id":3,"code":"QQ77J","game":"formform","options":{"level":"daily","day":"2026-03-04"},"min_seats":1,"max_seats":1,"private":false,"created":"2026-03-04T12:00:00+00:00","seats":[{"player":1,"ready":true}],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"finished","seq":8,"started_ms":0,"results":[{"seat":0,"place":1,"won":true,"score":25,"details":{"hints":0,"seconds":4.0}}],"daily":{"name":"formform {\"day\": \"2026-03-04\", \"level\": \"daily\"}","day":"2026-03-04"},"counts":true}','{"target":[[0,3],[1,1],[1,2],[1,3],[1,4],[2,0],[2,1],[2,2],[2,3],[2,4],[3,1],[3,2],[3,3],[3,4],[3,5],[4,1],[4,2],[4,3],[4,4],[4,5],[5,1],[5,2],[5,3],[5,4],[6,2]],"pieces":[[[0,0],[0,1],[0,2]],[[0,0],[0,1],[0,2],[1,1]],[[0,0],[0,1],[0,2],[1,1]],[[0,0],[0,1],[1,0],[1,1]],[[0,0],[0,1],[0,2],[1,1],[1,2]],[[0,0],[1,0],[2,0],[2,1],[3,0]]]}','{"seats":1,"left":[],"only_bots_remain":false,"turn_began":0,"level":"daily","target":[[0,3],[1,1],[1,2],[1,3],[1,4],[2,0],[2,1],[2,2],[2,3],[2,4],[3,1],[3,2],[3,3],[3,4],[3,5],[4,1],[4,2],[4,3],[4,4],[4,5],[5,1],[5,2],[5,3],[5,4],[6,2]],"pieces":[[[0,0],[0,1],[0,2]],[[0,0],[0,1],[0,2],[1,1]],[[0,0],[0,1],[0,2],[1,1]],[[0,0],[0,1],[1,0],[1,1]],[[0,0],[0,1],[0,2],[1,1],[1,2]],[[0,0],[1,0],[2,0],[2,1],[3,0]]],"placed":[[null,null,null,null,null,null]],"phase":"open","starts_at":0,"limit_ms":300000,"ended_at":null,"winner":null,"hints":0}');
INSERT INTO "tables" VALUES(5,'4QCPG',0,'{"id":5,"code":"4QCPG","game":"formform","options":{"level":"battle"},"min_seats":2,"max_seats":4,"private":false,"created":"2026-03-04T12:00:04+00:00","seats":[{"player":2,"ready":true},{"player":3,"ready":true}],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"playing","seq":4,"started_ms":4000,"results":null,"daily":null,"counts":true}','{"target":[[0,1],[0,2],[1,0],[1,1],[1,2],[2,0],[2,1],[2,2],[2,3],[3,0],[3,1],[3,2],[3,3],[4,0],[4,1],[4,2],[4,3],[4,4],[5,1],[5,2],[5,3],[5,4],[6,1],[6,2],[6,3],[6,4],[7,1],[7,2],[7,3],[7,4]],"pieces":[[[0,0],[1,0],[1,1],[2,1]],[[0,0],[0,1]],[[0,0],[1,0],[2,0],[2,1]],[[0,2],[1,0],[1,1],[1,2],[1,3]],[[0,0],[0,1],[1,1],[2,1],[2,2]],[[0,0],[0,1]],[[0,0],[0,1],[1,1],[2,1]],[[0,0],[1,0],[2,0],[3,0]]]}','{"seats":2,"left":[],"only_bots_remain":false,"turn_began":0,"level":"battle","target":[[0,1],[0,2],[1,0],[1,1],[1,2],[2,0],[2,1],[2,2],[2,3],[3,0],[3,1],[3,2],[3,3],[4,0],[4,1],[4,2],[4,3],[4,4],[5,1],[5,2],[5,3],[5,4],[6,1],[6,2],[6,3],[6,4],[7,1],[7,2],[7,3],[7,4]],"pieces":[[[0,0],[1,0],[1,1],[2,1]],[[0,0],[0,1]],[[0,0],[1,0],[2,0],[2,1]],[[0,2],[1,0],[1,1],[1,2],[1,3]],[[0,0],[0,1],[1,1],[2,1],[2,2]],[[0,0],[0,1]],[[0,0],[0,1],[1,1],[2,1]],[[0,0],[1,0],[2,0],[3,0]]],"placed":[[null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null]],"phase":"countdown","starts_at":3000,"limit_ms":null,"ended_at":null,"winner":null,"hints":0}');
CREATE TABLE tokens (
        hash BLOB PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players,
        created REAL NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "tokens" VALUES(X'751AFEE42FA8A0C841B3F480243D7DA96F9BED04A56AB1F08F0E1F0C7CC0F83E',2,1772625600.0);
INSERT INTO "tokens" VALUES(X'877795D692ED3F94D90D3CB70DB654518B25AF61F01BAE388E34A2BF73FF37E5',1,1772625600.0);
INSERT INTO "tokens" VALUES(X'9091F01B38DE0E48521989F97A928F83AC6E4B895D044B0369E55CC75C764C1D',3,1772625600.0);
CREATE INDEX unfinished_tables ON tables (id) WHERE NOT finished;
CREATE INDEX chat_by_table ON chat (table_id);
COMMIT;
