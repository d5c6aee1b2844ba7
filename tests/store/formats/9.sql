PRAGMA application_id = 1196248660;
PRAGMA user_version = 9;
BEGIN TRANSACTION;
CREATE TABLE answers (
        id INTEGER PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players,
        at REAL NOT NULL,
        deck TEXT NOT NULL,
        front TEXT NOT NULL,  -- As in `studied`.
        back TEXT NOT NULL,
        reversed INTEGER NOT NULL,
        typed INTEGER NOT NULL,
        given TEXT NOT NULL,
        is_right INTEGER NOT NULL
    , on_shared_deck INTEGER NOT NULL DEFAULT 0);
CREATE TABLE chat (
        id INTEGER PRIMARY KEY,
        table_id INTEGER REFERENCES tables ON DELETE CASCADE,  -- NULL is the lobby.
        seq INTEGER NOT NULL,
        player INTEGER NOT NULL REFERENCES players,
        text TEXT NOT NULL,
        date TEXT NOT NULL
    );
INSERT INTO "chat" VALUES(1,2,71,2,'привет','2026-03-04T12:00:00+00:00');
CREATE TABLE classes (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
CREATE TABLE contests (
        code TEXT PRIMARY KEY,
        finished INTEGER NOT NULL,
        record TEXT NOT NULL,
        prepared TEXT  -- The deal of a race that is in play, for latecomers.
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
CREATE TABLE forfeits (
        id INTEGER PRIMARY KEY,  -- Numbered with the scores, so that the two have one order.
        open_table INTEGER UNIQUE,  -- NULL once the game has been cancelled.
        player INTEGER NOT NULL REFERENCES players,
        record TEXT NOT NULL
    );
CREATE TABLE hall (
        id TEXT NOT NULL,
        starts INTEGER NOT NULL,
        uptime_ms INTEGER NOT NULL
    , house_rules TEXT NOT NULL DEFAULT '{}', link_secret BLOB);
INSERT INTO "hall" VALUES('20122bc56d7b87bd477266db34a2ccac',2,3001,'{}',X'B6F0B019E6D1C5D6A15D85B6BB83D512C128D6B29840E7E4B6E0961032F07561');
CREATE TABLE host_sign_ins (digest BLOB PRIMARY KEY, created REAL NOT NULL);
CREATE TABLE identities (
        issuer TEXT NOT NULL,
        subject TEXT NOT NULL,
        player INTEGER NOT NULL REFERENCES players,
        PRIMARY KEY (issuer, subject)
    ) WITHOUT ROWID;
CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL UNIQUE,
        password_hash TEXT,
        created REAL NOT NULL,
        presence INTEGER NOT NULL DEFAULT 0
    , status TEXT NOT NULL DEFAULT 'active', muted INTEGER NOT NULL DEFAULT 0, email TEXT, wants_reminders INTEGER NOT NULL DEFAULT 0, reminded REAL NOT NULL DEFAULT 0, card TEXT);
INSERT INTO "players" VALUES(1,'ana','ana','scrypt$16384$8$5$2bf7c554655244f4634d8ba02bc34767$857a247362461b56e4b6039227bd22b6fe2fe54770563e0a43e93b8a62ce78bf',1772625600.0,0,'active',0,NULL,0,0.0,NULL);
INSERT INTO "players" VALUES(2,'бо','бо',NULL,1772625600.0,0,'active',0,NULL,0,0.0,NULL);
INSERT INTO "players" VALUES(3,'gus','gus',NULL,1772625600.0,0,'active',0,NULL,0,0.0,NULL);
CREATE TABLE rounds (
        contest TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
        number INTEGER NOT NULL,
        record TEXT NOT NULL,
        PRIMARY KEY (contest, number)
    );
CREATE TABLE scores (
        id INTEGER PRIMARY KEY,
        table_id INTEGER NOT NULL REFERENCES tables,
        player INTEGER NOT NULL REFERENCES players,
        record TEXT NOT NULL,
        UNIQUE (player, table_id)
    );
INSERT INTO "scores" VALUES(1,1,2,'{"id":1,"table_id":1,"table":"VNJQV","player":2,"game":"wordmatch","board":{"pairs":2},"finished":1772625600.0,"shared":false,"ranked":true,"won":true,"score":2,"details":{"attempts":2,"percent_matched":100.0,"difficulty":0.5},"high_score":[-100.0,-0.5],"skill":null,"practice":false,"struck":false,"forfeit":false}');
INSERT INTO "scores" VALUES(2,2,1,'{"id":2,"table_id":2,"table":"ZBV4R","player":1,"game":"ratscrew","board":{},"finished":1772625600.001,"shared":true,"ranked":true,"won":false,"score":21,"details":{"slaps":1,"reaction_ms":138},"high_score":null,"skill":[22.364610506859503,8.06590141354368],"practice":false,"struck":false,"forfeit":false}');
INSERT INTO "scores" VALUES(3,2,2,'{"id":3,"table_id":2,"table":"ZBV4R","player":2,"game":"ratscrew","board":{},"finished":1772625600.001,"shared":true,"ranked":true,"won":true,"score":25,"details":{"slaps":1,"reaction_ms":229},"high_score":[229],"skill":[27.635389493140497,8.06590141354368],"practice":false,"struck":false,"forfeit":false}');
INSERT INTO "scores" VALUES(4,3,1,'{"id":4,"table_id":3,"table":"CPH3F","player":1,"game":"wordmatch","board":{"pairs":2},"finished":1772625603.001,"shared":false,"ranked":true,"won":true,"score":2,"details":{"attempts":2,"percent_matched":100.0,"difficulty":0.5},"high_score":[-100.0,-0.5],"skill":null,"practice":false,"struck":false,"forfeit":false}');
CREATE TABLE sent_media (
        player INTEGER NOT NULL REFERENCES players,
        path TEXT NOT NULL,
        bytes INTEGER NOT NULL,  -- 0 once none of their sets and decks has it.
        at REAL NOT NULL,
        PRIMARY KEY (player, path)
    ) WITHOUT ROWID;
INSERT INTO "sent_media" VALUES(3,'/media/41430472b3ba59661e2aa556e405e167.webp',84,1772625600.0);
INSERT INTO "sent_media" VALUES(3,'/media/5beb4f2acad3022f490983dd24c90874.webp',84,1772625600.0);
INSERT INTO "sent_media" VALUES(3,'/media/fdf3d253c7a44336b87e7e40650df4b1.webp',92,1772625600.0);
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
INSERT INTO "steps" VALUES(3,4,'{"at":0,"seat":0,"action":{"type":"flip","position":0},"events":[{"type":"flip","seat":0,"position":0,"face":"sun"}],"changes":[[["up"],[0]],[["first_flip_at"],0],[["last_flip_at"],0],[["seen"],[0]]],"seq":4}');
INSERT INTO "steps" VALUES(3,5,'{"at":0,"seat":0,"action":{"type":"flip","position":3},"events":[{"type":"flip","seat":0,"position":3,"face":"die Sonne"},{"type":"match","seat":0,"positions":[0,3]}],"changes":[[["taken_by"],[0,null,null,0]],[["up"],[]],[["attempts"],1],[["scores"],[1]],[["seen"],[0,3]]],"seq":5}');
INSERT INTO "steps" VALUES(3,6,'{"at":0,"seat":0,"action":{"type":"flip","position":1},"events":[{"type":"flip","seat":0,"position":1,"face":"der Schuh"}],"changes":[[["up"],[1]],[["seen"],[0,3,1]]],"seq":6}');
INSERT INTO "steps" VALUES(3,7,'{"at":0,"seat":0,"action":{"type":"flip","position":2},"events":[{"type":"flip","seat":0,"position":2,"face":"shoe"},{"type":"match","seat":0,"positions":[1,2]}],"changes":[[["taken_by"],[0,0,0,0]],[["up"],[]],[["attempts"],2],[["scores"],[2]],[["seen"],[0,3,1,2]]],"seq":7}');
INSERT INTO "steps" VALUES(4,6,'{"at":0,"seat":0,"action":{"type":"flip","position":0},"events":[{"type":"flip","seat":0,"position":0,"face":"🐱"}],"changes":[[["up"],[0]],[["first_flip_at"],0],[["last_flip_at"],0]],"seq":6}');
INSERT INTO "steps" VALUES(4,7,'{"at":0,"seat":0,"action":{"type":"flip","position":1},"events":[{"type":"flip","seat":0,"position":1,"face":"🐰"},{"type":"miss","seat":0,"positions":[0,1]}],"changes":[[["up"],[0,1]],[["turn_back_at"],1000],[["turn"],1],[["attempts"],1]],"seq":7}');
INSERT INTO "steps" VALUES(5,5,'{"at":0,"seat":0,"action":{"type":"flip","position":0},"events":[{"type":"flip","seat":0,"position":0,"face":"blue","picture":"/media/41430472b3ba59661e2aa556e405e167.webp","wordless":true}],"changes":[[["up"],[0]],[["first_flip_at"],0],[["last_flip_at"],0]],"seq":5}');
INSERT INTO "steps" VALUES(5,6,'{"at":0,"seat":0,"action":{"type":"flip","position":5},"events":[{"type":"flip","seat":0,"position":5,"face":"blue","picture":"/media/41430472b3ba59661e2aa556e405e167.webp","wordless":true},{"type":"match","seat":0,"positions":[0,5]}],"changes":[[["taken_by",0],0],[["taken_by",5],0],[["up"],[]],[["attempts"],1],[["scores"],[1,0]]],"seq":6}');
INSERT INTO "steps" VALUES(5,7,'{"at":0,"seat":0,"action":{"type":"flip","position":1},"events":[{"type":"flip","seat":0,"position":1,"face":"green","picture":"/media/5beb4f2acad3022f490983dd24c90874.webp","wordless":true}],"changes":[[["up"],[1]]],"seq":7}');
INSERT INTO "steps" VALUES(5,8,'{"at":0,"seat":0,"action":{"type":"flip","position":2},"events":[{"type":"flip","seat":0,"position":2,"face":"red","picture":"/media/fdf3d253c7a44336b87e7e40650df4b1.webp","wordless":true},{"type":"miss","seat":0,"positions":[1,2]},{"type":"turn_back","positions":[1,2]}],"changes":[[["up"],[]],[["turn"],1],[["attempts"],2]],"seq":8}');
INSERT INTO "steps" VALUES(5,9,'{"at":0,"seat":1,"action":{"type":"flip","position":1},"events":[{"type":"flip","seat":1,"position":1,"face":"green","picture":"/media/5beb4f2acad3022f490983dd24c90874.webp","wordless":true}],"changes":[[["up"],[1]]],"seq":9}');
INSERT INTO "steps" VALUES(5,10,'{"at":0,"seat":1,"action":{"type":"flip","position":2},"events":[{"type":"flip","seat":1,"position":2,"face":"red","picture":"/media/fdf3d253c7a44336b87e7e40650df4b1.webp","wordless":true},{"type":"miss","seat":1,"positions":[1,2]},{"type":"turn_back","positions":[1,2]}],"changes":[[["up"],[]],[["attempts"],3],[["second_try"],true]],"seq":10}');
INSERT INTO "steps" VALUES(5,11,'{"at":0,"seat":1,"action":{"type":"flip","position":3},"events":[{"type":"flip","seat":1,"position":3,"face":"green","picture":"/media/5beb4f2acad3022f490983dd24c90874.webp","wordless":true}],"changes":[[["up"],[3]]],"seq":11}');
CREATE TABLE studied (
        player INTEGER NOT NULL REFERENCES players,
        front TEXT NOT NULL,
        back TEXT NOT NULL,
        record TEXT NOT NULL,
        PRIMARY KEY (player, front, back)
    ) WITHOUT ROWID;
CREATE TABLE table_media (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        path TEXT NOT NULL,
        PRIMARY KEY (table_id, path)
    ) WITHOUT ROWID;
INSERT INTO "table_media" VALUES(5,'/media/41430472b3ba59661e2aa556e405e167.webp');
INSERT INTO "table_media" VALUES(5,'/media/5beb4f2acad3022f490983dd24c90874.webp');
INSERT INTO "table_media" VALUES(5,'/media/fdf3d253c7a44336b87e7e40650df4b1.webp');
CREATE TABLE tables (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        finished INTEGER NOT NULL,
        record TEXT NOT NULL,
        prepared TEXT,
        first_state TEXT
    , last_seq INTEGER, packed BLOB);
INSERT INTO "tables" VALUES(1,'VNJQV',1,'{"id":1,"code":"VNJQV","game":"wordmatch","options":{"deck":"german","pairs":2,"max_attempts":4,"review":false,"reveal_ms":2000},"min_seats":1,"max_seats":6,"private":false,"created":"2026-03-04T12:00:00+00:00","seats":[{"player":2,"ready":true}],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"finished","seq":3,"started_ms":0,"results":[{"seat":0,"place":1,"won":true,"score":2,"details":{"attempts":2,"percent_matched":100.0,"difficulty":0.5}}],"opened_by":2,"daily":null,"counts":true,"hosted":false,"for_a_class":false,"recalled":false,"private_options":[],"interrupted":false,"erased":false,"chat_revised":0,"rematch_of":null,"declined":[],"slow_to_ready":[],"ranked":true,"bots_help":false,"not_counted":null,"struck":[]}',NULL,NULL,7,X'28B52FFD64AF04950F00A69A4A21406BAB03C0613C74ABFFFC511A6412A4245215B88EC79D46F1E92693608E220C13400040004000FE4176AA5884728F11FD854D1564C774D9A7606410AAD11CE367428ECA361F41865117DAF16C0A7D37343D08809A707A2EE3C53BEAF2BD0D510D0296259C520AC80D8472BBD0E89F731264B8A8A6ABB0CF174086B1593646550CBAF8AD311C5289A7CBCF3B3AE629BE174B110906FD448EFCFC246485518F69E3674286BB540977C39A62E46D1AD10E64C7B0B874A3DAF1472664D8943DB70BFD4C6A1DD31696D9E9F25661E4C5DA84B686354545F898E2E779CC82FE798C18552D96360C3F539900F2517078F224F9393C391C0892274932801C494FE4F94CE4082BEAF207820820279C674ACF3CE9E986E194144E11969F0F475D464EC830BA5558FF7118641A0751A8912D63666424233329CD7260A24134B71E12A8C2390C4931C310326782897F264DB2031ADBC78D09EEBC70CF466BD864D2E37167E4C1C58B2BDCD5086B6A56B27FC3E5A743C449DE216DBCBC38BC2235C5A7C87E2AD13096D37FA37263C140A17FC538B06A08AD16860C146A54B798EF352A33C493B13E671C86A118AEEC3B26E932EC525D9E8E3EF57B02D08CE16BE99B9B4D52AFE668817F17153639B2B34FB5192A2E3E6C5C71E68560906D540C13E5911622009CBBBBC82E241FAE84AE0F9F9906A4FCFAD4');
INSERT INTO "tables" VALUES(2,'ZBV4R',1,'{"id":2,"code":"ZBV4R","game":"ratscrew","options":{"rules":"standard","pace":"lockstep","max_flips":32,"flip_ms":0},"min_seats":2,"max_seats":8,"private":false,"created":"2026-03-04T12:00:00+00:00","seats":[{"player":1,"ready":true},{"player":2,"ready":true}],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"finished","seq":71,"started_ms":0,"results":[{"seat":0,"place":2,"won":false,"score":21,"details":{"slaps":1,"reaction_ms":138}},{"seat":1,"place":1,"won":true,"score":25,"details":{"slaps":1,"reaction_ms":229}}],"opened_by":1,"daily":null,"counts":true,"hosted":false,"for_a_class":false,"recalled":false,"private_options":[],"interrupted":false,"erased":false,"chat_revised":0,"rematch_of":null,"declined":[],"slow_to_ready":[],"ranked":true,"bots_help":false,"not_counted":null,"struck":[]}',NULL,NULL,70,X'28B52FFD0428A44F009A42180C252047A83C83CBAF54FB8694CF182D194B90748A66E937E87130705515797F2C021004D8620EB900BC00B500867C11060B17643C4D1761F0775F7C53593A40307CE056D59DF4C18074C0FB4A07EB1AA45D00677FCF1833361EF0C5B1BE880A4F89CA3F8ABC998F2212328F36A73417133991381DFAC8E96418A6F02089A3C868138938FE6EE12BF83BAD8FBF378943D0E2FA902F422A70155A21558989C01F2FACBD7885B71E60A0267F3F58F790EFD6BEB8C6D3C2F26F8BE75B8007A46C2DB63FD6D325583C27AE025B92DED480743065CA3F8216DF0478F23F16D7FB62ED8D9FA6458602021866516CB23FD8A632D309F644DE3CD047CDD3DABB2EBFB0E266A9C15A8CCE3903CAC032C603EC70118C50519B59C52A47735341ED8ADA6D2A9EF8823AF847CD1E7F41077BBA19FF755D8D6BDDAA52E0BD0B60ADA51640BA7738C2B001A548485BE30581A8411FB9D6B76AC7B13801AC19CE1463FA3218B63062FB47C74719571F411054105DCB1F06286303EC7FB98515895D1D6C6F2CBE2FF6C65FD3E222A4ADEF047D94A9C4365C6CED3B4958710D0539C1D0076C6186CE17072F790FCEF7FC1FA4D1CE48152B619DB6BEA48954DA791C08943036C7DE914D93117E540B0B6B5FACA303FAC84E0A0B56D6427D4DA40A6D1C7F1DF33DE860758E065DFAE28D6B27240B1FF2426A5C8D07A7E32452C206CA0622CFE9239D2AEDB30C650A954EC53E34A1888CF03D8FA44F95CF3D7D28F36402ED431D1A1DE66914853EED4DC74110C52D5E51BBF191F35826A10549190A91D94CA71698047116D870093C530C09914D61FF34479BA3CD45B8B018955900A268BE077DA4C0F9DC24CCF720E163948457DCC78784878F101EF947F8F791F0F11BE1DB2BDFFE411FB947A08FDE3B827B4770ED1D843E7A10742455B11052E6419C0691F6A9B3515A6B476B0A4C6873F1392965AB4F9D56796C420B16B14F8334AFCAA649648D5267FC140725D3196F6C70118C1D6CEB56754A499B6C6ED6A9D42456EBBC5A9096BED750A9C42432EC9DD9CC662232B267BC3AD589B1B9C7FE602CF3624418128C43BE9AD118E70C82E7A89203A9D188240529A9A43982091008C3408C8384493D12E0912007A318043108031944082184104208318610420C21234225E90118F268C98B66DC0442E6665CB8DD40C3D81C131DC480787A716A370D8B53BD1CE3FA09FA0AC14DA92EAE95C77FEBFA17151C5A7E7050C34C9DA031AE218779229FE957C35FD8547991EBA0B741FAA8661536621E2F8DD6AD47C00DC71DF027A9C3E0E96275A8286C3B25D77715E201177542BA3721999BBC19219CC7913623176C9231BA43E4A3C2D4A3B8730793846100D3370BFD38C29EC4F5B9177171961D60A84F2BBCAFECA25DE8D4FA767652792F717230315A8FB22DF9E5F8D7EA04979452CB8E7FAA1740D5965905E33351468C5E2891BEACA4D4B6D8FCA69044C999B0C6CB18B724C84446120B36ED28972B37F342FE9270704AC4BCA22D06051D377221AABC37A2CD6A5012DFFED9231ABD0DC621D180A945A6EA69DEC9A56AACC633BB7107A26AFBE848A43C072C9BDBDDEC3E514D80B0624109BB663E9BF704B56E0E468C5577D94B6AAE7822A673BE538B6A8A62F8CB61DC160D1CE53CD40015653712657837A4992C21BE7961A964FF4FCA6BCC21FE2A7EFA10FD0080E4DBF02CD33535B201D676926C1BF9EA9459AFD48CA5D8AA4E387DE199A32E3F5A85A5C5782C1CD22ACA495D5E343264F5D1DE4E25CECA9592D24640AE2296EB78BFAFEC1DE4F842D3C4739CD49911C345692ECD2CBBA7F306CE6D9500B9C398FB4A839BB33CE92668321FEE8F46F8A6D04C0E40E3410B1C61D58A43E06ED9356734D178CD2DF97D60BE65DBB0668C0E153AD3B4562EDB097299FEC62D5E1456C6FF990A134120461FAA7756B4C2CC29767A0B0BA7DF42023F683A8A2602721382AA1FE240C517E722455A3D29B686D7763479EC48272E3D217CA4E17F3C04CDFF90ADB34C3C2C8531C7EAE555D73CEFC6802AA1A95CF0794A2C14F53D98D7B538BE84A588A2BA94E1568462D6717E835BDC028BD15A31D86BE7B46B766BAC3C23C2410865FA9DEFCEC28FE459DDF2F4BDF2F59A4CD0B74202EC0E6351892578769D01D4BAEB2B895B1ECEC5CA1C4F2CD466905C3538A17512EA0D8481CEBB639EF19831E33757F39BB4B91CF8B6C9D4C5C586DA15C251093CF1F15963E4AA8436C066490F309D2DC5EDD96C5C8558F1275ADE62F1307E40110F9EAC5033EE3833A1828B0203D5161E49596E57A0183E7BB1508D6F644C0241929657292CCAF96AEF1AEFEE8ADA9DE25C3059FC9128E3CF4A00530162C2BE496366F60F737106CB5A0E8F027418C82CBB089E169C0C70F40C2741D942598DA90D87E140FABFEE2B0B594EE68A5C6C290605625444D798D84B7F1FC1A81B55CBE5C010C8C4477B0047B287756498195FDFE622224EF0B875A4075E344F577E38DBA50559E260D3B68B15938C00F648732F1C43EC9EE720E989AD6BBE16D0CDD3222C3052BA373ABE6BBE0BFCB97594578C3BAC4CFCDB32635C4CC54FC0182B8E4938F20843D66FC66202A045ABC5E8672871E049E98A51CFC5529216DC184F5541E696195F04942A5D0EABE226A7975D39A81B529291B871A4A168672DED9421932DB3612E7DF8C28352AB926070494F832A4FD7A5817514EFCD7F42DC062ACC1A53F65D23E3A2A2279FEBE8E137A3C9A5193CBFFCD42329FE3A152F3DED7FBEA9FC33A4D497C9E6B02C2AD7BBAEF6324E96807090E78C889E50953EAE6197347434CBCF3A0D0109D8611F8946AF33DDAEDC86517D76EBEDCAD3B5E3AE2D70D91AFFFB5C3C8342B72B2726FA99F60B940D99DE29E3FED2F7584DCA2864DDE1C4E4C06880A106A22781E3A71352C847EA187D3FF901C348329374181FAE8282A55A3BCEB32436BB99F2382143B5B6275CC956E0F8036BBE42C4C4201A3042917C80CCC9A774509D64B6B229EA2F1B6CAB0AA3A92CDF87D8C134C1CB80C2A75F691109239903D96F025BDE19430EB9DDB59021DEC9094992A4D06662A82A0B26A600195E64DA9AD43F808A660C78653CFDDE50A989E22F5CF2BF5E06EA7DE09ABAD4BF85BD0ADBDC2E912F0D02053AFAD1B25A177457D8A156773E18AB86DA4CD7B82F05B8BC44E223C588D28C03B22FDB142CEDB43E342EED673AA68A4D183BC0A7A7BB2B298DE1FC8C1339F0CDE774DF09798748D6B461F4EE598391BCC80468D394001C04D4F212FF5A46613F11D83443A6C9254A4F26C5B9895668D0A9213263CE1F421B2881E2DA17201F9C0D8F439EB4DB8FC8F4A196D7F3A4B87571E386FF82919EE13B95C5E2390C9E7C1B8D2F7981A046E74A858FBCE7B60B87D004B3BB6069E2043D5D85BE831CC4E4FF61CCE8F2089A111A2BA2549648445C522228D5AB16912FC72B80EEE54856D0B3E028000F0683312931AB518339D347DC3C6F14385EDAA2175CD90D7254C86F2028936E7658DA1BA0580326576078792F837781A441C88D0CB13FC447FF8F22722CF920198BC94B60C8A1AE84815B01CD0B0013C61051E4A08F1CF491027DA4C886C08F0A041DD1E5F3F86661030589F321AF22480225529357908DC2D4265A499F33EB8B0862137798E71CE290A339A6320E3664CAD6280171BC30EFCC017457F36625ADB41AE95633A25665D83B8C2B4441B1DBE16FE44A48B7B731726B5BE2B558B2665C7D71CEF9E30BC5EA789F0BE45FA9C5145EB8D3D6C09B22F61EF484912E6203FF48BFCF7DDC12CA69472B8519432B8294F09307D769C4A89BE2BCFB84081B1EE2872BE1D158DE001EE194DE1827AE12CBE01DA8E7D7CB65818D0F35E5AD939BD67EE7EA71466169CB4930A3163C70195DB5AF1EC42A32DFA087E4CAE986D36B7FA3686AFE1BD4903B38AD67629A457A27440A9F09071C3EB244C4C4092245FB1B290F215A1B688494B6A3F9B70716230C1B73D71552D83ED7AE1358F5A84B6B308B4F88451F39E990FE4F7FA5C57F19055EFF1D40E2D2E637735260B02C1A9DAD06DA5C21146C79071022CD96D2DCBF900BBCB9B9D86F1481B9552CEDC04028788BDBB55BF9B9794719F9');
INSERT INTO "tables" VALUES(3,'CPH3F',1,'{"id":3,"code":"CPH3F","game":"wordmatch","options":{"deck":"german","pairs":2,"max_attempts":4,"review":false,"reveal_ms":2000},"min_seats":1,"max_seats":6,"private":false,"created":"2026-03-04T12:00:03+00:00","seats":[{"player":1,"ready":true}],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"finished","seq":3,"started_ms":3001,"results":[{"seat":0,"place":1,"won":true,"score":2,"details":{"attempts":2,"percent_matched":100.0,"difficulty":0.5}}],"opened_by":1,"daily":null,"counts":true,"hosted":false,"for_a_class":false,"recalled":false,"private_options":[],"interrupted":false,"erased":false,"chat_revised":0,"rematch_of":null,"declined":[],"slow_to_ready":[],"ranked":true,"bots_help":false,"not_counted":null,"struck":[]}','[["der Schuh","shoe",true,true],["die Sonne","sun",true,true]]','{"seats":1,"left":[],"only_bots_remain":false,"turn_began":0,"faces":["sun","der Schuh","shoe","die Sonne"],"pair_of":[1,0,0,1],"sides":["back","front","back","front"],"card_back":null,"max_attempts":4,"reveal_ms":2000,"taken_by":[null,null,null,null],"up":[],"turn_back_at":null,"turn":0,"attempts":0,"scores":[0],"first_flip_at":null,"last_flip_at":null,"deck":"german","review":false,"lone_faces":[[true,true],[true,true]],"seen":[],"trials":[]}',NULL,NULL);
INSERT INTO "tables" VALUES(4,'PC9NV',0,'{"id":4,"code":"PC9NV","game":"pairs","options":{"pictures":"animals","pairs":2,"reveal_ms":1000,"match_ms":750},"min_seats":1,"max_seats":6,"private":false,"created":"2026-03-04T12:00:03+00:00","seats":[{"player":1,"ready":true},{"player":2,"ready":true}],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"playing","seq":5,"started_ms":3001,"results":null,"opened_by":1,"daily":null,"counts":true,"hosted":false,"for_a_class":false,"recalled":false,"private_options":[],"interrupted":false,"erased":false,"chat_revised":0,"rematch_of":null,"declined":[],"slow_to_ready":[],"ranked":true,"bots_help":false,"not_counted":null,"struck":[]}','{"back":"❖","pictures":["🐰","🐱"]}','{"seats":2,"left":[],"only_bots_remain":false,"turn_began":0,"faces":["🐱","🐰","🐰","🐱"],"pair_of":[1,0,0,1],"sides":null,"card_back":"❖","max_attempts":null,"reveal_ms":1000,"taken_by":[null,null,null,null],"up":[],"turn_back_at":null,"turn":0,"attempts":0,"scores":[0,0],"first_flip_at":null,"last_flip_at":null}',NULL,NULL);
INSERT INTO "tables" VALUES(5,'9VK3P',0,'{"id":5,"code":"9VK3P","game":"pairs","options":{"pictures":"family","pairs":3,"helped":2,"rows":2,"columns":3,"reveal_ms":0,"match_ms":750},"min_seats":1,"max_seats":6,"private":true,"created":"2026-03-04T12:00:00+00:00","seats":[{"player":3,"ready":true},{"ready":true,"guest":"Mia","holder":3}],"turn_seconds":null,"lineup":[],"rematch":null,"spectators":[],"status":"playing","seq":4,"started_ms":3001,"results":null,"opened_by":3,"daily":null,"counts":false,"hosted":false,"for_a_class":false,"recalled":false,"private_options":["pictures"],"interrupted":false,"erased":false,"chat_revised":0,"rematch_of":null,"declined":[],"slow_to_ready":[],"ranked":true,"bots_help":false,"not_counted":null,"struck":[],"round":null}','{"back":"◆","pictures":["red","blue","green"],"files":{"red":"/media/fdf3d253c7a44336b87e7e40650df4b1.webp","blue":"/media/41430472b3ba59661e2aa556e405e167.webp","green":"/media/5beb4f2acad3022f490983dd24c90874.webp"},"back_file":null}','{"seats":2,"left":[],"only_bots_remain":false,"turn_began":0,"ended_early":false,"faces":["blue","green","red","green","red","blue"],"pair_of":[1,2,0,2,0,1],"sides":null,"card_back":"◆","max_attempts":null,"reveal_ms":0,"taken_by":[null,null,null,null,null,null],"up":[],"turn_back_at":null,"turn":0,"attempts":0,"scores":[0,0],"first_flip_at":null,"last_flip_at":null,"media":{"red":{"picture":"/media/fdf3d253c7a44336b87e7e40650df4b1.webp","wordless":true},"blue":{"picture":"/media/41430472b3ba59661e2aa556e405e167.webp","wordless":true},"green":{"picture":"/media/5beb4f2acad3022f490983dd24c90874.webp","wordless":true}},"back_picture":null,"columns":3,"helped":1,"second_try":false}',NULL,NULL);
CREATE TABLE tokens (
        hash BLOB PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players,
        created REAL NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "tokens" VALUES(X'30FE2271A45AEB6853F87D52571323624ADFADD842F9F8610466DF8DA134E791',1,1772625600.0);
INSERT INTO "tokens" VALUES(X'94038F587BB5BA858AA4CA3792211DA8FCE1EBB75628BFF72309F1AE78DDF278',2,1772625600.0);
INSERT INTO "tokens" VALUES(X'AE6A361655223F865E205F58B48483C1B52C028AB84C94DA61550E2EF3E80602',3,1772625600.0);
CREATE TABLE unchecked_tables (id INTEGER PRIMARY KEY);
CREATE INDEX unfinished_tables ON tables (id) WHERE NOT finished;
CREATE INDEX chat_by_table ON chat (table_id);
CREATE INDEX studied_by_back ON studied (player, back);
CREATE INDEX tokens_by_player ON tokens (player);
CREATE INDEX identities_by_player ON identities (player);
CREATE INDEX chat_by_player ON chat (player);
CREATE INDEX first_tries_by_player ON first_tries (player);
CREATE INDEX scores_by_table ON scores (table_id);
CREATE INDEX forfeits_by_player ON forfeits (player);
CREATE INDEX tables_on_private_decks ON tables (json_extract(record, '$.opened_by'))
        WHERE instr(record, '"private_options":["');
CREATE INDEX answers_by_player ON answers (player, front, back, at, on_shared_deck, is_right);
CREATE INDEX table_media_by_path ON table_media (path);
COMMIT;
