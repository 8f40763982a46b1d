BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE application (
	id BIGINT NOT NULL, 
	CONSTRAINT pk_application PRIMARY KEY (id)
);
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
INSERT INTO "games" VALUES(1456076960563200007,'geister',1456074443980800022,1456074443980800032,NULL,17,'{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226200.067358},{"number":1,"computer":null,"guest_of":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226200.058025}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"bad","d2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good","a6":"good"},"graveyard":["bad"],"ready":true},{"ghosts":{"c5":"bad","b5":"bad","e6":"bad","d6":"good","c6":"good","b6":"good","e2":"good","d4":"bad"},"graveyard":[],"ready":true}],"moves":["b2a2","e5e4","a2a3","e4e3","a3a4","e3e2","a4a5","d5d4","a5a6"],"last_capture":null,"outcome":{"winners":[0],"ending":"escape","drawn":false}},"active_at":1767226200.067358,"turn_began":1767226200.067358,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":1767226200.067358,"outcome":{"winners":[0],"ending":"escape","drawn":false},"closure":null}',1,1.76722620006735801692e+09,1,NULL,'{"format":1,"done":true}',63,NULL);
INSERT INTO "games" VALUES(1456076960881967105,'geister',1456074443980800022,1456074443980800030,NULL,5,'{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.115637},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.076366}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"bad","e2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good"},"graveyard":[],"ready":true},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"good","e6":"bad","d6":"bad","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.115637,"turn_began":1767226200.076366,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.76731260007636594767e+09,'{"format":1,"spots":{"channel":{"message":1456076960881967114,"shown":"ff2062ef81f254b3a2f4ab9d","edition":"playing 0","posts":2},"alert":{},"dm 0":{"message":1456076960881967116,"shown":"5fb18693289577a6a45eeee6","edition":"turn 0 1767226200","posts":1},"ephemeral 0":{"message":1456076961045544963,"shown":"5fb18693289577a6a45eeee6","token":{"secret":"simcord_interaction_1456076961045544962","message":1456076961045544963,"until":1767227040.115}},"dm 1":{"message":1456076961045544960,"shown":"c8a184dec46fb8be9a5ca14c","edition":"turn 0 1767226200","posts":1}}}',18,1.76730180007636594775e+09);
INSERT INTO "games" VALUES(1456076961213317121,'geister',1456074443980800022,1456074443980800031,NULL,7,'{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.233259},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.232259}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"bad","d2":"bad","e2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good","b3":"good"},"graveyard":[],"ready":true},{"ghosts":{"e5":"good","d5":"bad","c5":"bad","b5":"bad","e6":"bad","d6":"good","c6":"good","b6":"good"},"graveyard":[],"ready":true}],"moves":["b2b3"],"last_capture":null,"outcome":null},"active_at":1767226200.233259,"turn_began":1767226200.233259,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.76731260023325896261e+09,'{"format":1,"spots":{"channel":{"message":1456076961251065860,"shown":"76d71d0486a359c5e256a303","edition":"playing 0","posts":2},"alert":{},"dm 0":{"message":1456076961351729152,"shown":"a0eb9533cbd315e3e44c6049","edition":"turn 0 1767226200","posts":1,"token":{"secret":"simcord_interaction_1456076961540472834","message":1456076961351729152,"until":1767227040.233}},"ephemeral 0":{"message":1456076961498529795,"shown":"a0eb9533cbd315e3e44c6049","token":{"secret":"simcord_interaction_1456076961498529794","message":1456076961498529795,"until":1767227040.223}},"dm 1":{"message":1456076961498529792,"shown":"2f705cd239adc8a08a3bbf4b","edition":"turn 0 1767226200","posts":1},"ephemeral 1":{"message":1456076961536278530,"shown":"2f705cd239adc8a08a3bbf4b","token":{"secret":"simcord_interaction_1456076961536278529","message":1456076961536278530,"until":1767227040.232}}}}',25,1.76722626023325896267e+09);
INSERT INTO "games" VALUES(1456076961540472843,'geisterwaeldchen',1456074443980800022,1456074443980800033,NULL,12,'{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":1,"computer":null,"guest_of":0,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0},{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.233259}],"next_number":2,"first":null,"rematch_of":null,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":6,"green":0,"yellow":0},"dwarf":6,"caught":{"1":{"what":"caught","turn":1,"seat":0,"children":["red"],"face":null,"space":null,"ghost":1}},"arrived":[],"turn":5,"step":9,"seat":0,"task":"move","face":3,"in_hand":null,"freed":null,"news":[{"what":"rolled","turn":4,"seat":1,"children":[],"face":1,"space":null,"ghost":null},{"what":"walked_with_dwarf","turn":4,"seat":1,"children":["blue"],"face":null,"space":6,"ghost":null},{"what":"rolled","turn":5,"seat":0,"children":[],"face":3,"space":null,"ghost":null}],"outcome":null},"active_at":1767226200.233259,"turn_began":1767226200.233259,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.76783100023325896264e+09,'{"format":1,"spots":{"channel":{"message":1456076961540472849,"shown":"4eb1309a113b9341b65bb5d8","edition":"playing 0","posts":2},"alert":{}}}',24,NULL);
INSERT INTO "games" VALUES(1456076961540472869,'geisterwaeldchen',1456074443980800022,1456074443980800034,NULL,139,'{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.233259},{"number":1,"computer":null,"guest_of":0,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0}],"next_number":2,"first":null,"rematch_of":null,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":28,"blue":8,"green":28,"yellow":11},"dwarf":28,"caught":{"2":{"what":"caught","turn":33,"seat":0,"children":["blue"],"face":null,"space":null,"ghost":2},"1":{"what":"caught","turn":62,"seat":1,"children":["yellow"],"face":null,"space":null,"ghost":1}},"arrived":["green","red"],"turn":64,"step":136,"seat":1,"task":"move","face":3,"in_hand":null,"freed":null,"news":[{"what":"rolled","turn":64,"seat":1,"children":[],"face":3,"space":null,"ghost":null},{"what":"arrived","turn":64,"seat":1,"children":["red"],"face":null,"space":28,"ghost":null}],"outcome":{"winners":[0],"ending":"goal","drawn":false}},"active_at":1767226200.233259,"turn_began":1767226200.233259,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":1767226200.233259,"outcome":{"winners":[0],"ending":"goal","drawn":false},"closure":null}',1,1.76722620023325896259e+09,0,NULL,'{"format":1,"done":true}',278,NULL);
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
INSERT INTO "log" VALUES(1456076960563200007,7,1456076960567394304,'{"format":1,"at":1767226200.001,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,8,1456076960567394310,'{"format":1,"at":1767226200.001,"by":1,"commands":[{"type":"act","action":"setup b6 c6 d6 e5","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,9,1456076960642891777,'{"format":1,"at":1767226200.019446,"by":0,"commands":[{"type":"act","action":"b2a2","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,10,1456076960689029121,'{"format":1,"at":1767226200.030511,"by":1,"commands":[{"type":"act","action":"e5e4","step":1}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,11,1456076960739360769,'{"format":1,"at":1767226200.042774,"by":0,"commands":[{"type":"act","action":"a2a3","step":2}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,12,1456076960743555073,'{"format":1,"at":1767226200.043774,"by":1,"commands":[{"type":"act","action":"e4e3","step":3}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,13,1456076960743555080,'{"format":1,"at":1767226200.043774,"by":0,"commands":[{"type":"act","action":"a3a4","step":4}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,14,1456076960802275329,'{"format":1,"at":1767226200.057025,"by":1,"commands":[{"type":"act","action":"e3e2","step":5}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,15,1456076960806469633,'{"format":1,"at":1767226200.058025,"by":0,"commands":[{"type":"act","action":"a4a5","step":6}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,16,1456076960806469640,'{"format":1,"at":1767226200.058025,"by":1,"commands":[{"type":"act","action":"d5d4","step":7}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563200007,17,1456076960844218369,'{"format":1,"at":1767226200.067358,"by":0,"commands":[{"type":"act","action":"a5a6","step":8}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960881967105,1,1456076960881967105,'{"format":1,"at":1767226200.076366,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.076366}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1767226200.076366,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960881967105,2,1456076960881967108,'{"format":1,"at":1767226200.076366,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960881967105,3,1456076960881967110,'{"format":1,"at":1767226200.076366,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960881967105,4,1456076960881967112,'{"format":1,"at":1767226200.076366,"by":0,"commands":[{"type":"start"}],"draws":[32,15],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.076366},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.076366}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"bad","d2":"good","e2":"good","b1":"good","c1":"bad","d1":"good","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"good","e6":"bad","d6":"bad","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.076366,"turn_began":1767226200.076366,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960881967105,5,1456076961045544962,'{"format":1,"at":1767226200.115637,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961213317121,1,1456076961213317121,'{"format":1,"at":1767226200.155249,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.155249}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1767226200.155249,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961213317121,2,1456076961213317124,'{"format":1,"at":1767226200.155249,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961213317121,3,1456076961251065856,'{"format":1,"at":1767226200.164201,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961213317121,4,1456076961251065858,'{"format":1,"at":1767226200.164201,"by":0,"commands":[{"type":"start"}],"draws":[63,57],"snapshot":{"format":1,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.164201},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.155249}],"next_number":2,"first":0,"rematch_of":null,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"bad","d2":"bad","e2":"good","b1":"bad","c1":"good","d1":"good","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"bad","e6":"good","d6":"bad","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.164201,"turn_began":1767226200.164201,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961213317121,5,1456076961498529794,'{"format":1,"at":1767226200.223354,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961213317121,6,1456076961536278529,'{"format":1,"at":1767226200.232259,"by":1,"commands":[{"type":"act","action":"setup b6 c6 d6 e5","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961213317121,7,1456076961540472834,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"b2b3","step":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472843,1,1456076961540472843,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.233259}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1767226200.233259,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961540472843,2,1456076961540472846,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"seat_guest"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472843,3,1456076961540472847,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"start"}],"draws":[1],"snapshot":{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":1,"computer":null,"guest_of":0,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0},{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.233259}],"next_number":2,"first":null,"rematch_of":null,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"outcome":null},"active_at":1767226200.233259,"turn_began":1767226200.233259,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961540472843,4,1456076961540472851,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":0}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472843,5,1456076961540472853,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch red","step":1}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472843,6,1456076961540472855,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":2}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472843,7,1456076961540472857,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move blue","step":3}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472843,8,1456076961540472859,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":4}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472843,9,1456076961540472861,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move blue","step":5}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472843,10,1456076961540472863,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":6}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472843,11,1456076961540472865,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move blue","step":7}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472843,12,1456076961540472867,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":8}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,1,1456076961540472869,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.233259}],"next_number":1,"first":null,"rematch_of":null,"state":null,"active_at":1767226200.233259,"turn_began":0.0,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961540472869,2,1456076961540472872,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"seat_guest"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,3,1456076961540472873,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"start"}],"draws":[0],"snapshot":{"format":1,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.233259},{"number":1,"computer":null,"guest_of":0,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0}],"next_number":2,"first":null,"rematch_of":null,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"outcome":null},"active_at":1767226200.233259,"turn_began":1767226200.233259,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961540472869,4,1456076961540472877,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":0}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,5,1456076961540472879,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move red","step":1}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,6,1456076961540472881,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":2}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,7,1456076961540472883,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move red","step":3}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,8,1456076961540472885,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":4}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,9,1456076961540472887,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch red","step":5}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,10,1456076961540472889,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":6}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,11,1456076961540472891,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move blue","step":7}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,12,1456076961540472893,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":8}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,13,1456076961540472895,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch blue","step":9}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,14,1456076961540472897,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":10}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,15,1456076961540472899,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":11}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,16,1456076961540472901,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":12}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,17,1456076961540472903,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":13}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,18,1456076961540472905,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":14}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,19,1456076961540472907,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":15}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,20,1456076961540472909,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch green","step":16}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,21,1456076961540472911,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":17}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,22,1456076961540472913,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move red","step":18}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,23,1456076961540472915,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":19}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,24,1456076961540472917,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":20}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,25,1456076961540472919,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch red","step":21}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,26,1456076961540472921,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":22}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,27,1456076961540472923,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":23}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,28,1456076961540472925,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":24}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,29,1456076961540472927,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":25}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,30,1456076961540472929,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":26}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,31,1456076961540472931,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":27}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,32,1456076961540472933,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":28}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,33,1456076961540472935,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":29}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,34,1456076961540472937,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":30}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,35,1456076961540472939,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":31}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,36,1456076961540472941,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":32}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,37,1456076961540472943,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":33}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,38,1456076961540472945,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch green","step":34}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,39,1456076961540472947,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":35}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,40,1456076961540472949,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":36}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,41,1456076961540472951,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch red","step":37}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,42,1456076961540472953,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":38}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,43,1456076961540472955,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":39}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,44,1456076961540472957,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":40}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,45,1456076961540472959,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":41}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,46,1456076961540472961,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":42}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,47,1456076961540472963,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":43}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,48,1456076961540472965,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch green","step":44}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,49,1456076961540472967,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":45}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,50,1456076961540472969,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move red","step":46}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,51,1456076961540472971,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":47}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,52,1456076961540472973,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move red","step":48}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,53,1456076961540472975,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":49}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,54,1456076961540472977,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":50}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,55,1456076961540472979,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch red","step":51}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,56,1456076961540472981,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":52}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,57,1456076961540472983,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":53}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,58,1456076961540472985,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":54}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,59,1456076961540472987,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":55}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,60,1456076961540472989,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch green","step":56}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,61,1456076961540472991,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":57}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,62,1456076961540472993,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move red","step":58}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,63,1456076961540472995,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":59}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,64,1456076961540472997,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move red","step":60}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,65,1456076961540472999,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":61}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,66,1456076961540473001,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move red","step":62}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,67,1456076961540473003,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":63}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,68,1456076961540473005,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch red","step":64}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,69,1456076961540473007,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":65}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,70,1456076961540473009,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move blue","step":66}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,71,1456076961540473011,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":67}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,72,1456076961540473013,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move blue","step":68}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,73,1456076961540473015,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":69}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,74,1456076961540473017,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move blue","step":70}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,75,1456076961540473019,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":71}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,76,1456076961540473021,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch blue","step":72}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,77,1456076961540473023,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":73}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,78,1456076961540473025,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":74}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,79,1456076961540473027,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":75}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,80,1456076961540473029,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":76}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,81,1456076961540473031,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":77}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,82,1456076961540473033,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":78}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,83,1456076961540473035,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":79}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,84,1456076961540473037,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":80}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,85,1456076961540473039,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":81}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,86,1456076961540473041,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":82}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,87,1456076961540473043,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":83}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,88,1456076961540473045,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":84}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,89,1456076961540473047,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch green","step":85}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,90,1456076961540473049,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":86}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,91,1456076961540473051,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":87}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,92,1456076961540473053,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch red","step":88}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,93,1456076961540473055,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":89}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,94,1456076961540473057,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":90}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,95,1456076961540473059,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":91}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,96,1456076961540473061,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":92}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,97,1456076961540473063,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":93}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,98,1456076961540473065,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":94}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,99,1456076961540473067,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch green","step":95}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,100,1456076961540473069,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":96}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,101,1456076961540473071,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":97}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,102,1456076961540473073,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch red","step":98}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,103,1456076961540473075,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":99}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,104,1456076961540473077,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":100}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,105,1456076961540473079,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":101}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,106,1456076961540473081,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":102}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,107,1456076961540473083,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":103}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,108,1456076961540473085,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":104}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,109,1456076961540473087,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch green","step":105}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,110,1456076961540473089,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":106}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,111,1456076961540473091,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move red","step":107}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,112,1456076961540473093,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":108}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,113,1456076961540473095,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":109}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,114,1456076961540473097,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch red","step":110}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,115,1456076961540473099,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":111}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,116,1456076961540473101,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":112}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,117,1456076961540473103,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch green","step":113}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,118,1456076961540473105,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":114}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,119,1456076961540473107,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":115}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,120,1456076961540473109,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"catch red","step":116}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,121,1456076961540473111,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":117}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,122,1456076961540473113,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"move green","step":118}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,123,1456076961540473115,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":119}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,124,1456076961540473117,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":120}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,125,1456076961540473119,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":121}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,126,1456076961540473121,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":122}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,127,1456076961540473123,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":123}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,128,1456076961540473125,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":124}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,129,1456076961540473127,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":125}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,130,1456076961540473129,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":126}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,131,1456076961540473131,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":127}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,132,1456076961540473133,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":128}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,133,1456076961540473135,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":129}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,134,1456076961540473137,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":130}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,135,1456076961540473139,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":131}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,136,1456076961540473141,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":132}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,137,1456076961540473143,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"lift 1","step":133}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,138,1456076961540473145,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":134}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961540472869,139,1456076961540473147,'{"format":1,"at":1767226200.233259,"by":0,"commands":[{"type":"act","action":"roll","step":135}],"draws":[3],"snapshot":null}');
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
INSERT INTO "players" VALUES(1456076960881967105,0,1456074443980800026,NULL);
INSERT INTO "players" VALUES(1456076960881967105,1,1456074443980800027,NULL);
INSERT INTO "players" VALUES(1456076961213317121,0,1456074443980800026,NULL);
INSERT INTO "players" VALUES(1456076961213317121,1,1456074443980800027,NULL);
INSERT INTO "players" VALUES(1456076961540472843,0,1456074443980800028,NULL);
INSERT INTO "players" VALUES(1456076961540472869,0,1456074443980800028,'win');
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
CREATE INDEX ix_games_parent_id ON games (parent_id);
CREATE INDEX ix_games_server_id ON games (server_id);
CREATE INDEX ix_games_timer_at ON games (timer_at);
CREATE INDEX ix_games_channel_id ON games (channel_id);
CREATE INDEX ix_games_deliver_at ON games (deliver_at);
CREATE UNIQUE INDEX one_open_game_per_channel ON games (channel_id) WHERE ended_at IS NULL;
CREATE INDEX ix_players_user_id ON players (user_id);
CREATE INDEX ix_servers_removed_at ON servers (removed_at);
CREATE INDEX ix_ratings_user_id ON ratings (user_id);
COMMIT;
