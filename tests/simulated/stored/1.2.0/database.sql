BEGIN TRANSACTION;
CREATE TABLE aborts (
	game_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_aborts PRIMARY KEY (game_id), 
	CONSTRAINT fk_aborts_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0013');
CREATE TABLE application (
	id BIGINT NOT NULL, 
	CONSTRAINT pk_application PRIMARY KEY (id)
);
CREATE TABLE attempts (
	user_id BIGINT NOT NULL, 
	puzzle INTEGER NOT NULL, 
	day INTEGER NOT NULL, 
	slipped BOOLEAN NOT NULL, 
	shown BOOLEAN NOT NULL, 
	solved BOOLEAN NOT NULL, at DOUBLE, rating INTEGER, 
	CONSTRAINT pk_attempts PRIMARY KEY (user_id, puzzle, day)
);
CREATE TABLE bans (
	server_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_bans PRIMARY KEY (server_id, user_id)
);
CREATE TABLE challenges (
	game_id BIGINT NOT NULL, 
	from_id BIGINT, 
	to_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, parent_id BIGINT, threads BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_challenges PRIMARY KEY (game_id), 
	CONSTRAINT fk_challenges_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE computer_games (
	game_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	computer TEXT NOT NULL, 
	result TEXT NOT NULL, 
	CONSTRAINT pk_computer_games PRIMARY KEY (game_id), 
	CONSTRAINT fk_computer_games_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE computer_results (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	computer TEXT NOT NULL, 
	win INTEGER DEFAULT '0' NOT NULL, 
	draw INTEGER DEFAULT '0' NOT NULL, 
	loss INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_computer_results PRIMARY KEY (server_id, game, user_id, computer)
);
CREATE TABLE entrants (
	tournament_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_entrants PRIMARY KEY (tournament_id, number), 
	CONSTRAINT fk_entrants_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
CREATE TABLE final_standings (
	server_id BIGINT NOT NULL, 
	season INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	place INTEGER DEFAULT '0' NOT NULL, 
	points INTEGER DEFAULT '0' NOT NULL, 
	win INTEGER DEFAULT '0' NOT NULL, 
	draw INTEGER DEFAULT '0' NOT NULL, 
	loss INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_final_standings PRIMARY KEY (server_id, season, game, user_id)
);
CREATE TABLE former_entrants (
	tournament_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	CONSTRAINT pk_former_entrants PRIMARY KEY (tournament_id, user_id), 
	CONSTRAINT fk_former_entrants_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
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
	deliver_at DOUBLE, venue TEXT DEFAULT 'channel' NOT NULL, live BOOLEAN DEFAULT 0 NOT NULL, leased_to TEXT, leased_until DOUBLE, clocked BOOLEAN DEFAULT 0 NOT NULL, voided BOOLEAN DEFAULT 0 NOT NULL, shown_at DOUBLE, 
	CONSTRAINT pk_games PRIMARY KEY (id)
);
INSERT INTO "games" VALUES(1456076960564092219,'geister',1456074443980800036,1456074443980800043,NULL,2,'{"format":3,"game":"geister","options":{"exit":"classic","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"exit":0},"terms":1,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.0,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}',0,NULL,0,1767485400.0,'{"format":2,"states":{"channel":{"message":1456076960563200004,"shown":"d8b480aad80182a35a4ac762","post_key":"lobby 0","posts":1}}}',5,NULL,'channel',0,NULL,NULL,0,0,1767226200.0);
INSERT INTO "games" VALUES(1456076960564678155,'geister',1456074443980800036,1456074443980800046,NULL,17,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":2},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":2}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226200.0,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"bad","d2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good","a6":"good"},"graveyard":["bad"],"ready":true},{"ghosts":{"c5":"bad","b5":"bad","e6":"bad","d6":"good","c6":"good","b6":"good","e2":"good","d4":"bad"},"graveyard":[],"ready":true}],"moves":["b2a2","e5e4","a2a3","e4e3","a3a4","e3e2","a4a5","d5d4","a5a6"],"last_capture":null,"outcome":{"winners":[0],"ending":"escape","drawn":false}},"active_at":1767226201.0,"idle_credit":0.0,"turn_began":1767226201.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":1767226201.0,"outcome":{"winners":[0],"ending":"escape","drawn":false},"closure":null}',1,1767226201.0,1,NULL,'{"format":2,"states":{"channel":{"message":1456076964757504006,"shown":"ae3464163b4da3b730394293","posts":3},"dm 0":{"message":1456076960563200022,"shown":"c2d6adc9d6583a9a2a0012d7","posts":1},"dm 1":{"message":1456076960563200024,"shown":"21ffe113827589ca445ec7fa","posts":1}},"done":true}',37,NULL,'channel',0,NULL,NULL,0,0,NULL);
INSERT INTO "games" VALUES(1456076964757540521,'geister',1456074443980800036,1456074443980800044,NULL,5,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226201.0,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"bad","e2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good"},"graveyard":[],"ready":true},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"good","e6":"bad","d6":"bad","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226201.0,"idle_credit":0.0,"turn_began":1767226201.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1767301801.0,'{"format":2,"states":{"channel":{"message":1456076964757504020,"shown":"f420b160a996928a648af309","post_key":"playing 0","posts":2},"dm 0":{"message":1456076964757504022,"shown":"52f68a767b3b5669aa23e1eb","post_key":"turn 0 1767226201","posts":1},"ephemeral 0":{"message":1456076964757504028,"shown":"361d987d4ebe6cb096a86157","token":{"secret":"simcord_interaction_1456076964757504027","message":1456076964757504028,"until":1767227041.0}},"dm 1":{"message":1456076964757504024,"shown":"9c5d4d4ffbc202c6b976729c","post_key":"turn 0 1767226201","posts":1}}}',12,NULL,'channel',0,NULL,NULL,0,0,1767226201.0);
INSERT INTO "games" VALUES(1456076964758348645,'geister',1456074443980800036,1456074443980800045,NULL,7,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":1},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226201.0,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"bad","d2":"bad","e2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good","b3":"good"},"graveyard":[],"ready":true},{"ghosts":{"e5":"good","d5":"bad","c5":"bad","b5":"bad","e6":"bad","d6":"good","c6":"good","b6":"good"},"graveyard":[],"ready":true}],"moves":["b2b3"],"last_capture":null,"outcome":null},"active_at":1767226201.0,"idle_credit":0.0,"turn_began":1767226201.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1767301801.0,'{"format":2,"states":{"channel":{"message":1456076964757504042,"shown":"94bd2d43369bf910bfdf5c58","post_key":"playing 0","posts":2},"dm 0":{"message":1456076964757504044,"shown":"be29ad459f6374a6b4dfb83a","post_key":"turn 0 1767226201","posts":1,"token":{"secret":"simcord_interaction_1456076964757504064","message":1456076964757504044,"until":1767227041.0}},"ephemeral 0":{"message":1456076964757504049,"shown":"6edf1822d2aa4fc057420a0d","token":{"secret":"simcord_interaction_1456076964757504048","message":1456076964757504049,"until":1767227041.0}},"dm 1":{"message":1456076964757504046,"shown":"84fd372c73b4b1eca4d22cb6","post_key":"turn 0 1767226201","posts":1},"ephemeral 1":{"message":1456076964757504055,"shown":"9fe703d594eec841e53790a9","token":{"secret":"simcord_interaction_1456076964757504054","message":1456076964757504055,"until":1767227041.0}}}}',16,1767226261.0,'channel',0,NULL,NULL,0,0,1767226201.0);
INSERT INTO "games" VALUES(1456076964758962433,'geisterwaeldchen',1456074443980800036,1456074443980800047,NULL,12,'{"format":3,"game":"geisterwaeldchen","options":{"jokers":true},"table_options":{"rated":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":2592000.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":1,"computer":null,"guest_of":0,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":2},{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":2}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"children":["red","blue","green","yellow","purple","orange"],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":6,"green":0,"yellow":0},"dwarf":6,"caught":{"1":{"what":"caught","turn":1,"seat":0,"children":["red"],"face":null,"space":null,"ghost":1}},"arrived":[],"turn":5,"step":9,"seat":0,"task":"move","face":3,"in_hand":null,"freed":null,"news":[{"what":"rolled","turn":4,"seat":1,"children":[],"face":1,"space":null,"ghost":null},{"what":"walked_with_dwarf","turn":4,"seat":1,"children":["blue"],"face":null,"space":6,"ghost":null},{"what":"rolled","turn":5,"seat":0,"children":[],"face":3,"space":null,"ghost":null}],"older_news":[],"outcome":null},"active_at":1767226201.0,"idle_credit":0.0,"turn_began":1767226201.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1769818201.0,'{"format":2,"states":{"channel":{"message":1456076964757504079,"shown":"16020662a0061f0e988635e9","post_key":"playing 0","posts":2}}}',26,NULL,'channel',1,NULL,NULL,0,0,1767226201.0);
INSERT INTO "games" VALUES(1456076964759143575,'geisterwaeldchen',1456074443980800036,1456074443980800048,NULL,139,'{"format":3,"game":"geisterwaeldchen","options":{"jokers":true},"table_options":{"rated":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":2592000.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":2},{"number":1,"computer":null,"guest_of":0,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":2}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"children":["red","blue","green","yellow","purple","orange"],"playing":[0,1],"jokers":[0,1],"spaces":{"red":28,"blue":8,"green":28,"yellow":11},"dwarf":28,"caught":{"2":{"what":"caught","turn":33,"seat":0,"children":["blue"],"face":null,"space":null,"ghost":2},"1":{"what":"caught","turn":62,"seat":1,"children":["yellow"],"face":null,"space":null,"ghost":1}},"arrived":["green","red"],"turn":64,"step":136,"seat":1,"task":"move","face":3,"in_hand":null,"freed":null,"news":[{"what":"rolled","turn":64,"seat":1,"children":[],"face":3,"space":null,"ghost":null},{"what":"arrived","turn":64,"seat":1,"children":["red"],"face":null,"space":28,"ghost":null}],"older_news":[{"what":"walked","turn":63,"seat":0,"children":["red"],"face":null,"space":27,"ghost":null}],"outcome":{"winners":[0],"ending":"goal","drawn":false}},"active_at":1767226201.0,"idle_credit":0.0,"turn_began":1767226201.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":1767226201.0,"outcome":{"winners":[0],"ending":"goal","drawn":false},"closure":null}',1,1767226201.0,0,NULL,'{"format":2,"states":{"channel":{"message":1456076964757504379,"shown":"357f0819d4b605299f91d123","posts":3}},"done":true}',281,NULL,'channel',1,NULL,NULL,0,0,1767226201.0);
CREATE TABLE grants (
	digest TEXT NOT NULL, 
	redeemed BOOLEAN NOT NULL, 
	user_id BIGINT NOT NULL, 
	game_id BIGINT NOT NULL, 
	locale TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	CONSTRAINT pk_grants PRIMARY KEY (digest), 
	CONSTRAINT fk_grants_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE kicks (
	game_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_kicks PRIMARY KEY (game_id, user_id), 
	CONSTRAINT fk_kicks_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE ladders (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	position INTEGER DEFAULT '0' NOT NULL, 
	season_start INTEGER DEFAULT '0' NOT NULL, 
	pending_void INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_ladders PRIMARY KEY (server_id, game)
);
INSERT INTO "ladders" VALUES(1456074443980800036,'geister',1,0,0);
CREATE TABLE log (
	game_id BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	request_id BIGINT, 
	entry TEXT NOT NULL, 
	CONSTRAINT pk_log PRIMARY KEY (game_id, version), 
	CONSTRAINT fk_log_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT uq_log_request_id UNIQUE (request_id)
);
INSERT INTO "log" VALUES(1456076960564092219,1,1456076960563200002,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.0,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960564092219,2,1456076960563200005,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"set_option","name":"exit","value":"classic"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564678155,1,1456076960563200007,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.0,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960564678155,2,1456076960563200010,'{"format":3,"at":1767226200.0,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564678155,3,1456076960563200012,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564678155,4,1456076960563200014,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"consent","given":true}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564678155,5,1456076960563200016,'{"format":3,"at":1767226200.0,"by":1,"commands":[{"type":"consent","given":true}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564678155,6,1456076960563200018,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"start"}],"draws":[17,8],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226200.0,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"good","d2":"bad","e2":"bad","b1":"good","c1":"good","d1":"bad","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"bad","c5":"bad","b5":"good","e6":"good","d6":"bad","c6":"good","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.0,"idle_credit":0.0,"turn_began":1767226200.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960564678155,7,1456076960563200026,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564678155,8,1456076960563200032,'{"format":3,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"setup b6 c6 d6 e5","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564678155,9,1456076960563200039,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"b2a2","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564678155,10,1456076960563200046,'{"format":3,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"e5e4","step":1,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564678155,11,1456076960563200053,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"a2a3","step":2,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564678155,12,1456076960563200060,'{"format":3,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"e4e3","step":3,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564678155,13,1456076960563200067,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"a3a4","step":4,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564678155,14,1456076960563200074,'{"format":3,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"e3e2","step":5,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564678155,15,1456076960563200081,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"a4a5","step":6,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564678155,16,1456076960563200088,'{"format":3,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"d5d4","step":7,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564678155,17,1456076964757504003,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"a5a6","step":8,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964757540521,1,1456076964757504012,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226201.0,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076964757540521,2,1456076964757504015,'{"format":3,"at":1767226201.0,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964757540521,3,1456076964757504017,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964757540521,4,1456076964757504019,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"start"}],"draws":[32,15],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226201.0,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"bad","d2":"good","e2":"good","b1":"good","c1":"bad","d1":"good","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"good","e6":"bad","d6":"bad","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226201.0,"idle_credit":0.0,"turn_began":1767226201.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076964757540521,5,1456076964757504027,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964758348645,1,1456076964757504033,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226201.0,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076964758348645,2,1456076964757504036,'{"format":3,"at":1767226201.0,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964758348645,3,1456076964757504038,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964758348645,4,1456076964757504040,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"start"}],"draws":[63,57],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226201.0,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"bad","d2":"bad","e2":"good","b1":"bad","c1":"good","d1":"good","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"bad","e6":"good","d6":"bad","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226201.0,"idle_credit":0.0,"turn_began":1767226201.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076964758348645,5,1456076964757504048,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964758348645,6,1456076964757504054,'{"format":3,"at":1767226201.0,"by":1,"commands":[{"type":"act","action":"setup b6 c6 d6 e5","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964758348645,7,1456076964757504064,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"b2b3","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964758962433,1,1456076964757504074,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geisterwaeldchen","options":{"jokers":true},"table_options":{"rated":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226201.0,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076964758962433,2,1456076964757504077,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"seat_guest"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964758962433,3,1456076964757504078,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"start"}],"draws":[1],"snapshot":{"format":3,"game":"geisterwaeldchen","options":{"jokers":true},"table_options":{"rated":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":2592000.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":1,"computer":null,"guest_of":0,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":0},{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"children":["red","blue","green","yellow","purple","orange"],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"older_news":[],"outcome":null},"active_at":1767226201.0,"idle_credit":0.0,"turn_began":1767226201.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076964758962433,4,1456076964757504082,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":0,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964758962433,5,1456076964757504084,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch red","step":1,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964758962433,6,1456076964757504086,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":2,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964758962433,7,1456076964757504088,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move blue","step":3,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964758962433,8,1456076964757504090,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":4,"secret_choices":null}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964758962433,9,1456076964757504092,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move blue","step":5,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964758962433,10,1456076964757504094,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":6,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964758962433,11,1456076964757504096,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move blue","step":7,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964758962433,12,1456076964757504098,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":8,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,1,1456076964757504100,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geisterwaeldchen","options":{"jokers":true},"table_options":{"rated":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226201.0,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076964759143575,2,1456076964757504103,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"seat_guest"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,3,1456076964757504104,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"start"}],"draws":[0],"snapshot":{"format":3,"game":"geisterwaeldchen","options":{"jokers":true},"table_options":{"rated":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":2592000.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":0,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"children":["red","blue","green","yellow","purple","orange"],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"older_news":[],"outcome":null},"active_at":1767226201.0,"idle_credit":0.0,"turn_began":1767226201.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076964759143575,4,1456076964757504108,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":0,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,5,1456076964757504110,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move red","step":1,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,6,1456076964757504112,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":2,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,7,1456076964757504114,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move red","step":3,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,8,1456076964757504116,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":4,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,9,1456076964757504118,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch red","step":5,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,10,1456076964757504120,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":6,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,11,1456076964757504122,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move blue","step":7,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,12,1456076964757504124,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":8,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,13,1456076964757504126,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch blue","step":9,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,14,1456076964757504128,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":10,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,15,1456076964757504130,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":11,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,16,1456076964757504132,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":12,"secret_choices":null}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,17,1456076964757504134,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":13,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,18,1456076964757504136,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":14,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,19,1456076964757504138,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":15,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,20,1456076964757504140,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch green","step":16,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,21,1456076964757504142,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":17,"secret_choices":null}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,22,1456076964757504144,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move red","step":18,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,23,1456076964757504146,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":19,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,24,1456076964757504148,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":20,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,25,1456076964757504150,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch red","step":21,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,26,1456076964757504152,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":22,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,27,1456076964757504154,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":23,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,28,1456076964757504156,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":24,"secret_choices":null}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,29,1456076964757504158,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":25,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,30,1456076964757504160,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":26,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,31,1456076964757504162,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":27,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,32,1456076964757504164,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":28,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,33,1456076964757504166,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":29,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,34,1456076964757504168,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":30,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,35,1456076964757504170,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":31,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,36,1456076964757504172,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":32,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,37,1456076964757504174,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":33,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,38,1456076964757504176,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch green","step":34,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,39,1456076964757504178,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":35,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,40,1456076964757504180,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":36,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,41,1456076964757504182,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch red","step":37,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,42,1456076964757504184,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":38,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,43,1456076964757504186,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":39,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,44,1456076964757504188,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":40,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,45,1456076964757504190,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":41,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,46,1456076964757504192,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":42,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,47,1456076964757504194,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":43,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,48,1456076964757504196,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch green","step":44,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,49,1456076964757504198,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":45,"secret_choices":null}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,50,1456076964757504200,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move red","step":46,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,51,1456076964757504202,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":47,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,52,1456076964757504204,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move red","step":48,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,53,1456076964757504206,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":49,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,54,1456076964757504208,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":50,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,55,1456076964757504210,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch red","step":51,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,56,1456076964757504212,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":52,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,57,1456076964757504214,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":53,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,58,1456076964757504216,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":54,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,59,1456076964757504218,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":55,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,60,1456076964757504220,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch green","step":56,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,61,1456076964757504222,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":57,"secret_choices":null}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,62,1456076964757504224,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move red","step":58,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,63,1456076964757504226,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":59,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,64,1456076964757504228,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move red","step":60,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,65,1456076964757504230,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":61,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,66,1456076964757504232,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move red","step":62,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,67,1456076964757504234,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":63,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,68,1456076964757504236,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch red","step":64,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,69,1456076964757504238,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":65,"secret_choices":null}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,70,1456076964757504240,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move blue","step":66,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,71,1456076964757504242,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":67,"secret_choices":null}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,72,1456076964757504244,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move blue","step":68,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,73,1456076964757504246,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":69,"secret_choices":null}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,74,1456076964757504248,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move blue","step":70,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,75,1456076964757504250,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":71,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,76,1456076964757504252,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch blue","step":72,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,77,1456076964757504254,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":73,"secret_choices":null}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,78,1456076964757504256,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":74,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,79,1456076964757504258,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":75,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,80,1456076964757504260,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":76,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,81,1456076964757504262,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":77,"secret_choices":null}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,82,1456076964757504264,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":78,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,83,1456076964757504266,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":79,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,84,1456076964757504268,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":80,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,85,1456076964757504270,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":81,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,86,1456076964757504272,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":82,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,87,1456076964757504274,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":83,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,88,1456076964757504276,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":84,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,89,1456076964757504278,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch green","step":85,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,90,1456076964757504280,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":86,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,91,1456076964757504282,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":87,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,92,1456076964757504284,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch red","step":88,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,93,1456076964757504286,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":89,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,94,1456076964757504288,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":90,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,95,1456076964757504290,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":91,"secret_choices":null}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,96,1456076964757504292,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":92,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,97,1456076964757504294,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":93,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,98,1456076964757504296,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":94,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,99,1456076964757504298,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch green","step":95,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,100,1456076964757504300,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":96,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,101,1456076964757504302,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":97,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,102,1456076964757504304,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch red","step":98,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,103,1456076964757504306,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":99,"secret_choices":null}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,104,1456076964757504308,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":100,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,105,1456076964757504310,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":101,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,106,1456076964757504312,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":102,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,107,1456076964757504314,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":103,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,108,1456076964757504316,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":104,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,109,1456076964757504318,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch green","step":105,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,110,1456076964757504320,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":106,"secret_choices":null}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,111,1456076964757504322,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move red","step":107,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,112,1456076964757504324,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":108,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,113,1456076964757504326,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":109,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,114,1456076964757504328,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch red","step":110,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,115,1456076964757504330,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":111,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,116,1456076964757504332,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":112,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,117,1456076964757504334,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch green","step":113,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,118,1456076964757504336,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":114,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,119,1456076964757504338,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":115,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,120,1456076964757504340,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"catch red","step":116,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,121,1456076964757504342,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":117,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,122,1456076964757504344,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"move green","step":118,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,123,1456076964757504346,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":119,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,124,1456076964757504348,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":120,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,125,1456076964757504350,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":121,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,126,1456076964757504352,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":122,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,127,1456076964757504354,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":123,"secret_choices":null}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,128,1456076964757504356,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":124,"secret_choices":null}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,129,1456076964757504358,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":125,"secret_choices":null}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,130,1456076964757504360,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":126,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,131,1456076964757504362,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":127,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,132,1456076964757504364,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":128,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,133,1456076964757504366,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":129,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,134,1456076964757504368,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":130,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,135,1456076964757504370,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":131,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,136,1456076964757504372,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":132,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,137,1456076964757504374,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"lift 1","step":133,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,138,1456076964757504376,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":134,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964759143575,139,1456076964757504378,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"act","action":"roll","step":135,"secret_choices":null}],"draws":[3],"snapshot":null}');
CREATE TABLE meetings (
	day INTEGER NOT NULL, 
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	rival_id BIGINT NOT NULL, 
	rated INTEGER NOT NULL, 
	CONSTRAINT pk_meetings PRIMARY KEY (day, server_id, game, user_id, rival_id)
);
INSERT INTO "meetings" VALUES(20454,1456074443980800036,'geister',1456074443980800040,1456074443980800041,1);
CREATE TABLE moderation (
	request_id BIGINT NOT NULL, 
	server_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	measure TEXT NOT NULL, 
	moderator_id BIGINT, 
	user_id BIGINT, 
	game_id BIGINT, 
	CONSTRAINT pk_moderation PRIMARY KEY (request_id)
);
CREATE TABLE nicknames (
	user_id BIGINT NOT NULL, 
	server_id BIGINT NOT NULL, 
	nickname TEXT NOT NULL, 
	CONSTRAINT pk_nicknames PRIMARY KEY (user_id, server_id), 
	CONSTRAINT fk_nicknames_user_id FOREIGN KEY(user_id) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE notes (
	game_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	notes TEXT NOT NULL, 
	CONSTRAINT pk_notes PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_notes_game_id FOREIGN KEY(game_id, number) REFERENCES players (game_id, number) ON DELETE CASCADE
);
CREATE TABLE notices (
	id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	kind TEXT NOT NULL, 
	server_id BIGINT, 
	channel_id BIGINT, 
	game_id BIGINT, 
	tournament_id BIGINT, 
	round INTEGER, 
	revision INTEGER NOT NULL, 
	boards TEXT, 
	deliver_at DOUBLE, 
	shown_at DOUBLE, 
	leased_to TEXT, 
	leased_until DOUBLE, 
	CONSTRAINT pk_notices PRIMARY KEY (id)
);
CREATE TABLE organisers (
	tournament_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_organisers PRIMARY KEY (tournament_id), 
	CONSTRAINT fk_organisers_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
CREATE TABLE "people" (
	id BIGINT NOT NULL, 
	locale TEXT NOT NULL, 
	dm_channel_id BIGINT, 
	name TEXT, 
	preferences TEXT, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES(1456074443980800042,'en-US',NULL,'Cem','{"format": 1, "language": "en", "alerts": false}');
INSERT INTO "people" VALUES(1456074443980800040,'en-US',1456074443980800049,'Ann',NULL);
INSERT INTO "people" VALUES(1456074443980800041,'en-US',1456074443980800050,'Bob',NULL);
CREATE TABLE "players" (
	game_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	result TEXT, 
	rating_before INTEGER, 
	rating_after INTEGER, 
	CONSTRAINT pk_players PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_players_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(1456076960564092219,0,1456074443980800040,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076960564678155,0,1456074443980800040,'win',1000,1138);
INSERT INTO "players" VALUES(1456076960564678155,1,1456074443980800041,'loss',1000,927);
INSERT INTO "players" VALUES(1456076964757540521,0,1456074443980800040,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076964757540521,1,1456074443980800041,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076964758348645,0,1456074443980800040,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076964758348645,1,1456074443980800041,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076964758962433,0,1456074443980800042,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076964759143575,0,1456074443980800042,'win',NULL,NULL);
CREATE TABLE puzzle_ratings (
	server_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	points INTEGER DEFAULT '0' NOT NULL, 
	win INTEGER DEFAULT '0' NOT NULL, 
	loss INTEGER DEFAULT '0' NOT NULL, 
	played_at DOUBLE NOT NULL, 
	CONSTRAINT pk_puzzle_ratings PRIMARY KEY (server_id, user_id)
);
CREATE TABLE rated_games (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	game_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	entered TEXT, 
	CONSTRAINT pk_rated_games PRIMARY KEY (server_id, game, position), 
	CONSTRAINT uq_rated_games_game_id UNIQUE (game_id), 
	CONSTRAINT fk_rated_games_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "rated_games" VALUES(1456074443980800036,'geister',1,1456076960564678155,1767226201.0,'{"format":1,"players":{"0":[[25.0,8.333333333333334],"win"],"1":[[25.0,8.333333333333334],"loss"]}}');
CREATE TABLE ratings (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, points INTEGER DEFAULT '0' NOT NULL, win INTEGER DEFAULT '0' NOT NULL, draw INTEGER DEFAULT '0' NOT NULL, loss INTEGER DEFAULT '0' NOT NULL, played_at DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (server_id, game, user_id)
);
INSERT INTO "ratings" VALUES(1456074443980800036,'geister',1456074443980800040,2.76353894931404973087e+01,8.06590141354368,1138,1,0,0,1767226201.0);
INSERT INTO "ratings" VALUES(1456074443980800036,'geister',1456074443980800041,2.23646105068595026912e+01,8.06590141354368,927,0,0,1,1767226201.0);
CREATE TABLE readers (
	notice_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	place INTEGER, 
	CONSTRAINT pk_readers PRIMARY KEY (notice_id, number), 
	CONSTRAINT fk_readers_notice_id FOREIGN KEY(notice_id) REFERENCES notices (id) ON DELETE CASCADE
);
CREATE TABLE "rivalries" (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	rival_id BIGINT NOT NULL, 
	win INTEGER DEFAULT '0' NOT NULL, 
	draw INTEGER DEFAULT '0' NOT NULL, 
	loss INTEGER DEFAULT '0' NOT NULL, 
	level INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_rivalries PRIMARY KEY (server_id, game, user_id, rival_id)
);
INSERT INTO "rivalries" VALUES(1456074443980800036,'geister',1456074443980800040,1456074443980800041,1,0,0,0);
INSERT INTO "rivalries" VALUES(1456074443980800036,'geister',1456074443980800041,1456074443980800040,0,0,1,0);
CREATE TABLE servers (
	id BIGINT NOT NULL, 
	locale TEXT NOT NULL, 
	language TEXT, 
	house_rules TEXT, 
	removed_at DOUBLE, role_called_at DOUBLE, puzzle_at DOUBLE, 
	CONSTRAINT pk_servers PRIMARY KEY (id)
);
INSERT INTO "servers" VALUES(1456074443980800036,'en-US',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE solvers (
	user_id BIGINT NOT NULL, 
	rating INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	last_day INTEGER NOT NULL, held_day INTEGER DEFAULT '1' NOT NULL, held_until DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_solvers PRIMARY KEY (user_id)
);
CREATE TABLE tournament_games (
	tournament_id BIGINT NOT NULL, 
	round INTEGER NOT NULL, 
	board INTEGER NOT NULL, 
	game_id BIGINT NOT NULL, 
	CONSTRAINT pk_tournament_games PRIMARY KEY (tournament_id, round, board), 
	CONSTRAINT fk_tournament_games_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE, 
	CONSTRAINT uq_tournament_games_game_id UNIQUE (game_id), 
	CONSTRAINT fk_tournament_games_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE tournaments (
	id BIGINT NOT NULL, 
	server_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	pace TEXT NOT NULL, 
	state TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	changes INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	check_in_began DOUBLE, 
	ended_at DOUBLE, 
	timer_at DOUBLE, 
	boards TEXT, 
	deliver_at DOUBLE, 
	leased_to TEXT, 
	leased_until DOUBLE, shown_at DOUBLE, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id)
);
CREATE TABLE unrated (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	win INTEGER DEFAULT '0' NOT NULL, 
	draw INTEGER DEFAULT '0' NOT NULL, 
	loss INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_unrated PRIMARY KEY (server_id, game, user_id)
);
INSERT INTO "unrated" VALUES(1456074443980800036,'geisterwaeldchen',1456074443980800042,1,0,0);
CREATE TABLE uptime (
	shard INTEGER NOT NULL, 
	since DOUBLE NOT NULL, 
	until DOUBLE NOT NULL, 
	CONSTRAINT pk_uptime PRIMARY KEY (shard, since)
);
INSERT INTO "uptime" VALUES(0,1767225600.0,1767226200.0);
CREATE UNIQUE INDEX one_open_game_per_channel ON games (channel_id) WHERE ended_at IS NULL;
CREATE INDEX ix_servers_removed_at ON servers (removed_at);
CREATE INDEX ix_ratings_user_id ON ratings (user_id);
CREATE INDEX due_timers ON games (live, timer_at, id);
CREATE INDEX due_deliveries ON games (live, deliver_at, id);
CREATE INDEX games_of_channel ON games (channel_id, id);
CREATE UNIQUE INDEX open_games ON games (id) WHERE ended_at IS NULL;
CREATE INDEX lobbies ON games (ended_at) WHERE NOT started;
CREATE INDEX ix_unrated_user_id ON unrated (user_id);
CREATE INDEX ix_nicknames_server_id ON nicknames (server_id);
CREATE INDEX ix_aborts_user_id ON aborts (user_id);
CREATE INDEX ix_computer_results_user_id ON computer_results (user_id);
CREATE INDEX running_clocks ON games (timer_at) WHERE clocked;
CREATE INDEX games_of_parent ON games (parent_id, id);
CREATE INDEX ix_kicks_user_id ON kicks (user_id);
CREATE INDEX ix_challenges_to_id ON challenges (to_id);
CREATE INDEX ix_challenges_from_id ON challenges (from_id);
CREATE INDEX ladders_to_recount ON ladders (pending_void);
CREATE INDEX leaderboard ON ratings (server_id, game, points, played_at, user_id);
CREATE INDEX ix_final_standings_user_id ON final_standings (user_id);
CREATE INDEX ix_bans_user_id ON bans (user_id);
CREATE INDEX ix_moderation_server_id ON moderation (server_id);
CREATE INDEX ix_moderation_moderator_id ON moderation (moderator_id);
CREATE INDEX ix_moderation_user_id ON moderation (user_id);
CREATE INDEX ix_tournaments_channel_id ON tournaments (channel_id);
CREATE INDEX ix_tournaments_server_id ON tournaments (server_id);
CREATE INDEX ix_tournaments_deliver_at ON tournaments (deliver_at);
CREATE INDEX ix_tournaments_timer_at ON tournaments (timer_at);
CREATE UNIQUE INDEX one_open_tournament_per_channel ON tournaments (channel_id) WHERE ended_at IS NULL;
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
CREATE INDEX ix_servers_puzzle_at ON servers (puzzle_at);
CREATE INDEX ix_grants_user_id ON grants (user_id);
CREATE INDEX ix_grants_game_id ON grants (game_id);
CREATE INDEX ix_grants_expires_at ON grants (expires_at);
CREATE INDEX games_of_server ON games (server_id, id);
CREATE INDEX open_games_of_server ON games (server_id, id) WHERE ended_at IS NULL;
CREATE INDEX ix_rivalries_user_id ON rivalries (user_id);
CREATE INDEX ix_rivalries_rival_id ON rivalries (rival_id);
CREATE INDEX due_notices ON notices (deliver_at, at);
CREATE INDEX ix_readers_user_id ON readers (user_id);
CREATE INDEX ix_puzzle_ratings_user_id ON puzzle_ratings (user_id);
CREATE INDEX computer_games_of_player ON computer_games (user_id, at, game_id, computer, result);
CREATE INDEX ix_organisers_user_id ON organisers (user_id);
CREATE INDEX games_of_player ON players (user_id, game_id);
COMMIT;
