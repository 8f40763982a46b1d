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
INSERT INTO "alembic_version" VALUES('0006');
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
	solved BOOLEAN NOT NULL, 
	CONSTRAINT pk_attempts PRIMARY KEY (user_id, puzzle, day)
);
INSERT INTO "attempts" VALUES(1456074443980800040,117,739617,0,0,1);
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
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_challenges PRIMARY KEY (game_id), 
	CONSTRAINT fk_challenges_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "challenges" VALUES(1456076960656059226,1456074443980800047,1456074443980800042,1.76722620002257609366e+09);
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
INSERT INTO "entrants" VALUES(1456076960656832841,0,1456074443980800047);
INSERT INTO "entrants" VALUES(1456076960689647291,0,1456074443980800040);
INSERT INTO "entrants" VALUES(1456076960689647291,1,1456074443980800041);
INSERT INTO "entrants" VALUES(1456076960689647291,2,1456074443980800042);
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
	deliver_at DOUBLE, venue TEXT DEFAULT 'channel' NOT NULL, live BOOLEAN DEFAULT 0 NOT NULL, leased_to TEXT, leased_until DOUBLE, clocked BOOLEAN DEFAULT 0 NOT NULL, voided BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id)
);
INSERT INTO "games" VALUES(1456076960563365020,'geister',1456074443980800036,1456074443980800043,NULL,11,'{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.004483,"spent":0.0,"turns_taken":2},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":true,"acted_at":1767226200.005483,"spent":0.0,"turns_taken":2}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226200.0,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"good","d2":"bad","e2":"bad","b1":"good","c1":"good","d1":"bad","e1":"bad","b4":"good"},"graveyard":[],"ready":true},{"ghosts":{"d5":"bad","c5":"good","b5":"good","e6":"bad","d6":"bad","c6":"good","b6":"good","e3":"bad"},"graveyard":[],"ready":true}],"moves":["b2b3","e5e4","b3b4","e4e3"],"last_capture":null,"outcome":{"winners":[0],"ending":"withdrawal","drawn":false}},"active_at":1767226200.005483,"idle_credit":0.0,"turn_began":1767226200.004483,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":1767226200.005483,"outcome":{"winners":[0],"ending":"withdrawal","drawn":false},"closure":null}',1,1.76722620000548291206e+09,1,NULL,'{"format":2,"done":true}',35,NULL,'channel',0,NULL,NULL,0,0);
INSERT INTO "games" VALUES(1456076960655581814,'geister',1456074443980800036,1456074443980800044,NULL,8,'{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":3600.0,"increment":5.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.022576,"spent":-5.0,"turns_taken":1},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.022576,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0,"clock":0},"terms":2,"joined_at":1767226200.022576,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"good","d2":"bad","e2":"bad","b1":"good","c1":"good","d1":"bad","e1":"bad","b3":"good"},"graveyard":[],"ready":true},{"ghosts":{"e5":"bad","d5":"bad","c5":"good","b5":"good","e6":"bad","d6":"bad","c6":"good","b6":"good"},"graveyard":[],"ready":true}],"moves":["b2b3"],"last_capture":null,"outcome":null},"active_at":1767226200.022576,"idle_credit":0.0,"turn_began":1767226200.022576,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.76722980002257609366e+09,'{"format":2,"states":{"channel":{"message":1456076960655474734,"shown":"28e9c626d04cc391921b1b41","post_key":"playing 0","posts":2},"dm 0":{"message":1456076960655474736,"shown":"989d94a7ec6606e048c0a5b4","post_key":"turn 0 1767226200","posts":1},"ephemeral 0":{"message":1456076960655474757,"shown":"989d94a7ec6606e048c0a5b4","token":{"secret":"simcord_interaction_1456076960655474756","message":1456076960655474757,"until":1767227040.022}},"dm 1":{"message":1456076960655474738,"shown":"a0fd10c802aaa85d8a7ad922","post_key":"turn 0 1767226200","posts":1},"ephemeral 1":{"message":1456076960655474750,"shown":"a0fd10c802aaa85d8a7ad922","token":{"secret":"simcord_interaction_1456076960655474749","message":1456076960655474750,"until":1767227040.022}}}}',24,1.7672262600225760936e+09,'channel',1,NULL,NULL,1,0);
INSERT INTO "games" VALUES(1456076960656059226,'geister',1456074443980800036,-1456076960656059226,1456074443980800045,1,'{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.022576,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":true,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":true,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.022576,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',0,NULL,0,1.7672334000225760937e+09,'{"format":2,"states":{"anchor":{"message":1456076960655474774,"shown":"3966a9b909cb4bc2f16c475e","posts":1}}}',3,NULL,'thread',0,NULL,NULL,0,0);
INSERT INTO "games" VALUES(1456076960891387925,'geister',1456074443980800036,1456076960890355714,1456074443980800039,3,'{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":true},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.078576,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.078576,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":1767226200.078576,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"good","e2":"bad","b1":"good","c1":"bad","d1":"bad","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"bad","e6":"good","d6":"good","c6":"bad","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.078576,"idle_credit":0.0,"turn_began":1767226200.078576,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.7673018000785760879e+09,'{"format":2,"states":{"anchor":{"message":1456076960890355714,"shown":"7f8dcd498c8f5ade664f9e21","posts":1,"threading":true},"channel":{"message":1456076960890355720,"shown":"82d9d6f6fd04149c794ffa7d","post_key":"playing 0","posts":1},"dm 0":{"message":1456076960890355715,"shown":"dea94d7f331f59665c23a238","post_key":"turn 0 1767226200","posts":1},"dm 1":{"message":1456076960890355717,"shown":"a996c5db682b7847787bb090","post_key":"turn 0 1767226200","posts":1}}}',8,NULL,'thread',0,NULL,NULL,0,0);
INSERT INTO "games" VALUES(1456076961091692793,'geister',1456074443980800036,1456074443980800039,NULL,4,'{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.126576,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.126576,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226200.126576,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"bad","e2":"bad","b1":"good","c1":"good","d1":"bad","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"bad","c5":"bad","b5":"bad","e6":"good","d6":"good","c6":"good","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.126576,"idle_credit":0.0,"turn_began":1767226200.126576,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.76730180012657594676e+09,'{"format":2,"states":{"channel":{"message":1456076961091682313,"shown":"a461bd88d15e26a3b71bf5e3","post_key":"playing 0","posts":2},"dm 0":{"message":1456076961091682315,"shown":"4910b88fb75f99be294dbc6e","post_key":"turn 0 1767226200","posts":1},"dm 1":{"message":1456076961091682317,"shown":"a7e84f211d724beebd167e31","post_key":"turn 0 1767226200","posts":1}}}',10,NULL,'channel',0,NULL,NULL,0,0);
INSERT INTO "games" VALUES(1456076961092522470,'geister',1456074443980800036,1456076961091682322,1456074443980800039,1,'{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.126576,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.126576,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',0,NULL,0,1.76723340012657594683e+09,'{"format":2,"states":{"anchor":{"message":1456076961091682322,"shown":"3198fed7a2b37a6d07d16a9f","posts":1,"threading":true},"channel":{"message":1456076961091682324,"shown":"f8db4dea5c95ab50bc0bd9f5","post_key":"lobby 0","posts":1}}}',6,NULL,'thread',0,NULL,NULL,0,0);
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
INSERT INTO "log" VALUES(1456076960563365020,1,1456076960563200002,'{"format":2,"at":1767226200.0,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.0,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960563365020,2,1456076960563200005,'{"format":2,"at":1767226200.0,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563365020,3,1456076960563200007,'{"format":2,"at":1767226200.0,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563365020,4,1456076960563200009,'{"format":2,"at":1767226200.0,"by":0,"commands":[{"type":"start"}],"draws":[17,8],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226200.0,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"good","d2":"bad","e2":"bad","b1":"good","c1":"good","d1":"bad","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"bad","c5":"bad","b5":"good","e6":"good","d6":"bad","c6":"good","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.0,"idle_credit":0.0,"turn_began":1767226200.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960563365020,5,1456076960563200017,'{"format":2,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"setup b1 b2 c1 c2","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563365020,6,1456076960563200023,'{"format":2,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"setup b5 b6 c5 c6","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563365020,7,1456076960563200030,'{"format":2,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"b2b3","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563365020,8,1456076960567394305,'{"format":2,"at":1767226200.001,"by":1,"commands":[{"type":"act","action":"e5e4","step":1,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563365020,9,1456076960579977217,'{"format":2,"at":1767226200.004483,"by":0,"commands":[{"type":"act","action":"b3b4","step":2,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563365020,10,1456076960579977224,'{"format":2,"at":1767226200.004483,"by":1,"commands":[{"type":"act","action":"e4e3","step":3,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563365020,11,1456076960584171523,'{"format":2,"at":1767226200.005483,"by":1,"commands":[{"type":"resign"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960655581814,1,1456076960655474723,'{"format":2,"at":1767226200.022576,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.022576,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.022576,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960655581814,2,1456076960655474726,'{"format":2,"at":1767226200.022576,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960655581814,3,1456076960655474728,'{"format":2,"at":1767226200.022576,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960655581814,4,1456076960655474730,'{"format":2,"at":1767226200.022576,"by":0,"commands":[{"type":"set_clock","minutes":60,"increment":5}],"draws":[],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":3600.0,"increment":5.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.022576,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.022576,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0,"clock":0},"terms":2,"joined_at":1767226200.022576,"role_called":false,"state":null,"active_at":1767226200.022576,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960655581814,5,1456076960655474732,'{"format":2,"at":1767226200.022576,"by":0,"commands":[{"type":"start"}],"draws":[32,15],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":3600.0,"increment":5.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.022576,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.022576,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0,"clock":0},"terms":2,"joined_at":1767226200.022576,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"bad","d2":"good","e2":"good","b1":"good","c1":"bad","d1":"good","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"good","e6":"bad","d6":"bad","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.022576,"idle_credit":0.0,"turn_began":1767226200.022576,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960655581814,6,1456076960655474743,'{"format":2,"at":1767226200.022576,"by":0,"commands":[{"type":"act","action":"setup b1 b2 c1 c2","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960655581814,7,1456076960655474749,'{"format":2,"at":1767226200.022576,"by":1,"commands":[{"type":"act","action":"setup b5 b6 c5 c6","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960655581814,8,1456076960655474756,'{"format":2,"at":1767226200.022576,"by":0,"commands":[{"type":"clock","turn_credit":0.0,"idle_credit":0.0},{"type":"act","action":"b2b3","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960656059226,1,1456076960655474772,'{"format":2,"at":1767226200.022576,"by":0,"commands":[{"type":"join"},{"type":"challenge"}],"draws":[],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.022576,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":true,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":true,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.022576,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960891387925,1,NULL,'{"format":2,"at":1767226200.078576,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":true},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.078576,"spent":0.0,"turns_taken":0}],"next_number":1,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.078576,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960891387925,2,NULL,'{"format":2,"at":1767226200.078576,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960891387925,3,NULL,'{"format":2,"at":1767226200.078576,"by":0,"commands":[{"type":"start"}],"draws":[12,62],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":true},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.078576,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.078576,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":1767226200.078576,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"good","e2":"bad","b1":"good","c1":"bad","d1":"bad","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"bad","e6":"good","d6":"good","c6":"bad","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.078576,"idle_credit":0.0,"turn_began":1767226200.078576,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961091692793,1,1456076961091682304,'{"format":2,"at":1767226200.126576,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.126576,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.126576,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961091692793,2,1456076961091682307,'{"format":2,"at":1767226200.126576,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961091692793,3,1456076961091682309,'{"format":2,"at":1767226200.126576,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961091692793,4,1456076961091682311,'{"format":2,"at":1767226200.126576,"by":0,"commands":[{"type":"start"}],"draws":[3,49],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.126576,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.126576,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226200.126576,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"bad","e2":"bad","b1":"good","c1":"good","d1":"bad","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"bad","c5":"bad","b5":"bad","e6":"good","d6":"good","c6":"good","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.126576,"idle_credit":0.0,"turn_began":1767226200.126576,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961092522470,1,1456076961091682321,'{"format":2,"at":1767226200.126576,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.126576,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.126576,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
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
INSERT INTO "moderation" VALUES(1456076960655474691,1456074443980800036,1.76722620002257609366e+09,'season',1456076960563200001,NULL,NULL);
INSERT INTO "moderation" VALUES(1456076960655474694,1456074443980800036,1.76722620002257609366e+09,'ban',1456076960563200001,1456074443980800049,NULL);
CREATE TABLE nicknames (
	user_id BIGINT NOT NULL, 
	server_id BIGINT NOT NULL, 
	nickname TEXT NOT NULL, 
	CONSTRAINT pk_nicknames PRIMARY KEY (user_id, server_id), 
	CONSTRAINT fk_nicknames_user_id FOREIGN KEY(user_id) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE people (
	id BIGINT NOT NULL, 
	locale TEXT NOT NULL, 
	language TEXT, 
	alerts BOOLEAN DEFAULT 1 NOT NULL, 
	text_board BOOLEAN DEFAULT 0 NOT NULL, 
	dm_channel_id BIGINT, confirm TEXT DEFAULT 'never' NOT NULL, setup TEXT, name TEXT, challenges BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES(1456074443980800040,'en-US',NULL,1,0,1456074443980800050,'never',NULL,'Ann',1);
INSERT INTO "people" VALUES(1456074443980800041,'en-US',NULL,1,0,1456074443980800051,'never',NULL,'Bob',1);
INSERT INTO "people" VALUES(1456074443980800047,'en-US',NULL,1,0,1456074443980800053,'never','2346','Emi',1);
INSERT INTO "people" VALUES(1456074443980800048,'en-US',NULL,1,0,1456074443980800054,'never',NULL,'Finn',1);
INSERT INTO "people" VALUES(1456074443980800042,'en-US',NULL,1,0,1456074443980800052,'never',NULL,'Cem',1);
CREATE TABLE players (
	game_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	result TEXT, rating_before INTEGER, rating_after INTEGER, notes TEXT, 
	CONSTRAINT pk_players PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_players_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(1456076960563365020,0,1456074443980800040,'win',1000,1138,NULL);
INSERT INTO "players" VALUES(1456076960563365020,1,1456074443980800041,'loss',1000,927,NULL);
INSERT INTO "players" VALUES(1456076960655581814,0,1456074443980800047,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076960655581814,1,1456074443980800048,NULL,NULL,NULL,'{"format":1,"marks":{"A":"bad"},"guests":{}}');
INSERT INTO "players" VALUES(1456076960656059226,0,1456074443980800047,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076960656059226,1,1456074443980800042,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076960891387925,0,1456074443980800041,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076960891387925,1,1456074443980800042,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076961091692793,0,1456074443980800047,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076961091692793,1,1456074443980800048,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076961092522470,0,1456074443980800040,NULL,NULL,NULL,NULL);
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
INSERT INTO "rated_games" VALUES(1456074443980800036,'geister',1,1456076960563365020,1.76722620000548291206e+09,'{"format":1,"players":{"0":[[25.0,8.333333333333334],"win"],"1":[[25.0,8.333333333333334],"loss"]}}');
CREATE TABLE ratings (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, points INTEGER DEFAULT '0' NOT NULL, win INTEGER DEFAULT '0' NOT NULL, draw INTEGER DEFAULT '0' NOT NULL, loss INTEGER DEFAULT '0' NOT NULL, played_at DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (server_id, game, user_id)
);
CREATE TABLE rivalries (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	rival_id BIGINT NOT NULL, 
	win INTEGER DEFAULT '0' NOT NULL, 
	draw INTEGER DEFAULT '0' NOT NULL, 
	loss INTEGER DEFAULT '0' NOT NULL, 
	level INTEGER DEFAULT '0' NOT NULL, day INTEGER DEFAULT '0' NOT NULL, on_that_day INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_rivalries PRIMARY KEY (server_id, game, user_id, rival_id)
);
INSERT INTO "rivalries" VALUES(1456074443980800036,'geister',1456074443980800040,1456074443980800041,1,0,0,0,20454,1);
INSERT INTO "rivalries" VALUES(1456074443980800036,'geister',1456074443980800041,1456074443980800040,0,0,1,0,20454,1);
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
	last_day INTEGER NOT NULL, 
	CONSTRAINT pk_solvers PRIMARY KEY (user_id)
);
INSERT INTO "solvers" VALUES(1456074443980800040,1032,1,739617);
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
INSERT INTO "tournament_games" VALUES(1456076960689647291,1,1,1456076960891387925);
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
	leased_until DOUBLE, 
	CONSTRAINT pk_tournaments PRIMARY KEY (id)
);
INSERT INTO "tournaments" VALUES(1456076960656832841,1456074443980800036,1456074443980800046,'Next Cup','daily','{"format":1,"system":"swiss","needs_check_in":false,"planned_rounds":null,"entrants":[{"number":0,"checked_in":false,"withdrawn":false}],"next_number":1,"started":false,"rounds":[],"ending":null}',5,1,1.76722620002257609366e+09,NULL,NULL,1.76981820002257609365e+09,'{"format":2,"states":{"channel":{"message":1456076960655474777,"shown":"5aa2e9bef295e87373f8e7f9","post_key":"entry","posts":1}}}',NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES(1456076960689647291,1456074443980800036,1456074443980800039,'Cup','daily','{"format":1,"system":"round-robin","needs_check_in":false,"planned_rounds":3,"entrants":[{"number":0,"checked_in":false,"withdrawn":false},{"number":1,"checked_in":false,"withdrawn":false},{"number":2,"checked_in":false,"withdrawn":false}],"next_number":3,"started":true,"rounds":[{"pairings":[[1,2,null]],"bye":0}],"ending":null}',19,8,1.76722620003057599063e+09,NULL,NULL,1.76722980010257601744e+09,'{"format":2,"states":{"channel":{"message":1456076960890355724,"shown":"d1c03f08b2b63fa675adb92e","post_key":"round 1","posts":2}}}',NULL,NULL,NULL);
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
INSERT INTO "uptime" VALUES(0,1767225600.0,1.76722620012657594679e+09);
INSERT INTO "uptime" VALUES(0,1.79821717004630708689e+09,1.79821717004630708689e+09);
CREATE INDEX ix_games_server_id ON games (server_id);
CREATE UNIQUE INDEX one_open_game_per_channel ON games (channel_id) WHERE ended_at IS NULL;
CREATE INDEX ix_servers_removed_at ON servers (removed_at);
CREATE INDEX ix_ratings_user_id ON ratings (user_id);
CREATE INDEX due_timers ON games (live, timer_at, id);
CREATE INDEX due_deliveries ON games (live, deliver_at, id);
CREATE INDEX games_of_channel ON games (channel_id, id);
CREATE INDEX open_games_of_server ON games (server_id) WHERE ended_at IS NULL;
CREATE UNIQUE INDEX open_games ON games (id) WHERE ended_at IS NULL;
CREATE INDEX lobbies ON games (ended_at) WHERE NOT started;
CREATE INDEX games_of_player ON players (user_id, game_id);
CREATE INDEX ix_rivalries_user_id ON rivalries (user_id);
CREATE INDEX ix_rivalries_rival_id ON rivalries (rival_id);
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
CREATE INDEX ix_moderation_user_id ON moderation (user_id);
CREATE INDEX ix_moderation_moderator_id ON moderation (moderator_id);
CREATE INDEX ix_moderation_server_id ON moderation (server_id);
CREATE INDEX ix_tournaments_server_id ON tournaments (server_id);
CREATE INDEX ix_tournaments_timer_at ON tournaments (timer_at);
CREATE INDEX ix_tournaments_deliver_at ON tournaments (deliver_at);
CREATE INDEX ix_tournaments_channel_id ON tournaments (channel_id);
CREATE UNIQUE INDEX one_open_tournament_per_channel ON tournaments (channel_id) WHERE ended_at IS NULL;
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
CREATE INDEX ix_servers_puzzle_at ON servers (puzzle_at);
CREATE INDEX ix_grants_expires_at ON grants (expires_at);
CREATE INDEX ix_grants_game_id ON grants (game_id);
CREATE INDEX ix_grants_user_id ON grants (user_id);
COMMIT;
