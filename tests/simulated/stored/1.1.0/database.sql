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
CREATE TABLE bans (
	server_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	CONSTRAINT pk_bans PRIMARY KEY (server_id, user_id)
);
CREATE TABLE challenges (
	game_id BIGINT NOT NULL, 
	from_id BIGINT, 
	to_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	CONSTRAINT pk_challenges PRIMARY KEY (game_id), 
	CONSTRAINT fk_challenges_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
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
INSERT INTO "games" VALUES(1456076960563831465,'geister',1456074443980800036,1456074443980800043,NULL,2,'{"format":2,"game":"geister","options":{"exit":"classic","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"exit":0},"terms":1,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.0,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',0,NULL,0,1767233400.0,'{"format":2,"states":{"channel":{"message":1456076960563200004,"shown":"c304e2cdab41f8e503eea7e8","post_key":"lobby 0","posts":1}}}',5,NULL,'channel',0,NULL,NULL,0,0);
INSERT INTO "games" VALUES(1456076960564093794,'geister',1456074443980800036,1456074443980800046,NULL,17,'{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226200.110966,"spent":0.0,"turns_taken":2},{"number":1,"computer":null,"guest_of":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226200.110966,"spent":0.0,"turns_taken":2}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226200.0,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"bad","d2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good","a6":"good"},"graveyard":["bad"],"ready":true},{"ghosts":{"c5":"bad","b5":"bad","e6":"bad","d6":"good","c6":"good","b6":"good","e2":"good","d4":"bad"},"graveyard":[],"ready":true}],"moves":["b2a2","e5e4","a2a3","e4e3","a3a4","e3e2","a4a5","d5d4","a5a6"],"last_capture":null,"outcome":{"winners":[0],"ending":"escape","drawn":false}},"active_at":1767226200.110966,"idle_credit":0.0,"turn_began":1767226200.110966,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":1767226200.110966,"outcome":{"winners":[0],"ending":"escape","drawn":false},"closure":null}',1,1.7672262001109659672e+09,1,NULL,'{"format":2,"done":true}',37,NULL,'channel',0,NULL,NULL,0,0);
INSERT INTO "games" VALUES(1456076961029320591,'geister',1456074443980800036,1456074443980800044,NULL,5,'{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.157912,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.111895,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226200.111895,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"good","c2":"bad","d2":"bad","e2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good"},"graveyard":[],"ready":true},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"good","e6":"bad","d6":"bad","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.157912,"idle_credit":0.0,"turn_began":1767226200.111895,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.76730180011189508433e+09,'{"format":2,"states":{"channel":{"message":1456076961028767754,"shown":"4d2d6cfe155c92f8e38e61cc","post_key":"playing 0","posts":2},"dm 0":{"message":1456076961070710784,"shown":"0252e8df6fcdb4100c0a20de","post_key":"turn 0 1767226200","posts":1},"ephemeral 0":{"message":1456076961221705731,"shown":"0252e8df6fcdb4100c0a20de","token":{"secret":"simcord_interaction_1456076961221705730","message":1456076961221705731,"until":1767227040.157}},"dm 1":{"message":1456076961221705728,"shown":"3f5b14008abf74654ee2243e","post_key":"turn 0 1767226200","posts":1}}}',20,NULL,'channel',0,NULL,NULL,0,0);
INSERT INTO "games" VALUES(1456076961276798338,'geister',1456074443980800036,1456074443980800045,NULL,7,'{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.243892,"spent":0.0,"turns_taken":1},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.241708,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226200.170445,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"c2":"bad","d2":"bad","e2":"bad","b1":"bad","c1":"good","d1":"good","e1":"good","b3":"good"},"graveyard":[],"ready":true},{"ghosts":{"e5":"good","d5":"bad","c5":"bad","b5":"bad","e6":"bad","d6":"good","c6":"good","b6":"good"},"graveyard":[],"ready":true}],"moves":["b2b3"],"last_capture":null,"outcome":null},"active_at":1767226200.243892,"idle_credit":0.0,"turn_began":1767226200.243892,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.76730180024389195445e+09,'{"format":2,"states":{"channel":{"message":1456076961276231690,"shown":"13429414ef6481ce42b1c26f","post_key":"playing 0","posts":2},"dm 0":{"message":1456076961376894976,"shown":"34d3ad513eb677298afc3407","post_key":"turn 0 1767226200","posts":1,"token":{"secret":"simcord_interaction_1456076961582415875","message":1456076961376894976,"until":1767227040.243}},"ephemeral 0":{"message":1456076961506918403,"shown":"34d3ad513eb677298afc3407","token":{"secret":"simcord_interaction_1456076961506918402","message":1456076961506918403,"until":1767227040.225}},"dm 1":{"message":1456076961506918400,"shown":"0a512599c7768c334476c2c6","post_key":"turn 0 1767226200","posts":1},"ephemeral 1":{"message":1456076961574027266,"shown":"0a512599c7768c334476c2c6","token":{"secret":"simcord_interaction_1456076961574027265","message":1456076961574027266,"until":1767227040.241}}}}',28,1.76722626024389195447e+09,'channel',0,NULL,NULL,0,0);
INSERT INTO "games" VALUES(1456076961596043743,'geisterwaeldchen',1456074443980800036,1456074443980800047,NULL,12,'{"format":2,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":1,"computer":null,"guest_of":0,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":2},{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.246519,"spent":0.0,"turns_taken":2}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":6,"green":0,"yellow":0},"dwarf":6,"caught":{"1":{"what":"caught","turn":1,"seat":0,"children":["red"],"face":null,"space":null,"ghost":1}},"arrived":[],"turn":5,"step":9,"seat":0,"task":"move","face":3,"in_hand":null,"freed":null,"news":[{"what":"rolled","turn":4,"seat":1,"children":[],"face":1,"space":null,"ghost":null},{"what":"walked_with_dwarf","turn":4,"seat":1,"children":["blue"],"face":null,"space":6,"ghost":null},{"what":"rolled","turn":5,"seat":0,"children":[],"face":3,"space":null,"ghost":null}],"outcome":null},"active_at":1767226200.246519,"idle_credit":0.0,"turn_began":1767226200.246519,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}',1,NULL,0,1.76783100024651908871e+09,'{"format":2,"states":{"channel":{"message":1456076961594998795,"shown":"fc6106be0bc2c0eb0551db40","post_key":"playing 0","posts":2}}}',26,NULL,'channel',1,NULL,NULL,0,0);
INSERT INTO "games" VALUES(1456076961596048903,'geisterwaeldchen',1456074443980800036,1456074443980800048,NULL,139,'{"format":2,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.246519,"spent":0.0,"turns_taken":2},{"number":1,"computer":null,"guest_of":0,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":2}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":28,"blue":8,"green":28,"yellow":11},"dwarf":28,"caught":{"2":{"what":"caught","turn":33,"seat":0,"children":["blue"],"face":null,"space":null,"ghost":2},"1":{"what":"caught","turn":62,"seat":1,"children":["yellow"],"face":null,"space":null,"ghost":1}},"arrived":["green","red"],"turn":64,"step":136,"seat":1,"task":"move","face":3,"in_hand":null,"freed":null,"news":[{"what":"rolled","turn":64,"seat":1,"children":[],"face":3,"space":null,"ghost":null},{"what":"arrived","turn":64,"seat":1,"children":["red"],"face":null,"space":28,"ghost":null}],"outcome":{"winners":[0],"ending":"goal","drawn":false}},"active_at":1767226200.246519,"idle_credit":0.0,"turn_began":1767226200.246519,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":1767226200.246519,"outcome":{"winners":[0],"ending":"goal","drawn":false},"closure":null}',1,1.76722620024651908875e+09,0,NULL,'{"format":2,"done":true}',281,NULL,'channel',1,NULL,NULL,0,0);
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
INSERT INTO "log" VALUES(1456076960563831465,1,1456076960563200002,'{"format":2,"at":1767226200.0,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.0,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960563831465,2,1456076960563200005,'{"format":2,"at":1767226200.0,"by":0,"commands":[{"type":"set_option","name":"exit","value":"classic"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564093794,1,1456076960563200007,'{"format":2,"at":1767226200.0,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.0,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960564093794,2,1456076960563200010,'{"format":2,"at":1767226200.0,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564093794,3,1456076960563200012,'{"format":2,"at":1767226200.0,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564093794,4,1456076960563200014,'{"format":2,"at":1767226200.0,"by":0,"commands":[{"type":"consent","given":true}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564093794,5,1456076960563200016,'{"format":2,"at":1767226200.0,"by":1,"commands":[{"type":"consent","given":true}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564093794,6,1456076960563200018,'{"format":2,"at":1767226200.0,"by":0,"commands":[{"type":"start"}],"draws":[17,8],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":true,"invited":false,"withdrawn":false,"acted_at":1767226200.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226200.0,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"good","d2":"bad","e2":"bad","b1":"good","c1":"good","d1":"bad","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"bad","c5":"bad","b5":"good","e6":"good","d6":"bad","c6":"good","b6":"good"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.0,"idle_credit":0.0,"turn_began":1767226200.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076960564093794,7,1456076960563200026,'{"format":2,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564093794,8,1456076960563200032,'{"format":2,"at":1767226200.0,"by":1,"commands":[{"type":"act","action":"setup b6 c6 d6 e5","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564093794,9,1456076960563200039,'{"format":2,"at":1767226200.0,"by":0,"commands":[{"type":"act","action":"b2a2","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564093794,10,1456076960621920257,'{"format":2,"at":1767226200.01465,"by":1,"commands":[{"type":"act","action":"e5e4","step":1,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564093794,11,1456076960777109505,'{"format":2,"at":1767226200.051468,"by":0,"commands":[{"type":"act","action":"a2a3","step":2,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564093794,12,1456076960840024065,'{"format":2,"at":1767226200.066484,"by":1,"commands":[{"type":"act","action":"e4e3","step":3,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564093794,13,1456076960860995585,'{"format":2,"at":1767226200.071883,"by":0,"commands":[{"type":"act","action":"a3a4","step":4,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564093794,14,1456076960902938625,'{"format":2,"at":1767226200.081147,"by":1,"commands":[{"type":"act","action":"e3e2","step":5,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564093794,15,1456076960936493057,'{"format":2,"at":1767226200.089673,"by":0,"commands":[{"type":"act","action":"a4a5","step":6,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564093794,16,1456076961024573441,'{"format":2,"at":1767226200.110966,"by":1,"commands":[{"type":"act","action":"d5d4","step":7,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076960564093794,17,1456076961024573448,'{"format":2,"at":1767226200.110966,"by":0,"commands":[{"type":"act","action":"a5a6","step":8,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961029320591,1,1456076961028767745,'{"format":2,"at":1767226200.111895,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.111895,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.111895,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961029320591,2,1456076961028767748,'{"format":2,"at":1767226200.111895,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961029320591,3,1456076961028767750,'{"format":2,"at":1767226200.111895,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961029320591,4,1456076961028767752,'{"format":2,"at":1767226200.111895,"by":0,"commands":[{"type":"start"}],"draws":[32,15],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.111895,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.111895,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226200.111895,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"bad","d2":"good","e2":"good","b1":"good","c1":"bad","d1":"good","e1":"bad"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"good","e6":"bad","d6":"bad","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.111895,"idle_credit":0.0,"turn_began":1767226200.111895,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961029320591,5,1456076961221705730,'{"format":2,"at":1767226200.157912,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961276798338,1,1456076961276231681,'{"format":2,"at":1767226200.170445,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.170445,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.170445,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961276798338,2,1456076961276231684,'{"format":2,"at":1767226200.170445,"by":1,"commands":[{"type":"join"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961276798338,3,1456076961276231686,'{"format":2,"at":1767226200.170445,"by":0,"commands":[{"type":"set_first","number":0}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961276798338,4,1456076961276231688,'{"format":2,"at":1767226200.170445,"by":0,"commands":[{"type":"start"}],"draws":[63,57],"snapshot":{"format":2,"game":"geister","options":{"exit":"arrow","limit":300},"pace":"daily","time_control":{"turn":86400.0,"warning":10800.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.170445,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.170445,"spent":0.0,"turns_taken":0}],"next_number":2,"first":0,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{"first":0},"terms":1,"joined_at":1767226200.170445,"role_called":false,"state":{"options":{"exit":"arrow","limit":300},"sides":[{"ghosts":{"b2":"bad","c2":"bad","d2":"bad","e2":"good","b1":"bad","c1":"good","d1":"good","e1":"good"},"graveyard":[],"ready":false},{"ghosts":{"e5":"bad","d5":"good","c5":"good","b5":"bad","e6":"good","d6":"bad","c6":"good","b6":"bad"},"graveyard":[],"ready":false}],"moves":[],"last_capture":null,"outcome":null},"active_at":1767226200.170445,"idle_credit":0.0,"turn_began":1767226200.170445,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961276798338,5,1456076961506918402,'{"format":2,"at":1767226200.225633,"by":0,"commands":[{"type":"act","action":"setup b2 c1 d1 e1","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961276798338,6,1456076961574027265,'{"format":2,"at":1767226200.241708,"by":1,"commands":[{"type":"act","action":"setup b6 c6 d6 e5","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961276798338,7,1456076961582415875,'{"format":2,"at":1767226200.243892,"by":0,"commands":[{"type":"act","action":"b2b3","step":0,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596043743,1,1456076961594998789,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":2,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.246519,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.246519,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961596043743,2,1456076961594998792,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"seat_guest"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596043743,3,1456076961594998793,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"start"}],"draws":[1],"snapshot":{"format":2,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":1,"computer":null,"guest_of":0,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":0},{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.246519,"spent":0.0,"turns_taken":0}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"outcome":null},"active_at":1767226200.246519,"idle_credit":0.0,"turn_began":1767226200.246519,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961596043743,4,1456076961594998797,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":0,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596043743,5,1456076961594998799,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch red","step":1,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596043743,6,1456076961594998801,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":2,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596043743,7,1456076961594998803,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move blue","step":3,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596043743,8,1456076961594998805,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":4,"secret_choices":null}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596043743,9,1456076961594998807,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move blue","step":5,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596043743,10,1456076961594998809,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":6,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596043743,11,1456076961594998811,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move blue","step":7,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596043743,12,1456076961594998813,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":8,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,1,1456076961594998815,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"join"}],"draws":[],"snapshot":{"format":2,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.246519,"spent":0.0,"turns_taken":0}],"next_number":1,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":null,"active_at":1767226200.246519,"idle_credit":0.0,"turn_began":0.0,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961596048903,2,1456076961594998818,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"seat_guest"}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,3,1456076961594998819,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"start"}],"draws":[0],"snapshot":{"format":2,"game":"geisterwaeldchen","options":{"jokers":true},"pace":"live","time_control":{"turn":300.0,"warning":60.0,"idle_lobby":7200.0,"idle_game":604800.0,"idle_alone":3600.0,"total":null,"increment":0.0,"strict":false},"players":[{"number":0,"computer":null,"guest_of":null,"discloses":false,"invited":false,"withdrawn":false,"acted_at":1767226200.246519,"spent":0.0,"turns_taken":0},{"number":1,"computer":null,"guest_of":0,"discloses":false,"invited":false,"withdrawn":false,"acted_at":0.0,"spent":0.0,"turns_taken":0}],"next_number":2,"first":null,"rematch_of":null,"held_until":0.0,"challenge":false,"rated":true,"opener":0,"changed_by":{},"terms":0,"joined_at":0.0,"role_called":false,"state":{"track":{"die":[1,2,3,3,"ghost","ghost"],"dwarf_start":1,"far_bank":10,"sun":14,"goal":28},"people":[true,true],"playing":[0,1],"jokers":[0,1],"spaces":{"red":0,"blue":0,"green":0,"yellow":0},"dwarf":1,"caught":{},"arrived":[],"turn":1,"step":0,"seat":0,"task":"roll","face":null,"in_hand":null,"freed":null,"news":[],"outcome":null},"active_at":1767226200.246519,"idle_credit":0.0,"turn_began":1767226200.246519,"turn_credit":0.0,"warned":false,"overdue":false,"draw_offers":[],"abort_votes":[],"ended_at":null,"outcome":null,"closure":null}}');
INSERT INTO "log" VALUES(1456076961596048903,4,1456076961594998823,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":0,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,5,1456076961594998825,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move red","step":1,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,6,1456076961594998827,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":2,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,7,1456076961594998829,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move red","step":3,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,8,1456076961594998831,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":4,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,9,1456076961594998833,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch red","step":5,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,10,1456076961594998835,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":6,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,11,1456076961594998837,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move blue","step":7,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,12,1456076961594998839,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":8,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,13,1456076961594998841,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch blue","step":9,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,14,1456076961594998843,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":10,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,15,1456076961594998845,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":11,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,16,1456076961594998847,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":12,"secret_choices":null}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,17,1456076961594998849,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":13,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,18,1456076961594998851,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":14,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,19,1456076961594998853,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":15,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,20,1456076961594998855,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch green","step":16,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,21,1456076961594998857,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":17,"secret_choices":null}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,22,1456076961594998859,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move red","step":18,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,23,1456076961594998861,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":19,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,24,1456076961594998863,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":20,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,25,1456076961594998865,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch red","step":21,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,26,1456076961594998867,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":22,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,27,1456076961594998869,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":23,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,28,1456076961594998871,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":24,"secret_choices":null}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,29,1456076961594998873,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":25,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,30,1456076961594998875,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":26,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,31,1456076961594998877,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":27,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,32,1456076961594998879,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":28,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,33,1456076961594998881,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":29,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,34,1456076961594998883,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":30,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,35,1456076961594998885,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":31,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,36,1456076961594998887,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":32,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,37,1456076961594998889,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":33,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,38,1456076961594998891,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch green","step":34,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,39,1456076961594998893,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":35,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,40,1456076961594998895,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":36,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,41,1456076961594998897,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch red","step":37,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,42,1456076961594998899,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":38,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,43,1456076961594998901,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":39,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,44,1456076961594998903,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":40,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,45,1456076961594998905,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":41,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,46,1456076961594998907,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":42,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,47,1456076961594998909,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":43,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,48,1456076961594998911,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch green","step":44,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,49,1456076961594998913,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":45,"secret_choices":null}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,50,1456076961594998915,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move red","step":46,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,51,1456076961594998917,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":47,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,52,1456076961594998919,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move red","step":48,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,53,1456076961594998921,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":49,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,54,1456076961594998923,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":50,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,55,1456076961594998925,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch red","step":51,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,56,1456076961594998927,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":52,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,57,1456076961594998929,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":53,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,58,1456076961594998931,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":54,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,59,1456076961594998933,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":55,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,60,1456076961594998935,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch green","step":56,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,61,1456076961594998937,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":57,"secret_choices":null}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,62,1456076961594998939,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move red","step":58,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,63,1456076961594998941,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":59,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,64,1456076961594998943,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move red","step":60,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,65,1456076961594998945,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":61,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,66,1456076961594998947,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move red","step":62,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,67,1456076961594998949,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":63,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,68,1456076961594998951,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch red","step":64,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,69,1456076961594998953,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":65,"secret_choices":null}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,70,1456076961594998955,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move blue","step":66,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,71,1456076961594998957,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":67,"secret_choices":null}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,72,1456076961594998959,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move blue","step":68,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,73,1456076961594998961,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":69,"secret_choices":null}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,74,1456076961594998963,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move blue","step":70,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,75,1456076961594998965,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":71,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,76,1456076961594998967,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch blue","step":72,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,77,1456076961594998969,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":73,"secret_choices":null}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,78,1456076961594998971,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":74,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,79,1456076961594998973,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":75,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,80,1456076961594998975,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":76,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,81,1456076961594998977,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":77,"secret_choices":null}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,82,1456076961594998979,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":78,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,83,1456076961594998981,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":79,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,84,1456076961594998983,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":80,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,85,1456076961594998985,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":81,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,86,1456076961594998987,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":82,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,87,1456076961594998989,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":83,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,88,1456076961594998991,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":84,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,89,1456076961594998993,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch green","step":85,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,90,1456076961594998995,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":86,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,91,1456076961594998997,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":87,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,92,1456076961594998999,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch red","step":88,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,93,1456076961594999001,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":89,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,94,1456076961594999003,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":90,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,95,1456076961594999005,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":91,"secret_choices":null}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,96,1456076961594999007,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":92,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,97,1456076961594999009,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":93,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,98,1456076961594999011,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":94,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,99,1456076961594999013,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch green","step":95,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,100,1456076961594999015,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":96,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,101,1456076961594999017,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":97,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,102,1456076961594999019,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch red","step":98,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,103,1456076961594999021,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":99,"secret_choices":null}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,104,1456076961594999023,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":100,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,105,1456076961594999025,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":101,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,106,1456076961594999027,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":102,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,107,1456076961594999029,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":103,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,108,1456076961594999031,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":104,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,109,1456076961594999033,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch green","step":105,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,110,1456076961594999035,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":106,"secret_choices":null}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,111,1456076961594999037,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move red","step":107,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,112,1456076961594999039,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":108,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,113,1456076961594999041,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":109,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,114,1456076961594999043,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch red","step":110,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,115,1456076961594999045,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":111,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,116,1456076961594999047,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":112,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,117,1456076961594999049,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch green","step":113,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,118,1456076961594999051,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":114,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,119,1456076961594999053,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":115,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,120,1456076961594999055,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"catch red","step":116,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,121,1456076961594999057,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":117,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,122,1456076961594999059,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"move green","step":118,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,123,1456076961594999061,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":119,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,124,1456076961594999063,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":120,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,125,1456076961594999065,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":121,"secret_choices":null}],"draws":[5],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,126,1456076961594999067,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":122,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,127,1456076961594999069,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":123,"secret_choices":null}],"draws":[1],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,128,1456076961594999071,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":124,"secret_choices":null}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,129,1456076961594999073,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":125,"secret_choices":null}],"draws":[2],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,130,1456076961594999075,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":126,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,131,1456076961594999077,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":127,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,132,1456076961594999079,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":128,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,133,1456076961594999081,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":129,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,134,1456076961594999083,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":130,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,135,1456076961594999085,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":131,"secret_choices":null}],"draws":[3],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,136,1456076961594999087,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":132,"secret_choices":null}],"draws":[4],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,137,1456076961594999089,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"lift 1","step":133,"secret_choices":null}],"draws":[],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,138,1456076961594999091,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":134,"secret_choices":null}],"draws":[0],"snapshot":null}');
INSERT INTO "log" VALUES(1456076961596048903,139,1456076961594999093,'{"format":2,"at":1767226200.246519,"by":0,"commands":[{"type":"act","action":"roll","step":135,"secret_choices":null}],"draws":[3],"snapshot":null}');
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
CREATE TABLE people (
	id BIGINT NOT NULL, 
	locale TEXT NOT NULL, 
	language TEXT, 
	alerts BOOLEAN DEFAULT 1 NOT NULL, 
	text_board BOOLEAN DEFAULT 0 NOT NULL, 
	dm_channel_id BIGINT, confirm TEXT DEFAULT 'never' NOT NULL, setup TEXT, name TEXT, challenges BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_people PRIMARY KEY (id)
);
INSERT INTO "people" VALUES(1456074443980800042,'en-US','en',0,0,NULL,'never',NULL,'Cem',1);
INSERT INTO "people" VALUES(1456074443980800040,'en-US',NULL,1,0,1456074443980800049,'never',NULL,'Ann',1);
INSERT INTO "people" VALUES(1456074443980800041,'en-US',NULL,1,0,1456074443980800050,'never',NULL,'Bob',1);
CREATE TABLE players (
	game_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	result TEXT, rating_before INTEGER, rating_after INTEGER, notes TEXT, 
	CONSTRAINT pk_players PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_players_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES(1456076960563831465,0,1456074443980800040,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076960564093794,0,1456074443980800040,'win',1000,1138,NULL);
INSERT INTO "players" VALUES(1456076960564093794,1,1456074443980800041,'loss',1000,927,NULL);
INSERT INTO "players" VALUES(1456076961029320591,0,1456074443980800040,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076961029320591,1,1456074443980800041,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076961276798338,0,1456074443980800040,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076961276798338,1,1456074443980800041,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076961596043743,0,1456074443980800042,NULL,NULL,NULL,NULL);
INSERT INTO "players" VALUES(1456076961596048903,0,1456074443980800042,'win',NULL,NULL,NULL);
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
INSERT INTO "rated_games" VALUES(1456074443980800036,'geister',1,1456076960564093794,1.7672262001109659672e+09,'{"format":1,"players":{"0":[[25.0,8.333333333333334],"win"],"1":[[25.0,8.333333333333334],"loss"]}}');
CREATE TABLE ratings (
	server_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, points INTEGER DEFAULT '0' NOT NULL, win INTEGER DEFAULT '0' NOT NULL, draw INTEGER DEFAULT '0' NOT NULL, loss INTEGER DEFAULT '0' NOT NULL, played_at DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (server_id, game, user_id)
);
INSERT INTO "ratings" VALUES(1456074443980800036,'geister',1456074443980800040,2.76353894931404973087e+01,8.06590141354368,1138,1,0,0,1.7672262001109659672e+09);
INSERT INTO "ratings" VALUES(1456074443980800036,'geister',1456074443980800041,2.23646105068595026912e+01,8.06590141354368,927,0,0,1,1.7672262001109659672e+09);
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
	leased_until DOUBLE, 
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
INSERT INTO "uptime" VALUES(0,1.79821716573195600511e+09,1.79821716573195600511e+09);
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
CREATE INDEX ix_rivalries_rival_id ON rivalries (rival_id);
CREATE INDEX ix_rivalries_user_id ON rivalries (user_id);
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
CREATE INDEX ix_tournaments_channel_id ON tournaments (channel_id);
CREATE INDEX ix_tournaments_deliver_at ON tournaments (deliver_at);
CREATE INDEX ix_tournaments_server_id ON tournaments (server_id);
CREATE INDEX ix_tournaments_timer_at ON tournaments (timer_at);
CREATE UNIQUE INDEX one_open_tournament_per_channel ON tournaments (channel_id) WHERE ended_at IS NULL;
CREATE INDEX ix_entrants_user_id ON entrants (user_id);
CREATE INDEX ix_servers_puzzle_at ON servers (puzzle_at);
CREATE INDEX ix_grants_game_id ON grants (game_id);
CREATE INDEX ix_grants_expires_at ON grants (expires_at);
CREATE INDEX ix_grants_user_id ON grants (user_id);
COMMIT;
