BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE games (
	id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	server_id BIGINT, 
	channel_id BIGINT NOT NULL, 
	parent_id BIGINT, 
	version INTEGER NOT NULL, 
	session TEXT NOT NULL, 
	started BOOLEAN NOT NULL, 
	ended_at DOUBLE, 
	rated BOOLEAN DEFAULT 0 NOT NULL, 
	timer_at DOUBLE, 
	boards TEXT, 
	revision INTEGER NOT NULL, 
	deliver_at DOUBLE, 
	CONSTRAINT pk_games PRIMARY KEY (id)
);
INSERT INTO "games" VALUES(1456076960563200002,'geister',1456074443980800022,1456074443980800029,NULL,2,'{"format":1,"game":"geister","options":{"exit":"classic","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1767226200.0,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',0,NULL,0,1767233400.0,'{"format":1,"spots":{"channel":{"message":1456076960563200004,"shown":"a1befaef07fd0402f406fa10","edition":"lobby 0","posts":1},"alert":{}}}',4,NULL);
INSERT INTO "games" VALUES(1456076960563200007,'geister',1456074443980800022,1456074443980800032,NULL,17,'{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226200.0},{"number":1,"computer":null,"guest_of":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226200.0}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"bad","d2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good","a6":"good"},"graveyard":["bad"],"ready":true},{"ghosts":{"c5":"bad","b5":"bad","e6":"bad","d6":"good","c6":"good","b6":"good","e2":"good","d4":"bad"},"graveyard":[],"ready":true}],"moves":["b2a2","e5e4","a2a3","e4e3","a3a4","e3e2","a4a5","d5d4","a5a6"],"last_capture":null,"outcome":{"winners":[0],"ending":"escape","drawn":false}},"active_at":1767226200.0,"turn_began":1767226200.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":1767226200.0,"outcome":{"winners":[0],"ending":"escape","drawn":false},"closure":null}',1,1767226200.0,1,NULL,'{"format":1,"done":true}',52,NULL);
INSERT INTO "games" VALUES(1456076960563200120,'geister',1456074443980800022,1456074443980800030,NULL,5,'{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"bad","e2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good"},"graveyard":[],"ready":true},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"good","e6":"bad","d6":"bad","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.0,"turn_began":1767226200.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1767312600.0,'{"format":1,"spots":{"channel":{"message":1456076960563200131,"shown":"eb33866a99e347c95c523ecb","edition":"playing 0","posts":2},"alert":{},"dm 0":{"message":1456076960563200129,"shown":"a2e6d1147dedca3090549277","edition":"turn 0 1767226200","posts":1},"ephemeral 0":{"message":1456076960563200136,"shown":"a2e6d1147dedca3090549277","token":{"secret":"simcord_interaction_1456076960563200135","message":1456076960563200136,"until":1767227040.0}},"dm 1":{"message":1456076960563200133,"shown":"136f9d8082b2abfc3ea51787","edition":"turn 0 1767226200","posts":1}}}',11,1767301800.0);
INSERT INTO "games" VALUES(1456076960563200141,'geister',1456074443980800022,1456074443980800031,NULL,7,'{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"bad","d2":"bad","e2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good","b3":"good"},"graveyard":[],"ready":true},{"ghosts":{"e5":"good","d5":"bad","c5":"bad","b5":"bad","e6":"bad","d6":"good","c6":"good","b6":"good"},"graveyard":[],"ready":true}],"moves":["b2b3"],"last_capture":null,"outcome":null},"active_at":1767226200.0,"turn_began":1767226200.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1767312600.0,'{"format":1,"spots":{"channel":{"message":1456076960563200152,"shown":"2e0975b6da47ae51f233ab95","edition":"playing 0","posts":2},"alert":{},"dm 0":{"message":1456076960563200154,"shown":"34e2d2197408d689d5cd3d64","edition":"turn 0 1767226200","posts":1,"token":{"secret":"simcord_interaction_1456076960563200170","message":1456076960563200154,"until":1767227040.0}},"ephemeral 0":{"message":1456076960563200157,"shown":"34e2d2197408d689d5cd3d64","token":{"secret":"simcord_interaction_1456076960563200156","message":1456076960563200157,"until":1767227040.0}},"dm 1":{"message":1456076960563200150,"shown":"f8fc61a705eb2a832b00b1ca","edition":"turn 0 1767226200","posts":1},"ephemeral 1":{"message":1456076960563200163,"shown":"f8fc61a705eb2a832b00b1ca","token":{"secret":"simcord_interaction_1456076960563200162","message":1456076960563200163,"until":1767227040.0}}}}',16,1767226260.0);
INSERT INTO "games" VALUES(1456076960563200179,'geisterwaeldchen',1456074443980800022,1456074443980800033,NULL,12,'{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":1,"computer":null,"guest_of":0,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0},{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0}],"next_number":2,"first":null,"rematch_of":null,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":6,"green":0,"yellow":0},"dwarf":6,"caught":{"1":{"what":"caught","turn":1,"seat":0,"children":["red"],"face":null,"space":null,"ghost":1}},"arrived":[],"turn":5,"step":9,"seat":0,"task":"move","face":3,"in_hand":null,"freed":null,"news":[{"what":"rolled","turn":4,"seat":1,"children":[],"face":1,"space":null,"ghost":null},{"what":"walked_with_dwarf","turn":4,"seat":1,"children":["blue"],"face":null,"space":6,"ghost":null},{"what":"rolled","turn":5,"seat":0,"children":[],"face":3,"space":null,"ghost":null}],"outcome":null},"active_at":1767226200.0,"turn_began":1767226200.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1767831000.0,'{"format":1,"spots":{"channel":{"message":1456076960563200185,"shown":"c05d77568aee972cefdfaabb","edition":"playing 0","posts":2},"alert":{}}}',24,NULL);
INSERT INTO "games" VALUES(1456076960563200205,'geisterwaeldchen',1456074443980800022,1456074443980800034,NULL,139,'{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0},{"number":1,"computer":null,"guest_of":0,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0}],"next_number":2,"first":null,"rematch_of":null,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":28,"blue":8,"green":28,"yellow":11},"dwarf":28,"caught":{"2":{"what":"caught","turn":33,"seat":0,"children":["blue"],"face":null,"space":null,"ghost":2},"1":{"what":"caught","turn":62,"seat":1,"children":["yellow"],"face":null,"space":null,"ghost":1}},"arrived":["green","red"],"turn":64,"step":136,"seat":1,"task":"move","face":3,"in_hand":null,"freed":null,"news":[{"what":"rolled","turn":64,"seat":1,"children":[],"face":3,"space":null,"ghost":null},{"what":"arrived","turn":64,"seat":1,"children":["red"],"face":null,"space":28,"ghost":null}],"outcome":{"winners":[0],"ending":"goal","drawn":false}},"active_at":1767226200.0,"turn_began":1767226200.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":1767226200.0,"outcome":{"winners":[0],"ending":"goal","drawn":false},"closure":null}',1,1767226200.0,0,NULL,'{"format":1,"done":true}',278,NULL);
CREATE TABLE log (
	game_id BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	request_id BIGINT, 
	entry TEXT NOT NULL, 
	CONSTRAINT pk_log PRIMARY KEY (game_id, version), 
	CONSTRAINT fk_log_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT uq_log_request_id UNIQUE (request_id)
);
INSERT INTO "log" VALUES(1456076960563200002,1,1456076960563200002,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1767226200.0,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960563200002,2,1456076960563200005,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"set_option","name":"exit","value":"classic"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,1,1456076960563200007,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1767226200.0,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960563200007,2,1456076960563200010,'{"format":1,"at":1767226200.0,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,3,1456076960563200012,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,4,1456076960563200014,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"consent","given":true}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,5,1456076960563200016,'{"format":1,"at":1767226200.0,"by":1,"commands":[{"type":"consent","given":true}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,6,1456076960563200018,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"start"}],"draws":[17,8],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226200.0},{"number":1,"computer":null,"guest_of":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226200.0}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"good","d2":"bad","e2":"bad","b1":"good","c1":"good","d1":"bad","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"bad","c5":"bad","b5":"good","e6":"good","d6":"bad","c6":"good","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.0,"turn_began":1767226200.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960563200007,7,1456076960563200026,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,8,1456076960563200032,'{"format":1,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"setup b6 c6 d6 e5","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,9,1456076960563200039,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"b2a2","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,10,1456076960563200048,'{"format":1,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"e5e4","step":1}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,11,1456076960563200057,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"a2a3","step":2}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,12,1456076960563200066,'{"format":1,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"e4e3","step":3}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,13,1456076960563200075,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"a3a4","step":4}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,14,1456076960563200084,'{"format":1,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"e3e2","step":5}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,15,1456076960563200093,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"a4a5","step":6}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,16,1456076960563200102,'{"format":1,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"d5d4","step":7}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,17,1456076960563200111,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"a5a6","step":8}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200120,1,1456076960563200120,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1767226200.0,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960563200120,2,1456076960563200123,'{"format":1,"at":1767226200.0,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200120,3,1456076960563200125,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200120,4,1456076960563200127,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"start"}],"draws":[32,15],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"bad","d2":"good","e2":"good","b1":"good","c1":"bad","d1":"good","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"good","e6":"bad","d6":"bad","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.0,"turn_began":1767226200.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960563200120,5,1456076960563200135,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200141,1,1456076960563200141,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1767226200.0,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960563200141,2,1456076960563200144,'{"format":1,"at":1767226200.0,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200141,3,1456076960563200146,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200141,4,1456076960563200148,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"start"}],"draws":[63,57],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"bad","d2":"bad","e2":"good","b1":"bad","c1":"good","d1":"good","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"bad","e6":"good","d6":"bad","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.0,"turn_began":1767226200.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960563200141,5,1456076960563200156,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200141,6,1456076960563200162,'{"format":1,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"setup b6 c6 d6 e5","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200141,7,1456076960563200170,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"b2b3","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200179,1,1456076960563200179,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1767226200.0,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960563200179,2,1456076960563200182,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"seat_guest"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200179,3,1456076960563200183,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"start"}],"draws":[1],"snapshot":{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":1,"computer":null,"guest_of":0,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0},{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0}],"next_number":2,"first":null,"rematch_of":null,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"outcome":null},"active_at":1767226200.0,"turn_began":1767226200.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960563200179,4,1456076960563200187,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":0}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200179,5,1456076960563200189,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch red","step":1}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200179,6,1456076960563200191,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":2}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200179,7,1456076960563200193,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move blue","step":3}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200179,8,1456076960563200195,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":4}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200179,9,1456076960563200197,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move blue","step":5}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200179,10,1456076960563200199,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":6}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200179,11,1456076960563200201,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move blue","step":7}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200179,12,1456076960563200203,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":8}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,1,1456076960563200205,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1767226200.0,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960563200205,2,1456076960563200208,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"seat_guest"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,3,1456076960563200209,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"start"}],"draws":[0],"snapshot":{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0},{"number":1,"computer":null,"guest_of":0,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0}],"next_number":2,"first":null,"rematch_of":null,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"outcome":null},"active_at":1767226200.0,"turn_began":1767226200.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960563200205,4,1456076960563200213,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":0}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,5,1456076960563200215,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move red","step":1}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,6,1456076960563200217,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":2}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,7,1456076960563200219,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move red","step":3}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,8,1456076960563200221,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":4}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,9,1456076960563200223,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch red","step":5}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,10,1456076960563200225,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":6}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,11,1456076960563200227,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move blue","step":7}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,12,1456076960563200229,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":8}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,13,1456076960563200231,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch blue","step":9}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,14,1456076960563200233,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":10}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,15,1456076960563200235,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":11}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,16,1456076960563200237,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":12}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,17,1456076960563200239,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":13}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,18,1456076960563200241,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":14}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,19,1456076960563200243,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":15}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,20,1456076960563200245,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch green","step":16}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,21,1456076960563200247,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":17}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,22,1456076960563200249,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move red","step":18}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,23,1456076960563200251,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":19}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,24,1456076960563200253,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":20}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,25,1456076960563200255,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch red","step":21}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,26,1456076960563200257,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":22}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,27,1456076960563200259,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":23}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,28,1456076960563200261,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":24}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,29,1456076960563200263,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":25}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,30,1456076960563200265,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":26}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,31,1456076960563200267,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":27}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,32,1456076960563200269,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":28}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,33,1456076960563200271,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":29}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,34,1456076960563200273,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":30}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,35,1456076960563200275,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":31}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,36,1456076960563200277,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":32}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,37,1456076960563200279,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":33}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,38,1456076960563200281,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch green","step":34}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,39,1456076960563200283,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":35}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,40,1456076960563200285,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":36}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,41,1456076960563200287,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch red","step":37}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,42,1456076960563200289,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":38}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,43,1456076960563200291,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":39}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,44,1456076960563200293,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":40}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,45,1456076960563200295,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":41}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,46,1456076960563200297,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":42}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,47,1456076960563200299,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":43}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,48,1456076960563200301,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch green","step":44}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,49,1456076960563200303,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":45}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,50,1456076960563200305,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move red","step":46}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,51,1456076960563200307,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":47}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,52,1456076960563200309,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move red","step":48}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,53,1456076960563200311,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":49}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,54,1456076960563200313,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":50}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,55,1456076960563200315,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch red","step":51}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,56,1456076960563200317,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":52}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,57,1456076960563200319,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":53}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,58,1456076960563200321,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":54}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,59,1456076960563200323,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":55}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,60,1456076960563200325,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch green","step":56}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,61,1456076960563200327,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":57}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,62,1456076960563200329,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move red","step":58}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,63,1456076960563200331,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":59}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,64,1456076960563200333,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move red","step":60}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,65,1456076960563200335,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":61}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,66,1456076960563200337,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move red","step":62}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,67,1456076960563200339,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":63}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,68,1456076960563200341,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch red","step":64}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,69,1456076960563200343,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":65}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,70,1456076960563200345,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move blue","step":66}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,71,1456076960563200347,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":67}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,72,1456076960563200349,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move blue","step":68}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,73,1456076960563200351,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":69}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,74,1456076960563200353,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move blue","step":70}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,75,1456076960563200355,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":71}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,76,1456076960563200357,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch blue","step":72}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,77,1456076960563200359,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":73}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,78,1456076960563200361,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":74}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,79,1456076960563200363,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":75}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,80,1456076960563200365,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":76}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,81,1456076960563200367,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":77}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,82,1456076960563200369,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":78}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,83,1456076960563200371,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":79}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,84,1456076960563200373,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":80}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,85,1456076960563200375,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":81}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,86,1456076960563200377,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":82}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,87,1456076960563200379,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":83}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,88,1456076960563200381,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":84}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,89,1456076960563200383,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch green","step":85}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,90,1456076960563200385,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":86}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,91,1456076960563200387,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":87}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,92,1456076960563200389,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch red","step":88}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,93,1456076960563200391,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":89}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,94,1456076960563200393,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":90}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,95,1456076960563200395,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":91}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,96,1456076960563200397,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":92}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,97,1456076960563200399,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":93}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,98,1456076960563200401,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":94}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,99,1456076960563200403,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch green","step":95}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,100,1456076960563200405,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":96}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,101,1456076960563200407,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":97}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,102,1456076960563200409,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch red","step":98}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,103,1456076960563200411,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":99}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,104,1456076960563200413,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":100}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,105,1456076960563200415,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":101}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,106,1456076960563200417,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":102}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,107,1456076960563200419,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":103}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,108,1456076960563200421,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":104}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,109,1456076960563200423,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch green","step":105}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,110,1456076960563200425,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":106}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,111,1456076960563200427,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move red","step":107}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,112,1456076960563200429,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":108}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,113,1456076960563200431,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":109}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,114,1456076960563200433,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch red","step":110}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,115,1456076960563200435,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":111}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,116,1456076960563200437,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":112}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,117,1456076960563200439,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch green","step":113}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,118,1456076960563200441,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":114}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,119,1456076960563200443,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":115}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,120,1456076960563200445,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"catch red","step":116}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,121,1456076960563200447,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":117}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,122,1456076960563200449,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"move green","step":118}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,123,1456076960563200451,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":119}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,124,1456076960563200453,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":120}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,125,1456076960563200455,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":121}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,126,1456076960563200457,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":122}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,127,1456076960563200459,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":123}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,128,1456076960563200461,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":124}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,129,1456076960563200463,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":125}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,130,1456076960563200465,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":126}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,131,1456076960563200467,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":127}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,132,1456076960563200469,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":128}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,133,1456076960563200471,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":129}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,134,1456076960563200473,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":130}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,135,1456076960563200475,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":131}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,136,1456076960563200477,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":132}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,137,1456076960563200479,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":133}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,138,1456076960563200481,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":134}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200205,139,1456076960563200483,'{"format":1,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"roll","step":135}],"draws":[3],"snapshot":null}');
CREATE TABLE people (
	id BIGINT NOT NULL, 
	locale TEXT NOT NULL, 
	language TEXT, 
	alerts BOOLEAN DEFAULT 1 NOT NULL, 
	text_board BOOLEAN DEFAULT 0 NOT NULL, 
	dm_channel_id BIGINT, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES(1456074443980800028,'en-US','en',0,0,NULL);
INSERT INTO "people" VALUES(1456074443980800026,'en-US',NULL,1,0,1456074443980800035);
INSERT INTO "people" VALUES(1456074443980800027,'en-US',NULL,1,0,1456074443980800036);
CREATE TABLE players (
	game_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	result TEXT, 
	CONSTRAINT pk_players PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_players_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(1456076960563200002,0,1456074443980800026,NULL);
INSERT INTO "players" VALUES(1456076960563200007,0,1456074443980800026,'win');
INSERT INTO "players" VALUES(1456076960563200007,1,1456074443980800027,'loss');
INSERT INTO "players" VALUES(1456076960563200120,0,1456074443980800026,NULL);
INSERT INTO "players" VALUES(1456076960563200120,1,1456074443980800027,NULL);
INSERT INTO "players" VALUES(1456076960563200141,0,1456074443980800026,NULL);
INSERT INTO "players" VALUES(1456076960563200141,1,1456074443980800027,NULL);
INSERT INTO "players" VALUES(1456076960563200179,0,1456074443980800028,NULL);
INSERT INTO "players" VALUES(1456076960563200205,0,1456074443980800028,'win');
CREATE TABLE ratings (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (server_id, game, user_id)
);
INSERT INTO "ratings" VALUES(1456074443980800022,'geister',1456074443980800026,2.76353894931404973087e+01,8.06590141354368);
INSERT INTO "ratings" VALUES(1456074443980800022,'geister',1456074443980800027,2.23646105068595026912e+01,8.06590141354368);
CREATE TABLE servers (
	id BIGINT NOT NULL, 
	locale TEXT NOT NULL, 
	language TEXT, 
	house_rules TEXT, 
	removed_at DOUBLE, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES(1456074443980800022,'en-US',NULL,NULL,NULL);
CREATE INDEX ix_games_deliver_at ON games (deliver_at);
CREATE INDEX ix_games_server_id ON games (server_id);
CREATE INDEX ix_games_channel_id ON games (channel_id);
CREATE INDEX ix_games_parent_id ON games (parent_id);
CREATE INDEX ix_games_timer_at ON games (timer_at);
CREATE UNIQUE INDEX one_open_game_per_channel ON games (channel_id) WHERE ended_at IS NULL;
CREATE INDEX ix_players_user_id ON players (user_id);
CREATE INDEX ix_servers_removed_at ON servers (removed_at);
CREATE INDEX ix_ratings_user_id ON ratings (user_id);
COMMIT;
