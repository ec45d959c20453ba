BEGIN TRANSACTION;
CREATE TABLE daily_attempts (day TEXT NOT NULL, game TEXT NOT NULL, PRIMARY KEY (day, game));
INSERT INTO "daily_attempts" VALUES('2026-12-25','higher-lower');
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    played_at TEXT NOT NULL, occasion TEXT NOT NULL, day TEXT NOT NULL, seed_text TEXT NOT NULL,
    game TEXT NOT NULL, mode TEXT NOT NULL, options TEXT NOT NULL, seed INTEGER NOT NULL,
    pace REAL NOT NULL, list_id TEXT NOT NULL, list_name TEXT NOT NULL,
    outcome TEXT NOT NULL, score INTEGER NOT NULL, details TEXT NOT NULL,
    mark INTEGER NOT NULL, centiseconds INTEGER NOT NULL, board TEXT NOT NULL, rank INTEGER,
    duration INTEGER NOT NULL, countries TEXT NOT NULL, moves TEXT NOT NULL
);
INSERT INTO "rounds" VALUES(1,'2026-12-25T06:45:35+00:00','free','','one','reflex','classic','{}',53684143,1.0,'','','won',15,'{"reactions_ms":[264,240]}',15,600,'reflex/classic///1',14999400,6000,'[]','[[1916,"shown"],[2180,"hit"],[2290,"hit"],[2400,"hit"],[2510,"hit"],[2620,"hit"],[2730,"hit"],[2840,"hit"],[2950,"hit"],[3649,"shown"],[5100,"shown"],[5340,"hit"],[5450,"hit"],[5560,"hit"],[5670,"hit"],[5780,"hit"],[5890,"hit"],[6000,"hit"]]');
INSERT INTO "rounds" VALUES(2,'2026-12-25T06:45:35+00:00','daily','2026-12-25','','higher-lower','classic','{"pool":"easy"}',16821486,1.0,'','','wrong-answer',2,'{"right":["ID","MA"],"missed":["IR"]}',2,0,'higher-lower/classic//easy/1',2000000,3500,'[["Nigeria","NG",223800000,"easy",223800000,244344065,"africa"],["Indonesia","ID",284438782,"easy",283587097,284438782,"asia"],["Morocco","MA",36828330,"easy",36828330,37387585,"africa"],["Iran","IR",85961000,"easy",85961000,89177357,"asia"],["Ethiopia","ET",111652998,"easy",111652998,121372632,"africa"]]','[[0,"higher"],[1000,"lower"],[2000,"lower"]]');
INSERT INTO "rounds" VALUES(3,'2026-12-25T06:45:35+00:00','free','','one','match','classic','{"pairs":"10","deck":"colours"}',38722268,1.0,'','','won',16,'{"slips":0,"perfect_moves":16}',16,0,'match/classic//colours,10/1',-16000000,6000,'[]','[[0,"0"],[0,"1"],[1000,"2"],[1000,"0"],[1000,"3"],[1000,"4"],[2000,"5"],[2000,"6"],[3000,"1"],[3000,"6"],[3000,"7"],[3000,"8"],[4000,"3"],[4000,"8"],[4000,"9"],[4000,"10"],[5000,"11"],[5000,"9"],[5000,"12"],[5000,"13"],[6000,"14"],[6000,"7"],[6000,"15"],[6000,"4"],[6000,"16"],[6000,"10"],[6000,"17"],[6000,"5"],[6000,"18"],[6000,"13"],[6000,"19"],[6000,"12"]]');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('volume','80');
CREATE INDEX rounds_by_game ON rounds (game);
CREATE INDEX rounds_by_board ON rounds (board);
CREATE INDEX rounds_by_rank ON rounds (board, rank DESC) WHERE rank IS NOT NULL;
CREATE INDEX rounds_by_day ON rounds (day, game) WHERE occasion = 'daily';
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('rounds',3);
COMMIT;
PRAGMA user_version = 1;
