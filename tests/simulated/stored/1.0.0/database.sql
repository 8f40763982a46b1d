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
INSERT INTO "games" VALUES(1456076960563200002,'geister',1456074443980800022,1456074443980800029,NULL,2,'{"format":1,"game":"geister","options":{"exit":"classic","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1767226200.0,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',0,NULL,0,1767233400.0,'{"format":1,"spots":{"channel":{"message":1456076960563200004,"shown":"c71f35b9e854db2b6ab42a4d","edition":"lobby 0","posts":1},"alert":{}}}',4,NULL);
INSERT INTO "games" VALUES(1456076960563200007,'geister',1456074443980800022,1456074443980800032,NULL,17,'{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226200.224817},{"number":1,"computer":null,"guest_of":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226200.205873}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"bad","d2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good","a6":"good"},"graveyard":["bad"],"ready":true},{"ghosts":{"c5":"bad","b5":"bad","e6":"bad","d6":"good","c6":"good","b6":"good","e2":"good","d4":"bad"},"graveyard":[],"ready":true}],"moves":["b2a2","e5e4","a2a3","e4e3","a3a4","e3e2","a4a5","d5d4","a5a6"],"last_capture":null,"outcome":{"winners":[0],"ending":"escape","drawn":false}},"active_at":1767226200.224817,"turn_began":1767226200.224817,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":1767226200.224817,"outcome":{"winners":[0],"ending":"escape","drawn":false},"closure":null}',1,1.76722620022481703757e+09,1,NULL,'{"format":1,"done":true}',79,NULL);
INSERT INTO "games" VALUES(1456076961506918401,'geister',1456074443980800022,1456074443980800030,NULL,5,'{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.308365},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.225817}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"bad","e2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good"},"graveyard":[],"ready":true},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"good","e6":"bad","d6":"bad","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.308365,"turn_began":1767226200.233014,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.76731260023301410674e+09,'{"format":1,"spots":{"channel":{"message":1456076961540472836,"shown":"6c19b47c849c7c80981d3c00","edition":"playing 0","posts":2},"alert":{},"dm 0":{"message":1456076961687273472,"shown":"7a7843921497216a858f17d8","edition":"turn 0 1767226200","posts":1},"ephemeral 0":{"message":1456076961855045635,"shown":"7a7843921497216a858f17d8","token":{"secret":"simcord_interaction_1456076961855045634","message":1456076961855045635,"until":1767227040.308}},"dm 1":{"message":1456076961855045632,"shown":"ca4913dc81861df73a162add","edition":"turn 0 1767226200","posts":1}}}',19,1.76730180023301410669e+09);
INSERT INTO "games" VALUES(1456076962068955137,'geister',1456074443980800022,1456074443980800031,NULL,7,'{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.544769},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.506413}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"bad","d2":"bad","e2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good","b3":"good"},"graveyard":[],"ready":true},{"ghosts":{"e5":"good","d5":"bad","c5":"bad","b5":"bad","e6":"bad","d6":"good","c6":"good","b6":"good"},"graveyard":[],"ready":true}],"moves":["b2b3"],"last_capture":null,"outcome":null},"active_at":1767226200.544769,"turn_began":1767226200.544769,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.7673126005447690487e+09,'{"format":1,"spots":{"channel":{"message":1456076962186395648,"shown":"e9beac0c903c94fc636fcf83","edition":"playing 0","posts":2},"alert":{},"dm 0":{"message":1456076962370945024,"shown":"3a34e41b70c7da88d63277c0","edition":"turn 0 1767226200","posts":1,"token":{"secret":"simcord_interaction_1456076962844901378","message":1456076962370945024,"until":1767227040.544}},"ephemeral 0":{"message":1456076962547105795,"shown":"3a34e41b70c7da88d63277c0","token":{"secret":"simcord_interaction_1456076962547105794","message":1456076962547105795,"until":1767227040.473}},"dm 1":{"message":1456076962547105792,"shown":"6df5672f1e799b31ea35fe02","edition":"turn 0 1767226200","posts":1},"ephemeral 1":{"message":1456076962685517826,"shown":"6df5672f1e799b31ea35fe02","token":{"secret":"simcord_interaction_1456076962685517825","message":1456076962685517826,"until":1767227040.506}}}}',29,1.76722626054476904871e+09);
INSERT INTO "games" VALUES(1456076962844901387,'geisterwaeldchen',1456074443980800022,1456074443980800033,NULL,12,'{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":1,"computer":null,"guest_of":0,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0},{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.55493}],"next_number":2,"first":null,"rematch_of":null,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":6,"green":0,"yellow":0},"dwarf":6,"caught":{"1":{"what":"caught","turn":1,"seat":0,"children":["red"],"face":null,"space":null,"ghost":1}},"arrived":[],"turn":5,"step":9,"seat":0,"task":"move","face":3,"in_hand":null,"freed":null,"news":[{"what":"rolled","turn":4,"seat":1,"children":[],"face":1,"space":null,"ghost":null},{"what":"walked_with_dwarf","turn":4,"seat":1,"children":["blue"],"face":null,"space":6,"ghost":null},{"what":"rolled","turn":5,"seat":0,"children":[],"face":3,"space":null,"ghost":null}],"outcome":null},"active_at":1767226200.55493,"turn_began":1767226200.55493,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1767831000.55493,'{"format":1,"spots":{"channel":{"message":1456076962886844416,"shown":"b40154ea0fe8df6ae44aa030","edition":"playing 0","posts":2},"alert":{}}}',24,NULL);
INSERT INTO "games" VALUES(1456076962886844436,'geisterwaeldchen',1456074443980800022,1456074443980800034,NULL,139,'{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.55493},{"number":1,"computer":null,"guest_of":0,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0}],"next_number":2,"first":null,"rematch_of":null,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":28,"blue":8,"green":28,"yellow":11},"dwarf":28,"caught":{"2":{"what":"caught","turn":33,"seat":0,"children":["blue"],"face":null,"space":null,"ghost":2},"1":{"what":"caught","turn":62,"seat":1,"children":["yellow"],"face":null,"space":null,"ghost":1}},"arrived":["green","red"],"turn":64,"step":136,"seat":1,"task":"move","face":3,"in_hand":null,"freed":null,"news":[{"what":"rolled","turn":64,"seat":1,"children":[],"face":3,"space":null,"ghost":null},{"what":"arrived","turn":64,"seat":1,"children":["red"],"face":null,"space":28,"ghost":null}],"outcome":{"winners":[0],"ending":"goal","drawn":false}},"active_at":1767226200.55493,"turn_began":1767226200.55493,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":1767226200.55493,"outcome":{"winners":[0],"ending":"goal","drawn":false},"closure":null}',1,1767226200.55493,0,NULL,'{"format":1,"done":true}',278,NULL);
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
INSERT INTO "log" VALUES(1456076960563200007,7,1456076960571588608,'{"format":1,"at":1767226200.002339,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,8,1456076960638697473,'{"format":1,"at":1767226200.018312,"by":1,"commands":[{"type":"act","action":"setup b6 c6 d6 e5","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,9,1456076960710000641,'{"format":1,"at":1767226200.035015,"by":0,"commands":[{"type":"act","action":"b2a2","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,10,1456076960785498113,'{"format":1,"at":1767226200.053153,"by":1,"commands":[{"type":"act","action":"e5e4","step":1}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,11,1456076960848412673,'{"format":1,"at":1767226200.068103,"by":0,"commands":[{"type":"act","action":"a2a3","step":2}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,12,1456076960928104449,'{"format":1,"at":1767226200.087526,"by":1,"commands":[{"type":"act","action":"e4e3","step":3}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,13,1456076961053933569,'{"format":1,"at":1767226200.117074,"by":0,"commands":[{"type":"act","action":"a3a4","step":4}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,14,1456076961183956993,'{"format":1,"at":1767226200.148522,"by":1,"commands":[{"type":"act","action":"e3e2","step":5}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,15,1456076961288814593,'{"format":1,"at":1767226200.173259,"by":0,"commands":[{"type":"act","action":"a4a5","step":6}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,16,1456076961423032321,'{"format":1,"at":1767226200.205873,"by":1,"commands":[{"type":"act","action":"d5d4","step":7}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,17,1456076961502724098,'{"format":1,"at":1767226200.224817,"by":0,"commands":[{"type":"act","action":"a5a6","step":8}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961506918401,1,1456076961506918401,'{"format":1,"at":1767226200.225817,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.225817}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1767226200.225817,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961506918401,2,1456076961506918404,'{"format":1,"at":1767226200.225817,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961506918401,3,1456076961540472832,'{"format":1,"at":1767226200.233014,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961506918401,4,1456076961540472834,'{"format":1,"at":1767226200.233014,"by":0,"commands":[{"type":"start"}],"draws":[32,15],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.233014},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.225817}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"bad","d2":"good","e2":"good","b1":"good","c1":"bad","d1":"good","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"good","e6":"bad","d6":"bad","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.233014,"turn_began":1767226200.233014,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961506918401,5,1456076961855045634,'{"format":1,"at":1767226200.308365,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962068955137,1,1456076962068955137,'{"format":1,"at":1767226200.359164,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.359164}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1767226200.359164,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076962068955137,2,1456076962068955140,'{"format":1,"at":1767226200.359164,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962068955137,3,1456076962169618432,'{"format":1,"at":1767226200.383308,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962068955137,4,1456076962169618434,'{"format":1,"at":1767226200.383308,"by":0,"commands":[{"type":"start"}],"draws":[63,57],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.383308},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.359164}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"bad","d2":"bad","e2":"good","b1":"bad","c1":"good","d1":"good","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"bad","e6":"good","d6":"bad","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.383308,"turn_began":1767226200.383308,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076962068955137,5,1456076962547105794,'{"format":1,"at":1767226200.473291,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962068955137,6,1456076962685517825,'{"format":1,"at":1767226200.506413,"by":1,"commands":[{"type":"act","action":"setup b6 c6 d6 e5","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962068955137,7,1456076962844901378,'{"format":1,"at":1767226200.544769,"by":0,"commands":[{"type":"act","action":"b2b3","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962844901387,1,1456076962844901387,'{"format":1,"at":1767226200.544769,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.544769}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1767226200.544769,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076962844901387,2,1456076962844901390,'{"format":1,"at":1767226200.544769,"by":0,"commands":[{"type":"seat_guest"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962844901387,3,1456076962844901391,'{"format":1,"at":1767226200.544769,"by":0,"commands":[{"type":"start"}],"draws":[1],"snapshot":{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":1,"computer":null,"guest_of":0,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0},{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.544769}],"next_number":2,"first":null,"rematch_of":null,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"outcome":null},"active_at":1767226200.544769,"turn_began":1767226200.544769,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076962844901387,4,1456076962886844418,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":0}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962844901387,5,1456076962886844420,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch red","step":1}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962844901387,6,1456076962886844422,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":2}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962844901387,7,1456076962886844424,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move blue","step":3}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962844901387,8,1456076962886844426,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":4}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962844901387,9,1456076962886844428,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move blue","step":5}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962844901387,10,1456076962886844430,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":6}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962844901387,11,1456076962886844432,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move blue","step":7}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962844901387,12,1456076962886844434,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":8}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,1,1456076962886844436,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.55493}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1767226200.55493,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076962886844436,2,1456076962886844439,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"seat_guest"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,3,1456076962886844440,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"start"}],"draws":[0],"snapshot":{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.55493},{"number":1,"computer":null,"guest_of":0,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0}],"next_number":2,"first":null,"rematch_of":null,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"outcome":null},"active_at":1767226200.55493,"turn_began":1767226200.55493,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076962886844436,4,1456076962886844444,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":0}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,5,1456076962886844446,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move red","step":1}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,6,1456076962886844448,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":2}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,7,1456076962886844450,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move red","step":3}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,8,1456076962886844452,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":4}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,9,1456076962886844454,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch red","step":5}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,10,1456076962886844456,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":6}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,11,1456076962886844458,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move blue","step":7}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,12,1456076962886844460,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":8}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,13,1456076962886844462,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch blue","step":9}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,14,1456076962886844464,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":10}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,15,1456076962886844466,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":11}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,16,1456076962886844468,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":12}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,17,1456076962886844470,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":13}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,18,1456076962886844472,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":14}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,19,1456076962886844474,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":15}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,20,1456076962886844476,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch green","step":16}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,21,1456076962886844478,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":17}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,22,1456076962886844480,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move red","step":18}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,23,1456076962886844482,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":19}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,24,1456076962886844484,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":20}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,25,1456076962886844486,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch red","step":21}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,26,1456076962886844488,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":22}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,27,1456076962886844490,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":23}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,28,1456076962886844492,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":24}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,29,1456076962886844494,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":25}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,30,1456076962886844496,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":26}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,31,1456076962886844498,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":27}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,32,1456076962886844500,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":28}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,33,1456076962886844502,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":29}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,34,1456076962886844504,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":30}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,35,1456076962886844506,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":31}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,36,1456076962886844508,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":32}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,37,1456076962886844510,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":33}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,38,1456076962886844512,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch green","step":34}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,39,1456076962886844514,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":35}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,40,1456076962886844516,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":36}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,41,1456076962886844518,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch red","step":37}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,42,1456076962886844520,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":38}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,43,1456076962886844522,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":39}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,44,1456076962886844524,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":40}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,45,1456076962886844526,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":41}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,46,1456076962886844528,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":42}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,47,1456076962886844530,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":43}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,48,1456076962886844532,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch green","step":44}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,49,1456076962886844534,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":45}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,50,1456076962886844536,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move red","step":46}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,51,1456076962886844538,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":47}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,52,1456076962886844540,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move red","step":48}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,53,1456076962886844542,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":49}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,54,1456076962886844544,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":50}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,55,1456076962886844546,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch red","step":51}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,56,1456076962886844548,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":52}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,57,1456076962886844550,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":53}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,58,1456076962886844552,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":54}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,59,1456076962886844554,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":55}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,60,1456076962886844556,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch green","step":56}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,61,1456076962886844558,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":57}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,62,1456076962886844560,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move red","step":58}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,63,1456076962886844562,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":59}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,64,1456076962886844564,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move red","step":60}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,65,1456076962886844566,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":61}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,66,1456076962886844568,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move red","step":62}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,67,1456076962886844570,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":63}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,68,1456076962886844572,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch red","step":64}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,69,1456076962886844574,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":65}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,70,1456076962886844576,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move blue","step":66}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,71,1456076962886844578,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":67}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,72,1456076962886844580,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move blue","step":68}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,73,1456076962886844582,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":69}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,74,1456076962886844584,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move blue","step":70}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,75,1456076962886844586,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":71}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,76,1456076962886844588,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch blue","step":72}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,77,1456076962886844590,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":73}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,78,1456076962886844592,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":74}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,79,1456076962886844594,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":75}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,80,1456076962886844596,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":76}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,81,1456076962886844598,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":77}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,82,1456076962886844600,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":78}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,83,1456076962886844602,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":79}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,84,1456076962886844604,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":80}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,85,1456076962886844606,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":81}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,86,1456076962886844608,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":82}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,87,1456076962886844610,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":83}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,88,1456076962886844612,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":84}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,89,1456076962886844614,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch green","step":85}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,90,1456076962886844616,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":86}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,91,1456076962886844618,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":87}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,92,1456076962886844620,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch red","step":88}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,93,1456076962886844622,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":89}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,94,1456076962886844624,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":90}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,95,1456076962886844626,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":91}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,96,1456076962886844628,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":92}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,97,1456076962886844630,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":93}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,98,1456076962886844632,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":94}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,99,1456076962886844634,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch green","step":95}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,100,1456076962886844636,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":96}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,101,1456076962886844638,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":97}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,102,1456076962886844640,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch red","step":98}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,103,1456076962886844642,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":99}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,104,1456076962886844644,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":100}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,105,1456076962886844646,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":101}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,106,1456076962886844648,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":102}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,107,1456076962886844650,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":103}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,108,1456076962886844652,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":104}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,109,1456076962886844654,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch green","step":105}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,110,1456076962886844656,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":106}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,111,1456076962886844658,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move red","step":107}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,112,1456076962886844660,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":108}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,113,1456076962886844662,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":109}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,114,1456076962886844664,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch red","step":110}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,115,1456076962886844666,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":111}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,116,1456076962886844668,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":112}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,117,1456076962886844670,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch green","step":113}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,118,1456076962886844672,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":114}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,119,1456076962886844674,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":115}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,120,1456076962886844676,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"catch red","step":116}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,121,1456076962886844678,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":117}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,122,1456076962886844680,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"move green","step":118}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,123,1456076962886844682,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":119}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,124,1456076962886844684,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":120}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,125,1456076962886844686,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":121}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,126,1456076962886844688,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":122}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,127,1456076962886844690,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":123}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,128,1456076962886844692,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":124}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,129,1456076962886844694,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":125}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,130,1456076962886844696,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":126}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,131,1456076962886844698,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":127}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,132,1456076962886844700,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":128}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,133,1456076962886844702,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":129}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,134,1456076962886844704,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":130}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,135,1456076962886844706,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":131}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,136,1456076962886844708,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":132}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,137,1456076962886844710,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"lift 1","step":133}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,138,1456076962886844712,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":134}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076962886844436,139,1456076962886844714,'{"format":1,"at":1767226200.55493,"by":0,"commands":[{"type":"act","action":"roll","step":135}],"draws":[3],"snapshot":null}');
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
INSERT INTO "players" VALUES(1456076961506918401,0,1456074443980800026,NULL);
INSERT INTO "players" VALUES(1456076961506918401,1,1456074443980800027,NULL);
INSERT INTO "players" VALUES(1456076962068955137,0,1456074443980800026,NULL);
INSERT INTO "players" VALUES(1456076962068955137,1,1456074443980800027,NULL);
INSERT INTO "players" VALUES(1456076962844901387,0,1456074443980800028,NULL);
INSERT INTO "players" VALUES(1456076962886844436,0,1456074443980800028,'win');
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
CREATE TABLE shards (
	id INTEGER NOT NULL, 
	awake_since DOUBLE NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	CONSTRAINT pk_shards PRIMARY KEY (id)
);
CREATE INDEX ix_games_channel_id ON games (channel_id);
CREATE INDEX ix_games_parent_id ON games (parent_id);
CREATE INDEX ix_games_timer_at ON games (timer_at);
CREATE INDEX ix_games_server_id ON games (server_id);
CREATE INDEX ix_games_deliver_at ON games (deliver_at);
CREATE UNIQUE INDEX one_open_game_per_channel ON games (channel_id) WHERE ended_at IS NULL;
CREATE INDEX ix_players_user_id ON players (user_id);
CREATE INDEX ix_servers_removed_at ON servers (removed_at);
CREATE INDEX ix_ratings_user_id ON ratings (user_id);
COMMIT;
