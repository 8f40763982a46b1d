BEGIN TRANSACTION;
CREATE TABLE aborts (
	game_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_aborts PRIMARY KEY (game_id), 
	CONSTRAINT fk_aborts_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "aborts" VALUES(1456076960564124859,1456074443980800040,'Queen');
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
INSERT INTO "computer_games" VALUES(1456076960563821696,1456074443980800042,1767226200.0,'easy','loss');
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
INSERT INTO "computer_results" VALUES(0,'geister',1456074443980800042,'easy',0,0,1);
CREATE TABLE entrants (
	tournament_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_entrants PRIMARY KEY (tournament_id, number), 
	CONSTRAINT fk_entrants_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES(1456076964757915025,0,1456074443980800040);
INSERT INTO "entrants" VALUES(1456076964757915025,1,1456074443980800041);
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
INSERT INTO "games" VALUES(1456076960563821696,'geister',NULL,1456074443980800049,NULL,3,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":true,"invited":false,"withdrawn":true,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0},{"number":1,"computer":"easy","guest_of":null,"colour":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"good","d2":"bad","e2":"good","b1":"good","c1":"bad","d1":"bad","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"good","d5":"good","c5":"bad","b5":"bad","e6":"bad","d6":"bad","c6":"good","b6":"good"},"graveyard":[],"ready":true}],"moves":[],"last_capture":null,"outcome":{"winners":[1],"ending":"withdrawal","drawn":false}},"active_at":1767226200.0,"idle_credit":0.0,"turn_began":1767226200.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":1767226200.0,"outcome":{"winners":[1],"ending":"withdrawal","drawn":false},"closure":null}',1,1767226200.0,0,NULL,'{"format":2,"done":true}',7,NULL,'dm',0,NULL,NULL,0,0,1767226200.0);
INSERT INTO "games" VALUES(1456076960564124859,'geister',1456074443980800036,1456074443980800046,NULL,4,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":1,"computer":"easy","guest_of":null,"colour":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0},{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"bad","e2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good"},"graveyard":[],"ready":true},{"ghosts":{"e5":"good","d5":"bad","c5":"bad","b5":"bad","e6":"bad","d6":"good","c6":"good","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.0,"idle_credit":0.0,"turn_began":1767226200.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[0],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":1767226200.0,"outcome":null,"closure":"aborted"}',1,1767226200.0,0,NULL,'{"format":2,"done":true}',10,NULL,'channel',0,NULL,NULL,0,0,1767226200.0);
INSERT INTO "games" VALUES(1456076960564362268,'geister',1456074443980800036,1456074443980800043,NULL,8,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226200.0,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"good","d2":"bad","e2":"bad","b1":"good","c1":"good","d1":"bad","e1":"bad"},"graveyard":[],"ready":true},{"ghosts":{"e5":"bad","d5":"bad","c5":"good","b5":"good","e6":"bad","d6":"bad","c6":"good","b6":"good"},"graveyard":[],"ready":true}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.0,"idle_credit":0.0,"turn_began":1767226200.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":1769818200.0,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1769818200.0,'{"format":2,"states":{"channel":{"message":1456076960563200035,"shown":"2280d57de2a61065e71c315b","post_key":"playing 0","posts":2},"dm 0":{"message":1456076960563200037,"shown":"bcee47b130a712c3dd0a42cc","post_key":"turn 0 1767226200","posts":1},"ephemeral 0":{"message":1456076960563200043,"shown":"1dafa381994f19fca5e16138","token":{"secret":"simcord_interaction_1456076960563200042","message":1456076960563200043,"until":1767227040.0}},"dm 1":{"message":1456076960563200040,"shown":"e3c711de8d84a5ad364b5043","post_key":"turn 0 1767226200","posts":1},"ephemeral 1":{"message":1456076960563200049,"shown":"28d605d4ed49fa042e93e9de","token":{"secret":"simcord_interaction_1456076960563200048","message":1456076960563200049,"until":1767227040.0}}}}',18,NULL,'channel',0,NULL,NULL,0,0,1767226200.0);
INSERT INTO "games" VALUES(1456076964757866129,'geister',1456074443980800036,1456074443980800045,NULL,3,'{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":1767226201.0,"role_called":false,"state":null,"active_at":1767226201.0,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}',0,NULL,0,1767485401.0,'{"format":2,"states":{"channel":{"message":1456076964757504005,"shown":"1deb9ca3de9cd777aeaf3848","post_key":"lobby 0","posts":1}}}',7,NULL,'channel',0,NULL,NULL,0,0,1767226201.0);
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
INSERT INTO "kicks" VALUES(1456076964757866129,1456074443980800042);
CREATE TABLE ladders (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	position INTEGER DEFAULT '0' NOT NULL, 
	season_start INTEGER DEFAULT '0' NOT NULL, 
	pending_void INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_ladders PRIMARY KEY (server_id, game)
);
CREATE TABLE log (
	game_id BIGINT NOT NULL, 
	version INTEGER NOT NULL, 
	request_id BIGINT, 
	entry TEXT NOT NULL, 
	CONSTRAINT pk_log PRIMARY KEY (game_id, version), 
	CONSTRAINT fk_log_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	CONSTRAINT uq_log_request_id UNIQUE (request_id)
);
INSERT INTO "log" VALUES(1456076960563821696,1,1456076960563200002,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"join"},{"type":"consent","given":true},{"type":"seat_computer","level":"easy"},{"type":"start"}],"draws":[0,8,32],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0},{"number":1,"computer":"easy","guest_of":null,"colour":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"good","d2":"bad","e2":"good","b1":"good","c1":"bad","d1":"bad","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"bad","b5":"good","e6":"good","d6":"good","c6":"bad","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.0,"idle_credit":0.0,"turn_began":1767226200.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960563821696,2,NULL,'{"format":3,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"setup b6 c6 d5 e5","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960563821696,3,1456076960563200009,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"resign"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564124859,1,1456076960563200011,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"join"},{"type":"seat_computer","level":"easy"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0},{"number":1,"computer":"easy","guest_of":null,"colour":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.0,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960564124859,2,1456076960563200014,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"start"}],"draws":[1,60,48],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":1,"computer":"easy","guest_of":null,"colour":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":0},{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"good","d2":"bad","e2":"good","b1":"bad","c1":"good","d1":"bad","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"good","d5":"bad","c5":"bad","b5":"bad","e6":"bad","d6":"good","c6":"good","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.0,"idle_credit":0.0,"turn_began":1767226200.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960564124859,3,NULL,'{"format":3,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564124859,4,1456076960563200022,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"vote_abort"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564362268,1,1456076960563200027,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.0,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960564362268,2,1456076960563200030,'{"format":3,"at":1767226200.0,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564362268,3,1456076960563200032,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564362268,4,1456076960563200034,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"start"}],"draws":[12,62],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226200.0,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"good","e2":"bad","b1":"good","c1":"bad","d1":"bad","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"bad","e6":"good","d6":"good","c6":"bad","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.0,"idle_credit":0.0,"turn_began":1767226200.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960564362268,5,1456076960563200042,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"setup b1 b2 c1 c2","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564362268,6,1456076960563200048,'{"format":3,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"setup b5 b6 c5 c6","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564362268,7,1456076960563200057,'{"format":3,"at":1767226200.0,"by":0,"commands":[{"type":"pause","agrees":false}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564362268,8,1456076960563200066,'{"format":3,"at":1767226200.0,"by":1,"commands":[{"type":"pause","agrees":true}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964757866129,1,1456076964757504003,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":3,"game":"geister","options":{"exit":"arrow","limit":300},"table_options":{"rated":true},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":259200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"colour":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226201.0,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226201.0,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"pause_votes":[],"paused_until":null,"resumptions":0,"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076964757866129,2,1456076964757504006,'{"format":3,"at":1767226201.0,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076964757866129,3,1456076964757504008,'{"format":3,"at":1767226201.0,"by":0,"commands":[{"type":"kick","number":1}],"draws":[],"snapshot":null}');
CREATE TABLE meetings (
	day INTEGER NOT NULL, 
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	rival_id BIGINT NOT NULL, 
	rated INTEGER NOT NULL, 
	CONSTRAINT pk_meetings PRIMARY KEY (day, server_id, game, user_id, rival_id)
);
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
INSERT INTO "nicknames" VALUES(1456074443980800040,1456074443980800036,'Queen');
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
INSERT INTO "notices" VALUES(4460875957149048484,1767226200.0,'pause_asked',1456074443980800036,1456074443980800043,1456076960564362268,NULL,NULL,2,'{"format":2,"done":true}',NULL,NULL,NULL,NULL);
INSERT INTO "notices" VALUES(1257979253082515488,1767226200.0,'paused',1456074443980800036,1456074443980800043,1456076960564362268,NULL,NULL,3,'{"format":2,"done":true}',NULL,NULL,NULL,NULL);
INSERT INTO "notices" VALUES(73056734665976069,1767226201.0,'kicked',1456074443980800036,1456074443980800045,1456076964757866129,NULL,NULL,2,'{"format":2,"done":true}',NULL,NULL,NULL,NULL);
CREATE TABLE organisers (
	tournament_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_organisers PRIMARY KEY (tournament_id), 
	CONSTRAINT fk_organisers_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id) ON DELETE CASCADE
);
INSERT INTO "organisers" VALUES(1456076964757915025,1456076964757504012);
CREATE TABLE "people" (
	id BIGINT NOT NULL, 
	locale TEXT NOT NULL, 
	dm_channel_id BIGINT, 
	name TEXT, 
	preferences TEXT, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES(1456074443980800042,'en-US',1456074443980800049,'Cem','{"format": 1, "timezone": "Asia/Tokyo"}');
INSERT INTO "people" VALUES(1456074443980800040,'en-US',1456074443980800047,'Ann',NULL);
INSERT INTO "people" VALUES(1456074443980800041,'en-US',1456074443980800048,'Bob',NULL);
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
INSERT INTO "players" VALUES(1456076960563821696,0,1456074443980800042,'loss',1000,984);
INSERT INTO "players" VALUES(1456076960564124859,0,1456074443980800040,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076960564362268,0,1456074443980800040,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076960564362268,1,1456074443980800041,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076964757866129,0,1456074443980800040,NULL,NULL,NULL);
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
INSERT INTO "readers" VALUES(4460875957149048484,0,1456074443980800041,NULL);
INSERT INTO "readers" VALUES(1257979253082515488,0,1456074443980800040,NULL);
INSERT INTO "readers" VALUES(73056734665976069,0,1456074443980800042,NULL);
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
INSERT INTO "tournaments" VALUES(1456076964757915025,1456074443980800036,1456074443980800044,'Cup','daily','{"format":1,"system":"swiss","needs_check_in":false,"planned_rounds":null,"entrants":[{"number":0,"checked_in":false,"withdrawn":false,"no_shows":0,"is_away":false},{"number":1,"checked_in":false,"withdrawn":false,"no_shows":0,"is_away":false}],"next_number":2,"started":false,"rounds":[],"ending":null,"terms":{"rounds":null,"break_minutes":0,"minutes":10080,"options":{},"forgiven":1},"start":{"planned":1767399001.0,"at":1767399001.0,"reminded":false,"is_automatic":true},"times":{"began":null,"ended":null,"missed":{},"delay":0.0,"extension":0.0},"removed":[]}',8,2,1767226201.0,NULL,NULL,1767397201.0,'{"format":2,"states":{"channel":{"message":1456076964757504015,"shown":"b3e557380d725562cb50f62f","post_key":"entry","posts":1}}}',NULL,NULL,NULL,NULL);
CREATE TABLE unrated (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	win INTEGER DEFAULT '0' NOT NULL, 
	draw INTEGER DEFAULT '0' NOT NULL, 
	loss INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_unrated PRIMARY KEY (server_id, game, user_id)
);
INSERT INTO "unrated" VALUES(0,'geister',1456074443980800042,0,0,1);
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
CREATE INDEX ix_challenges_from_id ON challenges (from_id);
CREATE INDEX ix_challenges_to_id ON challenges (to_id);
CREATE INDEX ladders_to_recount ON ladders (pending_void);
CREATE INDEX leaderboard ON ratings (server_id, game, points, played_at, user_id);
CREATE INDEX ix_final_standings_user_id ON final_standings (user_id);
CREATE INDEX ix_bans_user_id ON bans (user_id);
CREATE INDEX ix_moderation_server_id ON moderation (server_id);
CREATE INDEX ix_moderation_moderator_id ON moderation (moderator_id);
CREATE INDEX ix_moderation_user_id ON moderation (user_id);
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
