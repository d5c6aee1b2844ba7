PRAGMA application_id = 1196248660;
PRAGMA user_version = 3;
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
CREATE TABLE first_tries (
        daily TEXT NOT NULL REFERENCES dailies,
        player INTEGER NOT NULL REFERENCES players,
        table_code TEXT NOT NULL,
        PRIMARY KEY (daily, player)
    ) WITHOUT ROWID;
CREATE TABLE hall (
        id TEXT NOT NULL,
        starts INTEGER NOT NULL,
        uptime_ms INTEGER NOT NULL
    , house_rules TEXT NOT NULL DEFAULT '{}', link_secret BLOB);
INSERT INTO "hall" VALUES('ec398d794fde541909e60d7c91a29484',2,0,'{"chat":false,"games":["pairs","wordmatch"],"announcement":{"text":"Hello","date":"2026-03-04T12:00:00+00:00"}}',X'DA668CD6210EA240C9BAA4FB442DC93671CD7E3B75AF1FC93CC4E8754714EC86');
CREATE TABLE identities (
        issuer TEXT NOT NULL,
        subject TEXT NOT NULL,
        player INTEGER NOT NULL REFERENCES players,
        PRIMARY KEY (issuer, subject)
    ) WITHOUT ROWID;
INSERT INTO "identities" VALUES('https://accounts.google.com','1080',2);
CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL UNIQUE,
        password_hash TEXT,
        created REAL NOT NULL,
        presence INTEGER NOT NULL DEFAULT 0
    , status TEXT NOT NULL DEFAULT 'active', muted INTEGER NOT NULL DEFAULT 0, email TEXT, wants_reminders INTEGER NOT NULL DEFAULT 0, reminded REAL NOT NULL DEFAULT 0);
INSERT INTO "players" VALUES(1,'ana','ana','scrypt$16384$8$5$ef2ae6e5f408502193dd84bffe6ad206$a222eb0f3469ecfc9f329f560d6983f831f404ff4846ac79f06c28cc3d190144',1772625600.0,0,'active',0,'ana@example.org',1,0.0);
INSERT INTO "players" VALUES(2,'бо','бо',NULL,1772625600.0,0,'active',1,NULL,0,0.0);
INSERT INTO "players" VALUES(3,'Former player 3','
3',NULL,1772625600.0,4,'deleted',0,NULL,0,0.0);
INSERT INTO "players" VALUES(4,'rude','rude',NULL,1772625600.0,4,'banned',0,NULL,0,0.0);
CREATE TABLE scores (
        id INTEGER PRIMARY KEY,
        table_id INTEGER NOT NULL REFERENCES tables,
        player INTEGER NOT NULL REFERENCES players,
        record TEXT NOT NULL,
        UNIQUE (player, table_id)
    );
INSERT INTO "scores" VALUES(1,1,3,'{"id":1,"table_id":1,"table":"Z9RHR","player":3,"game":"pairs","board":{"pairs":6},"finished":1772625600.0,"shared":true,"ranked":true,"won":false,"score":0,"details":{"attempts":0,"seconds":0.0},"high_score":null,"skill":[22.364610506859503,8.06590141354368],"practice":false}');
INSERT INTO "scores" VALUES(2,1,2,'{"id":2,"table_id":1,"table":"Z9RHR","player":2,"game":"pairs","board":{"pairs":6},"finished":1772625600.0,"shared":true,"ranked":true,"won":true,"score":0,"details":{"attempts":0,"seconds":0.0},"high_score":null,"skill":[27.635389493140497,8.06590141354368],"practice":false}');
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
INSERT INTO "steps" VALUES(1,5,'{"at":0,"seat":0,"action":{"type":"resign"},"events":[{"type":"left","seat":0}],"changes":[[["left"],[0]],[["turn"],1]],"seq":5}');
INSERT INTO "steps" VALUES(3,5,'{"at":0,"seat":0,"action":{"type":"flip","position":0},"events":[{"type":"flip","seat":0,"position":0,"face":"🐭"}],"changes":[[["up"],[0]],[["first_flip_at"],0],[["last_flip_at"],0]],"seq":5}');
INSERT INTO "steps" VALUES(3,6,'{"at":0,"seat":0,"action":{"type":"flip","position":1},"events":[{"type":"flip","seat":0,"position":1,"face":"🐱"},{"type":"miss","seat":0,"positions":[0,1]}],"changes":[[["up"],[0,1]],[["turn_back_at"],1000],[["turn"],1],[["attempts"],1]],"seq":6}');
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
INSERT INTO "tables" VALUES(1,'Z9RHR',1,'{"id":1,"code":"Z9RHR","game":"pairs","options":{"pictures":"animals","pairs":6,"reveal_ms":1000,"match_ms":750},"min_seats":1,"max_seats":6,"private":false,"created":"2026-03-04T12:00:00+00:00","seats":[{"player":3,"ready":true,"left":true},{"player":2,"ready":true}],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"finished","seq":5,"started_ms":0,"results":[{"seat":0,"place":2,"won":false,"score":0,"details":{"attempts":0,"seconds":0.0}},{"seat":1,"place":1,"won":true,"score":0,"details":{"attempts":0,"seconds":0.0}}],"opened_by":3,"daily":null,"counts":true,"hosted":false,"recalled":false}','{"back":"❖","pictures":["🦋","🐮","🦊","🐨","🐧","🦆"]}','{"seats":2,"left":[],"only_bots_remain":false,"turn_began":0,"faces":["🦋","🐨","🦊","🐨","🦋","🐮","🦊","🐮","🦆","🐧","🦆","🐧"],"pair_of":[0,3,2,3,0,1,2,1,5,4,5,4],"sides":null,"card_back":"❖","max_attempts":null,"reveal_ms":1000,"taken_by":[null,null,null,null,null,null,null,null,null,null,null,null],"up":[],"turn_back_at":null,"turn":0,"attempts":0,"scores":[0,0],"first_flip_at":null,"last_flip_at":null}');
INSERT INTO "tables" VALUES(2,'P3XNV',0,'{"id":2,"code":"P3XNV","game":"wordmatch","options":{"deck":"german","pairs":8,"max_attempts":16,"review":false,"reveal_ms":2000},"min_seats":1,"max_seats":6,"private":false,"created":"2026-03-04T12:00:00+00:00","seats":[],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"waiting","seq":1,"started_ms":0,"results":null,"opened_by":null,"daily":null,"counts":true,"hosted":true,"recalled":false}','[["das Kleid","dress",true,true],["fliegen","to fly",true,true],["die Ameise","ant",true,true],["zwanzig","twenty",true,true],["der Schirm","umbrella",true,true],["die Treppe","stairs",true,true],["sprechen","to speak",true,true],["das Jahr","year",true,true]]',NULL);
INSERT INTO "tables" VALUES(3,'FPNZ3',0,'{"id":3,"code":"FPNZ3","game":"pairs","options":{"pictures":"animals","pairs":6,"reveal_ms":1000,"match_ms":750},"min_seats":1,"max_seats":6,"private":false,"created":"2026-03-04T12:00:00+00:00","seats":[{"player":1,"ready":true},{"player":2,"ready":true}],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"playing","seq":4,"started_ms":0,"results":null,"opened_by":1,"daily":null,"counts":true,"hosted":false,"recalled":false}','{"back":"❖","pictures":["🐭","🐱","🐵","🐠","🐸","🐙"]}','{"seats":2,"left":[],"only_bots_remain":false,"turn_began":0,"faces":["🐭","🐱","🐵","🐠","🐙","🐠","🐭","🐵","🐸","🐱","🐸","🐙"],"pair_of":[0,1,2,3,5,3,0,2,4,1,4,5],"sides":null,"card_back":"❖","max_attempts":null,"reveal_ms":1000,"taken_by":[null,null,null,null,null,null,null,null,null,null,null,null],"up":[],"turn_back_at":null,"turn":0,"attempts":0,"scores":[0,0],"first_flip_at":null,"last_flip_at":null}');
CREATE TABLE tokens (
        hash BLOB PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players,
        created REAL NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "tokens" VALUES(X'1EAE23381BB4543B7D9263CE0E7CE81E1FD14187DFB4DD4CDE511FD30E8858BF',1,1772625600.0);
INSERT INTO "tokens" VALUES(X'397451F105EA569AF1303387583F8ED7BC15041EF380C3DAC10390696D6C1A3B',4,1772625600.0);
INSERT INTO "tokens" VALUES(X'5F661E0938EE3098256745E07DD02A2E32DEFA1EE0C6FAE22DDF842EFEFC3427',2,1772625600.0);
CREATE INDEX unfinished_tables ON tables (id) WHERE NOT finished;
CREATE INDEX chat_by_table ON chat (table_id);
CREATE INDEX studied_by_back ON studied (player, back);
CREATE INDEX tokens_by_player ON tokens (player);
CREATE INDEX identities_by_player ON identities (player);
CREATE INDEX chat_by_player ON chat (player);
CREATE INDEX first_tries_by_player ON first_tries (player);
CREATE INDEX scores_by_table ON scores (table_id);
COMMIT;
