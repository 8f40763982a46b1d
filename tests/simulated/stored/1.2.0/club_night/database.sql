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
INSERT INTO "attempts" VALUES(1456074443980800040,117,739617,0,0,1,1767226201.5,1032);
CREATE TABLE bans (
	server_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_bans PRIMARY KEY (server_id, user_id)
);
INSERT INTO "bans" VALUES(1456074443980800036,1456074443980800049);
CREATE TABLE challenges (
	game_id BIGINT NOT NULL, 
	from_id BIGINT, 
	to_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, parent_id BIGINT, threads BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_challenges PRIMARY KEY (game_id), 
	CONSTRAINT fk_challenges_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "challenges" VALUES(1456076966856132661,1456074443980800047,1456074443980800042,1767226201.5,NULL,1);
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
INSERT INTO "entrants" VALUES(1456076966856554298,0,1456074443980800047);
INSERT INTO "entrants" VALUES(1456076966856865959,0,1456074443980800040);
INSERT INTO "entrants" VALUES(1456076966856865959,1,1456074443980800041);
INSERT INTO "entrants" VALUES(1456076966856865959,2,1456074443980800042);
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
INSERT INTO "final_standings" VALUES(1456074443980800036,1,'geister',1456074443980800040,1,1138,1,0,0);
INSERT INTO "final_standings" VALUES(1456074443980800036,1,'geister',1456074443980800041,2,927,0,0,1);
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
INSERT INTO "games" VALUES(1456076960563473484,'geister',1456074443980800036,1456074443980800043,NULL,11,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":2},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":true,"acted_at":1767226200.0,"spent":0.0,"turns_taken":2}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226200.0,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"good","d2":"bad","e2":"bad","b1":"good","c1":"good","d1":"bad","e1":"bad","b4":"good"},"graveyard":[],"ready":true},{"ghosts":{"d5":"bad","c5":"good","b5":"good","e6":"bad","d6":"bad","c6":"good","b6":"good","e3":"bad"},"graveyard":[],"ready":true}],"moves":["b2b3","e5e4","b3b4","e4e3"],"last_capture":null,"outcome":{"winners":[0],"ending":"withdrawal","drawn":false}},"active_at":1767226200.0,"idle_credit":0.0,"turn_began":1767226200.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":1767226200.0,"outcome":{"winners":[0],"ending":"withdrawal","drawn":false},"closure":null}',1,1767226200.0,1,NULL,'{"format":2,"states":{"channel":{"message":1456076960563200061,"shown":"36f59b41ffc739a96d26fc09","posts":3},"dm 0":{"message":1456076960563200013,"shown":"52695fe121503e4c1c43915b","posts":1},"dm 1":{"message":1456076960563200015,"shown":"014c33d8895252bdf084d6d9","posts":1}},"done":true}',25,NULL,'channel',0,NULL,NULL,0,0,1767226200.0);
INSERT INTO "games" VALUES(1456076966855423727,'geister',1456074443980800036,1456074443980800044,NULL,8,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":3600.0,"increment":5.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.5,"spent":-5.0,"turns_taken":1},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.5,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0,"clock":0},"terms":2,"joined_at":1767226201.5,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"good","d2":"bad","e2":"bad","b1":"good","c1":"good","d1":"bad","e1":"bad","b3":"good"},"graveyard":[],"ready":true},{"ghosts":{"e5":"bad","d5":"bad","c5":"good","b5":"good","e6":"bad","d6":"bad","c6":"good","b6":"good"},"graveyard":[],"ready":true}],"moves":["b2b3"],"last_capture":null,"outcome":null},"active_at":1767226201.5,"idle_credit":0.0,"turn_began":1767226201.5,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1767229801.5,'{"format":2,"states":{"channel":{"message":1456076966854656032,"shown":"9277ab588419eb335b081e3b","post_key":"playing 0","posts":2},"dm 0":{"message":1456076966854656034,"shown":"ce5b392e6b88a0923db57782","post_key":"turn 0 1767226202","posts":1},"ephemeral 0":{"message":1456076966854656055,"shown":"34e06271419c59a602852f81","token":{"secret":"simcord_interaction_1456076966854656054","message":1456076966854656055,"until":1767227041.5}},"dm 1":{"message":1456076966854656036,"shown":"9e25cb5bf70bb385113d150d","post_key":"turn 0 1767226202","posts":1},"ephemeral 1":{"message":1456076966854656048,"shown":"fc7a759715b0bd0ad875cad9","token":{"secret":"simcord_interaction_1456076966854656047","message":1456076966854656048,"until":1767227041.5}}}}',24,1767226261.5,'channel',1,NULL,NULL,1,0,1767226201.5);
INSERT INTO "games" VALUES(1456076966856132661,'geister',1456074443980800036,-1456076966856132661,1456074443980800045,1,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.5,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":true,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226201.5,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}',0,NULL,0,1767485401.5,'{"format":2,"states":{"anchor":{"message":1456076966854656072,"shown":"b0380bedd5ec58a35507d7da","post_key":"mention","posts":1}}}',5,NULL,'thread',0,NULL,NULL,0,0,1767226201.5);
INSERT INTO "games" VALUES(1456076966856377205,'geister',1456074443980800036,1456076966854656092,1456074443980800039,3,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":604800.0,"increment":0.0,"strict":true},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.5,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.5,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":1767226201.5,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"good","e2":"bad","b1":"good","c1":"bad","d1":"bad","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"bad","e6":"good","d6":"good","c6":"bad","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226201.5,"idle_credit":0.0,"turn_began":1767226201.5,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1767301801.5,'{"format":2,"states":{"anchor":{"message":1456076966854656092,"shown":"bd941152f29e43c82186758b","posts":1,"threading":true},"thread 0":{"post_key":"added"},"thread 1":{"post_key":"added"},"channel":{"message":1456076971048960001,"shown":"cc1461fd0e98f7d901d812f6","post_key":"playing 0","posts":1},"dm 0":{"message":1456076966854656093,"shown":"af569485f49ab784e7f469ba","post_key":"turn 0 1767226202","posts":1},"dm 1":{"message":1456076966854656095,"shown":"dee0c03a8daef99749ee8140","post_key":"turn 0 1767226202","posts":1}}}',8,NULL,'thread',0,NULL,NULL,0,0,1767226202.5);
INSERT INTO "games" VALUES(1456076971049480473,'geister',1456074443980800036,1456074443980800039,NULL,4,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226202.5,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226202.5,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226202.5,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"bad","e2":"bad","b1":"good","c1":"good","d1":"bad","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"bad","c5":"bad","b5":"bad","e6":"good","d6":"good","c6":"good","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226202.5,"idle_credit":0.0,"turn_began":1767226202.5,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1767301802.5,'{"format":2,"states":{"channel":{"message":1456076971048960015,"shown":"e8a159b06419e00912e721be","post_key":"playing 0","posts":2},"dm 0":{"message":1456076971048960017,"shown":"011670392a2617b0d527e9bf","post_key":"turn 0 1767226202","posts":1},"dm 1":{"message":1456076971048960019,"shown":"eb7b32b90edfd5a3ee479064","post_key":"turn 0 1767226202","posts":1}}}',10,NULL,'channel',0,NULL,NULL,0,0,1767226202.5);
INSERT INTO "games" VALUES(1456076971049822600,'geister',1456074443980800036,1456076971048960024,1456074443980800039,1,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226202.5,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226202.5,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}',0,NULL,0,1767485402.5,'{"format":2,"states":{"anchor":{"message":1456076971048960024,"shown":"b4cab12bef08df87c93e7e2c","posts":1,"threading":true},"thread 0":{"post_key":"added"},"channel":{"message":1456076971048960026,"shown":"8a9c3eff06f20b4c2e1149d6","post_key":"lobby 0","posts":1}}}',6,NULL,'thread',0,NULL,NULL,0,0,1767226202.5);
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
INSERT INTO "ladders" VALUES(1456074443980800036,'geister',1,1,0);
INSERT INTO "ladders" VALUES(1456074443980800036,'geisterwaeldchen',0,0,0);
CREATE TABLE log (
	game_id BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	request_id BIGINT, 
	entry TEXT NOT NULL, 
	CONSTRAINT pk_log PRIMARY KEY (game_id, version), 
	CONSTRAINT fk_log_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT uq_log_request_id UNIQUE (request_id)
);
INSERT INTO "log" VALUES(1456076960563473484,1,1456076960563200002,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.0,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960563473484,2,1456076960563200005,'{"format":3,"at":1767226200.0,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563473484,3,1456076960563200007,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563473484,4,1456076960563200009,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"start"}],"draws":[17,8],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226200.0,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"good","d2":"bad","e2":"bad","b1":"good","c1":"good","d1":"bad","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"bad","c5":"bad","b5":"good","e6":"good","d6":"bad","c6":"good","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.0,"idle_credit":0.0,"turn_began":1767226200.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960563473484,5,1456076960563200017,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"setup b1 b2 c1 c2","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563473484,6,1456076960563200023,'{"format":3,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"setup b5 b6 c5 c6","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563473484,7,1456076960563200030,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"b2b3","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563473484,8,1456076960563200037,'{"format":3,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"e5e4","step":1,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563473484,9,1456076960563200044,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"b3b4","step":2,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563473484,10,1456076960563200051,'{"format":3,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"e4e3","step":3,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563473484,11,1456076960563200060,'{"format":3,"at":1767226200.0,"by":1,"commands":[{"type":"resign"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076966855423727,1,1456076966854656021,'{"format":3,"at":1767226201.5,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.5,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226201.5,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076966855423727,2,1456076966854656024,'{"format":3,"at":1767226201.5,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076966855423727,3,1456076966854656026,'{"format":3,"at":1767226201.5,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076966855423727,4,1456076966854656028,'{"format":3,"at":1767226201.5,"by":0,"commands":[{"type":"set_clock","minutes":60,"increment":5}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":3600.0,"increment":5.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.5,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.5,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0,"clock":0},"terms":2,"joined_at":1767226201.5,"role_called":false,"state":null,"active_at":1767226201.5,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076966855423727,5,1456076966854656030,'{"format":3,"at":1767226201.5,"by":0,"commands":[{"type":"start"}],"draws":[32,15],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":3600.0,"increment":5.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.5,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.5,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0,"clock":0},"terms":2,"joined_at":1767226201.5,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"bad","d2":"good","e2":"good","b1":"good","c1":"bad","d1":"good","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"good","e6":"bad","d6":"bad","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226201.5,"idle_credit":0.0,"turn_began":1767226201.5,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076966855423727,6,1456076966854656041,'{"format":3,"at":1767226201.5,"by":0,"commands":[{"type":"act","action":"setup b1 b2 c1 c2","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076966855423727,7,1456076966854656047,'{"format":3,"at":1767226201.5,"by":1,"commands":[{"type":"act","action":"setup b5 b6 c5 c6","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076966855423727,8,1456076966854656054,'{"format":3,"at":1767226201.5,"by":0,"commands":[{"type":"clock","turn_credit":0.0,"idle_credit":0.0},{"type":"act","action":"b2b3","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076966856132661,1,1456076966854656070,'{"format":3,"at":1767226201.5,"by":0,"commands":[{"type":"join"},{"type":"challenge"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.5,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":true,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226201.5,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076966856377205,1,NULL,'{"format":3,"at":1767226201.5,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":604800.0,"increment":0.0,"strict":true},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.5,"spent":0.0,"turns_taken":0}],"next_number":1,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226201.5,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076966856377205,2,NULL,'{"format":3,"at":1767226201.5,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076966856377205,3,NULL,'{"format":3,"at":1767226201.5,"by":0,"commands":[{"type":"start"}],"draws":[12,62],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":604800.0,"increment":0.0,"strict":true},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.5,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.5,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":1767226201.5,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"good","e2":"bad","b1":"good","c1":"bad","d1":"bad","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"bad","e6":"good","d6":"good","c6":"bad","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226201.5,"idle_credit":0.0,"turn_began":1767226201.5,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076971049480473,1,1456076971048960006,'{"format":3,"at":1767226202.5,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226202.5,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226202.5,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076971049480473,2,1456076971048960009,'{"format":3,"at":1767226202.5,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076971049480473,3,1456076971048960011,'{"format":3,"at":1767226202.5,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076971049480473,4,1456076971048960013,'{"format":3,"at":1767226202.5,"by":0,"commands":[{"type":"start"}],"draws":[3,49],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226202.5,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226202.5,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226202.5,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"bad","e2":"bad","b1":"good","c1":"good","d1":"bad","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"bad","c5":"bad","b5":"bad","e6":"good","d6":"good","c6":"good","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226202.5,"idle_credit":0.0,"turn_began":1767226202.5,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076971049822600,1,1456076971048960023,'{"format":3,"at":1767226202.5,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226202.5,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226202.5,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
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
INSERT INTO "moderation" VALUES(1456076960563200069,1456074443980800036,1767226200.0,'season',1456076960563200001,NULL,NULL);
INSERT INTO "moderation" VALUES(1456076960563200072,1456074443980800036,1767226200.0,'ban',1456076960563200001,1456074443980800049,NULL);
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
INSERT INTO "notes" VALUES(1456076966855423727,1,'{"format":1,"marks":{"A":"bad"},"guests":{}}');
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
INSERT INTO "notices" VALUES(5059635691139412626,1767226201.5,'bye',1456074443980800036,1456074443980800039,NULL,1456076966856865959,1,2,'{"format":2,"done":true}',NULL,NULL,NULL,NULL);
CREATE TABLE organisers (
	tournament_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_organisers PRIMARY KEY (tournament_id), 
	CONSTRAINT fk_organisers_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "organisers" VALUES(1456076966856554298,1456076960563200001);
INSERT INTO "organisers" VALUES(1456076966856865959,1456076966854656079);
CREATE TABLE "people" (
	id BIGINT NOT NULL, 
	locale TEXT NOT NULL, 
	dm_channel_id BIGINT, 
	name TEXT, 
	preferences TEXT, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES(1456074443980800040,'en-US',1456074443980800050,'Ann',NULL);
INSERT INTO "people" VALUES(1456074443980800041,'en-US',1456074443980800051,'Bob',NULL);
INSERT INTO "people" VALUES(1456074443980800047,'en-US',1456074443980800053,'Emi','{"format": 1, "setup": "2346"}');
INSERT INTO "people" VALUES(1456074443980800048,'en-US',1456074443980800054,'Finn',NULL);
INSERT INTO "people" VALUES(1456074443980800042,'en-US',1456074443980800052,'Cem',NULL);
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
INSERT INTO "players" VALUES(1456076960563473484,0,1456074443980800040,'win',1000,1138);
INSERT INTO "players" VALUES(1456076960563473484,1,1456074443980800041,'loss',1000,927);
INSERT INTO "players" VALUES(1456076966855423727,0,1456074443980800047,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076966855423727,1,1456074443980800048,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076966856132661,0,1456074443980800047,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076966856132661,1,1456074443980800042,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076966856377205,0,1456074443980800041,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076966856377205,1,1456074443980800042,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076971049480473,0,1456074443980800047,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076971049480473,1,1456074443980800048,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076971049822600,0,1456074443980800040,NULL,NULL,NULL);
CREATE TABLE puzzle_ratings (
	server_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	points INTEGER DEFAULT '0' NOT NULL, 
	win INTEGER DEFAULT '0' NOT NULL, 
	loss INTEGER DEFAULT '0' NOT NULL, 
	played_at DOUBLE NOT NULL, 
	CONSTRAINT pk_puzzle_ratings PRIMARY KEY (server_id, user_id)
);
INSERT INTO "puzzle_ratings" VALUES(1456074443980800036,1456074443980800040,1032,1,0,1767226201.5);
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
INSERT INTO "rated_games" VALUES(1456074443980800036,'geister',1,1456076960563473484,1767226200.0,'{"format":1,"players":{"0":[[25.0,8.333333333333334],"win"],"1":[[25.0,8.333333333333334],"loss"]}}');
CREATE TABLE ratings (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, points INTEGER DEFAULT '0' NOT NULL, win INTEGER DEFAULT '0' NOT NULL, draw INTEGER DEFAULT '0' NOT NULL, loss INTEGER DEFAULT '0' NOT NULL, played_at DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (server_id, game, user_id)
);
CREATE TABLE readers (
	notice_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	place INTEGER, 
	CONSTRAINT pk_readers PRIMARY KEY (notice_id, number), 
	CONSTRAINT fk_readers_notice_id FOREIGN KEY(notice_id) REFERENCES notices (id) ON DELETE CASCADE
);
INSERT INTO "readers" VALUES(5059635691139412626,0,1456074443980800040,NULL);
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
INSERT INTO "solvers" VALUES(1456074443980800040,1032,1,739617,1,0.0);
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
INSERT INTO "tournament_games" VALUES(1456076966856865959,1,1,1456076966856377205);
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
INSERT INTO "tournaments" VALUES(1456076966856554298,1456074443980800036,1456074443980800046,'Next Cup','daily','{"format":1,"system":"swiss","needs_check_in":false,"planned_rounds":null,"entrants":[{"number":0,"checked_in":false,"withdrawn":false,"no_shows":0,"is_away":false}],"next_number":1,"started":false,"rounds":[],"ending":null,"terms":{"rounds":null,"break_minutes":0,"minutes":10080,"options":{},"forgiven":1},"start":null,"times":{"began":null,"ended":null,"missed":{},"delay":0.0,"extension":0.0},"removed":[]}',5,1,1767226201.5,NULL,NULL,1769818201.5,'{"format":2,"states":{"channel":{"message":1456076966854656075,"shown":"a1e0996fd406417d7e51571f","post_key":"entry","posts":1}}}',NULL,NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES(1456076966856865959,1456074443980800036,1456074443980800039,'Cup','daily','{"format":1,"system":"round-robin","needs_check_in":false,"planned_rounds":3,"entrants":[{"number":0,"checked_in":false,"withdrawn":false,"no_shows":0,"is_away":false},{"number":1,"checked_in":false,"withdrawn":false,"no_shows":0,"is_away":false},{"number":2,"checked_in":false,"withdrawn":false,"no_shows":0,"is_away":false}],"next_number":3,"started":true,"rounds":[{"pairings":[[1,2,null]],"bye":0}],"ending":null,"terms":{"rounds":null,"break_minutes":0,"minutes":10080,"options":{},"forgiven":1},"start":null,"times":{"began":1767226201.5,"ended":null,"missed":{},"delay":0.0,"extension":0.0},"removed":[]}',18,7,1767226201.5,NULL,NULL,1767229802.5,'{"format":2,"states":{"channel":{"message":1456076971048960005,"shown":"90ae610609162d6a5bb2b13f","post_key":"round 1","posts":2}}}',NULL,NULL,NULL,NULL);
CREATE TABLE unrated (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	win INTEGER DEFAULT '0' NOT NULL, 
	draw INTEGER DEFAULT '0' NOT NULL, 
	loss INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_unrated PRIMARY KEY (server_id, game, user_id)
);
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
CREATE INDEX ix_moderation_moderator_id ON moderation (moderator_id);
CREATE INDEX ix_moderation_user_id ON moderation (user_id);
CREATE INDEX ix_moderation_server_id ON moderation (server_id);
CREATE INDEX ix_tournaments_server_id ON tournaments (server_id);
CREATE INDEX ix_tournaments_timer_at ON tournaments (timer_at);
CREATE INDEX ix_tournaments_deliver_at ON tournaments (deliver_at);
CREATE INDEX ix_tournaments_channel_id ON tournaments (channel_id);
CREATE UNIQUE INDEX one_open_tournament_per_channel ON tournaments (channel_id) WHERE ended_at IS NULL;
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
CREATE INDEX ix_servers_puzzle_at ON servers (puzzle_at);
CREATE INDEX ix_grants_game_id ON grants (game_id);
CREATE INDEX ix_grants_expires_at ON grants (expires_at);
CREATE INDEX ix_grants_user_id ON grants (user_id);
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
