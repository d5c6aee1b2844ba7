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
INSERT INTO "dailies" VALUES('formform {"day": "2026-03-04", "level": "daily"}','{"target":[[0,0],[0,1],[0,2],[0,3],[0,4],[0,5],[1,0],[1,1],[1,2],[1,3],[1,4],[1,5],[1,6],[2,0],[2,1],[2,2],[2,3],[2,4],[2,5],[2,6],[3,2],[3,3],[3,4],[3,5],[3,6]],"pieces":[[[0,1],[1,0],[1,1],[2,1],[3,1]],[[0,1],[0,2],[1,0],[1,1]],[[0,0],[1,0],[1,1],[1,2]],[[0,0],[0,1],[1,0],[1,1],[2,1]],[[0,0],[1,0],[1,1],[2,1]],[[0,0],[0,1],[0,2]]]}');
CREATE TABLE first_tries (
        daily TEXT NOT NULL REFERENCES dailies,
        player INTEGER NOT NULL REFERENCES players,
        table_code TEXT NOT NULL,
        PRIMARY KEY (daily, player)
    ) WITHOUT ROWID;
INSERT INTO "first_tries" VALUES('formform {"day": "2026-03-04", "level": "daily"}',1,'KWXCQ');
INSERT INTO "first_tries" VALUES('formform {"day": "2026-03-04", "level": "daily"}',2,'4JPHR');
CREATE TABLE hall (
        id TEXT NOT NULL,
        starts INTEGER NOT NULL,
        uptime_ms INTEGER NOT NULL
    );
INSERT INTO "hall" VALUES('9f506c379f5f50867c080444649e7ae7',2,8000);
CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL UNIQUE,
        password_hash TEXT,
        created REAL NOT NULL,
        presence INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "players" VALUES(1,'ana','ana','scrypt$16384$8$5$8e1e63097f1cac5fa189059c3e90568f$ba9bd02d69d850291a3ae83bae44d6937158b6a6b1b10470f34adff7ed45fae9',1772625600.0,0);
INSERT INTO "players" VALUES(2,'бо','бо',NULL,1772625600.0,0);
INSERT INTO "players" VALUES(3,'cy','cy',NULL,1772625600.0,0);
CREATE TABLE scores (
        id INTEGER PRIMARY KEY,
        table_id INTEGER NOT NULL REFERENCES tables,
        player INTEGER NOT NULL REFERENCES players,
        record TEXT NOT NULL,
        UNIQUE (player, table_id)
    );
INSERT INTO "scores" VALUES(1,2,1,'{"id":1,"table_id":2,"table":"GVKBM","player":1,"game":"scrabble","board":{"rules":"classic","language":"en"},"finished":1772625600.0,"shared":true,"ranked":true,"won":true,"score":-6,"details":{"best_play":6},"high_score":null,"skill":[27.635389493140497,8.06590141354368],"practice":false}');
INSERT INTO "scores" VALUES(2,2,2,'{"id":2,"table_id":2,"table":"GVKBM","player":2,"game":"scrabble","board":{"rules":"classic","language":"en"},"finished":1772625600.0,"shared":true,"ranked":true,"won":false,"score":-11,"details":{"best_play":0},"high_score":null,"skill":[22.364610506859503,8.06590141354368],"practice":false}');
INSERT INTO "scores" VALUES(3,3,1,'{"id":3,"table_id":3,"table":"KWXCQ","player":1,"game":"formform","board":{"level":"daily","day":"2026-03-04"},"finished":1772625604.0,"shared":false,"ranked":true,"won":true,"score":25,"details":{"hints":0,"seconds":4.0},"high_score":[4,4000],"skill":null,"practice":false}');
INSERT INTO "scores" VALUES(4,6,3,'{"id":4,"table_id":6,"table":"X4FNG","player":3,"game":"wordmatch","board":{"pairs":3},"finished":1772625608.0,"shared":false,"ranked":true,"won":true,"score":3,"details":{"attempts":5,"percent_matched":100.0,"difficulty":0.15},"high_score":[-100.0,-0.15],"skill":null,"practice":false}');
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
INSERT INTO "steps" VALUES(1,5,'{"at":0,"seat":0,"action":{"type":"play","tiles":[{"row":6,"col":3,"letter":"я"},{"row":7,"col":3,"letter":"о"}]},"events":[{"type":"play","seat":0,"tiles":[{"row":6,"col":3,"letter":"я"},{"row":7,"col":3,"letter":"о"}],"words":[{"word":"еяо","row":5,"col":3,"across":false,"score":6}],"score":6,"exchanged":0}],"changes":[[["board",6],"...я......"],[["board",7],"...о......"],[["bonuses"],[{"row":3,"col":3,"multiplier":2},{"row":3,"col":7,"multiplier":2},{"row":7,"col":7,"multiplier":2},{"row":2,"col":2,"multiplier":3},{"row":2,"col":8,"multiplier":3},{"row":8,"col":2,"multiplier":3},{"row":8,"col":8,"multiplier":3},{"row":1,"col":1,"multiplier":4},{"row":1,"col":9,"multiplier":4},{"row":9,"col":1,"multiplier":4},{"row":9,"col":9,"multiplier":4}]],[["bag"],"ааааааббвввггдддеееееееежззииииийкклллмммнннннооооооооппррррссссттттууфхцчшщъыыььэюя"],[["racks"],["твисино","тоапакл"]],[["scores"],[6,0]],[["turn"],1],[["turns"],[{"seat":0,"rack":"яотвиси","bag":86,"tiles":[{"row":6,"col":3,"letter":"я"},{"row":7,"col":3,"letter":"о"}],"score":6}]]],"seq":5}');
INSERT INTO "steps" VALUES(2,5,'{"at":0,"seat":0,"action":{"type":"play","tiles":[{"row":7,"col":7,"letter":"o"},{"row":7,"col":8,"letter":"g"}]},"events":[{"type":"play","seat":0,"tiles":[{"row":7,"col":7,"letter":"o"},{"row":7,"col":8,"letter":"g"}],"words":[{"word":"og","row":7,"col":7,"across":true,"score":6}],"score":6,"exchanged":0}],"changes":[[["board",7],".......og......"],[["bag"],"aaaaaaaaabccdddeeeeeeeefgghiiiiiiiiiklllmmnnnnnnooooooppqrrrrrrsssstttttuuuvvwwxyyz?"],[["racks"],["fe?ebdu","tjeheol"]],[["scores"],[6,0]],[["turn"],1],[["turns"],[{"seat":0,"rack":"ogfe?eb","bag":86,"tiles":[{"row":7,"col":7,"letter":"o"},{"row":7,"col":8,"letter":"g"}],"score":6}]]],"seq":5}');
INSERT INTO "steps" VALUES(2,6,'{"at":0,"seat":1,"action":{"type":"play","exchange":"tje"},"events":[{"type":"play","seat":1,"tiles":[],"words":[],"score":0,"exchanged":3}],"changes":[[["bag"],"aaaaaaaaabccddeeeeeeeeefgghiiiiiiiiijkllmmnnnnnnoooooppqrrrrrrssssttttttuuuvvwwxyyz?"],[["racks"],["fe?ebdu","heoldol"]],[["turn"],0],[["scoreless_turns"],[0,1]],[["turns"],[{"seat":0,"rack":"ogfe?eb","bag":86,"tiles":[{"row":7,"col":7,"letter":"o"},{"row":7,"col":8,"letter":"g"}],"score":6},{"seat":1,"rack":"tjeheol","bag":84,"exchange":"tje"}]]],"seq":6}');
INSERT INTO "steps" VALUES(2,7,'{"at":0,"seat":0,"action":{"type":"pass"},"events":[{"type":"pass","seat":0}],"changes":[[["turn"],1],[["scoreless_turns"],[1,1]],[["turns"],[{"seat":0,"rack":"ogfe?eb","bag":86,"tiles":[{"row":7,"col":7,"letter":"o"},{"row":7,"col":8,"letter":"g"}],"score":6},{"seat":1,"rack":"tjeheol","bag":84,"exchange":"tje"},{"seat":0,"rack":"fe?ebdu","bag":84}]]],"seq":7}');
INSERT INTO "steps" VALUES(2,8,'{"at":0,"seat":1,"action":{"type":"pass"},"events":[{"type":"pass","seat":1}],"changes":[[["turn"],0],[["scoreless_turns"],[1,2]],[["turns"],[{"seat":0,"rack":"ogfe?eb","bag":86,"tiles":[{"row":7,"col":7,"letter":"o"},{"row":7,"col":8,"letter":"g"}],"score":6},{"seat":1,"rack":"tjeheol","bag":84,"exchange":"tje"},{"seat":0,"rack":"fe?ebdu","bag":84},{"seat":1,"rack":"heoldol","bag":84}]]],"seq":8}');
INSERT INTO "steps" VALUES(2,9,'{"at":0,"seat":0,"action":{"type":"pass"},"events":[{"type":"pass","seat":0}],"changes":[[["turn"],1],[["scoreless_turns"],[2,2]],[["turns",4],{"seat":0,"rack":"fe?ebdu","bag":84}]],"seq":9}');
INSERT INTO "steps" VALUES(2,10,'{"at":0,"seat":1,"action":{"type":"pass"},"events":[{"type":"pass","seat":1}],"changes":[[["turn"],0],[["scoreless_turns"],[2,3]],[["turns",5],{"seat":1,"rack":"heoldol","bag":84}]],"seq":10}');
INSERT INTO "steps" VALUES(2,11,'{"at":0,"seat":0,"action":{"type":"pass"},"events":[{"type":"pass","seat":0},{"type":"rack_counted","seat":0,"tiles":"bdeefu?","score":-12},{"type":"rack_counted","seat":1,"tiles":"dehlloo","score":-11}],"changes":[[["scores"],[-6,-11]],[["scoreless_turns"],[3,3]],[["turns",6],{"seat":0,"rack":"fe?ebdu","bag":84}],[["counted_racks"],[{"type":"rack_counted","seat":0,"tiles":"bdeefu?","score":-12},{"type":"rack_counted","seat":1,"tiles":"dehlloo","score":-11}]],[["ending"],"scoreless"]],"seq":11}');
INSERT INTO "steps" VALUES(3,3,'{"at":4000,"seat":0,"action":{"type":"place","piece":0,"cells":[[0,0],[0,1],[0,2],[0,3],[1,1]]},"events":[{"type":"place","seat":0,"piece":0,"cells":[[0,0],[0,1],[0,2],[0,3],[1,1]]}],"changes":[[["turn_began"],4000],[["placed"],[[[[0,0],[0,1],[0,2],[0,3],[1,1]],null,null,null,null,null]]]],"seq":3}');
INSERT INTO "steps" VALUES(3,4,'{"at":4000,"seat":0,"action":{"type":"place","piece":1,"cells":[[2,3],[2,4],[3,2],[3,3]]},"events":[{"type":"place","seat":0,"piece":1,"cells":[[2,3],[2,4],[3,2],[3,3]]}],"changes":[[["placed"],[[[[0,0],[0,1],[0,2],[0,3],[1,1]],[[2,3],[2,4],[3,2],[3,3]],null,null,null,null]]]],"seq":4}');
INSERT INTO "steps" VALUES(3,5,'{"at":4000,"seat":0,"action":{"type":"place","piece":2,"cells":[[1,0],[2,0],[2,1],[2,2]]},"events":[{"type":"place","seat":0,"piece":2,"cells":[[1,0],[2,0],[2,1],[2,2]]}],"changes":[[["placed"],[[[[0,0],[0,1],[0,2],[0,3],[1,1]],[[2,3],[2,4],[3,2],[3,3]],[[1,0],[2,0],[2,1],[2,2]],null,null,null]]]],"seq":5}');
INSERT INTO "steps" VALUES(3,6,'{"at":4000,"seat":0,"action":{"type":"place","piece":3,"cells":[[2,5],[2,6],[3,4],[3,5],[3,6]]},"events":[{"type":"place","seat":0,"piece":3,"cells":[[2,5],[2,6],[3,4],[3,5],[3,6]]}],"changes":[[["placed"],[[[[0,0],[0,1],[0,2],[0,3],[1,1]],[[2,3],[2,4],[3,2],[3,3]],[[1,0],[2,0],[2,1],[2,2]],[[2,5],[2,6],[3,4],[3,5],[3,6]],null,null]]]],"seq":6}');
INSERT INTO "steps" VALUES(3,7,'{"at":4000,"seat":0,"action":{"type":"place","piece":4,"cells":[[0,4],[0,5],[1,5],[1,6]]},"events":[{"type":"place","seat":0,"piece":4,"cells":[[0,4],[0,5],[1,5],[1,6]]}],"changes":[[["placed"],[[[[0,0],[0,1],[0,2],[0,3],[1,1]],[[2,3],[2,4],[3,2],[3,3]],[[1,0],[2,0],[2,1],[2,2]],[[2,5],[2,6],[3,4],[3,5],[3,6]],[[0,4],[0,5],[1,5],[1,6]],null]]]],"seq":7}');
INSERT INTO "steps" VALUES(3,8,'{"at":4000,"seat":0,"action":{"type":"place","piece":5,"cells":[[1,2],[1,3],[1,4]]},"events":[{"type":"place","seat":0,"piece":5,"cells":[[1,2],[1,3],[1,4]]},{"type":"solved","seat":0,"ms":4000}],"changes":[[["placed"],[[[[0,0],[0,1],[0,2],[0,3],[1,1]],[[2,3],[2,4],[3,2],[3,3]],[[1,0],[2,0],[2,1],[2,2]],[[2,5],[2,6],[3,4],[3,5],[3,6]],[[0,4],[0,5],[1,5],[1,6]],[[1,2],[1,3],[1,4]]]]],[["phase"],"solved"],[["ended_at"],4000],[["winner"],0]],"seq":8}');
INSERT INTO "steps" VALUES(5,5,'{"at":3000,"seat":null,"action":{"type":"timer"},"events":[{"type":"reveal"}],"changes":[[["turn_began"],3000],[["phase"],"open"]],"seq":5}');
INSERT INTO "steps" VALUES(5,6,'{"at":3000,"seat":1,"action":{"type":"place","piece":0,"cells":[[0,4],[1,4],[1,5]]},"events":[{"type":"place","seat":1,"piece":0,"cells":[[0,4],[1,4],[1,5]]}],"changes":[[["placed"],[[null,null,null,null,null,null,null,null],[[[0,4],[1,4],[1,5]],null,null,null,null,null,null,null]]]],"seq":6}');
INSERT INTO "steps" VALUES(6,3,'{"at":0,"seat":0,"action":{"type":"flip","position":0},"events":[{"type":"flip","seat":0,"position":0,"face":"wall"}],"changes":[[["up"],[0]],[["first_flip_at"],0],[["last_flip_at"],0],[["seen"],[0]]],"seq":3}');
INSERT INTO "steps" VALUES(6,4,'{"at":0,"seat":0,"action":{"type":"flip","position":1},"events":[{"type":"flip","seat":0,"position":1,"face":"das Kleid"},{"type":"miss","seat":0,"positions":[0,1]}],"changes":[[["up"],[0,1]],[["turn_back_at"],2000],[["attempts"],1],[["seen"],[0,1]]],"seq":4}');
INSERT INTO "steps" VALUES(6,5,'{"at":0,"seat":0,"action":{"type":"flip","position":0},"events":[{"type":"turn_back","positions":[0,1]},{"type":"flip","seat":0,"position":0,"face":"wall"}],"changes":[[["up"],[0]],[["turn_back_at"],null]],"seq":5}');
INSERT INTO "steps" VALUES(6,6,'{"at":0,"seat":0,"action":{"type":"flip","position":1},"events":[{"type":"flip","seat":0,"position":1,"face":"das Kleid"},{"type":"miss","seat":0,"positions":[0,1]}],"changes":[[["up"],[0,1]],[["turn_back_at"],2000],[["attempts"],2]],"seq":6}');
INSERT INTO "steps" VALUES(6,7,'{"at":0,"seat":0,"action":{"type":"flip","position":0},"events":[{"type":"turn_back","positions":[0,1]},{"type":"flip","seat":0,"position":0,"face":"wall"}],"changes":[[["up"],[0]],[["turn_back_at"],null]],"seq":7}');
INSERT INTO "steps" VALUES(6,8,'{"at":0,"seat":0,"action":{"type":"flip","position":3},"events":[{"type":"flip","seat":0,"position":3,"face":"die Wand"},{"type":"match","seat":0,"positions":[0,3]}],"changes":[[["taken_by",0],0],[["taken_by",3],0],[["up"],[]],[["attempts"],3],[["scores"],[1]],[["seen"],[0,1,3]]],"seq":8}');
INSERT INTO "steps" VALUES(6,9,'{"at":0,"seat":0,"action":{"type":"flip","position":1},"events":[{"type":"flip","seat":0,"position":1,"face":"das Kleid"}],"changes":[[["up"],[1]]],"seq":9}');
INSERT INTO "steps" VALUES(6,10,'{"at":0,"seat":0,"action":{"type":"flip","position":5},"events":[{"type":"flip","seat":0,"position":5,"face":"dress"},{"type":"match","seat":0,"positions":[1,5]}],"changes":[[["taken_by",1],0],[["taken_by",5],0],[["up"],[]],[["attempts"],4],[["scores"],[2]],[["seen"],[0,1,3,5]]],"seq":10}');
INSERT INTO "steps" VALUES(6,11,'{"at":0,"seat":0,"action":{"type":"flip","position":2},"events":[{"type":"flip","seat":0,"position":2,"face":"die Zwiebel"}],"changes":[[["up"],[2]],[["seen",4],2]],"seq":11}');
INSERT INTO "steps" VALUES(6,12,'{"at":0,"seat":0,"action":{"type":"flip","position":4},"events":[{"type":"flip","seat":0,"position":4,"face":"onion"},{"type":"match","seat":0,"positions":[2,4]}],"changes":[[["taken_by",2],0],[["taken_by",4],0],[["up"],[]],[["attempts"],5],[["scores"],[3]],[["seen",5],4]],"seq":12}');
CREATE TABLE studied (
        player INTEGER NOT NULL REFERENCES players,
        front TEXT NOT NULL,
        back TEXT NOT NULL,
        record TEXT NOT NULL,
        PRIMARY KEY (player, front, back)
    ) WITHOUT ROWID;
CREATE TABLE tables (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        finished INTEGER NOT NULL,
        record TEXT NOT NULL,
        prepared TEXT,
        first_state TEXT
    );
INSERT INTO "tables" VALUES(1,'MX3QK',0,'{"id":1,"code":"MX3QK","game":"scrabble","options":{"rules":"house","language":"ru","target":100,"board_size":10,"opening_word":"ёлка","check_words":false,"word_list":"standard"},"min_seats":2,"max_seats":8,"private":false,"created":"2026-03-04T12:00:00+00:00","seats":[{"player":1,"ready":true},{"player":2,"ready":true}],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"playing","seq":4,"started_ms":0,"results":null,"opened_by":1,"daily":null,"counts":true}','{"alphabet":{"language":"ru","title":"Russian","values":{"а":1,"б":3,"в":1,"г":3,"д":2,"е":1,"ж":5,"з":5,"и":1,"й":4,"к":2,"л":2,"м":2,"н":1,"о":1,"п":2,"р":1,"с":1,"т":1,"у":2,"ф":10,"х":5,"ц":5,"ч":5,"ш":8,"щ":10,"ъ":10,"ы":4,"ь":3,"э":8,"ю":8,"я":3},"vowels":"аеёиоуыэюя","read_as":{"ё":"е"},"keys":{"insert":"в","exchange":"у","keep":"м","confirm":"с","yes":"д","no":"н","drop":"о","restore":"г"}},"tiles":"ааааааааббввввггдддеееееееежззииииииийкккллллмммннннннооооооооооопппррррсссссттттттууфхцчшщъыыььэюяя","opening_word":"елка","lists":{"words":"ru","common":"ru.common","rude":"ru.rude"}}','{"seats":2,"left":[],"only_bots_remain":false,"turn_began":0,"rules":"house","alphabet":{"language":"ru","title":"Russian","values":{"а":1,"б":3,"в":1,"г":3,"д":2,"е":1,"ж":5,"з":5,"и":1,"й":4,"к":2,"л":2,"м":2,"н":1,"о":1,"п":2,"р":1,"с":1,"т":1,"у":2,"ф":10,"х":5,"ц":5,"ч":5,"ш":8,"щ":10,"ъ":10,"ы":4,"ь":3,"э":8,"ю":8,"я":3},"vowels":"аеёиоуыэюя","read_as":{"ё":"е"},"keys":{"insert":"в","exchange":"у","keep":"м","confirm":"с","yes":"д","no":"н","drop":"о","restore":"г"}},"lists":{"words":"ru","common":"ru.common","rude":"ru.rude"},"check_words":false,"target":100,"board":["..........","..........","..........","..........","..........","...елка...","..........","..........","..........",".........."],"bonuses":[{"row":3,"col":3,"multiplier":2},{"row":3,"col":7,"multiplier":2},{"row":7,"col":3,"multiplier":2},{"row":7,"col":7,"multiplier":2},{"row":2,"col":2,"multiplier":3},{"row":2,"col":8,"multiplier":3},{"row":8,"col":2,"multiplier":3},{"row":8,"col":8,"multiplier":3},{"row":1,"col":1,"multiplier":4},{"row":1,"col":9,"multiplier":4},{"row":9,"col":1,"multiplier":4},{"row":9,"col":9,"multiplier":4}],"bag":"ааааааббвввггдддеееееееежззииииийкклллмммнннннноооооооооппррррссссттттууфхцчшщъыыььэюя","racks":["яотвиси","тоапакл"],"scores":[0,0],"turn":0,"scoreless_turns":[0,0],"turns":[],"counted_racks":[],"ending":null}');
INSERT INTO "tables" VALUES(2,'GVKBM',1,'{"id":2,"code":"GVKBM","game":"scrabble","options":{"rules":"classic","language":"en","check_words":false,"word_list":"standard"},"min_seats":2,"max_seats":4,"private":false,"created":"2026-03-04T12:00:00+00:00","seats":[{"player":1,"ready":true},{"player":2,"ready":true}],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"finished","seq":11,"started_ms":0,"results":[{"seat":0,"place":1,"won":true,"score":-6,"details":{"best_play":6}},{"seat":1,"place":2,"won":false,"score":-11,"details":{"best_play":0}}],"opened_by":1,"daily":null,"counts":true}','{"alphabet":{"language":"en","title":"English","values":{"a":1,"b":3,"c":3,"d":2,"e":1,"f":4,"g":2,"h":4,"i":1,"j":8,"k":5,"l":1,"m":3,"n":1,"o":1,"p":3,"q":10,"r":1,"s":1,"t":1,"u":1,"v":4,"w":4,"x":8,"y":4,"z":10},"vowels":"aeiou","read_as":{},"keys":{}},"tiles":"aaaaaaaaabbccddddeeeeeeeeeeeeffggghhiiiiiiiiijkllllmmnnnnnnooooooooppqrrrrrrssssttttttuuuuvvwwxyyz??","opening_word":"","lists":{"words":"en","common":"en.common","rude":"en.rude"}}','{"seats":2,"left":[],"only_bots_remain":false,"turn_began":0,"rules":"classic","alphabet":{"language":"en","title":"English","values":{"a":1,"b":3,"c":3,"d":2,"e":1,"f":4,"g":2,"h":4,"i":1,"j":8,"k":5,"l":1,"m":3,"n":1,"o":1,"p":3,"q":10,"r":1,"s":1,"t":1,"u":1,"v":4,"w":4,"x":8,"y":4,"z":10},"vowels":"aeiou","read_as":{},"keys":{}},"lists":{"words":"en","common":"en.common","rude":"en.rude"},"check_words":false,"target":null,"board":["...............","...............","...............","...............","...............","...............","...............","...............","...............","...............","...............","...............","...............","...............","..............."],"bonuses":[],"bag":"aaaaaaaaabccddddeeeeeeeefgghiiiiiiiiiklllmmnnnnnnooooooppqrrrrrrsssstttttuuuuvvwwxyyz?","racks":["ogfe?eb","tjeheol"],"scores":[0,0],"turn":0,"scoreless_turns":[0,0],"turns":[],"counted_racks":[],"ending":null}');
INSERT INTO "tables" VALUES(3,'KWXCQ',1,'{"id":3,"code":"KWXCQ","game":"formform","options":{"level":"daily","day":"2026-03-04"},"min_seats":1,"max_seats":1,"private":false,"created":"2026-03-04T12:00:00+00:00","seats":[{"player":1,"ready":true}],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"finished","seq":8,"started_ms":0,"results":[{"seat":0,"place":1,"won":true,"score":25,"details":{"hints":0,"seconds":4.0}}],"opened_by":1,"daily":{"name":"formform {\"day\": \"2026-03-04\", \"level\": \"daily\"}","day":"2026-03-04"},"counts":true}','{"target":[[0,0],[0,1],[0,2],[0,3],[0,4],[0,5],[1,0],[1,1],[1,2],[1,3],[1,4],[1,5],[1,6],[2,0],[2,1],[2,2],[2,3],[2,4],[2,5],[2,6],[3,2],[3,3],[3,4],[3,5],[3,6]],"pieces":[[[0,1],[1,0],[1,1],[2,1],[3,1]],[[0,1],[0,2],[1,0],[1,1]],[[0,0],[1,0],[1,1],[1,2]],[[0,0],[0,1],[1,0],[1,1],[2,1]],[[0,0],[1,0],[1,1],[2,1]],[[0,0],[0,1],[0,2]]]}','{"seats":1,"left":[],"only_bots_remain":false,"turn_began":0,"level":"daily","target":[[0,0],[0,1],[0,2],[0,3],[0,4],[0,5],[1,0],[1,1],[1,2],[1,3],[1,4],[1,5],[1,6],[2,0],[2,1],[2,2],[2,3],[2,4],[2,5],[2,6],[3,2],[3,3],[3,4],[3,5],[3,6]],"pieces":[[[0,1],[1,0],[1,1],[2,1],[3,1]],[[0,1],[0,2],[1,0],[1,1]],[[0,0],[1,0],[1,1],[1,2]],[[0,0],[0,1],[1,0],[1,1],[2,1]],[[0,0],[1,0],[1,1],[2,1]],[[0,0],[0,1],[0,2]]],"placed":[[null,null,null,null,null,null]],"phase":"open","starts_at":0,"limit_ms":300000,"ended_at":null,"winner":null,"hints":0}');
INSERT INTO "tables" VALUES(5,'WR9X7',0,'{"id":5,"code":"WR9X7","game":"formform","options":{"level":"battle"},"min_seats":2,"max_seats":4,"private":false,"created":"2026-03-04T12:00:04+00:00","seats":[{"player":2,"ready":true},{"player":3,"ready":true}],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"playing","seq":4,"started_ms":4000,"results":null,"opened_by":2,"daily":null,"counts":true}','{"target":[[0,4],[1,1],[1,2],[1,3],[1,4],[1,5],[2,1],[2,2],[2,3],[2,4],[2,5],[3,0],[3,1],[3,2],[3,3],[3,4],[3,5],[4,0],[4,1],[4,2],[4,3],[4,4],[4,5],[5,0],[5,1],[5,2],[5,3],[5,4],[6,2],[6,3],[6,4]],"pieces":[[[0,1],[1,0],[1,1]],[[0,0],[1,0],[1,1],[2,0]],[[0,2],[1,0],[1,1],[1,2]],[[0,0],[0,1],[1,0],[1,1]],[[0,0],[0,1],[1,0],[1,1]],[[0,0],[0,1],[1,1]],[[0,2],[1,0],[1,1],[1,2],[2,0]],[[0,1],[1,0],[1,1],[2,1]]]}','{"seats":2,"left":[],"only_bots_remain":false,"turn_began":0,"level":"battle","target":[[0,4],[1,1],[1,2],[1,3],[1,4],[1,5],[2,1],[2,2],[2,3],[2,4],[2,5],[3,0],[3,1],[3,2],[3,3],[3,4],[3,5],[4,0],[4,1],[4,2],[4,3],[4,4],[4,5],[5,0],[5,1],[5,2],[5,3],[5,4],[6,2],[6,3],[6,4]],"pieces":[[[0,1],[1,0],[1,1]],[[0,0],[1,0],[1,1],[2,0]],[[0,2],[1,0],[1,1],[1,2]],[[0,0],[0,1],[1,0],[1,1]],[[0,0],[0,1],[1,0],[1,1]],[[0,0],[0,1],[1,1]],[[0,2],[1,0],[1,1],[1,2],[2,0]],[[0,1],[1,0],[1,1],[2,1]]],"placed":[[null,null,null,null,null,null,null,null],[null,null,null,null,null,null,null,null]],"phase":"countdown","starts_at":3000,"limit_ms":null,"ended_at":null,"winner":null,"hints":0}');
INSERT INTO "tables" VALUES(6,'X4FNG',1,'{"id":6,"code":"X4FNG","game":"wordmatch","options":{"deck":"german","pairs":3,"max_attempts":20,"review":false,"reveal_ms":2000},"min_seats":1,"max_seats":6,"private":false,"created":"2026-03-04T12:00:08+00:00","seats":[{"player":3,"ready":true}],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"finished","seq":12,"started_ms":8000,"results":[{"seat":0,"place":1,"won":true,"score":3,"details":{"attempts":5,"percent_matched":100.0,"difficulty":0.15}}],"opened_by":3,"daily":null,"counts":true}','[["die Wand","wall",true,true],["das Kleid","dress",true,true],["die Zwiebel","onion",true,true]]','{"seats":1,"left":[],"only_bots_remain":false,"turn_began":0,"faces":["wall","das Kleid","die Zwiebel","die Wand","onion","dress"],"pair_of":[0,1,2,0,2,1],"sides":["back","front","front","front","back","back"],"card_back":null,"max_attempts":20,"reveal_ms":2000,"taken_by":[null,null,null,null,null,null],"up":[],"turn_back_at":null,"turn":0,"attempts":0,"scores":[0],"first_flip_at":null,"last_flip_at":null,"deck":"german","review":false,"lone_faces":[[true,true],[true,true],[true,true]],"seen":[],"trials":[]}');
CREATE TABLE tokens (
        hash BLOB PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players,
        created REAL NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "tokens" VALUES(X'7D1C34C8D073D51E9543F426AF441418B3A9DC8A48A39C27212305C89D7818D1',3,1772625600.0);
INSERT INTO "tokens" VALUES(X'9C063C043D241C44845BF77D4EA3B8BFD9D4D0F32D9467D15247216E93111BE8',1,1772625600.0);
INSERT INTO "tokens" VALUES(X'D9EF4FAEE913B018DD7DFE6D8E3DA71374D46BB607C573D3C11218FF096E2A4B',2,1772625600.0);
CREATE INDEX unfinished_tables ON tables (id) WHERE NOT finished;
CREATE INDEX chat_by_table ON chat (table_id);
CREATE INDEX studied_by_back ON studied (player, back);
COMMIT;
