PRAGMA application_id = 1196248660;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE chat (
        id INTEGER PRIMARY KEY,
        table_id INTEGER REFERENCES tables ON DELETE CASCADE,  -- NULL is the lobby.
        seq INTEGER NOT NULL,
        player INTEGER NOT NULL REFERENCES players,
        text TEXT NOT NULL,
        date TEXT NOT NULL
    );
INSERT INTO "chat" VALUES(1,2,9,2,'well played','2026-03-04T12:00:00+00:00');
INSERT INTO "chat" VALUES(2,NULL,0,1,'hello','2026-03-04T12:00:00+00:00');
CREATE TABLE hall (
        id TEXT NOT NULL,
        starts INTEGER NOT NULL,
        uptime_ms INTEGER NOT NULL
    );
INSERT INTO "hall" VALUES('8484c79962457b3c4d644871598d0c71',1,0);
CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL UNIQUE,
        password_hash TEXT,
        created REAL NOT NULL,
        presence INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "players" VALUES(1,'ana','ana','scrypt$16384$8$5$a71238548a5be651987be8f14ed99fb4$f68925b73a656f0c4ddcb6fe8b9219e4a6231b57d6a5f27b87debc74519992cf',1772625600.0,0);
INSERT INTO "players" VALUES(2,'бен','бен',NULL,1772625600.0,0);
CREATE TABLE scores (
        id INTEGER PRIMARY KEY,
        table_id INTEGER NOT NULL REFERENCES tables,
        player INTEGER NOT NULL REFERENCES players,
        record TEXT NOT NULL,
        UNIQUE (player, table_id)
    );
INSERT INTO "scores" VALUES(1,1,1,'{"id":1,"table_id":1,"table":"FJHNX","player":1,"game":"wordmatch","board":{"pairs":2},"finished":1772625600.0,"shared":false,"ranked":true,"won":true,"score":2,"details":{"attempts":2,"percent_matched":100.0,"difficulty":0.6666666666666666},"high_score":[-100.0,-0.6666666666666666],"skill":null,"practice":false}');
INSERT INTO "scores" VALUES(2,2,1,'{"id":2,"table_id":2,"table":"KZJWK","player":1,"game":"pairs","board":{"pairs":2},"finished":1772625600.0,"shared":true,"ranked":true,"won":true,"score":2,"details":{"attempts":2,"seconds":0.0},"high_score":null,"skill":[27.635389493140497,8.06590141354368],"practice":false}');
INSERT INTO "scores" VALUES(3,2,2,'{"id":3,"table_id":2,"table":"KZJWK","player":2,"game":"pairs","board":{"pairs":2},"finished":1772625600.0,"shared":true,"ranked":true,"won":false,"score":0,"details":{"attempts":2,"seconds":0.0},"high_score":null,"skill":[22.364610506859503,8.06590141354368],"practice":false}');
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
INSERT INTO "steps" VALUES(1,3,'{"at":0,"seat":0,"action":{"type":"flip","position":0},"events":[{"type":"flip","seat":0,"position":0,"face":"today"}],"changes":[[["up"],[0]],[["first_flip_at"],0],[["last_flip_at"],0]],"seq":3}');
INSERT INTO "steps" VALUES(1,4,'{"at":0,"seat":0,"action":{"type":"flip","position":3},"events":[{"type":"flip","seat":0,"position":3,"face":"heute"},{"type":"match","seat":0,"positions":[0,3]}],"changes":[[["taken_by"],[0,null,null,0]],[["up"],[]],[["attempts"],1],[["scores"],[1]]],"seq":4}');
INSERT INTO "steps" VALUES(1,5,'{"at":0,"seat":0,"action":{"type":"flip","position":1},"events":[{"type":"flip","seat":0,"position":1,"face":"das Gras"}],"changes":[[["up"],[1]]],"seq":5}');
INSERT INTO "steps" VALUES(1,6,'{"at":0,"seat":0,"action":{"type":"flip","position":2},"events":[{"type":"flip","seat":0,"position":2,"face":"grass"},{"type":"match","seat":0,"positions":[1,2]}],"changes":[[["taken_by"],[0,0,0,0]],[["up"],[]],[["attempts"],2],[["scores"],[2]]],"seq":6}');
INSERT INTO "steps" VALUES(2,5,'{"at":0,"seat":0,"action":{"type":"flip","position":0},"events":[{"type":"flip","seat":0,"position":0,"face":"🐧"}],"changes":[[["up"],[0]],[["first_flip_at"],0],[["last_flip_at"],0]],"seq":5}');
INSERT INTO "steps" VALUES(2,6,'{"at":0,"seat":0,"action":{"type":"flip","position":3},"events":[{"type":"flip","seat":0,"position":3,"face":"🐧"},{"type":"match","seat":0,"positions":[0,3]}],"changes":[[["taken_by"],[0,null,null,0]],[["up"],[]],[["attempts"],1],[["scores"],[1,0]]],"seq":6}');
INSERT INTO "steps" VALUES(2,7,'{"at":0,"seat":0,"action":{"type":"flip","position":1},"events":[{"type":"flip","seat":0,"position":1,"face":"🐠"}],"changes":[[["up"],[1]]],"seq":7}');
INSERT INTO "steps" VALUES(2,8,'{"at":0,"seat":0,"action":{"type":"flip","position":2},"events":[{"type":"flip","seat":0,"position":2,"face":"🐠"},{"type":"match","seat":0,"positions":[1,2]}],"changes":[[["taken_by"],[0,0,0,0]],[["up"],[]],[["attempts"],2],[["scores"],[2,0]]],"seq":8}');
INSERT INTO "steps" VALUES(3,5,'{"at":0,"seat":0,"action":{"type":"flip","position":0},"events":[{"type":"flip","seat":0,"position":0,"face":"โต๊ะ"}],"changes":[[["up"],[0]],[["first_flip_at"],0],[["last_flip_at"],0]],"seq":5}');
INSERT INTO "steps" VALUES(3,6,'{"at":0,"seat":0,"action":{"type":"flip","position":2},"events":[{"type":"flip","seat":0,"position":2,"face":"to swim"},{"type":"miss","seat":0,"positions":[0,2]}],"changes":[[["up"],[0,2]],[["turn_back_at"],2000],[["turn"],1],[["attempts"],1]],"seq":6}');
INSERT INTO "steps" VALUES(4,4,'{"at":0,"seat":null,"action":{"type":"timer"},"events":[{"type":"card","seat":0,"flip":1,"card":"QD"}],"changes":[[["hands"],[["3S","2H","4D","4S","8C","7C","2D","10C","6C","10S","9H","9S","9C","4H","7S","2S","AD","KC","AS","6S","4C","6H","2C","JS","KH"],["KS","AH","9D","8D","3D","10H","8S","QC","QH","QS","6D","3H","JH","AC","3C","8H","KD","JD","7D","10D","5C","7H","5H","5S","JC","5D"]]],[["pile"],["QD"]],[["phase"],"open"],[["turn"],1],[["flip"],1],[["why_not"],"there was only one card"],[["challenger"],0],[["chances"],1]],"seq":4}');
INSERT INTO "steps" VALUES(4,5,'{"at":100,"seat":0,"action":{"type":"slap","flip":1,"reaction_ms":90.0},"events":[{"type":"false_slap","seat":0,"flip":1,"cards":2,"reason":"there was only one card"}],"changes":[[["turn_began"],100],[["answered"],[0]],[["owing"],[0]]],"seq":5,"request_id":"r1"}');
CREATE TABLE tables (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        finished INTEGER NOT NULL,
        record TEXT NOT NULL,
        prepared TEXT,
        first_state TEXT
    );
INSERT INTO "tables" VALUES(1,'FJHNX',1,'{"id":1,"code":"FJHNX","game":"wordmatch","options":{"deck":"german","pairs":2,"max_attempts":3,"reveal_ms":2000},"min_seats":1,"max_seats":6,"private":false,"created":"2026-03-04T12:00:00+00:00","seats":[{"player":1,"ready":true}],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"finished","seq":6,"started_ms":0,"results":[{"seat":0,"place":1,"won":true,"score":2,"details":{"attempts":2,"percent_matched":100.0,"difficulty":0.6666666666666666}}]}','[["das Gras","grass"],["heute","today"]]','{"seats":1,"left":[],"only_bots_remain":false,"turn_began":0,"faces":["today","das Gras","grass","heute"],"pair_of":[1,0,0,1],"sides":["back","front","back","front"],"card_back":null,"max_attempts":3,"reveal_ms":2000,"taken_by":[null,null,null,null],"up":[],"turn_back_at":null,"turn":0,"attempts":0,"scores":[0],"first_flip_at":null,"last_flip_at":null}');
INSERT INTO "tables" VALUES(2,'KZJWK',1,'{"id":2,"code":"KZJWK","game":"pairs","options":{"pictures":"animals","pairs":2,"reveal_ms":1000,"match_ms":750},"min_seats":1,"max_seats":6,"private":false,"created":"2026-03-04T12:00:00+00:00","seats":[{"player":1,"ready":true},{"player":2,"ready":true}],"turn_seconds":null,"lineup":[],"rematch":"QGQPJ","spectators":[],"status":"finished","seq":10,"started_ms":0,"results":[{"seat":0,"place":1,"won":true,"score":2,"details":{"attempts":2,"seconds":0.0}},{"seat":1,"place":2,"won":false,"score":0,"details":{"attempts":2,"seconds":0.0}}]}','{"back":"❖","pictures":["🐧","🐠"]}','{"seats":2,"left":[],"only_bots_remain":false,"turn_began":0,"faces":["🐧","🐠","🐠","🐧"],"pair_of":[0,1,1,0],"sides":null,"card_back":"❖","max_attempts":null,"reveal_ms":1000,"taken_by":[null,null,null,null],"up":[],"turn_back_at":null,"turn":0,"attempts":0,"scores":[0,0],"first_flip_at":null,"last_flip_at":null}');
INSERT INTO "tables" VALUES(3,'D93DK',0,'{"id":3,"code":"D93DK","game":"wordmatch","options":{"deck":"thai","pairs":2,"max_attempts":4,"reveal_ms":2000},"min_seats":1,"max_seats":6,"private":false,"created":"2026-03-04T12:00:00+00:00","seats":[{"player":1,"ready":true},{"player":2,"ready":true}],"turn_seconds":30,"lineup":[],"rematch":null,"spectators":[],"status":"playing","seq":4,"started_ms":0,"results":null}','[["โต๊ะ","table"],["ว่ายน้ำ","to swim"]]','{"seats":2,"left":[],"only_bots_remain":false,"turn_began":0,"faces":["โต๊ะ","table","to swim","ว่ายน้ำ"],"pair_of":[0,0,1,1],"sides":["front","back","back","front"],"card_back":null,"max_attempts":null,"reveal_ms":2000,"taken_by":[null,null,null,null],"up":[],"turn_back_at":null,"turn":0,"attempts":0,"scores":[0,0],"first_flip_at":null,"last_flip_at":null}');
INSERT INTO "tables" VALUES(4,'4VTGJ',0,'{"id":4,"code":"4VTGJ","game":"ratscrew","options":{"rules":"standard","pace":"lockstep","max_flips":0,"flip_ms":0},"min_seats":2,"max_seats":8,"private":false,"created":"2026-03-04T12:00:00+00:00","seats":[{"player":2,"ready":true},{"bot":"hard","ready":true}],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"playing","seq":3,"started_ms":0,"results":null}','null','{"seats":2,"left":[],"only_bots_remain":false,"turn_began":0,"rules":"standard","lockstep":true,"flip_ms":0,"max_flips":0,"hands":[["3S","2H","4D","4S","8C","7C","2D","10C","6C","10S","9H","9S","9C","4H","7S","2S","AD","KC","AS","6S","4C","6H","2C","JS","KH","QD"],["KS","AH","9D","8D","3D","10H","8S","QC","QH","QS","6D","3H","JH","AC","3C","8H","KD","JD","7D","10D","5C","7H","5H","5S","JC","5D"]],"pile":[],"phase":"between","next_card_at":0,"turn":0,"flip":0,"turned_by":0,"turned_at":0,"slappable":null,"why_not":"","challenger":null,"chances":0,"answered":[],"slaps":[],"owing":[],"came_late":[],"reactions":[[],[]],"last_haul":null}');
INSERT INTO "tables" VALUES(5,'QGQPJ',0,'{"id":5,"code":"QGQPJ","game":"pairs","options":{"pictures":"animals","pairs":2,"reveal_ms":1000,"match_ms":750},"min_seats":2,"max_seats":6,"private":false,"created":"2026-03-04T12:00:00+00:00","seats":[{"player":1,"ready":true}],"turn_seconds":null,"lineup":[2,1],"rematch":null,"spectators":[],"status":"waiting","seq":2,"started_ms":0,"results":null}','{"back":"❖","pictures":["🐵","🦊"]}',NULL);
CREATE TABLE tokens (
        hash BLOB PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players,
        created REAL NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "tokens" VALUES(X'19B6B9545CAD1B42FD3C6D858AFEF5BED5647DEAEE80DF436AFF0076227727D0',2,1772625600.0);
INSERT INTO "tokens" VALUES(X'E0CBDFE7C18C9BD39BCFF53BDB74951C6146AF5D88ACCC107ACAC16FEF2179C5',1,1772625600.0);
CREATE INDEX unfinished_tables ON tables (id) WHERE NOT finished;
CREATE INDEX chat_by_table ON chat (table_id);
COMMIT;
