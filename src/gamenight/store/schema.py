"""The database's layout, as the migrations that build it.

`PRAGMA user_version` is the number of migrations that have run. A released one is never edited.
"""

APPLICATION_ID = 0x474D4E54  # "GMNT"

_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_HAS_ONE = f"GLOB '*[{_CONTROLS}]*'"


def _without_direction_controls(table: str, columns: str, where: str) -> str:
    """The SQL that takes them out of columns of text or JSON."""
    values = columns.split(", ")
    for control in _CONTROLS:
        values = [f"replace({value}, '{control}', '')" for value in values]
    return f"UPDATE OR REPLACE {table} SET ({columns}) = ({', '.join(values)}) WHERE {where};"


MIGRATIONS = (
    """
    CREATE TABLE hall (
        id TEXT NOT NULL,
        starts INTEGER NOT NULL,
        uptime_ms INTEGER NOT NULL
    );
    INSERT INTO hall VALUES (lower(hex(randomblob(16))), 0, 0);

    CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL UNIQUE,
        password_hash TEXT,
        created REAL NOT NULL,
        presence INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE tokens (
        hash BLOB PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players,
        created REAL NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE sign_in_codes (
        player INTEGER PRIMARY KEY REFERENCES players,
        hash BLOB NOT NULL,
        expires REAL NOT NULL
    );

    CREATE TABLE tables (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        finished INTEGER NOT NULL,
        record TEXT NOT NULL,
        prepared TEXT,
        first_state TEXT
    );
    CREATE INDEX unfinished_tables ON tables (id) WHERE NOT finished;
    CREATE TABLE steps (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        seq INTEGER NOT NULL,
        step TEXT NOT NULL,
        UNIQUE (table_id, seq)
    );
    CREATE TABLE chat (
        id INTEGER PRIMARY KEY,
        table_id INTEGER REFERENCES tables ON DELETE CASCADE,  -- NULL is the lobby.
        seq INTEGER NOT NULL,
        player INTEGER NOT NULL REFERENCES players,
        text TEXT NOT NULL,
        date TEXT NOT NULL
    );
    CREATE INDEX chat_by_table ON chat (table_id);
    CREATE TABLE scores (
        id INTEGER PRIMARY KEY,
        table_id INTEGER NOT NULL REFERENCES tables,
        player INTEGER NOT NULL REFERENCES players,
        record TEXT NOT NULL,
        UNIQUE (player, table_id)
    );
    """,
    """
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

    CREATE TABLE studied (
        player INTEGER NOT NULL REFERENCES players,
        front TEXT NOT NULL,
        back TEXT NOT NULL,
        record TEXT NOT NULL,
        PRIMARY KEY (player, front, back)
    ) WITHOUT ROWID;
    CREATE INDEX studied_by_back ON studied (player, back);
    """,
    """
    ALTER TABLE players ADD COLUMN status TEXT NOT NULL DEFAULT 'active';
    ALTER TABLE players ADD COLUMN muted INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE players ADD COLUMN email TEXT;
    ALTER TABLE players ADD COLUMN wants_reminders INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE players ADD COLUMN reminded REAL NOT NULL DEFAULT 0;
    CREATE INDEX tokens_by_player ON tokens (player);
    CREATE TABLE identities (
        issuer TEXT NOT NULL,
        subject TEXT NOT NULL,
        player INTEGER NOT NULL REFERENCES players,
        PRIMARY KEY (issuer, subject)
    ) WITHOUT ROWID;
    CREATE INDEX identities_by_player ON identities (player);
    CREATE INDEX chat_by_player ON chat (player);
    CREATE INDEX first_tries_by_player ON first_tries (player);
    CREATE INDEX scores_by_table ON scores (table_id);  -- Removing a table looks here.

    ALTER TABLE hall ADD COLUMN house_rules TEXT NOT NULL DEFAULT '{}';
    ALTER TABLE hall ADD COLUMN link_secret BLOB;
    UPDATE hall SET link_secret = randomblob(32);
    """,
    f"""
    CREATE TABLE forfeits (
        id INTEGER PRIMARY KEY,  -- Numbered with the scores, so that the two have one order.
        open_table INTEGER UNIQUE,  -- NULL once the game has been cancelled.
        player INTEGER NOT NULL REFERENCES players,
        record TEXT NOT NULL
    );
    CREATE INDEX forfeits_by_player ON forfeits (player);
    CREATE INDEX tables_on_private_decks ON tables (json_extract(record, '$.opened_by'))
        WHERE instr(record, '"private_options":["');
    -- The hall looks through these at its next start: see `hall/tables/upgrade.py`.
    CREATE TABLE unchecked_tables (id INTEGER PRIMARY KEY);
    INSERT INTO unchecked_tables SELECT id FROM tables;

    -- Faces come from what was prepared, so the steps of other tables need no search.
    CREATE TEMP TABLE affected AS SELECT id FROM tables WHERE prepared {_HAS_ONE};
    {_without_direction_controls("tables", "prepared, first_state", "id IN affected")}
    {_without_direction_controls("steps", "step", "table_id IN affected")}
    DROP TABLE affected;
    {_without_direction_controls("studied", "front, back, record", f"front || back {_HAS_ONE}")}
    {_without_direction_controls("chat", "text", f"text {_HAS_ONE}")}
    {_without_direction_controls("hall", "house_rules", "true")}
    """,
    """
    -- `hall/tables/packer.py` fills these in place of `prepared`, `first_state` and the steps.
    ALTER TABLE tables ADD COLUMN last_seq INTEGER;
    ALTER TABLE tables ADD COLUMN packed BLOB;
    """,
    """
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
    );
    CREATE INDEX answers_by_player ON answers (player, front, back);
    """,
    """
    CREATE TABLE contests (
        code TEXT PRIMARY KEY,
        finished INTEGER NOT NULL,
        record TEXT NOT NULL,
        prepared TEXT  -- The deal of a race that is in play, for latecomers.
    );
    CREATE TABLE rounds (
        contest TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
        number INTEGER NOT NULL,
        record TEXT NOT NULL,
        PRIMARY KEY (contest, number)
    );
    CREATE TABLE host_sign_ins (digest BLOB PRIMARY KEY, created REAL NOT NULL);
    """,
    """
    CREATE TABLE classes (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
    ALTER TABLE players ADD COLUMN card TEXT;
    -- An earlier answer may have come from a private deck, so it is in no report.
    ALTER TABLE answers ADD COLUMN on_shared_deck INTEGER NOT NULL DEFAULT 0;
    DROP INDEX answers_by_player;
    CREATE INDEX answers_by_player ON answers (player, front, back, at, on_shared_deck, is_right);
    """,
    """
    CREATE TABLE sent_media (
        player INTEGER NOT NULL REFERENCES players,
        path TEXT NOT NULL,
        bytes INTEGER NOT NULL,  -- 0 once none of their sets and decks has it.
        at REAL NOT NULL,
        PRIMARY KEY (player, path)
    ) WITHOUT ROWID;
    CREATE TABLE table_media (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        path TEXT NOT NULL,
        PRIMARY KEY (table_id, path)
    ) WITHOUT ROWID;
    CREATE INDEX table_media_by_path ON table_media (path);
    """,
)

SCHEMA_ONLY = {5, 6, 7, 8, 9}
"""The migrations that alter no row, and so need not wait for a large file to be checked."""
